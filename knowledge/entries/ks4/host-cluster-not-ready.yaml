id: host-cluster-not-ready
kind: triage
stage: ks4
certainty: likely
title:
  en: "The 4.x console shows the host cluster as not ready"
  zh: "4.x 控制台显示 host 集群未就绪"
explanation:
  en: "ks-controller-manager creates the Cluster named host, and marks it ready only after it has updated that object and read the versions of Kubernetes and KubeSphere. Helm can succeed while one of these steps keeps failing. The controller's log names the step."
  zh: "ks-controller-manager 会创建名为 host 的 Cluster，只有在更新该对象并读到 Kubernetes 和 KubeSphere 的版本之后，才会把它标记为就绪。即使 Helm 安装成功，其中某一步也可能一直失败，控制器日志会指出是哪一步。"
steps:
- en: "Read the controller's last errors and the Cluster's conditions, and send them."
  zh: "查看控制器最近的报错和该 Cluster 的 conditions，并发过来。"
- en: "On a 3.x host, also check the pods in kube-federation-system."
  zh: "如果是 3.x 的主集群，还要检查 kube-federation-system 中的 Pod。"
  skip_when: kubesphere >= 4
signatures:
- {text: "Host cluster is not ready", weight: 0.65}
- {text: "failed to create host cluster", weight: 0.6}
- {text: "failed to update host cluster", weight: 0.6}
- {text: "failed to add finalizer for cluster host", weight: 0.55}
- {text: "failed to sync kubesphere version for host", weight: 0.65}
- {text: "failed to sync kubernetes version for host", weight: 0.65}
cues:
- {words: "host cluster|main cluster|host 集群|host集群|主集群 + $not-ready|unready + !member|成员", weight: 0.72}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "the host cluster is not ready after installing 4.1"
  - "helm succeeded but the main cluster shows not ready"
  - "I can log in but cannot open the host cluster"
  - "the only cluster is unready in the console"
  - "host is greyed out in cluster management"
  - "ks-core is installed and the cluster stays not ready"
  - "on EKS the host cluster never becomes ready"
  - "the Cluster host has no Ready condition"
  zh:
  - "装完 4.1 后 host 集群未就绪"
  - "helm 安装成功但主集群显示未就绪"
  - "能登录但进不去 host 集群"
  - "控制台里唯一的集群是未就绪"
  - "集群管理里 host 是灰色的"
  - "ks-core 装好了，集群一直未就绪"
  - "EKS 上 host 集群始终不就绪"
  - "host 这个 Cluster 没有 Ready 状态"
causes: [member-cluster-not-ready]
checks:
- {use: ks-controller-log}
- {use: failing-pods}
questions:
- ask: {en: "What does the controller's error mention?", zh: "控制器的报错提到了什么？"}
  answers:
  - {en: "A webhook's certificate", zh: "Webhook 的证书", points_to: [ks-webhook-cert-untrusted, stale-admission-webhook], output: [x509]}
  - {en: "A webhook that does not answer", zh: "Webhook 没有响应", points_to: [ks-webhook-unreachable, stale-admission-webhook], output: ["failed calling webhook"]}
  - {en: "A name lookup", zh: "域名解析", points_to: [cluster-dns-failure], output: ["no such host"]}
  - {en: "ks-apiserver refuses or times out", zh: "ks-apiserver 拒绝连接或超时", points_to: [ks-apiserver-down], output: ["connection refused"]}
  - {en: "The controller is not running", zh: "控制器没有运行", points_to: [pod-crash-loop, image-pull-failed]}
commands:
- run: "kubectl get clusters.cluster.kubesphere.io host -o jsonpath='{.status.conditions}{\"\\n\"}'; kubectl -n kubesphere-system get pod"
  purpose: {en: "See the conditions, without the kubeconfig", zh: "查看状态（不显示 kubeconfig）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Ready is True, and all pods run.", zh: "正常：Ready 为 True，Pod 全部运行。"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6476
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/cluster/cluster_controller.go
examples:
  match:
  - "KubeSphere 4.1.3 装完能登录，但 host 集群一直显示未就绪"
