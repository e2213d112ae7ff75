"""Recipients who are described, and not named."""

import pytest

from tests.support.desk import ME, attachments

NINA = "Nina Holt <nina@fjord.example>"


async def add(desk, name, address, org):
    await desk.say(f"<contacts.add>存[{name}](person) [{address}](address) [{org}](org)")


def reached(desk):
    return sorted(one.addr_spec for mail in desk.mails for one in mail["To"].addresses)


async def test_a_department_is_that_of_the_users_own_company(desk):
    await add(desk, "施文", "shiwen@buyer.example", "远帆人事部")
    await desk.do("<mail.send>给[人事部的同事](to)写信：[表已交](body)")
    assert reached(desk) == ["hanmei@qingtian.example"]


@pytest.mark.parametrize("words", ["我自己的邮箱", "我的工作邮箱", "my own address"])
async def test_the_user_is_known_by_their_own_mailbox(desk, words):
    await desk.do(f"<mail.send>发到[{words}](to)：[备忘](body)")
    assert reached(desk)[0] in ME


async def test_a_name_and_a_number_joined_by_and_are_two_people(desk):
    await desk.do("<sms.send>短信[韩梅](to)和[13711112222](address)：[到了](body)")
    assert sorted(to for to, _ in desk.texts) == ["+8613711112222", "+8613900000001"]


async def test_him_in_the_second_branch_is_the_first_branchs_recipient(desk):
    await desk.do(
        "<drive.search>[要是](if)有[章程](file)，<mail.send>发给[韩梅](to)，"
        "<sms.send>[不然](else)短信[她](to)[还没好](body)"
    )
    assert desk.texts == [("+8613900000001", "还没好")]


async def test_each_gets_their_own_firms_file(desk):
    await add(desk, "施文", "shi@yuanfan.example", "远帆物流有限公司")
    await add(desk, "阮青", "ruan@qinghe.example", "青禾农场")
    for firm in ("远帆物流", "青禾农场", "北岸船务"):
        desk.keep(f"{firm}账单.txt", firm)
    await desk.do("<mail.send>给[施文](to)和[阮青](to)发[各自的](own)[账单](file)")
    assert {mail["To"].addresses[0].username: attachments(mail) for mail in desk.mails} == {
        "shi": ["远帆物流账单.txt"],
        "ruan": ["青禾农场账单.txt"],
    }


async def test_the_sender_of_a_mail_is_looked_up(desk):
    desk.receive(NINA, "Harbour fees")
    reply = await desk.say(
        "<contacts.lookup>number of [whoever](whoever) sent [harbour fees](topic)"
    )
    assert "+12025550111" in reply.text and "韩梅" not in reply.text


async def test_an_update_with_nothing_new_in_it_asks(desk):
    reply = await desk.say("<contacts.add>更新一下[韩梅](person)的号码")
    assert reply.status == "needs_input" and "没有改动" in reply.text


async def test_someone_whose_number_is_sent_is_no_recipient(desk):
    desk.receive(NINA, "Harbour fees")
    await desk.do(
        "<sms.send>text [韩梅](to) the [number](field) of [whoever](whoever) sent [fees](topic)"
    )
    assert desk.texts == [("+8613900000001", "Nina Holt +12025550111")]
