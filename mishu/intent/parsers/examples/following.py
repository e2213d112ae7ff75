"""Let a task that sends or saves "it" take what a plug-in has just given."""

from collections.abc import Collection, Sequence

from mishu.intent.arguments import MADE
from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.examples.words import listed
from mishu.intent.plan import PREVIOUS
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.description import describe
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon, key


def follow(
    clauses: Sequence[Clause], plugins: Collection[str], lexicon: Lexicon, earlier: str
) -> list[Clause]:
    """`earlier` describes what a plug-in gave in the turn before, if one did."""
    followed: list[Clause] = []
    about, source = earlier, ""
    for clause in clauses:
        if source and clause.skill == acts.AMEND and clause.has("to"):  # a bare "to Nora"
            clause = clause.but(skill=acts.TELL)
        if clause.skill in plugins:
            about, source = f"{about * bool(source)} {clause.text}", PREVIOUS
        elif about and _leans(clause, about, lexicon, at_once=bool(source)):
            clause, source = _taking(clause, source), PREVIOUS
        elif not acts.is_chat(clause.skill):
            about = ""
        followed.append(clause)
    return followed


def _leans(clause: Clause, about: str, lexicon: Lexicon, *, at_once: bool) -> bool:
    words = vocabulary()
    traits, resources = words.traits(_meant(clause)), words.resources.values()
    places = [name for one in resources for name in one.fields if words.slot(name).kind == "place"]
    if not (traits.medium or traits.keeps) or clause.has("ordinal", "gist", *places):
        return False
    parties = [name for one in resources for name in (one.party, one.other_party)]
    if not _replies(clause) and clause.has("time", *parties):
        return False
    own = clause.text_outside("body", "subject")
    if traits.medium and any(lexicon.mentions(one.words, own) for one in resources if one.detail):
        return False
    things = [slot for slot in clause.slots if slot.name in _things(clause)]
    if not things:
        return at_once and not clause.has("body")
    pointers = ("ref", "result") if at_once else ("ref",)
    return all(slot.name in pointers or _is_it(slot, clause, about, lexicon) for slot in things)


def _meant(clause: Clause) -> str:
    """The neural parser has seen no plug-in, so it takes "it" for a mail or a drive file."""
    return vocabulary().traits(clause.skill).in_hand or clause.skill


def _replies(clause: Clause) -> bool:
    traits = vocabulary().traits(_meant(clause))
    return bool(traits.medium and traits.of and not traits.channel)


def _things(clause: Clause) -> set[str]:
    """In a reply, a topic or a pointer is about the mail that is answered."""
    words = vocabulary()
    named = {
        n
        for one in words.resources.values()
        if one.words
        for n in (one.named_by, one.detail, one.part)
    }
    answered = (
        {words.resources[words.traits(clause.skill).of].named_by, "ref"}
        if _replies(clause)
        else set()
    )
    return (named | {"result", "ref"}) - answered


def _is_it(slot: Slot, clause: Clause, about: str, lexicon: Lexicon) -> bool:
    """Whether the words only say "the result", or repeat what the plug-in was asked."""
    rest = listed("results").sub(lambda found: " " * len(found[0]), fold(clause.text))
    words = rest[slot.start - clause.start : slot.end - clause.start]
    needs = describe(words, lexicon, types=False).needs
    return all(any(form in key(about) for form in (n.said, *n.forms)) for n in needs)


def _taking(clause: Clause, source: str) -> Clause:
    skill, words = _meant(clause), vocabulary()
    # "Send it to Nora" names no channel, and only a mail can carry whatever it turns out to be.
    if skill == acts.TELL or not clause.channel_named:
        skill = words.channels[-1]
    taking = clause.without(*_things(clause)).implying(MADE, source)
    confidence = max(clause.confidence, 0.9)
    return taking.but(
        skill=skill, rivals=[], confidence=confidence, channel_named=True, asides=None
    )
