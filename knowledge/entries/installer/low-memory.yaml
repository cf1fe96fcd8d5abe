id: low-memory
kind: incident
stage: installer
certainty: likely
title:
  en: The nodes have too little memory
  zh: 节点内存不足
explanation:
  en: A minimal KubeSphere 3.x needs more than 2 GB still available after Kubernetes has started, so a 4 GB machine is borderline. Logging, DevOps and the service mesh each need much more. When memory runs out, pods stay Pending or are killed and the API server times out.
  zh: 最小化的 KubeSphere 3.x 要求 Kubernetes 启动后仍有 2 GB 以上可用内存，因此 4 GB 的机器很勉强；日志、DevOps、服务网格还需要多得多的内存。内存耗尽时，Pod 会 Pending 或被杀掉，API Server 也会超时。
table: requirements
steps:
- en: Give the nodes more memory (8 GB leaves room for a minimal install), or turn the optional components off.
  zh: 增加节点内存（最小化安装用 8 GB 比较宽裕），或关闭可选组件。
- en: "Restart ks-installer. It does not roll back or remove what it created: it applies its tasks again. On KubeSphere 4.x, repeat the Helm or extension install instead."
  zh: "重启 ks-installer。它不会回滚或删除已创建的资源，只会重新执行各项任务。在 KubeSphere 4.x 中，改为重新执行 Helm 安装或重新安装扩展组件。"
signatures:
- {text: "[ERROR Mem]: the system RAM", weight: 0.92}
- {text: "Insufficient memory", weight: 0.85, near: ["nodes are available"]}
- {text: "The node was low on resource: memory", weight: 0.85}
- {text: "System OOM encountered", weight: 0.8}
- {text: "Out of memory: Kill process", weight: 0.7, unless: ["Memory cgroup out of memory"], generic: true}
- {text: "Out of memory: Killed process", weight: 0.7, unless: ["Memory cgroup out of memory"], generic: true}
- {text: "cannot allocate memory", weight: 0.7, generic: true, not_near: ["cgroup"]}
- {text: "node(s) had <name> node.kubernetes.io/memory-pressure", weight: 0.7}
- {text: "\"assertion\": \"ansible_memtotal_mb >=", weight: 0.92}
- {text: "task [OS | Fail if master node memory is insufficient]", weight: 0.9, near: ["run failed"], not_near: ["failed to parse argument"]}
- {text: "task [OS | Fail if worker node memory is insufficient]", weight: 0.9, near: ["run failed"], not_near: ["failed to parse argument"]}
- {text: "The node had condition: [MemoryPressure]", weight: 0.8}
- {text: "Node didn't have enough resource: memory", weight: 0.65}
- {status: [OutOfmemory], weight: 0.65}
cues:
- {words: "not enough memory|insufficient memory|low memory|too little memory|low on memory|not enough ram|内存不足|内存不够|内存太小|内存只有|内存耗尽|内存占满|内存爆 + !k3s", weight: 0.75}
- {words: "$memory + 2g|2gb|2 gb|1g|1gb|1 gb|3g|3gb + !k3s", weight: 0.72}
- {words: "$memory + $insufficient|$full", weight: 0.4}
- {words: "memorypressure|memory pressure|kswapd|kswapd0|内存吃光|内存吃满|内存跑满|内存用完 + !kubelethassufficientmemory", weight: 0.6}
- {words: "4g|4gb|4 gb + $kubesphere + evicted|swaps|freeze|卡死|卡得|很卡|死机", weight: 0.65}
phrasings:
  en:
  - "2G memory"
  - "the install fails on a small VM and works with more RAM"
  - "the machine runs out of memory during the install"
  - "only 2 GB free before installing KubeSphere"
  - "pods are pending with insufficient memory"
  - "my 2c4g VM freezes while the components start"
  - "free shows almost nothing available and processes get killed"
  - "pods are evicted because the node is low on memory"
  - "kswapd eats the CPU and SSH stops responding"
  - "I enabled everything on an 8 GB box and it fell over"
  - "kubeadm says the system RAM is less than the minimum"
  - "dmesg is full of oom-killer"
  - "the node reports MemoryPressure"
  - "a 4 GB VM freezes while KubeSphere starts"
  - "pods are evicted and the machine barely responds"
  - "the server becomes unusable once all components are on"
  - "the kernel kills processes and ssh freezes on a small VM"
  zh:
  - "内存只有2G"
  - "虚拟机内存调大以后就不报错了"
  - "安装过程中内存被占满"
  - "4G 内存装不起来"
  - "Pod 因为内存不足无法调度"
  - "2核4G 的机器装着装着就死机"
  - "free 看可用内存只剩一两百兆"
  - "节点报 MemoryPressure"
  - "kswapd 占满 CPU，ssh 都连不上"
  - "8G 机器开了全部组件扛不住"
  - "kubeadm 提示内存低于最低要求"
  - "系统日志里有 oom-killer"
  - "内存吃光了，Pod 被驱逐"
  - "4G 的机器装到一半卡死"
  - "Pod 被驱逐，机器几乎没响应"
  - "组件全开以后服务器卡得没法用"
  - "预检查 ansible_memtotal_mb 断言不通过"
conditions:
- {when: "memory_gb <= 4", effect: contributes}
- {when: "memory_available_gb <= 2", effect: contributes}
- {when: "memory_gb <= 4", effect: raise}
- {when: "memory_gb < 3.5", effect: suggests}
- {when: "config_problems has heavy-components", effect: shows}
causes: [kk-step-failed, kubeadm-preflight-failed, apiserver-overloaded, pod-pending, pod-crash-loop, installer-wait-hang, helm-wait-timeout, ks-core-pods-not-ready, node-not-ready, monitoring-task-failed, extension-stuck-installing, controller-manager-down, apiserver-connection-refused, etcd-slow-or-unstable, cluster-dns-failure]
see_also: [howto-rerun-installer]
checks:
- {use: memory, proves: [small], suggests: [low], refutes: [enough], given: ["failing-pods:restarting", "oom-kills:node", "local-api:down", "api-ready:slow", "node-role:bare", "node-role:prepared"]}
- {use: memory, proves: [exhausted, starved]}
- {use: oom-kills, proves: [node]}
- {use: scheduler-events, proves: [memory]}
- {use: node-conditions, proves: [memory-pressure]}
commands:
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 2
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/README.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/controller/installRunner.py
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/os/tasks/main.yaml
- https://github.com/FederatedAI/KubeFATE/issues/64
examples:
  match:
  - "Error: task [OS | Fail if master node memory is insufficient](default/create-cluster-abcde-fghij) run failed:"
  - "Warning FailedScheduling default-scheduler 0/1 nodes are available: 1 Insufficient memory."
  - 内存只有2G
  - 2G memory
  no_match:
  - "My board has 2 GB of memory. Can KubeKey put k3s on it?"
