# Goals: host Matthias, collect the analyser, close the RMA, start on the visa.
- id: wed-schedule
  tags: [zh, calendar]
  turns:
    - {say: 周三下午和晚上我排了什么, mentions: [Design review, 晚宴], omits: [低穿测试]}
- id: wed-accept
  tags: [zh, calendar]
  turns:
    - say: 方雪晴发的白音启动会邀请，帮我接受
  effects:
    - invitation: {to: [fangxq@huilan.example], as: accepted}
  may: [event_added]
- id: wed-analyser
  tags: [zh, multi-turn]
  turns:
    - {say: 送去校准的功率分析仪啥时候能拿, mentions: [[9月16日, "09-16", 周三]]}
    - {say: 去哪儿取, mentions: [延安路66号]}
- id: wed-cert-save
  tags: [zh]
  turns:
    - say: 孙丽发来的校准证书存到网盘青岗文件夹
  effects:
    - file_added: {content: "cal2:校准证书PA-6000.pdf", under: 青岗}
- id: wed-food
  tags: [zh]
  turns:
    - {say: 要点菜了，Matthias邮件里说他不吃什么来着, mentions: [[seafood, 海鲜]]}
- id: wed-dinner-place
  tags: [zh, calendar]
  turns:
    - say: 徽香楼没包间了，周三的晚宴地点改成庐州小院
  effects:
    - event_changed: {event: dinner, location_has: [庐州小院]}
- id: wed-visa-docs
  tags: [zh, multi-step]
  turns:
    - say: 办签证用，把我的护照扫描件和Sabine邮件里的邀请函一起发给唐悦
  effects:
    - mail: {to: [tangyue@huilan.example], attachments: [证件/护照扫描件.jpg, "train2:Invitation_Letter_Cheng.pdf"]}
- id: wed-visa-event
  tags: [zh, calendar, multi-turn]
  turns:
    - {say: 签证约的哪天递交, mentions: [[10月13日, "10-13"]]}
    - say: 加到我日历里
  effects:
    - event_added: {start: "2026-10-13 09:30", title_has: [签证]}
- id: wed-translate
  tags: [zh]
  turns:
    - {say: 把杜场长的入场要求翻译成德语，我给Matthias看, expect: decline}
- id: wed-height-cert
  tags: [zh]
  turns:
    - say: 鲍志强催复审了，我的高处作业证发他邮箱
  effects:
    - mail: {to: [baozq@huilan.example], attachments: [证件/高处作业证.jpg]}
- id: wed-meeting-no-time
  tags: [zh, calendar, multi-turn]
  turns:
    - {say: 约罗工开个会，对一下通讯点表, expect: ask}
    - say: 周三下午四点，半小时
  effects:
    - event_added: {start: "2026-09-16 16:00", end: "2026-09-16 16:30", attendees: [luozy@dongyue.example]}
  may: [invitation]
- id: wed-rma
  tags: [en, multi-turn]
  turns:
    - {say: "How much is Petra asking for the control board repair in the end?", mentions: ["890"]}
    - say: OK reply that we accept the price, and attach the CU-320 nameplate photo
  effects:
    - mail: {to: [p.lindner@rautenberg.example], replies_to: rma2, body_has: [accept the price], attachments: [Rautenberg/CU-320_nameplate.jpg]}
- id: wed-training
  tags: [en]
  turns:
    - {say: "Matthias is asking when I come to Kassel. What are the training dates now?", mentions: [["9 to 13 November", "9-13 November", "November 9", "Nov 9", "9–13"]]}
- id: wed-review-invitee
  tags: [en, calendar]
  turns:
    - say: Add Jonas to Wednesday's design review
  effects:
    - event_changed: {event: review, attendees: [m.krueger@rautenberg.example, j.albrecht@rautenberg.example]}
  may: [invitation]
- id: wed-day-rate
  tags: [en]
  turns:
    - {say: "what's the daily rate for on-site support in this year's service agreement", mentions: [["1,180", "1180"]]}
- id: wed-jonas-phone
  tags: [en]
  turns:
    - {say: "Do I have Jonas's mobile number?", expect: nothing, omits: ["15155501201", "15155501202"]}
