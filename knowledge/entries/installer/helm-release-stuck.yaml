id: helm-release-stuck
kind: incident
stage: installer
certainty: confirmed
title:
  en: An interrupted Helm run left the release locked
  zh: 被中断的 Helm 操作锁住了 Release
explanation:
  en: Helm marks a release as pending while it works. If it is killed, or the first install fails, the record stays, and every later attempt is refused.
  zh: Helm 执行期间会把 Release 标记为 pending。如果它被中断，或首次安装就失败，这条记录会一直保留，之后的每次尝试都会被拒绝。
steps:
- en: Make sure no install is still running. Roll back to the last deployed revision, if there is one.
  zh: 确认没有仍在进行的安装。如果有成功部署过的版本，回滚到该版本。
- en: Otherwise save and remove the Secret of the stuck revision only, then run the install again.
  zh: 否则只备份并删除卡住的那个版本对应的 Secret，然后重新安装。
signatures:
- {text: "another operation (install/upgrade/rollback) is in progress", weight: 0.93}
- {text: "has no deployed releases", weight: 0.78}
- {text: "cannot re-use a name that is still in use", weight: 0.75}
- {text: "STATUS: pending-install", weight: 0.6}
- {text: "STATUS: pending-upgrade", weight: 0.6}
cues:
- {words: "helm|release + pending-install|pending-upgrade|another operation", weight: 0.72}
phrasings:
  en:
  - "helm says another operation is in progress"
  - "the release is stuck in pending-install"
  - "UPGRADE FAILED has no deployed releases"
  - "I interrupted helm and cannot retry"
  - "cannot re-use a name that is still in use"
  - "I pressed Ctrl-C during helm and now every retry is refused"
  - "helm list -a shows pending-upgrade"
  - "helm claims that another upgrade is in progress after an interruption"
  - "a cancelled helm run left the release preparing upgrade"
  zh:
  - "helm 提示另一个操作正在进行"
  - "release 一直是 pending-install"
  - "报 has no deployed releases"
  - "中断 helm 后无法重试"
  - "release 名称已被使用"
  - "helm 中途断了，再执行提示有操作正在进行"
  - "release 状态一直是 pending-install"
  - "提示名字仍在使用"
  - "重试时报 has no deployed releases"
  - "中断后 release 一直是 pending 状态，重试被拒绝"
causes: [installer-task-failed, monitoring-task-failed, minio-deploy-failed, installer-wait-hang, ks-core-install-timeout, extension-stuck-installing, metrics-server-not-working]
checks:
- {use: helm-releases, suggests: [pending], refutes: [none]}
commands:
- run: "helm -n ${NAMESPACE} history ${RELEASE}"
  purpose: {en: "List the revisions", zh: "列出各个版本"}
  where: control-plane
  risk: read-only
  step: 1
- run: helm -n ${NAMESPACE} rollback ${RELEASE} ${REVISION}
  purpose: {en: "Return to the last deployed revision", zh: "回滚到上一个成功的版本"}
  where: control-plane
  risk: changes
  step: 1
- run: "s=sh.helm.release.v1.${RELEASE}.v${STUCK_REVISION}; kubectl -n ${NAMESPACE} get secret $s -o yaml > release-backup.yaml && kubectl -n ${NAMESPACE} delete secret $s"
  purpose: {en: "Save and remove the stuck revision's record", zh: "保存并删除卡住版本的记录"}
  where: control-plane
  risk: changes
  step: 2
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/helm/helm/blob/v3.9.0/pkg/action/action.go
- https://hivebook.wiki/wiki/helm-stuck-releases-pending-upgrade-atomic-and-recovery
- https://github.com/kubesphere/ks-installer/issues/603
- https://github.com/kubesphere/ks-installer/issues/89
- https://github.com/kubesphere/kubesphere/issues/1567
examples:
  match:
  - "helm upgrade --install ks-core ./ks-core -n kubesphere-system\nError: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress"
  - ks-core 这个 helm release 卡在 pending-upgrade
  - "NAME: ks-core\nNAMESPACE: kubesphere-system\nSTATUS: pending-install\nREVISION: 1"
  - "NAME: ks-core\nNAMESPACE: kubesphere-system\nSTATUS: pending-upgrade\nREVISION: 1"
