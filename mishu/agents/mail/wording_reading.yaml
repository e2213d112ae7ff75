struck: {zh: "（已划掉：{words}）", en: "(struck out: {words})"}
meeting_request: {zh: "会议邀请：{title}", en: "Meeting request: {title}"}
meeting_cancel: {zh: "会议已取消：{title}", en: "Meeting cancelled: {title}"}
meeting_counter: {zh: "建议改时间：{title}", en: "New time proposed: {title}"}
meeting_accepted: {zh: "已接受会议邀请：{title}", en: "Meeting accepted: {title}"}
meeting_declined: {zh: "已拒绝会议邀请：{title}", en: "Meeting declined: {title}"}
meeting_tentative: {zh: "暂定参加会议：{title}", en: "Meeting accepted tentatively: {title}"}
meeting_when: {zh: "时间：{value}", en: "Time: {value}"}
meeting_repeats: {zh: "重复：{value}", en: "Repeats: {value}"}
meeting_place: {zh: "地点：{value}", en: "Place: {value}"}
meeting_link: {zh: "链接：{value}", en: "Link: {value}"}
meeting_organizer: {zh: "组织者：{value}", en: "Organiser: {value}"}
meeting_others: {zh: "日历附件里还有{count}个日程。", en: "The calendar file has one more event. | The calendar file has {count} more events."}
meeting_day: {zh: "{at.year}年{at.month}月{at.day}日 {weekday}", en: "{weekday} {at.day} {at:%B} {at.year}"}
meeting_all_day: {zh: "{days} 全天", en: "{days}, all day"}
meeting_your_zone: {zh: "{when}（已换算成你的时区）", en: "{when} (in your time zone)"}
meeting_unknown_zone: {zh: "{when}（时区是“{zone}”，我不认识，没有换算）", en: "{when} (in “{zone}”, a zone that I could not convert)"}
weekdays: {zh: 周一 周二 周三 周四 周五 周六 周日, en: Monday Tuesday Wednesday Thursday Friday Saturday Sunday}
repeats_daily: {zh: 每天, en: daily}
repeats_weekly: {zh: 每周, en: weekly}
repeats_monthly: {zh: 每月, en: monthly}
repeats_yearly: {zh: 每年, en: yearly}
repeats_daily_every: {zh: "每{count}天", en: "every {count} days"}
repeats_weekly_every: {zh: "每{count}周", en: "every {count} weeks"}
repeats_monthly_every: {zh: "每{count}个月", en: "every {count} months"}
repeats_yearly_every: {zh: "每{count}年", en: "every {count} years"}
repeats_times: {zh: "共{count}次", en: "once | {count} times"}
repeats_until: {zh: "到{day}", en: "until {day}"}
repeats_somehow: {zh: 是，以上是第一次，其余日期见日历附件, en: "yes; this is the first, and the calendar file has the other dates"}
continued: {zh: "{mail}（续）", en: "{mail} (continued)"}
more_text: {zh: "后面还有{count}字，说“更多”继续。", en: "{count} more characters follow. Say “more” to go on."}
more_mails: {zh: "还有{count}封，说“更多”继续。", en: "One more mail follows. Say “more” to go on. | {count} more mails follow. Say “more” to go on."}
more_earlier: {zh: "更早的{count}封还没总结，说“更多”继续。", en: "One earlier mail is not summed up. Say “more” for it. | {count} earlier mails are not summed up. Say “more” for them."}
only_a_part: {zh: 这只是其中一段，说“更多”看全文。, en: "That is only a part. Say “more” for the whole text."}
folded: {zh: "已折叠：{parts}。说“更多”展开。", en: "Folded: {parts}. Say “more” to unfold."}
nothing_folded: {zh: 这封邮件没有引用的内容或签名。, en: This mail has no quoted text or signature.}
quoted_part: {zh: 引用的往来邮件, en: quoted mail}
signature_part: {zh: 签名, en: signature}
links_part: {zh: 长链接, en: long links}
some_part: {zh: 前面邮件的引用或签名, en: quotes or signatures of the mails above}
forwarded_text: {zh: 转发的内容：, en: "Forwarded in it:"}
quoted_text: {zh: 它引用的更早的邮件：, en: "The earlier mail that it quotes:"}
signature_text: {zh: 签名：, en: "Its signature:"}
links_text: {zh: 链接：, en: "Its links:"}
long_link: {zh: "链接{number}：{host}", en: "link {number}: {host}"}
sealed: {zh: 这封邮件是加密或封装签名的（S/MIME 或 PGP），我读不了里面的内容。, en: "This mail is sealed with S/MIME or PGP, and I cannot read what is in it."}
has_pictures: {zh: "正文里有{count}张图片，我没有读。", en: "Its text has a picture, which I did not read. | Its text has {count} pictures, which I did not read."}
not_opened: {zh: "没有打开：{names}。", en: "Not opened: {names}."}
thread: {zh: "这组往来共{count}封，按时间先后：", en: "The thread has {count} mails, oldest first:"}
in_order: {zh: 往来邮件按时间先后排列，后面的可能改变了前面的说法。, en: "A thread is in order, and a later mail may change what an earlier one says."}
thread_cut: {zh: "往来邮件按时间先后排列，只取了最近的{count}封。", en: "A thread is in order, and only its latest {count} mails are taken."}
later_in_thread: {zh: "这组往来后来还有{count}封，最新的是 {mail}", en: "The thread has a later mail: {mail} | The thread has {count} later mails. The latest: {mail}"}
more_places: {zh: "至少还有{count}处也相符，没有列出。", en: "At least one more place fits too, and is not shown. | At least {count} more places fit too, and are not shown."}
nowhere: {zh: "我读到的内容里没有 {what}。", en: "{what} is nowhere in what I read."}
more_unread: {zh: "还有{count}个附件也没有读全。", en: "One more attachment was not read in full either. | {count} more attachments were not read in full either."}
in_thread: {zh: "往来共{count}封，说“打开往来邮件”看全部。", en: "Its thread has {count} mails. Say “open the thread” for them all."}
attached_mail:
  zh: "---------- 转发的邮件 ----------\n发件人：{who}\n主题：{subject}"
  en: "---------- Forwarded message ----------\nFrom: {who}\nSubject: {subject}"
