id: helm-repo-crashes-apiserver
kind: incident
stage: console
certainty: likely
title:
  en: A failed app repository makes ks-apiserver panic
  zh: 同步失败的应用仓库导致 ks-apiserver 崩溃
explanation:
  en: ks-apiserver loads every HelmRepo when it starts. On 3.4.1, one in a failed state can crash it, so a cluster that ran for years stops accepting logins.
  zh: ks-apiserver 启动时会加载所有 HelmRepo。在 3.4.1 中，一个处于失败状态的仓库就可能让它崩溃，运行多年的集群也会突然无法登录。
steps:
- en: Save and delete the failed HelmRepo objects. ks-apiserver recovers at its next restart.
  zh: 备份并删除失败的 HelmRepo，ks-apiserver 下次重启后即可恢复。
signatures:
- {text: "openpitrix/helmrepoindex", weight: 0.9, needs: [panic, nil]}
- {text: "utils/reposcache", weight: 0.85, needs: [panic]}
cues:
- {words: "ks-apiserver + helmrepo|helmrepoindex|helm repo|应用仓库 + panic|nil|$crash|空指针", weight: 0.8}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "ks-apiserver panics in helmrepoindex"
  - "a nil pointer after adding an app repository"
  - "a failed helmrepo stops login"
  - "ks-apiserver crashes loading repos"
  - "login broke after a chart repository went away"
  - "the API pod's stack trace mentions openpitrix and the repo cache"
  - "after adding a chart repository nobody can sign in"
  - "ks-apiserver segfaults while loading repos"
  zh:
  - "ks-apiserver 在 helmrepoindex 里 panic"
  - "添加应用仓库后空指针崩溃"
  - "helmrepo 失败导致无法登录"
  - "ks-apiserver 加载仓库时崩溃"
  - "Chart 仓库失效后登录不了"
  - "添加应用仓库后 ks-apiserver 就崩了"
  - "堆栈里有 reposcache 空指针"
  - "有个 helm 仓库同步失败，随后登录不了"
  - "ks-apiserver 加载仓库索引时 panic"
causes: [ks-apiserver-panicked, ks-apiserver-down, login-failed, pod-crash-loop]
checks:
- {use: ks-apiserver-log}
questions:
- ask: {en: "Does one of your app repositories fail to sync?", zh: "是否有应用仓库同步失败？"}
commands:
- run: kubectl get helmrepo
  purpose: {en: "List the repositories", zh: "列出仓库"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: failed under STATE.", zh: "异常：STATE 为 failed。"}
  step: 1
- run: kubectl get helmrepo ${REPO} -o yaml > helmrepo-backup.yaml && kubectl delete helmrepo ${REPO}
  purpose: {en: "Save and remove the failed one", zh: "备份并删除失败的仓库"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6149
examples:
  match:
  - "panic: runtime error: invalid memory address or nil pointer dereference\nkubesphere.io/kubesphere/pkg/simple/client/openpitrix/helmrepoindex.(*SavedIndex).GetApplicationVersion"
  - ks-apiserver panics since one helmrepo failed
