# Regular expressions for folded text.
# Just before a number in a signature: it is a mobile's, or is no number to call the person on.
mobile: '手机|\b(?:m|mob|mobile|cell)\b'
other: '(?:传真|热线|客服|邮编|账号|税号|\b(?:f|fax|qq|hotline|zip|vat|reg\w*|company (?:no|number)|account)\b)[^\d]{0,8}$'
# Before a number in a mail's own words: it is the writer's.
stated: '(?:我的?新?(?:手机号?|电话|号码|联系方式)(?:号码)?|我换(?:了新?)?(?:手机|电话)?号码?了?[,。 ]*(?:新的?(?:手机号?|电话|号码?))?|\bmy (?:new )?(?:mobile|cell|phone|direct)?(?: ?(?:number|line))?|\b(?:reach|call|text) me (?:on|at))(?:是|为|换成了?|改成了?|改为| is| now|[ :,])*$'
# A request that asks for a detail. The first that fits takes its words.
email_asked: '(?:邮箱|邮件|电邮|e-?mail ?)(?:地址|address)|邮箱|电邮|信箱|\be-?mail\b(?!ed)'
postal_asked: '地址|住址|住哪|寄到哪|\b(?:postal|mailing|street|office|home|work|shipping|physical) address'
wechat_asked: '微信号?|\bwechat\b'
qq_asked: '(?<![a-z])qq号?'
fax_asked: '传真号?码?|\bfax(?: number)?'
extension_asked: '分机号?|\bextension\b'
website_asked: '网址|网站|官网|\bweb ?site'
landline_asked: '座机号?|固话|办公电话|\b(?:landline|desk phone|office (?:phone|number))'
birthday_asked: '生日|\b(?:birthday|date of birth)'
desk_asked: '工位|\bdesk\b'
staff_number_asked: '工号|\b(?:staff|employee) (?:number|id)'
phone_asked: '电话|手机|号码|\b(?:phone|telephone|number|mobile|cell\w*|tel)\b'
role_asked: '职位|职务|头衔|什么单位|哪个单位|哪家公司|哪个公司|哪个部门|什么部门|\b(?:title|role|position|(?:which|what) (?:company|department))\b'
# A part of a signature that gives it.
postal_line: '^(?:\S{0,4}地址|add(?:ress)?\b|a ?:)(?!.*@)|[省市区].*[路街道].*\d|\d.* (?:street|st|road|rd|avenue|ave|lane|drive|way|square|boulevard|blvd)\b'
wechat_line: '微信|\bwechat\b'
qq_line: '\bqq ?:? ?\d'
fax_line: '传真|\bfax\b|\bf ?: ?[+(\d]'
extension_line: '分机|转 ?\d|\b(?:ext\.?|x) ?\d'
website_line: 'https?://|www\.'
landline_line: '座机|固话|电话|\b(?:tel|office|direct)\b.*\d{3}|\bt ?: ?[+(\d]'
# The user says where to take new details from.
from_mail: '邮件|来信|签名|落款|\b(?:signature|(?:in|from) (?:his|her|their|the|that) (?:last |latest )?(?:e-?)?mail)'
