skills:
  memory.remember: {personal: true}
  memory.recall: {looks_up: true, personal: true}
  memory.forget: {personal: true}
slots:
  alias: {kind: dictated, pool: alias, explains: [repetition], means: what the user calls someone}
  signature: {kind: dictated, sentence: true, pool: signature, explains: [repetition], means: a mail signature}
  fact: {kind: dictated, sentence: true, pool: fact, explains: [repetition], means: something to remember}
titles:
  memory.remember: {zh: 记下来, en: Remember it}
  memory.recall: {zh: 回想, en: Recall}
  memory.forget: {zh: 忘掉, en: Forget it}
