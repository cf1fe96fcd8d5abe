id: no-default-storageclass
kind: incident
stage: storage
certainty: confirmed
title:
  en: The cluster has no default StorageClass
  zh: 集群没有默认存储类
explanation:
  en: KubeSphere 3.x creates volumes for Prometheus and other components, so the installer stops unless there is a default StorageClass or `persistence.storageClass` names one that exists. Static volumes alone are not enough.
  zh: KubeSphere 3.x 要为 Prometheus 等组件创建存储卷，因此必须有默认存储类，或在 `persistence.storageClass` 中指定一个已存在的存储类，否则安装器会中止。只有静态 PV 是不够的。
steps:
- en: If there is no StorageClass, install a provisioner such as OpenEBS local PV, NFS or your cloud's CSI driver.
  zh: 如果没有任何存储类，先安装一个供应器，例如 OpenEBS LocalPV、NFS 或云厂商的 CSI 驱动。
- en: "Mark one class as the default, or correct the name in `persistence.storageClass`, then run the installer again. On KubeSphere 4.x, repeat the Helm or extension install instead."
  zh: "把一个存储类设为默认，或改正 `persistence.storageClass` 中的名称，然后重新运行安装器。在 KubeSphere 4.x 中，改为重新执行 Helm 安装或重新安装扩展组件。"
signatures:
- {text: "\"msg\": \"Default StorageClass was not found", weight: 0.95}
- {text: "Default StorageClass was not found", weight: 0.9, not_near: ["if default StorageClass was not found"]}
- {text: "\"(default)\" in default_storage_class_check.stdout", weight: 0.9}
- {text: "\"msg\": \"StorageClass <name> was not found", weight: 0.85}
- {text: "no persistent volumes available for this claim and no storage class is set", weight: 0.8}
- {text: "storageclass.storage.k8s.io \"<name>\" not found", weight: 0.75}
cues:
- {words: "$storage-class + $missing|no default|not set|没设置|未设置 + !did set|have set|already set|i have a default|do have|已设置|已经设置|设置了", weight: 0.78}
- {words: "$default + $storage-class + !unique|two|multiple|more than one|两个|多个|did set|have set|already set|i have a default|do have|已设置|已经设置|设置了", weight: 0.55}
phrasings:
  en:
  - "default StorageClass was not found"
  - "the installer stops at the storage class check"
  - "kubectl get sc shows nothing"
  - "my cluster has no default storage class"
  - "preinstall fails about StorageClass"
  - "the preinstall assertion about storage fails"
  - "I created PVs by hand but the installer still refuses"
  - "my class exists but is not marked default"
  - "Stopping if StorageClass was not found"
  - "a bare kubeadm cluster has no provisioner"
  - "claims say no storage class is set"
  - "the name in persistence.storageClass does not exist"
  - "ks-installer quits within a minute asking for a class"
  - "my class is listed without (default) and the installer's assertion fails"
  - "the installer says there is no default class"
  zh:
  - "提示找不到默认存储类"
  - "安装器卡在 StorageClass 检查"
  - "kubectl get sc 是空的"
  - "集群没有默认的 StorageClass"
  - "已有 k8s 上安装报存储类错误"
  - "预检提示找不到默认存储类"
  - "手动建了 PV 还是不让装"
  - "sc 有但没标 default"
  - "get sc 什么都没有"
  - "kubeadm 搭的集群没配存储"
  - "PVC 提示没有设置存储类"
  - "配置里写的 storageClass 不存在"
  - "安装器检查存储那步就停了"
  - "预检查 StorageClass 的任务失败"
  - "没有配置任何存储，安装器提示需要默认 sc"
conditions:
- {when: "default_storage_classes == 0", effect: suggests}
- {when: "default_storage_classes == 0", effect: raise}
causes: [pvc-pending, pod-pending, installer-wait-hang, installer-task-failed, helm-wait-timeout, minio-deploy-failed, extension-stuck-installing]
see_also: [howto-rerun-installer]
checks:
- {use: storage-classes, proves: [none], refutes: [one, several], given: ["claims:pending", "scheduler-events:claims", "claim-events:no-class", "kubesphere-version:three"]}
- {use: claim-events, suggests: [no-class]}
commands:
- run: kubectl annotate storageclass ${STORAGE_CLASS} storageclass.kubernetes.io/is-default-class=true --overwrite
  purpose: {en: "Make one the default", zh: "设置默认存储类"}
  where: control-plane
  risk: changes
  step: 2
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 2
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/preinstall/tasks/precheck.yaml
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/change-default-storage-class.md
- https://github.com/kubesphere/kubesphere/issues/5553
- https://github.com/karmab/kcli/issues/581
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"changed\": false, \"evaluated_to\": false, \"msg\": \"Default StorageClass was not found !\"}"
  - 集群里没有默认存储类，KubeSphere 装不上
  no_match:
  - "TASK [preinstall : KubeSphere | Stopping if default StorageClass was not found] ***\nok: [localhost] => {\"changed\": false, \"msg\": \"All assertions passed\"}\nTASK [ks-core/ks-core : KubeSphere | Upgrade CRDs] ***\nfatal: [localhost]: FAILED! => {\"stderr\": \"Error from server: etcdserver: leader changed\"}"
