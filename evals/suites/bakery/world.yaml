# 唐婉, accountant of 麦禾烘焙 (four shops and a central kitchen in Chengdu). October close, 26-30 Oct 2026. All invented.
now: "2026-10-26 11:20"
user: {name: 唐婉, email: tangwan@maihe.example, phone: "+8613800000200", timezone: Asia/Shanghai, locale: zh-CN}
contacts:
  - {name: 罗建军, emails: [luojianjun@maihe.example], phones: ["+8613800000201"], aliases: [罗总], organization: 麦禾烘焙, title: 总经理}
  - {name: 邓秋萍, emails: [dengqiuping@maihe.example], phones: ["+8613800000202"], aliases: [邓姐], organization: 麦禾烘焙, title: 财务经理}
  - {name: 何小雨, emails: [hexiaoyu@maihe.example], phones: ["+8613800000203"], aliases: [小何], organization: 麦禾烘焙, title: 出纳}
  - {name: 张敏, emails: [zhangmin@maihe.example], phones: ["+8613800000204"], organization: 麦禾烘焙, title: 春熙路店店长}
  - {name: 张敏, emails: [zhangmin@jinhuapack.example], phones: ["+8613800000205"], organization: 锦华包装, title: 销售经理}
  - {name: 廖凯, emails: [liaokai@maihe.example], phones: ["+8613800000206"], organization: 麦禾烘焙, title: 玉林店店长}
  - {name: 曾丽, emails: [zengli@maihe.example], phones: ["+8613800000207"], organization: 麦禾烘焙, title: 建设路店店长}
  - {name: 杨帆, emails: [yangfan@maihe.example], phones: ["+8613800000208"], organization: 麦禾烘焙, title: 金融城店店长}
  - {name: 蒲国强, emails: [puguoqiang@maihe.example], phones: ["+8613800000209"], aliases: [蒲师傅], organization: 麦禾烘焙, title: 中央工厂仓管}
  - {name: 冯雪, emails: [fengxue@maihe.example], phones: ["+8613800000210"], organization: 麦禾烘焙, title: 人事主管}
  - {name: 赖文杰, emails: [laiwenjie@maihe.example], phones: ["+8613800000211"], aliases: [小赖], organization: 麦禾烘焙, title: 采购}
  - {name: Julien Moreau, emails: [julien@maihe.example], phones: ["+8613800000212"], organization: 麦禾烘焙, title: Executive Pastry Chef}
  - {name: Grace Lim, emails: [grace.lim@harbourleaf.example], organization: Harbourleaf Capital, title: Portfolio Controller}
  - {name: Oliver Bennett, emails: [oliver@fernvale.example], organization: Fernvale Dairy, title: Export Accounts}
  - {name: 周德贵, emails: [zhoudegui@shufeng.example], phones: ["+8613800000215"], aliases: [老周], organization: 蜀丰面粉, title: 业务经理}
  - {name: 彭燕, emails: [pengyan@qingling.example], phones: ["+8613800000216"], organization: 青岭乳业, title: 往来会计}
  - {name: 钟大勇, phones: ["+8613800000217"], aliases: [钟老板], organization: 大勇禽蛋}
  - {name: 谢琳, emails: [xielin@huijin.example], phones: ["+8613800000218"], organization: 汇锦物业, title: 租务主管}
  - {name: 高翔, emails: [gaoxiang@rongjiangbank.example], phones: ["+8613800000219"], aliases: [高经理], organization: 蓉江银行, title: 客户经理}
  - {name: 苏婷, emails: [suting@zhengheng.example], organization: 正衡会计师事务所, title: 审计经理}
  - {name: 马骏, emails: [majun@tianlan.example], phones: ["+8613800000221"], organization: 天澜科技, title: 行政主管}
  - {name: 龙涛, emails: [longtao@yunshou.example], phones: ["+8613800000222"], organization: 云收收银, title: 技术支持}
  - {name: Daniel Wong, emails: [daniel.wong@keystone.example], phones: ["+8613800000223"], organization: Keystone Insurance Brokers, title: Account Manager}
  - {name: 陈浩, emails: [chenhao@homemail.example], phones: ["+8613800000224"], aliases: [老公]}
  - {name: 刘桂芳, phones: ["+8613800000225"], aliases: [妈妈]}
folders: [Archive, 供应商, 发票, 税务]
mails:
  - id: close-plan
    at: "2026-10-20 09:10"
    from: 邓秋萍 <dengqiuping@maihe.example>
    to: [tangwan@maihe.example, hexiaoyu@maihe.example]
    subject: 10月结账安排
    body: "两位：\n门店报销单10月29日18:00截止收单，供应商对账10月28日前完成。管理报表11月5日前交罗总。\n\n邓秋萍\n麦禾烘焙 财务部"
    attachments: [{name: 10月结账清单.xlsx, text: "事项|负责人\n供应商对账|唐婉\n银行余额调节|何小雨\n存货盘点|蒲国强\n折旧摊销|唐婉"}]
  - id: close-plan-2
    at: "2026-10-26 08:35"
    from: 邓秋萍 <dengqiuping@maihe.example>
    to: [tangwan@maihe.example, hexiaoyu@maihe.example]
    in_reply_to: close-plan
    subject: "Re: 10月结账安排"
    body: "罗总要出差，管理报表提前到11月3日中午前交。其他时间不变，收到请回复。\n邓秋萍"
    seen: false
  - id: flour-1
    at: "2026-10-21 10:05"
    from: 周德贵 <zhoudegui@shufeng.example>
    subject: 蜀丰面粉10月对账单
    body: "唐会计你好：\n10月（9月21日至10月20日）面粉货款合计86400元，请核对。\n\n周德贵\n蜀丰面粉 13800000215"
    attachments: [{name: 蜀丰10月对账单.xlsx, text: "品名|袋数|单价|金额\n高筋粉|400|160|64000\n低筋粉|160|140|22400\n合计|||86400"}]
  - id: flour-2
    folder: Sent
    at: "2026-10-22 14:20"
    from: 唐婉 <tangwan@maihe.example>
    to: [zhoudegui@shufeng.example]
    in_reply_to: flour-1
    subject: "Re: 蜀丰面粉10月对账单"
    body: "周经理，10月12日有15袋高筋粉受潮已退货，对账单没有扣，请更正。\n唐婉"
  - id: flour-3
    at: "2026-10-23 16:40"
    from: 周德贵 <zhoudegui@shufeng.example>
    in_reply_to: flour-2
    subject: "Re: 蜀丰面粉10月对账单"
    body: "不好意思搞漏了。扣除退货2400元后，10月应付货款为84000元，更正版见附件。你确认后我们就开票。\n周德贵"
    attachments: [{name: 蜀丰10月对账单_更正.xlsx, text: "品名|袋数|单价|金额\n高筋粉|400|160|64000\n低筋粉|160|140|22400\n退货|-15|160|-2400\n合计|||84000"}]
  - id: flour-sep
    folder: 供应商
    at: "2026-09-22 10:00"
    from: 周德贵 <zhoudegui@shufeng.example>
    subject: 蜀丰面粉9月对账单
    body: "9月面粉货款合计97300元，含月饼专用粉。\n周德贵"
  - id: dairy-invoice
    at: "2026-10-22 11:30"
    from: 彭燕 <pengyan@qingling.example>
    subject: 青岭乳业10月发票
    body: "唐会计：\n10月淡奶油、鲜奶的专票已开，价税合计52658元，请于10月30日前付款。\n\n彭燕\n青岭乳业财务部"
    attachments: [{name: 青岭乳业10月专票.pdf, text: "电子发票（增值税专用发票）\n发票号码 26512000000731842\n销售方 四川青岭乳业有限公司\n购买方 成都麦禾烘焙有限公司\n金额 46600.00\n税额 6058.00\n价税合计 52658.00"}]
  - id: dairy-account
    at: "2026-10-26 09:12"
    from: 彭燕 <pengyan@qingling.example>
    subject: 收款账户变更通知
    body: "唐会计：\n我司收款账户变更为蓉江银行邛崃支行，账号 510900882204417，原账户停用。盖章的变更函今天寄出。\n彭燕"
    seen: false
  - id: pack-1
    at: "2026-10-19 15:00"
    from: 张敏 <zhangmin@jinhuapack.example>
    subject: 圣诞礼盒报价
    body: "唐会计好，圣诞礼盒单价6.80元，5000个起订，预付三成。\n张敏\n锦华包装 销售部"
  - id: pack-2
    at: "2026-10-23 10:15"
    from: 张敏 <zhangmin@jinhuapack.example>
    in_reply_to: pack-1
    cc: [laiwenjie@maihe.example]
    subject: "Re: 圣诞礼盒报价"
    body: "跟老板申请过了，圣诞礼盒单价降到6.35元，订8000个，预付款15240元。麻烦把贵司开票资料发我。\n张敏\n锦华包装 销售部"
    attachments: [{name: 圣诞礼盒报价单.pdf, text: "锦华包装 报价单\n圣诞礼盒 8000个 单价6.35元\n总价50800元\n交货 2026年11月25日"}]
  - id: chunxi-sales
    at: "2026-10-25 22:10"
    from: 张敏 <zhangmin@maihe.example>
    subject: 春熙路店周报（10.19-10.25）
    body: "婉姐，春熙路店上周营业额118650元，报损2130元。\n张敏"
    attachments: [{name: 春熙路店周报1025.xlsx, text: "春熙路店|金额\n堂食|82400\n外卖|36250\n合计|118650"}]
  - id: yulin-sales
    at: "2026-10-25 22:25"
    from: 廖凯 <liaokai@maihe.example>
    subject: 玉林店周报（10.19-10.25）
    body: "玉林店上周营业额64280元，报损1475元。\n廖凯"
    attachments: [{name: 玉林店周报1025.xlsx, text: "玉林店|金额\n堂食|41080\n外卖|23200\n合计|64280"}]
  - id: jianshe-sales
    at: "2026-10-26 08:05"
    from: 曾丽 <zengli@maihe.example>
    subject: 建设路店周报（10.19-10.25）
    body: "唐会计早，建设路店上周营业额73910元，报损980元。\n曾丽"
    seen: false
    attachments: [{name: 建设路店周报1025.xlsx, text: "建设路店|金额\n堂食|50110\n外卖|23800\n合计|73910"}]
  - id: jinrong-sales-old
    at: "2026-10-18 22:00"
    from: 杨帆 <yangfan@maihe.example>
    subject: 金融城店周报（10.12-10.18）
    body: "金融城店10月12日至18日营业额89340元。\n杨帆"
  - id: cash-1
    at: "2026-10-22 09:30"
    from: 何小雨 <hexiaoyu@maihe.example>
    subject: 玉林店现金短款
    body: "婉姐，玉林店10月20日缴存现金比系统少了560元，我已经问廖店长了。"
  - id: cash-2
    at: "2026-10-24 13:45"
    from: 廖凯 <liaokai@maihe.example>
    in_reply_to: cash-1
    cc: [hexiaoyu@maihe.example]
    subject: "Re: 玉林店现金短款"
    body: "查了监控和小票，有一笔388元的蛋糕退款没录系统，实际短款172元，由当班收银员补上。\n廖凯"
  - id: rent-notice
    at: "2026-10-20 14:00"
    from: 谢琳 <xielin@huijin.example>
    subject: 金融城店11月租金缴费通知
    body: "麦禾烘焙：\n11月租金38500元，物业费4260元，合计42760元，请于10月31日前缴纳。\n\n谢琳\n汇锦物业租务部\n地址：高新区锦晖西路66号汇锦广场B座1203"
    attachments: [{name: 11月缴费通知单.pdf, text: "汇锦物业 缴费通知单\n铺位 L1-08\n租金 38500元\n物业费 4260元\n合计 42760元"}]
  - id: lease-mail
    at: "2026-10-16 17:20"
    from: 谢琳 <xielin@huijin.example>
    subject: 续租合同第二稿
    body: "唐会计，按上次商量的改了第二稿，已交给赖先生，请11月10日前反馈意见。\n谢琳"
  - id: bank-loan
    at: "2026-10-21 15:30"
    from: 高翔 <gaoxiang@rongjiangbank.example>
    subject: 续贷资料
    body: "唐会计：\n贵司200万元流动资金贷款11月20日到期，续贷利率暂定3.65%。请本周提供三季度财务报表、营业执照和完税证明。\n高翔\n蓉江银行高新支行"
  - id: bank-loan-2
    at: "2026-10-23 17:05"
    from: 高翔 <gaoxiang@rongjiangbank.example>
    in_reply_to: bank-loan
    subject: "Re: 续贷资料"
    body: "分行批了优惠，续贷利率最终为3.45%。面签请带公章和法人身份证原件。\n高翔"
  - id: bank-statement
    at: "2026-10-02 06:00"
    from: 蓉江银行 <notice@rongjiangbank.example>
    subject: 9月电子对账单
    body: 尾号6618账户9月对账单已生成，期末余额1264530.18元。本邮件由系统发送，请勿回复。
    attachments: [{name: 银行对账单202609.pdf, text: "蓉江银行 对账单 2026年9月\n账户尾号6618\n期末余额 1264530.18"}]
  - {id: bank-credit, at: "2026-10-23 14:02", from: 蓉江银行 <notice@rongjiangbank.example>, subject: 到账通知, body: 尾号6618账户10月23日收到天澜科技转账30000元，附言：月饼团购款。}
  - {id: bank-ukey, at: "2026-10-19 07:00", from: 蓉江银行 <notice@rongjiangbank.example>, subject: 网银U盾证书到期提醒, body: 贵司企业网银U盾证书将于11月12日到期，请及时更新。}
  - id: tianlan-1
    folder: Sent
    at: "2026-10-15 10:00"
    from: 唐婉 <tangwan@maihe.example>
    to: [majun@tianlan.example]
    subject: 中秋月饼团购款
    body: "马主管好，贵司中秋月饼团购款共47600元，已到约定付款日，请安排。\n唐婉\n麦禾烘焙财务部"
  - id: tianlan-2
    at: "2026-10-23 15:10"
    from: 马骏 <majun@tianlan.example>
    in_reply_to: tianlan-1
    subject: "Re: 中秋月饼团购款"
    body: "唐会计，今天先付了30000元，尾款17600元11月6日付清。另外麻烦把团购合同再发我一份。\n马骏"
  - id: audit-1
    at: "2026-10-22 16:00"
    from: 苏婷 <suting@zhengheng.example>
    cc: [dengqiuping@maihe.example]
    subject: 年报预审资料
    body: "唐老师：\n我们11月9日进场预审，请先提供固定资产台账和9月科目余额表。\n\n苏婷\n正衡会计师事务所\n座机 028-55500136"
    attachments: [{name: 预审资料清单.docx, text: "预审资料清单\n一、固定资产台账\n二、科目余额表\n三、储值卡余额明细\n四、门店租赁合同"}]
  - id: payroll-1
    at: "2026-10-23 11:00"
    from: 冯雪 <fengxue@maihe.example>
    subject: 10月工资预提数
    body: "婉姐，10月工资预提412800元，共68人。\n冯雪"
  - id: payroll-2
    at: "2026-10-26 10:02"
    from: 冯雪 <fengxue@maihe.example>
    in_reply_to: payroll-1
    subject: "Re: 10月工资预提数"
    body: "上一版漏了国庆加班费，10月工资预提改为436950元，以这版为准。\n冯雪"
    seen: false
    attachments: [{name: 10月工资预提表.xlsx, text: "部门|金额\n门店|268300\n工厂|112450\n总部|56200\n合计|436950"}]
  - {id: social, at: "2026-10-15 09:00", from: 冯雪 <fengxue@maihe.example>, subject: 10月社保已扣款, body: 10月社保单位部分78540元已扣款，公积金21760元。}
  - {id: checkup, at: "2026-10-13 14:00", from: 冯雪 <fengxue@maihe.example>, subject: 年度体检通知, body: 总部员工体检安排在11月14日上午，地点康宁体检中心，请空腹并带身份证。}
  - id: stock-1
    at: "2026-10-24 10:30"
    from: 蒲国强 <puguoqiang@maihe.example>
    subject: 冷库故障报损
    body: "唐会计，周五夜里2号冷库跳闸，淡奶油坏了46箱，损失12880元，报损单拍给你了。"
    attachments: [{name: 冷库报损单.jpg, text: "报损单\n2号冷库 淡奶油 46箱\n金额 12880元\n经手人 蒲国强"}]
  - {id: eggs, at: "2026-10-22 17:40", from: 赖文杰 <laiwenjie@maihe.example>, subject: 鸡蛋货款, body: 婉姐，钟老板10月的鸡蛋货款是19380元，他发票还没开过来，票到再付。}
  - {id: oven, at: "2026-10-21 13:20", from: 赖文杰 <laiwenjie@maihe.example>, subject: 新烤箱验收, body: 建设路店的新烤箱10月18日验收合格，含税价67800元，质保金3390元一年后付。, attachments: [{name: 烤箱验收单.pdf, text: "设备验收单\n三层平炉烤箱 型号 HK-930\n建设路店 验收合格 2026年10月18日"}]}
  - {id: boss-ask, at: "2026-10-26 07:50", from: 罗建军 <luojianjun@maihe.example>, subject: 门店利润表, body: 小唐，把9月的门店利润表发我一下，今天要看。, seen: false}
  - {id: boss-approve, at: "2026-10-23 19:30", from: 罗建军 <luojianjun@maihe.example>, subject: 本周付款审批, body: 面粉、乳品和房租同意付。广告公司那笔26000元先压着，等物料验收了再说。}
  - {id: expense-zeng, at: "2026-10-24 18:00", from: 曾丽 <zengli@maihe.example>, subject: 空调维修费报销, body: 唐会计，店里空调维修我垫了860元，收据见附件。, attachments: [{name: 空调维修收据.jpg, text: "收据\n空调维修 860元\n顺达家电维修部"}]}
  - {id: petty-yang, at: "2026-10-23 09:40", from: 杨帆 <yangfan@maihe.example>, subject: 申请增加备用金, body: 婉姐，万圣节活动零钱不够用，金融城店备用金想从3000元加到5000元，可以吗？}
  - {id: pos-1, at: "2026-10-21 09:50", from: 云收工单 <ticket@yunshou.example>, subject: 工单已受理：储值卡重复扣款, body: 您提交的储值卡重复扣款问题已受理，工单号 YS-48213，处理人龙涛。}
  - {id: pos-2, at: "2026-10-24 16:15", from: 龙涛 <longtao@yunshou.example>, subject: 储值卡重复扣款处理进度, body: 唐会计，查到重复扣款23笔，共1846元，10月28日晚上统一冲回。}
  - id: takeaway
    at: "2026-10-26 06:30"
    from: 快达外卖商家中心 <bill@kuaida.example>
    subject: 快达外卖周结算单
    html: true
    seen: false
    body: "<h3>周结算单 10月19日-10月25日</h3><table><tr><td>订单金额</td><td>108400元</td></tr><tr><td>平台佣金</td><td>19512元</td></tr><tr><td>实际结算</td><td>88888元</td></tr></table><p>预计10月28日到账。</p>"
  - {id: tax-notice, at: "2026-10-25 09:00", from: 电子税务局 <notice@etax.example>, subject: 11月申报期提醒, body: 成都麦禾烘焙有限公司：11月增值税申报截止日为11月16日，请按期申报。, charset: gbk}
  - {id: tax-paid, folder: 税务, at: "2026-10-16 11:00", from: 电子税务局 <notice@etax.example>, subject: 缴款成功通知, body: 所属期2026年9月增值税63274.50元已缴款成功。}
  - {id: power, at: "2026-10-24 08:00", from: 蓉城供电 <bill@rcpower.example>, subject: 中央工厂电费账单, body: 户号 5100773329，本期电费23417.60元，10月29日自动扣款。, attachments: [{name: 电费发票10月.pdf, text: "电子发票\n蓉城供电 电费\n价税合计 23417.60"}]}
  - {id: gas, at: "2026-10-23 08:00", from: 锦城燃气 <bill@jcgas.example>, subject: 燃气费账单, body: 中央工厂本期燃气费8932元，请于11月5日前缴纳。}
  - {id: water, folder: 发票, at: "2026-10-12 08:00", from: 锦城水务 <bill@jcwater.example>, subject: 水费电子发票, body: 本期水费1688元已缴清，发票可在网上营业厅下载。}
  - {id: taxi, at: "2026-10-20 19:10", from: 蜀行出行 <invoice@shuxing.example>, subject: 您的打车电子发票, body: 行程3次，开票金额126.40元。, attachments: [{name: 打车发票.pdf, text: "电子发票（普通发票）\n蜀行出行 客运服务\n合计 126.40"}]}
  - {id: train, at: "2026-10-22 20:30", from: 铁路订票 <ticket@railgo.example>, subject: 购票成功通知, body: 唐婉，您已购11月7日 G8613 次，成都东 08:12 开往重庆北，05车12F，二等座154元。}
  - {id: hotel, at: "2026-10-22 20:50", from: 途安旅行 <order@tuan.example>, subject: 酒店预订确认, body: 已为您预订重庆江畔雅居酒店，11月7日入住一晚，房费368元，确认号 TA902715。}
  - {id: courier, at: "2026-10-23 18:20", from: 迅捷快递 <notice@xunjie.example>, subject: 寄件成功, body: 您寄给正衡会计师事务所的询证函已揽收，快递单号 XJ7730419852。}
  - id: training-invite
    at: "2026-10-23 13:00"
    from: 龙涛 <longtao@yunshou.example>
    subject: 邀请：收银系统对账培训
    body: 唐会计，新版对账模块线上培训，请确认是否参加。
    invite: {title: 收银系统对账培训, start: "2026-11-04 15:00", end: "2026-11-04 16:00"}
  - id: grace-1
    at: "2026-10-20 11:15"
    from: Grace Lim <grace.lim@harbourleaf.example>
    subject: October reporting pack
    body: "Hi Wan,\nPlease send the October reporting pack by 10 November, using the attached template.\n\nGrace Lim\nPortfolio Controller, Harbourleaf Capital"
    attachments: [{name: Reporting_Template.xlsx, text: "Harbourleaf monthly template|Actual|Budget\nRevenue||\nGross margin||\nEBITDA||"}]
  - id: grace-2
    at: "2026-10-26 09:40"
    from: Grace Lim <grace.lim@harbourleaf.example>
    in_reply_to: grace-1
    subject: "Re: October reporting pack"
    body: "Hi Wan,\nOur committee has moved, so the reporting pack is now due 6 November. Could you also send the Q3 management report today?\nGrace"
    seen: false
  - id: butter-1
    at: "2026-10-14 07:30"
    from: Oliver Bennett <oliver@fernvale.example>
    subject: Butter invoice FV-20931
    body: "Dear Wan,\nInvoice FV-20931 for sheet butter is attached: USD 18,400, due 30 October.\n\nOliver Bennett\nExport Accounts, Fernvale Dairy"
    attachments: [{name: FV-20931.pdf, text: "Fernvale Dairy\nCommercial Invoice FV-20931\nSheet butter 2000 kg\nTotal USD 18,400\nSWIFT FRNVNZ22"}]
  - id: butter-2
    folder: Sent
    at: "2026-10-19 10:10"
    from: 唐婉 <tangwan@maihe.example>
    to: [oliver@fernvale.example]
    in_reply_to: butter-1
    subject: "Re: Butter invoice FV-20931"
    body: "Dear Oliver,\nTen cartons arrived crushed. Please issue a credit note before we pay.\nWan"
  - id: butter-3
    at: "2026-10-22 06:45"
    from: Oliver Bennett <oliver@fernvale.example>
    in_reply_to: butter-2
    subject: "Re: Butter invoice FV-20931"
    body: "Dear Wan,\nSorry about that. Credit note CN-0412 for USD 920 is attached. The balance to pay is USD 17,480, same due date. Please confirm your payment date.\nOliver"
    attachments: [{name: CN-0412.pdf, text: "Fernvale Dairy\nCredit Note CN-0412\n10 damaged cartons\nUSD 920"}]
  - {id: shipment, at: "2026-10-24 05:00", from: Bluewake Logistics <tracking@bluewake.example>, subject: Shipment update - butter, body: "Your next butter shipment, container BWKU4471902, is expected in Chengdu on 18 November."}
  - {id: julien-expense, at: "2026-10-21 21:00", from: Julien Moreau <julien@maihe.example>, subject: Shanghai trade fair expenses, body: "Hello Wan, my Shanghai trade fair expenses come to RMB 5,730. The claim is attached. When will I be reimbursed? Merci, Julien", attachments: [{name: Julien_Expense_Claim.xlsx, text: "Item|RMB\nFlights|2860\nHotel|2190\nMeals|680\nTotal|5730"}]}
  - {id: julien-cost, at: "2026-10-25 15:20", from: Julien Moreau <julien@maihe.example>, subject: Croissant costing, body: "Wan, could you send me the recipe costing sheet? I want to try a pistachio croissant for Christmas. Julien"}
  - {id: insurance-1, at: "2026-10-16 10:00", from: Daniel Wong <daniel.wong@keystone.example>, subject: Property insurance renewal, body: "Dear Wan,\nPolicy KP-77120 expires on 30 November. The renewal premium is RMB 31,200.\nDaniel Wong\nKeystone Insurance Brokers"}
  - {id: insurance-2, at: "2026-10-23 12:10", from: Daniel Wong <daniel.wong@keystone.example>, in_reply_to: insurance-1, subject: "Re: Property insurance renewal", body: "Good news: the insurer has reduced the renewal premium to RMB 28,650. The deductible stays at RMB 2,000 per claim.\nDaniel", attachments: [{name: Renewal_Quote.pdf, text: "Keystone renewal quote\nPolicy KP-77120\nPremium RMB 28,650\nDeductible RMB 2,000"}]}
  - {id: ad-loan, at: "2026-10-25 10:00", from: 速融贷 <promo@surong.example>, subject: 小微企业贷款最快当天放款, body: 额度最高300万，年化低至2.99%，立即申请！退订回复TD。, seen: false, headers: {List-Id: promo.surong.example}}
  - {id: ad-course, at: "2026-10-24 12:00", from: 财税课堂 <news@caishuiketang.example>, subject: 双十一中级会计网课五折, body: 中级会计全科班限时1990元，报名送题库。, headers: {List-Id: news.caishuiketang.example}}
  - {id: ad-course-2, at: "2026-10-18 12:00", from: 财税课堂 <news@caishuiketang.example>, subject: 免费直播：年末税务筹划, body: 名师带你避开年末十个坑，点击预约。, headers: {List-Id: news.caishuiketang.example}}
  - {id: ad-ledger, at: "2026-10-23 03:00", from: LedgerFox <hello@ledgerfox.example>, subject: Close your books 3x faster, body: Try LedgerFox free for 30 days. Unsubscribe at any time., headers: {List-Id: hello.ledgerfox.example}}
  - {id: school, at: "2026-10-23 16:00", from: 锦苑小学 <office@jinyuanschool.example>, subject: 二年级家长会通知, body: 二年级家长会定于10月30日16:30在明德楼203教室举行，请一位家长参加。}
  - {id: sent-stocktake, folder: Sent, at: "2026-10-23 17:30", from: 唐婉 <tangwan@maihe.example>, to: [zhangmin@maihe.example, liaokai@maihe.example, zengli@maihe.example, yangfan@maihe.example], subject: 10月门店盘点通知, body: "各位店长：10月31日闭店后盘点，盘点表11月1日12:00前交回财务。\n唐婉"}
  - {id: sent-mooncake, folder: Sent, at: "2026-10-12 16:00", from: 唐婉 <tangwan@maihe.example>, to: [luojianjun@maihe.example], subject: 中秋月饼销售结果, body: "罗总，今年月饼销售额638200元，毛利率52.3%。\n唐婉"}
  - {id: wifi, folder: Archive, at: "2026-09-08 10:00", from: 冯雪 <fengxue@maihe.example>, subject: 总部会议室调整, body: 三楼小会议室即日起改名可颂厅，大会议室改名法棍厅。}
  - {id: late-jinrong, later: true, at: "2026-10-26 11:25", from: 杨帆 <yangfan@maihe.example>, subject: 金融城店周报（10.19-10.25）, body: 婉姐不好意思交晚了，金融城店上周营业额92470元。, attachments: [{name: 金融城店周报1025.xlsx, text: "金融城店|金额\n堂食|67320\n外卖|25150\n合计|92470"}]}
  - {id: late-oliver, later: true, at: "2026-10-26 11:30", from: Oliver Bennett <oliver@fernvale.example>, subject: November price list, body: "Dear Wan, sheet butter will be USD 9.55 per kg from November. Oliver"}
events:
  - {id: weekly, title: 财务周例会, start: "2026-10-26 14:00", end: "2026-10-26 15:00", location: 可颂厅, attendees: [dengqiuping@maihe.example, hexiaoyu@maihe.example], repeats: "FREQ=WEEKLY;COUNT=10"}
  - {id: flour-meet, title: 蜀丰面粉对账, start: "2026-10-27 10:00", end: "2026-10-27 11:00", location: 财务室, attendees: [zhoudegui@shufeng.example]}
  - {id: yulin-check, title: 玉林店现金抽盘, start: "2026-10-27 15:00", end: "2026-10-27 16:30", location: 玉林店}
  - {id: bank-meet, title: 银行续贷面签, start: "2026-10-28 10:00", end: "2026-10-28 11:30", location: 蓉江银行高新支行, organizer: gaoxiang@rongjiangbank.example, attendees: [tangwan@maihe.example, luojianjun@maihe.example]}
  - {id: grace-call, title: Harbourleaf monthly call, start: "2026-10-28 16:00", end: "2026-10-28 16:30", location: Online, attendees: [grace.lim@harbourleaf.example]}
  - {id: costing, title: Costing review with Julien, start: "2026-10-29 10:00", end: "2026-10-29 11:00", location: Test Kitchen, attendees: [julien@maihe.example]}
  - {id: yoga, title: 瑜伽课, start: "2026-10-29 19:30", end: "2026-10-29 20:30", location: 静心瑜伽馆}
  - {id: payrun, title: 月末集中付款, start: "2026-10-30 09:30", end: "2026-10-30 11:00", location: 财务室}
  - {id: stocktake, title: 中央工厂盘点, start: "2026-10-30 14:00", end: "2026-10-30 18:00", location: 郫都中央工厂, attendees: [puguoqiang@maihe.example]}
  - {id: audit-day, title: 正衡预审进场, start: "2026-11-09", end: "2026-11-10"}
files:
  - {path: 报表/2026年9月门店利润表.xlsx, modified: "2026-10-09 17:00", text: "2026年9月|收入|净利润\n春熙路店|612400|88350\n玉林店|318700|21460\n建设路店|356200|34780\n金融城店|447900|40120"}
  - {path: 报表/2026年8月门店利润表.xlsx, modified: "2026-09-07 17:00", text: "2026年8月|收入|净利润\n春熙路店|498100|61270\n玉林店|251300|9840\n建设路店|290500|22610\n金融城店|366800|25930"}
  - {path: 报表/2026年三季度财务报表.pdf, modified: "2026-10-14 16:00", text: "成都麦禾烘焙有限公司 2026年三季度财务报表\n营业收入 4523600元\n净利润 412900元\n资产总额 7865000元"}
  - {path: 报表/2026年二季度财务报表.pdf, modified: "2026-07-13 16:00", text: "成都麦禾烘焙有限公司 2026年二季度财务报表\n营业收入 3981200元\n净利润 305400元"}
  - {path: 报表/9月科目余额表.xlsx, modified: "2026-10-08 18:00", text: "科目|期末余额\n银行存款|1264530.18\n应收账款|96300\n预收储值卡|731560"}
  - {path: Investor/Q3_Management_Report.pdf, modified: "2026-10-19 15:00", text: "Maihe Bakery Q3 2026 Management Report\nRevenue RMB 4,523,600\nGross margin 58.4%\nEBITDA RMB 702,000"}
  - {path: Investor/Q2_Management_Report.pdf, modified: "2026-07-20 15:00", text: "Maihe Bakery Q2 2026 Management Report\nRevenue RMB 3,981,200\nGross margin 56.1%"}
  - {path: Investor/Budget_2027_v1.xlsx, modified: "2026-10-10 11:00", text: "Budget 2027 v1|RMB\nRevenue|19,000,000\nCapex|1,500,000"}
  - {path: Investor/Budget_2027_v2.xlsx, modified: "2026-10-22 18:30", text: "Budget 2027 v2|RMB\nRevenue|20,400,000\nCapex|1,850,000"}
  - {path: 成本/Recipe_Costing.xlsx, modified: "2026-10-20 10:00", text: "Product|Unit cost|Price\nCroissant|4.37|14\nBaguette|3.12|16\nEgg tart|2.26|8"}
  - {path: 月结/10月付款计划.xlsx, modified: "2026-10-24 11:00", text: "收款方|金额|付款日\n蜀丰面粉|84000|10月30日\n青岭乳业|52658|10月30日\n汇锦物业|42760|10月30日"}
  - {path: 月结/10月付款计划_旧.xlsx, modified: "2026-10-21 17:00", text: "收款方|金额\n蜀丰面粉|86400\n汇锦物业|42760"}
  - {path: 月结/盘点表模板.xlsx, modified: "2026-08-28 09:00", text: "品名|单位|账面数|实盘数|差异\n高筋粉|袋|||\n淡奶油|箱|||"}
  - {path: 月结/固定资产台账.xlsx, modified: "2026-10-21 15:00", text: "资产|原值|月折旧\n冷藏配送车|186000|3681\n和面机|42000|333\n隧道炉|328000|2597"}
  - {path: 月结/应收账款明细.xlsx, modified: "2026-10-23 17:00", text: "客户|未收金额\n天澜科技|17600\n锦苑幼儿园|8450\n望江酒店|23900"}
  - {path: 月结/储值卡余额明细.xlsx, modified: "2026-10-08 14:00", text: "门店|储值卡余额\n春熙路店|268400\n玉林店|131200\n建设路店|142960\n金融城店|189000"}
  - {path: 合同/金融城店续租合同_v1.docx, modified: "2026-10-09 10:00", text: "金融城店续租合同 第一稿\n租期三年，自2027年1月1日起\n月租金43000元\n押金129000元"}
  - {path: 合同/金融城店续租合同_v2.docx, modified: "2026-10-17 10:00", text: "金融城店续租合同 第二稿\n租期三年，自2027年1月1日起\n月租金40800元\n押金122400元\n免租期15天"}
  - {path: 合同/蜀丰面粉采购合同.pdf, modified: "2026-01-06 10:00", text: "面粉采购合同\n供方 蜀丰面粉\n账期：对账确认后30天内付款\n逾期违约金每日万分之三"}
  - {path: 合同/天澜科技月饼团购合同.pdf, modified: "2026-09-02 10:00", text: "月饼团购合同\n买方 天澜科技\n200盒 每盒238元 合计47600元\n10月15日前付清"}
  - {path: 合同/Fernvale_Supply_Agreement.pdf, modified: "2026-03-03 10:00", text: "Supply Agreement between Fernvale Dairy and Maihe Bakery\nPayment terms: 45 days from bill of lading\nLate interest: 1.5% per month"}
  - {path: 证照/营业执照.jpg, modified: "2025-05-12 09:00", text: "营业执照\n成都麦禾烘焙有限公司\n法定代表人 罗建军\n注册资本 300万元"}
  - {path: 证照/食品经营许可证.jpg, modified: "2025-05-12 09:05", text: "食品经营许可证\n成都麦禾烘焙有限公司\n有效期至 2028年4月17日"}
  - {path: 证照/开票资料.docx, modified: "2026-02-10 09:00", text: "开票资料\n名称 成都麦禾烘焙有限公司\n税号 91510100MA6X0MH27K\n开户行 蓉江银行高新支行\n账号 510900110036618"}
  - {path: 税务/三季度完税证明.pdf, modified: "2026-10-19 09:30", text: "税收完税证明\n成都麦禾烘焙有限公司\n所属期 2026年7月至9月\n合计 187420.30元"}
  - {path: 税务/9月增值税申报表.pdf, modified: "2026-10-15 15:00", text: "增值税申报表 所属期2026年9月\n应纳税额 63274.50"}
  - {path: 制度/费用报销制度.docx, modified: "2026-04-01 09:00", text: "费用报销制度\n出差住宿标准：一线城市每晚550元，其他城市每晚380元。\n单笔超过5000元须总经理审批。\n收据不得代替发票。"}
  - {path: 制度/Expense_Policy_EN.pdf, modified: "2026-04-02 09:00", text: "Expense Policy\nHotel limit: RMB 550 per night in tier-one cities, RMB 380 elsewhere.\nClaims over RMB 5,000 need the General Manager's approval."}
  - {path: 扫描/扫描件0023.jpg, modified: "2026-10-13 16:00", text: "退货单\n蜀丰面粉 高筋粉 15袋\n原因 受潮\n2026年10月12日"}
  - {path: 发票/9月电费发票.pdf, modified: "2026-09-25 10:00", text: "电子发票\n蓉城供电 9月电费\n价税合计 27905.20"}
