id: jaeger-secret-already-exists
kind: incident
stage: components
certainty: confirmed
title:
  en: "The installer fails on a jaeger-secret that it made earlier"
  zh: "安装器因自己之前创建的 jaeger-secret 而失败"
explanation:
  en: "With a login set for Elasticsearch, the 3.1.0 to 3.2.0 installers create `jaeger-secret` without checking whether it exists. The service mesh task then fails when it runs a second time. 3.2.1 updates the Secret instead."
  zh: "为 Elasticsearch 配置了账号时，3.1.0 至 3.2.0 的安装器会直接创建 `jaeger-secret`，不检查它是否已存在，服务网格任务第二次执行就会失败。3.2.1 改为更新该 Secret。"
steps:
- en: "Delete that Secret and restart the installer, which recreates it from `common.es.basicAuth`."
  zh: "删除该 Secret 并重启安装器，安装器会根据 `common.es.basicAuth` 重新创建。"
- en: "Upgrade to 3.2.1 or later so that it does not recur."
  zh: "升级到 3.2.1 及以上版本可避免再次出现。"
signatures:
- {text: "secrets \"jaeger-secret\" already exists", weight: 0.95}
- {text: "FAILED - RETRYING: servicemesh | Deploying jaeger-secret", weight: 0.75}
cues:
- {words: "jaeger-secret + already exists|已存在|已经存在", weight: 0.85}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "jaeger-secret already exists"
  - "Deploying jaeger-secret keeps retrying"
  - "the installer cannot create jaeger-secret again"
  - "jaeger-secret conflicts on a rerun"
  - "the jaeger-secret task fails with Elasticsearch basicAuth on"
  - "AlreadyExists for Jaeger's Secret"
  - "a leftover jaeger-secret in istio-system"
  - "kubectl create secret generic jaeger-secret fails"
  zh:
  - "jaeger-secret 已存在"
  - "Deploying jaeger-secret 一直重试"
  - "安装器无法再次创建 jaeger-secret"
  - "重跑时 jaeger-secret 冲突"
  - "开启 Elasticsearch basicAuth 后 jaeger-secret 任务失败"
  - "Jaeger 的 Secret 报 AlreadyExists"
  - "istio-system 里残留了 jaeger-secret"
  - "kubectl create secret generic jaeger-secret 失败"
causes: [service-mesh-install-failed, installer-task-failed, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask: {en: "Is this installer 3.1.0 to 3.2.0, run a second time with an Elasticsearch login set?", zh: "是否是 3.1.0 到 3.2.0 的安装器，在设置了 Elasticsearch 账号后第二次运行？"}
commands:
- run: "kubectl -n istio-system delete secret jaeger-secret && kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Have the installer recreate it", zh: "让安装器重新创建"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/commit/97af9aeafa6a3333013992ffbe6c34078efce4e6
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"attempts\": 5, \"stderr\": \"Error from server (AlreadyExists): secrets \\\"jaeger-secret\\\" already exists\"}"
  - "ks-installer 重启后提示 jaeger-secret 已存在"
