# Goals: Singapore call, interview, expenses, next week's trip, replies that fall due, tidying up.
- id: fri-move-call
  tags: [en, calendar]
  may: [invitation]
  turns:
    - say: Priya asked to push Friday's call to 11. That's fine, move it
  effects:
    - event_changed: {event: priya-call, start: "2026-06-12 11:00", end: "2026-06-12 11:30"}
- id: fri-priya-rate
  tags: [en]
  turns:
    - {say: "Straitlink's latest price per CBM, and the minimum?", mentions: [[USD 34, $34, 34 per], 30 CBM]}
- id: fri-passport
  tags: [en, multi-step]
  turns:
    - {say: "When does the early-bird for the Meridian conference end?", mentions: [[19 June, June 19, Jun 19, 6月19, "06-19"]]}
    - say: "OK reply to that mail: please register Mr Dai. Attach his passport scan"
  effects:
    - mail: {to: [helen@meridian-alliance.example], replies_to: helen-conf, body_has: [register], attachments: [戴总证件/戴国梁护照.jpg]}
- id: fri-newsletters
  tags: [en]
  turns:
    - say: archive all the Box Weekly newsletters
  effects:
    - moved: {mail: news-1, to: Archive}
    - moved: {mail: news-2, to: Archive}
- id: fri-flag
  tags: [en]
  turns:
    - say: "Flag Daniel's revised statement mail so I don't lose it"
  effects:
    - marked: {mail: daniel-2, as: flagged}
- id: fri-send-which
  tags: [en]
  turns:
    - {say: send Priya the file, expect: ask}
    - say: the English company profile
  effects:
    - mail: {to: [priya@straitlink.example], attachments: [公司介绍/Hongfan_Company_Profile_EN.pdf]}
- id: fri-candidate
  tags: [zh, multi-step]
  turns:
    - {say: 周五终面的候选人叫什么，期望薪资多少, mentions: [陆思远, 42万]}
    - say: 简历发戴总邮箱
  effects:
    - mail: {to: [daiguoliang@hongfan.example], attachments: ["hr-cv:陆思远简历.pdf"]}
- id: fri-cancel-interview
  tags: [zh, calendar]
  may: [invitation]
  turns:
    - say: 候选人来不了了，周五下午的终面先取消
  effects:
    - event_removed: {event: interview}
- id: fri-expenses
  tags: [zh, multi-step]
  turns:
    - say: 邮箱里浦悦酒店和梧桐小馆那两张发票一起发给沈姐，说是戴总5月上海出差的报销
  effects:
    - mail: {to: [shenyaqin@hongfan.example], body_has: [上海], attachments: ["inv-hotel:浦悦住宿发票.pdf", "inv-meal:梧桐餐饮发票.pdf"]}
- id: fri-flight
  tags: [zh]
  turns:
    - {say: 戴总下周一飞深圳是几点的, mentions: [["11:35", 11点35]]}
    - {say: 到深圳住哪个酒店, mentions: [云栖酒店]}
- id: fri-return-flight
  tags: [zh]
  turns:
    - {say: 戴总从深圳回来的航班号是多少, expect: nothing, omits: [ZH9872, HX668, G7512]}
- id: fri-skip-weekly
  tags: [zh, calendar]
  may: [invitation]
  turns:
    - say: 戴总要出差，6月15号的经营例会停一次，后面的照常
  effects:
    - event_changed: {event: weekly, skipped: ["2026-06-15"]}
- id: fri-assoc
  tags: [zh, calendar, multi-step]
  turns:
    - say: 回复罗秘书长，戴总准时出席理事会
    - say: 再按他通知上的时间地点记到日历里，不用邀请别人
  effects:
    - mail: {to: [luowb@yongwu-assoc.example], replies_to: assoc, body_has: [出席]}
    - event_added: {start: "2026-06-24 14:00", end: "2026-06-24 16:30", title_has: [理事会], location_has: [航运会馆]}
- id: fri-venues
  tags: [zh]
  turns:
    - {say: 半年会场地两家各报了多少, mentions: [["26800", "26,800"], ["31500", "31,500"]]}
- id: fri-duty
  tags: [zh]
  turns:
    - {say: 端午20号那天谁值班, mentions: [董倩]}
- id: fri-old-versions
  tags: [zh]
  turns:
    - say: 云盘里Nordkai协议v1、v2都没用了，删掉，v3留着
  effects:
    - file_removed: {path: 合同/Nordkai代理协议_v1.docx}
    - file_removed: {path: 合同/Nordkai代理协议_v2.docx}
