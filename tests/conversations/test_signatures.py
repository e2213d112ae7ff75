"""A number or an address that a contact lacks comes from their own mail, with its source."""

from dataclasses import replace

import pytest

from mishu.agents.mail.locating import Locator
from mishu.config.versions import AgentSettings
from mishu.errors import ServiceError
from mishu.operations.loaded_versions import LoadedVersion

GAO = "高远 <gaoyuan@qingtian.example>"
SIGNED = (
    "收到。\n\n--\n高远 | 研发部\n传真：010-66660000\n手机：137 0000 1111\n地址：杭州市文三路8号"
)
QUOTING = "好的。\n\n-----原始邮件-----\n发件人: 韩梅\n\n请查收。\n\n--\n韩梅\n手机：13900000001"


@pytest.fixture
async def office(desk):
    desk.receive(GAO, "旧事", SIGNED.replace("1111", "2222"), hours=90)
    desk.receive(GAO, "排期", SIGNED, hours=50)
    desk.receive(GAO, "回复: 名单", QUOTING)
    await desk.sync()
    return desk


async def test_the_latest_signature_of_their_own_gives_the_number(office):
    text = (await office.say("<contacts.lookup>[高远](person)电话多少")).text
    assert "13700001111" in text and "排期" in text
    assert not any(other in text for other in ("2222", "6666", "13900000001"))
    assert "文三路8号" in (await office.say("<contacts.lookup>[高远](person)的地址")).text


async def test_a_correspondent_may_sign_in_one_line(desk):
    body = "Call Omar on +1 202 555 0188 first.\n\nLena Voss, Fjord, +1 202 555 0142"
    desk.receive("Lena Voss <lena@fjord.example>", "Samples", body)
    await desk.sync()
    text = (await desk.say("<contacts.lookup>what is [Lena](person)'s number")).text
    assert "+12025550142" in text and "0188" not in text


async def test_a_detail_that_is_not_known_is_not_answered_with_others(desk):
    text = (await desk.say("<contacts.lookup>[韩梅](person)的微信号是多少")).text
    assert "没有找到韩梅的微信" in text and "13900000001" not in text


async def test_a_text_goes_to_that_number_only_after_it_was_offered(office):
    offer = await office.say("<sms.send>给[高远](to)发短信说[到了](body)")
    assert offer.status == "needs_input" and "13700001111" in offer.text
    preview = await office.say("<dialog.yes>好的")
    assert preview.status == "needs_confirmation" and "取自对方的邮件签名" in preview.text
    await office.say("确认")
    assert office.texts == [("+8613700001111", "到了")]


async def test_another_number_can_be_typed_in_place_of_the_offer(office):
    await office.say("<sms.send>给[高远](to)发短信说[到了](body)")
    await office.do("<dialog.amend>[13600003333](address)")
    assert office.texts == [("+8613600003333", "到了")]


async def test_a_new_number_in_their_words_is_previewed_and_saved(desk):
    body = "我的新手机号是13500004444。\n\n--\n韩梅\n手机：13900000001"
    desk.receive("韩梅 <hanmei@qingtian.example>", "换号", body)
    await desk.sync()
    await desk.do("<contacts.add>照[韩梅](person)邮件里写的改一下她的号码")
    await desk.do("<sms.send>给[韩梅](to)发短信说[收到](body)")
    assert desk.texts == [("+8613500004444", "收到")]


async def test_a_namesake_is_not_taken_for_the_contact(desk):
    gao = {"name": "高远", "emails": ["gaoyuan@qingtian.example"]}
    await desk.link(contacts=[gao, {"name": "林岚", "phones": ["13600003333"]}])
    desk.receive("高远 <gao@other.example>", "排期", SIGNED)
    desk.receive("林岚 <lin@other.example>", "排期")
    await desk.sync()
    assert "1111" not in (await desk.say("<sms.send>给[高远](to)发短信说[到了](body)")).text
    text = (await desk.say("<mail.send>邮件[林岚](to)：[到了](body)", session_id="t")).text
    assert "lin@other.example" in text and "只是同名" in text


async def test_no_signature_is_read_where_reading_is_off(office, monkeypatch):
    off = {"mail": AgentSettings(skills_off=["mail.read"])}
    monkeypatch.setattr(LoadedVersion, "applied", lambda _, context: replace(context, agents=off))
    assert (
        "没有找到高远的电话" in (await office.say("<contacts.lookup>[高远](person)电话多少")).text
    )


async def test_contacts_answer_while_mail_is_down(office, monkeypatch):
    async def down(*_):
        raise ServiceError("imap", "unreachable")

    monkeypatch.setattr(Locator, "open", down)
    text = (await office.say("<contacts.lookup>[高远](person)是谁")).text
    assert "gaoyuan@qingtian.example" in text and "连不上" in text
