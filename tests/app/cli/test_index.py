import asyncio

from typer.testing import CliRunner

from mishu.app.cli.commands import app
from mishu.memory.index import IndexProgress, Skipped
from mishu.profiles.model import Profile
from tests.support.dovecot import free_port


async def test_the_report_lists_what_was_not_read(start_server, monkeypatch, tmp_path):
    running = await start_server(intent={})
    drive = {"kind": "webdav", "url": "https://dav.example/", "username": "u", "password": "p"}
    await running.assistant.users.put("lin", Profile(name="林晓", drive=drive))
    skipped = [Skipped(item="a.pdf", reason="encrypted"), Skipped(item="b", reason="cut", partly=1)]

    async def progress(self, user):
        return {"mail": IndexProgress(), "drive": IndexProgress(total=3, skipped=skipped)}

    monkeypatch.setattr(type(running.assistant), "index_progress", progress)
    monkeypatch.chdir(tmp_path)

    async def report(user, port=None):
        settings = {
            "MISHU_SERVER__PORT": port or running.url.rpartition(":")[2],
            "MISHU_SECRET_KEY": "k" * 32,
            "MISHU_AUTH__JWT_SECRET": "j" * 32,
            "MISHU_AUTH__ADMIN_TOKEN": running.settings.auth.admin_token,
        }
        line = ["user", "index", user]
        return (await asyncio.to_thread(CliRunner().invoke, app, line, env=settings)).output

    assert (await report("lin")).splitlines()[-4:] == [
        "mail: not linked",
        "drive: 0 of 3 indexed",
        "  not read (encrypted): a.pdf",
        "  read in part (cut): b",
    ]
    assert "no user" in await report("nobody")
    assert "No server answers" in await report("lin", str(free_port()))
