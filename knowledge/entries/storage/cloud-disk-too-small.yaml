id: cloud-disk-too-small
kind: incident
stage: storage
certainty: likely
title:
  en: "The volume is below the cloud's minimum disk size"
  zh: "存储卷小于云盘的最小容量"
explanation:
  en: "Some cloud disk types have a minimum size, such as 20 GiB for Alibaba Cloud's efficiency disks and 4 GiB for AWS io2. KubeSphere 3.4 asks for only 2Gi for Redis and OpenLDAP, so such claims stay Pending."
  zh: "部分云盘有最小容量限制，例如阿里云高效云盘为 20 GiB，AWS io2 为 4 GiB。KubeSphere 3.4 为 Redis 和 OpenLDAP 只申请 2Gi，这些 PVC 就会一直 Pending。"
steps:
- en: "Raise each `volumeSize` in the ClusterConfiguration to at least the disk type's minimum."
  zh: "把 ClusterConfiguration 中的各个 `volumeSize` 调到不低于该云盘类型的最小容量。"
  skip_when: "kubesphere >= 4"
- en: "Raise the size in the extension's configuration, or `redis.persistentVolume.size` in ks-core's values, to at least the disk type's minimum."
  zh: "把扩展组件配置中的容量，或 ks-core values 中的 `redis.persistentVolume.size`，调到不低于该云盘类型的最小容量。"
  skip_when: "kubesphere < 4"
- en: "A claim that never bound keeps its old size. Remove only those Pending claims, then install again."
  zh: "从未绑定的 PVC 仍保留旧容量。只删除这些 Pending 的 PVC，再重新安装。"
signatures:
- {text: "The specified parameter \"Size\" is not valid", weight: 0.85, near: ["provision"]}
- {text: "specify a volume size above the minimum limit", weight: 0.85, generic: true}
- {text: "invalid Volume Size, Minimum size required", weight: 0.65, generic: true}
cues:
- {words: "云盘|cloud disk|alicloud-disk + minimum|at least|最小|至少 + $pending|$fail", weight: 0.75}
phrasings:
  en:
  - "the cloud disk must be at least 20Gi"
  - "a 2Gi claim is refused by alicloud-disk"
  - "the provider says the disk size is invalid"
  - "small claims stay Pending while large ones bind"
  - "volumeSize is below the minimum"
  - "the redis volume is too small for the cloud disk type"
  - "io2 needs a larger volume"
  - "the Size parameter is not valid"
  zh:
  - "云盘最小要 20Gi"
  - "alicloud-disk 不接受 2Gi 的 PVC"
  - "云厂商提示磁盘容量不合法"
  - "小容量的 PVC 绑不上，大的可以"
  - "volumeSize 低于最小容量"
  - "redis 的卷小于云盘下限"
  - "io2 要求更大的容量"
  - "创建云盘提示 Size 参数无效"
conditions:
- {when: "pending_pvcs == 0", effect: lower}
causes: [pvc-pending, pod-pending, helm-wait-timeout]
questions:
- ask: {en: "Does the claim's event complain about its size?", zh: "PVC 的事件是否提示容量不合法？"}
commands:
- run: "kubectl get events -A --field-selector reason=ProvisioningFailed"
  purpose: {en: "See why provisioning failed", zh: "查看存储卷创建失败的原因"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: an invalid or minimum size.", zh: "异常：提示容量无效或低于下限。"}
- run: "kubectl -n kubesphere-system edit clusterconfiguration ks-installer"
  purpose: {en: "Change the sizes", zh: "修改容量"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
- run: "kubectl -n ${NAMESPACE} delete pvc ${PENDING_CLAIM}"
  purpose: {en: "Remove a claim that never bound", zh: "删除从未绑定的 PVC"}
  where: control-plane
  risk: destructive
  step: 3
  loses: {en: "that claim, and its data if it was ever bound", zh: "该 PVC；如果它曾绑定过，还包括其中的数据"}
sources:
- https://github.com/yaphetsglhf/issues/issues/4
- https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/2162
- https://github.com/kubernetes-sigs/alibaba-cloud-csi-driver/issues/767
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "failed to provision volume with StorageClass \"alicloud-disk-ssd\": rpc error: code = Internal desc = SDK.ServerError Message: The specified parameter \"Size\" is not valid."
  - "redis 的 pvc 创建失败，好像云盘最小要 20G"
