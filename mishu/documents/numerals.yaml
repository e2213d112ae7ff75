# How Word writes a list's numbers, by the format's name in a .docx file. `codes` name it in a .doc.
counting:
  - names: [chineseCounting, chineseCountingThousand, taiwaneseCounting, taiwaneseCountingThousand, japaneseCounting]
    codes: [11, 33, 35, 37, 39]
    digits: 零一二三四五六七八九
    places: 十百千
  - names: [chineseLegalSimplified]
    codes: [38]
    digits: 零壹贰叁肆伍陆柒捌玖
    places: 拾佰仟
    says_one_ten: true
  - names: [ideographLegalTraditional]
    codes: [34]
    digits: 零壹貳參肆伍陸柒捌玖
    places: 拾佰仟
    says_one_ten: true
digit_by_digit:
  - {names: [ideographDigital, taiwaneseDigital], codes: [10, 36], digits: 〇一二三四五六七八九}
  - {names: [decimalFullWidth, decimalFullWidth2], codes: [14, 19], digits: ０１２３４５６７８９}
series:
  - {names: [ideographTraditional], codes: [30], signs: 甲乙丙丁戊己庚辛壬癸}
  - {names: [ideographZodiac], codes: [31], signs: 子丑寅卯辰巳午未申酉戌亥}
  - {names: [decimalEnclosedCircle, decimalEnclosedCircleChinese], codes: [18, 28], signs: ①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳}
  - {names: [decimalEnclosedParen], codes: [27], signs: ⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇}
  - {names: [decimalEnclosedFullstop], codes: [26], signs: ⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛}
  - {names: [ideographEnclosedCircle], codes: [29], signs: ㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩}
