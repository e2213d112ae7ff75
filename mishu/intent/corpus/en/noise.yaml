# What training adds to sentences, to imitate how people type and dictate.
openers: ["um ", "uh ", "ok ", "OK, ", "hey ", "Hi, ", "so ", "oh and ", "please ", "pls ", "Mishu, ", "right, ", "hey assistant ", "quick one: ", "btw "]
closers: [".", "!", ".", "?", ", thanks", " thx", " please", ", cheers"]
hesitations: ["um ", "uh ", "like ", "er "]
joiners: [", |then ", " |and ", ", |and ", " |and then ", ". |Also ", ". |Also, ", "; |", ". |", ". |Then ", ", |plus ", ", |and also ", "\n|", ". |Oh, and "]
quotes: ['""', '""', “”, "''"]
qualified: ["{name} from {qualifier}", "{name} in {qualifier}", "{name} at {qualifier}", "{name} ({qualifier})"]
# Added to a task of the same skill; those of mail.send go with replies and forwards too.
afterthoughts:
  - <mail.send>. Also attach the [lease](file)
  - <mail.send>, and add the [lease](file) from my drive
  - <mail.send>. Then grab the [lease](file) and the [invoice](file) from the drive and include them
  - <mail.send>, with the [lease](file) attached
  - <mail.send> and attach [both sides of my permit](file)
  - <mail.send>. Oh and cc [Nina](cc)
  - <mail.send>, copy in [Nina](cc) and [Omar](cc)
  - <mail.send>, and bcc [Nina](bcc)
  - <mail.send>, cc [Omar](cc), blind copy [Nina](bcc)
  - <mail.send>. Tell them [here it is](body)
  - <mail.send>, and then write [here it is](body)
  - "<mail.send>. Body: [here it is](body)"
  - <mail.send>. Make the subject [renewal](subject)
  - <mail.send>. Don't send it, leave it in [drafts](draft)
  - <mail.send>, just as a [draft](draft) for now
  - <mail.send>. Send it [tomorrow at 9](send_at)
  - <mail.send>. Schedule that for [tomorrow at 9](send_at)
  - <sms.send>. Have it go out [tomorrow at 9](send_at)
  - <sms.send>. Say [I'm here](body)
  - <sms.send>, and the message is [I'm here](body)
  - <drive.save>. Put it under [Contracts](dest)
  - <drive.save> and call it [new lease](name)
  - <drive.delete>, but keep [the newest](except)
  - <mail.delete>. Leave [the latest one](except) alone
  - <drive.copy>. The original stays
# Put before a request to send.
later: ["| ", "|, ", "|, please ", "Wait until |, then "]
verbs: ["send ", "email ", "text ", "reply ", "forward ", "delete ", "move ", "archive ", "rename "]
wrappers:
  - chat.hold|Don't | yet
  - chat.hold|please do not |, I'm still deciding
  - chat.hold|no need to |
  - chat.hold|Whatever you do, never |
  - chat.smalltalk|I'll | myself later
  - chat.smalltalk|FYI I did | already, on my phone
  - chat.smalltalk|My colleague is going to |, so nothing for you there
  - chat.help|How would I ask you to |?
  - chat.help|what happens if I tell you to |? only curious
  - chat.help|Hypothetically, were you to |, could that be reversed?
# Around the operators that training adds to requests.
gap: [" ", " ", ", "]
then: ["", "", "then ", "please ", "just "]
otherwise: [", |otherwise| ", ". |Otherwise|, ", ", |else| ", "; |if not|, ", ". |If not| "]
standing: [from now on, going forward, in future, always, automatically, From now on, every time]
