id: upgrade-apiserver-version-unparsable
kind: incident
stage: upgrade
certainty: likely
title:
  en: KubeKey cannot read the API server's version from its manifest
  zh: KubeKey 无法从清单中读出 API Server 版本
explanation:
  en: KubeKey takes the version from every line holding `image:` in kube-apiserver.yaml. A second such line, even a comment, or an image pinned by digest gives it text that is not a version.
  zh: KubeKey 从 kube-apiserver.yaml 中所有含 `image:` 的行提取版本。多出一行（哪怕是注释），或镜像用摘要固定，都会得到无法解析的文本。
steps:
- en: On each master in turn, leave one `image:` line ending in a version tag. Saving may restart the API server. Keep backups outside the manifests folder.
  zh: 逐台修改 master，只保留一行以版本标签结尾的 `image:`。保存可能会重启 API Server。备份文件不要放在 manifests 目录里。
signatures:
- {text: "parse kube-apiserver version failed", weight: 0.92}
cues:
- {words: "$upgrade + parse|解析 + apiserver|kube-apiserver + $version", weight: 0.75}
conditions:
- {when: "kubekey >= 4.0", effect: rule-out}
phrasings:
  en:
  - "cannot parse the apiserver version"
  - "version is printed twice"
  - "could not parse as version on upgrade"
  - "upgrade precheck fails on every master"
  - "upgrade fails after editing the manifest"
  - "kk upgrade cannot work out the current version"
  - "I left a commented image line in kube-apiserver.yaml"
  - "the version string in the error has a newline or a digest"
  zh:
  - "解析 apiserver 版本失败"
  - "版本号出现了两次"
  - "升级时无法解析版本"
  - "所有 master 升级预检失败"
  - "改过清单后升级不了"
  - "升级时获取当前版本失败"
  - "kube-apiserver.yaml 里有两行 image"
  - "报错里版本号出现两次"
  - "镜像用了 digest，升级解析不了"
causes: [upgrade-failed]
checks:
- {use: apiserver-image-lines, suggests: [odd], refutes: [one]}
questions:
- ask: {en: "Did someone edit kube-apiserver.yaml by hand, or pin its image by digest?", zh: "是否有人手动改过 kube-apiserver.yaml，或用 digest 固定了它的镜像？"}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/precheck/tasks.go
- https://github.com/kubesphere/kubekey/issues/3007
examples:
  match:
  - "parse kube-apiserver version failed: could not parse \"v1.28.8\\r\\nv1.28.8\" as version"
  - "kk 升级时解析 apiserver 版本出错"
