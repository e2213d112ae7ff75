"""Let any skill that sends do so separately for each person, under one preview."""

from dataclasses import dataclass, replace
from typing import Any

from mishu.errors import ServiceError
from mishu.skills.outcomes import Caution, Done, Failed, Item, Outcome, Proposal
from mishu.skills.packing import packing
from mishu.skills.people import greeting, owners, person_of, told_apart, too_many
from mishu.skills.skill import Agent, Context, Sending, Skill
from mishu.skills.sources import Items, Parts, sources

_BATCH = "batch"
_MOST_FINDINGS = 6


def with_batches(agent: Agent) -> Agent:
    def batched(skill: Skill) -> Skill:
        if not issubclass(skill.args, Sending):
            return skill
        skill = packing(skill)  # inside, so that each person's files make a zip of their own
        batch = _Batch(skill)
        return replace(skill, run=batch.run, commit=batch.commit if skill.commit else None)

    return replace(agent, skills=list(map(batched, agent.skills)))


@dataclass(frozen=True)
class _Batch:
    skill: Skill

    async def run(self, context: Context, args: Sending) -> Outcome:
        if not (args.each or args.own or args.salute or _several_mails(args)):
            return await self.skill.run(context, args)
        parts = self._split(context, args)
        if isinstance(parts, Failed):
            return parts
        outcomes = []
        for part in parts:
            outcomes.append(await self.skill.run(context, part))
            if not isinstance(outcomes[-1], Proposal | Done | Caution):
                return outcomes[-1]
        if cautions := [one for one in outcomes if isinstance(one, Caution)]:
            return _asked_once(cautions)
        proposals = [one for one in outcomes if isinstance(one, Proposal)]
        if len(outcomes) == 1:
            return outcomes[0]
        if proposals:
            return _merged(context, proposals)
        return _reported([one for one in outcomes if isinstance(one, Done)])

    def _split(self, context: Context, args: Sending) -> list[Sending] | Failed:
        """By recipient, or with at most one, by the items that are answered or passed on."""
        values, noted = dict(args), sources(type(args))
        things = [name for name, one in noted.items() if isinstance(one, Items | Parts)]
        things = [name for name in things if values[name]]
        name = "to" if len(values["to"]) > 1 or args.own or not things else things[0]
        name = name if args.each or args.own or args.salute else _several_mails(args)
        items = list({item.key: item for item in values[name]}.values())
        if refusal := too_many(context, len(items)):
            text = context.say("skills.big_batch", count=len(items), most=context.limits.recipients)
            return refusal.model_copy(update={"text": text})
        parts = [values | {name: [item]} for item in items] or [values]
        if name == "to" and things and items:
            theirs = owners(context, values[things[-1]], items)
            lacking = [
                told_apart(context, person_of(person)) for person in items if not theirs[person.key]
            ]
            if args.own and lacking:
                text = context.say("skills.no_own", who=context.say.listed(lacking))
                return Failed(text=text, declined=True)
            if not lacking:
                parts = [part | {things[-1]: theirs[part["to"][0].key]} for part in parts]
            elif len(values[things[-1]]) == len(items) and len(lacking) < len(items):
                return Failed(text=context.say("skills.whose_is_which"), declined=True)
        if args.salute:
            parts = [_greeted(context, part, name) for part in parts]
        return [type(args)(**part) for part in parts]

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        assert self.skill.commit
        if _BATCH not in action:
            return await self.skill.commit(context, action_id, action)
        results: list[Done] = []
        for number, (who, one) in enumerate(action[_BATCH], 1):
            try:
                outcome = await self.skill.commit(context, f"{action_id}-{number}", one)
            except ServiceError as error:
                if not results:  # nothing has gone, so the whole batch may be tried again
                    raise
                outcome = Failed(text=context.say.failure(error))
            if not isinstance(outcome, Done):
                if not results:
                    return outcome
                why = getattr(outcome, "text", "") or getattr(outcome, "why", "")
                text = context.say("skills.unsent", to=who, why=why)
                record = {"accepted": [], "unknown": [], "unsent": [who]}
                outcome = Done(text=text, trouble=True, record=record)
            results.append(outcome)
        return _reported(results)


def _several_mails(args: Sending) -> str:
    """The argument with several items that each get their own reply or forward, if any."""
    for name, source in sources(type(args)).items():
        if isinstance(source, Items) and source.purpose != "attach" and getattr(args, name)[1:]:
            return name
    return ""


def _greeted(context: Context, part: dict[str, Any], name: str) -> dict[str, Any]:
    item = next(iter(part["to"] or part[name]), None)
    if item and item.kind != "person":
        item = Item.model_validate(item.data["with"]) if item.data.get("with") else None
    if not (item and part["body"]):
        return part
    return part | {"body": greeting(context, item, part["body"])}


def _merged(context: Context, proposals: list[Proposal]) -> Proposal:
    """What all of them share is shown once, and the rest in a line for each."""
    say, first = context.say, proposals[0]
    shared = [field for field in first.fields if all(field in one.fields for one in proposals)]
    same_words = all(one.words == first.words for one in proposals)
    items = []
    for number, one in enumerate(proposals):
        own = [say("skills.field", label=k, value=v) for k, v in one.fields if (k, v) not in shared]
        label = " · ".join(own or [one.title]) + ("" if same_words else f"\n{one.words}")
        items.append(Item(kind="send", key=str(number), label=label))
    return Proposal(
        title=say("skills.batch", count=len(proposals)),
        fields=shared,
        words=first.words if same_words else "",
        items=items,
        notes=list(dict.fromkeys(note for one in proposals for note in one.notes)),
        question=first.question,
        action={_BATCH: [(say.listed(one.recipients), one.action) for one in proposals]},
        recipients=[address for one in proposals for address in one.recipients],
        sends=sum(one.sends for one in proposals),
        parts=[part for one in proposals for part in one.parts],
    )


def _asked_once(cautions: list[Caution]) -> Caution:
    findings = list(dict.fromkeys(line for one in cautions for line in one.findings))
    return Caution(
        findings=findings if len(findings) <= _MOST_FINDINGS else [*findings[:_MOST_FINDINGS], "…"],
        question=cautions[0].question,
        clears=[token for one in cautions for token in one.clears],
        parts=[part for one in cautions for part in one.parts],
    )


def _reported(results: list[Done]) -> Done:
    record: dict[str, list[object]] = {}
    for name, values in (pair for one in results for pair in one.record.items()):
        record.setdefault(name, []).extend(values)
    undo = [call for one in results for call in one.undo or ()]
    troubles_first = sorted(results, key=lambda one: not one.trouble)
    return Done(
        text="\n".join(one.text for one in troubles_first),
        mentions=[item for one in results for item in one.mentions],
        undo=undo or None,
        record=record,
        trouble=any(one.trouble for one in results),
    )
