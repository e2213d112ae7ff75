# Chinese time words, in Simplified characters: text is folded before it is read.
# grammar.py says how each kind combines. en.yaml has the same sections.

# Words that are a time by themselves, with the fields of `When`. Lists are [first, length].
# A doubtful word counts only beside another part, or in a phrase known to be a time.
times:
  - {unit: day, offset: -3, words: [大前天]}
  - {unit: day, offset: -2, words: [前天, 前日]}
  - {unit: day, offset: -1, words: [昨天, 昨日, 昨儿, 昨儿个]}
  - {unit: day, offset: 0, words: [今天, 今日, 今儿, 今儿个, 本日], doubtful: [现在, 当天]}
  - {unit: day, offset: 1, words: [明天, 明日, 明儿]}
  - {unit: day, offset: 2, words: [后天]}
  - {unit: day, offset: 3, words: [大后天]}
  - {unit: year, offset: -3, words: [大前年]}
  - {unit: year, offset: -2, words: [前年]}
  - {unit: year, offset: -1, words: [去年]}
  - {unit: year, offset: 0, words: [今年]}
  - {unit: year, offset: 1, words: [明年]}
  - {unit: year, offset: 2, words: [后年]}
  - {unit: month, offset: 0, words: [当月]}
  - {months: [1, 1], words: [元月]}
  - {months: [1, 6], words: [上半年]}
  - {months: [7, 6], words: [下半年]}
  - {months: [1, 1], day: 1, doubtful: [元旦]}
  - {months: [5, 1], day: 1, doubtful: [劳动节]}
  - {months: [10, 1], day: 1, doubtful: [国庆, 国庆节]}
  - {months: [12, 1], day: 25, doubtful: [圣诞, 圣诞节]}
  - {weekdays: [0, 1], words: [周一, 星期一, 礼拜一, 周1, 星期1]}
  - {weekdays: [1, 1], words: [周二, 星期二, 礼拜二, 周2, 星期2]}
  - {weekdays: [2, 1], words: [周三, 星期三, 礼拜三, 周3, 星期3]}
  - {weekdays: [3, 1], words: [周四, 星期四, 礼拜四, 周4, 星期4]}
  - {weekdays: [4, 1], words: [周五, 星期五, 礼拜五, 周5, 星期5]}
  - {weekdays: [5, 1], words: [周六, 星期六, 礼拜六, 周6, 星期6]}
  - {weekdays: [6, 1], words: [周日, 周天, 星期日, 星期天, 礼拜日, 礼拜天]}
  - {weekdays: [5, 2], words: [周末, 双休日]}
  - {hours: [0, 6], words: [凌晨]}
  - {hours: [4, 5], words: [清晨, 清早, 一大早, 大清早], doubtful: [一早]}
  - {hours: [5, 7], words: [早上, 早晨, 上午], doubtful: [早]}
  - {hours: [11, 3], words: [中午, 正午, 午间]}
  - {hours: [12, 7], words: [下午, 午后]}
  - {hours: [6, 13], words: [白天]}
  - {hours: [16, 4], words: [傍晚, 黄昏]}
  - {hours: [18, 11], words: [晚上, 晚间, 夜里, 夜间, 夜晚], doubtful: [晚]}
  - {hours: [22, 7], words: [深夜, 半夜, 午夜]}

# Vague words, with how far back they reach.
recent:
  - {within: [2, hour], words: [刚才, 刚刚, 方才, 刚不久]}
  - {within: [3, day], words: [这两天, 近两天, 最近两天]}
  - {within: [7, day], words: [前两天, 前几天, 这几天, 头两天, 前些天, 近日, 近几天]}
  - {within: [14, day], words: [最近, 近期, 近来]}
  - {within: [30, day], words: [前不久, 不久前, 前阵子, 前一阵, 前一阵子, 前些日子, 前段时间, 这段时间]}

short_for:
  昨晚: [昨天, 晚上]
  昨夜: [昨天, 晚上]
  昨早: [昨天, 早上]
  前晚: [前天, 晚上]
  今早: [今天, 早上]
  今晨: [今天, 早上]
  今晚: [今天, 晚上]
  今夜: [今天, 晚上]
  明早: [明天, 早上]
  明晚: [明天, 晚上]
  月中: [月, 中旬]
  年中: [年, 中旬]
  月中旬: [月, 中旬]

numerals:
  {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 廿: 20, 百: 100}

values:
  unit:
    minute: [分钟]
    hour: [小时, 钟头]
    day: [天, 日]
    week: [周, 星期, 礼拜]
    month: [月]
    quarter: [季度]
    year: [年, 年度]
  shift:
    -3: [上上上]
    -2: [上上]
    -1: [上, 上一]
    0: [这, 本]
    1: [下, 下一]
    2: [下下]
    3: [下下下]
  few: {7: [几, 好几, 数]}
  nth: {-1: [最后一, 最后一个]}
  minutes: {0: [整], 15: [一刻], 30: [半], 45: [三刻]}
  edge_after:
    early: [初, 上旬]
    middle: [中旬]
    late: [底, 末, 下旬]

links:
  counter: [个, 个多]
  rank: [第]
  half: [半]
  and_half: [半]
  year_mark: [年, 年度]
  month_mark: [月, 月份]
  quarter_mark: [季度]
  day_mark: [日, 号]
  oclock: [点, 点钟, 时]
  minute_mark: [分]
  of: [的]
  roughly: [大概, 大约, 差不多]
  or_so: [左右, 前后, 多, 那会, 那会儿, 那天, 早些时候, 期间]
  past: [最近, 近, 过去, 前, 这]
  coming: [未来, 接下来, 今后]
  within: [内, 以内, 之内, 以来, 来]
  ago: [前]
  later: [后, 以后, 之后]
  older: [超过, 超过了, 满, 放了, 超, 大于, 多于]
  or_older: [以前, 之前, 以上, 开外, 往前]
  newer: [不到, 不满, 不超过]
  since: [自从, 自]
  onwards: [以来, 至今, 起, 开始, 以后, 之后, 后, 到现在, 往后, 及以后, 及之后]
  before: [早于]
  after: [晚于]
  and_before: [之前, 以前, 前, 往前]
  until: [截至, 截止到, 截止, 直到]
  and_until: [为止, 及以前, 及之前]
  from: [从, 自]
  to: [到, 至, "~"]
  and: [和, 与, 跟]
  inclusive: [之间]

# Patterns for words that change a time. If one is left beside it, the time is only half read.
qualifying:
  - '[0-9一二两三四五六七八九十廿初上下大前后每隔节假历旬底末周月年号点早晚午饭班]|工作日|中秋|清明|端午|七夕|重阳|除夕|元宵|冬至'

# Patterns blanked out first: the characters of a time inside some other word.
not_times:
  - 《[^》]{1,40}》|(?:[农阴]历[^月]{0,8}|[正腊])月初?[一二三四五六七八九十廿]{0,3}
  - (?<![周期拜])一下(?!午)|(?<=[查看找搜翻])下(?=周[一二三四五六日末]|星期|礼拜)
  - "[马加附带补线网楼]上(?![午周个月])|(?<=[附加带补])上(?=[周月][报度会]|年[报度会])"
  - (?<=[上下这本]周)一(?=[起共直些定样]|封|份|个)|(?<=[上下这本两]周)日(?=报(?!销)|程|志)
  - (?<=周)[1-6](?=[0-9]?[点号:月封])|(?<=周)1(?=[0-9])
  - 明(?=早上|晚上)|[说证声表]明(?=[早晚日年])|[目提当]前|[然最]后(?=[天年])
  - 前[台端面往任辈]|后[台端勤续面]|初[稿步审级试]|底[稿薪片价下]|内[容部网存]|来[自的信电]|起[草诉来]|多[少个]
  - (?<!周)第[一二三四五六七八九十0-9]{1,3}[点号]|点(?=意见|建议|要求|问题|原因|内容|东西)
  - 号(?=[楼线门馆厅店码]|会议室|文件|仓库)|(?<!早些)时(?=[间候长区])|[早晚](?=[退餐饭点会宴安])
  - 每个?(?:周|星期|礼拜)[一二三四五六日天]|(?:[早晚]上|[上中下]午)好(?!像)
