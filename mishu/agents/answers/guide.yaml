# What an LLM is told beside each skill's description.
skills:
  answers.find: >-
    Use it for any question about the user's work, company or own affairs that names no mail, file or calendar: a price agreed,
    a deadline, a policy, a ticket, what someone wanted. `question` is the whole question; in a follow-up, add its subject from earlier.
