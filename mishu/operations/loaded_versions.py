"""A version made ready to run: the parts of Mishu that depend on it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import structlog

from mishu.config.problems import SettingsError
from mishu.config.tuning import Thresholds, Tuning
from mishu.config.versions import Content
from mishu.intent.clause import Clause
from mishu.intent.entities import Evidence
from mishu.intent.loading import Brain
from mishu.intent.markup import MarkupError
from mishu.intent.parsers.examples import Awaited
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.rules import slot_named
from mishu.intent.parsers.written import as_clause
from mishu.intent.taught import check_extension, is_for_an_extension, parse_taught
from mishu.intent.understanding import Understanding, explain
from mishu.llm import LLMs, LLMUnavailable
from mishu.llm.prompts import Prompts
from mishu.operations.nobody import OPERATOR
from mishu.operations.refusals import Invalid, NoLLM
from mishu.operations.versions import VersionStore
from mishu.skills import acts
from mishu.skills.registry import Registry
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.graph import Supervisor
from mishu.supervisor.messages import Reply
from mishu.supervisor.turn import Turn

_MOST_KEPT = 6

log = structlog.get_logger()


@dataclass(frozen=True)
class LoadedVersion:
    number: int
    content: Content
    brain: Brain
    supervisor: Supervisor
    prompts: Prompts
    models: LLMs

    def applied(self, context: Context) -> Context:
        lexicon = self.brain.lexicon
        if context.lexicon is lexicon:  # each edition has its own, so it has been applied
            return context
        directory = context.directory.using(lexicon)
        return replace(context, lexicon=lexicon, directory=directory, agents=self.content.agents)

    async def answer(self, turn: Turn) -> Reply:
        turn.base = self.applied(turn.base)
        with self.models.prompted(self.prompts):
            return await self.supervisor.run(turn)

    async def understand(
        self,
        text: str,
        context: Context,
        evidence: Evidence,
        topic: str = "idle",
        *,
        consult: bool = False,
    ) -> Understanding:
        """Parse and plan as a turn does, and run nothing. With `consult`, an LLM settles doubt."""
        context, pipeline = self.applied(context), self.supervisor.pipeline
        parsed = await pipeline.parsers.parse(text, context, evidence, Awaited(topic))
        clauses, grammar = parsed.clauses, pipeline.policy.grammar
        if topic == "idle" and all(acts.is_dialogue(one.skill) for one in clauses):
            clauses = [meant] if (meant := grammar.unprompted(clauses)) else clauses
        if consult and await pipeline.adviser.parser.doubt(clauses, grammar.start(clauses).unused):
            clauses = await self._advice(text, clauses, context) or clauses
        return explain(grammar.start(clauses), grammar.registry, clauses, parsed.entities)

    def needs_model_to_tell_from(self, other: "LoadedVersion") -> bool:
        differs = self.content.prompts.get("plan") != other.content.prompts.get("plan")
        return differs and bool(self.models.endpoints)

    async def _advice(self, text: str, clauses: list[Clause], context: Context) -> list[Clause]:
        parser = self.supervisor.pipeline.adviser.parser
        try:
            with self.models.prompted(self.prompts):
                outline = await parser.outline(replace(context, user=OPERATOR), text, clauses, [])
        except LLMUnavailable as error:
            if error.why == "invalid":  # as in a turn, the local reading then stands
                return []
            raise NoLLM(f"The language model could not be asked: {error}.") from None
        finally:
            self.models.forget(OPERATOR.id)  # its cached answer may hold a user's words
        return [as_clause(parser.menu, step, text) for step in outline.tasks]


@dataclass
class LoadedVersions:
    store: VersionStore
    brain: Brain
    tuning: Tuning
    registry: Registry
    models: LLMs
    supervisor_of: Callable[[Brain, Thresholds], Supervisor]
    unloads: int = 0
    _kept: dict[int, LoadedVersion] = field(default_factory=dict)
    _unusable: set[int] = field(default_factory=set)
    _building: asyncio.Lock = field(default_factory=asyncio.Lock)

    def __post_init__(self) -> None:
        self.menu = Menu(self.registry)
        self.plain = self._edition(0, Content(), self.brain, self.models.prompts)

    async def get(self, number: int) -> LoadedVersion:
        if number == 0:
            return self.plain
        if number not in self._kept:
            async with self._building:
                if number not in self._kept:
                    content = (await self.store.get(number)).content
                    self._keep(await self._build(number, content))
        return self._keep(self._kept.pop(number))

    async def unload(self) -> None:
        """The stored versions have changed."""
        async with self._building:
            self._kept.clear()
            self._unusable.clear()
            self.unloads += 1

    async def for_turn(self, number: int) -> LoadedVersion:
        """An upgrade may remove a skill or a prompt that a version names. Turns must go on."""
        if number not in self._unusable:
            try:
                return await self.get(number)
            except Invalid as error:
                log.error("a version cannot be used", version=number, why=str(error))
                self._unusable.add(number)
        return self.plain

    async def unsaved(self, content: Content) -> LoadedVersion:
        """Raises Invalid, saying what to fix."""
        self._check_reading(content)
        self._check_agents(content)
        return await self._build(-1, content)

    def _keep(self, edition: LoadedVersion) -> LoadedVersion:
        self._kept[edition.number] = edition
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return edition

    async def _build(self, number: int, content: Content) -> LoadedVersion:
        try:
            prompts = self.models.prompts.reworded(content.prompts)
            brain = await asyncio.to_thread(self.brain.tuned, content.over(self.tuning))
        except (SettingsError, ValueError) as error:
            raise Invalid(str(error).removeprefix("intent.")) from None
        return await asyncio.to_thread(self._edition, number, content, brain, prompts)

    def _edition(
        self, number: int, content: Content, brain: Brain, prompts: Prompts
    ) -> LoadedVersion:
        supervisor = self.supervisor_of(brain, content.over(self.tuning).thresholds)
        return LoadedVersion(number, content, brain, supervisor, prompts, self.models)

    def _check_reading(self, content: Content) -> None:
        skills = {rule.skill for rule in content.rules}
        for line in content.examples:
            try:
                example = parse_taught(line)
                if is_for_an_extension(example):
                    check_extension(example, self.registry)
            except MarkupError as error:
                raise Invalid(f"examples: {line}: {error}") from None
            skills |= {clause.skill for clause in example.clauses}
        if acts.YES in skills:
            raise Invalid(f"No rule or example may read as {acts.YES}: that would confirm sends.")
        for rule in content.rules:
            if unknown := set(map(slot_named, rule.pattern.groupindex)) - vocabulary().slots.keys():
                raise Invalid(f"rules: {rule.pattern.pattern}: there is no slot {min(unknown)}")

    def _check_agents(self, content: Content) -> None:
        for id, own in content.agents.items():
            if not (agent := self.registry.agents.get(id)):
                raise Invalid(f"agents: there is no agent {id}")
            if unknown := set(own.skills_off) - {skill.id for skill in agent.skills}:
                raise Invalid(f"agents: {id} has no skill {min(unknown)}")
