# Words that put a sentence of a meeting under a heading of its minutes.
decisions: [决定, 决议, 同意, 通过了, 批准, 敲定, 确定, 定下, 定在, 定为, 就这么定, 一致认为, 结论, 否决, 取消, 推迟,
            decide, decided, decision, agree, agreed, approve, approved, resolved, settled, go with,
            going with, conclusion, rejected, cancelled, canceled, postponed]
actions: [负责, 跟进, 落实, 牵头, 提交, 待办, 下一步, 截止, 之前完成, 前完成, 前发, 前给, 务必, 麻烦, 安排,
          will, need to, needs to, has to, have to, must, action item, follow up, deadline, due,
          responsible, in charge, take care of, next step, please]
# Figures as they are spoken.
figures: [百分之, 万元, 万块, 千块, 十万, 百万, 千万, 亿, hundred, thousand, million, billion, percent, per cent]
# Beside a time, these make it the file's and not its rows'.
filing: [改, 存, 传, 建, 更新, 那份, 那张, saved, stored, uploaded, modified, edited, changed, updated, made]
# What of an invoice can be added up.
tax: [税额, 税金, 税款, 增值税, 进项税, 税, tax, vat, gst]
net: [不含税, 未税, 税前, net, before tax, excluding tax, without tax, ex vat, excluding vat, without vat]
gross: [金额, 价税合计, 含税, 总, 合计, 钱, 费, 款, 价, amount, amounts, total, totals, gross, cost, costs, value, price, fare, fares, with tax,
        including tax, including vat]
# In a file's name, these say that another file has taken its place.
superseded: [旧, 旧版, 旧版本, 老版, 老版本, 作废, 已作废, 废弃, 过期, 已过期, 勿用, old, old version, outdated, obsolete, superseded, do not use]
