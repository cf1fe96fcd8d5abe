id: jenkins-not-ready
kind: incident
stage: components
certainty: likely
title:
  en: Jenkins is not ready, so DevOps does not work
  zh: Jenkins 未就绪，DevOps 无法使用
explanation:
  en: DevOps projects and pipelines are kept in Jenkins, which needs a volume and several gigabytes of memory (4 GiB requested in 3.4). It starts slowly, and may be restarted before it finishes on a small node.
  zh: DevOps 项目和流水线都保存在 Jenkins 中，它需要存储卷和数 GB 内存（3.4 默认请求 4 GiB）。它启动较慢，在小规格节点上可能还没启动完就被重启。
steps:
- en: "Give Jenkins a bound volume and a node with enough memory, and allow it several minutes. On 4.x, its memory is set in the DevOps extension's configuration."
  zh: "为 Jenkins 提供已绑定的存储卷和内存充足的节点，并等待几分钟。4.x 的内存在 DevOps 扩展组件的配置中设置。"
- en: "Raise Jenkins' memory and clear `status.devops`. The rerun can overwrite Jenkins settings made by hand and, up to 3.4.1, fail on the expired S2I webhook certificate."
  zh: "调高 Jenkins 的内存并清除 `status.devops`。重新运行可能覆盖手动修改的 Jenkins 设置；3.4.1 及之前还可能因 S2I webhook 证书过期而失败。"
  skip_when: "kubesphere >= 4"
- en: If it broke after you added or updated plugins, undo that change.
  zh: 如果是安装或升级插件后才出问题，请撤销该改动。
- en: "Before 3.3.1, the sample configuration limits Jenkins to 2Gi with a fixed heap. Later releases size the heap from the limit, which is 8Gi in 3.3.1 and 4Gi from 3.3.2."
  zh: "3.3.1 之前，示例配置把 Jenkins 限制为 2Gi 且堆大小固定；之后的版本按内存上限计算堆大小，该上限在 3.3.1 中是 8Gi，从 3.3.2 起是 4Gi。"
  skip_when: kubesphere >= 4
signatures:
- {text: "devops-jenkins.kubesphere-devops-system <...> connection refused", weight: 0.8}
- {text: "ks-jenkins.kubesphere-devops-system <...> connection refused", weight: 0.8}
- {text: "failed to connect to jenkins", weight: 0.7}
- {text: "task devops status is failed", weight: 0.5}
- {pod: devops-jenkins, weight: 0.55}
- {pod: ks-jenkins, weight: 0.55}
- {text: "please check jenkins status", weight: 0.7}
- {text: "Failed to initialize Jenkins", weight: 0.7, generic: true}
- {text: "failed to \"StartContainer\" for \"copy-default-config\"", weight: 0.6}
- {text: "Task 'devops' failed", weight: 0.45}
- {text: "FAILED - RETRYING: ks-devops | Upgrading or installing", weight: 0.45}
- {text: "devops-jenkins.kubesphere-devops-system <...> i/o timeout", weight: 0.55}
- {text: "hudson.util.BootFailure", weight: 0.65, needs: ["devops-jenkins", "ks-jenkins", "kubesphere"]}
cues:
- {words: "jenkins|devops-jenkins|ks-jenkins + $crash|$not-ready|$pending", weight: 0.62}
- {words: "devops + $install|$enable|create|创建 + $fail", weight: 0.55}
- {words: "devops-jenkins|ks-jenkins + $crash|$not-ready|restart|重启|0/1", weight: 0.74}
phrasings:
  en:
  - "devops-jenkins keeps restarting"
  - "cannot create a DevOps project"
  - "jenkins is Pending after enabling devops"
  - "the pipeline page says connection refused"
  - "the devops task fails to install"
  - "ks-jenkins stays 0/1 and its readiness probe fails"
  - "a new DevOps project stays in a pending state"
  - "the pipeline page returns 503 from devops-jenkins"
  - "creating a DevOps project gives Service Unavailable"
  - "the devops-jenkins pod restarts by itself"
  - "the DevOps component shows as unhealthy after a KubeSphere upgrade"
  - "ks-jenkins keeps failing its health check and restarting"
  zh:
  - "devops-jenkins 一直重启"
  - "无法创建 DevOps 项目"
  - "开启 devops 后 jenkins 一直 Pending"
  - "流水线页面提示连接被拒绝"
  - "devops 组件安装失败"
  - "DevOps 工程建好后一直是准备中"
  - "ks-jenkins 探针失败，老是被重启"
  - "流水线页面打不开，提示连不上 jenkins"
  - "devops-jenkins 卡在 Init"
  - "创建 DevOps 项目报 Service Unavailable"
  - "devops-jenkins 运行一会就重启"
  - "ks-jenkins 健康检查失败，经常重启"
causes: [pod-crash-loop, installer-task-failed, account-not-active]
see_also: [s2i-webhook-cert-expired]
questions:
- ask: {en: "What state is Jenkins in?", zh: "Jenkins 处于什么状态？"}
  answers:
  - {en: "Pending", zh: "Pending", points_to: [pod-pending], output: ["Pending"]}
  - {en: "OOMKilled", zh: "OOMKilled", points_to: [component-oomkilled], output: ["OOMKilled"]}
  - {en: "Running but not ready", zh: "在运行但未就绪", points_to: [jenkins-not-ready]}
commands:
- run: kubectl -n kubesphere-devops-system get pod,pvc; kubectl -n kubesphere-devops-system logs deploy/devops-jenkins --tail=20
  purpose: {en: "Check Jenkins (ks-jenkins before 3.2)", zh: "检查 Jenkins（3.2 之前名为 ks-jenkins）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the pod is 1/1 and its claim is Bound.", zh: "正常：Pod 为 1/1，PVC 已绑定。"}
  step: 1
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"devops\":{\"jenkinsMemoryReq\":\"${REQUEST}\",\"jenkinsMemoryLim\":\"${LIMIT}\"}},\"status\":{\"devops\":null}}'"
  purpose: {en: "Install DevOps again with more memory", zh: "用更多内存重新安装 DevOps"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 2
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.3.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/ks-devops/issues/846
- https://github.com/kubesphere/kubesphere/issues/6272
- https://github.com/kubesphere/kubesphere/issues/958
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/ks-installer/issues/2043
- https://github.com/kubesphere/ks-installer/issues/603
- https://github.com/kubesphere/ks-installer/commit/b45d22cb73eb248f2945a494367a6639e723624e
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/devops.yaml
- https://github.com/kubesphere/kubesphere/issues/6058
examples:
  match:
  - "Get \"http://devops-jenkins.kubesphere-devops-system/crumbIssuer/api/json\": dial tcp 10.233.12.8:80: connect: connection refused"
  - After enabling DevOps in KubeSphere, jenkins keeps restarting
