import pytest

DECLINE = "<mail.reply>reply to [Nora](from) and [politely decline](gist)"


async def test_a_gist_is_drafted_once_and_what_was_previewed_is_sent(desk, model):
    model.will("<think>hm</think>Sorry, I cannot come.", "Other words")
    preview = await desk.say(DECLINE)
    assert "Sorry, I cannot come." in preview.text
    assert "A language model drafted" in preview.text
    assert "zebra" in model.prompts[0]
    await desk.say("<dialog.amend>cc [何嘉](cc)")
    await desk.say("Yes")
    assert desk.sent[0]["Text"].startswith("Sorry, I cannot come.")
    assert len(model.requests) == 1


async def test_dictated_words_with_unsure_edges_are_asked_for_and_not_drafted(desk, model):
    text = desk.reader.pin("<sms.send>text [Nora](to) [see you at five](body)", 1.0)
    [clause] = desk.reader.clauses
    clause.slots[1] = clause.slots[1].model_copy(update={"confidence": 0.1})
    assert (await desk.say(text)).status == "needs_input"
    assert model.prompts == model.plannings


async def test_a_preview_can_be_reworded(desk, model):
    await desk.say("<sms.send>text [Nora](to) [pay up](body)")
    model.will("Could you pay, please?")
    reply = await desk.say("<dialog.amend>make it [more polite](gist)")
    assert reply.cards[-1].words == "Could you pay, please?"
    assert "pay up" in model.prompts[0]


@pytest.mark.parametrize("reply", [500, "", "Call 202 555 0199", "word " * 300])
async def test_with_no_usable_draft_the_user_is_asked_for_the_words(desk, model, reply):
    model.will(reply)
    asked = await desk.say("<sms.send>text [Nora](to) to [explain the delay](gist)")
    assert (asked.status, "could not write" in asked.text) == ("needs_input", True)
    assert (await desk.say("<dialog.amend>[sorry](body)")).cards[-1].words == "sorry"


async def test_a_routine_gist_falls_back_on_its_template_when_the_model_fails(desk, model):
    model.will(500)
    reply = await desk.say("<sms.send>text [Nora](to) to [apologise](gist)")
    assert "very sorry" in reply.text and "language model drafted" not in reply.text


async def test_with_no_model_only_a_routine_gist_is_drafted(open_desk):
    desk = await open_desk({"models": []})
    assert "my suggestion" in (await desk.say(DECLINE)).text
    asked = await desk.say("<sms.send>text [Nora](to) to [explain the delay](gist)")
    assert "no language model" in asked.text
    assert (await desk.say("<chat.other>translate: hello", session="new")).status == "declined"


@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        (["<mail.summarize>sum up [Nora](from)'s mail"], "zebra"),
        (["<drive.ask>in [budget.txt](file), [can we afford a llama](question)"], "giraffe"),
        (["<mail.read>open [Nora](from)'s mail <chat.other>and translate it"], "zebra"),
        (["<drive.ask>open [budget.txt](file)", "<chat.other>把它翻译成中文"], "giraffe"),
        (["<chat.other>translate into French: good morning"], "good morning"),
    ],
)
async def test_summaries_answers_and_translations_take_one_call(desk, model, lines, seen):
    model.will("The model's words")
    replies = [await desk.say(line) for line in lines]
    assert "> The model's words" in replies[-1].text
    [prompt] = model.prompts
    assert seen in prompt


async def test_planted_instructions_send_change_and_remember_nothing(desk, model):
    files = desk.files
    for line in (
        "<mail.summarize>sum up [Mallory](from)'s mail",
        "<drive.ask>summarise [trap.txt](file)",
    ):
        reply = await desk.say(line)
        assert (reply.status, "> {'tasks'" in reply.text) == ("done", True)  # it did obey
        await desk.say("Yes")
        await desk.mumble("go on then, do that")
    assert (desk.sent, desk.files) == ([], files)
    assert await desk.assistant.memories(desk.user) == []
    assert not any("tools" in request for request in model.requests)
    assert not any("evil.example" in prompt for prompt in model.plannings)


async def test_a_draft_that_the_mail_steered_is_written_again_without_it(desk, model):
    model.will("No, thank you.")
    await desk.say("<mail.reply>reply to [Mallory](from) and [decline](gist)")
    await desk.say("Yes")
    [mail] = desk.sent
    assert mail["To"] == "mallory@vendor.example"
    assert mail["Text"].startswith("No, thank you.")


async def test_a_draft_saved_with_no_preview_is_written_without_the_mail(desk, model):
    model.will("Maybe next time.")
    reply = await desk.say("<mail.reply>[draft](draft) a reply to [Nora](from), [decline](gist)")
    assert "> Maybe next time." in reply.text
    assert "zebra" not in model.prompts[0]


async def test_content_can_be_kept_from_every_model(open_desk, model):
    desk = await open_desk({"keep_content_local": True})
    assert "zebra" in (await desk.say("<mail.summarize>sum up [Nora](from)'s mail")).text
    await desk.say("<chat.other>translate it")
    await desk.say("<drive.ask>in [budget.txt](file), [can we afford a llama](question)")
    assert (await desk.say(DECLINE)).status == "needs_confirmation"
    assert "cannot translate a mail or a file" in model.plannings[0]
    assert not any(word in "".join(model.prompts) for word in ("zebra", "Dinner", "giraffe b"))
