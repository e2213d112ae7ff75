import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from mishu.agents.drive import catalog_mirror
from mishu.agents.drive.catalog import DriveCatalog, FileFilter
from mishu.agents.drive.connector import Drives
from mishu.clock import system_clock
from mishu.documents import Reader
from mishu.documents.cache import TextCache
from mishu.errors import ServiceError
from mishu.memory.index import Index
from mishu.profiles.model import User
from mishu.storage.database import Database
from tests.support.files import render
from tests.support.indexing import TextReader, WordEncoder, until
from tests.support.webdav import serve_webdav

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


class Office:
    def __init__(self, server, directory):
        self.server, self.directory, self.now = server, directory, NOON
        self.user = User(id="lin", name="林晓", drive=server.account())
        self.drives, self.reader = Drives(lambda: self.now), TextReader()
        self.open()

    def open(self):
        self.index = Index(self.directory, WordEncoder())
        self.catalog = DriveCatalog(self.index, self.drives, self.reader, lambda: self.now)

    async def close(self):
        await self.catalog.close()
        await self.index.close()

    def put(self, path, text="text", day=0):
        self.server.put(path, text.encode())
        os.utime(self.server.root / path, (0, (NOON + timedelta(day)).timestamp()))

    def fail(self, folder, cause):
        drive = self.drives.of(self.user)
        children = drive.children

        async def failing(asked):
            if asked == folder:
                raise ServiceError("drive", cause)
            return await children(asked)

        drive.children = failing

    async def search(self, *words, after=0, **wanted):
        self.now += timedelta(seconds=after)
        return await self.catalog.search(self.user, FileFilter(**wanted), words)

    async def paths(self, *words, **wanted):
        return [found.entry.path for found in (await self.search(*words, **wanted)).items]

    async def sync(self):
        await self.catalog.sync(self.user)


@pytest.fixture
async def office(tmp_path):
    with serve_webdav(tmp_path / "drive") as server:
        office = Office(server, tmp_path / "index")
        yield office
        await office.close()
        await office.drives.close()


async def test_files_are_found_by_path_text_type_place_and_time(office):
    office.put("证件/旧/IMG_1.JPG", "居民身份证", day=1)
    office.put("证件/身份证.txt", "x" * 30_000, day=2)
    office.put("证件照.rar", "身份证", day=3)
    office.put(".mishu-trash/身份证.txt")
    office.put("证件/.身份证.txt")
    await office.sync()
    assert await office.paths() == ["证件照.rar", "证件/身份证.txt", "证件/旧/IMG_1.JPG"]
    assert await office.paths("身份证") == ["证件/身份证.txt", "证件/旧/IMG_1.JPG"]
    assert await office.paths(under="证件") == ["证件/身份证.txt", "证件/旧/IMG_1.JPG"]
    assert await office.paths(extensions=[".jpg", "png"]) == ["证件/旧/IMG_1.JPG"]
    assert await office.paths(since=NOON + timedelta(3)) == ["证件照.rar"]
    assert len((await office.catalog.get(office.user, "证件/身份证.txt")).text) == 20_000
    assert await office.catalog.get(office.user, "证件") is None


async def test_real_documents_are_read_and_bad_ones_reported(office, tmp_path, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "MOST_BYTES", 100_000)
    office.server.put("a.docx", render("a.docx", "差旅报销标准"))
    office.put("broken.pdf", "not a PDF")
    office.put("huge.txt", "x" * 100_001)
    await office.close()
    database = await Database.open(tmp_path)
    office.reader = Reader(TextCache(database, system_clock))
    office.open()
    await office.sync()
    await office.reader.close()
    await database.close()
    assert await office.paths("报销", "huge") == ["huge.txt", "a.docx"]
    progress = await office.catalog.progress(office.user)
    skipped = {each.item: each.reason for each in progress.skipped}
    assert skipped == {"broken.pdf": "corrupt", "huge.txt": "too_large"}


async def test_names_come_before_contents_and_documents_before_pictures(office, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "_READ_PATIENCE", 0)
    office.put("scan.jpg", "passport", day=2)
    office.put("old.txt", day=0)
    office.put("new.txt", day=1)
    office.reader.may_read.clear()
    found = await office.search("scan")
    waiting, _ = await office.catalog.unread(office.user)
    assert ([each.text for each in found.items], len(waiting)) == ([""], 3)
    office.reader.may_read.set()
    await office.sync()
    assert office.reader.names == ["new.txt", "old.txt", "scan.jpg"]
    assert (await office.search("passport")).complete


async def test_other_devices_changes_show_after_a_few_seconds(office):
    office.put("a/edited.txt", "before")
    office.put("b/c/gone.txt")
    await office.sync()
    entries = await office.catalog.entries(office.user)
    await office.search(after=5)
    assert await office.catalog.entries(office.user) is entries
    office.put("a/edited.txt", "afterwards", day=1)
    shutil.rmtree(office.server.root / "b")
    office.put("b", "now a file")
    assert await office.paths("gone") == ["b/c/gone.txt"]
    assert await office.paths(after=5) == ["a/edited.txt", "b"]
    assert await office.paths("before") == []
    known = [entry.path for entry in await office.catalog.entries(office.user)]
    assert known == ["a", "a/edited.txt", "b"]


async def test_our_own_move_shows_at_once_and_keeps_its_text(office):
    office.put("in/deep/front.jpg", "front")
    office.put("in/deep/back.jpg", "back!")
    await office.sync()
    await office.drives.of(office.user).move("in", "new/home")
    await office.catalog.changed(office.user, "in", "new/home")
    found = {each.entry.path: each.text for each in (await office.search()).items}
    assert found == {"new/home/deep/front.jpg": "front", "new/home/deep/back.jpg": "back!"}
    assert len(office.reader.names) == 2


async def test_a_folder_that_fails_keeps_its_files_and_the_answer_is_partial(office):
    office.put("a/kept.txt")
    await office.sync()
    office.fail("a", "refused")
    found = await office.search(after=5)
    assert (found.total, found.complete) == (1, False)


async def test_a_throttled_drive_is_answered_from_the_index_but_a_dead_one_raises(office):
    office.put("kept.txt")
    await office.sync()
    office.fail("", "throttled")
    found = await office.search(after=5)
    assert (found.total, found.complete) == (1, False)
    office.fail("", "unreachable")
    await office.catalog.changed(office.user, "kept.txt")
    for attempt in (office.search, office.sync):
        with pytest.raises(ServiceError, match="unreachable"):
            await attempt()
    progress = await office.catalog.progress(office.user)
    assert (progress.indexed, progress.last_error) == (1, "drive: unreachable")


async def test_cut_walks_delete_nothing_and_add_up_to_the_whole_drive(office, monkeypatch):
    monkeypatch.setattr(catalog_mirror, "MOST_LISTINGS", 4)
    for number in range(9):
        office.put(f"{number}/file.zip")
    walks = [await office.search(after=5) for _ in range(4)]
    assert [found.total for found in walks] == [4, 7, 9, 9]
    assert not any(found.complete for found in walks)
    await office.sync()
    assert (await office.search()).complete


async def test_a_rationed_drive_is_walked_less_often(office):
    account = office.server.account(provider="jianguoyun")
    office.user = User(id="lin", name="林晓", drive=account)
    for number in range(19):
        office.put(f"{number}/file.zip")
    await office.sync()
    office.put("new.zip")
    assert await office.paths("new", after=200) == []
    assert await office.paths("new", after=60) == ["new.zip"]


async def test_a_restart_reads_nothing_again(office):
    office.put("a/plan.txt", "budget")
    office.put("bad.txt", "")
    await office.sync()
    await office.close()
    office.open()
    assert len(await office.catalog.entries(office.user)) == 3
    await office.sync()
    assert (await office.paths("budget"), len(office.reader.names)) == (["a/plan.txt"], 2)


async def test_start_fills_words_then_vectors_and_forget_deletes_them(office):
    office.put("a.txt", "budget plan")
    office.put("b.txt", "lunch menu")
    await office.catalog.start(office.user)

    async def filled():
        progress = await office.catalog.progress(office.user)
        return (progress.indexed, progress.vectors_pending) == (2, 0)

    await until(filled)
    [(document, _)] = await office.catalog.similar(office.user, "lunch", FileFilter(), 1)
    assert document.entry.path == "b.txt"
    await office.catalog.forget("lin")
    assert not [path for path in office.directory.rglob("*") if path.is_file()]


async def test_with_no_drive_a_search_says_so_and_the_rest_is_empty(office):
    office.user = User(id="lin", name="林晓")
    assert await office.catalog.entries(office.user) == []
    with pytest.raises(ServiceError, match="not_linked"):
        await office.search()
