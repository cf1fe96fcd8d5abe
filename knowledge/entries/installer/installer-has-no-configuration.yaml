id: installer-has-no-configuration
kind: incident
stage: installer
certainty: likely
title:
  en: "The installer is idle because no ClusterConfiguration was applied"
  zh: "没有应用 ClusterConfiguration，安装器处于空闲状态"
explanation:
  en: "kubesphere-installer.yaml only starts the installer. It does nothing until a ClusterConfiguration named ks-installer exists, so its log stops after \"GVR for kind\", with no error."
  zh: "kubesphere-installer.yaml 只负责启动安装器。在名为 ks-installer 的 ClusterConfiguration 出现之前它不会做任何事，所以日志停在 “GVR for kind” 之后，也没有报错。"
steps:
- en: "Apply cluster-configuration.yaml from the same release, keeping its name and namespace."
  zh: "应用同一版本的 cluster-configuration.yaml，不要修改其中的名称和命名空间。"
  skip_when: kubesphere >= 4
- en: "KubeSphere 4.x has no ks-installer or ClusterConfiguration. It is installed and configured with the ks-core Helm chart."
  zh: "KubeSphere 4.x 没有 ks-installer 和 ClusterConfiguration，它通过 ks-core Helm chart 安装和配置。"
  skip_when: kubesphere < 4
signatures:
- {text: "GVR for kind 'ClusterConfiguration' is installer.kubesphere.io", weight: 0.45, unless: ["TASK", "PLAY", "Running hook", "EVENT Kube", "ERROR", "Failed", "Welcome to KubeSphere"]}
- {text: "clusterconfigurations.installer.kubesphere.io \"ks-installer\" not found", weight: 0.85}
- {text: "Running schedule manager", weight: 0.4, needs: ["shell-operator"], unless: ["TASK", "PLAY", "Running hook", "EVENT Kube", "ERROR", "Failed", "GVR for kind"]}
cues:
- {words: "gvr for kind + $stuck|stops|停在|不动 + !error getting", weight: 0.7}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "the installer log stops at GVR for kind"
  - "ks-installer is Running but never starts a task"
  - "only shell-operator lines in the installer log"
  - "nothing follows MAIN run main loop"
  - "ks-installer is the only pod in kubesphere-system"
  - "I applied kubesphere-installer.yaml and nothing happens"
  - "kubectl get cc finds no resources"
  - "no Ansible output ever appears"
  zh:
  - "安装日志停在 GVR for kind"
  - "ks-installer 是 Running 但一直不执行任务"
  - "安装器日志只有 shell-operator 那几行"
  - "run main loop 之后就没有日志了"
  - "kubesphere-system 下只有 ks-installer 一个 Pod"
  - "执行了 kubesphere-installer.yaml 之后没动静"
  - "kubectl get cc 查不到资源"
  - "始终没有 ansible 的输出"
  - "installer 日志只有几行 info，没有执行任何 task"
  - "只应用了 kubesphere-installer.yaml，之后没动静"
causes: [installer-wait-hang]
checks:
- {use: installer-configuration, proves: [none], refutes: [present], given: ["kubesphere-version:three"]}
commands:
- run: "kubectl apply -f cluster-configuration.yaml"
  purpose: {en: "Start the install", zh: "开始安装"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/issues/1091
examples:
  match:
  - "Error from server (NotFound): clusterconfigurations.installer.kubesphere.io \"ks-installer\" not found"
  - "安装器日志停在 GVR for kind 那一行就不动了"
