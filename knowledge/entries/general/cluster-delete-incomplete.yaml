id: cluster-delete-incomplete
kind: incident
stage: general
certainty: confirmed
title:
  en: "Deleting the cluster left parts of it behind"
  zh: "删除集群后仍有残留"
explanation:
  en: "Without its configuration file, KubeKey 1 to 3 clean only the local machine and assume Docker. The runtime and its images are kept by default. KubeKey 4 also keeps etcd, and leaves its data unless `--with-data` is given."
  zh: "不带配置文件时，KubeKey 1 到 3 只清理本机，并假定运行时是 Docker。运行时及其镜像默认保留。KubeKey 4 还会保留 etcd，不加 `--with-data` 也不会删除其数据。"
steps:
- en: "Repeat the deletion with the file that created the cluster, then reboot the nodes. Check first that no host in the file is in use again."
  zh: "用创建集群时的配置文件再删除一次，然后重启节点。先确认文件中的主机都没有被重新使用。"
  methods: [kubekey-3]
- en: "Repeat the deletion with your inventory, and include etcd and its data; `delete.cri` removes the runtime too. Check first that no host is in use again."
  zh: "带上 inventory 再删除一次，并包含 etcd 及其数据；`delete.cri` 还会移除运行时。先确认没有主机被重新使用。"
  methods: [kubekey-4]
- en: "If addresses have changed, move `kubekey/pki` aside on the kk host before installing again."
  zh: "如果地址变了，重装前请先移走 kk 主机上的 `kubekey/pki`。"
  methods: [kubekey-3]
- en: "If `/run/calico/cgroup` cannot be removed, unmount it first, as KubeKey does from 3.1.11."
  zh: "如果 `/run/calico/cgroup` 删不掉，请先卸载该挂载点；KubeKey 从 3.1.11 起会自动处理。"
signatures:
- {text: "Device or resource busy", weight: 0.5, near: ["cannot remove '/var/lib/kubelet"], needs: ["delete cluster", "ClearOSModule"]}
- {text: "/usr/local/bin/kubeadm: No such file or directory", weight: 0.6, near: ["[ResetClusterModule]"], needs: ["delete cluster"]}
cues:
- {words: "delete cluster|删除集群 + left behind|leftover|still there|still running|not removed|not deleted|only cleaned|only cleans|残留|不彻底|没删|没有删|未被删除|未删除|不干净 + !$multicluster + !$console", weight: 0.78}
- {words: "delete cluster|delete the cluster|deleted the cluster|删除集群|卸载集群 + still|remain|left|manually|by hand|还在|仍在|没有被删|没被删|没清|手动 + !$multicluster + !$console", weight: 0.74}
- {words: "kk delete|uninstall|删完集群|卸载完 + leftover|still list|still running|残留|还在|还被占|没卸干净 + !$namespace + !$component + !$multicluster + !$again", weight: 0.68}
phrasings:
  en:
  - "kk delete cluster only cleaned one machine"
  - "etcd is still there after deleting"
  - "containers keep running after the delete"
  - "delete cluster has no effect"
  - "workers were not reset"
  - "files remain after removing the cluster"
  - "docker was not uninstalled"
  - "delete cluster does not clean up"
  - "after kk delete cluster the other nodes still run kubelet and containers"
  - "etcd data and binaries remain after deleting the cluster"
  - "ipvs rules and virtual interfaces are left after kk delete cluster"
  - "delete cluster did nothing on a containerd cluster and I cleaned up by hand"
  - "I deleted the cluster with kk and the next install fails"
  - "kubelet directories are busy and cannot be removed on delete"
  - "containers keep running after kk delete"
  - "mounts, CNI files and ipvs rules remain after deleting"
  - "only the local node was cleaned"
  zh:
  - "kk delete cluster 只清理了本机"
  - "删除集群后 etcd 还在"
  - "删完之后容器还在跑"
  - "删除集群不生效"
  - "worker 没有被重置"
  - "删除集群后有残留文件"
  - "docker 没被卸载"
  - "删除集群不彻底"
  - "kk 删除集群后 etcd 数据目录还在"
  - "卸载集群后虚拟网卡和 ipvs 规则没清掉"
  - "delete cluster 之后其他节点上容器还在跑"
  - "删了集群再装就失败，像是有残留"
  - "删除集群没有清理 containerd，只能手动删"
  - "delete cluster 跑完了，其他节点的 kubelet 还在运行"
  - "删完集群 docker 和镜像还在"
  - "kk delete 之后 kube-apiserver 进程还在"
  - "删除集群后 etcd 服务和数据没删掉"
causes: [earlier-install-leftovers, etcd-stale-state, etcd-health-check-failed]
see_also: [howto-uninstall]
questions:
- ask: {en: "Does the kubelet or etcd still run on a node after the deletion?", zh: "删除之后，是否仍有节点在运行 kubelet 或 etcd？"}
commands:
- run: "systemctl is-active kubelet etcd; ls -d /etc/kubernetes /etc/etcd.env /var/lib/etcd"
  purpose: {en: "See what is left", zh: "查看残留"}
  where: every-node
  risk: read-only
  expect: {en: "Good: inactive, and no such files.", zh: "正常：服务未运行，文件也不存在。"}
- run: "./kk delete cluster -f ${CONFIG}"
  purpose: {en: "Delete the cluster from every host", zh: "从所有主机上删除集群"}
  where: kk-host
  risk: destructive
  methods: [kubekey-3]
  step: 1
  loses: {en: "the cluster, its etcd data and local volumes on every host in the file", zh: "文件中所有主机上的集群、etcd 数据和本地卷"}
- run: "./kk delete cluster -i inventory.yaml -c config.yaml --set delete.etcd=true --with-data"
  purpose: {en: "Delete the cluster with etcd and its data", zh: "删除集群以及 etcd 和数据"}
  where: kk-host
  risk: destructive
  methods: [kubekey-4]
  step: 2
  loses: {en: "the cluster, its etcd data and storage data on every host in the inventory", zh: "inventory 中所有主机上的集群、etcd 数据和存储数据"}
sources:
- https://github.com/kubesphere/kubekey/issues/127
- https://github.com/kubesphere/kubekey/issues/737
- https://github.com/kubesphere/kubekey/issues/654
- https://github.com/kubesphere/kubekey/issues/2112
- https://github.com/kubesphere/kubekey/issues/2944
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-main.yaml
- https://github.com/kubesphere/kubekey/commit/c51e6f71dd4c008913f1b13f142fa9752ea49060
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/etcd/scaling_down/tasks/main.yaml
examples:
  match:
  - "After kk delete cluster, etcd is still running on the other nodes"
  - "kk 删除集群不彻底，etcd 还有残留"
