id: howto-rerun-installer
kind: howto
stage: installer
certainty: confirmed
title:
  en: Run the installer again
  zh: 重新运行安装器
explanation:
  en: "Fix the cause, then repeat the same kk or `helm upgrade --install` command; neither rolls back what is installed. On 3.x, restart the ks-installer pod, which does not retry by itself. It skips components that its status marks `enabled`."
  zh: "先解决原因，再重复同一条 kk 或 `helm upgrade --install` 命令；两者都不会回滚已安装的内容。3.x 上请重启 ks-installer Pod，它不会自行重试，并会跳过 status 中标记为 `enabled` 的组件。"
steps:
- en: To redo one component, first remove its block under `status` in the ClusterConfiguration.
  zh: 要重装某个组件，先删除 ClusterConfiguration 中 `status` 下对应的内容。
  skip_when: kubesphere >= 4
cues:
- {words: "$installer + $again|restart|重启 + !$went-wrong + !$crash", weight: 0.8}
- {words: "rerun|re-run|retry|resume|run again|start over|重跑|重新执行|重新运行|重试|继续安装|断点 + $install|$installer|$kubekey", weight: 0.75}
- {words: "roll back|rollback|回滚 + $install|$installer + !$upgrade", weight: 0.8}
- {words: "$installer + 继续|接着|continue|resume + 修好|解决了|fixed + $asking", weight: 0.8}
- {words: "再执行|再运行|再跑|重复执行|run it again + create cluster + !失败|报错|error|failed", weight: 0.8}
not_about: "$other-software"
phrasings:
  en:
  - "how do I rerun ks-installer"
  - "will it retry or roll back"
  - "is it safe to run kk again"
  - "resume a failed install"
  - "make the installer run its tasks again"
  - "I fixed the problem, how do I continue"
  - "make the ansible tasks execute once more"
  - "must I delete the cluster before trying again"
  - "my terminal closed halfway, can I pick up from there"
  - "is kk create cluster idempotent"
  - "trigger the installer manually"
  - "does deleting the ks-installer pod restart it"
  - "redo only the failed component"
  - "trigger the installation again after fixing the cause"
  - "make ks-installer start over"
  - "continue a KubeSphere install that stopped halfway"
  - "must I uninstall everything after ks-installer failed"
  - "is it safe to delete the ks-installer pod to trigger it again"
  - "resume an installation that stopped halfway"
  - "retry ks-installer without wiping"
  zh:
  - "怎么重新执行 ks-installer"
  - "失败后会回滚还是重试"
  - "kk 可以重复执行吗"
  - "安装中断后怎么继续"
  - "让安装器重跑任务"
  - "问题解决后怎么接着装"
  - "怎么让 task 再执行一遍"
  - "失败后要先删集群再来吗"
  - "中途 Ctrl+C 了还能继续吗"
  - "kk create cluster 可以重复执行吗"
  - "如何手动触发安装器"
  - "删掉 ks-installer 的 Pod 会重来吗"
  - "只想重跑失败的那个组件"
  - "问题解决后怎么重新触发安装"
  - "让 ks-installer 从头再执行"
  - "KubeSphere 装到一半中断了怎么接着装"
  - "ks-installer 失败后需要全部卸载重来吗"
  - "安装失败后可以直接再跑一次吗"
  - "装失败了能直接再跑一遍吗"
  - "重跑 ks-installer"
  - "修好以后让 ks-installer 继续"
  - "重复执行 kk"
  - "按了 ctrl+c，再执行一次 kk create cluster"
  - "重新执行安装命令"
see_also: [howto-uninstall]
commands:
- run: kubectl rollout restart -n kubesphere-system deploy/ks-installer
  purpose: {en: "Start the installer again (KubeSphere 3.x)", zh: "重启安装器（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
- run: kubectl logs -n kubesphere-system deploy/ks-installer -f
  purpose: {en: "Follow it (KubeSphere 3.x)", zh: "跟踪日志（KubeSphere 3.x）"}
  where: control-plane
  risk: read-only
  expect: {en: "Good: it ends with Welcome to KubeSphere.", zh: "正常：最后出现 Welcome to KubeSphere。"}
  skip_when: kubesphere >= 4
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/controller/installRunner.py
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/playbooks/devops.yaml
- https://github.com/kubesphere/kubekey/issues/1528
examples:
  match:
  - "How do I rerun ks-installer?"
  - "安装器失败以后会回滚吗，怎么重新执行？"
