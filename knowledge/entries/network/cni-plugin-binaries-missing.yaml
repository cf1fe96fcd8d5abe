id: cni-plugin-binaries-missing
kind: incident
stage: network
certainty: confirmed
title:
  en: "The standard CNI programs are missing from /opt/cni/bin"
  zh: "/opt/cni/bin 中缺少标准 CNI 程序"
explanation:
  en: "Flannel and Multus hand work to standard programs such as `bridge`, `portmap` and `loopback`, which they do not bring themselves. KubeKey 4.0.0 to 4.0.5 install them only if you set a version, and do not create the directory first. 4.0.6 installs them by default."
  zh: "Flannel 和 Multus 依赖 `bridge`、`portmap`、`loopback` 等标准程序，但自身并不附带。KubeKey 4.0.0 至 4.0.5 只有在指定版本时才安装它们，而且不会先创建目录；4.0.6 起默认安装。"
steps:
- en: "On each affected node, unpack the containernetworking/plugins release for its architecture into `/opt/cni/bin`. Waiting pods then start by themselves."
  zh: "在每个受影响的节点上，把对应架构的 containernetworking/plugins 发布包解压到 `/opt/cni/bin`，等待中的 Pod 随后会自行启动。"
- en: "For new nodes, use KubeKey 4.0.6 or later. With an earlier 4.x, create that directory and set `cni.cni_plugins_version`."
  zh: "新节点请使用 KubeKey 4.0.6 及以上版本；更早的 4.x 需先创建该目录，并设置 `cni.cni_plugins_version`。"
  skip_when: kubekey < 4
signatures:
- {text: "failed to find plugin \"loopback\" in path", weight: 0.9}
- {text: "failed to find plugin \"bridge\" in path", weight: 0.9}
- {text: "failed to find plugin \"portmap\" in path", weight: 0.9}
- {text: "failed to find plugin \"host-local\" in path", weight: 0.9}
- {text: "Extract and install CNI plugins](<id>) run failed", weight: 0.75, needs: ["/opt/cni/bin: Cannot open"]}
cues:
- {words: "loopback|portmap|host-local|cni-plugins|cni_plugins + /opt/cni/bin|flannel|cni + $missing", weight: 0.72}
phrasings:
  en:
  - "the loopback CNI plugin is not found"
  - "/opt/cni/bin holds only flannel"
  - "the bridge binary is missing from /opt/cni/bin"
  - "the portmap plugin cannot be found"
  - "KubeKey 4 did not install cni-plugins"
  - "flannel needs cni_plugins_version"
  - "host-local is not in /opt/cni/bin"
  - "the standard CNI binaries were never unpacked"
  zh:
  - "找不到 loopback 这个 CNI 插件"
  - "/opt/cni/bin 里只有 flannel"
  - "/opt/cni/bin 缺少 bridge 程序"
  - "找不到 portmap 插件"
  - "KubeKey 4 没有安装 cni-plugins"
  - "flannel 需要设置 cni_plugins_version"
  - "/opt/cni/bin 下没有 host-local"
  - "标准 CNI 二进制文件没有解压"
causes: [cni-not-initialized, pod-stuck-creating, node-not-ready, kk-step-failed, cluster-dns-failure]
checks:
- {use: cni-programs, proves: [missing], given: ["pod-events:sandbox", "kubelet-errors:sandbox"]}
- {use: pod-events}
commands:
- run: sudo mkdir -p /opt/cni/bin && sudo tar -xzf ${PLUGINS_ARCHIVE} -C /opt/cni/bin
  purpose: {en: Unpack the plugins, zh: 解压插件}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/commit/aa76c57aba35494942d64fbf956b32ea37d00448
examples:
  match:
  - "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox \"ab12\": plugin type=\"loopback\" failed (add): failed to find plugin \"loopback\" in path [/opt/cni/bin]"
  - "kk 装的 flannel 集群，/opt/cni/bin 里缺少 portmap"
  no_match:
  - "failed to find plugin \"calico\" in path [/opt/cni/bin]"
