"""The interpretations of one clause that are worth trying against the user's data."""

from collections.abc import Callable

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.existing import as_told, change_first, with_old_time
from mishu.intent.selecting import describes
from mishu.skills import acts
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.text.description import describe
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

_ODDS = 0.3  # for the same words said of another resource
_SURE = 0.9


def alternatives(
    clause: Clause, channel: str, is_likely: Callable[[Clause], bool], lexicon: Lexicon
) -> list[Clause]:
    """`channel` is the skill that last sent something."""
    words = vocabulary()
    if clause.skill == acts.TELL or (channel and not clause.channel_named):
        carries_detail = any(clause.has(one.part) for one in words.resources.values() if one.less)
        channels = [channel] if channel else words.channels[: 1 if carries_detail else None]
        share = clause.confidence / len(channels)
        return [clause.but(skill=skill, confidence=share) for skill in channels]
    found = [clause, *(one for one in clause.rivals if is_likely(one) and _keeps(one, clause))]
    found = change_first([as_told(with_old_time(one)) for one in found])
    found += _with_place_as_goal(clause)
    other = _of_another_resource(clause, lexicon)
    if other and all(one.skill != other.skill for one in found):
        reason = f"the same words as {clause.skill}, said of another kind of thing"
        found.append(other.but(confidence=clause.confidence * _ODDS, reason=reason))
    elif other and not clause.without("ref", "ordinal", "every").slots:  # "these" says no kind
        least = clause.confidence * _ODDS
        found = [
            one.but(confidence=max(one.confidence, least)) if one.skill == other.skill else one
            for one in found
        ]
    return sorted(found, key=lambda one: -one.confidence)


def _with_place_as_goal(clause: Clause) -> list[Clause]:
    """ "A copy in Archive" may say where it goes, when nothing else does."""
    traits = vocabulary().traits(clause.skill)
    if not traits.copies or clause.has("dest"):
        return []
    place = vocabulary().resources[traits.of].place
    rival = clause.renamed({place: "dest"}).but(confidence=clause.confidence * _ODDS, rivals=[])
    return [rival] if clause.has(place) else []


def _keeps(rival: Clause, clause: Clause) -> bool:
    """A rival that drops a filter would find more, and so seem to fit the user's data better."""
    declared = ((slot, vocabulary().slot(slot.name)) for slot in clause.slots)
    return all(
        any(map(slot.overlaps, rival.slots))
        for slot, kind in declared
        if kind.echo and slot.confidence >= _SURE
    )


def counterpart(clause: Clause, resource: str) -> Clause | None:
    """The clause with the skill that does the same to that resource."""
    words = vocabulary()
    own, other = words.traits(clause.skill), words.resources[resource]
    skills = (id for id, one in words.skills.items() if (one.verb, one.of) == (own.verb, resource))
    if not (own.verb and own.of and (skill := next(skills, ""))):
        return None
    mine = words.resources[own.of]
    describing = filter(None, (mine.detail, mine.party, mine.part))
    names = dict.fromkeys(describing, other.detail or other.named_by)
    return clause.renamed(names | {mine.named_by: other.named_by}).but(skill=skill, rivals=[])


def _of_another_resource(clause: Clause, lexicon: Lexicon) -> Clause | None:
    words, text = vocabulary(), clause.text_outside("body", "subject")
    traits = words.traits(clause.skill)
    readable = {name: one for name, one in words.resources.items() if one.read}
    named = [name for name, one in readable.items() if lexicon.mentions(one.words, text)]
    if traits.looks_up and not traits.of and clause.slots and (named or clause.confidence < _SURE):
        # What is in neither the contacts nor memory may be in a mail or a file.
        question = Slot(name="question", text=clause.text, start=clause.start, end=clause.end)
        place = readable[named[0]] if named else next(r for r in readable.values() if r.party)
        return clause.but(skill=place.read, slots=[question], rivals=[])
    if traits.lists and traits.lists not in named and clause.slots:
        mine, theirs = readable[traits.lists], next(r for r in readable.values() if r.party)
        return clause.renamed({mine.place: theirs.place}).but(skill=theirs.search, rivals=[])
    if traits.of not in readable:
        return None
    other = next(name for name in readable if name != traits.of)
    if traits.of in named and not (clause.has("ref") and readable[traits.of].party):
        return None
    if _only_of(clause, readable[traits.of], lexicon) and other not in named:
        return None
    if clause.all(readable[traits.of].named_by) == ["…"]:  # "the file" says its kind, and no more
        return None
    if traits.medium and not readable[traits.of].party and _are_files(clause, readable[traits.of]):
        return None
    said = describes(clause, traits.of) or clause.has("ref", "ordinal", "question")
    return counterpart(clause, other) if said else None


def _are_files(clause: Clause, resource: Resource) -> bool:
    """Several things, or "my passport", are not the mail that happens to mention them."""
    named = [slot for slot in clause.slots if slot.name == resource.named_by]
    before = (fold(clause.text[: slot.start - clause.start]) for slot in named)
    return len(named) > 1 or any(map(small_words("owning").search, before))


def _only_of(clause: Clause, resource: Resource, lexicon: Lexicon) -> bool:
    if resource.party and vocabulary().traits(clause.skill).verb == "read":  # a wrong read is cheap
        return False
    own = set(resource.fields) - {resource.named_by, resource.detail}
    typed = resource.detail and describe(" ".join(clause.all(resource.named_by)), lexicon).types
    parts = [one.part for one in vocabulary().resources.values()]
    return bool(typed) or clause.has(*own, *parts)
