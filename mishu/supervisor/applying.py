"""Apply a command to the dialogue's state."""

from collections.abc import Callable

from mishu.intent.compiler import Unsupported, compile_plan
from mishu.intent.grammar import Grammar
from mishu.intent.plan import Plan, PlanError, Step, Task
from mishu.intent.request import (
    Again,
    Attach,
    Cancel,
    Command,
    Confirm,
    Edit,
    More,
    Report,
    Resume,
    Start,
)
from mishu.skills import acts, matters
from mishu.skills.outcomes import Caution, Detour, Failed, Missing, Unused
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import answering, attaching, errands, last_send, pending, repeating, replies
from mishu.supervisor.editing import edit
from mishu.supervisor.rewording import as_meant
from mishu.supervisor.state import UNUSED, Job, Waiting
from mishu.supervisor.turn import Turn


class Dialogue:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._registry = grammar, grammar.registry

    def apply(self, turn: Turn, command: Command) -> None:
        job = turn.conversation.job
        match command:
            case Start():
                self._start(turn, command)
            case Again():
                self._again(turn, job, command)
            case Report():
                last_send.report(turn)
            case More():
                self._more(turn, job)
            case Attach():
                attaching.take(turn, job if command.to_job else None)
            case Edit() if job:
                self._edit(turn, job, command)
            case Confirm() if job:
                self._confirm(turn, job, command)
            case Cancel() if job:
                self._cancel(turn, job)
            case Resume() if job:
                self._resume(turn, job)

    def _start(self, turn: Turn, start: Start) -> None:
        prefix = f"{turn.trace_id[:4]}-" if start.extends else ""
        self._open(turn, lambda: compile_plan(start, self._registry, prefix), start.extends)

    def _again(self, turn: Turn, job: Job | None, again: Again) -> None:
        """At a preview it is of what is previewed, and comes after that."""
        extends = bool(job and job.waiting and job.waiting.preview and not job.reminded)
        earlier = [job.settled(job.task)] if job and extends else turn.conversation.changes
        if not earlier:
            turn.tell("needs_input", turn.say("supervisor.nothing_to_repeat"))
            return
        waiting = len(job.tasks) if job else 0
        self._open(
            turn, lambda: repeating.plan(turn, self._grammar, earlier, again.change), extends
        )
        if job and extends:
            if job.tasks[waiting:]:
                task = replies.brief(turn.message.text)
                turn.lines.append(turn.say("supervisor.again_after", task=task))
            self._resume(turn, job)

    def _open(self, turn: Turn, make: Callable[[], Plan], extends: bool) -> None:
        say, most, open_job = turn.say, turn.base.limits.steps, turn.conversation.job
        try:
            plan = make()
            plan.check({*self._registry.skills, acts.UNDO}, most)
        except Unsupported as error:
            turn.trace("refused", why=error.why)
            turn.tell("declined", say(f"intent.{error.why}", words=replies.brief(error.words)))
            return
        except PlanError as error:
            turn.trace("refused", why=str(error))
            turn.tell("declined", say("supervisor.too_much", most=most))
            return
        turn.trace("plan", plan=plan.model_dump())
        unused = replies.quoted(say, plan.unread)
        if extends and unused:
            turn.lines.append(
                say("supervisor.left_out", task=replies.brief(plan.tasks[0]), words=unused)
            )
        elif extends and open_job:
            open_job.tasks += plan.tasks
        else:
            instead = matters.instead(say, "\n".join(plan.unread))
            text = say("supervisor.unused", words=unused)
            question = Unused(text=f"{instead}\n{text}".strip())
            turn.open(
                Job(tasks=plan.tasks, waiting=Waiting(step=UNUSED, on=question) if unused else None)
            )

    def _confirm(self, turn: Turn, job: Job, confirm: Confirm) -> None:
        waiting = job.waiting
        assert waiting
        turn.job = job
        if waiting.stopping and not confirm.sure:
            answers = waiting.stopping
            turn.lines.append(turn.say("supervisor.stop_or_keep", **dict(answers)))
        elif (waiting.preview or isinstance(waiting.on, Caution)) and not confirm.sure:
            turn.tell("needs_input", turn.say("supervisor.was_that_yes"))
            turn.job = None
        elif isinstance(waiting.on, Caution):
            job.cleared, job.waiting = [*job.cleared, *waiting.on.clears], None
        elif waiting.preview:
            turn.confirmed, job.waiting, job.confirmed = waiting.preview, None, True
        elif isinstance(waiting.on, Detour):
            answering.take_detour(job, waiting.on)
        elif isinstance(waiting.on, Failed):
            job.waiting = None
        elif isinstance(waiting.on, Unused):
            job.waiting = None
            for one in (one for task in job.tasks for one in (task, *task.rivals)):
                one.careful = True
        elif len(waiting.candidates) == 1:
            answering.choose(self._registry, job, waiting.candidates)

    def _resume(self, turn: Turn, job: Job) -> None:
        """Ask again. A preview is made afresh, since things may have changed meanwhile."""
        turn.job, job.reminded = job, 0
        if job.waiting and (job.waiting.preview or isinstance(job.waiting.on, Failed)):
            job.waiting = None

    def _edit(self, turn: Turn, job: Job, command: Edit) -> None:
        say, change, asked = turn.say, as_meant(job, command.change, turn.base.now), job.waiting
        assert asked
        job.reminded, body = 0, job.task.goal.args.get("body", "")
        if command.unused:
            words = replies.quoted(say, command.unused)
            replies.ask(turn, say("supervisor.edit_unused", words=words))
            return
        if asked.preview and command.doubt:
            words = replies.brief(command.doubt)
            replies.ask(turn, say("supervisor.edit_in_doubt", words=words))
            return
        turn.job = job
        rest = answering.answer(turn, self._grammar, job, change)
        edited = edit(turn.context, self._grammar, job, rest)
        edited = edited or errands.edit_action(turn.context, self._grammar, job, rest)
        turn.trace("amend", answered=rest is not change, edited=edited)
        if edited:
            job.lesson = None  # the plan was not what the user meant
            turn.earlier_words = "" if job.task.goal.args.get("body") else body
        if edited or (
            asked.preview and _only_names(command) and not turn.conversation.awaiting_reply
        ):
            job.waiting = None
        elif rest is change and isinstance(asked.on, Missing | Detour | Caution | Failed | None):
            turn.job = None
            turn.tell("needs_input", say("supervisor.change_what"))
        elif rest is change:
            turn.lines.append(say("supervisor.not_caught"))

    def _cancel(self, turn: Turn, job: Job) -> None:
        """The reply names what is dropped, and what it could be mistaken for."""
        say, conversation = turn.say, turn.conversation
        conversation.jobs.remove(job)
        last_send.note(turn, job.task, None)
        stopping = job.waiting.stopping if job.waiting else None
        text = say("supervisor.cancelled", task=replies.brief(job.task))
        preview = job.waiting.preview if job.waiting else None
        text = stopping.kept if stopping else (preview and preview.proposal.if_no) or text
        if rest := say.listed(replies.brief(task) for task in job.tasks[1:] if job.may_run(task)):
            text += say("supervisor.and_the_rest", tasks=rest)
        if (waiting := pending.of(turn)) and not stopping:
            sends = say.listed((one.label for one in waiting), 3)
            text += "\n" + say("supervisor.still_pending", sends=sends)
        turn.tell("cancelled", text)

    def _more(self, turn: Turn, job: Job | None) -> None:
        if job and job.waiting and job.waiting.pages and turn.conversation.awaiting_reply:
            turn.job, turn.paging = job, True
        elif rest := turn.conversation.rest:
            step = Step(id=f"{turn.trace_id[:4]}-more", reason=acts.MORE, **dict(rest))
            turn.open(Job(tasks=[Task(text=turn.message.text, goal=step)]))
        elif turn.conversation.shown < len(turn.conversation.listed):
            turn.tell("done", replies.page(turn, turn.conversation.listed))
        elif job:
            self._resume(turn, job)
        else:
            turn.tell("done", turn.say("supervisor.no_more"))


def _only_names(command: Edit) -> bool:
    """Whether it only says which task is meant, as "back to the mail to Omar" does."""
    words = vocabulary()
    naming = [
        n
        for one in words.resources.values()
        if one.party
        for n in (one.party, one.other_party, one.named_by)
    ]
    return not command.change.without("to", "ref", *naming, *words.channel_cues).slots
