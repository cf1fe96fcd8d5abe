id: kubeadm-init-timeout
kind: triage
stage: kubeadm
certainty: confirmed
title:
  en: kubeadm could not bring up the control plane
  zh: kubeadm 没能启动控制平面
explanation:
  en: kubeadm starts the kubelet and waits for the API server to answer at the cluster's endpoint. Its advice about cgroups is boilerplate. KubeKey 2 and 3 reset the node after each try, so read the kubelet's log from during the wait, not after it.
  zh: kubeadm 会启动 kubelet，然后等待 API Server 在集群入口地址上响应。它给出的 cgroups 提示只是固定文案。KubeKey 2 和 3 每次失败后都会重置节点，所以要看等待期间的 kubelet 日志，而不是之后的。
steps:
- en: While kk waits, check on the first control plane whether the kubelet stays up and kube-apiserver starts.
  zh: 在 kk 等待期间，到第一个控制平面节点上查看 kubelet 是否稳定运行、kube-apiserver 是否启动。
signatures:
- {text: "error execution phase wait-control-plane", weight: 0.62}
- {text: "couldn't initialize a Kubernetes cluster", weight: 0.55}
- {text: "init kubernetes cluster failed", weight: 0.5}
- {text: "Failed to init kubernetes cluster", weight: 0.5}
- {text: "[kubelet-check] Initial timeout of 40s passed", weight: 0.35}
- {text: "The API server is not healthy after", weight: 0.55}
- {text: "error execution phase upload-config", weight: 0.5}
- {text: "Module[InitKubernetesModule] exec failed", weight: 0.5}
- {text: "Module[K3sInitClusterModule] exec failed", weight: 0.5}
- {text: "Error writing Crisocket information", weight: 0.55}
- {text: "error execution phase mark-control-plane", weight: 0.5}
- {text: "error execution phase addon/", weight: 0.5}
- {text: "error execution phase certs/", weight: 0.5}
- {text: "FAILED - RETRYING: kubeadm | Initialize first master", weight: 0.55}
- {text: "Error getting node <...> not found", weight: 0.4}
- {text: "could not bootstrap the admin user", weight: 0.55}
- {text: "failed while waiting for the control plane to start", weight: 0.6}
- {text: "Module[K8eInitClusterModule] exec failed", weight: 0.5}
- {text: "error execution phase kubeconfig/", weight: 0.5}
- {text: "task [Init |", weight: 0.55, near: ["run failed"]}
- {text: "task [InitKubernetes |", weight: 0.55, near: ["run failed"]}
- {text: "TASK [kubernetes/master :", weight: 0.45, near: ["FAILED!"]}
cues:
- {words: "kubeadm init|kubeadminit|init cluster using kubeadm + $fail|$timeout|$stuck", weight: 0.6}
- {words: "control plane|控制平面 + waiting|等待 + $timeout|$stuck", weight: 0.55}
- {words: "初始化集群|集群初始化 + $fail|$timeout|$stuck", weight: 0.5}
- {words: "wait-control-plane|initkubernetesmodule|initial timeout of 40s + $fail|$timeout|$stuck", weight: 0.6}
- {words: "initialize first master + $fail|$stuck", weight: 0.62}
phrasings:
  en:
  - "kubeadm init times out"
  - "timed out waiting for the control plane"
  - "stuck at Init cluster using kubeadm"
  - "initial timeout of 40s passed"
  - "could not initialize a Kubernetes cluster"
  - "Initial timeout of 40s passed"
  - "error execution phase wait-control-plane"
  - "couldn't initialize a Kubernetes cluster"
  - "InitKubernetesModule exec failed"
  - "it waits four minutes for static pods and resets"
  - "the API server is not healthy after 4m0s"
  - "Failed to init kubernetes cluster"
  - "the first master never initialises"
  zh:
  - "kubeadm init 超时"
  - "等待控制平面启动超时"
  - "卡在 Init cluster using kubeadm"
  - "提示 40s 超时"
  - "初始化集群失败"
  - "初始化 master 时等 4 分钟就失败"
  - "卡在 wait-control-plane"
  - "InitKubernetesModule 报错"
  - "提示 Initial timeout of 40s passed"
  - "kubeadm init 过不去，反复 reset"
  - "控制面静态 Pod 起不来"
  - "init kubernetes cluster failed"
  - "第一个主节点初始化不成功"
causes: [kk-step-failed]
checks:
- {use: kubelet-log}
- {use: kubelet-state}
- {use: control-plane-log}
- {use: kubelet-errors}
questions:
- ask: {en: "Does one of these apply?", zh: "是否符合以下某种情况？"}
  answers:
  - {en: "An HTTP proxy is set", zh: "设置了 HTTP 代理", points_to: [proxy-intercepts-cluster-traffic], words: "$proxy"}
  - {en: "kube-vip with Kubernetes 1.29 or later", zh: "kube-vip 加 1.29 及以上的 Kubernetes", points_to: [kube-vip-needs-super-admin]}
  - {en: "The machine had Kubernetes before", zh: "这台机器以前装过 Kubernetes", points_to: [earlier-install-leftovers]}
  - {en: "It had only Docker or containerd before", zh: "事先只装过 Docker 或 containerd", points_to: [cgroup-driver-mismatch, sandbox-image-unavailable]}
sources:
- https://github.com/kubernetes/website/blob/040198615d800ba76f5ab8fede59c6f64731d429/content/en/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubernetes/tasks.go
examples:
  match:
  - "[kubelet-check] Initial timeout of 40s passed.\nUnfortunately, an error has occurred:\n timed out waiting for the condition\nerror execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"
  - "kk 执行到 kubeadm init 就超时"
