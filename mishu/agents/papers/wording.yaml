outside:
  zh: "{files} 是身份证件，将发往公司以外：{to}。请确认对方可信。"
  en: "{files} looks like an identity document, and is going outside the company, to {to}. | {files} look like identity documents, and are going outside the company, to {to}."
linked:
  zh: "{files} 是身份证件，公司以外的人拿到链接也能打开。"
  en: "{files} looks like an identity document, and the link also opens outside the company. | {files} look like identity documents, and the link also opens outside the company."
unchecked:
  zh: "{files} 将发往公司以外，我没来得及查看是不是身份证件或内部文件。"
  en: "I had no time to check for identity documents or internal papers in what is going outside the company: {files}."
unread:
  zh: "{files} 将发往公司以外，其中有我读不了或没读完的内容，那部分没有检查。"
  en: "I could not read all of what is going outside the company, so part of it is unchecked: {files}."
restricted:
  zh: "{name} 标有“{marking}”，而 {to} 在公司以外。"
  en: "{name} is marked “{marking}”, and would go outside the company, to {to}."
restricted_link:
  zh: "{name} 标有“{marking}”，而公司以外的人拿到链接也能打开。"
  en: "{name} is marked “{marking}”, and the link also opens outside the company."
more_restricted: {zh: "另有{count}项也有这样的标记。", en: "One more is marked too. | {count} more are marked too."}
let_it_out:
  zh: 确定要让它离开公司吗？说“确认”，我再给你看预览；也可以换掉或去掉它，或者“取消”。
  en: Do you mean this to leave the company? Say “yes” to go on to the preview, swap it or take it out, or say “cancel”.
