resources:
  mail:
    find: mail.find
    search: mail.search
    read: mail.read
    words: mail_words
    account: mail
    title: {zh: 邮件, en: Mail}
    placed_by: '封|信|收到|收过|[发寄](?:来|过|给|了|的)|附件|主题|标题|消息|\b(?:messages?|threads?|attach\w+|subject|receiv\w+|sent|got|get|came|come|arrived|wrote|written|heard?)\b'
    named_by: topic
    party: from
    other_party: sent_to
    place: box
    part: attachment
    has_parts: attached
    group:
      slot: thread
      named: '(?:完整的?|整个|全部的?|所有的?)?(?:(?:邮件的?)?(?:往来|来往|会话|来龙去脉)(?:邮件|记录)?|[这那整]一?[组串]邮件|邮件[串链])(?=$|[^一-鿿]|[给看都按里总吧呢吗打读中说是])|\b(?:(?:whole|entire|full) )?(?:(?:e-?mail|mail) )?(?:thread|conversation|correspondence|back and forth|mail chain|email chain)\b'
      stand_ins: {zh: 邮件, en: email}
      shown: '看|读|打开|\b(?:show|see|open|read)\b'
      ignores: [sent, every]
    fields: [from, sent_to, topic, titled, box, unread, read, starred, attached, sent, answered,
             replied, copied, inside, outside]
skills:
  mail.search: {of: mail, tests: true, verb: search, answering: mail.read, looks_up: true}
  mail.read: {of: mail, verb: read, answering: mail.read, in_hand: drive.ask, looks_up: true}
  mail.summarize: {of: mail, verb: read, answering: mail.summarize, in_hand: drive.ask, digests: true}
  mail.triage: {}
  mail.send: {of: file, verb: pass on, medium: email, channel: mail_words, carries_files: true, packs: true, in_hand: mail.send, takes: [draft]}
  mail.reply: {of: mail, medium: email, carries_files: true, packs: true, takes: [draft]}
  mail.forward: {of: mail, verb: pass on, medium: email, carries_files: true, in_hand: mail.send, takes: [draft]}
  mail.draft: {medium: email, carries_files: true, packs: true}
  mail.send_draft: {of: mail, counts_as: mail.send, finishes: draft_words, carries_files: true}
  mail.move: {of: mail, verb: move, in_hand: drive.save}
  mail.delete: {of: mail, verb: delete}
  mail.mark: {of: mail}
  mail.mkdir: {}
  mail.unsubscribe: {of: mail, counts_as: mail.send}
slots:
  from: {kind: person, pool: names, means: "the sender of the mail looked for, or of the mail to reply to", echo: {zh: "{}发的", en: "from {}"}}
  sent_to: {kind: person, pool: names, means: the recipient of the mail looked for, echo: {zh: "发给{}的", en: "to {}"}}
  topic: {kind: free, pool: topic, means: what the mail looked for is about, echo: {zh: "关于{}", en: "about {}"}}
  titled: {pool: topic, means: words that its subject must hold, echo: {zh: "标题含{}", en: "with {} in the subject"}}
  box: {kind: place, means: the mail folder to look in, echo: {zh: "在{}里", en: "in {}"}}
  attachment: {kind: free, find: mail.attachments, means: the wanted attachment of that mail}
  unread: {kind: cue, opposite: read, explains: [negation], means: unread mail, echo: {zh: 未读, en: unread}, echo_not: {zh: 已读, en: read}}
  read: {kind: cue, opposite: unread, means: mail already read, echo: {zh: 已读, en: read}, echo_not: {zh: 未读, en: unread}}
  starred: {kind: cue, means: starred mail, echo: {zh: 有星标, en: flagged}, echo_not: {zh: 无星标, en: not flagged}}
  attached: {kind: cue, means: mail with attachments, echo: {zh: 有附件, en: with attachments}, echo_not: {zh: 没有附件, en: without attachments},
             shown_by: '(?<![没不])有附件|\b(?:there.?s|there is|has|have) (?:an )?attachment'}
  sent: {kind: cue, means: mail that the user sent, echo: {zh: 我发出的, en: sent by me},
         shown_by: '(?<![给送跟向帮替看问诉])我[ 都一共总又]*发(?:了|过|出)'}
  answered: {kind: cue, means: received mail that the user has answered, echo: {zh: 我回过的, en: answered}, echo_not: {zh: 我还没回的, en: not answered}}
  replied: {kind: cue, means: sent mail that has had a reply, echo: {zh: 对方回了的, en: with a reply}, echo_not: {zh: 对方还没回的, en: no reply yet},
            shown_by: '(?<![没未不])(?:回复?|答复)我了?(?:吗|没有?|么)'}
  copied: {kind: cue, means: the user is only on cc, echo: {zh: 只抄送我的, en: only copied to me}}
  inside: {kind: cue, opposite: outside, worded: '内|咱|我们|我司|本公司|自己|同事|intern|inside|\bour\b|colleague', means: from the user's own company, echo: {zh: 公司内部发的, en: from inside the company}}
  outside: {kind: cue, opposite: inside, worded: '外|别|其他|非|不|客户|供应商|extern|outside|other|no[nt]|n.t', means: from outside the company, echo: {zh: 公司外部发的, en: from outside the company}}
  most: {kind: cue, explains: [quantity], means: who wrote the most}
  whoever: {kind: cue, find: mail.senders, of: mail, explains: [quantity], means: the recipients are the senders of the mails described}
  silent: {kind: cue, find: mail.silent, of: mail, explains: [negation], means: those who have not replied to the sent mail described}
  reply_all: {kind: cue, decisive: true, copies: true, instead_of: only_sender, means: reply to everyone}
  only_sender: {kind: cue, explains: [negation], means: reply to the sender alone}
  bare: {kind: cue, rules_out: true, decisive: true, explains: [negation], means: forward it without its attachments}
  draft: {kind: cue, decisive: true, explains: [negation], becomes: mail.draft, means: keep it unsent}
  seen: {kind: cue, decisive: true, means: mark as read}
  unseen: {kind: cue, decisive: true, explains: [negation], means: mark as unread}
  flag: {kind: cue, decisive: true, means: add a star}
  unflag: {kind: cue, decisive: true, explains: [negation], means: remove the star}
  archive: {kind: cue, means: archive it}
  as_mail: {kind: cue, becomes: mail.send, means: by mail instead}
phrases:
  thread: {kind: cue, means: "all the mails of its thread, from both sides"}
titles:
  mail.search: {zh: 查找邮件, en: Search mail}
  mail.find: {zh: 查找邮件, en: Find the mail}
  mail.attachments: {zh: 查找附件, en: Find the attachments}
  mail.triage: {zh: 整理新邮件, en: Sort new mail}
  mail.read: {zh: 读邮件, en: Read the mail}
  mail.summarize: {zh: 总结邮件, en: Summarise the mail}
  mail.send: {zh: 发邮件, en: Send an email}
  mail.reply: {zh: 回复邮件, en: Reply to the mail}
  mail.forward: {zh: 转发邮件, en: Forward the mail}
  mail.draft: {zh: 存草稿, en: Save a draft}
  mail.move: {zh: 移动邮件, en: Move the mail}
  mail.delete: {zh: 删除邮件, en: Delete the mail}
  mail.mark: {zh: 标记邮件, en: Mark the mail}
  mail.discard: {zh: 撤回草稿, en: Discard the draft}
  mail.put_back: {zh: 恢复邮件, en: Put the mail back}
  mail.mkdir: {zh: 新建邮件文件夹, en: Make a mail folder}
  mail.unsubscribe: {zh: 退订, en: Unsubscribe}
  mail.send_draft: {zh: 发送草稿, en: Send the draft}
  mail.senders: {zh: 查找发件人, en: Find who wrote}
  mail.silent: {zh: 查找没回复的人, en: Find who has not replied}
