id: component-oomkilled
kind: incident
stage: installer
certainty: confirmed
title:
  en: A component is killed at its memory limit
  zh: 组件因超出内存限制被杀掉
explanation:
  en: OOMKilled usually means that the container reached its own limit, even though the node has memory to spare. The default limits of several operators are too small for a large existing cluster.
  zh: OOMKilled 通常表示容器达到了自己的内存上限，即使节点还有空闲内存。几个 operator 的默认上限对于较大的已有集群来说太小。
steps:
- en: "Raise the memory limit of that workload."
  zh: "调高该工作负载的内存限制。"
- en: "To keep the change on 4.x, set it in the ks-core chart's values, such as `apiserver.resources`, or in the extension's configuration."
  zh: "在 4.x 上要让修改长期生效，请在 ks-core chart 的 values（如 `apiserver.resources`）或扩展组件的配置中设置。"
  skip_when: "kubesphere < 4"
- en: "On 3.x, also set it under the component's `resources` in the ClusterConfiguration, or the installer may put the old value back."
  zh: "在 3.x 上，还要在 ClusterConfiguration 中该组件的 `resources` 下设置，否则安装器可能恢复旧值。"
  skip_when: "kubesphere >= 4"
signatures:
- {text: "OOMKilled", weight: 0.78, not_near: ["\"OOMKilled\": false", "kube_pod_container_status"]}
- {text: "Memory cgroup out of memory", weight: 0.7, generic: true}
- {status: [OOMKilled], weight: 0.78}
cues:
- {words: "oomkilled|oom killed", weight: 0.75}
- {words: "$oom + pod|operator|prometheus|ks-apiserver|jenkins", weight: 0.6}
not_about: "oomkilled false|alert rule|alerting rule|kube_pod_container_status|告警规则"
phrasings:
  en:
  - "operator pods keep getting OOMKilled"
  - "prometheus exits with code 137"
  - "ks-apiserver is OOM killed"
  - "the default memory limit is too low"
  - "a pod restarts with out of memory"
  - "the last state is terminated with 137 although the node has plenty of RAM"
  - "fluentbit-operator hits its limit in our large cluster"
  - "the container is killed by its memory cgroup"
  zh:
  - "几个 operator 老是 OOMKilled"
  - "prometheus 退出码 137"
  - "ks-apiserver 被 OOM 杀掉"
  - "默认的内存限制太小"
  - "Pod 因为内存溢出重启"
  - "节点内存很充足，Pod 还是被 OOM 杀掉"
  - "容器退出码 137"
  - "几个 operator 的 limit 太小老被 kill"
  - "prometheus 内存到上限就重启"
causes: [controller-manager-down, pod-crash-loop, ks-apiserver-down, jenkins-not-ready, monitoring-no-data, log-store-unavailable]
checks:
- {use: container-exits, proves: [oom-killed], refutes: [other], given: ["failing-pods:crashing", "failing-pods:restarting"]}
- {use: oom-kills, suggests: [container]}
- {use: pod-logs}
commands:
- run: kubectl -n ${NAMESPACE} describe pod ${POD} | grep -E -A 3 'Last State|Limits'
  purpose: {en: "See the limit and the last exit", zh: "查看上限和上次退出原因"}
  where: control-plane
  risk: read-only
  expect: {en: "Bad: Reason OOMKilled.", zh: "异常：Reason 为 OOMKilled。"}
- run: kubectl -n ${NAMESPACE} set resources deploy/${DEPLOYMENT} --limits=memory=${MEMORY_LIMIT}
  purpose: {en: "Raise the limit", zh: "调高内存上限"}
  where: control-plane
  risk: changes
  step: 1
fix_tried_on: Kubernetes 1.33, containerd 1.7, Debian 13
sources:
- https://github.com/kubesphere/ks-installer/issues/2152
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
examples:
  match:
  - "kubectl describe pod prometheus-operator-6c8d\nLast State: Terminated\nReason: OOMKilled\nExit Code: 137"
  - My fluentbit-operator pod gets OOMKilled every few minutes
  no_match:
  - "\"State\": {\n  \"Status\": \"running\",\n  \"OOMKilled\": false,\n  \"Dead\": false\n}"
  - "- alert: ContainerKilled\n  expr: kube_pod_container_status_last_terminated_reason{reason=\"OOMKilled\"} == 1"
