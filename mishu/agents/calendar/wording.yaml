service: {zh: 日历服务器, en: the calendar server}

# Days and events
day: {zh: "{date} {weekday}", en: "{weekday} {date}"}
today: {zh: "今天 {day}", en: "today, {day}"}
tomorrow: {zh: "明天 {day}", en: "tomorrow, {day}"}
from_now: {zh: "{day} 余下的时间", en: "the rest of {day}"}
all_day: {zh: "{days} 全天", en: "{days}, all day"}
morning: {zh: 上午 早上, en: morning}
afternoon: {zh: 下午, en: afternoon}
evening: {zh: 晚上, en: evening}
# More words that a choice among events may be made by. They are never shown.
spoken: {zh: "{half}{hour}点 {at.hour}点", en: "{half} {hour} {at:%p} {hour}{at:%p} {hour}:{at:%M} {at:%A %B}"}
untitled: {zh: （无标题）, en: (no title)}
named: {zh: "“{title}”（{when}）", en: "“{title}” ({when})"}
usual_title: {zh: 日程, en: Appointment}
meeting_of: {zh: "会议：{who}", en: "Meeting: {who}"}
daily: {zh: "每天 | 每{count}天", en: "daily | every {count} days"}
weekly: {zh: "每周 | 每{count}周", en: "weekly | every {count} weeks"}
monthly: {zh: "每月 | 每{count}个月", en: "monthly | every {count} months"}
yearly: {zh: "每年 | 每{count}年", en: "yearly | every {count} years"}
repeats: {zh: 是, en: "yes"}
is_organizer: {zh: "{name}（组织者）", en: "{name} (organiser)"}
is_accepted: {zh: "{name}（已接受）", en: "{name} (accepted)"}
is_declined: {zh: "{name}（已拒绝）", en: "{name} (declined)"}
is_tentative: {zh: "{name}（待定）", en: "{name} (maybe)"}
state_cancelled: {zh: 已取消, en: cancelled}
state_pending: {zh: 待答复, en: not answered}
state_accepted: {zh: 已接受, en: accepted}
state_declined: {zh: 已拒绝, en: declined}
state_tentative: {zh: 待定, en: maybe}
state_clashes: {zh: 有冲突, en: clashes}
field_event: {zh: 日程, en: Event}
field_title: {zh: 标题, en: Title}
field_when: {zh: 时间, en: Time}
field_there: {zh: 当地时间, en: Time there}
field_place: {zh: 地点, en: Place}
field_link: {zh: 链接, en: Link}
field_repeat: {zh: 重复, en: Repeats}
field_people: {zh: 参会人, en: With}
field_scope: {zh: 范围, en: For}
field_new_when: {zh: 改到, en: New time}
field_new_title: {zh: 新标题, en: New title}
field_new_place: {zh: 新地点, en: New place}
field_invited: {zh: 加上, en: Adding}
field_uninvited: {zh: 去掉, en: Taking off}
offer_accept: {zh: 接受, en: Accept}
offer_decline: {zh: 拒绝, en: Decline}
say_accept: {zh: "接受{when}的会议邀请", en: "Accept the invitation for {when}"}
say_decline: {zh: "拒绝{when}的会议邀请", en: "Decline the invitation for {when}"}

# Lists
count: {zh: "{count}个日程", en: "1 event | {count} events"}
none: {zh: 没有日程（0个）, en: no events (0)}
besides_you: {zh: "除你之外共{count}人。", en: "That is 1 person besides you. | That is {count} people besides you."}
only_you: {zh: 没有其他参会人。, en: Nobody else is in it.}
pick_one: {zh: 想看参会人，请告诉我是第几个。, en: "Tell me which one, and I will say who is in it."}
total_time: {zh: "合计{hours:g}小时，不含全天日程。", en: "That is {hours:g} hours, not counting all-day events."}
stranger: {zh: "从通讯录里看不出“{who}”是谁。", en: "Your contacts do not tell me who “{who}” is."}
nearest: {zh: "最接近的是{which}。", en: "The closest is {which}."}
from_mail: {zh: 邮件里的邀请，接受之后才会按它写进日历。, en: A request in your mail goes into the calendar once you accept it.}
only_mail: {zh: 还没有为你连接日历，以上只是邮件里的会议邀请。, en: "No calendar is linked for you, so this is only the meeting requests in your mail."}
not_linked:
  zh: 还没有为你连接日历，所以我查不了也改不了日程，请联系管理员。邮件里的会议邀请，我仍然可以查看和答复。
  en: "No calendar is linked for you, so I cannot see or change your events. Please ask your administrator. I can still show and answer meeting requests in your mail."
unreadable: {zh: "有{count}项我读不了，没有算在内：{which}。", en: "I could not read this, and left it out: {which}. | I could not read these {count}, and left them out: {which}."}
flawed: {zh: "{what}（{why}）", en: "{what} ({why})"}
flaw_malformed: {zh: 格式有误, en: it is malformed}
flaw_no_start: {zh: 没有开始时间, en: it has no start}
flaw_unknown_zone: {zh: "不认识时区{detail}", en: "unknown time zone {detail}"}
flaw_bad_rule: {zh: 重复规则无效或不支持, en: its repetition is invalid or unsupported}
flaw_too_frequent: {zh: 重复太频繁, en: it repeats too often}
flaw_too_large: {zh: 太大, en: it is too large}
flaw_refused: {zh: 服务器不给读, en: the server would not give it}
mail_in_part: {zh: 邮件没能查全，可能漏了邀请或答复。, en: "I could not look through all your mail, so a request or an answer may be missing."}

# Finding
which: {zh: 是哪个日程？, en: "Which event?"}
not_found: {zh: "日历里没找到这样的日程：{what}。", en: "I found no such event: {what}."}
not_found_at_all: {zh: 日历里没有接下来的日程。你指的是哪一个？, en: "Nothing is coming up in your calendar. Which event do you mean?"}
no_request: {zh: "没找到这样的会议邀请：{what}。", en: "I found no such meeting request: {what}."}
no_request_at_all: {zh: 没有等你答复的会议邀请。你指的是哪一个？, en: "No meeting request is waiting for your answer. Which do you mean?"}
no_event_in_mail: {zh: 那封邮件里没有会议邀请。你指的是哪个日程？, en: "That mail holds no meeting request. Which event do you mean?"}
not_in_the_list: {zh: 刚才的列表里没有这一项。你指的是哪个日程？, en: "The list has no such place. Which event do you mean?"}
is_over: {zh: 这个日程已经结束了。, en: This event is already over.}
gone: {zh: "{event} 已经不在日历里了。", en: "{event} is no longer in the calendar."}
nobody_else: {zh: "{which}没有其他参会人，所以没有人可发。", en: "Nobody else is coming to {which}, so there is nobody to write to."}
those_in: {zh: "收件人是{which}的参会人。", en: "These are the people in {which}."}
not_the_absent: {zh: "不含已拒绝的{who}。", en: "Left out, having declined: {who}."}
no_address: {zh: "日程里没有{who}的地址，所以不含他们。", en: "Left out, as the event has no address for them: {who}."}

# Free time and clashes
is_free: {zh: "{when}：有空，没有日程。", en: "{when}: you are free."}
is_busy: {zh: "{when}：没空，有{which}。", en: "{when}: you are busy with {which}."}
left_free: {zh: "其中空着的：{gaps}", en: "Free within that: {gaps}"}
has_passed: {zh: "{when}：这段时间（或其中的工作时间）已经过去了。", en: "{when}: that time, or its working hours, has passed."}
for_length: {zh: "至少{length}", en: "at least {length}"}
gaps: {zh: "{scope}，空闲的时间：", en: "{scope}, you are free:"}
all_free: {zh: "{scope}，没有日程，都空着：", en: "{scope}, nothing is booked:"}
first_gap: {zh: "{scope}，最早的空档：{gap}", en: "{scope}, the first free slot: {gap}"}
no_gap: {zh: "{scope}：没有空档。", en: "{scope}: there is no free slot."}
taken_by: {zh: "已有：{which}。", en: "You have {which}."}
more_days: {zh: "之后还有{count}天有空档。", en: "One later day has room too. | {count} later days have room too."}
others_unknown: {zh: "我看不到{who}的日历，不知道对方什么时候有空。下面只是你自己的：", en: "I cannot see the calendar of {who}, so I do not know when they are free. This is only your own time:"}
clash_count: {zh: "{count}处冲突", en: "1 clash | {count} clashes"}
no_clashes: {zh: 没有冲突（0处）, en: no clashes (0)}
clash: {zh: "{number}. {event}（与{others}重叠）", en: "{number}. {event} (overlaps {others})"}
more_clashes: {zh: "还有{count}处，请缩小时间范围再看。", en: "There is one more. Ask about a shorter period to see it. | There are {count} more. Ask about a shorter period to see them."}
clashes_with: {zh: "和{which}时间冲突。", en: "It clashes with {which}."}

# Questions
which_time: {zh: "{mail}里有几个时间，记哪一个？", en: "There are several times in {mail}. Which one?"}
taken_from: {zh: "你没说的部分取自{mail}，请核对。", en: "What you did not say is from {mail}. Please check it."}
no_hour: {zh: 日历上是全天，没有写几点。, en: "The calendar has it as all day, with no time."}
no_place: {zh: 日历上没有写地点。, en: The calendar has no place for it.}
ask_when: {zh: 安排在什么时候？, en: "When should it be?"}
ask_clock: {zh: "{day}几点？也可以说“全天”。", en: "{day}: at what time? You can also say “all day”."}
ask_clock_bare: {zh: 几点开始？, en: "At what time does it start?"}
ask_day: {zh: 具体哪天几点？, en: "On which day, and at what time?"}
ask_repeat: {zh: 多久重复一次？, en: "How often should it repeat?"}
ask_change: {zh: 改到什么时候？也可以说新的地点、标题或参会人。, en: "To when? You can also give a new place, title or guest."}
ask_place: {zh: 地点改成哪里？, en: "What is the new place?"}
ask_title: {zh: 改成什么标题？, en: "What is the new title?"}
unclear_start: {zh: "我没看懂“{words}”是什么时候。请说日期和几点。", en: "I could not make out when “{words}” is. Please give a day and a time."}
unclear_when: {zh: "我没看懂“{words}”是什么时候。要看哪天？最长一年。", en: "I could not make out “{words}”. Which days, up to a year of them?"}
unclear_shift: {zh: "我没法按“{words}”挪这个日程。提前或推迟多久？", en: "I cannot move it by “{words}”. How much earlier or later?"}
unclear_duration: {zh: "按“{words}”算不出合理的时长。要多长时间？", en: "“{words}” gives no length that I can use. How long should it last?"}
unclear_zone: {zh: "我不认识时区“{words}”。是哪个城市的时间？", en: "I do not know the time zone “{words}”. Which city's time is it?"}
unclear_repeat: {zh: "我没看懂“{words}”。多久重复一次？", en: "I could not make out “{words}”. How often should it repeat?"}
unclear_until: {zh: "我算不出“{words}”是到哪天。重复到哪天，或者一共几次？", en: "I cannot end it by “{words}”. Until which day, or how many times?"}
once_a_day: {zh: 一个重复日程每天最多一次，几个时间请分开建。这一个多久重复一次？, en: "A repeating event can fall once a day at most, so add each hour on its own. How often should this one repeat?"}
no_room: {zh: "{when}没有够长的空档。安排在什么时候？", en: "{when} has no free slot that is long enough. When should it be?"}
which_scope: {zh: "“{title}”是重复日程。整个系列，还是只这一次？", en: "“{title}” repeats. The whole series, or just this one?"}
scope_one: {zh: "只这一次：{when}", en: "Just this one: {when}"}
scope_one_words: {zh: 这次 本次 单次 这回 这场 这周, en: once only occurrence time single week}
scope_series: {zh: 整个系列, en: The whole series}
scope_series_words: {zh: 以后 每次 场次, en: future recurring always}
which_answer: {zh: "{which}怎么答复？", en: "What is your answer to {which}?"}
answer_accepted: {zh: 接受, en: Accept}
answer_declined: {zh: 拒绝, en: Decline}
answer_tentative: {zh: 待定, en: Maybe}
which_to_drop: {zh: "我认不准“{words}”是哪位参会人。现在有：{who} 去掉谁？", en: "I cannot tell which guest “{words}” is. It has: {who} Whom shall I take off?"}

# Refusals
too_many: {zh: "符合的有{count}个日程，我一次最多处理{most}个，所以都没动。请缩小范围。", en: "{count} events fit, and I can handle {most} at a time, so I changed none. Please narrow it down."}
read_only: {zh: "{event}在只读的日历“{calendar}”里，我改不了。", en: "{event} is in the read-only calendar “{calendar}”, so I cannot change it."}
not_organiser: {zh: "{which}是{who}组织的，只有组织者能改，我没有动。我可以替你拒绝，或者写信给组织者。", en: "{which} is organised by {who}, and only they can change it, so it stays as it is. I can decline it, or write to them."}
your_own: {zh: "{which}是你自己的日程，没有邀请要答复。不开了的话可以取消它。", en: "{which} is your own event, so there is no request to answer. You can cancel it instead."}
called_off: {zh: "{which}已经被组织者取消了，不用答复。", en: "{which} has been cancelled by its organiser, and needs no answer."}
already_so: {zh: "{which}本来就是这样，没有改动。", en: "{which} is already like that, so nothing was changed."}
cannot_write: {zh: "这个日程我处理不了（{why}），没有改动。", en: "I cannot handle that event ({why}), so nothing was changed."}
changed_meanwhile: {zh: 这个日程刚被别人改过，我没有覆盖。, en: "That event has just been changed by someone else, and I did not overwrite it."}
other_account: {zh: 预览之后，连接的日历或邮箱变了。, en: The linked calendar or mailbox has changed since the preview.}

# Previews
preview_add: {zh: 新建日程, en: New event}
preview_change: {zh: "修改日程 | 修改{count}个日程", en: "Change the event | Change {count} events"}
preview_cancel: {zh: "取消日程 | 取消{count}个日程", en: "Cancel the event | Cancel {count} events"}
preview_remove: {zh: 把它从你的日历里删掉：, en: "Take it out of your calendar:"}
preview_accepted: {zh: 接受会议邀请, en: Accept the meeting request}
preview_declined: {zh: 拒绝会议邀请, en: Decline the meeting request}
preview_tentative: {zh: 答复会议邀请：待定, en: Answer the meeting request with maybe}
for_one: {zh: 只这一次, en: this occurrence only}
for_series: {zh: 整个系列的每一次, en: every occurrence of the series}
for_later: {zh: 这一次和之后的每一次, en: this and every later occurrence}
to_add: {zh: 邀请发给, en: Invitation to}
to_change: {zh: 更新发给, en: Update to}
to_end: {zh: 更新发给, en: Update to}
to_cancel: {zh: 取消通知发给, en: Cancellation to}
to_answer: {zh: 答复发给, en: Answer to}
to_remove: {zh: 不参加的答复发给, en: Declining to}
left_alone: {zh: 好的，日历没有动，也没有通知任何人。, en: "All right. Your calendar is as it was, and nobody was told."}
go_ahead_and_send: {zh: 要执行并发出吗？, en: "Shall I do it and send that?"}
by_server: {zh: 通知由你的日历服务器发出，我不另发邮件。, en: "Your calendar server sends the notices, so I send no mail of my own."}
no_mailbox: {zh: 还没有为你连接邮箱，所以不会通知任何人。, en: "No mailbox is linked for you, so nobody will be told."}
words_stay: {zh: 我不会为此发邮件，所以你的附言带不上。, en: "I send no mail for this, so your words will not go with it."}
in_the_past: {zh: 这个时间已经过去了。, en: That time has already passed.}
far_off: {zh: 这是半年以后了，请核对年份。, en: "That is more than six months away, so please check the year."}
took_a_gap: {zh: 你没说几点，我选了你最早的空档。别人有没有空我看不到。, en: "You gave no hour, so I took your first free slot. I cannot see when others are free."}
as_dates: {zh: "日历没有这种重复规则，所以我逐个写入前{count}次的日期。", en: "Calendars have no rule for that, so I list its first {count} dates."}
only_declined: {zh: "{which}是别人组织的：我只替你退出，会议照常。", en: "Someone else organises {which}: you drop out, and it goes on without you."}
only_answers: {zh: 还没有为你连接日历：我只发答复，不能记进日历，也查不了冲突。, en: "No calendar is linked for you: I only send the answer, and cannot add it or check for clashes."}
other_organiser: {zh: "邮件是 {sender} 发的，而邀请里写的组织者是 {to}，答复会发给组织者。", en: "The mail came from {sender}, but the request names {to} as its organiser, who gets the answer."}
answered_before: {zh: "“{title}”你之前的答复是：{answer}。", en: "Your earlier answer to “{title}”: {answer}."}
latest_version: {zh: "“{title}”更新过，这是最新的一版。", en: "“{title}” has been updated, and this is its latest version."}
no_organiser: {zh: "“{title}”没有组织者的地址，所以不发答复。", en: "“{title}” has no address for its organiser, so no answer is sent."}

# Results
done_add: {zh: "已加进日历：{event}。", en: "Added {event}."}
done_change: {zh: "已改好：{event}。", en: "It is now {event}."}
done_cancel: {zh: "已取消{event}。", en: "Cancelled {event}."}
done_end: {zh: "已取消{event}和之后的每一次。", en: "Cancelled {event} and every later one."}
done_remove: {zh: "已从你的日历里删掉{event}。", en: "Took {event} out of your calendar."}
done_accepted: {zh: "已接受{event}。", en: "Accepted {event}."}
done_declined: {zh: "已拒绝{event}。", en: "Declined {event}."}
done_tentative: {zh: "已答复待定：{event}。", en: "Answered maybe to {event}."}
done_for_one: {zh: 只这一次，其他照旧。, en: " The other occurrences stay."}
done_for_series: {zh: 整个系列都是。, en: " That is for the whole series."}
done_repeating: {zh: "{rule}重复。", en: " It repeats {rule}."}
is_in_calendar: {zh: 已记在日历里。, en: " It is in your calendar."}
is_in_no_calendar: {zh: 没有连接日历，所以没有记进日历。, en: " No calendar is linked, so it was not added to one."}
sent_request: {zh: "邀请已发给 {to}。", en: "The invitation went to {to}."}
sent_cancel: {zh: "取消通知已发给 {to}。", en: "The cancellation went to {to}."}
sent_reply: {zh: "答复已发给 {to}。", en: "The answer went to {to}."}
not_sent: {zh: "日历已经改了，但邮件没有发给 {to}：{why}", en: "The calendar is changed, but no mail went to {to}: {why}"}
to_send_again: {zh: 之后让我把这些人再加进这个日程，就会重发邀请。, en: "Ask me later to add them to the event again, and I will send the invitation."}
nobody_told: {zh: 没有发邮件通知任何人。, en: No mail went to anyone.}
server_tells: {zh: "你的日历服务器会通知 {to}。", en: "Your calendar server tells {to}."}
server_missed: {zh: "你的日历服务器没能通知到 {to}。", en: "Your calendar server could not reach {to}."}
write_unknown: {zh: "{why}我不确定{event}有没有写进日历，请先查一下日程。", en: "{why} I do not know whether the calendar took the change to {event}. Please look at it first."}
not_done: {zh: "{event}没有处理：{why}", en: "Not done for {event}: {why}"}
put_back: {zh: "“{title}”已恢复原样。", en: "“{title}” is back as it was."}
taken_out: {zh: "已把“{title}”从日历里撤掉。", en: "I took “{title}” out of the calendar again."}
cannot_put_back: {zh: "“{title}”后来又被改过，所以我没有撤销。", en: "“{title}” has been changed since, so I left it."}

# Mails
subject_add: {zh: "邀请：{title}", en: "Invitation: {title}"}
subject_change: {zh: "更新：{title}", en: "Updated: {title}"}
subject_end: {zh: "更新：{title}", en: "Updated: {title}"}
subject_cancel: {zh: "已取消：{title}", en: "Cancelled: {title}"}
subject_dropped: {zh: "已取消：{title}", en: "Cancelled: {title}"}
subject_accepted: {zh: "已接受：{title}", en: "Accepted: {title}"}
subject_declined: {zh: "已拒绝：{title}", en: "Declined: {title}"}
subject_tentative: {zh: "待定：{title}", en: "Tentative: {title}"}
letter_add: {zh: "{name}邀请你参加“{title}”。", en: "{name} invites you to “{title}”."}
letter_change: {zh: "{name}更新了“{title}”。", en: "{name} has updated “{title}”."}
letter_end: {zh: "{name}取消了“{title}”从下面这一次起的所有场次。", en: "{name} has cancelled “{title}” from this occurrence on."}
letter_cancel: {zh: "{name}取消了“{title}”。", en: "{name} has cancelled “{title}”."}
letter_dropped: {zh: "{name}通知：你不必再参加“{title}”。", en: "{name} has taken you off “{title}”."}
letter_accepted: {zh: "{name}接受了“{title}”的邀请。", en: "{name} has accepted “{title}”."}
letter_declined: {zh: "{name}不能参加“{title}”。", en: "{name} has declined “{title}”."}
letter_tentative: {zh: "{name}暂定参加“{title}”。", en: "{name} may come to “{title}”."}
cited: {zh: "日历：{title}", en: "Calendar: {title}"}
any_event: {zh: 会议, en: meeting}
