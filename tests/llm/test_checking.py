import pytest

from mishu.clock import system_clock
from mishu.config.llm import LanguageModel, Llm
from mishu.llm.checking import problem_with
from mishu.storage.database import Database
from tests.support.scripted_model import scripted_model


@pytest.mark.parametrize(
    ("replies", "advice"),
    [(["Hello", {"answer": 4}], None), ([401], "api_key"), (["Hello", "four", "4"], "thinking")],
)
async def test_a_check_tries_prose_and_json_and_says_what_to_mend(tmp_path, replies, advice):
    database = await Database.open(tmp_path)
    async with scripted_model() as model:
        model.will(*replies)
        problem = await problem_with(
            LanguageModel(**model.settings()), Llm(), database, system_clock
        )
    await database.close()
    assert advice in problem if advice else problem is None
