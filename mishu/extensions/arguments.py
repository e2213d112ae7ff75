"""A tool's JSON Schema as a skill's arguments, which are the user's words until the skill runs."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any

from jsonschema import Draft202012Validator, FormatChecker, SchemaError
from jsonschema.validators import validator_for
from pydantic import BeforeValidator, Field, create_model
from referencing import Registry

from mishu.extensions.tool import ExtensionError
from mishu.extensions.values import choices, typed
from mishu.skills.outcomes import Failed, Missing
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Said
from mishu.skills.wording import shorten

WORDS, ANSWER, THREAD = "mishu_words", "mishu_answer", "mishu_thread"


def slot_of(argument: str) -> str:
    """Apart from the built-in slots, so that a ticket's `to` is not taken for a recipient."""
    return f"arg:{argument}"


def _as_words(value: object) -> str:
    """A language model gives numbers and objects as such."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


class Asking(Args, frozen=True):
    """A skill that may ask the user something of its own, and go on with the answer."""

    mishu_answer: Annotated[
        str, Said(slot_of(ANSWER)), Field(description="Only for a question that it has asked.")
    ] = ""
    mishu_thread: dict[str, Any] | None = None


class Worded(Asking, frozen=True):
    mishu_words: Annotated[
        str, Said(slot_of(WORDS)), Field(description="The request, in the user's own words.")
    ] = ""


class Arguments:
    def __init__(self, schema: Mapping[str, Any], base: type[Args]) -> None:
        schema = dict(schema)
        kind = validator_for(schema, Draft202012Validator)
        try:
            kind.check_schema(schema)
        except SchemaError as error:
            raise ExtensionError(f"not a JSON Schema: {shorten(error.message, 200)}") from None
        if schema.get("type", "object") != "object":
            raise ExtensionError("the JSON Schema must be of type object")
        # With a registry of its own, a $ref is never fetched from the network.
        self._validator = kind(schema, format_checker=FormatChecker(), registry=Registry())
        self._required = list(schema.get("required", ()))
        declared = dict.fromkeys(self._required, True) | schema.get("properties", {})
        self._schemas = {name: _plain(part, schema) for name, part in declared.items()}
        self.fields: dict[str, str] = {}  # by the schema's name
        for name in declared:
            field = re.sub(r"\W", "_", name).strip("_") or "value"
            if field.startswith(("model_", "mishu_")):
                field = f"the_{field}"
            while hasattr(Args, field) or field in self.fields.values():
                field += "_"
            self.fields[name] = field
        definitions: dict[str, Any] = {self.fields[name]: self._field(name) for name in declared}
        self.model = create_model("Arguments", __base__=base, **definitions)

    def _field(self, name: str) -> tuple[object, object]:
        schema, said = self._schemas[name], Said(slot_of(self.fields[name]))
        about = shorten(str(schema.get("description") or self.label(name)), 300)
        known = list(choices(schema.get("items", schema))) or None
        if schema.get("type") == "boolean":
            return Annotated[bool, said], Field(False, description=about)
        words = Annotated[str, BeforeValidator(_as_words)]
        if schema.get("type") == "array":
            return Annotated[list[words], said], Field([], description=about, examples=known)
        return Annotated[words, said], Field("", description=about, examples=known)

    def label(self, name: str) -> str:
        return shorten(str(self._schemas[name].get("title") or name), 60)

    def shown(self, values: Mapping[str, Any]) -> list[tuple[str, str]]:
        """Every value whole, for a preview."""
        texts = {name: _as_words(value) for name, value in values.items()}
        return [(self.label(name), shorten(text, len(text))) for name, text in texts.items()]

    def read(self, context: Context, args: Args) -> dict[str, Any] | Missing | Failed:
        """Valid values, or the question that would get the first one that is not."""
        values: dict[str, Any] = {}
        for name, field in self.fields.items():
            given, schema = getattr(args, field), self._schemas[name]
            if isinstance(given, bool):
                if field in args.model_fields_set or name in self._required:
                    values[name] = given
            elif given:
                values[name] = _value(given, schema, context.now)
        wrong = [str(e.path[0]) for e in self._validator.iter_errors(values) if e.path]
        if wrong:
            return self._ask(context, wrong[0], _as_words(getattr(args, self.fields[wrong[0]])))
        if absent := [name for name in self._required if name not in values]:
            return self._ask(context, absent[0])
        if problem := self.problem(values):
            return Failed(text=context.say("skills.invalid", problem=problem), declined=True)
        return values

    def problem(self, values: Mapping[str, Any]) -> str:
        error = next(self._validator.iter_errors(dict(values)), None)
        return shorten(error.message, 200) if error else ""

    def _ask(self, context: Context, name: str, wrong: str = "") -> Missing:
        say, schema = context.say, self._schemas[name]
        hint = shorten(str(schema.get("description", "")), 200)
        allowed = say.listed((shorten(one, 40) for one in choices(schema)), 12)
        lines = [
            say("extensions.unfit", words=shorten(wrong, 60)) * bool(wrong)
            + say("extensions.ask", label=self.label(name)),
            hint,
            say("extensions.one_of", choices=allowed) * bool(allowed),
        ]
        text = "\n".join(filter(None, lines))
        return Missing(text=text, topic="words", argument=self.fields[name])


def _value(given: str | list[str], schema: Mapping[str, Any], now: datetime) -> object:
    if isinstance(given, list):
        return [typed(one, schema.get("items", {}), now) for one in given]
    return typed(given.strip(), schema, now)


def _plain(part: object, root: Mapping[str, Any], *, inner: bool = False) -> dict[str, Any]:
    """A property's schema, seen through a local $ref and through "or null"."""
    if not isinstance(part, dict):
        return {}
    schema = dict(part)
    solid = [one for one in schema.get("anyOf", ()) if one != {"type": "null"}]
    if len(solid) == 1 and isinstance(solid[0], dict):
        schema = solid[0] | schema
    if "$ref" in schema:
        section, _, name = schema["$ref"].removeprefix("#/").partition("/")
        if not schema["$ref"].startswith("#"):
            raise ExtensionError("a $ref must point inside the JSON Schema")
        target = root.get(section, {}).get(name) if section in ("$defs", "definitions") else None
        schema = (target if isinstance(target, dict) else {}) | schema
    if isinstance(schema.get("type"), list):
        schema["type"] = next((one for one in schema["type"] if one != "null"), None)
    if "items" in schema and not inner:  # one level only, as a schema may hold itself
        schema["items"] = _plain(schema["items"], root, inner=True)
    return schema
