"""An extension as an operator is shown it."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel
from yarl import URL

from mishu.config.extensions import Declaration

_HIDDEN = "hidden"


class SkillStatus(BaseModel):
    id: str
    description: str
    effect: str
    examples: int


class Status(BaseModel):
    id: str
    source: Literal["settings", "admin"]
    state: Literal["enabled", "disabled", "failed"]
    problem: str
    version: int | None
    versions: dict[int, datetime]
    skills: list[SkillStatus]
    declaration: dict[str, Any] | None


def redacted(declaration: Declaration) -> dict[str, Any]:
    """Without the values of its headers and options, or its addresses' logins and queries."""
    shown = declaration.model_dump(mode="json", exclude={"enabled"})
    for name in {"headers", "options"} & shown.keys():
        shown[name] = dict.fromkeys(shown[name], _HIDDEN)
    for part in (shown, *shown.get("skills", {}).values()):
        if "url" in part:
            url = URL(part["url"]).with_user(None)
            part["url"] = str(url.with_query(dict.fromkeys(url.query, _HIDDEN)))
    return shown
