"""One user's desk on real servers. Messages are written in markup, so no model reads them."""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from uuid import uuid4

from mishu.app.wiring import open_assistant
from mishu.config.tuning import Tuning
from mishu.intent.loading import Brain
from mishu.intent.markup import parse
from mishu.intent.parsers.local import LocalParser
from mishu.intent.parsers.neural.card import SHIPPED, Card
from mishu.profiles.model import Profile
from mishu.supervisor.messages import Message
from mishu.text.lexicon import Lexicon
from tests.support.files import render
from tests.support.sms_webhook import sms_webhook
from tests.support.stand_in import settings_in

NOW = datetime.fromisoformat("2026-06-10T10:00+08:00")  # a Wednesday
ME = "sunian@qingtian.example"
CONTACTS = [
    {
        "name": "韩梅",
        "emails": ["hanmei@qingtian.example"],
        "phones": ["13900000001"],
        "aliases": ["梅姐"],
        "organization": "人事部",
    },
    {
        "name": "罗强",
        "emails": ["luo.buy@qingtian.example"],
        "phones": ["13900000002"],
        "organization": "采购部",
    },
    {
        "name": "罗强",
        "emails": ["luo.law@qingtian.example"],
        "phones": ["13900000003"],
        "organization": "法务部",
    },
    {"name": "高远", "emails": ["gaoyuan@qingtian.example"]},
    {"name": "苏建平", "phones": ["13900000004"], "aliases": ["爸爸"]},
    {"name": "Nina Holt", "emails": ["nina@fjord.example"], "phones": ["+12025550111"]},
]


def clauses_of(markup, confidence=1.0):
    """As the tagger would give them if it were right, with no word taken for a remark."""
    return [one.but(confidence=confidence, asides=[]) for one in parse(markup).as_parsed()]


class Script:
    """Stands where the trained tagger does, and gives back the test's own annotation."""

    familiar = frozenset(Card.load(SHIPPED).familiar)

    def __init__(self):
        self.readings = {}

    def read(self, text, *_):
        return self.readings.get(text, [])


class Desk:
    def __init__(self, folder, imap, smtp, dav, sms, sections):
        self.imap, self.smtp, self.dav, self.sms = imap, smtp, dav, sms
        self.login, self.script, self.time = uuid4().hex, Script(), datetime.now(UTC)
        self.settings = settings_in(folder, sms=sms.settings(), **sections)
        self.stack = AsyncExitStack()
        self.calendar = None

    def profile(self, **changes):
        mail = {
            "address": ME,
            "imap": self.imap.settings(self.login),
            "smtp": self.smtp.settings(self.login),
        }
        usual = {
            "name": "苏念",
            "email": ME,
            "contacts": CONTACTS,
            "mail": mail,
            "drive": self.dav.account(),
            "calendar": self.calendar and self.calendar.account(),
        }
        return Profile.model_validate(usual | changes)

    async def start(self):
        """Start Mishu, or stop it and start it again on the same data."""
        await self.stack.aclose()
        lexicon = Lexicon()
        brain = Brain(None, lexicon, LocalParser(self.script, Tuning(), lexicon), None)
        opening = open_assistant(self.settings, lambda: self.time, brain)
        self.assistant = await self.stack.enter_async_context(opening)
        await self.link()

    async def link(self, **changes):
        await self.assistant.users.put("su", self.profile(**changes))

    async def link_calendar(self, server):
        """Give the user an empty calendar on a server from tests.support.caldav."""
        self.calendar = server.new_user()
        await self.link()
        return self.calendar

    async def sync(self):
        await self.assistant.sync(await self.assistant.users.get("su"))

    def receive(
        self,
        sender,
        subject,
        body="见信好。",
        *,
        hours=2,
        folder="INBOX",
        seen=True,
        files=None,
        **headers,
    ):
        """Deliver a mail `hours` before NOW, and give its Message-ID."""
        mail = EmailMessage()
        usual = {
            "From": sender,
            "To": ME,
            "Subject": subject,
            "Message_ID": f"<{uuid4().hex}@x.example>",
        }
        for name, value in (usual | headers).items():
            mail[name.replace("_", "-")] = value
        mail.set_content(body)
        for name, content in (files or {}).items():
            mail.add_attachment(content, "application", "octet-stream", filename=name)
        with self.imap.client(self.login) as client:
            if not client.folder_exists(folder):
                client.create_folder(folder)
            client.append(folder, mail.as_bytes(), ["\\Seen"] * seen, NOW - timedelta(hours=hours))
        return mail["Message-ID"]

    def keep(self, path, text="内容"):
        self.dav.put(path, render(path, text))

    def files(self):
        found = (
            path.relative_to(self.dav.root) for path in self.dav.root.rglob("*") if path.is_file()
        )
        return {path.as_posix() for path in found}

    def count(self, folder, criteria="ALL"):
        with self.imap.client(self.login) as client:
            client.select_folder(folder, readonly=True)
            return len(client.search(criteria))

    @property
    def mails(self):
        return [received.message for received in self.smtp.received]

    @property
    def texts(self):
        return [(text["to"], text["text"]) for text in self.sms.texts]

    async def say(self, markup, confidence=1.0, **fields):
        text = markup
        if markup.startswith("<"):
            clauses = clauses_of(markup, confidence)
            text = "".join(clause.text for clause in clauses)
            self.script.readings[text] = clauses
        usual = {"session_id": "s", "message_id": uuid4().hex, "text": text, "sent_at": NOW}
        return await self.assistant.chat(
            await self.assistant.users.get("su"), Message(**usual | fields)
        )

    async def do(self, markup):
        """Say it, and confirm its preview."""
        preview = await self.say(markup)
        assert preview.status == "needs_confirmation", preview.text
        return await self.say("确认")


def attachments(mail):
    return [part.get_filename() for part in mail.iter_attachments()]


def words(mail):
    return mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


@asynccontextmanager
async def open_desk(folder, imap, smtp, dav, **sections):
    async with sms_webhook() as sms:
        desk = Desk(folder, imap, smtp, dav, sms, sections)
        async with desk.stack:
            await desk.start()
            yield desk
