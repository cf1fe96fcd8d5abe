id: snapshot-crd-conflict
kind: incident
stage: installer
certainty: likely
title:
  en: The cluster's own snapshot CRDs clash with the installer's
  zh: 集群已有的快照 CRD 与安装器的冲突
explanation:
  en: The installer brings its own VolumeSnapshot CRDs and controller. Where a CSI driver has installed other versions, replacing them fails or hangs; 3.1.0 is reported to stall at "Removing old snapshot crd".
  zh: 安装器自带 VolumeSnapshot CRD 和控制器。如果 CSI 驱动已装了其他版本，替换时就会失败或卡住；有报告称 3.1.0 会停在 “Removing old snapshot crd”。
steps:
- en: "Back up any snapshots, then use KubeSphere 3.4, which carries on when this step fails. It forces the CRDs in, which can delete them, and the snapshots with them."
  zh: "先备份所有快照，再使用 KubeSphere 3.4，它在这一步失败时会继续。它会强制应用 CRD，可能删除原有 CRD 及其快照。"
signatures:
- {text: "snapshot.storage.k8s.io\" is invalid", weight: 0.85}
- {text: "no matches for kind \"VolumeSnapshotClass\"", weight: 0.6}
- {text: "Failed to watch *v1beta1.VolumeSnapshot", weight: 0.55}
- {pod: snapshot-controller, status: [CrashLoopBackOff, Error], weight: 0.45}
- {text: "KubeSphere | Removing old snapshot crd", weight: 0.3}
- {text: "Failed to list v1 volumesnapshots", weight: 0.55, generic: true}
cues:
- {words: "snapshot crd|snapshot controller|snapshot-controller + $stuck|$fail", weight: 0.72}
- {words: "removing old snapshot crd + $stuck|$fail|never gets|not get past|停在|过不去", weight: 0.7}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the installer hangs removing the old snapshot crd"
  - "deploying the snapshot controller fails"
  - "volumesnapshot CRD is invalid"
  - "my CSI driver already installed snapshot CRDs"
  - "snapshot-controller crashes"
  - "status.storedVersions is invalid for volumesnapshotclasses"
  - "my cloud CSI already ships snapshot CRDs and the common role fails"
  - "the snapshot-controller helm release errors"
  - "the log stops at removing the old snapshot CRD"
  - "volumesnapshot CRDs from my CSI driver block the installer"
  zh:
  - "安装器卡在 Removing old snapshot crd"
  - "部署 snapshot controller 失败"
  - "volumesnapshot 的 CRD 无效"
  - "CSI 已经装过快照 CRD"
  - "snapshot-controller 起不来"
  - "卡在删除旧的 snapshot crd"
  - "云盘 CSI 自带的快照 CRD 有冲突"
  - "volumesnapshotclasses 的版本不合法"
  - "snapshot-controller 装不上"
  - "日志停在删除旧的 snapshot crd"
  - "CSI 自带的 volumesnapshot CRD 挡住了安装"
causes: [installer-task-failed, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask: {en: "Did the cluster have snapshot CRDs before KubeSphere?", zh: "安装 KubeSphere 之前集群里是否已有快照 CRD？"}
commands:
- run: kubectl api-versions | grep snapshot; kubectl get volumesnapshot -A
  purpose: {en: "List the snapshot APIs and snapshots", zh: "列出快照 API 和已有快照"}
  where: control-plane
  risk: read-only
  expect: {en: "Note any snapshots before changing CRDs.", zh: "改动 CRD 前先记下已有的快照。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/3948
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/tasks/main.yaml
- https://github.com/kubernetes/kubectl/blob/v0.26.0/pkg/cmd/apply/patcher.go
examples:
  match:
  - "The CustomResourceDefinition \"volumesnapshots.snapshot.storage.k8s.io\" is invalid: status.storedVersions[0]: Invalid value: \"v1alpha1\": must appear in spec.versions"
  - ks-installer 卡在 snapshot crd 这一步
