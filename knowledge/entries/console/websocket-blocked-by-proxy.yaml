id: websocket-blocked-by-proxy
kind: incident
stage: console
certainty: confirmed
title:
  en: A proxy in front of the console does not pass WebSockets
  zh: 控制台前面的代理没有转发 WebSocket
explanation:
  en: The container terminal and web kubectl use WebSockets. A reverse proxy or load balancer that drops the Upgrade header breaks them, and the console wrongly blames your privileges.
  zh: 容器终端和 Web kubectl 使用 WebSocket。反向代理或负载均衡丢掉 Upgrade 请求头时它们就无法连接，而控制台会误报为权限不足。
steps:
- en: 'In nginx, set `proxy_http_version 1.1`, `proxy_set_header Upgrade $http_upgrade` and `proxy_set_header Connection "Upgrade"`, then reload it.'
  zh: '在 nginx 中设置 `proxy_http_version 1.1`、`proxy_set_header Upgrade $http_upgrade` 和 `proxy_set_header Connection "Upgrade"`，然后重新加载。'
- en: "If the terminal connects and then drops, raise `proxy_read_timeout`."
  zh: "如果终端连上后又断开，请调大 `proxy_read_timeout`。"
signatures:
- {text: "Could not connect to the container. Do you have sufficient privileges", weight: 0.88}
- {text: "the client is not using the websocket protocol", weight: 0.85, generic: true}
- {text: "WebSocket connection to <...> failed", weight: 0.7, needs: [kapis, "/watch/"], generic: true}
cues:
- {words: "terminal|终端|websocket|web kubectl + nginx|ingress|reverse proxy|domain|域名|代理|slb + $fail|$unreachable|disconnect|断开", weight: 0.78}
- {words: "container terminal|pod terminal|web terminal|容器终端|websocket + $fail|$unreachable|$empty", weight: 0.6}
- {words: "terminal|终端 + container|pod|容器 + white screen|白屏|$stuck|打不开", weight: 0.65}
phrasings:
  en:
  - "the container terminal does not connect through nginx"
  - "could not connect to the container, sufficient privileges"
  - "web kubectl works by IP but not by domain"
  - "the terminal is a blank screen"
  - "websocket errors behind a load balancer"
  - "the pod shell is a black window behind our gateway"
  - "the wss handshake returns 400"
  - "the kubectl toolbox disconnects through the load balancer"
  - "the pod terminal works by IP and port but not through the domain"
  - "the terminal says I lack permission behind nginx"
  - "the container shell stays a blank screen"
  zh:
  - "通过 nginx 代理后容器终端连不上"
  - "终端提示没有足够权限"
  - "用 IP 能打开 kubectl 用域名不行"
  - "终端白屏"
  - "负载均衡后面 websocket 报错"
  - "走域名进容器终端是黑屏"
  - "提示无法连接容器，请检查权限"
  - "wss 握手返回 400"
  - "经过 nginx 转发后 kubectl 工具用不了"
  - "用 IP 加端口能进终端，走域名就不行"
  - "经过 nginx 后终端提示没有权限"
  - "容器终端打开是一片空白"
  - "经过 WAF 或七层负载均衡后 web shell 马上断开"
  - "反代之后终端黑屏，ws 请求失败"
  - "走代理时页面状态不自动刷新，直连正常"
see_also: [howto-expose-console]
questions:
- ask:
    en: Does the terminal work when you open a node's address on port 30880 directly?
    zh: 直接用节点地址加 30880 端口访问时，终端是否正常？
commands:
- run: sudo nginx -T | grep -iE 'upgrade|proxy_http_version|proxy_read_timeout'
  purpose: {en: "Check the settings on the proxy's host", zh: "在代理所在主机上检查配置"}
  where: client
  risk: read-only
  expect: {en: "Bad: no Upgrade header for the console.", zh: "异常：控制台的配置里没有 Upgrade 头。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/1382
- https://github.com/kubesphere/kubesphere/issues/3368
- https://github.com/kubesphere/kubesphere/issues/3293
- https://github.com/kubesphere/kubesphere/issues/4444
examples:
  match:
  - Connecting...Could not connect to the container. Do you have sufficient privileges?
  - 用 nginx 代理 KubeSphere 之后容器终端连不上
