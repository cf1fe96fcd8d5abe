id: extensions-museum-unreachable
kind: incident
stage: ks4
certainty: likely
title:
  en: The extension catalogue cannot be synced
  zh: 扩展组件仓库同步失败
explanation:
  en: KubeSphere 4 reads its extension list from the extensions-museum Service inside the cluster. If that pod is down, or cluster DNS or Service networking is broken, the Extensions Center is empty.
  zh: KubeSphere 4 从集群内的 extensions-museum Service 读取扩展列表。该 Pod 异常，或集群 DNS、Service 网络有问题时，扩展中心就是空的。
steps:
- en: "Get the extensions-museum pod running. Its events say what it lacks; offline, your registry must hold the ks-extensions-museum image."
  zh: "让 extensions-museum Pod 运行起来。它的事件会说明缺什么；离线环境的仓库中必须有 ks-extensions-museum 镜像。"
- en: If it already runs, check cluster DNS and pod traffic between nodes.
  zh: 如果它已在运行，请检查集群 DNS 和跨节点的 Pod 网络。
- en: "3.x has no Extensions Center; its components are turned on in the ClusterConfiguration."
  zh: "3.x 没有扩展中心，它的组件在 ClusterConfiguration 中启用。"
  skip_when: kubesphere >= 4
signatures:
- {text: "failed to sync extensions from", weight: 0.88}
- {text: "Get \"https://extensions-museum.kubesphere-system.svc", weight: 0.8}
- {text: "waiting for repository sync", weight: 0.8}
- {text: "failed to load repo index", weight: 0.6, needs: [repository, extensions]}
- {text: "controller=\"repository\" controllerGroup=\"kubesphere.io\"", weight: 0.5, near: ["Reconciler error"]}
cues:
- {words: "$extension + $empty|no extensions|一个都|没有任何|无扩展 + !$upgrade", weight: 0.76}
- {words: "扩展市场|扩展中心|marketplace|extensions center + 404|无数据|$empty + !$upgrade", weight: 0.72}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "extensions center is empty"
  - "no extensions after installing"
  - "marketplace shows nothing"
  - "failed to sync extensions"
  - "extensions-museum is unreachable"
  - "a fresh v4 lists nothing to install"
  - "the extensions-museum pod is not running"
  - "kubectl get extensions returns no resources"
  - "the Extensions Center lists nothing at all"
  zh:
  - "扩展中心是空的"
  - "装完没有扩展组件"
  - "扩展市场什么都没有"
  - "扩展同步失败"
  - "extensions-museum 连不上"
  - "v4 装完扩展市场里啥也没有"
  - "extensions-museum 起不来"
  - "扩展仓库同步失败"
  - "搜不到任何可安装的扩展"
  - "扩展中心里一片空白"
causes: [extension-stuck-installing]
see_also: [cluster-dns-failure]
checks:
- {use: extension-repository, proves: [down]}
questions:
- ask: {en: "Is the Extensions Center empty, with no extension to install?", zh: "扩展中心是否为空，没有任何可安装的扩展组件？"}
  skip_when: "kubesphere < 4"
commands:
- run: "kubectl -n kubesphere-system describe pod -l app=extensions-museum | tail"
  purpose: {en: "Show the pod's events", zh: "查看该 Pod 的事件"}
  where: control-plane
  risk: read-only
  step: 1
  skip_when: "kubesphere < 4"
- run: "kubectl describe repositories.kubesphere.io extensions-museum | tail"
  purpose: {en: "Show why the last sync failed", zh: "查看上次同步失败的原因"}
  where: control-plane
  risk: read-only
  step: 2
  skip_when: "kubesphere < 4"
sources:
- https://github.com/kubesphere/kubesphere/issues/6489
- https://github.com/kubesphere/kubesphere/issues/6587
- https://github.com/kubesphere/kubesphere/issues/6179
- https://github.com/kubesphere/kubesphere/blob/helm-chart-1.1.5/config/ks-core/values.yaml
examples:
  match:
  - "Warning SyncFailed failed to sync extensions from https://extensions-museum.kubesphere-system.svc"
  - "KubeSphere 4.1 的扩展市场是空的"
