ask: {zh: "请告诉我：{label}？", en: "Please tell me: {label}?"}
unfit: {zh: "“{words}”用不了。", en: "I cannot use “{words}”. "}
one_of: {zh: "可选：{choices}", en: "One of: {choices}"}
ask_request: {zh: "要让 {skill} 做什么？", en: "What should {skill} do?"}
preview: {zh: "将调用 {skill}：{description}", en: "About to use {skill}: {description}"}
go_on: {zh: 确认执行吗？, en: "Go ahead?"}
asked: {zh: 它的问题, en: It asked}
unknown_effect: {zh: 我不知道这个功能会不会改动或发出什么。, en: I do not know whether this skill changes or sends anything.}
instead: {zh: "{skill} 暂时用不了，改用 {fallback}。", en: "{skill} is not available just now, so this uses {fallback}."}
gave: {zh: "{skill} 的结果：", en: "From {skill}:"}
done: {zh: "{skill} 已完成。", en: "{skill} has finished."}
files: {zh: "生成的文件：{names}", en: "File made: {names} | Files made: {names}"}
not_kept: {zh: "{name} 太大，我没有保留。", en: "{name} is too large, so I did not keep it."}
asks: {zh: "{skill} 问：", en: "{skill} asks:"}
refused: {zh: "{skill} 没有办理：", en: "{skill} did not do it:"}
broke_off: {zh: "{skill} 中途断开了。", en: "{skill} broke off midway. "}
nothing_made: {zh: 前一步没有给出可以用的内容。, en: The step before gave nothing to use.}
needs_model: {zh: "{skill} 需要语言模型，而现在没有可用的。", en: "{skill} needs a language model, and none is available."}
