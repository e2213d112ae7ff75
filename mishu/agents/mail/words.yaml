# Kinds of mail that are told by how they were sent, and not by a word in them.
adverts: [广告, 促销, 推广, 营销, 推销, 垃圾, ad, ads, advert, adverts, advertising, promo, promos, promotion, promotions,
          promotional, marketing, spam, junk]
newsletters: [订阅, 资讯, 简报, 周刊, 期刊, 推送, 电子报, newsletter, newsletters, subscription, subscriptions, mailing list,
              mailing lists, digests]
notices: [系统通知, 系统邮件, 系统消息, 系统, 自动通知, 自动发的, 自动邮件, 自动, 机器, notification, notifications, automated, automatic,
          system, alerts, robots]
# What an advert says.
selling: [退订, 优惠, 折, 特惠, 特价, 限时, 促销, 立减, 秒杀, 广告, 满减, 包邮, 抢购, 早鸟, 元起, 领券, 立即, 免费, unsubscribe, sale, discount, "% off", offer, deal, deals]
# Words that ask for a mention anywhere in a mail.
mentioning: [提到, 提过, 提及, 说到, mention, mentions, mentioned, mentioning]
# Words that ask for what is folded in a mail.
unfolding: [引用, 折叠, 签名, 落款, quoted, folded, signature]
# Words that make a rule look for its topic in a mail's text too.
containing: [提到, 提及, 说到, 正文, 内容, 包含, 含有, 字样, 关键词, 关键字, 出现, mention, mentions, mentioning, contain, contains, containing,
             body, the word, the words, keyword]
# A sender who is described and not named.
someone: [someone from, somebody from, someone at, somebody at, someone in, somebody in, a guy from, a man from, a woman from,
          a lady from, a person from, people from, a company from, a company in, someone, somebody, some guy,
          那边的人, 那边有人, 那边, 来的人, 的人, 有个人, 有人, 有个, 有位, 有家, 一个人, 某人, 某个]
