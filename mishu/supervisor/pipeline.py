"""The way of a turn, up to the steps that it runs."""

import asyncio
from dataclasses import dataclass, replace

from mishu.intent.clause import Clause
from mishu.intent.parsers.examples import Awaited
from mishu.intent.parsing import Parsers
from mishu.intent.request import Command
from mishu.supervisor import attaching, joint_lists, naming, unclear_ends
from mishu.supervisor.advice import Adviser
from mishu.supervisor.applying import Dialogue
from mishu.supervisor.drafting import Drafting
from mishu.supervisor.hearing import exactly, language_of
from mishu.supervisor.policy import DialoguePolicy
from mishu.supervisor.quoting import clauses as quoting
from mishu.supervisor.running import Runner
from mishu.supervisor.takeover.pausing import Pausing, exact_request
from mishu.supervisor.turn import Turn
from mishu.supervisor.upload_requests import with_uploads
from mishu.supervisor.workflows.commands import Workflows


@dataclass(frozen=True)
class Pipeline:
    parsers: Parsers
    policy: DialoguePolicy
    adviser: Adviser
    dialogue: Dialogue
    workflows: Workflows
    drafting: Drafting
    runner: Runner
    pausing: Pausing

    async def take(self, turn: Turn) -> None:
        """Parse the message, choose its commands, and only then apply them to the dialogue."""
        if await self.pausing.keeps(turn):
            return
        parsed = await self._parse(turn)
        if not await self._is_settled(turn, parsed):
            for command in await self._commands(turn, parsed):
                self.dialogue.apply(turn, command)
            self.adviser.check_plan(turn)
            await self.pausing.check_yes(turn)
        attaching.mention_unused(turn)

    async def _parse(self, turn: Turn) -> list[Clause]:
        held = unclear_ends.take_answer(turn)
        conversation, text, job = turn.conversation, turn.message.text, turn.conversation.job
        quoting.receive(turn)
        attaching.receive(turn)
        topic = job.waiting.topic if job and job.waiting and not job.is_stale else "idle"
        clauses = held or exact_request(turn) or exactly(turn, topic)
        if text and not clauses:
            asking = job.asking if job and topic != "idle" else ("", "")
            awaited = Awaited(topic, *asking, conversation.awaiting_reply)
            parsed = await self.parsers.parse(text, turn.context, turn.evidence, awaited)
            clauses = unclear_ends.hold(turn, parsed)
        conversation.language = language_of(turn, clauses)
        turn.base = replace(turn.base, say=replace(turn.say, language=conversation.language))
        turn.trace("read", context=topic, readings=[one.model_dump() for one in clauses])
        clauses = await asyncio.to_thread(naming.with_people, turn, clauses)
        return [joint_lists.by_place(turn, with_uploads(turn, one)) for one in clauses]

    async def _commands(self, turn: Turn, parsed: list[Clause]) -> list[Command]:
        clauses = quoting.with_quote(turn, parsed)
        if clauses is None:
            return []
        commands = self.policy.commands(turn, clauses)
        if turn.message.quoted:  # an LLM is not shown it, and would take "this" for something else
            return commands
        return await self.adviser.improve(turn, clauses, commands)

    async def _is_settled(self, turn: Turn, clauses: list[Clause]) -> bool:
        """What comes before any command: a broken turn, a call for a person, a workflow."""
        if await self.runner.recover(turn) or await self.pausing.is_asked_for(turn, clauses):
            return True
        job = turn.conversation.job
        preview = job.waiting.preview if job and job.waiting else None
        if turn.message.preview_id not in (None, preview and preview.id):
            turn.tell("declined", turn.say("supervisor.stale_button"))
            return True
        if unclear_ends.is_called_off(turn) or unclear_ends.ask(turn):
            return True
        return await self.workflows.obey(turn, clauses)
