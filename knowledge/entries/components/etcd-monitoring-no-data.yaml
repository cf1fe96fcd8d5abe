id: etcd-monitoring-no-data
kind: incident
stage: components
certainty: likely
title:
  en: "etcd monitoring is off, or points at the wrong members"
  zh: "etcd 监控未开启，或地址配置有误"
explanation:
  en: "etcd is monitored only when `etcd.monitoring` is true. Prometheus then needs the members' IP addresses in `endpointIps` (names and the default localhost do not work) and a client certificate in the kube-etcd-client-certs Secret."
  zh: "只有 `etcd.monitoring` 为 true 时才会监控 etcd。Prometheus 还需要 `endpointIps` 中填写各成员的 IP 地址（域名和默认的 localhost 都不行），并需要 kube-etcd-client-certs Secret 中的客户端证书。"
steps:
- en: "Create that Secret in kubesphere-monitoring-system, and set `monitoring`, `endpointIps`, `port` and `tlsEnable` under `etcd` in the ClusterConfiguration."
  zh: "在 kubesphere-monitoring-system 中创建该 Secret，并在 ClusterConfiguration 的 `etcd` 下设置 `monitoring`、`endpointIps`、`port` 和 `tlsEnable`。"
  skip_when: "kubesphere >= 4"
- en: "On 4.x, look for the etcd settings in the monitoring extension's configuration."
  zh: "在 4.x 上，请在监控扩展组件的配置中查找 etcd 的设置。"
  skip_when: "kubesphere < 4"
- en: "If you turned it on after the install, check that the Prometheus resource lists the Secret under `spec.secrets`, and add it if not. The installer does not update an installed Prometheus."
  zh: "如果是安装后才开启的，确认 Prometheus 资源的 `spec.secrets` 中包含该 Secret，没有就加上。安装器不会更新已装好的 Prometheus。"
  skip_when: "kubesphere >= 4"
signatures:
- {text: "/etc/prometheus/secrets/kube-etcd-client-certs/<name> no such file", weight: 0.8}
cues:
- {words: "etcd + $monitoring + $empty|监控不到|获取不到|无法显示|no metrics", weight: 0.8}
- {words: "监控不到 + etcd", weight: 0.75}
- {words: "etcd + tab|panel|dashboard|graph|chart|面板|图表|监控页 + $empty|zero|都是 0|localhost + !$crash", weight: 0.72}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the etcd monitoring page is empty"
  - "everything has metrics except etcd"
  - "KubeSphere cannot monitor my external etcd"
  - "I enabled etcd monitoring and see no nodes"
  - "endpointIps is set but there is no etcd data"
  - "etcd graphs show nothing"
  - "Prometheus cannot find the etcd certificate"
  - "etcd status has no data in the console"
  - "only the etcd dashboard is blank"
  - "the etcd page lists localhost as its member"
  zh:
  - "etcd 监控页面是空的"
  - "其他监控都有，只有 etcd 没数据"
  - "监控不到外置的 etcd"
  - "开启 etcd 监控后看不到节点"
  - "配了 endpointIps 还是没有 etcd 数据"
  - "etcd 的图表不显示"
  - "Prometheus 找不到 etcd 证书"
  - "控制台里 etcd 状态没有数据"
  - "只有 etcd 那一页暂无数据"
  - "etcd 库大小和 Raft 提案没有曲线"
causes: [monitoring-no-data]
see_also: [etcd-client-certs-secret-missing]
questions:
- ask: {en: "Do the other monitoring pages have data?", zh: "其他监控页面是否有数据？"}
commands:
- run: "kubectl -n kubesphere-system get clusterconfiguration ks-installer -o jsonpath='{.spec.etcd}{\"\\n\"}'; kubectl -n kubesphere-monitoring-system get secret kube-etcd-client-certs"
  purpose: {en: "Check the settings and the Secret (KubeSphere 3.x)", zh: "检查配置和 Secret（KubeSphere 3.x）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: monitoring true, real IP addresses, and the Secret exists.", zh: "正常：monitoring 为 true，地址是真实 IP，且 Secret 存在。"}
  skip_when: "kubesphere >= 4"
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"etcd\":{\"monitoring\":true,\"endpointIps\":\"${ETCD_IPS}\"}}}'"
  purpose: {en: "Turn etcd monitoring on", zh: "开启 etcd 监控"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/597
- https://github.com/kubesphere/ks-installer/issues/648
- https://github.com/kubesphere/ks-installer/issues/1243
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-monitor/tasks/prometheus-stack.yaml
examples:
  match:
  - "KubeSphere 其他监控都正常，就是 etcd 监控没有数据"
