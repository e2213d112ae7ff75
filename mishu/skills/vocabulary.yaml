# The roles and acts that all agents share. vocabulary.py explains each key.
contexts: [idle, preview, choice, person, words, file, mail, folder, name]
skills:
  dialog.yes: {}
  dialog.no: {}
  dialog.more: {}
  dialog.resume: {}
  dialog.amend: {}
  dialog.narrow: {}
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
  # Operators
  after: {kind: cue}
  each: {kind: cue, explains: [separately, quantity], means: a separate send for each}
  own: {kind: cue, explains: [separately], means: each person gets only the file that is theirs}
  salute: {kind: cue, explains: [separately], means: "open with each person's name"}
  shared: {kind: cue}
  if: {kind: cue, explains: [condition], means: this search or total is the condition for the next task}
  none: {kind: cue, explains: [negation, condition], means: the condition is that nothing is found}
  amount: {explains: [quantity], means: "a condition's threshold, with its comparison"}
  else: {kind: cue, explains: [negation, condition], means: do this task when the condition is false}
  send_at: {kind: time, pool: send_at, decisive: true, explains: [time], means: "when to send it, if that is later"}
  repeat: {pool: repeat, explains: [repetition, time, separately], means: how often it recurs}
  whenever: {kind: cue, explains: [repetition, condition, separately, negation], means: it is about mail yet to come}
  unmet: {explains: [negation, condition, repetition, quantity, separately, time]}
  # Answers and edits
  choice: {pool: choice}
  also_to: {kind: person, pool: names, decisive: true}
  drop: {decisive: true, explains: [negation], means: an attachment to leave out}
  swap: {pool: file, decisive: true}
  append: {kind: dictated, sentence: true, pool: body, decisive: true, means: words to add at the end}
  old: {kind: dictated, decisive: true, explains: [negation], means: words to replace}
  new: {kind: dictated, decisive: true, explains: [negation], means: their replacement}
  send_now: {kind: cue, instead_of: send_at}
titles:
  history.undo: {zh: 撤销上一步, en: Undo the last change}
