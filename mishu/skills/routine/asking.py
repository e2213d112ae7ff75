"""Which template a gist asks for, with what details, and whether that is all that it asks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel

from mishu.config.templates import THEM, VARIABLE, Template
from mishu.skills.routine.words import either, listed
from mishu.text.folding import fold, is_han, runs
from mishu.text.rewording import appended
from mishu.text.times import find_times

SLOT = "\0"
WHEN, REASON = "when", "reason"

_END, _TIME = "\1", "\2"  # mark where the gist ends, and each character of a time
_TYPED = {WHEN: f"{_TIME}++", "length": either("length"), "kind": either("kind")}
_LONGEST = 300  # characters of a request that may be routine
_STOP = re.compile(r"[,;:。!?\n]|\.(?=\s|$)")
_MARKS = r"[\s\0,;:。.!、~]"
_GAP = rf"(?>[\s\0\1]|{either('passing')})*+(?!(?<=[a-z])[a-z])"
_SPARE = rf"(?>{either('manner', 'closing', 'spare')}|{_MARKS})"
_CLOSING = rf"(?>{either('manner', 'closing')}|[\s\1,;:。.!、~])*+"
_LEAST_REMARK = 4  # Chinese characters, an English word counting as one and a half
_TOKEN = re.compile(r"\{[a-z]+\}|\s+|.")


class Gist(BaseModel, frozen=True):
    """A gist, and the words of its task on either side, in which each other slot is `SLOT`."""

    words: str
    before: str = ""
    after: str = ""
    dictated: bool = False  # the task has dictated words too

    @property
    def adds_words(self) -> bool:
        """Words after a colon or 说 are the whole message. Others only add to the routine ones."""
        is_quoted = listed("quoting").search(fold(self.before + self.after))
        return self.dictated and (self.is_postscript or not is_quoted)

    @property
    def is_postscript(self) -> bool:
        return bool(listed("adding").search(fold(self.after)))


@dataclass(frozen=True)
class Asked:
    name: str
    details: Mapping[str, str]
    left: tuple[str, ...] = ()  # remarks that the template has no place for


def is_only_a_manner(words: str) -> bool:
    return len(words) <= _LONGEST and bool(re.fullmatch(f"{_SPARE}*+", fold(words), re.ASCII))


def read(gist: Gist, templates: Mapping[str, Template], now: datetime) -> Asked | None:
    """None unless a template can say all of it. Of several, the one that knows most words."""
    if len(gist.before + gist.words + gist.after) > _LONGEST:
        return None
    *earlier, before = _phrases(gist.before)
    after, *later = _phrases(gist.after)
    head, _, near = before.rpartition(SLOT)
    starts = [(before, "")]
    if head and not listed("of_them").search(fold(before)):
        starts.append((near, head))
    for start, skipped in starts:
        text = f"{start}{gist.words}{_END}{after}"
        inside, beside = (
            _matches(text, len(start), templates, now, late=one) for one in (False, True)
        )
        if found := min(inside, key=_size, default=None) or min(beside, key=_size, default=None):
            remarks = [*earlier, f"{skipped}{SLOT}", *later]
            return _with_remarks(found, templates[found.name], remarks, now)
    return None


def _phrases(text: str) -> list[str]:
    edges = [0, *(at for stop in _STOP.finditer(fold(text)) for at in stop.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _size(asked: Asked) -> int:
    return sum(len(words) for name, words in asked.details.items() if name not in _TYPED)


def _matches(
    text: str, gist_at: int, templates: Mapping[str, Template], now: datetime, *, late: bool
) -> Iterator[Asked]:
    """A detail may be `late`, after the gist's end, as in `[Thank](gist) Nora for the lift`."""
    folded, timed = fold(text), _with_times_marked(text, now)
    for name, template in templates.items():
        for phrase in template.say if template.enabled else ():
            found = _compiled(phrase, late).fullmatch(timed if f"{{{WHEN}}}" in phrase else folded)
            if found and (details := _details(found, text, gist_at)) is not None:
                yield Asked(name, details)


def _with_times_marked(text: str, now: datetime) -> str:
    """Times that belong together count as one: 1月5号和6号, "on Monday and Tuesday"."""
    marked = list(fold(text))
    for one in find_times(text, now):
        if not listed("length").fullmatch(fold(text[one.start : one.end])):
            marked[one.start : one.end] = _TIME * (one.end - one.start)
    one_time = rf"(?:{either('before_a_time')} ?)?\2+(?: ?{either('between_times')} ?\2+)*"
    return re.sub(one_time.replace(r"\2", _TIME), lambda run: _TIME * len(run[0]), "".join(marked))


@lru_cache(maxsize=1024)
def _compiled(phrase: str, late: bool) -> re.Pattern[str]:
    groups: list[list[str]] = [[""]]  # for each open bracket, its choices so far
    for at, token in enumerate(_TOKEN.findall(fold(phrase))):
        if token == "(":
            groups.append([""])
        elif token == "|":
            groups[-1].append("")
        else:
            part = _choice(groups.pop()) if token == ")" else _part(token, at, late)
            groups[-1][-1] += part
    tail = _CLOSING if late else f"{_CLOSING}(?!.*{_END}){_SPARE}*+"
    whole = f"{_SPARE}*{groups[0][0]}{tail}".replace(r"\1", _END)
    return re.compile(whole, re.ASCII)


def _choice(choices: list[str]) -> str:
    """A detail of free words is taken only if the gist cannot be read without it."""
    words = "|".join(filter(None, choices))
    is_free = any(name not in _TYPED for name in re.findall(r"\?P<([a-z]+)", words))
    return f"(?:{words})" + ("" if all(choices) else "??" if is_free else "?")


def _part(token: str, at: int, late: bool) -> str:
    if token.isspace():
        return _GAP
    if not VARIABLE.fullmatch(token):
        return f"[,;:]{_GAP}" if token == "," else "['’]" if token == "'" else re.escape(token)
    name = token[1:-1]
    if name == THEM:
        return either(THEM)
    free = r"[^\0\1]+?" if name == REASON else r"[^\0\1,;:。!]+?"
    free += "" if late else f"(?=.*{_END})"
    return f"(?P<{name}{at}>{_TYPED.get(name, free)})"


def _details(found: re.Match[str], text: str, gist_at: int) -> dict[str, str] | None:
    details: dict[str, str] = {}
    for group in (group for group, words in found.groupdict().items() if words):
        name, (start, end) = group.rstrip("0123456789"), found.span(group)
        # 感谢他帮忙: the pronoun is the start of what he did.
        own = re.search(rf"{either(THEM)}$", fold(text[:start])) if name not in _TYPED else None
        words = text[own.start() if own and name == "what" else start : end].strip()
        is_cut = start < gist_at < end or (start > text.index(_END) and is_only_a_manner(words))
        if name in details or not (
            name in _TYPED or (_is_plain(name, words, text, start) and not is_cut)
        ):
            return None
        details[name] = words
    return details


def _is_plain(name: str, words: str, text: str, start: int) -> bool:
    """Whether a detail only says what or why.

    同意不了 agrees to nothing, but one may be sorry "for not replying", and a reason may be 走不开.
    """
    folded = fold(words)
    cut = (one for one in listed("beyond").finditer(fold(text)) if one.start() < start < one.end())
    if any(cut) or listed("beyond", "joining", "manner").search(folded):
        return False
    if name == REASON:
        return not listed("verdict").search(folded)
    is_set_off = listed("setting_off").search(fold(text[:start]))
    return bool(is_set_off) or not listed("negation").search(folded)


def _with_remarks(
    asked: Asked, template: Template, remarks: list[str], now: datetime
) -> Asked | None:
    """The task's other words give a date or a reason, or are named as left out."""
    details, left = dict(asked.details), []
    has_dates = any(f"{{{WHEN}}}" in phrase for phrase in template.say)
    for remark in remarks:
        for piece in (one.strip() for one in remark.split(SLOT) if not is_only_a_manner(one)):
            if listed("beyond").search(listed("manner").sub(" ", fold(piece))):
                return None
            when = _only_a_time(piece, now) if has_dates and WHEN not in details else ""
            is_whole = SLOT not in remark and not listed("verdict").search(fold(piece))
            if when:
                details[WHEN] = when
            elif template.background and is_whole:
                known = details.get(template.background)
                details[template.background] = appended(known, piece) if known else piece
            elif len(piece) >= _LEAST_REMARK if is_whole else _weight(piece) >= _LEAST_REMARK:
                left.append(piece)
    return Asked(asked.name, details, tuple(left))


def _weight(words: str) -> float:
    """How much the words say, beyond those of any request."""
    own = runs(listed("manner", "closing", "spare").sub(" ", fold(words)))
    return sum(len(run) if is_han(run) else 1.5 for run in own)


def _only_a_time(words: str, now: datetime) -> str:
    marked = _with_times_marked(words, now)
    found = re.fullmatch(f"{_SPARE}*({_TIME}+){_SPARE}*+", marked, re.ASCII)
    return words[slice(*found.span(1))] if found else ""
