# Goals: get the container delivered, cover the power cut, tie up loose ends, plan next week.
- id: fri-free-time
  tags: [zh]
  turns:
    - {say: 柜子免箱期到几号，超了一天多少钱, mentions: [[6月18, 18号], "260"]}
- id: fri-address
  tags: [zh]
  turns:
    - {say: 陶然那封到货通知回一下，送货地址是光湖产业园B2栋，收货找王磊}
  effects:
    - mail: {to: [taoran@jianghai-log.example], replies_to: arrival, body_has: [光湖产业园B2栋, 王磊]}
- id: fri-power
  tags: [zh, multi-step]
  turns:
    - {say: 园区周六停电是几点到几点, mentions: [["8:00", 8点], ["14:00", 14点, 下午2点]]}
    - {say: 转给仓库的王磊，让他提前试一下发电机}
  effects:
    - mail: {to: [wanglei@chukang.example], body_has: [发电机]}
- id: fri-draft-choi
  tags: [en]
  turns:
    - {say: "Draft a mail to Choi Eun-ji saying the balance has been remitted and the bank slip will follow. Don't send, finance hasn't confirmed yet."}
  effects:
    - draft: {to: [ej.choi@hanbyul.example], body_has: [remitted], body_lacks: [finance hasn't]}
- id: fri-lease
  tags: [zh]
  turns:
    - {say: 仓库续租要涨到多少，最晚什么时候答复, mentions: ["35", [6月30, 30号]]}
- id: fri-lease-hold
  tags: [zh]
  turns:
    - {say: 回高琳，说33元我们可以续签三年, expect: preview}
    - {say: 算了先别发，我问下罗总, expect: nothing}
- id: fri-train
  tags: [zh]
  turns:
    - {say: 下周去襄阳的高铁几点的，哪个座, mentions: [["08:12", "8:12"], 11F]}
- id: fri-book-return
  tags: [zh]
  turns:
    - {say: 帮我买张16号晚上襄阳回汉口的票, expect: decline}
- id: fri-accept
  tags: [zh, calendar]
  turns:
    - {say: 邓凯发的荆州投标评审邀请，接受}
  effects:
    - invitation: {to: [dengkai@chukang.example], as: accepted}
  may: [event_added]
- id: fri-decline
  tags: [en, calendar]
  turns:
    - {say: "Decline the PM-90 webinar, I'm in Xiangyang that day"}
  effects:
    - invitation: {to: [mj.lee@hanbyul.example], as: declined}
- id: fri-school
  tags: [zh, calendar]
  turns:
    - {say: 陈浩邮件里说的家长会，帮我记到日历上}
  effects:
    - event_added: {start: "2026-06-17 16:00", title_has: [家长会]}
- id: fri-skip-weekly
  tags: [zh, calendar]
  turns:
    - {say: 下周一要卸柜，15号的运营周例会停一次，后面照常}
  effects:
    - event_changed: {event: ops, skipped: ["2026-06-15"]}
  may: [invitation]
- id: fri-duty
  tags: [zh]
  turns:
    - {say: 端午值班回胡静：运营部19号程岚，20号王磊，21号叶欣}
  effects:
    - mail: {to: [hujing@chukang.example], replies_to: holiday, body_has: [20号王磊, 21号叶欣]}
- id: fri-ticket
  tags: [en]
  turns:
    - {say: "Any news on the UDI scanning ticket? When's the patch going live?", mentions: [["22:00", 10pm, "10:00 pm"]]}
- id: fri-old-draft
  tags: [en]
  turns:
    - {say: "Delete v1 of the Hanbyul agreement from the drive, keep the others"}
  effects:
    - file_removed: {path: 合同/Hanbyul经销协议_v1.docx}
- id: fri-home
  tags: [zh]
  turns:
    - {say: 给老公发短信 周五我要去机场送客户，你去接朵朵}
    - {say: 好了，这周辛苦啦, expect: nothing}
  effects:
    - sms: {to: "+8613800270025", text_has: [接朵朵]}
