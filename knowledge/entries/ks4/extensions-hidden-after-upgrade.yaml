id: extensions-hidden-after-upgrade
kind: incident
stage: ks4
certainty: unconfirmed
title:
  en: "Extensions disappear from the console after upgrading to 4.1.3"
  zh: "升级到 4.1.3 后控制台不再显示扩展组件"
explanation:
  en: "After 4.1.2 to 4.1.3, some consoles show neither the marketplace nor the installed extensions. 4.1.3 adds a GlobalRole, ks-console, for reading them, so a role that the upgrade did not apply is the first suspect. The cause is not confirmed."
  zh: "从 4.1.2 升级到 4.1.3 后，有的控制台既不显示扩展市场，也不显示已安装的扩展组件。4.1.3 新增了用于读取它们的 GlobalRole ks-console，因此首先怀疑升级时没有应用该角色。原因尚未确认。"
steps:
- en: "Check that the extensions and that role exist, and that all three core deployments run 4.1.3. Do not reinstall the extensions."
  zh: "确认扩展组件和该角色都存在，且三个核心 Deployment 都已是 4.1.3。不要重新安装扩展组件。"
cues:
- {words: "$upgrade + 4.1.3|v4.1.3 + $extension|拓展 + $empty|$missing|disappear|gone|不见了|消失", weight: 0.8}
phrasings:
  en:
  - "extensions are gone after upgrading to 4.1.3"
  - "the marketplace menu vanished after the upgrade"
  - "installed extensions are not shown since 4.1.3"
  - "4.1.2 to 4.1.3 hid the extension center"
  - "the app store entry disappeared after helm upgrade"
  - "no extension menus after upgrading ks-core"
  - "the console lost its extensions when I upgraded"
  - "after the patch upgrade the extension list is missing"
  - "the marketplace and extension menus are gone on 4.1.3"
  zh:
  - "升级到 4.1.3 后扩展组件不见了"
  - "升级后扩展市场菜单消失"
  - "4.1.3 之后不显示已安装的扩展"
  - "4.1.2 升 4.1.3 后没有扩展中心"
  - "helm upgrade 后应用商店入口没了"
  - "升级 ks-core 后没有扩展菜单"
  - "升级后控制台里的拓展组件都没了"
  - "小版本升级后不显示拓展商店"
causes: [extensions-museum-unreachable]
see_also: [upgrade-ks4-stale-image-tag]
questions:
- ask: {en: "Did the extensions vanish from the console right after the upgrade to 4.1.3?", zh: "扩展组件是否在升级到 4.1.3 后立刻从控制台消失？"}
commands:
- run: "kubectl get installplans.kubesphere.io; kubectl get globalroles.iam.kubesphere.io ks-console; kubectl -n kubesphere-system get deploy -o wide"
  purpose: {en: "Check the extensions, the role and the images", zh: "检查扩展组件、角色和镜像"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Installed, the role exists, and images are v4.1.3.", zh: "正常：状态为 Installed，角色存在，镜像为 v4.1.3。"}
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/6469
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/globalroles.yaml
examples:
  match:
  - "KubeSphere 从 4.1.2 升级到 4.1.3 之后扩展组件都不见了"
