id: runtime-differs-from-config
kind: incident
stage: runtime
certainty: confirmed
title:
  en: "KubeKey expects Docker, but the node runs containerd"
  zh: "KubeKey 以为是 Docker，节点实际用的是 containerd"
explanation:
  en: "KubeKey 2 and 3 take the runtime from `containerManager`, and assume Docker when the file or the field is left out. On a containerd cluster, an upgrade then calls a `docker` command that does not exist."
  zh: "KubeKey 2 和 3 根据 `containerManager` 判断运行时；没有传配置文件或没写该字段时默认是 Docker。在 containerd 集群上升级，就会去调用并不存在的 `docker` 命令。"
steps:
- en: 'Set `containerManager: containerd` under `spec.kubernetes`, and pass that file with `-f` to every kk command, including `upgrade` and `add nodes`.'
  zh: '在 `spec.kubernetes` 下设置 `containerManager: containerd`，并在每条 kk 命令（包括 `upgrade` 和 `add nodes`）中用 `-f` 指定该文件。'
signatures:
- {text: "docker: command not found", weight: 0.85, near: ["Failed to get container runtime cgroup driver"]}
- {text: "docker: 未找到命令", weight: 0.85, near: ["Failed to get container runtime cgroup driver"]}
- {text: "Failed to get container runtime cgroup driver <...> docker info", weight: 0.72, needs: ["UpgradeClusterPipeline", "SetUpgradePlanModule", "kk upgrade"]}
- {text: "Failed to get container runtime cgroup driver <...> docker info", weight: 0.65, needs: ["containerManager: containerd", "containerd v1", "containerd://", "用的 containerd", "using containerd"]}
cues:
- {words: "containerd + $kubekey + $upgrade|$add + docker + $fail|$missing|still|还是", weight: 0.75}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "kk upgrade calls docker on a containerd cluster"
  - "docker info fails though I use containerd"
  - "upgrade says docker command not found"
  - "kk ignores my containerd setting"
  - "why does add nodes look for docker"
  - "upgrading without a config file fails on cgroup driver"
  - "containerd not supported by kk upgrade"
  - "GenerateKubeadmConfig runs docker info"
  - "kk runs docker pull although the nodes use containerd"
  zh:
  - "containerd 集群升级时 kk 去调用 docker"
  - "用的是 containerd 却执行 docker info"
  - "升级提示 docker 未找到命令"
  - "kk 没识别 containerd"
  - "加节点为什么找 docker"
  - "不带配置文件升级报 cgroup 驱动错误"
  - "kk upgrade 不支持 containerd"
  - "生成 kubeadm 配置时执行 docker info 失败"
causes: [container-runtime-not-running, upgrade-failed, add-nodes-failed]
questions:
- ask: {en: 'Do the cluster''s nodes run containerd, without Docker?', zh: 集群节点是否只运行 containerd，没有 Docker？}
commands:
- run: "kubectl get nodes -o wide"
  purpose: {en: "See each node's runtime", zh: "查看各节点的运行时"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: the same as `containerManager`.", zh: "正常：与 `containerManager` 一致。"}
sources:
- https://github.com/kubesphere/kubekey/issues/1939
- https://github.com/kubesphere/kubekey/issues/2059
- https://github.com/kubesphere/kubekey/issues/737
examples:
  match:
  - "Failed to get container runtime cgroup driver.: Failed to exec command: sudo -E /bin/bash -c \"docker info | grep 'Cgroup Driver'\"\n/bin/bash: docker: command not found: Process exited with status 127"
  - "集群用的是 containerd，kk 升级时却去找 docker 然后报错"
