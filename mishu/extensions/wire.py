"""HTTP for every remote extension: one origin only, bounded answers, and honest failures."""

import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import quote

import httpx2

from mishu.errors import Cause
from mishu.extensions.tool import BrokeOff, Refused, Request, Unavailable

_NOT_DONE: dict[int, Cause] = {401: "login", 403: "login", 429: "throttled"}
_CONNECT_SECONDS = 5


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, guard: "Guard") -> None:
        self._stream, self._guard = stream, guard

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            self._guard.room -= len(chunk)
            if self._guard.room < 0:
                raise self._guard.stop("too_large", "its answer is too large")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class Guard(httpx2.AsyncBaseTransport):
    """Sees each request whichever SDK makes it, so it can tell whether the tool may have acted."""

    def __init__(self, url: httpx2.URL, room: int, tls: ssl.SSLContext) -> None:
        self._origin, self._inner = _origin(url), httpx2.AsyncHTTPTransport(verify=tls)
        self.room = room
        self.trouble: tuple[Cause, str] | None = None
        self._armed = False
        self._delivered = 0

    def arm(self) -> None:
        """The greetings are over: what is sent from now on asks the tool to act."""
        self._armed, self.trouble = True, None

    def stop(self, cause: Cause, detail: str) -> httpx2.TransportError:
        self.trouble = cause, detail
        return httpx2.TransportError(cause)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if _origin(request.url) != self._origin:
            raise self.stop("refused", "it points to another host")
        counted = self._armed and request.method != "DELETE"
        self._delivered += counted
        try:
            response = await self._inner.handle_async_request(request)
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            self._delivered -= counted
            raise self.stop("tls" if "SSL" in str(error) else "unreachable", "") from None
        status = response.status_code
        if status >= 400 and request.method != "DELETE":
            self._delivered -= counted and status < 500
            other: Cause = "refused" if status < 500 else "unreachable"
            self.trouble = _NOT_DONE.get(status, other), f"HTTP {status}"
        if response.headers.get("Content-Encoding", "identity") != "identity":
            await response.aclose()  # unpacked, it could be of any size
            raise self.stop("unsupported", "its answer is compressed")
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Bounded(response.stream, self)
        return response

    def failure(self) -> Unavailable | BrokeOff:
        cause, detail = self.trouble or ("unreachable", "its answer is cut short or malformed")
        return (BrokeOff if self._delivered else Unavailable)(detail, cause)

    async def aclose(self) -> None:
        await self._inner.aclose()


def _origin(url: httpx2.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


def same_origin(one: str, other: str) -> bool:
    try:
        return _origin(httpx2.URL(one)) == _origin(httpx2.URL(other))
    except httpx2.InvalidURL:
        return False


@dataclass(frozen=True)
class Wire:
    headers: Mapping[str, str]
    most_bytes: int
    tls: ssl.SSLContext

    @asynccontextmanager
    async def to(
        self, url: str, request: Request | None = None
    ) -> AsyncIterator[tuple[httpx2.AsyncClient, Guard]]:
        """A client for one exchange, so that no cookie or session passes between users.

        Whatever goes wrong inside comes out as Unavailable or BrokeOff.
        """
        guard = Guard(httpx2.URL(url), self.most_bytes, self.tls)
        headers = httpx2.Headers(dict(self.headers))
        headers["Accept-Encoding"] = "identity"
        if request:
            headers["X-Mishu-User"] = quote(request.user_id, safe="@")
            headers["Accept-Language"] = request.language
            headers.update({"Idempotency-Key": request.action_id} if request.action_id else {})
        timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)  # the caller bounds the whole
        try:
            async with httpx2.AsyncClient(
                transport=guard,
                headers=headers,
                timeout=timeout,
                follow_redirects=True,
                max_redirects=3,
                trust_env=False,
            ) as client:
                yield client, guard
        except Refused:
            raise
        except Exception:  # each SDK wraps the causes in its own way; the guard saw them bare
            raise guard.failure() from None


def trusted() -> ssl.SSLContext:
    """Reads the system's certificates, so it blocks."""
    return httpx2.create_ssl_context()
