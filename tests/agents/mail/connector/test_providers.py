"""How Gmail, Microsoft 365 and 139 mail differ, imitated in front of real servers."""

import pytest

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.errors import ServiceError
from mishu.memory.index import Index
from tests.support.indexing import TextReader

GMAIL = {
    b" IDLE": b" X-GM-EXT-1",
    rb"\)(.*All Mail)": rb" \\All)\1",
    rb"\)(.*Starred)": rb" \\Flagged)\1",
    rb"\)(.*Important)": rb" \\Important)\1",
}
EXCHANGE = {rb"Dovecot.* ready\.": b"The Microsoft Exchange IMAP4 service is ready."}
STUB = (
    b"From: Microsoft Exchange Server\r\n"
    b"Subject: Retrieval using the IMAP4 protocol failed for the following message: 3\r\n\r\n"
    b"The server couldn't retrieve the following message.\r\n"
)


@pytest.fixture
async def places(office, tmp_path):
    index = Index(tmp_path, None)
    catalog = MailCatalog(index, office.mailboxes, TextReader(), lambda: office.now)

    async def places(**wanted):
        await catalog.sync(office.user())
        found = await catalog.search(office.user(), MailFilter(**wanted))
        return sorted(mail.id.folder for mail in found.items)

    yield places
    await catalog.close()
    await index.close()


async def own_folders(office):
    return [folder.name for folder in await office.mailbox().folders() if not folder.role]


async def test_a_starred_mail_lives_under_its_label_or_in_gmails_archive(office, places):
    office.proxy.rewrites = GMAIL
    for view in ("All Mail", "Important", "Starred"):
        office.deliver("archived", "labelled", folder=f"[Gmail]/{view}")
    office.deliver("labelled", folder="工作")
    assert await places() == ["[Gmail]/All Mail", "工作"]
    assert await places(roles=["archive"]) == ["[Gmail]/All Mail"]
    assert await own_folders(office) == ["工作"]


async def test_a_flagged_folder_that_may_hold_the_only_copy_stays(office, places):
    office.proxy.rewrites = {rb"\)(.*Important)": rb" \\Important)\1"}
    office.deliver("one", folder="Important")
    assert await places() == ["Important"]


@pytest.mark.parametrize(
    ("system", "own"),
    [
        (["Calendar", "Calendar/Birthdays", "Contacts", "Tasks", "Notes"], "任务"),
        (["日历", "联系人", "任务", "同步问题/冲突"], "Tasks"),
        (["行事曆", "連絡人", "工作"], "INBOX/工作"),
    ],
)
async def test_exchanges_calendar_contacts_and_tasks_are_not_mail(office, places, system, own):
    office.proxy.rewrites = EXCHANGE
    for folder in (*system, own):
        office.deliver("one", folder=folder)
    assert await places() == await own_folders(office) == [own]
    with pytest.raises(ServiceError, match="exists"):
        await office.mailbox().create_folder(system[0])


async def test_folders_of_those_names_are_mail_on_other_servers(office, places):
    for folder in ("Calendar", "Contacts", "Tasks"):
        office.deliver("one", folder=folder)
    assert await places() == ["Calendar", "Contacts", "Tasks"]


async def test_a_stub_is_left_out_whatever_its_folder_is_called_but_not_in_the_inbox(
    office, places
):
    office.proxy.rewrites = EXCHANGE
    office.deliver(STUB)
    office.deliver(STUB, folder="Kalender")
    office.deliver(STUB.replace(b"Microsoft Exchange Server", b"it@corp.example"), folder="IT")
    assert await places() == ["INBOX", "IT"]


async def test_what_was_indexed_from_a_calendar_leaves_the_index(office, places):
    for folder in ("Calendar", "Contacts", "Tasks", "INBOX"):
        office.deliver("one", folder=folder)
    assert len(await places()) == 4
    office.proxy.rewrites = EXCHANGE
    office.proxy.cut()
    assert await places() == ["INBOX"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("552-5.7.0 This message was blocked\r\n552 5.7.0 for its content", "refused"),
        ("552 5.2.2 The mailbox is full", "refused"),
        ("552 5.3.4 Message too big", "too_large"),
        ("552 5.2.3 Message too big", "too_large"),
        ("552 5.0.0 Message too big", "too_large"),
        ("554 5.3.4 Message too big", "too_large"),
    ],
)
async def test_only_a_refusal_about_size_is_called_one(office, outgoing, reply, cause):
    office.smtp.data_reply = reply
    with pytest.raises(ServiceError, match=f"smtp: {cause}.*{reply[-7:]}"):
        await office.mailbox().send(outgoing())
