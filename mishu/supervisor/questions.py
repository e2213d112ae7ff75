"""A question that was read as something else gets a look everywhere, before or after its task.

The task stands unless that look finds a whole answer, or the task finds nothing either.
"""

from mishu.intent.plan import Step, Task
from mishu.skills import acts
from mishu.skills.outcomes import Ambiguous, Done, Failed, Missing, NotFound, Outcome
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.text.questions.question import is_question, kinds_of, says

_REASON = "it is a question that names no source"
_REMARKS = (acts.OTHER, acts.SMALLTALK, acts.HOLD, acts.IDLE)
_LONGEST_FOLLOW_UP = 40
_ONLY_IN_TEXTS = {"money", "percent", "discount", "reason"}  # no list of items answers these


def due(turn: Turn, job: Job) -> Step | None:
    """The look, if it is to be taken now. It runs as a rival of the task."""
    task = job.task
    if _id(task) in turn.outcomes or not _may_be_one(turn, task):
        return None
    if not (_looks_first(turn, task) or _miss(turn, task)):
        return None
    skill = next(id for id, traits in vocabulary().skills.items() if traits.asks_everywhere)
    args = {"question": task.text, "words": " ".join(task.remarks), "in_doubt": True}
    step = Step(id=_id(task), skill=skill, args=args, reason=_REASON)
    task.rivals.append(Task(text=task.text, goal=step, after=task.after, only_if=task.only_if))
    return step


def settle(turn: Turn, job: Job) -> None:
    """After the look, put it in the task's place if it found the answer."""
    task = job.task
    if not (look := next((one for one in task.rivals if one.goal.id == _id(task)), None)):
        return
    task.rivals.remove(look)
    found, missed = turn.outcomes[look.goal.id], _miss(turn, task)
    if not (isinstance(found, Done) and found.text):
        return
    # Where several texts answer alike, "which one?" is the better reply.
    is_one_of_several = isinstance(missed, Ambiguous) and (found.amount or 0) > 1
    if (found.found and not (found.asks or is_one_of_several)) or _wants_a_code(task):
        job.tasks[0] = look
    elif isinstance(missed, Done) and _is_about_a_matter(task):
        if task.goal.selector and not missed.items:  # "no such event" would pass for the answer
            job.tasks[0] = look
        elif not found.found:
            text = "\n".join(dict.fromkeys([missed.text, *found.text.splitlines()]))
            update = {"text": text, "asks": found.asks}
            turn.outcomes[task.goal.id] = missed.model_copy(update=update)


def _is_about_a_matter(task: Task) -> bool:
    """An empty day does answer "when is my first meeting tomorrow"."""
    selector, kinds = task.goal.selector, kinds_of(task.text) - {"phone"}
    named_by = vocabulary().resources[selector.resource].named_by if selector else ""
    return bool(kinds and (not selector or selector.values(named_by)))


def _wants_a_code(task: Task) -> bool:
    """A courier's address is no answer to a question about a tracking number."""
    return _is_of_people(task) and says("code", task.text)


def _is_of_people(task: Task) -> bool:
    traits = vocabulary().traits(task.goal.skill)
    return traits.looks_up and not (traits.of or traits.personal)


def _id(task: Task) -> str:
    return f"{task.goal.id}?"


def _may_be_one(turn: Turn, task: Task) -> bool:
    words, skill = vocabulary(), task.goal.skill
    traits = words.traits(skill)
    searches = traits.tests and any(skill == one.search for one in words.resources.values())
    is_asked = "question" in task.goal.args and skill in words.titles and skill not in words.skills
    only_looks = skill in _REMARKS or traits.looks_up or searches or is_asked
    if task.condition or traits.asks_everywhere or traits.medium:
        return False
    if not (only_looks or _follows_up(turn, task)):
        return False
    is_new = task.text.strip() in turn.message.text and not (turn.uploads or turn.message.quoted)
    if not (is_new and is_question(task.text)) or says("source", task.text):
        return False
    selectors = [step.selector for step in task.steps if step.selector]
    filters = {test.field for one in selectors for test in one.tests} & set(words.of_kind("cue"))
    is_of_items = any(one.ordinal or one.excludes or one.count for one in selectors)
    return not (filters or is_of_items or (searches and says("existence", task.text)))


def _follows_up(turn: Turn, task: Task) -> bool:
    """Whether it is a few words that lean on the answer just given, as 运费呢 does."""
    last = next(iter(turn.conversation.recent), [])
    is_bare = says("elliptical", task.text) and len(task.text) <= _LONGEST_FOLLOW_UP
    return is_bare and any(one.kind == "text" and one.data for one in last)


def _looks_first(turn: Turn, task: Task) -> bool:
    traits = vocabulary().traits(task.goal.skill)
    if task.goal.skill in _REMARKS or _follows_up(turn, task) or _wants_a_code(task):
        return True
    selectors = [step.selector for step in task.steps if step.selector]
    last = next(iter(turn.conversation.recent), [])
    if traits.verb == "read":  # with nothing described and nothing in view, it would guess
        is_open = any(one.kind == selector.resource for one in last for selector in selectors)
        return not (is_open or any(one.where or one.ref or one.order for one in selectors))
    return bool((traits.tests or _is_of_people(task)) and kinds_of(task.text) & _ONLY_IN_TEXTS)


def _miss(turn: Turn, task: Task) -> Outcome | None:
    for step in task.steps:
        match outcome := turn.outcomes.get(step.id):
            case Done(found=False) | NotFound() | Missing() | Failed(declined=True):
                return outcome
            case Ambiguous() if outcome.candidates[0].kind != "person":
                return outcome
    return None
