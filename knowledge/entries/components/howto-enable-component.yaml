id: howto-enable-component
kind: howto
stage: components
certainty: confirmed
title:
  en: Enable a component after installing
  zh: 安装后启用可插拔组件
explanation:
  en: "On 4.x, install the component as an extension, from the Extensions Center. On 3.x, set its `enabled` to `true` in the ks-installer ClusterConfiguration, and the installer adds it. Check memory first: DevOps, logging and the service mesh each need several GB."
  zh: "在 4.x 上，从扩展中心以扩展组件的形式安装。在 3.x 上，把 ks-installer ClusterConfiguration 中该组件的 `enabled` 设为 `true`，安装器就会添加它。先检查内存：DevOps、日志和服务网格各需要数 GB。"
steps:
- en: "Network policies are `network.networkpolicy.enabled`, pod IP pools `network.ippool.type: calico`, and the service topology `network.topology.type: weave-scope`. Autoscaling needs `metrics_server`."
  zh: "网络策略是 `network.networkpolicy.enabled`，容器组 IP 池是 `network.ippool.type: calico`，服务拓扑是 `network.topology.type: weave-scope`。自动伸缩需要启用 `metrics_server`。"
  skip_when: "kubesphere >= 4"
- en: "To have them from the start, set the same switches in the ClusterConfiguration part of kk's file, or in cluster-configuration.yaml."
  zh: "想在安装时就带上，可在 kk 配置文件的 ClusterConfiguration 部分或 cluster-configuration.yaml 中打开同样的开关。"
  skip_when: kubesphere >= 4
cues:
- {words: "$enable + $component|$devops|$logging|$mesh|$app-store|alerting|auditing|metrics-server|kubeedge|告警|审计 + !kubesphere 4|4.x|4.1|v4 + !$extension + !$went-wrong", weight: 0.78}
- {words: "$install|$add + $devops|$logging|$mesh|$app-store + later|afterwards|after|之后|装完|后续", weight: 0.6}
- {words: "minimal|最小化|装完|装好 + $devops|$logging|$mesh|$app-store + 开|想用|want|$enable + !$went-wrong + !$off", weight: 0.72}
- {words: "$enable + network policy|networkpolicy|ip pool|ippool|service topology|gatekeeper|网络策略|网络隔离|ip 池|服务拓扑|etcd 监控|etcd monitoring + !can't find|no data|没有数据 + $asking + !$went-wrong + !4.x|4.1|v4", weight: 0.8}
- {words: "加上|加装|补装|追加 + $devops|$logging|$mesh|$app-store|$component + $asking + !$went-wrong + !4.x|4.1|v4 + !$extension", weight: 0.78}
- {words: "改成 true|设为 true|设置为 true|设成 true|to true + $devops|$logging|$mesh|$app-store|$component + 以后|之后|后续|还能|later|afterwards + $asking + !$went-wrong + !改回|卸载", weight: 0.78}
- {words: "补上|带上|都装上 + $devops|$logging|$mesh|$app-store|告警 + $asking + !$went-wrong + !4.x|4.1|v4", weight: 0.78}
not_about: "$other-software + !$component"
phrasings:
  en:
  - "enable devops after installation"
  - "turn on logging later"
  - "add the app store to a minimal install"
  - "how to enable pluggable components"
  - "switch on the service mesh"
  - "I did a minimal install, how do I get pipelines"
  - "where do I switch on pluggable components"
  - "which yaml do I edit to get alerting"
  - "can I add the service mesh without reinstalling"
  - "what do I set to true in ClusterConfiguration"
  - "how to go from minimal to a full install"
  - "steps to activate auditing and events"
  - "enable openpitrix in common.yaml"
  - "I did a minimal install and now want pipelines"
  - "can I turn on DevOps after installing"
  - "how do I switch on the App Store"
  - "add the service mesh to a running cluster"
  - "enable network policies, pod IP pools or service topology"
  - "turn on metrics-server for HPA"
  - "enable DevOps"
  - "enable the App Store"
  - "how do I turn on logging after the install"
  zh:
  - "安装后怎么开启 devops"
  - "如何启用日志组件"
  - "最小化安装后加装应用商店"
  - "可插拔组件怎么打开"
  - "开启服务网格"
  - "最小化装完后怎么补装其他功能"
  - "可插拔组件在哪里打开"
  - "想用流水线要改哪个配置"
  - "不重装能加上日志系统吗"
  - "定制资源定义里的 ks-installer 怎么改"
  - "如何从最小化变成完整安装"
  - "告警通知功能怎么开"
  - "想把全部组件都装上"
  - "最小化安装后想用流水线"
  - "装好之后还能再开启组件吗"
  - "怎么开 devops"
  - "怎么启用网络策略"
  - "容器组 IP 池如何开启"
  - "服务拓扑图在哪启用"
  - "想用 HPA，metrics-server 怎么开"
  - "能不能后期把 devops 加上"
  - "启用可插拔组件要改 ClusterConfiguration 哪里"
  - "etcd 监控怎么开启"
  - "开启应用商店"
  - "开启 DevOps"
  - "开启日志系统"
  - "开启 servicemesh"
  - "集群建好以后再把 enabled 改成 true"
  - "安装时就带上 devops 和告警"
  - "什么组件都没开，日志系统怎么补上"
see_also: [howto-install-extension, howto-requirements]
commands:
- run: kubectl edit -n kubesphere-system clusterconfiguration ks-installer
  purpose: {en: "Switch the component on (KubeSphere 3.x)", zh: "启用组件（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
- run: kubectl logs -n kubesphere-system deploy/ks-installer -f
  purpose: {en: "Follow the install (KubeSphere 3.x)", zh: "跟踪安装过程（KubeSphere 3.x）"}
  where: control-plane
  risk: read-only
  skip_when: kubesphere >= 4
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/pluggable-components/overview.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/cluster-configuration.yaml
examples:
  match:
  - "How do I enable DevOps on a running KubeSphere?"
  - "KubeSphere 装完以后怎么开启应用商店？"
