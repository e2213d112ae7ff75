"""The contacts agent: who someone is, how to reach them, and adding someone new."""

from typing import Annotated

from mishu.agents.contacts.finding import Detail, Find, Less, detail, find, less, people_named
from mishu.profiles.directory import Person
from mishu.profiles.model import Contact
from mishu.profiles.store import Users
from mishu.skills.outcomes import Done, Item, Missing, Outcome
from mishu.skills.people import person_item, person_of
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.sources import People, Said

_MOST_LISTED = 200


class Lookup(Args, frozen=True):
    who: Annotated[list[str], Said("person", "address")] = []
    role: Annotated[str, Said("org", "title")] = ""
    senders: Annotated[list[Item], People("to", "any")] = []  # "whoever sent the invoice"


class Add(Args, frozen=True):
    name: Annotated[str, Said("person")] = ""
    addresses: Annotated[list[str], Said("address")] = []
    organization: Annotated[str, Said("org")] = ""
    title: Annotated[str, Said("title")] = ""
    aliases: Annotated[list[str], Said("alias")] = []


async def lookup(context: Context, args: Lookup) -> Outcome:
    say = context.say
    phrases = [f"{args.role} {who}".strip() for who in args.who or [""] * bool(args.role)]
    matches = [people_named(context, phrase) for phrase in phrases]
    people = [p for match in matches for p in match.people if p.source != "typed"]
    people += map(person_of, args.senders)
    if not (phrases or people):
        people = [p for p in context.directory.people if p.source == "contacts"][:_MOST_LISTED]
    exact = people and all(match.meant != "near" for match in matches)
    items = [
        person_item(p).model_copy(
            update={"label": " ".join(filter(None, [p.name, p.role, *p.phones, *p.emails]))}
        )
        for p in people
    ]
    if exact and len(items) == 1:
        return Done(text=items[0].label, items=items)
    text = (
        say("contacts.found", count=len(items))
        if exact
        else say("contacts.unknown", who=say.listed(phrases))
    )
    return Done(
        text=text + say("contacts.similar") * bool(items and not exact),
        items=items,
        listed=True,
        found=bool(exact),
    )


class Adding:
    def __init__(self, users: Users) -> None:
        self._users = users

    async def add(self, context: Context, args: Add) -> Outcome:
        say, typed = context.say, context.directory.typed(" , ".join(args.addresses))
        name = args.name
        if name and context.lexicon.is_pronoun(name):
            known = people_named(context, name).people
            name, typed = (known[0].name, typed or known) if len(known) == 1 else ("", typed)
        elif name and not typed:
            match = context.who(name)
            typed = match.people if len(match.people) == 1 and match.meant != "near" else []
        if not name:
            return Missing(text=say("contacts.ask_name"), topic="name", argument="name")
        described = args.addresses or args.organization or args.title or args.aliases
        if typed and not described and typed[0].source == "contacts":
            text = say("contacts.nothing_new", who=typed[0].name)
            return Missing(text=text, topic="person", argument="addresses")
        if not typed:
            return Missing(
                text=say("contacts.no_any", who=name), topic="person", argument="addresses"
            )
        said = " ".join(args.addresses).lower()
        emails = [e for p in typed for e in p.emails if e.lower() in said or not said]
        phones = [
            n for p in typed for n in p.phones if not said or "@" not in said or p.source == "typed"
        ]
        contact = Contact(
            name=name[:200],
            emails=emails,
            phones=phones,
            aliases=[alias[:200] for alias in args.aliases],
            organization=args.organization[:200],
            title=args.title[:200],
        )
        await self._users.add_contacts(context.user.id, [contact], "chat")
        text = say("contacts.added", who=" ".join([contact.name, *emails, *phones]))
        return Done(text=text, mentions=[person_item(Person(**dict(contact)))])


def contacts_agent(users: Users) -> Agent:
    skills = [
        Skill("contacts.find", "Settle whom another step is for.", Find, "read", find),
        Skill("contacts.less", "Leave some people out of a group.", Less, "read", less),
        Skill(
            "contacts.detail", "Give someone's number or address as words.", Detail, "read", detail
        ),
        Skill(
            "contacts.lookup", "Tell someone's details, or who has a role.", Lookup, "read", lookup
        ),
        Skill(
            "contacts.add", "Add a contact, or a detail of one.", Add, "change", Adding(users).add
        ),
    ]
    return Agent("contacts", "Knows the user's people.", skills, allowed=("contacts.",))
