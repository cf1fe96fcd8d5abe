id: helm-wait-timeout
kind: triage
stage: installer
certainty: confirmed
title:
  en: Helm gave up waiting for a release
  zh: Helm 等待超时
explanation:
  en: Helm created the resources, but a pod, claim or hook job did not become ready in time. The fault is in whatever it was waiting for.
  zh: Helm 已经创建了资源，但某个 Pod、PVC 或钩子任务没有按时就绪。问题出在它等待的对象上。
steps:
- en: Find the pod or claim that is not ready, fix it, and run the install again.
  zh: 找到未就绪的 Pod 或 PVC，修复后重新安装。
signatures:
- {text: "Error: timed out waiting for the condition", weight: 0.55, needs: [helm]}
- {text: "UPGRADE FAILED: timed out waiting for the condition", weight: 0.6}
- {text: "failed post-install: timed out waiting", weight: 0.55}
- {text: "failed pre-install: timed out waiting", weight: 0.55}
- {text: "INSTALLATION FAILED: context deadline exceeded", weight: 0.55}
- {text: "Error: context deadline exceeded", weight: 0.5, needs: [helm]}
- {text: "job failed: BackoffLimitExceeded", weight: 0.5, near: ["failed pre-install", "failed post-install", "hooks failed"]}
- {text: "job failed: DeadlineExceeded", weight: 0.55}
cues:
- {words: "helm + $timeout + !$download|repo|仓库", weight: 0.55}
phrasings:
  en:
  - "helm timed out waiting for the condition"
  - "helm upgrade --wait fails"
  - "the chart install times out"
  - "post-install hook timed out"
  - "helm context deadline exceeded"
  - "helm sits for five minutes and then errors"
  - "INSTALLATION FAILED context deadline exceeded"
  - "pre-upgrade hooks failed"
  - "the release is marked failed after waiting"
  - "a helm task in the installer runs for half an hour"
  - "raising --timeout did not help"
  - "the chart's job hit BackoffLimitExceeded"
  zh:
  - "helm 等待超时"
  - "helm upgrade 一直等到失败"
  - "安装 chart 超时"
  - "post-install 钩子超时"
  - "helm 报 context deadline exceeded"
  - "helm 等了五分钟后失败"
  - "报 timed out waiting for the condition"
  - "加大 timeout 也没用"
  - "helm 命令执行很久不返回"
  - "release 等待后变成 failed"
  - "chart 里的 job 跑不完"
  - "helm upgrade 提示 deadline exceeded"
  - "helm --wait 等到超时，release 变成 failed"
causes: [installer-task-failed, installer-wait-hang]
checks:
- {use: failing-pods}
- {use: pod-events}
- {use: controller-events}
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/tasks/minio-install.yaml
- https://github.com/kubesphere/ks-installer/issues/340
examples:
  match:
  - "helm upgrade --install notification-manager ./chart --wait\nError: UPGRADE FAILED: timed out waiting for the condition"
  - The helm step of the KubeSphere install timed out
