id: etcd-option-set-twice
kind: incident
stage: etcd
certainty: confirmed
title:
  en: "An etcd option is set both as a flag and in the environment"
  zh: "etcd 的某个选项同时出现在命令行和环境变量中"
explanation:
  en: "etcd exits when a flag and its `ETCD_` variable are both set. KubeKey sets its options in `/etc/etcd.env`."
  zh: "命令行参数与对应的 `ETCD_` 环境变量同时设置时，etcd 会退出。KubeKey 把选项写在 `/etc/etcd.env` 中。"
steps:
- en: "Remove the flag from `ExecStart` in etcd's unit, set the value in the environment file alone, and restart."
  zh: "从 etcd 服务的 `ExecStart` 中去掉该参数，只在环境文件中设置，然后重启。"
signatures:
- {text: "is shadowed by corresponding command-line flag", weight: 0.93, not_near: ["ETCDCTL_"]}
phrasings:
  en:
  - "etcd reports a conflicting environment variable"
  - "a flag shadows etcd.env"
  - "etcd exits since I added a flag to its unit"
  zh:
  - "etcd 提示环境变量冲突"
  - "命令行参数和 etcd.env 重复"
  - "给服务加了参数后 etcd 退出"
causes: [etcd-health-check-failed, apiserver-connection-refused]
checks:
- {use: etcd-log}
commands:
- run: "sudo systemctl daemon-reload && sudo systemctl restart etcd"
  purpose: {en: "Restart etcd", zh: "重启 etcd"}
  where: etcd-node
  risk: changes
  step: 1
sources:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/pkg/flags/flag.go
examples:
  match:
  - "etcd[870]: {\"level\":\"fatal\",\"msg\":\"conflicting environment variable is shadowed by corresponding command-line flag (either unset environment variable or disable flag))\",\"environment-variable\":\"ETCD_DATA_DIR\"}"
