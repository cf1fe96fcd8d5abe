id: selinux-enforcing
kind: incident
stage: precheck
certainty: likely
title:
  en: "SELinux blocks a container or a KubeKey step"
  zh: "SELinux 拦截了容器或 KubeKey 的操作"
explanation:
  en: "In enforcing mode SELinux can deny containers the host's files, even as root. KubeKey 2 and 3 turn it off while preparing the OS; KubeKey 1 and `skipConfigureOS` leave it on."
  zh: "SELinux 处于 enforcing 模式时，即使是 root，容器访问主机文件也可能被拒绝。KubeKey 2 和 3 在初始化系统时会关闭它，KubeKey 1 或设置了 `skipConfigureOS` 时则不会。"
steps:
- en: If the audit log shows a denial that you cannot write a policy for, set SELinux to permissive on every node, also in `/etc/selinux/config`, and try again.
  zh: 如果审计日志中有拒绝记录，而你无法为它编写策略，就在每个节点上把 SELinux 设为 permissive（包括 `/etc/selinux/config`），然后重试。
signatures:
- {text: "can't create '/systembindir/etcdctl': Permission denied", weight: 0.88}
- {text: "avc: denied", weight: 0.75, generic: true, not_near: ["permissive=1"]}
- {text: "SELinux is preventing", weight: 0.75, generic: true}
cues:
- {words: "selinux + enforcing + $fail|$denied", weight: 0.7}
- {words: "selinux + $denied|$fail + !$off", weight: 0.55}
- {words: "selinux + must|need|have to|$support|必须|需要|要不要 + $off|enforcing|开启", weight: 0.6}
- {words: "setenforce + works|fixes|fixed|就好|正常|就可以", weight: 0.72}
phrasings:
  en:
  - "permission denied as root with SELinux on"
  - "does SELinux have to be disabled"
  - "install only works after setenforce 0"
  - "avc denied in the audit log"
  - "getenforce says Enforcing and kk fails"
  - "cannot create etcdctl in systembindir"
  - "containers cannot read host files on RHEL"
  - "can I keep SELinux enforcing"
  zh:
  - "开着 SELinux 安装报权限不足"
  - "必须关闭 SELinux 吗"
  - "setenforce 0 之后才装得上"
  - "审计日志里有 avc denied"
  - "getenforce 是 Enforcing，kk 失败"
  - "创建 etcdctl 提示没有权限"
  - "容器读不了主机上的文件"
  - "SELinux 能不能不关"
  - "setenforce 0 之后就正常"
causes: [etcd-health-check-failed, kubeadm-init-timeout, pod-crash-loop]
checks:
- {use: selinux, suggests: [enforcing], refutes: [relaxed]}
commands:
- run: 'sudo grep ''avc: *denied'' /var/log/audit/audit.log | tail -n 5'
  purpose: {en: See the mode and the latest denials, zh: 查看当前模式和最近的拒绝记录}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: Enforcing, with recent denials.', zh: 异常：Enforcing，且有近期的拒绝记录。}
  step: 1
- run: sudo setenforce 0
  purpose: {en: Make SELinux permissive until the next boot, zh: 把 SELinux 临时设为 permissive}
  where: every-node
  risk: changes
  weakens_security: true
  undo: sudo setenforce 1
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/206
- https://github.com/kubesphere/kubekey/issues/913
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/turn-off-SELinux.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/templates/init_script.go
examples:
  match:
  - "Failed to get etcdctl: Failed to exec command\ncp: can't create '/systembindir/etcdctl': Permission denied: Process exited with status 1"
  - "SELinux 是 enforcing，kk 安装时报权限不足"
  no_match:
  - "10:02:11 CST stdout: [node1]\nsetenforce: SELinux is disabled\nDisabled"
