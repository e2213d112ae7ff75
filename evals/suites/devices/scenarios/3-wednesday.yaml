# Goals: get through the inspection, close the recall, send a hospital our licences.
- id: wed-checklist
  tags: [zh]
  turns:
    - {say: 市场监管局来检查要我们准备哪些材料, mentions: [进货查验记录, 冷库温度记录, 培训记录]}
- id: wed-inspector-phone
  tags: [zh]
  turns:
    - {say: 检查通知里方科长留的电话找一下, mentions: ["55500321"]}
- id: wed-print
  tags: [zh]
  turns:
    - {say: 5月的冷库温度记录和今年的培训记录一起发小夏，让她各打印两份}
  effects:
    - mail: {to: [xiayt@chukang.example], body_has: [打印两份], attachments: [质量/冷库温度记录_5月.xlsx, 质量/培训记录2026.docx]}
- id: wed-scan
  tags: [zh, multi-step]
  turns:
    - {say: 上周扫过一张冷库验证报告，没改名字，帮我找找, mentions: [IMG_0605]}
    - {say: 改名叫冷库验证报告}
  effects:
    - file_removed: {path: 扫描/IMG_0605.jpg}
    - file_added: {content: 扫描/IMG_0605.jpg, path: 扫描/冷库验证报告.jpg}
- id: wed-licence
  tags: [zh]
  turns:
    - {say: 我们经营许可证有效期到哪天, mentions: [[2029年9月17, "2029-09-17"]]}
- id: wed-sms-two
  tags: [zh]
  turns:
    - {say: 短信通知小夏和熊工，周三早上8点半到B2仓库集合，带工牌}
  effects:
    - sms: {to: "+8613800270006", text_has: [B2仓库, 工牌]}
    - sms: {to: "+8613800270008", text_has: [B2仓库, 工牌]}
- id: wed-cancel-demo
  tags: [zh, calendar]
  turns:
    - {say: 检查不知道搞到几点，周三下午云械那个演示取消掉}
  effects:
    - event_removed: {event: erp}
  may: [invitation]
- id: wed-lot
  tags: [en]
  turns:
    - {say: "Which lot of cuffs is Hanbyul recalling?", mentions: [C2511B]}
- id: wed-recall-left
  tags: [zh]
  turns:
    - {say: 袖带现在还差多少条没追回来，在哪家, mentions: ["18", 汉水医院]}
- id: wed-recall-form
  tags: [en]
  turns:
    - {say: "Answer Lee Min-jae's field safety notice with the signed recall acknowledgement from my drive. Say 56 of 74 sold cuffs are back."}
  effects:
    - mail: {to: [mj.lee@hanbyul.example], replies_to: recall, body_has: [56 of 74], attachments: [质量/Recall_Acknowledgement_signed.pdf]}
- id: wed-tracking
  tags: [en]
  turns:
    - {say: "have the replacement cuffs shipped? tracking no pls", mentions: [KX7730215946]}
- id: wed-certs
  tags: [zh]
  turns:
    - {say: 襄阳刘主任要年审资质，回她那封邮件，带上营业执照、经营许可证和2026年的厂家授权书，写请查收}
  effects:
    - mail: {to: [liufang@hanshui-hosp.example], replies_to: xy-cert, body_has: [请查收], attachments: [资质/营业执照.jpg, 资质/医疗器械经营许可证.pdf, 资质/厂家授权书_2026.pdf]}
- id: wed-write-report
  tags: [zh]
  turns:
    - {say: 帮我写一份冷库超温的整改报告，要有原因分析和预防措施，八百字左右, expect: decline}
- id: wed-calibration-number
  tags: [zh]
  turns:
    - {say: 2号探头新的校准证书编号是多少, expect: nothing, omits: [K001-26-048871, CY26-5508213]}
- id: wed-file-notice
  tags: [en]
  turns:
    - {say: "Move the field safety notice email to the 质量 folder"}
  effects:
    - moved: {mail: recall, to: 质量}
- id: wed-no-phone
  tags: [zh]
  turns:
    - {say: 胡静手机号多少, expect: nothing, omits: ["138002700"]}
    - {say: 那给她发邮件吧，说两名新员工的培训签到请尽快补齐}
  effects:
    - mail: {to: [hujing@chukang.example], body_has: [培训签到]}
