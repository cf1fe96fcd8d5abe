id: howto-edge-node
kind: howto
stage: components
certainty: confirmed
title:
  en: "Add an edge node"
  zh: "添加边缘节点"
explanation:
  en: "On 4.x, KubeEdge comes as an extension, set up in the Extensions Center. On 3.4, enable `edgeruntime` and its `kubeedge`, with an `advertiseAddress` that edge nodes can reach."
  zh: "在 4.x 上，KubeEdge 是扩展组件，在扩展中心配置。在 3.4 上，启用 `edgeruntime` 及其 `kubeedge`，并设置边缘节点能访问的 `advertiseAddress`。"
steps:
- en: "In the console, open Nodes, Edge Nodes, Add, and run the command it gives on the device, which needs a container runtime and wget."
  zh: "在控制台中依次打开节点、边缘节点、添加，在设备上执行给出的命令。设备需要有容器运行时和 wget。"
  skip_when: "kubesphere >= 4"
- en: "Forward ports 10000–10004 to NodePorts 30000–30004, or connect to those directly."
  zh: "把 10000–10004 端口转发到 NodePort 30000–30004，或直接连接这些 NodePort。"
  skip_when: "kubesphere >= 4"
- en: "The docs advise Kubernetes 1.23 for edge nodes, and keeping Calico, kube-proxy and nodelocaldns off them."
  zh: "文档建议使用边缘节点时选用 Kubernetes 1.23，并避免 Calico、kube-proxy 和 nodelocaldns 调度到边缘节点。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "edge node|edge device|边缘节点|边缘设备 + $add|接入|加进|加到|纳管 + $asking + !$went-wrong + !$stuck + !$crash + !不了", weight: 0.84}
- {words: "边缘 + 接进|接入|加入|添加 + 节点|设备|盒子 + $asking + !$went-wrong + !不了", weight: 0.78}
phrasings:
  en:
  - "add an edge node"
  - "join a device with KubeEdge"
  - "where do I get the keadm join command"
  - "which ports do edge nodes need"
  - "what is advertiseAddress"
  - "can kk add edge nodes"
  - "connect edge devices to the cluster"
  - "set up edge computing"
  zh:
  - "怎么添加边缘节点"
  - "边缘设备如何接入 KubeEdge"
  - "keadm join 命令在哪获取"
  - "边缘节点要开哪些端口"
  - "advertiseAddress 填什么"
  - "kk 能不能加边缘节点"
  - "把工控机作为边缘节点加进来"
  - "边缘计算怎么部署"
  - "边缘节点接入"
  - "边缘盒子、网关设备接进来"
see_also: [kubeedge-address-wrong, daemonsets-on-edge-node]
sources:
- https://github.com/kubesphere/website/blob/676bcaf123d35ca9bf56b073073d75bc4e84b125/content/zh/docs/v3.4/installing-on-linux/cluster-operation/add-edge-nodes.md
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/zh/docs/v3.4/upgrade/air-gapped-upgrade-with-ks-installer.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - "How do I add an edge node to KubeSphere?"
  - "KubeSphere 怎么添加边缘节点？"
