# Patterns for folded text.
hello: '^\W*(?:你好|您好|嗨|哈[喽啰罗]|喂|在吗|在不在|在么|(?:早上|上午|中午|下午|晚上)好|早安?|小秘|秘书|hi|hello|hey|hiya|howdy|good (?:morning|afternoon|evening)|morning)(?:[啊呀哇哦\W]|你好|小秘|秘书|在吗|mishu|there)*$|^\W*(?:你好\W*)?(?:你是谁|你叫什么|(?:自我)?介绍一?下(?:你自己)?$|who are you|what are you\W*$)'
thanks: '谢|辛苦|多亏|\b(?:thanks?|thx|ty|cheers|appreciate)\b'
goodbye: '再见|拜拜|晚安|明天见|下班了|\b(?:bye|goodbye|good ?night|see you)\b'
# It asks for something, so it is no mere remark.
asking: '帮我|帮忙|替我|给我|麻烦你|^请|^把|能不能|可不可以|多少|几[点号天个]|哪[天里儿个些]|什么时候|\b(?:please|can you|could you|i need you)\b|^(?:what|when|where|which|how (?:much|many))\b(?!.s up| a )'
# A yes, a no or a nod, when nothing is open.
nodding: '^(?:[好嗯恩哦噢行对是的了吧啊呀啦滴那就先\W]|可以|没问题|没事|知道|明白|收到|确认|确定|取消|算|不用|不要|不发?|发送?|删除?|继续|谢+|o?k|okay|y|yes|yep|yeah|no|nope|sure|fine|great|good|cool|got it|go ahead|all ?right|confirm|cancel|never mind|forget it|continue|send it|do it|thanks?|you|please)+$'
# For help on one subject. Each has its line in wording_chat.yaml, and the whole page has them in this order.
subjects:
  answers: '问答|提问|\bquestions?\b'
  mail: '邮件|邮箱|回复|转发|抄送|附件|\b(?:e-?mails?|mails?|inbox|reply|forward|attach\w*)\b'
  drive: '云盘|网盘|文件|\b(?:drive|files?|folders?)\b'
  texts: '短信|联系人|通讯录|\b(?:texts?|sms|contacts?)\b'
  calendar: '日程|日历|会议|\b(?:calendar|meetings?|events?)\b'
  reminders: '提醒|待办|\b(?:remind\w*|to-?dos?)\b'
  followups: '跟进|催|没回|\b(?:follow.?ups?|chase)\b'
  rules: '规则|自动|\b(?:rules?|automatic\w*)\b'
  briefs: '简报|\bbrief\w*'
  later: '定时|定期|\b(?:schedul\w+|later)\b'
  memory: '记住|记忆|签名|\b(?:remember|memory|signature)\b'
  human: '人工|真人|\b(?:human|operator)\b'
# What a refused request names.
meeting: '日程|日历|会议|开会|[个场的]会(?![计员儿])|\b(?:meetings?|calendar|appointment)\b'
file: '表格|合同|报价单|\b(?:pdf|ppt|excel|word|spreadsheet|slides|deck)\b|\.(?:docx?|xlsx?|pptx?)\b'
