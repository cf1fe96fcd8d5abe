id: kk-panicked
kind: triage
stage: general
certainty: unconfirmed
title:
  en: "KubeKey itself crashed"
  zh: "KubeKey 自身崩溃了"
explanation:
  en: "A Go panic means that kk met something it did not expect, often a missing or misplaced part of the configuration. The trace alone does not give the cause."
  zh: "Go panic 表示 kk 遇到了没有预料到的情况，常见于配置缺项或位置不对。仅凭调用栈无法确定原因。"
steps:
- en: "Compare your file with a fresh one from `kk create config`, above all `roleGroups` and the indentation. In a manifest, check that every image has a tag."
  zh: "把你的文件与 `kk create config` 新生成的对比，重点看 `roleGroups` 和缩进。如果是 manifest，确认每个镜像都带标签。"
- en: "Try the latest patch release of the same KubeKey. If it still crashes, report it with the whole trace and the file, without passwords."
  zh: "换用同一系列最新的补丁版本。仍然崩溃的话，请附上完整调用栈和去掉密码的配置文件提交问题。"
- en: "Known crashes: reading `/etc/os-release` and a malformed image name are fixed in 3.0.1, and `kk create manifest` on an Ubuntu with no version number in 3.0.8."
  zh: "已知的崩溃：读取 `/etc/os-release` 和镜像名格式错误引起的已在 3.0.1 修复；`kk create manifest` 遇到没有版本号的 Ubuntu 引起的已在 3.0.8 修复。"
  skip_when: kubekey >= 4
signatures:
- {text: "panic: runtime error", weight: 0.62, needs: ["kubesphere/kubekey/cmd", "kubesphere/kubekey/pkg", "kubesphere/kubekey/apis", "kubesphere/kubekey/v2", "kubesphere/kubekey/v3", "kubesphere/kubekey/v4", "kk create", "kk delete", "kk add", "kk upgrade", "kk artifact", "kk init"]}
- {text: "nil pointer dereference", weight: 0.55, needs: ["kubesphere/kubekey/cmd", "kubesphere/kubekey/pkg", "kubesphere/kubekey/apis", "kubesphere/kubekey/v2", "kubesphere/kubekey/v3", "kubesphere/kubekey/v4", "kk panic", "kubekey panic"]}
- {text: "Observed a panic", weight: 0.55, needs: ["kubesphere/kubekey/cmd", "kubesphere/kubekey/pkg", "kubesphere/kubekey/apis", "kubesphere/kubekey/v2", "kubesphere/kubekey/v3", "kubesphere/kubekey/v4"]}
- {text: "goroutine <n> [running]", weight: 0.62, near: ["kubesphere/kubekey/cmd", "kubesphere/kubekey/pkg", "kubesphere/kubekey/apis", "kubesphere/kubekey/v2", "kubesphere/kubekey/v3", "kubesphere/kubekey/v4"]}
- {text: "panic: runtime error", weight: 0.5, needs: ["kk v", "kubekey v"], unless: ["kubesphere/kubekey/cmd", "kubesphere/kubekey/pkg", "kubesphere/kubekey/apis", "kubesphere/kubekey/v2", "kubesphere/kubekey/v3", "kubesphere/kubekey/v4", "ks-apiserver", "ks-controller-manager"]}
cues:
- {words: "$kubekey + panic|nil pointer|sigsegv|segmentation|index out of range|空指针|段错误|数组越界 + !ks-apiserver + !ks-controller-manager + !etcd", weight: 0.72}
- {words: "$kubekey + stack trace|goroutine|调用栈|堆栈|闪退 + !ks-apiserver + !ks-controller-manager + !etcd + !kubeadm", weight: 0.6}
phrasings:
  en:
  - "kk panics"
  - "nil pointer dereference from kk"
  - "kk crashes with a goroutine trace"
  - "index out of range in kubekey"
  - "SIGSEGV running kk"
  - "kk delete prints a stack trace"
  - "invalid memory address when creating a cluster"
  - "kk dies with a Go error"
  - "kk crashes with index out of range"
  - "kk prints a goroutine trace and exits"
  - "kk dumps a Go trace of source files and exits with code 2"
  zh:
  - "kk 直接 panic 了"
  - "kk 报空指针"
  - "kk 打印一堆 goroutine 后退出"
  - "kubekey 数组越界"
  - "运行 kk 段错误"
  - "kk delete 输出调用栈"
  - "创建集群报 invalid memory address"
  - "kk 抛出 Go 异常"
  - "kk 一运行就 panic，打印一堆 goroutine"
  - "kk 闪退，打印一串调用栈"
checks:
- {use: kubekey-log}
questions:
- ask: {en: "Which command crashed?", zh: "是哪条命令崩溃的？"}
  answers:
  - {en: "create cluster, at the very start", zh: "create cluster，刚开始就崩溃", points_to: [config-spec-misindented]}
  - {en: "init registry", zh: "init registry", points_to: [registry-role-missing]}
  - {en: "artifact export or push", zh: "artifact export 或 push", points_to: [registry-address-malformed]}
  - {en: "delete node", zh: "delete node", points_to: [delete-node-not-eligible]}
  - {en: "upgrade", zh: "upgrade", points_to: [upgrade-docker-version-panic]}
  - {en: "The 3.x to 4.x migration job", zh: "3.x 升级到 4.x 的迁移任务", points_to: [ks-upgrade-panics-on-url-webhook]}
commands:
- run: "./kk version"
  purpose: {en: "See which build crashed", zh: "查看崩溃的是哪个版本"}
  where: kk-host
  risk: read-only
  expect: {en: "Bad: an old, alpha or rc build.", zh: "异常：旧版本、alpha 或 rc 版本。"}
sources:
- https://github.com/kubesphere/kubekey/issues/587
- https://github.com/kubesphere/kubekey/issues/1312
- https://github.com/kubesphere/kubekey/issues/1246
- https://github.com/kubesphere/kubekey/issues/368
- https://github.com/kubesphere/kubekey/issues/2482
- https://github.com/kubesphere/kubekey/commit/ffc9e45262248e2985362f13882c4d8cf120014c
- https://github.com/kubesphere/kubekey/commit/77cc90cffd08dc35dbc67d382bb1f36174f2dab6
- https://github.com/kubesphere/kubekey/commit/2224639908f4b7dd05aa82c101779d28494c99a4
examples:
  match:
  - "panic: runtime error: invalid memory address or nil pointer dereference\ngoroutine 1 [running]:\ngithub.com/kubesphere/kubekey/v3/cmd/kk/pkg/common.NewKubeRuntime()"
  - "kk 一运行就 panic，报空指针"
