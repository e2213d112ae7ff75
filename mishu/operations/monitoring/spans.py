"""A finished turn as OpenTelemetry spans, sent over OTLP in the background.

They hold names, outcomes and numbers, and none of the user's words.
"""

import time
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.sdk.trace.sampling import ParentBasedTraceIdRatio
from opentelemetry.trace import SpanKind, StatusCode, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from mishu.config.safety import Monitoring

_EXPORT_SECONDS = 3  # also how long a dead collector can delay a shutdown
_NAMES = {"read": "understanding", "step": "step {skill}", "model": "chat {model}"}
_ATTRIBUTES = {
    "trace_id": "mishu.trace_id",
    "user_id": "user.id",
    "model": "gen_ai.request.model",
    "prompt_tokens": "gen_ai.usage.input_tokens",
    "reply_tokens": "gen_ai.usage.output_tokens",
    **{name: f"mishu.{name}" for name in ("status", "skill", "outcome", "template", "attempt")},
}


class _OurIds(RandomIdGenerator):
    """With no caller's trace to join, a reply's `trace_id` also finds it in the collector."""

    current = 0

    def generate_trace_id(self) -> int:
        return self.current


class Spans:
    def __init__(self, settings: Monitoring) -> None:
        self._ids = _OurIds()
        self._provider = TracerProvider(
            sampler=ParentBasedTraceIdRatio(settings.sample),
            resource=Resource.create(
                {"service.name": "mishu", "service.version": version("mishu")}
            ),
            id_generator=self._ids,
            shutdown_on_exit=False,
        )
        exporter = OTLPSpanExporter(
            endpoint=str(settings.otlp_url), headers=settings.otlp_headers, timeout=_EXPORT_SECONDS
        )
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("mishu")

    def send(self, trace: Mapping[str, Any], traceparent: str) -> None:
        ended, took = time.time_ns(), float(trace["took_ms"])

        def at(ms: float) -> int:
            return ended - round((took - ms) * 1e6)

        self._ids.current = int(trace["trace_id"], 16)
        caller = TraceContextTextMapPropagator().extract({"traceparent": traceparent})
        turn = self._tracer.start_span(
            "turn", caller, SpanKind.SERVER, _attributes(trace), start_time=at(0)
        )
        if not turn.is_recording():
            return
        inside = set_span_in_context(turn)
        for event in trace["events"]:
            if name := _NAMES.get(event["event"]):
                began, attributes = at(event["began_ms"]), _attributes(event)
                span = self._tracer.start_span(
                    name.format_map(event), inside, attributes=attributes, start_time=began
                )
                if event.get("outcome") == "failed":
                    span.set_status(StatusCode.ERROR)
                span.end(at(event["ms"]))
            else:
                turn.add_event(event["event"], _attributes(event), at(event["ms"]))
        if trace["status"] == "failed":
            turn.set_status(StatusCode.ERROR)
        turn.end(ended)

    def close(self) -> None:
        """Sends what is left, so it blocks."""
        self._provider.shutdown()


def _attributes(given: Mapping[str, Any]) -> dict[str, Any]:
    return {name: given[key] for key, name in _ATTRIBUTES.items() if key in given}
