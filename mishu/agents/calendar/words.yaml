# Patterns for folded text.
patterns:
  # What any event may be called, so that its title need not have the word.
  nouns:
    - '会议|日程|安排|行程|事件|活动|邀请|邀约|预约|[那这][个场]|会$|^开?会(?![计员诊审签])'
    - '\b(?:meetings?|events?|appointments?|appts?|calls?|invit(?:e|es|ations?)|sessions?|entry|requests?|plans?)\b'
  invitations: ['邀请|邀约', '\b(?:invites?|invitations?|meeting requests?|rsvps?)\b']
  all_of_them: ['清空|清掉|清除|清了|剩下', '\b(?:meetings|events|appointments|calls|plans|invites|invitations|clear|wipe|schedule)\b']
  past: ['[开见去约聊]过|开了(?![吗没么])|上一?[次回场]|上一个|刚才|刚刚', '\b(?:was|were|had|met|attended|previous|last time)\b|\bdid\b(?!.*\b(?:put|add|book|schedul|mak|accept))']
  soonest: ['最近', '\b(?:nearest|soonest)\b']
  remaining: ['还有|还剩', '\b(?:else|left|remaining|any more|still)\b']
  # Whom a meeting is with, where that is no name.
  outsiders: ['^(?:公司)?外[部面]的?(?:人员?)?$|^外人$', '^(?:external|outside)(?: people| guests| parties)?$|^(?:externals|outsiders)$']
  with_outsiders: ['外部', '\bexternal\b']
  partners: ['^(?:客户|供应商|供货商|合作方|合作伙伴|经销商|渠道商?|甲方|乙方)们?$', '^(?:(?:the|our|my|an?|any) )?(?:client|customer|supplier|vendor|partner)s?$']
  details: ['几点|在哪|哪[里儿]|地点|多久|多长|详[情细]', '\b(?:where|what time|how long|details?)\b']
  total_time: ['[几少]个?(?:小时|钟头)|多长时间|多少时间', '\bhow (?:many hours|much time)\b']
  # Periods
  after_a_date: ['^(?:的|那|.s |$)']
  now: ['^(?:现在|此刻|这会儿?|马上|立刻|(?:right )?now|right away)$']
  rest: ['[剩余]下的?(?:时间)?|剩余的?(?:时间)?', '\b(?:the )?(?:rest|remainder) of\b']
  after: ['(?<![午然最])[之以往]?后$|起$|开始$', '(?<!the day )\b(?:after|onwards?|starting)\b|\bfrom\b(?=.* on$)|(?<= )on$']
  before: ['(?<![提目])[之以]?前$|为止$|^(?:截止到?|截至)', '(?<!the day )(?<!night )(?<!evening )\b(?:before|by)\b|^(?:until|till)\b']
  within: ['^(?:未来|接下来的?|今后|最近|这(?!一?个)|近)(?=.)|[之以]?内$', '^(?:(?:in|over|for|within) )?(?:the )?(?:next|coming)\b|^within\b']
  from_now: ['[之以]?后$|^过', '^in\b|\bfrom now$']
  range: ['[到至~和-]|周末|整周|[两三]天|周.周.', '\b(?:to|through|thru|till|until|and|weekend|whole|all)\b']
  either: ['或者?|还是', '\bor\b']
  up_to: ['^(?:[到至]|(?:until|till|to) )']
  whole: ['一整个?|整个|(?<![周期拜])一(?=[上下]午|晚上)', '\b(?:the )?(?:whole|entire|all)\b(?! day)']
  # Lengths
  all_day: ['全天|一?整天|一整日', '\b(?:all|whole|full|entire)[ -]day\b']
  half_day: ['半天', '\bhalf(?: a|-| )[ ]?day\b']
  longer: ['延长|加长|拉长|多[留开给加]|再加|增加', '\b(?:extend\w*|lengthen|longer|extra|more|another|add)\b']
  shorter: ['缩短|减少|压缩|少[开留]|提[前早].*结束', '\b(?:shorten|shorter|cut|trim|reduce|less)\b']
  resulting: ['[到至为成]$', '\bto(?: be)?(?: an?)? ?$']
  ending: ['结束|散会|开到|延长[到至]|缩短[到至]', '\b(?:end|ends|finish|finishes|run (?:until|till|to)|extend\w*|shorten)\b']
  earlier: ['提[前早]', '\b(?:pull|bring|advance|prepone)\b']
  blocking: ['[占留空][住上出用着]|锁|标[上一记]', '\b(?:block|reserve|hold|keep)\b']
  # Titles
  lasts_a_day:
    - '生日|纪念日|[年休请病事婚产]假|调休|出差|截止'
    - '\b(?:birthday|anniversary|holiday|vacation|leave|day off|pto|ooo|out of office|trip|deadline)\b'
  in_the_evening: ['晚[饭餐宴会]|聚餐|夜|电影|演唱会|音乐会', '\b(?:dinner|supper|drinks|party|movie|cinema|concert|gig)\b']
  # What a change is about, when it gives no new value.
  place: ['地点|地方|地址|会议室', '\b(?:location|place|venue|room|address)\b']
  title: ['名字|名称|改个?名|标题', '\b(?:rename|title|name)\b']
  # The time that someone has asked for, in a sentence of its own.
  asked_for:
    - '(?:[改挪推移调换延]迟?[到成至在]|提前到|\b(?:to|until|till|for|is now|do|make it) )(?=((?:[^,.;!?。]|\.(?=\d)){1,40}?)(?:instead|吧|行吗|可以吗|好不好|了)? ?(?:[,.;!?。]|$))'
  offset: ['^(?:utc|gmt) ?([+-]) ?(\d{1,2})(?::?00)?$']
  beside_a_zone: ['时间|时区|当地|[按的()]', '\b(?:standard|daylight|summer|local|time|zone|in)\b']
  # What a list is asked, and an event may not say.
  which_hour: ['几点', '\bwhat time\b']
  which_place: ['在哪|哪[里儿]|地[点址]', '\b(?:where|address)\b']
  # An event from a mail
  as_in_the_mail:
    - '邮件|[来封]信|信[里上中]|通知[里上中]|请柬|邀请函|[上里]面[的写说]|(?:[按依照]|根据)[^,。]{0,10}的(?:时间|日期)'
    - '\b(?:e-?mail|mail|message|notice|(?:his|her|their) (?:note|invit\w+))\b'
  around_a_title:
    - '^(?:关于(?:召开|举[办行])?|(?:会议)?(?:邀请函?|通知|提醒|invitation|invite|reminder|notice|save the date) ?:)'
    - '的?(?:通知|邀请函?|请柬|安排|提醒)$| (?:invitation|notice|reminder)$'
  deadline_lead: ['(?:截止|截至|最[晚迟]|不晚于|有效期?|原定|原来|原计划)[^,]{0,4}$', '\b(?:by|before|until|till|due|deadline|no later than|expires?|instead of|originally)(?: is| on|:)? ?$']
  deadline_rest: ['^(?:下班)?[之以]?前(?![往台])|^[^,]{0,2}(?:截止|到期)']
  superseded: ['^[^,]{0,8}?(?:改[到为期]|推迟|延期|顺延|取消)', '^[^,]{0,12}?\b(?:moved|postponed|cancell?ed)\b']
  weekday_beside_a_date: ['(?<=[\d日号]) ?\(?(?:本?周|星期)[一二三四五六日天]\)?', '\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,? (?=\d+(?:st|nd|rd|th)? (?![ap]m|to\b)[a-z]{3}|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))']
  no_place: ['^\d+[月日号点:](?![楼门馆厅])|^[本下]?(?:周|星期)|^[今明后]天', '^(?:january|february|march|april|may|june|july|august|september|october|november|december|noon)\b']
  zone_before: ['([一-鿿]{2,5})时间 ?$']
  zone_after: ['^ ?\(?(?:([a-z]{2,4})\b(?! time)|([a-z ]{3,14}) time\b)']

# Where a mail says that something is held, in the text as written.
places:
  labelled:
    - '(?:地\s*点|地\s*址|会场|场地)\s*(?:[:：是为]|定?在)?\s*([^，,：:]{2,60})'
    - '(?i)\b(?:location|venue|where|place|room)\s*:\s*(.{2,100})'
  in_passing:
    - '在([^，,在]{2,30}?)(?:召开|举行|举办|进行|开会|集合|面[谈试]|见面?$|等您|恭候)'
    - '\b(?:in|at) (?:the |our )?([A-Z][\w''’-]*(?: (?:[A-Z][\w''’-]*|\d+[A-Z]?\b(?![:.]\d| ?[ap]m)))*|(?:meeting )?room \w+)'

# Everyday words, as the time grammar knows them. Each is tried in turn.
respelt:
  '(?:的?同一个?时[间段]|同样的?时间|老时间|同一天|(?:时[长间]|日期)不变|那天|当天)|\b(?:at )?(?:the )?same (?:time|day|length|duration)\b': ' '
  '(?<=周)整周|(?<=周[一二三四五六日])[两三]天$|之间$': ''
  '(?<=周[一二三四五六])(?=周[二三四五六日])': 和
  '^(?:这两天|最近两天)$': 3天内
  '^(?:最近|近期|这几天|接下来|soon|upcoming)$': 7天内
  '^(?:[待等过]一?会儿?|等一?下|later(?: today| on)?)$': 今天剩下
  '^now (?=at |on )': ''
  '^(?:the rest of )?the day$': rest of today
  '\bof the (week|month|year)$': 'of this \1'
  '^(?:the )?next (hour|fortnight)$': 'next one \1'
  '\bthe week (?:of|commencing|beginning|starting)\b': 'week of'
  '下班(?=[之以]?[前后])': 下午6点
  '午饭(?=[之以]?前)|中午(?=[之以]?前)': 中午12点
  '午饭(?=[之以]?后)': 下午1点
  '后儿个?': 后天
  '听日': 明天
  '后日': 后天
  '(?<=[明今])朝': 早
  '晌午': 中午
  '\bafter work\b': after 6pm
  '\bafter lunch\b': after 1pm
  '\bbefore lunch\b': before noon
  '\bend of (?:the )?day\b': 5pm
  '\bfirst thing\b': 9am
  '\b(?:tmrw?|tomorow|tommorow|tommorrow)\b': tomorrow
  '\barvo\b': afternoon
  '(?<=\bat )(\d{1,2})\.(\d\d)\b': '\1:\2'
  '(?<=\d)ish\b': ''
  '\b(\d{1,2})h(\d\d)\b': '\1:\2'
  '\b(?<!in )(?<!next )(1[3-9]|2[0-3])h\b': '\1:00'
  '\b(\d{1,2}) ?[-–] ?(?=\d{1,2}(?:st|nd|rd|th)? (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec))': '\1 to '
  '\bbetween (.+) and\b': '\1 to'
  # The day goes first: "2 to 4 on Friday", "10 tomorrow".
  '^((?:before |after |from )?\d{1,2}(?::\d\d)?(?: ?[ap]m)?(?: ?(?:-|to|till|until) ?\d{1,2}(?::\d\d)?(?: ?[ap]m)?)?) (?:on )?((?:next |this )?(?:\w+day|tomorrow|mon|tue|wed|thu|fri|sat|sun)|(?<=on ).+)$': '\2 \1'

# Zones that are not called after their city in English.
zones:
  Asia/Shanghai: [北京, 上海, 中国, 国内, 东八区, beijing, china]
  Asia/Hong_Kong: [香港, hkt]
  Asia/Taipei: [台北, 台湾, taiwan]
  Asia/Tokyo: [东京, 日本, japan, jst]
  Asia/Seoul: [首尔, 韩国, korea, kst]
  Asia/Singapore: [新加坡, sgt]
  Asia/Kuala_Lumpur: [吉隆坡, 马来西亚, malaysia]
  Asia/Bangkok: [曼谷, 泰国, thailand]
  Asia/Ho_Chi_Minh: [越南, 河内, 胡志明, vietnam, hanoi]
  Asia/Jakarta: [雅加达]
  Asia/Manila: [马尼拉, 菲律宾, philippines]
  Asia/Kolkata: [印度, 新德里, 孟买, india, delhi, mumbai, bangalore, ist]
  Asia/Dubai: [迪拜, 阿联酋, uae]
  Asia/Riyadh: [利雅得, 沙特]
  Europe/Istanbul: [伊斯坦布尔, 土耳其]
  Europe/Moscow: [莫斯科, msk]
  Europe/London: [伦敦, 英国, uk, british, bst]
  Europe/Berlin: [柏林, 德国, 汉堡, 法兰克福, 慕尼黑, 中欧, german, germany, hamburg, frankfurt, munich, cet, cest, central european]
  Europe/Paris: [巴黎, 法国, france, french]
  Europe/Rome: [罗马, 米兰, 意大利, italy, milan]
  Europe/Madrid: [马德里, 西班牙, spain, barcelona]
  Europe/Amsterdam: [阿姆斯特丹, 鹿特丹, 荷兰, netherlands, rotterdam]
  Europe/Zurich: [苏黎世, 瑞士, switzerland, geneva]
  Europe/Stockholm: [斯德哥尔摩, 瑞典, sweden]
  Europe/Oslo: [奥斯陆, 挪威, norway]
  Europe/Copenhagen: [哥本哈根, 丹麦, denmark]
  Africa/Cairo: [开罗, 埃及]
  Africa/Johannesburg: [约翰内斯堡, 南非, south africa]
  America/New_York: [纽约, 美东, 美国东部, 华盛顿, 波士顿, eastern, us eastern, east coast, et, est, edt, ny, nyc, boston]
  America/Chicago: [芝加哥, 美中, 美国中部, central, us central, ct, cdt]
  America/Denver: [丹佛, mountain, mt, mst, mdt]
  America/Los_Angeles: [洛杉矶, 旧金山, 西雅图, 加州, 美西, 美国西部, 太平洋, pacific, us pacific, west coast, pt, pst, pdt, la, sf, san francisco, seattle, california]
  America/Toronto: [多伦多]
  America/Vancouver: [温哥华]
  America/Mexico_City: [墨西哥城]
  America/Sao_Paulo: [圣保罗, 巴西, brazil]
  America/Santiago: [智利, chile]
  Australia/Sydney: [悉尼, 澳东, aest, aedt]
  Australia/Melbourne: [墨尔本]
  Australia/Perth: [珀斯]
  Pacific/Auckland: [奥克兰, 新西兰, new zealand, nz]
  UTC: [utc, gmt, 世界, 格林尼治, 格林威治]
