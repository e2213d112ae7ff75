import asyncio

import pytest

from mishu.documents import Gap, reader
from tests.support.files import render, scanned, zipped

PAGES = ["租赁合同", "每月租金", "交房日期", "补充协议"]


@pytest.mark.parametrize(("name", "kind"), [("a.pdf", "PDF"), ("a.tif", "TIFF")])
async def test_every_page_is_read(make_reader, name, kind):
    read = await make_reader().extract(name, scanned(PAGES, kind), "lin")
    assert (read.text.split(), read.gaps) == (PAGES, ())


async def test_scans_in_an_archive_are_read_up_to_the_limit_and_gaps_are_cached(
    make_reader, monkeypatch
):
    monkeypatch.setattr(reader, "MOST_SCANS", 2)
    content = zipped({"a.png": render("a.png", "收据"), "b.zip": zipped({"c.pdf": scanned(PAGES)})})
    read = await make_reader().extract("a.zip", content, "lin")
    assert [line for line in read.text.splitlines() if line[:1].isalpha()] == ["收据", PAGES[0]]
    assert read.gaps == (Gap("page_limit", "b.zip/c.pdf", (2, 3, 4)),)
    assert await make_reader(seconds=0).extract("a.zip", content, "lin") == read


async def test_a_caller_who_cannot_wait_is_told_which_pages_are_left(make_reader):
    reader, content = make_reader(), scanned(PAGES[:2])
    async with reader._ocr._turn:  # as if another scan were being read
        whole = asyncio.create_task(reader.extract("a.pdf", content, "lin"))
        while not reader._so_far:
            await asyncio.sleep(0.01)
        early = await reader.extract("a.pdf", content, "lin", patience=0)
    assert early.gaps == (Gap("pending", pages=(1, 2)),)
    assert (await whole).text.split() == PAGES[:2]
