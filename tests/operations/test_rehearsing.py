from sqlalchemy import select

from mishu.storage import tables
from tests.support.operating import SLANG


async def everything_stored(mishu):
    async with mishu.assistant.operations.shadow.database.read() as connection:
        return {
            name: (await connection.execute(select(table))).all()
            for name, table in tables.metadata.tables.items()
        }


def outcomes(rehearsal):
    return [(step["skill"], step["outcome"], step["found"]) for step in rehearsal["tasks"]]


async def test_a_replay_runs_look_ups_and_sends_changes_and_remembers_nothing(mishu):
    said = (
        "<sms.send>发短信给[韩梅](to)说[密码是hunter22x](body)",
        "确认",
        "<memory.remember>记住[我的工号是7](fact)",
        "<chat.human>转人工",
    )
    replies = [await mishu.say(text, "s") for text in said]
    before = await everything_stored(mishu)
    replays = [await mishu.post(f"traces/{reply['trace_id']}/replay", {}) for reply in replies]

    assert outcomes(replays[0]) == [("contacts.find", "done", 1), ("sms.send", None, 0)]
    assert outcomes(replays[2]) == [("memory.remember", None, 0)]
    assert "hunter22x" not in str(replays) and "13900000001" not in str(replays)
    assert await everything_stored(mishu) == before
    assert len(mishu.sms.texts) == 1


async def test_a_turn_can_be_replayed_under_a_draft(mishu):
    path = f"traces/{(await mishu.say('青鸟三号罗强，到了'))['trace_id']}/replay"
    draft = await mishu.draft(examples=[SLANG])
    assert outcomes(await mishu.post(path, {})) == [("chat.other", None, 0)]
    assert outcomes(await mishu.post(path, {"version": draft}))[0] == (
        "contacts.find",
        "ambiguous",
        2,
    )
    await mishu.post(path, {"version": 99}, status=404)
    await mishu.post("traces/none/replay", {}, status=404)


async def test_the_playground_reads_with_unsaved_content_and_keeps_none_of_it(mishu):
    before, asked = await everything_stored(mishu), {"text": "青鸟三号爸爸，到了"}
    edited = await mishu.post("playground", asked | {"content": {"examples": [SLANG]}})
    assert outcomes(edited) == [("contacts.find", None, 0), ("sms.send", None, 0)]
    assert outcomes(await mishu.post("playground", asked)) == [("chat.other", None, 0)]
    assert await everything_stored(mishu) == before
    await mishu.post("playground", asked | {"user_id": "nobody"}, status=404)
    await mishu.post("playground", asked | {"context": "lunch"}, status=422)
