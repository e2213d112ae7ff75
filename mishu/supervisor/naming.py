"""Put a message's people right by the user's contacts, whatever spans the parser gave them."""

from collections.abc import Iterator, Sequence

from mishu.intent.arguments import PERSON
from mishu.intent.clause import Clause, Slot
from mishu.profiles.directory import Person
from mishu.skills.people import bears, named_in, person_of
from mishu.skills.run_together import split_names
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import talk
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold, is_han

_RECIPIENTS = ("to", "also_to", "cc", "bcc")
_MOST_SLOTS = 60  # more people than one message can go to


def with_people(turn: Turn, clauses: Sequence[Clause]) -> list[Clause]:
    context, kinds = turn.context, vocabulary().of_kind(PERSON)
    if not 0 < sum(slot.name in kinds for one in clauses for slot in one.slots) <= _MOST_SLOTS:
        return list(clauses)

    def settled(clause: Clause, earlier: Sequence[Clause]) -> Clause:
        clause = _with_owner(context, _split(context, clause), earlier)
        slots = [
            _at_a_company(turn, slot, [*earlier, clause]) if slot.name in kinds else slot
            for slot in clause.slots
        ]
        return clause.but(slots=slots, rivals=[settled(one, earlier) for one in clause.rivals])

    done: list[Clause] = []
    for clause in clauses:
        done.append(settled(clause, done))
    return done


def _split(context: Context, clause: Clause) -> Clause:
    """张敏刘洋 is two people, and 财务李娜 is one."""
    slots, unfamiliar = [], clause.unfamiliar
    for run in _runs(context, clause):
        first, end = run[0], run[-1].end
        text = clause.text[first.start - clause.start : end - clause.start]
        is_as_written = text.startswith(first.text) and text.endswith(run[-1].text)
        if vocabulary().slot(first.name).kind != PERSON or not is_as_written:
            slots += run
            continue
        counted = talk.pattern("head_count").finditer(fold(text))
        names = text[: next((one.start() for one in counted if one.end() == len(text)), None)]
        spans = split_names(context, names)
        if not spans or len(spans) == len(run) == 1:
            slots += run
            continue
        sure = max(slot.confidence for slot in run)
        for low, high in spans:
            place = {"start": first.start + low, "end": first.start + high}
            slots.append(
                first.model_copy(update=place | {"text": text[low:high], "confidence": sure})
            )
        unfamiliar = [(a, b) for a, b in unfamiliar if not first.start <= a < b <= end]
    return clause.but(slots=slots, unfamiliar=unfamiliar)


def _runs(context: Context, clause: Clause) -> Iterator[list[Slot]]:
    """Slots of one kind with nothing between them, or only a name that the parser missed."""
    run: list[Slot] = []
    for slot in clause.slots:
        if run and not _goes_on(context, clause, run[-1], slot):
            yield run
            run = []
        run.append(slot)
    if run:
        yield run


def _goes_on(context: Context, clause: Clause, before: Slot, slot: Slot) -> bool:
    is_alike = (before.name, before.negated) == (slot.name, slot.negated)
    if not (is_alike and before.start < before.end <= slot.start < slot.end):
        return False
    gap = fold(clause.between(before, slot)).strip()
    return not gap or (is_han(gap) and context.directory.books.knows(gap))


def _with_owner(context: Context, clause: Clause, earlier: Sequence[Clause]) -> Clause:
    """In "send Omar's form to him", "him" is Omar."""
    slots = []
    for slot in clause.slots:
        said = fold(slot.text).strip() if slot.name in _RECIPIENTS else ""
        insists = bool(talk.pattern("in_person").fullmatch(said))
        is_pronoun = talk.pattern("one_other").fullmatch(said)
        meant = insists or (is_pronoun and not _has_someone_in_mind(context, earlier))
        if meant and (owner := _owner(context, clause, insists)):
            slots.append(slot.model_copy(update={"text": owner}))
        elif insists and (pronoun := talk.pattern("one_other").match(said)):
            slots.append(slot.model_copy(update={"text": pronoun[0]}))
        elif not (insists and clause.has("each", "own", "every")):  # those are asked for
            slots.append(slot)
    return clause.but(slots=slots)


def _has_someone_in_mind(context: Context, earlier: Sequence[Clause]) -> bool:
    """Someone who was just sent their own file is not waiting for another's."""
    if earlier and earlier[-1].has(*vocabulary().of_kind(PERSON)):
        return True
    files = [one for group in context.focus.recent[:1] for one in group if one.kind == "file"]
    people = context.focus.latest(PERSON)
    return any(not any(bears(context, f.label, one.name) for f in files) for one in people)


def _owner(context: Context, clause: Clause, insists: bool) -> str:
    """The one person whom the clause's files are named after, or whose mail it is about."""
    resources = vocabulary().resources.values()
    labels = clause.all(*(one.named_by for one in resources if one.detail))
    if not labels and insists:
        if parties := clause.all(*(one.party for one in resources)):
            return parties[0] if len(parties) == 1 else ""
        if clause.has("ref"):
            labels = [item.label for item in context.focus.latest("file")]
    names = {
        one.name
        for label in labels
        for one in named_in(context, label)
        if not one.automated and bears(context, label, one.name)
    }
    for label in labels if not names else ():  # 小韩的, or "Nina's"
        whose = talk.pattern("possessive").search(fold(label))
        match = context.who(label[: whose.start()]) if whose else None
        if whose and match and match.people and match.meant == "one" and not match.by_role:
            names.add(label[: whose.start()])
    return names.pop() if len(names) == 1 else ""


def _at_a_company(turn: Turn, slot: Slot, clauses: Sequence[Clause]) -> Slot:
    """他们王伟 is the one who works with the other person of the request."""
    context, said = turn.context, fold(slot.text)
    lead = talk.pattern("theirs").match(said) or talk.pattern("ours").match(said)
    if not lead or not (rest := slot.text[lead.end() :].strip()):
        return slot
    match = context.directory.find(rest)
    if match.meant != "one" or match.by_sound:
        return slot
    if lead.re is talk.pattern("ours"):
        fitting = [] if match.by_role else list(filter(context.is_colleague, match.people))
    else:
        others = _others(turn, slot, clauses)
        fitting = [one for one in match.people if any(_work_together(one, o) for o in others)]
    if len(fitting) != 1:
        return slot
    [person] = fitting
    for words in (person.name, f"{person.organization} {person.name}", person.identity):
        if [one.identity for one in context.who(words).people] == [person.identity]:
            return slot.model_copy(update={"text": words})
    return slot


def _others(turn: Turn, slot: Slot, clauses: Sequence[Clause]) -> list[Person]:
    """Those of the message, else of the open task, else whoever was mentioned last."""
    context, job, kinds = turn.context, turn.conversation.job, vocabulary().of_kind(PERSON)
    phrases = [s.text for one in clauses for s in one.slots if s.name in kinds and s != slot]
    matches = (context.who(one) for one in phrases if not context.lexicon.is_pronoun(one))
    named = [one for match in matches if match.meant != "near" for one in match.people]
    found = [item for items in job.results.values() for item in items] if job else []
    found += job.waiting.parts if job and job.waiting else []
    open_ones = [person_of(item) for item in found if item.kind == PERSON]
    people = named or open_ones or list(map(person_of, context.focus.latest(PERSON)))
    return [one for one in people if not context.is_colleague(one)] or people


def _work_together(one: Person, other: Person) -> bool:
    """A shared domain may be a public provider's, so it counts only where no firm is known."""
    if one.organization and other.organization:
        first, second = sorted((fold(one.organization), fold(other.organization)), key=len)
        return second.startswith(first)
    domains = [{at.rpartition("@")[2].lower() for at in each.emails} for each in (one, other)]
    return bool(domains[0] & domains[1])
