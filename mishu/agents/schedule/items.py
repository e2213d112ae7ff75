"""How a scheduled send is shown."""

from datetime import datetime

from mishu.agents.schedule.timetable import Send
from mishu.skills.outcomes import Item
from mishu.skills.wording import Wording, shorten

KIND = "scheduled"


def moment(say: Wording, at: datetime) -> str:
    """Never "tomorrow": it may be read after midnight."""
    local = at.astimezone(say.now.tzinfo)
    day = say("skills.day" if local.year == say.now.year else "skills.date", at=local)
    weekday = say("schedule.weekdays").split()[local.weekday()]
    return say("schedule.moment", day=day, weekday=weekday, at=local)


def send_item(say: Wording, send: Send) -> Item:
    rest = " ".join([send.proposal.words, *(value for _, value in send.proposal.fields[1:])])
    label = say(
        f"schedule.{send.skill.partition('.')[0]}",
        when=moment(say, send.due),
        to=shorten(send.recipients, 60),
        words=shorten(send.proposal.words or rest, 30),
    )
    return Item(kind=KIND, key=send.id, label=label, about=shorten(rest, 300), at=send.due)
