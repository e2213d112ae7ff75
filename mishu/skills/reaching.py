"""Look in one of several places, so that its failure leaves a gap and does not end the rest."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from mishu.errors import ServiceError
from mishu.memory.index import IndexFailure
from mishu.skills.wording import Wording

T = TypeVar("T")


@dataclass(frozen=True)
class Unreached:
    why: str


async def reach(say: Wording, seconds: float, look: Callable[[], Awaitable[T]]) -> T | Unreached:
    try:
        async with asyncio.timeout(seconds):
            return await look()
    except TimeoutError:
        return Unreached(say("skills.too_slow"))
    except ServiceError as error:
        return Unreached(say.failure(error))
    except IndexFailure:
        return Unreached(say("skills.index_away"))
