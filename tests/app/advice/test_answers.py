from types import SimpleNamespace

import pytest

from mishu.agents.answers.offering import with_passages
from mishu.skills.findings import Findings
from mishu.skills.outcomes import Done
from mishu.text.questions.records import Record

ASK = "<answers.find>[what is the giraffe budget](question)"
QUOTE = {"passage": 1, "words": "giraffe budget is 4000"}


async def test_an_answer_is_worded_from_the_passages_and_cited(desk, model):
    model.will({"answer": "It is 4,000.", "quotes": [QUOTE]}, {"answer": ""})
    reply = await desk.say(ASK)
    assert reply.text.startswith("> It is 4,000.")
    assert "budget.txt" in reply.text and "> giraffe budget is 4000" in reply.text
    unrelated = await desk.say(f"{ASK} now", session="other")
    assert "I found nothing" in unrelated.text and "4000" not in unrelated.text


@pytest.mark.parametrize(
    "wrong",
    [
        {"answer": "It is 9000.", "quotes": [QUOTE]},
        {"answer": "Nothing at all.", "quotes": [{"passage": 1, "words": "there is no budget"}]},
    ],
)
async def test_a_figure_or_quote_that_is_in_no_passage_leaves_the_local_answer(desk, model, wrong):
    model.will(wrong, wrong)
    reply = await desk.say(ASK)
    assert "4000" in reply.text and wrong["answer"] not in reply.text
    assert len(model.requests) == 2


def test_a_text_that_fits_no_word_is_not_offered():
    record = Record(key="a", label="pay.txt", title="pay", text="Salaries rise in May.")
    search = SimpleNamespace(findings=Findings(records=[record]))
    question = SimpleNamespace(having=lambda *_: [SimpleNamespace(found_in=lambda t: "zoo" in t)])
    assert not with_passages(None, question, search, Done(found=False)).passages
