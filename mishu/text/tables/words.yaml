# How tables are laid out, and how people ask about their rows. Lists are of plain words.

# In cells and headings
totals: [合计, 总计, 小计, 总额, 共计, 汇总, 累计, 总和, 总数, 总金额, 价税合计, 平均, 平均值, total, totals, subtotal, sub-total,
         sub total, grand total, sum, average]
subtotals: [小计, 合计, 总计, subtotal]
summaries: [汇总, 总表, 合计, 总览, summary, totals, overview]
currencies:
  CNY: [¥, 元, 圆, 块, 人民币, rmb, cny, yuan]
  USD: [$, us$, usd, 美元, 美金, dollars]
  EUR: [€, eur, 欧元, euro, euros]
  GBP: [£, gbp, 英镑]
  HKD: [hk$, hkd, 港币, 港元]
  TWD: [nt$, twd, 新台币, 台币]
  JPY: [jp¥, jpy, 日元, 円]
  SGD: [s$, sgd, 新加坡元]
  AUD: [a$, au$, aud, 澳元]
  CAD: [c$, ca$, cad, 加元]
  NZD: [nz$, nzd]
  CHF: [chf]
  INR: [₹, inr]
  KRW: [₩, krw, 韩元]
  SEK: [sek]
  NOK: [nok]
  DKK: [dkk]
  PLN: [pln]
  AED: [aed]
  MYR: [myr]
  THB: [฿, thb]
  ZAR: [zar]
powers: {千: 1000, 万: 10000, 百万: 1000000, 亿: 100000000, k: 1000, w: 10000, "'000": 1000, 000s: 1000,
         thousand: 1000, thousands: 1000, million: 1000000, millions: 1000000}
measures: ["%", kg, g, t, lb, lbs, km, m, cm, mm, mi, l, ml, h, hr, hrs, hour, hours, min, mins, day, days, pc, pcs, unit, units, kwh,
           m2, m3, gb, tb, ms, s, 个, 件, 台, 套, 箱, 包, 盒, 瓶, 张, 本, 支, 只, 条, 份, 袋, 卷, 桶, 辆, 间, 人, 次, 天, 晚, 小时, 分钟,
           人天, 吨, 公斤, 千克, 克, 斤, 米, 公里, 升, 平米, 平方米, 立方, 度, 分]
stated_unit: [单位, amounts in, figures in, unit]
# Headings, by what their columns hold.
labels: [序号, 编号, 号码, 单号, 工号, 学号, 账号, 卡号, 票号, 房号, 代码, 编码, 电话, 手机, 分机, 邮编, 年份, 年度, 月份, 日期, 排名, 楼层,
         "#", "no", id, ref, code, sku, phone, mobile, ext, zip, year, month, date, rank, po, invoice number, order number]
sums: [价税合计, 含税金额, 实发, 实付, 合计, 总价, 总额, 总金额, 总计, 小计, 合价, total, net pay, gross]
plain_amounts: [金额, amount]
amounts: [金额, 费用, 花费, 销售额, 合同额, 营业额, 货值, 收入, 支出, 款, 费, 额, 元, amount, cost, value, charge, fee, fees, revenue, sales, spend]
rates: [单价, 率, 比例, 占比, 折扣, 均价, 余额, 结余, 累计, 概率, "%", rate, unit price, unit cost, per, each, balance, cumulative, probability]
prices: [单价, 价格, 报价, 运价, 售价, price, rate]
quantities: [数量, 件数, 库存, 销量, qty, quantity, units, stock, on hand]
currency_columns: [币种, 货币, 币别, currency, ccy]
unit_columns: [单位, 计量单位, unit, uom]
people: [姓名, 名字, 销售, 销售员, 业务员, 负责人, 员工, 经办人, 申请人, 报销人, 处理人, 值班人, 人员, name, owner, rep, salesperson,
         employee, assignee, person, staff, engineer]
descriptions: [事由, 事项, 摘要, 项目, 内容, 说明, 备注, 用途, 描述, 明细, 品名, 名称, 商品, description, item, memo, details, purpose, notes, note]
"yes": [是, 有, 已, 对, √, ✓, ✔, "y", "yes", "true"]
"no": [否, 无, 未, 没有, ×, ✗, "n", "no", "false"]
# Before a state: 已付, 未付.
reached: [已经, 已, 是否, already, is]
not_reached: [尚未, 还没, 没有, 未, 没, 待, 不, 非, 无, not yet, not, non, "no", awaiting]
prefix: un
# States that are also "not yet".
owing: [逾期, 拖欠, overdue, late, outstanding]
# Words for the same heading or value.
alike:
  - [签, 签约, 签单, 签下, 签订, 签合同, 成交, 赢单, signed, won, closed won]
  - [付, 付款, 支付, 付钱, 付清, 结清, 缴费, 交钱, paid, pay, settled]
  - [回款, 收款, 到账, 收回, 收到, 收, collected, received]
  - [完成, 做完, 办完, 完工, done, complete, completed, finished]
  - [解决, 修复, 修好, 关闭, resolved, fixed, closed]
  - [发货, 发出, 寄出, shipped, dispatched]
  - [批, 批准, 审批, 通过, approved]
  - [逾期, 超期, 过期, overdue, past due, late]
  - [取消, 作废, cancelled, canceled, void]
  - [延期, 推迟, 延后, delayed, postponed]
  - [谈判, 在谈, 洽谈, 谈判中, negotiation, negotiating]
  - [欠, 欠款, 还欠, 未收, 待收, 未付, 待付, 未回款, 未结, 没收回, 没收回来, outstanding, owe, owed, unpaid, balance due]
  - [已用, 实际, 支出, 已花, 花, 花费, 用了, 花掉, 用掉, spent, spend, actual, used]
  - [剩余, 余额, 结余, 还剩, 剩, remaining, left, balance]
  - [数量, qty, quantity]
  - [库存, 存货, stock, in stock, on hand, inventory]
  - [工时, 时长, 小时, hours]
  - [状态, 阶段, 进度, 进展, status, stage, progress]
  - [区域, 地区, 大区, region, area]
  - [类别, 分类, 类型, 科目, category, type]
  - [实发, 到手, net pay, take home]

# In questions
sum: [合计, 总计, 总共, 一共, 共计, 共, 总和, 总额, 总数, 总, 加起来, 加一起, 加在一起, 加一下, 加总, 求和, 求个和, 汇总, 累计, 统共, 合起来,
      total, sum, add up, added up, altogether, in all, all told, combined, come to, amount to, aggregate]
count: [几, 多少个, 多少条, 多少笔, 多少单, 多少人, 多少家, 多少项, 多少行, 多少次, 多少位, 多少张, 多少名, 多少种, 个数, 笔数, 单数, 条数, 次数,
        人数, 数一下, 数数, how many, number of, count]
average: [平均, 均值, 平均值, 平均数, 人均, average, mean, avg]
largest: [最大, 最高, 最贵, 最长, 最久, 最重, 最好, 第一名, 排第一, largest, biggest, highest, most expensive, priciest, longest, maximum,
          max, top, best]
smallest: [最小, 最低, 最便宜, 最短, 最轻, 最差, 垫底, smallest, lowest, cheapest, least expensive, shortest, minimum, min, bottom, worst]
most: [最多, most]
least: [最少, least, fewest]
newest: [最近一, 最新, 最晚, 最后一, latest, newest, most recent]
oldest: [最早, earliest, oldest]
by: [各, 各个, 每个, 每, 每位, 每家, 按, 按照, 分别, 各自, by, per, each, for each, breakdown, break down, broken down]
monthly: [哪个月, 哪月, 每个月, 每月, 按月, 按月份, 各月, by month, per month, which month, each month, monthly]
who: [谁, 哪位, 哪个人, 人, who, whose, people, person]
single: [一单, 一笔, 那单, 那笔, 哪单, 哪笔, 单笔, 单次, single]
# What a row is called. With "most", they are counted.
records: [单子, 订单, 记录, 单, 笔, 条, 次, 项, 行, 工单, 条目, row, line, entry, record, item, deal, order, ticket, transaction, job,
          发票, 合同, 项目, 任务, 报销, 开销, 开支, claim, expense, invoice, payment, purchase, task, issue, bug, case, booking, time]
money: [多少钱, 钱, 金额, 费用, 价钱, 价格, 花, 花费, 业绩, 销售额, 合同额, 款, 费, 几块, 几万, 多少万, 多少元, how much, amount, money, cost,
        price, value, worth, spend, spent, revenue, sales, owe, owed]
pricey: [最贵, 最便宜, most expensive, least expensive, priciest, cheapest]
how_much: [多少, 多大, 多高, 多长, 多久]
"not": [不是, 不含, 不包括, 不包含, 不算, 不要, 不在, 除了, 除去, 除开, 除, 去掉, 排除, 刨去, 扣掉, 还没, 还没有, 尚未, 没有, 没, 未, 不, 非, 无, 待,
        not, "no", never, without, except, excluding, exclude, other than, apart from, but not, leave out, leaving out, minus, yet to,
        "isn't", "aren't", "hasn't", "haven't", "wasn't", "weren't", "didn't", "don't", "doesn't", missing, non]
not_after: [除外, 以外, 之外, 不算在内, 为空, 是空, 空着, 没填, excluded, aside, blank, empty]
either: [或, 或者, 或是, or]
joining: [和, 与, 及, 以及, 跟, 还有, 加, and, plus]
under: [低于, 小于, 少于, 不足, 不到, below, under, less than, lower than]
over: [高于, 大于, 多于, 超过, 超出, 超, above, over, more than, higher than, exceeds]
following_up: [呢, 再算, 也算, what about, how about, same for, same with, and the, as well]
fillers: [请, 请问, 帮, 帮我, 帮忙, 给我, 麻烦, 告诉, 看, 看看, 看下, 查, 查查, 算, 算算, 算下, 算下来, 统计, 计算, 列, 列出, 列出来, 找, 找出, 下, 把, 中,
          其中, 当中, 表, 表里, 表格, 表中, 上, 都, 还, 只, 只算, 只看, 只要, 仅, 所有, 全部, 这些, 那些, 那几, 这几, 目前, 现在, 当前, 到现在, 至今, 为, 等于,
          属于, 处于, 来自, 名下, 手上, 手里, 负责, 做, 卖, 买, 拿, 发, 报, 用, 得, 过, 着, 到, 家, 位, 张, 名, 种, 类, 部分, 情况, 数据, 数, 数字, 信息,
          一栏, 栏, 一列, 这一列, 多, 大概, 大约, 怎么样, 怎样, 如何, 哪一, 哪家, 哪天, 几号, 几点, 几月, 时候, 时间, 他, 她, 他们, 咱, 一, 块, 元, 区, 市, 省,
          部, 组, 公司, 方面, 包含, 含, 带, 还在, 正在, 仍, 有没有, 是不是, 了没有, 了没, 过没有, 过没, 对应, 具体, 分, 排, 起来, 全年, 整年,
          show, tell, give, list, find, get, got, look up, work out, calculate, all, every, were, been, being, had, would, could, us, up, so far,
          currently, now, still, yet, just, marked, as, whose, with, where, sheet, spreadsheet, table, column, figure, number, go, went, make,
          made, sell, sold, buy, bought, take, took, put, log, logged, work, worked, handle, belong, assigned, listed, come, came, across,
          overall, out, down, than, into, during, contain, include, whats, kindly, anything, everything, ones, going]

# Regular expressions for folded text. {n} is a number, with any currency or measure.
number: '(?:(?<![a-z\d-])-?\d(?:[\d,.]*\d)? ?(?:[百千万亿]+|[kw]\b|thousand|million)?|[一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]*)'
comparisons:
  - '(?:在|介于|between |from )?{n} ?(?:到|至|[-~]|and|to) ?{n}(?:之间)?'
  - '(?:[不没未]有?)?(?:超过|超出|[高大多低小少]于|超|满|达到)了?{n}(?:以[上下内])?|(?:不到|不足|不满|没到|至少|起码|正好|刚好){n}'
  - '{n}(?:及|或)?(?:以上|以下|以内|之内|往上)'
  - '(?:[<>]=?|[≤≥]|\b(?:(?:no|not) )?(?:over|above|under|below|at least|at most|up to|exactly|exceed\w*|(?:more|less|fewer|greater|higher|lower|larger|bigger|smaller) than)) ?{n}'
  - '{n} or (?:more|less|over|under|above|below|fewer)\b'
places:
  - '(?:排名?)?前(?P<n>\d+|[两二三四五六七八九十]+)[名个位大]?(?![天周月年个])'
  - '(?<=最.的)(?P<n>\d+|[两二三四五六七八九十]+)(?![天周月年\d])|(?<=最..的)(?P<m>\d+|[两二三四五六七八九十]+)(?![天周月年\d])'
  - '(?:(?<=\btop )|(?<=\bbottom ))(?P<n>\d+|two|three|four|five|six|ten)\b'
  - '\b(?P<n>\d+|two|three|four|five|six|ten)(?= (?:largest|biggest|highest|smallest|lowest|cheapest|most|best|worst))'
lettered: '\bcolumn (?P<n>[a-z])\b|(?<![a-z])(?P<m>[a-z]) ?[列栏]'
# A character that these follow is a verb.
after_a_verb: '[了过得着]'
# One that follows these is what is asked about.
before_a_noun: '(?:哪一?个?|各个?|每个?|按)$'
onwards: '[以之往]后|以来|起|开始|\b(?:after|since|from|onwards?)\b'
counted: 数  # 天数 is a number of 天
calendar: {year: 年, month: 月, day: '[日号]'}
