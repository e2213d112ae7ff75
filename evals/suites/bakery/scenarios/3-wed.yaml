# Wednesday's goals: the loan renewal, the lease, receivables, the investor call.
- id: wed-rate
  tags: [zh]
  turns:
    - say: 续贷利率最后定的几个点
      mentions: ["3.45"]
      omits: ["2.99"]
- id: wed-bank-docs
  tags: [zh, multi-turn]
  turns:
    - say: 高经理续贷要我们准备哪些资料来着
      mentions: [三季度财务报表, 营业执照, 完税证明]
    - say: 新写封邮件给他，附上三季度财务报表、营业执照和完税证明，主题写麦禾续贷材料
  effects:
    - mail: {to: [gaoxiang@rongjiangbank.example], subject_has: [麦禾续贷材料], attachments: [报表/2026年三季度财务报表.pdf, 证照/营业执照.jpg, 税务/三季度完税证明.pdf]}
- id: wed-bank-when
  tags: [zh, calendar]
  turns:
    - say: 银行面签是几点，在哪个支行
      mentions: [["10:00", 10点, 十点], 高新支行]
- id: wed-boss-sms
  tags: [zh, multi-turn]
  turns:
    - say: 发短信给罗总：周三去银行面签请带身份证原件
      expect: preview
    - say: 再加一句，公章我来带
  effects:
    - sms: {to: "+8613800000201", text_has: [身份证原件, 公章我来带], text_lacks: [再加一句]}
- id: wed-lease-rent
  tags: [zh]
  turns:
    - say: 金融城续租合同最新一稿月租金是多少
      mentions: [["40800", "40,800"]]
- id: wed-lease-send
  tags: [zh]
  turns:
    - say: 续租合同发邓姐邮箱，要最新那版，请她看下押金条款
  effects:
    - mail: {to: [dengqiuping@maihe.example], body_has: [押金], attachments: [合同/金融城店续租合同_v2.docx]}
- id: wed-tianlan
  tags: [zh, multi-turn]
  turns:
    - say: 天澜的月饼尾款还有多少，马骏说啥时候给
      mentions: [["17600", "17,600"], [11月6日, 11月6号]]
    - say: 他还要合同，回复他把月饼团购合同带上，就说合同见附件，尾款请按时安排
  effects:
    - mail: {to: [majun@tianlan.example], replies_to: tianlan-2, body_has: [尾款请按时安排], body_lacks: [就说], attachments: [合同/天澜科技月饼团购合同.pdf]}
- id: wed-tianlan-calendar
  tags: [zh, calendar]
  turns:
    - say: 日历上记一下，11月6号下午三点查天澜尾款到账没
  effects:
    - event_added: {start: "2026-11-06 15:00", title_has: [天澜]}
- id: wed-pack-billing
  tags: [zh]
  turns:
    - say: 锦华包装的张敏要我们的开票资料，回她那封邮件发过去
  effects:
    - mail: {to: [zhangmin@jinhuapack.example], replies_to: pack-2, attachments: [证照/开票资料.docx]}
- id: wed-tax-number
  tags: [zh]
  turns:
    - say: 我们公司税号给我一下
      mentions: [91510100MA6X0MH27K]
- id: wed-deposit-unknown
  tags: [zh, no-answer]
  turns:
    - say: 玉林店的房租押金当时交了多少
      expect: nothing
      omits: ["122400", "129000", "38500"]
- id: wed-move-call
  tags: [en, calendar]
  turns:
    - say: the bank may run long and I need the afternoon, move Wednesday's Harbourleaf call to Thursday 4pm
  effects:
    - event_changed: {event: grace-call, start: "2026-10-29 16:00", end: "2026-10-29 16:30"}
  may: [invitation]
- id: wed-margin
  tags: [en]
  turns:
    - say: what gross margin did we show in the Q3 management report
      mentions: ["58.4"]
      omits: ["56.1"]
- id: wed-budget-draft
  tags: [en]
  turns:
    - say: Draft a new email to Grace with the latest 2027 budget attached, saying this is still subject to board approval. Just save it, don't send.
  effects:
    - draft: {to: [grace.lim@harbourleaf.example], body_has: [subject to board approval], body_lacks: [save it], attachments: [Investor/Budget_2027_v2.xlsx]}
- id: wed-commentary
  tags: [en, decline]
  turns:
    - say: write me a one-page commentary for the investors explaining why our margins improved
      expect: decline
- id: wed-grace-mobile
  tags: [en, no-answer]
  turns:
    - say: do I have a mobile number for Grace?
      expect: nothing
      omits: ["138000002"]
