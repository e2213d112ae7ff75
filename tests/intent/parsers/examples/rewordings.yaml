# Operators' examples, the rewordings that each should cover, and near misses that it must leave alone.
# All are model-labelled. `office.…` are extensions' skills.
synonyms: [[敲, 戳], [捞, 扒], [ping, buzz], [库存, 存货], [吼, 喊], [台账, 账本]]
people: [高远, 韩梅, 周建国, Nina, Nina Holt, Omar, 苏建平, Priya]
tools:
  stock: [product]
  room: [room, day]
  repair: [fault]
  car: [place, day]
  badge: [person]
  parcel: [code]
examples:
  - example: <sms.send>敲一下[高远](to)：[开会了](body)
    same:
      - 请敲下[韩梅](to)，[到了](body)
      - 帮我敲一敲[老周](to)说[下楼](body)
      - 敲[韩梅](to) [下午三点开会，别迟到](body)
      - 麻烦敲敲[周建国](to)：[带上合同吧](body)
      - 敲一下[韩梅](to)[饭到了](body)
      - 敲一下[韩梅](to)吧，就说[我到了](body)
      - 敲[高远](to)一下，[车来了](body)
      - 幫我敲一下[韓梅](to)：[開會了](body)
      - 戳一下[韩梅](to)：[到了](body)
      - 跟[韩梅](to)敲一下：[到了](body)
      - 敲一下[韩梅](to)
    other: [敲定合同，发给韩梅, 别敲高远：开会了, 敲门的是谁，高远吗, 敲一下键盘，看看有没有反应, 敲代码, 敲诈韩梅，犯法, 推敲一下方案：下周交, 给韩梅发短信说敲一下高远：开会了,
            如果高远没回就敲一下他：开会了, 敲一下是什么意思，怎么用, 不用敲韩梅了，她到了]
  - example: <drive.search>捞一下[合同](file)
    same: ["请捞一下[报价单](file)", "捞[上月的考勤表](file)", "帮我捞捞[发票](file)吧", "把[报价单](file)捞一下", "扒一下[预算表](file)", "能不能捞下[护照扫描件](file)？"]
    other: [捞一下合同然后发给韩梅, 海底捞的发票发给韩梅, 别捞合同了, 捞面怎么做, 捞一下合同，删掉, 捞一下合同发给高远]
  - example: <mail.send>把[报价单](file)甩给[韩梅](to)
    same: ["请把[合同](file)甩给[高远](to)吧", "[考勤表](file)甩给[老周](to)", "将[合同](file)甩给[高远](to)", "给[高远](to)甩一下[合同](file)", "甩给[高远](to)[合同](file)", "把[合同](file)甩一下给[Nina](to)"]
    other: [别把合同甩给高远, 把合同发给高远, 他把锅甩给我了怎么办, 把合同甩给高远，抄送韩梅, 把除了合同以外的甩给高远]
  - example: <contacts.lookup>[韩梅](person)的门牌号是多少
    same: ["请问[高远](person)的门牌号是多少？", "[高远](person)门牌号多少", "[老周](person)的门牌号是多少啊", "帮我查一下[高远](person)的门牌号"]
    other: [高远的车牌号是多少, 把高远的门牌号发给韩梅, 我家的门牌号改了]
  - example: <mail.triage>今天有啥新鲜事
    same: [今天有啥新鲜事呀, 请问今天有什么新鲜事, 今天有啥新鲜事吗？, 今天有没有新鲜事]
    other: [今天有啥会, 新鲜事, 今天没啥新鲜事]
  - example: <mail.forward>[高远](from)的[周报](topic)过一手给[韩梅](to)
    same: ["请把[韩梅](from)的[预算](topic)过一手给[高远](to)", "[Nina](from)的[报价](topic)过一手给[老周](to)吧", "给[韩梅](to)过一手[高远](from)的[合同](topic)"]
    other: [高远的周报不要过一手给韩梅, 高远的周报给韩梅看过了]
  - example: "<sms.send>ping [Nina](to): [running late](body)"
    same:
      - please ping [Omar](to), [the taxi is here](body)
      - Can you ping [Omar](to) saying [lunch is ready](body)
      - ping [Nina Holt](to) that [I am outside](body)
      - ping [Omar](to) [call me back please](body)
      - "buzz [Omar](to): [ten minutes](body)"
      - ping "[see you at five](body)" to [Omar](to)
    other: ["don't ping Omar: he is asleep", "what is the ping time to the server, roughly", "shipping update: delayed", "text Omar: ping Nina, she is late", "ping pong tonight, anyone?"]
  - example: <drive.search>fish out the [lease](file)
    same: ["please fish out the [floor plan](file)", "fish out my [passport scan](file) for me", "Could you fish the [budget](file) out?", "fish out [invoices](file), thanks"]
    other: [fish out the lease and mail it to Omar, "order fish and chips", never fish out the lease, is the fish out of the freezer]
  - example: <office.stock>盘一下[打印纸](product)
    same: ["请盘下[墨盒](product)", "帮我盘一盘[订书机](product)吧", "把[墨盒](product)盘一下", "盘盘[A4纸](product)"]
    other: [云盘里有什么, 别盘墨盒了, 盘子多少钱, 盘点表发给韩梅]
  - example: <office.stock>[打印纸](product)还有多少库存
    same: ["请问[墨盒](product)还有多少库存呀", "[墨盒](product)库存还有多少", "[墨盒](product)还有多少存货", "还有多少[墨盒](product)库存"]
    other: [我还有多少未读邮件, 把库存表发给韩梅]
  - example: <office.room>占[泰山厅](room)，[明天](day)用
    same: ["请占一下[黄山厅](room) [周五](day)用", "帮我占[黄山厅](room)，[后天](day)用吧", "[周五](day)用，占下[华山厅](room)"]
    other: [占比是多少, 别占黄山厅，明天用]
  - example: <office.repair>报修：[三楼打印机卡纸，灯在闪](fault)
    same: ["请报修，[空调漏水](fault)", "帮我报修一下：[门锁坏了](fault)", "报修 [电脑开不了机，有焦味](fault)"]
    other: [报修单发给韩梅, 取消报修：空调漏水]
  - example: <knowledge.ask>翻翻红宝书，[年假有几天](question)
    same: ["请翻一下红宝书：[报销要几天](question)", "帮我翻下红宝书 [加班怎么算](question)", "[病假扣钱吗](question)，翻翻红宝书", "翻红宝书，[不打卡会怎样](question)"]
    other: [把红宝书发给韩梅, 翻翻邮件，高远说了什么]
  - example: <knowledge.ask>what does the red book say about [parking](question)
    same: ["What does the red book say about [sick pay?](question)", "please, what does the Red Book say on [overtime](question)", "can you tell me what the red book says about [travel](question)"]
    other: [what does Omar say about parking, mail the red book to Omar]
  - example: <sms.send>吼一嗓子[韩梅](to)，[开饭了](body)
    same: ["麻烦吼一嗓子[高远](to)：[客户到了](body)", "帮我吼一嗓子[小罗](to)说[来一下](body)", "喊一嗓子[苏建平](to) [下班了吗？](body)", "给[高远](to)吼一嗓子，[快递到了](body)", "吼[韩梅](to)一嗓子：[开会](body)"]
    other: [我嗓子疼，吼不了, 他吼了一嗓子，吓我一跳, 不要吼一嗓子高远，他在开会]
  - example: <drive.move>把[旧合同](file)塞进[档案柜](dest)
    same: ["请把[去年的报表](file)塞进[财务](dest)吧", "[发票](file)塞进[报销](dest)", "帮忙将[简历](file)塞进[招聘](dest)啊", "把[简历](file)塞到[招聘](dest)"]
    other: [把合同塞进档案柜了吗, 把简历塞进招聘，再发给韩梅, 别把发票塞进报销]
  - example: <mail.search>瞅瞅[高远](from)来信没
    same: ["帮我瞅一下[韩梅](from)来信没", "瞅下[老周](from)来信没啊", "瞅一瞅[Nina](from)来信没？", "[韩梅](from)来信没，瞅瞅"]
    other: [瞅瞅日历, 高远来信就转给韩梅]
  - example: <reminder.add>[明早八点](start)戳我[交周报](todo)
    same: ["请[下午三点](start)戳我[打电话](todo)", "[周五](start)戳一下我[买票](todo)", "[后天上午](start)戳我，[续签合同](todo)", "麻烦[今晚](start)戳戳我[关空调](todo)"]
    other: [别戳我了, 谁老戳我头像, 这话戳我心窝]
  - example: "<mail.send>wing [the deck](file) over to [Nina](to)"
    same: ["Please wing the [budget](file) over to [Priya](to).", "could you wing [Q3 report](file) to [Nina](to)?", "wing my [CV](file) over to [Tom Baker](to) for me", "just wing over the [lease](file) to [Priya](to)"]
    other: ["book the east wing to host Nina", "don't wing the deck over to Nina", "wing it", "wing the deck over to Nina and cc Priya"]
  - example: <calendar.list>what's cooking [today](when)
    same: ["what is cooking [tomorrow](when)?", "hey, what's cooking [next week](when)", "tell me what's cooking [on Friday](when) please"]
    other: [what's cooking oil made of, "who is cooking today"]
  - example: <office.car>叫辆车去[机场](place)，[明天](day)走
    same: ["请帮我叫辆车去[火车站](place) [周五](day)走", "[后天](day)走，叫辆车去[虹桥](place)", "叫一辆车去[浦东](place)，[今天](day)走吧"]
    other: [给韩梅发短信说叫辆车去机场，明天走, 车位还有吗]
  - example: <office.parcel>where has parcel [SF123](code) got to
    same: ["please, where has parcel [YT9981](code) got to?", "can you tell me where parcel [JD55](code) has got to"]
    other: [where has my passport scan got to, "text Nina: where has parcel SF1 got to"]
  - example: <office.badge>给[韩梅](person)补张卡
    same: ["麻烦给[高远](person)补张卡吧", "补张卡给[小罗](person)", "帮我给[苏建平](person)补一张卡"]
    other: [给韩梅补发一封邮件, 不用给高远补张卡]
  - example: <knowledge.ask>差补咋算
    same: ["[请问差补咋算啊](question)", "[差补是咋算的？](question)", "[差补怎么算](question)"]
    other: [差补表发给韩梅, 这道题咋算]
  - example: <knowledge.ask>台账里[出差标准](question)是啥
    same: ["请问台账里[餐补](question)是什么", "账本里[加班费](question)是啥呀"]
    other: [把台账发给高远, 邮件里出差标准是啥]
