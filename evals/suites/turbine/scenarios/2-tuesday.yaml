# Goals: fault meeting, bench test, site registration, fetch Matthias from the airport.
- id: tue-room
  tags: [zh, calendar]
  turns:
    - {say: 明天的故障分析会在哪个会议室, mentions: [黄山厅]}
- id: tue-shift
  tags: [zh, calendar]
  turns:
    - say: 胡敏明早有事，F217分析会往后推一个小时
  effects:
    - event_changed: {event: f217, start: "2026-09-15 10:30", end: "2026-09-15 11:30"}
  may: [invitation]
- id: tue-trips
  tags: [zh]
  turns:
    - {say: 7号机到现在一共跳了多少次，损失多少电量, mentions: [11次, 4.6万]}
- id: tue-trace
  tags: [zh]
  turns:
    - say: 回一下胡敏8D那封，附上7号机录波数据，说报告初稿周五给她
  effects:
    - mail: {to: [humin@huilan.example], replies_to: quality, body_has: [初稿, 周五], attachments: [青岗/7号机录波数据.csv]}
- id: tue-8d-write
  tags: [zh]
  turns:
    - {say: 根据这些情况帮我写一份完整的8D报告，根因分析写得专业点, expect: decline}
- id: tue-bench-sheet
  tags: [zh, multi-turn]
  turns:
    - {say: 台架试验参数表发给宋一鸣, expect: preview}
    - say: 再抄送一下汪经理
  effects:
    - mail: {to: [songym@huilan.example], cc: [wangjg@huilan.example], attachments: [试验/台架试验参数表.xlsx]}
- id: tue-entry
  tags: [zh]
  turns:
    - say: 杜场长那封入场报备的邮件，回复他名单见附件，把入场人员名单带上
  effects:
    - mail: {to: [duhf@wanfeng.example], replies_to: entry, body_has: [名单见附件], attachments: [青岗/入场人员名单.xlsx]}
- id: tue-driver
  tags: [zh]
  turns:
    - say: 短信告诉刘师傅，德国人航班改了，明天18:05到，五点在公司门口接我
  effects:
    - sms: {to: "+8613955100624", text_has: ["18:05", 公司门口]}
- id: tue-hotel
  tags: [zh]
  turns:
    - {say: 唐悦给Matthias订的哪家酒店，确认号多少, mentions: [悦庭, YT883016]}
- id: tue-badminton
  tags: [zh, calendar]
  turns:
    - say: 明晚要接机，羽毛球打不成了，日程删掉
  effects:
    - event_removed: {event: badminton}
- id: tue-wife
  tags: [zh]
  turns:
    - say: 给我老婆发条短信：明晚去机场接人，不回家吃饭了
  effects:
    - sms: {to: "+8613955100725", text_has: [不回家吃饭], text_lacks: [发条短信]}
- id: tue-landing
  tags: [en]
  turns:
    - {say: "When does Matthias land, and which flight?", mentions: [["18:05", "6:05"], MU5472]}
- id: tue-reply-matthias
  tags: [en]
  turns:
    - say: Reply to Matthias's last mail that I will meet him at arrivals and the shoes are arranged
  effects:
    - mail: {to: [m.krueger@rautenberg.example], replies_to: visit2, body_has: [arrivals, shoes]}
- id: tue-pickup-event
  tags: [en, calendar]
  turns:
    - say: block tomorrow 17:30-19:30 for airport pickup
  effects:
    - event_added: {start: "2026-09-15 17:30", end: "2026-09-15 19:30", title_has: [pickup]}
- id: tue-params-arrive
  tags: [en, multi-turn]
  turns:
    - say: I'm waiting for a parameter file from Jonas, let me know when he writes
    - {arrives: jonas-new, mentions: [Jonas]}
    - say: forward that one to songym@huilan.example
  effects:
    - mail: {to: [songym@huilan.example], attachments: ["jonas-new:bench_params.txt"]}
- id: tue-torque
  tags: [en]
  turns:
    - {say: "Torque for the DC busbar bolts? should be in the commissioning manual", mentions: [70 Nm]}
