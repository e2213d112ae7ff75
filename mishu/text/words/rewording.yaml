# Regular expressions for folded text, about changes to the words of a message.
at_the_end: '最后(?!一[封个份张])|[结末]尾|文末|[最]?后[面边头]|下面|\b(?:end|bottom|append|after that|tack on|p\.?s)\b'
at_the_start: '开头|抬头|起始|最?前[面边头]|一开始|\b(?:start|beginning|top|front|prepend|begin|open with|lead with)\b'
adding: '加|补|添|缀|[写放插]|\b(?:add|append|prepend|put|insert|tack|stick|write|begin|start|end|open|lead|sign off)\b'
adds_anywhere: '[加补添](?:上|一?[句行条个段]|充)|^[再还]?[加补]|再[说写]一?句|\b(?:add|also say|also mention)\b'
replacing: '改[成为]|换[成为]|替换|重写|\b(?:change|replace|instead|swap|rewrite|make it)\b'
# The same, where the parser took it for part of the words.
before_the_words: >-
  (?:请|再|帮我|在)*(?:(?:正文)?的?(?:最后|[结末]尾|开头|最前)面?)再?[加补添写]上?(?:一句)?[:, ]*|再?[加补]一句[:, ]+|(?:please |and |also )*(?:add|append|put) (?=["“']|.* (?:at|to) the (?:end|start|beginning|top|bottom)\W*$)
after_the_words: '[, ]*(?:[加放写补][在到](?:最后|[结末]尾|开头|最前)面?|\b(?:at|to) the (?:very )?(?:end|start|beginning|top|bottom)(?: please)?)\W*$'
# A detail that is given under its name: 地点写二楼.
details:
  place:
    named: '地点|地方|地址|位置|\b(?:place|location|venue|address|where)\b'
    label: {zh: "地点：", en: "Place: "}
  time:
    named: '(?<!发送)(?:时间|日期)|\b(?<!send )(?:time|date|when)\b'
    label: {zh: "时间：", en: "Time: "}
given: '(?:就?写[上成]?|填上?|就?是|为|定在|:| is | as ) ?:? ?([^,;。]+)'
sign_off: '此致|祝好|顺[祝颂]|敬祝|(?:(?:best|kind|warm|with) )?(?:regards|wishes)\b|(?:yours )?sincerely\b|(?:best|cheers|thanks|thank you|yours),'
salutation: '.{0,12}(?:[您你]好|大家好)\W?$|(?:尊敬的|亲爱的|各位).{1,10}$|.{1,3}(?:总|经理|老师|主任|先生|女士)\W?$|(?:dear|hi|hello|hey|good \w+)\b(?: [\w.]+){0,3}\W?$'
signature: '^(?:我的?|邮件|my |the )?(?:签名档?|落款|署名|signature|sig)$'
signing: '[加带留要用]|恢复|放回|\b(?:add|put|back|keep|with|include|restore)\b'
unsigning: '[不别没无去删拿免]|n.t\b|\b(?:no|not|without|off|out|drop|remove|lose|skip)\b'
