id: kk-arm-build-crashes
kind: incident
stage: precheck
certainty: confirmed
title:
  en: "KubeKey 1.1's ARM build crashes at start"
  zh: "KubeKey 1.1 的 ARM 版本一运行就崩溃"
explanation:
  en: "The arm64 release files of KubeKey 1.1.0, 1.1.1 and 1.2.0-alpha.2 end in a segmentation fault on CentOS 7, before kk prints anything. The same is reported on Kylin V10. Later releases work, and so does a kk built from source."
  zh: "KubeKey 1.1.0、1.1.1 和 1.2.0-alpha.2 的 arm64 发布文件在 CentOS 7 上还没有任何输出就报段错误，麒麟 V10 上也有同样的报告。之后的版本以及自行编译的 kk 没有这个问题。"
steps:
- en: "Download a later KubeKey release for arm64, or build kk from source."
  zh: "下载更新的 arm64 版 KubeKey，或从源码编译 kk。"
cues:
- {words: "$kubekey + $arm + segmentation fault|segfault|段错误 + !goroutine", weight: 0.65}
phrasings:
  en:
  - "kk gives a segmentation fault on arm64"
  - "the arm64 kk binary segfaults"
  - "kk version dumps core on aarch64"
  - "Segmentation fault as soon as I run ./kk on ARM"
  - "kubekey segfaults on Kunpeng"
  - "the linux-arm64 release segfaults on CentOS"
  - "every kk command ends in a segfault on ARM"
  - "kk 1.1 arm64 core dumped"
  - "KubeKey 1.1.1 dies with SIGSEGV on a Kunpeng server"
  zh:
  - "arm64 上运行 kk 报段错误"
  - "arm 版 kk 一执行就段错误"
  - "aarch64 上 kk version 直接吐核"
  - "鲲鹏服务器上 kk 段错误"
  - "飞腾机器执行 ./kk 提示段错误"
  - "linux-arm64 的 kk 报 Segmentation fault"
  - "ARM 上任何 kk 命令都段错误"
  - "kk 1.1 arm64 核心已转储"
conditions:
- {when: "kubekey >= 2.0", effect: rule-out}
causes: [kk-panicked]
questions:
- ask: {en: 'Does even `./kk version` crash?', zh: 连 `./kk version` 也会崩溃吗？}
commands:
- run: "uname -m; ./kk version"
  purpose: {en: "See whether kk starts at all", zh: "确认 kk 能否启动"}
  where: kk-host
  risk: read-only
  expect: {en: "Bad: aarch64, then a segmentation fault.", zh: "异常：显示 aarch64，随后报段错误。"}
sources:
- https://github.com/kubesphere/kubekey/issues/524
- https://github.com/kubesphere/kubekey/issues/734
examples:
  match:
  - "the arm64 build of kk only prints Segmentation fault"
  - "鲲鹏 arm64 上执行 kk 直接段错误"
