id: ks-upgrade-panics-on-url-webhook
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "The 3.x to 4.x migration crashes on a webhook that uses a URL"
  zh: "3.x 升级到 4.x 的迁移任务遇到使用 URL 的 webhook 会崩溃"
explanation:
  en: "ks-upgrade 4.1.3 reads the Service name of every admission webhook while it looks for KubeSphere's own. A webhook registered by URL has no Service, so the job panics. The fix was merged after 4.1.3."
  zh: "ks-upgrade 4.1.3 查找 KubeSphere 自己的 webhook 时，会读取每个准入 webhook 的 Service 名称。通过 URL 注册的 webhook 没有 Service，任务因此 panic。修复在 4.1.3 之后才合入。"
steps:
- en: "Build ks-upgrade from its current source, and set the chart's `upgrade.image` to that image."
  zh: "用最新源码构建 ks-upgrade，并把 chart 的 `upgrade.image` 指向该镜像。"
- en: "Or, if its owner agrees, save that webhook configuration, remove it for the upgrade and restore it afterwards. Its checks do not run in between."
  zh: "或在征得其负责人同意后，先保存该 webhook 配置，升级期间移除，完成后再恢复。这期间它的校验不会生效。"
signatures:
- {text: "(*upgradeJob).deleteKubeSphereWebhook", weight: 0.92, needs: ["nil pointer dereference"]}
cues:
- {words: "ks-upgrade|pre-upgrade + panic|nil pointer|空指针 + webhook", weight: 0.8}
phrasings:
  en:
  - "ks-upgrade panics in deleteKubeSphereWebhook"
  - "a nil pointer in the pre-upgrade job's webhook step"
  - "ks-upgrade segfaults while backing up webhooks"
  - "a webhook with a URL crashes ks-upgrade"
  - "ClientConfig.Service is nil in ks-upgrade"
  - "the pre-upgrade pod panics at core.go line 429"
  - "ks-upgrade SIGSEGV on a cloud provider's webhook"
  - "the migration job dereferences a webhook without a Service"
  zh:
  - "ks-upgrade 在 deleteKubeSphereWebhook 处 panic"
  - "pre-upgrade 任务处理 webhook 时空指针"
  - "ks-upgrade 备份 webhook 时段错误"
  - "使用 URL 的 webhook 导致 ks-upgrade 崩溃"
  - "ks-upgrade 里 ClientConfig.Service 为 nil"
  - "pre-upgrade 的 Pod 在 core.go 429 行 panic"
  - "ks-upgrade 遇到云厂商的 webhook 报 SIGSEGV"
  - "迁移任务读取没有 Service 的 webhook 时出错"
causes: [ks-upgrade-job-failed, kk-panicked, ks-core-install-timeout]
checks:
- {use: webhook-urls, suggests: [some], refutes: [none]}
commands:
- run: "kubectl get ${WEBHOOK_KIND} ${WEBHOOK} -o yaml > webhook-backup.yaml && kubectl delete ${WEBHOOK_KIND} ${WEBHOOK}"
  purpose: {en: "Save the webhook and remove it", zh: "保存并移除该 webhook"}
  where: control-plane
  risk: changes
  step: 2
  weakens_security: true
  undo: "kubectl create -f webhook-backup.yaml"
sources:
- https://github.com/kubesphere/ks-upgrade/commit/f70087e5691e8b46a2e3daba61370171f4d37610
- https://github.com/kubesphere/ks-upgrade/commit/3ef3f2b018c5398c4779354a2b5784f226a5fbb5
examples:
  match:
  - "panic: runtime error: invalid memory address or nil pointer dereference\ngoroutine 1 [running]:\nkubesphere.io/ks-upgrade/pkg/jobs/core.(*upgradeJob).deleteKubeSphereWebhook(0xc000a1, {0x2b1, 0xc0001})"
  - "升级 4.1.3 时 ks-upgrade 处理 webhook 报空指针"
