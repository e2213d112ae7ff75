weekdays: {zh: 周一 周二 周三 周四 周五 周六 周日, en: Mon Tue Wed Thu Fri Sat Sun}
moment: {zh: "{day}（{weekday}）{at:%H:%M}", en: "{weekday} {day}, {at:%H:%M}"}
mail: {zh: "{when} 邮件给 {to}：{words}", en: "{when}, mail to {to}: {words}"}
sms: {zh: "{when} 短信给 {to}：{words}", en: "{when}, text to {to}: {words}"}
time: {zh: 发送时间, en: Goes at}
send_then: {zh: 确认到时发送吗？, en: "Shall I send it then?"}
when:
  zh: “{said}”我定不出一年之内的确切时间。什么时候发？比如“明早9点”。
  en: "I cannot make “{said}” into a moment in the coming year. When should it go? For example, “tomorrow at 9”."
full: {zh: "最多只能有{most}条定时发送，请先取消一些。", en: "At most {most} sends can be scheduled. Please cancel some first."}
upload_expires:
  zh: "上传的 {name} 到那时已经过期。请先把它存到云盘，再从云盘附上。"
  en: "The upload {name} will have expired by then. Save it to your drive, and attach it from there."
set: {zh: "已定时：{send}", en: "Scheduled: {send}"}
none: {zh: 没有等待发送的定时邮件或短信。, en: Nothing is scheduled.}
list: {zh: "有{count}条定时发送：", en: "One send is scheduled: | {count} sends are scheduled:"}
not_found: {zh: 没找到这条定时发送。, en: I found no such scheduled send.}
which: {zh: 取消哪一条？, en: "Which one should I cancel?"}
preview: {zh: "不再发送这{count}条", en: "Call off this send | Call off these {count} sends"}
field: {zh: 定时发送, en: Scheduled}
drop_it: {zh: 确认不再发送吗？, en: "Shall I call it off?"}
cancelled: {zh: "不会再发送：{send}", en: "Called off: {send}"}
too_late: {zh: "来不及了，已经发出或正在发送：{send}", en: "Too late, it has gone or is on its way: {send}"}
report: {zh: "定时发送（{send}）：\n{outcome}", en: "Your scheduled send ({send}):\n{outcome}"}
unsent: {zh: "没有发出。{why}\n原文：\n{words}", en: "It did not go. {why}\nYour words were:\n{words}"}
late: {zh: 到点时服务没有运行，现在已经太晚。, en: "I was not running at that time, and it is now too late."}
changed: {zh: 附件在你确认之后变了。, en: An attachment changed after you confirmed it.}
half_read: {zh: "“{said}”我只看懂了一部分，所以没有安排。请说具体的日期和钟点。", en: "I could read only part of “{said}”, so nothing is scheduled. Which date, and what time?"}
