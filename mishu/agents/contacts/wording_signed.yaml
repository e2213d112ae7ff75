in_signature: {zh: "对方的邮件签名（{mail}）", en: "their mail signature ({mail})"}
in_their_words: {zh: "对方的邮件（{mail}）", en: "their own mail ({mail})"}
same_name: {zh: 一位只是同名、未必是本人的人的往来邮件, en: "your mail with someone who only has the same name, and may be another person"}
offer_namesake:
  zh: "联系人里没有{who}的{what}。往来邮件里有人用这个名字（{values}），但只是同名，未必是本人。"
  en: "Your contacts have no {what} for {who}. Someone in your mail uses that name ({values}), but only the name is the same: it may be another person."
mail_unreached: {zh: "联系人里没有{who}的{what}。邮箱现在连不上，没能到对方的邮件里找。", en: "Your contacts have no {what} for {who}. Your mail could not be reached, so I did not look there."}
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
