skills:
  answers.find: {asks_everywhere: true, personal: true}
titles:
  answers.find: {zh: 查找答案, en: Look for the answer}
