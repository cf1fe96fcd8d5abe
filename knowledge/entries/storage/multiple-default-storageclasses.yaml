id: multiple-default-storageclasses
kind: incident
stage: storage
certainty: confirmed
title:
  en: More than one StorageClass is the default
  zh: 存在多个默认存储类
explanation:
  en: Older Kubernetes releases reject a claim with no class name when two classes are marked default. This happens when an add-on brings its own class beside the existing one.
  zh: 有两个存储类都被标为默认时，较旧的 Kubernetes 会拒绝未指定存储类的 PVC。插件自带的存储类与原有的并存时就会出现这种情况。
steps:
- en: "Keep one default, then run the installer again. On KubeSphere 4.x, repeat the Helm or extension install instead."
  zh: "只保留一个默认存储类，然后重新运行安装器。在 KubeSphere 4.x 中，改为重新执行 Helm 安装或重新安装扩展组件。"
signatures:
- {text: "default StorageClasses were found", weight: 0.95}
cues:
- {words: "$default + $storage-class + two|multiple|more than one|两个|多个|2 个|2个", weight: 0.8}
phrasings:
  en:
  - "2 default StorageClasses were found"
  - "I have two default storage classes"
  - "PVC creation is forbidden with an internal error"
  - "both local and nfs are default"
  - "more than one default class"
  - "both local and nfs-client are marked default"
  - "the installer says only one default class is allowed"
  - "claims are rejected since I added a second provisioner"
  zh:
  - "提示有 2 个默认存储类"
  - "集群里有两个默认 StorageClass"
  - "创建 PVC 被拒绝 Internal error"
  - "local 和 nfs 都是 default"
  - "默认存储类重复"
  - "local 和 nfs 都带 default 标记"
  - "提示找到 2 个默认存储类"
  - "加了一个存储插件后 PVC 建不了"
  - "默认 sc 不止一个"
conditions:
- {when: "default_storage_classes >= 2", effect: suggests}
- {when: "default_storage_classes >= 2", effect: raise}
- {when: "default_storage_classes == 1", effect: rule-out}
causes: [pvc-pending, installer-task-failed, minio-deploy-failed]
checks:
- {use: storage-classes, proves: [several], refutes: [none, one]}
commands:
- run: kubectl annotate storageclass ${STORAGE_CLASS} storageclass.kubernetes.io/is-default-class=false --overwrite
  purpose: {en: "Unmark the extra one", zh: "取消多余的默认标记"}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/administer-cluster/change-default-storage-class.md
- https://github.com/kubernetes/kubernetes/issues/34549
examples:
  match:
  - "persistentvolumeclaims \"minio\" is forbidden: Internal error occurred: 2 default StorageClasses were found"
  - The install fails and I see two default storage classes
