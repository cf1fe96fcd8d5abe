id: extension-stuck-installing
kind: triage
stage: ks4
certainty: likely
title:
  en: An extension's install job never finished
  zh: 扩展组件的安装任务一直没有完成
explanation:
  en: Each extension is installed by a Helm job, and the console only repeats that job's state. The job may be unable to start, may be waiting for the extension's own pods, or may have been refused by Helm. A deleted job also leaves the status at Installing.
  zh: 每个扩展组件都由一个 Helm 任务安装，控制台只是显示该任务的状态。任务可能起不来、在等待扩展组件自己的 Pod，或被 Helm 拒绝；任务被删除后，状态也会一直停在“安装中”。
steps:
- en: Read the helm-install pod's events and log, and check the clocks. Offline, set `extension.imageRegistry` in the ks-core values.
  zh: 查看 helm-install Pod 的事件和日志，并检查节点时间。离线环境需在 ks-core 的 values 中设置 `extension.imageRegistry`。
- en: As a last resort, force the extension's removal and install it again.
  zh: 实在不行再强制卸载该扩展组件，然后重新安装。
- en: "3.x has no extensions. For one of its components, read ks-installer's log instead."
  zh: "3.x 没有扩展组件，它的组件装不上时请查看 ks-installer 的日志。"
  skip_when: kubesphere >= 4
signatures:
- {pod: helm-install-, weight: 0.55}
- {text: "failed to create executor job", weight: 0.6}
- {text: "Failed to install extension", weight: 0.62}
- {text: "Failed to upgrade extension", weight: 0.62}
- {text: "failed to sync installplan status", weight: 0.6}
- {text: "/tmp/helm-executor", weight: 0.55, needs: ["Error:"]}
- {pod: helm-upgrade-, weight: 0.5}
- {text: "InstallFailed", weight: 0.58, needs: ["installplan", "extension", "扩展"]}
- {text: "failed to load chart data", weight: 0.58, needs: ["installplan", "extension", "扩展"]}
- {text: "failed to fetch chart data", weight: 0.58, needs: ["installplan", "extension", "扩展"]}
- {text: "failed to init target namespace", weight: 0.58, needs: ["installplan", "extension", "扩展"]}
- {text: "controller=\"installplan\"", weight: 0.55, near: ["Reconciler error"]}
- {text: "controller=\"extension\" controllerGroup=\"kubesphere.io\"", weight: 0.4, near: ["Reconciler error"]}
cues:
- {words: "$extension + $stuck|安装中|卸载中|转圈", weight: 0.78}
- {words: "$extension + $install + $fail", weight: 0.55}
- {words: "whizardtelemetry|installplan + $stuck|安装中|installing|$fail", weight: 0.75}
- {words: "4.1|4.2|4.x|4.1.1|4.1.2|4.1.3 + $monitoring|$devops|$logging|$mesh|$app-store + $install + $went-wrong|$stuck + !$upgrade", weight: 0.6}
conditions:
- {when: "kubesphere < 4", effect: lower}
phrasings:
  en:
  - "the extension shows Installing and can be neither installed nor uninstalled"
  - "extension stuck on installing"
  - "cannot uninstall a failed extension"
  - "extension install log keeps spinning"
  - "helm-install job fails"
  - "installplan never finishes"
  - "the WhizardTelemetry plugin shows Installing for hours"
  - "the helm-install job for DevOps never completes"
  - "the InstallPlan stays in Preparing"
  - "the extension's status is install failed"
  - "an InstallPlan never reaches Installed"
  - "the cluster agent of an extension will not install"
  - "an extension has shown Installing for hours"
  - "the helm-install job pod of an extension never starts"
  zh:
  - "扩展一直是安装中，装不了也卸不掉"
  - "扩展组件一直安装中"
  - "安装失败后卸载不了"
  - "扩展安装日志一直转圈"
  - "helm-install 任务失败"
  - "installplan 不结束"
  - "扩展中心点了安装一直转"
  - "监控扩展装了半天还在安装中"
  - "installplan 状态不变"
  - "扩展的 helm-install 任务起不来"
  - "扩展组件显示安装失败"
  - "InstallPlan 一直不是 Installed"
  - "扩展组件的集群 Agent 装不上"
see_also: [clock-skew]
checks:
- {use: failing-pods}
- {use: helm-releases}
- {use: ks-controller-log}
questions:
- ask: {en: "What do the helm-install pod, its log and the extension's pods show?", zh: "helm-install 的 Pod、它的日志和扩展组件的 Pod 是什么情况？"}
  answers:
  - {en: "An image cannot be pulled", zh: "镜像拉取失败", points_to: [image-pull-failed, extension-registry-not-set, docker-hub-unreachable], output: ["ImagePullBackOff", "ErrImagePull"]}
  - {en: "A pod is Pending", zh: "有 Pod 处于 Pending", points_to: [pod-pending, no-default-storageclass], output: ["Pending"]}
  - {en: "A pod keeps crashing", zh: "有 Pod 反复崩溃", points_to: [pod-crash-loop], output: ["CrashLoopBackOff"]}
  - {en: "The log says a resource already exists", zh: "日志提示资源已存在", points_to: [helm-ownership-conflict], output: ["invalid ownership metadata"]}
  - {en: "The log says another operation is in progress", zh: "日志提示另一个操作正在进行", points_to: [helm-release-stuck], output: ["another operation (install/upgrade/rollback) is in progress"]}
  - {en: "There is no helm-install pod", zh: "没有 helm-install 的 Pod", points_to: [extensions-museum-unreachable, controller-manager-down]}
commands:
- run: kubectl get installplans.kubesphere.io; kubectl get pods -A | grep helm-
  purpose: {en: "Find the job", zh: "查找安装任务"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: Installed, and Completed.", zh: "正常：Installed 和 Completed。"}
- run: kubectl annotate installplans.kubesphere.io ${EXTENSION} kubesphere.io/force-delete=true && kubectl delete installplans.kubesphere.io ${EXTENSION}
  purpose: {en: "Force the extension's removal", zh: "强制卸载扩展组件"}
  where: control-plane
  risk: destructive
  step: 2
  loses: {en: "the extension's install plan and the configuration saved in it", zh: "该扩展组件的安装计划及其中保存的配置"}
sources:
- https://github.com/kubesphere/kubesphere/issues/6302
- https://github.com/kubesphere/kubesphere/issues/6527
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/controller/core/installplan_controller.go
- https://github.com/kubesphere/kubesphere/issues/6266
examples:
  match:
  - "My KubeSphere extension is stuck on Installing"
  - "KubeSphere 的扩展组件一直显示安装中"
