id: ks-core-install-timeout
kind: triage
stage: ks4
certainty: confirmed
title:
  en: The ks-core Helm install timed out
  zh: ks-core 的 Helm 安装超时
explanation:
  en: "Helm waits for KubeSphere 4's pods and hook jobs, and gives up after five minutes by default. The timeout is only the symptom: one of them did not start."
  zh: Helm 会等待 KubeSphere 4 的 Pod 和钩子任务，默认五分钟后放弃。超时只是表象，原因是其中某个没有启动。
steps:
- en: Find the pod that is not ready and read its events. Once it is fixed, run the same Helm command again.
  zh: 找到未就绪的 Pod 并查看其事件，解决后重新执行同一条 Helm 命令。
signatures:
- {text: "Deployment is not ready: kubesphere-system/", weight: 0.6}
- {text: "context deadline exceeded", weight: 0.55, needs: ["ks-core-1.", "extensions-museum"]}
- {text: "failed pre-upgrade", weight: 0.55, needs: ["ks-core"]}
- {text: "failed post-install", weight: 0.55, needs: ["ks-core-1.", "ks-core-post-patch"]}
- {pod: extensions-museum, weight: 0.5}
- {text: "expected pods are ready", weight: 0.55, near: [kubesphere-system]}
- {text: "timed out waiting for the condition", weight: 0.55, needs: ["kse/ks-core", "charts.kubesphere.io/main/ks-core", "charts.kubesphere.com.cn/main/ks-core"]}
- {pod: ks-core-post-patch, weight: 0.5}
- {text: "ks-core-post-patch-system-ns: Jobs active", weight: 0.55, needs: ["timed out", "deadline exceeded"]}
- {pod: ks-core-ks-crds, weight: 0.5}
cues:
- {words: "ks-core|4.x|v4|4.1|4.1.2|4.1.3|v4.1.2|v4.1.3 + helm + $timeout|$stuck", weight: 0.62}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "helm install of ks-core times out"
  - "0 out of 1 expected pods are ready"
  - "kubesphere 4 install hangs"
  - "pre-upgrade hook failed"
  - "context deadline exceeded from helm"
  - "helm prints Deployment is not ready until it gives up"
  - "beginning wait for resources and nothing more"
  - "the ks-core pre-install job never finishes"
  - "v4 install ends with context deadline exceeded"
  - "ks-console stays at zero ready replicas under helm --wait"
  - "the debug output repeats for ks-apiserver"
  - "the ks-core post-install hook fails"
  - "KubeSphere Core never prints its notes"
  zh:
  - "helm 安装 ks-core 超时"
  - "一直提示 pod 未就绪"
  - "kubesphere 4 安装卡住"
  - "pre-upgrade 钩子失败"
  - "helm 报 context deadline exceeded"
  - "装 ks-core 一直刷 Deployment is not ready"
  - "v4 的 helm 命令卡着不动"
  - "ks-core 的前置 job 跑不完"
  - "装 4.x 最后报 context deadline exceeded"
  - "一直提示 0 out of 1 expected pods"
  - "helm 等 ks-apiserver 等到超时"
  - "ks-core 装不上，等待资源超时"
  - "KubeSphere Core 半天装不完"
  - "4.x 安装卡在 pre-install hook 直到超时"
causes: [helm-wait-timeout]
checks:
- {use: failing-pods}
- {use: pod-events}
sources:
- https://github.com/kubesphere/kubesphere/issues/6587
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/charts/ks-crds/templates/pre-upgrade-crd-job.yaml
examples:
  match:
  - "ready.go:303: [debug] Deployment is not ready: kubesphere-system/extensions-museum. 0 out of 1 expected pods are ready"
  - "用 helm 装 ks-core 一直卡住"
