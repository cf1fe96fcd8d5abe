id: kubelet-label-reserved
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The kubelet may not give its node that label"
  zh: "kubelet 不能给自己的节点设置该标签"
explanation:
  en: "A kubelet exits when `--node-labels` holds a reserved `kubernetes.io` label, such as `node-role.kubernetes.io/worker`."
  zh: "`--node-labels` 中含有 `kubernetes.io` 保留标签（如 `node-role.kubernetes.io/worker`）时，kubelet 会退出。"
steps:
- en: "Remove it from the kubelet's arguments and restart the kubelet. Once the node has joined, add the label with kubectl."
  zh: "从 kubelet 参数中去掉该标签并重启 kubelet。节点加入后再用 kubectl 添加。"
signatures:
- {text: "labels specified with --node-labels", weight: 0.88, not_near: ["in 1.16, --node-labels"]}
phrasings:
  en:
  - "the kubelet rejects node-role in node-labels"
  - "unknown kubernetes.io labels stop the kubelet"
  - "kubelet exits after I added a role label to its flags"
  zh:
  - "kubelet 不接受 node-labels 里的 node-role"
  - "kubernetes.io 标签导致 kubelet 退出"
  - "在参数里加了角色标签后 kubelet 起不来"
causes: [kubelet-not-running, kubeadm-init-timeout, kubeadm-join-failed, node-not-ready]
checks:
- {use: kubelet-log}
commands:
- run: "sudo systemctl restart kubelet"
  purpose: {en: "Restart the kubelet", zh: "重启 kubelet"}
  where: failing-node
  risk: changes
  step: 1
- run: "kubectl label node ${NODE} ${LABEL}"
  purpose: {en: "Add the label", zh: "添加标签"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/gravitational/gravity/issues/863
examples:
  match:
  - "kubelet[771]: \"command failed\" err=\"failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/edge]\""
