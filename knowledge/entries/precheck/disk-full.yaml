id: disk-full
kind: incident
stage: precheck
certainty: confirmed
title:
  en: A node is out of disk space
  zh: 节点磁盘空间不足
explanation:
  en: Images, logs and local volumes fill `/var/lib`, and KubeKey also unpacks into its working directory and `/tmp`. When the disk runs low, writes fail, and the kubelet may evict pods and taint the node with `disk-pressure`.
  zh: 镜像、日志和本地存储卷都会占用 `/var/lib`，KubeKey 还会在工作目录和 `/tmp` 解压文件。磁盘不足时写入会失败，kubelet 也可能驱逐 Pod，并给节点打上 `disk-pressure` 污点。
steps:
- en: Free space on the full filesystem, or enlarge it. Old journals are a safe start. Do not remove files by hand under the etcd or runtime directories.
  zh: 清理或扩容已满的文件系统，可以先清理旧的 journal 日志。不要手动删除 etcd 或容器运行时目录下的文件。
- en: 'On an etcd node built by KubeKey before 3.0.2, act at once: its backup script may delete unrelated files on a full disk.'
  zh: 如果 etcd 节点由 3.0.2 之前的 KubeKey 安装，请立即处理：磁盘写满时其备份脚本可能误删无关文件。
  skip_when: kubekey >= 4
- en: Allow at least 40 GB per node, and ideally mount a separate disk for the runtime's data.
  zh: 每个节点至少预留 40 GB，最好为容器运行时的数据目录单独挂载磁盘。
signatures:
- {text: "no space left on device", weight: 0.85, generic: true, near: ["write /", "mkdir /var", "mkdir /run", "mkdir /tmp", "mkdir /etc", "open /var", "open /tmp", "open /etc", "/var/lib/", "/tmp/kubekey", "failed to register layer", "failed to extract layer", "failed to copy", "cannot create", "error writing", "Errno 28", "scp file"], not_near: ["inotify_add_watch", "inotify_init", "inotify watch", "inotify: no space", "failed to watch", "mkdir /sys/fs/cgroup", "write /sys/fs/cgroup", "SLUB: Unable to allocate"]}
- {text: "no space left on device", weight: 0.6, generic: true, not_near: ["inotify_add_watch", "inotify_init", "inotify watch", "inotify: no space", "failed to watch", "mkdir /sys/fs/cgroup", "write /sys/fs/cgroup", "SLUB: Unable to allocate"]}
- {text: "设备上没有空间", weight: 0.85, generic: true}
- {text: "The node was low on resource: ephemeral-storage", weight: 0.88}
- {text: "node had condition: [DiskPressure]", weight: 0.88}
- {text: "taint {node.kubernetes.io/disk-pressure", weight: 0.8}
- {text: "Taints: <others> node.kubernetes.io/disk-pressure", weight: 0.8, not_near: ["disk-pressure:NoSchedule op=Exists"]}
- {text: "node.kubernetes.io/disk-pressure <others> Unschedulable: false", weight: 0.8}
- {text: "node.kubernetes.io/disk-pressure <others> Unschedulable: true", weight: 0.8}
- {text: "kubelet has disk pressure", weight: 0.85, not_near: ["kubelet has no disk pressure"]}
- {text: "KubeletHasDiskPressure", weight: 0.8}
- {text: "failed to garbage collect required amount of images", weight: 0.7}
- {status: ["Evicted"], weight: 0.4}
- {text: "Disk usage on image filesystem is over the high threshold", weight: 0.75}
cues:
- {words: "$disk + $full + !pvc + !nfs", weight: 0.78}
- {words: "disk space|磁盘空间|硬盘空间 + not enough|insufficient|out of|ran out|low on|不足|不够|耗尽|用完 + !nfs", weight: 0.7}
- {words: "diskpressure|disk-pressure|disk pressure|磁盘压力 + !no disk pressure + !kubelethasnodiskpressure", weight: 0.7}
- {words: "evicted|驱逐", weight: 0.45}
- {words: "no space left|设备上没有空间|根分区满|磁盘满|盘满了 + !inotify + !slub + !pvc + !nfs", weight: 0.72}
phrasings:
  en:
  - "no space left on device during install"
  - "root partition is full"
  - "pods are evicted with DiskPressure"
  - "docker filled the disk"
  - "node has a disk-pressure taint"
  - "df shows 100 percent on /"
  - "pods are Evicted for ephemeral-storage"
  - "extracting image layers fails for lack of room"
  zh:
  - "安装时提示磁盘空间不足"
  - "根目录满了"
  - "大量 pod 被驱逐"
  - "docker 把磁盘占满了"
  - "节点有 disk-pressure 污点"
  - "根分区 100% 了"
  - "提示设备上没有空间"
  - "一堆 Pod 变成 Evicted"
  - "/var/lib/docker 把盘撑爆了"
conditions:
- {when: "disk_used_percent >= 90", effect: suggests}
- {when: "disk_used_percent >= 90", effect: contributes}
causes: [pod-pending, pod-crash-loop, node-not-ready, image-pull-failed, binary-download-failed, container-runtime-not-running, kubelet-not-running, etcd-health-check-failed, apiserver-connection-refused, installer-wait-hang, installer-pod-not-running, artifact-unreadable, artifact-export-failed, registry-install-failed, image-push-failed, file-copy-failed, os-setup-failed, untolerated-taint, cluster-dns-failure]
see_also: [howto-requirements]
checks:
- {use: disk-space, proves: [full], suggests: [tight]}
- {use: inodes, proves: [exhausted]}
- {use: node-conditions, proves: [disk-pressure]}
- {use: scheduler-events, proves: [disk]}
- {use: kubelet-errors, proves: [disk]}
- {use: runtime-log}
commands:
- run: sudo du -xh --max-depth=2 /var | sort -h | tail
  purpose: {en: Find what uses the space, zh: 查找占用空间的目录}
  where: failing-node
  risk: read-only
  step: 1
- run: sudo journalctl --vacuum-size=200M
  purpose: {en: Delete old journal files, zh: 删除旧的 journal 日志}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://www.kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
- https://github.com/kubesphere/kubekey/commit/2f86acf5b0df7d4bf67573721e293fb206c7dc00
examples:
  match:
  - "Failed to pull image \"kubesphere/ks-apiserver:v3.4.1\": write /var/lib/docker/tmp/GetImageBlob123: no space left on device"
  - "k8s 节点磁盘满了，很多 pod 起不来"
  - "failed: [node1] [SyncKubeBinary] exec failed after 2 retries: write /tmp/kubekey/kubelet: no space left on device\nFilesystem Size Used Avail Use% Mounted on\ntmpfs 3.9G 0 3.9G 0% /sys/fs/cgroup"
  - "Taints:  node.kubernetes.io/disk-pressure:NoSchedule\nUnschedulable:  false\n$ kubectl describe pod kube-proxy-abcde\nTolerations:  node.kubernetes.io/disk-pressure:NoSchedule op=Exists\n              node.kubernetes.io/unschedulable:NoSchedule op=Exists"
  no_match:
  - "kubelet[812]: Failed to start cAdvisor: inotify_add_watch /sys/fs/cgroup/memory: no space left on device"
  - "$ kubectl describe node node2\nTaints:  <none>\nUnschedulable:  false\n$ kubectl describe pod kube-proxy-abcde\nTolerations:  node.kubernetes.io/disk-pressure:NoSchedule op=Exists\n              node.kubernetes.io/unschedulable:NoSchedule op=Exists"
