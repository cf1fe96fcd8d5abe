id: localtime-mount-fails
kind: incident
stage: installer
certainty: likely
title:
  en: The node has no /etc/localtime file to mount
  zh: 节点上没有可挂载的 /etc/localtime 文件
explanation:
  en: ks-installer and the core pods mount the node's /etc/localtime. On minimal nodes such as k3d's it does not exist, so the runtime makes a directory there and the container cannot start.
  zh: ks-installer 和核心组件都会挂载节点的 /etc/localtime。k3d 这类精简节点上没有该文件，运行时会在那里创建一个目录，容器因此无法启动。
steps:
- en: Make /etc/localtime a real time-zone file on every node. With k3d, mount the host's file into the nodes.
  zh: 让每个节点的 /etc/localtime 都是真正的时区文件。使用 k3d 时，把宿主机的文件挂载进节点。
signatures:
- {text: "mounting \"/etc/localtime\" to rootfs", weight: 0.9}
- {text: "not a directory", weight: 0.8, near: ["/etc/localtime"]}
cues:
- {words: "localtime + mount|挂载 + $fail", weight: 0.72}
phrasings:
  en:
  - "/etc/localtime mount error"
  - "ks-installer has RunContainerError on k3d"
  - "mounting localtime says not a directory"
  - "the host-time volume fails"
  - "the container exits with StartError about zoneinfo"
  - "the host-time volume cannot be mounted"
  - "are you trying to mount a directory onto a file, for the timezone"
  - "the installer has StartError about localtime"
  zh:
  - "挂载 /etc/localtime 报错"
  - "k3d 上 ks-installer 报 RunContainerError"
  - "localtime 提示 not a directory"
  - "host-time 卷挂载失败"
  - "容器因为时区文件启动失败"
  - "host-time 卷挂不上"
  - "容器启动报 /etc/localtime 不是目录"
  - "时区文件挂载失败"
  - "节点上没有 localtime 文件"
causes: [installer-pod-not-running, pod-crash-loop, installer-wait-hang, ks-apiserver-down]
checks:
- {use: localtime, suggests: [unusable], refutes: [file]}
commands:
- run: "sudo rmdir /etc/localtime; sudo ln -s /usr/share/zoneinfo/${TIME_ZONE} /etc/localtime"
  purpose: {en: "Put a link in place of the empty directory", zh: "用链接替换那个空目录"}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/1607
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/deploy/kubesphere-installer.yaml
examples:
  match:
  - "OCI runtime create failed: mounting \"/etc/localtime\" to rootfs at \"/usr/share/zoneinfo/UTC\" caused: not a directory"
  - ks-installer 挂载 localtime 失败
