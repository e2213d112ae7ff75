# Wednesday: turf delivery, the nursery, stone, and the school's renewal.
- id: wed-turf
  tags: [zh, multi-step]
  turns:
    - {say: 草皮礼拜三几点到啊车牌号多少, mentions: [[6点30, "6:30", 六点半], 苏D7K218]}
    - say: 那发短信给老钱周三早上六点半带四个人到北门卸草皮
  effects:
    - sms: {to: "+8613800510005", text_has: [北门, 草皮]}
- id: wed-zelkova
  tags: [zh, dictation]
  turns:
    - {say: 蒋老板那个举树最后说多少钱一棵, mentions: [["2380", "2,380"]]}
- id: wed-order-trees
  tags: [zh]
  turns:
    - say: 给蒋福生发个短信榉树我要28棵啊不对30棵周三上午我过来挑
  effects:
    - sms: {to: "+8613800510019", text_has: [榉树, 30棵], text_lacks: [28棵, 不对]}
- id: wed-crane-phone
  tags: [zh]
  turns:
    - {say: 开吊车的潘师傅电话多少, mentions: ["13800510020"]}
- id: wed-stone
  tags: [zh]
  turns:
    - {say: 芝麻灰什么时候能到不是说好明天的吗, mentions: [[4月21, 21号, "04-21"]]}
- id: wed-stone-push
  tags: [zh, namesake]
  turns:
    - say: 金岭石材说推迟的那封邮件给我回过去太晚了最迟18号必须到不然我换别家
  effects:
    - mail: {to: [wangbin@jinling-stone.example], replies_to: stone-late, body_has: ["18", 换别家]}
- id: wed-stone-invoice
  tags: [zh]
  turns:
    - say: 太湖石那张发票转给沈会计让她月底再付
  effects:
    - mail: {to: [shenlijuan@chengshi.example], body_has: [月底], attachments: ["stone-inv:金岭石材发票.pdf"]}
- id: wed-free
  tags: [zh, calendar]
  turns:
    - {say: 礼拜三上午我排了什么没有, mentions: [福生苗圃], omits: [面签, 看牙]}
- id: wed-accept-walk
  tags: [en, calendar]
  may: [event_added, event_changed]
  turns:
    - say: Sarah sent an invitation for the campus walk on Wednesday accept it
  effects:
    - invitation: {to: [s.whitfield@lakemere.example], as: accepted}
- id: wed-school-docs
  tags: [en]
  turns:
    - say: send Sarah the Lakemere renewal proposal and our public liability insurance the 2026 one
  effects:
    - mail: {to: [s.whitfield@lakemere.example], attachments: [养护/Lakemere_Renewal_Proposal_2026.docx, 公司证照/公众责任险保单_Public_Liability_2026.pdf]}
- id: wed-school-fee
  tags: [en, multi-step]
  turns:
    - {say: how much is the annual fee in the Lakemere 2025 contract, mentions: [["216,000", "216000"]]}
    - {say: and in the new proposal, mentions: [["232,000", "232000"]]}
- id: wed-sports-day
  tags: [en]
  turns:
    - {say: when is the school sports day again Sarah mentioned it, mentions: [[22 April, April 22, 4月22, "04-22"]]}
- id: wed-no-spray
  tags: [zh, namesake]
  turns:
    - say: 短信通知我们自己公司的王斌国际学校18号以后不许打药
  effects:
    - sms: {to: "+8613800510007", text_has: ["18", 打药]}
- id: wed-irrigation-save
  tags: [zh]
  turns:
    - say: 何俊发来的喷灌报价单存到网盘哈特维那个文件夹里去
  effects:
    - file_added: {content: "irr-q:喷灌报价单.pdf", under: 项目/哈特维}
- id: wed-ginkgo
  tags: [zh, absent]
  turns:
    - {say: 蒋老板银杏报的什么价, expect: nothing, omits: [银杏每棵, 银杏2600, 银杏2380]}
- id: wed-bulbs
  tags: [en]
  turns:
    - {say: the Dutch guy Pieter what is his latest price for the tulips, mentions: ["0.24"]}
