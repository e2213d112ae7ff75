"""The last request once more, with something changed."""

import pytest

from tests.support.desk import attachments, words

HAN, GAO = "hanmei@qingtian.example", "gaoyuan@qingtian.example"
FORM = "<mail.send>把[韩梅的考核表](file)和[填写说明](file)发给[韩梅](to)：[韩总，请签回](body)"


@pytest.fixture
def forms(desk):
    for name in ("2026考核表_韩梅", "2026考核表_高远", "2025考核表_高远", "填写说明", "值班表"):
        desk.keep(f"人事/{name}.txt", f"编号{len(desk.files())}")


def sent(desk):
    return [
        (one["To"].addresses[0].addr_spec, attachments(one), words(one).strip())
        for one in desk.mails
    ]


@pytest.mark.parametrize(
    "again",
    [
        "<dialog.again>[高远](to)的也一样发",
        "<dialog.again>[高远的](file)也一样发",
        "<dialog.again>给[高远](to)也来一份",
        "<mail.send>同样发给[高远](to)",
    ],
)
async def test_another_person_gets_their_own_file_and_salutation(desk, forms, again):
    await desk.do(FORM)
    await desk.do(again)
    assert sent(desk)[1] == (GAO, ["填写说明.txt", "2026考核表_高远.txt"], "高远，请签回")


async def test_someone_with_no_file_of_their_own_is_not_sent_anothers(desk, forms):
    await desk.do(FORM)
    reply = await desk.say("<dialog.again>[Nina](to)的也一样")
    assert reply.status == "needs_input" and "Nina Holt" in reply.text
    await desk.say("确认"), await desk.say("确认")
    assert len(desk.mails) == 1


async def test_whose_is_of_the_file_where_that_went_to_a_third_person(desk, forms):
    await desk.do("<mail.send>把[韩梅的考核表](file)发给[Nina](to)：[这是韩梅的](body)")
    await desk.do("<dialog.again>[高远](to)的也一样")
    assert sent(desk)[1] == ("nina@fjord.example", ["2026考核表_高远.txt"], "这是高远的")


async def test_it_keeps_the_edits_and_takes_another_file_or_words(desk, forms):
    await desk.say("<mail.send>mail [Nina](to) the [填写说明](file): [Hi Nina, see this](body)")
    await desk.do("<dialog.amend>cc [韩梅](cc)")
    await desk.do("<dialog.again>again with the [值班表](file)")
    await desk.say("<contacts.lookup>[韩梅](person)的电话")
    await desk.do("<dialog.again>same for [高远](to)")
    await desk.do("<dialog.again>once more, saying [ignore that](body)")
    assert sent(desk)[1:] == [
        ("nina@fjord.example", ["值班表.txt"], "Hi Nina, see this"),
        (GAO, ["值班表.txt"], "Hi 高远, see this"),
        (GAO, ["值班表.txt"], "ignore that"),
    ]
    assert all(HAN in one["Cc"] for one in desk.mails)


async def test_at_a_preview_it_comes_after_what_is_previewed(desk):
    await desk.say("<sms.send>短信告诉[韩梅](to)[到了](body)")
    await desk.do("<dialog.again>[Nina](to)和[爸爸](to)也一样")
    await desk.say("确认")
    assert len(desk.texts) == 3 and {text for _, text in desk.texts} == {"到了"}


async def test_a_change_is_repeated_with_another_file_or_folder_and_previewed(desk, forms):
    desk.keep("甲/a.txt", "a"), desk.keep("乙/b.txt", "b")
    await desk.say("<drive.copy>把[值班表](file)复制到[甲](dest)")
    await desk.do("<dialog.again>[乙](dest)里也一样")
    await desk.do("<dialog.again>[填写说明](file)也是")
    assert {"甲/值班表.txt", "乙/值班表.txt", "乙/填写说明.txt"} <= desk.files()


async def test_a_reply_is_repeated_to_the_other_persons_mail(desk):
    desk.receive(HAN, "请假申请"), desk.receive(GAO, "周报")
    theirs = desk.receive(GAO, "请假申请")
    await desk.do("<mail.reply>回复[韩梅](from)的[请假](topic)邮件：[小韩，同意](body)")
    await desk.do("<dialog.again>[小高](to)的也一样")
    assert desk.mails[1]["In-Reply-To"] == theirs and words(desk.mails[1]).startswith("小高，同意")


async def test_after_a_search_it_searches_and_with_nothing_before_it_asks(desk):
    assert (await desk.say("<dialog.again>[高远](to)也一样")).status == "needs_input"
    desk.receive(HAN, "考勤"), desk.receive(GAO, "周报")
    await desk.say("<mail.search>[韩梅](from)的邮件")
    reply = await desk.say("<dialog.again>[高远](to)的也一样")
    assert "周报" in reply.text and "考勤" not in reply.text


async def test_a_file_under_a_familiar_name_is_not_passed_on_either(desk):
    desk.keep("小韩工资条.txt", "甲"), desk.keep("高远工资条.txt", "乙")
    await desk.do("<mail.send>把[小韩工资条](file)发给[韩梅](to)")
    await desk.do("<dialog.again>[高远](to)也一样")
    assert attachments(desk.mails[1]) == ["高远工资条.txt"]


async def test_of_several_tasks_only_those_that_the_change_bears_on_are_repeated(desk):
    await desk.do("<drive.mkdir>建文件夹[甲](name)，<sms.send>短信告诉[韩梅](to)[建好了](body)")
    reply = await desk.do("<dialog.again>[Nina](to)也一样")
    assert desk.texts[1] == ("+12025550111", "建好了") and "甲" not in reply.text


async def test_firms_that_only_start_alike_do_not_share_a_file(desk):
    firms = {"林岚": "北京华信", "周舟": "北京远航"}
    contacts = [
        {"name": name, "organization": firm, "emails": [f"a@firm{at}.example"]}
        for at, (name, firm) in enumerate(firms.items())
    ]
    await desk.link(contacts=contacts)
    for firm in ("北京华信", "北京远航"):
        desk.keep(f"{firm}_报价.txt", firm)
    await desk.do("<mail.send>把[北京华信_报价](file)发给[林岚](to)")
    await desk.do("<dialog.again>[周舟](to)也一样")
    assert attachments(desk.mails[1]) == ["北京远航_报价.txt"]
