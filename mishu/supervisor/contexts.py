"""Gather what a turn knows about its user."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, replace
from datetime import datetime

from mishu.agents.drive.catalog import DriveCatalog
from mishu.agents.drive.model import Entry
from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.model import Address
from mishu.clock import Clock
from mishu.config.settings import Limits
from mishu.intent.entities import Evidence
from mishu.memory.long_term import LongTerm
from mishu.profiles.directory import Directory, Person
from mishu.profiles.model import Contact, User
from mishu.profiles.store import Users
from mishu.skills.registry import Registry
from mishu.skills.skill import Context
from mishu.skills.wording import Wording, shorten
from mishu.text.addresses import is_email
from mishu.text.lexicon import Lexicon
from mishu.text.phones import region_of

_MOST_CACHED = 500  # users
_MOST_LEARNT = 2000  # correspondents, the commonest first

Correspondents = list[tuple[Address, int, bool]]


@dataclass(frozen=True)
class _Known:
    """Each source stays the same object while it is unchanged, so comparing them is free."""

    sources: tuple[User, Correspondents, list[Entry]]
    directory: Directory
    evidence: Evidence


@dataclass
class Contexts:
    users: Users
    mail: MailCatalog
    drive: DriveCatalog
    memory: LongTerm
    registry: Registry
    lexicon: Lexicon
    limits: Limits
    clock: Clock

    def __post_init__(self) -> None:
        self._known: OrderedDict[str, _Known] = OrderedDict()

    async def of(self, user: User, sent_at: datetime | None) -> tuple[Context, Evidence]:
        moment = sent_at or self.clock()
        now = moment.astimezone(user.zone) if moment.tzinfo else moment.replace(tzinfo=user.zone)
        known, memories = await self._of(user), await self.memory.all(user.id)
        context = Context(
            user=user,
            say=Wording("zh" if user.locale.lower().startswith("zh") else "en", now),
            lexicon=self.lexicon,
            limits=self.limits,
            directory=known.directory,
            memories=memories,
            fetch=self.registry.fetch,
        )
        aliases = Evidence.of([m.text for m in memories if m.kind == "alias"], [], []).people
        people = known.evidence.people | aliases if aliases else known.evidence.people
        return context, replace(known.evidence, people=people)

    def forget(self, user_id: str) -> None:
        self._known.pop(user_id, None)

    async def _of(self, user: User) -> _Known:
        sources = user, await self.mail.correspondents(user), await self.drive.entries(user)
        known = self._known.pop(user.id, None)
        if not known or any(
            new is not old and (new or old) for new, old in zip(sources, known.sources, strict=True)
        ):
            known = await asyncio.to_thread(
                self._build, sources, await self.users.contacts(user.id)
            )
        self._known[user.id] = known
        if len(self._known) > _MOST_CACHED:
            self._known.popitem(last=False)
        return known

    def _build(
        self, sources: tuple[User, Correspondents, list[Entry]], added: list[Contact]
    ) -> _Known:
        user, correspondents, entries = sources
        people = [
            Person.model_construct(**dict(contact)) for contact in _merged(user.contacts, added)
        ]
        people += [
            Person.model_construct(
                name=shorten(address.name, 60) or address.address,
                emails=[address.address],
                source="mail",
                automated=automated,
            )
            for address, _, automated in correspondents[:_MOST_LEARNT]
            if is_email(address.address) and address.address.lower() != (user.email or "").lower()
        ]
        directory = Directory(people, self.lexicon, region_of(user.phone, user.locale))
        folders = [entry.name for entry in entries if entry.is_folder]
        files = [entry.name.rpartition(".")[0] for entry in entries if not entry.is_folder]
        return _Known(sources, directory, Evidence.of(directory.names, folders, files))


def _merged(provisioned: list[Contact], added: list[Contact]) -> list[Contact]:
    """What the user added about the one provisioned contact of that name belongs to them."""
    merged, places = list(provisioned), dict[str, list[int]]()
    for at, contact in enumerate(provisioned):
        places.setdefault(contact.name, []).append(at)
    for new in added:
        found = places.get(new.name, [])
        old = merged[found[0]] if len(found) == 1 else None
        if old and new.organization in ("", old.organization):
            lists = {
                name: list(dict.fromkeys(getattr(new, name) + getattr(old, name)))
                for name in ("emails", "phones", "aliases")
            }
            merged[found[0]] = old.model_copy(update=lists | {"title": new.title or old.title})
        else:
            merged.append(new)
    return merged
