"""Ask the writing model for words. Its calls have no tools, and its words are only ever shown."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from mishu.agents.prose.answering import invented, worded
from mishu.llm import LLMs, LLMUnavailable
from mishu.skills.outcomes import Done, Item
from mishu.skills.skill import Context
from mishu.skills.wording import excerpt, shorten
from mishu.text.destinations import destinations
from mishu.text.folding import fold
from mishu.text.lexicon import key
from mishu.text.passages import find_passage
from mishu.text.redaction import secrets_of

MOST_SHOWN = 1500
_LONGEST_DRAFT = 1000  # so that a preview shows every word of it
_MOST_READ = 200_000  # characters; the prompt is then cut to the model's context
_ANSWERED = 0.6  # with this much of a question found in one passage, that passage is the answer
_NEAR_THE_ANSWER = 2000


class Writer:
    def __init__(self, models: LLMs) -> None:
        self._models = models
        cues = yaml.safe_load(Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8"))
        self._cues: dict[str, list[str]] = {name: list(map(key, cues[name])) for name in cues}

    def available(self, *, content: bool = False) -> bool:
        return self._models.available("writing", content=content)

    def asks_for(self, cue: str, text: str) -> bool:
        words = key(text)
        return any(one in words for one in self._cues[cue])

    async def draft(
        self, context: Context, medium: str, request: str, gist: str, earlier: str, original: str
    ) -> str:
        """New words, or `earlier` reworded. Raises LLMUnavailable."""
        values, own = {"request": request, "gist": gist}, f"{request}\n{gist}\n{earlier}"
        if original and not earlier:
            reply = await self._models.write(
                context.user.id, "reply", values | {"original": original[:_MOST_READ]}
            )
            # If the mail has steered the model, it is asked again without the mail.
            with suppress(LLMUnavailable):
                return _fit_to_send(reply, own, gist)
        values |= {"medium": medium, "earlier": earlier}
        return _fit_to_send(await self._models.write(context.user.id, "draft", values), own, gist)

    def improves(self, context: Context, request: str, question: str, done: Done) -> bool:
        """Whether the request needs more than the sentences that were quoted for it."""
        if self.asks_for("rewriting", request) or self.asks_for("summing_up", request):
            return True
        scores = (find_passage(question, text, context.lexicon).score for _, text in done.texts)
        return bool(question) and max(scores) < _ANSWERED

    async def digest(self, context: Context, request: str, question: str, done: Done) -> Done:
        """The step's outcome, led by the model's words. Raises LLMUnavailable."""
        texts = _joined(context, question, done.texts)
        values = {"request": request, "texts": texts}
        words = await self._models.write(context.user.id, "digest", values)
        is_translated = self.asks_for("rewriting", request)  # its months may have become figures
        if not is_translated and invented(words, [request, texts]):
            raise LLMUnavailable("invalid", "the reply has a figure or an address of its own")
        say, headings = context.say, [heading for heading, _ in done.texts]
        # What was quoted stays below, to check the model against; a translation needs the room.
        source = say.listed(headings, 3) if is_translated else done.text
        shown = [say.quote(words, MOST_SHOWN), say("prose.written"), source]
        return done.model_copy(
            update={
                "text": "\n".join(shown),
                "items": [Item(kind="text", key="digest", label=shorten(words, 600))],
            }
        )

    async def answer(
        self, context: Context, question: str, earlier: Sequence[str], done: Done
    ) -> Done:
        return await worded(self._models, context, question, earlier, done)

    async def rewrite(self, context: Context, request: str) -> str:
        return await self._models.write(context.user.id, "rewrite", {"request": request})


def _fit_to_send(words: str, own: str, gist: str) -> str:
    """`own` is the user's words, the only source that an address, number or link may have."""
    paragraphs = (excerpt(part, _LONGEST_DRAFT + 1) for part in words.split("\n\n"))
    words = "\n\n".join(filter(None, paragraphs))
    if not 0 < len(words) <= _LONGEST_DRAFT:
        raise LLMUnavailable("invalid", "the draft is empty or too long")
    if set(destinations(fold(words))) - set(destinations(fold(own))):
        raise LLMUnavailable("invalid", "the draft has an address, number or link of its own")
    if any(secret in gist and secret not in words for secret in secrets_of(own)):
        raise LLMUnavailable("invalid", "the draft has lost a password or a number")
    return words


def _joined(context: Context, question: str, texts: Sequence[tuple[str, str]]) -> str:
    """A long text is cut from its end, so the likeliest passage goes first."""
    parts = []
    for heading, text in texts:
        long = question and len(text) > _NEAR_THE_ANSWER
        lead = [find_passage(question, text, context.lexicon).text, "…"] if long else []
        parts.append("\n".join([f"# {heading}", *lead, text[: _MOST_READ // len(texts)]]))
    return "\n\n".join(parts)
