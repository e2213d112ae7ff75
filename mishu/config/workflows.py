"""Workflows as an operator declares them. docs/workflows.md explains each key."""

from collections.abc import Iterator
from string import Formatter
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, JsonValue, model_validator

from mishu.text.folding import runs

_LEAST_FIXED = 4  # a phrase with fewer letters of its own would match too much


def _as_list(value: object) -> object:
    """A cue is written `true`, and one value needs no list."""
    if value is None or isinstance(value, bool):
        return ["true"] * bool(value)
    return [str(value)] if isinstance(value, str | int | float) else value


def pieces(template: str) -> list[tuple[str, str]]:
    """Each stretch of fixed words, with the `{variable}` after it, if any."""
    found = [("", "")]
    for words, variable, _, _ in Formatter().parse(template):
        found[-1] = (found[-1][0] + words, variable or "")
        found += [("", "")] * bool(variable)
    return found


def variables(template: str) -> list[str]:
    return [variable for _, variable in pieces(template) if variable]


class WrittenStep(BaseModel, extra="forbid", frozen=True):
    """One task as an LLM or a workflow writes it. `!from` is the slot `from`, negated."""

    skill: str
    words: str = Field(default="", description="The part of the message that asks for it.")
    slots: dict[str, Annotated[list[str], BeforeValidator(_as_list)]] = {}
    args: dict[str, JsonValue] = Field(default={}, description="A plug-in skill's arguments.")
    after: bool = Field(default=False, description="It needs the task before it to succeed.")
    why: str = ""

    def texts(self) -> Iterator[str]:
        yield self.words
        yield from (text for texts in self.slots.values() for text in texts)
        yield from (value for value in self.args.values() if isinstance(value, str))


class Workflow(BaseModel, extra="forbid", frozen=True):
    name: str = Field(min_length=1)
    say: list[str] = []
    steps: list[WrittenStep] = Field(min_length=1)

    @property
    def variables(self) -> set[str]:
        return {name for step in self.steps for text in step.texts() for name in variables(text)}

    @model_validator(mode="after")
    def _phrases_fill_the_steps(self) -> Self:
        if self.variables and not self.say:
            raise ValueError(f"needs a phrase in `say` that gives {{{min(self.variables)}}}")
        for phrase in self.say:
            fixed, given = [words for words, _ in pieces(phrase)], variables(phrase)
            if missing := self.variables - set(given):
                raise ValueError(f"“{phrase}” does not give {{{min(missing)}}}")
            if len("".join(runs(" ".join(fixed)))) < _LEAST_FIXED:
                raise ValueError(f"“{phrase}” needs {_LEAST_FIXED} letters of its own")
            if len(set(given)) < len(given) or not all(words.strip() for words in fixed[1:-1]):
                raise ValueError(f"“{phrase}” needs different variables, with words between them")
        return self
