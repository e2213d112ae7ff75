nearest_passage: {zh: "没有完全对得上的答案。下面这段最接近，但没有提到“{word}”：", en: "Nothing answers this exactly. This comes nearest, but does not mention “{word}”:"}
is_it_that: {zh: 你问的是这件事吗？不是的话，请带上线索再问一次：谁说的、什么时候、在哪里。, en: "Is that the one? If not, ask again with a hint: who said it, when, or where."}
any_hint: {zh: 能带上线索再问一次吗？比如谁说的、什么时候、在哪里。, en: "Can you ask again with a hint, such as who said it, when, or where?"}
accepted_in: {zh: "随后的回复：{source}", en: "The reply to it: {source}"}
changed_in: {zh: "后来可能有变：{source}", en: "This came later, and may change it: {source}"}
rows_unquoted: {zh: 还有别的行也符合，这里没有列全。, en: "More rows fit, and are not shown."}
