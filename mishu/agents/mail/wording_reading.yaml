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
