id: mesh-token-crashes-apiserver
kind: incident
stage: console
certainty: confirmed
title:
  en: "With the service mesh on, ks-apiserver 3.3.0 or 3.3.1 panics on Kubernetes 1.24"
  zh: "开启服务网格后，ks-apiserver 3.3.0 或 3.3.1 在 Kubernetes 1.24 上崩溃"
explanation:
  en: "To talk to Kiali, ks-apiserver 3.3.0 or 3.3.1 takes the first token Secret of its service account. Kubernetes 1.24 no longer creates that Secret, so it panics at start. 3.3.2 checks first."
  zh: "为了访问 Kiali，ks-apiserver 3.3.0 和 3.3.1 会直接取其服务账户的第一个令牌 Secret。Kubernetes 1.24 起不再自动创建该 Secret，于是它一启动就 panic。3.3.2 增加了判断。"
steps:
- en: "Upgrade KubeSphere to 3.3.2 or later."
  zh: "将 KubeSphere 升级到 3.3.2 或更高版本。"
signatures:
- {text: "index out of range", weight: 0.92, near: [kapis/servicemesh/metrics]}
cues:
- {words: "ks-apiserver + $mesh + panic|index out of range", weight: 0.72}
- {words: "ks-apiserver + $mesh + $enable + $crash", weight: 0.55}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "ks-apiserver panics after I enabled the service mesh"
  - "index out of range in servicemesh NewHandler"
  - "turning on istio broke the login"
  - "ks-apiserver crashes with servicemesh on 1.24"
  - "panic in the servicemesh metrics handler"
  - "the console is down since servicemesh was enabled"
  - "3.3.1 API server panic with Kiali"
  - "runtime error with length 0 in ks-apiserver"
  zh:
  - "开启服务网格后 ks-apiserver panic"
  - "servicemesh 的 NewHandler 报数组越界"
  - "打开 istio 之后登录不了"
  - "1.24 上开了 servicemesh，ks-apiserver 崩溃"
  - "servicemesh metrics handler 里 panic"
  - "启用微服务治理后控制台挂了"
  - "3.3.1 配合 Kiali 时 apiserver panic"
  - "ks-apiserver 报 with length 0"
  - "ks-apiserver 创建 kiali 客户端时崩溃，服务账户没有 secret"
causes: [ks-apiserver-panicked, ks-apiserver-down, login-failed, pod-crash-loop]
checks:
- {use: ks-apiserver-log}
see_also: [howto-upgrade-kubesphere]
questions:
- ask: {en: "Is this KubeSphere 3.3.0 or 3.3.1 with the service mesh, on Kubernetes 1.24 or later?", zh: "是否在 Kubernetes 1.24 或更新版本上运行启用了服务网格的 KubeSphere 3.3.0 或 3.3.1？"}
sources:
- https://github.com/kubesphere/kubesphere/issues/5427
- https://github.com/kubesphere/kubesphere/blob/v3.3.2/pkg/kapis/servicemesh/metrics/v1alpha2/handler.go
examples:
  match:
  - "panic: runtime error: index out of range [0] with length 0\ngoroutine 1 [running]:\nkubesphere.io/kubesphere/pkg/kapis/servicemesh/metrics/v1alpha2.NewHandler(0xc000586500)"
