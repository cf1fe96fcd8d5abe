id: ks-apiserver-panicked
kind: triage
stage: console
certainty: unconfirmed
title:
  en: "ks-apiserver panicked"
  zh: "ks-apiserver 发生了 panic"
explanation:
  en: "ks-apiserver met an object or a setting that its code does not expect. During a request it recovers, and only that page gets an Internal Server Error; at start-up the pod crashes. The first `kubesphere.io` lines of the trace name the kind of resource, but not the cause."
  zh: "ks-apiserver 遇到了代码没有预料到的对象或配置。发生在处理请求时，它会自行恢复，只有该页面报 Internal Server Error；发生在启动时，Pod 会崩溃。调用栈中最先出现的 `kubesphere.io` 行能看出涉及哪类资源，但不能确定原因。"
steps:
- en: "List that kind of resource with kubectl, and look for one that failed or lacks a field that the others have."
  zh: "用 kubectl 列出该类资源，找出状态失败或比其他对象缺少字段的那一个。"
- en: "Try the latest patch release of your KubeSphere. If it still panics, report it with the whole trace."
  zh: "换用同一系列最新的补丁版本。仍然 panic 的话，请附上完整调用栈提交问题。"
signatures:
- {text: "http: panic serving", weight: 0.68, needs: ["kubesphere.io/kubesphere/pkg", "ks-apiserver"]}
- {text: "recover from panic situation", weight: 0.68, needs: ["kubesphere/pkg", "ks-apiserver"]}
- {text: "goroutine <n> [running]", weight: 0.55, near: ["kubesphere/pkg/models", "kubesphere/pkg/kapis", "kubesphere/pkg/apiserver", "cmd/ks-apiserver"], not_near: ["kubesphere/pkg/controller", "cmd/controller-manager"]}
cues:
- {words: "ks-apiserver + panic|nil pointer|空指针", weight: 0.6}
phrasings:
  en:
  - "ks-apiserver panics"
  - "nil pointer dereference in the ks-apiserver log"
  - "ks-apiserver prints a goroutine trace"
  - "http panic serving in ks-apiserver"
  - "one page returns 500 and ks-apiserver logs a panic"
  - "index out of range in ks-apiserver"
  - "ks-apiserver says recover from panic situation"
  - "invalid memory address in ks-apiserver"
  zh:
  - "ks-apiserver 报 panic"
  - "ks-apiserver 日志里有空指针"
  - "ks-apiserver 打印一堆 goroutine"
  - "ks-apiserver 出现 http panic serving"
  - "某个页面 500，ks-apiserver 日志有 panic"
  - "ks-apiserver 数组越界"
  - "ks-apiserver 日志有 recover from panic"
  - "ks-apiserver 报 invalid memory address"
checks:
- {use: ks-apiserver-log}
questions:
- ask: {en: "What do the first lines of the trace mention?", zh: "调用栈的前几行提到了什么？"}
  answers:
  - {en: "openpitrix or reposcache", zh: "openpitrix 或 reposcache", points_to: [helm-repo-crashes-apiserver]}
  - {en: "servicemesh", zh: "servicemesh", points_to: [mesh-token-crashes-apiserver]}
commands:
- run: "kubectl -n kubesphere-system logs deploy/ks-apiserver --tail=2000 | grep -m1 -A20 panic"
  purpose: {en: "Read the start of the trace", zh: "查看调用栈的开头"}
  where: control-plane
  risk: read-only
  expect: {en: "If it prints nothing and the pod has restarted, add `--previous`.", zh: "如果没有输出且 Pod 重启过，请加上 `--previous`。"}
sources:
- https://github.com/kubesphere/ks-installer/issues/1109
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/apiserver/apiserver.go
examples:
  match:
  - "http: panic serving 192.0.2.8:41200: runtime error: invalid memory address or nil pointer dereference\ngoroutine 812 [running]:\nkubesphere.io/kubesphere/pkg/models/resources/v1alpha2.(*ResourceGetter).ListResources()"
  - "ks-apiserver 日志里报空指针 panic"
