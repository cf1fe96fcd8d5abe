id: howto-component-resources
kind: howto
stage: components
certainty: confirmed
title:
  en: "Size and place KubeSphere's components"
  zh: "调整 KubeSphere 组件的资源、容量和调度"
explanation:
  en: "On 4.1, the ks-core chart has `apiserver.resources`, `console.resources`, `controller.resources`, `nodeSelector` and `tolerations`. Prometheus and Jenkins are set in their extensions' configuration. Set a volume's size before it is created."
  zh: "在 4.1 上，ks-core chart 有 `apiserver.resources`、`console.resources`、`controller.resources`、`nodeSelector` 和 `tolerations`。Prometheus 和 Jenkins 在各自扩展组件的配置中设置。卷的容量要在创建之前设置。"
steps:
- en: "On 3.4, most components take `resources` in the ClusterConfiguration, such as `monitoring.prometheus.resources` and `common.core.apiserver.resources`. Jenkins has `devops.jenkinsMemoryLim`."
  zh: "在 3.4 上，多数组件可在 ClusterConfiguration 中设置 `resources`，如 `monitoring.prometheus.resources` 和 `common.core.apiserver.resources`。Jenkins 用 `devops.jenkinsMemoryLim`。"
  skip_when: "kubesphere >= 4"
- en: "Its sizes are `volumeSize` (Prometheus, MinIO, OpenSearch) and `jenkinsVolumeSize`. `nodeSelector` and `tolerations` go under `common.core`, `monitoring` or the top of `spec`."
  zh: "容量是 `volumeSize`（Prometheus、MinIO、OpenSearch）和 `jenkinsVolumeSize`。`nodeSelector` 和 `tolerations` 写在 `common.core`、`monitoring` 或 `spec` 顶层。"
  skip_when: "kubesphere >= 4"
- en: "For an installed component other than the core, also remove its entry under `status`, such as `status.monitoring`, or the installer skips the change. The rerun can overwrite edits made by hand."
  zh: "核心以外的组件如果已经装好，还要删除 `status` 下对应的条目（如 `status.monitoring`），否则安装器会跳过这项修改。重新执行可能覆盖手动改动。"
  skip_when: kubesphere >= 4
- en: "Metrics are kept for 7 days. Change `retention` in the Prometheus object `k8s`, in kubesphere-monitoring-system."
  zh: "监控数据默认保留 7 天，可修改 kubesphere-monitoring-system 中名为 `k8s` 的 Prometheus 对象的 `retention`。"
cues:
- {words: "$monitoring + retention|保留|保存时间|保存多久|存多久 + $kubesphere|$installer + !$uninstall + !$log + !$went-wrong", weight: 0.84}
- {words: "jenkins|prometheus|minio|opensearch|elasticsearch|ks-apiserver + $memory|resources|limits|volume size|pvc size|资源限制|容量|存储大小|20gi + increase|reduce|adjust|customize|调大|调小|调整|改大|改小|自定义 + !$went-wrong + !$oom + !$crash + !$pending + !maven|构建|agent", weight: 0.8}
- {words: "nodeselector|tolerations|指定节点|指定的节点|固定到|specific nodes|dedicated nodes + $component|$monitoring|ks-console|ks-apiserver + $asking + !$went-wrong + !$pending + !$kubekey", weight: 0.8}
- {words: "volumesize|jenkinsvolumesize|jenkinsmemorylim + $asking + !$went-wrong", weight: 0.8}
- {words: "prometheus|jenkins|minio|opensearch + pvc|存储卷|volume + 默认|大小|size + 改|调|change + $asking + !$went-wrong + !$pending + !$full", weight: 0.8}
- {words: "prometheus|监控数据 + 只存|只保存|只有 7 天 + 延长|改|调 + $kubesphere + !$went-wrong", weight: 0.8}
not_about: "$other-software + !$component"
phrasings:
  en:
  - "change the Prometheus retention period"
  - "keep metrics for 30 days"
  - "give Jenkins more memory"
  - "set requests and limits for KubeSphere components"
  - "make the Prometheus or MinIO volume bigger"
  - "what is volumeSize"
  - "run KubeSphere components on dedicated nodes"
  - "set nodeSelector and tolerations for ks-installer components"
  zh:
  - "Prometheus 的数据想保留 30 天"
  - "组件的 requests 和 limits 在哪配置"
  - "prometheus、minio 的 20Gi 存储容量能不能调小"
  - "volumeSize 怎么设置"
  - "希望组件支持 nodeSelector 和容忍"
  - "prometheus 的 pvc 大小"
  - "组件资源限制"
  - "监控、日志等系统组件固定在专用机器上"
  - "ks-installer 里的 jenkinsMemoryLim 内存限制"
  - "内置监控的 retention 保留期限"
  - "自带的 Prometheus 数据只存一周，想延长"
commands:
- run: "kubectl -n kubesphere-system edit clusterconfiguration ks-installer"
  purpose: {en: "Edit the settings (3.x)", zh: "修改配置（3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
see_also: [howto-rerun-installer, howto-log-store]
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/templates/custom-values-ks-core.yaml.j2
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-monitor/templates/prometheus-prometheus.yaml.j2
- https://github.com/kubesphere/website/blob/676bcaf123d35ca9bf56b073073d75bc4e84b125/content/zh/docs/v3.4/faq/observability/monitoring.md
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-monitor/tasks/prometheus-stack.yaml
examples:
  match:
  - "How do I change the Prometheus retention in KubeSphere?"
  - "KubeSphere 的监控数据保留时间怎么修改？"
