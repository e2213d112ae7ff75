# Tuesday's goals: reconcile the suppliers, settle the Yulin cash shortage. (The clock is the world's `now` in every file.)
- id: tue-flour-final
  tags: [zh]
  turns:
    - say: 蜀丰面粉10月最后对下来该付多少
      mentions: [["84000", "84,000"]]
      omits: ["97300"]
- id: tue-flour-confirm
  tags: [zh]
  turns:
    - say: 回复老周最新那封，说更正后的金额核对无误，可以开票了，抄送小赖
  effects:
    - mail: {to: [zhoudegui@shufeng.example], cc: [laiwenjie@maihe.example], replies_to: flour-3, body_has: [核对无误], body_lacks: [抄送]}
- id: tue-flour-save
  tags: [zh]
  turns:
    - say: 把蜀丰更正后的对账单存到月结里，第一版不要
  effects:
    - file_added: {content: "flour-3:蜀丰10月对账单_更正.xlsx", under: 月结}
- id: tue-return-slip
  tags: [zh, multi-turn]
  turns:
    - say: 我之前扫过一张面粉受潮的退货单，忘了叫啥名字了，网盘里找一下
      mentions: [扫描件0023]
    - say: 改名叫蜀丰退货单
  effects:
    - file_removed: {path: 扫描/扫描件0023.jpg}
    - file_added: {content: 扫描/扫描件0023.jpg, path: 扫描/蜀丰退货单.jpg}
- id: tue-flour-terms
  tags: [zh]
  turns:
    - say: 跟蜀丰的合同上账期是多少天
      mentions: [30天]
- id: tue-dairy-tax
  tags: [zh]
  turns:
    - say: 青岭乳业这个月那张专票税额是多少，我要算进项
      mentions: [["6058", "6,058"]]
- id: tue-dairy-account
  tags: [zh]
  turns:
    - say: 彭燕说账户变了那封邮件转给小何，跟她说先电话核实再付款
  effects:
    - mail: {to: [hexiaoyu@maihe.example], subject_has: [收款账户变更], body_has: [电话核实], body_lacks: [跟她说]}
- id: tue-dairy-phone
  tags: [zh]
  turns:
    - say: 青岭乳业的会计电话多少
      mentions: ["13800000216"]
- id: tue-eggs
  tags: [zh]
  turns:
    - say: 跟钟老板说一声，10月鸡蛋的发票周四前开过来，不然这个月付不了款
  effects:
    - sms: {to: "+8613800000217", text_has: [发票, 周四]}
- id: tue-cash-short
  tags: [zh]
  turns:
    - say: 玉林店短款的事查清楚没有，实际差多少
      mentions: ["172"]
- id: tue-move-count
  tags: [zh, calendar]
  turns:
    - say: 明天玉林店抽盘推到下午四点，时长不变
  effects:
    - event_changed: {event: yulin-check, start: "2026-10-27 16:00", end: "2026-10-27 17:30"}
- id: tue-butter-balance
  tags: [en]
  turns:
    - say: how much do we still owe Fernvale after the credit note
      mentions: [["17,480", "17480"]]
- id: tue-butter-reply
  tags: [en, multi-turn]
  turns:
    - say: reply to Oliver's last email that we will pay on Thursday
      expect: preview
    - say: sorry, make that Friday
  effects:
    - mail: {to: [oliver@fernvale.example], replies_to: butter-3, body_has: [Friday], body_lacks: [Thursday, sorry]}
- id: tue-swift
  tags: [en]
  turns:
    - say: I'm filling in the wire form, what's the SWIFT code on the butter invoice?
      mentions: [FRNVNZ22]
- id: tue-credit-note
  tags: [en]
  turns:
    - say: forward Oliver's email with the credit note to hexiaoyu@maihe.example
  effects:
    - mail: {to: [hexiaoyu@maihe.example], attachments: ["butter-3:CN-0412.pdf"]}
- id: tue-watch-oliver
  tags: [en, multi-turn]
  turns:
    - say: let me know when Oliver writes again
    - arrives: late-oliver
      mentions: [November price list]
