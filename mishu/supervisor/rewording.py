"""What an edit does to the words of a message, whichever slot the parser put its own words in."""

import re
from datetime import datetime

from mishu.intent.clause import Clause, Slot
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.state import Job
from mishu.text.folding import fold
from mishu.text.rewording import appended, prepended, replaced, rewording_words, says, with_detail
from mishu.text.times import is_only_a_time

ADDITIONS = ("append", "prepend", "place_line", "time_line")
_WORDS = ("body", "new", "append", "prepend", "gist")
_TIMES = ("start", "when", "time")
_QUOTED = re.compile(r"[“\"「‘'](.+)[”\"」’']", re.DOTALL)


def as_meant(job: Job, change: Clause, now: datetime) -> Clause:
    """The edit, with words to add marked as such. Call it before it is taken for an answer."""
    goal = job.task.goal
    traits = vocabulary().traits(goal.skill)
    body = goal.args.get("body") or job.task.unworded
    is_dictated = not (body or (job.waiting and job.waiting.preview))  # it was asked for
    if not (traits.medium or traits.finishes) or change.skill != acts.AMEND or is_dictated:
        return change
    change = _with_places(_with_details(change, body, now))
    if goal.args.get("body") or not job.task.unworded or change.has("body", "gist"):
        return change
    return _on_the_earlier_words(change, job.task.unworded)


def added_to(body: str, change: Clause) -> str:
    for detail in rewording_words()["details"]:
        for value in change.all(f"{detail}_line"):
            body = with_detail(body, detail, value)
    for words in change.all("append"):
        body = appended(body, words)
    return prepended(body, " ".join(change.all("prepend")))


def _on_the_earlier_words(change: Clause, body: str) -> Clause:
    """Words that Mishu could not rewrite are still what an edit is about."""
    changed = body
    for old, new in zip(change.all("old"), change.all("new"), strict=False):
        changed = replaced(changed, old, new)
    if (changed := added_to(changed, change)) == body:
        return change
    return change.without(*ADDITIONS, "old", "new").implying("body", changed)


def _with_places(change: Clause) -> Clause:
    """Words that are told where to go, as by "at the end", replace nothing."""
    words = [slot for slot in change.slots if slot.name in _WORDS and slot.end > slot.start]
    if len(words) != 1 or change.has("old"):
        return change
    slot = _without_directions(words[0])
    around = f"{change.text[: slot.start]} {change.text[slot.end :]}"
    is_quoted = _QUOTED.fullmatch(change.text[max(slot.start - 1, 0) : slot.end + 1])
    if says("replacing", around) or (slot.name == "gist" and not is_quoted):
        return change
    ends, starts = (says(name, around) for name in ("at_the_end", "at_the_start"))
    if says("adding", around) and bool(ends) != bool(starts):
        slot = slot.called("append" if ends else "prepend")
    elif says("adds_anywhere", around) and slot.name != "prepend":
        slot = slot.called("append")
    else:
        return change
    return change.but(slots=[slot if one is words[0] else one for one in change.slots])


def _without_directions(slot: Slot) -> Slot:
    """For a slot that has taken in the "add" or the "at the end" around it."""
    before, after = says("before_the_words", slot.text), says("after_the_words", slot.text)
    if slot.start or not before or before.start():
        before = None
    if not (before or (after and _QUOTED.fullmatch(slot.text[: after.start()]))):
        return slot
    start, end = before.end() if before else 0, after.start() if after else len(slot.text)
    if quoted := _QUOTED.fullmatch(slot.text, start, end):
        start, end = quoted.span(1)
    place = {"start": slot.start + start, "end": slot.start + end}
    return slot.model_copy(update=place | {"text": slot.text[start:end]}) if start < end else slot


def _with_details(change: Clause, body: str, now: datetime) -> Clause:
    """A message has no place or time of its own, so one that is given is for its words."""
    slots, words = list(change.slots), rewording_words()
    for detail, declared in words["details"].items():
        given = rf"(?:^|(?<=[,;。]))[再还把]?(?:the )?(?:{declared['named']}){words['given']}"
        if not (found := re.search(given, fold(change.text), re.ASCII)):
            is_named = re.search(declared["named"], fold(change.text_outside()), re.ASCII)
            has_a_line = any(label in body for label in declared["label"].values())
            if is_named and has_a_line and len(change.all("new")) == 1 and not change.has("old"):
                slots = [
                    one.called(f"{detail}_line") if one.name == "new" else one for one in slots
                ]
            continue
        start, end = found.span(1)
        value = change.text[start:end].strip(' .“”"')
        line = Slot(name=f"{detail}_line", text=value, start=found.start(), end=end)
        inside = [one for one in slots if one.overlaps(line)]
        is_more = any(one.start < line.start or one.end > end + 1 for one in inside)
        if not (is_more or any(one.name in ("address", "old") for one in inside) or "@" in value):
            slots = [*(one for one in slots if one not in inside), line]

    def placed(slot: Slot) -> Slot:
        if detail := vocabulary().slot(slot.name).as_line:
            return slot.called(f"{detail}_line")
        if slot.name not in _TIMES or not is_only_a_time(slot.text, now):
            return slot
        around = change.text_outside()
        if says("replacing", around):
            return slot.called("new")
        names_it = re.search(words["details"]["time"]["named"], fold(around), re.ASCII)
        return slot.called("time_line") if names_it or says("adding", around) else slot

    return change.but(slots=sorted(map(placed, slots), key=lambda one: one.start))
