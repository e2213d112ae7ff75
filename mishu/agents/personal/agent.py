"""Remember, recall and forget. Only the user's own words ever become a memory."""

from typing import Annotated, Any

from mishu.agents.personal.chatting import chat_skills
from mishu.memory.long_term import MOST_MEMORIES, LongTerm, Memory
from mishu.profiles.directory import alias_key
from mishu.profiles.model import Contact
from mishu.skills.outcomes import Done, Failed, Item, Missing, Outcome, Proposal
from mishu.skills.people import person_of
from mishu.skills.picking import leaders, runners_up, settle
from mishu.skills.selectors import Unclear
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.sources import People, Said
from mishu.skills.wording import shorten
from mishu.text.description import Subject, describe

RECALL = "memory.recall"

_BY_MEANING = 0.45  # cosine


class Remember(Args, frozen=True):
    alias: Annotated[str, Said("alias")] = ""
    people: Annotated[list[Item], People("person", "any")] = []
    address: Annotated[str, Said("address")] = ""
    signature: Annotated[str, Said("signature")] = ""
    fact: Annotated[str, Said("fact")] = ""


class About(Args, frozen=True):
    topic: Annotated[str, Said("topic", "alias")] = ""
    every: Annotated[bool, Said("every")] = False
    chosen: list[Item] = []


class Remembering:
    def __init__(self, store: LongTerm) -> None:
        self._store = store

    async def remember(self, context: Context, args: Remember) -> Outcome:
        say = context.say
        if len(_told(context)) >= MOST_MEMORIES:
            return Failed(text=say("personal.full", most=MOST_MEMORIES), declined=True)
        people = [person_of(item) for item in args.people]
        if len(context.directory.typed(args.fact)) == 1 and not args.alias:
            subject, *value = context.lexicon.split_at("copulas", args.fact)
            if value:  # "the plumber is on 555…" also tells how to reach the plumber
                alias = " ".join(context.lexicon.split_at("reaching", subject)).strip(" '’的")
                args = args.model_copy(update={"alias": alias, "address": args.fact})
        if typed := context.directory.typed(args.address):
            name = people[0].name if len(people) == 1 else args.alias
            people = [
                p.model_copy(update={"name": name}) if name and p.source == "typed" else p
                for p in typed
            ]
        alias = args.alias or (people[0].name if typed else "")
        if args.signature and args.fact:
            raise Unclear(args.fact)
        if args.signature:
            memory = Memory(kind="signature", key="mail", text=args.signature)
        elif alias and people:
            contacts = [Contact(**p.model_dump(include=set(Contact.model_fields))) for p in people]
            key = alias_key(alias, context.lexicon)
            memory = Memory(kind="alias", key=key, text=alias, people=contacts)
        elif args.fact:
            memory = Memory(kind="fact", key=_subject_key(context, args.fact), text=args.fact)
        elif alias:
            return Missing(
                text=say("personal.alias_of", alias=alias), topic="person", argument="people"
            )
        else:
            return Missing(text=say("personal.remember_what"), topic="words", argument="fact")
        await self._store.put(context.user.id, memory)
        old = [m for m in context.memories if (m.kind, m.key) == (memory.kind, memory.key)]
        text = say("personal.remembered", what=_shown(context, memory))
        text += "".join(say("personal.replaces", what=_shown(context, m)) for m in old)
        return Done(text=text, mentions=[_item(context, memory), *args.people])

    async def recall(self, context: Context, args: About) -> Outcome:
        found = await self._about(context, args.topic) if args.topic else _told(context)
        if not found:
            return Done(
                text=context.say(
                    "personal.nothing_on" if args.topic else "personal.nothing", topic=args.topic
                ),
                found=False,
            )
        items = [_item(context, memory) for memory in found]
        return Done(text=context.say("personal.recalled"), items=items, listed=True)

    async def forget(self, context: Context, args: About) -> Outcome:
        say = context.say
        if args.every and not describe(args.topic, context.lexicon).needs:
            title = say("personal.preview_forget", count=len(context.memories))
            return Proposal(title=title, fields=[], question=say("personal.forget_them"), action={})
        items = args.chosen or [
            _item(context, m) for m in await self._about(context, args.topic, sure=True)
        ]
        if not items and context.lexicon.is_pronoun(args.topic):
            items = context.focus.latest("memory") or [_item(context, m) for m in _told(context)]
        if not items:
            return Done(text=say("personal.nothing_on", topic=args.topic))
        if len(items) > 1 and not (args.every or args.chosen):
            choice = settle(context, items, say("personal.forget_which"), several=False)
            return choice.model_copy(update={"argument": "chosen"})
        keys = {item.key for item in items}
        await self._store.forget(context.user.id, [m for m in context.memories if _key(m) in keys])
        return Done(text=say("personal.forgotten", what=say.listed(item.label for item in items)))

    async def forget_all(self, context: Context, _id: str, _action: dict[str, Any]) -> Outcome:
        await self._store.erase(context.user.id)
        return Done(text=context.say("personal.all_forgotten"))

    async def _about(self, context: Context, topic: str, *, sure: bool = False) -> list[Memory]:
        memories, lexicon = _told(context), context.lexicon
        if lexicon.mentions("signature", topic):
            return [memory for memory in memories if memory.kind == "signature"]
        wanted = describe(topic, lexicon)
        if not wanted.needs:
            return []
        fits = [(m, wanted.fit(Subject.of(m.text, _shown(context, m)))) for m in memories]
        named = [
            m
            for m in memories
            if m.kind == "alias" and describe(m.text, lexicon).fit(Subject.of(topic)).full
        ]
        if found := leaders(fits) or named or runners_up(fits, least=0.6 if sure else 0.4):
            return found
        nearest = [] if sure else await self._store.nearest(context.user.id, topic, memories)
        return [memory for memory, closeness in nearest[:2] if closeness >= _BY_MEANING]


def _told(context: Context) -> list[Memory]:
    return [memory for memory in context.memories if memory.kind != "habit"]


def _subject_key(context: Context, fact: str) -> str:
    """What a fact is about: the words before "is", so that a newer value replaces the older."""
    subject, *value = context.lexicon.split_at("copulas", fact)
    return alias_key(
        subject if value and describe(subject, context.lexicon).needs else fact, context.lexicon
    )[:200]


def _key(memory: Memory) -> str:
    return f"{memory.kind}:{memory.key}"


def _shown(context: Context, memory: Memory) -> str:
    people = (
        " ".join(
            dict.fromkeys(filter(None, [p.name, p.organization, *p.emails[:1], *p.phones[:1]]))
        )
        for p in memory.people
    )
    return context.say(
        f"personal.{memory.kind}", text=shorten(memory.text, 400), who=context.say.listed(people)
    )


def _item(context: Context, memory: Memory) -> Item:
    return Item(
        kind="memory", key=_key(memory), label=_shown(context, memory), name=memory.text[:80]
    )


def personal_agent(store: LongTerm) -> Agent:
    memory = Remembering(store)
    skills = [
        Skill(
            "memory.remember",
            "Keep an alias, a group, a signature or a fact.",
            Remember,
            "change",
            memory.remember,
        ),
        Skill(RECALL, "Tell what was remembered.", About, "read", memory.recall),
        Skill(
            "memory.forget",
            "Drop something that was remembered.",
            About,
            "change",
            memory.forget,
            memory.forget_all,
            sometimes_proposes=True,
        ),
        *chat_skills(),
    ]
    return Agent(
        "personal", "Remembers, and makes conversation.", skills, allowed=("memory.", "chat.")
    )
