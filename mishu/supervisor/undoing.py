"""Take back the whole of the last request that changed anything, and say what stays."""

from mishu.intent.plan import Step, Task
from mishu.skills import acts
from mishu.skills.outcomes import Done
from mishu.supervisor import replies
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn


def begin(turn: Turn, job: Job) -> None:
    """Put the steps that reverse it, the last first, in place of the job's "undo"."""
    task, conversation, say = job.tasks.pop(0), turn.conversation, turn.say
    calls, lasting = conversation.undo, replies.quoted(say, conversation.lasting)
    if not calls:
        job.faulty = True
        turn.tell("declined", say("supervisor.nothing_to_undo"))
    if lasting:
        turn.lines.append(say("supervisor.cannot_undo", tasks=lasting))
    job.tasks[:0] = [
        Task(text=task.text, goal=Step(id=f"{task.goal.id}u{n}", reason=acts.UNDO, **dict(call)))
        for n, call in enumerate(reversed(calls))
    ]


def note(turn: Turn, job: Job, outcome: Done) -> None:
    """After one of those steps. A mail that it moved has a new id, which the later ones need."""
    conversation = turn.conversation
    conversation.changed_by, conversation.undo, conversation.lasting = "", [], []
    conversation.pending, conversation.changes = [], []
    current = {item.key: item.model_dump(mode="json") for item in outcome.mentions}
    for goal in (task.goal for task in job.tasks if task.goal.reason == acts.UNDO):
        for name, values in goal.args.items():
            if isinstance(values, list):
                goal.args[name] = [current.get(value["key"], value) for value in values]
