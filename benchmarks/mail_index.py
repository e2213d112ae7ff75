"""Time the mail index against a real Dovecot: python -m benchmarks.mail_index 5000"""

import argparse
import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from pathlib import Path

import psutil

from benchmarks.mails import LOGIN, PEOPLE, Writer
from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailboxes
from mishu.app.startup import _share_heaps
from mishu.clock import system_clock
from mishu.documents import Reader
from mishu.documents.cache import TextCache
from mishu.memory.index import Index
from mishu.profiles.model import User
from mishu.storage.database import Database
from mishu.storage.tasks import in_background
from mishu.text.encoder import Encoder
from tests.support.dovecot import Dovecot, dovecot

SEARCHES = 300
ARRIVALS = 30
SERVER_SEARCHES = 6
FOLDERS = {"": 70, ".Sent": 15, ".Projects": 10, ".Trash": 5}  # percentages
CHILDREN = {"edge.py": "store", "mishu.documents.worker": "reader"}  # by their command lines


def searches(writer: Writer, count: int) -> Iterator[tuple[MailFilter, list[str]]]:
    """In turn: the latest, a topic, a sender, both, a week's unread, and a word of the text."""
    for number in range(count):
        language = writer.language()
        sender = MailFilter(senders=[f"p{writer.random.randrange(PEOPLE)}@corp.example"])
        yield [
            (MailFilter(), []),
            (MailFilter(), [writer.topic(language)]),
            (sender, []),
            (sender, [writer.topic(language)]),
            (MailFilter(unread=True, since=system_clock() - timedelta(days=7)), []),
            (MailFilter(), [writer.random.choice(writer.words[language][:500])]),
        ][number % 6]


def write_maildir(server: Dovecot, writer: Writer, size: int, mails: Path) -> None:
    """One mail every half hour up to now. The newest is in the inbox."""
    with server.client(LOGIN) as client:
        client.create_folder("Projects")
        names = [name for _, _, name in client.list_folders()]
        for name in names:
            client.select_folder(name)
    home, now = server.root / "mail" / LOGIN, int(time.time())
    folders = [*writer.random.choices(list(FOLDERS), list(FOLDERS.values()), k=size - 1), ""]
    for number, folder in enumerate(folders):
        at, flags = now - (size - number) * 1800, "S" if number % 10 else ""
        path = home / folder / "cur" / f"{at}.M{number}.bench:2,{flags}"
        shutil.copyfile(mails / f"{number}.eml", path)
        os.utime(path, (at, at))
    time.sleep(2)  # Dovecot keeps rescanning a folder that changed in the last second or so
    with server.client(LOGIN) as client:  # a real server has already numbered its mail
        for name in names:
            client.select_folder(name)


def spread(seconds: list[float]) -> dict[str, float]:
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return {"p50": round(statistics.median(seconds) * 1000, 1), "p95": round(p95 * 1000, 1)}


def time_server(server: Dovecot, writer: Writer) -> dict[str, object]:
    """Dovecot's own SEARCH of the inbox alone, warm, with no full-text plugin and no fetch."""
    figures: dict[str, object] = {}
    with server.client(LOGIN) as client:
        client.select_folder("INBOX", readonly=True)
        for key in ("SUBJECT", "TEXT"):
            seconds = []
            for _ in range(1 + SERVER_SEARCHES):
                started = time.perf_counter()
                client.search([key, writer.topic(writer.language())], "UTF-8")
                seconds.append(time.perf_counter() - started)
            figures[f"dovecot_{key.lower()}_median_ms"] = spread(seconds[1:])["p50"]
    return figures


async def time_index(
    server: Dovecot, writer: Writer, size: int, catalog: MailCatalog
) -> dict[str, object]:
    account = {"imap": server.settings(LOGIN), "smtp": server.settings(LOGIN)}
    user = User.model_validate({"id": LOGIN, "name": LOGIN, "mail": account})

    async def timed(wanted: MailFilter, words: list[str]) -> float:
        started = time.perf_counter()
        await catalog.search(user, wanted, words)
        return time.perf_counter() - started

    async def find(number: int) -> bool:
        wanted = MailFilter(message_ids=[f"<{number}@corp.example>"])
        return (await catalog.search(user, wanted)).total == 1

    linked = time.perf_counter()
    await catalog.start(user)
    while not await find(size - 1):
        await asyncio.sleep(0.1)
    figures: dict[str, object] = {"recent_searchable_s": round(time.perf_counter() - linked, 2)}
    figures["search_while_filling_ms"] = spread([await timed(*s) for s in searches(writer, 20)])
    await catalog.sync(user)
    figures["all_words_s"] = round(time.perf_counter() - linked, 1)
    assert (await catalog.progress(user)).indexed == size
    figures["search_while_reading_ms"] = spread([await timed(*s) for s in searches(writer, 60)])
    await catalog.sync(user, attachments=True)
    figures["all_attachments_s"] = round(time.perf_counter() - linked, 1)
    assert not (await catalog.progress(user)).skipped
    await asyncio.sleep(10)  # vectors are now being computed, as they would be
    figures["search_ms"] = spread([await timed(*s) for s in searches(writer, SEARCHES)])
    seconds = []
    for number in range(size, size + ARRIVALS):
        await asyncio.to_thread(server.deliver, LOGIN, writer.mail(number, plain=True))
        started = time.perf_counter()
        assert await find(number)
        seconds.append(time.perf_counter() - started)
    figures["search_after_arrival_ms"] = spread(seconds)
    figures["vectors_pending"] = (await catalog.progress(user)).vectors_pending
    return figures


def peak_megabytes(pid: int) -> int:
    """Resident memory from Linux's /proc, mapped files included."""
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024


async def watch_children(peaks: dict[str, int]) -> None:
    """Workers end when they are idle, so they are looked at while they live."""
    while True:
        for child in await asyncio.to_thread(psutil.Process().children):
            with suppress(psutil.Error, OSError, IndexError):
                command = " ".join(child.cmdline())
                for name in (name for mark, name in CHILDREN.items() if mark in command):
                    peaks[name] = max(peaks.get(name, 0), peak_megabytes(child.pid))
        await asyncio.sleep(2)


async def run(size: int, kept: Path | None) -> dict[str, object]:
    writer, peaks = Writer(seed=2), dict[str, int]()
    with dovecot() as server, tempfile.TemporaryDirectory() as scratch:
        mails, data = kept or Path(scratch, "mails"), Path(scratch, "data")
        subprocess.run([sys.executable, "-m", "benchmarks.mails", str(size), mails], check=True)
        write_maildir(server, writer, size, mails)
        async with AsyncExitStack() as stack:
            database, mailboxes = await Database.open(data, None), Mailboxes(system_clock)
            index = Index(data / "index", Encoder.load())
            reader = Reader(TextCache(database, system_clock))
            catalog = MailCatalog(index, mailboxes, reader, system_clock)
            for part in (database, mailboxes, index, reader, catalog):
                stack.push_async_callback(part.close)
            async with in_background(watch_children(peaks)):
                figures = await time_index(server, writer, size, catalog)
                await asyncio.sleep(3)
        peaks["server"] = peak_megabytes(os.getpid())
        figures["peak_mb"] = peaks | {"sum": sum(peaks.values())}
        figures["disk_mb"] = sum(file.stat().st_blocks for file in data.rglob("*")) // 2048
        figures |= time_server(server, writer)
    return {"mails": size, **figures, "load_average": round(os.getloadavg()[0], 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mails", type=int)
    parser.add_argument("--keep", type=Path, help="a folder for the generated mails, to use again")
    options = parser.parse_args()
    _share_heaps()  # as the server does
    print(json.dumps(asyncio.run(run(options.mails, options.keep)), indent=2))
