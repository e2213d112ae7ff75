# What an LLM is told beside each skill's description.
skills:
  contacts.lookup: Use it for anyone's number or email address.
