id: minio-deploy-failed
kind: incident
stage: installer
certainty: likely
title:
  en: MinIO did not become ready
  zh: MinIO 没有就绪
explanation:
  en: The installer waits for MinIO and for a job that creates its buckets. That is often the first thing to need a volume, cluster DNS and traffic between nodes, so a fault in any of them shows here. "Release does not exist" is normal on a first install.
  zh: 安装器要等 MinIO 及其建桶任务完成。这往往是第一个同时用到存储卷、集群 DNS 和跨节点网络的步骤，任何一项有问题都会在这里暴露。首次安装时出现 “Release does not exist” 是正常的。
steps:
- en: "Get MinIO's claim Bound and its pod ready; a Pending claim needs working default storage. Then run the installer again."
  zh: "让 MinIO 的 PVC 变为 Bound、Pod 就绪；PVC 处于 Pending 说明需要可用的默认存储。然后重新运行安装器。"
- en: "If only the bucket job fails, mend cluster DNS or the firewall between nodes, then run the installer again."
  zh: "如果只有创建 bucket 的任务失败，请修复集群 DNS 或节点间的防火墙，再重新运行安装器。"
- en: "The 4.x core has no MinIO: find the extension or release that owns the pod."
  zh: "4.x 的核心没有 MinIO：请找出该 Pod 所属的扩展组件或 release。"
  skip_when: "kubesphere < 4"
signatures:
- {text: "helm upgrade --install ks-minio <...> timed out waiting for the condition", weight: 0.78}
- {text: "timed out waiting for the condition", weight: 0.75, near: [ks-minio]}
- {text: "Unable to initialize new config from the provided credentials", weight: 0.75, generic: true}
- {pod: minio, weight: 0.5}
- {text: "It is suggested to refer to the above methods for troubleshooting problems", weight: 0.88}
- {text: "check the storage configuration and storage server", weight: 0.8}
- {text: "hooks failed", weight: 0.75, near: [minio/templates, make-bucket-job]}
- {text: "FAILED - RETRYING: KubeSphere | Checking minio status", weight: 0.6}
- {text: "FAILED - RETRYING: Kubesphere | Check minio status", weight: 0.6}
- {text: "please check s3 service status", weight: 0.65}
- {text: "Unable to initialize config system", weight: 0.6, needs: ["minio"]}
cues:
- {words: "minio + $stuck|$timeout|$crash", weight: 0.65}
- {words: "minio + $fail", weight: 0.55}
- {words: "deploying minio|deploy minio|make-bucket-job|minio-make-bucket-job + $stuck|$timeout|$fail|停在", weight: 0.75}
- {words: "minio + 那一步|这一步|step|task + $fail|$stuck", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the install hangs at Deploying minio"
  - "ks-minio times out"
  - "minio-make-bucket-job keeps failing"
  - "the minio pod does not start"
  - "minio server not initialized"
  - "the Deploy minio task fails after a long wait"
  - "the log says Release ks-minio does not exist and then times out"
  - "the bucket job cannot connect to port 9000"
  - "the installer never gets past the minio step"
  - "minio fails once the App Store or DevOps is on"
  - "the make-bucket job keeps retrying"
  zh:
  - "安装卡在 Deploy minio"
  - "ks-minio 部署超时"
  - "minio-make-bucket-job 一直失败"
  - "minio 的 Pod 起不来"
  - "minio 提示未初始化"
  - "装到 Deploy minio 就不走了"
  - "提示 ks-minio 不存在然后超时"
  - "make-bucket-job 一直报错"
  - "开了 DevOps 或商店后 minio 装不上"
  - "安装器过不了 minio 这一步"
  - "开了应用商店或 DevOps 后 minio 部署失败"
  - "make-bucket 任务一直重试"
causes: [helm-wait-timeout, installer-task-failed, installer-wait-hang, pod-crash-loop, app-store-empty]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "What state is MinIO in?", zh: "MinIO 处于什么状态？"}
  answers:
  - {en: "Pending", zh: "Pending", points_to: [pvc-pending], output: ["Pending"]}
  - {en: "ImagePullBackOff", zh: "镜像拉取失败", points_to: [image-pull-failed], output: ["ImagePullBackOff"]}
  - {en: "Running, but the job fails", zh: "在运行，但任务失败", points_to: [cluster-dns-failure, firewall-blocks-cluster-ports]}
commands:
- run: kubectl -n kubesphere-system get pod,pvc | grep minio; kubectl -n kubesphere-system logs job/minio-make-bucket-job --tail=10
  purpose: {en: "Check MinIO and its bucket job", zh: "检查 MinIO 及其建桶任务"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Bound, Running and a finished job.", zh: "正常：Bound、Running，且任务已完成。"}
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix (KubeSphere 3.x)", zh: "修复后重新运行安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/tasks/minio-install.yaml
- https://github.com/kubesphere/ks-installer/issues/340
- https://github.com/kubesphere/ks-installer/issues/677
- https://github.com/kubesphere/kubesphere/issues/5448
- https://github.com/kubesphere/kubekey/issues/118
- https://github.com/kubesphere/ks-installer/blob/v2.1.1/roles/common/tasks/minio-install.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"cmd\": \"/usr/local/bin/helm upgrade --install ks-minio /kubesphere/kubesphere/minio-ha --wait\", \"stderr\": \"Error: timed out waiting for the condition\"}"
  - KubeSphere 安装卡在 minio 这一步
