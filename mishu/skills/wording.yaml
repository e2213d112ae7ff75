comma: {zh: 、, en: ", "}
and_more: {zh: "{items}等，另有{count}项", en: "{items} and {count} more"}
today: {zh: 今天, en: today}
yesterday: {zh: 昨天, en: yesterday}
day: {zh: "{at.month}月{at.day}日", en: "{at.day} {at:%b}"}
date: {zh: "{at.year}年{at.month}月{at.day}日", en: "{at.day} {at:%b %Y}"}
partial: {zh: （索引还在建立，结果可能不全。）, en: "(The index is still being built, so this may not be everything.)"}
imap: {zh: 收件服务器, en: the mail server}
smtp: {zh: 发件服务器, en: the outgoing mail server}
drive: {zh: 云盘, en: the drive}
sms: {zh: 短信服务, en: the SMS service}
uploads: {zh: 上传区, en: the upload store}
plugin: {zh: 扩展服务, en: the plug-in}
not_linked: {zh: "还没有为你连接{service}，请联系管理员。", en: "You are not linked to {service} yet. Please ask your administrator."}
unreachable: {zh: "连不上{service}。", en: "I could not reach {service}."}
timeout: {zh: "{service}响应超时。", en: "There was no answer from {service} in time."}
tls: {zh: "无法与{service}建立安全连接。", en: "I could not make a secure connection to {service}."}
login: {zh: "{service}拒绝登录，请检查密码或授权码。", en: "The login to {service} was refused. Please check the password."}
throttled: {zh: "{service}正在限流，请稍后再试。", en: "Requests to {service} are being throttled. Please try later."}
gone: {zh: "它已不在{service}的原位置，可能被移动或删除了。", en: "It is no longer there on {service}: it may have been moved or deleted."}
exists: {zh: "{service}的目标位置已有同名项目，我没有覆盖。", en: "Something of that name is already there on {service}, and I did not overwrite it."}
too_large: {zh: "内容超过了{service}的大小限制。", en: "That is over the size limit of {service}."}
unsupported: {zh: "{service}不支持这个操作。", en: "That is not something {service} can do."}
refused: {zh: "{service}拒绝了这个操作。", en: "That was refused by {service}."}
too_slow: {zh: 这一步超时了。, en: This step took too long.}
index_away: {zh: 搜索索引暂时不能用。请稍后再试；如果一直这样，请告诉管理员。, en: "The search index cannot be used just now. Try again shortly, and tell your administrator if it goes on."}
broken: {zh: 这一步出了内部错误，请把情况告诉管理员。, en: This step hit an internal error. Please tell your administrator.}
unavailable: {zh: "功能 {skill} 目前不可用。", en: "The skill {skill} is not available."}
invalid: {zh: "这个请求的内容不符合要求：{problem}", en: "That request is not valid: {problem}"}
outcome_unknown:
  zh: 这个操作已经开始，但结果不明。为避免重复，我不会自动再做一次，请先核实。
  en: That was started, but I do not know how it ended. I will not repeat it unasked, so please check first.
send_limit:
  zh: "每小时最多发送{most}条，已达上限，这次没有发送。"
  en: "Nothing was sent: you have reached the limit of {most} messages an hour."
too_many_recipients: {zh: "一次最多发给{most}人。", en: "One message can go to {most} people at most."}
refused_by: {zh: "{to} 被拒收：{detail}", en: "Refused for {to}: {detail}"}
unknown_for:
  zh: "发给 {to} 的结果不明（{detail}）。我不会自动重发，请先向对方核实。"
  en: "I do not know whether it reached {to} ({detail}). I will not resend it unasked, so please check first."
ask_words: {zh: 内容写什么？, en: "What should it say?"}
no_prose:
  zh: 要发的原话是什么？没有语言模型可用时，我只会起草感谢、收到、同意、婉拒、催办、道歉、请假这类套话，别的照你说的写。
  en: What exactly should it say? With no language model to hand, I draft only routine words, such as thanks, an approval or an apology.
nothing_in_mind: {zh: 你指的是哪一个？, en: "Which one do you mean?"}
file_too_large: {zh: "{name} 太大，我读不了。", en: "{name} is too large for me to read."}
file_too_long: {zh: "{name} 太长，超过了能转写的时长。", en: "{name} is longer than I may transcribe."}
file_no_voice: {zh: "{name} 是录音，而这台服务器没有开启录音转写。", en: "{name} is a recording, and transcribing those is not turned on at this server."}
file_speech_down: {zh: "语音识别现在用不了，{name} 没能转写。", en: "Speech recognition is not working just now, so {name} was not transcribed."}
file_timeout: {zh: "读取 {name} 超时。", en: "Reading {name} took too long."}
file_corrupt: {zh: "{name} 已损坏，打不开。", en: "{name} is damaged and cannot be opened."}
file_encrypted: {zh: "{name} 有密码保护，我打不开。", en: "{name} is protected by a password."}
file_unsupported: {zh: "我读不了 {name} 这种文件。", en: "I cannot read files such as {name}."}
call_limit:
  zh: "这个功能用得太频繁，这一步没有做。请{count}秒后让我再试一次。"
  en: "That is being used too often, so this step was not done. Ask me to try again in {count} s."
go_ahead: {zh: 要执行吗？, en: "Shall I do it?"}
field: {zh: "{label}：{value}", en: "{label}: {value}"}
heading: {zh: "{echo}：{count}", en: "{echo}: {count}"}
of_those: {zh: 刚才那些里, en: of those}
"not": {zh: "不是{words}", en: "not {words}"}
"or": {zh: 或, en: " or "}
unclear: {zh: "我没看懂“{words}”，所以什么都没做。请换个说法。", en: "I could not make out “{words}”, so I did nothing. Please put it another way."}
only_near: {zh: "没有和“{words}”完全相符的，这是最接近的。", en: "Nothing fits “{words}” exactly: this is the closest."}
none_spared: {zh: "其中没有符合“{words}”的，所以没有排除。", en: "None of them fits “{words}”, so none was left out for that."}
other_count: {zh: "符合的有{count}个，不是“{said}”。要处理哪几个？", en: "{count} fit, and you said “{said}”. Which ones?"}
batch: {zh: "分别发送，共{count}份", en: "{count} separate messages"}
big_batch: {zh: "这要分别发{count}份，一次最多{most}份，所以都没有发。", en: "That makes {count} separate messages, and I can send {most} at a time, so none has gone."}
no_own: {zh: "我没找到名字里有{who}的那一份，所以一份都没发。", en: "I found no file with the name of {who}, so nothing was sent."}
whose_is_which: {zh: 我分不清哪份该给谁，所以一份都没发。请一份一份说。, en: "I cannot tell which file is whose, so nothing was sent. Please name each with its recipient."}
unsent: {zh: "没有发给 {to}：{why}", en: "Not sent to {to}: {why}"}
not_as_shown:
  zh: "{names} 在你看到它之后被修改或替换过，可能已经不是你指的那个。"
  en: "{names} has been changed or replaced since you saw it. | {names} have been changed or replaced since you saw them."
as_it_is: {zh: 仍然对现在的文件继续吗？, en: "Shall I go on with it as it is now? | Shall I go on with them as they are now?"}
# A greeting is in the language of the words that it opens.
greeting_zh: {zh: "{name}，{words}", en: "{name}，{words}"}
greeting_en: {zh: "Hi {name}, {words}", en: "Hi {name}, {words}"}
list_cut: {zh: "列表里只有前{most}项。", en: "Only the first {most} are in the list."}
read_in_part: {zh: "{name} 我只读了一部分。没读的：{gaps}。", en: "I read only part of {name}. Not read: {gaps}."}
gap: {zh: "{what}（{why}）", en: "{what} ({why})"}
gap_pages: {zh: "第{pages}页", en: "page {pages} | pages {pages}"}
gap_rest: {zh: 其余部分, en: the rest}
gap_from: {zh: "从 {member} 起的其余部分", en: "the rest, from {member} on"}
gap_cut: {zh: 超过了字数上限, en: over the limit on length}
gap_page_limit: {zh: 超过了扫描件的页数上限, en: over the limit on scanned pages}
gap_pending: {zh: 还在识别，请稍后再问一次, en: "still being read, so ask again shortly"}
gap_member_limit: {zh: 超过了压缩包的文件数或大小上限, en: over the limits on an archive's files and size}
gap_too_deep: {zh: 压缩包套的层数太多, en: inside too many archives}
gap_too_large: {zh: 太大, en: too large}
gap_timeout: {zh: 读取超时, en: took too long}
gap_corrupt: {zh: 已损坏, en: damaged}
gap_encrypted: {zh: 有密码保护, en: protected by a password}
gap_unsupported: {zh: 读不了这种文件, en: not a kind of file that I can read}
no_own_like: {zh: "我没找到{who}那份与 {name} 对应的文件。", en: "I found no file for {who} that corresponds to {name}."}
which_own: {zh: "{who}的这类文件不止一份，是哪一份？", en: "{who} has more than one such file. Which one?"}
