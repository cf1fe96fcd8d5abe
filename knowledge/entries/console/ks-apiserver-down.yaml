id: ks-apiserver-down
kind: triage
stage: console
certainty: confirmed
title:
  en: ks-apiserver is not ready, or cannot be reached
  zh: ks-apiserver 未就绪或无法访问
explanation:
  en: The login page comes from ks-console, which passes every request to ks-apiserver. A refused connection usually means that no ks-apiserver pod is ready. If the pod has started, its log says what it is missing; if not, its events do.
  zh: 登录页面由 ks-console 提供，所有请求都会转给 ks-apiserver。连接被拒绝通常说明没有就绪的 ks-apiserver Pod。Pod 已启动时看日志，尚未启动时看事件。
steps:
- en: "Read ks-apiserver's log, or its events if it is Pending or ContainerCreating. If the install has not finished, look at the installer log first. 4.x has no installer log; see what Helm printed."
  zh: "查看 ks-apiserver 的日志；处于 Pending 或 ContainerCreating 时改看事件。如果安装还没完成，先看安装器日志。4.x 没有安装器日志，请查看 Helm 的输出。"
signatures:
- {text: "request to http://ks-apiserver<name> failed, reason: connect ECONNREFUSED", weight: 0.68}
- {text: "failed, reason: connect ECONNREFUSED", weight: 0.6, needs: [ks-api]}
- {text: "failed, reason: connect ETIMEDOUT", weight: 0.6, needs: [ks-api]}
- {text: "failed, reason: connect EHOSTUNREACH", weight: 0.6, needs: [ks-api]}
- {text: "failed, reason: socket hang up", weight: 0.55, needs: [ks-api]}
- {text: "Unable to access backend services", weight: 0.55}
- {text: "Unable to access the backend service", weight: 0.55}
- {text: "无法访问后端服务", weight: 0.55}
- {pod: ks-apiserver, weight: 0.5}
- {pod: ks-apigateway, weight: 0.45}
- {text: "request to http://ks-apiserver<name> failed, reason", weight: 0.55}
- {text: "request to http://ks-apigateway<name> failed, reason", weight: 0.55}
- {text: "failed to \"StartContainer\" for \"ks-apiserver\"", weight: 0.55}
- {text: "no endpoints available for service \"ks-apiserver\"", weight: 0.5}
- {text: "service address MUST not be empty", weight: 0.55}
- {text: "address in configuration MUST not be empty", weight: 0.55}
- {text: "Failed to load configuration from disk", weight: 0.5}
- {text: "failed to connect to openpitrix", weight: 0.55}
- {text: "panic: runtime error", weight: 0.55, near: [kubesphere/pkg/apiserver, kubesphere/pkg/kapis, cmd/ks-apiserver]}
- {text: "probe failed: Get <name>:9090/kapis/version", weight: 0.55}
- {text: "MUST not be greater than loginHistoryMaximumEntries", weight: 0.55}
- {text: "unable to create issuer", weight: 0.5}
- {text: "invalid json response body at http://ks-apiserver", weight: 0.55}
- {text: "unable to create controller runtime", weight: 0.5}
- {text: "failed to build handler chain", weight: 0.5}
- {text: "failed to start runtime cache", weight: 0.5}
- {text: "failed to init alerting client", weight: 0.5}
- {text: "unable to create resource manager", weight: 0.5}
- {text: "unable to setup image search provider", weight: 0.5}
- {text: "failed to install openapi", weight: 0.5}
- {text: "unable create dynamic RESTMapper", weight: 0.5}
- {text: "failed to get configmap kubesphere.yaml value", weight: 0.5, unless: ["ks-upgrade"]}
- {text: "failed to create cache, error", weight: 0.42, generic: true}
- {text: "failed to create kubernetes client, error", weight: 0.42, generic: true}
- {text: "unable to fetch k8s version info", weight: 0.42, generic: true}
- {text: "failed to create informer for", weight: 0.42, generic: true}
- {text: "unable to create index field", weight: 0.42, generic: true}
- {text: "Error: failed to fetch group version", weight: 0.42, generic: true}
- {text: "Error: authorization mode <name> not support", weight: 0.42, generic: true}
- {text: "Failed to watch *v2beta1.Receiver <...> conversion webhook", weight: 0.6}
- {text: "failed to unmarshal value from configmap", weight: 0.45, generic: true}
cues:
- {words: "ks-apiserver|ks-apigateway + $crash|$refused|$unreachable", weight: 0.62}
- {words: "$console|$login + 502|503|bad gateway", weight: 0.5}
- {words: "ks-apiserver|ks-apigateway + restarts|restart all|error|重启|异常", weight: 0.6}
- {words: "ks-apiserver + $installer + crashloopbackoff", weight: 0.65}
- {words: "ks-apiserver + $not-ready|never ready|never gets ready|crashloopbackoff", weight: 0.66}
phrasings:
  en:
  - "login says request to ks-apiserver failed"
  - "ECONNREFUSED on oauth/token"
  - "ks-apiserver is in CrashLoopBackOff"
  - "unable to access backend services"
  - "the login page opens but the API is down"
  - "signing in shows request to http://ks-apiserver/oauth/token failed"
  - "the login form pops up connect ECONNREFUSED"
  - "Bad Gateway on every console page"
  - "ks-apigateway keeps exiting"
  - "the ks-apiserver service has no endpoints"
  - "socket hang up when I press Log In"
  - "the console log is full of FetchError"
  - "kapis requests return 502"
  - "ks-apiserver never becomes ready"
  - "ks-apiserver stays 0/1 while ks-console runs"
  - "the login form shows a failed request to oauth/token"
  zh:
  - "登录提示请求 ks-apiserver 失败"
  - "oauth/token 报 ECONNREFUSED"
  - "ks-apiserver 反复重启"
  - "无法访问后端服务"
  - "登录页能打开但接口不通"
  - "点登录弹出 request to ks-apiserver failed"
  - "登录时报 ECONNREFUSED"
  - "页面右上角一直弹 Bad Gateway"
  - "ks-apigateway 起不来"
  - "ks-apiserver 没有 endpoints"
  - "oauth/token 接口请求失败"
  - "ks-console 日志里全是 FetchError"
  - "重启后 ks-apiserver 一直挂"
  - "ks-apiserver 一直未就绪"
  - "ks-console 正常，ks-apiserver 是 0/1"
  - "登录框提示请求 oauth/token 失败"
causes: [login-failed, pod-crash-loop]
checks:
- {use: ks-apiserver-log}
- {use: failing-pods}
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/access-control/cannot-login.md
- https://github.com/kubesphere/kubekey/issues/1731
- https://github.com/kubesphere/kubesphere/issues/6149
- https://github.com/kubesphere/kubesphere/blob/v3.0.0/cmd/ks-apiserver/app/options/options.go
examples:
  match:
  - "request to http://ks-apiserver/oauth/token failed, reason: connect ECONNREFUSED 10.233.9.4:80"
  - ks-apiserver 一直起不来
