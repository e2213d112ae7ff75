import pytest
from pydantic import ValidationError

from mishu.config.workflows import Workflow, WrittenStep
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.workflows import generalise, recognise
from mishu.intent.parsers.written import places
from mishu.skills.registry import Registry


@pytest.fixture(scope="module")
def menu():
    return Menu(Registry())


def test_the_parts_that_filled_slots_may_vary(menu):
    wish = WrittenStep(skill="mail.send", slots={"to": "小孟", "file": "预算", "draft": True})
    workflow = generalise(menu, "把预算{v2}甩给小孟过目。", [wish])
    [again] = recognise(workflow, "把Q3 排期{v2}甩给陶总过目")
    assert again.slots == {"to": ["陶总"], "file": ["Q3 排期"], "draft": ["true"]}


@pytest.mark.parametrize(
    "message",
    ["don't park the plan in Old", "park the plan in Old, then delete it", "park the  in Old"],
)
def test_a_message_that_says_more_or_less_is_not_the_same_kind(menu, message):
    wish = WrittenStep(skill="drive.move", slots={"file": "roadmap", "dest": "Archive"})
    workflow = generalise(menu, "park the roadmap in Archive", [wish])
    assert recognise(workflow, "Park the plan in Old")
    assert recognise(workflow, message) is None


def test_parts_with_nothing_between_them_stay_fixed(menu):
    wish = WrittenStep(skill="sms.send", slots={"to": "Nora", "body": "well done"})
    assert generalise(menu, "ping Nora well done", [wish]).say == ["ping Nora well done"]


@pytest.mark.parametrize(
    "wish",
    [
        WrittenStep(skill="sms.send", slots={"to": "someone named earlier"}),
        WrittenStep(skill="tickets.book", args={"day": "2026-03-03"}),
    ],
)
def test_a_plan_that_rests_on_history_or_on_the_date_is_not_kept(menu, wish):
    assert generalise(menu, "the same again tomorrow", [wish]) is None


@pytest.mark.parametrize(
    ("say", "problem"),
    [
        ([], "needs a phrase"),
        (["remind {whom}"], "does not give {who}"),
        (["to {who}"], "letters of its own"),
        (["remind {who} {when}"], "words between"),
        (["remind {who"], "expected '}'"),
    ],
)
def test_a_declared_phrase_must_give_every_variable_unmistakably(say, problem):
    with pytest.raises(ValidationError) as raised:
        Workflow(
            name="remind", say=say, steps=[WrittenStep(skill="sms.send", slots={"to": "{who}"})]
        )
    assert problem in str(raised.value)


@pytest.mark.parametrize("part", ["a@corp.example", "nina@corp", "corp.example", "138000", ""])
def test_part_of_an_address_or_number_is_not_the_users_words(part):
    text = "发给Nina@corp.example. 或13800000001"
    assert not list(places(part, text))
    assert list(places("nina@corp.example", text))
