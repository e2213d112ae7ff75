# Goals: pre-acceptance, expenses before the deadline, tidy up, get ready for Inner Mongolia.
- id: fri-checklist
  tags: [zh]
  turns:
    - {say: 预验收方雪晴让带哪几样资料, mentions: [调试报告, 绝缘测试记录, 校准证书]}
- id: fri-report
  tags: [zh]
  turns:
    - say: 青岗调试报告最新版，还有绝缘测试记录，一块发给方雪晴
  effects:
    - mail: {to: [fangxq@huilan.example], attachments: [青岗/青岗调试报告_v2.docx, 青岗/绝缘测试记录.xlsx]}
- id: fri-warranty
  tags: [zh]
  turns:
    - {say: 业主肯定要问质保，青岗技术协议盖章那版写的多久, mentions: [60个月]}
- id: fri-deadline
  tags: [zh]
  turns:
    - {say: 这季度报销几号截止, mentions: [[9月18日, "09-18"]]}
- id: fri-invoices
  tags: [zh, multi-step]
  turns:
    - say: 邮箱里宾馆和租车那两张发票，发给财务许文静，说是青岗出差的
  effects:
    - mail: {to: [xuwj@huilan.example], body_has: [青岗], attachments: ["hotel-inv:金穗宾馆发票.pdf", "car-inv:皖行租车发票.pdf"]}
- id: fri-file-invoice
  tags: [zh]
  turns:
    - say: 金穗宾馆那封邮件挪到报销文件夹
  effects:
    - moved: {mail: hotel-inv, to: 报销}
- id: fri-tax-id
  tags: [zh]
  turns:
    - {say: 前台等着开票，咱公司税号多少, mentions: [91340100MA2X7K3Q5B]}
- id: fri-train
  tags: [zh]
  turns:
    - {say: 周五回合肥的高铁几点，几车几座, mentions: ["17:42", 11F]}
- id: fri-rename
  tags: [zh]
  turns:
    - say: 临时文件夹里的扫描件0912，改名叫青岗安全交底记录
  effects:
    - file_removed: {path: 临时/扫描件0912.pdf}
    - file_added: {content: 临时/扫描件0912.pdf, path: 临时/青岗安全交底记录.pdf}
- id: fri-school
  tags: [zh, calendar]
  turns:
    - say: 周六上午9点朵朵家长会，给我记日历上，别又忘了
  effects:
    - event_added: {start: "2026-09-19 09:00", title_has: [家长会]}
- id: fri-baiyin-draft
  tags: [zh, multi-turn]
  turns:
    - {say: 白音那边到底几号进场, mentions: [[9月23日, "09-23"]]}
    - say: 给巴特尔写个邮件先存草稿别发，内容是我们两个人22号晚上到乌兰察布，麻烦安排车
  effects:
    - draft: {to: [bateer@saibei.example], body_has: [乌兰察布, 安排车], body_lacks: [存草稿]}
- id: fri-next-flight
  tags: [zh]
  turns:
    - {say: 帮小陶也订一张22号去呼和浩特的机票，跟我同一班, expect: decline}
- id: fri-skip-call
  tags: [en, calendar]
  turns:
    - say: Cancel next Monday's Rautenberg call, the 21st only, keep the rest
  effects:
    - event_changed: {event: call, skipped: ["2026-09-21"]}
  may: [invitation]
- id: fri-passport
  tags: [en]
  turns:
    - say: Sabine needs my passport scan for the hotel booking, send it to her please
  effects:
    - mail: {to: [s.vogt@rautenberg.example], attachments: [证件/护照扫描件.jpg]}
- id: fri-flag
  tags: [en]
  turns:
    - say: Flag the status update mail for ticket RS-48213 so I don't forget it
  effects:
    - marked: {mail: ticket2, as: flagged}
- id: fri-return-flight
  tags: [en]
  turns:
    - {say: "What time is Matthias's flight back to Germany?", expect: nothing, omits: [CZ6582, "11:35"]}
