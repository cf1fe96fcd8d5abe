id: earlier-install-leftovers
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: An earlier cluster or another service is still on the node
  zh: 节点上还有旧集群或其他服务的残留
explanation:
  en: "kubeadm needs its ports free and its directories empty. A failed attempt, or kubeadm, k3s or MicroK8s installed before, leaves a kubelet running and old files in `/etc/kubernetes`. If the node belongs to a cluster you use, stop: cleaning it removes that cluster's data."
  zh: kubeadm 要求所需端口空闲、目录为空。之前失败的安装，或装过的 kubeadm、k3s、MicroK8s，会留下运行中的 kubelet 和 `/etc/kubernetes` 里的旧文件。如果该节点属于正在使用的集群，请不要清理，否则会删除其数据。
steps:
- en: If a failed attempt with nothing to keep is in the way, reset that node and run kk again. If another product, such as k3s, holds the port, use its own uninstaller.
  zh: 如果是没有数据要保留的失败安装留下的，重置该节点后再运行 kk。如果端口被 k3s 等其他产品占用，请用它自带的卸载程序。
- en: If the whole cluster is a failed attempt, uninstall it and start again. When adding a node, clean only that node.
  zh: 如果整个集群都是失败的安装，卸载后重新开始。添加节点时只清理那个节点。
signatures:
- {text: "[ERROR Port-<n>]: Port <n> is in use", weight: 0.9}
- {text: "Port 10250 is in use", weight: 0.88}
- {text: "Port 6443 is in use", weight: 0.88}
- {text: "ERROR FileAvailable--etc-kubernetes", weight: 0.9, near: ["already exists"]}
- {text: "/var/lib/etcd is not empty", weight: 0.88}
- {text: "/etc/kubernetes/manifests is not empty", weight: 0.85}
- {text: "exists already but has got the wrong CA cert", weight: 0.85}
- {text: "the kubelet version is higher than the control plane version", weight: 0.8}
- {text: ":2380: bind: address already in use", weight: 0.8}
- {text: ":2379: bind: address already in use", weight: 0.8}
- {text: "exists already but has got the wrong API Server URL", weight: 0.65}
- {text: ":6443: bind: address already in use", weight: 0.78}
- {text: ":10250: bind: address already in use", weight: 0.78}
- {text: ":10257: bind: address already in use", weight: 0.65}
- {text: ":10259: bind: address already in use", weight: 0.65}
- {text: "is lower than kubeadm can support", weight: 0.8}
- {text: "The kubelet service must be running and active", weight: 0.5}
cues:
- {words: "6443|10250|10257|10259|2379|2380 + $in-use", weight: 0.75}
- {words: "leftover|残留|装过|previously installed|previous install + $kubernetes|k3s|kubeadm + $fail", weight: 0.55}
- {words: "kubelet.conf|ca.crt|kube-apiserver.yaml + already exists|已经存在|已存在 + join|init|kubeadm|$kubekey", weight: 0.75}
phrasings:
  en:
  - "port 10250 is in use"
  - "manifests already exist"
  - "the machine had k3s before"
  - "second run fails because files exist"
  - "leftovers from an old cluster"
  - "FileAvailable errors for kube-apiserver.yaml"
  - "/var/lib/etcd is not empty"
  - "I tried kubeadm by hand before using kk and the ports are taken"
  - "the second run fails on what the first one left behind"
  - "a half-finished install left the kubelet holding its port"
  - "the rerun says that files already exist"
  - "an old kubelet is holding the ports"
  zh:
  - "10250 端口被占用"
  - "提示 manifests 文件已存在"
  - "这台机器装过 k3s"
  - "第二次安装提示文件已存在"
  - "旧集群有残留"
  - "之前装过 k8s 没清干净"
  - "提示 /etc/kubernetes 下的文件已存在"
  - "预检报 10250 端口被占"
  - "机器上原来跑着 k3s 或 microk8s"
  - "上次装到一半失败，再跑提示文件已存在"
  - "上次安装留下的 kubelet 还占着端口"
  - "提示 kubelet.conf 和 ca.crt 已经存在"
causes: [kubeadm-preflight-failed, kubeadm-init-timeout, kubeadm-join-failed, etcd-health-check-failed, kubelet-not-running]
checks:
- {use: leftovers, proves: [cluster], suggests: [etcd, other], given: ["node-role:bare", "node-role:prepared"]}
- {use: ports, proves: [kubernetes], suggests: [api, etcd], given: ["node-role:bare", "node-role:prepared"]}
see_also: [howto-uninstall]
questions:
- ask: {en: "Has this machine run Kubernetes, k3s or an earlier kk attempt?", zh: "这台机器是否运行过 Kubernetes、k3s，或之前执行过 kk？"}
commands:
- run: sudo env "PATH=$PATH" kubeadm reset
  purpose: {en: Wipe Kubernetes from this one node, zh: 清除这一个节点上的 Kubernetes}
  where: failing-node
  risk: destructive
  step: 1
  loses: {en: 'this node''s Kubernetes files, its pods'' data, and the data of an etcd that kubeadm runs on it', zh: 该节点的 Kubernetes 文件、Pod 数据，以及 kubeadm 在该节点上运行的 etcd 的数据}
- run: ./kk delete cluster -f ${CONFIG}
  purpose: {en: Remove the cluster (KubeKey 1 to 3), zh: 删除集群（KubeKey 1 至 3）}
  where: kk-host
  risk: destructive
  step: 2
  skip_when: kubekey >= 4
  loses: {en: 'the cluster, its etcd data and its local volumes', zh: 集群及其 etcd 数据和本地存储卷}
- run: ./kk delete cluster -i inventory.yaml -c config.yaml --set delete.etcd=true --with-data
  purpose: {en: Remove the cluster with its etcd (KubeKey 4), zh: 连同 etcd 删除集群（KubeKey 4）}
  where: kk-host
  risk: destructive
  step: 2
  skip_when: kubekey < 4
  loses: {en: "the cluster, all its etcd data, and the data on any disks that kk set up for it", zh: 集群、其全部 etcd 数据，以及 kk 为它配置的磁盘上的数据}
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubesphere/kubekey/issues/227
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/kubernetes/tasks/main.yaml
examples:
  match:
  - "error execution phase preflight: [preflight] Some fatal errors occurred:\n[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists\n[ERROR Port-10250]: Port 10250 is in use"
  - "kk 安装时提示 10250 端口被占用"
