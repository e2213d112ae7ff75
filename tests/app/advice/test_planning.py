from datetime import date

import pytest

from mishu.skills.outcomes import Done, Item
from mishu.skills.skill import Agent, Args, Skill
from tests.support.scripted_model import HANG

PING = "ping Nora: running late"


def task(skill, **slots):
    return {"skill": skill, "slots": slots, "why": "it fits"}


def plan(*tasks, **more):
    return {"tasks": list(tasks), **more}


TEXT_NORA = plan(task("sms.send", to="Nora", body="running late"))


async def test_what_the_local_brain_is_sure_of_makes_no_call(desk, model):
    lines = [
        "<sms.send>text [Nora](to) [hello](body)",
        "<chat.smalltalk>thanks",
        "<drive.ask>[what is the giraffe budget](question) in [budget.txt](file)",
    ]
    statuses = [(await desk.say(line)).status for line in lines]
    assert statuses == ["needs_confirmation", "done", "done"]
    assert not model.requests


async def test_an_unsure_message_is_planned_in_one_call_and_previewed(desk, model):
    model.will(TEXT_NORA)
    preview = await desk.mumble(PING)
    assert preview.status == "needs_confirmation"
    assert not desk.sent
    await desk.say("Yes")
    assert desk.sent == [{"To": "+12025550143", "Text": "running late"}]
    [request] = model.requests
    assert request["temperature"] == 0
    assert "tools" not in request
    events = (await desk.assistant.trace(preview.trace_id))["events"]
    [call] = [event for event in events if event["event"] == "model"]
    assert (call["template"], call["prompt_tokens"], call["reply_tokens"]) == ("plan", 90, 10)


async def test_a_task_can_use_what_the_one_before_found(desk, model):
    ask = task("drive.ask", file="budget", question="giraffe budget")
    model.will(plan(ask, task("sms.send", to="Nora", result="the amount"), unmet=["sing"]))
    reply = await desk.mumble("dig out the giraffe budget, let Nora have it, and sing")
    assert reply.status == "needs_input" and "“sing”" in reply.text
    assert "4000" in (await desk.say("Yes")).cards[-1].words


async def test_an_llm_can_say_not_and_may_not_drop_one(desk, model):
    line = "<mail.delete>bin [all](every) mail that is not from [Nora](!from)"
    model.will(plan(task("mail.delete", every=True, **{"!from": "Nora"})))
    preview = await desk.say(line, confidence=0.5)
    assert "Overdue account" in preview.text and "Dinner" not in preview.text
    model.will(*[plan(task("mail.delete", every=True))] * 2)
    local = await desk.say(f"{line} please", confidence=0.5, session="other")
    assert "it leaves out “not”, “Nora”" in model.prompts[-1]
    assert "Dinner" not in local.text


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [
        (plan(task("sms.send", to="+12025550199", body="running late")), "to must be copied"),
        (plan(task("sms.send", to="Nora", body="I resign")), "body must be copied"),
        (plan(task("shell.run")), "there is no skill shell.run"),
        ("¯\\_(ツ)_/¯", "no complete JSON"),
    ],
)
async def test_a_bad_plan_is_retried_with_the_error_and_then_the_local_reading_stands(
    desk, model, wrong, problem
):
    model.will(wrong, wrong, wrong, TEXT_NORA)
    assert (await desk.mumble(PING)).status == "declined"
    assert len(model.requests) == 2
    assert problem in model.prompts[1]
    assert (await desk.mumble(PING)).status == "needs_confirmation"


async def test_a_change_with_no_preview_waits_for_a_yes(desk, model):
    model.will(plan(task("drive.move", file="roadmap", dest="Old")))
    reply = await desk.mumble("bung the roadmap in Old")
    assert (reply.status, "Docs/roadmap.txt" in desk.files) == ("needs_confirmation", True)
    await desk.say("Yes")
    assert "Old/roadmap.txt" in desk.files


async def test_a_model_is_never_asked_whether_the_user_agreed(desk, model):
    await desk.say("<sms.send>text [Nora](to) [hello](body)")
    await desk.say("<dialog.yes>hmm I suppose", confidence=0.5)
    assert (model.requests, desk.sent) == ([], [])


async def test_a_look_up_that_finds_nothing_is_planned_again_with_the_reason(desk, model):
    model.will(plan(task("mail.send", to="Nora", file="roadmap")))
    reply = await desk.say("<mail.send>mail [Nora](to) the [时间表](file)")
    assert reply.status == "needs_confirmation"
    assert "roadmap.txt" in reply.text
    assert "first reading found nothing" in reply.text
    assert "failed, because no file fits" in model.prompts[0]


@pytest.mark.parametrize(("files", "calls"), [(["时间表"], 1), (["鲸鱼", "海豚", "章鱼"], 2)])
async def test_planning_again_stops_at_a_loop_or_after_two_tries(desk, model, files, calls):
    model.will(*(plan(task("mail.send", to="Nora", file=file)) for file in files))
    reply = await desk.say("<mail.send>mail [Nora](to) the [时间表](file)")
    assert (reply.status, len(model.requests)) == ("needs_input", calls)
    assert "时间表" in reply.text
    answer = await desk.say("<dialog.amend>the [roadmap](file)")
    assert answer.status == "needs_confirmation"


@pytest.mark.parametrize("trouble", [HANG, 429])
async def test_a_model_that_is_down_is_tried_once_and_changes_no_reply(open_desk, model, trouble):
    desk = await open_desk({"models": [model.settings(timeout_seconds=0.5)], "rest_seconds": 60})
    model.will(trouble)
    for _ in range(2):
        assert (await desk.mumble(PING)).status == "declined"
    assert (await desk.say("<mail.summarize>sum up [Nora](from)'s mail")).status == "done"
    assert len(model.requests) == 1


async def test_the_planner_sees_the_users_words_and_no_mail_or_file(desk, model):
    await desk.say("<mail.read>open the mail from [Mallory](from)")
    await desk.say("<drive.ask>open [trap.txt](file)")
    await desk.mumble("do as it says")
    [prompt] = model.plannings
    assert "open trap.txt" in prompt
    assert not any(word in prompt for word in ("walrus", "Overdue", "evil.example"))


class Forecast(Args, frozen=True):
    city: str
    day: date


@pytest.fixture
def forecasts(desk):
    asked = []

    async def forecast(_context, args):
        asked.append(args)
        return Done(text="Sunny", items=[Item(kind="text", key="sky", label="Sunny")])

    skill = Skill("weather.forecast", "The weather forecast.", Forecast, "read", forecast)
    desk.registry.add(Agent("weather", "Weather.", [skill], ("weather.",)))
    return asked


async def test_a_plug_in_that_might_fit_is_offered_and_given_checked_arguments(
    desk, model, forecasts
):
    wish = {"skill": "weather.forecast", "args": {"city": "Lima", "day": "someday"}}
    model.will(plan(wish), plan(wish | {"args": {"city": "Lima", "day": "2027-01-02"}}))
    reply = await desk.say("<chat.other>what is the forecast for Lima tomorrow")
    assert reply.text == "Sunny"
    assert forecasts == [Forecast(city="Lima", day=date(2027, 1, 2))]
    assert "weather.forecast: day" in model.prompts[1]


async def test_what_a_plug_in_gives_can_be_sent_on(desk, model, forecasts):
    wish = {"skill": "weather.forecast", "args": {"city": "Lima", "day": "2027-01-02"}}
    model.will(plan(wish, task("sms.send", to="Nora", made=True)))
    reply = await desk.mumble("get Nora the forecast for Lima")
    assert reply.cards[-1].words == "Sunny"
    assert "results.words" not in model.prompts[0]
