"""A small office held in memory, to put many questions to quickly."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from mishu.agents.answers.agent import Answering, Find
from mishu.agents.mail.catalog import IndexedMail
from mishu.agents.mail.catalog_contents import Source
from mishu.agents.mail.findings import findings_in
from mishu.agents.mail.model import Address, MailId
from mishu.agents.personal.findings import MemoryPlace
from mishu.config.settings import Limits
from mishu.memory.long_term import Memory
from mishu.profiles.directory import Directory, Person
from mishu.profiles.model import User
from mishu.skills.findings import Findings
from mishu.skills.outcomes import Done, Item
from mishu.skills.skill import Context, Focus
from mishu.skills.wording import Wording
from mishu.text.lexicon import Lexicon
from mishu.text.questions.records import Record

NOW = datetime.fromisoformat("2026-06-10T10:00+08:00")
ME = "sunian@qingtian.example"


@dataclass
class Shelf:
    """A place that gives all it has, as the index does in so small an office."""

    findings: Findings

    async def is_there(self, context):
        return True

    async def find(self, context, question):
        return self.findings

    async def beside(self, context, question, items):
        keys, records = {item.key for item in items}, self.findings.records
        matters = {one.matter for one in records if one.key in keys}
        return Findings([one for one in records if one.matter in matters], self.findings.items)


def _address(text):
    name, _, address = text.rstrip(">").rpartition("<")
    return Address(name=name.strip(), address=address)


def _mails(office, now):
    subject, quoted, ids = "", "", []
    for number, mail in enumerate(office["mails"]):
        is_reply = mail.get("reply", False)
        subject, ids = (subject, ids) if is_reply else (mail["subject"], [])
        files = mail.get("files", {}).items()
        yield IndexedMail(
            id=MailId(folder="INBOX", uidvalidity=1, uid=number, message_id=f"<{number}@x>"),
            at=now - timedelta(days=mail["days"]),
            subject=f"Re: {subject}" if is_reply else subject,
            sender=_address(mail.get("from", ME)),
            to=[_address(mail.get("to", ME))],
            references=ids,
            text=mail["body"] + (f"\n\n-----Original Message-----\n{quoted}" if is_reply else ""),
            passages=[(Source(attachment=name), _as_read(text)) for name, text in files],
        )
        ids, quoted = [*ids, f"<{number}@x>"], mail["body"]


def _as_read(text):
    return text.replace("|", " | ")


def _files(office, now):
    findings = Findings()
    for number, (name, text) in enumerate(office["files"].items()):
        path, at = PurePosixPath(name), now - timedelta(days=90, minutes=-number)
        findings.records.append(Record(name, name, path.stem, _as_read(text), str(path.parent), at))
        findings.items[name] = [Item(kind="file", key=name, label=name, name=path.name)]
    return findings


async def _unread(context, file, question):
    return Done(found=False)


class Office:
    def __init__(self, office, now=NOW):
        lexicon = Lexicon()
        people = [Person(**one) for one in office["contacts"]]
        self.context = Context(
            user=User(id="su", name="苏念", email=ME),
            say=Wording("zh", now),
            lexicon=lexicon,
            limits=Limits(),
            directory=Directory(people, lexicon, "CN"),
            memories=[Memory(kind="fact", key=one, text=one, at=now) for one in office["facts"]],
            fetch=None,
        )
        places = {
            "mail": Shelf(findings_in(self.context, list(_mails(office, now)))),
            "file": Shelf(_files(office, now)),
            "memory": MemoryPlace(),
        }
        self._answering = Answering(lambda _: places, _unread)

    async def ask(self, questions):
        """The reply to the last of one or more questions."""
        context = self.context
        for question in [questions] if isinstance(questions, str) else questions:
            reply = await self._answering.find(context, Find(question=question))
            said = [*getattr(reply, "items", ()), *getattr(reply, "mentions", ())]
            context = replace(context, focus=Focus([said]))
        return reply.text

    async def score(self, answered, unanswered):
        """The questions that got a wrong quotation, and those that wrongly got none."""
        wrong, missed = [], []
        for question, wanted, *unwanted in answered:
            if "\n> " not in (text := await self.ask(question)):
                missed.append((question, text))
            elif wanted not in text or any(one in text for one in unwanted):
                wrong.append((question, text))
        for question in unanswered:
            if "\n> " in (text := await self.ask(question)):
                wrong.append((question, text))
        return wrong, missed
