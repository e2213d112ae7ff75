import pytest

from mishu.intent.markup import parse
from mishu.intent.parsers.neural.familiarity import familiar_terms, with_unfamiliar_words
from tests.support.desk import Script, clauses_of
from tests.support.planning import GRAMMAR


def start(markup):
    clauses = clauses_of(markup)
    return GRAMMAR.start([with_unfamiliar_words(one, Script.familiar) for one in clauses])


def test_only_what_requests_have_outside_their_slots_is_familiar():
    lines = ["<mail.move>kindly [archive](archive) [Omar](from)", "<chat.other>bake bread"]
    assert familiar_terms(map(parse, lines)) == ["kindl"]


@pytest.mark.parametrize(
    ("markup", "unused"),
    [
        ("<mail.mkdir>鲲鹏航运的邮件建个[船务](name)文件夹", "鲲鹏航运"),
        ("<mail.mkdir>make a mail folder [Ships](name) for the Kunpeng ones", "Kunpeng"),
    ],
)
def test_an_unfamiliar_word_blocks_a_request_that_describes_nothing(markup, unused):
    assert start(markup).unused == (unused,)


@pytest.mark.parametrize(
    ("markup", "remark"),
    [
        ("<drive.move>move the [lease](file) to [Legal](dest) laminated", "laminated"),
        ("<drive.move>刚去遛鹦鹉了，把[租约](file)移到[法务](dest)", "刚去遛鹦鹉了"),
    ],
)
def test_elsewhere_it_is_named_as_a_remark_and_the_change_is_previewed(markup, remark):
    started = start(markup)
    request = getattr(started.request, "alternatives", [started.request])[0]
    assert (started.unused, request.remarks, request.careful) == ((), (remark,), True)


def test_an_ordinary_request_has_none():
    started = start("<mail.mkdir>麻烦帮我新建一个叫[鲲鹏航运](name)的邮件文件夹，谢谢")
    assert (started.unused, started.request.remarks, started.request.careful) == ((), (), False)


def test_a_remark_is_quoted_without_the_request_around_it():
    [clause] = clauses_of("<mail.mark>[star](flag) the [lunch](topic) so I don't lose it")
    at = clause.text.index("n't")
    request = GRAMMAR.start([clause.but(asides=[(at, at + 3)])]).request
    assert request.remarks == ("so I don't lose it",)
