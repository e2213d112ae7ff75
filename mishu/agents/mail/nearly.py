"""What to do when a description does not fit exactly one mail, short of asking."""

from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.fields import addresses_of
from mishu.agents.mail.fitting import fitted
from mishu.agents.mail.items import key_of, mail_item
from mishu.agents.mail.matching import Matches
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import author_of, is_by_me
from mishu.agents.mail.thread_finding import latest_of_each, thread
from mishu.skills import common_fields
from mishu.skills.echo import echo
from mishu.skills.outcomes import Done, Item
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.skills.sources import Purpose
from mishu.text.description import describe

_DIFFERS = "differs"


async def latest_in_thread(
    catalog: MailCatalog, context: Context, mails: list[Mail], purpose: Purpose
) -> Done | None:
    """To answer or forward, if several fit and all are of one thread: the last that came in."""
    if purpose not in ("answer", "forward") or len(mails) < 2:
        return None
    received = [one for one in mails if not is_by_me(context.user, one)] or mails
    latest = max(received, key=lambda one: one.at)
    if purpose == "forward" and not latest.attachments and any(m.attachments for m in received):
        return None  # the files may be what it is forwarded for
    item = mail_item(context, latest)
    whole = mails if len(latest_of_each(mails)) == 1 else await thread(catalog, context.user, item)
    if not set(map(key_of, mails)) <= set(map(key_of, whole)):
        return None
    note = context.say("mail.latest_in_thread", count=len(mails))
    return Done(items=[item.model_copy(update={"note": note})])


def only_near(context: Context, selector: Selector, found: Matches) -> Done | None:
    """To read, the one mail on that topic will do, though its sender or its time is another."""
    topics = "，".join(selector.values("topic"))
    wanted = describe(topics, context.lexicon, context.now, types=False)
    if len(found.near) != 1 or not wanted.needs or selector.excludes:
        return None
    [mail] = found.near
    senders = set(map(str.lower, addresses_of(context, selector.values("from"))[0]))
    author = author_of(context.user, mail)
    window = common_fields.window(context, " ".join(selector.values("time")))
    fits = {
        "from": bool(author and author.address.lower() in senders),
        "time": bool(window and mail.at in window),
    }
    unmet = [one for one in selector.tests if not fits.get(one.field, True)]
    if len(unmet) != 1 or not fitted(context, wanted, mail)[1].full:
        return None
    rest = echo(context.say, selector.without(unmet[0].field))
    note = context.say("mail.differs", what=echo(context.say, selector.but(where=unmet)), rest=rest)
    item = mail_item(context, mail)
    return Done(
        items=[item.model_copy(update={"note": note, "data": item.data | {_DIFFERS: True}})]
    )


def with_differences(mails: list[Item], done: Done) -> Done:
    """An answer from such a mail says so first."""
    notes = [one.note for one in mails if one.data.get(_DIFFERS)]
    return done.model_copy(update={"text": "\n".join([*notes, done.text])})
