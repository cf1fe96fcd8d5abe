id: config-value-wrong-type
kind: incident
stage: config
certainty: confirmed
title:
  en: A configuration value has the wrong type
  zh: 配置项的值类型不对
explanation:
  en: The file is valid YAML, but a field holds the wrong kind of value. Most often an all-digit password is read as a number, or a port from an old example is quoted as text.
  zh: 文件的 YAML 语法没问题，但某个字段的值类型不对。最常见的是纯数字密码被当成了数字，或照搬旧示例给端口加了引号。
steps:
- en: "Fix the field that the error names: `password: \"123456\"` takes quotes, and `port: 6443` takes none."
  zh: "修改报错指出的字段：`password: \"123456\"` 要加引号，`port: 6443` 不要加。"
- en: If the file came from another KubeKey release, generate a new one and copy your values in.
  zh: 如果文件来自其他版本的 KubeKey，请重新生成后再填入自己的值。
signatures:
- {text: "into Go struct field HostCfg", weight: 0.93}
- {text: "into Go struct field ControlPlaneEndpoint", weight: 0.93}
- {text: "Failed to unmarshal configuration: json: cannot unmarshal", weight: 0.88}
- {text: "cannot unmarshal !!str 6443 into int", weight: 0.75}
- {text: "into Go struct field", weight: 0.7, near: ["Failed to json unmarshal"]}
- {text: "cannot unmarshal !!", weight: 0.85, near: ["Unable to convert file to yaml", "cluster config"]}
- {text: "cannot unmarshal", weight: 0.8, near: ["failed to unmarshal inventory", "failed to unmarshal config from file"]}
- {text: "into Go struct field KubeletConfiguration", weight: 0.8}
cues:
- {words: "$password + numeric|digits|纯数字|全数字 + $kubekey|$config", weight: 0.75}
- {words: "unmarshal + $config + string|number|int", weight: 0.6}
phrasings:
  en:
  - "cannot unmarshal number into password"
  - "numeric password is rejected"
  - "port 6443 as a string fails"
  - "old config does not load in new kk"
  - "json unmarshal error for hosts"
  - "with password 123456 kk fails to convert the config"
  - "Go struct field of type string error on the hosts line"
  - "kk says cannot unmarshal string into int for the port"
  zh:
  - "纯数字密码报 unmarshal 错误"
  - "密码是数字 kk 不认"
  - "端口加了引号报错"
  - "旧配置在新版 kk 上加载失败"
  - "配置字段类型不对"
  - "密码是 123456，kk 解析就报错"
  - "提示 number 不能转成 string"
  - "端口加了引号报类型错误"
  - "hosts 那行的密码全是数字，装不了"
causes: [config-yaml-syntax, kubelet-not-running]
questions:
- ask: {en: "Does the error say `cannot unmarshal` and name a field?", zh: "报错是否包含 `cannot unmarshal` 并指出了字段？"}
conditions:
- {when: "config_problems has wrong-type and install_method == kubekey-3", effect: shows}
commands:
- run: "grep -nE 'password: *[0-9]+ *[,}]|port: *\"' ${CONFIG} | cut -d: -f1"
  purpose: {en: "List lines with a bare numeric password or a quoted port", zh: "列出纯数字密码未加引号、端口加了引号的行号"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: nothing. Bad: line numbers.", zh: "正常：没有输出。异常：列出行号。"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/common/loader.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/apis/kubekey/v1alpha2/cluster_types.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
examples:
  match:
  - "error: Failed to unmarshal configuration: json: cannot unmarshal number into Go struct field HostCfg.spec.hosts.password of type string"
  - "密码是纯数字，kk 读配置时报错"
  - "failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to decode: json: cannot unmarshal string into Go struct field KubeletConfiguration.podPidsLimit of type int64"
