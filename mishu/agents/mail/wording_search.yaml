waiting:
  zh: "还有{count}封邮件的附件正在读取，这次没有搜到里面。"
  en: "The attachments of 1 mail are still being read, and were not searched. | The attachments of {count} mails are still being read, and were not searched."
unread:
  zh: "有{count}封邮件的内容没搜全：{names}。"
  en: "I could not search all of 1 mail: {names}. | I could not search all of {count} mails: {names}."
found_in_attachment: {zh: "{mail}（见附件 {name}）", en: "{mail} (in the attachment {name})"}
found_in_quote: {zh: "{mail}（见引用或签名）", en: "{mail} (in quoted text or the signature)"}
also_quoting:
  zh: "另有{count}封只在引用或签名里提到，列在最后。"
  en: "1 more has it only in quoted text or the signature, and is listed last. | {count} more have it only in quoted text or the signature, and are listed last."
differs: {zh: "没有符合“{what}”的。符合“{rest}”的是这一封：", en: "None is “{what}”. This one fits “{rest}”:"}
absent: {zh: "没有找到{names}发的。", en: "I found none from {names}."}
which_then: {zh: 要处理下面哪些？, en: "Which of these should I act on?"}
latest_in_thread:
  zh: "同一往来里有{count}封符合，取的是最新的一封。"
  en: "{count} mails of this thread fit, and this is the latest."
