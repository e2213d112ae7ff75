# Words that steer a conversation. A list matches whole words; a string is a pattern for folded text.

# A yes that needs no parser, and what may stand beside it.
agreeing: [好, 嗯, 恩, 行, 可以, 对, 是的, 没问题, 没错, 就这样, 确认, 确定, 👌, 👍,
           ok, okay, okey, k, kk, "y", "yes", yep, yup, yeah, sure, fine, go ahead, go, do it, confirm]
beside_a_yes: [的, 吧, 啊, 呀, 哒, 滴, 嘞, 咧, 呗, 啦, 了吧, 哈, 那就, 就, 直接, 请, 谢谢, 它, it, them, please, pls, thanks]
# Never a sure yes, whatever the parser makes of it: 对了 is "by the way", 行了 "enough", 发了 "it is sent".
wavering: '^\W*(?:(?:对|行|好|发|忘)了\W*)+$|^\W*忘了吧\W*$|(?:[.。]{2,}|…)\s*$'
# By the last part of a skill's id: the verbs that are a yes to its preview.
verbs:
  send: &send [发, 发送, 发出, 发出去, 寄, 寄出, send]
  send_draft: *send
  reply: [回, 回复, 回过去, reply]
  forward: [转, 转发, 转过去, forward]
  chase: [催, chase]
  delete: &delete [删, 删除, 删掉, 清掉, delete, remove, bin, trash]
  cancel: *delete
  forget: [忘掉, 删, 删除, 删掉, forget, delete]
  move: [移, 挪, 移动, 移过去, 挪过去, 归档, move, archive]
  copy: [复制, 拷贝, copy]
  rename: [改名, rename]
  mark: [标, 标记, mark]
  save: [存, 保存, save]
  share: [分享, 共享, share]
  add: [加, 加上, 添加, 建, 约, add, book]
  unsubscribe: [退订, unsubscribe]

# Before a name or a role: it is at the other party's company, or at the user's own.
theirs: '^(?:[他她]们|对方|[他她]?那边|同一?家?(?=公司))(?:公司|单位|家|那边|那儿|那里|那位|那个|的)*|^their '
ours: '^(?:我们|咱们?|我司|本(?=公司)|自己(?=公司))(?:公司|单位|家|这边|自己|那个|那位|的)*|^our (?:own )?'
# The person whose file or mail it is.
in_person: '(?:[他她其]?本人|[他她]自己|当事人|(?:him|her) ?(?:self)? ?(?:directly|personally|in person)|(?:him|her) ?self|(?:its|the) owner)'
one_other: '[他她]|ta|him|her'
# After names that are run together.
head_count: '(?:等|这|[他她]们)?(?:[两二三四五六七八九十几\d]+(?:个人|[个人位])|[俩仨])|[他她]们'

# The same once more, where the parser saw only a recipient.
again: '一样|同样|照样|照旧|照这[样个]|如法|也是$|也这[么样]|也来一|也发|\b(?:same|likewise|too|as well)\b'
# After a name: it is that person's item.
possessive: "\\s*(?:的|['’]s\\b|那[份张个封])"
beside_an_owner: [的, 那份, 那张, 那个, 那封, 这份, "'s", "’s", the one for, one]
# It opens a message's words, and has whom they are for.
salutation: '^(?P<lead>(?:(?:hi|hello|hey|dear|good morning|morning)[ ,]+|尊敬的|亲爱的|[你您]好[, ]*)?)(?P<name>[^\W\d](?:[^\W\d]|[ .](?=[a-z])){0,24}?)(?=[你您]好|[,:!\n]| (?![a-z]))'

# It only gives what is in view another time.
retiming: '^(?:那就?|还是|算了|不对|要不|干脆|再|把?它|给我|帮我|往[前后]|\W)*(?:[挪推改调移延提换](?:迟|后|前|期)?[到至成去])|^(?:(?:actually|no|ok|oh|sorry|wait|please|let.s|can you)\W+)*(?:move|push|shift|bump|make|change|reschedule) (?:it|that)\b'

# "Did it go through?", of nothing but the last send.
went_through: >-
  (?x)^(?:(?:那|刚才|刚刚|刚发的|刚|这|个|条|封|的|它|邮件|短信|消息|信息|到底|已经|都|确定|是不是|有没有)*
  (?:(?:发|寄|转发?|回复?)送?(?:没发)?(?:出去|出|成功|成|好|过去)|发送?(?=了|没)|成功|送达|送到|(?:对方|[他她]们?)(?:那边)?收得?到)
  (?:了?(?:吗|么|嘛|没有?|不)[呀啊呢]?|了吧(?=\?)|了(?=\?))
  |(?:(?:ok|okay|so|and|wait|hey),?[ ])*(?:did|has|have|was|is)[ ](?:it|that|this|they|(?:the|my|that)[ ](?:e-?mail|mail|message|text|sms|reply))
  (?:[ ](?:actually|really|been|get|already))*[ ](?:go|gone|send|sent|delivered|arrived?|land|get)(?:[ ](?:through|out|off|there))?
  (?:[ ](?:ok|okay|alright|all[ ]right|yet|fine|properly|successfully))*
  |(?:did|have)[ ](?:you[ ]sen[dt]|(?:he|she|they)[ ](?:get|got|received?))[ ](?:it|that)(?:[ ]yet)?
  |sent(?=\?))[?。.!\s]*$

# What may stand beside the word for another channel.
switching: [那就, 那, 就, 改成, 改为, 改用, 改发, 改, 换成, 换, 用, 发, 走, 写, 个, 条, 封, 给, 他们, 他, 她, 对方, 还是, 好了, 好, 行, 可以, 嗯, 算了, 得了,
            吧, 呗, 啊, 的, 了, 也行, 过去, 没有, 没, 不知道, 我也, 号码, 手机号,
            ok, okay, "yes", "no", oh, fine, then, just, instead, please, send, use, try, switch, make, it, that, to, by, as, via, a, an, him, her, them]
