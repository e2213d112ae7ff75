# What an LLM is told beside each skill's description.
skills:
  calendar.list: A bare noun such as "meeting" is no `event`.
  calendar.add: "`event` is its title, `start` its time, and `to` those to invite."
  calendar.change: "`when` finds the event and `start` is its new time; `name` is a new title."
