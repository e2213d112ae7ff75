# Regular expressions for folded text. Longer ones come first.
patterns:
  # Before a request.
  polite:
    - '请问|请你|请(?![假柬帖示求款客帐])|麻烦你?|劳驾|[帮替]我们?|给我|帮忙|我想要?|我要|我需要|能不能|能否|可不可以|可以|能(?=帮|给|把)|你(?=帮|给|把|能)|赶紧|马上|快(?=帮|给|把)|先(?!生)|那就|嗯|呃'
    - '\b(?:please|pls|kindly|(?:can|could|would|will) (?:you|u)|i (?:want|need|would like)(?: you)? to|i.d like(?: you)? to|help me|go and|just|quickly|hey|hi|ok|okay)\b'
  looking: ['[查看问](?:一?下|一?[查看问])|查询|告诉我|想知道', '\b(?:tell me|show me|let me know|find out|check)\b']
  # After one.
  particles: ['好吗|好不好|可以吗|行吗|谢谢|就行|[吧呢啊呀哈啦呗嘛哦]', '\b(?:please|pls|for me|thanks|thank you|now)\b']
  able: ['能|可以', '\b(?:can|could|would|will)\b']
  asks: ['吗']
  ends_a_question: ['吗|的|来着']
  # After a short verb.
  softeners: ['一下子?|一声|下']
  one: ['一(?=[个张辆份封条位台])']
  # Anywhere: they change nothing. 了 may be left out, but makes a report of a request if it is put in.
  light: ['[把将的是]', '[''’]s\b|\b(?:the|an?|my|our|does|do|is|are|has|have|over)\b']
  droppable: ['[了吗]']
  fronting: ['[把将]']
  saying: ['跟[他她]们?说|告诉[他她]们?|内容是|就说|说(?![明好定])', '\b(?:saying|to say|and say|and tell (?:him|her|them)|that(?= ))\b']
  # Before whoever is addressed, when they come out of their place.
  addressing: ['[跟给向找和对]', '\b(?:to|with)\b']
  # A verb ends here, and its object may come between: 吼韩梅一嗓子.
  measure: ['(?<=[一-鿿])(?=一[一-鿿])']
  # A word by itself, though Chinese has no spaces around it.
  asking: ['有没有|还有|多少|什么|哪里|哪儿|怎么样?|咋样?|几点|啥', '\b(?:what|where|how much|how many)\b']
  # No name or description holds one of these: it is more of the request, or another one.
  more:
    - '[,;:。!?\n]|\.(?:\s|$)|然后|接着|顺便|另外|并且|同时|再(?!生|保)|[把将](?![军来])|[发转寄存移放挪拷](?:给|到|进)|抄送|密送|转发|删[掉了除]|归档|改成|改名|怎么|为什么|为啥|什么|多少|是谁|[吗啥]|了$|^[我你他她](?:们|已经|刚)?$'
    - '\b(?:and|then|also|but|cc|bcc|send|delete|forward|mail it|how|why|what|who|is|are)\b|^(?:of|to|with|and)\b'
  second_task: ['然后|顺便|另外|[发转寄](?:给|到)', '\b(?:and then|then|and (?:send|mail|email|text))\b']
  # Dictated words that run on from a name do not start so.
  runs_on: ['[的了和跟与及、吗没过用]|然后|再|并', '[''’]s\b|(?:and|then|or|about|if|over|by|via)\b']
  coordinator: ['[和跟与及、&]', '\band\b']
  # Verbs of so many requests that an example with no other word yields to the neural parser.
  common: ['[找查看搜发回删存移写问打开读转列要给]', '\b(?:find|search|show|send|get|open|read|look|mail|email|text|tell|ask|list|reply|delete|move|save|up|me)\w{0,3}\b']
  title: ['总|经理|老师|主任|工|姐|哥|先生|女士|医生|律师|老板|总监|主管|教授|师傅|会计']
  # Less those that more often start a word, as 白 does 白板.
  surname:
    - '欧阳|司马|上官|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵钱严覃武戴莫孔汤]'
  # Before a known name, and a part of the same value.
  qualifier: ['.{1,12}[的部组和跟与、]|财务|人事|销售|采购|法务|行政|客户', '.{1,30} and ']
  beside_a_time: ['[之以]?[前后内]|以来|左右|[从自到在]', '\b(?:on|at|in|by|before|after|since|from|until|around)\b']
  # People by what they are to the user.
  role: ['[他她]们?|对方|大家|我的?\w{1,3}|\w{1,6}(?:部|组|团队|部门)|老板|领导|主管|经理|财务|人事|前台|客户|司机', '(?:him|her|them|everyone)|(?:my|our) \w+|\w+ team']
# Each stands before a slot and says what it is. Those in one row mean the same.
markers:
  - [给]
  - [跟, 向, 对, 和]
  - [从, 由]
  - [到, 至, 往, 进]
  - [关于, 有关]
  - [to]
  - [from]
  - [for]
  - [with]
  - [in, into, inside]
  - [about, "on", regarding]
# Function words that stand for each other. The lexicon has other synonyms.
alike:
  - [什么, 啥]
  - [哪里, 哪儿, 哪]
  - [还有, 还剩, 剩]
  - [有, 有没有]
  - [怎么, 咋, 如何]
  - [怎么样, 如何, 咋样]
# Other values for a slot, to see whether an example matches more than its own sentence.
other_values:
  zh: {person: 老孙, thing: 季度报表, prose: 明早九点在门口等, question: 迟到怎么算, lead: 请帮我, end: 吧}
  en: {person: Omar, thing: site plan, prose: meet me at the gate, question: night shifts, lead: "please ", end: ""}
