id: service-already-enabled
kind: incident
stage: runtime
certainty: likely
title:
  en: "An older install's service link is in the way"
  zh: "旧安装留下的服务链接导致无法启用服务"
explanation:
  en: "`systemctl enable` stops with `File exists` when a link for that service is already there and points at another unit file. That happens on a node where the kubelet, containerd or Docker was installed before, usually from packages."
  zh: "如果服务的启动链接已经存在且指向另一个 unit 文件，`systemctl enable` 会报 `File exists`。这通常是因为节点上以前用软件包装过 kubelet、containerd 或 Docker。"
steps:
- en: "Disable the service that the error names, which removes the old link, and run kk again."
  zh: "对报错中的服务执行 `systemctl disable` 以清除旧链接，然后重新运行 kk。"
- en: "If it returns and nothing on the node uses the old package, uninstall that package."
  zh: "如果再次出现，且节点上没有别的程序使用旧软件包，请卸载它。"
signatures:
- {text: "Failed to execute operation: File exists", weight: 0.88, near: ["systemctl enable", "Failed to enable"], generic: true}
- {text: "already exists and is a symlink to", weight: 0.8, near: ["Failed to enable unit"], generic: true}
cues:
- {words: "systemctl enable + file exists|文件已存在 + kubelet|containerd|docker|etcd", weight: 0.78}
- {words: "开机自启|开机启动 + 文件已存在|file exists", weight: 0.75}
phrasings:
  en:
  - "systemctl enable kubelet says File exists"
  - "kk cannot enable containerd, the file exists"
  - "enabling the service fails because it is enabled already"
  - "an old kubelet.service is still linked"
  - "Failed to execute operation when enabling docker"
  - "stale link in multi-user.target.wants"
  - "the unit symlink already exists"
  - "kubelet was installed from rpm and cannot be enabled"
  zh:
  - "systemctl enable kubelet 提示 File exists"
  - "kk 启用 containerd 报文件已存在"
  - "服务已经 enable 过，再启用就报错"
  - "旧的 kubelet.service 链接还在"
  - "启用 docker 服务报 Failed to execute operation"
  - "multi-user.target.wants 里有残留链接"
  - "unit 软链接已存在"
  - "以前用 rpm 装过 kubelet，现在 enable 不了"
  - "设置开机自启失败，提示文件已存在"
causes: [container-runtime-not-running, kubelet-not-running, file-copy-failed, kk-step-failed]
questions:
- ask: {en: 'Was that service installed on the node before, from a package?', zh: 该服务之前是否通过软件包在节点上安装过？}
commands:
- run: ls -l /etc/systemd/system/multi-user.target.wants | grep -E 'kubelet|containerd|docker'
  purpose: {en: See where the links point, zh: 查看链接指向哪里}
  where: failing-node
  risk: read-only
  expect: {en: 'Suspect: a link into /usr/lib/systemd or /lib/systemd.', zh: 可疑：指向 /usr/lib/systemd 或 /lib/systemd 的链接。}
- run: sudo systemctl disable ${SERVICE}
  purpose: {en: Remove the old link, zh: 清除旧链接}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/1903
- https://github.com/kubesphere/kubekey/issues/393
- https://github.com/sealerio/sealer/issues/1518
examples:
  match:
  - "Failed to enable kubelet service: Failed to exec command: sudo -E /bin/sh -c \"systemctl enable kubelet\"\nFailed to execute operation: File exists: Process exited with status 1"
  - "kk 执行 systemctl enable containerd 提示文件已存在"
