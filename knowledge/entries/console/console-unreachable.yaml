id: console-unreachable
kind: triage
stage: console
certainty: confirmed
title:
  en: The console does not open on port 30880
  zh: 控制台的 30880 端口打不开
explanation:
  en: The browser reaches a node's port 30880, and kube-proxy passes it to the ks-console pod. Testing from a node shows whether the fault is outside the cluster, in its network or in the pod. The port may not show in netstat even when it works.
  zh: 浏览器访问节点的 30880 端口，再由 kube-proxy 转给 ks-console Pod。在节点上测试就能分清问题在集群外、集群网络还是 Pod 本身。即使一切正常，netstat 里也可能看不到这个端口。
steps:
- en: Use http and a node's own address, not 127.0.0.1. Compare the answers from the node port, the service and the pod.
  zh: 使用 http 和节点自己的地址，不要用 127.0.0.1。对比 NodePort、Service 和 Pod 三处的响应。
signatures:
- {text: "port 30880: Connection refused", weight: 0.6}
- {text: "port 30880: Connection timed out", weight: 0.6}
- {text: ":30880; Connection refused", weight: 0.55}
- {pod: ks-console, weight: 0.45}
cues:
- {words: "30880 + $unreachable|$refused|$timeout|$slow|$fail|$stuck|gives up|没有监听|not listening", weight: 0.68}
- {words: "$console + $unreachable + !$login|terminal|终端", weight: 0.58}
phrasings:
  en:
  - "nothing listens on 30880 and the page does not open"
  - "cannot open the console on port 30880"
  - "the browser times out on 30880"
  - "the install finished but the web UI does not load"
  - "nothing listens on 30880"
  - "curl to the console hangs"
  - "I got the welcome message but the site cannot be reached"
  - "netstat shows nothing listening on 30880"
  - "all pods are Running yet the page never loads"
  - "curl to the NodePort hangs"
  - "the dashboard only opens through one node's IP"
  - "ERR_CONNECTION_REFUSED in Chrome"
  - "the web page stopped opening after a restart"
  - "I get a white page instead of the login form"
  - "the install succeeded but the web page never loads"
  - "deployed successfully yet I cannot access it"
  - "all pods run but the site times out"
  - "nothing listens on 30880 in netstat"
  - "nothing opens at the URL printed after the install"
  - "I followed the all-in-one guide but KubeSphere does not load"
  zh:
  - "30880 没有被占用，页面也打不开"
  - "30880 端口访问不了"
  - "浏览器打开控制台超时"
  - "安装成功但页面打不开"
  - "30880 端口没有监听"
  - "curl 控制台一直没响应"
  - "提示安装成功但是网页打不开"
  - "netstat 看不到 30880"
  - "Pod 都是 Running，页面就是出不来"
  - "浏览器显示无法访问此网站"
  - "只有一个节点的 IP 能打开控制台"
  - "重启以后管理界面进不去"
  - "curl 30880 一直没响应"
  - "登录页一直转圈加载不出来"
  - "提示安装成功，网页却加载不出来"
  - "部署完成但是访问不了"
  - "Pod 都正常，网页一直转圈"
  - "访问控制台地址没有反应"
checks:
- {use: console-port}
- {use: failing-pods}
questions:
- ask: {en: "What happens when you try from a node?", zh: "在节点上访问的结果是什么？"}
  answers:
  - {en: "It answers there", zh: "节点上能访问", points_to: [console-port-blocked], output: ["HTTP/1.1 200", "HTTP/1.1 302"]}
  - {en: "Only on the console's own node", zh: "只有控制台所在节点能访问", points_to: [pod-traffic-between-nodes-blocked]}
  - {en: "It hangs or returns 500", zh: "卡住或返回 500", points_to: [cluster-dns-failure, ks-apiserver-down], output: ["timed out", "HTTP/1.1 500"]}
  - {en: "It is refused", zh: "连接被拒绝", points_to: [ks-core-pods-not-ready, service-network-broken], output: ["Connection refused"]}
commands:
- run: kubectl -n kubesphere-system get pod,svc,endpoints -o wide | grep ks-console
  purpose: {en: "Check the console's pod and port", zh: "检查控制台的 Pod 和端口"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Running, 80:30880 and an endpoint.", zh: "正常：Running、80:30880，且有 endpoint。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6043
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
examples:
  match:
  - KubeSphere 安装完成后 30880 端口访问不了
