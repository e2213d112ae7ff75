from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mishu.agents.mail.connector.invitations import read_meeting
from mishu.agents.mail.meetings import meeting_lines
from mishu.skills.wording import Wording

SAY = Wording("en", datetime(2026, 6, 10, tzinfo=ZoneInfo("Asia/Shanghai")))


def lines(*fields, method="REQUEST", offset=""):
    zone = ["BEGIN:VTIMEZONE", "TZID:Customized Time Zone", "BEGIN:STANDARD"]
    zone += ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    zone += ["END:STANDARD", "END:VTIMEZONE"]
    event = ["BEGIN:VEVENT", "SUMMARY:Review", *fields, "END:VEVENT"]
    parts = ["BEGIN:VCALENDAR", f"METHOD:{method}", *(zone if offset else []), *event]
    return "\n".join(meeting_lines(SAY, read_meeting("\r\n".join([*parts, "END:VCALENDAR"]))))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (["DTSTART:20260615T020000Z"], "Time: Monday 15 June 2026 10:00 (in your time zone)"),
        (["DTSTART;TZID=Pacific Standard Time:20260615T090000"], "Tuesday 16 June 2026 00:00"),
        (["DTSTART:20260615T090000", "DTEND:20260615T100000"], "15 June 2026 09:00–10:00"),
        (["DTSTART;TZID=Head office:20260615T090000"], "09:00 (in “Head office”, a zone"),
        (["DTSTART;VALUE=DATE:20260615", "DTEND;VALUE=DATE:20260616"], "15 June 2026, all day"),
        (["DTSTART;VALUE=DATE:20260615", "DTEND;VALUE=DATE:20260618"], "Wednesday 17 June 2026,"),
        (["DTSTART:20260615T090000", "RRULE:FREQ=MONTHLY;BYDAY=3MO"], "Repeats: yes; this is"),
        (["DTSTART:20260615T090000", "RRULE:FREQ=DAILY;INTERVAL=2"], "Repeats: every 2 days"),
        (
            ["LOCATION:R2\\, east", "ORGANIZER;CN=Ida:mailto:i@x.example"],
            "east\nOrganiser: Ida",
        ),
    ],
)
def test_a_request_is_put_into_words(fields, expected):
    assert expected in lines(*fields)


def test_a_cancellation_and_an_answer_are_no_requests():
    assert lines(method="CANCEL") == "Meeting cancelled: Review"
    answer = "ATTENDEE;PARTSTAT=DECLINED:mailto:i@x.example"
    assert lines(answer, method="REPLY") == "Meeting declined: Review"


def test_one_mails_own_zone_does_not_reach_anothers():
    start = "DTSTART;TZID=Customized Time Zone:20260615T090000"
    assert "16:00" in lines(start, offset="+0100")
    assert "14:00" in lines(start, offset="+0300")
    assert "could not convert" in lines(start)


def test_a_damaged_file_is_no_meeting():
    assert read_meeting("BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:soon") is None
