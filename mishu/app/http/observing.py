"""A log line and metrics for each request, and the route that shows the metrics."""

import re
import time

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from mishu.app.http import health
from mishu.app.http.routing import Call, Route
from mishu.operations.monitoring.metrics import ServerMetrics

_METRICS = web.AppKey("metrics", ServerMetrics)
_TRACEPARENT = re.compile(r"00-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}")

log = structlog.get_logger()


def observe(app: web.Application) -> None:
    app[_METRICS] = ServerMetrics()
    app.middlewares.insert(0, _observed)


@web.middleware
async def _observed(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Names the route, not the path, which may hold a memory's key or a secret."""
    started, resource = time.monotonic(), request.match_info.route.resource
    route = resource.canonical if resource else None
    structlog.contextvars.clear_contextvars()
    if _TRACEPARENT.fullmatch(parent := request.headers.get("traceparent", "")):
        structlog.contextvars.bind_contextvars(traceparent=parent)
    response = await handler(request)
    if route not in _UNLOGGED:
        seconds, method, status = time.monotonic() - started, request.method, response.status
        request.app[_METRICS].count(method, route, status, seconds)
        log.info("request", method=method, route=route, status=status, ms=round(seconds * 1000))
    return response


async def metrics(call: Call[None]) -> web.Response:
    """This process's metrics, for Prometheus."""
    registries = call.request.app[_METRICS].registry, call.assistant.monitor.metrics.registry
    body = b"".join(map(generate_latest, registries))
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


ROUTES = (Route("GET", "/metrics", "admin", metrics, produces="text/plain"),)
_UNLOGGED = frozenset(probe.path for probe in (*health.ROUTES, *ROUTES))
