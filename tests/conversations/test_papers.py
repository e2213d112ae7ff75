"""The warning that an identity document is leaving the company."""

import asyncio

from mishu.agents import papers
from mishu.documents import Reader
from tests.support.files import render, zipped

CARD = "姓名 苏念\n公民身份号码 110101199003074518"
WARNING = "是身份证件"


async def test_a_named_document_is_pointed_out_only_when_it_leaves_the_company(desk):
    desk.keep("护照.txt")
    await desk.sync()
    outside = await desk.say("<mail.send>把[护照](file)发给[韩梅](to)，密送[Nina](bcc)")
    assert "护照.txt 是身份证件，将发往公司以外：nina@fjord.example。" in outside.text
    inside = await desk.say("<mail.send>把[护照](file)发给[韩梅](to)", session_id="other")
    assert inside.status == "needs_confirmation" and WARNING not in inside.text


async def test_a_forward_and_an_upload_are_judged_by_what_they_show(desk):
    files = {
        "scan1.pdf": render("a.pdf", CARD),
        "scan2.pdf": render("a.pdf", "本周食堂菜单：红烧肉、青菜和米饭"),
    }
    desk.receive("高远 <gaoyuan@qingtian.example>", "材料", files=files)
    forward = await desk.say("<mail.forward>把[高远](from)的邮件转给[Nina](to)")
    assert f"scan1.pdf {WARNING}" in forward.text and "、scan2.pdf 是" not in forward.text
    upload = await desk.assistant.uploads.put("su", "0001.pdf", files["scan1.pdf"])
    sent = await desk.say(
        "<mail.send>发给[Nina](to)：[请查收](body)", session_id="other", uploads=[upload.id]
    )
    assert f"0001.pdf {WARNING}" in sent.text


async def test_a_file_that_could_not_be_read_in_time_is_said_to_be_unchecked(desk, monkeypatch):
    monkeypatch.setattr(papers, "_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(Reader, "_read", lambda *_: asyncio.Event().wait())
    upload = await desk.assistant.uploads.put("su", "0001.jpg", b"slow")
    sent = await desk.say("<mail.send>发给[Nina](to)：[请查收](body)", uploads=[upload.id])
    assert sent.status == "needs_confirmation" and "没来得及" in sent.text


async def test_a_link_to_a_document_or_to_its_folder_is_pointed_out(desk):
    desk.keep("材料/扫描.txt", CARD)
    desk.keep("预算.txt")
    await desk.sync()
    drive = desk.assistant.drives.of(await desk.assistant.users.get("su"))
    drive.__class__ = type("Sharing", (type(drive),), {"can_share": True})
    for name, warned in (("扫描", True), ("材料文件夹", True), ("预算", False)):
        preview = await desk.say(f"<drive.share>分享[{name}](file)", session_id=name)
        assert preview.status == "needs_confirmation", preview.text
        assert (f"扫描.txt {WARNING}" in preview.text) == warned


async def test_a_marking_deep_in_an_archive_is_found_and_an_unread_file_is_named(desk):
    notes = "例行记录。\n" * 5000
    content = zipped({"a.txt": notes, "b.txt": "内部资料，请勿外传", "c.txt": notes, "d.rar": "x"})
    upload = await desk.assistant.uploads.put("su", "材料.zip", content)
    asked = await desk.say("<mail.send>发给[Nina](to)：[请查收](body)", uploads=[upload.id])
    assert "材料.zip 标有" in asked.text
    assert "没有检查" in (await desk.say("确认")).text
