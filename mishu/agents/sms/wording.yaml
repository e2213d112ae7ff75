to_whom: {zh: 短信发给谁？, en: "Who should I text?"}
to: {zh: 收信人, en: To}
preview: {zh: "短信（{count}条）", en: "Text message (one segment) | Text message ({count} segments)"}
send_it: {zh: 发送吗？, en: "Send it?"}
sent: {zh: "短信已发给 {to}。", en: "Texted {to}."}
recent: {zh: 最近的短信：, en: "Your latest texts:"}
none: {zh: 你还没有通过我发过短信。, en: You have not sent a text through me.}
accepted: {zh: 已提交，还没有回执, en: "accepted, no report yet"}
refused: {zh: 被拒绝, en: refused}
unknown: {zh: 结果不明, en: outcome unknown}
delivered: {zh: 已送达, en: delivered}
failed: {zh: 未送达, en: not delivered}
