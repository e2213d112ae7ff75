# What an LLM is told beside each skill's description.
skills:
  reminder.add: To remind someone else is to send them a message.
