"""Try one model as Mishu will use it."""

from pydantic import BaseModel

from mishu.clock import Clock
from mishu.config.llm import Budget, LanguageModel, Llm
from mishu.llm.client import LLMs
from mishu.llm.failures import LLMUnavailable
from mishu.storage.database import Database

_CHECKER = "mishu doctor"  # whose tokens they count as
_ADVICE = {
    "unreachable": "Check base_url, and that the server is running.",
    "no answer in time": "Raise timeout_seconds, or use a smaller model.",
    "HTTP 401": "Check api_key.",
    "HTTP 403": "Check api_key.",
    "HTTP 404": "Check model, and that base_url ends as the server expects, usually in /v1.",
    "HTTP 429": "The server is throttling, or the account's quota is used up.",
    "refused": "Check model, reply_tokens and extra_body.",
    "invalid": "Turn thinking off with extra_body, raise reply_tokens, or use a larger model.",
}


class _Sum(BaseModel):
    answer: int


async def problem_with(
    model: LanguageModel, settings: Llm, database: Database, clock: Clock
) -> str | None:
    """What is wrong and what to do about it, unless it serves each of its roles."""
    alone = settings.model_copy(update={"models": [model], "budget": Budget()})
    models = await LLMs.open(alone, database, clock)
    try:
        if "writing" in model.roles:
            await models.write(_CHECKER, "rewrite", {"request": "Reword in three words: hi there"})
        if "routing" in model.roles:
            await models.structured(_CHECKER, "check", {}, _Sum)
    except LLMUnavailable as error:
        advice = _ADVICE.get(error.detail) or _ADVICE.get(error.why, "")
        return f"{error.detail or 'it gave no usable reply'}. {advice}".strip()
    finally:
        await models.close()
    return None
