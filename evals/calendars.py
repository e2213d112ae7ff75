"""The office's calendar: events as Radicale stores them, and what has changed among them."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time, tzinfo
from pathlib import Path
from typing import Any

from icalendar import Calendar, Event, vCalAddress, vRecur

Fields = dict[str, Any]

EVENT_FILES = "[!.]*"  # Radicale's own files begin with a dot


def uid(event_id: str) -> str:
    return f"{event_id.encode().hex()}@world.example"


def to_ical(spec: Fields, zone: tzinfo, organizer: str, method: str = "") -> bytes:
    """An event of world.yaml as iCalendar. With a `method`, it is fit to travel in a mail."""
    calendar, event = Calendar(), Event()
    calendar.add("prodid", "-//Office//EN")
    calendar.add("version", "2.0")
    if method:
        calendar.add("method", method)
    event.add("uid", uid(spec["id"]))
    event.add("dtstamp", datetime(2020, 1, 1, tzinfo=zone))
    event.add("summary", spec["title"])
    for name in ("start", "end"):
        moment = datetime.fromisoformat(spec[name]).replace(tzinfo=zone)
        all_day = " " not in spec[name]
        event.add(f"dt{name}", moment.date() if all_day else moment)
    if "location" in spec:
        event.add("location", spec["location"])
    if "repeats" in spec:
        event.add("rrule", vRecur.from_ical(spec["repeats"]))
    if "attendees" in spec:
        event.add("organizer", f"mailto:{spec.get('organizer', organizer)}")
        for address in spec["attendees"]:
            event.add("attendee", f"mailto:{address}")
    calendar.add_component(event)
    calendar.add_missing_timezones()
    return bytes(calendar.to_ical())


def invitation_kind(source: bytes) -> str:
    """`request` or `cancel` from an organizer; from an attendee, the answer, such as `accepted`."""
    calendar = Calendar.from_ical(source)
    method = str(calendar["method"])
    if method == "REPLY":
        return str(_attendees(calendar.events[0])[0].params["PARTSTAT"]).lower()
    return method.lower()


def _attendees(event: Event) -> list[vCalAddress]:
    listed = event.get("attendee", [])
    return listed if isinstance(listed, list) else [listed]


class StoredCalendar:
    """One user's calendar folder, and the events that it holds when a scenario begins."""

    def __init__(self, folder: Path, events: dict[str, bytes], zone: tzinfo, user: str) -> None:
        self._folder, self._events, self._zone, self._user = folder, events, zone, user
        self._before = dict(map(self._read, events.values()))

    def reset(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / ".Radicale.props").write_text(json.dumps({"tag": "VCALENDAR"}))
        for file in self._folder.glob(EVENT_FILES):
            file.unlink()
        for event_id, source in self._events.items():
            (self._folder / f"{event_id.encode().hex()}.ics").write_bytes(source)

    def changes(self) -> Iterator[tuple[str, Fields]]:
        stored = dict(self._read(file.read_bytes()) for file in self._folder.glob(EVENT_FILES))
        for event_id in self._events:
            before, after = self._before[uid(event_id)], stored.pop(uid(event_id), None)
            if after is None or after["cancelled"]:
                yield "event_removed", {"event": event_id}
            elif changed := {name: value for name, value in after.items() if value != before[name]}:
                yield "event_changed", {"event": event_id, **changed}
        yield from (("event_added", added) for added in stored.values())

    def _read(self, source: bytes) -> tuple[str, Fields]:
        """An event's UID, and the fields that a scenario can name."""
        events = Calendar.from_ical(source).events
        event, *overrides = sorted(events, key=lambda one: "recurrence-id" in one)
        addresses = {address.lower().removeprefix("mailto:") for address in _attendees(event)}
        return str(event["uid"]), {
            "title": str(event.get("summary", "")),
            "start": self._local(event.start),
            "end": self._local(event.end),
            "location": str(event.get("location", "")),
            "attendees": sorted(addresses - {self._user}),
            "repeats": event["rrule"]["FREQ"][0].lower() if "rrule" in event else False,
            "skipped": sorted(self._local(day).split()[0] for day in event.exdates),
            "overridden": sorted(self._local(one.start) for one in overrides),
            "cancelled": event.get("status") == "CANCELLED",
        }

    def _local(self, value: date) -> str:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        if moment.tzinfo:
            moment = moment.astimezone(self._zone)
        return f"{moment:%Y-%m-%d %H:%M}"
