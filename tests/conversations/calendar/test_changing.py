"""Moving and cancelling. It is 10:00 on Wednesday 10 June."""

from tests.support.desk import ME
from tests.support.meetings import GAOYUAN, HANMEI, NINA, book, booked, carried, people, posted

WEEKLY = "RRULE:FREQ=WEEKLY"


async def test_a_moved_event_keeps_its_length_and_is_mailed_again(desk):
    book(desk, "预算评审", "11 14:00", 45, "X-ROOM:7", *people(HANMEI))
    await desk.do("<calendar.change>[预算评审会](event)改到[周五](start)")
    assert booked(desk) == [("预算评审", "12 14:00", "12 14:45")]
    assert posted(desk) == [("REQUEST", HANMEI)]
    assert carried(desk.mails[0]).events[0]["SEQUENCE"] == 1
    assert desk.calendar.events()[0]["X-ROOM"] == "7"


async def test_words_for_a_new_time_leave_the_rest_as_it_was(desk):
    book(desk, "写材料", "11 14:00", 60, *people(HANMEI))
    for said, times in {
        "往后推[半小时](shift)": ("11 14:30", "11 15:30"),
        "延长[半小时](duration)": ("11 14:30", "11 16:00"),
        "缩短到[一小时](duration)": ("11 14:30", "11 15:30"),
        "改到[五点](start)结束": ("11 14:30", "11 17:00"),
        "改到[九点](start)": ("11 09:00", "11 11:30"),
        "挪到[下周](start)": ("18 09:00", "18 11:30"),
        "改到[明天同一时间](start)": ("11 09:00", "11 11:30"),
        "改成[全天](duration)": ("11", "12"),
    }.items():
        await desk.do(f"<calendar.change>[写材料](event){said}")
        assert booked(desk) == [("写材料", *times)], said


async def test_an_old_time_and_a_new_are_not_one_period(desk):
    book(desk, "review", "11 14:00")
    await desk.say(
        "<calendar.change>move the [review](event) from [Thursday](when) to [Friday at 9](start)"
    )
    assert booked(desk) == [("review", "12 09:00", "12 10:00")]


async def test_a_no_to_a_cancellation_says_that_the_event_stays(desk):
    book(desk, "面试", "10 15:00")
    await desk.say("<calendar.cancel>取消[面试](event)")
    reply = await desk.say("取消")
    assert (reply.status, len(booked(desk))) == ("cancelled", 1)
    assert "日历没有动" in reply.text


async def test_to_clear_today_leaves_what_is_over(desk):
    book(desk, "晨会", "10 08:30", 30, *people(HANMEI))
    book(desk, "面试", "10 15:00")
    await desk.do("<calendar.cancel>[今天](when)的会[都](every)取消")
    assert (booked(desk), posted(desk)) == ([("晨会", "10 08:30", "10 09:00")], [])


async def test_someone_elses_change_since_the_preview_is_shown_and_not_overwritten(desk):
    book(desk, "预算评审", "11 14:00", 60, *people(HANMEI), uid="u")
    await desk.say("<calendar.change>[预算评审](event)地点改[二楼](venue)")
    book(desk, "预算评审", "11 16:00", 60, *people(HANMEI, NINA), uid="u")
    again = await desk.say("确认")
    assert (again.status, posted(desk)) == ("needs_confirmation", [])
    assert NINA in again.text
    await desk.say("确认")
    assert booked(desk) == [("预算评审", "11 16:00", "11 17:00")]


async def test_a_guest_who_is_taken_off_gets_a_cancellation(desk):
    book(desk, "预算评审", "11 14:00", 60, *people(HANMEI, GAOYUAN))
    await desk.do("<calendar.change>[预算评审](event)去掉[高远](drop)，加上[Nina](also_to)")
    assert posted(desk) == [("REQUEST", HANMEI, NINA), ("CANCEL", GAOYUAN)]


async def test_someone_elses_event_is_never_moved_and_only_declined(desk):
    book(desk, "消防培训", "11 09:00", 60, *people(ME, GAOYUAN, host=HANMEI))
    reply = await desk.say("<calendar.change>[消防培训](event)改到[周五](start)")
    assert (reply.status, HANMEI in reply.text) == ("declined", True)
    await desk.do("<calendar.cancel>取消[消防培训](event)")
    assert (booked(desk), posted(desk)) == ([], [("DECLINED", HANMEI)])


async def test_a_series_is_asked_about_unless_the_words_say_how_much(desk):
    book(desk, "周会", "05 16:00", 30, WEEKLY, *people(GAOYUAN))
    assert (await desk.say("<calendar.cancel>取消[周会](event)")).status == "needs_input"
    await desk.say("<dialog.amend>[就这次](once)")
    await desk.say("确认")
    assert [f"{one:%d}" for one in desk.calendar.events()[0].exdates] == ["12"]
    assert "RECURRENCE-ID" in carried(desk.mails[0]).events[0]
    await desk.do("<calendar.change>[下周](when)的[周会](event)改到[三点](start)")
    assert ("周会", "19 15:00", "19 15:30") in booked(desk)
    await desk.do("<calendar.cancel>[从7月起](when)[周会](event)[都不开](series)了")
    assert "周会" in (await desk.say("<calendar.list>[6月26日](when)有什么")).text
    assert "周会" not in (await desk.say("<calendar.list>[7月](when)有什么")).text
    await desk.say("<calendar.cancel>取消[周会](event)")
    await desk.say("1")
    await desk.say("确认")
    assert booked(desk) == []
    assert [kind for kind, _ in posted(desk)] == ["CANCEL", "REQUEST", "REQUEST", "CANCEL"]


async def test_several_are_cancelled_under_one_preview_less_those_spared(desk):
    book(desk, "Fjord renewal", "15 14:00", 60, *people(NINA))
    book(desk, "Fjord demo", "16 14:00", 60, *people(NINA, HANMEI))
    book(desk, "Fjord lunch", "17 12:00", 60, *people(NINA))
    book(desk, "预算评审", "16 10:00", 60, *people(HANMEI))
    await desk.say("<calendar.cancel>把[下周](when)和[Nina](attendee)的会[都](every)取消")
    await desk.say("<dialog.amend>[lunch](drop)留着")
    await desk.say("确认")
    assert [title for title, *_ in booked(desk)] == ["Fjord lunch", "预算评审"]
    assert posted(desk) == [("CANCEL", NINA), ("CANCEL", HANMEI, NINA)]


async def test_each_day_goes_with_its_own_title_and_a_doubt_is_asked_about(desk):
    for title, start in (
        ("面试", "11 10:00"),
        ("面试", "12 10:00"),
        ("路演", "12 15:00"),
        ("面试", "15 14:00"),
    ):
        book(desk, title, start)
    await desk.do("<calendar.cancel>取消[周四](when)的[面试](event)和[周五](when)的[路演](event)")
    assert (await desk.say("<calendar.cancel>取消[面试](event)")).status == "needs_input"
    await desk.say("<dialog.amend>[周一](choice)那个")
    await desk.say("确认")
    assert booked(desk) == [("面试", "12 10:00", "12 11:00")]


async def test_skipped_days_of_the_users_own_series_are_put_back_together(desk):
    book(desk, "晨跑", "08 07:00", 30, "RRULE:FREQ=DAILY")
    await desk.do("<calendar.cancel>[周末](when)的[晨跑](event)[都](every)取消")
    assert len(desk.calendar.events()[0].exdates) == 2
    await desk.say("<history.undo>撤销")
    assert desk.calendar.events()[0].exdates == []


async def test_those_who_were_in_a_cancelled_event_can_still_be_texted(desk):
    book(desk, "预算评审", "11 14:00", 60, *people(HANMEI))
    await desk.do(
        "<calendar.cancel>取消[预算评审](event)，<sms.send>给[参会人](attending)发短信[改天](body)"
    )
    await desk.say("确认")
    assert desk.texts == [("+8613900000001", "改天")]


async def test_a_new_time_alone_moves_the_event_in_view_however_it_was_read(desk):
    book(desk, "康复理疗", "11 14:00")
    await desk.say("<calendar.list>[去医院](event)是几点，就那个[康复理疗](event)")
    await desk.say("<dialog.narrow>推到[五点](time)吧")
    assert booked(desk) == [("康复理疗", "11 17:00", "11 18:00")]
    await desk.say("<calendar.change>还是挪到[4点](start)吧", 0.5)
    assert booked(desk) == [("康复理疗", "11 16:00", "11 17:00")]
