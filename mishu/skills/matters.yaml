# What Mishu cannot do, and what it can do about that instead. `words` is a pattern for folded text.
# The first that fits is used, so the narrower come first.
- words: '撤回|追回|\b(?:recall|unsend|retract)\b|\btake (?:it|that) back\b'
  zh: 已经发出的邮件和短信我撤不回来。我可以补发一条更正，或者取消还没到点的定时发送。
  en: I cannot recall what has been sent. I can send a correction, or cancel a send that is still scheduled.
- words: '翻译|译成|翻成|\btranslat'
  zh: 这里我翻译不了。我可以把那封邮件或文件的原文调出来，或者转给能翻译的同事。
  en: I cannot translate that here. I can show you the mail or file as it is, or pass it to someone who can.
- words: '打印|复印|扫描(?!件)|传真|\b(?:print\w*|photocopy|scan|fax)\b'
  zh: 我连不上打印机和扫描仪。我可以把文件找出来、生成链接，或者发给能帮你处理的同事。
  en: I cannot reach a printer or a scanner. I can find the file, make a link to it, or mail it to someone who can.
- words: '(?:订|定|约|占|找|借).{0,8}会议室|会议室.{0,6}(?:订|定|约|空)|\b(?:book|reserve|find)\b.{0,24}\b(?:meeting |conference |board ?)room\b|\bbook a room\b'
  zh: 我订不了会议室，也看不到它有没有空。我可以在日历里建好这个会并写上地点，再发邮件请管会议室的人预订。
  en: I cannot reserve a room or see whether it is free. I can put the meeting in your calendar with its place, and mail whoever books the rooms.
- words: '(?:订|定|买|抢|退|改签).{0,16}(?:票|酒店|宾馆|房间|餐厅|饭店|位子|包间|包厢|[的个辆]车|航班|高铁)|改签|值机|[打叫约]个?车|\b(?:book|reserve|rebook)\b|\b(?:get|call|order)(?: me)? an? (?:taxi|cab|uber|ride)\b'
  zh: 订票、订房、订位和叫车我办不了。我可以从邮件里找出行程，把它加进日历或设个提醒，也可以发消息请人代订。
  en: I cannot make or change bookings. I can find the details in your mail, put them in your calendar, remind you, or write to someone who books for you.
- words: '打.{0,8}电话|电话.{0,4}打|拨[打通号]|呼叫|致电|回个?电(?!邮)|打给|语音通话|视频通话|\b(?:call|phone|ring|dial)\b(?! (?:it|number|off))'
  zh: 我打不了电话。我可以查对方的号码、替你发短信，或者到点提醒你打。
  en: I cannot make calls. I can look up the number, send a text, or remind you to call.
- words: '微信|钉钉|飞书|企微|朋友圈|qq|群里|\b(?:wechat|whatsapp|slack|teams|telegram|tweet|linkedin)\b'
  zh: 我不能替你在聊天软件里收发消息。同样的话，我可以用邮件或短信发。
  en: I cannot read or post in chat apps for you. I can send the same words by mail or as a text.
- words: '审批|批准|批一下|批了|批掉|驳回|签批|\boa\b|走.{0,4}流程|\b(?:approv\w+|sign off|reject)\b'
  zh: 我进不了审批系统，不能替你批。我可以找出那封申请邮件，并按你的意思回复。
  en: I cannot approve or reject things in another system. I can find the request in your mail and reply with your decision.
- words: '签字|签个?名(?!档)|盖个?章|\b(?:e-?sign|sign|stamp)\b'
  zh: 我不能替你签字或盖章。我可以把文件找出来，发给要签的人，并提醒你跟进。
  en: I cannot sign or stamp anything. I can find the file, mail it to whoever must sign, and remind you to follow up.
- words: '报销|\b(?:expenses?|reimburs\w+)\b'
  zh: 我不能替你提交报销。我可以把发票找齐、算出合计，再发给财务。
  en: I cannot file a claim for you. I can gather the invoices, add them up, and mail them to Finance.
- words: '付款|转账|打款|汇款|支付|缴费|交.{0,3}费|开.{0,4}发?票|\b(?:pay|wire|transfer (?:the )?(?:money|funds))\b'
  zh: 付款和开票我办不了。我可以找出账单或发票、转给财务，或者到期前提醒你。
  en: I cannot make payments or issue invoices. I can find the bill, forward it to Finance, or remind you before it is due.
- words: '(?:转|导出?)[成为] ?(?:pdf|word|excel|ppt|图片)|水印|合并|拆分|排版|[编修]辑|(?:改|填|加|插|删|做).{0,12}(?:表格?|文档|合同|ppt|excel|word|pdf|幻灯片|[一这那][行列页段])|(?:表格?|文档|合同|报价单|方案|ppt|excel|word|pdf).{0,16}(?:改|填|加上|加一)|\b(?:edit|convert|merge|watermark|reformat|fill (?:in|out))\b|\b(?:change|update|fix|add|make|create)\b.{0,40}\b(?:document|doc|spreadsheet|sheet|slides?|deck|pdf|contract|row|column|chart)\b'
  zh: 我不能制作或修改文件里的内容。我可以找到它、回答里面写了什么、复制一份，或者连同你的修改意见发给别人。
  en: I cannot make or edit what is in a file. I can find it, tell you what it says, copy it, or mail it to someone with your changes.
- words: '润色|起草|代写|(?:写|拟|编).{0,10}(?:总结|报告|方案|周报|日报|稿|文案|计划|通知|信)|\b(?:rewrite|proofread|polish|rephrase)\b|\b(?:write|draft|compose)\b.{0,30}\b(?:report|summary|proposal|speech|plan|essay|letter)\b'
  zh: 这里我不能替你写文章或改稿。我可以找出相关的邮件和文件，也可以把你口述的话发出去或存成草稿。
  en: I cannot write or polish that for you here. I can find the mails and files that bear on it, and send your own words or keep them as a draft.
- words: '整理|收拾|归类|分类|\b(?:tidy|organi[sz]e|sort out|clean up)\b'
  zh: 怎么归类我不能替你拿主意。你说哪些文件或邮件放到哪里，我就照着建文件夹、移动或删除。
  en: I cannot decide how things should be arranged. Tell me which files or mails go where, and I will make the folders and move or delete them.
- words: '拉黑|屏蔽|黑名单|\b(?:block|blacklist)\b'
  zh: 我不能在邮件服务器上拉黑发件人。我可以设一条规则，把对方以后的邮件自动删除或归档。
  en: I cannot block a sender at the server. I can make a rule that deletes or archives their new mail.
- words: '密码|权限|账号|\b(?:password|permissions?|log ?in|vpn)\b'
  zh: 账号、密码和权限我改不了。我可以替你给管理员发邮件，也可以说“转人工”找人帮忙。
  en: I cannot change accounts, passwords or permissions. I can mail your administrator, or you can say “talk to a human”.
- words: '快递|寄件|外卖|点个?餐|下单|采购|买|\b(?:order|buy|courier|ship)\b'
  zh: 下单和寄件我办不了。我可以从邮件里找订单或单号、发消息请人去办，或者提醒你。
  en: I cannot order or ship things. I can find an order in your mail, write to someone who can, or remind you.
- words: '闹钟|倒计时|计时|叫醒|\b(?:alarm|timer|wake me)\b'
  zh: 我设不了手机的闹钟或计时器。我可以到点在这里提醒你，或者发短信提醒。
  en: I cannot set your phone's alarm or timer. I can remind you at that time, here or by text.
- words: '天气|下雨|气温|新闻|股[价票]|汇率|路况|导航|上网|网上|百度|\b(?:weather|forecast for|rain|news|stocks?|exchange rate|traffic|directions|google|online|the web)\b'
  zh: 我上不了网，查不到这个。你的邮件、云盘、日历和公司文档里有的，我都能查。
  en: I cannot look things up on the web. I can search your mail, drive, calendar and company documents.
