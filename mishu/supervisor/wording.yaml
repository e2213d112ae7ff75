"yes": {zh: 确认, en: "Yes"}
"no": {zh: 取消, en: Cancel}
more: {zh: 更多, en: More}
confirm: {zh: 确认, en: Confirm}
reword: {zh: 正文改成：, en: "Change the text to: "}
note: {zh: "注意：{note}", en: "Note: {note}"}
elided: {zh: "…（中间{count}字照发，此处略）…", en: " …({count} more characters go too)… "}
too_long: {zh: 收件人和附件太多，预览放不下。请减少一些，或说“存草稿”。, en: "There are too many recipients and attachments to preview. Take some out, or say “keep it as a draft”."}
this_one: {zh: "你是指 {label} 吗？", en: "Do you mean {label}?"}
one_of_these: {zh: 是下面哪一个吗？, en: " Is it one of these?"}
more_left: {zh: "还有{count}项，说“更多”继续看。", en: "{count} more. Say “more” to see them."}
no_more: {zh: 没有更多了。, en: That was all.}
from_a_notice: {zh: 这是最近一条通知里的那封邮件。, en: This is the mail of the latest notice.}
which_reading: {zh: "“{task}”，你想让我怎么做？", en: "“{task}”: what should I do?"}
in_doubt: {zh: "“{words}”这几个字我可能理解得不对。可以换个说法，或者让我照自己的理解继续。", en: "I may have misread “{words}”. You can put it another way, or let me go on as I understood it."}
edit_in_doubt: {zh: "我不确定“{words}”要怎么改，所以没有动。是要加上、换掉还是去掉？请连同它再说一遍。", en: "I am not sure what to do about “{words}”, so nothing has changed. Should I add it, swap it in or take it out?"}
not_caught: {zh: 我没听出是哪一个，也可以直接说序号。, en: I could not tell which you mean. Its number will do.}
change_what: {zh: 我没明白要改哪里，所以什么都没动。可以说“正文改成……”“再抄送某人”，或者“取消”。, en: "I did not catch what to change, so nothing has. Try “change the text to…”, “cc someone”, or “cancel”."}
was_that_yes: {zh: 我不确定这是不是确认，所以还没有执行。要继续、修改还是取消？, en: "I was not sure that was a yes, so nothing has been done. Go on, change it, or cancel?"}
cancelled: {zh: "好的，已取消“{task}”。", en: "All right, I have cancelled “{task}”."}
still_pending: {zh: "已定时的不受影响：{sends}。要停掉它，请说“别发了”。", en: "This does not touch what is scheduled: {sends}. To stop that, say “don't send it”."}
stop_or_keep: {zh: "我还什么都没改。请回答“{stop}”或“{keep}”。", en: "Nothing has changed yet. Please answer “{stop}” or “{keep}”."}
restored: {zh: 这件事是从备份里恢复的，可能已经做过了。请先核实，以免重复。, en: "This request comes from a backup, and may have been carried out since. Please check first."}
cannot_undo: {zh: "{tasks}无法撤销，仍然有效。", en: "I cannot undo {tasks}, so that stands."}
and_the_rest: {zh: "后面的“{tasks}”也没有做。", en: " I have not done “{tasks}” either."}
reminder: {zh: "（“{task}”还没完成，说“继续”或“取消”。）", en: "(“{task}” is still open. Say “continue” or “cancel”.)"}
can_retry: {zh: 这件事我留着，说“继续”可以再试。, en: I have kept the task. Say “continue” to try again.}
about: {zh: "“{task}”没办成：", en: "“{task}” did not work: "}
skipped: {zh: "因此“{task}”没有执行。", en: "So I did not do “{task}”."}
quoted: {zh: "“{words}”", en: "“{words}”"}
what_you_said: {zh: 你说的内容, en: what you described}
unused: {zh: "{words}这部分我没理解或办不到，所以什么都还没做。可以换个说法；或者说“确认”，我就不管这部分，只做其余的。", en: "I did not understand {words}, or cannot do it, so I have done nothing. Put it another way, or say “yes” and I will do the rest without it."}
left_out: {zh: "“{task}”我没有做：{words}这部分我没理解或办不到。", en: "I left out “{task}”: I did not understand {words}, or cannot do it."}
edit_unused: {zh: "{words}这部分我没理解或办不到，所以没有改，也没有执行。", en: "I did not understand {words}, or cannot do it, so nothing has changed and nothing has been done."}
remark: {zh: "{words}我只当作说明，没有当作要求。", en: "I took {words} as a remark, and not as part of the request."}
chosen_by: {zh: 范围, en: Chosen by}
holds: {zh: "“{words}”成立。", en: "So “{words}” is true."}
does_not_hold: {zh: "“{words}”不成立。", en: "So “{words}” is not true."}
not_done: {zh: "所以没有做“{tasks}”。", en: " I have not done “{tasks}”."}
cannot_tell: {zh: "我不能确定“{words}”是否成立。", en: "I cannot be sure whether “{words}” is true."}
changed: {zh: 预览已过期，或其中的内容变了，请再看一遍。, en: "The preview expired, or something in it changed. Please look again."}
upload_what: {zh: "收到了{names}。要怎么处理？我可以存到云盘、用邮件发给别人，或者看看里面写了什么。", en: "I have {names}. What should I do: save it to your drive, mail it to someone, or tell you what it says?"}
upload_save: {zh: 保存到云盘, en: Save this to my drive}
upload_unused:
  zh: "这次没有用到你上传的{names}。要用时，说“我刚上传的文件”就行。"
  en: "I have not used your upload, {names}. To use it, say “the file I uploaded”. | I have not used your uploads, {names}. To use them, say “the files I uploaded”."
place: {zh: "{place} · {text}", en: "{place} · {text}"}
none_there: {zh: "{place}里没有找到。", en: "{place}: nothing found."}
not_searched: {zh: "{place}没能查：{why}", en: "{place} could not be searched: {why}"}
with_files: {zh: "{mail}（附件：{names}）", en: "{mail} (attached: {names})"}
attached_to: {zh: "{name}（附件：{mail}）", en: "{name} (attached to {mail})"}
from_a_mail: {zh: "{name} 取自邮件附件：{mail}。", en: "{name} is an attachment of {mail}."}
from_an_upload: {zh: "{name} 是你上传的文件。", en: "{name} is your upload."}
only_in_mail: {zh: "只在邮件附件里找到了“{what}”。", en: "I found “{what}” only in mail."}
which_attachment: {zh: "邮件附件里有{count}个“{what}”，是哪一个？", en: "{count} attachments fit “{what}”. Which one?"}
also_in_mail: {zh: "邮件附件里还有{names}，没有包括在内。", en: "Also attached to mail, and not included: {names}."}
list_left: {zh: "列表里的这些没有包括在内：{names}。", en: "Also in the list, and not included: {names}."}
which_of_the_list: {zh: 列表里既有云盘文件也有邮件。是哪几项？可以说序号。, en: "The list has both drive files and mails. Which do you mean? Their numbers will do."}
upload_gone: {zh: 有上传的文件已过期或不存在，所以我什么都没做。请重新上传。, en: "An uploaded file has expired or does not exist, so I did nothing. Please upload it again."}
stale_button: {zh: 这个预览已经处理过或已被替换，我没有再做任何事。, en: "That preview was already answered or replaced, so I did nothing."}
recovered: {zh: 上一次确认的操作中途被打断，我先说明它的结果；你刚才这句话还没有处理。, en: "The action you last confirmed was interrupted. Here is how it ended; I have not acted on your new message."}
interrupted: {zh: 处理这条消息时出了故障。请先核实结果，再重新说一遍。, en: "Something broke while I was handling this message. Please check the result, then say it again."}
out_of_time: {zh: 这一轮用时太久，我先停下了。, en: "This was taking too long, so I stopped."}
too_much: {zh: "这条消息要做的事超过了{most}步，请分几次说。", en: "That takes more than {most} steps. Please ask for it in parts."}
nothing_to_undo: {zh: 没有可以撤销的操作。我能撤销上一个请求里的移动、改名、复制、保存、标记或删除；已发出的邮件和短信收不回来。, en: "There is nothing to undo. I can reverse the last request's moves, renames, copies, saves, marks and deletions, but not recall what was sent."}
was_restored:
  zh: "Mishu 从备份恢复过。{tasks}当时还没完成，之后可能已经做过了；没有你重新确认，我不会做。"
  en: "Mishu was restored from a backup. {tasks} was still open then, and may have been done since. I will not do it without a new yes."
restored_to:
  zh: "Mishu 从备份恢复过，只记得到{when}为止的对话。那之后你让我记住的事，以及提醒、规则和定时发送，可能已经丢失，请核对。"
  en: "Mishu was restored from a backup, and has your conversations only up to {when}. Memories, reminders, rules and scheduled sends from after that may be lost, so please check."
done_since:
  zh: 这件事你在备份之后已经确认过，我不会再做一次。下面是当时的结果；未发出的定时发送现在都已暂停。你刚才这句话还没有处理。
  en: You confirmed this after the backup, so I will not do it again. Here is how it ended then; any send that was still scheduled is now on hold. I have not acted on your new message.
no_phone_offer: {zh: "也可以把同样的话改发邮件到 {to}，说“改发邮件”就行。", en: "Or I can mail the same words to {to}: say “email it instead”."}
no_phone_switch: {zh: 改发邮件, en: Email it instead}
no_email_offer: {zh: "也可以把同样的话改发短信到 {to}，说“改发短信”就行。", en: "Or I can text the same words to {to}: say “text it instead”."}
no_email_switch: {zh: 改发短信, en: Text it instead}
send_accepted:
  zh: "发出去了（{at}）：{text}\n服务器已接收。对方看没看，我不知道；送不到的邮件会退回你的收件箱。"
  en: "Yes, it went ({at}): {text}\nThe server accepted it. I cannot see whether it was read, and a mail that cannot be delivered comes back to your inbox."
send_reported: {zh: "上一次的结果（{at}）：\n{text}", en: "This is how it ended ({at}):\n{text}"}
send_scheduled: {zh: "那一条是定时的，到点后我会在这里告诉你结果。\n{text}", en: "That one was scheduled, and a notice here says how it ends once it is due.\n{text}"}
send_failed: {zh: "没有发出去（{at}）：{text}", en: "No, it was not sent ({at}): {text}"}
send_cancelled: {zh: "没有发：“{text}”你已经取消了。", en: "No, it was not sent: you cancelled “{text}”."}
send_open: {zh: 还没有发，它还在等你答复。, en: "No, it has not been sent. It is still waiting for your answer."}
nothing_to_repeat: {zh: 这次对话里还没有可以照着再做一遍的事。请把整件事说一遍。, en: "There is no earlier request here to repeat. Please say the whole of it."}
again_after: {zh: "这一件确认之后，我再照着做“{task}”。", en: "Once this one is confirmed, I will go on to “{task}”."}
