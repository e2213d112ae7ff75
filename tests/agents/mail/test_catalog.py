import asyncio
import uuid
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage

import pytest

from mishu.agents.mail import catalog_holdings, catalog_mirror
from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailbox, Mailboxes, mailbox
from mishu.clock import system_clock
from mishu.errors import ServiceError
from mishu.memory.index import Index
from mishu.profiles.model import User
from tests.support.dovecot import dovecot
from tests.support.indexing import TextReader, WordEncoder, until

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
ALL_MAIL = "namespace inbox {\n mailbox Everything {\n special_use = \\All\n }\n}"
on_both_servers = pytest.mark.parametrize("server", ["modern", "plain"], indirect=True)


@pytest.fixture(scope="module")
def server(request):
    plain = getattr(request, "param", "") == "plain"
    with dovecot(capabilities="IMAP4rev1 UIDPLUS" if plain else None, extra=ALL_MAIL) as running:
        yield running


class Office:
    def __init__(self, server, directory):
        self.server, self.directory = server, directory
        self.mailboxes, self.reader = Mailboxes(system_clock), TextReader()
        self.link(uuid.uuid4().hex)
        self.open()

    def link(self, login, **changes):
        self.login, imap = login, self.server.settings(login) | changes
        self.user = User(id="lin", name="林晓", mail={"imap": imap, "smtp": imap})

    def open(self):
        self.index = Index(self.directory, WordEncoder())
        self.catalog = MailCatalog(self.index, self.mailboxes, self.reader, system_clock)

    async def close(self):
        await self.catalog.close()
        await self.index.close()

    def deliver(self, subject, text="", *, folder="INBOX", day=0, flags=(), file="", **headers):
        message = EmailMessage()
        usual = {"From": "何嘉 <HeJia@xinghe.example>", "To": "lin@corp.example"}
        usual |= {"Subject": subject, "Message_ID": f"<{subject.encode().hex()}@x>"}
        for name, value in (usual | headers).items():
            message[name.replace("_", "-")] = value
        message.set_content(text)
        if file:
            message.add_attachment(b"x", "application", "pdf", filename=file)
        at = NOON + timedelta(days=day)
        self.server.deliver(self.login, message, folder=folder, at=at, flags=flags)

    def client(self):
        client = self.server.client(self.login)
        client.select_folder("INBOX")
        return client

    async def search(self, *words, **wanted):
        return await self.catalog.search(self.user, MailFilter(**wanted), words)

    async def subjects(self, *words, **wanted):
        return [mail.subject for mail in (await self.search(*words, **wanted)).items]


@pytest.fixture
async def office(server, tmp_path):
    office = Office(server, tmp_path)
    yield office
    await office.close()
    await office.mailboxes.close()


@pytest.fixture
def calls(monkeypatch):
    """The arguments of each call that reaches the server, by method."""
    made = {name: [] for name in ("folders", "flags", "uids", "fetch")}
    for name, seen in made.items():
        real = getattr(Mailbox, name)

        def spy(self, *arguments, real=real, seen=seen):
            seen.append(arguments)
            return real(self, *arguments)

        monkeypatch.setattr(Mailbox, name, spy)
    return made


async def test_words_match_subject_sender_attachment_and_text(office):
    office.deliver("录用通知", "请确认入职")
    office.deliver("入职须知", day=-1, file="体检表.pdf")
    office.deliver("Lunch", "noodles " + "x" * 5000, From="Tom Reed <tom@acme.example>")
    assert await office.subjects("入职") == ["入职须知", "录用通知"]
    assert await office.subjects("体检", "nothing") == ["入职须知"]
    assert await office.subjects("何嘉") == ["录用通知", "入职须知"]
    [lunch] = (await office.search("acme")).items
    assert (lunch.subject, len(lunch.text)) == ("Lunch", 4000)


async def test_each_filter_selects_its_mail(office):
    office.deliver("a", day=1, flags=("\\Seen",), Message_ID="<root@x>")
    office.deliver("b", day=2, flags=("\\Flagged",), file="b.pdf", In_Reply_To="<root@x>")
    office.deliver("c", day=3, folder="项目", From="tom@acme.example", Cc="Ann@acme.example")
    office.deliver("d", day=4, folder="Trash")
    office.deliver("e", day=5, folder="Drafts")
    for wanted, expected in [
        ({}, "cba"),
        ({"senders": ["hejia@XINGHE.example"]}, "ba"),
        ({"recipients": ["ann@acme.example"]}, "c"),
        ({"since": NOON + timedelta(2), "until": NOON + timedelta(2)}, "b"),
        ({"folders": ["项目"], "roles": ["trash"]}, "dc"),
        ({"unread": True}, "cb"),
        ({"unread": False}, "a"),
        ({"flagged": True}, "b"),
        ({"has_attachment": False}, "ca"),
        ({"message_ids": ["<root@x>"]}, "a"),
        ({"thread_of": "<root@x>"}, "ba"),
    ]:
        assert "".join(await office.subjects(**wanted)) == expected, wanted
    found = await office.catalog.search(office.user, MailFilter(), limit=1)
    assert (len(found.items), found.total, found.complete) == (1, 3, True)


@on_both_servers
async def test_another_clients_changes_show_in_the_very_next_search(office):
    for day, subject in enumerate("abc"):
        office.deliver(subject, day=day)
    assert await office.subjects() == ["c", "b", "a"]
    with office.client() as client:
        client.add_flags([1], ["\\Flagged"])
        assert [mail.flagged for mail in (await office.search()).items] == [False, False, True]
        client.copy([2], "Trash")
        client.delete_messages([2])
        assert await office.subjects() == ["c", "a"]
        assert await office.subjects(roles=["trash"]) == ["b"]
        client.remove_flags([2], ["\\Deleted"])
        assert await office.subjects() == ["c", "b", "a"]
        client.delete_messages([3])
        client.expunge()
        office.deliver("d", day=4)  # the count is as before
        assert await office.subjects() == ["d", "b", "a"]


@on_both_servers
async def test_our_own_changes_show_at_once_in_a_large_folder(office, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "SMALL_FOLDER", 0)
    office.deliver("a")
    [mail] = (await office.search()).items
    await office.mailboxes.of(office.user).set_flag([mail.id], "flagged", True)
    assert await office.subjects(flagged=True) == ["a"]
    await office.mailboxes.of(office.user).move([mail.id], "Trash")
    assert await office.subjects() == []


async def test_renamed_vanished_and_renumbered_folders_are_followed(office):
    for name in ("Old", "Gone", "Reborn"):
        office.deliver(name, folder=name)
    await office.search()
    with office.client() as client:
        client.rename_folder("Old", "New")
        client.delete_folder("Gone")
        client.delete_folder("Reborn")
    office.deliver("same UID", folder="Reborn", day=1)
    found = [(mail.subject, mail.id.folder) for mail in (await office.search()).items]
    assert found == [("same UID", "Reborn"), ("Old", "New")]


async def test_all_mail_and_labels_do_not_double_a_mail(office):
    for folder in ("Everything", "Work", "INBOX"):
        office.deliver("a", folder=folder)
    for folder in ("Everything", "Drafts"):
        office.deliver("draft", folder=folder, From="lin@corp.example")
    assert [mail.id.folder for mail in (await office.search()).items] == ["INBOX"]
    assert await office.subjects(folders=["Work"]) == ["a"]
    assert await office.subjects(roles=["archive"]) == []
    assert [count for _, count, _ in await office.catalog.correspondents(office.user)] == [2, 1]
    with office.client() as client:
        client.delete_folder("Work")
        client.delete_messages([1])
    assert [mail.id.folder for mail in (await office.search()).items] == ["Everything"]
    assert await office.subjects(roles=["archive"]) == ["a"]


async def test_searches_share_a_look_and_an_unchanged_mailbox_is_not_read(office, calls):
    office.deliver("a")
    await office.search()
    for made in calls.values():
        made.clear()
    await asyncio.gather(*(office.search() for _ in range(4)))
    assert calls == {"folders": [()], "flags": [], "uids": [], "fetch": []}


async def test_a_large_backlog_gives_the_newest_first_and_says_it_is_partial(office, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "BATCH", 2)
    monkeypatch.setattr(catalog_mirror, "FEW", 2)
    for day in range(20):
        office.deliver(str(day), day=day)
    found = await office.search()
    assert (found.items[0].subject, found.complete) == ("19", False)
    await office.catalog.sync(office.user)
    found, progress = await office.search(), await office.catalog.progress(office.user)
    assert (found.total, found.complete, progress.indexed, progress.total) == (20, True, 20, 20)


async def test_a_restart_fetches_only_what_is_new(office, calls):
    office.deliver("a")
    office.deliver("b")
    await office.search()
    await office.close()
    with office.client() as client:
        client.add_flags([1], ["\\Seen"])
        client.delete_messages([2])
    office.deliver("c")
    office.open()
    assert await office.subjects(unread=True) == ["c"]
    assert [uids for _, uids in calls["fetch"]] == [[2, 1], [3]]


async def test_an_index_that_was_lost_fills_again(office):
    office.deliver("a")
    await office.search()
    await office.index.erase("lin")
    assert await office.subjects() == ["a"]


async def test_linking_another_account_drops_the_old_mail(office):
    office.deliver("old")
    await office.search()
    office.link(uuid.uuid4().hex)
    assert await office.catalog.correspondents(office.user) == []
    office.deliver("new")
    assert await office.subjects() == ["new"]


async def test_an_undeliverable_mail_is_reported_and_tried_again_by_sync(office, monkeypatch):
    office.deliver("a")
    office.deliver("b")
    fetch = Mailbox.fetch
    with monkeypatch.context() as patch:
        patch.setattr(Mailbox, "fetch", lambda self, folder, _: fetch(self, folder, [2]))
        assert await office.subjects() == ["b"]
    [skipped] = (await office.catalog.progress(office.user)).skipped
    assert skipped.item == "INBOX UID 1"
    await office.catalog.sync(office.user)
    assert (await office.search()).total == 2


async def test_a_folder_that_refuses_makes_the_answer_partial(office, monkeypatch):
    office.deliver("a")
    status = Mailbox.status

    async def refusing(self, folder):
        if folder.name == "Sent":
            raise ServiceError("imap", "refused")
        return await status(self, folder)

    monkeypatch.setattr(Mailbox, "status", refusing)
    await office.catalog.sync(office.user)
    found = await office.search()
    assert (found.total, found.complete) == (1, False)


async def test_a_refused_login_is_raised_and_recorded(office):
    office.link(office.login, password="wrong")
    for attempt in (office.search, lambda: office.catalog.sync(office.user)):
        with pytest.raises(ServiceError, match="login"):
            await attempt()
    assert "login" in (await office.catalog.progress(office.user)).last_error


async def test_correspondents_are_counted_and_the_list_is_kept_while_unchanged(office):
    office.deliver("a")
    office.deliver("b", From="news@shop.example", List_Id="news", Cc="假名 <hejia@xinghe.example>")
    office.deliver("spam", folder="Junk", From="prince@scam.example")
    await office.catalog.sync(office.user)
    people = await office.catalog.correspondents(office.user)
    assert [(str(address), count, robot) for address, count, robot in people] == [
        ("何嘉 <hejia@xinghe.example>", 2, False),
        ("lin@corp.example", 2, False),
        ("news@shop.example", 1, True),
    ]
    await office.search()
    assert await office.catalog.correspondents(office.user) is people


async def test_start_fills_words_then_vectors_and_forget_deletes_them(office):
    office.deliver("budget plan")
    office.deliver("lunch menu")
    await office.catalog.start(office.user)

    async def filled():
        progress = await office.catalog.progress(office.user)
        return (progress.indexed, progress.vectors_pending) == (2, 0)

    await until(filled)
    [(mail, _)] = await office.catalog.similar(office.user, "lunch", MailFilter(), 1)
    assert mail.subject == "lunch menu"
    await office.catalog.forget("lin")
    assert not [path for path in office.directory.rglob("*") if path.is_file()]


async def test_the_largest_folder_is_left_open_for_the_next_status(office, calls, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "SMALL_FOLDER", 1)
    for subject, folder in [("a", "INBOX"), ("b", "INBOX"), ("c", "Trash")]:
        office.deliver(subject, folder=folder)
    await office.catalog.sync(office.user)
    calls["flags"].clear()
    await office.search()
    await office.search()
    assert [folder.name for folder, _ in calls["flags"]] == ["INBOX"]


async def test_attachments_come_in_pieces_and_keep_the_flags_set_meanwhile(office, monkeypatch):
    monkeypatch.setattr(mailbox, "_PIECE", 100)
    office.reader.may_read.clear()
    office.deliver("a", file="a.pdf")
    await office.catalog.sync(office.user)
    assert (await office.catalog.progress(office.user)).attachments_pending == 1
    with office.client() as client:
        client.add_flags([1], ["\\Flagged"])
    assert await office.subjects(flagged=True) == ["a"]
    office.reader.may_read.set()
    await office.catalog.sync(office.user, attachments=True)
    [mail] = (await office.search("x", flagged=True, unread=True)).items
    assert [(source.attachment, text) for source, text in mail.passages] == [("a.pdf", "x")]


async def test_attachments_are_read_again_only_by_a_newer_reader(office, monkeypatch):
    office.deliver("a", file="a.pdf")
    for revision in (1, 1, 2):
        monkeypatch.setattr(catalog_holdings, "REVISION", revision)
        await office.close()
        office.open()
        await office.catalog.sync(office.user, attachments=True)
        assert office.reader.names == ["a.pdf"] * revision


@pytest.mark.parametrize("method", ["download", "fetch"])
async def test_a_mail_that_cannot_be_had_again_stays_and_is_reported(office, monkeypatch, method):
    real, asked = getattr(Mailbox, method), []

    async def failing(*arguments):
        asked.append(method)
        return await real(*arguments) if asked == ["fetch"] else []

    office.deliver("a", "noodles", file="a.pdf")
    with monkeypatch.context() as patch:
        patch.setattr(Mailbox, method, failing)
        await office.catalog.sync(office.user, attachments=True)
        [skipped] = (await office.catalog.progress(office.user)).skipped
        assert (skipped.item, skipped.reason) == ("INBOX UID 1: a.pdf", "undeliverable")
        assert await office.subjects("noodles") == ["a"]
    await office.catalog.sync(office.user, attachments=True)
    assert (await office.catalog.progress(office.user)).skipped == []
