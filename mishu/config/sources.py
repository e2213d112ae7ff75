"""Read settings from a YAML file and from the environment."""

import json
import re
from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from mishu.config.problems import SettingsError, models_in
from mishu.text.decoding import decode

_PREFIX = "MISHU_"
_NESTING = "__"
_BLANK_LOOKING = re.compile(r"(?m)^[ \u00a0\u3000]+|[ \t\u00a0\u3000]+(?=\r?$)|(?<=:)[\t\u00a0]")
_CURLY_QUOTED = re.compile(r"[“”‘’].*[“”‘’]")


class _Loader(yaml.SafeLoader):
    """Keeps scalars as text for the schema to type: YAML would read 0123 as 83, no as False."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise _mistake("this key is given twice", key)
            seen.add(str(key.value))
            bare = isinstance(value, yaml.ScalarNode) and not value.style
            if bare and _CURLY_QUOTED.fullmatch(value.value):
                raise _mistake('use straight quotes ("), not curly ones', value)
        return super().construct_mapping(node, deep)


def _mistake(problem: str, node: yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from None
    if "\ufffd" in text:
        raise SettingsError(f"{path} is not text: save it as UTF-8.")
    # Text pasted from a web page or typed with a Chinese keyboard has spaces that YAML ignores.
    text = _BLANK_LOOKING.sub(lambda blanks: _plain_spaces(blanks[0]), text.rstrip("\x1a"))
    try:
        values = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:  # its own message would quote the line
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SettingsError(f"{path}, line {line}: {_problem(error)}.") from None
    except (yaml.YAMLError, ValueError, RecursionError):
        raise SettingsError(f"{path} is not YAML text: save it as UTF-8.") from None
    if values is not None and not isinstance(values, dict):
        raise SettingsError(f'{path} must hold lines of "key: value".')
    return values or {}


def _plain_spaces(blanks: str) -> str:
    return " " * (len(blanks) + blanks.count("\u3000"))  # that one is twice as wide


def _problem(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or "this is not YAML"
    if "'\\t'" in problem:
        return "indent with spaces, not tabs"
    if "'`'" in problem:
        return "remove the backticks (```) that were pasted with the settings"
    if "alias" in problem or "for the tag" in problem:  # PyYAML would quote the value
        return "put quotes around a value that starts with * or !"
    if "escape" in problem or "escape" in (error.context or ""):
        return "put single quotes around a value with a backslash in it"
    return problem


def read_environment(environment: Mapping[str, str], model: type[BaseModel]) -> dict[str, Any]:
    """MISHU_SERVER__PORT=80 as {"server": {"port": "80"}}."""
    spelled = {name.replace("_", ""): name for name in _names(model)}
    values: dict[str, Any] = {}
    for variable, text in sorted(environment.items()):
        if not variable.startswith(_PREFIX) or not text:
            continue
        name = variable.removeprefix(_PREFIX).lower()
        meant = spelled.get(name.replace("_", ""))
        if meant and meant != name:
            raise SettingsError(f"{variable} is unknown; did you mean {_PREFIX}{meant.upper()}?")
        if not meant and _NESTING not in name:
            continue  # not a setting: Kubernetes, for one, sets MISHU_PORT for a service
        *sections, key = name.split(_NESTING)
        section = values
        for part in sections:
            if not isinstance(section.get(part), dict):
                section[part] = {}
            section = section[part]
        section[key] = _value(text)
    return values


def _names(model: type[BaseModel]) -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield name
        for section in models_in(field.annotation):
            yield from (name + _NESTING + inner for inner in _names(section))


def _value(text: str) -> object:
    try:
        return json.loads(text) if text.startswith(("[", "{")) else text
    except ValueError:
        return text
