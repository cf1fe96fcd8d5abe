help:
  en: |-
    I diagnose failed KubeSphere and KubeKey installs. Paste the error, a whole terminal, a log file, a screenshot or your config-sample.yaml, or just describe the problem, in English or Chinese. I remove secrets before I store anything, and I never run commands.
    `/ksdiag <text>` diagnose it
    `/ksdiag new` start a new problem
    `/ksdiag collect` a read-only script that gathers the usual facts
    `/ksdiag report` a report to post on a forum
    `/ksdiag forget` delete what you have sent me
  zh: |-
    我可以诊断 KubeSphere 和 KubeKey 的安装故障。请粘贴报错、整段终端输出、日志文件、截图或 config-sample.yaml，也可以直接用中文或英文描述问题。保存之前我会先去除敏感信息，也从不执行命令。
    `/ksdiag <内容>` 诊断
    `/ksdiag new` 开始新问题
    `/ksdiag collect` 获取收集常用信息的只读脚本
    `/ksdiag report` 生成可发到论坛的报告
    `/ksdiag forget` 删除你发给我的内容
new: {en: "Starting afresh. What went wrong?", zh: 好的，重新开始。遇到了什么问题？}
no_case: {en: "There is nothing to show yet. Paste the error first.", zh: 目前还没有可显示的内容，请先贴出报错。}
collect: {en: "Save `collect.sh`, read it, run `sudo sh collect.sh` on the failing node, and paste the output.", zh: "保存 `collect.sh`，阅读后在故障节点上执行 `sudo sh collect.sh`，再贴出输出。"}
forgotten: {en: "Done. Cases of yours deleted: {count}.", zh: "已删除你的 {count} 条记录。"}
watch: {en: "I am watching this chat, and will speak only when I am confident.", zh: 已开始关注此会话，只有在有把握时才会发言。}
unwatch: {en: "I have stopped watching this chat.", zh: 已停止关注此会话。}
maintainers_only: {en: "Only maintainers can do that.", zh: 只有维护者可以执行此操作。}
not_yours: {en: "These buttons belong to the person who asked. Send me your own problem.", zh: 这些按钮只属于提问者本人。请把你自己的问题发给我。}
stale: {en: "That button is out of date. Use my latest reply, or send the problem again.", zh: 这个按钮已过期。请使用我最新的回复，或重新发送问题。}
noted: {en: "Noted: {now}.", zh: "已记录：{now}。"}
corrected: {en: "Corrected: {now} (was {was}).", zh: "已更正：{now}（原为 {was}）。"}
read: {en: "Read: {answers}.", zh: "已读取：{answers}。"}
stuck: {en: "We are not getting closer. I can write a report for a maintainer.", zh: 目前没有进展。我可以生成一份报告交给维护者。}
ruled_out: {en: "✗ Ruled out: {title}.", zh: "✗ 已排除：{title}。"}
unchanged: {en: "The diagnosis stands: {title}.", zh: "诊断不变：{title}。"}
next: {en: "Next: {step}", zh: "下一步：{step}"}
next_step: {en: "Then try step {number} of {total}", zh: "那么请尝试第 {number} 步（共 {total} 步）"}
exhausted: {en: "That was the last step I know for that cause, so I am looking at the others.", zh: 针对该原因的步骤已经用完，接下来看看其他可能。}
progress: {en: "Progress: the install now gets as far as this stage: {stage}. I kept your environment and dropped the old error.", zh: "有进展：安装已进行到“{stage}”阶段。已保留你的环境信息，并丢弃之前的报错。"}
new_case: {en: "This looks like a different problem, so I started a new case.", zh: 这看起来是另一个问题，已作为新问题处理。}
nothing-new: {en: "Noted. It changes nothing so far.", zh: 已记录，目前的判断没有变化。}
fixed: {en: "Glad it works. I have recorded the fix.", zh: 很高兴问题解决了，已记录。}
destructive: {en: "You have accepted the loss:", zh: 你已接受损失：}
run-out: {en: "I have run out of ideas. Here is a report, with secrets removed, to post on the KubeSphere forum or issue tracker:", zh: 我没有更多办法了。下面是已去除敏感信息的报告，可以发到 KubeSphere 论坛或 issue：}
report_environment: {en: Environment, zh: 环境}
report_problem: {en: Problem, zh: 问题}
report_evidence: {en: Evidence, zh: 关键日志}
report_diagnosis: {en: Suspected cause, zh: 疑似原因}
report_checked: {en: Checked, zh: 已检查}
report_ruled_out: {en: Ruled out, zh: 已排除}
report_tried: {en: Tried, zh: 已尝试}
report_blank: {en: (none given), zh: （未提供）}
called: {en: "I have sent this report to the maintainers.", zh: 已把这份报告发给维护者。}
called_you: {en: "{person} asks for a maintainer (case {case}):", zh: "{person} 请求维护者协助（记录 {case}）："}
no_maintainers: {en: "This bot has no maintainers listed. Post the report on the forum.", zh: 本机器人没有配置维护者，请把报告发到论坛。}
reading: {en: "Reading…", zh: 正在读取…}
apology: {en: "Sorry, that message broke something in me, and I could not answer it. Try a shorter part of it.", zh: 抱歉，处理这条消息时出错了，无法回答。请尝试只发送其中一部分。}
undeliverable: {en: "Sorry, I could not deliver my answer. Please ask again.", zh: 抱歉，回复未能送达，请再问一次。}
report: {en: "Here is a report, with secrets removed, to post on the KubeSphere forum or issue tracker:", zh: 下面是已去除敏感信息的报告，可以发到 KubeSphere 论坛或 issue：}
thanks: {en: "Tell me how it goes.", zh: 有结果请告诉我。}
check_passes: {en: "Your log shows this cause, but the check now passes. If you have mended it since, run the install again.", zh: 日志显示的是这个原因，但现在检查已通过。如果你已经修复，请重新安装。}
explain:
  en: I cannot put it another way, but here is where to run each command and how to read it. You can paste the output, and I will read it for you.
  zh: 我没法换一种说法，不过下面列出了每条命令在哪里执行、结果怎么看。你也可以直接把输出贴给我，我来判断。
