"""Which words name an event, and which change it. It is 10:00 on Wednesday 10 June."""

from tests.support.desk import clauses_of
from tests.support.meetings import GAOYUAN, HANMEI, NINA, book, booked, people


async def torn(desk, first, second):
    """Say what the parser reads in two ways."""
    [one], [other] = clauses_of(first, 0.5), clauses_of(second, 0.45)
    desk.script.readings[one.text] = [one.but(rivals=[other])]
    return await desk.say(one.text)


async def test_a_time_in_the_reason_is_not_the_new_time(desk):
    book(desk, "供应商面谈", "11 15:00")
    said = "<calendar.change>我[周四上午](start)要出去，[面谈](event)往后推[半小时](shift)"
    assert "只当作说明" in (await desk.say(said)).text
    await desk.say("确认")
    assert booked(desk) == [("供应商面谈", "11 15:30", "11 16:30")]


async def test_a_time_before_the_title_names_the_event(desk):
    book(desk, "晚宴", "11 18:00")
    book(desk, "晚宴", "12 18:00")
    await desk.say("<calendar.change>[周五](start)的[晚宴](event)推迟[半小时](shift)")
    assert booked(desk) == [("晚宴", "11 18:00", "11 19:00"), ("晚宴", "12 18:30", "12 19:30")]


async def test_the_afternoon_that_it_is_in_already_is_not_asked_about(desk):
    book(desk, "demo", "12 14:00")
    await desk.say(
        "<calendar.change>move the [demo](event) on [Friday afternoon](start) to [Room 4](venue)"
    )
    assert booked(desk) == [("demo", "12 14:00", "12 15:00")]
    assert desk.calendar.events()[0]["LOCATION"] == "Room 4"


async def test_a_new_time_that_comes_first_is_still_the_new_time(desk):
    book(desk, "评审", "11 14:00")
    await desk.say("<calendar.change>改到[周五](start)吧，[评审](event)地点换[三楼](venue)")
    assert booked(desk) == [("评审", "12 14:00", "12 15:00")]


async def test_on_the_calendar_is_not_last_week(desk):
    book(desk, "团建", "12 14:00")
    await desk.say("<calendar.change>日历[上周五](when)的[团建](event)，地点改成[南湖](venue)")
    assert desk.calendar.events()[0]["LOCATION"] == "南湖"


async def test_it_is_a_change_if_the_event_exists_and_else_a_new_one(desk):
    add = "<calendar.add>[周五下午三点](start)的[茶话会](event)在[{}](venue)"
    change = "<calendar.change>[周五下午三点](when)的[茶话会](event)在[{}](venue)"
    for place in ("露台", "食堂"):
        assert (await torn(desk, add.format(place), change.format(place))).status == "done"
        assert [one["LOCATION"] for one in desk.calendar.events()] == [place]


async def test_words_of_change_find_the_event_though_the_parser_saw_a_new_one(desk):
    book(desk, "运价谈判", "11 10:00", 60, *people(HANMEI))
    await desk.do("<calendar.add>[周四](start)的[谈判](event)把[高远](to)也拉上")
    [event] = desk.calendar.events()
    assert {one.email for one in event.attendees} >= {HANMEI, GAOYUAN}


async def test_move_it_takes_the_time_that_was_asked_for(desk):
    book(desk, "Call", "12 10:00", 30, *people(NINA))
    for said, start in {
        "[Nina](attendee) asked to push [Friday](when)'s call to 11. That's fine, move it": "11:00",
        "[Nina](attendee) asks whether we can do 4:30pm instead, please change it": "16:30",
        "[Nina](attendee)想把[周五](when)的会改到下午两点，可以，改吧": "14:00",
    }.items():
        await desk.do(f"<calendar.change>{said}")
        assert booked(desk)[0][1] == f"12 {start}", said


async def test_people_named_apart_must_all_be_in_it_and_those_in_a_list_need_not(desk):
    book(desk, "周会", "11 09:00", 60, *people(HANMEI))
    book(desk, "报价", "11 14:00", 60, *people(HANMEI, NINA))
    both = await desk.say("<calendar.list>[韩梅](attendee)问，见[Nina](attendee)是哪天")
    assert ("报价" in both.text, "周会" in both.text) == (True, False)
    either = await desk.say("<calendar.list>有[韩梅](attendee)或[Nina](attendee)的会")
    assert "2个日程" in either.text


async def test_an_all_day_trip_does_not_say_when_the_flight_is(desk):
    book(desk, "深圳出差", "15")
    asked = "<calendar.list>[下周一](when)[飞深圳](event)是几点的"
    assert "没有写几点" in (await desk.say(asked)).text
    desk.receive("订票 <t@air.example>", "出票通知", "6月15日飞深圳的航班11:35起飞。")
    await desk.sync()
    assert "11:35" in (await desk.say(asked)).text
