id: file-copy-failed
kind: triage
stage: ssh
certainty: confirmed
title:
  en: "KubeKey could not copy a file to a node"
  zh: "KubeKey 无法把文件拷贝到节点"
explanation:
  en: "KubeKey uploads each file to `/tmp/kubekey`, checks it, moves it into place and empties that directory. The copy fails if the upload is blocked, or if something else empties the directory first."
  zh: "KubeKey 先把文件上传到 `/tmp/kubekey`，校验后移动到目标位置，再清空该目录。上传受阻，或目录被提前清空，拷贝就会失败。"
steps:
- en: "Check that no machine is listed twice under `hosts` or in one role group, and that only one kk is running."
  zh: "确认同一台机器没有在 `hosts` 或同一个角色组里出现两次，且只有一个 kk 在运行。"
- en: "If the step is only slow, check the bandwidth to the node; several hundred MB go to each."
  zh: "如果只是很慢，请检查到节点的带宽，每个节点要传几百 MB。"
signatures:
- {text: "scp file <...> to remote <...> failed", weight: 0.55}
- {text: "sync <name> binaries failed", weight: 0.55}
- {text: "Failed to sync binaries", weight: 0.55}
- {text: "sync etcd tar.gz failed", weight: 0.55}
- {text: "Failed to sync etcd tar.gz", weight: 0.55}
- {text: "certs file failed", weight: 0.55, near: ["scp"]}
- {text: "scp local kubeadm config failed", weight: 0.55}
- {text: "reset tmp dir failed", weight: 0.55}
- {text: "validate md5sum failed", weight: 0.55}
- {text: "Module[InstallKubeBinariesModule] exec failed", weight: 0.5}
- {text: "Module[InstallETCDBinaryModule] exec failed", weight: 0.5}
- {text: "Failed to install kube binaries", weight: 0.55}
- {text: "/tmp/kubekey/<file>: Cannot open: No such file or directory", weight: 0.55}
- {text: "failed to create remote path", weight: 0.55}
- {text: "Text file busy", weight: 0.6, near: ["/tmp/kubekey"]}
- {text: "task [Binary | Copy", weight: 0.5, near: ["run failed"]}
- {text: "task [Binary | Extract", weight: 0.5, near: ["run failed"]}
- {text: "task [Prepare | Copy", weight: 0.5, near: ["run failed"]}
- {text: "task [PreKubernetes | Copy", weight: 0.5, near: ["run failed"]}
- {text: "task [OS | Synchronize", weight: 0.5, near: ["run failed"]}
- {text: "run failed", weight: 0.55, near: ["task [Binary | Install", "task [Binary | Deploy", "task [Pre | Copy", "task [Post | Copy"]}
- {text: "failed to <verb> remote file", weight: 0.55}
- {text: "failed to create remote dir", weight: 0.55}
cues:
- {words: "scp|synchronize kubernetes binaries|sync binaries|sync docker binaries|同步二进制|拷贝文件|分发文件 + $fail|$stuck|$slow + !$denied", weight: 0.6}
- {words: "/tmp/kubekey + $missing|$fail + !$denied", weight: 0.55}
- {words: "synchronize kubernetes binaries + much time|long time|not complete|很久", weight: 0.65}
phrasings:
  en:
  - "Synchronize kubernetes binaries takes forever"
  - "scp to the node fails"
  - "sync kube binaries failed"
  - "a file is missing from /tmp/kubekey"
  - "kk cannot push kubeadm to the worker"
  - "copying etcd certs fails"
  - "stuck syncing docker binaries"
  - "mv from the temp directory fails"
  - "SyncKubeBinary fails"
  - "transferring the files to the hosts fails after retries"
  - "Synchronize kubernetes binaries takes a very long time and does not complete"
  zh:
  - "同步 kubernetes 二进制文件特别慢"
  - "scp 到节点失败"
  - "提示 sync kube binaries failed"
  - "/tmp/kubekey 下文件不存在"
  - "kubeadm 传不到 worker"
  - "拷贝 etcd 证书失败"
  - "卡在同步 docker 文件"
  - "从临时目录 mv 失败"
  - "安装包同步到节点时传不过去"
  - "Synchronize kubernetes binaries 这一步很久都不结束"
causes: [os-setup-failed, kk-step-failed]
checks:
- {use: kubekey-log}
- {use: disk-space}
questions:
- ask: {en: "How does the error end?", zh: "报错的结尾是什么？"}
  answers:
  - {en: "Permission denied", zh: "权限不足", points_to: [scp-permission-denied], output: ["permission denied"]}
  - {en: "mv cannot stat the file", zh: "mv 找不到文件", points_to: [duplicate-host], output: ["mv: cannot stat"]}
  - {en: "The md5 sum is mixed with other text", zh: "md5 值里混入了其他文字", points_to: [shell-prints-extra-output], output: ["validate md5sum failed"]}
  - {en: "I ran kk from /tmp", zh: "我是在 /tmp 下运行 kk 的", points_to: [kk-run-from-tmp]}
  - {en: "The connection was lost", zh: "连接断开", points_to: [ssh-connection-dropped], output: ["connection lost"]}
  - {en: "No space left", zh: "磁盘空间不足", points_to: [disk-full], output: ["no space left"]}
commands:
- run: "df -h /tmp; ls -ld /tmp/kubekey"
  purpose: {en: "Check the staging directory", zh: "检查中转目录"}
  where: failing-node
  risk: read-only
  expect: {en: "Good: free space, and a directory the SSH user can write.", zh: "正常：有剩余空间，且 SSH 用户可写。"}
sources:
- https://github.com/kubesphere/kubekey/issues/2672
- https://github.com/kubesphere/kubekey/issues/1637
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/runner.go
- https://github.com/kubesphere/kubekey/pull/834
examples:
  match:
  - "failed: [node2] [SyncKubeBinary] exec failed after 2 retries: sync kube binaries failed"
  - "kk 同步二进制文件一直卡着"
