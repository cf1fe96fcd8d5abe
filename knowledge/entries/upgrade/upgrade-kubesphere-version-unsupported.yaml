id: upgrade-kubesphere-version-unsupported
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: KubeKey 3 does not know the installed KubeSphere 4.x
  zh: KubeKey 3 不认识已安装的 KubeSphere 4.x
explanation:
  en: Before upgrading, KubeKey looks the installed KubeSphere version up in its own table, which ends at 3.4.1. Any 4.x fails that check, even when only Kubernetes is being upgraded.
  zh: 升级前，KubeKey 会在内置的版本表中查找已安装的 KubeSphere，而该表只到 3.4.1。因此即使只升级 Kubernetes，4.x 也通不过检查。
steps:
- en: "Check yourself that your KubeSphere supports the target Kubernetes, back up etcd, and rerun with `--skip-dependency-check`, which needs KubeKey 3.1."
  zh: "自行确认 KubeSphere 支持目标 Kubernetes 版本并备份 etcd，然后加上 `--skip-dependency-check` 重跑。该参数需要 KubeKey 3.1。"
signatures:
- {text: "Unsupported version: v4", weight: 0.92, needs: ["upgrade", "DependencyCheck"]}
- {text: "[DependencyCheck] exec failed <name> Unsupported version", weight: 0.7}
cues:
- {words: "$kubekey + $upgrade + $unsupported + 4.x|v4|4.1|4.1.2|4.1.3|v4.1.2|v4.1.3", weight: 0.75}
- {words: "$kubekey + $kubernetes + kubesphere 4|4.1.2|4.1.3|v4.1.2|v4.1.3 + reject|refuse|unsupported version + $upgrade|升|go from", weight: 0.76}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "kk upgrade says unsupported version v4"
  - "cannot upgrade kubernetes with kubesphere 4 installed"
  - "dependency check fails on 4.1"
  - "kk rejects my kubesphere version"
  - "skip the dependency check"
  - "I only want a newer k8s but kk objects to my v4 KubeSphere"
  - "the upgrade precheck fails since ks-core was installed"
  - "kk does not know the running KubeSphere release"
  zh:
  - "kk 升级提示不支持 v4"
  - "装了 kubesphere 4 后升级不了 k8s"
  - "依赖检查不认 4.1"
  - "kk 不识别 kubesphere 版本"
  - "跳过依赖检查"
  - "只升 k8s，kk 却说 KubeSphere v4 不支持"
  - "装了 ks-core 后 kk upgrade 用不了"
  - "升级依赖检查不认 4.x"
  - "kk 识别不了当前的 ks 版本"
causes: [upgrade-failed]
questions:
- ask: {en: "Is KubeSphere 4.x installed?", zh: "集群里装的是 KubeSphere 4.x 吗？"}
commands:
- run: helm list -n kubesphere-system
  purpose: {en: "See the installed version", zh: "查看已安装的版本"}
  where: control-plane
  risk: read-only
  expect: {en: "This cause: ks-core's app version starts with v4.", zh: "属于此问题：ks-core 的应用版本以 v4 开头。"}
- run: "./kk upgrade --with-kubernetes ${TARGET_VERSION} -f ${CONFIG} --skip-dependency-check"
  purpose: {en: "Upgrade without the lookup", zh: "跳过该检查进行升级"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/precheck/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/upgrade/upgrade.go
- https://github.com/kubesphere/kubekey/issues/2696
examples:
  match:
  - "failed: [cp1] [DependencyCheck] exec failed after 3 retries: Unsupported version: v4.1.3"
  - "kk 升级 k8s 时提示不支持 KubeSphere v4.1.2"
