id: upgrade-failed
kind: triage
stage: upgrade
certainty: confirmed
title:
  en: kk upgrade stopped
  zh: kk upgrade 中途失败
explanation:
  en: KubeKey checks versions first, then runs kubeadm on each node. The lines above its final error say which part failed. Nodes already upgraded stay upgraded, so do not delete the cluster.
  zh: KubeKey 先检查版本，再在各节点上运行 kubeadm。最终报错上方的几行会说明是哪一步失败。已升级的节点会保持新版本，不要删除集群。
steps:
- en: "Check which nodes were upgraded, and paste the 30 lines before the error. KubeKey 4.0.6 has no upgrade command."
  zh: "查看哪些节点已升级，并贴出报错前的 30 行。KubeKey 4.0.6 没有升级命令。"
signatures:
- {text: "Pipeline[UpgradeClusterPipeline] execute failed", weight: 0.55}
- {text: "upgrade cluster using kubeadm failed", weight: 0.55}
- {text: "upgrade master failed", weight: 0.55}
- {text: "Failed to upgrade master", weight: 0.55}
- {text: "[upgrade/apply] FATAL", weight: 0.5}
- {text: "upgrade node using kubeadm failed", weight: 0.55}
- {text: "calculate next version failed", weight: 0.55}
- {text: "Module[ClusterPreCheckModule] exec failed", weight: 0.55}
- {text: "Module[ProgressiveUpgradeModule <step> exec failed", weight: 0.55}
- {text: "Failed to get current kubelet version", weight: 0.55}
- {text: "get current kubelet version failed", weight: 0.55}
- {text: "Failed to upgrade kube cluster", weight: 0.55}
- {text: "get kubeSphere version failed", weight: 0.55}
- {text: "couldn't upgrade control plane. kubeadm has tried to recover everything", weight: 0.69}
- {text: "failed to obtain static Pod hash for component", weight: 0.6}
- {text: "static Pod hash for component <name> did not change after", weight: 0.6}
- {text: "[upgrade/config] FATAL", weight: 0.55}
- {text: "[upgrade/postupgrade] FATAL", weight: 0.6}
- {text: "fatal error when trying to upgrade the etcd cluster", weight: 0.6}
- {text: "Pipeline[UpgradeNodesPipeline] execute failed", weight: 0.55}
- {text: "Pipeline[UpgradeKubeSpherePipeline] execute failed", weight: 0.55}
- {text: "Pipeline[UpgradeBinaryPipeline] execute failed", weight: 0.55}
- {text: "Pipeline[UpgradeImagesPipeline] execute failed", weight: 0.55}
cues:
- {words: "$upgrade + $fail|$stuck + $kubekey|$kubernetes|$kubesphere|cluster|集群", weight: 0.55}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "kk upgrade failed"
  - "upgrading kubernetes broke"
  - "upgrade stops halfway"
  - "only some nodes were upgraded"
  - "error during the cluster upgrade"
  - "UpgradeClusterPipeline execute failed"
  - "ProgressiveUpgradeModule errors"
  - "the master moved to the new version and the workers did not"
  - "kubeadm upgrade apply rolls back"
  - "it hangs at Upgrade cluster on master"
  - "the version is unchanged after upgrading"
  - "the console broke after moving to a newer release"
  - "upgrade.sh errors"
  - "the upgrade finished but the pods still run the old version"
  - "the upgrade aborted and left nodes on mixed versions"
  zh:
  - "kk upgrade 失败"
  - "升级 k8s 报错"
  - "升级到一半停了"
  - "只有部分节点升级了"
  - "集群升级不成功"
  - "UpgradeClusterPipeline 失败"
  - "ProgressiveUpgradeModule 报错"
  - "master 升上去了 worker 没有"
  - "kubeadm upgrade 失败回滚"
  - "升级卡在主节点不动"
  - "升完版本号没变"
  - "升级以后平台不正常"
  - "集群升不上去"
  - "升级完了 Pod 还是旧版本"
  - "升到一半退出，节点版本新旧不一"
causes: [kk-step-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "What does the error mention?", zh: "报错里提到了什么？"}
  skip_when: "kubekey >= 4"
  answers:
  - {en: "Unsupported version: v4", zh: "Unsupported version: v4", points_to: [upgrade-kubesphere-version-unsupported], output: ["Unsupported version: v4"]}
  - {en: "Unsupported upgrade plan", zh: "Unsupported upgrade plan", points_to: [upgrade-path-unsupported], output: ["Unsupported upgrade plan"]}
  - {en: "A version too high or too old", zh: "版本过高或过旧", points_to: [upgrade-version-skew], output: ["version argument is invalid"]}
  - {en: "A version it cannot parse", zh: "无法解析版本", points_to: [upgrade-apiserver-version-unparsable], output: ["parse kube-apiserver version failed"]}
  - {en: "CoreDNS", zh: "CoreDNS", points_to: [upgrade-coredns-migration], output: ["CoreDNSMigration", "unable to migrate CoreDNS"]}
  - {en: "A health check", zh: "健康检查", points_to: [upgrade-cluster-unhealthy], output: ["[upgrade/health] FATAL"]}
- ask: {en: "If you use KubeKey 4, what were you upgrading?", zh: "如果使用 KubeKey 4，你升级的是什么？"}
  skip_when: kubekey < 4
  answers:
  - {en: "Kubernetes", zh: "Kubernetes", points_to: [howto-upgrade-kubernetes]}
  - {en: "KubeSphere, and its upgrade job failed", zh: "KubeSphere，升级任务失败", points_to: [ks-upgrade-job-failed]}
  - {en: "KubeSphere, and the old image still runs", zh: "KubeSphere，仍在运行旧镜像", points_to: [upgrade-ks4-stale-image-tag]}
- ask: {en: "Does one of these apply?", zh: "是否符合以下某种情况？"}
  skip_when: kubekey >= 4
  answers:
  - {en: "The error names dockershim.sock", zh: "报错中有 dockershim.sock", points_to: [upgrade-cri-socket-stale]}
  - {en: "kk calls docker on containerd nodes", zh: "kk 在 containerd 节点上调用 docker", points_to: [runtime-differs-from-config]}
  - {en: "kk panics on Docker's version", zh: "kk 解析 Docker 版本时 panic", points_to: [upgrade-docker-version-panic]}
  - {en: "A field is immutable", zh: "某个字段不可修改", points_to: [upgrade-immutable-field]}
commands:
- run: kubectl get nodes -o wide
  purpose: {en: "See each node's version", zh: "查看各节点版本"}
  where: control-plane
  risk: read-only
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
examples:
  match:
  - "error: Pipeline[UpgradeClusterPipeline] execute failed: Module[ProgressiveUpgradeModule 1/2] exec failed"
  - "用 kk 升级集群失败了"
