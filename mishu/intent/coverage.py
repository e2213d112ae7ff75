"""Find the words of a clause that nothing accounts for, so that Mishu asks and does not act."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import get_args

import yaml

from mishu.intent.clause import Clause, Slot
from mishu.skills import acts
from mishu.skills.vocabulary import SmallWord, vocabulary
from mishu.text.addresses import find_emails
from mishu.text.encoder import Span
from mishu.text.folding import fold
from mishu.text.times import UNCHANGED

_REACH = 40  # characters around a word in which its phrase is looked for
_IN_A_WORD = re.compile(r"(?<=[A-Za-z'’])[A-Za-z'’]")
#: An edit reads its own negations and numbers against the open task.
_IN_DIALOGUE: tuple[SmallWord, ...] = ("condition", "repetition")
_NEGATION: tuple[SmallWord, ...] = ("negation",)


@cache
def small_words(kind: str) -> re.Pattern[str]:
    lists = yaml.safe_load(Path(__file__).with_name("small_words.yaml").read_text("utf-8"))
    # ASCII, so that an English word ends where Chinese begins. Idioms repeat any character.
    return re.compile("|".join(lists[kind]), 0 if kind == "idioms" else re.ASCII)


def loose_words(clause: Clause) -> Iterator[Span]:
    """The places of small words that are in no slot, and that no slot accounts for."""
    text = small_words("idioms").sub(lambda found: "\0" * len(found[0]), fold(clause.text))
    text = clause.blanking_slots(text)
    for kind in _IN_DIALOGUE if acts.is_dialogue(clause.skill) else get_args(SmallWord):
        if kind in vocabulary().traits(clause.skill).explains:
            continue
        explaining = [slot for slot in clause.slots if _explains(slot, kind)]
        if kind == "quantity":  # "these two" sums up a list of them
            explaining += [b for a, b in pairwise(clause.slots) if _are_listed(clause, a, b)]
        for found in small_words(kind).finditer(text):
            start, end = _phrase(text, found.span())
            # "Keep the lease, don't delete that" says one thing twice, but only side by side.
            low, high = _phrase(text, (max(start - 1, 0), end + 1))
            if _has_slot(clause, start, end):
                low, high = start, end
            near = any(_is_in(slot, clause, low, high) for slot in explaining)
            is_loose = not (near or (explaining and kind != "negation"))
            if clause.has(*vocabulary().of_kind("time")) if kind == "time" else is_loose:
                yield clause.start + found.start(), clause.start + found.end()


def _are_listed(clause: Clause, first: Slot, second: Slot) -> bool:
    is_joined = small_words("listing").fullmatch(fold(clause.between(first, second)).strip())
    return second.name != "to" and (first.name == second.name or bool(is_joined))


def left_over(clause: Clause) -> list[str]:
    """The phrases that were not used."""
    if clause.asides is None:
        return clause.all("unmet")
    if acts.is_dialogue(clause.skill):
        return [*clause.all("unmet"), *_quoted(clause, list(loose_words(clause)), [])]
    places = [word for word in loose_words(clause) if not _is_aside(clause, word)]
    places += _stray_addresses(clause)
    swallowing = [
        slot for slot in clause.slots if _swallows(slot) or _lacks_a_negator(clause, slot)
    ]
    unused = [*clause.all("unmet"), *_quoted(clause, places, swallowing)]
    traits = vocabulary().traits(clause.skill)
    describes = traits.of or clause.has(*vocabulary().of_kind("free", "person"))
    if not (describes or traits.medium or traits.personal):  # so they are no mere background
        unused += (words for words, apart in _unfamiliar(clause) if not apart)
    return list(dict.fromkeys(unused))


def second_task(clause: Clause) -> list[str]:
    """What follows a "then" in the middle of a message's first task, which waits for nothing."""
    inner = (slot for slot in clause.slots[1:-1] if slot.name == "after")
    is_tagged = clause.asides is not None and not vocabulary().traits(clause.skill).medium
    return [clause.text[slot.start - clause.start :] for slot in inner if is_tagged][:1]


def remarks(clause: Clause) -> list[str]:
    """The phrases with a small or an unfamiliar word that the parser takes to change nothing."""
    if clause.asides is None:
        return []
    # A slot ends the phrase, or the quotation would call a part of the request a remark.
    apart = clause.but(text=clause.blanking_slots(clause.text).replace("\0", ","))
    small = _quoted(apart, [word for word in loose_words(clause) if _is_aside(clause, word)], [])
    others = (words for words, _ in _unfamiliar(clause) if not any(words in one for one in small))
    return list(dict.fromkeys([*small, *others]))


def operators(clause: Clause) -> Iterator[tuple[SmallWord, str]]:
    """The exceptions, conditions and repetitions in a clause, whether or not they were used."""
    for kind in (*_NEGATION, *_IN_DIALOGUE):
        marked = (s for s in clause.slots if s.negated or s.name in ("except", "if", "none"))
        yield from ((kind, slot.text) for slot in marked if _explains(slot, kind))
    for start, end in loose_words(clause) if clause.asides is not None else ():
        word = clause.text[start - clause.start : end - clause.start]
        kinds = (k for k in (*_NEGATION, *_IN_DIALOGUE) if small_words(k).fullmatch(fold(word)))
        yield from ((kind, word) for kind in kinds if not _is_aside(clause, (start, end)))


def explained_by(slot: Slot) -> list[SmallWord]:
    return [*vocabulary().slot(slot.name).explains, *(_NEGATION if slot.negated else ())]


def _explains(slot: Slot, kind: SmallWord) -> bool:
    return kind in explained_by(slot)


def _swallows(slot: Slot) -> bool:
    """Whether a value has taken in a small word, as in `[不是老周](to)`."""
    declared, text = vocabulary().slot(slot.name), fold(slot.text)
    if _explains(slot, "negation") or declared.kind == "dictated":
        return False
    text = small_words("not_negating").sub(" ", small_words("idioms").sub(" ", text))
    if declared.kind == "time":
        text = UNCHANGED.sub(" ", text)
    if declared.kind == "cue":
        counted = small_words("quantity").search(text)
        selects = declared.echo or declared.of
        return bool(selects and not counted and small_words("negation").search(text))
    describes = declared.echo or declared.kind in ("person", "place")
    return bool(describes and small_words("plain").search(text))


def _lacks_a_negator(clause: Clause, slot: Slot) -> bool:
    """Whether something was ruled out with no word for that, as in "only the PDFs"."""
    declared = vocabulary().slot(slot.name)
    if not (slot.negated or declared.rules_out):
        return False
    text = clause.text if declared.kind == "cue" else clause.text_outside(slot.name)
    text = small_words("not_negating").sub(" ", fold(text))
    return not any(small_words(kind).search(text) for kind in ("negation", "sparing"))


def _unfamiliar(clause: Clause) -> Iterator[tuple[str, bool]]:
    """Each word, or all of its phrase if that stands apart from the request, and which it is."""
    text = fold(clause.text)
    for start, end in ((a - clause.start, b - clause.start) for a, b in clause.unfamiliar):
        low, high = _phrase(text, (start, end))
        is_all = not any(map(str.isalnum, text[:low] + text[high:]))
        if is_all or _has_slot(clause, low, high):
            yield clause.text[start:end], False
        else:
            yield _whole_words(clause.text, low, high), True


def _stray_addresses(clause: Clause) -> Iterator[Span]:
    for found in find_emails(fold(clause.text)):
        if not _has_slot(clause, *found.span()):
            yield clause.start + found.start(), clause.start + found.end()


def _is_aside(clause: Clause, word: Span) -> bool:
    return any(start < word[1] and word[0] < end for start, end in clause.asides or ())


def _is_in(slot: Slot, clause: Clause, start: int, end: int) -> bool:
    return slot.start - clause.start < end and start < slot.end - clause.start


def _has_slot(clause: Clause, start: int, end: int) -> bool:
    return any(_is_in(slot, clause, start, end) for slot in clause.slots)


def _phrase(text: str, word: Span) -> Span:
    """From the stop before a word to the one after it."""
    stop, low, high = small_words("stop"), max(word[0] - _REACH, 0), word[1] + _REACH
    before = [found.end() for found in stop.finditer(text, low, word[0])]
    after = stop.search(text, word[1], high)
    return max([low, *before]), after.start() if after else min(high, len(text))


def _quoted(clause: Clause, places: list[Span], slots: list[Slot]) -> list[str]:
    text, places = fold(clause.text), sorted([*places, *((s.start, s.end) for s in slots)])
    phrases: list[Span] = []
    for start, end in places:
        if not phrases or start - clause.start >= phrases[-1][1]:
            phrases.append(_phrase(text, (start - clause.start, end - clause.start)))
    return [_whole_words(clause.text, start, end) for start, end in phrases]


def _whole_words(text: str, start: int, end: int) -> str:
    """A long phrase is cut, but not inside an English word."""
    if _IN_A_WORD.match(text, start):
        start = text.find(" ", start, end) + 1 or start
    if _IN_A_WORD.match(text, end):
        end = max(text.rfind(" ", start, end), 0) or end
    return text[start:end].strip()
