# What an LLM is told beside each skill's description.
skills:
  memory.remember: "`alias` goes with a `person` for each one meant, or with an `address`."
  memory.recall: Only where the user asks what the assistant remembers.
