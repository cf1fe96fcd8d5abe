id: kubekey4-inventory-groups-empty
kind: incident
stage: ks4
certainty: confirmed
title:
  en: KubeKey 4's inventory has an empty group
  zh: KubeKey 4 的 inventory 中有空的分组
explanation:
  en: KubeKey 4 needs hosts in the `kube_control_plane` and `etcd` groups, and `k8s_cluster` must include the control-plane and worker groups.
  zh: KubeKey 4 要求 `kube_control_plane` 和 `etcd` 分组中有主机，且 `k8s_cluster` 包含控制平面和 worker 分组。
steps:
- en: "List your hosts under `kube_control_plane`, `kube_worker` and `etcd` in `spec.groups`, spelled as under `spec.hosts`, and pass the file with `-i`."
  zh: "在 `spec.groups` 的 `kube_control_plane`、`kube_worker` 和 `etcd` 下列出主机，名字与 `spec.hosts` 一致，并用 `-i` 传入该文件。"
signatures:
- {text: "\"kube_control_plane\" must not be empty", weight: 0.92}
- {text: "inventory group \"etcd\" must not be empty", weight: 0.92}
cues:
- {words: "inventory + group|分组|组 + $empty + $kubekey", weight: 0.72}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "inventory groups must not be empty"
  - "kube_control_plane is empty"
  - "etcd group missing"
  - "kk 4 finds no hosts"
  - "inventory precheck fails"
  - "I filled in hosts in inventory.yaml but the group assertion fails"
  - "kk 4 says the control plane group has no host"
  - "k8s_cluster cannot be empty"
  zh:
  - "inventory 分组不能为空"
  - "kube_control_plane 为空"
  - "缺少 etcd 分组"
  - "kk 4 找不到主机"
  - "inventory 预检失败"
  - "inventory.yaml 填了主机还是提示组为空"
  - "kube_control_plane 里没有节点"
  - "kk 4 预检说 etcd 组不能为空"
  - "groups 被注释掉了"
  - "kk4 预检查提示控制平面分组没有主机"
questions:
- ask: {en: "Is one of those groups empty or commented out?", zh: "这些分组中是否有为空或被注释掉的？"}
commands:
- run: grep -A 30 '^  groups:' inventory.yaml
  purpose: {en: "See the groups", zh: "查看分组"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: each lists hosts or groups.", zh: "正常：每个分组下都有主机或子分组。"}
- run: "./kk precheck -i inventory.yaml -c config.yaml"
  purpose: {en: "Check the corrected files", zh: "检查修改后的文件"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/inventory/tasks/main.yaml
examples:
  match:
  - "[node1]: The Kubernetes inventory groups \"k8s_cluster\" and \"kube_control_plane\" must not be empty."
  - "kk 提示 inventory 分组为空"
