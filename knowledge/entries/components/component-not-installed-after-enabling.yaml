id: component-not-installed-after-enabling
kind: incident
stage: components
certainty: likely
title:
  en: The installer skipped a component that it believes is installed
  zh: 安装器跳过了它认为已安装的组件
explanation:
  en: The installer records each component under `status` in the ClusterConfiguration and skips those marked enabled. So a change of settings, or a component whose pods were deleted, has no effect.
  zh: 安装器把每个组件的状态记在 ClusterConfiguration 的 `status` 中，已标记为 enabled 的会被跳过。因此修改配置或删除组件的 Pod 之后，再运行也不会有效果。
steps:
- en: "Remove that component's entry under `status`, and run the installer again. This can overwrite changes that you made to the component by hand."
  zh: "删除 `status` 下该组件的条目，再重新运行安装器。这可能覆盖你对该组件的手动修改。"
- en: "If there is no such entry, look for an earlier failure in the installer log."
  zh: "如果没有该条目，请在安装器日志中查找更早的失败。"
cues:
- {words: "$enable + $component|$devops|$logging|$mesh|$app-store + nothing happen|no effect|not appear|doesn't appear|not show|no pods|没反应|没有反应|不生效|没生效|没有生效|没有出现|没有安装", weight: 0.65}
- {words: "clusterconfiguration|cluster-configuration + $change + no effect|ignored|不生效|没生效|没有生效", weight: 0.6}
- {words: "enabled|cc|clusterconfiguration + true|edit|改成|改为|编辑 + nothing happen|no effect|no new pods|没效果|没反应|没变化|不生效|没生效", weight: 0.62}
- {words: "$enable|switching|switched + afterwards|later|之后|后来 + no effect|nothing happen|不生效|没生效|没反应", weight: 0.6}
- {words: "$devops|$logging|$component|fluent-bit + unchanged|isn't reinstalled|not reinstalled|no deployment|没有重装|不会重装|没有重新安装", weight: 0.6}
- {words: "enabled|enable|cc|clusterconfiguration|插件|组件 + true + no effect|nothing happen|no pods|not appear|没效果|没有效果|没反应|不生效|没生效|没有生效", weight: 0.78}
- {words: "removed|deleted|uninstalled|删了|删掉|卸载了 + $devops|$logging|$mesh|kubeedge|cloudcore|$component + reinstall|again|back|重装|重新安装|装回", weight: 0.72}
- {words: "$enable|switched on + clusterconfiguration|cc + still nothing|no pods|never show|一直没有", weight: 0.7}
- {words: "$installer + skip|skips|跳过 + $component|$devops|$logging|$monitoring|$mesh|$app-store", weight: 0.68}
- {words: "clusterconfiguration|cluster-configuration|$installer + old value|unchanged|not applied|ignore|没变|还是原来 + setting|limit|replicas|$config + !$upgrade", weight: 0.62}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "the installer log says success but the component has no workloads"
  - "I deleted the component's pods and the installer does not bring them back"
  - "I enabled devops but nothing happens"
  - "changing the ClusterConfiguration has no effect"
  - "the installer skips logging"
  - "the component is enabled but has no pods"
  - "the menu does not appear after enabling"
  - "I set enabled to true and saved but no new pods were created"
  - "I edited cc ks-installer and the menu item never appeared"
  - "I deleted the component's namespace and it is not deployed again"
  - "I set enabled to true and saved but no pods ever show up"
  - "I removed a component by hand and the installer will not put it back"
  - "how do I reinstall a component whose namespace I deleted"
  - "the installer reports success but the component is not there"
  - "some components stayed on the old version after the upgrade"
  - "the App Store entry never appears after enabling it"
  - "edited resource limits in the ClusterConfiguration are not applied"
  - "the installer reports success but the component has no pods"
  - "a second installer run redeploys nothing"
  - "status says enabled although the workloads were removed"
  zh:
  - "安装日志显示成功，但组件的工作负载没有创建"
  - "把组件的资源删了，安装器不会重新装"
  - "开启 devops 后没有反应"
  - "修改 ClusterConfiguration 不生效"
  - "安装器跳过了日志组件"
  - "组件已开启但没有 Pod"
  - "启用后菜单没有出现"
  - "enabled 改成 true 保存以后没效果"
  - "编辑了 cc，左侧菜单还是没有 DevOps"
  - "改了 es 地址，ks-installer 跑完配置没变"
  - "删掉组件的命名空间后不会重新装"
  - "enabled 改成 true 保存后一直没有 Pod"
  - "手动删掉组件后安装器不再安装它"
  - "删了命名空间的组件怎么重新装回来"
  - "安装器显示成功但组件并没有装上"
  - "升级后部分组件还是旧版本"
  - "cc 里开启了，页面上一直没有入口"
  - "配置里把插件设为 true，装出来还是最小化"
  - "改了组件的内存限制，安装器成功但没生效"
  - "安装器认为已经装过，直接跳过"
  - "status 是 enabled 但 pod 已经没了"
  - "手动 helm uninstall 后组件不会重建"
see_also: [howto-enable-component, howto-rerun-installer]
questions:
- ask: {en: "Was the component installed once before, with other settings or pods since deleted?", zh: "该组件之前是否装过，后来改了设置或删除了 Pod？"}
commands:
- run: kubectl -n kubesphere-system get clusterconfiguration ks-installer -o jsonpath='{.status}'
  purpose: {en: "See what the installer has recorded", zh: "查看安装器记录的状态"}
  where: control-plane
  risk: read-only
  expect: {en: "Components marked enabled are skipped.", zh: "标记为 enabled 的组件会被跳过。"}
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"status\":{\"${COMPONENT}\":null}}'"
  purpose: {en: "Clear the component's status", zh: "清除该组件的状态"}
  where: control-plane
  risk: changes
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/devops.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/logging.yaml
- https://github.com/kubesphere/website/blob/master/content/en/docs/v3.4/faq/observability/logging.md
examples:
  match:
  - I enabled devops in KubeSphere but nothing happens and there are no pods
