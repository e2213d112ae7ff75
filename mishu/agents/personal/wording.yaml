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
forget_them: {zh: 这不能撤销。全部忘掉吗？, en: "This cannot be undone. Erase everything that I remember?"}
all_forgotten: {zh: 都忘掉了。, en: It is all forgotten.}
cited: {zh: 你让我记住的, en: You asked me to remember}
