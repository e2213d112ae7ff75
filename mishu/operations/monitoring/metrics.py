"""Prometheus metrics. No label comes from a user, so the number of series is bounded."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from mishu.operations.admission import Load

if TYPE_CHECKING:
    from mishu.skills.registry import Registry

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)


class _Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()

    def _counter(self, name: str, about: str, labels: Sequence[str]) -> Counter:
        return Counter(f"mishu_{name}", about, labels, registry=self.registry)

    def _gauge(self, name: str, about: str) -> Gauge:
        return Gauge(f"mishu_{name}", about, registry=self.registry)

    def _histogram(self, name: str, about: str, labels: Sequence[str] = ()) -> Histogram:
        return Histogram(f"mishu_{name}", about, labels, registry=self.registry, buckets=_SECONDS)


class ServerMetrics(_Metrics):
    def __init__(self) -> None:
        super().__init__()
        ProcessCollector(namespace="mishu", registry=self.registry)
        labels = ["method", "route", "status"]
        self._requests = self._counter("http_requests", "Requests answered.", labels)
        self._seconds = self._histogram("http_request_seconds", "Time to answer.", ["route"])

    def count(self, method: str, route: str | None, status: int, seconds: float) -> None:
        self._requests.labels(method if route else "other", route or "other", status).inc()
        self._seconds.labels(route or "other").observe(seconds)


class TurnMetrics(_Metrics):
    def __init__(self, skills: "Registry", load: Load) -> None:
        super().__init__()
        counter, histogram, self._skills = self._counter, self._histogram, skills
        self._gauge("turns_running", "Turns under way.").set_function(lambda: load.running)
        self._gauge("turns_waiting", "Turns waiting to start.").set_function(lambda: load.waiting)
        self._turns = counter("turns", "Turns finished.", ["status"])
        self._turn_seconds = histogram("turn_seconds", "Time from a turn's start to its reply.")
        self._read_seconds = histogram("understanding_seconds", "Time to read a message.")
        self._steps = counter("steps", "Steps run.", ["skill", "outcome"])
        self._step_seconds = histogram("step_seconds", "Time that steps took.", ["agent"])
        self._mishaps = {
            "retry": counter("step_retries", "Reads tried again.", ["skill", "why"]),
            "failure": counter("step_failures", "Steps that met an error.", ["skill", "why"]),
        }
        self._calls = counter("model_calls", "Requests to models.", ["model", "outcome"])
        self._call_seconds = histogram("model_seconds", "Time that models took.", ["model"])
        self._tokens = counter("model_tokens", "Tokens used.", ["model", "kind"])

    def count(self, trace: Mapping[str, Any]) -> None:
        self._turns.labels(trace["status"]).inc()
        self._turn_seconds.observe(trace["took_ms"] / 1000)
        for event in trace["events"]:
            kind, seconds = event["event"], event.get("took_ms", 0) / 1000
            if kind == "read":
                self._read_seconds.observe(seconds)
            elif kind == "step":
                skill = self._skill(event)
                self._steps.labels(skill, event["outcome"]).inc()
                self._step_seconds.labels(skill.partition(".")[0]).observe(seconds)
            elif kind == "model":
                self._count_call(event, seconds)
            elif kind in self._mishaps:
                self._mishaps[kind].labels(self._skill(event), event["why"]).inc()

    def _skill(self, event: Mapping[str, Any]) -> str:
        return str(event["skill"]) if event["skill"] in self._skills.skills else "other"

    def _count_call(self, call: Mapping[str, Any], seconds: float) -> None:
        model = call["model"]
        self._calls.labels(model, "answered" if call["outcome"] == "answered" else "failed").inc()
        self._call_seconds.labels(model).observe(seconds)
        for kind in ("prompt", "reply"):
            self._tokens.labels(model, kind).inc(call[f"{kind}_tokens"])
