# Model-written mails. Each lists words that must fall in its new, forwarded, quoted or signature part.
- name: outlook in chinese
  subject: "答复: 场地"
  text: |
    场地改到二楼。

    发件人: 林晓 <linxiao@corp.example>
    发送时间: 2026年3月2日 9:10
    收件人: 何嘉
    主题: 场地

    请订一楼大厅。
  new: [二楼]
  quoted: [一楼大厅, 发送时间]
- name: outlook in english under a rule
  subject: "RE: Venue"
  text: |
    We moved to the annex.

    ________________________________
    From: Lin Xiao <linxiao@corp.example>
    Sent: Monday, March 2, 2026 9:10 AM
    To: He Jia
    Subject: Venue

    Please book the hall.
  new: [annex]
  quoted: [book the hall, ____]
- name: foxmail with its signature
  subject: "回复: 场地"
  text: |
    场地改到二楼。

    何嘉
    hejia@xinghe.example

    发件人： 林晓
    发送时间： 2026-03-02 09:10
    收件人： hejia
    主题： 场地
    请订一楼大厅。
  new: [二楼]
  signature: [hejia@xinghe.example]
  quoted: [一楼大厅]
- name: qq reply
  subject: 回复：场地
  text: |
    好的，已订。

    ------------------ 原始邮件 ------------------
    发件人: "林晓" <linxiao@corp.example>;
    发送时间: 2026年3月2日(星期一) 上午9:10
    收件人: "何嘉"<hejia@xinghe.example>;
    主题: 场地

    请订一楼大厅。
  new: [已订]
  quoted: [一楼大厅]
- name: qq forward
  subject: 转发：取件
  text: |
    请看下面。

    ------------------ 原始邮件 ------------------
    发件人: 驿站 <yz@post.example>
    发送时间: 2026年3月2日(星期一) 上午9:10
    主题: 取件

    取件码 55-1-2048。
  new: [请看下面]
  forwarded: [55-1-2048]
- name: netease with its header table
  subject: 回复：场地
  text: |
    已订好。

    ---- 回复的原邮件 ----
    | 发件人 | 林晓<linxiao@corp.example> |
    | 日期 | 2026年03月02日 09:10 |
    | 主题 | 场地 |
    请订一楼大厅。
  new: [已订好]
  quoted: [一楼大厅]
- name: netease on the web
  subject: "Re:场地"
  text: |
    已订好。

    在 2026-03-02 09:10:11，"林晓" <linxiao@corp.example> 写道：

    请订一楼大厅。
  new: [已订好]
  quoted: [一楼大厅, 写道]
- name: alimail
  subject: 回复：场地
  text: |
    已订好。
    ------------------------------------------------------------------
    发件人：林晓 <linxiao@corp.example>
    发送时间：2026年3月2日(星期一) 09:10
    收件人：何嘉 <hejia@xinghe.example>
    主　题：场地
    请订一楼大厅。
  new: [已订好]
  quoted: [一楼大厅]
- name: traditional chinese
  subject: 回覆：場地
  text: |
    已訂好。

    寄件者: 林曉 <linxiao@corp.example>
    寄件日期: 2026年3月2日 上午 09:10
    收件者: 何嘉
    主旨: 場地

    請訂一樓大廳。
  new: [已訂好]
  quoted: [一樓大廳]
- name: gmail with a wrapped attribution
  subject: "Re: Venue"
  text: |
    Booked.

    On Mon, Mar 2, 2026 at 9:10 AM Lin Xiao <linxiao@corp.example>
    wrote:

    > Please book the hall.
    >
  new: [Booked]
  quoted: [book the hall, On Mon]
- name: gmail in chinese
  subject: "Re: 场地"
  text: |
    已订好。

    林晓 <linxiao@corp.example> 于2026年3月2日周一 09:10写道：

    > 请订一楼大厅。
  new: [已订好]
  quoted: [一楼大厅, 写道]
- name: gmail forward
  subject: "Fwd: Parcel"
  text: |
    FYI

    ---------- Forwarded message ---------
    From: Depot <depot@post.example>
    Date: Mon, Mar 2, 2026 at 9:10 AM
    Subject: Parcel
    To: <hejia@xinghe.example>

    Your locker code is 4471.
  new: [FYI]
  forwarded: ["4471"]
- name: apple forward
  subject: "Fwd: Parcel"
  text: |
    Yours, I think.

    Sent from my iPhone

    Begin forwarded message:

    > From: Depot <depot@post.example>
    > Subject: Parcel
    >
    > Your locker code is 4471.
  new: ["Yours, I think"]
  signature: [iPhone]
  forwarded: ["4471"]
- name: outlook forward of a thread
  subject: "FW: Price"
  text: |
    See below.

    From: Omar <omar@vendor.example>
    Sent: Tuesday, March 3, 2026 9:10 AM
    To: He Jia
    Subject: RE: Price

    We can do 410.

    From: He Jia
    Sent: Monday, March 2, 2026 9:10 AM
    To: Omar
    Subject: Price

    Would you take 380?
  new: [See below]
  forwarded: ["410", "380"]
- name: a forward under a subject of its own
  subject: 你的包裹
  text: |
    帮你转过来。

    -----Original Message-----
    From: Depot <depot@post.example>
    Sent: Monday, March 2, 2026 9:10 AM
    Subject: Parcel

    Your locker code is 4471.
  new: [帮你转过来]
  forwarded: ["4471"]
- name: a reply to a forward
  subject: "Re: Fwd: Parcel"
  text: |
    Got it, thanks.

    On 2 March 2026, He Jia wrote:
    > ---------- Forwarded message ---------
    > Your locker code is 4471.
  new: [Got it]
  quoted: ["4471"]
- name: a notice with dividers
  subject: 消防演习
  text: |
    演习安排
    ----------------
    时间：3月9日15点
    地点：北门广场
    电话：010-5550 1234
    ________________
    请勿乘坐电梯。
  new: [北门广场, "5550", 电梯]
- name: a notice whose lines look like headers
  subject: 培训
  text: |
    培训安排如下。
    主题：信息安全
    时间：3月9日15点
    地点：三楼
  new: [信息安全, 三楼]
- name: a ticket whose lines look like headers
  subject: "Re: Your trip"
  text: |
    Your flight is booked.

    From: Shanghai
    To: Oslo
    Date: 9 March 2026
    Seat: 14C
  new: [Oslo, 14C]
- name: answers between quotes
  subject: "Re: 两件事"
  text: |
    见下。

    > 几号发货？
    9号发货。

    > 运费谁出？
    我们出。
  new: [9号发货, 我们出]
  quoted: [几号发货, 运费谁出]
- name: an answer below the quote
  subject: "Re: Venue"
  text: |
    On 2 March 2026, Lin Xiao wrote:
    > Please book the hall.

    The hall is taken, so I booked the annex.

    --
    He Jia
    +86 138 0000 0002
  new: [annex]
  quoted: [Please book]
  signature: ["138 0000"]
- name: a greater-than sign
  subject: "Re: 报销"
  text: |
    规则如下：
    >5000元的要总监签字
  new: [总监签字]
- name: somebody wrote in a sentence
  subject: "Re: 读后感"
  text: |
    鲁迅写道：
    世上本没有路。
    我很认同。
  new: [没有路, 认同]
- name: a signature after a closing
  subject: Contract
  text: |
    The contract is signed.

    Best regards,
    He Jia
    HR Manager, Xinghe Ltd.
    Tel: +86 138 0000 0002

    This email and any attachments are confidential and intended only for the addressee.
  new: [signed]
  signature: [HR Manager, confidential]
- name: a postscript after a signature
  subject: Contract
  text: |
    The contract is signed.

    Best regards,
    He Jia
    Tel: +86 138 0000 0002

    P.S. Payment is due on Friday.
  new: [signed, Friday]
- name: thanks before the details
  subject: 会议
  text: |
    请准时参加。
    谢谢
    时间：3月9日15点
    地点：三楼
    联系电话：010-5550 1234
  new: [3月9日, 三楼]
- name: two hyphens as a divider
  subject: 安排
  text: |
    上午开会。
    --
    下午改到三楼，请带上电脑。
  new: [带上电脑]
- name: a chinese signature
  subject: 合同
  text: |
    合同已盖章寄出。

    祝好
    何嘉
    星河科技 人力资源部
    手机：138 0000 0002
    地址：上海市静安区南京西路1号
  new: [盖章]
  signature: [人力资源部, 南京西路]
