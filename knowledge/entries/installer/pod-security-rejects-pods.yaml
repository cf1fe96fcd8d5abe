id: pod-security-rejects-pods
kind: incident
stage: installer
certainty: likely
title:
  en: Pod Security admission rejects KubeSphere's pods
  zh: Pod 安全准入拒绝了 KubeSphere 的 Pod
explanation:
  en: Several components mount host paths or use the host network. A namespace that enforces the baseline or restricted level accepts their Deployments but never creates the pods.
  zh: 一些组件需要挂载主机路径或使用主机网络。命名空间强制执行 baseline 或 restricted 级别时，Deployment 能创建，Pod 却始终不会出现。
steps:
- en: With the cluster owner's agreement, relax the level for the affected KubeSphere namespace only.
  zh: 征得集群负责人同意后，只对受影响的 KubeSphere 命名空间放宽级别。
- en: "Where a PodSecurityPolicy or OpenShift's security context constraints refuse the pod instead, ask the owner to grant its service account a policy that allows what the event lists."
  zh: "如果拒绝 Pod 的是 PodSecurityPolicy 或 OpenShift 的 SCC，请让集群负责人为其 ServiceAccount 授予允许事件中所列内容的策略。"
signatures:
- {text: "is forbidden: violates PodSecurity", weight: 0.9}
- {text: "unable to validate against any pod security policy", weight: 0.85}
- {text: "unable to validate against any security context constraint", weight: 0.65}
cues:
- {words: "podsecurity|pod security + $denied|violate|reject|拒绝", weight: 0.7}
- {words: "restricted|baseline + hostnetwork|hostpid|hostpath + violate|违反", weight: 0.78}
phrasings:
  en:
  - "pods violate PodSecurity baseline"
  - "the deployment has no pods at all"
  - "hostPath volumes are forbidden"
  - "node-exporter is rejected by pod security"
  - "ks-installer pod is never created on a hardened cluster"
  - "the ReplicaSet has FailedCreate for violating restricted:latest"
  - "on Talos node-exporter pods are never created"
  - "host namespaces are forbidden by the admission policy"
  zh:
  - "Pod 违反了 PodSecurity 策略"
  - "Deployment 下一个 Pod 都没有"
  - "不允许使用 hostPath"
  - "node-exporter 被安全策略拒绝"
  - "加固集群上 ks-installer 的 Pod 创建不出来"
  - "Deployment 在，Pod 一个都没创建，提示违反 PodSecurity"
  - "安全策略不允许 hostPath"
  - "命名空间是 restricted 级别"
  - "node-exporter 被准入策略拒绝"
  - "hostNetwork、hostPID 违反 restricted 策略，pod 建不出来"
causes: [installer-pod-not-running, ks-core-pods-not-ready]
checks:
- {use: controller-events, proves: [security]}
commands:
- run: kubectl label ns ${NAMESPACE} pod-security.kubernetes.io/enforce=privileged --overwrite
  purpose: {en: "Allow privileged pods in this namespace", zh: "允许该命名空间运行特权 Pod"}
  where: control-plane
  risk: changes
  weakens_security: true
  undo: kubectl label ns ${NAMESPACE} pod-security.kubernetes.io/enforce=${PREVIOUS_LEVEL} --overwrite
  step: 1
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/security/pod-security-admission.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/kubesphere-installer.yaml
- https://github.com/kubernetes/kubernetes/issues/94129
- https://github.com/halkyonio/operator/issues/80
examples:
  match:
  - "Error creating: pods \"ks-installer-7d9f\" is forbidden: violates PodSecurity \"baseline:latest\": hostPath volumes (volume \"host-time\")"
  - KubeSphere 的 pod 被 PodSecurity 拒绝创建
