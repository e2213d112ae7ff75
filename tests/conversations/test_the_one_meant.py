"""What fits the words best is not always what is meant."""

import pytest

from tests.support.desk import NOW
from tests.support.offices import Office

LU = "陆远 <luyuan@banyun.example>"


async def test_the_last_offer_is_shown_though_it_repeats_no_words():
    mails = [
        {"days": 5, "from": LU, "subject": "搬仓报价", "body": "搬仓人工合计9,400元。"},
        {"days": 4, "reply": True, "to": LU, "body": "8,000元行吗？"},
        {"days": 3, "reply": True, "from": LU, "body": "问过老板，只能到8,700元。"},
        {"days": 2, "reply": True, "from": LU, "body": "我们来6个人。押金500元。"},
    ]
    office = Office({"contacts": [], "facts": [], "files": {}, "mails": mails})
    text = await office.ask("搬仓人工最后谈到多少")
    assert "8,700" in text and "8,000" not in text and "500元" not in text


async def test_a_mail_that_came_in_the_month_but_is_of_another_is_not_taken_unasked(desk):
    for month in (2, 3):
        hours = (NOW - NOW.replace(month=month + 1, day=5)).total_seconds() / 3600
        desk.receive(LU, f"{month}月保洁账单", "请查收。", hours=hours)
    await desk.sync()
    reply = await desk.say("<mail.forward>把[3月份](time)的[保洁账单](topic)转给[韩梅](to)")
    assert reply.status == "needs_input"
    assert "2月保洁账单" in reply.text and "3月保洁账单" in reply.text


@pytest.mark.parametrize(
    "markup",
    [
        "[what is the rent](question) in the [newest draft of the depot lease](file)",
        "[what is the rent](question) in the [newest](latest) [draft of the depot lease](file)",
        "[what is the rent](question) in the newest draft of the [depot lease](file)",
        "[what is the rent in the newest draft of the depot lease](question)",
        "[what is the rent](question) in the newest [draft of the depot lease](file)?",
    ],
)
async def test_the_newest_draft_is_the_one_with_the_highest_number(desk, markup):
    for number, rent in ((3, 700), (2, 800), (1, 900)):
        desk.keep(f"depot lease_v{number}.txt", f"Depot lease draft\nThe rent is ${rent}.")
    await desk.sync()
    text = (await desk.say(f"<drive.ask>{markup}")).text
    assert "$700" in text and "$900" not in text


async def test_someone_whose_number_is_unknown_stays_in_view(desk):
    desk.receive(LU, "你好", "请查收。")
    await desk.sync()
    assert "没有找到" in (await desk.say("<contacts.lookup>[陆远](person)的[电话](field)")).text
    reply = await desk.say("<mail.send>给[他](to)发邮件，说[请回电](body)")
    assert "luyuan@banyun.example" in reply.text and reply.status == "needs_confirmation"
