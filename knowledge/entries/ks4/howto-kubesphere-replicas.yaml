id: howto-kubesphere-replicas
kind: howto
stage: ks4
certainty: confirmed
title:
  en: "Run several replicas of KubeSphere itself"
  zh: "让 KubeSphere 自身多副本运行"
explanation:
  en: "From 4.1.2, set `ha.enabled: true` in the ks-core chart's values; 4.1.3 then runs three replicas each of ks-apiserver, ks-console and ks-controller-manager. They share one Redis, unless you also set `redisHA.enabled: true`; either way it needs a volume. The 3.4 installer runs one replica for each node with the `master` role."
  zh: "从 4.1.2 起，在 ks-core chart 的参数中设置 `ha.enabled: true`；4.1.3 的 ks-apiserver、ks-console 和 ks-controller-manager 会各运行三个副本。它们共用单实例 Redis，再设置 `redisHA.enabled: true` 可让 Redis 也高可用，两种方式都需要存储卷。3.4 的安装器按带 `master` 角色的节点数决定副本数。"
cues:
- {words: "ks-apiserver|ks-console|ks-core|ks-controller-manager + replicas|replica|副本|$ha + $asking + !$went-wrong + !$crash + !$pending", weight: 0.85}
- {words: "ha.enabled|redisha + $asking + !$went-wrong", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "make ks-core highly available"
  - "run more replicas of ks-apiserver"
  - "ks-console has only one replica"
  - "what does ha.enabled do"
  - "enable redisHA"
  - "scale ks-controller-manager"
  - "high availability for KubeSphere 4 itself"
  - "set the replica count of the console"
  zh:
  - "ks-core 怎么开启高可用"
  - "ks-apiserver 多副本部署"
  - "ks-console 只有一个副本"
  - "ha.enabled 是什么"
  - "redisHA 怎么启用"
  - "ks-controller-manager 副本数在哪改"
  - "KubeSphere 4 自身组件的高可用"
  - "控制台能不能多实例"
commands:
- run: "helm -n kubesphere-system upgrade ks-core ${CHART} --version ${INSTALLED_CHART_VERSION} --reuse-values --set ha.enabled=true"
  purpose: {en: "Run three replicas, with the chart that you installed", zh: "用安装时的 chart 启用三副本"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere < 4"
see_also: [howto-high-availability]
sources:
- https://github.com/kubesphere/website/blob/8e3fe06dfd59736766dae1c3057251d761e7c255/content/zh/docs/v4.1/03-installation-and-upgrade/01-preparations/02-configure-high-availability/03-configure-ks-high-availability.adoc
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/ks-apiserver.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/tasks/main.yaml
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "How do I run more replicas of ks-apiserver?"
  - "ks-core 怎么开启高可用？"
