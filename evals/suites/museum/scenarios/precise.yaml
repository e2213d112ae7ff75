# Requests whose result turns on a qualifier, a quantity, a description or an earlier turn.

- id: unread-not-ingrid
  tags: [zh, precise, not]
  turns:
  - say: 没读的邮件里，不是Ingrid发的有哪些？
    mentions: [夜间开放, 志愿者招募, blockbusters, Greener, 缺签字, 致辞, 数字导览]
    omits: [Indemnity, 三校样, night guests, airtightness]

- id: archive-bills-not-qi
  tags: [zh, precise, not]
  turns:
  - say: 票据文件夹里不是祁经理发的邮件，给我归档
  effects:
  - moved:
      mail: inv-poster
      to: Archive

- id: lenders-not-chiara
  tags: [en, precise, not]
  turns:
  - say: What's in my Lenders mail folder that isn't from Chiara?
    mentions: [Signed loan, Queries about, Humidity limits]
    omits: [object checklist, Catalogue essay, Crate dimensions, itinerary]

- id: press-kit-not-pdf
  tags: [en, precise, not]
  turns:
  - say: Email Camille the files in Press Kit that aren't PDFs
  effects:
  - mail:
      to: [camille@lumen.example]
      attachments: [Press Kit/Announcement.docx, Press Kit/Photo credits.txt]

- id: read-all-but-director
  tags: [zh, precise, except]
  turns:
  - say: 未读邮件全标成已读吧，霍馆长那封先留着别动
  effects:
  - marked:
      mail: news-night
      as: seen
  - marked:
      mail: volunteers
      as: seen
  - marked:
      mail: wire-block
      as: seen
  - marked:
      mail: wire-pack
      as: seen
  - marked:
      mail: indemnity
      as: seen
  - marked:
      mail: claim
      as: seen
  - marked:
      mail: news-guide
      as: seen
  - marked:
      mail: airtight
      as: seen

- id: clear-temp-but-one
  tags: [zh, precise, except, multi-turn]
  turns:
  - say: 网盘“临时”里的文件，除了扫描0042都删了
    expect: preview
    mentions: [未命名, scan_0107]
  - say: 嗯，删吧
  effects:
  - file_removed:
      path: 临时/未命名.docx
  - file_removed:
      path: 临时/scan_0107.pdf

- id: yesterday-but-finance
  tags: [zh, precise, except]
  turns:
  - say: 昨天收到的邮件列一下 翟明的除外
    mentions: [三校样, 致辞, night guests]
    omits: [说明牌, 暂准进境, Indemnity, 执壶, itinerary, mounts, 缺签字, 数字导览, airtightness]

- id: file-ingrid-but-indemnity
  tags: [en, precise, except]
  turns:
  - say: Move Ingrid's emails from the inbox to Lenders, all except the indemnity one.
  effects:
  - moved:
      mail: crates
      to: Lenders
  - moved:
      mail: perdiem
      to: Lenders
  - moved:
      mail: airtight
      to: Lenders

- id: agreements-apart-from
  tags: [en, precise, except, multi-turn]
  turns:
  - say: send Nina every file in 借展协议 apart from the Ashcombe one
    expect: preview
    mentions: [Vestfjord_, Valdoro_, tanlina@hengdun.example]
  - say: cc Maggie as well
    expect: preview
    mentions: [luomeihua@lanchuan.example]
  - say: ok send
  effects:
  - mail:
      to: [tanlina@hengdun.example]
      cc: [luomeihua@lanchuan.example]
      attachments: [借展协议/Vestfjord_借展协议.pdf, 借展协议/Valdoro_借展协议.pdf]

- id: you-or-ji
  tags: [zh, precise, or]
  turns:
  - say: 帮我翻翻游工或者纪老板来过的邮件
    mentions: [现场复尺, 海报打样, 展柜制作, 三校样]
    omits: [木箱制作, 航线比选, 钉到钉, 配色小样, 气垫车]

- id: flag-tan-or-lu
  tags: [zh, precise, or]
  turns:
  - say: 凡是谭丽娜或蒋璐发来的邮件都加个星标
  effects:
  - marked:
      mail: premium
      as: flagged
  - marked:
      mail: customs
      as: flagged

- id: paolo-or-henrik
  tags: [en, precise, or, multi-turn]
  turns:
  - say: Any mail from either Paolo or Henrik?
    mentions: [Humidity limits, itinerary]
    omits: [Trustees, Signed loan, object checklist, Queries about, Catalogue essay, Crate dimensions, per diem, Indemnity, mounts, night guests, airtightness]
  - say: Flag them both please
  effects:
  - marked:
      mail: humidity
      as: flagged
  - marked:
      mail: flight
      as: flagged

- id: this-week-attached
  tags: [zh, precise, attachments]
  turns:
  - say: 这礼拜收到的邮件哪些是带附件的呀
    mentions: [暂准进境, 执壶, itinerary, 三校样]
    omits: [展柜制作, 通稿, 说明牌, Indemnity, mounts, 缺签字, 致辞, night guests, 数字导览, airtightness]

- id: qi-bare-archive
  tags: [zh, precise, attachments, not]
  turns:
  - say: 祁建勋的邮件，没带附件的统统归档
  effects:
  - moved:
      mail: route
      to: Archive
  - moved:
      mail: truck
      to: Archive

- id: ingrid-nothing-attached
  tags: [en, precise, attachments, not]
  turns:
  - say: Which of Ingrid's emails came with no attachment?
    mentions: [Trustees, per diem, Indemnity, airtightness]
    omits: [Signed loan, Humidity limits, Crate dimensions]

- id: chiara-then-attached
  tags: [en, precise, attachments, those, multi-turn]
  turns:
  - say: pull up Chiara's emails
    mentions: [object checklist, Catalogue essay, night guests]
    omits: [Image licence, itinerary]
  - say: just the ones with attachments
    mentions: [object checklist, Catalogue essay]
    omits: [Image licence, itinerary, night guests]

- id: all-copied
  tags: [zh, precise, cc]
  turns:
  - say: 哪些邮件我是被抄送的？
    mentions: [周转库, 临时编号, 照度实测, 暂准进境, mounts, 致辞]
    omits: [展览排期, 筹备会, 气垫车, 说明牌, 缺签字]

- id: archive-copied-last-week
  tags: [zh, precise, cc, multi-turn]
  turns:
  - say: 上周抄送给我的那些邮件可以归档了
    expect: preview
    mentions: [临时编号, 照度实测]
    omits: [周转库, 气垫车, 通稿, 暂准进境, mounts, 致辞]
  - say: 对
  effects:
  - moved:
      mail: numbering
      to: Archive
  - moved:
      mail: lux
      to: Archive

- id: copied-this-week
  tags: [en, precise, cc]
  turns:
  - say: What was I cc'd on this week?
    mentions: [暂准进境, mounts, 致辞]
    omits: [周转库, 临时编号, 照度实测, 说明牌, Indemnity, 执壶, itinerary, 三校样, 缺签字, night guests, 数字导览, airtightness]

- id: copied-and-attached
  tags: [en, precise, cc, attachments]
  turns:
  - say: Flag the emails where I'm in cc and there's an attachment.
  effects:
  - marked:
      mail: lux
      as: flagged
  - marked:
      mail: customs
      as: flagged

- id: last-week-colleagues
  tags: [zh, precise, inside-outside]
  turns:
  - say: 上周单位内部同事发给我的邮件有哪些，抄送的也算
    mentions: [临时编号, 配色小样, 照度实测, 通稿]
    omits: [筹备会, 展柜制作, per diem, Image licence, 气垫车, Greener, 说明牌]

- id: this-week-outside-then-unread
  tags: [zh, precise, inside-outside, those, multi-turn]
  turns:
  - say: 看看本周外部发来的邮件
    mentions: [暂准进境, Indemnity, itinerary, mounts, 三校样, night guests, 数字导览, airtightness]
    omits: [说明牌, 执壶, 缺签字, 致辞]
  - say: 这里面还没读的呢
    mentions: [Indemnity, 数字导览, airtightness]
    omits: [夜间开放, 志愿者招募, blockbusters, Greener, 说明牌, 暂准进境, 执壶, itinerary, mounts, 三校样, 缺签字, 致辞, night guests]

- id: inside-unread-mark
  tags: [zh, precise, inside-outside]
  turns:
  - say: 把咱们馆内部的人发的未读邮件标为已读
  effects:
  - marked:
      mail: volunteers
      as: seen
  - marked:
      mail: claim
      as: seen
  - marked:
      mail: speech
      as: seen

- id: outside-attached-last-week
  tags: [en, precise, inside-outside, attachments]
  turns:
  - say: Show me emails with attachments that came from outside our organisation last week
    mentions: [展柜制作, Image licence]
    omits: [钉到钉, 临时编号, per diem, 配色小样, 气垫车, 照度实测, Greener, 通稿, itinerary]

- id: ingrid-unanswered-week
  tags: [zh, precise, answered]
  turns:
  - say: Ingrid这个月的来信我还有哪几封没回复
    mentions: [Indemnity, airtightness]
    omits: [Trustees, Signed loan, Crate dimensions, per diem]

- id: sent-no-reply
  tags: [zh, precise, answered]
  turns:
  - say: 我上周发出去的邮件，哪些对方到现在还没回？
    mentions: [前言英译]
    omits: [卸货安排, report template, 展柜制作]

- id: answered-this-week-archive
  tags: [zh, precise, answered, those, multi-turn]
  turns:
  - say: 这周收到的邮件里我已经回过的是哪些
    mentions: [说明牌, night guests]
    omits: [Signed loan, per diem, 配色小样, 暂准进境, Indemnity, 执壶, itinerary, mounts, 三校样, 缺签字, 致辞, 数字导览, airtightness]
  - say: 那这几封就归档吧
  effects:
  - moved:
      mail: labels
      to: Archive
  - moved:
      mail: guests
      to: Archive

- id: owe-chiara
  tags: [en, precise, answered]
  turns:
  - say: Which emails from Chiara haven't I replied to?
    mentions: [object checklist, Catalogue essay]
    omits: [itinerary, night guests]

- id: flag-unanswered-attached
  tags: [en, precise, answered, attachments]
  turns:
  - say: flag last week's emails that have an attachment and that I never answered
  effects:
  - marked:
      mail: contract
      as: flagged
  - marked:
      mail: licence
      as: flagged
  - marked:
      mail: lux
      as: flagged
  - marked:
      mail: press
      as: flagged

- id: logs-over-4kb
  tags: [zh, precise, size]
  turns:
  - say: 环境记录文件夹里大于4KB的文件有哪几个
    mentions: [温湿度_8月, 温湿度_10月]
    omits: [温湿度_7月, 温湿度_9月, 主海报]

- id: biggest-mail
  tags: [zh, precise, size, order]
  turns:
  - say: 邮箱里最占地方的是哪一封邮件？
    mentions: [执壶]
    omits: [Catalogue essay, 筹备会, 展柜制作, 配色小样, 通稿, 三校样]

- id: biggest-file-send
  tags: [en, precise, size, order, multi-turn]
  turns:
  - say: What's the biggest file on my drive?
    mentions: [主海报]
    omits: [讲解词, 温湿度, Announcement, 展陈大纲]
  - say: Email it to Coco
  effects:
  - mail:
      to: [miaokexin@lanchuan.example]
      attachments: [宣传/主海报.jpg]

- id: delete-small-logs
  tags: [en, precise, size]
  turns:
  - say: In 环境记录, delete the files smaller than 3 KB.
  effects:
  - file_removed:
      path: 环境记录/温湿度_7月.csv
  - file_removed:
      path: 环境记录/温湿度_9月.csv

- id: inbox-over-a-month
  tags: [zh, precise, age]
  turns:
  - say: 收件箱里放了一个月以上的邮件，都挪到归档里去
  effects:
  - moved:
      mail: drill
      to: Archive
  - moved:
      mail: volunteers
      to: Archive
  - moved:
      mail: survey
      to: Archive

- id: design-stale
  tags: [zh, precise, age]
  turns:
  - say: 展陈设计里有哪些文件超过三个月没改过了
    mentions: [初稿, 平面图]
    omits: [定稿, 灯位图, 未命名, Facility]

- id: qi-last-ten-days
  tags: [zh, precise, age]
  turns:
  - say: 祁经理最近十天内的邮件
    mentions: [气垫车]
    omits: [木箱制作, 航线比选]

- id: old-unread-then-delete
  tags: [en, precise, age, those, multi-turn]
  turns:
  - say: Do I have unread mail older than 30 days?
    mentions: [夜间开放, 志愿者招募, blockbusters]
    omits: [疏散演练, Greener, Indemnity, 缺签字, 致辞, 数字导览, airtightness]
  - say: bin those
  effects:
  - moved:
      mail: news-night
      to: Trash
  - moved:
      mail: volunteers
      to: Trash
  - moved:
      mail: wire-block
      to: Trash

- id: two-oldest-archive
  tags: [zh, precise, order]
  turns:
  - say: 收件箱最早的两封邮件帮我归档一下
  effects:
  - moved:
      mail: drill
      to: Archive
  - moved:
      mail: volunteers
      to: Archive

- id: ingrid-latest-three
  tags: [zh, precise, order]
  turns:
  - say: Ingrid最新的三封邮件是什么
    mentions: [per diem, Indemnity, airtightness]
    omits: [Trustees, Signed loan, Crate dimensions]

- id: two-newest-logs
  tags: [zh, precise, order]
  turns:
  - say: 环境记录里最新的两个文件，发邮件给冉老师
  effects:
  - mail:
      to: [ranqiuping@lanchuan.example]
      attachments: [环境记录/温湿度_9月.csv, 环境记录/温湿度_10月.csv]

- id: first-from-chiara
  tags: [en, precise, order]
  turns:
  - say: Forward the earliest email I have from Chiara to Rosa
  effects:
  - mail:
      to: [peiruolan@lanchuan.example]
      subject_has: [object checklist]
      attachments: ['checklist:Valdoro objects.xlsx']

- id: smallest-label
  tags: [en, precise, order, size]
  turns:
  - say: smallest file in Label Texts?
    mentions: [Beaker]
    omits: [Amphora, Cameo]

- id: count-october
  tags: [zh, precise, how-many]
  turns:
  - say: "10月份我总共收了几封邮件？"
    mentions: [["12封", "12个", "12条", "12件"]]

- id: count-unread-outside
  tags: [zh, precise, how-many, inside-outside]
  turns:
  - say: 数一下，外部发来的未读邮件有多少封
    mentions: [["6封", "6个", "6条", "6件"]]
    omits: ["16封", "26封"]

- id: count-ingrid-then-unread
  tags: [en, precise, how-many, those, multi-turn]
  turns:
  - say: How many emails has Ingrid sent me altogether?
    mentions: [["6 mail", "6 email", "6 e-mail", "6 message", "6 item", "6 match", "6 result", "6 of them", "6 in total", "6 in all", "6 received", "6 unread", "6 from", "6 unanswered"]]
    omits: ["16 mail", "26 mail"]
  - say: And how many of those are unread?
    mentions: [["2 mail", "2 email", "2 e-mail", "2 message", "2 item", "2 match", "2 result", "2 of them", "2 in total", "2 in all", "2 received", "2 unread", "2 from", "2 unanswered"]]
    omits: ["12 mail", "22 mail"]

- id: count-registrar-sheets
  tags: [en, precise, how-many]
  turns:
  - say: how many Excel files are there in the Registrar folder
    mentions: [["3 file", "3 excel", "3 spreadsheet", "3 sheet", "3 xlsx", "3 item", "3 match", "3 result", "3 of them", "3 in total", "3 in all", "3 document"]]
    omits: ["13 file", "23 file"]

- id: top-sender-inbox
  tags: [zh, precise, who-most]
  turns:
  - say: 收件箱里谁的邮件最多
    mentions: [[Ingrid, Solheim]]

- id: top-colleague
  tags: [zh, precise, who-most, inside-outside]
  turns:
  - say: 内部同事里，给我写邮件最多的是哪位？
    mentions: [[岑慧, 岑主任]]
    omits: [Ingrid, Chiara, 祁建勋]

- id: top-sender-this-month
  tags: [en, precise, who-most]
  turns:
  - say: Who's emailed me the most this month?
    mentions: [[Ingrid, Solheim]]

- id: total-transport
  tags: [zh, precise, total]
  turns:
  - say: 运输费明细里金额那一列合计是多少
    mentions: [["250350", "250,350"]]

- id: total-print-two-columns
  tags: [zh, precise, total, multi-turn]
  turns:
  - say: 算一下印刷费明细的金额总和
    mentions: [["94820", "94,820"]]
    omits: ["29760", "29,760"]
  - say: 那数量一共多少
    mentions: [["29760", "29,760"]]

- id: total-with-total-row
  tags: [zh, precise, total]
  turns:
  - say: 特展收支表，已支出加起来有多少了？
    mentions: [["150590", "150,590"]]
    omits: ["301180", "301,180"]

- id: total-insured
  tags: [en, precise, total]
  turns:
  - say: Add up the Value column in the Insurance values sheet for me.
    mentions: [["910500", "910,500"]]

- id: total-hotel
  tags: [en, precise, total]
  turns:
  - say: In Courier expenses, what does Hotel come to in total?
    mentions: [["14500", "14,500"]]
    omits: ["22000", "22,000"]

- id: text-contract-sender
  tags: [zh, precise, people]
  turns:
  - say: 给发来展柜制作合同的那个人发个短信，说合同已经交法务审了
  effects:
  - sms:
      to: "+8613600392203"
      text_has: [交法务审]
      text_lacks: [那个人]

- id: text-department-less-one
  tags: [zh, precise, people, except]
  turns:
  - say: 短信通知保管部的人，老倪就不用了：下午三点库房门口集合
  effects:
  - sms:
      to: "+8613700281106"
      text_has: [库房门口集合]
      text_lacks: [老倪, 不用了]
  - sms:
      to: "+8613700281107"
      text_has: [库房门口集合]
      text_lacks: [老倪, 不用了]

- id: mail-finance-edit
  tags: [zh, precise, people, multi-turn]
  turns:
  - say: 写封邮件给财务部所有人，内容是：运输尾款请在月底前支付
    expect: preview
    mentions: [luomeihua@lanchuan.example, zhaiming@lanchuan.example]
  - say: 再抄送一下我们展览部主任
    expect: preview
    mentions: [cenhui@lanchuan.example]
  - say: 可以，发
  effects:
  - mail:
      to: [luomeihua@lanchuan.example, zhaiming@lanchuan.example]
      cc: [cenhui@lanchuan.example]
      body_has: [运输尾款请在月底前支付]
      body_lacks: [抄送]

- id: plan-to-myself
  tags: [zh, precise, people]
  turns:
  - say: 灯位图发一份到我自己邮箱
  effects:
  - mail:
      to: [wenshutong@lanchuan.example]
      attachments: [展陈设计/灯位图.pdf]

- id: mail-itinerary-sender
  tags: [en, precise, people]
  turns:
  - say: Email the Packing list spreadsheet to whoever sent me the flight itinerary
  effects:
  - mail:
      to: [p.ferrante@valdoro.example]
      attachments: [Registrar/Packing list.xlsx]

- id: mail-vestfjord
  tags: [en, precise, people]
  turns:
  - say: Write one email to everyone at Vestfjord Museum saying the goods lift has passed inspection.
  effects:
  - mail:
      to: [ingrid.solheim@vestfjord.example, henrik.dahl@vestfjord.example]
      body_has: [lift has passed inspection]
      body_lacks: [everyone at]

- id: phone-to-guard
  tags: [zh, precise, fields]
  turns:
  - say: 把祁经理的手机号短信发给雷队
  effects:
  - sms:
      to: "+8613700281114"
      text_has: ["13600392201"]

- id: address-then-send
  tags: [zh, precise, fields, multi-turn]
  turns:
  - say: 蒋楠的邮箱是多少
    mentions: [jiangnan@xinya.example]
    omits: [jianglu@hantu.example]
  - say: 把她的邮箱地址用短信发给小宋
  effects:
  - sms:
      to: "+8613700281104"
      text_has: [jiangnan@xinya.example]

- id: number-to-ingrid
  tags: [en, precise, fields]
  turns:
  - say: Email Ingrid Jason's mobile number
  effects:
  - mail:
      to: [ingrid.solheim@vestfjord.example]
      body_has: ["13600392201"]

- id: licence-sender-address
  tags: [en, precise, fields, people]
  turns:
  - say: Text Coco the email address of the person who sent the image licence terms.
  effects:
  - sms:
      to: "+8613700281110"
      text_has: [camille@lumen.example]

- id: passes-each
  tags: [zh, precise, each]
  turns:
  - say: 布展证文件夹里的证，分别发邮件给卓一鸣、宋知遥和游海涛，各人收各人的
  effects:
  - mail:
      to: [zhuoyiming@lanchuan.example]
      attachments: [布展证/布展证_卓一鸣.pdf]
  - mail:
      to: [songzhiyao@lanchuan.example]
      attachments: [布展证/布展证_宋知遥.pdf]
  - mail:
      to: [youhaitao@fangcun.example]
      attachments: [布展证/布展证_游海涛.pdf]

- id: tasks-each-department
  tags: [zh, precise, each, people, multi-turn]
  turns:
  - say: 给保管部每个人发一封邮件，附上他本人的任务单
    expect: preview
    mentions: [niguoliang@lanchuan.example, peiruolan@lanchuan.example, shaoqidong@lanchuan.example, 任务单_倪国梁, 任务单_裴若兰, 任务单_邵启东]
  - say: 没问题，都发
  effects:
  - mail:
      to: [niguoliang@lanchuan.example]
      attachments: [任务单/任务单_倪国梁.docx]
  - mail:
      to: [peiruolan@lanchuan.example]
      attachments: [任务单/任务单_裴若兰.docx]
  - mail:
      to: [shaoqidong@lanchuan.example]
      attachments: [任务单/任务单_邵启东.docx]

- id: texts-own-salutation
  tags: [zh, precise, each]
  turns:
  - say: 给苗可欣和汤雪分别发短信，开头带上各自的名字，说明早九点试讲
  effects:
  - sms:
      to: "+8613700281110"
      text_has: [苗可欣, 九点试讲]
      text_lacks: [汤雪, 各自]
  - sms:
      to: "+8613700281111"
      text_has: [汤雪, 九点试讲]
      text_lacks: [苗可欣, 各自]

- id: separate-mails-suppliers
  tags: [zh, precise, each]
  turns:
  - say: 三号厅平面图分别发给游工和祁经理，别放在一封邮件里
  effects:
  - mail:
      to: [youhaitao@fangcun.example]
      attachments: [展陈设计/三号厅平面图.pdf]
  - mail:
      to: [qijianxun@hantu.example]
      attachments: [展陈设计/三号厅平面图.pdf]

- id: visa-letters-each
  tags: [en, precise, each, multi-turn]
  turns:
  - say: Send Henrik, Paolo and Oliver each their own visa letter.
    expect: preview
    mentions: [henrik.dahl@vestfjord.example, p.ferrante@valdoro.example, opemberton@ashcombe.example]
  - say: Yes, go ahead
  effects:
  - mail:
      to: [henrik.dahl@vestfjord.example]
      attachments: [Visa Letters/Visa letter - Henrik Dahl.pdf]
  - mail:
      to: [p.ferrante@valdoro.example]
      attachments: [Visa Letters/Visa letter - Paolo Ferrante.pdf]
  - mail:
      to: [opemberton@ashcombe.example]
      attachments: [Visa Letters/Visa letter - Oliver Pemberton.pdf]

- id: greet-each
  tags: [en, precise, each]
  turns:
  - say: Email Ingrid and Chiara separately, greeting each by first name, to say the opening ceremony starts at 10am
  effects:
  - mail:
      to: [ingrid.solheim@vestfjord.example]
      body_has: [Ingrid, starts at 10]
      body_lacks: [Chiara, first name]
  - mail:
      to: [c.bellandi@valdoro.example]
      body_has: [Chiara, starts at 10]
      body_lacks: [Ingrid, first name]

- id: if-contract-came
  tags: [zh, precise, if]
  turns:
  - say: 游工要是已经把合同发来了，就转给骆姐；还没发的话，短信跟他说请尽快发合同
  effects:
  - mail:
      to: [luomeihua@lanchuan.example]
      subject_has: [展柜制作]
      attachments: ['contract:方寸展柜合同.pdf']

- id: if-translator-else
  tags: [zh, precise, if]
  turns:
  - say: 如果蒋楠这周给我来过邮件就转发给岑主任，否则给蒋楠发短信：译稿今天能给我吗
  effects:
  - sms:
      to: "+8613600392206"
      text_has: [译稿今天能给我吗]
      text_lacks: [岑主任, 否则]

- id: if-false-nothing
  tags: [zh, precise, if]
  turns:
  - say: 看下有没有冉老师的未读邮件，有的话转给小宋

- id: if-unread-text
  tags: [en, precise, if]
  turns:
  - say: If I have anything unread from Ingrid, text Zoe "please call Norway today"
  effects:
  - sms:
      to: "+8613700281104"
      text_has: [call Norway today]
      text_lacks: [unread]

- id: if-henrik-else
  tags: [en, precise, if]
  turns:
  - say: If Henrik has emailed me this week, flag it. If not, email him saying we still need the blank form.
  effects:
  - mail:
      to: [henrik.dahl@vestfjord.example]
      body_has: [still need the blank form]
      body_lacks: [flag, If not]

- id: narrow-cen-flag
  tags: [zh, precise, those, multi-turn]
  turns:
  - say: 岑主任都给我发过什么邮件
    mentions: [展览排期, 筹备会, 说明牌]
    omits: [经费批复, 周转库, 致辞]
  - say: 只要这周的
    mentions: [说明牌]
    omits: [展览排期, 筹备会, 暂准进境, Indemnity, 执壶, itinerary, mounts, 三校样, 缺签字, 致辞, night guests, 数字导览, airtightness]
  - say: 给它标个星
  effects:
  - marked:
      mail: labels
      as: flagged

- id: narrow-last-week-flag
  tags: [zh, precise, those, attachments, inside-outside, multi-turn]
  turns:
  - say: 上周收到的邮件给我看看
    mentions: [展柜制作, 临时编号, per diem, 配色小样, Image licence, 气垫车, 照度实测, Greener, 通稿]
    omits: [筹备会, 清仓, 说明牌]
  - say: 其中带附件的
    mentions: [展柜制作, 配色小样, Image licence, 照度实测, 通稿]
    omits: [临时编号, per diem, 气垫车, Greener]
  - say: 再去掉内部同事发的
    mentions: [展柜制作, Image licence]
    omits: [临时编号, per diem, 配色小样, 气垫车, 照度实测, Greener, 通稿]
  - say: 剩下这些都加星标
  effects:
  - marked:
      mail: contract
      as: flagged
  - marked:
      mail: licence
      as: flagged

- id: narrow-files-send
  tags: [zh, precise, those, multi-turn]
  turns:
  - say: 宣传文件夹下面有些什么
    mentions: [主海报, 导览折页, 推送计划, 讲解词]
  - say: 就看本周改过的
    mentions: [推送计划, 讲解词]
    omits: [主海报, 导览折页, Cameo, 布展证]
  - say: 把这两个用邮件发给汤雪
  effects:
  - mail:
      to: [tangxue@lanchuan.example]
      attachments: [宣传/推送计划.xlsx, 宣传/讲解词.docx]

- id: narrow-ingrid-move
  tags: [en, precise, those, multi-turn]
  turns:
  - say: List everything from Ingrid
    mentions: [Trustees, Signed loan, Crate dimensions, per diem, Indemnity, airtightness]
    omits: [Humidity limits]
  - say: only this week's
    mentions: [Indemnity, airtightness]
    omits: [Trustees, Signed loan, Crate dimensions, per diem, 说明牌, 暂准进境, 执壶, itinerary, mounts, 三校样, 缺签字, 致辞, night guests, 数字导览]
  - say: move those to Lenders
  effects:
  - moved:
      mail: indemnity
      to: Lenders
  - moved:
      mail: airtight
      to: Lenders

- id: yesterday-those-except
  tags: [en, precise, those, except, multi-turn]
  turns:
  - say: What mail came in yesterday?
    mentions: [三校样, 缺签字, 致辞, night guests]
    omits: [说明牌, 暂准进境, Indemnity, 执壶, itinerary, mounts, 数字导览, airtightness]
  - say: Archive all of those except Chiara's
  effects:
  - moved:
      mail: proofs
      to: Archive
  - moved:
      mail: claim
      to: Archive
  - moved:
      mail: speech
      to: Archive

- id: rename-and-move-scan
  tags: [zh, precise, two-actions]
  turns:
  - say: 扫描0042改名叫进境审核表，然后挪到借展协议文件夹
  effects:
  - file_removed:
      path: 临时/扫描0042.pdf
  - file_added:
      content: 临时/扫描0042.pdf
      path: 借展协议/进境审核表.pdf

- id: read-and-file-claim
  tags: [zh, precise, two-actions]
  turns:
  - say: 翟明那封邮件标为已读并移到票据
  effects:
  - marked:
      mail: claim
      as: seen
  - moved:
      mail: claim
      to: 票据

- id: move-and-rename-scan
  tags: [en, precise, two-actions]
  turns:
  - say: Move scan_0107.pdf into Registrar and call it Insurance certificate.pdf
  effects:
  - file_removed:
      path: 临时/scan_0107.pdf
  - file_added:
      content: 临时/scan_0107.pdf
      path: Registrar/Insurance certificate.pdf

- id: forward-and-archive
  tags: [en, precise, two-actions]
  turns:
  - say: fwd Camille's email to Helen, then archive it
  effects:
  - mail:
      to: [cenhui@lanchuan.example]
      subject_has: [Image licence]
      attachments: ['licence:Lumen terms.pdf']
  - moved:
      mail: licence
      to: Archive

- id: bare-crack
  tags: [zh, precise, forward-bare]
  turns:
  - say: 冉老师那封执壶的邮件转给小卓，附件不要带
  effects:
  - mail:
      to: [zhuoyiming@lanchuan.example]
      subject_has: [执壶]

- id: bare-after-preview
  tags: [zh, precise, forward-bare, multi-turn]
  turns:
  - say: 把谭丽娜的报价邮件转发给老倪
    expect: preview
    mentions: [恒盾报价单, niguoliang@lanchuan.example]
  - say: 等等，附件去掉，只转正文
    expect: preview
    mentions: [niguoliang@lanchuan.example]
  - say: 发吧
  effects:
  - mail:
      to: [niguoliang@lanchuan.example]
      subject_has: [钉到钉]

- id: bare-itinerary
  tags: [en, precise, forward-bare]
  turns:
  - say: Forward Paolo's flight itinerary email to Jason without the attachment
  effects:
  - mail:
      to: [qijianxun@hantu.example]
      subject_has: [itinerary]

- id: bare-essay-note
  tags: [en, precise, forward-bare, multi-turn]
  turns:
  - say: Find the email about the catalogue essay
    mentions: [Catalogue essay]
  - say: Pass it on to Zoe, minus the attachment, and say "it has finally arrived"
  effects:
  - mail:
      to: [songzhiyao@lanchuan.example]
      subject_has: [Catalogue essay]
      body_has: [finally arrived]
      body_lacks: [minus]

- id: send-whole-folder
  tags: [zh, precise, folder]
  turns:
  - say: 借展协议整个文件夹的文件都发邮件给蒋璐
  effects:
  - mail:
      to: [jianglu@hantu.example]
      attachments: [借展协议/Vestfjord_借展协议.pdf, 借展协议/Valdoro_借展协议.pdf, 借展协议/Ashcombe_借展协议.pdf]

- id: move-whole-folder
  tags: [zh, precise, folder]
  turns:
  - say: 把布展证这个文件夹整个移到展陈设计下面
  effects:
  - file_removed:
      path: 布展证/布展证_卓一鸣.pdf
  - file_added:
      content: 布展证/布展证_卓一鸣.pdf
      path: 展陈设计/布展证/布展证_卓一鸣.pdf
  - file_removed:
      path: 布展证/布展证_宋知遥.pdf
  - file_added:
      content: 布展证/布展证_宋知遥.pdf
      path: 展陈设计/布展证/布展证_宋知遥.pdf
  - file_removed:
      path: 布展证/布展证_游海涛.pdf
  - file_added:
      content: 布展证/布展证_游海涛.pdf
      path: 展陈设计/布展证/布展证_游海涛.pdf

- id: empty-mail-folder
  tags: [zh, precise, folder, multi-turn]
  turns:
  - say: 订阅文件夹里的邮件全删掉
    expect: preview
    mentions: [夜间开放, blockbusters]
    omits: [文创销售, Greener, 数字导览]
  - say: 确定
  effects:
  - moved:
      mail: news-night
      to: Trash
  - moved:
      mail: wire-block
      to: Trash

- id: copy-whole-folder
  tags: [en, precise, folder]
  turns:
  - say: Copy the whole Label Texts folder into Press Kit
  effects:
  - file_added:
      content: Label Texts/Amphora.txt
      path: Press Kit/Label Texts/Amphora.txt
  - file_added:
      content: Label Texts/Beaker.txt
      path: Press Kit/Label Texts/Beaker.txt
  - file_added:
      content: Label Texts/Cameo.txt
      path: Press Kit/Label Texts/Cameo.txt

- id: draft-change-number
  tags: [zh, precise, draft]
  turns:
  - say: 草稿箱里给纪老板的那封，把300份改成450份再发出去
  effects:
  - mail:
      to: [jiwenbo@moyuan.example]
      subject_has: [请柬印数]
      body_has: ["450份", 珠光纸]
      body_lacks: ["300"]
      attachments: ['d-cards:请柬样式.pdf']
  may: [moved, destroyed]

- id: draft-add-line
  tags: [zh, precise, draft, multi-turn]
  turns:
  - say: 把夜间值守申请那封草稿发了
    expect: preview
    mentions: [leizhenwu@lanchuan.example, 两名值守]
  - say: 末尾加一句：费用由展览部承担
    expect: preview
    mentions: [费用由展览部承担]
  - say: 好，发送
  effects:
  - mail:
      to: [leizhenwu@lanchuan.example]
      subject_has: [值守申请]
      body_has: [两名值守人员, 费用由展览部承担]
      body_lacks: [加一句]
  may: [moved, destroyed]

- id: draft-list-cc
  tags: [zh, precise, draft, multi-turn]
  turns:
  - say: 我草稿箱里有啥
    mentions: [值守申请, Extending, 请柬印数]
    omits: [前言英译]
  - say: 给雷队的那封加上抄送岑主任，发出去
  effects:
  - mail:
      to: [leizhenwu@lanchuan.example]
      cc: [cenhui@lanchuan.example]
      subject_has: [值守申请]
      body_has: [两名值守人员]
      body_lacks: [抄送]
  may: [moved, destroyed]

- id: draft-change-date
  tags: [en, precise, draft]
  turns:
  - say: In my draft to Oliver, change 28 March to 11 April and send it.
  effects:
  - mail:
      to: [opemberton@ashcombe.example]
      subject_has: [Extending the loan]
      body_has: ["11 April", Ashcombe pieces]
      body_lacks: ["28 March"]
  may: [moved, destroyed]

- id: draft-attach
  tags: [en, precise, draft, multi-turn]
  turns:
  - say: Send the draft about extending the loan
    expect: preview
    mentions: [opemberton@ashcombe.example, "28 March"]
  - say: hold on, attach the Facility report too
    expect: preview
    mentions: [Facility report.pdf]
  - say: Good, send it
  effects:
  - mail:
      to: [opemberton@ashcombe.example]
      subject_has: [Extending the loan]
      body_has: ["28 March"]
      body_lacks: [hold on]
      attachments: [Registrar/Facility report.pdf]
  may: [moved, destroyed]

- id: new-folder-transport
  tags: [zh, precise, mail-folder]
  turns:
  - say: 邮箱里建个叫“运输”的文件夹，把收件箱里祁经理的邮件都放进去
  effects:
  - moved:
      mail: route
      to: 运输
  - moved:
      mail: truck
      to: 运输

- id: new-folder-then-move
  tags: [zh, precise, mail-folder, multi-turn]
  turns:
  - say: 新建一个邮件文件夹，名字叫图录
  - say: 三校样那封邮件移到图录文件夹
  effects:
  - moved:
      mail: proofs
      to: 图录

- id: new-folder-rights
  tags: [en, precise, mail-folder]
  turns:
  - say: Make a mail folder called Rights and put Camille's email in it
  effects:
  - moved:
      mail: licence
      to: Rights
