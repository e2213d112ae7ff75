"""Add a contact, or details of one. Whose they are is never settled by a name alone."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from mishu.agents.contacts.finding import people_named, words
from mishu.agents.contacts.signed import Signatures, patterns
from mishu.profiles.directory import Person
from mishu.profiles.identity import as_person, plain, role_fits, ways_of, work_apart, written_in
from mishu.profiles.model import Addition, Contact
from mishu.profiles.store import Users
from mishu.skills.outcomes import Ambiguous, Done, Item, Missing, Outcome, Proposal
from mishu.skills.people import choices, person_item, person_of
from mishu.skills.picking import MOST_CHOICES
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Said, Whole
from mishu.text.folding import fold

_SOMEONE_ELSE = "someone else"  # the key of that choice


class Add(Args, frozen=True):
    name: Annotated[str, Said("person")] = ""
    addresses: Annotated[list[str], Said("address")] = []
    organization: Annotated[str, Said("org")] = ""
    title: Annotated[str, Said("title")] = ""
    aliases: Annotated[list[str], Said("alias")] = []
    around: Annotated[str, Whole()] = ""
    chosen: list[Item] = []  # whose the details are, once that has been asked


@dataclass(frozen=True)
class _Entry:
    details: Contact
    of: Person | None = None  # None for someone new


class Adding:
    def __init__(self, users: Users, signatures: Signatures) -> None:
        self._users, self._signatures = users, signatures

    async def announce(self, context: Context, args: Add) -> str | Outcome:
        if proposal := await self._from_their_mail(context, args):
            return proposal
        entry = await asyncio.to_thread(_entry, context, args)
        return _told(context, entry, "will_") if isinstance(entry, _Entry) else entry

    async def add(self, context: Context, args: Add) -> Outcome:
        return await self._from_their_mail(context, args) or await self._add(context, args)

    async def commit(self, context: Context, _id: str, action: dict[str, Any]) -> Outcome:
        return await self._add(context, Add.model_validate(action))

    async def _from_their_mail(self, context: Context, args: Add) -> Proposal | None:
        """A number that the user has not typed is previewed, with the mail that gives it."""
        around = fold(args.around)
        is_asked = patterns()["from_mail"].search(around) or patterns()["phone_asked"].search(
            around
        )
        if args.addresses or args.chosen or not (args.name and is_asked):
            return None
        match = await asyncio.to_thread(people_named, context, args.name)
        if match.meant == "near" or len(match.people) != 1:
            return None
        [person] = match.people
        signed = await self._signatures.find(context, person, "phone")
        known = ways_of(person, context.directory.region)
        if not signed or signed.values[0] in known:
            return None
        given = {
            "name": person.name,
            "addresses": signed.values[:1],
            "chosen": [person_item(person)],
        }
        filled = args.model_copy(update=given)
        if not isinstance(entry := await asyncio.to_thread(_entry, context, filled), _Entry):
            return None
        say = context.say
        return Proposal(
            title=_told(context, entry, "will_"),
            fields=[],
            notes=[
                say("contacts.taken_from", value=signed.values[0], source=signed.source(context))
            ],
            question=say("skills.go_ahead"),
            action=filled.model_dump(mode="json"),
        )

    async def _add(self, context: Context, args: Add) -> Outcome:
        entry = await asyncio.to_thread(_entry, context, args)
        if not isinstance(entry, _Entry):
            return entry
        record, person = entry.details, as_person(entry.details)
        if entry.of:
            record = _addition(entry.details, entry.of)
            ways = {
                name: list(dict.fromkeys(getattr(record, name) + getattr(entry.of, name)))
                for name in ("emails", "phones")
            }
            person = entry.of.model_copy(update=ways)
        await self._users.add_contacts(context.user.id, [record], "chat")
        return Done(text=_told(context, entry, "did_"), mentions=[person_item(person)])


def _addition(details: Contact, person: Person) -> Addition:
    """财务部, said to tell which 张伟, does not replace 青田科技 财务部."""
    said = {"organization": details.organization, "title": details.title}
    known = {name: "" for name, value in said.items() if plain(value) in plain(person.role)}
    return Addition(**dict(details) | known | {"name": person.name}, to=person.contact)


def _told(context: Context, entry: _Entry, tense: str) -> str:
    say, new = context.say, entry.details
    details = " ".join(filter(None, [new.role, *new.aliases, *new.emails, *new.phones]))
    if entry.of:
        return say(f"contacts.{tense}update", who=person_item(entry.of).label, details=details)
    text = say(f"contacts.{tense}add", who=f"{new.name} {details}")
    if context.directory.books.called(new.name):
        text += say("contacts.kept_apart", name=new.name)
    return text


def _entry(context: Context, args: Add) -> _Entry | Outcome:
    say, name, meant = context.say, args.name, None
    ways = written_in(" , ".join(args.addresses), context.directory.region)
    if name and context.lexicon.is_pronoun(name):
        known = people_named(context, name).people
        meant = known[0] if len(known) == 1 else None
        name = meant.name if meant else ""
    if not name:
        return Missing(text=say("contacts.ask_name"), topic="name", argument="name")
    details = Contact(
        name=name[:200],
        emails=[way for way in ways if "@" in way],
        phones=[way for way in ways if "@" not in way],
        aliases=[alias[:200] for alias in args.aliases],
        organization=args.organization[:200],
        title=args.title[:200],
    )
    if args.chosen[1:]:
        return _which(
            context, details, [person_of(i) for i in args.chosen if i.key != _SOMEONE_ELSE]
        )
    if args.chosen and args.chosen[0].key != _SOMEONE_ELSE:
        meant = person_of(args.chosen[0])
    if meant and meant.source == "contacts":
        return _with_news(context, details, meant)
    if not ways:
        match = context.who(name)
        learnt = [one for one in match.people if one.source == "mail" and match.meant != "near"]
        meant = meant or (learnt[0] if learnt and len(match.people) == 1 else None)
    if meant:  # someone from a mail, or a typed address: what is known of them is saved too
        details = details.model_copy(
            update={
                "emails": details.emails or meant.emails,
                "phones": details.phones or meant.phones,
            }
        )
    return _new(context, details) if args.chosen else _whose(context, details, fold(args.around))


def _whose(context: Context, details: Contact, around: str) -> _Entry | Outcome:
    """韩梅的邮箱是… and 韩梅换号了 speak of someone known. 存韩梅 139… may not."""
    is_new, is_change = (bool(words(name).search(around)) for name in ("newcomer", "change"))
    match, name = context.who(details.name), plain(details.name)
    near = [one for one in match.people if one.source == "contacts" and match.meant != "near"]
    named = context.directory.books.called(details.name) or [
        one for one in near if any(plain(called) in name for called in (one.name, *one.aliases))
    ]
    if (same := _holder(context, details, named)) and not _is_a_stray(
        context, details, same, named
    ):
        return _Entry(details, same)
    known = named or (near if is_change and not is_new else [])
    at_that_firm = [one for one in known if details.organization and role_fits(details, one)]
    known = at_that_firm or [one for one in known if is_change or not work_apart(details, one)]
    has_ways = bool(details.emails or details.phones)
    if not known or (is_new and not has_ways and details.role):
        return _new(context, details)
    if not (has_ways or details.role or details.aliases):
        return _with_news(context, details, known[0])
    speaks_of_them = is_change or not has_ways or words("theirs").search(around)
    fits = role_fits(details, known[0]) or not has_ways
    if named and len(known) == 1 and speaks_of_them and fits and not is_new:
        return _Entry(details, known[0])
    return _which(context, details, known)


def _holder(context: Context, details: Contact, named: list[Person]) -> Person | None:
    """The one whom an address or a number shows the details to be of."""
    if not (named and (details.emails or details.phones)):
        return None
    return context.directory.books.same_as(details.model_copy(update={"name": named[0].name}))


def _is_a_stray(context: Context, details: Contact, same: Person, named: list[Person]) -> bool:
    """Saying again all that a record holds is how the user gives it to a namesake."""
    held, said = (set(ways_of(one, context.directory.region)) for one in (same, details))
    return len(named) > 1 and not (same.provisioned or same.role) and held == said


def _new(context: Context, details: Contact) -> _Entry | Outcome:
    if details.emails or details.phones:
        return _Entry(details)
    text = context.say("contacts.no_any", who=details.name)
    return Missing(text=text, topic="person", argument="addresses")


def _with_news(context: Context, details: Contact, person: Person) -> _Entry | Outcome:
    if details.emails or details.phones or details.role or details.aliases:
        return _Entry(details, person)
    text = context.say("contacts.nothing_new", who=person.name)
    return Missing(text=text, topic="person", argument="addresses")


def _which(context: Context, details: Contact, known: list[Person]) -> Outcome:
    say = context.say
    other = person_item(Person(name=details.name)).model_copy(
        update={
            "key": _SOMEONE_ELSE,
            "label": say("contacts.someone_else"),
            "about": say("contacts.someone_else_words"),
        }
    )
    told = [*details.emails, *details.phones] or [details.role or " ".join(details.aliases)]
    return Ambiguous(
        text=say("contacts.whose", name=details.name, details=say.listed(told)),
        candidates=[*choices(known[:MOST_CHOICES]), other],
        argument="chosen",
    )
