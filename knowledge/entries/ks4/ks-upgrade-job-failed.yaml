id: ks-upgrade-job-failed
kind: incident
stage: ks4
certainty: likely
title:
  en: "A migration job of the 3.x to 4.x upgrade failed"
  zh: "3.x 升级到 4.x 的迁移任务失败"
explanation:
  en: "The ks-core chart runs ks-upgrade as prepare, pre-upgrade and post-upgrade jobs, each migrating one module after another. Helm only says that a hook failed; the job's log names the module and the error. The pre-upgrade job also needs a volume."
  zh: "ks-core Chart 会以 prepare、pre-upgrade、post-upgrade 任务的形式运行 ks-upgrade，逐个迁移各模块。Helm 只会提示 hook 失败，具体模块和原因要看任务日志。pre-upgrade 任务还需要一个存储卷。"
steps:
- en: "Read the job's log and fix what it names. If its pod is Pending, check its claim. Keep that claim: it holds the backup of your 3.x resources."
  zh: "查看任务日志并解决其中的问题。Pod 处于 Pending 时检查其存储卷声明。请保留该声明，其中存有 3.x 资源的备份。"
- en: "To go on without one module, set `upgrade.config.jobs.MODULE.enabled=false`, as the log suggests. That module is then not migrated."
  zh: "如需跳过某个模块，可按日志提示设置 `upgrade.config.jobs.MODULE.enabled=false`，该模块将不会被迁移。"
signatures:
- {text: "If you need to forcibly continue the upgrade", weight: 0.92}
- {text: "failed to execute dynamic-upgrade jobs", weight: 0.85}
- {text: "failed to create upgrade job", weight: 0.85}
- {text: "failed to backup kubesphere config", weight: 0.8}
- {text: "failed to delete kubesphere webhook", weight: 0.8}
- {text: "failed to refresh host cluster kubeconfig", weight: 0.8}
- {text: "job ks-core-pre-upgrade failed", weight: 0.75}
- {text: "job ks-core-post-upgrade failed", weight: 0.75}
- {pod: ks-core-pre-upgrade, weight: 0.65, status: [Error, CrashLoopBackOff]}
- {pod: ks-core-post-upgrade, weight: 0.65, status: [Error, CrashLoopBackOff]}
- {pod: prepare-upgrade, weight: 0.65, status: [Error, CrashLoopBackOff]}
- {text: "failed to execute prepare-upgrade jobs", weight: 0.85}
- {text: "failed to execute pre-upgrade jobs", weight: 0.85}
- {text: "failed to execute post-upgrade jobs", weight: 0.85}
- {text: "failed to execute rollback jobs", weight: 0.85}
- {text: "ks-upgrade.go:<n>] failed to", weight: 0.8}
cues:
- {words: "ks-upgrade|prepare-upgrade|ks-core-pre-upgrade|ks-core-post-upgrade + $fail|$stuck|$crash", weight: 0.75}
phrasings:
  en:
  - "the ks-upgrade job fails going from 3.4 to 4.1"
  - "prepare-upgrade never completes"
  - "the pre-upgrade hook of ks-core failed"
  - "post-upgrade errors on one module"
  - "migrating devops to 4.x fails"
  - "ks-core-pre-upgrade is in Error"
  - "the migration to LuBan stopped half way"
  - "the upgrade job hits its backoff limit"
  zh:
  - "3.4 升 4.1 时 ks-upgrade 任务失败"
  - "prepare-upgrade 一直完成不了"
  - "ks-core 的 pre-upgrade hook 失败"
  - "post-upgrade 在某个模块报错"
  - "devops 迁移到 4.x 失败"
  - "ks-core-pre-upgrade 是 Error 状态"
  - "迁移到 LuBan 做到一半停了"
  - "升级任务达到重试上限"
causes: [ks-core-install-timeout, helm-wait-timeout, upgrade-failed]
see_also: [howto-upgrade-to-4]
questions:
- ask: {en: "Is one of the upgrade jobs incomplete?", zh: "是否有升级任务没有完成？"}
commands:
- run: "kubectl -n kubesphere-system get job,pod,pvc | grep upgrade"
  purpose: {en: "Find the failed job", zh: "查找失败的任务"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: every job is 1/1.", zh: "正常：每个任务都是 1/1。"}
  step: 1
- run: "kubectl -n kubesphere-system logs ${POD} --tail=40"
  purpose: {en: "Read its log", zh: "查看任务日志"}
  where: control-plane
  risk: read-only
  expect: {en: "The last \"[Job]\" line names the module.", zh: "最后一条 “[Job]” 日志指出了出错的模块。"}
  step: 1
sources:
- https://github.com/kubesphere/ks-upgrade/blob/master/pkg/executor/executor.go
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/templates/pre-upgrade-job.yaml
examples:
  match:
  - "E0412 executor.go:252] [Job] devops pre-upgrade failed. If you need to forcibly continue the upgrade, please disable the devops upgrade module"
