attached: {zh: "{mail} 的附件 {name}", en: "{name}, attached to {mail}"}
question_too_long: {zh: "这个问题太长了，请在{most}字以内说要算哪一列、哪些行。", en: "That is too long. Say which column and which rows in {most} characters at most."}
too_many_invoices: {zh: "符合的有{count}项，一次最多算{most}项。可以说一个更短的时间段或一个文件夹。", en: "{count} fit, and I can take {most} at a time. Give a shorter period, or a folder."}
which_invoices: {zh: 用哪些发票？, en: "Which invoices?"}
these_invoices: {zh: 这些发票, en: these invoices}
no_invoices: {zh: 没有可以相加的发票。, en: There is no invoice to add up.}
invoices_gross: {zh: "{count}张发票，合计 {total}：", en: "One invoice, for {total}: | {count} invoices come to {total}:"}
invoices_tax: {zh: "{count}张发票，税额合计 {total}：", en: "The tax on one invoice is {total}: | The tax on {count} invoices comes to {total}:"}
invoices_net: {zh: "{count}张发票，不含税合计 {total}：", en: "Before tax, one invoice is for {total}: | Before tax, {count} invoices come to {total}:"}
currencies_apart: {zh: 币种不同，所以分开合计，没有折算。, en: "The currencies are kept apart, and not converted."}
more_invoices: {zh: "还有{count}张（已计入），说“更多”继续看。", en: "One more is counted. Say “more” to see it. | {count} more are counted. Say “more” to see them."}
invoices_average_gross: {zh: "{count}张发票，平均每张 {total}：", en: "One invoice, for {total}: | {count} invoices average {total}:"}
invoices_average_tax: {zh: "{count}张发票，平均税额 {total}：", en: "The tax on one invoice is {total}: | The tax on {count} invoices averages {total}:"}
invoices_average_net: {zh: "{count}张发票，不含税平均 {total}：", en: "Before tax, one invoice is for {total}: | Before tax, {count} invoices average {total}:"}
invoices_largest: {zh: "{count}张中最大的", en: "The largest of {count}"}
invoices_smallest: {zh: "{count}张中最小的", en: "The smallest of {count}"}
invoices_newest: {zh: "{count}张中最新的", en: "The newest of {count}"}
invoices_oldest: {zh: "{count}张中最早的", en: "The oldest of {count}"}
invoices_not_by_group: {zh: 我还不能按销售方或月份给发票排名、计数或求平均。可以先做成报销表，再问那张表。, en: "I cannot rank, count or average invoices by seller or month. Make an expense sheet of them, and ask about that."}
invoices_no_amount: {zh: "读不出金额，没有计入：{names}", en: "Left out, as I cannot read the amount: {names}"}
invoices_copies: {zh: "与上面的重复，只算了一次：{names}", en: "A copy, so not counted again: {names} | Copies, so not counted again: {names}"}
invoices_doubles: {zh: "已计入，但可能与另一张重复，请核对：{names}", en: "Counted, but check that it is not a copy of another: {names} | Counted, but check that they are not copies of others: {names}"}
invoices_no_invoice: {zh: "不是发票，没有计入：{names}", en: "Left out, as it is no invoice: {names} | Left out, as they are no invoices: {names}"}
invoices_more_unread: {zh: "另有{count}项也没能读完。", en: "One more could not be read in full. | {count} more could not be read in full."}
no_expenses: {zh: 没有读得出金额的发票，所以没有做表。, en: "There is no invoice with an amount that I can read, so I made no sheet."}
expenses_name: {zh: "报销明细 {day}", en: "Expenses {day}"}
preview_expenses: {zh: "把{count}张发票（合计 {total}）做成明细表，存为 {path}", en: "Save a sheet of one invoice, for {total}, as {path} | Save a sheet of {count} invoices, which come to {total}, as {path}"}
expenses_saved: {zh: "明细表已存到 {path}。{count}张发票，合计 {total}：", en: "Saved {path}. It has one invoice, for {total}: | Saved {path}. It has {count} invoices, which come to {total}:"}
rest_in_sheet: {zh: "其余{count}张见表格。", en: "One more is in the sheet. | {count} more are in the sheet."}
sheet_title: {zh: 报销明细, en: Expenses}
sheet_left_out: {zh: 说明, en: Notes}
sheet_date: {zh: 日期, en: Date}
sheet_seller: {zh: 销售方, en: Seller}
sheet_goods: {zh: 项目, en: Item}
sheet_number: {zh: 发票号码, en: Invoice number}
sheet_amount: {zh: 金额, en: Amount}
sheet_currency: {zh: 币种, en: Currency}
sheet_source: {zh: 来源, en: Source}
sheet_total: {zh: 合计, en: Total}
which_two: {zh: 要对比哪两个文件？, en: "Which two files should I compare?"}
compare_with: {zh: "我没找到 {name} 的其他版本。要和哪个文件对比？", en: "I found no other version of {name}. Which file should I compare it with?"}
no_comparison: {zh: "{why}所以没法对比。", en: "{why} So I cannot compare them."}
too_long_to_compare: {zh: "文件太长了，我最多对比{most}句或行。", en: "That is too long: I compare up to {most} sentences or rows."}
same: {zh: "{old} 和 {new} 的文字内容相同。格式、顺序、图片和批注我没有比较。", en: "{old} and {new} say the same. I did not compare formatting, order, pictures or comments."}
changes: {zh: "从 {old} 到 {new}，有{count}处不同：", en: "From {old} to {new}, there is one difference: | From {old} to {new}, there are {count} differences:"}
change_changed: {zh: "修改{place}", en: "Changed{place}"}
change_added: {zh: "新增{place}", en: "Added{place}"}
change_removed: {zh: "删除{place}", en: "Removed{place}"}
side_old: {zh: 原：, en: "Was: "}
side_new: {zh: 现：, en: "Now: "}
more_cells: {zh: "这一行还有{count}格不同。", en: "One more cell of this row differs. | {count} more cells of this row differ."}
more_changes: {zh: "还有{count}处，说“更多”继续看。", en: "Say “more” to see the last one. | Say “more” to see the other {count}."}
other_versions: {zh: "更早的版本没有比较：{names}", en: "Earlier versions, which I did not compare: {names}"}
