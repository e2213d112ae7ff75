# The closed list behind the coverage check: regular expressions for folded text.
# Each match must be accounted for by a slot, whatever the parser's confidence.
negation:
  - '除了|除外|除开|除去|以外|之外|排除|剔除|跳过|略过|留着|留下|保留|只留|去掉|[不没别勿甭莫唔冇]|(?<![是除])非|未(?=[读回加标带])|无(?=附件|星)'
  - '\b(?:not|no|never|none|neither|nor|without|except|excluding|exclude|minus|skip|skipping|besides)\b'
  - '\b(?:other than|apart from|aside from|rather than|instead of|leave out|leaving out|leave off)\b'
  - 'n[''’]t\b|\b(?:do|does|did|is|are|was|has|have)nt\b|\bnon-'
  - '\b(?:all|everything|everyone|everybody|anything|anyone) but\b|\bbut (?:keep|leave|spare)\b'
condition:
  - '如果|要是|假如|假使|倘若|若是|若|万一|除非|否则|一旦|的话|前提'
  - '\b(?:if|unless|otherwise|provided|providing|assuming|in case|as long as|as soon as|only when)\b'
repetition:
  - '每[个一隔逢]?(?:天|日|晚|早|周|星期|礼拜|月|年|季|次|回|当|小时|工作日)|天天|以后|今后|往后|从现在起|从今|自动|定期'
  - '\b(?:every|each) (?:other |single )?(?:\w*day|week|month|year|quarter|morning|evening|night|hour|time)\b'
  - '\b(?:whenever|any ?time|from now on|going forward|in (?:the )?future|automatically|always|auto)\b'
  - '(?:之后|此后|后续|后面|接下来|将来|未来|回头|下次|[今即]日?起)[再新]?(?:收到|发来|来[的了信邮]|到的|进来|有[新人])|一(?:来信|来邮件|收到)'
  - '\b(?:future|further|subsequent) (?:e-?mails?|mails?|messages?)|\b(?:as|when) (?:they|it) (?:comes?|arrives?)\b|\bhenceforth|\bnext time\b'
  - '\b(?:daily|weekly|monthly|hourly)\b|\bon (?:mon|tues|wednes|thurs|fri|satur|sun|week)days\b'
quantity:
  - '(?<![第\d])(?:[两二三四五六七八九十]+|(?!1\D)\d+) ?[封份张个](?![月小星礼人])|最[多少大小]|超过|不止|至少|一半'
  - '\b(?:two|three|four|five|six|seven|eight|nine|ten|half)\b|(?<![\d.:/-])\b(?!1\b)\d{1,3}(?= [a-z])'
  - '\b(?:largest|biggest|smallest|more than|less than|fewer than|at least|at most)\b'
separately:
  - '分别|各自|每人|挨个|逐个|逐一|一人一'
  - '\b(?:separately|individually|respectively|their own|one by one)\b'
  - '\b(?:e-?mail|mail|text|message|write to|tell|chase|ask) each\b'
# What a time would go on with, or begin with: 中秋节上午9点.
time:
  - '春节|元宵|清明|端午|七夕|中秋|重阳|除夕|国庆|元旦|圣诞|劳动节|五一|冬至|农历|阴历|正月|腊月|初[一二三四五六七八九十]|工作日|节[前后]'
  - '\b(?:christmas|easter|thanksgiving|new year|festival|(?:working|business) day)\b'
# Those that mean the same inside a name or a description, where the rest are often just its words.
plain:
  - '不是|除了|除外|[以之]外|不含|不包括|如果|要是|除非|每[天周月次]都'
  - '\b(?:not|except|excluding|other than|apart from|unless|if|whenever)\b'
# Set phrases, in which none of the above has its own meaning.
idioms:
  - '(\w)[不没]\1|了没有?|过没有?|[不没]有?(?=[啊呀呢?]|$)|[别不]要?[又再]?忘[了记]?|别漏了?|不好意思|对不起|不过|要不然?|不如|不错|差不多|不管|不妨'
  - '[特区告级类识个性差]别|(?<=分)别|别的|别人|别名|没问题|没错|没事|非常|不着?急|不客气|[找看记想打来用]不[到见清起开及着了]|不记得|不知道|不然'
  - '\w不[了成]了?(?=,)'  # a reason: 去不了，…
  - '(?:如果|要是)?(?:没有?|不)(?:特别|特殊|特意|另外)(?:说明|交代|指明|强调|说)(?:的话)?|\bunless (?:i (?:say|specify|tell you)|told|stated) otherwise\b'
  - '(?:方便|可以|有空|有时间|可能|行|能|说|写|讲)的话|[完好到]了?以后|若干|(?:不用|不要|不必|别)再?提醒我'
  - '\b(?:check|see|know|wonder|wondering|checking|ask|asking|tell me|find out|sure|look)(?: \w+)? if\b'
  - '\bif (?:you|u|possible|so|any|that[''’]?s (?:ok|okay|fine|alright))\b(?: (?:do|would)n[''’]?t mind)?'
  - '\bdon[''’]?t forget|\b(?:can[''’]?t|cannot|couldn[''’]?t|don[''’]?t) (?:find|remember|recall|see|know)\b'
  - '\bno (?:rush|hurry|worries|problem|idea)\b|\bnot sure\b|\bor not\b|\bwhy not\b|\bnever mind\b|^no\b'
# Words that can stand behind an exception, though they need no accounting for themselves.
sparing:
  - '除|留|其[他它余]|剩|无|未|莫|免|省|算了|去|拿掉|漏|欠|待|还在等|石沉|杳|只[转发要]?(?:正文|文字|内容)|光|纯|刨|踢|减|撇|抛开|忘|直接|放着|自己[回来]'
  - '\b(?:keep\w*|kept|leave|leaving|left|but|bar|barring|save|spar\w+|rest|others?|omit\w*|drop\w*|ignor\w+|less|remov\w+)\b'
  - '\b(?:un\w{4,}|miss\w+|ow(?:e|es|ed|ing)|\w*wait\w*|pending|yet|still|ghost\w+|forg[oe]t|outside|out|off|else|hide|sans|strip\w*)\b'
  - '\b(?:w/o|exclu\w+|lack\w*|needs?|hang on|hold on|stays?|text|body|words|outstanding|aside|exception|directly|nobody|nothing|zero|free)\b'
not_negating: ['(?:公司|单位|集团|本司)[以之]外']
# Between two descriptions, or two parts of one.
either: ['或|还是|/', '\b(?:or|nor)\b']
both: ['[和与及跟、,+&也又且]|还有', '\b(?:and|plus|as well as)\b']
stop: ['[,;!?。]|\.(?:\s|$)|\s[-–—]\s']
of: ['.?的']
# At the start of a message about a list, it only says which to show.
keeping: ['^.{0,3}?(?:只留下?|只保留|留下|保留)']
# What is sent, when the word has been left out of every slot.
pointer:
  - '[把将](?:这些|那些|它们|[这那][几两俩三])'
  - '\b(?:e-?mail|mail|send|attach) (?:them|those|these)(?: all| both)?(?: over| on)? to\b'
  - '^.{0,2}?(?:都|全部?|一起|一并)(?:用?邮件)?[发寄]给|\b(?:e-?mail|mail|send) (?:all|both|the lot) to\b'
# A sentence tells how things stand, unless it also has a word that orders or restricts something.
stating:
  - '^(?:因为|由于|毕竟|反正|听说|刚才|刚刚|那边|人家|对方|客户|老板|领导|[他她]们?|我们?(?:[在刚正还已这明今昨下马现手]|要[去出开]|得[去出开]))'
  - '[在正]等|等着|催得|急着|着急|挺急|很急|比较急|要用|来不及|(?:出差|请假|休假|生病|离职|开会|堵车|迟到|到期|延期|改期|换人|来|走|到|坏|丢|忘)了\W*$|在(?:开会|出差|路上|外面|休假)'
  - "^(?:because|since|apparently|fyi|there(?:'s| is| are| was))\\b"
  - "^(?:i'm|i am|i was|i've|i have|i'll be|we're|we are|we've|we have|he's|she's|they're|it's)\\b"
  - "^(?:(?:the|my|our|his|her|their|this|that) (?:[\\w'-]+ ){1,3}?|\\S+ (?:(?!(?:it|that|what|who|if|he|she|they) )\\S+ )?)(?:is|are|was|were|has|had|needs|wants|asked|said|says|called|rang|keeps)\\b"
telling: ['(?:那边|刚才?|又|正|急着)?(?:要|说|问|催|在|等|找我)']  # after a name
ordering:
  - '帮|请(?!假)|麻烦|把|给|替|顺便|再|然后|另外|还有|并|也|记得|别|不要|不用|不能|只|除了|必须|务必|需要|要求|想|希望|一下|吗|\?|(?:之|以)[前后]|才'
  - "\\b(?:please|also|then|and|can|could|would|should|must|only|except|not|never|before|after|until|make sure|(?:needs?|wants?|has|have) (?:it|them|to|you))\\b|n't\\b"
# Before a time, it makes that the new one.
becoming: ['(?:[到至成为]|[改挪换放定排]在?) ?$', '\b(?:to|for|until|till|make it|now(?: at| on)?) $']
# Between two things, it keeps them apart as "and" does.
along: ['连同|连带|加上|附上|带上|外加|再加', '\b(?:with|along|attach\w*)\b']
# A place in a list, and nothing else.
place: ['第[一二两三四五六七八九十\d]{1,3}[个封份条张项]?[.。]?', 'the (?:first|second|third|fourth|fifth)(?: one)?\.?']
# A description that lacks its noun.
headless: ['的$']
# Spoken dictation takes back its last words.
correcting: ['[啊哦噢呃哎],? ?不[对是](?![吗吧啊呀])|不对不对|说错了', '\b(?:no,? wait|scratch that|sorry,? i mean)\b']
# Before a thing, it says that it is the user's.
owning: ['我(?:自己)?的$', '\bmy (?:own )?$']
# The measure word that only mails have.
letters: ['封']
# Alone between two names, it lists them; but not in 韩梅和合同有关的.
listing: ['[和与及跟、&]|以及|还有', 'and(?: the)?']
related: ['.{0,2}[有相]关']
# A file is what is sent, and nothing says which.
bare_file:
  - '(?:[把将发寄传]|^)(?:一?下)?(?:[这那]?[个份])?(?:文件|文档|资料|材料)(?![夹名])|[这那][个份](?:文件|文档)'
  - '\b(?:the|that|this|a) (?:file|document|doc)s?\b(?! ?name)'
# An answer that starts so may name a file.
naming_a_thing: ['^就?是?[那这][个份张]|^(?:the|our|my) ']
# Between two descriptions: the second says the same thing better.
restating: ['(?:就是?|我是说|我说的是)(?:[那这][个条场])?$', '\b(?:i mean|that is|you know),? (?:the |my )?$']
