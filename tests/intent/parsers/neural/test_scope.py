import pytest

from mishu.intent.clause import Clause
from mishu.intent.entities import Evidence, find_entities
from mishu.intent.parsers.neural.scope import weigh_scope
from mishu.intent.training.dataset import NOW
from mishu.text.lexicon import Lexicon
from tests.support.desk import clauses_of

LEXICON, EVIDENCE = Lexicon(), Evidence.of(["韩梅"], [], ["潮汐表.txt"])


def weighed(markup, rival, chance):
    [clause] = clauses_of(markup)
    rivals = [Clause(skill=rival, text=clause.text, confidence=chance)]
    clause = clause.model_copy(update={"confidence": 1 - chance, "rivals": rivals})
    return weigh_scope(clause, find_entities(clause.text, NOW, EVIDENCE, {}), EVIDENCE, LEXICON)


@pytest.mark.parametrize(
    ("markup", "chance", "skill"),
    [
        ("<contacts.lookup>[苏东坡](person)是谁", 0.2, "chat.other"),
        ("<contacts.lookup>[苏东坡](person)是谁", 0.02, "contacts.lookup"),
        ("<contacts.lookup>[韩梅](person)是谁", 0.2, "contacts.lookup"),
        ("<contacts.lookup>[苏东坡](person)的电话", 0.2, "contacts.lookup"),
        ("<drive.search>find [a good ramen place](file)", 0.2, "chat.other"),
        ("<drive.search>find [the ramen pdf](file)", 0.2, "drive.search"),
        ("<drive.search>find [my passport](file)", 0.2, "drive.search"),
        ("<drive.search>找[潮汐](file)", 0.2, "drive.search"),
    ],
)
def test_a_doubted_request_stands_only_if_it_names_something_of_the_office(markup, chance, skill):
    assert weighed(markup, "chat.other", chance).skill == skill


@pytest.mark.parametrize(
    ("markup", "rival", "skill"),
    [
        ("<chat.other>邮箱里有动静没", "mail.search", "mail.search"),
        ("<chat.other>外面有动静没", "mail.search", "chat.other"),
        ("<chat.other>邮箱里太乱了", "mail.delete", "chat.other"),
        ("<chat.hold>邮箱先别看", "mail.search", "chat.hold"),
    ],
)
def test_doubt_about_words_of_the_office_favours_only_a_look(markup, rival, skill):
    assert weighed(markup, rival, 0.3).skill == skill


def test_the_reading_that_lost_is_kept_and_the_chances_still_add_up():
    clause = weighed("<contacts.lookup>[苏东坡](person)是谁", "chat.other", 0.2)
    assert [one.skill for one in clause.rivals] == ["contacts.lookup"]
    assert clause.confidence + clause.rivals[0].confidence == pytest.approx(1, abs=0.001)
