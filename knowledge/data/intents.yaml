# Cues for what a person wants.
complaint: >-
  $fail|$stuck|$slow|$timeout|$refused|$unreachable|$crash|$denied|$pending|$not-ready|$empty|$oom|
  $expired|$untrusted|not enough|insufficient|不足|but|still not|never|nothing happens|但是|可是|却|没有反应|
  没看到|don't see any|不对|一直报|总是报|老是报|就报|都报
how_to: >-
  how do|how can|how to|how should|how would|how much|how many|how does|what is the|what's the|
  what are the|which|where|can i|can we|can it|can kk|can kubekey|can kubesphere|can version|could i|
  is it possible|what is|what does it take|what about|is kubesphere|is kubekey|is kk|when will|any plan|is it ok|is there|are there|do i need|do i have to|do we need|should i|must i|does it|
  does kk|does kubekey|does kubesphere|will it|i want to|i'd like to|i would like to|we want to|
  any way|any guide|怎么|如何|怎样|能不能|可不可以|能否|可否|是否|有没有|有无|哪里|在哪|哪些|哪个|什么|多少|
  多大|吗|么|多久|够不够|想要|我想|请问|求教程|希望支持|希望能|希望可以|建议支持|建议增加|
  please support|please add|would be nice|i wish
why: >-
  why|what's wrong|what is wrong|how do i fix|how to fix|how can i fix|how to solve|what do i do|
  is it because|is that because|could it be|what causes|是因为|是什么导致|哪里出错|哪里不对|怎么修复|如何修复|
  how to resolve|how can i solve|any solution|办法解决|解决办法|解决方法|
  为什么|为啥|怎么回事|什么原因|什么问题|怎么解决|如何解决|怎么处理|如何处理|咋回事
stalled: $stuck
# Said of trouble in order to deny it or ask about it. They are neither `complaint` nor `how_to`.
no_complaint: >-
  no error|no problem|no failure|any error|any problem|any issue|anything wrong|without error|
  without problem|without any error|not a problem|没有报错|没报错|没有问题|没问题|有没有问题|有问题吗|
  有没有报错|有什么问题吗|没有异常|没有错误|问题是什么

# A sentence with one of these states nothing: it asks, supposes, quotes or looks back.
hedge: >-
  if|should|will|would|maybe|perhaps|thought|think|hope|not sure|yesterday|before|earlier|used to|
  said|says|whether|吗|么|是否|如果|要是|应该|可能|好像|不确定|以为|之前|以前|昨天|听说|说可以|准备
# Beside output that shows success, only these words, filler and scenery leave it healthy.
caption: >-
  pod node cluster install installation output result log status list table state right after now
  today new fresh all every look fine ok okay good normal correct healthy well check confirm see
  sure done finished complete completed success successful succeeded working running ready seem
  like anything everything something else next expected second run again ended end
  安装 装完 装好 完成 成功 结果 输出 日志 状态 如下 这样 这个 这些 算 正常 对不对 是否 否 帮忙 看看 看下 确认 查看 检查 集群 节点 现在 刚 下 一下 麻烦 大家
fixed: >-
  that fixed it|fixed it|that worked|it worked|works now|working now|it's fixed|fixed now|solved|
  解决了|已解决|搞定|成功了|现在好了|现在可以了 + !not|still|没|还是|不
still_broken: >-
  still broken|still fail|still the same|still not|same error|same problem|didn't work|didn't help|
  didn't fix|doesn't help|no luck|not fixed|not solved|not resolved|not been resolved|还是不行|还是报错|
  还是一样|还是失败|fails again|
  还是安装失败|还是这个错|还是这样|还是起不来|还是装不上|问题依旧|试了不行|试过了不行|又失败了|没解决|没有解决|没好|不管用|没用|仍然|依然
# These mean `still_broken` as the last clause.
in_vain: >-
  same thing|same result|no change|nothing changed|already tried that|i already tried that|
  i already did that|我试过了|这个我试过了|已经试过了|不行
# These mean the same only as a whole clause.
fixed_alone: fixed|works|it works|done|好了|可以了|行了|ok 了
still_broken_alone: same|broken|not working|不行|一样
thanks_alone: thanks|thank you|thx|ok|okay|got it|谢谢|多谢|好的|收到
greeting_alone: hi|hello|hey|good morning|你好|您好|在吗
"yes": >-
  yes|yeah|yep|y|yup|correct|right|true|it is|it does|they are|i do|i did|exactly|indeed|of course|that's right|
  是|是的|是啊|是的呢|是这样|是这样的|对|对的|对啊|对对|对对对|嗯|嗯嗯|有|有的|没错|确实|确实是
plain_yes: yes|yeah|yep|yup|是的
"no": >-
  no|nope|nah|n|not|none|neither|false|not really|not at all|definitely not|it is not|it's not|it does not|they are not|
  i do not|i did not|no it is not|no it's not|no it does not|不|否|不是|不是的|不对|没有|没|没有的|没有啊|并没有|并不是
empty_output: >-
  no output|nothing|empty|it is empty|it's empty|the output is empty|it prints nothing|prints nothing|
  没有输出|没输出|无输出|什么都没有|空的|是空的|为空|输出为空
none_alone: none|neither|none of them|none of those|none of these|something else|other|都不是|都没有|其他
unsure: don't know|not sure|no idea|can't tell|unsure|dunno|skip|不知道|不确定|不清楚|跳过
negation: not|no|without|never|不|没|未
# The person has not done it yet, does not follow, did it in vain, or disputes the cause.
later: >-
  let me|will try|i'll try|will check|i'll check|one moment|one sec|not yet|have not tried|have not checked|
  rerunning|我去试|我试试|我试一下|我看看|我去看|我看一下|稍等|还没试|没试过|还没看 + !let me know|still|but|fail|还是|但是
confused: >-
  do not understand|don't get it|what does step|what does that mean|what do you mean|how do i do that|
  how do i check that|how exactly|which node do i|which machine do i|where do i run|more detail|cannot run that|执行不了|不能执行|没看懂|看不懂|不懂|
  不明白|不会看|什么意思|具体怎么|具体如何|哪台机器|在哪执行|在哪里执行|详细点|详细一点
tried_it: >-
  i did|i tried|i have tried|i restarted|i rebooted|i changed|i followed|ran it again|reran|
  corrected|改对了|按你说的|按照你说的|照你说的|改了|试了|试过|重启过|重启了|重新执行|重新跑
checked: i checked|检查过|看过
rejection: >-
  that is not the cause|that's not the cause|that is not it|that's not it|that is not the problem|
  wrong diagnosis|不是这个原因|不是这个问题|不是这个导致|诊断不对 + !是不是|是否|吗
# With one of these, a word of success does not mean that the problem is over.
partly: not from|only half|half of|partly|partially|一半|部分成功|部分解决|外面不
# A further symptom, and not a further problem.
as_well: either|too|also|as well|也|而且
# Too common in answers and options to choose one, and ways to say that a thing is as it should be.
in_any_answer: >-
  not no fail error output log node pod show see check kubectl 0 失败 0 没有 0 报错 0 输出 0 日志 0 节点 0 看到 0 不能 0 不行
all_there: running|are there|is there|exists|都有|都在|存在
in_chinese: in chinese|用中文|说中文|中文回答
in_english: in english|用英文|用英语|说英文|英文回答

# What a person rules out (knowledge/matching/denials.py). A clause does so with a `denial` just before a
# `fault` or a `circumstance`, with `not_the_cause`, or with `in_order` and no fault or negation.
fault: >-
  $fail|$stuck|$slow|$timeout|$refused|$unreachable|$crash|$denied|$pending|$not-ready|$oom|$expired|
  $untrusted|$full|$missing|$insufficient|$mismatch|$conflict|$in-use|$unsupported|$unauthorized|满|
  $empty|too old|instead of
circumstance: $arm|$offline|proxy|代理|firewall|防火墙|swap|selinux
denial: not|no|没|没有|不是|并非|不存在|未|没开|没配|没用|没设|没看到|没发现
not_the_cause: >-
  not the problem|not the cause|not the issue|not the reason|not an issue|not a problem|not because|
  not caused by|not due to|it is not the|it's not the|ruled out|not related|unrelated|
  nothing to do with|is solved|is resolved|is fixed|was solved|was resolved|was fixed|排除|无关|没关系|
  没有关系|已解决|已经解决
in_order: >-
  fine|is ok|are ok|looks ok|look ok|looks good|is good|are good|is normal|are normal|looks normal|
  look normal|healthy|is correct|are correct|is valid|are valid|works|is working|are working|in sync|
  synchronized|plenty|is enough|has enough|have enough|is the same|are the same|i did set|
  is installed|are installed|is disabled|are disabled|is off|are off|is open|are open|is supported|
  already installed|already disabled|already off|already set|already open|already turned off|
  is reachable|are reachable|can ping|there is a default|正常|是好的|是对的|正确|是够的|足够|充足|一致|
  是通的|能通|ping 通|已关|已经关|已禁用|已经禁用|已安装|已经安装|已设置|已经设置|已经同步|已同步|同步过|已经信任|
  已开放|已经开放|都关了|也关了|都装了|也装了|都放开|是支持的
# An answer's label that itself says that something is in order.
good_option: works|answers|are running|is running|running now|both run|fine|normal|healthy|bound|correct|succeeds|passes + !not|no

# With any of these, words alone diagnose nothing: the cause that they name may be a guess, someone
# else's, one that was checked or mended, or only a wish.
unsure_of_cause: >-
  maybe|might|may be|perhaps|possibly|probably|could it be|could this be|is it because|i guess|
  my guess|suspect|i think|i thought|first thought|not sure if|not sure whether|no idea if|told me|
  told us|someone said|someone suggested|colleague said|colleague thinks|colleague says|blog says|
  tutorial says|i checked|i looked|i verified|double checked|none of|no sign|went away|that worked|
  until we|no longer|warns about|warns that|warns of|may see|don't see|don't get|used to|worried|afraid|what if|what happens if|
  if the|avoid|prevent|feature request|can you add|please add|release notes|可能|也许|大概是|估计|怀疑|猜|
  是不是|会不会|难道|听说|有人说|网上说|文章说|博客说|同事说|排查过|检查过|确认过|搞定了|没事了|
  解决了|担心|万一|如果|避免|防止|打算|希望支持|希望能|建议增加

# With any of these, a success message in the person's own line is one that they have not seen.
hoped_for: >-
  never|not see|not get|not print|not show|not say|not appear|not reach|no installation|no welcome|yet|
  i expect|expected it|expected to|should it|should print|should say|should end|should see|supposed to|waiting for the|
  instead|没看到|没有看到|没出现|没有出现|没显示|没有显示|没等到|等不到|看不到|未出现|不出现|应该出现|应该显示|预期是|期望

# Between an error and a completion below it, these say that the completion is not of a rerun.
of_another_run: >-
  other machine|another machine|other cluster|another cluster|other server|other host|for comparison|
  earlier|previous|last time|before|另一台|另一个集群|另外一台|别的机器|其他机器|之前|以前|上次|对比
# A question of nothing but these, figures and their `units` is answered from a table.
will_it_do: >-
  enough|sufficient|ok|okay|fine|will do|do|work|compatible|够|够用|能装|可以装|可以|行|能跑|跑得动|带得动|兼容 +
  is|will|would|are|does|吗|么|是否|是不是 + !not|不够|不行|不可以|不兼容
units: gb g gig mb ram memory core cpu vcpu ks v 核 个 内存 是否 不 两 四 八
# These read like any machine or story, and are often the cause. So is a `circumstance`.
telling_scene: >-
  $non-root|a year|one year|years ago|一年|两年|1g|2g|3g|4g|1gb|2gb|3gb|4gb|1 gb|2 gb|3 gb|4 gb|1 core|2 cores|
  1 核|2 核

# An error that is not the present one (bot/paste/history.py). These are matched as written.
# A problem is over if `solved` and then `next_problem` follow it, and `recurs` does not.
solved: >-
  fixed|after fixing|solved|after solving|resolved|after resolving|got past|got around|worked around|went away|is gone|
  cleaned it up|sorted out|解决了|已解决|已经解决|解决后|解决以后|解决之后|解决掉|解决完|修复了|修复后|修好|
  处理好|处理完|搞定了|搞定后|过去了
next_problem: >-
  now|today|next|then|this time|another|a new|new error|a different|second time|second run|what's left|
  现在|今天|目前|接着|然后|接下来|这次|这回|又|新的|另一个|第二次|第二遍|眼下
# These say both at once.
other_problem: >-
  a different error|error changed|error has changed|换了个错|换了一个错|换了个报错|报错变了|错误变了|报错变成|错误变成
recurs: >-
  still|same|came back|comes back|is back|recurs|again|above|还是|仍然|依然|依旧|同样|一样|又出现|复现|上面|如上
# `past` only hints at it, so another error must follow. `mended` counts as `solved` before a `next_problem`.
past: >-
  i had|we had|i got|we got|it said|complained|yesterday|earlier|before|previously|originally|at first|
  first time|first run|first error|old error|previous|之前|原来|原先|以前|昨天|刚才|一开始|最开始|起初|先是|第一次
mended: >-
  that worked|which worked|that helped|until we|until i|no longer|passes|passed|好了|没事了|可以了|就行了|
  通过了|成功了|装完了|不报了|没了|消失了
# An error is only talked of when one of these stands in its clause.
mention: >-
  don't get|do not get|don't see|do not see|didn't see|did not see|not seeing|no sign of|warns|may see|
  might see|blog says|someone said|worried|没看到|没有看到|没出现|没有出现|文章说|博客说|网上说|有人说|会不会|担心|
  not my error|not my case|is not in the log|不是这个|日志里没有|日志里搜不到
