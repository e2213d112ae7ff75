alias: {zh: "“{text}”指 {who}", en: "“{text}” means {who}"}
signature: {zh: "邮件签名：{text}", en: "your mail signature is “{text}”"}
fact: {zh: "{text}", en: "{text}"}
workflow: {zh: "工作流“{text}”", en: "the workflow “{text}”"}
remembered: {zh: "记住了：{what}", en: "Noted: {what}"}
replaces: {zh: "\n（取代了：{what}）", en: "\n(This replaces: {what})"}
alias_of: {zh: "“{alias}”指的是谁？", en: "Who is “{alias}”?"}
remember_what: {zh: 要我记住什么？, en: "What should I remember?"}
full: {zh: "我最多能记{most}条，请先让我忘掉一些。", en: "I can keep {most} memories. Please have me forget some first."}
recalled: {zh: 我记得：, en: "I remember:"}
nothing: {zh: 你还没有让我记住什么。, en: You have not asked me to remember anything.}
nothing_on: {zh: "我没有记过“{topic}”。", en: "I remember nothing about “{topic}”."}
forget_which: {zh: 要忘掉哪一条？, en: "Which one should I forget?"}
forgotten: {zh: "已忘掉：{what}", en: "Forgotten: {what}"}
preview_forget: {zh: "忘掉我记住的全部内容（{count}条，含使用习惯）", en: "Forget everything I remember ({count} entries, habits included)"}
forget_them: {zh: 这不能撤销。全部忘掉吗？, en: "This cannot be undone. Forget it all?"}
all_forgotten: {zh: 都忘掉了。, en: It is all forgotten.}
smalltalk: {zh: 好的。邮件、云盘或短信上有事，随时叫我。, en: "All right. I am here whenever you need something done with mail, files or texts."}
hold: {zh: 好的，我先不动。, en: "All right, I will leave it."}
other:
  zh: 这件事我办不了。我能处理邮件、云盘、短信、联系人、日程和提醒，说“帮助”可以看例子。
  en: That is not something I can do. I handle mail, your drive, texts, contacts, your calendar and reminders. Say “help” for examples.
help:
  zh: |-
    用平常的话告诉我就行，一句话里可以有几件事：
    · 邮件：“韩梅昨天的邮件说了什么”“回复她：同意，附上云盘里的续约合同”“整理一下新邮件”
    · 云盘：“找一下装修报价”“把那封邮件的附件存到合同文件夹”
    · 短信与联系人：“短信告诉小罗我十分钟后到”“小罗的电话是多少”
    · 日程：“明天有什么安排”“约韩梅周四下午3点开评审会”“周五什么时候有空”
    · 提醒：“每个工作日下午5点提醒我写日报”“我有哪些待办”
    · 跟进：“哪些邮件我还没回”“预算那封谁还没回复”“要是韩梅到周五还没回，就提醒我”
    · 规则：“以后物业的邮件自动归档”“韩梅来邮件就告诉我”“我有哪些规则”
    · 简报：“今天有什么要处理的”“每天早上8点给我发简报”
    · 定时：“明早9点把周报发给韩梅”“每周五下午4点短信小罗：交周报”“有哪些定时发送”
    · 记忆：“记住，我的导师是高远”
    · 想找人帮忙：“转人工”
    发送、分享和删除前我都会先给你看，你确认了才做。删除的内容进回收站；移动、改名、标记和删除都能“撤销”。
  en: |-
    Just tell me in your own words, several things at once if you like:
    · Mail: “What did Nina write yesterday?”, “Reply: agreed, and attach the lease from my drive”, “Triage my inbox”
    · Drive: “Find the builder's quote”, “Save that mail's attachments to Contracts”
    · Texts and contacts: “Text Omar I'm ten minutes away”, “What's Omar's number?”
    · Calendar: “What's on tomorrow?”, “Set up a review with Nina on Thursday at 3pm”, “When am I free on Friday?”
    · Reminders: “Remind me every weekday at 5pm to log my hours”, “What's on my to-do list?”
    · Follow-ups: “Which mails have I not answered?”, “If Nina hasn't replied by Friday, remind me”
    · Rules: “From now on archive Omar's mails”, “Tell me when Nina writes”, “List my rules”
    · Briefs: “Brief me on my day”, “Send me a brief every morning at 8”
    · Later: “Mail Nina the report tomorrow at 9”, “Every Friday at 4pm text Omar: hours please”, “What is scheduled?”
    · Memory: “Remember that my mentor is Grace Hill”
    · To reach a person: “Talk to a human”
    I show you anything I would send, share or delete, and wait for your yes. Deleted things go to the trash, and “undo” reverses a move, rename, mark or delete.
idle: {zh: 现在没有等你确认或修改的事。, en: There is nothing waiting for your answer just now.}
cited: {zh: 你让我记住的, en: You asked me to remember}
