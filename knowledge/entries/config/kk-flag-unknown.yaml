id: kk-flag-unknown
kind: incident
stage: config
certainty: confirmed
title:
  en: The command was written for another KubeKey release
  zh: 命令与当前 KubeKey 版本不匹配
explanation:
  en: "KubeKey 4 is a rewrite: it takes `-i inventory.yaml -c config.yaml`, and `create cluster` has no `-f` or `--with-kubesphere`. The download script fetches the newest release unless you set `VERSION`, so older guides stop working. KubeKey 1 in turn has no artifact commands."
  zh: KubeKey 4 是重写版本：它使用 `-i inventory.yaml -c config.yaml`，`create cluster` 没有 `-f` 和 `--with-kubesphere`。不设置 `VERSION` 时下载脚本会取最新版，所以旧教程的命令会失效。KubeKey 1 则没有制品相关命令。
steps:
- en: "With KubeKey 4, generate its two files, edit them, and pass them with `-i` and `-c`. KubeSphere is installed afterwards, with Helm."
  zh: "使用 KubeKey 4 时，先生成它的两个文件，编辑后用 `-i` 和 `-c` 传入。KubeSphere 之后再用 Helm 安装。"
  skip_when: "kubekey < 4"
- en: "To follow a guide that uses `-f` or `--with-kubesphere`, download KubeKey 3.1, or the release that the guide names."
  zh: "如果要按使用 `-f` 或 `--with-kubesphere` 的指南操作，请下载 KubeKey 3.1，或指南指定的版本。"
signatures:
- {text: "unknown flag: --with-kubesphere", weight: 0.93}
- {text: "unknown flag: --with-", weight: 0.85}
- {text: "unknown shorthand flag", weight: 0.85, needs: ["./kk", "kk create", "kk add", "kk delete", "kk artifact", "kk init"]}
- {text: "unknown command <name> for \"kk", weight: 0.88}
- {text: "unknown flag: --container-manager", weight: 0.85}
- {text: "unknown flag: --show-supported-k8s", weight: 0.85}
- {text: "unknown flag: --from-cluster", weight: 0.85}
cues:
- {words: "$kubekey + unknown flag|unknown command|unknown shorthand|no such flag|没有这个参数|参数不存在|不认识", weight: 0.75}
- {words: "with-kubesphere + $missing|unknown|removed|gone|没了", weight: 0.7}
phrasings:
  en:
  - "unknown flag with-kubesphere"
  - "kk does not accept -f"
  - "the commands in the docs do not work with my kk"
  - "unknown command artifact"
  - "kubekey 4 has different flags"
  - "the quick start command prints the usage text instead"
  - "unknown shorthand flag f with the latest kk"
  - "create config does not take the option from the tutorial"
  - "kk only prints usage and rejects the arguments"
  zh:
  - "提示没有 with-kubesphere 参数"
  - "kk 不认 -f"
  - "文档里的命令执行不了"
  - "没有 artifact 命令"
  - "kubekey 4 参数变了"
  - "照着文档敲命令提示 unknown flag"
  - "最新的 kk 没有 --with-kubesphere"
  - "create cluster 不认 -f"
  - "教程里的子命令在我的 kk 里不存在"
  - "教程里的命令参数 kk 4.0 不认"
questions:
- ask: {en: "Is your kk a different major version from the one in your guide?", zh: "你的 kk 大版本是否与教程里的不同？"}
commands:
- run: "./kk create inventory -o . && ./kk create config --with-kubernetes ${KUBERNETES_VERSION} -o ."
  purpose: {en: "Generate KubeKey 4's files", zh: "生成 KubeKey 4 的文件"}
  where: kk-host
  risk: changes
  skip_when: "kubekey < 4"
  step: 1
- run: "curl -sfL https://get-kk.kubesphere.io | VERSION=v3.1.11 sh -"
  purpose: {en: "Download KubeKey 3.1", zh: "下载 KubeKey 3.1"}
  where: kk-host
  risk: changes
  step: 2
- run: ./kk version; ./kk create cluster --help
  purpose: {en: "Show the version and its flags", zh: "查看版本及支持的参数"}
  where: kk-host
  risk: read-only
  expect: {en: "Bad: your flag is not listed.", zh: "异常：列表里没有你用的参数。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/cmd/kk/app/options/builtin/create.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/scripts/downloadKubekey.sh
- https://github.com/kubesphere/website/blob/01ae85ed526cf7114276fee75f06e9927314a3bd/content/en/docs/v3.4/installing-on-linux/high-availability-configurations/ha-configuration.md
examples:
  match:
  - "./kk create cluster --with-kubernetes v1.22.12 --with-kubesphere v3.4.1\nError: unknown flag: --with-kubesphere"
  - "I followed the guide and kk answers unknown flag"
