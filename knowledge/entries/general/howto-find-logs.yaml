id: howto-find-logs
kind: howto
stage: general
certainty: confirmed
title:
  en: Where the install logs are
  zh: 安装日志在哪里
explanation:
  en: "KubeKey 4 prints to the terminal, so keep its output; KubeKey 2 and 3 also write a log under `kubekey/logs/` beside kk. For KubeSphere 4, read Helm's output and ks-controller-manager's log. For a node that will not start, read the kubelet's journal."
  zh: "KubeKey 4 输出到终端，请保留其输出；KubeKey 2 和 3 还会把日志写到 kk 旁边的 `kubekey/logs/` 下。KubeSphere 4 请看 Helm 的输出和 ks-controller-manager 的日志。节点起不来时，看 kubelet 的日志。"
steps:
- en: "KubeSphere 3.x's progress is in the ks-installer pod's log. With KubeKey 1 to 3, `--debug` prints more."
  zh: "KubeSphere 3.x 的安装进度在 ks-installer Pod 的日志中。KubeKey 1 到 3 加 `--debug` 会输出更多信息。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "$log + where|location|which file|在哪|哪里|路径|位置 + $kubekey|$install|$installer", weight: 0.78}
- {words: "$log|progress|进度 + see|view|check|find|查看|怎么看 + $kubekey|$install|$installer + !$went-wrong", weight: 0.72}
- {words: "$log + where|在哪|哪里 + !$went-wrong + !elasticsearch|opensearch|container|pod|容器", weight: 0.7}
- {words: "verbose|debug|详细日志|调试 + $kubekey + !$went-wrong", weight: 0.72}
- {words: "安装输出|安装记录|执行记录|install output + $asking + !$went-wrong", weight: 0.78}
- {words: "装到哪一步|到哪一步了|安装进度|install progress + $asking + !$went-wrong", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "where are the kk logs"
  - "how to see install progress"
  - "view the ks-installer log"
  - "get verbose output from kubekey"
  - "log file location"
  - "how can I tell what the installer is doing"
  - "get more detailed output from kk"
  - "which command follows the installation"
  - "is the kk output saved to a file"
  - "how do I know that it has finished"
  - "what logs should I attach to a bug report"
  - "check why a step failed"
  - "tail the ansible output"
  - "where are the logs"
  - "how can I see what the installer is doing"
  - "which logs should I attach to an issue"
  - "command to follow the installation's progress"
  zh:
  - "kk 的日志在哪"
  - "怎么查看安装进度"
  - "查看 ks-installer 日志"
  - "如何输出详细日志"
  - "安装日志路径"
  - "怎么知道装到哪一步了"
  - "kk 能输出更详细的信息吗"
  - "安装过程的日志存在哪"
  - "用什么命令跟踪安装"
  - "怎么判断装没装完"
  - "排查问题要看哪些日志"
  - "终端关了还能看输出吗"
  - "怎么打开 debug"
  - "日志在哪"
  - "从哪能看到安装的详细进度"
  - "怎么让 kk 输出详细日志"
  - "用什么命令看装到哪一步了"
  - "kk 输出太少，有没有更详细的日志"
  - "kk 日志位置"
  - "之前的安装输出"
  - "kubekey 的 debug 模式"
commands:
- run: "tail -n 100 kubekey/logs/kubekey.log"
  purpose: {en: "KubeKey's log (KubeKey 2 or 3)", zh: "KubeKey 日志（KubeKey 2 或 3）"}
  where: kk-host
  risk: read-only
  methods: [kubekey-3]
- run: "kubectl -n kubesphere-system logs deploy/ks-controller-manager --tail=100"
  purpose: {en: "Read KubeSphere 4's log", zh: "查看 KubeSphere 4 的日志"}
  where: control-plane
  risk: read-only
  skip_when: "kubesphere < 4"
- run: kubectl logs -n kubesphere-system deploy/ks-installer --tail=100
  purpose: {en: "The installer's log (KubeSphere 3.x)", zh: "安装器日志（KubeSphere 3.x）"}
  where: control-plane
  risk: read-only
  skip_when: kubesphere >= 4
- run: sudo journalctl -u kubelet -n 100 --no-pager
  purpose: {en: "The kubelet's log", zh: "kubelet 日志"}
  where: failing-node
  risk: read-only
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/core/logger/logger.go
- https://github.com/kubesphere/kubekey/issues/342
- https://github.com/kubesphere/kubekey/blob/v1.2.1/pkg/util/util.go
examples:
  match:
  - "Where does KubeKey keep its logs?"
  - "KubeSphere 的安装日志在哪里看？"
