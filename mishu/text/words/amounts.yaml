# Folded text. Comparisons are regular expressions, tried in this order.
digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9,
         zero: 0, one: 1, two: 2, both: 2, couple: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
         ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
         eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
         eighty: 80, ninety: 90, 半: 0.5, half: 0.5}
powers: {十: 10, 百: 100, 千: 1000, 万: 10000, w: 10000, 亿: 100000000,
         dozen: 12, hundred: 100, thousand: 1000, grand: 1000, k: 1000, million: 1000000}
bytes: {1: '字节|\bbytes?\b|(?<=\d) ?b\b', 1024: '(?<![a-z])(?:kb?|kilobytes?)(?![a-z])',
        1048576: '兆|(?<![a-z])(?:mb?|megs?|megabytes?)(?![a-z])',
        1073741824: '(?<![a-z])(?:gb?|gigs?|gigabytes?)(?![a-z])'}
several: '好几|多个|多份|多封|\b(?:multiple|several)\b'
between: '(?<=[^不达没])到|至(?![少多])|之间|[-~](?= ?\d)|\b(?:between|to)\b'
comparisons:
  at_most: '不[超高大多]|[没未]有?[超过]|最多|至多|以内|之内|及以下|<=|≤|\b(?:at most|up to|no more|within|or (?:less|fewer|under|below))\b|(?:not|n[''’]t) (?:go |be )?(?:over|above|more|exceed)'
  at_least: '不[低少小]|至少|起码|最少|及以上|>=|≥|\+|\b(?:at least|no (?:less|fewer)|or (?:more|over|above|larger|bigger))\b|(?:not|n[''’]t) (?:under|below|less)'
  under: '[不没未]有?[到足满够达]|[低少小]于|比.*[小少低]|以下|往下|<|\b(?:under|below|less|fewer|smaller|short|lower)\b'
  over: '超|[高多大]于|比.*[大多高]|不止|过|破|>|\b(?:over|above|more|exceed\w*|larger|bigger|greater|higher|beyond|tops?|pass\w*)\b'
  reaches: '以上|往上|朝上|[达满够到]|\b(?:reach\w*|hits?|and up|plus)\b'
  exactly: '正好|刚好|等于|=|\b(?:exactly|equals?)\b'
