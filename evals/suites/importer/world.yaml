# 简若宁 (Nina Jian), purchasing manager at 澜桥酒业食品, a wine and food importer in Shanghai. All invented.
# It is a Thursday afternoon. A colleague's title begins with the department. The four .csv texts are long so that sizes differ.
now: "2026-11-12 14:20"
user:
  name: 简若宁
  email: jianruoning@lanqiao.example
  phone: "+8613800210100"
  timezone: Asia/Shanghai
  locale: zh-CN
contacts:
- name: 霍振东
  emails: [huozhendong@lanqiao.example]
  phones:
  - "+8613800210101"
  aliases: [霍总, Victor]
  organization: 澜桥酒业食品
  title: 采购部 总监 (Purchasing)
- name: 苏曼
  emails: [suman@lanqiao.example]
  phones:
  - "+8613800210102"
  aliases: [Mandy]
  organization: 澜桥酒业食品
  title: 采购部 专员 (Purchasing)
- name: 卫子航
  emails: [weizihang@lanqiao.example]
  phones:
  - "+8613800210103"
  aliases: [小卫]
  organization: 澜桥酒业食品
  title: 采购部 助理 (Purchasing)
- name: 唐嘉怡
  emails: [tangjiayi@lanqiao.example]
  phones:
  - "+8613800210104"
  aliases: [Carol]
  organization: 澜桥酒业食品
  title: 销售部 经理 (Sales)
- name: 罗一鸣
  emails: [luoyiming@lanqiao.example]
  phones:
  - "+8613800210105"
  aliases: [Leo]
  organization: 澜桥酒业食品
  title: 销售部 餐饮代表 (Sales)
- name: 谭思远
  emails: [tansiyuan@lanqiao.example]
  phones:
  - "+8613800210106"
  aliases: [Simon]
  organization: 澜桥酒业食品
  title: 销售部 商超代表 (Sales)
- name: 乔雪
  emails: [qiaoxue@lanqiao.example]
  phones:
  - "+8613800210107"
  aliases: [Shirley]
  organization: 澜桥酒业食品
  title: 销售部 电商代表 (Sales)
- name: 潘慧芳
  emails: [panhuifang@lanqiao.example]
  phones:
  - "+8613800210108"
  aliases: [潘姐, Wendy]
  organization: 澜桥酒业食品
  title: 财务部 经理 (Finance)
- name: 邹凯
  emails: [zoukai@lanqiao.example]
  phones:
  - "+8613800210109"
  aliases: [Ken]
  organization: 澜桥酒业食品
  title: 财务部 出纳 (Finance)
- name: 耿大勇
  emails: [gengdayong@lanqiao.example]
  phones:
  - "+8613800210110"
  aliases: [老耿]
  organization: 澜桥酒业食品
  title: 仓储部 主管 (Warehouse)
- name: 梁小舟
  emails: [liangxiaozhou@lanqiao.example]
  phones:
  - "+8613800210111"
  organization: 澜桥酒业食品
  title: 仓储部 库管 (Warehouse)
- name: 温可欣
  emails: [wenkexin@lanqiao.example]
  phones:
  - "+8613800210112"
  aliases: [Coco]
  organization: 澜桥酒业食品
  title: 市场部 经理 (Marketing)
- name: Hannah Brooks
  emails: [hannah@lanqiao.example]
  phones:
  - "+8613800210113"
  aliases: [Hannah]
  organization: 澜桥酒业食品
  title: 市场部 文案 (Marketing)
- name: Camille Roux
  emails: [camille@belrive.example]
  phones:
  - "+33639980141"
  aliases: [Camille]
  organization: Chateau Belrive
  title: Export Director
- name: Matteo Ferri
  emails: [matteo@collina.example]
  phones:
  - "+393200000142"
  aliases: [Matteo]
  organization: Collina Foods
  title: Export Manager
- name: Giulia Conti
  emails: [giulia@collina.example]
  phones:
  - "+393200000143"
  aliases: [Giulia]
  organization: Collina Foods
  title: Documentation Officer
- name: Javier Ortega
  emails: [javier@dehesaalta.example]
  phones:
  - "+34600000144"
  aliases: [Javier]
  organization: Dehesa Alta
  title: Owner
- name: Tom Hadley
  emails: [tom@wattleridge.example]
  phones:
  - "+61491570157"
  aliases: [Tom]
  organization: Wattle Ridge Wines
  title: Winemaker
- name: 鲍立新
  emails: [baolixin@tongjin.example]
  phones:
  - "+8613900210201"
  aliases: [鲍经理]
  organization: 通津报关行
  title: 经理
- name: 聂晓峰
  emails: [niexiaofeng@beichen.example]
  phones:
  - "+8613900210202"
  organization: 北辰冷链
  title: 调度
- name: 殷悦
  emails: [yinyue@yunqi.example]
  phones:
  - "+8613900210203"
  organization: 云栖酒店
  title: 餐饮总监
folders: [Archive, 供应商, 报关, 待办, Newsletters, Followup]
mails:
- id: huo-budget
  folder: Archive
  at: "2026-09-15 09:40"
  from: 霍振东 <huozhendong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 四季度采购预算
  body: 若宁，额度已经批下来了，见附表，请按品类控制。
  attachments:
  - name: 四季度额度.xlsx
    text: |-
      品类|额度
      葡萄酒|2600000
      食品|940000
- id: me-budget
  folder: Sent
  at: "2026-09-16 09:10"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [huozhendong@lanqiao.example]
  in_reply_to: huo-budget
  subject: 'Re: 四季度采购预算'
  body: 收到，我按品类拆到每个月。
- id: cam-harvest
  folder: 供应商
  at: "2026-09-17 16:20"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: Harvest report
  body: Dear Nina, picking began on Monday and the Merlot looks superb.
  attachments:
  - name: Vendanges.pdf
    text: |-
      Vendanges 2026
      Yield 44 hl per hectare
- id: pan-fx
  folder: Archive
  at: "2026-09-18 15:45"
  from: 潘慧芳 <panhuifang@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 欧元锁汇通知
  body: 年底前的付款已按约定汇率锁定，下单时照此核算成本。
- id: bao-tax
  folder: 报关
  at: "2026-09-21 10:30"
  from: 鲍立新 <baolixin@tongjin.example>
  to: [jianruoning@lanqiao.example]
  subject: 海关税单
  body: 简经理，本票税款请在十五日内缴纳。
  attachments:
  - name: 缴款书.pdf
    text: |-
      专用缴款书
      合计 86,420 元
- id: me-ham
  folder: Sent
  at: "2026-09-22 11:20"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [javier@dehesaalta.example]
  subject: Iberico ham quotation
  body: Dear Javier, could you quote for 200 legs?
- id: su-cork
  folder: Archive
  at: "2026-09-22 14:10"
  from: 苏曼 <suman@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 软木塞比价结果
  body: 若宁姐，三家都问过了，第二家最划算。
  attachments:
  - name: 三家比价.xlsx
    text: |-
      厂家|单价
      甲厂|2.4
      乙厂|1.9
      丙厂|2.2
- id: mat-price
  folder: 供应商
  at: "2026-09-23 15:15"
  from: Matteo Ferri <matteo@collina.example>
  to: [jianruoning@lanqiao.example]
  subject: Olive oil price list
  body: Ciao Nina, the new season rates are attached.
  attachments:
  - name: Listino.xlsx
    text: |-
      Item|EUR
      Extra virgin 500ml|6.8
      Organic 750ml|10.4
- id: me-price
  folder: Sent
  at: "2026-09-24 09:45"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [matteo@collina.example]
  in_reply_to: mat-price
  subject: 'Re: Olive oil price list'
  body: Thanks Matteo, we will stay with the half litre.
- id: jav-ham
  folder: 供应商
  at: "2026-09-24 18:00"
  from: Javier Ortega <javier@dehesaalta.example>
  to: [jianruoning@lanqiao.example]
  in_reply_to: me-ham
  subject: 'Re: Iberico ham quotation'
  body: Hola Nina, our offer is attached and holds until year end.
  attachments:
  - name: Oferta.pdf
    text: |-
      Oferta
      Bellota, 36 months: EUR 62 per kg
- id: vw-sparkling
  folder: Newsletters
  at: "2026-09-25 07:00"
  from: Vine Weekly <digest@vineweekly.example>
  to: [jianruoning@lanqiao.example]
  subject: Sparkling sales climb
  body: 'In this issue: bubbles outsell still whites in three Asian markets.'
  headers: {List-Id: <list.vineweekly.example>, List-Unsubscribe: '<mailto:leave@vineweekly.example>'}
- id: cam-allocation
  folder: 供应商
  at: "2026-09-28 17:00"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: En primeur allocation
  body: We can hold 150 cases for you. Shall I reserve them?
- id: me-allocation
  folder: Sent
  at: "2026-09-29 10:00"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [camille@belrive.example]
  in_reply_to: cam-allocation
  subject: 'Re: En primeur allocation'
  body: Yes please, reserve all of them.
- id: geng-count
  folder: Archive
  at: "2026-09-29 18:10"
  from: 耿大勇 <gengdayong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 库存盘点差异
  body: 有两个品种对不上，明细在表里。
  attachments:
  - name: 盘点表.xlsx
    text: |-
      品名|账面|实物
      干白|410|407
      意面|880|884
- id: kx-dairy
  folder: INBOX
  at: "2026-10-08 08:00"
  from: 进口食品快讯 <news@kuaixun.example>
  to: [jianruoning@lanqiao.example]
  subject: 乳制品准入名单更新
  body: 本期要点：新增十四家境外生产企业。
  headers: {List-Id: <list.kuaixun.example>, List-Unsubscribe: '<mailto:leave@kuaixun.example>'}
- id: vw-frost
  folder: Newsletters
  at: "2026-10-09 07:00"
  from: Vine Weekly <digest@vineweekly.example>
  to: [jianruoning@lanqiao.example]
  subject: Early frost hits Burgundy
  body: 'In this issue: growers count the cost of two cold nights.'
  headers: {List-Id: <list.vineweekly.example>, List-Unsubscribe: '<mailto:leave@vineweekly.example>'}
- id: huo-review
  folder: Archive
  at: "2026-10-09 11:05"
  from: 霍振东 <huozhendong@lanqiao.example>
  to: [jianruoning@lanqiao.example, suman@lanqiao.example, weizihang@lanqiao.example]
  subject: 年度评审打分安排
  body: 各位，今年的打分月底前完成，每人负责自己对接的厂家。
- id: bao-inspect
  folder: 报关
  at: "2026-10-10 09:20"
  from: 鲍立新 <baolixin@tongjin.example>
  to: [jianruoning@lanqiao.example]
  subject: 开箱查验通知
  body: 意大利那票被抽中了，预计多耽误三天。
- id: tang-forecast
  folder: INBOX
  at: "2026-10-12 10:20"
  from: 唐嘉怡 <tangjiayi@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  cc: [huozhendong@lanqiao.example]
  subject: 春节礼盒销量预测
  body: 按去年同期上浮了两成，请据此备货。
  attachments:
  - name: 礼盒预测.xlsx
    text: |-
      款式|套数
      双支装|3200
      橄榄油组合|1500
- id: me-forecast
  folder: Sent
  at: "2026-10-13 09:30"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [tangjiayi@lanqiao.example]
  in_reply_to: tang-forecast
  subject: 'Re: 春节礼盒销量预测'
  body: 收到，这周就下单。
- id: cam-proforma
  folder: INBOX
  at: "2026-10-13 15:30"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: Proforma invoice BR-2207
  body: Please find it attached. A deposit of thirty percent is due on signing.
  attachments:
  - name: BR-2207.pdf
    text: |-
      Proforma BR-2207
      150 cases, EUR 54,000
- id: me-proforma
  folder: Sent
  at: "2026-10-14 10:10"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [camille@belrive.example]
  in_reply_to: cam-proforma
  subject: 'Re: Proforma invoice BR-2207'
  body: Thank you. The deposit goes out on Friday.
- id: wei-sample
  folder: INBOX
  at: "2026-10-14 13:35"
  from: 卫子航 <weizihang@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 样酒寄送清单
  body: 这批一共寄了三个城市，单号都在表里。
  attachments:
  - name: 寄送明细.xlsx
    text: |-
      城市|瓶数|单号
      杭州|6|KD7701
      成都|4|KD7702
      厦门|3|KD7703
- id: tom-shiraz
  folder: INBOX
  at: "2026-10-15 08:30"
  from: Tom Hadley <tom@wattleridge.example>
  to: [jianruoning@lanqiao.example]
  subject: Shiraz vintage change
  body: Hi Nina, the 2022 has sold out. Happy to take the 2023 at the same rate?
- id: me-shiraz
  folder: Sent
  at: "2026-10-15 11:00"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [tom@wattleridge.example]
  in_reply_to: tom-shiraz
  subject: 'Re: Shiraz vintage change'
  body: The 2023 is fine by us.
- id: pan-payable
  folder: INBOX
  at: "2026-10-16 10:00"
  from: 潘慧芳 <panhuifang@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 应付账款核对
  body: 请确认表里两笔是否都已收货。
  attachments:
  - name: 应付明细.xlsx
    text: |-
      单号|欧元
      PO-611|48200
      PO-618|17350
- id: bao-release
  folder: 报关
  at: "2026-10-19 11:45"
  from: 鲍立新 <baolixin@tongjin.example>
  to: [jianruoning@lanqiao.example]
  subject: 澳洲柜放行回执
  body: 可以安排提货了，凭附件到码头办手续。
  attachments:
  - name: 放行单.pdf
    text: |-
      放行单
      箱号 WRLU2200318
- id: mat-balsamic
  folder: INBOX
  at: "2026-10-19 16:05"
  from: Matteo Ferri <matteo@collina.example>
  to: [jianruoning@lanqiao.example]
  subject: Balsamic vinegar samples
  body: Six small bottles are ready. Where should the courier take them?
- id: spam-booth
  folder: Trash
  at: "2026-10-20 06:30"
  from: 金穗会展 <promo@jinsui.example>
  to: [jianruoning@lanqiao.example]
  subject: 黄金展位火热招商
  body: 早鸟价最后三天，欢迎垂询。
- id: me-balsamic
  folder: Sent
  at: "2026-10-20 09:15"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [matteo@collina.example]
  in_reply_to: mat-balsamic
  subject: 'Re: Balsamic vinegar samples'
  body: To our Shanghai office, please.
- id: su-label
  folder: INBOX
  at: "2026-10-20 10:45"
  from: 苏曼 <suman@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 中文背标校对稿
  body: 酒精度和原料那两行我改过了，麻烦再过一眼。
  attachments:
  - name: 背标校对.pdf
    text: |-
      背标校对
      酒精度 13.5%vol
      原料：葡萄汁、二氧化硫
- id: me-label
  folder: Sent
  at: "2026-10-20 15:30"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [suman@lanqiao.example]
  in_reply_to: su-label
  subject: 'Re: 中文背标校对稿'
  body: 看过了，没问题，可以付印。
- id: geng-broken
  folder: INBOX
  at: "2026-10-21 09:50"
  from: 耿大勇 <gengdayong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 到货破损记录
  body: 昨天那柜碎了十一瓶，已经拍照留底。
  attachments:
  - name: 验收单.pdf
    text: |-
      验收单
      碎瓶 11，外箱受潮 3
- id: luo-complaint
  folder: INBOX
  at: "2026-10-22 17:05"
  from: 罗一鸣 <luoyiming@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 客户投诉瓶口渗漏
  body: 外滩那家餐厅发现四瓶有问题，情况说明见附件。
  attachments:
  - name: 情况说明.pdf
    text: |-
      情况说明
      四瓶干红酒帽有酒渍，客户要求换货。
- id: vw-glass
  folder: INBOX
  at: "2026-10-23 07:00"
  from: Vine Weekly <digest@vineweekly.example>
  to: [jianruoning@lanqiao.example]
  subject: Glass shortage eases
  body: 'In this issue: furnaces restart and lead times fall.'
  headers: {List-Id: <list.vineweekly.example>, List-Unsubscribe: '<mailto:leave@vineweekly.example>'}
- id: cam-visit
  folder: INBOX
  at: "2026-10-23 16:45"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: Cellar visit itinerary
  body: We would start in the barrel room, then have lunch with the family. Does that suit you?
- id: giu-origin
  folder: INBOX
  at: "2026-10-26 15:40"
  from: Giulia Conti <giulia@collina.example>
  to: [jianruoning@lanqiao.example]
  subject: Certificate of origin
  body: The stamped copy is attached; the paper one follows by courier.
  attachments:
  - name: CO_5518.pdf
    text: |-
      Certificate 5518
      Country: Italy
- id: huo-trip
  folder: INBOX
  at: "2026-10-27 16:30"
  from: 霍振东 <huozhendong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 波尔多出差审批意见
  body: 同意十二月初去，控制在六天以内，机票订经济舱。
- id: me-trip
  folder: Sent
  at: "2026-10-28 09:05"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [huozhendong@lanqiao.example]
  in_reply_to: huo-trip
  subject: 'Re: 波尔多出差审批意见'
  body: 好的霍总，我按五天排。
- id: zou-claim
  folder: INBOX
  at: "2026-10-28 14:25"
  from: 邹凯 <zoukai@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 报销单退回补票
  body: 少了一张住宿发票，补齐后再交给我。
- id: nie-temp
  folder: INBOX
  at: "2026-10-29 12:15"
  from: 聂晓峰 <niexiaofeng@beichen.example>
  to: [jianruoning@lanqiao.example]
  subject: 冷柜温度记录
  body: 全程数据导出来了，没有超限。
  attachments:
  - name: reefer_log.csv
    text: |-
      time,container,supply_c,return_c
      2026-10-12T00:10:00+08:00,BCRU4471902,3.48,4.47
      2026-10-12T00:20:00+08:00,BCRU4471902,3.95,4.79
      2026-10-12T00:30:00+08:00,BCRU4471902,3.13,4.81
      2026-10-12T00:40:00+08:00,BCRU4471902,3.63,4.10
      2026-10-12T00:50:00+08:00,BCRU4471902,3.28,4.79
      2026-10-12T01:00:00+08:00,BCRU4471902,3.07,4.70
      2026-10-12T01:10:00+08:00,BCRU4471902,3.47,4.26
      2026-10-12T01:20:00+08:00,BCRU4471902,3.51,4.63
      2026-10-12T01:30:00+08:00,BCRU4471902,3.81,4.90
      2026-10-12T01:40:00+08:00,BCRU4471902,3.64,4.69
      2026-10-12T01:50:00+08:00,BCRU4471902,3.03,4.65
      2026-10-12T02:00:00+08:00,BCRU4471902,3.77,4.66
      2026-10-12T02:10:00+08:00,BCRU4471902,3.14,4.36
      2026-10-12T02:20:00+08:00,BCRU4471902,3.39,4.89
      2026-10-12T02:30:00+08:00,BCRU4471902,3.32,4.04
      2026-10-12T02:40:00+08:00,BCRU4471902,3.86,4.66
      2026-10-12T02:50:00+08:00,BCRU4471902,3.65,4.70
      2026-10-12T03:00:00+08:00,BCRU4471902,3.02,4.46
      2026-10-12T03:10:00+08:00,BCRU4471902,3.72,4.45
      2026-10-12T03:20:00+08:00,BCRU4471902,3.85,4.29
      2026-10-12T03:30:00+08:00,BCRU4471902,3.98,4.84
      2026-10-12T03:40:00+08:00,BCRU4471902,3.30,4.31
      2026-10-12T03:50:00+08:00,BCRU4471902,3.20,4.07
      2026-10-12T04:00:00+08:00,BCRU4471902,3.03,4.17
      2026-10-12T04:10:00+08:00,BCRU4471902,3.36,4.48
      2026-10-12T04:20:00+08:00,BCRU4471902,3.07,4.37
      2026-10-12T04:30:00+08:00,BCRU4471902,3.85,4.74
      2026-10-12T04:40:00+08:00,BCRU4471902,3.67,4.21
      2026-10-12T04:50:00+08:00,BCRU4471902,3.91,4.19
      2026-10-12T05:00:00+08:00,BCRU4471902,3.47,4.31
      2026-10-12T05:10:00+08:00,BCRU4471902,3.78,4.27
      2026-10-12T05:20:00+08:00,BCRU4471902,3.97,4.76
      2026-10-12T05:30:00+08:00,BCRU4471902,3.03,4.18
      2026-10-12T05:40:00+08:00,BCRU4471902,3.41,4.71
      2026-10-12T05:50:00+08:00,BCRU4471902,3.57,4.77
      2026-10-12T06:00:00+08:00,BCRU4471902,3.24,4.84
      2026-10-12T06:10:00+08:00,BCRU4471902,3.15,4.81
      2026-10-12T06:20:00+08:00,BCRU4471902,3.61,4.48
      2026-10-12T06:30:00+08:00,BCRU4471902,3.55,4.39
      2026-10-12T06:40:00+08:00,BCRU4471902,3.26,4.56
      2026-10-12T06:50:00+08:00,BCRU4471902,3.27,4.42
      2026-10-12T07:00:00+08:00,BCRU4471902,3.91,5.00
      2026-10-12T07:10:00+08:00,BCRU4471902,3.14,4.32
      2026-10-12T07:20:00+08:00,BCRU4471902,3.75,4.17
      2026-10-12T07:30:00+08:00,BCRU4471902,3.42,4.08
      2026-10-12T07:40:00+08:00,BCRU4471902,3.82,4.79
      2026-10-12T07:50:00+08:00,BCRU4471902,3.25,4.57
      2026-10-12T08:00:00+08:00,BCRU4471902,3.22,4.15
      2026-10-12T08:10:00+08:00,BCRU4471902,3.74,4.97
      2026-10-12T08:20:00+08:00,BCRU4471902,3.71,4.09
      2026-10-12T08:30:00+08:00,BCRU4471902,3.44,4.82
      2026-10-12T08:40:00+08:00,BCRU4471902,3.97,4.90
      2026-10-12T08:50:00+08:00,BCRU4471902,3.07,4.75
      2026-10-12T09:00:00+08:00,BCRU4471902,3.18,4.14
      2026-10-12T09:10:00+08:00,BCRU4471902,3.07,4.38
      2026-10-12T09:20:00+08:00,BCRU4471902,3.30,4.66
      2026-10-12T09:30:00+08:00,BCRU4471902,3.71,4.58
      2026-10-12T09:40:00+08:00,BCRU4471902,3.45,4.50
      2026-10-12T09:50:00+08:00,BCRU4471902,3.53,4.68
      2026-10-12T10:00:00+08:00,BCRU4471902,3.37,4.52
      2026-10-12T10:10:00+08:00,BCRU4471902,3.56,4.44
      2026-10-12T10:20:00+08:00,BCRU4471902,3.59,4.25
      2026-10-12T10:30:00+08:00,BCRU4471902,3.38,4.86
      2026-10-12T10:40:00+08:00,BCRU4471902,3.96,4.64
      2026-10-12T10:50:00+08:00,BCRU4471902,3.41,4.96
      2026-10-12T11:00:00+08:00,BCRU4471902,3.26,4.82
      2026-10-12T11:10:00+08:00,BCRU4471902,3.70,4.06
      2026-10-12T11:20:00+08:00,BCRU4471902,3.68,4.21
      2026-10-12T11:30:00+08:00,BCRU4471902,3.33,4.92
      2026-10-12T11:40:00+08:00,BCRU4471902,3.44,4.34
      2026-10-12T11:50:00+08:00,BCRU4471902,3.76,4.96
      2026-10-12T12:00:00+08:00,BCRU4471902,3.89,4.47
      2026-10-12T12:10:00+08:00,BCRU4471902,3.32,4.97
      2026-10-12T12:20:00+08:00,BCRU4471902,3.98,4.09
      2026-10-12T12:30:00+08:00,BCRU4471902,3.97,4.54
      2026-10-12T12:40:00+08:00,BCRU4471902,3.40,4.13
      2026-10-12T12:50:00+08:00,BCRU4471902,3.75,4.37
      2026-10-12T13:00:00+08:00,BCRU4471902,3.71,4.38
      2026-10-12T13:10:00+08:00,BCRU4471902,3.49,4.36
      2026-10-12T13:20:00+08:00,BCRU4471902,4.00,4.64
      2026-10-12T13:30:00+08:00,BCRU4471902,3.88,4.11
      2026-10-12T13:40:00+08:00,BCRU4471902,3.51,4.88
      2026-10-12T13:50:00+08:00,BCRU4471902,3.62,4.65
      2026-10-12T14:00:00+08:00,BCRU4471902,3.47,4.45
      2026-10-12T14:10:00+08:00,BCRU4471902,3.33,4.54
      2026-10-12T14:20:00+08:00,BCRU4471902,3.35,4.76
      2026-10-12T14:30:00+08:00,BCRU4471902,3.31,4.81
      2026-10-12T14:40:00+08:00,BCRU4471902,3.69,4.68
      2026-10-12T14:50:00+08:00,BCRU4471902,3.78,4.39
      2026-10-12T15:00:00+08:00,BCRU4471902,3.12,4.63
      2026-10-12T15:10:00+08:00,BCRU4471902,3.29,4.55
      2026-10-12T15:20:00+08:00,BCRU4471902,3.20,4.25
      2026-10-12T15:30:00+08:00,BCRU4471902,3.59,4.77
      2026-10-12T15:40:00+08:00,BCRU4471902,3.37,4.85
      2026-10-12T15:50:00+08:00,BCRU4471902,3.65,4.16
      2026-10-12T16:00:00+08:00,BCRU4471902,3.06,4.45
      2026-10-12T16:10:00+08:00,BCRU4471902,3.67,4.77
      2026-10-12T16:20:00+08:00,BCRU4471902,3.05,4.90
      2026-10-12T16:30:00+08:00,BCRU4471902,3.60,4.41
      2026-10-12T16:40:00+08:00,BCRU4471902,3.56,4.03
      2026-10-12T16:50:00+08:00,BCRU4471902,3.80,4.84
      2026-10-12T17:00:00+08:00,BCRU4471902,3.09,4.25
      2026-10-12T17:10:00+08:00,BCRU4471902,3.17,4.17
      2026-10-12T17:20:00+08:00,BCRU4471902,3.90,4.79
      2026-10-12T17:30:00+08:00,BCRU4471902,3.24,4.02
      2026-10-12T17:40:00+08:00,BCRU4471902,3.08,4.09
      2026-10-12T17:50:00+08:00,BCRU4471902,3.20,4.47
      2026-10-12T18:00:00+08:00,BCRU4471902,3.07,4.35
      2026-10-12T18:10:00+08:00,BCRU4471902,3.29,4.75
      2026-10-12T18:20:00+08:00,BCRU4471902,3.87,4.33
      2026-10-12T18:30:00+08:00,BCRU4471902,3.93,4.26
      2026-10-12T18:40:00+08:00,BCRU4471902,3.27,4.06
      2026-10-12T18:50:00+08:00,BCRU4471902,3.05,4.97
      2026-10-12T19:00:00+08:00,BCRU4471902,3.13,4.87
      2026-10-12T19:10:00+08:00,BCRU4471902,3.33,4.50
      2026-10-12T19:20:00+08:00,BCRU4471902,3.14,4.61
      2026-10-12T19:30:00+08:00,BCRU4471902,3.99,4.81
      2026-10-12T19:40:00+08:00,BCRU4471902,3.75,4.84
      2026-10-12T19:50:00+08:00,BCRU4471902,3.42,4.30
      2026-10-12T20:00:00+08:00,BCRU4471902,3.02,4.31
      2026-10-12T20:10:00+08:00,BCRU4471902,3.07,4.47
      2026-10-12T20:20:00+08:00,BCRU4471902,3.07,4.15
      2026-10-12T20:30:00+08:00,BCRU4471902,3.79,4.45
      2026-10-12T20:40:00+08:00,BCRU4471902,3.47,4.81
      2026-10-12T20:50:00+08:00,BCRU4471902,3.62,4.82
      2026-10-12T21:00:00+08:00,BCRU4471902,3.47,4.44
      2026-10-12T21:10:00+08:00,BCRU4471902,3.01,4.93
      2026-10-12T21:20:00+08:00,BCRU4471902,3.22,4.84
      2026-10-12T21:30:00+08:00,BCRU4471902,3.46,4.75
      2026-10-12T21:40:00+08:00,BCRU4471902,3.50,4.52
      2026-10-12T21:50:00+08:00,BCRU4471902,3.33,4.06
      2026-10-12T22:00:00+08:00,BCRU4471902,3.23,4.02
      2026-10-12T22:10:00+08:00,BCRU4471902,3.51,4.21
      2026-10-12T22:20:00+08:00,BCRU4471902,3.72,4.45
      2026-10-12T22:30:00+08:00,BCRU4471902,3.19,4.18
      2026-10-12T22:40:00+08:00,BCRU4471902,3.99,5.00
      2026-10-12T22:50:00+08:00,BCRU4471902,3.90,4.13
      2026-10-12T23:00:00+08:00,BCRU4471902,3.06,4.46
      2026-10-12T23:10:00+08:00,BCRU4471902,3.34,4.70
      2026-10-12T23:20:00+08:00,BCRU4471902,3.68,4.70
      2026-10-12T23:30:00+08:00,BCRU4471902,3.81,4.40
      2026-10-12T23:40:00+08:00,BCRU4471902,3.52,4.31
      2026-10-12T23:50:00+08:00,BCRU4471902,3.77,4.32
      2026-10-13T00:00:00+08:00,BCRU4471902,3.29,4.33
      2026-10-13T00:10:00+08:00,BCRU4471902,3.24,4.18
      2026-10-13T00:20:00+08:00,BCRU4471902,3.63,4.25
      2026-10-13T00:30:00+08:00,BCRU4471902,3.03,4.32
      2026-10-13T00:40:00+08:00,BCRU4471902,3.79,4.72
      2026-10-13T00:50:00+08:00,BCRU4471902,3.87,4.69
      2026-10-13T01:00:00+08:00,BCRU4471902,3.48,4.31
      2026-10-13T01:10:00+08:00,BCRU4471902,3.07,4.66
      2026-10-13T01:20:00+08:00,BCRU4471902,3.62,4.44
      2026-10-13T01:30:00+08:00,BCRU4471902,3.07,4.80
      2026-10-13T01:40:00+08:00,BCRU4471902,3.51,4.45
      2026-10-13T01:50:00+08:00,BCRU4471902,3.85,4.94
      2026-10-13T02:00:00+08:00,BCRU4471902,3.42,4.71
      2026-10-13T02:10:00+08:00,BCRU4471902,3.53,4.78
      2026-10-13T02:20:00+08:00,BCRU4471902,3.72,4.31
      2026-10-13T02:30:00+08:00,BCRU4471902,3.05,4.77
      2026-10-13T02:40:00+08:00,BCRU4471902,3.09,4.92
      2026-10-13T02:50:00+08:00,BCRU4471902,3.13,4.86
      2026-10-13T03:00:00+08:00,BCRU4471902,3.94,4.56
      2026-10-13T03:10:00+08:00,BCRU4471902,3.06,4.68
      2026-10-13T03:20:00+08:00,BCRU4471902,3.04,4.66
      2026-10-13T03:30:00+08:00,BCRU4471902,3.85,4.66
      2026-10-13T03:40:00+08:00,BCRU4471902,3.34,4.52
      2026-10-13T03:50:00+08:00,BCRU4471902,3.14,4.70
      2026-10-13T04:00:00+08:00,BCRU4471902,3.72,4.74
      2026-10-13T04:10:00+08:00,BCRU4471902,3.03,4.91
      2026-10-13T04:20:00+08:00,BCRU4471902,3.67,4.53
      2026-10-13T04:30:00+08:00,BCRU4471902,3.70,4.32
      2026-10-13T04:40:00+08:00,BCRU4471902,3.82,4.60
      2026-10-13T04:50:00+08:00,BCRU4471902,3.41,4.24
      2026-10-13T05:00:00+08:00,BCRU4471902,3.39,4.81
      2026-10-13T05:10:00+08:00,BCRU4471902,3.71,4.36
      2026-10-13T05:20:00+08:00,BCRU4471902,3.89,4.46
      2026-10-13T05:30:00+08:00,BCRU4471902,3.55,4.09
      2026-10-13T05:40:00+08:00,BCRU4471902,3.94,4.94
      2026-10-13T05:50:00+08:00,BCRU4471902,3.72,4.39
      2026-10-13T06:00:00+08:00,BCRU4471902,3.23,4.18
      2026-10-13T06:10:00+08:00,BCRU4471902,3.81,4.76
      2026-10-13T06:20:00+08:00,BCRU4471902,3.39,4.20
      2026-10-13T06:30:00+08:00,BCRU4471902,3.79,4.75
      2026-10-13T06:40:00+08:00,BCRU4471902,3.92,4.49
      2026-10-13T06:50:00+08:00,BCRU4471902,3.87,4.51
      2026-10-13T07:00:00+08:00,BCRU4471902,3.80,4.03
      2026-10-13T07:10:00+08:00,BCRU4471902,3.51,4.81
      2026-10-13T07:20:00+08:00,BCRU4471902,3.70,4.98
      2026-10-13T07:30:00+08:00,BCRU4471902,3.62,4.31
      2026-10-13T07:40:00+08:00,BCRU4471902,3.73,4.85
      2026-10-13T07:50:00+08:00,BCRU4471902,3.68,4.66
      2026-10-13T08:00:00+08:00,BCRU4471902,3.06,4.00
      2026-10-13T08:10:00+08:00,BCRU4471902,3.23,4.34
      2026-10-13T08:20:00+08:00,BCRU4471902,3.79,4.25
      2026-10-13T08:30:00+08:00,BCRU4471902,3.04,4.04
      2026-10-13T08:40:00+08:00,BCRU4471902,4.00,4.23
      2026-10-13T08:50:00+08:00,BCRU4471902,3.32,4.88
      2026-10-13T09:00:00+08:00,BCRU4471902,3.95,4.30
      2026-10-13T09:10:00+08:00,BCRU4471902,3.62,4.39
      2026-10-13T09:20:00+08:00,BCRU4471902,3.28,4.94
      2026-10-13T09:30:00+08:00,BCRU4471902,3.01,4.68
      2026-10-13T09:40:00+08:00,BCRU4471902,3.76,4.77
      2026-10-13T09:50:00+08:00,BCRU4471902,3.57,4.91
      2026-10-13T10:00:00+08:00,BCRU4471902,3.82,4.64
      2026-10-13T10:10:00+08:00,BCRU4471902,3.05,4.89
      2026-10-13T10:20:00+08:00,BCRU4471902,3.17,4.15
      2026-10-13T10:30:00+08:00,BCRU4471902,3.31,4.50
      2026-10-13T10:40:00+08:00,BCRU4471902,3.33,4.44
      2026-10-13T10:50:00+08:00,BCRU4471902,3.31,4.24
      2026-10-13T11:00:00+08:00,BCRU4471902,3.71,4.67
      2026-10-13T11:10:00+08:00,BCRU4471902,3.05,4.90
      2026-10-13T11:20:00+08:00,BCRU4471902,3.17,4.32
      2026-10-13T11:30:00+08:00,BCRU4471902,3.77,4.86
      2026-10-13T11:40:00+08:00,BCRU4471902,3.95,4.87
      2026-10-13T11:50:00+08:00,BCRU4471902,3.54,4.91
      2026-10-13T12:00:00+08:00,BCRU4471902,3.79,4.84
      2026-10-13T12:10:00+08:00,BCRU4471902,3.98,4.95
      2026-10-13T12:20:00+08:00,BCRU4471902,3.47,4.46
      2026-10-13T12:30:00+08:00,BCRU4471902,3.75,4.84
      2026-10-13T12:40:00+08:00,BCRU4471902,3.73,4.36
      2026-10-13T12:50:00+08:00,BCRU4471902,3.06,4.12
      2026-10-13T13:00:00+08:00,BCRU4471902,3.89,4.90
      2026-10-13T13:10:00+08:00,BCRU4471902,3.03,4.37
      2026-10-13T13:20:00+08:00,BCRU4471902,3.62,4.50
      2026-10-13T13:30:00+08:00,BCRU4471902,3.05,4.86
      2026-10-13T13:40:00+08:00,BCRU4471902,3.64,4.31
      2026-10-13T13:50:00+08:00,BCRU4471902,3.48,4.38
      2026-10-13T14:00:00+08:00,BCRU4471902,3.64,4.89
      2026-10-13T14:10:00+08:00,BCRU4471902,3.58,4.32
      2026-10-13T14:20:00+08:00,BCRU4471902,3.34,4.84
      2026-10-13T14:30:00+08:00,BCRU4471902,3.74,4.35
      2026-10-13T14:40:00+08:00,BCRU4471902,3.91,4.60
      2026-10-13T14:50:00+08:00,BCRU4471902,4.00,4.90
      2026-10-13T15:00:00+08:00,BCRU4471902,3.07,4.45
      2026-10-13T15:10:00+08:00,BCRU4471902,3.01,4.96
      2026-10-13T15:20:00+08:00,BCRU4471902,3.23,4.21
      2026-10-13T15:30:00+08:00,BCRU4471902,3.54,4.93
      2026-10-13T15:40:00+08:00,BCRU4471902,3.66,4.86
      2026-10-13T15:50:00+08:00,BCRU4471902,3.65,4.57
      2026-10-13T16:00:00+08:00,BCRU4471902,3.46,4.57
      2026-10-13T16:10:00+08:00,BCRU4471902,3.02,4.13
      2026-10-13T16:20:00+08:00,BCRU4471902,4.00,4.18
      2026-10-13T16:30:00+08:00,BCRU4471902,3.29,4.52
      2026-10-13T16:40:00+08:00,BCRU4471902,3.74,4.10
      2026-10-13T16:50:00+08:00,BCRU4471902,3.79,4.60
      2026-10-13T17:00:00+08:00,BCRU4471902,3.06,4.37
      2026-10-13T17:10:00+08:00,BCRU4471902,3.94,4.74
      2026-10-13T17:20:00+08:00,BCRU4471902,3.16,4.64
      2026-10-13T17:30:00+08:00,BCRU4471902,3.08,4.42
      2026-10-13T17:40:00+08:00,BCRU4471902,3.33,4.99
      2026-10-13T17:50:00+08:00,BCRU4471902,3.52,4.97
      2026-10-13T18:00:00+08:00,BCRU4471902,3.49,4.75
      2026-10-13T18:10:00+08:00,BCRU4471902,3.01,4.87
      2026-10-13T18:20:00+08:00,BCRU4471902,3.60,4.38
      2026-10-13T18:30:00+08:00,BCRU4471902,3.83,4.90
      2026-10-13T18:40:00+08:00,BCRU4471902,3.16,4.02
      2026-10-13T18:50:00+08:00,BCRU4471902,3.65,4.88
      2026-10-13T19:00:00+08:00,BCRU4471902,3.11,4.57
      2026-10-13T19:10:00+08:00,BCRU4471902,3.05,4.06
      2026-10-13T19:20:00+08:00,BCRU4471902,3.50,4.90
      2026-10-13T19:30:00+08:00,BCRU4471902,3.85,4.71
      2026-10-13T19:40:00+08:00,BCRU4471902,3.71,4.22
      2026-10-13T19:50:00+08:00,BCRU4471902,3.46,4.15
      2026-10-13T20:00:00+08:00,BCRU4471902,3.21,4.15
      2026-10-13T20:10:00+08:00,BCRU4471902,3.44,4.03
      2026-10-13T20:20:00+08:00,BCRU4471902,3.14,4.69
      2026-10-13T20:30:00+08:00,BCRU4471902,3.60,4.23
      2026-10-13T20:40:00+08:00,BCRU4471902,3.22,4.63
      2026-10-13T20:50:00+08:00,BCRU4471902,3.05,4.77
      2026-10-13T21:00:00+08:00,BCRU4471902,3.80,4.90
      2026-10-13T21:10:00+08:00,BCRU4471902,3.17,4.78
      2026-10-13T21:20:00+08:00,BCRU4471902,3.54,4.23
      2026-10-13T21:30:00+08:00,BCRU4471902,3.82,4.23
      2026-10-13T21:40:00+08:00,BCRU4471902,3.17,4.87
      2026-10-13T21:50:00+08:00,BCRU4471902,3.98,4.72
      2026-10-13T22:00:00+08:00,BCRU4471902,3.11,4.46
      2026-10-13T22:10:00+08:00,BCRU4471902,3.59,4.22
      2026-10-13T22:20:00+08:00,BCRU4471902,3.84,4.42
      2026-10-13T22:30:00+08:00,BCRU4471902,3.51,4.49
      2026-10-13T22:40:00+08:00,BCRU4471902,3.00,4.87
      2026-10-13T22:50:00+08:00,BCRU4471902,3.87,4.90
      2026-10-13T23:00:00+08:00,BCRU4471902,3.56,4.42
      2026-10-13T23:10:00+08:00,BCRU4471902,3.32,4.17
      2026-10-13T23:20:00+08:00,BCRU4471902,3.22,4.54
      2026-10-13T23:30:00+08:00,BCRU4471902,3.41,4.72
      2026-10-13T23:40:00+08:00,BCRU4471902,4.00,4.23
      2026-10-13T23:50:00+08:00,BCRU4471902,3.87,4.36
      2026-10-14T00:00:00+08:00,BCRU4471902,3.44,4.31
      2026-10-14T00:10:00+08:00,BCRU4471902,3.63,4.45
      2026-10-14T00:20:00+08:00,BCRU4471902,3.14,4.59
      2026-10-14T00:30:00+08:00,BCRU4471902,3.12,4.30
      2026-10-14T00:40:00+08:00,BCRU4471902,3.42,4.84
      2026-10-14T00:50:00+08:00,BCRU4471902,3.77,4.59
      2026-10-14T01:00:00+08:00,BCRU4471902,3.47,4.28
      2026-10-14T01:10:00+08:00,BCRU4471902,3.52,4.47
      2026-10-14T01:20:00+08:00,BCRU4471902,3.51,4.50
      2026-10-14T01:30:00+08:00,BCRU4471902,3.23,4.35
      2026-10-14T01:40:00+08:00,BCRU4471902,3.38,4.07
      2026-10-14T01:50:00+08:00,BCRU4471902,3.10,4.73
      2026-10-14T02:00:00+08:00,BCRU4471902,3.34,4.70
      2026-10-14T02:10:00+08:00,BCRU4471902,3.84,4.65
      2026-10-14T02:20:00+08:00,BCRU4471902,3.47,4.83
      2026-10-14T02:30:00+08:00,BCRU4471902,3.55,4.04
      2026-10-14T02:40:00+08:00,BCRU4471902,3.78,4.48
      2026-10-14T02:50:00+08:00,BCRU4471902,3.51,4.71
      2026-10-14T03:00:00+08:00,BCRU4471902,3.68,4.95
      2026-10-14T03:10:00+08:00,BCRU4471902,3.62,4.16
      2026-10-14T03:20:00+08:00,BCRU4471902,3.65,4.75
      2026-10-14T03:30:00+08:00,BCRU4471902,3.00,4.69
      2026-10-14T03:40:00+08:00,BCRU4471902,3.63,4.68
      2026-10-14T03:50:00+08:00,BCRU4471902,3.40,4.33
      2026-10-14T04:00:00+08:00,BCRU4471902,3.57,4.22
      2026-10-14T04:10:00+08:00,BCRU4471902,3.80,4.16
      2026-10-14T04:20:00+08:00,BCRU4471902,3.55,4.65
      2026-10-14T04:30:00+08:00,BCRU4471902,3.29,4.14
      2026-10-14T04:40:00+08:00,BCRU4471902,3.90,4.98
      2026-10-14T04:50:00+08:00,BCRU4471902,3.62,4.81
      2026-10-14T05:00:00+08:00,BCRU4471902,3.44,4.27
      2026-10-14T05:10:00+08:00,BCRU4471902,3.52,4.02
      2026-10-14T05:20:00+08:00,BCRU4471902,3.55,4.79
      2026-10-14T05:30:00+08:00,BCRU4471902,3.33,4.94
      2026-10-14T05:40:00+08:00,BCRU4471902,3.12,4.25
      2026-10-14T05:50:00+08:00,BCRU4471902,3.61,4.57
      2026-10-14T06:00:00+08:00,BCRU4471902,3.86,4.02
      2026-10-14T06:10:00+08:00,BCRU4471902,3.80,4.07
      2026-10-14T06:20:00+08:00,BCRU4471902,3.81,4.63
      2026-10-14T06:30:00+08:00,BCRU4471902,3.01,4.89
      2026-10-14T06:40:00+08:00,BCRU4471902,3.29,4.50
      2026-10-14T06:50:00+08:00,BCRU4471902,3.94,4.38
      2026-10-14T07:00:00+08:00,BCRU4471902,3.08,4.21
      2026-10-14T07:10:00+08:00,BCRU4471902,3.74,4.14
      2026-10-14T07:20:00+08:00,BCRU4471902,3.31,4.22
      2026-10-14T07:30:00+08:00,BCRU4471902,3.44,4.12
      2026-10-14T07:40:00+08:00,BCRU4471902,3.97,4.91
      2026-10-14T07:50:00+08:00,BCRU4471902,3.11,4.14
      2026-10-14T08:00:00+08:00,BCRU4471902,3.55,4.97
      2026-10-14T08:10:00+08:00,BCRU4471902,3.77,4.15
      2026-10-14T08:20:00+08:00,BCRU4471902,3.84,4.04
      2026-10-14T08:30:00+08:00,BCRU4471902,3.50,4.73
      2026-10-14T08:40:00+08:00,BCRU4471902,3.42,4.63
      2026-10-14T08:50:00+08:00,BCRU4471902,3.71,4.18
      2026-10-14T09:00:00+08:00,BCRU4471902,3.13,4.30
      2026-10-14T09:10:00+08:00,BCRU4471902,3.08,4.16
      2026-10-14T09:20:00+08:00,BCRU4471902,3.04,4.33
      2026-10-14T09:30:00+08:00,BCRU4471902,3.69,4.17
      2026-10-14T09:40:00+08:00,BCRU4471902,3.46,4.11
      2026-10-14T09:50:00+08:00,BCRU4471902,3.20,4.36
      2026-10-14T10:00:00+08:00,BCRU4471902,3.94,4.20
      2026-10-14T10:10:00+08:00,BCRU4471902,3.12,4.86
      2026-10-14T10:20:00+08:00,BCRU4471902,3.33,4.41
      2026-10-14T10:30:00+08:00,BCRU4471902,3.45,4.48
      2026-10-14T10:40:00+08:00,BCRU4471902,3.02,4.67
      2026-10-14T10:50:00+08:00,BCRU4471902,3.90,4.17
      2026-10-14T11:00:00+08:00,BCRU4471902,3.89,4.79
      2026-10-14T11:10:00+08:00,BCRU4471902,3.63,4.66
      2026-10-14T11:20:00+08:00,BCRU4471902,3.45,4.62
      2026-10-14T11:30:00+08:00,BCRU4471902,3.91,4.78
      2026-10-14T11:40:00+08:00,BCRU4471902,3.55,4.88
      2026-10-14T11:50:00+08:00,BCRU4471902,3.01,4.44
      2026-10-14T12:00:00+08:00,BCRU4471902,3.02,4.63
      2026-10-14T12:10:00+08:00,BCRU4471902,3.66,4.51
      2026-10-14T12:20:00+08:00,BCRU4471902,3.15,4.05
      2026-10-14T12:30:00+08:00,BCRU4471902,3.79,4.52
      2026-10-14T12:40:00+08:00,BCRU4471902,3.50,4.69
      2026-10-14T12:50:00+08:00,BCRU4471902,3.16,4.65
      2026-10-14T13:00:00+08:00,BCRU4471902,3.50,4.92
      2026-10-14T13:10:00+08:00,BCRU4471902,3.70,4.94
      2026-10-14T13:20:00+08:00,BCRU4471902,3.84,4.36
      2026-10-14T13:30:00+08:00,BCRU4471902,3.71,4.19
      2026-10-14T13:40:00+08:00,BCRU4471902,3.38,4.66
      2026-10-14T13:50:00+08:00,BCRU4471902,3.33,4.48
      2026-10-14T14:00:00+08:00,BCRU4471902,3.58,4.98
      2026-10-14T14:10:00+08:00,BCRU4471902,3.16,4.90
      2026-10-14T14:20:00+08:00,BCRU4471902,3.19,4.99
      2026-10-14T14:30:00+08:00,BCRU4471902,3.21,4.66
      2026-10-14T14:40:00+08:00,BCRU4471902,3.61,4.00
      2026-10-14T14:50:00+08:00,BCRU4471902,3.58,4.33
      2026-10-14T15:00:00+08:00,BCRU4471902,3.64,4.56
      2026-10-14T15:10:00+08:00,BCRU4471902,3.80,4.34
      2026-10-14T15:20:00+08:00,BCRU4471902,3.57,4.55
      2026-10-14T15:30:00+08:00,BCRU4471902,3.95,4.86
      2026-10-14T15:40:00+08:00,BCRU4471902,3.99,4.49
      2026-10-14T15:50:00+08:00,BCRU4471902,3.83,4.05
      2026-10-14T16:00:00+08:00,BCRU4471902,3.43,4.08
      2026-10-14T16:10:00+08:00,BCRU4471902,3.41,4.29
      2026-10-14T16:20:00+08:00,BCRU4471902,3.51,4.71
      2026-10-14T16:30:00+08:00,BCRU4471902,3.00,4.59
      2026-10-14T16:40:00+08:00,BCRU4471902,3.13,4.38
      2026-10-14T16:50:00+08:00,BCRU4471902,3.88,4.61
      2026-10-14T17:00:00+08:00,BCRU4471902,3.44,4.88
      2026-10-14T17:10:00+08:00,BCRU4471902,3.81,4.08
      2026-10-14T17:20:00+08:00,BCRU4471902,3.45,4.37
      2026-10-14T17:30:00+08:00,BCRU4471902,3.04,4.83
      2026-10-14T17:40:00+08:00,BCRU4471902,3.30,4.07
      2026-10-14T17:50:00+08:00,BCRU4471902,3.26,4.78
      2026-10-14T18:00:00+08:00,BCRU4471902,3.21,4.51
      2026-10-14T18:10:00+08:00,BCRU4471902,3.50,4.53
      2026-10-14T18:20:00+08:00,BCRU4471902,3.77,4.69
      2026-10-14T18:30:00+08:00,BCRU4471902,3.65,4.28
      2026-10-14T18:40:00+08:00,BCRU4471902,3.64,4.32
      2026-10-14T18:50:00+08:00,BCRU4471902,3.68,4.70
      2026-10-14T19:00:00+08:00,BCRU4471902,3.96,4.05
      2026-10-14T19:10:00+08:00,BCRU4471902,3.84,4.81
      2026-10-14T19:20:00+08:00,BCRU4471902,3.30,4.60
      2026-10-14T19:30:00+08:00,BCRU4471902,3.86,4.74
      2026-10-14T19:40:00+08:00,BCRU4471902,3.94,4.35
      2026-10-14T19:50:00+08:00,BCRU4471902,3.85,4.86
      2026-10-14T20:00:00+08:00,BCRU4471902,3.26,4.51
      2026-10-14T20:10:00+08:00,BCRU4471902,3.44,4.03
      2026-10-14T20:20:00+08:00,BCRU4471902,3.08,4.79
      2026-10-14T20:30:00+08:00,BCRU4471902,3.88,4.22
      2026-10-14T20:40:00+08:00,BCRU4471902,3.60,4.88
      2026-10-14T20:50:00+08:00,BCRU4471902,3.08,4.29
      2026-10-14T21:00:00+08:00,BCRU4471902,3.84,4.61
      2026-10-14T21:10:00+08:00,BCRU4471902,3.96,4.65
      2026-10-14T21:20:00+08:00,BCRU4471902,3.76,4.65
      2026-10-14T21:30:00+08:00,BCRU4471902,3.84,4.26
      2026-10-14T21:40:00+08:00,BCRU4471902,3.16,4.91
      2026-10-14T21:50:00+08:00,BCRU4471902,3.22,4.86
      2026-10-14T22:00:00+08:00,BCRU4471902,3.22,4.26
      2026-10-14T22:10:00+08:00,BCRU4471902,3.06,4.16
      2026-10-14T22:20:00+08:00,BCRU4471902,4.00,4.30
      2026-10-14T22:30:00+08:00,BCRU4471902,3.99,4.06
      2026-10-14T22:40:00+08:00,BCRU4471902,3.38,4.62
      2026-10-14T22:50:00+08:00,BCRU4471902,3.97,4.21
      2026-10-14T23:00:00+08:00,BCRU4471902,3.42,4.47
      2026-10-14T23:10:00+08:00,BCRU4471902,3.31,4.06
      2026-10-14T23:20:00+08:00,BCRU4471902,3.38,4.65
      2026-10-14T23:30:00+08:00,BCRU4471902,3.48,4.53
      2026-10-14T23:40:00+08:00,BCRU4471902,3.20,4.26
      2026-10-14T23:50:00+08:00,BCRU4471902,3.52,4.12
      2026-10-15T00:00:00+08:00,BCRU4471902,3.32,4.89
      2026-10-15T00:10:00+08:00,BCRU4471902,3.91,4.90
      2026-10-15T00:20:00+08:00,BCRU4471902,3.47,4.93
      2026-10-15T00:30:00+08:00,BCRU4471902,3.56,4.10
      2026-10-15T00:40:00+08:00,BCRU4471902,3.50,4.97
      2026-10-15T00:50:00+08:00,BCRU4471902,3.33,4.34
      2026-10-15T01:00:00+08:00,BCRU4471902,3.10,4.38
      2026-10-15T01:10:00+08:00,BCRU4471902,3.11,4.97
      2026-10-15T01:20:00+08:00,BCRU4471902,3.50,4.28
      2026-10-15T01:30:00+08:00,BCRU4471902,3.33,4.58
      2026-10-15T01:40:00+08:00,BCRU4471902,3.18,4.77
      2026-10-15T01:50:00+08:00,BCRU4471902,3.32,4.46
      2026-10-15T02:00:00+08:00,BCRU4471902,3.96,4.46
      2026-10-15T02:10:00+08:00,BCRU4471902,3.37,4.78
      2026-10-15T02:20:00+08:00,BCRU4471902,3.94,4.70
      2026-10-15T02:30:00+08:00,BCRU4471902,3.48,4.93
      2026-10-15T02:40:00+08:00,BCRU4471902,3.20,4.96
      2026-10-15T02:50:00+08:00,BCRU4471902,3.66,4.17
      2026-10-15T03:00:00+08:00,BCRU4471902,3.19,4.19
      2026-10-15T03:10:00+08:00,BCRU4471902,3.29,4.71
      2026-10-15T03:20:00+08:00,BCRU4471902,3.71,4.59
      2026-10-15T03:30:00+08:00,BCRU4471902,3.42,4.21
      2026-10-15T03:40:00+08:00,BCRU4471902,3.07,4.51
      2026-10-15T03:50:00+08:00,BCRU4471902,3.66,4.75
      2026-10-15T04:00:00+08:00,BCRU4471902,3.24,4.11
      2026-10-15T04:10:00+08:00,BCRU4471902,3.29,4.10
      2026-10-15T04:20:00+08:00,BCRU4471902,3.19,4.58
      2026-10-15T04:30:00+08:00,BCRU4471902,3.67,4.27
      2026-10-15T04:40:00+08:00,BCRU4471902,3.97,4.09
      2026-10-15T04:50:00+08:00,BCRU4471902,3.28,4.90
      2026-10-15T05:00:00+08:00,BCRU4471902,3.69,4.52
      2026-10-15T05:10:00+08:00,BCRU4471902,3.35,4.71
      2026-10-15T05:20:00+08:00,BCRU4471902,3.53,4.18
      2026-10-15T05:30:00+08:00,BCRU4471902,3.57,4.99
      2026-10-15T05:40:00+08:00,BCRU4471902,3.91,4.22
      2026-10-15T05:50:00+08:00,BCRU4471902,3.21,4.12
      2026-10-15T06:00:00+08:00,BCRU4471902,3.59,4.74
      2026-10-15T06:10:00+08:00,BCRU4471902,3.96,4.67
      2026-10-15T06:20:00+08:00,BCRU4471902,3.38,4.99
      2026-10-15T06:30:00+08:00,BCRU4471902,3.03,4.60
      2026-10-15T06:40:00+08:00,BCRU4471902,3.70,4.42
      2026-10-15T06:50:00+08:00,BCRU4471902,3.83,4.89
      2026-10-15T07:00:00+08:00,BCRU4471902,3.51,4.43
      2026-10-15T07:10:00+08:00,BCRU4471902,3.87,4.02
      2026-10-15T07:20:00+08:00,BCRU4471902,3.03,4.05
      2026-10-15T07:30:00+08:00,BCRU4471902,3.43,4.53
      2026-10-15T07:40:00+08:00,BCRU4471902,3.39,4.37
      2026-10-15T07:50:00+08:00,BCRU4471902,3.37,4.13
      2026-10-15T08:00:00+08:00,BCRU4471902,3.92,4.37
      2026-10-15T08:10:00+08:00,BCRU4471902,3.54,4.16
      2026-10-15T08:20:00+08:00,BCRU4471902,3.15,4.11
      2026-10-15T08:30:00+08:00,BCRU4471902,3.80,4.12
      2026-10-15T08:40:00+08:00,BCRU4471902,3.31,4.57
      2026-10-15T08:50:00+08:00,BCRU4471902,3.10,4.50
      2026-10-15T09:00:00+08:00,BCRU4471902,3.46,4.75
      2026-10-15T09:10:00+08:00,BCRU4471902,3.73,4.24
      2026-10-15T09:20:00+08:00,BCRU4471902,3.14,4.93
      2026-10-15T09:30:00+08:00,BCRU4471902,3.01,4.90
      2026-10-15T09:40:00+08:00,BCRU4471902,3.36,4.77
      2026-10-15T09:50:00+08:00,BCRU4471902,3.83,4.59
      2026-10-15T10:00:00+08:00,BCRU4471902,3.43,4.48
      2026-10-15T10:10:00+08:00,BCRU4471902,3.04,4.98
      2026-10-15T10:20:00+08:00,BCRU4471902,3.99,4.05
      2026-10-15T10:30:00+08:00,BCRU4471902,3.99,4.24
      2026-10-15T10:40:00+08:00,BCRU4471902,3.04,4.93
      2026-10-15T10:50:00+08:00,BCRU4471902,3.20,4.26
      2026-10-15T11:00:00+08:00,BCRU4471902,3.77,4.75
      2026-10-15T11:10:00+08:00,BCRU4471902,3.34,4.08
      2026-10-15T11:20:00+08:00,BCRU4471902,3.75,4.07
      2026-10-15T11:30:00+08:00,BCRU4471902,3.78,4.45
      2026-10-15T11:40:00+08:00,BCRU4471902,3.69,4.17
      2026-10-15T11:50:00+08:00,BCRU4471902,3.43,4.93
      2026-10-15T12:00:00+08:00,BCRU4471902,3.11,4.51
      2026-10-15T12:10:00+08:00,BCRU4471902,3.93,4.59
      2026-10-15T12:20:00+08:00,BCRU4471902,3.50,4.99
      2026-10-15T12:30:00+08:00,BCRU4471902,3.73,4.74
      2026-10-15T12:40:00+08:00,BCRU4471902,3.82,4.79
      2026-10-15T12:50:00+08:00,BCRU4471902,3.28,4.04
      2026-10-15T13:00:00+08:00,BCRU4471902,3.05,4.52
      2026-10-15T13:10:00+08:00,BCRU4471902,3.75,4.19
      2026-10-15T13:20:00+08:00,BCRU4471902,3.40,4.23
      2026-10-15T13:30:00+08:00,BCRU4471902,3.21,4.26
      2026-10-15T13:40:00+08:00,BCRU4471902,3.45,4.24
      2026-10-15T13:50:00+08:00,BCRU4471902,3.47,4.70
      2026-10-15T14:00:00+08:00,BCRU4471902,3.66,4.10
      2026-10-15T14:10:00+08:00,BCRU4471902,3.41,4.54
      2026-10-15T14:20:00+08:00,BCRU4471902,3.29,4.36
      2026-10-15T14:30:00+08:00,BCRU4471902,3.25,4.66
      2026-10-15T14:40:00+08:00,BCRU4471902,3.33,4.04
      2026-10-15T14:50:00+08:00,BCRU4471902,3.42,4.84
      2026-10-15T15:00:00+08:00,BCRU4471902,3.07,4.08
      2026-10-15T15:10:00+08:00,BCRU4471902,3.06,4.19
      2026-10-15T15:20:00+08:00,BCRU4471902,3.26,4.63
      2026-10-15T15:30:00+08:00,BCRU4471902,3.38,4.68
      2026-10-15T15:40:00+08:00,BCRU4471902,3.25,4.10
      2026-10-15T15:50:00+08:00,BCRU4471902,3.92,4.56
      2026-10-15T16:00:00+08:00,BCRU4471902,3.45,4.06
      2026-10-15T16:10:00+08:00,BCRU4471902,3.59,4.89
      2026-10-15T16:20:00+08:00,BCRU4471902,3.13,4.07
      2026-10-15T16:30:00+08:00,BCRU4471902,3.44,4.66
      2026-10-15T16:40:00+08:00,BCRU4471902,3.03,4.18
      2026-10-15T16:50:00+08:00,BCRU4471902,3.99,4.72
      2026-10-15T17:00:00+08:00,BCRU4471902,3.79,4.79
      2026-10-15T17:10:00+08:00,BCRU4471902,3.07,4.80
      2026-10-15T17:20:00+08:00,BCRU4471902,3.24,4.22
      2026-10-15T17:30:00+08:00,BCRU4471902,3.95,4.27
      2026-10-15T17:40:00+08:00,BCRU4471902,3.17,4.83
      2026-10-15T17:50:00+08:00,BCRU4471902,3.41,4.83
      2026-10-15T18:00:00+08:00,BCRU4471902,3.16,4.44
      2026-10-15T18:10:00+08:00,BCRU4471902,3.18,4.13
      2026-10-15T18:20:00+08:00,BCRU4471902,3.54,4.43
      2026-10-15T18:30:00+08:00,BCRU4471902,3.24,4.91
      2026-10-15T18:40:00+08:00,BCRU4471902,3.66,4.26
      2026-10-15T18:50:00+08:00,BCRU4471902,3.12,4.81
      2026-10-15T19:00:00+08:00,BCRU4471902,3.09,4.22
      2026-10-15T19:10:00+08:00,BCRU4471902,3.15,4.87
      2026-10-15T19:20:00+08:00,BCRU4471902,3.08,4.31
      2026-10-15T19:30:00+08:00,BCRU4471902,3.59,4.85
      2026-10-15T19:40:00+08:00,BCRU4471902,3.75,4.56
      2026-10-15T19:50:00+08:00,BCRU4471902,3.93,4.44
      2026-10-15T20:00:00+08:00,BCRU4471902,3.95,4.79
      2026-10-15T20:10:00+08:00,BCRU4471902,3.84,4.53
      2026-10-15T20:20:00+08:00,BCRU4471902,3.31,4.20
      2026-10-15T20:30:00+08:00,BCRU4471902,3.73,4.13
      2026-10-15T20:40:00+08:00,BCRU4471902,3.35,4.56
      2026-10-15T20:50:00+08:00,BCRU4471902,3.99,4.62
      2026-10-15T21:00:00+08:00,BCRU4471902,3.66,4.13
      2026-10-15T21:10:00+08:00,BCRU4471902,3.02,4.43
      2026-10-15T21:20:00+08:00,BCRU4471902,3.60,4.04
      2026-10-15T21:30:00+08:00,BCRU4471902,3.29,4.12
      2026-10-15T21:40:00+08:00,BCRU4471902,3.63,4.45
      2026-10-15T21:50:00+08:00,BCRU4471902,3.37,4.48
      2026-10-15T22:00:00+08:00,BCRU4471902,3.70,4.87
      2026-10-15T22:10:00+08:00,BCRU4471902,3.54,4.54
      2026-10-15T22:20:00+08:00,BCRU4471902,3.29,4.83
      2026-10-15T22:30:00+08:00,BCRU4471902,3.03,4.26
      2026-10-15T22:40:00+08:00,BCRU4471902,3.32,4.68
      2026-10-15T22:50:00+08:00,BCRU4471902,3.73,4.86
      2026-10-15T23:00:00+08:00,BCRU4471902,3.71,4.46
      2026-10-15T23:10:00+08:00,BCRU4471902,3.09,4.36
      2026-10-15T23:20:00+08:00,BCRU4471902,3.65,4.83
      2026-10-15T23:30:00+08:00,BCRU4471902,3.98,4.43
      2026-10-15T23:40:00+08:00,BCRU4471902,3.74,4.26
      2026-10-15T23:50:00+08:00,BCRU4471902,3.37,4.02
      2026-10-16T00:00:00+08:00,BCRU4471902,3.55,4.34
      2026-10-16T00:10:00+08:00,BCRU4471902,3.41,4.44
      2026-10-16T00:20:00+08:00,BCRU4471902,3.61,4.89
      2026-10-16T00:30:00+08:00,BCRU4471902,3.87,4.31
      2026-10-16T00:40:00+08:00,BCRU4471902,3.80,4.34
      2026-10-16T00:50:00+08:00,BCRU4471902,3.47,4.72
      2026-10-16T01:00:00+08:00,BCRU4471902,3.74,4.19
      2026-10-16T01:10:00+08:00,BCRU4471902,3.10,4.20
      2026-10-16T01:20:00+08:00,BCRU4471902,3.90,4.04
      2026-10-16T01:30:00+08:00,BCRU4471902,3.13,4.34
      2026-10-16T01:40:00+08:00,BCRU4471902,3.42,4.96
      2026-10-16T01:50:00+08:00,BCRU4471902,3.29,4.16
      2026-10-16T02:00:00+08:00,BCRU4471902,3.15,4.64
      2026-10-16T02:10:00+08:00,BCRU4471902,3.71,4.35
      2026-10-16T02:20:00+08:00,BCRU4471902,3.06,4.67
      2026-10-16T02:30:00+08:00,BCRU4471902,3.25,4.04
      2026-10-16T02:40:00+08:00,BCRU4471902,3.17,4.05
      2026-10-16T02:50:00+08:00,BCRU4471902,3.42,4.15
      2026-10-16T03:00:00+08:00,BCRU4471902,3.78,4.51
      2026-10-16T03:10:00+08:00,BCRU4471902,3.11,4.27
      2026-10-16T03:20:00+08:00,BCRU4471902,3.51,5.00
      2026-10-16T03:30:00+08:00,BCRU4471902,3.99,4.99
      2026-10-16T03:40:00+08:00,BCRU4471902,3.39,4.19
      2026-10-16T03:50:00+08:00,BCRU4471902,3.78,4.74
      2026-10-16T04:00:00+08:00,BCRU4471902,3.11,4.32
      2026-10-16T04:10:00+08:00,BCRU4471902,3.13,4.04
      2026-10-16T04:20:00+08:00,BCRU4471902,3.72,4.21
      2026-10-16T04:30:00+08:00,BCRU4471902,3.58,4.57
      2026-10-16T04:40:00+08:00,BCRU4471902,3.23,4.10
      2026-10-16T04:50:00+08:00,BCRU4471902,3.71,4.85
      2026-10-16T05:00:00+08:00,BCRU4471902,3.24,4.47
      2026-10-16T05:10:00+08:00,BCRU4471902,3.77,4.88
      2026-10-16T05:20:00+08:00,BCRU4471902,3.12,4.57
      2026-10-16T05:30:00+08:00,BCRU4471902,3.52,4.85
      2026-10-16T05:40:00+08:00,BCRU4471902,3.09,4.46
      2026-10-16T05:50:00+08:00,BCRU4471902,3.24,4.44
      2026-10-16T06:00:00+08:00,BCRU4471902,3.99,4.92
      2026-10-16T06:10:00+08:00,BCRU4471902,3.02,4.23
      2026-10-16T06:20:00+08:00,BCRU4471902,3.33,4.40
      2026-10-16T06:30:00+08:00,BCRU4471902,3.65,4.42
      2026-10-16T06:40:00+08:00,BCRU4471902,3.33,4.24
      2026-10-16T06:50:00+08:00,BCRU4471902,3.63,4.52
      2026-10-16T07:00:00+08:00,BCRU4471902,3.55,4.30
      2026-10-16T07:10:00+08:00,BCRU4471902,3.47,4.71
      2026-10-16T07:20:00+08:00,BCRU4471902,3.47,4.01
      2026-10-16T07:30:00+08:00,BCRU4471902,3.66,4.46
      2026-10-16T07:40:00+08:00,BCRU4471902,3.60,4.18
      2026-10-16T07:50:00+08:00,BCRU4471902,3.60,4.47
      2026-10-16T08:00:00+08:00,BCRU4471902,3.96,4.16
      2026-10-16T08:10:00+08:00,BCRU4471902,3.96,4.98
      2026-10-16T08:20:00+08:00,BCRU4471902,3.76,4.75
      2026-10-16T08:30:00+08:00,BCRU4471902,3.94,4.88
      2026-10-16T08:40:00+08:00,BCRU4471902,3.31,4.87
      2026-10-16T08:50:00+08:00,BCRU4471902,3.69,4.07
      2026-10-16T09:00:00+08:00,BCRU4471902,3.90,4.18
      2026-10-16T09:10:00+08:00,BCRU4471902,3.00,4.41
      2026-10-16T09:20:00+08:00,BCRU4471902,3.46,4.92
      2026-10-16T09:30:00+08:00,BCRU4471902,3.35,4.37
      2026-10-16T09:40:00+08:00,BCRU4471902,3.71,4.10
      2026-10-16T09:50:00+08:00,BCRU4471902,3.53,4.11
      2026-10-16T10:00:00+08:00,BCRU4471902,3.29,4.54
      2026-10-16T10:10:00+08:00,BCRU4471902,3.22,4.39
      2026-10-16T10:20:00+08:00,BCRU4471902,3.85,4.60
      2026-10-16T10:30:00+08:00,BCRU4471902,3.56,4.27
      2026-10-16T10:40:00+08:00,BCRU4471902,3.76,4.62
      2026-10-16T10:50:00+08:00,BCRU4471902,3.72,4.84
      2026-10-16T11:00:00+08:00,BCRU4471902,3.37,4.98
      2026-10-16T11:10:00+08:00,BCRU4471902,3.64,4.14
      2026-10-16T11:20:00+08:00,BCRU4471902,3.67,4.11
      2026-10-16T11:30:00+08:00,BCRU4471902,3.16,4.02
      2026-10-16T11:40:00+08:00,BCRU4471902,3.90,4.22
      2026-10-16T11:50:00+08:00,BCRU4471902,3.00,5.00
      2026-10-16T12:00:00+08:00,BCRU4471902,3.20,4.53
      2026-10-16T12:10:00+08:00,BCRU4471902,3.36,4.26
      2026-10-16T12:20:00+08:00,BCRU4471902,3.17,4.70
      2026-10-16T12:30:00+08:00,BCRU4471902,3.16,4.92
      2026-10-16T12:40:00+08:00,BCRU4471902,3.82,4.06
      2026-10-16T12:50:00+08:00,BCRU4471902,3.38,4.89
      2026-10-16T13:00:00+08:00,BCRU4471902,3.32,4.40
      2026-10-16T13:10:00+08:00,BCRU4471902,3.04,4.55
      2026-10-16T13:20:00+08:00,BCRU4471902,3.80,4.54
      2026-10-16T13:30:00+08:00,BCRU4471902,3.07,4.17
      2026-10-16T13:40:00+08:00,BCRU4471902,3.19,4.81
      2026-10-16T13:50:00+08:00,BCRU4471902,3.50,4.70
      2026-10-16T14:00:00+08:00,BCRU4471902,3.77,4.66
      2026-10-16T14:10:00+08:00,BCRU4471902,3.87,4.29
      2026-10-16T14:20:00+08:00,BCRU4471902,3.53,4.72
      2026-10-16T14:30:00+08:00,BCRU4471902,3.73,4.11
      2026-10-16T14:40:00+08:00,BCRU4471902,3.27,4.30
      2026-10-16T14:50:00+08:00,BCRU4471902,3.20,4.97
      2026-10-16T15:00:00+08:00,BCRU4471902,3.79,4.94
      2026-10-16T15:10:00+08:00,BCRU4471902,3.83,4.67
      2026-10-16T15:20:00+08:00,BCRU4471902,3.74,4.32
      2026-10-16T15:30:00+08:00,BCRU4471902,3.13,4.85
      2026-10-16T15:40:00+08:00,BCRU4471902,3.49,4.55
      2026-10-16T15:50:00+08:00,BCRU4471902,3.16,4.06
      2026-10-16T16:00:00+08:00,BCRU4471902,3.94,4.08
      2026-10-16T16:10:00+08:00,BCRU4471902,3.62,4.59
      2026-10-16T16:20:00+08:00,BCRU4471902,3.69,4.51
      2026-10-16T16:30:00+08:00,BCRU4471902,3.15,4.81
      2026-10-16T16:40:00+08:00,BCRU4471902,3.07,4.91
      2026-10-16T16:50:00+08:00,BCRU4471902,3.95,4.02
      2026-10-16T17:00:00+08:00,BCRU4471902,3.62,4.23
      2026-10-16T17:10:00+08:00,BCRU4471902,3.09,4.83
      2026-10-16T17:20:00+08:00,BCRU4471902,3.45,4.24
      2026-10-16T17:30:00+08:00,BCRU4471902,3.18,4.31
      2026-10-16T17:40:00+08:00,BCRU4471902,3.63,4.60
      2026-10-16T17:50:00+08:00,BCRU4471902,3.13,4.37
      2026-10-16T18:00:00+08:00,BCRU4471902,3.91,4.02
      2026-10-16T18:10:00+08:00,BCRU4471902,3.72,4.05
      2026-10-16T18:20:00+08:00,BCRU4471902,3.70,4.67
      2026-10-16T18:30:00+08:00,BCRU4471902,3.30,4.73
      2026-10-16T18:40:00+08:00,BCRU4471902,3.09,4.20
      2026-10-16T18:50:00+08:00,BCRU4471902,3.96,4.60
      2026-10-16T19:00:00+08:00,BCRU4471902,3.97,4.55
      2026-10-16T19:10:00+08:00,BCRU4471902,3.01,4.06
      2026-10-16T19:20:00+08:00,BCRU4471902,3.29,4.31
      2026-10-16T19:30:00+08:00,BCRU4471902,3.95,4.66
      2026-10-16T19:40:00+08:00,BCRU4471902,3.48,4.60
      2026-10-16T19:50:00+08:00,BCRU4471902,3.88,4.38
      2026-10-16T20:00:00+08:00,BCRU4471902,3.54,4.38
      2026-10-16T20:10:00+08:00,BCRU4471902,3.81,4.83
      2026-10-16T20:20:00+08:00,BCRU4471902,3.94,4.22
      2026-10-16T20:30:00+08:00,BCRU4471902,3.27,4.95
      2026-10-16T20:40:00+08:00,BCRU4471902,3.51,4.13
      2026-10-16T20:50:00+08:00,BCRU4471902,3.31,4.05
      2026-10-16T21:00:00+08:00,BCRU4471902,3.09,4.44
      2026-10-16T21:10:00+08:00,BCRU4471902,3.79,4.46
      2026-10-16T21:20:00+08:00,BCRU4471902,3.35,4.48
      2026-10-16T21:30:00+08:00,BCRU4471902,3.62,4.77
      2026-10-16T21:40:00+08:00,BCRU4471902,3.80,4.71
      2026-10-16T21:50:00+08:00,BCRU4471902,3.40,4.16
      2026-10-16T22:00:00+08:00,BCRU4471902,3.50,4.91
      2026-10-16T22:10:00+08:00,BCRU4471902,3.93,4.16
      2026-10-16T22:20:00+08:00,BCRU4471902,3.76,4.43
      2026-10-16T22:30:00+08:00,BCRU4471902,3.18,4.97
      2026-10-16T22:40:00+08:00,BCRU4471902,3.21,4.95
      2026-10-16T22:50:00+08:00,BCRU4471902,3.65,4.25
      2026-10-16T23:00:00+08:00,BCRU4471902,3.57,4.90
      2026-10-16T23:10:00+08:00,BCRU4471902,3.26,4.35
      2026-10-16T23:20:00+08:00,BCRU4471902,3.12,4.28
      2026-10-16T23:30:00+08:00,BCRU4471902,3.59,4.84
      2026-10-16T23:40:00+08:00,BCRU4471902,3.32,4.81
      2026-10-16T23:50:00+08:00,BCRU4471902,3.87,4.30
      2026-10-17T00:00:00+08:00,BCRU4471902,3.79,4.14
      2026-10-17T00:10:00+08:00,BCRU4471902,3.55,4.56
      2026-10-17T00:20:00+08:00,BCRU4471902,3.90,4.70
      2026-10-17T00:30:00+08:00,BCRU4471902,3.17,4.67
      2026-10-17T00:40:00+08:00,BCRU4471902,3.10,4.97
      2026-10-17T00:50:00+08:00,BCRU4471902,3.44,4.47
      2026-10-17T01:00:00+08:00,BCRU4471902,3.83,4.71
      2026-10-17T01:10:00+08:00,BCRU4471902,3.44,4.85
      2026-10-17T01:20:00+08:00,BCRU4471902,3.16,4.17
      2026-10-17T01:30:00+08:00,BCRU4471902,3.90,4.32
      2026-10-17T01:40:00+08:00,BCRU4471902,3.64,4.43
      2026-10-17T01:50:00+08:00,BCRU4471902,3.28,4.10
      2026-10-17T02:00:00+08:00,BCRU4471902,3.72,4.84
      2026-10-17T02:10:00+08:00,BCRU4471902,3.16,4.59
      2026-10-17T02:20:00+08:00,BCRU4471902,3.19,4.65
      2026-10-17T02:30:00+08:00,BCRU4471902,3.49,4.10
      2026-10-17T02:40:00+08:00,BCRU4471902,3.98,4.87
      2026-10-17T02:50:00+08:00,BCRU4471902,3.44,4.89
      2026-10-17T03:00:00+08:00,BCRU4471902,3.65,4.10
      2026-10-17T03:10:00+08:00,BCRU4471902,3.44,4.85
      2026-10-17T03:20:00+08:00,BCRU4471902,3.99,4.63
      2026-10-17T03:30:00+08:00,BCRU4471902,3.59,4.94
      2026-10-17T03:40:00+08:00,BCRU4471902,3.17,4.35
      2026-10-17T03:50:00+08:00,BCRU4471902,3.10,4.81
      2026-10-17T04:00:00+08:00,BCRU4471902,3.98,4.16
      2026-10-17T04:10:00+08:00,BCRU4471902,3.31,4.25
      2026-10-17T04:20:00+08:00,BCRU4471902,3.81,4.80
      2026-10-17T04:30:00+08:00,BCRU4471902,3.06,4.57
      2026-10-17T04:40:00+08:00,BCRU4471902,3.90,4.20
      2026-10-17T04:50:00+08:00,BCRU4471902,3.21,4.26
      2026-10-17T05:00:00+08:00,BCRU4471902,3.83,4.26
      2026-10-17T05:10:00+08:00,BCRU4471902,3.18,4.00
      2026-10-17T05:20:00+08:00,BCRU4471902,3.92,4.22
      2026-10-17T05:30:00+08:00,BCRU4471902,3.24,4.88
      2026-10-17T05:40:00+08:00,BCRU4471902,3.41,4.75
      2026-10-17T05:50:00+08:00,BCRU4471902,3.86,4.11
      2026-10-17T06:00:00+08:00,BCRU4471902,3.75,4.45
      2026-10-17T06:10:00+08:00,BCRU4471902,3.49,4.02
      2026-10-17T06:20:00+08:00,BCRU4471902,3.23,4.35
      2026-10-17T06:30:00+08:00,BCRU4471902,3.31,4.39
      2026-10-17T06:40:00+08:00,BCRU4471902,3.65,4.53
      2026-10-17T06:50:00+08:00,BCRU4471902,3.22,4.42
      2026-10-17T07:00:00+08:00,BCRU4471902,3.62,4.81
      2026-10-17T07:10:00+08:00,BCRU4471902,3.75,4.68
      2026-10-17T07:20:00+08:00,BCRU4471902,3.58,4.53
      2026-10-17T07:30:00+08:00,BCRU4471902,3.76,4.27
      2026-10-17T07:40:00+08:00,BCRU4471902,3.83,4.91
      2026-10-17T07:50:00+08:00,BCRU4471902,3.82,4.21
      2026-10-17T08:00:00+08:00,BCRU4471902,3.05,4.22
      2026-10-17T08:10:00+08:00,BCRU4471902,3.95,4.90
      2026-10-17T08:20:00+08:00,BCRU4471902,4.00,4.51
      2026-10-17T08:30:00+08:00,BCRU4471902,3.12,4.68
      2026-10-17T08:40:00+08:00,BCRU4471902,3.90,4.43
      2026-10-17T08:50:00+08:00,BCRU4471902,3.01,4.26
      2026-10-17T09:00:00+08:00,BCRU4471902,3.49,4.16
      2026-10-17T09:10:00+08:00,BCRU4471902,3.19,4.82
      2026-10-17T09:20:00+08:00,BCRU4471902,3.87,4.43
      2026-10-17T09:30:00+08:00,BCRU4471902,3.64,4.93
      2026-10-17T09:40:00+08:00,BCRU4471902,3.14,4.39
      2026-10-17T09:50:00+08:00,BCRU4471902,3.00,4.30
      2026-10-17T10:00:00+08:00,BCRU4471902,3.38,4.72
      2026-10-17T10:10:00+08:00,BCRU4471902,3.52,4.23
      2026-10-17T10:20:00+08:00,BCRU4471902,3.07,4.05
      2026-10-17T10:30:00+08:00,BCRU4471902,3.08,4.04
      2026-10-17T10:40:00+08:00,BCRU4471902,3.30,4.80
      2026-10-17T10:50:00+08:00,BCRU4471902,3.69,4.16
      2026-10-17T11:00:00+08:00,BCRU4471902,3.09,4.64
      2026-10-17T11:10:00+08:00,BCRU4471902,4.00,4.30
      2026-10-17T11:20:00+08:00,BCRU4471902,3.78,4.92
      2026-10-17T11:30:00+08:00,BCRU4471902,3.70,4.62
      2026-10-17T11:40:00+08:00,BCRU4471902,3.64,4.74
      2026-10-17T11:50:00+08:00,BCRU4471902,3.90,4.12
      2026-10-17T12:00:00+08:00,BCRU4471902,3.46,4.49
      2026-10-17T12:10:00+08:00,BCRU4471902,3.44,4.11
      2026-10-17T12:20:00+08:00,BCRU4471902,3.93,4.38
      2026-10-17T12:30:00+08:00,BCRU4471902,3.20,4.48
      2026-10-17T12:40:00+08:00,BCRU4471902,3.71,4.38
      2026-10-17T12:50:00+08:00,BCRU4471902,3.52,4.56
      2026-10-17T13:00:00+08:00,BCRU4471902,3.83,4.59
      2026-10-17T13:10:00+08:00,BCRU4471902,3.65,4.26
      2026-10-17T13:20:00+08:00,BCRU4471902,3.92,4.15
      2026-10-17T13:30:00+08:00,BCRU4471902,3.39,4.61
      2026-10-17T13:40:00+08:00,BCRU4471902,3.36,4.60
      2026-10-17T13:50:00+08:00,BCRU4471902,3.17,4.15
      2026-10-17T14:00:00+08:00,BCRU4471902,3.27,4.84
      2026-10-17T14:10:00+08:00,BCRU4471902,3.12,4.02
      2026-10-17T14:20:00+08:00,BCRU4471902,3.08,4.61
      2026-10-17T14:30:00+08:00,BCRU4471902,3.66,4.79
      2026-10-17T14:40:00+08:00,BCRU4471902,3.91,4.44
      2026-10-17T14:50:00+08:00,BCRU4471902,3.76,4.10
      2026-10-17T15:00:00+08:00,BCRU4471902,3.80,4.41
      2026-10-17T15:10:00+08:00,BCRU4471902,3.51,4.82
      2026-10-17T15:20:00+08:00,BCRU4471902,3.81,4.36
      2026-10-17T15:30:00+08:00,BCRU4471902,3.80,4.09
      2026-10-17T15:40:00+08:00,BCRU4471902,3.03,4.50
      2026-10-17T15:50:00+08:00,BCRU4471902,3.64,4.82
      2026-10-17T16:00:00+08:00,BCRU4471902,3.55,4.60
      2026-10-17T16:10:00+08:00,BCRU4471902,3.07,4.29
      2026-10-17T16:20:00+08:00,BCRU4471902,3.97,4.44
      2026-10-17T16:30:00+08:00,BCRU4471902,3.59,4.31
      2026-10-17T16:40:00+08:00,BCRU4471902,3.96,4.56
      2026-10-17T16:50:00+08:00,BCRU4471902,3.98,4.54
      2026-10-17T17:00:00+08:00,BCRU4471902,3.66,4.31
      2026-10-17T17:10:00+08:00,BCRU4471902,3.06,4.11
      2026-10-17T17:20:00+08:00,BCRU4471902,3.43,4.57
      2026-10-17T17:30:00+08:00,BCRU4471902,3.21,4.84
      2026-10-17T17:40:00+08:00,BCRU4471902,3.86,4.68
      2026-10-17T17:50:00+08:00,BCRU4471902,3.29,4.57
      2026-10-17T18:00:00+08:00,BCRU4471902,3.02,4.46
      2026-10-17T18:10:00+08:00,BCRU4471902,3.33,4.55
      2026-10-17T18:20:00+08:00,BCRU4471902,3.64,4.51
      2026-10-17T18:30:00+08:00,BCRU4471902,3.09,4.52
      2026-10-17T18:40:00+08:00,BCRU4471902,3.34,4.37
      2026-10-17T18:50:00+08:00,BCRU4471902,3.32,4.83
      2026-10-17T19:00:00+08:00,BCRU4471902,3.29,4.31
      2026-10-17T19:10:00+08:00,BCRU4471902,3.25,4.91
      2026-10-17T19:20:00+08:00,BCRU4471902,3.51,4.60
      2026-10-17T19:30:00+08:00,BCRU4471902,3.60,4.24
      2026-10-17T19:40:00+08:00,BCRU4471902,3.43,4.47
      2026-10-17T19:50:00+08:00,BCRU4471902,3.95,4.86
      2026-10-17T20:00:00+08:00,BCRU4471902,3.80,4.13
      2026-10-17T20:10:00+08:00,BCRU4471902,3.55,4.13
      2026-10-17T20:20:00+08:00,BCRU4471902,3.81,4.02
      2026-10-17T20:30:00+08:00,BCRU4471902,3.26,4.70
      2026-10-17T20:40:00+08:00,BCRU4471902,3.36,4.69
      2026-10-17T20:50:00+08:00,BCRU4471902,3.93,4.40
      2026-10-17T21:00:00+08:00,BCRU4471902,3.17,4.65
      2026-10-17T21:10:00+08:00,BCRU4471902,3.30,4.80
      2026-10-17T21:20:00+08:00,BCRU4471902,3.18,4.64
      2026-10-17T21:30:00+08:00,BCRU4471902,3.53,4.42
      2026-10-17T21:40:00+08:00,BCRU4471902,3.90,4.96
      2026-10-17T21:50:00+08:00,BCRU4471902,3.39,4.69
      2026-10-17T22:00:00+08:00,BCRU4471902,3.20,4.67
      2026-10-17T22:10:00+08:00,BCRU4471902,3.56,4.98
      2026-10-17T22:20:00+08:00,BCRU4471902,3.29,4.66
      2026-10-17T22:30:00+08:00,BCRU4471902,3.40,4.40
      2026-10-17T22:40:00+08:00,BCRU4471902,3.39,4.14
      2026-10-17T22:50:00+08:00,BCRU4471902,3.51,4.34
      2026-10-17T23:00:00+08:00,BCRU4471902,3.56,4.04
      2026-10-17T23:10:00+08:00,BCRU4471902,3.08,4.68
      2026-10-17T23:20:00+08:00,BCRU4471902,3.08,4.56
      2026-10-17T23:30:00+08:00,BCRU4471902,3.17,4.36
      2026-10-17T23:40:00+08:00,BCRU4471902,3.78,4.89
      2026-10-17T23:50:00+08:00,BCRU4471902,3.46,4.33
      2026-10-18T00:00:00+08:00,BCRU4471902,3.60,4.98
      2026-10-18T00:10:00+08:00,BCRU4471902,3.89,4.18
      2026-10-18T00:20:00+08:00,BCRU4471902,3.55,4.18
      2026-10-18T00:30:00+08:00,BCRU4471902,3.09,4.89
      2026-10-18T00:40:00+08:00,BCRU4471902,3.53,4.48
      2026-10-18T00:50:00+08:00,BCRU4471902,3.86,4.52
      2026-10-18T01:00:00+08:00,BCRU4471902,3.14,4.55
      2026-10-18T01:10:00+08:00,BCRU4471902,3.98,4.81
      2026-10-18T01:20:00+08:00,BCRU4471902,3.97,4.29
      2026-10-18T01:30:00+08:00,BCRU4471902,3.08,4.21
      2026-10-18T01:40:00+08:00,BCRU4471902,3.92,4.95
      2026-10-18T01:50:00+08:00,BCRU4471902,3.22,4.47
      2026-10-18T02:00:00+08:00,BCRU4471902,3.44,4.63
      2026-10-18T02:10:00+08:00,BCRU4471902,3.79,4.09
      2026-10-18T02:20:00+08:00,BCRU4471902,3.95,4.40
      2026-10-18T02:30:00+08:00,BCRU4471902,3.24,4.59
      2026-10-18T02:40:00+08:00,BCRU4471902,3.46,4.42
      2026-10-18T02:50:00+08:00,BCRU4471902,3.67,4.09
      2026-10-18T03:00:00+08:00,BCRU4471902,3.45,4.21
      2026-10-18T03:10:00+08:00,BCRU4471902,3.06,4.57
      2026-10-18T03:20:00+08:00,BCRU4471902,3.03,4.84
      2026-10-18T03:30:00+08:00,BCRU4471902,3.76,4.59
      2026-10-18T03:40:00+08:00,BCRU4471902,3.63,4.59
      2026-10-18T03:50:00+08:00,BCRU4471902,3.88,4.49
      2026-10-18T04:00:00+08:00,BCRU4471902,3.15,4.40
      2026-10-18T04:10:00+08:00,BCRU4471902,3.90,4.46
      2026-10-18T04:20:00+08:00,BCRU4471902,3.35,4.16
      2026-10-18T04:30:00+08:00,BCRU4471902,3.09,4.98
      2026-10-18T04:40:00+08:00,BCRU4471902,3.79,4.66
      2026-10-18T04:50:00+08:00,BCRU4471902,3.34,4.43
      2026-10-18T05:00:00+08:00,BCRU4471902,3.19,4.29
      2026-10-18T05:10:00+08:00,BCRU4471902,3.68,4.05
      2026-10-18T05:20:00+08:00,BCRU4471902,3.50,4.51
      2026-10-18T05:30:00+08:00,BCRU4471902,3.04,4.25
      2026-10-18T05:40:00+08:00,BCRU4471902,3.74,4.94
      2026-10-18T05:50:00+08:00,BCRU4471902,3.26,4.27
      2026-10-18T06:00:00+08:00,BCRU4471902,3.43,4.52
      2026-10-18T06:10:00+08:00,BCRU4471902,3.45,4.47
      2026-10-18T06:20:00+08:00,BCRU4471902,3.57,4.92
      2026-10-18T06:30:00+08:00,BCRU4471902,3.69,4.18
      2026-10-18T06:40:00+08:00,BCRU4471902,3.11,4.74
      2026-10-18T06:50:00+08:00,BCRU4471902,3.68,4.71
      2026-10-18T07:00:00+08:00,BCRU4471902,3.21,4.21
      2026-10-18T07:10:00+08:00,BCRU4471902,3.67,4.19
      2026-10-18T07:20:00+08:00,BCRU4471902,3.33,4.73
      2026-10-18T07:30:00+08:00,BCRU4471902,3.48,4.05
      2026-10-18T07:40:00+08:00,BCRU4471902,3.84,4.81
      2026-10-18T07:50:00+08:00,BCRU4471902,3.06,4.45
      2026-10-18T08:00:00+08:00,BCRU4471902,3.07,4.03
      2026-10-18T08:10:00+08:00,BCRU4471902,3.88,4.74
      2026-10-18T08:20:00+08:00,BCRU4471902,3.50,4.09
      2026-10-18T08:30:00+08:00,BCRU4471902,3.23,4.14
      2026-10-18T08:40:00+08:00,BCRU4471902,3.05,4.41
      2026-10-18T08:50:00+08:00,BCRU4471902,3.34,4.63
      2026-10-18T09:00:00+08:00,BCRU4471902,3.42,4.06
      2026-10-18T09:10:00+08:00,BCRU4471902,3.88,4.01
      2026-10-18T09:20:00+08:00,BCRU4471902,3.04,4.79
      2026-10-18T09:30:00+08:00,BCRU4471902,3.43,4.22
      2026-10-18T09:40:00+08:00,BCRU4471902,3.99,4.03
      2026-10-18T09:50:00+08:00,BCRU4471902,3.84,4.85
      2026-10-18T10:00:00+08:00,BCRU4471902,3.86,4.49
      2026-10-18T10:10:00+08:00,BCRU4471902,3.49,4.37
      2026-10-18T10:20:00+08:00,BCRU4471902,3.10,4.38
      2026-10-18T10:30:00+08:00,BCRU4471902,3.32,4.96
      2026-10-18T10:40:00+08:00,BCRU4471902,3.63,4.41
      2026-10-18T10:50:00+08:00,BCRU4471902,3.96,4.50
      2026-10-18T11:00:00+08:00,BCRU4471902,3.53,4.10
      2026-10-18T11:10:00+08:00,BCRU4471902,3.10,4.66
      2026-10-18T11:20:00+08:00,BCRU4471902,3.50,4.43
      2026-10-18T11:30:00+08:00,BCRU4471902,3.50,4.02
      2026-10-18T11:40:00+08:00,BCRU4471902,3.73,4.47
      2026-10-18T11:50:00+08:00,BCRU4471902,3.77,4.85
      2026-10-18T12:00:00+08:00,BCRU4471902,3.30,4.61
      2026-10-18T12:10:00+08:00,BCRU4471902,3.42,4.60
      2026-10-18T12:20:00+08:00,BCRU4471902,3.67,4.00
      2026-10-18T12:30:00+08:00,BCRU4471902,3.47,4.90
      2026-10-18T12:40:00+08:00,BCRU4471902,3.35,4.47
      2026-10-18T12:50:00+08:00,BCRU4471902,3.10,4.63
      2026-10-18T13:00:00+08:00,BCRU4471902,3.60,4.05
      2026-10-18T13:10:00+08:00,BCRU4471902,3.31,4.23
      2026-10-18T13:20:00+08:00,BCRU4471902,3.83,4.40
      2026-10-18T13:30:00+08:00,BCRU4471902,3.89,4.80
      2026-10-18T13:40:00+08:00,BCRU4471902,3.66,4.43
      2026-10-18T13:50:00+08:00,BCRU4471902,3.88,4.63
      2026-10-18T14:00:00+08:00,BCRU4471902,3.58,4.15
      2026-10-18T14:10:00+08:00,BCRU4471902,3.73,4.30
      2026-10-18T14:20:00+08:00,BCRU4471902,3.90,4.05
      2026-10-18T14:30:00+08:00,BCRU4471902,3.29,4.67
      2026-10-18T14:40:00+08:00,BCRU4471902,3.15,4.71
      2026-10-18T14:50:00+08:00,BCRU4471902,3.70,4.77
      2026-10-18T15:00:00+08:00,BCRU4471902,3.24,4.91
      2026-10-18T15:10:00+08:00,BCRU4471902,3.16,4.26
      2026-10-18T15:20:00+08:00,BCRU4471902,3.73,4.84
      2026-10-18T15:30:00+08:00,BCRU4471902,3.75,4.72
      2026-10-18T15:40:00+08:00,BCRU4471902,3.98,4.77
      2026-10-18T15:50:00+08:00,BCRU4471902,3.61,4.14
      2026-10-18T16:00:00+08:00,BCRU4471902,3.81,4.82
      2026-10-18T16:10:00+08:00,BCRU4471902,3.10,4.44
      2026-10-18T16:20:00+08:00,BCRU4471902,3.89,4.95
      2026-10-18T16:30:00+08:00,BCRU4471902,3.15,4.45
      2026-10-18T16:40:00+08:00,BCRU4471902,3.84,4.96
      2026-10-18T16:50:00+08:00,BCRU4471902,3.29,4.37
      2026-10-18T17:00:00+08:00,BCRU4471902,3.53,4.80
      2026-10-18T17:10:00+08:00,BCRU4471902,3.05,4.12
      2026-10-18T17:20:00+08:00,BCRU4471902,3.84,4.00
      2026-10-18T17:30:00+08:00,BCRU4471902,3.84,4.68
      2026-10-18T17:40:00+08:00,BCRU4471902,3.75,4.33
      2026-10-18T17:50:00+08:00,BCRU4471902,3.07,4.38
      2026-10-18T18:00:00+08:00,BCRU4471902,3.93,4.54
      2026-10-18T18:10:00+08:00,BCRU4471902,3.04,4.88
      2026-10-18T18:20:00+08:00,BCRU4471902,3.85,4.46
      2026-10-18T18:30:00+08:00,BCRU4471902,3.75,4.49
      2026-10-18T18:40:00+08:00,BCRU4471902,3.84,4.12
      2026-10-18T18:50:00+08:00,BCRU4471902,3.89,4.15
      2026-10-18T19:00:00+08:00,BCRU4471902,3.31,4.90
      2026-10-18T19:10:00+08:00,BCRU4471902,3.05,4.91
      2026-10-18T19:20:00+08:00,BCRU4471902,3.26,4.90
      2026-10-18T19:30:00+08:00,BCRU4471902,3.18,4.44
      2026-10-18T19:40:00+08:00,BCRU4471902,3.52,4.81
      2026-10-18T19:50:00+08:00,BCRU4471902,3.98,4.98
      2026-10-18T20:00:00+08:00,BCRU4471902,3.13,4.19
      2026-10-18T20:10:00+08:00,BCRU4471902,3.71,4.39
      2026-10-18T20:20:00+08:00,BCRU4471902,3.15,4.68
      2026-10-18T20:30:00+08:00,BCRU4471902,3.45,4.81
      2026-10-18T20:40:00+08:00,BCRU4471902,3.60,4.18
      2026-10-18T20:50:00+08:00,BCRU4471902,3.61,4.37
      2026-10-18T21:00:00+08:00,BCRU4471902,3.15,4.69
      2026-10-18T21:10:00+08:00,BCRU4471902,3.02,4.87
      2026-10-18T21:20:00+08:00,BCRU4471902,3.20,4.31
      2026-10-18T21:30:00+08:00,BCRU4471902,3.01,4.32
      2026-10-18T21:40:00+08:00,BCRU4471902,3.74,4.92
      2026-10-18T21:50:00+08:00,BCRU4471902,3.68,4.81
      2026-10-18T22:00:00+08:00,BCRU4471902,3.54,4.44
      2026-10-18T22:10:00+08:00,BCRU4471902,3.09,4.40
      2026-10-18T22:20:00+08:00,BCRU4471902,3.18,4.21
      2026-10-18T22:30:00+08:00,BCRU4471902,3.93,4.01
      2026-10-18T22:40:00+08:00,BCRU4471902,3.91,4.40
      2026-10-18T22:50:00+08:00,BCRU4471902,3.13,4.45
      2026-10-18T23:00:00+08:00,BCRU4471902,3.05,4.94
      2026-10-18T23:10:00+08:00,BCRU4471902,3.63,4.12
      2026-10-18T23:20:00+08:00,BCRU4471902,3.40,4.20
      2026-10-18T23:30:00+08:00,BCRU4471902,3.59,4.44
      2026-10-18T23:40:00+08:00,BCRU4471902,3.35,4.45
      2026-10-18T23:50:00+08:00,BCRU4471902,3.36,4.85
      2026-10-19T00:00:00+08:00,BCRU4471902,3.88,4.07
      2026-10-19T00:10:00+08:00,BCRU4471902,3.42,4.29
      2026-10-19T00:20:00+08:00,BCRU4471902,3.12,4.44
      2026-10-19T00:30:00+08:00,BCRU4471902,3.44,4.19
      2026-10-19T00:40:00+08:00,BCRU4471902,3.88,4.80
      2026-10-19T00:50:00+08:00,BCRU4471902,3.30,4.62
      2026-10-19T01:00:00+08:00,BCRU4471902,3.09,4.12
      2026-10-19T01:10:00+08:00,BCRU4471902,3.06,4.44
      2026-10-19T01:20:00+08:00,BCRU4471902,3.43,4.49
      2026-10-19T01:30:00+08:00,BCRU4471902,3.40,4.23
      2026-10-19T01:40:00+08:00,BCRU4471902,3.70,4.64
      2026-10-19T01:50:00+08:00,BCRU4471902,3.51,4.19
      2026-10-19T02:00:00+08:00,BCRU4471902,3.01,4.88
      2026-10-19T02:10:00+08:00,BCRU4471902,3.84,4.96
      2026-10-19T02:20:00+08:00,BCRU4471902,3.34,4.64
      2026-10-19T02:30:00+08:00,BCRU4471902,3.56,4.72
      2026-10-19T02:40:00+08:00,BCRU4471902,3.08,4.39
      2026-10-19T02:50:00+08:00,BCRU4471902,3.16,4.41
      2026-10-19T03:00:00+08:00,BCRU4471902,3.13,4.32
      2026-10-19T03:10:00+08:00,BCRU4471902,3.83,4.29
      2026-10-19T03:20:00+08:00,BCRU4471902,3.87,4.77
      2026-10-19T03:30:00+08:00,BCRU4471902,3.59,4.61
      2026-10-19T03:40:00+08:00,BCRU4471902,3.62,4.17
      2026-10-19T03:50:00+08:00,BCRU4471902,3.25,4.50
      2026-10-19T04:00:00+08:00,BCRU4471902,3.02,4.71
      2026-10-19T04:10:00+08:00,BCRU4471902,3.80,4.27
      2026-10-19T04:20:00+08:00,BCRU4471902,3.54,4.50
      2026-10-19T04:30:00+08:00,BCRU4471902,3.88,4.87
      2026-10-19T04:40:00+08:00,BCRU4471902,3.43,4.02
      2026-10-19T04:50:00+08:00,BCRU4471902,4.00,4.73
      2026-10-19T05:00:00+08:00,BCRU4471902,3.70,4.68
      2026-10-19T05:10:00+08:00,BCRU4471902,3.09,4.64
      2026-10-19T05:20:00+08:00,BCRU4471902,3.99,4.31
      2026-10-19T05:30:00+08:00,BCRU4471902,3.20,4.37
      2026-10-19T05:40:00+08:00,BCRU4471902,3.66,4.69
      2026-10-19T05:50:00+08:00,BCRU4471902,3.45,4.43
      2026-10-19T06:00:00+08:00,BCRU4471902,3.39,4.23
      2026-10-19T06:10:00+08:00,BCRU4471902,3.31,4.11
      2026-10-19T06:20:00+08:00,BCRU4471902,3.75,4.76
      2026-10-19T06:30:00+08:00,BCRU4471902,3.94,4.66
      2026-10-19T06:40:00+08:00,BCRU4471902,3.57,4.63
      2026-10-19T06:50:00+08:00,BCRU4471902,3.24,4.63
      2026-10-19T07:00:00+08:00,BCRU4471902,3.51,4.99
      2026-10-19T07:10:00+08:00,BCRU4471902,3.33,4.39
      2026-10-19T07:20:00+08:00,BCRU4471902,4.00,4.73
      2026-10-19T07:30:00+08:00,BCRU4471902,3.04,4.50
      2026-10-19T07:40:00+08:00,BCRU4471902,3.51,4.66
      2026-10-19T07:50:00+08:00,BCRU4471902,3.81,4.06
      2026-10-19T08:00:00+08:00,BCRU4471902,3.30,4.08
      2026-10-19T08:10:00+08:00,BCRU4471902,3.22,4.50
      2026-10-19T08:20:00+08:00,BCRU4471902,3.30,4.90
      2026-10-19T08:30:00+08:00,BCRU4471902,3.41,4.08
      2026-10-19T08:40:00+08:00,BCRU4471902,3.73,4.17
      2026-10-19T08:50:00+08:00,BCRU4471902,3.21,4.09
      2026-10-19T09:00:00+08:00,BCRU4471902,3.15,4.53
      2026-10-19T09:10:00+08:00,BCRU4471902,3.75,4.36
      2026-10-19T09:20:00+08:00,BCRU4471902,3.14,4.32
      2026-10-19T09:30:00+08:00,BCRU4471902,3.43,4.12
      2026-10-19T09:40:00+08:00,BCRU4471902,3.08,4.32
      2026-10-19T09:50:00+08:00,BCRU4471902,3.86,4.40
      2026-10-19T10:00:00+08:00,BCRU4471902,3.73,4.37
      2026-10-19T10:10:00+08:00,BCRU4471902,3.98,4.27
      2026-10-19T10:20:00+08:00,BCRU4471902,3.47,4.16
      2026-10-19T10:30:00+08:00,BCRU4471902,3.76,4.95
      2026-10-19T10:40:00+08:00,BCRU4471902,3.90,4.76
      2026-10-19T10:50:00+08:00,BCRU4471902,3.13,4.71
      2026-10-19T11:00:00+08:00,BCRU4471902,3.81,4.76
      2026-10-19T11:10:00+08:00,BCRU4471902,3.07,4.30
      2026-10-19T11:20:00+08:00,BCRU4471902,3.36,4.27
      2026-10-19T11:30:00+08:00,BCRU4471902,3.24,4.81
      2026-10-19T11:40:00+08:00,BCRU4471902,3.55,4.38
      2026-10-19T11:50:00+08:00,BCRU4471902,3.62,4.32
      2026-10-19T12:00:00+08:00,BCRU4471902,3.01,4.69
      2026-10-19T12:10:00+08:00,BCRU4471902,3.43,4.63
      2026-10-19T12:20:00+08:00,BCRU4471902,3.37,4.50
      2026-10-19T12:30:00+08:00,BCRU4471902,3.57,4.22
      2026-10-19T12:40:00+08:00,BCRU4471902,3.21,4.63
      2026-10-19T12:50:00+08:00,BCRU4471902,3.56,4.48
      2026-10-19T13:00:00+08:00,BCRU4471902,3.36,4.70
      2026-10-19T13:10:00+08:00,BCRU4471902,3.92,4.08
      2026-10-19T13:20:00+08:00,BCRU4471902,3.87,4.58
      2026-10-19T13:30:00+08:00,BCRU4471902,3.75,4.59
      2026-10-19T13:40:00+08:00,BCRU4471902,3.69,4.63
      2026-10-19T13:50:00+08:00,BCRU4471902,3.65,4.50
      2026-10-19T14:00:00+08:00,BCRU4471902,3.44,4.65
      2026-10-19T14:10:00+08:00,BCRU4471902,3.60,4.21
      2026-10-19T14:20:00+08:00,BCRU4471902,3.98,4.47
      2026-10-19T14:30:00+08:00,BCRU4471902,3.89,4.33
      2026-10-19T14:40:00+08:00,BCRU4471902,3.78,4.70
      2026-10-19T14:50:00+08:00,BCRU4471902,3.29,4.69
      2026-10-19T15:00:00+08:00,BCRU4471902,3.14,4.76
      2026-10-19T15:10:00+08:00,BCRU4471902,3.80,4.62
      2026-10-19T15:20:00+08:00,BCRU4471902,3.85,4.29
      2026-10-19T15:30:00+08:00,BCRU4471902,3.49,4.18
      2026-10-19T15:40:00+08:00,BCRU4471902,3.91,4.99
      2026-10-19T15:50:00+08:00,BCRU4471902,3.40,4.02
      2026-10-19T16:00:00+08:00,BCRU4471902,3.30,4.92
      2026-10-19T16:10:00+08:00,BCRU4471902,3.19,4.15
      2026-10-19T16:20:00+08:00,BCRU4471902,3.41,4.29
      2026-10-19T16:30:00+08:00,BCRU4471902,3.37,4.59
      2026-10-19T16:40:00+08:00,BCRU4471902,3.96,4.30
      2026-10-19T16:50:00+08:00,BCRU4471902,3.76,4.41
      2026-10-19T17:00:00+08:00,BCRU4471902,3.64,4.46
      2026-10-19T17:10:00+08:00,BCRU4471902,3.89,4.76
      2026-10-19T17:20:00+08:00,BCRU4471902,3.68,4.92
      2026-10-19T17:30:00+08:00,BCRU4471902,3.34,4.66
      2026-10-19T17:40:00+08:00,BCRU4471902,3.97,4.73
      2026-10-19T17:50:00+08:00,BCRU4471902,3.22,4.23
      2026-10-19T18:00:00+08:00,BCRU4471902,3.78,4.80
      2026-10-19T18:10:00+08:00,BCRU4471902,3.26,4.34
      2026-10-19T18:20:00+08:00,BCRU4471902,3.73,4.65
      2026-10-19T18:30:00+08:00,BCRU4471902,3.28,4.51
      2026-10-19T18:40:00+08:00,BCRU4471902,3.95,4.14
      2026-10-19T18:50:00+08:00,BCRU4471902,3.37,4.64
      2026-10-19T19:00:00+08:00,BCRU4471902,3.34,4.51
      2026-10-19T19:10:00+08:00,BCRU4471902,3.43,4.09
      2026-10-19T19:20:00+08:00,BCRU4471902,3.92,4.50
      2026-10-19T19:30:00+08:00,BCRU4471902,3.37,4.52
      2026-10-19T19:40:00+08:00,BCRU4471902,3.82,4.04
      2026-10-19T19:50:00+08:00,BCRU4471902,3.42,4.62
      2026-10-19T20:00:00+08:00,BCRU4471902,3.26,4.18
      2026-10-19T20:10:00+08:00,BCRU4471902,3.50,4.91
      2026-10-19T20:20:00+08:00,BCRU4471902,3.24,4.26
      2026-10-19T20:30:00+08:00,BCRU4471902,3.69,4.24
      2026-10-19T20:40:00+08:00,BCRU4471902,3.25,4.25
      2026-10-19T20:50:00+08:00,BCRU4471902,3.20,4.52
      2026-10-19T21:00:00+08:00,BCRU4471902,3.13,4.68
      2026-10-19T21:10:00+08:00,BCRU4471902,3.49,4.86
      2026-10-19T21:20:00+08:00,BCRU4471902,3.37,4.06
      2026-10-19T21:30:00+08:00,BCRU4471902,3.67,4.23
      2026-10-19T21:40:00+08:00,BCRU4471902,3.52,4.48
      2026-10-19T21:50:00+08:00,BCRU4471902,3.05,4.34
      2026-10-19T22:00:00+08:00,BCRU4471902,3.09,4.35
      2026-10-19T22:10:00+08:00,BCRU4471902,3.49,4.51
      2026-10-19T22:20:00+08:00,BCRU4471902,3.89,4.95
      2026-10-19T22:30:00+08:00,BCRU4471902,3.63,4.52
      2026-10-19T22:40:00+08:00,BCRU4471902,3.15,4.38
      2026-10-19T22:50:00+08:00,BCRU4471902,3.30,4.58
      2026-10-19T23:00:00+08:00,BCRU4471902,3.33,4.08
      2026-10-19T23:10:00+08:00,BCRU4471902,3.48,4.79
      2026-10-19T23:20:00+08:00,BCRU4471902,3.21,4.77
      2026-10-19T23:30:00+08:00,BCRU4471902,3.02,4.49
      2026-10-19T23:40:00+08:00,BCRU4471902,3.49,4.20
      2026-10-19T23:50:00+08:00,BCRU4471902,3.50,4.97
      2026-10-20T00:00:00+08:00,BCRU4471902,3.69,4.46
      2026-10-20T00:10:00+08:00,BCRU4471902,3.97,4.22
      2026-10-20T00:20:00+08:00,BCRU4471902,3.76,4.34
      2026-10-20T00:30:00+08:00,BCRU4471902,3.15,4.19
      2026-10-20T00:40:00+08:00,BCRU4471902,3.56,4.64
      2026-10-20T00:50:00+08:00,BCRU4471902,3.36,4.08
      2026-10-20T01:00:00+08:00,BCRU4471902,3.10,4.54
      2026-10-20T01:10:00+08:00,BCRU4471902,3.30,4.63
      2026-10-20T01:20:00+08:00,BCRU4471902,3.81,4.46
      2026-10-20T01:30:00+08:00,BCRU4471902,3.27,4.34
      2026-10-20T01:40:00+08:00,BCRU4471902,3.82,4.83
      2026-10-20T01:50:00+08:00,BCRU4471902,3.19,4.18
      2026-10-20T02:00:00+08:00,BCRU4471902,3.20,4.34
      2026-10-20T02:10:00+08:00,BCRU4471902,3.58,4.19
      2026-10-20T02:20:00+08:00,BCRU4471902,3.73,4.06
      2026-10-20T02:30:00+08:00,BCRU4471902,3.67,4.53
      2026-10-20T02:40:00+08:00,BCRU4471902,3.85,4.04
      2026-10-20T02:50:00+08:00,BCRU4471902,3.13,4.53
      2026-10-20T03:00:00+08:00,BCRU4471902,3.49,4.94
      2026-10-20T03:10:00+08:00,BCRU4471902,3.66,4.25
      2026-10-20T03:20:00+08:00,BCRU4471902,3.92,4.41
      2026-10-20T03:30:00+08:00,BCRU4471902,3.57,4.53
      2026-10-20T03:40:00+08:00,BCRU4471902,3.27,4.46
      2026-10-20T03:50:00+08:00,BCRU4471902,3.21,4.86
      2026-10-20T04:00:00+08:00,BCRU4471902,3.24,4.03
      2026-10-20T04:10:00+08:00,BCRU4471902,3.64,4.67
      2026-10-20T04:20:00+08:00,BCRU4471902,3.27,4.49
      2026-10-20T04:30:00+08:00,BCRU4471902,3.36,4.90
      2026-10-20T04:40:00+08:00,BCRU4471902,3.43,4.70
      2026-10-20T04:50:00+08:00,BCRU4471902,3.51,4.99
      2026-10-20T05:00:00+08:00,BCRU4471902,3.50,4.58
      2026-10-20T05:10:00+08:00,BCRU4471902,3.85,4.87
      2026-10-20T05:20:00+08:00,BCRU4471902,3.41,4.14
      2026-10-20T05:30:00+08:00,BCRU4471902,3.77,4.17
      2026-10-20T05:40:00+08:00,BCRU4471902,3.78,4.40
      2026-10-20T05:50:00+08:00,BCRU4471902,3.88,4.50
      2026-10-20T06:00:00+08:00,BCRU4471902,3.93,4.28
      2026-10-20T06:10:00+08:00,BCRU4471902,3.09,4.12
      2026-10-20T06:20:00+08:00,BCRU4471902,3.93,4.36
      2026-10-20T06:30:00+08:00,BCRU4471902,3.10,4.85
      2026-10-20T06:40:00+08:00,BCRU4471902,3.53,4.18
      2026-10-20T06:50:00+08:00,BCRU4471902,3.52,4.14
      2026-10-20T07:00:00+08:00,BCRU4471902,3.09,4.23
      2026-10-20T07:10:00+08:00,BCRU4471902,3.23,4.05
      2026-10-20T07:20:00+08:00,BCRU4471902,3.18,4.09
      2026-10-20T07:30:00+08:00,BCRU4471902,3.48,4.87
      2026-10-20T07:40:00+08:00,BCRU4471902,3.66,4.88
      2026-10-20T07:50:00+08:00,BCRU4471902,3.21,4.41
      2026-10-20T08:00:00+08:00,BCRU4471902,3.75,4.63
      2026-10-20T08:10:00+08:00,BCRU4471902,3.14,4.68
      2026-10-20T08:20:00+08:00,BCRU4471902,3.46,4.47
      2026-10-20T08:30:00+08:00,BCRU4471902,3.04,4.56
      2026-10-20T08:40:00+08:00,BCRU4471902,3.21,4.33
      2026-10-20T08:50:00+08:00,BCRU4471902,3.90,4.73
      2026-10-20T09:00:00+08:00,BCRU4471902,3.44,4.12
      2026-10-20T09:10:00+08:00,BCRU4471902,3.75,4.33
      2026-10-20T09:20:00+08:00,BCRU4471902,3.52,4.94
      2026-10-20T09:30:00+08:00,BCRU4471902,3.58,4.15
      2026-10-20T09:40:00+08:00,BCRU4471902,3.68,4.05
      2026-10-20T09:50:00+08:00,BCRU4471902,3.27,4.01
      2026-10-20T10:00:00+08:00,BCRU4471902,3.58,4.42
      2026-10-20T10:10:00+08:00,BCRU4471902,3.05,4.33
      2026-10-20T10:20:00+08:00,BCRU4471902,3.63,4.07
      2026-10-20T10:30:00+08:00,BCRU4471902,3.24,4.52
      2026-10-20T10:40:00+08:00,BCRU4471902,3.52,4.15
      2026-10-20T10:50:00+08:00,BCRU4471902,3.26,4.30
      2026-10-20T11:00:00+08:00,BCRU4471902,3.61,4.44
      2026-10-20T11:10:00+08:00,BCRU4471902,3.32,4.11
      2026-10-20T11:20:00+08:00,BCRU4471902,3.50,4.17
      2026-10-20T11:30:00+08:00,BCRU4471902,3.12,4.04
      2026-10-20T11:40:00+08:00,BCRU4471902,3.57,4.15
      2026-10-20T11:50:00+08:00,BCRU4471902,3.05,4.71
      2026-10-20T12:00:00+08:00,BCRU4471902,3.87,4.67
      2026-10-20T12:10:00+08:00,BCRU4471902,3.91,4.91
      2026-10-20T12:20:00+08:00,BCRU4471902,3.24,4.67
      2026-10-20T12:30:00+08:00,BCRU4471902,3.45,4.83
      2026-10-20T12:40:00+08:00,BCRU4471902,3.87,4.90
      2026-10-20T12:50:00+08:00,BCRU4471902,3.44,4.12
      2026-10-20T13:00:00+08:00,BCRU4471902,3.19,4.81
      2026-10-20T13:10:00+08:00,BCRU4471902,3.79,4.37
      2026-10-20T13:20:00+08:00,BCRU4471902,3.35,4.82
      2026-10-20T13:30:00+08:00,BCRU4471902,3.71,4.79
      2026-10-20T13:40:00+08:00,BCRU4471902,3.91,4.97
      2026-10-20T13:50:00+08:00,BCRU4471902,3.42,4.22
      2026-10-20T14:00:00+08:00,BCRU4471902,3.72,4.45
      2026-10-20T14:10:00+08:00,BCRU4471902,3.58,4.79
      2026-10-20T14:20:00+08:00,BCRU4471902,3.94,4.76
      2026-10-20T14:30:00+08:00,BCRU4471902,3.13,4.70
      2026-10-20T14:40:00+08:00,BCRU4471902,3.01,4.41
      2026-10-20T14:50:00+08:00,BCRU4471902,3.50,4.72
      2026-10-20T15:00:00+08:00,BCRU4471902,4.00,4.59
      2026-10-20T15:10:00+08:00,BCRU4471902,3.44,4.22
      2026-10-20T15:20:00+08:00,BCRU4471902,3.89,4.09
      2026-10-20T15:30:00+08:00,BCRU4471902,3.61,4.85
      2026-10-20T15:40:00+08:00,BCRU4471902,3.73,4.52
      2026-10-20T15:50:00+08:00,BCRU4471902,3.97,4.73
      2026-10-20T16:00:00+08:00,BCRU4471902,3.07,4.87
      2026-10-20T16:10:00+08:00,BCRU4471902,3.02,4.25
      2026-10-20T16:20:00+08:00,BCRU4471902,3.94,4.18
      2026-10-20T16:30:00+08:00,BCRU4471902,3.50,4.84
      2026-10-20T16:40:00+08:00,BCRU4471902,3.45,4.32
      2026-10-20T16:50:00+08:00,BCRU4471902,3.21,4.86
      2026-10-20T17:00:00+08:00,BCRU4471902,3.54,4.15
      2026-10-20T17:10:00+08:00,BCRU4471902,3.98,4.27
      2026-10-20T17:20:00+08:00,BCRU4471902,3.91,4.68
      2026-10-20T17:30:00+08:00,BCRU4471902,3.45,4.73
      2026-10-20T17:40:00+08:00,BCRU4471902,3.29,4.70
      2026-10-20T17:50:00+08:00,BCRU4471902,3.21,4.61
      2026-10-20T18:00:00+08:00,BCRU4471902,3.59,4.44
      2026-10-20T18:10:00+08:00,BCRU4471902,3.88,4.73
      2026-10-20T18:20:00+08:00,BCRU4471902,3.17,4.82
      2026-10-20T18:30:00+08:00,BCRU4471902,3.30,4.85
      2026-10-20T18:40:00+08:00,BCRU4471902,3.98,4.15
      2026-10-20T18:50:00+08:00,BCRU4471902,3.37,4.05
      2026-10-20T19:00:00+08:00,BCRU4471902,3.83,4.64
      2026-10-20T19:10:00+08:00,BCRU4471902,3.18,4.92
      2026-10-20T19:20:00+08:00,BCRU4471902,3.33,4.21
      2026-10-20T19:30:00+08:00,BCRU4471902,3.98,4.83
      2026-10-20T19:40:00+08:00,BCRU4471902,3.13,4.91
      2026-10-20T19:50:00+08:00,BCRU4471902,4.00,4.82
      2026-10-20T20:00:00+08:00,BCRU4471902,3.51,4.60
      2026-10-20T20:10:00+08:00,BCRU4471902,3.14,4.64
      2026-10-20T20:20:00+08:00,BCRU4471902,3.98,4.77
      2026-10-20T20:30:00+08:00,BCRU4471902,3.27,4.67
      2026-10-20T20:40:00+08:00,BCRU4471902,3.75,4.19
      2026-10-20T20:50:00+08:00,BCRU4471902,3.96,4.09
      2026-10-20T21:00:00+08:00,BCRU4471902,3.11,4.30
      2026-10-20T21:10:00+08:00,BCRU4471902,3.50,4.60
      2026-10-20T21:20:00+08:00,BCRU4471902,3.99,4.82
      2026-10-20T21:30:00+08:00,BCRU4471902,3.79,4.68
      2026-10-20T21:40:00+08:00,BCRU4471902,3.70,4.05
      2026-10-20T21:50:00+08:00,BCRU4471902,3.75,4.57
      2026-10-20T22:00:00+08:00,BCRU4471902,3.66,4.57
      2026-10-20T22:10:00+08:00,BCRU4471902,3.02,4.57
      2026-10-20T22:20:00+08:00,BCRU4471902,3.87,4.08
      2026-10-20T22:30:00+08:00,BCRU4471902,3.63,4.87
      2026-10-20T22:40:00+08:00,BCRU4471902,3.19,4.49
      2026-10-20T22:50:00+08:00,BCRU4471902,3.54,4.81
      2026-10-20T23:00:00+08:00,BCRU4471902,3.45,4.85
      2026-10-20T23:10:00+08:00,BCRU4471902,3.31,4.99
      2026-10-20T23:20:00+08:00,BCRU4471902,3.77,4.40
      2026-10-20T23:30:00+08:00,BCRU4471902,3.78,4.78
      2026-10-20T23:40:00+08:00,BCRU4471902,3.55,4.71
      2026-10-20T23:50:00+08:00,BCRU4471902,3.75,4.95
      2026-10-21T00:00:00+08:00,BCRU4471902,3.85,4.61
      2026-10-21T00:10:00+08:00,BCRU4471902,3.71,4.32
      2026-10-21T00:20:00+08:00,BCRU4471902,3.27,4.61
      2026-10-21T00:30:00+08:00,BCRU4471902,3.23,4.78
      2026-10-21T00:40:00+08:00,BCRU4471902,3.08,4.38
      2026-10-21T00:50:00+08:00,BCRU4471902,3.57,4.65
      2026-10-21T01:00:00+08:00,BCRU4471902,3.34,4.27
      2026-10-21T01:10:00+08:00,BCRU4471902,3.63,4.87
      2026-10-21T01:20:00+08:00,BCRU4471902,3.96,4.52
      2026-10-21T01:30:00+08:00,BCRU4471902,3.30,4.58
      2026-10-21T01:40:00+08:00,BCRU4471902,3.90,4.55
      2026-10-21T01:50:00+08:00,BCRU4471902,3.03,4.37
      2026-10-21T02:00:00+08:00,BCRU4471902,3.51,4.14
      2026-10-21T02:10:00+08:00,BCRU4471902,3.95,4.42
      2026-10-21T02:20:00+08:00,BCRU4471902,3.58,4.17
      2026-10-21T02:30:00+08:00,BCRU4471902,3.37,4.09
      2026-10-21T02:40:00+08:00,BCRU4471902,3.65,4.84
      2026-10-21T02:50:00+08:00,BCRU4471902,3.03,4.06
      2026-10-21T03:00:00+08:00,BCRU4471902,3.18,4.30
      2026-10-21T03:10:00+08:00,BCRU4471902,3.82,4.87
      2026-10-21T03:20:00+08:00,BCRU4471902,3.97,4.51
      2026-10-21T03:30:00+08:00,BCRU4471902,3.16,4.89
      2026-10-21T03:40:00+08:00,BCRU4471902,3.65,4.54
      2026-10-21T03:50:00+08:00,BCRU4471902,3.30,4.18
      2026-10-21T04:00:00+08:00,BCRU4471902,3.45,4.45
      2026-10-21T04:10:00+08:00,BCRU4471902,3.18,4.30
      2026-10-21T04:20:00+08:00,BCRU4471902,3.14,4.32
      2026-10-21T04:30:00+08:00,BCRU4471902,3.24,4.37
      2026-10-21T04:40:00+08:00,BCRU4471902,3.79,4.53
      2026-10-21T04:50:00+08:00,BCRU4471902,3.61,4.46
      2026-10-21T05:00:00+08:00,BCRU4471902,3.75,4.09
      2026-10-21T05:10:00+08:00,BCRU4471902,3.75,4.55
      2026-10-21T05:20:00+08:00,BCRU4471902,3.63,4.87
      2026-10-21T05:30:00+08:00,BCRU4471902,3.57,4.61
      2026-10-21T05:40:00+08:00,BCRU4471902,3.15,4.33
      2026-10-21T05:50:00+08:00,BCRU4471902,3.86,4.02
      2026-10-21T06:00:00+08:00,BCRU4471902,3.10,4.18
      2026-10-21T06:10:00+08:00,BCRU4471902,3.94,4.42
      2026-10-21T06:20:00+08:00,BCRU4471902,3.95,4.26
      2026-10-21T06:30:00+08:00,BCRU4471902,3.06,4.75
      2026-10-21T06:40:00+08:00,BCRU4471902,3.27,4.12
      2026-10-21T06:50:00+08:00,BCRU4471902,3.35,4.65
      2026-10-21T07:00:00+08:00,BCRU4471902,3.92,4.46
      2026-10-21T07:10:00+08:00,BCRU4471902,3.65,4.04
      2026-10-21T07:20:00+08:00,BCRU4471902,3.30,4.71
      2026-10-21T07:30:00+08:00,BCRU4471902,3.10,4.31
      2026-10-21T07:40:00+08:00,BCRU4471902,3.06,4.71
      2026-10-21T07:50:00+08:00,BCRU4471902,3.53,4.68
      2026-10-21T08:00:00+08:00,BCRU4471902,3.36,4.55
      2026-10-21T08:10:00+08:00,BCRU4471902,3.59,4.45
      2026-10-21T08:20:00+08:00,BCRU4471902,3.14,4.07
      2026-10-21T08:30:00+08:00,BCRU4471902,3.87,4.63
      2026-10-21T08:40:00+08:00,BCRU4471902,3.69,4.66
      2026-10-21T08:50:00+08:00,BCRU4471902,3.43,4.04
      2026-10-21T09:00:00+08:00,BCRU4471902,3.93,4.28
      2026-10-21T09:10:00+08:00,BCRU4471902,3.92,4.18
      2026-10-21T09:20:00+08:00,BCRU4471902,3.91,4.54
      2026-10-21T09:30:00+08:00,BCRU4471902,3.13,4.25
      2026-10-21T09:40:00+08:00,BCRU4471902,3.68,4.95
      2026-10-21T09:50:00+08:00,BCRU4471902,3.44,4.62
      2026-10-21T10:00:00+08:00,BCRU4471902,3.83,4.00
      2026-10-21T10:10:00+08:00,BCRU4471902,3.24,4.23
      2026-10-21T10:20:00+08:00,BCRU4471902,3.72,4.75
      2026-10-21T10:30:00+08:00,BCRU4471902,3.93,4.38
      2026-10-21T10:40:00+08:00,BCRU4471902,3.88,4.15
      2026-10-21T10:50:00+08:00,BCRU4471902,3.85,4.86
      2026-10-21T11:00:00+08:00,BCRU4471902,3.76,4.58
      2026-10-21T11:10:00+08:00,BCRU4471902,3.97,4.81
      2026-10-21T11:20:00+08:00,BCRU4471902,3.00,4.84
      2026-10-21T11:30:00+08:00,BCRU4471902,3.23,4.32
      2026-10-21T11:40:00+08:00,BCRU4471902,3.56,4.78
      2026-10-21T11:50:00+08:00,BCRU4471902,3.92,4.03
      2026-10-21T12:00:00+08:00,BCRU4471902,3.44,4.13
      2026-10-21T12:10:00+08:00,BCRU4471902,3.62,4.13
      2026-10-21T12:20:00+08:00,BCRU4471902,3.60,4.66
      2026-10-21T12:30:00+08:00,BCRU4471902,3.33,4.65
      2026-10-21T12:40:00+08:00,BCRU4471902,3.71,4.97
      2026-10-21T12:50:00+08:00,BCRU4471902,3.71,4.55
      2026-10-21T13:00:00+08:00,BCRU4471902,3.55,4.01
      2026-10-21T13:10:00+08:00,BCRU4471902,3.48,4.83
      2026-10-21T13:20:00+08:00,BCRU4471902,3.40,4.57
      2026-10-21T13:30:00+08:00,BCRU4471902,3.03,4.49
      2026-10-21T13:40:00+08:00,BCRU4471902,3.92,4.47
      2026-10-21T13:50:00+08:00,BCRU4471902,3.09,4.40
      2026-10-21T14:00:00+08:00,BCRU4471902,3.23,4.65
      2026-10-21T14:10:00+08:00,BCRU4471902,3.65,4.44
      2026-10-21T14:20:00+08:00,BCRU4471902,3.54,4.84
      2026-10-21T14:30:00+08:00,BCRU4471902,3.93,4.58
      2026-10-21T14:40:00+08:00,BCRU4471902,3.53,4.54
      2026-10-21T14:50:00+08:00,BCRU4471902,3.49,4.85
      2026-10-21T15:00:00+08:00,BCRU4471902,3.99,4.22
      2026-10-21T15:10:00+08:00,BCRU4471902,3.43,4.41
      2026-10-21T15:20:00+08:00,BCRU4471902,3.51,4.71
      2026-10-21T15:30:00+08:00,BCRU4471902,3.54,4.92
      2026-10-21T15:40:00+08:00,BCRU4471902,3.67,4.21
      2026-10-21T15:50:00+08:00,BCRU4471902,3.24,4.24
      2026-10-21T16:00:00+08:00,BCRU4471902,3.34,4.40
      2026-10-21T16:10:00+08:00,BCRU4471902,3.29,4.02
      2026-10-21T16:20:00+08:00,BCRU4471902,3.42,4.92
      2026-10-21T16:30:00+08:00,BCRU4471902,3.79,4.39
      2026-10-21T16:40:00+08:00,BCRU4471902,3.73,4.76
      2026-10-21T16:50:00+08:00,BCRU4471902,3.57,4.63
      2026-10-21T17:00:00+08:00,BCRU4471902,3.17,4.45
      2026-10-21T17:10:00+08:00,BCRU4471902,3.86,4.40
      2026-10-21T17:20:00+08:00,BCRU4471902,3.10,4.95
      2026-10-21T17:30:00+08:00,BCRU4471902,3.32,4.64
      2026-10-21T17:40:00+08:00,BCRU4471902,3.51,4.03
      2026-10-21T17:50:00+08:00,BCRU4471902,3.72,4.93
      2026-10-21T18:00:00+08:00,BCRU4471902,3.87,4.23
      2026-10-21T18:10:00+08:00,BCRU4471902,3.37,4.61
      2026-10-21T18:20:00+08:00,BCRU4471902,3.60,4.33
      2026-10-21T18:30:00+08:00,BCRU4471902,3.58,4.92
      2026-10-21T18:40:00+08:00,BCRU4471902,3.39,4.75
      2026-10-21T18:50:00+08:00,BCRU4471902,3.95,4.88
      2026-10-21T19:00:00+08:00,BCRU4471902,3.33,4.72
      2026-10-21T19:10:00+08:00,BCRU4471902,3.82,4.14
      2026-10-21T19:20:00+08:00,BCRU4471902,3.79,4.02
      2026-10-21T19:30:00+08:00,BCRU4471902,3.85,4.86
      2026-10-21T19:40:00+08:00,BCRU4471902,3.46,4.98
      2026-10-21T19:50:00+08:00,BCRU4471902,3.31,4.22
      2026-10-21T20:00:00+08:00,BCRU4471902,3.50,4.00
      2026-10-21T20:10:00+08:00,BCRU4471902,3.22,4.41
      2026-10-21T20:20:00+08:00,BCRU4471902,3.26,4.33
      2026-10-21T20:30:00+08:00,BCRU4471902,3.53,4.08
      2026-10-21T20:40:00+08:00,BCRU4471902,3.53,4.70
      2026-10-21T20:50:00+08:00,BCRU4471902,3.64,4.07
      2026-10-21T21:00:00+08:00,BCRU4471902,3.56,4.71
      2026-10-21T21:10:00+08:00,BCRU4471902,3.38,4.58
      2026-10-21T21:20:00+08:00,BCRU4471902,3.91,4.76
      2026-10-21T21:30:00+08:00,BCRU4471902,3.35,4.02
      2026-10-21T21:40:00+08:00,BCRU4471902,3.30,4.02
      2026-10-21T21:50:00+08:00,BCRU4471902,3.05,4.06
      2026-10-21T22:00:00+08:00,BCRU4471902,3.55,4.53
      2026-10-21T22:10:00+08:00,BCRU4471902,3.46,4.59
      2026-10-21T22:20:00+08:00,BCRU4471902,3.34,4.53
      2026-10-21T22:30:00+08:00,BCRU4471902,3.25,4.10
      2026-10-21T22:40:00+08:00,BCRU4471902,3.96,4.74
      2026-10-21T22:50:00+08:00,BCRU4471902,3.78,4.85
      2026-10-21T23:00:00+08:00,BCRU4471902,3.45,4.24
      2026-10-21T23:10:00+08:00,BCRU4471902,3.18,4.72
      2026-10-21T23:20:00+08:00,BCRU4471902,3.81,4.94
      2026-10-21T23:30:00+08:00,BCRU4471902,3.34,4.82
      2026-10-21T23:40:00+08:00,BCRU4471902,3.47,4.78
      2026-10-21T23:50:00+08:00,BCRU4471902,3.25,4.62
      2026-10-22T00:00:00+08:00,BCRU4471902,3.57,4.82
      2026-10-22T00:10:00+08:00,BCRU4471902,3.08,4.98
      2026-10-22T00:20:00+08:00,BCRU4471902,3.54,4.86
      2026-10-22T00:30:00+08:00,BCRU4471902,3.06,4.80
      2026-10-22T00:40:00+08:00,BCRU4471902,3.83,4.34
      2026-10-22T00:50:00+08:00,BCRU4471902,3.41,4.85
      2026-10-22T01:00:00+08:00,BCRU4471902,3.30,4.19
      2026-10-22T01:10:00+08:00,BCRU4471902,3.68,4.82
      2026-10-22T01:20:00+08:00,BCRU4471902,3.54,4.13
      2026-10-22T01:30:00+08:00,BCRU4471902,3.44,4.59
      2026-10-22T01:40:00+08:00,BCRU4471902,3.68,4.72
      2026-10-22T01:50:00+08:00,BCRU4471902,3.71,4.98
      2026-10-22T02:00:00+08:00,BCRU4471902,3.03,4.85
      2026-10-22T02:10:00+08:00,BCRU4471902,3.32,4.06
      2026-10-22T02:20:00+08:00,BCRU4471902,3.26,4.24
      2026-10-22T02:30:00+08:00,BCRU4471902,3.11,4.45
      2026-10-22T02:40:00+08:00,BCRU4471902,3.93,4.64
      2026-10-22T02:50:00+08:00,BCRU4471902,3.23,4.23
      2026-10-22T03:00:00+08:00,BCRU4471902,3.10,4.58
      2026-10-22T03:10:00+08:00,BCRU4471902,3.11,4.43
      2026-10-22T03:20:00+08:00,BCRU4471902,3.99,4.93
      2026-10-22T03:30:00+08:00,BCRU4471902,3.80,4.47
      2026-10-22T03:40:00+08:00,BCRU4471902,3.16,4.38
      2026-10-22T03:50:00+08:00,BCRU4471902,3.45,4.54
      2026-10-22T04:00:00+08:00,BCRU4471902,3.68,4.10
      2026-10-22T04:10:00+08:00,BCRU4471902,3.56,4.49
      2026-10-22T04:20:00+08:00,BCRU4471902,3.07,4.24
      2026-10-22T04:30:00+08:00,BCRU4471902,3.80,4.85
      2026-10-22T04:40:00+08:00,BCRU4471902,3.08,4.68
      2026-10-22T04:50:00+08:00,BCRU4471902,3.41,4.98
      2026-10-22T05:00:00+08:00,BCRU4471902,3.38,4.14
      2026-10-22T05:10:00+08:00,BCRU4471902,3.86,4.50
      2026-10-22T05:20:00+08:00,BCRU4471902,3.93,4.29
      2026-10-22T05:30:00+08:00,BCRU4471902,3.10,4.60
      2026-10-22T05:40:00+08:00,BCRU4471902,3.90,4.16
      2026-10-22T05:50:00+08:00,BCRU4471902,3.37,4.60
      2026-10-22T06:00:00+08:00,BCRU4471902,3.81,4.24
      2026-10-22T06:10:00+08:00,BCRU4471902,3.45,4.82
      2026-10-22T06:20:00+08:00,BCRU4471902,3.86,4.50
      2026-10-22T06:30:00+08:00,BCRU4471902,3.49,4.54
      2026-10-22T06:40:00+08:00,BCRU4471902,3.79,4.14
      2026-10-22T06:50:00+08:00,BCRU4471902,3.23,4.83
      2026-10-22T07:00:00+08:00,BCRU4471902,3.33,4.07
      2026-10-22T07:10:00+08:00,BCRU4471902,3.12,4.18
      2026-10-22T07:20:00+08:00,BCRU4471902,3.46,4.97
      2026-10-22T07:30:00+08:00,BCRU4471902,3.88,4.47
      2026-10-22T07:40:00+08:00,BCRU4471902,3.40,4.58
      2026-10-22T07:50:00+08:00,BCRU4471902,3.52,4.19
      2026-10-22T08:00:00+08:00,BCRU4471902,3.98,4.94
      2026-10-22T08:10:00+08:00,BCRU4471902,3.13,4.76
      2026-10-22T08:20:00+08:00,BCRU4471902,3.34,4.33
      2026-10-22T08:30:00+08:00,BCRU4471902,3.21,4.65
      2026-10-22T08:40:00+08:00,BCRU4471902,3.19,4.93
      2026-10-22T08:50:00+08:00,BCRU4471902,3.20,4.90
      2026-10-22T09:00:00+08:00,BCRU4471902,3.94,4.96
      2026-10-22T09:10:00+08:00,BCRU4471902,3.74,4.85
      2026-10-22T09:20:00+08:00,BCRU4471902,3.06,4.67
      2026-10-22T09:30:00+08:00,BCRU4471902,3.01,4.71
      2026-10-22T09:40:00+08:00,BCRU4471902,3.95,4.02
      2026-10-22T09:50:00+08:00,BCRU4471902,3.96,4.97
      2026-10-22T10:00:00+08:00,BCRU4471902,3.84,4.75
      2026-10-22T10:10:00+08:00,BCRU4471902,3.36,4.84
      2026-10-22T10:20:00+08:00,BCRU4471902,3.02,4.63
      2026-10-22T10:30:00+08:00,BCRU4471902,3.62,4.45
      2026-10-22T10:40:00+08:00,BCRU4471902,3.59,4.16
      2026-10-22T10:50:00+08:00,BCRU4471902,3.83,4.71
      2026-10-22T11:00:00+08:00,BCRU4471902,3.46,4.57
      2026-10-22T11:10:00+08:00,BCRU4471902,3.77,4.86
      2026-10-22T11:20:00+08:00,BCRU4471902,3.47,4.29
      2026-10-22T11:30:00+08:00,BCRU4471902,3.89,4.02
      2026-10-22T11:40:00+08:00,BCRU4471902,3.77,4.07
      2026-10-22T11:50:00+08:00,BCRU4471902,3.44,4.79
      2026-10-22T12:00:00+08:00,BCRU4471902,3.52,4.86
      2026-10-22T12:10:00+08:00,BCRU4471902,3.79,4.48
      2026-10-22T12:20:00+08:00,BCRU4471902,3.84,4.09
      2026-10-22T12:30:00+08:00,BCRU4471902,3.88,4.27
      2026-10-22T12:40:00+08:00,BCRU4471902,3.39,4.88
      2026-10-22T12:50:00+08:00,BCRU4471902,3.53,4.63
      2026-10-22T13:00:00+08:00,BCRU4471902,3.96,4.40
      2026-10-22T13:10:00+08:00,BCRU4471902,3.22,4.69
      2026-10-22T13:20:00+08:00,BCRU4471902,3.61,4.69
      2026-10-22T13:30:00+08:00,BCRU4471902,3.52,4.69
      2026-10-22T13:40:00+08:00,BCRU4471902,3.97,4.57
      2026-10-22T13:50:00+08:00,BCRU4471902,3.17,4.53
      2026-10-22T14:00:00+08:00,BCRU4471902,3.63,4.63
      2026-10-22T14:10:00+08:00,BCRU4471902,3.01,4.18
      2026-10-22T14:20:00+08:00,BCRU4471902,3.23,4.17
      2026-10-22T14:30:00+08:00,BCRU4471902,4.00,4.39
      2026-10-22T14:40:00+08:00,BCRU4471902,3.86,4.35
      2026-10-22T14:50:00+08:00,BCRU4471902,3.67,4.50
      2026-10-22T15:00:00+08:00,BCRU4471902,3.83,4.20
      2026-10-22T15:10:00+08:00,BCRU4471902,3.30,4.01
      2026-10-22T15:20:00+08:00,BCRU4471902,3.20,4.98
      2026-10-22T15:30:00+08:00,BCRU4471902,3.21,4.45
      2026-10-22T15:40:00+08:00,BCRU4471902,3.94,4.23
      2026-10-22T15:50:00+08:00,BCRU4471902,3.04,4.34
      2026-10-22T16:00:00+08:00,BCRU4471902,3.39,4.23
      2026-10-22T16:10:00+08:00,BCRU4471902,3.93,4.38
      2026-10-22T16:20:00+08:00,BCRU4471902,3.09,4.11
      2026-10-22T16:30:00+08:00,BCRU4471902,3.54,4.49
      2026-10-22T16:40:00+08:00,BCRU4471902,3.86,4.09
      2026-10-22T16:50:00+08:00,BCRU4471902,3.69,4.03
      2026-10-22T17:00:00+08:00,BCRU4471902,3.04,4.13
      2026-10-22T17:10:00+08:00,BCRU4471902,3.89,4.53
      2026-10-22T17:20:00+08:00,BCRU4471902,3.62,4.42
      2026-10-22T17:30:00+08:00,BCRU4471902,3.24,4.35
      2026-10-22T17:40:00+08:00,BCRU4471902,3.64,4.34
      2026-10-22T17:50:00+08:00,BCRU4471902,3.46,5.00
      2026-10-22T18:00:00+08:00,BCRU4471902,3.45,4.96
      2026-10-22T18:10:00+08:00,BCRU4471902,3.47,4.86
      2026-10-22T18:20:00+08:00,BCRU4471902,3.22,4.23
      2026-10-22T18:30:00+08:00,BCRU4471902,3.30,4.90
      2026-10-22T18:40:00+08:00,BCRU4471902,3.66,4.58
      2026-10-22T18:50:00+08:00,BCRU4471902,3.79,4.55
      2026-10-22T19:00:00+08:00,BCRU4471902,3.65,4.73
      2026-10-22T19:10:00+08:00,BCRU4471902,3.54,4.73
      2026-10-22T19:20:00+08:00,BCRU4471902,3.07,4.99
      2026-10-22T19:30:00+08:00,BCRU4471902,3.73,4.64
      2026-10-22T19:40:00+08:00,BCRU4471902,3.85,4.16
      2026-10-22T19:50:00+08:00,BCRU4471902,3.16,4.54
      2026-10-22T20:00:00+08:00,BCRU4471902,3.37,4.82
      2026-10-22T20:10:00+08:00,BCRU4471902,3.48,4.81
      2026-10-22T20:20:00+08:00,BCRU4471902,3.69,4.86
      2026-10-22T20:30:00+08:00,BCRU4471902,3.13,4.26
      2026-10-22T20:40:00+08:00,BCRU4471902,3.33,4.15
      2026-10-22T20:50:00+08:00,BCRU4471902,3.51,4.31
      2026-10-22T21:00:00+08:00,BCRU4471902,3.59,4.66
      2026-10-22T21:10:00+08:00,BCRU4471902,3.65,4.08
      2026-10-22T21:20:00+08:00,BCRU4471902,3.47,4.66
      2026-10-22T21:30:00+08:00,BCRU4471902,3.83,4.48
      2026-10-22T21:40:00+08:00,BCRU4471902,3.14,4.94
      2026-10-22T21:50:00+08:00,BCRU4471902,3.45,4.99
      2026-10-22T22:00:00+08:00,BCRU4471902,3.01,4.18
      2026-10-22T22:10:00+08:00,BCRU4471902,3.54,4.19
      2026-10-22T22:20:00+08:00,BCRU4471902,3.60,4.81
      2026-10-22T22:30:00+08:00,BCRU4471902,3.53,4.66
      2026-10-22T22:40:00+08:00,BCRU4471902,3.20,4.57
      2026-10-22T22:50:00+08:00,BCRU4471902,3.85,4.30
      2026-10-22T23:00:00+08:00,BCRU4471902,3.89,4.12
      2026-10-22T23:10:00+08:00,BCRU4471902,3.44,4.12
      2026-10-22T23:20:00+08:00,BCRU4471902,3.56,4.97
      2026-10-22T23:30:00+08:00,BCRU4471902,3.93,4.98
      2026-10-22T23:40:00+08:00,BCRU4471902,3.28,4.20
      2026-10-22T23:50:00+08:00,BCRU4471902,3.41,4.12
      2026-10-23T00:00:00+08:00,BCRU4471902,3.42,4.25
      2026-10-23T00:10:00+08:00,BCRU4471902,3.41,4.42
      2026-10-23T00:20:00+08:00,BCRU4471902,3.53,4.16
      2026-10-23T00:30:00+08:00,BCRU4471902,3.86,4.15
      2026-10-23T00:40:00+08:00,BCRU4471902,3.66,4.14
      2026-10-23T00:50:00+08:00,BCRU4471902,3.78,4.70
      2026-10-23T01:00:00+08:00,BCRU4471902,3.99,4.49
      2026-10-23T01:10:00+08:00,BCRU4471902,3.95,4.21
      2026-10-23T01:20:00+08:00,BCRU4471902,3.18,4.39
      2026-10-23T01:30:00+08:00,BCRU4471902,3.47,4.69
      2026-10-23T01:40:00+08:00,BCRU4471902,3.32,4.66
      2026-10-23T01:50:00+08:00,BCRU4471902,3.98,4.06
      2026-10-23T02:00:00+08:00,BCRU4471902,3.93,4.02
      2026-10-23T02:10:00+08:00,BCRU4471902,3.67,4.57
      2026-10-23T02:20:00+08:00,BCRU4471902,3.96,4.75
      2026-10-23T02:30:00+08:00,BCRU4471902,3.11,4.37
      2026-10-23T02:40:00+08:00,BCRU4471902,3.94,4.42
      2026-10-23T02:50:00+08:00,BCRU4471902,3.96,4.37
      2026-10-23T03:00:00+08:00,BCRU4471902,3.73,4.57
      2026-10-23T03:10:00+08:00,BCRU4471902,3.56,5.00
      2026-10-23T03:20:00+08:00,BCRU4471902,3.69,4.16
      2026-10-23T03:30:00+08:00,BCRU4471902,3.68,4.91
      2026-10-23T03:40:00+08:00,BCRU4471902,3.80,4.93
      2026-10-23T03:50:00+08:00,BCRU4471902,3.04,4.30
      2026-10-23T04:00:00+08:00,BCRU4471902,3.20,4.16
      2026-10-23T04:10:00+08:00,BCRU4471902,3.40,4.91
      2026-10-23T04:20:00+08:00,BCRU4471902,3.43,4.47
      2026-10-23T04:30:00+08:00,BCRU4471902,3.74,4.07
      2026-10-23T04:40:00+08:00,BCRU4471902,3.79,4.41
      2026-10-23T04:50:00+08:00,BCRU4471902,3.27,4.30
      2026-10-23T05:00:00+08:00,BCRU4471902,3.97,4.44
      2026-10-23T05:10:00+08:00,BCRU4471902,3.74,4.71
      2026-10-23T05:20:00+08:00,BCRU4471902,3.86,4.70
      2026-10-23T05:30:00+08:00,BCRU4471902,3.04,4.50
      2026-10-23T05:40:00+08:00,BCRU4471902,3.50,4.65
      2026-10-23T05:50:00+08:00,BCRU4471902,3.16,4.83
      2026-10-23T06:00:00+08:00,BCRU4471902,3.30,4.49
      2026-10-23T06:10:00+08:00,BCRU4471902,3.07,4.88
      2026-10-23T06:20:00+08:00,BCRU4471902,3.44,4.97
      2026-10-23T06:30:00+08:00,BCRU4471902,3.48,4.28
      2026-10-23T06:40:00+08:00,BCRU4471902,3.34,4.62
      2026-10-23T06:50:00+08:00,BCRU4471902,3.46,4.63
      2026-10-23T07:00:00+08:00,BCRU4471902,3.09,4.37
      2026-10-23T07:10:00+08:00,BCRU4471902,3.15,4.78
      2026-10-23T07:20:00+08:00,BCRU4471902,3.32,4.41
      2026-10-23T07:30:00+08:00,BCRU4471902,3.60,4.82
      2026-10-23T07:40:00+08:00,BCRU4471902,3.15,4.97
      2026-10-23T07:50:00+08:00,BCRU4471902,3.91,4.22
      2026-10-23T08:00:00+08:00,BCRU4471902,3.33,4.13
      2026-10-23T08:10:00+08:00,BCRU4471902,3.56,4.58
      2026-10-23T08:20:00+08:00,BCRU4471902,3.52,4.04
      2026-10-23T08:30:00+08:00,BCRU4471902,3.59,4.84
      2026-10-23T08:40:00+08:00,BCRU4471902,3.24,4.69
      2026-10-23T08:50:00+08:00,BCRU4471902,3.72,4.14
      2026-10-23T09:00:00+08:00,BCRU4471902,4.00,4.56
      2026-10-23T09:10:00+08:00,BCRU4471902,3.90,4.31
      2026-10-23T09:20:00+08:00,BCRU4471902,3.42,4.49
      2026-10-23T09:30:00+08:00,BCRU4471902,3.38,4.50
      2026-10-23T09:40:00+08:00,BCRU4471902,3.20,4.52
      2026-10-23T09:50:00+08:00,BCRU4471902,3.23,4.48
      2026-10-23T10:00:00+08:00,BCRU4471902,3.18,4.74
      2026-10-23T10:10:00+08:00,BCRU4471902,3.55,4.95
      2026-10-23T10:20:00+08:00,BCRU4471902,3.47,4.87
      2026-10-23T10:30:00+08:00,BCRU4471902,3.99,4.51
      2026-10-23T10:40:00+08:00,BCRU4471902,3.69,4.26
      2026-10-23T10:50:00+08:00,BCRU4471902,3.07,4.77
      2026-10-23T11:00:00+08:00,BCRU4471902,3.10,4.49
      2026-10-23T11:10:00+08:00,BCRU4471902,3.22,4.08
      2026-10-23T11:20:00+08:00,BCRU4471902,3.88,4.37
      2026-10-23T11:30:00+08:00,BCRU4471902,3.85,4.91
      2026-10-23T11:40:00+08:00,BCRU4471902,3.13,4.83
      2026-10-23T11:50:00+08:00,BCRU4471902,3.70,4.20
      2026-10-23T12:00:00+08:00,BCRU4471902,3.50,4.60
      2026-10-23T12:10:00+08:00,BCRU4471902,3.22,4.27
      2026-10-23T12:20:00+08:00,BCRU4471902,3.01,4.40
      2026-10-23T12:30:00+08:00,BCRU4471902,3.72,4.73
      2026-10-23T12:40:00+08:00,BCRU4471902,3.23,4.85
      2026-10-23T12:50:00+08:00,BCRU4471902,3.28,4.11
      2026-10-23T13:00:00+08:00,BCRU4471902,3.29,4.85
      2026-10-23T13:10:00+08:00,BCRU4471902,3.25,4.64
      2026-10-23T13:20:00+08:00,BCRU4471902,3.91,4.64
      2026-10-23T13:30:00+08:00,BCRU4471902,3.62,4.91
      2026-10-23T13:40:00+08:00,BCRU4471902,3.95,4.13
      2026-10-23T13:50:00+08:00,BCRU4471902,3.01,4.21
      2026-10-23T14:00:00+08:00,BCRU4471902,3.79,4.34
      2026-10-23T14:10:00+08:00,BCRU4471902,3.29,4.93
      2026-10-23T14:20:00+08:00,BCRU4471902,3.05,4.32
      2026-10-23T14:30:00+08:00,BCRU4471902,3.46,4.23
      2026-10-23T14:40:00+08:00,BCRU4471902,3.25,4.16
      2026-10-23T14:50:00+08:00,BCRU4471902,3.78,4.87
      2026-10-23T15:00:00+08:00,BCRU4471902,3.11,4.25
      2026-10-23T15:10:00+08:00,BCRU4471902,3.97,4.22
      2026-10-23T15:20:00+08:00,BCRU4471902,3.87,4.17
      2026-10-23T15:30:00+08:00,BCRU4471902,3.31,4.32
      2026-10-23T15:40:00+08:00,BCRU4471902,3.38,4.18
      2026-10-23T15:50:00+08:00,BCRU4471902,3.15,4.95
      2026-10-23T16:00:00+08:00,BCRU4471902,3.40,4.77
      2026-10-23T16:10:00+08:00,BCRU4471902,3.48,4.07
      2026-10-23T16:20:00+08:00,BCRU4471902,3.08,5.00
      2026-10-23T16:30:00+08:00,BCRU4471902,3.16,4.74
      2026-10-23T16:40:00+08:00,BCRU4471902,3.10,4.24
      2026-10-23T16:50:00+08:00,BCRU4471902,3.32,4.65
      2026-10-23T17:00:00+08:00,BCRU4471902,3.77,4.96
      2026-10-23T17:10:00+08:00,BCRU4471902,3.52,4.10
      2026-10-23T17:20:00+08:00,BCRU4471902,3.70,4.82
      2026-10-23T17:30:00+08:00,BCRU4471902,3.13,4.51
      2026-10-23T17:40:00+08:00,BCRU4471902,3.47,4.75
      2026-10-23T17:50:00+08:00,BCRU4471902,3.84,4.09
      2026-10-23T18:00:00+08:00,BCRU4471902,3.33,4.09
      2026-10-23T18:10:00+08:00,BCRU4471902,3.40,4.34
      2026-10-23T18:20:00+08:00,BCRU4471902,3.24,4.59
      2026-10-23T18:30:00+08:00,BCRU4471902,3.56,4.05
      2026-10-23T18:40:00+08:00,BCRU4471902,3.33,4.35
      2026-10-23T18:50:00+08:00,BCRU4471902,3.63,4.80
      2026-10-23T19:00:00+08:00,BCRU4471902,3.82,4.96
      2026-10-23T19:10:00+08:00,BCRU4471902,3.24,4.49
      2026-10-23T19:20:00+08:00,BCRU4471902,3.21,4.69
      2026-10-23T19:30:00+08:00,BCRU4471902,3.00,4.13
      2026-10-23T19:40:00+08:00,BCRU4471902,3.77,4.69
      2026-10-23T19:50:00+08:00,BCRU4471902,3.96,4.08
      2026-10-23T20:00:00+08:00,BCRU4471902,3.18,4.57
      2026-10-23T20:10:00+08:00,BCRU4471902,3.21,4.92
      2026-10-23T20:20:00+08:00,BCRU4471902,3.09,4.34
      2026-10-23T20:30:00+08:00,BCRU4471902,3.24,4.98
      2026-10-23T20:40:00+08:00,BCRU4471902,3.83,4.18
      2026-10-23T20:50:00+08:00,BCRU4471902,3.20,4.42
      2026-10-23T21:00:00+08:00,BCRU4471902,3.51,4.04
      2026-10-23T21:10:00+08:00,BCRU4471902,3.10,4.18
      2026-10-23T21:20:00+08:00,BCRU4471902,3.05,4.74
      2026-10-23T21:30:00+08:00,BCRU4471902,3.29,4.73
      2026-10-23T21:40:00+08:00,BCRU4471902,3.38,4.40
      2026-10-23T21:50:00+08:00,BCRU4471902,3.48,4.03
      2026-10-23T22:00:00+08:00,BCRU4471902,3.91,4.07
      2026-10-23T22:10:00+08:00,BCRU4471902,3.45,4.06
      2026-10-23T22:20:00+08:00,BCRU4471902,3.68,4.46
      2026-10-23T22:30:00+08:00,BCRU4471902,3.38,4.60
      2026-10-23T22:40:00+08:00,BCRU4471902,3.42,4.05
      2026-10-23T22:50:00+08:00,BCRU4471902,3.84,4.58
      2026-10-23T23:00:00+08:00,BCRU4471902,3.01,4.15
      2026-10-23T23:10:00+08:00,BCRU4471902,3.87,4.26
      2026-10-23T23:20:00+08:00,BCRU4471902,3.53,4.50
      2026-10-23T23:30:00+08:00,BCRU4471902,3.87,4.91
      2026-10-23T23:40:00+08:00,BCRU4471902,3.09,4.11
      2026-10-23T23:50:00+08:00,BCRU4471902,3.13,4.03
      2026-10-24T00:00:00+08:00,BCRU4471902,3.87,4.39
      2026-10-24T00:10:00+08:00,BCRU4471902,3.81,4.24
      2026-10-24T00:20:00+08:00,BCRU4471902,3.33,4.14
      2026-10-24T00:30:00+08:00,BCRU4471902,3.30,4.68
      2026-10-24T00:40:00+08:00,BCRU4471902,3.37,4.31
      2026-10-24T00:50:00+08:00,BCRU4471902,3.59,4.62
      2026-10-24T01:00:00+08:00,BCRU4471902,3.03,4.88
      2026-10-24T01:10:00+08:00,BCRU4471902,3.30,4.62
      2026-10-24T01:20:00+08:00,BCRU4471902,3.26,4.30
      2026-10-24T01:30:00+08:00,BCRU4471902,3.38,4.23
      2026-10-24T01:40:00+08:00,BCRU4471902,3.09,4.46
      2026-10-24T01:50:00+08:00,BCRU4471902,3.79,4.12
      2026-10-24T02:00:00+08:00,BCRU4471902,3.52,4.86
      2026-10-24T02:10:00+08:00,BCRU4471902,3.30,4.65
      2026-10-24T02:20:00+08:00,BCRU4471902,3.49,4.48
      2026-10-24T02:30:00+08:00,BCRU4471902,3.70,4.42
      2026-10-24T02:40:00+08:00,BCRU4471902,3.02,4.35
      2026-10-24T02:50:00+08:00,BCRU4471902,3.03,4.05
      2026-10-24T03:00:00+08:00,BCRU4471902,3.95,4.39
      2026-10-24T03:10:00+08:00,BCRU4471902,3.32,4.96
      2026-10-24T03:20:00+08:00,BCRU4471902,3.09,4.02
      2026-10-24T03:30:00+08:00,BCRU4471902,3.55,4.36
      2026-10-24T03:40:00+08:00,BCRU4471902,3.25,4.16
      2026-10-24T03:50:00+08:00,BCRU4471902,3.39,4.37
      2026-10-24T04:00:00+08:00,BCRU4471902,3.38,4.10
      2026-10-24T04:10:00+08:00,BCRU4471902,3.62,4.04
      2026-10-24T04:20:00+08:00,BCRU4471902,3.38,4.52
      2026-10-24T04:30:00+08:00,BCRU4471902,3.02,4.15
      2026-10-24T04:40:00+08:00,BCRU4471902,3.34,4.68
      2026-10-24T04:50:00+08:00,BCRU4471902,3.09,4.78
      2026-10-24T05:00:00+08:00,BCRU4471902,3.19,4.84
      2026-10-24T05:10:00+08:00,BCRU4471902,4.00,4.91
      2026-10-24T05:20:00+08:00,BCRU4471902,3.96,4.97
      2026-10-24T05:30:00+08:00,BCRU4471902,3.27,4.96
      2026-10-24T05:40:00+08:00,BCRU4471902,3.41,4.67
      2026-10-24T05:50:00+08:00,BCRU4471902,3.18,4.58
      2026-10-24T06:00:00+08:00,BCRU4471902,3.36,4.12
      2026-10-24T06:10:00+08:00,BCRU4471902,3.94,4.85
      2026-10-24T06:20:00+08:00,BCRU4471902,3.78,4.44
      2026-10-24T06:30:00+08:00,BCRU4471902,3.94,4.61
      2026-10-24T06:40:00+08:00,BCRU4471902,3.33,4.75
      2026-10-24T06:50:00+08:00,BCRU4471902,3.91,4.90
      2026-10-24T07:00:00+08:00,BCRU4471902,3.71,4.90
      2026-10-24T07:10:00+08:00,BCRU4471902,3.85,4.22
      2026-10-24T07:20:00+08:00,BCRU4471902,3.14,4.11
      2026-10-24T07:30:00+08:00,BCRU4471902,3.79,4.58
      2026-10-24T07:40:00+08:00,BCRU4471902,3.38,4.36
      2026-10-24T07:50:00+08:00,BCRU4471902,3.99,4.32
      2026-10-24T08:00:00+08:00,BCRU4471902,3.91,4.79
      2026-10-24T08:10:00+08:00,BCRU4471902,3.83,4.73
      2026-10-24T08:20:00+08:00,BCRU4471902,3.14,4.54
      2026-10-24T08:30:00+08:00,BCRU4471902,3.26,4.30
      2026-10-24T08:40:00+08:00,BCRU4471902,3.22,4.56
      2026-10-24T08:50:00+08:00,BCRU4471902,3.92,4.31
      2026-10-24T09:00:00+08:00,BCRU4471902,3.54,4.16
      2026-10-24T09:10:00+08:00,BCRU4471902,3.30,4.36
      2026-10-24T09:20:00+08:00,BCRU4471902,3.38,4.76
      2026-10-24T09:30:00+08:00,BCRU4471902,3.48,4.06
      2026-10-24T09:40:00+08:00,BCRU4471902,3.88,4.64
      2026-10-24T09:50:00+08:00,BCRU4471902,3.11,4.09
      2026-10-24T10:00:00+08:00,BCRU4471902,3.15,5.00
      2026-10-24T10:10:00+08:00,BCRU4471902,3.32,5.00
      2026-10-24T10:20:00+08:00,BCRU4471902,3.95,4.43
      2026-10-24T10:30:00+08:00,BCRU4471902,3.80,4.21
      2026-10-24T10:40:00+08:00,BCRU4471902,3.58,4.07
      2026-10-24T10:50:00+08:00,BCRU4471902,3.47,4.66
      2026-10-24T11:00:00+08:00,BCRU4471902,3.29,4.11
      2026-10-24T11:10:00+08:00,BCRU4471902,3.82,4.83
      2026-10-24T11:20:00+08:00,BCRU4471902,3.47,4.13
      2026-10-24T11:30:00+08:00,BCRU4471902,3.95,4.66
      2026-10-24T11:40:00+08:00,BCRU4471902,3.68,4.38
      2026-10-24T11:50:00+08:00,BCRU4471902,3.26,4.51
      2026-10-24T12:00:00+08:00,BCRU4471902,3.07,4.37
      2026-10-24T12:10:00+08:00,BCRU4471902,3.49,4.24
      2026-10-24T12:20:00+08:00,BCRU4471902,3.44,4.11
      2026-10-24T12:30:00+08:00,BCRU4471902,3.16,4.98
      2026-10-24T12:40:00+08:00,BCRU4471902,3.65,4.29
      2026-10-24T12:50:00+08:00,BCRU4471902,3.81,4.83
      2026-10-24T13:00:00+08:00,BCRU4471902,3.85,4.22
      2026-10-24T13:10:00+08:00,BCRU4471902,3.01,4.37
      2026-10-24T13:20:00+08:00,BCRU4471902,3.56,4.76
      2026-10-24T13:30:00+08:00,BCRU4471902,3.57,4.27
      2026-10-24T13:40:00+08:00,BCRU4471902,3.44,4.51
      2026-10-24T13:50:00+08:00,BCRU4471902,3.45,4.05
      2026-10-24T14:00:00+08:00,BCRU4471902,3.07,4.15
      2026-10-24T14:10:00+08:00,BCRU4471902,3.06,4.67
      2026-10-24T14:20:00+08:00,BCRU4471902,3.84,4.80
      2026-10-24T14:30:00+08:00,BCRU4471902,3.06,4.02
      2026-10-24T14:40:00+08:00,BCRU4471902,3.62,4.70
      2026-10-24T14:50:00+08:00,BCRU4471902,3.34,4.60
      2026-10-24T15:00:00+08:00,BCRU4471902,3.20,4.10
      2026-10-24T15:10:00+08:00,BCRU4471902,3.29,4.54
      2026-10-24T15:20:00+08:00,BCRU4471902,3.12,4.46
      2026-10-24T15:30:00+08:00,BCRU4471902,3.24,4.95
      2026-10-24T15:40:00+08:00,BCRU4471902,3.85,4.87
      2026-10-24T15:50:00+08:00,BCRU4471902,3.72,4.60
      2026-10-24T16:00:00+08:00,BCRU4471902,3.24,4.68
      2026-10-24T16:10:00+08:00,BCRU4471902,3.69,4.21
      2026-10-24T16:20:00+08:00,BCRU4471902,3.99,4.31
      2026-10-24T16:30:00+08:00,BCRU4471902,3.37,4.79
      2026-10-24T16:40:00+08:00,BCRU4471902,3.36,4.55
      2026-10-24T16:50:00+08:00,BCRU4471902,3.21,4.79
      2026-10-24T17:00:00+08:00,BCRU4471902,3.56,4.73
      2026-10-24T17:10:00+08:00,BCRU4471902,3.58,4.49
      2026-10-24T17:20:00+08:00,BCRU4471902,3.19,4.72
      2026-10-24T17:30:00+08:00,BCRU4471902,3.50,5.00
      2026-10-24T17:40:00+08:00,BCRU4471902,3.01,4.58
- id: liang-scan
  folder: INBOX
  at: "2026-10-30 17:40"
  from: 梁小舟 <liangxiaozhou@lanqiao.example>
  to: [gengdayong@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: 出入库扫码流水
  body: 耿主管，系统里导出来的原始数据都在附件。
  attachments:
  - name: gate_scans.csv
    text: |-
      time,gate,sku,direction,cases
      2026-10-18T00:10:00+08:00,GATE-3,LQ-29772,OUTBOUND,42
      2026-10-18T00:20:00+08:00,GATE-1,LQ-19494,INBOUND,24
      2026-10-18T00:30:00+08:00,GATE-1,LQ-76510,INBOUND,3
      2026-10-18T00:40:00+08:00,GATE-1,LQ-66838,OUTBOUND,5
      2026-10-18T00:50:00+08:00,GATE-2,LQ-21889,OUTBOUND,4
      2026-10-18T01:00:00+08:00,GATE-1,LQ-39260,INBOUND,37
      2026-10-18T01:10:00+08:00,GATE-4,LQ-16499,INBOUND,3
      2026-10-18T01:20:00+08:00,GATE-2,LQ-47959,OUTBOUND,10
      2026-10-18T01:30:00+08:00,GATE-1,LQ-84830,OUTBOUND,36
      2026-10-18T01:40:00+08:00,GATE-2,LQ-23507,INBOUND,24
      2026-10-18T01:50:00+08:00,GATE-1,LQ-81793,INBOUND,37
      2026-10-18T02:00:00+08:00,GATE-1,LQ-91134,INBOUND,32
      2026-10-18T02:10:00+08:00,GATE-4,LQ-51175,OUTBOUND,38
      2026-10-18T02:20:00+08:00,GATE-4,LQ-57393,OUTBOUND,16
      2026-10-18T02:30:00+08:00,GATE-2,LQ-41994,INBOUND,37
      2026-10-18T02:40:00+08:00,GATE-3,LQ-78838,OUTBOUND,57
      2026-10-18T02:50:00+08:00,GATE-3,LQ-68829,OUTBOUND,39
      2026-10-18T03:00:00+08:00,GATE-1,LQ-25475,OUTBOUND,11
      2026-10-18T03:10:00+08:00,GATE-3,LQ-29920,OUTBOUND,27
      2026-10-18T03:20:00+08:00,GATE-1,LQ-97584,INBOUND,49
      2026-10-18T03:30:00+08:00,GATE-3,LQ-54580,OUTBOUND,39
      2026-10-18T03:40:00+08:00,GATE-4,LQ-86008,OUTBOUND,5
      2026-10-18T03:50:00+08:00,GATE-1,LQ-45381,OUTBOUND,45
      2026-10-18T04:00:00+08:00,GATE-1,LQ-17952,OUTBOUND,42
      2026-10-18T04:10:00+08:00,GATE-4,LQ-47302,OUTBOUND,57
      2026-10-18T04:20:00+08:00,GATE-3,LQ-12957,OUTBOUND,23
      2026-10-18T04:30:00+08:00,GATE-2,LQ-90074,INBOUND,32
      2026-10-18T04:40:00+08:00,GATE-1,LQ-38600,OUTBOUND,9
      2026-10-18T04:50:00+08:00,GATE-2,LQ-62153,OUTBOUND,59
      2026-10-18T05:00:00+08:00,GATE-4,LQ-20561,INBOUND,29
      2026-10-18T05:10:00+08:00,GATE-4,LQ-82016,OUTBOUND,57
      2026-10-18T05:20:00+08:00,GATE-2,LQ-66429,OUTBOUND,46
      2026-10-18T05:30:00+08:00,GATE-4,LQ-57024,OUTBOUND,15
      2026-10-18T05:40:00+08:00,GATE-2,LQ-20876,INBOUND,10
      2026-10-18T05:50:00+08:00,GATE-2,LQ-96313,INBOUND,1
      2026-10-18T06:00:00+08:00,GATE-4,LQ-87217,INBOUND,17
      2026-10-18T06:10:00+08:00,GATE-3,LQ-10536,INBOUND,27
      2026-10-18T06:20:00+08:00,GATE-3,LQ-89929,OUTBOUND,9
      2026-10-18T06:30:00+08:00,GATE-1,LQ-69853,OUTBOUND,26
      2026-10-18T06:40:00+08:00,GATE-4,LQ-61658,INBOUND,31
      2026-10-18T06:50:00+08:00,GATE-4,LQ-18158,INBOUND,5
      2026-10-18T07:00:00+08:00,GATE-2,LQ-67753,INBOUND,8
      2026-10-18T07:10:00+08:00,GATE-3,LQ-88738,INBOUND,7
      2026-10-18T07:20:00+08:00,GATE-1,LQ-84289,INBOUND,35
      2026-10-18T07:30:00+08:00,GATE-1,LQ-57659,INBOUND,5
      2026-10-18T07:40:00+08:00,GATE-2,LQ-90487,OUTBOUND,10
      2026-10-18T07:50:00+08:00,GATE-3,LQ-55533,OUTBOUND,31
      2026-10-18T08:00:00+08:00,GATE-1,LQ-25119,OUTBOUND,30
      2026-10-18T08:10:00+08:00,GATE-4,LQ-73417,OUTBOUND,6
      2026-10-18T08:20:00+08:00,GATE-2,LQ-23393,OUTBOUND,48
      2026-10-18T08:30:00+08:00,GATE-3,LQ-72733,INBOUND,34
      2026-10-18T08:40:00+08:00,GATE-1,LQ-36897,OUTBOUND,10
      2026-10-18T08:50:00+08:00,GATE-1,LQ-79220,OUTBOUND,42
      2026-10-18T09:00:00+08:00,GATE-1,LQ-44224,OUTBOUND,59
      2026-10-18T09:10:00+08:00,GATE-2,LQ-56621,INBOUND,35
      2026-10-18T09:20:00+08:00,GATE-3,LQ-93419,INBOUND,40
      2026-10-18T09:30:00+08:00,GATE-2,LQ-41377,OUTBOUND,48
      2026-10-18T09:40:00+08:00,GATE-2,LQ-36203,OUTBOUND,23
      2026-10-18T09:50:00+08:00,GATE-1,LQ-13661,OUTBOUND,31
      2026-10-18T10:00:00+08:00,GATE-3,LQ-35381,OUTBOUND,29
      2026-10-18T10:10:00+08:00,GATE-3,LQ-57793,INBOUND,15
      2026-10-18T10:20:00+08:00,GATE-1,LQ-39733,OUTBOUND,13
      2026-10-18T10:30:00+08:00,GATE-3,LQ-36787,OUTBOUND,40
      2026-10-18T10:40:00+08:00,GATE-1,LQ-72845,OUTBOUND,52
      2026-10-18T10:50:00+08:00,GATE-1,LQ-96584,INBOUND,59
      2026-10-18T11:00:00+08:00,GATE-4,LQ-36125,OUTBOUND,57
      2026-10-18T11:10:00+08:00,GATE-2,LQ-66875,OUTBOUND,6
      2026-10-18T11:20:00+08:00,GATE-4,LQ-70707,OUTBOUND,48
      2026-10-18T11:30:00+08:00,GATE-1,LQ-30821,INBOUND,9
      2026-10-18T11:40:00+08:00,GATE-1,LQ-29811,OUTBOUND,52
      2026-10-18T11:50:00+08:00,GATE-2,LQ-90160,OUTBOUND,43
      2026-10-18T12:00:00+08:00,GATE-3,LQ-30435,INBOUND,2
      2026-10-18T12:10:00+08:00,GATE-1,LQ-95154,INBOUND,34
      2026-10-18T12:20:00+08:00,GATE-2,LQ-66860,INBOUND,53
      2026-10-18T12:30:00+08:00,GATE-2,LQ-13669,OUTBOUND,14
      2026-10-18T12:40:00+08:00,GATE-3,LQ-75688,INBOUND,49
      2026-10-18T12:50:00+08:00,GATE-3,LQ-43995,OUTBOUND,54
      2026-10-18T13:00:00+08:00,GATE-2,LQ-17982,OUTBOUND,58
      2026-10-18T13:10:00+08:00,GATE-4,LQ-96831,OUTBOUND,53
      2026-10-18T13:20:00+08:00,GATE-2,LQ-79707,INBOUND,34
      2026-10-18T13:30:00+08:00,GATE-1,LQ-67688,INBOUND,39
      2026-10-18T13:40:00+08:00,GATE-1,LQ-29634,INBOUND,10
      2026-10-18T13:50:00+08:00,GATE-4,LQ-91146,INBOUND,36
      2026-10-18T14:00:00+08:00,GATE-1,LQ-52727,OUTBOUND,51
      2026-10-18T14:10:00+08:00,GATE-1,LQ-83439,INBOUND,16
      2026-10-18T14:20:00+08:00,GATE-2,LQ-46296,INBOUND,50
      2026-10-18T14:30:00+08:00,GATE-1,LQ-76547,OUTBOUND,36
      2026-10-18T14:40:00+08:00,GATE-1,LQ-18305,OUTBOUND,21
      2026-10-18T14:50:00+08:00,GATE-2,LQ-46331,OUTBOUND,33
      2026-10-18T15:00:00+08:00,GATE-4,LQ-76552,INBOUND,45
      2026-10-18T15:10:00+08:00,GATE-3,LQ-83336,INBOUND,54
      2026-10-18T15:20:00+08:00,GATE-4,LQ-27974,OUTBOUND,8
      2026-10-18T15:30:00+08:00,GATE-4,LQ-67949,OUTBOUND,5
      2026-10-18T15:40:00+08:00,GATE-2,LQ-66143,INBOUND,14
      2026-10-18T15:50:00+08:00,GATE-3,LQ-26036,INBOUND,46
      2026-10-18T16:00:00+08:00,GATE-3,LQ-28740,OUTBOUND,57
      2026-10-18T16:10:00+08:00,GATE-2,LQ-71307,INBOUND,48
      2026-10-18T16:20:00+08:00,GATE-1,LQ-62200,OUTBOUND,11
      2026-10-18T16:30:00+08:00,GATE-2,LQ-31163,OUTBOUND,33
      2026-10-18T16:40:00+08:00,GATE-4,LQ-54448,OUTBOUND,13
      2026-10-18T16:50:00+08:00,GATE-3,LQ-51749,INBOUND,47
      2026-10-18T17:00:00+08:00,GATE-3,LQ-12553,OUTBOUND,36
      2026-10-18T17:10:00+08:00,GATE-4,LQ-67731,INBOUND,25
      2026-10-18T17:20:00+08:00,GATE-3,LQ-77821,OUTBOUND,33
      2026-10-18T17:30:00+08:00,GATE-1,LQ-24791,INBOUND,57
      2026-10-18T17:40:00+08:00,GATE-1,LQ-21018,OUTBOUND,18
      2026-10-18T17:50:00+08:00,GATE-1,LQ-33796,OUTBOUND,49
      2026-10-18T18:00:00+08:00,GATE-2,LQ-65345,OUTBOUND,26
      2026-10-18T18:10:00+08:00,GATE-2,LQ-80333,OUTBOUND,45
      2026-10-18T18:20:00+08:00,GATE-3,LQ-21725,OUTBOUND,4
      2026-10-18T18:30:00+08:00,GATE-2,LQ-65747,INBOUND,18
      2026-10-18T18:40:00+08:00,GATE-1,LQ-93157,INBOUND,52
      2026-10-18T18:50:00+08:00,GATE-3,LQ-20976,INBOUND,5
      2026-10-18T19:00:00+08:00,GATE-3,LQ-25948,OUTBOUND,1
      2026-10-18T19:10:00+08:00,GATE-3,LQ-82491,OUTBOUND,60
      2026-10-18T19:20:00+08:00,GATE-3,LQ-91487,INBOUND,3
      2026-10-18T19:30:00+08:00,GATE-2,LQ-24346,INBOUND,17
      2026-10-18T19:40:00+08:00,GATE-1,LQ-33743,INBOUND,60
      2026-10-18T19:50:00+08:00,GATE-3,LQ-92401,OUTBOUND,34
      2026-10-18T20:00:00+08:00,GATE-2,LQ-48005,OUTBOUND,33
      2026-10-18T20:10:00+08:00,GATE-2,LQ-45457,OUTBOUND,52
      2026-10-18T20:20:00+08:00,GATE-1,LQ-42826,INBOUND,1
      2026-10-18T20:30:00+08:00,GATE-1,LQ-76277,INBOUND,33
      2026-10-18T20:40:00+08:00,GATE-4,LQ-42201,OUTBOUND,7
      2026-10-18T20:50:00+08:00,GATE-4,LQ-96050,OUTBOUND,35
      2026-10-18T21:00:00+08:00,GATE-4,LQ-76412,OUTBOUND,45
      2026-10-18T21:10:00+08:00,GATE-2,LQ-40089,OUTBOUND,13
      2026-10-18T21:20:00+08:00,GATE-2,LQ-63044,OUTBOUND,4
      2026-10-18T21:30:00+08:00,GATE-2,LQ-11868,INBOUND,41
      2026-10-18T21:40:00+08:00,GATE-3,LQ-66458,INBOUND,4
      2026-10-18T21:50:00+08:00,GATE-1,LQ-97192,OUTBOUND,56
      2026-10-18T22:00:00+08:00,GATE-3,LQ-88483,INBOUND,45
      2026-10-18T22:10:00+08:00,GATE-3,LQ-15929,OUTBOUND,12
      2026-10-18T22:20:00+08:00,GATE-2,LQ-45263,OUTBOUND,1
      2026-10-18T22:30:00+08:00,GATE-3,LQ-57728,OUTBOUND,36
      2026-10-18T22:40:00+08:00,GATE-3,LQ-42040,INBOUND,57
      2026-10-18T22:50:00+08:00,GATE-3,LQ-38556,OUTBOUND,12
      2026-10-18T23:00:00+08:00,GATE-1,LQ-53952,OUTBOUND,6
      2026-10-18T23:10:00+08:00,GATE-4,LQ-46559,INBOUND,16
      2026-10-18T23:20:00+08:00,GATE-1,LQ-21908,OUTBOUND,53
      2026-10-18T23:30:00+08:00,GATE-1,LQ-28856,OUTBOUND,38
      2026-10-18T23:40:00+08:00,GATE-1,LQ-61639,INBOUND,20
      2026-10-18T23:50:00+08:00,GATE-3,LQ-92532,INBOUND,6
      2026-10-19T00:00:00+08:00,GATE-2,LQ-96185,OUTBOUND,49
      2026-10-19T00:10:00+08:00,GATE-3,LQ-74774,INBOUND,19
      2026-10-19T00:20:00+08:00,GATE-2,LQ-15739,OUTBOUND,47
      2026-10-19T00:30:00+08:00,GATE-2,LQ-78649,INBOUND,53
      2026-10-19T00:40:00+08:00,GATE-2,LQ-21153,INBOUND,3
      2026-10-19T00:50:00+08:00,GATE-2,LQ-93508,OUTBOUND,7
      2026-10-19T01:00:00+08:00,GATE-4,LQ-69164,INBOUND,41
      2026-10-19T01:10:00+08:00,GATE-1,LQ-92080,INBOUND,32
      2026-10-19T01:20:00+08:00,GATE-3,LQ-10434,OUTBOUND,52
      2026-10-19T01:30:00+08:00,GATE-1,LQ-75925,INBOUND,43
      2026-10-19T01:40:00+08:00,GATE-1,LQ-72109,OUTBOUND,52
      2026-10-19T01:50:00+08:00,GATE-1,LQ-44807,INBOUND,47
      2026-10-19T02:00:00+08:00,GATE-2,LQ-40243,OUTBOUND,32
      2026-10-19T02:10:00+08:00,GATE-4,LQ-20058,OUTBOUND,59
      2026-10-19T02:20:00+08:00,GATE-3,LQ-16127,INBOUND,5
      2026-10-19T02:30:00+08:00,GATE-2,LQ-53486,OUTBOUND,42
      2026-10-19T02:40:00+08:00,GATE-3,LQ-91415,INBOUND,1
      2026-10-19T02:50:00+08:00,GATE-4,LQ-17950,OUTBOUND,18
      2026-10-19T03:00:00+08:00,GATE-1,LQ-38533,OUTBOUND,19
      2026-10-19T03:10:00+08:00,GATE-3,LQ-70904,OUTBOUND,30
      2026-10-19T03:20:00+08:00,GATE-1,LQ-81968,INBOUND,20
      2026-10-19T03:30:00+08:00,GATE-1,LQ-71989,INBOUND,19
      2026-10-19T03:40:00+08:00,GATE-4,LQ-20022,OUTBOUND,18
      2026-10-19T03:50:00+08:00,GATE-4,LQ-37503,INBOUND,5
      2026-10-19T04:00:00+08:00,GATE-1,LQ-28578,OUTBOUND,24
      2026-10-19T04:10:00+08:00,GATE-2,LQ-89084,OUTBOUND,57
      2026-10-19T04:20:00+08:00,GATE-1,LQ-57865,INBOUND,32
      2026-10-19T04:30:00+08:00,GATE-4,LQ-61652,INBOUND,11
      2026-10-19T04:40:00+08:00,GATE-1,LQ-74447,OUTBOUND,26
      2026-10-19T04:50:00+08:00,GATE-3,LQ-28442,OUTBOUND,23
      2026-10-19T05:00:00+08:00,GATE-4,LQ-51428,INBOUND,54
      2026-10-19T05:10:00+08:00,GATE-3,LQ-10228,OUTBOUND,49
      2026-10-19T05:20:00+08:00,GATE-3,LQ-62200,INBOUND,60
      2026-10-19T05:30:00+08:00,GATE-2,LQ-11536,OUTBOUND,17
      2026-10-19T05:40:00+08:00,GATE-3,LQ-18516,OUTBOUND,25
      2026-10-19T05:50:00+08:00,GATE-1,LQ-57278,OUTBOUND,49
      2026-10-19T06:00:00+08:00,GATE-3,LQ-16326,OUTBOUND,7
      2026-10-19T06:10:00+08:00,GATE-1,LQ-96766,OUTBOUND,41
      2026-10-19T06:20:00+08:00,GATE-2,LQ-42679,OUTBOUND,28
      2026-10-19T06:30:00+08:00,GATE-3,LQ-34883,OUTBOUND,51
      2026-10-19T06:40:00+08:00,GATE-4,LQ-13802,OUTBOUND,59
      2026-10-19T06:50:00+08:00,GATE-2,LQ-20561,INBOUND,60
      2026-10-19T07:00:00+08:00,GATE-4,LQ-69095,INBOUND,42
      2026-10-19T07:10:00+08:00,GATE-3,LQ-73645,INBOUND,59
      2026-10-19T07:20:00+08:00,GATE-2,LQ-32382,OUTBOUND,27
      2026-10-19T07:30:00+08:00,GATE-3,LQ-46929,OUTBOUND,17
      2026-10-19T07:40:00+08:00,GATE-3,LQ-63242,INBOUND,20
      2026-10-19T07:50:00+08:00,GATE-4,LQ-83049,OUTBOUND,8
      2026-10-19T08:00:00+08:00,GATE-2,LQ-94306,INBOUND,5
      2026-10-19T08:10:00+08:00,GATE-2,LQ-75615,OUTBOUND,36
      2026-10-19T08:20:00+08:00,GATE-2,LQ-69373,OUTBOUND,49
      2026-10-19T08:30:00+08:00,GATE-4,LQ-66023,INBOUND,36
      2026-10-19T08:40:00+08:00,GATE-2,LQ-41992,INBOUND,12
      2026-10-19T08:50:00+08:00,GATE-3,LQ-82859,INBOUND,21
      2026-10-19T09:00:00+08:00,GATE-2,LQ-58274,OUTBOUND,52
      2026-10-19T09:10:00+08:00,GATE-2,LQ-12632,OUTBOUND,25
      2026-10-19T09:20:00+08:00,GATE-4,LQ-78703,INBOUND,25
      2026-10-19T09:30:00+08:00,GATE-3,LQ-54328,INBOUND,32
      2026-10-19T09:40:00+08:00,GATE-3,LQ-85272,OUTBOUND,9
      2026-10-19T09:50:00+08:00,GATE-2,LQ-22137,OUTBOUND,58
      2026-10-19T10:00:00+08:00,GATE-2,LQ-60405,OUTBOUND,42
      2026-10-19T10:10:00+08:00,GATE-4,LQ-66601,OUTBOUND,55
      2026-10-19T10:20:00+08:00,GATE-1,LQ-26678,INBOUND,28
      2026-10-19T10:30:00+08:00,GATE-4,LQ-86962,OUTBOUND,1
      2026-10-19T10:40:00+08:00,GATE-1,LQ-61317,OUTBOUND,29
      2026-10-19T10:50:00+08:00,GATE-2,LQ-24292,INBOUND,10
      2026-10-19T11:00:00+08:00,GATE-2,LQ-78467,INBOUND,53
      2026-10-19T11:10:00+08:00,GATE-4,LQ-21141,INBOUND,1
      2026-10-19T11:20:00+08:00,GATE-2,LQ-40484,INBOUND,42
      2026-10-19T11:30:00+08:00,GATE-3,LQ-26772,OUTBOUND,34
      2026-10-19T11:40:00+08:00,GATE-4,LQ-24697,INBOUND,5
      2026-10-19T11:50:00+08:00,GATE-3,LQ-78738,INBOUND,25
      2026-10-19T12:00:00+08:00,GATE-3,LQ-39305,INBOUND,1
      2026-10-19T12:10:00+08:00,GATE-3,LQ-70383,OUTBOUND,21
      2026-10-19T12:20:00+08:00,GATE-2,LQ-72299,INBOUND,36
      2026-10-19T12:30:00+08:00,GATE-2,LQ-13837,OUTBOUND,46
      2026-10-19T12:40:00+08:00,GATE-3,LQ-17249,INBOUND,13
      2026-10-19T12:50:00+08:00,GATE-4,LQ-98403,OUTBOUND,6
      2026-10-19T13:00:00+08:00,GATE-3,LQ-39863,OUTBOUND,60
      2026-10-19T13:10:00+08:00,GATE-3,LQ-39725,OUTBOUND,3
      2026-10-19T13:20:00+08:00,GATE-3,LQ-65123,OUTBOUND,44
      2026-10-19T13:30:00+08:00,GATE-4,LQ-35962,INBOUND,52
      2026-10-19T13:40:00+08:00,GATE-3,LQ-76175,INBOUND,14
      2026-10-19T13:50:00+08:00,GATE-4,LQ-36268,OUTBOUND,50
      2026-10-19T14:00:00+08:00,GATE-2,LQ-40252,OUTBOUND,15
      2026-10-19T14:10:00+08:00,GATE-3,LQ-48657,INBOUND,40
      2026-10-19T14:20:00+08:00,GATE-4,LQ-89966,INBOUND,58
      2026-10-19T14:30:00+08:00,GATE-2,LQ-73576,OUTBOUND,59
      2026-10-19T14:40:00+08:00,GATE-1,LQ-87961,INBOUND,60
      2026-10-19T14:50:00+08:00,GATE-4,LQ-17124,INBOUND,2
      2026-10-19T15:00:00+08:00,GATE-2,LQ-64445,INBOUND,46
      2026-10-19T15:10:00+08:00,GATE-1,LQ-34130,OUTBOUND,29
      2026-10-19T15:20:00+08:00,GATE-3,LQ-24838,INBOUND,60
      2026-10-19T15:30:00+08:00,GATE-2,LQ-53154,INBOUND,12
      2026-10-19T15:40:00+08:00,GATE-4,LQ-14180,OUTBOUND,43
      2026-10-19T15:50:00+08:00,GATE-4,LQ-59005,OUTBOUND,29
      2026-10-19T16:00:00+08:00,GATE-2,LQ-24281,INBOUND,6
      2026-10-19T16:10:00+08:00,GATE-3,LQ-20585,OUTBOUND,27
      2026-10-19T16:20:00+08:00,GATE-1,LQ-83548,INBOUND,25
      2026-10-19T16:30:00+08:00,GATE-3,LQ-50461,OUTBOUND,6
      2026-10-19T16:40:00+08:00,GATE-1,LQ-72057,INBOUND,24
      2026-10-19T16:50:00+08:00,GATE-4,LQ-35300,OUTBOUND,24
      2026-10-19T17:00:00+08:00,GATE-4,LQ-13969,OUTBOUND,16
      2026-10-19T17:10:00+08:00,GATE-4,LQ-15328,OUTBOUND,3
      2026-10-19T17:20:00+08:00,GATE-4,LQ-18202,INBOUND,17
      2026-10-19T17:30:00+08:00,GATE-2,LQ-18238,OUTBOUND,24
      2026-10-19T17:40:00+08:00,GATE-3,LQ-53905,INBOUND,17
      2026-10-19T17:50:00+08:00,GATE-3,LQ-46127,OUTBOUND,1
      2026-10-19T18:00:00+08:00,GATE-1,LQ-13179,INBOUND,7
      2026-10-19T18:10:00+08:00,GATE-4,LQ-71045,OUTBOUND,51
      2026-10-19T18:20:00+08:00,GATE-3,LQ-66352,OUTBOUND,9
      2026-10-19T18:30:00+08:00,GATE-4,LQ-33978,INBOUND,52
      2026-10-19T18:40:00+08:00,GATE-3,LQ-29833,INBOUND,21
      2026-10-19T18:50:00+08:00,GATE-3,LQ-70395,OUTBOUND,51
      2026-10-19T19:00:00+08:00,GATE-1,LQ-77093,INBOUND,26
      2026-10-19T19:10:00+08:00,GATE-2,LQ-42415,OUTBOUND,5
      2026-10-19T19:20:00+08:00,GATE-1,LQ-73136,OUTBOUND,11
      2026-10-19T19:30:00+08:00,GATE-4,LQ-23791,INBOUND,17
      2026-10-19T19:40:00+08:00,GATE-1,LQ-37307,INBOUND,27
      2026-10-19T19:50:00+08:00,GATE-4,LQ-68584,INBOUND,15
      2026-10-19T20:00:00+08:00,GATE-2,LQ-64636,OUTBOUND,40
      2026-10-19T20:10:00+08:00,GATE-2,LQ-80590,INBOUND,50
      2026-10-19T20:20:00+08:00,GATE-3,LQ-48506,OUTBOUND,37
      2026-10-19T20:30:00+08:00,GATE-3,LQ-58886,OUTBOUND,48
      2026-10-19T20:40:00+08:00,GATE-3,LQ-36108,OUTBOUND,16
      2026-10-19T20:50:00+08:00,GATE-2,LQ-42157,INBOUND,10
      2026-10-19T21:00:00+08:00,GATE-3,LQ-85796,INBOUND,21
      2026-10-19T21:10:00+08:00,GATE-1,LQ-61913,OUTBOUND,16
      2026-10-19T21:20:00+08:00,GATE-2,LQ-95149,INBOUND,42
      2026-10-19T21:30:00+08:00,GATE-4,LQ-14852,INBOUND,1
      2026-10-19T21:40:00+08:00,GATE-4,LQ-40292,OUTBOUND,59
      2026-10-19T21:50:00+08:00,GATE-3,LQ-15290,OUTBOUND,15
      2026-10-19T22:00:00+08:00,GATE-1,LQ-16604,INBOUND,39
      2026-10-19T22:10:00+08:00,GATE-2,LQ-19845,OUTBOUND,33
      2026-10-19T22:20:00+08:00,GATE-2,LQ-68866,OUTBOUND,50
      2026-10-19T22:30:00+08:00,GATE-1,LQ-23864,OUTBOUND,14
      2026-10-19T22:40:00+08:00,GATE-1,LQ-58327,OUTBOUND,10
      2026-10-19T22:50:00+08:00,GATE-1,LQ-36735,OUTBOUND,3
      2026-10-19T23:00:00+08:00,GATE-2,LQ-11491,OUTBOUND,27
      2026-10-19T23:10:00+08:00,GATE-3,LQ-34267,OUTBOUND,5
      2026-10-19T23:20:00+08:00,GATE-2,LQ-14124,OUTBOUND,36
      2026-10-19T23:30:00+08:00,GATE-4,LQ-18293,OUTBOUND,7
      2026-10-19T23:40:00+08:00,GATE-4,LQ-97035,INBOUND,41
      2026-10-19T23:50:00+08:00,GATE-1,LQ-95597,INBOUND,26
      2026-10-20T00:00:00+08:00,GATE-3,LQ-63711,OUTBOUND,43
      2026-10-20T00:10:00+08:00,GATE-3,LQ-64767,INBOUND,20
      2026-10-20T00:20:00+08:00,GATE-3,LQ-64274,OUTBOUND,2
      2026-10-20T00:30:00+08:00,GATE-3,LQ-94473,INBOUND,26
      2026-10-20T00:40:00+08:00,GATE-4,LQ-36695,INBOUND,28
      2026-10-20T00:50:00+08:00,GATE-2,LQ-65542,INBOUND,53
      2026-10-20T01:00:00+08:00,GATE-1,LQ-63243,OUTBOUND,30
      2026-10-20T01:10:00+08:00,GATE-2,LQ-27036,INBOUND,4
      2026-10-20T01:20:00+08:00,GATE-2,LQ-93973,OUTBOUND,6
      2026-10-20T01:30:00+08:00,GATE-3,LQ-76120,INBOUND,10
      2026-10-20T01:40:00+08:00,GATE-3,LQ-47132,INBOUND,34
      2026-10-20T01:50:00+08:00,GATE-2,LQ-18794,INBOUND,25
      2026-10-20T02:00:00+08:00,GATE-4,LQ-35865,OUTBOUND,9
      2026-10-20T02:10:00+08:00,GATE-1,LQ-73273,OUTBOUND,4
      2026-10-20T02:20:00+08:00,GATE-4,LQ-21310,INBOUND,41
      2026-10-20T02:30:00+08:00,GATE-2,LQ-91402,OUTBOUND,40
      2026-10-20T02:40:00+08:00,GATE-2,LQ-71991,INBOUND,37
      2026-10-20T02:50:00+08:00,GATE-2,LQ-15467,OUTBOUND,34
      2026-10-20T03:00:00+08:00,GATE-2,LQ-60276,OUTBOUND,8
      2026-10-20T03:10:00+08:00,GATE-2,LQ-42382,INBOUND,3
      2026-10-20T03:20:00+08:00,GATE-1,LQ-97542,OUTBOUND,8
      2026-10-20T03:30:00+08:00,GATE-4,LQ-88580,OUTBOUND,36
      2026-10-20T03:40:00+08:00,GATE-3,LQ-95069,OUTBOUND,20
      2026-10-20T03:50:00+08:00,GATE-2,LQ-65802,OUTBOUND,43
      2026-10-20T04:00:00+08:00,GATE-3,LQ-68561,OUTBOUND,12
      2026-10-20T04:10:00+08:00,GATE-1,LQ-10459,OUTBOUND,30
      2026-10-20T04:20:00+08:00,GATE-2,LQ-68565,OUTBOUND,54
      2026-10-20T04:30:00+08:00,GATE-2,LQ-72025,OUTBOUND,7
      2026-10-20T04:40:00+08:00,GATE-1,LQ-26836,OUTBOUND,28
      2026-10-20T04:50:00+08:00,GATE-3,LQ-22021,OUTBOUND,33
      2026-10-20T05:00:00+08:00,GATE-1,LQ-15328,INBOUND,6
      2026-10-20T05:10:00+08:00,GATE-3,LQ-77040,INBOUND,4
      2026-10-20T05:20:00+08:00,GATE-4,LQ-95556,INBOUND,2
      2026-10-20T05:30:00+08:00,GATE-1,LQ-90494,INBOUND,13
      2026-10-20T05:40:00+08:00,GATE-2,LQ-74470,OUTBOUND,52
      2026-10-20T05:50:00+08:00,GATE-2,LQ-99932,INBOUND,5
      2026-10-20T06:00:00+08:00,GATE-3,LQ-90012,OUTBOUND,11
      2026-10-20T06:10:00+08:00,GATE-3,LQ-90416,OUTBOUND,58
      2026-10-20T06:20:00+08:00,GATE-4,LQ-28818,OUTBOUND,33
      2026-10-20T06:30:00+08:00,GATE-4,LQ-37305,OUTBOUND,40
      2026-10-20T06:40:00+08:00,GATE-2,LQ-51822,OUTBOUND,3
      2026-10-20T06:50:00+08:00,GATE-2,LQ-33867,OUTBOUND,11
      2026-10-20T07:00:00+08:00,GATE-3,LQ-99087,OUTBOUND,58
      2026-10-20T07:10:00+08:00,GATE-4,LQ-32117,OUTBOUND,8
      2026-10-20T07:20:00+08:00,GATE-1,LQ-93403,OUTBOUND,56
      2026-10-20T07:30:00+08:00,GATE-4,LQ-82768,INBOUND,17
      2026-10-20T07:40:00+08:00,GATE-4,LQ-58688,OUTBOUND,25
      2026-10-20T07:50:00+08:00,GATE-3,LQ-85675,INBOUND,24
      2026-10-20T08:00:00+08:00,GATE-3,LQ-20667,OUTBOUND,15
      2026-10-20T08:10:00+08:00,GATE-2,LQ-90658,INBOUND,19
      2026-10-20T08:20:00+08:00,GATE-3,LQ-50641,OUTBOUND,47
      2026-10-20T08:30:00+08:00,GATE-1,LQ-14429,INBOUND,10
      2026-10-20T08:40:00+08:00,GATE-3,LQ-90747,OUTBOUND,27
      2026-10-20T08:50:00+08:00,GATE-3,LQ-16262,INBOUND,32
      2026-10-20T09:00:00+08:00,GATE-2,LQ-90284,INBOUND,2
      2026-10-20T09:10:00+08:00,GATE-1,LQ-10342,OUTBOUND,20
      2026-10-20T09:20:00+08:00,GATE-1,LQ-78562,OUTBOUND,35
      2026-10-20T09:30:00+08:00,GATE-2,LQ-64163,OUTBOUND,38
      2026-10-20T09:40:00+08:00,GATE-2,LQ-36762,OUTBOUND,40
      2026-10-20T09:50:00+08:00,GATE-4,LQ-30791,INBOUND,1
      2026-10-20T10:00:00+08:00,GATE-2,LQ-29570,OUTBOUND,7
      2026-10-20T10:10:00+08:00,GATE-1,LQ-93651,INBOUND,56
      2026-10-20T10:20:00+08:00,GATE-3,LQ-62684,OUTBOUND,1
      2026-10-20T10:30:00+08:00,GATE-1,LQ-94534,OUTBOUND,39
      2026-10-20T10:40:00+08:00,GATE-4,LQ-88889,OUTBOUND,16
      2026-10-20T10:50:00+08:00,GATE-2,LQ-10052,INBOUND,4
      2026-10-20T11:00:00+08:00,GATE-1,LQ-63213,INBOUND,16
      2026-10-20T11:10:00+08:00,GATE-2,LQ-17651,INBOUND,1
      2026-10-20T11:20:00+08:00,GATE-2,LQ-28647,OUTBOUND,13
      2026-10-20T11:30:00+08:00,GATE-4,LQ-90371,INBOUND,33
      2026-10-20T11:40:00+08:00,GATE-3,LQ-18358,OUTBOUND,41
      2026-10-20T11:50:00+08:00,GATE-1,LQ-72642,INBOUND,25
      2026-10-20T12:00:00+08:00,GATE-4,LQ-70983,INBOUND,48
      2026-10-20T12:10:00+08:00,GATE-4,LQ-32988,INBOUND,7
      2026-10-20T12:20:00+08:00,GATE-3,LQ-40447,INBOUND,8
      2026-10-20T12:30:00+08:00,GATE-3,LQ-44511,INBOUND,18
      2026-10-20T12:40:00+08:00,GATE-4,LQ-99880,OUTBOUND,19
      2026-10-20T12:50:00+08:00,GATE-2,LQ-21196,INBOUND,11
      2026-10-20T13:00:00+08:00,GATE-3,LQ-40947,INBOUND,11
      2026-10-20T13:10:00+08:00,GATE-3,LQ-35157,OUTBOUND,22
      2026-10-20T13:20:00+08:00,GATE-2,LQ-59735,OUTBOUND,31
      2026-10-20T13:30:00+08:00,GATE-1,LQ-13475,OUTBOUND,47
      2026-10-20T13:40:00+08:00,GATE-2,LQ-84755,OUTBOUND,51
      2026-10-20T13:50:00+08:00,GATE-2,LQ-61322,INBOUND,37
      2026-10-20T14:00:00+08:00,GATE-2,LQ-28952,INBOUND,2
      2026-10-20T14:10:00+08:00,GATE-1,LQ-23982,INBOUND,23
      2026-10-20T14:20:00+08:00,GATE-2,LQ-13766,INBOUND,3
      2026-10-20T14:30:00+08:00,GATE-2,LQ-94350,INBOUND,45
      2026-10-20T14:40:00+08:00,GATE-1,LQ-16119,INBOUND,55
      2026-10-20T14:50:00+08:00,GATE-3,LQ-36124,INBOUND,57
      2026-10-20T15:00:00+08:00,GATE-4,LQ-24039,INBOUND,14
      2026-10-20T15:10:00+08:00,GATE-2,LQ-24676,INBOUND,3
      2026-10-20T15:20:00+08:00,GATE-1,LQ-92776,OUTBOUND,31
      2026-10-20T15:30:00+08:00,GATE-1,LQ-27387,INBOUND,51
      2026-10-20T15:40:00+08:00,GATE-2,LQ-48595,OUTBOUND,22
      2026-10-20T15:50:00+08:00,GATE-4,LQ-44230,INBOUND,23
      2026-10-20T16:00:00+08:00,GATE-3,LQ-47040,INBOUND,46
      2026-10-20T16:10:00+08:00,GATE-3,LQ-52051,OUTBOUND,55
      2026-10-20T16:20:00+08:00,GATE-3,LQ-91038,INBOUND,51
      2026-10-20T16:30:00+08:00,GATE-4,LQ-14095,OUTBOUND,34
      2026-10-20T16:40:00+08:00,GATE-1,LQ-55453,OUTBOUND,46
      2026-10-20T16:50:00+08:00,GATE-1,LQ-80501,INBOUND,46
      2026-10-20T17:00:00+08:00,GATE-1,LQ-85306,OUTBOUND,11
      2026-10-20T17:10:00+08:00,GATE-4,LQ-10170,INBOUND,19
      2026-10-20T17:20:00+08:00,GATE-1,LQ-10571,OUTBOUND,32
      2026-10-20T17:30:00+08:00,GATE-1,LQ-74419,INBOUND,32
      2026-10-20T17:40:00+08:00,GATE-3,LQ-77520,OUTBOUND,37
      2026-10-20T17:50:00+08:00,GATE-2,LQ-47189,INBOUND,45
      2026-10-20T18:00:00+08:00,GATE-2,LQ-75315,INBOUND,8
      2026-10-20T18:10:00+08:00,GATE-1,LQ-74263,INBOUND,41
      2026-10-20T18:20:00+08:00,GATE-3,LQ-56611,INBOUND,26
      2026-10-20T18:30:00+08:00,GATE-4,LQ-21294,OUTBOUND,57
      2026-10-20T18:40:00+08:00,GATE-1,LQ-58752,INBOUND,20
      2026-10-20T18:50:00+08:00,GATE-3,LQ-66106,INBOUND,25
      2026-10-20T19:00:00+08:00,GATE-2,LQ-70412,INBOUND,35
      2026-10-20T19:10:00+08:00,GATE-1,LQ-55676,OUTBOUND,34
      2026-10-20T19:20:00+08:00,GATE-2,LQ-69022,OUTBOUND,11
      2026-10-20T19:30:00+08:00,GATE-4,LQ-67514,OUTBOUND,38
      2026-10-20T19:40:00+08:00,GATE-2,LQ-26522,OUTBOUND,30
      2026-10-20T19:50:00+08:00,GATE-2,LQ-76545,INBOUND,18
      2026-10-20T20:00:00+08:00,GATE-3,LQ-90914,INBOUND,47
      2026-10-20T20:10:00+08:00,GATE-2,LQ-42450,OUTBOUND,39
      2026-10-20T20:20:00+08:00,GATE-3,LQ-31092,INBOUND,21
      2026-10-20T20:30:00+08:00,GATE-2,LQ-43906,INBOUND,11
      2026-10-20T20:40:00+08:00,GATE-1,LQ-35615,OUTBOUND,10
      2026-10-20T20:50:00+08:00,GATE-2,LQ-49597,OUTBOUND,28
      2026-10-20T21:00:00+08:00,GATE-3,LQ-35715,INBOUND,41
      2026-10-20T21:10:00+08:00,GATE-1,LQ-46805,INBOUND,57
      2026-10-20T21:20:00+08:00,GATE-4,LQ-70806,INBOUND,1
      2026-10-20T21:30:00+08:00,GATE-4,LQ-67216,INBOUND,33
      2026-10-20T21:40:00+08:00,GATE-3,LQ-70722,INBOUND,10
      2026-10-20T21:50:00+08:00,GATE-3,LQ-89129,OUTBOUND,1
      2026-10-20T22:00:00+08:00,GATE-2,LQ-66364,OUTBOUND,55
      2026-10-20T22:10:00+08:00,GATE-2,LQ-97542,INBOUND,44
      2026-10-20T22:20:00+08:00,GATE-2,LQ-94087,INBOUND,30
      2026-10-20T22:30:00+08:00,GATE-4,LQ-51027,OUTBOUND,41
      2026-10-20T22:40:00+08:00,GATE-1,LQ-64995,INBOUND,51
      2026-10-20T22:50:00+08:00,GATE-4,LQ-92524,INBOUND,17
      2026-10-20T23:00:00+08:00,GATE-4,LQ-73274,OUTBOUND,2
      2026-10-20T23:10:00+08:00,GATE-4,LQ-77928,INBOUND,58
      2026-10-20T23:20:00+08:00,GATE-3,LQ-11393,OUTBOUND,54
      2026-10-20T23:30:00+08:00,GATE-4,LQ-23943,INBOUND,17
      2026-10-20T23:40:00+08:00,GATE-2,LQ-31081,INBOUND,34
      2026-10-20T23:50:00+08:00,GATE-3,LQ-23249,OUTBOUND,35
      2026-10-21T00:00:00+08:00,GATE-2,LQ-72355,INBOUND,41
      2026-10-21T00:10:00+08:00,GATE-3,LQ-78378,OUTBOUND,27
      2026-10-21T00:20:00+08:00,GATE-4,LQ-37536,INBOUND,26
      2026-10-21T00:30:00+08:00,GATE-1,LQ-90478,OUTBOUND,41
      2026-10-21T00:40:00+08:00,GATE-1,LQ-43090,OUTBOUND,25
      2026-10-21T00:50:00+08:00,GATE-4,LQ-18061,INBOUND,5
      2026-10-21T01:00:00+08:00,GATE-4,LQ-65121,OUTBOUND,38
      2026-10-21T01:10:00+08:00,GATE-3,LQ-24320,INBOUND,20
      2026-10-21T01:20:00+08:00,GATE-4,LQ-79084,INBOUND,52
      2026-10-21T01:30:00+08:00,GATE-4,LQ-70570,INBOUND,11
      2026-10-21T01:40:00+08:00,GATE-2,LQ-19030,INBOUND,31
      2026-10-21T01:50:00+08:00,GATE-2,LQ-29171,OUTBOUND,43
      2026-10-21T02:00:00+08:00,GATE-4,LQ-71354,OUTBOUND,49
      2026-10-21T02:10:00+08:00,GATE-2,LQ-71525,OUTBOUND,51
      2026-10-21T02:20:00+08:00,GATE-2,LQ-45051,OUTBOUND,44
      2026-10-21T02:30:00+08:00,GATE-3,LQ-65850,INBOUND,31
      2026-10-21T02:40:00+08:00,GATE-1,LQ-46858,OUTBOUND,16
      2026-10-21T02:50:00+08:00,GATE-3,LQ-51985,OUTBOUND,32
      2026-10-21T03:00:00+08:00,GATE-4,LQ-91705,INBOUND,43
      2026-10-21T03:10:00+08:00,GATE-3,LQ-30021,OUTBOUND,55
      2026-10-21T03:20:00+08:00,GATE-4,LQ-17479,INBOUND,53
      2026-10-21T03:30:00+08:00,GATE-3,LQ-28402,OUTBOUND,41
      2026-10-21T03:40:00+08:00,GATE-1,LQ-96154,INBOUND,14
      2026-10-21T03:50:00+08:00,GATE-1,LQ-95977,OUTBOUND,17
      2026-10-21T04:00:00+08:00,GATE-1,LQ-85823,INBOUND,55
      2026-10-21T04:10:00+08:00,GATE-2,LQ-34335,OUTBOUND,23
      2026-10-21T04:20:00+08:00,GATE-2,LQ-37333,OUTBOUND,51
      2026-10-21T04:30:00+08:00,GATE-2,LQ-89890,INBOUND,43
      2026-10-21T04:40:00+08:00,GATE-3,LQ-35869,OUTBOUND,45
      2026-10-21T04:50:00+08:00,GATE-2,LQ-79572,INBOUND,48
      2026-10-21T05:00:00+08:00,GATE-4,LQ-97979,INBOUND,36
      2026-10-21T05:10:00+08:00,GATE-1,LQ-44667,OUTBOUND,15
      2026-10-21T05:20:00+08:00,GATE-2,LQ-72028,OUTBOUND,36
      2026-10-21T05:30:00+08:00,GATE-1,LQ-73487,OUTBOUND,58
      2026-10-21T05:40:00+08:00,GATE-2,LQ-74405,INBOUND,32
      2026-10-21T05:50:00+08:00,GATE-2,LQ-80718,INBOUND,11
      2026-10-21T06:00:00+08:00,GATE-3,LQ-71336,OUTBOUND,43
      2026-10-21T06:10:00+08:00,GATE-3,LQ-71048,OUTBOUND,28
      2026-10-21T06:20:00+08:00,GATE-4,LQ-98597,INBOUND,12
      2026-10-21T06:30:00+08:00,GATE-3,LQ-93378,INBOUND,2
      2026-10-21T06:40:00+08:00,GATE-1,LQ-99468,OUTBOUND,52
      2026-10-21T06:50:00+08:00,GATE-1,LQ-76928,OUTBOUND,32
      2026-10-21T07:00:00+08:00,GATE-2,LQ-14442,INBOUND,46
      2026-10-21T07:10:00+08:00,GATE-4,LQ-91956,INBOUND,22
      2026-10-21T07:20:00+08:00,GATE-1,LQ-96379,OUTBOUND,22
      2026-10-21T07:30:00+08:00,GATE-4,LQ-78883,INBOUND,19
      2026-10-21T07:40:00+08:00,GATE-4,LQ-54820,OUTBOUND,17
      2026-10-21T07:50:00+08:00,GATE-1,LQ-47899,OUTBOUND,23
      2026-10-21T08:00:00+08:00,GATE-4,LQ-62917,OUTBOUND,33
      2026-10-21T08:10:00+08:00,GATE-3,LQ-76378,OUTBOUND,14
      2026-10-21T08:20:00+08:00,GATE-4,LQ-25457,OUTBOUND,13
      2026-10-21T08:30:00+08:00,GATE-3,LQ-49219,INBOUND,38
      2026-10-21T08:40:00+08:00,GATE-1,LQ-15249,OUTBOUND,47
      2026-10-21T08:50:00+08:00,GATE-4,LQ-81486,INBOUND,26
      2026-10-21T09:00:00+08:00,GATE-3,LQ-24221,INBOUND,3
      2026-10-21T09:10:00+08:00,GATE-2,LQ-72266,INBOUND,51
      2026-10-21T09:20:00+08:00,GATE-4,LQ-90831,INBOUND,41
      2026-10-21T09:30:00+08:00,GATE-1,LQ-37852,INBOUND,43
      2026-10-21T09:40:00+08:00,GATE-4,LQ-91956,INBOUND,7
      2026-10-21T09:50:00+08:00,GATE-2,LQ-14846,OUTBOUND,50
      2026-10-21T10:00:00+08:00,GATE-1,LQ-95946,INBOUND,24
      2026-10-21T10:10:00+08:00,GATE-2,LQ-50546,OUTBOUND,56
      2026-10-21T10:20:00+08:00,GATE-3,LQ-34219,OUTBOUND,3
      2026-10-21T10:30:00+08:00,GATE-3,LQ-12672,OUTBOUND,37
      2026-10-21T10:40:00+08:00,GATE-1,LQ-75243,INBOUND,53
      2026-10-21T10:50:00+08:00,GATE-1,LQ-65190,OUTBOUND,29
      2026-10-21T11:00:00+08:00,GATE-1,LQ-11852,OUTBOUND,39
      2026-10-21T11:10:00+08:00,GATE-2,LQ-72317,OUTBOUND,36
      2026-10-21T11:20:00+08:00,GATE-1,LQ-20869,OUTBOUND,14
      2026-10-21T11:30:00+08:00,GATE-2,LQ-92168,INBOUND,28
      2026-10-21T11:40:00+08:00,GATE-1,LQ-11222,INBOUND,55
      2026-10-21T11:50:00+08:00,GATE-1,LQ-38605,INBOUND,9
      2026-10-21T12:00:00+08:00,GATE-4,LQ-12330,OUTBOUND,47
      2026-10-21T12:10:00+08:00,GATE-2,LQ-69084,INBOUND,60
      2026-10-21T12:20:00+08:00,GATE-1,LQ-57955,INBOUND,47
      2026-10-21T12:30:00+08:00,GATE-1,LQ-48422,OUTBOUND,30
      2026-10-21T12:40:00+08:00,GATE-3,LQ-16902,INBOUND,1
      2026-10-21T12:50:00+08:00,GATE-1,LQ-11930,INBOUND,25
      2026-10-21T13:00:00+08:00,GATE-3,LQ-50959,INBOUND,56
      2026-10-21T13:10:00+08:00,GATE-4,LQ-89816,INBOUND,21
      2026-10-21T13:20:00+08:00,GATE-3,LQ-85361,OUTBOUND,31
      2026-10-21T13:30:00+08:00,GATE-2,LQ-28993,INBOUND,24
      2026-10-21T13:40:00+08:00,GATE-2,LQ-92536,OUTBOUND,31
      2026-10-21T13:50:00+08:00,GATE-4,LQ-69343,OUTBOUND,51
      2026-10-21T14:00:00+08:00,GATE-3,LQ-48323,OUTBOUND,4
      2026-10-21T14:10:00+08:00,GATE-3,LQ-89406,INBOUND,54
      2026-10-21T14:20:00+08:00,GATE-2,LQ-88792,OUTBOUND,38
      2026-10-21T14:30:00+08:00,GATE-4,LQ-42258,OUTBOUND,25
      2026-10-21T14:40:00+08:00,GATE-4,LQ-88876,INBOUND,52
      2026-10-21T14:50:00+08:00,GATE-4,LQ-47133,INBOUND,21
      2026-10-21T15:00:00+08:00,GATE-3,LQ-45130,OUTBOUND,11
      2026-10-21T15:10:00+08:00,GATE-1,LQ-47817,INBOUND,52
      2026-10-21T15:20:00+08:00,GATE-2,LQ-45893,OUTBOUND,23
      2026-10-21T15:30:00+08:00,GATE-1,LQ-80776,OUTBOUND,52
      2026-10-21T15:40:00+08:00,GATE-4,LQ-36270,INBOUND,20
      2026-10-21T15:50:00+08:00,GATE-1,LQ-98822,OUTBOUND,30
      2026-10-21T16:00:00+08:00,GATE-2,LQ-43388,INBOUND,51
      2026-10-21T16:10:00+08:00,GATE-4,LQ-70256,INBOUND,35
      2026-10-21T16:20:00+08:00,GATE-3,LQ-18209,INBOUND,26
      2026-10-21T16:30:00+08:00,GATE-3,LQ-78401,OUTBOUND,31
      2026-10-21T16:40:00+08:00,GATE-2,LQ-34792,INBOUND,13
      2026-10-21T16:50:00+08:00,GATE-1,LQ-33683,OUTBOUND,24
      2026-10-21T17:00:00+08:00,GATE-3,LQ-62755,INBOUND,16
      2026-10-21T17:10:00+08:00,GATE-1,LQ-74653,OUTBOUND,56
      2026-10-21T17:20:00+08:00,GATE-1,LQ-58715,OUTBOUND,51
      2026-10-21T17:30:00+08:00,GATE-1,LQ-30467,OUTBOUND,39
      2026-10-21T17:40:00+08:00,GATE-1,LQ-55209,OUTBOUND,34
      2026-10-21T17:50:00+08:00,GATE-1,LQ-22331,INBOUND,14
      2026-10-21T18:00:00+08:00,GATE-4,LQ-86901,INBOUND,17
      2026-10-21T18:10:00+08:00,GATE-3,LQ-65830,INBOUND,29
      2026-10-21T18:20:00+08:00,GATE-2,LQ-43291,INBOUND,22
      2026-10-21T18:30:00+08:00,GATE-2,LQ-33689,OUTBOUND,6
      2026-10-21T18:40:00+08:00,GATE-1,LQ-16684,INBOUND,36
      2026-10-21T18:50:00+08:00,GATE-3,LQ-70067,OUTBOUND,55
      2026-10-21T19:00:00+08:00,GATE-1,LQ-88389,OUTBOUND,60
      2026-10-21T19:10:00+08:00,GATE-1,LQ-21790,OUTBOUND,21
      2026-10-21T19:20:00+08:00,GATE-2,LQ-93969,INBOUND,59
      2026-10-21T19:30:00+08:00,GATE-4,LQ-33942,OUTBOUND,55
      2026-10-21T19:40:00+08:00,GATE-2,LQ-58616,INBOUND,47
      2026-10-21T19:50:00+08:00,GATE-2,LQ-32560,INBOUND,17
      2026-10-21T20:00:00+08:00,GATE-3,LQ-17769,INBOUND,54
      2026-10-21T20:10:00+08:00,GATE-1,LQ-43803,OUTBOUND,4
      2026-10-21T20:20:00+08:00,GATE-1,LQ-28978,OUTBOUND,49
      2026-10-21T20:30:00+08:00,GATE-1,LQ-36076,OUTBOUND,38
      2026-10-21T20:40:00+08:00,GATE-4,LQ-95526,INBOUND,31
      2026-10-21T20:50:00+08:00,GATE-3,LQ-58717,OUTBOUND,25
      2026-10-21T21:00:00+08:00,GATE-1,LQ-59149,OUTBOUND,25
      2026-10-21T21:10:00+08:00,GATE-2,LQ-67853,INBOUND,52
      2026-10-21T21:20:00+08:00,GATE-2,LQ-98819,INBOUND,30
      2026-10-21T21:30:00+08:00,GATE-2,LQ-14720,INBOUND,60
      2026-10-21T21:40:00+08:00,GATE-2,LQ-20195,OUTBOUND,57
      2026-10-21T21:50:00+08:00,GATE-2,LQ-68621,INBOUND,60
      2026-10-21T22:00:00+08:00,GATE-4,LQ-12848,INBOUND,29
      2026-10-21T22:10:00+08:00,GATE-3,LQ-52279,INBOUND,31
      2026-10-21T22:20:00+08:00,GATE-1,LQ-92337,OUTBOUND,10
      2026-10-21T22:30:00+08:00,GATE-3,LQ-39052,INBOUND,12
      2026-10-21T22:40:00+08:00,GATE-4,LQ-82531,INBOUND,29
      2026-10-21T22:50:00+08:00,GATE-2,LQ-44917,OUTBOUND,27
      2026-10-21T23:00:00+08:00,GATE-2,LQ-30406,INBOUND,18
      2026-10-21T23:10:00+08:00,GATE-3,LQ-53844,INBOUND,17
      2026-10-21T23:20:00+08:00,GATE-4,LQ-24318,OUTBOUND,30
      2026-10-21T23:30:00+08:00,GATE-4,LQ-24964,INBOUND,33
      2026-10-21T23:40:00+08:00,GATE-1,LQ-92706,INBOUND,36
      2026-10-21T23:50:00+08:00,GATE-4,LQ-47517,INBOUND,17
      2026-10-22T00:00:00+08:00,GATE-2,LQ-57746,OUTBOUND,17
      2026-10-22T00:10:00+08:00,GATE-2,LQ-41214,INBOUND,25
      2026-10-22T00:20:00+08:00,GATE-3,LQ-64478,INBOUND,4
      2026-10-22T00:30:00+08:00,GATE-3,LQ-28920,INBOUND,29
      2026-10-22T00:40:00+08:00,GATE-3,LQ-76949,INBOUND,29
      2026-10-22T00:50:00+08:00,GATE-1,LQ-79020,OUTBOUND,12
      2026-10-22T01:00:00+08:00,GATE-3,LQ-67049,INBOUND,59
      2026-10-22T01:10:00+08:00,GATE-4,LQ-38608,OUTBOUND,37
      2026-10-22T01:20:00+08:00,GATE-2,LQ-28097,INBOUND,34
      2026-10-22T01:30:00+08:00,GATE-2,LQ-33019,INBOUND,39
      2026-10-22T01:40:00+08:00,GATE-1,LQ-21458,OUTBOUND,49
      2026-10-22T01:50:00+08:00,GATE-3,LQ-32979,INBOUND,9
      2026-10-22T02:00:00+08:00,GATE-2,LQ-86406,OUTBOUND,13
      2026-10-22T02:10:00+08:00,GATE-1,LQ-18610,OUTBOUND,54
      2026-10-22T02:20:00+08:00,GATE-1,LQ-77955,OUTBOUND,22
      2026-10-22T02:30:00+08:00,GATE-3,LQ-93778,OUTBOUND,6
      2026-10-22T02:40:00+08:00,GATE-1,LQ-63676,OUTBOUND,9
      2026-10-22T02:50:00+08:00,GATE-3,LQ-42550,INBOUND,37
      2026-10-22T03:00:00+08:00,GATE-3,LQ-14806,INBOUND,45
      2026-10-22T03:10:00+08:00,GATE-3,LQ-85355,INBOUND,23
      2026-10-22T03:20:00+08:00,GATE-4,LQ-77584,INBOUND,8
      2026-10-22T03:30:00+08:00,GATE-3,LQ-42076,OUTBOUND,50
      2026-10-22T03:40:00+08:00,GATE-4,LQ-85538,INBOUND,19
      2026-10-22T03:50:00+08:00,GATE-1,LQ-74854,OUTBOUND,33
      2026-10-22T04:00:00+08:00,GATE-1,LQ-79535,INBOUND,2
      2026-10-22T04:10:00+08:00,GATE-2,LQ-21611,INBOUND,40
      2026-10-22T04:20:00+08:00,GATE-2,LQ-32004,INBOUND,20
      2026-10-22T04:30:00+08:00,GATE-3,LQ-82792,INBOUND,2
      2026-10-22T04:40:00+08:00,GATE-1,LQ-35570,OUTBOUND,2
      2026-10-22T04:50:00+08:00,GATE-4,LQ-78539,INBOUND,45
      2026-10-22T05:00:00+08:00,GATE-4,LQ-23482,OUTBOUND,56
      2026-10-22T05:10:00+08:00,GATE-1,LQ-33458,INBOUND,18
      2026-10-22T05:20:00+08:00,GATE-1,LQ-70928,OUTBOUND,38
      2026-10-22T05:30:00+08:00,GATE-3,LQ-24423,INBOUND,8
      2026-10-22T05:40:00+08:00,GATE-4,LQ-27950,INBOUND,56
      2026-10-22T05:50:00+08:00,GATE-2,LQ-29296,OUTBOUND,48
      2026-10-22T06:00:00+08:00,GATE-4,LQ-31538,INBOUND,41
      2026-10-22T06:10:00+08:00,GATE-4,LQ-65113,INBOUND,26
      2026-10-22T06:20:00+08:00,GATE-1,LQ-57612,OUTBOUND,26
      2026-10-22T06:30:00+08:00,GATE-2,LQ-53919,OUTBOUND,54
      2026-10-22T06:40:00+08:00,GATE-3,LQ-62506,INBOUND,21
      2026-10-22T06:50:00+08:00,GATE-2,LQ-99150,OUTBOUND,16
      2026-10-22T07:00:00+08:00,GATE-4,LQ-96916,INBOUND,24
      2026-10-22T07:10:00+08:00,GATE-1,LQ-79572,INBOUND,5
      2026-10-22T07:20:00+08:00,GATE-3,LQ-66759,INBOUND,33
      2026-10-22T07:30:00+08:00,GATE-1,LQ-39553,INBOUND,27
      2026-10-22T07:40:00+08:00,GATE-4,LQ-69471,INBOUND,52
      2026-10-22T07:50:00+08:00,GATE-1,LQ-14505,OUTBOUND,59
      2026-10-22T08:00:00+08:00,GATE-3,LQ-92345,INBOUND,40
      2026-10-22T08:10:00+08:00,GATE-1,LQ-42844,INBOUND,34
      2026-10-22T08:20:00+08:00,GATE-1,LQ-66844,INBOUND,3
      2026-10-22T08:30:00+08:00,GATE-3,LQ-24816,OUTBOUND,23
      2026-10-22T08:40:00+08:00,GATE-2,LQ-25778,INBOUND,39
      2026-10-22T08:50:00+08:00,GATE-3,LQ-21072,OUTBOUND,38
      2026-10-22T09:00:00+08:00,GATE-2,LQ-67668,INBOUND,33
      2026-10-22T09:10:00+08:00,GATE-2,LQ-48482,OUTBOUND,37
      2026-10-22T09:20:00+08:00,GATE-3,LQ-45928,INBOUND,48
      2026-10-22T09:30:00+08:00,GATE-1,LQ-81606,OUTBOUND,54
      2026-10-22T09:40:00+08:00,GATE-4,LQ-89947,INBOUND,42
      2026-10-22T09:50:00+08:00,GATE-4,LQ-36370,OUTBOUND,30
      2026-10-22T10:00:00+08:00,GATE-3,LQ-90320,OUTBOUND,31
      2026-10-22T10:10:00+08:00,GATE-3,LQ-14058,INBOUND,22
      2026-10-22T10:20:00+08:00,GATE-2,LQ-34746,OUTBOUND,38
      2026-10-22T10:30:00+08:00,GATE-4,LQ-11556,OUTBOUND,11
      2026-10-22T10:40:00+08:00,GATE-2,LQ-52461,OUTBOUND,32
      2026-10-22T10:50:00+08:00,GATE-3,LQ-47331,INBOUND,19
      2026-10-22T11:00:00+08:00,GATE-1,LQ-12855,INBOUND,36
      2026-10-22T11:10:00+08:00,GATE-1,LQ-89419,OUTBOUND,29
      2026-10-22T11:20:00+08:00,GATE-1,LQ-77763,OUTBOUND,54
      2026-10-22T11:30:00+08:00,GATE-4,LQ-56414,INBOUND,34
      2026-10-22T11:40:00+08:00,GATE-2,LQ-98822,INBOUND,27
      2026-10-22T11:50:00+08:00,GATE-3,LQ-97587,OUTBOUND,9
      2026-10-22T12:00:00+08:00,GATE-2,LQ-90779,OUTBOUND,53
      2026-10-22T12:10:00+08:00,GATE-1,LQ-72290,OUTBOUND,51
      2026-10-22T12:20:00+08:00,GATE-2,LQ-64137,INBOUND,1
      2026-10-22T12:30:00+08:00,GATE-4,LQ-82082,INBOUND,32
      2026-10-22T12:40:00+08:00,GATE-4,LQ-84967,INBOUND,27
      2026-10-22T12:50:00+08:00,GATE-3,LQ-91448,INBOUND,25
      2026-10-22T13:00:00+08:00,GATE-4,LQ-70018,OUTBOUND,47
      2026-10-22T13:10:00+08:00,GATE-3,LQ-48393,OUTBOUND,26
      2026-10-22T13:20:00+08:00,GATE-4,LQ-94961,OUTBOUND,1
      2026-10-22T13:30:00+08:00,GATE-4,LQ-59895,OUTBOUND,20
      2026-10-22T13:40:00+08:00,GATE-2,LQ-80369,OUTBOUND,52
      2026-10-22T13:50:00+08:00,GATE-2,LQ-67100,OUTBOUND,38
      2026-10-22T14:00:00+08:00,GATE-2,LQ-21525,OUTBOUND,21
      2026-10-22T14:10:00+08:00,GATE-2,LQ-52705,INBOUND,28
      2026-10-22T14:20:00+08:00,GATE-1,LQ-13352,INBOUND,17
      2026-10-22T14:30:00+08:00,GATE-4,LQ-49297,OUTBOUND,35
      2026-10-22T14:40:00+08:00,GATE-4,LQ-77822,OUTBOUND,25
      2026-10-22T14:50:00+08:00,GATE-4,LQ-56886,INBOUND,39
      2026-10-22T15:00:00+08:00,GATE-3,LQ-69384,INBOUND,44
      2026-10-22T15:10:00+08:00,GATE-1,LQ-78845,INBOUND,7
      2026-10-22T15:20:00+08:00,GATE-4,LQ-59075,OUTBOUND,42
      2026-10-22T15:30:00+08:00,GATE-2,LQ-34669,OUTBOUND,32
      2026-10-22T15:40:00+08:00,GATE-4,LQ-67693,OUTBOUND,45
      2026-10-22T15:50:00+08:00,GATE-1,LQ-32376,OUTBOUND,21
      2026-10-22T16:00:00+08:00,GATE-3,LQ-19841,OUTBOUND,33
      2026-10-22T16:10:00+08:00,GATE-2,LQ-24484,OUTBOUND,45
      2026-10-22T16:20:00+08:00,GATE-3,LQ-76699,OUTBOUND,41
      2026-10-22T16:30:00+08:00,GATE-2,LQ-78689,OUTBOUND,53
      2026-10-22T16:40:00+08:00,GATE-2,LQ-76176,INBOUND,27
      2026-10-22T16:50:00+08:00,GATE-2,LQ-17886,INBOUND,23
      2026-10-22T17:00:00+08:00,GATE-1,LQ-63925,INBOUND,51
      2026-10-22T17:10:00+08:00,GATE-1,LQ-50205,INBOUND,59
      2026-10-22T17:20:00+08:00,GATE-3,LQ-62109,INBOUND,38
      2026-10-22T17:30:00+08:00,GATE-1,LQ-97570,INBOUND,13
      2026-10-22T17:40:00+08:00,GATE-2,LQ-75255,OUTBOUND,56
      2026-10-22T17:50:00+08:00,GATE-2,LQ-85296,INBOUND,27
      2026-10-22T18:00:00+08:00,GATE-1,LQ-29051,INBOUND,34
      2026-10-22T18:10:00+08:00,GATE-1,LQ-13805,INBOUND,5
      2026-10-22T18:20:00+08:00,GATE-2,LQ-78484,OUTBOUND,53
      2026-10-22T18:30:00+08:00,GATE-4,LQ-90347,OUTBOUND,52
      2026-10-22T18:40:00+08:00,GATE-1,LQ-95209,INBOUND,44
      2026-10-22T18:50:00+08:00,GATE-3,LQ-28864,INBOUND,23
      2026-10-22T19:00:00+08:00,GATE-3,LQ-32205,INBOUND,18
      2026-10-22T19:10:00+08:00,GATE-1,LQ-86317,INBOUND,23
      2026-10-22T19:20:00+08:00,GATE-2,LQ-68961,OUTBOUND,2
      2026-10-22T19:30:00+08:00,GATE-1,LQ-38842,OUTBOUND,38
      2026-10-22T19:40:00+08:00,GATE-1,LQ-67624,INBOUND,40
      2026-10-22T19:50:00+08:00,GATE-2,LQ-42680,INBOUND,3
      2026-10-22T20:00:00+08:00,GATE-2,LQ-86938,INBOUND,21
      2026-10-22T20:10:00+08:00,GATE-1,LQ-69695,OUTBOUND,27
      2026-10-22T20:20:00+08:00,GATE-3,LQ-74952,INBOUND,16
      2026-10-22T20:30:00+08:00,GATE-4,LQ-98461,INBOUND,27
      2026-10-22T20:40:00+08:00,GATE-3,LQ-62245,OUTBOUND,2
      2026-10-22T20:50:00+08:00,GATE-2,LQ-21464,INBOUND,11
      2026-10-22T21:00:00+08:00,GATE-3,LQ-59677,INBOUND,1
      2026-10-22T21:10:00+08:00,GATE-3,LQ-61908,OUTBOUND,8
      2026-10-22T21:20:00+08:00,GATE-3,LQ-79959,OUTBOUND,22
      2026-10-22T21:30:00+08:00,GATE-4,LQ-95364,INBOUND,8
      2026-10-22T21:40:00+08:00,GATE-4,LQ-56038,INBOUND,25
      2026-10-22T21:50:00+08:00,GATE-2,LQ-71212,OUTBOUND,23
      2026-10-22T22:00:00+08:00,GATE-2,LQ-67091,INBOUND,18
      2026-10-22T22:10:00+08:00,GATE-1,LQ-54750,INBOUND,16
      2026-10-22T22:20:00+08:00,GATE-2,LQ-22141,INBOUND,18
      2026-10-22T22:30:00+08:00,GATE-2,LQ-82741,OUTBOUND,30
      2026-10-22T22:40:00+08:00,GATE-2,LQ-30869,OUTBOUND,23
      2026-10-22T22:50:00+08:00,GATE-2,LQ-63104,OUTBOUND,41
      2026-10-22T23:00:00+08:00,GATE-2,LQ-48961,OUTBOUND,33
      2026-10-22T23:10:00+08:00,GATE-2,LQ-39789,OUTBOUND,44
      2026-10-22T23:20:00+08:00,GATE-2,LQ-44178,OUTBOUND,38
      2026-10-22T23:30:00+08:00,GATE-3,LQ-80079,INBOUND,26
      2026-10-22T23:40:00+08:00,GATE-2,LQ-26451,INBOUND,44
      2026-10-22T23:50:00+08:00,GATE-1,LQ-81118,OUTBOUND,48
      2026-10-23T00:00:00+08:00,GATE-4,LQ-13763,INBOUND,20
      2026-10-23T00:10:00+08:00,GATE-1,LQ-61109,INBOUND,45
      2026-10-23T00:20:00+08:00,GATE-2,LQ-40351,OUTBOUND,13
      2026-10-23T00:30:00+08:00,GATE-1,LQ-18923,OUTBOUND,52
      2026-10-23T00:40:00+08:00,GATE-3,LQ-35273,INBOUND,46
      2026-10-23T00:50:00+08:00,GATE-3,LQ-21526,INBOUND,19
      2026-10-23T01:00:00+08:00,GATE-2,LQ-62294,OUTBOUND,23
      2026-10-23T01:10:00+08:00,GATE-4,LQ-70878,INBOUND,60
      2026-10-23T01:20:00+08:00,GATE-3,LQ-33120,INBOUND,24
      2026-10-23T01:30:00+08:00,GATE-3,LQ-64076,INBOUND,43
      2026-10-23T01:40:00+08:00,GATE-4,LQ-42561,OUTBOUND,23
      2026-10-23T01:50:00+08:00,GATE-1,LQ-33810,OUTBOUND,8
      2026-10-23T02:00:00+08:00,GATE-3,LQ-89811,INBOUND,46
      2026-10-23T02:10:00+08:00,GATE-1,LQ-63039,INBOUND,39
      2026-10-23T02:20:00+08:00,GATE-2,LQ-66453,INBOUND,49
      2026-10-23T02:30:00+08:00,GATE-3,LQ-30472,OUTBOUND,48
      2026-10-23T02:40:00+08:00,GATE-1,LQ-82396,OUTBOUND,41
      2026-10-23T02:50:00+08:00,GATE-2,LQ-83996,INBOUND,37
      2026-10-23T03:00:00+08:00,GATE-4,LQ-78259,OUTBOUND,60
      2026-10-23T03:10:00+08:00,GATE-4,LQ-97835,OUTBOUND,60
      2026-10-23T03:20:00+08:00,GATE-1,LQ-24663,OUTBOUND,58
      2026-10-23T03:30:00+08:00,GATE-1,LQ-86693,INBOUND,16
      2026-10-23T03:40:00+08:00,GATE-1,LQ-14866,OUTBOUND,14
      2026-10-23T03:50:00+08:00,GATE-3,LQ-21290,OUTBOUND,45
      2026-10-23T04:00:00+08:00,GATE-4,LQ-90652,INBOUND,18
      2026-10-23T04:10:00+08:00,GATE-1,LQ-55748,OUTBOUND,29
      2026-10-23T04:20:00+08:00,GATE-3,LQ-75939,OUTBOUND,33
      2026-10-23T04:30:00+08:00,GATE-1,LQ-98681,INBOUND,28
      2026-10-23T04:40:00+08:00,GATE-2,LQ-74161,INBOUND,3
      2026-10-23T04:50:00+08:00,GATE-3,LQ-32876,INBOUND,50
      2026-10-23T05:00:00+08:00,GATE-2,LQ-81294,OUTBOUND,16
      2026-10-23T05:10:00+08:00,GATE-1,LQ-32026,OUTBOUND,23
      2026-10-23T05:20:00+08:00,GATE-4,LQ-22129,INBOUND,41
      2026-10-23T05:30:00+08:00,GATE-3,LQ-27981,INBOUND,44
      2026-10-23T05:40:00+08:00,GATE-4,LQ-97862,OUTBOUND,16
      2026-10-23T05:50:00+08:00,GATE-2,LQ-10770,OUTBOUND,9
      2026-10-23T06:00:00+08:00,GATE-3,LQ-49239,INBOUND,57
      2026-10-23T06:10:00+08:00,GATE-2,LQ-87011,INBOUND,22
      2026-10-23T06:20:00+08:00,GATE-1,LQ-81861,OUTBOUND,49
      2026-10-23T06:30:00+08:00,GATE-2,LQ-98739,INBOUND,39
      2026-10-23T06:40:00+08:00,GATE-4,LQ-63228,INBOUND,8
      2026-10-23T06:50:00+08:00,GATE-3,LQ-11621,OUTBOUND,32
      2026-10-23T07:00:00+08:00,GATE-2,LQ-15688,INBOUND,58
      2026-10-23T07:10:00+08:00,GATE-3,LQ-49833,INBOUND,8
      2026-10-23T07:20:00+08:00,GATE-3,LQ-68722,INBOUND,11
      2026-10-23T07:30:00+08:00,GATE-3,LQ-68336,OUTBOUND,37
      2026-10-23T07:40:00+08:00,GATE-3,LQ-47946,INBOUND,36
      2026-10-23T07:50:00+08:00,GATE-1,LQ-15974,INBOUND,30
      2026-10-23T08:00:00+08:00,GATE-4,LQ-21006,OUTBOUND,48
      2026-10-23T08:10:00+08:00,GATE-3,LQ-24260,OUTBOUND,28
      2026-10-23T08:20:00+08:00,GATE-4,LQ-34878,OUTBOUND,1
      2026-10-23T08:30:00+08:00,GATE-3,LQ-21923,OUTBOUND,41
      2026-10-23T08:40:00+08:00,GATE-3,LQ-95599,INBOUND,6
      2026-10-23T08:50:00+08:00,GATE-2,LQ-13626,INBOUND,50
      2026-10-23T09:00:00+08:00,GATE-4,LQ-29023,OUTBOUND,24
      2026-10-23T09:10:00+08:00,GATE-2,LQ-93637,INBOUND,7
      2026-10-23T09:20:00+08:00,GATE-3,LQ-90844,OUTBOUND,25
      2026-10-23T09:30:00+08:00,GATE-2,LQ-94843,OUTBOUND,21
      2026-10-23T09:40:00+08:00,GATE-2,LQ-58303,INBOUND,36
      2026-10-23T09:50:00+08:00,GATE-3,LQ-43233,INBOUND,4
      2026-10-23T10:00:00+08:00,GATE-1,LQ-24055,OUTBOUND,58
      2026-10-23T10:10:00+08:00,GATE-1,LQ-38369,OUTBOUND,28
      2026-10-23T10:20:00+08:00,GATE-4,LQ-30641,OUTBOUND,39
      2026-10-23T10:30:00+08:00,GATE-1,LQ-28597,INBOUND,11
      2026-10-23T10:40:00+08:00,GATE-2,LQ-68089,OUTBOUND,6
      2026-10-23T10:50:00+08:00,GATE-1,LQ-67606,OUTBOUND,13
      2026-10-23T11:00:00+08:00,GATE-2,LQ-58822,INBOUND,3
      2026-10-23T11:10:00+08:00,GATE-4,LQ-28764,OUTBOUND,5
      2026-10-23T11:20:00+08:00,GATE-1,LQ-77452,OUTBOUND,57
      2026-10-23T11:30:00+08:00,GATE-3,LQ-18220,OUTBOUND,1
      2026-10-23T11:40:00+08:00,GATE-2,LQ-31556,OUTBOUND,19
      2026-10-23T11:50:00+08:00,GATE-1,LQ-68085,OUTBOUND,37
      2026-10-23T12:00:00+08:00,GATE-2,LQ-71451,INBOUND,35
      2026-10-23T12:10:00+08:00,GATE-3,LQ-77735,OUTBOUND,28
      2026-10-23T12:20:00+08:00,GATE-2,LQ-62607,INBOUND,52
      2026-10-23T12:30:00+08:00,GATE-1,LQ-98663,OUTBOUND,39
      2026-10-23T12:40:00+08:00,GATE-3,LQ-84058,OUTBOUND,24
      2026-10-23T12:50:00+08:00,GATE-4,LQ-96048,INBOUND,20
      2026-10-23T13:00:00+08:00,GATE-3,LQ-79521,INBOUND,55
      2026-10-23T13:10:00+08:00,GATE-2,LQ-39161,OUTBOUND,45
      2026-10-23T13:20:00+08:00,GATE-1,LQ-29256,OUTBOUND,36
      2026-10-23T13:30:00+08:00,GATE-4,LQ-57186,INBOUND,37
      2026-10-23T13:40:00+08:00,GATE-4,LQ-61949,OUTBOUND,8
      2026-10-23T13:50:00+08:00,GATE-2,LQ-33658,INBOUND,36
      2026-10-23T14:00:00+08:00,GATE-1,LQ-39000,OUTBOUND,42
      2026-10-23T14:10:00+08:00,GATE-1,LQ-34581,OUTBOUND,46
      2026-10-23T14:20:00+08:00,GATE-4,LQ-39752,OUTBOUND,15
      2026-10-23T14:30:00+08:00,GATE-1,LQ-77264,INBOUND,55
      2026-10-23T14:40:00+08:00,GATE-4,LQ-99062,INBOUND,52
      2026-10-23T14:50:00+08:00,GATE-4,LQ-27600,INBOUND,41
      2026-10-23T15:00:00+08:00,GATE-1,LQ-70291,OUTBOUND,35
      2026-10-23T15:10:00+08:00,GATE-2,LQ-35119,OUTBOUND,50
      2026-10-23T15:20:00+08:00,GATE-1,LQ-27930,OUTBOUND,50
      2026-10-23T15:30:00+08:00,GATE-1,LQ-62999,INBOUND,4
      2026-10-23T15:40:00+08:00,GATE-3,LQ-15470,INBOUND,45
      2026-10-23T15:50:00+08:00,GATE-2,LQ-70254,OUTBOUND,8
      2026-10-23T16:00:00+08:00,GATE-2,LQ-65833,INBOUND,40
      2026-10-23T16:10:00+08:00,GATE-2,LQ-83788,INBOUND,59
      2026-10-23T16:20:00+08:00,GATE-3,LQ-32020,OUTBOUND,48
      2026-10-23T16:30:00+08:00,GATE-3,LQ-99197,INBOUND,53
      2026-10-23T16:40:00+08:00,GATE-3,LQ-26085,INBOUND,24
      2026-10-23T16:50:00+08:00,GATE-3,LQ-74092,INBOUND,53
      2026-10-23T17:00:00+08:00,GATE-3,LQ-23060,OUTBOUND,36
      2026-10-23T17:10:00+08:00,GATE-3,LQ-89043,INBOUND,3
      2026-10-23T17:20:00+08:00,GATE-2,LQ-43371,OUTBOUND,13
      2026-10-23T17:30:00+08:00,GATE-4,LQ-12789,OUTBOUND,8
      2026-10-23T17:40:00+08:00,GATE-1,LQ-73969,INBOUND,5
      2026-10-23T17:50:00+08:00,GATE-3,LQ-34283,INBOUND,36
      2026-10-23T18:00:00+08:00,GATE-3,LQ-97761,OUTBOUND,54
      2026-10-23T18:10:00+08:00,GATE-2,LQ-87111,OUTBOUND,35
      2026-10-23T18:20:00+08:00,GATE-3,LQ-68207,INBOUND,2
      2026-10-23T18:30:00+08:00,GATE-3,LQ-29783,OUTBOUND,33
      2026-10-23T18:40:00+08:00,GATE-4,LQ-14147,INBOUND,5
      2026-10-23T18:50:00+08:00,GATE-2,LQ-91319,OUTBOUND,54
      2026-10-23T19:00:00+08:00,GATE-4,LQ-30746,OUTBOUND,26
      2026-10-23T19:10:00+08:00,GATE-2,LQ-90064,INBOUND,24
      2026-10-23T19:20:00+08:00,GATE-3,LQ-79240,INBOUND,20
      2026-10-23T19:30:00+08:00,GATE-2,LQ-87230,INBOUND,14
      2026-10-23T19:40:00+08:00,GATE-2,LQ-57315,OUTBOUND,22
      2026-10-23T19:50:00+08:00,GATE-4,LQ-60840,OUTBOUND,21
      2026-10-23T20:00:00+08:00,GATE-1,LQ-53975,OUTBOUND,22
      2026-10-23T20:10:00+08:00,GATE-2,LQ-12688,INBOUND,30
      2026-10-23T20:20:00+08:00,GATE-1,LQ-92689,INBOUND,47
      2026-10-23T20:30:00+08:00,GATE-2,LQ-45738,OUTBOUND,18
      2026-10-23T20:40:00+08:00,GATE-1,LQ-75536,OUTBOUND,23
      2026-10-23T20:50:00+08:00,GATE-2,LQ-14471,INBOUND,56
      2026-10-23T21:00:00+08:00,GATE-2,LQ-65869,INBOUND,24
      2026-10-23T21:10:00+08:00,GATE-3,LQ-41200,INBOUND,44
      2026-10-23T21:20:00+08:00,GATE-1,LQ-49845,OUTBOUND,48
      2026-10-23T21:30:00+08:00,GATE-3,LQ-76703,INBOUND,23
      2026-10-23T21:40:00+08:00,GATE-4,LQ-53834,INBOUND,46
      2026-10-23T21:50:00+08:00,GATE-3,LQ-98048,OUTBOUND,57
      2026-10-23T22:00:00+08:00,GATE-4,LQ-76025,OUTBOUND,58
      2026-10-23T22:10:00+08:00,GATE-2,LQ-40777,OUTBOUND,10
      2026-10-23T22:20:00+08:00,GATE-2,LQ-36917,INBOUND,57
      2026-10-23T22:30:00+08:00,GATE-4,LQ-63081,OUTBOUND,26
      2026-10-23T22:40:00+08:00,GATE-3,LQ-32140,INBOUND,10
      2026-10-23T22:50:00+08:00,GATE-3,LQ-50435,OUTBOUND,47
      2026-10-23T23:00:00+08:00,GATE-3,LQ-19633,INBOUND,38
      2026-10-23T23:10:00+08:00,GATE-1,LQ-86667,INBOUND,20
      2026-10-23T23:20:00+08:00,GATE-3,LQ-71324,OUTBOUND,50
      2026-10-23T23:30:00+08:00,GATE-4,LQ-18879,OUTBOUND,21
      2026-10-23T23:40:00+08:00,GATE-2,LQ-46159,OUTBOUND,35
      2026-10-23T23:50:00+08:00,GATE-1,LQ-31569,OUTBOUND,16
      2026-10-24T00:00:00+08:00,GATE-1,LQ-38614,INBOUND,26
      2026-10-24T00:10:00+08:00,GATE-4,LQ-36259,OUTBOUND,56
      2026-10-24T00:20:00+08:00,GATE-1,LQ-35783,INBOUND,47
      2026-10-24T00:30:00+08:00,GATE-1,LQ-26910,INBOUND,6
      2026-10-24T00:40:00+08:00,GATE-1,LQ-85429,OUTBOUND,47
      2026-10-24T00:50:00+08:00,GATE-2,LQ-10661,INBOUND,18
      2026-10-24T01:00:00+08:00,GATE-1,LQ-93871,OUTBOUND,60
      2026-10-24T01:10:00+08:00,GATE-1,LQ-37816,OUTBOUND,21
      2026-10-24T01:20:00+08:00,GATE-1,LQ-95056,OUTBOUND,26
      2026-10-24T01:30:00+08:00,GATE-3,LQ-32872,INBOUND,56
      2026-10-24T01:40:00+08:00,GATE-4,LQ-15959,INBOUND,41
      2026-10-24T01:50:00+08:00,GATE-3,LQ-74796,OUTBOUND,17
      2026-10-24T02:00:00+08:00,GATE-4,LQ-11782,INBOUND,60
      2026-10-24T02:10:00+08:00,GATE-3,LQ-83942,OUTBOUND,4
      2026-10-24T02:20:00+08:00,GATE-4,LQ-90473,OUTBOUND,11
      2026-10-24T02:30:00+08:00,GATE-1,LQ-12438,INBOUND,14
      2026-10-24T02:40:00+08:00,GATE-2,LQ-79400,INBOUND,23
      2026-10-24T02:50:00+08:00,GATE-3,LQ-65473,OUTBOUND,35
      2026-10-24T03:00:00+08:00,GATE-2,LQ-96161,OUTBOUND,15
      2026-10-24T03:10:00+08:00,GATE-3,LQ-72594,INBOUND,50
      2026-10-24T03:20:00+08:00,GATE-3,LQ-95411,OUTBOUND,36
      2026-10-24T03:30:00+08:00,GATE-3,LQ-57363,OUTBOUND,9
      2026-10-24T03:40:00+08:00,GATE-3,LQ-11184,OUTBOUND,7
      2026-10-24T03:50:00+08:00,GATE-3,LQ-29738,INBOUND,26
      2026-10-24T04:00:00+08:00,GATE-1,LQ-13663,INBOUND,8
      2026-10-24T04:10:00+08:00,GATE-1,LQ-81207,INBOUND,36
      2026-10-24T04:20:00+08:00,GATE-2,LQ-43962,OUTBOUND,48
      2026-10-24T04:30:00+08:00,GATE-2,LQ-33256,INBOUND,34
      2026-10-24T04:40:00+08:00,GATE-1,LQ-55983,INBOUND,29
      2026-10-24T04:50:00+08:00,GATE-4,LQ-37936,OUTBOUND,58
      2026-10-24T05:00:00+08:00,GATE-4,LQ-70306,INBOUND,21
      2026-10-24T05:10:00+08:00,GATE-1,LQ-24130,INBOUND,5
      2026-10-24T05:20:00+08:00,GATE-4,LQ-98370,OUTBOUND,4
      2026-10-24T05:30:00+08:00,GATE-2,LQ-83950,OUTBOUND,27
      2026-10-24T05:40:00+08:00,GATE-4,LQ-96120,INBOUND,2
      2026-10-24T05:50:00+08:00,GATE-3,LQ-12721,OUTBOUND,46
      2026-10-24T06:00:00+08:00,GATE-4,LQ-41697,INBOUND,23
      2026-10-24T06:10:00+08:00,GATE-2,LQ-52735,OUTBOUND,42
      2026-10-24T06:20:00+08:00,GATE-3,LQ-49119,OUTBOUND,14
      2026-10-24T06:30:00+08:00,GATE-2,LQ-72569,OUTBOUND,49
      2026-10-24T06:40:00+08:00,GATE-2,LQ-49332,OUTBOUND,6
      2026-10-24T06:50:00+08:00,GATE-3,LQ-10515,OUTBOUND,56
      2026-10-24T07:00:00+08:00,GATE-2,LQ-31180,OUTBOUND,44
      2026-10-24T07:10:00+08:00,GATE-4,LQ-37796,INBOUND,57
      2026-10-24T07:20:00+08:00,GATE-2,LQ-57233,INBOUND,50
      2026-10-24T07:30:00+08:00,GATE-4,LQ-33894,OUTBOUND,56
      2026-10-24T07:40:00+08:00,GATE-2,LQ-49007,INBOUND,52
      2026-10-24T07:50:00+08:00,GATE-1,LQ-29913,INBOUND,9
      2026-10-24T08:00:00+08:00,GATE-3,LQ-29765,OUTBOUND,7
      2026-10-24T08:10:00+08:00,GATE-2,LQ-70880,OUTBOUND,6
      2026-10-24T08:20:00+08:00,GATE-4,LQ-54504,OUTBOUND,57
      2026-10-24T08:30:00+08:00,GATE-3,LQ-14314,INBOUND,13
      2026-10-24T08:40:00+08:00,GATE-1,LQ-14964,INBOUND,33
      2026-10-24T08:50:00+08:00,GATE-2,LQ-85346,OUTBOUND,45
      2026-10-24T09:00:00+08:00,GATE-1,LQ-12612,INBOUND,58
      2026-10-24T09:10:00+08:00,GATE-3,LQ-18461,INBOUND,8
      2026-10-24T09:20:00+08:00,GATE-4,LQ-27800,OUTBOUND,1
      2026-10-24T09:30:00+08:00,GATE-2,LQ-39348,INBOUND,41
      2026-10-24T09:40:00+08:00,GATE-1,LQ-79459,OUTBOUND,54
      2026-10-24T09:50:00+08:00,GATE-4,LQ-20135,OUTBOUND,14
      2026-10-24T10:00:00+08:00,GATE-2,LQ-19488,OUTBOUND,46
      2026-10-24T10:10:00+08:00,GATE-2,LQ-11993,OUTBOUND,18
      2026-10-24T10:20:00+08:00,GATE-1,LQ-15661,INBOUND,33
      2026-10-24T10:30:00+08:00,GATE-1,LQ-63493,OUTBOUND,18
      2026-10-24T10:40:00+08:00,GATE-1,LQ-52691,INBOUND,42
      2026-10-24T10:50:00+08:00,GATE-4,LQ-81299,OUTBOUND,36
      2026-10-24T11:00:00+08:00,GATE-3,LQ-63788,OUTBOUND,26
      2026-10-24T11:10:00+08:00,GATE-4,LQ-51715,OUTBOUND,25
      2026-10-24T11:20:00+08:00,GATE-2,LQ-60735,OUTBOUND,57
      2026-10-24T11:30:00+08:00,GATE-4,LQ-28750,INBOUND,16
      2026-10-24T11:40:00+08:00,GATE-3,LQ-90072,OUTBOUND,16
      2026-10-24T11:50:00+08:00,GATE-2,LQ-96956,INBOUND,6
      2026-10-24T12:00:00+08:00,GATE-1,LQ-16489,OUTBOUND,45
      2026-10-24T12:10:00+08:00,GATE-3,LQ-99764,OUTBOUND,36
      2026-10-24T12:20:00+08:00,GATE-3,LQ-69702,INBOUND,31
      2026-10-24T12:30:00+08:00,GATE-4,LQ-76863,OUTBOUND,38
      2026-10-24T12:40:00+08:00,GATE-4,LQ-40727,OUTBOUND,23
      2026-10-24T12:50:00+08:00,GATE-1,LQ-61579,OUTBOUND,40
      2026-10-24T13:00:00+08:00,GATE-3,LQ-19436,INBOUND,60
      2026-10-24T13:10:00+08:00,GATE-3,LQ-44377,OUTBOUND,55
      2026-10-24T13:20:00+08:00,GATE-3,LQ-78425,OUTBOUND,37
      2026-10-24T13:30:00+08:00,GATE-2,LQ-28623,INBOUND,60
      2026-10-24T13:40:00+08:00,GATE-3,LQ-78672,INBOUND,34
      2026-10-24T13:50:00+08:00,GATE-2,LQ-57945,INBOUND,44
      2026-10-24T14:00:00+08:00,GATE-2,LQ-29982,OUTBOUND,12
      2026-10-24T14:10:00+08:00,GATE-1,LQ-52200,OUTBOUND,24
      2026-10-24T14:20:00+08:00,GATE-4,LQ-26126,OUTBOUND,10
      2026-10-24T14:30:00+08:00,GATE-3,LQ-59171,INBOUND,24
      2026-10-24T14:40:00+08:00,GATE-3,LQ-96901,OUTBOUND,29
      2026-10-24T14:50:00+08:00,GATE-1,LQ-46046,OUTBOUND,19
      2026-10-24T15:00:00+08:00,GATE-4,LQ-24653,OUTBOUND,41
      2026-10-24T15:10:00+08:00,GATE-4,LQ-32873,INBOUND,1
      2026-10-24T15:20:00+08:00,GATE-2,LQ-58093,OUTBOUND,34
      2026-10-24T15:30:00+08:00,GATE-2,LQ-91624,OUTBOUND,34
      2026-10-24T15:40:00+08:00,GATE-3,LQ-59955,OUTBOUND,2
      2026-10-24T15:50:00+08:00,GATE-2,LQ-10105,OUTBOUND,4
      2026-10-24T16:00:00+08:00,GATE-2,LQ-50178,OUTBOUND,59
      2026-10-24T16:10:00+08:00,GATE-3,LQ-43504,INBOUND,17
      2026-10-24T16:20:00+08:00,GATE-4,LQ-21970,OUTBOUND,55
      2026-10-24T16:30:00+08:00,GATE-1,LQ-36434,INBOUND,28
      2026-10-24T16:40:00+08:00,GATE-3,LQ-90984,OUTBOUND,59
      2026-10-24T16:50:00+08:00,GATE-1,LQ-68003,OUTBOUND,24
      2026-10-24T17:00:00+08:00,GATE-1,LQ-48698,OUTBOUND,28
      2026-10-24T17:10:00+08:00,GATE-3,LQ-56183,INBOUND,25
      2026-10-24T17:20:00+08:00,GATE-2,LQ-91075,INBOUND,55
      2026-10-24T17:30:00+08:00,GATE-3,LQ-18304,INBOUND,22
      2026-10-24T17:40:00+08:00,GATE-1,LQ-20477,OUTBOUND,25
      2026-10-24T17:50:00+08:00,GATE-4,LQ-78919,OUTBOUND,32
      2026-10-24T18:00:00+08:00,GATE-1,LQ-24130,OUTBOUND,60
      2026-10-24T18:10:00+08:00,GATE-4,LQ-67163,OUTBOUND,31
      2026-10-24T18:20:00+08:00,GATE-2,LQ-18532,OUTBOUND,26
      2026-10-24T18:30:00+08:00,GATE-4,LQ-27731,INBOUND,43
      2026-10-24T18:40:00+08:00,GATE-2,LQ-36246,OUTBOUND,35
      2026-10-24T18:50:00+08:00,GATE-1,LQ-99108,OUTBOUND,36
      2026-10-24T19:00:00+08:00,GATE-3,LQ-60789,OUTBOUND,8
      2026-10-24T19:10:00+08:00,GATE-1,LQ-38928,INBOUND,37
      2026-10-24T19:20:00+08:00,GATE-1,LQ-23330,OUTBOUND,6
      2026-10-24T19:30:00+08:00,GATE-2,LQ-83978,OUTBOUND,4
      2026-10-24T19:40:00+08:00,GATE-2,LQ-53986,OUTBOUND,56
      2026-10-24T19:50:00+08:00,GATE-1,LQ-82139,OUTBOUND,54
      2026-10-24T20:00:00+08:00,GATE-2,LQ-63339,INBOUND,56
      2026-10-24T20:10:00+08:00,GATE-2,LQ-52007,OUTBOUND,13
      2026-10-24T20:20:00+08:00,GATE-1,LQ-34398,OUTBOUND,34
      2026-10-24T20:30:00+08:00,GATE-3,LQ-21352,OUTBOUND,25
      2026-10-24T20:40:00+08:00,GATE-3,LQ-97025,OUTBOUND,36
      2026-10-24T20:50:00+08:00,GATE-4,LQ-76975,OUTBOUND,44
      2026-10-24T21:00:00+08:00,GATE-1,LQ-50219,OUTBOUND,16
      2026-10-24T21:10:00+08:00,GATE-4,LQ-67161,OUTBOUND,20
      2026-10-24T21:20:00+08:00,GATE-2,LQ-27268,INBOUND,14
      2026-10-24T21:30:00+08:00,GATE-3,LQ-70846,OUTBOUND,46
      2026-10-24T21:40:00+08:00,GATE-2,LQ-57936,OUTBOUND,13
      2026-10-24T21:50:00+08:00,GATE-4,LQ-82892,INBOUND,47
      2026-10-24T22:00:00+08:00,GATE-3,LQ-11115,INBOUND,27
      2026-10-24T22:10:00+08:00,GATE-3,LQ-14628,OUTBOUND,15
      2026-10-24T22:20:00+08:00,GATE-4,LQ-48211,INBOUND,46
      2026-10-24T22:30:00+08:00,GATE-2,LQ-87606,OUTBOUND,26
      2026-10-24T22:40:00+08:00,GATE-4,LQ-36720,INBOUND,4
      2026-10-24T22:50:00+08:00,GATE-2,LQ-66848,INBOUND,4
      2026-10-24T23:00:00+08:00,GATE-2,LQ-19427,OUTBOUND,12
      2026-10-24T23:10:00+08:00,GATE-1,LQ-83539,INBOUND,32
      2026-10-24T23:20:00+08:00,GATE-2,LQ-98323,OUTBOUND,52
      2026-10-24T23:30:00+08:00,GATE-2,LQ-80051,INBOUND,10
      2026-10-24T23:40:00+08:00,GATE-2,LQ-77663,INBOUND,30
      2026-10-24T23:50:00+08:00,GATE-1,LQ-36427,INBOUND,4
      2026-10-25T00:00:00+08:00,GATE-4,LQ-39329,OUTBOUND,46
      2026-10-25T00:10:00+08:00,GATE-4,LQ-99903,OUTBOUND,10
      2026-10-25T00:20:00+08:00,GATE-1,LQ-27484,INBOUND,11
      2026-10-25T00:30:00+08:00,GATE-4,LQ-48487,INBOUND,56
      2026-10-25T00:40:00+08:00,GATE-3,LQ-83475,INBOUND,20
      2026-10-25T00:50:00+08:00,GATE-3,LQ-52518,INBOUND,10
      2026-10-25T01:00:00+08:00,GATE-2,LQ-61314,INBOUND,21
      2026-10-25T01:10:00+08:00,GATE-4,LQ-30445,OUTBOUND,15
      2026-10-25T01:20:00+08:00,GATE-1,LQ-35972,OUTBOUND,10
      2026-10-25T01:30:00+08:00,GATE-2,LQ-66342,OUTBOUND,44
      2026-10-25T01:40:00+08:00,GATE-4,LQ-24991,INBOUND,54
      2026-10-25T01:50:00+08:00,GATE-3,LQ-26007,INBOUND,42
      2026-10-25T02:00:00+08:00,GATE-1,LQ-48110,OUTBOUND,23
      2026-10-25T02:10:00+08:00,GATE-1,LQ-75083,INBOUND,13
      2026-10-25T02:20:00+08:00,GATE-4,LQ-46700,OUTBOUND,39
      2026-10-25T02:30:00+08:00,GATE-1,LQ-36388,INBOUND,31
      2026-10-25T02:40:00+08:00,GATE-3,LQ-39776,OUTBOUND,3
      2026-10-25T02:50:00+08:00,GATE-1,LQ-10172,OUTBOUND,13
      2026-10-25T03:00:00+08:00,GATE-2,LQ-96052,OUTBOUND,4
      2026-10-25T03:10:00+08:00,GATE-2,LQ-53664,OUTBOUND,29
      2026-10-25T03:20:00+08:00,GATE-4,LQ-42426,OUTBOUND,48
      2026-10-25T03:30:00+08:00,GATE-3,LQ-33443,INBOUND,51
      2026-10-25T03:40:00+08:00,GATE-3,LQ-19099,OUTBOUND,7
      2026-10-25T03:50:00+08:00,GATE-1,LQ-31151,OUTBOUND,30
      2026-10-25T04:00:00+08:00,GATE-1,LQ-14420,INBOUND,33
      2026-10-25T04:10:00+08:00,GATE-1,LQ-64133,INBOUND,27
      2026-10-25T04:20:00+08:00,GATE-3,LQ-19992,OUTBOUND,47
      2026-10-25T04:30:00+08:00,GATE-2,LQ-57112,INBOUND,43
      2026-10-25T04:40:00+08:00,GATE-1,LQ-53467,INBOUND,54
      2026-10-25T04:50:00+08:00,GATE-4,LQ-49765,INBOUND,17
      2026-10-25T05:00:00+08:00,GATE-1,LQ-23963,INBOUND,8
      2026-10-25T05:10:00+08:00,GATE-2,LQ-75028,OUTBOUND,35
      2026-10-25T05:20:00+08:00,GATE-1,LQ-52502,OUTBOUND,16
      2026-10-25T05:30:00+08:00,GATE-2,LQ-84497,INBOUND,33
      2026-10-25T05:40:00+08:00,GATE-3,LQ-58090,INBOUND,19
      2026-10-25T05:50:00+08:00,GATE-4,LQ-82783,INBOUND,9
      2026-10-25T06:00:00+08:00,GATE-2,LQ-80096,INBOUND,57
      2026-10-25T06:10:00+08:00,GATE-1,LQ-11980,INBOUND,4
      2026-10-25T06:20:00+08:00,GATE-4,LQ-84764,INBOUND,45
      2026-10-25T06:30:00+08:00,GATE-2,LQ-21408,INBOUND,10
      2026-10-25T06:40:00+08:00,GATE-3,LQ-14052,OUTBOUND,26
      2026-10-25T06:50:00+08:00,GATE-1,LQ-48267,INBOUND,6
      2026-10-25T07:00:00+08:00,GATE-2,LQ-40660,INBOUND,39
      2026-10-25T07:10:00+08:00,GATE-1,LQ-42210,INBOUND,39
      2026-10-25T07:20:00+08:00,GATE-3,LQ-22854,INBOUND,14
      2026-10-25T07:30:00+08:00,GATE-2,LQ-49794,OUTBOUND,6
      2026-10-25T07:40:00+08:00,GATE-4,LQ-87576,INBOUND,1
      2026-10-25T07:50:00+08:00,GATE-3,LQ-63997,OUTBOUND,3
      2026-10-25T08:00:00+08:00,GATE-1,LQ-42091,INBOUND,47
      2026-10-25T08:10:00+08:00,GATE-2,LQ-29822,OUTBOUND,50
      2026-10-25T08:20:00+08:00,GATE-2,LQ-36704,INBOUND,60
      2026-10-25T08:30:00+08:00,GATE-2,LQ-99920,OUTBOUND,46
      2026-10-25T08:40:00+08:00,GATE-1,LQ-10373,OUTBOUND,3
      2026-10-25T08:50:00+08:00,GATE-4,LQ-78885,OUTBOUND,59
      2026-10-25T09:00:00+08:00,GATE-1,LQ-89102,INBOUND,13
      2026-10-25T09:10:00+08:00,GATE-1,LQ-57921,OUTBOUND,6
      2026-10-25T09:20:00+08:00,GATE-3,LQ-86385,INBOUND,52
      2026-10-25T09:30:00+08:00,GATE-4,LQ-98174,OUTBOUND,9
      2026-10-25T09:40:00+08:00,GATE-3,LQ-49710,INBOUND,48
      2026-10-25T09:50:00+08:00,GATE-4,LQ-99141,INBOUND,28
      2026-10-25T10:00:00+08:00,GATE-4,LQ-93854,OUTBOUND,48
      2026-10-25T10:10:00+08:00,GATE-1,LQ-18917,OUTBOUND,49
      2026-10-25T10:20:00+08:00,GATE-2,LQ-41471,INBOUND,38
      2026-10-25T10:30:00+08:00,GATE-4,LQ-83610,INBOUND,57
      2026-10-25T10:40:00+08:00,GATE-4,LQ-85366,INBOUND,26
      2026-10-25T10:50:00+08:00,GATE-4,LQ-92150,OUTBOUND,53
      2026-10-25T11:00:00+08:00,GATE-4,LQ-63246,INBOUND,15
      2026-10-25T11:10:00+08:00,GATE-3,LQ-96937,OUTBOUND,51
      2026-10-25T11:20:00+08:00,GATE-3,LQ-10589,OUTBOUND,32
      2026-10-25T11:30:00+08:00,GATE-1,LQ-24496,OUTBOUND,27
      2026-10-25T11:40:00+08:00,GATE-4,LQ-89266,OUTBOUND,30
      2026-10-25T11:50:00+08:00,GATE-2,LQ-53963,INBOUND,6
      2026-10-25T12:00:00+08:00,GATE-3,LQ-61625,OUTBOUND,40
      2026-10-25T12:10:00+08:00,GATE-1,LQ-48290,OUTBOUND,6
      2026-10-25T12:20:00+08:00,GATE-3,LQ-34548,OUTBOUND,27
      2026-10-25T12:30:00+08:00,GATE-2,LQ-25821,INBOUND,44
      2026-10-25T12:40:00+08:00,GATE-1,LQ-59236,INBOUND,25
      2026-10-25T12:50:00+08:00,GATE-3,LQ-53602,INBOUND,24
      2026-10-25T13:00:00+08:00,GATE-2,LQ-39386,OUTBOUND,57
      2026-10-25T13:10:00+08:00,GATE-4,LQ-50444,OUTBOUND,21
      2026-10-25T13:20:00+08:00,GATE-2,LQ-31261,OUTBOUND,34
      2026-10-25T13:30:00+08:00,GATE-1,LQ-10046,INBOUND,7
      2026-10-25T13:40:00+08:00,GATE-2,LQ-69581,OUTBOUND,48
      2026-10-25T13:50:00+08:00,GATE-3,LQ-98636,INBOUND,36
      2026-10-25T14:00:00+08:00,GATE-4,LQ-27699,OUTBOUND,43
      2026-10-25T14:10:00+08:00,GATE-4,LQ-19948,OUTBOUND,29
      2026-10-25T14:20:00+08:00,GATE-3,LQ-48775,OUTBOUND,20
      2026-10-25T14:30:00+08:00,GATE-4,LQ-78443,INBOUND,59
      2026-10-25T14:40:00+08:00,GATE-4,LQ-74663,OUTBOUND,45
      2026-10-25T14:50:00+08:00,GATE-1,LQ-17468,INBOUND,36
      2026-10-25T15:00:00+08:00,GATE-4,LQ-68685,OUTBOUND,49
      2026-10-25T15:10:00+08:00,GATE-2,LQ-89570,OUTBOUND,3
      2026-10-25T15:20:00+08:00,GATE-3,LQ-73238,INBOUND,1
      2026-10-25T15:30:00+08:00,GATE-3,LQ-28943,INBOUND,38
      2026-10-25T15:40:00+08:00,GATE-1,LQ-61408,INBOUND,48
      2026-10-25T15:50:00+08:00,GATE-3,LQ-92220,INBOUND,19
      2026-10-25T16:00:00+08:00,GATE-1,LQ-65142,OUTBOUND,42
      2026-10-25T16:10:00+08:00,GATE-1,LQ-98669,OUTBOUND,32
      2026-10-25T16:20:00+08:00,GATE-3,LQ-46369,OUTBOUND,11
      2026-10-25T16:30:00+08:00,GATE-4,LQ-16333,OUTBOUND,58
      2026-10-25T16:40:00+08:00,GATE-2,LQ-36317,INBOUND,11
      2026-10-25T16:50:00+08:00,GATE-3,LQ-78224,INBOUND,44
      2026-10-25T17:00:00+08:00,GATE-3,LQ-17011,OUTBOUND,25
      2026-10-25T17:10:00+08:00,GATE-3,LQ-34529,OUTBOUND,20
      2026-10-25T17:20:00+08:00,GATE-4,LQ-35867,OUTBOUND,60
      2026-10-25T17:30:00+08:00,GATE-4,LQ-62832,INBOUND,44
      2026-10-25T17:40:00+08:00,GATE-3,LQ-57420,OUTBOUND,21
      2026-10-25T17:50:00+08:00,GATE-4,LQ-71938,OUTBOUND,8
      2026-10-25T18:00:00+08:00,GATE-2,LQ-91622,OUTBOUND,33
      2026-10-25T18:10:00+08:00,GATE-4,LQ-93507,INBOUND,50
      2026-10-25T18:20:00+08:00,GATE-3,LQ-15760,INBOUND,18
      2026-10-25T18:30:00+08:00,GATE-4,LQ-96685,OUTBOUND,49
      2026-10-25T18:40:00+08:00,GATE-1,LQ-46095,OUTBOUND,24
      2026-10-25T18:50:00+08:00,GATE-4,LQ-79382,OUTBOUND,55
      2026-10-25T19:00:00+08:00,GATE-1,LQ-44042,OUTBOUND,50
      2026-10-25T19:10:00+08:00,GATE-1,LQ-15417,OUTBOUND,23
      2026-10-25T19:20:00+08:00,GATE-3,LQ-44802,INBOUND,57
      2026-10-25T19:30:00+08:00,GATE-1,LQ-81898,INBOUND,49
      2026-10-25T19:40:00+08:00,GATE-4,LQ-24584,OUTBOUND,11
      2026-10-25T19:50:00+08:00,GATE-2,LQ-93087,INBOUND,50
      2026-10-25T20:00:00+08:00,GATE-4,LQ-61707,OUTBOUND,26
      2026-10-25T20:10:00+08:00,GATE-4,LQ-75511,OUTBOUND,23
      2026-10-25T20:20:00+08:00,GATE-2,LQ-28798,OUTBOUND,43
      2026-10-25T20:30:00+08:00,GATE-3,LQ-27506,INBOUND,22
      2026-10-25T20:40:00+08:00,GATE-1,LQ-64159,INBOUND,33
      2026-10-25T20:50:00+08:00,GATE-1,LQ-85214,INBOUND,37
      2026-10-25T21:00:00+08:00,GATE-4,LQ-62911,INBOUND,37
      2026-10-25T21:10:00+08:00,GATE-3,LQ-99068,INBOUND,10
      2026-10-25T21:20:00+08:00,GATE-2,LQ-98021,INBOUND,33
      2026-10-25T21:30:00+08:00,GATE-1,LQ-47041,INBOUND,48
      2026-10-25T21:40:00+08:00,GATE-4,LQ-47681,INBOUND,42
      2026-10-25T21:50:00+08:00,GATE-4,LQ-90262,OUTBOUND,46
      2026-10-25T22:00:00+08:00,GATE-1,LQ-89082,OUTBOUND,39
      2026-10-25T22:10:00+08:00,GATE-2,LQ-39342,OUTBOUND,7
      2026-10-25T22:20:00+08:00,GATE-3,LQ-98605,INBOUND,24
      2026-10-25T22:30:00+08:00,GATE-1,LQ-77799,INBOUND,8
      2026-10-25T22:40:00+08:00,GATE-3,LQ-38625,INBOUND,30
      2026-10-25T22:50:00+08:00,GATE-2,LQ-68572,OUTBOUND,33
      2026-10-25T23:00:00+08:00,GATE-1,LQ-68418,INBOUND,3
      2026-10-25T23:10:00+08:00,GATE-4,LQ-24489,OUTBOUND,15
      2026-10-25T23:20:00+08:00,GATE-3,LQ-92503,OUTBOUND,22
      2026-10-25T23:30:00+08:00,GATE-2,LQ-38555,INBOUND,19
      2026-10-25T23:40:00+08:00,GATE-1,LQ-39227,INBOUND,2
      2026-10-25T23:50:00+08:00,GATE-3,LQ-65562,OUTBOUND,5
      2026-10-26T00:00:00+08:00,GATE-3,LQ-21733,INBOUND,26
      2026-10-26T00:10:00+08:00,GATE-4,LQ-77120,OUTBOUND,15
      2026-10-26T00:20:00+08:00,GATE-1,LQ-58673,OUTBOUND,43
      2026-10-26T00:30:00+08:00,GATE-3,LQ-19356,OUTBOUND,37
      2026-10-26T00:40:00+08:00,GATE-2,LQ-66535,OUTBOUND,44
      2026-10-26T00:50:00+08:00,GATE-4,LQ-35000,OUTBOUND,40
      2026-10-26T01:00:00+08:00,GATE-2,LQ-24664,OUTBOUND,11
      2026-10-26T01:10:00+08:00,GATE-3,LQ-35455,INBOUND,48
      2026-10-26T01:20:00+08:00,GATE-1,LQ-67490,INBOUND,51
      2026-10-26T01:30:00+08:00,GATE-2,LQ-44813,INBOUND,36
      2026-10-26T01:40:00+08:00,GATE-3,LQ-13003,INBOUND,5
      2026-10-26T01:50:00+08:00,GATE-3,LQ-36953,OUTBOUND,1
      2026-10-26T02:00:00+08:00,GATE-3,LQ-83105,OUTBOUND,41
      2026-10-26T02:10:00+08:00,GATE-2,LQ-84105,OUTBOUND,23
      2026-10-26T02:20:00+08:00,GATE-3,LQ-23796,INBOUND,48
      2026-10-26T02:30:00+08:00,GATE-2,LQ-56564,OUTBOUND,58
      2026-10-26T02:40:00+08:00,GATE-1,LQ-69645,INBOUND,22
      2026-10-26T02:50:00+08:00,GATE-1,LQ-30168,OUTBOUND,50
      2026-10-26T03:00:00+08:00,GATE-4,LQ-73703,INBOUND,59
      2026-10-26T03:10:00+08:00,GATE-3,LQ-51749,OUTBOUND,58
      2026-10-26T03:20:00+08:00,GATE-2,LQ-24269,OUTBOUND,33
      2026-10-26T03:30:00+08:00,GATE-4,LQ-37431,OUTBOUND,17
      2026-10-26T03:40:00+08:00,GATE-1,LQ-35308,OUTBOUND,53
      2026-10-26T03:50:00+08:00,GATE-4,LQ-60351,INBOUND,52
      2026-10-26T04:00:00+08:00,GATE-4,LQ-27541,INBOUND,1
      2026-10-26T04:10:00+08:00,GATE-1,LQ-38053,OUTBOUND,2
      2026-10-26T04:20:00+08:00,GATE-1,LQ-21278,OUTBOUND,50
      2026-10-26T04:30:00+08:00,GATE-1,LQ-36733,INBOUND,55
      2026-10-26T04:40:00+08:00,GATE-3,LQ-54361,OUTBOUND,32
      2026-10-26T04:50:00+08:00,GATE-2,LQ-10961,INBOUND,14
      2026-10-26T05:00:00+08:00,GATE-3,LQ-60149,INBOUND,7
      2026-10-26T05:10:00+08:00,GATE-2,LQ-36201,OUTBOUND,30
      2026-10-26T05:20:00+08:00,GATE-4,LQ-18854,INBOUND,56
      2026-10-26T05:30:00+08:00,GATE-4,LQ-32147,OUTBOUND,42
      2026-10-26T05:40:00+08:00,GATE-2,LQ-95136,OUTBOUND,45
      2026-10-26T05:50:00+08:00,GATE-4,LQ-89415,INBOUND,8
      2026-10-26T06:00:00+08:00,GATE-4,LQ-88521,OUTBOUND,5
      2026-10-26T06:10:00+08:00,GATE-2,LQ-39978,INBOUND,26
      2026-10-26T06:20:00+08:00,GATE-2,LQ-93086,INBOUND,16
      2026-10-26T06:30:00+08:00,GATE-1,LQ-36231,INBOUND,3
      2026-10-26T06:40:00+08:00,GATE-4,LQ-16380,OUTBOUND,16
      2026-10-26T06:50:00+08:00,GATE-2,LQ-98064,INBOUND,60
      2026-10-26T07:00:00+08:00,GATE-4,LQ-44466,INBOUND,10
      2026-10-26T07:10:00+08:00,GATE-4,LQ-12388,OUTBOUND,49
      2026-10-26T07:20:00+08:00,GATE-1,LQ-22658,INBOUND,10
      2026-10-26T07:30:00+08:00,GATE-2,LQ-90727,OUTBOUND,7
      2026-10-26T07:40:00+08:00,GATE-4,LQ-10296,INBOUND,55
      2026-10-26T07:50:00+08:00,GATE-1,LQ-82862,INBOUND,33
      2026-10-26T08:00:00+08:00,GATE-1,LQ-17109,OUTBOUND,30
      2026-10-26T08:10:00+08:00,GATE-4,LQ-97910,INBOUND,36
      2026-10-26T08:20:00+08:00,GATE-2,LQ-13155,INBOUND,54
      2026-10-26T08:30:00+08:00,GATE-4,LQ-37362,INBOUND,46
      2026-10-26T08:40:00+08:00,GATE-2,LQ-98044,OUTBOUND,8
      2026-10-26T08:50:00+08:00,GATE-1,LQ-81580,OUTBOUND,44
      2026-10-26T09:00:00+08:00,GATE-1,LQ-21513,INBOUND,55
      2026-10-26T09:10:00+08:00,GATE-1,LQ-21768,OUTBOUND,18
      2026-10-26T09:20:00+08:00,GATE-3,LQ-50528,OUTBOUND,10
      2026-10-26T09:30:00+08:00,GATE-4,LQ-89485,OUTBOUND,50
      2026-10-26T09:40:00+08:00,GATE-2,LQ-10910,INBOUND,5
      2026-10-26T09:50:00+08:00,GATE-1,LQ-24898,INBOUND,34
      2026-10-26T10:00:00+08:00,GATE-4,LQ-69719,OUTBOUND,60
      2026-10-26T10:10:00+08:00,GATE-2,LQ-20460,INBOUND,54
      2026-10-26T10:20:00+08:00,GATE-1,LQ-14013,INBOUND,55
      2026-10-26T10:30:00+08:00,GATE-4,LQ-17184,INBOUND,40
      2026-10-26T10:40:00+08:00,GATE-3,LQ-67899,OUTBOUND,46
      2026-10-26T10:50:00+08:00,GATE-2,LQ-43114,OUTBOUND,55
      2026-10-26T11:00:00+08:00,GATE-3,LQ-13716,OUTBOUND,25
      2026-10-26T11:10:00+08:00,GATE-1,LQ-31251,OUTBOUND,11
      2026-10-26T11:20:00+08:00,GATE-4,LQ-91664,OUTBOUND,18
      2026-10-26T11:30:00+08:00,GATE-2,LQ-11724,OUTBOUND,35
      2026-10-26T11:40:00+08:00,GATE-1,LQ-54657,INBOUND,35
      2026-10-26T11:50:00+08:00,GATE-3,LQ-53084,INBOUND,50
      2026-10-26T12:00:00+08:00,GATE-2,LQ-54908,INBOUND,35
      2026-10-26T12:10:00+08:00,GATE-2,LQ-23743,INBOUND,53
      2026-10-26T12:20:00+08:00,GATE-3,LQ-65705,OUTBOUND,24
      2026-10-26T12:30:00+08:00,GATE-1,LQ-80422,INBOUND,30
      2026-10-26T12:40:00+08:00,GATE-2,LQ-37722,INBOUND,42
      2026-10-26T12:50:00+08:00,GATE-2,LQ-63412,INBOUND,42
      2026-10-26T13:00:00+08:00,GATE-2,LQ-38581,OUTBOUND,49
      2026-10-26T13:10:00+08:00,GATE-1,LQ-44103,OUTBOUND,46
      2026-10-26T13:20:00+08:00,GATE-1,LQ-33105,OUTBOUND,40
      2026-10-26T13:30:00+08:00,GATE-2,LQ-47264,OUTBOUND,16
      2026-10-26T13:40:00+08:00,GATE-3,LQ-43702,INBOUND,6
      2026-10-26T13:50:00+08:00,GATE-2,LQ-94035,OUTBOUND,40
      2026-10-26T14:00:00+08:00,GATE-2,LQ-95998,INBOUND,39
      2026-10-26T14:10:00+08:00,GATE-1,LQ-61266,OUTBOUND,5
      2026-10-26T14:20:00+08:00,GATE-1,LQ-18770,INBOUND,5
      2026-10-26T14:30:00+08:00,GATE-3,LQ-19762,INBOUND,36
      2026-10-26T14:40:00+08:00,GATE-1,LQ-74709,OUTBOUND,59
      2026-10-26T14:50:00+08:00,GATE-4,LQ-33316,INBOUND,17
      2026-10-26T15:00:00+08:00,GATE-3,LQ-61744,OUTBOUND,45
      2026-10-26T15:10:00+08:00,GATE-2,LQ-68317,INBOUND,56
      2026-10-26T15:20:00+08:00,GATE-4,LQ-54871,OUTBOUND,54
      2026-10-26T15:30:00+08:00,GATE-2,LQ-14023,OUTBOUND,54
      2026-10-26T15:40:00+08:00,GATE-2,LQ-23969,INBOUND,52
      2026-10-26T15:50:00+08:00,GATE-3,LQ-97912,OUTBOUND,18
      2026-10-26T16:00:00+08:00,GATE-1,LQ-34896,INBOUND,58
      2026-10-26T16:10:00+08:00,GATE-1,LQ-30714,OUTBOUND,43
      2026-10-26T16:20:00+08:00,GATE-3,LQ-33672,INBOUND,10
      2026-10-26T16:30:00+08:00,GATE-4,LQ-22727,INBOUND,25
      2026-10-26T16:40:00+08:00,GATE-3,LQ-95488,INBOUND,37
      2026-10-26T16:50:00+08:00,GATE-2,LQ-18133,INBOUND,19
      2026-10-26T17:00:00+08:00,GATE-1,LQ-45170,INBOUND,60
      2026-10-26T17:10:00+08:00,GATE-3,LQ-57662,INBOUND,9
      2026-10-26T17:20:00+08:00,GATE-3,LQ-42983,OUTBOUND,24
      2026-10-26T17:30:00+08:00,GATE-2,LQ-78557,INBOUND,56
      2026-10-26T17:40:00+08:00,GATE-2,LQ-31734,OUTBOUND,49
      2026-10-26T17:50:00+08:00,GATE-4,LQ-13943,INBOUND,42
      2026-10-26T18:00:00+08:00,GATE-2,LQ-38707,OUTBOUND,55
      2026-10-26T18:10:00+08:00,GATE-3,LQ-41571,OUTBOUND,17
      2026-10-26T18:20:00+08:00,GATE-1,LQ-16628,INBOUND,43
      2026-10-26T18:30:00+08:00,GATE-4,LQ-58411,INBOUND,19
      2026-10-26T18:40:00+08:00,GATE-1,LQ-71943,OUTBOUND,32
      2026-10-26T18:50:00+08:00,GATE-1,LQ-24402,OUTBOUND,36
      2026-10-26T19:00:00+08:00,GATE-4,LQ-22285,OUTBOUND,8
      2026-10-26T19:10:00+08:00,GATE-4,LQ-72851,INBOUND,59
      2026-10-26T19:20:00+08:00,GATE-2,LQ-65814,OUTBOUND,4
      2026-10-26T19:30:00+08:00,GATE-1,LQ-35007,INBOUND,18
      2026-10-26T19:40:00+08:00,GATE-3,LQ-68185,OUTBOUND,16
      2026-10-26T19:50:00+08:00,GATE-3,LQ-82717,INBOUND,5
      2026-10-26T20:00:00+08:00,GATE-2,LQ-73434,INBOUND,37
      2026-10-26T20:10:00+08:00,GATE-4,LQ-24424,INBOUND,28
      2026-10-26T20:20:00+08:00,GATE-1,LQ-41422,INBOUND,33
      2026-10-26T20:30:00+08:00,GATE-3,LQ-37837,INBOUND,6
- id: yin-list
  folder: INBOX
  at: "2026-11-02 10:05"
  from: 殷悦 <yinyue@yunqi.example>
  to: [jianruoning@lanqiao.example]
  subject: 大堂吧酒单更新
  body: 简经理，想换掉三款杯卖酒，有什么推荐吗？
- id: wen-tasting
  folder: INBOX
  at: "2026-11-02 13:20"
  from: 温可欣 <wenkexin@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 品鉴会场地确认
  body: 定在衡山路的老洋房，能坐八十人，酒款请你来挑。
- id: tang-champagne
  folder: INBOX
  at: "2026-11-03 09:15"
  from: 唐嘉怡 <tangjiayi@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 香槟断货预警
  body: 照现在的速度只够卖三周了，能不能提前补一批？
- id: cam-exclusive
  folder: INBOX
  at: "2026-11-03 17:25"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: Exclusivity agreement
  body: Our lawyer has revised clause seven. The new wording is attached.
  attachments:
  - name: Exclusivity_2027.docx
    text: |-
      Exclusivity 2027
      Clause 7: the territory is mainland China.
- id: su-truffle
  folder: INBOX
  at: "2026-11-04 15:00"
  from: 苏曼 <suman@lanqiao.example>
  to: [huozhendong@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: 黑松露酱询价进展
  body: 霍总，两家已经回了，第三家还在等，齐了我再汇总。
- id: jav-vet
  folder: INBOX
  at: "2026-11-04 18:20"
  from: Javier Ortega <javier@dehesaalta.example>
  to: [jianruoning@lanqiao.example]
  subject: Veterinary paperwork
  body: Both documents for the December lot are attached.
  attachments:
  - name: Health_attestation.pdf
    text: |-
      Health attestation
      Lot DA-88 is fit for export.
  - name: Lab_results.pdf
    text: |-
      Lab results
      Lot DA-88: listeria not detected.
- id: huo-price
  folder: INBOX
  at: "2026-11-05 10:15"
  from: 霍振东 <huozhendong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 明年调价方案征求意见
  body: 若宁，初稿见附件，重点看入门款的涨幅，下周给我意见。
  attachments:
  - name: 调价初稿.docx
    text: |-
      调价初稿
      入门款上调百分之三，名庄酒维持不变。
- id: mat-panettone
  folder: INBOX
  at: "2026-11-05 17:35"
  from: Matteo Ferri <matteo@collina.example>
  to: [jianruoning@lanqiao.example]
  subject: Panettone pre-order deadline
  body: The bakery closes its books on the twentieth. How many cartons will you take?
- id: vw-riesling
  folder: INBOX
  at: "2026-11-06 07:00"
  from: Vine Weekly <digest@vineweekly.example>
  to: [jianruoning@lanqiao.example]
  subject: Riesling makes a comeback
  body: 'In this issue: sommeliers return to the Mosel.'
  seen: false
  headers: {List-Id: <list.vineweekly.example>, List-Unsubscribe: '<mailto:leave@vineweekly.example>'}
- id: bao-code
  folder: INBOX
  at: "2026-11-06 09:35"
  from: 鲍立新 <baolixin@tongjin.example>
  to: [jianruoning@lanqiao.example]
  subject: 商品编码归类疑问
  body: 新到的调味酱含肉量是多少？关系到按哪个税号申报。
- id: me-panettone
  folder: Sent
  at: "2026-11-06 10:20"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [matteo@collina.example]
  in_reply_to: mat-panettone
  subject: 'Re: Panettone pre-order deadline'
  body: We will take 220 cartons.
- id: tan-shelf
  folder: INBOX
  at: "2026-11-06 11:30"
  from: 谭思远 <tansiyuan@lanqiao.example>
  to: [tangjiayi@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: 商超陈列费用
  body: 唐经理，对方开价每店三千，我觉得还能再谈。
- id: hannah-brochure
  folder: INBOX
  at: "2026-11-06 15:10"
  from: Hannah Brooks <hannah@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: Brochure copy for review
  body: Hi Nina, could you check the grape varieties on page two?
  attachments:
  - name: Winter_catalogue.docx
    text: |-
      Winter catalogue
      Twelve bottles for long evenings.
- id: me-chorizo
  folder: Sent
  at: "2026-11-09 10:30"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [javier@dehesaalta.example]
  subject: Chorizo minimum order
  body: Dear Javier, what is the smallest quantity you would ship?
- id: wei-barcode
  folder: INBOX
  at: "2026-11-09 11:10"
  from: 卫子航 <weizihang@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 条码备案已提交
  body: 八个新品都报上去了，预计五个工作日出结果。
  seen: false
- id: pan-close
  folder: INBOX
  at: "2026-11-09 16:00"
  from: 潘慧芳 <panhuifang@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 年底关账时间表
  body: 各类单据的截止日见附件，过期不再受理。
  seen: false
  attachments:
  - name: 关账日程.pdf
    text: |-
      关账日程
      单据截止 12月18日
      付款截止 12月24日
- id: giu-balance
  folder: INBOX
  at: "2026-11-09 17:15"
  from: Giulia Conti <giulia@collina.example>
  to: [panhuifang@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: Overdue balance
  body: Dear Ms Pan, EUR 2,310 is still open on our side. Could you check?
  seen: false
- id: su-leave
  folder: INBOX
  at: "2026-11-10 09:25"
  from: 苏曼 <suman@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 调休申请
  body: 若宁姐，我想下周三休一天，手头的事会先交代好。
- id: nie-rate
  folder: INBOX
  at: "2026-11-10 11:00"
  from: 聂晓峰 <niexiaofeng@beichen.example>
  to: [jianruoning@lanqiao.example]
  subject: 冷藏运价调整函
  body: 十二月起市内配送每车加收八十元，详见附件。
  seen: false
  attachments:
  - name: 调整函.pdf
    text: |-
      调整函
      市内配送每车 680 元
- id: tang-wedding
  folder: INBOX
  at: "2026-11-10 14:40"
  from: 唐嘉怡 <tangjiayi@lanqiao.example>
  to: [luoyiming@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: 婚宴用酒需求
  body: 一鸣，客人要四十桌的量，你先出个搭配。
  seen: false
- id: cam-magnum
  folder: INBOX
  at: "2026-11-10 16:10"
  from: Camille Roux <camille@belrive.example>
  to: [jianruoning@lanqiao.example]
  subject: Magnum availability
  body: Only forty large bottles are left. Would you like any?
  seen: false
- id: kx-label
  folder: INBOX
  at: "2026-11-11 08:00"
  from: 进口食品快讯 <news@kuaixun.example>
  to: [jianruoning@lanqiao.example]
  subject: 预包装标签新规解读
  body: 本期要点：致敏物质须醒目标示。
  seen: false
  headers: {List-Id: <list.kuaixun.example>, List-Unsubscribe: '<mailto:leave@kuaixun.example>'}
- id: zou-wire
  folder: INBOX
  at: "2026-11-11 10:35"
  from: 邹凯 <zoukai@lanqiao.example>
  to: [suman@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: 电汇水单
  body: 苏曼，尾款今早已经汇出，凭证见附件。
  attachments:
  - name: 汇款凭证.pdf
    text: |-
      汇款凭证
      金额 EUR 9,640
      用途 尾款
- id: me-bonded
  folder: Sent
  at: "2026-11-11 14:00"
  from: 简若宁 <jianruoning@lanqiao.example>
  to: [niexiaofeng@beichen.example]
  subject: 保税仓续租询问
  body: 聂师傅，明年的库位还能按原价留给我们吗？
- id: cam-pallet
  folder: INBOX
  at: "2026-11-11 15:50"
  from: Camille Roux <camille@belrive.example>
  to: [gengdayong@lanqiao.example]
  cc: [jianruoning@lanqiao.example]
  subject: Pallet dimensions
  body: Mr Geng, each one is 120 by 80 cm and 160 cm high.
- id: huo-meeting
  folder: INBOX
  at: "2026-11-11 17:20"
  from: 霍振东 <huozhendong@lanqiao.example>
  to: [jianruoning@lanqiao.example, suman@lanqiao.example, weizihang@lanqiao.example]
  subject: 部门例会改期
  body: 本周五我在外面，挪到下周一上午十点，地点不变。
  seen: false
- id: tom-vessel
  folder: INBOX
  at: "2026-11-12 07:55"
  from: Tom Hadley <tom@wattleridge.example>
  to: [jianruoning@lanqiao.example]
  subject: Vessel delayed at Adelaide
  body: The ship now leaves nine days late because of a port strike. Sorry about that.
  seen: false
- id: geng-expiry
  folder: INBOX
  at: "2026-11-12 08:45"
  from: 耿大勇 <gengdayong@lanqiao.example>
  to: [jianruoning@lanqiao.example]
  subject: 临期奶酪处理
  body: 还有六十箱下月到期，是促销还是退厂，给个话。
  seen: false
files:
- path: 合同/Belrive代理合同.pdf
  modified: "2025-03-10 10:00"
  text: |-
    代理合同
    期限三年，每年不少于六百箱。
- path: 合同/Collina框架协议.docx
  modified: "2026-04-15 14:00"
  text: |-
    框架协议
    账期六十天，热那亚港交货。
- path: 合同/北辰运输合同.pdf
  modified: "2026-09-08 11:00"
  text: |-
    运输合同
    全程温度不高于八度。
- path: 合同/云栖供货合同.docx
  modified: "2026-11-03 16:00"
  text: |-
    供货合同
    每周二、周五送货，月结。
- path: 报价/勃艮第报价.xlsx
  modified: "2026-11-10 10:00"
  text: |-
    酒款|欧元
    村级红|28
    一级园白|54
- path: 报价/火腿报价.pdf
  modified: "2026-09-24 19:00"
  text: |-
    火腿
    整腿每公斤 880 元
- path: 报价/橄榄油报价.xlsx
  modified: "2026-06-18 09:30"
  text: |-
    规格|元
    半升装|98
    三升装|420
- path: 报价/奶酪报价.docx
  modified: "2026-10-28 15:00"
  text: |-
    奶酪
    帕玛森每公斤 260 元
- path: 考核/苏曼_绩效表.docx
  modified: "2026-11-04 10:00"
  text: |-
    绩效表
    苏曼：优秀，降本目标超额完成。
- path: 考核/卫子航_绩效表.docx
  modified: "2026-11-04 10:20"
  text: |-
    绩效表
    卫子航：良好，单据差错需减少。
- path: 配额/唐嘉怡_配额.xlsx
  modified: "2026-10-30 11:00"
  text: |-
    姓名|酒款|箱数
    唐嘉怡|正牌|40
    唐嘉怡|副牌|90
- path: 配额/罗一鸣_配额.xlsx
  modified: "2026-10-30 11:10"
  text: |-
    姓名|酒款|箱数
    罗一鸣|正牌|33
    罗一鸣|副牌|79
- path: 配额/谭思远_配额.xlsx
  modified: "2026-10-30 11:20"
  text: |-
    姓名|酒款|箱数
    谭思远|正牌|26
    谭思远|副牌|68
- path: 配额/乔雪_配额.xlsx
  modified: "2026-10-30 11:30"
  text: |-
    姓名|酒款|箱数
    乔雪|正牌|19
    乔雪|副牌|57
- path: Letters/Camille_invitation.pdf
  modified: "2026-11-02 09:05"
  text: |-
    Dear Camille,
    Please join our tenth anniversary dinner. You are at table 1.
- path: Letters/Matteo_invitation.pdf
  modified: "2026-11-02 09:15"
  text: |-
    Dear Matteo,
    Please join our tenth anniversary dinner. You are at table 2.
- path: Letters/Javier_invitation.pdf
  modified: "2026-11-02 09:25"
  text: |-
    Dear Javier,
    Please join our tenth anniversary dinner. You are at table 3.
- path: Letters/Tom_invitation.pdf
  modified: "2026-11-02 09:35"
  text: |-
    Dear Tom,
    Please join our tenth anniversary dinner. You are at table 4.
- path: 台账/到货台账.xlsx
  modified: "2026-11-11 18:00"
  text: |-
    品名|箱数|货值
    干红|420|302400
    起泡酒|185|96200
    意面|760|68400
    醋|93|27900
- path: 台账/差旅费用.xlsx
  modified: "2026-11-02 17:00"
  text: |-
    事项|金额
    成都机票|2340
    成都住宿|1176
    杭州高铁|292
    市内打车|415
- path: 台账/破损登记.xlsx
  modified: "2026-10-21 14:00"
  text: |-
    批次|瓶数|损失
    甲批|11|1980
    乙批|27|3645
    丙批|46|5290
- path: 台账/温控日志.csv
  modified: "2026-10-29 09:00"
  text: |-
    time,probe,celsius,humidity
    2026-10-10T00:10:00+08:00,CELLAR-PROBE-2,13.12,68.9
    2026-10-10T00:20:00+08:00,CELLAR-PROBE-6,14.04,65.9
    2026-10-10T00:30:00+08:00,CELLAR-PROBE-3,14.65,70.5
    2026-10-10T00:40:00+08:00,CELLAR-PROBE-3,14.43,68.8
    2026-10-10T00:50:00+08:00,CELLAR-PROBE-6,14.58,68.9
    2026-10-10T01:00:00+08:00,CELLAR-PROBE-3,13.14,68.4
    2026-10-10T01:10:00+08:00,CELLAR-PROBE-6,14.56,67.0
    2026-10-10T01:20:00+08:00,CELLAR-PROBE-5,13.12,65.4
    2026-10-10T01:30:00+08:00,CELLAR-PROBE-3,14.46,69.0
    2026-10-10T01:40:00+08:00,CELLAR-PROBE-2,13.72,67.7
    2026-10-10T01:50:00+08:00,CELLAR-PROBE-1,14.07,69.4
    2026-10-10T02:00:00+08:00,CELLAR-PROBE-4,14.09,70.7
    2026-10-10T02:10:00+08:00,CELLAR-PROBE-5,13.55,68.7
    2026-10-10T02:20:00+08:00,CELLAR-PROBE-4,15.00,66.4
    2026-10-10T02:30:00+08:00,CELLAR-PROBE-5,14.01,70.6
    2026-10-10T02:40:00+08:00,CELLAR-PROBE-4,13.09,67.9
    2026-10-10T02:50:00+08:00,CELLAR-PROBE-2,14.71,69.9
    2026-10-10T03:00:00+08:00,CELLAR-PROBE-6,14.10,71.0
    2026-10-10T03:10:00+08:00,CELLAR-PROBE-5,13.84,70.3
    2026-10-10T03:20:00+08:00,CELLAR-PROBE-4,14.43,67.3
    2026-10-10T03:30:00+08:00,CELLAR-PROBE-5,14.71,65.4
    2026-10-10T03:40:00+08:00,CELLAR-PROBE-5,13.38,65.9
    2026-10-10T03:50:00+08:00,CELLAR-PROBE-5,14.85,66.4
    2026-10-10T04:00:00+08:00,CELLAR-PROBE-3,13.08,69.7
    2026-10-10T04:10:00+08:00,CELLAR-PROBE-3,13.36,71.6
    2026-10-10T04:20:00+08:00,CELLAR-PROBE-4,13.43,68.8
    2026-10-10T04:30:00+08:00,CELLAR-PROBE-1,13.56,69.7
    2026-10-10T04:40:00+08:00,CELLAR-PROBE-4,14.27,67.3
    2026-10-10T04:50:00+08:00,CELLAR-PROBE-2,13.91,68.9
    2026-10-10T05:00:00+08:00,CELLAR-PROBE-6,14.23,71.8
    2026-10-10T05:10:00+08:00,CELLAR-PROBE-4,13.17,65.8
    2026-10-10T05:20:00+08:00,CELLAR-PROBE-2,13.70,69.3
    2026-10-10T05:30:00+08:00,CELLAR-PROBE-6,14.51,66.6
    2026-10-10T05:40:00+08:00,CELLAR-PROBE-2,14.60,70.8
    2026-10-10T05:50:00+08:00,CELLAR-PROBE-4,13.29,69.8
    2026-10-10T06:00:00+08:00,CELLAR-PROBE-5,14.51,65.6
    2026-10-10T06:10:00+08:00,CELLAR-PROBE-1,14.35,68.0
    2026-10-10T06:20:00+08:00,CELLAR-PROBE-5,14.53,68.8
    2026-10-10T06:30:00+08:00,CELLAR-PROBE-6,13.18,67.6
    2026-10-10T06:40:00+08:00,CELLAR-PROBE-3,13.23,65.5
    2026-10-10T06:50:00+08:00,CELLAR-PROBE-4,14.55,71.0
    2026-10-10T07:00:00+08:00,CELLAR-PROBE-3,13.62,72.0
    2026-10-10T07:10:00+08:00,CELLAR-PROBE-3,13.04,71.0
    2026-10-10T07:20:00+08:00,CELLAR-PROBE-1,14.37,68.6
    2026-10-10T07:30:00+08:00,CELLAR-PROBE-3,14.92,71.1
    2026-10-10T07:40:00+08:00,CELLAR-PROBE-2,14.68,65.2
    2026-10-10T07:50:00+08:00,CELLAR-PROBE-2,13.38,67.6
    2026-10-10T08:00:00+08:00,CELLAR-PROBE-3,14.23,69.3
    2026-10-10T08:10:00+08:00,CELLAR-PROBE-4,13.28,69.1
    2026-10-10T08:20:00+08:00,CELLAR-PROBE-6,14.10,66.9
    2026-10-10T08:30:00+08:00,CELLAR-PROBE-1,13.56,68.0
    2026-10-10T08:40:00+08:00,CELLAR-PROBE-5,14.75,67.1
    2026-10-10T08:50:00+08:00,CELLAR-PROBE-5,14.30,65.3
    2026-10-10T09:00:00+08:00,CELLAR-PROBE-1,13.42,69.5
    2026-10-10T09:10:00+08:00,CELLAR-PROBE-5,14.54,65.4
    2026-10-10T09:20:00+08:00,CELLAR-PROBE-2,13.97,68.7
    2026-10-10T09:30:00+08:00,CELLAR-PROBE-6,13.41,66.3
    2026-10-10T09:40:00+08:00,CELLAR-PROBE-3,13.39,65.3
    2026-10-10T09:50:00+08:00,CELLAR-PROBE-2,14.27,65.2
    2026-10-10T10:00:00+08:00,CELLAR-PROBE-1,14.96,68.8
    2026-10-10T10:10:00+08:00,CELLAR-PROBE-3,13.23,68.3
    2026-10-10T10:20:00+08:00,CELLAR-PROBE-4,14.41,65.3
    2026-10-10T10:30:00+08:00,CELLAR-PROBE-6,14.01,65.3
    2026-10-10T10:40:00+08:00,CELLAR-PROBE-6,14.16,67.4
    2026-10-10T10:50:00+08:00,CELLAR-PROBE-3,14.88,70.4
    2026-10-10T11:00:00+08:00,CELLAR-PROBE-6,14.68,67.6
    2026-10-10T11:10:00+08:00,CELLAR-PROBE-5,13.11,69.7
    2026-10-10T11:20:00+08:00,CELLAR-PROBE-5,13.07,70.1
    2026-10-10T11:30:00+08:00,CELLAR-PROBE-2,14.98,68.5
    2026-10-10T11:40:00+08:00,CELLAR-PROBE-4,13.04,66.1
    2026-10-10T11:50:00+08:00,CELLAR-PROBE-6,14.93,65.8
    2026-10-10T12:00:00+08:00,CELLAR-PROBE-5,14.32,68.7
    2026-10-10T12:10:00+08:00,CELLAR-PROBE-1,13.82,70.5
    2026-10-10T12:20:00+08:00,CELLAR-PROBE-1,13.43,71.6
    2026-10-10T12:30:00+08:00,CELLAR-PROBE-1,13.43,67.8
    2026-10-10T12:40:00+08:00,CELLAR-PROBE-1,14.17,68.2
    2026-10-10T12:50:00+08:00,CELLAR-PROBE-1,14.40,66.2
    2026-10-10T13:00:00+08:00,CELLAR-PROBE-6,13.96,65.6
    2026-10-10T13:10:00+08:00,CELLAR-PROBE-4,14.90,67.1
    2026-10-10T13:20:00+08:00,CELLAR-PROBE-6,13.09,67.6
    2026-10-10T13:30:00+08:00,CELLAR-PROBE-5,14.65,70.3
    2026-10-10T13:40:00+08:00,CELLAR-PROBE-5,13.48,68.5
    2026-10-10T13:50:00+08:00,CELLAR-PROBE-1,14.94,71.6
    2026-10-10T14:00:00+08:00,CELLAR-PROBE-3,14.06,65.1
    2026-10-10T14:10:00+08:00,CELLAR-PROBE-4,14.68,70.6
    2026-10-10T14:20:00+08:00,CELLAR-PROBE-4,14.86,67.0
    2026-10-10T14:30:00+08:00,CELLAR-PROBE-4,14.31,68.8
    2026-10-10T14:40:00+08:00,CELLAR-PROBE-2,13.06,65.1
    2026-10-10T14:50:00+08:00,CELLAR-PROBE-4,14.21,68.7
    2026-10-10T15:00:00+08:00,CELLAR-PROBE-2,13.18,71.2
    2026-10-10T15:10:00+08:00,CELLAR-PROBE-2,13.18,67.6
    2026-10-10T15:20:00+08:00,CELLAR-PROBE-6,14.85,70.5
    2026-10-10T15:30:00+08:00,CELLAR-PROBE-1,14.11,71.6
    2026-10-10T15:40:00+08:00,CELLAR-PROBE-5,13.22,67.9
    2026-10-10T15:50:00+08:00,CELLAR-PROBE-2,13.82,69.8
    2026-10-10T16:00:00+08:00,CELLAR-PROBE-1,14.56,68.1
    2026-10-10T16:10:00+08:00,CELLAR-PROBE-6,14.52,68.8
    2026-10-10T16:20:00+08:00,CELLAR-PROBE-3,13.74,69.3
    2026-10-10T16:30:00+08:00,CELLAR-PROBE-5,14.08,71.2
    2026-10-10T16:40:00+08:00,CELLAR-PROBE-5,13.37,70.2
    2026-10-10T16:50:00+08:00,CELLAR-PROBE-2,13.96,71.0
    2026-10-10T17:00:00+08:00,CELLAR-PROBE-2,13.41,69.3
    2026-10-10T17:10:00+08:00,CELLAR-PROBE-6,13.48,67.9
    2026-10-10T17:20:00+08:00,CELLAR-PROBE-4,13.78,67.9
    2026-10-10T17:30:00+08:00,CELLAR-PROBE-2,14.75,68.0
    2026-10-10T17:40:00+08:00,CELLAR-PROBE-4,13.72,69.6
    2026-10-10T17:50:00+08:00,CELLAR-PROBE-4,14.54,66.5
    2026-10-10T18:00:00+08:00,CELLAR-PROBE-3,13.58,68.8
    2026-10-10T18:10:00+08:00,CELLAR-PROBE-2,13.41,65.4
    2026-10-10T18:20:00+08:00,CELLAR-PROBE-2,13.71,71.5
    2026-10-10T18:30:00+08:00,CELLAR-PROBE-1,14.03,65.3
    2026-10-10T18:40:00+08:00,CELLAR-PROBE-3,14.84,67.3
    2026-10-10T18:50:00+08:00,CELLAR-PROBE-6,13.61,71.3
    2026-10-10T19:00:00+08:00,CELLAR-PROBE-4,14.12,70.8
    2026-10-10T19:10:00+08:00,CELLAR-PROBE-1,13.23,68.6
    2026-10-10T19:20:00+08:00,CELLAR-PROBE-6,14.20,70.6
    2026-10-10T19:30:00+08:00,CELLAR-PROBE-4,13.62,70.2
    2026-10-10T19:40:00+08:00,CELLAR-PROBE-5,13.36,70.4
    2026-10-10T19:50:00+08:00,CELLAR-PROBE-5,13.37,66.3
    2026-10-10T20:00:00+08:00,CELLAR-PROBE-6,14.49,66.1
    2026-10-10T20:10:00+08:00,CELLAR-PROBE-5,13.83,67.0
    2026-10-10T20:20:00+08:00,CELLAR-PROBE-4,14.53,68.6
    2026-10-10T20:30:00+08:00,CELLAR-PROBE-6,13.04,68.7
    2026-10-10T20:40:00+08:00,CELLAR-PROBE-1,14.24,67.6
    2026-10-10T20:50:00+08:00,CELLAR-PROBE-4,13.15,70.0
    2026-10-10T21:00:00+08:00,CELLAR-PROBE-2,13.34,70.9
    2026-10-10T21:10:00+08:00,CELLAR-PROBE-2,13.02,70.1
    2026-10-10T21:20:00+08:00,CELLAR-PROBE-6,14.97,67.6
    2026-10-10T21:30:00+08:00,CELLAR-PROBE-5,13.07,71.7
    2026-10-10T21:40:00+08:00,CELLAR-PROBE-2,13.15,69.9
    2026-10-10T21:50:00+08:00,CELLAR-PROBE-1,13.32,70.3
    2026-10-10T22:00:00+08:00,CELLAR-PROBE-1,14.39,66.5
    2026-10-10T22:10:00+08:00,CELLAR-PROBE-3,13.17,68.3
    2026-10-10T22:20:00+08:00,CELLAR-PROBE-3,13.89,65.8
    2026-10-10T22:30:00+08:00,CELLAR-PROBE-5,14.69,66.2
    2026-10-10T22:40:00+08:00,CELLAR-PROBE-1,14.79,69.0
    2026-10-10T22:50:00+08:00,CELLAR-PROBE-5,13.31,66.5
    2026-10-10T23:00:00+08:00,CELLAR-PROBE-1,13.44,66.4
    2026-10-10T23:10:00+08:00,CELLAR-PROBE-5,13.05,65.5
    2026-10-10T23:20:00+08:00,CELLAR-PROBE-3,14.15,70.8
    2026-10-10T23:30:00+08:00,CELLAR-PROBE-1,13.72,67.0
    2026-10-10T23:40:00+08:00,CELLAR-PROBE-3,14.26,66.7
    2026-10-10T23:50:00+08:00,CELLAR-PROBE-6,14.88,69.1
    2026-10-11T00:00:00+08:00,CELLAR-PROBE-5,13.52,66.6
    2026-10-11T00:10:00+08:00,CELLAR-PROBE-1,13.30,70.7
    2026-10-11T00:20:00+08:00,CELLAR-PROBE-3,14.43,67.3
    2026-10-11T00:30:00+08:00,CELLAR-PROBE-4,14.03,68.9
    2026-10-11T00:40:00+08:00,CELLAR-PROBE-1,14.99,66.1
    2026-10-11T00:50:00+08:00,CELLAR-PROBE-5,14.40,68.4
    2026-10-11T01:00:00+08:00,CELLAR-PROBE-2,13.46,71.3
    2026-10-11T01:10:00+08:00,CELLAR-PROBE-3,14.49,65.0
    2026-10-11T01:20:00+08:00,CELLAR-PROBE-3,13.53,70.3
    2026-10-11T01:30:00+08:00,CELLAR-PROBE-6,14.26,65.8
    2026-10-11T01:40:00+08:00,CELLAR-PROBE-5,14.92,68.3
    2026-10-11T01:50:00+08:00,CELLAR-PROBE-3,14.02,68.9
    2026-10-11T02:00:00+08:00,CELLAR-PROBE-4,13.15,70.7
    2026-10-11T02:10:00+08:00,CELLAR-PROBE-2,13.61,70.0
    2026-10-11T02:20:00+08:00,CELLAR-PROBE-4,14.76,65.5
    2026-10-11T02:30:00+08:00,CELLAR-PROBE-3,13.50,70.6
    2026-10-11T02:40:00+08:00,CELLAR-PROBE-6,13.39,67.8
    2026-10-11T02:50:00+08:00,CELLAR-PROBE-3,14.15,70.1
    2026-10-11T03:00:00+08:00,CELLAR-PROBE-6,14.94,69.3
    2026-10-11T03:10:00+08:00,CELLAR-PROBE-5,14.02,66.5
    2026-10-11T03:20:00+08:00,CELLAR-PROBE-3,13.99,66.1
    2026-10-11T03:30:00+08:00,CELLAR-PROBE-3,14.39,69.8
    2026-10-11T03:40:00+08:00,CELLAR-PROBE-5,14.28,66.3
    2026-10-11T03:50:00+08:00,CELLAR-PROBE-5,13.01,68.1
    2026-10-11T04:00:00+08:00,CELLAR-PROBE-4,13.41,68.3
    2026-10-11T04:10:00+08:00,CELLAR-PROBE-1,13.57,68.2
    2026-10-11T04:20:00+08:00,CELLAR-PROBE-2,13.07,70.6
    2026-10-11T04:30:00+08:00,CELLAR-PROBE-4,14.74,66.8
    2026-10-11T04:40:00+08:00,CELLAR-PROBE-4,13.74,68.2
    2026-10-11T04:50:00+08:00,CELLAR-PROBE-5,13.69,65.1
    2026-10-11T05:00:00+08:00,CELLAR-PROBE-1,13.01,66.9
    2026-10-11T05:10:00+08:00,CELLAR-PROBE-1,13.16,70.7
    2026-10-11T05:20:00+08:00,CELLAR-PROBE-5,14.92,69.7
    2026-10-11T05:30:00+08:00,CELLAR-PROBE-2,14.51,70.0
    2026-10-11T05:40:00+08:00,CELLAR-PROBE-5,14.80,70.1
    2026-10-11T05:50:00+08:00,CELLAR-PROBE-1,14.57,69.1
    2026-10-11T06:00:00+08:00,CELLAR-PROBE-6,14.71,66.6
    2026-10-11T06:10:00+08:00,CELLAR-PROBE-3,14.61,68.1
    2026-10-11T06:20:00+08:00,CELLAR-PROBE-2,13.27,66.7
    2026-10-11T06:30:00+08:00,CELLAR-PROBE-4,13.16,68.9
    2026-10-11T06:40:00+08:00,CELLAR-PROBE-1,13.90,65.9
    2026-10-11T06:50:00+08:00,CELLAR-PROBE-6,13.26,70.2
    2026-10-11T07:00:00+08:00,CELLAR-PROBE-3,14.50,69.0
    2026-10-11T07:10:00+08:00,CELLAR-PROBE-1,14.23,67.7
    2026-10-11T07:20:00+08:00,CELLAR-PROBE-5,13.52,71.7
    2026-10-11T07:30:00+08:00,CELLAR-PROBE-3,14.31,71.0
    2026-10-11T07:40:00+08:00,CELLAR-PROBE-6,14.78,70.3
    2026-10-11T07:50:00+08:00,CELLAR-PROBE-1,13.36,71.9
    2026-10-11T08:00:00+08:00,CELLAR-PROBE-6,14.18,71.7
    2026-10-11T08:10:00+08:00,CELLAR-PROBE-1,13.58,67.6
    2026-10-11T08:20:00+08:00,CELLAR-PROBE-6,14.55,69.7
    2026-10-11T08:30:00+08:00,CELLAR-PROBE-1,13.21,71.2
    2026-10-11T08:40:00+08:00,CELLAR-PROBE-5,14.22,67.8
    2026-10-11T08:50:00+08:00,CELLAR-PROBE-4,13.26,70.7
    2026-10-11T09:00:00+08:00,CELLAR-PROBE-6,14.78,67.0
    2026-10-11T09:10:00+08:00,CELLAR-PROBE-3,14.80,69.5
    2026-10-11T09:20:00+08:00,CELLAR-PROBE-5,14.70,71.4
    2026-10-11T09:30:00+08:00,CELLAR-PROBE-2,14.41,65.1
    2026-10-11T09:40:00+08:00,CELLAR-PROBE-5,14.96,71.9
    2026-10-11T09:50:00+08:00,CELLAR-PROBE-3,14.00,70.9
    2026-10-11T10:00:00+08:00,CELLAR-PROBE-2,14.00,65.1
    2026-10-11T10:10:00+08:00,CELLAR-PROBE-3,14.68,69.0
    2026-10-11T10:20:00+08:00,CELLAR-PROBE-2,14.65,68.6
    2026-10-11T10:30:00+08:00,CELLAR-PROBE-1,13.27,69.9
    2026-10-11T10:40:00+08:00,CELLAR-PROBE-5,13.09,70.6
    2026-10-11T10:50:00+08:00,CELLAR-PROBE-2,14.30,67.1
    2026-10-11T11:00:00+08:00,CELLAR-PROBE-4,13.16,65.3
    2026-10-11T11:10:00+08:00,CELLAR-PROBE-3,13.44,71.4
    2026-10-11T11:20:00+08:00,CELLAR-PROBE-6,13.09,65.7
    2026-10-11T11:30:00+08:00,CELLAR-PROBE-6,14.59,70.3
    2026-10-11T11:40:00+08:00,CELLAR-PROBE-3,14.34,66.6
    2026-10-11T11:50:00+08:00,CELLAR-PROBE-4,14.93,67.7
    2026-10-11T12:00:00+08:00,CELLAR-PROBE-6,14.31,70.7
    2026-10-11T12:10:00+08:00,CELLAR-PROBE-2,13.12,71.2
    2026-10-11T12:20:00+08:00,CELLAR-PROBE-5,13.42,69.2
    2026-10-11T12:30:00+08:00,CELLAR-PROBE-6,14.51,68.7
    2026-10-11T12:40:00+08:00,CELLAR-PROBE-3,13.43,70.6
    2026-10-11T12:50:00+08:00,CELLAR-PROBE-4,13.01,68.6
    2026-10-11T13:00:00+08:00,CELLAR-PROBE-6,13.30,68.7
    2026-10-11T13:10:00+08:00,CELLAR-PROBE-6,14.17,69.1
    2026-10-11T13:20:00+08:00,CELLAR-PROBE-4,14.81,71.7
    2026-10-11T13:30:00+08:00,CELLAR-PROBE-4,14.76,68.6
    2026-10-11T13:40:00+08:00,CELLAR-PROBE-1,14.36,65.8
    2026-10-11T13:50:00+08:00,CELLAR-PROBE-3,13.82,67.0
    2026-10-11T14:00:00+08:00,CELLAR-PROBE-2,13.98,67.1
    2026-10-11T14:10:00+08:00,CELLAR-PROBE-2,14.47,67.6
    2026-10-11T14:20:00+08:00,CELLAR-PROBE-6,14.00,67.2
    2026-10-11T14:30:00+08:00,CELLAR-PROBE-6,13.58,70.8
    2026-10-11T14:40:00+08:00,CELLAR-PROBE-5,14.75,70.6
    2026-10-11T14:50:00+08:00,CELLAR-PROBE-3,14.39,68.3
    2026-10-11T15:00:00+08:00,CELLAR-PROBE-5,13.83,67.5
    2026-10-11T15:10:00+08:00,CELLAR-PROBE-4,14.52,67.9
    2026-10-11T15:20:00+08:00,CELLAR-PROBE-4,14.83,70.4
    2026-10-11T15:30:00+08:00,CELLAR-PROBE-2,14.80,66.0
    2026-10-11T15:40:00+08:00,CELLAR-PROBE-1,13.40,67.4
    2026-10-11T15:50:00+08:00,CELLAR-PROBE-2,14.33,68.5
    2026-10-11T16:00:00+08:00,CELLAR-PROBE-6,14.31,67.9
    2026-10-11T16:10:00+08:00,CELLAR-PROBE-2,13.64,65.1
    2026-10-11T16:20:00+08:00,CELLAR-PROBE-3,13.05,70.9
    2026-10-11T16:30:00+08:00,CELLAR-PROBE-6,14.76,67.1
    2026-10-11T16:40:00+08:00,CELLAR-PROBE-3,13.50,67.8
    2026-10-11T16:50:00+08:00,CELLAR-PROBE-1,14.93,69.6
    2026-10-11T17:00:00+08:00,CELLAR-PROBE-5,13.46,65.6
    2026-10-11T17:10:00+08:00,CELLAR-PROBE-4,14.27,70.2
    2026-10-11T17:20:00+08:00,CELLAR-PROBE-5,14.18,65.5
    2026-10-11T17:30:00+08:00,CELLAR-PROBE-2,14.49,70.7
    2026-10-11T17:40:00+08:00,CELLAR-PROBE-6,13.32,66.7
    2026-10-11T17:50:00+08:00,CELLAR-PROBE-1,13.08,68.9
    2026-10-11T18:00:00+08:00,CELLAR-PROBE-1,13.42,71.0
    2026-10-11T18:10:00+08:00,CELLAR-PROBE-1,14.84,70.5
    2026-10-11T18:20:00+08:00,CELLAR-PROBE-3,13.31,65.5
    2026-10-11T18:30:00+08:00,CELLAR-PROBE-6,13.28,67.7
    2026-10-11T18:40:00+08:00,CELLAR-PROBE-3,13.20,70.5
    2026-10-11T18:50:00+08:00,CELLAR-PROBE-5,13.57,71.2
    2026-10-11T19:00:00+08:00,CELLAR-PROBE-6,13.08,65.7
    2026-10-11T19:10:00+08:00,CELLAR-PROBE-6,13.25,70.2
    2026-10-11T19:20:00+08:00,CELLAR-PROBE-2,13.75,69.8
    2026-10-11T19:30:00+08:00,CELLAR-PROBE-6,14.41,66.1
    2026-10-11T19:40:00+08:00,CELLAR-PROBE-6,14.55,69.1
    2026-10-11T19:50:00+08:00,CELLAR-PROBE-6,13.51,70.4
    2026-10-11T20:00:00+08:00,CELLAR-PROBE-6,14.85,65.2
    2026-10-11T20:10:00+08:00,CELLAR-PROBE-3,13.09,69.5
    2026-10-11T20:20:00+08:00,CELLAR-PROBE-6,13.91,66.1
    2026-10-11T20:30:00+08:00,CELLAR-PROBE-5,13.72,68.6
    2026-10-11T20:40:00+08:00,CELLAR-PROBE-6,13.83,71.9
    2026-10-11T20:50:00+08:00,CELLAR-PROBE-6,14.03,70.4
    2026-10-11T21:00:00+08:00,CELLAR-PROBE-4,14.93,66.3
    2026-10-11T21:10:00+08:00,CELLAR-PROBE-4,13.83,67.3
    2026-10-11T21:20:00+08:00,CELLAR-PROBE-4,13.06,71.0
    2026-10-11T21:30:00+08:00,CELLAR-PROBE-6,13.43,69.8
    2026-10-11T21:40:00+08:00,CELLAR-PROBE-2,14.69,65.9
    2026-10-11T21:50:00+08:00,CELLAR-PROBE-5,13.43,65.7
    2026-10-11T22:00:00+08:00,CELLAR-PROBE-4,13.90,71.4
    2026-10-11T22:10:00+08:00,CELLAR-PROBE-6,14.22,69.6
    2026-10-11T22:20:00+08:00,CELLAR-PROBE-3,14.69,65.2
    2026-10-11T22:30:00+08:00,CELLAR-PROBE-2,13.81,71.2
    2026-10-11T22:40:00+08:00,CELLAR-PROBE-6,13.29,68.9
    2026-10-11T22:50:00+08:00,CELLAR-PROBE-5,14.51,65.9
    2026-10-11T23:00:00+08:00,CELLAR-PROBE-2,14.16,69.2
    2026-10-11T23:10:00+08:00,CELLAR-PROBE-2,14.86,66.9
    2026-10-11T23:20:00+08:00,CELLAR-PROBE-6,14.54,69.2
    2026-10-11T23:30:00+08:00,CELLAR-PROBE-4,15.00,67.1
    2026-10-11T23:40:00+08:00,CELLAR-PROBE-4,14.82,65.6
    2026-10-11T23:50:00+08:00,CELLAR-PROBE-1,13.03,69.4
    2026-10-12T00:00:00+08:00,CELLAR-PROBE-5,14.81,67.0
    2026-10-12T00:10:00+08:00,CELLAR-PROBE-6,14.34,71.1
    2026-10-12T00:20:00+08:00,CELLAR-PROBE-1,14.80,69.1
    2026-10-12T00:30:00+08:00,CELLAR-PROBE-1,14.27,70.3
    2026-10-12T00:40:00+08:00,CELLAR-PROBE-5,13.69,66.5
    2026-10-12T00:50:00+08:00,CELLAR-PROBE-2,13.35,71.1
    2026-10-12T01:00:00+08:00,CELLAR-PROBE-2,14.41,71.6
    2026-10-12T01:10:00+08:00,CELLAR-PROBE-5,13.36,67.7
    2026-10-12T01:20:00+08:00,CELLAR-PROBE-6,14.32,65.0
    2026-10-12T01:30:00+08:00,CELLAR-PROBE-4,13.12,65.8
    2026-10-12T01:40:00+08:00,CELLAR-PROBE-2,13.23,67.1
    2026-10-12T01:50:00+08:00,CELLAR-PROBE-5,13.65,66.7
    2026-10-12T02:00:00+08:00,CELLAR-PROBE-5,13.22,69.7
    2026-10-12T02:10:00+08:00,CELLAR-PROBE-4,13.08,69.1
    2026-10-12T02:20:00+08:00,CELLAR-PROBE-6,13.74,72.0
    2026-10-12T02:30:00+08:00,CELLAR-PROBE-1,14.21,65.5
    2026-10-12T02:40:00+08:00,CELLAR-PROBE-5,14.10,71.7
    2026-10-12T02:50:00+08:00,CELLAR-PROBE-4,13.22,68.8
    2026-10-12T03:00:00+08:00,CELLAR-PROBE-3,14.87,66.8
    2026-10-12T03:10:00+08:00,CELLAR-PROBE-1,14.21,66.8
    2026-10-12T03:20:00+08:00,CELLAR-PROBE-4,13.60,68.9
    2026-10-12T03:30:00+08:00,CELLAR-PROBE-1,14.13,65.6
    2026-10-12T03:40:00+08:00,CELLAR-PROBE-4,13.26,65.7
    2026-10-12T03:50:00+08:00,CELLAR-PROBE-5,14.15,67.0
    2026-10-12T04:00:00+08:00,CELLAR-PROBE-4,14.47,67.7
    2026-10-12T04:10:00+08:00,CELLAR-PROBE-6,14.46,66.7
    2026-10-12T04:20:00+08:00,CELLAR-PROBE-2,13.03,66.3
    2026-10-12T04:30:00+08:00,CELLAR-PROBE-2,13.62,71.5
    2026-10-12T04:40:00+08:00,CELLAR-PROBE-1,13.04,71.1
    2026-10-12T04:50:00+08:00,CELLAR-PROBE-1,13.20,67.5
    2026-10-12T05:00:00+08:00,CELLAR-PROBE-5,14.94,65.5
    2026-10-12T05:10:00+08:00,CELLAR-PROBE-5,13.90,71.0
    2026-10-12T05:20:00+08:00,CELLAR-PROBE-1,13.38,69.6
    2026-10-12T05:30:00+08:00,CELLAR-PROBE-3,14.55,66.0
    2026-10-12T05:40:00+08:00,CELLAR-PROBE-1,13.02,67.8
    2026-10-12T05:50:00+08:00,CELLAR-PROBE-5,14.37,66.3
    2026-10-12T06:00:00+08:00,CELLAR-PROBE-5,13.70,66.5
    2026-10-12T06:10:00+08:00,CELLAR-PROBE-2,14.64,71.7
    2026-10-12T06:20:00+08:00,CELLAR-PROBE-6,14.80,71.6
    2026-10-12T06:30:00+08:00,CELLAR-PROBE-4,14.25,66.6
    2026-10-12T06:40:00+08:00,CELLAR-PROBE-5,13.56,66.2
    2026-10-12T06:50:00+08:00,CELLAR-PROBE-4,13.72,71.1
    2026-10-12T07:00:00+08:00,CELLAR-PROBE-5,14.42,70.8
    2026-10-12T07:10:00+08:00,CELLAR-PROBE-6,14.73,68.4
    2026-10-12T07:20:00+08:00,CELLAR-PROBE-1,14.13,67.2
    2026-10-12T07:30:00+08:00,CELLAR-PROBE-1,13.80,71.7
    2026-10-12T07:40:00+08:00,CELLAR-PROBE-3,13.84,68.8
    2026-10-12T07:50:00+08:00,CELLAR-PROBE-5,13.71,71.7
    2026-10-12T08:00:00+08:00,CELLAR-PROBE-2,14.05,68.9
    2026-10-12T08:10:00+08:00,CELLAR-PROBE-2,14.90,70.5
    2026-10-12T08:20:00+08:00,CELLAR-PROBE-3,14.52,71.5
    2026-10-12T08:30:00+08:00,CELLAR-PROBE-5,13.68,65.3
    2026-10-12T08:40:00+08:00,CELLAR-PROBE-2,13.26,68.2
    2026-10-12T08:50:00+08:00,CELLAR-PROBE-1,13.18,71.5
    2026-10-12T09:00:00+08:00,CELLAR-PROBE-4,14.43,71.0
    2026-10-12T09:10:00+08:00,CELLAR-PROBE-3,13.12,69.2
    2026-10-12T09:20:00+08:00,CELLAR-PROBE-2,14.18,66.6
    2026-10-12T09:30:00+08:00,CELLAR-PROBE-3,14.85,65.1
    2026-10-12T09:40:00+08:00,CELLAR-PROBE-6,14.60,65.7
    2026-10-12T09:50:00+08:00,CELLAR-PROBE-4,13.67,69.9
    2026-10-12T10:00:00+08:00,CELLAR-PROBE-4,14.05,67.3
    2026-10-12T10:10:00+08:00,CELLAR-PROBE-3,14.38,66.3
    2026-10-12T10:20:00+08:00,CELLAR-PROBE-2,14.59,68.4
    2026-10-12T10:30:00+08:00,CELLAR-PROBE-4,14.95,71.3
    2026-10-12T10:40:00+08:00,CELLAR-PROBE-4,13.45,65.1
    2026-10-12T10:50:00+08:00,CELLAR-PROBE-4,13.23,69.5
    2026-10-12T11:00:00+08:00,CELLAR-PROBE-5,14.86,67.8
    2026-10-12T11:10:00+08:00,CELLAR-PROBE-4,13.14,69.9
    2026-10-12T11:20:00+08:00,CELLAR-PROBE-3,14.04,66.2
    2026-10-12T11:30:00+08:00,CELLAR-PROBE-1,13.87,66.9
    2026-10-12T11:40:00+08:00,CELLAR-PROBE-3,14.99,66.0
    2026-10-12T11:50:00+08:00,CELLAR-PROBE-3,14.56,67.2
    2026-10-12T12:00:00+08:00,CELLAR-PROBE-5,14.86,65.1
    2026-10-12T12:10:00+08:00,CELLAR-PROBE-2,13.18,69.8
    2026-10-12T12:20:00+08:00,CELLAR-PROBE-3,13.20,69.7
    2026-10-12T12:30:00+08:00,CELLAR-PROBE-2,14.61,65.4
    2026-10-12T12:40:00+08:00,CELLAR-PROBE-4,13.84,66.3
    2026-10-12T12:50:00+08:00,CELLAR-PROBE-4,13.49,70.1
    2026-10-12T13:00:00+08:00,CELLAR-PROBE-5,14.17,65.7
    2026-10-12T13:10:00+08:00,CELLAR-PROBE-2,13.13,71.5
    2026-10-12T13:20:00+08:00,CELLAR-PROBE-4,13.05,66.1
    2026-10-12T13:30:00+08:00,CELLAR-PROBE-4,13.41,66.8
    2026-10-12T13:40:00+08:00,CELLAR-PROBE-2,13.61,68.3
    2026-10-12T13:50:00+08:00,CELLAR-PROBE-5,14.70,66.4
    2026-10-12T14:00:00+08:00,CELLAR-PROBE-1,13.63,69.7
    2026-10-12T14:10:00+08:00,CELLAR-PROBE-1,13.10,68.4
    2026-10-12T14:20:00+08:00,CELLAR-PROBE-2,14.24,66.2
    2026-10-12T14:30:00+08:00,CELLAR-PROBE-1,14.68,69.7
    2026-10-12T14:40:00+08:00,CELLAR-PROBE-2,14.16,69.2
    2026-10-12T14:50:00+08:00,CELLAR-PROBE-3,13.69,66.9
    2026-10-12T15:00:00+08:00,CELLAR-PROBE-3,13.13,71.5
    2026-10-12T15:10:00+08:00,CELLAR-PROBE-1,14.32,71.6
    2026-10-12T15:20:00+08:00,CELLAR-PROBE-5,13.48,65.4
    2026-10-12T15:30:00+08:00,CELLAR-PROBE-3,13.44,65.6
    2026-10-12T15:40:00+08:00,CELLAR-PROBE-6,13.58,68.3
    2026-10-12T15:50:00+08:00,CELLAR-PROBE-1,14.12,66.9
    2026-10-12T16:00:00+08:00,CELLAR-PROBE-3,13.68,67.5
    2026-10-12T16:10:00+08:00,CELLAR-PROBE-6,14.50,70.7
    2026-10-12T16:20:00+08:00,CELLAR-PROBE-4,13.51,70.0
    2026-10-12T16:30:00+08:00,CELLAR-PROBE-2,13.71,70.5
    2026-10-12T16:40:00+08:00,CELLAR-PROBE-4,13.60,70.0
    2026-10-12T16:50:00+08:00,CELLAR-PROBE-2,13.40,66.2
    2026-10-12T17:00:00+08:00,CELLAR-PROBE-3,14.55,67.3
    2026-10-12T17:10:00+08:00,CELLAR-PROBE-1,14.44,67.2
    2026-10-12T17:20:00+08:00,CELLAR-PROBE-6,14.69,66.0
    2026-10-12T17:30:00+08:00,CELLAR-PROBE-2,13.87,66.9
    2026-10-12T17:40:00+08:00,CELLAR-PROBE-4,14.31,66.1
    2026-10-12T17:50:00+08:00,CELLAR-PROBE-5,13.59,65.4
    2026-10-12T18:00:00+08:00,CELLAR-PROBE-6,14.12,71.4
    2026-10-12T18:10:00+08:00,CELLAR-PROBE-1,13.79,71.0
    2026-10-12T18:20:00+08:00,CELLAR-PROBE-1,13.28,71.6
    2026-10-12T18:30:00+08:00,CELLAR-PROBE-2,14.11,68.7
    2026-10-12T18:40:00+08:00,CELLAR-PROBE-2,14.94,68.3
    2026-10-12T18:50:00+08:00,CELLAR-PROBE-4,13.07,71.7
    2026-10-12T19:00:00+08:00,CELLAR-PROBE-1,13.80,68.9
    2026-10-12T19:10:00+08:00,CELLAR-PROBE-3,14.08,70.9
    2026-10-12T19:20:00+08:00,CELLAR-PROBE-6,14.57,66.0
    2026-10-12T19:30:00+08:00,CELLAR-PROBE-4,13.23,70.8
    2026-10-12T19:40:00+08:00,CELLAR-PROBE-3,13.54,67.9
    2026-10-12T19:50:00+08:00,CELLAR-PROBE-6,14.51,67.7
    2026-10-12T20:00:00+08:00,CELLAR-PROBE-5,13.44,69.4
    2026-10-12T20:10:00+08:00,CELLAR-PROBE-3,14.08,69.0
    2026-10-12T20:20:00+08:00,CELLAR-PROBE-6,14.72,69.0
    2026-10-12T20:30:00+08:00,CELLAR-PROBE-6,14.47,67.7
    2026-10-12T20:40:00+08:00,CELLAR-PROBE-6,14.38,65.1
    2026-10-12T20:50:00+08:00,CELLAR-PROBE-2,14.05,68.4
    2026-10-12T21:00:00+08:00,CELLAR-PROBE-3,14.50,67.8
    2026-10-12T21:10:00+08:00,CELLAR-PROBE-5,14.30,66.1
    2026-10-12T21:20:00+08:00,CELLAR-PROBE-2,14.01,70.1
    2026-10-12T21:30:00+08:00,CELLAR-PROBE-4,14.88,66.9
    2026-10-12T21:40:00+08:00,CELLAR-PROBE-6,14.14,65.6
    2026-10-12T21:50:00+08:00,CELLAR-PROBE-2,14.17,68.2
    2026-10-12T22:00:00+08:00,CELLAR-PROBE-1,13.14,69.8
    2026-10-12T22:10:00+08:00,CELLAR-PROBE-6,13.30,66.6
    2026-10-12T22:20:00+08:00,CELLAR-PROBE-2,13.54,69.0
    2026-10-12T22:30:00+08:00,CELLAR-PROBE-6,13.64,66.0
    2026-10-12T22:40:00+08:00,CELLAR-PROBE-3,14.25,65.6
    2026-10-12T22:50:00+08:00,CELLAR-PROBE-6,14.41,68.8
    2026-10-12T23:00:00+08:00,CELLAR-PROBE-3,14.87,67.5
    2026-10-12T23:10:00+08:00,CELLAR-PROBE-1,13.46,69.6
    2026-10-12T23:20:00+08:00,CELLAR-PROBE-1,13.99,66.2
    2026-10-12T23:30:00+08:00,CELLAR-PROBE-5,13.91,68.5
    2026-10-12T23:40:00+08:00,CELLAR-PROBE-3,13.22,68.2
    2026-10-12T23:50:00+08:00,CELLAR-PROBE-2,14.25,65.4
    2026-10-13T00:00:00+08:00,CELLAR-PROBE-3,13.78,69.3
    2026-10-13T00:10:00+08:00,CELLAR-PROBE-4,13.59,69.0
    2026-10-13T00:20:00+08:00,CELLAR-PROBE-3,14.18,66.1
    2026-10-13T00:30:00+08:00,CELLAR-PROBE-4,13.26,66.6
    2026-10-13T00:40:00+08:00,CELLAR-PROBE-2,14.01,70.9
    2026-10-13T00:50:00+08:00,CELLAR-PROBE-5,14.35,71.2
    2026-10-13T01:00:00+08:00,CELLAR-PROBE-1,14.36,65.1
    2026-10-13T01:10:00+08:00,CELLAR-PROBE-4,13.62,65.9
    2026-10-13T01:20:00+08:00,CELLAR-PROBE-4,13.46,68.2
    2026-10-13T01:30:00+08:00,CELLAR-PROBE-6,14.93,71.8
    2026-10-13T01:40:00+08:00,CELLAR-PROBE-4,14.40,71.6
    2026-10-13T01:50:00+08:00,CELLAR-PROBE-4,14.22,71.2
    2026-10-13T02:00:00+08:00,CELLAR-PROBE-3,13.28,66.2
    2026-10-13T02:10:00+08:00,CELLAR-PROBE-6,13.08,71.0
    2026-10-13T02:20:00+08:00,CELLAR-PROBE-6,14.24,65.2
    2026-10-13T02:30:00+08:00,CELLAR-PROBE-6,13.60,71.8
    2026-10-13T02:40:00+08:00,CELLAR-PROBE-3,13.01,70.1
    2026-10-13T02:50:00+08:00,CELLAR-PROBE-6,14.24,67.6
    2026-10-13T03:00:00+08:00,CELLAR-PROBE-3,13.44,70.7
    2026-10-13T03:10:00+08:00,CELLAR-PROBE-4,13.73,66.5
    2026-10-13T03:20:00+08:00,CELLAR-PROBE-6,13.86,68.1
    2026-10-13T03:30:00+08:00,CELLAR-PROBE-3,14.61,66.1
    2026-10-13T03:40:00+08:00,CELLAR-PROBE-4,13.44,65.7
    2026-10-13T03:50:00+08:00,CELLAR-PROBE-3,13.84,70.6
    2026-10-13T04:00:00+08:00,CELLAR-PROBE-3,14.51,69.9
    2026-10-13T04:10:00+08:00,CELLAR-PROBE-2,14.84,71.7
    2026-10-13T04:20:00+08:00,CELLAR-PROBE-5,14.92,66.3
    2026-10-13T04:30:00+08:00,CELLAR-PROBE-3,14.05,67.5
    2026-10-13T04:40:00+08:00,CELLAR-PROBE-1,13.31,65.3
    2026-10-13T04:50:00+08:00,CELLAR-PROBE-4,14.86,65.1
    2026-10-13T05:00:00+08:00,CELLAR-PROBE-3,14.58,65.1
    2026-10-13T05:10:00+08:00,CELLAR-PROBE-6,13.68,70.6
    2026-10-13T05:20:00+08:00,CELLAR-PROBE-2,14.66,70.3
    2026-10-13T05:30:00+08:00,CELLAR-PROBE-4,14.51,66.1
    2026-10-13T05:40:00+08:00,CELLAR-PROBE-4,13.99,68.3
    2026-10-13T05:50:00+08:00,CELLAR-PROBE-4,14.36,71.3
    2026-10-13T06:00:00+08:00,CELLAR-PROBE-4,13.67,70.4
    2026-10-13T06:10:00+08:00,CELLAR-PROBE-4,14.36,70.8
    2026-10-13T06:20:00+08:00,CELLAR-PROBE-1,14.80,71.6
    2026-10-13T06:30:00+08:00,CELLAR-PROBE-1,13.76,67.5
    2026-10-13T06:40:00+08:00,CELLAR-PROBE-4,14.79,69.0
    2026-10-13T06:50:00+08:00,CELLAR-PROBE-5,13.57,68.6
    2026-10-13T07:00:00+08:00,CELLAR-PROBE-5,13.43,67.5
    2026-10-13T07:10:00+08:00,CELLAR-PROBE-4,14.44,70.3
    2026-10-13T07:20:00+08:00,CELLAR-PROBE-4,14.24,66.4
    2026-10-13T07:30:00+08:00,CELLAR-PROBE-5,14.75,70.0
    2026-10-13T07:40:00+08:00,CELLAR-PROBE-2,14.21,68.2
    2026-10-13T07:50:00+08:00,CELLAR-PROBE-3,14.58,70.6
    2026-10-13T08:00:00+08:00,CELLAR-PROBE-4,14.96,69.4
    2026-10-13T08:10:00+08:00,CELLAR-PROBE-6,14.82,66.2
    2026-10-13T08:20:00+08:00,CELLAR-PROBE-1,13.76,69.2
    2026-10-13T08:30:00+08:00,CELLAR-PROBE-5,14.30,67.3
    2026-10-13T08:40:00+08:00,CELLAR-PROBE-5,14.36,67.6
    2026-10-13T08:50:00+08:00,CELLAR-PROBE-4,14.17,70.2
    2026-10-13T09:00:00+08:00,CELLAR-PROBE-1,13.56,65.0
    2026-10-13T09:10:00+08:00,CELLAR-PROBE-1,14.05,69.5
    2026-10-13T09:20:00+08:00,CELLAR-PROBE-6,13.77,71.9
    2026-10-13T09:30:00+08:00,CELLAR-PROBE-4,13.89,71.6
    2026-10-13T09:40:00+08:00,CELLAR-PROBE-2,13.73,67.9
    2026-10-13T09:50:00+08:00,CELLAR-PROBE-3,14.84,66.1
    2026-10-13T10:00:00+08:00,CELLAR-PROBE-2,14.70,65.4
    2026-10-13T10:10:00+08:00,CELLAR-PROBE-1,14.58,68.9
    2026-10-13T10:20:00+08:00,CELLAR-PROBE-6,14.11,71.6
    2026-10-13T10:30:00+08:00,CELLAR-PROBE-2,14.75,67.7
    2026-10-13T10:40:00+08:00,CELLAR-PROBE-4,14.58,70.3
    2026-10-13T10:50:00+08:00,CELLAR-PROBE-1,14.70,69.5
    2026-10-13T11:00:00+08:00,CELLAR-PROBE-4,14.46,69.6
    2026-10-13T11:10:00+08:00,CELLAR-PROBE-1,14.51,69.9
    2026-10-13T11:20:00+08:00,CELLAR-PROBE-3,13.37,68.8
    2026-10-13T11:30:00+08:00,CELLAR-PROBE-3,14.44,69.2
    2026-10-13T11:40:00+08:00,CELLAR-PROBE-3,14.89,66.3
    2026-10-13T11:50:00+08:00,CELLAR-PROBE-6,13.75,65.2
    2026-10-13T12:00:00+08:00,CELLAR-PROBE-1,14.10,69.1
    2026-10-13T12:10:00+08:00,CELLAR-PROBE-6,14.54,69.7
    2026-10-13T12:20:00+08:00,CELLAR-PROBE-4,13.02,71.8
    2026-10-13T12:30:00+08:00,CELLAR-PROBE-5,14.15,67.5
    2026-10-13T12:40:00+08:00,CELLAR-PROBE-2,14.79,69.2
    2026-10-13T12:50:00+08:00,CELLAR-PROBE-1,14.65,66.1
    2026-10-13T13:00:00+08:00,CELLAR-PROBE-5,14.58,70.9
    2026-10-13T13:10:00+08:00,CELLAR-PROBE-4,14.69,67.2
    2026-10-13T13:20:00+08:00,CELLAR-PROBE-3,13.21,70.6
    2026-10-13T13:30:00+08:00,CELLAR-PROBE-3,13.54,68.7
    2026-10-13T13:40:00+08:00,CELLAR-PROBE-6,13.34,67.0
    2026-10-13T13:50:00+08:00,CELLAR-PROBE-3,13.15,67.2
    2026-10-13T14:00:00+08:00,CELLAR-PROBE-6,14.07,67.0
    2026-10-13T14:10:00+08:00,CELLAR-PROBE-4,14.16,70.1
    2026-10-13T14:20:00+08:00,CELLAR-PROBE-2,14.69,67.2
    2026-10-13T14:30:00+08:00,CELLAR-PROBE-3,13.13,71.5
    2026-10-13T14:40:00+08:00,CELLAR-PROBE-6,13.20,67.8
    2026-10-13T14:50:00+08:00,CELLAR-PROBE-6,13.11,65.6
    2026-10-13T15:00:00+08:00,CELLAR-PROBE-3,14.76,65.2
    2026-10-13T15:10:00+08:00,CELLAR-PROBE-6,13.91,67.2
    2026-10-13T15:20:00+08:00,CELLAR-PROBE-5,14.31,68.5
    2026-10-13T15:30:00+08:00,CELLAR-PROBE-4,14.86,70.5
    2026-10-13T15:40:00+08:00,CELLAR-PROBE-4,14.13,68.7
    2026-10-13T15:50:00+08:00,CELLAR-PROBE-3,13.69,68.0
    2026-10-13T16:00:00+08:00,CELLAR-PROBE-4,14.80,65.6
    2026-10-13T16:10:00+08:00,CELLAR-PROBE-6,13.38,68.3
    2026-10-13T16:20:00+08:00,CELLAR-PROBE-3,13.22,69.2
    2026-10-13T16:30:00+08:00,CELLAR-PROBE-2,13.23,68.4
    2026-10-13T16:40:00+08:00,CELLAR-PROBE-2,13.48,69.4
    2026-10-13T16:50:00+08:00,CELLAR-PROBE-2,13.97,68.9
    2026-10-13T17:00:00+08:00,CELLAR-PROBE-3,14.91,70.9
    2026-10-13T17:10:00+08:00,CELLAR-PROBE-3,13.79,68.2
    2026-10-13T17:20:00+08:00,CELLAR-PROBE-2,14.46,69.4
    2026-10-13T17:30:00+08:00,CELLAR-PROBE-4,13.18,67.8
    2026-10-13T17:40:00+08:00,CELLAR-PROBE-2,14.53,69.9
    2026-10-13T17:50:00+08:00,CELLAR-PROBE-5,13.97,65.4
    2026-10-13T18:00:00+08:00,CELLAR-PROBE-6,14.27,67.8
    2026-10-13T18:10:00+08:00,CELLAR-PROBE-6,14.00,71.3
    2026-10-13T18:20:00+08:00,CELLAR-PROBE-4,13.50,69.2
    2026-10-13T18:30:00+08:00,CELLAR-PROBE-1,14.94,71.7
    2026-10-13T18:40:00+08:00,CELLAR-PROBE-2,13.99,67.5
    2026-10-13T18:50:00+08:00,CELLAR-PROBE-1,14.90,71.1
    2026-10-13T19:00:00+08:00,CELLAR-PROBE-1,13.24,65.7
    2026-10-13T19:10:00+08:00,CELLAR-PROBE-6,14.91,70.3
    2026-10-13T19:20:00+08:00,CELLAR-PROBE-4,13.82,71.9
    2026-10-13T19:30:00+08:00,CELLAR-PROBE-5,13.64,68.8
    2026-10-13T19:40:00+08:00,CELLAR-PROBE-5,13.18,71.1
    2026-10-13T19:50:00+08:00,CELLAR-PROBE-6,13.20,69.6
    2026-10-13T20:00:00+08:00,CELLAR-PROBE-4,14.01,68.8
    2026-10-13T20:10:00+08:00,CELLAR-PROBE-5,14.70,66.6
    2026-10-13T20:20:00+08:00,CELLAR-PROBE-2,13.90,66.1
    2026-10-13T20:30:00+08:00,CELLAR-PROBE-1,14.11,70.2
    2026-10-13T20:40:00+08:00,CELLAR-PROBE-6,13.43,70.0
    2026-10-13T20:50:00+08:00,CELLAR-PROBE-5,13.11,67.3
    2026-10-13T21:00:00+08:00,CELLAR-PROBE-2,14.37,67.7
    2026-10-13T21:10:00+08:00,CELLAR-PROBE-1,13.20,71.0
    2026-10-13T21:20:00+08:00,CELLAR-PROBE-5,13.63,67.4
    2026-10-13T21:30:00+08:00,CELLAR-PROBE-5,13.02,68.7
    2026-10-13T21:40:00+08:00,CELLAR-PROBE-3,13.73,70.8
    2026-10-13T21:50:00+08:00,CELLAR-PROBE-1,13.30,67.8
    2026-10-13T22:00:00+08:00,CELLAR-PROBE-2,15.00,70.6
    2026-10-13T22:10:00+08:00,CELLAR-PROBE-1,14.47,71.1
    2026-10-13T22:20:00+08:00,CELLAR-PROBE-3,14.25,71.5
    2026-10-13T22:30:00+08:00,CELLAR-PROBE-1,13.28,70.9
    2026-10-13T22:40:00+08:00,CELLAR-PROBE-6,13.97,71.2
    2026-10-13T22:50:00+08:00,CELLAR-PROBE-2,14.20,68.9
    2026-10-13T23:00:00+08:00,CELLAR-PROBE-1,14.79,70.9
    2026-10-13T23:10:00+08:00,CELLAR-PROBE-4,13.07,68.4
    2026-10-13T23:20:00+08:00,CELLAR-PROBE-2,13.76,66.8
    2026-10-13T23:30:00+08:00,CELLAR-PROBE-1,13.51,68.6
    2026-10-13T23:40:00+08:00,CELLAR-PROBE-2,13.62,67.5
    2026-10-13T23:50:00+08:00,CELLAR-PROBE-2,14.38,68.0
    2026-10-14T00:00:00+08:00,CELLAR-PROBE-1,14.49,67.0
    2026-10-14T00:10:00+08:00,CELLAR-PROBE-2,13.84,71.8
    2026-10-14T00:20:00+08:00,CELLAR-PROBE-3,14.19,69.4
    2026-10-14T00:30:00+08:00,CELLAR-PROBE-3,13.15,70.5
    2026-10-14T00:40:00+08:00,CELLAR-PROBE-5,13.11,67.5
    2026-10-14T00:50:00+08:00,CELLAR-PROBE-4,13.24,67.3
    2026-10-14T01:00:00+08:00,CELLAR-PROBE-3,14.89,71.5
    2026-10-14T01:10:00+08:00,CELLAR-PROBE-4,14.11,65.8
    2026-10-14T01:20:00+08:00,CELLAR-PROBE-4,14.31,65.2
    2026-10-14T01:30:00+08:00,CELLAR-PROBE-6,13.79,66.2
    2026-10-14T01:40:00+08:00,CELLAR-PROBE-1,13.80,67.1
    2026-10-14T01:50:00+08:00,CELLAR-PROBE-1,13.63,67.7
    2026-10-14T02:00:00+08:00,CELLAR-PROBE-2,14.99,70.1
    2026-10-14T02:10:00+08:00,CELLAR-PROBE-4,13.04,71.4
    2026-10-14T02:20:00+08:00,CELLAR-PROBE-5,14.11,67.4
    2026-10-14T02:30:00+08:00,CELLAR-PROBE-5,13.65,65.2
    2026-10-14T02:40:00+08:00,CELLAR-PROBE-6,13.60,65.3
    2026-10-14T02:50:00+08:00,CELLAR-PROBE-6,14.61,70.7
    2026-10-14T03:00:00+08:00,CELLAR-PROBE-6,14.85,66.9
    2026-10-14T03:10:00+08:00,CELLAR-PROBE-5,14.89,69.7
    2026-10-14T03:20:00+08:00,CELLAR-PROBE-1,13.63,71.0
    2026-10-14T03:30:00+08:00,CELLAR-PROBE-1,13.61,71.6
    2026-10-14T03:40:00+08:00,CELLAR-PROBE-3,13.82,69.2
    2026-10-14T03:50:00+08:00,CELLAR-PROBE-4,14.88,67.1
    2026-10-14T04:00:00+08:00,CELLAR-PROBE-6,13.96,71.4
    2026-10-14T04:10:00+08:00,CELLAR-PROBE-3,14.77,70.2
    2026-10-14T04:20:00+08:00,CELLAR-PROBE-5,14.73,71.5
    2026-10-14T04:30:00+08:00,CELLAR-PROBE-1,14.30,65.8
    2026-10-14T04:40:00+08:00,CELLAR-PROBE-6,14.94,66.1
    2026-10-14T04:50:00+08:00,CELLAR-PROBE-1,14.65,70.9
    2026-10-14T05:00:00+08:00,CELLAR-PROBE-6,13.15,68.5
    2026-10-14T05:10:00+08:00,CELLAR-PROBE-1,14.97,71.5
    2026-10-14T05:20:00+08:00,CELLAR-PROBE-5,14.77,69.0
    2026-10-14T05:30:00+08:00,CELLAR-PROBE-1,14.47,70.0
    2026-10-14T05:40:00+08:00,CELLAR-PROBE-3,13.39,70.3
    2026-10-14T05:50:00+08:00,CELLAR-PROBE-6,13.22,66.0
    2026-10-14T06:00:00+08:00,CELLAR-PROBE-6,14.31,71.9
    2026-10-14T06:10:00+08:00,CELLAR-PROBE-3,13.95,70.8
    2026-10-14T06:20:00+08:00,CELLAR-PROBE-4,14.39,65.6
    2026-10-14T06:30:00+08:00,CELLAR-PROBE-3,13.82,65.9
    2026-10-14T06:40:00+08:00,CELLAR-PROBE-1,13.33,68.2
    2026-10-14T06:50:00+08:00,CELLAR-PROBE-2,14.10,68.8
    2026-10-14T07:00:00+08:00,CELLAR-PROBE-3,14.45,66.5
    2026-10-14T07:10:00+08:00,CELLAR-PROBE-6,13.21,69.4
    2026-10-14T07:20:00+08:00,CELLAR-PROBE-6,13.39,70.3
    2026-10-14T07:30:00+08:00,CELLAR-PROBE-5,14.10,69.3
    2026-10-14T07:40:00+08:00,CELLAR-PROBE-2,14.24,67.8
    2026-10-14T07:50:00+08:00,CELLAR-PROBE-5,14.36,70.7
    2026-10-14T08:00:00+08:00,CELLAR-PROBE-4,14.76,65.4
    2026-10-14T08:10:00+08:00,CELLAR-PROBE-4,14.05,71.3
    2026-10-14T08:20:00+08:00,CELLAR-PROBE-1,14.86,69.3
    2026-10-14T08:30:00+08:00,CELLAR-PROBE-4,14.43,67.8
    2026-10-14T08:40:00+08:00,CELLAR-PROBE-4,13.10,65.6
    2026-10-14T08:50:00+08:00,CELLAR-PROBE-4,14.52,66.4
    2026-10-14T09:00:00+08:00,CELLAR-PROBE-3,13.28,66.8
    2026-10-14T09:10:00+08:00,CELLAR-PROBE-3,14.04,70.3
    2026-10-14T09:20:00+08:00,CELLAR-PROBE-5,13.39,67.3
    2026-10-14T09:30:00+08:00,CELLAR-PROBE-6,14.13,65.3
    2026-10-14T09:40:00+08:00,CELLAR-PROBE-2,14.40,68.4
    2026-10-14T09:50:00+08:00,CELLAR-PROBE-4,14.80,65.4
    2026-10-14T10:00:00+08:00,CELLAR-PROBE-1,14.52,66.9
    2026-10-14T10:10:00+08:00,CELLAR-PROBE-2,14.11,69.2
    2026-10-14T10:20:00+08:00,CELLAR-PROBE-1,13.03,65.5
    2026-10-14T10:30:00+08:00,CELLAR-PROBE-4,14.48,70.5
    2026-10-14T10:40:00+08:00,CELLAR-PROBE-6,13.19,71.4
    2026-10-14T10:50:00+08:00,CELLAR-PROBE-3,13.35,67.4
    2026-10-14T11:00:00+08:00,CELLAR-PROBE-5,14.84,69.9
    2026-10-14T11:10:00+08:00,CELLAR-PROBE-3,14.38,68.2
    2026-10-14T11:20:00+08:00,CELLAR-PROBE-5,14.84,71.9
    2026-10-14T11:30:00+08:00,CELLAR-PROBE-5,13.85,67.9
    2026-10-14T11:40:00+08:00,CELLAR-PROBE-5,14.43,67.9
    2026-10-14T11:50:00+08:00,CELLAR-PROBE-2,14.53,71.4
    2026-10-14T12:00:00+08:00,CELLAR-PROBE-6,14.13,70.2
    2026-10-14T12:10:00+08:00,CELLAR-PROBE-1,13.49,69.8
    2026-10-14T12:20:00+08:00,CELLAR-PROBE-3,14.47,70.4
    2026-10-14T12:30:00+08:00,CELLAR-PROBE-6,14.91,69.1
    2026-10-14T12:40:00+08:00,CELLAR-PROBE-6,14.77,70.5
    2026-10-14T12:50:00+08:00,CELLAR-PROBE-3,13.52,67.3
    2026-10-14T13:00:00+08:00,CELLAR-PROBE-3,14.61,67.9
    2026-10-14T13:10:00+08:00,CELLAR-PROBE-2,13.43,68.6
    2026-10-14T13:20:00+08:00,CELLAR-PROBE-2,14.99,66.2
    2026-10-14T13:30:00+08:00,CELLAR-PROBE-1,13.10,69.0
    2026-10-14T13:40:00+08:00,CELLAR-PROBE-5,13.97,69.5
    2026-10-14T13:50:00+08:00,CELLAR-PROBE-6,14.09,69.8
    2026-10-14T14:00:00+08:00,CELLAR-PROBE-1,13.95,71.6
    2026-10-14T14:10:00+08:00,CELLAR-PROBE-2,14.11,67.5
    2026-10-14T14:20:00+08:00,CELLAR-PROBE-1,14.19,67.6
    2026-10-14T14:30:00+08:00,CELLAR-PROBE-6,13.97,71.3
    2026-10-14T14:40:00+08:00,CELLAR-PROBE-1,14.93,71.8
    2026-10-14T14:50:00+08:00,CELLAR-PROBE-4,13.70,68.4
    2026-10-14T15:00:00+08:00,CELLAR-PROBE-4,13.56,67.3
    2026-10-14T15:10:00+08:00,CELLAR-PROBE-5,14.08,67.2
    2026-10-14T15:20:00+08:00,CELLAR-PROBE-3,14.78,69.7
    2026-10-14T15:30:00+08:00,CELLAR-PROBE-5,13.02,69.7
    2026-10-14T15:40:00+08:00,CELLAR-PROBE-5,13.81,70.0
    2026-10-14T15:50:00+08:00,CELLAR-PROBE-4,13.20,70.8
    2026-10-14T16:00:00+08:00,CELLAR-PROBE-5,13.17,65.1
    2026-10-14T16:10:00+08:00,CELLAR-PROBE-3,13.39,70.7
    2026-10-14T16:20:00+08:00,CELLAR-PROBE-4,13.16,70.7
    2026-10-14T16:30:00+08:00,CELLAR-PROBE-2,13.86,69.2
    2026-10-14T16:40:00+08:00,CELLAR-PROBE-1,13.30,69.0
    2026-10-14T16:50:00+08:00,CELLAR-PROBE-2,14.76,70.3
    2026-10-14T17:00:00+08:00,CELLAR-PROBE-3,13.93,66.2
    2026-10-14T17:10:00+08:00,CELLAR-PROBE-5,14.42,67.0
    2026-10-14T17:20:00+08:00,CELLAR-PROBE-3,13.88,70.0
    2026-10-14T17:30:00+08:00,CELLAR-PROBE-4,13.53,70.0
    2026-10-14T17:40:00+08:00,CELLAR-PROBE-2,13.11,67.4
    2026-10-14T17:50:00+08:00,CELLAR-PROBE-5,13.10,70.9
    2026-10-14T18:00:00+08:00,CELLAR-PROBE-4,14.12,67.6
    2026-10-14T18:10:00+08:00,CELLAR-PROBE-2,14.41,66.1
    2026-10-14T18:20:00+08:00,CELLAR-PROBE-3,14.81,65.7
    2026-10-14T18:30:00+08:00,CELLAR-PROBE-5,14.91,66.4
    2026-10-14T18:40:00+08:00,CELLAR-PROBE-6,13.40,70.2
    2026-10-14T18:50:00+08:00,CELLAR-PROBE-1,13.63,65.5
    2026-10-14T19:00:00+08:00,CELLAR-PROBE-5,14.31,67.4
    2026-10-14T19:10:00+08:00,CELLAR-PROBE-4,13.65,69.8
    2026-10-14T19:20:00+08:00,CELLAR-PROBE-5,13.48,67.1
    2026-10-14T19:30:00+08:00,CELLAR-PROBE-4,13.69,69.8
    2026-10-14T19:40:00+08:00,CELLAR-PROBE-6,13.93,70.5
    2026-10-14T19:50:00+08:00,CELLAR-PROBE-1,14.65,70.1
    2026-10-14T20:00:00+08:00,CELLAR-PROBE-4,14.39,67.1
    2026-10-14T20:10:00+08:00,CELLAR-PROBE-2,13.84,68.7
    2026-10-14T20:20:00+08:00,CELLAR-PROBE-4,14.42,71.4
    2026-10-14T20:30:00+08:00,CELLAR-PROBE-4,14.36,67.4
    2026-10-14T20:40:00+08:00,CELLAR-PROBE-2,13.51,70.0
    2026-10-14T20:50:00+08:00,CELLAR-PROBE-4,13.89,71.0
    2026-10-14T21:00:00+08:00,CELLAR-PROBE-2,13.05,67.8
    2026-10-14T21:10:00+08:00,CELLAR-PROBE-3,14.76,70.6
    2026-10-14T21:20:00+08:00,CELLAR-PROBE-5,14.01,68.9
    2026-10-14T21:30:00+08:00,CELLAR-PROBE-3,13.80,68.7
    2026-10-14T21:40:00+08:00,CELLAR-PROBE-1,13.08,66.1
    2026-10-14T21:50:00+08:00,CELLAR-PROBE-1,14.16,66.9
    2026-10-14T22:00:00+08:00,CELLAR-PROBE-4,14.49,70.9
    2026-10-14T22:10:00+08:00,CELLAR-PROBE-4,13.34,69.7
    2026-10-14T22:20:00+08:00,CELLAR-PROBE-6,14.52,65.1
    2026-10-14T22:30:00+08:00,CELLAR-PROBE-4,13.21,66.6
    2026-10-14T22:40:00+08:00,CELLAR-PROBE-3,13.01,70.2
    2026-10-14T22:50:00+08:00,CELLAR-PROBE-3,13.20,69.0
    2026-10-14T23:00:00+08:00,CELLAR-PROBE-5,14.63,68.8
    2026-10-14T23:10:00+08:00,CELLAR-PROBE-1,13.89,71.2
    2026-10-14T23:20:00+08:00,CELLAR-PROBE-1,13.96,65.5
    2026-10-14T23:30:00+08:00,CELLAR-PROBE-3,13.44,67.0
    2026-10-14T23:40:00+08:00,CELLAR-PROBE-4,14.46,65.7
    2026-10-14T23:50:00+08:00,CELLAR-PROBE-6,13.26,70.0
    2026-10-15T00:00:00+08:00,CELLAR-PROBE-2,13.83,71.0
    2026-10-15T00:10:00+08:00,CELLAR-PROBE-3,13.08,67.4
    2026-10-15T00:20:00+08:00,CELLAR-PROBE-6,14.11,67.7
    2026-10-15T00:30:00+08:00,CELLAR-PROBE-3,13.47,69.3
    2026-10-15T00:40:00+08:00,CELLAR-PROBE-4,13.67,68.3
    2026-10-15T00:50:00+08:00,CELLAR-PROBE-3,14.05,70.1
    2026-10-15T01:00:00+08:00,CELLAR-PROBE-6,14.36,66.2
    2026-10-15T01:10:00+08:00,CELLAR-PROBE-5,13.89,72.0
    2026-10-15T01:20:00+08:00,CELLAR-PROBE-3,14.02,66.2
    2026-10-15T01:30:00+08:00,CELLAR-PROBE-4,13.68,68.9
    2026-10-15T01:40:00+08:00,CELLAR-PROBE-6,13.45,66.6
    2026-10-15T01:50:00+08:00,CELLAR-PROBE-4,14.24,66.0
    2026-10-15T02:00:00+08:00,CELLAR-PROBE-6,14.28,69.5
    2026-10-15T02:10:00+08:00,CELLAR-PROBE-3,13.87,66.6
    2026-10-15T02:20:00+08:00,CELLAR-PROBE-6,13.64,71.9
    2026-10-15T02:30:00+08:00,CELLAR-PROBE-6,13.24,70.4
    2026-10-15T02:40:00+08:00,CELLAR-PROBE-1,13.77,71.7
    2026-10-15T02:50:00+08:00,CELLAR-PROBE-4,14.34,68.0
    2026-10-15T03:00:00+08:00,CELLAR-PROBE-5,13.60,67.6
    2026-10-15T03:10:00+08:00,CELLAR-PROBE-2,14.66,69.2
    2026-10-15T03:20:00+08:00,CELLAR-PROBE-4,13.85,65.9
    2026-10-15T03:30:00+08:00,CELLAR-PROBE-4,13.80,66.8
    2026-10-15T03:40:00+08:00,CELLAR-PROBE-5,14.23,67.1
    2026-10-15T03:50:00+08:00,CELLAR-PROBE-6,14.79,67.9
    2026-10-15T04:00:00+08:00,CELLAR-PROBE-1,13.26,68.1
    2026-10-15T04:10:00+08:00,CELLAR-PROBE-4,13.94,68.1
    2026-10-15T04:20:00+08:00,CELLAR-PROBE-1,14.86,70.0
    2026-10-15T04:30:00+08:00,CELLAR-PROBE-4,14.79,65.3
    2026-10-15T04:40:00+08:00,CELLAR-PROBE-3,14.41,65.4
    2026-10-15T04:50:00+08:00,CELLAR-PROBE-5,13.44,69.5
    2026-10-15T05:00:00+08:00,CELLAR-PROBE-6,13.48,68.0
    2026-10-15T05:10:00+08:00,CELLAR-PROBE-3,14.49,68.0
    2026-10-15T05:20:00+08:00,CELLAR-PROBE-2,13.43,65.2
    2026-10-15T05:30:00+08:00,CELLAR-PROBE-3,13.55,70.2
    2026-10-15T05:40:00+08:00,CELLAR-PROBE-2,14.59,65.2
    2026-10-15T05:50:00+08:00,CELLAR-PROBE-5,13.11,68.2
    2026-10-15T06:00:00+08:00,CELLAR-PROBE-5,14.03,65.7
    2026-10-15T06:10:00+08:00,CELLAR-PROBE-1,14.07,67.5
    2026-10-15T06:20:00+08:00,CELLAR-PROBE-4,14.55,69.2
    2026-10-15T06:30:00+08:00,CELLAR-PROBE-6,13.17,68.3
    2026-10-15T06:40:00+08:00,CELLAR-PROBE-1,13.02,67.8
    2026-10-15T06:50:00+08:00,CELLAR-PROBE-4,13.26,68.5
    2026-10-15T07:00:00+08:00,CELLAR-PROBE-6,14.64,68.0
    2026-10-15T07:10:00+08:00,CELLAR-PROBE-2,13.03,69.9
    2026-10-15T07:20:00+08:00,CELLAR-PROBE-2,14.76,65.3
    2026-10-15T07:30:00+08:00,CELLAR-PROBE-3,14.45,65.8
    2026-10-15T07:40:00+08:00,CELLAR-PROBE-1,14.50,71.1
    2026-10-15T07:50:00+08:00,CELLAR-PROBE-2,14.72,68.8
    2026-10-15T08:00:00+08:00,CELLAR-PROBE-2,14.40,69.9
    2026-10-15T08:10:00+08:00,CELLAR-PROBE-4,14.65,70.6
    2026-10-15T08:20:00+08:00,CELLAR-PROBE-1,13.93,70.0
    2026-10-15T08:30:00+08:00,CELLAR-PROBE-2,14.46,67.5
    2026-10-15T08:40:00+08:00,CELLAR-PROBE-6,14.77,66.0
    2026-10-15T08:50:00+08:00,CELLAR-PROBE-1,14.56,68.1
    2026-10-15T09:00:00+08:00,CELLAR-PROBE-2,13.88,66.4
    2026-10-15T09:10:00+08:00,CELLAR-PROBE-6,14.39,70.3
    2026-10-15T09:20:00+08:00,CELLAR-PROBE-1,13.27,65.3
    2026-10-15T09:30:00+08:00,CELLAR-PROBE-5,14.26,66.0
    2026-10-15T09:40:00+08:00,CELLAR-PROBE-3,14.09,71.5
    2026-10-15T09:50:00+08:00,CELLAR-PROBE-4,14.31,70.8
    2026-10-15T10:00:00+08:00,CELLAR-PROBE-5,13.49,69.0
    2026-10-15T10:10:00+08:00,CELLAR-PROBE-4,14.41,69.7
    2026-10-15T10:20:00+08:00,CELLAR-PROBE-6,14.37,65.8
    2026-10-15T10:30:00+08:00,CELLAR-PROBE-3,14.84,67.6
    2026-10-15T10:40:00+08:00,CELLAR-PROBE-2,14.57,71.9
    2026-10-15T10:50:00+08:00,CELLAR-PROBE-6,14.79,71.9
    2026-10-15T11:00:00+08:00,CELLAR-PROBE-4,14.03,69.5
    2026-10-15T11:10:00+08:00,CELLAR-PROBE-2,13.98,67.7
    2026-10-15T11:20:00+08:00,CELLAR-PROBE-3,13.50,71.8
    2026-10-15T11:30:00+08:00,CELLAR-PROBE-2,13.42,67.9
    2026-10-15T11:40:00+08:00,CELLAR-PROBE-6,13.47,70.1
    2026-10-15T11:50:00+08:00,CELLAR-PROBE-3,14.02,67.5
    2026-10-15T12:00:00+08:00,CELLAR-PROBE-2,13.64,69.8
    2026-10-15T12:10:00+08:00,CELLAR-PROBE-3,14.85,66.1
    2026-10-15T12:20:00+08:00,CELLAR-PROBE-1,14.34,68.7
    2026-10-15T12:30:00+08:00,CELLAR-PROBE-5,14.62,68.7
    2026-10-15T12:40:00+08:00,CELLAR-PROBE-2,14.37,66.8
    2026-10-15T12:50:00+08:00,CELLAR-PROBE-4,13.48,71.5
    2026-10-15T13:00:00+08:00,CELLAR-PROBE-4,14.50,67.2
    2026-10-15T13:10:00+08:00,CELLAR-PROBE-2,14.99,68.3
    2026-10-15T13:20:00+08:00,CELLAR-PROBE-6,14.97,69.2
    2026-10-15T13:30:00+08:00,CELLAR-PROBE-3,13.46,70.7
    2026-10-15T13:40:00+08:00,CELLAR-PROBE-4,14.04,70.3
    2026-10-15T13:50:00+08:00,CELLAR-PROBE-2,13.59,68.1
    2026-10-15T14:00:00+08:00,CELLAR-PROBE-1,13.61,68.8
    2026-10-15T14:10:00+08:00,CELLAR-PROBE-6,14.50,65.9
    2026-10-15T14:20:00+08:00,CELLAR-PROBE-3,13.84,70.8
    2026-10-15T14:30:00+08:00,CELLAR-PROBE-5,13.76,70.2
    2026-10-15T14:40:00+08:00,CELLAR-PROBE-5,14.39,67.7
    2026-10-15T14:50:00+08:00,CELLAR-PROBE-2,13.63,68.1
    2026-10-15T15:00:00+08:00,CELLAR-PROBE-6,13.03,70.4
    2026-10-15T15:10:00+08:00,CELLAR-PROBE-5,14.92,66.4
    2026-10-15T15:20:00+08:00,CELLAR-PROBE-1,13.13,65.9
    2026-10-15T15:30:00+08:00,CELLAR-PROBE-6,14.07,70.1
    2026-10-15T15:40:00+08:00,CELLAR-PROBE-4,14.02,71.8
    2026-10-15T15:50:00+08:00,CELLAR-PROBE-2,13.82,67.4
    2026-10-15T16:00:00+08:00,CELLAR-PROBE-4,13.73,66.5
    2026-10-15T16:10:00+08:00,CELLAR-PROBE-6,14.44,71.9
    2026-10-15T16:20:00+08:00,CELLAR-PROBE-6,13.73,67.5
    2026-10-15T16:30:00+08:00,CELLAR-PROBE-5,13.99,69.1
    2026-10-15T16:40:00+08:00,CELLAR-PROBE-4,13.91,71.7
    2026-10-15T16:50:00+08:00,CELLAR-PROBE-5,14.31,68.7
    2026-10-15T17:00:00+08:00,CELLAR-PROBE-6,14.13,71.5
    2026-10-15T17:10:00+08:00,CELLAR-PROBE-2,14.52,66.6
    2026-10-15T17:20:00+08:00,CELLAR-PROBE-6,14.43,67.0
    2026-10-15T17:30:00+08:00,CELLAR-PROBE-5,14.06,70.3
    2026-10-15T17:40:00+08:00,CELLAR-PROBE-1,14.68,68.7
    2026-10-15T17:50:00+08:00,CELLAR-PROBE-2,13.62,70.8
    2026-10-15T18:00:00+08:00,CELLAR-PROBE-2,14.48,66.2
    2026-10-15T18:10:00+08:00,CELLAR-PROBE-1,13.35,70.9
    2026-10-15T18:20:00+08:00,CELLAR-PROBE-3,13.81,70.3
    2026-10-15T18:30:00+08:00,CELLAR-PROBE-6,14.50,69.8
    2026-10-15T18:40:00+08:00,CELLAR-PROBE-2,13.29,69.3
    2026-10-15T18:50:00+08:00,CELLAR-PROBE-6,13.60,70.4
    2026-10-15T19:00:00+08:00,CELLAR-PROBE-2,13.28,71.8
    2026-10-15T19:10:00+08:00,CELLAR-PROBE-5,13.32,68.5
    2026-10-15T19:20:00+08:00,CELLAR-PROBE-4,13.43,70.1
    2026-10-15T19:30:00+08:00,CELLAR-PROBE-5,14.73,65.7
    2026-10-15T19:40:00+08:00,CELLAR-PROBE-5,14.36,66.5
    2026-10-15T19:50:00+08:00,CELLAR-PROBE-3,13.87,71.5
    2026-10-15T20:00:00+08:00,CELLAR-PROBE-5,13.69,66.3
    2026-10-15T20:10:00+08:00,CELLAR-PROBE-2,13.36,68.1
    2026-10-15T20:20:00+08:00,CELLAR-PROBE-3,13.47,70.1
    2026-10-15T20:30:00+08:00,CELLAR-PROBE-1,13.86,66.5
    2026-10-15T20:40:00+08:00,CELLAR-PROBE-6,13.81,67.8
    2026-10-15T20:50:00+08:00,CELLAR-PROBE-4,13.43,65.1
    2026-10-15T21:00:00+08:00,CELLAR-PROBE-3,13.73,67.1
    2026-10-15T21:10:00+08:00,CELLAR-PROBE-4,13.74,68.8
    2026-10-15T21:20:00+08:00,CELLAR-PROBE-2,13.14,70.6
    2026-10-15T21:30:00+08:00,CELLAR-PROBE-6,14.65,70.7
    2026-10-15T21:40:00+08:00,CELLAR-PROBE-2,13.39,66.6
    2026-10-15T21:50:00+08:00,CELLAR-PROBE-4,14.30,68.8
    2026-10-15T22:00:00+08:00,CELLAR-PROBE-3,13.45,65.2
    2026-10-15T22:10:00+08:00,CELLAR-PROBE-5,14.22,67.9
    2026-10-15T22:20:00+08:00,CELLAR-PROBE-2,14.28,66.2
    2026-10-15T22:30:00+08:00,CELLAR-PROBE-6,14.60,70.3
    2026-10-15T22:40:00+08:00,CELLAR-PROBE-4,14.84,65.4
    2026-10-15T22:50:00+08:00,CELLAR-PROBE-5,13.28,69.9
    2026-10-15T23:00:00+08:00,CELLAR-PROBE-3,13.06,65.3
    2026-10-15T23:10:00+08:00,CELLAR-PROBE-3,13.82,65.8
    2026-10-15T23:20:00+08:00,CELLAR-PROBE-4,13.87,66.1
    2026-10-15T23:30:00+08:00,CELLAR-PROBE-2,13.69,66.7
    2026-10-15T23:40:00+08:00,CELLAR-PROBE-5,13.93,65.9
    2026-10-15T23:50:00+08:00,CELLAR-PROBE-2,14.85,69.9
    2026-10-16T00:00:00+08:00,CELLAR-PROBE-4,13.84,68.1
    2026-10-16T00:10:00+08:00,CELLAR-PROBE-1,13.34,69.5
    2026-10-16T00:20:00+08:00,CELLAR-PROBE-2,13.57,71.3
    2026-10-16T00:30:00+08:00,CELLAR-PROBE-6,14.84,66.0
    2026-10-16T00:40:00+08:00,CELLAR-PROBE-4,13.36,70.3
    2026-10-16T00:50:00+08:00,CELLAR-PROBE-3,13.49,65.1
    2026-10-16T01:00:00+08:00,CELLAR-PROBE-5,14.46,65.7
    2026-10-16T01:10:00+08:00,CELLAR-PROBE-4,13.52,69.4
    2026-10-16T01:20:00+08:00,CELLAR-PROBE-2,13.11,68.3
    2026-10-16T01:30:00+08:00,CELLAR-PROBE-3,13.84,65.9
    2026-10-16T01:40:00+08:00,CELLAR-PROBE-5,14.41,69.8
    2026-10-16T01:50:00+08:00,CELLAR-PROBE-1,14.42,68.9
    2026-10-16T02:00:00+08:00,CELLAR-PROBE-3,13.92,69.5
    2026-10-16T02:10:00+08:00,CELLAR-PROBE-4,14.83,67.5
    2026-10-16T02:20:00+08:00,CELLAR-PROBE-5,14.31,71.7
    2026-10-16T02:30:00+08:00,CELLAR-PROBE-5,13.08,69.8
    2026-10-16T02:40:00+08:00,CELLAR-PROBE-1,14.08,65.3
    2026-10-16T02:50:00+08:00,CELLAR-PROBE-1,13.76,70.9
    2026-10-16T03:00:00+08:00,CELLAR-PROBE-6,14.09,69.2
    2026-10-16T03:10:00+08:00,CELLAR-PROBE-6,13.58,67.3
    2026-10-16T03:20:00+08:00,CELLAR-PROBE-4,13.23,71.1
    2026-10-16T03:30:00+08:00,CELLAR-PROBE-5,14.18,70.8
    2026-10-16T03:40:00+08:00,CELLAR-PROBE-5,13.61,70.5
    2026-10-16T03:50:00+08:00,CELLAR-PROBE-5,13.96,70.0
    2026-10-16T04:00:00+08:00,CELLAR-PROBE-4,14.79,68.6
    2026-10-16T04:10:00+08:00,CELLAR-PROBE-3,13.74,65.1
    2026-10-16T04:20:00+08:00,CELLAR-PROBE-4,14.23,67.9
    2026-10-16T04:30:00+08:00,CELLAR-PROBE-2,14.01,68.0
    2026-10-16T04:40:00+08:00,CELLAR-PROBE-5,13.38,71.0
    2026-10-16T04:50:00+08:00,CELLAR-PROBE-5,13.65,67.2
    2026-10-16T05:00:00+08:00,CELLAR-PROBE-5,14.54,66.6
    2026-10-16T05:10:00+08:00,CELLAR-PROBE-4,13.11,66.0
    2026-10-16T05:20:00+08:00,CELLAR-PROBE-5,14.51,67.7
    2026-10-16T05:30:00+08:00,CELLAR-PROBE-2,14.85,66.4
    2026-10-16T05:40:00+08:00,CELLAR-PROBE-1,13.69,70.5
    2026-10-16T05:50:00+08:00,CELLAR-PROBE-6,13.79,67.8
    2026-10-16T06:00:00+08:00,CELLAR-PROBE-3,13.57,69.8
    2026-10-16T06:10:00+08:00,CELLAR-PROBE-5,13.72,71.4
    2026-10-16T06:20:00+08:00,CELLAR-PROBE-4,13.51,67.1
    2026-10-16T06:30:00+08:00,CELLAR-PROBE-2,13.88,71.4
    2026-10-16T06:40:00+08:00,CELLAR-PROBE-1,13.73,65.8
    2026-10-16T06:50:00+08:00,CELLAR-PROBE-5,14.06,70.1
    2026-10-16T07:00:00+08:00,CELLAR-PROBE-1,14.31,65.0
    2026-10-16T07:10:00+08:00,CELLAR-PROBE-1,13.67,66.9
    2026-10-16T07:20:00+08:00,CELLAR-PROBE-5,13.17,66.6
    2026-10-16T07:30:00+08:00,CELLAR-PROBE-4,13.95,65.5
    2026-10-16T07:40:00+08:00,CELLAR-PROBE-4,13.18,71.3
    2026-10-16T07:50:00+08:00,CELLAR-PROBE-1,14.82,69.7
    2026-10-16T08:00:00+08:00,CELLAR-PROBE-4,14.44,71.4
    2026-10-16T08:10:00+08:00,CELLAR-PROBE-3,13.50,69.2
    2026-10-16T08:20:00+08:00,CELLAR-PROBE-1,13.55,70.4
    2026-10-16T08:30:00+08:00,CELLAR-PROBE-2,14.98,68.2
    2026-10-16T08:40:00+08:00,CELLAR-PROBE-5,13.69,72.0
    2026-10-16T08:50:00+08:00,CELLAR-PROBE-3,13.90,66.2
    2026-10-16T09:00:00+08:00,CELLAR-PROBE-3,14.19,66.9
    2026-10-16T09:10:00+08:00,CELLAR-PROBE-2,14.79,70.6
    2026-10-16T09:20:00+08:00,CELLAR-PROBE-5,13.87,67.2
    2026-10-16T09:30:00+08:00,CELLAR-PROBE-5,13.24,70.8
    2026-10-16T09:40:00+08:00,CELLAR-PROBE-3,14.92,67.0
    2026-10-16T09:50:00+08:00,CELLAR-PROBE-4,14.04,69.7
    2026-10-16T10:00:00+08:00,CELLAR-PROBE-3,14.64,69.8
    2026-10-16T10:10:00+08:00,CELLAR-PROBE-3,14.42,67.4
    2026-10-16T10:20:00+08:00,CELLAR-PROBE-1,13.53,66.3
    2026-10-16T10:30:00+08:00,CELLAR-PROBE-5,13.80,71.5
    2026-10-16T10:40:00+08:00,CELLAR-PROBE-3,14.09,70.6
    2026-10-16T10:50:00+08:00,CELLAR-PROBE-5,14.10,65.2
    2026-10-16T11:00:00+08:00,CELLAR-PROBE-5,13.84,66.3
    2026-10-16T11:10:00+08:00,CELLAR-PROBE-3,14.24,68.8
    2026-10-16T11:20:00+08:00,CELLAR-PROBE-2,13.98,68.2
    2026-10-16T11:30:00+08:00,CELLAR-PROBE-2,14.63,71.5
    2026-10-16T11:40:00+08:00,CELLAR-PROBE-4,13.74,68.8
    2026-10-16T11:50:00+08:00,CELLAR-PROBE-4,14.51,65.6
    2026-10-16T12:00:00+08:00,CELLAR-PROBE-6,13.45,68.2
    2026-10-16T12:10:00+08:00,CELLAR-PROBE-5,13.38,71.1
    2026-10-16T12:20:00+08:00,CELLAR-PROBE-3,13.01,67.7
    2026-10-16T12:30:00+08:00,CELLAR-PROBE-6,13.19,68.6
    2026-10-16T12:40:00+08:00,CELLAR-PROBE-5,14.86,66.9
    2026-10-16T12:50:00+08:00,CELLAR-PROBE-5,14.21,71.7
    2026-10-16T13:00:00+08:00,CELLAR-PROBE-5,13.83,70.6
    2026-10-16T13:10:00+08:00,CELLAR-PROBE-3,14.46,69.8
    2026-10-16T13:20:00+08:00,CELLAR-PROBE-6,13.38,65.5
    2026-10-16T13:30:00+08:00,CELLAR-PROBE-4,13.70,66.6
    2026-10-16T13:40:00+08:00,CELLAR-PROBE-1,13.14,65.3
    2026-10-16T13:50:00+08:00,CELLAR-PROBE-3,13.56,67.1
    2026-10-16T14:00:00+08:00,CELLAR-PROBE-3,14.06,70.4
    2026-10-16T14:10:00+08:00,CELLAR-PROBE-4,14.05,68.8
    2026-10-16T14:20:00+08:00,CELLAR-PROBE-4,13.02,68.4
    2026-10-16T14:30:00+08:00,CELLAR-PROBE-6,14.05,68.6
    2026-10-16T14:40:00+08:00,CELLAR-PROBE-3,13.19,69.9
    2026-10-16T14:50:00+08:00,CELLAR-PROBE-2,13.18,67.0
    2026-10-16T15:00:00+08:00,CELLAR-PROBE-1,14.09,65.6
    2026-10-16T15:10:00+08:00,CELLAR-PROBE-1,13.48,68.5
    2026-10-16T15:20:00+08:00,CELLAR-PROBE-3,14.25,68.0
    2026-10-16T15:30:00+08:00,CELLAR-PROBE-3,14.36,65.8
    2026-10-16T15:40:00+08:00,CELLAR-PROBE-5,14.55,66.0
    2026-10-16T15:50:00+08:00,CELLAR-PROBE-4,13.74,66.6
    2026-10-16T16:00:00+08:00,CELLAR-PROBE-1,14.33,68.1
    2026-10-16T16:10:00+08:00,CELLAR-PROBE-3,14.33,67.7
    2026-10-16T16:20:00+08:00,CELLAR-PROBE-4,13.61,67.2
    2026-10-16T16:30:00+08:00,CELLAR-PROBE-6,14.56,71.8
    2026-10-16T16:40:00+08:00,CELLAR-PROBE-3,14.50,66.6
    2026-10-16T16:50:00+08:00,CELLAR-PROBE-3,13.01,66.9
    2026-10-16T17:00:00+08:00,CELLAR-PROBE-5,13.29,66.1
    2026-10-16T17:10:00+08:00,CELLAR-PROBE-2,13.54,71.2
    2026-10-16T17:20:00+08:00,CELLAR-PROBE-5,13.83,68.9
    2026-10-16T17:30:00+08:00,CELLAR-PROBE-2,13.11,66.5
    2026-10-16T17:40:00+08:00,CELLAR-PROBE-5,14.18,70.7
    2026-10-16T17:50:00+08:00,CELLAR-PROBE-5,14.64,65.0
    2026-10-16T18:00:00+08:00,CELLAR-PROBE-3,13.05,69.1
    2026-10-16T18:10:00+08:00,CELLAR-PROBE-3,14.47,69.8
    2026-10-16T18:20:00+08:00,CELLAR-PROBE-4,13.44,65.6
    2026-10-16T18:30:00+08:00,CELLAR-PROBE-3,13.92,71.5
    2026-10-16T18:40:00+08:00,CELLAR-PROBE-5,13.14,68.4
    2026-10-16T18:50:00+08:00,CELLAR-PROBE-3,13.96,68.4
    2026-10-16T19:00:00+08:00,CELLAR-PROBE-6,14.59,66.6
    2026-10-16T19:10:00+08:00,CELLAR-PROBE-3,13.72,69.6
    2026-10-16T19:20:00+08:00,CELLAR-PROBE-2,14.11,67.1
    2026-10-16T19:30:00+08:00,CELLAR-PROBE-2,14.29,71.5
    2026-10-16T19:40:00+08:00,CELLAR-PROBE-2,13.86,66.8
    2026-10-16T19:50:00+08:00,CELLAR-PROBE-4,14.12,65.6
    2026-10-16T20:00:00+08:00,CELLAR-PROBE-6,14.58,70.4
    2026-10-16T20:10:00+08:00,CELLAR-PROBE-2,13.11,66.2
    2026-10-16T20:20:00+08:00,CELLAR-PROBE-1,14.35,67.9
    2026-10-16T20:30:00+08:00,CELLAR-PROBE-5,13.14,71.6
    2026-10-16T20:40:00+08:00,CELLAR-PROBE-2,13.11,68.5
    2026-10-16T20:50:00+08:00,CELLAR-PROBE-3,14.41,68.1
    2026-10-16T21:00:00+08:00,CELLAR-PROBE-3,13.68,68.7
    2026-10-16T21:10:00+08:00,CELLAR-PROBE-6,14.53,67.7
    2026-10-16T21:20:00+08:00,CELLAR-PROBE-1,13.66,66.6
    2026-10-16T21:30:00+08:00,CELLAR-PROBE-4,14.54,67.8
    2026-10-16T21:40:00+08:00,CELLAR-PROBE-3,13.78,65.2
    2026-10-16T21:50:00+08:00,CELLAR-PROBE-2,13.78,68.7
    2026-10-16T22:00:00+08:00,CELLAR-PROBE-2,13.17,67.0
    2026-10-16T22:10:00+08:00,CELLAR-PROBE-4,14.78,67.4
    2026-10-16T22:20:00+08:00,CELLAR-PROBE-1,14.84,68.7
    2026-10-16T22:30:00+08:00,CELLAR-PROBE-3,13.37,66.6
    2026-10-16T22:40:00+08:00,CELLAR-PROBE-6,14.87,70.0
    2026-10-16T22:50:00+08:00,CELLAR-PROBE-5,14.75,69.7
    2026-10-16T23:00:00+08:00,CELLAR-PROBE-1,13.36,66.6
    2026-10-16T23:10:00+08:00,CELLAR-PROBE-6,13.83,66.5
    2026-10-16T23:20:00+08:00,CELLAR-PROBE-1,13.32,67.3
    2026-10-16T23:30:00+08:00,CELLAR-PROBE-6,13.60,68.3
    2026-10-16T23:40:00+08:00,CELLAR-PROBE-2,13.02,65.9
    2026-10-16T23:50:00+08:00,CELLAR-PROBE-6,14.81,70.6
    2026-10-17T00:00:00+08:00,CELLAR-PROBE-3,13.77,68.6
    2026-10-17T00:10:00+08:00,CELLAR-PROBE-3,13.78,71.6
    2026-10-17T00:20:00+08:00,CELLAR-PROBE-4,14.94,72.0
    2026-10-17T00:30:00+08:00,CELLAR-PROBE-5,13.98,69.6
    2026-10-17T00:40:00+08:00,CELLAR-PROBE-4,13.25,66.9
    2026-10-17T00:50:00+08:00,CELLAR-PROBE-3,14.02,71.5
    2026-10-17T01:00:00+08:00,CELLAR-PROBE-2,13.43,70.4
    2026-10-17T01:10:00+08:00,CELLAR-PROBE-1,13.21,71.4
    2026-10-17T01:20:00+08:00,CELLAR-PROBE-5,14.64,68.5
    2026-10-17T01:30:00+08:00,CELLAR-PROBE-6,14.27,70.9
    2026-10-17T01:40:00+08:00,CELLAR-PROBE-4,14.04,65.9
    2026-10-17T01:50:00+08:00,CELLAR-PROBE-2,14.94,65.9
    2026-10-17T02:00:00+08:00,CELLAR-PROBE-6,13.62,66.1
    2026-10-17T02:10:00+08:00,CELLAR-PROBE-4,14.75,70.5
    2026-10-17T02:20:00+08:00,CELLAR-PROBE-2,14.56,66.4
    2026-10-17T02:30:00+08:00,CELLAR-PROBE-4,14.72,65.8
    2026-10-17T02:40:00+08:00,CELLAR-PROBE-1,13.46,68.4
    2026-10-17T02:50:00+08:00,CELLAR-PROBE-5,14.79,68.6
    2026-10-17T03:00:00+08:00,CELLAR-PROBE-4,14.48,69.7
    2026-10-17T03:10:00+08:00,CELLAR-PROBE-4,13.55,66.3
    2026-10-17T03:20:00+08:00,CELLAR-PROBE-3,13.44,65.3
    2026-10-17T03:30:00+08:00,CELLAR-PROBE-4,14.55,68.0
    2026-10-17T03:40:00+08:00,CELLAR-PROBE-2,14.66,69.8
    2026-10-17T03:50:00+08:00,CELLAR-PROBE-2,14.93,65.3
    2026-10-17T04:00:00+08:00,CELLAR-PROBE-4,14.87,69.0
    2026-10-17T04:10:00+08:00,CELLAR-PROBE-6,13.20,69.1
    2026-10-17T04:20:00+08:00,CELLAR-PROBE-1,14.50,67.3
    2026-10-17T04:30:00+08:00,CELLAR-PROBE-2,13.75,66.9
    2026-10-17T04:40:00+08:00,CELLAR-PROBE-6,14.28,67.1
    2026-10-17T04:50:00+08:00,CELLAR-PROBE-6,14.62,70.6
    2026-10-17T05:00:00+08:00,CELLAR-PROBE-5,14.21,70.4
    2026-10-17T05:10:00+08:00,CELLAR-PROBE-5,13.56,68.2
    2026-10-17T05:20:00+08:00,CELLAR-PROBE-5,13.93,69.1
    2026-10-17T05:30:00+08:00,CELLAR-PROBE-5,14.72,66.0
    2026-10-17T05:40:00+08:00,CELLAR-PROBE-6,14.60,70.7
    2026-10-17T05:50:00+08:00,CELLAR-PROBE-3,14.37,68.5
    2026-10-17T06:00:00+08:00,CELLAR-PROBE-4,14.57,70.4
    2026-10-17T06:10:00+08:00,CELLAR-PROBE-2,14.89,70.2
    2026-10-17T06:20:00+08:00,CELLAR-PROBE-4,14.26,71.3
    2026-10-17T06:30:00+08:00,CELLAR-PROBE-3,13.86,67.8
    2026-10-17T06:40:00+08:00,CELLAR-PROBE-1,14.06,71.5
    2026-10-17T06:50:00+08:00,CELLAR-PROBE-1,13.55,70.2
    2026-10-17T07:00:00+08:00,CELLAR-PROBE-6,13.75,66.1
    2026-10-17T07:10:00+08:00,CELLAR-PROBE-2,14.35,69.1
    2026-10-17T07:20:00+08:00,CELLAR-PROBE-5,13.94,66.5
    2026-10-17T07:30:00+08:00,CELLAR-PROBE-1,14.25,67.4
    2026-10-17T07:40:00+08:00,CELLAR-PROBE-6,13.83,65.7
    2026-10-17T07:50:00+08:00,CELLAR-PROBE-4,14.31,72.0
    2026-10-17T08:00:00+08:00,CELLAR-PROBE-6,13.94,66.7
    2026-10-17T08:10:00+08:00,CELLAR-PROBE-4,14.19,67.8
    2026-10-17T08:20:00+08:00,CELLAR-PROBE-4,14.17,68.3
    2026-10-17T08:30:00+08:00,CELLAR-PROBE-3,14.38,67.2
    2026-10-17T08:40:00+08:00,CELLAR-PROBE-1,14.21,69.8
    2026-10-17T08:50:00+08:00,CELLAR-PROBE-3,14.98,67.7
    2026-10-17T09:00:00+08:00,CELLAR-PROBE-4,14.32,68.0
    2026-10-17T09:10:00+08:00,CELLAR-PROBE-3,13.92,67.8
    2026-10-17T09:20:00+08:00,CELLAR-PROBE-2,14.35,68.2
    2026-10-17T09:30:00+08:00,CELLAR-PROBE-2,14.28,65.7
    2026-10-17T09:40:00+08:00,CELLAR-PROBE-4,13.22,68.9
    2026-10-17T09:50:00+08:00,CELLAR-PROBE-5,13.69,69.7
    2026-10-17T10:00:00+08:00,CELLAR-PROBE-5,13.81,67.7
    2026-10-17T10:10:00+08:00,CELLAR-PROBE-1,13.90,71.5
    2026-10-17T10:20:00+08:00,CELLAR-PROBE-3,14.61,66.0
    2026-10-17T10:30:00+08:00,CELLAR-PROBE-4,14.83,67.6
    2026-10-17T10:40:00+08:00,CELLAR-PROBE-5,14.33,68.8
    2026-10-17T10:50:00+08:00,CELLAR-PROBE-6,13.73,70.1
    2026-10-17T11:00:00+08:00,CELLAR-PROBE-4,14.22,67.8
    2026-10-17T11:10:00+08:00,CELLAR-PROBE-4,13.23,68.3
    2026-10-17T11:20:00+08:00,CELLAR-PROBE-3,14.13,65.6
    2026-10-17T11:30:00+08:00,CELLAR-PROBE-6,14.40,68.7
    2026-10-17T11:40:00+08:00,CELLAR-PROBE-4,13.95,69.3
    2026-10-17T11:50:00+08:00,CELLAR-PROBE-2,13.45,70.0
    2026-10-17T12:00:00+08:00,CELLAR-PROBE-6,14.08,67.5
    2026-10-17T12:10:00+08:00,CELLAR-PROBE-4,13.69,66.7
    2026-10-17T12:20:00+08:00,CELLAR-PROBE-3,14.73,67.0
    2026-10-17T12:30:00+08:00,CELLAR-PROBE-5,13.87,65.1
    2026-10-17T12:40:00+08:00,CELLAR-PROBE-5,14.47,68.7
    2026-10-17T12:50:00+08:00,CELLAR-PROBE-3,14.82,71.3
    2026-10-17T13:00:00+08:00,CELLAR-PROBE-3,13.69,67.3
    2026-10-17T13:10:00+08:00,CELLAR-PROBE-1,13.22,69.8
    2026-10-17T13:20:00+08:00,CELLAR-PROBE-2,13.79,67.1
    2026-10-17T13:30:00+08:00,CELLAR-PROBE-5,13.18,71.1
    2026-10-17T13:40:00+08:00,CELLAR-PROBE-5,13.42,70.2
    2026-10-17T13:50:00+08:00,CELLAR-PROBE-5,13.45,69.9
    2026-10-17T14:00:00+08:00,CELLAR-PROBE-4,13.18,68.6
    2026-10-17T14:10:00+08:00,CELLAR-PROBE-2,13.74,67.5
    2026-10-17T14:20:00+08:00,CELLAR-PROBE-2,13.61,67.1
    2026-10-17T14:30:00+08:00,CELLAR-PROBE-6,14.12,70.7
    2026-10-17T14:40:00+08:00,CELLAR-PROBE-6,14.22,71.7
    2026-10-17T14:50:00+08:00,CELLAR-PROBE-5,14.86,70.9
    2026-10-17T15:00:00+08:00,CELLAR-PROBE-3,14.23,66.1
    2026-10-17T15:10:00+08:00,CELLAR-PROBE-6,13.06,67.6
    2026-10-17T15:20:00+08:00,CELLAR-PROBE-6,13.29,69.7
    2026-10-17T15:30:00+08:00,CELLAR-PROBE-1,14.67,71.9
    2026-10-17T15:40:00+08:00,CELLAR-PROBE-3,13.67,69.1
    2026-10-17T15:50:00+08:00,CELLAR-PROBE-2,13.18,68.5
    2026-10-17T16:00:00+08:00,CELLAR-PROBE-4,14.33,71.9
    2026-10-17T16:10:00+08:00,CELLAR-PROBE-4,14.58,66.6
    2026-10-17T16:20:00+08:00,CELLAR-PROBE-2,14.15,71.8
    2026-10-17T16:30:00+08:00,CELLAR-PROBE-4,13.04,67.1
    2026-10-17T16:40:00+08:00,CELLAR-PROBE-3,13.28,67.1
    2026-10-17T16:50:00+08:00,CELLAR-PROBE-5,14.77,70.7
    2026-10-17T17:00:00+08:00,CELLAR-PROBE-4,13.61,68.7
    2026-10-17T17:10:00+08:00,CELLAR-PROBE-6,13.13,67.6
    2026-10-17T17:20:00+08:00,CELLAR-PROBE-6,13.83,71.9
    2026-10-17T17:30:00+08:00,CELLAR-PROBE-5,14.71,66.3
    2026-10-17T17:40:00+08:00,CELLAR-PROBE-1,13.34,66.7
    2026-10-17T17:50:00+08:00,CELLAR-PROBE-3,14.14,66.9
    2026-10-17T18:00:00+08:00,CELLAR-PROBE-3,13.57,68.6
    2026-10-17T18:10:00+08:00,CELLAR-PROBE-3,13.41,68.0
    2026-10-17T18:20:00+08:00,CELLAR-PROBE-5,14.87,70.6
    2026-10-17T18:30:00+08:00,CELLAR-PROBE-2,13.77,66.8
    2026-10-17T18:40:00+08:00,CELLAR-PROBE-5,13.89,66.9
    2026-10-17T18:50:00+08:00,CELLAR-PROBE-6,13.46,65.9
    2026-10-17T19:00:00+08:00,CELLAR-PROBE-5,14.95,68.2
    2026-10-17T19:10:00+08:00,CELLAR-PROBE-5,13.86,68.6
    2026-10-17T19:20:00+08:00,CELLAR-PROBE-5,13.83,71.6
    2026-10-17T19:30:00+08:00,CELLAR-PROBE-5,14.49,67.3
    2026-10-17T19:40:00+08:00,CELLAR-PROBE-5,13.89,70.0
    2026-10-17T19:50:00+08:00,CELLAR-PROBE-1,13.99,67.2
    2026-10-17T20:00:00+08:00,CELLAR-PROBE-4,14.31,71.0
    2026-10-17T20:10:00+08:00,CELLAR-PROBE-1,14.82,65.6
    2026-10-17T20:20:00+08:00,CELLAR-PROBE-4,14.86,65.4
    2026-10-17T20:30:00+08:00,CELLAR-PROBE-5,14.86,66.4
    2026-10-17T20:40:00+08:00,CELLAR-PROBE-4,14.21,68.0
    2026-10-17T20:50:00+08:00,CELLAR-PROBE-2,13.18,68.5
    2026-10-17T21:00:00+08:00,CELLAR-PROBE-6,13.63,69.9
    2026-10-17T21:10:00+08:00,CELLAR-PROBE-5,14.36,65.9
    2026-10-17T21:20:00+08:00,CELLAR-PROBE-4,13.46,70.5
    2026-10-17T21:30:00+08:00,CELLAR-PROBE-1,14.53,65.7
    2026-10-17T21:40:00+08:00,CELLAR-PROBE-5,13.20,67.4
    2026-10-17T21:50:00+08:00,CELLAR-PROBE-6,14.91,69.3
    2026-10-17T22:00:00+08:00,CELLAR-PROBE-6,14.40,70.0
    2026-10-17T22:10:00+08:00,CELLAR-PROBE-3,14.75,65.4
    2026-10-17T22:20:00+08:00,CELLAR-PROBE-4,13.21,67.8
    2026-10-17T22:30:00+08:00,CELLAR-PROBE-5,13.79,71.4
    2026-10-17T22:40:00+08:00,CELLAR-PROBE-2,14.33,66.1
    2026-10-17T22:50:00+08:00,CELLAR-PROBE-5,14.44,68.0
    2026-10-17T23:00:00+08:00,CELLAR-PROBE-3,13.10,70.0
    2026-10-17T23:10:00+08:00,CELLAR-PROBE-4,14.44,66.6
    2026-10-17T23:20:00+08:00,CELLAR-PROBE-3,13.15,71.4
    2026-10-17T23:30:00+08:00,CELLAR-PROBE-3,13.05,66.1
    2026-10-17T23:40:00+08:00,CELLAR-PROBE-6,14.64,67.0
    2026-10-17T23:50:00+08:00,CELLAR-PROBE-4,14.16,66.7
    2026-10-18T00:00:00+08:00,CELLAR-PROBE-6,14.87,66.6
    2026-10-18T00:10:00+08:00,CELLAR-PROBE-4,14.70,70.0
    2026-10-18T00:20:00+08:00,CELLAR-PROBE-2,13.43,66.2
    2026-10-18T00:30:00+08:00,CELLAR-PROBE-3,13.74,66.8
    2026-10-18T00:40:00+08:00,CELLAR-PROBE-5,14.46,66.6
    2026-10-18T00:50:00+08:00,CELLAR-PROBE-5,13.50,68.4
    2026-10-18T01:00:00+08:00,CELLAR-PROBE-6,14.99,65.1
    2026-10-18T01:10:00+08:00,CELLAR-PROBE-6,13.08,71.1
    2026-10-18T01:20:00+08:00,CELLAR-PROBE-5,13.27,68.5
    2026-10-18T01:30:00+08:00,CELLAR-PROBE-2,14.93,67.6
    2026-10-18T01:40:00+08:00,CELLAR-PROBE-6,14.28,71.7
    2026-10-18T01:50:00+08:00,CELLAR-PROBE-1,13.55,71.8
    2026-10-18T02:00:00+08:00,CELLAR-PROBE-2,14.96,71.3
    2026-10-18T02:10:00+08:00,CELLAR-PROBE-6,14.03,66.3
    2026-10-18T02:20:00+08:00,CELLAR-PROBE-4,14.08,71.8
    2026-10-18T02:30:00+08:00,CELLAR-PROBE-4,14.07,71.3
    2026-10-18T02:40:00+08:00,CELLAR-PROBE-2,13.40,68.3
    2026-10-18T02:50:00+08:00,CELLAR-PROBE-1,13.67,68.2
    2026-10-18T03:00:00+08:00,CELLAR-PROBE-6,13.51,67.6
    2026-10-18T03:10:00+08:00,CELLAR-PROBE-6,13.47,69.5
    2026-10-18T03:20:00+08:00,CELLAR-PROBE-1,14.53,67.9
    2026-10-18T03:30:00+08:00,CELLAR-PROBE-2,13.79,66.5
    2026-10-18T03:40:00+08:00,CELLAR-PROBE-1,14.68,70.6
    2026-10-18T03:50:00+08:00,CELLAR-PROBE-6,14.77,69.9
    2026-10-18T04:00:00+08:00,CELLAR-PROBE-3,14.99,65.0
    2026-10-18T04:10:00+08:00,CELLAR-PROBE-3,14.24,67.5
    2026-10-18T04:20:00+08:00,CELLAR-PROBE-4,13.55,69.3
    2026-10-18T04:30:00+08:00,CELLAR-PROBE-1,13.66,66.5
    2026-10-18T04:40:00+08:00,CELLAR-PROBE-4,13.35,65.7
    2026-10-18T04:50:00+08:00,CELLAR-PROBE-5,13.34,68.3
    2026-10-18T05:00:00+08:00,CELLAR-PROBE-3,13.22,67.5
    2026-10-18T05:10:00+08:00,CELLAR-PROBE-5,13.44,65.0
    2026-10-18T05:20:00+08:00,CELLAR-PROBE-4,14.68,69.1
    2026-10-18T05:30:00+08:00,CELLAR-PROBE-2,14.20,68.5
    2026-10-18T05:40:00+08:00,CELLAR-PROBE-1,13.28,65.1
    2026-10-18T05:50:00+08:00,CELLAR-PROBE-5,13.82,67.5
    2026-10-18T06:00:00+08:00,CELLAR-PROBE-6,13.24,71.3
    2026-10-18T06:10:00+08:00,CELLAR-PROBE-2,13.43,66.1
    2026-10-18T06:20:00+08:00,CELLAR-PROBE-4,13.49,65.5
    2026-10-18T06:30:00+08:00,CELLAR-PROBE-1,14.64,69.8
    2026-10-18T06:40:00+08:00,CELLAR-PROBE-1,13.18,69.6
    2026-10-18T06:50:00+08:00,CELLAR-PROBE-4,13.64,70.2
    2026-10-18T07:00:00+08:00,CELLAR-PROBE-5,14.31,70.1
    2026-10-18T07:10:00+08:00,CELLAR-PROBE-3,13.18,65.4
    2026-10-18T07:20:00+08:00,CELLAR-PROBE-3,14.10,69.3
    2026-10-18T07:30:00+08:00,CELLAR-PROBE-2,14.28,71.6
    2026-10-18T07:40:00+08:00,CELLAR-PROBE-1,14.48,70.6
    2026-10-18T07:50:00+08:00,CELLAR-PROBE-2,13.40,69.7
    2026-10-18T08:00:00+08:00,CELLAR-PROBE-5,14.02,71.9
    2026-10-18T08:10:00+08:00,CELLAR-PROBE-6,13.66,66.2
    2026-10-18T08:20:00+08:00,CELLAR-PROBE-6,14.06,68.8
    2026-10-18T08:30:00+08:00,CELLAR-PROBE-5,13.55,67.8
    2026-10-18T08:40:00+08:00,CELLAR-PROBE-6,14.96,65.9
    2026-10-18T08:50:00+08:00,CELLAR-PROBE-2,13.12,71.3
    2026-10-18T09:00:00+08:00,CELLAR-PROBE-6,13.04,67.2
    2026-10-18T09:10:00+08:00,CELLAR-PROBE-6,14.89,65.2
    2026-10-18T09:20:00+08:00,CELLAR-PROBE-6,13.22,71.4
    2026-10-18T09:30:00+08:00,CELLAR-PROBE-1,14.43,70.9
    2026-10-18T09:40:00+08:00,CELLAR-PROBE-4,13.08,71.7
    2026-10-18T09:50:00+08:00,CELLAR-PROBE-2,14.68,70.3
    2026-10-18T10:00:00+08:00,CELLAR-PROBE-2,13.17,69.5
    2026-10-18T10:10:00+08:00,CELLAR-PROBE-4,14.49,66.8
    2026-10-18T10:20:00+08:00,CELLAR-PROBE-1,13.82,66.4
    2026-10-18T10:30:00+08:00,CELLAR-PROBE-4,13.86,67.9
    2026-10-18T10:40:00+08:00,CELLAR-PROBE-5,13.05,67.9
    2026-10-18T10:50:00+08:00,CELLAR-PROBE-4,13.90,71.2
    2026-10-18T11:00:00+08:00,CELLAR-PROBE-5,14.98,71.0
    2026-10-18T11:10:00+08:00,CELLAR-PROBE-4,13.02,70.6
    2026-10-18T11:20:00+08:00,CELLAR-PROBE-2,14.72,70.1
    2026-10-18T11:30:00+08:00,CELLAR-PROBE-5,14.49,70.9
    2026-10-18T11:40:00+08:00,CELLAR-PROBE-1,14.20,71.8
    2026-10-18T11:50:00+08:00,CELLAR-PROBE-2,14.45,66.4
    2026-10-18T12:00:00+08:00,CELLAR-PROBE-4,13.39,70.3
    2026-10-18T12:10:00+08:00,CELLAR-PROBE-4,13.78,69.0
    2026-10-18T12:20:00+08:00,CELLAR-PROBE-2,13.32,67.7
    2026-10-18T12:30:00+08:00,CELLAR-PROBE-5,14.84,67.1
    2026-10-18T12:40:00+08:00,CELLAR-PROBE-6,14.28,67.3
    2026-10-18T12:50:00+08:00,CELLAR-PROBE-1,14.40,70.9
    2026-10-18T13:00:00+08:00,CELLAR-PROBE-6,14.69,70.5
    2026-10-18T13:10:00+08:00,CELLAR-PROBE-5,13.66,66.8
    2026-10-18T13:20:00+08:00,CELLAR-PROBE-3,13.08,67.1
    2026-10-18T13:30:00+08:00,CELLAR-PROBE-2,14.43,71.3
    2026-10-18T13:40:00+08:00,CELLAR-PROBE-4,14.53,66.4
    2026-10-18T13:50:00+08:00,CELLAR-PROBE-3,14.52,67.4
    2026-10-18T14:00:00+08:00,CELLAR-PROBE-6,14.16,66.9
    2026-10-18T14:10:00+08:00,CELLAR-PROBE-4,13.13,69.7
    2026-10-18T14:20:00+08:00,CELLAR-PROBE-3,14.87,71.5
    2026-10-18T14:30:00+08:00,CELLAR-PROBE-5,14.34,65.2
    2026-10-18T14:40:00+08:00,CELLAR-PROBE-5,14.27,71.4
    2026-10-18T14:50:00+08:00,CELLAR-PROBE-6,14.32,68.6
    2026-10-18T15:00:00+08:00,CELLAR-PROBE-4,13.76,66.4
    2026-10-18T15:10:00+08:00,CELLAR-PROBE-6,13.01,66.3
    2026-10-18T15:20:00+08:00,CELLAR-PROBE-6,13.83,71.0
    2026-10-18T15:30:00+08:00,CELLAR-PROBE-3,13.10,66.2
    2026-10-18T15:40:00+08:00,CELLAR-PROBE-6,14.12,66.1
    2026-10-18T15:50:00+08:00,CELLAR-PROBE-3,13.56,70.6
    2026-10-18T16:00:00+08:00,CELLAR-PROBE-6,13.33,68.5
    2026-10-18T16:10:00+08:00,CELLAR-PROBE-3,13.28,70.8
    2026-10-18T16:20:00+08:00,CELLAR-PROBE-5,14.06,66.3
    2026-10-18T16:30:00+08:00,CELLAR-PROBE-1,13.46,70.2
    2026-10-18T16:40:00+08:00,CELLAR-PROBE-1,13.63,67.0
    2026-10-18T16:50:00+08:00,CELLAR-PROBE-5,14.97,70.1
    2026-10-18T17:00:00+08:00,CELLAR-PROBE-6,14.56,67.2
    2026-10-18T17:10:00+08:00,CELLAR-PROBE-1,13.83,67.7
    2026-10-18T17:20:00+08:00,CELLAR-PROBE-6,14.53,66.5
    2026-10-18T17:30:00+08:00,CELLAR-PROBE-1,14.28,65.2
    2026-10-18T17:40:00+08:00,CELLAR-PROBE-6,14.10,67.3
    2026-10-18T17:50:00+08:00,CELLAR-PROBE-5,14.82,65.3
    2026-10-18T18:00:00+08:00,CELLAR-PROBE-6,13.43,70.5
    2026-10-18T18:10:00+08:00,CELLAR-PROBE-1,14.84,69.6
    2026-10-18T18:20:00+08:00,CELLAR-PROBE-2,14.17,66.0
    2026-10-18T18:30:00+08:00,CELLAR-PROBE-4,13.11,71.9
    2026-10-18T18:40:00+08:00,CELLAR-PROBE-5,14.94,66.3
    2026-10-18T18:50:00+08:00,CELLAR-PROBE-3,13.96,66.1
    2026-10-18T19:00:00+08:00,CELLAR-PROBE-1,13.67,69.4
    2026-10-18T19:10:00+08:00,CELLAR-PROBE-3,13.04,66.0
    2026-10-18T19:20:00+08:00,CELLAR-PROBE-4,14.21,65.7
    2026-10-18T19:30:00+08:00,CELLAR-PROBE-2,14.41,71.4
    2026-10-18T19:40:00+08:00,CELLAR-PROBE-5,14.53,69.7
    2026-10-18T19:50:00+08:00,CELLAR-PROBE-6,14.72,65.6
    2026-10-18T20:00:00+08:00,CELLAR-PROBE-4,14.49,70.1
    2026-10-18T20:10:00+08:00,CELLAR-PROBE-5,14.20,66.8
    2026-10-18T20:20:00+08:00,CELLAR-PROBE-3,13.42,68.1
    2026-10-18T20:30:00+08:00,CELLAR-PROBE-6,13.01,69.3
    2026-10-18T20:40:00+08:00,CELLAR-PROBE-5,13.80,65.3
    2026-10-18T20:50:00+08:00,CELLAR-PROBE-1,13.28,65.8
    2026-10-18T21:00:00+08:00,CELLAR-PROBE-1,14.36,71.0
    2026-10-18T21:10:00+08:00,CELLAR-PROBE-6,14.97,67.0
    2026-10-18T21:20:00+08:00,CELLAR-PROBE-5,14.19,68.7
    2026-10-18T21:30:00+08:00,CELLAR-PROBE-2,13.65,69.2
    2026-10-18T21:40:00+08:00,CELLAR-PROBE-5,13.22,67.7
    2026-10-18T21:50:00+08:00,CELLAR-PROBE-3,14.98,68.0
    2026-10-18T22:00:00+08:00,CELLAR-PROBE-3,13.54,71.3
    2026-10-18T22:10:00+08:00,CELLAR-PROBE-3,13.38,69.1
    2026-10-18T22:20:00+08:00,CELLAR-PROBE-2,13.94,66.9
    2026-10-18T22:30:00+08:00,CELLAR-PROBE-2,14.30,68.5
    2026-10-18T22:40:00+08:00,CELLAR-PROBE-5,14.61,71.1
    2026-10-18T22:50:00+08:00,CELLAR-PROBE-6,13.15,65.2
    2026-10-18T23:00:00+08:00,CELLAR-PROBE-2,13.75,67.4
    2026-10-18T23:10:00+08:00,CELLAR-PROBE-6,13.43,65.6
    2026-10-18T23:20:00+08:00,CELLAR-PROBE-1,13.30,65.8
    2026-10-18T23:30:00+08:00,CELLAR-PROBE-6,13.49,71.6
    2026-10-18T23:40:00+08:00,CELLAR-PROBE-2,13.45,68.7
    2026-10-18T23:50:00+08:00,CELLAR-PROBE-3,13.10,67.3
    2026-10-19T00:00:00+08:00,CELLAR-PROBE-4,13.53,65.8
    2026-10-19T00:10:00+08:00,CELLAR-PROBE-4,13.36,71.9
    2026-10-19T00:20:00+08:00,CELLAR-PROBE-5,14.08,70.7
    2026-10-19T00:30:00+08:00,CELLAR-PROBE-5,14.46,65.3
    2026-10-19T00:40:00+08:00,CELLAR-PROBE-3,14.56,72.0
    2026-10-19T00:50:00+08:00,CELLAR-PROBE-3,14.80,68.6
    2026-10-19T01:00:00+08:00,CELLAR-PROBE-5,14.68,69.3
    2026-10-19T01:10:00+08:00,CELLAR-PROBE-5,14.69,66.6
    2026-10-19T01:20:00+08:00,CELLAR-PROBE-5,13.71,65.9
    2026-10-19T01:30:00+08:00,CELLAR-PROBE-2,14.88,70.0
    2026-10-19T01:40:00+08:00,CELLAR-PROBE-6,14.95,68.9
    2026-10-19T01:50:00+08:00,CELLAR-PROBE-4,13.91,68.6
    2026-10-19T02:00:00+08:00,CELLAR-PROBE-2,14.33,65.9
    2026-10-19T02:10:00+08:00,CELLAR-PROBE-5,13.81,70.2
    2026-10-19T02:20:00+08:00,CELLAR-PROBE-1,13.96,68.0
    2026-10-19T02:30:00+08:00,CELLAR-PROBE-5,13.85,66.4
    2026-10-19T02:40:00+08:00,CELLAR-PROBE-4,13.12,71.6
    2026-10-19T02:50:00+08:00,CELLAR-PROBE-2,14.55,67.4
    2026-10-19T03:00:00+08:00,CELLAR-PROBE-6,14.47,65.9
    2026-10-19T03:10:00+08:00,CELLAR-PROBE-2,14.55,69.9
    2026-10-19T03:20:00+08:00,CELLAR-PROBE-5,14.66,66.7
    2026-10-19T03:30:00+08:00,CELLAR-PROBE-1,14.67,70.5
    2026-10-19T03:40:00+08:00,CELLAR-PROBE-5,14.42,71.9
    2026-10-19T03:50:00+08:00,CELLAR-PROBE-4,13.11,70.9
    2026-10-19T04:00:00+08:00,CELLAR-PROBE-1,13.53,66.1
    2026-10-19T04:10:00+08:00,CELLAR-PROBE-6,14.46,66.8
    2026-10-19T04:20:00+08:00,CELLAR-PROBE-2,14.86,66.9
    2026-10-19T04:30:00+08:00,CELLAR-PROBE-2,14.24,67.8
    2026-10-19T04:40:00+08:00,CELLAR-PROBE-1,13.21,71.7
    2026-10-19T04:50:00+08:00,CELLAR-PROBE-5,13.27,66.3
    2026-10-19T05:00:00+08:00,CELLAR-PROBE-3,14.82,66.7
    2026-10-19T05:10:00+08:00,CELLAR-PROBE-2,14.43,66.9
    2026-10-19T05:20:00+08:00,CELLAR-PROBE-3,14.07,67.0
    2026-10-19T05:30:00+08:00,CELLAR-PROBE-5,13.52,71.1
    2026-10-19T05:40:00+08:00,CELLAR-PROBE-4,13.26,68.6
    2026-10-19T05:50:00+08:00,CELLAR-PROBE-4,14.85,71.4
    2026-10-19T06:00:00+08:00,CELLAR-PROBE-2,14.09,71.6
    2026-10-19T06:10:00+08:00,CELLAR-PROBE-1,14.27,69.8
    2026-10-19T06:20:00+08:00,CELLAR-PROBE-6,14.12,65.8
    2026-10-19T06:30:00+08:00,CELLAR-PROBE-1,14.83,68.7
    2026-10-19T06:40:00+08:00,CELLAR-PROBE-4,13.86,66.2
    2026-10-19T06:50:00+08:00,CELLAR-PROBE-5,13.81,70.6
    2026-10-19T07:00:00+08:00,CELLAR-PROBE-1,14.43,65.0
    2026-10-19T07:10:00+08:00,CELLAR-PROBE-1,13.47,67.1
    2026-10-19T07:20:00+08:00,CELLAR-PROBE-4,14.52,67.7
    2026-10-19T07:30:00+08:00,CELLAR-PROBE-1,14.72,66.1
    2026-10-19T07:40:00+08:00,CELLAR-PROBE-6,13.87,70.5
    2026-10-19T07:50:00+08:00,CELLAR-PROBE-4,14.42,65.9
    2026-10-19T08:00:00+08:00,CELLAR-PROBE-6,14.27,70.1
    2026-10-19T08:10:00+08:00,CELLAR-PROBE-5,13.18,67.8
    2026-10-19T08:20:00+08:00,CELLAR-PROBE-2,14.48,71.8
    2026-10-19T08:30:00+08:00,CELLAR-PROBE-3,14.72,68.3
    2026-10-19T08:40:00+08:00,CELLAR-PROBE-3,14.67,71.2
    2026-10-19T08:50:00+08:00,CELLAR-PROBE-4,13.50,70.3
    2026-10-19T09:00:00+08:00,CELLAR-PROBE-2,13.29,66.7
    2026-10-19T09:10:00+08:00,CELLAR-PROBE-3,13.61,67.9
    2026-10-19T09:20:00+08:00,CELLAR-PROBE-4,14.63,71.6
    2026-10-19T09:30:00+08:00,CELLAR-PROBE-3,13.64,65.8
    2026-10-19T09:40:00+08:00,CELLAR-PROBE-4,13.96,71.3
    2026-10-19T09:50:00+08:00,CELLAR-PROBE-6,14.87,71.5
    2026-10-19T10:00:00+08:00,CELLAR-PROBE-4,13.99,65.1
    2026-10-19T10:10:00+08:00,CELLAR-PROBE-1,14.36,67.5
    2026-10-19T10:20:00+08:00,CELLAR-PROBE-3,13.56,68.2
    2026-10-19T10:30:00+08:00,CELLAR-PROBE-6,14.08,68.3
    2026-10-19T10:40:00+08:00,CELLAR-PROBE-2,14.21,66.1
    2026-10-19T10:50:00+08:00,CELLAR-PROBE-6,14.42,71.3
    2026-10-19T11:00:00+08:00,CELLAR-PROBE-1,13.98,70.4
    2026-10-19T11:10:00+08:00,CELLAR-PROBE-4,14.59,71.2
    2026-10-19T11:20:00+08:00,CELLAR-PROBE-3,13.88,65.5
    2026-10-19T11:30:00+08:00,CELLAR-PROBE-4,13.17,66.0
    2026-10-19T11:40:00+08:00,CELLAR-PROBE-5,13.10,67.7
    2026-10-19T11:50:00+08:00,CELLAR-PROBE-4,14.73,70.7
    2026-10-19T12:00:00+08:00,CELLAR-PROBE-5,13.64,69.6
    2026-10-19T12:10:00+08:00,CELLAR-PROBE-1,14.91,69.8
    2026-10-19T12:20:00+08:00,CELLAR-PROBE-4,14.59,65.8
    2026-10-19T12:30:00+08:00,CELLAR-PROBE-5,14.32,67.1
    2026-10-19T12:40:00+08:00,CELLAR-PROBE-2,13.79,67.5
    2026-10-19T12:50:00+08:00,CELLAR-PROBE-2,13.50,71.2
    2026-10-19T13:00:00+08:00,CELLAR-PROBE-2,13.42,66.3
    2026-10-19T13:10:00+08:00,CELLAR-PROBE-6,14.06,72.0
    2026-10-19T13:20:00+08:00,CELLAR-PROBE-2,14.09,69.4
    2026-10-19T13:30:00+08:00,CELLAR-PROBE-2,13.45,67.9
    2026-10-19T13:40:00+08:00,CELLAR-PROBE-2,13.88,66.1
    2026-10-19T13:50:00+08:00,CELLAR-PROBE-4,13.53,67.9
    2026-10-19T14:00:00+08:00,CELLAR-PROBE-2,13.70,67.3
    2026-10-19T14:10:00+08:00,CELLAR-PROBE-4,13.01,69.7
    2026-10-19T14:20:00+08:00,CELLAR-PROBE-1,13.62,66.4
    2026-10-19T14:30:00+08:00,CELLAR-PROBE-5,14.48,70.6
    2026-10-19T14:40:00+08:00,CELLAR-PROBE-5,13.85,67.2
    2026-10-19T14:50:00+08:00,CELLAR-PROBE-1,13.69,66.3
    2026-10-19T15:00:00+08:00,CELLAR-PROBE-5,13.42,67.3
    2026-10-19T15:10:00+08:00,CELLAR-PROBE-1,14.99,66.2
    2026-10-19T15:20:00+08:00,CELLAR-PROBE-1,14.02,69.9
    2026-10-19T15:30:00+08:00,CELLAR-PROBE-4,14.36,69.1
    2026-10-19T15:40:00+08:00,CELLAR-PROBE-3,13.90,66.5
    2026-10-19T15:50:00+08:00,CELLAR-PROBE-1,13.32,67.5
    2026-10-19T16:00:00+08:00,CELLAR-PROBE-6,13.58,65.6
    2026-10-19T16:10:00+08:00,CELLAR-PROBE-2,14.20,66.8
    2026-10-19T16:20:00+08:00,CELLAR-PROBE-2,14.69,70.9
    2026-10-19T16:30:00+08:00,CELLAR-PROBE-2,13.36,66.2
    2026-10-19T16:40:00+08:00,CELLAR-PROBE-2,13.07,70.6
    2026-10-19T16:50:00+08:00,CELLAR-PROBE-4,13.54,65.6
    2026-10-19T17:00:00+08:00,CELLAR-PROBE-4,14.73,71.5
    2026-10-19T17:10:00+08:00,CELLAR-PROBE-6,13.56,69.8
    2026-10-19T17:20:00+08:00,CELLAR-PROBE-4,13.04,71.5
    2026-10-19T17:30:00+08:00,CELLAR-PROBE-5,14.23,66.0
    2026-10-19T17:40:00+08:00,CELLAR-PROBE-2,14.35,67.8
    2026-10-19T17:50:00+08:00,CELLAR-PROBE-2,14.20,66.7
    2026-10-19T18:00:00+08:00,CELLAR-PROBE-6,14.88,67.5
    2026-10-19T18:10:00+08:00,CELLAR-PROBE-4,13.88,66.3
    2026-10-19T18:20:00+08:00,CELLAR-PROBE-4,14.79,67.5
    2026-10-19T18:30:00+08:00,CELLAR-PROBE-2,14.49,68.8
    2026-10-19T18:40:00+08:00,CELLAR-PROBE-2,14.23,71.1
    2026-10-19T18:50:00+08:00,CELLAR-PROBE-2,14.45,66.5
    2026-10-19T19:00:00+08:00,CELLAR-PROBE-2,14.14,70.6
    2026-10-19T19:10:00+08:00,CELLAR-PROBE-3,13.89,69.8
    2026-10-19T19:20:00+08:00,CELLAR-PROBE-6,13.98,68.5
    2026-10-19T19:30:00+08:00,CELLAR-PROBE-5,14.62,71.2
    2026-10-19T19:40:00+08:00,CELLAR-PROBE-3,13.73,69.7
    2026-10-19T19:50:00+08:00,CELLAR-PROBE-5,14.81,69.8
    2026-10-19T20:00:00+08:00,CELLAR-PROBE-4,13.93,66.8
    2026-10-19T20:10:00+08:00,CELLAR-PROBE-3,14.42,65.0
    2026-10-19T20:20:00+08:00,CELLAR-PROBE-1,14.54,70.7
    2026-10-19T20:30:00+08:00,CELLAR-PROBE-3,14.55,67.4
    2026-10-19T20:40:00+08:00,CELLAR-PROBE-1,13.76,67.8
    2026-10-19T20:50:00+08:00,CELLAR-PROBE-1,13.86,66.9
    2026-10-19T21:00:00+08:00,CELLAR-PROBE-3,13.61,70.1
    2026-10-19T21:10:00+08:00,CELLAR-PROBE-6,13.76,70.0
    2026-10-19T21:20:00+08:00,CELLAR-PROBE-5,14.88,67.1
    2026-10-19T21:30:00+08:00,CELLAR-PROBE-6,13.02,68.2
    2026-10-19T21:40:00+08:00,CELLAR-PROBE-5,13.31,66.8
    2026-10-19T21:50:00+08:00,CELLAR-PROBE-1,13.29,65.1
    2026-10-19T22:00:00+08:00,CELLAR-PROBE-6,14.86,68.4
    2026-10-19T22:10:00+08:00,CELLAR-PROBE-5,13.29,67.6
    2026-10-19T22:20:00+08:00,CELLAR-PROBE-2,14.88,65.3
    2026-10-19T22:30:00+08:00,CELLAR-PROBE-5,14.98,69.7
    2026-10-19T22:40:00+08:00,CELLAR-PROBE-6,14.79,69.4
    2026-10-19T22:50:00+08:00,CELLAR-PROBE-5,13.76,71.6
    2026-10-19T23:00:00+08:00,CELLAR-PROBE-1,14.52,65.1
    2026-10-19T23:10:00+08:00,CELLAR-PROBE-6,13.59,71.1
    2026-10-19T23:20:00+08:00,CELLAR-PROBE-2,13.10,65.2
    2026-10-19T23:30:00+08:00,CELLAR-PROBE-1,13.37,68.0
    2026-10-19T23:40:00+08:00,CELLAR-PROBE-6,14.59,67.0
    2026-10-19T23:50:00+08:00,CELLAR-PROBE-6,13.80,69.7
    2026-10-20T00:00:00+08:00,CELLAR-PROBE-6,13.79,69.8
    2026-10-20T00:10:00+08:00,CELLAR-PROBE-5,14.37,71.5
    2026-10-20T00:20:00+08:00,CELLAR-PROBE-5,14.91,66.8
    2026-10-20T00:30:00+08:00,CELLAR-PROBE-6,13.24,71.7
    2026-10-20T00:40:00+08:00,CELLAR-PROBE-5,13.68,71.6
    2026-10-20T00:50:00+08:00,CELLAR-PROBE-3,13.05,70.2
    2026-10-20T01:00:00+08:00,CELLAR-PROBE-2,14.96,70.3
    2026-10-20T01:10:00+08:00,CELLAR-PROBE-3,13.40,71.5
    2026-10-20T01:20:00+08:00,CELLAR-PROBE-5,13.02,65.4
    2026-10-20T01:30:00+08:00,CELLAR-PROBE-3,13.67,71.6
    2026-10-20T01:40:00+08:00,CELLAR-PROBE-4,14.79,69.1
    2026-10-20T01:50:00+08:00,CELLAR-PROBE-5,13.74,67.4
    2026-10-20T02:00:00+08:00,CELLAR-PROBE-1,13.18,65.2
    2026-10-20T02:10:00+08:00,CELLAR-PROBE-5,14.86,65.7
    2026-10-20T02:20:00+08:00,CELLAR-PROBE-4,13.39,71.7
    2026-10-20T02:30:00+08:00,CELLAR-PROBE-2,13.13,66.4
    2026-10-20T02:40:00+08:00,CELLAR-PROBE-1,14.11,66.7
    2026-10-20T02:50:00+08:00,CELLAR-PROBE-5,14.98,65.4
    2026-10-20T03:00:00+08:00,CELLAR-PROBE-6,14.95,66.4
    2026-10-20T03:10:00+08:00,CELLAR-PROBE-2,13.16,71.9
    2026-10-20T03:20:00+08:00,CELLAR-PROBE-4,13.14,66.3
    2026-10-20T03:30:00+08:00,CELLAR-PROBE-6,13.95,70.0
    2026-10-20T03:40:00+08:00,CELLAR-PROBE-5,13.30,65.6
    2026-10-20T03:50:00+08:00,CELLAR-PROBE-4,13.76,67.1
    2026-10-20T04:00:00+08:00,CELLAR-PROBE-5,13.01,67.5
    2026-10-20T04:10:00+08:00,CELLAR-PROBE-1,13.92,65.9
    2026-10-20T04:20:00+08:00,CELLAR-PROBE-6,13.66,71.8
    2026-10-20T04:30:00+08:00,CELLAR-PROBE-6,14.69,70.5
    2026-10-20T04:40:00+08:00,CELLAR-PROBE-5,13.40,69.8
    2026-10-20T04:50:00+08:00,CELLAR-PROBE-1,14.47,65.7
    2026-10-20T05:00:00+08:00,CELLAR-PROBE-6,13.40,69.6
    2026-10-20T05:10:00+08:00,CELLAR-PROBE-5,13.33,66.4
    2026-10-20T05:20:00+08:00,CELLAR-PROBE-5,14.69,67.2
    2026-10-20T05:30:00+08:00,CELLAR-PROBE-1,14.98,65.2
    2026-10-20T05:40:00+08:00,CELLAR-PROBE-4,13.40,67.2
    2026-10-20T05:50:00+08:00,CELLAR-PROBE-1,14.18,71.6
    2026-10-20T06:00:00+08:00,CELLAR-PROBE-4,13.68,66.4
    2026-10-20T06:10:00+08:00,CELLAR-PROBE-3,13.38,68.5
    2026-10-20T06:20:00+08:00,CELLAR-PROBE-5,14.46,70.9
    2026-10-20T06:30:00+08:00,CELLAR-PROBE-5,14.58,65.8
    2026-10-20T06:40:00+08:00,CELLAR-PROBE-2,13.22,66.7
    2026-10-20T06:50:00+08:00,CELLAR-PROBE-3,13.83,69.6
    2026-10-20T07:00:00+08:00,CELLAR-PROBE-4,13.29,66.8
    2026-10-20T07:10:00+08:00,CELLAR-PROBE-4,14.62,66.7
    2026-10-20T07:20:00+08:00,CELLAR-PROBE-4,13.51,70.1
    2026-10-20T07:30:00+08:00,CELLAR-PROBE-6,14.37,68.1
    2026-10-20T07:40:00+08:00,CELLAR-PROBE-4,14.48,70.0
    2026-10-20T07:50:00+08:00,CELLAR-PROBE-5,15.00,69.1
    2026-10-20T08:00:00+08:00,CELLAR-PROBE-4,13.76,66.3
    2026-10-20T08:10:00+08:00,CELLAR-PROBE-4,13.59,67.9
    2026-10-20T08:20:00+08:00,CELLAR-PROBE-4,14.15,71.9
    2026-10-20T08:30:00+08:00,CELLAR-PROBE-4,13.58,68.2
    2026-10-20T08:40:00+08:00,CELLAR-PROBE-2,14.21,71.5
    2026-10-20T08:50:00+08:00,CELLAR-PROBE-4,13.96,65.1
    2026-10-20T09:00:00+08:00,CELLAR-PROBE-4,14.27,71.0
    2026-10-20T09:10:00+08:00,CELLAR-PROBE-2,13.30,68.5
    2026-10-20T09:20:00+08:00,CELLAR-PROBE-4,14.31,65.3
    2026-10-20T09:30:00+08:00,CELLAR-PROBE-3,13.18,71.2
    2026-10-20T09:40:00+08:00,CELLAR-PROBE-2,14.20,66.5
    2026-10-20T09:50:00+08:00,CELLAR-PROBE-5,13.55,65.6
    2026-10-20T10:00:00+08:00,CELLAR-PROBE-4,13.74,71.2
    2026-10-20T10:10:00+08:00,CELLAR-PROBE-4,14.38,70.9
    2026-10-20T10:20:00+08:00,CELLAR-PROBE-6,14.91,69.3
    2026-10-20T10:30:00+08:00,CELLAR-PROBE-4,14.51,68.4
    2026-10-20T10:40:00+08:00,CELLAR-PROBE-1,14.62,66.5
    2026-10-20T10:50:00+08:00,CELLAR-PROBE-6,14.08,70.6
    2026-10-20T11:00:00+08:00,CELLAR-PROBE-2,14.76,65.3
    2026-10-20T11:10:00+08:00,CELLAR-PROBE-6,13.07,71.7
    2026-10-20T11:20:00+08:00,CELLAR-PROBE-2,13.90,69.2
    2026-10-20T11:30:00+08:00,CELLAR-PROBE-5,14.57,67.0
    2026-10-20T11:40:00+08:00,CELLAR-PROBE-4,13.93,66.7
    2026-10-20T11:50:00+08:00,CELLAR-PROBE-5,14.42,67.7
    2026-10-20T12:00:00+08:00,CELLAR-PROBE-5,14.35,68.6
    2026-10-20T12:10:00+08:00,CELLAR-PROBE-6,13.04,66.2
    2026-10-20T12:20:00+08:00,CELLAR-PROBE-6,13.93,65.3
    2026-10-20T12:30:00+08:00,CELLAR-PROBE-2,13.64,69.1
    2026-10-20T12:40:00+08:00,CELLAR-PROBE-5,13.49,67.5
    2026-10-20T12:50:00+08:00,CELLAR-PROBE-5,14.76,71.3
    2026-10-20T13:00:00+08:00,CELLAR-PROBE-3,14.58,67.9
    2026-10-20T13:10:00+08:00,CELLAR-PROBE-3,14.37,66.1
    2026-10-20T13:20:00+08:00,CELLAR-PROBE-6,14.30,71.6
    2026-10-20T13:30:00+08:00,CELLAR-PROBE-6,14.99,68.6
    2026-10-20T13:40:00+08:00,CELLAR-PROBE-5,13.23,70.2
    2026-10-20T13:50:00+08:00,CELLAR-PROBE-6,14.45,67.5
    2026-10-20T14:00:00+08:00,CELLAR-PROBE-3,13.23,72.0
    2026-10-20T14:10:00+08:00,CELLAR-PROBE-1,13.85,65.9
    2026-10-20T14:20:00+08:00,CELLAR-PROBE-2,14.54,66.8
    2026-10-20T14:30:00+08:00,CELLAR-PROBE-4,14.24,66.8
    2026-10-20T14:40:00+08:00,CELLAR-PROBE-2,13.81,67.2
    2026-10-20T14:50:00+08:00,CELLAR-PROBE-1,13.40,68.5
    2026-10-20T15:00:00+08:00,CELLAR-PROBE-4,14.92,67.3
    2026-10-20T15:10:00+08:00,CELLAR-PROBE-1,13.41,68.7
    2026-10-20T15:20:00+08:00,CELLAR-PROBE-6,14.61,66.8
    2026-10-20T15:30:00+08:00,CELLAR-PROBE-3,13.25,67.5
    2026-10-20T15:40:00+08:00,CELLAR-PROBE-4,13.79,68.2
    2026-10-20T15:50:00+08:00,CELLAR-PROBE-3,14.34,67.0
    2026-10-20T16:00:00+08:00,CELLAR-PROBE-4,13.08,71.8
    2026-10-20T16:10:00+08:00,CELLAR-PROBE-3,14.78,65.2
    2026-10-20T16:20:00+08:00,CELLAR-PROBE-5,13.42,70.5
    2026-10-20T16:30:00+08:00,CELLAR-PROBE-6,14.27,66.6
    2026-10-20T16:40:00+08:00,CELLAR-PROBE-2,14.87,66.3
    2026-10-20T16:50:00+08:00,CELLAR-PROBE-6,14.65,67.3
    2026-10-20T17:00:00+08:00,CELLAR-PROBE-5,14.59,67.9
    2026-10-20T17:10:00+08:00,CELLAR-PROBE-6,14.41,70.4
    2026-10-20T17:20:00+08:00,CELLAR-PROBE-3,14.03,65.5
    2026-10-20T17:30:00+08:00,CELLAR-PROBE-4,14.88,66.2
    2026-10-20T17:40:00+08:00,CELLAR-PROBE-3,13.32,68.6
    2026-10-20T17:50:00+08:00,CELLAR-PROBE-4,14.02,71.3
    2026-10-20T18:00:00+08:00,CELLAR-PROBE-2,13.30,65.5
    2026-10-20T18:10:00+08:00,CELLAR-PROBE-6,13.75,66.3
    2026-10-20T18:20:00+08:00,CELLAR-PROBE-4,13.23,71.1
    2026-10-20T18:30:00+08:00,CELLAR-PROBE-2,13.64,68.7
    2026-10-20T18:40:00+08:00,CELLAR-PROBE-2,13.97,67.4
    2026-10-20T18:50:00+08:00,CELLAR-PROBE-1,14.99,69.8
    2026-10-20T19:00:00+08:00,CELLAR-PROBE-1,13.23,68.3
    2026-10-20T19:10:00+08:00,CELLAR-PROBE-5,14.95,69.0
    2026-10-20T19:20:00+08:00,CELLAR-PROBE-5,14.26,65.4
    2026-10-20T19:30:00+08:00,CELLAR-PROBE-1,14.81,68.1
    2026-10-20T19:40:00+08:00,CELLAR-PROBE-3,14.11,66.6
    2026-10-20T19:50:00+08:00,CELLAR-PROBE-3,13.34,69.5
    2026-10-20T20:00:00+08:00,CELLAR-PROBE-4,14.06,66.6
    2026-10-20T20:10:00+08:00,CELLAR-PROBE-6,13.99,66.8
    2026-10-20T20:20:00+08:00,CELLAR-PROBE-1,14.61,71.9
    2026-10-20T20:30:00+08:00,CELLAR-PROBE-5,14.40,68.3
    2026-10-20T20:40:00+08:00,CELLAR-PROBE-3,13.22,65.5
    2026-10-20T20:50:00+08:00,CELLAR-PROBE-4,13.65,65.8
    2026-10-20T21:00:00+08:00,CELLAR-PROBE-5,13.30,67.5
    2026-10-20T21:10:00+08:00,CELLAR-PROBE-4,13.31,66.4
    2026-10-20T21:20:00+08:00,CELLAR-PROBE-6,13.63,71.2
    2026-10-20T21:30:00+08:00,CELLAR-PROBE-4,14.85,69.4
    2026-10-20T21:40:00+08:00,CELLAR-PROBE-3,13.57,67.8
    2026-10-20T21:50:00+08:00,CELLAR-PROBE-1,13.69,69.5
    2026-10-20T22:00:00+08:00,CELLAR-PROBE-5,13.44,70.2
    2026-10-20T22:10:00+08:00,CELLAR-PROBE-6,14.34,68.8
    2026-10-20T22:20:00+08:00,CELLAR-PROBE-2,14.21,69.8
    2026-10-20T22:30:00+08:00,CELLAR-PROBE-3,14.46,71.9
    2026-10-20T22:40:00+08:00,CELLAR-PROBE-4,13.44,71.8
    2026-10-20T22:50:00+08:00,CELLAR-PROBE-2,13.88,71.7
    2026-10-20T23:00:00+08:00,CELLAR-PROBE-3,13.38,69.0
    2026-10-20T23:10:00+08:00,CELLAR-PROBE-3,13.59,69.2
    2026-10-20T23:20:00+08:00,CELLAR-PROBE-1,13.11,65.7
    2026-10-20T23:30:00+08:00,CELLAR-PROBE-5,13.99,68.7
    2026-10-20T23:40:00+08:00,CELLAR-PROBE-3,13.25,71.1
    2026-10-20T23:50:00+08:00,CELLAR-PROBE-1,14.64,69.8
    2026-10-21T00:00:00+08:00,CELLAR-PROBE-3,13.52,71.6
    2026-10-21T00:10:00+08:00,CELLAR-PROBE-5,13.47,65.2
    2026-10-21T00:20:00+08:00,CELLAR-PROBE-1,14.07,70.9
    2026-10-21T00:30:00+08:00,CELLAR-PROBE-5,13.18,71.3
    2026-10-21T00:40:00+08:00,CELLAR-PROBE-1,13.75,69.3
    2026-10-21T00:50:00+08:00,CELLAR-PROBE-5,13.77,71.2
    2026-10-21T01:00:00+08:00,CELLAR-PROBE-3,14.00,67.0
    2026-10-21T01:10:00+08:00,CELLAR-PROBE-2,14.21,67.9
    2026-10-21T01:20:00+08:00,CELLAR-PROBE-5,13.50,68.1
    2026-10-21T01:30:00+08:00,CELLAR-PROBE-2,13.16,67.1
    2026-10-21T01:40:00+08:00,CELLAR-PROBE-6,13.04,69.4
    2026-10-21T01:50:00+08:00,CELLAR-PROBE-5,13.27,71.2
    2026-10-21T02:00:00+08:00,CELLAR-PROBE-2,13.26,72.0
    2026-10-21T02:10:00+08:00,CELLAR-PROBE-2,13.56,69.8
    2026-10-21T02:20:00+08:00,CELLAR-PROBE-1,14.82,69.5
    2026-10-21T02:30:00+08:00,CELLAR-PROBE-1,13.07,66.0
    2026-10-21T02:40:00+08:00,CELLAR-PROBE-1,14.27,71.9
    2026-10-21T02:50:00+08:00,CELLAR-PROBE-4,14.58,67.3
    2026-10-21T03:00:00+08:00,CELLAR-PROBE-2,13.02,68.8
    2026-10-21T03:10:00+08:00,CELLAR-PROBE-4,14.03,65.3
    2026-10-21T03:20:00+08:00,CELLAR-PROBE-6,14.61,69.5
    2026-10-21T03:30:00+08:00,CELLAR-PROBE-5,13.84,66.9
    2026-10-21T03:40:00+08:00,CELLAR-PROBE-6,14.79,68.9
    2026-10-21T03:50:00+08:00,CELLAR-PROBE-6,14.25,70.2
    2026-10-21T04:00:00+08:00,CELLAR-PROBE-6,13.02,66.5
    2026-10-21T04:10:00+08:00,CELLAR-PROBE-2,14.05,70.0
    2026-10-21T04:20:00+08:00,CELLAR-PROBE-1,14.51,72.0
    2026-10-21T04:30:00+08:00,CELLAR-PROBE-6,13.22,68.6
    2026-10-21T04:40:00+08:00,CELLAR-PROBE-2,14.70,67.7
    2026-10-21T04:50:00+08:00,CELLAR-PROBE-5,13.48,67.1
    2026-10-21T05:00:00+08:00,CELLAR-PROBE-5,14.99,68.7
    2026-10-21T05:10:00+08:00,CELLAR-PROBE-1,14.45,70.5
    2026-10-21T05:20:00+08:00,CELLAR-PROBE-4,14.31,67.5
    2026-10-21T05:30:00+08:00,CELLAR-PROBE-4,14.59,71.4
    2026-10-21T05:40:00+08:00,CELLAR-PROBE-4,14.83,69.0
    2026-10-21T05:50:00+08:00,CELLAR-PROBE-1,13.96,68.1
    2026-10-21T06:00:00+08:00,CELLAR-PROBE-1,13.39,66.7
    2026-10-21T06:10:00+08:00,CELLAR-PROBE-5,13.02,68.1
    2026-10-21T06:20:00+08:00,CELLAR-PROBE-1,13.60,69.2
    2026-10-21T06:30:00+08:00,CELLAR-PROBE-3,14.83,65.8
    2026-10-21T06:40:00+08:00,CELLAR-PROBE-5,14.78,70.2
    2026-10-21T06:50:00+08:00,CELLAR-PROBE-3,13.59,68.7
    2026-10-21T07:00:00+08:00,CELLAR-PROBE-4,14.84,67.0
    2026-10-21T07:10:00+08:00,CELLAR-PROBE-5,13.85,70.8
    2026-10-21T07:20:00+08:00,CELLAR-PROBE-4,14.13,71.5
    2026-10-21T07:30:00+08:00,CELLAR-PROBE-1,14.23,68.6
    2026-10-21T07:40:00+08:00,CELLAR-PROBE-6,14.56,65.8
    2026-10-21T07:50:00+08:00,CELLAR-PROBE-6,13.75,68.9
    2026-10-21T08:00:00+08:00,CELLAR-PROBE-6,14.41,71.5
    2026-10-21T08:10:00+08:00,CELLAR-PROBE-4,14.75,65.9
    2026-10-21T08:20:00+08:00,CELLAR-PROBE-1,13.89,68.1
    2026-10-21T08:30:00+08:00,CELLAR-PROBE-4,13.56,71.7
    2026-10-21T08:40:00+08:00,CELLAR-PROBE-2,14.76,66.4
    2026-10-21T08:50:00+08:00,CELLAR-PROBE-6,13.74,67.6
    2026-10-21T09:00:00+08:00,CELLAR-PROBE-6,14.33,67.8
    2026-10-21T09:10:00+08:00,CELLAR-PROBE-1,14.32,69.4
    2026-10-21T09:20:00+08:00,CELLAR-PROBE-1,14.26,71.5
    2026-10-21T09:30:00+08:00,CELLAR-PROBE-6,13.44,70.7
    2026-10-21T09:40:00+08:00,CELLAR-PROBE-1,14.59,65.9
    2026-10-21T09:50:00+08:00,CELLAR-PROBE-3,13.98,68.2
    2026-10-21T10:00:00+08:00,CELLAR-PROBE-6,13.52,68.6
    2026-10-21T10:10:00+08:00,CELLAR-PROBE-1,14.51,67.9
    2026-10-21T10:20:00+08:00,CELLAR-PROBE-3,13.45,66.6
    2026-10-21T10:30:00+08:00,CELLAR-PROBE-4,14.06,67.1
    2026-10-21T10:40:00+08:00,CELLAR-PROBE-3,14.69,67.6
    2026-10-21T10:50:00+08:00,CELLAR-PROBE-6,13.27,71.8
    2026-10-21T11:00:00+08:00,CELLAR-PROBE-6,14.53,66.4
    2026-10-21T11:10:00+08:00,CELLAR-PROBE-5,14.95,71.2
    2026-10-21T11:20:00+08:00,CELLAR-PROBE-1,13.74,70.0
    2026-10-21T11:30:00+08:00,CELLAR-PROBE-2,14.97,68.1
    2026-10-21T11:40:00+08:00,CELLAR-PROBE-4,13.93,70.4
    2026-10-21T11:50:00+08:00,CELLAR-PROBE-6,13.48,71.2
    2026-10-21T12:00:00+08:00,CELLAR-PROBE-2,13.48,71.9
    2026-10-21T12:10:00+08:00,CELLAR-PROBE-2,14.61,70.0
    2026-10-21T12:20:00+08:00,CELLAR-PROBE-6,14.15,67.5
    2026-10-21T12:30:00+08:00,CELLAR-PROBE-3,14.34,69.8
    2026-10-21T12:40:00+08:00,CELLAR-PROBE-1,13.60,67.2
    2026-10-21T12:50:00+08:00,CELLAR-PROBE-6,13.01,68.5
    2026-10-21T13:00:00+08:00,CELLAR-PROBE-5,14.59,67.3
    2026-10-21T13:10:00+08:00,CELLAR-PROBE-6,13.41,70.2
    2026-10-21T13:20:00+08:00,CELLAR-PROBE-2,14.62,66.4
    2026-10-21T13:30:00+08:00,CELLAR-PROBE-6,13.19,66.1
    2026-10-21T13:40:00+08:00,CELLAR-PROBE-2,14.13,70.0
    2026-10-21T13:50:00+08:00,CELLAR-PROBE-5,14.94,67.6
    2026-10-21T14:00:00+08:00,CELLAR-PROBE-4,14.06,65.8
    2026-10-21T14:10:00+08:00,CELLAR-PROBE-4,13.18,71.1
    2026-10-21T14:20:00+08:00,CELLAR-PROBE-3,13.92,68.6
    2026-10-21T14:30:00+08:00,CELLAR-PROBE-6,13.90,69.4
    2026-10-21T14:40:00+08:00,CELLAR-PROBE-4,14.42,68.2
    2026-10-21T14:50:00+08:00,CELLAR-PROBE-2,14.18,67.2
    2026-10-21T15:00:00+08:00,CELLAR-PROBE-3,14.35,65.1
    2026-10-21T15:10:00+08:00,CELLAR-PROBE-2,13.77,70.1
    2026-10-21T15:20:00+08:00,CELLAR-PROBE-1,14.95,69.1
    2026-10-21T15:30:00+08:00,CELLAR-PROBE-6,14.35,71.8
    2026-10-21T15:40:00+08:00,CELLAR-PROBE-3,14.69,71.8
    2026-10-21T15:50:00+08:00,CELLAR-PROBE-1,13.91,65.4
    2026-10-21T16:00:00+08:00,CELLAR-PROBE-1,13.29,69.6
    2026-10-21T16:10:00+08:00,CELLAR-PROBE-2,14.68,70.9
    2026-10-21T16:20:00+08:00,CELLAR-PROBE-3,14.34,67.3
    2026-10-21T16:30:00+08:00,CELLAR-PROBE-6,14.96,68.9
    2026-10-21T16:40:00+08:00,CELLAR-PROBE-3,13.25,67.6
    2026-10-21T16:50:00+08:00,CELLAR-PROBE-2,14.26,66.6
    2026-10-21T17:00:00+08:00,CELLAR-PROBE-3,13.31,67.5
    2026-10-21T17:10:00+08:00,CELLAR-PROBE-6,13.67,68.8
    2026-10-21T17:20:00+08:00,CELLAR-PROBE-3,14.07,65.5
    2026-10-21T17:30:00+08:00,CELLAR-PROBE-4,14.93,66.8
    2026-10-21T17:40:00+08:00,CELLAR-PROBE-6,14.47,71.0
    2026-10-21T17:50:00+08:00,CELLAR-PROBE-3,13.83,67.6
    2026-10-21T18:00:00+08:00,CELLAR-PROBE-4,14.26,65.6
    2026-10-21T18:10:00+08:00,CELLAR-PROBE-5,14.83,70.5
    2026-10-21T18:20:00+08:00,CELLAR-PROBE-3,14.02,68.5
    2026-10-21T18:30:00+08:00,CELLAR-PROBE-1,13.66,71.1
    2026-10-21T18:40:00+08:00,CELLAR-PROBE-5,14.12,70.4
    2026-10-21T18:50:00+08:00,CELLAR-PROBE-5,14.04,68.1
    2026-10-21T19:00:00+08:00,CELLAR-PROBE-5,14.60,69.0
    2026-10-21T19:10:00+08:00,CELLAR-PROBE-1,13.30,70.4
    2026-10-21T19:20:00+08:00,CELLAR-PROBE-5,14.50,66.5
    2026-10-21T19:30:00+08:00,CELLAR-PROBE-6,14.16,71.1
    2026-10-21T19:40:00+08:00,CELLAR-PROBE-2,13.01,66.1
    2026-10-21T19:50:00+08:00,CELLAR-PROBE-2,13.39,68.9
    2026-10-21T20:00:00+08:00,CELLAR-PROBE-4,13.07,66.1
    2026-10-21T20:10:00+08:00,CELLAR-PROBE-3,13.12,71.5
    2026-10-21T20:20:00+08:00,CELLAR-PROBE-3,14.00,68.5
    2026-10-21T20:30:00+08:00,CELLAR-PROBE-1,14.53,68.5
    2026-10-21T20:40:00+08:00,CELLAR-PROBE-3,14.99,65.5
    2026-10-21T20:50:00+08:00,CELLAR-PROBE-6,14.89,69.6
    2026-10-21T21:00:00+08:00,CELLAR-PROBE-5,13.40,69.9
    2026-10-21T21:10:00+08:00,CELLAR-PROBE-6,13.31,66.7
    2026-10-21T21:20:00+08:00,CELLAR-PROBE-1,13.85,66.3
    2026-10-21T21:30:00+08:00,CELLAR-PROBE-4,13.70,68.8
    2026-10-21T21:40:00+08:00,CELLAR-PROBE-3,14.94,68.8
    2026-10-21T21:50:00+08:00,CELLAR-PROBE-4,14.98,66.2
    2026-10-21T22:00:00+08:00,CELLAR-PROBE-6,14.92,69.7
    2026-10-21T22:10:00+08:00,CELLAR-PROBE-4,13.40,71.1
    2026-10-21T22:20:00+08:00,CELLAR-PROBE-3,13.03,71.1
    2026-10-21T22:30:00+08:00,CELLAR-PROBE-1,14.59,68.0
    2026-10-21T22:40:00+08:00,CELLAR-PROBE-6,14.06,70.0
    2026-10-21T22:50:00+08:00,CELLAR-PROBE-4,13.30,70.0
    2026-10-21T23:00:00+08:00,CELLAR-PROBE-4,14.88,67.8
    2026-10-21T23:10:00+08:00,CELLAR-PROBE-5,14.88,65.1
    2026-10-21T23:20:00+08:00,CELLAR-PROBE-6,13.08,65.6
    2026-10-21T23:30:00+08:00,CELLAR-PROBE-2,13.95,66.7
    2026-10-21T23:40:00+08:00,CELLAR-PROBE-6,13.22,69.8
    2026-10-21T23:50:00+08:00,CELLAR-PROBE-3,13.30,68.4
    2026-10-22T00:00:00+08:00,CELLAR-PROBE-2,14.70,66.1
    2026-10-22T00:10:00+08:00,CELLAR-PROBE-4,13.29,71.5
    2026-10-22T00:20:00+08:00,CELLAR-PROBE-1,13.74,70.7
    2026-10-22T00:30:00+08:00,CELLAR-PROBE-5,14.48,71.1
    2026-10-22T00:40:00+08:00,CELLAR-PROBE-4,14.99,69.0
    2026-10-22T00:50:00+08:00,CELLAR-PROBE-4,13.50,72.0
    2026-10-22T01:00:00+08:00,CELLAR-PROBE-6,14.46,70.0
    2026-10-22T01:10:00+08:00,CELLAR-PROBE-3,14.76,68.9
    2026-10-22T01:20:00+08:00,CELLAR-PROBE-3,14.77,70.2
    2026-10-22T01:30:00+08:00,CELLAR-PROBE-6,14.76,65.7
    2026-10-22T01:40:00+08:00,CELLAR-PROBE-2,14.43,65.7
    2026-10-22T01:50:00+08:00,CELLAR-PROBE-1,13.18,67.5
    2026-10-22T02:00:00+08:00,CELLAR-PROBE-3,14.53,70.4
    2026-10-22T02:10:00+08:00,CELLAR-PROBE-6,13.75,66.7
    2026-10-22T02:20:00+08:00,CELLAR-PROBE-2,13.97,66.2
    2026-10-22T02:30:00+08:00,CELLAR-PROBE-3,14.22,66.0
    2026-10-22T02:40:00+08:00,CELLAR-PROBE-5,14.49,67.3
    2026-10-22T02:50:00+08:00,CELLAR-PROBE-5,13.71,67.9
    2026-10-22T03:00:00+08:00,CELLAR-PROBE-5,13.34,71.7
    2026-10-22T03:10:00+08:00,CELLAR-PROBE-3,14.62,70.4
    2026-10-22T03:20:00+08:00,CELLAR-PROBE-1,14.64,71.1
    2026-10-22T03:30:00+08:00,CELLAR-PROBE-4,14.62,69.3
    2026-10-22T03:40:00+08:00,CELLAR-PROBE-1,13.85,66.6
    2026-10-22T03:50:00+08:00,CELLAR-PROBE-4,13.30,68.4
    2026-10-22T04:00:00+08:00,CELLAR-PROBE-2,13.65,70.0
    2026-10-22T04:10:00+08:00,CELLAR-PROBE-5,13.74,71.2
    2026-10-22T04:20:00+08:00,CELLAR-PROBE-3,14.73,69.5
    2026-10-22T04:30:00+08:00,CELLAR-PROBE-4,14.28,72.0
    2026-10-22T04:40:00+08:00,CELLAR-PROBE-1,14.11,68.8
    2026-10-22T04:50:00+08:00,CELLAR-PROBE-4,14.51,67.1
    2026-10-22T05:00:00+08:00,CELLAR-PROBE-6,13.54,67.8
    2026-10-22T05:10:00+08:00,CELLAR-PROBE-5,13.46,68.5
    2026-10-22T05:20:00+08:00,CELLAR-PROBE-4,14.29,69.4
    2026-10-22T05:30:00+08:00,CELLAR-PROBE-2,14.87,65.8
    2026-10-22T05:40:00+08:00,CELLAR-PROBE-3,13.11,71.2
    2026-10-22T05:50:00+08:00,CELLAR-PROBE-6,14.99,70.2
    2026-10-22T06:00:00+08:00,CELLAR-PROBE-5,13.36,66.1
    2026-10-22T06:10:00+08:00,CELLAR-PROBE-3,14.89,71.8
    2026-10-22T06:20:00+08:00,CELLAR-PROBE-4,13.53,65.6
    2026-10-22T06:30:00+08:00,CELLAR-PROBE-5,13.85,70.7
    2026-10-22T06:40:00+08:00,CELLAR-PROBE-1,14.24,65.6
    2026-10-22T06:50:00+08:00,CELLAR-PROBE-5,13.58,72.0
    2026-10-22T07:00:00+08:00,CELLAR-PROBE-3,14.64,69.7
    2026-10-22T07:10:00+08:00,CELLAR-PROBE-4,13.39,67.8
    2026-10-22T07:20:00+08:00,CELLAR-PROBE-5,14.74,68.4
    2026-10-22T07:30:00+08:00,CELLAR-PROBE-1,13.70,68.4
    2026-10-22T07:40:00+08:00,CELLAR-PROBE-1,13.79,67.6
    2026-10-22T07:50:00+08:00,CELLAR-PROBE-3,14.42,65.2
    2026-10-22T08:00:00+08:00,CELLAR-PROBE-3,14.04,68.0
    2026-10-22T08:10:00+08:00,CELLAR-PROBE-6,14.01,66.1
    2026-10-22T08:20:00+08:00,CELLAR-PROBE-3,13.25,69.4
    2026-10-22T08:30:00+08:00,CELLAR-PROBE-6,13.91,67.1
    2026-10-22T08:40:00+08:00,CELLAR-PROBE-4,14.53,69.1
    2026-10-22T08:50:00+08:00,CELLAR-PROBE-3,14.19,68.8
    2026-10-22T09:00:00+08:00,CELLAR-PROBE-2,14.69,71.7
    2026-10-22T09:10:00+08:00,CELLAR-PROBE-1,14.65,69.1
    2026-10-22T09:20:00+08:00,CELLAR-PROBE-2,13.21,71.9
    2026-10-22T09:30:00+08:00,CELLAR-PROBE-3,13.86,69.1
    2026-10-22T09:40:00+08:00,CELLAR-PROBE-1,13.04,65.8
    2026-10-22T09:50:00+08:00,CELLAR-PROBE-2,13.46,69.3
    2026-10-22T10:00:00+08:00,CELLAR-PROBE-1,13.73,68.1
    2026-10-22T10:10:00+08:00,CELLAR-PROBE-6,13.33,70.6
    2026-10-22T10:20:00+08:00,CELLAR-PROBE-5,13.98,65.6
    2026-10-22T10:30:00+08:00,CELLAR-PROBE-6,13.19,70.4
    2026-10-22T10:40:00+08:00,CELLAR-PROBE-6,14.65,70.0
    2026-10-22T10:50:00+08:00,CELLAR-PROBE-5,13.58,68.3
    2026-10-22T11:00:00+08:00,CELLAR-PROBE-5,13.64,67.2
    2026-10-22T11:10:00+08:00,CELLAR-PROBE-1,13.13,71.0
    2026-10-22T11:20:00+08:00,CELLAR-PROBE-5,14.10,70.4
    2026-10-22T11:30:00+08:00,CELLAR-PROBE-4,13.38,68.0
    2026-10-22T11:40:00+08:00,CELLAR-PROBE-6,14.01,67.6
    2026-10-22T11:50:00+08:00,CELLAR-PROBE-6,13.58,71.8
    2026-10-22T12:00:00+08:00,CELLAR-PROBE-6,13.44,69.9
    2026-10-22T12:10:00+08:00,CELLAR-PROBE-2,13.50,65.5
    2026-10-22T12:20:00+08:00,CELLAR-PROBE-6,14.72,65.4
    2026-10-22T12:30:00+08:00,CELLAR-PROBE-5,14.36,71.8
    2026-10-22T12:40:00+08:00,CELLAR-PROBE-1,14.46,65.8
    2026-10-22T12:50:00+08:00,CELLAR-PROBE-6,13.12,65.1
    2026-10-22T13:00:00+08:00,CELLAR-PROBE-1,14.17,69.6
    2026-10-22T13:10:00+08:00,CELLAR-PROBE-1,13.03,66.1
    2026-10-22T13:20:00+08:00,CELLAR-PROBE-1,14.65,65.4
    2026-10-22T13:30:00+08:00,CELLAR-PROBE-2,13.35,69.3
    2026-10-22T13:40:00+08:00,CELLAR-PROBE-1,14.26,66.0
    2026-10-22T13:50:00+08:00,CELLAR-PROBE-6,13.11,70.3
    2026-10-22T14:00:00+08:00,CELLAR-PROBE-6,14.98,66.9
    2026-10-22T14:10:00+08:00,CELLAR-PROBE-4,13.29,65.1
    2026-10-22T14:20:00+08:00,CELLAR-PROBE-5,14.37,70.5
    2026-10-22T14:30:00+08:00,CELLAR-PROBE-6,14.37,69.1
    2026-10-22T14:40:00+08:00,CELLAR-PROBE-4,13.80,71.3
    2026-10-22T14:50:00+08:00,CELLAR-PROBE-3,14.09,68.8
    2026-10-22T15:00:00+08:00,CELLAR-PROBE-6,14.56,66.7
    2026-10-22T15:10:00+08:00,CELLAR-PROBE-4,14.16,68.5
    2026-10-22T15:20:00+08:00,CELLAR-PROBE-2,13.13,71.9
    2026-10-22T15:30:00+08:00,CELLAR-PROBE-4,13.95,71.9
    2026-10-22T15:40:00+08:00,CELLAR-PROBE-6,13.03,71.4
    2026-10-22T15:50:00+08:00,CELLAR-PROBE-2,13.35,65.5
    2026-10-22T16:00:00+08:00,CELLAR-PROBE-3,14.54,69.1
    2026-10-22T16:10:00+08:00,CELLAR-PROBE-3,13.21,65.4
    2026-10-22T16:20:00+08:00,CELLAR-PROBE-2,14.03,66.3
    2026-10-22T16:30:00+08:00,CELLAR-PROBE-5,14.20,71.2
    2026-10-22T16:40:00+08:00,CELLAR-PROBE-5,14.83,71.4
    2026-10-22T16:50:00+08:00,CELLAR-PROBE-2,13.30,65.8
    2026-10-22T17:00:00+08:00,CELLAR-PROBE-1,13.21,67.8
    2026-10-22T17:10:00+08:00,CELLAR-PROBE-4,14.92,71.6
    2026-10-22T17:20:00+08:00,CELLAR-PROBE-2,13.05,69.9
    2026-10-22T17:30:00+08:00,CELLAR-PROBE-4,14.15,68.5
    2026-10-22T17:40:00+08:00,CELLAR-PROBE-3,14.49,65.4
    2026-10-22T17:50:00+08:00,CELLAR-PROBE-4,14.85,66.4
    2026-10-22T18:00:00+08:00,CELLAR-PROBE-4,13.38,67.7
    2026-10-22T18:10:00+08:00,CELLAR-PROBE-2,14.85,66.3
    2026-10-22T18:20:00+08:00,CELLAR-PROBE-5,13.61,65.5
    2026-10-22T18:30:00+08:00,CELLAR-PROBE-3,14.27,67.2
    2026-10-22T18:40:00+08:00,CELLAR-PROBE-1,14.79,69.3
    2026-10-22T18:50:00+08:00,CELLAR-PROBE-6,14.67,70.4
    2026-10-22T19:00:00+08:00,CELLAR-PROBE-1,13.90,66.0
    2026-10-22T19:10:00+08:00,CELLAR-PROBE-2,13.84,69.5
    2026-10-22T19:20:00+08:00,CELLAR-PROBE-3,13.36,69.4
    2026-10-22T19:30:00+08:00,CELLAR-PROBE-6,14.39,67.3
    2026-10-22T19:40:00+08:00,CELLAR-PROBE-4,13.12,66.1
    2026-10-22T19:50:00+08:00,CELLAR-PROBE-6,13.82,71.8
    2026-10-22T20:00:00+08:00,CELLAR-PROBE-5,13.87,68.3
    2026-10-22T20:10:00+08:00,CELLAR-PROBE-2,13.93,67.9
    2026-10-22T20:20:00+08:00,CELLAR-PROBE-3,14.70,66.6
    2026-10-22T20:30:00+08:00,CELLAR-PROBE-6,13.33,70.1
    2026-10-22T20:40:00+08:00,CELLAR-PROBE-3,14.05,67.8
    2026-10-22T20:50:00+08:00,CELLAR-PROBE-3,14.73,65.9
    2026-10-22T21:00:00+08:00,CELLAR-PROBE-4,13.47,68.3
    2026-10-22T21:10:00+08:00,CELLAR-PROBE-4,13.97,68.3
    2026-10-22T21:20:00+08:00,CELLAR-PROBE-4,13.40,65.5
    2026-10-22T21:30:00+08:00,CELLAR-PROBE-5,14.60,68.7
    2026-10-22T21:40:00+08:00,CELLAR-PROBE-6,13.10,65.1
    2026-10-22T21:50:00+08:00,CELLAR-PROBE-1,13.86,71.5
    2026-10-22T22:00:00+08:00,CELLAR-PROBE-1,13.95,68.0
    2026-10-22T22:10:00+08:00,CELLAR-PROBE-6,14.07,69.2
    2026-10-22T22:20:00+08:00,CELLAR-PROBE-6,14.03,68.0
    2026-10-22T22:30:00+08:00,CELLAR-PROBE-6,13.48,69.9
    2026-10-22T22:40:00+08:00,CELLAR-PROBE-3,13.32,67.1
    2026-10-22T22:50:00+08:00,CELLAR-PROBE-6,13.94,66.5
    2026-10-22T23:00:00+08:00,CELLAR-PROBE-3,14.24,70.3
    2026-10-22T23:10:00+08:00,CELLAR-PROBE-3,14.68,66.3
    2026-10-22T23:20:00+08:00,CELLAR-PROBE-5,13.58,71.6
    2026-10-22T23:30:00+08:00,CELLAR-PROBE-2,14.19,67.7
    2026-10-22T23:40:00+08:00,CELLAR-PROBE-2,14.80,71.6
    2026-10-22T23:50:00+08:00,CELLAR-PROBE-1,14.36,69.6
    2026-10-23T00:00:00+08:00,CELLAR-PROBE-3,13.54,70.0
    2026-10-23T00:10:00+08:00,CELLAR-PROBE-6,14.31,65.0
    2026-10-23T00:20:00+08:00,CELLAR-PROBE-5,14.03,71.3
    2026-10-23T00:30:00+08:00,CELLAR-PROBE-4,13.05,66.8
    2026-10-23T00:40:00+08:00,CELLAR-PROBE-5,14.09,69.2
    2026-10-23T00:50:00+08:00,CELLAR-PROBE-1,13.91,71.3
    2026-10-23T01:00:00+08:00,CELLAR-PROBE-6,14.70,66.4
    2026-10-23T01:10:00+08:00,CELLAR-PROBE-4,13.60,65.4
    2026-10-23T01:20:00+08:00,CELLAR-PROBE-4,13.21,68.3
    2026-10-23T01:30:00+08:00,CELLAR-PROBE-2,14.69,71.8
    2026-10-23T01:40:00+08:00,CELLAR-PROBE-2,14.86,69.1
    2026-10-23T01:50:00+08:00,CELLAR-PROBE-4,14.20,65.8
    2026-10-23T02:00:00+08:00,CELLAR-PROBE-4,13.31,68.8
    2026-10-23T02:10:00+08:00,CELLAR-PROBE-3,13.32,66.6
    2026-10-23T02:20:00+08:00,CELLAR-PROBE-4,14.02,66.3
    2026-10-23T02:30:00+08:00,CELLAR-PROBE-2,13.19,67.2
    2026-10-23T02:40:00+08:00,CELLAR-PROBE-1,14.34,66.7
    2026-10-23T02:50:00+08:00,CELLAR-PROBE-2,14.71,71.3
    2026-10-23T03:00:00+08:00,CELLAR-PROBE-2,14.20,65.5
    2026-10-23T03:10:00+08:00,CELLAR-PROBE-1,14.37,67.2
    2026-10-23T03:20:00+08:00,CELLAR-PROBE-4,14.80,67.1
    2026-10-23T03:30:00+08:00,CELLAR-PROBE-1,13.51,70.0
    2026-10-23T03:40:00+08:00,CELLAR-PROBE-1,14.84,70.5
    2026-10-23T03:50:00+08:00,CELLAR-PROBE-4,14.66,67.7
    2026-10-23T04:00:00+08:00,CELLAR-PROBE-6,14.11,66.9
    2026-10-23T04:10:00+08:00,CELLAR-PROBE-2,13.89,71.9
    2026-10-23T04:20:00+08:00,CELLAR-PROBE-4,14.51,65.2
    2026-10-23T04:30:00+08:00,CELLAR-PROBE-5,14.51,70.6
    2026-10-23T04:40:00+08:00,CELLAR-PROBE-6,13.51,69.9
    2026-10-23T04:50:00+08:00,CELLAR-PROBE-6,14.76,65.3
    2026-10-23T05:00:00+08:00,CELLAR-PROBE-2,13.03,65.4
    2026-10-23T05:10:00+08:00,CELLAR-PROBE-2,14.51,67.9
    2026-10-23T05:20:00+08:00,CELLAR-PROBE-6,13.75,69.5
    2026-10-23T05:30:00+08:00,CELLAR-PROBE-6,13.34,67.9
    2026-10-23T05:40:00+08:00,CELLAR-PROBE-5,14.08,66.4
    2026-10-23T05:50:00+08:00,CELLAR-PROBE-1,13.88,71.6
    2026-10-23T06:00:00+08:00,CELLAR-PROBE-5,14.88,67.0
    2026-10-23T06:10:00+08:00,CELLAR-PROBE-1,13.86,67.3
    2026-10-23T06:20:00+08:00,CELLAR-PROBE-4,14.33,68.1
    2026-10-23T06:30:00+08:00,CELLAR-PROBE-6,13.88,68.4
    2026-10-23T06:40:00+08:00,CELLAR-PROBE-2,14.07,71.1
    2026-10-23T06:50:00+08:00,CELLAR-PROBE-4,13.10,66.1
    2026-10-23T07:00:00+08:00,CELLAR-PROBE-4,14.44,71.4
    2026-10-23T07:10:00+08:00,CELLAR-PROBE-6,13.79,67.1
    2026-10-23T07:20:00+08:00,CELLAR-PROBE-6,14.11,71.5
    2026-10-23T07:30:00+08:00,CELLAR-PROBE-2,14.99,69.2
    2026-10-23T07:40:00+08:00,CELLAR-PROBE-2,14.34,70.8
    2026-10-23T07:50:00+08:00,CELLAR-PROBE-5,13.47,66.1
    2026-10-23T08:00:00+08:00,CELLAR-PROBE-3,13.47,71.9
    2026-10-23T08:10:00+08:00,CELLAR-PROBE-4,14.55,65.3
    2026-10-23T08:20:00+08:00,CELLAR-PROBE-3,14.28,66.9
    2026-10-23T08:30:00+08:00,CELLAR-PROBE-1,14.25,71.9
    2026-10-23T08:40:00+08:00,CELLAR-PROBE-3,13.95,67.6
    2026-10-23T08:50:00+08:00,CELLAR-PROBE-2,14.89,71.4
    2026-10-23T09:00:00+08:00,CELLAR-PROBE-1,14.69,68.3
    2026-10-23T09:10:00+08:00,CELLAR-PROBE-1,13.80,71.6
    2026-10-23T09:20:00+08:00,CELLAR-PROBE-1,13.23,65.9
    2026-10-23T09:30:00+08:00,CELLAR-PROBE-3,14.87,70.4
    2026-10-23T09:40:00+08:00,CELLAR-PROBE-4,13.48,68.6
    2026-10-23T09:50:00+08:00,CELLAR-PROBE-6,13.03,70.1
    2026-10-23T10:00:00+08:00,CELLAR-PROBE-5,13.73,68.4
    2026-10-23T10:10:00+08:00,CELLAR-PROBE-2,14.59,65.7
    2026-10-23T10:20:00+08:00,CELLAR-PROBE-6,14.15,69.4
    2026-10-23T10:30:00+08:00,CELLAR-PROBE-2,13.58,67.2
    2026-10-23T10:40:00+08:00,CELLAR-PROBE-6,14.29,70.6
    2026-10-23T10:50:00+08:00,CELLAR-PROBE-4,14.15,67.2
    2026-10-23T11:00:00+08:00,CELLAR-PROBE-3,13.47,67.8
    2026-10-23T11:10:00+08:00,CELLAR-PROBE-6,13.24,69.9
    2026-10-23T11:20:00+08:00,CELLAR-PROBE-6,14.07,65.5
    2026-10-23T11:30:00+08:00,CELLAR-PROBE-2,13.95,69.5
    2026-10-23T11:40:00+08:00,CELLAR-PROBE-1,13.64,65.4
    2026-10-23T11:50:00+08:00,CELLAR-PROBE-4,14.48,69.2
    2026-10-23T12:00:00+08:00,CELLAR-PROBE-6,13.06,67.8
    2026-10-23T12:10:00+08:00,CELLAR-PROBE-2,14.17,65.2
    2026-10-23T12:20:00+08:00,CELLAR-PROBE-3,14.32,68.6
    2026-10-23T12:30:00+08:00,CELLAR-PROBE-4,14.40,71.7
    2026-10-23T12:40:00+08:00,CELLAR-PROBE-1,14.74,65.6
    2026-10-23T12:50:00+08:00,CELLAR-PROBE-4,13.65,68.7
    2026-10-23T13:00:00+08:00,CELLAR-PROBE-2,13.41,70.8
    2026-10-23T13:10:00+08:00,CELLAR-PROBE-5,14.59,68.4
    2026-10-23T13:20:00+08:00,CELLAR-PROBE-4,14.37,69.7
    2026-10-23T13:30:00+08:00,CELLAR-PROBE-3,13.82,67.3
    2026-10-23T13:40:00+08:00,CELLAR-PROBE-6,14.62,69.2
    2026-10-23T13:50:00+08:00,CELLAR-PROBE-3,14.77,70.3
    2026-10-23T14:00:00+08:00,CELLAR-PROBE-6,14.21,69.3
    2026-10-23T14:10:00+08:00,CELLAR-PROBE-2,14.98,68.4
    2026-10-23T14:20:00+08:00,CELLAR-PROBE-6,14.21,69.7
    2026-10-23T14:30:00+08:00,CELLAR-PROBE-6,13.35,67.6
    2026-10-23T14:40:00+08:00,CELLAR-PROBE-4,14.06,68.5
    2026-10-23T14:50:00+08:00,CELLAR-PROBE-6,13.40,69.5
    2026-10-23T15:00:00+08:00,CELLAR-PROBE-4,13.09,65.9
    2026-10-23T15:10:00+08:00,CELLAR-PROBE-4,13.89,70.8
    2026-10-23T15:20:00+08:00,CELLAR-PROBE-3,13.71,68.6
    2026-10-23T15:30:00+08:00,CELLAR-PROBE-4,14.70,71.4
    2026-10-23T15:40:00+08:00,CELLAR-PROBE-4,13.46,71.1
    2026-10-23T15:50:00+08:00,CELLAR-PROBE-2,14.06,71.6
    2026-10-23T16:00:00+08:00,CELLAR-PROBE-4,14.39,69.5
    2026-10-23T16:10:00+08:00,CELLAR-PROBE-3,14.70,68.2
    2026-10-23T16:20:00+08:00,CELLAR-PROBE-4,14.59,67.6
    2026-10-23T16:30:00+08:00,CELLAR-PROBE-3,14.33,69.2
    2026-10-23T16:40:00+08:00,CELLAR-PROBE-5,13.30,67.3
    2026-10-23T16:50:00+08:00,CELLAR-PROBE-1,13.92,71.9
    2026-10-23T17:00:00+08:00,CELLAR-PROBE-3,13.66,65.8
    2026-10-23T17:10:00+08:00,CELLAR-PROBE-6,13.12,67.9
    2026-10-23T17:20:00+08:00,CELLAR-PROBE-3,13.46,69.9
    2026-10-23T17:30:00+08:00,CELLAR-PROBE-4,13.97,66.2
    2026-10-23T17:40:00+08:00,CELLAR-PROBE-2,13.76,71.3
    2026-10-23T17:50:00+08:00,CELLAR-PROBE-6,13.21,67.2
    2026-10-23T18:00:00+08:00,CELLAR-PROBE-3,14.57,71.5
    2026-10-23T18:10:00+08:00,CELLAR-PROBE-2,13.97,68.4
    2026-10-23T18:20:00+08:00,CELLAR-PROBE-5,13.96,65.2
    2026-10-23T18:30:00+08:00,CELLAR-PROBE-2,14.07,69.7
    2026-10-23T18:40:00+08:00,CELLAR-PROBE-5,14.90,67.2
    2026-10-23T18:50:00+08:00,CELLAR-PROBE-3,13.45,69.9
    2026-10-23T19:00:00+08:00,CELLAR-PROBE-4,14.03,69.1
    2026-10-23T19:10:00+08:00,CELLAR-PROBE-3,14.05,68.4
    2026-10-23T19:20:00+08:00,CELLAR-PROBE-6,13.12,66.0
    2026-10-23T19:30:00+08:00,CELLAR-PROBE-3,13.60,66.1
    2026-10-23T19:40:00+08:00,CELLAR-PROBE-2,14.98,66.1
    2026-10-23T19:50:00+08:00,CELLAR-PROBE-6,13.04,66.3
    2026-10-23T20:00:00+08:00,CELLAR-PROBE-5,14.33,68.6
    2026-10-23T20:10:00+08:00,CELLAR-PROBE-3,14.81,65.5
    2026-10-23T20:20:00+08:00,CELLAR-PROBE-2,14.97,70.2
    2026-10-23T20:30:00+08:00,CELLAR-PROBE-3,13.76,69.4
    2026-10-23T20:40:00+08:00,CELLAR-PROBE-6,14.36,71.4
    2026-10-23T20:50:00+08:00,CELLAR-PROBE-3,14.64,67.4
    2026-10-23T21:00:00+08:00,CELLAR-PROBE-5,14.83,70.9
    2026-10-23T21:10:00+08:00,CELLAR-PROBE-5,14.39,68.0
    2026-10-23T21:20:00+08:00,CELLAR-PROBE-6,13.89,68.1
    2026-10-23T21:30:00+08:00,CELLAR-PROBE-3,14.93,71.6
    2026-10-23T21:40:00+08:00,CELLAR-PROBE-6,14.32,65.8
    2026-10-23T21:50:00+08:00,CELLAR-PROBE-2,14.19,71.0
    2026-10-23T22:00:00+08:00,CELLAR-PROBE-1,14.44,71.6
    2026-10-23T22:10:00+08:00,CELLAR-PROBE-2,13.80,65.7
    2026-10-23T22:20:00+08:00,CELLAR-PROBE-2,14.18,71.4
    2026-10-23T22:30:00+08:00,CELLAR-PROBE-6,13.98,67.5
    2026-10-23T22:40:00+08:00,CELLAR-PROBE-2,14.74,65.2
    2026-10-23T22:50:00+08:00,CELLAR-PROBE-2,14.72,71.3
    2026-10-23T23:00:00+08:00,CELLAR-PROBE-2,14.02,68.0
    2026-10-23T23:10:00+08:00,CELLAR-PROBE-3,13.77,71.1
    2026-10-23T23:20:00+08:00,CELLAR-PROBE-1,14.47,67.5
    2026-10-23T23:30:00+08:00,CELLAR-PROBE-6,13.01,65.2
    2026-10-23T23:40:00+08:00,CELLAR-PROBE-3,13.95,65.6
    2026-10-23T23:50:00+08:00,CELLAR-PROBE-2,13.93,65.6
    2026-10-24T00:00:00+08:00,CELLAR-PROBE-5,14.40,68.0
    2026-10-24T00:10:00+08:00,CELLAR-PROBE-6,13.54,66.8
    2026-10-24T00:20:00+08:00,CELLAR-PROBE-6,14.66,71.4
    2026-10-24T00:30:00+08:00,CELLAR-PROBE-5,13.93,68.5
    2026-10-24T00:40:00+08:00,CELLAR-PROBE-6,14.39,68.0
    2026-10-24T00:50:00+08:00,CELLAR-PROBE-4,13.78,71.6
    2026-10-24T01:00:00+08:00,CELLAR-PROBE-3,13.72,66.1
    2026-10-24T01:10:00+08:00,CELLAR-PROBE-4,14.20,66.5
    2026-10-24T01:20:00+08:00,CELLAR-PROBE-5,14.59,66.6
    2026-10-24T01:30:00+08:00,CELLAR-PROBE-3,14.61,67.6
    2026-10-24T01:40:00+08:00,CELLAR-PROBE-2,13.44,70.8
    2026-10-24T01:50:00+08:00,CELLAR-PROBE-6,14.51,70.5
    2026-10-24T02:00:00+08:00,CELLAR-PROBE-1,13.49,65.3
    2026-10-24T02:10:00+08:00,CELLAR-PROBE-5,13.85,70.8
    2026-10-24T02:20:00+08:00,CELLAR-PROBE-3,14.55,66.0
    2026-10-24T02:30:00+08:00,CELLAR-PROBE-4,13.93,71.6
    2026-10-24T02:40:00+08:00,CELLAR-PROBE-6,13.40,69.3
    2026-10-24T02:50:00+08:00,CELLAR-PROBE-2,14.85,68.5
    2026-10-24T03:00:00+08:00,CELLAR-PROBE-5,14.87,71.3
    2026-10-24T03:10:00+08:00,CELLAR-PROBE-1,13.13,66.3
    2026-10-24T03:20:00+08:00,CELLAR-PROBE-3,13.06,66.8
    2026-10-24T03:30:00+08:00,CELLAR-PROBE-6,14.35,65.5
    2026-10-24T03:40:00+08:00,CELLAR-PROBE-4,13.57,67.4
    2026-10-24T03:50:00+08:00,CELLAR-PROBE-6,13.28,65.9
    2026-10-24T04:00:00+08:00,CELLAR-PROBE-4,13.74,70.7
    2026-10-24T04:10:00+08:00,CELLAR-PROBE-2,14.17,71.7
    2026-10-24T04:20:00+08:00,CELLAR-PROBE-4,14.86,65.9
    2026-10-24T04:30:00+08:00,CELLAR-PROBE-3,14.71,68.0
    2026-10-24T04:40:00+08:00,CELLAR-PROBE-1,14.17,65.4
    2026-10-24T04:50:00+08:00,CELLAR-PROBE-2,13.70,67.2
    2026-10-24T05:00:00+08:00,CELLAR-PROBE-6,13.61,65.3
    2026-10-24T05:10:00+08:00,CELLAR-PROBE-1,13.29,70.8
    2026-10-24T05:20:00+08:00,CELLAR-PROBE-6,14.58,66.2
    2026-10-24T05:30:00+08:00,CELLAR-PROBE-6,14.83,69.5
    2026-10-24T05:40:00+08:00,CELLAR-PROBE-3,13.44,70.9
    2026-10-24T05:50:00+08:00,CELLAR-PROBE-3,13.93,70.1
    2026-10-24T06:00:00+08:00,CELLAR-PROBE-4,14.79,69.5
    2026-10-24T06:10:00+08:00,CELLAR-PROBE-5,13.39,67.4
    2026-10-24T06:20:00+08:00,CELLAR-PROBE-3,13.28,68.2
    2026-10-24T06:30:00+08:00,CELLAR-PROBE-1,13.17,70.5
    2026-10-24T06:40:00+08:00,CELLAR-PROBE-6,13.85,66.5
    2026-10-24T06:50:00+08:00,CELLAR-PROBE-5,13.58,68.8
    2026-10-24T07:00:00+08:00,CELLAR-PROBE-4,14.06,70.9
    2026-10-24T07:10:00+08:00,CELLAR-PROBE-5,14.52,71.2
    2026-10-24T07:20:00+08:00,CELLAR-PROBE-3,13.78,66.3
    2026-10-24T07:30:00+08:00,CELLAR-PROBE-3,14.88,66.2
    2026-10-24T07:40:00+08:00,CELLAR-PROBE-2,13.29,67.2
    2026-10-24T07:50:00+08:00,CELLAR-PROBE-6,14.27,66.8
    2026-10-24T08:00:00+08:00,CELLAR-PROBE-3,13.74,65.5
    2026-10-24T08:10:00+08:00,CELLAR-PROBE-2,14.44,71.7
    2026-10-24T08:20:00+08:00,CELLAR-PROBE-3,13.35,66.3
    2026-10-24T08:30:00+08:00,CELLAR-PROBE-5,13.61,70.9
    2026-10-24T08:40:00+08:00,CELLAR-PROBE-6,13.45,68.3
    2026-10-24T08:50:00+08:00,CELLAR-PROBE-2,13.14,70.7
    2026-10-24T09:00:00+08:00,CELLAR-PROBE-5,14.94,70.1
    2026-10-24T09:10:00+08:00,CELLAR-PROBE-4,14.65,67.7
    2026-10-24T09:20:00+08:00,CELLAR-PROBE-6,14.60,70.9
    2026-10-24T09:30:00+08:00,CELLAR-PROBE-1,14.96,66.2
    2026-10-24T09:40:00+08:00,CELLAR-PROBE-4,13.99,68.9
    2026-10-24T09:50:00+08:00,CELLAR-PROBE-2,14.19,66.8
    2026-10-24T10:00:00+08:00,CELLAR-PROBE-4,13.90,70.4
    2026-10-24T10:10:00+08:00,CELLAR-PROBE-6,14.26,67.8
    2026-10-24T10:20:00+08:00,CELLAR-PROBE-1,14.18,70.4
    2026-10-24T10:30:00+08:00,CELLAR-PROBE-2,14.76,65.3
    2026-10-24T10:40:00+08:00,CELLAR-PROBE-1,14.39,70.2
    2026-10-24T10:50:00+08:00,CELLAR-PROBE-2,13.13,67.3
    2026-10-24T11:00:00+08:00,CELLAR-PROBE-2,14.89,68.9
    2026-10-24T11:10:00+08:00,CELLAR-PROBE-6,13.11,66.2
    2026-10-24T11:20:00+08:00,CELLAR-PROBE-5,14.11,66.6
    2026-10-24T11:30:00+08:00,CELLAR-PROBE-3,13.14,71.2
    2026-10-24T11:40:00+08:00,CELLAR-PROBE-1,14.11,67.2
    2026-10-24T11:50:00+08:00,CELLAR-PROBE-6,13.87,67.7
    2026-10-24T12:00:00+08:00,CELLAR-PROBE-6,13.66,66.7
    2026-10-24T12:10:00+08:00,CELLAR-PROBE-5,13.58,69.0
    2026-10-24T12:20:00+08:00,CELLAR-PROBE-6,13.56,65.8
    2026-10-24T12:30:00+08:00,CELLAR-PROBE-6,13.51,67.9
    2026-10-24T12:40:00+08:00,CELLAR-PROBE-1,13.81,66.8
    2026-10-24T12:50:00+08:00,CELLAR-PROBE-6,14.78,67.9
    2026-10-24T13:00:00+08:00,CELLAR-PROBE-5,14.47,67.3
    2026-10-24T13:10:00+08:00,CELLAR-PROBE-3,13.20,68.6
    2026-10-24T13:20:00+08:00,CELLAR-PROBE-6,14.09,69.4
    2026-10-24T13:30:00+08:00,CELLAR-PROBE-3,14.87,65.6
    2026-10-24T13:40:00+08:00,CELLAR-PROBE-3,13.07,69.9
    2026-10-24T13:50:00+08:00,CELLAR-PROBE-6,14.33,65.2
    2026-10-24T14:00:00+08:00,CELLAR-PROBE-5,13.52,68.3
    2026-10-24T14:10:00+08:00,CELLAR-PROBE-2,13.80,67.2
    2026-10-24T14:20:00+08:00,CELLAR-PROBE-4,14.16,67.9
    2026-10-24T14:30:00+08:00,CELLAR-PROBE-5,13.62,66.4
    2026-10-24T14:40:00+08:00,CELLAR-PROBE-3,13.85,67.3
    2026-10-24T14:50:00+08:00,CELLAR-PROBE-1,13.59,70.5
    2026-10-24T15:00:00+08:00,CELLAR-PROBE-4,13.81,67.6
    2026-10-24T15:10:00+08:00,CELLAR-PROBE-6,13.56,66.4
    2026-10-24T15:20:00+08:00,CELLAR-PROBE-1,14.87,68.3
    2026-10-24T15:30:00+08:00,CELLAR-PROBE-4,14.34,67.1
    2026-10-24T15:40:00+08:00,CELLAR-PROBE-2,13.93,70.8
    2026-10-24T15:50:00+08:00,CELLAR-PROBE-1,14.51,69.2
    2026-10-24T16:00:00+08:00,CELLAR-PROBE-2,14.18,68.7
    2026-10-24T16:10:00+08:00,CELLAR-PROBE-4,13.68,65.3
    2026-10-24T16:20:00+08:00,CELLAR-PROBE-3,13.03,68.2
    2026-10-24T16:30:00+08:00,CELLAR-PROBE-3,13.80,71.8
    2026-10-24T16:40:00+08:00,CELLAR-PROBE-5,14.92,66.1
    2026-10-24T16:50:00+08:00,CELLAR-PROBE-4,14.21,65.1
    2026-10-24T17:00:00+08:00,CELLAR-PROBE-1,14.42,65.2
    2026-10-24T17:10:00+08:00,CELLAR-PROBE-2,13.79,70.1
    2026-10-24T17:20:00+08:00,CELLAR-PROBE-2,13.47,65.0
    2026-10-24T17:30:00+08:00,CELLAR-PROBE-6,13.73,65.8
    2026-10-24T17:40:00+08:00,CELLAR-PROBE-3,14.86,71.1
    2026-10-24T17:50:00+08:00,CELLAR-PROBE-4,14.09,69.9
    2026-10-24T18:00:00+08:00,CELLAR-PROBE-1,13.70,68.9
    2026-10-24T18:10:00+08:00,CELLAR-PROBE-3,14.45,67.2
    2026-10-24T18:20:00+08:00,CELLAR-PROBE-5,14.62,70.4
    2026-10-24T18:30:00+08:00,CELLAR-PROBE-1,14.55,65.8
    2026-10-24T18:40:00+08:00,CELLAR-PROBE-2,14.09,66.2
    2026-10-24T18:50:00+08:00,CELLAR-PROBE-2,13.64,68.7
    2026-10-24T19:00:00+08:00,CELLAR-PROBE-3,14.70,71.6
    2026-10-24T19:10:00+08:00,CELLAR-PROBE-3,14.24,71.2
    2026-10-24T19:20:00+08:00,CELLAR-PROBE-3,13.74,71.0
    2026-10-24T19:30:00+08:00,CELLAR-PROBE-3,14.40,66.3
    2026-10-24T19:40:00+08:00,CELLAR-PROBE-1,14.85,66.0
    2026-10-24T19:50:00+08:00,CELLAR-PROBE-5,13.24,65.8
    2026-10-24T20:00:00+08:00,CELLAR-PROBE-3,14.04,68.1
    2026-10-24T20:10:00+08:00,CELLAR-PROBE-4,13.82,69.9
    2026-10-24T20:20:00+08:00,CELLAR-PROBE-4,13.02,65.5
    2026-10-24T20:30:00+08:00,CELLAR-PROBE-6,13.34,69.9
    2026-10-24T20:40:00+08:00,CELLAR-PROBE-4,13.62,71.5
    2026-10-24T20:50:00+08:00,CELLAR-PROBE-4,13.92,70.1
    2026-10-24T21:00:00+08:00,CELLAR-PROBE-1,14.88,68.7
    2026-10-24T21:10:00+08:00,CELLAR-PROBE-6,13.89,71.1
    2026-10-24T21:20:00+08:00,CELLAR-PROBE-1,14.33,72.0
    2026-10-24T21:30:00+08:00,CELLAR-PROBE-6,14.77,65.6
    2026-10-24T21:40:00+08:00,CELLAR-PROBE-4,13.84,71.2
    2026-10-24T21:50:00+08:00,CELLAR-PROBE-5,13.56,68.1
    2026-10-24T22:00:00+08:00,CELLAR-PROBE-2,13.93,69.4
    2026-10-24T22:10:00+08:00,CELLAR-PROBE-4,14.56,67.8
    2026-10-24T22:20:00+08:00,CELLAR-PROBE-5,14.40,70.0
    2026-10-24T22:30:00+08:00,CELLAR-PROBE-4,14.12,70.7
    2026-10-24T22:40:00+08:00,CELLAR-PROBE-4,13.08,66.4
    2026-10-24T22:50:00+08:00,CELLAR-PROBE-2,13.16,70.1
    2026-10-24T23:00:00+08:00,CELLAR-PROBE-4,13.20,68.6
- path: Orders/Christmas_orders.xlsx
  modified: "2026-11-09 15:00"
  text: |-
    Customer|Cases|Amount
    Harbour Grill|64|46080
    Maple Deli|138|57960
    The Copper Pot|75|39750
    Lotus Club|206|152440
- path: Orders/Freight_costs.xlsx
  modified: "2026-10-27 11:30"
  text: |-
    Route|Freight|Insurance
    Le Havre|3850|212
    Genoa|3420|187
    Valencia|3610|169
- path: Orders/Webshop_export.csv
  modified: "2026-10-15 10:00"
  text: |-
    time,store,sku,bottles
    2026-10-01T00:10:00+08:00,ONLINE-STORE-3,LQ-34298,11
    2026-10-01T00:20:00+08:00,ONLINE-STORE-2,LQ-19687,3
    2026-10-01T00:30:00+08:00,ONLINE-STORE-3,LQ-45414,5
    2026-10-01T00:40:00+08:00,ONLINE-STORE-2,LQ-86136,2
    2026-10-01T00:50:00+08:00,ONLINE-STORE-1,LQ-15006,10
    2026-10-01T01:00:00+08:00,ONLINE-STORE-3,LQ-88758,2
    2026-10-01T01:10:00+08:00,ONLINE-STORE-1,LQ-62593,2
    2026-10-01T01:20:00+08:00,ONLINE-STORE-1,LQ-86525,1
    2026-10-01T01:30:00+08:00,ONLINE-STORE-1,LQ-61009,7
    2026-10-01T01:40:00+08:00,ONLINE-STORE-1,LQ-64946,1
    2026-10-01T01:50:00+08:00,ONLINE-STORE-2,LQ-57674,8
    2026-10-01T02:00:00+08:00,ONLINE-STORE-2,LQ-42883,12
    2026-10-01T02:10:00+08:00,ONLINE-STORE-2,LQ-95296,2
    2026-10-01T02:20:00+08:00,ONLINE-STORE-2,LQ-97879,9
    2026-10-01T02:30:00+08:00,ONLINE-STORE-2,LQ-10296,1
    2026-10-01T02:40:00+08:00,ONLINE-STORE-2,LQ-46325,12
    2026-10-01T02:50:00+08:00,ONLINE-STORE-3,LQ-78924,8
    2026-10-01T03:00:00+08:00,ONLINE-STORE-2,LQ-86298,7
    2026-10-01T03:10:00+08:00,ONLINE-STORE-1,LQ-89573,1
    2026-10-01T03:20:00+08:00,ONLINE-STORE-1,LQ-38851,1
    2026-10-01T03:30:00+08:00,ONLINE-STORE-1,LQ-39922,6
    2026-10-01T03:40:00+08:00,ONLINE-STORE-1,LQ-19680,1
    2026-10-01T03:50:00+08:00,ONLINE-STORE-3,LQ-81553,7
    2026-10-01T04:00:00+08:00,ONLINE-STORE-1,LQ-35694,11
    2026-10-01T04:10:00+08:00,ONLINE-STORE-2,LQ-71465,8
    2026-10-01T04:20:00+08:00,ONLINE-STORE-3,LQ-35959,8
    2026-10-01T04:30:00+08:00,ONLINE-STORE-1,LQ-62690,5
    2026-10-01T04:40:00+08:00,ONLINE-STORE-3,LQ-39680,6
    2026-10-01T04:50:00+08:00,ONLINE-STORE-2,LQ-61577,7
    2026-10-01T05:00:00+08:00,ONLINE-STORE-1,LQ-95776,2
    2026-10-01T05:10:00+08:00,ONLINE-STORE-1,LQ-20628,6
    2026-10-01T05:20:00+08:00,ONLINE-STORE-1,LQ-59794,10
    2026-10-01T05:30:00+08:00,ONLINE-STORE-1,LQ-69934,7
    2026-10-01T05:40:00+08:00,ONLINE-STORE-3,LQ-47553,8
    2026-10-01T05:50:00+08:00,ONLINE-STORE-3,LQ-59424,2
    2026-10-01T06:00:00+08:00,ONLINE-STORE-2,LQ-93912,10
    2026-10-01T06:10:00+08:00,ONLINE-STORE-2,LQ-26731,8
    2026-10-01T06:20:00+08:00,ONLINE-STORE-3,LQ-98841,11
    2026-10-01T06:30:00+08:00,ONLINE-STORE-1,LQ-83872,6
    2026-10-01T06:40:00+08:00,ONLINE-STORE-1,LQ-20559,5
    2026-10-01T06:50:00+08:00,ONLINE-STORE-2,LQ-73914,1
    2026-10-01T07:00:00+08:00,ONLINE-STORE-1,LQ-87323,8
    2026-10-01T07:10:00+08:00,ONLINE-STORE-1,LQ-55891,8
    2026-10-01T07:20:00+08:00,ONLINE-STORE-2,LQ-95280,12
    2026-10-01T07:30:00+08:00,ONLINE-STORE-3,LQ-78515,6
    2026-10-01T07:40:00+08:00,ONLINE-STORE-3,LQ-39045,7
    2026-10-01T07:50:00+08:00,ONLINE-STORE-3,LQ-98177,7
    2026-10-01T08:00:00+08:00,ONLINE-STORE-1,LQ-49817,3
    2026-10-01T08:10:00+08:00,ONLINE-STORE-2,LQ-42041,4
    2026-10-01T08:20:00+08:00,ONLINE-STORE-2,LQ-47521,11
    2026-10-01T08:30:00+08:00,ONLINE-STORE-3,LQ-42155,2
    2026-10-01T08:40:00+08:00,ONLINE-STORE-2,LQ-78297,4
    2026-10-01T08:50:00+08:00,ONLINE-STORE-1,LQ-30827,1
    2026-10-01T09:00:00+08:00,ONLINE-STORE-1,LQ-50816,6
    2026-10-01T09:10:00+08:00,ONLINE-STORE-2,LQ-42661,1
    2026-10-01T09:20:00+08:00,ONLINE-STORE-3,LQ-88767,11
    2026-10-01T09:30:00+08:00,ONLINE-STORE-3,LQ-84992,7
    2026-10-01T09:40:00+08:00,ONLINE-STORE-1,LQ-86303,4
    2026-10-01T09:50:00+08:00,ONLINE-STORE-3,LQ-83542,11
    2026-10-01T10:00:00+08:00,ONLINE-STORE-1,LQ-40451,6
    2026-10-01T10:10:00+08:00,ONLINE-STORE-3,LQ-90442,5
    2026-10-01T10:20:00+08:00,ONLINE-STORE-2,LQ-37958,12
    2026-10-01T10:30:00+08:00,ONLINE-STORE-1,LQ-24575,3
    2026-10-01T10:40:00+08:00,ONLINE-STORE-3,LQ-52715,7
    2026-10-01T10:50:00+08:00,ONLINE-STORE-3,LQ-71636,1
    2026-10-01T11:00:00+08:00,ONLINE-STORE-1,LQ-17719,1
    2026-10-01T11:10:00+08:00,ONLINE-STORE-2,LQ-10083,5
    2026-10-01T11:20:00+08:00,ONLINE-STORE-1,LQ-10088,12
    2026-10-01T11:30:00+08:00,ONLINE-STORE-1,LQ-80679,10
    2026-10-01T11:40:00+08:00,ONLINE-STORE-1,LQ-93384,5
    2026-10-01T11:50:00+08:00,ONLINE-STORE-1,LQ-11684,4
    2026-10-01T12:00:00+08:00,ONLINE-STORE-3,LQ-67442,9
    2026-10-01T12:10:00+08:00,ONLINE-STORE-3,LQ-62211,9
    2026-10-01T12:20:00+08:00,ONLINE-STORE-2,LQ-80268,1
    2026-10-01T12:30:00+08:00,ONLINE-STORE-3,LQ-57416,10
    2026-10-01T12:40:00+08:00,ONLINE-STORE-3,LQ-44381,2
    2026-10-01T12:50:00+08:00,ONLINE-STORE-3,LQ-34598,2
    2026-10-01T13:00:00+08:00,ONLINE-STORE-2,LQ-64896,7
    2026-10-01T13:10:00+08:00,ONLINE-STORE-1,LQ-21580,5
    2026-10-01T13:20:00+08:00,ONLINE-STORE-2,LQ-56088,8
    2026-10-01T13:30:00+08:00,ONLINE-STORE-2,LQ-76419,4
    2026-10-01T13:40:00+08:00,ONLINE-STORE-2,LQ-38019,5
    2026-10-01T13:50:00+08:00,ONLINE-STORE-3,LQ-27648,8
    2026-10-01T14:00:00+08:00,ONLINE-STORE-1,LQ-66277,12
    2026-10-01T14:10:00+08:00,ONLINE-STORE-3,LQ-91590,7
    2026-10-01T14:20:00+08:00,ONLINE-STORE-1,LQ-32444,10
    2026-10-01T14:30:00+08:00,ONLINE-STORE-1,LQ-62352,4
    2026-10-01T14:40:00+08:00,ONLINE-STORE-1,LQ-21165,11
    2026-10-01T14:50:00+08:00,ONLINE-STORE-2,LQ-58426,2
    2026-10-01T15:00:00+08:00,ONLINE-STORE-1,LQ-38080,8
    2026-10-01T15:10:00+08:00,ONLINE-STORE-3,LQ-80349,11
    2026-10-01T15:20:00+08:00,ONLINE-STORE-1,LQ-51994,4
    2026-10-01T15:30:00+08:00,ONLINE-STORE-1,LQ-64116,1
    2026-10-01T15:40:00+08:00,ONLINE-STORE-3,LQ-34609,6
    2026-10-01T15:50:00+08:00,ONLINE-STORE-1,LQ-58800,1
    2026-10-01T16:00:00+08:00,ONLINE-STORE-1,LQ-25105,1
    2026-10-01T16:10:00+08:00,ONLINE-STORE-3,LQ-52466,8
    2026-10-01T16:20:00+08:00,ONLINE-STORE-2,LQ-73661,1
    2026-10-01T16:30:00+08:00,ONLINE-STORE-1,LQ-48114,3
    2026-10-01T16:40:00+08:00,ONLINE-STORE-3,LQ-50587,12
    2026-10-01T16:50:00+08:00,ONLINE-STORE-3,LQ-40750,8
    2026-10-01T17:00:00+08:00,ONLINE-STORE-2,LQ-67329,12
    2026-10-01T17:10:00+08:00,ONLINE-STORE-2,LQ-52066,5
    2026-10-01T17:20:00+08:00,ONLINE-STORE-2,LQ-30265,1
    2026-10-01T17:30:00+08:00,ONLINE-STORE-2,LQ-94750,11
    2026-10-01T17:40:00+08:00,ONLINE-STORE-1,LQ-59817,2
    2026-10-01T17:50:00+08:00,ONLINE-STORE-3,LQ-90751,4
    2026-10-01T18:00:00+08:00,ONLINE-STORE-3,LQ-24752,9
    2026-10-01T18:10:00+08:00,ONLINE-STORE-1,LQ-22707,6
    2026-10-01T18:20:00+08:00,ONLINE-STORE-1,LQ-79158,3
    2026-10-01T18:30:00+08:00,ONLINE-STORE-1,LQ-95924,8
    2026-10-01T18:40:00+08:00,ONLINE-STORE-3,LQ-35606,2
    2026-10-01T18:50:00+08:00,ONLINE-STORE-2,LQ-86558,9
    2026-10-01T19:00:00+08:00,ONLINE-STORE-2,LQ-93844,5
    2026-10-01T19:10:00+08:00,ONLINE-STORE-3,LQ-27838,3
    2026-10-01T19:20:00+08:00,ONLINE-STORE-3,LQ-68074,9
    2026-10-01T19:30:00+08:00,ONLINE-STORE-1,LQ-96305,4
    2026-10-01T19:40:00+08:00,ONLINE-STORE-2,LQ-70472,3
    2026-10-01T19:50:00+08:00,ONLINE-STORE-2,LQ-64214,7
    2026-10-01T20:00:00+08:00,ONLINE-STORE-3,LQ-88379,4
    2026-10-01T20:10:00+08:00,ONLINE-STORE-3,LQ-23184,10
    2026-10-01T20:20:00+08:00,ONLINE-STORE-3,LQ-55375,10
    2026-10-01T20:30:00+08:00,ONLINE-STORE-1,LQ-47375,7
    2026-10-01T20:40:00+08:00,ONLINE-STORE-1,LQ-89478,4
    2026-10-01T20:50:00+08:00,ONLINE-STORE-2,LQ-37189,8
    2026-10-01T21:00:00+08:00,ONLINE-STORE-1,LQ-48679,5
    2026-10-01T21:10:00+08:00,ONLINE-STORE-3,LQ-46299,1
    2026-10-01T21:20:00+08:00,ONLINE-STORE-2,LQ-75110,5
    2026-10-01T21:30:00+08:00,ONLINE-STORE-2,LQ-21931,4
    2026-10-01T21:40:00+08:00,ONLINE-STORE-2,LQ-72888,8
    2026-10-01T21:50:00+08:00,ONLINE-STORE-3,LQ-50753,2
    2026-10-01T22:00:00+08:00,ONLINE-STORE-1,LQ-26878,8
    2026-10-01T22:10:00+08:00,ONLINE-STORE-1,LQ-19951,7
    2026-10-01T22:20:00+08:00,ONLINE-STORE-3,LQ-32124,7
    2026-10-01T22:30:00+08:00,ONLINE-STORE-2,LQ-33494,4
    2026-10-01T22:40:00+08:00,ONLINE-STORE-1,LQ-98503,8
    2026-10-01T22:50:00+08:00,ONLINE-STORE-3,LQ-80539,4
    2026-10-01T23:00:00+08:00,ONLINE-STORE-3,LQ-70487,7
    2026-10-01T23:10:00+08:00,ONLINE-STORE-1,LQ-57891,10
    2026-10-01T23:20:00+08:00,ONLINE-STORE-1,LQ-19942,6
    2026-10-01T23:30:00+08:00,ONLINE-STORE-2,LQ-70416,4
    2026-10-01T23:40:00+08:00,ONLINE-STORE-3,LQ-26709,5
    2026-10-01T23:50:00+08:00,ONLINE-STORE-2,LQ-38336,6
    2026-10-02T00:00:00+08:00,ONLINE-STORE-1,LQ-17801,12
    2026-10-02T00:10:00+08:00,ONLINE-STORE-1,LQ-73065,1
    2026-10-02T00:20:00+08:00,ONLINE-STORE-1,LQ-56618,5
    2026-10-02T00:30:00+08:00,ONLINE-STORE-2,LQ-13748,8
    2026-10-02T00:40:00+08:00,ONLINE-STORE-2,LQ-75920,10
    2026-10-02T00:50:00+08:00,ONLINE-STORE-2,LQ-57587,6
    2026-10-02T01:00:00+08:00,ONLINE-STORE-2,LQ-89003,9
    2026-10-02T01:10:00+08:00,ONLINE-STORE-2,LQ-90038,2
    2026-10-02T01:20:00+08:00,ONLINE-STORE-2,LQ-74527,12
    2026-10-02T01:30:00+08:00,ONLINE-STORE-3,LQ-98110,10
    2026-10-02T01:40:00+08:00,ONLINE-STORE-3,LQ-73746,7
    2026-10-02T01:50:00+08:00,ONLINE-STORE-2,LQ-22130,4
    2026-10-02T02:00:00+08:00,ONLINE-STORE-1,LQ-87772,9
    2026-10-02T02:10:00+08:00,ONLINE-STORE-2,LQ-49052,1
    2026-10-02T02:20:00+08:00,ONLINE-STORE-2,LQ-40716,3
    2026-10-02T02:30:00+08:00,ONLINE-STORE-3,LQ-42474,2
    2026-10-02T02:40:00+08:00,ONLINE-STORE-2,LQ-80928,1
    2026-10-02T02:50:00+08:00,ONLINE-STORE-2,LQ-80778,6
    2026-10-02T03:00:00+08:00,ONLINE-STORE-1,LQ-69908,6
    2026-10-02T03:10:00+08:00,ONLINE-STORE-1,LQ-49178,12
    2026-10-02T03:20:00+08:00,ONLINE-STORE-1,LQ-53086,6
    2026-10-02T03:30:00+08:00,ONLINE-STORE-1,LQ-54446,11
    2026-10-02T03:40:00+08:00,ONLINE-STORE-2,LQ-41918,11
    2026-10-02T03:50:00+08:00,ONLINE-STORE-2,LQ-72618,1
    2026-10-02T04:00:00+08:00,ONLINE-STORE-2,LQ-21852,10
    2026-10-02T04:10:00+08:00,ONLINE-STORE-3,LQ-39236,5
    2026-10-02T04:20:00+08:00,ONLINE-STORE-1,LQ-41156,4
    2026-10-02T04:30:00+08:00,ONLINE-STORE-1,LQ-30846,7
    2026-10-02T04:40:00+08:00,ONLINE-STORE-2,LQ-68892,9
    2026-10-02T04:50:00+08:00,ONLINE-STORE-3,LQ-19345,9
    2026-10-02T05:00:00+08:00,ONLINE-STORE-1,LQ-99433,3
    2026-10-02T05:10:00+08:00,ONLINE-STORE-3,LQ-71694,5
    2026-10-02T05:20:00+08:00,ONLINE-STORE-1,LQ-87318,5
    2026-10-02T05:30:00+08:00,ONLINE-STORE-1,LQ-59708,7
    2026-10-02T05:40:00+08:00,ONLINE-STORE-2,LQ-63437,5
    2026-10-02T05:50:00+08:00,ONLINE-STORE-2,LQ-83659,3
    2026-10-02T06:00:00+08:00,ONLINE-STORE-3,LQ-53428,11
    2026-10-02T06:10:00+08:00,ONLINE-STORE-2,LQ-64492,8
    2026-10-02T06:20:00+08:00,ONLINE-STORE-1,LQ-57435,10
    2026-10-02T06:30:00+08:00,ONLINE-STORE-1,LQ-44222,7
    2026-10-02T06:40:00+08:00,ONLINE-STORE-2,LQ-71515,7
    2026-10-02T06:50:00+08:00,ONLINE-STORE-3,LQ-55292,12
    2026-10-02T07:00:00+08:00,ONLINE-STORE-2,LQ-49299,12
    2026-10-02T07:10:00+08:00,ONLINE-STORE-1,LQ-17327,11
    2026-10-02T07:20:00+08:00,ONLINE-STORE-1,LQ-47110,3
    2026-10-02T07:30:00+08:00,ONLINE-STORE-3,LQ-52801,6
    2026-10-02T07:40:00+08:00,ONLINE-STORE-2,LQ-76870,5
    2026-10-02T07:50:00+08:00,ONLINE-STORE-2,LQ-24055,7
    2026-10-02T08:00:00+08:00,ONLINE-STORE-1,LQ-58444,8
    2026-10-02T08:10:00+08:00,ONLINE-STORE-1,LQ-11739,8
    2026-10-02T08:20:00+08:00,ONLINE-STORE-2,LQ-68663,5
    2026-10-02T08:30:00+08:00,ONLINE-STORE-2,LQ-42936,6
    2026-10-02T08:40:00+08:00,ONLINE-STORE-3,LQ-24748,12
    2026-10-02T08:50:00+08:00,ONLINE-STORE-3,LQ-66376,3
    2026-10-02T09:00:00+08:00,ONLINE-STORE-3,LQ-61877,10
    2026-10-02T09:10:00+08:00,ONLINE-STORE-2,LQ-60587,7
    2026-10-02T09:20:00+08:00,ONLINE-STORE-1,LQ-63092,6
    2026-10-02T09:30:00+08:00,ONLINE-STORE-1,LQ-80271,1
    2026-10-02T09:40:00+08:00,ONLINE-STORE-1,LQ-90197,10
    2026-10-02T09:50:00+08:00,ONLINE-STORE-2,LQ-12499,3
    2026-10-02T10:00:00+08:00,ONLINE-STORE-3,LQ-34283,8
    2026-10-02T10:10:00+08:00,ONLINE-STORE-2,LQ-67522,11
    2026-10-02T10:20:00+08:00,ONLINE-STORE-3,LQ-77855,9
    2026-10-02T10:30:00+08:00,ONLINE-STORE-3,LQ-15251,10
    2026-10-02T10:40:00+08:00,ONLINE-STORE-2,LQ-65900,2
    2026-10-02T10:50:00+08:00,ONLINE-STORE-2,LQ-81981,6
    2026-10-02T11:00:00+08:00,ONLINE-STORE-1,LQ-81624,1
    2026-10-02T11:10:00+08:00,ONLINE-STORE-3,LQ-38083,12
    2026-10-02T11:20:00+08:00,ONLINE-STORE-3,LQ-74191,8
    2026-10-02T11:30:00+08:00,ONLINE-STORE-3,LQ-66189,8
    2026-10-02T11:40:00+08:00,ONLINE-STORE-2,LQ-50912,9
    2026-10-02T11:50:00+08:00,ONLINE-STORE-2,LQ-15185,3
    2026-10-02T12:00:00+08:00,ONLINE-STORE-3,LQ-97619,10
    2026-10-02T12:10:00+08:00,ONLINE-STORE-3,LQ-43806,7
    2026-10-02T12:20:00+08:00,ONLINE-STORE-1,LQ-48176,9
    2026-10-02T12:30:00+08:00,ONLINE-STORE-2,LQ-31669,12
    2026-10-02T12:40:00+08:00,ONLINE-STORE-3,LQ-12095,12
    2026-10-02T12:50:00+08:00,ONLINE-STORE-3,LQ-85230,1
    2026-10-02T13:00:00+08:00,ONLINE-STORE-1,LQ-79827,11
    2026-10-02T13:10:00+08:00,ONLINE-STORE-3,LQ-52596,7
    2026-10-02T13:20:00+08:00,ONLINE-STORE-1,LQ-74847,11
    2026-10-02T13:30:00+08:00,ONLINE-STORE-3,LQ-21920,6
    2026-10-02T13:40:00+08:00,ONLINE-STORE-2,LQ-65917,3
    2026-10-02T13:50:00+08:00,ONLINE-STORE-3,LQ-78745,12
    2026-10-02T14:00:00+08:00,ONLINE-STORE-1,LQ-13615,9
    2026-10-02T14:10:00+08:00,ONLINE-STORE-3,LQ-15458,11
    2026-10-02T14:20:00+08:00,ONLINE-STORE-1,LQ-49671,3
    2026-10-02T14:30:00+08:00,ONLINE-STORE-2,LQ-23730,2
    2026-10-02T14:40:00+08:00,ONLINE-STORE-3,LQ-66158,9
    2026-10-02T14:50:00+08:00,ONLINE-STORE-1,LQ-53952,6
    2026-10-02T15:00:00+08:00,ONLINE-STORE-1,LQ-12837,1
    2026-10-02T15:10:00+08:00,ONLINE-STORE-1,LQ-81463,8
    2026-10-02T15:20:00+08:00,ONLINE-STORE-2,LQ-47195,6
    2026-10-02T15:30:00+08:00,ONLINE-STORE-2,LQ-85464,9
    2026-10-02T15:40:00+08:00,ONLINE-STORE-2,LQ-79103,7
    2026-10-02T15:50:00+08:00,ONLINE-STORE-3,LQ-56542,7
    2026-10-02T16:00:00+08:00,ONLINE-STORE-3,LQ-73818,9
    2026-10-02T16:10:00+08:00,ONLINE-STORE-1,LQ-55774,9
    2026-10-02T16:20:00+08:00,ONLINE-STORE-1,LQ-12016,4
    2026-10-02T16:30:00+08:00,ONLINE-STORE-3,LQ-62355,9
    2026-10-02T16:40:00+08:00,ONLINE-STORE-2,LQ-15047,12
    2026-10-02T16:50:00+08:00,ONLINE-STORE-3,LQ-30561,7
    2026-10-02T17:00:00+08:00,ONLINE-STORE-2,LQ-92446,4
    2026-10-02T17:10:00+08:00,ONLINE-STORE-1,LQ-42586,5
    2026-10-02T17:20:00+08:00,ONLINE-STORE-2,LQ-65530,11
    2026-10-02T17:30:00+08:00,ONLINE-STORE-3,LQ-34387,11
    2026-10-02T17:40:00+08:00,ONLINE-STORE-2,LQ-41345,1
    2026-10-02T17:50:00+08:00,ONLINE-STORE-1,LQ-95066,6
    2026-10-02T18:00:00+08:00,ONLINE-STORE-3,LQ-44380,11
    2026-10-02T18:10:00+08:00,ONLINE-STORE-2,LQ-41509,5
    2026-10-02T18:20:00+08:00,ONLINE-STORE-3,LQ-35899,3
    2026-10-02T18:30:00+08:00,ONLINE-STORE-2,LQ-46166,5
    2026-10-02T18:40:00+08:00,ONLINE-STORE-1,LQ-45792,7
    2026-10-02T18:50:00+08:00,ONLINE-STORE-2,LQ-20233,4
    2026-10-02T19:00:00+08:00,ONLINE-STORE-3,LQ-52891,7
    2026-10-02T19:10:00+08:00,ONLINE-STORE-1,LQ-99464,10
    2026-10-02T19:20:00+08:00,ONLINE-STORE-2,LQ-35711,6
    2026-10-02T19:30:00+08:00,ONLINE-STORE-1,LQ-78286,6
    2026-10-02T19:40:00+08:00,ONLINE-STORE-3,LQ-35316,4
    2026-10-02T19:50:00+08:00,ONLINE-STORE-3,LQ-71323,1
    2026-10-02T20:00:00+08:00,ONLINE-STORE-3,LQ-12088,4
    2026-10-02T20:10:00+08:00,ONLINE-STORE-2,LQ-56360,9
    2026-10-02T20:20:00+08:00,ONLINE-STORE-3,LQ-68858,1
    2026-10-02T20:30:00+08:00,ONLINE-STORE-3,LQ-75007,11
    2026-10-02T20:40:00+08:00,ONLINE-STORE-1,LQ-46993,10
    2026-10-02T20:50:00+08:00,ONLINE-STORE-1,LQ-70568,1
    2026-10-02T21:00:00+08:00,ONLINE-STORE-1,LQ-48206,8
    2026-10-02T21:10:00+08:00,ONLINE-STORE-1,LQ-32098,4
    2026-10-02T21:20:00+08:00,ONLINE-STORE-2,LQ-37671,3
    2026-10-02T21:30:00+08:00,ONLINE-STORE-2,LQ-23338,4
    2026-10-02T21:40:00+08:00,ONLINE-STORE-3,LQ-68148,2
    2026-10-02T21:50:00+08:00,ONLINE-STORE-3,LQ-79677,11
    2026-10-02T22:00:00+08:00,ONLINE-STORE-1,LQ-59197,11
    2026-10-02T22:10:00+08:00,ONLINE-STORE-2,LQ-41260,2
    2026-10-02T22:20:00+08:00,ONLINE-STORE-3,LQ-66371,12
    2026-10-02T22:30:00+08:00,ONLINE-STORE-3,LQ-14702,6
    2026-10-02T22:40:00+08:00,ONLINE-STORE-3,LQ-89605,5
    2026-10-02T22:50:00+08:00,ONLINE-STORE-2,LQ-18183,7
    2026-10-02T23:00:00+08:00,ONLINE-STORE-2,LQ-79764,7
    2026-10-02T23:10:00+08:00,ONLINE-STORE-1,LQ-22629,10
    2026-10-02T23:20:00+08:00,ONLINE-STORE-2,LQ-25616,4
    2026-10-02T23:30:00+08:00,ONLINE-STORE-1,LQ-27033,7
    2026-10-02T23:40:00+08:00,ONLINE-STORE-2,LQ-10539,7
    2026-10-02T23:50:00+08:00,ONLINE-STORE-1,LQ-98218,11
    2026-10-03T00:00:00+08:00,ONLINE-STORE-1,LQ-86396,12
    2026-10-03T00:10:00+08:00,ONLINE-STORE-1,LQ-71886,9
    2026-10-03T00:20:00+08:00,ONLINE-STORE-1,LQ-10143,1
    2026-10-03T00:30:00+08:00,ONLINE-STORE-1,LQ-14229,4
    2026-10-03T00:40:00+08:00,ONLINE-STORE-3,LQ-60388,2
    2026-10-03T00:50:00+08:00,ONLINE-STORE-2,LQ-49354,7
    2026-10-03T01:00:00+08:00,ONLINE-STORE-2,LQ-27897,10
    2026-10-03T01:10:00+08:00,ONLINE-STORE-2,LQ-42435,4
    2026-10-03T01:20:00+08:00,ONLINE-STORE-2,LQ-97682,9
    2026-10-03T01:30:00+08:00,ONLINE-STORE-3,LQ-68360,1
    2026-10-03T01:40:00+08:00,ONLINE-STORE-2,LQ-85033,9
    2026-10-03T01:50:00+08:00,ONLINE-STORE-1,LQ-54246,6
    2026-10-03T02:00:00+08:00,ONLINE-STORE-2,LQ-24465,5
    2026-10-03T02:10:00+08:00,ONLINE-STORE-2,LQ-84456,12
    2026-10-03T02:20:00+08:00,ONLINE-STORE-3,LQ-29052,11
    2026-10-03T02:30:00+08:00,ONLINE-STORE-1,LQ-31309,4
    2026-10-03T02:40:00+08:00,ONLINE-STORE-3,LQ-58068,2
    2026-10-03T02:50:00+08:00,ONLINE-STORE-3,LQ-89178,3
    2026-10-03T03:00:00+08:00,ONLINE-STORE-3,LQ-38343,6
    2026-10-03T03:10:00+08:00,ONLINE-STORE-3,LQ-58764,3
    2026-10-03T03:20:00+08:00,ONLINE-STORE-1,LQ-21833,12
    2026-10-03T03:30:00+08:00,ONLINE-STORE-2,LQ-40842,9
    2026-10-03T03:40:00+08:00,ONLINE-STORE-1,LQ-37961,2
    2026-10-03T03:50:00+08:00,ONLINE-STORE-1,LQ-19309,9
    2026-10-03T04:00:00+08:00,ONLINE-STORE-1,LQ-29321,6
    2026-10-03T04:10:00+08:00,ONLINE-STORE-3,LQ-85990,9
    2026-10-03T04:20:00+08:00,ONLINE-STORE-1,LQ-87476,5
    2026-10-03T04:30:00+08:00,ONLINE-STORE-1,LQ-39483,3
    2026-10-03T04:40:00+08:00,ONLINE-STORE-2,LQ-42322,5
    2026-10-03T04:50:00+08:00,ONLINE-STORE-2,LQ-39368,6
    2026-10-03T05:00:00+08:00,ONLINE-STORE-2,LQ-87453,10
    2026-10-03T05:10:00+08:00,ONLINE-STORE-3,LQ-55815,5
    2026-10-03T05:20:00+08:00,ONLINE-STORE-2,LQ-13559,10
    2026-10-03T05:30:00+08:00,ONLINE-STORE-3,LQ-51005,9
    2026-10-03T05:40:00+08:00,ONLINE-STORE-1,LQ-54268,7
    2026-10-03T05:50:00+08:00,ONLINE-STORE-3,LQ-88516,10
    2026-10-03T06:00:00+08:00,ONLINE-STORE-3,LQ-90854,1
    2026-10-03T06:10:00+08:00,ONLINE-STORE-3,LQ-81263,6
    2026-10-03T06:20:00+08:00,ONLINE-STORE-3,LQ-50436,7
    2026-10-03T06:30:00+08:00,ONLINE-STORE-3,LQ-16636,12
    2026-10-03T06:40:00+08:00,ONLINE-STORE-1,LQ-21060,2
    2026-10-03T06:50:00+08:00,ONLINE-STORE-2,LQ-62105,10
    2026-10-03T07:00:00+08:00,ONLINE-STORE-2,LQ-20879,1
    2026-10-03T07:10:00+08:00,ONLINE-STORE-3,LQ-96992,2
    2026-10-03T07:20:00+08:00,ONLINE-STORE-1,LQ-65657,3
    2026-10-03T07:30:00+08:00,ONLINE-STORE-1,LQ-74967,5
    2026-10-03T07:40:00+08:00,ONLINE-STORE-3,LQ-16871,9
    2026-10-03T07:50:00+08:00,ONLINE-STORE-2,LQ-22048,6
    2026-10-03T08:00:00+08:00,ONLINE-STORE-1,LQ-87955,1
    2026-10-03T08:10:00+08:00,ONLINE-STORE-2,LQ-21899,10
    2026-10-03T08:20:00+08:00,ONLINE-STORE-2,LQ-93388,6
    2026-10-03T08:30:00+08:00,ONLINE-STORE-3,LQ-42148,3
    2026-10-03T08:40:00+08:00,ONLINE-STORE-2,LQ-44301,6
    2026-10-03T08:50:00+08:00,ONLINE-STORE-1,LQ-48897,2
    2026-10-03T09:00:00+08:00,ONLINE-STORE-1,LQ-93667,8
    2026-10-03T09:10:00+08:00,ONLINE-STORE-1,LQ-11285,4
    2026-10-03T09:20:00+08:00,ONLINE-STORE-2,LQ-46593,3
    2026-10-03T09:30:00+08:00,ONLINE-STORE-3,LQ-75651,6
    2026-10-03T09:40:00+08:00,ONLINE-STORE-3,LQ-31526,9
    2026-10-03T09:50:00+08:00,ONLINE-STORE-1,LQ-29002,12
    2026-10-03T10:00:00+08:00,ONLINE-STORE-3,LQ-76442,9
    2026-10-03T10:10:00+08:00,ONLINE-STORE-3,LQ-40888,9
    2026-10-03T10:20:00+08:00,ONLINE-STORE-3,LQ-66364,5
    2026-10-03T10:30:00+08:00,ONLINE-STORE-2,LQ-34812,12
    2026-10-03T10:40:00+08:00,ONLINE-STORE-1,LQ-35307,8
    2026-10-03T10:50:00+08:00,ONLINE-STORE-3,LQ-11970,5
    2026-10-03T11:00:00+08:00,ONLINE-STORE-1,LQ-82355,8
    2026-10-03T11:10:00+08:00,ONLINE-STORE-1,LQ-91476,3
    2026-10-03T11:20:00+08:00,ONLINE-STORE-2,LQ-12611,4
    2026-10-03T11:30:00+08:00,ONLINE-STORE-3,LQ-69446,4
    2026-10-03T11:40:00+08:00,ONLINE-STORE-1,LQ-28612,8
    2026-10-03T11:50:00+08:00,ONLINE-STORE-3,LQ-77745,6
    2026-10-03T12:00:00+08:00,ONLINE-STORE-1,LQ-47155,6
    2026-10-03T12:10:00+08:00,ONLINE-STORE-2,LQ-90193,1
    2026-10-03T12:20:00+08:00,ONLINE-STORE-3,LQ-46665,7
    2026-10-03T12:30:00+08:00,ONLINE-STORE-2,LQ-88266,4
    2026-10-03T12:40:00+08:00,ONLINE-STORE-1,LQ-42506,12
    2026-10-03T12:50:00+08:00,ONLINE-STORE-1,LQ-33532,1
    2026-10-03T13:00:00+08:00,ONLINE-STORE-2,LQ-99948,6
    2026-10-03T13:10:00+08:00,ONLINE-STORE-2,LQ-33374,6
    2026-10-03T13:20:00+08:00,ONLINE-STORE-2,LQ-36176,3
    2026-10-03T13:30:00+08:00,ONLINE-STORE-2,LQ-71763,12
    2026-10-03T13:40:00+08:00,ONLINE-STORE-2,LQ-26096,10
    2026-10-03T13:50:00+08:00,ONLINE-STORE-2,LQ-39975,6
    2026-10-03T14:00:00+08:00,ONLINE-STORE-2,LQ-89096,2
    2026-10-03T14:10:00+08:00,ONLINE-STORE-3,LQ-92356,10
    2026-10-03T14:20:00+08:00,ONLINE-STORE-2,LQ-52910,4
    2026-10-03T14:30:00+08:00,ONLINE-STORE-2,LQ-85274,6
    2026-10-03T14:40:00+08:00,ONLINE-STORE-3,LQ-26362,2
    2026-10-03T14:50:00+08:00,ONLINE-STORE-3,LQ-30282,8
    2026-10-03T15:00:00+08:00,ONLINE-STORE-1,LQ-57320,4
    2026-10-03T15:10:00+08:00,ONLINE-STORE-3,LQ-96471,4
    2026-10-03T15:20:00+08:00,ONLINE-STORE-2,LQ-58631,6
    2026-10-03T15:30:00+08:00,ONLINE-STORE-1,LQ-92527,10
    2026-10-03T15:40:00+08:00,ONLINE-STORE-3,LQ-56464,11
    2026-10-03T15:50:00+08:00,ONLINE-STORE-3,LQ-68490,11
    2026-10-03T16:00:00+08:00,ONLINE-STORE-1,LQ-58644,8
    2026-10-03T16:10:00+08:00,ONLINE-STORE-2,LQ-23708,2
    2026-10-03T16:20:00+08:00,ONLINE-STORE-1,LQ-24040,12
    2026-10-03T16:30:00+08:00,ONLINE-STORE-2,LQ-98989,1
    2026-10-03T16:40:00+08:00,ONLINE-STORE-2,LQ-89911,4
    2026-10-03T16:50:00+08:00,ONLINE-STORE-1,LQ-85159,1
    2026-10-03T17:00:00+08:00,ONLINE-STORE-1,LQ-33875,2
    2026-10-03T17:10:00+08:00,ONLINE-STORE-3,LQ-48977,8
    2026-10-03T17:20:00+08:00,ONLINE-STORE-1,LQ-51976,12
    2026-10-03T17:30:00+08:00,ONLINE-STORE-3,LQ-58927,9
    2026-10-03T17:40:00+08:00,ONLINE-STORE-3,LQ-72067,9
    2026-10-03T17:50:00+08:00,ONLINE-STORE-3,LQ-84885,6
    2026-10-03T18:00:00+08:00,ONLINE-STORE-1,LQ-85394,3
    2026-10-03T18:10:00+08:00,ONLINE-STORE-1,LQ-18459,6
    2026-10-03T18:20:00+08:00,ONLINE-STORE-3,LQ-11421,4
    2026-10-03T18:30:00+08:00,ONLINE-STORE-3,LQ-25003,8
    2026-10-03T18:40:00+08:00,ONLINE-STORE-1,LQ-28345,2
    2026-10-03T18:50:00+08:00,ONLINE-STORE-2,LQ-60878,6
    2026-10-03T19:00:00+08:00,ONLINE-STORE-3,LQ-61299,10
    2026-10-03T19:10:00+08:00,ONLINE-STORE-2,LQ-73470,8
    2026-10-03T19:20:00+08:00,ONLINE-STORE-3,LQ-32063,1
    2026-10-03T19:30:00+08:00,ONLINE-STORE-1,LQ-64424,9
    2026-10-03T19:40:00+08:00,ONLINE-STORE-2,LQ-45340,5
    2026-10-03T19:50:00+08:00,ONLINE-STORE-1,LQ-38613,1
    2026-10-03T20:00:00+08:00,ONLINE-STORE-3,LQ-12789,7
    2026-10-03T20:10:00+08:00,ONLINE-STORE-2,LQ-32897,5
    2026-10-03T20:20:00+08:00,ONLINE-STORE-1,LQ-63556,5
    2026-10-03T20:30:00+08:00,ONLINE-STORE-3,LQ-58709,9
    2026-10-03T20:40:00+08:00,ONLINE-STORE-3,LQ-78890,5
    2026-10-03T20:50:00+08:00,ONLINE-STORE-2,LQ-62997,11
    2026-10-03T21:00:00+08:00,ONLINE-STORE-3,LQ-33212,11
    2026-10-03T21:10:00+08:00,ONLINE-STORE-2,LQ-33579,8
    2026-10-03T21:20:00+08:00,ONLINE-STORE-3,LQ-18577,1
    2026-10-03T21:30:00+08:00,ONLINE-STORE-2,LQ-84939,10
    2026-10-03T21:40:00+08:00,ONLINE-STORE-2,LQ-44875,11
    2026-10-03T21:50:00+08:00,ONLINE-STORE-1,LQ-54785,10
    2026-10-03T22:00:00+08:00,ONLINE-STORE-1,LQ-30284,7
    2026-10-03T22:10:00+08:00,ONLINE-STORE-1,LQ-52480,6
    2026-10-03T22:20:00+08:00,ONLINE-STORE-3,LQ-19718,6
    2026-10-03T22:30:00+08:00,ONLINE-STORE-1,LQ-13261,11
    2026-10-03T22:40:00+08:00,ONLINE-STORE-1,LQ-14428,12
    2026-10-03T22:50:00+08:00,ONLINE-STORE-2,LQ-98727,6
    2026-10-03T23:00:00+08:00,ONLINE-STORE-1,LQ-67440,1
    2026-10-03T23:10:00+08:00,ONLINE-STORE-3,LQ-81213,3
    2026-10-03T23:20:00+08:00,ONLINE-STORE-1,LQ-76370,1
    2026-10-03T23:30:00+08:00,ONLINE-STORE-3,LQ-62686,2
    2026-10-03T23:40:00+08:00,ONLINE-STORE-2,LQ-40605,3
    2026-10-03T23:50:00+08:00,ONLINE-STORE-1,LQ-39824,7
    2026-10-04T00:00:00+08:00,ONLINE-STORE-3,LQ-39523,10
    2026-10-04T00:10:00+08:00,ONLINE-STORE-1,LQ-15394,3
    2026-10-04T00:20:00+08:00,ONLINE-STORE-3,LQ-95980,12
    2026-10-04T00:30:00+08:00,ONLINE-STORE-1,LQ-35546,11
    2026-10-04T00:40:00+08:00,ONLINE-STORE-1,LQ-79607,9
    2026-10-04T00:50:00+08:00,ONLINE-STORE-2,LQ-56849,8
    2026-10-04T01:00:00+08:00,ONLINE-STORE-3,LQ-10405,11
    2026-10-04T01:10:00+08:00,ONLINE-STORE-3,LQ-67317,6
    2026-10-04T01:20:00+08:00,ONLINE-STORE-3,LQ-74428,12
    2026-10-04T01:30:00+08:00,ONLINE-STORE-2,LQ-66869,4
    2026-10-04T01:40:00+08:00,ONLINE-STORE-1,LQ-74114,3
    2026-10-04T01:50:00+08:00,ONLINE-STORE-2,LQ-61886,9
    2026-10-04T02:00:00+08:00,ONLINE-STORE-1,LQ-50708,4
    2026-10-04T02:10:00+08:00,ONLINE-STORE-1,LQ-80170,4
    2026-10-04T02:20:00+08:00,ONLINE-STORE-2,LQ-18271,9
    2026-10-04T02:30:00+08:00,ONLINE-STORE-2,LQ-83243,12
    2026-10-04T02:40:00+08:00,ONLINE-STORE-1,LQ-19838,7
    2026-10-04T02:50:00+08:00,ONLINE-STORE-2,LQ-93803,10
    2026-10-04T03:00:00+08:00,ONLINE-STORE-3,LQ-87780,6
    2026-10-04T03:10:00+08:00,ONLINE-STORE-2,LQ-35276,1
    2026-10-04T03:20:00+08:00,ONLINE-STORE-3,LQ-17853,11
    2026-10-04T03:30:00+08:00,ONLINE-STORE-1,LQ-40060,7
    2026-10-04T03:40:00+08:00,ONLINE-STORE-1,LQ-15156,10
    2026-10-04T03:50:00+08:00,ONLINE-STORE-1,LQ-61187,12
    2026-10-04T04:00:00+08:00,ONLINE-STORE-1,LQ-56317,3
    2026-10-04T04:10:00+08:00,ONLINE-STORE-1,LQ-60942,11
    2026-10-04T04:20:00+08:00,ONLINE-STORE-3,LQ-93565,1
    2026-10-04T04:30:00+08:00,ONLINE-STORE-2,LQ-54861,9
    2026-10-04T04:40:00+08:00,ONLINE-STORE-3,LQ-94577,4
    2026-10-04T04:50:00+08:00,ONLINE-STORE-3,LQ-27396,12
    2026-10-04T05:00:00+08:00,ONLINE-STORE-3,LQ-52512,2
    2026-10-04T05:10:00+08:00,ONLINE-STORE-3,LQ-26418,8
    2026-10-04T05:20:00+08:00,ONLINE-STORE-1,LQ-60510,4
    2026-10-04T05:30:00+08:00,ONLINE-STORE-2,LQ-14117,11
    2026-10-04T05:40:00+08:00,ONLINE-STORE-3,LQ-89976,3
    2026-10-04T05:50:00+08:00,ONLINE-STORE-1,LQ-81647,3
    2026-10-04T06:00:00+08:00,ONLINE-STORE-2,LQ-72183,8
    2026-10-04T06:10:00+08:00,ONLINE-STORE-2,LQ-38354,3
    2026-10-04T06:20:00+08:00,ONLINE-STORE-3,LQ-28486,1
    2026-10-04T06:30:00+08:00,ONLINE-STORE-1,LQ-66098,3
    2026-10-04T06:40:00+08:00,ONLINE-STORE-1,LQ-26943,2
    2026-10-04T06:50:00+08:00,ONLINE-STORE-3,LQ-94671,3
    2026-10-04T07:00:00+08:00,ONLINE-STORE-2,LQ-77156,1
    2026-10-04T07:10:00+08:00,ONLINE-STORE-2,LQ-64784,1
    2026-10-04T07:20:00+08:00,ONLINE-STORE-1,LQ-95541,3
    2026-10-04T07:30:00+08:00,ONLINE-STORE-3,LQ-72882,7
    2026-10-04T07:40:00+08:00,ONLINE-STORE-2,LQ-69612,2
    2026-10-04T07:50:00+08:00,ONLINE-STORE-2,LQ-94666,10
    2026-10-04T08:00:00+08:00,ONLINE-STORE-3,LQ-64587,11
    2026-10-04T08:10:00+08:00,ONLINE-STORE-3,LQ-19910,9
    2026-10-04T08:20:00+08:00,ONLINE-STORE-2,LQ-84583,5
    2026-10-04T08:30:00+08:00,ONLINE-STORE-2,LQ-49269,9
    2026-10-04T08:40:00+08:00,ONLINE-STORE-1,LQ-40958,5
    2026-10-04T08:50:00+08:00,ONLINE-STORE-3,LQ-64391,8
    2026-10-04T09:00:00+08:00,ONLINE-STORE-1,LQ-52520,9
    2026-10-04T09:10:00+08:00,ONLINE-STORE-1,LQ-33917,9
    2026-10-04T09:20:00+08:00,ONLINE-STORE-3,LQ-63664,7
    2026-10-04T09:30:00+08:00,ONLINE-STORE-2,LQ-54681,9
    2026-10-04T09:40:00+08:00,ONLINE-STORE-2,LQ-26954,3
    2026-10-04T09:50:00+08:00,ONLINE-STORE-1,LQ-34066,8
    2026-10-04T10:00:00+08:00,ONLINE-STORE-1,LQ-12066,4
    2026-10-04T10:10:00+08:00,ONLINE-STORE-2,LQ-26797,9
    2026-10-04T10:20:00+08:00,ONLINE-STORE-1,LQ-60359,6
    2026-10-04T10:30:00+08:00,ONLINE-STORE-2,LQ-44199,10
    2026-10-04T10:40:00+08:00,ONLINE-STORE-3,LQ-46713,11
    2026-10-04T10:50:00+08:00,ONLINE-STORE-3,LQ-44338,1
    2026-10-04T11:00:00+08:00,ONLINE-STORE-2,LQ-67628,5
    2026-10-04T11:10:00+08:00,ONLINE-STORE-3,LQ-47781,5
    2026-10-04T11:20:00+08:00,ONLINE-STORE-1,LQ-12224,10
    2026-10-04T11:30:00+08:00,ONLINE-STORE-3,LQ-93749,7
    2026-10-04T11:40:00+08:00,ONLINE-STORE-1,LQ-68343,2
    2026-10-04T11:50:00+08:00,ONLINE-STORE-2,LQ-81180,12
    2026-10-04T12:00:00+08:00,ONLINE-STORE-1,LQ-86511,9
    2026-10-04T12:10:00+08:00,ONLINE-STORE-3,LQ-28416,2
    2026-10-04T12:20:00+08:00,ONLINE-STORE-2,LQ-59312,8
    2026-10-04T12:30:00+08:00,ONLINE-STORE-1,LQ-13414,1
    2026-10-04T12:40:00+08:00,ONLINE-STORE-3,LQ-87829,3
    2026-10-04T12:50:00+08:00,ONLINE-STORE-3,LQ-85932,10
    2026-10-04T13:00:00+08:00,ONLINE-STORE-3,LQ-60052,7
    2026-10-04T13:10:00+08:00,ONLINE-STORE-3,LQ-58024,9
    2026-10-04T13:20:00+08:00,ONLINE-STORE-1,LQ-64784,12
    2026-10-04T13:30:00+08:00,ONLINE-STORE-1,LQ-36854,1
    2026-10-04T13:40:00+08:00,ONLINE-STORE-1,LQ-70164,6
    2026-10-04T13:50:00+08:00,ONLINE-STORE-3,LQ-44245,10
    2026-10-04T14:00:00+08:00,ONLINE-STORE-2,LQ-62257,2
    2026-10-04T14:10:00+08:00,ONLINE-STORE-1,LQ-44089,3
    2026-10-04T14:20:00+08:00,ONLINE-STORE-3,LQ-21012,2
    2026-10-04T14:30:00+08:00,ONLINE-STORE-2,LQ-30031,8
    2026-10-04T14:40:00+08:00,ONLINE-STORE-2,LQ-62945,3
    2026-10-04T14:50:00+08:00,ONLINE-STORE-2,LQ-23450,4
    2026-10-04T15:00:00+08:00,ONLINE-STORE-3,LQ-97667,2
    2026-10-04T15:10:00+08:00,ONLINE-STORE-2,LQ-57096,3
    2026-10-04T15:20:00+08:00,ONLINE-STORE-1,LQ-91658,7
    2026-10-04T15:30:00+08:00,ONLINE-STORE-2,LQ-75439,1
    2026-10-04T15:40:00+08:00,ONLINE-STORE-2,LQ-34521,4
    2026-10-04T15:50:00+08:00,ONLINE-STORE-2,LQ-92425,3
    2026-10-04T16:00:00+08:00,ONLINE-STORE-2,LQ-26415,11
    2026-10-04T16:10:00+08:00,ONLINE-STORE-3,LQ-89744,11
    2026-10-04T16:20:00+08:00,ONLINE-STORE-1,LQ-58674,3
    2026-10-04T16:30:00+08:00,ONLINE-STORE-3,LQ-69280,4
    2026-10-04T16:40:00+08:00,ONLINE-STORE-2,LQ-41569,9
    2026-10-04T16:50:00+08:00,ONLINE-STORE-2,LQ-34537,7
    2026-10-04T17:00:00+08:00,ONLINE-STORE-2,LQ-34049,6
    2026-10-04T17:10:00+08:00,ONLINE-STORE-2,LQ-53986,12
    2026-10-04T17:20:00+08:00,ONLINE-STORE-2,LQ-90775,4
    2026-10-04T17:30:00+08:00,ONLINE-STORE-3,LQ-10122,12
    2026-10-04T17:40:00+08:00,ONLINE-STORE-2,LQ-87510,12
    2026-10-04T17:50:00+08:00,ONLINE-STORE-3,LQ-57510,9
    2026-10-04T18:00:00+08:00,ONLINE-STORE-2,LQ-52161,12
    2026-10-04T18:10:00+08:00,ONLINE-STORE-1,LQ-99667,3
    2026-10-04T18:20:00+08:00,ONLINE-STORE-1,LQ-92572,9
    2026-10-04T18:30:00+08:00,ONLINE-STORE-3,LQ-72696,6
    2026-10-04T18:40:00+08:00,ONLINE-STORE-3,LQ-18672,3
    2026-10-04T18:50:00+08:00,ONLINE-STORE-2,LQ-66154,5
    2026-10-04T19:00:00+08:00,ONLINE-STORE-3,LQ-14748,4
    2026-10-04T19:10:00+08:00,ONLINE-STORE-2,LQ-47122,5
    2026-10-04T19:20:00+08:00,ONLINE-STORE-1,LQ-61857,8
    2026-10-04T19:30:00+08:00,ONLINE-STORE-3,LQ-72696,10
    2026-10-04T19:40:00+08:00,ONLINE-STORE-2,LQ-54632,3
    2026-10-04T19:50:00+08:00,ONLINE-STORE-1,LQ-27891,6
    2026-10-04T20:00:00+08:00,ONLINE-STORE-1,LQ-62324,7
    2026-10-04T20:10:00+08:00,ONLINE-STORE-3,LQ-57968,12
    2026-10-04T20:20:00+08:00,ONLINE-STORE-2,LQ-11023,7
    2026-10-04T20:30:00+08:00,ONLINE-STORE-2,LQ-55438,6
    2026-10-04T20:40:00+08:00,ONLINE-STORE-3,LQ-93447,12
    2026-10-04T20:50:00+08:00,ONLINE-STORE-1,LQ-96428,12
    2026-10-04T21:00:00+08:00,ONLINE-STORE-1,LQ-72237,9
    2026-10-04T21:10:00+08:00,ONLINE-STORE-3,LQ-83684,7
    2026-10-04T21:20:00+08:00,ONLINE-STORE-3,LQ-70491,12
    2026-10-04T21:30:00+08:00,ONLINE-STORE-1,LQ-57965,4
    2026-10-04T21:40:00+08:00,ONLINE-STORE-2,LQ-77215,4
    2026-10-04T21:50:00+08:00,ONLINE-STORE-3,LQ-92031,4
    2026-10-04T22:00:00+08:00,ONLINE-STORE-3,LQ-20599,8
    2026-10-04T22:10:00+08:00,ONLINE-STORE-3,LQ-90699,12
    2026-10-04T22:20:00+08:00,ONLINE-STORE-3,LQ-80840,8
    2026-10-04T22:30:00+08:00,ONLINE-STORE-3,LQ-54666,5
    2026-10-04T22:40:00+08:00,ONLINE-STORE-3,LQ-53550,9
    2026-10-04T22:50:00+08:00,ONLINE-STORE-2,LQ-81719,9
    2026-10-04T23:00:00+08:00,ONLINE-STORE-3,LQ-95335,10
    2026-10-04T23:10:00+08:00,ONLINE-STORE-3,LQ-51505,9
    2026-10-04T23:20:00+08:00,ONLINE-STORE-3,LQ-86285,2
    2026-10-04T23:30:00+08:00,ONLINE-STORE-2,LQ-70219,4
    2026-10-04T23:40:00+08:00,ONLINE-STORE-3,LQ-75772,2
    2026-10-04T23:50:00+08:00,ONLINE-STORE-2,LQ-73312,6
    2026-10-05T00:00:00+08:00,ONLINE-STORE-2,LQ-50256,1
    2026-10-05T00:10:00+08:00,ONLINE-STORE-3,LQ-53950,8
    2026-10-05T00:20:00+08:00,ONLINE-STORE-3,LQ-77738,7
    2026-10-05T00:30:00+08:00,ONLINE-STORE-2,LQ-96749,11
    2026-10-05T00:40:00+08:00,ONLINE-STORE-3,LQ-86634,9
    2026-10-05T00:50:00+08:00,ONLINE-STORE-2,LQ-23851,1
    2026-10-05T01:00:00+08:00,ONLINE-STORE-3,LQ-10269,2
    2026-10-05T01:10:00+08:00,ONLINE-STORE-3,LQ-89840,5
    2026-10-05T01:20:00+08:00,ONLINE-STORE-1,LQ-23267,6
    2026-10-05T01:30:00+08:00,ONLINE-STORE-3,LQ-16386,11
    2026-10-05T01:40:00+08:00,ONLINE-STORE-1,LQ-44273,6
    2026-10-05T01:50:00+08:00,ONLINE-STORE-2,LQ-94632,6
    2026-10-05T02:00:00+08:00,ONLINE-STORE-3,LQ-70313,2
    2026-10-05T02:10:00+08:00,ONLINE-STORE-3,LQ-43828,1
    2026-10-05T02:20:00+08:00,ONLINE-STORE-3,LQ-97249,10
    2026-10-05T02:30:00+08:00,ONLINE-STORE-2,LQ-30069,10
    2026-10-05T02:40:00+08:00,ONLINE-STORE-1,LQ-82891,7
    2026-10-05T02:50:00+08:00,ONLINE-STORE-2,LQ-41975,7
    2026-10-05T03:00:00+08:00,ONLINE-STORE-3,LQ-25908,6
    2026-10-05T03:10:00+08:00,ONLINE-STORE-1,LQ-76023,6
    2026-10-05T03:20:00+08:00,ONLINE-STORE-3,LQ-93595,5
    2026-10-05T03:30:00+08:00,ONLINE-STORE-2,LQ-57543,5
    2026-10-05T03:40:00+08:00,ONLINE-STORE-3,LQ-95776,5
    2026-10-05T03:50:00+08:00,ONLINE-STORE-3,LQ-75164,11
    2026-10-05T04:00:00+08:00,ONLINE-STORE-3,LQ-79951,6
    2026-10-05T04:10:00+08:00,ONLINE-STORE-2,LQ-38129,11
    2026-10-05T04:20:00+08:00,ONLINE-STORE-2,LQ-45710,12
    2026-10-05T04:30:00+08:00,ONLINE-STORE-1,LQ-32722,3
    2026-10-05T04:40:00+08:00,ONLINE-STORE-1,LQ-98236,6
    2026-10-05T04:50:00+08:00,ONLINE-STORE-3,LQ-30378,3
    2026-10-05T05:00:00+08:00,ONLINE-STORE-1,LQ-32808,12
    2026-10-05T05:10:00+08:00,ONLINE-STORE-2,LQ-81600,10
    2026-10-05T05:20:00+08:00,ONLINE-STORE-2,LQ-75094,3
    2026-10-05T05:30:00+08:00,ONLINE-STORE-2,LQ-68329,5
    2026-10-05T05:40:00+08:00,ONLINE-STORE-3,LQ-66616,9
    2026-10-05T05:50:00+08:00,ONLINE-STORE-2,LQ-80449,4
    2026-10-05T06:00:00+08:00,ONLINE-STORE-2,LQ-45595,10
    2026-10-05T06:10:00+08:00,ONLINE-STORE-2,LQ-16178,5
    2026-10-05T06:20:00+08:00,ONLINE-STORE-3,LQ-37822,8
    2026-10-05T06:30:00+08:00,ONLINE-STORE-2,LQ-70786,10
    2026-10-05T06:40:00+08:00,ONLINE-STORE-3,LQ-11135,7
    2026-10-05T06:50:00+08:00,ONLINE-STORE-2,LQ-38053,8
    2026-10-05T07:00:00+08:00,ONLINE-STORE-2,LQ-25624,12
    2026-10-05T07:10:00+08:00,ONLINE-STORE-3,LQ-50218,10
    2026-10-05T07:20:00+08:00,ONLINE-STORE-1,LQ-44745,12
    2026-10-05T07:30:00+08:00,ONLINE-STORE-3,LQ-26472,2
    2026-10-05T07:40:00+08:00,ONLINE-STORE-3,LQ-12521,3
    2026-10-05T07:50:00+08:00,ONLINE-STORE-1,LQ-49100,9
    2026-10-05T08:00:00+08:00,ONLINE-STORE-2,LQ-34264,8
    2026-10-05T08:10:00+08:00,ONLINE-STORE-3,LQ-94121,5
    2026-10-05T08:20:00+08:00,ONLINE-STORE-1,LQ-47627,2
    2026-10-05T08:30:00+08:00,ONLINE-STORE-2,LQ-22561,11
    2026-10-05T08:40:00+08:00,ONLINE-STORE-2,LQ-60174,7
    2026-10-05T08:50:00+08:00,ONLINE-STORE-2,LQ-57639,12
    2026-10-05T09:00:00+08:00,ONLINE-STORE-1,LQ-64607,1
    2026-10-05T09:10:00+08:00,ONLINE-STORE-3,LQ-53326,7
    2026-10-05T09:20:00+08:00,ONLINE-STORE-2,LQ-19512,4
    2026-10-05T09:30:00+08:00,ONLINE-STORE-3,LQ-80988,6
    2026-10-05T09:40:00+08:00,ONLINE-STORE-3,LQ-80552,12
    2026-10-05T09:50:00+08:00,ONLINE-STORE-1,LQ-21639,2
    2026-10-05T10:00:00+08:00,ONLINE-STORE-1,LQ-90642,12
    2026-10-05T10:10:00+08:00,ONLINE-STORE-3,LQ-91488,1
    2026-10-05T10:20:00+08:00,ONLINE-STORE-1,LQ-96262,1
    2026-10-05T10:30:00+08:00,ONLINE-STORE-1,LQ-64635,7
    2026-10-05T10:40:00+08:00,ONLINE-STORE-3,LQ-39074,4
    2026-10-05T10:50:00+08:00,ONLINE-STORE-2,LQ-58961,8
    2026-10-05T11:00:00+08:00,ONLINE-STORE-1,LQ-61233,1
    2026-10-05T11:10:00+08:00,ONLINE-STORE-2,LQ-28631,10
    2026-10-05T11:20:00+08:00,ONLINE-STORE-1,LQ-77748,7
    2026-10-05T11:30:00+08:00,ONLINE-STORE-2,LQ-23852,4
    2026-10-05T11:40:00+08:00,ONLINE-STORE-3,LQ-77880,5
    2026-10-05T11:50:00+08:00,ONLINE-STORE-2,LQ-88470,6
    2026-10-05T12:00:00+08:00,ONLINE-STORE-2,LQ-68454,9
    2026-10-05T12:10:00+08:00,ONLINE-STORE-2,LQ-89996,2
    2026-10-05T12:20:00+08:00,ONLINE-STORE-3,LQ-10099,2
    2026-10-05T12:30:00+08:00,ONLINE-STORE-3,LQ-45823,2
    2026-10-05T12:40:00+08:00,ONLINE-STORE-1,LQ-75686,8
    2026-10-05T12:50:00+08:00,ONLINE-STORE-2,LQ-21664,8
    2026-10-05T13:00:00+08:00,ONLINE-STORE-3,LQ-24623,6
    2026-10-05T13:10:00+08:00,ONLINE-STORE-3,LQ-42350,12
    2026-10-05T13:20:00+08:00,ONLINE-STORE-1,LQ-16152,10
    2026-10-05T13:30:00+08:00,ONLINE-STORE-3,LQ-12899,12
    2026-10-05T13:40:00+08:00,ONLINE-STORE-3,LQ-91869,9
    2026-10-05T13:50:00+08:00,ONLINE-STORE-1,LQ-76175,8
    2026-10-05T14:00:00+08:00,ONLINE-STORE-1,LQ-44209,1
    2026-10-05T14:10:00+08:00,ONLINE-STORE-2,LQ-98964,10
    2026-10-05T14:20:00+08:00,ONLINE-STORE-2,LQ-15676,3
    2026-10-05T14:30:00+08:00,ONLINE-STORE-2,LQ-39902,9
    2026-10-05T14:40:00+08:00,ONLINE-STORE-2,LQ-45814,12
    2026-10-05T14:50:00+08:00,ONLINE-STORE-2,LQ-12029,8
    2026-10-05T15:00:00+08:00,ONLINE-STORE-1,LQ-82689,10
    2026-10-05T15:10:00+08:00,ONLINE-STORE-1,LQ-68682,8
    2026-10-05T15:20:00+08:00,ONLINE-STORE-1,LQ-19003,7
    2026-10-05T15:30:00+08:00,ONLINE-STORE-1,LQ-46806,1
    2026-10-05T15:40:00+08:00,ONLINE-STORE-1,LQ-82256,11
    2026-10-05T15:50:00+08:00,ONLINE-STORE-2,LQ-98448,7
    2026-10-05T16:00:00+08:00,ONLINE-STORE-3,LQ-15935,4
    2026-10-05T16:10:00+08:00,ONLINE-STORE-3,LQ-30284,2
    2026-10-05T16:20:00+08:00,ONLINE-STORE-3,LQ-41520,3
    2026-10-05T16:30:00+08:00,ONLINE-STORE-2,LQ-32982,1
    2026-10-05T16:40:00+08:00,ONLINE-STORE-1,LQ-73886,1
    2026-10-05T16:50:00+08:00,ONLINE-STORE-2,LQ-14079,8
    2026-10-05T17:00:00+08:00,ONLINE-STORE-1,LQ-45675,6
    2026-10-05T17:10:00+08:00,ONLINE-STORE-2,LQ-54692,11
    2026-10-05T17:20:00+08:00,ONLINE-STORE-1,LQ-49826,9
    2026-10-05T17:30:00+08:00,ONLINE-STORE-2,LQ-95493,9
    2026-10-05T17:40:00+08:00,ONLINE-STORE-2,LQ-27612,6
    2026-10-05T17:50:00+08:00,ONLINE-STORE-3,LQ-59642,11
    2026-10-05T18:00:00+08:00,ONLINE-STORE-1,LQ-50078,7
    2026-10-05T18:10:00+08:00,ONLINE-STORE-1,LQ-91694,10
    2026-10-05T18:20:00+08:00,ONLINE-STORE-3,LQ-98505,5
    2026-10-05T18:30:00+08:00,ONLINE-STORE-2,LQ-36595,4
    2026-10-05T18:40:00+08:00,ONLINE-STORE-2,LQ-29396,6
    2026-10-05T18:50:00+08:00,ONLINE-STORE-3,LQ-77037,3
    2026-10-05T19:00:00+08:00,ONLINE-STORE-3,LQ-54528,10
    2026-10-05T19:10:00+08:00,ONLINE-STORE-3,LQ-88931,5
    2026-10-05T19:20:00+08:00,ONLINE-STORE-1,LQ-76093,2
    2026-10-05T19:30:00+08:00,ONLINE-STORE-3,LQ-97463,7
    2026-10-05T19:40:00+08:00,ONLINE-STORE-1,LQ-32577,4
    2026-10-05T19:50:00+08:00,ONLINE-STORE-3,LQ-92264,2
    2026-10-05T20:00:00+08:00,ONLINE-STORE-3,LQ-78953,1
    2026-10-05T20:10:00+08:00,ONLINE-STORE-1,LQ-92586,4
    2026-10-05T20:20:00+08:00,ONLINE-STORE-2,LQ-73497,7
    2026-10-05T20:30:00+08:00,ONLINE-STORE-1,LQ-91815,12
    2026-10-05T20:40:00+08:00,ONLINE-STORE-3,LQ-27743,8
    2026-10-05T20:50:00+08:00,ONLINE-STORE-3,LQ-99870,11
    2026-10-05T21:00:00+08:00,ONLINE-STORE-2,LQ-67648,1
    2026-10-05T21:10:00+08:00,ONLINE-STORE-1,LQ-98760,8
    2026-10-05T21:20:00+08:00,ONLINE-STORE-1,LQ-87421,12
    2026-10-05T21:30:00+08:00,ONLINE-STORE-2,LQ-95513,4
    2026-10-05T21:40:00+08:00,ONLINE-STORE-1,LQ-17819,8
    2026-10-05T21:50:00+08:00,ONLINE-STORE-2,LQ-54595,6
    2026-10-05T22:00:00+08:00,ONLINE-STORE-1,LQ-43748,3
    2026-10-05T22:10:00+08:00,ONLINE-STORE-2,LQ-21000,9
    2026-10-05T22:20:00+08:00,ONLINE-STORE-1,LQ-82890,12
    2026-10-05T22:30:00+08:00,ONLINE-STORE-3,LQ-39386,2
    2026-10-05T22:40:00+08:00,ONLINE-STORE-3,LQ-54394,6
    2026-10-05T22:50:00+08:00,ONLINE-STORE-2,LQ-33477,9
    2026-10-05T23:00:00+08:00,ONLINE-STORE-1,LQ-20432,1
    2026-10-05T23:10:00+08:00,ONLINE-STORE-3,LQ-60980,1
    2026-10-05T23:20:00+08:00,ONLINE-STORE-1,LQ-68528,8
    2026-10-05T23:30:00+08:00,ONLINE-STORE-3,LQ-59086,8
    2026-10-05T23:40:00+08:00,ONLINE-STORE-3,LQ-50406,5
    2026-10-05T23:50:00+08:00,ONLINE-STORE-1,LQ-44163,3
    2026-10-06T00:00:00+08:00,ONLINE-STORE-3,LQ-96866,8
    2026-10-06T00:10:00+08:00,ONLINE-STORE-3,LQ-70254,7
    2026-10-06T00:20:00+08:00,ONLINE-STORE-2,LQ-23144,5
    2026-10-06T00:30:00+08:00,ONLINE-STORE-3,LQ-50956,7
    2026-10-06T00:40:00+08:00,ONLINE-STORE-1,LQ-17278,2
    2026-10-06T00:50:00+08:00,ONLINE-STORE-2,LQ-24490,2
    2026-10-06T01:00:00+08:00,ONLINE-STORE-3,LQ-97286,3
    2026-10-06T01:10:00+08:00,ONLINE-STORE-2,LQ-33587,6
    2026-10-06T01:20:00+08:00,ONLINE-STORE-2,LQ-38585,11
    2026-10-06T01:30:00+08:00,ONLINE-STORE-2,LQ-40075,7
    2026-10-06T01:40:00+08:00,ONLINE-STORE-2,LQ-59827,9
    2026-10-06T01:50:00+08:00,ONLINE-STORE-2,LQ-51823,8
    2026-10-06T02:00:00+08:00,ONLINE-STORE-3,LQ-76161,3
    2026-10-06T02:10:00+08:00,ONLINE-STORE-3,LQ-99183,6
    2026-10-06T02:20:00+08:00,ONLINE-STORE-1,LQ-14083,12
    2026-10-06T02:30:00+08:00,ONLINE-STORE-2,LQ-37996,7
    2026-10-06T02:40:00+08:00,ONLINE-STORE-2,LQ-33254,6
    2026-10-06T02:50:00+08:00,ONLINE-STORE-3,LQ-86025,3
    2026-10-06T03:00:00+08:00,ONLINE-STORE-1,LQ-95397,3
    2026-10-06T03:10:00+08:00,ONLINE-STORE-3,LQ-29755,2
    2026-10-06T03:20:00+08:00,ONLINE-STORE-1,LQ-78913,1
    2026-10-06T03:30:00+08:00,ONLINE-STORE-3,LQ-52996,11
    2026-10-06T03:40:00+08:00,ONLINE-STORE-3,LQ-23659,11
    2026-10-06T03:50:00+08:00,ONLINE-STORE-1,LQ-72792,5
    2026-10-06T04:00:00+08:00,ONLINE-STORE-3,LQ-75540,12
    2026-10-06T04:10:00+08:00,ONLINE-STORE-1,LQ-66551,3
    2026-10-06T04:20:00+08:00,ONLINE-STORE-2,LQ-16124,5
    2026-10-06T04:30:00+08:00,ONLINE-STORE-3,LQ-25331,7
    2026-10-06T04:40:00+08:00,ONLINE-STORE-1,LQ-50821,4
    2026-10-06T04:50:00+08:00,ONLINE-STORE-3,LQ-56166,9
    2026-10-06T05:00:00+08:00,ONLINE-STORE-3,LQ-84393,4
    2026-10-06T05:10:00+08:00,ONLINE-STORE-2,LQ-81011,10
    2026-10-06T05:20:00+08:00,ONLINE-STORE-3,LQ-83410,11
    2026-10-06T05:30:00+08:00,ONLINE-STORE-2,LQ-55019,6
    2026-10-06T05:40:00+08:00,ONLINE-STORE-2,LQ-31387,11
    2026-10-06T05:50:00+08:00,ONLINE-STORE-3,LQ-79988,4
    2026-10-06T06:00:00+08:00,ONLINE-STORE-3,LQ-87165,8
    2026-10-06T06:10:00+08:00,ONLINE-STORE-2,LQ-78311,3
    2026-10-06T06:20:00+08:00,ONLINE-STORE-1,LQ-18215,10
    2026-10-06T06:30:00+08:00,ONLINE-STORE-1,LQ-41665,12
    2026-10-06T06:40:00+08:00,ONLINE-STORE-1,LQ-46940,1
    2026-10-06T06:50:00+08:00,ONLINE-STORE-3,LQ-25725,4
    2026-10-06T07:00:00+08:00,ONLINE-STORE-2,LQ-86116,2
    2026-10-06T07:10:00+08:00,ONLINE-STORE-2,LQ-39270,11
    2026-10-06T07:20:00+08:00,ONLINE-STORE-3,LQ-93852,8
    2026-10-06T07:30:00+08:00,ONLINE-STORE-2,LQ-18160,7
    2026-10-06T07:40:00+08:00,ONLINE-STORE-3,LQ-76148,10
    2026-10-06T07:50:00+08:00,ONLINE-STORE-2,LQ-14789,3
    2026-10-06T08:00:00+08:00,ONLINE-STORE-2,LQ-70590,7
    2026-10-06T08:10:00+08:00,ONLINE-STORE-1,LQ-58017,2
    2026-10-06T08:20:00+08:00,ONLINE-STORE-3,LQ-67792,2
    2026-10-06T08:30:00+08:00,ONLINE-STORE-3,LQ-86279,4
    2026-10-06T08:40:00+08:00,ONLINE-STORE-3,LQ-49982,7
    2026-10-06T08:50:00+08:00,ONLINE-STORE-2,LQ-44877,12
    2026-10-06T09:00:00+08:00,ONLINE-STORE-2,LQ-56459,5
    2026-10-06T09:10:00+08:00,ONLINE-STORE-2,LQ-70314,9
    2026-10-06T09:20:00+08:00,ONLINE-STORE-1,LQ-15195,12
    2026-10-06T09:30:00+08:00,ONLINE-STORE-3,LQ-31530,9
    2026-10-06T09:40:00+08:00,ONLINE-STORE-3,LQ-81616,3
    2026-10-06T09:50:00+08:00,ONLINE-STORE-3,LQ-55629,12
    2026-10-06T10:00:00+08:00,ONLINE-STORE-3,LQ-60693,9
    2026-10-06T10:10:00+08:00,ONLINE-STORE-3,LQ-94309,12
    2026-10-06T10:20:00+08:00,ONLINE-STORE-3,LQ-60102,9
    2026-10-06T10:30:00+08:00,ONLINE-STORE-2,LQ-49974,1
    2026-10-06T10:40:00+08:00,ONLINE-STORE-1,LQ-59462,1
    2026-10-06T10:50:00+08:00,ONLINE-STORE-1,LQ-54369,4
    2026-10-06T11:00:00+08:00,ONLINE-STORE-2,LQ-61500,5
    2026-10-06T11:10:00+08:00,ONLINE-STORE-3,LQ-36608,8
    2026-10-06T11:20:00+08:00,ONLINE-STORE-2,LQ-39203,7
    2026-10-06T11:30:00+08:00,ONLINE-STORE-1,LQ-75088,4
    2026-10-06T11:40:00+08:00,ONLINE-STORE-1,LQ-32408,12
    2026-10-06T11:50:00+08:00,ONLINE-STORE-3,LQ-17144,1
    2026-10-06T12:00:00+08:00,ONLINE-STORE-2,LQ-18293,4
    2026-10-06T12:10:00+08:00,ONLINE-STORE-2,LQ-82637,8
    2026-10-06T12:20:00+08:00,ONLINE-STORE-2,LQ-12406,1
    2026-10-06T12:30:00+08:00,ONLINE-STORE-1,LQ-34008,1
    2026-10-06T12:40:00+08:00,ONLINE-STORE-3,LQ-84046,7
    2026-10-06T12:50:00+08:00,ONLINE-STORE-3,LQ-29238,11
    2026-10-06T13:00:00+08:00,ONLINE-STORE-2,LQ-94421,10
    2026-10-06T13:10:00+08:00,ONLINE-STORE-2,LQ-12733,7
    2026-10-06T13:20:00+08:00,ONLINE-STORE-2,LQ-24297,8
    2026-10-06T13:30:00+08:00,ONLINE-STORE-1,LQ-62739,8
    2026-10-06T13:40:00+08:00,ONLINE-STORE-2,LQ-51302,12
    2026-10-06T13:50:00+08:00,ONLINE-STORE-1,LQ-66367,1
    2026-10-06T14:00:00+08:00,ONLINE-STORE-2,LQ-74088,11
    2026-10-06T14:10:00+08:00,ONLINE-STORE-3,LQ-78626,7
    2026-10-06T14:20:00+08:00,ONLINE-STORE-2,LQ-87792,9
    2026-10-06T14:30:00+08:00,ONLINE-STORE-2,LQ-63511,8
    2026-10-06T14:40:00+08:00,ONLINE-STORE-1,LQ-73680,11
    2026-10-06T14:50:00+08:00,ONLINE-STORE-1,LQ-76113,10
    2026-10-06T15:00:00+08:00,ONLINE-STORE-2,LQ-39824,5
    2026-10-06T15:10:00+08:00,ONLINE-STORE-3,LQ-31345,2
    2026-10-06T15:20:00+08:00,ONLINE-STORE-2,LQ-28224,9
    2026-10-06T15:30:00+08:00,ONLINE-STORE-3,LQ-94168,8
    2026-10-06T15:40:00+08:00,ONLINE-STORE-1,LQ-27145,12
    2026-10-06T15:50:00+08:00,ONLINE-STORE-1,LQ-85228,3
    2026-10-06T16:00:00+08:00,ONLINE-STORE-1,LQ-10408,10
    2026-10-06T16:10:00+08:00,ONLINE-STORE-1,LQ-35199,10
    2026-10-06T16:20:00+08:00,ONLINE-STORE-1,LQ-77672,6
    2026-10-06T16:30:00+08:00,ONLINE-STORE-2,LQ-80404,2
    2026-10-06T16:40:00+08:00,ONLINE-STORE-3,LQ-29846,6
    2026-10-06T16:50:00+08:00,ONLINE-STORE-2,LQ-33740,11
    2026-10-06T17:00:00+08:00,ONLINE-STORE-2,LQ-12577,11
    2026-10-06T17:10:00+08:00,ONLINE-STORE-2,LQ-34784,2
    2026-10-06T17:20:00+08:00,ONLINE-STORE-2,LQ-86921,11
    2026-10-06T17:30:00+08:00,ONLINE-STORE-2,LQ-25757,12
    2026-10-06T17:40:00+08:00,ONLINE-STORE-3,LQ-42081,1
    2026-10-06T17:50:00+08:00,ONLINE-STORE-2,LQ-50726,5
    2026-10-06T18:00:00+08:00,ONLINE-STORE-1,LQ-76983,6
    2026-10-06T18:10:00+08:00,ONLINE-STORE-1,LQ-17400,11
    2026-10-06T18:20:00+08:00,ONLINE-STORE-1,LQ-63474,6
    2026-10-06T18:30:00+08:00,ONLINE-STORE-1,LQ-26655,2
    2026-10-06T18:40:00+08:00,ONLINE-STORE-1,LQ-75538,12
    2026-10-06T18:50:00+08:00,ONLINE-STORE-3,LQ-67794,1
    2026-10-06T19:00:00+08:00,ONLINE-STORE-1,LQ-42177,3
    2026-10-06T19:10:00+08:00,ONLINE-STORE-2,LQ-87012,11
    2026-10-06T19:20:00+08:00,ONLINE-STORE-1,LQ-41071,7
    2026-10-06T19:30:00+08:00,ONLINE-STORE-2,LQ-82885,9
    2026-10-06T19:40:00+08:00,ONLINE-STORE-1,LQ-82355,6
    2026-10-06T19:50:00+08:00,ONLINE-STORE-2,LQ-13187,12
    2026-10-06T20:00:00+08:00,ONLINE-STORE-2,LQ-40341,1
    2026-10-06T20:10:00+08:00,ONLINE-STORE-2,LQ-75228,6
    2026-10-06T20:20:00+08:00,ONLINE-STORE-3,LQ-60757,2
    2026-10-06T20:30:00+08:00,ONLINE-STORE-3,LQ-21720,8
    2026-10-06T20:40:00+08:00,ONLINE-STORE-1,LQ-66105,5
    2026-10-06T20:50:00+08:00,ONLINE-STORE-2,LQ-93339,5
    2026-10-06T21:00:00+08:00,ONLINE-STORE-1,LQ-11374,9
    2026-10-06T21:10:00+08:00,ONLINE-STORE-1,LQ-33350,4
    2026-10-06T21:20:00+08:00,ONLINE-STORE-2,LQ-59776,6
    2026-10-06T21:30:00+08:00,ONLINE-STORE-1,LQ-13024,3
    2026-10-06T21:40:00+08:00,ONLINE-STORE-1,LQ-53462,5
    2026-10-06T21:50:00+08:00,ONLINE-STORE-3,LQ-60778,10
    2026-10-06T22:00:00+08:00,ONLINE-STORE-3,LQ-37864,6
    2026-10-06T22:10:00+08:00,ONLINE-STORE-2,LQ-98418,10
    2026-10-06T22:20:00+08:00,ONLINE-STORE-1,LQ-74839,9
    2026-10-06T22:30:00+08:00,ONLINE-STORE-1,LQ-46956,2
    2026-10-06T22:40:00+08:00,ONLINE-STORE-1,LQ-84402,8
    2026-10-06T22:50:00+08:00,ONLINE-STORE-2,LQ-21673,11
    2026-10-06T23:00:00+08:00,ONLINE-STORE-1,LQ-91977,12
    2026-10-06T23:10:00+08:00,ONLINE-STORE-3,LQ-31303,3
    2026-10-06T23:20:00+08:00,ONLINE-STORE-2,LQ-25268,3
    2026-10-06T23:30:00+08:00,ONLINE-STORE-1,LQ-73512,9
    2026-10-06T23:40:00+08:00,ONLINE-STORE-2,LQ-76883,4
    2026-10-06T23:50:00+08:00,ONLINE-STORE-2,LQ-78710,8
    2026-10-07T00:00:00+08:00,ONLINE-STORE-2,LQ-75703,2
    2026-10-07T00:10:00+08:00,ONLINE-STORE-1,LQ-69698,1
    2026-10-07T00:20:00+08:00,ONLINE-STORE-1,LQ-23668,7
    2026-10-07T00:30:00+08:00,ONLINE-STORE-2,LQ-93145,2
    2026-10-07T00:40:00+08:00,ONLINE-STORE-2,LQ-81686,8
    2026-10-07T00:50:00+08:00,ONLINE-STORE-3,LQ-31224,1
    2026-10-07T01:00:00+08:00,ONLINE-STORE-3,LQ-67712,5
    2026-10-07T01:10:00+08:00,ONLINE-STORE-2,LQ-64013,12
    2026-10-07T01:20:00+08:00,ONLINE-STORE-1,LQ-40957,3
    2026-10-07T01:30:00+08:00,ONLINE-STORE-3,LQ-53138,9
    2026-10-07T01:40:00+08:00,ONLINE-STORE-2,LQ-42911,6
    2026-10-07T01:50:00+08:00,ONLINE-STORE-1,LQ-17504,2
    2026-10-07T02:00:00+08:00,ONLINE-STORE-1,LQ-81020,8
    2026-10-07T02:10:00+08:00,ONLINE-STORE-3,LQ-90492,3
    2026-10-07T02:20:00+08:00,ONLINE-STORE-1,LQ-35385,3
    2026-10-07T02:30:00+08:00,ONLINE-STORE-2,LQ-40833,1
    2026-10-07T02:40:00+08:00,ONLINE-STORE-3,LQ-54817,3
    2026-10-07T02:50:00+08:00,ONLINE-STORE-2,LQ-65194,6
    2026-10-07T03:00:00+08:00,ONLINE-STORE-3,LQ-83210,11
    2026-10-07T03:10:00+08:00,ONLINE-STORE-1,LQ-50232,9
    2026-10-07T03:20:00+08:00,ONLINE-STORE-1,LQ-58747,7
    2026-10-07T03:30:00+08:00,ONLINE-STORE-1,LQ-88490,12
    2026-10-07T03:40:00+08:00,ONLINE-STORE-2,LQ-84176,10
    2026-10-07T03:50:00+08:00,ONLINE-STORE-3,LQ-70807,7
    2026-10-07T04:00:00+08:00,ONLINE-STORE-2,LQ-63946,10
    2026-10-07T04:10:00+08:00,ONLINE-STORE-3,LQ-58710,6
    2026-10-07T04:20:00+08:00,ONLINE-STORE-3,LQ-83011,2
    2026-10-07T04:30:00+08:00,ONLINE-STORE-2,LQ-32456,10
    2026-10-07T04:40:00+08:00,ONLINE-STORE-3,LQ-34789,1
    2026-10-07T04:50:00+08:00,ONLINE-STORE-2,LQ-79428,1
    2026-10-07T05:00:00+08:00,ONLINE-STORE-3,LQ-32165,10
    2026-10-07T05:10:00+08:00,ONLINE-STORE-3,LQ-99704,7
    2026-10-07T05:20:00+08:00,ONLINE-STORE-3,LQ-49223,10
    2026-10-07T05:30:00+08:00,ONLINE-STORE-2,LQ-52303,11
    2026-10-07T05:40:00+08:00,ONLINE-STORE-3,LQ-57302,1
    2026-10-07T05:50:00+08:00,ONLINE-STORE-2,LQ-42004,2
    2026-10-07T06:00:00+08:00,ONLINE-STORE-3,LQ-62016,11
    2026-10-07T06:10:00+08:00,ONLINE-STORE-1,LQ-37566,9
    2026-10-07T06:20:00+08:00,ONLINE-STORE-2,LQ-92234,1
    2026-10-07T06:30:00+08:00,ONLINE-STORE-1,LQ-79242,9
    2026-10-07T06:40:00+08:00,ONLINE-STORE-1,LQ-82973,6
    2026-10-07T06:50:00+08:00,ONLINE-STORE-1,LQ-62053,8
    2026-10-07T07:00:00+08:00,ONLINE-STORE-3,LQ-50484,10
    2026-10-07T07:10:00+08:00,ONLINE-STORE-1,LQ-76646,7
    2026-10-07T07:20:00+08:00,ONLINE-STORE-2,LQ-76220,5
    2026-10-07T07:30:00+08:00,ONLINE-STORE-3,LQ-23822,5
    2026-10-07T07:40:00+08:00,ONLINE-STORE-2,LQ-11541,9
    2026-10-07T07:50:00+08:00,ONLINE-STORE-2,LQ-64109,4
    2026-10-07T08:00:00+08:00,ONLINE-STORE-2,LQ-50681,11
    2026-10-07T08:10:00+08:00,ONLINE-STORE-3,LQ-98592,11
    2026-10-07T08:20:00+08:00,ONLINE-STORE-3,LQ-50155,9
    2026-10-07T08:30:00+08:00,ONLINE-STORE-2,LQ-77003,7
    2026-10-07T08:40:00+08:00,ONLINE-STORE-3,LQ-43262,2
    2026-10-07T08:50:00+08:00,ONLINE-STORE-2,LQ-18951,11
    2026-10-07T09:00:00+08:00,ONLINE-STORE-3,LQ-94988,12
    2026-10-07T09:10:00+08:00,ONLINE-STORE-2,LQ-76125,5
    2026-10-07T09:20:00+08:00,ONLINE-STORE-2,LQ-80457,2
    2026-10-07T09:30:00+08:00,ONLINE-STORE-1,LQ-87522,3
    2026-10-07T09:40:00+08:00,ONLINE-STORE-3,LQ-37295,5
    2026-10-07T09:50:00+08:00,ONLINE-STORE-1,LQ-30456,4
    2026-10-07T10:00:00+08:00,ONLINE-STORE-3,LQ-76837,9
    2026-10-07T10:10:00+08:00,ONLINE-STORE-1,LQ-51886,9
    2026-10-07T10:20:00+08:00,ONLINE-STORE-2,LQ-40337,5
    2026-10-07T10:30:00+08:00,ONLINE-STORE-3,LQ-92331,12
    2026-10-07T10:40:00+08:00,ONLINE-STORE-3,LQ-14183,11
    2026-10-07T10:50:00+08:00,ONLINE-STORE-1,LQ-88824,3
    2026-10-07T11:00:00+08:00,ONLINE-STORE-1,LQ-74982,1
    2026-10-07T11:10:00+08:00,ONLINE-STORE-2,LQ-35848,4
    2026-10-07T11:20:00+08:00,ONLINE-STORE-1,LQ-90504,9
    2026-10-07T11:30:00+08:00,ONLINE-STORE-2,LQ-65369,8
    2026-10-07T11:40:00+08:00,ONLINE-STORE-3,LQ-37274,3
    2026-10-07T11:50:00+08:00,ONLINE-STORE-2,LQ-87074,10
    2026-10-07T12:00:00+08:00,ONLINE-STORE-1,LQ-60780,12
    2026-10-07T12:10:00+08:00,ONLINE-STORE-1,LQ-23462,4
    2026-10-07T12:20:00+08:00,ONLINE-STORE-3,LQ-73298,8
    2026-10-07T12:30:00+08:00,ONLINE-STORE-2,LQ-12290,12
    2026-10-07T12:40:00+08:00,ONLINE-STORE-3,LQ-40056,5
    2026-10-07T12:50:00+08:00,ONLINE-STORE-1,LQ-29777,4
    2026-10-07T13:00:00+08:00,ONLINE-STORE-1,LQ-82177,10
    2026-10-07T13:10:00+08:00,ONLINE-STORE-1,LQ-71619,9
    2026-10-07T13:20:00+08:00,ONLINE-STORE-3,LQ-26371,10
    2026-10-07T13:30:00+08:00,ONLINE-STORE-2,LQ-55806,8
    2026-10-07T13:40:00+08:00,ONLINE-STORE-3,LQ-72061,4
    2026-10-07T13:50:00+08:00,ONLINE-STORE-2,LQ-60684,6
    2026-10-07T14:00:00+08:00,ONLINE-STORE-2,LQ-75216,12
    2026-10-07T14:10:00+08:00,ONLINE-STORE-3,LQ-30351,10
    2026-10-07T14:20:00+08:00,ONLINE-STORE-3,LQ-80426,8
    2026-10-07T14:30:00+08:00,ONLINE-STORE-1,LQ-53654,12
    2026-10-07T14:40:00+08:00,ONLINE-STORE-3,LQ-30216,6
    2026-10-07T14:50:00+08:00,ONLINE-STORE-2,LQ-83471,3
    2026-10-07T15:00:00+08:00,ONLINE-STORE-2,LQ-80484,2
    2026-10-07T15:10:00+08:00,ONLINE-STORE-1,LQ-47623,4
    2026-10-07T15:20:00+08:00,ONLINE-STORE-1,LQ-66109,8
    2026-10-07T15:30:00+08:00,ONLINE-STORE-1,LQ-59402,11
    2026-10-07T15:40:00+08:00,ONLINE-STORE-2,LQ-12892,12
    2026-10-07T15:50:00+08:00,ONLINE-STORE-1,LQ-90894,8
    2026-10-07T16:00:00+08:00,ONLINE-STORE-2,LQ-48114,1
    2026-10-07T16:10:00+08:00,ONLINE-STORE-3,LQ-11685,11
    2026-10-07T16:20:00+08:00,ONLINE-STORE-3,LQ-10362,7
    2026-10-07T16:30:00+08:00,ONLINE-STORE-2,LQ-89203,5
    2026-10-07T16:40:00+08:00,ONLINE-STORE-1,LQ-65259,5
    2026-10-07T16:50:00+08:00,ONLINE-STORE-2,LQ-35185,4
    2026-10-07T17:00:00+08:00,ONLINE-STORE-1,LQ-14821,8
    2026-10-07T17:10:00+08:00,ONLINE-STORE-2,LQ-38399,1
    2026-10-07T17:20:00+08:00,ONLINE-STORE-3,LQ-14525,2
    2026-10-07T17:30:00+08:00,ONLINE-STORE-1,LQ-13148,11
    2026-10-07T17:40:00+08:00,ONLINE-STORE-3,LQ-57263,3
    2026-10-07T17:50:00+08:00,ONLINE-STORE-1,LQ-27939,5
    2026-10-07T18:00:00+08:00,ONLINE-STORE-2,LQ-94727,8
    2026-10-07T18:10:00+08:00,ONLINE-STORE-1,LQ-48671,2
    2026-10-07T18:20:00+08:00,ONLINE-STORE-3,LQ-14068,4
    2026-10-07T18:30:00+08:00,ONLINE-STORE-1,LQ-86632,9
    2026-10-07T18:40:00+08:00,ONLINE-STORE-3,LQ-54433,3
    2026-10-07T18:50:00+08:00,ONLINE-STORE-3,LQ-85669,8
    2026-10-07T19:00:00+08:00,ONLINE-STORE-3,LQ-87243,4
    2026-10-07T19:10:00+08:00,ONLINE-STORE-3,LQ-23918,8
    2026-10-07T19:20:00+08:00,ONLINE-STORE-3,LQ-24230,7
    2026-10-07T19:30:00+08:00,ONLINE-STORE-1,LQ-73840,5
    2026-10-07T19:40:00+08:00,ONLINE-STORE-2,LQ-35456,3
    2026-10-07T19:50:00+08:00,ONLINE-STORE-3,LQ-17209,9
    2026-10-07T20:00:00+08:00,ONLINE-STORE-1,LQ-52865,8
    2026-10-07T20:10:00+08:00,ONLINE-STORE-2,LQ-59712,7
    2026-10-07T20:20:00+08:00,ONLINE-STORE-2,LQ-55202,6
    2026-10-07T20:30:00+08:00,ONLINE-STORE-1,LQ-30460,5
    2026-10-07T20:40:00+08:00,ONLINE-STORE-1,LQ-77776,11
    2026-10-07T20:50:00+08:00,ONLINE-STORE-2,LQ-10771,4
    2026-10-07T21:00:00+08:00,ONLINE-STORE-2,LQ-28234,6
    2026-10-07T21:10:00+08:00,ONLINE-STORE-2,LQ-24668,1
    2026-10-07T21:20:00+08:00,ONLINE-STORE-3,LQ-67268,6
    2026-10-07T21:30:00+08:00,ONLINE-STORE-3,LQ-92741,3
    2026-10-07T21:40:00+08:00,ONLINE-STORE-1,LQ-32759,1
    2026-10-07T21:50:00+08:00,ONLINE-STORE-2,LQ-92588,11
    2026-10-07T22:00:00+08:00,ONLINE-STORE-2,LQ-68065,2
    2026-10-07T22:10:00+08:00,ONLINE-STORE-3,LQ-69886,2
    2026-10-07T22:20:00+08:00,ONLINE-STORE-2,LQ-41332,10
    2026-10-07T22:30:00+08:00,ONLINE-STORE-2,LQ-61807,11
    2026-10-07T22:40:00+08:00,ONLINE-STORE-2,LQ-82083,7
    2026-10-07T22:50:00+08:00,ONLINE-STORE-3,LQ-30271,8
    2026-10-07T23:00:00+08:00,ONLINE-STORE-2,LQ-40433,6
    2026-10-07T23:10:00+08:00,ONLINE-STORE-1,LQ-55625,5
    2026-10-07T23:20:00+08:00,ONLINE-STORE-2,LQ-60047,4
    2026-10-07T23:30:00+08:00,ONLINE-STORE-3,LQ-69358,9
    2026-10-07T23:40:00+08:00,ONLINE-STORE-3,LQ-22315,2
    2026-10-07T23:50:00+08:00,ONLINE-STORE-3,LQ-15780,5
    2026-10-08T00:00:00+08:00,ONLINE-STORE-2,LQ-40966,7
    2026-10-08T00:10:00+08:00,ONLINE-STORE-3,LQ-22275,9
    2026-10-08T00:20:00+08:00,ONLINE-STORE-3,LQ-62590,10
    2026-10-08T00:30:00+08:00,ONLINE-STORE-2,LQ-95047,4
    2026-10-08T00:40:00+08:00,ONLINE-STORE-1,LQ-39785,10
    2026-10-08T00:50:00+08:00,ONLINE-STORE-2,LQ-62940,5
    2026-10-08T01:00:00+08:00,ONLINE-STORE-3,LQ-15263,12
    2026-10-08T01:10:00+08:00,ONLINE-STORE-2,LQ-89118,10
    2026-10-08T01:20:00+08:00,ONLINE-STORE-3,LQ-84343,10
    2026-10-08T01:30:00+08:00,ONLINE-STORE-2,LQ-91757,9
    2026-10-08T01:40:00+08:00,ONLINE-STORE-1,LQ-19051,12
    2026-10-08T01:50:00+08:00,ONLINE-STORE-3,LQ-38653,2
    2026-10-08T02:00:00+08:00,ONLINE-STORE-2,LQ-64240,4
    2026-10-08T02:10:00+08:00,ONLINE-STORE-2,LQ-40032,6
    2026-10-08T02:20:00+08:00,ONLINE-STORE-1,LQ-84774,4
    2026-10-08T02:30:00+08:00,ONLINE-STORE-1,LQ-27533,9
    2026-10-08T02:40:00+08:00,ONLINE-STORE-1,LQ-67429,6
    2026-10-08T02:50:00+08:00,ONLINE-STORE-3,LQ-16066,12
    2026-10-08T03:00:00+08:00,ONLINE-STORE-3,LQ-95489,6
    2026-10-08T03:10:00+08:00,ONLINE-STORE-3,LQ-29866,10
    2026-10-08T03:20:00+08:00,ONLINE-STORE-3,LQ-97412,1
    2026-10-08T03:30:00+08:00,ONLINE-STORE-1,LQ-48360,6
    2026-10-08T03:40:00+08:00,ONLINE-STORE-1,LQ-55722,4
    2026-10-08T03:50:00+08:00,ONLINE-STORE-3,LQ-82176,7
    2026-10-08T04:00:00+08:00,ONLINE-STORE-3,LQ-92794,2
    2026-10-08T04:10:00+08:00,ONLINE-STORE-1,LQ-41905,6
    2026-10-08T04:20:00+08:00,ONLINE-STORE-3,LQ-94962,5
    2026-10-08T04:30:00+08:00,ONLINE-STORE-1,LQ-98756,11
    2026-10-08T04:40:00+08:00,ONLINE-STORE-1,LQ-19071,5
    2026-10-08T04:50:00+08:00,ONLINE-STORE-3,LQ-17060,1
    2026-10-08T05:00:00+08:00,ONLINE-STORE-2,LQ-80836,4
    2026-10-08T05:10:00+08:00,ONLINE-STORE-3,LQ-30684,6
    2026-10-08T05:20:00+08:00,ONLINE-STORE-1,LQ-56068,2
    2026-10-08T05:30:00+08:00,ONLINE-STORE-2,LQ-67447,6
    2026-10-08T05:40:00+08:00,ONLINE-STORE-1,LQ-19300,3
    2026-10-08T05:50:00+08:00,ONLINE-STORE-3,LQ-34037,8
    2026-10-08T06:00:00+08:00,ONLINE-STORE-1,LQ-90187,1
    2026-10-08T06:10:00+08:00,ONLINE-STORE-2,LQ-67051,1
    2026-10-08T06:20:00+08:00,ONLINE-STORE-3,LQ-60246,1
    2026-10-08T06:30:00+08:00,ONLINE-STORE-1,LQ-67138,7
    2026-10-08T06:40:00+08:00,ONLINE-STORE-2,LQ-84409,12
    2026-10-08T06:50:00+08:00,ONLINE-STORE-1,LQ-98309,8
    2026-10-08T07:00:00+08:00,ONLINE-STORE-3,LQ-20910,11
    2026-10-08T07:10:00+08:00,ONLINE-STORE-3,LQ-83268,2
    2026-10-08T07:20:00+08:00,ONLINE-STORE-1,LQ-37716,11
    2026-10-08T07:30:00+08:00,ONLINE-STORE-1,LQ-81217,3
    2026-10-08T07:40:00+08:00,ONLINE-STORE-2,LQ-29924,7
    2026-10-08T07:50:00+08:00,ONLINE-STORE-1,LQ-63703,8
    2026-10-08T08:00:00+08:00,ONLINE-STORE-1,LQ-79653,2
    2026-10-08T08:10:00+08:00,ONLINE-STORE-1,LQ-13481,12
    2026-10-08T08:20:00+08:00,ONLINE-STORE-1,LQ-36041,8
    2026-10-08T08:30:00+08:00,ONLINE-STORE-2,LQ-87669,4
    2026-10-08T08:40:00+08:00,ONLINE-STORE-2,LQ-63698,9
    2026-10-08T08:50:00+08:00,ONLINE-STORE-1,LQ-92772,11
    2026-10-08T09:00:00+08:00,ONLINE-STORE-1,LQ-87034,6
    2026-10-08T09:10:00+08:00,ONLINE-STORE-1,LQ-27136,3
    2026-10-08T09:20:00+08:00,ONLINE-STORE-3,LQ-39361,6
    2026-10-08T09:30:00+08:00,ONLINE-STORE-2,LQ-66870,11
    2026-10-08T09:40:00+08:00,ONLINE-STORE-1,LQ-40465,5
    2026-10-08T09:50:00+08:00,ONLINE-STORE-2,LQ-28316,4
    2026-10-08T10:00:00+08:00,ONLINE-STORE-2,LQ-51602,1
    2026-10-08T10:10:00+08:00,ONLINE-STORE-1,LQ-66451,6
    2026-10-08T10:20:00+08:00,ONLINE-STORE-1,LQ-89693,2
    2026-10-08T10:30:00+08:00,ONLINE-STORE-2,LQ-81278,6
    2026-10-08T10:40:00+08:00,ONLINE-STORE-3,LQ-43840,3
    2026-10-08T10:50:00+08:00,ONLINE-STORE-1,LQ-40774,4
    2026-10-08T11:00:00+08:00,ONLINE-STORE-2,LQ-41541,12
    2026-10-08T11:10:00+08:00,ONLINE-STORE-2,LQ-25692,3
    2026-10-08T11:20:00+08:00,ONLINE-STORE-2,LQ-41189,2
    2026-10-08T11:30:00+08:00,ONLINE-STORE-3,LQ-94084,9
    2026-10-08T11:40:00+08:00,ONLINE-STORE-2,LQ-84168,8
    2026-10-08T11:50:00+08:00,ONLINE-STORE-3,LQ-88048,5
    2026-10-08T12:00:00+08:00,ONLINE-STORE-3,LQ-29753,1
    2026-10-08T12:10:00+08:00,ONLINE-STORE-3,LQ-86642,3
    2026-10-08T12:20:00+08:00,ONLINE-STORE-1,LQ-67110,11
    2026-10-08T12:30:00+08:00,ONLINE-STORE-3,LQ-99687,5
    2026-10-08T12:40:00+08:00,ONLINE-STORE-2,LQ-90100,6
    2026-10-08T12:50:00+08:00,ONLINE-STORE-1,LQ-76527,11
    2026-10-08T13:00:00+08:00,ONLINE-STORE-3,LQ-17077,8
    2026-10-08T13:10:00+08:00,ONLINE-STORE-1,LQ-14870,8
    2026-10-08T13:20:00+08:00,ONLINE-STORE-3,LQ-55401,1
    2026-10-08T13:30:00+08:00,ONLINE-STORE-2,LQ-35762,3
    2026-10-08T13:40:00+08:00,ONLINE-STORE-1,LQ-32699,3
    2026-10-08T13:50:00+08:00,ONLINE-STORE-2,LQ-52480,6
    2026-10-08T14:00:00+08:00,ONLINE-STORE-2,LQ-25621,6
    2026-10-08T14:10:00+08:00,ONLINE-STORE-2,LQ-34182,1
    2026-10-08T14:20:00+08:00,ONLINE-STORE-3,LQ-47662,10
    2026-10-08T14:30:00+08:00,ONLINE-STORE-2,LQ-89891,12
    2026-10-08T14:40:00+08:00,ONLINE-STORE-3,LQ-91235,8
    2026-10-08T14:50:00+08:00,ONLINE-STORE-1,LQ-91384,3
    2026-10-08T15:00:00+08:00,ONLINE-STORE-3,LQ-58787,10
    2026-10-08T15:10:00+08:00,ONLINE-STORE-2,LQ-33435,5
    2026-10-08T15:20:00+08:00,ONLINE-STORE-1,LQ-71400,8
    2026-10-08T15:30:00+08:00,ONLINE-STORE-3,LQ-64071,8
    2026-10-08T15:40:00+08:00,ONLINE-STORE-1,LQ-69754,8
    2026-10-08T15:50:00+08:00,ONLINE-STORE-2,LQ-31904,5
    2026-10-08T16:00:00+08:00,ONLINE-STORE-3,LQ-44270,5
    2026-10-08T16:10:00+08:00,ONLINE-STORE-3,LQ-81042,11
    2026-10-08T16:20:00+08:00,ONLINE-STORE-2,LQ-65932,3
    2026-10-08T16:30:00+08:00,ONLINE-STORE-1,LQ-68722,12
    2026-10-08T16:40:00+08:00,ONLINE-STORE-1,LQ-13486,5
    2026-10-08T16:50:00+08:00,ONLINE-STORE-2,LQ-71806,4
    2026-10-08T17:00:00+08:00,ONLINE-STORE-2,LQ-71953,12
    2026-10-08T17:10:00+08:00,ONLINE-STORE-3,LQ-28309,10
    2026-10-08T17:20:00+08:00,ONLINE-STORE-1,LQ-20461,9
    2026-10-08T17:30:00+08:00,ONLINE-STORE-1,LQ-46544,6
    2026-10-08T17:40:00+08:00,ONLINE-STORE-1,LQ-91063,5
    2026-10-08T17:50:00+08:00,ONLINE-STORE-3,LQ-83856,7
    2026-10-08T18:00:00+08:00,ONLINE-STORE-3,LQ-54676,3
    2026-10-08T18:10:00+08:00,ONLINE-STORE-3,LQ-85408,1
    2026-10-08T18:20:00+08:00,ONLINE-STORE-3,LQ-49522,4
    2026-10-08T18:30:00+08:00,ONLINE-STORE-2,LQ-22071,11
    2026-10-08T18:40:00+08:00,ONLINE-STORE-2,LQ-11271,8
    2026-10-08T18:50:00+08:00,ONLINE-STORE-2,LQ-36727,2
    2026-10-08T19:00:00+08:00,ONLINE-STORE-3,LQ-63835,8
    2026-10-08T19:10:00+08:00,ONLINE-STORE-2,LQ-49818,4
    2026-10-08T19:20:00+08:00,ONLINE-STORE-2,LQ-72652,11
    2026-10-08T19:30:00+08:00,ONLINE-STORE-1,LQ-15716,2
    2026-10-08T19:40:00+08:00,ONLINE-STORE-3,LQ-10680,1
    2026-10-08T19:50:00+08:00,ONLINE-STORE-1,LQ-76971,5
    2026-10-08T20:00:00+08:00,ONLINE-STORE-2,LQ-85113,1
    2026-10-08T20:10:00+08:00,ONLINE-STORE-3,LQ-49787,8
    2026-10-08T20:20:00+08:00,ONLINE-STORE-1,LQ-98994,2
    2026-10-08T20:30:00+08:00,ONLINE-STORE-3,LQ-70546,8
    2026-10-08T20:40:00+08:00,ONLINE-STORE-1,LQ-27103,5
    2026-10-08T20:50:00+08:00,ONLINE-STORE-2,LQ-62347,4
    2026-10-08T21:00:00+08:00,ONLINE-STORE-1,LQ-52894,6
    2026-10-08T21:10:00+08:00,ONLINE-STORE-1,LQ-14147,8
    2026-10-08T21:20:00+08:00,ONLINE-STORE-2,LQ-29684,1
    2026-10-08T21:30:00+08:00,ONLINE-STORE-1,LQ-48085,12
    2026-10-08T21:40:00+08:00,ONLINE-STORE-2,LQ-89549,7
    2026-10-08T21:50:00+08:00,ONLINE-STORE-2,LQ-86530,12
    2026-10-08T22:00:00+08:00,ONLINE-STORE-3,LQ-72602,12
    2026-10-08T22:10:00+08:00,ONLINE-STORE-3,LQ-21778,12
    2026-10-08T22:20:00+08:00,ONLINE-STORE-1,LQ-96126,4
    2026-10-08T22:30:00+08:00,ONLINE-STORE-1,LQ-76677,11
    2026-10-08T22:40:00+08:00,ONLINE-STORE-2,LQ-77826,12
    2026-10-08T22:50:00+08:00,ONLINE-STORE-3,LQ-37925,2
    2026-10-08T23:00:00+08:00,ONLINE-STORE-1,LQ-32764,2
    2026-10-08T23:10:00+08:00,ONLINE-STORE-3,LQ-69994,9
    2026-10-08T23:20:00+08:00,ONLINE-STORE-3,LQ-92026,9
    2026-10-08T23:30:00+08:00,ONLINE-STORE-3,LQ-84797,1
    2026-10-08T23:40:00+08:00,ONLINE-STORE-2,LQ-69433,3
    2026-10-08T23:50:00+08:00,ONLINE-STORE-1,LQ-74754,10
    2026-10-09T00:00:00+08:00,ONLINE-STORE-2,LQ-50131,8
    2026-10-09T00:10:00+08:00,ONLINE-STORE-3,LQ-38235,12
    2026-10-09T00:20:00+08:00,ONLINE-STORE-3,LQ-46099,4
    2026-10-09T00:30:00+08:00,ONLINE-STORE-2,LQ-45027,2
    2026-10-09T00:40:00+08:00,ONLINE-STORE-2,LQ-24895,5
    2026-10-09T00:50:00+08:00,ONLINE-STORE-3,LQ-27719,12
    2026-10-09T01:00:00+08:00,ONLINE-STORE-2,LQ-80263,12
    2026-10-09T01:10:00+08:00,ONLINE-STORE-2,LQ-80074,8
    2026-10-09T01:20:00+08:00,ONLINE-STORE-3,LQ-90515,6
    2026-10-09T01:30:00+08:00,ONLINE-STORE-2,LQ-61262,1
    2026-10-09T01:40:00+08:00,ONLINE-STORE-3,LQ-60726,7
    2026-10-09T01:50:00+08:00,ONLINE-STORE-2,LQ-23692,9
    2026-10-09T02:00:00+08:00,ONLINE-STORE-3,LQ-47674,6
    2026-10-09T02:10:00+08:00,ONLINE-STORE-2,LQ-19065,3
    2026-10-09T02:20:00+08:00,ONLINE-STORE-3,LQ-14323,7
    2026-10-09T02:30:00+08:00,ONLINE-STORE-1,LQ-87066,6
    2026-10-09T02:40:00+08:00,ONLINE-STORE-2,LQ-51933,6
    2026-10-09T02:50:00+08:00,ONLINE-STORE-1,LQ-75893,3
    2026-10-09T03:00:00+08:00,ONLINE-STORE-3,LQ-43971,9
    2026-10-09T03:10:00+08:00,ONLINE-STORE-3,LQ-35588,9
    2026-10-09T03:20:00+08:00,ONLINE-STORE-2,LQ-33107,1
    2026-10-09T03:30:00+08:00,ONLINE-STORE-2,LQ-55764,7
    2026-10-09T03:40:00+08:00,ONLINE-STORE-2,LQ-27838,1
    2026-10-09T03:50:00+08:00,ONLINE-STORE-2,LQ-99428,6
    2026-10-09T04:00:00+08:00,ONLINE-STORE-1,LQ-93891,12
    2026-10-09T04:10:00+08:00,ONLINE-STORE-2,LQ-82985,3
    2026-10-09T04:20:00+08:00,ONLINE-STORE-2,LQ-95517,7
    2026-10-09T04:30:00+08:00,ONLINE-STORE-2,LQ-67981,6
    2026-10-09T04:40:00+08:00,ONLINE-STORE-3,LQ-19369,12
    2026-10-09T04:50:00+08:00,ONLINE-STORE-2,LQ-55062,5
    2026-10-09T05:00:00+08:00,ONLINE-STORE-3,LQ-19984,4
    2026-10-09T05:10:00+08:00,ONLINE-STORE-2,LQ-43808,11
    2026-10-09T05:20:00+08:00,ONLINE-STORE-2,LQ-85113,4
    2026-10-09T05:30:00+08:00,ONLINE-STORE-3,LQ-58152,10
    2026-10-09T05:40:00+08:00,ONLINE-STORE-3,LQ-71682,12
    2026-10-09T05:50:00+08:00,ONLINE-STORE-2,LQ-22344,4
    2026-10-09T06:00:00+08:00,ONLINE-STORE-3,LQ-91227,11
    2026-10-09T06:10:00+08:00,ONLINE-STORE-1,LQ-49407,2
    2026-10-09T06:20:00+08:00,ONLINE-STORE-1,LQ-16205,5
    2026-10-09T06:30:00+08:00,ONLINE-STORE-2,LQ-44287,2
    2026-10-09T06:40:00+08:00,ONLINE-STORE-3,LQ-51299,4
    2026-10-09T06:50:00+08:00,ONLINE-STORE-2,LQ-74831,4
    2026-10-09T07:00:00+08:00,ONLINE-STORE-1,LQ-21034,12
    2026-10-09T07:10:00+08:00,ONLINE-STORE-3,LQ-67229,6
    2026-10-09T07:20:00+08:00,ONLINE-STORE-3,LQ-29759,10
    2026-10-09T07:30:00+08:00,ONLINE-STORE-3,LQ-19545,1
    2026-10-09T07:40:00+08:00,ONLINE-STORE-1,LQ-49077,6
    2026-10-09T07:50:00+08:00,ONLINE-STORE-3,LQ-65440,3
    2026-10-09T08:00:00+08:00,ONLINE-STORE-2,LQ-93299,11
    2026-10-09T08:10:00+08:00,ONLINE-STORE-2,LQ-44726,10
    2026-10-09T08:20:00+08:00,ONLINE-STORE-1,LQ-47306,9
    2026-10-09T08:30:00+08:00,ONLINE-STORE-1,LQ-40353,11
    2026-10-09T08:40:00+08:00,ONLINE-STORE-3,LQ-18200,6
    2026-10-09T08:50:00+08:00,ONLINE-STORE-3,LQ-48687,6
    2026-10-09T09:00:00+08:00,ONLINE-STORE-3,LQ-77263,3
    2026-10-09T09:10:00+08:00,ONLINE-STORE-1,LQ-69089,11
    2026-10-09T09:20:00+08:00,ONLINE-STORE-2,LQ-79038,7
    2026-10-09T09:30:00+08:00,ONLINE-STORE-1,LQ-57967,2
    2026-10-09T09:40:00+08:00,ONLINE-STORE-1,LQ-59216,5
    2026-10-09T09:50:00+08:00,ONLINE-STORE-2,LQ-37534,7
    2026-10-09T10:00:00+08:00,ONLINE-STORE-2,LQ-22059,6
    2026-10-09T10:10:00+08:00,ONLINE-STORE-3,LQ-84563,11
    2026-10-09T10:20:00+08:00,ONLINE-STORE-3,LQ-94731,5
    2026-10-09T10:30:00+08:00,ONLINE-STORE-1,LQ-50959,4
    2026-10-09T10:40:00+08:00,ONLINE-STORE-2,LQ-47470,11
    2026-10-09T10:50:00+08:00,ONLINE-STORE-2,LQ-60012,12
    2026-10-09T11:00:00+08:00,ONLINE-STORE-3,LQ-82821,4
    2026-10-09T11:10:00+08:00,ONLINE-STORE-3,LQ-55587,2
    2026-10-09T11:20:00+08:00,ONLINE-STORE-3,LQ-52017,6
    2026-10-09T11:30:00+08:00,ONLINE-STORE-3,LQ-30600,4
    2026-10-09T11:40:00+08:00,ONLINE-STORE-3,LQ-18646,9
    2026-10-09T11:50:00+08:00,ONLINE-STORE-2,LQ-28946,9
    2026-10-09T12:00:00+08:00,ONLINE-STORE-2,LQ-98856,4
    2026-10-09T12:10:00+08:00,ONLINE-STORE-2,LQ-37857,1
    2026-10-09T12:20:00+08:00,ONLINE-STORE-2,LQ-38377,5
    2026-10-09T12:30:00+08:00,ONLINE-STORE-2,LQ-29276,11
    2026-10-09T12:40:00+08:00,ONLINE-STORE-2,LQ-56289,5
    2026-10-09T12:50:00+08:00,ONLINE-STORE-3,LQ-51893,6
    2026-10-09T13:00:00+08:00,ONLINE-STORE-3,LQ-31421,1
    2026-10-09T13:10:00+08:00,ONLINE-STORE-3,LQ-57544,12
    2026-10-09T13:20:00+08:00,ONLINE-STORE-2,LQ-62463,10
    2026-10-09T13:30:00+08:00,ONLINE-STORE-2,LQ-74676,12
    2026-10-09T13:40:00+08:00,ONLINE-STORE-1,LQ-30282,8
    2026-10-09T13:50:00+08:00,ONLINE-STORE-3,LQ-62057,3
    2026-10-09T14:00:00+08:00,ONLINE-STORE-1,LQ-20579,6
    2026-10-09T14:10:00+08:00,ONLINE-STORE-3,LQ-59063,11
    2026-10-09T14:20:00+08:00,ONLINE-STORE-2,LQ-70288,8
    2026-10-09T14:30:00+08:00,ONLINE-STORE-3,LQ-28948,7
    2026-10-09T14:40:00+08:00,ONLINE-STORE-1,LQ-14852,10
    2026-10-09T14:50:00+08:00,ONLINE-STORE-1,LQ-14515,11
    2026-10-09T15:00:00+08:00,ONLINE-STORE-2,LQ-76374,6
    2026-10-09T15:10:00+08:00,ONLINE-STORE-3,LQ-54039,1
    2026-10-09T15:20:00+08:00,ONLINE-STORE-3,LQ-13357,4
    2026-10-09T15:30:00+08:00,ONLINE-STORE-2,LQ-88879,12
    2026-10-09T15:40:00+08:00,ONLINE-STORE-1,LQ-25296,2
    2026-10-09T15:50:00+08:00,ONLINE-STORE-2,LQ-74849,11
    2026-10-09T16:00:00+08:00,ONLINE-STORE-1,LQ-78761,3
    2026-10-09T16:10:00+08:00,ONLINE-STORE-3,LQ-83289,5
    2026-10-09T16:20:00+08:00,ONLINE-STORE-2,LQ-61182,8
    2026-10-09T16:30:00+08:00,ONLINE-STORE-3,LQ-85745,6
    2026-10-09T16:40:00+08:00,ONLINE-STORE-1,LQ-40990,5
    2026-10-09T16:50:00+08:00,ONLINE-STORE-3,LQ-60598,12
    2026-10-09T17:00:00+08:00,ONLINE-STORE-3,LQ-95693,9
    2026-10-09T17:10:00+08:00,ONLINE-STORE-3,LQ-23428,5
    2026-10-09T17:20:00+08:00,ONLINE-STORE-1,LQ-96060,5
    2026-10-09T17:30:00+08:00,ONLINE-STORE-1,LQ-86050,6
    2026-10-09T17:40:00+08:00,ONLINE-STORE-3,LQ-76794,8
    2026-10-09T17:50:00+08:00,ONLINE-STORE-2,LQ-44574,10
    2026-10-09T18:00:00+08:00,ONLINE-STORE-1,LQ-64297,5
    2026-10-09T18:10:00+08:00,ONLINE-STORE-1,LQ-67943,5
    2026-10-09T18:20:00+08:00,ONLINE-STORE-1,LQ-18309,4
    2026-10-09T18:30:00+08:00,ONLINE-STORE-2,LQ-94590,8
    2026-10-09T18:40:00+08:00,ONLINE-STORE-3,LQ-52233,12
    2026-10-09T18:50:00+08:00,ONLINE-STORE-3,LQ-54835,2
    2026-10-09T19:00:00+08:00,ONLINE-STORE-3,LQ-27149,4
    2026-10-09T19:10:00+08:00,ONLINE-STORE-2,LQ-77774,11
    2026-10-09T19:20:00+08:00,ONLINE-STORE-2,LQ-94025,5
    2026-10-09T19:30:00+08:00,ONLINE-STORE-1,LQ-17767,1
    2026-10-09T19:40:00+08:00,ONLINE-STORE-3,LQ-39280,12
    2026-10-09T19:50:00+08:00,ONLINE-STORE-3,LQ-91258,1
    2026-10-09T20:00:00+08:00,ONLINE-STORE-3,LQ-43094,8
    2026-10-09T20:10:00+08:00,ONLINE-STORE-1,LQ-66212,10
    2026-10-09T20:20:00+08:00,ONLINE-STORE-3,LQ-81158,11
    2026-10-09T20:30:00+08:00,ONLINE-STORE-1,LQ-93683,11
    2026-10-09T20:40:00+08:00,ONLINE-STORE-1,LQ-15610,4
    2026-10-09T20:50:00+08:00,ONLINE-STORE-3,LQ-54133,2
    2026-10-09T21:00:00+08:00,ONLINE-STORE-2,LQ-70196,11
    2026-10-09T21:10:00+08:00,ONLINE-STORE-1,LQ-27704,9
    2026-10-09T21:20:00+08:00,ONLINE-STORE-1,LQ-49702,11
    2026-10-09T21:30:00+08:00,ONLINE-STORE-1,LQ-94039,6
    2026-10-09T21:40:00+08:00,ONLINE-STORE-2,LQ-43352,10
    2026-10-09T21:50:00+08:00,ONLINE-STORE-2,LQ-39549,9
    2026-10-09T22:00:00+08:00,ONLINE-STORE-2,LQ-26596,5
    2026-10-09T22:10:00+08:00,ONLINE-STORE-1,LQ-89335,3
    2026-10-09T22:20:00+08:00,ONLINE-STORE-1,LQ-76741,6
    2026-10-09T22:30:00+08:00,ONLINE-STORE-2,LQ-70056,5
    2026-10-09T22:40:00+08:00,ONLINE-STORE-1,LQ-74062,9
    2026-10-09T22:50:00+08:00,ONLINE-STORE-2,LQ-58316,3
    2026-10-09T23:00:00+08:00,ONLINE-STORE-1,LQ-35968,9
    2026-10-09T23:10:00+08:00,ONLINE-STORE-1,LQ-76607,3
    2026-10-09T23:20:00+08:00,ONLINE-STORE-2,LQ-25869,10
    2026-10-09T23:30:00+08:00,ONLINE-STORE-3,LQ-54351,8
    2026-10-09T23:40:00+08:00,ONLINE-STORE-2,LQ-62608,4
    2026-10-09T23:50:00+08:00,ONLINE-STORE-2,LQ-15637,9
    2026-10-10T00:00:00+08:00,ONLINE-STORE-2,LQ-60148,4
    2026-10-10T00:10:00+08:00,ONLINE-STORE-3,LQ-63640,2
    2026-10-10T00:20:00+08:00,ONLINE-STORE-1,LQ-51098,4
    2026-10-10T00:30:00+08:00,ONLINE-STORE-1,LQ-73727,3
    2026-10-10T00:40:00+08:00,ONLINE-STORE-1,LQ-75255,10
    2026-10-10T00:50:00+08:00,ONLINE-STORE-3,LQ-76215,2
    2026-10-10T01:00:00+08:00,ONLINE-STORE-3,LQ-17659,9
    2026-10-10T01:10:00+08:00,ONLINE-STORE-2,LQ-47778,3
    2026-10-10T01:20:00+08:00,ONLINE-STORE-2,LQ-70227,3
    2026-10-10T01:30:00+08:00,ONLINE-STORE-2,LQ-81360,9
    2026-10-10T01:40:00+08:00,ONLINE-STORE-1,LQ-22518,12
    2026-10-10T01:50:00+08:00,ONLINE-STORE-1,LQ-47541,8
    2026-10-10T02:00:00+08:00,ONLINE-STORE-3,LQ-57760,6
    2026-10-10T02:10:00+08:00,ONLINE-STORE-2,LQ-94350,5
    2026-10-10T02:20:00+08:00,ONLINE-STORE-2,LQ-33046,9
    2026-10-10T02:30:00+08:00,ONLINE-STORE-2,LQ-96628,7
    2026-10-10T02:40:00+08:00,ONLINE-STORE-2,LQ-11240,2
    2026-10-10T02:50:00+08:00,ONLINE-STORE-2,LQ-57728,6
    2026-10-10T03:00:00+08:00,ONLINE-STORE-2,LQ-68279,9
    2026-10-10T03:10:00+08:00,ONLINE-STORE-3,LQ-17153,1
    2026-10-10T03:20:00+08:00,ONLINE-STORE-3,LQ-62568,7
    2026-10-10T03:30:00+08:00,ONLINE-STORE-1,LQ-80867,2
    2026-10-10T03:40:00+08:00,ONLINE-STORE-3,LQ-75062,9
    2026-10-10T03:50:00+08:00,ONLINE-STORE-3,LQ-59565,12
    2026-10-10T04:00:00+08:00,ONLINE-STORE-2,LQ-15491,11
    2026-10-10T04:10:00+08:00,ONLINE-STORE-1,LQ-51927,5
    2026-10-10T04:20:00+08:00,ONLINE-STORE-3,LQ-90808,11
    2026-10-10T04:30:00+08:00,ONLINE-STORE-3,LQ-94297,2
    2026-10-10T04:40:00+08:00,ONLINE-STORE-3,LQ-59320,4
    2026-10-10T04:50:00+08:00,ONLINE-STORE-1,LQ-48146,9
    2026-10-10T05:00:00+08:00,ONLINE-STORE-1,LQ-41246,4
    2026-10-10T05:10:00+08:00,ONLINE-STORE-1,LQ-32218,2
    2026-10-10T05:20:00+08:00,ONLINE-STORE-2,LQ-98449,9
    2026-10-10T05:30:00+08:00,ONLINE-STORE-2,LQ-12174,4
    2026-10-10T05:40:00+08:00,ONLINE-STORE-1,LQ-54910,12
    2026-10-10T05:50:00+08:00,ONLINE-STORE-1,LQ-93905,6
    2026-10-10T06:00:00+08:00,ONLINE-STORE-2,LQ-64511,2
    2026-10-10T06:10:00+08:00,ONLINE-STORE-2,LQ-70736,4
    2026-10-10T06:20:00+08:00,ONLINE-STORE-1,LQ-14643,7
    2026-10-10T06:30:00+08:00,ONLINE-STORE-2,LQ-71703,2
    2026-10-10T06:40:00+08:00,ONLINE-STORE-3,LQ-16922,6
    2026-10-10T06:50:00+08:00,ONLINE-STORE-2,LQ-21641,1
    2026-10-10T07:00:00+08:00,ONLINE-STORE-2,LQ-60309,5
    2026-10-10T07:10:00+08:00,ONLINE-STORE-3,LQ-44418,4
    2026-10-10T07:20:00+08:00,ONLINE-STORE-2,LQ-72613,2
    2026-10-10T07:30:00+08:00,ONLINE-STORE-3,LQ-68223,11
    2026-10-10T07:40:00+08:00,ONLINE-STORE-3,LQ-80994,6
    2026-10-10T07:50:00+08:00,ONLINE-STORE-1,LQ-96817,8
    2026-10-10T08:00:00+08:00,ONLINE-STORE-1,LQ-14868,7
    2026-10-10T08:10:00+08:00,ONLINE-STORE-3,LQ-11306,12
    2026-10-10T08:20:00+08:00,ONLINE-STORE-2,LQ-15287,9
    2026-10-10T08:30:00+08:00,ONLINE-STORE-2,LQ-17073,12
    2026-10-10T08:40:00+08:00,ONLINE-STORE-2,LQ-56116,1
    2026-10-10T08:50:00+08:00,ONLINE-STORE-1,LQ-83040,5
    2026-10-10T09:00:00+08:00,ONLINE-STORE-3,LQ-22239,1
    2026-10-10T09:10:00+08:00,ONLINE-STORE-1,LQ-26781,6
    2026-10-10T09:20:00+08:00,ONLINE-STORE-1,LQ-82525,4
    2026-10-10T09:30:00+08:00,ONLINE-STORE-1,LQ-55863,1
    2026-10-10T09:40:00+08:00,ONLINE-STORE-2,LQ-20405,10
    2026-10-10T09:50:00+08:00,ONLINE-STORE-3,LQ-71644,2
    2026-10-10T10:00:00+08:00,ONLINE-STORE-3,LQ-54443,1
    2026-10-10T10:10:00+08:00,ONLINE-STORE-1,LQ-24924,1
    2026-10-10T10:20:00+08:00,ONLINE-STORE-3,LQ-64052,6
    2026-10-10T10:30:00+08:00,ONLINE-STORE-3,LQ-83261,11
    2026-10-10T10:40:00+08:00,ONLINE-STORE-2,LQ-77868,11
    2026-10-10T10:50:00+08:00,ONLINE-STORE-2,LQ-63099,7
    2026-10-10T11:00:00+08:00,ONLINE-STORE-3,LQ-10824,2
    2026-10-10T11:10:00+08:00,ONLINE-STORE-2,LQ-67886,1
    2026-10-10T11:20:00+08:00,ONLINE-STORE-3,LQ-13792,2
    2026-10-10T11:30:00+08:00,ONLINE-STORE-3,LQ-92772,8
    2026-10-10T11:40:00+08:00,ONLINE-STORE-2,LQ-33972,2
    2026-10-10T11:50:00+08:00,ONLINE-STORE-1,LQ-36255,9
    2026-10-10T12:00:00+08:00,ONLINE-STORE-3,LQ-28086,7
    2026-10-10T12:10:00+08:00,ONLINE-STORE-1,LQ-84525,12
    2026-10-10T12:20:00+08:00,ONLINE-STORE-2,LQ-70354,8
    2026-10-10T12:30:00+08:00,ONLINE-STORE-1,LQ-19611,5
    2026-10-10T12:40:00+08:00,ONLINE-STORE-3,LQ-86667,12
    2026-10-10T12:50:00+08:00,ONLINE-STORE-1,LQ-23123,3
    2026-10-10T13:00:00+08:00,ONLINE-STORE-1,LQ-34184,4
    2026-10-10T13:10:00+08:00,ONLINE-STORE-1,LQ-36572,4
    2026-10-10T13:20:00+08:00,ONLINE-STORE-1,LQ-61514,4
    2026-10-10T13:30:00+08:00,ONLINE-STORE-3,LQ-87644,6
    2026-10-10T13:40:00+08:00,ONLINE-STORE-3,LQ-41054,8
    2026-10-10T13:50:00+08:00,ONLINE-STORE-2,LQ-97514,3
- path: Tasting/Barolo_notes.txt
  modified: "2026-02-11 20:00"
  text: Tar and roses, firm tannin. Needs five more years.
- path: Tasting/Rioja_notes.txt
  modified: "2026-03-20 19:30"
  text: Dill, vanilla and red cherry. Ready now.
- path: Tasting/Chablis_notes.docx
  modified: "2026-10-22 18:30"
  text: Oyster shell and lemon pith. Very taut.
- path: Tasting/Masterclass_budget.xlsx
  modified: "2026-11-12 10:40"
  text: |-
    Item|Cost
    Room|6500
    Glassware|1280
    Speaker|4000
    Canapes|3175
- path: 证照/营业执照.pdf
  modified: "2024-05-06 09:00"
  text: |-
    营业执照
    澜桥酒业食品有限公司
- path: 证照/食品经营许可证.pdf
  modified: "2025-07-01 09:00"
  text: |-
    食品经营许可证
    有效期至2030年6月
- path: 证照/酒类流通备案.pdf
  modified: "2026-01-15 09:00"
  text: |-
    酒类流通备案
    经营方式：批发
- path: 临时/会议速记.txt
  modified: "2026-11-06 12:00"
  text: 下季度少进桃红，多进白葡萄酒。
- path: 临时/旧版价目.pdf
  modified: "2026-05-12 10:00"
  text: |-
    价目（已作废）
    入门干红 88 元
- path: 临时/扫描件0921.pdf
  modified: "2026-09-21 16:00"
  text: |-
    授权书
    兹授权澜桥在华东地区销售本庄产品。
