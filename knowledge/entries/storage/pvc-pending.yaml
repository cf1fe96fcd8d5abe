id: pvc-pending
kind: triage
stage: storage
certainty: confirmed
title:
  en: A volume claim stays Pending
  zh: 存储卷声明一直 Pending
explanation:
  en: Redis, OpenLDAP, MinIO and Prometheus wait until their claims are bound. The claim's events show whether there is no class or its provisioner is not working. "Waiting for first consumer" alone is normal, and means the pod is held up by something else.
  zh: Redis、OpenLDAP、MinIO 和 Prometheus 都要等存储卷绑定后才能启动。从 PVC 的事件可以看出是没有存储类，还是供应器不工作。仅有 “waiting for first consumer” 是正常的，说明 Pod 被其他原因卡住了。
steps:
- en: Describe the claim, then read the log of its provisioner.
  zh: 查看 PVC 详情，再查看对应供应器的日志。
signatures:
- {text: "unbound immediate PersistentVolumeClaims", weight: 0.62}
- {text: "pod has unbound PersistentVolumeClaims", weight: 0.6}
- {text: "waiting for a volume to be created", weight: 0.55}
- {text: "didn't find available persistent volumes to bind", weight: 0.55}
- {text: "failed to provision volume with StorageClass", weight: 0.5}
- {text: "running PreBind plugin \"VolumeBinding\"", weight: 0.5}
- {text: "no volume plugin matched", weight: 0.55}
- {text: "persistentvolumeclaim \"<name>\" not found", weight: 0.5}
- {text: "ProvisioningFailed", weight: 0.45}
cues:
- {words: "$storage + $pending", weight: 0.62}
- {words: "redis + openldap + $pending", weight: 0.6}
- {words: "prometheus|prometheus-k8s|minio|elasticsearch|openldap + $pending + !openebs", weight: 0.55}
- {words: "redis|redis-ha|redis-ha-server + minio|openldap + $pending|not come up|don't come up|起不来", weight: 0.6}
- {words: "pvc|claim + never bind|not bind|绑定不了|绑不上", weight: 0.65}
phrasings:
  en:
  - "redis and openldap both stay Pending after the install"
  - "my PVCs are all Pending"
  - "pod has unbound PersistentVolumeClaims"
  - "prometheus waits for its volume"
  - "no PV is created"
  - "the volume never binds"
  - "no PV is ever created for the claims"
  - "redis and openldap wait on storage"
  - "unbound immediate PersistentVolumeClaims"
  - "waiting for an external provisioner"
  - "ProvisioningFailed in the events"
  - "the VOLUME column stays empty"
  - "binding volumes times out"
  - "the monitoring database claim never binds"
  - "a default class is set but the claims never bind"
  - "redis and openldap both stay Pending"
  - "claims on the cloud provider's CSI class are Pending"
  - "no PV is created for redis-pvc"
  - "the claim keeps waiting for first consumer"
  - "the claims never become Bound"
  zh:
  - "装完 redis 和 openldap 都是 Pending"
  - "pvc 一直是 Pending"
  - "Pod 提示存储卷未绑定"
  - "prometheus 的存储卷绑定不上"
  - "没有自动创建 PV"
  - "存储卷一直在等待中"
  - "PVC 一直绑定不上"
  - "redis 和 openldap 都在等存储"
  - "事件提示等待外部 provisioner"
  - "存储卷状态是等待中"
  - "报 ProvisioningFailed"
  - "持久卷声明全是 Pending"
  - "prometheus 的卷申请不下来"
  - "默认存储类设置了，PVC 还是绑不上"
  - "redis 和 openldap 都是 Pending"
  - "云盘 CSI 的 PVC 一直 Pending"
  - "redis-pvc 没有生成 PV"
  - "有存储类，但数据卷一直没有分配出来"
conditions:
- {when: "pending_pvcs >= 1", effect: suggests}
- {when: "pending_pvcs == 0", effect: lower}
causes: [pod-pending, helm-wait-timeout, installer-wait-hang]
checks:
- {use: scheduler-events, proves: [claims]}
- {use: claim-events}
- {use: storage-classes}
questions:
- ask: {en: "Which storage does the claim use?", zh: "该 PVC 使用哪种存储？"}
  answers:
  - {en: "Every claim is Bound now", zh: "所有 PVC 都已是 Bound", against: [pvc-pending, openebs-provisioner-not-working, nfs-provisioner-selflink, provisioner-lacks-permissions], when: "pending_pvcs == 0"}
  - {en: "There is no StorageClass", zh: "没有存储类", points_to: [no-default-storageclass], when: "default_storage_classes == 0"}
  - {en: "OpenEBS local", zh: "OpenEBS 本地卷", points_to: [openebs-provisioner-not-working], output: ["openebs.io/local"]}
  - {en: "NFS", zh: "NFS", points_to: [nfs-export-refuses-mount, nfs-client-missing, nfs-provisioner-selflink, provisioner-lacks-permissions], output: [nfs], words: nfs}
  - {en: "Ceph", zh: "Ceph", points_to: [ceph-rbd-client-problem], output: [rbd], words: ceph}
  - {en: "A cloud disk or another CSI driver", zh: "云盘或其他 CSI 驱动", points_to: [cloud-disk-too-small, csi-driver-not-registered], words: "cloud|csi|云盘"}
sources:
- https://github.com/kubesphere/kubesphere/issues/586
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/change-default-storage-class.md
- https://github.com/kubesphere/kubesphere/issues/3088
examples:
  match:
  - "Warning FailedScheduling 0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims."
  - KubeSphere 的几个 pvc 一直 pending
