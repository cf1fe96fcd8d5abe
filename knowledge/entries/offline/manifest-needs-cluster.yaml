id: manifest-needs-cluster
kind: incident
stage: offline
certainty: confirmed
title:
  en: "`kk create manifest` looks for an existing cluster"
  zh: "`kk create manifest` 在找现有集群"
explanation:
  en: "Without a version, this command builds the manifest from a running cluster, so it fails on a machine with no kubeconfig."
  zh: "不指定版本时，该命令会根据正在运行的集群生成清单，所以在没有 kubeconfig 的机器上会失败。"
steps:
- en: With KubeKey 3.1, name a Kubernetes version; no cluster is needed then.
  zh: KubeKey 3.1 指定 Kubernetes 版本即可，不需要现成的集群。
  skip_when: kubekey >= 4
- en: 'KubeKey 4 has no manifest: describe the package under `download` in config.yaml, and export from that.'
  zh: KubeKey 4 没有 manifest：在 config.yaml 的 `download` 下描述离线包，再据此导出。
  skip_when: kubekey < 4
- en: With older releases, pass `--kubeconfig`, or write the file from KubeKey's manifest example.
  zh: 旧版本请传入 `--kubeconfig`，或参照 KubeKey 的清单示例手写。
  skip_when: kubekey >= 4
signatures:
- {text: "get kubernetes client failed", weight: 0.88}
cues:
- {words: "create manifest + kubeconfig|.kube/config|no cluster|without a cluster|没有集群", weight: 0.78}
- {words: "create manifest|生成 manifest + $fail", weight: 0.55}
- {words: "manifest + .kube/config|kubeconfig + $missing + $offline|$kubekey", weight: 0.78}
conditions:
- {when: "kubekey >= 4.0", effect: lower}
phrasings:
  en:
  - "kk create manifest wants a kubeconfig"
  - "create a manifest without a cluster"
  - "get kubernetes client failed"
  - "manifest command fails on a clean machine"
  - "no .kube/config for the manifest"
  - "need a cluster before building the offline package"
  - "where do I get a manifest template"
  - "cannot generate manifest-sample.yaml"
  zh:
  - "kk create manifest 要 kubeconfig"
  - "没有集群怎么生成 manifest"
  - "提示 get kubernetes client failed"
  - "干净机器上生成清单失败"
  - "生成清单时找不到 .kube/config"
  - "做离线包必须先有集群吗"
  - "manifest 模板从哪来"
  - "生成不了 manifest-sample.yaml"
causes: [artifact-export-failed, kubeconfig-missing]
see_also: [howto-offline-install]
questions:
- ask: {en: "Did you run `kk create manifest` on a machine with no cluster?", zh: "是否在没有集群的机器上执行了 `kk create manifest`？"}
  skip_when: kubekey >= 4
commands:
- run: ./kk create manifest --with-kubernetes ${KUBERNETES_VERSION}
  purpose: {en: Write a manifest without a cluster (KubeKey 3.1), zh: 不依赖集群生成清单（KubeKey 3.1）}
  where: kk-host
  risk: changes
  skip_when: kubekey >= 4
  step: 1
sources:
- https://github.com/kubesphere/kubekey/issues/1069
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/cmd/create/manifest.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/manifest-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/docs/en/installation/offline.md
examples:
  match:
  - "./kk create manifest\nerror: get kubernetes client failed: open /root/.kube/config: no such file or directory"
  - "没有集群，kk create manifest 执行不了"
