waiting:
  zh: "还有{count}个文件正在读取，这次只搜了文件名。"
  en: "1 file is still being read, so only its name was searched. | {count} files are still being read, so only their names were searched."
unread:
  zh: "有{count}个文件的内容没搜全：{names}。"
  en: "I could not search all of 1 file: {names}. | I could not search all of {count} files: {names}."
