"""Limits that are met in the middle of a turn, and servers that stall."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from mishu.agents.drive.connector import local
from mishu.agents.mail.connector import imap
from mishu.errors import Busy
from mishu.supervisor.messages import Message

HANMEI = "韩梅 <hanmei@qingtian.example>"
TEXT = "<sms.send>给[韩梅](to)发短信：[到了](body)"
SEARCH = "<drive.search>找[预算](file)"
SHARED_THREADS = 2


async def test_a_message_over_a_limit_is_dropped_whole_and_the_preview_still_stands(new_desk):
    desk = await new_desk(limits={"calls_per_minute": {"drive": 1}})
    desk.keep("预算.txt")
    await desk.say(SEARCH)
    await desk.say(TEXT)
    desk.time += timedelta(seconds=20)
    with pytest.raises(Busy, match=r"calls_per_minute\.drive") as refusal:
        await desk.say(SEARCH, message_id="again")
    assert refusal.value.retry_after == 40
    assert (await desk.say("确认")).status == "done" and len(desk.texts) == 1
    desk.time += timedelta(seconds=41)
    assert "预算.txt" in (await desk.say(SEARCH, message_id="again")).text


async def test_a_limit_met_after_something_was_done_is_reported_and_can_be_retried(new_desk):
    desk = await new_desk(limits={"calls_per_minute": {"drive.mkdir": 1}})
    reply = await desk.say("<drive.mkdir>建[甲](name)，<drive.mkdir>再建[乙](name)")
    assert reply.status == "failed" and "60秒后" in reply.text
    assert [path.name for path in desk.dav.root.iterdir()] == ["甲"]
    desk.time += timedelta(seconds=61)
    await desk.say("<dialog.yes>好")
    assert {path.name for path in desk.dav.root.iterdir()} == {"甲", "乙"}


@pytest.mark.parametrize("setting", ["calls_per_minute", "total_calls_per_minute"])
async def test_only_a_total_limit_is_shared_between_users(new_desk, setting):
    desk = await new_desk(limits={setting: {"sms.send": 1}})
    preview = await desk.say(TEXT)
    other = await desk.assistant.users.put("other", desk.profile(mail=None, drive=None))
    message = Message(session_id="s", message_id="m", text="给韩梅发短信：到了")
    [outcome] = await asyncio.gather(desk.assistant.chat(other, message), return_exceptions=True)
    assert isinstance(outcome, Busy) == setting.startswith("total")
    assert preview.status == "needs_confirmation" and (await desk.say("确认")).status == "done"


async def test_too_many_recipients_or_steps_are_declined_with_the_limit(new_desk):
    desk = await new_desk(limits={"recipients": 1, "steps": 3})
    for markup, stated in (
        ("<mail.send>给[韩梅](to)发邮件抄送[高远](cc)：[到了](body)", "1人"),
        ("<sms.send>给[韩梅](to)和[爸爸](to)发短信：[到了](body)", "1人"),
        (TEXT * 4, "3"),
    ):
        reply = await desk.say(markup)
        assert reply.status == "declined" and stated in reply.text


async def test_stalled_mailboxes_and_drives_hold_up_nobody_else(desk, monkeypatch, tmp_path):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SHARED_THREADS))
    held, disk = asyncio.Queue(), threading.Event()
    silent = await asyncio.start_server(lambda _, writer: held.put_nowait(writer), "127.0.0.1")
    port = silent.sockets[0].getsockname()[1]
    monkeypatch.setattr(local, "_entry", lambda *_: disk.wait() and None)
    (tmp_path / "hung").mkdir()
    (tmp_path / "hung/file").touch()
    server = {
        "host": "127.0.0.1",
        "port": port,
        "security": "none",
        "username": "u",
        "password": "p",
    }
    drives = [
        desk.dav.account(url=f"http://127.0.0.1:{port}/"),
        {"kind": "local", "path": tmp_path / "hung"},
    ]
    desk.keep("预算.txt")
    desk.receive(HANMEI, "周会")
    await desk.say(both := "<mail.search>找[韩梅](from)的邮件，" + SEARCH)
    turns, writers = [], []
    try:
        for number in range(2 * SHARED_THREADS):
            profile = desk.profile(mail={"imap": server, "smtp": server}, drive=drives[number % 2])
            user = await desk.assistant.put_user(f"stalled{number}", profile)
            message = Message(session_id="s", message_id="m", text="找韩梅的邮件，找预算")
            turns.append(asyncio.create_task(desk.assistant.chat(user, message)))
        writers = [await held.get() for _ in range(3 * SHARED_THREADS)]  # each IMAP and WebDAV
        reply = await asyncio.wait_for(desk.say(both), 20)
        assert "周会" in reply.text and "预算.txt" in reply.text
        assert not any(turn.done() for turn in turns)
    finally:
        disk.set()
        silent.close()
        for turn in turns:
            turn.cancel()
        for writer in writers:
            writer.close()
        while not held.empty():
            held.get_nowait().close()
        await asyncio.gather(*turns, return_exceptions=True)


async def test_an_idle_mailbox_gives_back_its_thread_and_works_again(desk, monkeypatch):
    monkeypatch.setattr(imap, "_LONGEST_IDLE", timedelta(seconds=0.05))
    before = set(threading.enumerate())
    desk.receive(HANMEI, "周会")
    await desk.sync()
    async with asyncio.timeout(10):
        while any(one.name.startswith("imap") for one in set(threading.enumerate()) - before):
            await asyncio.sleep(0.02)
    assert "见信好" in (await desk.say("<mail.read>读[韩梅](from)的邮件")).text
