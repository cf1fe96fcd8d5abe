id: upgrade-ks4-stale-image-tag
kind: incident
stage: upgrade
certainty: likely
title:
  en: The 4.x upgrade kept the old image tag
  zh: 4.x 升级后仍在使用旧的镜像标签
explanation:
  en: The new chart was applied, but the pods still run the old image, probably because saved Helm values pin the tag. The old ks-apiserver answers the new health probe with 403 and keeps restarting.
  zh: 新 chart 已应用，但 Pod 仍运行旧镜像，很可能是保存的 Helm values 固定了标签。旧版 ks-apiserver 对新的健康检查返回 403，于是不断重启。
steps:
- en: Export the values, remove any old `tag`, and upgrade with that file rather than `--reuse-values`.
  zh: 导出 values，删掉旧的 `tag`，用该文件升级，不要用 `--reuse-values`。
signatures:
- {text: "probe failed with statuscode: 403", weight: 0.7, needs: ["ks-apiserver"]}
cues:
- {words: "ks-apiserver + 403 + $upgrade + health|probe|livez|探针|健康检查", weight: 0.8}
conditions:
- {when: "kubesphere < 3.4", effect: rule-out}
phrasings:
  en:
  - "ks-apiserver restarts after upgrading to 4.1.3"
  - "liveness probe 403"
  - "image not updated by helm upgrade"
  - "still on 4.1.2 after upgrade"
  - "livez is forbidden"
  - "the chart is new but ks-apiserver runs the previous tag"
  - "/livez is forbidden for anonymous after the helm upgrade"
  - "a 4.x patch upgrade leaves the API pod failing probes"
  zh:
  - "升级 4.1.3 后 ks-apiserver 反复重启"
  - "存活探针 403"
  - "helm 升级后镜像没变"
  - "升级完还是 4.1.2"
  - "livez 被拒绝"
  - "helm 升级后镜像还是旧 tag"
  - "升完 ks-apiserver 探针返回 403"
  - "livez 检查被拒，一直重启"
  - "4.x 小版本升级后 Pod 没换镜像"
causes: [ks-apiserver-down, pod-crash-loop, upgrade-failed]
questions:
- ask: {en: "Is ks-apiserver's image older than the chart's app version?", zh: "ks-apiserver 的镜像是否比 chart 的应用版本旧？"}
commands:
- run: helm list -n kubesphere-system; kubectl get deploy -n kubesphere-system ks-apiserver -o wide
  purpose: {en: "Compare the versions", zh: "比较版本"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: they match.", zh: "正常：两者一致。"}
- run: "helm -n kubesphere-system get values ks-core -o yaml > ks-core-values.yaml"
  purpose: {en: "Export the values, to remove the old tag", zh: "导出 values，以便删除旧 tag"}
  where: control-plane
  risk: changes
  step: 1
- run: "helm -n kubesphere-system upgrade ks-core ${NEW_CHART} -f ks-core-values.yaml --wait"
  purpose: {en: "Upgrade with the edited file", zh: "用修改后的文件升级"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6521
- https://github.com/kubesphere/website/blob/master/content/en/docs/v4.1/03-installation-and-upgrade/03-upgrade-kubesphere/02-upgrade-kubesphere-from-v4.1.x.adoc
examples:
  match:
  - "Warning Unhealthy pod/ks-apiserver-6c9d Liveness probe failed: HTTP probe failed with statuscode: 403"
  - "升级后 ks-apiserver 健康检查一直 403"
