"""The coverage check for an LLM's request: which words that matter has it left out?"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mishu.config.workflows import WrittenStep
from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.linking import IT
from mishu.intent.parsers.written import places
from mishu.skills import acts
from mishu.skills.vocabulary import SmallWord, vocabulary
from mishu.text.encoder import Span
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

_SURE = 0.9
_LONGEST_LEAD = 36  # bytes that may lead from dictated words into another task
_OPERATORS: tuple[SmallWord, ...] = ("negation", "condition", "repetition")
_UNUSED = re.compile(r"[^\0]+")


def dropped(
    message: str,
    local: Sequence[Clause],
    steps: Sequence[WrittenStep],
    unmet: Sequence[str],
    lexicon: Lexicon,
) -> list[Span]:
    """Operators, and what the local parsers marked, that are in no step and not called unmet."""
    if all(acts.is_chat(step.skill) for step in steps):
        return []
    if all(step.skill == acts.REWRITE for step in steps):  # it is handed the whole message
        return _recipients(local)
    values = [value for step in steps for texts in step.slots.values() for value in texts]
    values += [str(value) for step in steps for value in step.args.values()]
    characters = list(fold(message))
    for start, end in (span for words in (*values, *unmet) for span in places(words, message)):
        characters[start:end] = "\0" * (end - start)
    rest = "".join(characters)
    own = [fold(one) for one in values if one not in ("true", IT) and not any(places(one, message))]
    written = Counter(name for step in steps for name, texts in step.slots.items() for _ in texts)
    marked = [slot for one in local if not acts.is_chat(one.skill) for slot in one.slots]
    asides = [span for one in local for span in one.asides or ()]
    found = [
        (start, end)
        for start, end in _operators(rest, steps)
        if not any(a < end and start < b for a, b in asides)
        and not any(rest[start:end] in words for words in own)
    ]
    for slot in marked:
        if vocabulary().slot(slot.name).sentence:
            parts = _UNUSED.finditer(rest, slot.start, slot.end)
            found += (one.span() for one in parts if len(one[0].encode()) > _LONGEST_LEAD)
        is_used = "\0" in rest[slot.start : slot.end] or slot.start == slot.end
        # "The man himself" may have become his name.
        is_used |= slot.name == "to" and written["to"] >= sum(one.name == "to" for one in marked)
        if not is_used and _matters(slot, set(written), lexicon, reworded=bool(own)):
            found.append((slot.start, slot.end))
    return sorted(set(found))


def _recipients(local: Sequence[Clause]) -> list[Span]:
    """To reword a text is not to send it."""
    recipients = (slot for one in local for slot in one.only("to").slots)
    return [(slot.start, slot.end) for slot in recipients if slot.confidence >= _SURE]


def _operators(rest: str, steps: Sequence[WrittenStep]) -> Iterator[Span]:
    words = vocabulary()
    names = [name for step in steps for name in step.slots]
    explained = {kind for name in names for kind in words.slot(name.lstrip("!")).explains}
    explained |= {kind for step in steps for kind in words.traits(step.skill).explains}
    # An edit reads its own negations against the open task.
    if any(name[0] == "!" for name in names) or any(s.skill == acts.AMEND for s in steps):
        explained.add("negation")
    rest = small_words("idioms").sub(lambda found: "\0" * len(found[0]), rest)
    for kind in (kind for kind in _OPERATORS if kind not in explained):
        yield from (found.span() for found in small_words(kind).finditer(rest))


def _matters(slot: Slot, names: set[str], lexicon: Lexicon, *, reworded: bool) -> bool:
    """`reworded`: the LLM has put something in its own words, or taken it from an earlier turn."""
    declared = vocabulary().slot(slot.name)
    if slot.confidence < _SURE or slot.name == "ref" or lexicon.is_pronoun(slot.text):
        return False
    if declared.kind != "cue":
        return not (reworded and declared.kind == "free")
    changes = declared.decisive or declared.echo or declared.of or "separately" in declared.explains
    return bool(changes) and (f"!{slot.name}" if slot.negated else slot.name) not in names
