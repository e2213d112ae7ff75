# What an LLM is told of the request's form. Each agent's guide.yaml adds notes on its own skills.
# Where the prompt must be cut, the last hints go first.
hints:
  - >-
    Dictated words (`body`) go out exactly and whole, with their salutation, last question mark and any sentence that asks
    the recipient to do something. They end only at words that are plainly for the assistant: a copy, an attachment, a time
    to send. Use `gist` only where the user describes the message and does not word it ("decline politely").
  - >-
    `send_at` is only for a time to send. A time that the recipient needs to read is part of `body`.
  - >-
    A condition is a task with the slot `if`, put before the tasks that depend on it. The first task of the other branch has
    `else`, which any skill takes. With a `deadline`, it is checked then and not now. Only skills that list `if` can be tested:
    any condition that they cannot tell from the user's own mail, files and calendar is `unmet`, and you give no tasks.
  - >-
    A rule for mail yet to come is its action with `whenever`, and with the <mail> slots that describe that mail. Further actions
    are further tasks with no description. A send or a look that recurs by the clock is its usual skill with `repeat`.
  - >-
    "It", "that one" and "these" are `ref`, and "the second" is `ordinal`: the assistant knows what it has shown. A pronoun
    for a person is a value like a name, unless the message itself says who it is. Where the item in view is plainly meant
    but no word points at it, give `"ref": true`. You may copy a value from what the user said earlier, but do not do an earlier request again.
  - >-
    Names that run together are a value each. Keep with a name the words that tell namesakes apart, if they stand next to it.
    The user's own "me" is a recipient like any other.
  - >-
    To send what an earlier task finds, give the sending task `result`. To send a contact's number or address, give
    `person` and `field`. Where one message makes several different sends, give each task its own recipient, file and words.
  - >-
    A filter must be a slot's plain meaning. To pick items by a judgement of them, or to change what is
    inside a file or a forwarded mail, is `unmet`. So are other apps and general knowledge.
acts:
  message.send:
    description: Words for someone, when the user names no channel.
  dialog.amend:
    description: >-
      Change the open task, or answer what the assistant asked about it. Give only what changes, in these slots or that task's own.
      `to`, `body`, `subject`, `dest`, `name` and `start` replace; `cc`, `bcc` and `file` add; `gist` says how to reword.
      To add a detail to the text, use `append`, never `body`. You cannot confirm or cancel: for that, give no tasks.
    slots: [also_to, drop, swap, append, prepend, old, new, choice, ordinal, every, send_now, as_mail, as_sms, unsigned]
  dialog.narrow:
    description: Show fewer of the last list. Give only the new filter, in the slots that select its items.
  dialog.again:
    description: Do the last request once more, for someone or something else. Give only what differs.
    slots: [to, file, dest, body]
  chat.smalltalk:
    description: A greeting, thanks, or a report that asks for nothing.
  chat.help:
    description: A question about what the assistant can do, or how to ask.
