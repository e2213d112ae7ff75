# The details of a person that can be passed on.
phone: [电话, 手机, 号码, 号, phone, number, mobile, cell, cellphone, tel]
email: [邮箱, 邮件, 电邮, email, e-mail, mail]
role: [职位, 职务, 头衔, 单位, 公司, 部门, title, role, position, company]
any: [联系方式, 联络方式, 名片, 联系信息, contact, details, info, card]
