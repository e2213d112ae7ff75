"""Time the mail index against a real Dovecot: python -m benchmarks.mail_index 5000"""

import argparse
import asyncio
import base64
import json
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import accumulate
from pathlib import Path

import yaml

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.connector import Mailboxes
from mishu.clock import system_clock
from mishu.memory.index import Index
from mishu.profiles.model import User
from mishu.text.encoder import Encoder
from tests.support.dovecot import Dovecot, dovecot

LOGIN = "lin"
PEOPLE = 400
WORDS = 8000  # a language
SEARCHES = 300
ARRIVALS = 30
SERVER_SEARCHES = 6
FOLDERS = {"": 70, ".Sent": 15, ".Projects": 10, ".Trash": 5}  # percentages


class Writer:
    """Seeded mails, two in three Chinese, of 40 to 400 words drawn by Zipf's law."""

    def __init__(self) -> None:
        self.random = pick = random.Random(0)
        self.parts = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        self.words = {
            language: ["".join(pick.choices(parts["syllables"], k=size)) for _ in range(WORDS)]
            for (language, parts), size in zip(self.parts.items(), (2, 3), strict=True)
        }
        self._weights = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))

    def language(self) -> str:
        return self.random.choice(["zh", "zh", "en"])

    def topic(self, language: str) -> str:
        return str(self.random.choice(self.parts[language]["topics"]))

    def mail(self, number: int) -> bytes:
        language, person = self.language(), self.random.randrange(PEOPLE)
        surnames, vocabulary = self.parts[language]["surnames"], self.words[language]
        name = f"{surnames[person % len(surnames)]} {vocabulary[person]}"
        count = self.random.randint(40, 400)
        words = self.random.choices(vocabulary, cum_weights=self._weights, k=count)
        text = ("" if language == "zh" else " ").join(words)
        headers = [
            f"From: {_header(name)} <p{person}@corp.example>",
            f"To: {LOGIN}@corp.example",
            f"Subject: {_header(f'{self.topic(language)} {words[0]}')}",
            f"Message-ID: <{number}@corp.example>",
            "MIME-Version: 1.0",
            "Content-Type: text/plain; charset=utf-8",
            "Content-Transfer-Encoding: base64",
        ]
        return "\n".join([*headers, "", ""]).encode() + base64.encodebytes(text.encode())

    def searches(self, count: int) -> Iterator[tuple[MailFilter, list[str]]]:
        """In turn: the latest, a topic, a sender, both, a week's unread, and a body word."""
        for number in range(count):
            language = self.language()
            sender = MailFilter(senders=[f"p{self.random.randrange(PEOPLE)}@corp.example"])
            yield [
                (MailFilter(), []),
                (MailFilter(), [self.topic(language)]),
                (sender, []),
                (sender, [self.topic(language)]),
                (MailFilter(unread=True, since=system_clock() - timedelta(days=7)), []),
                (MailFilter(), [self.random.choice(self.words[language][:500])]),
            ][number % 6]


def _header(text: str) -> str:
    return f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="


def write_maildir(server: Dovecot, writer: Writer, size: int) -> None:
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
        path.write_bytes(writer.mail(number))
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
    figures["search_while_filling_ms"] = spread([await timed(*s) for s in writer.searches(20)])
    await catalog.sync(user)
    figures["all_words_s"] = round(time.perf_counter() - linked, 1)
    assert (await catalog.progress(user)).indexed == size
    await asyncio.sleep(10)  # vectors are now being computed, as they would be
    figures["search_ms"] = spread([await timed(*search) for search in writer.searches(SEARCHES)])
    seconds = []
    for number in range(size, size + ARRIVALS):
        await asyncio.to_thread(server.deliver, LOGIN, writer.mail(number))
        started = time.perf_counter()
        assert await find(number)
        seconds.append(time.perf_counter() - started)
    figures["search_after_arrival_ms"] = spread(seconds)
    figures["vectors_pending"] = (await catalog.progress(user)).vectors_pending
    return figures


def memory(process: Path) -> dict[str, int]:
    """From Linux's /proc: peak resident memory, and how much is now mapped files."""
    status = (process / "status").read_text()
    fields = {"peak": "VmHWM:", "mapped": "RssFile:"}
    return {name: int(status.partition(key)[2].split()[0]) // 1024 for name, key in fields.items()}


def store_process(index: Index) -> Path:
    process = index._store._process
    assert process
    return Path(f"/proc/{process.pid}")


async def run(size: int) -> dict[str, object]:
    writer, mailboxes = Writer(), Mailboxes(system_clock)
    with dovecot() as server, tempfile.TemporaryDirectory() as directory:
        write_maildir(server, writer, size)
        index = Index(Path(directory), Encoder.load())
        catalog = MailCatalog(index, mailboxes, system_clock)
        try:
            figures = await time_index(server, writer, size, catalog)
            figures["store_mb"] = memory(store_process(index))
        finally:
            await catalog.close()
            await index.close()
            await mailboxes.close()
        figures["server_mb"] = memory(Path("/proc/self"))
        figures["disk_mb"] = sum(f.stat().st_blocks for f in Path(directory).rglob("*")) // 2048
        figures |= time_server(server, writer)
    return {"mails": size, **figures, "load_average": round(os.getloadavg()[0], 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mails", type=int)
    print(json.dumps(asyncio.run(run(parser.parse_args().mails)), indent=2))
