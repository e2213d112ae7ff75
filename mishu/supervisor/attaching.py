"""Where a message's uploads go: to the mail being written, or to a question. None goes unsaid."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from pydantic import JsonValue

from mishu.intent.clause import Clause
from mishu.skills import acts
from mishu.skills.outcomes import Item, Unused
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.messages import MOST_UPLOADS, Choice, ChoicesCard
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn

FILES = "files"  # the argument that takes them, in every skill that can
_REMEMBERED = 10  # messages with uploads


def receive(turn: Turn) -> None:
    """Chat apps send each file alone and the request last, so those just before count too."""
    conversation, now = turn.conversation, turn.base.now
    since = now - timedelta(seconds=turn.base.limits.preview_seconds)
    earlier = [item for item in conversation.offered if item.at and item.at > since]
    sent = [item.model_copy(update={"at": now}) for item in turn.uploads]
    turn.uploads = list({item.key: item for item in earlier + sent}.values())[-MOST_UPLOADS:]
    turn.waited = [*conversation.offered, *sent]
    conversation.offered = []
    if sent:
        conversation.note(turn.uploads)
        conversation.uploaded = [sent, *conversation.uploaded][:_REMEMBERED]
    turn.evidence = replace(turn.evidence, has_uploads=bool(conversation.uploaded))


def has_uploads(clause: Clause) -> bool:
    return FILES in clause.args


def mention_unused(turn: Turn) -> None:
    """Name the uploads that nothing took. They wait on until there is a request that stands."""
    conversation, job = turn.conversation, turn.job
    if not turn.waited:
        return
    tasks = job.tasks if job else []
    lists = (
        value for task in tasks for value in task.goal.args.values() if isinstance(value, list)
    )
    taken = {str(one.get("key")) for values in lists for one in values if isinstance(one, dict)}
    found = [item for items in job.results.values() for item in items] if job else []
    taken |= {item.key for item in (*found, *conversation.offered)}
    unused = list({item.key: item for item in turn.waited if item.key not in taken}.values())
    only_talks = all(acts.is_chat(task.goal.skill) for task in tasks)
    is_called_off = any(task.goal.skill == acts.IDLE for task in tasks)
    is_in_doubt = job and job.waiting and isinstance(job.waiting.on, Unused)
    if is_in_doubt or (tasks and only_talks and not is_called_off):
        conversation.offered = turn.uploads
    if unused:
        names, count = _names(turn, unused), len(unused)
        turn.lines.append(turn.say("supervisor.upload_unused", names=names, count=count))


def can_supply(job: Job) -> bool:
    """Whether an open job lacks a file, or is writing a mail."""
    traits = vocabulary().traits(job.task.goal.skill)
    return traits.carries_files or bool(traits.in_hand == job.task.goal.skill and _lacking(job))


def take(turn: Turn, job: Job | None) -> None:
    """Give the uploads to the job. With none, ask what they are for."""
    if not job:
        say, turn.conversation.offered = turn.say, turn.uploads
        turn.tell("needs_input", say("supervisor.upload_what", names=_names(turn, turn.uploads)))
        save = say("supervisor.upload_save")
        turn.cards.append(ChoicesCard(choices=[Choice(label=save, say=save)]))
        return
    if step_id := _lacking(job):
        job.results[step_id] = turn.uploads
    else:
        args = job.task.goal.args
        args[FILES] = [*args.get(FILES, []), *plain(turn.uploads)]
    turn.job, job.waiting, job.reminded = job, None, 0


def plain(items: Sequence[Item]) -> list[JsonValue]:
    return [item.model_dump(mode="json") for item in items]


def _lacking(job: Job) -> str:
    """The look-up for a file that the job is asking about."""
    asking = job.step(job.waiting.step) if job.waiting else None
    return asking.id if asking and vocabulary().found_by(asking.skill) == "file" else ""


def _names(turn: Turn, uploads: Sequence[Item]) -> str:
    return turn.say.listed((item.label for item in uploads), 5)
