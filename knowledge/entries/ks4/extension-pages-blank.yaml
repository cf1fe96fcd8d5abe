id: extension-pages-blank
kind: incident
stage: ks4
certainty: likely
title:
  en: Monitoring and gateway pages are blank in 4.1.1
  zh: 4.1.1 的监控和网关页面白屏
explanation:
  en: On 4.1.1, pages that extensions add, such as Cluster Status, Custom Monitoring and Gateway Settings, can open as a white screen. A reply to the Cluster Status report says that 4.1.2 fixes it. The threads do not give the cause, or confirm the fix for the other pages.
  zh: 在 4.1.1 中，扩展组件提供的页面（如集群状态、自定义监控、网关设置）可能白屏。集群状态问题下的回复称 4.1.2 已修复。相关讨论没有说明原因，也没有确认其他页面是否一并修复。
steps:
- en: "Upgrade ks-core to 4.1.2 or later, with your exported values. Remove any old image `tag` from the file first."
  zh: "用导出的 values 把 ks-core 升级到 4.1.2 或更新版本。先删掉文件中旧的镜像 `tag`。"
- en: If Cluster Status is missing from the menu instead, install the WhizardTelemetry Monitoring extension.
  zh: 如果菜单里根本没有“集群状态”，请安装 WhizardTelemetry 监控扩展组件。
cues:
- {words: "白屏|white screen|blank page|page is blank + whizardtelemetry|集群状态|网关设置|自定义监控|cluster status|gateway settings|custom monitoring + 4.1.1|v4.1.1", weight: 0.85}
- {words: "白屏|white screen|blank page|page is blank + whizardtelemetry|网关设置|gateway settings", weight: 0.6}
conditions:
- {when: "kubesphere < 4.1", effect: rule-out}
- {when: "kubesphere >= 4.1.2", effect: rule-out}
phrasings:
  en:
  - "Cluster Status is a white screen on 4.1.1"
  - "the page is blank after installing WhizardTelemetry Monitoring"
  - "Gateway Settings opens as a blank page"
  - "the workspace's gateway page is white"
  - "Custom Monitoring shows a white screen in a project"
  - "Monitoring and Alerting pages go white in 4.1.1"
  - "the extension is installed but its page is a white screen"
  - "the whole console turns white when I click Cluster Status"
  zh:
  - "4.1.1 集群状态页面白屏"
  - "装了 WhizardTelemetry 监控后页面白屏"
  - "网关设置打开是白屏"
  - "企业空间的网关页面一片空白"
  - "项目里的自定义监控白屏"
  - "4.1.1 监控告警下面的页面都白屏"
  - "扩展组件装好了，它的页面却白屏"
  - "一点集群状态整个控制台就变白"
see_also: [howto-install-extension]
questions:
- ask: {en: "Is the console's release 4.1.1?", zh: "控制台版本是 4.1.1 吗？"}
commands:
- run: kubectl -n kubesphere-system get deploy ks-console -o wide
  purpose: {en: "See the console's release", zh: "查看控制台版本"}
  where: control-plane
  risk: read-only
  expect: {en: "This fault: an image tagged v4.1.1.", zh: "若镜像标签为 v4.1.1，即可能是此问题。"}
- run: "helm -n kubesphere-system get values ks-core -o yaml > ks-core-values.yaml"
  purpose: {en: "Export your values", zh: "导出当前 values"}
  where: control-plane
  risk: changes
  step: 1
- run: "helm -n kubesphere-system upgrade ks-core ${NEW_CHART} -f ks-core-values.yaml --wait"
  purpose: {en: "Upgrade ks-core", zh: "升级 ks-core"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6197
- https://github.com/kubesphere/kubesphere/issues/6192
- https://github.com/kubesphere/website/blob/25a47e8a670d49a43a884c10bdffb7162aef0d5f/content/en/docs/v4.1/20-release-notes/release-v412.md
examples:
  match:
  - "KubeSphere v4.1.1 项目的网关设置白屏"
  - "On KubeSphere 4.1.1 the Cluster Status page is a white screen"
