id: installer-wait-hang
kind: triage
stage: installer
certainty: confirmed
title:
  en: KubeKey keeps waiting for the KubeSphere installer
  zh: KubeKey 一直在等待 KubeSphere 安装器
explanation:
  en: Kubernetes is up, and KubeKey is only waiting for the ks-installer pod to report success. It shows none of that pod's errors, so the spinner looks the same for slow image pulls and for a failure.
  zh: 此时 Kubernetes 已经装好，KubeKey 只是在等 ks-installer Pod 报告成功。它不会显示该 Pod 的错误，所以无论是镜像拉得慢还是安装失败，看到的都是同一个进度箭头。
steps:
- en: In a second terminal, list the pods that are not running and read the installer log.
  zh: 另开一个终端，列出未运行的 Pod 并查看安装器日志。
- en: "KubeSphere 4.x has no installer: look at Helm's output and the pods in kubesphere-system."
  zh: "KubeSphere 4.x 没有安装器，请查看 Helm 的输出和 kubesphere-system 中的 Pod。"
  skip_when: kubesphere < 4
signatures:
- {text: "Please wait for the installation to complete", weight: 0.5, unless: ["Welcome to KubeSphere"]}
- {text: "KubeSphere startup timeout", weight: 0.65}
- {text: "kubesphere_running: No such file or directory", weight: 0.5}
- {text: "[CheckKsInstallerResult] exec failed", weight: 0.55}
- {text: "Module[CheckResultModule] exec failed", weight: 0.5}
- {text: "failed to create secret secrets \"kube-etcd-client-certs\" already exists", weight: 0.45, unless: ["Welcome to KubeSphere"]}
- {text: "Waiting for all tasks to be completed", weight: 0.4, unless: ["Collecting installation results", "status is failed", "Welcome to KubeSphere"]}
cues:
- {words: "$stuck + please wait|wait for the installation|spinner|arrow|箭头", weight: 0.6}
- {words: "$kubesphere|$installer + $install + $stuck", weight: 0.45}
- {words: "checkresultmodule|kubesphere startup timeout|please wait for the installation|等待安装完成", weight: 0.58}
- {words: "$stuck + waiting for all tasks|start installing|deploykubespheremodule|apply ks-installer", weight: 0.5}
phrasings:
  en:
  - "stuck at please wait for the installation to complete"
  - "the arrow has been moving for an hour"
  - "kk never finishes installing KubeSphere"
  - "KubeSphere startup timeout"
  - "the install hangs after applying ks-installer"
  - "the >>---> animation runs all night"
  - "KubeSphere startup timeout after two hours"
  - "CheckResultModule never returns"
  - "the last line is clusterconfiguration created"
  - "no welcome banner ever appears"
  - "Kubernetes is up but kk does not exit"
  - "Check ks-installer result times out"
  - "is it normal to wait this long at the last step"
  - "the arrow animation runs for an hour"
  - "kk times out at the very end, after Kubernetes is up"
  - "how long should the KubeSphere step take"
  - "the Welcome banner never appears"
  - "three of four tasks are successful and the last never reports"
  - "the waiting animation at the end of create cluster runs for hours"
  zh:
  - "一直卡在 Please wait for the installation to complete"
  - "箭头转了一个小时还没装完"
  - "kk 安装 KubeSphere 一直不结束"
  - "等待安装完成超时"
  - "部署 ks-installer 后就不动了"
  - "小箭头来回跑了一晚上"
  - "一直显示请等待安装完成"
  - "等了两个小时报 KubeSphere startup timeout"
  - "CheckResultModule 一直不结束"
  - "Apply ks-installer 之后就没动静了"
  - "迟迟不出欢迎信息"
  - "k8s 好了但 kk 不退出"
  - "最后一步一直卡着"
  - "箭头一直来回跑"
  - "k8s 装好了，最后等 KubeSphere 超时"
  - "KubeSphere 这一步一般要等多久"
  - "一直没出现 Welcome"
  - "四个任务只完成三个，剩下的没动静"
  - "最后一步一直转圈直到超时"
conditions:
- {when: "stalled == true", effect: raise}
- {when: "kubekey >= 4.0", effect: rule-out}
- {when: "kubesphere >= 4", effect: lower}
checks:
- {use: failing-pods}
- {use: installer-log}
- {use: pod-events}
sources:
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/kubesphere/tasks.go
- https://github.com/kubesphere/website/issues/2741
- https://github.com/kubesphere/kubekey/issues/1556
examples:
  match:
  - "It has been like this for an hour\nPlease wait for the installation to complete:  >>--->"
  - kk 卡在 please wait 那个箭头两个小时了
