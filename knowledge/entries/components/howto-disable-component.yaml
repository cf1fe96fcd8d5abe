id: howto-disable-component
kind: howto
stage: components
certainty: confirmed
title:
  en: Disable or remove a component
  zh: 关闭或卸载可插拔组件
explanation:
  en: "On 4.x, components are extensions: disable or uninstall them in the Extensions Center. On 3.x, `enabled: false` does not remove what is running."
  zh: "在 4.x 上，组件是扩展组件：在扩展中心禁用或卸载即可。在 3.x 上，`enabled: false` 不会删除正在运行的内容。"
steps:
- en: "On 3.x, set it, wait for the installer, then run that component's removal commands from the linked page. Those can delete its data."
  zh: "在 3.x 上，设置后等安装器跑完，再执行链接页面中该组件的删除命令。这些命令可能删除其数据。"
  skip_when: "kubesphere >= 4"
- en: "Removing logging's Elasticsearch also affects auditing, events and the service mesh."
  zh: "删除日志组件的 Elasticsearch 还会影响审计、事件和服务网格。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "$off|$uninstall + $component|$devops|$logging|$mesh|$app-store|alerting|auditing|kubeedge|告警|审计 + !$extension + !$firewall + !$went-wrong + !project|工程|项目 + !reinstall|reenable|重装|重新安装", weight: 0.82}
- {words: "$off|$uninstall + $monitoring", weight: 0.55}
- {words: "去掉|拿掉|不要了|不想要|用不上|不需要|不装 + $devops|$logging|$mesh|$app-store|告警|审计|kubeedge + $asking + !$went-wrong + !$extension + !外部|已有|自己的", weight: 0.8}
not_about: "$other-software + !$component"
phrasings:
  en:
  - "how to uninstall devops"
  - "disable logging to save memory"
  - "pods stay after setting enabled to false"
  - "remove istio from kubesphere"
  - "turn off a pluggable component"
  - "how can I get rid of Jenkins and keep the rest"
  - "is there a way to switch off a pluggable component"
  - "what is the procedure to take istio out"
  - "I no longer need auditing and events"
  - "can I run without the built-in Prometheus"
  - "set enabled false, what else must I delete"
  - "free resources by dropping Elasticsearch"
  - "undo enabling the app store"
  - "logging uses too much memory, how do I get rid of it"
  - "I set a component to false and its pods are still there"
  - "uninstall a pluggable component"
  zh:
  - "怎么卸载 devops"
  - "如何关闭日志组件"
  - "改成 false 后 pod 还在"
  - "删除服务网格"
  - "可插拔组件怎么停用"
  - "可插拔组件装了以后怎么去掉"
  - "不想用 DevOps 了怎么停"
  - "日志系统太吃内存，想拿掉"
  - "istio 如何干净地卸掉"
  - "改回 false 以后还要删什么"
  - "审计和事件可以单独关吗"
  - "KubeEdge 不要了怎么处理"
  - "组件设成 false 了，Pod 还在"
  - "不想装日志组件怎么去掉"
  - "服务网格、DevOps 不想要了怎么关"
  - "应用商店怎么关闭，数据会不会删"
  - "不想要日志组件，设成 false 后 pod 还在"
  - "用不上的组件能不能单独卸载"
  - "告警、审计、事件有没有办法去掉"
  - "卸载 istio"
  - "卸载日志系统"
  - "卸载应用商店"
  - "卸载可插拔组件"
  - "卸载 DevOps"
  - "关闭日志系统"
  - "组件改回 false"
  - "停掉之前启用的服务网格和审计"
  - "有没有组件的卸载脚本"
commands:
- run: kubectl edit -n kubesphere-system clusterconfiguration ks-installer
  purpose: {en: "Switch the component off (KubeSphere 3.x)", zh: "关闭组件（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/pluggable-components/uninstall-pluggable-components.md
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - "How can I remove the DevOps component from KubeSphere?"
  - "KubeSphere 怎么关闭日志组件？"
