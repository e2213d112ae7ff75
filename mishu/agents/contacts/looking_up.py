"""Tell someone's details, and say so when the one that is asked for is not known."""

import asyncio
from typing import Annotated

from mishu.agents.contacts.finding import people_named
from mishu.agents.contacts.offering import same_name_in_mail
from mishu.agents.contacts.signed import Signatures, patterns
from mishu.errors import ServiceError
from mishu.profiles.directory import Person
from mishu.skills.outcomes import Done, Item, Outcome
from mishu.skills.people import person_item, person_of, told_apart
from mishu.skills.skill import Args, Context
from mishu.skills.sources import People, Said, Whole
from mishu.text.folding import fold
from mishu.text.phones import comparable, line_of

_MOST_LISTED = 200
_MOST_SOUGHT = 4  # people whose mail is opened for one reply


class Lookup(Args, frozen=True):
    who: Annotated[list[str], Said("person", "address")] = []
    role: Annotated[str, Said("org", "title")] = ""
    senders: Annotated[list[Item], People("to", "any")] = []  # "whoever sent the invoice"
    field: Annotated[str, Said("field")] = ""
    words: Annotated[str, Whole()] = ""


class LookingUp:
    def __init__(self, signatures: Signatures) -> None:
        self._signatures = signatures

    async def lookup(self, context: Context, args: Lookup) -> Outcome:
        # Words may fit thousands of people, and other users must not wait for that.
        done = await asyncio.to_thread(_on_file, context, args)
        if not done.found or done.items[_MOST_SOUGHT:]:
            return done
        asked, lines, values, mails, is_answered = _asked(args), [], [], [], False
        for person in map(person_of, done.items):
            known = _known(context, person)
            is_answered |= not asked or any(known.get(one) for one in asked)
            who = told_apart(context, person)
            for detail in (one for one in asked or ["phone"] if not known.get(one)):
                what = context.say(f"contacts.detail_{detail}")
                try:
                    found, source, mail = await self._elsewhere(context, person, detail)
                except ServiceError:
                    lines.append(context.say("contacts.mail_unreached", who=who, what=what))
                    continue
                if found:
                    shown = context.say.listed(found)
                    said = {"who": who, "what": what, "values": shown, "source": source}
                    lines.append(context.say("contacts.from_their_mail", **said))
                    values.append(Item(kind="text", key=shown, label=f"{person.name} {shown}"))
                    mails += mail
                elif asked:
                    lines.append(context.say("contacts.not_known", who=who, what=what))
        if is_answered or done.listed:
            footer = "\n".join(filter(None, [done.footer, *lines]))
            found_any = is_answered or bool(values)
            return done.model_copy(update={"footer": footer, "found": found_any})
        text, mentions = "\n".join(lines), [*done.items, *mails]
        return Done(text=text, items=values, mentions=mentions, found=bool(values))

    async def _elsewhere(
        self, context: Context, person: Person, detail: str
    ) -> tuple[list[str], str, list[Item]]:
        """The detail's values, the words for where they are from, and that mail."""
        if detail == "email":
            return same_name_in_mail(context, person), context.say("contacts.same_name"), []
        signed = await self._signatures.find(context, person, detail)
        return (signed.values, signed.source(context), [signed.mail]) if signed else ([], "", [])


def _known(context: Context, person: Person) -> dict[str, object]:
    numbers = (comparable(one, context.directory.region) for one in person.phones)
    landlines = [one for one in numbers if line_of(one) == "fixed"]
    return {
        "phone": person.phones,
        "email": person.emails,
        "role": person.role,
        "landline": landlines,
    }


def _asked(args: Lookup) -> list[str]:
    said, asked = fold(f"{args.field} {args.words}"), []
    for given in filter(None, (*args.who, args.role)):
        if "@" in given or any(map(str.isdigit, given)):  # "whose number is this?"
            return []
        said = said.replace(fold(given), " ")
    said = patterns()["from_mail"].sub(" ", said) if args.senders else said
    for name, pattern in patterns().items():
        if name.endswith("_asked") and pattern.search(said):
            asked.append(name.removesuffix("_asked"))
            said = pattern.sub(" ", said)
    return asked


def _on_file(context: Context, args: Lookup) -> Done:
    say = context.say
    phrases = [f"{args.role} {who}".strip() for who in args.who or [""] * bool(args.role)]
    matches = [people_named(context, phrase) for phrase in phrases]
    people = [one for match in matches for p in match.people for one in _behind(context, p)]
    people += map(person_of, args.senders)
    if not (phrases or people):
        people = [p for p in context.directory.people if p.source == "contacts"]
    exact = people and all(match.meant != "near" for match in matches)
    items = [
        person_item(p).model_copy(
            update={"label": " ".join(filter(None, [p.name, p.role, *p.phones, *p.emails]))}
        )
        for p in people[:_MOST_LISTED]
    ]
    if exact and len(items) == 1:
        return Done(text=items[0].label, items=items)
    text = (
        say("contacts.found", count=len(people))
        if exact
        else say("contacts.unknown", who=say.listed(phrases))
    )
    return Done(
        text=text + say("contacts.similar") * bool(items and not exact),
        items=items,
        listed=True,
        footer=say("contacts.cut", most=_MOST_LISTED) if people[_MOST_LISTED:] else "",
        found=bool(exact),
    )


def _behind(context: Context, person: Person) -> list[Person]:
    """An address that has no name stands for all who share it, or for nobody."""
    is_nameless = person.name == person.identity
    return context.directory.books.bearers(person.name) if is_nameless else [person]
