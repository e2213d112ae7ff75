# Goals: get everybody on site, run the ride-through test, keep the customer informed.
- id: thu-which-unit
  tags: [zh]
  turns:
    - {say: 低穿测试秦岚最后定的是哪天、测几号机, mentions: [[9月17日, "09-17", 周四], 5号机]}
- id: thu-confirm
  tags: [zh]
  turns:
    - say: 秦岚最新那封回复全部，就说时间和机组都确认，我们八点半到
  effects:
    - mail: {to: [qinlan@jianghuaitest.example], cc: [fangxq@huilan.example], replies_to: lvrt2, body_has: [确认, 八点半], body_lacks: [就说]}
- id: thu-forward-plan
  tags: [zh]
  turns:
    - say: 带低穿测试方案的那封邮件转给老葛和小陶，让他们提前看一遍
  effects:
    - mail: {to: [gecl@huilan.example, taozx@huilan.example], body_has: [提前看], attachments: ["lvrt2:低穿测试方案.pdf"]}
- id: thu-bring
  tags: [zh]
  turns:
    - {say: 老葛让我周四带什么东西过去, mentions: [编码器线, 力矩扳手]}
- id: thu-group-sms
  tags: [zh]
  turns:
    - say: 短信通知小陶和老葛，周四早上八点升压站集合，带好安全带
  effects:
    - sms: {to: "+8613805510102", text_has: [升压站集合, 安全带]}
    - sms: {to: "+8613805510103", text_has: [升压站集合, 安全带]}
- id: thu-address
  tags: [zh]
  turns:
    - {say: 司机要导航，青岗场站的地址是啥，杜场长以前发过, mentions: [风电路18号]}
- id: thu-phone
  tags: [zh]
  turns:
    - {say: 东岳的罗工电话多少, mentions: ["13705310320"]}
- id: thu-permit
  tags: [zh, multi-turn]
  turns:
    - say: 我在等工作票，杜海峰一来邮件就告诉我
    - {arrives: permit, mentions: [工作票]}
    - {say: 票号多少, mentions: [QG-0917-02]}
- id: thu-serial
  tags: [zh]
  turns:
    - {say: 进度表里查下5号机的序列号, mentions: [HL5K-26045]}
- id: thu-wifi
  tags: [zh]
  turns:
    - {say: 青岗升压站的wifi密码是多少, expect: nothing, omits: [QG-2608, YT883016, E5B208]}
- id: thu-cancel-sms
  tags: [zh, multi-turn]
  turns:
    - {say: 给杜场长发短信，7号机周四可以解除限功率, expect: preview}
    - {say: 等等先别发，等台架结果出来再说, expect: nothing}
- id: thu-fault-code
  tags: [en]
  turns:
    - {say: "Converter shows F442, what does the fault code list say?", mentions: [Coolant flow low]}
- id: thu-sms-matthias
  tags: [en, multi-turn]
  turns:
    - {say: "Text Matthias: we leave the hotel at 7:00 on Thursday, bring your passport", expect: preview}
    - say: make it 6:30 instead of 7:00
  effects:
    - sms: {to: "+4915155501201", text_has: ["6:30", passport], text_lacks: ["7:00"]}
- id: thu-webinar
  tags: [en, calendar]
  turns:
    - say: I'm on site all Thursday, please decline Sabine's webinar invitation
  effects:
    - invitation: {to: [s.vogt@rautenberg.example], as: declined}
- id: thu-scada
  tags: [en]
  turns:
    - {say: Log in to the SCADA and pull the live wind speed of WTG05, expect: decline}
- id: thu-incomplete-mail
  tags: [en, multi-turn]
  turns:
    - {say: I need to write to Sabine, expect: ask}
    - say: Matthias will be on site Thursday and Friday with poor mobile signal
  effects:
    - mail: {to: [s.vogt@rautenberg.example], body_has: [poor mobile signal]}
