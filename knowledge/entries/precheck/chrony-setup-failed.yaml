id: chrony-setup-failed
kind: incident
stage: precheck
certainty: confirmed
title:
  en: KubeKey cannot configure chrony
  zh: KubeKey 无法配置 chrony
explanation:
  en: When NTP servers are configured, KubeKey edits chrony's file and restarts it. That fails if chrony is not installed, or if the release expects the RHEL file or service name on Debian or Ubuntu, as 2.2.2 and some 4.x releases do.
  zh: 配置了 NTP 服务器时，KubeKey 会修改 chrony 的配置并重启它。如果没有安装 chrony，或者该版本（如 2.2.2 和部分 4.x）在 Debian、Ubuntu 上仍使用 RHEL 的文件名或服务名，就会失败。
steps:
- en: "Install `chrony` on every node. On Debian or Ubuntu, use KubeKey 2.3.0 or later, and in the 4.x series 4.0.6 or later."
  zh: "在每个节点安装 `chrony`。Debian 或 Ubuntu 请使用 KubeKey 2.3.0 及以上版本，4.x 系列请使用 4.0.6 及以上版本。"
- en: "Or synchronise time yourself and remove `ntpServers` and `timezone` from `system`. In KubeKey 4, set `native.ntp.enabled: false`."
  zh: "或者自行同步时间，并从 `system` 中删除 `ntpServers` 和 `timezone`。在 KubeKey 4 中，设置 `native.ntp.enabled: false`。"
signatures:
- {text: "[ConfigureNtpServer] exec failed", weight: 0.9}
- {text: "failed, please check file /etc/chrony", weight: 0.9}
- {text: "restart chronyd failed", weight: 0.9}
- {text: "chronyc makestep failed", weight: 0.9}
- {text: "chronyd.service not found", weight: 0.75, generic: true}
- {text: "Failed to set ntp: NTP not supported", weight: 0.7, generic: true}
- {text: "set timezone: <name> failed", weight: 0.8}
- {text: "timedatectl set-ntp true failed", weight: 0.85}
- {text: "task [NTP |", weight: 0.65, near: ["run failed"]}
- {text: "task [Timezone |", weight: 0.65, near: ["run failed"]}
- {text: "506 Cannot talk to daemon", weight: 0.55, generic: true}
cues:
- {words: "chrony|chronyd|ntpservers + $fail|$missing + $kubekey", weight: 0.7}
- {words: "chrony.conf + $missing", weight: 0.5}
- {words: "chronyc + $missing", weight: 0.7}
phrasings:
  en:
  - "configure the ntp server step fails"
  - "chrony.conf does not exist"
  - "kk cannot restart chronyd"
  - "ntpServers breaks the install on Ubuntu"
  - "chronyd unit not found"
  - "ConfigureNtpServer fails once I list ntpServers"
  - "Unit chronyd.service not found"
  - "chronyc makestep errors in kk"
  - "chronyc command not found when adding the time server"
  zh:
  - "配置 ntp 这一步失败"
  - "找不到 chrony.conf"
  - "kk 重启 chronyd 失败"
  - "Ubuntu 上配了 ntpServers 就报错"
  - "没有 chronyd 服务"
  - "配了 ntpServers 后 kk 报错"
  - "提示没有 chronyd 服务"
  - "sed 读不到 /etc/chrony.conf"
  - "配置时间服务器那步失败"
causes: [os-setup-failed]
checks:
- {use: kubekey-log}
questions:
- ask: {en: "Does the failing line mention chrony or ntp?", zh: "报错的那一行是否提到 chrony 或 ntp？"}
commands:
- run: command -v chronyc; ls /etc/chrony.conf /etc/chrony/chrony.conf
  purpose: {en: Look for chrony and its file, zh: 查找 chrony 及其配置文件}
  where: failing-node
  risk: read-only
  expect: {en: 'Bad: no chronyc, or the file is not where the error says.', zh: 异常：没有 chronyc，或文件不在报错所说的位置。}
- run: sudo apt-get install -y chrony || sudo yum install -y chrony
  purpose: {en: Install chrony, zh: 安装 chrony}
  where: every-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1414
- https://github.com/kubesphere/kubekey/issues/1537
- https://github.com/kubesphere/kubekey/pull/3172
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/os/tasks.go
- https://github.com/kubesphere/kubekey/commit/e56b44907bedcec14693132a12fdf17d42b98dc1
- https://github.com/kubesphere/kubekey/commit/9aa61f4b1376cf9560c96255a67ce4ee053ec2b5
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/roles/defaults/defaults/main/02-native.yaml
examples:
  match:
  - "failed: [node1] [ConfigureNtpServer] exec failed after 3 retries: set ntpserver: ntp.example.com failed, please check file /etc/chrony.conf"
  - "kk 配置 chrony 的时候报错"
  - "$ chronyc sources\n506 Cannot talk to daemon"
