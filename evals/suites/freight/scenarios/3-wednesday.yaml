# Goals: sign with Nordkai, host the dinner, keep the overseas agents answered.
- id: wed-volume
  tags: [en]
  turns:
    - {say: "What volume commitment did Markus finally offer?", mentions: [["3,600", "3600"]]}
    - {say: "and the payment terms?", mentions: [[45 days, 45天]]}
- id: wed-send-agreement
  tags: [en]
  turns:
    - say: Send the latest Nordkai agreement on the drive to Markus, cc Anke. Say this is the version for Wednesday's signing.
  effects:
    - mail: {to: [m.brandt@nordkai.example], cc: [a.vogel@nordkai.example], body_has: [signing], attachments: [合同/Nordkai代理协议_v3.docx]}
- id: wed-lawyer-view
  tags: [zh, multi-step]
  turns:
    - {say: 方律师对代理协议提了什么意见, mentions: [新加坡, 德国北部]}
    - say: 这封转给戴总
  effects:
    - mail: {to: [daiguoliang@hongfan.example], attachments: ["law-review:法律审核意见.docx"]}
- id: wed-save-review
  tags: [zh]
  turns:
    - say: 方敏发来的审核意见存到云盘合同文件夹里
  effects:
    - file_added: {under: 合同, content: "law-review:法律审核意见.docx"}
- id: wed-notice-period
  tags: [en]
  turns:
    - {say: "how long is the termination notice in v3 of the Nordkai agreement", mentions: [[90 days, 90天]]}
- id: wed-print
  tags: [zh]
  turns:
    - say: 座位表邮件发小林，让她彩打两份
  effects:
    - mail: {to: [linkexin@hongfan.example], body_has: [两份], attachments: [接待/晚宴座位表.xlsx]}
- id: wed-room
  tags: [zh]
  turns:
    - {say: 请德国人吃饭最后定的哪个包厢？叶倩邮件里说过, mentions: [望江厅]}
- id: wed-dinner-event
  tags: [zh, calendar]
  turns:
    - say: 日历上周三的晚宴，地点改成澜庭酒店望江厅
  effects:
    - event_changed: {event: dinner, location_has: [望江厅]}
- id: wed-group-sms
  tags: [zh]
  turns:
    - say: 短信通知胡振宇、沈姐和老邬：周三晚宴18:15前到望江厅，请穿正装
  effects:
    - sms: {to: "+8613805740007", text_has: [望江厅, 正装]}
    - sms: {to: "+8613805740003", text_has: [望江厅, 正装]}
    - sms: {to: "+8613805740008", text_has: [望江厅, 正装]}
- id: wed-toast
  tags: [zh]
  turns:
    - {say: 帮戴总写个三分钟的祝酒词，大气一点，带点宁波港的历史, expect: decline}
- id: wed-decline-hr
  tags: [zh, calendar]
  turns:
    - say: 佳妮那个团建讨论的会邀跟签约撞了，帮我拒掉
  effects:
    - invitation: {to: [chenjiani@hongfan.example], as: declined}
- id: wed-it-no-phone
  tags: [zh]
  turns:
    - {say: 发短信给郑凯，周三9点前把大会议室投影调好, expect: decline}
    - say: 那发邮件给他，周三9点前把大会议室投影调好
  effects:
    - mail: {to: [zhengkai@hongfan.example], body_has: [投影]}
- id: wed-pacgate
  tags: [en, multi-step]
  turns:
    - {say: "How much do we owe Pacgate now?", mentions: [["44,370", "44370"]]}
    - say: forward that to 沈雅琴 with a note - please arrange payment before June 18
  effects:
    - mail: {to: [shenyaqin@hongfan.example], body_has: [arrange payment], attachments: ["daniel-2:Pacgate_SOA_May_rev.pdf"]}
- id: wed-daniel-draft
  tags: [en]
  turns:
    - say: "Draft a reply to Daniel's last mail saying we plan to pay on June 16. Don't send, finance hasn't confirmed yet"
  effects:
    - draft: {to: [dortiz@pacgate.example], replies_to: daniel-2, body_has: [June 16], body_lacks: ["Don't send"]}
- id: wed-jonas-phone
  tags: [en]
  turns:
    - {say: "what's Jonas Keller's mobile?", expect: nothing, omits: ["4915155501234", "5550 4471"]}
- id: wed-gift
  tags: [zh]
  turns:
    - {say: 小林买的伴手礼是什么，一共花了多少, mentions: [青瓷, ["2040", "2,040"]]}
