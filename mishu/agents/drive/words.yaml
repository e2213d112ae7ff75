# Words that put a sentence of a meeting under a heading of its minutes.
decisions: [决定, 决议, 同意, 通过了, 批准, 敲定, 确定, 定下, 定在, 定为, 就这么定, 一致认为, 结论, 否决, 取消, 推迟,
            decide, decided, decision, agree, agreed, approve, approved, resolved, settled, go with,
            going with, conclusion, rejected, cancelled, canceled, postponed]
actions: [负责, 跟进, 落实, 牵头, 提交, 待办, 下一步, 截止, 之前完成, 前完成, 前发, 前给, 务必, 麻烦, 安排,
          will, need to, needs to, has to, have to, must, action item, follow up, deadline, due,
          responsible, in charge, take care of, next step, please]
# Figures as they are spoken.
figures: [百分之, 万元, 万块, 千块, 十万, 百万, 千万, 亿, hundred, thousand, million, billion, percent, per cent]
# A cell that marks its row as a sum of others, and the headings of columns of money.
totals: [合计, 总计, 小计, 总额, 共计, 汇总, 累计, 总和, total, totals, subtotal, sub-total, grand total, sum]
money: [金额, 总价, 总额, 费用, 钱, 款, 元, amount, amounts, total, cost, costs, value, money]
