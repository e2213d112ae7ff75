"""A template filled in, between a greeting and the user's name."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from mishu.config.templates import OPTIONAL, VARIABLE, RoutineWording
from mishu.skills.outcomes import Item
from mishu.skills.people import person_of
from mishu.skills.routine import asking
from mishu.skills.routine.addressing import form_of_address, in_letters
from mishu.skills.routine.asking import WHEN, Asked, Gist
from mishu.skills.routine.words import data, listed
from mishu.skills.skill import Context
from mishu.skills.wording import Wording
from mishu.text.folding import HAN, Language, fold, has_han
from mishu.text.rewording import after_salutation
from mishu.text.times import find_times

_MOST_GREETED = 3
_OPENING = 200  # characters that tell a mail's language: a signature or a quotation may differ
_CODE = re.compile(r"[A-Z\d][A-Z\d./#-]*")  # the same in any language


@dataclass(frozen=True)
class Setting:
    """Whom the words are for, and how they go."""

    language: Language
    people: Sequence[Item]
    is_text: bool = False
    greeted: bool = True  # else something else opens it with each person's name
    signed: bool = True


class Suggestion(BaseModel, frozen=True):
    opening: str
    words: str
    closing: str
    subject: str
    notes: list[str]

    @property
    def body(self) -> str:
        return self.opening + self.words + self.closing

    def carried_over(self, body: str, new: "Suggestion") -> str | None:
        """The body as the user has edited it, in the new frame. None if it is all their own.

        What was added at either end goes inside the greeting and the name.
        """
        # A text's greeting is only a name, which the user's own words may start with too.
        marks = (self.words, self.closing, self.opening if "\n" in self.opening else "")
        if not any(part.strip() and part in body for part in marks):
            return None
        opening, closing = (
            fresh if old in body else ""
            for old, fresh in ((self.opening, new.opening), (self.closing, new.closing))
        )
        head, _, rest = body.partition(self.opening) if self.opening else ("", "", body)
        inner = head + rest
        if head and rest and after_salutation(inner) != inner:  # the user's own greeting
            opening = ""
        if self.closing and self.closing in inner:
            words, _, added = inner.rpartition(self.closing)
            added = added.lstrip("，,。. \n")
            inner = words + " " * bool(added and words[-1:].isascii()) + added
        return opening + inner.replace(self.words, new.words) + closing


def language_of(text: str) -> Language | None:
    opening = text[:_OPENING]
    chinese, words = (len(re.findall(one, opening)) for one in (f"[{HAN}]", "[A-Za-z]{2,}"))
    return None if not (chinese or words) else "zh" if chinese > words else "en"


class Templates:
    def __init__(self, wording: RoutineWording) -> None:
        self._templates, self._frames = wording.templates, wording.frames

    def read(self, gist: Gist, now: datetime) -> Asked | None:
        asked = asking.read(gist, self._templates, now)
        if not asked:
            return None
        details = {name: _to_the_reader(words) for name, words in asked.details.items()}
        if any(listed("third_person").search(fold(words)) for words in details.values()):
            return None
        return Asked(asked.name, details, asked.left)

    def suggest(self, context: Context, asked: Asked, setting: Setting) -> Suggestion | None:
        """None if the template cannot say it all in that language."""
        template, say, language = self._templates[asked.name], context.say, setting.language
        texts = template.texts(language) if template.enabled else None
        details = {n: _translated(w, say.language, language) for n, w in asked.details.items()}
        if not (texts and all(details.values())):
            return None
        text = (setting.is_text and texts.text) or texts.mail
        if (words := _filled(text, details)) is None or details.keys() - _used(text, details):
            return None
        undated = f"{{{WHEN}}}" in text and not find_times(words, context.now)
        frames = self._frames[language]
        frame = frames.text if setting.is_text else frames.mail
        greeting = frame.greeting_all if setting.people[1:] else frame.greeting
        opening = _filled(greeting, {"name": _names(context, setting)}) if setting.greeted else ""
        closing = _filled(frame.closing, {"name": _own_name(context, setting)})
        joint = "\n\n" if not setting.is_text else " " if language == "en" else ""
        return Suggestion(
            opening=opening + joint if opening else "",
            words=words,
            closing=joint + closing if closing and setting.signed else "",
            subject=_filled(texts.subject, details) or "",
            notes=[
                say("routine.suggested"),
                *(say("routine.left", words=one) for one in asked.left),
                *([say("routine.undated")] if undated else []),
            ],
        )


def _to_the_reader(words: str) -> str:
    """他的邀请 becomes 您的邀请, and "her help" "your help"."""
    for pattern, second in data()["second_person"]:
        if found := re.match(pattern, fold(words)):
            return str(second + words[found.end() :])
    return words


def _translated(words: str, source: Language, target: Language) -> str:
    """Empty if they are in another language than the mail, and are not among the known terms."""
    if has_han(words) == (target == "zh") or _CODE.fullmatch(words) or source == target == "zh":
        return words

    def bare(term: str) -> str:
        return listed("determiner").sub("", fold(term))

    other = "en" if target == "zh" else "zh"
    known = (one for one in data()["terms"] if bare(words) in map(bare, one[other]))
    return next((str(one[target][0]) for one in known), "")


def _chosen(text: str, values: Mapping[str, str]) -> str:
    def choose(found: re.Match[str]) -> str:
        choices = found[1].split("|")
        return next((one for one in choices if all(map(values.get, VARIABLE.findall(one)))), "")

    return OPTIONAL.sub(choose, text)


def _used(text: str, values: Mapping[str, str]) -> set[str]:
    return set(VARIABLE.findall(_chosen(text, values)))


def _filled(text: str, values: Mapping[str, str]) -> str | None:
    """None if it cannot do without a value that is not known."""
    if not all(map(values.get, _used(text, values))):
        return None
    return VARIABLE.sub(lambda found: values[found[1]], _chosen(text, values))


def _names(context: Context, setting: Setting) -> str:
    if len(setting.people) > _MOST_GREETED:
        return ""
    names = [
        form_of_address(
            person_of(one), one.data.get("called", ""), setting.language, context.lexicon
        )
        for one in setting.people
    ]
    is_clear = all(names) and len(set(names)) == len(names)
    return Wording(setting.language, context.now).listed(names) if is_clear else ""


def _own_name(context: Context, setting: Setting) -> str:
    """Nothing, where the mail is going to get the user's own signature."""
    if not setting.is_text and any(one.kind == "signature" for one in context.memories):
        return ""
    return in_letters(context.user.name) if setting.language == "en" else context.user.name
