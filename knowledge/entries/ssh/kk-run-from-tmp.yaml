id: kk-run-from-tmp
kind: incident
stage: ssh
certainty: confirmed
title:
  en: "KubeKey deletes its own downloads when run from `/tmp`"
  zh: "在 `/tmp` 下运行时 KubeKey 会删掉自己下载的文件"
explanation:
  en: "KubeKey keeps its downloads in a `kubekey` directory, and empties `/tmp/kubekey` on every node. Run from `/tmp` on one of the nodes, those are the same directory."
  zh: "KubeKey 把下载的文件放在 `kubekey` 目录，同时会清空每个节点的 `/tmp/kubekey`。在某个节点的 `/tmp` 下运行时，两者是同一个目录。"
steps:
- en: "Move `kk` and the configuration to another directory, such as your home, and run it there."
  zh: "把 `kk` 和配置文件移到其他目录（如家目录），再从那里运行。"
signatures:
- {text: "Failed to sync binaries: open /tmp/kubekey/", weight: 0.85}
- {text: "get file stat failed: stat /tmp/kubekey/", weight: 0.85}
cues:
- {words: "$kubekey + from /tmp|in /tmp|under /tmp|在 /tmp|在/tmp + $fail|$missing", weight: 0.65}
phrasings:
  en:
  - "downloaded kubeadm disappears"
  - "I ran kk in /tmp"
  - "files vanish before they are pushed"
  - "kk downloads and then cannot find the file"
  - "works from my home but not from tmp"
  - "the kubekey directory is emptied midway"
  - "push kubeadm failed with no such file"
  - "kk binary is at /tmp/kk"
  zh:
  - "下载好的 kubeadm 不见了"
  - "我在 /tmp 下运行的 kk"
  - "文件还没推送就被删了"
  - "刚下载完就说找不到文件"
  - "换到家目录就正常"
  - "kubekey 目录中途被清空"
  - "推送 kubeadm 提示文件不存在"
  - "kk 放在 /tmp/kk"
causes: [file-copy-failed, os-setup-failed]
questions:
- ask: {en: "Is `kk` in `/tmp`, or did you run it from there?", zh: "`kk` 是否放在 `/tmp`，或是从那里运行的？"}
commands:
- run: pwd; readlink -f ./kk
  purpose: {en: See where kk runs from, zh: 查看 kk 的运行位置}
  where: kk-host
  risk: read-only
  expect: {en: 'Bad: /tmp.', zh: 异常：/tmp。}
- run: mkdir -p ~/kk-install && cp kk *.yaml ~/kk-install/ ; cd ~/kk-install
  purpose: {en: Work from your home directory, zh: 改在主目录下运行}
  where: kk-host
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/306
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/connector/runner.go
examples:
  match:
  - "ERRO[10:11:46 CST] Failed to sync binaries: open /tmp/kubekey/v1.20.4/amd64/kubeadm: no such file or directory  node=192.0.2.7"
  - "我在 /tmp 下跑 kk，下载的文件找不到了"
