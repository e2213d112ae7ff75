"""Questions to small offices, on words alone. A third of them have no answer there.

An answered entry is a question (or several in a row), what the reply must hold, and what it must
not.
"""

from pathlib import Path

import pytest
import yaml

from tests.support.offices import Office

OFFICES = sorted(Path(__file__).with_name("offices").glob("*.yaml"))


@pytest.mark.parametrize("path", OFFICES, ids=lambda path: path.stem)
async def test_hardly_a_quotation_is_wrong_and_few_answers_are_missed(path):
    office = yaml.safe_load(path.read_text("utf-8"))
    wrong, missed = await Office(office).score(office["answered"], office["unanswered"])
    assert len(wrong) <= 1, wrong
    assert len(missed) <= len(office["answered"]) / 10, missed
