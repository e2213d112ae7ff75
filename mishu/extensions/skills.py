"""A tool as a skill: typed arguments, a preview unless it only reads, questions and a fallback."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import structlog

from mishu.errors import ServiceError
from mishu.extensions.arguments import ANSWER, THREAD, WORDS, Arguments, Asking, Worded
from mishu.extensions.examples import respelt
from mishu.extensions.results import Keep, report
from mishu.extensions.tool import (
    BrokeOff,
    ExtensionError,
    Question,
    Refused,
    Request,
    Tool,
    Unavailable,
)
from mishu.skills.outcomes import Changed, Done, Failed, Missing, Outcome, Proposal
from mishu.skills.skill import Context, Effect, Skill
from mishu.skills.wording import excerpt, shorten

_EFFECTS: dict[str, Effect] = {"read": "read", "send": "send"}
_MOST_SAID = 600  # characters of a tool's question or refusal

log = structlog.get_logger()


@dataclass(frozen=True)
class _Order:
    """What a tool is asked to do. As a preview's action, it is JSON."""

    skill: str
    version: str
    values: dict[str, Any]
    words: str
    thread: dict[str, Any] | None = None


def skill_id(extension: str, name: str) -> str:
    return f"{extension}.{re.sub(r'[^a-z0-9]+', '_', name.lower()).strip('_') or 'skill'}"


class ToolSkill:
    """`peer` finds another plug-in skill as it is now, for a fallback."""

    def __init__(
        self,
        extension: str,
        tool: Tool,
        version: str,
        keep: Keep,
        peer: Callable[[str], "ToolSkill | None"],
    ) -> None:
        self.id, self.tool, self.version = skill_id(extension, tool.name), tool, version
        self._keep, self._peer = keep, peer
        self._reads = tool.effect == "read"
        try:
            self._arguments = Arguments(tool.arguments, Worded if tool.takes_words else Asking)
            examples = checked_examples(tool.examples, self._arguments.fields)
        except ExtensionError as error:
            raise ExtensionError(f"{self.id}: {error}") from None
        self.skill = Skill(
            self.id,
            shorten(tool.description, 500),
            self._arguments.model,
            _EFFECTS.get(tool.effect, "change"),
            self.run,
            None if self._reads else self.commit,
            transfers=True,  # it may give files, and it keeps its own time limit
            examples=examples,
        )

    async def run(self, context: Context, args: Asking) -> Outcome:
        values = self._arguments.read(context, args)
        if not isinstance(values, dict):
            return values
        asked = args.mishu_thread
        asker = self._current(asked) if asked else None
        if asked and asker:
            if not args.mishu_answer:
                return asker._relay(context, asked)
            order = _Order(
                asker.id, asker.version, asked["values"], args.mishu_answer, asked["thread"]
            )
            if not self._reads:
                return asker._propose(context, order, question=asked["question"])
            return await asker._perform(context, order)
        words = getattr(args, WORDS, "")
        if self.tool.takes_words and not (words or values):
            text = context.say("extensions.ask_request", skill=self.id)
            return Missing(text=text, topic="words", argument=WORDS)
        order = _Order(self.id, self.version, values, words)
        if not self._reads:
            return self._propose(context, order)
        return await self._or_fallback(context, order, self._perform(context, order))

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        if not (doer := self._current(action)):
            return Changed()
        order = _Order(**action)
        attempt = doer._perform(context, order, action_id)
        if doer is not self or order.thread is not None:
            return await attempt
        return await self._or_fallback(context, order, attempt)

    def _current(self, made_for: dict[str, Any]) -> "ToolSkill | None":
        """This skill or its fallback, if it is still the version that something was made for."""
        name = made_for.get("skill")
        found = self if name == self.id else self._fallback()
        same = found and (found.id, found.version) == (name, made_for.get("version"))
        return found if same else None

    def _fallback(self) -> "ToolSkill | None":
        other = self._peer(self.tool.fallback) if self.tool.fallback else None
        # A read has no preview, so nothing that acts may stand in for it.
        return other if other and (other._reads or not self._reads) else None

    async def _or_fallback(
        self, context: Context, order: _Order, attempt: Awaitable[Outcome]
    ) -> Outcome:
        """One hop only, so that fallbacks that name each other cannot loop."""
        try:
            return await attempt
        except ServiceError as error:
            if not (other := self._fallback()):
                raise
            values = {k: v for k, v in order.values.items() if k in other._arguments.fields}
            if other._arguments.problem(values):
                raise
            log.warning("skill falls back", skill=self.id, fallback=other.id, cause=error.cause)
        note = context.say("extensions.instead", skill=self.id, fallback=other.id)
        order = _Order(other.id, other.version, values, order.words * other.tool.takes_words)
        if not self._reads:
            return other._propose(context, order, note=note)
        outcome = await other._perform(context, order)
        return outcome.model_copy(update={"footer": note}) if isinstance(outcome, Done) else outcome

    def _propose(
        self, context: Context, order: _Order, note: str = "", question: str = ""
    ) -> Proposal:
        say = context.say
        fields = self._arguments.shown(order.values)
        fields += [(say("extensions.asked"), shorten(question, 200))] * bool(question)
        unknown = say("extensions.unknown_effect") * (self.tool.effect == "unknown")
        about = shorten(self.tool.description, 120)
        return Proposal(
            title=say("extensions.preview", skill=self.id, description=about),
            fields=fields,
            words=order.words,
            notes=list(filter(None, (note, unknown))),
            question=say("extensions.go_on"),
            action=vars(order),
            sends=int(self.tool.effect == "send" and order.thread is None),
        )

    async def _perform(self, context: Context, order: _Order, action_id: str = "") -> Outcome:
        """Raises ServiceError only if nothing has happened."""
        say = context.say
        request = Request(
            dict(order.values), context.user.id, say.language, order.words, order.thread, action_id
        )
        try:
            async with asyncio.timeout(self.tool.timeout_seconds or context.limits.tool_seconds):
                answer = await self.tool.call(request)
        except Refused as refusal:
            lead = say("extensions.refused", skill=self.id)
            return Failed(text=f"{lead}\n{say.quote(str(refusal), _MOST_SAID)}".strip())
        except Unavailable as error:
            raise self._failure(error) from None
        except (BrokeOff, TimeoutError) as error:
            broke = error if isinstance(error, BrokeOff) else BrokeOff(cause="timeout")
            if self._reads:
                raise self._failure(broke) from None
            log.warning("skill broke off", skill=self.id, action=action_id, cause=broke.cause)
            which = f"{self.id} ({broke.detail})" if broke.detail else self.id
            text = say("extensions.broke_off", skill=which) + say("skills.outcome_unknown")
            return Done(text=text, trouble=True)
        if isinstance(answer, Question):
            question = excerpt(answer.text, _MOST_SAID)
            asked = vars(order) | {"thread": answer.thread, "question": question}
            return self._relay(context, asked)
        return await report(context, self.id, answer, self._keep)

    def _failure(self, error: Unavailable | BrokeOff) -> ServiceError:
        return ServiceError("plugin", error.cause, ": ".join(filter(None, (self.id, error.detail))))

    def _relay(self, context: Context, asked: dict[str, Any]) -> Missing:
        return relayed(context, self.id, asked["question"], asked)


def relayed(context: Context, skill: str, question: str, thread: dict[str, Any]) -> Missing:
    """A plug-in's own question, quoted so that it cannot pass for Mishu's."""
    text = (
        f"{context.say('extensions.asks', skill=skill)}\n{context.say.quote(question, _MOST_SAID)}"
    )
    return Missing(text=text, topic="words", argument=ANSWER, keep={THREAD: thread, ANSWER: ""})


def checked_examples(examples: Sequence[str], fields: Mapping[str, str]) -> tuple[str, ...]:
    def field(name: str) -> str:
        if name not in fields:
            raise ValueError(f"there is no argument {name}")
        return fields[name]

    checked = []
    for example in examples:
        try:
            checked.append(respelt(example, field))
        except ValueError as error:
            raise ExtensionError(f"the example “{shorten(example, 60)}”: {error}") from None
    return tuple(checked)
