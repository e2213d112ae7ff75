"""Read a message again where the neural parser, which has seen no plug-in, could not place it."""

import asyncio
from dataclasses import dataclass, replace

from mishu.agents.knowledge.agent import Knowledge
from mishu.config.tuning import Thresholds
from mishu.extensions.arguments import ANSWER, slot_of
from mishu.extensions.results import made_by
from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Evidence
from mishu.intent.parsers.examples.aligning import Phrase, by_neighbours
from mishu.intent.parsers.examples.choosing import Chooser, Match
from mishu.intent.parsers.examples.claiming import CLEAR, Claims
from mishu.intent.parsers.examples.documents import consult
from mishu.intent.parsers.examples.following import follow
from mishu.intent.parsers.examples.framing import clause_of, moved, slots_of
from mishu.intent.parsers.examples.learning import Span
from mishu.intent.parsers.examples.words import listed
from mishu.intent.parsers.local import LocalParser
from mishu.intent.taught import for_extensions, with_taught
from mishu.skills import acts
from mishu.skills.registry import Registry
from mishu.skills.skill import Context, Skill
from mishu.text.encoder import Encoder
from mishu.text.folding import fold

_STEERING = (acts.NO, acts.RESUME, acts.HOLD)


@dataclass(frozen=True)
class Awaited:
    """What the open task waits for: the kind of answer, its skill, and the argument asked for."""

    topic: str = "idle"
    skill: str = ""
    argument: str = ""
    fresh: bool = True  # it was the last thing said


@dataclass(frozen=True)
class _Message:
    text: str
    clauses: list[Clause]
    context: Context
    evidence: Evidence
    awaited: Awaited


class PluginMatcher:
    def __init__(
        self,
        registry: Registry,
        reader: LocalParser,
        encoder: Encoder | None,
        knowledge: Knowledge,
        thresholds: Thresholds,
    ) -> None:
        self._registry, self._reader, self._encoder = registry, reader, encoder
        self._knowledge, self._sure = knowledge, thresholds.act
        self._chooser: Chooser | None = None
        self._taught = for_extensions(reader.tuning.examples)
        self._declared: tuple[Skill, ...] = ()
        self._seen: object = None

    async def reread(
        self,
        text: str,
        clauses: list[Clause],
        context: Context,
        evidence: Evidence,
        awaited: Awaited,
    ) -> list[Clause]:
        """The same clauses, unless a plug-in or a company document explains some of them better."""
        asked = self._registry.takes(awaited.skill, ANSWER)
        if asked or self._registry.with_examples or self._taught:
            message = _Message(text, clauses, context, evidence, awaited)
            clauses = await asyncio.to_thread(self._match, message, asked)
        return [await consult(self._knowledge, clause, context, self._sure) for clause in clauses]

    def _match(self, message: _Message, asked: bool) -> list[Clause]:
        skills, context = self._skills(), message.context
        chooser = self._chooser
        if not chooser or chooser.skills is not skills:
            chooser = Chooser(skills, context.lexicon, self._encoder, context.now, chooser)
            self._chooser = chooser
        clauses = self._claimed(chooser, message)
        if clauses != message.clauses and any(one.skill == acts.OTHER for one in clauses):
            clauses = self._claimed(chooser, replace(message, clauses=clauses))  # what was left
        if asked and message.awaited.topic == "words":
            if listed("resuming").fullmatch(fold(message.text).strip(" .。!")):
                return [Clause(skill=acts.RESUME, text=message.text)]
            amends = any(clause.skill == acts.AMEND for clause in clauses)
            if (amends or message.awaited.fresh) and not self._steers(clauses):
                return [_answer(chooser, message)]
        if (
            asked
            and message.awaited.topic == "preview"
            and (edit := _edit(chooser, message, clauses))
        ):
            return [edit]
        given = [item for item in next(iter(context.focus.recent), []) if made_by(item)]
        earlier = " ".join(f"{made_by(item)} {item.name}" for item in given)
        return follow(clauses, chooser.lessons, context.lexicon, earlier)

    def _skills(self) -> tuple[Skill, ...]:
        """The same object for as long as the registry has not changed."""
        if (known := self._registry.skills) is not self._seen:
            self._declared, self._seen = with_taught(self._registry, self._taught), known
        return self._declared

    def _claimed(self, chooser: Chooser, message: _Message) -> list[Clause]:
        text, now = message.text, message.context.now

        def read(span: Span) -> list[Clause]:
            reading = self._reader.read(text[span[0] : span[1]], "idle", now, message.evidence)
            return [moved(clause, span[0]) for clause in reading.clauses]

        claims = Claims(chooser, text, message.clauses, read, self._sure, now)
        if not (found := claims.find()):
            return message.clauses
        # Asked what a mail should say, a user may well dictate a question about the weather.
        free = message.awaited.topic not in ("words", "name")
        taken = [clause_of(match, text, span, may_interrupt=free) for span, match in found]
        rest = claims.rest([span for span, _ in found])
        return sorted([*taken, *rest], key=lambda clause: clause.start)

    def _steers(self, clauses: list[Clause]) -> bool:
        """Whether the message calls the task off, or clearly starts another."""
        return all(clause.skill in _STEERING for clause in clauses) or any(
            self._registry.takes(clause.skill)
            and not acts.is_chat(clause.skill)
            and clause.confidence >= CLEAR
            for clause in clauses
        )


def _aligned(chooser: Chooser, message: _Message) -> list[Slot]:
    if not (lesson := chooser.lessons.get(message.awaited.skill)):
        return []
    phrase = Phrase.of(message.text, (0, len(message.text)), message.context.now)
    filled = by_neighbours(phrase, lesson, message.context.lexicon, message.awaited.argument)
    return slots_of(Match(lesson, phrase, filled, exact=False))


def _answer(chooser: Chooser, message: _Message) -> Clause:
    """The whole message, unless it is worded as the examples word that argument."""
    text, awaited = message.text, message.awaited
    lesson = chooser.lessons.get(awaited.skill)
    wanted = lesson.arguments.get(awaited.argument) if lesson else None
    slots = _aligned(chooser, message) if wanted and not wanted.is_prose else []
    slots = [s.called("body") if s.name == slot_of(awaited.argument) else s for s in slots]
    if not any(slot.name == "body" for slot in slots):
        slots = [Slot(name="body", text=text, start=0, end=len(text))]
    return Clause(skill=acts.AMEND, text=text, slots=slots, reason="the answer to a question")


def _edit(chooser: Chooser, message: _Message, clauses: list[Clause]) -> Clause | None:
    """New values for a plug-in's preview. Any other edit changes nothing, and is told so."""
    amends = any(clause.skill == acts.AMEND for clause in clauses)
    corrects = listed("changing").search(fold(message.text)) and all(
        clause.skill in (acts.OTHER, acts.SMALLTALK, message.awaited.skill) for clause in clauses
    )
    if not (amends or corrects):
        return None
    slots = _aligned(chooser, message)
    return Clause(skill=acts.AMEND, text=message.text, slots=slots, reason="an edit")
