# The acts that users never hear named. Each agent's vocabulary.yaml names its skills.
chat.other: {zh: 不在能力范围, en: Out of scope}
chat.help: {zh: 询问功能, en: Help}
chat.smalltalk: {zh: 寒暄, en: Small talk}
chat.hold: {zh: 先别做, en: Hold on}
chat.idle: {zh: 没有待办, en: Nothing open}
chat.human: {zh: 转人工, en: Ask for a person}
message.send: {zh: 发消息（邮件或短信）, en: Send a mail or a text}
dialog.yes: {zh: 同意, en: "Yes"}
dialog.no: {zh: 取消, en: "No"}
dialog.more: {zh: 更多, en: More}
dialog.resume: {zh: 继续, en: Resume}
dialog.narrow: {zh: 缩小范围, en: Narrow the list}
dialog.amend: {zh: 回答或修改, en: Answer or edit}
