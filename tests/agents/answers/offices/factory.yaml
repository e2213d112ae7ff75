# A buyer at a factory. Model-written, with invented names.
contacts:
  - {name: 邵国平, emails: [shao@qingtian.example], title: 厂长, aliases: [老板]}
  - {name: 韩梅, emails: [hanmei@qingtian.example], organization: 人事部}
  - {name: 葛文, emails: [gewen@qingtian.example], organization: 财务部}
  - {name: 倪浩, emails: [nihao@qingtian.example], organization: 质量部}
  - {name: 庞小舟, emails: [pang@yunfan.example], organization: 云帆五金, title: 经理}
  - {name: 裴丽, emails: [pei@songhe.example], organization: 松河包装}
mails:
  - {days: 20, from: pang@yunfan.example, subject: 铰链报价, body: "苏经理，铰链单价4.8元，起订量5000件，交期25天，质保一年。\n\n--\n庞小舟 云帆五金"}
  - {days: 18, to: pang@yunfan.example, reply: true, body: "庞经理，4.2元能不能做？质保希望两年。"}
  - {days: 15, from: pang@yunfan.example, reply: true, body: "单价最低4.5元，质保可以给到18个月。月结60天，运费我们承担。"}
  - {days: 14, to: pang@yunfan.example, reply: true, body: "同意，就这么定。"}
  - {days: 9, from: pei@songhe.example, subject: 纸箱发货安排, body: "苏念你好，这批纸箱6月12日送到，一共3000个。司机姓吕，电话13700001234。"}
  - {days: 1, from: pei@songhe.example, reply: true, body: "抱歉，因为印刷机检修，改到6月16日。"}
  - {days: 6, from: hanmei@qingtian.example, subject: 端午节安排, body: "各位同事：\n6月19日至21日休息，22日正常上班。粽子礼盒17日起在前台领取。"}
  - {days: 12, from: hanmei@qingtian.example, subject: 年度体检通知, body: "体检安排在6月27日上午7:30，地点是仁和医院三楼。请带身份证，当天须空腹。"}
  - {days: 5, from: gewen@qingtian.example, subject: 半年结账, body: "6月25日下午5点前请把所有单据交到财务，逾期计入下半年。"}
  - {days: 0.1, from: shao@qingtian.example, subject: 供应商名单, body: "小苏，下午把备选供应商名单发我，周五开会要用。"}
  - {days: 7, from: shao@qingtian.example, subject: 叉车采购, body: "叉车的预算控制在9万以内，买电动的。"}
  - {days: 3, from: nihao@qingtian.example, subject: 来料检验结果, body: "云帆的螺丝抽检不良率3.2%，判定退货。原因是镀层厚度不够。"}
  - {days: 4, from: "铁路客服 <notice@rail.example>", subject: 购票成功, body: "苏念女士，您已购买6月15日08:42开 D3126 宁波-厦门北 5车08A，票价286元。"}
  - {days: 2, from: "铁路客服 <notice@rail.example>", subject: 购票成功, body: "苏念女士，您已购买6月17日16:05开 D3208 厦门北-宁波 3车11F，票价286元。"}
  - {days: 4, from: "海悦酒店 <book@haiyue.example>", subject: 预订确认, body: "您已预订6月15日入住，共2晚。\n确认号：HY77120\n地址：厦门市思明区环岛路66号\n房费：每晚420元"}
  - {days: 1, from: "好房网 <ad@haofang.example>", subject: 限时特惠！车位8万起, body: "年中大促，停车费全免，优惠多多，点击退订。"}
  - {days: 30, from: "信息部 <it@qingtian.example>", subject: 无线网, body: "访客无线网密码是 qt2025abc。"}
  - {days: 8, from: "信息部 <it@qingtian.example>", subject: 密码更新, body: "访客WiFi密码已改为 qt-8800。打印机坏了请联系小丁，分机8021。"}
  - {days: 10, from: pei@songhe.example, subject: 对账, body: 对账单见附件。, files: {松河5月对账单.docx: "松河包装对账单\n本期货款 52,600元\n已付 30,000元\n未付 22,600元"}}
  - {days: 11, to: shao@qingtian.example, subject: 申请参加广交会, body: "邵厂长，我想10月去广交会看供应商，费用约6000元。"}
  - {days: 10, from: shao@qingtian.example, reply: true, body: "今年先不去了，明年再说。"}
files:
  制度/出差管理办法.docx: "出差管理办法\n住宿：一线城市每晚不超过500元，其他城市每晚不超过350元。\n伙食补助每天80元。\n出差回来后10个工作日内报销。\n单笔超过5000元须厂长审批。"
  制度/员工手册.docx: "员工手册\n休假\n工作满一年有5天年假，满十年有10天。\n病假须提供医院证明。\n薪酬\n每月15日发放上月工资。\n试用期为三个月。"
  合同/仓库租赁合同.docx: "仓库租赁合同\n月租金18000元，押金为两个月租金，即36000元。\n租期自2025年9月1日起至2027年8月31日止。\n提前解约须提前90天书面通知。"
  会议/云帆走访纪要.docx: "云帆走访纪要\n对方新增两条冲压线。\n下一步：\n1. 倪浩出具整改要求\n2. 苏念索取样品\n其他\n午餐在对方食堂。"
  采购/六月订单.xlsx: "供应商|物料|数量|金额|状态\n云帆五金|铰链|8000|36000|生产中\n松河包装|纸箱|3000|9600|待发货\n东岭化工|胶水|200|5400|已到货"
  公司/开票资料.txt: "单位名称：晴天家居有限公司\n纳税人识别号：91330200MA2XY12345\n开户行：宁波银行江北支行\n账号：6001 2200 7788"
facts: [庞经理对海鲜过敏, 我的工号是A0317, 备用钥匙放在门卫室]
answered:
  - [云帆的铰链最后谈到多少钱, 4.5元, "4.8", "4.2", "36000"]
  - [[云帆铰链单价定的多少, 质保呢], 18个月, 一年, 两年]
  - [[云帆铰链单价定的多少, 那交期呢], 25天]
  - [[云帆铰链单价定的多少, 账期是多久], 60天]
  - [云帆最初报的单价是多少, 4.8元, "4.5"]
  - [铰链的运费谁出, 我们承担]
  - [纸箱什么时候到, 6月16日, 6月12日]
  - [纸箱为什么晚了, 印刷机检修]
  - [送纸箱的司机电话是多少, "13700001234"]
  - [端午放几天, 19日至21日]
  - [粽子去哪领, 前台]
  - [体检几点, "7:30"]
  - [[体检是哪天, 在哪], 仁和医院]
  - [体检要不要空腹, 须空腹]
  - [单据最晚哪天交, 6月25日]
  - [老板早上找我什么事, 备选供应商名单, 叉车]
  - [邵厂长对叉车怎么说的, 9万]
  - [广交会的事老板批了吗, 先不去了]
  - [螺丝不良率是多少, 3.2%]
  - [螺丝为啥退货, 镀层厚度]
  - [我15号的动车几点, "08:42", "16:05"]
  - [我17号那趟高铁几点开, "16:05", "08:42"]
  - [厦门的酒店在哪, 环岛路66号]
  - [酒店确认号是多少, HY77120]
  - [访客wifi密码是啥, qt-8800, qt2025abc]
  - [打印机坏了找谁, 小丁]
  - [我们还欠松河多少钱, "22,600"]
  - [去上海出差住宿能报多少, 500元]
  - [[一线城市住宿标准是多少, 其他城市呢], 350元]
  - [出差一天餐补多少, 80元, "500"]
  - [出差回来多久要报销, 10个工作日]
  - [年假有几天, 5天]
  - [工资几号发, 15日]
  - [试用期多长, 三个月]
  - [仓库房租一个月多少, "18000"]
  - [[仓库租金多少, 押金呢], "36000"]
  - [仓库什么时候到期, 2027年8月31日]
  - [上次去云帆有哪些待办, 索取样品, 食堂]
  - [胶水订了多少, "200", 铰链, 纸箱]
  - [公司税号是多少, 91330200MA2XY12345, 江北支行]
  - [我们开户行是哪家, 宁波银行]
  - [庞经理有什么忌口, 海鲜过敏]
  - [我工号多少, A0317]
  - [备用钥匙在哪, 门卫室]
unanswered:
  - 中秋放几天
  - 停车费一个月多少钱
  - 我的航班几点
  - 我20号的火车几点
  - 松河的质保多久
  - [云帆铰链单价定的多少, 违约金呢]
  - 裴丽有什么忌口
  - 年终奖什么时候发
  - 婚假有几天
  - 体检多少钱
  - 叉车什么时候到货
  - 办公室租金多少
  - 门禁密码是多少
  - 年会在哪办
  - 韩梅今天找我什么事
  - 加班费怎么算
  - 东岭化工的账期多久
  - 我的车牌号是多少
  - 年假可以折现吗
  - 仓库物业费多少
  - 北京的酒店在哪
  - 食堂几点开门
