id: download-source-blocked
kind: incident
stage: download
certainty: confirmed
title:
  en: The download source is blocked or very slow
  zh: 下载源被屏蔽或速度很慢
explanation:
  en: By default KubeKey downloads from Google, GitHub and Docker's site, which are often unreachable from mainland China and from closed networks. `KKZONE=cn` switches to mirrors in China. It must be exported in the shell that runs kk, and plain `sudo` drops it.
  zh: KubeKey 默认从 Google、GitHub 和 Docker 官网下载，国内或受限网络经常访问不了。`KKZONE=cn` 会切换到国内镜像源。它必须在运行 kk 的那个 shell 里导出，直接用 `sudo` 会丢掉它。
steps:
- en: In China, export `KKZONE=cn` and run your kk command again in the same shell. Plain `sudo` drops the variable.
  zh: 在国内，先执行 `export KKZONE=cn`，再在同一个 shell 中重新运行 kk 命令。直接用 `sudo` 会丢掉这个变量。
  skip_when: kubekey >= 4
  tried: kkzone
- en: 'In China, set `zone: cn` under `spec` in config.yaml and run kk again. KubeKey 4 itself ignores `KKZONE`.'
  zh: '在国内，在 config.yaml 的 `spec` 下设置 `zone: cn`，再运行 kk。KubeKey 4 本身不读取 `KKZONE`。'
  skip_when: kubekey < 4
  tried: zone cn
- en: If a Chinese mirror is the one that fails, unset `KKZONE`, or give curl a proxy through `--download-cmd`.
  zh: 如果失败的正是国内镜像源，请取消 `KKZONE`，或通过 `--download-cmd` 让 curl 走代理。
  skip_when: kubekey >= 4
- en: Otherwise build an artifact on a connected machine and install offline.
  zh: 仍然不行时，在能联网的机器上制作制品，改用离线安装。
- en: Or fetch the file elsewhere and put it at the path after `curl -o` in the error; kk keeps it if the checksum fits. For Helm, put the unpacked `helm` there.
  zh: 也可以在别处下载该文件，放到报错中 `curl -o` 后面的路径；校验和正确就不会重新下载。Helm 需要放解压后的 `helm`。
  skip_when: kubekey >= 4
signatures:
- {text: "Having a problem with accessing https://storage.googleapis.com", weight: 0.6}
- {text: "curl: (7) Failed", weight: 0.8, needs: ["downloading amd64", "downloading arm64", "Failed to download", "Downloading Installation Files"], near: ["downloading amd64", "downloading arm64", "Failed to download", "Downloading Installation Files", "Having a problem with accessing", "port 443", ":443"]}
- {text: "curl: (28)", weight: 0.8, needs: ["downloading amd64", "downloading arm64", "Failed to download", "Downloading Installation Files"], not_near: ["curl <address>:30880", "curl <address>:6443", "curl <address>:2379"]}
- {text: "curl: (35)", weight: 0.8, needs: ["downloading amd64", "downloading arm64", "Failed to download", "Downloading Installation Files"], not_near: ["curl <address>:30880", "curl <address>:6443", "curl <address>:2379"]}
- {text: "curl: (56)", weight: 0.8, needs: ["downloading amd64", "downloading arm64", "Failed to download", "Downloading Installation Files"], not_near: ["curl <address>:30880", "curl <address>:6443", "curl <address>:2379"]}
- {text: "curl: (18) transfer closed", weight: 0.75, needs: ["downloading amd64", "downloading arm64", "Failed to download"]}
- {text: "failed to get http file", weight: 0.75, near: ["i/o timeout", "connection reset", "deadline exceeded", "TLS handshake timeout"]}
- {text: "curl: (52) Empty reply from server", weight: 0.75, needs: ["downloading amd64", "downloading arm64", "Failed to download"], not_near: ["curl <address>:30880", "curl <address>:6443", "curl <address>:2379"]}
- {text: "was not closed cleanly", weight: 0.75, needs: ["downloading amd64", "downloading arm64", "Failed to download"], near: ["curl: (92)"]}
- {text: "error: exit status 7", weight: 0.65, near: ["binary: curl"]}
- {text: "error: exit status 28", weight: 0.65, near: ["binary: curl"]}
- {text: "error: exit status 35", weight: 0.65, near: ["binary: curl"]}
- {text: "error: exit status 56", weight: 0.65, near: ["binary: curl"]}
- {text: "Failed to connect to storage.googleapis.com port 443", weight: 0.75, generic: true}
- {text: "Failed to connect to dl.k8s.io port 443", weight: 0.68, generic: true}
- {text: "Failed to connect to get.helm.sh port 443", weight: 0.68, generic: true}
cues:
- {words: "$download + $stuck|$slow|$timeout + $kubekey|kubeadm|kubelet|binary|二进制|github + !$image", weight: 0.76}
- {words: "googleapis|dl.k8s.io|github + $unreachable|$timeout|$slow + $kubekey|kubeadm + !$devops", weight: 0.7}
- {words: "$china + $download + $fail + !$image", weight: 0.5}
- {words: "downloading amd64|downloading arm64 + $stuck|$slow|0kb", weight: 0.78}
- {words: "googleapis|storage.googleapis.com|dl.k8s.io + $unreachable|$timeout|$refused|reset|重置 + !$image + !$devops", weight: 0.65}
- {words: "speed|速度 + 0kb|stays at 0|is 0|为 0|是 0|一直 0 + $download|$kubekey + !$image", weight: 0.76}
phrasings:
  en:
  - "kk is stuck downloading kubeadm"
  - "downloads from github are very slow"
  - "cannot reach storage.googleapis.com"
  - "download stays at 0 percent"
  - "binaries time out from China"
  - "the progress stays at 0 bytes for kubelet"
  - "curl 28 or connection reset from Google's storage"
  - "a few KB per second at the downloading amd64 step"
  - "kubelet downloads at a few KB/s"
  - "the download stays at 0%"
  - "can I fetch the binaries by hand and put them in the kubekey directory"
  - "KKZONE is exported but sudo kk still goes to Google"
  - "the download speed stays at 0 while kk fetches a binary"
  zh:
  - "卡在下载 kubeadm"
  - "从 github 下载特别慢"
  - "访问不了 googleapis"
  - "下载进度一直是 0"
  - "国内下载二进制文件超时"
  - "kubelet 下载进度一直是 0"
  - "下载速度只有几 k"
  - "卡在 downloading amd64 kubeadm 不动"
  - "github 上的包下不动"
  - "下载速度只有几 KB"
  - "能不能手动下载二进制放到 kubekey 目录"
  - "连接 dl.k8s.io 被重置"
  - "一直连不上 googleapis"
  - "kk 下载二进制文件时速度一直是 0"
causes: [binary-download-failed, artifact-export-failed]
see_also: [howto-offline-install]
checks:
- {use: download-site, suggests: [unreachable], refutes: [untrusted]}
- {use: kubekey-log}
questions:
- ask: {en: "Does the URL in kk's output time out or crawl when you fetch it by hand?", zh: "手动下载 kk 输出里的地址，是否也超时或很慢？"}
commands:
- run: export KKZONE=cn
  purpose: {en: Use the mirrors in China for this shell, zh: 让当前 shell 使用国内镜像源}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
  step: 1
- run: ./kk create cluster -i inventory.yaml -c config.yaml --set zone=cn
  purpose: {en: Install from the mirrors in China, zh: 使用国内镜像安装}
  where: kk-host
  risk: changes
  step: 2
  skip_when: kubekey < 4
sources:
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/files/file.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-create-cluster.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/kubekey/issues/2682
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/binaries/kubernetes.go
- https://github.com/kubesphere/kubekey/blob/v4.0.5/builtin/core/roles/defaults/defaults/main/10-download.yaml
examples:
  match:
  - "downloading amd64 kubeadm v1.23.10 ...\ncurl: (7) Failed connect to storage.googleapis.com:443; Connection timed out\nFailed to download kubeadm binary: curl -L -o /root/kubekey/kube/v1.23.10/amd64/kubeadm"
  - "kk 下载 kubeadm 特别慢，一直不动"
