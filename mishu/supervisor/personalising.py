"""Make what was meant for one person fit another: its words, and its files."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from mishu.intent.plan import WHICH
from mishu.intent.request import Found, LookUp
from mishu.profiles.directory import Person
from mishu.skills.outcomes import Item
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.supervisor import talk
from mishu.supervisor.looking import FILE, declared
from mishu.text.description import describe
from mishu.text.folding import fold, has_han
from mishu.text.lexicon import whole_words


def readdressed(context: Context, words: str, old: Sequence[Person], new: str) -> str:
    """`new` is what the user called the other person: 韩总，… becomes 高工，… or 高远，…"""
    name, opening = name_of(context, new), talk.pattern("salutation").match(fold(words))
    head, rest = "", words
    if opening and any(_addresses(context, opening["name"], one) for one in old):
        was = opening["name"]
        is_first_name = not has_han(was + name) and " " not in was
        called = new if _is_a_form_of_address(context, new) else name
        head = words[: opening.start("name")] + (name.split()[0] if is_first_name else called)
        rest = words[opening.end("name") :]
    forms = [form for one in old for form in (one.name, *one.aliases) if len(form) > 1]
    for found in reversed(list(whole_words(forms).finditer(fold(rest)))) if forms else ():
        rest = rest[: found.start()] + name + rest[found.end() :]
    return head + rest


def like_it(context: Context, file: Item, kind: str, people: Sequence[str]) -> Found:
    """The look-ups for the files of that kind, among which those people's may be."""
    own, every = declared(FILE), Selector(resource=FILE, every=True)
    if file.kind != FILE:
        return ()
    if not kind:
        selectors = [every.having(own.place, PurePosixPath(file.key).parent.name)]
    elif describe(kind, context.lexicon).asks_for(context.lexicon.personal):
        # With no name beside it, "payslip" finds only the user's own.
        selectors = [every.having(own.named_by, f"{name_of(context, p)} {kind}") for p in people]
    else:
        selectors = [every.having(own.named_by, kind)]
    return tuple(
        LookUp(own.find, {WHICH: one, "purpose": "gather"}, "its like") for one in selectors
    )


def name_of(context: Context, words: str) -> str:
    """The name of whoever the words mean, or the words themselves while that is open."""
    match = context.who(words)
    names = {one.name for one in match.people} if match.meant != "near" else set()
    return names.pop() if len(names) == 1 else words


def _addresses(context: Context, words: str, person: Person) -> bool:
    """The directory need not know that 韩梅 is 韩老师 to this user."""
    name = fold(person.name)
    if words in (name, *name.split(), *map(fold, person.aliases)) or words == name[1:] != "":
        return True
    if has_han(words):
        return _is_a_form_of_address(context, words) and bool(set(words) & set(name))
    match = context.who(words)
    return (
        match.meant == "one"
        and not match.by_role
        and any(one.name == person.name for one in match.people)
    )


def _is_a_form_of_address(context: Context, words: str) -> bool:
    titles, familiar = ("|".join(context.lexicon.words(name)) for name in ("titles", "familiar"))
    return bool(re.fullmatch(rf"\w{{1,2}}(?:{titles})|(?:{familiar})\w", words)) and has_han(words)
