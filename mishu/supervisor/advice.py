"""Where a learnt workflow or an LLM's request takes the place of the local parsers'."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass

from mishu.config.workflows import WrittenStep
from mishu.intent.clause import Clause
from mishu.intent.parsers.llm.parser import Attempt, LLMParser, Outline
from mishu.intent.parsers.workflows import generalise
from mishu.intent.parsers.written import as_clause, as_written, check_shape, same
from mishu.intent.request import Command, Start
from mishu.llm import LLMs, LLMUnavailable
from mishu.skills import acts
from mishu.skills.outcomes import Ambiguous, Item, NotFound
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import Wording, shorten
from mishu.supervisor.applying import Dialogue
from mishu.supervisor.drafting import Drafting
from mishu.supervisor.policy import DialoguePolicy
from mishu.supervisor.ranking import READING
from mishu.supervisor.state import Waiting
from mishu.supervisor.turn import Advice, Turn
from mishu.supervisor.workflows.library import Library

MOST_REPLANS = 2
_HISTORY, _LONGEST_REMEMBERED = 3, 300


@dataclass(frozen=True)
class Adviser:
    llms: LLMs
    parser: LLMParser
    policy: DialoguePolicy
    dialogue: Dialogue
    drafting: Drafting
    library: Library

    def metered(self, turn: Turn) -> AbstractContextManager[None]:
        return self.llms.watched(lambda call: turn.trace("model", **asdict(call)))

    async def improve(
        self, turn: Turn, clauses: Sequence[Clause], commands: list[Command]
    ) -> list[Command]:
        """The same commands, unless they only start a request that is in doubt."""
        start, talks = commands[0], any(acts.is_dialogue(one.skill) for one in clauses)
        if not isinstance(start, Start) or talks or turn.uploads:  # an LLM is told nothing of those
            return commands
        if (with_prose := self.drafting.with_prose(turn, clauses)) != clauses:
            clauses, start = with_prose, self.policy.start(turn, with_prose)
        turn.advice = Advice(clauses)
        usable = self.llms.available("routing") or self._learnt(turn)
        if not (usable and (doubt := await self.parser.doubt(clauses, start.unused))):
            return [start]
        turn.trace("doubt", why=doubt)
        try:
            outline = self._learnt(turn) or await self._outline(turn, turn.advice)
        except LLMUnavailable as error:
            if error.why == "invalid" and getattr(start.request, "skill", "") == acts.OTHER:
                turn.tell("needs_input", turn.say("llm.not_understood"))
                return []
            return [start]
        return [self._as_start(turn, turn.advice, outline) if outline.tasks else start]

    def _learnt(self, turn: Turn) -> Outline | None:
        found = self.library.learnt_for(turn.base, turn.message.text)
        try:
            check_shape(self.parser.menu, found[1] if found else [])
        except ValueError:  # a skill of it has since been removed or changed
            return None
        return Outline(tasks=found[1]) if found else None

    async def _outline(self, turn: Turn, advice: Advice) -> Outline:
        text, said = turn.message.text, turn.conversation.said
        try:
            async with asyncio.timeout(turn.llm_timeout):
                return await self.parser.outline(
                    turn.context, text, advice.local, said, advice.tried
                )
        except TimeoutError:
            raise LLMUnavailable("down", "the turn is out of time") from None

    def _as_start(self, turn: Turn, advice: Advice, outline: Outline) -> Start:
        """An LLM's word on its own request is not enough: it meets the coverage check too."""
        text, advice.outline = turn.message.text, outline
        turn.trace("advice", tasks=[step.model_dump() for step in outline.tasks])
        clauses = [as_clause(self.parser.menu, step, text) for step in outline.tasks]
        start = self.policy.start(turn, clauses)
        unused = [*outline.unread, *start.unused, *self.parser.dropped(advice.local, clauses)]
        return Start(start.request, tuple(dict.fromkeys(unused)))

    def check_plan(self, turn: Turn) -> None:
        """What would be done with no preview is not done on an LLM's word alone."""
        job, advice, menu = turn.job, turn.advice, self.parser.menu
        if not (job and advice and advice.outline) or job.waiting:
            return
        steps, local = advice.outline.tasks, [as_written(menu, one) for one in advice.local]
        job.lesson = generalise(menu, turn.message.text, steps)
        own = [step for step in steps if not any(same([step], [other]) for other in local)]
        if any(menu.skills[_skill_of(step)].acts_at_once for step in own):
            plan = Item(kind=READING, key=job.task.goal.id, label=self._shown(turn.say, steps))
            question = Ambiguous(text=turn.say("llm.check_plan"), candidates=[plan])
            job.waiting, job.confirmed = Waiting(step=READING, on=question), True

    def _shown(self, say: Wording, steps: Sequence[WrittenStep]) -> str:
        lines = []
        for step in steps:
            slots = (
                name
                if name in self.parser.menu.cues
                else say("skills.not", words=v)
                if name[0] == "!"
                else v
                for name, values in step.slots.items()
                for v in values
            )
            details = say.listed(shorten(str(one), 80) for one in (*slots, *step.args.values()))
            title = say.title(_skill_of(step))
            lines.append(say("llm.task", title=title, details=details) if details else title)
        return say("llm.then").join(lines)

    async def replan(self, turn: Turn) -> bool:
        """After a look-up found nothing at all, whether there is another plan to run."""
        advice, job = turn.advice, turn.job
        if not (advice and job and (failure := _dead_end(turn))):
            return False
        local = [as_written(self.parser.menu, one) for one in advice.local]
        advice.tried.append(Attempt(advice.outline.tasks if advice.outline else local, failure))
        advice.first_miss = advice.first_miss or job
        outline = await self._another(turn, advice) if len(advice.tried) <= MOST_REPLANS else None
        if not (outline or advice.tried[1:]):
            return False
        turn.conversation.jobs.remove(job)
        turn.job, turn.outcomes, turn.lines = None, {}, []
        if outline:
            turn.trace("replan", failure=failure)
            turn.lines.append(turn.say("llm.read_again", plan=self._shown(turn.say, outline.tasks)))
            self.dialogue.apply(turn, self._as_start(turn, advice, outline))
            self.check_plan(turn)
        else:  # ask about the user's own words, not about the LLM's
            turn.open(advice.first_miss)
            turn.lines.append(turn.say("llm.gave_up"))
        return outline is not None

    async def _another(self, turn: Turn, advice: Advice) -> Outline | None:
        def is_new(outline: Outline | None) -> bool:
            tasks = outline.tasks if outline else []
            return bool(tasks) and not any(same(tasks, one.tasks) for one in advice.tried)

        outline = self._learnt(turn)
        if not is_new(outline) and self.llms.available("routing"):
            try:
                outline = await self._outline(turn, advice)
            except LLMUnavailable:
                return None
        return outline if is_new(outline) else None

    async def conclude(self, turn: Turn) -> None:
        """Keep what the turn taught."""
        conversation, job = turn.conversation, turn.job
        if turn.advice and self.llms.endpoints:
            said = turn.message.text[:_LONGEST_REMEMBERED]
            conversation.said = [said, *conversation.said][:_HISTORY]
        if job and job.lesson and job.confirmed and not (job.tasks or job.faulty):
            await self.library.learn(turn.base, job.lesson)


def _skill_of(step: WrittenStep) -> str:
    return next(filter(None, (vocabulary().slot(name).becomes for name in step.slots)), step.skill)


def _dead_end(turn: Turn) -> str:
    """Why the job is stuck before it did anything, in the plan's words and not in any mail's."""
    job = turn.job
    if not (job and job.waiting and isinstance(missed := job.waiting.on, NotFound)):
        return ""
    searched = vocabulary().resources.get(missed.topic)  # a person is the user's to explain
    if job.done or turn.statuses or missed.candidates or not (searched and searched.read):
        return ""
    return f"no {missed.topic} fits what {job.task.goal.skill} was given"
