- id: not-from-lab-folder
  tags: [zh, precise, not]
  turns:
  - say: 质检文件夹里不是聂小川发的有哪几封
    mentions: [果酱菌落检测合格, 牧场审核整改项]
    omits: [纸箱抗压不达标, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: unread-except-customs
  tags: [zh, precise, except]
  turns:
  - {say: 未读的都标成已读吧，海关查验那封先别动, expect: preview}
  - {say: 确认}
  effects:
  - marked: {mail: wire-nov, as: seen}
  - marked: {mail: hay, as: seen}
  - marked: {mail: low-stock, as: seen}
  - marked: {mail: demurrage, as: seen}
  - marked: {mail: slip, as: seen}

- id: or-two-senders
  tags: [zh, precise, or]
  turns:
  - say: 翻一下黎万山或者靳国华给我写过的信
    mentions: [新榨季供货意向, 冷藏车冬季运价, 白砂糖购销合同盖章版, 大雪封路到货延迟]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, Plant visit in December,
      添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 十二月排产计划, Starter culture shipment delayed]

- id: forward-except-one
  tags: [en, precise, except]
  turns:
  - {say: 'Send Lina everything I got from Soren, apart from the one about the delayed shipment'}
  effects:
  - mail:
      to: [konglina@saiyuan.example]
      subject_has: [Updated probiotic spec sheet]
      attachments: ['spec:LB-12 spec.pdf']

- id: delete-files-not-pdf
  tags: [zh, precise, not, files]
  turns:
  - {say: 临时文件夹里的东西，除了PDF，其余全删掉}
  effects:
  - file_removed: {path: 临时/新建文档.docx}
  - file_removed: {path: 临时/询价草稿.txt}
  - file_removed: {path: 临时/旧版通讯录.csv}

- id: flag-or
  tags: [en, precise, or]
  turns:
  - {say: pls flag anything from Travis or Camille}
  effects:
  - marked: {mail: puree, as: flagged}
  - marked: {mail: hay, as: flagged}

- id: no-attachment-fiona
  tags: [en, precise, attachments]
  turns:
  - say: Which of Fiona's emails came without an attachment?
    mentions: [Plant visit in December, Demurrage on container 4471]
    omits: [Whole milk powder offer for Q1, Framework agreement countersigned, 海关查验通知, 电汇水单请查收, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa
        price list, 年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: attachments-this-week
  tags: [zh, precise, attachments]
  turns:
  - say: 这周收到的带附件的邮件列一下
    mentions: [纸箱抗压不达标, 添加剂三方比价, Alfalfa price list, Updated probiotic spec sheet, 电汇水单请查收]
    omits: [Starter culture shipment delayed, 牧场审核整改项, 果酱菌落检测合格, 海关查验通知, Demurrage on container 4471, 稳定剂库存告急, 年会发言准备, 大雪封路到货延迟, Plant visit in
        December, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划, Butter climbs on tight supply]
  - say: 里面还没读的呢
    mentions: [Alfalfa price list, 电汇水单请查收]
    omits: [海关查验通知, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, 年会发言准备, 大雪封路到货延迟, Plant visit in December, 添加剂三方比价, 纸箱抗压不达标,
      Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划, Starter culture shipment delayed]

- id: archive-bare-supplier
  tags: [zh, precise, attachments]
  turns:
  - {say: 供应商文件夹里没附件的邮件归档掉}
  effects:
  - moved: {mail: sugar-intent, to: Archive}

- id: imports-pdf-not-rangi
  tags: [en, precise, attachments, not]
  turns:
  - say: In Imports, show me the mails with attachments that are not from Rangi
    mentions: [Certificate of analysis lot 882, 关税缴款书已出]
    omits: [海关查验通知, Invoice PW-2093 overdue, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list,
      年会发言准备, 大雪封路到货延迟, Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: cc-list
  tags: [zh, precise, cc]
  turns:
  - say: 有哪些邮件我只是被抄送的？
    mentions: [乳清粉留样复检结果, 关税缴款书已出, 托盘回收数量核对, 十二月排产计划, Vessel rolled to next sailing, 电汇水单请查收]
    omits: [海关查验通知, Bill of lading TD-4471, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, Starter culture shipment delayed]

- id: cc-archive-inbox
  tags: [en, precise, cc]
  turns:
  - {say: Archive the mails in my inbox where I'm only on cc, expect: preview}
  - {say: go ahead}
  effects:
  - moved: {mail: pallet, to: Archive}
  - moved: {mail: schedule, to: Archive}
  - moved: {mail: vessel, to: Archive}
  - moved: {mail: slip, to: Archive}

- id: cc-unread-mark
  tags: [zh, precise, cc]
  turns:
  - {say: 抄送给我的邮件里还没读的，标为已读}
  effects:
  - marked: {mail: slip, as: seen}

- id: cc-outside
  tags: [en, precise, cc, outside]
  turns:
  - say: anything from outside the company that I was cc'd on?
    mentions: [关税缴款书已出, Vessel rolled to next sailing]
    omits: [海关查验通知, Bill of lading TD-4471, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备,
      大雪封路到货延迟, Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]
  - {say: star both of them}
  effects:
  - marked: {mail: duty, as: flagged}
  - marked: {mail: vessel, as: flagged}

- id: inside-this-week
  tags: [zh, precise, inside]
  turns:
  - say: 本周公司内部同事发来的邮件给我看看
    mentions: [纸箱抗压不达标, 添加剂三方比价, 年会发言准备, 稳定剂库存告急, 电汇水单请查收]
    omits: [牧场审核整改项, 果酱菌落检测合格, 夏季盘点差异, 年度降本目标, 海关查验通知, Demurrage on container 4471, Updated probiotic spec sheet, Alfalfa price list, 大雪封路到货延迟,
      Plant visit in December, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]

- id: outside-today
  tags: [zh, precise, outside]
  turns:
  - say: 今天外面的人来了什么邮件，公司同事的不用列
    mentions: [Demurrage on container 4471, 海关查验通知]
    omits: [Plant visit in December, Whole milk powder offer for Q1, 关税缴款书已出, Framework agreement countersigned, 电汇水单请查收, Updated probiotic spec
        sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue,
      瓶盖模具改图]

- id: outside-unread-inbox
  tags: [en, precise, outside]
  turns:
  - {say: Flag the unread inbox mails from external senders.}
  effects:
  - marked: {mail: hay, as: flagged}
  - marked: {mail: demurrage, as: flagged}
  - marked: {mail: customs, as: flagged}

- id: inside-archive-folder
  tags: [zh, precise, inside]
  turns:
  - say: 已归档的邮件里哪些是咱们公司的人发的
    mentions: [年度降本目标, 夏季盘点差异]
    omits: [稳定剂库存告急, 年会发言准备, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, Alfalfa price list, 大雪封路到货延迟, Plant visit
        in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: unanswered-wen
  tags: [zh, precise, answered]
  turns:
  - say: 温慧的邮件我是不是还有没回的？是哪封
    mentions: [封口膜涨价通知]
    omits: [礼盒打样确认, 中秋问候, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue]

- id: answered-this-week
  tags: [zh, precise, answered]
  turns:
  - say: 这周的来信里，我已经回复过的是哪些
    mentions: [纸箱抗压不达标, 大雪封路到货延迟]
    omits: [牧场审核整改项, 果酱菌落检测合格, 冷藏车冬季运价, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list,
      年会发言准备, Plant visit in December, 添加剂三方比价, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图]
  - {say: 那就把这些归档}
  effects:
  - moved: {mail: carton, to: Archive}
  - moved: {mail: snow, to: Archive}

- id: unanswered-soren-reply
  tags: [en, precise, answered, those]
  turns:
  - say: What haven't I answered from Soren?
    mentions: [Updated probiotic spec sheet]
    omits: [Starter culture shipment delayed, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant
        visit in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]
  - {say: 'Reply to it: Received, our QA team will review by Monday.'}
  effects:
  - mail:
      to: [soren@nordkultur.example]
      replies_to: spec
      body_has: [QA team will review by Monday]
      body_lacks: [Reply to it]

- id: no-reply-yet
  tags: [en, precise, answered]
  turns:
  - say: Which emails that I sent since November 5 are still waiting for a reply?
    mentions: [独家条款能否删除, 春节期间奶量预估]
    omits: [Demurrage on container 4471, Peach puree samples dispatched, 礼盒打样确认]

- id: archive-answered
  tags: [zh, precise, answered]
  turns:
  - {say: 收件箱里我回过的邮件都可以归档了}
  effects:
  - moved: {mail: puree, to: Archive}
  - moved: {mail: wmp, to: Archive}
  - moved: {mail: pay-plan, to: Archive}
  - moved: {mail: culture, to: Archive}
  - moved: {mail: carton, to: Archive}
  - moved: {mail: snow, to: Archive}

- id: largest-mail
  tags: [zh, precise, size]
  turns:
  - say: 邮箱里最占地方的是哪一封
    mentions: [瓶盖模具改图]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit
        in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 白砂糖购销合同盖章版, 十二月排产计划]

- id: largest-file
  tags: [en, precise, size, files]
  turns:
  - say: what's the biggest file on my drive
    mentions: [挤奶厅]
    omits: [生鲜乳收购合同, 冷链运输合同, 包材年度合同, 保密协议模板, Supply terms, Halal certificate, Packing list, Culture catalogue, Storage guide, Scorecard Fiona
        McLeod, Scorecard Soren Dahl, Scorecard Pieter Visser, 内审员证书-白雪松, 内审员证书-孔丽娜, 内审员证书-包志远, 绿源牧场对账单, 恒彩包装对账单, 北辰冷链对账单, 十月采购台账, 九月采购台账, 生鲜乳收购记录,
      差旅费用, Open orders, Freight costs, PO-7702, PO-7731, PO-7748, 储奶罐, 饲料棚, 采购管理办法, 供应商准入流程, 招标评分细则, 扫描件001, 新建文档, 询价草稿, 旧版通讯录, scan0042, call
        notes, floor plan]

- id: files-over-size
  tags: [zh, precise, size, files]
  turns:
  - say: 合同文件夹下超过30KB的文件有哪些
    mentions: [包材年度合同, 保密协议模板]
    omits: [生鲜乳收购合同, 冷链运输合同, 采购管理办法, 挤奶厅]

- id: files-under-size
  tags: [en, precise, size, files]
  turns:
  - say: List the files in Orders that are under 10 KB
    mentions: [Open orders, Freight costs]
    omits: [PO-7702, PO-7731, PO-7748, 十月采购台账, 九月采购台账, 生鲜乳收购记录, 差旅费用]

- id: mail-over-size-move
  tags: [zh, precise, size]
  turns:
  - {say: 大于100K的邮件挪到供应商文件夹去}
  effects:
  - moved: {mail: mould, to: 供应商}

- id: older-than-month
  tags: [zh, precise, age]
  turns:
  - {say: 收件箱里一个月以前的邮件，统统归档}
  effects:
  - moved: {mail: expo, to: Archive}
  - moved: {mail: pledge, to: Archive}

- id: old-newsletters
  tags: [en, precise, age]
  turns:
  - {say: Bin whatever in Newsletters is more than ten days old}
  effects:
  - moved: {mail: wire-oct, to: Trash}
  - moved: {mail: observer, to: Trash}

- id: files-year-old
  tags: [zh, precise, age, files]
  turns:
  - say: 网盘上超过一年没改过的文件都有啥
    mentions: [保密协议模板, 采购管理办法, 供应商准入流程, 旧版通讯录]
    omits: [生鲜乳收购合同, 冷链运输合同, 包材年度合同, Supply terms, Halal certificate, Packing list, Culture catalogue, Storage guide, Scorecard Fiona McLeod,
      Scorecard Soren Dahl, Scorecard Pieter Visser, 内审员证书-白雪松, 内审员证书-孔丽娜, 内审员证书-包志远, 绿源牧场对账单, 恒彩包装对账单, 北辰冷链对账单, 十月采购台账, 九月采购台账, 生鲜乳收购记录, 差旅费用,
      Open orders, Freight costs, PO-7702, PO-7731, PO-7748, 挤奶厅, 储奶罐, 饲料棚, 招标评分细则, 扫描件001, 新建文档, 询价草稿, scan0042, call notes, floor plan]

- id: newer-than-two-weeks
  tags: [en, precise, age, or]
  turns:
  - say: Show mail from Pieter or Rangi that is less than two weeks old
    mentions: [Invoice PW-2093 overdue, Vessel rolled to next sailing]
    omits: [Certificate of analysis lot 882, Bill of lading TD-4471, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet,
      稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: three-oldest
  tags: [zh, precise, order]
  turns:
  - say: 我收到的最早的三封邮件是什么
    mentions: [年度降本目标, Framework agreement countersigned, 夏季盘点差异]
    omits: [Demurrage on container 4471, 稳定剂库存告急, 年会发言准备, Plant visit in December, Whole milk powder offer for Q1, 海关查验通知, 电汇水单请查收, Updated probiotic
        spec sheet, Alfalfa price list, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图]

- id: two-oldest-inbox
  tags: [en, precise, order]
  turns:
  - {say: Move the two oldest emails in my inbox to Archive}
  effects:
  - moved: {mail: expo, to: Archive}
  - moved: {mail: pledge, to: Archive}

- id: latest-two-han
  tags: [zh, precise, order]
  turns:
  - {say: 韩姐最近的两封邮件转给杜若}
  effects:
  - mail:
      to: [duruo@saiyuan.example]
      subject_has: [牧场审核整改项]
      attachments: ['audit:整改清单.docx']
  - mail:
      to: [duruo@saiyuan.example]
      subject_has: [纸箱抗压不达标]
      attachments: ['carton:不合格品报告.docx']

- id: three-newest-files
  tags: [zh, precise, order, files]
  turns:
  - say: 网盘里最近修改的3个文件
    mentions: [Open orders, 十月采购台账, 生鲜乳收购记录]
    omits: [生鲜乳收购合同, 冷链运输合同, 包材年度合同, 保密协议模板, Supply terms, Halal certificate, Packing list, Culture catalogue, Storage guide, Scorecard Fiona
        McLeod, Scorecard Soren Dahl, Scorecard Pieter Visser, 内审员证书-白雪松, 内审员证书-孔丽娜, 内审员证书-包志远, 绿源牧场对账单, 恒彩包装对账单, 北辰冷链对账单, 九月采购台账, 差旅费用, Freight
        costs, PO-7702, PO-7731, PO-7748, 挤奶厅, 储奶罐, 饲料棚, 采购管理办法, 供应商准入流程, 招标评分细则, 扫描件001, 新建文档, 询价草稿, 旧版通讯录, scan0042, call notes, floor plan]

- id: newest-pdf-send
  tags: [en, precise, order, files]
  turns:
  - {say: Email the newest PDF in the Orders folder to Soren and say "Signed order attached."}
  effects:
  - mail:
      to: [soren@nordkultur.example]
      body_has: [Signed order attached]
      attachments: [Orders/PO-7748.pdf]

- id: count-attachments
  tags: [zh, precise, count, attachments]
  turns:
  - say: 收件箱里带附件的一共多少封
    mentions:
    - "12"

- id: count-outside
  tags: [en, precise, count, outside]
  turns:
  - say: How many of the emails in my inbox are from people outside the company?
    mentions:
    - "15"

- id: count-pdf
  tags: [zh, precise, count, files]
  turns:
  - say: 数数我网盘里有几个PDF
    mentions:
    - "17"

- id: count-then-list
  tags: [en, precise, count, those]
  turns:
  - say: how many mails have I had from Fiona in total?
    mentions:
    - "4"
  - say: which of those have attachments?
    mentions: [Framework agreement countersigned, Whole milk powder offer for Q1]
    omits: [Demurrage on container 4471, Plant visit in December, 海关查验通知, 电汇水单请查收, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list,
      年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]

- id: count-department
  tags: [zh, precise, count, people]
  turns:
  - say: 质量部的人总共给我发过几封邮件（抄送的也算）
    mentions:
    - "4"

- id: most-overall
  tags: [en, precise, who-most]
  turns:
  - say: Who emails me the most?
    mentions:
    - [Fiona McLeod, Fiona]

- id: most-inside
  tags: [zh, precise, who-most, inside]
  turns:
  - say: 公司里头谁给我发邮件最多
    mentions:
    - [韩秀梅, 韩姐]

- id: most-this-month
  tags: [zh, precise, who-most]
  turns:
  - say: 这个月来信最多的是哪位
    mentions:
    - [Fiona McLeod, Fiona]

- id: most-in-folder
  tags: [zh, precise, who-most]
  turns:
  - say: 质检那个文件夹，谁发的邮件最多？
    mentions:
    - [韩秀梅, 韩姐]

- id: total-ledger
  tags: [zh, precise, total]
  turns:
  - say: 十月采购台账的金额那列加起来是多少
    mentions:
    - - "683,060"
      - "683060"

- id: total-tonnes
  tags: [zh, precise, total]
  turns:
  - say: 生鲜乳收购记录里吨数合计一下
    mentions:
    - "202.6"

- id: total-open-orders
  tags: [en, precise, total]
  turns:
  - say: What's the Amount column add up to in Open orders.xlsx?
    mentions:
    - - "474,850"
      - "474850"

- id: total-two-columns
  tags: [en, precise, total]
  turns:
  - say: Sum the Freight column in my freight costs sheet
    mentions:
    - - "18,095"
      - "18095"
  - say: and the Insurance column?
    mentions:
    - "749"

- id: total-statement
  tags: [zh, precise, total]
  turns:
  - say: 北辰冷链对账单上运费总共多少钱
    mentions:
    - - "155,400"
      - "155400"

- id: sender-of-contract
  tags: [zh, precise, people]
  turns:
  - {say: 给发白砂糖合同的那个人发条短信：合同已用印，明天寄出}
  effects:
  - sms:
      to: "+8613907718785"
      text_has: [合同已用印, 明天寄出]
      text_lacks: [那个人]

- id: department-less-one
  tags: [zh, precise, people, except]
  turns:
  - {say: 短信通知质量部，聂小川就不用了，内容：明早八点半到原料库取样}
  effects:
  - sms:
      to: "+8613804716220"
      text_has: [八点半到原料库取样]
      text_lacks: [聂小川, 不用了]
  - sms:
      to: "+8613804716226"
      text_has: [八点半到原料库取样]
      text_lacks: [聂小川, 不用了]

- id: department-mail-edit
  tags: [zh, precise, people, edit]
  turns:
  - say: 给财务部的同事写封邮件，说进口乳清粉的尾款下周三前要付
    expect: preview
    mentions: [caoyongkang@saiyuan.example, tiantian@saiyuan.example]
  - say: 再抄送一下霍总
    expect: preview
    mentions: [huozhendong@saiyuan.example]
  - {say: 发吧}
  effects:
  - mail:
      to: [caoyongkang@saiyuan.example, tiantian@saiyuan.example]
      cc: [huozhendong@saiyuan.example]
      body_has: [尾款, 下周三]

- id: field-phone
  tags: [zh, precise, people, field]
  turns:
  - {say: 把翟场长的手机号短信发给小白}
  effects:
  - sms:
      to: "+8613804716211"
      text_has:
      - "13904718301"

- id: field-email
  tags: [en, precise, people, field]
  turns:
  - {say: Email Camille's email address to Lina}
  effects:
  - mail:
      to: [konglina@saiyuan.example]
      body_has: [camille@valfruit.example]

- id: whoever-invoice
  tags: [en, precise, people, field]
  turns:
  - say: What's the phone number of whoever sent me that overdue invoice?
    mentions:
    - "655501427"

- id: firm-everyone
  tags: [en, precise, people]
  turns:
  - {say: 'Write to everyone at Tararua Dairy in one email: our warehouse is closed on 20 November.'}
  effects:
  - mail:
      to: [fiona@tararua.example, rangi@tararua.example]
      body_has: [warehouse is closed on 20 November]

- id: to-myself
  tags: [zh, precise, people, files]
  turns:
  - {say: 把供应商准入流程发到我自己邮箱}
  effects:
  - mail:
      to: [suwenjing@saiyuan.example]
      attachments: [制度/供应商准入流程.pdf]

- id: each-certificate
  tags: [zh, precise, each]
  turns:
  - say: 培训证书文件夹里的内审员证书，分别发给白雪松、孔丽娜和包志远，各发各的那张
    expect: preview
    mentions: [baixuesong@saiyuan.example, konglina@saiyuan.example, baozhiyuan@saiyuan.example]
  - {say: 可以}
  effects:
  - mail:
      to: [baixuesong@saiyuan.example]
      attachments: [培训证书/内审员证书-白雪松.pdf]
  - mail:
      to: [konglina@saiyuan.example]
      attachments: [培训证书/内审员证书-孔丽娜.pdf]
  - mail:
      to: [baozhiyuan@saiyuan.example]
      attachments: [培训证书/内审员证书-包志远.pdf]

- id: each-scorecard
  tags: [en, precise, each]
  turns:
  - {say: 'Send Fiona, Soren and Pieter each their own scorecard from the Scorecards folder, with the message "Here is your rating for this year."'}
  effects:
  - mail:
      to: [fiona@tararua.example]
      body_has: [your rating for this year]
      attachments: [Scorecards/Scorecard Fiona McLeod.pdf]
  - mail:
      to: [soren@nordkultur.example]
      body_has: [your rating for this year]
      attachments: [Scorecards/Scorecard Soren Dahl.pdf]
  - mail:
      to: [pieter@polderwei.example]
      body_has: [your rating for this year]
      attachments: [Scorecards/Scorecard Pieter Visser.pdf]

- id: each-statement
  tags: [zh, precise, each]
  turns:
  - {say: 给翟立新和靳国华分别发邮件，附上他们各自公司的对账单，就说请核对后盖章回传}
  effects:
  - mail:
      to: [zhailixin@lvyuan.example]
      body_has: [核对后盖章回传]
      attachments: [对账单/绿源牧场对账单.xlsx]
  - mail:
      to: [jinguohua@beichen.example]
      body_has: [核对后盖章回传]
      attachments: [对账单/北辰冷链对账单.xlsx]

- id: each-salutation-sms
  tags: [zh, precise, each]
  turns:
  - {say: 给温慧、黎万山各发一条短信，开头带上各自的名字，说本月发票请25号前寄到}
  effects:
  - sms:
      to: "+8613902228412"
      text_has:
      - 温慧
      - "25号前寄到"
      text_lacks: [黎万山, 各自]
  - sms:
      to: "+8613907718785"
      text_has:
      - 黎万山
      - "25号前寄到"
      text_lacks: [温慧, 各自]

- id: each-salutation-mail
  tags: [en, precise, each]
  turns:
  - say: Email Camille and Travis separately, greeting each by name, to say that our 2027 tender opens on 1 December
    expect: preview
    mentions: [camille@valfruit.example, travis@highplains.example]
  - {say: 'looks good, send'}
  effects:
  - mail:
      to: [camille@valfruit.example]
      body_has: [Camille, tender opens on 1 December]
      body_lacks: [Travis]
  - mail:
      to: [travis@highplains.example]
      body_has: [Travis, tender opens on 1 December]
      body_lacks: [Camille]

- id: if-true-forward
  tags: [zh, precise, if]
  turns:
  - {say: 蒲海燕今天要是来过邮件，就把那封转给孔丽娜}
  effects:
  - mail:
      to: [konglina@saiyuan.example]
      subject_has: [海关查验通知]

- id: if-false
  tags: [zh, precise, if]
  turns:
  - {say: 如果翟立新这周给我发过邮件，就转给巴厂长}

- id: if-otherwise-sms
  tags: [zh, precise, if]
  turns:
  - {say: 看看秦律师回没回我独家条款那封，回了就转给霍总，没回就发短信跟她说：条款的事麻烦今天给个意见}
  effects:
  - sms:
      to: "+8613804716247"
      text_has: [今天给个意见]
      text_lacks: [霍总]

- id: if-else-true
  tags: [en, precise, if]
  turns:
  - {say: 'If Fiona has replied about the demurrage, forward her reply to 曹永康; otherwise text her "Any news on the claim?"'}
  effects:
  - mail:
      to: [caoyongkang@saiyuan.example]
      subject_has: [Demurrage on container 4471]

- id: if-false-unread
  tags: [en, precise, if]
  turns:
  - {say: 'If there''s any unread mail from Pieter, text Lina to call him.'}

- id: if-file-exists
  tags: [en, precise, if, files]
  turns:
  - {say: 'If I have a halal certificate on the drive, email it to 杜若. If not, ask Fiona to send one.'}
  effects:
  - mail:
      to: [duruo@saiyuan.example]
      attachments: [Suppliers/Tararua/Halal certificate.pdf]

- id: those-han
  tags: [zh, precise, those]
  turns:
  - say: 韩秀梅发过哪些邮件
    mentions: [果酱菌落检测合格, 牧场审核整改项, 纸箱抗压不达标]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit
        in December, 添加剂三方比价, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]
  - say: 只要有附件的
    mentions: [牧场审核整改项, 纸箱抗压不达标]
    omits: [果酱菌落检测合格, 海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]
  - {say: 这两封都加个星标}
  effects:
  - marked: {mail: audit, as: flagged}
  - marked: {mail: carton, as: flagged}

- id: those-cc-week
  tags: [zh, precise, those, cc]
  turns:
  - say: 抄送给我的邮件列出来
    mentions: [乳清粉留样复检结果, 关税缴款书已出, 托盘回收数量核对, 十二月排产计划, Vessel rolled to next sailing, 电汇水单请查收]
    omits: [海关查验通知, Bill of lading TD-4471, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, Starter culture shipment delayed]
  - say: 只看本周的
    mentions: [Vessel rolled to next sailing, 电汇水单请查收]
    omits: [Bill of lading TD-4471, 海关查验通知, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟,
      Plant visit in December, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]
  - {say: 把这些归档}
  effects:
  - moved: {mail: vessel, to: Archive}
  - moved: {mail: slip, to: Archive}

- id: those-tararua
  tags: [en, precise, those]
  turns:
  - say: Show me mail from Fiona or Rangi
    mentions: [Framework agreement countersigned, Bill of lading TD-4471, Whole milk powder offer for Q1, Vessel rolled to next sailing, Plant
        visit in December, Demurrage on container 4471]
    omits: [海关查验通知, 电汇水单请查收, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093
        overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划, Starter culture shipment delayed, Butter climbs on tight supply]
  - say: just this week's
    mentions: [Vessel rolled to next sailing, Plant visit in December, Demurrage on container 4471]
    omits: [Whole milk powder offer for Q1, Bill of lading TD-4471, Framework agreement countersigned, 海关查验通知, 电汇水单请查收, Updated probiotic spec
        sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]
  - {say: move those to Imports}
  effects:
  - moved: {mail: vessel, to: Imports}
  - moved: {mail: visit, to: Imports}
  - moved: {mail: demurrage, to: Imports}

- id: those-unread-inside
  tags: [zh, precise, those, inside]
  turns:
  - say: 我有哪些未读
    mentions: [Butter climbs on tight supply, Alfalfa price list, 稳定剂库存告急, Demurrage on container 4471, 电汇水单请查收, 海关查验通知]
    omits: [Plant visit in December, Whole milk powder offer for Q1, 关税缴款书已出, Auction prices ease in October, 夏季盘点差异, Framework agreement countersigned,
      Updated probiotic spec sheet, 年会发言准备, 大雪封路到货延迟, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图,
      白砂糖购销合同盖章版]
  - say: 其中公司内部的呢
    mentions: [稳定剂库存告急, 电汇水单请查收]
    omits: [夏季盘点差异, 海关查验通知, Demurrage on container 4471, Updated probiotic spec sheet, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit in December,
      添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]
  - {say: 这几封标已读}
  effects:
  - marked: {mail: low-stock, as: seen}
  - marked: {mail: slip, as: seen}

- id: those-files
  tags: [en, precise, those, files]
  turns:
  - say: What's in my Orders folder?
    mentions: [Open orders, Freight costs, PO-7702, PO-7731, PO-7748]
    omits: [生鲜乳收购合同, 冷链运输合同, 包材年度合同, 保密协议模板, Supply terms, Halal certificate, Packing list, Culture catalogue, Storage guide, Scorecard Fiona
        McLeod, Scorecard Soren Dahl, Scorecard Pieter Visser, 内审员证书-白雪松, 内审员证书-孔丽娜, 内审员证书-包志远, 绿源牧场对账单, 恒彩包装对账单, 北辰冷链对账单, 十月采购台账, 九月采购台账, 生鲜乳收购记录,
      差旅费用, 挤奶厅, 储奶罐, 饲料棚, 采购管理办法, 供应商准入流程, 招标评分细则, 扫描件001, 新建文档, 询价草稿, 旧版通讯录, scan0042, call notes, floor plan]
  - say: only the PDFs
    mentions: [PO-7702, PO-7731, PO-7748]
    omits: [Open orders, Freight costs]
  - {say: 'email them to Lina, saying these are for the customs file'}
  effects:
  - mail:
      to: [konglina@saiyuan.example]
      body_has: [customs file]
      attachments: [Orders/PO-7702.pdf, Orders/PO-7731.pdf, Orders/PO-7748.pdf]

- id: those-except
  tags: [en, precise, those, except]
  turns:
  - say: open up the Newsletters folder and list what is there
    mentions: [Auction prices ease in October, 原奶行情月度综述, Butter climbs on tight supply]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit
        in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版]
  - {say: 'delete those, but keep the unread one'}
  effects:
  - moved: {mail: wire-oct, to: Trash}
  - moved: {mail: observer, to: Trash}

- id: those-ledgers
  tags: [zh, precise, those, files]
  turns:
  - say: 台账文件夹里有什么
    mentions: [十月采购台账, 九月采购台账, 生鲜乳收购记录, 差旅费用]
    omits: [生鲜乳收购合同, 冷链运输合同, 包材年度合同, 保密协议模板, Supply terms, Halal certificate, Packing list, Culture catalogue, Storage guide, Scorecard Fiona
        McLeod, Scorecard Soren Dahl, Scorecard Pieter Visser, 内审员证书-白雪松, 内审员证书-孔丽娜, 内审员证书-包志远, 绿源牧场对账单, 恒彩包装对账单, 北辰冷链对账单, Open orders, Freight
        costs, PO-7702, PO-7731, PO-7748, 挤奶厅, 储奶罐, 饲料棚, 采购管理办法, 供应商准入流程, 招标评分细则, 扫描件001, 新建文档, 询价草稿, 旧版通讯录, scan0042, call notes, floor plan]
  - say: 只留这个月改过的
    mentions: [十月采购台账, 生鲜乳收购记录]
    omits: [九月采购台账, 差旅费用]
  - {say: 都发给老曹，正文写请审核}
  effects:
  - mail:
      to: [caoyongkang@saiyuan.example]
      body_has: [请审核]
      attachments: [台账/十月采购台账.xlsx, 台账/生鲜乳收购记录.xlsx]

- id: those-replaced-list
  tags: [zh, precise, those]
  turns:
  - say: 查下霍总的邮件
    mentions: [年度降本目标, 年会发言准备]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 大雪封路到货延迟, Plant visit in
        December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]
  - say: 再查下黎万山的
    mentions: [新榨季供货意向, 白砂糖购销合同盖章版]
    omits: [海关查验通知, 电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit
        in December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 十二月排产计划]
  - {say: 给它们都打上星标}
  effects:
  - marked: {mail: sugar-intent, as: flagged}
  - marked: {mail: sugar-contract, as: flagged}

- id: rename-and-move
  tags: [zh, precise, two-actions, files]
  turns:
  - {say: 扫描件001改名叫仓库租赁补充协议，然后放进合同文件夹}
  effects:
  - file_removed: {path: 临时/扫描件001.pdf}
  - file_added: {content: 临时/扫描件001.pdf, path: 合同/仓库租赁补充协议.pdf}

- id: move-and-rename
  tags: [en, precise, two-actions, files]
  turns:
  - {say: Move scan0042.pdf into Orders and call it Import permit.pdf}
  effects:
  - file_removed: {path: Downloads/scan0042.pdf}
  - file_added: {content: Downloads/scan0042.pdf, path: Orders/Import permit.pdf}

- id: read-and-move
  tags: [en, precise, two-actions]
  turns:
  - {say: Mark Travis's alfalfa mail as read and file it under Imports}
  effects:
  - marked: {mail: hay, as: seen}
  - moved: {mail: hay, to: Imports}

- id: forward-and-archive
  tags: [zh, precise, two-actions]
  turns:
  - {say: 封口膜涨价那封转给小包，转完归档}
  effects:
  - mail:
      to: [baozhiyuan@saiyuan.example]
      subject_has: [封口膜涨价通知]
      attachments: ['film:涨价说明.pdf']
  - moved: {mail: film, to: Archive}

- id: reply-and-flag
  tags: [zh, precise, two-actions]
  turns:
  - {say: 回一下老雷库存告急那封，说果胶已下单周六到货，顺便给那封邮件加星}
  effects:
  - mail:
      to: [leidayong@saiyuan.example]
      replies_to: low-stock
      body_has: [果胶已下单, 周六到货]
      body_lacks: [加星]
  - marked: {mail: low-stock, as: flagged}

- id: bare-forward-schedule
  tags: [zh, precise, bare-forward]
  turns:
  - {say: 排产计划那封邮件转给白雪松，附件不用带}
  effects:
  - mail:
      to: [baixuesong@saiyuan.example]
      subject_has: [十二月排产计划]

- id: bare-forward-offer
  tags: [en, precise, bare-forward]
  turns:
  - {say: 'Forward Fiona''s Q1 milk powder offer to 霍振东, minus the attachment'}
  effects:
  - mail:
      to: [huozhendong@saiyuan.example]
      subject_has: [Whole milk powder offer for Q1]

- id: bare-forward-edit
  tags: [zh, precise, bare-forward, edit]
  turns:
  - say: 把岳工模具改图的邮件转给巴特尔
    expect: preview
    mentions: [瓶盖正视图.jpg, 瓶盖剖面图.png]
  - say: 图太大了，附件都去掉
    expect: preview
    mentions: [bateer@saiyuan.example]
  - {say: 好，发}
  effects:
  - mail:
      to: [bateer@saiyuan.example]
      subject_has: [瓶盖模具改图]

- id: bare-forward-edit-en
  tags: [en, precise, bare-forward, edit]
  turns:
  - say: fwd Pieter's overdue invoice mail to 田甜
    expect: preview
    mentions: [PW-2093.pdf]
  - say: actually leave the PDF off
    expect: preview
    mentions: [tiantian@saiyuan.example]
  - {say: 'yes'}
  effects:
  - mail:
      to: [tiantian@saiyuan.example]
      subject_has: [Invoice PW-2093 overdue]

- id: folder-send
  tags: [zh, precise, folder]
  turns:
  - {say: 验厂照片整个文件夹发给韩姐}
  effects:
  - mail:
      to: [hanxiumei@saiyuan.example]
      attachments: [验厂照片/挤奶厅.jpg, 验厂照片/储奶罐.jpg, 验厂照片/饲料棚.png]

- id: folder-send-edit
  tags: [en, precise, folder, edit]
  turns:
  - say: Email 杜若 everything in the Tararua folder on my drive, with the note "For the supplier audit."
    expect: preview
    mentions: [Supply terms.pdf, Halal certificate.pdf, Packing list.xlsx]
  - {say: drop the packing list, expect: preview}
  - {say: send it}
  effects:
  - mail:
      to: [duruo@saiyuan.example]
      body_has: [supplier audit]
      attachments: [Suppliers/Tararua/Supply terms.pdf, Suppliers/Tararua/Halal certificate.pdf]

- id: folder-move-contents
  tags: [zh, precise, folder]
  turns:
  - {say: 网盘Downloads里的文件全部移到临时文件夹}
  effects:
  - file_removed: {path: Downloads/scan0042.pdf}
  - file_added: {content: Downloads/scan0042.pdf, path: 临时/scan0042.pdf}
  - file_removed: {path: Downloads/call notes.txt}
  - file_added: {content: Downloads/call notes.txt, path: 临时/call notes.txt}
  - file_removed: {path: Downloads/floor plan.png}
  - file_added: {content: Downloads/floor plan.png, path: 临时/floor plan.png}

- id: folder-mail-archive
  tags: [en, precise, folder]
  turns:
  - {say: Archive everything in the Imports mail folder}
  effects:
  - moved: {mail: bl, to: Archive}
  - moved: {mail: coa, to: Archive}
  - moved: {mail: duty, to: Archive}

- id: draft-send
  tags: [zh, precise, draft]
  may: [moved, destroyed]
  turns:
  - {say: 草稿箱里给霍总的那份简报，直接发出去吧}
  effects:
  - mail:
      to: [huozhendong@saiyuan.example]
      subject_has: [十月采购简报]
      body_has: [到货及时率96%]

- id: draft-edit-date
  tags: [zh, precise, draft]
  may: [moved, destroyed]
  turns:
  - {say: 把年终对账那封草稿里的12月15日改成12月18日再发}
  effects:
  - mail:
      to: [wenhui@hengcai.example]
      subject_has: [年终对账安排]
      body_has:
      - "12月18日"
      - 送货单
      body_lacks:
      - "12月15日"

- id: draft-edit-quantity
  tags: [en, precise, draft]
  may: [moved, destroyed]
  turns:
  - {say: 'In my draft to Camille, change 12 drums to 20 drums and send it'}
  effects:
  - mail:
      to: [camille@valfruit.example]
      subject_has: [mango pulp]
      body_has:
      - "20 drums"
      - Tianjin
      body_lacks:
      - "12 drums"

- id: draft-preview-cc
  tags: [en, precise, draft, edit]
  may: [moved, destroyed]
  turns:
  - say: Send the mango pulp draft
    expect: preview
    mentions: [camille@valfruit.example]
  - say: wait, cc Lina on it
    expect: preview
    mentions: [konglina@saiyuan.example]
  - {say: ok send}
  effects:
  - mail:
      to: [camille@valfruit.example]
      cc: [konglina@saiyuan.example]
      subject_has: [mango pulp]
      body_has:
      - "12 drums"

- id: draft-preview-attach
  tags: [zh, precise, draft, edit]
  may: [moved, destroyed]
  turns:
  - say: 发一下我写给温慧的草稿
    expect: preview
    mentions: [wenhui@hengcai.example]
  - say: 把网盘里的恒彩包装对账单也附上
    expect: preview
    mentions: [恒彩包装对账单.xlsx]
  - {say: 确认发送}
  effects:
  - mail:
      to: [wenhui@hengcai.example]
      subject_has: [年终对账安排]
      body_has:
      - "12月15日"
      attachments: [对账单/恒彩包装对账单.xlsx]

- id: mail-folder-logistics
  tags: [zh, precise, mail-folder]
  turns:
  - {say: 邮箱里新建一个叫物流的文件夹，把靳国华的邮件都放进去}
  effects:
  - moved: {mail: cold-rate, to: 物流}
  - moved: {mail: snow, to: 物流}

- id: mail-folder-cultures
  tags: [en, precise, mail-folder]
  turns:
  - {say: Create a mail folder called Cultures and put all of Soren's emails in it}
  effects:
  - moved: {mail: culture, to: Cultures}
  - moved: {mail: spec, to: Cultures}

- id: mail-folder-two-turns
  tags: [zh, precise, mail-folder, or]
  turns:
  - {say: 帮我建个邮件文件夹，名字叫包材}
  - {say: 岳鹏的邮件和封口膜涨价那封移进去}
  effects:
  - moved: {mail: mould, to: 包材}
  - moved: {mail: film, to: 包材}

- id: mail-folder-those
  tags: [zh, precise, mail-folder, those]
  turns:
  - say: 蒲海燕的邮件有哪些
    mentions: [关税缴款书已出, 海关查验通知]
    omits: [电汇水单请查收, Demurrage on container 4471, Updated probiotic spec sheet, 稳定剂库存告急, Alfalfa price list, 年会发言准备, 大雪封路到货延迟, Plant visit in
        December, 添加剂三方比价, 纸箱抗压不达标, Vessel rolled to next sailing, 企业贷款秒批, Invoice PW-2093 overdue, 瓶盖模具改图, 白砂糖购销合同盖章版, 十二月排产计划]
  - {say: 建一个“报关”邮件夹，把这些挪过去}
  effects:
  - moved: {mail: duty, to: 报关}
  - moved: {mail: customs, to: 报关}
