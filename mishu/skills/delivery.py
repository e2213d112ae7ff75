"""How a send ended, for each recipient."""

from typing import Literal

from pydantic import BaseModel


class Delivery(BaseModel, frozen=True):
    to: str
    state: Literal["accepted", "refused", "unknown"]
    detail: str = ""
    provider_id: str = ""  # what the provider's later delivery report will quote
