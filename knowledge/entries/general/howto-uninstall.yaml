id: howto-uninstall
kind: howto
stage: general
certainty: confirmed
title:
  en: Uninstall KubeSphere, or delete the cluster
  zh: 卸载 KubeSphere 或删除集群
explanation:
  en: "KubeKey can remove Kubernetes and KubeSphere together. To keep Kubernetes, use Helm on 4.x, or ks-installer's removal script on 3.x. None of these can be undone, so back up first."
  zh: "KubeKey 可以同时删除 Kubernetes 和 KubeSphere。要保留 Kubernetes，4.x 用 Helm，3.x 用 ks-installer 的删除脚本。这些操作都无法撤销，请先备份。"
steps:
- en: "KubeKey 4 keeps the runtime, etcd and the image registry unless you pass `--all`, and their data unless you add `--with-data`."
  zh: "KubeKey 4 不加 `--all` 会保留运行时、etcd 和镜像仓库，不加 `--with-data` 会保留它们的数据。"
  skip_when: "kubekey < 4"
- en: "KubeKey 3 keeps the container runtime. Its `--all` flag removes that too, with every image and container on the node."
  zh: "KubeKey 3 会保留容器运行时。加 `--all` 则一并删除，包括节点上所有镜像和容器。"
  skip_when: "kubekey >= 4"
cues:
- {words: "uninstall|卸载 + $kubesphere|$kubernetes|cluster|集群|$kubekey + !$component + !$extension + !$devops + !$stuck", weight: 0.78}
- {words: "$uninstall + $kubesphere|cluster|集群 + !node + !节点 + !$component + !$multicluster + !$devops + !$namespace + !$went-wrong", weight: 0.72}
- {words: "start from scratch|wipe|删干净|清理干净|彻底删除|彻底清除 + $kubesphere|$kubernetes|cluster|集群 + !$component + !$devops + !$went-wrong + !$stuck + !node + !节点", weight: 0.7}
- {words: "$uninstall + $kubesphere + only|keep|只|保留|留着 + !$component + !$devops + !$namespace + !$stuck + !node + !节点", weight: 0.85}
- {words: "delete cluster + docker|containerd|$runtime + $asking + !$went-wrong", weight: 0.82}
- {words: "推倒重来|清掉|清空|还原|清理 + $kubekey|$kubesphere + 所有|全部|彻底|干净|环境 + $asking + !$went-wrong + !$component + !$log", weight: 0.8}
not_about: "$other-software|gateway|a pod|a project|a workspace|an extension|网关|企业空间|卸载应用|删除应用|卸载 helm|$not-wanted|里的应用|中的应用|上的应用|里的项目"
phrasings:
  en:
  - "how to uninstall kubesphere"
  - "delete the whole cluster"
  - "remove kubesphere but keep kubernetes"
  - "clean up and start from scratch"
  - "completely wipe a kk install"
  - "wipe everything and start from scratch"
  - "return the servers to a clean state"
  - "what does kk delete cluster remove"
  - "where is kubesphere-delete.sh"
  - "take KubeSphere off without touching my workloads"
  - "purge all its CRDs and namespaces"
  - "get rid of a failed install"
  - "helm uninstall ks-core"
  - "remove only KubeSphere and keep Kubernetes"
  - "delete KubeSphere without deleting the cluster"
  - "take KubeSphere off but keep my workloads"
  - "clean off everything kk installed"
  - "tear down the whole cluster"
  - "undo an install made with the installer YAMLs"
  - "uninstall KubeSphere"
  zh:
  - "怎么卸载 kubesphere"
  - "如何删除整个集群"
  - "只卸载 kubesphere 保留 k8s"
  - "彻底清理后重装"
  - "kk 装的集群怎么删"
  - "怎么彻底删干净"
  - "想把环境还原重来"
  - "kk delete cluster 会删什么"
  - "卸载脚本在哪"
  - "只去掉 KubeSphere 不影响业务"
  - "装失败了怎么清空"
  - "残留的 CRD 和命名空间怎么清"
  - "不想用了如何拆掉集群"
  - "只卸载 KubeSphere，保留 k8s 集群"
  - "怎么把 kk 装的东西全部清掉"
  - "不想用了怎么删除"
  - "只删 kubesphere 不动集群"
  - "整套集群不要了怎么拆掉"
  - "删除集群"
  - "推倒重来，清掉所有东西"
  - "卸载 ks-core"
  - "把 KubeSphere 删掉，k8s 和应用留着"
  - "delete cluster 有没有参数连容器运行时一起删掉"
  - "完全删除 kubekey 创建的集群"
see_also: [howto-etcd-backup]
commands:
- run: "./kk delete cluster -i inventory.yaml -c config.yaml"
  purpose: {en: "Remove Kubernetes and all that runs on it (KubeKey 4)", zh: "删除 Kubernetes 及其上运行的全部内容（KubeKey 4）"}
  where: kk-host
  risk: destructive
  methods: [kubekey-4]
  loses: {en: "the Kubernetes cluster and its workloads on every host in the inventory", zh: "inventory 中所有主机上的 Kubernetes 集群及其工作负载"}
- run: "./kk delete cluster -f ${CONFIG}"
  purpose: {en: "Delete the whole cluster (KubeKey 1 to 3)", zh: "删除整个集群（KubeKey 1 至 3）"}
  where: kk-host
  risk: destructive
  methods: [kubekey-3]
  loses: {en: "the cluster, its etcd data and local volumes on every host in the file", zh: "文件中所有主机上的集群、etcd 数据和本地卷"}
- run: helm -n kubesphere-system uninstall ks-core
  purpose: {en: "Remove only KubeSphere 4.x", zh: "仅卸载 KubeSphere 4.x"}
  where: control-plane
  risk: destructive
  skip_when: kubesphere < 4
  loses: {en: "KubeSphere, with its users, workspaces and settings", zh: "KubeSphere 及其用户、企业空间和设置"}
- run: curl -fLO https://raw.githubusercontent.com/kubesphere/ks-installer/v3.4.1/scripts/kubesphere-delete.sh && bash kubesphere-delete.sh
  purpose: {en: "Remove only KubeSphere 3.x", zh: "仅卸载 KubeSphere 3.x"}
  where: control-plane
  risk: destructive
  skip_when: kubesphere >= 4
  loses: {en: "KubeSphere, its components and their data", zh: "KubeSphere、其组件及组件的数据"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-delete-cluster.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/scripts/kubesphere-delete.sh
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/04-uninstall-kubesphere/01-uninstall-kubesphere-only.adoc
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/delete/delete_cluster.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/delete_cluster.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/01-main.yaml
- https://github.com/kubesphere/kubekey/blob/v4.0.5/cmd/kk/app/options/builtin/delete.go
examples:
  match:
  - "How do I uninstall KubeSphere and keep my cluster?"
  - "怎么彻底卸载 KubeSphere？"
