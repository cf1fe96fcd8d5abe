id: kk-step-failed
kind: triage
stage: general
certainty: confirmed
title:
  en: "A KubeKey step failed"
  zh: "KubeKey 的某一步失败了"
explanation:
  en: "KubeKey's last line only names the step. The cause is what the node printed, just after \"Failed to exec command\", or after `stderr:` in KubeKey 4."
  zh: "KubeKey 的最后一行只说明了是哪一步。真正的原因是节点的输出，位于 “Failed to exec command” 之后；KubeKey 4 则在 `stderr:` 之后。"
steps:
- en: "Paste the 30 lines before the last error, with passwords removed."
  zh: "请粘贴最后一条报错之前的 30 行，并去掉密码。"
- en: "Run the failed command by hand on that node to see its whole output."
  zh: "在该节点上手动执行失败的命令，查看完整输出。"
signatures:
- {text: "Pipeline[CreateClusterPipeline] execute failed", weight: 0.3}
- {text: "interrupted by error", weight: 0.3}
- {text: "module run failed", weight: 0.35}
- {text: "Error: task [<name>](<id>) run failed", weight: 0.35}
- {text: "Pipeline[DeleteClusterPipeline] execute failed", weight: 0.5}
- {text: "Module[AutoRenewCertsModule] exec failed", weight: 0.5}
- {text: "Module[RenewCertsModule] exec failed", weight: 0.5}
- {text: "Module[CheckCertsModule] exec failed", weight: 0.5}
- {text: "Module[SecurityEnhancementModule] exec failed", weight: 0.5}
- {text: "Module[CriMigrateModule] exec failed", weight: 0.5}
- {text: "Module[ConfigureKubernetesModule] exec failed", weight: 0.5}
- {text: "Module[DeployPluginsModule] exec failed", weight: 0.5}
- {text: "Module[InternalLoadbalancerModule] exec failed", weight: 0.5}
- {text: "Failed to install internal load balancer", weight: 0.5}
- {text: "copy docker auths failed", weight: 0.5}
- {text: "Pipeline[K3sCreateClusterPipeline] execute failed", weight: 0.35}
- {text: "Pipeline[K3sDeleteClusterPipeline] execute failed", weight: 0.5}
- {text: "Pipeline[K8eCreateClusterPipeline] execute failed", weight: 0.35}
- {text: "Pipeline[CheckCertsPipeline] execute failed", weight: 0.4}
- {text: "Pipeline[RenewCertsPipeline] execute failed", weight: 0.4}
- {text: "Pipeline[MigrateContainerdPipeline] execute failed", weight: 0.4}
- {text: "Pipeline[InitDependenciesPipeline] execute failed", weight: 0.3}
- {text: "Pipeline[ArtifactImportPipeline] execute failed", weight: 0.35}
- {text: "Pipeline[DeleteNodePipeline] execute failed", weight: 0.45}
- {text: "Module[DeployKubeSphereModule] exec failed", weight: 0.5}
- {text: "Failed to exec command", weight: 0.2, unless: ["execute failed", "interrupted by error"]}
- {text: "by module cache failed", weight: 0.4}
cues:
- {words: "createclusterpipeline + $fail", weight: 0.4}
phrasings:
  en:
  - "CreateClusterPipeline execute failed"
  - "a kk task says run failed"
  - "interrupted by error"
  - "kk 4 playbook finishes with one failed task"
  - "module run failed"
  - "kk exits with process exited with status 1"
  - "kk certs renew errors"
  - "kk cri migrate errors"
  - "a kk module fails on one node after 3 retries"
  zh:
  - "CreateClusterPipeline 执行失败"
  - "kk 的任务提示 run failed"
  - "提示 interrupted by error"
  - "kk 4 的 playbook 有一个任务失败"
  - "提示 module run failed"
  - "kk 报 Process exited with status 1"
  - "kk certs renew 报错"
  - "kk cri migrate 报错"
  - "kk 跑到一半某个 task 失败，只有 pipeline execute failed"
see_also: [howto-find-logs]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "What was KubeKey doing?", zh: "KubeKey 当时在做什么？"}
  answers:
  - {en: "Connecting to the nodes", zh: "连接节点", points_to: [ssh-connection-failed], when: "stage == ssh"}
  - {en: "Downloading files", zh: "下载文件", points_to: [binary-download-failed], when: "stage == download"}
  - {en: "Preparing the OS", zh: "初始化系统", points_to: [os-setup-failed], when: "stage == precheck"}
  - {en: "Pulling images", zh: "拉取镜像", points_to: [image-pull-failed], when: "stage == runtime"}
  - {en: "Starting etcd", zh: "启动 etcd", points_to: [etcd-health-check-failed], when: "stage == etcd"}
  - {en: "Running kubeadm", zh: "执行 kubeadm", points_to: [kubeadm-init-timeout, kubeadm-join-failed], when: "stage == kubeadm"}
- ask: {en: "If this is KubeKey 4, what is the error about?", zh: "如果用的是 KubeKey 4，报错与什么有关？"}
  skip_when: kubekey < 4
  answers:
  - {en: "A missing arm64 file", zh: "缺少 arm64 文件", points_to: [kubekey4-arm-binaries-not-downloaded]}
  - {en: "VIP interface, before 4.0.4", zh: "VIP 网卡，4.0.4 之前", points_to: [kubekey4-kube-vip-check-inverted]}
  - {en: "Offline packages, before 4.0.5", zh: "离线软件包，4.0.5 之前", points_to: [kubekey4-package-iso-ignored]}
sources:
- https://github.com/kubesphere/kubekey/issues/3063
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/pipelines/create_cluster.go
examples:
  match:
  - "error: Pipeline[RenewCertsPipeline] execute failed: Module[RenewCertsModule] exec failed:"
  - "Error: task [Security | Apply security best practices for worker nodes](default/create-cluster-ab1cd-ef2gh) run failed:\n[node1][executor]: module run failed"
