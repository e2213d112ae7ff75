"""A real server with an operator at it, and one user who has contacts and can send texts."""

from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from uuid import uuid4

import aiohttp

from mishu.app.assistant import Assistant
from mishu.app.http.server import serving
from mishu.app.wiring import open_assistant
from mishu.clock import system_clock
from mishu.config.tuning import Tuning
from mishu.intent.clause import Clause
from mishu.intent.loading import Brain
from mishu.intent.parsers.local import LocalParser
from mishu.profiles.model import Profile
from mishu.text.lexicon import Lexicon
from tests.support.desk import CONTACTS, Script, clauses_of
from tests.support.sms_webhook import sms_webhook
from tests.support.stand_in import ADMIN_TOKEN, bearer, settings_in, token_for

SLANG = "<sms.send>青鸟三号[韩梅](to)，[到楼下了](body)"


class Unlearned(Script):
    """Whatever the test has not annotated is out of scope."""

    def read(self, text, *_):
        return self.readings.get(text) or [Clause(skill="chat.other", text=text)]


@dataclass
class Operated:
    url: str
    assistant: Assistant
    http: aiohttp.ClientSession
    sms: object
    tagger: object

    async def call(self, method, path, body=None, *, status=200, token=ADMIN_TOKEN, **query):
        path = path if path.startswith("/") else f"/v1/admin/{path}"
        options = {"json": body, "params": query, "headers": bearer(token)}
        async with self.http.request(method, path, **options) as response:
            assert response.status == status, await response.text()
            return None if status == 204 else await response.json()

    async def get(self, path, **options):
        return await self.call("GET", path, **options)

    async def post(self, path, body=None, **options):
        return await self.call("POST", path, body, **options)

    async def say(self, text, session=None, user="su", confidence=1.0):
        """In a new conversation unless one is named. Markup is read as it is annotated."""
        if text.startswith("<") and isinstance(self.tagger, Unlearned):
            clauses = clauses_of(text, confidence)
            text = "".join(clause.text for clause in clauses)
            self.tagger.readings[text] = clauses
        message = {"session_id": session or uuid4().hex, "message_id": uuid4().hex, "text": text}
        return await self.post("/v1/chat", message, token=token_for(user))

    async def rate(self, reply, rating, *, user="su", status=204, **more):
        body = {"trace_id": reply["trace_id"], "rating": rating, **more}
        return await self.post("/v1/feedback", body, token=token_for(user), status=status)

    async def draft(self, **content):
        return (await self.post("versions", {"content": content}))["number"]

    async def start(self, version, mode, *, status=200, **more):
        body = {"version": version, "mode": mode, **more}
        return await self.call("PUT", "rollout", body, status=status)

    async def roll_out(self, mode="live", percent=10, **content):
        number = await self.draft(**content)
        await self.post(f"versions/{number}/score")
        await self.post(f"versions/{number}/approve")
        await self.start(number, mode, percent=percent)
        return number


@asynccontextmanager
async def operated(folder, brain=None, clock=system_clock, **sections):
    """With no brain, messages are written in markup, as at the desk."""
    lexicon = Lexicon()
    brain = brain or Brain(None, lexicon, LocalParser(Unlearned(), Tuning(), lexicon), None)
    async with AsyncExitStack() as stack:
        sms = await stack.enter_async_context(sms_webhook())
        usual = {"sms": sms.settings(), "limits": {"requests_per_minute": 10_000}}
        settings = settings_in(folder, **usual | sections)
        opening = open_assistant(settings, clock, brain)
        server = await stack.enter_async_context(serving(settings, opening, clock))
        http = await stack.enter_async_context(aiohttp.ClientSession(server.url))
        await server.assistant.put_user("su", Profile(name="苏念", contacts=CONTACTS))
        yield Operated(server.url, server.assistant, http, sms, brain.reader.tagger)
