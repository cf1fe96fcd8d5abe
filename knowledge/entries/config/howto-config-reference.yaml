id: howto-config-reference
kind: howto
stage: config
certainty: confirmed
title:
  en: "Create a configuration file and look up its fields"
  zh: "生成配置文件并查阅各个字段"
explanation:
  en: "KubeKey 4 has two files, from `kk create inventory` and `kk create config`, and lists every default in `docs/en/reference/config.md`. With KubeKey 3, `kk create config -f PATH` writes a short sample; `docs/config-example.md` in its repository explains the other fields. Read the copy at your release's tag."
  zh: "KubeKey 4 有两个文件，分别由 `kk create inventory` 和 `kk create config` 生成，所有默认值列在 `docs/en/reference/config.md` 中。KubeKey 3 的 `kk create config -f PATH` 会生成简短的示例，其他字段见其仓库的 `docs/config-example.md`。请阅读你所用版本 tag 下的文档。"
cues:
- {words: "config-sample|inventory.yaml|$kubekey + $config + all fields|all options|all parameters|every field|every option|full list|full example|complete example|reference|所有参数|全部参数|所有字段|完整|参数说明|字段说明|各个参数|配置项说明 + !$went-wrong + !$component + !$installer + !cluster-configuration + !clusterconfiguration + !helm|nginx", weight: 0.8}
- {words: "$config|inventory + template|模板|字段|配置项|schema + generate|where|documentation|生成|文档|哪 + !$went-wrong + !$devops + !$app-store + !$console", weight: 0.7}
- {words: "config-example|config-sample + 字段|配置项|参数|fields + 意思|含义|说明|解释|mean + !$went-wrong", weight: 0.8}
- {words: "$kubekey + $config + 每个字段|各字段|每一项|each field + !$went-wrong", weight: 0.8}
phrasings:
  en:
  - "a full example of the kk configuration file"
  - "which fields does config-sample.yaml accept"
  - "reference for config.yaml and inventory.yaml"
  - "what does each setting in the KubeKey config mean"
  - "how do I generate config-sample.yaml"
  - "kk create config with another file name or path"
  - "where are KubeKey's default values documented"
  - "a template with every option"
  zh:
  - "kk 集群配置的完整示例"
  - "config-sample.yaml 支持哪些字段"
  - "config.yaml 和 inventory.yaml 的参数说明"
  - "KubeKey 配置里每一项是什么意思"
  - "怎么生成 config-sample.yaml"
  - "kk create config 怎么指定文件名和路径"
  - "KubeKey 的默认值在哪里查"
  - "有没有带全部选项的模板"
  - "用命令生成配置文件模板"
  - "配置项和字段的文档在哪里"
  - "有没有所有可配置项的说明"
  - "能不能给一份包含全部参数的完整配置"
  - "配置文件字段含义"
  - "config-example 参数解释"
  - "全部配置项"
  - "配置文件每个字段的说明"
commands:
- run: "./kk create config --help"
  purpose: {en: "Show your release's options", zh: "查看当前版本的选项"}
  where: kk-host
  risk: read-only
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/commands/kk-create-config.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/reference/config.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "where can I find a full example of config-sample.yaml for kk?"
  - "kk 的配置文件有没有完整的参数说明？"
