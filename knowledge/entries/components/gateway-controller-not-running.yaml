id: gateway-controller-not-running
kind: incident
stage: components
certainty: likely
title:
  en: "The 3.x gateway's ingress controller is not running"
  zh: "3.x 网关的 Ingress 控制器没有运行"
explanation:
  en: "Enabling a gateway creates an ingress-nginx deployment named kubesphere-router in kubesphere-controls-system. Its image is pulled only then. KubeSphere 3.2 ships controller 0.48.1, which does not work on Kubernetes 1.22 or later."
  zh: "启用网关会在 kubesphere-controls-system 中创建名为 kubesphere-router 的 ingress-nginx 工作负载，镜像到这时才拉取。KubeSphere 3.2 自带的控制器是 0.48.1，不能用于 Kubernetes 1.22 及以上版本。"
steps:
- en: "Get the router pod running; its events and log say what it lacks. Offline, put nginx-ingress-controller in your registry."
  zh: "让 router Pod 运行起来；它的事件和日志会说明缺什么。离线环境中，把 nginx-ingress-controller 镜像放入你的仓库。"
- en: "If it is 0.48.1 on Kubernetes 1.22 or later, move to a KubeSphere release with a 1.x controller, such as 3.4.1."
  zh: "如果是 0.48.1 运行在 Kubernetes 1.22 及以上，请升级到自带 1.x 控制器的 KubeSphere 版本，例如 3.4.1。"
  skip_when: "kubesphere >= 4"
signatures:
- {text: "v1beta1.Ingress: the server could not find the requested resource", weight: 0.9, needs: [NGINX Ingress controller, kubesphere-router, ingress-nginx]}
- {pod: kubesphere-router, weight: 0.55, status: [CrashLoopBackOff, Error, Running]}
cues:
- {words: "kubesphere-router + $crash|$fail|$pending|$not-ready", weight: 0.72}
- {words: "project gateway|cluster gateway|项目网关|集群网关 + $crash|$fail|$not-ready", weight: 0.6}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the project gateway pod keeps crashing"
  - "kubesphere-router does not start"
  - "I enabled the cluster gateway and it never becomes ready"
  - "the gateway has zero replicas"
  - "nginx ingress controller 0.48.1 fails on 1.22"
  - "routes do not work because the gateway is down"
  - "the gateway's controller logs list errors"
  - "enabling the gateway in 3.2 fails"
  zh:
  - "项目网关的 Pod 一直重启"
  - "kubesphere-router 起不来"
  - "开启集群网关后一直不就绪"
  - "网关副本数是 0"
  - "nginx ingress 0.48.1 在 1.22 上报错"
  - "网关没起来，应用路由访问不了"
  - "网关控制器日志一直报错"
  - "3.2 开启网关失败"
causes: [pod-crash-loop]
questions:
- ask: {en: "Is the kubesphere-router pod missing or unhealthy?", zh: "kubesphere-router 的 Pod 是否不存在或异常？"}
commands:
- run: "kubectl -n kubesphere-controls-system get deploy,pod -o wide | grep /kubesphere-router"
  purpose: {en: "See the gateway and its image", zh: "查看网关及其镜像"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: ready, with a v1.x image on Kubernetes 1.22 or later.", zh: "正常：已就绪；Kubernetes 1.22 及以上应为 v1.x 镜像。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/4486
- https://github.com/kubesphere/ks-installer/blob/v3.2.1/roles/download/defaults/main.yml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/download/defaults/main.yml
examples:
  match:
  - "开启项目网关后 kubesphere-router 起不来"
