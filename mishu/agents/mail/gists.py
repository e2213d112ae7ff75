"""What a mail says, in few of its own words."""

from mishu.agents.mail import struck
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Mail
from mishu.agents.mail.sections import said_in
from mishu.skills.skill import Context
from mishu.text.passages import summarise


def gist(context: Context, mail: Mail, most: int) -> str:
    say = context.say
    if mail.sealed:
        return say("mail.sealed")
    meeting = " · ".join(meeting_lines(say, mail.meeting)[:4]) if mail.meeting else ""
    room = most - len(meeting)
    text = summarise(struck.worded(say, said_in(mail)), context.lexicon, room) if room > 20 else ""
    return f"{meeting} {text}".strip()
