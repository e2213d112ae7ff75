"""Templates for routine mails and texts. docs/mail.md explains each key."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, Field, model_validator

from mishu.text.folding import Language, runs

VARIABLE = re.compile(r"\{([^{}]*)\}")
#: Of the choices between its bars, the first whose variables are known is written, if any.
OPTIONAL = re.compile(r"\[([^\[\]]*)\]")
CHOICE = re.compile(r"\(([^()]*)\)")
THEM = "them"  # in a phrase, a pronoun for the recipient: it is no detail

_LONGEST = 600


def _check_text(text: str) -> None:
    bare = VARIABLE.sub("", OPTIONAL.sub(r"\1", text))
    if stray := set(bare) & set("{}[]"):
        raise ValueError(f"“{text}” has a {min(stray)} that is not paired, or is inside another")


def _check_phrase(phrase: str) -> None:
    bare, count = VARIABLE.sub("", phrase), 1
    while count:
        bare, count = CHOICE.subn(lambda found: min(found[1].split("|"), key=len), bare)
    if stray := set(bare) & set("{}()[]|"):
        raise ValueError(f"“{phrase}” has a stray {min(stray)}; write choices as (this|that|)")
    if not runs(bare):
        raise ValueError(f"“{phrase}” needs a word of its own that is always there")
    if odd := [name for name in VARIABLE.findall(phrase) if not re.fullmatch("[a-z]+", name)]:
        raise ValueError(f"{{{odd[0]}}} needs a name of small letters, such as {{what}}")


class Texts(BaseModel, extra="forbid", frozen=True):
    """What a template says in one language."""

    subject: str = Field(min_length=1, max_length=200)
    mail: str = Field(min_length=1, max_length=_LONGEST)
    text: str = Field(default="", max_length=_LONGEST, description="For a text; else `mail`.")


class Template(BaseModel, extra="forbid", frozen=True):
    say: list[str] = Field(min_length=1, description="How users ask for it.")
    zh: Texts | None = None
    en: Texts | None = None
    background: str = Field(default="", description="The detail that a remark beside it gives.")
    enabled: bool = True

    def texts(self, language: Language) -> Texts | None:
        return self.zh if language == "zh" else self.en

    @model_validator(mode="after")
    def _phrases_and_texts_agree(self) -> Self:
        if not (languages := [one for one in (self.zh, self.en) if one]):
            raise ValueError("needs its words under zh or en")
        for phrase in self.say:
            _check_phrase(phrase)
        given = {name for phrase in self.say for name in VARIABLE.findall(phrase)} - {THEM}
        for text in (text for one in languages for text in (one.subject, one.mail, one.text)):
            _check_text(text)
            if unknown := set(VARIABLE.findall(text)) - given:
                raise ValueError(f"“{text}” has {{{min(unknown)}}}, which no phrase in `say` gives")
        if self.background not in ("", *given):
            raise ValueError(f"background: no phrase in `say` gives {{{self.background}}}")
        return self


class Frame(BaseModel, extra="forbid", frozen=True):
    """What stands around a template's words."""

    greeting: str = Field(max_length=200)
    greeting_all: str = Field(max_length=200)
    closing: str = Field(max_length=200)

    @model_validator(mode="after")
    def _only_a_name(self) -> Self:
        for _, text in self:
            _check_text(text)
            if unknown := set(VARIABLE.findall(text)) - {"name"}:
                raise ValueError(f"“{text}” has {{{min(unknown)}}}; only {{name}} is known")
        return self


class Frames(BaseModel, extra="forbid", frozen=True):
    mail: Frame
    text: Frame


class RoutineWording(BaseModel, extra="forbid", frozen=True):
    """The operator's keys over the built-in ones. Their own templates come first."""

    templates: dict[str, Template]
    frames: dict[Language, Frames]

    @model_validator(mode="before")
    @classmethod
    def _over_the_built_in(cls, values: object) -> object:
        return _merged(_built_in(), values)


@cache
def _built_in() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("templates.yaml").read_bytes()))


def _merged(under: object, over: object) -> object:
    """Key by key. Phrases are added to those that are there."""
    if isinstance(under, list) and isinstance(over, list):
        return [*under, *(one for one in over if one not in under)]
    if isinstance(under, dict) and isinstance(over, dict):
        names = [*(name for name in over if name not in under), *under]
        return {n: _merged(under.get(n), over[n]) if n in over else under[n] for n in names}
    return over
