"""What a trained tagger was built from, and how to read its outputs."""

from pathlib import Path

from pydantic import BaseModel

SHIPPED = Path(__file__).parents[2] / "model"
PROJECTED = 192  # the size of what the encoder's layers give for each unit


class Card(BaseModel):
    encoder: str
    contexts: list[str]
    skills: list[str]
    slots: list[str]
    allowed: dict[str, list[str]]  # the slots that each skill may have
    familiar: list[str]  # the terms that requests have outside their slots
    temperatures: list[float] = [1.0, 1.0]  # for skills: on words alone, and with the encoder

    @property
    def tags(self) -> int:
        """Tag 0 is outside any slot; slot n begins with tag 2n+1 and goes on with 2n+2."""
        return 1 + 2 * len(self.slots)

    @classmethod
    def load(cls, folder: Path) -> "Card":
        return cls.model_validate_json((folder / "card.json").read_bytes())
