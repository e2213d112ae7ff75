"""Settle which mails another step is about."""

from dataclasses import replace
from typing import Annotated

from mishu.agents.mail.catalog import MailFilter
from mishu.agents.mail.discussed import under_discussion
from mishu.agents.mail.items import mail_item, thread_of
from mishu.agents.mail.matching import MOST_MAILS, Matches, left_out
from mishu.agents.mail.model import Mail
from mishu.agents.mail.months import of_another_month
from mishu.agents.mail.nearly import latest_in_thread, only_near
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.rereading import absent
from mishu.agents.mail.thread_finding import latest_of_each
from mishu.skills.echo import echo
from mishu.skills.outcomes import Ambiguous, Item, Missing, NotFound, Outcome
from mishu.skills.picking import (
    MOST_CHOICES,
    as_near,
    counted,
    in_focus,
    is_of_the_list,
    means_several,
    pointed_at,
    settle,
)
from mishu.skills.selectors import Selector
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Purpose, Said, Selected, Whole


class Find(Args, frozen=True):
    which: Annotated[Selector, Selected("mail")]
    purpose: Purpose = "act"
    question: Annotated[str, Said("question")] = ""
    attachment: Annotated[str, Said("attachment")] = ""
    thread: Annotated[bool, Said("thread")] = False
    words: Annotated[str, Whole()] = ""


class Finding:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher

    async def find(self, context: Context, args: Find) -> Outcome:
        say, selector = context.say, _pointing(context, args)
        if args.purpose == "answer" and (meant := under_discussion(context, selector, args.which)):
            return settle(context, meant, say("mail.which_of", count=len(meant)), several=False)
        several = args.purpose == "gather" or means_several(context, selector, args.words)
        several = several and (args.purpose != "answer" or selector.every or bool(selector.count))
        selector, among = in_focus(context, selector)
        if any(item.kind != selector.resource for item in among):
            return Missing(text=say("mail.which"), topic="mail")
        if among and not (selector.where or selector.order or selector.count):
            several = (
                several or bool(selector.ordinal) or (selector.every and args.purpose != "answer")
            )
            return settle(context, among, say("mail.which_of", count=len(among)), several=several)
        if not (selector.where or selector.order or among or args.purpose == "finish"):
            if args.which.ref or not (hint := args.question or args.attachment):
                return Missing(text=say("mail.which"), topic="mail")
            selector = selector.having("topic", hint)
        place = MailFilter(roles=["drafts"]) if args.purpose == "finish" else None
        found = await self._searcher.select(context, selector, among, place=place)
        if among and not (found.mails or several):  # "that one" was not the one in view
            found = await self._searcher.select(context, selector, place=place)
        mails = await self._choose(context, args, selector, found, several)
        if not mails and args.purpose == "read" and args.question and _is_loose(selector):
            mails = await self._searcher.answering(context, selector, args.question)
        if not mails and args.purpose == "read" and (only := only_near(context, selector, found)):
            return only
        is_one = len(mails) == 1 and not (several or among)
        if is_one and (ask := await of_another_month(self._searcher, context, selector, mails[0])):
            return ask
        is_open = found.mails and not (several or found.unspared or selector.count)
        catalog = self._searcher.catalog
        if is_open and (latest := await latest_in_thread(catalog, context, mails, args.purpose)):
            return latest
        if not mails:
            text = say("mail.not_found", what=echo(say, selector) or say("mail.that"))
            text = "\n".join([text, *left_out(context, found)])
            near = [mail_item(context, mail) for mail in found.near]
            return NotFound(text=text, topic="mail", candidates=near)
        total = len(mails) + (0 if selector.limit else found.more)
        if several and total > MOST_MAILS:
            return Missing(text=say("mail.too_many", count=total, most=MOST_MAILS), topic="mail")
        if several and (lacking := await self._lacking(context, args, selector, found, mails)):
            if selector.count or args.attachment:
                some = [mail_item(context, mail) for mail in mails[:MOST_CHOICES]]
                return Ambiguous(text=f"{lacking} {say('mail.which_then')}", candidates=some)
            found = replace(found, remarks=[lacking, *found.remarks])
        return _settled(context, selector, found, mails, several)

    async def _lacking(
        self, context: Context, args: Find, selector: Selector, found: Matches, mails: list[Mail]
    ) -> str:
        """A line, if several senders were named and one of them has sent no such thing."""
        names = [name for one in selector.branches() for name in one.values("from")]
        if len(set(names)) < 2 or selector.order or found.more:
            return ""
        if args.attachment:
            scores = await self._searcher.coverage(context, mails, args.attachment)
            mails = [mail for mail, score in zip(mails, scores, strict=True) if score] or mails
        names = absent(context, list(dict.fromkeys(names)), mails, found.unplaced)
        return context.say("mail.absent", names=context.say.listed(names)) if names else ""

    async def _choose(
        self, context: Context, args: Find, selector: Selector, found: Matches, several: bool
    ) -> list[Mail]:
        reads = args.purpose in ("read", "gather")
        mails = found.best or (found.likely if reads or not several else [])
        if args.attachment:
            mails = [mail for mail in mails if mail.attachments] or mails
        if selector.order and selector.limit:
            return mails[: selector.limit]
        if args.thread and args.purpose == "read":
            return latest_of_each(mails)
        if several or len(mails) < 2:
            return mails
        if hint := args.question or args.attachment:
            scores = await self._searcher.coverage(context, mails, hint)
            if reads or max(scores) > 0.99:
                mails = [m for m, score in zip(mails, scores, strict=True) if score == max(scores)]
        one_thread = len({thread_of(mail) for mail in mails}) == 1
        one_thread = one_thread or (reads and len(latest_of_each(mails)) == 1)
        if (reads and (args.question or one_thread)) or (one_thread and args.purpose == "answer"):
            return mails[:1]
        return mails


def _pointing(context: Context, args: Find) -> Selector:
    """The selector, made to point at what is in view if its words leave no other choice."""
    selector, lexicon = args.which, context.lexicon
    senders, in_view = selector.values("from"), pointed_at(context, "mail", "")
    if args.purpose == "finish":
        is_draft = in_view and all(item.data.get("draft") for item in in_view)
        selector = selector.without("sent", "box")
        return selector if is_draft else selector.but(ref="", ordinal="")
    if not in_view:
        return selector
    hers = senders and all(map(lexicon.is_pronoun, senders))
    if hers and (selector.ref or (len(selector.where) == 1 and not selector.order)):
        return selector.without("from").but(ref=selector.ref or senders[0])
    if selector.ref or selector.ordinal or any(branch.tests for branch in selector.branches()):
        return selector
    if selector.excludes or selector.order:
        implied = is_of_the_list(context, selector, args.words)
    else:
        implied = selector.every or len(in_view) == 1
    return selector.but(ref="…") if implied else selector


def _is_loose(selector: Selector) -> bool:
    return not selector.without("from", "topic").where


def _settled(
    context: Context, selector: Selector, found: Matches, mails: list[Mail], several: bool
) -> Outcome:
    say = context.say
    items: list[Item] = [mail_item(context, mail) for mail in mails[:MOST_MAILS]]
    if found.unspared and len(items) > 1:
        question = say("mail.which_exactly", words=say.listed(found.unspared))
        return settle(context, items, question, several=False)
    if not found.mails and len(items) == 1:
        items = as_near(context, items, echo(say, selector))
    elif several and (note := " ".join(left_out(context, found))):
        items = [item.model_copy(update={"note": note}) for item in items]
    question = say("mail.which_of", count=len(mails) + found.more)
    return counted(context, selector, items) or settle(context, items, question, several=several)
