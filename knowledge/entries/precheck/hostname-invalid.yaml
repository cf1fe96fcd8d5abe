id: hostname-invalid
kind: incident
stage: precheck
certainty: confirmed
title:
  en: A node name is not a valid Kubernetes name
  zh: 节点名不符合 Kubernetes 的命名规则
explanation:
  en: Node names may hold only lower-case letters, digits, `-` and `.`. KubeKey takes the name from the configuration, or from the hostname in an all-in-one install, so capitals, underscores or spaces there break the install.
  zh: 节点名只能包含小写字母、数字、`-` 和 `.`。KubeKey 使用配置文件里的名字，单机安装时则使用主机名，其中有大写字母、下划线或空格都会导致安装失败。
steps:
- en: Rename the host everywhere in your configuration or inventory, using only lower-case letters, digits and `-`. With no such file, change the machine's hostname.
  zh: 在配置文件或 inventory 中把该主机的名称全部改为只含小写字母、数字和 `-`。没有配置文件时，修改机器的主机名。
- en: If the failed run already set up etcd under the old name, uninstall before you retry. Uninstalling erases the cluster and its local volumes.
  zh: 如果失败的那次安装已经用旧名字部署了 etcd，请先卸载再重试。卸载会清除集群及其本地卷。
- en: If the rejected value under `certSANs` is no host name, correct the control plane's domain or the extra certificate names in your configuration.
  zh: 如果 `certSANs` 中被拒绝的值不是主机名，请修正配置中的控制平面域名或额外的证书名称。
signatures:
- {text: "Please do not use uppercase letters in hostname", weight: 0.95}
- {text: "Hostnames must use only lowercase alphanumeric characters", weight: 0.93}
- {text: "nodeRegistration.name: Invalid value", weight: 0.92}
- {text: "RFC 1123 subdomain must consist of", weight: 0.8, near: ["certSANs", "hostname", "nodeRegistration"], not_near: ["certSANs: Invalid value: \"\": altname"]}
- {text: "DNS-1123 subdomain must consist of", weight: 0.8, near: ["certSANs", "hostname", "nodeRegistration"], not_near: ["certSANs: Invalid value: \"\": altname"]}
- {text: "altname is not a valid IP address, DNS label", weight: 0.8, not_near: ["certSANs: Invalid value: \"\": altname"]}
- {text: "nodes \"<name>\" not found", weight: 0.6, near: ["add worker label", "label --overwrite node"]}
- {text: "nodes \"<name>\" not found", weight: 0.65, near: ["remove master taint failed", "add master label failed"]}
- {text: "is not allowed to modify node", weight: 0.5}
- {text: "Hostname must consist of lower case alphanumeric characters", weight: 0.92}
cues:
- {words: "$hostname + uppercase|upper case|capital|underscore|大写|下划线", weight: 0.8}
- {words: "$hostname + invalid|不合法|非法|无效", weight: 0.55}
- {words: "metadata.name + invalid + register|注册 + $node", weight: 0.65}
phrasings:
  en:
  - "hostname has capital letters"
  - "underscore in the node name breaks kubeadm"
  - "invalid hostname in precheck"
  - "RFC 1123 error for my node"
  - "upper case host name install fails"
  - "nodeRegistration.name is an invalid value"
  - "it must be a lowercase RFC 1123 subdomain"
  - "my host is called K8S_Master and kk cannot find the node"
  - "the cloud VM's default name has capitals and the node is not found"
  - "metadata.name is invalid when the node registers"
  zh:
  - "主机名有大写字母"
  - "节点名带下划线安装失败"
  - "预检提示主机名不合法"
  - "节点名报 RFC 1123"
  - "主机名格式不对"
  - "节点名不符合 RFC 1123"
  - "机器名叫 K8S_Master 装不上"
  - "名字里有大写，打标签时找不到节点"
  - "主机名带特殊字符报错"
  - "云主机默认主机名带大写，提示节点不存在"
  - "hosts 里的 name 不合法，报错带一串正则"
conditions:
- {when: "config_problems has capital-hostname", effect: shows}
causes: [kubeadm-init-timeout, kubeadm-join-failed, kubeadm-config-rejected, os-setup-failed, kk-step-failed]
checks:
- {use: hostname, proves: [invalid], suggests: [localhost], given: ["node-role:bare", "node-role:prepared"]}
see_also: [howto-uninstall]
questions:
- ask: {en: "Does a node's name contain a capital, an underscore or a space?", zh: "是否有节点名包含大写字母、下划线或空格？"}
commands:
- run: sudo hostnamectl set-hostname ${NEW_NAME}
  purpose: {en: Rename the machine, zh: 修改主机名}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/precheck/os/tasks/main.yaml
- https://github.com/kubesphere/kubekey/blob/v1.2.1/pkg/cluster/install/install.go
- https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/online.md
examples:
  match:
  - "nodeRegistration.name: Invalid value: \"k8s_master\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.'"
  - "主机名里有大写字母，kk 安装失败"
