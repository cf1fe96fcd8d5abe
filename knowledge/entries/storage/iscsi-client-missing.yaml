id: iscsi-client-missing
kind: incident
stage: storage
certainty: confirmed
title:
  en: "Longhorn needs the iSCSI client on every node"
  zh: "Longhorn 要求每个节点都有 iSCSI 客户端"
explanation:
  en: "Longhorn attaches volumes through the node's own iscsiadm. Without it longhorn-manager exits, so claims stay Pending and the components that need them never start."
  zh: "Longhorn 通过节点自带的 iscsiadm 挂载存储卷。缺少它时 longhorn-manager 会退出，存储卷声明一直 Pending，依赖它们的组件也无法启动。"
steps:
- en: "On every node, install open-iscsi (Debian, Ubuntu) or iscsi-initiator-utils (RHEL family), and enable iscsid."
  zh: "在每个节点安装 open-iscsi（Debian、Ubuntu）或 iscsi-initiator-utils（RHEL 系），并启用 iscsid。"
signatures:
- {text: "make sure you have iscsiadm/open-iscsi installed", weight: 0.92}
- {text: "failed to execute iscsiadm: No such file", weight: 0.9}
- {pod: longhorn-manager, weight: 0.55, status: [CrashLoopBackOff, Error]}
cues:
- {words: "iscsiadm|open-iscsi|iscsi + $missing + longhorn|$storage", weight: 0.78}
- {words: "longhorn|longhorn-manager + $crash|$pending|$fail", weight: 0.55}
phrasings:
  en:
  - "longhorn-manager is in CrashLoopBackOff"
  - "longhorn fails its environment check"
  - "iscsiadm is not found on the node"
  - "claims on longhorn stay Pending"
  - "longhorn-driver-deployer is stuck in Init"
  - "do I need open-iscsi for longhorn, it crashes"
  - "KubeSphere hangs with longhorn as the default class"
  - "longhorn volumes never attach"
  zh:
  - "longhorn-manager 一直 CrashLoopBackOff"
  - "longhorn 环境检查失败"
  - "节点上找不到 iscsiadm"
  - "longhorn 的 PVC 一直 Pending"
  - "longhorn-driver-deployer 卡在 Init"
  - "longhorn 起不来，是不是缺 open-iscsi"
  - "默认存储用 longhorn，KubeSphere 装不上"
  - "longhorn 的卷挂不上"
causes: [pvc-pending, pod-crash-loop, pod-stuck-creating, helm-wait-timeout]
checks:
- {use: storage-clients, suggests: [no-iscsi], refutes: [iscsi]}
commands:
- run: "(sudo apt-get install -y open-iscsi || sudo yum install -y iscsi-initiator-utils) && sudo systemctl enable --now iscsid"
  purpose: {en: "Install and start it", zh: "安装并启动"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/longhorn/longhorn/issues/4258
- https://github.com/longhorn/longhorn/issues/31
- https://github.com/longhorn/longhorn/issues/5380
examples:
  match:
  - "level=error msg=\"Failed environment check, please make sure you have iscsiadm/open-iscsi installed on the host\""
