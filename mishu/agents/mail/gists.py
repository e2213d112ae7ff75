"""What a mail says, in few of its own words."""

from collections.abc import Sequence

from mishu.agents.mail import struck
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import is_by_me
from mishu.agents.mail.sections import said_in
from mishu.skills.skill import Context
from mishu.text.passages import summarise
from mishu.text.questions.choosing import agreeing_line
from mishu.text.questions.records import Record

_USUAL = 300  # characters of one gist


def gist(context: Context, mail: Mail, most: int) -> str:
    say = context.say
    if mail.sealed:
        return say("mail.sealed")
    meeting = " · ".join(meeting_lines(say, mail.meeting)[:4]) if mail.meeting else ""
    room = most - len(meeting)
    text = summarise(struck.worded(say, said_in(mail)), context.lexicon, room) if room > 20 else ""
    return f"{meeting} {text}".strip()


def shares(context: Context, mails: Sequence[Mail], room: int) -> list[int]:
    """How many characters each gist may have. The terms that were agreed are cut last.

    So are the user's own last figures, and what a short mail does not need goes to the others.
    """
    texts = [said_in(mail) for mail in mails]
    priced = [at for at, text in enumerate(texts) if any(map(str.isdigit, text))]
    own = [at for at in priced if is_by_me(context.user, mails[at])][-1:]
    accepting = (
        at for at, text in enumerate(texts) if agreeing_line(Record("", "", "", text)) is not None
    )
    terms = {*own, *priced[-1:], *(at - 1 for at in accepting)}
    weights = [3 if at in terms and len(mails) > 1 else 1 for at in range(len(mails))]
    needs = [
        _USUAL if mail.meeting else len(text) + 30 for mail, text in zip(mails, texts, strict=True)
    ]
    rooms, left = [0] * len(mails), sum(weights)
    for at in sorted(range(len(mails)), key=lambda at: needs[at] / weights[at]):
        rooms[at] = min(needs[at], _USUAL + 100 * (weights[at] - 1), room * weights[at] // left)
        room, left = room - rooms[at], left - weights[at]
    return rooms
