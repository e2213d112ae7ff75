"""The user's side: when a turn is handed over, and what a message does meanwhile."""

from collections.abc import Sequence
from dataclasses import replace

from mishu.config.takeover import TakeoverSettings
from mishu.intent.clause import Clause
from mishu.skills import acts
from mishu.skills.wording import phrases
from mishu.supervisor.messages import MOST_REPLY, Reply, Status
from mishu.supervisor.notices import Notices
from mishu.supervisor.state import Waiting
from mishu.supervisor.takeover import rules
from mishu.supervisor.takeover.cases import Case, Cases, Reason
from mishu.supervisor.takeover.pause import Pause
from mishu.supervisor.turn import Turn
from mishu.text.folding import runs

_SURE = 0.9


def exact_request(turn: Turn) -> list[Clause]:
    """The usual words for a person skip the neural parser, which may be what is failing."""
    if not asks_for_a_person(turn.message.text):
        return []
    return [Clause(skill=acts.HUMAN, text=turn.message.text, reason="the exact words")]


def asks_for_a_person(text: str) -> bool:
    return _says(text, "takeover.asking")


def _says(text: str, phrase: str) -> bool:
    said = "".join(runs(text[:60]))
    known = f"{phrases('zh')[phrase]},{phrases('en')[phrase]}".split(",")
    return any(said == "".join(runs(words)) for words in known)


class Pausing:
    def __init__(self, settings: TakeoverSettings, cases: Cases, notices: Notices) -> None:
        self._settings, self._cases, self._notices = settings, cases, notices

    async def keeps(self, turn: Turn) -> bool:
        """Before a message is read: whether it is an operator's to read, and not Mishu's."""
        conversation, message = turn.conversation, turn.message
        job = conversation.job
        previewing = conversation.awaiting_reply and job and job.waiting and job.waiting.preview
        if previewing and not message.preview_id:  # an "OK" may be meant for a notice
            user_id = turn.base.user.id
            conversation.awaiting_reply = not await self._notices.interrupted(
                user_id, message.session_id
            )
        await self._notices.bring_into_view(turn)
        if not conversation.pause.case:
            return False
        case = await self._cases.get(conversation.pause.case)
        if case and case.is_open:
            turn.base = replace(turn.base, say=replace(turn.say, language=case.language))
            await self._while_open(turn, case)
        else:
            _go_on(turn, case)
        return turn.reply is not None

    async def _while_open(self, turn: Turn, case: Case) -> None:
        say, said = turn.say, turn.message.text
        leaves = _says(said, "takeover.leaving")
        cancels = case.state == "waiting" and _says(said, "supervisor.no")
        if not (leaves or cancels or self._cases.is_overdue(case)):
            turn.trace("takeover", case=case.id, state=case.state)
            phrase = "shared" if case.reason != "asked" and asks_for_a_person(said) else case.state
            _answer(turn, "paused", say(f"takeover.{phrase}", name=case.operator))
            return
        closed = await self._cases.close(case.id, "left" if leaves or cancels else "timed_out")
        _go_on(turn, closed or await self._cases.get(case.id))
        text = say("takeover.left" if leaves or cancels else "takeover.timed_out")
        if cancels and turn.conversation.job:  # the message goes on, to cancel that too
            turn.lines.append(text)
        elif leaves or cancels:
            _answer(turn, "done", text + say("takeover.still_open") * bool(turn.conversation.job))
        else:  # it was written for an operator, so it is no request to Mishu
            _answer(turn, "declined", text + say("takeover.say_again"))

    async def is_asked_for(self, turn: Turn, clauses: Sequence[Clause]) -> bool:
        """Hand over if the message, as read, asks for a person and for nothing else."""
        job = turn.conversation.job
        dictating = (
            turn.conversation.awaiting_reply
            and job
            and job.waiting
            and job.waiting.topic == "words"
        )
        asks = any(
            f.skill == acts.HUMAN and f.confidence >= _SURE * bool(dictating) for f in clauses
        )
        if not (asks and all(acts.is_talk(f.skill) for f in clauses)):
            return False
        if await self._hand_over(turn, "asked"):
            _answer(turn, "paused", turn.say("takeover.called") + turn.say("takeover.they_read"))
        else:
            text = turn.say("takeover.nobody") + turn.say("takeover.still_open") * bool(job)
            _answer(turn, "declined", text)
        return True

    async def check_yes(self, turn: Turn) -> None:
        """Take back a yes to an action that a rule holds, unless an operator has cleared it."""
        preview, job, pause = turn.confirmed, turn.job, turn.conversation.pause
        if not (preview and job and (rule := rules.holding(self._settings.rules, preview))):
            return
        digest, cleared, pause.cleared = rules.digest(preview), pause.cleared, ""
        if digest == cleared:
            return
        step = next(step for step in job.task.steps if step.id not in job.results)
        job.waiting, turn.confirmed, turn.job = Waiting(step=step.id, preview=preview), None, None
        if await self._hand_over(turn, "rule", rule.name, rules.shown(rule, preview)):
            turn.conversation.pause.held = digest
            seen = turn.say("takeover.words_shown" if rule.show_words else "takeover.words_hidden")
            _answer(turn, "paused", turn.say("takeover.held", rule=rule.name) + seen)
        else:
            _answer(turn, "declined", turn.say("takeover.held_for_nobody", rule=rule.name))

    async def count_failures(self, turn: Turn, reply: Reply) -> Reply:
        """The reply, with a hand-over if it is one failure too many."""
        pause = turn.conversation.pause
        if reply.status in ("failed", "declined"):
            pause.failures += 1
        elif reply.status != "needs_input":
            pause.failures = 0
        if not 0 < self._settings.after_failures <= pause.failures:
            return reply
        pause.failures, status, ending = 0, reply.status, turn.say("takeover.failing_alone")
        if await self._hand_over(turn, "failures"):
            parts = "takeover.failing", "takeover.called", "takeover.unshared"
            status, ending = "paused", "".join(map(turn.say, parts))
        text = f"{reply.text[: MOST_REPLY - len(ending) - 2]}\n\n{ending}"
        return reply.model_copy(update={"status": status, "text": text})

    async def _hand_over(self, turn: Turn, reason: Reason, rule: str = "", held: str = "") -> bool:
        where = turn.base.user.id, turn.message.session_id
        case = await self._cases.open(*where, turn.say.language, reason, rule, held)
        turn.trace("takeover", case=case, reason=reason, state="waiting" if case else "nobody")
        if case:
            turn.conversation.pause, turn.conversation.awaiting_reply = Pause(case=case), False
        return case is not None


def _go_on(turn: Turn, case: Case | None) -> None:
    """Take the conversation back, as the case's ending says."""
    conversation, state = turn.conversation, case.state if case else None
    conversation.pause = Pause(cleared=conversation.pause.held if state == "resumed" else "")
    turn.trace("takeover", case=case and case.id, state=state)
    if state == "ended":
        del conversation.jobs[-1:]
    elif conversation.job:
        conversation.job.reminded = 0


def _answer(turn: Turn, status: Status, text: str) -> None:
    turn.conversation.awaiting_reply = False
    turn.reply = Reply(status=status, text=text, trace_id=turn.trace_id)
