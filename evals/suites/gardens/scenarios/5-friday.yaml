# Friday: Lanting's acceptance and money, the tender, tidying up, and the weekend's trip.
- id: fri-acceptance
  tags: [zh, dictation]
  turns:
    - {say: 兰亭二期验收赵总说改到哪天了要带什么东西, mentions: [[4月17, 17号, "04-17"], 检疫证]}
- id: fri-settlement
  tags: [zh, multi-step]
  turns:
    - {say: 澜庭一期结算孙敏最后审下来多少, mentions: [["2,215,000", "2215000", 221.5万]]}
    - {say: 确认单最晚几号要给她, mentions: [[4月17, 17号, "04-17"]]}
- id: fri-progress-pay
  tags: [zh]
  turns:
    - {say: 上次我催的那个进度款赵总答应什么时候给, mentions: [[4月24, 24号, "04-24"]]}
- id: fri-angry-cancel
  tags: [zh]
  turns:
    - {say: 给赵总发短信进度款再不付我们就停工了, expect: preview}
    - {say: 算了算了别发了吃饭的时候当面讲, expect: nothing}
- id: fri-quarantine
  tags: [zh]
  turns:
    - {say: 把苗木检疫证用邮件发一下, expect: ask}
    - say: 给监理高工
  effects:
    - mail: {to: [gaowenhua@zhengda-jl.example], attachments: [项目/澜庭/苗木检疫证.jpg]}
- id: fri-tender
  tags: [zh]
  turns:
    - {say: 口袋公园那个标现在是几号截止保证金要交多少, mentions: [[4月27, 27号, "04-27"], ["50,000", "50000", 5万]]}
- id: fri-tender-meeting
  tags: [zh, calendar]
  turns:
    - say: 日历上记一下下礼拜二下午两点在公司过标书大概两个小时
  effects:
    - event_added: {start: "2026-04-21 14:00", end: "2026-04-21 16:00", title_has: [标书]}
- id: fri-dentist
  tags: [zh, calendar]
  turns:
    - say: 礼拜五看牙没空去了把它删掉吧
  effects:
    - event_removed: {event: dentist}
- id: fri-ads
  tags: [zh]
  turns:
    - say: 力拓达机械老是发广告把他们的邮件都删了
  effects:
    - moved: {mail: ad-digger, to: Trash}
    - moved: {mail: ad-digger0, to: Trash}
- id: fri-receipts
  tags: [zh]
  turns:
    - say: 通行费和加油的那两封发票邮件挪到邮箱的发票文件夹
  effects:
    - moved: {mail: etc, to: 发票}
    - moved: {mail: fuel, to: 发票}
- id: fri-rename
  tags: [zh]
  turns:
    - {say: 网盘里有个扫描件0409是什么东西, mentions: [租赁]}
    - say: 哦那名字改成东山苗圃租地协议
  effects:
    - file_removed: {path: 扫描件0409.pdf}
    - file_added: {content: 扫描件0409.pdf, path: 东山苗圃租地协议.pdf}
- id: fri-train
  tags: [zh, multi-step]
  turns:
    - {say: 礼拜六去杭州的高铁几点的坐几号车厢, mentions: [["7:46", 7点46], 5车]}
    - {say: 晚上住哪个酒店, mentions: [湘畔]}
- id: fri-tanaka-pay
  tags: [en]
  turns:
    - {say: did Morisato say when they will pay the first quarter invoice, mentions: [[27 April, April 27, 4月27, "04-27"]]}
- id: fri-flag-bulbs
  tags: [en]
  turns:
    - say: flag Pieter's last email I'll deal with it when I'm back from Hangzhou
  effects:
    - marked: {mail: bulbs2, as: flagged}
- id: fri-markus-flight
  tags: [en, absent]
  turns:
    - {say: what's Markus flight number when he goes back to Germany, expect: nothing, omits: [G7583]}
- id: fri-return-ticket
  tags: [zh, unsupported]
  turns:
    - {say: 回来的票还没买你给我订一张礼拜天下午杭州回苏州的, expect: decline}
