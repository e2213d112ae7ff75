# Thursday: signing in Taicang, the hotel lead, the storm, dinner with Zhao.
- id: thu-gate
  tags: [zh]
  turns:
    - {say: 周四去哈特维从几号门进访客码是多少, mentions: [2号门, "583920"]}
- id: thu-lawyer
  tags: [zh]
  turns:
    - {say: 吴律师对违约金怎么说的, mentions: ["0.1%"]}
- id: thu-contract-send
  tags: [en]
  turns:
    - {say: send 哈特维施工合同 the latest version to Markus say please check before Thursday, expect: preview}
    - say: oh and copy Lily
  effects:
    - mail: {to: [m.keller@hartwig.example], cc: [lily.tang@hartwig.example], body_has: [before Thursday], attachments: [项目/哈特维/哈特维施工合同_v2.docx]}
- id: thu-advance
  tags: [zh]
  turns:
    - {say: 哈特维合同最新那一稿预付款写的是几个点, mentions: ["30%"]}
- id: thu-print
  tags: [zh]
  turns:
    - say: 呃那个哈特维的合同第二版发给小许让她打印四份盖好章
  effects:
    - mail: {to: [xuting@chengshi.example], body_has: [打印, 四份], attachments: [项目/哈特维/哈特维施工合同_v2.docx]}
- id: thu-signing-time
  tags: [en, calendar]
  turns:
    - {say: what time is the Hartwig signing and where, mentions: [["10:00", 10 am, 10点], [海棠路66号, 66 Haitang]]}
- id: thu-po-arrives
  tags: [zh, notice]
  turns:
    - {say: 唐莉要是来邮件了马上告诉我一声我开车看不了}
    - {arrives: later-po, mentions: [[唐莉, 采购订单]]}
- id: thu-translate
  tags: [zh, unsupported]
  turns:
    - {say: 把哈特维的合同整个翻译成德文, expect: decline}
- id: thu-hotel-profile
  tags: [en]
  turns:
    - say: reply to Daniel from the hotel attach our English company profile and say thank you for the enquiry I would like to see the roof this week
  effects:
    - mail: {to: [daniel.foster@lotusquay.example], replies_to: hotel-roof, body_has: [see the roof], body_lacks: [attach our], attachments: [宣传/Company_Profile_EN.pdf]}
- id: thu-hotel-meet
  tags: [en, calendar]
  may: [invitation]
  turns:
    - say: set up a roof survey Thursday two to three pm at Lotus Quay Hotel and invite Daniel Foster and Yutong
  effects:
    - event_added: {start: "2026-04-16 14:00", end: "2026-04-16 15:00", title_has: [roof], location_has: [Lotus Quay], attendees: [daniel.foster@lotusquay.example, zhouyutong@chengshi.example]}
- id: thu-amy
  tags: [en, multi-step]
  turns:
    - {say: how much load can the hotel roof take their engineer wrote to me, mentions: ["350"]}
    - {say: what's her mobile, mentions: ["13800510077"]}
- id: thu-daniel-no-phone
  tags: [en, no-phone]
  turns:
    - {say: text Daniel Foster I will bring my designer on Thursday, expect: ask}
    - say: ok send it by email then
  effects:
    - mail: {to: [daniel.foster@lotusquay.example], body_has: [designer, Thursday]}
- id: thu-pitch
  tags: [en, unsupported]
  turns:
    - {say: write me a one page design concept for the roof garden something poetic about Suzhou classical gardens, expect: decline}
- id: thu-storm
  tags: [zh]
  turns:
    - say: 给小顾和老钱都发个短信周四夜里有大风暴雨新种的树全部加固一遍
  effects:
    - sms: {to: "+8613800510003", text_has: [加固]}
    - sms: {to: "+8613800510005", text_has: [加固]}
- id: thu-dinner
  tags: [zh, calendar, multi-step]
  turns:
    - say: 周四请赵总吃饭日历上往后推半个钟头
    - say: 再给他发个短信周四晚上七点枕河楼恭候
  effects:
    - event_changed: {event: dinner, start: "2026-04-16 19:00", end: "2026-04-16 21:00"}
    - sms: {to: "+8613800510017", text_has: [枕河楼]}
- id: thu-wife
  tags: [zh]
  turns:
    - say: 跟我老婆说一声礼拜四晚上有应酬不回来吃了
  effects:
    - sms: {to: "+8613800510009", text_has: [应酬]}
