cannot_check: {zh: "我没法核实“{words}”，所以什么都没做。我只能按邮箱和云盘里现有的内容判断。你确认以后，直接告诉我要做什么就行。", en: "I cannot check “{words}”, so I did nothing. I can only test what is in your mail and drive now. Once you know, just tell me what to do."}
no_rules: {zh: "“{words}”说的是以后来的邮件。我还不能设规则或盯着新邮件，所以什么都没做。现有的邮件可以让我现在处理。", en: "“{words}” is about mail yet to come. I cannot keep rules or watch for new mail, so I did nothing. I can deal with what is there now."}
no_repeats: {zh: "我还不能重复执行（“{words}”），所以什么都没做。可以让我在某个时间发一次。", en: "I cannot repeat a task (“{words}”), so I did nothing. I can send something once, at a set time."}
only_now: {zh: "只有邮件和短信能定时发送，这件事没法等到“{words}”再做，所以没有做。", en: "Only mails and texts can wait for a time. This cannot be done “{words}”, so I did nothing."}
