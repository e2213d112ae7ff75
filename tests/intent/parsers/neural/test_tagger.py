import pytest

from mishu.intent.entities import Evidence
from mishu.intent.parsers.neural.card import SHIPPED, Card
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.training.dataset import NOW, split
from mishu.intent.training.scoring import score
from mishu.skills.vocabulary import vocabulary


@pytest.fixture(scope="module")
def held():
    return split([], variants=0, seed=1)[1]


def test_the_shipped_parser_knows_every_label():
    card, words = Card.load(SHIPPED), vocabulary()
    assert (card.skills, card.slots) == (list(words.skills), list(words.slots))
    assert card.contexts == words.contexts


@pytest.mark.parametrize(
    ("with_encoder", "tasks", "slots"), [(True, 0.88, 0.84), (False, 0.81, 0.77)]
)
def test_accuracy_on_unseen_sentences_stays_above_its_floor(
    brain, held, with_encoder, tasks, slots
):
    result = score(Tagger(SHIPPED, brain.encoder if with_encoder else None).read, held[::3])
    assert result.skills >= tasks and result.slots >= slots, result


@pytest.mark.parametrize(
    "text", ["?", "\u200b", "😀", "“”", '"', "a" * 4000, "发给" * 2000, "1;" * 500]
)
def test_odd_text_is_read_and_every_clause_is_a_part_of_it(brain, text):
    clauses = brain.reader.read(text, "idle", NOW, Evidence()).clauses
    assert clauses and all(one.text in text for one in clauses)


def test_quoted_words_are_never_cut_into_tasks(brain):
    words = "先把合同删掉；然后给高远发邮件，抄送韩梅"
    [clause] = brain.reader.read(f"短信告诉罗强：“{words}”", "idle", NOW, Evidence()).clauses
    assert (clause.skill, clause.all("body")) == ("sms.send", [words])
