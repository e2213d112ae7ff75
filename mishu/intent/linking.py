"""What a message's clauses leave out because another of them says it."""

import re
from collections.abc import Sequence

from mishu.intent.alternatives import counterpart
from mishu.intent.clause import Clause, Slot
from mishu.intent.selecting import describes
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import terms
from mishu.text.lexicon import Lexicon

CONDITION = ("if", "none", "amount")
IT = "…"  # the words of a pointer that was left unsaid
_WHOSE = re.compile(r"(?:的|['’]s)\s*")


def link(clauses: Sequence[Clause], lexicon: Lexicon) -> list[Clause]:
    linked: list[Clause] = []
    for clause in _sharing(clauses):
        tasks = [one for one in linked if not acts.is_chat(one.skill)]
        only_compares = clause.has(*CONDITION) and not clause.without(*CONDITION, "ref").slots
        if (
            only_compares
            and not acts.is_chat(clause.skill)
            and linked
            and vocabulary().traits(linked[-1].skill).tests
        ):
            linked[-1] = linked[-1].joined(clause.without("ref"))  # "Add it up. If it is under 500"
            continue
        if tasks and not acts.is_chat(clause.skill):
            test = next((one for one in reversed(tasks) if one.has(*CONDITION)), None)
            clause = _with_person(test, clause, lexicon) if test else clause
            clause = _as_otherwise(tasks[-1], clause, lexicon) if clause.has("else") else clause
            clause = _with_object(
                test if test and clause.has("else") else tasks[-1], clause, lexicon
            )
            clause = _inheriting(test or tasks[-1], _with_noun(tasks, clause))
            clause = _with_result(tasks[-1], clause, lexicon)
        if clause.has("result"):
            linked = _asking(linked, clause)
        linked += [clause, *_sending_on(clause, lexicon)]
    return linked


def condition_first(clauses: Sequence[Clause]) -> list[Clause]:
    """Move a condition that trails its tasks, as in "text her, if he has written"."""
    tasks = [one for one in clauses if one.skill != acts.SMALLTALK]
    conditions = [one for one in tasks if one.has(*CONDITION)]
    if len(conditions) != 1 or tasks[0] is conditions[0]:
        return tasks or list(clauses)
    at = tasks.index(conditions[0])
    trails = all(one.has("else") for one in tasks[at + 1 : at + 2])
    looks = vocabulary().traits(tasks[at - 1].skill).tests
    return [tasks[at], *tasks[:at], *tasks[at + 1 :]] if trails and not looks else tasks


def _sharing(clauses: Sequence[Clause]) -> list[Clause]:
    """Give each send the words of "…, and tell them all that it is final"."""
    shared = [
        s for one in clauses if one.has("shared") for s in one.slots if s.name in ("body", "gist")
    ]
    return [
        one.borrowing(shared)
        if vocabulary().traits(one.skill).medium and not one.has("body", "gist")
        else one
        for one in clauses
    ]


def _as_otherwise(then: Clause, clause: Clause, lexicon: Lexicon) -> Clause:
    """In "send it to Nina, otherwise to Omar", only the recipient changes."""
    words = vocabulary()
    if not (words.traits(then.skill).medium and words.traits(clause.skill).medium):
        return clause
    if not clause.without("else", "to", "address", "ref").slots:
        rest = then.without("to", "address", "else", "after").slots
        return clause.without("ref").but(skill=then.skill, rivals=[]).borrowing(rest)
    to = clause.all("to")
    if to and then.has("to") and all(_is_someone(one, lexicon) for one in to):
        # The first branch does not run, so "him" would be nobody.
        return clause.without("to").borrowing(then.only("to", "address").slots)
    if clause.has("to", "address") or not words.traits(clause.skill).channel:
        return clause
    return clause.borrowing(slot for slot in then.slots if slot.name in ("to", "address"))


def _with_object(before: Clause, clause: Clause, lexicon: Lexicon) -> Clause:
    """A task that describes nothing is about the same items: "rename it and move to Tax"."""
    words = vocabulary()
    earlier, traits = words.traits(before.skill), words.traits(clause.skill)
    if (
        not (earlier.of and traits.of)
        or describes(clause, traits.of)
        or clause.has("ordinal", "result")
    ):
        return clause
    if traits.verb == "search" and not clause.has("ref"):
        return clause
    if traits.channel and not ((earlier.tests and earlier.of == traits.of) or clause.has("ref")):
        return clause
    named = words.resources[traits.of].is_called(lexicon, clause.text_outside())
    if earlier.of != traits.of and not (named or earlier.in_hand == before.skill):
        clause = counterpart(clause, earlier.of) or clause
    if words.traits(clause.skill).of != earlier.of:
        return clause
    if lexicon.mentions("the_rest", clause.text_outside("body", "dest", "name")):
        return clause.without("ref").implying("ref", lexicon.words("the_rest")[0])
    clause = clause if clause.has("ref") else clause.implying("ref", IT)
    acted_on_all = before.has(*CONDITION) or not earlier.looks_up
    found_all = earlier.looks_up and before.has("every") and clause.all("ref") == [IT]
    return clause.implying("every") if found_all or (acted_on_all and not traits.medium) else clause


def _inheriting(before: Clause, clause: Clause) -> Clause:
    """In "if I am free on Friday, book Omar", Friday is when to book him."""
    words = vocabulary()
    if not words.traits(before.skill).tests or clause.has("else"):
        return clause
    names = [name for name in words.traits(clause.skill).inherits if not clause.has(name)]
    return clause.borrowing(s for s in before.slots if s.name in names and not s.negated)


def _with_person(test: Clause, clause: Clause, lexicon: Lexicon) -> Clause:
    """In "if Omar has not written, text him", no mail is there to say who "him" is."""
    people = test.all(*vocabulary().of_kind("person"))
    if len(people) != 1 or lexicon.is_pronoun(people[0]):
        return clause
    slots = [
        slot.model_copy(update={"text": people[0]})
        if slot.name == "to" and _is_someone(slot.text, lexicon)
        else slot
        for slot in clause.slots
    ]
    return clause.but(slots=slots)


def _is_someone(words: str, lexicon: Lexicon) -> bool:
    return lexicon.is_pronoun(words) and not lexicon.mentions("myself", words)


def _with_noun(earlier: Sequence[Clause], clause: Clause) -> Clause:
    """In "Omar's form to Omar, Nina's to Nina", the second is a form too."""

    def whole(slot: Slot) -> Slot:
        if slot.name not in selecting_names or _WHOSE.split(slot.text)[-1] or not slot.text:
            return slot
        lent = (_WHOSE.split(text) for one in earlier for text in one.all(slot.name))
        noun = next((parts[-1] for parts in lent if parts[1:] and parts[-1]), "")
        return slot.model_copy(update={"text": f"{slot.text} {noun}".strip()})

    selecting_names = [one.named_by for one in vocabulary().resources.values()]
    return clause.but(slots=list(map(whole, clause.slots)))


def _with_result(before: Clause, clause: Clause, lexicon: Lexicon) -> Clause:
    """Words that follow a question, and trail off or point back at it, lack what it finds."""
    words = vocabulary()
    asked, body = " ".join(before.all("question")), " ".join(clause.all("body"))
    things = (one.named_by for one in words.resources.values() if one.detail)
    if not (asked and words.traits(before.skill).answering and words.traits(clause.skill).medium):
        return clause
    if clause.has("result", "ref", *things):
        return clause
    around = clause.text_outside()
    unfinished = body and not lexicon.split_at("copulas", body)[-1].strip()
    shares = set(terms(asked)) & {*terms(around), *terms(body)[-1:]}
    if unfinished or shares or lexicon.mentions("appending", around) or not body:
        return clause.implying("result", asked)
    return clause


def _asking(earlier: list[Clause], clause: Clause) -> list[Clause]:
    """The clauses before one that sends a fact, with the last of them made to find that fact."""
    words = vocabulary()
    read = next(one.read for one in words.resources.values() if one.party)
    *others, source = earlier or [Clause(skill=read, text="", start=clause.start)]
    if (answering := words.traits(source.skill).answering) and not source.has(
        "question", *CONDITION
    ):
        asked = (slot.called("question") for slot in clause.slots if slot.name == "result")
        source = source.but(skill=answering).borrowing(asked)
    return [*others, source]


def _sending_on(clause: Clause, lexicon: Lexicon) -> list[Clause]:
    """To share something with someone is to make a link, and then to send that."""
    words = vocabulary()
    traits = words.traits(clause.skill)
    if not (traits.then_sends and clause.has("to")):
        return []
    named = (id for id in words.channels if lexicon.mentions(words.traits(id).channel, clause.text))
    sending = clause.only(*traits.takes).but(skill=next(named, acts.TELL), rivals=[], asides=None)
    return [sending.but(confidence=1.0).implying("result", IT)]
