# What invoices and receipts say. Regular expressions for folded text.
# A paper is one if its name or its first lines say so, and they do not say that it is something else.
called: '发票|收据|小票|票据|客票|车票|机票|报销凭证|账单|帐单|水单|结账单|缴费凭证|fapiao|dzfp|\b(?:invoices?|receipts?|bill|folio|e-?ticket|credit note)\b'
something_else: '办法|制度|规定|须知|指南|台账|明细表|汇总|清单|登记|报销单|报销明细|对账单|报价|申请|模板|抬头|开票信息|开票资料|截止|作废|\b(?:policy|guide\w*|statement|quot\w+|estimate|pro ?-?forma|register|log|tracker|template|expenses|expense (?:sheet|report|claim)|void(?:ed)?|bill of lading)\b'
# A mail's own text is one only if its subject says so and it is no reply, or if it has these words.
issued: '发票.{0,6}已(?:开具|开出|生成)|\b(?:your|payment) (?:\w+ )?(?:invoice|receipt)\b'
reply: '^(?:re|回复|答复) ?:'
sure: '价税合计.{0,40}\d'
credit: '红字发票|负数发票|\bcredit (?:note|memo)\b'
# The labels of the total, best first. An amount must follow at once.
totals:
  - '价税合计|小写|[壹贰叁肆伍陆柒捌玖拾佰仟万零][圆元角分]整?|含税(?:总额|金额|总价|合计)|实付(?:金额|款)?|\b(?:grand total|invoice total|total amount|gross total|total gross|total,? \(?(?:incl\w*\.?|inc\.?|with) ?(?:vat|tax|gst)\)?)'
  - '合计(?:金额)?|总计|总额|总金额|总价|共计|应付(?:金额)?|应收(?:金额)?|票价|票面金额|发票金额|开票金额|\b(?:total(?: (?:due|paid|payable|charged|fare|price|cost|to pay))?|amount (?:due|paid|payable|charged)|you paid|we charged)'
  - '金额|实收|费用|\b(?:amount|balance due|fare|paid|charged)'
# Before a label, these make it that of something else.
partial: '(?:sub|net|tax|vat|gst|line|item|items|discount|previous)[ -]?$|(?:不含税?|未税|税前|优惠|折扣|税额?)$|不$'
tax: '税额|税金|\b(?:total (?:tax|vat|gst)|(?:sales )?tax|vat|gst)(?: amount| total)?(?: ?[(@]? ?(?:at )?[\d.]+ ?%\)?)?'
included: '含税|\bincl'
between: '(?:[ :|=←]|\([^()\d]{0,12}\)|为|是|共|\b(?:of|is|was)\b)*'
inexact: '(?:超过|不超|以上|低于|上限|最多|满|over|above|under|up to|limit of) ?$'
numbers:
  - '发票号码|发票号|发票编号|票据号码|\binvoice(?: ?(?:no\b\.?|number|num\b|id\b|#)|(?= [a-z]*-?\d))'
  - '收据(?:编号|号码?)|客票号码?|\b(?:receipt|ticket|credit note) ?(?:no\b\.?|number|#)|^no\b\.?'
dates:
  - '开票日期|开票时间|\b(?:invoice date|date of issue|issue date|issued|date paid)'
  - '(?<!到期)(?<!截止)日期|时间|(?<!due )\bdate'
sellers: '销售方(?:信息)?(?:[ :]*名 ?称)?|销方(?:名称)?|销 ?名称|售 ?名称|收款单位|收款方|开票方|商户(?:名称)?|商家|\b(?:seller|supplier|vendor|merchant|sold by|issued by)\b|^from(?= ?:)'
buyers: '购买方|购方|\b(?:bill(?:ed)? to|sold to|customer)\b'
party_name: '名 ?称'
goods: '\*([^*\s]{2,12})\*'
