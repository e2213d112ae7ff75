# 闻书宁, managing editor at 栖梧出版社, on a Thursday afternoon. Everyone is invented; expectations are model-labelled.
now: "2026-11-12 14:20"
user:
  name: 闻书宁
  email: wenshuning@qiwu.example
  phone: "+8613700620100"
  timezone: Asia/Shanghai
  locale: zh-CN
contacts:
- name: 霍正清
  emails:
  - huozhengqing@qiwu.example
  phones:
  - "+8613700620101"
  aliases:
  - 霍总
  organization: 栖梧出版社
  title: 总编室 总编辑
- name: 岑小满
  emails:
  - cenxiaoman@qiwu.example
  phones:
  - "+8613700620102"
  aliases:
  - 小满
  organization: 栖梧出版社
  title: 文学部 编辑
- name: 裴远
  emails:
  - peiyuan@qiwu.example
  phones:
  - "+8613700620103"
  aliases:
  - 小裴
  organization: 栖梧出版社
  title: 文学部 编辑
- name: 祁若楠
  emails:
  - qiruonan@qiwu.example
  phones:
  - "+8613700620104"
  aliases:
  - 若楠
  organization: 栖梧出版社
  title: 文学部 助理编辑
- name: 宗一鸣
  emails:
  - zongyiming@qiwu.example
  phones:
  - "+8613700620105"
  organization: 栖梧出版社
  title: 文学部 编辑
- name: 蓝思琪
  emails:
  - lansiqi@qiwu.example
  phones:
  - "+8613700620106"
  aliases:
  - Sylvia
  organization: 栖梧出版社
  title: 版权部 经理
- name: 滕越
  emails:
  - tengyue@qiwu.example
  phones:
  - "+8613700620107"
  aliases:
  - 小滕
  - Theo
  organization: 栖梧出版社
  title: 版权部 专员
- name: 卓曼
  emails:
  - zhuoman@qiwu.example
  phones:
  - "+8613700620108"
  aliases:
  - 曼姐
  - Mandy
  organization: 栖梧出版社
  title: 营销部 总监
- name: 池晓东
  emails:
  - chixiaodong@qiwu.example
  phones:
  - "+8613700620109"
  organization: 栖梧出版社
  title: 营销部 电商运营
- name: 苗可欣
  emails:
  - miaokexin@qiwu.example
  phones:
  - "+8613700620110"
  aliases:
  - 可欣
  organization: 栖梧出版社
  title: 营销部 宣传专员
- name: 鲁大川
  emails:
  - ludachuan@qiwu.example
  phones:
  - "+8613700620111"
  aliases:
  - 老鲁
  organization: 栖梧出版社
  title: 印制部 主任
- name: 冉秋实
  emails:
  - ranqiushi@qiwu.example
  phones:
  - "+8613700620112"
  organization: 栖梧出版社
  title: 印制部 印务专员
- name: 谷玉芬
  emails:
  - guyufen@qiwu.example
  phones:
  - "+8613700620113"
  aliases:
  - 谷姐
  organization: 栖梧出版社
  title: 财务部 会计
- name: 容雪
  emails:
  - rongxue@qiwu.example
  phones:
  - "+8613700620114"
  aliases:
  - Rosie
  organization: 栖梧出版社
  title: 美术部 设计师
- name: 穆长风
  emails:
  - muchangfeng@shanju.example
  phones:
  - "+8613700620115"
  aliases:
  - 穆老师
  title: 作者
- name: 聂采薇
  emails:
  - niecaiwei@moxiang.example
  phones:
  - "+8613700620116"
  aliases:
  - 聂老师
  title: 作者
- name: 邵明澈
  emails:
  - shaomingche@yiyuan.example
  phones:
  - "+8613700620117"
  aliases:
  - 邵老师
  title: 译者
- name: 殷素秋
  emails:
  - yinsuqiu@nanhu.example
  phones:
  - "+8613700620118"
  aliases:
  - 殷老师
  title: 译者
- name: 柯振宇
  emails:
  - kezhenyu@moxiang.example
  phones:
  - "+8613700620119"
  title: 译者
- name: 樊金柱
  emails:
  - fanjinzhu@huacai.example
  phones:
  - "+8613700620120"
  aliases:
  - 樊厂长
  organization: 华彩印务
  title: 厂长
- name: 阚丽华
  emails:
  - kanlihua@wandeng.example
  phones:
  - "+8613700620121"
  aliases:
  - 阚店长
  organization: 晚灯书店
  title: 店长
- name: 纪衡
  emails:
  - jiheng@mingli.example
  phones:
  - "+8613700620122"
  aliases:
  - 纪律师
  organization: 明理律师事务所
  title: 律师
- name: Helen Ashworth
  emails:
  - helen@thornbury.example
  phones:
  - "+447700900611"
  aliases:
  - Helen
  organization: Thornbury Literary
  title: Agent
- name: Oliver Pryce
  emails:
  - oliver@thornbury.example
  phones:
  - "+447700900612"
  aliases:
  - Oliver
  organization: Thornbury Literary
  title: Contracts Manager
- name: Camille Rousset
  emails:
  - camille@valmer.example
  phones:
  - "+33639980613"
  aliases:
  - Camille
  organization: Editions Valmer
  title: Rights Director
- name: Jonas Brandt
  emails:
  - jonas@falkenau.example
  phones:
  - "+4915550100614"
  aliases:
  - Jonas
  organization: Falkenau Verlag
  title: Acquiring Editor
- name: Yuki Morita
  emails:
  - yuki@kaede.example
  phones:
  - "+819055500615"
  aliases:
  - Yuki
  organization: Kaede Agency
  title: Agent
folders:
- Archive
- Rights
- 作者
- 印务
mails:
- id: helen-slots
  folder: Rights
  at: "2026-09-08 17:10"
  from: Helen Ashworth <helen@thornbury.example>
  to:
  - wenshuning@qiwu.example
  subject: Frankfurt meeting slots
  body: Dear Shuning, I still have Wednesday at ten or Thursday at three. Which suits you? Helen
- id: s-slots
  folder: Sent
  at: "2026-09-09 09:20"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - helen@thornbury.example
  in_reply_to: helen-slots
  subject: 'Re: Frankfurt meeting slots'
  body: Thursday at three, please. Shuning
- id: huo-plan
  folder: Archive
  at: "2026-09-14 10:05"
  from: 霍正清 <huozhengqing@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: "2027年选题申报通知"
  body: 各部门十月底前把明年的计划报到总编室，表格见附件。
  attachments:
  - name: 申报表.xlsx
    text: 书名|作者|预计字数|出版月份
- id: mu-outline
  folder: 作者
  at: "2026-09-18 21:30"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 后半部的修改思路
  body: 书宁，我想把第九章拆成两章，结尾也重写，先跟你通个气。
- id: teng-course
  folder: INBOX
  at: "2026-09-22 11:00"
  from: 滕越 <tengyue@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 著作权法培训报名
  body: 协会十二月有两天课，想去的同事找我登记。
  seen: false
- id: wire-sep
  folder: INBOX
  at: "2026-09-25 07:00"
  from: Rights Wire <digest@rightswire.example>
  to:
  - wenshuning@qiwu.example
  subject: Audiobook boom in the Nordics
  body: Streaming now outsells print in two Nordic markets.
  seen: false
  headers:
    List-Id: rightswire.example
- id: lu-paper
  folder: INBOX
  at: "2026-09-28 15:40"
  from: 鲁大川 <ludachuan@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 纸张涨价说明
  body: 轻型纸每吨上调三百元，做成本时请按新价算。
  attachments:
  - name: 纸价表.xlsx
    text: |-
      纸种|吨价
      轻型纸|6900
      纯质纸|7800
- id: obs-oct
  folder: INBOX
  at: "2026-10-09 08:00"
  from: 书业观察 <news@shuyeguancha.example>
  to:
  - wenshuning@qiwu.example
  subject: 国庆档销量盘点
  body: 假期里实体店客流回升，文学类领跑。
  headers:
    List-Id: shuyeguancha.example
- id: camille-list
  folder: Rights
  at: "2026-10-16 16:25"
  from: Camille Rousset <camille@valmer.example>
  to:
  - wenshuning@qiwu.example
  subject: Valmer spring catalogue
  body: Dear Shuning, here are our new titles. Page four may be for you. Camille
  attachments:
  - name: Valmer Spring.pdf
    text: |-
      Editions Valmer
      Spring 2027: twelve novels, three memoirs
- id: mu-final
  folder: 作者
  at: "2026-10-19 22:10"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 雪线以北 定稿
  body: 全部改完了，正文、后记和年表一并发你。
  attachments:
  - name: 正文.docx
    text: |-
      雪线以北
      正文 共十八章
  - name: 后记.docx
    text: |-
      后记
      这本书写了六个冬天。
  - name: 年表.docx
    text: |-
      人物年表
      1974年 气象站建站
- id: s-final
  folder: Sent
  at: "2026-10-20 09:05"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - muchangfeng@shanju.example
  in_reply_to: mu-final
  subject: 'Re: 雪线以北 定稿'
  body: 穆老师，三个文件都收到，今天就发排。
- id: helen-offer
  folder: Rights
  at: "2026-10-20 18:45"
  from: Helen Ashworth <helen@thornbury.example>
  to:
  - wenshuning@qiwu.example
  subject: Salt Orchard counteroffer
  body: The author would accept 6,000 dollars against eight per cent. Helen
- id: s-offer
  folder: Sent
  at: "2026-10-21 10:30"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - helen@thornbury.example
  cc:
  - lansiqi@qiwu.example
  in_reply_to: helen-offer
  subject: 'Re: Salt Orchard counteroffer'
  body: We agree to those terms. Shuning
- id: nie-preface
  folder: 作者
  at: "2026-10-21 14:15"
  from: 聂采薇 <niecaiwei@moxiang.example>
  to:
  - wenshuning@qiwu.example
  subject: 纸灯巷 再版自序
  body: 写得短，一千字不到，你看合不合用。
  attachments:
  - name: 自序.txt
    text: 十年后再走进那条巷子，灯还挂在原处。
- id: fan-quote
  folder: 印务
  at: "2026-10-22 09:50"
  from: 樊金柱 <fanjinzhu@huacai.example>
  to:
  - wenshuning@qiwu.example
  cc:
  - ludachuan@qiwu.example
  subject: 精装本报价
  body: 八千册，圆脊锁线，单册十一块六，明细见附件。
  attachments:
  - name: 华彩报价单.pdf
    text: |-
      华彩印务 报价单
      8000册 单价11.6元 合计92800元
- id: jonas-enquiry
  folder: INBOX
  at: "2026-10-23 19:20"
  from: Jonas Brandt <jonas@falkenau.example>
  to:
  - wenshuning@qiwu.example
  subject: German edition enquiry
  body: Dear Ms Wen, is Paper Lantern Lane still available for our territory? Jonas Brandt
- id: wire-oct
  folder: INBOX
  at: "2026-10-26 07:00"
  from: Rights Wire <digest@rightswire.example>
  to:
  - wenshuning@qiwu.example
  subject: 'Fair roundup: ten big deals'
  body: Debut fiction drew the biggest auctions this autumn.
  headers:
    List-Id: rightswire.example
- id: mu-photo
  folder: INBOX
  at: "2026-10-26 12:35"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 勒口用的近照
  body: 就用这张吧，去年在山上拍的。
  attachments:
  - name: 穆长风.png
    text: 穆长风 摄于祁连山
- id: gu-return
  folder: INBOX
  at: "2026-10-27 10:10"
  from: 谷玉芬 <guyufen@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 书展差旅报销退单
  body: 酒店那笔少一张发票，补齐后重新提交。
- id: s-brief
  folder: Sent
  at: "2026-10-27 15:00"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - rongxue@qiwu.example
  subject: 请出封面设计稿
  body: 容雪，雪线以北下周五前给我三版，冷色调。
- id: shao-sample
  folder: INBOX
  at: "2026-11-02 09:15"
  from: 邵明澈 <shaomingche@yiyuan.example>
  to:
  - wenshuning@qiwu.example
  subject: 盐果园 前三章译稿
  body: 先交这些，请看看语感对不对。
  attachments:
  - name: 盐果园1-3章.docx
    text: |-
      盐果园
      第一章 海水退去以后，苹果树还站着。
- id: zhuo-venue
  folder: INBOX
  at: "2026-11-02 14:40"
  from: 卓曼 <zhuoman@qiwu.example>
  to:
  - chixiaodong@qiwu.example
  cc:
  - wenshuning@qiwu.example
  subject: 新书首发场地
  body: 晓东，市图书馆报告厅十二月十二日有空，你去订下来。
- id: obs-live
  folder: INBOX
  at: "2026-11-03 08:00"
  from: 书业观察 <news@shuyeguancha.example>
  to:
  - wenshuning@qiwu.example
  subject: 直播带货退潮
  body: 低折扣难以为继，多家社收缩投放。
  seen: false
  headers:
    List-Id: shuyeguancha.example
- id: s-sample
  folder: Sent
  at: "2026-11-03 08:50"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - shaomingche@yiyuan.example
  in_reply_to: shao-sample
  subject: 'Re: 盐果园 前三章译稿'
  body: 邵老师，语感很好，照这样往下译。
- id: oliver-licence
  folder: INBOX
  at: "2026-11-03 18:05"
  from: Oliver Pryce <oliver@thornbury.example>
  to:
  - wenshuning@qiwu.example
  cc:
  - lansiqi@qiwu.example
  subject: Licence agreement for signature
  body: Please sign two copies and courier them back by 20 November. Oliver
  attachments:
  - name: Salt Orchard licence.pdf
    text: |-
      Licence agreement
      The Salt Orchard, simplified Chinese, seven years
- id: mu-blurb
  folder: INBOX
  at: "2026-11-04 10:20"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 腰封文案的意见
  body: 别写什么史诗巨著，我看了脸红。
- id: s-blurb
  folder: Sent
  at: "2026-11-04 11:00"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - muchangfeng@shanju.example
  in_reply_to: mu-blurb
  subject: 'Re: 腰封文案的意见'
  body: 听您的，换成书里的一句话。
- id: yin-delay
  folder: INBOX
  at: "2026-11-04 20:45"
  from: 殷素秋 <yinsuqiu@nanhu.example>
  to:
  - wenshuning@qiwu.example
  subject: 申请延期交稿
  body: 家里老人住院，钟表匠的冬天想晚一个月交，可以吗？
- id: spam
  folder: Trash
  at: "2026-11-05 06:30"
  from: 快印优选 <promo@kuaiyin.example>
  to:
  - wenshuning@qiwu.example
  subject: 名片画册五折
  body: 本月下单包邮。
- id: s-ask-ji
  folder: Sent
  at: "2026-11-05 09:10"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - jiheng@mingli.example
  subject: 老照片能否使用
  body: 纪律师，书里有几张合影找不到本人，能用吗？
- id: lan-tax
  folder: INBOX
  at: "2026-11-05 11:30"
  from: 蓝思琪 <lansiqi@qiwu.example>
  to:
  - guyufen@qiwu.example
  cc:
  - wenshuning@qiwu.example
  subject: 预付金代扣税
  body: 谷姐，这两笔对外付款的税我算了一遍，请复核。
  attachments:
  - name: 税额测算.xlsx
    text: |-
      项目|税额
      盐果园|2580
      雨屋|1290
- id: helen-royalty
  folder: INBOX
  at: "2026-11-05 17:55"
  from: Helen Ashworth <helen@thornbury.example>
  to:
  - wenshuning@qiwu.example
  subject: Royalty report overdue
  body: Our accounts team has not had your first-half figures. Could you chase? Helen
- id: s-reprint
  folder: Sent
  at: "2026-11-06 09:00"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - ranqiushi@qiwu.example
  subject: 加印数量确认
  body: 秋实，纸灯巷库存还剩多少？够的话先印三千。
- id: rong-cover
  folder: INBOX
  at: "2026-11-06 10:45"
  from: 容雪 <rongxue@qiwu.example>
  to:
  - wenshuning@qiwu.example
  in_reply_to: s-brief
  subject: 封面三个方案
  body: 我自己偏向第二版，留白多。
  attachments:
  - name: 封面方案.pdf
    text: |-
      方案一 雪山
      方案二 留白
      方案三 木刻
- id: yuki-art
  folder: INBOX
  at: "2026-11-06 13:20"
  from: Yuki Morita <yuki@kaede.example>
  to:
  - wenshuning@qiwu.example
  subject: Illustration permissions
  body: The artist allows all twelve drawings, in black and white only. Yuki
  attachments:
  - name: Artist consent.pdf
    text: |-
      Consent
      Twelve drawings for Rain House, monochrome
- id: kan-signing
  folder: INBOX
  at: "2026-11-06 16:30"
  from: 阚丽华 <kanlihua@wandeng.example>
  to:
  - wenshuning@qiwu.example
  subject: 十二月签售邀请
  body: 想请聂老师来店里做一场，周末下午都行，盼复。
- id: s-art
  folder: Sent
  at: "2026-11-06 17:10"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - yuki@kaede.example
  in_reply_to: yuki-art
  subject: 'Re: Illustration permissions'
  body: Black and white is fine. Many thanks. Shuning
- id: wire-nov
  folder: INBOX
  at: "2026-11-09 07:00"
  from: Rights Wire <digest@rightswire.example>
  to:
  - wenshuning@qiwu.example
  subject: Translation grants closing soon
  body: Four national funds stop taking applications this month.
  seen: false
  headers:
    List-Id: rightswire.example
- id: huo-review
  folder: INBOX
  at: "2026-11-09 09:30"
  from: 霍正清 <huozhengqing@qiwu.example>
  to:
  - wenshuning@qiwu.example
  - lansiqi@qiwu.example
  - zhuoman@qiwu.example
  - ludachuan@qiwu.example
  subject: 年终述职安排
  body: 十二月十八日上午，每人十五分钟。
- id: cen-proof
  folder: INBOX
  at: "2026-11-09 15:10"
  from: 岑小满 <cenxiaoman@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 三校样问题汇总
  body: 还剩两处拿不准，都列在表里，请您定。
  attachments:
  - name: 校对疑问.xlsx
    text: |-
      页码|疑问
      47|海拔前后不一
      212|方言要不要加注
- id: s-proof
  folder: Sent
  at: "2026-11-09 17:25"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - cenxiaoman@qiwu.example
  in_reply_to: cen-proof
  subject: 'Re: 三校样问题汇总'
  body: 海拔按第一次出现的为准，方言加脚注。
- id: fan-press
  folder: INBOX
  at: "2026-11-10 08:40"
  from: 樊金柱 <fanjinzhu@huacai.example>
  to:
  - ludachuan@qiwu.example
  cc:
  - wenshuning@qiwu.example
  - ranqiushi@qiwu.example
  subject: 上机时间调整
  body: 鲁主任，机器检修，你们的活往后排两天。
- id: s-audio
  folder: Sent
  at: "2026-11-10 10:00"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - niecaiwei@moxiang.example
  subject: 有声书授权意向
  body: 聂老师，有家平台想录纸灯巷，您愿意谈吗？
- id: ji-opinion
  folder: INBOX
  at: "2026-11-10 11:15"
  from: 纪衡 <jiheng@mingli.example>
  to:
  - wenshuning@qiwu.example
  in_reply_to: s-ask-ji
  subject: 肖像权法律意见
  body: 建议只用取得同意的两张，理由见意见书。
  attachments:
  - name: 法律意见书.pdf
    text: |-
      法律意见书
      未经本人同意不宜刊用合影。
- id: camille-jacket
  folder: INBOX
  at: "2026-11-10 17:35"
  from: Camille Rousset <camille@valmer.example>
  to:
  - wenshuning@qiwu.example
  subject: Jacket approval needed
  body: The estate must see your design before it goes to press. When can you send it? Camille
  seen: false
- id: mu-map
  folder: INBOX
  at: "2026-11-10 21:05"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 插页地图有误
  body: 河的流向画反了，我重新标了一份。
  seen: false
  attachments:
  - name: 地图勘误.pdf
    text: |-
      地图勘误
      黑河应自南向北流。
- id: pei-leave
  folder: INBOX
  at: "2026-11-11 09:05"
  from: 裴远 <peiyuan@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 下周调休两天
  body: 周一周二不在，手上的稿子交给一鸣了。
- id: gu-fees
  folder: INBOX
  at: "2026-11-11 10:50"
  from: 谷玉芬 <guyufen@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 稿费发放清单
  body: 本月要付的都在表里，周五前请核对。
  seen: false
  attachments:
  - name: 十一月应付.xlsx
    text: |-
      收款人|应付
      聂采薇|8400
      柯振宇|5100
- id: ke-names
  folder: INBOX
  at: "2026-11-11 13:30"
  from: 柯振宇 <kezhenyu@moxiang.example>
  to:
  - wenshuning@qiwu.example
  subject: 雨屋 人名译法
  body: 女主角的名字原文只有假名，用小夜还是纱代？
- id: teng-number
  folder: INBOX
  at: "2026-11-11 15:45"
  from: 滕越 <tengyue@qiwu.example>
  to:
  - lansiqi@qiwu.example
  cc:
  - wenshuning@qiwu.example
  subject: 图字登记号已下发
  body: 思琪姐，雨屋的号下来了，已录入系统。
- id: d-zhuo
  folder: Drafts
  at: "2026-11-11 16:30"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - zhuoman@qiwu.example
  subject: 春季书目推荐语
  body: 曼姐，推荐语我周五给你，一共六本。
- id: helen-visit
  folder: INBOX
  at: "2026-11-11 18:20"
  from: Helen Ashworth <helen@thornbury.example>
  to:
  - wenshuning@qiwu.example
  subject: Author visit to Shanghai
  body: She could come for five days in August. Would you host? Helen
  seen: false
- id: d-jonas
  folder: Drafts
  at: "2026-11-11 19:00"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - jonas@falkenau.example
  subject: Reading copy in English
  body: Dear Jonas, we can send you a full English reading copy in January. Best, Shuning
- id: obs-kids
  folder: INBOX
  at: "2026-11-12 08:00"
  from: 书业观察 <news@shuyeguancha.example>
  to:
  - wenshuning@qiwu.example
  subject: 少儿板块回暖
  body: 科普和桥梁书带动十月增长。
  seen: false
  headers:
    List-Id: shuyeguancha.example
- id: oliver-bank
  folder: INBOX
  at: "2026-11-12 08:35"
  from: Oliver Pryce <oliver@thornbury.example>
  to:
  - lansiqi@qiwu.example
  cc:
  - wenshuning@qiwu.example
  subject: Updated remittance details
  body: Sylvia, please use the attached form for the advance. Oliver
  seen: false
  attachments:
  - name: Payment form.pdf
    text: |-
      Thornbury Literary
      Payment reference TL-2291
- id: mu-copies
  folder: INBOX
  at: "2026-11-12 09:55"
  from: 穆长风 <muchangfeng@shanju.example>
  to:
  - wenshuning@qiwu.example
  subject: 样书寄送地址
  body: 二十本寄到兰州家里，门牌没变。
  seen: false
- id: d-fan
  folder: Drafts
  at: "2026-11-12 10:20"
  from: 闻书宁 <wenshuning@qiwu.example>
  to:
  - fanjinzhu@huacai.example
  subject: 护封用纸确认
  body: 樊厂长，护封就用157克铜版纸，覆哑膜。
- id: chi-presale
  folder: INBOX
  at: "2026-11-12 11:40"
  from: 池晓东 <chixiaodong@qiwu.example>
  to:
  - wenshuning@qiwu.example
  subject: 预售页面上线
  body: 三家平台都挂上了，签名本限量五百。
files:
- path: 合同/雪线以北出版合同.pdf
  modified: "2026-03-12 10:10"
  text: |-
    图书出版合同
    作品 雪线以北 作者 穆长风
    版税率10% 首印8000册
- path: 合同/纸灯巷出版合同.pdf
  modified: "2025-05-20 10:11"
  text: |-
    图书出版合同
    作品 纸灯巷 作者 聂采薇
    版税率9% 期限五年
- path: 合同/雨屋翻译合同.pdf
  modified: "2026-07-08 10:12"
  text: |-
    委托翻译合同
    作品 雨屋 译者 柯振宇
    千字90元
- path: 合同/空白模板.docx
  modified: "2024-09-03 10:13"
  text: |-
    图书出版合同（空白）
    甲方 乙方 作品名称
- path: Licensing/Salt Orchard term sheet.pdf
  modified: "2026-10-22 10:14"
  text: |-
    Term sheet
    Advance USD 6000, royalty 8 per cent
- path: Licensing/Rights guide 2026.pdf
  modified: "2026-09-16 10:15"
  text: |-
    Qiwu Press rights guide 2026
    North of the Snowline; Paper Lantern Lane
- path: Licensing/Rights guide 2025.pdf
  modified: "2025-09-10 10:16"
  text: |-
    Qiwu Press rights guide 2025
    Paper Lantern Lane; The Ferry
- path: Licensing/Advances.xlsx
  modified: "2026-11-05 10:17"
  text: |-
    Title|Agency|Advance|Commission
    The Salt Orchard|Thornbury|6000|600
    Rain House|Kaede|3200|320
    The Clockmaker's Winter|Valmer|4500|225
    Small Tides|Thornbury|2750|275
- path: Licensing/Snowline sample.docx
  modified: "2026-11-10 10:18"
  text: |-
    North of the Snowline
    The station had one stove and four men.
- path: 书稿/雪线以北_第一章.txt
  modified: "2026-10-20 10:19"
  text: |-
    雪线以北 第一章
    入冬以后，隔壁的木匠把炉子重新生起来，狗叫了两声就停了。天快亮的时候，邮差数了数剩下的蜡烛，屋里慢慢暖和起来。第二天一早，邮差沿着河往上游走，谁也没有说话。
    那一年秋天，父亲数了数剩下的蜡烛，屋里慢慢暖和起来。吃过晚饭，父亲望着远处的山口，屋里慢慢暖和起来。雨停了，我沿着河往上游走，路上没有一个脚印。
    天快亮的时候，姐姐把炉子重新生起来，谁也没有说话。天快亮的时候，我把窗纸又糊了一层，谁也没有说话。那一年秋天，我沿着河往上游走，屋里慢慢暖和起来。
    第二天一早，父亲把窗纸又糊了一层，风从北边吹过来。过了很久，邮差数了数剩下的蜡烛，路上没有一个脚印。入冬以后，姐姐沿着河往上游走，风从北边吹过来。
    过了很久，邮差在门槛上坐了一会儿，谁也没有说话。那一年秋天，隔壁的木匠望着远处的山口，谁也没有说话。入冬以后，我望着远处的山口，狗叫了两声就停了。
    天快亮的时候，我在门槛上坐了一会儿，路上没有一个脚印。那一年秋天，隔壁的木匠望着远处的山口，风从北边吹过来。雨停了，姐姐把窗纸又糊了一层，屋里慢慢暖和起来。
    过了很久，隔壁的木匠数了数剩下的蜡烛，路上没有一个脚印。过了很久，父亲数了数剩下的蜡烛，风从北边吹过来。第二天一早，邮差数了数剩下的蜡烛，风从北边吹过来。
    雨停了，隔壁的木匠望着远处的山口，狗叫了两声就停了。天快亮的时候，邮差望着远处的山口，路上没有一个脚印。天快亮的时候，守门的老人把窗纸又糊了一层，屋里慢慢暖和起来。
    雨停了，邮差望着远处的山口，谁也没有说话。那一年秋天，父亲在门槛上坐了一会儿，路上没有一个脚印。吃过晚饭，隔壁的木匠数了数剩下的蜡烛，风从北边吹过来。
    入冬以后，隔壁的木匠沿着河往上游走，谁也没有说话。过了很久，守门的老人把窗纸又糊了一层，路上没有一个脚印。入冬以后，邮差把窗纸又糊了一层，狗叫了两声就停了。
    过了很久，隔壁的木匠在门槛上坐了一会儿，屋里慢慢暖和起来。雨停了，我把窗纸又糊了一层，路上没有一个脚印。第二天一早，父亲数了数剩下的蜡烛，路上没有一个脚印。
    过了很久，守门的老人把窗纸又糊了一层，路上没有一个脚印。入冬以后，邮差把炉子重新生起来，屋里慢慢暖和起来。过了很久，姐姐把窗纸又糊了一层，路上没有一个脚印。
    入冬以后，隔壁的木匠数了数剩下的蜡烛，屋里慢慢暖和起来。过了很久，姐姐数了数剩下的蜡烛，狗叫了两声就停了。天快亮的时候，隔壁的木匠把窗纸又糊了一层，路上没有一个脚印。
    过了很久，隔壁的木匠在门槛上坐了一会儿，屋里慢慢暖和起来。吃过晚饭，父亲沿着河往上游走，风从北边吹过来。吃过晚饭，隔壁的木匠沿着河往上游走，谁也没有说话。
    过了很久，隔壁的木匠在门槛上坐了一会儿，谁也没有说话。过了很久，我把炉子重新生起来，谁也没有说话。过了很久，父亲数了数剩下的蜡烛，谁也没有说话。
    过了很久，姐姐沿着河往上游走，狗叫了两声就停了。天快亮的时候，隔壁的木匠沿着河往上游走，狗叫了两声就停了。雨停了，父亲沿着河往上游走，风从北边吹过来。
    雨停了，隔壁的木匠沿着河往上游走，狗叫了两声就停了。第二天一早，我在门槛上坐了一会儿，屋里慢慢暖和起来。第二天一早，姐姐数了数剩下的蜡烛，屋里慢慢暖和起来。
    天快亮的时候，父亲在门槛上坐了一会儿，屋里慢慢暖和起来。雨停了，邮差沿着河往上游走，狗叫了两声就停了。天快亮的时候，姐姐望着远处的山口，路上没有一个脚印。
    入冬以后，隔壁的木匠数了数剩下的蜡烛，谁也没有说话。入冬以后，父亲数了数剩下的蜡烛，风从北边吹过来。天快亮的时候，我沿着河往上游走，屋里慢慢暖和起来。
    第二天一早，隔壁的木匠望着远处的山口，屋里慢慢暖和起来。吃过晚饭，守门的老人望着远处的山口，路上没有一个脚印。那一年秋天，守门的老人把窗纸又糊了一层，谁也没有说话。
    那一年秋天，我把窗纸又糊了一层，狗叫了两声就停了。第二天一早，我数了数剩下的蜡烛，谁也没有说话。第二天一早，姐姐沿着河往上游走，风从北边吹过来。
    天快亮的时候，姐姐把炉子重新生起来，谁也没有说话。雨停了，姐姐望着远处的山口，风从北边吹过来。那一年秋天，隔壁的木匠在门槛上坐了一会儿，风从北边吹过来。
    天快亮的时候，隔壁的木匠把炉子重新生起来，路上没有一个脚印。过了很久，守门的老人把窗纸又糊了一层，屋里慢慢暖和起来。入冬以后，我把窗纸又糊了一层，路上没有一个脚印。
    天快亮的时候，邮差沿着河往上游走，狗叫了两声就停了。天快亮的时候，守门的老人把窗纸又糊了一层，屋里慢慢暖和起来。吃过晚饭，守门的老人数了数剩下的蜡烛，谁也没有说话。
    第二天一早，邮差在门槛上坐了一会儿，路上没有一个脚印。那一年秋天，父亲在门槛上坐了一会儿，路上没有一个脚印。过了很久，邮差在门槛上坐了一会儿，谁也没有说话。
    入冬以后，守门的老人在门槛上坐了一会儿，路上没有一个脚印。过了很久，守门的老人在门槛上坐了一会儿，屋里慢慢暖和起来。入冬以后，姐姐望着远处的山口，谁也没有说话。
    过了很久，邮差把窗纸又糊了一层，狗叫了两声就停了。过了很久，我把窗纸又糊了一层，屋里慢慢暖和起来。过了很久，隔壁的木匠沿着河往上游走，谁也没有说话。
    第二天一早，父亲把炉子重新生起来，风从北边吹过来。入冬以后，守门的老人把窗纸又糊了一层，风从北边吹过来。雨停了，姐姐把窗纸又糊了一层，路上没有一个脚印。
    过了很久，姐姐在门槛上坐了一会儿，狗叫了两声就停了。雨停了，父亲在门槛上坐了一会儿，风从北边吹过来。过了很久，隔壁的木匠望着远处的山口，屋里慢慢暖和起来。
    入冬以后，隔壁的木匠把窗纸又糊了一层，谁也没有说话。雨停了，父亲数了数剩下的蜡烛，谁也没有说话。那一年秋天，守门的老人沿着河往上游走，狗叫了两声就停了。
    天快亮的时候，隔壁的木匠把窗纸又糊了一层，屋里慢慢暖和起来。天快亮的时候，隔壁的木匠把窗纸又糊了一层，风从北边吹过来。吃过晚饭，父亲在门槛上坐了一会儿，狗叫了两声就停了。
    雨停了，隔壁的木匠把窗纸又糊了一层，谁也没有说话。那一年秋天，姐姐把炉子重新生起来，谁也没有说话。过了很久，姐姐把炉子重新生起来，路上没有一个脚印。
    第二天一早，父亲把炉子重新生起来，屋里慢慢暖和起来。天快亮的时候，父亲沿着河往上游走，风从北边吹过来。过了很久，隔壁的木匠数了数剩下的蜡烛，风从北边吹过来。
    天快亮的时候，邮差沿着河往上游走，风从北边吹过来。入冬以后，我把炉子重新生起来，屋里慢慢暖和起来。那一年秋天，隔壁的木匠在门槛上坐了一会儿，路上没有一个脚印。
    雨停了，我数了数剩下的蜡烛，狗叫了两声就停了。天快亮的时候，守门的老人望着远处的山口，狗叫了两声就停了。天快亮的时候，父亲把炉子重新生起来，狗叫了两声就停了。
    第二天一早，隔壁的木匠在门槛上坐了一会儿，屋里慢慢暖和起来。那一年秋天，姐姐数了数剩下的蜡烛，谁也没有说话。天快亮的时候，姐姐把窗纸又糊了一层，屋里慢慢暖和起来。
    天快亮的时候，姐姐沿着河往上游走，路上没有一个脚印。过了很久，隔壁的木匠望着远处的山口，屋里慢慢暖和起来。第二天一早，姐姐在门槛上坐了一会儿，风从北边吹过来。
    吃过晚饭，守门的老人在门槛上坐了一会儿，风从北边吹过来。入冬以后，姐姐把炉子重新生起来，狗叫了两声就停了。天快亮的时候，邮差把炉子重新生起来，路上没有一个脚印。
    第二天一早，姐姐沿着河往上游走，屋里慢慢暖和起来。雨停了，父亲在门槛上坐了一会儿，风从北边吹过来。雨停了，隔壁的木匠在门槛上坐了一会儿，风从北边吹过来。
    雨停了，父亲把窗纸又糊了一层，路上没有一个脚印。吃过晚饭，隔壁的木匠把炉子重新生起来，风从北边吹过来。入冬以后，父亲沿着河往上游走，屋里慢慢暖和起来。
    天快亮的时候，姐姐把窗纸又糊了一层，谁也没有说话。第二天一早，父亲把炉子重新生起来，谁也没有说话。雨停了，姐姐数了数剩下的蜡烛，屋里慢慢暖和起来。
    过了很久，守门的老人把炉子重新生起来，路上没有一个脚印。过了很久，姐姐把炉子重新生起来，路上没有一个脚印。第二天一早，守门的老人沿着河往上游走，风从北边吹过来。
    入冬以后，姐姐在门槛上坐了一会儿，谁也没有说话。第二天一早，隔壁的木匠把窗纸又糊了一层，狗叫了两声就停了。入冬以后，守门的老人沿着河往上游走，路上没有一个脚印。
    第二天一早，父亲在门槛上坐了一会儿，路上没有一个脚印。过了很久，我把窗纸又糊了一层，风从北边吹过来。入冬以后，姐姐数了数剩下的蜡烛，路上没有一个脚印。
    入冬以后，父亲望着远处的山口，风从北边吹过来。雨停了，父亲望着远处的山口，屋里慢慢暖和起来。过了很久，邮差把窗纸又糊了一层，狗叫了两声就停了。
    吃过晚饭，邮差把窗纸又糊了一层，屋里慢慢暖和起来。天快亮的时候，邮差在门槛上坐了一会儿，风从北边吹过来。雨停了，邮差把炉子重新生起来，屋里慢慢暖和起来。
    吃过晚饭，父亲把炉子重新生起来，狗叫了两声就停了。吃过晚饭，守门的老人把窗纸又糊了一层，风从北边吹过来。入冬以后，姐姐在门槛上坐了一会儿，屋里慢慢暖和起来。
    吃过晚饭，邮差沿着河往上游走，路上没有一个脚印。天快亮的时候，守门的老人数了数剩下的蜡烛，谁也没有说话。入冬以后，隔壁的木匠在门槛上坐了一会儿，路上没有一个脚印。
- path: 书稿/纸灯巷_节选.txt
  modified: "2026-08-14 10:20"
  text: |-
    纸灯巷 节选
    过了很久，父亲把炉子重新生起来，谁也没有说话。雨停了，守门的老人望着远处的山口，狗叫了两声就停了。雨停了，隔壁的木匠沿着河往上游走，路上没有一个脚印。
    天快亮的时候，隔壁的木匠望着远处的山口，风从北边吹过来。那一年秋天，我数了数剩下的蜡烛，路上没有一个脚印。雨停了，隔壁的木匠数了数剩下的蜡烛，路上没有一个脚印。
    雨停了，父亲把炉子重新生起来，狗叫了两声就停了。那一年秋天，姐姐数了数剩下的蜡烛，屋里慢慢暖和起来。吃过晚饭，守门的老人把窗纸又糊了一层，风从北边吹过来。
    入冬以后，守门的老人把炉子重新生起来，风从北边吹过来。雨停了，守门的老人沿着河往上游走，路上没有一个脚印。吃过晚饭，姐姐把窗纸又糊了一层，路上没有一个脚印。
    入冬以后，邮差数了数剩下的蜡烛，路上没有一个脚印。过了很久，姐姐把窗纸又糊了一层，狗叫了两声就停了。雨停了，邮差沿着河往上游走，屋里慢慢暖和起来。
    第二天一早，我数了数剩下的蜡烛，路上没有一个脚印。入冬以后，邮差在门槛上坐了一会儿，屋里慢慢暖和起来。吃过晚饭，隔壁的木匠在门槛上坐了一会儿，屋里慢慢暖和起来。
    那一年秋天，姐姐把窗纸又糊了一层，路上没有一个脚印。第二天一早，邮差数了数剩下的蜡烛，风从北边吹过来。雨停了，我沿着河往上游走，路上没有一个脚印。
    雨停了，邮差在门槛上坐了一会儿，狗叫了两声就停了。过了很久，我把窗纸又糊了一层，路上没有一个脚印。吃过晚饭，隔壁的木匠望着远处的山口，路上没有一个脚印。
    吃过晚饭，邮差在门槛上坐了一会儿，风从北边吹过来。那一年秋天，隔壁的木匠在门槛上坐了一会儿，路上没有一个脚印。天快亮的时候，姐姐望着远处的山口，谁也没有说话。
    过了很久，守门的老人望着远处的山口，谁也没有说话。天快亮的时候，隔壁的木匠望着远处的山口，谁也没有说话。雨停了，隔壁的木匠沿着河往上游走，谁也没有说话。
    过了很久，隔壁的木匠沿着河往上游走，狗叫了两声就停了。入冬以后，守门的老人把炉子重新生起来，屋里慢慢暖和起来。第二天一早，父亲把炉子重新生起来，狗叫了两声就停了。
    雨停了，守门的老人沿着河往上游走，谁也没有说话。天快亮的时候，父亲把炉子重新生起来，谁也没有说话。天快亮的时候，我把炉子重新生起来，狗叫了两声就停了。
    雨停了，守门的老人沿着河往上游走，风从北边吹过来。吃过晚饭，我把炉子重新生起来，屋里慢慢暖和起来。吃过晚饭，父亲沿着河往上游走，风从北边吹过来。
    天快亮的时候，父亲在门槛上坐了一会儿，路上没有一个脚印。第二天一早，我望着远处的山口，谁也没有说话。雨停了，姐姐数了数剩下的蜡烛，谁也没有说话。
    雨停了，邮差把窗纸又糊了一层，路上没有一个脚印。第二天一早，父亲在门槛上坐了一会儿，屋里慢慢暖和起来。过了很久，隔壁的木匠望着远处的山口，风从北边吹过来。
    那一年秋天，守门的老人把炉子重新生起来，狗叫了两声就停了。过了很久，父亲把炉子重新生起来，屋里慢慢暖和起来。过了很久，守门的老人把窗纸又糊了一层，路上没有一个脚印。
    过了很久，邮差数了数剩下的蜡烛，路上没有一个脚印。雨停了，守门的老人在门槛上坐了一会儿，狗叫了两声就停了。雨停了，隔壁的木匠数了数剩下的蜡烛，谁也没有说话。
    第二天一早，隔壁的木匠沿着河往上游走，谁也没有说话。雨停了，父亲沿着河往上游走，风从北边吹过来。入冬以后，父亲数了数剩下的蜡烛，风从北边吹过来。
    吃过晚饭，我把炉子重新生起来，风从北边吹过来。入冬以后，我数了数剩下的蜡烛，谁也没有说话。雨停了，父亲把窗纸又糊了一层，风从北边吹过来。
    吃过晚饭，隔壁的木匠望着远处的山口，狗叫了两声就停了。雨停了，我数了数剩下的蜡烛，狗叫了两声就停了。吃过晚饭，父亲沿着河往上游走，谁也没有说话。
    那一年秋天，邮差沿着河往上游走，谁也没有说话。吃过晚饭，我把炉子重新生起来，风从北边吹过来。天快亮的时候，父亲把炉子重新生起来，风从北边吹过来。
    过了很久，守门的老人把炉子重新生起来，风从北边吹过来。天快亮的时候，隔壁的木匠望着远处的山口，屋里慢慢暖和起来。那一年秋天，姐姐把窗纸又糊了一层，屋里慢慢暖和起来。
    入冬以后，我沿着河往上游走，屋里慢慢暖和起来。那一年秋天，隔壁的木匠把炉子重新生起来，路上没有一个脚印。吃过晚饭，父亲数了数剩下的蜡烛，路上没有一个脚印。
    吃过晚饭，守门的老人把炉子重新生起来，屋里慢慢暖和起来。雨停了，父亲把窗纸又糊了一层，谁也没有说话。吃过晚饭，姐姐在门槛上坐了一会儿，狗叫了两声就停了。
    雨停了，父亲望着远处的山口，屋里慢慢暖和起来。天快亮的时候，父亲在门槛上坐了一会儿，风从北边吹过来。过了很久，我把炉子重新生起来，屋里慢慢暖和起来。
    天快亮的时候，邮差望着远处的山口，屋里慢慢暖和起来。那一年秋天，守门的老人把窗纸又糊了一层，路上没有一个脚印。天快亮的时候，父亲在门槛上坐了一会儿，谁也没有说话。
    雨停了，姐姐望着远处的山口，谁也没有说话。入冬以后，邮差沿着河往上游走，谁也没有说话。吃过晚饭，姐姐数了数剩下的蜡烛，屋里慢慢暖和起来。
    入冬以后，姐姐数了数剩下的蜡烛，谁也没有说话。雨停了，父亲把炉子重新生起来，谁也没有说话。吃过晚饭，姐姐望着远处的山口，屋里慢慢暖和起来。
    入冬以后，我把炉子重新生起来，谁也没有说话。吃过晚饭，我数了数剩下的蜡烛，谁也没有说话。第二天一早，我数了数剩下的蜡烛，狗叫了两声就停了。
    雨停了，邮差沿着河往上游走，狗叫了两声就停了。雨停了，邮差把窗纸又糊了一层，屋里慢慢暖和起来。第二天一早，我数了数剩下的蜡烛，屋里慢慢暖和起来。
    过了很久，我在门槛上坐了一会儿，屋里慢慢暖和起来。入冬以后，守门的老人数了数剩下的蜡烛，路上没有一个脚印。雨停了，隔壁的木匠数了数剩下的蜡烛，谁也没有说话。
    吃过晚饭，我把窗纸又糊了一层，谁也没有说话。天快亮的时候，姐姐沿着河往上游走，路上没有一个脚印。入冬以后，邮差把炉子重新生起来，谁也没有说话。
- path: 书稿/盐果园_试译.txt
  modified: "2026-11-03 10:21"
  text: |-
    盐果园 试译
    入冬以后，隔壁的木匠把窗纸又糊了一层，风从北边吹过来。雨停了，隔壁的木匠数了数剩下的蜡烛，路上没有一个脚印。天快亮的时候，隔壁的木匠把炉子重新生起来，屋里慢慢暖和起来。
    雨停了，隔壁的木匠沿着河往上游走，风从北边吹过来。第二天一早，邮差把窗纸又糊了一层，路上没有一个脚印。那一年秋天，邮差望着远处的山口，风从北边吹过来。
    入冬以后，我沿着河往上游走，路上没有一个脚印。那一年秋天，我把炉子重新生起来，谁也没有说话。入冬以后，隔壁的木匠把炉子重新生起来，狗叫了两声就停了。
    过了很久，父亲在门槛上坐了一会儿，屋里慢慢暖和起来。吃过晚饭，我数了数剩下的蜡烛，屋里慢慢暖和起来。那一年秋天，我把窗纸又糊了一层，屋里慢慢暖和起来。
    入冬以后，姐姐把炉子重新生起来，谁也没有说话。入冬以后，邮差沿着河往上游走，狗叫了两声就停了。第二天一早，邮差望着远处的山口，狗叫了两声就停了。
    那一年秋天，隔壁的木匠数了数剩下的蜡烛，路上没有一个脚印。雨停了，隔壁的木匠把窗纸又糊了一层，屋里慢慢暖和起来。吃过晚饭，守门的老人在门槛上坐了一会儿，谁也没有说话。
    过了很久，姐姐把窗纸又糊了一层，风从北边吹过来。第二天一早，姐姐把窗纸又糊了一层，路上没有一个脚印。吃过晚饭，父亲望着远处的山口，风从北边吹过来。
- path: 书稿/雨屋_梗概.txt
  modified: "2026-06-25 10:22"
  text: |-
    雨屋 梗概
    一个女孩回到外婆留下的旧宅，住过整个梅雨季。
- path: 结算单/结算单_邵明澈.pdf
  modified: "2026-11-09 10:23"
  text: |-
    译酬结算单
    邵明澈 12600元
- path: 结算单/结算单_殷素秋.pdf
  modified: "2026-11-09 10:24"
  text: |-
    译酬结算单
    殷素秋 9450元
- path: 结算单/结算单_柯振宇.pdf
  modified: "2026-11-09 10:25"
  text: |-
    译酬结算单
    柯振宇 5100元
- path: 审稿任务/任务单_岑小满.xlsx
  modified: "2026-11-06 10:26"
  text: |-
    编辑|稿件|截止
    岑小满|渡口|12月4日
- path: 审稿任务/任务单_裴远.xlsx
  modified: "2026-11-06 10:27"
  text: |-
    编辑|稿件|截止
    裴远|小潮汐|12月11日
- path: 审稿任务/任务单_祁若楠.xlsx
  modified: "2026-11-06 10:28"
  text: |-
    编辑|稿件|截止
    祁若楠|南方来信|12月15日
- path: 审稿任务/任务单_宗一鸣.xlsx
  modified: "2026-11-06 10:29"
  text: |-
    编辑|稿件|截止
    宗一鸣|石榴院|12月22日
- path: Statements/Statement - Helen Ashworth.pdf
  modified: "2026-11-11 10:30"
  text: |-
    Half-year statement
    For Helen Ashworth
    Copies sold 4120
- path: Statements/Statement - Camille Rousset.pdf
  modified: "2026-11-11 10:31"
  text: |-
    Half-year statement
    For Camille Rousset
    Copies sold 2875
- path: Statements/Statement - Yuki Morita.pdf
  modified: "2026-11-11 10:32"
  text: |-
    Half-year statement
    For Yuki Morita
    Copies sold 6340
- path: 账目/三季度稿费.xlsx
  modified: "2026-10-08 10:33"
  text: |-
    收款人|书名|金额|个税
    穆长风|雪线以北|24000|2688
    聂采薇|纸灯巷|13500|1512
    邵明澈|盐果园|6300|705
    殷素秋|钟表匠的冬天|4725|529
- path: 账目/十月印制费.xlsx
  modified: "2026-11-02 10:34"
  text: |-
    书名|印数|费用
    纸灯巷|5000|31500
    渡口|3000|19860
    石榴院|4500|27315
- path: 账目/九月印制费.xlsx
  modified: "2026-10-05 10:35"
  text: |-
    书名|印数|费用
    南方来信|6000|40200
    小潮汐|2800|17430
- path: 账目/Frankfurt expenses.xlsx
  modified: "2026-10-26 10:36"
  text: |-
    Item|Amount
    Flights|8640
    Hotel|7215
    Meals|1930
    Trains|488
- path: 发布会/活动流程.docx
  modified: "2026-11-10 10:37"
  text: |-
    活动流程
    14:00 签到 14:30 对谈 16:00 签名
- path: 发布会/嘉宾名单.xlsx
  modified: "2026-11-11 10:38"
  text: |-
    姓名|身份
    穆长风|作者
    霍正清|致辞
    聂采薇|对谈
- path: 发布会/海报.jpg
  modified: "2026-11-04 10:39"
  text: |-
    雪线以北 新书首发暨读者见面会
    一座高山气象站，四个人，三十个漫长的冬天
    穆长风暌违六年的最新长篇小说
    对谈嘉宾：作家聂采薇，总编辑霍正清
    时间：十二月十二日星期六下午两点半
    地点：市图书馆一楼报告厅，免费入场
    现场购书可获作者签名和限量藏书票
    主办：栖梧出版社 协办：晚灯书店
- path: Press Kit/Author bio.docx
  modified: "2026-10-27 10:40"
  text: Mu Changfeng worked for twenty years as a weather observer.
- path: Press Kit/Announcement.pdf
  modified: "2026-11-06 10:41"
  text: Qiwu Press announces North of the Snowline for December.
- path: Press Kit/Review quotes.txt
  modified: "2026-11-02 10:42"
  text: A quiet, exact and moving book. (Northern Review)
- path: 临时/扫描件0412.pdf
  modified: "2026-04-12 10:43"
  text: |-
    授权委托书
    聂采薇委托栖梧出版社代理海外版权
- path: 临时/未命名.docx
  modified: "2026-11-11 10:44"
  text: |-
    编辑手记
    第一次读到这部稿子是在火车上。
- path: 临时/旧版书目.xlsx
  modified: "2025-03-18 10:45"
  text: |-
    书名|定价
    渡口|48
    石榴院|52
- path: 临时/notes.txt
  modified: "2026-10-17 10:46"
  text: 'Fair notes: Jonas likes short novels. Camille wants a two-book deal.'
- path: 选题/明年计划汇总.xlsx
  modified: "2026-10-27 10:47"
  text: |-
    书名|字数
    河西旧事|210000
    夜班车|145000
- path: 选题/论证会纪要.docx
  modified: "2026-11-04 10:48"
  text: |-
    论证会纪要
    通过河西旧事，夜班车再议。
- path: 编校规范.pdf
  modified: "2025-12-01 10:49"
  text: |-
    编校规范
    数字用法、标点和译名的统一办法
