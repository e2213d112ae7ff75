"""Where a step needs a number or an address that is not on file, offer one from the mail."""

import asyncio

from mishu.agents.contacts.finding import Detail, Find, Lacking, detail, find
from mishu.agents.contacts.signed import Signatures
from mishu.errors import ServiceError
from mishu.profiles.directory import Person
from mishu.skills.outcomes import NotFound, Outcome
from mishu.skills.people import person_item, told_apart
from mishu.skills.skill import Context
from mishu.text.folding import fold


class Offering:
    def __init__(self, signatures: Signatures) -> None:
        self._signatures = signatures

    async def find(self, context: Context, args: Find) -> Outcome:
        # Words may fit thousands of people, and other users must not wait for that.
        found = await asyncio.to_thread(find, context, args)
        if not isinstance(found, Lacking):
            return found
        if args.need == "phone":
            return await self._number(context, found, "mobile", "chosen")
        addresses = await asyncio.to_thread(same_name_in_mail, context, found.person)
        return _offer(
            context, found, "email", addresses, context.say("contacts.same_name"), "chosen"
        )

    async def detail(self, context: Context, args: Detail) -> Outcome:
        found = detail(context, args)
        if not isinstance(found, Lacking):
            return found
        return await self._number(context, found, "phone", "people")

    async def _number(self, context: Context, lack: Lacking, kind: str, argument: str) -> Outcome:
        try:
            signed = await self._signatures.find(context, lack.person, kind)
        except ServiceError:  # the user can still type the number
            signed = None
        if not signed:
            return lack.otherwise
        return _offer(context, lack, "phone", signed.values, signed.source(context), argument)


def same_name_in_mail(context: Context, person: Person) -> list[str]:
    """The addresses of correspondents who have the name of a contact with no address."""
    if person.emails:
        return []
    name = fold(person.name)
    others = (one for one in context.directory.people if one.source == "mail")
    return [way for one in others if fold(one.name) == name for way in one.emails][:3]


def _offer(
    context: Context, lack: Lacking, kind: str, values: list[str], source: str, argument: str
) -> Outcome:
    if not values:
        return lack.otherwise
    say, who = context.say, told_apart(context, lack.person)
    what, candidates = say(f"contacts.detail_{kind}"), []
    for value in values:
        note = say("contacts.taken_from", value=value, source=source)
        item = person_item(lack.person.model_copy(update={f"{kind}s": [value]}), value, note)
        candidates.append(item)
    phrase = "contacts.offer_namesake" if kind == "email" else "contacts.offer"
    text = say(phrase, who=who, what=what, source=source, values=say.listed(values))
    return NotFound(text=text, topic="person", candidates=candidates, argument=argument)
