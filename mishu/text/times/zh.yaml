# Chinese time words, in Simplified characters: text is folded before it is read.
# grammar.py says how each kind combines. en.yaml has the same sections.

# Words that are a time by themselves, with the fields of `When`. Lists are [first, length].
# A doubtful word counts only beside another part, or in a phrase known to be a time.
times:
  - {unit: day, offset: -2, words: [前天, 前日]}
  - {unit: day, offset: -1, words: [昨天, 昨日, 昨儿, 昨儿个]}
  - {unit: day, offset: 0, words: [今天, 今日, 今儿, 今儿个, 本日], doubtful: [现在, 当天]}
  - {unit: day, offset: 1, words: [明天, 明日, 明儿]}
  - {unit: day, offset: 2, words: [后天]}
  - {unit: year, offset: -2, words: [前年]}
  - {unit: year, offset: -1, words: [去年]}
  - {unit: year, offset: 0, words: [今年]}
  - {unit: year, offset: 1, words: [明年]}
  - {unit: year, offset: 2, words: [后年]}
  - {unit: month, offset: 0, words: [当月]}
  - {months: [1, 1], words: [元月]}
  - {months: [1, 6], words: [上半年]}
  - {months: [7, 6], words: [下半年]}
  - {months: [1, 1], lunar: regular, words: [正月]}
  - {months: [11, 1], lunar: regular, words: [冬月]}
  - {months: [12, 1], lunar: regular, words: [腊月]}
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
  - {hours: [18, 11], words: [晚上, 晚间, 夜里, 夜间, 夜晚], doubtful: [晚, 当晚]}
  - {hours: [22, 7], words: [深夜, 半夜, 午夜]}

# The names of the entries in festivals.yaml. `any` is whichever public holiday is nearest.
festivals:
  any: [假期, 长假, 小长假, 放假, 过节]
  new_year: [元旦, 元旦节]
  spring_festival: [春节, 过年, 农历新年]
  qingming: [清明, 清明节]
  labour_day: [五一, 五一节, 劳动节, 五一劳动节]
  dragon_boat: [端午, 端午节]
  mid_autumn: [中秋, 中秋节]
  national_day: [十一, 国庆, 国庆节, 十一国庆, 十一国庆节, 黄金周]
  laba: [腊八, 腊八节]
  little_new_year: [小年, 小年夜, 北方小年]
  southern_little_new_year: [南方小年]
  lunar_new_years_eve: [除夕, 除夕夜, 大年三十, 年三十, 大年30, 大年夜]
  lantern: [元宵, 元宵节]
  qixi: [七夕, 七夕节]
  ghost: [中元节]
  double_ninth: [重阳, 重阳节]
  winter_solstice: [冬至]
  valentines_day: [情人节]
  womens_day: [妇女节, 三八节, 三八妇女节]
  mothers_day: [母亲节]
  childrens_day: [儿童节, 六一, 六一儿童节]
  fathers_day: [父亲节]
  teachers_day: [教师节]
  halloween: [万圣节, 万圣夜]
  double_eleven: [双十一, 双11]
  thanksgiving: [感恩节]
  christmas_eve: [平安夜]
  christmas: [圣诞, 圣诞节]
  new_years_eve: [跨年夜]

# Patterns that tell whether a festival's name is a time. The first that matches decides.
# Where the name starts: it is a number, somebody's name, a greeting or what a mail is about.
no_festival:
  - (?<=[午早晚点时月第初号])[五六十]一(?![节劳国儿])|(?<=[早晚]上)[五六十]一|(?<=[二三四五六七八九十点][到至])[五六十]一
  - (?<=[王李张刘陈杨黄赵周吴徐孙马朱胡郭何林罗高郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁沈姚卢])(?:国庆|清明|重阳|中秋|小年|冬至)(?!节|期间|假|长假)
  - (?<=关于|有关|祝你|祝您|大家)|(?<=祝)|(?<=[环章细调季情音字关脱衔小])节|(?<=[产婚病事年休请暑寒])假期
# Where it ends: it describes the next word.
topic_follows:
  - (?:放假|假期|小?长假|黄金周)?(?:期间|前后|[前后])?的?(?:值班|排班|加班|调休|安排|通知|计划|方案|活动|福利|礼[品盒物]|促销|问候|祝福|安全|[晚宴]会|红包)|路(?!上)|街|大道|广场|楼
# Where it ends: something was done then, or is to be.
deed_follows:
  - (?:放假|假期|小?长假|黄金周)?(?:的?时候?|里)?(?:[^的,。:;前后以之那当期到至和\s]{0,4}(?:[发寄传写改存建]|收到|更新)(?:来|过来?|给我)?(?:的|了(?:什么|几|哪|多少))|收的|给(?![^,。:]{0,8}的)|再?发(?:给|短信|邮件|送|出|吧|$)|再发|提醒)
  - (?:假期|小?长假|黄金周)?(?:[^的,。:;前后以之那这当期到至和\s]{0,3}(?:有没有给|给我[发寄写]|发过)|有(?:哪些|什么|几封|多少|没有)(?:邮件|来信|人|文件)|有几封|未读|收到|一?共[有收]|都?有?谁)
  - (?<=五一|十一|假期|长假|金周)的(?:邮件|来信|信|文件)
# Where it ends: some other word follows, which is no part of a time.
word_follows:
  - (?:放假|假期|小?长假|黄金周)?+(?![前后的到至和与跟起初里]|[以之][前后来]|期间|[那这当][天日会晚几]|左右|开始|为止|结束|第|最后|[上中下]午|[早晚][上间晨0-9一二两三四五六七八九十]|一大?早|凌晨|傍晚|夜里|白天|[零一二两三四五六七八九十]+[点时]|[深半午]夜|时候?|[吧呢啊])[\u4e00-\u9fff]
# Where it starts: something is moved to it.
deed_precedes:
  - (?<=[改挪推延换定]到|[定放排]在)|(?<=推迟到|提前到|延后到)

# Numerals that are a day of a lunar month: those after 初, and 廿三 with no 号.
lunar_day:
  - (?<=初)[一二三四五六七八九十](?![一二三四五六七八九十个封份条张天周次些起共直点]|下(?!午))
  - (?<=[月年到至])廿[一二三四五六七八九]?+(?![号日点个封份])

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
  月中下旬: [月, 中下旬]
  月中上旬: [月, 中上旬]
  节前: [过节, 前]
  节后: [过节, 后]

# Each in a row is one more step: 上上上周.
steps: {上: -1, 下: 1}

numerals:
  {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 廿: 20, 卅: 30, 百: 100}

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
    -1: [上, 上一]
    0: [这, 本]
    1: [下, 下一]
  few: {7: [几, 好几, 数]}
  nth: {-1: [最后一, 最后一个]}
  minutes: {0: [整], 15: [一刻], 30: [半], 45: [三刻]}
  edge_after:
    early: [初, 上旬]
    middle: [中旬]
    late: [底, 末, 下旬]
    early_to_middle: [上中旬, 中上旬]
    middle_to_late: [中下旬]
    first_half: [上半月, 前半月]
    second_half: [下半月, 后半月]
  of_a_month:
    early: [上旬]
    middle: [中旬]
    late: [下旬]
    early_to_middle: [上中旬, 中上旬]
    middle_to_late: [中下旬]
    first_half: [上半月, 前半月]
    second_half: [下半月, 后半月]
  side: {-1: [前, 之前], 1: [后, 之后, 过后, 结束后]}
  working_day: {working_day: [工作日]}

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
  short_of: [差]
  minute_mark: [分]
  of: [的]
  roughly: [大概, 大约, 差不多]
  or_so: [多, 那会, 那会儿, 早些时候]
  either_side: [左右, 前后]
  during: [期间, 那几天, 这几天]
  that_day: [那天, 当天, 当日]
  days_off: [假期, 长假, 小长假, 黄金周, 放假]
  eve: [前夕]
  further: [大]
  lunar: [农历, 阴历, 旧历]
  leap: [闰]
  first_days: [初]
  new_year: [大年]
  past: [最近, 近, 过去, 前, 这]
  coming: [未来, 接下来, 今后]
  within: [内, 以内, 之内, 以来, 来]
  ago: [前]
  later: [后, 以后, 之后]
  older: [超过, 超过了, 满, 放了, 超, 大于, 多于]
  or_older: [以前, 之前, 以上, 开外, 往前]
  newer: [不到, 不满, 不超过]
  since: [自从, 自]
  onwards: [以来, 至今, 起, 开始, 到现在, 往后, 及以后, 及之后]
  and_after: [以后, 之后, 后, 过后, 结束后]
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
  - '[0-9一二两三四五六七八九十廿初上下大前后每隔节假历旬底末周月年号点早晚午饭班]|工作日|[闰卅]|中秋|清明|端午|七夕|重阳|除夕|元宵|冬至|国庆|元旦|圣诞|平安夜'

# Patterns blanked out first: the characters of a time inside some other word.
not_times:
  - 《[^》]{1,40}》
  - (?<=[修更改纠订校反真转])正(?=月)|正(?=月[报度])|(?<=[超不通经错])过(?=年)|[过大小](?=年[底末中度终会报龄])
  - (?<![周期拜初])一下(?!午)|(?<=[查看找搜翻])下(?=周[一二三四五六日末]|星期|礼拜)
  - "[马加附带补线网楼]上(?![午周个月])|(?<=[附加带补])上(?=[周月][报度会]|年[报度会])"
  # In 日历上周三的会 and 通知上周五的时间, 上 is "on". In 邮件上周三发的 it is "last".
  - (?:(?<=日历)|(?<=日程)|(?<=行程)|(?<=行事历)|(?<=[程期班]表))上(?=[上下这本]个?(?:周|星期|礼拜)|(?:周|星期|礼拜)[一二三四五六日天末](?![^,。]{0,8}(?:[开见去聊改发]过|[开见去发]了|开的|发[的来])))
  - (?:(?<=邮件)|(?<=通知)|(?<=议程)|(?<=请柬)|(?<=海报)|(?<=表))上(?=[上下这本]个?(?:周|星期|礼拜)|(?:周|星期|礼拜)[一二三四五六日天](?:[上中下]午|晚上)?(?:的|那个)(?![那这]?[封份些几]|邮件|附件|版|都|[删转发存吧呢])[\u4e00-\u9fff])
  - (?<=[上下这本]周)一(?=[起共直些定样]|封|份|个)|(?<=[上下这本两]周)日(?=报(?!销)|程|志)|(?<=[上下这本])日(?=[历程])
  - (?<=周)[1-6](?=[0-9]?[点号:月封])|(?<=周)1(?=[0-9])
  - 明(?=早上|晚上)|[说证声表]明(?=[早晚日年])|[目提当]前|[然最]后(?=[天年])
  - 前[台端面往任辈]|后[台端勤续面]|初[稿步审级试]|底[稿薪片价下]|内[容部网存]|来[自的信电]|起[草诉来]|多[少个]
  - (?<!周)第[一二三四五六七八九十0-9]{1,3}[点号]|点(?=意见|建议|要求|问题|原因|内容|东西)
  - 号(?=[楼线门馆厅店码]|会议室|文件|仓库)|(?<!早些)时(?=[间候长区])|[早晚](?=[退餐饭点会宴安])
  - 每个?(?:周|星期|礼拜)[一二三四五六日天]|(?:[早晚]上|[上中下]午)好(?!像)
