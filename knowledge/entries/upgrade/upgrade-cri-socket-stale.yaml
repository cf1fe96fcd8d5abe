id: upgrade-cri-socket-stale
kind: incident
stage: upgrade
certainty: likely
title:
  en: "kubeadm still has dockershim's socket on record for the node"
  zh: "kubeadm 记录的节点套接字仍是 dockershim 的"
explanation:
  en: "kubeadm keeps each node's runtime socket in an annotation on the Node. A cluster that began on Docker before 1.24 can still name `dockershim.sock` there after moving to cri-dockerd or containerd, and KubeKey 3 does not change it. The upgrade then calls a socket that nothing serves."
  zh: "kubeadm 把每个节点的运行时套接字记在 Node 的注解里。1.24 之前用 Docker 建的集群，改用 cri-dockerd 或 containerd 后，注解可能仍是 `dockershim.sock`，KubeKey 3 不会修改它。升级时就会去连一个没有服务的套接字。"
steps:
- en: "On each Node that names dockershim, set the socket of the runtime that really runs there, then upgrade again. For Docker it is `unix:///var/run/cri-dockerd.sock`."
  zh: "在每个仍指向 dockershim 的 Node 上，改成该节点实际运行的运行时的 socket，再重新升级。Docker 为 `unix:///var/run/cri-dockerd.sock`。"
- en: "Check that cri-dockerd or containerd runs on the node. KubeKey 3.1.11 rewrites `/var/lib/kubelet/kubeadm-flags.env` itself, after kubeadm's step. If you switch the kubelet's runtime by hand, drain the node first and follow Kubernetes' migration guide."
  zh: "确认节点上的 cri-dockerd 或 containerd 正在运行。KubeKey 3.1.11 会在 kubeadm 执行完之后自行改写 `/var/lib/kubelet/kubeadm-flags.env`。如果要手动切换 kubelet 的运行时，请先排空（drain）节点，并按 Kubernetes 的迁移文档操作。"
signatures:
- {text: "dial unix /var/run/dockershim.sock: connect", weight: 0.85, needs: ["[upgrade/prepull]", "kubeadm upgrade apply", "kubeadm upgrade node"], not_near: ["connect using default endpoints"]}
cues:
- {words: "upgrade|升级 + dockershim.sock + cri-dockerd|cri-docker|containerd", weight: 0.65}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "kubeadm upgrade still dials dockershim.sock although cri-dockerd runs"
  - "the node's cri-socket annotation names dockershim"
  - "the upgrade cannot pull images since we moved off dockershim"
  zh:
  - "已经装了 cri-dockerd，升级时还去连 dockershim.sock"
  - "节点的 cri-socket 注解还是 dockershim"
  - "换了运行时之后 kubeadm upgrade 仍用旧的套接字"
causes: [upgrade-failed]
checks:
- {use: socket-annotations, suggests: [dockershim], refutes: [other]}
commands:
- run: "kubectl annotate node ${NODE} --overwrite kubeadm.alpha.kubernetes.io/cri-socket=${SOCKET}"
  purpose: {en: "Correct the annotation", zh: "改正注解"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubernetes/website/blob/0a59de21d83672d2eeb5220f12f306f2c29cadf7/content/en/docs/tasks/administer-cluster/migrating-from-dockershim/migrate-dockershim-dockerd.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
- https://github.com/kubernetes/kubernetes/blob/03a145de8ad282764828f43821433001974718e9/cmd/kubeadm/app/util/config/cluster.go
- https://github.com/kubernetes/kubeadm/issues/2364
examples:
  match:
  - "[upgrade/prepull] Pulling images required for setting up a Kubernetes cluster\n[preflight] Some fatal errors occurred:\nvalidate CRI v1 runtime API for endpoint \"unix:///var/run/dockershim.sock\": transport: Error while dialing: dial unix /var/run/dockershim.sock: connect: no such file or directory"
