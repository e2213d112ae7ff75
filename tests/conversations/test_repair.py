import pytest

from tests.support.desk import attachments, words

HANMEI, GAOYUAN = "hanmei@qingtian.example", "gaoyuan@qingtian.example"


@pytest.mark.parametrize(
    "answer",
    [
        "<dialog.amend>[法务](choice)那位",
        "<dialog.amend>[the one in legal](choice)",
        "<dialog.amend>[法务部的罗强](to)",
        "<chat.other>法务的",
        "1",
    ],
)
async def test_namesakes_are_told_apart_by_attribute_or_number(desk, answer):
    question = await desk.say("<sms.send>短信[罗强](to)：[到了](body)")
    assert question.status == "needs_input" and question.text.index("法务") < question.text.index(
        "采购"
    )
    await desk.do(answer)
    assert desk.texts == [("+8613900000003", "到了")]


async def test_the_namesake_confirmed_before_is_listed_first(desk):
    await desk.do("<sms.send>短信[采购的罗强](to)：[到了](body)")
    question = await desk.say("<sms.send>短信[罗强](to)：[走了](body)")
    assert question.text.index("采购") < question.text.index("法务")


async def test_what_is_missing_is_asked_one_question_at_a_time(desk):
    assert (await desk.say("<sms.send>发短信")).text == "短信发给谁？"
    assert "手机号" in (await desk.say("<dialog.amend>[高远](to)")).text
    assert (await desk.say("<dialog.amend>[139 0000 0009](to)")).text == "内容写什么？"
    await desk.do("<chat.other>周五见")
    assert desk.texts == [("+8613900000009", "周五见")]


@pytest.mark.parametrize(
    ("edit", "to", "cc", "text"),
    [
        ("发给[Nina](to)", ["nina@fjord.example"], [GAOYUAN], "周四三点开会"),
        ("再加上[Nina](also_to)", [HANMEI, "nina@fjord.example"], [GAOYUAN], "周四三点开会"),
        ("不要[抄送](drop)了", [HANMEI], [], "周四三点开会"),
        ("别抄送[高远](cc)了", [HANMEI], [], "周四三点开会"),
        ("[周四](old)改[周五](new)", [HANMEI], [GAOYUAN], "周五三点开会"),
        ("加一句[带电脑](append)", [HANMEI], [GAOYUAN], "周四三点开会，带电脑"),
        ("[高远](old)换成[Nina](new)", [HANMEI], ["nina@fjord.example"], "周四三点开会"),
    ],
)
async def test_any_part_of_a_preview_can_be_edited(desk, edit, to, cc, text):
    await desk.say("<mail.send>邮件[韩梅](to)，抄送[高远](cc)：[周四三点开会](body)")
    await desk.do(f"<dialog.amend>{edit}")
    [mail] = desk.mails
    rows = [[a.addr_spec for a in mail[row].addresses] if mail[row] else [] for row in ("To", "Cc")]
    assert (rows, words(mail).strip()) == ([to, cc], text)


@pytest.mark.parametrize(
    ("edit", "names"),
    [
        ("换成[v2](swap)", ["方案_v2.txt"]),
        ("[v2](file)也带上", ["方案_v1.txt", "方案_v2.txt"]),
        ("[附件](drop)不要", []),
    ],
)
async def test_an_attachment_is_edited_by_the_part_of_its_name_that_differs(desk, edit, names):
    for path in ("方案_v1.txt", "方案_v2.txt", "预算_v2.txt"):
        desk.keep(path, path)
    await desk.say("<mail.send>[方案v1](file)发给[韩梅](to)：[请看](body)")
    await desk.do(f"<dialog.amend>{edit}")
    assert attachments(desk.mails[0]) == names


async def test_an_edit_that_cannot_be_made_changes_nothing_and_asks(desk):
    await desk.say("<sms.send>短信[韩梅](to)：[到了](body)")
    assert (await desk.say("<dialog.amend>[周一](old)改[周二](new)")).status == "needs_input"
    assert ((await desk.say("确认")).status, desk.texts) == ("needs_confirmation", [])


async def test_a_text_can_become_a_mail_and_a_mail_a_draft(desk):
    await desk.say("<sms.send>短信[韩梅](to)：[到了](body)")
    assert HANMEI in (await desk.say("<dialog.amend>改发[邮件](as_mail)")).text
    assert (await desk.say("<dialog.amend>存[草稿](draft)")).status == "done"
    assert (desk.texts, desk.mails, desk.count("Drafts")) == ([], [], 1)


async def test_with_no_channel_named_it_asks_once_and_then_keeps_to_it(desk):
    assert (await desk.say("<message.send>告诉[韩梅](to)[到了](body)")).status == "needs_input"
    await desk.do("<dialog.amend>[短信](as_sms)")
    await desk.do("<message.send>也告诉[Nina](to)[到了](body)")
    assert [to for to, _ in desk.texts] == ["+8613900000001", "+12025550111"]


async def test_an_unsure_reading_asks_before_it_changes_anything(desk):
    assert (await desk.say("<drive.mkdir>来个[甲](name)", confidence=0.45)).status == "needs_input"
    assert not (desk.dav.root / "甲").exists()
    await desk.say("确认")
    assert (desk.dav.root / "甲").is_dir()


async def test_the_users_data_decides_between_a_mail_and_a_file(desk):
    desk.keep("装修清单.txt")
    await desk.do("<mail.delete>删掉[装修清单](topic)")
    assert desk.files() == {".mishu-trash/装修清单.txt"}


async def test_a_part_that_was_not_understood_is_asked_about_before_anything_is_done(desk):
    reply = await desk.say("<drive.mkdir>建文件夹[甲](name)，<chat.other>再订个会议室")
    assert "再订个会议室" in reply.text and not (desk.dav.root / "甲").exists()
    await desk.do("确认")
    assert (desk.dav.root / "甲").is_dir()


async def test_a_long_list_is_paged_and_its_numbers_can_be_used(desk):
    for number in range(15):
        desk.receive(HANMEI, f"第{number}期简报", hours=number + 1)
    first = await desk.say("<mail.search>[韩梅](from)的邮件")
    assert "15封" in first.text and "第12期" not in first.text
    assert "13. 韩梅《第12期简报》" in (await desk.say("更多")).text
    assert "第12期" in (await desk.say("<mail.read>打开[第十三封](ordinal)")).text
    await desk.do("<sms.send>短信[她](to)：[看了](body)")
    assert desk.texts == [("+8613900000001", "看了")]


async def test_one_steps_result_is_anothers_words(desk):
    desk.receive("订票 <t@rail.example>", "出票通知", "车次：G7351\n座位：3车")
    await desk.do(
        "<mail.read>看下[出票](topic)邮件，<sms.send>短信[我爸](to)：[我坐](body)加[车次](result)"
    )
    assert desk.texts == [("+8613900000004", "我坐G7351")]


async def test_replies_follow_the_language_of_the_request_not_of_its_words(desk):
    assert (
        "Send it?"
        in (await desk.say("<sms.send>please text [韩梅](to) [会议改到下午三点](body)")).text
    )


async def test_a_long_conversation_keeps_a_state_of_bounded_size(desk):
    async def size_after(turns):
        for _ in range(turns):
            await desk.say("<contacts.lookup>[高远](person)是谁")
            await desk.say("<sms.send>发短信")
        thread = {"configurable": {"thread_id": "su\ns"}}
        return len(
            str((await desk.assistant.checkpoints.aget_tuple(thread)).checkpoint["channel_values"])
        )

    assert await size_after(10) == await size_after(30)


async def test_a_request_said_again_replaces_its_open_twin(desk):
    request = "<sms.send>短信[韩梅](to)：[到了](body)"
    await desk.say(request)
    await desk.do(request)
    await desk.say("确认")
    await desk.say("确认")
    assert len(desk.texts) == 1


async def test_a_file_is_swapped_even_when_the_same_edit_takes_a_person_out(desk):
    desk.keep("合同初稿.txt")
    desk.keep("合同盖章版.txt")
    await desk.say("<mail.send>把[合同初稿](file)发给[韩梅](to)，抄送[高远](cc)")
    await desk.do("<dialog.amend>不抄[高远](drop)了，换[盖章版](swap)")
    assert (attachments(desk.mails[0]), desk.mails[0]["Cc"]) == (["合同盖章版.txt"], None)


async def test_the_words_that_come_back_to_a_question_may_answer_it(desk):
    await desk.say("<sms.send>短信[罗强](to)：[到了](body)")
    await desk.say("<contacts.lookup>[高远](person)的邮箱")
    await desk.do("<dialog.resume>回到那条短信，法务那位")
    assert desk.texts == [("+8613900000003", "到了")]


async def test_giving_up_is_no_edit(desk):
    await desk.say("<sms.send>短信[韩梅](to)：[到了](body)")
    assert (await desk.say("<dialog.amend>想了想，作罢")).status == "cancelled"


async def test_what_is_denied_is_what_the_new_words_replace(desk):
    await desk.say("<sms.send>短信[韩梅](to)：[在大厅等你](body)")
    await desk.do("<dialog.amend>不是大厅，是[车库](new)")
    assert desk.texts[0][1] == "在车库等你"


async def test_a_department_picks_among_names_that_sound_alike(desk):
    await desk.link(
        contacts=[
            {"name": "文静", "phones": ["13900000011"], "organization": "青田大学教务处"},
            {"name": "温靖", "phones": ["13900000012"], "organization": "青田大学财务处"},
        ]
    )
    await desk.say("<sms.send>短信[闻敬](to)：[到了](body)")
    await desk.do("<dialog.amend>[教务处](choice)那位")
    assert desk.texts == [("+8613900000011", "到了")]


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("<dialog.amend>春季[招聘会](name)", "春季招聘会"),
        ("<dialog.amend>叫[招聘会](name)吧", "招聘会"),
    ],
)
async def test_a_name_loses_only_the_words_that_lead_in_to_it(desk, answer, name):
    desk.keep("草案.txt")
    await desk.say("<drive.rename>[草案](file)改个名")
    await desk.say(answer)
    assert desk.files() == {f"{name}.txt"}


async def test_a_delete_can_be_narrowed_but_not_to_nothing(desk):
    desk.keep("菜单.txt")
    desk.keep("名册.txt")
    await desk.say("<drive.delete>删[菜单](file)和[名册](file)")
    assert (
        await desk.say("<dialog.amend>[菜单](drop)和[名册](drop)都留着")
    ).status == "needs_input"
    await desk.do("<dialog.amend>[名册](drop)留着，只删[菜单](drop)")
    assert desk.files() == {"名册.txt", ".mishu-trash/菜单.txt"}


async def test_ending_on_giving_up_cancels_whoever_was_named_before(desk):
    await desk.say("<sms.send>短信[韩梅](to)：[到了](body)")
    assert (await desk.say("<dialog.amend>[高远](to)没同意，作罢")).status == "cancelled"
