import pytest

from mishu.profiles.model import Profile
from tests.support.operating import SLANG
from tests.support.stand_in import token_for

SAID = "青鸟三号韩梅，到楼下了"
TEXT = "<sms.send>发短信给[韩梅](to)说[到了](body)"


async def queued(mishu):
    groups = (await mishu.get("review"))["groups"]
    return [[(case["reason"], case["text"]) for case in group["cases"]] for group in groups]


async def test_declined_corrected_and_unsure_requests_gather_by_likeness(mishu):
    await mishu.say(SAID)
    await mishu.say(TEXT, "s")
    await mishu.say("<dialog.amend>改发给[爸爸](to)", "s")
    await mishu.say("确认", "s")
    await mishu.say("<sms.send>让[韩梅](to)知道[会议取消](body)", confidence=0.45)
    await mishu.say("青鸟三号高远，到门口了")
    assert await queued(mishu) == [
        [("declined", "青鸟三号高远，到门口了"), ("declined", SAID)],
        [("unsure", "让韩梅知道会议取消")],
        [("corrected", "发短信给韩梅说到了")],
    ]


async def test_the_queue_holds_no_secret_address_or_number(mishu):
    secrets = "hunter22x", "110101199003078515", "nina@fjord.example", "13900000001"
    reply = await mishu.say("密码是{}，身份证{}，找{}或{}".format(*secrets))
    await mishu.rate(reply, "down", comment=f"我的电话是{secrets[3]}")
    queue = await mishu.get("review")
    assert queue["waiting"] == 1
    assert not [secret for secret in secrets if secret in str(queue)]


async def test_a_thumb_down_queues_the_request_until_it_is_withdrawn(mishu):
    await mishu.say(TEXT, "s")
    reply = await mishu.say("确认", "s")
    await mishu.rate(reply, "down", comment="太慢")
    [group] = (await mishu.get("review"))["groups"]
    assert (group["reasons"], group["cases"][0]["comment"]) == ({"disliked": 1}, "太慢")
    assert group["cases"][0]["text"] == "发短信给韩梅说到了"
    await mishu.rate(reply, None)
    assert await queued(mishu) == []


async def test_a_user_rates_only_their_own_turns(mishu):
    await mishu.assistant.put_user("gao", Profile(name="高远"))
    problem = await mishu.rate(await mishu.say(TEXT), "down", user="gao", status=404)
    assert (problem["code"], await queued(mishu)) == ("unknown_trace", [])


@pytest.mark.parametrize("path", ["/v1/memory", "users/su"])
async def test_cases_and_shadow_differences_go_with_their_users_data(mishu, path):
    await mishu.roll_out("shadow", examples=[SLANG])
    await mishu.say(SAID)
    await mishu.assistant.operations.shadow.caught_up()
    assert await queued(mishu) and (await mishu.get("rollout"))["shadow"]["differences"]
    own = {"token": token_for("su")} if path == "/v1/memory" else {}
    await mishu.call("DELETE", path, status=204, **own)
    assert await queued(mishu) == (await mishu.get("rollout"))["shadow"]["differences"] == []


async def test_accepted_examples_collect_in_one_draft_and_a_bad_one_keeps_its_case(mishu):
    async def accept(reply, example, **options):
        body = {"trace_ids": [reply["trace_id"]], "mend": {"example": example}}
        return await mishu.post("review/accept", body, **options)

    first, second, third = [await mishu.say(text) for text in (SAID, "翻翻花名册高远", "讲个笑话")]
    await accept(first, "no markup", status=422)
    assert len(await queued(mishu)) == 3
    await accept(first, SLANG)
    draft = await accept(second, lookup := "<contacts.lookup>翻翻花名册[高远](person)")
    await mishu.post("review/dismiss", {"trace_ids": [third["trace_id"]]}, status=204)

    assert await queued(mishu) == []
    assert (draft["state"], draft["content"]["examples"]) == ("draft", [SLANG, lookup])
    assert [one["number"] for one in (await mishu.get("versions"))["versions"]] == [draft["number"]]
    assert (await mishu.say(SAID))["status"] == "declined"


async def test_a_model_proposes_an_example_of_the_users_own_words_or_a_prompt_change(start, model):
    mishu = await start(llm={"models": [model.settings()]})
    cases = {"trace_ids": [(await mishu.say(SAID))["trace_id"]]}
    model.will({"example": "<sms.send>另一句话"}, {"example": SLANG, "why": "是发短信"})
    assert (await mishu.post("review/propose", cases))["example"] == SLANG
    assert "must be one of the requests" in model.prompts[-1]
    assert (await mishu.get("versions"))["versions"] == []

    model.will({"instruction": "青鸟三号 means to send a text."})
    mend = await mishu.post("review/propose", cases | {"hint": "our slang"})
    draft = await mishu.post("review/accept", cases | {"mend": mend})
    assert "our slang" in model.prompts[-1]
    assert draft["content"]["prompts"]["plan"]["system"].endswith("means to send a text.\n")


@pytest.mark.parametrize("cause", ["llm.models", "keep_content_local"])
async def test_no_request_leaves_for_a_proposal_unless_the_settings_allow_it(start, model, cause):
    private = {"models": [model.settings()], "keep_content_local": True}
    mishu = await start(llm={} if cause == "llm.models" else private)
    cases = {"trace_ids": [(await mishu.say(SAID))["trace_id"]]}
    assert cause in (await mishu.post("review/propose", cases, status=409))["detail"]
    assert model.prompts == model.plannings  # the turn itself, and no proposal
