id: kubesphere-version-unknown-to-kk
kind: incident
stage: config
certainty: confirmed
title:
  en: This KubeKey does not know that KubeSphere version
  zh: 当前 KubeKey 不认识该 KubeSphere 版本
explanation:
  en: Each KubeKey build carries a fixed list of the KubeSphere releases it can install. The version you asked for is newer than the build, mistyped, or a 4.x release, which is installed with Helm instead.
  zh: 每个 KubeKey 版本都内置了可安装的 KubeSphere 版本列表。你指定的版本比它更新、写错了，或者是 4.x，而 4.x 要用 Helm 安装。
steps:
- en: "For 4.x, create the cluster without `--with-kubesphere`, then install the ks-core chart. KubeKey 4 has no such flag."
  zh: "安装 4.x 时，先不带 `--with-kubesphere` 创建集群，再安装 ks-core chart。KubeKey 4 没有这个参数。"
  skip_when: "kubesphere < 4"
- en: For 3.x, write the version in full, such as `v3.4.1`, and use the KubeKey that its guide names.
  zh: 安装 3.x 时，请写完整的版本号（如 `v3.4.1`），并使用对应文档指定的 KubeKey。
  skip_when: kubesphere >= 4
signatures:
- {text: "Unsupported KubeSphere version", weight: 0.9, unless: ["UpgradeClusterPipeline", "kk upgrade"]}
- {text: "Unsupported version:", weight: 0.7, needs: ["--with-kubesphere"], unless: ["kk upgrade", "UpgradeClusterPipeline", "Failed to upgrade"]}
- {text: "Error: Unsupported version: v3", weight: 0.55, generic: true}
cues:
- {words: "with-kubesphere + $unsupported + !$upgrade", weight: 0.65}
- {words: "with-kubesphere + v4.1.2|v4.1.3|v4.1.1|4.1 + $fail", weight: 0.6}
- {words: "create config|create cluster + unsupported version + !$upgrade", weight: 0.72}
- {words: "$kubekey + unsupported kubesphere version|不支持的 kubesphere 版本|kubesphere version is not supported", weight: 0.78}
- {words: "with-kubesphere + unsupported version", weight: 0.76}
conditions:
- {when: "config_problems has kubesphere-version-unknown", effect: shows}
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "unsupported KubeSphere version in kk"
  - "with-kubesphere v4.1 is refused"
  - "old kk cannot install 3.4.1"
  - "kk does not know my KubeSphere release"
  - "create config rejects the version"
  - "kk create config answers Unsupported version for my KubeSphere tag"
  - "passing a v4 release to with-kubesphere is rejected"
  - "kk does not recognise the KubeSphere release I typed"
  - "kk rejects the KubeSphere version as unsupported"
  zh:
  - "kk 提示不支持的 KubeSphere 版本"
  - "with-kubesphere 指定 4.1 报错"
  - "旧版 kk 装不了 3.4.1"
  - "kk 不认识这个 KubeSphere 版本"
  - "生成配置时版本被拒绝"
  - "--with-kubesphere 写 v4 提示不支持"
  - "kk 不认识我指定的 KubeSphere 版本号"
  - "生成配置时报 Unsupported KubeSphere version"
  - "老的 kk 装不了新的 ks"
  - "kk 不认识指定的 KubeSphere 版本"
see_also: [howto-version-support]
questions:
- ask: {en: "Did you ask for KubeSphere 4.x, or a release newer than your kk?", zh: "你指定的是 KubeSphere 4.x，或比 kk 更新的版本吗？"}
commands:
- run: "helm upgrade --install -n kubesphere-system --create-namespace ks-core ${CHART} --wait"
  purpose: {en: "Install KubeSphere 4 on the new cluster", zh: "在新集群上安装 KubeSphere 4"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
  step: 1
- run: ./kk version
  purpose: {en: "Show KubeKey's version and build date", zh: "查看 KubeKey 的版本和构建日期"}
  where: kk-host
  risk: read-only
  expect: {en: "Bad: built before the KubeSphere release you want.", zh: "异常：构建时间早于目标 KubeSphere 版本。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/version/kubesphere/ks_installer.go
examples:
  match:
  - "./kk create cluster --with-kubesphere v4.1.2\nerror: Unsupported KubeSphere version: v4.1.2"
  - "kk create config 加 with-kubesphere 提示版本不支持"
