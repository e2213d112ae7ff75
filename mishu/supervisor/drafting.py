"""Where an LLM or a template writes: before a step that sends, and after one that reads."""

import asyncio
from collections.abc import Sequence

from mishu.agents.prose.writer import Writer
from mishu.intent.clause import Clause, Slot
from mishu.intent.plan import Step
from mishu.llm import LLMUnavailable
from mishu.skills import acts, sources
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done, Missing, Proposal
from mishu.skills.registry import Registry
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.running import Runner
from mishu.supervisor.state import Job
from mishu.supervisor.suggesting import Offered, Suggesting
from mishu.supervisor.turn import Turn

_QUOTING = set(':：\n"“「')


class Drafting:
    def __init__(
        self,
        writer: Writer,
        suggesting: Suggesting,
        registry: Registry,
        gateway: Gateway,
        runner: Runner,
    ) -> None:
        self._writer, self._suggesting, self._registry = writer, suggesting, registry
        self._gateway, self._runner = gateway, runner

    def with_prose(self, turn: Turn, clauses: Sequence[Clause]) -> list[Clause]:
        """The clauses, with requests to translate or reword made into tasks."""
        whole: list[Clause] = []
        for clause in clauses:
            asked = clause.skill == acts.OTHER and self._writer.asks_for("rewriting", clause.text)
            if not (asked and self._writer.available()):
                whole.append(clause)
            elif _QUOTING & set(clause.text) and not whole:  # all that follows is its text
                return [
                    Clause(skill=acts.REWRITE, text=turn.message.text, reason="it asks for prose")
                ]
            elif (
                whole
                and vocabulary().traits(whole[-1].skill).verb == "read"
                and self._writer.available(content=True)
            ):
                text = turn.message.text[whole[-1].start : clause.end]
                whole[-1] = whole[-1].model_copy(update={"text": text})
            else:
                whole.append(clause if len(clauses) > 1 else self._alone(turn, clause))
        return whole

    def _alone(self, turn: Turn, clause: Clause) -> Clause:
        readable = {name: one for name, one in vocabulary().resources.items() if one.read}
        lexicon, last = turn.base.lexicon, turn.conversation.focus.latest(*readable)
        if last and self._writer.asks_for("pointing", clause.text):
            pointer = Slot(name="ref", text="it", start=clause.start, end=clause.start)
            skill, slots = readable[last[0].kind].read, [pointer]
            reading = Clause(skill=skill, text=clause.text, start=clause.start, slots=slots)
            return reading if self._writer.available(content=True) else clause
        if named := [one for one in readable.values() if lexicon.mentions(one.words, clause.text)]:
            # It is about some mail or file. As an unsure interpretation, an LLM is asked which.
            rival = Clause(skill=named[0].read, text=clause.text, confidence=0.5)
            return clause.model_copy(update={"confidence": 0.5, "rivals": [rival]})
        return Clause(
            skill=acts.REWRITE, text=clause.text, start=clause.start, reason="it asks for prose"
        )

    async def run(self, turn: Turn, step_id: str) -> None:
        """Run a step. Whatever becomes of the LLM, the step gives what it would without one."""
        job = turn.job
        assert job
        step = job.step(step_id)
        if not (step and (step is job.task.goal or step.errand)):
            return await self._runner.run(turn, step_id)
        failure, offered = None, Offered()
        if vocabulary().traits(step.skill).medium and not turn.confirmed:
            earlier, turn.earlier_words = turn.earlier_words, ""
            asked = step.args.get("gist", "") not in ("", job.task.unsure_words)
            if asked and not (step.args.get("body") or step.errand):
                failure = await self._draft(turn, job, step, earlier)
            offered = await self._suggesting.offer(turn, job, step, earlier)
        await self._run(turn, step, offered)
        outcome, say = turn.outcomes[step_id], turn.say
        drafted = bool(job.drafted) and job.drafted in step.args.get("body", "")
        notes = [say("prose.drafted")] if drafted else offered.notes
        match outcome:
            case Proposal() if notes:
                outcome = outcome.model_copy(update={"notes": [*outcome.notes, *notes]})
            case Done() if step.errand and notes:
                noted = {"note": " ".join([outcome.items[0].note, *notes]).strip()}
                job.results[step.id] = [outcome.items[0].model_copy(update=noted)]
            case Done() if notes and not self._previews(step):
                words = step.args["body"]
                footer = "\n".join([say.quote(words, len(words)), *notes])
                outcome = outcome.model_copy(update={"footer": footer})
            case Done() if outcome.passages and self._writer.available(content=True):
                outcome = await self._answer(turn, job, outcome)
            case Done() if outcome.texts and self._writer.available(content=True):
                outcome = await self._digest(turn, job, outcome)
            case Missing(argument="body") if failure and failure.why != "unset":
                why = say("prose.over_budget") * (failure.why == "budget")
                outcome = outcome.model_copy(update={"text": why + say("prose.cannot_draft")})
            case Missing(argument="body") if offered.question:
                outcome = outcome.model_copy(update={"text": offered.question})
        turn.outcomes[step_id] = outcome
        return None

    async def _run(self, turn: Turn, step: Step, offered: Offered) -> None:
        """A suggestion's greetings are not kept, since the user's own words may take its place."""
        salutes = offered.salute and not step.args.get("salute")
        step.args |= {"salute": True} if salutes else {}
        await self._runner.run(turn, step.id)
        if salutes:
            del step.args["salute"]

    def _previews(self, step: Step) -> bool:
        skill = self._registry.skills.get(step.skill)
        return bool(skill and skill.commit)

    async def _draft(self, turn: Turn, job: Job, step: Step, earlier: str) -> LLMUnavailable | None:
        """The words become the step's own, so they are previewed, edited and sent like any."""
        medium = vocabulary().traits(step.skill).medium
        try:
            async with asyncio.timeout(turn.llm_timeout):
                original = "" if earlier else await self._original(turn, job, step)
                job.drafted = step.args["body"] = await self._writer.draft(
                    turn.base, medium, job.task.text, step.args["gist"], earlier, original
                )
        except TimeoutError:
            return LLMUnavailable("down")
        except LLMUnavailable as error:
            return error
        return None

    async def _original(self, turn: Turn, job: Job, step: Step) -> str:
        """The mail being answered. Words that it may have steered must meet a preview."""
        noted = sources.sources(self._registry.skills[step.skill].args).items()
        answered = [
            (n, s) for n, s in noted if isinstance(s, sources.Items) and s.purpose == "answer"
        ]
        items = job.arguments(step).get(answered[0][0]) if answered else None
        if not (items and self._previews(step) and self._writer.available(content=True)):
            return ""
        name, source = answered[0]
        reader = vocabulary().resources[source.resource].read
        read = await self._gateway.run(turn.context, reader, {name: items[:1]})
        return "\n".join(read.texts[0]) if isinstance(read, Done) and read.texts else ""

    async def _answer(self, turn: Turn, job: Job, done: Done) -> Done:
        question = job.task.goal.args.get("question", "")
        asked = job.task.text if question in job.task.text else f"{job.task.text}\n{question}"
        earlier = turn.conversation.said[1::-1]
        try:
            async with asyncio.timeout(turn.llm_timeout):
                return await self._writer.answer(turn.base, asked, earlier, done)
        except (TimeoutError, LLMUnavailable):
            return done

    async def _digest(self, turn: Turn, job: Job, done: Done) -> Done:
        task = job.task
        question = task.goal.args.get("question", "")
        try:
            wanted = vocabulary().traits(task.goal.skill).digests or await asyncio.to_thread(
                self._writer.improves, turn.base, task.text, question, done
            )
            request = task.text if question in task.text else f"{task.text}\n{question}"
            async with asyncio.timeout(turn.llm_timeout):
                return (
                    await self._writer.digest(turn.base, request, question, done)
                    if wanted
                    else done
                )
        except (TimeoutError, LLMUnavailable):
            return done
