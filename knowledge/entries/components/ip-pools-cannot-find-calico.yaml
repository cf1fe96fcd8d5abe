id: ip-pools-cannot-find-calico
kind: incident
stage: components
certainty: likely
title:
  en: "Pod IP pools are on, but Calico is not where KubeSphere expects it"
  zh: "启用了容器组 IP 池，但 Calico 不在 KubeSphere 预期的位置"
explanation:
  en: "With `network.ippool.type: calico`, ks-controller-manager 3.x looks for calico-node in kube-system and exits if it is absent. The Tigera operator installs it in calico-system, and a cluster with another plugin has none."
  zh: "设置 `network.ippool.type: calico` 后，3.x 的 ks-controller-manager 会在 kube-system 中查找 calico-node，找不到就退出。Tigera Operator 会把它装在 calico-system，使用其他网络插件的集群则根本没有它。"
steps:
- en: "Set `network.ippool.type` to `none` in the ClusterConfiguration, and run the installer again."
  zh: "在 ClusterConfiguration 中把 `network.ippool.type` 设为 `none`，然后重新运行安装器。"
signatures:
- {text: "failed to get calico-node deployment in kube-system", weight: 0.92}
- {text: "daemonsets.apps \"calico-node\" not found", weight: 0.75, needs: [ks-controller-manager]}
cues:
- {words: "ippool|ip pool|ip 池|ip池 + ks-controller-manager + $crash|$fail", weight: 0.72}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "ks-controller-manager crashes after I enabled IP pools"
  - "it cannot find calico-node in kube-system"
  - "my calico is in calico-system and the controller exits"
  - "ippool calico with the tigera operator fails"
  - "I set ippool to calico on a flannel cluster"
  - "the controller wants a calico-node daemonset"
  - "pod IP pools broke ks-controller-manager"
  - "fatal error in the ippool provider"
  zh:
  - "开启 IP 池后 ks-controller-manager 崩溃"
  - "提示 kube-system 里找不到 calico-node"
  - "calico 装在 calico-system，控制器直接退出"
  - "用 tigera operator 时 ippool 设为 calico 报错"
  - "flannel 集群把 ippool 设成了 calico"
  - "控制器要求有 calico-node 守护进程集"
  - "容器组 IP 池导致 ks-controller-manager 起不来"
  - "ippool provider 报 fatal"
causes: [ks-webhook-unreachable, pod-crash-loop, account-not-active]
checks:
- {use: ks-controller-log}
questions:
- ask: {en: "Is calico-node absent from kube-system?", zh: "kube-system 中是否没有 calico-node？"}
commands:
- run: "kubectl get ds -A | grep calico-node"
  purpose: {en: "See where Calico runs", zh: "查看 Calico 所在的命名空间"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: kube-system. Bad: calico-system, or nothing.", zh: "正常：kube-system。异常：calico-system 或没有输出。"}
- run: "kubectl -n kubesphere-system patch clusterconfiguration ks-installer --type merge -p '{\"spec\":{\"network\":{\"ippool\":{\"type\":\"none\"}}}}'"
  purpose: {en: "Turn IP pools off", zh: "关闭 IP 池"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
  step: 1
- run: kubectl -n kubesphere-system rollout restart deploy/ks-installer
  purpose: {en: "Run the installer again after the fix", zh: "修复后重新运行安装器"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/4288
- https://github.com/kubesphere/kubesphere/issues/5036
examples:
  match:
  - "F0926 provider.go:667] failed to get calico-node deployment in kube-system, err=daemonsets.apps \"calico-node\" not found"
