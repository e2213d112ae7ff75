# The clock is Monday 08:40 in every file; each file holds the errands that belong to that day.
# Monday: catch up on the weekend, approve things, get the Lanting defects fixed, answer Hartwig.
- id: mon-today
  tags: [zh, calendar]
  turns:
    - {say: 我出门了啊今天都有些什么事, mentions: [工地巡查, 周例会], omits: [看牙]}
- id: mon-unread
  tags: [zh]
  turns:
    - {say: 周末两天在乡下没看手机有哪些邮件我还没看的给我报一下, mentions: [整改, 芝麻灰, 请假]}
- id: mon-markus-price
  tags: [zh]
  turns:
    - {say: 那个马库斯回了没有最后给到多少钱, mentions: [["775,000", "775000", 77.5万]]}
- id: mon-markus-confirm
  tags: [en]
  turns:
    - say: reply to Markus last email say we accept 775,000 and the 24 month warranty see you Thursday
  effects:
    - mail: {to: [m.keller@hartwig.example], replies_to: hw-final, body_has: ["775,000", Thursday], body_lacks: [reply to Markus]}
- id: mon-defects
  tags: [zh, multi-step]
  turns:
    - {say: 高工昨天发的整改是哪几个问题啊, mentions: [香樟, 积水, 空鼓]}
    - say: 转给小顾跟他说周三之前全部弄好
  effects:
    - mail: {to: [guhaifeng@chengshi.example], body_has: [周三], body_lacks: [转给小顾], attachments: ["lt-fix:整改通知单017.pdf"]}
- id: mon-late-sms
  tags: [zh]
  turns:
    - say: 嗯给老钱发个短信就说我堵在中环上了晚二十分钟到让他们先干起来
  effects:
    - sms: {to: "+8613800510005", text_has: [中环, 分钟], text_lacks: [发个短信]}
- id: mon-payroll
  tags: [zh, multi-step]
  turns:
    - {say: 三月份工资到底要发多少沈会计好像改过一次, mentions: [["293,100", "293100", 29.31万]]}
    - say: 行回她同意十五号照发
  effects:
    - mail: {to: [shenlijuan@chengshi.example], replies_to: payroll2, body_has: [同意]}
- id: mon-leave
  tags: [zh]
  turns:
    - say: 小周请假那个邮件回一下准了路上注意安全
  effects:
    - mail: {to: [zhouyutong@chengshi.example], replies_to: leave, body_has: [注意安全]}
- id: mon-wangbin-which
  tags: [zh, namesake]
  turns:
    - {say: 发短信给王斌叫他有空给我回个电话, expect: ask}
    - say: 卖石材的那个
  effects:
    - sms: {to: "+8613800510008", text_has: [电话]}
- id: mon-mower
  tags: [zh, namesake]
  turns:
    - say: 王斌要买割草机那封你回他先买一台发票开专票
  effects:
    - mail: {to: [wangbin@chengshi.example], replies_to: mower, body_has: [一台, 专票]}
- id: mon-vendor-docs
  tags: [zh]
  turns:
    - say: 唐莉要建档的资料你把营业执照还有开户许可证回给她都在网盘里
  effects:
    - mail: {to: [lily.tang@hartwig.example], replies_to: hw-vendor, attachments: [公司证照/营业执照.jpg, 公司证照/开户许可证.jpg]}
- id: mon-tanaka-want
  tags: [en]
  turns:
    - {say: Tanaka sent something this morning what does he want, mentions: [[pines, pine pruning], [23 April, April 23, 4月23]]}
- id: mon-tanaka-answer
  tags: [en]
  turns:
    - say: answer Tanaka about the pine trees tell him we will come on Saturday morning with three workers
  effects:
    - mail: {to: [tanaka@morisato.example], replies_to: mori-pine, body_has: [Saturday, three workers], body_lacks: [tell him]}
- id: mon-move-weekly
  tags: [zh, calendar]
  turns:
    - say: 今天下午五点的例会我赶不回来这次不开了以后的不要动
  effects:
    - event_changed: {event: weekly, skipped: ["2026-04-13"]}
- id: mon-claire-maple
  tags: [en]
  turns:
    - say: Claire's email about the sick maple forward it to Yutong with the photo
  effects:
    - mail: {to: [zhouyutong@chengshi.example], attachments: ["villa-maple:maple.jpg"]}
- id: mon-navigate
  tags: [zh, unsupported]
  turns:
    - {say: 帮我看看现在高架堵不堵导航走哪条路快, expect: decline}
