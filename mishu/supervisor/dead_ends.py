"""Whether a turn has come to nothing, so that another reading of its message is worth a call.

A reason is in the plan's words, and never in those of a mail or a file.
"""

from collections.abc import Sequence

from mishu.intent.clause import Clause
from mishu.skills.outcomes import Ambiguous, Missing, NotFound, Unused
from mishu.skills.registry import Registry
from mishu.supervisor.ranking import READING
from mishu.supervisor.turn import Turn
from mishu.text.folding import is_han, runs

_SURE = 0.9
_USUAL_SPARE = 7  # words outside the slots of a request that gives no detail in them


def has_acted(turn: Turn, registry: Registry) -> bool:
    done = (
        one["skill"] for one in turn.events if one["event"] == "step" and one["outcome"] == "done"
    )
    skills = (registry.skills.get(id) for id in done)
    return "failed" in turn.statuses or any(one and one.effect != "read" for one in skills)


def found_nothing(turn: Turn, clauses: Sequence[Clause]) -> str:
    if not (job := turn.job) or job.conditions:
        return ""
    missed = job.waiting.on if job.waiting else None
    if isinstance(missed, NotFound) and not missed.candidates:
        return f"no {missed.topic} fits what {job.task.goal.skill} was given"
    # "What rules do I have?" describes nothing that could have been misread.
    is_empty = job.faulty and "declined" not in turn.statuses
    return (
        "it found nothing"
        if is_empty and any(one.without("every").slots for one in clauses)
        else ""
    )


def is_stuck(turn: Turn, clauses: Sequence[Clause]) -> str:
    """A refusal, or a question whose answer may be in the message already."""
    if "declined" in turn.statuses:
        return "the assistant could not do it that way"
    edits = [one for one in turn.events if one["event"] == "amend"]
    if any(not (one["answered"] or one["edited"]) for one in edits):
        return "the assistant could not make that change to the open task"
    job = turn.job
    if edits or not (job and job.waiting):
        return ""
    question = job.waiting.on
    if job.waiting.step == READING or isinstance(question, Unused):
        return "the assistant is not sure that it is right"
    if not any(map(_may_say_more, clauses)):
        return ""
    match question:
        case Missing():
            return f"{job.task.goal.skill} lacks its {question.topic}"
        case Ambiguous(candidates=[first, *_]):
            return f"more than one {first.kind} fits"
        case NotFound():
            return f"no {question.topic} fits exactly"
    return ""


def _may_say_more(clause: Clause) -> bool:
    if min([clause.confidence, *(slot.confidence for slot in clause.slots)]) < _SURE:
        return True
    spare = sum(len(run) / 1.5 if is_han(run) else 1 for run in runs(clause.text_outside()))
    return clause.asides is not None and spare > _USUAL_SPARE
