resources:
  person: {find: contacts.find, search: contacts.lookup, part: field, less: contacts.less, own: contacts.own}
skills:
  contacts.lookup: {looks_up: true}
  contacts.add: {}
slots:
  org: {pool: org, means: an organisation}
  title: {means: a job title}
  field: {find: contacts.detail, means: "the detail of `person` to send as words: a number or an address"}
titles:
  contacts.find: {zh: 查找联系人, en: Find the contact}
  contacts.lookup: {zh: 查找联系人, en: Look up the contact}
  contacts.add: {zh: 添加联系人, en: Add the contact}
  contacts.detail: {zh: 查联系方式, en: Find the contact's details}
  contacts.own: {zh: 查找对方的那一份, en: Find their own file}
  contacts.less: {zh: 排除联系人, en: Leave people out}
