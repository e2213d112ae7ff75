import pytest

from mishu.config.problems import SettingsError

PING = "ping Nora with this: running late"
PLAN = {"tasks": [{"skill": "sms.send", "slots": {"to": "Nora", "body": "running late"}}]}
SAVE = "<workflow.save>save that as a workflow called [check in](name)"
RUN = "<workflow.run>run [check in](name)"
HANDOVER = {
    "name": "handover",
    "say": ["hand over to {who}"],
    "steps": [
        {"skill": "mail.send", "slots": {"to": "{who}", "file": "roadmap", "body": "Yours now."}},
        {"skill": "sms.send", "slots": {"to": "{who}", "body": "See my mail."}, "after": True},
    ],
}


async def test_a_confirmed_plan_is_reused_with_new_parts_and_no_call(desk, model):
    model.will(PLAN)
    await desk.mumble(PING)
    await desk.say("Yes")
    await desk.mumble("Ping 何嘉 with this: all done, thanks", session="another")
    await desk.say("Yes", session="another")
    assert desk.sent[1] == {"To": "+8613800000101", "Text": "all done, thanks"}
    assert len(model.requests) == 1


@pytest.mark.parametrize("lines", [["Cancel"], ["<dialog.amend>no, to [何嘉](to)", "Yes"]])
async def test_a_plan_that_was_cancelled_or_corrected_is_not_kept(desk, model, lines):
    model.will(PLAN)
    await desk.mumble(PING)
    for line in lines:
        await desk.say(line)
    assert await desk.memories("workflow") == []


async def test_workflows_are_one_users_own_and_are_erased_with_their_memory(desk, model):
    model.will(PLAN)
    await desk.mumble(PING)
    await desk.say("Yes")
    await desk.say(SAVE)
    assert await desk.memories("workflow") == ["check in", "ping … with this: …"]
    other = await desk.assistant.put_user("other", desk.profile)
    for user in (other, desk.user):
        assert (await desk.mumble(PING, user=user)).status == "declined"
        assert (await desk.say(RUN, user=user)).status == "declined"
        await desk.assistant.forget(desk.user)


async def test_a_named_workflow_keeps_its_edits_and_is_previewed_each_time(open_desk):
    desk = await open_desk({"models": []})
    assert (await desk.say(SAVE)).status == "declined"
    await desk.say("<sms.send>text [Nora](to) [hello](body)")
    await desk.say("<dialog.amend>make it [I am here](body)")
    await desk.say("Yes")
    assert (await desk.say("<workflow.save>save that workflow")).status == "needs_input"
    assert (await desk.say(SAVE)).status == "done"
    for line in (RUN, "<chat.other>Check in!"):
        assert (await desk.say(line, session="later")).status == "needs_confirmation"
        await desk.say("Yes", session="later")
    assert desk.sent == [{"To": "+12025550143", "Text": "I am here"}] * 3
    assert "check in" in (await desk.say("<workflow.run>run [payroll](name)")).text
    assert "check in" in (await desk.say("<memory.recall>list my [workflows](topic)")).text
    await desk.say("<memory.forget>forget the [check in](topic) workflow")
    assert await desk.memories("workflow") == []


async def test_an_operators_workflow_runs_its_steps_in_order_with_no_call(open_desk, model):
    desk = await open_desk(workflows=[HANDOVER])
    assert "hand over to {who}" in (await desk.say("<workflow.run>run [handover](name)")).text
    await desk.mumble("Hand over to Nora.")
    await desk.say("Yes")
    await desk.say("Yes")
    assert [one["To"] for one in desk.sent] == ["nora@fjordworks.example", "+12025550143"]
    assert desk.sent[0]["Attachment"].startswith("roadmap.txt")
    assert not model.requests


async def test_an_operators_workflow_with_a_wrong_slot_stops_the_start(open_desk):
    wrong = {"name": "oops", "steps": [{"skill": "sms.send", "slots": {"too": "Nora"}}]}
    with pytest.raises(SettingsError, match=r"oops: sms\.send has no slot too"):
        await open_desk(workflows=[wrong])


async def test_a_workflow_whose_plug_in_is_gone_says_so(open_desk):
    desk = await open_desk(workflows=[{"name": "trip", "steps": [{"skill": "tickets.book"}]}])
    reply = await desk.say("<workflow.run>run [trip](name)")
    assert (reply.status, "tickets.book" in reply.text) == ("declined", True)
