skills:
  answers.find: {}
titles:
  answers.find: {zh: 查找答案, en: Look for the answer}
