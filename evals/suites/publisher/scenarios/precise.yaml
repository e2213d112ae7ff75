# Precise requests, five to a topic (the third tag). Sending a draft may move the old draft, hence `may`.

- id: unread-seen-except-mu
  tags:
  - zh
  - precise
  - not-except-or
  turns:
  - say: 未读邮件除了穆老师的，别的统统标成已读
  effects:
  - marked:
      mail: teng-course
      as: seen
  - marked:
      mail: wire-sep
      as: seen
  - marked:
      mail: obs-live
      as: seen
  - marked:
      mail: wire-nov
      as: seen
  - marked:
      mail: camille-jacket
      as: seen
  - marked:
      mail: gu-fees
      as: seen
  - marked:
      mail: helen-visit
      as: seen
  - marked:
      mail: obs-kids
      as: seen
  - marked:
      mail: oliver-bank
      as: seen

- id: today-not-newsletter
  tags:
  - zh
  - precise
  - not-except-or
  turns:
  - say: 今天的邮件，不是书业观察发的有哪些
    mentions:
    - remittance
    - 样书寄送
    - 预售页面
    omits:
    - Author visit
    - 登记号
    - 人名译法
    - 发放清单
    - 调休
    - 少儿板块

- id: yin-or-ke
  tags:
  - zh
  - precise
  - not-except-or
  - multi-turn
  turns:
  - say: 殷素秋或者柯振宇来过什么邮件，列一下
    mentions:
    - 延期交稿
    - 人名译法
    omits:
    - 前三章
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块
    - Author visit
  - say: 两封都加星标
  effects:
  - marked:
      mail: yin-delay
      as: flagged
  - marked:
      mail: ke-names
      as: flagged

- id: wire-delete-but-grants
  tags:
  - en
  - precise
  - not-except-or
  - multi-turn
  turns:
  - say: Delete all the Rights Wire emails apart from the one about translation grants
    expect: preview
  - say: go ahead
  effects:
  - moved:
      mail: wire-sep
      to: Trash
  - moved:
      mail: wire-oct
      to: Trash

- id: camille-or-yuki
  tags:
  - en
  - precise
  - not-except-or
  turns:
  - say: anything from either Camille or Yuki?
    mentions:
    - spring catalogue
    - Jacket approval
    - Illustration
    omits:
    - German edition
    - Author visit
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块

- id: mu-plain
  tags:
  - zh
  - precise
  - attachments
  turns:
  - say: 穆长风那些不带附件的邮件给我看看
    mentions:
    - 修改思路
    - 腰封
    - 样书寄送
    omits:
    - 预售页面
    - 少儿板块
    - Author visit
    - 登记号
    - 人名译法
    - 插页地图
    - 近照
    - 定稿

- id: week-attached-then-unread
  tags:
  - zh
  - precise
  - attachments
  - multi-turn
  turns:
  - say: 本周收到的邮件哪些有附件？
    mentions:
    - 三校样
    - 肖像权
    - 插页地图
    - 发放清单
    - remittance
    omits:
    - Illustration
    - 三个方案
    - 代扣税
    - Licence agreement
    - 前三章
    - 预售页面
    - 样书寄送
    - 少儿板块
    - Author visit
    - 登记号
  - say: 其中还没读的呢
    mentions:
    - 插页地图
    - 发放清单
    - remittance
    omits:
    - 样书寄送
    - 少儿板块
    - Author visit
    - Jacket approval
    - Translation grants
    - 肖像权
    - 三校样

- id: gu-plain-archive
  tags:
  - zh
  - precise
  - attachments
  turns:
  - say: 谷姐发的邮件，没有附件的归档掉
  effects:
  - moved:
      mail: gu-return
      to: Archive

- id: thornbury-attached
  tags:
  - en
  - precise
  - attachments
  turns:
  - say: Which emails from Helen or Oliver came with an attachment?
    mentions:
    - Licence agreement
    - remittance
    omits:
    - 发放清单
    - 插页地图
    - 肖像权
    - 三校样
    - Illustration
    - Author visit
    - report overdue
    - counteroffer
    - meeting slots

- id: last-week-plain
  tags:
  - en
  - precise
  - attachments
  turns:
  - say: show me last week's emails that have no attachments
    mentions:
    - 首发场地
    - 直播带货
    - 腰封
    - 延期交稿
    - report overdue
    - 签售邀请
    omits:
    - 预售页面
    - 样书寄送
    - 少儿板块
    - Author visit
    - 登记号
    - Illustration
    - 三个方案
    - 代扣税
    - Licence agreement
    - 前三章

- id: cc-all
  tags:
  - zh
  - precise
  - cc
  turns:
  - say: 有哪些邮件我是被抄送的
    mentions:
    - 首发场地
    - 代扣税
    - 上机时间
    - 登记号
    - remittance
    omits:
    - 精装本
    - Licence agreement
    - 预售页面
    - 样书寄送
    - 少儿板块
    - Author visit
    - 人名译法

- id: cc-last-week-archive
  tags:
  - zh
  - precise
  - cc
  turns:
  - say: 上周抄送我的那几封，帮我归档吧
  effects:
  - moved:
      mail: zhuo-venue
      to: Archive
  - moved:
      mail: lan-tax
      to: Archive

- id: yesterday-not-cc
  tags:
  - zh
  - precise
  - cc
  turns:
  - say: 昨天的邮件列出来，抄送给我的不算
    mentions:
    - 调休
    - 发放清单
    - 人名译法
    - Author visit
    omits:
    - 预售页面
    - 样书寄送
    - 少儿板块
    - 插页地图
    - Jacket approval
    - 登记号

- id: cc-attached
  tags:
  - en
  - precise
  - cc
  turns:
  - say: List the emails I was cc'd on that have attachments
    mentions:
    - 代扣税
    - remittance
    omits:
    - 精装本
    - Licence agreement
    - 发放清单
    - 插页地图
    - 肖像权
    - 三校样
    - Illustration
    - 登记号
    - 上机时间
    - 首发场地

- id: cc-week-flag
  tags:
  - en
  - precise
  - cc
  - multi-turn
  turns:
  - say: What was I only copied on this week?
    mentions:
    - 上机时间
    - 登记号
    - remittance
    omits:
    - 预售页面
    - 样书寄送
    - 少儿板块
    - Author visit
    - 人名译法
    - 代扣税
    - 首发场地
  - say: flag them all
  effects:
  - marked:
      mail: fan-press
      as: flagged
  - marked:
      mail: teng-number
      as: flagged
  - marked:
      mail: oliver-bank
      as: flagged

- id: inside-week
  tags:
  - zh
  - precise
  - inside-outside
  turns:
  - say: 这礼拜公司内部同事发来的邮件有哪些
    mentions:
    - 年终述职
    - 三校样
    - 调休
    - 发放清单
    - 登记号
    - 预售页面
    omits:
    - 样书寄送
    - remittance
    - 少儿板块
    - Author visit
    - 人名译法
    - 三个方案
    - 代扣税
    - 首发场地
    - 报销退单
    - 纸张涨价

- id: outside-last-week-attached
  tags:
  - zh
  - precise
  - inside-outside
  - multi-turn
  turns:
  - say: 找一下上周外部发来的、带附件的邮件
    mentions:
    - 前三章
    - Licence agreement
    - Illustration
    omits:
    - 三个方案
    - 代扣税
    - remittance
    - 插页地图
    - 肖像权
    - 近照
    - 精装本
    - 签售邀请
    - report overdue
    - 延期交稿
    - 腰封
    - 直播带货
  - say: 只留我还没回复的
    mentions:
    - Licence agreement
    omits:
    - 三个方案
    - 代扣税
    - remittance
    - 插页地图
    - 肖像权
    - 近照
    - 精装本
    - 签售邀请
    - report overdue
    - 延期交稿
    - 直播带货
    - Illustration
    - 前三章
  - say: 把它转给霍总
  effects:
  - mail:
      to:
      - huozhengqing@qiwu.example
      subject_has:
      - Licence agreement
      attachments:
      - oliver-licence:Salt Orchard licence.pdf

- id: inside-unread-seen
  tags:
  - zh
  - precise
  - inside-outside
  turns:
  - say: 内部邮件里没读的都设为已读，公司外面的先别动
  effects:
  - marked:
      mail: teng-course
      as: seen
  - marked:
      mail: gu-fees
      as: seen

- id: outside-yesterday
  tags:
  - en
  - precise
  - inside-outside
  turns:
  - say: What came in yesterday from outside the company?
    mentions:
    - 人名译法
    - Author visit
    omits:
    - 登记号
    - 发放清单
    - 调休
    - 样书寄送
    - remittance
    - 少儿板块
    - 插页地图
    - Jacket approval

- id: inside-last-week-archive
  tags:
  - en
  - precise
  - inside-outside
  turns:
  - say: Please archive last week's internal emails.
  effects:
  - moved:
      mail: zhuo-venue
      to: Archive
  - moved:
      mail: lan-tax
      to: Archive
  - moved:
      mail: rong-cover
      to: Archive

- id: mu-unanswered
  tags:
  - zh
  - precise
  - answered
  turns:
  - say: 穆老师的来信我还有哪几封没回复？
    mentions:
    - 修改思路
    - 近照
    - 插页地图
    - 样书寄送
    omits:
    - 预售页面
    - remittance
    - 少儿板块
    - Author visit
    - 登记号
    - 腰封
    - 定稿

- id: last-week-answered
  tags:
  - zh
  - precise
  - answered
  turns:
  - say: 上周收到的邮件里，我已经回过的是哪些
    mentions:
    - 前三章
    - 腰封
    - Illustration
    omits:
    - 三校样
    - counteroffer
    - 定稿
    - meeting slots
    - 签售邀请
    - 三个方案
    - report overdue
    - 代扣税
    - 延期交稿

- id: sent-no-reply
  tags:
  - zh
  - precise
  - answered
  turns:
  - say: 我这个月发出去的邮件，哪些对方还没回音
    mentions:
    - 加印数量
    - 有声书
    omits:
    - 老照片
    - 延期交稿
    - 签售邀请
    - 推荐语

- id: helen-unanswered-reply
  tags:
  - en
  - precise
  - answered
  - multi-turn
  turns:
  - say: Which of Helen's emails haven't I replied to?
    mentions:
    - report overdue
    - Author visit
    omits:
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块
    - 登记号
    - counteroffer
    - meeting slots
  - say: Reply to the royalty one and say the figures will reach her on Monday
  effects:
  - mail:
      to:
      - helen@thornbury.example
      replies_to: helen-royalty
      body_has:
      - Monday

- id: unanswered-flag
  tags:
  - en
  - precise
  - answered
  turns:
  - say: flag whatever I haven't answered yet from Yuki or Jonas
  effects:
  - marked:
      mail: jonas-enquiry
      as: flagged

- id: drive-largest
  tags:
  - zh
  - precise
  - size
  turns:
  - say: 网盘里哪个文件最占地方
    mentions:
    - 海报
    omits:
    - 雨屋_梗概
    - notes.txt
    - Review quotes

- id: manuscripts-over-5k
  tags:
  - zh
  - precise
  - size
  turns:
  - say: 书稿文件夹里大于5KB的文件有哪些
    mentions:
    - 雪线以北_第一章
    - 纸灯巷_节选
    omits:
    - 盐果园_试译
    - 雨屋_梗概
    - 海报

- id: smallest-manuscript-send
  tags:
  - zh
  - precise
  - size
  turns:
  - say: 把书稿文件夹里最小的那个文件发给裴远
  effects:
  - mail:
      to:
      - peiyuan@qiwu.example
      attachments:
      - 书稿/雨屋_梗概.txt

- id: largest-mail
  tags:
  - en
  - precise
  - size
  turns:
  - say: What's the biggest email I've received?
    mentions:
    - 定稿
    omits:
    - 预售页面
    - 样书寄送
    - Author visit

- id: presskit-under-2k
  tags:
  - en
  - precise
  - size
  turns:
  - say: files under 2 KB in the Press Kit folder
    mentions:
    - Review quotes
    omits:
    - Author bio
    - Announcement
    - notes.txt

- id: inbox-month-old-archive
  tags:
  - zh
  - precise
  - age
  turns:
  - say: 收件箱里一个月以前的邮件全部归档
  effects:
  - moved:
      mail: teng-course
      to: Archive
  - moved:
      mail: wire-sep
      to: Archive
  - moved:
      mail: lu-paper
      to: Archive
  - moved:
      mail: obs-oct
      to: Archive

- id: files-year-old
  tags:
  - zh
  - precise
  - age
  turns:
  - say: 网盘里超过一年没改过的文件都有啥
    mentions:
    - 纸灯巷出版合同
    - 空白模板
    - Rights guide 2025
    - 旧版书目
    omits:
    - 编校规范
    - 扫描件0412
    - Rights guide 2026
    - 雪线以北出版合同

- id: mu-within-five-days
  tags:
  - zh
  - precise
  - age
  turns:
  - say: 穆长风最近五天内的邮件
    mentions:
    - 插页地图
    - 样书寄送
    omits:
    - 预售页面
    - remittance
    - 少儿板块
    - Author visit
    - 登记号
    - 腰封
    - 近照
    - 定稿
    - 修改思路

- id: newsletters-two-weeks
  tags:
  - en
  - precise
  - age
  turns:
  - say: Bin any Rights Wire emails older than two weeks
  effects:
  - moved:
      mail: wire-sep
      to: Trash
  - moved:
      mail: wire-oct
      to: Trash

- id: helen-newer
  tags:
  - en
  - precise
  - age
  turns:
  - say: Emails from Helen newer than 10 days, please
    mentions:
    - report overdue
    - Author visit
    omits:
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块
    - 登记号
    - counteroffer
    - meeting slots

- id: mu-two-earliest
  tags:
  - zh
  - precise
  - order
  turns:
  - say: 穆老师最早给我发的两封邮件是什么
    mentions:
    - 修改思路
    - 定稿
    omits:
    - 近照
    - 腰封
    - 插页地图
    - 样书寄送

- id: inbox-three-oldest-archive
  tags:
  - zh
  - precise
  - order
  - multi-turn
  turns:
  - say: 把收件箱里时间最早的3封挪到Archive
    expect: preview
  - say: 可以
  effects:
  - moved:
      mail: teng-course
      to: Archive
  - moved:
      mail: wire-sep
      to: Archive
  - moved:
      mail: lu-paper
      to: Archive

- id: newest-contract-send
  tags:
  - zh
  - precise
  - order
  turns:
  - say: 合同文件夹里最新的一份，发邮件给纪律师
  effects:
  - mail:
      to:
      - jiheng@mingli.example
      attachments:
      - 合同/雨屋翻译合同.pdf

- id: helen-last-two-forward
  tags:
  - en
  - precise
  - order
  - multi-turn
  turns:
  - say: Show me Helen's two most recent emails
    mentions:
    - Author visit
    - report overdue
    omits:
    - counteroffer
    - meeting slots
  - say: forward the older of the two to Sylvia
  effects:
  - mail:
      to:
      - lansiqi@qiwu.example
      subject_has:
      - Royalty report overdue

- id: licensing-two-newest
  tags:
  - en
  - precise
  - order
  turns:
  - say: What are the 2 newest files in Licensing?
    mentions:
    - Snowline sample
    - Advances
    omits:
    - term sheet
    - Rights guide

- id: count-mu
  tags:
  - zh
  - precise
  - how-many
  turns:
  - say: 穆长风总共给我写过几封邮件
    mentions:
    - - "6封"
      - "6个"
      - "6份"
      - "6条"
      - 共6
      - 有6
    omits:
    - "16封"

- id: count-unread-then-outside
  tags:
  - zh
  - precise
  - how-many
  - multi-turn
  turns:
  - say: 我现在有多少封未读？
    mentions:
    - - "11封"
      - "11个"
      - "11份"
      - "11条"
      - 共11
      - 有11
  - say: 这里面公司外部发来的有几封
    mentions:
    - - "9封"
      - "9个"
      - "9份"
      - "9条"
      - 共9
      - 有9

- id: count-last-week-attached
  tags:
  - zh
  - precise
  - how-many
  turns:
  - say: 数一下上周收到的带附件的邮件有多少
    mentions:
    - - "5封"
      - "5个"
      - "5份"
      - "5条"
      - 共5
      - 有5
    omits:
    - "15封"

- id: count-helen
  tags:
  - en
  - precise
  - how-many
  turns:
  - say: How many emails have I had from Helen Ashworth altogether?
    mentions:
    - - "4 mail"
      - "4 email"
      - "4 e-mail"
      - "4 message"
      - "4 unread"
      - "4 file"
      - "4 item"
      - "4 match"
      - "4 result"
      - are 4
      - have 4
      - found 4
      - "4封"
      - "4个"

- id: count-licensing
  tags:
  - en
  - precise
  - how-many
  turns:
  - say: how many files are there in the Licensing folder
    mentions:
    - - "5 mail"
      - "5 email"
      - "5 e-mail"
      - "5 message"
      - "5 unread"
      - "5 file"
      - "5 item"
      - "5 match"
      - "5 result"
      - are 5
      - have 5
      - found 5
      - "5封"
      - "5个"

- id: most-overall
  tags:
  - zh
  - precise
  - who-most
  turns:
  - say: 给我来信最多的人是谁啊
    mentions:
    - - 穆长风
      - muchangfeng@shanju.example
      - 穆老师
      - Mu Changfeng

- id: most-this-week
  tags:
  - zh
  - precise
  - who-most
  turns:
  - say: 这周谁给我发邮件发得最多
    mentions:
    - - 穆长风
      - muchangfeng@shanju.example
      - 穆老师
      - Mu Changfeng

- id: most-attachments
  tags:
  - zh
  - precise
  - who-most
  turns:
  - say: 带附件的邮件，谁发来的最多？
    mentions:
    - - 穆长风
      - muchangfeng@shanju.example
      - 穆老师
      - Mu Changfeng

- id: most-in-rights
  tags:
  - en
  - precise
  - who-most
  turns:
  - say: Who sent most of the emails in my Rights folder?
    mentions:
    - - Helen Ashworth
      - helen@thornbury.example
      - Helen
    omits:
    - 穆长风

- id: most-october
  tags:
  - en
  - precise
  - who-most
  turns:
  - say: who emailed me the most in October
    mentions:
    - - 穆长风
      - muchangfeng@shanju.example
      - 穆老师
      - Mu Changfeng

- id: total-fees
  tags:
  - zh
  - precise
  - column-total
  turns:
  - say: 三季度稿费表里金额一列合计是多少
    mentions:
    - - "48525"
      - "48,525"

- id: total-print-then-copies
  tags:
  - zh
  - precise
  - column-total
  - multi-turn
  turns:
  - say: 帮我算下十月印制费的费用总和
    mentions:
    - - "78675"
      - "78,675"
    omits:
    - "57630"
    - "57,630"
  - say: 那印数加起来呢
    mentions:
    - - "12500"
      - "12,500"

- id: total-tax
  tags:
  - zh
  - precise
  - column-total
  turns:
  - say: 三季度稿费那个表，个税一共扣了多少钱？
    mentions:
    - - "5434"
      - "5,434"

- id: total-frankfurt
  tags:
  - en
  - precise
  - column-total
  - multi-turn
  turns:
  - say: Add up the Amount column in Frankfurt expenses
    mentions:
    - - "18273"
      - "18,273"
  - say: ok, email that sheet to Sylvia
  effects:
  - mail:
      to:
      - lansiqi@qiwu.example
      attachments:
      - 账目/Frankfurt expenses.xlsx

- id: total-commission
  tags:
  - en
  - precise
  - column-total
  turns:
  - say: What's the total commission in Advances.xlsx?
    mentions:
    - - "1420"
      - "1,420"

- id: literary-less-pei
  tags:
  - zh
  - precise
  - people
  turns:
  - say: 给文学部的人发个短信，裴远就不用了：明早九点半碰一下清样
  effects:
  - sms:
      to: "+8613700620102"
      text_has:
      - 九点半
      - 清样
      text_lacks:
      - 裴远
      - 不用了
  - sms:
      to: "+8613700620104"
      text_has:
      - 九点半
      - 清样
      text_lacks:
      - 裴远
      - 不用了
  - sms:
      to: "+8613700620105"
      text_has:
      - 九点半
      - 清样
      text_lacks:
      - 裴远
      - 不用了

- id: fan-phone-to-rong
  tags:
  - zh
  - precise
  - people
  turns:
  - say: 把樊厂长的手机号短信发给容雪
  effects:
  - sms:
      to: "+8613700620114"
      text_has:
      - "13700620120"

- id: quote-sender-text
  tags:
  - zh
  - precise
  - people
  turns:
  - say: 给发精装本报价的那个人发条短信，说价格可以，按这个做
  effects:
  - sms:
      to: "+8613700620120"
      text_has:
      - 价格可以

- id: licence-sender-mail
  tags:
  - en
  - precise
  - people
  - multi-turn
  turns:
  - say: 'Email whoever sent me the licence agreement: the signed copies go out by courier tomorrow'
    expect: preview
    mentions:
    - oliver@thornbury.example
  - say: cc Sylvia on that
    expect: preview
    mentions:
    - lansiqi@qiwu.example
  - say: ok send
  effects:
  - mail:
      to:
      - oliver@thornbury.example
      cc:
      - lansiqi@qiwu.example
      body_has:
      - courier tomorrow

- id: guide-to-myself
  tags:
  - en
  - precise
  - people
  turns:
  - say: send Rights guide 2026 to my own email
  effects:
  - mail:
      to:
      - wenshuning@qiwu.example
      attachments:
      - Licensing/Rights guide 2026.pdf

- id: translators-own-statement
  tags:
  - zh
  - precise
  - each
  turns:
  - say: 结算单文件夹里的结算单，分别发给邵明澈、殷素秋和柯振宇，各发各的那份
  effects:
  - mail:
      to:
      - shaomingche@yiyuan.example
      attachments:
      - 结算单/结算单_邵明澈.pdf
  - mail:
      to:
      - yinsuqiu@nanhu.example
      attachments:
      - 结算单/结算单_殷素秋.pdf
  - mail:
      to:
      - kezhenyu@moxiang.example
      attachments:
      - 结算单/结算单_柯振宇.pdf

- id: tasks-own-then-drop
  tags:
  - zh
  - precise
  - each
  - multi-turn
  turns:
  - say: 给文学部每个人单独发一封邮件，附上审稿任务文件夹里本人的任务单，正文写请按期完成
    expect: preview
    mentions:
    - cenxiaoman@qiwu.example
    - peiyuan@qiwu.example
    - qiruonan@qiwu.example
    - zongyiming@qiwu.example
  - say: 裴远那封先不发
    expect: preview
  - say: 确认
  effects:
  - mail:
      to:
      - cenxiaoman@qiwu.example
      body_has:
      - 按期完成
      attachments:
      - 审稿任务/任务单_岑小满.xlsx
  - mail:
      to:
      - qiruonan@qiwu.example
      body_has:
      - 按期完成
      attachments:
      - 审稿任务/任务单_祁若楠.xlsx
  - mail:
      to:
      - zongyiming@qiwu.example
      body_has:
      - 按期完成
      attachments:
      - 审稿任务/任务单_宗一鸣.xlsx

- id: authors-own-salutation
  tags:
  - zh
  - precise
  - each
  turns:
  - say: 分别给穆长风和聂采薇发短信，开头带上各自的名字，说年会定在一月十六日
  effects:
  - sms:
      to: "+8613700620115"
      text_has:
      - 穆
      - 一月十六日
      text_lacks:
      - 聂
      - 各自
  - sms:
      to: "+8613700620116"
      text_has:
      - 聂
      - 一月十六日
      text_lacks:
      - 穆
      - 各自

- id: agents-own-statement
  tags:
  - en
  - precise
  - each
  turns:
  - say: Send Helen, Camille and Yuki each their own statement from the Statements folder
  effects:
  - mail:
      to:
      - helen@thornbury.example
      attachments:
      - Statements/Statement - Helen Ashworth.pdf
  - mail:
      to:
      - camille@valmer.example
      attachments:
      - Statements/Statement - Camille Rousset.pdf
  - mail:
      to:
      - yuki@kaede.example
      attachments:
      - Statements/Statement - Yuki Morita.pdf

- id: separate-greeting
  tags:
  - en
  - precise
  - each
  turns:
  - say: Email Jonas and Camille separately, greeting each by name, to say our office is closed on 20 November
  effects:
  - mail:
      to:
      - jonas@falkenau.example
      body_has:
      - Jonas
      - closed
      body_lacks:
      - Camille
      - by name
  - mail:
      to:
      - camille@valmer.example
      body_has:
      - Camille
      - closed
      body_lacks:
      - Jonas
      - by name

- id: if-nie-silent
  tags:
  - zh
  - precise
  - if-otherwise
  turns:
  - say: 聂采薇这周要是还没给我来过邮件，就发短信跟她说：有声书的事等您一句话
  effects:
  - sms:
      to: "+8613700620116"
      text_has:
      - 等您一句话
      text_lacks:
      - 要是

- id: if-false-huo
  tags:
  - zh
  - precise
  - if-otherwise
  turns:
  - say: 如果霍总今天给我发过邮件，就转给岑小满

- id: if-else-ji
  tags:
  - zh
  - precise
  - if-otherwise
  turns:
  - say: 看下纪律师这周有没有来邮件，有的话转发给霍总，没有就短信催他一下
  effects:
  - mail:
      to:
      - huozhengqing@qiwu.example
      subject_has:
      - 肖像权
      attachments:
      - ji-opinion:法律意见书.pdf

- id: if-else-jonas
  tags:
  - en
  - precise
  - if-otherwise
  turns:
  - say: 'If Jonas has emailed me this week, forward it to Sylvia; otherwise text Theo: please chase Falkenau'
  effects:
  - sms:
      to: "+8613700620107"
      text_has:
      - chase Falkenau
      text_lacks:
      - otherwise

- id: if-attachment-save
  tags:
  - en
  - precise
  - if-otherwise
  turns:
  - say: If Yuki's latest email has an attachment, save it to the Licensing folder
  effects:
  - file_added:
      content: yuki-art:Artist consent.pdf
      under: Licensing

- id: mu-week-move
  tags:
  - zh
  - precise
  - those
  - multi-turn
  turns:
  - say: 查一下穆长风的邮件
    mentions:
    - 修改思路
    - 定稿
    - 近照
    - 腰封
    - 插页地图
    - 样书寄送
    omits:
    - 预售页面
    - remittance
    - 少儿板块
    - Author visit
    - 登记号
  - say: 只要本周的
    mentions:
    - 插页地图
    - 样书寄送
    omits:
    - 预售页面
    - remittance
    - 少儿板块
    - Author visit
    - 登记号
    - 腰封
    - 近照
    - 定稿
    - 修改思路
  - say: 把这些移到作者文件夹
  effects:
  - moved:
      mail: mu-map
      to: 作者
  - moved:
      mail: mu-copies
      to: 作者

- id: obs-unread-delete
  tags:
  - zh
  - precise
  - those
  - multi-turn
  turns:
  - say: 书业观察的邮件都有哪些
    mentions:
    - 国庆档
    - 直播带货
    - 少儿板块
    omits:
    - 预售页面
    - 样书寄送
    - remittance
    - Author visit
    - 登记号
  - say: 没看过的那几封
    mentions:
    - 直播带货
    - 少儿板块
    omits:
    - 样书寄送
    - remittance
    - Author visit
    - 发放清单
    - 插页地图
    - 国庆档
  - say: 都删了吧
  effects:
  - moved:
      mail: obs-live
      to: Trash
  - moved:
      mail: obs-kids
      to: Trash

- id: contracts-pdf-send
  tags:
  - zh
  - precise
  - those
  - multi-turn
  turns:
  - say: 合同文件夹里有什么
    mentions:
    - 雪线以北出版合同
    - 纸灯巷出版合同
    - 雨屋翻译合同
    - 空白模板
  - say: 只看PDF
    mentions:
    - 雪线以北出版合同
    - 纸灯巷出版合同
    - 雨屋翻译合同
    omits:
    - 空白模板
  - say: 这几份一起发给蓝思琪
  effects:
  - mail:
      to:
      - lansiqi@qiwu.example
      attachments:
      - 合同/雪线以北出版合同.pdf
      - 合同/纸灯巷出版合同.pdf
      - 合同/雨屋翻译合同.pdf

- id: helen-month-move
  tags:
  - en
  - precise
  - those
  - multi-turn
  turns:
  - say: Pull up everything from Helen
    mentions:
    - meeting slots
    - counteroffer
    - report overdue
    - Author visit
    omits:
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块
    - 登记号
  - say: just this month's
    mentions:
    - report overdue
    - Author visit
    omits:
    - 预售页面
    - 样书寄送
    - remittance
    - 少儿板块
    - 登记号
    - counteroffer
    - meeting slots
  - say: move those to Rights
  effects:
  - moved:
      mail: helen-royalty
      to: Rights
  - moved:
      mail: helen-visit
      to: Rights

- id: today-those-except
  tags:
  - en
  - precise
  - those
  - multi-turn
  turns:
  - say: What did I get today?
    mentions:
    - 少儿板块
    - remittance
    - 样书寄送
    - 预售页面
    omits:
    - Author visit
    - 登记号
    - 人名译法
    - 发放清单
    - 调休
  - say: Archive those, except Oliver's
  effects:
  - moved:
      mail: obs-kids
      to: Archive
  - moved:
      mail: mu-copies
      to: Archive
  - moved:
      mail: chi-presale
      to: Archive

- id: scan-rename-move
  tags:
  - zh
  - precise
  - two-actions
  turns:
  - say: 把扫描件0412改名叫聂采薇授权书，再挪到合同文件夹
  effects:
  - file_removed:
      path: 临时/扫描件0412.pdf
  - file_added:
      content: 临时/扫描件0412.pdf
      path: 合同/聂采薇授权书.pdf

- id: fees-seen-archive
  tags:
  - zh
  - precise
  - two-actions
  turns:
  - say: 稿费发放清单那封邮件标已读然后归档
  effects:
  - marked:
      mail: gu-fees
      as: seen
  - moved:
      mail: gu-fees
      to: Archive

- id: map-forward-flag
  tags:
  - zh
  - precise
  - two-actions
  - multi-turn
  turns:
  - say: 找下插页地图的邮件
    mentions:
    - 插页地图
    omits:
    - 样书寄送
    - 腰封
  - say: 转给容雪，顺便加个星标
  effects:
  - mail:
      to:
      - rongxue@qiwu.example
      subject_has:
      - 插页地图
      attachments:
      - mu-map:地图勘误.pdf
  - marked:
      mail: mu-map
      as: flagged

- id: notes-move-rename
  tags:
  - en
  - precise
  - two-actions
  turns:
  - say: Move notes.txt into Licensing and rename it to Fair notes.txt
  effects:
  - file_removed:
      path: 临时/notes.txt
  - file_added:
      content: 临时/notes.txt
      path: Licensing/Fair notes.txt

- id: jacket-reply-move
  tags:
  - en
  - precise
  - two-actions
  turns:
  - say: Reply to Camille's jacket approval email saying the design will be with her on Tuesday, then move her email to Rights
  effects:
  - mail:
      to:
      - camille@valmer.example
      replies_to: camille-jacket
      body_has:
      - Tuesday
      body_lacks:
      - move her email
  - moved:
      mail: camille-jacket
      to: Rights

- id: quote-forward-bare
  tags:
  - zh
  - precise
  - forward-bare
  turns:
  - say: 精装本报价那封转给卓曼，附件不要带
  effects:
  - mail:
      to:
      - zhuoman@qiwu.example
      subject_has:
      - 精装本报价
      body_lacks:
      - 不要带

- id: opinion-forward-then-strip
  tags:
  - zh
  - precise
  - forward-bare
  - multi-turn
  turns:
  - say: 把纪律师的肖像权邮件转发给穆老师
    expect: preview
    mentions:
    - 法律意见书.pdf
  - say: 等等，附件去掉
    expect: preview
  - say: 发吧
  effects:
  - mail:
      to:
      - muchangfeng@shanju.example
      subject_has:
      - 肖像权

- id: final-forward-text-only
  tags:
  - zh
  - precise
  - forward-bare
  turns:
  - say: 穆长风定稿那封邮件，只转正文不带附件，给小满和若楠
  effects:
  - mail:
      to:
      - cenxiaoman@qiwu.example
      - qiruonan@qiwu.example
      subject_has:
      - 定稿

- id: licence-forward-bare
  tags:
  - en
  - precise
  - forward-bare
  turns:
  - say: Fwd Oliver's licence agreement email to Theo without the attachment
  effects:
  - mail:
      to:
      - tengyue@qiwu.example
      subject_has:
      - Licence agreement
      body_lacks:
      - without the attachment

- id: art-forward-then-strip
  tags:
  - en
  - precise
  - forward-bare
  - multi-turn
  turns:
  - say: Forward Yuki's illustration email to Rosie
    expect: preview
    mentions:
    - Artist consent.pdf
  - say: actually leave the PDF off
    expect: preview
  - say: 'yes'
  effects:
  - mail:
      to:
      - rongxue@qiwu.example
      subject_has:
      - Illustration permissions

- id: launch-folder-send
  tags:
  - zh
  - precise
  - whole-folder
  turns:
  - say: 发布会文件夹里的东西全部发给苗可欣
  effects:
  - mail:
      to:
      - miaokexin@qiwu.example
      attachments:
      - 发布会/活动流程.docx
      - 发布会/嘉宾名单.xlsx
      - 发布会/海报.jpg

- id: settlements-folder-move
  tags:
  - zh
  - precise
  - whole-folder
  turns:
  - say: 把结算单整个文件夹移到账目下面
  effects:
  - file_removed:
      path: 结算单/结算单_邵明澈.pdf
  - file_added:
      content: 结算单/结算单_邵明澈.pdf
      path: 账目/结算单/结算单_邵明澈.pdf
  - file_removed:
      path: 结算单/结算单_殷素秋.pdf
  - file_added:
      content: 结算单/结算单_殷素秋.pdf
      path: 账目/结算单/结算单_殷素秋.pdf
  - file_removed:
      path: 结算单/结算单_柯振宇.pdf
  - file_added:
      content: 结算单/结算单_柯振宇.pdf
      path: 账目/结算单/结算单_柯振宇.pdf

- id: temp-clear-but-one
  tags:
  - zh
  - precise
  - whole-folder
  - multi-turn
  turns:
  - say: 临时文件夹里的文件都删掉，扫描件0412留着
    expect: preview
  - say: 确定
  effects:
  - file_removed:
      path: 临时/未命名.docx
  - file_removed:
      path: 临时/旧版书目.xlsx
  - file_removed:
      path: 临时/notes.txt

- id: presskit-send
  tags:
  - en
  - precise
  - whole-folder
  - multi-turn
  turns:
  - say: Email Jonas the whole Press Kit folder
    expect: preview
    mentions:
    - Author bio
    - Announcement
    - Review quotes
  - say: drop the review quotes
    expect: preview
  - say: 'yes'
  effects:
  - mail:
      to:
      - jonas@falkenau.example
      attachments:
      - Press Kit/Author bio.docx
      - Press Kit/Announcement.pdf

- id: statements-copy
  tags:
  - en
  - precise
  - whole-folder
  turns:
  - say: copy everything in Statements over to Licensing
  effects:
  - file_added:
      content: Statements/Statement - Helen Ashworth.pdf
      under: Licensing
  - file_added:
      content: Statements/Statement - Camille Rousset.pdf
      under: Licensing
  - file_added:
      content: Statements/Statement - Yuki Morita.pdf
      under: Licensing

- id: draft-fan-send
  tags:
  - zh
  - precise
  - draft
  turns:
  - say: 草稿箱里写给樊厂长的那封，直接发出去
  effects:
  - mail:
      to:
      - fanjinzhu@huacai.example
      subject_has:
      - 护封用纸
      body_has:
      - "157克"
  may:
  - moved

- id: draft-zhuo-change
  tags:
  - zh
  - precise
  - draft
  turns:
  - say: 把给曼姐的草稿里的周五改成下周二，然后发送
  effects:
  - mail:
      to:
      - zhuoman@qiwu.example
      subject_has:
      - 推荐语
      body_has:
      - 下周二
      - 六本
      body_lacks:
      - 周五
  may:
  - moved

- id: draft-fan-cc
  tags:
  - zh
  - precise
  - draft
  - multi-turn
  turns:
  - say: 护封用纸那封草稿帮我发了
    expect: preview
    mentions:
    - fanjinzhu@huacai.example
  - say: 抄送一下老鲁
    expect: preview
    mentions:
    - ludachuan@qiwu.example
  - say: 好，发
  effects:
  - mail:
      to:
      - fanjinzhu@huacai.example
      cc:
      - ludachuan@qiwu.example
      subject_has:
      - 护封用纸
      body_has:
      - "157克"
  may:
  - moved

- id: draft-jonas-attach
  tags:
  - en
  - precise
  - draft
  turns:
  - say: Attach Snowline sample.docx to my draft to Jonas and send it
  effects:
  - mail:
      to:
      - jonas@falkenau.example
      subject_has:
      - Reading copy
      body_has:
      - January
      attachments:
      - Licensing/Snowline sample.docx
  may:
  - moved

- id: draft-jonas-change
  tags:
  - en
  - precise
  - draft
  - multi-turn
  turns:
  - say: send the draft I wrote to Jonas
    expect: preview
    mentions:
    - jonas@falkenau.example
  - say: change January to February
    expect: preview
    mentions:
    - February
  - say: Send it
  effects:
  - mail:
      to:
      - jonas@falkenau.example
      subject_has:
      - Reading copy
      body_has:
      - reading copy in February
      body_lacks:
      - January
  may:
  - moved

- id: folder-translators
  tags:
  - zh
  - precise
  - mail-folder
  turns:
  - say: 邮箱里新建一个叫译者的文件夹，把邵明澈、殷素秋、柯振宇发来的邮件都放进去
  effects:
  - moved:
      mail: shao-sample
      to: 译者
  - moved:
      mail: yin-delay
      to: 译者
  - moved:
      mail: ke-names
      to: 译者

- id: folder-legal-then-move
  tags:
  - zh
  - precise
  - mail-folder
  - multi-turn
  turns:
  - say: 建个邮件文件夹，名字叫法务
  - say: 把纪律师发来的邮件移进去
  effects:
  - moved:
      mail: ji-opinion
      to: 法务

- id: folder-news
  tags:
  - zh
  - precise
  - mail-folder
  turns:
  - say: 书业观察的邮件单独建个“行业资讯”邮件夹收起来
  effects:
  - moved:
      mail: obs-oct
      to: 行业资讯
  - moved:
      mail: obs-live
      to: 行业资讯
  - moved:
      mail: obs-kids
      to: 行业资讯

- id: folder-contracts
  tags:
  - en
  - precise
  - mail-folder
  turns:
  - say: Make a mail folder called Signing and put Oliver's emails in it
  effects:
  - moved:
      mail: oliver-licence
      to: Signing
  - moved:
      mail: oliver-bank
      to: Signing

- id: folder-digests
  tags:
  - en
  - precise
  - mail-folder
  - multi-turn
  turns:
  - say: I need a new folder in my mailbox named Digests
  - say: Now move the unread Rights Wire emails there
  effects:
  - moved:
      mail: wire-sep
      to: Digests
  - moved:
      mail: wire-nov
      to: Digests
