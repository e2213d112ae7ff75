import asyncio
import json
import random
from datetime import UTC, datetime, timedelta

import pytest
from qdrant_client import AsyncQdrantClient

from mishu.memory.index import Index, IndexFailure, Item, LongText, Where
from mishu.memory.index.qdrant import ServerStore
from mishu.memory.index.store import Store
from tests.support.indexing import WordEncoder, until

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


pytestmark = pytest.mark.filterwarnings("ignore:(Payload indexes|Local mode)")
only_edge = pytest.mark.parametrize("open_index", ["edge"], indirect=True)


@pytest.fixture(params=["edge", "qdrant client in local mode"])
async def open_index(request, tmp_path):
    opened = []

    def server(model):
        return ServerStore(AsyncQdrantClient(":memory:"), "test", model)

    async def reopen(encoder=None):
        if opened:
            await opened[-1].close()
        opened.append(
            Index(tmp_path / "index", encoder, backing=Store if request.param == "edge" else server)
        )
        return opened[-1]

    yield reopen
    await opened[-1].close()


async def keys(shelf, *words, limit=10, **where):
    hits, _ = await shelf.search(Where(**where), words, limit)
    return [hit.key for hit in hits]


async def embedded(shelf):
    return await shelf.vectors_pending() == 0


async def test_any_word_matches_and_titles_and_rare_words_rank_first(open_index):
    shelf = (await open_index()).shelf("lin", "mail")
    await shelf.put(
        [
            Item("title", title="發票 Invoices"),
            Item("text", text="请查收发票"),
            Item("rare", text="合同"),
            Item("other", title="何嘉"),
        ]
    )
    assert await keys(shelf, "发票", "合同") == ["title", "rare", "text"]
    assert await keys(shelf, "invoice") == ["title"]
    assert await keys(shelf, "何") == ["other"]
    assert await keys(shelf, "?!") == []


@pytest.mark.parametrize("step", [timedelta(seconds=1), timedelta(days=1)])
async def test_equal_matches_come_newest_first(open_index, step):
    shelf = (await open_index()).shelf("lin", "mail")
    count = 400 if step.seconds else 1200
    await shelf.put([Item(str(n), NOON + n * step, "周报", "x " * n) for n in range(count)])
    assert await keys(shelf, "周报", limit=3) == [str(count - n) for n in (1, 2, 3)]


async def test_ranking_survives_most_items_being_removed(open_index):
    shelf = (await open_index()).shelf("lin", "mail")
    await shelf.put([Item(str(n), text="budget") for n in range(50)])
    await shelf.put([Item("title", title="budget")])
    await shelf.remove([str(n) for n in range(1, 50)])
    assert await keys(shelf, "budget") == ["title", "0"]
    assert (await shelf.search(Where(none_of=["absent"]), (), 0))[1] == 2


async def test_no_words_lists_the_selection_newest_first_with_its_total(open_index):
    shelf = (await open_index()).shelf("lin", "mail")
    days = [NOON + timedelta(days=n) for n in range(9)]
    await shelf.put(
        [Item(str(n), at, tags=[f"n{n % 2}", f"m{n % 3}"]) for n, at in enumerate(days)]
    )
    hits, total = await shelf.search(Where([["n0"]], ["m2"]), (), 2)
    assert ([hit.key for hit in hits], total) == (["6", "4"], 3)
    assert await keys(shelf, since=days[2], until=days[3]) == ["3", "2"]
    assert await keys(shelf, any_of=[[]]) == []
    await shelf.retag({"6": ["n1"], "absent": []}, ["n0"])
    assert await keys(shelf, any_of=[["n1"], ["m0"]]) == ["6", "3"]


async def test_no_request_reaches_another_shelf(open_index):
    index = await open_index(WordEncoder())
    own, drive = index.shelf("lin", "mail"), index.shelf("lin", "drive")
    others = index.shelf("he", "mail")
    for shelf, body in ((own, "own"), (drive, "drive"), (others, "other")):
        await shelf.put([Item(key, title="plan", body=body, brief=body) for key in "ab"])
        await until(lambda shelf=shelf: embedded(shelf))
    await own.remove(["b"])
    await own.retag({"a": ["seen"]}, [])
    answers = (
        (await own.search(Where(), ["plan"], 9))[0],
        (await own.search(Where(), [], 9))[0],
        await own.similar("plan", Where(), 9),
        await own.get(["a", "b"]),
        [hit async for hit in own.scan()],
    )
    assert [[hit.content for hit in hits] for hits in answers] == [["own"]] * 5
    await own.clear()
    assert (await keys(own), len(await keys(drive))) == ([], 2)
    await index.erase("lin")
    assert (await keys(drive), len(await keys(others, none_of=["seen"]))) == ([], 2)


async def test_lone_surrogates_do_not_stop_an_item(open_index):
    shelf = (await open_index(WordEncoder())).shelf("lin", "mail")
    await shelf.put([Item("a\udc80", title="plan \udc80", tags=["\udc80"], body="\udc80")])
    assert len(await keys(shelf, "plan", any_of=[["\udc80"]])) == 1


async def test_vectors_follow_in_the_background_newest_first(open_index):
    encoder = WordEncoder()
    shelf = (await open_index(encoder)).shelf("lin", "mail")
    await shelf.put([Item(str(n), NOON + timedelta(days=n), f"topic {n}") for n in range(10)])
    assert await shelf.vectors_pending() == 10
    await until(lambda: embedded(shelf))
    assert encoder.seen == [f"topic {n}" for n in reversed(range(10))]
    assert [hit.key for hit in await shelf.similar("topic 4", Where(), 1)] == ["4"]


async def test_notes_are_found_at_once_and_replaced_removed_and_cleared(open_index):
    notes = (await open_index(WordEncoder())).notes("lin")
    await notes.put("seat", "window seat")
    await notes.put("tea", "green tea")
    assert await notes.nearest("green tea", 1) == [("tea", pytest.approx(1))]
    await notes.put("tea", "black coffee")
    assert await notes.nearest("black coffee", 1) == [("tea", pytest.approx(1))]
    await notes.remove("tea")
    assert await notes.keys() == {"seat"}
    await notes.clear()
    assert await notes.nearest("window seat", 1) == []


@only_edge
async def test_another_encoder_recomputes_vectors_and_keeps_the_items(open_index):
    notes = (await open_index()).notes("lin")
    await notes.put("tea", "green tea")
    assert await notes.nearest("green tea", 1) == []
    for encoder in (WordEncoder(32), WordEncoder(48), WordEncoder(32)):
        notes = (await open_index(encoder)).notes("lin")
        assert await notes.nearest("green tea", 1) == [("tea", pytest.approx(1))]
        assert len(encoder.seen) == 2
    await (await open_index()).notes("lin").put("seat", "window seat")
    notes = (await open_index(WordEncoder(32))).notes("lin")
    assert await notes.nearest("window seat", 1) == [("seat", pytest.approx(1))]


@pytest.mark.parametrize("damage", ["format", "garbage", "truncated", "data truncated"])
@only_edge
async def test_an_old_or_damaged_shard_starts_again_empty(open_index, tmp_path, damage):
    index = await open_index()
    await index.shelf("lin", "mail").put([Item("old", title="plan")])
    await index.close()
    for file in (path for path in tmp_path.rglob("*") if path.is_file()):
        if damage == "format":
            if file.name == "mishu.json":
                file.write_text(json.dumps({"format": 0}))
        elif damage == "data truncated":
            if file.suffix == ".dat":
                file.write_bytes(b"")
        elif file.name != "mishu.json":
            file.write_bytes(b"\xff" * 64 if damage == "garbage" else b"")
    shelf = (await open_index()).shelf("lin", "mail")
    assert [hit async for hit in shelf.scan()] == []
    await shelf.put([Item("new", title="plan")])
    assert await keys(shelf, "plan") == ["new"]


@only_edge
async def test_a_killed_store_restarts_and_admits_possible_loss(open_index):
    await (await open_index()).shelf("lin", "mail").put([Item("saved", title="plan")])
    index = await open_index()
    shelf = index.shelf("lin", "mail")
    await shelf.put([Item("unsaved", title="other")])
    losses = shelf.losses
    index._store._process.kill()
    assert await keys(shelf, "plan") == ["saved"]
    assert shelf.losses > losses


@only_edge
async def test_an_unusable_directory_is_named(open_index, tmp_path):
    (tmp_path / "index").write_text("a file")
    with pytest.raises(IndexFailure, match="index cannot be used: its folder"):
        await keys((await open_index()).shelf("lin", "mail"))


@only_edge
async def test_files_are_private_and_erased_with_their_user(open_index, tmp_path):
    index = await open_index()
    for user in ("../lin", "he"):
        await index.shelf(user, "mail").put([Item(user, title="plan")])
    assert not [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077]
    await index.erase("../lin")
    assert len(list((tmp_path / "index").iterdir())) == 1
    assert await keys(index.shelf("he", "mail"), "plan") == ["he"]
    assert await keys(index.shelf("../lin", "mail"), "plan") == []


@only_edge
async def test_shelves_that_are_written_together_keep_their_own_items(open_index):
    index = await open_index()
    shelves = [index.shelf(str(n), "mail") for n in range(5)]
    await asyncio.gather(*(shelf.put([Item(str(n))]) for n, shelf in enumerate(shelves)))
    assert [await keys(shelf) for shelf in shelves] == [[str(n)] for n in range(5)]
    assert not any(shelf.losses for shelf in shelves)


@only_edge
async def test_totals_and_vectors_hold_after_space_is_reclaimed(open_index):
    index = await open_index(WordEncoder())
    shelf = index.shelf("lin", "mail")
    await shelf.put([Item(str(n), title=f"plan {n}", tags=[f"n{n % 2}"]) for n in range(2000)])
    await shelf.remove([str(n) for n in range(10, 2000)])
    await index._store.ask(shelf._path, "flush")
    await shelf.put([Item("0", title="lunch", tags=["n1"])])
    await shelf.retag({"2": ["n1"]}, ["n0"])
    await until(lambda: embedded(shelf))
    assert (await shelf.search(Where(none_of=["n1"]), (), 9))[1] == 3
    assert len(await keys(shelf, "plan")) == 9
    assert [hit.key for hit in await shelf.similar("plan 4", Where(), 1)] == ["4"]


async def test_a_long_text_is_stored_once_and_goes_with_its_last_item(open_index):
    shelf = (await open_index(WordEncoder())).shelf("lin", "mail")
    text = LongText.of("\n".join(f"row {number}" for number in range(3000)))
    await shelf.put([Item(key, NOON, texts=[text]) for key in "ab"])
    hits, total = await shelf.search(Where(), ["2950"], 9)
    assert total == 2 and all("row 2950\n" in hit.passages[0].text for hit in hits)
    assert (await shelf.search(Where(), [], 9))[1] == len([hit async for hit in shelf.scan()]) == 2
    await until(lambda: embedded(shelf))
    await shelf.remove(["a"])
    [kept] = await shelf.long_texts((await shelf.get(["b"]))[0])
    assert kept.records == text.records
    await shelf.put([Item("b", NOON)])
    assert not any(await shelf._texts.passages(text.id))


@pytest.mark.parametrize("joint", ["", " ", "\n"])
async def test_every_word_of_a_long_text_leads_to_its_passage(open_index, joint):
    shelf, pick = (await open_index()).shelf("lin", "drive"), random.Random(0)
    words = [f"{''.join(pick.sample('甲乙丙丁戊己庚辛壬癸', 5))}{n:05}" for n in range(700)]
    await shelf.put([Item("a", texts=[LongText.of(joint.join(words))])])
    for word in words[::7] + words[120:160]:
        [hit] = await shelf.get(["a"], [word])
        assert word in hit.passages[0].text


@pytest.mark.parametrize("binned", [3, 150])
async def test_items_that_are_left_out_hide_no_others_however_high_they_rank(open_index, binned):
    shelf = (await open_index()).shelf("lin", "mail")
    tags = [["kept"]] * (200 - binned) + [["bin"]] * binned
    days = (NOON + timedelta(days=n) for n in range(200))
    await shelf.put([Item(str(n), at, "budget", tags=tags[n]) for n, at in enumerate(days)])
    newest = [str(199 - binned - n) for n in range(10)]
    assert await keys(shelf, none_of=["bin"]) == newest
    assert await keys(shelf, "budget", none_of=["bin"]) == newest
