# What an LLM is told beside each skill's description.
skills:
  followup.chase: "`sent_to` is whom. If the user asks for a text or a new mail, use that skill with `silent`."
