id: controller-events
ask: {en: 'Why are pods not being created?', zh: Pod 为什么没有被创建？}
run: kubectl get events -A --field-selector reason=FailedCreate --sort-by=.lastTimestamp | tail -n 5
where: control-plane
log: true
collect: {needs: cluster, after: [workloads], about: workloads, telling: FailedCreate}
readings:
  webhook: {matches: failed calling webhook, en: A webhook fails, zh: 调用 webhook 失败}
  quota: {matches: (exceeded|failed) quota, en: A quota, zh: 配额限制}
  security: {matches: violates PodSecurity|PodSecurityPolicy, en: Pod security, zh: Pod 安全策略}
  none: {lacks: FailedCreate, en: There are no events, zh: 没有事件, sound: true}
samples:
- output: |-
    NAMESPACE   LAST SEEN   TYPE      REASON         OBJECT                      MESSAGE
    default     1s          Warning   FailedCreate   replicaset/web-565c755cf7   Error creating: Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://guard.policy.svc:443/?timeout=10s": service "guard" not found
  reading: webhook
  origin: run:kubectl 1.33.4
- output: 'default 5s Warning FailedCreate replicaset/web-5d Error creating: pods "web-5d-x" is forbidden: exceeded quota: small'
  reading: quota
  origin: written
- output: 'default 5s Warning FailedCreate daemonset/agent Error creating: pods "agent-x" is forbidden: violates PodSecurity "baseline:latest"'
  reading: security
  origin: written
- {output: No resources found, reading: none, origin: 'run:kubectl 1.33.4'}
