# Regular expressions for folded text that keeps its line breaks. {name} stands for another list.

# Punctuation
sentence_end: ['[。!?\n]+', '(?<!\b[mdj][rs])(?<!\bmrs)(?<!\b[a-z0-9])\.+(?=\s|$)']
stop: ['{sentence_end}', ';', ',(?!\d{3}\b)', '\s[-–—]\s|——']

# Where dictation begins
colon: [':']
line: ['\n']
quote: ['[“「『"]']
saying:
  - '(?<![听据小传虽如来么是话])说(?:一声)?(?![的过了什啥说道话法服下声点些个句两几清]|一[下句]|明(?![天早晚年日儿后]))'
  - '(?:内容|正文)(?:就?是|为|就?写上?|如下)|正文(?![里中的改换加和也不])|附言|写道|就写'
  - '\b(?:saying|(?:and|to|just|,) ?say|(?:that|which) (?:says|reads)|with the (?:message|note|words))\b'
greeting:
  - '(?:尊敬的|亲爱的|各位)[^\s,:。]{1,10}[,:\n]|[^\s,:。]{0,5}(?:[您你]好|大家好)[,:!。\s]'
  - '\b(?:dear|hi|hello|hey|good (?:morning|afternoon|evening))\b(?: [\w.]+){0,3}[,:!\n]'
# Before a colon, or straight after an opening: a part of the request, and not yet its words.
label:
  - '主题|标题|主旨|题目|收件人|抄送|密送|附件'
  - '\b(?:subject(?: line)?|subj|title|re|fwd?|to|cc|bcc|attach(?:ments?)?)\b'
not_yet:
  - '{label} ?:|(?:主题|标题|主旨)(?![曲党公教活])|抄送|密送'
  - '(?:subject|subj|cc|bcc)\b(?! to\b)'
# Straight after an opening, these lead in to the words.
lead_in:
  - '(?:邮件|短信)?(?:正文|内容)(?:就?是|为|写|如下)?[ ,]?:|(?:就|你就)?(?:说|写|这么[说写回]|这样[说写回]) ?:|就[说写](?![的得])'
  - '(?:the )?(?:body|message|text)(?: is| should say| says| reads)? ?:|(?:just )?(?:say|write)(?: this)? ?:'
  - 'that (?=(?:i|we|the|he|she|they|it|you|our|my|your|there|this)\b)'
# These do so only if the network agrees: 说 begins 说明书 too.
may_lead_in:
  - '(?:就|你就)?(?:[跟和对给]?{them}?说一?声?|告诉{them}?|问问?一?下?{them}?|写上?|回复?)|一[声下]|(?:正文|内容)(?:就?是|为|就?写)?'
  - '(?:just |please )?(?:say(?:ing)?|write|put|tell {them}|let {them} know|ask(?: {them})?|the (?:message|text) is)(?: that)?\b|that\b'
them: ['[他她]们?|对方', '(?:him|her|them)\b']
# A phrase that begins so is an order to send, and no report of what someone else sent.
ordering:
  - '(?:请|麻烦你?|帮我|帮忙|替我|那|你|再|然后|先|顺便|另外)*(?:[给跟向对和](?!我)|回复|答复|回(?!来)|转发|转给|告诉|通知|群发|发(?!来|了)|写|起草|草拟|[把将用]|短信|邮件(?!里)|正文|内容)'
  - '(?:(?:please|pls|can you|could you|ok|now|and|then|also|just) )*(?:e-?mail|mail|text|sms|message|send|reply|respond|answer|write|draft|forward|fwd|tell|new (?:e-?)?mail)\b(?! from)'
# The question mark at the end of such a request is its own.
asking_to: ['能不能|可不可以|能否|可以帮|能帮', '\b(?:can|could|would|will) (?:you|u)\b|\bmind\b']
its_end: ['[吗么不]?\?']
question: ['几|什么|啥|哪|谁|怎么|多少|多久|[能是有要行]不|有没有', '^(?:what|when|where|who|why|how|is|are|can|could|do|did|will)\b']

# Words for the recipient
reader: ['(?<!迷)你|您|贵[司方公]', '\b(?:you|your|yours)\b']
you: ['{reader}|各位|大家|咱|我[们司方]|查收|知悉|见谅|为盼|[好行以]吗|好不好', '\b(?:we|our|us|let me know|let.s)\b']
polite: ['(?<![申邀聘宴])请(?![假柬帖求示客])|麻烦|烦请|劳烦|辛苦|务必', '\b(?:please|pls|kindly)\b']
sign_off:
  - '此致|敬礼|祝好|顺[祝颂]|敬祝|[商时夏冬]祺'
  - '\b(?:regards|sincerely|best wishes|yours truly)\b|(?:^|\n)(?:best|thanks|cheers|thank you),'
thanking: ['(?:麻烦你?了|辛苦了?|谢谢[你啦]?|\bplease|\bthank you|\bthanks)[。.! ]*$']
passing_on: ['发|转|回复|回信|寄', '\b(?:send|forward|reply|e-?mail|mail|write|respond|share)\b']

# Words for Mishu, after the dictated ones
joint:
  - '另外|还有|对了|然后|接着|随后|之后|顺便|顺手|同时|并且?|最后|完了|再|哦|噢|嗯|帮我'
  - '(?:and|then|also|oh|plus|next|finally|lastly|btw|afterwards|after that|but)\b|&'
lead: ['(?:{joint}|{polite}|记得|别忘[了记]?|那个|也|就|don.t forget to|remember to|[ ,]){0,12}']
bullet: ['\n *(?:[-*•·]|\d+[.、)])']
numbered: ['(?<![\d.])[1-9][.、)](?!\d)|[①-⑨]|第[一二三四五](?![封个条份])', '\b(?:first|second|third)(?:ly)?,']
# Where such words may begin with no stop before them.
unstopped: [' (?=(?:and|then|plus) {lead}{option})']
# How a phrase begins that says how this very message is to go.
option:
  - '(?:抄送|密送|密抄|抄给|抄一份|密件副本|副本给|b?cc)(?![的了过]|人员|名单)|把?[^,。]{1,12}(?:[加放][到进在]?(?:抄送|密送)|抄送?一[份下])'
  - '附上|附带|随附|附件(?::|[带加用放选])|(?:添加|加上?|带上?|[把将从用])[^,。]{0,60}(?:[作当做]为?附件|附上|[加放][到进]附件|[个为]附件)|(?:添加|加上?|带上?)附件'
  - '(?:添加|加上|带上|附)我?的?(?:云盘|网盘)|(?:邮件)?(?:主题|标题|主旨)(?:就|[是写为用叫:“"])'
  - '(?:先|暂时)(?:别|不要?|不用)发(?:送|出去)?(?:[,。]|$)|暂存(?:[,。]|$)|(?:先|只)?(?:存|保存|放)[成为到进在个]?草稿|(?:这封)?(?:不要|不用|别|不)[带加]?我?的?(?:签名|落款)'
  - '(?:定时在?)?(?:[今明后][天早晚]|[下本这]?(?:周|星期|礼拜)[一二三四五六日天]|[上中下]午|[早晚]上|\d+[月号日点]?|[\d一两半]+个?(?:小时|分钟)后)[\d:点分半整号日上中下午早晚一二两三四五六七八九十 ]*(?:的时候)?再?(?:定时)?发(?:送|出去?)?吧?(?:[,。]|$)|定时发'
  - '[^,。]{0,12}(?:不用|不要|别|不必)(?:发给?|抄送|通知){them}了?(?:[,。]|$)|[^,。]{1,6}就?(?:不用|不必)(?:发|通知)了(?:[,。]|$)|(?:用|发)(?:短信|邮件)发?(?:就行|吧)?(?:[,。]|$)'
  - '(?:cc|bcc|copy in|blind copy)\b|[\w ]{1,30} (?:on|in) (?:cc|bcc|copy)\b|attach\b|(?:add|include|enclose) [^.]{1,60} as (?:an )?attachments?\b|attachments?:|(?:by|via|as an?) (?:e-?mail|text|sms)(?: please)?(?:[,.]|$)'
  - '(?:(?:with |use )?(?:the )?subject(?: line)?\b(?! to\b)|title it\b)|(?:save|keep|leave) (?:it |this |that )?(?:as|in|to) (?:a |my )?drafts?\b'
  - '(?:don.t|do not) send (?:it|this)(?: yet)?(?:[,.]|$)|(?:no|without(?: my| a| the)?|leave (?:off|out) (?:my|the)) signature(?:[,.]|$)'
  - '(?:send|schedule) (?:it|this|that)(?: out)? (?:at|on|for|in|tomorrow|tonight|next|later|as|by (?:text|sms|e-?mail)|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b'
# More to say to the same person.
saying_more:
  - '(?:问问?一?下?|告诉|提醒|[跟和对]){them}|[加补]一句|(?:结尾|末尾|最后|开头)(?:加|写)'
  - '(?:ask|tell|remind) {them}|let {them} know|sign it\b|add that\b'
# How a task begins that speaks of this send, or that only an assistant is asked for.
afterwards:
  - '(?:邮件|短信)?(?:发|回|转|发送|回复|转发)(?:完|好[了后之以]|出去[后之以]|之?后)(?!的)'
  - '(?:[把将]|删掉?|删除|归档)(?:{them}的?)?(?:[这那]封|原邮件)'
  - '(?:once|after|when|as soon as) (?:it|that|this)(?:.s| is| has)? (?:been )?(?:sent|gone)\b|after (?:sending|replying)\b'
  - '(?:archive|delete|move|flag|star|mark|file|trash) (?:his|her|their|that|the original) (?:e-?mail|mail|message)\b'
reminding: ['[^,。]{0,12}提醒我|记住我', 'remind me\b']
# How a task begins that either Mishu or the recipient could do.
task:
  - '[把将][^,。]{1,40}(?:删|[移挪放存搬][到进入至去]|归档|改名|重命名|标[为成记]|转发|[转发]给|清[掉空理])|删|归档|转发|清空'
  - '(?:给|跟|向)[^,。我]{1,12}(?:发|说|写|去[条个封])|发[个条封一]*(?:短信|邮件)|短信|邮件(?:告诉|通知)|告诉(?!我)|通知(?!我)|{reminding}'
  - '(?:delete|remove|trash|bin|move|archive|rename|forward|flag|mark|save|text|sms|e-?mail|message|tell|send)\b(?! me\b)'
channel: ['短信|简讯|短讯|邮件|[条封]', '\b(?:text|sms|e-?mail|mail|message)\b']
# Somewhere in a phrase that the network takes for part of the request.
sending:
  - '发|寄|传|抄|附|[带加挂配]上|主题|标题|主旨|草稿|短信|简讯|邮件|签名|回|转|副本|密|文件|[云网]盘|不用|除了|跳过|[开前]头|每|直到|正文|原话'
  - '\b(?:send\w*|sent|text|sms|e-?mail|mail|b?cc\w*|cop(?:y|ied)|attach\w*|enclos\w+|includ\w+|with|subj\w*|title\w*|draft\w*|reply\w*|hold|schedul\w+|signature)\b'
  - '\b(?:except|not|skip|minus|too|as well|each|every|separately|plus|followed by|save|to|leave)\b|\+'
# Those who are asked to come somewhere bring things, and those are no attachments.
coming: ['开会|会议|[例周早]会|过来|来一?[趟下]|到场|集合|报到|入职|面试|体检|出发|见面|培训|[点半]见']
bringing: ['(?:带上?|带好|拿上)(?!.*(?:附件|[云网]盘))']
closing:
  - '(?:一声|一下|好了|就行|就好|即可|得了|就成|就可以|就写?这[些样]|别的不用多?[说写]|就这么[发回写]|发吧|发送|发出去|直接发|一个字别改)[了吧啦]?'
  - '(?:that.s (?:all|it)|that will do|i.ll send it(?: myself)?(?: later)?|nothing (?:else|more|fancy)|and send(?: it)?|send it)'

# Answers to "is that part of the message too?", in the order in which they are tried.
cancel: ['(?:那就?|先|都)?(?:取消|算了|不发了|别发了?|不用了|作废)[吧了,]*(?:不发了|别发了)?$', '(?:cancel|never ?mind|forget it|scrap it|stop)(?: it| that)?$']
mine:
  - '(?:第|选)?[2二](?:个|种|项)?吧?$|后者|后一|不是?的?$|否|不是?,|不[是用要]?(?:发给|给{them}|正文|内容|邮件|短信|写|发)|别[写发]'
  - '(?!.*不是[让给叫对跟]你).*(?:[让给叫要对跟]你|你[来去]|指令|命令|执行|照[做办]|另一件|两件)'
  - '(?:the )?(?:2|two|second|latter)\b|no\b|nope|not part|(?!.*(?:not|n.t) for you).*\b(?:for you|to you|you do|do it|do that|instruction|command|separate)\b'
theirs:
  - '(?:第|选)?[1一](?:个|种|项)?吧?$|前者|前一|(?:[是对嗯好行要]+的?|可以|确认|没错|都是|也是|都发|一起发|全部?发)[啊呀吧]?(?:,|$)'
  - '.*(?:正文|内容|原话|原样|照发|[写放加]进|一起发|一部分|[给跟对]{them}[说看]?的|发给{them}$|[件信]里$)'
  - '(?:the )?(?:1|one|first|former)\b|(?:yes|yeah|yep|y|ok|okay|sure|right|correct|it is)\b'
  - '.*\b(?:part of|in the (?:message|e-?mail|mail|text|body)|keep it|include it|leave it in|all of it|for {them}|recipient)'

# What the network reads in the place of dictated words.
stand_in: {zh: 资料已经收到了, en: the parcel has arrived}
