preview: {zh: "催办 {mail}", en: "Follow-up: {mail}"}
mail: {zh: "我{when}发的《{subject}》", en: "your “{subject}”, {when}"}
subject: {zh: "提醒：{what}", en: "Reminder: {what}"}
which: {zh: "有{count}封还没有回复，催哪一封？", en: "{count} mails have no reply yet. Which one should I chase?"}
whom: {zh: 没有要催的人了。要催谁？, en: "Nobody is left to chase. Who should it go to?"}
nobody: {zh: "{what}没有查到还欠着的人，所以没有发。", en: "I found nobody outstanding for {what}, so nothing was sent."}
has_replied: {zh: "{names}已经回复了{what}。", en: "{what} has had a reply from {names}."}
anyway: {zh: 还要催吗？, en: "Chase anyway?"}
replied_since: {zh: "{names}已经回了，不再催。", en: "Not chased, having replied: {names}."}
not_asked: {zh: "原邮件没有发给{names}，所以不发给他们。", en: "The mail did not go to {names}, so this does not either."}
no_thread:
  zh: "你没有发过要{what}的邮件，而写新邮件已被管理员关闭，所以没有发。"
  en: "No mail of yours asked for {what}, and new mails are switched off, so nothing was sent."
