"""Several things to send, each with its own sender or time."""

from itertools import pairwise

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.selecting import COMMON, selecting
from mishu.skills.selectors import EXCEPT, TIME
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

_LONGEST_GAP = 60  # bytes between a thing and whom it is from


def things(clause: Clause, holder: str, other: str, lexicon: Lexicon) -> list[Clause]:
    """One clause for each set that is described by itself: "Omar's quote and Nina's from Monday".

    `holder` is the resource whose parts are sent, and `other` the one that is sent whole.
    """
    mine, theirs = (vocabulary().resources[name] for name in (holder, other))
    nouns = (mine.part, theirs.named_by)
    slots = clause.only(mine.part, *selecting(holder), *selecting(other)).slots
    if clause.has(EXCEPT, "own") or any(slot.negated for slot in slots):
        return [clause]
    groups: list[list[Slot]] = []
    for run in _runs(clause, slots, lexicon):
        if groups and _shares(clause, groups[-1], run, mine, nouns):
            groups[-1] += run
        else:
            groups.append(run)
    if len(groups) < 2:
        return [clause]
    return [
        clause.but(slots=[s for s in clause.slots if s in one or s not in slots]) for one in groups
    ]


def _runs(clause: Clause, slots: list[Slot], lexicon: Lexicon) -> list[list[Slot]]:
    runs = [[slot] for slot in slots[:1]]
    for before, slot in pairwise(slots):
        if _is_a_break(clause.between(before, slot), lexicon):
            runs.append([])
        runs[-1].append(slot)
    return runs


def _is_a_break(gap: str, lexicon: Lexicon) -> bool:
    return lexicon.mentions("joining", gap) or bool(small_words("stop").search(fold(gap)))


def _shares(
    clause: Clause, first: list[Slot], second: list[Slot], mine: Resource, nouns: tuple[str, str]
) -> bool:
    """Whether one run needs the other: it names no thing, or does not say where its thing is."""
    one, two = clause.but(slots=first), clause.but(slots=second)
    if not (one.has(*nouns) and two.has(*nouns)):
        return True
    if one.has(*mine.fields) and two.has(*mine.fields):
        return False
    if any(run.has(mine.part) and not run.has(*mine.fields, TIME) for run in (one, two)):
        return True
    if one.has(*mine.fields) or two.has(*mine.fields):
        return not (one.has(TIME) or two.has(TIME))
    # 上周的周报和月报 are both last week's. "The report from Monday and the plan" are not.
    return not (two.has(TIME) or first[-1].name == TIME)


def as_parts(clause: Clause, holder: str, other: str, lexicon: Lexicon) -> Clause:
    """The X that someone sent is an attachment of their mail, so that its filters bind it."""
    mine, theirs = (vocabulary().resources[name] for name in (holder, other))
    if clause.has(mine.part, theirs.place) or not clause.has(mine.party):
        return clause
    slots, named = [one for one in clause.slots if one.name not in COMMON], list[Slot]()
    for before, after in pairwise(slots):
        gap = clause.between(before, after)
        if _is_a_break(gap, lexicon) or lexicon.mentions(theirs.words, gap):
            continue
        if len(gap.encode()) > _LONGEST_GAP or small_words("along").search(fold(gap)):
            continue
        if (before.name, after.name) == (mine.party, theirs.named_by):
            named.append(after)
        elif (before.name, after.name) == (theirs.named_by, mine.party):
            named.append(before)
    return clause.but(slots=[s.called(mine.part) if s in named else s for s in clause.slots])


def count_of_parts(clause: Clause, holder: str, lexicon: Lexicon) -> Slot | None:
    """The "two" of "the two invoices" counts attachments, and that of "two mails" does not."""
    declared = vocabulary().resources[holder]
    for count, part in pairwise(clause.slots):
        if (count.name, part.name) == ("count", declared.part):
            said = count.text + clause.between(count, part)
            is_of_mails = declared.is_called(lexicon, said) or small_words("letters").search(said)
            return None if is_of_mails or clause.has("latest", "oldest") else count
    return None
