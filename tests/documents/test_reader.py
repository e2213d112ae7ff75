import asyncio
from io import BytesIO
from unittest.mock import Mock
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from mishu.documents import Extract, Unreadable, cache, can_read, is_picture, needs_ocr
from mishu.storage.errors import Unavailable
from tests.support.files import encode, picture, render
from tests.support.rows import contents

TEXT = "差旅报销制度\nHotel limit 500"


@pytest.fixture
def workers(monkeypatch):
    """Every process that is started."""
    started, start = [], asyncio.create_subprocess_exec

    async def record(*arguments, **options):
        started.append(await start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", record)
    return started


async def read(reader, *file):
    return (await reader.extract(*file)).text


async def reason(reading):
    with pytest.raises(Unreadable) as caught:
        await reading
    return caught.value.reason


async def cached(database):
    rows = (await contents(database))["document_texts"]
    return [(row.user_id, Extract.from_json(row.text).text) for row in rows]


def test_kinds_are_told_by_name():
    assert can_read("a/合同.PDF") and not any(map(can_read, ["a.exe", "pdf", "a.pdf/b"]))
    assert is_picture("IMG_1.HEIC") and needs_ocr("a.jpg") and not needs_ocr("a.docx")


async def test_one_worker_reads_every_kind_and_outlives_bad_files(make_reader, workers):
    reader = make_reader()
    for name in ("a.pdf", "a.docx", "a.xlsx", "a.pptx", "a.txt"):
        assert await reason(read(reader, name, bytes(range(32)) * 9, "lin")) == "corrupt"
        assert await read(reader, name, render(name, TEXT), "lin") == TEXT
    assert len(workers) == 1


async def test_pictures_and_scans_do_not_hold_up_a_document(make_reader):
    reader = make_reader()
    scans = {"a.jpg": render("a.jpg", TEXT), "a.pdf": encode(picture(TEXT), "PDF")}
    await read(reader, "warm.docx", render("warm.docx", ""), "lin")
    async with reader._ocr._turn:  # as if a long photo were being read
        slow = [asyncio.create_task(read(reader, *scan, "lin")) for scan in scans.items()]
        assert await read(reader, "a.docx", render("a.docx", TEXT), "lin") == TEXT
    assert await asyncio.gather(*slow) == [TEXT, TEXT]


async def test_what_cannot_be_read_starts_no_worker(make_reader, workers):
    reader = make_reader(most_bytes=3)
    assert await reason(read(reader, "a.exe", b"", "lin")) == "unsupported"
    assert await reason(read(reader, "a.txt", b"four", "lin")) == "too_large"
    assert workers == []


async def test_a_text_is_cached_for_its_owner(make_reader, workers, database):
    await read(make_reader(), "a.txt", b"secret", "../lin")
    reader = make_reader()
    assert await read(reader, "renamed.txt", b"secret", "../lin") == "secret"
    assert len(workers) == 1
    await read(reader, "a.txt", b"secret", "he")
    await reader.forget("../lin")
    assert await cached(database) == [("he", "secret")]


async def test_the_cache_is_bounded(make_reader, database, monkeypatch):
    monkeypatch.setattr(cache, "MOST_TEXTS", 4)
    reader = make_reader()
    for number in range(9):
        await read(reader, "a.txt", b"%d" % number, "lin")
    assert [text for _, text in sorted(await cached(database))] == ["5", "6", "7", "8"]


async def test_an_unwritable_cache_loses_no_text(make_reader, database):
    database.begin = Mock(side_effect=Unavailable("The disk is full."))
    assert await read(make_reader(), "a.txt", b"a", "lin") == "a"


async def test_forgetting_stops_a_reading_under_way(make_reader, workers, database):
    reader = make_reader()
    reading = asyncio.create_task(read(reader, "a.jpg", render("a.jpg", TEXT), "lin"))
    while not workers:
        await asyncio.sleep(0.001)
    await reader.forget("lin")
    assert await reason(reading) == "timeout"
    assert await cached(database) == [] and workers[0].returncode is not None


async def test_a_caller_who_gives_up_does_not_waste_the_work(make_reader, workers):
    reader = make_reader()
    reading = asyncio.create_task(read(reader, "a.txt", b"a", "lin"))
    while not workers:
        await asyncio.sleep(0.001)
    reading.cancel()
    assert await read(reader, "a.txt", b"a", "lin") == "a"
    assert len(workers) == 1


async def test_an_idle_worker_ends_and_another_starts(make_reader, workers):
    reader = make_reader(idle_seconds=0)
    await read(reader, "a.txt", b"a", "lin")
    await workers[0].wait()
    assert await read(reader, "b.txt", b"b", "lin") == "b"


async def test_an_overrunning_worker_is_killed(make_reader, workers):
    assert await reason(read(make_reader(seconds=0), "a.txt", b"a" * 10**6, "lin")) == "timeout"
    assert workers[0].returncode is not None


async def test_a_crash_costs_only_that_file(make_reader, workers):
    reader = make_reader()
    reading = asyncio.create_task(read(reader, "a.jpg", render("a.jpg", TEXT), "lin"))
    while not workers:
        await asyncio.sleep(0.001)
    workers[0].kill()
    assert await reason(reading) == "corrupt"
    assert await read(reader, "a.png", encode(picture("").resize((4, 4)), "PNG"), "lin") == ""


async def test_a_file_that_needs_too_much_memory_is_too_large(make_reader):
    out = BytesIO()
    with ZipFile(BytesIO(render("a.docx", TEXT))) as source, ZipFile(out, "w") as bomb:
        for name in source.namelist():
            padding = b" " * 90_000_000 if name == "word/document.xml" else b""
            bomb.writestr(name, source.read(name) + padding, ZIP_DEFLATED, 1)
    reader = make_reader(most_memory=80 * 2**20)
    assert await reason(read(reader, "a.docx", out.getvalue(), "lin")) == "too_large"
    assert await read(reader, "a.docx", render("a.docx", TEXT), "lin") == TEXT
