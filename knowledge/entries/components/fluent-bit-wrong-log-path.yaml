id: fluent-bit-wrong-log-path
kind: incident
stage: components
certainty: likely
title:
  en: Fluent Bit is looking for container logs in the wrong place
  zh: Fluent Bit 读取容器日志的路径不对
explanation:
  en: Fluent Bit mounts one log directory on every node, chosen for Docker or containerd at install time. A moved Docker data directory, nodes that differ, or the wrong runtime leaves it with nothing to read.
  zh: Fluent Bit 在每个节点上挂载同一个日志目录，该目录在安装时按 Docker 或 containerd 确定。Docker 数据目录被迁移、各节点不一致或运行时选错时，它就读不到日志。
steps:
- en: "Use one runtime and data directory on all nodes. If it was moved, set `common.containersLogMountedPath`; on 3.2, also set `logging.containerruntime`."
  zh: "所有节点使用相同的运行时和数据目录。如果目录改过，请设置 `common.containersLogMountedPath`；3.2 还要设置 `logging.containerruntime`。"
  skip_when: "kubesphere >= 4"
- en: "Use one runtime and data directory on all nodes. If it was moved, look for the log path in the extension's configuration."
  zh: "所有节点使用相同的运行时和数据目录。如果目录改过，请在扩展组件的配置中查找日志路径。"
  skip_when: "kubesphere < 4"
- en: Remove the `fluentbit` entry under `status` in the ClusterConfiguration, and run the installer again.
  zh: 删除 ClusterConfiguration 的 `status` 中的 `fluentbit` 条目，然后重新运行安装器。
  skip_when: kubesphere >= 4
signatures:
- {text: "Cannot connect to the Docker daemon", weight: 0.8, near: ["CONTAINER_ROOT_DIR", fluentbit]}
- {text: "the logging module of KubeSphere does not support", weight: 0.7, unless: ["Welcome to KubeSphere", "exec failed", "Please wait for the installation"]}
- {pod: fluentbit-operator, status: ["Init:CrashLoopBackOff", "Init:Error"], weight: 0.5}
- {pod: fluent-bit, weight: 0.4}
cues:
- {words: "fluent-bit|fluentbit|fluentbit-operator + containerd|docker root|data-root|数据目录|软链接|软连接", weight: 0.72}
- {words: "log search|container log|日志查询|容器日志 + $empty|查不到|收集不到", weight: 0.65}
- {words: "fluent-bit|fluentbit|fluentbit-operator + init|初始化|containercreating", weight: 0.5}
- {words: "log query|log search|logging console|toolbox|日志查询|工具箱 + $empty|nothing|no logs|搜不到|查不到", weight: 0.66}
- {words: "某些节点|部分节点|个别节点|some nodes + $log + 找不到|查不到|收集不到|采集不到|missing + 工具箱|toolbox|$logging|工作负载", weight: 0.75}
- {words: "logging|日志组件|日志系统 + containerd + docker + $runtime + !$went-wrong", weight: 0.66}
- {words: "$log + pod|容器 + 收不到|采集不到|收集不到|显示不出来|not collected + !kubectl logs", weight: 0.62}
phrasings:
  en:
  - "log search is empty but kubectl logs works"
  - "fluent-bit does not start with containerd"
  - "no logs after moving the docker directory"
  - "logs from some nodes are missing"
  - "fluentbit-operator is stuck in Init"
  - "the toolbox finds 0 logs although Elasticsearch is green"
  - "container logs are not collected from some nodes"
  - "fluent-bit reads nothing after I set a custom data-root"
  - "logging installed fine but the log query has nothing in it"
  - "kubectl logs works but the console shows no container logs"
  - "the Toolbox finds no logs on a containerd or K3s cluster"
  - "log search covers only some of the nodes"
  - "container logs stopped being collected after moving to containerd"
  - "audit and events arrive but container logs do not"
  - "the runtime set for Fluent Bit is still docker on a containerd cluster"
  - "only some pods' logs are collected"
  zh:
  - "kubectl logs 正常但日志查询是空的"
  - "containerd 下 fluent-bit 起不来"
  - "改了 docker 数据目录后没有日志"
  - "部分节点的日志收集不到"
  - "fluentbit-operator 卡在 Init"
  - "工具箱里搜不到任何容器日志，es 是正常的"
  - "docker 目录挪到数据盘后日志采集不到"
  - "只有部分节点的日志能查到"
  - "fluent-bit 在跑，可是日志条数是 0"
  - "工具箱里一条日志都搜不到"
  - "kubectl logs 正常，页面上查不到容器日志"
  - "日志组件都正常但查询结果为空"
  - "只能搜到部分节点的容器日志"
  - "工具箱找不到某些节点上工作负载的日志"
  - "docker 数据目录做了软链接，容器日志显示不出来"
  - "只有部分 pod 的日志能收集到"
causes: [pod-crash-loop, pod-stuck-creating]
questions:
- ask:
    en: Do you use containerd, or a Docker directory other than /var/lib/docker?
    zh: 是否使用 containerd，或 Docker 目录不是 /var/lib/docker？
commands:
- run: sudo sh -c 'readlink -f /var/log/containers/*.log | head -n 2'
  purpose: {en: "See where the logs really are", zh: "查看日志的真实位置"}
  where: every-node
  risk: read-only
  expect: {en: "Good: the same directory on every node.", zh: "正常：每个节点上的目录都相同。"}
- run: "kubectl -n kubesphere-logging-system describe ds fluent-bit | grep Path:"
  purpose: {en: "See what Fluent Bit mounts", zh: "查看 Fluent Bit 挂载的目录"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: it covers that directory.", zh: "正常：包含上面的目录。"}
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"status\":{\"fluentbit\":null}}' && kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Install Fluent Bit again", zh: "重新安装 Fluent Bit"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 3
sources:
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/logging.md
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/templates/custom-fluentbit-operator-deployment.yaml.j2
- https://github.com/kubesphere/kubesphere/issues/703
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/common/tasks/common-install.yaml
- https://github.com/kubesphere/website/blob/a53a9778111628c90fec14abde6907a96a89a7a9/content/en/docs/v4.1/02-quickstart/02-install-an-extension.adoc
examples:
  match:
  - 换成 containerd 以后 KubeSphere 的 fluent-bit 收集不到日志
