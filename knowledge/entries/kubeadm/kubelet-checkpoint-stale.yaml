id: kubelet-checkpoint-stale
kind: incident
stage: kubeadm
certainty: confirmed
title:
  en: "The kubelet cannot use its saved state file"
  zh: "kubelet 无法使用已保存的状态文件"
explanation:
  en: "The kubelet keeps CPU and memory assignments in files such as `/var/lib/kubelet/cpu_manager_state`. It refuses to start if one is damaged, or was written under another CPU manager policy."
  zh: "kubelet 把 CPU 和内存的分配情况保存在 `/var/lib/kubelet/cpu_manager_state` 等文件中。文件损坏，或是在另一种 CPU 管理策略下写入的，kubelet 就会拒绝启动。"
steps:
- en: "If the node runs workloads, drain it. Move aside the file that the error names, restart the kubelet, and uncordon the node."
  zh: "如果节点上有业务，先排空节点。把报错中指出的文件移走，重启 kubelet，再恢复节点调度。"
signatures:
- {text: "could not restore state from checkpoint", weight: 0.92}
cues:
- {words: "cpu_manager_state|memory_manager_state + $fail|$crash|$uninstall", weight: 0.75}
- {words: "cpumanagerpolicy|cpu-manager-policy|cpu manager + kubelet + $crash", weight: 0.72}
phrasings:
  en:
  - "kubelet cannot restore state from its checkpoint"
  - "kubelet asks me to delete cpu_manager_state"
  - "kubelet exits since I set the static CPU policy"
  - "the configured policy differs from the checkpoint"
  - "the kubelet's checkpoint is corrupted"
  - "start cpu manager error"
  - "memory_manager_state stops the kubelet"
  - "changing cpuManagerPolicy broke the kubelet"
  zh:
  - "kubelet 无法从 checkpoint 恢复状态"
  - "kubelet 提示删除 cpu_manager_state"
  - "改成 static 绑核策略后 kubelet 退出"
  - "配置的策略和 checkpoint 不一致"
  - "kubelet 的 checkpoint 文件损坏"
  - "cpu manager 启动出错"
  - "memory_manager_state 导致 kubelet 退出"
  - "修改 cpuManagerPolicy 后 kubelet 异常"
causes: [kubelet-not-running, container-runtime-not-running, node-not-ready, apiserver-connection-refused]
checks:
- {use: kubelet-log}
commands:
- run: sudo mv /var/lib/kubelet/cpu_manager_state /var/lib/kubelet/cpu_manager_state.old && sudo systemctl restart kubelet
  purpose: {en: Set the CPU manager's file aside, zh: 移走 CPU 管理器的状态文件}
  where: failing-node
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubernetes/kubernetes/issues/79603
- https://github.com/openshift/machine-config-operator/pull/333
examples:
  match:
  - "kubelet: \"Failed to start ContainerManager\" err=\"start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted\""
  - "kubelet 起不来，提示要删掉 cpu_manager_state"
  no_match:
  - "$ ls /var/lib/kubelet\nconfig.yaml  cpu_manager_state  device-plugins  pki  plugins  pods"
