id: installer-config-version-mismatch
kind: incident
stage: installer
certainty: likely
title:
  en: The ClusterConfiguration does not match the installer's release
  zh: ClusterConfiguration 与安装器版本不匹配
explanation:
  en: The installer reads a field that your ClusterConfiguration does not have. That happens when the two come from different releases, or a section was deleted. For example, the 3.0.0 installer needs `etcdVolumeSize` and `mysqlVolumeSize`, which the 3.1.0 file no longer holds.
  zh: 安装器读取了 ClusterConfiguration 中不存在的字段。两者来自不同版本，或某一段配置被删掉时就会这样。例如 3.0.0 的安装器需要 `etcdVolumeSize` 和 `mysqlVolumeSize`，而 3.1.0 的配置文件里已经没有了。
steps:
- en: "Take both manifests from one release, copy your settings over, and apply them. If KubeSphere already runs, use its release: another would upgrade or downgrade it."
  zh: "两个清单文件取自同一个版本，把你的设置复制过去再应用。如果 KubeSphere 已在运行，请用它当前的版本，否则会触发升级或降级。"
- en: If the versions already agree, restore the field named in the error from that release's sample.
  zh: 如果版本本来就一致，按该版本的示例补回报错中提到的字段。
- en: "After an upgrade to 3.4.0, add `opensearchPrefix`, `logMaxAge` and `basicAuth` under `common.opensearch`. The 3.4.1 installer fills them in by itself."
  zh: "升级到 3.4.0 后，请在 `common.opensearch` 下补上 `opensearchPrefix`、`logMaxAge` 和 `basicAuth`；3.4.1 的安装器会自动补全。"
signatures:
- {text: "has no attribute 'etcdVolumeSize'", weight: 0.92}
- {text: "has no attribute 'mysqlVolumeSize'", weight: 0.92}
- {text: AnsibleUndefinedVariable, weight: 0.5, generic: true}
- {text: "The task includes an option with an undefined variable", weight: 0.5, generic: true}
- {text: "'dict object' has no attribute", weight: 0.78, needs: ["[localhost]", "/kubesphere/playbooks", "/kubesphere/installer", "ks-devops"], generic: true, not_near: ["has no attribute 'stdout'", "has no attribute 'rc'"]}
- {text: "has no attribute 'jenkins", weight: 0.85}
cues:
- {words: "etcdvolumesize|mysqlvolumesize + $missing|undefined|未定义|$fail", weight: 0.72}
- {words: "$installer + undefined variable|变量未定义|未定义", weight: 0.6}
- {words: "$installer + $config + $version + $mismatch", weight: 0.55}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the installer fails with an undefined variable"
  - "dict object has no attribute in the installer log"
  - "I used the cluster-configuration from another release"
  - "etcdVolumeSize is undefined"
  - "installer image and config versions differ"
  - "AnsibleUndefinedVariable while generating manifests"
  - "I changed only the installer image tag and a template task fails"
  - "the conditional check failed after I trimmed the yaml"
  zh:
  - "安装器报变量未定义"
  - "日志提示 dict object has no attribute"
  - "用了其他版本的 cluster-configuration"
  - "提示没有 mysqlVolumeSize"
  - "安装器镜像和配置文件版本不一致"
  - "安装日志报 AnsibleUndefinedVariable"
  - "两个 yaml 不是同一个版本的"
  - "删了配置里的一段后提示 has no attribute"
  - "只换了 ks-installer 镜像，模板渲染失败"
  - "installer 和配置文件版本不同，提示没有某个 VolumeSize 属性"
causes: [installer-wait-hang, installer-task-failed, kubesphere-config-missing]
checks:
- {use: installer-log}
questions:
- ask: {en: "Do the installer and its configuration come from different releases, or did you delete a section?", zh: "安装器和它的配置是否来自不同版本，或者你删除过某一段配置？"}
  skip_when: "kubesphere >= 4"
commands:
- run: kubectl -n kubesphere-system get deploy ks-installer -o wide; kubectl -n kubesphere-system get cc ks-installer --show-labels
  purpose:
    en: Compare the image tag with the configuration's version label
    zh: 对比镜像标签与配置的 version 标签
  where: control-plane
  risk: read-only
  expect: {en: "Good: the same version.", zh: "正常：版本相同。"}
- run: kubectl apply -f kubesphere-installer.yaml -f cluster-configuration.yaml
  purpose: {en: "Apply the matching pair", zh: "应用同一版本的两个文件"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.0.0/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.1.0/deploy/cluster-configuration.yaml
- https://github.com/kubesphere/kubesphere/issues/6058
- https://github.com/kubesphere/ks-installer/commit/c6c05c22f357f778214d76f1c85465be1f2fbee5
examples:
  match:
  - "failed: [localhost] (item=mysql.yaml) => {\"changed\": false, \"msg\": \"AnsibleUndefinedVariable: 'dict object' has no attribute 'mysqlVolumeSize'\"}"
  - ks-installer 报错说 etcdVolumeSize 未定义
