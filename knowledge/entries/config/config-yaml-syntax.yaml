id: config-yaml-syntax
kind: incident
stage: config
certainty: confirmed
title:
  en: A configuration file is not valid YAML
  zh: 配置文件的 YAML 语法有误
explanation:
  en: KubeKey, kubectl or Helm could not parse a YAML file, which is the one that the error names, or else the one after `-f`. The usual causes are a tab, uneven indentation, a missing space after a colon, full-width punctuation, or an unquoted password with special characters.
  zh: KubeKey、kubectl 或 Helm 无法解析某个 YAML 文件：即报错中提到的文件，没有提到则是 `-f` 后面的文件。常见原因是用了 Tab、缩进不齐、冒号后少了空格、用了中文标点，或带特殊字符的密码没加引号。
steps:
- en: "Correct the line that the error names, or the one above it: spaces for tabs, plain punctuation, a space after each colon. The count restarts after each `---`."
  zh: "修改报错指出的那一行或它的上一行：用空格代替制表符，用半角标点，冒号后加空格。行号在每个 `---` 之后重新计数。"
- en: Put passwords in double quotes, or copy your values into a fresh file (`./kk create config` writes one for KubeKey).
  zh: 给密码加上双引号，或把自己的值填入一份全新的文件（KubeKey 的可用 `./kk create config` 生成）。
- en: "If the error names a chart's template, its line number is in the rendered text. Look at the values that you passed, and render the chart with `helm template --debug`."
  zh: "如果报错指向 Chart 的模板，行号对应的是渲染后的内容。请检查传入的 values，并用 `helm template --debug` 查看渲染结果。"
signatures:
- {text: "Unable to unmarshal the given cluster configuration file", weight: 0.85}
- {text: "Unable to convert configuration to json", weight: 0.85}
- {text: "yaml: line <n>: did not find expected", weight: 0.75, generic: true}
- {text: "mapping values are not allowed in this context", weight: 0.75, generic: true}
- {text: "found character that cannot start any token", weight: 0.75, generic: true}
- {text: "could not find expected ':'", weight: 0.75, near: ["yaml"], generic: true}
- {text: "error converting YAML to JSON", weight: 0.7, generic: true, not_near: ["YAML parse error on"]}
- {text: "Unable to convert file to yaml", weight: 0.65}
- {text: "failed to unmarshal config from file", weight: 0.7}
- {text: "failed to unmarshal inventory", weight: 0.7}
- {text: "found unknown escape character", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "invalid leading UTF-8 octet", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "found a tab character that violates indentation", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "found unexpected end of stream", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "did not find expected alphabetic or numeric character", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "control characters are not allowed", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "block sequence entries are not allowed in this context", weight: 0.75, near: ["yaml"], generic: true, not_near: ["error: error parsing", "YAML parse error on"]}
- {text: "mapping key <name> already defined at line", weight: 0.75, generic: true}
cues:
- {words: "yaml|config-sample + syntax|parse|语法|解析|格式 + $fail + $kubekey|config-sample + !$console", weight: 0.7}
- {words: "$config + tab|制表符", weight: 0.5}
phrasings:
  en:
  - "yaml error in config-sample"
  - "did not find expected key"
  - "kk cannot parse my configuration"
  - "mapping values are not allowed"
  - "password with special characters breaks the file"
  - "error converting YAML to JSON after I edited the hosts"
  - "mapping values are not allowed in this context"
  - "a password with special characters breaks parsing"
  - "kk cannot parse the file when the password has special characters"
  - "I edited config-sample.yaml and kk names a line number"
  zh:
  - "config-sample 解析失败"
  - "提示 did not find expected key"
  - "kk 读不了我的配置"
  - "yaml 格式错误"
  - "密码有特殊字符导致配置报错"
  - "改完配置文件就提示第几行有错"
  - "密码带特殊符号，配置解析不了"
  - "复制文档里的配置后报 yaml 转 json 失败"
  - "用了中文逗号冒号导致读取失败"
  - "密码里有特殊字符，配置文件解析不了"
  - "改完 config-sample.yaml 后提示某一行有错"
conditions:
- {when: "config_problems has yaml-syntax", effect: shows}
questions:
- ask: {en: "Does the error give a YAML line number?", zh: "报错里是否给出了 YAML 的行号？"}
commands:
- run: "grep -nP '\\t|：|，|“|”' ${CONFIG} | cut -d: -f1"
  purpose: {en: "List lines with tabs or full-width punctuation (name the file from the error, if it is another)", zh: "列出含 Tab 或中文标点的行号（如果报错的是别的文件，请换成该文件）"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: nothing. Bad: line numbers.", zh: "正常：没有输出。异常：列出行号。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
examples:
  match:
  - "error: Unable to unmarshal the given cluster configuration file: yaml: line 8: did not find expected ',' or '}'"
  - "kk 提示 config-sample.yaml 语法错误"
  - "kubectl apply -f cluster-configuration.yaml\nerror: error parsing cluster-configuration.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key"
