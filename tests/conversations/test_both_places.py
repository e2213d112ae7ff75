"""A search that names no place, when a place is missing, failing or has many results."""

import pytest

from mishu.agents.mail.query import Searcher
from mishu.errors import ServiceError
from tests.support.desk import attachments

SEARCH = "<drive.search>找[发票](file)"
GAO = "高远 <gaoyuan@qingtian.example>"


@pytest.fixture
async def desk(desk):
    desk.keep("财务/打车发票.txt")
    desk.receive(GAO, "住宿", files={"住宿发票.txt": b"680", "行程.txt": b"2 days"})
    desk.receive(GAO, "入职材料", files={"身份证.txt": b"his"})
    await desk.sync()
    return desk


@pytest.mark.parametrize(("unlinked", "found"), [("mail", "打车发票"), ("drive", "住宿发票")])
async def test_a_place_that_is_not_linked_goes_unmentioned(desk, unlinked, found):
    await desk.link(**{unlinked: None})
    reply = await desk.say(SEARCH)
    assert (reply.status, found in reply.text, "连接" in reply.text) == ("done", True, False)


async def test_a_place_that_fails_is_named_beside_what_the_other_has(desk, monkeypatch):
    async def refuse(*_, **__):
        raise ServiceError("imap", "login")

    monkeypatch.setattr(Searcher, "select", refuse)
    reply = await desk.say(SEARCH)
    assert all(words in reply.text for words in ("打车发票", "邮件没能查", "拒绝登录")), reply.text


async def test_more_goes_on_from_the_files_into_the_mails(desk):
    for number in range(13):
        desk.keep(f"财务/发票{number}.txt")
    await desk.sync()
    first = await desk.say(SEARCH)
    assert all(words in first.text for words in ("14个文件", "1封")), first.text
    assert "15. 高远" in (await desk.say("更多")).text


async def test_all_of_them_takes_only_the_attachments_that_were_looked_for(desk):
    await desk.say(SEARCH)
    await desk.do("<mail.send>[这些](ref)[都](every)发给[韩梅](to)")
    assert attachments(desk.mails[0]) == ["打车发票.txt", "住宿发票.txt"]


async def test_an_identity_paper_in_someone_s_mail_is_only_offered(desk):
    reply = await desk.say("<mail.reply>回复[高远](from)的[住宿](topic)邮件，附上[身份证](file)")
    assert (reply.status, "入职材料" in reply.text) == ("needs_input", True), reply.text


async def test_a_search_for_a_file_leaves_the_mail_in_view_as_the_one_to_answer(desk):
    desk.receive("韩梅 <hanmei@qingtian.example>", "请补材料")
    await desk.sync()
    await desk.say("<mail.read>打开[韩梅](from)的邮件")
    await desk.say(SEARCH)
    await desk.do("<mail.reply>回复[她](from)：[见附件](body)，附上[打车发票](file)")
    assert desk.mails[0]["Subject"] == "Re: 请补材料"
