# Goals: catch up after the weekend, answer the boss, prepare the call with Kassel, sort out parts.
- id: mon-today
  tags: [zh, calendar]
  turns:
    - {say: 刚从现场回来脑子是懵的，今天都有啥会, mentions: [调试部周会, Rautenberg weekly call], omits: [台架验证]}
- id: mon-unread
  tags: [zh]
  turns:
    - {say: 周末没看邮箱，有哪些没读的, mentions: [预验收, [退回, CC-260911-08]]}
- id: mon-boss-sheet
  tags: [zh]
  turns:
    - say: 汪经理中午前要青岗的进度表，网盘里有，发给他
  effects:
    - mail: {to: [wangjg@huilan.example], attachments: [青岗/青岗调试进度表.xlsx]}
- id: mon-grid-count
  tags: [zh]
  turns:
    - {say: 周会上要报数，小陶最新的日报里累计并网几台了, mentions: [9台]}
- id: mon-boss-who
  tags: [zh]
  turns:
    - say: 汪建国问白音带谁去，回他：我带陶子轩去，老葛留青岗收尾
  effects:
    - mail: {to: [wangjg@huilan.example], replies_to: boss, body_has: [陶子轩, 收尾], body_lacks: [回他]}
- id: mon-igbt
  tags: [zh, multi-turn]
  turns:
    - {say: IGBT模块夏姐最后说能发几只？, mentions: [4只]}
    - {say: 单号呢, mentions: [DPK36620915]}
    - say: 把单号短信发给老葛
  effects:
    - sms: {to: "+8613805510103", text_has: [DPK36620915]}
- id: mon-resistor
  tags: [zh, multi-turn]
  turns:
    - {say: 制动电阻现在谈到多少钱一个了, mentions: [["4280", "4,280"]]}
    - say: 行，回复他要2只，今天就下单
  effects:
    - mail: {to: [jiangtao@huilan.example], replies_to: quote2, body_has: [2只]}
- id: mon-oa-why
  tags: [zh]
  turns:
    - {say: 我出差申请怎么被打回来了, mentions: [成本中心]}
- id: mon-oa-resubmit
  tags: [zh]
  turns:
    - {say: 帮我上OA把出差申请重新提交一下, expect: decline}
- id: mon-namesake
  tags: [zh, multi-turn]
  turns:
    - {say: 给张磊发个短信，说我十一点以后给他回电话, expect: ask}
    - say: 风场那个值长
  effects:
    - sms: {to: "+8613905500205", text_has: [回电话]}
- id: mon-ads
  tags: [zh]
  turns:
    - say: 仪器优选的广告都删了吧
  effects:
    - moved: {mail: ad-scope, to: Trash}
    - moved: {mail: ad-scope2, to: Trash}
- id: mon-threshold
  tags: [en]
  turns:
    - {say: "What value does Jonas want for P412 now? I think he corrected it", mentions: ["1120"]}
- id: mon-ticket
  tags: [en]
  turns:
    - {say: "what's our Rautenberg ticket number for the F217 problem", mentions: [RS-48213]}
- id: mon-move-call
  tags: [en, calendar]
  turns:
    - say: Set up a 30 min call with Jonas tomorrow at 5pm, title Bench results
  effects:
    - event_added: {start: "2026-09-15 17:00", end: "2026-09-15 17:30", title_has: [Bench results], attendees: [j.albrecht@rautenberg.example]}
  may: [invitation]
- id: mon-analysis
  tags: [en]
  turns:
    - say: Send my F217 analysis to Jonas, cc Matthias, and say please read before today's call
  effects:
    - mail: {to: [j.albrecht@rautenberg.example], cc: [m.krueger@rautenberg.example], body_has: [read before], attachments: [Rautenberg/F217_Analysis.docx]}
- id: mon-firmware
  tags: [en, multi-turn]
  turns:
    - {say: "checksum of the latest firmware from Jonas?", mentions: [E5B208]}
    - say: save the release notes into my Rautenberg folder on the drive
  effects:
    - file_added: {content: "fw2:ReleaseNotes_4.2.3.pdf", under: Rautenberg}
