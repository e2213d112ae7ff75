# What an LLM is told beside each skill's description.
skills:
  mail.search: Also who wrote, and who has not replied (`silent`). "I have not answered" is `!answered`; "no reply yet" is `!replied`.
  mail.read: Only where the user names or points at a mail.
  mail.send: >-
    Also a file sent by no named channel. `file` is from the drive; `attachment` with <mail> is from a mail.
    With `whoever`, `silent` or `attending`, <mail> or <event> describes the recipients, and there is no `to`.
  mail.reply: The person answered is `from`, not `to`; for a mail that the user sent, `sent_to`. `file` attaches from the drive.
  mail.move: Give `dest` or `archive`. "All of them" needs `every`, here and in any other change.
  mail.draft: Prefer the sending skill with `draft`.
