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
