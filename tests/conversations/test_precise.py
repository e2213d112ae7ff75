"""Requests in which a small word decides what happens."""

import pytest

from tests.support.desk import ME, attachments, words

HANMEI, NINA = "韩梅 <hanmei@qingtian.example>", "Nina Holt <nina@fjord.example>"
GAO = "高远 <gaoyuan@qingtian.example>"
TEAM = "<memory.remember>[小组](alias)是[韩梅](person)、[高远](person)、[Nina](person)"


def subjects(reply):
    return [card.subject for card in reply.cards if card.type == "mail"]


@pytest.fixture
def office(desk):
    first = desk.receive(HANMEI, "甲", hours=200, files={"a.txt": b"a" * 3000})
    desk.receive(ME, "Re: 甲", hours=190, folder="Sent", To=HANMEI, References=first)
    desk.receive(HANMEI, "乙", hours=30, seen=False)
    desk.receive(NINA, "丙", hours=20, To=GAO, Cc=ME, files={"b.txt": b"b", "c.txt": b"c"})
    desk.receive("周刊 <news@press.example>", "丁", "全场优惠", hours=3, seen=False, List_Id="<n>")
    return desk


@pytest.mark.parametrize(
    ("words", "listed"),
    [
        ("不是[韩梅](!from)发的", "丁丙"),
        ("[韩梅](from)或[Nina](from)的", "丙乙甲"),
        ("[未读](unread)或[带附件](attached)的", "丁丙乙甲"),
        ("[没附件](!attached)的", "丁乙"),
        ("[附件不止一个](attached)的", "丙"),
        ("[抄送我](copied)的", "丙"),
        ("[公司内部](inside)的", "乙甲"),
        ("[韩梅](from)的，我[没回](!answered)的", "乙"),
        ("[超过2KB](size)的", "甲"),
        ("[超过一周](time)的", "甲"),
        ("[最早](oldest)的[两封](count)", "甲乙"),
        ("[未读](unread)的，[广告](except)不看", "乙"),
    ],
)
async def test_a_list_holds_exactly_what_was_described(office, words, listed):
    reply = await office.say(f"<mail.search>{words}")
    assert "".join(subjects(reply)) == listed
    assert reply.text.splitlines()[0].endswith(f"：{len(listed)}封")


async def test_a_list_opens_with_how_it_was_understood(office):
    reply = await office.say("<mail.search>[未读](unread)的，不是[Nina](!from)的")
    assert reply.text.startswith("未读 · 不是Nina发的：2封")


async def test_who_wrote_most_is_one_name(office):
    text = (await office.say("<mail.search>谁来信[最多](most)")).text
    assert "韩梅（2封）" in text and "Nina" not in text


async def test_a_negation_is_previewed_item_by_item_and_then_spares_that_sender(office):
    preview = await office.say("<mail.move>不是[韩梅](!from)的邮件[都](every)[归档](archive)")
    assert preview.status == "needs_confirmation" and office.count("INBOX") == 4
    assert all(part in preview.text for part in ("不是韩梅发的", "丙", "丁"))
    await office.say("确认")
    assert office.count("INBOX", 'FROM "hanmei"') == office.count("INBOX") == 2


async def test_those_are_the_list_as_it_was_narrowed(office):
    await office.say("<mail.search>[韩梅](from)的邮件")
    assert subjects(await office.say("<dialog.narrow>只看[这周](time)的")) == ["乙"]
    await office.say("<mail.mark>[这些](ref)[加星](flag)")
    assert office.count("INBOX", "FLAGGED UNSEEN") == office.count("INBOX", "FLAGGED") == 1


async def test_after_an_empty_list_those_are_not_an_earlier_one(office):
    await office.say("<mail.search>[韩梅](from)的邮件")
    await office.say("<mail.search>[高远](from)的邮件")
    assert (await office.say("<mail.delete>把[这些](ref)删了")).status == "needs_input"


async def test_a_preview_of_several_can_be_narrowed(office):
    await office.say("<mail.mark>[韩梅](from)的邮件[都](every)[加星](flag)")
    preview = await office.say("<dialog.narrow>只要[带附件](attached)的")
    assert "甲" in preview.text and "乙" not in preview.text


async def test_the_rest_is_the_list_less_what_was_just_dealt_with(office):
    await office.say("<mail.search>[韩梅](from)或[Nina](from)的邮件")
    await office.do("<mail.mark>[第一封](ordinal)[加星](flag)，<mail.move>其余[归档](archive)")
    assert (office.count("INBOX", "FLAGGED"), office.count("Archive")) == (1, 2)


async def test_a_preview_of_several_can_be_cut_to_some_places(office):
    await office.say("<mail.delete>[韩梅](from)的邮件[都](every)删了")
    preview = await office.say("<dialog.narrow>只要[第二封](ordinal)")
    assert "甲" in preview.text and "乙" not in preview.text


async def test_a_look_before_an_uncheckable_condition_does_not_become_its_test(office):
    reply = await office.say(
        "<mail.search>查[韩梅](from)的信，<chat.other>[要是](if)下雨<sms.send>叫[Nina](to)[带伞](body)"
    )
    assert reply.status == "declined"


async def test_unused_words_block_everything_until_the_user_waives_them(office):
    asked = await office.say("<mail.mark>[Nina](from)那封[加星](flag)，[顺便译成德文](unmet)")
    assert asked.status == "needs_input" and "“顺便译成德文”" in asked.text
    assert (await office.say("确认")).status == "needs_confirmation"
    assert office.count("INBOX", "FLAGGED") == 0
    await office.say("确认")
    assert office.count("INBOX", "FLAGGED") == 1


async def test_a_request_put_another_way_replaces_the_one_with_unused_words(office):
    await office.say("<mail.delete>删掉[没用的](unmet)邮件")
    assert "还没完成" not in (await office.say("<mail.search>[未读](unread)")).text


async def test_a_command_given_where_words_were_asked_for_is_previewed(office):
    await office.say("<sms.send>给[韩梅](to)发短信")
    reply = await office.say("<mail.move>把[Nina](from)那封[归档](archive)")
    assert (reply.status, office.count("INBOX")) == ("needs_confirmation", 4)


async def test_a_yes_with_a_condition_is_no_yes(office):
    await office.say("<sms.send>给[韩梅](to)发[好](body)")
    await office.say("<dialog.yes>行，如果她下午还没来就发")
    assert not office.texts


@pytest.mark.parametrize(
    ("sender", "to"), [("Nina", "+8613900000001"), ("高远", "+12025550111")], ids=["true", "false"]
)
async def test_a_condition_picks_one_branch(office, sender, to):
    await office.do(
        f"<mail.search>[要是](if)[{sender}](from)来过信，<sms.send>短信[韩梅](to)[到了](body)，"
        "<sms.send>[不然](else)发给[Nina](to)"
    )
    assert office.texts == [(to, "到了")]


async def test_a_false_condition_says_so_and_one_about_a_stranger_is_not_false(office):
    markup = "<mail.search>[如果](if)[{}](from)来过信，<mail.delete>就删掉"
    reply = await office.say(markup.format("高远"))
    assert reply.status == "done" and "不成立" in reply.text
    assert (await office.say(markup.format("欧阳锋"))).status == "declined"


async def test_a_total_skips_the_sheets_own_and_can_be_a_condition(desk):
    desk.keep("差旅.csv", '事由,金额\n机票,"1,200.5"\n住宿,800\n待定,另计\n合计,2000.5')
    reply = await desk.say("<drive.total>[差旅](file)的[金额](column)合计")
    assert "2000.5（2行）" in reply.text and "另计" in reply.text
    await desk.do(
        "<drive.total>[差旅](file)[金额](column)[超过两千](amount)[的话](if)"
        "<mail.send>把[表](file)发给[韩梅](to)"
    )
    assert attachments(desk.mails[0]) == ["差旅.csv"]


async def test_each_gets_only_their_own_file_under_one_preview(desk):
    for name in ("韩梅", "高远", "Nina Holt", "罗强"):
        desk.keep(f"考评/考评表_{name}.txt", f"{name}的评级")
    await desk.say(TEAM)
    await desk.do("<mail.send>[考评表](file)发给[小组](to)，[各发各的](own)，[高远](!to)除外")
    assert {mail["To"].addresses[0].username: attachments(mail) for mail in desk.mails} == {
        "hanmei": ["考评表_韩梅.txt"],
        "nina": ["考评表_Nina Holt.txt"],
    }


async def test_nothing_goes_if_someone_has_no_file_of_their_own(desk):
    desk.keep("考评表_韩梅.txt")
    reply = await desk.say("<mail.send>[考评表](file)发[韩梅](to)和[高远](to)，[各自的](own)")
    assert reply.status == "declined" and "高远" in reply.text


async def test_each_text_opens_with_its_own_name(desk):
    await desk.do("<sms.send>给[韩经理](to)和[苏建平](to)发[新年好](body)，[带称呼](salute)")
    assert [text for _, text in desk.texts] == ["韩经理，新年好", "苏建平，新年好"]


async def test_people_are_found_by_what_they_wrote_or_did_not(desk):
    asked = desk.receive(ME, "报名", hours=30, folder="Sent", To=f"{HANMEI}, {NINA}")
    desk.receive(NINA, "Count me in", References=asked)
    await desk.do("<sms.send>给[没回](silent)[报名](topic)邮件的人发[快回](body)")
    await desk.do("<sms.send>给发[count me in](topic)的[人](whoever)发[收到](body)")
    assert desk.texts == [("+8613900000001", "快回"), ("+12025550111", "收到")]


async def test_one_persons_number_goes_to_another(desk):
    await desk.do("<message.send>把[韩梅](person)的[电话](field)发给[Nina](to)")
    assert desk.texts == [("+12025550111", "韩梅 13900000001")]


async def test_a_forward_leaves_out_some_attachments_or_all(office):
    await office.do("<mail.forward>[Nina](from)的信转[韩梅](to)，别带[b.txt](drop)")
    await office.do("<mail.forward>[Nina](from)的信转[韩梅](to)，[不带附件](bare)")
    assert list(map(attachments, office.mails)) == [["c.txt"], []]


async def test_two_actions_on_one_file_both_happen(desk):
    desk.keep("扫描1.txt")
    desk.keep("税务/旧.txt")
    await desk.say("<drive.rename>[扫描1](file)改名[完税证明](name)，<drive.move>放到[税务](dest)")
    assert desk.files() == {"税务/完税证明.txt", "税务/旧.txt"}


async def test_a_whole_folder_is_attached_file_by_file_and_moved_as_one(desk):
    for path in ("投标/甲.txt", "投标/附/乙.txt", "旧档/丙.txt"):
        desk.keep(path, path)
    await desk.do("<mail.send>把[投标文件夹](file)发给[韩梅](to)")
    assert sorted(attachments(desk.mails[0])) == ["乙.txt", "甲.txt"]
    await desk.say("<drive.move>把[投标](file)整个文件夹移到[旧档](dest)")
    assert "旧档/投标/附/乙.txt" in desk.files()


async def test_a_draft_is_edited_sent_whole_and_leaves_drafts(desk):
    files = {"图.txt": b"x"}
    desk.receive(ME, "工期", "周四完工", folder="Drafts", To=HANMEI, Bcc=NINA, files=files)
    await desk.say("<mail.send_draft>把[工期](topic)的草稿发了，[周四](old)改[周五](new)")
    await desk.do("<dialog.amend>抄送[高远](cc)")
    [mail], [sent] = desk.mails, desk.smtp.received
    assert (words(mail).strip(), attachments(mail)) == ("周五完工", ["图.txt"])
    assert len(sent.recipients) == 3 and desk.count("Drafts") == 0


async def test_a_rule_that_holds_new_mail_holds_a_draft_too(new_desk):
    desk = await new_desk(takeover={"rules": [{"name": "外发", "skills": ["mail.send"]}]})
    desk.receive(ME, "工期", folder="Drafts", To=NINA)
    assert (await desk.do("<mail.send_draft>把草稿发了")).status != "done"
    assert not desk.mails


async def test_a_mail_folder_is_made_and_filled(office):
    await office.say(
        "<mail.mkdir>建个邮件文件夹[海外](name)，<mail.move>[Nina](from)的信放[进去](dest)"
    )
    assert office.count("海外") == 1


@pytest.mark.parametrize("when", ["初八上午9点", "下周一午饭后"])
async def test_a_time_that_is_half_read_schedules_nothing(desk, when):
    reply = await desk.say(f"<sms.send>[{when}](send_at)给[韩梅](to)发[好](body)")
    assert reply.status == "needs_input" and when in reply.text


async def test_thirty_recipients_fit_in_one_preview(desk):
    addresses = [f"person{n}@fjord.example" for n in range(30)]
    to = " ".join(f"[{address}](to)" for address in addresses)
    preview = await desk.say(f"<mail.send>mail {to} [hello](body)")
    assert preview.status == "needs_confirmation"
    assert all(address in preview.text for address in addresses)


async def test_all_and_the_earliest_are_true_of_the_whole_mailbox(desk):
    for n in range(230):
        desk.receive(HANMEI if n % 2 else NINA, f"巡检日报{n}号", hours=n + 1)
    await desk.sync()
    assert subjects(await desk.say("<mail.search>[最早](oldest)的一封")) == ["巡检日报229号"]
    asked = await desk.say("<mail.move>[巡检日报](topic)[都](every)[归档](archive)")
    assert asked.status == "needs_input" and "230" in asked.text
    pages = [await desk.say("<dialog.amend>[韩梅](from)的")]
    pages += [await desk.say("更多") for _ in range(3)]
    assert {page.status for page in pages} == {"needs_confirmation"}
    assert "115. " in pages[-1].text
    await desk.say("确认")
    assert desk.count("INBOX") == desk.count("Archive") == 115


async def test_all_files_are_more_than_the_best_ranked(desk):
    for n in range(95):
        desk.keep(f"回单/银行回单{n}.txt", str(n))
    await desk.sync()
    assert "95个文件" in (await desk.say("<drive.search>找[银行回单](file)")).text
