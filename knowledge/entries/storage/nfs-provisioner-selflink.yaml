id: nfs-provisioner-selflink
kind: incident
stage: storage
certainty: confirmed
title:
  en: The NFS provisioner is too old for Kubernetes 1.20 and later
  zh: NFS 供应器太旧，不兼容 Kubernetes 1.20 及以上版本
explanation:
  en: The old nfs-client-provisioner relies on selfLink, which Kubernetes stopped filling in 1.20. It runs, but never creates a volume.
  zh: 旧的 nfs-client-provisioner 依赖 selfLink，而 Kubernetes 从 1.20 起不再填充该字段。它看起来在运行，却不会创建任何卷。
steps:
- en: "Replace its image with nfs-subdir-external-provisioner v4.0.2 or later. Avoid the `RemoveSelfLink=false` workaround: on newer Kubernetes it stops the API server from starting."
  zh: 把镜像换成 nfs-subdir-external-provisioner v4.0.2 或更新版本。不要使用 `RemoveSelfLink=false` 的办法，它会让较新版本的 API Server 无法启动。
signatures:
- {text: "selfLink was empty", weight: 0.97}
- {text: "unexpected error getting claim reference", weight: 0.7}
cues:
- {words: "selflink|removeselflink", weight: 0.8}
phrasings:
  en:
  - "selfLink was empty, can't make reference"
  - "nfs-client-provisioner stopped working on 1.20"
  - "the NFS provisioner runs but makes no PV"
  - "RemoveSelfLink feature gate"
  - "NFS claims pending after a Kubernetes upgrade"
  - "unexpected error getting claim reference"
  - "manual NFS mounts work and the provisioner is Running, yet claims wait"
  - "dynamic NFS volumes stopped after a cluster upgrade"
  zh:
  - "报 selfLink was empty"
  - "k8s 1.20 以后 nfs-client-provisioner 不能用"
  - "NFS 供应器正常但不创建 PV"
  - "RemoveSelfLink 参数"
  - "升级 k8s 后 NFS 的 PVC 绑定不了"
  - "provisioner 日志报 selfLink was empty"
  - "nfs 手动能挂，就是不自动创建 PV"
  - "k8s 升级后 nfs 动态供给失效"
  - "提示 can't make reference"
  - "旧的 nfs-client-provisioner 在新版本集群上不生成 pv"
conditions:
- {when: "kubernetes < 1.20", effect: rule-out}
- {when: "pending_pvcs == 0", effect: lower}
causes: [pvc-pending, pod-pending, helm-wait-timeout, minio-deploy-failed]
questions:
- ask: {en: "Does the provisioner's log mention selfLink?", zh: "供应器日志中是否提到 selfLink？"}
commands:
- run: kubectl get deploy -A -o wide | grep nfs
  purpose: {en: "Show the provisioner's image", zh: "查看供应器镜像"}
  where: control-plane
  risk: read-only
  expect:
    en: "Bad: external_storage/nfs-client-provisioner."
    zh: 异常：external_storage/nfs-client-provisioner。
- run: "kubectl -n ${PROVISIONER_NAMESPACE} set image deploy/nfs-client-provisioner '*=registry.k8s.io/sig-storage/nfs-subdir-external-provisioner:v4.0.2'"
  purpose: {en: "Replace the image; use your mirror if you have one", zh: "替换镜像；如有镜像源请改用镜像源"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes-sigs/nfs-subdir-external-provisioner/issues/25
- https://github.com/IBM/community-automation/issues/255
- https://github.com/kubernetes/kubernetes/issues/118582
examples:
  match:
  - "provision \"kubesphere-system/redis-pvc\" class \"nfs\": unexpected error getting claim reference: selfLink was empty, can't make reference"
  - My nfs provisioner fails with a selfLink error
