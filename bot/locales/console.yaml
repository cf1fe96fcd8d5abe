# The web console. Text between backticks is shown as code.
skip: {en: Skip to the content, zh: 跳到正文}
main: {en: Main, zh: 主导航}
other_language: {en: 中文, zh: English}
entries: {en: Entries, zh: 条目}
checks: {en: Checks, zh: 检查}
queue: {en: Queue, zh: 队列}
playground: {en: Playground, zh: 试诊}
history: {en: History, zh: 历史}
charts: {en: Charts, zh: 图表}
working: {en: "Working… Running every entry's examples can take up to a minute.", zh: 正在处理… 运行所有条目的示例可能需要一分钟左右。}
waiting: {en: Working…, zh: 正在处理…}

sign_in: {en: Sign in, zh: 登录}
sign_out: {en: Sign out, zh: 退出}
works_once: {en: This link works once., zh: 此链接只能使用一次。}
link_spent: {en: That link has expired or has been used., zh: 该链接已过期或已被使用。}
get_link: {en: "For a sign-in link, send the bot `kb console`, or run `ksdiag kb console` on its machine.", zh: "如需登录链接，请向机器人发送 `kb console`，或在它所在的机器上执行 `ksdiag kb console`。"}
not_done: {en: Not done, zh: 未完成}
not_saved: {en: Not saved, zh: 未保存}
signed_out:
  en: "Your sign-in has ended. Leave this page open, and sign in again in another tab: for a link, send the bot `kb console`, or run `ksdiag kb console`. Then press Preview."
  zh: "登录已失效。请不要关闭本页，在另一个标签页重新登录：向机器人发送 `kb console` 或执行 `ksdiag kb console` 即可获得链接。然后点击“预览”。"
renewed: {en: Your sign-in was renewed after the editor opened. Press Preview to go on., zh: 打开编辑器后你重新登录过。请点击“预览”继续。}
text_below: {en: Your text is below., zh: 你写的内容在下方。}
unfinished: {en: "That did not finish: {error}. Try again.", zh: "操作未完成：{error}。请重试。"}
foreign_form: {en: That form came from another site., zh: 该表单来自其他网站。}
stale_form: {en: That form is out of date. Go back and reload., zh: 表单已过期，请返回并刷新页面。}
whole_number: {en: "The {name} must be a whole number.", zh: "{name} 必须是整数。"}
no_page: {en: There is no such page., zh: 没有这个页面。}
too_large: {en: That is more than the console takes. Send a shorter text., zh: 内容超出了控制台的上限，请缩短后再试。}
would_fail: {en: "Nothing changed, as the entries would fail the check:\n{problems}", zh: "未做任何更改，因为条目将无法通过校验：\n{problems}"}

new_entry: {en: New entry, zh: 新建条目}
new_check: {en: New check, zh: 新建检查}
search: {en: Search, zh: 搜索}
search_entries: {en: "An id, an error line or a description", zh: id、报错行或描述}
search_checks: {en: "An id, a command or a line of output", zh: id、命令或一行输出}
show: {en: Show, zh: 筛选}
every_stage: {en: Every stage, zh: 全部阶段}
changed: {en: Changed, zh: 有改动的}
found: {en: "{count} found", zh: "共 {count} 项"}
about_checks: {en: "A check is a read-only command and the ways to read its output. An entry says what each reading proves.", zh: 检查是一条只读命令及其输出的各种读法；每个读数能证实什么，由条目来说明。}
incident: {en: incident, zh: 故障}
triage: {en: triage, zh: 分诊}
howto: {en: howto, zh: 问答}
local: {en: local, zh: 本地}
override: {en: override, zh: 已覆盖}
disabled: {en: disabled, zh: 已停用}
outdated: {en: outdated, zh: 已过时}
withheld: {en: withheld, zh: 已搁置}
conflict: {en: conflict, zh: 冲突}

overtaken: {en: "Nothing was done: someone changed this entry after you opened its page. This is how it stands now.", zh: 未执行：你打开页面后有人修改了它。以下是它现在的状态。}
replaced: {en: "Revision {latest} has since replaced revision {saved}.", zh: "修订 {saved} 已被修订 {latest} 取代。"}
is_removed: {en: "Revision {saved} removed the entry.", zh: "修订 {saved} 删除了此条目。"}
check_removed: {en: "Revision {saved} removed the check.", zh: "修订 {saved} 删除了此检查。"}
saved_disabled: {en: "Revision {saved} is saved. The entry is disabled, so nobody gets it.", zh: "修订 {saved} 已保存。条目处于停用状态，用户不会收到它。"}
is_live: {en: "Revision {saved} is live.", zh: "修订 {saved} 已生效。"}
none_waiting: {en: No queued case waits for this entry any more., zh: 队列中已没有等待此条目的记录。}
replies_sent: {en: "Replies on their way: {count}.", zh: "正在发送的回复：{count} 条。"}
cases_waiting: {en: "Queued cases that this entry answers: {count}", zh: "此条目可解答的排队记录：{count} 条"}
not_in_force: {en: This is not in force., zh: 此项当前未生效。}
attention: {en: "Needs attention: {why}.", zh: "需要处理：{why}。"}
edit: {en: Edit, zh: 编辑}
edit_and_try: {en: Edit or try, zh: 编辑或试读}
enable: {en: Enable, zh: 启用}
disable: {en: Disable, zh: 停用}
remove: {en: Remove, zh: 删除}
to_bundled_entry: {en: Back to the bundled entry, zh: 恢复为内置条目}
to_bundled_check: {en: Back to the bundled check, zh: 恢复为内置检查}
content: {en: Content, zh: 内容}
its_checks: {en: "Its checks:", zh: 所用检查：}
used_by: {en: "Used by:", zh: 引用它的条目：}
unused: {en: "No entry uses it yet. To use it, add this to an entry: `checks: [{{use: {id}, proves: [{reading}]}}]`", zh: "还没有条目引用它。如需引用，请在条目中添加：`checks: [{{use: {id}, proves: [{reading}]}}]`"}
revision: {en: "Revision {number}", zh: "修订 {number}"}
never_live: {en: It was never live., zh: 从未生效。}
what_changed: {en: What changed, zh: 改动内容}
merge: {en: Merge in the editor, zh: 在编辑器中合并}
roll_back: {en: "Roll back to revision {number}", zh: "回滚到修订 {number}"}
no_revisions: {en: No revisions yet., zh: 还没有修订。}
older: {en: Older, zh: 更早}
earlier_revisions: {en: "Earlier revisions: {count}", zh: "更早的修订：{count} 个"}
note_created: {en: created, zh: 新建}
note_edited: {en: edited, zh: 编辑}
note_imported: {en: imported, zh: 导入}
note_taught: {en: taught, zh: 补充特征}
note_disabled: {en: disabled, zh: 停用}
note_enabled: {en: enabled, zh: 启用}
note_removed: {en: removed, zh: 删除}
note_back_to_the_bundled_entry: {en: back to the bundled entry, zh: 恢复为内置版本}
note_back_to_revision: {en: "back to revision {number}", zh: "回滚到修订 {number}"}

editing: {en: "Edit {id}", zh: "编辑 {id}"}
yaml: {en: The YAML, zh: YAML 内容}
preview: {en: Preview, zh: 预览}
save: {en: Save, zh: 保存}
save_live: {en: Save and go live, zh: 保存并生效}
lost_conflict:
  en: "Conflict: someone changed this entry while you were editing, and their edit stays live. Yours is not live, and is kept as revision {number}."
  zh: "冲突：你编辑期间有人修改了它，对方的修改保持生效。你的修改未生效，已保留为修订 {number}。"
clashes: {en: "The editor holds both edits. Places that you both changed: {count}. Settle each, then preview.", zh: "编辑器中包含双方的修改，其中 {count} 处双方都改过。请逐一处理后再预览。"}
merged: {en: "The editor holds both edits, merged. Read the result before you save it.", zh: 双方的修改已合并到编辑器中，请先检查再保存。}
how_to_preview: {en: "Replace any TODO, then preview (Ctrl+Enter). That runs every entry's examples and the stored cases, and saves nothing.", zh: 替换所有 TODO 后点击预览（Ctrl+Enter）。预览会运行所有条目的示例和已存记录，不会保存任何内容。}
cannot_go_live: {en: It cannot go live yet., zh: 暂时还不能生效。}
line: {en: "Line {line}", zh: "第 {line} 行"}
line_of: {en: "{file}, line {line}", zh: "{file} 第 {line} 行"}
save_refused: {en: "Not saved: you changed the text after its preview. This is the new preview; press Save again.", zh: 未保存：预览之后内容又有改动。这是新的预览，请再次点击保存。}
stays_disabled: {en: Nothing is saved yet. The entry is disabled and stays so; its examples are run when you enable it., zh: 尚未保存。条目已停用并将保持停用；启用时才会运行它的示例。}
passes: {en: It passes every check. Nothing is saved yet., zh: 已通过全部校验，尚未保存。}
preview_again: {en: The text has changed since this preview. Preview it again., zh: 预览之后内容有改动，请重新预览。}
case: {en: "Case {number}", zh: "记录 {number}"}
no_entry: {en: no entry, zh: 无条目}
their_change: {en: Their change, zh: 对方的修改}
your_change: {en: Your change, zh: 你的修改}
users_get: {en: What users get for the first example, zh: 用户发送第一个示例时收到的回复}
users_asked: {en: What users are asked, zh: 用户收到的提问}
correcting: {en: "Step {step} did not help. It is marked in the editor:", zh: "第 {step} 步没有奏效，已在编辑器中标出："}
output: {en: "Output to try it on. No command is run, and nothing is stored.", zh: 用于试读的输出。不会执行任何命令，也不会保存。}
try_output: {en: Try this output, zh: 试读此输出}
reads_as: {en: "It reads as:", zh: 读数为：}
reads_nothing: {en: No reading holds of that output., zh: 该输出不符合任何读数。}
as_sample: {en: "To keep it, add this line to `samples`:", zh: "如需保留，请把此行加入 `samples`："}
not_collected: {en: "Only bundled checks go into the collector, so `collect` takes effect once this is exported and released.", zh: "只有内置检查会进入收集脚本，因此 `collect` 要在导出并随新版本发布后才生效。"}

paste: {en: "A paste, to try on the live entries. It is not stored.", zh: 粘贴内容，用当前生效的条目试诊。内容不会被保存。}
diagnose: {en: Diagnose, zh: 诊断}
outcome_diagnosis: {en: diagnosis, zh: 已诊断}
outcome_answer: {en: answer, zh: 已解答}
outcome_clarify: {en: clarify, zh: 需追问}
outcome_healthy: {en: healthy, zh: 正常}
outcome_unknown: {en: unknown, zh: 未知}
open: {en: Open, zh: 打开}
matched_lines: {en: The lines that matched, zh: 匹配到的行}
the_reply: {en: The reply, zh: 回复}

about_queue: {en: "What the bot could not answer, was unsure of, or did not fix. Most people first.", zh: 机器人答不上、拿不准或没能解决的问题，按人数排序。}
just_dismissed: {en: "Cases dismissed: {count}. Any that came after you opened the group stay here.", zh: "已忽略 {count} 条记录。打开分组之后新来的记录仍会保留。"}
undo: {en: Undo, zh: 撤销}
restore: {en: Restore, zh: 恢复}
dismiss: {en: Dismiss, zh: 忽略}
dismissed_groups: {en: "Dismissed groups: {count}", zh: "已忽略的分组：{count} 个"}
draft: {en: Draft an entry, zh: 起草条目}
read_group: {en: "Read group {id}", zh: "查看分组 {id}"}
group: {en: "Group {id}", zh: "分组 {id}"}
one_person: {en: 1 person, zh: 1 人}
people: {en: "{count} people", zh: "{count} 人"}
last_on: {en: "last on {time}", zh: "最近一次 {time}"}
guesses: {en: "Suspected or tried:", zh: 曾怀疑或已尝试：}
or_entry: {en: or it is entry, zh: 或归入条目}
teach: {en: Teach it, zh: 补充到该条目}
latest_cases: {en: "The latest {shown} of {count} cases", zh: "最近 {shown} 条记录（共 {count} 条）"}
message: {en: "Message {number}", zh: "第 {number} 条消息"}
did_not_help: {en: Steps that did not help, zh: 没有奏效的步骤}
correct_step: {en: "Correct step {number}", zh: "修改第 {number} 步"}
step_changed: {en: This step has been changed since., zh: 此步骤后来已被修改。}

period: {en: Period, zh: 时间范围}
days: {en: "{count} days", zh: "{count} 天"}
questions: {en: Questions, zh: 提问数}
answer_rate: {en: Answer rate, zh: 解答率}
fix_rate: {en: Fix rate, zh: 解决率}
share: {en: "{part} of {whole}", zh: "{part} / {whole}"}
by_day: {en: Questions a day, zh: 每日提问}
about_days: {en: "By UTC, newest first. Days with no question are left out.", zh: 按 UTC 计，最近的在前；没有提问的日期不列出。}
day_answered: {en: "{part} of {whole} answered", zh: "已解答 {part} / {whole}"}
no_questions: {en: Nobody asked in this time., zh: 这段时间没有人提问。}
by_entry: {en: By entry, zh: 按条目}
entry: {en: Entry, zh: 条目}
about_rates:
  en: "An entry's questions are those in which it came first. Its answer rate is the share of them that it was sure of, and its fix rate is among the people who said whether it worked."
  zh: 条目的提问数是它排在第一的次数；解答率是其中有把握的比例；解决率只统计反馈了是否奏效的人。
no_entries: {en: No entry has come first in this time., zh: 这段时间没有条目排在第一。}
