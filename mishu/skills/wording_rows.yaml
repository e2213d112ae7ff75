rows_of: {zh: "{name} · {how}：", en: "{name} · {how}: "}
rows_all: {zh: 全部, en: all rows}
rows_is: {zh: "{heading} {values}", en: "{heading} {values}"}
rows_not: {zh: "{heading} 不是{values}", en: "{heading} not {values}"}
rows_filled: {zh: "有{heading}", en: "with {heading}"}
rows_empty: {zh: "没有{heading}", en: "with no {heading}"}
rows_sum: {zh: "“{heading}”合计 {figure}（{count}行）。", en: "“{heading}” comes to {figure} (1 row). | “{heading}” comes to {figure} ({count} rows)."}
rows_average: {zh: "“{heading}”平均 {figure}（{count}行）。", en: "“{heading}” averages {figure} (1 row). | “{heading}” averages {figure} ({count} rows)."}
rows_count: {zh: "{count}行。", en: "1 row. | {count} rows."}
rows_distinct: {zh: "不同的“{heading}”有{distinct}个，共{count}行。", en: "{distinct} different under “{heading}”, in {count} rows."}
rows_none: {zh: 没有这样的行。, en: no such row.}
rows_no_figure: {zh: "这{count}行的“{heading}”里没有数字。", en: "the row has no figure under “{heading}”. | the {count} rows have no figure under “{heading}”."}
rows_value: {zh: "“{heading}”是 {figure}。", en: "“{heading}” is {figure}."}
rows_largest: {zh: "“{heading}”最大的是 {figure}。", en: "the largest “{heading}”: {figure}."}
rows_smallest: {zh: "“{heading}”最小的是 {figure}。", en: "the smallest “{heading}”: {figure}."}
rows_newest: {zh: "“{heading}”最晚的是 {figure}。", en: "the latest “{heading}”: {figure}."}
rows_oldest: {zh: "“{heading}”最早的是 {figure}。", en: "the earliest “{heading}”: {figure}."}
rows_by: {zh: "按“{group}”分，{what}：", en: "by “{group}”, {what}:"}
rows_by_sum: {zh: "“{heading}”合计", en: "the total of “{heading}”"}
rows_by_average: {zh: "“{heading}”平均", en: "the average of “{heading}”"}
rows_by_count: {zh: 行数, en: the number of rows}
rows_by_largest: {zh: "{what}最多的", en: "where {what} is highest"}
rows_by_smallest: {zh: "{what}最少的", en: "where {what} is lowest"}
rows_group: {zh: "{name}：{figure}（{count}行）", en: "{name}: {figure} (1 row) | {name}: {figure} ({count} rows)"}
rows_group_count: {zh: "{name}：{count}行", en: "{name}: 1 row | {name}: {count} rows"}
rows_blank: {zh: （空）, en: (blank)}
rows_apart: {zh: 单位不同，所以分开算。, en: "The units differ, so they are kept apart."}
rows_subtotals: {zh: "表里自带的{count}行合计没有重复计入。", en: "The sheet's own total row is not counted again. | The sheet's own {count} total rows are not counted again."}
rows_stated: {zh: "表里自己写的合计是 {figure}，与各行之和不符。", en: "The sheet gives its total as {figure}, which is not the sum of its rows."}
rows_not_numbers: {zh: "这些格子不是数字，没有计入：{cells}", en: "These cells are not numbers, and are left out: {cells}"}
rows_crooked: {zh: "这些行的格数与表头不符，没有计入：{rows}", en: "These rows have more cells than headings, and are left out: {rows}"}
rows_passed: {zh: "另有{count}行的“{heading}”只是相近或读不出来，没有计入。", en: "In one more row, “{heading}” only comes close or cannot be read, so it is left out. | In {count} more rows, “{heading}” only comes close or cannot be read, so they are left out."}
rows_sheets: {zh: "包括{count}张表：{names}", en: "From the sheet {names}. | From {count} sheets: {names}."}
rows_unused: {zh: "表里没有“{words}”，我没有按它筛选。", en: "The table has nothing for “{words}”, so I did not go by that."}
rows_unknown: {zh: "{name} 的表头和内容里没有“{words}”。要算哪些行？", en: "I find nothing for “{words}” in the headings or cells of {name}. Which rows do you mean?"}
rows_without: {zh: "不按“{words}”筛选", en: "Go on without “{words}”"}
rows_which_column: {zh: "要算 {name} 的哪一列？", en: "Which column of {name}?"}
rows_more: {zh: "还有{count}行，说“更多”继续看。", en: "One more row: say “more” to see it. | {count} more rows: say “more” to see them."}
rows_left: {zh: "还有{count}行没有列出。", en: "One more row is not shown. | {count} more rows are not shown."}
rows_yuan: {zh: "{digits}元", en: "{digits} yuan"}
rows_tables_left: {zh: "还有{count}张表也相符，没有列出。说出表名可以单独算。", en: "One more table fits too. Name it to see it alone. | {count} more tables fit too. Name one to see it alone."}
rows_nearest: {zh: 最接近的是：, en: "The nearest:"}
rows_together: {zh: "加在一起是 {figure}。", en: "Together: {figure}."}
rows_many_tables: {zh: "{name} 里不同的表超过{most}张，我没有计算。", en: "{name} has more than {most} different tables, so I have added nothing up."}
