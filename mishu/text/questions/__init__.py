"""Find the sentences that answer a question, in any texts.

`question` reads what is asked, `matching` scores each sentence of a `Record`, `choosing` takes
the latest word among those that answer, and `quoting` cuts it to what is needed.
"""
