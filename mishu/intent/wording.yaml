cannot_check: {zh: "我没法核实“{words}”，所以什么都没做。我只能按邮箱、云盘和日历里的内容判断。你确认以后，直接告诉我要做什么就行。", en: "I cannot check “{words}”, so I did nothing. I can only test what is in your mail, drive and calendar. Once you know, just tell me what to do."}
no_such_rule: {zh: "“{words}”没法设成规则，所以什么都没做。规则只能处理新来的邮件，收件人也要事先说定。", en: "“{words}” cannot be a rule, so I did nothing. A rule acts on new mail, and its recipients are named beforehand."}
no_repeats: {zh: "这件事不能重复执行（“{words}”），所以什么都没做。能定期做的是发邮件、发短信、查询、简报和提醒；要自动整理新邮件，可以设规则。", en: "This cannot repeat (“{words}”), so I did nothing. Mails, texts, searches, briefs and reminders can. To tidy new mail as it comes, make a rule."}
one_repeats: {zh: "“{words}”只能重复一件事，后面接着的那件没法跟着重复，所以什么都没做。请分开说。", en: "Only one task can repeat “{words}”, and the one after it could not follow along, so I did nothing. Please ask for them apart."}
too_nested: {zh: "“{words}”没法留到以后再做，所以什么都没做。请分开说。", en: "“{words}” cannot be kept for later like that, so I did nothing. Please ask for the parts apart."}
only_now: {zh: "只有邮件和短信能定时发送，这件事没法等到“{words}”再做，所以没有做。", en: "Only mails and texts can wait for a time. This cannot be done “{words}”, so I did nothing."}
not_again: {zh: "“{words}”没法照着再做一遍，所以什么都没做。请把整件事说一遍。", en: "I cannot repeat “{words}” like that, so I did nothing. Please say the whole request."}
