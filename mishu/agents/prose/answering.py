"""Have an LLM word an answer from passages, and hold it to them."""

import asyncio
import re
from collections.abc import Sequence
from decimal import Decimal

from pydantic import BaseModel, Field

from mishu.llm import LLMs
from mishu.skills.outcomes import Done, Item, Passage
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.destinations import destinations
from mishu.text.folding import fold
from mishu.text.passages import find_passage

_LONGEST, _LEAD = 1500, 700  # characters of a passage, and of a longer text's beginning
_LONGEST_ANSWER, _LONGEST_QUOTE = 600, 300
_NUMBERING = re.compile(r"^\W*\d{1,2}(?:[、)]|\.(?!\d))", re.MULTILINE)
_FIGURE = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?")


class _Quote(BaseModel, frozen=True):
    passage: int
    words: str = Field(min_length=1, max_length=_LONGEST_QUOTE)


class _Reply(BaseModel, frozen=True):
    answer: str = Field(default="", max_length=_LONGEST_ANSWER)
    quotes: list[_Quote] = Field(default=[], max_length=4)


async def worded(
    models: LLMs, context: Context, question: str, earlier: Sequence[str], done: Done
) -> Done:
    """`earlier` is what the user said before, oldest first. Raises LLMUnavailable."""
    passages, say = done.passages, context.say
    texts = await asyncio.to_thread(lambda: [_cut(context, question, one) for one in passages])

    def check(reply: _Reply) -> None:
        if reply.answer.strip():
            _check(reply, passages, question)

    values = {
        "question": question,
        "earlier": list(earlier),
        "today": f"{context.now:%A %Y-%m-%d}",
        "passages": [
            {"source": one.source, "text": text} for one, text in zip(passages, texts, strict=True)
        ],
    }
    reply = await models.structured(context.user.id, "answer", values, _Reply, check, "writing")
    subject = next((one for one in (*done.items, *done.mentions) if one.kind == "text"), None)
    subject = subject or Item(kind="text", key="answer", label="")
    if not reply.answer.strip():
        shared = (w for w in passages[0].warnings if all(w in one.warnings for one in passages))
        text = "\n".join([say("prose.no_answer"), *shared, say("skills.any_hint")])
        asked = subject.model_copy(update={"label": ""})
        nothing = Done(text=text, mentions=[asked], found=False, asks=True)
        return nothing if done.found else done
    lines = [say.quote(reply.answer, _LONGEST_ANSWER), say("prose.written")]
    numbers = dict.fromkeys(quote.passage for quote in reply.quotes)
    for number in numbers:
        words = (say.quote(q.words, _LONGEST_QUOTE) for q in reply.quotes if q.passage == number)
        lines += [passages[number - 1].source, *words]
    lines += dict.fromkeys(one for number in numbers for one in passages[number - 1].warnings)
    items = [passages[number - 1].items for number in numbers]
    return Done(
        text="\n".join(lines),
        items=[subject.model_copy(update={"label": shorten(reply.answer, _LONGEST_ANSWER)})],
        opened=list({some[0].key: some[0] for some in items if some}.values()),
        mentions=items[0],  # so that "reply to it" means one thing
        amount=1,
    )


def _cut(context: Context, question: str, passage: Passage) -> str:
    text = passage.text
    if len(text) <= _LONGEST:
        return text
    return f"{text[:_LEAD]}\n…\n{find_passage(question, text, context.lexicon).text[:_LONGEST]}"


def _check(reply: _Reply, passages: Sequence[Passage], question: str) -> None:
    """Raises ValueError, saying what to fix."""
    if not reply.quotes:
        raise ValueError("an answer needs a quote")
    known = [question]
    for quote in reply.quotes:
        if not 0 < quote.passage <= len(passages):
            raise ValueError(f"there is no passage {quote.passage}")
        passage = passages[quote.passage - 1]
        known += [passage.source, passage.text]
        if not any(_bare(quote.words) in _bare(text) for text in known[-2:]):
            raise ValueError(f"“{quote.words[:60]}” is not in passage {quote.passage}")
    if own := invented(reply.answer, known):
        raise ValueError(f"{min(own)} is in no passage that you quote")


def invented(words: str, sources: Sequence[str]) -> set[str]:
    """The figures, addresses and links in the words that are in none of their sources."""
    said, known = _NUMBERING.sub("", fold(words)), fold("\n".join(sources))
    addresses = {one for one in destinations(said) if _bare(one) not in _bare(known)}
    return {*map(str, _figures(said) - _figures(known)), *addresses}


def _bare(text: str) -> str:
    return "".join(fold(text).split())


def _figures(text: str) -> set[Decimal]:
    return {Decimal(found.replace(",", "")) for found in _FIGURE.findall(text)}
