id: openebs-provisioner-not-working
kind: incident
stage: storage
certainty: likely
title:
  en: The OpenEBS local provisioner is not creating volumes
  zh: OpenEBS 本地卷供应器没有创建存储卷
explanation:
  en: "KubeKey's `local` class needs OpenEBS's localpv-provisioner pod, which starts a short-lived helper pod to make each directory. Claims stay Pending if the provisioner is down or absent, or the helper's image cannot be pulled."
  zh: "KubeKey 的 `local` 存储类依赖 OpenEBS 的 localpv-provisioner，它会为每个卷启动一个临时的辅助 Pod 来创建目录。供应器异常或不存在，或者辅助 Pod 的镜像拉不下来时，PVC 就会一直 Pending。"
steps:
- en: "Get the localpv-provisioner pod and its init-pvc helpers running. Offline, put the image in `OPENEBS_IO_HELPER_IMAGE` in your registry."
  zh: "让 localpv-provisioner Pod 及其 init-pvc 辅助 Pod 运行起来。离线环境中，把 `OPENEBS_IO_HELPER_IMAGE` 指定的镜像放入你的仓库。"
signatures:
- {text: "create process timeout after", weight: 0.75}
- {text: "pods \"init-pvc-<name>\" already exists", weight: 0.75}
- {text: "external provisioner \"openebs.io/local\"", weight: 0.65, not_near: ["ProvisioningSucceeded"]}
- {text: "failed to provision volume with StorageClass \"local\"", weight: 0.6}
- {pod: openebs-localpv-provisioner, weight: 0.45}
- {pod: init-pvc, weight: 0.5}
- {text: "deploy local-volume.yaml failed", weight: 0.55}
- {text: "Module[DeployStorageClassModule] exec failed", weight: 0.5}
- {text: "container \"local-path-init\" in pod \"init-pvc", weight: 0.6}
cues:
- {words: "openebs + $pending|$crash", weight: 0.6}
- {words: "openebs + $fail", weight: 0.5}
- {words: "openebs + $storage + $pending", weight: 0.7}
phrasings:
  en:
  - "openebs does not create the volume"
  - "the local class provisions nothing"
  - "openebs-localpv-provisioner keeps restarting"
  - "init-pvc pod is stuck"
  - "waiting for openebs.io/local"
  - "waiting for a volume to be created by openebs.io/local"
  - "the init-pvc helper cannot pull linux-utils"
  - "create process timeout for a hostpath volume"
  zh:
  - "openebs 没有创建 PV"
  - "local 存储类不能供应本地卷"
  - "openebs-localpv-provisioner 反复重启"
  - "init-pvc 的 Pod 卡住"
  - "openebs 本地存储不可用"
  - "PVC 一直等 openebs.io/local 创建卷"
  - "init-pvc 的 Pod 拉不到 linux-utils"
  - "localpv-provisioner 反复重启"
  - "默认的 local 存储不出 PV"
conditions:
- {when: "pending_pvcs == 0", effect: lower}
causes: [pvc-pending, pod-pending, helm-wait-timeout, minio-deploy-failed, pod-crash-loop]
questions:
- ask: {en: "Is the provisioner or an init-pvc pod missing or unhealthy?", zh: "供应器或 init-pvc Pod 是否缺失或异常？"}
commands:
- run: "kubectl get pod -A | grep -E 'localpv|init-pvc'; kubectl -n kube-system logs $(kubectl -n kube-system get deploy -o name | grep localpv) --tail=20"
  purpose: {en: "Check the provisioner and its helpers", zh: "检查供应器及其辅助 Pod"}
  where: control-plane
  risk: read-only
  expect:
    en: "Good: one Running provisioner and no lingering helper."
    zh: 正常：供应器 Running，且没有滞留的辅助 Pod。
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/plugins/storage/templates/openebs.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/storageclass/local/tasks/main.yaml
examples:
  match:
  - "Warning ProvisioningFailed openebs.io/local failed to provision volume with StorageClass \"local\": create process timeout after 120 seconds"
  - openebs 的 provisioner 起不来，pvc 都是 pending
  no_match:
  - "Normal ExternalProvisioning 5m waiting for a volume to be created, either by external provisioner \"openebs.io/local\" or manually created by system administrator\nNormal ProvisioningSucceeded 5m Successfully provisioned volume pvc-1a2b"
