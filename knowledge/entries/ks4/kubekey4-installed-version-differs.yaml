id: kubekey4-installed-version-differs
kind: incident
stage: ks4
certainty: confirmed
title:
  en: The node already has another Kubernetes version than the configuration
  zh: 节点上已有的 Kubernetes 版本与配置不一致
explanation:
  en: KubeKey 4 stops when a node's kubelet differs from `kube_version`. It happens when adding nodes with a default configuration, or when reusing a machine.
  zh: 节点上的 kubelet 与 `kube_version` 不一致时，KubeKey 4 会停止。常见于用默认配置添加节点，或复用旧机器。
steps:
- en: For a running cluster, set `kubernetes.kube_version` to its version and pass the file with `-c`.
  zh: 对运行中的集群，把 `kubernetes.kube_version` 设为其版本，并用 `-c` 指定文件。
- en: For a reused machine, remove the old install first. That erases its cluster data, so be sure that no cluster still uses it.
  zh: 复用的机器请先清理旧的安装。这会清除其上的集群数据，请确认已没有集群在使用它。
signatures:
- {text: "The installed Kubernetes version <name> does not match the expected version", weight: 0.92}
cues:
- {words: "$kubekey + installed|已安装 + $version + $mismatch + $kubernetes", weight: 0.65}
conditions:
- {when: "kubekey < 4.0", effect: rule-out}
phrasings:
  en:
  - "installed version does not match the expected version"
  - "kk 4 add nodes version error"
  - "kube_version mismatch"
  - "old kubelet blocks the install"
  - "precheck wants another version"
  - "the precheck says kubernetes has been installed with another version"
  - "kk 4 compares the kubelet with its default and stops"
  - "adding a worker without -c fails the version assertion"
  zh:
  - "已安装版本与期望版本不符"
  - "kk 4 加节点提示版本不一致"
  - "kube_version 不匹配"
  - "旧 kubelet 导致预检失败"
  - "预检要求另一个版本"
  - "预检提示已安装的版本和期望的不一样"
  - "kk 4 扩容时版本断言失败"
  - "机器上有旧 kubelet，和 kube_version 对不上"
  - "加节点没带 config 就报版本错误"
causes: [add-nodes-failed]
see_also: [howto-uninstall]
questions:
- ask: {en: "Does the node's kubelet differ from kube_version?", zh: "节点的 kubelet 版本是否与 kube_version 不同？"}
commands:
- run: kubelet --version
  purpose: {en: "See the installed version", zh: "查看已安装的版本"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: the same as kube_version.", zh: "正常：与 kube_version 相同。"}
- run: "./kk add nodes -i inventory.yaml -c config.yaml"
  purpose: {en: "Add the nodes with the corrected file", zh: "用修改后的文件添加节点"}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/kubernetes/tasks/main.yaml
examples:
  match:
  - "[node1]: The installed Kubernetes version (v1.28.15) does not match the expected version (v1.33.1)."
