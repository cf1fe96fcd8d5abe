id: installer-shm-denied
kind: incident
stage: installer
certainty: unconfirmed
title:
  en: "The installer cannot write to /dev/shm"
  zh: "安装器无法写入 /dev/shm"
explanation:
  en: "Ansible needs shared memory, and the installer runs as an ordinary user who is refused it. The container runtime creates that mount. This was reported on openEuler 22.03, with no confirmed cause."
  zh: "Ansible 需要共享内存，而安装器以普通用户运行，被拒绝访问。该挂载点由容器运行时创建。此问题出现在 openEuler 22.03 上，原因尚未确认。"
steps:
- en: "Check the mode of /dev/shm in the pod. If others cannot write to it, compare the node's runtime and its version with a node that works."
  zh: "检查 Pod 内 /dev/shm 的权限。如果其他用户不可写，请对比该节点与正常节点的容器运行时及其版本。"
signatures:
- {text: "lack of access to /dev/shm", weight: 0.88, generic: true}
cues:
- {words: "$installer + /dev/shm|multiprocessing + $denied|$fail", weight: 0.75}
conditions:
- {when: "kubesphere >= 4", effect: rule-out}
phrasings:
  en:
  - "ks-installer says Unable to use multiprocessing"
  - "permission denied on /dev/shm in the installer"
  - "Ansible cannot use shared memory in the pod"
  - "Errno 13 as soon as the installer starts"
  - "the installer on openEuler fails on /dev/shm"
  - "no task runs because multiprocessing fails"
  - "the installer pod has no access to shm"
  - "multiprocessing error in the install log"
  zh:
  - "ks-installer 报 Unable to use multiprocessing"
  - "安装器访问 /dev/shm 没有权限"
  - "Pod 里的 ansible 用不了共享内存"
  - "安装器一启动就报 Errno 13"
  - "欧拉系统上安装器报 /dev/shm 错误"
  - "multiprocessing 失败，任务一个都没跑"
  - "安装器 Pod 访问不了 shm"
  - "安装日志里有 multiprocessing 报错"
causes: [installer-task-failed, installer-wait-hang]
checks:
- {use: installer-log}
questions:
- ask: {en: "Does the installer stop with a permission error before it runs any task?", zh: "安装器是否在执行任何任务之前就因权限错误而停止？"}
commands:
- run: "kubectl -n kubesphere-system exec deploy/ks-installer -- ls -ld /dev/shm; kubectl get nodes -o wide"
  purpose: {en: "See the mount's mode and the runtimes", zh: "查看挂载点权限和各节点的运行时"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: drwxrwxrwt.", zh: "正常：drwxrwxrwt。"}
  step: 1
sources:
- https://github.com/kubesphere/kubesphere/issues/5933
examples:
  match:
  - "ks-installer log:\nERROR! Unable to use multiprocessing, this is normally caused by lack of access to /dev/shm: [Errno 13] Permission denied"
