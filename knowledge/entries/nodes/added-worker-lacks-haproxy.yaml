id: added-worker-lacks-haproxy
kind: incident
stage: nodes
certainty: confirmed
title:
  en: "A worker was added without the cluster's built-in HAProxy"
  zh: "新增的工作节点没有部署集群内置的 HAProxy"
explanation:
  en: "With the built-in HAProxy, every kube-proxy calls the API at 127.0.0.1:6443. `kk add nodes` puts HAProxy on a new worker only if the file still says `internalLoadbalancer: haproxy`, and a regenerated file usually has that line commented out. The worker joins, but its Services and network plugin do not work."
  zh: "使用内置 HAProxy 时，所有 kube-proxy 都通过 127.0.0.1:6443 访问 API。只有配置中仍有 `internalLoadbalancer: haproxy`，`kk add nodes` 才会在新工作节点上部署 HAProxy，而重新生成的配置通常把这一行注释掉了。节点能加入，但它上面的 Service 和网络插件无法工作。"
steps:
- en: "If the older workers run HAProxy, set `internalLoadbalancer: haproxy` under `controlPlaneEndpoint`, leave `address` empty, and run `kk add nodes` again."
  zh: "如果原有工作节点运行着 HAProxy，请在 `controlPlaneEndpoint` 下设置 `internalLoadbalancer: haproxy`，`address` 留空，再执行一次 `kk add nodes`。"
signatures:
- {text: "127.0.0.1:6443: connect: connection refused", weight: 0.62, near: ["Failed to retrieve node info"], needs: ["add nodes", "new node", "new worker", "新节点", "新增节点", "新加"]}
cues:
- {words: "$add + worker|node|节点 + haproxy + $missing", weight: 0.62}
- {words: "add nodes|new worker|new node|新节点|新增节点|新加 + kube-proxy + 127.0.0.1", weight: 0.62}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "the new worker has no haproxy pod"
  - "kube-proxy on the added node is refused at 127.0.0.1:6443"
  - "internalLoadbalancer was commented out when I added a node"
  - "calico fails only on the worker that I just added"
  zh:
  - "新加的 worker 上没有 haproxy"
  - "新节点的 kube-proxy 连不上 127.0.0.1:6443"
  - "加节点时 internalLoadbalancer 被注释了"
  - "只有新加的节点 calico 起不来"
causes: [add-nodes-failed, calico-node-not-ready]
see_also: [howto-add-node]
questions:
- ask: {en: 'Do the older workers have a HAProxy pod, but not the new one?', zh: 是否原有工作节点都有 HAProxy Pod，唯独新节点没有？}
commands:
- run: kubectl -n kube-system get cm kube-proxy -o yaml | grep server:; kubectl -n kube-system get pod -o wide | grep haproxy
  purpose: {en: 'See where kube-proxy calls, and which workers have HAProxy', zh: 查看 kube-proxy 访问的地址，以及哪些节点有 HAProxy}
  where: control-plane
  risk: read-only
  expect: {en: 'Bad: 127.0.0.1, and no pod on the new worker.', zh: 异常：地址是 127.0.0.1，而新节点上没有该 Pod。}
- run: ./kk add nodes -f ${CONFIG}
  purpose: {en: Add the node again, zh: 重新添加节点}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/pipelines/add_nodes.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/loadbalancer/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/config/from_cluster.go
examples:
  match:
  - "After kk add nodes, kube-proxy on the new worker logs:\nE0302 08:15:11.204117       1 node.go:152] Failed to retrieve node info: Get \"https://127.0.0.1:6443/api/v1/nodes/node7\": dial tcp 127.0.0.1:6443: connect: connection refused"
