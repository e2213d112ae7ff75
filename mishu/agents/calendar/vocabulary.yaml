resources:
  event:
    find: calendar.find
    search: calendar.list
    change: calendar.change
    add: calendar.add
    as_change: {to: also_to}
    changed_by: '改[成到为在]|换[成到]|挪到|也(?:拉|叫|加|带|请|约)上|[拉加]进来|\b(?:change|move|switch|relocate|is now)\b'
    as_told: '[再就]?(?:[按依]照?|照|根据)[^,。]{0,10}的(?:时间|日期)[和、]?(?:地[点址])?|\b(?:with|using|at) the (?:time|date|details)[^,.]{0,40}\b(?:e-?mail|mail|message|notice)\b'
    remove: calendar.cancel
    account: calendar
    nouns: '日程|日历|行事历|行程|会议|邀请|约会|[个场开的]会(?![计员议儿])|会[前后上]|\b(?:meetings?|events?|appointments?|calendar|diary|agenda|invit(?:e|es|ations?))\b'
    asked_by: '我的|(?<![诉给帮])我.{0,16}(?:有|要做|要干)|事项|有什么事|\bmy\b|\b(?:do|did) i have\b|\bhave i got\b'
    title: {zh: 日历, en: Calendar}
    named_by: event
    fields: [event, attendee, when, upcoming]
    borrows: {time: when, start: when, send_at: when, topic: event, from: attendee, to: attendee, person: attendee}
skills:
  calendar.list: {of: event, tests: true}
  calendar.free: {tests: true}
  calendar.clashes: {of: event, tests: true}
  calendar.add: {inherits: [when, duration]}
  calendar.change: {of: event}
  calendar.cancel: {of: event}
  calendar.answer: {of: event}
slots:
  event: {kind: free, pool: event, means: "an event's title, or words of it", echo: {zh: "{}", en: "{}"}}
  attendee: {kind: person, several: true, pool: names, means: someone who is in the event looked for, echo: {zh: "有{}的", en: "with {}"}}
  upcoming: {kind: cue, means: "the next event, or the first free slot", echo: {zh: 下一个, en: next}}
  attending: {kind: cue, find: calendar.attendees, of: event, explains: [quantity], means: the people in the event described}
  duration: {pool: duration, explains: [quantity], means: "how long the event lasts, or all day"}
  venue: {as_line: place, kind: dictated, pool: venue, means: where the event is held}
  zone: {pool: zone, means: the time zone that the time is given in}
  once: {kind: cue, decisive: true, explains: [negation, repetition], means: only this occurrence of a series}
  series: {kind: cue, decisive: true, explains: [negation, repetition, quantity], means: every occurrence of a series}
  accept: {kind: cue, decisive: true, means: accept the meeting request}
  decline: {kind: cue, decisive: true, explains: [negation], means: decline the meeting request}
  tentative: {kind: cue, decisive: true, explains: [negation], means: answer maybe}
titles:
  calendar.list: {zh: 查看日程, en: Look in the calendar}
  calendar.find: {zh: 查找日程, en: Find the event}
  calendar.attendees: {zh: 查找参会人, en: Find who attends}
  calendar.free: {zh: 查空闲时间, en: Find free time}
  calendar.clashes: {zh: 查日程冲突, en: Find clashes}
  calendar.add: {zh: 新建日程, en: Add the event}
  calendar.change: {zh: 修改日程, en: Change the event}
  calendar.cancel: {zh: 取消日程, en: Cancel the event}
  calendar.put_back: {zh: 恢复日程, en: Put the event back}
  calendar.answer: {zh: 答复会议邀请, en: Answer the meeting request}
