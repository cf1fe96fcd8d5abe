id: installer-task-failed
kind: triage
stage: installer
certainty: confirmed
title:
  en: An installer task failed
  zh: 安装器的某个任务失败了
explanation:
  en: ks-installer stops at the first Ansible failure that it does not ignore, and does not retry by itself. The `stderr` or `msg` of that task holds the cause. Lines followed by "...ignoring" are harmless.
  zh: ks-installer 遇到第一个未被忽略的 Ansible 错误就会停下，且不会自动重试。原因在该任务的 `stderr` 或 `msg` 中；后面跟着 “...ignoring” 的报错可以不管。
steps:
- en: Send the failed task with its `stderr`. After the fix, run the installer again.
  zh: 把失败的任务连同 `stderr` 发来。修复后重新运行安装器。
signatures:
- {text: "status is failed", weight: 0.4, near: [task]}
- {text: "Failed to ansible-playbook ks-config.yaml", weight: 0.5}
- {text: "fatal: [<host>]: FAILED!", weight: 0.35, generic: true}
- {text: "failed: [<host>] (item=", weight: 0.35, generic: true}
- {text: "FAILED - RETRYING", weight: 0.35, generic: true, unless: ["fatal: [", "Welcome to KubeSphere"]}
- {text: "unreachable=0 failed=1", weight: 0.4, generic: true, unless: ["fatal: [", "FAILED - RETRYING"]}
- {text: "\"event\": \"runner_on_failed\"", weight: 0.35, generic: true}
- {text: "Task '<name>' failed", weight: 0.4, near: [runner_on_failed, counter]}
- {text: "Traceback (most recent call last)", weight: 0.5, near: [installRunner.py]}
- {text: "FAILED - RETRYING: KubeSphere | Importing", weight: 0.45}
- {text: "FAILED - RETRYING: KubeSphere | import", weight: 0.45}
- {text: "spec.ports[0].nodePort: Forbidden: may not be used when", weight: 0.5, near: [ks-apiserver, ks-console]}
- {text: "The conditional check <name> failed. The error was", weight: 0.45, generic: true}
- {text: "NO MORE HOSTS LEFT", weight: 0.4, generic: true, unless: ["fatal: ["]}
- {text: "A worker was found in a dead state", weight: 0.5}
- {text: "installRunner.py FAILED: exit status", weight: 0.5}
- {text: "kubectl patch cc ks-installer", weight: 0.65, near: ["non-zero return code"], not_near: ["clustercidrs"]}
- {text: "failed calling webhook \"s2ibuilder", weight: 0.55, not_near: ["x509", "certificate"]}
- {text: "FAILED - RETRYING: <role> | Importing <name> status", weight: 0.45, not_near: ["RETRYING: KubeSphere | Importing"]}
cues:
- {words: "$installer + $log|task|任务 + $fail", weight: 0.4}
- {words: "play recap|failed=1|ansible-playbook|non-zero return code + $fail", weight: 0.45}
- {words: "installrunner.py|installrunner + $fail|traceback", weight: 0.55}
conditions:
- {when: "kubesphere >= 4", effect: lower}
phrasings:
  en:
  - "install.sh of 2.1 ends with failed and no clear reason"
  - "installRunner.py throws an error and the installer keeps starting over"
  - "the installer log ends with failed=1"
  - "an ansible task fails in ks-installer"
  - "fatal localhost FAILED in the install log"
  - "a task status is failed"
  - "ks-installer stopped with an error"
  - "PLAY RECAP shows one failure and nothing more happens"
  - "a TASK prints non-zero return code"
  - "Failed to ansible-playbook"
  - "FAILED - RETRYING counts down to zero"
  - "the common role errors out"
  - "the ks-core prepare task breaks"
  - "one component's task status is failed"
  - "the playbook aborts with red text"
  - "the play recap shows one failed task"
  - "the task summary says status is failed"
  - "ansible prints fatal in the installer's log"
  - "a playbook stops with a non-zero return code"
  - "which failed Ansible task matters, and which are ignored"
  - "one task in the installer's summary is failed and the rest successful"
  - "the console still shows the old version after the upgrade"
  - "a task that imports a status with kubectl patch cc ks-installer fails"
  zh:
  - "2.1 的 install.sh 跑到最后提示 failed"
  - "installRunner.py 报错，安装器反复执行"
  - "安装器日志最后是 failed=1"
  - "ks-installer 里的 ansible 任务失败"
  - "安装日志出现 fatal FAILED"
  - "有个 task 状态是 failed"
  - "ks-installer 报错后停了"
  - "PLAY RECAP 里 failed=1"
  - "某个 TASK 报 non-zero return code"
  - "ansible 剧本跑到一半红了"
  - "FAILED - RETRYING 重试完就停了"
  - "common 阶段出错"
  - "ks-core 的任务执行失败"
  - "安装日志出现 fatal"
  - "有个组件的 task status 是 failed"
  - "任务汇总里有一项 status is failed"
  - "安装日志里出现红色的 fatal"
  - "playbook 执行到一半报错退出"
  - "安装结果里有一个任务是 failed，其余 successful"
  - "升级之后页面上显示的还是旧版本"
causes: [installer-wait-hang]
see_also: [howto-rerun-installer]
checks:
- {use: installer-log}
questions:
- ask: {en: "What does the task's error mention?", zh: "该任务的报错提到了什么？"}
  skip_when: "kubesphere >= 4"
  answers:
  - {en: "StorageClass", zh: "存储类", points_to: [no-default-storageclass], output: ["StorageClass was not found !"]}
  - {en: "A webhook", zh: "Webhook", points_to: [ks-webhook-unreachable, stale-admission-webhook], output: ["failed calling webhook"]}
  - {en: "A timeout", zh: "超时", points_to: [helm-wait-timeout, apiserver-overloaded], output: ["timed out", timeout]}
  - {en: "No matches for kind", zh: "no matches for kind", points_to: [removed-kubernetes-api], output: ["no matches for kind"]}
  - {en: "An undefined variable", zh: "变量未定义", points_to: [installer-config-version-mismatch], output: ["has no attribute"]}
  - {en: "Forbidden", zh: "Forbidden", points_to: [installer-rbac-forbidden], output: ["is forbidden"]}
- ask: {en: "If this is KubeSphere 4.x, which has no ks-installer, what fails?", zh: "如果是 KubeSphere 4.x（它没有 ks-installer），失败的是什么？"}
  skip_when: kubesphere < 4
  answers:
  - {en: "ks-core or its pods", zh: "ks-core 或它的 Pod", points_to: [ks-core-install-timeout]}
  - {en: "An extension", zh: "某个扩展组件", points_to: [extension-stuck-installing]}
commands:
- run: "kubectl -n kubesphere-system rollout restart deploy/ks-installer"
  purpose: {en: "Run the installer again", zh: "重新运行安装器"}
  where: control-plane
  risk: changes
  skip_when: "kubesphere >= 4"
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/controller/installRunner.py
- https://github.com/kubesphere/ks-installer/issues/2288
- https://github.com/kubesphere/ks-installer/issues/1707
- https://github.com/kubesphere/kubesphere/issues/1693
examples:
  match:
  - "TASK [ks-core/prepare : KubeSphere | Initing KubeSphere]\nfatal: [localhost]: FAILED! => {\"changed\": true, \"msg\": \"non-zero return code\", \"rc\": 1}"
