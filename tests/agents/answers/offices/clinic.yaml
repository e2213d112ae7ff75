# An engineer at a software firm that serves clinics, with mail in both languages.
# Model-written, with invented names.
contacts:
  - {name: 阮青, emails: [ruan@qingtian.example], title: 技术总监}
  - {name: 柯一鸣, emails: [ke@qingtian.example], title: 运维}
  - {name: 汤敏, emails: [tang@qingtian.example], organization: 行政部}
  - {name: 简主任, emails: [jian@anhe.example], organization: 安禾医院}
  - {name: Piet Janssen, emails: [piet@voltra.example], organization: Voltra}
  - {name: Leah Moss, emails: [leah@qingtian.example], title: Product}
mails:
  - {days: 13, from: ruan@qingtian.example, subject: 3.2版本计划, body: "3.2版本定在6月18日晚上10点发布，16日封版。灰度先放5%的用户。回滚由柯一鸣负责。"}
  - {days: 2, from: ruan@qingtian.example, subject: 发版推迟, body: "压测没过，3.2推迟到6月25日发布。"}
  - {days: 3, from: ke@qingtian.example, subject: 周日故障复盘, body: "周日凌晨挂号服务中断了47分钟。\n根因：证书过期，监控没有覆盖。\n影响：约1200个预约失败。\n改进：\n1. 证书到期前30天告警\n2. 每季度演练一次"}
  - {days: 20, from: ke@qingtian.example, subject: 测试环境, body: "测试库地址 10.8.3.21，端口5433，账号找我开。跳板机是 jump.qingtian.example。"}
  - {days: 5, from: ke@qingtian.example, subject: 六月值班, body: 见附件。, files: {六月值班表.xlsx: "日期|值班人|备班\n6月6日|柯一鸣|阮青\n6月13日|苏念|柯一鸣\n6月20日|阮青|苏念"}}
  - {days: 9, from: jian@anhe.example, subject: 接口对接, body: "苏工：\n我们HIS那边的对接人是信息科的小邹。验收会暂定7月3日，在门诊楼五楼。并发要求不低于每秒200次。另外患者数据不能出院内网络。"}
  - {days: 8, to: jian@anhe.example, reply: true, body: "简主任，没问题。我们6月28日前提供接口文档。"}
  - {days: 6, from: tang@qingtian.example, subject: 团建报名, body: "这次团建去莫干山，7月11日早上8点公司楼下集合，住一晚。人均600元由公司承担，可以带家属，家属自付300元。想去的本周五前接龙。"}
  - {days: 4, from: tang@qingtian.example, subject: 搬工位, body: "研发部下周一搬到12层东区。纸箱在茶水间自取。"}
  - {days: 16, from: tang@qingtian.example, subject: 补充医疗, body: "今年补充医疗换成了泰安保险，门诊报销90%，年度上限2万元。理赔在小程序上传票据即可。"}
  - {days: 11, from: piet@voltra.example, subject: GPU servers, body: "Hi Nian,\nThe four servers come to USD 61,200. Lead time is six weeks. The warranty is 3 years on site.\nThis quote is valid until 30 June.\n\nBest,\nPiet"}
  - {days: 7, from: piet@voltra.example, reply: true, body: "Good news, I got a discount approved: the total is now USD 57,900."}
  - {days: 1.1, from: leah@qingtian.example, subject: Usability sessions, body: "Could you join two of the sessions on Thursday? Also, the export button confused 7 of the 9 nurses."}
  - {days: 14, from: "QCon <team@qcon.example>", subject: Your talk is accepted, body: "Your slot is 22 August, 14:20, in Hall B. Talks are 35 minutes. Slides are due by 8 August."}
  - {days: 2, from: "阳光小学 <school@yangguang.example>", subject: 期末安排, body: "各位家长：期末考试6月29日至30日。7月4日起放暑假，9月1日开学。家长会6月26日下午3点在各班教室。"}
  - {days: 3, from: "顺丰 <sf@sf.example>", subject: 快件已到驿站, body: "您的快件SF1438820已到东门驿站，取件码 6-2-3018。"}
files:
  制度/研发部须知.docx: "研发部须知\n晚上9点以后下班可以打车，凭票报销。\n周末加班可以调休，三个月内有效。\n技术书籍每人每年可报1000元。\n笔记本电脑满四年可申请更换。\n内推成功奖励5000元，转正后发放。"
  项目/安禾/安禾合同.docx: "安禾医院软件合同\n合同总额86万元。\n签约后付30%，验收后付60%，余款一年后付清。\n免费维护期12个月。\n每延期一天扣合同额的千分之一。"
  项目/架构评审纪要0528.docx: "架构评审纪要\n参会：阮青、苏念、柯一鸣\n结论：消息队列选用Pulsar，不再用Kafka。\n遗留：苏念下周给出迁移方案。"
  个人/车险保单.txt: "机动车保险单\n保单号 PDAA2026330100\n号牌 浙A·7T209\n保险期间 2025年11月3日至2026年11月2日\n保费合计 4180元"
facts: [阮总监不喝咖啡只喝普洱, 儿子的班主任是贺老师]
answered:
  - [3.2什么时候上线, 6月25日, 6月18日]
  - [发版为什么推迟, 压测没过]
  - [灰度比例是多少, 5%]
  - [回滚谁负责, 柯一鸣]
  - [周日的故障持续了多久, 47分钟]
  - [上次宕机是什么原因, 证书过期]
  - [故障复盘有哪些改进措施, 30天告警]
  - [测试库端口是多少, "5433"]
  - [6月13日谁值班, 苏念, 6月20日]
  - [这周六谁值班, 6月13日, 6月20日]
  - [安禾那边的对接人是谁, 小邹]
  - [安禾什么时候验收, 7月3日]
  - [[安禾什么时候验收, 在哪], 门诊楼五楼]
  - [简主任对并发有什么要求, 每秒200次]
  - [我答应简主任哪天给文档, 6月28日]
  - [团建去哪, 莫干山]
  - [团建几点集合, 早上8点]
  - [团建能带家属吗, 可以带家属]
  - [我们搬到几楼, 12层]
  - [看门诊能报多少, 90%]
  - [Voltra的服务器多少钱, "57,900", "61,200"]
  - [[how much are the Voltra servers, "and the warranty?"], 3 years]
  - [how long will the servers take to arrive, six weeks]
  - [Piet的报价有效期到什么时候, 30 June]
  - [what did Leah need from me yesterday, two of the sessions]
  - [how long is my talk at QCon, 35 minutes]
  - [when do I have to send the slides, 8 August]
  - [孩子什么时候放暑假, 7月4日]
  - [家长会几点, 下午3点]
  - [取件码是多少, 6-2-3018]
  - [加班到几点可以打车, 晚上9点]
  - [买书一年能报多少钱, 1000元]
  - [电脑几年能换, 满四年]
  - [内推奖金多少, 5000元]
  - [安禾的合同多少钱, 86万]
  - [[安禾的合同金额是多少, 怎么付款], 30%]
  - [安禾的维保多长时间, 12个月]
  - [消息队列最后选了哪个, Pulsar]
  - [我的车险什么时候到期, 2026年11月2日]
  - [我车牌多少, 7T209]
  - [阮青喜欢喝什么, 普洱]
  - [儿子班主任姓什么, 贺老师]
unanswered:
  - 3.3什么时候上线
  - 生产库的密码是多少
  - 6月27日谁值班
  - 安禾的违约金谁批的
  - 年会什么时候
  - 团建坐哪家的大巴
  - 寒假什么时候开始
  - 柯一鸣喜欢喝什么
  - 汤敏昨天找我什么事
  - 护照什么时候到期
  - 健身房能报多少钱
  - Voltra的交换机多少钱
  - who is the keynote speaker at QCon
  - what is the hotel for QCon
  - when does Piet go on holiday
  - 公积金比例是多少
  - 显示器几年能换
  - 搬家公司电话多少
  - 学费多少钱
  - 仁济医院的合同多少钱
  - [安禾的合同金额是多少, 押金呢]
