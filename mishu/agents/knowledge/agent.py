"""Answer a question with the passage that says so, or say that none does."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import yaml

from mishu.agents.knowledge.findings import source_of
from mishu.agents.knowledge.library import Candidate, Library
from mishu.skills.outcomes import Done, Item, Missing, Outcome
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.sources import Said
from mishu.skills.wording import excerpt
from mishu.text.description import Description, Subject, describe
from mishu.text.folding import fold, is_han
from mishu.text.passages import amends, find_passage

ASK = "knowledge.ask"

Fit = Literal["answer", "subject", "none"]

#: Shares of a question's words that a passage must hold.
_ANSWERS, _ANSWERS_IF_ALIKE, _TOUCHES = 0.74, 0.6, 0.33
_ALIKE = 0.55  # cosine
_MOST_QUOTED = 700
_MOST_CHANGES = 2


class Ask(Args, frozen=True):
    question: Annotated[str, Said("question")] = ""


@dataclass(frozen=True)
class _Best:
    fit: Fit
    candidate: Candidate | None = None
    changes: tuple[Candidate, ...] = ()  # other passages on the subject that change something


def _any_of(words: list[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile("|".join(w if is_han(w) else rf"\b{w}\b" for w in longest_first))


class Knowledge:
    def __init__(self, library: Library) -> None:
        self._library = library
        words = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"))
        self._names = _any_of(words["names"])
        self._asking = _any_of(words["names"] + words["asking"])

    @property
    def agent(self) -> Agent:
        about = "Answer from the company's own documents: policies, handbooks, procedures."
        skill = Skill(ASK, f"{about} Not for the user's mail or drive.", Ask, "read", self._ask)
        return Agent("knowledge", about, [skill], allowed=("knowledge.",))

    async def is_unused(self) -> bool:
        return await self._library.is_empty()

    def is_named(self, text: str) -> bool:
        return bool(self._names.search(fold(text)))

    def is_question(self, context: Context, text: str) -> bool:
        folded = fold(text)
        marked = "?" in folded or self._asking.search(folded)
        return bool(marked) or context.lexicon.mentions("asking", text)

    async def fit(self, context: Context, question: str) -> Fit:
        """Whether a document that the user may read answers it, or only touches its subject."""
        return (await self._best(context, question)).fit

    async def _best(self, context: Context, question: str) -> _Best:
        wanted = describe(self._asking.sub("，", fold(question)), context.lexicon, types=False)
        candidates = await self._library.search(context.user, question, wanted.words)
        return await asyncio.to_thread(_judge, wanted, candidates) if candidates else _Best("none")

    async def _ask(self, context: Context, args: Ask) -> Outcome:
        say = context.say
        if not any(map(str.isalnum, self._asking.sub("", fold(args.question)))):
            return Missing(text=say("knowledge.which"), topic="words", argument="question")
        best = await self._best(context, args.question)
        if not (found := best.candidate):
            return Done(text=say("knowledge.not_there"), found=False)
        passage, source = _cite(context, args.question, found, _MOST_QUOTED)
        cited = f"{say.quote(passage, _MOST_QUOTED)}\n{source}"
        if best.fit != "answer":
            lead = say("knowledge.not_there") + say("knowledge.nearest")
            return Done(text=f"{lead}\n{cited}", found=False)
        lines, answer = [cited], [passage, source]
        for change in best.changes[:_MOST_CHANGES]:
            passage, source = _cite(context, args.question, change, _MOST_QUOTED // 2)
            lines += [say("knowledge.also"), say.quote(passage, _MOST_QUOTED), source]
            answer += [passage, source]
        key = f"{found.document.id}/{found.number}"
        return Done(
            text="\n".join(lines), items=[Item(kind="text", key=key, label="\n".join(answer))]
        )


def _cite(context: Context, question: str, found: Candidate, most: int) -> tuple[str, str]:
    """The passage, and where it is from."""
    passage = find_passage(question, found.text, context.lexicon).text or found.text
    return excerpt(passage, most), source_of(context.say, found)


def _judge(wanted: Description, candidates: list[Candidate]) -> _Best:
    """Meaning finds passages and breaks ties. Words decide, since a near topic is no answer."""
    ranked: list[tuple[bool, float, float, Candidate]] = []
    for one in candidates:
        fit = wanted.fit(Subject.of("", "", f"{one.document.title}\n{one.heading}\n{one.text}"))
        own = wanted.fit(Subject.of(one.heading, "", one.text))
        enough = _ANSWERS_IF_ALIKE if one.likeness >= _ALIKE else _ANSWERS
        answers = fit.coverage >= enough and not fit.barred and own.coverage > 0
        rank = fit.coverage + own.score / 2 + one.likeness / 4
        ranked.append((answers, rank, fit.coverage, one))
    answers, _, coverage, best = max(ranked, key=lambda entry: entry[:2])
    if answers:
        fitting = (one for answers, *_, one in ranked if answers and one is not best)
        return _Best("answer", best, tuple(one for one in fitting if amends(one.text)))
    return _Best("subject", best) if coverage >= _TOUCHES else _Best("none")
