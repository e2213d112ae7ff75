# What an LLM is told beside each skill's description.
skills:
  rule.notify: To be told by text, send a text `to` "me" with `whenever`.
