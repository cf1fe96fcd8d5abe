outcome: {en: "Outcome: {outcome} (a diagnosis needs a chance of {least})", zh: "结果：{outcome}（下诊断需要的概率为 {least}）"}
won: {en: "won, at {chance:.2f} with what it explains", zh: "胜出，连同它能解释的现象概率为 {chance:.2f}"}
held_symptom: {en: "first, but a symptom only", zh: 排第一，但只是现象}
held_unlikely: {en: "first, but {chance:.2f} is under {least}", zh: "排第一，但 {chance:.2f} 低于 {least}"}
held_other_software: {en: "first, but nothing shows that the message is about Kubernetes", zh: 排第一，但看不出消息与 Kubernetes 有关}
held_refuted: {en: "first, but a check speaks against it", zh: 排第一，但有检查结果与之矛盾}
held_not_said: {en: "first for want of a rival: neither a line nor the words say it", zh: 只因没有对手而排第一：日志和描述都没有直接说明}
held_guess: {en: "first, but the person is only guessing", zh: 排第一，但提问者只是猜测}
held_not_about: {en: "first, but the words meet its not_about", zh: 排第一，但描述符合它的 not_about}
held_against_facts: {en: "first, but the facts speak against it", zh: 排第一，但已知情况与之不符}
held_maybe_past: {en: "first, but it may be over, or only quoted", zh: 排第一，但可能已经解决，或只是引用}
healthy: {en: "lost: the output shows success", zh: 落选：输出显示成功}
downstream: {en: "lost: a consequence of {first}", zh: "落选：是 {first} 的连带现象"}
contributing: {en: "contributes to {first}", zh: "是 {first} 的促成因素"}
lost: {en: "lost to {first}", zh: "不如 {first}"}
faint: {en: "lost: too little evidence", zh: 落选：证据太少}
proofs: {en: Proved by, zh: 证实依据}
hints: {en: Suggested by, zh: 提示依据}
refutations: {en: Refuted by, zh: 排除依据}
misses: {en: Not shown by, zh: 未见于}
