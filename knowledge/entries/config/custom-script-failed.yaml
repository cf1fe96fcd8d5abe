id: custom-script-failed
kind: incident
stage: config
certainty: confirmed
title:
  en: "One of your own install scripts failed"
  zh: "你自己配置的安装脚本执行失败"
explanation:
  en: "KubeKey 3 runs the scripts under `system.preInstall` and `system.postInstall` on the nodes, and stops when one fails. Each needs a `bash` command, and its `materials` must exist on the kk host. KubeKey 4 runs `pre_install*.sh` and `post_install*.sh` from its `scripts_dir` instead."
  zh: "KubeKey 3 会在节点上执行 `system.preInstall` 和 `system.postInstall` 下的脚本，任何一个失败都会中止。每项都要有 `bash` 命令，`materials` 中的文件必须存在于 kk 主机上。KubeKey 4 则执行 `scripts_dir` 下的 `pre_install*.sh` 和 `post_install*.sh`。"
steps:
- en: "Run the script by hand with sudo on the node that failed, mend what it reports, and run kk again."
  zh: "在失败的节点上用 sudo 手动执行该脚本，修复它报告的问题，再重新运行 kk。"
- en: "Check the `bash` field and the `materials` paths. If it is called empty although you set it, use the latest KubeKey 3.1."
  zh: "检查 `bash` 字段和 `materials` 路径。如果明明写了却提示为空，请改用最新的 KubeKey 3.1。"
  skip_when: kubekey >= 4
signatures:
- {text: "custom script <name> Bash is empty", weight: 0.92}
- {text: "Module[CustomScriptsModule <phase> exec failed", weight: 0.85}
- {text: "Exec Bash: <...> err: Failed to exec command", weight: 0.8}
- {text: "Not found Path:", weight: 0.8, needs: ["CustomScriptsModule", "script:"]}
- {text: "run failed", weight: 0.8, near: ["task [Pre | Execute", "task [Post | Execute"]}
cues:
- {words: "postinstall|postclusterinstall|custom script|自定义脚本 + $kubekey + $fail", weight: 0.75}
- {words: "system.preinstall|customscriptsmodule + $fail", weight: 0.7}
phrasings:
  en:
  - "my preInstall script fails"
  - "Bash is empty"
  - "postInstall stops the run"
  - "materials file not found"
  - "CustomScriptsModule error"
  - "hook script exits non-zero"
  - "script works by hand but not through kk"
  - "custom shell step aborts"
  zh:
  - "preInstall 脚本执行失败"
  - "提示 Bash is empty"
  - "postInstall 导致中止"
  - "materials 里的文件找不到"
  - "CustomScriptsModule 报错"
  - "钩子脚本返回非零"
  - "脚本手动能跑，kk 里不行"
  - "自定义脚本报错"
causes: [kk-step-failed]
questions:
- ask: {en: "Did you give KubeKey scripts of your own to run?", zh: "是否给 KubeKey 配置了自定义脚本？"}
commands:
- run: "grep -A6 -E 'preInstall|postInstall|postClusterInstall' ${CONFIG}"
  purpose: {en: "See the scripts", zh: "查看脚本配置"}
  where: kk-host
  risk: read-only
  expect: {en: "Good: each has `name` and `bash`.", zh: "正常：每项都有 `name` 和 `bash`。"}
  methods: [kubekey-3]
sources:
- https://github.com/kubesphere/kubekey/issues/1614
- https://github.com/kubesphere/kubekey/blob/v3.1.11/cmd/kk/pkg/bootstrap/customscripts/tasks.go
- https://github.com/kubesphere/kubekey/blob/v3.1.11/docs/config-example.md
- https://github.com/kubesphere/kubekey/blob/v4.0.6/builtin/core/playbooks/hook/pre_install.yaml
examples:
  match:
  - "error: Pipeline[CreateClusterPipeline] execute failed: Module[CustomScriptsModule Phase:PreInstall] exec failed:\nfailed: [node1] custom script mount disk Bash is empty"
  - "kk 执行自定义脚本时报错"
