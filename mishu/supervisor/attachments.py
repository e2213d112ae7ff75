"""Files that are in mail: which of a mail's attachments a description of a file means."""

import asyncio
from collections.abc import Sequence

from mishu.intent.plan import WHICH
from mishu.skills.outcomes import Done, Item
from mishu.skills.picking import has_type
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.joint_lists import translated
from mishu.supervisor.looking import MAIL, Look, declared
from mishu.text.description import Subject, describe

MOST_OPENED = 50  # mails, for one request
_AT_ONCE = 5


def words_of(selector: Selector) -> str:
    own = declared(selector.resource)
    wanted = (branch.values(own.named_by, own.detail) for branch in selector.branches())
    return "，".join(dict.fromkeys(words for some in wanted for words in some))


def carrying(selector: Selector) -> Selector:
    """Only the mails that have attachments."""
    return selector.having(declared(MAIL).has_parts, "")


def names_of(mail: Item) -> list[str]:
    return list(mail.data["attachments"])


def fitting(context: Context, words: str, mail: Item) -> list[str]:
    """Those whose names have most of the words. If none has any, the subject speaks for all."""
    wanted = describe(words, context.lexicon, context.now)
    names = [name for name in names_of(mail) if has_type(name, wanted)]
    shares = [wanted.fit(Subject.of(name)).coverage for name in names]
    # A search that found the words inside an attachment says so in the mail's label.
    if not any(shares) and (holding := [name for name in names if name in mail.label]):
        return holding
    if not any(shares) and not wanted.fit(Subject.of(mail.name)).coverage:
        return []
    return [name for name, share in zip(names, shares, strict=True) if share == max(shares)]


def is_called(context: Context, words: str, name: str, mail: Item | None = None) -> bool:
    """Whether a name has the words. Its mail may supply some: the date, or whose it is."""
    wanted = describe(words, context.lexicon, context.now)
    if not (wanted.needs and has_type(name, wanted) and wanted.fit(Subject.of(name)).coverage):
        return False
    return wanted.fit(
        Subject.of(name, mail.label if mail else "", at=mail.at if mail else None)
    ).full


async def named(look: Look, selector: Selector) -> list[tuple[Item, list[str]]]:
    """The mails with attachments that are called as a file is described, and those names."""
    if not look.can_search(MAIL):
        return []
    words, which = words_of(selector), translated(selector, MAIL).but(count="", order=None)
    found = await look.also(declared(MAIL).search, {WHICH: carrying(which)})
    mails = found.items if isinstance(found, Done) and found.found else []
    pairs = (
        (mail, [name for name in names_of(mail) if is_called(look.context, words, name, mail)])
        for mail in mails
    )
    return [pair for pair in pairs if pair[1]]


async def opened(look: Look, wanted: Sequence[tuple[Item, list[str]]]) -> list[Item]:
    """Those attachments as items. What could not be had is missing from them."""
    find, say = vocabulary().slot(declared(MAIL).part).find, look.context.say
    slots = asyncio.Semaphore(_AT_ONCE)

    async def of(mail: Item, names: list[str]) -> list[Item]:
        async with slots:
            outcome = await look.also(find, {"mails": [mail]})
        label = mail.data.get("label", mail.label)
        return [
            item.model_copy(
                update={
                    "label": say("supervisor.attached_to", name=item.name, mail=label),
                    "note": say("supervisor.from_a_mail", name=item.name, mail=label),
                    "at": mail.at,
                }
            )
            for item in (outcome.items if isinstance(outcome, Done) else [])
            if item.name in names
        ]

    groups = await asyncio.gather(*(of(*pair) for pair in wanted[:MOST_OPENED] if pair[1]))
    return [item for group in groups for item in group]
