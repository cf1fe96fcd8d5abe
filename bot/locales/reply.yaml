match_strong: {en: "Strong match.", zh: 高度匹配。}
match_good: {en: "Good match.", zh: 较为匹配。}
certainty_confirmed: {en: The sources confirm this cause., zh: 该原因已有资料确认。}
certainty_likely: {en: "This is the likely cause; the checks confirm it.", zh: 这是最可能的原因，请用下面的检查确认。}
certainty_unconfirmed: {en: This pattern has no confirmed root cause., zh: 这种现象尚无确认的根因。}
contributing: {en: "Contributing: {titles}", zh: "促成因素：{titles}"}
downstream: {en: "Follows from it: {titles}", zh: "连带现象：{titles}"}
understood: {en: "Understood: {facts}", zh: "已识别：{facts}"}
ignored: {en: "Error lines that did not matter (ignored, or passed on a retry): {count}", zh: "无关紧要的报错（已被忽略或重试后通过）：{count} 条"}
only_ignored:
  en: The install went on after the errors in this paste, so they did not stop it. If it failed, the error that matters is further down.
  zh: 这段输出里的报错之后安装仍在继续，所以它们不是失败的原因。如果安装失败了，真正的错误在更后面。
symptom: {en: "This is a symptom with several causes, so I need one more thing.", zh: 这只是现象，可能有多种原因，还需要一点信息。}
unsure: {en: I am not sure yet, zh: 暂时还不能确定}
candidates: {en: "It could be:", zh: 可能是：}
unknown: {en: I do not know this one, zh: 这个问题我还不了解}
off_topic: {en: I do not see a KubeSphere or KubeKey failure here, zh: 没有看到 KubeSphere 或 KubeKey 的安装故障}
failed_at: {en: "It failed at this stage: {stage}.", zh: "失败的阶段：{stage}。"}
reached: {en: "The last stage I can see: {stage}.", zh: "能看到的最后一个阶段：{stage}。"}
healthy: {en: Nothing failed here, zh: 没有发现故障}
healthy_detail: {en: "This output shows success. If something is wrong all the same, tell me what you see.", zh: 这段输出显示一切正常。如果仍有问题，请描述你看到的现象。}
config_fine: {en: I found no problem in this configuration, zh: 这份配置没有发现问题}
config_fine_detail: {en: "If the install fails, paste its output.", zh: 如果安装失败，请粘贴输出。}
nearest_answer: {en: "The nearest answer I have is “{title}”:", zh: "最接近的解答是“{title}”："}
need_more: {en: I need a little more to go on, zh: 还需要更多信息}
