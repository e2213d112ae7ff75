"""Writes dc06fef.gz. It runs in a checkout of that commit, and on no other: see README.md."""

import asyncio
import sys
import tempfile
from pathlib import Path

from office import furnish

from mishu.app.cli.records import back_up
from mishu.config.versions import Content
from tests.support.desk import NOW, open_desk
from tests.support.dovecot import dovecot
from tests.support.operating import Unlearned
from tests.support.scripted_model import scripted_model
from tests.support.smtp import smtp
from tests.support.stand_in import settings_in
from tests.support.webdav import serve_webdav

#: Each session's messages, and the status that the last one must leave it in.
SESSIONS = {
    "memories": (
        "<memory.remember>记住[老高](alias)就是[高远](person)",
        "<memory.remember>记住[我的工位在A12](fact)",
        "done",
    ),
    "named": (
        "<mail.forward>把[韩梅](from)[最新](latest)的邮件转给[高远](to)"
        "<mail.send>，再把[周报](file)发给[韩梅](to)",
        "确认",
        "确认",
        "<workflow.save>存成流程，叫[交周报](name)",
        "done",
    ),
    "scheduled": ("<mail.send>[明早9点](send_at)把[发票](file)发给[高远](to)", "确认", "done"),
    "preview": (
        "<mail.reply>回复[高远](from)的[报价](topic)邮件：[同意](body)",
        "needs_confirmation",
    ),
    "attachment": ("<mail.send>把[租赁合同](file)发给[高远](to)", "needs_confirmation"),
    "choice": ("<mail.send>把[合同](file)发给[高远](to)", "needs_input"),
    "no file": ("<mail.send>把[护照](file)发给[高远](to)", "needs_input"),
    "no words": ("<mail.reply>回复[韩梅](from)的[年假](topic)邮件", "needs_input"),
    "several": (
        "<drive.search>找一下云盘里的[发票](file)"
        "<sms.send>，短信[罗强](to)：[请查收](body)"
        "<mail.delete>，删掉[高远](from)的[所有](every)邮件，除了[报价](except)"
        "<drive.move>，把[合同](folder)里的[采购合同](file)移到[报销](dest)"
        "<mail.search>，再看看[未读](unread)的[带附件](attached)的邮件",
        "needs_input",
    ),
    "listed": ("<mail.search>[高远](from)的邮件", "done"),
    "undo": ("<drive.rename>把[草稿](file)改名为[定稿](name)", "done"),
}
LEARNT = {"tasks": [{"skill": "mail.forward", "slots": {"topic": "周会", "to": "韩梅"}}]}
LIVE = {
    "examples": ["<sms.send>青鸟三号[韩梅](to)，[到楼下了](body)"],
    "rules": [{"pattern": "翻箱倒柜找(?P<file>.+)", "skill": "drive.search"}],
}
IN_SHADOW = {"pattern": "瞅瞅(?P<from>.+)的信", "skill": "mail.search"}


async def talk(desk, session, *lines, confidence=1.0):
    *messages, status = lines
    for message in messages:
        reply = await desk.say(message, confidence, session_id=session)
    assert reply.status == status, (session, reply.text)


async def roll_out(operations, mode, content):
    number = (await operations.draft(Content(**content), mode, None)).number
    await operations.score(number)
    await operations.rollouts.approve(number)
    await operations.rollouts.start(number, mode, 0)


async def use(desk, model):
    furnish(desk)
    await desk.sync()
    for session, lines in SESSIONS.items():
        await talk(desk, session, *lines)
    await talk(desk, "doubt", "<drive.delete>删掉[周报](file)", "needs_input", confidence=0.45)

    llm = {"models": [model.settings()]}
    desk.settings = settings_in(desk.settings.data_dir, sms=desk.sms.settings(), llm=llm)
    await desk.start()
    model.will(LEARNT)
    misread = "<mail.search>老规矩，周会那封甩给韩梅"
    await talk(desk, "learnt", misread, "确认", "done", confidence=0.5)

    operations = desk.assistant.operations
    await roll_out(operations, "live", LIVE)
    await roll_out(operations, "shadow", LIVE | {"rules": [*LIVE["rules"], IN_SHADOW]})
    await talk(desk, "shadow", "瞅瞅高远的信", "declined")
    await operations.shadow.caught_up()


async def main(file, folder):
    with dovecot() as imap, smtp() as outgoing, serve_webdav(folder / "drive") as dav:
        opening = open_desk(folder / "data", imap, outgoing, dav)
        async with scripted_model() as model, opening as desk:
            desk.time, desk.script = NOW, Unlearned()
            await desk.start()
            await use(desk, model)
    await back_up(desk.settings, file, replace=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(sys.argv[1]), Path(scratch)))
