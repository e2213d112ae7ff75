"""An agent made of a description, a prompt and the skills that it may use.

The model picks calls from the user's words alone. What they give is read only by a second model
call, which can do nothing but write.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, JsonValue

from mishu.config.extensions import DeclaredAgent
from mishu.extensions.arguments import ANSWER, THREAD, WORDS, Worded
from mishu.extensions.results import Keep, made_by, report
from mishu.extensions.skills import checked_examples, relayed
from mishu.extensions.tool import ExtensionError, Result
from mishu.llm import LLMs, LLMUnavailable
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Changed, Done, Failed, Missing, Outcome, Proposal
from mishu.skills.registry import Registry
from mishu.skills.selectors import ORDERS, SIZE, TIME, Is, Selector, Where
from mishu.skills.skill import Context, Skill
from mishu.skills.sources import Said, Selected, sources
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import excerpt

_MOST_CALLS = 4
_MOST_READ = 2000  # characters of one call's result


class _Call(BaseModel):
    skill: str
    args: dict[str, JsonValue] = {}


class _Choice(BaseModel):
    calls: list[_Call] = Field(default=[], max_length=_MOST_CALLS)
    question: str = ""


def _worded(skill: Skill) -> list[str]:
    found = sources(skill.args)
    return [name for name, source in found.items() if isinstance(source, Said) and name != ANSWER]


def _selected(skill: Skill) -> dict[str, str]:
    """The arguments that are selectors, and their resources."""
    found = sources(skill.args).items()
    return {name: source.resource for name, source in found if isinstance(source, Selected)}


def _fields(skill: Skill) -> list[str]:
    """An LLM gives a selector as these, side by side with the other arguments."""
    resources = (vocabulary().resources[name] for name in _selected(skill).values())
    return [name for one in resources for name in (*one.fields, TIME, SIZE, *ORDERS)]


def _with_selectors(skill: Skill, call: _Call) -> _Call:
    fields = _fields(skill)
    given = {name: value for name, value in call.args.items() if name in fields and value}
    where: list[Where] = [
        Is(field=name, values=list(map(str, value if isinstance(value, list) else [value])))
        for name, value in given.items()
        if name not in ORDERS
    ]
    order = next((one for one in ORDERS if one in given), None)
    args = {name: value for name, value in call.args.items() if name not in fields}
    for name, resource in _selected(skill).items():
        args[name] = Selector(resource=resource, where=where, order=order).model_dump(mode="json")
    return _Call(skill=call.skill, args=args)


def _unfit(skill: Skill) -> str:
    """Why a declared agent cannot use the skill, if it cannot."""
    if isinstance(getattr(skill.run, "__self__", None), Declared):
        return "is a declared agent too"
    given = {*_worded(skill), *_selected(skill)}
    looked_up = sources(skill.args).keys() - {*given, ANSWER}
    fields = skill.args.model_fields
    needs = any(field.is_required() for name, field in fields.items() if name not in given)
    if needs or (looked_up and skill.effect != "read"):
        return "needs a person, mail or file looked up; users can ask for it as a further step"
    return ""


@dataclass(frozen=True)
class Declared:
    id: str
    agent: DeclaredAgent
    version: str
    registry: Registry
    gateway: Gateway
    models: LLMs
    keep: Keep

    def skill(self) -> Skill:
        for skill in filter(None, map(self.registry.skills.get, self.agent.allow)):
            if why := _unfit(skill):
                raise ExtensionError(f"allow: {skill.id} {why}")
        examples = checked_examples(self.agent.examples, {})
        return Skill(
            self.id,
            self.agent.description,
            Worded,
            "change",
            self.run,
            self.commit,
            transfers=True,
            examples=examples,
        )

    def _allowed(self) -> dict[str, Skill]:
        """As they are now: another extension's skills may have come, changed or gone."""
        skills = filter(None, map(self.registry.skills.get, self.agent.allow))
        return {skill.id: skill for skill in skills if not _unfit(skill)}

    async def run(self, context: Context, args: Worded) -> Outcome:
        if not args.mishu_words:
            text = context.say("extensions.ask_request", skill=self.id)
            return Missing(text=text, topic="words", argument=WORDS)
        thread, allowed = args.mishu_thread or {}, self._allowed()
        answers = [*thread.get("answers", [])]
        if "argument" in thread and thread["calls"][0]["skill"] in allowed:
            calls = [_Call.model_validate(call) for call in thread["calls"]]
            calls[0].args[thread["argument"]] = args.mishu_answer
            return await self._carry_out(context, args.mishu_words, calls, thread["seen"])
        if "question" in thread:
            answers.append([thread["question"], args.mishu_answer])
        try:
            choice = await self._choose(context, args.mishu_words, answers, allowed)
        except LLMUnavailable:
            return await self._unaided(context, args.mishu_words, allowed)
        if choice.question and not choice.calls:
            asked = {"answers": answers, "question": choice.question}
            return relayed(context, self.id, choice.question, asked)
        request = "\n".join([args.mishu_words, *(" ".join(pair) for pair in answers)])
        calls = [_with_selectors(allowed[call.skill], call) for call in choice.calls]
        return await self._carry_out(context, request, calls, [])

    async def _choose(
        self, context: Context, request: str, answers: list[list[str]], allowed: dict[str, Skill]
    ) -> _Choice:
        def check(choice: _Choice) -> None:
            for at, call in enumerate(choice.calls, 1):
                if not (skill := allowed.get(call.skill)):
                    raise ValueError(f"there is no skill {call.skill}")
                if unknown := call.args.keys() - {*_worded(skill), *_fields(skill)}:
                    raise ValueError(f"{call.skill} has no argument {min(unknown)}")
                if skill.effect != "read" and at < len(choice.calls):
                    raise ValueError(f"{call.skill} acts, so it must be the last call")
                skill.args.model_validate(_with_selectors(skill, call).args)

        if not allowed:
            return _Choice()
        values = {
            "prompt": self.agent.prompt,
            "skills": list(map(_card, allowed.values())),
            "now": f"{context.now:%Y-%m-%d %A}",
            "request": request,
            "answers": answers,
        }
        return await self.models.structured(context.user.id, "agent_calls", values, _Choice, check)

    async def _unaided(self, context: Context, request: str, allowed: dict[str, Skill]) -> Outcome:
        """With no model, the nearest thing is a skill that only reads, and takes one question."""
        for skill in allowed.values():
            if skill.effect == "read" and (names := _worded(skill)) in (["question"], [WORDS]):
                call = _Call(skill=skill.id, args={names[0]: request})
                return await self._carry_out(context, request, [call], [])
        return self._no_model(context)

    def _no_model(self, context: Context) -> Failed:
        return Failed(text=context.say("extensions.needs_model", skill=self.id), declined=True)

    async def _carry_out(
        self, context: Context, request: str, calls: list[_Call], seen: list[str]
    ) -> Outcome:
        done, seen, allowed = list[Done](), list(seen), self._allowed()
        for at, call in enumerate(calls):
            if call.skill not in allowed:
                return Failed(text=context.say("skills.unavailable", skill=call.skill))
            outcome = await self.gateway.run(context, call.skill, call.args)
            if isinstance(outcome, Done) and allowed[call.skill].effect == "read":
                done.append(outcome)
                seen.append(_read_out(outcome))
            else:
                return self._passed_on(outcome, calls[at:], seen)
        items = [item for outcome in done for item in outcome.items]
        with suppress(LLMUnavailable):
            values = {"prompt": self.agent.prompt, "request": request, "results": seen}
            template = "agent_answer" if seen else "agent_reply"
            prose = await self.models.write(context.user.id, template, values)
            written = await report(context, self.id, Result(prose), self.keep)
            files = [item for item in items if made_by(item) and item.kind != "text"]
            return written.model_copy(update={"items": [*written.items, *files]})
        if not seen:
            return self._no_model(context)
        return Done(text="\n\n".join(seen), items=items, found=all(one.found for one in done))

    def _passed_on(self, outcome: Outcome, calls: list[_Call], seen: list[str]) -> Outcome:
        """An allowed skill's preview or question becomes the agent's. What it did is told as is."""
        if isinstance(outcome, Proposal):
            action = {"version": self.version, "call": calls[0].model_dump(), "of": outcome.action}
            title = "\n\n".join([*(excerpt(one, 300) for one in seen), outcome.title])
            return outcome.model_copy(update={"action": action, "title": title})
        if isinstance(outcome, Missing) and outcome.argument:
            calls[0].args |= outcome.keep
            rest = [call.model_dump() for call in calls]
            thread = {"calls": rest, "argument": outcome.argument, "seen": seen}
            keep = {THREAD: thread, ANSWER: ""}
            return Missing(text=outcome.text, topic="words", argument=ANSWER, keep=keep)
        if isinstance(outcome, Done | Failed | Changed):
            return outcome
        return Failed(text=outcome.text, declined=True)

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        call = _Call.model_validate(action["call"])
        skill = self._allowed().get(call.skill)
        if action["version"] != self.version or not (skill and skill.commit):
            return Changed()
        return self._passed_on(await skill.commit(context, action_id, action["of"]), [call], [])


def _card(skill: Skill) -> dict[str, object]:
    properties = skill.args.model_json_schema()["properties"]
    kept = ("type", "description", "examples")
    args = {
        name: {k: v for k, v in properties[name].items() if k in kept} for name in _worded(skill)
    }
    for name in _fields(skill):
        slot = vocabulary().slot(name)
        args[name] = {
            "type": "boolean" if slot.kind == "cue" else "string",
            "description": slot.means,
        }
    return {"skill": skill.id, "does": skill.description, "effect": skill.effect, "args": args}


def _read_out(outcome: Done) -> str:
    listed = [item.label for item in outcome.items[:10]] * outcome.listed
    return excerpt("\n".join([outcome.text, *listed]), _MOST_READ)
