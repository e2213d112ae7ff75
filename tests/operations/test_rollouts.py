from sqlalchemy import update

from mishu.intent.markup import parse
from mishu.storage import tables
from tests.support.operating import SLANG

SAID = "青鸟三号爸爸，今晚加班"
TEXT = "<sms.send>发短信给[韩梅](to)说[到了](body)"


async def status(mishu, session=None, text=SAID):
    return (await mishu.say(text, session))["status"]


async def test_nothing_goes_live_before_it_is_scored_and_approved(mishu):
    number = await mishu.draft(examples=[SLANG])
    assert "Score" in (await mishu.post(f"versions/{number}/approve", status=409))["detail"]
    await mishu.post(f"versions/{number}/score")
    for mode in ("shadow", "canary", "live"):
        assert "approved" in (await mishu.start(number, mode, status=409))["detail"]
    await mishu.post(f"versions/{number}/approve")
    assert await status(mishu) == "declined"

    await mishu.start(number, "live")
    assert await status(mishu) == "needs_confirmation"
    records = [entry["record"] for entry in (await mishu.get("audit"))["entries"]]
    assert [(one["action"], one["version"]) for one in records[:3]] == [
        ("rollout.live", number),
        ("version.approve", number),
        ("version.draft", number),
    ]


async def test_a_score_lapses_when_another_version_goes_live_and_then_lists_what_is_lost(mishu):
    early = await mishu.draft(synonyms=[["派工单", "工单"]])
    assert (await mishu.post(f"versions/{early}/score"))["score"]["unmeasured"] == ["synonyms"]
    await mishu.post(f"versions/{early}/approve")
    await mishu.roll_out(examples=[SLANG])

    await mishu.start(early, "live", status=409)
    score = (await mishu.post(f"versions/{early}/score"))["score"]
    assert score["examples"] == {"sentences": 1, "before": 1, "after": 0}
    assert [(one["text"], one["after"]) for one in score["worse"]] == [
        ("青鸟三号韩梅，到楼下了", "chat.other")
    ]


async def test_a_rule_that_matches_too_much_is_caught_on_held_out_sentences(mishu):
    number = await mishu.draft(examples=[SLANG], rules=[{"pattern": ".*吗.?", "skill": "sms.send"}])
    score = (await mishu.post(f"versions/{number}/score"))["score"]
    assert score["held_out"]["after"] < score["held_out"]["before"]
    assert score["worse"] and all(one["after"] == "sms.send" for one in score["worse"])
    assert "青鸟三号韩梅，到楼下了" in [one["text"] for one in score["better"]]


async def test_an_example_that_matches_only_its_own_sentence_is_not_scored_as_better(mishu):
    number = await mishu.draft(examples=[SLANG, "<sms.send>[韩梅](to)[快下楼](body)"])
    score = (await mishu.post(f"versions/{number}/score"))["score"]
    assert [one["text"] for one in score["narrow"]] == ["韩梅快下楼"]
    assert [one["text"] for one in score["better"]] == ["青鸟三号韩梅，到楼下了"]


async def test_an_example_may_name_knowledge_or_an_extensions_skill(start):
    skill = {"description": "Stock.", "url": "http://127.0.0.1:9/", "effect": "read"}
    skill["arguments"] = {"type": "object", "properties": {"product": {"type": "string"}}}
    stock = {"kind": "http", "skills": {"count": skill}}
    mishu = await start(extensions={"declared": {"stock": stock}})
    assert {"knowledge.ask", "stock.count"} <= set((await mishu.get("catalog"))["skills"])
    lines = ["<stock.count>盘一下[打印纸](product)", "<knowledge.ask>差补咋算"]
    number = await mishu.draft(examples=lines)
    score = (await mishu.post(f"versions/{number}/score"))["score"]
    assert sorted(one["text"] for one in score["better"]) == ["差补咋算", "盘一下打印纸"]
    faulty = {"content": {"examples": ["<stock.count>盘一下[纸](item)"]}}
    assert "no argument item" in (await mishu.post("versions", faulty, status=422))["detail"]


async def test_shadow_lists_the_plans_that_differ_and_does_nothing(mishu):
    await mishu.roll_out("shadow", examples=[SLANG])
    said = [await mishu.say(text, "s") for text in (f"{SAID}，密码是hunter22x", "确认", "天气如何")]
    await mishu.assistant.operations.shadow.caught_up()

    found = (await mishu.get("rollout"))["shadow"]
    [difference] = found["differences"]
    assert (found["compared"], found["differing"]) == (3, 1)
    assert difference["trace_id"] == said[0]["trace_id"]
    assert [difference[side]["tasks"][-1]["skill"] for side in ("live", "shadow")] == [
        "chat.other",
        "sms.send",
    ]
    assert "hunter22x" not in str(difference)
    assert (said[0]["status"], mishu.sms.texts) == ("declined", [])


async def test_shadow_tells_a_sure_plan_from_the_same_one_in_doubt(mishu):
    await mishu.roll_out("shadow", examples=[SLANG])
    for confidence in (0.5, 0.95):
        await mishu.say(SLANG, confidence=confidence)
        await mishu.assistant.operations.shadow.caught_up()
    found = (await mishu.get("rollout"))["shadow"]
    assert (found["compared"], found["differing"]) == (2, 1)


async def test_a_conversation_stays_on_its_side_even_when_the_canary_grows(mishu):
    number = await mishu.roll_out("canary", 50, examples=[SLANG])
    sides = {session: await status(mishu, session) for session in "abcdefghijkl"}
    tried = sum(side == "needs_confirmation" for side in sides.values())
    assert 0 < tried < len(sides)
    figures = (await mishu.get("rollout"))["figures"]
    assert figures["0"]["statuses"] == {"declined": len(sides) - tried}
    assert figures[str(number)]["statuses"] == {"needs_confirmation": tried}

    await mishu.start(number, "canary", percent=100)
    assert {session: await status(mishu, session) for session in sides} == sides
    assert await status(mishu) == "needs_confirmation"


async def test_each_rollback_goes_one_step_back_on_every_replica(start):
    first, second = await start(), await start(console={"refresh_seconds": 0})
    await first.post("rollout/rollback", {}, status=409)
    live = await first.roll_out(examples=[SLANG])
    trial = await first.roll_out(
        "canary", 100, examples=[SLANG], agents={"sms": {"enabled": False}}
    )
    assert await status(second) == "declined"

    await first.post("rollout/rollback", {"version": trial})
    await first.post("rollout/rollback", {"version": trial}, status=409)  # a second click
    await first.call("DELETE", f"versions/{live}", status=409)
    assert await status(second) == "needs_confirmation"
    assert (await first.post("rollout/rollback", {}))["live"] == 0
    assert await status(second) == "declined"
    assert (await second.get("versions"))["head"] == 0


async def test_a_skill_switched_off_does_not_send_what_was_already_previewed(mishu):
    assert await status(mishu, "s", TEXT) == "needs_confirmation"
    await mishu.roll_out(agents={"sms": {"skills_off": ["sms.send"]}})
    assert await status(mishu, "s", "确认") == "declined"
    assert mishu.sms.texts == []


async def test_synonyms_and_thresholds_apply_with_no_restart(mishu):
    async def heard():
        by_team = await mishu.say("<sms.send>发短信给[买手组的罗强](to)说[到了](body)")
        unsure = await mishu.say(TEXT, confidence=0.5)
        return "13900000002" in by_team["text"] and by_team["status"], unsure["status"]

    before = await heard()
    await mishu.roll_out(synonyms=[["买手组", "采购部"]], thresholds={"understand": 0.6})
    assert before[0] != "needs_confirmation" and before[1] != "declined"
    assert await heard() == ("needs_confirmation", "declined")


async def test_a_reworded_prompt_is_scored_with_the_model_and_used_once_live(
    start, model, monkeypatch
):
    monkeypatch.setattr("mishu.operations.scoring._held_out", lambda: [[parse(TEXT)]])
    mishu = await start(llm={"models": [model.settings()]})
    usual = (await mishu.get("catalog"))["prompts"]["plan"]
    await mishu.say(TEXT, confidence=0.5)  # its answer is cached, but for the old prompt only
    await mishu.roll_out(prompts={"plan": usual | {"system": "Be brief. " + usual["system"]}})
    await mishu.say(TEXT, confidence=0.5)
    before, *scoring, after = (prompt.startswith("Be brief.") for prompt in model.plannings)
    assert (before, scoring, after) == (False, [False, True], True)

    number = await mishu.draft()
    model.status = 500
    assert "model" in (await mishu.post(f"versions/{number}/score", status=409))["detail"]
    assert (await mishu.get(f"versions/{number}"))["score"] is None


async def test_content_that_cannot_work_is_refused_with_its_cause(mishu):
    causes = {
        "unknown label": {"examples": ["<sms.shout>喊"]},
        "confirm sends": {"rules": [{"pattern": ".*", "skill": "dialog.yes"}]},
        "no slot whom": {"rules": [{"pattern": "(?P<whom>.+)", "skill": "sms.send"}]},
        "no skill fax.send": {"rules": [{"pattern": "x", "skill": "fax.send"}]},
        "pattern": {"rules": [{"pattern": "(", "skill": "sms.send"}]},
        "no value salary": {"prompts": {"plan": {"system": "{{ salary }}", "user": ""}}},
        "is none of": {"prompts": {"poem": {"system": "", "user": ""}}},
        "no agent fax": {"agents": {"fax": {}}},
        "no skill mail.send": {"agents": {"sms": {"skills_off": ["mail.send"]}}},
        "thresholds": {"thresholds": {"consent": 0}},
    }
    for cause, content in causes.items():
        assert cause in (await mishu.post("versions", {"content": content}, status=422))["detail"]
    assert (await mishu.get("versions"))["versions"] == []
    for number in ("7", "x", "9" * 30):
        await mishu.get(f"versions/{number}", status=404)


async def test_an_edit_of_an_overtaken_version_is_refused_rather_than_losing_the_other(mishu):
    await mishu.post("versions", {"content": {"examples": [SLANG]}, "base": 0})
    await mishu.post("versions", {"content": {}, "base": 0}, status=409)


async def test_turns_go_on_if_an_upgrade_leaves_the_live_version_unusable(start):
    before = await start()
    await before.roll_out(examples=[SLANG])
    async with before.assistant.operations.shadow.database.begin() as connection:
        stale = {"rules": [{"pattern": "x", "skill": "fax.send"}]}
        await connection.execute(update(tables.versions).values(content=stale))

    after = await start()
    assert await status(after, text=TEXT) == "needs_confirmation"
    [fault] = [check for check in (await after.get("health"))["checks"] if not check["ok"]]
    assert "fax.send" in fault["detail"]
    await after.roll_out(examples=[SLANG])
    assert await status(after) == "needs_confirmation"
