"""Users' profiles, accounts and added contacts, in the database."""

import asyncio
import json
import secrets
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal

from pydantic import SecretStr
from pydantic_core import to_jsonable_python
from sqlalchemy import Update, bindparam, delete, insert, select, update

from mishu.profiles.mail_account import MailAccount
from mishu.profiles.model import Contact, Profile, User
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.storage.types import searchable
from mishu.storage.vault import Vault
from mishu.text.folding import fold

Source = Literal["chat", "import"]

_ACCOUNTS = frozenset({"mail", "drive"})
_NATIONAL_DIGITS = 10  # the end of a number is the same with and without its country code

_REVISION = select(tables.users.c.revision).filter_by(user_id=bindparam("user_id"))


class Users:
    def __init__(self, database: Database, vault: Vault) -> None:
        self._database, self._vault = database, vault
        self._cache: dict[str, tuple[int, User]] = {}

    async def get(self, id: str) -> User | None:
        """The same object for as long as no process changes the user."""
        rows = await self._database.few(_REVISION, user_id=id)
        if rows and self._knows(id, rows[0].revision):
            return self._cache[id][1]
        mine = tables.users.c.user_id == id
        async with self._database.read() as connection:
            revision = await connection.scalar(_REVISION, {"user_id": id})
            if revision is None:
                self._cache.pop(id, None)
                return None
            if not self._knows(id, revision):
                row = (await connection.execute(select(tables.users).where(mine))).one()
                accounts = json.loads(self._vault.open(id, row.accounts))
                user = await asyncio.to_thread(User, id=id, **row.profile, **accounts)
                if not self._knows(id, revision):  # another task may have got there first
                    self._cache[id] = revision, user
            return self._cache[id][1]

    async def without_accounts(self, id: str) -> Profile:
        """What can still be read of a user once the secret_key is lost."""
        query = select(tables.users.c.profile).where(tables.users.c.user_id == id)
        async with self._database.read() as connection:
            return Profile.model_validate(await connection.scalar(query))

    async def all(self) -> list[User]:
        ids = select(tables.users.c.user_id).order_by(tables.users.c.user_id)
        async with self._database.read() as connection:
            found = (await connection.scalars(ids)).all()
        return [user for id in found if (user := await self.get(id))]

    async def put(self, id: str, profile: Profile) -> User:
        """Create or replace. Added and imported contacts stay."""
        values = {
            "profile": searchable(profile.model_dump(mode="json", exclude={"id", *_ACCOUNTS})),
            "accounts": self._seal(id, profile.model_dump(include=set(_ACCOUNTS))),
        }
        mine = tables.users.c.user_id == id
        async with self._database.begin(id) as connection:
            last = await connection.scalar(select(tables.users.c.revision).where(mine))
            write = update(tables.users).where(mine) if last else insert(tables.users)
            # Not from 1: a replica may remember an erased user with this id and revision.
            revision = (last or secrets.randbits(60)) + 1
            await connection.execute(write.values(user_id=id, revision=revision, **values))
        user = await self.get(id)
        assert user is not None
        return user

    async def set_mail_account(self, id: str, account: MailAccount) -> None:
        mine = tables.users.c.user_id == id
        async with self._database.begin(id) as connection:
            row = (await connection.execute(select(tables.users).where(mine))).first()
            if row is None:  # erased meanwhile
                return
            accounts = json.loads(self._vault.open(id, row.accounts))
            sealed = self._seal(id, accounts | {"mail": account.model_dump()})
            await connection.execute(
                update(tables.users).where(mine).values(accounts=sealed, revision=row.revision + 1)
            )

    async def contacts(self, id: str) -> list[Contact]:
        """Those added in chat or imported. Provisioned ones are in the profile."""
        table = tables.contacts
        query = select(table.c.contact).where(table.c.user_id == id).order_by(table.c.id)
        async with self._database.read() as connection:
            rows = (await connection.scalars(query)).all()
        return [Contact.model_construct(**row) for row in rows]  # validated when they were added

    async def add_contacts(self, id: str, contacts: Iterable[Contact], source: Source) -> None:
        """Merge within the source only, so that forgetting one source leaves nothing of it."""
        table = tables.contacts
        mine = (table.c.user_id == id) & (table.c.source == source)
        async with self._database.begin(id) as connection:
            old = await connection.scalars(select(table.c.contact).where(mine).order_by(table.c.id))
            merged = await asyncio.to_thread(_merge, list(old), contacts, source)
            await connection.execute(delete(table).where(mine))
            if merged:
                rows = [{"user_id": id, "source": source, "contact": one} for one in merged]
                await connection.execute(insert(table), rows)
            await connection.execute(_revised(id))

    async def forget_contacts(self, id: str, source: Source) -> None:
        table = tables.contacts
        async with self._database.begin(id) as connection:
            await connection.execute(
                delete(table).where(table.c.user_id == id, table.c.source == source)
            )
            await connection.execute(_revised(id))

    def _knows(self, id: str, revision: int) -> bool:
        return id in self._cache and self._cache[id][0] == revision

    def _seal(self, id: str, accounts: dict[str, Any]) -> bytes:
        return self._vault.seal(id, json.dumps(accounts, default=_revealed).encode())


def _revised(id: str) -> Update:
    """Whatever was derived from the user's contacts is rebuilt when the revision moves."""
    return update(tables.users).filter_by(user_id=id).values(revision=tables.users.c.revision + 1)


def _revealed(value: object) -> object:
    return value.get_secret_value() if isinstance(value, SecretStr) else to_jsonable_python(value)


def _merge(
    stored: list[dict[str, Any]], added: Iterable[Contact], source: Source
) -> list[dict[str, Any]]:
    by_name: dict[str, list[Contact]] = defaultdict(list)
    for row in stored:
        by_name[_plain(row["name"])].append(Contact.model_construct(**row))
    for new in added:
        namesakes = by_name[_plain(new.name)]
        same = [old for old in namesakes if old == new or _ways(old) & _ways(new)] or [
            old for old in namesakes if len(namesakes) == 1 and not _differ(old, new, source)
        ]
        if same:
            namesakes[namesakes.index(same[0])] = _joined(same[0], new)
        else:
            namesakes.append(new)
    return [contact.model_dump() for namesakes in by_name.values() for contact in namesakes]


def _differ(old: Contact, new: Contact, source: Source) -> bool:
    """Whether namesakes with no address or number in common are two people."""
    if len({_plain(old.organization), _plain(new.organization)} - {""}) > 1:
        return True
    # In chat, a second address is news about someone; in an address book, it is another entry.
    return source == "import" and bool(_ways(old) and _ways(new))


def _joined(old: Contact, new: Contact) -> Contact:
    """Newer details come first, where they are used by default."""
    known = _ways(new)
    return Contact(
        name=new.name,
        emails=new.emails + [email for email in old.emails if email.lower() not in known],
        phones=new.phones + [phone for phone in old.phones if _digits(phone) not in known],
        aliases=list(dict.fromkeys(new.aliases + old.aliases)),
        organization=new.organization or old.organization,
        title=new.title or old.title,
    )


def _ways(contact: Contact) -> set[str]:
    return {*map(str.lower, contact.emails), *map(_digits, contact.phones)}


def _digits(phone: str) -> str:
    return "".join(filter(str.isdigit, phone))[-_NATIONAL_DIGITS:] or phone


def _plain(name: str) -> str:
    return fold(name).replace(" ", "")
