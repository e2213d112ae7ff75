# Words that turn what a user said into a typed argument.
digits: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
          ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
          seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
          sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {十: 10, 百: 100, 千: 1000, 万: 10000, hundred: 100, thousand: 1000}
# A date said with one of these is not moved ahead.
placed: [昨, 前, 上周, 上个, 上星期, 上礼拜, 上月, 去年, 今年, 这, 本, yesterday, last, ago, this]
