# What training adds to sentences, to imitate how people type and dictate.
openers: [嗯, 呃, 那个, 嗯那个, 啊对了, 对了，, 哎，, 麻烦, 秘书，, 你好，, 就是, 好，, 行，, 哦, 那啥, 小秘 , 在吗？, 辛苦, OK ]
closers: [。, ！, 。, ？, ～, ，谢谢, ，谢啦, ，辛苦了, 吧, 哈, 啊, 呗]
hesitations: [嗯, 呃, 啊, 那个, 就是, " "]
joiners: [，|然后, ，|然后再, 。|另外, 。|另外，, ；|, 。|, ，|再, ，|顺便, ，|还有, 。|还有，, 。|对了，, "|然后", "|还有", ，|同时, "\n|", ，|接着, 。|再就是]
quotes: [“”, '""', 「」]
qualified: ["{qualifier}的{name}", "{qualifier}{name}", "{qualifier}那个{name}", "{name}（{qualifier}）"]
# Added to a task of the same skill; those of mail.send go with replies and forwards too.
afterthoughts:
  - <mail.send>。并附上[合同](file)
  - <mail.send>，并把云盘里的[合同](file)添加为附件
  - <mail.send>。另外把[合同](file)和[发票](file)一起带上
  - <mail.send>，然后从网盘里找到[合同](file)加进去
  - <mail.send>，再添加[合同](file)、[发票](file)当附件
  - <mail.send>。附件用云盘上的[合同](file)
  - <mail.send>，还有[合同](file)也附上
  - <mail.send>。同时加上[我的护照首页和签证页](file)做附件
  - <mail.send>，记得带上[合同](file)
  - <mail.send>，附件：[合同](file)，[发票](file)
  - <mail.send>，顺便抄送[韩梅](cc)
  - <mail.send>，再抄给[韩梅](cc)和[小罗](cc)
  - <mail.send>。另外密送[韩梅](bcc)
  - <mail.send>，抄送[小罗](cc)，密送[韩梅](bcc)
  - <mail.send>，密抄一份给[韩梅](bcc)
  - <mail.send>，bcc[韩梅](bcc)，cc[小罗](cc)
  - <mail.send>，然后正文写[请查收](body)
  - <mail.send>。内容就写[请查收](body)
  - <mail.send>，再写上一句：[请查收](body)
  - <mail.send>，然后跟他说[请查收](body)
  - <mail.send>，标题就叫[续约](subject)
  - <mail.send>。[先别发](draft)，我再看看
  - <mail.send>，写好[存草稿](draft)就行
  - <mail.send>。[明早九点](send_at)再发
  - <mail.send>，定时[明早九点](send_at)发送
  - <sms.send>。[明早九点](send_at)发出去
  - <sms.send>，然后内容是[到了](body)
  - <sms.send>。就说[到了](body)
  - <sms.send>，[韩梅](to)也一起发
  - <drive.save>，放到[合同](dest)文件夹里
  - <drive.save>，名字改成[新合同](name)
  - <drive.delete>，[最新的](except)留着
  - <drive.delete>，只保留[签字版](except)就好
  - <mail.delete>，[最近那封](except)别动
  - <drive.copy>，原来的别动
# Put before a request to send.
later: ["|", "|", "|，", 定时|, 等到|再, 到|的时候]
verbs: [给, 把, 回复, 转发, 删, 发, 将, 回]
wrappers:
  - chat.hold|先别|
  - chat.hold|暂时不要|，我再想想
  - chat.hold|千万别|啊
  - chat.hold|不用|了
  - chat.hold||这件事先不要做，等我消息
  - chat.hold|你可别|，还没定呢
  - chat.smalltalk|我已经|了
  - chat.smalltalk|我刚刚自己|了，你不用管
  - chat.smalltalk|早上我|了，告诉你一下
  - chat.smalltalk|昨天同事已经帮我|了
  - chat.smalltalk|回头我自己|
  - chat.smalltalk|我刚才|来着，就是让你知道下
  - chat.help|假如我想|，该怎么说？
  - chat.help|如果让你|，会怎么样？只是问问
  - chat.help|像“|”这种话你听得懂吗
  - chat.help|要是|，之后还能撤回吗
# Around the operators that training adds to requests.
gap: ["", "", 都, ，]
then: [就, 就, "", 那就, 帮我]
otherwise: ["，|否则|", "，|不然|就", "，|没有的话|", "；|要不然|", "。|否则|就"]
standing: [以后, 今后, 往后, 从现在起, 从今天起, 以后每次, 每次]
