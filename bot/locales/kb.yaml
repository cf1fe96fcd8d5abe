help:
  en: |-
    For maintainers. Reply to a report, or paste it first; or add a group's number from the queue.
    `kb queue` what I could not answer
    `kb show ID` an entry
    `this is entry ID` teach me that the report belongs to that entry
    `kb draft` draft a new entry from the report
    `kb answer ID` answer the people who were waiting for that entry
    `kb console` a sign-in link for the web console
  zh: |-
    维护者命令。请回复一条报错或先贴出报错，也可以在命令后加上队列中的分组编号。
    `kb queue` 查看未能解答的问题
    `kb show ID` 查看条目
    `这是条目 ID` 告诉我该报错属于哪个条目
    `kb draft` 根据报错起草新条目
    `kb answer ID` 回复等待该条目的用户
    `kb console` 获取网页控制台的登录链接
no_report: {en: "Which report? Reply to it, paste it first, or give its number from `kb queue`.", zh: "针对哪条报错？请回复它、先贴出它，或给出 `kb queue` 中的编号。"}
cannot: {en: "I could not do that:", zh: 无法完成该操作：}
queue_empty: {en: "The queue is empty.", zh: 队列是空的。}
queue: {en: "Unanswered: {groups} groups, most people first", zh: "未解答：共 {groups} 组，按人数排序"}
group: {en: "Group {id}. People: {people}. Cases: {reasons}.", zh: "分组 {id}。人数：{people}。记录：{reasons}。"}
guesses: {en: "Suspected or tried: {ids}", zh: "曾怀疑或已尝试：{ids}"}
unknown: {en: "{count} unknown", zh: "{count} 条未知"}
unsure: {en: "{count} unsure", zh: "{count} 条不确定"}
still-broken: {en: "{count} still broken", zh: "{count} 条仍未解决"}
checking: {en: "Checking that against every entry's examples…", zh: 正在用所有条目的示例进行检查…}
working: {en: "One moment…", zh: 请稍候…}
unchanged: {en: "That changes nothing.", zh: 没有任何变化。}
answers: {en: "Queued cases that it answers: {count}", zh: "可解答的排队记录：{count} 条"}
taken: {en: "Other entries' examples that it takes: {count}", zh: "会夺走其他条目的示例：{count} 条"}
moved: {en: "Confirmed cases that change entry: {count}", zh: "会改变归属的已确认记录：{count} 条"}
case: {en: "case {case}: {line}", zh: "记录 {case}：{line}"}
rejected: {en: "It cannot go live. Problems: {count}", zh: "无法生效。问题：{count} 个"}
live: {en: "{entry} is now at revision {revision} ({note}).", zh: "{entry} 已更新为修订 {revision}（{note}）。"}
conflict:
  en: "Conflict: someone changed {entry} meanwhile, and their edit stays live. Yours is kept as revision {revision}, to merge."
  zh: "冲突：其他人同时修改了 {entry}，其修改保持生效。你的修改已保留为修订 {revision}，可供合并。"
overtaken: {en: "Nothing changed: someone changed {entry} meanwhile. Look at it, and try again.", zh: "未做任何更改：其他人同时修改了 {entry}。请先查看，再重试。"}
merged: {en: "Here is yours, merged with theirs. It is not saved yet.", zh: 以下是你与对方的修改合并后的结果，尚未保存。}
clashes:
  en: "Places that you both changed: {count}. Settle them in the console, or with `ksdiag kb edit {entry} {revision}`."
  zh: "双方都修改过的位置：{count} 处。请在控制台中处理，或执行 `ksdiag kb edit {entry} {revision}`。"
enables: {en: "{entry} is disabled, and this enables it.", zh: "{entry} 当前已停用，此操作会启用它。"}
stays_disabled: {en: "{entry} stays disabled. To enable it: `ksdiag kb enable {entry}`", zh: "{entry} 仍保持停用。如需启用：`ksdiag kb enable {entry}`"}
waiting: {en: "Queued cases that {entry} now answers: {count}.", zh: "{entry} 现在可以解答的排队记录：{count} 条。"}
answered: {en: "Those cases have left the queue. Replies on their way: {count}.", zh: "这些记录已移出队列。正在发送的回复：{count} 条。"}
now_known: {en: "You asked about a problem that I could not solve then. The maintainers have since taught me this:", zh: 你之前的问题我当时没能解决。维护者现在补充了答案：}
drafted:
  en: "Draft {draft}. Fill in each TODO in the console, by your private link, or with `ksdiag kb new --draft {draft}`."
  zh: "草稿 {draft}。请通过私发给你的链接在控制台中填写各处 TODO，或执行 `ksdiag kb new --draft {draft}`。"
link: {en: "Your sign-in link works once, within {minutes} minutes. Do not share it.", zh: "登录链接只能使用一次，{minutes} 分钟内有效，请勿转发。"}
link_sent: {en: "I have sent you the link in a direct message. If none comes, open a chat with me and ask there.", zh: 链接已私信发给你。如果没有收到，请与我私聊后再试。}
button_save: {en: Save, zh: 保存}
button_answer: {en: Answer them, zh: 回复他们}
button_draft: {en: "Draft {id}", zh: "起草 {id}"}
flag_outdated: {en: it overrides a bundled entry that has changed since, zh: 它覆盖的内置版本后来有了改动}
flag_withheld: {en: "its newest revision fails this release's checks, so an earlier state answers", zh: 它的最新修订未通过当前版本的校验，因此正在使用较早的内容}
flag_conflict: {en: "two people edited it at once, and one edit is not merged yet", zh: 两人同时编辑了它，其中一份修改尚未合并}
