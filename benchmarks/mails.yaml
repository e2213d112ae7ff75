# What the benchmark's mails are made of. A few words are common and most are rare, as in real mail.
zh:
  surnames: 王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗
  syllables: 的一是在不了有和人这中大为上个我以要时来用们生到作地于出就分对成会可主发年动同工也能下过说产种面而方后多定行学法所得经十三之进着等部度家电力里如水化自二理起小物现实加量都两体制机当使点从业本去把性好应开合还因由其些然前外天四日那事平形相全表间样与关各重新线内数正心反你明看原又么利比或但质气第向道此变条只没结解问意建月公无系很情者最立代想已通并提直题程展五果料象员位入常文总次品式活设及管特件长求老头基资边流路级少图山统接知较将组见计别手角期根论运指几九区强放决西被干做必先回则任取据处
  topics: [季度预算, 项目周报, 合同审批, 差旅报销, 录用通知, 会议纪要, 客户回访, 采购申请, 产品发布, 安全培训, 年度体检, 发票抬头]
en:
  surnames: [Reed, Clark, Patel, Novak, Silva, Meyer, Okafor, Berg, Rossi, Dunn]
  syllables: [ba, con, de, el, for, gra, hu, in, jo, ka, li, men, nu, or, pro, qui, re, sta, ti, un, ver, wo]
  topics: [quarterly budget, weekly report, contract approval, travel expenses, job offer, meeting minutes, customer visit, purchase order, product launch, security training, invoice, renewal]
