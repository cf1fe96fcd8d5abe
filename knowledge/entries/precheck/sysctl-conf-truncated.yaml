id: sysctl-conf-truncated
kind: incident
stage: precheck
certainty: confirmed
title:
  en: An old KubeKey cut /etc/sysctl.conf short
  zh: 旧版 KubeKey 截断了 /etc/sysctl.conf
explanation:
  en: KubeKey's `initOS.sh` removes duplicate lines by writing to /etc/sysctl.conf while it is still reading it. A file over about 4 KB loses its end and may be left with a broken line. The script does this in KubeKey 2.0.0 and 2.2.2; 2.3.0 uses a temporary file.
  zh: KubeKey 的 `initOS.sh` 在去除重复行时，会一边读取一边写入 /etc/sysctl.conf。超过约 4 KB 的文件会丢失末尾内容，还可能留下残缺的一行。KubeKey 2.0.0 和 2.2.2 的脚本都是这样，2.3.0 已改用临时文件。
steps:
- en: Restore /etc/sysctl.conf from a backup or an untouched machine, or mend the broken line and add the lost settings. Then load it again.
  zh: 从备份或未受影响的机器恢复 /etc/sysctl.conf，或者修正残缺的行并补回丢失的参数，然后重新加载。
- en: Use KubeKey 2.3.0 or later for the next run, or the file may be cut again.
  zh: 下次运行时请使用 KubeKey 2.3.0 或更高版本，否则文件可能再次被截断。
signatures:
- {text: "/etc/sysctl.conf(<line>): invalid syntax", weight: 0.6}
cues:
- {words: "sysctl.conf + truncated|cut off|cut short|lost|截断|丢失|丢了|少了", weight: 0.75}
- {words: "sysctl.conf + invalid syntax|语法错误 + after|之后|以后", weight: 0.65}
phrasings:
  en:
  - sysctl.conf is truncated after running kk
  - the init os script damaged my sysctl.conf
  - half of my sysctl settings are gone after the install
  - sysctl reports invalid syntax since initOS.sh ran
  - the last line of sysctl.conf is cut off
  - kk lost my own entries in sysctl.conf
  - a long sysctl.conf is shorter after creating the cluster
  - sysctl -p complains about a broken line that kk left
  zh:
  - 运行 kk 后 sysctl.conf 被截断
  - 初始化脚本把 sysctl.conf 改坏了
  - 装完之后 sysctl 参数少了一半
  - initOS.sh 执行后 sysctl 提示语法错误
  - sysctl.conf 最后一行不完整
  - 自己写在 sysctl.conf 里的参数丢了
  - 创建集群后 sysctl.conf 变短了
  - sysctl -p 提示有一行残缺
conditions:
- {when: "kubekey >= 2.3.0", effect: rule-out}
- {when: "kubekey < 2.3.0", effect: raise}
causes: [os-setup-failed]
questions:
- ask: {en: 'Is your KubeKey older than 2.3.0?', zh: 你的 KubeKey 是否早于 2.3.0？}
  yes_when: kubekey < 2.3.0
  no_when: kubekey >= 2.3.0
commands:
- run: wc -c /etc/sysctl.conf; tail -n 20 /etc/sysctl.conf
  purpose: {en: See where the file ends, zh: 查看文件在哪里结束}
  where: failing-node
  risk: read-only
  expect: {en: 'Good: whole lines, with your own settings. Bad: half a line, or settings missing.', zh: 正常：每行完整，自己的参数都在。异常：有半行内容，或参数缺失。}
- run: sudo sysctl -p
  purpose: {en: Load the mended file, zh: 加载修复后的文件}
  where: failing-node
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1453
- https://github.com/kubesphere/kubekey/blob/v2.2.2/pkg/bootstrap/os/templates/init_script.go
examples:
  match:
  - "kk v2.2.2 cut my sysctl.conf short\nsysctl: /etc/sysctl.conf(88): invalid syntax, continuing..."
  - 运行 kk 之后 sysctl.conf 被截断，后面的参数丢了
