id: apiservice-unavailable
kind: incident
stage: installer
certainty: confirmed
title:
  en: An aggregated API is registered but not answering
  zh: 某个聚合 API 已注册但没有响应
explanation:
  en: The installer, Helm and namespace deletion all list every API group first. One dead APIService, most often metrics.k8s.io, makes that listing fail.
  zh: 安装器、Helm 和删除命名空间都要先列出全部 API 组。只要有一个 APIService 不可用（最常见的是 metrics.k8s.io），这一步就会失败。
steps:
- en: "Repair the pod behind the APIService that is not available. Its SERVICE column names the namespace and the Service."
  zh: "修复不可用的 APIService 背后的 Pod。SERVICE 列给出了命名空间和 Service。"
- en: "If its software was uninstalled, delete the leftover APIService. Then run the installer again. On KubeSphere 4.x, repeat the Helm or extension install instead."
  zh: "如果对应的软件已卸载，删除残留的 APIService，然后重新运行安装器。在 KubeSphere 4.x 中，改为重新执行 Helm 安装或重新安装扩展组件。"
signatures:
- {text: "unable to retrieve the complete list of server APIs", weight: 0.88}
- {text: "couldn't get resource list for <name> the server is currently unable to handle the request", weight: 0.35, not_near: ["memcache.go <line> get resource list for metrics.k8s.io"]}
- {text: "False (MissingEndpoints)", weight: 0.75}
- {text: "False (FailedDiscoveryCheck)", weight: 0.75}
- {text: "False (ServiceNotFound)", weight: 0.75}
cues:
- {words: "apiservice + false|unavailable|不可用|$fail", weight: 0.72}
phrasings:
  en:
  - "unable to retrieve the complete list of server APIs"
  - "metrics.k8s.io is unable to handle the request"
  - "an apiservice shows False"
  - "ks-installer exits on API discovery"
  - "helm cannot get the API versions"
  - "helm cannot get apiVersions from Kubernetes"
  - "kubectl api-resources ends with a discovery error"
  - "v1beta1.metrics.k8s.io shows FailedDiscoveryCheck"
  - "every kubectl command warns that it couldn't get the resource list for metrics.k8s.io"
  zh:
  - "无法获取完整的 API 列表"
  - "metrics.k8s.io 无法处理请求"
  - "apiservice 状态是 False"
  - "ks-installer 在 API 发现阶段退出"
  - "helm 获取 apiVersions 失败"
  - "每条 kubectl 都提示 couldn't get resource list"
  - "helm 报无法获取完整的 API 列表"
  - "apiservice 状态是 MissingEndpoints"
  - "metrics.k8s.io 不可用导致安装中断"
causes: [controller-manager-down, installer-pod-not-running, installer-task-failed, installer-wait-hang, namespace-stuck-terminating, ks-apiserver-down, pod-crash-loop]
checks:
- {use: api-services, proves: [unavailable], refutes: [available], given: ["failing-pods:none", "terminating-namespaces:some"]}
- {use: ks-controller-log}
commands:
- run: kubectl get apiservice ${APISERVICE} -o yaml > apiservice-backup.yaml && kubectl delete apiservice ${APISERVICE}
  purpose: {en: "Save and remove a leftover registration", zh: "备份并删除残留的注册项"}
  where: control-plane
  risk: changes
  step: 2
fix_tried_on: Kubernetes 1.33, Helm 3.19, etcd 3.5
sources:
- https://github.com/kubesphere/ks-installer/issues/671
- https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md
examples:
  match:
  - "ERROR : error getting GVR for kind 'ClusterConfiguration': unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
  - ks-installer 起不来，有个 apiservice 是 False
  no_match:
  - "E0301 08:00:01.100000 611 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request\n[kubelet-check] It seems like the kubelet isn't running or healthy."
