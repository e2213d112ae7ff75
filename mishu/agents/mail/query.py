"""Evaluate a selector over the whole mailbox."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial, reduce
from operator import or_

from mishu.agents.mail import owing
from mishu.agents.mail.automatic import is_automatic
from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.fields import Fields, Holds, addresses_of
from mishu.agents.mail.fitting import fitted, is_found_deep
from mishu.agents.mail.imitation import Imitations
from mishu.agents.mail.items import id_of, key_of, size_of
from mishu.agents.mail.matching import Matcher, Matches
from mishu.agents.mail.model import Mail, MailId
from mishu.agents.mail.ownership import author_of, is_by_me, own_addresses
from mishu.agents.mail.rereading import by_sender, rereadings
from mishu.agents.mail.threads import Replies
from mishu.skills.outcomes import Item
from mishu.skills.picking import best_guess, dates_in_titles
from mishu.skills.selectors import Branch, Is, Selector, Unclear, exclusions, tests_in
from mishu.skills.skill import Context
from mishu.text.description import describe

_MOST_SENT = 1000  # the latest mails whose recipients are known to the user


class Searcher:
    def __init__(self, catalog: MailCatalog, mailboxes: Mailboxes, domains: list[str]) -> None:
        self.catalog, self._mailboxes, self.domains = catalog, mailboxes, domains

    async def select(
        self,
        context: Context,
        selector: Selector,
        among: Sequence[Item] = (),
        *,
        place: MailFilter | None = None,
        whole: bool = False,
    ) -> Matches:
        """In the selector's order, but not cut to its count. Raises Unclear."""
        if any(item.kind != selector.resource for item in among):  # a brief lists other things too
            raise Unclear(selector.ordinal or selector.ref)
        if owing.asks_for_imitations(selector):
            rest = selector.without("topic")
            found = await self.select(context, rest, among, place=place, whole=True)
            imitations = await self.imitations(context)
            return await asyncio.to_thread(owing.suspects, context, found, imitations)
        selector, remarks = owing.as_meant(context, selector)
        if selector.dates_ruled_out and selector.values("topic"):
            everything = (await self.select(context, selector.wanted(), among, place=place)).mails
            selector = dates_in_titles(context, selector, [one.subject for one in everything])
        fields, place = await self._fields(context, selector), place or MailFilter()
        named = {test.field for test in selector.tests}
        tests: list[Holds] = []
        if "answered" in named:
            tests.append(lambda mail: not is_by_me(context.user, mail))
        if among:
            keys, ids = {item.key for item in among}, list(map(id_of, among))
            tests.append(lambda mail: key_of(mail) in keys)
            known = [id.message_id for id in ids] if all(id.message_id for id in ids) else []
            place = MailFilter(folders={id.folder for id in ids}, message_ids=known)
        deep = {
            topic: await self._deep_in(context, selector, topic, place)
            for one in selector.ruled_out
            for topic in Branch(list(tests_in(one))).values("topic")
        }
        ruled_out, spared = exclusions(selector, partial(_holds, fields, deep))
        if ruled_out:
            tests.append(lambda mail: not any(one(mail) for one in ruled_out))
        branches = [part for one in selector.branches() for part in by_sender(context, one)]
        whole = whole or len(branches) > 1 or bool(spared)
        whole = whole or selector.order not in (None, "latest")
        matcher = partial(Matcher, self.catalog, fields, tests, whole=whole)
        parts = [await _match(context, matcher, _with_parties(b, named), place) for b in branches]
        found = _united(parts)
        if spared and (mails := found.mails or found.likely):
            kept = {one: await self._spared(fields, selector, mails, one, place) for one in spared}
            found = _less_spared(found, kept)
        # An exception that names some other mail is kept to by leaving that mail alone.
        anything = Selector(resource=selector.resource)
        unknown = [
            words
            for words in found.unspared
            if not describe(words, context.lexicon, types=False).needs
            or not (await self.select(context, anything.having("topic", words))).mails
        ]
        found = await self._owed(fields, selector, replace(found, remarks=remarks))
        return _in_order(replace(found, unspared=unknown), selector)

    async def _owed(self, fields: Fields, selector: Selector, found: Matches) -> Matches:
        """Of mails with no answer, only those that somebody is waiting on."""
        context = fields.context
        if owing.lacks(selector, "answered"):
            imitations = await self.imitations(context)
            return await asyncio.to_thread(owing.by_me, context, selector, found, imitations)
        if owing.lacks(selector, "replied"):
            return await asyncio.to_thread(owing.by_them, context, found, fields.theirs)
        return found

    async def _deep_in(
        self, context: Context, selector: Selector, topic: str, place: MailFilter
    ) -> set[MailId]:
        """The mails that have a topic far down or in an attachment, where no test would see it."""
        if not describe(topic, context.lexicon, types=False).needs:
            return set()
        about = selector.wanted().having("topic", topic)
        found = await self.select(context, about, place=place, whole=True)
        return {mail.id for mail in found.mails if is_found_deep(mail)}

    async def _spared(
        self, fields: Fields, selector: Selector, mails: list[Mail], phrase: str, place: MailFilter
    ) -> set[MailId]:
        """If an exception goes by what mails say, it goes by all that they say."""
        context, spared = fields.context, fields.spared(mails, phrase)
        about, titled = (fields.holds(Is(field=f, values=[phrase])) for f in ("topic", "titled"))
        by_text = spared == list(filter(about, mails)) and not any(map(titled, spared))
        ids = {mail.id for mail in spared}
        if by_text and context.who(phrase).meant == "near":
            ids |= await self._deep_in(context, selector, phrase, place) & {m.id for m in mails}
        return ids

    async def coverage(self, context: Context, mails: list[Mail], hint: str) -> list[float]:
        """How much of a question, or of an attachment's description, each mail has."""
        wanted = describe(hint, context.lexicon, types=False)
        mails = await self.catalog.with_passages(context.user, mails, wanted.words)
        return [fitted(context, wanted, mail, folded=False)[1].coverage for mail in mails]

    async def _fields(self, context: Context, selector: Selector) -> Fields:
        named = {test.field for test in selector.tests}
        folders = await self._mailboxes.of(context.user).folders() if "box" in named else []
        mine = await self.answers(context) if "answered" in named else Replies(context)
        if "replied" not in named:
            return Fields(context, self.domains, folders, mine, Replies(context))
        awaited = addresses_of(context, selector.values("from", "sent_to"))[0]
        theirs = await self.replies(context)
        return Fields(context, self.domains, folders, mine, theirs, set(map(str.lower, awaited)))

    async def answers(self, context: Context, since: datetime | None = None) -> Replies:
        """What the user has replied to."""
        found = Replies(context)
        where = MailFilter(senders=own_addresses(context.user), since=since)
        async for page in self.catalog.pages(context.user, where):
            for mail in page.items:
                found.add(mail, [*mail.to, *mail.cc])
        return found

    async def replies(self, context: Context, since: datetime | None = None) -> Replies:
        """What others have replied to."""
        found = Replies(context)
        where = MailFilter(not_senders=own_addresses(context.user), since=since)
        async for page in self.catalog.pages(context.user, where):
            for mail in page.items:
                found.add(mail, filter(None, [author_of(context.user, mail)]))
        return found

    async def mails(self, context: Context, ids: Sequence[MailId]) -> list[Mail]:
        """Newest first. Those with no Message-ID are left out."""
        if not (known := {id.message_id for id in ids} - {""}):
            return []
        found = await self.catalog.search(
            context.user, MailFilter(message_ids=known), limit=2 * len(known)
        )
        return list({key_of(mail): mail for mail in found.items}.values())

    async def imitations(self, context: Context) -> Imitations:
        found = await self.catalog.search(
            context.user, MailFilter(roles=["sent"]), limit=_MOST_SENT
        )
        sent = [mail for mail in found.items if not is_automatic(mail)]
        return await asyncio.to_thread(Imitations, context, self.domains, sent)

    async def answering(self, context: Context, selector: Selector, question: str) -> list[Mail]:
        """The mail that has most of the words of a question, when no description fitted."""
        senders, unknown, _ = addresses_of(context, selector.values("from"))
        words = "，".join([*selector.values("topic"), *unknown, question])
        wanted = describe(words, context.lexicon, types=False)
        found = await self.catalog.search(
            context.user, MailFilter(senders=senders), wanted.words, 5
        )
        return best_guess([fitted(context, wanted, mail) for mail in found.items])


async def _match(
    context: Context, matcher: Callable[[], Matcher], branch: Branch, place: MailFilter
) -> Matches:
    """What fits only by another reading of a name is likely, and not certain."""
    found = await matcher().match(branch, place)
    for other in () if found.mails else rereadings(context, branch):
        if (again := await matcher().match(other, place)).mails:
            return replace(found, likely=again.best, near=again.best[:3], unplaced=[])
    return found


def _holds(fields: Fields, deep: dict[str, set[MailId]], test: Is) -> Holds:
    at_start = fields.holds(test)
    further = [deep[value] for value in test.values] if test.field == "topic" else []
    return lambda mail: any(mail.id in ids for ids in further) or at_start(mail)


def _with_parties(branch: Branch, named: set[str]) -> Branch:
    """Who owes a reply to the user's mail is its recipient, and who is owed one is a sender."""
    if "replied" in named:
        old, new, more = "from", "sent_to", [Is(field="sent", values=[""])]
    elif "answered" in named and not branch.has("from"):
        old, new, more = "sent_to", "from", []
    else:
        return branch
    tests = (
        one.model_copy(update={"field": new}) if one.field == old else one for one in branch.tests
    )
    return Branch([*tests, *more])


def _united(parts: list[Matches]) -> Matches:
    def merged(groups: Iterable[list[Mail]]) -> list[Mail]:
        mails = {mail.id: mail for group in groups for mail in group}
        return sorted(mails.values(), key=lambda mail: mail.at, reverse=True)

    if len(parts) == 1:
        return parts[0]
    fitting = {mail.id for part in parts for mail in part.mails}
    return Matches(
        mails=merged(part.mails for part in parts),
        best=merged(part.best for part in parts),
        near=merged(part.near for part in parts),
        quoting=[mail for mail in merged(part.quoting for part in parts) if mail.id not in fitting],
        unread=reduce(or_, (part.unread for part in parts)),
        unplaced=[words for part in parts for words in part.unplaced],
        complete=all(part.complete for part in parts),
    )


def _less_spared(found: Matches, spared: dict[str, set[MailId]]) -> Matches:
    gone = set().union(*spared.values())
    return replace(
        found,
        mails=[mail for mail in found.mails if mail.id not in gone],
        best=[mail for mail in found.best if mail.id not in gone],
        likely=[mail for mail in found.likely if mail.id not in gone],
        quoting=[],
        unspared=[phrase for phrase, ids in spared.items() if not ids],
    )


def _in_order(found: Matches, selector: Selector) -> Matches:
    def ordered(mails: list[Mail]) -> list[Mail]:
        if selector.order in ("largest", "smallest"):
            return sorted(mails, key=size_of, reverse=selector.order == "largest")
        return mails[::-1] if selector.order == "oldest" else mails

    return replace(
        found, mails=ordered(found.mails), best=ordered(found.best), likely=ordered(found.likely)
    )
