"""Prompt templates: Jinja in YAML files, which an operator may replace one by one."""

import json
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import yaml
from jinja2 import StrictUndefined, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel, ValidationError

from mishu.config.problems import SettingsError
from mishu.config.versions import Wording
from mishu.llm.failures import LLMUnavailable

SHIPPED = Path(__file__).with_name("templates")
_SHORTEST_CUT = 200  # characters


class _Template(BaseModel, extra="forbid", frozen=True):
    system: str
    user: str
    content: bool = True  # its values hold mail, file or document text
    trim: list[str] = []  # the values, texts or lists, that are cut from the end to make it fit


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str


def estimate_tokens(text: str) -> int:
    """A little over what tokenisers count, with no table to download."""
    return len(text.encode(errors="replace")) // 3 + 1


class Prompts:
    def __init__(self, folder: Path | None) -> None:
        self._jinja = SandboxedEnvironment(
            undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        self._jinja.filters["tojson"] = partial(json.dumps, ensure_ascii=False)  # not for HTML
        self._shipped = {file.stem: _read(file) for file in SHIPPED.glob("*.yaml")}
        self._templates = dict(self._shipped)
        if folder and not folder.is_dir():
            raise SettingsError(f"llm.prompts: there is no folder {folder}")
        for file in folder.glob("*.yaml") if folder else ():
            self._replace(file.stem, _read(file), f"llm.prompts: {file.name}")

    def reworded(self, wordings: Mapping[str, Wording]) -> Self:
        """A copy with a version's wordings. Raises SettingsError."""
        other = copy(self)
        other._templates = dict(self._templates)
        for name, own in wordings.items():
            other._replace(name, _Template(system=own.system, user=own.user), f"prompts: {name}")
        return other

    @property
    def names(self) -> list[str]:
        return sorted(self._templates)

    def wording(self, name: str) -> Wording:
        template = self._templates[name]
        return Wording.model_construct(system=template.system, user=template.user)

    def _replace(self, name: str, own: _Template, where: str) -> None:
        shipped = self._shipped.get(name)
        if not shipped:
            raise SettingsError(f"{where} is none of {', '.join(self.names)}")
        try:
            unknown = self._variables(own) - self._variables(shipped)
        except TemplateError as error:
            raise SettingsError(f"{where}: {error}") from None
        if unknown:
            raise SettingsError(f"{where} is given no value {min(unknown)}")
        # Only the wording is replaced: whether it holds content is not the operator's to say.
        wording = {"system": own.system, "user": own.user}
        self._templates[name] = shipped.model_copy(update=wording)

    def _variables(self, template: _Template) -> set[str]:
        return meta.find_undeclared_variables(self._jinja.parse(template.system + template.user))

    def holds_content(self, name: str) -> bool:
        return self._templates[name].content

    def render(self, name: str, values: Mapping[str, object], tokens: int) -> Prompt:
        """Some servers silently cut a prompt that is too long, so it is cut here instead."""
        template, values = self._templates[name], dict(values)
        system, user = map(self._jinja.from_string, (template.system, template.user))
        while True:
            try:
                prompt = Prompt(system.render(values).strip(), user.render(values).strip())
            except TemplateError as error:
                raise LLMUnavailable("refused", f"the prompt {name}: {error}") from None
            if estimate_tokens(prompt.system + prompt.user) <= tokens:
                return prompt
            cuts = ((key, _cut(values[key])) for key in template.trim)
            shorter = next(((key, cut) for key, cut in cuts if cut != values[key]), None)
            if not shorter:
                raise LLMUnavailable("refused", f"the prompt {name} exceeds context_tokens")
            values[shorter[0]] = shorter[1]


def _cut(value: object) -> object:
    if isinstance(value, list) and len(value) > 1:
        return value[:-1]
    if isinstance(value, str) and len(value) > _SHORTEST_CUT:
        return value[: len(value) * 4 // 5] + "…"
    return value


def _read(file: Path) -> _Template:
    try:
        return _Template.model_validate(yaml.safe_load(file.read_text(encoding="utf-8-sig")))
    except (OSError, UnicodeError, yaml.YAMLError, ValidationError):
        raise SettingsError(
            f"llm.prompts: {file.name} must be YAML with the texts `system` and `user`"
        ) from None
