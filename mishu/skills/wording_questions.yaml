nearest_passage: {zh: "下面这段没有提到“{word}”，但最接近：", en: "This does not mention “{word}”, but comes nearest:"}
accepted_in: {zh: "随后的回复：{source}", en: "The reply to it: {source}"}
changed_in: {zh: "后来可能有变：{source}", en: "This came later, and may change it: {source}"}
rows_unquoted: {zh: 还有别的行也符合，这里没有列全。, en: "More rows fit, and are not shown."}
taken_as: {zh: "我把“{word}”当作“{other}”来找：", en: "I took “{word}” to mean “{other}”:"}
