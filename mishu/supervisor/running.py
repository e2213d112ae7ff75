"""Run a job's tasks in order, and decide what each step's outcome means for the rest."""

from dataclasses import replace
from itertools import chain

from mishu.config.tuning import Thresholds
from mishu.extensions.results import gathered
from mishu.intent.plan import PREVIOUS, Condition, Step, Task
from mishu.memory.long_term import LongTerm
from mishu.skills import acts, staleness
from mishu.skills.echo import echo
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Changed, Done, Failed, Item, Missing, Outcome, Proposal
from mishu.skills.registry import Registry
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import (
    errands,
    finding,
    last_send,
    questions,
    ranking,
    replies,
    searching,
    undoing,
)
from mishu.supervisor.looking import Look
from mishu.supervisor.messages import Progress
from mishu.supervisor.state import Job, Waiting
from mishu.supervisor.turn import Turn


class Runner:
    def __init__(
        self, registry: Registry, gateway: Gateway, memory: LongTerm, thresholds: Thresholds
    ) -> None:
        self._registry, self._gateway = registry, gateway
        self._memory, self._thresholds = memory, thresholds

    async def recover(self, turn: Turn) -> bool:
        """Report a confirmed action whose turn broke off, so it is never previewed again."""
        job = turn.conversation.job
        preview = job.waiting.preview if job and job.waiting else None
        outcome = await self._gateway.begun(turn.base, preview.id) if preview else None
        if job and outcome:
            phrase = "supervisor.done_since" if job.restored else "supervisor.recovered"
            turn.tell("failed" if outcome.trouble else "done", turn.say(phrase))
            turn.job, job.waiting = job, None
            turn.outcomes[job.task.goal.id] = outcome
        return outcome is not None

    def advance(self, turn: Turn) -> list[Step]:
        """The steps to run now. None when the job is finished or must wait for the user."""
        job = turn.job
        while job and job.tasks and not job.waiting:
            questions.settle(turn, job)
            task = job.task
            if not job.may_run(task):
                job.done.append(job.tasks.pop(0))
            elif (turn.broken and task.after) or task.only_if.keys() - job.conditions.keys():
                self._skip(turn, job)
            elif turn.seconds > turn.base.limits.turn_seconds and task.goal.id not in turn.outcomes:
                self._fail(turn, job, Failed(text=turn.say("supervisor.out_of_time"), retry=True))
            elif look := questions.due(turn, job):
                return [look]
            elif ready := self._ready(turn, job, task):
                return ready
            elif task.rivals or task.doubt or task.confidence < self._thresholds.act:
                if probes := self._weigh(turn, job):
                    return probes
            elif task.goal.skill == acts.UNDO:
                undoing.begin(turn, job)
            else:
                step = next(step for step in task.steps if step.id not in job.results)
                if step.id not in turn.outcomes:
                    return [step]
                self._conclude(turn, job, step, turn.outcomes.pop(step.id))
        return []

    def _ready(self, turn: Turn, job: Job, task: Task) -> list[Step]:
        return [
            step
            for step in task.lookups
            if step.id not in job.results
            and step.id not in turn.outcomes
            and all(need in job.results for need in step.depends_on)
            and not self._acts_early(job, task, step)
        ]

    def _acts_early(self, job: Job, task: Task, step: Step) -> bool:
        """A detour's step acts, so it waits until all before it is settled."""
        earlier = task.lookups[: task.lookups.index(step)]
        changes = not (step.errand or self._reads(step))
        return changes and any(one.id not in job.results for one in earlier)

    def _reads(self, step: Step) -> bool:
        skill = self._registry.skills.get(step.skill)
        return skill is not None and skill.effect == "read"

    def _weigh(self, turn: Turn, job: Job) -> list[Step]:
        """Try the rival readings against the user's data, unless the first already holds."""
        task = job.task
        for readings in ([task], task.rivals):
            probes = [step for reading in readings for step in self._probes(turn, job, reading)]
            if probes:
                return probes
            sure = task.confidence >= self._thresholds.act and not task.doubt
            if sure and ranking.holds(turn, task):
                task.rivals = []
                return []
        ranking.decide(turn, job, self._thresholds.act, self._reads)
        return []

    def _probes(self, turn: Turn, job: Job, reading: Task) -> list[Step]:
        goal = reading.goal
        searches = not reading.lookups and self._reads(goal) and goal.id not in turn.outcomes
        return [goal] if searches else self._ready(turn, job, reading)

    async def run(self, turn: Turn, step_id: str) -> None:
        job = turn.job
        assert job
        reading, step = next(
            (reading, step)
            for reading in (job.task, *job.task.rivals)
            for step in reading.steps
            if step.id == step_id
        )
        _report(turn, step, None)
        began, preview = turn.seconds, turn.confirmed
        if preview and preview.skill == step.skill:
            turn.confirmed = None
            outcome = await self._gateway.commit(turn.context, preview)
            if isinstance(outcome, Done):
                await self._learn(turn, job, step)
        else:
            arguments = job.arguments(step)
            reading.left_out.pop(step.id, None)
            careful = turn.context.preview_all or _needs_a_yes(reading, arguments)
            context = replace(turn.context, preview_all=careful, cleared=job.cleared)
            look = Look(self._registry, self._gateway, turn, context, reading, step, arguments)
            outcome = await _run(look, job)
        turn.outcomes[step.id] = outcome
        if isinstance(outcome, Done) and step is not reading.goal and not outcome.trouble:
            job.results[step.id] = outcome.items
        took = round((turn.seconds - began) * 1000, 1)
        turn.trace(
            "step",
            id=step.id,
            skill=step.skill,
            reason=step.reason,
            outcome=outcome.kind,
            took_ms=took,
        )
        _report(turn, step, outcome)

    async def _learn(self, turn: Turn, job: Job, step: Step) -> None:
        """Count whom and what the user confirmed, to order later choices."""
        found = (item for need in step.depends_on for item in job.results.get(need, []))
        labels = {
            (item.data["person"]["emails"] or [item.key])[0].lower()
            if item.kind == "person"
            else item.key: item.label
            for item in found
            if item.kind in ("person", "file")
        }
        if labels:
            await self._memory.count_habits(turn.base.user.id, labels)

    def _conclude(self, turn: Turn, job: Job, step: Step, outcome: Outcome) -> None:
        match outcome:
            case Done() if condition := job.task.condition:
                self._test(turn, job, condition, outcome)
            case Done():
                self._finish(turn, job, outcome)
            case Failed():
                self._fail(turn, job, outcome)
            case Changed():
                turn.lines.append(turn.say("supervisor.changed"))
                job.cleared += staleness.clearances(chain(*job.results.values()))  # now it is said
            case Proposal():
                step.args |= outcome.keep
                notes = [turn.say("supervisor.restored")] if job.restored else []
                notes += [*outcome.notes, *_left_out(job.task), *_remarks(turn, job.task)]
                shown = outcome.model_copy(update={"notes": notes, "keep": {}})
                preview = self._gateway.freeze(turn.base, step.skill, shown)
                job.waiting = Waiting(step=step.id, preview=preview)
            case _:
                step.args |= outcome.keep if isinstance(outcome, Missing) else {}
                job.waiting = Waiting(step=step.id, on=outcome)

    def _test(self, turn: Turn, job: Job, condition: Condition, outcome: Done) -> None:
        say, words = turn.say, replies.brief(condition.words)
        if outcome.amount is None:
            text = f"{outcome.text.splitlines()[0]}\n{say('supervisor.cannot_tell', words=words)}"
            self._fail(turn, job, Failed(text=text, declined=True))
            return
        holds = job.conditions[condition.id] = condition.holds(outcome.amount)
        text = outcome.text.splitlines()[0] if outcome.listed else outcome.text
        text += "\n" + say("supervisor.holds" if holds else "supervisor.does_not_hold", words=words)
        if dropped := [replies.brief(task) for task in job.tasks if not job.may_run(task)]:
            text += "" if holds else say("supervisor.not_done", tasks=say.listed(dropped))
        items = outcome.items if outcome.found else []
        turn.conversation.keep_list(outcome.model_copy(update={"items": items}))
        found = {"text": text, "items": items, "listed": False, "footer": "", "selector": None}
        self._finish(turn, job, outcome.model_copy(update=found))
        turn.broken = False

    def _finish(self, turn: Turn, job: Job, outcome: Done) -> None:
        task, conversation = job.tasks.pop(0), turn.conversation
        job.done.append(task)
        settled = job.settled(task)
        last_send.note(turn, task, outcome)
        job.results[PREVIOUS] = gathered(job.results.get(PREVIOUS, []), outcome.items)
        turn.broken = outcome.trouble or outcome.asks or not outcome.found
        job.faulty |= outcome.trouble or not (outcome.found or task.condition)
        conversation.keep_list(outcome)
        replies.report(turn, outcome)
        turn.lines += _left_out(task)
        turn.lines += _remarks(turn, task) if self._reads(task.goal) else []
        # What and whom it was about stay in view for a follow-up, though nothing was found.
        asked = [one for one in outcome.mentions if one.kind in ("text", "person")]
        conversation.note([*outcome.items, *outcome.mentions] if outcome.found else asked, task)
        if task.goal.reason == acts.UNDO:
            undoing.note(turn, job, outcome)
        elif not self._reads(task.goal):
            conversation.note_change(job, settled, replies.brief(task), outcome)
            conversation.channel = (
                task.goal.skill if task.goal.skill in vocabulary().channels else ""
            )

    def _fail(self, turn: Turn, job: Job, outcome: Failed) -> None:
        task = job.tasks.pop(0)
        turn.broken = job.faulty = True
        last_send.note(turn, task, outcome)
        several = job.tasks or turn.statuses
        prefix = turn.say("supervisor.about", task=replies.brief(task)) if several else ""
        turn.tell("declined" if outcome.declined else "failed", prefix + outcome.text)
        if outcome.retry:
            waiting = Waiting(step=task.goal.id, on=outcome)
            turn.stalled = turn.stalled or Job(tasks=[], id=job.id, waiting=waiting)
            turn.stalled.cleared, turn.stalled.restored = job.cleared, job.restored
            turn.stalled.results |= job.results
            turn.stalled.conditions |= job.conditions
            turn.stalled.tasks.append(task)

    def _skip(self, turn: Turn, job: Job) -> None:
        task = job.tasks.pop(0)
        turn.lines.append(turn.say("supervisor.skipped", task=replies.brief(task)))
        if turn.stalled:
            turn.stalled.tasks.append(task)


async def _run(look: Look, job: Job) -> Outcome:
    if look.step.errand:
        return await errands.prepare(look, job)
    if look.step.awaits:
        return Done()
    return await (searching.run(look) if look.step is look.task.goal else finding.run(look))


def _needs_a_yes(task: Task, arguments: dict[str, object]) -> bool:
    """A change to several items needs a preview, and so does one that rests on a near match."""
    if task.goal.reason == acts.UNDO or vocabulary().traits(task.goal.skill).medium:
        return task.careful
    lists = (value for value in arguments.values() if isinstance(value, list))
    things = [
        [one for one in values if isinstance(one, Item) and one.kind != "person"]
        for values in lists
    ]
    return task.careful or any(items[1:] or any(one.note for one in items) for items in things)


def _left_out(task: Task) -> list[str]:
    return [task.left_out[step.id] for step in task.lookups if step.id in task.left_out]


def _remarks(turn: Turn, task: Task) -> list[str]:
    words = replies.quoted(turn.say, task.remarks)
    return [turn.say("supervisor.remark", words=words)] if words else []


def _report(turn: Turn, step: Step, outcome: Outcome | None) -> None:
    if not turn.on_progress or acts.is_chat(step.skill):
        return
    ended = (
        "done"
        if isinstance(outcome, Done)
        else "failed"
        if isinstance(outcome, Failed)
        else "waiting"
    )
    about = (
        echo(turn.say, step.selector)
        if step.selector
        else step.args.get("who") or step.args.get("name")
    )
    label = turn.say.title(step.skill) + (f": {about}" if about and isinstance(about, str) else "")
    turn.on_progress(
        Progress.model_validate(
            {
                "step": step.id,
                "skill": step.skill,
                "label": label,
                "state": ended if outcome else "running",
            }
        )
    )
