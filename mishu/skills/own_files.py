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
    firm = "" if context.is_colleague(person) else next(iter(runs(person.organization)), "")
    starts = range(len(firm), _SHORTEST_FIRM - 1, -1) if has_han(firm) else [len(firm)]
    forms = (firm[:length] for length in starts if length >= _SHORTEST_FIRM)
    return next(([form] for form in forms if key(form) in searchable(label)), [])


def kind_of(context: Context, file: Item, person: Person) -> str:
    """What a file is, whoever's it may be: 考核表 for 考核表_韩梅.pdf."""
    return _unnamed(context, PurePosixPath(file.name).stem, person, file.label)


def _unnamed(context: Context, text: str, person: Person, label: str = "") -> str:
    words = fold(text)
    for form in sorted(mark(context, label or text, person, loosely=True), key=len, reverse=True):
        words = words.replace(fold(form), " ")
    return " ".join(runs(words))
