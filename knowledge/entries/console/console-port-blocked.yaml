id: console-port-blocked
kind: incident
stage: console
certainty: likely
title:
  en: Port 30880 is closed between your browser and the node
  zh: 浏览器到节点的 30880 端口不通
explanation:
  en: "The console works inside the cluster, so something on the way drops the connection: a security group, a host firewall or a VM's NAT. The welcome message prints the node's internal address, which may not be reachable from your computer."
  zh: 控制台在集群内是正常的，说明连接在途中被拦截了：可能是安全组、主机防火墙或虚拟机的 NAT。欢迎信息里显示的是节点内网地址，你的电脑不一定能访问。
steps:
- en: Allow TCP 30880 from your own address only, and use the node's public address or a forwarded port.
  zh: 只对你自己的地址放行 TCP 30880，并使用节点的公网地址或转发后的端口。
- en: "Or reach it through kubectl on your own computer, at http://localhost:8080."
  zh: "或者在你自己的电脑上通过 kubectl 转发，访问 http://localhost:8080 。"
cues:
- {words: "30880|$console + curl|locally|on the node|on the server|本机|本地|内网|服务器上 + outside|external|public ip|my laptop|外网|公网|外部|宿主机 + $unreachable|$timeout", weight: 0.75}
- {words: "30880 + security group|安全组|公网|public ip + $unreachable|$timeout", weight: 0.7}
- {words: "30880|$console + curl + my windows|my computer|my pc|my laptop|自己电脑|我的电脑|本地电脑", weight: 0.76}
phrasings:
  en:
  - "the console works with curl on the server but not from outside"
  - "cannot reach 30880 on the public IP"
  - "security group for the console"
  - "the VM's console is not reachable from the host"
  - "only the internal address works"
  - "the printed console address is a private IP that my PC cannot open"
  - "localhost:30880 answers inside the VM but not from the host"
  - "on my cloud server every pod runs and telnet to 30880 from home fails"
  - "curl works on the VM but not from my own computer"
  - "the cloud server's public address does not answer on 30880"
  - "the console is reachable only inside the virtual machine"
  - "the printed console address is a private IP that my computer cannot open"
  - "the console opens from one network but telnet to its port times out from another"
  - "curl on the cloud instance returns the page, my browser hangs"
  zh:
  - "服务器上 curl 正常但外网访问不了控制台"
  - "公网 IP 的 30880 打不开"
  - "安全组没开 30880"
  - "宿主机访问不了虚拟机里的控制台"
  - "只有内网地址能访问"
  - "云服务器上 curl 有返回，自己电脑浏览器打不开"
  - "虚拟机里能访问，宿主机不行"
  - "安装完给的是内网地址，公网进不去"
  - "外面 telnet 30880 不通"
  - "服务器上 curl 有返回，自己的电脑访问不到"
  - "云服务器公网 IP 的 30880 不通"
  - "只有虚拟机里面能打开控制台"
causes: [console-unreachable]
see_also: [howto-expose-console]
checks:
- {use: console-port, suggests: [answers], refutes: [refused, server-error]}
commands:
- run: kubectl -n kubesphere-system port-forward svc/ks-console 8080:80
  purpose:
    en: Reach it at localhost:8080 without opening a port
    zh: 不开放端口，通过 localhost:8080 访问
  where: client
  risk: read-only
  step: 2
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/network-access.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
examples:
  match:
  - 服务器上 curl 30880 是正常的，但是公网访问不了 KubeSphere 控制台
