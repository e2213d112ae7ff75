# Goals: find the shipment, get the broker his papers, calm the hospital, clear the weekend's mail.
- id: mon-unread
  tags: [zh]
  turns:
    - {say: 周末没看邮箱，有哪些还没读的, mentions: [三季度订货, ICU监护仪交货时间, 本周付款计划]}
- id: mon-today
  tags: [zh, calendar]
  turns:
    - {say: 今天有啥会, mentions: [运营周例会], omits: [迎检预演]}
- id: mon-eta
  tags: [zh]
  turns:
    - {say: 韩国那批海运的货改了几回期了，现在到底哪天到武汉, mentions: [[6月11, June 11, 11号, "06-11"]]}
- id: mon-broker-needs
  tags: [zh, multi-step]
  turns:
    - {say: 老郑说报关还缺啥来着, mentions: [原产地证, 注册证]}
    - {say: 把网盘里PM-70的注册证发给他}
  effects:
    - mail: {to: [zhenghai@shunda-customs.example], attachments: [资质/PM-70注册证.pdf]}
- id: mon-co-forward
  tags: [zh]
  turns:
    - {say: Soo-yeon今早发的那个原产地证，赶紧转给郑海，他等着申报}
  effects:
    - mail: {to: [zhenghai@shunda-customs.example], attachments: ["co:CO_CK-2605.pdf"]}
- id: mon-co-ack
  tags: [en]
  turns:
    - {say: "Reply to Soo-yeon's certificate of origin mail: received with thanks, please courier the original too."}
  effects:
    - mail: {to: [sy.kim@hanbyul.example], replies_to: co, body_has: [courier the original]}
- id: mon-container
  tags: [en]
  turns:
    - {say: "what's the container number for CK-2605?", mentions: [HBLU4402186]}
- id: mon-hospital-reply
  tags: [zh]
  turns:
    - {say: 江城医院的王磊在催监护仪，回他一下：王科长，6月16日送货，17日前装机完毕，请放心。抄送邓凯}
  effects:
    - mail: {to: [wl.sbk@jiangcheng-hosp.example], cc: [dengkai@chukang.example], replies_to: jc-urge, body_has: [6月16日送货], body_lacks: [抄送邓凯]}
- id: mon-penalty
  tags: [zh]
  turns:
    - {say: 万一交晚了，江城中心医院那份合同违约金怎么算的, mentions: ["0.3%"]}
- id: mon-namesake
  tags: [zh]
  turns:
    - {say: 给王磊发个短信，说方便时给我回个电话, expect: ask}
    - {say: 仓库那个}
  effects:
    - sms: {to: "+8613800270004", text_has: [回个电话]}
- id: mon-alarm
  tags: [zh]
  turns:
    - {say: 昨天凌晨冷库是不是报警了？最高到了几度, mentions: ["9.6"]}
- id: mon-leave
  tags: [zh]
  turns:
    - {say: 小叶的请假邮件回个同意，手头的单子提前交接好}
  effects:
    - mail: {to: [yexin@chukang.example], replies_to: leave, body_has: [同意, 交接]}
- id: mon-save-docs
  tags: [en]
  turns:
    - {say: "Save the three attachments on Soo-yeon's shipping documents email into 进口/CK-2605"}
  effects:
    - file_added: {content: "ship-docs:Invoice_HB-0531.pdf", under: 进口/CK-2605}
    - file_added: {content: "ship-docs:PackingList_CK-2605.xlsx", under: 进口/CK-2605}
    - file_added: {content: "ship-docs:BL_BSWH2605317.pdf", under: 进口/CK-2605}
- id: mon-ads
  tags: [zh]
  turns:
    - {say: 医博会和贷款那两封广告删了吧}
  effects:
    - moved: {mail: ad-expo, to: Trash}
    - moved: {mail: ad-loan, to: Trash}
- id: mon-freight
  tags: [zh, multi-step]
  turns:
    - {say: 陶然的港杂拖车费最后谈到多少, mentions: [["6,350", "6350"]]}
    - {say: 行，回复确认，就按这个价}
  effects:
    - mail: {to: [taoran@jianghai-log.example], replies_to: freight-3, body_has: [按这个价]}
- id: mon-week
  tags: [en, calendar]
  turns:
    - {say: "What have I got on Thursday?", mentions: [Hanbyul business review, 韩方欢迎晚宴], omits: [云械系统演示]}
