"""From a clause's slots to a selector: the grammar of and, or and not."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.skills.selectors import (
    EXCEPT,
    ORDERS,
    SIZE,
    TIME,
    AllOf,
    AnyOf,
    Is,
    Not,
    Selector,
    Where,
    tests_in,
)
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.text.coordination import unfold
from mishu.text.description import Description, describe
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

#: The slots that can be said of any resource.
COMMON = (TIME, SIZE, EXCEPT, "count", "every", "ref", "ordinal", *ORDERS)
_NEAR = 12  # bytes between two parts of one description: a few characters, or a word or two


def selecting(resource: str) -> tuple[str, ...]:
    return *vocabulary().resources[resource].fields, *COMMON


def describes(clause: Clause, resource: str) -> bool:
    """Whether the clause says which items it is about, other than by pointing."""
    return clause.has(*set(selecting(resource)) - {"every", "ref", "ordinal"})


def in_terms_of(clause: Clause, resource: str) -> Clause:
    """An answer does not say what it is about: its `time` may be another field's name for one."""
    declared = vocabulary().resources.get(resource)
    return clause.renamed(declared.borrows) if declared else clause


def selector_of(clause: Clause, resource: str, lexicon: Lexicon) -> Selector:
    declared = vocabulary().resources[resource]
    slots = [slot for slot in clause.slots if slot.name in (*declared.fields, TIME, SIZE)]
    slots = list({_sameness(slot): slot for slot in slots}.values())
    wanted = [slot for slot in slots if not slot.negated]
    wanted = wanted if declared.read else _less_restated(clause, wanted, declared.named_by)
    where: list[Where] = []
    if declared.detail:
        names = [
            Is(field=declared.named_by, values=[one]) for one in parts(clause, resource, lexicon)
        ]
        where += [AnyOf(any_of=list(names))] if len(names) > 1 else names
        wanted = [slot for slot in wanted if slot.name not in (declared.named_by, declared.detail)]
    elif pairs := _paired(wanted, declared):
        where.append(AnyOf(any_of=[AllOf(all_of=[_is(a), _is(b)]) for a, b in pairs]))
        wanted = [slot for slot in wanted if not any(slot in pair for pair in pairs)]
    where += _wanted(clause, wanted, lexicon)
    where += _ruled_out(clause, [slot for slot in slots if slot.negated])
    spared = (slot for slot in clause.slots if slot.name == EXCEPT)
    return Selector(
        resource=resource,
        where=[*where, *(Not(unless=_is(slot)) for slot in spared)],
        order=next((order for order in ORDERS if clause.all(order)), None),
        count=clause.first("count"),
        every=clause.has("every"),
        ref=clause.first("ref"),
        ordinal=" ".join(clause.all("ordinal")),
    )


def narrowed(old: Selector, new: Selector) -> Selector:
    """Both, but a new sender, time or place takes the old one's place, as does an opposite cue."""

    def is_replaced(where: Where) -> bool:
        return any(
            mine.field == theirs.field
            and (kind == "cue" or (kind != "free" and _are_wanted(where, other)))
            for other in new.where
            for mine in tests_in(where)
            for theirs in tests_in(other)
            if (kind := vocabulary().slot(mine.field).kind)
        )

    if new.ordinal or (old.order and old.limit and old.count) or old.ordinal:  # among those shown
        return new.but(ref=new.ref or "…")
    where = [*(one for one in old.where if not is_replaced(one)), *new.where]
    order = new.order or old.order
    return old.but(
        where=where, order=order, count=new.count or old.count, every=not new.order and old.every
    )


def _are_wanted(*parts: Where) -> bool:
    return not any(isinstance(one, Not) for one in parts)


def phrases(clause: Clause, resource: str) -> list[str]:
    """Each item's description, with any details that come after it."""
    declared = vocabulary().resources[resource]
    slots = [s for s in clause.slots if s.name in (declared.named_by, declared.detail)]
    groups: list[list[Slot]] = []
    for slot in (slot for slot in slots if not slot.negated):
        last = groups[-1] if groups else []
        gap = clause.between(last[-1], slot) if last else ""
        is_named = any(one.name == declared.named_by for one in last)
        goes_on = slot.name == declared.detail or not is_named or small_words("of").fullmatch(gap)
        if last and goes_on and not (is_named and _is_a_joiner(gap)):
            last.append(slot)
        else:
            groups.append([slot])
    return ["，".join(slot.text for slot in group) for group in groups]


def _is_a_joiner(gap: str) -> bool:
    said = fold(gap).strip()
    return said != "," and any(small_words(name).fullmatch(said) for name in ("both", "either"))


def parts(
    clause: Clause, resource: str, lexicon: Lexicon, earlier: Sequence[str] = ()
) -> list[str]:
    """One description an item: "the front and back of my ID" is two."""
    found = unfold(phrases(clause, resource), lexicon, earlier)
    return [one for one in found if describe(one, lexicon) != Description()] or found


def _less_restated(clause: Clause, slots: list[Slot], named_by: str) -> list[Slot]:
    """A title is short, so of "the dentist, I mean the check-up" it can only have the second."""
    names = [slot for slot in slots if slot.name == named_by]
    restating = small_words("restating")
    replaced = [a for a, b in pairwise(names) if restating.search(fold(clause.between(a, b)))]
    return [slot for slot in slots if slot not in replaced]


def _sameness(slot: Slot) -> object:
    """A cue says the same thing however often it is there."""
    return (slot.name, slot.negated) if vocabulary().slot(slot.name).kind == "cue" else slot


def _is(*slots: Slot) -> Is:
    return Is(field=slots[0].name, values=[slot.text for slot in slots])


def _paired(slots: list[Slot], declared: Resource) -> list[tuple[Slot, Slot]]:
    """By whom or by when, as in "Monday's review and Friday's interview"."""
    telling = (one for one in declared.fields if vocabulary().slot(one).kind in ("person", "time"))
    return next(filter(None, (_pairs(slots, one, declared.named_by) for one in telling)), [])


def _pairs(slots: list[Slot], party: str, named_by: str) -> list[tuple[Slot, Slot]]:
    """In "Omar's quote and Nina's invoice", each topic goes with its own sender."""
    named = [slot for slot in slots if slot.name in (party, named_by)]
    pairs = list(zip(named[::2], named[1::2], strict=False))
    alike = {(a.name, b.name) for a, b in pairs}
    is_paired = len(pairs) > 1 and len(named) % 2 == 0 and len(alike) == 1
    return pairs if is_paired and pairs[0][0].name != pairs[0][1].name else []


def _wanted(clause: Clause, slots: list[Slot], lexicon: Lexicon) -> Iterator[Where]:
    """An item has one sender and one place, so several of those are alternatives."""
    chains = [[slot] for slot in slots[:1]]
    for before, slot in pairwise(slots):
        gap = clause.between(before, slot)
        is_short = len(gap.encode()) <= 2 * _NEAR
        is_alike = before.name in (slot.name, vocabulary().slot(slot.name).opposite)
        listed = is_alike and lexicon.mentions("joining", gap)
        listed = listed or _starts_another_set(gap, slot, lexicon)
        listed = listed or _are_two_names(clause, before, slot)
        if is_short and (listed or small_words("either").search(fold(gap))):
            chains[-1].append(slot)
        else:
            chains.append([slot])
    single: dict[str, list[Slot]] = {}
    for chain in filter(_is_of_one_field, chains):
        if not vocabulary().slot(chain[0].name).several:
            single.setdefault(chain[0].name, []).extend(chain)
    for chain in chains:
        if chain[0] not in single.get(chain[0].name, ()):
            is_one = not chain[1:] or _is_of_one_field(chain)
            yield _is(*chain) if is_one else AnyOf(any_of=[_is(slot) for slot in chain])
        elif chain[0] is single[chain[0].name][0]:
            yield _is(*single[chain[0].name])


def _is_of_one_field(chain: list[Slot]) -> bool:
    is_named = vocabulary().slot(chain[0].name).kind in ("person", "place")
    return is_named and len({slot.name for slot in chain}) == 1


def _are_two_names(clause: Clause, first: Slot, second: Slot) -> bool:
    """In "the Acme and webinar ones", a sender and a topic are each a name for a mail."""
    resources = vocabulary().resources.values()
    are_names = any({first.name, second.name} == {one.party, one.named_by} for one in resources)
    rest = fold(clause.text[second.end - clause.start :])
    is_joined = small_words("listing").fullmatch(fold(clause.between(first, second)).strip())
    return bool(are_names and is_joined and not small_words("related").match(rest))


def _starts_another_set(gap: str, slot: Slot, lexicon: Lexicon) -> bool:
    """In "Omar's mails and the invoice one", the first description has ended with its noun."""
    words, (first, *others) = vocabulary(), lexicon.split_at("joining", gap)
    nouns = (one.words for one in words.resources.values() if one.party)
    has_ended = bool(others) and any(lexicon.mentions(name, first) for name in nouns)
    is_next = has_ended and not describe(others[-1], lexicon).needs
    return is_next and words.slot(slot.name).kind in ("person", "free")


def _ruled_out(clause: Clause, slots: list[Slot]) -> Iterator[Where]:
    """One thing is ruled out by "not Omar's from Monday", and two by "not Omar's or Monday's"."""
    groups = [[slot] for slot in slots[:1]]
    for before, slot in pairwise(slots):
        gap = fold(clause.between(before, slot))
        apart = any(
            small_words(name).search(gap) for name in ("either", "both", "stop", "negation")
        )
        own_negator = small_words("negation").search(fold(slot.text + " " + before.text))
        if apart or own_negator or len(gap.encode()) > _NEAR or before.name == slot.name:
            groups.append([slot])
        else:
            groups[-1].append(slot)
    for group in groups:
        yield Not(unless=AllOf(all_of=[_is(slot) for slot in group]) if group[1:] else _is(*group))
