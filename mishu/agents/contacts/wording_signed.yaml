in_signature: {zh: "对方的邮件签名（{mail}）", en: "their mail signature ({mail})"}
in_their_words: {zh: "对方的邮件（{mail}）", en: "their own mail ({mail})"}
same_name: {zh: 一位同名的人的往来邮件, en: your mail with someone of that name}
from_their_mail: {zh: "联系人里没有{who}的{what}。{source}里是：{values}", en: "Your contacts have no {what} for {who}. From {source}: {values}"}
not_known: {zh: "我没有找到{who}的{what}。", en: "I have no {what} for {who}."}
offer: {zh: "联系人里没有{who}的{what}，不过{source}里有。", en: "Your contacts have no {what} for {who}, but I found this in {source}."}
taken_from: {zh: "{value} 取自{source}。", en: "{value} comes from {source}."}
detail_phone: {zh: 电话, en: number}
detail_email: {zh: 邮箱, en: email address}
detail_role: {zh: 单位或职务, en: company or title}
detail_postal: {zh: 通讯地址, en: postal address}
detail_wechat: {zh: 微信, en: WeChat ID}
detail_qq: {zh: QQ号, en: QQ number}
detail_fax: {zh: 传真, en: fax number}
detail_extension: {zh: 分机号, en: extension}
detail_website: {zh: 网址, en: website}
detail_landline: {zh: 座机, en: landline}
detail_birthday: {zh: 生日, en: birthday}
detail_desk: {zh: 工位, en: desk}
detail_staff_number: {zh: 工号, en: staff number}
