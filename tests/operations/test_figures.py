from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from mishu.profiles.model import Profile
from mishu.storage import tables

TEXT = "<sms.send>发短信给[韩梅](to)说[到了](body)"


async def test_figures_cover_every_replica_and_fall_in_their_own_half_hour(start, model):
    now = datetime.now(UTC).replace(minute=59)
    prices = {"prices": {"scripted": {"prompt": 2, "reply": 10}}, "currency": "CNY"}
    earlier = await start(
        clock=lambda: now - timedelta(hours=2), llm={"models": [model.settings()]}
    )
    later = await start(clock=lambda: now, console=prices)
    await earlier.say(TEXT, confidence=0.45)
    await later.rate(await later.say("<chat.help>你会什么"), "up")
    await later.say("<mail.search>找找邮件")  # the user has no mailbox

    found = await later.get("figures")
    assert found["total"]["statuses"] == {"needs_input": 1, "done": 1, "failed": 1}
    assert (found["total"]["up"], found["failures"]) == (1, {"mail": 1})
    assert [point["turns"] for point in found["points"][-5:]] == [1, 0, 0, 0, 2]
    cost = pytest.approx((90 * 2 + 10 * 10) / 1e6)
    assert found["models"] == [{"model": "scripted", "calls": 1, "tokens": 100, "cost": cost}]
    assert (found["points"][-5]["cost"], found["currency"]) == (cost, "CNY")
    assert (await earlier.get("figures"))["models"][0]["cost"] is None
    assert (await later.get("figures", hours=1))["total"]["turns"] == 2
    await later.get("figures", hours=0, status=422)


async def test_latency_is_given_by_rank_over_every_status(mishu):
    for n in range(20):
        await mishu.say("<chat.help>你会什么" if n % 3 else "天气如何", "s")
    async with mishu.assistant.operations.shadow.database.begin() as connection:
        await connection.execute(update(tables.turns).values(ms=tables.turns.c.number * 10))
    total = (await mishu.get("figures"))["total"]
    assert (total["p50_ms"], total["p95_ms"]) == (100, 190)


async def test_turns_are_listed_redacted_and_can_be_filtered_and_paged(mishu):
    for text in ("我的密码是hunter22x", TEXT, "天气如何"):
        await mishu.say(text)
    [newest] = (await mishu.get("traces", limit=1))["turns"]
    rest = (await mishu.get("traces", before=newest["at"]))["turns"]
    assert [one["text"] for one in (newest, *rest)] == [
        "天气如何",
        "发短信给韩梅说到了",
        "我的密码是[redacted]",
    ]
    assert len((await mishu.get("traces?status=declined"))["turns"]) == 2
    assert (await mishu.get("traces", user_id="gao"))["turns"] == []


async def test_users_are_found_by_name_and_shown_with_no_login(mishu):
    drive = {"kind": "webdav", "url": mishu.url, "username": "gy", "password": "pw9x"}
    await mishu.assistant.users.put("gao", Profile(name="高远", drive=drive))

    async def ids(**query):
        return [user["id"] for user in (await mishu.get("users", **query))["users"]]

    assert [await ids(), await ids(after="gao"), await ids(q="高"), await ids(q="%")] == [
        ["gao", "su"],
        ["su"],
        ["gao"],
        [],
    ]
    shown = await mishu.get("users/gao")
    assert shown["servers"] == {"drive": "127.0.0.1 (webdav)"} and "pw9x" not in str(shown)
    await mishu.get("users/nobody", status=404)
