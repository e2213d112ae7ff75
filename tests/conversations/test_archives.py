"""Several files as one zip: what is in it, what is checked, and what is refused."""

import os
import unicodedata
from io import BytesIO
from zipfile import ZipFile

import pytest

from mishu.skills.archives import windows_name
from tests.support.desk import attachments

FOLDER = "<mail.send>把[资料文件夹](file)[打包](unmet)发给[{}](to)"
UTF8_NAME = 0x800


def opened(mail):
    [part] = mail.iter_attachments()
    return ZipFile(BytesIO(part.get_content()))


async def test_a_folder_keeps_its_subfolders_under_names_that_windows_opens(desk):
    paths = [
        "说明.txt",
        "图纸/说明.txt",
        unicodedata.normalize("NFD", "Café.txt"),
        "a.txt",
        "A.txt",
    ]
    for path in [*paths, "问:答?.txt", "aux.txt", ".DS_Store", "图纸/Thumbs.db", "~$说明.docx"]:
        desk.keep(f"资料/{path}", path if path in paths else "x")
    await desk.sync()
    await desk.do(FOLDER.format("高远"))
    zipped = opened(desk.mails[0])
    assert attachments(desk.mails[0]) == ["资料.zip"]
    assert sorted(name.lower() for name in zipped.namelist()) == sorted(
        ["说明.txt", "图纸/说明.txt", "café.txt", "a.txt", "a (2).txt", "问_答_.txt", "_aux.txt"]
    )
    assert all(one.flag_bits & UTF8_NAME for one in zipped.filelist if not one.filename.isascii())
    assert zipped.read("图纸/说明.txt").decode() == "图纸/说明.txt"


@pytest.mark.parametrize(
    ("given", "safe"),
    [("..", "_"), ("..\\x", ".._x"), ("末尾. ", "末尾"), ("COM1.tar.gz", "_COM1.tar.gz")],
)
def test_a_name_is_one_step_that_windows_accepts(given, safe):
    assert windows_name(given) == safe


def test_a_long_name_is_cut_and_keeps_its_extension():
    name = windows_name("长" * 200 + ".pdf")
    assert name.endswith("长.pdf")
    assert len(name.encode()) < 250


async def test_a_member_that_changed_since_the_preview_is_previewed_again(desk):
    for name in ("甲", "乙"):
        desk.keep(f"资料/{name}.txt")
    await desk.sync()
    await desk.say(FOLDER.format("高远"))
    desk.keep("资料/乙.txt", "改过了")
    assert (await desk.say("确认")).status == "needs_confirmation"
    assert not desk.mails
    await desk.say("确认")
    assert opened(desk.mails[0]).read("乙.txt").decode() == "改过了"


async def test_the_checks_on_papers_see_each_member_and_ask_once(desk):
    desk.keep("资料/底价.txt", "机密\n底价四万")
    desk.keep("资料/身份证正面.txt")
    await desk.sync()
    question = await desk.say(FOLDER.format("Nina"))
    assert (question.status, "底价.txt" in question.text) == ("needs_input", True)
    preview = await desk.say("确认")
    assert preview.status == "needs_confirmation"
    assert all(words in preview.text for words in ("资料.zip", "机密", "证件")), preview.text


async def test_files_past_the_limit_are_refused(new_desk):
    desk = await new_desk(limits={"attachment_bytes": 2**20})
    for name in "abc":
        desk.dav.put(f"资料/{name}.bin", os.urandom(2**20 - 1))
    await desk.sync()
    reply = await desk.say(FOLDER.format("高远"))
    assert (reply.status, "最多装2 MB" in reply.text) == ("needs_input", True), reply.text


async def test_what_is_too_large_to_go_loose_may_go_zipped(new_desk):
    desk = await new_desk({"data_size_limit": 200_000})
    for name in "ab":
        desk.dav.put(f"资料/{name}.bin", name.encode() * 300_000)
    await desk.sync()
    await desk.do(FOLDER.format("高远"))
    assert opened(desk.mails[0]).read("b.bin") == b"b" * 300_000
