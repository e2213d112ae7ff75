"""Settle whom another step is for."""

import heapq
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import yaml

from mishu.profiles.directory import Match, Person
from mishu.profiles.identity import written_in
from mishu.profiles.pacing import paced
from mishu.skills.outcomes import Ambiguous, Done, Failed, Item, Missing, NotFound, Outcome
from mishu.skills.people import choices, person_item, person_of, told_apart, too_many
from mishu.skills.picking import MOST_CHOICES, settle
from mishu.skills.selectors import Unclear
from mishu.skills.skill import Args, Context
from mishu.skills.sources import People, Said
from mishu.text.folding import fold, has_han, terms
from mishu.text.lexicon import key, whole_words
from mishu.text.phones import normalise

Need = Literal["email", "phone", "any"]

_LARGEST_GROUP = 500  # that exceptions might still bring within the limit on recipients


class Find(Args, frozen=True):
    who: str = ""
    need: Need
    address: str = ""  # given by the user, to use whatever is on file
    around: str = ""  # the other words of the request, which may tell namesakes apart
    every: bool = False  # all who fit are meant
    chosen: list[Item] = []


class Less(Args, frozen=True):
    items: list[Item]
    words: list[str]


class Detail(Args, frozen=True):
    people: Annotated[list[Item], People("person", "any")] = []
    field: Annotated[str, Said("field")] = ""


class Lacking(NamedTuple):
    """One person was found, but not the detail that is needed."""

    person: Person
    otherwise: Outcome


@cache
def words(name: str) -> re.Pattern[str]:
    return whole_words(yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())[name])


def people_named(context: Context, phrase: str) -> Match:
    lexicon = context.lexicon
    if lexicon.is_myself(phrase):
        return Match([context.oneself])
    if lexicon.is_pronoun(phrase):
        people = [person_of(item) for item in context.focus.latest("person")]
        return Match(people, "all" if lexicon.mentions("several", phrase) else "one")
    match = context.who(phrase)
    if match.meant == "near":  # "everyone in Finance"
        rest = " ".join(lexicon.split_at("everyone", phrase)).strip()
        if rest and rest != phrase and (group := context.who(rest)).meant != "near":
            return replace(group, meant="all") if group.by_role else group
    if match.meant == "near":
        each = [context.who(part) for part in lexicon.split_at("joining", phrase)]
        if len(each) > 1 and all(one.meant != "near" and len(one.people) == 1 for one in each):
            return Match([one.people[0] for one in each], "all", any(one.by_sound for one in each))
    return match


def _address(context: Context, person: Person, need: Need) -> str:
    numbers = (normalise(phone, context.directory.region) for phone in person.phones)
    ways = {"email": person.emails, "phone": list(filter(None, numbers)), "any": []}
    return next(iter(ways[need]), "")


def find(context: Context, args: Find) -> Outcome | Lacking:
    say, need = context.say, args.need
    match = (
        Match(list(map(person_of, args.chosen)), "all")
        if args.chosen
        else people_named(context, args.who)
    )
    people = [person for person in match.people if not person.automated] or match.people
    if typed := [
        p
        for p in context.directory.typed(args.address)
        if need == "any" or _address(context, p, need)
    ]:
        named = {"name": people[0].name} if len(people) == 1 and match.meant != "near" else {}
        return Done(
            items=[
                person_item(p.model_copy(update=named), _address(context, p, need)) for p in typed
            ]
        )
    if not people and context.lexicon.is_pronoun(args.who):
        return Missing(text=say("contacts.who"), topic="person")
    if not people or match.meant == "near":
        near = choices(people[:MOST_CHOICES], by_phone=need == "phone")
        text = say("contacts.unknown", who=args.who) + say(f"contacts.ask_{need}") * (not near)
        return NotFound(text=text, topic="person", candidates=near, argument="chosen")
    if match.by_role and (args.every or _is_a_group(context, args.who, people)):
        match = replace(match, meant="all")
    if match.meant == "one" and len(people) > 1:
        people = _singled_out(people, args.around)
    if match.meant == "one" and len(people) > 1:
        question = say("contacts.which", who=args.who)
        offered = choices(_first_offered(context, people), by_phone=need == "phone")
        choice = settle(context, offered, question, several=False)
        return choice.model_copy(update={"argument": "chosen"})
    if len(people) > _LARGEST_GROUP and (refusal := too_many(context, len(people))):
        return refusal
    for person in people:
        if need != "any" and not _address(context, person, need):
            text = say(f"contacts.no_{need}", who=told_apart(context, person))
            missing = Missing(text=text, topic="person", argument="address")
            return Lacking(person, missing) if len(people) == 1 else missing
    why = next((one.note for one in args.chosen if one.note), "")  # how they came to be chosen
    items = [
        person_item(p, _address(context, p, need), why or _note(context, args, match, p))
        for p in people
    ]
    if len(items) == 1 and _is_a_title(context, args.who, people[0]):
        items = [items[0].model_copy(update={"data": items[0].data | {"called": args.who}})]
    return Done(items=items)


def _first_offered(context: Context, people: list[Person]) -> list[Person]:
    """One more than a question lists, in its order, so that it knows that it was cut."""
    habits = {memory.key: memory.count for memory in context.memories if memory.kind == "habit"}
    return heapq.nsmallest(
        MOST_CHOICES + 1,
        paced(people),
        key=lambda one: (-habits.get(one.identity, 0), fold(one.name), one.role),
    )


def _is_a_group(context: Context, phrase: str, people: list[Person]) -> bool:
    """财务部, "the drivers" and "Finance" are all of those people. "The accountant" is one."""
    lexicon, said = context.lexicon, fold(phrase).strip()
    if has_han(said[-1:]):
        return said.endswith(tuple(filter(has_han, lexicon.words("groups"))))
    if lexicon.mentions("groups", said) or (said.endswith("s") and not said.endswith("ss")):
        return True
    colleagues = all(map(context.is_colleague, people))
    return colleagues and not any(key(one.title).endswith(key(said)) for one in people)


def _is_a_title(context: Context, phrase: str, person: Person) -> bool:
    """Whether the words are a way to address the person, as 周经理 is."""
    return phrase[:1] == person.name[0] and phrase[1:] in context.lexicon.words("titles")


def less(context: Context, args: Less) -> Outcome:
    say, left = context.say, args.items
    for phrase in args.words:
        match = people_named(context, phrase)
        out = {person.identity for person in match.people} if match.meant != "near" else set()
        out.update(written_in(phrase, context.directory.region))
        meant = [item for item in args.items if out & {person_of(item).identity, item.key}]
        if not meant or (len(meant) > 1 and match.meant == "one" and not match.by_role):
            return Ambiguous(text=say("contacts.not_among", who=phrase), candidates=args.items)
        left = [item for item in left if item not in meant]
    return Done(items=left) if left else Failed(text=say("contacts.nobody_left"), declined=True)


def detail(context: Context, args: Detail) -> Outcome | Lacking:
    say, said, lines = context.say, fold(args.field), []
    if not args.people:
        return Missing(text=say("contacts.who"), topic="person", argument="people")
    asked = [name for name in ("phone", "email", "role") if words(name).search(said)]
    if not (asked or words("any").search(said)):
        raise Unclear(args.field)
    for person in map(person_of, args.people):
        known = {"phone": person.phones, "email": person.emails, "role": [person.role]}
        values = [list(filter(None, known[name])) for name in asked or ("phone", "email")]
        if not (all(values) if asked else any(values)):
            text = say("contacts.no_detail", who=told_apart(context, person), field=args.field)
            refusal = Failed(text=text, declined=True)
            return (
                Lacking(person, refusal) if asked == ["phone"] and not args.people[1:] else refusal
            )
        lines.append(" ".join([person.name, *(value for some in values for value in some)]))
    return Done(items=[Item(kind="text", key=line, label=line) for line in lines])


def _singled_out(people: list[Person], around: str) -> list[Person]:
    """The one whose own department or title, and nobody else's, is in the words."""
    roles = {role: set(terms(role)) for role in paced({person.role for person in people})}
    said = set(terms(around)) - set.intersection(*roles.values())
    named = [person for person in people if roles[person.role] & said]
    return named if len(named) == 1 else people


def _note(context: Context, args: Find, match: Match, person: Person) -> str:
    say, who = context.say, told_apart(context, person)
    if match.by_sound:
        return say("contacts.by_sound", said=args.who, name=who)
    if person.source == "mail" and person.identity not in args.who.lower():
        return say("contacts.from_mail", name=who)
    # A preview gives the address or number, but few know their colleagues' by heart.
    shown = (person.name, f"{person.name} ({_address(context, person, args.need)})")
    is_one_of_several = who not in shown and not match.by_role
    return say("contacts.namesake", name=person.name, who=who) if is_one_of_several else ""
