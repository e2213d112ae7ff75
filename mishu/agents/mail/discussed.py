"""The mail that a reply is to, where the request describes none."""

from mishu.skills.outcomes import Item
from mishu.skills.picking import MOST_CHOICES, ordered
from mishu.skills.selectors import Selector
from mishu.skills.skill import CITED, Context

_SHORT = 4  # mails from one sender; with more, the newest is only a guess
_ASIDE = 3  # tasks back to which a mail stays under discussion


def under_discussion(context: Context, selector: Selector, said: Selector) -> list[Item]:
    """One mail, or those to choose among. Nothing where the usual rules settle it."""
    if selector.but(ref="") != Selector(resource=selector.resource):
        return []
    groups = [[one for one in group if one.kind == "mail"] for group in context.focus.recent]
    mails = next(filter(None, groups), [])
    if context.lexicon.mentions("several", said.ref) or len(mails) > MOST_CHOICES:
        return []
    earlier = (group for group in groups[:_ASIDE] if group and group is not mails)
    if not (before := next((one for one in earlier if not _are_cited(one)), [])):
        return _newest(context, mails)
    is_own = not any(map(_is_received, mails))
    if _have_in_common([*before, *mails], "thread") and (is_own or _are_cited(mails)):
        return _newest(context, list({one.key: one for one in [*before, *mails]}.values()))
    if not _are_cited(mails):
        return _newest(context, mails)
    if is_own or all(one.data.get("automated") for one in mails):
        return _newest(context, before)
    # Either the question was an aside, or it has changed the subject.
    both = mails if said.ref or said.where else [*_newest(context, before), *mails]
    return _newest(context, list({one.key: one for one in both}.values()))


def _are_cited(mails: list[Item]) -> bool:
    return all(one.data.get(CITED) for one in mails)


def _newest(context: Context, mails: list[Item]) -> list[Item]:
    received = [one for one in mails if _is_received(one)]
    is_one_matter = _have_in_common(mails, "thread")
    is_one_matter |= len(mails) <= _SHORT and _have_in_common(mails, "sender")
    if len(mails) < 2 or not (is_one_matter and received):
        return mails
    note = context.say("mail.newest_in_view", count=len(mails))
    return [ordered(received, "latest")[0].model_copy(update={"note": note})]


def _is_received(mail: Item) -> bool:
    return not mail.data.get("to")


def _have_in_common(mails: list[Item], name: str) -> bool:
    return len({one.data.get(name) for one in mails}) == 1
