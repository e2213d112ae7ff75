# 闻舒桐 (Shutong Wen), exhibitions coordinator at 岚川博物馆, five weeks before a loan show of ancient glass.
# It is a Thursday morning. A colleague's title begins with the department. Everything here is invented.
now: "2026-11-12 10:15"
user:
  name: 闻舒桐
  email: wenshutong@lanchuan.example
  phone: "+8613700281100"
  timezone: Asia/Shanghai
  locale: zh-CN
contacts:
- name: 霍正清
  emails: [huozhengqing@lanchuan.example]
  phones: ["+8613700281101"]
  aliases: [霍馆长]
  organization: 岚川博物馆
  title: 馆长办公室 馆长
- name: 岑慧
  emails: [cenhui@lanchuan.example]
  phones: ["+8613700281102"]
  aliases: [岑主任, Helen]
  organization: 岚川博物馆
  title: 展览部 主任
- name: 卓一鸣
  emails: [zhuoyiming@lanchuan.example]
  phones: ["+8613700281103"]
  aliases: [小卓, Leo]
  organization: 岚川博物馆
  title: 展览部 设计师
- name: 宋知遥
  emails: [songzhiyao@lanchuan.example]
  phones: ["+8613700281104"]
  aliases: [小宋, Zoe]
  organization: 岚川博物馆
  title: 展览部 策展助理
- name: 倪国梁
  emails: [niguoliang@lanchuan.example]
  phones: ["+8613700281105"]
  aliases: [老倪]
  organization: 岚川博物馆
  title: 保管部 主任
- name: 裴若兰
  emails: [peiruolan@lanchuan.example]
  phones: ["+8613700281106"]
  aliases: [Rosa]
  organization: 岚川博物馆
  title: 保管部 藏品登记员
- name: 邵启东
  emails: [shaoqidong@lanchuan.example]
  phones: ["+8613700281107"]
  aliases: [小邵]
  organization: 岚川博物馆
  title: 保管部 库房管理员
- name: 冉秋萍
  emails: [ranqiuping@lanchuan.example]
  phones: ["+8613700281108"]
  aliases: [冉老师]
  organization: 岚川博物馆
  title: 文保部 修复师
- name: 聂晨
  emails: [niechen@lanchuan.example]
  phones: ["+8613700281109"]
  organization: 岚川博物馆
  title: 文保部 环境监测员
- name: 苗可欣
  emails: [miaokexin@lanchuan.example]
  phones: ["+8613700281110"]
  aliases: [小苗, Coco]
  organization: 岚川博物馆
  title: 宣教部 新媒体编辑
- name: 汤雪
  emails: [tangxue@lanchuan.example]
  phones: ["+8613700281111"]
  organization: 岚川博物馆
  title: 宣教部 讲解主管
- name: 骆美华
  emails: [luomeihua@lanchuan.example]
  phones: ["+8613700281112"]
  aliases: [骆姐, Maggie]
  organization: 岚川博物馆
  title: 财务部 主任
- name: 翟明
  emails: [zhaiming@lanchuan.example]
  phones: ["+8613700281113"]
  organization: 岚川博物馆
  title: 财务部 出纳
- name: 雷振武
  emails: [leizhenwu@lanchuan.example]
  phones: ["+8613700281114"]
  aliases: [雷队]
  organization: 岚川博物馆
  title: 安保部 队长
- name: 祁建勋
  emails: [qijianxun@hantu.example]
  phones: ["+8613600392201"]
  aliases: [祁经理, Jason]
  organization: 瀚途艺运
  title: 项目经理
- name: 蒋璐
  emails: [jianglu@hantu.example]
  phones: ["+8613600392202"]
  organization: 瀚途艺运
  title: 报关专员
- name: 游海涛
  emails: [youhaitao@fangcun.example]
  phones: ["+8613600392203"]
  aliases: [游工]
  organization: 方寸展陈
  title: 工程经理
- name: 谭丽娜
  emails: [tanlina@hengdun.example]
  phones: ["+8613600392204"]
  aliases: [Nina]
  organization: 恒盾保险
  title: 核保经理
- name: 纪文博
  emails: [jiwenbo@moyuan.example]
  phones: ["+8613600392205"]
  aliases: [纪老板]
  organization: 墨缘印务
  title: 总经理
- name: 蒋楠
  emails: [jiangnan@xinya.example]
  phones: ["+8613600392206"]
  organization: 信雅翻译
  title: 译审
- name: Ingrid Solheim
  emails: [ingrid.solheim@vestfjord.example]
  phones: ["+4740553301"]
  aliases: [Ingrid]
  organization: Vestfjord Museum
  title: Registrar
- name: Henrik Dahl
  emails: [henrik.dahl@vestfjord.example]
  phones: ["+4740553302"]
  aliases: [Henrik]
  organization: Vestfjord Museum
  title: Conservator
- name: Chiara Bellandi
  emails: [c.bellandi@valdoro.example]
  phones: ["+393475554403"]
  aliases: [Chiara]
  organization: Museo Valdoro
  title: Curator
- name: Paolo Ferrante
  emails: [p.ferrante@valdoro.example]
  phones: ["+393475554404"]
  aliases: [Paolo]
  organization: Museo Valdoro
  title: Courier
- name: Oliver Pemberton
  emails: [opemberton@ashcombe.example]
  phones: ["+447700900715"]
  aliases: [Oliver]
  organization: Ashcombe Collection
  title: Head of Loans
- name: Camille Roussel
  emails: [camille@lumen.example]
  aliases: [Camille]
  organization: Fondation Lumen
  title: Rights Manager
folders: [Archive, Lenders, 票据, 订阅]
mails:
- id: schedule
  folder: Archive
  at: "2026-08-17 09:30"
  from: 岑慧 <cenhui@lanchuan.example>
  to: [wenshutong@lanchuan.example, zhuoyiming@lanchuan.example, songzhiyao@lanchuan.example]
  subject: 下半年展览排期
  body: 各位，馆务会定了，“琉璃之路”12月18日在三号厅开展，其余见表。
  attachments:
  - name: 排期总表.xlsx
    text: |-
      展览|展厅|开展
      琉璃之路|三号厅|12月18日
      岚川旧影|一号厅|9月26日
- id: trustees
  folder: Archive
  at: "2026-08-25 16:10"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Trustees have approved the loan
  body: 'Dear Shutong, good news: our board agreed to lend all fourteen pieces. Paperwork will follow. Ingrid'
- id: grant
  folder: Archive
  at: "2026-09-03 11:05"
  from: 霍正清 <huozhengqing@lanchuan.example>
  subject: 专项经费批复
  body: 舒桐，局里的文下来了，按批的数控制开支。
  attachments:
  - name: 批复文件.pdf
    text: |-
      关于琉璃之路特展经费的批复
      同意列支，专款专用。
- id: drill
  at: "2026-09-08 14:20"
  from: 雷振武 <leizhenwu@lanchuan.example>
  subject: 消防疏散演练安排
  body: 下周一闭馆日上午十点拉警报，请各部门从东侧楼梯撤到前广场。
- id: agreement
  folder: Lenders
  at: "2026-09-15 15:45"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Signed loan agreement
  body: Dear Shutong, our director has signed. Please countersign and keep one original. Ingrid
  attachments:
  - name: VF-2026-31 signed.pdf
    text: |-
      Outgoing loan VF-2026-31
      Lender: Vestfjord Museum
      Signed by the Director, 14 September 2026
- id: s-agreement
  folder: Sent
  at: "2026-09-16 09:20"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [ingrid.solheim@vestfjord.example]
  in_reply_to: agreement
  subject: 'Re: Signed loan agreement'
  body: Dear Ingrid, received with thanks. Our director will countersign this week. Shutong
- id: news-night
  folder: 订阅
  at: "2026-09-18 07:30"
  from: 馆界快讯 <digest@guanjie.example>
  subject: 夜间开放观察
  body: 本期走访六家延时闭馆的博物馆，看看晚上来的都是什么人。
  seen: false
  headers:
    List-Id: guanjie.example
- id: checklist
  folder: Lenders
  at: "2026-09-22 17:00"
  from: Chiara Bellandi <c.bellandi@valdoro.example>
  subject: Revised object checklist
  body: Cara Shutong, we have swapped the ribbed bowl for a mosaic dish. New version enclosed. Chiara
  attachments:
  - name: Valdoro objects.xlsx
    text: |-
      No|Object|Date
      MV1|Mosaic dish|1st century
      MV2|Head flask|3rd century
- id: volunteers
  at: "2026-09-24 10:40"
  from: 汤雪 <tangxue@lanchuan.example>
  subject: 志愿者招募启事
  body: 特展要添二十名小助手，麻烦帮忙在朋友圈扩散一下。
  seen: false
- id: survey
  at: "2026-09-28 15:15"
  from: 游海涛 <youhaitao@fangcun.example>
  subject: 三号厅现场复尺结果
  body: 闻老师，量下来净高4.2米，北墙比图上短了十二公分。
- id: facility
  folder: Lenders
  at: "2026-09-29 18:25"
  from: Oliver Pemberton <opemberton@ashcombe.example>
  subject: Queries about your facilities
  body: Dear Ms Wen, is the loading bay covered, and is the gallery guarded overnight? Oliver Pemberton
- id: wire-block
  folder: 订阅
  at: "2026-10-02 08:00"
  from: Gallery Wire <editor@gallerywire.example>
  subject: Rethinking blockbusters
  body: Why mid-sized museums are staging fewer, longer shows.
  seen: false
  headers:
    List-Id: gallerywire.example
- id: inv-crates
  folder: 票据
  at: "2026-10-09 10:10"
  from: 祁建勋 <qijianxun@hantu.example>
  subject: 木箱制作费发票
  body: 闻老师，票开好了，请查收后安排付款。
  attachments:
  - name: 瀚途发票1009.pdf
    text: |-
      电子发票
      销售方 瀚途艺运
      价税合计 46800元
- id: humidity
  folder: Lenders
  at: "2026-10-13 16:30"
  from: Henrik Dahl <henrik.dahl@vestfjord.example>
  subject: Humidity limits for the cameo vase
  body: Hello Shutong, please hold it between 42 and 48 per cent, with no sudden swings. Henrik
- id: budget
  at: "2026-10-15 09:15"
  from: 骆美华 <luomeihua@lanchuan.example>
  subject: 明年预算填报说明
  body: 请照模板填，11月底前交回财务部。
  attachments:
  - name: 填报模板.xlsx
    text: |-
      项目|申请数|用途
      示例|1000|写明测算依据
- id: inv-poster
  folder: 票据
  at: "2026-10-16 14:05"
  from: 纪文博 <jiwenbo@moyuan.example>
  subject: 海报打样费发票
  body: 闻老师，上次两版样张的票在附件里。
  attachments:
  - name: 墨缘发票1016.pdf
    text: |-
      电子发票
      销售方 墨缘印务
      价税合计 1860元
- id: route
  at: "2026-10-19 11:30"
  from: 祁建勋 <qijianxun@hantu.example>
  subject: 空运航线比选
  body: 经法兰克福中转便宜一成，但多一次装卸，我们建议走直飞货机。
- id: essay
  folder: Lenders
  at: "2026-10-20 19:10"
  from: Chiara Bellandi <c.bellandi@valdoro.example>
  subject: Catalogue essay
  body: Cara Shutong, here is my text at last, a little over length. Chiara
  attachments:
  - name: Bellandi essay.docx
    text: |-
      Sand, Fire and Trade
      by Chiara Bellandi
      Glass travelled further than those who blew it.
- id: store
  at: "2026-10-21 09:50"
  from: 倪国梁 <niguoliang@lanchuan.example>
  to: [cenhui@lanchuan.example]
  cc: [wenshutong@lanchuan.example]
  subject: 周转库腾挪方案
  body: 岑主任，陶器先挪到二库，空出来的地方给外借展品静置用。
- id: news-shop
  at: "2026-10-23 07:30"
  from: 馆界快讯 <digest@guanjie.example>
  subject: 文创销售榜
  body: 三季度卖得最好的还是冰箱贴，毛绒玩具涨得最快。
  headers:
    List-Id: guanjie.example
- id: premium
  at: "2026-10-26 15:00"
  from: 谭丽娜 <tanlina@hengdun.example>
  subject: 钉到钉保险报价
  body: 闻女士，费率按千分之一点二算，三十天内有效。
  attachments:
  - name: 恒盾报价单.pdf
    text: |-
      艺术品综合险报价单
      费率 0.12%
      含运输及展期
- id: crates
  at: "2026-10-27 17:20"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Crate dimensions
  body: Dear Shutong, please check that these will fit your goods lift. Ingrid
  attachments:
  - name: VF measurements.xlsx
    text: |-
      Case|Length cm|Height cm
      VF-A|140|110
      VF-B|95|80
- id: minutes
  at: "2026-10-28 16:40"
  from: 岑慧 <cenhui@lanchuan.example>
  to: [wenshutong@lanchuan.example, zhuoyiming@lanchuan.example, songzhiyao@lanchuan.example]
  subject: 筹备会纪要
  body: 今天议定的事都记在附件里了，各自认领。
  attachments:
  - name: 纪要1028.docx
    text: |-
      第五次会议纪要
      12月7日进场，12月15日完成调光。
- id: s-unload
  folder: Sent
  at: "2026-11-02 09:10"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [qijianxun@hantu.example]
  subject: 请确认卸货安排
  body: 祁经理，车哪天几点到？我好提前跟安保打招呼。
- id: contract
  at: "2026-11-02 14:30"
  from: 游海涛 <youhaitao@fangcun.example>
  subject: 展柜制作合同
  body: 闻老师，我方已盖章，请贵馆走流程。
  attachments:
  - name: 方寸展柜合同.pdf
    text: |-
      展柜制作合同
      甲方 岚川博物馆
      乙方 方寸展陈
      总价 238000元
- id: numbering
  at: "2026-11-03 10:20"
  from: 裴若兰 <peiruolan@lanchuan.example>
  to: [niguoliang@lanchuan.example]
  cc: [wenshutong@lanchuan.example, shaoqidong@lanchuan.example]
  subject: 临时编号规则
  body: 倪主任，外借件一律用L打头，后面接出借方缩写和流水号。
- id: promo
  folder: Trash
  at: "2026-11-03 12:00"
  from: 亮晶展具 <sale@liangjing.example>
  subject: 亚克力支架清仓
  body: 全场五折，满千包邮。
- id: perdiem
  at: "2026-11-03 16:50"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Courier per diem
  body: Dear Shutong, will the daily allowance be paid in cash on arrival? Ingrid
- id: s-perdiem
  folder: Sent
  at: "2026-11-04 09:05"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [ingrid.solheim@vestfjord.example]
  in_reply_to: perdiem
  subject: 'Re: Courier per diem'
  body: Dear Ingrid, yes, in cash on the first morning. Shutong
- id: colours
  at: "2026-11-04 11:25"
  from: 卓一鸣 <zhuoyiming@lanchuan.example>
  subject: 展墙配色小样
  body: 舒桐姐，两套颜色你挑一个。
  attachments:
  - name: 色卡.png
    text: |-
      甲案 深海蓝
      乙案 赭石红
- id: s-colours
  folder: Sent
  at: "2026-11-04 13:40"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [zhuoyiming@lanchuan.example]
  in_reply_to: colours
  subject: 'Re: 展墙配色小样'
  body: 用深海蓝，衬玻璃。
- id: licence
  at: "2026-11-04 18:15"
  from: Camille Roussel <camille@lumen.example>
  subject: Image licence terms
  body: Dear Ms Wen, our conditions for reproducing the three photographs are enclosed. Do you accept them? Camille Roussel
  attachments:
  - name: Lumen terms.pdf
    text: |-
      Fondation Lumen
      Print use only, up to 3000 copies.
      Fee EUR 450
- id: truck
  at: "2026-11-05 09:45"
  from: 祁建勋 <qijianxun@hantu.example>
  in_reply_to: s-unload
  subject: 气垫车进馆时间
  body: 闻老师，您问的事定了：12月6日早上七点到西门。门口限高多少？
- id: s-preface
  folder: Sent
  at: "2026-11-05 11:00"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [jiangnan@xinya.example]
  subject: 前言英译请审校
  body: 蒋老师，前言的英文麻烦您把把关，下周三前给我就好。
  attachments:
  - name: 前言英文.docx
    text: |-
      Foreword
      Two thousand years ago, glass came east.
- id: lux
  at: "2026-11-05 15:35"
  from: 聂晨 <niechen@lanchuan.example>
  to: [ranqiuping@lanchuan.example]
  cc: [wenshutong@lanchuan.example]
  subject: 照度实测数据
  body: 冉老师，三号厅测了四个点，靠窗那个偏高。
  attachments:
  - name: 照度.csv
    text: |
      测点,勒克斯
      入口,120
      中岛,145
      北墙,138
      靠窗,310
- id: wire-pack
  at: "2026-11-06 08:00"
  from: Gallery Wire <editor@gallerywire.example>
  subject: Greener packing
  body: Reusable cases are catching on among touring shows.
  seen: false
  headers:
    List-Id: gallerywire.example
- id: press
  at: "2026-11-06 16:05"
  from: 苗可欣 <miaokexin@lanchuan.example>
  subject: 新闻通稿初稿
  body: 舒桐姐，帮我核一下里面的年代和件数。
  attachments:
  - name: 通稿.docx
    text: |-
      琉璃之路即将开展
      三家欧洲机构的四十二件古代玻璃器首次来到岚川。
- id: labels
  at: "2026-11-09 11:10"
  from: 岑慧 <cenhui@lanchuan.example>
  subject: 说明牌文字请周五前定稿
  body: 舒桐，厂家下周一要开机，别再拖了。
- id: s-labels
  folder: Sent
  at: "2026-11-09 11:40"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [cenhui@lanchuan.example]
  in_reply_to: labels
  subject: 'Re: 说明牌文字请周五前定稿'
  body: 好的主任，周五中午前给您。
- id: customs
  at: "2026-11-09 14:25"
  from: 蒋璐 <jianglu@hantu.example>
  to: [peiruolan@lanchuan.example]
  cc: [wenshutong@lanchuan.example, qijianxun@hantu.example]
  subject: 暂准进境申报材料
  body: 裴老师，还差附表里这几样，请尽快补齐。
  attachments:
  - name: 待补材料.xlsx
    text: |-
      材料|份数
      展品照片|2
      非卖品声明|1
- id: indemnity
  at: "2026-11-09 17:30"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Indemnity certificate still missing
  body: Dear Shutong, nothing can leave our building until we have it. When can you send it? Ingrid
  seen: false
- id: crack
  at: "2026-11-10 09:35"
  from: 冉秋萍 <ranqiuping@lanchuan.example>
  subject: 玻璃执壶裂隙照片
  body: 舒桐，馆藏这件把手根部有旧伤，上展要加托。两张图你存一下。
  attachments:
  - name: 裂隙正面.jpg
    text: |-
      正面第1测点 裂隙宽度0.2毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第2测点 裂隙宽度0.3毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第3测点 裂隙宽度0.4毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第4测点 裂隙宽度0.5毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第5测点 裂隙宽度0.6毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第6测点 裂隙宽度0.7毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第7测点 裂隙宽度0.1毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第8测点 裂隙宽度0.2毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第9测点 裂隙宽度0.3毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第10测点 裂隙宽度0.4毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第11测点 裂隙宽度0.5毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第12测点 裂隙宽度0.6毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第13测点 裂隙宽度0.7毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第14测点 裂隙宽度0.1毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第15测点 裂隙宽度0.2毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第16测点 裂隙宽度0.3毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第17测点 裂隙宽度0.4毫米 边缘稳定 表面风化层完整 未见新鲜断口
      正面第18测点 裂隙宽度0.5毫米 边缘稳定 表面风化层完整 未见新鲜断口
  - name: 裂隙侧面.jpg
    text: |-
      侧面第1测点 裂隙深度0.3毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第2测点 裂隙深度0.4毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第3测点 裂隙深度0.5毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第4测点 裂隙深度0.6毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第5测点 裂隙深度0.2毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第6测点 裂隙深度0.3毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第7测点 裂隙深度0.4毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第8测点 裂隙深度0.5毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第9测点 裂隙深度0.6毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第10测点 裂隙深度0.2毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第11测点 裂隙深度0.3毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第12测点 裂隙深度0.4毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第13测点 裂隙深度0.5毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第14测点 裂隙深度0.6毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第15测点 裂隙深度0.2毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
      侧面第16测点 裂隙深度0.3毫米 旧胶微黄 虹彩层局部起翘 建议加固观察
- id: s-template
  folder: Sent
  at: "2026-11-10 10:30"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [henrik.dahl@vestfjord.example]
  subject: Condition report template
  body: Dear Henrik, could you share the blank form that you use for unpacking checks? Shutong
- id: flight
  at: "2026-11-10 15:50"
  from: Paolo Ferrante <p.ferrante@valdoro.example>
  subject: Flight itinerary
  body: Buongiorno, I land on 5 December with the cargo. Details enclosed. Paolo
  attachments:
  - name: Ferrante e-ticket.pdf
    text: |-
      Passenger FERRANTE PAOLO
      Milan to Shanghai, 4 December 2026
- id: mounts
  at: "2026-11-10 18:40"
  from: Oliver Pemberton <opemberton@ashcombe.example>
  to: [zhuoyiming@lanchuan.example]
  cc: [wenshutong@lanchuan.example]
  subject: Comments on the mounts
  body: Dear Leo, the brass clips need padding wherever they touch glass. Oliver
- id: proofs
  at: "2026-11-11 09:25"
  from: 纪文博 <jiwenbo@moyuan.example>
  subject: 图录三校样
  body: 闻老师，这遍看完签个字我们就上机了。
  attachments:
  - name: 图录内文.pdf
    text: |-
      琉璃之路 图录内文
      第三次校对稿 共216页
- id: claim
  at: "2026-11-11 10:55"
  from: 翟明 <zhaiming@lanchuan.example>
  subject: 报销单缺签字
  body: 你10月去上海那张单子部门负责人还没签，来我这儿拿一下。
  seen: false
- id: speech
  at: "2026-11-11 14:15"
  from: 霍正清 <huozhengqing@lanchuan.example>
  to: [cenhui@lanchuan.example]
  cc: [wenshutong@lanchuan.example]
  subject: 开幕致辞要点
  body: 岑主任，控制在五分钟，三家出借方都要点名感谢。
  seen: false
- id: guests
  at: "2026-11-11 16:20"
  from: Chiara Bellandi <c.bellandi@valdoro.example>
  subject: Opening night guests
  body: Cara Shutong, may we bring two people from the consulate? Chiara
- id: s-guests
  folder: Sent
  at: "2026-11-11 17:05"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [c.bellandi@valdoro.example]
  in_reply_to: guests
  subject: 'Re: Opening night guests'
  body: Dear Chiara, of course, they are most welcome. Shutong
- id: d-guard
  folder: Drafts
  at: "2026-11-11 17:30"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [leizhenwu@lanchuan.example]
  subject: 夜间值守申请
  body: 雷队，12月7日至15日布展，申请三号厅每晚增加两名值守人员。
- id: d-extend
  folder: Drafts
  at: "2026-11-11 17:45"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [opemberton@ashcombe.example]
  subject: Extending the loan period
  body: Dear Oliver, we would like to keep the Ashcombe pieces until 28 March. Would that be possible? Shutong
- id: d-cards
  folder: Drafts
  at: "2026-11-11 18:00"
  from: 闻舒桐 <wenshutong@lanchuan.example>
  to: [jiwenbo@moyuan.example]
  subject: 请柬印数
  body: 纪老板，请柬先印300份，用珠光纸，样式见附件。
  attachments:
  - name: 请柬样式.pdf
    text: |-
      诚邀莅临
      琉璃之路开幕式
      12月18日上午十时
- id: news-guide
  at: "2026-11-12 07:30"
  from: 馆界快讯 <digest@guanjie.example>
  subject: 数字导览新规
  body: 语音讲解和小程序今后要提供无障碍版本。
  seen: false
  headers:
    List-Id: guanjie.example
- id: airtight
  at: "2026-11-12 08:50"
  from: Ingrid Solheim <ingrid.solheim@vestfjord.example>
  subject: Showcase airtightness test
  body: Dear Shutong, could you send us the air exchange results before we pack? Ingrid
  seen: false
files:
- path: 借展协议/Vestfjord_借展协议.pdf
  modified: "2026-09-18 10:00"
  text: |-
    借展协议
    出借方 Vestfjord
    借入方 岚川博物馆
    展品 14 件
- path: 借展协议/Valdoro_借展协议.pdf
  modified: "2026-09-25 10:00"
  text: |-
    借展协议
    出借方 Valdoro
    借入方 岚川博物馆
    展品 19 件
- path: 借展协议/Ashcombe_借展协议.pdf
  modified: "2026-10-08 10:00"
  text: |-
    借展协议
    出借方 Ashcombe
    借入方 岚川博物馆
    展品 9 件
- path: Visa Letters/Visa letter - Henrik Dahl.pdf
  modified: "2026-11-03 14:00"
  text: |-
    Letter in support of a visa application
    Lanchuan Museum invites Henrik Dahl of Vestfjord Museum
    to supervise installation in December 2026.
- path: Visa Letters/Visa letter - Paolo Ferrante.pdf
  modified: "2026-11-03 14:10"
  text: |-
    Letter in support of a visa application
    Lanchuan Museum invites Paolo Ferrante of Museo Valdoro
    to supervise installation in December 2026.
- path: Visa Letters/Visa letter - Oliver Pemberton.pdf
  modified: "2026-11-03 14:20"
  text: |-
    Letter in support of a visa application
    Lanchuan Museum invites Oliver Pemberton of Ashcombe Collection
    to supervise installation in December 2026.
- path: 布展证/布展证_卓一鸣.pdf
  modified: "2026-11-10 11:00"
  text: |-
    布展出入证
    持证人 卓一鸣
    证号 BZ01
- path: 布展证/布展证_宋知遥.pdf
  modified: "2026-11-10 11:10"
  text: |-
    布展出入证
    持证人 宋知遥
    证号 BZ02
- path: 布展证/布展证_游海涛.pdf
  modified: "2026-11-10 11:20"
  text: |-
    布展出入证
    持证人 游海涛
    证号 BZ03
- path: 任务单/任务单_倪国梁.docx
  modified: "2026-11-09 15:00"
  text: |-
    点交任务单
    责任人 倪国梁
    任务 主持开箱
- path: 任务单/任务单_裴若兰.docx
  modified: "2026-11-09 15:10"
  text: |-
    点交任务单
    责任人 裴若兰
    任务 逐件登记拍照
- path: 任务单/任务单_邵启东.docx
  modified: "2026-11-09 15:20"
  text: |-
    点交任务单
    责任人 邵启东
    任务 空箱入库
- path: 经费/运输费明细.xlsx
  modified: "2026-10-30 16:00"
  text: |-
    项目|金额
    木箱|46800
    国际空运|183500
    报关|7400
    市内短驳|12650
- path: 经费/印刷费明细.xlsx
  modified: "2026-11-06 10:20"
  text: |-
    品名|数量|金额
    图录|1500|82500
    折页|8000|6400
    海报|260|3120
    门票|20000|2800
- path: 经费/特展收支表.xlsx
  modified: "2026-11-11 13:00"
  text: |-
    科目|预算|已支出
    展陈|310000|119000
    保险|68000|0
    差旅|54000|21730
    宣传|45000|9860
    合计|477000|150590
- path: Registrar/Insurance values.xlsx
  modified: "2026-10-22 09:40"
  text: |-
    Object|Lender|Value
    Cameo vase|Vestfjord|420000
    Mosaic dish|Valdoro|165000
    Head flask|Valdoro|88500
    Cage cup|Ashcombe|237000
- path: Registrar/Packing list.xlsx
  modified: "2026-11-02 17:10"
  text: |-
    Case|Pieces|Weight
    A|8|186
    B|6|142
    C|19|371
    D|9|218
- path: Registrar/Courier expenses.xlsx
  modified: "2026-11-10 09:00"
  text: |-
    Name|Nights|Hotel|Meals
    Henrik|9|5220|2700
    Paolo|11|6380|3300
    Oliver|5|2900|1500
- path: Registrar/Facility report.pdf
  modified: "2026-05-12 14:00"
  text: |-
    General facility report
    Lanchuan Museum
    Covered loading bay; guards on duty around the clock.
- path: 环境记录/温湿度_7月.csv
  modified: "2026-08-01 08:30"
  text: |
    时间,温度,湿度
    2026-07-01 09:00,20.6,45.8
    2026-07-02 09:00,21.3,43.9
    2026-07-03 09:00,19.0,46.0
    2026-07-04 09:00,20.7,44.1
    2026-07-05 09:00,21.4,47.2
    2026-07-06 09:00,19.1,45.3
    2026-07-07 09:00,20.8,43.4
    2026-07-08 09:00,21.5,46.5
    2026-07-09 09:00,19.2,44.6
    2026-07-10 09:00,20.9,47.7
    2026-07-11 09:00,21.6,45.8
    2026-07-12 09:00,19.3,43.9
- path: 环境记录/温湿度_8月.csv
  modified: "2026-09-01 08:30"
  text: |
    时间,温度,湿度
    2026-08-01 00:00,20.7,46.1
    2026-08-01 03:00,20.0,44.0
    2026-08-01 06:00,20.3,47.9
    2026-08-01 09:00,20.6,45.8
    2026-08-01 12:00,20.9,43.7
    2026-08-01 15:00,20.2,46.6
    2026-08-01 18:00,20.5,44.5
    2026-08-01 21:00,20.8,47.4
    2026-08-02 00:00,21.4,44.2
    2026-08-02 03:00,21.7,47.1
    2026-08-02 06:00,21.0,45.0
    2026-08-02 09:00,21.3,43.9
    2026-08-02 12:00,21.6,46.8
    2026-08-02 15:00,21.9,44.7
    2026-08-02 18:00,21.2,47.6
    2026-08-02 21:00,21.5,45.5
    2026-08-03 00:00,19.1,47.3
    2026-08-03 03:00,19.4,45.2
    2026-08-03 06:00,19.7,43.1
    2026-08-03 09:00,19.0,46.0
    2026-08-03 12:00,19.3,44.9
    2026-08-03 15:00,19.6,47.8
    2026-08-03 18:00,19.9,45.7
    2026-08-03 21:00,19.2,43.6
    2026-08-04 00:00,20.8,45.4
    2026-08-04 03:00,20.1,43.3
    2026-08-04 06:00,20.4,46.2
    2026-08-04 09:00,20.7,44.1
    2026-08-04 12:00,20.0,47.0
    2026-08-04 15:00,20.3,45.9
    2026-08-04 18:00,20.6,43.8
    2026-08-04 21:00,20.9,46.7
    2026-08-05 00:00,21.5,43.5
    2026-08-05 03:00,21.8,46.4
    2026-08-05 06:00,21.1,44.3
    2026-08-05 09:00,21.4,47.2
    2026-08-05 12:00,21.7,45.1
    2026-08-05 15:00,21.0,43.0
    2026-08-05 18:00,21.3,46.9
    2026-08-05 21:00,21.6,44.8
    2026-08-06 00:00,19.2,46.6
    2026-08-06 03:00,19.5,44.5
    2026-08-06 06:00,19.8,47.4
    2026-08-06 09:00,19.1,45.3
    2026-08-06 12:00,19.4,43.2
    2026-08-06 15:00,19.7,46.1
    2026-08-06 18:00,19.0,44.0
    2026-08-06 21:00,19.3,47.9
    2026-08-07 00:00,20.9,44.7
    2026-08-07 03:00,20.2,47.6
    2026-08-07 06:00,20.5,45.5
    2026-08-07 09:00,20.8,43.4
    2026-08-07 12:00,20.1,46.3
    2026-08-07 15:00,20.4,44.2
    2026-08-07 18:00,20.7,47.1
    2026-08-07 21:00,20.0,45.0
    2026-08-08 00:00,21.6,47.8
    2026-08-08 03:00,21.9,45.7
    2026-08-08 06:00,21.2,43.6
    2026-08-08 09:00,21.5,46.5
    2026-08-08 12:00,21.8,44.4
    2026-08-08 15:00,21.1,47.3
    2026-08-08 18:00,21.4,45.2
    2026-08-08 21:00,21.7,43.1
    2026-08-09 00:00,19.3,45.9
    2026-08-09 03:00,19.6,43.8
    2026-08-09 06:00,19.9,46.7
    2026-08-09 09:00,19.2,44.6
    2026-08-09 12:00,19.5,47.5
    2026-08-09 15:00,19.8,45.4
    2026-08-09 18:00,19.1,43.3
    2026-08-09 21:00,19.4,46.2
    2026-08-10 00:00,20.0,43.0
    2026-08-10 03:00,20.3,46.9
    2026-08-10 06:00,20.6,44.8
    2026-08-10 09:00,20.9,47.7
    2026-08-10 12:00,20.2,45.6
    2026-08-10 15:00,20.5,43.5
    2026-08-10 18:00,20.8,46.4
    2026-08-10 21:00,20.1,44.3
    2026-08-11 00:00,21.7,46.1
    2026-08-11 03:00,21.0,44.0
    2026-08-11 06:00,21.3,47.9
    2026-08-11 09:00,21.6,45.8
    2026-08-11 12:00,21.9,43.7
    2026-08-11 15:00,21.2,46.6
    2026-08-11 18:00,21.5,44.5
    2026-08-11 21:00,21.8,47.4
    2026-08-12 00:00,19.4,44.2
    2026-08-12 03:00,19.7,47.1
    2026-08-12 06:00,19.0,45.0
    2026-08-12 09:00,19.3,43.9
    2026-08-12 12:00,19.6,46.8
    2026-08-12 15:00,19.9,44.7
    2026-08-12 18:00,19.2,47.6
    2026-08-12 21:00,19.5,45.5
    2026-08-13 00:00,20.1,47.3
    2026-08-13 03:00,20.4,45.2
    2026-08-13 06:00,20.7,43.1
    2026-08-13 09:00,20.0,46.0
    2026-08-13 12:00,20.3,44.9
    2026-08-13 15:00,20.6,47.8
    2026-08-13 18:00,20.9,45.7
    2026-08-13 21:00,20.2,43.6
    2026-08-14 00:00,21.8,45.4
    2026-08-14 03:00,21.1,43.3
    2026-08-14 06:00,21.4,46.2
    2026-08-14 09:00,21.7,44.1
    2026-08-14 12:00,21.0,47.0
    2026-08-14 15:00,21.3,45.9
    2026-08-14 18:00,21.6,43.8
    2026-08-14 21:00,21.9,46.7
    2026-08-15 00:00,19.5,43.5
    2026-08-15 03:00,19.8,46.4
    2026-08-15 06:00,19.1,44.3
    2026-08-15 09:00,19.4,47.2
    2026-08-15 12:00,19.7,45.1
    2026-08-15 15:00,19.0,43.0
    2026-08-15 18:00,19.3,46.9
    2026-08-15 21:00,19.6,44.8
    2026-08-16 00:00,20.2,46.6
    2026-08-16 03:00,20.5,44.5
    2026-08-16 06:00,20.8,47.4
    2026-08-16 09:00,20.1,45.3
    2026-08-16 12:00,20.4,43.2
    2026-08-16 15:00,20.7,46.1
    2026-08-16 18:00,20.0,44.0
    2026-08-16 21:00,20.3,47.9
    2026-08-17 00:00,21.9,44.7
    2026-08-17 03:00,21.2,47.6
    2026-08-17 06:00,21.5,45.5
    2026-08-17 09:00,21.8,43.4
    2026-08-17 12:00,21.1,46.3
    2026-08-17 15:00,21.4,44.2
    2026-08-17 18:00,21.7,47.1
    2026-08-17 21:00,21.0,45.0
    2026-08-18 00:00,19.6,47.8
    2026-08-18 03:00,19.9,45.7
    2026-08-18 06:00,19.2,43.6
    2026-08-18 09:00,19.5,46.5
    2026-08-18 12:00,19.8,44.4
    2026-08-18 15:00,19.1,47.3
    2026-08-18 18:00,19.4,45.2
    2026-08-18 21:00,19.7,43.1
    2026-08-19 00:00,20.3,45.9
    2026-08-19 03:00,20.6,43.8
    2026-08-19 06:00,20.9,46.7
    2026-08-19 09:00,20.2,44.6
    2026-08-19 12:00,20.5,47.5
    2026-08-19 15:00,20.8,45.4
    2026-08-19 18:00,20.1,43.3
    2026-08-19 21:00,20.4,46.2
    2026-08-20 00:00,21.0,43.0
    2026-08-20 03:00,21.3,46.9
    2026-08-20 06:00,21.6,44.8
    2026-08-20 09:00,21.9,47.7
    2026-08-20 12:00,21.2,45.6
    2026-08-20 15:00,21.5,43.5
    2026-08-20 18:00,21.8,46.4
    2026-08-20 21:00,21.1,44.3
    2026-08-21 00:00,19.7,46.1
    2026-08-21 03:00,19.0,44.0
    2026-08-21 06:00,19.3,47.9
    2026-08-21 09:00,19.6,45.8
    2026-08-21 12:00,19.9,43.7
    2026-08-21 15:00,19.2,46.6
    2026-08-21 18:00,19.5,44.5
    2026-08-21 21:00,19.8,47.4
    2026-08-22 00:00,20.4,44.2
    2026-08-22 03:00,20.7,47.1
    2026-08-22 06:00,20.0,45.0
    2026-08-22 09:00,20.3,43.9
    2026-08-22 12:00,20.6,46.8
    2026-08-22 15:00,20.9,44.7
    2026-08-22 18:00,20.2,47.6
    2026-08-22 21:00,20.5,45.5
    2026-08-23 00:00,21.1,47.3
    2026-08-23 03:00,21.4,45.2
    2026-08-23 06:00,21.7,43.1
    2026-08-23 09:00,21.0,46.0
    2026-08-23 12:00,21.3,44.9
    2026-08-23 15:00,21.6,47.8
    2026-08-23 18:00,21.9,45.7
    2026-08-23 21:00,21.2,43.6
    2026-08-24 00:00,19.8,45.4
    2026-08-24 03:00,19.1,43.3
    2026-08-24 06:00,19.4,46.2
    2026-08-24 09:00,19.7,44.1
    2026-08-24 12:00,19.0,47.0
    2026-08-24 15:00,19.3,45.9
    2026-08-24 18:00,19.6,43.8
    2026-08-24 21:00,19.9,46.7
    2026-08-25 00:00,20.5,43.5
    2026-08-25 03:00,20.8,46.4
    2026-08-25 06:00,20.1,44.3
    2026-08-25 09:00,20.4,47.2
    2026-08-25 12:00,20.7,45.1
    2026-08-25 15:00,20.0,43.0
    2026-08-25 18:00,20.3,46.9
    2026-08-25 21:00,20.6,44.8
    2026-08-26 00:00,21.2,46.6
    2026-08-26 03:00,21.5,44.5
    2026-08-26 06:00,21.8,47.4
    2026-08-26 09:00,21.1,45.3
    2026-08-26 12:00,21.4,43.2
    2026-08-26 15:00,21.7,46.1
    2026-08-26 18:00,21.0,44.0
    2026-08-26 21:00,21.3,47.9
    2026-08-27 00:00,19.9,44.7
    2026-08-27 03:00,19.2,47.6
    2026-08-27 06:00,19.5,45.5
    2026-08-27 09:00,19.8,43.4
    2026-08-27 12:00,19.1,46.3
    2026-08-27 15:00,19.4,44.2
    2026-08-27 18:00,19.7,47.1
    2026-08-27 21:00,19.0,45.0
    2026-08-28 00:00,20.6,47.8
    2026-08-28 03:00,20.9,45.7
    2026-08-28 06:00,20.2,43.6
    2026-08-28 09:00,20.5,46.5
    2026-08-28 12:00,20.8,44.4
    2026-08-28 15:00,20.1,47.3
    2026-08-28 18:00,20.4,45.2
    2026-08-28 21:00,20.7,43.1
    2026-08-29 00:00,21.3,45.9
    2026-08-29 03:00,21.6,43.8
    2026-08-29 06:00,21.9,46.7
    2026-08-29 09:00,21.2,44.6
    2026-08-29 12:00,21.5,47.5
    2026-08-29 15:00,21.8,45.4
    2026-08-29 18:00,21.1,43.3
    2026-08-29 21:00,21.4,46.2
    2026-08-30 00:00,19.0,43.0
    2026-08-30 03:00,19.3,46.9
    2026-08-30 06:00,19.6,44.8
    2026-08-30 09:00,19.9,47.7
    2026-08-30 12:00,19.2,45.6
    2026-08-30 15:00,19.5,43.5
    2026-08-30 18:00,19.8,46.4
    2026-08-30 21:00,19.1,44.3
    2026-08-31 00:00,20.7,46.1
    2026-08-31 03:00,20.0,44.0
    2026-08-31 06:00,20.3,47.9
    2026-08-31 09:00,20.6,45.8
    2026-08-31 12:00,20.9,43.7
    2026-08-31 15:00,20.2,46.6
    2026-08-31 18:00,20.5,44.5
    2026-08-31 21:00,20.8,47.4
- path: 环境记录/温湿度_9月.csv
  modified: "2026-10-01 08:30"
  text: |
    时间,温度,湿度
    2026-09-01 09:00,20.6,45.8
    2026-09-02 09:00,21.3,43.9
    2026-09-03 09:00,19.0,46.0
    2026-09-04 09:00,20.7,44.1
    2026-09-05 09:00,21.4,47.2
    2026-09-06 09:00,19.1,45.3
    2026-09-07 09:00,20.8,43.4
    2026-09-08 09:00,21.5,46.5
    2026-09-09 09:00,19.2,44.6
    2026-09-10 09:00,20.9,47.7
    2026-09-11 09:00,21.6,45.8
    2026-09-12 09:00,19.3,43.9
    2026-09-13 09:00,20.0,46.0
    2026-09-14 09:00,21.7,44.1
    2026-09-15 09:00,19.4,47.2
    2026-09-16 09:00,20.1,45.3
    2026-09-17 09:00,21.8,43.4
    2026-09-18 09:00,19.5,46.5
    2026-09-19 09:00,20.2,44.6
    2026-09-20 09:00,21.9,47.7
    2026-09-21 09:00,19.6,45.8
    2026-09-22 09:00,20.3,43.9
    2026-09-23 09:00,21.0,46.0
    2026-09-24 09:00,19.7,44.1
    2026-09-25 09:00,20.4,47.2
    2026-09-26 09:00,21.1,45.3
    2026-09-27 09:00,19.8,43.4
    2026-09-28 09:00,20.5,46.5
    2026-09-29 09:00,21.2,44.6
    2026-09-30 09:00,19.9,47.7
- path: 环境记录/温湿度_10月.csv
  modified: "2026-11-02 08:30"
  text: |
    时间,温度,湿度
    2026-10-01 00:00,20.7,46.1
    2026-10-01 02:00,19.9,43.7
    2026-10-01 04:00,21.1,45.3
    2026-10-01 06:00,20.3,47.9
    2026-10-01 08:00,19.5,44.5
    2026-10-01 10:00,21.7,46.1
    2026-10-01 12:00,20.9,43.7
    2026-10-01 14:00,19.1,45.3
    2026-10-01 16:00,21.3,47.9
    2026-10-01 18:00,20.5,44.5
    2026-10-01 20:00,19.7,46.1
    2026-10-01 22:00,21.9,43.7
    2026-10-02 00:00,21.4,44.2
    2026-10-02 02:00,20.6,46.8
    2026-10-02 04:00,19.8,43.4
    2026-10-02 06:00,21.0,45.0
    2026-10-02 08:00,20.2,47.6
    2026-10-02 10:00,19.4,44.2
    2026-10-02 12:00,21.6,46.8
    2026-10-02 14:00,20.8,43.4
    2026-10-02 16:00,19.0,45.0
    2026-10-02 18:00,21.2,47.6
    2026-10-02 20:00,20.4,44.2
    2026-10-02 22:00,19.6,46.8
    2026-10-03 00:00,19.1,47.3
    2026-10-03 02:00,21.3,44.9
    2026-10-03 04:00,20.5,46.5
    2026-10-03 06:00,19.7,43.1
    2026-10-03 08:00,21.9,45.7
    2026-10-03 10:00,20.1,47.3
    2026-10-03 12:00,19.3,44.9
    2026-10-03 14:00,21.5,46.5
    2026-10-03 16:00,20.7,43.1
    2026-10-03 18:00,19.9,45.7
    2026-10-03 20:00,21.1,47.3
    2026-10-03 22:00,20.3,44.9
    2026-10-04 00:00,20.8,45.4
    2026-10-04 02:00,19.0,47.0
    2026-10-04 04:00,21.2,44.6
    2026-10-04 06:00,20.4,46.2
    2026-10-04 08:00,19.6,43.8
    2026-10-04 10:00,21.8,45.4
    2026-10-04 12:00,20.0,47.0
    2026-10-04 14:00,19.2,44.6
    2026-10-04 16:00,21.4,46.2
    2026-10-04 18:00,20.6,43.8
    2026-10-04 20:00,19.8,45.4
    2026-10-04 22:00,21.0,47.0
    2026-10-05 00:00,21.5,43.5
    2026-10-05 02:00,20.7,45.1
    2026-10-05 04:00,19.9,47.7
    2026-10-05 06:00,21.1,44.3
    2026-10-05 08:00,20.3,46.9
    2026-10-05 10:00,19.5,43.5
    2026-10-05 12:00,21.7,45.1
    2026-10-05 14:00,20.9,47.7
    2026-10-05 16:00,19.1,44.3
    2026-10-05 18:00,21.3,46.9
    2026-10-05 20:00,20.5,43.5
    2026-10-05 22:00,19.7,45.1
    2026-10-06 00:00,19.2,46.6
    2026-10-06 02:00,21.4,43.2
    2026-10-06 04:00,20.6,45.8
    2026-10-06 06:00,19.8,47.4
    2026-10-06 08:00,21.0,44.0
    2026-10-06 10:00,20.2,46.6
    2026-10-06 12:00,19.4,43.2
    2026-10-06 14:00,21.6,45.8
    2026-10-06 16:00,20.8,47.4
    2026-10-06 18:00,19.0,44.0
    2026-10-06 20:00,21.2,46.6
    2026-10-06 22:00,20.4,43.2
    2026-10-07 00:00,20.9,44.7
    2026-10-07 02:00,19.1,46.3
    2026-10-07 04:00,21.3,43.9
    2026-10-07 06:00,20.5,45.5
    2026-10-07 08:00,19.7,47.1
    2026-10-07 10:00,21.9,44.7
    2026-10-07 12:00,20.1,46.3
    2026-10-07 14:00,19.3,43.9
    2026-10-07 16:00,21.5,45.5
    2026-10-07 18:00,20.7,47.1
    2026-10-07 20:00,19.9,44.7
    2026-10-07 22:00,21.1,46.3
    2026-10-08 00:00,21.6,47.8
    2026-10-08 02:00,20.8,44.4
    2026-10-08 04:00,19.0,46.0
    2026-10-08 06:00,21.2,43.6
    2026-10-08 08:00,20.4,45.2
    2026-10-08 10:00,19.6,47.8
    2026-10-08 12:00,21.8,44.4
    2026-10-08 14:00,20.0,46.0
    2026-10-08 16:00,19.2,43.6
    2026-10-08 18:00,21.4,45.2
    2026-10-08 20:00,20.6,47.8
    2026-10-08 22:00,19.8,44.4
    2026-10-09 00:00,19.3,45.9
    2026-10-09 02:00,21.5,47.5
    2026-10-09 04:00,20.7,44.1
    2026-10-09 06:00,19.9,46.7
    2026-10-09 08:00,21.1,43.3
    2026-10-09 10:00,20.3,45.9
    2026-10-09 12:00,19.5,47.5
    2026-10-09 14:00,21.7,44.1
    2026-10-09 16:00,20.9,46.7
    2026-10-09 18:00,19.1,43.3
    2026-10-09 20:00,21.3,45.9
    2026-10-09 22:00,20.5,47.5
    2026-10-10 00:00,20.0,43.0
    2026-10-10 02:00,19.2,45.6
    2026-10-10 04:00,21.4,47.2
    2026-10-10 06:00,20.6,44.8
    2026-10-10 08:00,19.8,46.4
    2026-10-10 10:00,21.0,43.0
    2026-10-10 12:00,20.2,45.6
    2026-10-10 14:00,19.4,47.2
    2026-10-10 16:00,21.6,44.8
    2026-10-10 18:00,20.8,46.4
    2026-10-10 20:00,19.0,43.0
    2026-10-10 22:00,21.2,45.6
    2026-10-11 00:00,21.7,46.1
    2026-10-11 02:00,20.9,43.7
    2026-10-11 04:00,19.1,45.3
    2026-10-11 06:00,21.3,47.9
    2026-10-11 08:00,20.5,44.5
    2026-10-11 10:00,19.7,46.1
    2026-10-11 12:00,21.9,43.7
    2026-10-11 14:00,20.1,45.3
    2026-10-11 16:00,19.3,47.9
    2026-10-11 18:00,21.5,44.5
    2026-10-11 20:00,20.7,46.1
    2026-10-11 22:00,19.9,43.7
    2026-10-12 00:00,19.4,44.2
    2026-10-12 02:00,21.6,46.8
    2026-10-12 04:00,20.8,43.4
    2026-10-12 06:00,19.0,45.0
    2026-10-12 08:00,21.2,47.6
    2026-10-12 10:00,20.4,44.2
    2026-10-12 12:00,19.6,46.8
    2026-10-12 14:00,21.8,43.4
    2026-10-12 16:00,20.0,45.0
    2026-10-12 18:00,19.2,47.6
    2026-10-12 20:00,21.4,44.2
    2026-10-12 22:00,20.6,46.8
    2026-10-13 00:00,20.1,47.3
    2026-10-13 02:00,19.3,44.9
    2026-10-13 04:00,21.5,46.5
    2026-10-13 06:00,20.7,43.1
    2026-10-13 08:00,19.9,45.7
    2026-10-13 10:00,21.1,47.3
    2026-10-13 12:00,20.3,44.9
    2026-10-13 14:00,19.5,46.5
    2026-10-13 16:00,21.7,43.1
    2026-10-13 18:00,20.9,45.7
    2026-10-13 20:00,19.1,47.3
    2026-10-13 22:00,21.3,44.9
    2026-10-14 00:00,21.8,45.4
    2026-10-14 02:00,20.0,47.0
    2026-10-14 04:00,19.2,44.6
    2026-10-14 06:00,21.4,46.2
    2026-10-14 08:00,20.6,43.8
    2026-10-14 10:00,19.8,45.4
    2026-10-14 12:00,21.0,47.0
    2026-10-14 14:00,20.2,44.6
    2026-10-14 16:00,19.4,46.2
    2026-10-14 18:00,21.6,43.8
    2026-10-14 20:00,20.8,45.4
    2026-10-14 22:00,19.0,47.0
    2026-10-15 00:00,19.5,43.5
    2026-10-15 02:00,21.7,45.1
    2026-10-15 04:00,20.9,47.7
    2026-10-15 06:00,19.1,44.3
    2026-10-15 08:00,21.3,46.9
    2026-10-15 10:00,20.5,43.5
    2026-10-15 12:00,19.7,45.1
    2026-10-15 14:00,21.9,47.7
    2026-10-15 16:00,20.1,44.3
    2026-10-15 18:00,19.3,46.9
    2026-10-15 20:00,21.5,43.5
    2026-10-15 22:00,20.7,45.1
    2026-10-16 00:00,20.2,46.6
    2026-10-16 02:00,19.4,43.2
    2026-10-16 04:00,21.6,45.8
    2026-10-16 06:00,20.8,47.4
    2026-10-16 08:00,19.0,44.0
    2026-10-16 10:00,21.2,46.6
    2026-10-16 12:00,20.4,43.2
    2026-10-16 14:00,19.6,45.8
    2026-10-16 16:00,21.8,47.4
    2026-10-16 18:00,20.0,44.0
    2026-10-16 20:00,19.2,46.6
    2026-10-16 22:00,21.4,43.2
    2026-10-17 00:00,21.9,44.7
    2026-10-17 02:00,20.1,46.3
    2026-10-17 04:00,19.3,43.9
    2026-10-17 06:00,21.5,45.5
    2026-10-17 08:00,20.7,47.1
    2026-10-17 10:00,19.9,44.7
    2026-10-17 12:00,21.1,46.3
    2026-10-17 14:00,20.3,43.9
    2026-10-17 16:00,19.5,45.5
    2026-10-17 18:00,21.7,47.1
    2026-10-17 20:00,20.9,44.7
    2026-10-17 22:00,19.1,46.3
    2026-10-18 00:00,19.6,47.8
    2026-10-18 02:00,21.8,44.4
    2026-10-18 04:00,20.0,46.0
    2026-10-18 06:00,19.2,43.6
    2026-10-18 08:00,21.4,45.2
    2026-10-18 10:00,20.6,47.8
    2026-10-18 12:00,19.8,44.4
    2026-10-18 14:00,21.0,46.0
    2026-10-18 16:00,20.2,43.6
    2026-10-18 18:00,19.4,45.2
    2026-10-18 20:00,21.6,47.8
    2026-10-18 22:00,20.8,44.4
    2026-10-19 00:00,20.3,45.9
    2026-10-19 02:00,19.5,47.5
    2026-10-19 04:00,21.7,44.1
    2026-10-19 06:00,20.9,46.7
    2026-10-19 08:00,19.1,43.3
    2026-10-19 10:00,21.3,45.9
    2026-10-19 12:00,20.5,47.5
    2026-10-19 14:00,19.7,44.1
    2026-10-19 16:00,21.9,46.7
    2026-10-19 18:00,20.1,43.3
    2026-10-19 20:00,19.3,45.9
    2026-10-19 22:00,21.5,47.5
    2026-10-20 00:00,21.0,43.0
    2026-10-20 02:00,20.2,45.6
    2026-10-20 04:00,19.4,47.2
    2026-10-20 06:00,21.6,44.8
    2026-10-20 08:00,20.8,46.4
    2026-10-20 10:00,19.0,43.0
    2026-10-20 12:00,21.2,45.6
    2026-10-20 14:00,20.4,47.2
    2026-10-20 16:00,19.6,44.8
    2026-10-20 18:00,21.8,46.4
    2026-10-20 20:00,20.0,43.0
    2026-10-20 22:00,19.2,45.6
    2026-10-21 00:00,19.7,46.1
    2026-10-21 02:00,21.9,43.7
    2026-10-21 04:00,20.1,45.3
    2026-10-21 06:00,19.3,47.9
    2026-10-21 08:00,21.5,44.5
    2026-10-21 10:00,20.7,46.1
    2026-10-21 12:00,19.9,43.7
    2026-10-21 14:00,21.1,45.3
    2026-10-21 16:00,20.3,47.9
    2026-10-21 18:00,19.5,44.5
    2026-10-21 20:00,21.7,46.1
    2026-10-21 22:00,20.9,43.7
    2026-10-22 00:00,20.4,44.2
    2026-10-22 02:00,19.6,46.8
    2026-10-22 04:00,21.8,43.4
    2026-10-22 06:00,20.0,45.0
    2026-10-22 08:00,19.2,47.6
    2026-10-22 10:00,21.4,44.2
    2026-10-22 12:00,20.6,46.8
    2026-10-22 14:00,19.8,43.4
    2026-10-22 16:00,21.0,45.0
    2026-10-22 18:00,20.2,47.6
    2026-10-22 20:00,19.4,44.2
    2026-10-22 22:00,21.6,46.8
    2026-10-23 00:00,21.1,47.3
    2026-10-23 02:00,20.3,44.9
    2026-10-23 04:00,19.5,46.5
    2026-10-23 06:00,21.7,43.1
    2026-10-23 08:00,20.9,45.7
    2026-10-23 10:00,19.1,47.3
    2026-10-23 12:00,21.3,44.9
    2026-10-23 14:00,20.5,46.5
    2026-10-23 16:00,19.7,43.1
    2026-10-23 18:00,21.9,45.7
    2026-10-23 20:00,20.1,47.3
    2026-10-23 22:00,19.3,44.9
    2026-10-24 00:00,19.8,45.4
    2026-10-24 02:00,21.0,47.0
    2026-10-24 04:00,20.2,44.6
    2026-10-24 06:00,19.4,46.2
    2026-10-24 08:00,21.6,43.8
    2026-10-24 10:00,20.8,45.4
    2026-10-24 12:00,19.0,47.0
    2026-10-24 14:00,21.2,44.6
    2026-10-24 16:00,20.4,46.2
    2026-10-24 18:00,19.6,43.8
    2026-10-24 20:00,21.8,45.4
    2026-10-24 22:00,20.0,47.0
    2026-10-25 00:00,20.5,43.5
    2026-10-25 02:00,19.7,45.1
    2026-10-25 04:00,21.9,47.7
    2026-10-25 06:00,20.1,44.3
    2026-10-25 08:00,19.3,46.9
    2026-10-25 10:00,21.5,43.5
    2026-10-25 12:00,20.7,45.1
    2026-10-25 14:00,19.9,47.7
    2026-10-25 16:00,21.1,44.3
    2026-10-25 18:00,20.3,46.9
    2026-10-25 20:00,19.5,43.5
    2026-10-25 22:00,21.7,45.1
    2026-10-26 00:00,21.2,46.6
    2026-10-26 02:00,20.4,43.2
    2026-10-26 04:00,19.6,45.8
    2026-10-26 06:00,21.8,47.4
    2026-10-26 08:00,20.0,44.0
    2026-10-26 10:00,19.2,46.6
    2026-10-26 12:00,21.4,43.2
    2026-10-26 14:00,20.6,45.8
    2026-10-26 16:00,19.8,47.4
    2026-10-26 18:00,21.0,44.0
    2026-10-26 20:00,20.2,46.6
    2026-10-26 22:00,19.4,43.2
    2026-10-27 00:00,19.9,44.7
    2026-10-27 02:00,21.1,46.3
    2026-10-27 04:00,20.3,43.9
    2026-10-27 06:00,19.5,45.5
    2026-10-27 08:00,21.7,47.1
    2026-10-27 10:00,20.9,44.7
    2026-10-27 12:00,19.1,46.3
    2026-10-27 14:00,21.3,43.9
    2026-10-27 16:00,20.5,45.5
    2026-10-27 18:00,19.7,47.1
    2026-10-27 20:00,21.9,44.7
    2026-10-27 22:00,20.1,46.3
    2026-10-28 00:00,20.6,47.8
    2026-10-28 02:00,19.8,44.4
    2026-10-28 04:00,21.0,46.0
    2026-10-28 06:00,20.2,43.6
    2026-10-28 08:00,19.4,45.2
    2026-10-28 10:00,21.6,47.8
    2026-10-28 12:00,20.8,44.4
    2026-10-28 14:00,19.0,46.0
    2026-10-28 16:00,21.2,43.6
    2026-10-28 18:00,20.4,45.2
    2026-10-28 20:00,19.6,47.8
    2026-10-28 22:00,21.8,44.4
    2026-10-29 00:00,21.3,45.9
    2026-10-29 02:00,20.5,47.5
    2026-10-29 04:00,19.7,44.1
    2026-10-29 06:00,21.9,46.7
    2026-10-29 08:00,20.1,43.3
    2026-10-29 10:00,19.3,45.9
    2026-10-29 12:00,21.5,47.5
    2026-10-29 14:00,20.7,44.1
    2026-10-29 16:00,19.9,46.7
    2026-10-29 18:00,21.1,43.3
    2026-10-29 20:00,20.3,45.9
    2026-10-29 22:00,19.5,47.5
    2026-10-30 00:00,19.0,43.0
    2026-10-30 02:00,21.2,45.6
    2026-10-30 04:00,20.4,47.2
    2026-10-30 06:00,19.6,44.8
    2026-10-30 08:00,21.8,46.4
    2026-10-30 10:00,20.0,43.0
    2026-10-30 12:00,19.2,45.6
    2026-10-30 14:00,21.4,47.2
    2026-10-30 16:00,20.6,44.8
    2026-10-30 18:00,19.8,46.4
    2026-10-30 20:00,21.0,43.0
    2026-10-30 22:00,20.2,45.6
    2026-10-31 00:00,20.7,46.1
    2026-10-31 02:00,19.9,43.7
    2026-10-31 04:00,21.1,45.3
    2026-10-31 06:00,20.3,47.9
    2026-10-31 08:00,19.5,44.5
    2026-10-31 10:00,21.7,46.1
    2026-10-31 12:00,20.9,43.7
    2026-10-31 14:00,19.1,45.3
    2026-10-31 16:00,21.3,47.9
    2026-10-31 18:00,20.5,44.5
    2026-10-31 20:00,19.7,46.1
    2026-10-31 22:00,21.9,43.7
- path: Label Texts/Amphora.txt
  modified: "2026-10-12 10:00"
  text: |-
    Two-handled jar
    Eastern Mediterranean, 2nd century
    Blown in pale green glass, with handles drawn from the rim while still soft. Jars like this held scented oil and were often buried with their owners.
    Lent by Museo Valdoro
- path: Label Texts/Beaker.txt
  modified: "2026-11-05 10:00"
  text: |-
    Drinking cup
    Rhineland, 4th century
- path: Label Texts/Cameo.txt
  modified: "2026-11-11 10:00"
  text: |-
    Carved vase
    Rome, early 1st century
    White glass was laid over deep blue, then cut away to leave a scene of the grape harvest in relief. Very few such vessels survive whole. The foot is a later repair, made when the piece passed through a dealer in Naples.
    Lent by Vestfjord Museum
- path: 宣传/主海报.jpg
  modified: "2026-10-29 15:30"
  text: |-
    琉璃之路 地中海古代玻璃特展
    第1组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第2组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第3组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第4组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第5组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第6组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第7组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第8组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第9组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第10组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第11组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第12组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第13组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第14组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第15组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第16组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第17组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第18组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第19组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第20组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第21组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第22组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第23组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第24组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第25组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
    第26组 沙与火的旅程 从地中海到岚川 吹制 模铸 镶嵌 雕刻 两千年的光与色
- path: 宣传/导览折页.pdf
  modified: "2026-11-04 11:00"
  text: |-
    参观折页
    第一单元 沙与火
    第二单元 海上商路
    第三单元 东方回响
- path: 宣传/推送计划.xlsx
  modified: "2026-11-09 09:30"
  text: |-
    日期|渠道|主题
    12月1日|公众号|预告
    12月11日|视频号|开箱
- path: 宣传/讲解词.docx
  modified: "2026-11-11 15:20"
  text: 各位观众，欢迎来到三号厅。眼前这只小瓶，已经两千岁了。
- path: Press Kit/Announcement.docx
  modified: "2026-11-06 17:00"
  text: The Glass Road opens at Lanchuan Museum on 18 December 2026.
- path: Press Kit/Fact sheet.pdf
  modified: "2026-11-06 17:10"
  text: |-
    The Glass Road in brief
    42 objects, 3 lenders, Gallery 3
- path: Press Kit/Photo credits.txt
  modified: "2026-11-06 17:20"
  text: 'Cover photograph: Fondation Lumen. All others: the lending institutions.'
- path: 展陈设计/展陈大纲_初稿.docx
  modified: "2026-04-20 10:00"
  text: |-
    展陈大纲 初稿
    拟分四个单元，按年代排列。
- path: 展陈设计/展陈大纲_定稿.docx
  modified: "2026-09-10 16:00"
  text: |-
    展陈大纲 定稿
    并为三个单元，按工艺与贸易排列。
- path: 展陈设计/三号厅平面图.pdf
  modified: "2026-06-15 11:00"
  text: |-
    三号厅平面图
    面积 620平方米
    独立柜 18个
- path: 展陈设计/灯位图.pdf
  modified: "2026-10-27 14:00"
  text: |-
    灯位图
    轨道射灯 64盏
    色温 3500K
- path: 临时/扫描0042.pdf
  modified: "2026-11-11 09:10"
  text: |-
    文物进境审核表
    申请单位 岚川博物馆
- path: 临时/未命名.docx
  modified: "2026-03-09 13:00"
  text: 随手记：问问隔壁馆借两台除湿机。
- path: 临时/scan_0107.pdf
  modified: "2026-11-12 09:05"
  text: |-
    Certificate of insurance
    Insured: Lanchuan Museum
    Policy HD-55821
