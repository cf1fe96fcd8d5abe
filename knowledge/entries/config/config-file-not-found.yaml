id: config-file-not-found
kind: incident
stage: config
certainty: confirmed
title:
  en: KubeKey cannot open the configuration file
  zh: KubeKey 打不开配置文件
explanation:
  en: The path given to `-f` does not exist in the current directory, or cannot be read. `kk create config` writes `config-sample.yaml`, but with `--from-cluster` the name is `sample.yaml`.
  zh: "`-f` 指定的文件在当前目录下不存在，或没有读取权限。`kk create config` 生成的是 `config-sample.yaml`，而加 `--from-cluster` 时文件名是 `sample.yaml`。"
steps:
- en: Pass the file's real path, or create it first with `./kk create config`.
  zh: 传入文件的实际路径，或先用 `./kk create config` 生成。
signatures:
- {text: "Unable to open the given cluster configuration file", weight: 0.93}
- {text: "config-sample.yaml: no such file or directory", weight: 0.85}
- {text: "manifest-sample.yaml: no such file or directory", weight: 0.8}
- {text: "failed to get config from file", weight: 0.85}
- {text: "failed to get inventory from file", weight: 0.85}
- {text: "failed to get inventory for inventoryFile", weight: 0.85}
- {text: "Unable to read the given cluster configuration file", weight: 0.8}
cues:
- {words: "config-sample|config-sample.yaml + not found|no such|找不到|不存在", weight: 0.6}
- {words: "$kubekey + $config + cannot open|打不开", weight: 0.5}
phrasings:
  en:
  - "kk cannot find config-sample.yaml"
  - "unable to open the cluster configuration file"
  - "no such file for -f"
  - "where is the generated config"
  - "config path is wrong"
  - "kk create cluster -f says no such file or directory"
  - "I generated the file but kk does not see it"
  - "failed to open config file from another directory"
  zh:
  - "kk 找不到 config-sample.yaml"
  - "无法打开集群配置文件"
  - "-f 指定的文件不存在"
  - "生成的配置在哪"
  - "配置文件路径不对"
  - "-f 指定的文件提示不存在"
  - "生成的是 sample.yaml，命令里写的是 config-sample.yaml"
  - "换了目录执行 kk 就读不到配置"
  - "kk 说打不开集群配置文件"
questions:
- ask: {en: "Did you run kk in another directory than the file's, or before creating the file?", zh: "是否在配置文件所在目录之外运行了 kk，或者还没有创建该文件？"}
commands:
- run: ls -l ./*.yaml
  purpose: {en: "List the files here", zh: "列出当前目录的配置文件"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: the name matches your -f argument.", zh: "正常：文件名与 -f 参数一致。"}
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/website/blob/49bf1dd4bf8d2c3f6b4123798d18a0a980a67179/content/en/docs/v3.4/installing-on-linux/introduction/multioverview.md
examples:
  match:
  - "error: Unable to open the given cluster configuration file: open /root/cluster.yaml: no such file or directory"
  - "kk 提示找不到 config-sample.yaml"
