# Goals: rate talks with the carrier, papers for the bank, dinner numbers, visitor clearance.
- id: tue-schedule
  tags: [en, calendar]
  turns:
    - {say: "What's on for Tuesday?", mentions: [运价谈判, 授信面谈], omits: [仓库参观]}
- id: tue-rate
  tags: [zh]
  turns:
    - {say: 远澜到汉堡的高柜现在报多少，戴总在问, mentions: [["2680", "2,680"]]}
    - {say: 这个价有效到哪天, mentions: [[6月15, "06-15", "6/15"]]}
- id: tue-forward-rate
  tags: [zh]
  turns:
    - say: 周鹏最新那封报价转给戴总，抄送胡振宇，写一句谈判前请过目
  effects:
    - mail: {to: [daiguoliang@hongfan.example], cc: [huzhenyu@hongfan.example], body_has: [请过目], body_lacks: [写一句], attachments: ["rate-2:远澜Q3报价单.pdf"]}
- id: tue-add-victor
  tags: [zh, calendar]
  may: [invitation]
  turns:
    - say: 周二跟远澜的谈判把胡振宇也拉上
  effects:
    - event_changed: {event: carrier, attendees: [daiguoliang@hongfan.example, zhoupeng@yuanlan.example, huzhenyu@hongfan.example]}
- id: tue-bank-list
  tags: [zh]
  turns:
    - {say: 银行续授信要我们交哪些材料, mentions: [营业执照, 审计报告, 身份证]}
- id: tue-bank-send
  tags: [zh, multi-step]
  turns:
    - say: 营业执照、2025年审计报告、戴总身份证正反面，一起发给银行的应经理
  effects:
    - mail: {to: [yingxl@yongcheng-bank.example], attachments: [公司证照/营业执照.pdf, 财务/2025年审计报告.pdf, 戴总证件/戴国梁身份证正面.jpg, 戴总证件/戴国梁身份证反面.jpg]}
- id: tue-scan
  tags: [zh, multi-step]
  turns:
    - {say: 上周扫的那张授权委托书在哪，文件名我没改, mentions: [SCAN_0605]}
    - say: 对，改名叫授信授权委托书
  effects:
    - file_removed: {path: 扫描/SCAN_0605.jpg}
    - file_added: {path: 扫描/授信授权委托书.jpg, content: 扫描/SCAN_0605.jpg}
- id: tue-bank-later
  tags: [zh, calendar]
  may: [invitation]
  turns:
    - say: 戴总周二下午有点事，银行那个面谈往后推半小时
  effects:
    - event_changed: {event: bank, start: "2026-06-09 15:30", end: "2026-06-09 16:30"}
- id: tue-dinner-count
  tags: [zh]
  turns:
    - {say: 回叶倩晚宴那封：最终10位，其中一位吃素, expect: preview}
    - say: 等下，是11位
  effects:
    - mail: {to: [yeqian@lanting-hotel.example], replies_to: dinner-2, body_has: [11位, 吃素], body_lacks: [10位, 等下]}
- id: tue-visitor-list
  tags: [zh]
  turns:
    - say: 外宾进仓库要报备，访客名单发操作部王磊
  effects:
    - mail: {to: [wanglei@hongfan.example], attachments: [接待/访客名单.xlsx]}
- id: tue-hotel-ref
  tags: [en]
  turns:
    - {say: "need the hotel confirmation number for the Nordkai rooms", mentions: [LT260609A], omits: [YQ55821]}
- id: tue-text-markus
  tags: [en]
  turns:
    - say: "Text Markus: Welcome to Ningbo! Our driver Mr Zhang will wait at Exit 3 with a sign."
  effects:
    - sms: {to: "+4915155501234", text_has: [Welcome to Ningbo, Exit 3]}
- id: tue-anke-number
  tags: [en]
  turns:
    - {say: "Do I have a phone number for Anke anywhere? maybe in her signature", mentions: [["5550 2210", "5550-2210"]]}
- id: tue-tax-id
  tags: [zh]
  turns:
    - {say: 酒店开票要我们公司税号，帮我找下, mentions: [91330212MA9XHF0731]}
- id: tue-translate-menu
  tags: [en]
  turns:
    - {say: Translate the dinner menu into German for our guests, expect: decline}
- id: tue-bank-limit
  tags: [zh]
  turns:
    - {say: 甬诚银行这次额度最后给到多少，利率呢, mentions: [["1800", "1,800"], "3.15"]}
