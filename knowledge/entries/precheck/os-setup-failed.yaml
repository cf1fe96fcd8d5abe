id: os-setup-failed
kind: triage
stage: precheck
certainty: confirmed
title:
  en: "KubeKey could not prepare the operating system"
  zh: "KubeKey 初始化操作系统失败"
explanation:
  en: "In this step KubeKey adds users, sets the hostname, then copies and runs `initOS.sh`. The line after \"Failed to exec command\" holds the real error."
  zh: "这一步 KubeKey 会创建用户、设置主机名，然后拷贝并执行 `initOS.sh`。“Failed to exec command” 的下一行才是真正的错误。"
steps:
- en: "Run the quoted command by hand on the node that the error names."
  zh: "在报错所指的节点上手动执行引号中的命令。"
signatures:
- {text: "Module[ConfigureOSModule] exec failed", weight: 0.55}
- {text: "Failed to configure operating system", weight: 0.55}
- {text: "Failed to override hostname", weight: 0.55}
- {text: "Failed to init OS", weight: 0.55}
- {text: "Failed to chmod +x init os script", weight: 0.55}
- {text: "Failed to generate init os script", weight: 0.55}
- {text: "Module[NodePreCheckModule] exec failed", weight: 0.5}
- {text: "/etc/sysctl.conf(<line>): invalid syntax", weight: 0.6}
- {text: "Read-only file system", weight: 0.55, near: ["/usr/local/bin", "/etc/kubernetes", "/opt/cni"], needs: ["Failed to exec command"]}
- {text: "Module[ChownModule] exec failed", weight: 0.5}
- {text: "Module[ChownWorkerModule] exec failed", weight: 0.5}
- {text: "task [OS | Execute initialization script", weight: 0.55, near: ["run failed"]}
- {text: "task [OS | Set system hostname", weight: 0.55, near: ["run failed"]}
- {text: "task [OS | Add sudo secure path", weight: 0.55, near: ["run failed"]}
- {text: "task [DNS | Ensure local DNS", weight: 0.55, near: ["run failed"]}
- {text: "task [PreKubernetes | Ensure the 'kube' system user", weight: 0.55, near: ["run failed"]}
- {text: "task [Storage | Execute disk", weight: 0.55, near: ["run failed"]}
- {text: "TASK [bootstrap-os :", weight: 0.45, near: ["FAILED!"]}
- {text: "TASK [kubernetes/preinstall :", weight: 0.42, near: ["FAILED!"]}
- {text: "run failed", weight: 0.55, near: ["task [Network | Get", "task [Network | Configure", "task [Network | Reload", "task [Multipath |", "task [DNS | Set local", "task [Storage | Generate disk", "task [NFS | Export", "task [NFS | Ensure NFS share", "task [NFS | Generate NFS server", "task [Defaults | Reset"]}
cues:
- {words: "configureosmodule|initos.sh|initos|init os + $fail|$stuck", weight: 0.6}
- {words: "初始化系统|初始化操作系统|系统初始化 + $kubekey + $fail|$stuck", weight: 0.5}
phrasings:
  en:
  - "ConfigureOSModule fails"
  - "initOS.sh errors out"
  - "kk stops while preparing the OS"
  - "cannot set the hostname"
  - "Failed to init OS"
  - "exec init os script hangs"
  - "configuring operating system failed"
  - "error right after the downloads finish"
  zh:
  - "ConfigureOSModule 失败"
  - "initOS.sh 执行报错"
  - "kk 初始化系统时退出"
  - "设置主机名失败"
  - "提示 Failed to init OS"
  - "执行初始化脚本卡住"
  - "配置操作系统失败"
  - "下载完之后马上报错"
causes: [kk-step-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: 'What does the error under `Failed to exec command` say?', zh: '`Failed to exec command` 下面的报错是什么？'}
  skip_when: kubekey >= 4
  answers:
  - {en: Operation not permitted, zh: 不允许的操作, points_to: [system-files-locked], output: [Operation not permitted]}
  - {en: A file could not be copied, zh: 文件拷贝失败, points_to: [file-copy-failed], output: [scp file]}
  - {en: hostnamectl or D-Bus, zh: hostnamectl 或 D-Bus, points_to: [systemd-not-available], output: [Failed to create bus connection]}
  - {en: chrony or NTP, zh: chrony 或 NTP, points_to: [chrony-setup-failed], output: [chronyd]}
  - {en: No space left, zh: 磁盘空间不足, points_to: [disk-full], output: [no space left]}
- ask: {en: 'If this is KubeKey 4, what is the failed task''s error about?', zh: 如果是 KubeKey 4，失败任务的报错与什么有关？}
  skip_when: kubekey < 4
  answers:
  - {en: Operation not permitted, zh: Operation not permitted, points_to: [system-files-locked], output: [Operation not permitted]}
  - {en: A disk under `storage`, zh: '`storage` 下的磁盘', points_to: [kubekey4-storage-disk-refused]}
  - {en: hostnamectl or D-Bus, zh: hostnamectl 或 D-Bus, points_to: [systemd-not-available], output: [Failed to create bus connection]}
  - {en: chrony or NTP, zh: chrony 或 NTP, points_to: [chrony-setup-failed], output: [chronyd]}
  - {en: No space left, zh: 磁盘空间不足, points_to: [disk-full], output: [no space left]}
sources:
- https://github.com/kubesphere/kubekey/issues/959
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/kubesphere/kubekey/issues/1453
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[ConfigureOSModule] exec failed:"
  - "kk 执行 initOS.sh 的时候报错了"
