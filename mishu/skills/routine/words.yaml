# Regular expressions for folded text, in which \x00 stands for a slot. Longer ones come first.
patterns:
  them: ['他们|她们|人家|对方|大家|各位|他|她|佢', '\b(?:him|her|them|everyone|everybody|the sender)\b']
  # These may stand between any two words of a phrase.
  passing: ['一下|一声|一次|下(?![周午次个星礼月班单来半季一旬发载属])']
  # A manner that the templates have already.
  manner:
    - '(?:语气|口气|措辞|写得|说得)?要?(?:客气|礼貌|委婉|婉转|温和|友好|温馨|简短|简单|简洁|正式)(?:一点儿?|一些|两句|点儿?|些|地|的)?'
    - '别太生硬|你看着写|你来写|措个辞'
    - '\b(?:(?:keep it|make it|be|a bit) )?(?:polite|gentle|friendly|nice|kind|courteous|short|brief|quick|formal|simple)(?:ly)?\b|\bgently\b'
  # These may end a gist, and are no part of its last detail.
  closing:
    - '就可以了|就行了?|就好了?|即可|(?<![的\x00])邮件|一下|一声|吧|啊|呀|哈|啦'
    - '\b(?:please|for me|on my behalf|(?:by|via|in an?) (?:e-?mail|mail|text|sms|reply|message))\b'
  # The request's own words: they say who writes, and how it goes.
  spare:
    - '[给跟向对和替](?:他们|她们|人家|对方|大家|他|她)|请(?=你|帮|给|替|回|发|写|跟|向)|麻烦你?|[帮替给代]我|帮忙|能不能|可不可以|我想|我要|需要|表示|要(?=[写回发])|说$|能|你'
    - '电子邮件|邮件|电邮|邮箱|短信|简讯|消息|信息|来信|回信|回复|答复|草稿|起草|草拟|转发|抄送|密送|附上|附件|带上|大意是|意思是|内容是|改成|换成|那就|还是|那边|那里|下面|里面'
    - '[那这]一?[封条个份]|一?[封条个份则]|[两几]句|然后|顺便|另外|直接|现在|马上|赶紧|发来|发过来|过去|针对|关于|最后|结尾|末尾|[再加写]上?(?:一句)?'
    - '[回发写拟传给跟向对和替把用找的了就先也都并在里提来信函去存呢吗掉]'
    - '\b(?:(?:can|could|would|will) you|i (?:want|need|would like)|i.d like|write back|get back|send|write|draft|compose|reply|respond|answer|forward|drop|shoot|fire off|put|go ahead|up|a line|replying)\b'
    - '\b(?:e-?mails?|mails?|texts?|sms|messages?|notes?|letter|response|invitation|a few lines|something|cc|bcc|copy|attach|attaching|add|end|finish|include|the line)\b'
    - '\b(?:to|a|an|the|and|with|in|on|at|of|by|from|about|re|that|this|it|one|just|then|also|now|back|another|again|sent|wrote|instead|make)\b|[''’]s\b'
    - '\bplease\b(?! (?:approve|accept|agree|acknowledge|confirm))'
  # These ask for more than a template can do: a tone, things to say or to leave out, another source.
  beyond:
    - '语气|口气|措辞|口吻|诚恳|真诚|强硬|严厉|严肃|硬一?点|幽默|热情|肉麻|详细|[长短]一?[点些]|写得|写清|写明|写上|注明|[英中日]文|英语|翻译'
    - '(?<![特告区个级类分])别|不要|不用|不必|无需|省略|参考|参照|按照|根据|依据|照着|说明|解释|提一?下|提到|提提|强调|告诉|告知|问(?!$)|算了|顺便|理由|原因|编个?|找个|承诺|(?:^|[,就再并])说(?=.)'
    - '\b(?:tone|sound\w*|firm\w*|stern\w*|warm\w*|sincere\w*|heartfelt|funny|casual|longer|detail\w*|in (?:english|chinese)|translat\w+|without|don.?t|do not|leave out|omit)\b'
    - '\b(?:mention\w*|say|saying|tell\w*|explain\w*|ask|asking|offer(?:ing)? (?:a|an|to|him|her|them)|promis\w+|based on|refer\w* to|according to|make up|reasons?|excuse)\b'
  # A detail with one of these holds a second thing to do, or a condition.
  joining:
    - '并|但|不过|然后|同时|另外|如果|要是|除非|的话|前提|[让请叫](?:他|她)|什么|怎么|为啥|[吗?]|(?<![小据听游演学解])说'
    - '\b(?:and|but|then|if|unless|provided|whether|only|except|because|so that)\b'
  negation: ['[不没别未勿]', '\b(?:not|no|never)\b|n[''’]t\b']
  # After one of these, a negation belongs to the detail.
  setting_off: ['[为就对]$', '\bfor $']
  # As a remark's words, these are about someone else's request, and no reason for the user's own.
  verdict: ['同意|批准|不批|不行|不准|驳回|取消|销假|撤回|算了', '\b(?:approve\w*|reject\w*|cancel\w*)\b']
  # It is the recipient who is to approve, thank or apologise.
  of_them:
    - '(?:请|让|叫|要|求|劝|问|催|提醒|希望)(?:一?下)?\s*(?:\x00|他|她|对方)'
    - '\b(?:ask|tell|get|remind|want|urge|chase)\s+(?:\x00|him|her|them)\s+(?:to|if|whether)\b'
  # Dictated words that go after the routine ones, and not in their place.
  adding: ['加|补|结尾|末尾|最后|写上|带上', '\b(?:add|also|too|end with|finish with|include|at the end)\b']
  quoting: ['[:说“"「]|内容|正文|写\x00', '\b(?:say|saying|tell|that|reads?)\b']
  length:
    - '(?:半|\d+(?:\.5)?|[一二两三四五六七八九十几]+)个?半?(?:天半?|日|周|星期|礼拜|小时|月|工作日)'
    - '\b(?:half a|an?|\d+|one|two|three|four|five|six|seven|eight|nine|ten|a few) (?:days?|weeks?|hours?|months?)\b[''’]?s?'
  kind: ['陪产|探亲|育儿|调休|病|事|年休?|婚|产|丧', '\b(?:sick|annual|personal|casual|unpaid|paid|medical|maternity|paternity|parental|compassionate)\b']
  before_a_time: ['从|自', '\b(?:on|from|for|starting)\b']
  between_times: ['[和与及跟、到至]', '\b(?:and|to|until|till|through)\b']
  # Others than the writer and the reader: who they are cannot be told.
  third_person: ['(?<!其)[他她](?!人)', '\b(?:he|she|they|him|his|her|them|their)\b']
  # Left off a detail before it is looked up in `terms`.
  determiner: ['^(?:您|你们|大家)?的?', '^(?:the|your|my|an?|our) ']
  # A name with one of these is no person's.
  organisation:
    - '公司|集团|科技|银行|酒店|中心|客服|通知|系统|团队|小组|学校|大学|医院|物业|人事|财务|行政|[部局厂店组室]$|[\d@]'
    - '\b(?:ltd|inc|llc|gmbh|co|corp|team|support|service|services|office|bank|hotel|sales|hr|it|info|admin|group|department|accounts|billing)\b'
# A detail is written to the recipient. The first that fits its start is used.
second_person:
  - ['(?:他们|她们)', 你们]
  - ['(?:他|她|对方|人家|佢|(?=的))', 您]
  - ['[''’]s(?= )', your]
  - ['(?:his|her|their)(?= )', your]
# Details that can be put into the other language.
terms:
  - {zh: [您的邀请, 邀约], en: [your invitation, invite]}
  - {zh: [您的帮助, 帮忙], en: [your help, helping, helping out]}
  - {zh: [您的支持], en: [your support]}
  - {zh: [您的配合], en: [your cooperation]}
  - {zh: [您的反馈], en: [your feedback]}
  - {zh: [您的建议], en: [your advice, suggestion]}
  - {zh: [您的回复, 答复], en: [your reply, response]}
  - {zh: [您的来信, 邮件], en: [your email, mail, message]}
  - {zh: [您的接待, 招待, 款待], en: [your hospitality]}
  - {zh: [您的推荐], en: [your recommendation]}
  - {zh: [您的介绍, 引荐], en: [the introduction]}
  - {zh: [您的耐心], en: [your patience]}
  - {zh: [您的礼物], en: [your gift, present]}
  - {zh: [您的提醒], en: [the reminder]}
  - {zh: [您的方案, 提议], en: [your proposal]}
  - {zh: [您的安排], en: [your arrangements]}
  - {zh: [您的申请], en: [your request]}
  - {zh: [报价, 报价单], en: [the quote, quotation]}
  - {zh: [合同], en: [the contract]}
  - {zh: [发票], en: [the invoice]}
  - {zh: [订单], en: [the order]}
  - {zh: [样品], en: [the samples]}
  - {zh: [报告], en: [the report]}
  - {zh: [资料, 文件, 材料], en: [the documents, files]}
  - {zh: [尾款], en: [the outstanding balance]}
  - {zh: [回复晚了, 回晚了], en: [the late reply, slow reply, replying late]}
  - {zh: [耽误了时间, 延误, 延期], en: [the delay]}
# In Chinese, someone whose job has the word is called by their surname and this. The first counts.
jobs:
  - ['助理|秘书|实习', '']
  - ['总经理|副总|总裁|总监|董事长|创始人|\bc[efto]o\b|\bvp\b', 总]
  - ['(经理|主任|教授|老师|律师|医生|院长|校长|部长|处长|科长|局长|厂长|行长|主管|会计(?!师))', '']
  - ['工程师', 工]
# English titles, which go with the surname.
titles: [mr, mrs, ms, miss, dr, prof, professor]
long_surnames: [欧阳, 司马, 上官, 诸葛, 东方, 皇甫, 尉迟, 公孙, 慕容, 长孙, 宇文, 司徒, 夏侯, 令狐, 端木, 南宫, 轩辕, 申屠, 闻人, 淳于]
# Surnames that are not read as their character usually is.
surname_sounds: {曾: zeng, 单: shan, 解: xie, 仇: qiu, 区: ou, 查: zha, 朴: piao, 乐: yue, 翟: zhai, 覃: qin, 缪: miao, 盖: ge, 沈: shen, 尉迟: yuchi, 长孙: zhangsun}
