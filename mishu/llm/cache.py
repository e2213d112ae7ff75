"""Recent answers, in memory only, and each for the user who asked."""

from collections import OrderedDict

from mishu.clock import Clock

_MOST = 1000


class Cache:
    def __init__(self, seconds: float, clock: Clock) -> None:
        self._seconds, self._clock = seconds, clock
        self._answers: OrderedDict[tuple[str, str], tuple[float, str]] = OrderedDict()

    def get(self, user_id: str, key: str) -> str | None:
        expires, answer = self._answers.get((user_id, key), (0, ""))
        return answer if self._clock().timestamp() < expires else None

    def put(self, user_id: str, key: str, answer: str) -> None:
        self._answers[user_id, key] = (self._clock().timestamp() + self._seconds, answer)
        if len(self._answers) > _MOST:
            self._answers.popitem(last=False)

    def forget(self, user_id: str) -> None:
        for key in [key for key in self._answers if key[0] == user_id]:
            del self._answers[key]
