id: system-files-locked
kind: incident
stage: precheck
certainty: likely
title:
  en: "A hardened host will not let KubeKey add users or edit system files"
  zh: "加固过的主机不允许 KubeKey 创建用户或修改系统文件"
explanation:
  en: "KubeKey creates the users `kube` and `etcd`, and edits `/etc/hosts` and `/etc/sysctl.conf`. Hardening often makes these files, and the account files, immutable, so that even root cannot change them."
  zh: "KubeKey 会创建 `kube` 和 `etcd` 用户，并修改 `/etc/hosts` 和 `/etc/sysctl.conf`。安全加固常把这些文件和账号文件设为不可修改，连 root 也改不了。"
steps:
- en: With the consent of whoever hardened the host, lift the lock on the files that show `i`, and run kk again. Put it back after the install.
  zh: 征得加固负责人同意后，解除带 `i` 属性的文件的锁定，再运行 kk。安装完成后恢复。
signatures:
- {text: "useradd: cannot open /etc/", weight: 0.8, generic: true}
- {text: "useradd: cannot lock /etc/", weight: 0.75, generic: true}
- {text: "/etc/hosts: Operation not permitted", weight: 0.75, generic: true}
- {text: "/etc/sysctl.conf: Operation not permitted", weight: 0.75, generic: true}
- {text: "Failed to add users", weight: 0.7}
cues:
- {words: "useradd|chattr|immutable file + $kubekey + $fail|$denied", weight: 0.7}
- {words: "hardened|hardening|加固|等保 + $kubekey|$install + $fail", weight: 0.5}
phrasings:
  en:
  - "kk cannot create the kube user"
  - "useradd fails on a hardened server"
  - "root cannot edit /etc/hosts"
  - "passwd file is locked with chattr"
  - "security baseline blocks the install"
  - "operation not permitted while preparing the OS"
  - "the etcd user was never created"
  - "CIS image and kk fails early"
  - "even root cannot save /etc/sysctl.conf"
  - "sed cannot rename a file in /etc"
  zh:
  - "kk 创建不了 kube 用户"
  - "加固过的服务器 useradd 失败"
  - "root 也改不了 /etc/hosts"
  - "passwd 被 chattr 锁了"
  - "安全基线导致安装失败"
  - "初始化系统时提示不允许的操作"
  - "etcd 用户没有建出来"
  - "等保加固后 kk 一开始就失败"
causes: [os-setup-failed]
checks:
- {use: locked-files, suggests: [immutable], refutes: [writable]}
- {use: kubekey-log}
commands:
- run: sudo chattr -i ${LOCKED_FILES}
  purpose: {en: Lift the lock, zh: 解除锁定}
  where: failing-node
  risk: changes
  step: 1
  weakens_security: true
  undo: sudo chattr +i ${LOCKED_FILES}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://www.tecmint.com/chattr-command-examples/
examples:
  match:
  - "failed: [node1] [InitOS] exec failed after 3 retries: Failed to exec command: sudo -E /bin/bash -c \"sed -i ... /etc/hosts\"\n/etc/hosts: Operation not permitted"
  - "kk 执行 useradd 时没有权限，机器做过加固"
