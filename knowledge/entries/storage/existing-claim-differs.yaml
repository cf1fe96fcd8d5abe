id: existing-claim-differs
kind: incident
stage: storage
certainty: confirmed
title:
  en: "A claim from an earlier run differs from the configuration"
  zh: "已有的存储卷声明与配置不一致"
explanation:
  en: "The installer found a claim that an earlier run created, with another size or StorageClass. Kubernetes cannot change a claim's class, and the 2.1 installer also stops on a different size."
  zh: "安装器发现了之前创建的存储卷声明，但容量或存储类与当前配置不同。Kubernetes 不允许修改声明的存储类，2.1 的安装器遇到容量不一致也会停止。"
steps:
- en: "Set the volume sizes and `storageClass` in the installer's configuration to those of the existing claims, then run it again."
  zh: "把安装器配置中的卷容量和 `storageClass` 改成与现有 PVC 一致，再重新运行。"
  skip_when: "kubesphere >= 4"
- en: "Set the size and class in the extension's configuration to those of the existing claim, then install it again."
  zh: "把扩展组件配置中的容量和存储类改成与现有 PVC 一致，再重新安装。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "size don't match your config", weight: 0.95}
- {text: "\"assertion\": \"pvSize.stdout in", weight: 0.85}
- {text: "is immutable after creation except resources.requests", weight: 0.85, not_near: ["for bound claims' not in <name>_result.stderr"]}
- {text: "field can not be less than previous value", weight: 0.8, near: [PersistentVolumeClaim, storage]}
- {text: "error when applying patch", weight: 0.75, near: ['"storageClassName":null']}
cues:
- {words: "pvc|$storage + size|容量|大小 + $mismatch + $installer|$config", weight: 0.7}
phrasings:
  en:
  - "the installer says the PV size doesn't match my config"
  - "I changed a volume size and the installer stops"
  - "Stop if PV size mismatch fails"
  - "the PVC spec is immutable when I rerun"
  - "openldap-pvc cannot be patched"
  - "I changed storageClass after the first install"
  - "rerunning fails on an existing claim"
  - "the installer refuses a smaller volume"
  zh:
  - "安装器提示 PV 大小和配置不一致"
  - "改了卷大小之后安装器停了"
  - "Stop if PV size mismatch 失败"
  - "重跑时提示 PVC 不可修改"
  - "openldap-pvc 更新失败"
  - "第一次安装后改了 storageClass"
  - "重新安装时卡在已有的 PVC"
  - "把卷改小后安装器报错"
causes: [installer-task-failed, upgrade-immutable-field]
questions:
- ask: {en: "Were the sizes or the class changed after the first run?", zh: "首次安装后是否改过容量或存储类？"}
commands:
- run: "kubectl get pvc -A"
  purpose: {en: "See the existing sizes and classes", zh: "查看现有的容量和存储类"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: CAPACITY and STORAGECLASS equal the configuration.", zh: "正常：CAPACITY 和 STORAGECLASS 与配置一致。"}
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/122
- https://github.com/kubesphere/ks-installer/tree/v2.1.1/roles/preinstall/tasks
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"changed\": false, \"msg\": \"redis-pvc's size don't match your config, Please modify the configuration\"}"
  no_match:
  - "  failed_when:\n    - \"'is immutable after creation except resources.requests for bound claims' not in chart_result.stderr\"\nfatal: [localhost]: FAILED! => {\"stderr\": \"Error: UPGRADE FAILED: timed out waiting for the condition\"}"
