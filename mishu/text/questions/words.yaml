# Patterns for folded text: lower case, with half-width punctuation. NUMBER stands for `number`.
number: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|dozen'

# The kinds of answer. `asks` are the words that want one, and are no subject of the question.
# `implied` words want one too, and stay its subject. `value` is what a sentence must hold, and
# `column` is the heading under which a bare number or word is one. `perhaps` is a weaker sign of
# one. Earlier kinds take words first.
kinds:
  percent:
    asks: '百分之(?:多少|几)|几个点|几成|\bwhat percent(?:age)?\b'
    value: '\d ?(?:%|percent|per cent|个点)|[百千万]分之|[\d一二三四五六七八九]成'
    column: '率|比|%|rate|percent|share'
  discount:
    asks: '打?几折'
    value: '[\d一二三四五六七八九]折|\d ?%|折扣'
    column: '折'
  money:
    asks: '好多钱|多少(?:钱|万|元|块|美元|美金|欧元)|几[多万]?[钱块]|(?:什么|啥)价[格钱位]?|加钱|要钱|花钱|收费|价格|价钱|价位|金额|(?<![停车快递物业差旅])费用|\bhow much(?= (?:is|was|are|were|does|do|did|will|would|can|could|should|has|have|am|for|per|to|in|on|money)\b|\W*$|.s\b)|\b(?:prices?|priced|costs?(?! cent)|amount|fees?)\b|(?<=\bwhat )rate\b|\bthe most (?:i|we) can\b|\bwhat did(?= .*\b(?:quote|charge|pay)\b)'
    value: '[¥￥$€£] ?\d|\b(?:usd|eur|gbp|rmb|cny|hkd|sgd|aud|cad|chf|jpy) ?\d|\d ?(?:[万亿千](?![人台件个次条吨])|元|块|美[元金]|欧|港币|(?:k|m|million|usd|eur|gbp|rmb|cny|dollars?|euros?|pounds|yuan|bucks|quid)\b)|[一二两三四五六七八九十百千万]+(?:元|块)|[一二两三四五六七八九十百千]+万(?!分)|\d{1,3}(?:,\d{3})+|(?:[价费金额款资薪]|合计|共计|预算|成本|price|cost|total|fee|amount|rate)\D{0,6}\d{2,}(?![\d.]*\s?[-年月日号点:天个%])|\dp\b'
    perhaps: '免费(?![取停退])|\bfree\b(?! cancel)|\d ?%|个月(?:的)?(?:租金|工资)|months?. (?:rent|salary)'
    column: '金|额|价|费|款|元|万|合计|工资|薪|预算|成本|price|cost|amount|total|fee|value|budget|salary|usd|eur|gbp|[$€£]'
  clock:
    asks: '几点钟?|\b(?:at )?what time\b'
    value: '(?<![\d:])\d{1,2}:\d\d|[\d一二两三四五六七八九十]点(?!击|评)|\d时|\d ?[ap]\.?m\b|\b(?:noon|midday|midnight)\b|o.clock|\bat \d{1,2}\b|中午|下班前'
    column: '时间|time|start'
  length:
    asks: '多久|多长时间|多长|(?:几|多少)个?(?:工作日|天|小时|钟头|分钟|周|星期|月(?![几份])|年|晚)|\bhow (?:long|soon|early|far (?:ahead|in advance|back))\b|\bhow much (?:time|longer)\b|\bhow many (?:(?:working|business) )?(?:days|hours|minutes|weeks|months|years|nights)\b'
    value: '(?<![\d年])(?:\d{1,3}|[一二两三四五六七八九十半]+) ?个?半?(?:工作日|自然日|天|小时|钟头|分钟|周(?![一二三四五六日])|星期|年|晚|日[内前])|[\d一二两三四五六七八九十半]个半?月|(?:\d|\b(?:an?|NUMBER))[ -]?(?:(?:working|business|calendar|more|paid) )?(?:days?|hours?|hrs?|h|min(?:ute)?s?|weeks?|months?|years?|nights?)\b|\bnet ?\d|[\d日号)] ?(?:至|到|[–~]|\b(?:to|until|through)\b) ?(?:[a-z]{3,9} )?\d|(?:至|until|through) ?(?:[a-z]{3,9} )?\d'
    column: '天|时长|期|days|nights|hours|months|duration|term|time'
  date:
    asks: '什么时候|啥时候|什么时间|啥时间|何时|几月几[号日]|几月份?|几号(?![楼桌线门厅馆位台])|哪一?[天年周]|哪个月|(?:周|星期|礼拜)几|日期|时间(?=是|定|呢|$|\?)|\bwhen\b|\b(?:what|which) (?:date|day|month|week|year)s?\b|\bdates?\b'
    implied: '截止|期限|\bdeadline\b'
    value: '\d{4}[-/.]\d{1,2}|\b\d{1,2}/\d{1,2}\b|[\d一二三四五六七八九十]月|[\d一二三四五六七八九十][日号](?![楼桌线门厅馆])|\d{4}年|(?:周|星期|礼拜)[一二三四五六日天末]|[今明后昨][天晚早日]|[下本这上]个?[周月]|[月年][底初末中前]|[节年][前后]|(?:天|日|周|月|小时)[内前后]|\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b|\b(?:january|february|march|april|june|july|august|september|october|november|december)\b|\bmay \d|\d may\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b|\b(?:mon|tue|wed|thu|fri)\b|\b(?:today|tomorrow|tonight|yesterday|eod|q[1-4])\b|\b(?:next|this|last|end of(?: the)?) (?:week|month|year|quarter)\b|\d(?:st|nd|rd|th)\b|\bwithin \w+ \w+|\blast (?:working|business) day'
    perhaps: '\d{1,2}:\d\d|[\d一二两三四五六七八九十]点|\d ?[ap]m\b|\bnet ?\d|[一-鿿](?:之前|之后|以后|后)|\b(?:days?|weeks?|months?) (?:before|after|ahead|in advance)|\b20\d\d\b'
    column: '日|期|时间|date|due|when|deadline|expir|start|end'
  phone:
    asks: '(?:电话|手机|座机|传真)(?:号码?)?(?=是|多少|呢|$|\?|几|有)|联系方式|\b(?:phone|mobile|cell|telephone|contact)(?: number)?(?=\W*$| for| of)'
    value: '\+?\d[\d ()-]{6,}\d|分机 ?\d|\bext\.? ?\d'
    column: '电话|手机|联系|phone|mobile|tel'
  address:
    asks: '(?<!邮箱)(?<!邮件)(?<!ip)地址'
    value: '地址|位于|[路街道巷弄村]\D{0,3}\d+号|[\d一二三四五六七八九十a-z](?:号?楼|[层室栋幢座])|大厦|园区|广场|[产工]业园|开发区|https?:|\w\.\w+\.\w+'
    perhaps: '[改搬送寄]到|[省市区县].{1,12}[路街道镇]'
    column: '地|位置|address'
  place:
    asks: '在?哪(?:里|儿|边)|在哪(?![天个些家位])|哪(?=\W*$)|去哪|到哪(?![一天])|什么地方|啥地方|哪个(?:会议室|房间|地方|厅|楼)|几楼|几层|地点|\bwhere\b|\b(?:what|which) (?:room|floor|building)\b|\b(?:venue|location|(?<!mail )(?<!ip )address)\b'
    value: '地点|地址|位于|[楼层室厅馆店厦园场站院区路街仓柜台]|中心|线上|腾讯会议|https?:|\w\.\w+\.[a-z]{2,}|\b(?:place|venue|location|address|room|floor|building|hall|hotel|office|street|st|road|rd|avenue|ave|lane|cent(?:er|re)|suite|level|zoom|teams|online|restaurant|cafe|desk|reception|lobby|gate|terminal|dock|warehouse|depot|campus)\b'
    perhaps: '公司|[库部处]|(?:在|去|[改搬送寄放]到)(?![\d一二三四五六七八九十周下本上明今])|\b(?:at|in|to) (?!\d|time|advance|order|stock|total|case|the (?:morning|afternoon|evening)|noon|jan|feb|march|april|may|june|july|aug|sept|oct|nov|dec|\w+day)[a-z]'
    column: '地|位置|室|place|venue|location|address|room|site'
  person:
    asks: '哪位|[找问]谁|谁|\bwho(?:m|se)?\b'
    value: '联系|负责|牵头|对接|找|由|[小老阿][一-鿿]|[总董工姐哥]|经理|主任|老师|师傅|@|\b(?:contact|ask|see|by|from|with)\b'
    perhaps: '^(?!.*[?吗]\W*$)'
    column: '人|姓名|销售|name|owner|who|lead|contact|manager'
  reason:
    asks: '为什么|为啥|为何|怎么回事|咋回事|(?:什么|啥)?原因|\bwhy\b|\bwhat (?:caused|went wrong)\b|\b(?:root )?cause\b|\breason\b'
    value: '因|由于|导致|造成|所致|所以|为了|\b(?:because|due to|caused?|reason|owing to)\b'
    perhaps: '[^:]{2},.{4}|\b(?:since|as|so|result|after)\b'
    column: '因|备注|reason|cause|note'
  count:
    asks: '(?<!哪)(?:几|多少)[个位名人台件份次张条箱家套间吨本辆桌盒瓶包袋支轮页笔单](?![量数])|(?<!哪)几(?![了啊呀呢来])[一-鿿](?=[了啊呀呢]?\W*$)|\bhow (?:many|often)\b'
    value: '(?<![\d:./-])\d[\d,.]*(?![\d:/-]| ?[年月日点元天%]| ?小时| ?分钟| ?(?:[ap]m|hours|minutes|st|nd|rd|th)\b| (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))|(?<![周期])[二两三四五六七八九十百千]+(?![月日号点年天元十])[一-鿿]|一[个位名台件份次张条箱]|每[天周月年季]|\b(?:NUMBER|once|twice|every|daily|weekly|monthly)\b'
    column: '.'
  # Any figure or code. A password need have no digit.
  figure:
    asks: '多少|好多(?=[^,]{0,4}\?|\W*$)|多[大高重远]|(?<!哪)几(?!乎)|\bhow (?:much|big|large|high|far|heavy|wide|tall|deep|old)\b|\b(?:number|no\.)(?! of)'
    value: '(?<![\d:])\d+(?![\d:]| ?[年月日点]|分[^钟])|[一二两三四五六七八九十百千万]+[元块个天折成倍人万名位台件份次张]|分之|\b(?:NUMBER)\b|免费|[a-z]\d'
    perhaps: '(?:[是为]|:|\bis) ?[a-z]'
    column: '.'

# An answer of any kind.
undecided: '待定|另议|未定|还没定|另行通知|\b(?:tb[acd]|to be (?:confirmed|decided|announced)|not (?:yet )?(?:decided|fixed))\b'

question: '\?|^\W*and (?:the|for) \w+(?: \w+)?\W*$|[号码].{0,3}[查翻找看]一?[下查翻找看]\W*$|^\W*(?:i )?need the\b|[吗呢么]\W*$|来着|什么|啥|怎[么样]|咋|如何|哪|是否|有没有|有无|([一-鿿])[不没]\1|[了有]没有?\W*$|^\W*(?:(?:and|so|ok|hey|um)\W+)?(?:what|which|how|is|are|was|were|do|does|did|can|could|may|has|have|will|should|am|any)\b|\b(?:remind me|tell me|know) (?:what|which|how|whether|if)\b'
# It is put to Mishu about itself, or asks it to do something.
personal: '^\W*(?:你|您)(?!知道|记得|帮我[查看找])|\b(?:are|do|did|can|could|will|would) you\b(?! (?:know|remember|recall|tell|remind|check|find))|\byour\b'
# A clause that says why it is asked.
aside: '^(?:我们?|咱们?)(?:这边)?(?:要|得|想|在|好|准备|等着|急着|马上|忘|记不)|^.{1,8}(?:在问|要问|在催|问我|问起|催我|要个|要用|要看|等着)|^.{1,6}要.{2,4}\W*$|好像|^(?:以便|用来|急用|免得)|^(?:i|we)(?: need| want| have to| am| are|.m|.re| forg[eo]t)\b|\b(?:is asking|keeps asking|wants to know|told me|so (?:i|we) can)\b'
# It asks for a code, which no address book has.
code: '(?:单|编|税|账|帐|卡|户|确认|发票|合同|护照|证件|报案|航班|车牌)号|(?:取件|确认|提货)码|\b(?:tracking|confirmation|booking|invoice|order|policy|passport|account|ticket|vat|tax) (?:number|no|id|code|ref)'
# It asks for several things, and a line that gives several.
listing: '哪些|哪几[样项种份]|(?:什么|啥)(?:资料|材料|证件|东西)|\b(?:what|which) (?:documents|papers|paperwork|items|things)\b'
enumerating: '[^\d、]{2}、.|[a-z], [a-z ]{3,30},? and [a-z]|:$'
phone_number: '(?<!\d)(?:0\d{2,3}-\d{7,8}|1[3-9]\d{9})(?!\d)|\+\d[\d ()-]{8,}'
chinese_grammar: '[的是吗呢啥么几哪谁]|多少'
# It leans on the question before.
elliptical: '^.{1,12}呢\W*$|^\W*(?:那么?|还有)(?![个次天位家份场批笔封张])|^\W*(?:and|what about|how about|same for)\b'
pointing: '[他她它]们?|^\W*[这那]个|对方|\b(?:it|its|they|their|them|he|she|his|her|him|there(?!\W+\w))\b|\bth(?:at|is)\W*$'
# It says where to look, so no other place will do.
source: '邮件|邮箱[里中]|收件箱|来信|[这那一几]封|附件|云盘|网盘|文件|文档|表格|[表盘]里|日历|日程|行事历|提醒|待办(?:事项)?(?:里|列表|清单)|通讯录|联系人里|记得|记住|记过|知识库|\.[a-z]{3,4}\b|\b(?:e-?mails?|mails?|inbox|mailbox|messages?|thread|attachments?|drive|files?|folders?|documents?|spreadsheet|calendar|diary|reminders?|contacts|address book|remember|knowledge base)\b'
filler: '(?:知识库|公司文档|邮件|邮箱|收件箱|云盘|网盘|文件|文档)[里中上]面?|知识库|\bin (?:my|the) (?:e-?mails?|mail|inbox|drive|files|knowledge base)\b|来着|是不是|有没有|能不能|可不可以|要不要|用不用|需不需要'
final: '最[新后终]的?那?(?:一?[稿版]本?|一份)|\b(?:latest|newest|final|last) (?:version|draft|revision)\b|最后(?!期限|一)|最终|最新|到底|敲定|谈成|谈妥|谈定|谈下来|说好|说定|定下来|成交|现在|目前|后来|\b(?:final(?:ly)?|in the end|end(?:ed)? up|agreed?(?: on| to)?|settled?(?: on)?|land(?:ed)? on|latest|current(?:ly)?|now|eventually)\b'
first: '最初|最早|一开始|最开始|起初|当初|原来|原先|原定|本来|第一次|\b(?:original(?:ly)?|initial(?:ly)?|at first|first(?= (?:quote|offer|ask|propos)))\w*'
# Someone's own words are wanted.
saying: '找我|[说讲问提]|要求|想要|希望|让我|要我|催我|叫我|意见|态度|回复|答复|回的|批了|批没|批准|同意|答应|反馈|建议|交代|报的|还价|(?:什么|啥)事|\b(?:say|says|said|want(?:s|ed)?|ask(?:s|ed|ing)?|t(?:ell|old)|think|thought|suggest(?:ed)?|propose[sd]?|mention(?:ed)?|repl(?:y|ied)|answer(?:ed)?|approved?|sign(?:ed)? off|promised?|offer(?:ed)?|quoted?|need(?:s|ed)? from|request(?:ed)?|complain\w*|chas\w+|after(?=\W*$))\b'
wanting: '找我|催我|[说讲](?:了?什么|了?啥)|怎么[说回]|\bwhat (?:did|does|do|was) .*\b(?:want|say|need|ask|asking|after)\b'
my_saying: '^\W*(?:上次|之前|当时)?[给跟向].{1,8}?(?:报|说|答应|承诺|提)的|我们?(?:[给跟向对和].{1,8}?)?(?:当时|上次|之前|最初|最后|一开始)?(?:报(?![销名到])|说|答应|承诺|回的|提的|要求)|\b(?:i|we) (?:(?:first|originally|last) )?(?:say|said|quoted?|offer(?:ed)?|promised?|t(?:ell|old)|proposed?|ask(?:ed)?|g[ia]ve|suggest(?:ed)?)\b'

# In a text.
agreeing: '(?<![不没未])(?:同意|批准|接受|认可)|没问题|就按|就这[么样]|成交|一言为定|确认无误|^\W*(?:\w{1,4},)?(?:好的?|可以|行|确认|ok)\W|\b(?:agreed|(?<!not )(?:we|i) (?:agree|accept)|(?<!not )(?:accepted|approved|confirmed)|it.s a deal|deal(?=[.!,])|works for (?:me|us)|that works|go ahead|sounds good|that.s fine|fine by|let.s (?:do|go with))\b'
objecting: '但|不过|可是|除非|前提|\b(?:but|however|except|unless|provided|although)\b'
settled: '最终|最后定|敲定|定稿|商定|成交|确定为|已签|\b(?:final|agreed|accepted|confirmed|signed|settled)\b'
changing: '改[到在期由用了]|挪到|推迟|延期|延后|顺延|提前[到至]|换[成到为了]|涨[到至]|调[到至]|更新为|搬[到至]|写错|有误|现[为在]|新的?(?:密码|地址|时间)|\b(?:moved?|moving|pushed|postponed|rescheduled|delayed|slipp(?:ed|ing)|brought forward|cancell?ed|called off|correction|updated?|now|switch(?:ed|ing)|make (?:it|that)|go(?:es|ing) up|new (?:time|date|address|password|price))\b'
enquiring: '\?\W*$|[吗呢]\W*$|能否|可否|能不能|\b(?:can|could|would) (?:you|we)\b'
price: '总价|报价|价格|金额|合计|总计|总额|合同额|方案|\b(?:price|total|quote|amount|fee|cost)\b'
version: '(?<![a-z])(?:v|ver|version|rev|draft)[ .]?(\d{1,3}(?:\.\d{1,3})*)(?!\d)'
newest_version: '\b(?:newest|latest|most recent|current|last) (?:draft|version|revision)\b|(?:最新|最后)的?那?一?个?[版稿]'
# A figure with its unit.
measured: '(?:[¥$€£]|\b(?:usd|eur|gbp|rmb|cny|hkd)) ?\d+(?:[.,]\d+)*|(?<![\d.,])\d+(?:[.,]\d+)* ?(?:[%元块万折天]|美元|欧元|个月|(?:dollars|euros|pounds|yuan|days|weeks|months)\b)'
# Sums that are not the price of a thing.
side_sum: '成本|底价|预算|押金|定金|订金|违约金|罚|运费|尾款|首付|税额|\b(?:budget|deposit|penalty|floor|margin|shipping|internal)\b'
greeting: '^(?:hi|hello|hey|dear|thanks|thank you|best|regards|cheers)\b[\w ]{0,20}\W*$|^.{0,8}(?:你好|您好|好|谢谢)\W*$'
bare_line: '[^:,.。;!?|\d]{1,40}'
signing_off: '[a-z]+(?: [a-z]+)?,?|[一-鿿]{2,3}[,:]?'
salutation: '^(?:(?:hi|hello|dear|hey) [a-z .]{1,20}|[一-鿿]{1,3}(?:总|经理|老师|主任|律师|先生|女士|工|姐|哥|医生|老板)(?:您好|你好|好)?) ?[,:]'
# A number that tells one room or phase from another.
numbered: '第?[一二三四五六七八九十]+[号期楼层栋]'
list_item: '(?:[-*•·]|\(?\d{1,2}[.、)]|[一二三四五六七八九十]、)(?!\d)'

# Words that say nothing of a question's subject.
stop: >-
  的 地 得 了 着 过 是 在 有 没 不 吗 呢 吧 啊 呀 嘛 么 哦 哈 啦 来着 我 我们 咱 咱们 你 您 他 她 它 他们 她们 对方 这 那 这个 那个 这次 那次 这些 那些
  这边 那边 那家 这家 那笔 这笔 那批 这批 那单 这单 那场 那趟 那份 这份 个 些 一下 一个 一共 总共 都 也 还 就 才 又 再 和 跟 与 及 或 给 把 被 对 向 从 为 以 于 让
  什么 啥 哪 哪个 哪些 哪家 哪种 哪款 哪几 哪几条 哪几个 哪几项 哪几点 怎么 怎样 怎么样 咋 咋样 如何 怎么办 是否 有没有 是不是 能不能 可不可以 要不要 用不用 需不需要 行不行 没有 能 能够 可以 可 会不会
  要 需要 应该 该 必须 想 请问 请 帮我 麻烦 告诉我 查一下 查下 查查 查 看看 看下 看一下 问一下 问下 知道 记得 忘了 想知道 大概 大约 具体 究竟 还有 还是 那么 然后 另外
  上次 上回 之前 以前 当时 最近 前面 刚才 已经 一般 通常 到时候 时候 事 事情 事儿 情况 东西 内容 方面 相关 关于 有关 里 里面 上 下 中 啥事 什么事 找我 公司 单位 按照 根据 叫 名字 干嘛 干啥 翻一下 翻下 翻翻 找一下 找下 查清楚 弄清楚 搞清楚 好像 到底是
  a an the my our your his her their its of from for in at on to with by about as into over up out off and or so then also too again that this those these
  it i me we us you he she him they them is am are was were be been being do does did done have has had will would shall should can could may might must
  what which how whether if there any some anything something s t d ll ve re m not no don didn doesn isn please tell remind know remember recall check find look just
  exactly actually really still yet ever already thing things stuff one ones last recently anyone someone supposed meant ok hey um company going per kind sort back
  but because than so while maybe again roughly
# Words that an answer is not expected to repeat. Where it does, that breaks a tie.
light: >-
  最多 最少 最高 最低 最晚 最迟 至少 上限 标准 规定 政策 制度 要求 安排 方式 办法 流程 手续 结果 进展 进度 状态 开始 举行 举办 进行 开 定 谈 成 放 做 办 弄 搞 用 花 拿 留 去 来 到 走 出 给 算 收 吃
  说 讲 问 提 找 带 坐 等 订 买 写 选 发 人 号 钱 天 次 新 每 一天 每天 一晚 每晚 一年 每年 一个月 每月 每人 一次 今年 明年 年度 提前 以内 之内 允许 注意 准备 想要 希望 让我 要我 意见 态度 回复 答复 建议 交代 提到 提出 提的 说的 报的 管 干 干什么 做什么 答应
  同意 批了 反馈 决定 确定 确认 定在 定的 提供 使用 收到 拿到 得到 参加 出发 处理 解决 项目 问题 信息 条件 条款 名称 类型 数量 目的 那个人
  比例 比率 措施 持续 方法 步骤 做法 说法 打算 想法 看法 评价 重点 要点 细节 详情 范围 程度 水平 额度 限额 限制 数字 数额 数目 总数 人数 个数 时长 编号 号码 位置 地方 种类 牌子 品牌 型号 形式 性质 结构 部分
  扣 翻 垫 清楚 详细 准确 准数 确切 娃儿 娃娃 小朋友 after before since during once
  孩子 小孩 娃 家里 员工 同事 大家 个人 自己 部门 我司 贵司 客户 其他 其它 别的 另一 正式 实际 预计 估计 大致 平均 人均 平时 正常 主要 整个 全部 所有 一直 到底 一定 必要 最多能 必需 马上 随时 还要 总是 尽快 重新 一起 分别 只能 只要 不能 不用 不要 才能 还能 一次性 差 还差
  支持 接受 包含 包括 含 包 属于 涉及 适用 享受 获得 选择 选定 选用 采用 指定 计算 收取 发放 分配 执行 实施 落实 开展 组织 召开 过来 过去 回去 出去 上去 下来 起来 出来 做的 办的 定下 说过 讲过 提过 约 约定 约好 商量 讨论 沟通 通知
  提醒 告诉 表示 认为 觉得 看 听 叫做 姓 喝 换 拉 送 寄 填 存 找到 查到 看到 听说 达到 做到 算是 预订 预定 订购 购买 花费 花了 发生 出现 出了 遇到 排 请 歇 休 坏 好 行 多 少 大 小 高 低 快 旧 加起来 总计 最大 最小 最贵 早 前 后 内 外 家 种 款 台 份 张 位 点 件 块 条 项 完 批次 趟 场 笔 单 里头 手上
  send sent sending buy bought purchase receive received hear heard see saw seen meet book booked arrange arranged organise organize organising organised organizing sort sorted provide provided include included includes cover covered covers
  entitled eligible required require requires requirement requirements expected work works working apply applies happen discuss discussed drink list show shows told fill follow reach stand mean means
  part type brand model figure figures percentage ratio average usual usually normal normally standard typical main other others else exact approximate roughly overall whole full all both only best right good
  kid kids child children staff employee employees people person colleague colleagues team client clients customer customers guy guys folks everyone department appointment event session place biggest largest smallest highest lowest altogether ahead advance service ready issue issues problem wrong money sum
  get got give gave given take took make made go goes went come came put use used using need needs needed want wants wanted say says said ask asked asking told think
  thought suggest suggested propose proposed mention mentioned reply replied answer answered promise promised offered quoted request requested decide decided decision
  choose chose pick picked set happen happening happens held hold start starts begin allowed allow able maximum max minimum min most least limit policy rule rules
  terms process status update plan planned scheduled next new day days night year month week time spend charge charging charged old bring left leaving keep
  take called name details detail info information deal project period conclusion outcome result long expect expected look like way rate rates big small each every run running total
# Last characters without which a word still means its thing.
endings: 费 号 表 单 期 量 额 率 卡 证 款 券 员 日 价 数 码 名 品 方 处 会 票 金 性 度
idle_endings: 子 叶 儿 头
# A count or a place is best given in the question's own unit.
unit: '(?<=[几少个])(?![钱号点])[一-鿿]$'
before_a_unit: '[^每\W] ?'
counted: '(?<=how many )[a-z]+'
before_counted: '(?:\d|\b(?:NUMBER)) (?:\w+ )?'
# It asks how a matter stands, and for nothing in particular.
overview: '进展|进度|怎么样|咋样|如何|情况|结果|怎么说|什么事|啥事|怎么回事|\b(?:status|latest|news|updates?|happen\w*|going|about|story|stand)\b'
# It asks who has not done something.
negating: '[没未缺差]|n.t\b|\b(?:missing|outstanding|yet to)\b'
lacking: '谁.{0,3}[没未]|\bwho (?:has|have|did|is)(?:n.t| not)'
# It is worked out over a sheet's rows.
tallying: '一共|总共|合计|加起来|总计|总额|平均|最[多少大小高低贵]|多少[个家人笔单条]|几[个家笔单条]|哪些|\b(?:total|altogether|in all|sum|average|how many|biggest|largest|smallest|highest|lowest|top)\b'
# The next word is a verb.
before_a_verb: '\b(?:i|we|you|they|he|she|who|(?:have|has|need|needs|want|able|allowed|going|how|where|when|take|supposed) to|be|get|been) $'
# Times that are a question's subject, and those that are no date.
festival: '元旦|春节|过年|清明|五一|劳动节|端午|中秋|国庆|十一(?![月点号日])|圣诞|new year|christmas|easter|thanksgiving|festival|q[1-4]|季度|quarter'
rate: '(?:每|一)[天晚周月年]$|\b(?:a|per|each|every) (?:day|night|week|month|year)$'
dated: '\d[日号月]|\d[-/.]\d|[今明后昨][天晚早]|周[一二三四五六日末]|[下本上]个?[周月]|星期|day\b|tomorrow|tonight|\d(?:st|nd|rd|th)\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week|month)'
# A line that goes on from the one above.
running_on: '时间|地点|地址|金额|价格|费用|密码|电话|\d|(?:it|that|this|they|time|place|date|where|when|total|password)\b'
numeral: '[一二两三四五六七八九十半]+[个天年周月万元折成]|分之|\b(?:NUMBER)\b'
calling_off: '取消了?\W*$|不[办开去]了|作废|\b(?:is|been|are) (?:cancell?ed|called off|off|postponed)\b'
going_on: '如果?|若|否则|之后|然后|(?:if|otherwise|then|it|they|this|that|just)\b'
condition: '如果|若|超过部分|以上|另加|另计|不含|其中|\b(?:if|plus|excluding|including|of which)\b'
# It asks whether there are such items, and "none" is its answer.
existence: '有没有|有无|有.{0,20}[吗没么]\W*$|^\W*(?:any|(?:is|are|was|were) there|(?:do|did|have) (?:i|we))\b|\bhow many\b|\bget back\b|几[个场条份]|多少[个场条份]'
