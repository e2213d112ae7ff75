# An executive assistant, with long mails and near misses. Model-written, with invented names.
contacts:
  - {name: 贺之远, emails: [he@qingtian.example], title: 总经理, aliases: [贺总]}
  - {name: 宁可, emails: [ning@qingtian.example], title: 财务经理}
  - {name: 舒晴, emails: [shu@qingtian.example], title: HRBP}
  - {name: 路一帆, emails: [lu@lanting.example], organization: 兰亭酒店, title: 宴会销售}
  - {name: 卫律师, emails: [wei@zhengyuan.example], organization: 正源律所}
  - {name: Clara Weiss, emails: [clara@nordlicht.example], organization: Nordlicht GmbH}
  - {name: Sam Okafor, emails: [sam@qingtian.example], title: IT}
mails:
  - {days: 17, from: lu@lanting.example, subject: 客户答谢宴方案, body: "苏女士您好：\n\n感谢垂询。7月18日晚三楼牡丹厅有档期，最多可摆20桌。\n餐标有两档：A档每桌3888元，B档每桌4888元，均不含酒水。\n场地费8000元，满15桌可免。\nLED屏另收2000元。\n如需保留档期，请在6月5日前支付定金2万元。\n\n顺祝商祺\n路一帆"}
  - {days: 15, to: lu@lanting.example, reply: true, body: "路经理，我们要16桌，A档能否做到3500？酒水我们自带，希望免开瓶费。"}
  - {days: 13, from: lu@lanting.example, reply: true, body: "苏女士，请示过了，每桌3600元，开瓶费可以免，另送两间休息室。菜单最晚7月10日确认。"}
  - {days: 12, to: lu@lanting.example, reply: true, body: "好的，就按这个来，定金今天打。"}
  - {days: 6, from: he@qingtian.example, subject: 下周去成都, body: "小苏，我16号去成都见锦官科技的邓董，18号回。机票订上午的，酒店还住上次那家。给邓董带两盒茶叶。"}
  - {days: 5, from: "商旅平台 <trip@shanglv.example>", subject: 出票成功, body: "乘机人：贺之远\n去程：6月16日 CA4502 上海浦东T2 09:25 - 成都天府 12:40\n返程：6月18日 CA4515 成都天府 18:30 - 上海浦东 21:15\n票价合计3260元"}
  - {days: 1, from: "商旅平台 <trip@shanglv.example>", subject: 航班变动通知, body: "贺之远6月16日的CA4502起飞时间调整为10:05，给您带来不便敬请谅解。"}
  - {days: 5, from: "商旅平台 <trip@shanglv.example>", subject: 酒店预订成功, body: "成都锦江宾馆，行政大床房，6月16日入住，6月18日离店，含双早。6月15日18点前可免费取消。"}
  - {days: 0.05, from: he@qingtian.example, subject: 董事会材料, body: "董事会的PPT第三页数字不对，找宁可核一下，中午前给我。"}
  - {days: 9, from: ning@qingtian.example, subject: 关于规范费用报销的通知, body: "各位同事：\n\n为加强费用管理，自7月1日起执行以下规定：\n一、报销单每月20日前提交，过期顺延至次月。\n二、业务招待人均不得超过300元，须注明客户名称。\n三、不再接受纸质发票。\n四、借款须在返回后7日内冲销。\n\n如有疑问请联系财务部小孔（分机6612）。"}
  - {days: 8, from: shu@qingtian.example, subject: 行政助理候选人, body: "两位候选人：林溪周四上午10点面试，期望月薪9000；方圆周五下午2点，期望1.1万，需要一个月交接。都在5楼洽谈室。"}
  - {days: 4, from: wei@zhengyuan.example, subject: 商标异议进展, body: "苏女士：商标局已受理异议，答辩期30天，预计年底前出结果。本阶段律师费1.5万元。请把近三年的销售合同扫描给我。"}
  - {days: 7, from: clara@nordlicht.example, subject: Delegation visit, body: "Dear Nian,\n\nThere will be five of us. We land at Pudong on 24 June at 11:50 on LH728 and leave on the 27th. Mr Brandt does not eat pork, and I am allergic to peanuts. Could you arrange an interpreter for the factory tour?\n\nKind regards,\nClara"}
  - {days: 3, from: clara@nordlicht.example, reply: true, body: "Small update: our CFO is joining, so we are now six. We will stay at the Kerry Hotel."}
  - {days: 10, from: sam@qingtian.example, subject: Laptop refresh, body: "Your new laptop is ready. Pick it up from the IT desk on level 2 any time before Friday. The old one has to come back within 14 days. Email will be down on Saturday from 10pm to 2am for the migration."}
  - {days: 11, from: "物业 <wuye@dasha.example>", subject: 车位续费, body: "贵司B2-117号车位6月30日到期，续费每月800元。另，6月14日全楼消防演习，上午9点开始。"}
files:
  行政/常用信息.txt: "贺总护照 E12345678，有效期至2029-03-02\n贺总国航会员号 CA 001234567\n司机老范 13600001111\n公司前台 021-5555 0100\n快递月结账号 0213344556"
  行政/会议室使用规定.docx: "会议室使用规定\n1. 大会议室可容纳30人，须提前一天在OA预约。\n2. 单次使用不得超过3小时。\n3. 视频会议设备问题联系Sam。"
  会议/总办会纪要0601.docx: "总经理办公会纪要\n时间：6月1日\n一、上半年营收1.2亿元，同比增长18%。\n二、决定9月在深圳设立分公司，由宁可牵头筹备。\n三、中秋福利预算每人300元。\n下次会议7月6日。"
  行政/礼品库存.xlsx: "品名|数量|单价|存放\n龙井茶|12|480|3号柜\n丝巾|25|260|1号柜\n红酒|6|390|库房"
facts: [贺总坐飞机要靠过道, 邓董不喝白酒]
answered:
  - [答谢宴一桌最后多少钱, "3600", "3888", "3500"]
  - [[答谢宴一桌最后多少钱, 开瓶费呢], 可以免]
  - [[答谢宴一桌最后多少钱, 菜单什么时候定], 7月10日]
  - [答谢宴订了几桌, 16桌]
  - [答谢宴在哪个厅, 牡丹厅]
  - [兰亭的定金是多少, 2万]
  - [LED屏要加钱吗, 2000元]
  - [贺总去成都的飞机几点, "10:05"]
  - [贺总回来的航班是几点, "18:30"]
  - [贺总在成都住哪, 锦江宾馆]
  - [成都的酒店最晚什么时候能取消, 6月15日]
  - [贺总去成都见谁, 邓董]
  - [贺总刚才让我干嘛, 第三页]
  - [每个月几号前交报销单, 20日前]
  - [请客户吃饭人均标准多少, 300元]
  - [纸质发票还能用吗, 不再接受]
  - [报销有问题问谁, 小孔]
  - [林溪几点来面试, 10点]
  - [方圆要多少工资, 1.1万]
  - [商标的事什么时候有结果, 年底前]
  - [律师费多少, 1.5万]
  - [卫律师要我提供什么, 销售合同]
  - [how many people are coming from Nordlicht, six, five]
  - [when does Clara land, "11:50"]
  - [any dietary restrictions for the Nordlicht visit, pork]
  - [which hotel is the delegation staying at, Kerry]
  - [Nordlicht的人哪天到, 24 June]
  - [where do I collect my new laptop, level 2]
  - [how long can I keep the old laptop, 14 days]
  - [车位一个月多少钱, 800元]
  - [消防演习是哪天, 6月14日]
  - [贺总护照号多少, E12345678]
  - [贺总护照啥时候过期, "2029-03-02"]
  - [司机电话多少, "13600001111"]
  - [大会议室能坐多少人, 30人]
  - [上半年收入多少, 1.2亿]
  - [深圳分公司谁在管, 宁可]
  - [下次总办会是什么时候, 7月6日]
  - [茶叶还剩几盒, "12", 丝巾]
  - [红酒放在哪, 库房]
  - [贺总坐飞机有什么偏好, 靠过道]
  - [邓董喝酒吗, 不喝白酒]
unanswered:
  - 答谢宴的主持人是谁
  - 兰亭的停车费多少
  - 贺总去北京的飞机几点
  - 宁可的护照号多少
  - 成都的酒店多少钱
  - 林溪是哪个学校毕业的
  - 专利的事什么时候有结果
  - 小会议室能坐多少人
  - 下半年的营收目标是多少
  - 春节福利每人多少
  - 广州分公司谁负责
  - who is the interpreter
  - how much is the Kerry Hotel
  - when do I get my new phone
  - what did Sam want today
  - 白酒还剩几瓶
  - 贺总的身份证号多少
  - 邓董生日是哪天
  - 物业电话多少
  - 打车能报多少
  - 舒晴哪天休假
