introduction:
  zh: 你好，我是你的办公助理 Mishu。邮件、云盘、短信、日程和提醒上的事，用平常的话交代就行，比如“今天有什么要处理的”；说“帮助”可以看更多例子。
  en: Hello, I am Mishu, your office assistant. Tell me in your own words what you need with mail, files, texts, your calendar or reminders, such as “brief me on my day”. Say “help” for more examples.
thanks: {zh: 不客气。, en: You are welcome.}
goodbye: {zh: 好的，回头见。, en: See you.}
smalltalk: {zh: 好的。有要办的事，随时叫我。, en: All right. I am here whenever you need something done.}
hold: {zh: 好的，我先不动。, en: "All right, I will leave it."}
idle: {zh: 现在没有等你确认或修改的事。, en: There is nothing waiting for your answer just now.}
idle_request:
  zh: 现在没有等你确认或修改的事，我不知道这句话指什么，所以什么都没做。请把整件事说一遍。
  en: Nothing is waiting for your answer, so I cannot tell what that is about, and have done nothing. Please say the whole request.
other:
  zh: 这件事我办不了。我能处理邮件、云盘、短信、联系人、日程和提醒，说“帮助”可以看例子。
  en: That is not something I can do. I handle mail, your drive, texts, contacts, your calendar and reminders. Say “help” for examples.
other_mail:
  zh: 这件事我没听懂或办不了。邮件我可以查找、阅读、总结、回复、转发、归档和删除，也能保存附件。
  en: I did not understand that, or cannot do it. With a mail, I can find, read, summarise, answer, forward, file or delete it, and save its attachments.
other_file:
  zh: 这件事我没听懂或办不了。文件我可以查找、回答里面的内容、发送、分享、移动、改名和删除。
  en: I did not understand that, or cannot do it. With a file, I can find it, answer from it, and send, share, move, rename or delete it.
other_meeting:
  zh: 这件事我没听懂或办不了。会议我可以查时间、新建、改期、取消和答复邀请，也能给参会的人发消息。
  en: I did not understand that, or cannot do it. With a meeting, I can look it up, add, move or cancel it, answer its invitation, and write to those in it.
other_person:
  zh: 这件事我没听懂或办不了。我可以给{name}发邮件或短信、约个会，或者查联系方式和你们的往来邮件。
  en: I did not understand that, or cannot do it. I can mail or text {name}, set up a meeting, or look up their details and their mail.
help_on: {zh: 用平常的话告诉我就行，比如：, en: "Just tell me in your own words, for example:"}
help:
  zh: "用平常的话告诉我就行，一句话里可以有几件事："
  en: "Just tell me in your own words, several things at once if you like:"
help_answers:
  zh: "· 问答：“年会是哪天”“出差补贴一天多少”，我会在邮件、云盘、日历和公司文档里找"
  en: "· Questions: “When is the office party?”, “What is the daily travel allowance?”. I look in mail, drive, calendar and company documents"
help_mail:
  zh: "· 邮件：“韩梅昨天的邮件说了什么”“回复她：同意，附上云盘里的续约合同”“整理一下新邮件”"
  en: "· Mail: “What did Nina write yesterday?”, “Reply: agreed, and attach the lease from my drive”, “Triage my inbox”"
help_drive:
  zh: "· 云盘：“找一下装修报价”“把那封邮件的附件存到合同文件夹”"
  en: "· Drive: “Find the builder's quote”, “Save that mail's attachments to Contracts”"
help_texts:
  zh: "· 短信与联系人：“短信告诉小罗我十分钟后到”“小罗的电话是多少”"
  en: "· Texts and contacts: “Text Omar I'm ten minutes away”, “What's Omar's number?”"
help_calendar:
  zh: "· 日程：“明天有什么安排”“约韩梅周四下午3点开评审会”“周五什么时候有空”"
  en: "· Calendar: “What's on tomorrow?”, “Set up a review with Nina on Thursday at 3pm”, “When am I free on Friday?”"
help_reminders:
  zh: "· 提醒：“每个工作日下午5点提醒我写日报”“我有哪些待办”"
  en: "· Reminders: “Remind me every weekday at 5pm to log my hours”, “What's on my to-do list?”"
help_followups:
  zh: "· 跟进：“哪些邮件我还没回”“预算那封谁还没回复”“要是韩梅到周五还没回，就提醒我”"
  en: "· Follow-ups: “Which mails have I not answered?”, “If Nina hasn't replied by Friday, remind me”"
help_rules:
  zh: "· 规则：“以后物业的邮件自动归档”“韩梅来邮件就告诉我”“我有哪些规则”"
  en: "· Rules: “From now on archive Omar's mails”, “Tell me when Nina writes”, “List my rules”"
help_briefs:
  zh: "· 简报：“今天有什么要处理的”“每天早上8点给我发简报”"
  en: "· Briefs: “Brief me on my day”, “Send me a brief every morning at 8”"
help_later:
  zh: "· 定时：“明早9点把周报发给韩梅”“每周五下午4点短信小罗：交周报”“有哪些定时发送”"
  en: "· Later: “Mail Nina the report tomorrow at 9”, “Every Friday at 4pm text Omar: hours please”, “What is scheduled?”"
help_memory:
  zh: "· 记忆：“记住，我的导师是高远”"
  en: "· Memory: “Remember that my mentor is Grace Hill”"
help_human:
  zh: "· 想找人帮忙：“转人工”"
  en: "· To reach a person: “Talk to a human”"
help_previews:
  zh: "发送、分享和删除前我都会先给你看，你确认了才做。删除的内容进回收站；移动、改名、标记和删除都能“撤销”。"
  en: "I show you anything I would send, share or delete, and wait for your yes. Deleted things go to the trash, and “undo” reverses a move, rename, mark or delete."
