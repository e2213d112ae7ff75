"""Send texts through the configured provider, and keep what became of each."""

import asyncio
import uuid

import structlog

from mishu.agents.sms.connector.aliyun import Aliyun
from mishu.agents.sms.connector.encoding import segments
from mishu.agents.sms.connector.provider import OnReport, Outcome, Provider, ReportRequest
from mishu.agents.sms.connector.rcs import Rcs
from mishu.agents.sms.connector.smpp import Smpp
from mishu.agents.sms.connector.twilio import Twilio
from mishu.agents.sms.connector.webhook import Webhook
from mishu.agents.sms.records import Records, SentText
from mishu.clock import Clock
from mishu.config.sms import SmsSettings
from mishu.errors import ServiceError
from mishu.skills.delivery import Delivery
from mishu.storage.database import Database
from mishu.text.phones import normalise

__all__ = ["Outbox", "SentText", "segments"]

_AT_ONCE = 8

log = structlog.get_logger()


class Outbox:
    def __init__(self, settings: SmsSettings | None, database: Database, clock: Clock) -> None:
        self._records = Records(database, clock)
        self._configured = (
            _provider_for(settings, self._records.report, clock) if settings else None
        )
        self.chatbot = self._configured if isinstance(self._configured, Rcs) else None
        self.report: OnReport = self._records.report  # for reports that reach the 5G channel

    async def start(self) -> None:
        """Begin to collect delivery reports. A provider that is down does not hold this up."""
        if self._configured:
            self._configured.listen()

    async def close(self) -> None:
        if self._configured:
            await self._configured.close()

    async def check(self) -> None:
        """Raise `ServiceError` if the provider cannot be used. Sends nothing."""
        await self._provider.check()

    def require(self, text: str) -> None:
        """Raise `ServiceError` if there is no provider, or it cannot carry this text."""
        provider = self._provider
        if not text.strip():
            raise ServiceError("sms", "unsupported", "the text is empty")
        if any("\ud800" <= character <= "\udfff" for character in text):
            raise ServiceError("sms", "unsupported", "the text holds half of a character")
        if objection := provider.objection(text):
            raise ServiceError("sms", "unsupported", objection)

    async def send(self, user_id: str, action_id: str, to: list[str], text: str) -> list[Delivery]:
        """One result for each of `to`, in E.164. An action sends to a number at most once.

        Raises `ServiceError` if the provider could be used for nobody: then nothing went out.
        """
        self.require(text)
        numbers = list(dict.fromkeys(to))
        turns = asyncio.Semaphore(_AT_ONCE)

        async def in_turn(number: str) -> Outcome | ServiceError:
            async with turns:
                return await self._send_one(user_id, action_id, number, text)

        results = dict(zip(numbers, await asyncio.gather(*map(in_turn, numbers)), strict=True))
        errors = [result for result in results.values() if isinstance(result, ServiceError)]
        if errors and len(errors) == len(results):
            raise errors[0]
        return [_delivery(number, results[number]) for number in to]

    async def recent(self, user_id: str, limit: int) -> list[SentText]:
        """The user's latest texts, newest first, as the delivery reports have left them."""
        return await self._records.recent(user_id, limit)

    async def receive_report(self, request: ReportRequest) -> None:
        """Raises `ForgedReport` or `MalformedReport`. A report on no known text is dropped."""
        for report in self._provider.read_reports(request):
            await self._records.report(report)

    @property
    def _provider(self) -> Provider:
        if self._configured is None:
            raise ServiceError("sms", "not_linked")
        return self._configured

    async def _send_one(
        self, user_id: str, action_id: str, number: str, text: str
    ) -> Outcome | ServiceError:
        if normalise(number, "ZZ") != number:
            return Outcome("refused", "not a phone number with its country code")
        text_id = uuid.uuid5(uuid.NAMESPACE_OID, repr((user_id, action_id, number))).hex
        if earlier := await self._records.claim(text_id, user_id, number):
            return earlier
        result: Outcome | ServiceError
        try:
            result = await self._provider.send(text_id, number, text)
        except ServiceError as error:
            result = error
        outcome = _as_outcome(result)
        await self._records.settle(text_id, outcome)
        log.info("text sent", id=text_id, state=outcome.state, segments=segments(text))
        return result


def _provider_for(settings: SmsSettings, on_report: OnReport, clock: Clock) -> Provider:
    match settings.provider:
        case "webhook":
            return Webhook(settings)
        case "smpp":
            return Smpp(settings, on_report)
        case "twilio":
            return Twilio(settings)
        case "aliyun":
            return Aliyun(settings, clock)
        case "rcs":
            return Rcs(settings, clock)


def _as_outcome(result: Outcome | ServiceError) -> Outcome:
    if isinstance(result, ServiceError):
        return Outcome("refused", f"{result.cause}: {result.detail}")
    return result


def _delivery(number: str, result: Outcome | ServiceError) -> Delivery:
    state, detail, ids = _as_outcome(result)
    return Delivery(to=number, state=state, detail=detail, provider_id=ids[0] if ids else "")
