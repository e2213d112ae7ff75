# What mail programs and people write around a mail's own words. Compared without regard to case.
reply_prefixes: [re, 回复, 回覆, 答复, 答覆, aw, sv, antw, 返信, 회신]
forward_prefixes: [fw, fwd, 转发, 轉發, 轉寄, wg, tr, 転送]
# Alone on a line, perhaps between dashes.
earlier: [original message, original, original mail, original email, replied message, reply message, original appointment, 原始邮件, 原邮件,
          原始郵件, 回复的原邮件, 回复邮件, 原邮件信息, 原始邮件信息, 原始约会, 邮件原件]
forwarded: [forwarded message, forwarded mail, begin forwarded message, 转发的邮件, 转发邮件, 转发邮件信息, 转发的原邮件, 转发的消息, 转发的消息如下,
            下面是被转发的邮件, 以下是转发的邮件, 轉寄的郵件, 轉寄郵件, 開始轉寄郵件]
# These end the line that names an earlier mail's writer.
wrote: [wrote, writes, 写道, 寫道, a écrit, schrieb, escribió]
headers:
  from: [from, sender, 发件人, 发信人, 發件人, 寄件者, 寄件人, von, de, 差出人]
  date: [sent, date, 发送时间, 发送日期, 发件时间, 时间, 日期, 發送時間, 寄件日期, 已傳送, gesendet, envoyé, 送信日時]
  to: [to, cc, reply-to, 收件人, 收件者, 抄送, 抄送人, 抄送至, 副本, an, à, 宛先]
  subject: [subject, 主题, 主題, 主旨, betreff, objet, 件名]
closings: [best regards, kind regards, warm regards, regards, best wishes, best, br, sincerely, yours sincerely, yours faithfully, cheers,
           thanks, thank you, many thanks, thanks and regards, thanks & regards, thanks & best regards, 祝好, 此致, 敬礼, 此致敬礼, 顺祝商祺,
           顺颂商祺, 祝工作顺利, 谢谢]
# The labels in a signature.
contact: [tel, phone, mobile, mob, cell, fax, email, e-mail, mail, web, website, address, add, t, m, e, f, w, p, office, direct, skype,
          wechat, qq, 电话, 联系电话, 手机, 座机, 分机, 传真, 邮箱, 电子邮箱, 邮件, 地址, 公司地址, 邮编, 网址, 官网, 微信, 部门, 公司, 职位]
# A line that starts so is the mail program's, or the company's small print.
taglines: [sent from my, sent from mail for, sent from outlook, get outlook for, 发自我的, 发自网易, 从我的, 来自我的, 获取 outlook, 获取outlook,
           发自手机, 从网易, 签名由]
small_print: [this email and any, this e-mail and any, this message and any, this email is confidential, this e-mail is confidential,
              this message is confidential, this email may contain, this e-mail may contain, this message may contain,
              the information contained in this, confidentiality notice, 本邮件及其附件, 本邮件及附件, 本电子邮件及, 此邮件及其附件, 本邮件含有保密,
              本邮件包含保密, 保密声明]
