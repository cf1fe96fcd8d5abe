id: howto-expose-console
kind: howto
stage: console
certainty: confirmed
title:
  en: Change the console's port or expose it
  zh: 修改控制台端口或对外暴露
explanation:
  en: "The console is the ks-console Service, on NodePort 30880 of every node. Change it with the chart's `console.nodePort` (4.x) or `common.core.console.port` in the ClusterConfiguration (3.4). For a domain or HTTPS, put an Ingress or reverse proxy that passes WebSockets in front of it."
  zh: "控制台是 ks-console Service，使用每个节点的 NodePort 30880。可通过 chart 的 `console.nodePort`（4.x）或 ClusterConfiguration 的 `common.core.console.port`（3.4）修改。要用域名或 HTTPS，请在前面放一个能转发 WebSocket 的 Ingress 或反向代理。"
steps:
- en: "The 4.1 chart can create the Ingress: set `ingress.enabled=true` and your host name in `portal.hostname`. `ingress.tls.source` is `generation` (self-signed), `letsEncrypt` (needs cert-manager) or `importation` (your own certificate)."
  zh: "4.1 的 chart 可以直接创建 Ingress：设置 `ingress.enabled=true`，并把域名填入 `portal.hostname`。`ingress.tls.source` 可选 `generation`（自签名）、`letsEncrypt`（需要 cert-manager）或 `importation`（自有证书）。"
  skip_when: kubesphere < 4
cues:
- {words: "$console|30880 + $change + $port|30880 + !$went-wrong + !变回|reverted + !container + !容器", weight: 0.8}
- {words: "$console + expose|domain|ingress|https|域名|暴露|外网访问 + !my app + !$went-wrong + !$unreachable", weight: 0.74}
- {words: "$console + load balancer|loadbalancer|nodeport + $change|configure|behind|配置 + !变回|reverted|changes back + !$went-wrong + !$unreachable", weight: 0.76}
- {words: "$kubesphere + 访问地址|访问端口|域名访问|access address + $change|改用|配置|设置 + !$went-wrong", weight: 0.76}
- {words: "$console|30880 + 域名|https|ingress|nginx|反向代理|reverse proxy + $asking + !$went-wrong + !$unreachable + !502|websocket|终端|terminal|missing + !harbor", weight: 0.82}
- {words: "30880|ks-console + $port + 换|改|自定义 + $asking + !$went-wrong + !变回", weight: 0.82}
- {words: "$kubesphere|$console + nginx|traefik|ingress|反向代理|反代 + 后面|访问|behind|via|serve + $asking + !$went-wrong + !$unreachable + !502|websocket|harbor|my app|application|deployment|应用|服务|项目|网关 + !$kubekey", weight: 0.8}
- {words: "30880 + 80|443 + $asking + !$went-wrong + !$unreachable", weight: 0.82}
not_about: "$other-software + !$console|$load-balancer|$kubekey|apiserver|$master"
phrasings:
  en:
  - "change port 30880"
  - "expose the console with an ingress"
  - "use a domain name"
  - "enable https for the console"
  - "reach it from outside"
  - "put the dashboard behind nginx"
  - "serve the UI on 443 with TLS"
  - "make ks-console a LoadBalancer service"
  - "can I use port 80 instead of the NodePort"
  - "reach the console on EKS from the internet"
  - "port-forward to the web UI"
  - "give KubeSphere a hostname"
  - "host it under a sub-path"
  - "make the ks-console Service a LoadBalancer"
  - "put a cloud load balancer in front of the console"
  - "nginx reverse proxy configuration for the console"
  - "serve the console on port 80 or 443"
  - "reach the console on port 80 or 443, with no port number in the URL"
  - "serve the dashboard via Traefik with a Let's Encrypt cert"
  - "plain http is not allowed, the console needs TLS"
  zh:
  - "怎么修改 30880 端口"
  - "用 ingress 暴露控制台"
  - "通过域名访问"
  - "控制台配置 https"
  - "外网怎么访问"
  - "控制台怎么配 https"
  - "想用域名访问 KubeSphere"
  - "30880 能换成 80 吗"
  - "nginx 反向代理控制台怎么写"
  - "ks-console 改成 LoadBalancer"
  - "怎么给页面绑证书"
  - "不想用 NodePort 访问"
  - "如何通过 ingress 转发到控制台"
  - "把 ks-console 改成 LoadBalancer 类型"
  - "控制台前面挂云负载均衡"
  - "控制台的 nginx 反向代理怎么配"
  - "把访问地址换成域名"
  - "访问控制台不想带端口号"
  - "ks-console 的端口能不能换一个"
  - "希望支持子路径或域名访问控制台"
  - "修改控制台端口"
  - "用 80 端口访问控制台"
  - "不想用 ip:30880，想配成域名"
commands:
- run: kubectl get svc -n kubesphere-system ks-console
  purpose: {en: "See the current port", zh: "查看当前端口"}
  where: control-plane
  risk: read-only
- run: "helm -n kubesphere-system upgrade ks-core ${CHART} --version ${INSTALLED_CHART_VERSION} --reuse-values --set console.nodePort=${PORT}"
  purpose: {en: "Change the port, with the chart that you installed", zh: "用安装时的 chart 修改端口"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/website/blob/1835afa25ca0be4f15d494c9c6abf8094bba10f2/content/en/docs/v4.1/03-installation-and-upgrade/02-install-kubesphere/05-appendix.adoc
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/ingress.yaml
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "How do I change the KubeSphere console port?"
  - "KubeSphere 控制台怎么用域名访问？"
