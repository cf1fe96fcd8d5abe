id: ks-core-rejected-by-helm-4
kind: incident
stage: ks4
certainty: confirmed
title:
  en: The chart's null lastSyncTime is rejected
  zh: chart 中为 null 的 lastSyncTime 被拒绝
explanation:
  en: "The ks-core chart sets `status.lastSyncTime: null` on its extension repository. Helm 4 applies objects on the server by default, and the API server then rejects that value. Each fix below got chart 1.1.4 accepted by Kubernetes 1.34."
  zh: "ks-core chart 把扩展仓库的 `status.lastSyncTime` 设为 null。Helm 4 默认在服务端应用对象，API Server 因此拒绝该值。下面每种办法都能让 chart 1.1.4 被 Kubernetes 1.34 接受。"
steps:
- en: Add `--server-side=false` to the same Helm 4 command. It also works after a failed try.
  zh: 在同一条 Helm 4 命令后加上 `--server-side=false`，之前失败过也可以直接重试。
- en: Or run the same command with Helm 3.
  zh: 或改用 Helm 3 执行同一条命令。
- en: Or unpack the chart and remove the `status` block from templates/extension-museum.yaml.
  zh: 或解压 chart，删除 templates/extension-museum.yaml 中的 `status` 部分。
signatures:
- {text: "status.lastSyncTime in body must be of type string", weight: 0.92}
- {text: "\"extensions-museum\" is invalid: status.lastSyncTime", weight: 0.9}
cues:
- {words: "helm 4|helm v4|helm4|lastsynctime + ks-core|$kubesphere + $fail", weight: 0.75}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "lastSyncTime must be a string"
  - "ks-core fails with helm 4"
  - "extensions-museum repository is invalid"
  - "invalid value null on install"
  - "newest helm cannot install kubesphere"
  - "the Repository object is invalid because a status field is null"
  - "server-side apply fails for extensions-museum"
  - "the chart installs with Helm 3 but not the newest Helm"
  zh:
  - "lastSyncTime 必须是字符串"
  - "helm 4 安装 ks-core 失败"
  - "extensions-museum 无效"
  - "安装时报 null 值无效"
  - "最新版 helm 装不了 kubesphere"
  - "用最新的 helm 装 ks-core 报字段为 null"
  - "lastSyncTime 类型校验不过"
  - "换回 helm 3 就能装"
  - "Repository extensions-museum is invalid"
checks:
- {use: helm-version, suggests: [four], refutes: [old, recent]}
commands:
- run: "helm upgrade --install -n kubesphere-system --create-namespace ks-core ${CHART} --server-side=false --wait"
  purpose: {en: "Install again; keep your own -f and --set", zh: "重新安装；保留你自己的 -f 和 --set"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6608
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/extension-museum.yaml
- https://github.com/helm/helm/blob/v4.1.0/pkg/kube/client.go
examples:
  match:
  - "Error: UPGRADE FAILED: failed to create resource: Repository.kubesphere.io \"extensions-museum\" is invalid: status.lastSyncTime: Invalid value: \"null\""
  - "用 helm 4 装 ks-core 报错"
