# Thursday's goals: expense claims, accruals, the auditors, insurance and costing.
- id: thu-payroll
  tags: [zh]
  turns:
    - say: 10月工资按多少计提？冯雪发了两次
      mentions: [["436950", "436,950"]]
- id: thu-payroll-forward
  tags: [zh]
  turns:
    - say: 冯雪今天那封工资预提的邮件连附件转给邓姐
  effects:
    - mail: {to: [dengqiuping@maihe.example], attachments: ["payroll-2:10月工资预提表.xlsx"]}
- id: thu-receipt
  tags: [zh]
  turns:
    - say: 曾丽报空调维修费那封，回复她收据不能入账，请找商家补开发票
  effects:
    - mail: {to: [zengli@maihe.example], replies_to: expense-zeng, body_has: [收据不能入账, 补开发票]}
- id: thu-claims-sms
  tags: [zh]
  turns:
    - say: 给廖凯、曾丽、杨帆群发个短信：报销单周四18点截止，过时算下个月
  effects:
    - sms: {to: "+8613800000206", text_has: [报销单, 过时算下个月]}
    - sms: {to: "+8613800000207", text_has: [报销单, 过时算下个月]}
    - sms: {to: "+8613800000208", text_has: [报销单, 过时算下个月]}
- id: thu-petty
  tags: [zh, multi-turn]
  turns:
    - say: 杨帆申请备用金那封帮我回一下
      expect: ask
    - say: 可以，活动结束后一周内退回
  effects:
    - mail: {to: [yangfan@maihe.example], replies_to: petty-yang, body_has: [一周内退回]}
- id: thu-utilities
  tags: [zh, multi-turn]
  turns:
    - say: 工厂这期电费多少钱
      mentions: [["23417.6", "23,417.6"]]
    - say: 发票存到网盘的发票文件夹
  effects:
    - file_added: {content: "power:电费发票10月.pdf", under: 发票}
- id: thu-audit-files
  tags: [zh]
  turns:
    - say: 回复苏婷的预审邮件，把固定资产台账和9月科目余额表发她，抄送邓姐
  effects:
    - mail: {to: [suting@zhengheng.example], cc: [dengqiuping@maihe.example], replies_to: audit-1, attachments: [月结/固定资产台账.xlsx, 报表/9月科目余额表.xlsx]}
- id: thu-courier
  tags: [zh]
  turns:
    - say: 事务所说询证函还没收到，快递单号帮我翻一下
      mentions: [XJ7730419852]
- id: thu-audit-meeting
  tags: [zh, calendar]
  turns:
    - say: 周四下午两点到三点约邓姐和小何在法棍厅开个预审准备会
  effects:
    - event_added: {start: "2026-10-29 14:00", end: "2026-10-29 15:00", title_has: [预审准备], location_has: [法棍厅], attendees: [dengqiuping@maihe.example, hexiaoyu@maihe.example]}
  may: [invitation]
- id: thu-yoga
  tags: [zh, calendar]
  turns:
    - say: 周四晚上肯定要加班，瑜伽课取消了吧
  effects:
    - event_removed: {event: yoga}
- id: thu-voucher
  tags: [zh, decline]
  turns:
    - say: 帮我在金蝶里把这个月的折旧凭证做了
      expect: decline
- id: thu-julien-claim
  tags: [en, multi-turn]
  turns:
    - say: how much is Julien claiming for the Shanghai trip?
      mentions: [["5,730", "5730"]]
    - say: reply to him that it needs Mr Luo's signature first
  effects:
    - mail: {to: [julien@maihe.example], replies_to: julien-expense, body_has: [signature], body_lacks: [reply to him]}
- id: thu-costing-sheet
  tags: [en]
  turns:
    - say: Julien asked for the recipe costing sheet yesterday, reply with it attached
  effects:
    - mail: {to: [julien@maihe.example], replies_to: julien-cost, attachments: [成本/Recipe_Costing.xlsx]}
- id: thu-julien-text
  tags: [en]
  turns:
    - say: text Julien to bring the original hotel invoice on Thursday
  effects:
    - sms: {to: "+8613800000212", text_has: [original hotel invoice], text_lacks: [text Julien]}
- id: thu-premium
  tags: [en]
  turns:
    - say: What's Daniel's latest figure for the insurance premium?
      mentions: [["28,650", "28650"]]
- id: thu-insurance-call
  tags: [en, calendar]
  turns:
    - say: set up a 30 min call with Daniel Wong on Thursday at 11:30 about the cold room claim, invite him
  effects:
    - event_added: {start: "2026-10-29 11:30", end: "2026-10-29 12:00", attendees: [daniel.wong@keystone.example]}
  may: [invitation]
