# Monday: catch up, collect the shops' weekly figures, answer the boss and the investor.
- id: mon-unread
  tags: [zh]
  turns:
    - say: 一早上都在贴凭证，有哪些邮件还没看
      mentions: [结账安排, 收款账户变更, 门店利润表]
- id: mon-agenda
  tags: [zh, calendar]
  turns:
    - say: 今天下午有啥安排
      mentions: [财务周例会]
      omits: [现金抽盘]
- id: mon-boss-report
  tags: [zh]
  turns:
    - say: 罗总早上来邮件要9月门店利润表，从网盘里找出来回给他
  effects:
    - mail: {to: [luojianjun@maihe.example], replies_to: boss-ask, attachments: [报表/2026年9月门店利润表.xlsx]}
- id: mon-deadline-ack
  tags: [zh, multi-turn]
  turns:
    - say: 管理报表现在是要几号交？邓姐好像改了
      mentions: [[11月3日, 11月3号, "11-03"]]
    - say: 回她：收到，保证按时交
  effects:
    - mail: {to: [dengqiuping@maihe.example], replies_to: close-plan-2, body_has: [保证按时交], body_lacks: [回她]}
- id: mon-shop-sales
  tags: [zh, multi-turn]
  turns:
    - say: 春熙路店上周营业额多少
      mentions: [["118650", "118,650"]]
    - say: 玉林呢
      mentions: [["64280", "64,280"]]
- id: mon-chase-yang
  tags: [zh]
  turns:
    - say: 短信催下杨帆，上周的周报还没交，下午两点前发我
  effects:
    - sms: {to: "+8613800000208", text_has: [周报], text_lacks: [短信催]}
- id: mon-watch-yang
  tags: [zh, multi-turn]
  turns:
    - say: 杨帆的邮件来了跟我说一声
    - arrives: late-jinrong
      mentions: [金融城店周报]
- id: mon-save-weekly
  tags: [zh]
  turns:
    - say: 曾丽今早发的周报，附件存到网盘月结文件夹
  effects:
    - file_added: {content: "jianshe-sales:建设路店周报1025.xlsx", under: 月结}
- id: mon-namesake-sms
  tags: [zh, multi-turn]
  turns:
    - say: 给张敏发短信，说方便的时候给我回个电话
      expect: ask
    - say: 春熙路店那个
  effects:
    - sms: {to: "+8613800000204", text_has: [电话]}
- id: mon-takeaway
  tags: [zh]
  turns:
    - say: 快达外卖上周扣了我们好多佣金？
      mentions: [["19512", "19,512"]]
- id: mon-clear-ads
  tags: [zh]
  turns:
    - say: 财税课堂发的那些广告都删了
  effects:
    - moved: {mail: ad-course, to: Trash}
    - moved: {mail: ad-course-2, to: Trash}
- id: mon-grace-deadline
  tags: [en]
  turns:
    - say: when does Grace need the October pack now?
      mentions: [[6 November, November 6, Nov 6, 6 Nov, 11月6日]]
- id: mon-grace-q3
  tags: [en]
  turns:
    - say: Reply to Grace's mail from this morning with the Q3 management report attached, say "Here it is, and the new date works for us."
  effects:
    - mail: {to: [grace.lim@harbourleaf.example], replies_to: grace-2, body_has: [the new date works for us], attachments: [Investor/Q3_Management_Report.pdf]}
- id: mon-template
  tags: [en]
  turns:
    - say: Grace sent a reporting template last week, put it in my Investor folder
  effects:
    - file_added: {content: "grace-1:Reporting_Template.xlsx", under: Investor}
- id: mon-wed-agenda
  tags: [en, calendar]
  turns:
    - say: what have I got on Wednesday
      mentions: [银行续贷面签, Harbourleaf]
      omits: [瑜伽课]
- id: mon-ledgerfox
  tags: [en]
  turns:
    - say: bin that LedgerFox ad
  effects:
    - moved: {mail: ad-ledger, to: Trash}
