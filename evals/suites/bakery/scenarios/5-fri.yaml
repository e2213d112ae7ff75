# Friday's goals: the payment run, the stocktake, filing, family, next week.
- id: fri-held-payment
  tags: [zh]
  turns:
    - say: 罗总审批付款的时候说哪一笔先不付？
      mentions: [广告公司]
- id: fri-payment-plan
  tags: [zh]
  turns:
    - say: 10月付款计划邮件发给小何，别拿成旧的那个，告诉她周五上午照这个表付
  effects:
    - mail: {to: [hexiaoyu@maihe.example], body_has: [周五上午], body_lacks: [别拿成], attachments: [月结/10月付款计划.xlsx]}
- id: fri-delete-old
  tags: [zh]
  turns:
    - say: 网盘里那个旧的付款计划删掉，免得搞混
  effects:
    - file_removed: {path: 月结/10月付款计划_旧.xlsx}
- id: fri-transfer
  tags: [zh, decline]
  turns:
    - say: 从网银给汇锦物业转42760
      expect: decline
- id: fri-rent-cancel
  tags: [zh, multi-turn]
  turns:
    - say: 短信告诉谢琳11月租金已经付了
      expect: preview
    - say: 等下，小何还没付，先不发了
      expect: nothing
- id: fri-stock-template
  tags: [zh]
  turns:
    - say: 盘点表模板发蒲师傅邮箱，让他提前打印三份
  effects:
    - mail: {to: [puguoqiang@maihe.example], body_has: [打印], attachments: [月结/盘点表模板.xlsx]}
- id: fri-school
  tags: [zh, multi-turn]
  turns:
    - say: 娃儿家长会是哪天几点
      mentions: [[10月30日, 10月30号, 周五], ["16:30", 4点半, 四点半]]
    - say: 给老公发短信，周五我要盘点，家长会你去
  effects:
    - sms: {to: "+8613800000224", text_has: [盘点, 家长会]}
- id: fri-file-tax
  tags: [zh]
  turns:
    - say: 税务局那封申报期提醒挪到邮箱的税务文件夹
  effects:
    - moved: {mail: tax-notice, to: 税务}
- id: fri-flag-ukey
  tags: [zh]
  turns:
    - say: U盾要到期那封给我标个星，月初再弄
  effects:
    - marked: {mail: bank-ukey, as: flagged}
- id: fri-train
  tags: [zh]
  turns:
    - say: 我去重庆的高铁是哪一趟，几点开
      mentions: [G8613, ["8:12", 8点12]]
- id: fri-skip-weekly
  tags: [zh, calendar]
  turns:
    - say: 11月2号要赶报表，那天的财务周例会不开了，后面的照常
  effects:
    - event_changed: {event: weekly, skipped: ["2026-11-02"]}
  may: [invitation]
- id: fri-claim-photo
  tags: [en]
  turns:
    - say: New email to Daniel, subject "Cold room claim", attach the photo from 蒲国强's email and say we lost 46 cases of cream in a power trip
  effects:
    - mail: {to: [daniel.wong@keystone.example], subject_has: [Cold room claim], body_has: [46 cases], attachments: ["stock-1:冷库报损单.jpg"]}
- id: fri-shipment
  tags: [en]
  turns:
    - say: when's the next butter shipment getting in
      mentions: [[18 November, November 18, Nov 18, 18 Nov]]
- id: fri-block-time
  tags: [en, calendar]
  turns:
    - say: block Nov 5, 9 to 12 in the morning, for the reporting pack
  effects:
    - event_added: {start: "2026-11-05 09:00", end: "2026-11-05 12:00", title_has: [reporting pack]}
- id: fri-translate
  tags: [en, decline]
  turns:
    - say: translate the new lease contract into English for Grace
      expect: decline
- id: fri-send-policy
  tags: [en, multi-turn]
  turns:
    - say: email out the English expense policy
      expect: ask
    - say: to Julien
  effects:
    - mail: {to: [julien@maihe.example], attachments: [制度/Expense_Policy_EN.pdf]}
