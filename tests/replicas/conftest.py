"""Replicas and workers in this process, which share only PostgreSQL and Redis."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from uuid import uuid4

import aiohttp
import pytest
from qdrant_client import AsyncQdrantClient

from mishu.app.assistant import Assistant
from mishu.app.http.server import serving
from mishu.app.wiring import open_assistant
from mishu.clock import system_clock
from mishu.config.tuning import Tuning
from mishu.intent.loading import Brain
from mishu.intent.parsers.local import LocalParser
from mishu.text.lexicon import Lexicon
from tests.support.desk import NOW, Desk, clauses_of
from tests.support.dovecot import dovecot
from tests.support.postgres import postgres
from tests.support.redis import redis
from tests.support.sms_webhook import sms_webhook
from tests.support.smtp import smtp
from tests.support.stand_in import ADMIN_TOKEN, bearer, token_for
from tests.support.webdav import serve_webdav


@pytest.fixture(scope="package")
def cache():
    with redis() as server:
        yield server


@pytest.fixture(scope="package")
def records():
    with postgres() as server:
        yield server


@pytest.fixture(scope="package")
def imap():
    with dovecot() as server:
        yield server


@dataclass
class Replica:
    desk: Desk
    url: str
    assistant: Assistant
    http: aiohttp.ClientSession
    stop: object

    def message(self, markup, **fields):
        text = markup
        if markup.startswith("<"):
            clauses = clauses_of(markup)
            text = "".join(clause.text for clause in clauses)
            self.desk.script.readings[text] = clauses
        usual = {"session_id": "s", "message_id": uuid4().hex, "sent_at": NOW.isoformat()}
        return usual | {"text": text} | fields

    async def say(self, markup, **fields):
        response = await self.http.post("/v1/chat", json=self.message(markup, **fields))
        assert response.status == 200, await response.text()
        return await response.json()

    async def admin(self, method, path, **options):
        path, headers = f"/v1/admin/{path}", bearer(ADMIN_TOKEN)
        response = await self.http.request(method, path, headers=headers, **options)
        assert response.ok, await response.text()
        return await response.json(content_type=None)


@dataclass
class Cluster:
    desk: Desk
    stack: AsyncExitStack
    brain: Brain

    async def start(self, is_worker=False):
        stack, settings = await self.stack.enter_async_context(AsyncExitStack()), self.desk.settings
        opening = open_assistant(settings, system_clock, self.brain)
        server = await stack.enter_async_context(serving(settings, opening, is_worker=is_worker))
        http = aiohttp.ClientSession(server.url, headers=bearer(token_for("su")))
        await stack.enter_async_context(http)
        return Replica(self.desk, server.url, server.assistant, http, stack.aclose)

    async def pair(self, **profile):
        first, second = await self.start(), await self.start()
        await first.assistant.put_user("su", self.desk.profile(**profile))
        return first, second


@pytest.fixture
async def new_cluster(cache, records, imap, tmp_path):
    async with AsyncExitStack() as stack:

        async def start(**sections):
            outgoing = stack.enter_context(smtp())
            dav = stack.enter_context(serve_webdav(tmp_path / "drive"))
            sms = await stack.enter_async_context(sms_webhook())
            sections |= {"database": {"url": records.new_database()}, "redis": cache.settings(10)}
            desk, lexicon = Desk(tmp_path / "data", imap, outgoing, dav, sms, sections), Lexicon()
            brain = Brain(None, lexicon, LocalParser(desk.script, Tuning(), lexicon), None)
            return Cluster(desk, stack, brain)

        yield start


@pytest.fixture
async def cluster(new_cluster):
    return await new_cluster()


@pytest.fixture
def qdrant(monkeypatch):
    """The `qdrant` section. Every replica gets one client in local mode, in place of a server."""
    client = AsyncQdrantClient(":memory:")
    monkeypatch.setattr("qdrant_client.AsyncQdrantClient", lambda *_, **__: client)
    return {"url": "http://127.0.0.1:6333"}
