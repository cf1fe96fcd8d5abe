id: scp-permission-denied
kind: incident
stage: ssh
certainty: likely
title:
  en: The SSH user cannot write KubeKey's staging directory
  zh: SSH 用户无法写入 KubeKey 的中转目录
explanation:
  en: KubeKey creates `/tmp/kubekey` with sudo, uploads there as the SSH user, then moves the file into place. A strict umask or SELinux can block the upload, although the error names the final path.
  zh: KubeKey 先用 sudo 创建 `/tmp/kubekey`，再以 SSH 用户上传文件，最后移动到目标位置。umask 过严或 SELinux 都可能挡住上传，而报错里显示的是最终路径。
steps:
- en: Give the SSH user ownership of `/tmp/kubekey` on each node, and check that the umask under sudo is 022.
  zh: 在每个节点把 `/tmp/kubekey` 的属主改为 SSH 用户，并确认 sudo 下的 umask 是 022。
- en: Use the latest KubeKey 3.1, which opens up that directory before each copy, or connect as root.
  zh: 改用最新的 KubeKey 3.1（每次拷贝前会放开该目录的权限），或用 root 连接。
- en: If it persists, look for SELinux denials in the audit log.
  zh: 仍然失败时，在审计日志中查找 SELinux 的拒绝记录。
signatures:
- {text: "scp file <...> failed: permission denied", weight: 0.9}
- {text: "binaries failed: permission denied", weight: 0.8}
- {text: "certs file failed: permission denied", weight: 0.8}
- {text: "permission denied", weight: 0.7, near: ["scp /tmp/kubekey", "scp: /tmp/kubekey", "failed to create remote file"]}
- {text: "SSH_FX_PERMISSION_DENIED", weight: 0.75, needs: ["kubekey"]}
cues:
- {words: "scp|sftp|initos.sh + $denied", weight: 0.75}
- {words: "copy|拷贝|复制 + $denied + $kubekey", weight: 0.5}
- {words: "umask + $kubekey|$install + $fail|$denied + !haproxy", weight: 0.7}
phrasings:
  en:
  - "scp permission denied with a non-root user"
  - "kk cannot copy initOS.sh"
  - "no permission on /tmp/kubekey"
  - "copying files to nodes is denied"
  - "sync binaries permission denied"
  - "generating the init os script fails to upload"
  - "sync file to the node is denied though sudo works"
  - "our hardened umask breaks copying binaries"
  zh:
  - "scp 到节点提示没权限"
  - "拷贝 initOS.sh 失败"
  - "/tmp/kubekey 权限不够"
  - "普通用户分发文件被拒绝"
  - "同步二进制文件 permission denied"
  - "同步文件到节点提示权限不够"
  - "sudo 正常但上传脚本被拒"
  - "加固过的系统 umask 是 027，拷贝失败"
  - "/tmp/kubekey 写不进去"
causes: [file-copy-failed, os-setup-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "Is the configured SSH user someone other than root?", zh: "配置里的 SSH 用户是否不是 root？"}
commands:
- run: sudo sh -c 'umask; ls -ld /tmp /tmp/kubekey; getenforce'
  purpose: {en: 'Check the umask, the directory and SELinux', zh: 检查 umask、目录权限和 SELinux}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: 0022 and a writable directory. Bad: 0027 or 0077, or root-only access.', zh: 正常：0022 且目录可写。异常：0027、0077，或只有 root 可访问。}
- run: sudo chown -R ${SSH_USER} /tmp/kubekey
  purpose: {en: Let the SSH user write there, zh: 让 SSH 用户可以写入}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1880
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/runner.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/ssh.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/README.md
examples:
  match:
  - "failed: [node1] [GenerateScript] exec failed after 3 retries: scp file /home/deploy/kubekey/node1/initOS.sh to remote /usr/local/bin/kube-scripts/initOS.sh failed: permission denied"
  - "kk 用 scp 往节点传文件时提示没权限"
