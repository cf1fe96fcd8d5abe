id: controller-manager-down
kind: triage
stage: installer
certainty: confirmed
title:
  en: "ks-controller-manager keeps crashing"
  zh: "ks-controller-manager 反复崩溃"
explanation:
  en: "ks-controller-manager activates users and serves KubeSphere's webhooks, so logins and installer tasks can fail while it is down. The end of its last log says what it lacks. A Go panic there is a fault in that build, and has been reported with development images."
  zh: "ks-controller-manager 负责激活用户并提供 KubeSphere 的 Webhook，它不可用时登录和安装任务都可能失败。上次运行日志的末尾会说明它缺少什么。如果是 Go panic，则是该构建自身的缺陷，开发版镜像上有过这类反馈。"
steps:
- en: "Run the check and paste its output. For a panic, make sure that the image is the released one for your KubeSphere version."
  zh: "执行检查并贴出输出。如果是 panic，请确认镜像是与 KubeSphere 版本对应的正式版本。"
signatures:
- {text: "panic", weight: 0.68, near: ["kubesphere/pkg/controller", "cmd/controller-manager"]}
- {text: "Observed a panic", weight: 0.6, needs: ["ks-controller", "ks-control-manager"]}
- {text: "unable to register controllers to the manager", weight: 0.55}
- {text: "unable to run the manager", weight: 0.55}
- {text: "failed to run controller manager", weight: 0.55}
- {text: "unable to set up overall controller manager", weight: 0.55}
- {pod: "ks-controller-manager", status: ["CrashLoopBackOff", "Error"], weight: 0.5}
- {text: "Unable to create <name> controller:", weight: 0.5, near: ["controllers.go"]}
- {text: "Unable to setup <name> webhook", weight: 0.5, near: ["server.go"], generic: true}
- {text: "unable to create resource quota admission", weight: 0.5}
- {text: "please check openpitrix s3 service status", weight: 0.5}
- {text: "is not in the list of known controllers", weight: 0.42, generic: true}
- {text: "failed to create controller manager", weight: 0.42, generic: true}
- {text: "Failed to create kubernetes clientset", weight: 0.42, generic: true}
- {text: "unable add APIs to scheme", weight: 0.42, generic: true}
- {text: "unable to create cluster client", weight: 0.42, generic: true}
- {text: "unable to create kubernetes client", weight: 0.42, near: ["options.go", "server.go"], generic: true}
cues:
- {words: "ks-controller-manager + $crash|panic + !ks-apiserver", weight: 0.65}
phrasings:
  en:
  - "ks-controller-manager is in CrashLoopBackOff"
  - "ks-controller-manager panics"
  - "only ks-controller-manager is not running"
  - "ks-controller-manager exits on start"
  - "the ks-controller-manager pod shows Error"
  - "ks-controller-manager has hundreds of restarts"
  - "ks-controller-manager stays 0/1"
  - "KubeSphere's controller crashes with a stack trace"
  - "KubeSphere's controller pod exits seconds after starting"
  zh:
  - "ks-controller-manager 一直 CrashLoopBackOff"
  - "ks-controller-manager panic 了"
  - "只有 ks-controller-manager 起不来"
  - "ks-controller-manager 启动就退出"
  - "ks-controller-manager 状态是 Error"
  - "ks-controller-manager 重启了几百次"
  - "ks-controller-manager 一直 0/1"
  - "KubeSphere 的控制器崩溃并打印堆栈"
  - "kubesphere-system 里的 controller-manager 反复 Error"
  - "ks 控制器一直崩溃"
causes: [pod-crash-loop, login-failed, extension-stuck-installing]
checks:
- {use: ks-controller-log}
sources:
- https://github.com/kubesphere/kubesphere/issues/4601
- https://github.com/kubesphere/kubesphere/issues/5733
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/cmd/controller-manager/app/server.go
examples:
  match:
  - "panic: assignment to entry in nil map\ngoroutine 1 [running]:\nkubesphere.io/kubesphere/pkg/controller/helm.(*Reconciler).SetupWithManager(0xc0)"
  - "ks-controller-manager 反复重启"
