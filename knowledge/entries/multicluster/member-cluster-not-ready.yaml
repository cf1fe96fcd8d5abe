id: member-cluster-not-ready
kind: triage
stage: multicluster
certainty: confirmed
title:
  en: A member cluster will not join, or is not ready
  zh: 成员集群无法加入或未就绪
explanation:
  en: The console only says that it is waiting. The reason is in the Cluster object's conditions and in ks-controller-manager's log on the host.
  zh: 控制台只会提示正在等待。原因在主集群上 Cluster 对象的状态和 ks-controller-manager 日志里。
steps:
- en: "On the host cluster, read the Cluster's conditions and the controller's log. Do not paste the whole Cluster object: it holds the member's kubeconfig."
  zh: "在主集群上查看 Cluster 的 conditions 和控制器日志。不要粘贴整个 Cluster 对象：其中含有成员集群的 kubeconfig。"
signatures:
- {text: "Waiting for the cluster to join", weight: 0.65}
- {text: "等待集群加入", weight: 0.65}
- {text: "failed to validate member cluster configuration", weight: 0.5}
- {text: "unable validate kubesphere endpoint", weight: 0.5}
- {text: "failed to get cluster client for", weight: 0.5}
- {text: "failed to install KS Core in cluster", weight: 0.55}
- {text: "failed to reconcile cluster <name>: failed", weight: 0.5}
- {text: "failed to get kube-system namespace for", weight: 0.5}
- {text: "The cluster is unavailable. Perform the following steps", weight: 0.55}
- {pod: ks-agent, weight: 0.45}
- {pod: cluster-agent, weight: 0.45}
- {text: "Failed to join federation for cluster", weight: 0.55}
- {text: "which is conflict with the workspace on host", weight: 0.55}
- {text: "there MUST not be more than one host clusters", weight: 0.55}
- {text: "failed to create cluster client for", weight: 0.55}
- {text: "failed to load cluster config for", weight: 0.55}
- {text: "cluster kubeconfig MUST NOT be empty", weight: 0.55}
- {text: "failed to reconcile cluster ready status", weight: 0.55}
- {text: "failed to sync cluster membership for", weight: 0.55}
- {text: "cluster <name> is not ready", weight: 0.5, needs: ["kapis/clusters", "apis/clusters"]}
- {text: "Failed to update the status of cluster", weight: 0.5, near: ["kubefed"]}
- {text: "ClusterNotReachable", weight: 0.6}
- {text: "Connection error: <...> (Attempt:", weight: 0.62, near: ["agent.go"]}
- {text: "agent.go:<n>] Authentication failed", weight: 0.5, generic: true}
- {text: "agent.go:<n>] Config verification failed", weight: 0.5, generic: true}
- {text: "agent.go:<n>] Failed to accept stream", weight: 0.5, generic: true}
- {text: "proxy.go:<n>] Failed to upgrade connection", weight: 0.45, generic: true}
- {text: "proxy.go:<n>] Failed to handshake", weight: 0.45, generic: true}
- {text: "proxy.go:<n>] Failed to issue certificates", weight: 0.45, generic: true}
- {text: "proxy.go:<n>] Failed to get cluster", weight: 0.45, generic: true}
- {text: "proxy.go:<n>] failed to update cluster", weight: 0.45, generic: true}
- {text: "failed to allocate port for cluster", weight: 0.5, generic: true}
- {text: "unable to allocate port after", weight: 0.5, generic: true}
- {text: "Unable to unmarshal config from agent", weight: 0.5, generic: true}
- {text: "invalid proxy server url", weight: 0.5, generic: true}
- {pod: tower, status: [CrashLoopBackOff, Error], weight: 0.45}
- {text: "proxy.go:<n>] Failed to", weight: 0.48, needs: ["tower"]}
- {text: "proxy.go:<n>] error", weight: 0.48, needs: ["tower"]}
- {text: "proxy_server.go:<n>] Proxy server", weight: 0.48, needs: ["tower"]}
- {text: "set agent port out of range", weight: 0.5}
cues:
- {words: "$multicluster|导入集群|添加集群|import cluster|add cluster + $fail|$not-ready|$stuck|unready|waiting|等待", weight: 0.62}
- {words: "add|adding|import + cluster + agent + $fail|$stuck + !$node + !jenkins", weight: 0.62}
phrasings:
  en:
  - "member cluster is unready"
  - "waiting for the cluster to join"
  - "importing a cluster fails"
  - "cannot add the member"
  - "cluster unavailable in the console"
  - "the cluster card stays grey after import"
  - "the second cluster shows as not connected"
  - "kubectl get clusters has no version for the member"
  - "federated is false"
  - "the member went offline in the host console"
  - "I finished the add cluster wizard and nothing happens"
  - "the host cluster itself shows unready"
  - "I cannot open the imported cluster"
  - "a cloud cluster that I added stays not ready"
  - "joining a managed cluster returns 503"
  - "a member shows Not Ready or greyed out in the host console"
  - "the imported cluster never shows as connected"
  - "adding a cluster through the agent connection hangs"
  - "the connection between tower and the agent keeps dropping"
  zh:
  - "成员集群未就绪"
  - "一直等待集群加入"
  - "导入集群失败"
  - "纳管集群报错"
  - "控制台显示集群不可用"
  - "导入后一直显示等待集群加入"
  - "成员集群状态未就绪"
  - "纳管的集群突然失联"
  - "添加集群向导走完没反应"
  - "host 集群自己也显示不可用"
  - "子集群点不进去"
  - "多集群页面里集群是灰的"
  - "member 加不进来"
  - "添加的云上集群一直未就绪"
  - "托管集群加入时报 503"
  - "纳管集群后状态一直不变"
  - "用代理连接方式添加集群一直卡住"
  - "tower 和 agent 之间连接不稳定"
checks:
- {use: ks-controller-log}
questions:
- ask: {en: "Which fits best?", zh: "哪一项最符合？"}
  answers:
  - {en: "Opening it logs me out", zh: "一打开就被登出", points_to: [multicluster-jwtsecret-mismatch, member-token-not-in-cache], output: ["signature is invalid"]}
  - {en: "A timeout, or an unknown host", zh: "超时或域名无法解析", points_to: [member-apiserver-unreachable], output: ["no such host", "i/o timeout"]}
  - {en: "The agent never connects", zh: "agent 一直连不上", points_to: [tower-address-not-published], output: ["has no public address"]}
  - {en: "It worked, then stopped", zh: "之前正常，后来失联", points_to: [member-kubeconfig-expired], output: ["certificate has expired"]}
  - {en: "ks-apiserver is not found", zh: "找不到 ks-apiserver", points_to: [member-not-prepared], output: ["of member cluster is up and running"]}
  - {en: "It already exists", zh: "提示已存在", points_to: [member-already-joined], output: ["same cluster twice"]}
commands:
- run: "kubectl get clusters.cluster.kubesphere.io -o jsonpath='{.items[*].status.conditions}'"
  purpose: {en: "Show the clusters' conditions", zh: "查看各集群的 conditions"}
  where: control-plane
  risk: read-only
  step: 1
- run: kubectl logs -n kubesphere-system deploy/ks-controller-manager --tail=300 | grep -i cluster | tail -n 20
  purpose: {en: "Read the host's errors", zh: "查看主集群的报错"}
  where: control-plane
  risk: read-only
sources:
- https://github.com/kubesphere/kubesphere/issues/6366
examples:
  match:
  - "Waiting for the cluster to join... The cluster is unavailable."
  - "KubeSphere 添加成员集群后一直未就绪"
