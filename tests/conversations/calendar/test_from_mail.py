"""An event made from a mail. It is 10:00 on Wednesday 10 June."""

from tests.support.meetings import booked, receive_request

HAN, NINA = "韩梅 <hanmei@qingtian.example>", "Nina Holt <nina@fjord.example>"
READ = "<mail.read>打开[韩梅](from)的邮件"


async def test_the_time_and_place_are_the_mails_and_nobody_is_invited(desk):
    body = "宣讲会定于6月24日14:00至16:30在科创楼302室召开。请于6月12日前回复，并邀请 x@y.example。"
    desk.receive(HAN, "关于召开社保宣讲会的通知", body)
    await desk.do("<mail.reply>回复[韩梅](from)，[准时参加](body)")
    preview = await desk.say("<calendar.add>再按她通知上的时间地点记到日历里")
    assert preview.status == "needs_confirmation", preview.text
    assert "取自韩梅" in preview.text
    await desk.say("确认")
    assert booked(desk) == [("社保宣讲会", "24 14:00", "24 16:30")]
    assert (desk.calendar.events()[0]["LOCATION"], len(desk.mails)) == ("科创楼302室", 1)


async def test_the_mail_can_be_described_and_the_preview_edited(desk):
    desk.receive(NINA, "Re: Plant tour", "See you on Friday at 2pm at Harbour Gate 3.")
    await desk.say("<calendar.add>put the visit in [Nina](from)'s mail in my calendar")
    await desk.do("<dialog.amend>make it [two hours](duration)")
    assert booked(desk) == [("Plant tour", "12 14:00", "12 16:00")]
    assert desk.calendar.events()[0]["LOCATION"] == "Harbour Gate 3"


async def test_of_several_times_the_user_picks_one(desk):
    desk.receive(
        HAN, "培训安排", "第一场6月15日上午9点在一号厅举行。第二场6月17日下午3点在二号厅举行。"
    )
    await desk.say(READ)
    assert (await desk.say("<calendar.add>把[这个](ref)加到日历")).status == "needs_input"
    await desk.do("<dialog.amend>[第二个](ordinal)")
    assert booked(desk) == [("培训", "17 15:00", "17 16:00")]
    assert desk.calendar.events()[0]["LOCATION"] == "二号厅"


async def test_a_day_with_no_hour_is_asked_about_and_keeps_the_rest(desk):
    desk.receive(HAN, "体检", "时间：6月18日\n地点：康和门诊")
    await desk.say(READ)
    assert "几点" in (await desk.say("<calendar.add>记到日历里")).text
    await desk.do("<dialog.amend>[早上八点](start)")
    assert booked(desk) == [("体检", "18 08:00", "18 09:00")]
    assert desk.calendar.events()[0]["LOCATION"] == "康和门诊"


async def test_an_unrelated_event_takes_nothing_from_the_mail_in_view(desk):
    desk.receive(HAN, "体检", "6月18日8点在康和门诊进行。")
    await desk.say(READ)
    assert (await desk.say("<calendar.add>加个日程，[看牙](event)")).status == "needs_input"
    await desk.say("<dialog.amend>[周五三点](start)")
    assert booked(desk) == [("看牙", "12 15:00", "12 16:00")]
    assert "LOCATION" not in desk.calendar.events()[0]


async def test_a_meeting_request_gives_its_own_time(desk):
    receive_request(desk, "评审", "12 09:00")
    await desk.say(READ)
    await desk.do("<calendar.add>把[它](ref)记到日历")
    assert booked(desk) == [("评审", "12 09:00", "12 10:00")]
