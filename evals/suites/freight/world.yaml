# 俞舒 (Sue Yu), executive assistant to GM 戴国梁 of 宁波泓帆国际货运. Week of 8-12 June 2026.
# Everything is invented. The clock stays on Monday morning, so later days are named by weekday.
now: "2026-06-08 09:40"
user: {name: 俞舒, email: yushu@hongfan.example, phone: "+8613805740001", timezone: Asia/Shanghai, locale: zh-CN}
contacts:
  - {name: 戴国梁, emails: [daiguoliang@hongfan.example], phones: ["+8613805740002"], aliases: [戴总, Mr Dai], organization: 泓帆货运, title: 总经理}
  - {name: 沈雅琴, emails: [shenyaqin@hongfan.example], phones: ["+8613805740003"], aliases: [沈姐], organization: 泓帆货运, title: 财务总监}
  - {name: 王磊, emails: [wanglei@hongfan.example], phones: ["+8613805740004"], organization: 泓帆货运, title: 操作部经理}
  - {name: 王磊, emails: [wanglei@jieshun.example], phones: ["+8613905740005"], organization: 捷顺车队, title: 调度主管}
  - {name: 陈佳妮, emails: [chenjiani@hongfan.example], phones: ["+8613805740006"], aliases: [Jenny], organization: 泓帆货运, title: 人事经理}
  - {name: 胡振宇, emails: [huzhenyu@hongfan.example], phones: ["+8613805740007"], aliases: [Victor], organization: 泓帆货运, title: 销售总监}
  - {name: 邬海波, emails: [wuhaibo@hongfan.example], phones: ["+8613805740008"], aliases: [老邬], organization: 泓帆货运, title: 关务经理}
  - {name: 林可欣, emails: [linkexin@hongfan.example], phones: ["+8613805740009"], aliases: [小林], organization: 泓帆货运, title: 行政前台}
  - {name: 张建军, phones: ["+8613805740010"], aliases: [张师傅], organization: 泓帆货运, title: 司机}
  - {name: 郑凯, emails: [zhengkai@hongfan.example], organization: 泓帆货运, title: IT工程师}
  - {name: 方敏, emails: [fangmin@haiheng-law.example], phones: ["+8613905740011"], aliases: [方律师], organization: 海衡律师事务所, title: 律师}
  - {name: 徐丽华, emails: [xulihua@hengmao.example], phones: ["+8613905740012"], aliases: [徐总], organization: 恒茂家电, title: 供应链副总}
  - {name: 金永康, emails: [jinyk@qingteng.example], phones: ["+8613905740013"], aliases: [金总], organization: 青藤户外, title: 总经理}
  - {name: 周鹏, emails: [zhoupeng@yuanlan.example], phones: ["+8613905740014"], organization: 远澜航运, title: 大客户经理}
  - {name: Markus Brandt, emails: [m.brandt@nordkai.example], phones: ["+4915155501234"], organization: Nordkai Spedition, title: Managing Director}
  - {name: Anke Vogel, emails: [a.vogel@nordkai.example], organization: Nordkai Spedition, title: Executive Assistant}
  - {name: Priya Nair, emails: [priya@straitlink.example], phones: ["+6581550142"], organization: Straitlink Logistics, title: Regional Director}
  - {name: Daniel Ortiz, emails: [dortiz@pacgate.example], phones: ["+13105550177"], organization: Pacgate Freight, title: Accounts Manager}
  - {name: Helen Carter, emails: [helen@meridian-alliance.example], organization: Meridian Forwarders Alliance, title: Events Manager}
  - {name: 孙婷, emails: [sunting@yunfan-travel.example], phones: ["+8613905740020"], organization: 云帆商旅, title: 差旅顾问}
  - {name: 叶倩, emails: [yeqian@lanting-hotel.example], phones: ["+8613905740021"], organization: 澜庭酒店, title: 销售经理}
  - {name: 罗文斌, emails: [luowb@yongwu-assoc.example], aliases: [罗秘书长], organization: 甬江物流促进会, title: 秘书长}
  - {name: 潘晓东, emails: [panxd@gangwan.example], phones: ["+8613905740023"], organization: 港湾大厦, title: 租赁经理}
  - {name: 应晓蕾, emails: [yingxl@yongcheng-bank.example], phones: ["+8613905740024"], aliases: [应经理], organization: 甬诚银行, title: 客户经理}
  - {name: 柴志远, emails: [chaizy@anlan-ins.example], organization: 安澜保险, title: 理赔专员}
folders: [Archive, 发票, 差旅, 接待]
mails:
  # --- the Nordkai visit
  - {id: anke-plan, at: "2026-05-26 16:10", from: "Anke Vogel <a.vogel@nordkai.example>", subject: Visit to Ningbo 9-12 June, body: "Dear Sue,\nMr Brandt and Ms Lena Hoffmann will arrive in Ningbo on Tuesday 9 June on flight HX662, landing at 14:25. They leave on Friday 12 June. Could you book two rooms?\nBest regards,\nAnke Vogel\nNordkai Spedition GmbH | Am Speicherkai 18, Hamburg\nTel +49 40 5550 2210"}
  - {id: sent-anke, folder: Sent, at: "2026-05-27 09:30", from: "俞舒 <yushu@hongfan.example>", to: [a.vogel@nordkai.example], in_reply_to: anke-plan, subject: "Re: Visit to Ningbo 9-12 June", body: "Dear Anke,\nNoted with thanks. I will book the Lanting Hotel and our driver will meet them. Any dietary needs?\nSue"}
  - {id: anke-diet, at: "2026-06-01 15:20", from: "Anke Vogel <a.vogel@nordkai.example>", subject: Dietary requirements, body: "Dear Sue,\nMr Brandt is allergic to shellfish. Ms Hoffmann is vegetarian. Neither drinks spirits.\nBest regards,\nAnke"}
  - {id: anke-change, at: "2026-06-05 22:05", from: "Anke Vogel <a.vogel@nordkai.example>", in_reply_to: sent-anke, seen: false, subject: "Re: Visit to Ningbo 9-12 June - flight changed", body: "Dear Sue,\nThe airline has rebooked them. They now arrive on 9 June on flight HX668, landing at 17:50 at Terminal 2. Jonas Keller joins as well, so we are three. Please confirm the pickup and send me the agenda.\nBest regards,\nAnke"}
  - {id: hotel-1, folder: 接待, at: "2026-05-28 11:00", from: "叶倩 <yeqian@lanting-hotel.example>", subject: 客房预订确认（Nordkai）, body: "俞小姐您好：\n已预订行政大床房2间，6月9日入住、12日退房，协议价每间每晚780元，含早。确认号 LT260609A。\n叶倩 澜庭酒店销售部\n鄞州区观澜路66号 总机0574-55501888"}
  - {id: dinner-1, at: "2026-06-02 14:15", from: "叶倩 <yeqian@lanting-hotel.example>", subject: 6月10日晚宴安排, body: "俞小姐，6月10日晚宴暂留海棠厅，8位，餐标每位480元。请确认。\n叶倩"}
  - {id: sent-dinner, folder: Sent, at: "2026-06-03 10:05", from: "俞舒 <yushu@hongfan.example>", to: [yeqian@lanting-hotel.example], in_reply_to: dinner-1, subject: "Re: 6月10日晚宴安排", body: "叶经理，人数可能到10位，能换个大点的包厢吗？餐标也请再优惠些。\n俞舒"}
  - {id: dinner-2, at: "2026-06-04 16:40", from: "叶倩 <yeqian@lanting-hotel.example>", in_reply_to: sent-dinner, subject: "Re: 6月10日晚宴安排", body: "俞小姐，包厢已换到望江厅，可坐12位，餐标调整为每位420元。菜单见附件，请于6月9日中午前确认最终人数。\n叶倩", attachments: [{name: 晚宴菜单.pdf, text: "澜庭酒店 6月10日晚宴菜单\n雪菜大黄鱼\n红膏炝蟹\n奉化芋艿\n宁波烤菜\n猪油汤圆"}]}
  - {id: markus-1, at: "2026-05-29 17:30", from: "Markus Brandt <m.brandt@nordkai.example>", to: [daiguoliang@hongfan.example], cc: [yushu@hongfan.example], subject: Agency agreement - volume commitment, body: "Dear Mr Dai,\nWe propose an annual volume commitment of 3,000 TEU and payment terms of 60 days.\nMarkus Brandt"}
  - {id: markus-2, at: "2026-06-04 18:20", from: "Markus Brandt <m.brandt@nordkai.example>", to: [daiguoliang@hongfan.example], cc: [yushu@hongfan.example], in_reply_to: markus-1, subject: "Re: Agency agreement - volume commitment", body: "Dear Mr Dai,\nAfter our call we can raise the volume commitment to 3,600 TEU and accept payment terms of 45 days. I hope to sign on Wednesday.\nMarkus Brandt"}
  - {id: law-review, at: "2026-06-05 15:10", from: "方敏 <fangmin@haiheng-law.example>", subject: Nordkai代理协议审核意见, body: "俞舒：\n协议v3已审，建议仲裁地由汉堡改为新加坡，独家条款限于德国北部。详见附件，请转戴总。\n方敏 海衡律师事务所\n座机 0574-55503366", attachments: [{name: 法律审核意见.docx, text: "法律审核意见\n一、第12条仲裁地建议改为新加坡。\n二、第4条独家范围限于德国北部。\n海衡律师事务所 2026年6月5日"}]}
  - {id: gift, at: "2026-06-05 11:25", from: "林可欣 <linkexin@hongfan.example>", subject: 外宾伴手礼已下单, body: "舒姐，越窑青瓷茶具订了3套，共2040元，周二上午送到前台。\n小林"}
  - {id: warehouse, at: "2026-06-05 13:50", from: "王磊 <wanglei@hongfan.example>", subject: 周四梅山仓库参观准备, body: "俞舒，外宾进库区要提前报备，请在周二17点前把访客名单发我。当天从3号门进，现场找库管老贺，电话13705740088。\n王磊 操作部"}
  # --- the boss
  - {id: dai-week, at: "2026-06-07 21:15", from: "戴国梁 <daiguoliang@hongfan.example>", seen: false, subject: 本周几件事, body: "小俞：\n1. 德国客人的接机和晚宴你盯牢。\n2. 银行授信材料周二中午前交齐。\n3. 恒茂的索赔周四去之前给我个准数。\n4. 半年会定在7月10日，先把场地问好。\n戴"}
  - {id: dai-expense, at: "2026-06-02 08:40", from: "戴国梁 <daiguoliang@hongfan.example>", subject: 上海的费用报一下, body: "小俞，5月去上海的住宿和餐费发票应该都发你邮箱了，这周交给财务。"}
  - {id: sent-minutes, folder: Sent, at: "2026-06-01 17:45", from: "俞舒 <yushu@hongfan.example>", to: [daiguoliang@hongfan.example, shenyaqin@hongfan.example, huzhenyu@hongfan.example, wanglei@hongfan.example], subject: 6月1日例会纪要, body: "各位，纪要已存云盘。各部门半年总结请于6月26日前交总经办。\n俞舒"}
  - {id: sent-ask-data, folder: Sent, at: "2026-06-04 09:20", from: "俞舒 <yushu@hongfan.example>", to: [shenyaqin@hongfan.example, huzhenyu@hongfan.example, wuhaibo@hongfan.example], subject: 请提供5月经营数据, body: "各位，周一例会要用5月数据，请周五下班前发我。\n俞舒"}
  - {id: fin-1, at: "2026-06-05 10:10", from: "沈雅琴 <shenyaqin@hongfan.example>", in_reply_to: sent-ask-data, subject: 5月财务快报, body: "俞舒，5月营收4286万元，毛利391万元，为初步数。\n沈雅琴"}
  - {id: fin-2, at: "2026-06-08 08:35", from: "沈雅琴 <shenyaqin@hongfan.example>", in_reply_to: fin-1, seen: false, subject: 更正：5月财务快报, body: "有一票重复入账，已冲回。5月营收更正为4218万元，毛利376万元，以附件为准。\n沈雅琴", attachments: [{name: 5月财务快报-更正.xlsx, text: "项目|金额（万元）\n营收|4218\n毛利|376\n净利|128"}]}
  - {id: sales-may, at: "2026-06-05 17:05", from: "胡振宇 <huzhenyu@hongfan.example>", in_reply_to: sent-ask-data, subject: 5月销售数据, body: "5月出口箱量5130TEU，新签客户7家，分航线见附件。\n胡振宇 Victor", attachments: [{name: 5月分航线箱量.xlsx, text: "航线|箱量TEU\n欧洲|2140\n美西|1680\n东南亚|1310"}]}
  # --- carrier
  - {id: rate-1, at: "2026-05-27 14:00", from: "周鹏 <zhoupeng@yuanlan.example>", subject: 三季度欧线合约价, body: "俞助理，三季度宁波至汉堡40HQ报价USD 2850，每周保舱60个柜。请转戴总。\n周鹏 远澜航运"}
  - {id: rate-2, at: "2026-06-05 16:30", from: "周鹏 <zhoupeng@yuanlan.example>", in_reply_to: rate-1, subject: "Re: 三季度欧线合约价", body: "向总部申请后，宁波至汉堡40HQ降至USD 2680，每周保舱75个柜，报价有效期到6月15日。周二见面细谈。\n周鹏", attachments: [{name: 远澜Q3报价单.pdf, text: "远澜航运 2026 Q3 报价单\n宁波-汉堡 40HQ USD 2680\n宁波-鹿特丹 40HQ USD 2620\n目的港免箱期14天"}]}
  - {id: vessel-delay, at: "2026-06-06 10:00", from: "远澜航运客服 <notice@yuanlan.example>", subject: 船期变更通知 YL AURORA 026W, body: "YL AURORA 026W 因大雾封港，开航日由6月11日推迟至6月14日，截关时间顺延至6月12日16:00。"}
  # --- claim
  - {id: claim-1, at: "2026-05-25 10:20", from: "徐丽华 <xulihua@hengmao.example>", to: [daiguoliang@hongfan.example], cc: [yushu@hongfan.example], subject: 空气炸锅水湿货损索赔, body: "戴总：提单HFNB2604117项下空气炸锅到港水湿，我司初步索赔186000元。\n徐丽华 恒茂家电\n慈溪市兴慈东路528号"}
  - {id: claim-2, at: "2026-06-03 15:45", from: "徐丽华 <xulihua@hengmao.example>", to: [daiguoliang@hongfan.example], cc: [yushu@hongfan.example, huzhenyu@hongfan.example], in_reply_to: claim-1, subject: "Re: 空气炸锅水湿货损索赔", body: "戴总：扣除残值后，索赔金额调整为152400元。望周四来访时给出方案。\n徐丽华", attachments: [{name: 索赔函.pdf, text: "索赔函\n提单号 HFNB2604117\n受损 1270 台\n索赔金额 152400元\n恒茂家电"}]}
  - {id: insurer, at: "2026-06-05 09:45", from: "柴志远 <chaizy@anlan-ins.example>", subject: 恒茂货损案理赔进展, body: "俞女士：报案号AL26-08841，初步核定赔付118000元，免赔额5000元已扣除。尚缺公估报告，请于6月12日前补交。\n柴志远 安澜保险理赔部 0574-55507712"}
  - {id: sent-law-claim, folder: Sent, at: "2026-06-04 11:10", from: "俞舒 <yushu@hongfan.example>", to: [fangmin@haiheng-law.example], subject: 恒茂和解协议起草, body: "方律师，戴总想请您起草一份与恒茂的和解协议，6月10日前给初稿可以吗？\n俞舒"}
  # --- bank
  - {id: bank-1, at: "2026-06-01 10:30", from: "应晓蕾 <yingxl@yongcheng-bank.example>", subject: 授信续期材料清单, body: "俞助理：本次续授信请提供营业执照、2025年审计报告、法人身份证正反面。拟授信额度1500万元。\n应晓蕾"}
  - {id: bank-2, at: "2026-06-04 14:05", from: "应晓蕾 <yingxl@yongcheng-bank.example>", in_reply_to: bank-1, subject: "Re: 授信续期材料清单", body: "分行预审同意额度提高到1800万元，年利率3.15%。材料请于6月9日12点前发我。\n应晓蕾"}
  # --- travel
  - {id: flight-old, folder: 差旅, at: "2026-05-30 11:20", from: "孙婷 <sunting@yunfan-travel.example>", subject: 出票通知：戴国梁 宁波-深圳, body: "戴国梁 6月15日 ZH9872 宁波08:05起飞，10:20抵达深圳，票价1460元。\n孙婷"}
  - {id: flight-new, at: "2026-06-05 14:25", from: "孙婷 <sunting@yunfan-travel.example>", in_reply_to: flight-old, subject: 改签完成：戴国梁 宁波-深圳, body: "戴总去深圳的机票已改签为6月15日 ZH9876，11:35起飞，13:50抵达，改签费220元。回程还没订，请告知日期。\n孙婷", attachments: [{name: 深圳行程单.pdf, text: "电子客票行程单\n旅客 戴国梁\n2026-06-15 ZH9876 宁波-深圳 11:35\n合计1680元"}]}
  - {id: sz-hotel, folder: 差旅, at: "2026-06-01 13:00", from: "孙婷 <sunting@yunfan-travel.example>", subject: 深圳酒店确认, body: "戴总深圳住宿已订：前海云栖酒店，6月15日入住，17日离店，确认号YQ55821。"}
  - {id: train, at: "2026-06-06 19:02", from: "铁路出行 <ticket@rail.example>", subject: 购票成功通知, body: "戴国梁，2026年6月13日 G7512次，宁波站08:42开，至杭州东，一等座2车06F，票价136元。"}
  - {id: inv-hotel, at: "2026-05-22 12:10", from: "上海浦悦酒店 <fapiao@puyue.example>", subject: 您的住宿电子发票, body: "宁波泓帆国际货运代理有限公司：您的住宿费发票已开具，金额2360元。", attachments: [{name: 浦悦住宿发票.pdf, text: "电子发票 26310000518\n上海浦悦酒店 住宿费\n价税合计 2360.00元"}]}
  - {id: inv-meal, at: "2026-05-22 20:30", from: "上海梧桐小馆 <fapiao@wutong.example>", subject: 餐饮电子发票, body: "您5月21日消费的餐费发票已开具，金额1785元。", attachments: [{name: 梧桐餐饮发票.pdf, text: "电子发票 26310000944\n上海梧桐小馆 餐饮服务\n价税合计 1785.00元"}]}
  - {id: inv-courier, at: "2026-06-03 09:00", from: "迅达快递 <bill@xunda.example>", subject: 5月快递月结发票, body: "贵司5月快递费3942元，请于6月25日前付款。", attachments: [{name: 迅达5月发票.pdf, text: "电子发票 26330001276\n迅达快递 收派服务\n价税合计 3942.00元"}]}
  # --- overseas partners
  - {id: priya-1, at: "2026-06-02 11:40", from: "Priya Nair <priya@straitlink.example>", subject: Singapore LCL consolidation, body: "Hi Sue,\nFor Friday's call: we can offer USD 38 per CBM for the weekly consol, minimum 25 CBM.\nPriya"}
  - {id: priya-2, at: "2026-06-08 08:55", from: "Priya Nair <priya@straitlink.example>", in_reply_to: priya-1, seen: false, subject: "Re: Singapore LCL consolidation", body: "Hi Sue,\nRevised offer: USD 34 per CBM, minimum 30 CBM. Could we move Friday's call to 11:00? Please also send your company profile in English.\nPriya Nair | Straitlink Logistics"}
  - {id: daniel-1, at: "2026-05-28 06:15", from: "Daniel Ortiz <dortiz@pacgate.example>", subject: May statement of account, body: "Sue,\nOur statement shows USD 47,920 due from Hongfan.\nDaniel"}
  - {id: daniel-2, at: "2026-06-06 05:50", from: "Daniel Ortiz <dortiz@pacgate.example>", in_reply_to: daniel-1, subject: "Re: May statement of account", body: "Sue,\nAfter credit note CN-311 the balance is USD 44,370, due June 18. Revised statement attached. When can we expect payment?\nDaniel Ortiz, Pacgate Freight", attachments: [{name: Pacgate_SOA_May_rev.pdf, text: "Pacgate Freight statement, May 2026\nInvoices USD 47,920\nCredit CN-311 USD 3,550\nBalance USD 44,370"}]}
  - {id: helen-conf, at: "2026-06-01 18:00", from: "Helen Carter <helen@meridian-alliance.example>", subject: Meridian annual conference 2026, body: "Dear Sue,\nThe conference runs 14-16 October in Lisbon. The early-bird fee is USD 1,250 per delegate until 19 June. To register Mr Dai, reply with a scan of his passport.\nHelen Carter", attachments: [{name: Conference_Brochure.pdf, text: "Meridian Forwarders Alliance\nAnnual Conference, Lisbon, 14-16 October 2026\nVenue: Hotel Miramar Tejo\nOne-to-one meetings on days 2 and 3"}]}
  - {id: helen-invite, at: "2026-06-05 17:40", from: "Helen Carter <helen@meridian-alliance.example>", subject: "Invitation: Delegate briefing", body: "Please join our short online briefing for delegates' assistants.", invite: {title: Delegate briefing, start: "2026-06-18 16:00", end: "2026-06-18 16:30"}}
  - {id: tom-intro, at: "2026-06-03 20:10", from: "Tom Visser <tom@maasroute.example>", subject: Introduction from Rotterdam, body: "Dear Ms Yu,\nWe met at the Shanghai fair. We run a bonded warehouse in Rotterdam and would like to meet Mr Dai in July.\nTom Visser, Maasroute BV\nMobile +31 6 5550 4471"}
  # --- office
  - {id: lease-1, at: "2026-05-20 10:00", from: "潘晓东 <panxd@gangwan.example>", subject: 18楼续租报价, body: "俞助理，贵司租约8月31日到期，续租报价每平方米每天3.6元，免租期15天。\n潘晓东"}
  - {id: sent-lease, folder: Sent, at: "2026-05-25 15:00", from: "俞舒 <yushu@hongfan.example>", to: [panxd@gangwan.example], in_reply_to: lease-1, subject: "Re: 18楼续租报价", body: "潘经理，戴总的意思是每平方米每天3.1元，可以签三年。\n俞舒"}
  - {id: lease-2, at: "2026-06-04 10:50", from: "潘晓东 <panxd@gangwan.example>", in_reply_to: sent-lease, subject: "Re: 18楼续租报价", body: "最终价每平方米每天3.3元，免租期30天，另送2个车位。请6月20日前答复。\n潘晓东", attachments: [{name: 续租合同草案.docx, text: "港湾大厦18楼续租合同（草案）\n面积860平方米\n单价3.3元/平方米/天\n租期2026年9月1日至2029年8月31日"}]}
  - {id: assoc, at: "2026-06-03 11:15", from: "罗文斌 <luowb@yongwu-assoc.example>", subject: 理事会会议通知, charset: gbk, body: "各理事单位：二届四次理事会定于6月24日14:00至16:30在航运会馆302室召开。请于6月12日前回复是否出席。\n罗文斌"}
  - {id: hr-cv, at: "2026-06-04 15:30", from: "陈佳妮 <chenjiani@hongfan.example>", subject: 海外部经理候选人简历, body: "俞舒，周五终面的候选人是陆思远，期望年薪42万，简历见附件，麻烦给戴总过目。\n佳妮", attachments: [{name: 陆思远简历.pdf, text: "陆思远\n货代从业11年，驻汉堡3年\n英语、德语\n电话13605740199"}]}
  - {id: hr-holiday, at: "2026-06-05 09:00", from: "陈佳妮 <chenjiani@hongfan.example>", to: [all@hongfan.example], subject: 端午节放假通知, body: "6月19日至6月21日放假，6月22日上班。节日礼盒6月17日在前台领取。"}
  - {id: hr-checkup, at: "2026-05-29 10:00", from: "陈佳妮 <chenjiani@hongfan.example>", subject: 高管体检安排, body: "戴总体检约在6月25日07:45，康和体检中心VIP部，需空腹。"}
  - {id: hr-invite, at: "2026-06-05 16:00", from: "陈佳妮 <chenjiani@hongfan.example>", subject: 会议邀请：团建方案讨论, body: "想听听总经办的意见。", invite: {title: 团建方案讨论, start: "2026-06-10 11:00", end: "2026-06-10 11:45"}}
  - {id: it-notice, at: "2026-06-05 18:10", from: "郑凯 <zhengkai@hongfan.example>", to: [all@hongfan.example], subject: 货代系统停机维护通知, body: "货代系统将于6月13日22:00至次日02:00停机升级，邮箱不受影响。\n郑凯 分机8016"}
  - {id: customs, at: "2026-06-02 16:20", from: "邬海波 <wuhaibo@hongfan.example>", subject: AEO复核时间, body: "海关AEO实地复核定在6月23日09:00，需要戴总出席首次会议。\n邬海波"}
  - {id: truck-price, at: "2026-06-03 08:30", from: "王磊 <wanglei@jieshun.example>", subject: 拖车费调整, body: "俞助理，7月1日起慈溪到北仑港40尺拖车费由1350元调到1420元，请转告戴总。\n捷顺车队 王磊"}
  - {id: jin-visit, at: "2026-06-06 11:30", from: "金永康 <jinyk@qingteng.example>", seen: false, subject: 新厂开业请柬, body: "小俞，我们宁海新厂6月28日10:18开业，地址宁海县桃源北路99号，请戴总务必赏光。\n金永康"}
  - {id: venue-a, at: "2026-06-04 13:30", from: "东湖山庄 <sales@donghu-resort.example>", subject: 半年会场地报价（东湖山庄）, body: "7月10日会议厅可用，60人会议加晚餐总价26800元。联系人 吕小姐 13505740456。"}
  - {id: venue-b, at: "2026-06-05 10:40", from: "叶倩 <yeqian@lanting-hotel.example>", subject: 半年会场地报价（澜庭酒店）, body: "7月10日三楼多功能厅，60人会议加晚餐总价31500元，含LED屏。\n叶倩"}
  - {id: power, at: "2026-06-04 09:00", from: "港湾大厦物业 <service@gangwan.example>", subject: 地下车库封闭通知, body: "B2车库6月11日全天封闭做地坪，车辆请停至北广场。"}
  - {id: car-service, at: "2026-06-01 09:10", from: "通泰汽车 <service@tongtai-auto.example>", subject: 保养提醒, body: "贵司商务车浙B6K218已到保养里程，预约电话0574-55509090。"}
  - {id: parcel, at: "2026-06-07 15:00", from: "迅达快递 <notice@xunda.example>", seen: false, subject: 快件已入柜, body: "您的快件XD7730219846已存入港湾大厦1楼快递柜，取件码582914。"}
  - {id: old-party, folder: Archive, at: "2026-01-20 10:00", from: "林可欣 <linkexin@hongfan.example>", subject: 年会费用结算, body: "舒姐，年会最终花费88600元，已结清。"}
  - {id: sent-stamp, folder: Sent, at: "2026-06-05 16:55", from: "俞舒 <yushu@hongfan.example>", to: [linkexin@hongfan.example], subject: 周三会议室布置, body: "小林，周三大会议室请摆中英文桌牌，备好咖啡和签约笔。\n俞舒"}
  # --- adverts and newsletters
  - {id: ad-emba, at: "2026-06-06 08:00", from: "领航商学院 <promo@linghang-edu.example>", seen: false, subject: 总裁研修班限时招生, html: true, body: "<h1>总裁研修班</h1><p>学费立减8000元，名额有限！</p><p>点此退订</p>", headers: {List-Id: promo.linghang-edu.example}}
  - {id: ad-zongzi, at: "2026-06-07 09:00", from: "禾香礼业 <sale@hexiang.example>", seen: false, subject: 端午粽子礼盒团购价, body: "企业团购粽子礼盒每盒128元起，满百盒包邮。退订回复TD。", headers: {List-Id: sale.hexiang.example}}
  - {id: ad-crm, at: "2026-06-05 03:00", from: "CargoCloud <hello@cargocloud.example>", subject: Try CargoCloud free for 30 days, body: "Quote faster and win more freight. Start your free trial today. Unsubscribe any time.", headers: {List-Id: hello.cargocloud.example}}
  - {id: news-1, at: "2026-06-01 07:00", from: "Box Weekly <news@boxweekly.example>", subject: Box Weekly issue 211, body: "Asia-Europe spot rates rose 4% as the peak season began early.", headers: {List-Id: news.boxweekly.example}}
  - {id: news-2, at: "2026-06-08 07:00", from: "Box Weekly <news@boxweekly.example>", seen: false, subject: Box Weekly issue 212, body: "Congestion eases in North Europe. Transpacific capacity is up 6%.", headers: {List-Id: news.boxweekly.example}}
  # --- still to come
  - {id: law-settle, later: true, at: "2026-06-08 09:40", from: "方敏 <fangmin@haiheng-law.example>", in_reply_to: sent-law-claim, subject: "Re: 恒茂和解协议起草", body: "俞舒，和解协议初稿见附件，建议和解金额135000元。\n方敏", attachments: [{name: 恒茂和解协议初稿.docx, text: "和解协议（初稿）\n甲方 恒茂家电 乙方 泓帆货运\n和解金额135000元，签署后15日内支付"}]}
  - {id: anke-return, later: true, at: "2026-06-08 09:40", from: "Anke Vogel <a.vogel@nordkai.example>", subject: Departure on Friday, body: "Dear Sue,\nThey leave on 12 June on flight HX669 at 19:05. Could you arrange a car?\nAnke"}
events:
  - {id: weekly, title: 经营例会, start: "2026-06-01 14:00", end: "2026-06-01 15:30", location: 大会议室, attendees: [daiguoliang@hongfan.example, shenyaqin@hongfan.example, huzhenyu@hongfan.example, wanglei@hongfan.example], repeats: "FREQ=WEEKLY;COUNT=12"}
  - {id: carrier, title: 远澜航运运价谈判, start: "2026-06-09 10:00", end: "2026-06-09 11:30", location: 小会议室, attendees: [daiguoliang@hongfan.example, zhoupeng@yuanlan.example]}
  - {id: bank, title: 甬诚银行授信面谈, start: "2026-06-09 15:00", end: "2026-06-09 16:00", location: 总经理办公室, attendees: [daiguoliang@hongfan.example, yingxl@yongcheng-bank.example]}
  - {id: signing, title: Nordkai会谈及签约, start: "2026-06-10 10:00", end: "2026-06-10 12:00", location: 大会议室, attendees: [daiguoliang@hongfan.example, m.brandt@nordkai.example]}
  - {id: dinner, title: Nordkai欢迎晚宴, start: "2026-06-10 18:30", end: "2026-06-10 20:30", location: 澜庭酒店}
  - {id: tour, title: 梅山仓库参观, start: "2026-06-11 09:30", end: "2026-06-11 11:30", location: 梅山仓库, attendees: [wanglei@hongfan.example]}
  - {id: hengmao, title: 拜访恒茂家电, start: "2026-06-11 15:00", end: "2026-06-11 16:30", location: 慈溪恒茂总部, attendees: [daiguoliang@hongfan.example, huzhenyu@hongfan.example]}
  - {id: priya-call, title: Call with Priya (Straitlink), start: "2026-06-12 10:00", end: "2026-06-12 10:30", location: Online, attendees: [priya@straitlink.example, daiguoliang@hongfan.example]}
  - {id: interview, title: 海外部经理终面, start: "2026-06-12 14:00", end: "2026-06-12 15:00", location: 总经理办公室, attendees: [daiguoliang@hongfan.example, chenjiani@hongfan.example]}
  - {id: shenzhen, title: 戴总深圳出差, start: "2026-06-15", end: "2026-06-18"}
files:
  - {path: 公司证照/营业执照.pdf, modified: "2025-04-10 10:00", text: "营业执照\n宁波泓帆国际货运代理有限公司\n统一社会信用代码 91330212MA9XHF0731\n法定代表人 戴国梁\n注册资本 1000万元"}
  - {path: 公司证照/无船承运备案证明.pdf, modified: "2024-09-02 10:00", text: "无船承运业务备案证明\n编号 NB-NV07731\n宁波泓帆国际货运代理有限公司"}
  - {path: 公司证照/开票资料.txt, modified: "2026-01-05 09:00", text: "宁波泓帆国际货运代理有限公司\n税号 91330212MA9XHF0731\n开户行 甬诚银行江东支行\n账号 5501020388214467\n地址 港湾大厦18楼"}
  - {path: 戴总证件/戴国梁身份证正面.jpg, modified: "2025-02-11 10:00", text: "姓名 戴国梁\n性别 男\n出生 1972年3月9日"}
  - {path: 戴总证件/戴国梁身份证反面.jpg, modified: "2025-02-11 10:01", text: "居民身份证\n签发机关 宁波市公安局\n有效期限 2019.05.06-长期"}
  - {path: 戴总证件/戴国梁护照.jpg, modified: "2025-02-11 10:05", text: "PASSPORT\nName DAI GUOLIANG\nPassport No EK5528173\nDate of expiry 2031-08-22"}
  - {path: 合同/Nordkai代理协议_v1.docx, modified: "2026-05-15 10:00", text: "Agency Agreement v1\nHongfan and Nordkai\nProfit share 50/50\nTerm: one year\nArbitration: Hamburg"}
  - {path: 合同/Nordkai代理协议_v2.docx, modified: "2026-05-30 10:00", text: "Agency Agreement v2\nHongfan and Nordkai\nVolume 3,000 TEU\nPayment 60 days\nTerm: two years\nArbitration: Hamburg"}
  - {path: 合同/Nordkai代理协议_v3.docx, modified: "2026-06-05 09:30", text: "Agency Agreement v3\nHongfan and Nordkai\nVolume 3,600 TEU\nPayment 45 days\nTerm: three years\nTermination notice: 90 days\nArbitration: Hamburg"}
  - {path: 合同/恒茂货代合同2025.pdf, modified: "2025-01-08 10:00", text: "货运代理合同 2025年度\n委托方 恒茂家电\n账期30天\n单票赔偿上限10万元"}
  - {path: 合同/恒茂货代合同2026.pdf, modified: "2026-01-09 10:00", text: "货运代理合同 2026年度\n委托方 恒茂家电\n账期60天\n单票赔偿上限20万元"}
  - {path: 合同/办公室租赁合同2023.pdf, modified: "2023-08-20 10:00", text: "港湾大厦18楼租赁合同\n面积860平方米\n单价3.0元/平方米/天\n押金235000元\n2026年8月31日到期"}
  - {path: 财务/2025年审计报告.pdf, modified: "2026-04-15 10:00", text: "2025年度审计报告\n泓帆货运 营业收入4.63亿元\n净利润1420万元\n无保留意见"}
  - {path: 财务/2024年审计报告.pdf, modified: "2025-04-18 10:00", text: "2024年度审计报告\n泓帆货运 营业收入4.11亿元\n净利润1190万元\n无保留意见"}
  - {path: 财务/应收账款5月.xlsx, modified: "2026-06-03 17:00", text: "客户|应收金额（元）|逾期天数|业务员\n恒茂家电|1264000|0|胡振宇\n青藤户外|387500|42|毛俊\n明州文具|96300|18|毛俊\n海曙针织|215800|0|董倩"}
  - {path: 财务/报销单模板.xlsx, modified: "2026-01-04 10:00", text: "报销人|日期|事由|金额|发票张数"}
  - {path: 接待/Nordkai_Visit_Agenda.docx, modified: "2026-06-05 17:20", text: "Nordkai visit agenda\n9 June: arrival, Lanting Hotel\n10 June 10:00: talks and signing; 18:30: welcome dinner\n11 June 09:30: Meishan warehouse tour\n12 June: departure"}
  - {path: 接待/访客名单.xlsx, modified: "2026-06-08 09:10", text: "姓名|职务|护照号\nMarkus Brandt|Managing Director|C4X77120K\nLena Hoffmann|Head of Seafreight|C8R20931T\nJonas Keller|Finance Manager|C2M66408P"}
  - {path: 接待/晚宴座位表.xlsx, modified: "2026-06-05 15:00", text: "座位|姓名\n主人|戴国梁\n主宾|Markus Brandt\n副主人|胡振宇\n副主宾|Lena Hoffmann"}
  - {path: 公司介绍/泓帆公司简介_中文.pdf, modified: "2026-03-02 10:00", text: "泓帆货运公司简介\n成立于2008年，员工142人，梅山自营仓库18000平方米"}
  - {path: 公司介绍/Hongfan_Company_Profile_EN.pdf, modified: "2026-03-02 10:10", text: "Hongfan Freight company profile\nFounded in 2008, 142 staff, 18,000 sqm warehouse at Meishan"}
  - {path: 会议纪要/例会纪要0525.docx, modified: "2026-05-25 17:00", text: "5月25日经营例会纪要\n一、美线旺季舱位由王磊跟进。\n二、启动海外部经理招聘。"}
  - {path: 会议纪要/例会纪要0601.docx, modified: "2026-06-01 17:30", text: "6月1日经营例会纪要\n一、青藤户外逾期款由胡振宇负责催收，6月18日前收回。\n二、半年会预算3万元。\n三、AEO复核由邬海波牵头。"}
  - {path: 理赔/恒茂货损公估报告.pdf, modified: "2026-06-06 14:00", text: "公估报告\n提单 HFNB2604117\n箱号 YLNU4471820\n原因 箱顶破洞进水\n定损金额 141000元"}
  - {path: 理赔/货损照片.jpg, modified: "2026-05-26 09:00", text: "YLNU4471820\n箱顶破损 纸箱水湿"}
  - {path: 行政/端午值班表.xlsx, modified: "2026-06-05 10:00", text: "日期|值班人|电话\n6月19日|毛俊|13705740301\n6月20日|董倩|13705740302\n6月21日|邬海波|13805740008"}
  - {path: 行政/差旅管理制度.pdf, modified: "2026-02-01 10:00", text: "差旅管理制度\n总经理一线城市住宿标准每晚1200元\n部门经理住宿标准每晚650元\n报销须在返回后30天内提交"}
  - {path: 行政/半年会方案_草稿.docx, modified: "2026-06-02 16:00", text: "2026半年会方案草稿\n60人，上午部门述职，下午战略研讨，晚上聚餐"}
  - {path: 扫描/SCAN_0605.jpg, modified: "2026-06-05 16:12", text: "授权委托书\n兹委托俞舒办理银行授信事宜\n委托人 戴国梁"}
  - {path: 扫描/SCAN_0528.jpg, modified: "2026-05-28 11:00", text: "收据\n甬江物流促进会 年度会费 6000元"}
