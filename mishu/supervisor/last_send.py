"""Answer "did it go through?" from how the conversation's last send ended, by whatever channel."""

from collections.abc import Sequence

from mishu.intent.clause import Clause
from mishu.intent.plan import Task
from mishu.intent.request import Command, Do, Report, Start
from mishu.skills.outcomes import Done, Failed
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import excerpt
from mishu.supervisor import replies, talk
from mishu.supervisor.state import Job, LastSend, Sent
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold

_LONGEST_QUESTION, _LONGEST_REPORT = 60, 600


def note(turn: Turn, task: Task, outcome: Done | Failed | None) -> None:
    """With no outcome, the user cancelled it."""
    if not _sends(task) and not (isinstance(outcome, Done) and outcome.record.get("accepted")):
        return
    turn.conversation.last_send = LastSend(
        skill=task.goal.skill,
        state=_state_of(outcome),
        text=excerpt(outcome.text, _LONGEST_REPORT) if outcome else replies.brief(task),
        at=turn.base.now,
        to=outcome.record.get("accepted", []) if isinstance(outcome, Done) else [],
    )


def _state_of(outcome: Done | Failed | None) -> Sent:
    if not isinstance(outcome, Done):
        return "failed" if outcome else "cancelled"
    if outcome.pending:
        return "scheduled"
    return "accepted" if outcome.record.get("accepted") and not outcome.trouble else "reported"


def _sends(task: Task) -> bool:
    traits = vocabulary().traits(task.goal.skill)
    return bool(traits.medium or traits.finishes)


def question(turn: Turn, clauses: Sequence[Clause]) -> Command | None:
    """The command that answers the message, if it asks only that."""
    words, lexicon, text = vocabulary(), turn.base.lexicon, turn.message.text
    last, job = turn.conversation.last_send, _unsent(turn)
    if len(text) > _LONGEST_QUESTION or not (last or job):
        return None
    if job and job.waiting and job.waiting.topic == "words" and turn.conversation.awaiting_reply:
        return None  # these may be the words to send
    named = [id for id in words.channels if lexicon.mentions(words.traits(id).channel, text)]
    reports = {traits.reported_by for traits in words.skills.values()}
    is_read_so = bool(clauses) and all(one.skill in reports for one in clauses)
    is_bare = talk.pattern("went_through").match(fold(text).strip())
    if not (is_bare or (is_read_so and not named and not _names_someone(turn))):
        return None
    traits = words.traits(job.task.goal.skill if job else last.skill if last else "")
    if named and all(words.traits(id).medium != traits.medium for id in named):
        return None
    if not (job or named or lexicon.mentions("sending", text)) and _has_done_more(turn):
        return None
    if not job and last and last.state == "accepted" and traits.reported_by:
        return Start(Do(traits.reported_by, {"to": [*last.to]}, text, "what was last sent"))
    return Report()


def _has_done_more(turn: Turn) -> bool:
    """Whether "did it work?" is rather about a later change."""
    last, changes = turn.conversation.last_send, turn.conversation.changes
    is_done = last and last.state not in ("failed", "cancelled")
    return bool(last and is_done and all(one.task.goal.skill != last.skill for one in changes))


def _names_someone(turn: Turn) -> bool:
    """Someone other than those whom the last send's report names."""
    last, text = turn.conversation.last_send, fold(turn.message.text)
    people = turn.base.directory.books.mentioned("".join(text.split()))
    ways = (way for one in people for way in (one.name, *one.emails))
    return bool(people) and not (last and any(way in last.text for way in ways))


def _unsent(turn: Turn) -> Job | None:
    """An open send, unless a later one has ended since it was brought up."""
    job, last = turn.conversation.job, turn.conversation.last_send
    if not (job and job.waiting and _sends(job.task)) or job.is_stale:
        return None
    is_the_last = not (last and job.reminded and turn.conversation.changed_by not in ("", job.id))
    return job if is_the_last and not isinstance(job.waiting.on, Failed) else None


def report(turn: Turn) -> None:
    say, last = turn.say, turn.conversation.last_send
    if _unsent(turn):
        turn.tell("done", say("supervisor.send_open"))
    elif last:
        turn.tell(
            "done", say(f"supervisor.send_{last.state}", text=last.text, at=say.time(last.at))
        )
