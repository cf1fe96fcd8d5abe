id: member-not-prepared
kind: incident
stage: multicluster
certainty: confirmed
title:
  en: The cluster is not running KubeSphere as a member
  zh: 该集群还没有以成员角色运行 KubeSphere
explanation:
  en: "On 3.x the host imports only a cluster that already runs ks-apiserver, with `clusterRole: member`. A plain Kubernetes cluster is refused."
  zh: "3.x 的主集群只能导入已运行 ks-apiserver 且 `clusterRole: member` 的集群，普通的 Kubernetes 集群会被拒绝。"
steps:
- en: "Install KubeSphere on the member, with `clusterRole: member` and the host's jwtSecret. Import it once ks-apiserver is ready."
  zh: "在成员集群上安装 KubeSphere，设置 `clusterRole: member` 和主集群的 jwtSecret。等 ks-apiserver 就绪后再导入。"
  skip_when: "kubesphere >= 4"
- en: "A 4.x host installs ks-core on the member itself: see why its pods in the member's kubesphere-system do not start."
  zh: "4.x 的主集群会自行在成员集群上安装 ks-core：请查看成员集群 kubesphere-system 中的 Pod 为何没有启动。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "svc of member cluster is up and running", weight: 0.8}
- {text: "the clusterRole of the member cluster must be", weight: 0.95}
- {text: "services \"ks-apiserver\" not found", weight: 0.85, near: ["validate", "member"]}
cues:
- {words: "$multicluster|导入集群|添加集群 + ks-apiserver + $missing", weight: 0.72}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "importing says ks-apiserver not found"
  - "add a plain kubernetes cluster fails"
  - "clusterRole must be member"
  - "unable to validate the kubesphere endpoint"
  - "member has no kubesphere"
  - "I tried importing a bare k8s cluster and it is rejected"
  - "the target has no kubesphere-system namespace"
  - "the wizard says the cluster is not a member"
  - "the cluster to import has only Kubernetes and no kubesphere-system"
  zh:
  - "导入时找不到 ks-apiserver"
  - "添加原生 k8s 集群失败"
  - "clusterRole 必须是 member"
  - "无法校验 kubesphere 端点"
  - "成员集群没装 kubesphere"
  - "导入一个没装 KubeSphere 的集群失败"
  - "提示对方没有 ks-apiserver 服务"
  - "被导入的集群角色还是 none"
  - "原生 k8s 纳管不了"
  - "被纳管集群的 clusterRole 还是 none"
causes: [member-cluster-not-ready]
see_also: [howto-join-member-cluster]
questions:
- ask: {en: "Is ks-apiserver missing or not ready on the member?", zh: "成员集群上的 ks-apiserver 是否不存在或未就绪？"}
commands:
- run: kubectl get -n kubesphere-system clusterconfiguration ks-installer -o jsonpath='{.spec.multicluster.clusterRole}{"\n"}'; kubectl get deploy -n kubesphere-system ks-apiserver
  purpose: {en: "Check on the member", zh: "在成员集群上检查"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: member, and a ready deployment.", zh: "正常：member，且 Deployment 已就绪。"}
  skip_when: "kubesphere >= 4"
sources:
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/kapis/cluster/v1alpha1/handler.go
- https://github.com/kubesphere/kubesphere/issues/2393
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/cluster/helper.go
examples:
  match:
  - "failed to validate member cluster configuration, err: the clusterRole of the member cluster must be 'member'"
  - "KubeSphere 导入集群时提示 ks-apiserver 不存在"
