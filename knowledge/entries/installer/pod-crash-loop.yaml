id: pod-crash-loop
kind: triage
stage: installer
certainty: confirmed
title:
  en: A pod keeps crashing
  zh: Pod 反复崩溃
explanation:
  en: CrashLoopBackOff only says that the container exits again and again. The reason is in the log of its last run and in its last state.
  zh: CrashLoopBackOff 只说明容器在反复退出，原因要看它上一次运行的日志和退出状态。
steps:
- en: Start with pods in kube-system, since the rest depend on them, and send the previous log.
  zh: 先看 kube-system 中的 Pod，其他组件都依赖它们；然后把上一次运行的日志发来。
signatures:
- {text: "Back-off restarting failed container", weight: 0.45}
- {status: [CrashLoopBackOff, "Init:CrashLoopBackOff"], weight: 0.45}
- {text: "unable to register controllers to the manager", weight: 0.5}
- {text: "unable to run the manager", weight: 0.5, near: [server.go]}
- {text: "failed to \"StartContainer\" for <name> with CrashLoopBackOff", weight: 0.45}
cues:
- {words: "pod|容器组 + $crash", weight: 0.5}
phrasings:
  en:
  - "an operator pod of a component will not start"
  - "pods are in CrashLoopBackOff"
  - "a KubeSphere pod keeps restarting"
  - "back-off restarting failed container"
  - "the container exits right after it starts"
  - "many pods show Error"
  - "several containers go from Running to Error and back"
  - "the restart count is in the hundreds"
  - "a container exits with code 1 seconds after starting"
  - "the liveness probe keeps killing it"
  - "half of kubesphere-system is red"
  - "Init:CrashLoopBackOff on some pods"
  - "pods flap after the install"
  - "deleting the pod does not stop the restarts"
  - "a container keeps terminating and coming back"
  - "pods stay up only for a minute"
  zh:
  - "某个组件的 operator Pod 起不来"
  - "Pod 处于 CrashLoopBackOff"
  - "KubeSphere 的 Pod 一直重启"
  - "容器启动后马上退出"
  - "容器组反复重启"
  - "很多 Pod 状态是 Error"
  - "好几个 Pod 一会 Running 一会 Error"
  - "重启次数几百次了"
  - "容器刚启动就退出"
  - "存活探针失败被反复杀掉"
  - "一堆容器组状态异常"
  - "装完很多 Pod 是 CrashLoopBackOff"
  - "删了 Pod 重建还是崩"
  - "容器退避重启"
  - "有几个 pod 一直在重启"
  - "pod 起来几秒就退出，循环往复"
causes: [installer-wait-hang, helm-wait-timeout, extension-stuck-installing, ks-core-install-timeout]
checks:
- {use: pod-logs}
- {use: failing-pods, suggests: [crashing, restarting]}
- {use: container-exits}
questions:
- ask: {en: "Does its log say one of these?", zh: "它的日志里是否有以下内容？"}
  answers:
  - {en: "Loop detected", zh: "Loop detected（检测到循环）", points_to: [coredns-loop]}
  - {en: "No nameservers found", zh: "No nameservers found（没有 DNS 服务器）", points_to: [node-has-no-nameserver]}
  - {en: "It cannot create a thread", zh: "无法创建线程", points_to: [pod-pid-limit-too-low]}
  - {en: "The API's service IP refuses the connection", zh: "API 的 Service IP 拒绝连接", points_to: [service-ip-connection-refused]}
  - {en: "No route to the API's service IP", zh: "到 API 的 Service IP 没有路由", points_to: [service-ip-no-route]}
sources:
- https://github.com/kubernetes/website/blob/main/content/en/docs/tasks/debug/debug-application/debug-pods.md
examples:
  match:
  - Warning BackOff 12s (x40 over 9m) kubelet Back-off restarting failed container
  - KubeSphere 装完有几个 pod 反复重启
