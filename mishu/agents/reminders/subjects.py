"""The mails and events that a new reminder is about, where the words only point at them."""

from mishu.agents.reminders.model import About
from mishu.agents.reminders.words import says
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done, Item
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.text.ordinals import places

MAIL, EVENT = "mail", "event"


def about(item: Item) -> About:
    sender = str(item.data.get("sender") or "") if item.kind == MAIL else ""
    who = sender.partition("<")[0].strip(' "') or sender
    mail = item.model_copy(update={"note": ""}) if item.kind == MAIL else None
    return About(kind=item.kind, name=item.name or item.label, who=who, at=item.at, mail=mail)


def by_place(context: Context, ordinal: str) -> list[Item]:
    listed = context.focus.listed
    meant = (listed[at] for at in places(ordinal, len(listed), context.lexicon))
    return [item for item in meant if item.kind in (MAIL, EVENT)]


def last_mentioned(context: Context) -> list[Item]:
    latest = (item for group in context.focus.recent[:1] for item in group)
    return [item for item in latest if item.kind in (MAIL, EVENT)]


def in_view(context: Context, todo: str, words: str, *, is_before: bool) -> list[Item]:
    """`words` are the rest of the request, and `is_before` that it is to come before something."""
    focus = context.focus
    if says("points_at_mail", todo):
        found = focus.latest(MAIL)
    elif is_before or says("points_at_event", todo):
        found = focus.latest(EVENT)
    elif not todo and says("pointing", words):
        found = last_mentioned(context)
    else:
        return []
    return (
        found if len(found) == 1 or context.lexicon.mentions("several", f"{todo} {words}") else []
    )


async def event_at(gateway: Gateway, context: Context, when: str) -> list[Item]:
    """For "before my 3pm": the one event then, if the calendar has one."""
    which = Selector(resource=EVENT).having("when", when).model_dump(mode="json")
    found = await gateway.run(context, vocabulary().resources[EVENT].find, {"which": which})
    return found.items if isinstance(found, Done) else []
