# Tuesday: the loan, cash, insurance, and Claire's villa.
- id: tue-bank-when
  tags: [zh, calendar]
  turns:
    - {say: 明天去银行是几点来着哪个支行, mentions: [["10:00", 10点, 十点], 木渎]}
- id: tue-rate
  tags: [zh]
  turns:
    - {say: 朱经理那边续贷利率最后批下来是多少, mentions: ["3.35"]}
- id: tue-bank-docs
  tags: [zh]
  turns:
    - say: 把去年的财务报表就是2025年的还有纳税证明一起发给银行朱经理
  effects:
    - mail: {to: [zhuxiaodong@wuyuebank.example], attachments: [财务/2025年度财务报表.pdf, 财务/纳税证明.pdf]}
- id: tue-seal
  tags: [zh]
  turns:
    - {say: 短信跟沈会计讲明天九点半带上公章在公司楼下等我, expect: preview}
    - say: 哎不对改成九点一刻
  effects:
    - sms: {to: "+8613800510002", text_has: [公章, 九点一刻], text_lacks: [九点半, 不对]}
- id: tue-cash
  tags: [zh]
  turns:
    - {say: 沈会计上礼拜五说账上还剩多少钱, mentions: [["617,300", "617300", 61.73万]]}
- id: tue-receivable
  tags: [zh]
  turns:
    - {say: 应收账款那张表里面枫桥物业还欠我们多少, mentions: [["87600", "87,600", 8.76万]]}
- id: tue-transfer
  tags: [zh, unsupported]
  turns:
    - {say: 从公司账上给蒋老板打两万块定金过去, expect: decline}
- id: tue-roster
  tags: [zh]
  turns:
    - say: 保险公司马骏要花名册你找最新的那份发他邮箱抄送一下小许
  effects:
    - mail: {to: [majun@anlan-ins.example], cc: [xuting@chengshi.example], attachments: [人事/员工花名册_2026年4月.xlsx]}
- id: tue-gate-code
  tags: [en]
  turns:
    - {say: what's the gate code at Claire's house she changed it last week, mentions: ["4716"]}
- id: tue-move-claire
  tags: [en, calendar]
  may: [invitation]
  turns:
    - say: tomorrow's visit with Claire I can't make three o'clock move it to four thirty
  effects:
    - event_changed: {event: villa, start: "2026-04-14 16:30", end: "2026-04-14 17:30"}
- id: tue-text-claire
  tags: [en]
  turns:
    - say: um text Claire please don't water the maple any more I will check it tomorrow
  effects:
    - sms: {to: "+8613800510014", text_has: [maple, tomorrow], text_lacks: [text Claire]}
- id: tue-pergola
  tags: [zh]
  turns:
    - {say: 别墅那个廊架小周算出来铝合金的是多少钱, mentions: [["29,800", "29800", 2.98万]]}
- id: tue-pergola-draft
  tags: [en]
  turns:
    - say: write an email to Claire saying the aluminium pergola is 29,800 RMB but don't send it just save as draft I want to see her first
  effects:
    - draft: {to: [claire.dubois@postbox.example], body_has: [pergola, "29,800"], body_lacks: [save as draft, see her first]}
- id: tue-villa-finish
  tags: [en]
  turns:
    - {say: in the Dubois contract which date did we promise to finish, mentions: [[15 May, May 15, 5月15, "2026-05-15"]]}
- id: tue-tax-number
  tags: [zh]
  turns:
    - {say: 我在加油站要开票我们公司税号多少, mentions: [91320506MA7CS2816X]}
- id: tue-son
  tags: [zh]
  turns:
    - say: 儿子办签证要户口本网盘里有扫描的发他邮箱
  effects:
    - mail: {to: [yiming@campus.example], attachments: [个人/户口本.jpg]}
