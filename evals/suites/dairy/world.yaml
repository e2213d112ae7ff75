# 苏文婧 (Wendy Su), purchasing manager at 塞原乳业, a dairy in Hohhot. It is a Thursday afternoon.
# A colleague's title begins with the department. Everything is invented.
now: "2026-11-12 14:20"
user:
  name: 苏文婧
  email: suwenjing@saiyuan.example
  phone: "+8613804716200"
  timezone: Asia/Shanghai
  locale: zh-CN
contacts:
- name: 白雪松
  emails: [baixuesong@saiyuan.example]
  phones:
  - "+8613804716211"
  aliases: [小白]
  organization: 塞原乳业
  title: 采购部 原料专员
- name: 孔丽娜
  emails: [konglina@saiyuan.example]
  phones:
  - "+8613804716214"
  aliases: [Lina]
  organization: 塞原乳业
  title: 采购部 进口专员
- name: 包志远
  emails: [baozhiyuan@saiyuan.example]
  phones:
  - "+8613804716217"
  aliases: [小包]
  organization: 塞原乳业
  title: 采购部 包材专员
- name: 韩秀梅
  emails: [hanxiumei@saiyuan.example]
  phones:
  - "+8613804716220"
  aliases: [韩姐]
  organization: 塞原乳业
  title: 质量部 经理
- name: 聂小川
  emails: [niexiaochuan@saiyuan.example]
  phones:
  - "+8613804716223"
  organization: 塞原乳业
  title: 质量部 化验员
- name: 杜若
  emails: [duruo@saiyuan.example]
  phones:
  - "+8613804716226"
  organization: 塞原乳业
  title: 质量部 体系工程师
- name: 曹永康
  emails: [caoyongkang@saiyuan.example]
  phones:
  - "+8613804716229"
  aliases: [老曹]
  organization: 塞原乳业
  title: 财务部 经理
- name: 田甜
  emails: [tiantian@saiyuan.example]
  phones:
  - "+8613804716232"
  organization: 塞原乳业
  title: 财务部 出纳
- name: 巴特尔
  emails: [bateer@saiyuan.example]
  phones:
  - "+8613804716235"
  aliases: [巴厂长]
  organization: 塞原乳业
  title: 生产部 厂长
- name: 邵明辉
  emails: [shaominghui@saiyuan.example]
  phones:
  - "+8613804716238"
  organization: 塞原乳业
  title: 生产部 计划员
- name: 雷大勇
  emails: [leidayong@saiyuan.example]
  phones:
  - "+8613804716241"
  aliases: [老雷]
  organization: 塞原乳业
  title: 仓储部 主管
- name: 任晓燕
  emails: [renxiaoyan@saiyuan.example]
  phones:
  - "+8613804716244"
  organization: 塞原乳业
  title: 仓储部 仓管员
- name: 秦书瑶
  emails: [qinshuyao@saiyuan.example]
  phones:
  - "+8613804716247"
  aliases: [秦律师]
  organization: 塞原乳业
  title: 法务部 律师
- name: 霍振东
  emails: [huozhendong@saiyuan.example]
  phones:
  - "+8613804716250"
  aliases: [霍总]
  organization: 塞原乳业
  title: 总经办 副总经理
- name: 翟立新
  emails: [zhailixin@lvyuan.example]
  phones:
  - "+8613904718301"
  aliases: [翟场长]
  organization: 绿源牧场
  title: 场长
- name: 温慧
  emails: [wenhui@hengcai.example]
  phones:
  - "+8613902228412"
  organization: 恒彩包装
  title: 销售经理
- name: 岳鹏
  emails: [yuepeng@hengcai.example]
  phones:
  - "+8613902228457"
  aliases: [岳工]
  organization: 恒彩包装
  title: 模具工程师
- name: 靳国华
  emails: [jinguohua@beichen.example]
  phones:
  - "+8613904718563"
  organization: 北辰冷链
  title: 调度
- name: 蒲海燕
  emails: [puhaiyan@jintong.example]
  phones:
  - "+8613902228674"
  organization: 津通报关
  title: 报关员
- name: 黎万山
  emails: [liwanshan@guitian.example]
  phones:
  - "+8613907718785"
  organization: 桂甜糖业
  title: 业务经理
- name: Fiona McLeod
  emails: [fiona@tararua.example]
  phones:
  - "+64215550171"
  aliases: [Fiona]
  organization: Tararua Dairy
  title: Export Manager
- name: Rangi Parata
  emails: [rangi@tararua.example]
  phones:
  - "+64215550186"
  aliases: [Rangi]
  organization: Tararua Dairy
  title: Shipping Coordinator
- name: Soren Dahl
  emails: [soren@nordkultur.example]
  phones:
  - "+4520550194"
  aliases: [Soren]
  organization: Nordkultur
  title: Account Manager
- name: Pieter Visser
  emails: [pieter@polderwei.example]
  phones:
  - "+31655501427"
  aliases: [Pieter]
  organization: Polderwei
  title: Sales Director
- name: Camille Roux
  emails: [camille@valfruit.example]
  phones:
  - "+33639980258"
  aliases: [Camille]
  organization: Valfruit
  title: Sales Engineer
- name: Travis Boone
  emails: [travis@highplains.example]
  phones:
  - "+12085550163"
  aliases: [Travis]
  organization: Highplains Hay
  title: Owner
folders: [Archive, 供应商, 质检, Imports, Newsletters]
mails:
- id: savings
  folder: Archive
  at: "2026-06-15 09:12"
  from: 霍振东 <huozhendong@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 年度降本目标
  body: 文婧，董事会定了，今年原辅料成本要压下来三个点，分项见附件。
  attachments:
  - name: 降本分项.docx
    text: |-
      降本分项
      原料 1.5%
      包材 1%
      物流 0.5%
- id: frame
  folder: Archive
  at: "2026-07-21 07:40"
  from: Fiona McLeod <fiona@tararua.example>
  to: [suwenjing@saiyuan.example]
  subject: Framework agreement countersigned
  body: Hi Wendy, our director signed this morning. The copy is attached for your records.
  attachments:
  - name: Framework signed.pdf
    text: |-
      Framework agreement
      Tararua Dairy and Saiyuan
      Signed 21 July 2026
- id: stocktake
  folder: Archive
  at: "2026-08-12 16:05"
  from: 雷大勇 <leidayong@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 夏季盘点差异
  body: 苏经理，辅料库盘下来少了六袋柠檬酸，已经查明是领料单漏录。
- id: milk-price
  folder: 供应商
  at: "2026-09-03 10:30"
  from: 翟立新 <zhailixin@lvyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 秋季生鲜乳调价函
  body: 苏经理，饲料成本上来了，每公斤想上调八分钱，函件附后。
  attachments:
  - name: 调价函.pdf
    text: |-
      绿源牧场调价函
      每公斤由3.42元调整为3.50元
- id: sugar-intent
  folder: 供应商
  at: "2026-09-18 14:22"
  from: 黎万山 <liwanshan@guitian.example>
  to: [suwenjing@saiyuan.example]
  subject: 新榨季供货意向
  body: 苏经理好，我们十一月下旬开榨，贵司明年的用量可以先报个大概。
- id: t-greeting
  folder: Trash
  at: "2026-09-24 09:00"
  from: 温慧 <wenhui@hengcai.example>
  to: [suwenjing@saiyuan.example]
  subject: 中秋问候
  body: 祝您和家人节日愉快。
- id: expo
  folder: INBOX
  at: "2026-09-25 11:00"
  from: 乳博会组委会 <invite@ruboh.example>
  to: [suwenjing@saiyuan.example]
  subject: 乳业博览会观展邀请
  body: 尊敬的采购负责人，本届展会明年三月在成都举办，现已开放观众登记。
- id: bl
  folder: Imports
  at: "2026-10-06 06:50"
  from: Rangi Parata <rangi@tararua.example>
  to: [suwenjing@saiyuan.example]
  cc: [konglina@saiyuan.example]
  subject: Bill of lading TD-4471
  body: Kia ora Wendy, four containers left Napier yesterday. Copy attached.
  attachments:
  - name: BL TD-4471.pdf
    text: |-
      Bill of lading TD-4471
      Napier to Tianjin
      4 containers
- id: proof
  folder: 供应商
  at: "2026-10-09 15:18"
  from: 温慧 <wenhui@hengcai.example>
  to: [suwenjing@saiyuan.example]
  subject: 礼盒打样确认
  body: 苏经理，年货礼盒的样子出来了，您看看红色正不正。
  attachments:
  - name: 礼盒样稿.jpg
    text: |-
      年货礼盒样稿
      十二盒装
- id: pledge
  folder: INBOX
  at: "2026-10-10 09:45"
  from: 秦书瑶 <qinshuyao@saiyuan.example>
  to: [suwenjing@saiyuan.example, baixuesong@saiyuan.example, konglina@saiyuan.example, baozhiyuan@saiyuan.example]
  subject: 廉洁承诺书签署
  body: 采购岗位每人都要签一份，纸质件请交到法务部。
- id: s-proof
  folder: Sent
  at: "2026-10-10 10:00"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [wenhui@hengcai.example]
  in_reply_to: proof
  subject: 'Re: 礼盒打样确认'
  body: 颜色可以，就按这个印。
- id: lab
  folder: 质检
  at: "2026-10-14 17:02"
  from: 聂小川 <niexiaochuan@saiyuan.example>
  to: [hanxiumei@saiyuan.example]
  cc: [suwenjing@saiyuan.example]
  subject: 乳清粉留样复检结果
  body: 韩经理，复检蛋白含量12.3%，符合内控标准。
  attachments:
  - name: 复检报告.pdf
    text: |-
      复检报告
      蛋白 12.3%
      水分 2.8%
- id: coa
  folder: Imports
  at: "2026-10-16 16:35"
  from: Pieter Visser <pieter@polderwei.example>
  to: [suwenjing@saiyuan.example]
  cc: [konglina@saiyuan.example]
  subject: Certificate of analysis lot 882
  body: Dear Wendy, here are the lab figures for the demineralised whey.
  attachments:
  - name: COA 882.pdf
    text: |-
      Certificate of analysis
      Lot 882
      Protein 12.4%
- id: puree
  folder: INBOX
  at: "2026-10-19 18:10"
  from: Camille Roux <camille@valfruit.example>
  to: [suwenjing@saiyuan.example]
  subject: Peach puree samples dispatched
  body: Hello Wendy, three jars went by courier today. Keep them chilled on arrival.
- id: cold-rate
  folder: 供应商
  at: "2026-10-20 08:55"
  from: 靳国华 <jinguohua@beichen.example>
  to: [suwenjing@saiyuan.example]
  subject: 冷藏车冬季运价
  body: 苏经理，入冬以后各线路的价格见表。
  attachments:
  - name: 冬季线路价.xlsx
    text: |-
      线路|单价
      呼市到北京|4200
      呼市到西安|6900
- id: s-puree
  folder: Sent
  at: "2026-10-20 09:30"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [camille@valfruit.example]
  in_reply_to: puree
  subject: 'Re: Peach puree samples dispatched'
  body: Thank you Camille, our lab will try them next week.
- id: wire-oct
  folder: Newsletters
  at: "2026-10-21 05:00"
  from: Dairy Market Wire <digest@marketwire.example>
  to: [suwenjing@saiyuan.example]
  subject: Auction prices ease in October
  body: The index slipped 1.4 percent as buyers stayed on the sidelines.
  headers: {List-Id: marketwire.example}
- id: duty
  folder: Imports
  at: "2026-10-26 13:26"
  from: 蒲海燕 <puhaiyan@jintong.example>
  to: [konglina@saiyuan.example]
  cc: [suwenjing@saiyuan.example]
  subject: 关税缴款书已出
  body: 丽娜，税单出来了，请十五天内缴清。
  attachments:
  - name: 缴款书.pdf
    text: |-
      海关专用缴款书
      税款 86420元
- id: jam
  folder: 质检
  at: "2026-10-27 10:08"
  from: 韩秀梅 <hanxiumei@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 果酱菌落检测合格
  body: 文婧，草莓那一批的微生物指标都过了，可以放行。
- id: pallet
  folder: INBOX
  at: "2026-10-28 11:41"
  from: 任晓燕 <renxiaoyan@saiyuan.example>
  to: [baixuesong@saiyuan.example]
  cc: [suwenjing@saiyuan.example]
  subject: 托盘回收数量核对
  body: 小白，这个月退回去的是二百四十个，和对方的数差了十个。
- id: audit
  folder: 质检
  at: "2026-10-29 15:50"
  from: 韩秀梅 <hanxiumei@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 牧场审核整改项
  body: 文婧，现场看下来有三处要改，清单在附件里。
  attachments:
  - name: 整改清单.docx
    text: |-
      整改清单
      清洗记录不全
      兽药柜未上锁
      温度计未校准
- id: observer
  folder: Newsletters
  at: "2026-10-30 07:30"
  from: 乳业观察 <news@ruyeguancha.example>
  to: [suwenjing@saiyuan.example]
  subject: 原奶行情月度综述
  body: 主产区均价环比持平，散奶价格略有回升。
  headers: {List-Id: ruyeguancha.example}
- id: wmp
  folder: INBOX
  at: "2026-11-02 06:25"
  from: Fiona McLeod <fiona@tararua.example>
  to: [suwenjing@saiyuan.example]
  subject: Whole milk powder offer for Q1
  body: Hi Wendy, we can hold USD 3,480 a tonne for 300 tonnes. Monthly split attached.
  attachments:
  - name: Q1 offer.xlsx
    text: |-
      Month|Tonnes|Price
      January|120|3480
      February|80|3480
      March|100|3480
- id: s-wmp
  folder: Sent
  at: "2026-11-02 11:10"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [fiona@tararua.example]
  in_reply_to: wmp
  subject: 'Re: Whole milk powder offer for Q1'
  body: Thanks Fiona. I need to take this to management first.
- id: pay-plan
  folder: INBOX
  at: "2026-11-03 09:20"
  from: 曹永康 <caoyongkang@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 十一月付款排期
  body: 文婧，这个月资金偏紧，先付奶款，别的往后排，你看下有没有问题。
  attachments:
  - name: 付款排期.xlsx
    text: |-
      收款方|金额
      绿源牧场|1260000
      恒彩包装|318000
- id: s-pay
  folder: Sent
  at: "2026-11-03 13:05"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [caoyongkang@saiyuan.example]
  in_reply_to: pay-plan
  subject: 'Re: 十一月付款排期'
  body: 曹经理，没意见，就这么排。
- id: film
  folder: INBOX
  at: "2026-11-03 14:47"
  from: 温慧 <wenhui@hengcai.example>
  to: [suwenjing@saiyuan.example]
  subject: 封口膜涨价通知
  body: 苏经理，铝箔原料涨得厉害，下月起每卷上调百分之四。
  attachments:
  - name: 涨价说明.pdf
    text: |-
      恒彩包装涨价说明
      每卷上调4%
      12月1日起执行
- id: wire-nov
  folder: Newsletters
  at: "2026-11-04 05:00"
  from: Dairy Market Wire <digest@marketwire.example>
  to: [suwenjing@saiyuan.example]
  subject: Butter climbs on tight supply
  body: European cream is short and spot quotes rose for a third week.
  seen: false
  headers: {List-Id: marketwire.example}
- id: culture
  folder: INBOX
  at: "2026-11-04 17:15"
  from: Soren Dahl <soren@nordkultur.example>
  to: [suwenjing@saiyuan.example]
  subject: Starter culture shipment delayed
  body: Dear Wendy, a shortage of dry ice at the airport will cost us five days. My apologies.
- id: s-culture
  folder: Sent
  at: "2026-11-05 08:50"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [soren@nordkultur.example]
  in_reply_to: culture
  subject: 'Re: Starter culture shipment delayed'
  body: Five days is workable, Soren, but no longer please.
- id: schedule
  folder: INBOX
  at: "2026-11-05 10:02"
  from: 邵明辉 <shaominghui@saiyuan.example>
  to: [bateer@saiyuan.example]
  cc: [suwenjing@saiyuan.example, leidayong@saiyuan.example]
  subject: 十二月排产计划
  body: 巴厂长，下月酸奶线要加两个夜班，明细见表。
  attachments:
  - name: 排产表.xlsx
    text: |-
      产品|吨数
      原味酸奶|860
      纯牛奶|2400
- id: s-demurrage
  folder: Sent
  at: "2026-11-05 15:00"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [fiona@tararua.example]
  subject: Demurrage on container 4471
  body: Fiona, the late documents cost us seven days at the port. Will you cover it?
- id: sugar-contract
  folder: INBOX
  at: "2026-11-05 16:33"
  from: 黎万山 <liwanshan@guitian.example>
  to: [suwenjing@saiyuan.example]
  subject: 白砂糖购销合同盖章版
  body: 苏经理，我方已经盖好章，请贵司用印后寄回一份。
  attachments:
  - name: 白砂糖购销合同.pdf
    text: |-
      白砂糖购销合同
      一级白砂糖 600吨
      单价 6150元
- id: s-legal
  folder: Sent
  at: "2026-11-06 09:25"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [qinshuyao@saiyuan.example]
  subject: 独家条款能否删除
  body: 秦律师，冷链那份合同第九条限制太死，续签时能不能拿掉？
- id: mould
  folder: INBOX
  at: "2026-11-06 11:12"
  from: 岳鹏 <yuepeng@hengcai.example>
  to: [suwenjing@saiyuan.example]
  cc: [baozhiyuan@saiyuan.example]
  subject: 瓶盖模具改图
  body: 苏经理，螺纹加深了零点二毫米，两张图请过目。
  attachments:
  - name: 瓶盖正视图.jpg
    text: |-
      瓶盖正视图
      测点1 外径38.1毫米 壁厚1.1毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点2 外径38.2毫米 壁厚1.2毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点3 外径38.3毫米 壁厚1.3毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点4 外径38.4毫米 壁厚1.4毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点5 外径38.5毫米 壁厚1.5毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点6 外径38.6毫米 壁厚1.6毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点7 外径38.7毫米 壁厚1.7毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点8 外径38.8毫米 壁厚1.8毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点9 外径38.9毫米 壁厚1.9毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点10 外径38.10毫米 壁厚1.10毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点11 外径38.11毫米 壁厚1.11毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点12 外径38.12毫米 壁厚1.12毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点13 外径38.13毫米 壁厚1.13毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
      测点14 外径38.14毫米 壁厚1.14毫米 公差正负0.05毫米 螺纹深度加深 表面不得有飞边毛刺
  - name: 瓶盖剖面图.png
    text: |-
      瓶盖剖面图
      螺纹深度 1.1毫米
- id: overdue
  folder: INBOX
  at: "2026-11-06 17:48"
  from: Pieter Visser <pieter@polderwei.example>
  to: [suwenjing@saiyuan.example]
  subject: Invoice PW-2093 overdue
  body: Dear Wendy, EUR 58,300 fell due on 30 October and has not reached our bank.
  attachments:
  - name: PW-2093.pdf
    text: |-
      Invoice PW-2093
      EUR 58,300
      Due 30 October 2026
- id: t-loan
  folder: Trash
  at: "2026-11-07 03:10"
  from: 速融贷 <ad@surong.example>
  to: [suwenjing@saiyuan.example]
  subject: 企业贷款秒批
  body: 无需抵押，当天放款。
- id: vessel
  folder: INBOX
  at: "2026-11-09 07:05"
  from: Rangi Parata <rangi@tararua.example>
  to: [konglina@saiyuan.example]
  cc: [suwenjing@saiyuan.example]
  subject: Vessel rolled to next sailing
  body: Hi Lina, the carrier bumped our boxes. They now reach Tianjin on 3 December.
- id: carton
  folder: INBOX
  at: "2026-11-09 10:36"
  from: 韩秀梅 <hanxiumei@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  cc: [baozhiyuan@saiyuan.example]
  subject: 纸箱抗压不达标
  body: 文婧，昨天到的那批外箱堆到五层就塌了，建议整批退回。
  attachments:
  - name: 不合格品报告.docx
    text: |-
      不合格品报告
      外箱 8000只
      抗压低于标准18%
- id: s-carton
  folder: Sent
  at: "2026-11-09 13:20"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [hanxiumei@saiyuan.example]
  in_reply_to: carton
  subject: 'Re: 纸箱抗压不达标'
  body: 同意退货，我让小包去办。
- id: compare
  folder: INBOX
  at: "2026-11-09 15:14"
  from: 白雪松 <baixuesong@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 添加剂三方比价
  body: 苏姐，三家的价都问到了，第二家最便宜但账期短。
  attachments:
  - name: 比价表.xlsx
    text: |-
      厂家|单价|账期
      甲|86|60
      乙|79|30
      丙|91|90
- id: d-camille
  folder: Drafts
  at: "2026-11-09 18:02"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [camille@valfruit.example]
  subject: Trial order of mango pulp
  body: Dear Camille, we would like to order 12 drums of mango pulp for a pilot run. Please quote delivered Tianjin.
- id: visit
  folder: INBOX
  at: "2026-11-10 06:42"
  from: Fiona McLeod <fiona@tararua.example>
  to: [suwenjing@saiyuan.example]
  subject: Plant visit in December
  body: Hi Wendy, I will be in China from the 7th to the 11th. Could I come to Hohhot for a day?
- id: snow
  folder: INBOX
  at: "2026-11-10 08:19"
  from: 靳国华 <jinguohua@beichen.example>
  to: [suwenjing@saiyuan.example]
  subject: 大雪封路到货延迟
  body: 苏经理，高速封了，两台车停在集宁服务区，估计晚到半天。
- id: s-snow
  folder: Sent
  at: "2026-11-10 08:40"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [jinguohua@beichen.example]
  in_reply_to: snow
  subject: 'Re: 大雪封路到货延迟'
  body: 安全第一，车厢温度记录留好。
- id: s-volume
  folder: Sent
  at: "2026-11-10 14:15"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [zhailixin@lvyuan.example]
  subject: 春节期间奶量预估
  body: 翟场长，过年那两周每天能供多少吨，麻烦给个数。
- id: speech
  folder: INBOX
  at: "2026-11-10 17:27"
  from: 霍振东 <huozhendong@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  subject: 年会发言准备
  body: 文婧，今年由你代表采购讲十五分钟，下周把提纲给我。
- id: d-wen
  folder: Drafts
  at: "2026-11-10 19:11"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [wenhui@hengcai.example]
  subject: 年终对账安排
  body: 温经理，年终对账定在12月15日，地点在我司三楼会议室，请带齐送货单。
- id: hay
  folder: INBOX
  at: "2026-11-11 02:30"
  from: Travis Boone <travis@highplains.example>
  to: [suwenjing@saiyuan.example]
  subject: Alfalfa price list
  body: Wendy, third cutting is baled and testing well. Numbers attached.
  seen: false
  attachments:
  - name: Alfalfa prices.pdf
    text: |-
      Highplains Hay
      Supreme USD 395
      Premium USD 360
- id: low-stock
  folder: INBOX
  at: "2026-11-11 09:53"
  from: 雷大勇 <leidayong@saiyuan.example>
  to: [suwenjing@saiyuan.example]
  cc: [shaominghui@saiyuan.example]
  subject: 稳定剂库存告急
  body: 苏经理，果胶只够用四天了，请尽快安排补货。
  seen: false
- id: spec
  folder: INBOX
  at: "2026-11-11 16:20"
  from: Soren Dahl <soren@nordkultur.example>
  to: [suwenjing@saiyuan.example]
  subject: Updated probiotic spec sheet
  body: Dear Wendy, the cell count is now guaranteed for 24 months. New version attached.
  attachments:
  - name: LB-12 spec.pdf
    text: |-
      LB-12 specification
      Shelf life 24 months
- id: d-huo
  folder: Drafts
  at: "2026-11-11 18:26"
  from: 苏文婧 <suwenjing@saiyuan.example>
  to: [huozhendong@saiyuan.example]
  subject: 十月采购简报
  body: 霍总，十月到货及时率96%，原料均价比九月下降1.2%。
- id: demurrage
  folder: INBOX
  at: "2026-11-12 06:15"
  from: Fiona McLeod <fiona@tararua.example>
  to: [suwenjing@saiyuan.example]
  in_reply_to: s-demurrage
  subject: 'Re: Demurrage on container 4471'
  body: Hi Wendy, agreed, we will credit the full USD 1,260 on your next order.
  seen: false
- id: slip
  folder: INBOX
  at: "2026-11-12 10:04"
  from: 田甜 <tiantian@saiyuan.example>
  to: [konglina@saiyuan.example]
  cc: [suwenjing@saiyuan.example]
  subject: 电汇水单请查收
  body: 丽娜，给丹麦的那笔款今早汇出了。
  seen: false
  attachments:
  - name: 水单.pdf
    text: |-
      境外汇款回单
      收款人 Nordkultur
      EUR 21,700
- id: customs
  folder: INBOX
  at: "2026-11-12 11:38"
  from: 蒲海燕 <puhaiyan@jintong.example>
  to: [suwenjing@saiyuan.example]
  subject: 海关查验通知
  body: 苏经理，有一个柜子被抽中了，需要补一份卫生证书原件。
  seen: false
files:
- path: 合同/生鲜乳收购合同.pdf
  modified: "2026-01-08 10:00"
  text: |-
    生鲜乳收购合同
    供方 绿源牧场
    日供 40吨
- path: 合同/冷链运输合同.pdf
  modified: "2026-03-12 10:00"
  text: |-
    冷链运输合同
    承运方 北辰冷链
    第九条 独家承运
- path: 合同/包材年度合同.docx
  modified: "2026-02-20 10:00"
  text: |-
    包材年度合同
    供方 恒彩包装
    账期 60天
- path: 合同/保密协议模板.docx
  modified: "2024-05-16 10:00"
  text: |-
    保密协议模板
    保密期限 三年
- path: Suppliers/Tararua/Supply terms.pdf
  modified: "2026-07-22 10:00"
  text: |-
    Supply terms
    Tararua Dairy
    CIF Tianjin, 60 days
- path: Suppliers/Tararua/Halal certificate.pdf
  modified: "2026-04-02 10:00"
  text: |-
    Halal certificate
    Valid until March 2027
- path: Suppliers/Tararua/Packing list.xlsx
  modified: "2026-10-07 10:00"
  text: |-
    Container|Bags
    A1|1000
    A2|1000
    A3|980
    A4|1010
- path: Suppliers/Nordkultur/Culture catalogue.pdf
  modified: "2026-05-19 10:00"
  text: |-
    Culture catalogue
    Yoghurt, kefir and cheese cultures
- path: Suppliers/Nordkultur/Storage guide.txt
  modified: "2026-05-20 10:00"
  text: Keep frozen below minus 45 degrees. Do not refreeze.
- path: Scorecards/Scorecard Fiona McLeod.pdf
  modified: "2026-11-03 10:00"
  text: |-
    Supplier scorecard
    Fiona McLeod, Tararua Dairy
    Score 92
- path: Scorecards/Scorecard Soren Dahl.pdf
  modified: "2026-11-04 10:00"
  text: |-
    Supplier scorecard
    Soren Dahl, Nordkultur
    Score 85
- path: Scorecards/Scorecard Pieter Visser.pdf
  modified: "2026-11-05 10:00"
  text: |-
    Supplier scorecard
    Pieter Visser, Polderwei
    Score 78
- path: 培训证书/内审员证书-白雪松.pdf
  modified: "2026-09-14 10:00"
  text: |-
    食品安全内审员证书
    姓名 白雪松
    编号 NS2614
- path: 培训证书/内审员证书-孔丽娜.pdf
  modified: "2026-09-15 10:00"
  text: |-
    食品安全内审员证书
    姓名 孔丽娜
    编号 NS2615
- path: 培训证书/内审员证书-包志远.pdf
  modified: "2026-09-16 10:00"
  text: |-
    食品安全内审员证书
    姓名 包志远
    编号 NS2616
- path: 对账单/绿源牧场对账单.xlsx
  modified: "2026-11-02 10:00"
  text: |-
    日期|金额
    10月上旬|418000
    10月中旬|409500
    10月下旬|432500
- path: 对账单/恒彩包装对账单.xlsx
  modified: "2026-11-03 10:00"
  text: |-
    品名|金额
    纸箱|126400
    瓶盖|88300
    封口膜|103300
- path: 对账单/北辰冷链对账单.xlsx
  modified: "2026-11-04 10:00"
  text: |-
    线路|车次|运费
    北京|18|75600
    西安|7|48300
    太原|9|31500
- path: 台账/十月采购台账.xlsx
  modified: "2026-11-10 10:00"
  text: |-
    品名|数量|金额
    白砂糖|50|307500
    果胶|2|172000
    草莓果酱|12|163200
    柠檬酸|3|21900
    吸管|400|18460
- path: 台账/九月采购台账.xlsx
  modified: "2026-10-08 10:00"
  text: |-
    品名|数量|金额
    白砂糖|45|279000
    黄桃果酱|10|128000
    果胶|1|86000
- path: 台账/生鲜乳收购记录.xlsx
  modified: "2026-11-11 10:00"
  text: |-
    日期|吨数|单价
    11月6日|41.5|3.5
    11月7日|39.8|3.5
    11月8日|42.3|3.5
    11月9日|40.6|3.5
    11月10日|38.4|3.5
- path: 台账/差旅费用.xlsx
  modified: "2026-08-28 10:00"
  text: |-
    行程|交通费|住宿费
    天津|860|740
    南宁|2980|1150
    上海|2140|1360
- path: Orders/Open orders.xlsx
  modified: "2026-11-09 10:00"
  text: |-
    Order|Item|Tonnes|Amount
    7702|Whey|25|58300
    7731|Milk powder|100|348000
    7748|Cultures|1|21700
    7755|Lactose|40|46850
- path: Orders/Freight costs.xlsx
  modified: "2026-10-23 10:00"
  text: |-
    Route|Freight|Insurance
    Napier|9640|415
    Rotterdam|5270|238
    Copenhagen|3185|96
- path: Orders/PO-7702.pdf
  modified: "2026-08-18 10:00"
  text: |-
    Purchase order 7702
    Whey 25 tonnes
- path: Orders/PO-7731.pdf
  modified: "2026-09-09 10:00"
  text: |-
    Purchase order 7731
    Milk powder 100 tonnes
- path: Orders/PO-7748.pdf
  modified: "2026-10-28 10:00"
  text: |-
    Purchase order 7748
    Frozen cultures
- path: 验厂照片/挤奶厅.jpg
  modified: "2026-10-24 10:00"
  text: |-
    挤奶厅
    第1号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第2号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第3号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第4号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第5号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第6号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第7号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第8号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第9号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第10号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第11号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
    第12号挤奶位 奶杯内衬完好 真空压力正常 脉动频率合格 地面无积水 药浴液已更换
- path: 验厂照片/储奶罐.jpg
  modified: "2026-10-25 10:00"
  text: |-
    储奶罐
    罐温 3.6度
- path: 验厂照片/饲料棚.png
  modified: "2026-10-26 10:00"
  text: |-
    饲料棚
    离墙离地存放
- path: 制度/采购管理办法.docx
  modified: "2025-03-03 10:00"
  text: |-
    采购管理办法
    五万元以上须三方比价
- path: 制度/供应商准入流程.pdf
  modified: "2025-06-10 10:00"
  text: |-
    供应商准入流程
    资质审查 现场审核 小批试用
- path: 制度/招标评分细则.txt
  modified: "2026-04-15 10:00"
  text: 价格占四成，质量占四成，交期占两成。
- path: 临时/扫描件001.pdf
  modified: "2026-11-06 10:00"
  text: |-
    仓库租赁补充协议
    增加冷库面积 300平方米
- path: 临时/新建文档.docx
  modified: "2026-10-30 10:00"
  text: |-
    谈判要点
    先谈账期再谈价格
- path: 临时/询价草稿.txt
  modified: "2026-07-02 10:00"
  text: 请报食品级柠檬酸到厂价。
- path: 临时/旧版通讯录.csv
  modified: "2025-01-17 10:00"
  text: |-
    单位,分机
    门卫,8001
    食堂,8002
- path: Downloads/scan0042.pdf
  modified: "2026-11-05 10:00"
  text: |-
    Import permit
    Dairy ingredients
    Valid to June 2027
- path: Downloads/call notes.txt
  modified: "2026-10-13 10:00"
  text: Call with the bank about letter of credit fees.
- path: Downloads/floor plan.png
  modified: "2026-09-26 10:00"
  text: |-
    Hall 3 floor plan
    Stand B17
