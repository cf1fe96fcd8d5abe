confirmed: {en: "✓ Confirmed: {title}", zh: "✓ 已确认：{title}"}
by_check: {en: "The check proves it.", zh: 检查结果证实了这一点。}
by_answer: {en: "This rests on your answer.", zh: 依据是你的回答。}
by_output: {en: "Your output shows it. No check has confirmed it.", zh: 你的输出显示了这一点，尚未经检查确认。}
by_facts: {en: "What you sent shows it.", zh: 你发来的内容显示了这一点。}
by_words: {en: "Likely, from your words alone.", zh: 仅凭描述判断，很可能如此。}
unconfirmed: {en: This pattern has no confirmed root cause., zh: 这种现象尚无确认的根因。}
fix_tried: {en: "This fix was tried on {versions}.", zh: "此修复已在 {versions} 上验证。"}
contributing: {en: "Contributing: {titles}", zh: "促成因素：{titles}"}
downstream: {en: "Follows from it: {titles}", zh: "连带现象：{titles}"}
understood: {en: "Understood: {facts}", zh: "已识别：{facts}"}
ignored: {en: "Error lines that did not matter (ignored, or passed on a retry): {count}", zh: "无关紧要的报错（已被忽略或重试后通过）：{count} 条"}
only_ignored:
  en: The install went on after the errors in this paste, so they did not stop it. If it failed, the error that matters is further down.
  zh: 这段输出里的报错之后安装仍在继续，所以它们不是失败的原因。如果安装失败了，真正的错误在更后面。
symptom: {en: "This symptom has several causes.", zh: 这只是现象，可能有多种原因。}
unsure: {en: I am not sure yet, zh: 暂时还不能确定}
candidates: {en: "It could be: {titles}", zh: "可能是：{titles}"}
unknown: {en: I do not know this one, zh: 这个问题我还不了解}
off_topic: {en: I do not see a KubeSphere or KubeKey failure here, zh: 没有看到 KubeSphere 或 KubeKey 的安装故障}
failed_at: {en: "It failed at this stage: {stage}.", zh: "失败的阶段：{stage}。"}
reached: {en: "The last stage I can see: {stage}.", zh: "能看到的最后一个阶段：{stage}。"}
healthy: {en: This output shows no failure, zh: 这段输出没有显示故障}
well_pods: {en: "The pods listed are all running ({count}).", zh: "列出的 {count} 个 Pod 都在正常运行。"}
well_nodes: {en: "The nodes listed are all Ready ({count}).", zh: "列出的 {count} 个节点都是 Ready。"}
well_ended: {en: "The last run in it ends well.", zh: 其中最后一次执行成功结束。}
well_rest: {en: "If something is wrong all the same, tell me what you see.", zh: 如果仍有问题，请描述你看到的现象。}
config_fine: {en: I found no problem in this configuration, zh: 这份配置没有发现问题}
config_fine_detail: {en: "If the install fails, paste its output.", zh: 如果安装失败，请粘贴输出。}
nearest_answer: {en: "The nearest answer I have is “{title}”:", zh: "最接近的解答是“{title}”："}
need_more: {en: I need a little more to go on, zh: 还需要更多信息}
