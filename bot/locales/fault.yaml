# What is wrong with a maintainer's YAML or request, and what to do about it.
at: {en: "{path}: {advice}", zh: "{path}：{advice}"}
yaml_colon: {en: "a key ends in a plain colon and a space. Type `{typed}`", zh: "键名后须是半角冒号加空格。请写成 `{typed}`"}
yaml_no_colon: {en: "write this line as `key: value`, or indent it if it continues the line above", zh: "请把此行写成 `键: 值`；如果它是上一行的延续，请增加缩进"}
yaml_tab: {en: "replace the tab with spaces, two for each level", zh: 请把制表符换成空格，每级两个}
yaml_escape: {en: 'inside double quotes, type each backslash as `\\`, or use single quotes', zh: '双引号内的反斜杠须写成 `\\`，或改用单引号'}
yaml_close: {en: "type the closing `{mark}`", zh: "请补上结尾的 `{mark}`"}
yaml_quote: {en: "put the whole text in quotes. Type `{typed}`", zh: "请给整段文字加上引号，写成 `{typed}`"}
yaml_quote_inside:
  en: 'inside brackets, put commas between values, and quote any text that holds a comma, colon or bracket: `{{en: "Yes, it is", zh: 是}}`'
  zh: '括号内各值之间须用半角逗号分隔，含逗号、冒号或括号的文字须加引号：`{{en: "Yes, it is", zh: 是}}`'
yaml_indent: {en: "indent this line like the keys or items beside it, and check that the line above has its `:` and closing quote", zh: "请让此行与同级的键或列表项缩进一致，并检查上一行是否缺少 `:` 或结尾引号"}
shape_whole: {en: "write keys and values, starting with `id: some-name`", zh: "请按“键: 值”的格式书写，从 `id: some-name` 开始"}
shape_missing: {en: "add `{typed}`", zh: "请添加 `{typed}`"}
shape_near: {en: "there is no such key. Type `{near}`, if you meant that", zh: "没有这个键。是否想写 `{near}`？"}
shape_misplaced: {en: "this key does not belong here. Indent it under its own part, or delete it", zh: 这个键不属于此处。请调整缩进，放到所属的部分之下，或将其删除}
shape_unknown: {en: "there is no such key. Delete it, or put `#` before it", zh: "没有这个键。请删除，或在行首加 `#`"}
shape_one_of: {en: "type one of {choices}", zh: "请填写以下之一：{choices}"}
shape_id: {en: "type lower-case letters, digits and hyphens, such as `disk-is-full`", zh: "请使用小写字母、数字和连字符，例如 `disk-is-full`"}
shape_sources: {en: "type a whole address, starting with `https://` and without spaces", zh: "请填写以 `https://` 开头、不含空格的完整网址"}
shape_given: {en: "type a check and its reading, such as `\"swap:active\"`", zh: "请填写检查及其读数，例如 `\"swap:active\"`"}
shape_weight: {en: "type a number between 0 and 1, such as `0.9`", zh: "请填写 0 与 1 之间的数，例如 `0.9`"}
shape_empty: {en: "it is empty. Give it at least one value", zh: 内容为空，请至少填写一项}
shape_mapping: {en: "type keys and values here, as in `{typed}`", zh: "此处应是键和值，例如 `{typed}`"}
shape_string_type: {en: "put the text in quotes, as in `\"Yes\"`. Without them YAML reads it as something else", zh: "请给文字加上引号，例如 `\"Yes\"`，否则 YAML 会把它当作别的类型"}
shape_list_type: {en: "type a list: `[one, two]`, or each item on its own line after `- `", zh: "此处应是列表：`[one, two]`，或每项一行并以 `- ` 开头"}
shape_bool_parsing: {en: "type `true` or `false`", zh: "请填写 `true` 或 `false`"}
shape_int_parsing: {en: "type a whole number, such as `1`", zh: "请填写整数，例如 `1`"}
shape_greater_than_equal: {en: "type {ge} or more", zh: "请填写不小于 {ge} 的数"}
shape_too_long: {en: "keep {max_length} at most", zh: "最多保留 {max_length} 项"}
shape_string_too_long: {en: "shorten it to {max_length} characters", zh: "请缩短到 {max_length} 个字符以内"}
shape_value_error: {en: "{error}", zh: "取值无效：{error}"}
too_long: {en: "a file may hold {most} characters", zh: "每个文件最多 {most} 个字符"}
clash: {en: "two edits clash here: keep what is right, and delete the three marks", zh: 两处修改在此冲突：请保留正确的内容，并删除三行标记}
twin: {en: "{id} is also the id of {file}", zh: "{id} 与 {file} 的 id 重复"}
unfilled: {en: replace the TODO, zh: 请替换 TODO}
repeated: {en: "{key} is given twice", zh: "{key} 出现了两次"}
cut_short:
  en: 'the # starts a comment, so this ends at "{kept}": put the whole text in quotes, or two spaces before a comment'
  zh: "# 之后是注释，所以文字到“{kept}”就结束了：请给整段文字加引号，或在注释前留两个空格"
cue_absent: {en: a cue needs a group that must be present, zh: 线索词至少要有一组必须出现的词}
short_signature: {en: "a signature needs {least} letters or digits in a row", zh: "特征至少要有 {least} 个连续的字母或数字"}
secret: {en: "this example holds a secret: write [redacted]", zh: "此示例含有机密信息：请写成 [redacted]"}
nothing_to_ask: {en: "an incident or triage needs a check or a question: add `checks: [{{use: kubelet-log}}]`, with the check that shows it", zh: "故障或分诊条目需要检查或问题：请添加 `checks: [{{use: kubelet-log}}]`，并换成能体现该故障的检查"}
no_step: {en: "the entry has no step {step}", zh: "条目没有第 {step} 步"}
example_lost: {en: "this example is won by {first}", zh: "此示例被 {first} 夺走"}
example_unmatched: {en: this example is won by no entry, zh: 此示例没有匹配到任何条目}
example_won: {en: "this example must not match, but the entry wins it", zh: 此示例不应匹配，但本条目排在了第一}
no_chinese: {en: "missing translation: zh holds no Chinese", zh: 缺少翻译：zh 中没有中文}
no_english: {en: "missing translation: en is in Chinese", zh: 缺少翻译：en 写成了中文}
unknown_entry: {en: "no entry has the id {id}", zh: "没有 id 为 {id} 的条目"}
cycle: {en: the entry is among its own consequences, zh: 条目出现在了自己的后果之中}
unknown_check: {en: "no check has the id {id}", zh: "没有 id 为 {id} 的检查"}
unknown_reading: {en: "{id} has no reading {name}: it has {known}", zh: "{id} 没有读数 {name}，只有 {known}"}
shell: {en: "the command does not parse: {error}", zh: "命令有语法错误：{error}"}
risk: {en: "the risk is understated: this command is {risk}, not {stated}", zh: "风险标低了：此命令是 {risk}，而不是 {stated}"}
weakens: {en: "the risk is understated: this command weakens security", zh: 风险标低了：此命令会削弱安全性}
destructive_step: {en: "a destructive command belongs in commands, where it is withheld", zh: 破坏性命令应写在 commands 中，那里的命令经用户同意才会显示}
question_runs: {en: "a bundled entry's question has no `run`: make the command a check, and link it under `checks`", zh: "内置条目的问题不能带 `run`：请把命令写成检查，并在 `checks` 中引用"}
no_loss: {en: "say what this destroys: add `loses: {{en: …, zh: …}}`", zh: "请说明会丢失什么：添加 `loses: {{en: …, zh: …}}`"}
not_read_only: {en: "a check must be read-only, and this command is {risk}", zh: "检查必须是只读的，而此命令是 {risk}"}
sample_reads: {en: "this sample reads as {found}", zh: "此样例的读数是 {found}"}
sample_unread: {en: this sample reads as nothing, zh: 此样例得不出任何读数}
unsampled: {en: "no sample gives the reading {name}: add `- {{output: …, reading: {name}, origin: written}}` to samples", zh: "读数 {name} 没有样例：请在 samples 中添加 `- {{output: …, reading: {name}, origin: written}}`"}
reserved: {en: "{id} is the collector's name: choose another id", zh: "{id} 是收集脚本的名称，请换一个 id"}
same_command: {en: "the check {id} reads this command already: add your readings to it", zh: "检查 {id} 已在读取此命令：请把读数加到该检查中"}
reading_in_use: {en: "the entry {entry} relies on the reading {name}: keep it, or change that entry first", zh: "条目 {entry} 依赖读数 {name}：请保留它，或先修改该条目"}
collected: {en: "the collector runs the bundled command, so keep `run: {run}`. For another command, add a check", zh: "收集脚本执行的是内置命令，请保留 `run: {run}`。其他命令请另建检查"}
id_stays: {en: "the id must stay {id}: to rename, add a new one and disable or remove this one", zh: "id 必须保持为 {id}：如需改名，请新建一个，再停用或删除此项"}
id_taken: {en: "{id} exists already: edit it, or choose another id", zh: "{id} 已存在：请编辑它，或换一个 id"}
no_entry: {en: "No entry has the id {id}.", zh: "没有 id 为 {id} 的条目。"}
no_check: {en: "No check has the id {id}.", zh: "没有 id 为 {id} 的检查。"}
nearest: {en: "{missing} Nearest: {near}.", zh: "{missing}最接近的是：{near}。"}
no_revision: {en: "{id} has no revision {number}. Its history lists them.", zh: "{id} 没有修订 {number}，请查看它的历史。"}
no_rollback: {en: "{id} has no revision to roll back.", zh: "{id} 没有可回滚的修订。"}
never_live: {en: "Revision {number} was never live, and would undo another edit. Merge it: ksdiag kb edit {id} {number}", zh: "修订 {number} 从未生效，回滚到它会撤销别人的修改。请合并：ksdiag kb edit {id} {number}"}
check_not_disabled: {en: "A check cannot be disabled. Take it out of the entries that use it, or roll it back.", zh: 检查不能停用。请从引用它的条目中移除，或将其回滚。}
mend_first: {en: "Mend {id} first:\n{problems}", zh: "请先修正 {id}：\n{problems}"}
is_disabled: {en: "{id} is disabled. Enable it first.", zh: "{id} 已停用，请先启用。"}
no_draft: {en: "There is no draft {number}. Drafts go after a day, or when their report is forgotten.", zh: "没有草稿 {number}。草稿会在一天后或相应记录被删除时清除。"}
no_group: {en: "The queue has no group {number}. It may have been answered.", zh: "队列中没有分组 {number}，可能已经答复。"}
no_dismissed_group: {en: "No dismissed group has the case {number}.", zh: "已忽略的分组中没有记录 {number}。"}
