id: installer-overwrites-manual-changes
kind: incident
stage: installer
certainty: confirmed
title:
  en: "The installer undoes changes made by hand"
  zh: "手工修改被安装器还原"
explanation:
  en: "On 3.x, ks-installer runs again whenever its pod restarts or the ClusterConfiguration changes. It then rebuilds kubesphere-config from the ClusterConfiguration, so direct edits are lost. The same is reported for the console's Service and for monitoring and DevOps settings."
  zh: "在 3.x 中，ks-installer 的 Pod 重启或 ClusterConfiguration 变更时都会重新执行，并根据 ClusterConfiguration 重新生成 kubesphere-config，直接做的修改因此丢失。控制台 Service、监控和 DevOps 的配置也有同样的反馈。"
steps:
- en: "Make the change in the ClusterConfiguration instead. If it has no such setting, keep a copy of your edit and apply it again after each run."
  zh: "改为在 ClusterConfiguration 中修改。如果没有对应的配置项，请保存一份改动，每次安装器执行后重新应用。"
cues:
- {words: "kubesphere-config|ks-installer|clusterconfiguration|cc + overwritten|overwrote|overwrites|reverted|gets reset|is reset|was reset|被覆盖|覆盖了|被重置|被还原|变回 + !$password + !annotate", weight: 0.8}
- {words: "kubesphere-config + lost|disappear|gone|丢失|没了|丢了", weight: 0.75}
- {words: "ks-console|prometheus|configmap + 自己变回|自动变回|又变回|被还原|get reverted|gets reverted|changes back + !$password + !$port", weight: 0.75}
- {words: "ks-console + loadbalancer + nodeport + became|back to|reverted|变回|变成|还原", weight: 0.82}
- {words: "$installer + resets|reverts|restores + default|defaults|my changes|configmap|cm + !$password", weight: 0.76}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "my edits to kubesphere-config disappear"
  - "the ConfigMap is reset when ks-installer restarts"
  - "the ks-console Service goes back to NodePort"
  - "enabling a component reverted my Prometheus changes"
  - "custom settings are lost after editing the cc"
  - "the Jenkins configuration returns to its defaults"
  - "something keeps overwriting what I changed by hand"
  - "how to make a kubesphere-config change permanent"
  - "the console's port keeps returning to 30880"
  - "enabling one component resets my edits to the others"
  - "my settings vanish from the configmap whenever the installer restarts"
  - "the ks-console LoadBalancer went back to NodePort after I enabled logging"
  - "each installer run resets a component's Deployment and ConfigMap to their defaults"
  zh:
  - "kubesphere-config 改完又变回去了"
  - "ks-installer 重启后 ConfigMap 被覆盖"
  - "ks-console 的 Service 又变回 NodePort"
  - "开启组件后 Prometheus 的修改被还原"
  - "编辑 cc 之后自定义配置丢失"
  - "Jenkins 配置被恢复成默认值"
  - "手动改的配置总被重置"
  - "怎样让 kubesphere-config 的修改不丢"
  - "控制台端口改了又恢复成 30880"
  - "改过的 Service 类型又自己变回去了"
questions:
- ask: {en: "Did the change vanish after ks-installer restarted or the ClusterConfiguration was edited?", zh: "改动是否在 ks-installer 重启或 ClusterConfiguration 被修改之后消失？"}
commands:
- run: "kubectl -n kubesphere-system logs deploy/ks-installer --timestamps --tail=5"
  purpose: {en: "See when the installer last ran", zh: "查看安装器最近一次执行的时间"}
  where: control-plane
  risk: read-only
- run: "kubectl -n kubesphere-system edit clusterconfiguration ks-installer"
  purpose: {en: "Make the change where it lasts", zh: "在不会被覆盖的地方修改"}
  where: control-plane
  risk: changes
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/5052
- https://github.com/kubesphere/ks-installer/issues/1113
- https://github.com/kubesphere/ks-installer/issues/1851
- https://github.com/kubesphere/kubesphere/issues/4052
- https://github.com/kubesphere/website/issues/2361
examples:
  match:
  - "ks-installer overwrote the changes I made in kubesphere-config"
  - "kubesphere-config 里改的内容被 ks-installer 覆盖了"
