id: existing-cluster-not-answering
kind: incident
stage: kubeadm
certainty: likely
title:
  en: KubeKey found an existing cluster that does not answer
  zh: KubeKey 发现了已有集群，但它没有响应
explanation:
  en: When a control-plane node has `/etc/kubernetes/admin.conf`, KubeKey skips kubeadm init and asks that cluster for a join token. This fails if the cluster is down, or if the file is left from an attempt that never finished.
  zh: 只要控制平面节点上有 `/etc/kubernetes/admin.conf`，KubeKey 就会跳过 kubeadm init，直接向该集群申请加入令牌。如果集群已经宕机，或这个文件是未完成的安装留下的，就会失败。
steps:
- en: If you use this cluster, get kubectl working on that node first, then run kk again.
  zh: 如果这个集群正在使用，请先让该节点上的 kubectl 恢复正常，再运行 kk。
- en: "If it never worked, uninstall it and create it again. Uninstalling erases the cluster and its local volumes."
  zh: "如果它从未成功运行过，请卸载后重新创建。卸载会清除集群及其本地卷。"
signatures:
- {text: "Module[KubernetesStatusModule] exec failed", weight: 0.72}
- {text: "Failed to upload kubeadm certs", weight: 0.7}
- {text: "search current version failed", weight: 0.72}
- {text: "Failed to get join node cmd", weight: 0.7}
- {text: "Failed to get cluster status", weight: 0.65}
- {text: "get kubernetes cluster info failed", weight: 0.65}
- {text: "Failed to create kubeadm token", weight: 0.6}
- {text: "Failed to get cluster info", weight: 0.6}
- {text: "kubectl get nodes failed", weight: 0.6, near: ["[FindNode] exec failed"]}
cues:
- {words: "get kubernetes cluster status|getclusterstatus|kubernetesstatusmodule + $fail|$stuck", weight: 0.6}
- {words: "upload-certs|upload kubeadm certs + $fail|$stuck", weight: 0.55}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "get kubernetes cluster status fails"
  - "failed to upload kubeadm certs"
  - "kk thinks a cluster already exists"
  - "rerun stops at KubernetesStatusModule"
  - "failed to get join command"
  - "the second run skips init and dies getting cluster status"
  - "kk cannot create a bootstrap token on a rerun"
  - "Failed to get cluster info with an old admin.conf"
  zh:
  - "获取集群状态失败"
  - "上传 kubeadm 证书失败"
  - "kk 认为集群已经存在"
  - "重跑停在 KubernetesStatusModule"
  - "获取 join 命令失败"
  - "第二次执行卡在获取集群状态"
  - "KubernetesStatusModule 报错"
  - "kk 以为集群已经存在"
  - "重跑时上传证书、生成 token 失败"
causes: [add-nodes-failed, kk-step-failed]
see_also: [howto-uninstall]
checks:
- {use: api-ready, suggests: [refused, slow, no-etcd]}
questions:
- ask: {en: 'Did an earlier install on these machines stop halfway, or is their cluster down?', zh: 这些机器上之前的安装是否中途失败，或原有集群已经停止？}
commands:
- run: sudo /usr/local/bin/kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes
  purpose: {en: Ask the cluster that KubeKey found, zh: 访问 KubeKey 发现的那个集群}
  where: control-plane
  risk: read-only
  expect: {en: 'Good: a node list. Bad: refused, a timeout or x509.', zh: 正常：列出节点。异常：连接被拒、超时或 x509。}
  step: 1
- run: ./kk delete cluster -f ${CONFIG}
  purpose: {en: Remove the cluster, zh: 删除集群}
  where: kk-host
  risk: destructive
  step: 2
  skip_when: kubekey >= 4
  loses: {en: 'the cluster, its etcd data and its local volumes', zh: 集群及其 etcd 数据和本地存储卷}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/kubernetes_status.go
- https://github.com/kubesphere/kubekey/issues/54
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[KubernetesStatusModule] exec failed:\nfailed: [master1] [GetClusterStatus] exec failed after 3 retries: Failed to upload kubeadm certs"
  - "重新运行 kk，在 Get kubernetes cluster status 这一步失败"
