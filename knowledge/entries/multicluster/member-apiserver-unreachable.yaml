id: member-apiserver-unreachable
kind: incident
stage: multicluster
certainty: likely
title:
  en: The host cannot reach the address in the member's kubeconfig
  zh: 主集群访问不了成员集群 kubeconfig 中的地址
explanation:
  en: A direct connection uses the kubeconfig's `server` from inside the host's pods. KubeKey writes `lb.kubesphere.local` there, which means nothing, or the host itself, on another cluster.
  zh: 直接连接时，主集群的 Pod 会访问 kubeconfig 中的 `server`。KubeKey 写的是 `lb.kubesphere.local`，它在别的集群上要么无法解析，要么指向主集群自己。
steps:
- en: Change `server` to a member master's address that the host can reach and that its certificate lists, then import again.
  zh: 把 `server` 改成主集群可达、且包含在证书中的成员集群 master 地址，再重新导入。
- en: If the member is on a private network, use an agent connection.
  zh: 成员集群在私有网络中时，请改用代理连接。
signatures:
- {text: "lookup lb.kubesphere.local", weight: 0.85, near: ["kapis/cluster", "cluster_controller", "version?timeout=5s"]}
- {text: "i/o timeout", weight: 0.7, near: ["kapis/cluster/v1alpha1", "failed to get cluster client for"]}
- {text: "lookup lb.kubesphere.local", weight: 0.88, needs: ["member cluster", "添加集群", "导入集群", "纳管", "成员集群", "import cluster", "add cluster"]}
- {text: "/version?timeout=5s <...> connection refused", weight: 0.72, needs: ["import", "importing", "member", "add cluster", "导入", "添加集群", "纳管", "成员集群"]}
- {text: "/version?timeout=5s <...> i/o timeout", weight: 0.72, needs: ["import", "importing", "member", "add cluster", "导入", "添加集群", "纳管", "成员集群"]}
- {text: "/version?timeout=5s <...> Client.Timeout exceeded", weight: 0.72, needs: ["import", "importing", "member", "add cluster", "导入", "添加集群", "纳管", "成员集群"]}
- {text: "/version?timeout=5s <...> no route to host", weight: 0.72, needs: ["import", "importing", "member", "add cluster", "导入", "添加集群", "纳管", "成员集群"]}
cues:
- {words: "$multicluster|导入集群|添加集群 + lb.kubesphere.local", weight: 0.78}
- {words: "$multicluster + kubeconfig|direct|直连|直接连接 + $unreachable|$timeout", weight: 0.65}
- {words: "add cluster|import cluster|member + kubeconfig + lb.kubesphere.local", weight: 0.8}
phrasings:
  en:
  - "import fails on lb.kubesphere.local"
  - "direct connection times out"
  - "host cannot reach the member API"
  - "kubeconfig address is private"
  - "no such host when adding a cluster"
  - "I pasted the member's kubeconfig and validation times out"
  - "the imported config points to a private address"
  - "the host dials the member's 6443 and gets nothing"
  - "Add Cluster cannot resolve the server name in the member's kubeconfig"
  zh:
  - "导入时解析不了 lb.kubesphere.local"
  - "直连成员集群超时"
  - "主集群连不上成员 apiserver"
  - "kubeconfig 是内网地址"
  - "添加集群提示 no such host"
  - "粘贴成员集群的 kubeconfig 后校验超时"
  - "kubeconfig 里的 server 是内网地址，主集群访问不到"
  - "直连方式导入连不上 6443"
  - "导入时解析到了主集群自己"
causes: [member-cluster-not-ready]
questions:
- ask: {en: "Is the kubeconfig's server lb.kubesphere.local, or an address that the host cannot reach?", zh: "kubeconfig 的 server 是否为 lb.kubesphere.local 或主集群不可达的地址？"}
commands:
- run: kubectl --kubeconfig ${MEMBER_KUBECONFIG} --request-timeout=10s get nodes
  purpose: {en: "Try the file from the host cluster", zh: "在主集群上测试该文件"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the member's nodes.", zh: "正常：列出成员集群的节点。"}
- run: "kubectl --kubeconfig ${COPY_OF_KUBECONFIG} config set-cluster ${CLUSTER} --server=https://${MEMBER_IP}:6443"
  purpose: {en: "Change the server in a copy", zh: "在副本中修改 server"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/2299
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/multicluster-management/enable-multicluster/agent-connection.md
examples:
  match:
  - "E0704 utils.go:35] pkg/kapis/cluster/v1alpha1/handler.go:239 Get https://lb.kubesphere.local:6443/version?timeout=5s: dial tcp: lookup lb.kubesphere.local on 169.254.25.10:53: no such host"
  - "导入成员集群时报 lb.kubesphere.local 找不到"
