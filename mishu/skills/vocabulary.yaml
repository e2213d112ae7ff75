# The roles and acts that all agents share. vocabulary.py explains each key.
contexts: [idle, preview, choice, person, words, file, mail, folder, name, time]
skills:
  dialog.yes: {}
  dialog.no: {}
  dialog.more: {}
  dialog.resume: {}
  dialog.amend: {}
  dialog.narrow: {}
  dialog.again: {}
  chat.human: {}
  chat.help: {}
  chat.smalltalk: {}
  chat.hold: {}
  chat.other: {}
  message.send: {medium: message}
  history.undo: {}
  workflow.save: {}
  workflow.run: {}
slots:
  # Whom, what and where
  to: {kind: person, pool: names, decisive: true, means: "a recipient, by name, role, group, pronoun, address or number"}
  cc: {kind: person, pool: names, decisive: true, means: a recipient of a copy}
  bcc: {kind: person, pool: names, decisive: true, means: a recipient of a blind copy}
  person: {kind: person, pool: names, means: a contact}
  address: {means: an email address or phone number}
  body: {kind: dictated, sentence: true, pool: body, means: words that the user dictated}
  subject: {kind: dictated, pool: topic, decisive: true, means: a subject line that the user dictated}
  gist: {kind: free, pool: gist, means: "what a message should say, when the user did not dictate its words"}
  result: {kind: free, means: "what the task before finds, when that is to be sent as words"}
  question: {kind: free, means: "what is asked about a mail's or file's content"}
  dest: {kind: place, pool: folder, decisive: true, means: the folder that something goes to}
  name: {kind: dictated, pool: name, explains: [repetition], decisive: true, means: a new file or folder name}
  # Which items
  time: {kind: time, pool: time, explains: [time], means: "when that mail came or that file changed, with any before or after", echo: {zh: "{}", en: "{}"}}
  size: {means: "a size, with its comparison", echo: {zh: "{}", en: "{}"}}
  ref: {explains: [quantity], means: 'a pointer to something mentioned before, such as "it"'}
  ordinal: {explains: [quantity], means: a place in the list just shown}
  except: {pool: except, rules_out: true, decisive: true, explains: [negation], means: what to spare, echo_not: {zh: "除了{}", en: "except {}"}}
  count: {explains: [quantity], means: how many items are meant}
  every: {kind: cue, explains: [quantity], means: "all that fit, not one"}
  latest: {opposite: oldest, worded: '新|近|晚|后|new|late|last|recent', kind: cue, means: the newest, echo: {zh: 最新的, en: newest}}
  oldest: {opposite: latest, worded: '早|旧|老|久|old|earl', kind: cue, means: the oldest, echo: {zh: 最早的, en: oldest}}
  largest: {opposite: smallest, worded: '大|larg|big|heav', kind: cue, means: the largest, echo: {zh: 最大的, en: largest}}
  smallest: {opposite: largest, worded: '小|small|tin|light', kind: cue, means: the smallest, echo: {zh: 最小的, en: smallest}}
  # When something is, or is to be
  when: {kind: time, pool: when, explains: [time], means: when the event or reminder looked for is, echo: {zh: "{}", en: "{}"}}
  start: {kind: time, pool: start, decisive: true, explains: [time], means: "the time to give an event or a reminder, perhaps with its end"}
  until: {kind: time, pool: until, explains: [time, quantity], means: "when a repetition or an absence ends, or after how many times"}
  shift: {pool: shift, decisive: true, explains: [quantity, repetition], means: how much earlier or later}
  # Operators
  after: {kind: cue}
  each: {kind: cue, explains: [separately, quantity], means: a separate send for each}
  own: {kind: cue, explains: [separately], means: each person gets only the file that is theirs}
  salute: {kind: cue, explains: [separately], means: "open with each person's name"}
  shared: {kind: cue}
  if: {kind: cue, explains: [condition], means: this search or total is the condition for the next task}
  none: {kind: cue, explains: [negation, condition], means: the condition is that nothing is found}
  amount: {explains: [quantity], means: "a condition's threshold, with its comparison"}
  deadline: {kind: time, pool: deadline, decisive: true, explains: [time, quantity], means: "when to check the condition, if that is later"}
  else: {kind: cue, explains: [negation, condition], means: do this task when the condition is false}
  send_at: {kind: time, pool: send_at, decisive: true, explains: [time], means: "when to send it, if that is later"}
  repeat: {pool: repeat, explains: [repetition, time, separately], means: how often it recurs}
  whenever: {kind: cue, explains: [repetition, condition, separately, negation], means: it is about mail yet to come}
  unmet: {explains: [negation, condition, repetition, quantity, separately, time]}
  # Answers and edits
  choice: {pool: choice, means: words that tell which of the offered candidates is meant}
  also_to: {kind: person, pool: names, decisive: true, means: one more recipient or guest}
  drop: {decisive: true, explains: [negation], means: "an attachment, a recipient or an item to leave out"}
  swap: {pool: file, decisive: true, means: the file that replaces an attachment}
  append: {kind: dictated, sentence: true, pool: body, decisive: true, means: words to add at the end}
  prepend: {kind: dictated, sentence: true, decisive: true, means: words to put at the start}
  unsigned: {kind: cue, decisive: true, explains: [negation], means: leave the signature off this mail}
  old: {kind: dictated, decisive: true, explains: [negation], means: words to replace}
  new: {kind: dictated, decisive: true, explains: [negation], means: their replacement}
  send_now: {kind: cue, instead_of: send_at, means: drop the time to send at}
phrases:
  # No skill takes this, so a zip that is to have a password is asked about, and never goes without.
  locked:
    kind: cue
    patterns:
      - '(?:加密|[带加设][上置]?个?密码的?)(?=.{0,6}(?:打包|压缩(?![包文])|打个包))'
      - '(?:(?<=打包)|(?<=压缩)|(?<=压缩包)|(?<=zip))[,并再后要好 ]{0,3}(?:加密|加个密|[带加设][上置]?个?密码)'
      - '\b(?:zip|compress)\w* .{0,60}?\b(?:with a password|password.protect\w*|encrypt\w*)'
      - '(?:打包?|压缩?)[成为](?:一个|个)? ?(?:rar|7z|tar)\w*|\b(?:as|in|into) (?:an?|one) (?:rar|7z|tar)\w*'
  loose:
    kind: cue
    instead_of: zipped
    patterns:
      - '(?:不用|不要|不必|不需要|无需|别|不|取消)再?(?:打包|压缩|打(?=成))(?:成(?:一个|个)? ?(?:压缩包|zip包?))?了?(?![包文])'
      - '\b(?:don.?t|do not|no need to) (?:zip|compress)(?: (?:it|them|these|those|anything|the (?:files|attachments)))?(?: up)?\b'
      - '\b(?:not (?:zipped|compressed|(?:as|in) a zip)|without (?:zipping|compressing)(?: (?:it|them))?)\b'
  zipped:
    kind: cue
    means: the files go as one zip
    patterns:
      - '(?:打包|压缩包|zip),?(?:压缩包)?的?(?:名字|名称|文件名)?(?:就?叫做?|命名为|取名[为叫]?|改名[为成叫]|改叫)(?P<zip_name>[^\s,。;]{1,40}?)(?=[,。;]|发给|$)'
      - '\b(?:call|name) the (?:zip|archive) (?P<zip_name>[^\s,;]*[^\s,;.])|\ban? (?:single )?(?:(?:zip|archive)(?: file)?|(?:zipped|compressed) (?:copy|version)) (?:of|with|containing)\b'
      - '(?:打包|打|压缩|压)[成为](?:一个|个)? ?(?P<zip_name>[^\s,。;]{1,40}?\.zip)'
      - '(?:打包?|压缩?|合并?|整理?|做|弄|改|换|装|放)[成为进到在]?(?:一个|1个|个|同一个) ?(?:zip|压缩)(?:压缩)?(?:包|文件|档|格式)?里?'
      - '(?:打包?|压缩?|合并?|整理?|做|弄|装)[成为进] ?(?:(?:zip|压缩)(?:压缩)?(?:包|文件|档|格式)?|一?个包|一个(?:文件|附件)(?=发|,|$))'
      - '(?:用|以|按) ?(?:一个)?(?:zip|压缩)(?:包|文件)?的?(?:形式|格式|方式|附件)|(?:用|作为)(?:一个)? ?(?:zip|压缩包)(?=发|寄|附|,|$)'
      - '打[一个下]+包(?:一下)?|(?:打包压缩|压缩打包|打包|压缩|zip)(?:一下|下|好了?|起来|完|了)?(?:之?后|以后)?(?=发(?![货票布运放])|[寄附给邮再并吧呗,。;!]|[传转][发给]|回复|用邮|[作当][为作附]|一[起并]|$)(?<!zip)'
      - '\b(?:zipped(?: up)? |compressed )?(?:as|in|into) (?:an? single|one single|an?|one) (?:zip(?:ped)?|compressed|archive)(?: (?:file|archive|folder|attachment))?(?: (?:called|named) (?P<zip_name>[^\s,;]*[^\s,;.]))?(?![\w-])'
      - '\b(?:zip|compress) (?:it|them|these|those|everything)(?: all| both)?(?: up| together)?\b|\b(?:bundle|pack) (?:it|them|these|those) up\b'
      - '(?:^|(?<=please )|(?<=you )|(?<=and )|(?<=then )|(?<=[,.] )|(?<=just ))(?:zip up|(?:zip|compress)(?= (?:the|my|our|all|both|this|that|and)\b))'
      - '\b(?:all )?(?:zipped|compressed)(?: up| together)?(?=[,.;!]|$| (?:to|please|and)\b)|\bmake (?:it|them|that) (?:a|one) zip\b'
    unless_a_value: ['(?:打包|压缩)(?![包文]|[好完过后]?的)|zip一下', '^zip\b']
  zip_name: {means: the name that the user gave to the zip}
  uploaded:
    stand_ins: {zh: [这个文件, 这个], en: [this file]}
    open_ends: [的, 个, 份, 张, 些]
    patterns:
      - >-
        (?x)(?:(?<!盘)(?<!盘[里上中])(?<!夹[里中下])我|(?<![^把将上和跟与及,、下看成是用掉存发给换带加读开结 ]))
        (?:(?:刚[刚才]?|方才|之前|前面|上面|先前|最后|今天|上次)?(?:给你)?(?:上传|传上来|传过来|传给?你|发给?你|丢给你|拖进来)|给你[发传]|(?:刚[刚才]?|方才)[传贴])
        过?的(?:所有|全部)?(?:[这那]?[一两三几]?[个份张]|[这那]些)?(?:文件(?!夹)|文档|附件|图片|照片|截图|图(?![纸表])|东西|表格|pdf)?
      - >-
        \b(?:(?:all )?(?:the|that|those|both) (?:(?!the |to |and )[\w.-]+ ){1,3}?(?:that |which )?|what |everything )i(?:.ve| have)? (?:just )?(?:uploaded|sent you|gave you|dropped in|shared with you)(?: (?:here|earlier|before|just now|a (?:moment|minute) ago))?\b(?! (?:on)?to (?:my |the )?(?:drive|cloud))
      - '\b(?:the|my|that|those) (?:(?:just[ -])?uploaded \w+|(?:last |latest |earlier )?uploads?\b(?! folder))'
titles:
  history.undo: {zh: 撤销上一步, en: Undo the last change}
