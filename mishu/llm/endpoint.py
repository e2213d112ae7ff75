"""One model on one server, behind a circuit breaker."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import structlog

from mishu.config.llm import LanguageModel
from mishu.llm.failures import LLMUnavailable
from mishu.llm.prompts import estimate_tokens

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

Messages = Sequence[tuple[str, str]]  # each a role and its text

_CONNECT_SECONDS = 2
_LONGEST_REST = 300
_ABOUT_THE_REQUEST = (400, 413, 422)
_PING = [("user", "ping")]

log = structlog.get_logger()


@dataclass(frozen=True)
class Completion:
    text: str
    prompt_tokens: int
    reply_tokens: int
    cut_short: bool


class _Outage(LLMUnavailable):
    def __init__(self, detail: str, retry_after: str = "") -> None:
        super().__init__("down", detail)
        self.retry_after = int(retry_after[:6]) if retry_after.isdecimal() else 0


class Endpoint:
    """After an outage only a background probe calls it, so no user waits on it twice."""

    def __init__(self, settings: LanguageModel, rest_seconds: float) -> None:
        self.settings, self._rest_seconds = settings, rest_seconds
        self._structured = settings.structured
        self._chat = _connect(settings)
        self._recovery: asyncio.Task[None] | None = None

    @property
    def is_up(self) -> bool:
        return self._recovery is None

    @property
    def reply_tokens(self) -> int:
        return min(self.settings.reply_tokens, self.settings.context_tokens // 2)

    async def complete(
        self, messages: Messages, temperature: float, schema: dict[str, Any] | None = None
    ) -> Completion:
        try:
            return await self._formatted(messages, temperature, schema)
        except _Outage as outage:
            if self.is_up:
                log.warning("model is down", model=self.settings.model, detail=outage.detail)
                self._recovery = asyncio.create_task(self._recover(outage.retry_after))
            raise

    async def _formatted(
        self, messages: Messages, temperature: float, schema: dict[str, Any] | None
    ) -> Completion:
        body: dict[str, Any] = {"temperature": temperature, "max_tokens": self.reply_tokens}
        if not schema or self._structured == "prompt":
            return await self._post(messages, body)
        wanted: dict[str, Any] = {"type": self._structured}
        if self._structured == "json_schema":
            wanted["json_schema"] = {"name": "reply", "schema": schema}
        try:
            return await self._post(messages, body | {"response_format": wanted})
        except LLMUnavailable as error:
            if error.why != "refused":
                raise
        completion = await self._post(messages, body)
        self._structured = "prompt"  # so it was the format that the server refused
        return completion

    async def _post(self, messages: Messages, body: dict[str, Any]) -> Completion:
        import openai

        # As extra_body, because langchain renames max_tokens to a field that some servers ignore.
        extra = body | self.settings.extra_body
        try:
            async with asyncio.timeout(self.settings.timeout_seconds):
                reply = await self._chat.ainvoke(list(messages), extra_body=extra)
        except (TimeoutError, openai.APITimeoutError):
            raise _Outage("no answer in time") from None
        except openai.APIConnectionError:
            raise _Outage("unreachable") from None
        except openai.APIStatusError as error:
            detail = f"HTTP {error.status_code}"
            if error.status_code in _ABOUT_THE_REQUEST:
                raise LLMUnavailable("refused", detail) from None
            raise _Outage(detail, error.response.headers.get("retry-after", "")) from None
        except Exception as error:  # langchain raises all sorts when a body has another shape
            raise _Outage(f"not a chat completion ({type(error).__name__})") from None
        usage, text = reply.usage_metadata, str(reply.text)
        asked = "".join(words for _, words in messages)
        return Completion(
            text,
            (usage and usage["input_tokens"]) or estimate_tokens(asked),
            (usage and usage["output_tokens"]) or estimate_tokens(text),
            cut_short=reply.response_metadata.get("finish_reason") == "length",
        )

    async def _recover(self, asked_wait: float) -> None:
        rest = self._rest_seconds
        while True:
            await asyncio.sleep(max(rest, min(asked_wait, _LONGEST_REST)))
            try:
                await self._post(_PING, {"max_tokens": 1})
            except _Outage as outage:
                rest, asked_wait = min(2 * rest, _LONGEST_REST), outage.retry_after
                continue
            except LLMUnavailable:
                pass  # a refusal is an answer
            log.info("model is back", model=self.settings.model)
            self._recovery = None
            return

    async def close(self) -> None:
        if self._recovery:
            self._recovery.cancel()
            await asyncio.wait([self._recovery])
        await self._chat.root_async_client.close()


def _connect(settings: LanguageModel) -> "ChatOpenAI":
    import openai
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    return ChatOpenAI(
        base_url=str(settings.base_url),
        model=settings.model,
        api_key=SecretStr(settings.api_key or "none"),  # never OPENAI_API_KEY from the shell
        timeout=openai.Timeout(settings.timeout_seconds, connect=_CONNECT_SECONDS),
        max_retries=0,
        use_responses_api=False,
        disable_streaming=True,
        # Its own client: langchain's is shared, and a redirect would take the prompt elsewhere.
        http_async_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )
