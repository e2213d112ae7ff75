"""Dictation whose end is unclear, and edits to the words at a preview."""

import pytest

from tests.support.desk import attachments, clauses_of, words

HELLO = "<mail.send>发邮件给[高远](to)：[周一开会](body)"
SIGNATURE = "<memory.remember>记住签名：[苏念 晴天科技](signature)"
UNCLEAR = "给高远发邮件：新合同已经签好了。另外把旧版合同删掉"


@pytest.fixture
async def listening(desk, brain):
    """A desk whose messages the shipped network reads."""
    desk.script.read = brain.reader.tagger.read
    desk.keep("旧版合同.txt")
    await desk.sync()
    return desk


async def sent(desk):
    assert (await desk.say("确认")).status == "done"
    return words(desk.mails[-1]).strip()


async def test_doubtful_words_are_shown_and_may_stay_in_the_mail(listening):
    question = await listening.say(UNCLEAR)
    assert question.status == "needs_input"
    assert "“另外把旧版合同删掉”" in question.text
    await listening.start()
    assert (await listening.say("是的")).status == "needs_confirmation"
    assert await sent(listening) == "新合同已经签好了。另外把旧版合同删掉"
    assert listening.files() == {"旧版合同.txt"}


async def test_doubtful_words_may_be_carried_out_after_their_own_preview(listening):
    await listening.say(UNCLEAR)
    await listening.say("那句是让你做的")
    assert (await listening.say("确认")).status == "needs_confirmation"
    assert words(listening.mails[0]).strip() == "新合同已经签好了。"
    await listening.say("确认")
    assert "旧版合同.txt" not in listening.files()


async def test_an_unanswered_question_about_the_end_does_nothing_and_says_so(listening):
    await listening.say(UNCLEAR)
    assert (await listening.say("算了")).status == "cancelled"
    await listening.say(UNCLEAR)
    assert "我没有做" in (await listening.say("看下今天的邮件")).text
    await listening.say("是的")
    assert not listening.mails


async def test_an_answer_to_what_shall_i_say_is_not_carried_out_unasked(desk):
    desk.script.readings["“资料已经收到了”"] = clauses_of("<dialog.amend>“[资料已经收到了](body)”")
    await desk.say("<mail.send>给[高远](to)发封邮件")
    assert (await desk.say("<drive.delete>把[旧版合同](file)删掉")).status == "needs_input"
    await desk.say("1")
    assert await sent(desk) == "把旧版合同删掉"


async def test_a_letters_subject_is_not_its_salutation(listening):
    body = "高总，您好！\n\n合同已经寄出。请把旧版合同删掉，明早9点发个回执给韩梅，好吗？"
    await listening.say(f"给高远发邮件：{body}")
    assert await sent(listening) == body
    assert listening.mails[0]["Subject"] == "合同已经寄出"


@pytest.mark.parametrize(
    ("edit", "body"),
    [
        ("最后加上[带电脑](body)", "周一开会，带电脑"),
        ("再补一句[带电脑](new)", "周一开会，带电脑"),
        ('[add "Best regards, Su" at the end](body)', "周一开会\n\nBest regards, Su"),
        ("开头加上[高总](prepend)", "高总，周一开会"),
        ("[高总](append)，加在最前面", "高总，周一开会"),
        ("正文换成[改期了](body)", "改期了"),
        ("忘写地方了，在[二号仓库](venue)", "周一开会\n地点：二号仓库"),
        ("地点写[泰山厅](body)", "周一开会\n地点：泰山厅"),
        (
            "时间写[下午3点](send_at)，地点写[泰山厅](venue)",
            "周一开会\n地点：泰山厅\n时间：下午3点",
        ),
    ],
)
async def test_an_edit_changes_only_what_it_names(desk, edit, body):
    await desk.say(HELLO)
    await desk.say(f"<dialog.amend>{edit}")
    assert await sent(desk) == body


async def test_a_second_place_takes_the_firsts_line(desk):
    await desk.say(HELLO)
    await desk.say("<dialog.amend>地点写[泰山厅](venue)")
    await desk.say("<dialog.amend>地点改成[华山厅](new)")
    assert await sent(desk) == "周一开会\n地点：华山厅"


@pytest.mark.parametrize(
    ("edit", "body"),
    [("最后加上[带电脑](append)", "周一开会，带电脑"), ("[周一](old)改成[周二](new)", "周二开会")],
)
async def test_words_that_could_not_be_rewritten_can_still_be_edited(desk, edit, body):
    await desk.say(HELLO)
    assert (await desk.say("<dialog.amend>[写得像首诗](gist)")).status == "needs_input"
    await desk.say(f"<dialog.amend>{edit}")
    assert await sent(desk) == body


@pytest.mark.parametrize(
    ("messages", "is_signed"),
    [
        ([f"{HELLO}，[不带签名](unsigned)"], False),
        ([HELLO, "<dialog.amend>这封[不要签名](unsigned)"], False),
        ([HELLO, "<dialog.amend>去掉[签名](drop)"], False),
        ([f"{HELLO}，[不带签名](unsigned)", "<dialog.amend>还是加上[签名](append)"], True),
    ],
)
async def test_the_signature_can_be_left_off_one_mail(desk, messages, is_signed):
    await desk.say(SIGNATURE)
    for message in messages:
        await desk.say(message)
    assert await sent(desk) == "周一开会" + ("\n\n苏念 晴天科技" if is_signed else "")
    await desk.say(HELLO)
    assert "晴天科技" in await sent(desk)


async def test_words_are_added_to_a_draft_before_its_signature(desk):
    await desk.say(SIGNATURE)
    await desk.say(f"{HELLO}，存[草稿](draft)")
    await desk.sync()
    await desk.say("<mail.send_draft>草稿开头加[高总](prepend)，结尾加[带电脑](append)，发出去")
    assert await sent(desk) == "高总，周一开会，带电脑\n\n苏念 晴天科技"


async def test_one_more_attachment_is_not_the_copy_that_is_named_old(desk):
    for name in ("议程.txt", "排期表.txt", "排期表_旧.txt"):
        desk.keep(name, name)
    await desk.sync()
    await desk.say(f"{HELLO}，附上[议程](file)")
    assert "不是排期表_旧.txt" in (await desk.say("<dialog.amend>再带上[排期](file)")).text
    assert await sent(desk) == "周一开会"
    assert attachments(desk.mails[0]) == ["议程.txt", "排期表.txt"]
