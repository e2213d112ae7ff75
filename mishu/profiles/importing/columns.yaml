# The headings that Outlook, Foxmail, Gmail, Thunderbird and people give each column.
# Case, spaces, punctuation, digits, bracketed notes and Traditional characters make no difference.
name:
  [姓名, 全名, 联系人, 联系人姓名, 员工姓名, 客户姓名, 中文名, 显示名称, 显示名, 名称,
   name, full name, display name, contact, contact name, employee name]
given: [名, 名字, first name, given name, forename]
middle: [中间名, middle name, additional name]
family: [姓, 姓氏, last name, family name, surname]
alias: [昵称, 别名, 花名, 英文名, 称呼, nickname, alias, aliases]
email:
  [邮箱, 邮件, 电邮, 电子邮件, 电子邮箱, 邮件地址, 邮箱地址, 电子邮件地址, 电子邮箱地址, 工作邮箱, 企业邮箱,
   公司邮箱, 个人邮箱, 联系邮箱, 备用邮箱, 其他邮箱, 其它邮箱, email地址,
   email, emails, mail, email address, email value, primary email, secondary email, work email,
   business email, personal email]
mobile:
  [手机, 手机号, 手机号码, 移动电话, 行动电话, 联系手机, 工作手机,
   mobile, mobile phone, mobile number, mobile no, cell, cell phone]
phone:
  [电话, 电话号码, 联系电话, 联系方式, 主要电话, 办公电话, 商务电话, 工作电话, 住宅电话, 家庭电话, 其他电话, 座机,
   phone, phones, phone number, phone no, phone value, telephone, tel, primary phone,
   business phone, work phone, office phone, home phone, other phone]
company: [公司, 单位, 公司名称, 单位名称, 工作单位, 组织, company, company name, organization, organisation,
          organization name]
department: [部门, 所在部门, 所属部门, department, dept, organization department]
title: [职务, 职位, 岗位, 职称, 头衔, job title, position, role, organization title]
# In Outlook, which also has Job Title, this column holds Mr or Ms.
title_if_alone: [title]
# Not a column: what a row of sums has in place of a name.
total: [Total, Totals, Subtotal, Grand total, Sum, Count, Average, 合计, 总计, 小计, 共计, 汇总, 总数, 总人数, 合计人数, 共人, 共计人, 合计人, 总计人]
