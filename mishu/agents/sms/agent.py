"""The SMS agent's card and skills."""

from typing import Annotated, Any

from mishu.agents.sms.outbox import Outbox, segments
from mishu.skills import auditing
from mishu.skills.outcomes import Done, Item, Missing, Outcome, Proposal
from mishu.skills.people import addressed, ask_words, mishaps, too_many, words_of
from mishu.skills.skill import Agent, Args, Context, Sending, Skill
from mishu.skills.sources import People

_REPORTED = 8


class Text(Sending, frozen=True):
    to: Annotated[list[Item], People("to", "phone")] = []


class Status(Args, frozen=True):
    to: list[str] = []  # with these numbers, only the latest text to each


class Texting:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox

    async def send(self, context: Context, args: Text) -> Outcome:
        say, words = context.say, words_of(args.body, args.results)
        to = list({item.data["address"]: item for item in args.to}.values())
        if not to:
            return Missing(text=say("sms.to_whom"), topic="person", argument="to")
        if refusal := too_many(context, len(to)):
            return refusal
        if not words:
            return ask_words(context, args.gist)
        self._outbox.require(words)
        return Proposal(
            title=say("sms.preview", count=segments(words)),
            fields=[(say("sms.to"), say.listed(map(addressed, to)))],
            words=words,
            notes=list(dict.fromkeys(item.note for item in to if item.note)),
            question=say("sms.send_it"),
            action={"to": [item.model_dump(mode="json") for item in to], "words": words},
            recipients=[item.data["address"] for item in to],
            sends=len(to),
        )

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        to = [Item.model_validate(item) for item in action["to"]]
        numbers = [item.data["address"] for item in to]
        deliveries = await self._outbox.send(context.user.id, action_id, numbers, action["words"])
        reached = [
            item for item, one in zip(to, deliveries, strict=True) if one.state == "accepted"
        ]
        lines = [context.say("sms.sent", to=context.say.listed(map(addressed, reached)))] * bool(
            reached
        )
        text = "\n".join(lines + mishaps(context, deliveries))
        record = auditing.deliveries(deliveries)
        return Done(text=text, mentions=to, record=record, trouble=len(reached) < len(to))

    async def status(self, context: Context, args: Status) -> Outcome:
        say, lines = context.say, []
        texts = await self._outbox.recent(context.user.id, _REPORTED + len(args.to))
        latest = {one.to: one for one in reversed(texts) if one.to in args.to}
        for text in latest.values() or texts:
            person = context.directory.by_address(text.to)
            who = f"{person.name} {text.to}" if person else text.to
            lines.append(
                f"{say.time(text.at)} {who}: {say(f'sms.{text.state}')} {text.detail}".strip()
            )
        return Done(text="\n".join([say("sms.recent"), *lines]) if lines else say("sms.none"))


def sms_agent(outbox: Outbox) -> Agent:
    texting = Texting(outbox)
    skills = [
        Skill(
            "sms.send", "Send a text message to phones.", Text, "send", texting.send, texting.commit
        ),
        Skill(
            "sms.status",
            "Tell whether the latest texts were delivered.",
            Status,
            "read",
            texting.status,
        ),
    ]
    return Agent("sms", "Sends text messages.", skills, allowed=("sms.",))
