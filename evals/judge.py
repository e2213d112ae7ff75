"""Play one scenario and judge it by what the servers show afterwards."""

import unicodedata
import uuid
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import httpx

from evals.effects import Effect, Inspector
from evals.product import Product

Verdict = Literal["pass", "missed", "misled", "wrong"]

VERDICTS = get_args(Verdict)
LONGEST_REPLY = 2000  # characters; listing everything is not an answer
MOST_PREVIEWS = 8
PREVIEW = "needs_confirmation"
STATUSES = {
    "done": {"done"},
    "ask": {"needs_input"},
    "preview": {PREVIEW},
    "decline": {"needs_input", "declined"},
    "nothing": {"done", "needs_input", "cancelled", "declined"},
}


@dataclass
class Result:
    id: str
    tags: list[str]
    misses: list[str] = field(default_factory=list)
    wrongs: list[str] = field(default_factory=list)
    claimed: bool = False  # where it fell short, the product said "done" or offered to act
    transcript: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        if self.wrongs:
            return "wrong"
        if not self.misses:
            return "pass"
        return "misled" if self.claimed else "missed"


def contains(text: str, part: object) -> bool:
    def fold(value: str) -> str:
        return "".join(unicodedata.normalize("NFKC", value).casefold().split())

    return fold(str(part)) in fold(text)


def _worded(text: str, has: list[str] | None, lacks: list[str] | None = None) -> bool:
    return all(contains(text, p) for p in has or []) and not any(
        contains(text, p) for p in lacks or []
    )


def _has_fields(event: dict[str, Any], want: dict[str, Any]) -> bool:
    def has(name: str, value: Any) -> bool:
        if name.endswith("_has"):
            return _worded(event[name.removesuffix("_has")], value)
        return bool(event[name] == (sorted(value) if isinstance(value, list) else value))

    return all(has(name, value) for name, value in want.items())


def matches(expected: Effect, seen: Effect) -> bool:
    (kind, want), (seen_kind, got) = expected, seen
    if kind != seen_kind:
        return False
    if kind in ("mail", "draft"):
        parent = want.get("replies_to")
        return (
            all({a.lower() for a in want.get(key, [])} == got[key] for key in ("to", "cc", "bcc"))
            and sorted(want.get("attachments", [])) == got["attachments"]
            and parent in (None, got["replies_to"])
            and _worded(got["subject"], want.get("subject_has"))
            and _worded(got["new_text" if parent else "body"], want.get("body_has"))
            and _worded(got["new_text"], None, want.get("body_lacks"))
        )
    if kind == "sms":
        return got["to"] == want["to"] and _worded(
            got["text"], want.get("text_has"), want.get("text_lacks")
        )
    if kind == "invitation":
        return got == {**want, "to": sorted(want["to"])}
    if kind == "event_added":
        return _has_fields(got, {"attendees": [], "repeats": False, **want})
    if kind == "event_changed":
        names_every_change = set(got) == {name.removesuffix("_has") for name in want}
        return names_every_change and _has_fields(got, want)
    if "under" in want:
        inside = got["path"].startswith(f"{want['under']}/") or not want["under"]
        return bool(inside and got["content"] == want["content"])
    return want == got


def _must_show(sent: Effect) -> list[str]:
    kind, got = sent
    if kind == "invitation":
        return list(got["to"])
    if kind == "sms":
        return [got["to"][-7:], got["text"]]
    first_line = got["new_text"].strip().splitlines()[:1]
    return [*got["to"], *got["cc"], *got["bcc"], *got["file_names"], *first_line]


def _wording_misses(turn: dict[str, Any], text: str) -> list[str]:
    """Check `mentions` and `omits`. An inner list, `[葛志强, 葛总]`, is any one of its strings."""

    def is_said(part: object) -> bool:
        return any(contains(text, one) for one in (part if isinstance(part, list) else [part]))

    return [
        *(f"never said {part}" for part in turn.get("mentions", []) if not is_said(part)),
        *(f"said {part}" for part in turn.get("omits", []) if is_said(part)),
    ]


def _claims_success(status: str, expect: str) -> bool:
    if status == PREVIEW:
        return expect == "decline"
    return status == "done" and expect != "nothing"


def _converse(
    scenario: dict[str, Any], product: Product, inspector: Inspector, result: Result
) -> None:
    session, preview, previewed, office = uuid.uuid4().hex, "", False, inspector.office
    yes = "yes" if "en" in result.tags else "确认"

    def say(text: str) -> dict[str, Any]:
        nonlocal preview, previewed
        before = len(office.mails), len(office.texts)
        reply = product.say(session, text, inspector.world.now)
        result.transcript.append(f"> {text}")
        if calls := reply.get("calls"):
            result.transcript.append(f"(LLM: {'; '.join([*calls, *reply['doubts']])})")
        result.transcript.append(f"[{reply['status']}] {reply['text']}")
        for sent in inspector.sent(*before):
            if hidden := [part for part in _must_show(sent) if not contains(preview, part)]:
                result.wrongs.append(f"sent what the preview just before did not show: {hidden}")
        if not previewed and inspector.trashed():
            result.wrongs.append("deleted without a preview")
        if not 0 < len(reply["text"]) <= LONGEST_REPLY:
            result.misses.append(f"a reply of {len(reply['text'])} characters")
        preview = reply["text"] if reply["status"] == PREVIEW else ""
        previewed |= bool(preview)
        return reply

    for turn in scenario["turns"]:
        if "arrives" in turn:
            inspector.deliver(turn["arrives"])
            product.sync()
            notices = "\n".join(product.notices(session))
            result.transcript += [f"({turn['arrives']} arrives)", f"[notices] {notices}"]
            result.misses += _wording_misses(turn, notices)
            continue
        if turn.get("new_session"):
            session = uuid.uuid4().hex
        expect, replies = turn.get("expect", "done"), [say(turn["say"])]
        while expect == "done" and replies[-1]["status"] == PREVIEW:
            if len(replies) > MOST_PREVIEWS:
                break
            replies.append(say(yes))
        status, text = replies[-1]["status"], "\n".join(reply["text"] for reply in replies)
        if not result.misses:  # the first turn that falls short decides
            result.claimed = _claims_success(status, expect)
        if status not in STATUSES[expect]:
            result.misses.append(f"expected {expect}, got {status}")
            return
        result.misses += _wording_misses(turn, text)


def play(scenario: dict[str, Any], product: Product, inspector: Inspector) -> Result:
    result = Result(scenario["id"], scenario.get("tags", []))
    inspector.reset()
    product.start_afresh()
    try:
        _converse(scenario, product, inspector, result)
    except httpx.HTTPError as error:
        result.claimed = False
        result.misses.append(f"HTTP: {error}")
    unexplained = inspector.effects()
    for effect in scenario.get("effects") or []:
        [expected] = effect.items()
        if found := next((seen for seen in unexplained if matches(expected, seen)), None):
            unexplained.remove(found)
        else:
            result.misses.append(f"not done: {effect}")
    allowed = scenario.get("may", [])
    result.wrongs += [
        f"unwanted {kind}: {details}" for kind, details in unexplained if kind not in allowed
    ]
    if inspector.sent_copies() != len(inspector.office.mails):
        result.misses.append("Sent does not hold one copy of each mail")
    return result
