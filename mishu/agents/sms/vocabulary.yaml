skills:
  sms.send: {medium: short text message, channel: sms_words, reported_by: sms.status}
  sms.status: {}
slots:
  as_sms: {kind: cue, becomes: sms.send, means: by text message instead}
titles:
  sms.send: {zh: 发短信, en: Send a text (SMS)}
  sms.status: {zh: 查短信回执, en: Check delivery}
