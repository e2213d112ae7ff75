"""Several things in one action, and what is kept out of it."""

from tests.support.desk import attachments

HANMEI, NINA = "韩梅 <hanmei@qingtian.example>", "Nina Holt <nina@fjord.example>"


async def test_an_exception_that_names_another_mail_is_kept_to(desk):
    for subject in ("巡检日报一", "巡检日报二", "年度预算"):
        desk.receive(HANMEI, subject)
    await desk.do("<mail.move>[巡检日报](topic)[都](every)[归档](archive)，[预算](except)别动")
    assert (desk.count("INBOX"), desk.count("Archive")) == (1, 2)


async def test_an_exception_that_names_nothing_is_asked_about(desk):
    for name in ("底稿1.txt", "底稿2.txt"):
        desk.keep(name)
    reply = await desk.say("<drive.delete>[底稿](file)[都](every)删了，[盖过章的](except)留着")
    assert reply.status == "needs_input" and "盖过章的" in reply.text


async def test_an_excepted_sender_who_is_nobody_is_a_description(desk):
    desk.receive(NINA, "Tide tables")
    desk.receive(NINA, "Harbour fees")
    await desk.do("<mail.move>[archive](archive) [all](every) from [Nina](from) but [Tide](!from)")
    assert desk.count("Archive", 'SUBJECT "Harbour"') == desk.count("Archive") == 1


async def test_one_senders_mails_and_one_about_a_topic_are_two_sets(desk):
    desk.receive(HANMEI, "排班")
    desk.receive(NINA, "运费调整")
    desk.receive(NINA, "船期")
    await desk.do("<mail.mark>[韩梅](from)的邮件和[运费调整](topic)那封[加星](flag)")
    assert desk.count("INBOX", "FLAGGED") == 2


async def test_screenshots_are_not_all_pictures_and_a_joiner_starts_another_file(desk):
    for name in ("草图.txt", "截图3.png", "工牌.png"):
        desk.keep(name)
    await desk.do("<drive.delete>[草图](file)和[截图](detail)[都](every)删掉")
    assert {name for name in desk.files() if "/" not in name} == {"工牌.png"}


async def test_each_of_several_mails_is_forwarded_under_its_own_subject(desk):
    desk.receive(NINA, "船期", hours=2, files={"a.txt": b"a"})
    desk.receive(NINA, "运费", hours=1)
    await desk.do("<mail.forward>[Nina](from)的信[都](every)转给[韩梅](to)和[高远](to)")
    sent = {mail["Subject"]: (attachments(mail), len(mail["To"].addresses)) for mail in desk.mails}
    assert sent == {"Fwd: 船期": (["a.txt"], 2), "Fwd: 运费": ([], 2)}


async def test_deleting_an_attachment_at_a_preview_leaves_the_file_on_the_drive(desk):
    for name in ("章程.txt", "名册.txt"):
        desk.keep(name, name)
    await desk.say("<mail.send>把[章程](file)和[名册](file)发给[韩梅](to)")
    await desk.do("<drive.delete>[名册](file)删掉")
    assert attachments(desk.mails[0]) == ["章程.txt"] and "名册.txt" in desk.files()


async def test_a_folder_that_is_not_on_the_drive_may_be_in_the_mailbox(desk):
    desk.receive(NINA, "船期")
    await desk.say("<mail.mkdir>建[海外](name)，<mail.move>[Nina](from)的信放[过去](dest)")
    assert "船期" in (await desk.say("<drive.list>[海外](folder)里有什么")).text


async def test_an_excepted_month_is_the_one_in_the_name(desk):
    for month in (1, 2, 3):
        desk.keep(f"{month}月考勤.txt")
    await desk.do("<drive.delete>[考勤](file)[都](every)删了，[2月](!time)的别动")
    assert {name for name in desk.files() if "/" not in name} == {"2月考勤.txt"}


async def test_two_opposite_filters_joined_by_and_are_both_meant(desk):
    desk.receive(HANMEI, "排班")
    desk.receive(NINA, "船期")
    assert "2封" in (await desk.say("<mail.search>[内部](inside)和[外部](outside)的邮件")).text
