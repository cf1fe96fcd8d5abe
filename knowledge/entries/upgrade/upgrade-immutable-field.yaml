id: upgrade-immutable-field
kind: incident
stage: upgrade
certainty: confirmed
title:
  en: The upgrade changes a field that Kubernetes will not change in place
  zh: 升级修改了 Kubernetes 不允许原地更改的字段
explanation:
  en: Selectors and most StatefulSet fields are fixed once created, so the object has to be recreated. The ks-installer Deployment's selector changed in 3.3.0. Changing a volume size or class in the configuration has the same effect on a StatefulSet.
  zh: 选择器和 StatefulSet 的大部分字段创建后不可更改，只能重建对象。ks-installer Deployment 的选择器在 3.3.0 中变过。在配置中修改卷大小或存储类，也会让 StatefulSet 出现同样的错误。
steps:
- en: For ks-installer, apply the manifest with `--force`, as the upgrade guide does.
  zh: 如果是 ks-installer，按升级文档加 `--force` 应用清单。
  skip_when: "kubesphere >= 4"
- en: For a StatefulSet, put back any changed volume setting. Otherwise back up its data and recreate only the StatefulSet, keeping its claims.
  zh: 如果是 StatefulSet，先改回变动过的存储设置；否则备份数据后只重建 StatefulSet，保留它的 PVC。
signatures:
- {text: "field is immutable", unless: ["Job \"openpitrix-import-job\" is invalid"], weight: 0.85, generic: true, not_near: ["'field is immutable' in <name>_result.stderr"]}
- {text: "updates to statefulset spec for fields other than", weight: 0.88, generic: true}
- {text: "Deployment \"ks-installer\" is invalid: spec.selector", weight: 0.9}
- {text: "is invalid: spec.template: Invalid value: core.PodTemplateSpec", weight: 0.65, near: ["Job.batch", "The Job"], unless: ["openpitrix-import-job"]}
cues:
- {words: "immutable|不可变|不可更改 + $upgrade|$installer|selector + !openpitrix-import-job", weight: 0.8}
phrasings:
  en:
  - "field is immutable on upgrade"
  - "ks-installer selector is invalid"
  - "cannot patch the statefulset"
  - "forbidden statefulset update"
  - "applying the new installer yaml fails"
  - "applying the new kubesphere-installer.yaml rejects spec.selector"
  - "updates to statefulset spec are forbidden"
  - "I changed a volume size and the helm upgrade fails"
  zh:
  - "升级提示字段不可变"
  - "ks-installer 的 selector 无效"
  - "statefulset 无法更新"
  - "禁止修改 statefulset"
  - "应用新版 installer 报错"
  - "apply 新的安装器 yaml 提示 selector 不能改"
  - "StatefulSet 的字段禁止更新"
  - "改了卷大小后升级报错"
  - "提示 field is immutable"
causes: [upgrade-failed, installer-wait-hang, installer-task-failed]
questions:
- ask: {en: "Did an older version of that object already exist?", zh: "该对象之前是否已有旧版本？"}
commands:
- run: kubectl get deploy -n kubesphere-system ks-installer -o jsonpath='{.spec.selector}'
  purpose: {en: "See the installer's selector", zh: "查看安装器的选择器"}
  where: control-plane
  risk: read-only
  expect: {en: "ks-install is the old one; ks-installer is the new one.", zh: "ks-install 是旧的，ks-installer 是新的。"}
  skip_when: "kubesphere >= 4"
- run: kubectl apply --force -f kubesphere-installer.yaml
  purpose: {en: "Recreate the installer from the new manifest", zh: "用新清单重建安装器"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/4998
- https://github.com/kubesphere/kubekey/issues/232
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/upgrade/upgrade-with-ks-installer.md
examples:
  match:
  - "The Deployment \"ks-installer\" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable"
  - "升级 KubeSphere 时提示 selector 不可变"
  no_match:
  - "  when:\n    - \"chart_result.stderr and 'field is immutable' in chart_result.stderr\"\nfatal: [localhost]: FAILED! => {\"stderr\": \"Error: UPGRADE FAILED: timed out waiting for the condition\"}"
