newest_in_view: {zh: "刚才提到{count}封邮件，我回复的是收到的最新一封。", en: "{count} mails were in view, and this answers the newest one received."}
