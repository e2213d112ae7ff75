"""Tell the month in which a mail came from the month that it is about."""

from mishu.agents.mail.items import mail_item
from mishu.agents.mail.model import Mail
from mishu.agents.mail.query import Searcher
from mishu.skills.outcomes import Ambiguous
from mishu.skills.picking import MOST_CHOICES
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.text.description import describe

_MOST_READ = 50  # subjects: reading dates is slow


def _months(context: Context, text: str) -> set[int]:
    """Those that it gives by name, which "last month" does not."""
    needs = describe(text, context.lexicon, context.now, types=False).needs
    windows = (one.window for one in needs if one.concept)
    return {one.since.month for one in windows if one and one.grain == "month"}


async def of_another_month(
    searcher: Searcher, context: Context, selector: Selector, mail: Mail
) -> Ambiguous | None:
    """April's invoice comes in May, so "the May invoice" may be either."""
    when = " ".join(selector.values("time"))
    if not when or len(said := _months(context, when)) != 1:
        return None
    if not (named := _months(context, mail.subject)) or said & named:
        return None
    anytime = (await searcher.select(context, selector.without("time"))).mails
    titled = [one for one in anytime[:_MOST_READ] if said & _months(context, one.subject)]
    offered = [mail_item(context, one) for one in [*titled[: MOST_CHOICES - 1], mail]]
    return Ambiguous(text=context.say("mail.other_month", when=when), candidates=offered)
