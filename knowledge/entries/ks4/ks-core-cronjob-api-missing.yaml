id: ks-core-cronjob-api-missing
kind: incident
stage: ks4
certainty: confirmed
title:
  en: "The ks-core 1.1.2 chart asks for a CronJob API that Kubernetes 1.20 lacks"
  zh: "ks-core 1.1.2 chart 使用了 Kubernetes 1.20 没有的 CronJob API"
explanation:
  en: "Chart 1.1.2, the first for KubeSphere 4.1.2, uses `batch/v1` for its CronJob from Kubernetes 1.20, but that API came in 1.21. Chart 1.1.3 corrects the test, and 1.1.4 has no such CronJob."
  zh: "KubeSphere 4.1.2 的首个 chart（1.1.2）从 Kubernetes 1.20 起就为 CronJob 使用 `batch/v1`，但该 API 到 1.21 才提供。chart 1.1.3 修正了判断，1.1.4 已去掉这个 CronJob。"
steps:
- en: "Run the same Helm command with chart 1.1.3, or upgrade Kubernetes to 1.21 or later."
  zh: "改用 chart 1.1.3 执行同一条 Helm 命令，或把 Kubernetes 升级到 1.21 及以上。"
signatures:
- {text: "no matches for kind \"CronJob\" in version \"batch/v1\"", weight: 0.88, needs: ["restart-extensions-museum", "ks-core"], not_near: ["batch/v1beta1"]}
cues:
- {words: "ks-core|4.1.2|v4.1.2 + cronjob + 1.20|v1.20|1.19|v1.19", weight: 0.78}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "ks-core needs CronJob batch/v1 on Kubernetes 1.20"
  - "restart-extensions-museum has no resource mapping"
  - "chart 1.1.2 picks the wrong CronJob API"
  - "the ks-core CronJob is rejected on 1.20"
  - "Kubernetes 1.20 has no batch/v1 CronJob for ks-core"
  - "the extensions museum CronJob cannot be created"
  - "4.1.2 stops on a CronJob kind in an old cluster"
  - "the CronJob version test in ks-core is wrong"
  zh:
  - "Kubernetes 1.20 上 ks-core 需要 batch/v1 的 CronJob"
  - "restart-extensions-museum 找不到资源映射"
  - "chart 1.1.2 选错了 CronJob 的 API"
  - "ks-core 的 CronJob 在 1.20 上被拒绝"
  - "Kubernetes 1.20 没有 ks-core 要的 batch/v1 CronJob"
  - "extensions museum 的 CronJob 创建不了"
  - "老集群装 4.1.2 报 CronJob 类型不存在"
  - "ks-core 对 CronJob 版本的判断有误"
causes: [ks-core-crds-missing]
questions:
- ask: {en: "Are you installing chart 1.1.2 on Kubernetes 1.20?", zh: "是否在 Kubernetes 1.20 上安装 chart 1.1.2？"}
commands:
- run: "kubectl api-resources --api-group=batch | grep cronjobs"
  purpose: {en: "Show the cluster's CronJob API", zh: "查看集群的 CronJob API"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: batch/v1. Affected: batch/v1beta1.", zh: "正常：batch/v1。受影响：batch/v1beta1。"}
sources:
- https://github.com/kubesphere/kubesphere/commit/3798bcd452226844e63a2d41003030bf135e51d3
- https://github.com/kubesphere/kubesphere/commit/94236236034ccbc32af2e80a5269daa0b7a037af
examples:
  match:
  - "Error: unable to build kubernetes objects from release manifest: resource mapping not found for name: \"restart-extensions-museum\" namespace: \"kubesphere-system\" from \"\": no matches for kind \"CronJob\" in version \"batch/v1\"\nensure CRDs are installed first"
  - "k8s 1.20 上装 ks-core 报 CronJob 版本不对"
  no_match:
  - "helm install ks-core\nno matches for kind \"CronJob\" in version \"batch/v1beta1\""
