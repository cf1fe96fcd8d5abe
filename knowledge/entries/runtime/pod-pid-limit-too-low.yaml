id: pod-pid-limit-too-low
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "KubeKey's limit on a pod's threads is too low"
  zh: "KubeKey 设置的 Pod 线程数上限过低"
explanation:
  en: "KubeKey 2.0.0 to 2.1.1 limit every pod to 1,000 processes and threads. A Java program that needs more reports OutOfMemoryError, although memory is free. 2.1.2 and 2.2 set no limit, and 2.3 and 3.x default to 10,000."
  zh: "KubeKey 2.0.0 至 2.1.1 把每个 Pod 的进程和线程总数限制为 1000。需要更多线程的 Java 程序会报 OutOfMemoryError，即使内存充足。2.1.2 和 2.2 不设上限，2.3 和 3.x 默认为 10000。"
steps:
- en: "Raise `podPidsLimit` in `/var/lib/kubelet/config.yaml` on each node, restart the kubelet, and recreate the pod. Change it in the kubelet-config ConfigMap too, or new nodes get the old value."
  zh: "在每个节点的 `/var/lib/kubelet/config.yaml` 中调大 `podPidsLimit`，重启 kubelet 并重建 Pod。kubelet-config ConfigMap 也要同步修改，否则新节点仍是旧值。"
- en: "For a new cluster, set `kubernetes.podPidsLimit` with KubeKey 2.3 or later. In KubeKey 4, that is `kubernetes.kubelet.pod_pids_limit`."
  zh: "新集群可用 KubeKey 2.3 及以上版本设置 `kubernetes.podPidsLimit`。在 KubeKey 4 中对应 `kubernetes.kubelet.pod_pids_limit`。"
signatures:
- {text: "unable to create new native thread", weight: 0.62, generic: true}
- {text: "unable to create native thread: possibly out of memory", weight: 0.62, generic: true}
cues:
- {words: "podpidslimit|pids.max|pid limit + 1000|too low|太小|太低", weight: 0.75}
- {words: "$kubekey + thread|线程 + limit|cannot create|unable to create|限制|上限|无法创建", weight: 0.62}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "podPidsLimit is only 1000"
  - "pods cannot create more than 1000 threads"
  - "unable to create native threads in a pod with memory free"
  - "pids.max is 1000 in every pod"
  - "a kk 2.0 cluster limits threads per pod"
  - "the pod hits its PID limit"
  - "thread creation fails on a cluster built by KubeKey 2.1"
  - "the kubelet's PID limit is too low"
  zh:
  - "podPidsLimit 只有 1000"
  - "Pod 里线程数超不过 1000"
  - "内存充足但 Pod 里无法创建线程"
  - "每个 Pod 的 pids.max 都是 1000"
  - "kk 2.0 装的集群限制了 Pod 的线程数"
  - "Pod 达到了 PID 上限"
  - "KubeKey 2.1 建的集群里创建线程失败"
  - "kubelet 的 PID 限制太低"
causes: [pod-crash-loop]
checks:
- {use: pod-pid-limit, suggests: [low], refutes: [ample]}
commands:
- run: 'sudo sed -i.bak ''s/^podPidsLimit: .*/podPidsLimit: 10000/'' /var/lib/kubelet/config.yaml && sudo systemctl restart kubelet'
  purpose: {en: 'Raise the limit to 10,000', zh: 把上限提高到 10000}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/2284f3dc440693751a30193cf115937a07934ad7
- https://github.com/easzlab/kubeasz/issues/1343
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/03-kubernetes.yaml
examples:
  match:
  - "On our kk cluster podPidsLimit is 1000 and pods run out of threads"
  - "kubekey 装的集群，Pod 里线程数到 1000 就无法创建了"
