"""People as the items that steps pass to each other."""

from collections import Counter
from collections.abc import Sequence

from mishu.profiles.directory import Person
from mishu.skills.delivery import Delivery
from mishu.skills.outcomes import Failed, Item, Missing
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.folding import has_han, runs
from mishu.text.lexicon import key, searchable
from mishu.text.sounds import syllables

_BUTTON = 60  # characters that the label of a choice keeps
_FEW_PEOPLE = 200  # quicker to go through than to look up every part of a text


def person_item(person: Person, address: str = "", note: str = "") -> Item:
    """`address` is the one to reach them at, where that is settled."""
    ways = [*person.emails, *person.phones]
    return Item(
        kind="person",
        key=address.lower() or person.identity,
        label=_label(person, address or next(iter(ways), "")),
        name=person.name,
        about=" ".join([person.role, *person.aliases, *ways]),
        note=note,
        data={"person": person.model_dump(mode="json"), "address": address},
    )


def _label(person: Person, way: str) -> str:
    """A long name or role gives way to the address, which is what tells namesakes apart."""
    name = "" if person.name == way else person.name
    words = shorten(f"{name} {person.role}", max(_BUTTON - len(way) - 1, 12))
    return f"{words} {way}".strip()


def choices(people: Sequence[Person], *, by_phone: bool = False) -> list[Item]:
    """Items that all read differently, even for namesakes who share a mailbox or a switchboard."""
    held = Counter((one.name, way) for one in people for way in (*one.emails, *one.phones))
    items = []
    for person in people:
        ways = person.phones + person.emails if by_phone else person.emails + person.phones
        ways.sort(key=lambda way: held[person.name, way])
        label = _label(person, next(iter(ways), ""))
        items.append(person_item(person).model_copy(update={"label": label}))
    return items


def told_apart(context: Context, person: Person) -> str:
    """Their name, and if another contact has it too, what tells them from that one."""
    namesakes = context.directory.books.called(person.name)
    others = [one for one in namesakes if one.identity != person.identity]
    if not others:
        return person.name
    if person.role and all(one.role != person.role for one in others):
        return f"{person.name} ({person.role})"
    held = {way for one in others for way in (*one.emails, *one.phones)}
    way = next((way for way in (*person.emails, *person.phones) if way not in held), "")
    detail = f"{person.role} {way}".strip()
    return f"{person.name} ({detail})" if detail else person.name


def person_of(item: Item) -> Person:
    return Person.model_validate(item.data["person"])


def addressed(item: Item) -> str:
    """A recipient as a preview shows them, with the address in full."""
    address = str(item.data["address"])
    return address if item.name == address else f"{item.name} <{address}>"


def spellings(name: str) -> set[str]:
    """A name without spaces, as written and in pinyin, with either part first."""
    parts = syllables(name) if len(runs(name)) == 1 and not name.isascii() else runs(name)
    return {"".join(runs(name)), "".join(parts), "".join(parts[1:] + parts[:1])} - {""}


def named_in(context: Context, text: str) -> list[Person]:
    """Those whose whole name is in the text, in any of its spellings."""
    flat, books = "".join(runs(text)), context.directory.books
    people = books.people if len(books.people) <= _FEW_PEOPLE else books.mentioned(flat)
    return [one for one in people if any(form in flat for form in spellings(one.name))]


def owners(
    context: Context, things: Sequence[Item], people: Sequence[Item]
) -> dict[str, list[Item]]:
    """For each person's key, the things that bear their name, or else their firm's, alone."""
    theirs: dict[str, list[Item]] = {person.key: [] for person in people}
    for thing in things:
        named = [person for person in people if bears(context, thing.label, person.name)]
        named = named or [one for one in people if _bears_firm(thing.name, person_of(one))]
        if len(named) == 1:
            theirs[named[0].key].append(thing)
    return theirs


def bears(context: Context, label: str, name: str) -> bool:
    """张敏华's form is not 张敏's, and Anna Berg's is not Anna Holt's."""
    words, books, whole = searchable(label), context.directory.books, key(name)
    if whole in words and any(other in words for other in books.names_with(whole) - {whole}):
        return False
    if whole in words or any(key(form) in words for form in spellings(name)):
        return True
    parts = [] if has_han(name) else [key(part) for part in runs(name)]
    found = [part for part in parts if part in words]
    return bool(found) and (found == parts or any(books.names_with(p) <= {whole} for p in found))


def _bears_firm(name: str, person: Person) -> bool:
    """A firm goes by the start of its name: 青禾农场 for 青禾农场有限公司."""
    firm = next(iter(runs(person.organization)), "")
    return len(firm) > 1 and key(firm[:4] if has_han(firm) else firm) in searchable(name)


def greeting(context: Context, person: Item, words: str) -> str:
    """The words after the person's name, or after the title that the user called them by."""
    name = person.data.get("called") or person.name
    if has_han(words):
        return context.say("skills.greeting_zh", name=name, words=words)
    first = name if has_han(name) or person.data.get("called") else name.split()[0]
    return context.say("skills.greeting_en", name=first, words=words)


def too_many(context: Context, count: int) -> Failed | None:
    most = context.limits.recipients
    refusal = Failed(text=context.say("skills.too_many_recipients", most=most), declined=True)
    return refusal if count > most else None


def words_of(body: str, results: Sequence[Item]) -> str:
    """Dictated words, then whatever an earlier step found."""
    found = "\n".join(item.label for item in results)
    joint = "\n" if "\n" in found or "://" in found else " " * body[-1:].isascii()
    return joint.join(filter(None, (body, found)))


def ask_words(context: Context, gist: str) -> Missing:
    text = context.say("skills.no_prose" if gist else "skills.ask_words")
    return Missing(text=text, topic="words", argument="body")


def mishaps(context: Context, deliveries: Sequence[Delivery]) -> list[str]:
    phrase = {"refused": "skills.refused_by", "unknown": "skills.unknown_for"}
    return [
        context.say(phrase[one.state], to=one.to, detail=one.detail)
        for one in deliveries
        if one.state != "accepted"
    ]
