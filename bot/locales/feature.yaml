# The scorer's features, as `--explain` and the playground say them.
line: {en: a line matches its signature, zh: 有一行符合它的特征}
second_line: {en: a second line matches too, zh: 还有另一行也符合}
strongest_line: {en: no entry has a stronger line, zh: 没有条目的特征比它更强}
earlier_line: {en: an error that it does not cause comes after its line, zh: 它的那一行之后还有并非由它引起的报错}
pod: {en: a failing pod matches, zh: 有异常的 Pod 符合}
warning: {en: a warning matches its signature, zh: 有一条警告符合它的特征}
cue_alone: {en: the words meet its cue, zh: 描述符合它的线索词}
loose_cue: {en: the words name what its cue names, zh: 描述提到了线索词所指的对象}
likeness: {en: the words are like the entry's, zh: 描述与条目用词相近}
likeness_alone: {en: "they are alike, and no error is pasted", zh: 用词相近，且没有贴出报错}
phrasing: {en: much of one of its phrasings is said, zh: 接近它的某种说法}
restated: {en: little else is said, zh: 除此之外没说别的}
verbatim: {en: the message is one of its phrasings, zh: 消息就是它的某种说法}
covered_unnamed: {en: the words fit but name no cluster, zh: 用词相符，但没提到集群}
error_likeness: {en: the error's words are like the entry's, zh: 报错与条目用词相近}
explains: {en: it causes a symptom that is shown, zh: 它能引起已出现的现象}
many_causes: {en: many entries lead to it, zh: 很多条目都会导致它}
triage: {en: it is a generic symptom, zh: 它是通用现象}
triage_likeness: {en: a symptom shares words with all its causes, zh: 现象与其各种原因的用词都相近}
howto: {en: it answers a question, zh: 它是问题解答}
howto_asked: {en: the message asks how, zh: 消息在询问做法}
howto_covered: {en: it has words for what is asked, zh: 它涵盖了所问的内容}
incident_asked: {en: the message asks how and reports no failure, zh: 消息只是询问做法，没有故障}
raise: {en: the facts make it likelier, zh: 已知情况使它更有可能}
lower: {en: the facts make it less likely, zh: 已知情况使它不太可能}
contributes: {en: the facts say that it has a part, zh: 已知情况表明它有影响}
suggests: {en: the facts suggest it, zh: 已知情况提示了它}
shows: {en: the facts show it, zh: 已知情况显示了它}
bare_question: {en: a question of nothing but its own words, zh: 提问只包含它自己的用词}
