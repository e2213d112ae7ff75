# Goals: catch up, get the figures for the weekly meeting, fix the Germans' arrival.
- id: mon-unread
  tags: [zh]
  turns:
    - {say: 早，周末到现在有哪些邮件我还没看, mentions: [本周几件事, 财务快报]}
- id: mon-boss-list
  tags: [zh]
  turns:
    - {say: 戴总昨晚发的那封交代了啥, mentions: [接机, 授信, 索赔, 半年会]}
- id: mon-today
  tags: [zh, calendar]
  turns:
    - {say: 今天都有什么会, mentions: [经营例会], omits: [运价谈判, 终面]}
- id: mon-revenue
  tags: [zh]
  turns:
    - {say: 下午例会要报数，5月营收到底是多少？沈姐好像改过一次, mentions: [["4218", "4,218"]]}
    - {say: 毛利呢, mentions: ["376"]}
- id: mon-two-sheets
  tags: [zh, multi-step]
  turns:
    - say: 沈姐今早更正的那个表，还有胡振宇的分航线箱量表，放一封邮件里发给戴总，说下午例会用
  effects:
    - mail: {to: [daiguoliang@hongfan.example], body_has: [例会], attachments: ["fin-2:5月财务快报-更正.xlsx", "sales-may:5月分航线箱量.xlsx"]}
- id: mon-chase-wu
  tags: [zh]
  turns:
    - say: 老邬的数还没给我。短信催他一下：5月报关数据请中午前发我
  effects:
    - sms: {to: "+8613805740008", text_has: [报关数据, 中午前], text_lacks: [催他]}
- id: mon-last-minutes
  tags: [zh]
  turns:
    - {say: 上周例会纪要里，青藤的逾期款是让谁去催的, mentions: [胡振宇]}
- id: mon-landing
  tags: [en]
  turns:
    - {say: "what time does Mr Brandt land tomorrow? I think Anke changed the flight", mentions: [["17:50", "5:50"]]}
- id: mon-driver
  tags: [zh]
  turns:
    - say: 跟张师傅说一声，明天17:50到机场T2接三位德国客人，航班HX668
  effects:
    - sms: {to: "+8613805740010", text_has: ["17:50", HX668]}
- id: mon-anke-confirm
  tags: [en, multi-step]
  turns:
    - say: Reply to Anke's flight change mail that pickup is confirmed for all three, and attach the visit agenda from my drive
  effects:
    - mail: {to: [a.vogel@nordkai.example], replies_to: anke-change, body_has: [confirmed], body_lacks: [from my drive], attachments: [接待/Nordkai_Visit_Agenda.docx]}
- id: mon-extra-room
  tags: [zh]
  turns:
    - say: 德国那边多来一个人。给酒店叶倩发条短信，就说Nordkai再加一间大床房，9号入住12号退
  effects:
    - sms: {to: "+8613905740021", text_has: [大床房], text_lacks: [就说]}
- id: mon-wanglei
  tags: [zh]
  turns:
    - {say: 给王磊发短信，说戴总找你，请回个电话, expect: ask}
    - say: 车队那个
  effects:
    - sms: {to: "+8613905740005", text_has: [戴总]}
- id: mon-pickup-event
  tags: [en, calendar]
  turns:
    - say: put airport pickup in my calendar tomorrow 5pm to 7pm
  effects:
    - event_added: {start: "2026-06-09 17:00", end: "2026-06-09 19:00", title_has: [pickup]}
- id: mon-parcel
  tags: [zh]
  turns:
    - {say: 我下楼拿快递，取件码多少来着, mentions: ["582914"]}
- id: mon-ads
  tags: [zh]
  turns:
    - say: 总裁研修班和粽子团购那两封广告删了吧
  effects:
    - moved: {mail: ad-emba, to: Trash}
    - moved: {mail: ad-zongzi, to: Trash}
- id: mon-diet
  tags: [en]
  turns:
    - {say: "Anything the Nordkai guests can't eat? Anke told me last week", mentions: [shellfish, vegetarian]}
