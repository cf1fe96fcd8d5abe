id: cidr-overlap
kind: incident
stage: config
certainty: likely
title:
  en: The pod, service and node networks overlap or do not fit
  zh: Pod、Service 与节点网段重叠或大小不合适
explanation:
  en: "`kubePodsCIDR` and `kubeServiceCIDR` must be separate from each other and from every network the nodes use, or traffic goes to the wrong place. The pod range must also be large enough to give each node its own block, a /24 by default."
  zh: "`kubePodsCIDR` 和 `kubeServiceCIDR` 不能互相重叠，也不能与节点用到的任何网段重叠，否则流量会走错。Pod 网段还要足够大，能给每个节点分配一个子网（默认 /24）。"
steps:
- en: "Before installing, choose two unused private ranges: `kubePodsCIDR` and `kubeServiceCIDR`, or `cni.pod_cidr` and `cni.service_cidr` in KubeKey 4. Editing the file does not change an existing cluster."
  zh: "安装前选两个未使用的私有网段：`kubePodsCIDR` 和 `kubeServiceCIDR`，KubeKey 4 中为 `cni.pod_cidr` 和 `cni.service_cidr`。修改文件不会改变已有的集群。"
- en: "The defaults are 10.233.64.0/18 for pods and 10.233.0.0/18 for services. If a network of yours uses either, change it too."
  zh: "默认 Pod 网段是 10.233.64.0/18，Service 网段是 10.233.0.0/18。如果你的网络占用了其中之一，也要修改。"
signatures:
- {text: "podSubnet: Invalid value", weight: 0.85}
- {text: "serviceSubnet: Invalid value", weight: 0.85}
- {text: "mask size of cluster CIDR must be less than or equal to", weight: 0.8}
- {text: "is out the range of cluster cidr", weight: 0.8}
- {text: "specified <flag> is too large; for <n> bit addresses, the mask must be", weight: 0.8, near: ["service-cluster-ip-range"]}
- {text: "New CIDR set failed; the node CIDR size is too big", weight: 0.8}
- {text: "Do not schedule more pods on a node than inet addresses are available", weight: 0.85}
cues:
- {words: "$subnet|kubepodscidr|kubeservicecidr + $conflict", weight: 0.78}
- {words: "10.233 + lan|vpc|office|内网|局域网", weight: 0.45}
phrasings:
  en:
  - "pod CIDR overlaps my LAN"
  - "service subnet conflicts with the VPC"
  - "our network already uses 10.233"
  - "podSubnet invalid value"
  - "same range for pods and nodes"
  - "after the install the servers cannot reach machines on our 10.233 network"
  - "pods cannot reach a database whose address is in the pod range"
  - "I lost SSH once Calico came up on 192.168.0.0/16"
  - "our LAN also uses 10.233 and is unreachable from the nodes"
  - "the pod range is the same as the host network"
  zh:
  - "pod 网段和内网冲突"
  - "service 网段与 VPC 重叠"
  - "公司网络已经用了 10.233"
  - "podSubnet 不合法"
  - "pod 和主机用了同一个网段"
  - "装完以后访问不了公司同网段的机器"
  - "Pod 网段和宿主机网段一样"
  - "calico 起来后服务器就断网了"
  - "kubePodsCIDR 和 VPC 撞了"
  - "内网也是 10.233 网段，装完就不通了"
  - "pod 网段和宿主机网段一样"
conditions:
- {when: "config_problems has cidr-overlap", effect: shows}
causes: [service-ip-timeout, kubeadm-config-rejected, kubeadm-init-timeout, pod-traffic-between-nodes-blocked, cluster-dns-failure, service-network-broken, ha-haproxy-service-ip-timeout, pod-crash-loop]
checks:
- {use: routes, proves: [overlap], suggests: [in-default-range]}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/default.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/network/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/04-cni.yaml
examples:
  match:
  - "networking.podSubnet: Invalid value: \"10.233.64.0/26\": the size of podSubnet with mask 26 is smaller than the size of node subnet with mask 24"
  - "k8s 的 pod 网段和我们的内网网段冲突了"
