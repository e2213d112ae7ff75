skills:
  schedule.list: {}
  schedule.cancel: {}
titles:
  schedule.list: {zh: 查看定时发送, en: List scheduled sends}
  schedule.cancel: {zh: 取消定时发送, en: Cancel the scheduled send}
