id: tiller-unavailable
kind: incident
stage: installer
certainty: confirmed
title:
  en: KubeSphere 2.x cannot reach Helm 2's Tiller
  zh: KubeSphere 2.x 连不上 Helm 2 的 Tiller
explanation:
  en: The 2.x installer uses Helm 2 and needs a running Tiller in the cluster. Having Helm 3 on your machine does not count. KubeSphere 3.0 and later need no Tiller.
  zh: 2.x 安装器使用 Helm 2，需要集群中有正在运行的 Tiller；本机装了 Helm 3 并不能代替它。KubeSphere 3.0 起不再需要 Tiller。
steps:
- en: Prefer a newer KubeSphere. For 2.1.1, install Helm 2, from 2.10 on (not 2.16.0 or 2.16.5) with Tiller, and check that its image can be pulled.
  zh: 建议改用更新的 KubeSphere。若必须用 2.1.1，请安装 2.10 及以上的 Helm 2（2.16.0、2.16.5 除外）和 Tiller，并确认其镜像能拉取。
signatures:
- {text: "could not find a ready tiller pod", weight: 0.92}
- {text: "could not find tiller", weight: 0.92}
- {text: "\"msg\": \"Helm is not available\"", weight: 0.9}
- {text: "cannot connect to Tiller", weight: 0.85}
- {text: "incompatible versions client", weight: 0.85}
- {pod: tiller-deploy, weight: 0.5}
- {text: "\"assertion\": \"helm_check.rc == 0\"", weight: 0.8}
- {text: "Error: transport is closing", weight: 0.65, near: [helm]}
cues:
- {words: "tiller + $fail|$missing|$crash|$not-ready", weight: 0.72}
- {words: "helm + 2.1|2.1.1|v2.1.1 + not available|不可用|检查 + $fail", weight: 0.5}
- {words: "tiller-deploy + imagepullbackoff|errimagepull", weight: 0.65}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "could not find a ready tiller pod"
  - "Helm is not available although I have helm 3"
  - "tiller-deploy is not running"
  - "helm client and server versions are incompatible"
  - "the 2.1 installer stops at the helm check"
  - "the 2.1 precheck stops at the helm check"
  - "could not find tiller"
  - "client and server helm versions are incompatible"
  - "Tiller is secured with TLS and the installer cannot talk to it"
  - "tiller-deploy cannot pull its image from gcr.io"
  zh:
  - "找不到就绪的 tiller"
  - "装了 helm3 却提示 Helm 不可用"
  - "tiller-deploy 起不来"
  - "helm 客户端和服务端版本不兼容"
  - "2.1 安装器卡在 helm 检查"
  - "2.1 安装时 helm 检查不通过"
  - "提示找不到 tiller"
  - "装的是 helm3，安装器说 helm 不可用"
  - "tiller-deploy 镜像拉不动起不来"
  - "Tiller 开了 TLS，安装器连不上"
causes: [installer-task-failed]
checks:
- {use: installer-log}
questions:
- ask: {en: "Is Tiller missing from the cluster, or not running?", zh: "集群中是否没有 Tiller，或者它没有运行？"}
commands:
- run: kubectl -n kube-system get pod -l name=tiller; helm version
  purpose: {en: "Check Tiller", zh: "检查 Tiller"}
  where: control-plane
  risk: read-only
  expect:
    en: "Good: Running, with Client and Server both v2."
    zh: 正常：Running，且 Client 和 Server 都是 v2。
sources:
- https://github.com/kubesphere/ks-installer/blob/v2.1.1/README.md
- https://github.com/kubesphere/ks-installer/issues/93
- https://github.com/kubesphere/ks-installer/issues/528
- https://github.com/kubesphere/kubesphere/issues/1743
- https://github.com/kubesphere/ks-installer/issues/686
- https://github.com/kubesphere/kubesphere/issues/722
examples:
  match:
  - "fatal: [ks-allinone]: FAILED! => {\"rc\": 1, \"stderr\": \"Error: could not find a ready tiller pod\"}"
  - KubeSphere 2.1 fails because tiller is not ready
