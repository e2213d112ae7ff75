"""People as mails describe them: whoever wrote some, and who has not replied to one."""

from typing import Annotated

from mishu.agents.mail.items import mail_item, person_at
from mishu.agents.mail.matching import left_out
from mishu.agents.mail.model import Address, Mail
from mishu.agents.mail.ownership import is_by_me, is_mine
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.words import words
from mishu.skills.echo import echo, heading
from mishu.skills.outcomes import Done, Failed, Item, Missing, Outcome
from mishu.skills.people import person_item
from mishu.skills.picking import in_focus, settle
from mishu.skills.selectors import Selector
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Said, Selected, Whole
from mishu.text.folding import fold


class Whose(Args, frozen=True):
    which: Annotated[Selector, Selected("mail")]
    said: Annotated[str, Said("whoever", "silent")] = ""
    words: Annotated[str, Whole()] = ""


class Correspondence:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher

    async def senders(self, context: Context, args: Whose) -> Outcome:
        say, (selector, among) = context.say, in_focus(context, _or_in_view(args.which))
        if not (selector.where or selector.order or among):
            return Missing(text=say("mail.which"), topic="mail")
        found = await self._searcher.select(context, selector, among, whole=True)
        mails = found.mails if words("mentioning").search(fold(args.words)) else found.best
        mails = [mail for mail in mails if not is_by_me(context.user, mail)]
        mails = mails[: selector.limit if selector.order else None]
        people = _people(context, [m.sender for m in mails if m.sender and not m.automated])
        if not people:
            what = echo(say, selector) or say("mail.that")
            lines = [say("mail.not_found", what=what), *left_out(context, found)]
            return Missing(text="\n".join(lines), topic="mail")
        is_one = context.lexicon.mentions("single", args.said)
        return settle(context, people, say("mail.which_sender"), several=not is_one)

    async def silent(self, context: Context, args: Whose) -> Outcome:
        found = await self._silent(context, args.which)
        if isinstance(found, Missing):
            return found
        mails, people = found
        if not people:
            text = context.say("mail.all_replied", mails=_named(context, mails))
            return Failed(text=text, declined=True)
        return Done(items=people)

    async def list_silent(self, context: Context, selector: Selector) -> Outcome:
        say, found = context.say, await self._silent(context, selector)
        if isinstance(found, Missing):
            return found
        mails, people = found
        count = say("mail.silent", count=len(people), mails=_named(context, mails))
        return Done(
            text=heading(say, selector, count),
            items=people,
            listed=True,
            amount=len(people),
            found=bool(people),
        )

    async def _silent(
        self, context: Context, selector: Selector
    ) -> tuple[list[Mail], list[Item]] | Missing:
        selector, among = in_focus(context, _or_in_view(selector))
        if not (selector.where or among):
            return Missing(text=context.say("mail.which"), topic="mail")
        sent = selector.having("sent", "")
        mails = (await self._searcher.select(context, sent, among, whole=True)).best
        mails = [mail for mail in mails if not mail.references] or mails
        if not mails:
            what = echo(context.say, sent)
            return Missing(text=context.say("mail.not_found", what=what), topic="mail")
        mails = mails[: selector.limit if selector.order else None]
        replies = await self._searcher.replies(context, mails)
        silent = [one for mail in mails for one in mail.to if not replies.has(mail, one)]
        return mails, _people(context, [one for one in silent if not is_mine(context.user, one)])


def _or_in_view(selector: Selector) -> Selector:
    described = selector.where or selector.order or selector.ordinal
    return selector if described else selector.but(ref=selector.ref or "…")


def _people(context: Context, addresses: list[Address]) -> list[Item]:
    people = (person_at(context, one) for one in addresses)
    return list({one.identity: person_item(one) for one in people}.values())


def _named(context: Context, mails: list[Mail]) -> str:
    say = context.say
    return say.listed((say("mail.titled", subject=mail_item(context, m).name) for m in mails), 3)
