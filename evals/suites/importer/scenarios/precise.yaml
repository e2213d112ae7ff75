- id: not-from-boss-unread
  tags: [zh, precise]
  turns:
  - say: 未读邮件里，不是霍总发的有哪些
    mentions: [条码备案, 婚宴, 关账, 临期奶酪, Magnum, Overdue balance, Vessel delayed, 运价调整, Riesling, 预包装]
    omits: [例会改期, 调休, 水单]

- id: not-pair-from-boss-unread
  tags: [zh, precise]
  turns:
  - say: 未读邮件里，是霍总发的有哪些
    mentions: [例会改期]
    omits: [条码备案, 临期奶酪, 关账, 调价方案, Vessel delayed]

- id: not-except-leave
  tags: [zh, precise]
  turns:
  - {say: 苏曼的邮件都挪到待办吧，调休那封除外}
  effects:
  - moved: {mail: su-cork, to: 待办}
  - moved: {mail: su-label, to: 待办}
  - moved: {mail: su-truffle, to: 待办}

- id: not-or-two-senders
  tags: [zh, precise]
  turns:
  - say: 邹凯或者小卫发来的邮件给我列一下
    mentions: [退回补票, 水单, 样酒, 条码备案]
    omits: [关账, 调休, 临期奶酪]

- id: not-pdf-contracts
  tags: [en, precise]
  turns:
  - say: Which files in 合同 aren't PDFs?
    mentions: [Collina框架协议, 云栖供货合同]
    omits: [Belrive代理合同, 北辰运输合同]

- id: not-except-riesling
  tags: [en, precise]
  turns:
  - {say: bin all the Vine Weekly mails apart from the Riesling one}
  effects:
  - moved: {mail: vw-sparkling, to: Trash}
  - moved: {mail: vw-frost, to: Trash}
  - moved: {mail: vw-glass, to: Trash}

- id: not-or-flag
  tags: [en, precise]
  turns:
  - {say: 'Flag every email from Tom or Giulia, please.'}
  effects:
  - marked: {mail: tom-shiraz, as: flagged}
  - marked: {mail: tom-vessel, as: flagged}
  - marked: {mail: giu-origin, as: flagged}
  - marked: {mail: giu-balance, as: flagged}

- id: attach-with-bao
  tags: [zh, precise]
  turns:
  - say: 鲍经理发的邮件哪几封带附件
    mentions: [税单, 放行回执]
    omits: [开箱查验, 商品编码]

- id: attach-without-bao
  tags: [zh, precise]
  turns:
  - say: 鲍经理发的邮件哪几封不带附件
    mentions: [开箱查验, 商品编码]
    omits: [税单, 放行回执]

- id: attach-without-archive
  tags: [zh, precise]
  turns:
  - {say: 唐嘉怡那些没附件的邮件，归档掉}
  effects:
  - moved: {mail: tang-champagne, to: Archive}
  - moved: {mail: tang-wedding, to: Archive}

- id: attach-with-week-flag
  tags: [zh, precise]
  turns:
  - {say: 麻烦把本周收到的有附件的邮件都标上星}
  effects:
  - marked: {mail: pan-close, as: flagged}
  - marked: {mail: nie-rate, as: flagged}
  - marked: {mail: zou-wire, as: flagged}

- id: attach-without-camille
  tags: [en, precise]
  turns:
  - say: anything from Camille with no attachment?
    mentions: [En primeur, Cellar visit, Magnum, Pallet dimensions]
    omits: [Harvest report, Proforma, Exclusivity]

- id: attach-with-last-week
  tags: [en, precise]
  turns:
  - say: Show me the emails I got last week that had a file attached.
    mentions: [Exclusivity, Veterinary, 调价方案, Brochure copy]
    omits: [Panettone, Riesling, 商品编码, 香槟断货, 关账]

- id: attach-without-matteo
  tags: [en, precise]
  turns:
  - {say: move Matteo's emails without attachments to Followup}
  effects:
  - moved: {mail: mat-balsamic, to: Followup}
  - moved: {mail: mat-panettone, to: Followup}

- id: cc-all
  tags: [zh, precise]
  turns:
  - say: 哪些邮件只是抄送我的？
    mentions: [黑松露, 婚宴, 陈列费, 水单, 扫码流水, Pallet dimensions, Overdue balance]
    omits: [调休, Vessel delayed, 临期奶酪, 春节礼盒]

- id: cc-week-archive
  tags: [zh, precise]
  turns:
  - {say: 这礼拜抄送给我的邮件全部归档}
  effects:
  - moved: {mail: tang-wedding, to: Archive}
  - moved: {mail: zou-wire, to: Archive}
  - moved: {mail: cam-pallet, to: Archive}
  - moved: {mail: giu-balance, to: Archive}

- id: cc-not-su
  tags: [zh, precise]
  turns:
  - say: 苏曼直接发给我的邮件有哪些，抄送的不算
    mentions: [软木塞, 背标, 调休]
    omits: [黑松露]

- id: cc-with-attachment
  tags: [zh, precise]
  turns:
  - say: 找下抄送我并且带附件的邮件
    mentions: [水单, 扫码流水]
    omits: [黑松露, 婚宴, Pallet dimensions, 关账, 运价调整]

- id: cc-camille
  tags: [en, precise]
  turns:
  - say: Which of Camille's emails was I only cc'd on?
    mentions: [Pallet dimensions]
    omits: [Magnum, Exclusivity, Cellar visit, Overdue balance]

- id: cc-unread-mark
  tags: [en, precise]
  turns:
  - {say: mark the unread mails where I'm in cc as read}
  effects:
  - marked: {mail: tang-wedding, as: seen}
  - marked: {mail: giu-balance, as: seen}

- id: cc-last-week
  tags: [en, precise]
  turns:
  - say: what was I copied on last week
    mentions: [黑松露, 陈列费]
    omits: [婚宴, 扫码流水, 调价方案, Veterinary, Panettone]

- id: company-inside-week
  tags: [zh, precise]
  turns:
  - say: 这周公司内部发来的邮件有哪些
    mentions: [条码备案, 关账, 调休, 婚宴, 例会改期, 水单, 临期奶酪]
    omits: [Overdue balance, Magnum, 运价调整, Pallet dimensions, 预包装, Vessel delayed]

- id: company-outside-week
  tags: [zh, precise]
  turns:
  - say: 这周公司外部发来的邮件有哪些
    mentions: [Overdue balance, Magnum, 运价调整, Pallet dimensions, 预包装, Vessel delayed]
    omits: [条码备案, 关账, 调休, 婚宴, 例会改期, 水单, 临期奶酪]

- id: company-inside-unread-mark
  tags: [zh, precise]
  turns:
  - {say: 咱们公司自己人发的未读邮件都标成已读}
  effects:
  - marked: {mail: wei-barcode, as: seen}
  - marked: {mail: pan-close, as: seen}
  - marked: {mail: tang-wedding, as: seen}
  - marked: {mail: huo-meeting, as: seen}
  - marked: {mail: geng-expiry, as: seen}

- id: company-outside-today
  tags: [zh, precise]
  turns:
  - {say: 今天公司以外的人发来的邮件放到待办里}
  effects:
  - moved: {mail: tom-vessel, to: 待办}

- id: company-outside-unread
  tags: [en, precise]
  turns:
  - say: Any unread mail from outside the company?
    mentions: [Magnum, Overdue balance, Vessel delayed, 运价调整, Riesling, 预包装]
    omits: [条码备案, 关账, 例会改期, 临期奶酪, Pallet dimensions]

- id: company-inside-september
  tags: [en, precise]
  turns:
  - say: list the internal emails I received in September
    mentions: [采购预算, 锁汇, 软木塞, 盘点差异]
    omits: [Harvest report, 税单, Olive oil, En primeur, 评审打分]

- id: company-outside-yesterday
  tags: [en, precise]
  turns:
  - {say: Flag yesterday's emails from external senders.}
  effects:
  - marked: {mail: cam-pallet, as: flagged}
  - marked: {mail: kx-label, as: flagged}

- id: answered-not-boss
  tags: [zh, precise]
  turns:
  - say: 霍总的邮件我没回复过的是哪几封
    mentions: [评审打分, 调价方案, 例会改期]
    omits: [采购预算, 波尔多出差]

- id: answered-boss
  tags: [zh, precise]
  turns:
  - say: 霍总的邮件我回复过的是哪几封
    mentions: [采购预算, 波尔多出差]
    omits: [评审打分, 调价方案, 例会改期]

- id: answered-archive
  tags: [zh, precise]
  turns:
  - {say: 收件箱里我已经回过的邮件都可以归档了}
  effects:
  - moved: {mail: huo-trip, to: Archive}
  - moved: {mail: su-label, to: Archive}
  - moved: {mail: tang-forecast, to: Archive}
  - moved: {mail: cam-proforma, to: Archive}
  - moved: {mail: mat-balsamic, to: Archive}
  - moved: {mail: mat-panettone, to: Archive}
  - moved: {mail: tom-shiraz, to: Archive}

- id: answered-no-reply-week
  tags: [zh, precise]
  turns:
  - say: 我这周发出去的邮件，哪些对方还没回音
    mentions: [Chorizo, 保税仓]
    omits: [Panettone, Iberico, Vessel delayed, 临期奶酪]

- id: answered-not-camille
  tags: [en, precise]
  turns:
  - say: Which emails from Camille haven't I replied to?
    mentions: [Harvest report, Cellar visit, Exclusivity, Magnum, Pallet dimensions]
    omits: [En primeur, Proforma]

- id: answered-no-reply-javier
  tags: [en, precise]
  turns:
  - say: which of the mails I sent Javier are still waiting for a reply
    mentions: [Chorizo]
    omits: [Iberico, 保税仓]

- id: answered-not-tom
  tags: [en, precise]
  turns:
  - {say: Put whatever I haven't answered from Tom in Followup.}
  effects:
  - moved: {mail: tom-vessel, to: Followup}

- id: size-files-over-50
  tags: [zh, precise]
  turns:
  - say: 网盘里超过50KB的文件有哪些
    mentions: [温控日志, Webshop_export]
    omits: [到货台账, 云栖供货合同, Masterclass_budget, 勃艮第报价]

- id: size-ledger-under-50
  tags: [zh, precise]
  turns:
  - say: 台账文件夹里小于50KB的文件列一下
    mentions: [到货台账, 差旅费用, 破损登记]
    omits: [温控日志, Christmas_orders]

- id: size-mails-over-60
  tags: [zh, precise]
  turns:
  - say: 查一下大于60KB的邮件
    mentions: [冷柜温度, 扫码流水]
    omits: [Vessel delayed, 临期奶酪, 调价方案, 关账]

- id: size-delete-over-100
  tags: [zh, precise]
  turns:
  - {say: 网盘太满了，100KB以上的文件删掉}
  effects:
  - file_removed: {path: 台账/温控日志.csv}

- id: size-largest-mail
  tags: [en, precise]
  turns:
  - say: What's the biggest email in my mailbox?
    mentions: [冷柜温度]
    omits: [扫码流水, Vessel delayed, 调价方案]

- id: size-archive-over-60
  tags: [en, precise]
  turns:
  - {say: archive any email larger than 60 KB}
  effects:
  - moved: {mail: nie-temp, to: Archive}
  - moved: {mail: liang-scan, to: Archive}

- id: size-orders-over-50
  tags: [en, precise]
  turns:
  - say: files in Orders bigger than 50KB?
    mentions: [Webshop_export]
    omits: [Christmas_orders, Freight_costs, 温控日志]

- id: age-older-boss
  tags: [zh, precise]
  turns:
  - say: 霍总发的邮件里，超过三周的有哪些
    mentions: [采购预算, 评审打分]
    omits: [波尔多出差, 调价方案, 例会改期]

- id: age-newer-boss
  tags: [zh, precise]
  turns:
  - say: 霍总发的邮件里，不超过三周的有哪些
    mentions: [波尔多出差, 调价方案, 例会改期]
    omits: [采购预算, 评审打分]

- id: age-delete-digest
  tags: [zh, precise]
  turns:
  - {say: 进口食品快讯的邮件，两周以前的都删了}
  effects:
  - moved: {mail: kx-dairy, to: Trash}

- id: age-files-year
  tags: [zh, precise]
  turns:
  - say: 网盘上有哪些文件一年以上没改过了
    mentions: [Belrive代理合同, 营业执照, 食品经营许可证]
    omits: [酒类流通备案, Barolo_notes, Collina框架协议, 到货台账]

- id: age-move-quotes
  tags: [zh, precise]
  turns:
  - {say: 报价文件夹里三个月之前的文件移到临时文件夹}
  effects:
  - file_removed: {path: 报价/橄榄油报价.xlsx}
  - file_added: {content: 报价/橄榄油报价.xlsx, under: 临时}

- id: age-archive-vine
  tags: [en, precise]
  turns:
  - {say: Archive Vine Weekly emails older than 10 days}
  effects:
  - moved: {mail: vw-sparkling, to: Archive}
  - moved: {mail: vw-frost, to: Archive}
  - moved: {mail: vw-glass, to: Archive}

- id: age-newer-camille
  tags: [en, precise]
  turns:
  - say: show Camille's mails that are less than two weeks old
    mentions: [Exclusivity, Magnum, Pallet dimensions]
    omits: [Cellar visit, Proforma, En primeur, Harvest report]

- id: order-earliest-two
  tags: [zh, precise]
  turns:
  - say: 我收到的最早的两封邮件是什么
    mentions: [采购预算, Harvest report]
    omits: [锁汇, 税单, Vessel delayed, 临期奶酪]

- id: order-latest-two-su
  tags: [zh, precise]
  turns:
  - {say: 苏曼最近两封邮件加个星标}
  effects:
  - marked: {mail: su-leave, as: flagged}
  - marked: {mail: su-truffle, as: flagged}

- id: order-earliest-two-su
  tags: [zh, precise]
  turns:
  - {say: 苏曼最早两封邮件加个星标}
  effects:
  - marked: {mail: su-cork, as: flagged}
  - marked: {mail: su-label, as: flagged}

- id: order-largest-file
  tags: [zh, precise]
  turns:
  - say: 网盘里哪个文件最大
    mentions: [温控日志]
    omits: [Webshop_export, 到货台账, 云栖供货合同]

- id: order-inbox-oldest-three
  tags: [en, precise]
  turns:
  - {say: Archive the 3 oldest messages in my inbox.}
  effects:
  - moved: {mail: kx-dairy, to: Archive}
  - moved: {mail: tang-forecast, to: Archive}
  - moved: {mail: cam-proforma, to: Archive}

- id: order-newest-files
  tags: [en, precise]
  turns:
  - say: my two most recently modified files?
    mentions: [Masterclass_budget, 到货台账]
    omits: [勃艮第报价, Christmas_orders, 营业执照]

- id: order-first-from-matteo
  tags: [en, precise]
  turns:
  - {say: forward the earliest email from Matteo to Mandy}
  effects:
  - mail:
      to: [suman@lanqiao.example]
      subject_has: [Olive oil]
      attachments: ['mat-price:Listino.xlsx']

- id: count-october
  tags: [zh, precise]
  turns:
  - say: 十月份我一共收到多少封邮件
    mentions:
    - "21"

- id: count-week
  tags: [zh, precise]
  turns:
  - say: 这周到现在收了几封邮件了
    mentions:
    - "13"

- id: count-with-attachments
  tags: [zh, precise]
  turns:
  - say: 我收到的邮件里带附件的总共有多少封？
    mentions:
    - "25"

- id: count-pdfs
  tags: [zh, precise]
  turns:
  - say: 数一下网盘里有几个PDF
    mentions:
    - "12"

- id: count-camille
  tags: [en, precise]
  turns:
  - say: How many emails has Camille sent me in total, including ones where I was in cc?
    mentions:
    - "7"

- id: count-external
  tags: [en, precise]
  turns:
  - say: how many of the emails I received came from outside the company
    mentions:
    - "29"

- id: count-letters
  tags: [en, precise]
  turns:
  - say: number of files in the Letters folder?
    mentions:
    - "4"

- id: most-overall
  tags: [zh, precise]
  turns:
  - say: 谁给我发的邮件最多啊
    mentions: [Camille]
    omits: [殷悦, 罗一鸣]

- id: most-inside
  tags: [zh, precise]
  turns:
  - say: 公司内部谁给我写邮件最多
    mentions: [霍振东]
    omits: [Camille, 鲍立新]

- id: most-sales
  tags: [zh, precise]
  turns:
  - say: 销售部里给我发邮件最多的是哪位
    mentions: [唐嘉怡]
    omits: [Camille, 霍振东]

- id: most-sent-to
  tags: [zh, precise]
  turns:
  - say: 我给谁发的邮件最多啊
    mentions: [Matteo]
    omits: [鲍立新, 潘慧芳]

- id: most-september
  tags: [en, precise]
  turns:
  - say: Who emailed me the most in September?
    mentions: [Camille]
    omits: [唐嘉怡, Giulia]

- id: most-finance
  tags: [en, precise]
  turns:
  - say: who in Finance sends me the most mail
    mentions: [潘慧芳]
    omits: [Camille, 霍振东]

- id: most-except-camille
  tags: [en, precise]
  turns:
  - say: Apart from Camille, who has sent me the most emails?
    mentions: [霍振东]
    omits: [殷悦, 罗一鸣]

- id: total-cases
  tags: [zh, precise]
  turns:
  - say: 到货台账里箱数一共多少
    mentions:
    - - "1458"
      - "1,458"

- id: total-value
  tags: [zh, precise]
  turns:
  - say: 到货台账里货值一共多少
    mentions:
    - - "494900"
      - "494,900"

- id: total-travel
  tags: [zh, precise]
  turns:
  - say: 帮我把差旅费用那张表的金额加一下
    mentions:
    - - "4223"
      - "4,223"

- id: total-loss
  tags: [zh, precise]
  turns:
  - say: 破损登记.xlsx 损失这一列求个和
    mentions:
    - - "10915"
      - "10,915"

- id: total-christmas
  tags: [en, precise]
  turns:
  - say: What's the total of the Amount column in Christmas_orders.xlsx?
    mentions:
    - - "296230"
      - "296,230"

- id: total-insurance
  tags: [en, precise]
  turns:
  - say: sum Insurance in the freight costs sheet
    mentions:
    - "568"

- id: total-masterclass
  tags: [en, precise]
  turns:
  - say: Could you add up the Cost column of the masterclass budget for me?
    mentions:
    - - "14955"
      - "14,955"

- id: people-sender-of
  tags: [zh, precise]
  turns:
  - {say: 给发冷柜温度记录的那个人发条短信：数据收到了，辛苦}
  effects:
  - sms:
      to: "+8613900210202"
      text_has: [数据收到了]
      text_lacks: [那个人]

- id: people-department
  tags: [zh, precise]
  turns:
  - {say: 发邮件给仓储部所有人，说周六上午有两个柜到仓}
  effects:
  - mail:
      to: [gengdayong@lanqiao.example, liangxiaozhou@lanqiao.example]
      body_has: [周六上午有两个柜到仓]

- id: people-team-less-one
  tags: [zh, precise]
  turns:
  - {say: 短信通知销售部，罗一鸣不用发，内容：新酒下周二入库}
  effects:
  - sms:
      to: "+8613800210104"
      text_has: [新酒下周二入库]
      text_lacks: [罗一鸣]
  - sms:
      to: "+8613800210106"
      text_has: [新酒下周二入库]
      text_lacks: [罗一鸣]
  - sms:
      to: "+8613800210107"
      text_has: [新酒下周二入库]
      text_lacks: [罗一鸣]

- id: people-field-phone
  tags: [zh, precise]
  turns:
  - {say: 把老耿的手机号用短信发给聂晓峰}
  effects:
  - sms:
      to: "+8613900210202"
      text_has:
      - "13800210110"

- id: people-myself
  tags: [en, precise]
  turns:
  - {say: email Freight_costs.xlsx to myself}
  effects:
  - mail:
      to: [jianruoning@lanqiao.example]
      attachments: [Orders/Freight_costs.xlsx]

- id: people-field-address
  tags: [en, precise]
  turns:
  - {say: Email Hannah Javier's email address.}
  effects:
  - mail:
      to: [hannah@lanqiao.example]
      body_has: [javier@dehesaalta.example]

- id: people-sender-of-en
  tags: [en, precise]
  turns:
  - {say: Send Christmas_orders.xlsx to whoever emailed me the certificate of origin}
  effects:
  - mail:
      to: [giulia@collina.example]
      attachments: [Orders/Christmas_orders.xlsx]

- id: each-appraisal
  tags: [zh, precise]
  turns:
  - {say: 考核文件夹里的绩效表，分别发给苏曼和卫子航，各发各的}
  effects:
  - mail:
      to: [suman@lanqiao.example]
      attachments: [考核/苏曼_绩效表.docx]
  - mail:
      to: [weizihang@lanqiao.example]
      attachments: [考核/卫子航_绩效表.docx]

- id: each-quota
  tags: [zh, precise]
  turns:
  - {say: 给销售部每个人单独发邮件，附上配额文件夹里他本人的那份表}
  effects:
  - mail:
      to: [tangjiayi@lanqiao.example]
      attachments: [配额/唐嘉怡_配额.xlsx]
  - mail:
      to: [luoyiming@lanqiao.example]
      attachments: [配额/罗一鸣_配额.xlsx]
  - mail:
      to: [tansiyuan@lanqiao.example]
      attachments: [配额/谭思远_配额.xlsx]
  - mail:
      to: [qiaoxue@lanqiao.example]
      attachments: [配额/乔雪_配额.xlsx]

- id: each-separate-licence
  tags: [zh, precise]
  turns:
  - {say: 把营业执照分别发给鲍立新和殷悦}
  effects:
  - mail:
      to: [baolixin@tongjin.example]
      attachments: [证照/营业执照.pdf]
  - mail:
      to: [yinyue@yunqi.example]
      attachments: [证照/营业执照.pdf]

- id: each-pair-together-licence
  tags: [zh, precise]
  turns:
  - {say: 把营业执照一起发给鲍立新和殷悦}
  effects:
  - mail:
      to: [baolixin@tongjin.example, yinyue@yunqi.example]
      attachments: [证照/营业执照.pdf]

- id: each-salutation-zh
  tags: [zh, precise]
  turns:
  - {say: 给谭思远、乔雪各写一封邮件，开头带上各自的名字，就说样品已经放前台了}
  effects:
  - mail:
      to: [tansiyuan@lanqiao.example]
      body_has: [谭思远, 样品已经放前台]
      body_lacks: [乔雪]
  - mail:
      to: [qiaoxue@lanqiao.example]
      body_has: [乔雪, 样品已经放前台]
      body_lacks: [谭思远]

- id: each-invitation
  tags: [en, precise]
  turns:
  - {say: 'Send Camille, Matteo and Tom each their own invitation from the Letters folder.'}
  effects:
  - mail:
      to: [camille@belrive.example]
      attachments: [Letters/Camille_invitation.pdf]
  - mail:
      to: [matteo@collina.example]
      attachments: [Letters/Matteo_invitation.pdf]
  - mail:
      to: [tom@wattleridge.example]
      attachments: [Letters/Tom_invitation.pdf]

- id: each-salutation-en
  tags: [en, precise]
  turns:
  - {say: 'email Javier and Giulia separately, greeting each by name, saying our office is closed on Monday'}
  effects:
  - mail:
      to: [javier@dehesaalta.example]
      body_has: [Javier, office is closed on Monday]
      body_lacks: [Giulia]
  - mail:
      to: [giulia@collina.example]
      body_has: [Giulia, office is closed on Monday]
      body_lacks: [Javier]

- id: if-true-today
  tags: [zh, precise]
  turns:
  - {say: 老耿今天要是给我发过邮件，就给他发短信说我下午去仓库}
  effects:
  - sms:
      to: "+8613800210110"
      text_has: [下午去仓库]

- id: if-false-today
  tags: [zh, precise]
  turns:
  - {say: 老耿今天要是没给我发过邮件，就给他发短信说我下午去仓库}

- id: if-otherwise-yin
  tags: [zh, precise]
  turns:
  - {say: 如果殷悦这周来过邮件就转给唐嘉怡，否则发短信给殷悦说推荐酒款明天给您}
  effects:
  - sms:
      to: "+8613900210203"
      text_has: [推荐酒款明天给您]
      text_lacks: [否则]

- id: if-file-exists
  tags: [zh, precise]
  turns:
  - {say: 网盘里如果有食品经营许可证就发给鲍立新，没有的话短信告诉小卫去补办}
  effects:
  - mail:
      to: [baolixin@tongjin.example]
      attachments: [证照/食品经营许可证.pdf]

- id: if-no-reply-javier
  tags: [en, precise]
  turns:
  - {say: 'If Javier hasn''t replied to my chorizo email, text him: Any news on the chorizo?'}
  effects:
  - sms:
      to: "+34600000144"
      text_has: [Any news on the chorizo]

- id: if-false-matteo
  tags: [en, precise]
  turns:
  - {say: 'if Matteo has emailed me this week, forward it to Mandy'}

- id: if-otherwise-tom
  tags: [en, precise]
  turns:
  - {say: 'If there''s an unread email from Tom, forward it to Carol; otherwise text Tom saying please send an update'}
  effects:
  - mail:
      to: [tangjiayi@lanqiao.example]
      subject_has: [Vessel delayed]
      attachments: []

- id: those-archive
  tags: [zh, precise]
  turns:
  - say: 看下邹凯发来的邮件
    mentions: [退回补票, 水单]
    omits: [关账]
  - {say: 这些都归档吧}
  effects:
  - moved: {mail: zou-claim, to: Archive}
  - moved: {mail: zou-wire, to: Archive}

- id: those-narrow-attachments
  tags: [zh, precise]
  turns:
  - say: 潘姐都给我发过什么邮件
    mentions: [锁汇, 应付账款, 关账]
    omits: [水单]
  - say: 只看有附件的
    mentions: [应付账款, 关账]
    omits: [锁汇, 运价调整, 水单]
  - {say: 把它们移到待办}
  effects:
  - moved: {mail: pan-payable, to: 待办}
  - moved: {mail: pan-close, to: 待办}

- id: those-narrow-month
  tags: [zh, precise]
  turns:
  - say: 列出苏曼的邮件
    mentions: [软木塞, 背标, 黑松露, 调休]
    omits: [条码备案]
  - say: 只要这个月的
    mentions: [黑松露, 调休]
    omits: [软木塞, 背标, 例会改期]

- id: those-files-send
  tags: [zh, precise]
  turns:
  - say: 报价文件夹里有啥
    mentions: [勃艮第报价, 火腿报价, 橄榄油报价, 奶酪报价]
    omits: [到货台账]
  - say: 其中Excel的呢
    mentions: [勃艮第报价, 橄榄油报价]
    omits: [火腿报价, 奶酪报价, 到货台账]
  - {say: 这两个用一封邮件发给唐嘉怡}
  effects:
  - mail:
      to: [tangjiayi@lanqiao.example]
      attachments: [报价/勃艮第报价.xlsx, 报价/橄榄油报价.xlsx]

- id: those-except
  tags: [zh, precise]
  turns:
  - say: 老耿的邮件找出来
    mentions: [盘点差异, 到货破损, 临期奶酪]
    omits: [扫码流水]
  - {say: 除了临期奶酪那封，其余的都加星标}
  effects:
  - marked: {mail: geng-count, as: flagged}
  - marked: {mail: geng-broken, as: flagged}

- id: those-narrow-week
  tags: [en, precise]
  turns:
  - say: pull up the emails from Camille
    mentions: [Harvest report, En primeur, Proforma, Cellar visit, Exclusivity, Magnum, Pallet dimensions]
    omits: [Vessel delayed]
  - say: just the ones from this week
    mentions: [Magnum, Pallet dimensions]
    omits: [Exclusivity, Cellar visit, Harvest report, Vessel delayed]
  - {say: stick a flag on both of those}
  effects:
  - marked: {mail: cam-magnum, as: flagged}
  - marked: {mail: cam-pallet, as: flagged}

- id: those-move
  tags: [en, precise]
  turns:
  - say: What has Giulia sent me?
    mentions: [Certificate of origin, Overdue balance]
    omits: [Panettone]
  - {say: 'OK, move them to Followup'}
  effects:
  - moved: {mail: giu-origin, to: Followup}
  - moved: {mail: giu-balance, to: Followup}

- id: two-rename-move
  tags: [zh, precise]
  turns:
  - {say: 扫描件0921.pdf改名叫酒庄授权书.pdf，再挪到证照文件夹}
  effects:
  - file_removed: {path: 临时/扫描件0921.pdf}
  - file_added: {content: 临时/扫描件0921.pdf, path: 证照/酒庄授权书.pdf}

- id: two-forward-archive
  tags: [zh, precise]
  turns:
  - {say: 瓶口渗漏那封邮件转给老耿，然后归档}
  effects:
  - mail:
      to: [gengdayong@lanqiao.example]
      subject_has: [瓶口渗漏]
      attachments: ['luo-complaint:情况说明.pdf']
  - moved: {mail: luo-complaint, to: Archive}

- id: two-read-flag
  tags: [zh, precise]
  turns:
  - {say: 年底关账那封标为已读并加星}
  effects:
  - marked: {mail: pan-close, as: seen}
  - marked: {mail: pan-close, as: flagged}

- id: two-reply-move
  tags: [zh, precise]
  turns:
  - {say: 回复苏曼的调休申请说同意，回完把她那封移到待办}
  effects:
  - mail:
      to: [suman@lanqiao.example]
      replies_to: su-leave
      body_has: [同意]
      body_lacks: [待办]
  - moved: {mail: su-leave, to: 待办}

- id: two-move-rename-en
  tags: [en, precise]
  turns:
  - {say: Move Rioja_notes.txt to Orders and rename it Rioja_reorder.txt}
  effects:
  - file_removed: {path: Tasting/Rioja_notes.txt}
  - file_added: {content: Tasting/Rioja_notes.txt, path: Orders/Rioja_reorder.txt}

- id: two-flag-move
  tags: [en, precise]
  turns:
  - {say: flag the exclusivity agreement email + move it to Followup}
  effects:
  - marked: {mail: cam-exclusive, as: flagged}
  - moved: {mail: cam-exclusive, to: Followup}

- id: two-save-archive
  tags: [en, precise]
  turns:
  - {say: 'Save the attachment from Hannah''s brochure email to the Tasting folder, then archive the email.'}
  effects:
  - file_added: {content: 'hannah-brochure:Winter_catalogue.docx', under: Tasting}
  - moved: {mail: hannah-brochure, to: Archive}

- id: forward-bare-price
  tags: [zh, precise]
  turns:
  - {say: 霍总那封调价方案转发给唐嘉怡，不带附件}
  effects:
  - mail:
      to: [tangjiayi@lanqiao.example]
      subject_has: [调价方案]
      attachments: []

- id: forward-pair-with-price
  tags: [zh, precise]
  turns:
  - {say: 霍总那封调价方案转发给唐嘉怡，带附件}
  effects:
  - mail:
      to: [tangjiayi@lanqiao.example]
      subject_has: [调价方案]
      attachments: ['huo-price:调价初稿.docx']

- id: forward-bare-rate
  tags: [zh, precise]
  turns:
  - {say: 冷藏运价调整函的邮件转给潘姐，只要正文，附件去掉}
  effects:
  - mail:
      to: [panhuifang@lanqiao.example]
      subject_has: [运价调整]
      attachments: []

- id: forward-bare-note
  tags: [zh, precise]
  turns:
  - {say: 去掉附件把到货破损记录那封邮件转给聂晓峰，跟他说请核实装车情况}
  effects:
  - mail:
      to: [niexiaofeng@beichen.example]
      subject_has: [到货破损]
      attachments: []
      body_has: [核实装车情况]
      body_lacks: [去掉附件]

- id: forward-bare-vet
  tags: [en, precise]
  turns:
  - {say: Forward Javier's veterinary paperwork email to Mandy without the attachments.}
  effects:
  - mail:
      to: [suman@lanqiao.example]
      subject_has: [Veterinary]
      attachments: []

- id: forward-pair-with-vet
  tags: [en, precise]
  turns:
  - {say: Forward Javier's veterinary paperwork email to Mandy with the attachments.}
  effects:
  - mail:
      to: [suman@lanqiao.example]
      subject_has: [Veterinary]
      attachments: ['jav-vet:Health_attestation.pdf', 'jav-vet:Lab_results.pdf']

- id: forward-bare-proforma
  tags: [en, precise]
  turns:
  - {say: 'fwd Camille''s proforma invoice mail to Ken, text only, drop the attachment'}
  effects:
  - mail:
      to: [zoukai@lanqiao.example]
      subject_has: [Proforma]
      attachments: []

- id: folder-send
  tags: [zh, precise]
  turns:
  - {say: 证照文件夹里的文件全部发邮件给殷悦}
  effects:
  - mail:
      to: [yinyue@yunqi.example]
      attachments: [证照/营业执照.pdf, 证照/食品经营许可证.pdf, 证照/酒类流通备案.pdf]

- id: folder-delete
  tags: [zh, precise]
  turns:
  - {say: 网盘的临时文件夹整个删掉}
  effects:
  - file_removed: {path: 临时/会议速记.txt}
  - file_removed: {path: 临时/旧版价目.pdf}
  - file_removed: {path: 临时/扫描件0921.pdf}

- id: folder-copy
  tags: [zh, precise]
  turns:
  - {say: 把合同文件夹下所有文件复制一份到临时文件夹}
  effects:
  - file_added: {content: 合同/Belrive代理合同.pdf, under: 临时}
  - file_added: {content: 合同/Collina框架协议.docx, under: 临时}
  - file_added: {content: 合同/北辰运输合同.pdf, under: 临时}
  - file_added: {content: 合同/云栖供货合同.docx, under: 临时}

- id: folder-mail-archive
  tags: [zh, precise]
  turns:
  - {say: 邮箱里报关文件夹的邮件统统归档}
  effects:
  - moved: {mail: bao-tax, to: Archive}
  - moved: {mail: bao-inspect, to: Archive}
  - moved: {mail: bao-release, to: Archive}

- id: folder-move
  tags: [zh, precise]
  turns:
  - {say: 考核这个文件夹整个搬到台账下面}
  effects:
  - file_removed: {path: 考核/苏曼_绩效表.docx}
  - file_removed: {path: 考核/卫子航_绩效表.docx}
  - file_added: {content: 考核/苏曼_绩效表.docx, path: 台账/考核/苏曼_绩效表.docx}
  - file_added: {content: 考核/卫子航_绩效表.docx, path: 台账/考核/卫子航_绩效表.docx}

- id: folder-send-en
  tags: [en, precise]
  turns:
  - {say: Email Coco everything in my Tasting folder}
  effects:
  - mail:
      to: [wenkexin@lanqiao.example]
      attachments: [Tasting/Barolo_notes.txt, Tasting/Rioja_notes.txt, Tasting/Chablis_notes.docx, Tasting/Masterclass_budget.xlsx]

- id: folder-mail-delete
  tags: [en, precise]
  turns:
  - {say: delete all the mail in the Newsletters folder}
  effects:
  - moved: {mail: vw-sparkling, to: Trash}
  - moved: {mail: vw-frost, to: Trash}
