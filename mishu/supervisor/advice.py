"""Where a learnt workflow or an LLM's request takes the place of the local parsers'."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, replace

from mishu.config.workflows import WrittenStep
from mishu.intent import coverage
from mishu.intent.clause import Clause
from mishu.intent.parsers.llm.left_over import left_over, with_unmet
from mishu.intent.parsers.llm.parser import Attempt, LLMParser, Outline, Scene
from mishu.intent.parsers.workflows import generalise
from mishu.intent.parsers.written import as_clause, as_written, same
from mishu.intent.request import Again, Command, Edit, Start
from mishu.llm import LLMs, LLMUnavailable
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import Wording, shorten
from mishu.supervisor import dead_ends, joint_lists, naming
from mishu.supervisor.applying import Dialogue
from mishu.supervisor.drafting import Drafting
from mishu.supervisor.earlier_previews import EarlierPreviews
from mishu.supervisor.policy import DialoguePolicy
from mishu.supervisor.turn import Advice, Moment, Turn
from mishu.supervisor.upload_requests import UPLOADED
from mishu.supervisor.workflows.library import Library

MOST_ASKED = 2  # readings of one message
_HISTORY, _LONGEST_REMEMBERED = 4, 300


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
        """The same commands, unless they leave words over and another reading does not."""
        if not _only_asks(commands) or turn.uploads:  # an LLM is told nothing of uploads
            return commands
        starts = isinstance(commands[0], Start)
        starts = starts and not any(acts.is_dialogue(one.skill) for one in clauses)
        if starts and (with_prose := self.drafting.with_prose(turn, clauses)) != clauses:
            clauses, commands = with_prose, [self.policy.start(turn, with_prose)]
        brings = turn.waited or any(one.has(UPLOADED) for one in clauses)
        usable = self.llms.endpoints or self._learnt(turn, clauses)
        if brings or turn.chose_reading or not (usable and self.parser.may_read(clauses)):
            return commands
        before = replace(_now(turn), conversation=turn.conversation.model_copy(deep=True), job=None)
        advice = turn.advice = Advice(clauses, before)
        spare = list(dict.fromkeys(words for one in commands for words in left_over(one)))
        # A message that answers a question need not read as a request.
        is_settled = isinstance(commands[0], Edit) and not spare
        if is_settled or not (doubt := await self.parser.doubt(clauses, spare)):
            return commands
        turn.trace("doubt", why=doubt)
        outline = await self._another(turn, advice)
        return (outline and await self._commands(turn, advice, outline)) or commands

    async def replan(self, turn: Turn) -> bool:
        """After a reading came to nothing, whether there is another to run in its place."""
        advice, menu = turn.advice, self.parser.menu
        if not advice or dead_ends.has_acted(turn, self.policy.grammar.registry):
            return False
        missed = dead_ends.found_nothing(turn, advice.local)
        # A question or a refusal that an LLM's own reading leads to stands.
        failure = missed or ("" if advice.asked else dead_ends.is_stuck(turn, advice.local))
        if not failure:
            return False
        turn.trace("doubt", why=failure)
        local = [as_written(menu, one) for one in advice.local]
        advice.tried.append(Attempt(advice.outline.tasks if advice.outline else local, failure))
        first = advice.first_miss = advice.first_miss or _now(turn)
        has_more = advice.asked < MOST_ASKED and (advice.outline or not advice.asked)
        outline = await self._another(turn, advice) if has_more else None
        if (
            outline
            and outline.tasks
            and not any(same(menu, outline.tasks, one.tasks) for one in advice.tried)
        ):
            _go_back(
                turn,
                replace(
                    advice.before, conversation=advice.before.conversation.model_copy(deep=True)
                ),
            )
            if commands := await self._commands(turn, advice, outline):
                turn.trace("replan", failure=failure)
                if missed:
                    plan = self._shown(turn.say, outline.tasks)
                    turn.lines.append(turn.say("llm.read_again", plan=plan))
                self._apply(turn, commands)
                return True
        if turn.conversation is not first.conversation:  # ask about the first words, not the last
            _go_back(turn, first)
            turn.lines.append(turn.say("llm.gave_up"))
        return False

    def _apply(self, turn: Turn, commands: Sequence[Command]) -> None:
        turn.earlier_previews = EarlierPreviews()
        turn.earlier_previews.watch(turn.conversation)
        for command in commands:
            self.dialogue.apply(turn, command)
        self.check_plan(turn)
        turn.earlier_previews.note_commands(turn.conversation, None, {})

    def _learnt(self, turn: Turn, local: Sequence[Clause]) -> Outline | None:
        text = turn.message.text
        if found := self.library.learnt_for(turn.base, text):
            # A skill of it may since have been removed or changed.
            with suppress(ValueError):
                return self.parser.checked(Outline(tasks=found[1]), turn.base, [text], local)
        return None

    async def _another(self, turn: Turn, advice: Advice) -> Outline | None:
        """None if the reply is bad or late, so that the reading in hand stands."""
        advice.asked += 1
        if advice.asked == 1 and (learnt := self._learnt(turn, advice.local)):
            return learnt
        if not self.llms.available("routing"):
            return None
        conversation = advice.before.conversation
        context = replace(turn.context, focus=conversation.focus)
        with suppress(TimeoutError, LLMUnavailable):
            async with asyncio.timeout(turn.llm_timeout):
                return await self.parser.outline(
                    context,
                    turn.message.text,
                    advice.local,
                    conversation.said,
                    advice.tried,
                    _scene(advice.before),
                )
        return None

    async def _commands(self, turn: Turn, advice: Advice, outline: Outline) -> list[Command]:
        """They come from the same policy and grammar as the local parsers' do."""
        text, menu = turn.message.text, self.parser.menu
        clauses = [as_clause(menu, step, text) for step in outline.tasks]
        clauses = await asyncio.to_thread(naming.with_people, turn, clauses)
        clauses = [joint_lists.by_place(turn, one) for one in clauses]
        if outline.unmet and not clauses:
            clauses = [Clause(skill=acts.OTHER, text=text, reason="an LLM found no skill")]
        commands = self.policy.commands(turn, clauses) if clauses else []
        if not _only_asks(commands):
            return []
        if outline.tasks:
            commands[0] = with_unmet(commands[0], outline.unmet)
        advice.outline = outline
        turn.trace("advice", tasks=[step.model_dump() for step in outline.tasks])
        return commands

    def check_plan(self, turn: Turn) -> None:
        """A change that the local parsers do not agree on waits for a yes."""
        job, advice, menu = turn.job, turn.advice, self.parser.menu
        if not (job and job.tasks and advice and (outline := advice.outline)):
            return
        agrees = same(menu, outline.tasks, [as_written(menu, one) for one in advice.local])
        has_remarks = bool(outline.remarks) or any(map(coverage.remarks, advice.local))
        for reading in (one for task in job.tasks for one in (task, *task.rivals)):
            reading.careful |= not agrees or has_remarks
        for task in (job.task, *job.task.rivals):
            task.remarks = list(dict.fromkeys([*task.remarks, *outline.remarks]))
        is_whole = not (outline.unmet or outline.remarks)
        if is_whole and not agrees and all(step.skill in menu.skills for step in outline.tasks):
            job.lesson = generalise(menu, turn.message.text, outline.tasks)

    def _shown(self, say: Wording, steps: Sequence[WrittenStep]) -> str:
        lines = []
        for step in steps:
            slots = (
                say("skills.not", words=value) if name[0] == "!" else value
                for name, values in step.slots.items()
                if name not in self.parser.menu.cues
                for value in values
            )
            details = say.listed(shorten(str(one), 80) for one in (*slots, *step.args.values()))
            title = say.title(_skill_of(step))
            lines.append(say("llm.task", title=title, details=details) if details else title)
        return say("llm.then").join(lines)

    async def conclude(self, turn: Turn) -> None:
        """Keep what the turn taught."""
        conversation, job = turn.conversation, turn.job
        if turn.advice and self.llms.endpoints:
            said = turn.message.text[:_LONGEST_REMEMBERED]
            conversation.said = [said, *conversation.said][:_HISTORY]
        if job and job.lesson and job.confirmed and not (job.tasks or job.faulty):
            await self.library.learn(turn.base, job.lesson)


def _only_asks(commands: Sequence[Command]) -> bool:
    """A yes, a no and an upload are never an LLM's to overrule, nor to give."""
    return bool(commands) and all(isinstance(one, Start | Again | Edit) for one in commands)


def _scene(moment: Moment) -> Scene:
    conversation, job = moment.conversation, moment.conversation.job
    scene = Scene(
        listed=dict(Counter(item.kind for item in conversation.listed)),
        last_done=[task.goal.skill for task in conversation.last_done],
    )
    if not (job and job.waiting) or job.is_stale or job.waiting.topic == "idle":
        return scene
    skill, count = job.task.goal.skill, len(job.waiting.candidates)
    return replace(scene, topic=job.waiting.topic, open_skill=skill, candidates=count)


def _now(turn: Turn) -> Moment:
    lists = [*turn.lines], [*turn.cards], [*turn.statuses]
    return Moment(turn.conversation, turn.job, turn.earlier_previews, *lists)


def _go_back(turn: Turn, moment: Moment) -> None:
    turn.conversation, turn.job = moment.conversation, moment.job
    turn.lines, turn.cards, turn.statuses = [*moment.lines], [*moment.cards], [*moment.statuses]
    turn.earlier_previews, turn.outcomes, turn.broken = moment.earlier_previews, {}, False


def _skill_of(step: WrittenStep) -> str:
    return next(filter(None, (vocabulary().slot(name).becomes for name in step.slots)), step.skill)
