"""A mend for a misread request."""

import re
from typing import Self

from pydantic import BaseModel, Field, model_validator

from mishu.config.versions import Content, Wording
from mishu.operations.refusals import Invalid

_JINJA = re.compile(r"\{[{%#]")


class Fix(BaseModel, str_strip_whitespace=True):
    example: str = Field(default="", max_length=1000, description="A line of corpus markup.")
    instruction: str = Field(default="", max_length=500, description="For the `plan` prompt.")
    why: str = Field(default="", max_length=500)

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if bool(self.example) == bool(self.instruction):
            raise ValueError("give either an example or an instruction")
        if _JINJA.search(self.instruction):
            raise ValueError("an instruction is plain words, with no {{, {% or {#")
        return self

    def applied_to(self, content: Content, plan: Wording) -> Content:
        """`plan` is that prompt as it is under `content`."""
        changes: dict[str, object]
        if self.example:
            others = [line for line in content.examples if line != self.example]
            changes = {"examples": [*others, self.example]}
        else:
            longer = {
                "system": f"{plan.system.rstrip()}\n\n{self.instruction}\n",
                "user": plan.user,
            }
            changes = {"prompts": {**content.prompts, "plan": longer}}
        try:
            return Content.model_validate(dict(content) | changes)
        except ValueError:
            raise Invalid("The version has no room for more. Prune it in the playground.") from None
