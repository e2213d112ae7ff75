titles:
  results.words: {zh: 取上一步的结果, en: Take the result}
  results.files: {zh: 取上一步的文件, en: Take the file}
