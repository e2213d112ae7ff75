"""Start the product and talk to it through the HTTP contract alone."""

import shlex
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import httpx
import jwt

from evals.servers import HOST, Office
from tests.support.postgres import postgres
from tests.support.redis import redis
from tests.support.replicas import Node, nodes

USER = "employee"
ADMIN_TOKEN, JWT_SECRET, SECRET_KEY = "a1" * 32, "b2" * 32, "c3" * 32  # loopback only


def bearer(user: str) -> dict[str, str]:
    token = jwt.encode({"sub": user, "exp": int(time.time()) + 3600}, JWT_SECRET)
    return {"Authorization": f"Bearer {token}"}


class Product:
    def __init__(self, replicas: list[Node]) -> None:
        self.process, self._replicas = replicas[0].process, replicas
        self.admin = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        self.http = httpx.Client(
            base_url=replicas[0].url,
            headers=bearer(USER),
            timeout=300,
            trust_env=False,
        )
        self.seconds: list[float] = []
        self.model_calls: list[list[str]] | None = None  # if a list, each turn's, by template

    def add_user(self, profile: dict[str, Any]) -> None:
        path = f"/v1/admin/users/{USER}"
        response = self.http.put(path, json=profile, headers=self.admin)
        if not response.is_success:
            raise SystemExit(f"the product refused the user's profile: {response.text}")

    def start_afresh(self) -> None:
        self.http.headers.update(bearer(USER))
        self.http.delete("/v1/memory").raise_for_status()
        self.sync()

    def sync(self) -> None:
        self.http.post("/v1/sync").raise_for_status()

    def notices(self, session: str) -> list[str]:
        page = self.http.get(f"/v1/conversations/{session}/turns").raise_for_status().json()
        return [notice["text"] for notice in page["notices"]]

    def say(self, session: str, text: str, now: datetime) -> dict[str, Any]:
        message = {"session_id": session, "message_id": uuid.uuid4().hex, "text": text}
        replica = self._replicas[(len(self.seconds) + 1) % len(self._replicas)]
        started = time.perf_counter()
        response = self.http.post(
            f"{replica.url}/v1/chat", json={**message, "sent_at": now.isoformat()}
        )
        self.seconds.append(time.perf_counter() - started)
        reply = dict(response.raise_for_status().json())
        if self.model_calls is not None:
            trace = self.http.get(f"/v1/admin/traces/{reply['trace_id']}", headers=self.admin)
            events = trace.raise_for_status().json()["events"]
            reply["calls"] = [e["template"] for e in events if e["event"] == "model"]
            reply["doubts"] = [e["why"] for e in events if e["event"] == "doubt"]
            self.model_calls.append(reply["calls"])
        return reply

    def understand(self, text: str, now: datetime) -> dict[str, Any]:
        response = self.http.post("/v1/understand", json={"text": text, "sent_at": now.isoformat()})
        return dict(response.raise_for_status().json())


@contextmanager
def start_product(
    command: str, root: Path, office: Office, extra: dict[str, Any] | None = None, replicas: int = 0
) -> Iterator[Product]:
    """With `replicas`, so many take turns in rotation, on PostgreSQL and Redis with a worker."""
    settings = {
        "data_dir": str(root / "data"),
        "secret_key": SECRET_KEY,
        "auth": {"admin_token": ADMIN_TOKEN, "jwt_secret": JWT_SECRET},
        "sms": {"provider": "webhook", "url": f"http://{HOST}:{office.sms_port}/"},
        "limits": {"requests_per_minute": 100_000, "sends_per_hour": 100_000},
        **(extra or {}),
    }
    with ExitStack() as stack:
        if replicas:
            settings["database"] = {"url": stack.enter_context(postgres()).new_database()}
            settings["redis"] = {"url": stack.enter_context(redis()).url}
        started = nodes(root, settings, replicas or 1, min(replicas, 1), shlex.split(command))
        product = Product(stack.enter_context(started)[0])
        product.model_calls = [] if "llm" in settings else None
        yield product
