"""Find the mails that fit one branch of a selector, or else those that come closest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.fields import Fields, Holds, addresses_of, bulk_kinds
from mishu.agents.mail.fitting import fitted, is_only_quoted
from mishu.agents.mail.folders import folders_named
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import is_by_me, own_addresses
from mishu.memory.index import Unread
from mishu.skills import common_fields
from mishu.skills.picking import clear_nearest, leaders, runners_up
from mishu.skills.selectors import Branch, Is
from mishu.skills.skill import Context
from mishu.skills.unread import not_searched
from mishu.text.description import Description, Fit, Subject, describe
from mishu.text.times import Window

MOST_MAILS = 200  # in one list, and for one action
_FIRST_RANKED = 60
_BY_MEANING = 0.42  # cosine
#: The fields that the index can test by itself.
_INDEXED = ("from", "sent_to", "topic", "time", "box", "unread", "read", "starred", "sent")


@dataclass(frozen=True)
class Matches:
    mails: list[Mail] = field(default_factory=list)  # all that fit, newest first
    best: list[Mail] = field(default_factory=list)  # those of them that fit best
    likely: list[Mail] = field(default_factory=list)  # with none that fits, the clear favourites
    near: list[Mail] = field(default_factory=list)
    quoting: list[Mail] = field(default_factory=list)  # others, that fit only by what is folded
    unread: Unread = field(default_factory=Unread)
    more: int = 0  # older ones that fit too, and were only counted
    complete: bool = True
    unspared: list[str] = field(default_factory=list)  # exceptions that fit none of them
    unplaced: list[str] = field(default_factory=list)  # unknown names, if nothing was found
    remarks: list[str] = field(default_factory=list)  # on what was set aside, and why

    @property
    def total(self) -> int:
        return len(self.mails) + self.more


def left_out(context: Context, found: Matches) -> list[str]:
    """A line for each reason why there may be more."""
    partial = [] if found.complete else [context.say("skills.partial")]
    return found.remarks + partial + not_searched(context.say, "mail", found.unread)


class Matcher:
    """`tests` must hold besides the branch. With `whole`, no mail that fits is merely counted."""

    def __init__(
        self, catalog: MailCatalog, fields: Fields, tests: Sequence[Holds], *, whole: bool
    ) -> None:
        self._catalog, self._fields, self._context = catalog, fields, fields.context
        self._tests, self._whole = list(tests), whole
        self._searched: MailFilter | None = None  # the mails in which a topic was looked for

    async def match(self, branch: Branch, place: MailFilter) -> Matches:
        found = await self._match(branch, place)
        if not self._searched:
            return found
        waiting, partly = await self._catalog.unread(self._context.user, self._searched)
        fitting = {mail.id for mail in found.mails}
        others = [m for m in partly.items if m.id not in fitting and self._passing([m])]
        count = len(others) + partly.total - len(partly.items)
        named = [one for mail in others or partly.items[:count] for one in mail.skipped]
        return replace(found, unread=Unread(waiting, count, named))

    async def _match(self, branch: Branch, place: MailFilter) -> Matches:
        """What fits. If nothing does: the same at another time, or from a similar sender."""
        context, when = self._context, " ".join(branch.values("time"))
        window = common_fields.window(context, when)
        senders, unknown, similar = addresses_of(context, branch.values("from"))
        if branch.has("from") and not (senders or unknown):  # "her", with nobody mentioned
            return Matches(unplaced=branch.values("from"))
        recipients, strangers, _ = addresses_of(context, branch.values("sent_to"))
        boxes = {
            box: folders_named(box, self._fields.folders, context.lexicon)
            for box in branch.values("box")
        }
        kinds = [topic for topic in branch.values("topic") if bulk_kinds(context, topic)]
        topics = [topic for topic in branch.values("topic") if topic not in kinds]
        others = [test for test in branch.tests if test.field not in _INDEXED]
        others += [Is(field="topic", values=[kind]) for kind in kinds]
        self._tests += map(self._fields.holds, others)
        # What could not be placed must still be true of the mail, so it counts as a topic.
        loose = [*unknown, *strangers, *(box for box, named in boxes.items() if not named)]
        wanted = self._describe([*topics, *loose, *([] if window else [when])])
        folders = [one.name for named in boxes.values() for one in named] or place.folders
        base = replace(
            place,
            senders=senders,
            recipients=recipients,
            folders=folders,
            roles=place.roles
            or (["sent"] if branch.has("sent") and not (senders or folders) else []),
            unread=True if branch.has("unread") else False if branch.has("read") else None,
            flagged=branch.has("starred") or None,
            has_attachment=branch.has("attached") or None,
        )
        within = replace(base, since=window.since, until=window.until) if window else base
        self._searched = within if self._describe(topics).needs else None
        found = await self._rank(within, wanted, pinned=bool(senders) + bool(window))
        if found.mails and not (unknown and similar):
            return found
        named = senders or recipients or wanted.needs
        if (
            window
            and named
            and (then := await self._at_another_time(base, wanted, when, window, found))
        ):
            return then
        if similar and not found.mails:
            other = await self._rank(replace(within, senders=similar), self._describe(topics), 1)
            if other.best:
                return Matches(near=other.best[:3], unplaced=loose)
        if not found.mails and not found.likely and senders and wanted.needs:
            other = await self._rank(replace(within, senders=()), wanted, pinned=0)
            return replace(found, near=other.best[:3] or found.near, unplaced=loose)
        loose += [when] if when and not window else []
        if found.mails or not loose:
            return found
        return replace(found, likely=[] if unknown else found.likely, unplaced=loose)

    def _describe(self, phrases: list[str]) -> Description:
        words = "，".join(filter(None, phrases))
        return describe(words, self._context.lexicon, self._context.now, types=False)

    async def _at_another_time(
        self, where: MailFilter, wanted: Description, when: str, window: Window, found: Matches
    ) -> Matches | None:
        other = await self._rank(where, wanted, pinned=bool(where.senders))
        if other.best and window.vague:
            return other
        said = describe(when, self._context.lexicon)  # as in "the Q4 prices"
        if titled := [m for m in other.best if said.needs and said.fit(Subject.of(m.subject)).full]:
            return Matches(titled, titled, complete=other.complete)
        if other.best or (other.likely and not found.likely):
            return Matches(near=_closest(other.best or other.likely, window))
        return None

    def _passing(self, mails: Sequence[Mail]) -> list[Mail]:
        return [mail for mail in mails if all(test(mail) for test in self._tests)]

    async def _rank(self, where: MailFilter, wanted: Description, pinned: int) -> Matches:
        """`pinned` counts what else is known of the mail: its sender, its time."""
        context = self._context
        # What the user wrote counts only if they ask for it, or nothing else fits.
        outgoing = bool(where.roles or where.folders or where.recipients or where.senders)
        if not wanted.needs:
            own = () if outgoing else own_addresses(context.user)
            return await self._all(replace(where, not_senders=own))
        fits, complete = await self._fits(where, wanted)
        received = [pair for pair in fits if outgoing or not is_by_me(context.user, pair[0])]
        if _top(received) >= _top(fits) - 0.1:
            fits = received
        if full := [mail for mail, fit in fits if fit.full]:
            quoting = list(filter(is_only_quoted, full))
            if len(quoting) == len(full):
                return Matches(full, leaders(fits, tie=0.12), complete=complete)
            own_fits = [pair for pair in fits if pair[1].full and not is_only_quoted(pair[0])]
            best = leaders(own_fits, tie=0.12)
            return Matches([m for m, _ in own_fits], best, quoting=quoting, complete=complete)
        likely = await self._likely(where, wanted, fits, pinned)
        near = likely or runners_up(fits) or [mail for mail, _ in fits][: 3 if pinned else 0]
        return Matches(likely=likely, near=near, complete=complete)

    async def _all(self, where: MailFilter) -> Matches:
        user = self._context.user
        if not (self._tests or self._whole):
            found = await self._catalog.search(user, where, limit=MOST_MAILS)
            more = found.total - len(found.items)
            return Matches(found.items, found.items, more=more, complete=found.complete)
        mails: list[Mail] = []
        complete = True
        async for page in self._catalog.pages(user, where):
            mails += self._passing(page.items)
            complete &= page.complete
        return Matches(mails, mails, complete=complete)

    async def _fits(
        self, where: MailFilter, wanted: Description
    ) -> tuple[list[tuple[Mail, Fit]], bool]:
        """Down the index's ranking, for as long as mails at the far end of it still fit."""
        context, limit = self._context, _FIRST_RANKED
        fits: dict[object, tuple[Mail, Fit]] = {}
        while True:
            found = await self._catalog.search(context.user, where, wanted.words, limit)
            mails = found.items
            if len(mails) < _FIRST_RANKED:  # a mistyped word is not in the index
                room = _FIRST_RANKED - len(mails)
                mails = mails + (await self._catalog.search(context.user, where, limit=room)).items
            for mail in (mail for mail in mails if mail.id not in fits):
                fits[mail.id] = fitted(context, wanted, mail)
            far_end = found.items[limit // 2 :] if len(found.items) == limit else []
            if not any(fits[mail.id][1].full for mail in far_end):
                break
            limit *= 4
        passing = self._passing([mail for mail, _ in fits.values()])
        passing.sort(key=lambda mail: mail.at, reverse=True)
        return [fits[mail.id] for mail in passing], found.complete

    async def _likely(
        self, where: MailFilter, wanted: Description, fits: list[tuple[Mail, Fit]], pinned: int
    ) -> list[Mail]:
        """People recall a mail in their own words, so one that clearly leads may do."""
        usable = sorted((pair for pair in fits if not pair[1].barred), key=lambda p: -p[1].score)
        if not usable or (pinned == 2 and len(fits) == 1):
            return [mail for mail, _ in usable]
        lead = usable[0][1]
        ahead = [mail for mail, fit in usable if fit.score > lead.score - 0.15]
        if lead.coverage >= (0.45 if pinned else 0.66):
            return sorted(ahead, key=lambda mail: mail.at, reverse=True)
        similar = await self._catalog.similar(self._context.user, wanted.words[0], where, 2)
        least = _BY_MEANING - 0.12 * bool(where.senders) + 0.15 * (lead.coverage < 0.3)
        nearest = clear_nearest(similar, least)
        return [mail for mail in ahead if nearest and mail.id == nearest.id]


def _top(fits: list[tuple[Mail, Fit]]) -> float:
    return max((fit.score for _, fit in fits), default=0)


def _closest(mails: list[Mail], window: Window) -> list[Mail]:
    """The mails nearest to a window, leaving out those far beyond the nearest."""

    def distance(mail: Mail) -> timedelta:
        return max(window.since - mail.at, mail.at - window.until)

    nearest = sorted(mails, key=distance)[:3]
    return [m for m in nearest if distance(m) <= 2 * distance(nearest[0]) + timedelta(hours=12)]
