label: {zh: "{who}《{subject}》{when}", en: "{who}: “{subject}”, {when}"}
label_sent: {zh: "我发给{who}《{subject}》{when}", en: "To {who}: “{subject}”, {when}"}
titled: {zh: "《{subject}》", en: "“{subject}”"}
no_subject: {zh: 无主题, en: no subject}
nobody: {zh: 未知联系人, en: Unknown}
that: {zh: 这样, en: that}
count: {zh: "{count}封", en: "1 mail | {count} mails"}
wrote_count: {zh: "{who}（{count}封）", en: "{who} ({count})"}
most: {zh: "最多的是{names}", en: "the most: {names}"}
which_sender: {zh: 这样的邮件不止一个人发过，是哪一位？, en: "More than one person sent such mail. Who do you mean?"}
unplaced: {zh: "“{words}”不是我认识的人、文件夹或时间。", en: "“{words}” is no person, folder or time that I know."}
closest: {zh: 没有完全相符的邮件，最接近的是：, en: "No mail fits exactly. The closest:"}
none: {zh: 没有找到这样的邮件。, en: I found no such mail.}
none_but_near: {zh: 没有找到这样的邮件。相近的有：, en: "I found no such mail. These come close:"}
old_mail_hint:
  zh: 我查了垃圾邮件、已删除和草稿之外的所有文件夹。有些邮箱默认只向客户端开放近期邮件，可在网页版的设置里放开。
  en: I searched every folder but Junk, Trash and Drafts. Some providers show mail apps only recent mail, which their web settings can change.
not_found: {zh: "没有找到符合“{what}”的邮件。", en: "I found no mail for “{what}”."}
which: {zh: 是哪封邮件？可以告诉我发件人、时间或主题。, en: "Which mail? Tell me its sender, time or subject."}
which_of: {zh: "有{count}封邮件符合，是哪一封？", en: "{count} mails fit. Which one?"}
other_month: {zh: "{when}的那封邮件，主题写的是别的月份。你要的是哪一封？", en: "The mail that fits “{when}” by its date names another month in its subject. Which do you mean?"}
which_exactly: {zh: "我不确定“{words}”指哪些。要处理的是哪几个？", en: "I am not sure which you mean by “{words}”. Which ones should I act on?"}
too_many: {zh: "符合的有{count}封，一次最多处理{most}封。先处理哪些？可以说时间、发件人，或“最早的{most}封”。", en: "{count} mails fit, and I can take {most} at a time. Which first? Give a time or a sender, or say “the oldest {most}”."}
nothing_new: {zh: 没有新邮件。, en: There is no new mail.}
digest: {zh: "共{count}封：", en: "One mail: | {count} mails:"}
needs_reply: {zh: "需要回复（{count}）", en: "Needs a reply ({count})"}
for_information: {zh: "知悉即可（{count}）", en: "For information ({count})"}
notices: {zh: "通知与订阅（{count}）", en: "Notices ({count})"}
in_attachment: {zh: "{mail}，附件 {name}", en: "{mail}, attachment {name}"}
has: {zh: "附件：{names}", en: "Attached: {names}"}
empty: {zh: （没有正文）, en: (no text)}
summary: {zh: 要点（摘自原文）：, en: "The main points, in the mail's own words:"}
no_attachments: {zh: "{mail} 没有附件。", en: "{mail} has no attachments."}
no_such_attachment: {zh: "这封邮件里没有“{what}”这个附件。", en: "That mail has no attachment “{what}”."}
which_attachment: {zh: 要哪个附件？, en: "Which attachment?"}
to_whom: {zh: 发给谁？, en: "Who should it go to?"}
to: {zh: 收件人, en: To}
cc: {zh: 抄送, en: Cc}
bcc: {zh: 密送, en: Bcc}
subject: {zh: 主题, en: Subject}
attachments: {zh: 附件, en: Attachments}
pictures: {zh: 正文中的图片, en: Pictures in the text}
preview_send: {zh: 新邮件, en: New mail}
preview_reply: {zh: "回复 {mail}", en: "Reply to {mail}"}
preview_forward: {zh: "转发 {mail}", en: "Forward {mail}"}
preview_draft: {zh: 发送草稿, en: Send the draft}
one_draft: {zh: 一次只能发一封草稿。, en: I send one draft at a time.}
not_in_draft: {zh: "我在草稿里找不到要改的地方（“{words}”），所以没有发。", en: "I cannot tell what to change in the draft (“{words}”), so it was not sent."}
draft_goes: {zh: 发出后，原草稿移到已删除。, en: The draft then moves to Trash.}
draft_goes_plain: {zh: 改过的正文不带原来的格式。发出后，原草稿移到已删除。, en: "Reworded, it loses its formatting. The draft then moves to Trash."}
draft_stays: {zh: 原草稿没能移走，还在草稿箱里。, en: "The draft could not be removed, and is still in Drafts."}
without_attachments: {zh: 不带原邮件的附件。, en: The original attachments are left out.}
goes_plain: {zh: 原邮件太长，只带文字、链接和图片，不带格式。, en: "The earlier mail is so long that its text, links and pictures go without their formatting."}
send_it: {zh: 发送吗？, en: "Send it?"}
odd_reply_to:
  zh: "原邮件来自 {sender}，但它要求回复到 {to}。"
  en: "The mail came from {sender}, but asks for replies to go to {to}."
automated: {zh: 原邮件像是系统自动发出的，回复可能没人看。, en: "That mail looks automated, so a reply may not be read."}
too_large:
  zh: "这封邮件编码后有{size:.1f} MB，超过了服务器{limit:.1f} MB的上限。"
  en: "Encoded, this mail is {size:.1f} MB, over the server's limit of {limit:.1f} MB."
offer_links: {zh: 改发云盘链接好吗？, en: " Shall I send drive links instead?"}
take_some_out: {zh: 要去掉哪个附件？, en: " Which attachment should I take out?"}
wrote: {zh: "{when}，{who} 写道：", en: "On {when}, {who} wrote:"}
forwarded:
  zh: "---------- 转发的邮件 ----------\n发件人：{who}\n时间：{when}\n主题：{subject}\n收件人：{to}"
  en: "---------- Forwarded message ----------\nFrom: {who}\nDate: {when}\nSubject: {subject}\nTo: {to}"
forwarded_cc: {zh: "抄送：{cc}", en: "Cc: {cc}"}
sent: {zh: "《{subject}》已发给 {to}。", en: "Sent “{subject}” to {to}."}
drafted: {zh: "《{subject}》已存入草稿箱，收件人 {to}，没有发送。", en: "“{subject}” to {to} is in your drafts. Nothing was sent."}
where_to: {zh: 移到哪个邮件文件夹？, en: "Which mail folder should it go to?"}
no_folder:
  zh: "邮箱里没有“{name}”文件夹，现有：{names}。移到哪个？"
  en: "There is no mail folder “{name}”. You have {names}. Which one?"
what_name: {zh: 邮件文件夹叫什么名字？, en: "What should the mail folder be called?"}
folder_made: {zh: "已新建邮件文件夹“{folder}”。", en: "Made the mail folder {folder}."}
folder_there: {zh: "邮件文件夹“{folder}”已经有了。", en: "The mail folder {folder} is already there."}
preview_move: {zh: "把{count}封邮件移到“{folder}”", en: "Move this mail to {folder} | Move {count} mails to {folder}"}
preview_mark: {zh: "把{count}封邮件标为{how}", en: "Mark this mail as {how} | Mark {count} mails as {how}"}
moved: {zh: "已把{mails}移到“{folder}”。", en: "Moved {mails} to {folder}."}
moved_back: {zh: "已把{mails}移回“{folder}”。", en: "Moved {mails} back to {folder}."}
preview_delete: {zh: "删除{count}封邮件（移到已删除）", en: "Delete this mail (to Trash) | Delete {count} mails (to Trash)"}
delete_them: {zh: 删除吗？, en: "Delete it? | Delete them?"}
deleted: {zh: "已把{mails}移到“{folder}”。说“撤销”可以找回。", en: "Moved {mails} to {folder}. Say “undo” to reverse that."}
mark_how: {zh: 标记成什么？, en: "Mark it how?"}
as_seen: {zh: 已读, en: read}
as_unseen: {zh: 未读, en: unread}
as_flag: {zh: 星标, en: flagged}
as_unflag: {zh: 无星标, en: unflagged}
marked: {zh: "已把{mails}标为{how}。", en: "Marked {mails} as {how}."}
passed_on: {zh: 转发的内容, en: Forwarded text}
quoted: {zh: "“{words}”", en: "“{words}”"}
and_the_rest: {zh: "（后面还有{count}字，也会转发）", en: " ({count} more characters go too)"}
to_the_list: {zh: "{list} 是邮件列表，列表里的所有人都会收到。", en: "{list} is a mailing list: everyone on it will get this."}
not_to_the_list: {zh: "不会发到邮件列表 {list}。要发给所有人，请说“回复全部”。", en: "It does not go to the list {list}. For that, say “reply to all”."}
other_account: {zh: 你的邮箱账号在你确认之后换了。, en: Your mail account was replaced after you confirmed it.}
attachment_changed: {zh: 附件在你确认之后变了。, en: An attachment changed after you confirmed it.}
original_changed: {zh: 原邮件已经不是你确认时的那一封。, en: The earlier mail is no longer the one that you confirmed.}
