import pytest

from mishu.memory.index import edge


@pytest.mark.parametrize(("items", "stay_open"), [(1, 4), (3, 2)])
def test_small_shards_stay_open_and_closed_ones_keep_their_items(
    tmp_path, monkeypatch, items, stay_open
):
    for name, value in {"FEW_OPEN": 2, "MOST_OPEN": 4, "MOST_ITEMS": 5}.items():
        monkeypatch.setattr(edge, name, value)
    shards, names = edge.Shards(), list("abcdef")

    def ask(name, method, *arguments):
        return shards.answer(tmp_path / name, ("model", 4), method, arguments)

    for name in names:
        points = [{"key": f"{name}{n}", "at": 1.0, "tags": ["x"], "body": ""} for n in range(items)]
        ask(name, "put", [(point, ([1], [1.0])) for point in points])
        shards.flush()
    assert len(shards._open) == stay_open
    for name in names:
        (rows, total), is_new = ask(name, "newest", ([["x"]], [], None, None), 9)
        assert ({row[0][0] for row in rows}, total, is_new) == ({name}, items, False)
    shards.close()


def test_sealed_segments_answer_like_the_open_one(tmp_path, monkeypatch):
    monkeypatch.setattr(edge, "SEALED_KB", 20)
    shard, everything = edge.Shard(tmp_path / "s", ("model", 2)), edge.ITEMS

    def put(numbers):
        points = [
            (
                {"key": str(n), "at": float(n), "tags": ["x"], "body": "", "brief": "", "gist": ""},
                ([*range(100), 1000 + n], [1 + n / 1000] * 101),
            )
            for n in numbers
        ]
        shard.put(points)
        shard.flush()

    for start in range(0, 200, 50):
        put(range(start, start + 50))
    assert shard._edge.info().segments_count > 2
    put(range(0, 200, 3))
    shard.remove([str(n) for n in range(100, 190)])
    shard.retag({"7": ["y"]}, ["x"])
    shard.unmap()  # before these changes are on disk
    shard.set_vectors({str(n): ("", [n / 100, 0.0]) for n in range(100)})
    for _ in range(2):
        rows, total = shard.matching(([0], [1.0]), everything, 100)
        assert ([row[0] for row in rows[:2]], total) == (["199", "198"], 110)
        assert shard.matching(([0, 1005], [1.0, 1.0]), everything, 1)[0][0][0] == "5"
        assert (shard.newest(everything, 0)[1], len(shard.scan(None, 500)[0])) == (110, 110)
        assert [row[0] for row in shard.newest(([["y"]], [], None, None), 9)[0]] == ["7"]
        assert [row[0] for row in shard.nearest([1.0, 0.0], everything, 2)] == ["99", "98"]
        assert shard.count_unembedded() == 10
        shard.unmap()
        shard.flush()
    shard.close()
    other = edge.Shard(tmp_path / "s", ("other", 3))
    other.set_vectors({"50": ("", [1.0, 0.0, 0.0])})
    assert (other.is_new, other.count_unembedded()) == (False, 109)
    other.close()
