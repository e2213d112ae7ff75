"""Find someone's file that is to them what another file was to its owner."""

from pathlib import PurePosixPath

from rapidfuzz import fuzz

from mishu.profiles.directory import Person
from mishu.skills.outcomes import Ambiguous, Done, Item, NotFound, Outcome
from mishu.skills.people import bears, person_of, spellings
from mishu.skills.picking import MOST_CHOICES
from mishu.skills.skill import Args, Context
from mishu.text.folding import fold, has_han, runs
from mishu.text.lexicon import key, searchable

_SHORTEST_FIRM = 2  # characters


class Own(Args, frozen=True):
    like: Item
    was: Item  # whose that is
    people: list[Item]
    among: list[Item] = []
    may_be_the_same: bool = False  # the user did not say whose, so `like` itself is offered


async def find_own(context: Context, args: Own) -> Outcome:
    say, like, old, found = context.say, args.like, person_of(args.was), []
    for person in map(person_of, args.people):
        is_a_firms = not _names(context, like.label, old, loosely=True)
        if is_a_firms and (context.is_colleague(person) or mark(context, like.label, person)):
            found.append(like)
            continue
        theirs = [one for one in args.among if mark(context, one.label, person) and one != like]
        pattern = _unnamed(context, like.label, old)
        same = [one for one in theirs if _unnamed(context, one.label, person) == pattern]
        if len(same) == 1 or (len(theirs) == 1 and is_a_firms):
            found += same or theirs
            continue
        text = say("skills.no_own_like", who=person.name, name=like.name)
        if theirs[1:]:
            theirs.sort(key=lambda one: -fuzz.ratio(one.label, like.label))
            text = say("skills.which_own", who=person.name)
            return Ambiguous(text=text, candidates=theirs[:MOST_CHOICES])
        offered = theirs or ([like] if args.may_be_the_same else [])
        return NotFound(text=text, topic="file", candidates=offered)
    return Done(items=found)


def _names(context: Context, label: str, person: Person, *, loosely: bool) -> list[str]:
    name, lexicon = person.name, context.lexicon
    if bears(context, label, name):
        return [name, *spellings(name), *runs(name)]
    forms = [*person.aliases, *([name[1:]] if has_han(name) and name[2:] else [])]
    if loosely and has_han(name):
        forms += [word + name[0] for word in lexicon.words("familiar")]
        forms += [name[0] + word for word in lexicon.words("titles")]
    return [form for form in forms if form[1:] and key(form) in searchable(label)]


def mark(context: Context, label: str, person: Person, *, loosely: bool = False) -> list[str]:
    """The words by which a path is named after someone, or after their firm if it is another.

    `loosely`, 小韩 counts too: enough to keep a file from others, but not to pick it for her.
    """
    if names := _names(context, label, person, loosely=loosely):
        return names
    if context.is_colleague(person) or not (form := _firm_in(context, label, person.organization)):
        return []
    # 远航科技_报价 is not for 远航物流, though 远航_报价 may be.
    firms = {one.organization for one in context.directory.people}
    rivals = (_firm_in(context, label, firm) for firm in firms if form in fold(firm))
    return [] if any(form in rival and form != rival for rival in rivals) else [form]


def _firm_in(context: Context, label: str, organization: str) -> str:
    """The longest start of a firm's name in a path. The place that it opens with names no firm."""
    openings, said = context.lexicon.words("firm_openings"), searchable(label)
    firm = next((run for run in runs(organization) if run not in openings), "")
    if not has_han(firm):
        return firm if len(firm) >= _SHORTEST_FIRM and key(firm) in said else ""
    name = firm
    while opening := max((one for one in openings if name.startswith(one)), key=len, default=""):
        name = name.removeprefix(opening)
    place = firm.removesuffix(name)
    for start in (name[:length] for length in range(len(name), _SHORTEST_FIRM - 1, -1)):
        if key(place + start) in said:
            return place + start
        if start in runs(label):  # by itself, since 招商银行 is not 中国银行
            return start
    return firm if firm[1:] and key(firm) in said else ""


def kind_of(context: Context, file: Item, person: Person) -> str:
    """What a file is, whoever's it may be: 考核表 for 考核表_韩梅.pdf."""
    return _unnamed(context, PurePosixPath(file.name).stem, person, file.label)


def _unnamed(context: Context, text: str, person: Person, label: str = "") -> str:
    words = fold(text)
    for form in sorted(mark(context, label or text, person, loosely=True), key=len, reverse=True):
        words = words.replace(fold(form), " ")
    return " ".join(runs(words))
