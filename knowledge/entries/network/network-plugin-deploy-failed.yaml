id: network-plugin-deploy-failed
kind: triage
stage: network
certainty: confirmed
title:
  en: KubeKey could not apply the network or DNS manifests
  zh: KubeKey 无法应用网络或 DNS 清单
explanation:
  en: In this step KubeKey only runs kubectl or Helm against the new cluster. The lines beside the failure show whether the API server was away or rejected a manifest.
  zh: 这一步 KubeKey 只是对新集群执行 kubectl 或 Helm。从失败信息前后的几行可以看出是 API Server 不可用，还是清单被拒绝。
steps:
- en: Check that the API server answers, and read the kubectl error in KubeKey's output.
  zh: 确认 API Server 有响应，并查看 KubeKey 输出中 kubectl 的报错。
signatures:
- {text: "deploy network plugin failed", weight: 0.55}
- {text: "Module[DeployNetworkPluginModule] exec failed", weight: 0.5}
- {text: "deploy cilium failed", weight: 0.55}
- {text: "deploy kube-ovn.yaml failed", weight: 0.55}
- {text: "deploy nodelocaldns failed", weight: 0.55}
- {text: "update coredns failed", weight: 0.55}
- {text: "Failed to deploy network plugin", weight: 0.55}
- {text: "deploy multus network plugin failed", weight: 0.55}
- {text: "deploy kube-ovn-crd.yaml failed", weight: 0.55}
- {text: "deploy ovn.yaml failed", weight: 0.55}
- {text: "deploy hybridnet failed", weight: 0.55}
- {text: "apply hybridnet networks failed", weight: 0.55}
- {text: "sync cilium chart failed", weight: 0.55}
- {text: "create coredns configmap failed", weight: 0.55}
- {text: "apply nodelocaldns configmap failed", weight: 0.55}
- {text: "get clusterIP failed", weight: 0.55}
- {text: "Module[ClusterDNSModule] exec failed", weight: 0.5}
- {text: "Error: task [Calico |", weight: 0.58, near: ["run failed"]}
- {text: "Error: task [Cilium |", weight: 0.58, near: ["run failed"]}
- {text: "Error: task [Kubeovn |", weight: 0.58, near: ["run failed"]}
- {text: "Error: task [Flannel |", weight: 0.58, near: ["run failed"]}
- {text: "Error: task [Multus |", weight: 0.58, near: ["run failed"]}
- {text: "Error: task [Hybridnet |", weight: 0.58, near: ["run failed"]}
- {text: "CoreDNS configuration <name> run failed", weight: 0.58}
- {text: "NodeLocalDNS DaemonSet <name> run failed", weight: 0.58}
- {text: "Error: task [Spiderpool |", weight: 0.58, near: ["run failed"]}
cues:
- {words: "network plugin|网络插件 + $install + $fail", weight: 0.5}
phrasings:
  en:
  - "kk fails deploying calico"
  - "deploy network plugin failed"
  - "the cilium step fails in kubekey"
  - "kk stops at nodelocaldns"
  - "applying network-plugin.yaml gives an error"
  - "DeployNetworkPluginModule exec failed"
  - "applying network-plugin.yaml errors"
  - "ClusterDNSModule fails"
  - "kk cannot apply coredns"
  - "Deploy nodelocaldns exits 1"
  - "the flannel manifest is rejected"
  - "the kube-ovn step stops kk"
  - "the cni role fails in kk 4"
  zh:
  - "kk 部署 calico 失败"
  - "部署网络插件失败"
  - "kubekey 装 cilium 报错"
  - "kk 在 nodelocaldns 这一步失败"
  - "应用 network-plugin.yaml 报错"
  - "DeployNetworkPluginModule 失败"
  - "apply network-plugin.yaml 报错"
  - "ClusterDNSModule 过不去"
  - "kk 部署 calico 那步退出"
  - "部署 nodelocaldns 出错"
  - "flannel 的清单应用不上"
  - "kube-ovn 装不上"
  - "节点都加入了，装网络时中断"
checks:
- {use: api-ready}
- {use: kubekey-log}
questions:
- ask: {en: "What does kubectl say there?", zh: "那里 kubectl 报了什么？"}
  answers:
  - {en: "No matches for kind", zh: "no matches for kind", points_to: [removed-kubernetes-api], output: ["no matches for kind"]}
  - {en: "Connection refused", zh: "连接被拒绝", points_to: [apiserver-connection-refused], output: ["was refused"]}
  - {en: "A timeout", zh: "超时", points_to: [apiserver-overloaded, etcd-slow-or-unstable], output: ["timed out", "TLS handshake timeout"]}
commands:
- run: kubectl get --raw /readyz; kubectl apply --dry-run=server -f /etc/kubernetes/network-plugin.yaml
  purpose: {en: "Check the API and try the manifest without applying it (KubeKey 1 to 3)", zh: "检查 API 并试运行清单（KubeKey 1 至 3）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: ok, and no error lines.", zh: "正常：返回 ok 且没有 error 行。"}
  skip_when: kubekey >= 4
- run: "kubectl get --raw /readyz; helm list -A --failed --pending"
  purpose: {en: "Check the API and look for a failed chart (KubeKey 4)", zh: "检查 API，并查找失败的 chart（KubeKey 4）"}
  where: control-plane
  risk: read-only
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/plugins/network/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/plugins/dns/tasks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/cni/calico/tasks/main.yaml
examples:
  match:
  - "failed: [master1] [DeployCalico] exec failed after 5 retries: deploy network plugin failed: Failed to exec command"
