# Goals: host the Koreans, negotiate the agreement, get the tender letter and a spare board.
- id: thu-pickup
  tags: [zh, multi-step]
  turns:
    - {say: 朴部长他们来武汉是哪个航班，几点落地, mentions: [HB811, "10:50"]}
    - {say: 跟付师傅说一声，周四10:50天河T3接两位韩国客人}
  effects:
    - sms: {to: "+8613800270011", text_has: ["10:50", T3]}
- id: thu-hotel
  tags: [en]
  turns:
    - {say: "What's the confirmation number on the hotel booking for Park and Lee?", mentions: [LT668204]}
- id: thu-allergy
  tags: [en]
  turns:
    - {say: "Ordering dinner for the visitors. Didn't Park mention someone has an allergy?", mentions: [[shrimp, 虾]]}
- id: thu-menu
  tags: [zh]
  turns:
    - {say: 发短信给小叶：晚宴不要点虾，订8位, expect: preview}
    - {say: 等下，8位改成9位}
  effects:
    - sms: {to: "+8613800270009", text_has: [不要点虾, 9位], text_lacks: [8位]}
- id: thu-agenda
  tags: [en]
  turns:
    - {say: "Send the visit agenda to Park and Lee Min-jae, cc 金美花. Just say looking forward to seeing you in Wuhan."}
  effects:
    - mail: {to: [jh.park@hanbyul.example, mj.lee@hanbyul.example], cc: [jinmh@chukang.example], body_has: [seeing you in Wuhan], attachments: [接待/Hanbyul_visit_agenda.docx]}
- id: thu-interpreter
  tags: [zh, calendar]
  turns:
    - {say: 周四下午跟Hanbyul的会把金美花也加上，要她翻译}
  effects:
    - event_changed: {event: review, attendees: [jh.park@hanbyul.example, mj.lee@hanbyul.example, luojg@chukang.example, jinmh@chukang.example]}
  may: [invitation]
- id: thu-minimum
  tags: [en]
  turns:
    - {say: "What's the annual minimum purchase in the newest draft of the distribution agreement?", mentions: [["520,000", "520000"]]}
- id: thu-lawyer
  tags: [zh]
  turns:
    - {say: 马上要跟韩方谈了，沈律师对协议提了什么意见, mentions: [香港, 召回费用]}
- id: thu-latest-contract
  tags: [zh]
  turns:
    - {say: 经销协议最新那版发罗总}
  effects:
    - mail: {to: [luojg@chukang.example], attachments: [合同/Hanbyul经销协议_v3.docx]}
- id: thu-translate
  tags: [zh]
  turns:
    - {say: 把沈律师那两条意见翻成韩语，我给朴部长看, expect: decline}
- id: thu-text-park
  tags: [en]
  turns:
    - {say: "text Mr. Park that our driver will be waiting at exit 4 with a Chukang sign"}
  effects:
    - sms: {to: "+821055500131", text_has: [exit 4]}
- id: thu-loa
  tags: [en, multi-step]
  turns:
    - {say: "Let me know when Park writes back, I'm waiting on the authorization letter"}
    - {arrives: loa, mentions: [Authorization letter]}
    - {say: "forward that to 邓凯"}
  effects:
    - mail: {to: [dengkai@chukang.example], attachments: ["loa:LOA_Jingzhou.pdf"]}
- id: thu-spare
  tags: [zh, multi-step]
  turns:
    - {say: 熊工说黑屏的那台监护仪序列号是啥, mentions: [PM70-24K0392]}
    - {say: "把这封连附件转给Lee Min-jae，写 Please send a main board under warranty"}
  effects:
    - mail: {to: [mj.lee@hanbyul.example], body_has: [main board under warranty], attachments: ["repair:维修报告.docx"]}
- id: thu-dinner-where
  tags: [zh, calendar]
  turns:
    - {say: 周四晚上请韩国人吃饭是在哪个厅, mentions: [黄鹤厅]}
- id: thu-pm90-price
  tags: [en]
  turns:
    - {say: "How much did Hanbyul quote for the PM-90?", expect: nothing, omits: ["1,295", "1,350", "1,250"]}
- id: thu-meeting
  tags: [zh, calendar]
  turns:
    - {say: 约小夏和金美花开个会，碰一下注册证延续, expect: ask}
    - {say: 周五下午4点，半小时}
  effects:
    - event_added: {start: "2026-06-12 16:00", end: "2026-06-12 16:30", attendees: [xiayt@chukang.example, jinmh@chukang.example]}
  may: [invitation]
