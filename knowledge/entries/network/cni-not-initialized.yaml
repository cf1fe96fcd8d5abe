id: cni-not-initialized
kind: incident
stage: network
certainty: likely
title:
  en: The network plugin has not started on the node
  zh: 节点上的网络插件没有启动
explanation:
  en: The kubelet finds no CNI configuration in /etc/cni/net.d, so the node stays NotReady. The network plugin's pod writes that file, and it is missing or cannot start, often because of its image. The message is normal before KubeKey reaches its network step.
  zh: kubelet 在 /etc/cni/net.d 中找不到 CNI 配置，节点因此一直 NotReady。该文件由网络插件的 Pod 写入，而这个 Pod 不存在或无法启动，常见原因是镜像拉取失败。在 KubeKey 执行到网络步骤之前，出现这条消息是正常的。
steps:
- en: Find the Calico, Flannel or Cilium pod on that node and fix what its events report. If there is none, install a network plugin.
  zh: 找到该节点上的 Calico、Flannel 或 Cilium Pod，按事件提示修复；如果根本没有，则先安装网络插件。
- en: If the pod runs and the file exists, restart the container runtime and the kubelet.
  zh: 如果 Pod 正常且配置文件已存在，重启容器运行时和 kubelet。
signatures:
- {text: "cni plugin not initialized", weight: 0.5, unless: ["error execution phase", "Initial timeout of 40s passed", "couldn't initialize a Kubernetes cluster", "init kubernetes cluster", "kubelet isn't running or healthy", "is not healthy after", "exec failed", "run failed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "cni config uninitialized", weight: 0.5, unless: ["error execution phase", "Initial timeout of 40s passed", "couldn't initialize a Kubernetes cluster", "init kubernetes cluster", "kubelet isn't running or healthy", "is not healthy after", "exec failed", "run failed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "no networks found in /etc/cni/net.d", weight: 0.3, unless: ["error execution phase", "Initial timeout of 40s passed", "couldn't initialize a Kubernetes cluster", "init kubernetes cluster", "kubelet isn't running or healthy", "is not healthy after", "exec failed", "run failed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "no network config found in /etc/cni/net.d", weight: 0.3, unless: ["error execution phase", "Initial timeout of 40s passed", "couldn't initialize a Kubernetes cluster", "init kubernetes cluster", "kubelet isn't running or healthy", "is not healthy after", "exec failed", "run failed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "failed to find plugin \"<name>\" in path [/opt/cni/bin]", weight: 0.75}
- {text: "cni plugin not initialized", weight: 0.72, needs: ["KubeletNotReady", "NotReady worker", "NotReady control-plane", "NotReady master", "Warning NetworkNotReady", "Module[CheckResultModule] exec failed", "Module[DeployKubeSphereModule] exec failed"], unless: ["error execution phase", "Initial timeout of 40s passed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "cni config uninitialized", weight: 0.72, needs: ["KubeletNotReady", "NotReady worker", "NotReady control-plane", "NotReady master", "Warning NetworkNotReady", "Module[CheckResultModule] exec failed", "Module[DeployKubeSphereModule] exec failed"], unless: ["error execution phase", "Initial timeout of 40s passed", "Error getting node", ":6443: connect"], not_near: ["containerd successfully booted"]}
- {text: "cni plugin not initialized", weight: 0.72, unless: ["fail", "fatal", "panic", "timeout", "timed out", "refused", "denied", "cannot", "could not", "couldn't", "not found", "no such", "BackOff", "unhealthy", "error execution phase", "Error getting node", ":6443: connect", "isn't running", "is not healthy"], not_near: ["containerd successfully booted"]}
- {text: "cni config uninitialized", weight: 0.72, unless: ["fail", "fatal", "panic", "timeout", "timed out", "refused", "denied", "cannot", "could not", "couldn't", "not found", "no such", "BackOff", "unhealthy", "error execution phase", "Error getting node", ":6443: connect", "isn't running", "is not healthy"], not_near: ["containerd successfully booted"]}
cues:
- {words: "cni|network plugin|网络插件 + not initialized|uninitialized|未初始化|没有初始化|$not-ready", weight: 0.7}
- {words: "coredns + $pending", weight: 0.5}
phrasings:
  en:
  - "network plugin is not ready"
  - "cni config uninitialized"
  - "coredns stays Pending and the nodes are NotReady"
  - "/etc/cni/net.d is empty"
  - "no CNI was installed"
  - "NetworkPluginNotReady in the node's conditions"
  - "no networks found in /etc/cni/net.d"
  - "the kubelet repeats container runtime network not ready"
  zh:
  - "网络插件未就绪"
  - "cni 没有初始化"
  - "coredns 一直 Pending 节点 NotReady"
  - "/etc/cni/net.d 目录是空的"
  - "没有安装网络插件"
  - "describe node 显示 NetworkReady=false"
  - "/etc/cni/net.d 是空的"
  - "kubelet 一直刷 cni plugin not initialized"
  - "没装网络插件，节点不就绪"
conditions:
- {when: "stage == kubeadm", effect: lower}
causes: [node-not-ready, pod-pending, pod-stuck-creating, installer-pod-not-running, installer-wait-hang, untolerated-taint, cluster-dns-failure]
checks:
- {use: cni-config, proves: [none], given: ["node-conditions:no-network", "kubelet-errors:network", "nodes:not-ready"]}
- {use: node-conditions, suggests: [no-network]}
- {use: kubelet-errors, suggests: [network]}
commands:
- run: kubectl get pod -A -o wide | grep -E 'calico|flannel|cilium|ovn'
  purpose: {en: Find the network plugin's pods, zh: 查找网络插件的 Pod}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: one Running pod per node.', zh: 正常：每个节点一个 Running 的 Pod。}
  step: 1
- run: for s in containerd docker; do ! systemctl -q is-active $s || sudo systemctl restart $s; done && sudo systemctl restart kubelet
  purpose: {en: Restart the runtime and the kubelet, zh: 重启容器运行时和 kubelet}
  where: failing-node
  risk: changes
  step: 2
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/cilium/cilium/issues/30687
examples:
  match:
  - "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  - kubelet 一直说 cni 没有初始化
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[CheckResultModule] exec failed\nkubelet[611]: \"Container runtime network not ready\" message:docker: network plugin is not ready: cni config uninitialized"
  - "Ready  False  KubeletNotReady  container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized"
  no_match:
  - "[kubelet-check] Initial timeout of 40s passed.\nerror execution phase wait-control-plane: couldn't initialize a Kubernetes cluster\nkubelet: \"Container runtime network not ready\" message:Network plugin returns error: cni plugin not initialized"
  - "[kubelet-check] Initial timeout of 40s passed.\n[kubelet-check] It seems like the kubelet isn't running or healthy.\nkubelet[611]: \"Container runtime network not ready\" message:docker: network plugin is not ready: cni config uninitialized"
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[ETCDConfigureModule] exec failed\nkubelet[611]: \"Container runtime network not ready\" message:docker: network plugin is not ready: cni config uninitialized"
  - "Job for docker.service failed because the control process exited with error code.\nCannot connect to the Docker daemon at unix:///var/run/docker.sock\nkubelet[611]: \"Container runtime network not ready\" message:docker: network plugin is not ready: cni config uninitialized"
