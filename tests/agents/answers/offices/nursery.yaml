# The bookkeeper of a plant nursery. Model-written, with invented names.
contacts:
  - {name: 钱立, emails: [qianli@qingtian.example], aliases: [钱总], title: 总经理}
  - {name: 宋佳, emails: [songjia@luzhou.example], aliases: [宋经理], organization: 绿洲保险}
  - {name: 田禾, emails: [tianhe@wotu.example], organization: 沃土肥业}
  - {name: Piet Smit, emails: [piet@tulipa.example], organization: Tulipa Bulbs}
mails:
  - {days: 9, from: songjia@luzhou.example, subject: 投保资料, body: "大棚投保请提供土地租约、苗木清单和验收单。"}
  - {days: 5, from: songjia@luzhou.example, reply: true, body: "投保费率定为1.2%。"}
  - {days: 4, from: tianhe@wotu.example, subject: 沃土肥料专票, body: "专票已开，价税合计10900元。", files: {沃土专票.pdf: "增值税专用发票\n金额 10000.00\n税额 900.00\n价税合计 10900.00"}}
  - {days: 3, from: piet@tulipa.example, subject: Bulb invoice, body: "Credit note 77 for EUR 150 is attached. The balance is EUR 4,350."}
  - {days: 2, from: qianli@qingtian.example, subject: 西湖店客流, body: "西湖店客流是830人。"}
  - {days: 2, from: qianli@qingtian.example, subject: 萧山店客流, body: "萧山店客流是410人。"}
files:
  合同/温室租赁合同_v1.docx: "温室租赁合同 第一稿\n押金9000元"
  合同/温室租赁合同_v2.docx: "温室租赁合同 第二稿\n押金7500元"
facts: []
answered:
  - [宋经理说投保要哪些资料, 苗木清单, 1.2%]
  - [沃土那张专票税额多少，我要做账, "900.00", 最接近]
  - [沃土的专票税额是多少，钱总在问, "900.00", 最接近]
  - [what do we owe Tulipa after the credit note, "4,350", 最接近]
  - [温室租赁合同最新一版押金多少, "7500", "9000"]
  - [温室租赁合同第一稿押金多少, "9000", "7500"]
  - [[西湖店客流多少, 萧山呢], "410", "830"]
unanswered:
  - 我在看货车合同，押金多少
  - 沃土的运费多少，我要做账
  - [西湖店客流多少, 余杭呢]
