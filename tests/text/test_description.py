from datetime import UTC, datetime

import pytest

from mishu.skills.picking import leaders
from mishu.text.coordination import unfold
from mishu.text.description import Subject, describe
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon
from mishu.text.ordinals import places

LEXICON = Lexicon()


@pytest.mark.parametrize(
    ("words", "name", "fits"),
    [
        ("本科生毕业证书", "本科毕业证", True),
        ("研究生毕业证", "硕士毕业证书", True),
        ("本科生毕业证书", "硕士毕业证", False),
        ("本科毕业证", "学士学位证书", False),
        ("三月的考勤表", "3月考勤", True),
        ("3月考勤", "13月考勤", False),
        ("成都合同", "重庆合同", False),
        ("阿里的报价", "阿里报价单", True),
        ("驾照", "机动车驾驶证", True),
        ("裝修報價", "装修报价单", True),
        ("装休清单", "装修清单", True),
        ("the Acme quotes", "acme_quotation_v2", True),
        ("Globex quote", "acme_quotation", False),
        ("second draft of the lease", "Lease-v2", True),
    ],
)
def test_a_description_fits_by_words_synonyms_and_contrasts(words, name, fits):
    assert describe(words, LEXICON).fit(Subject.of(name)).full is fits


def test_an_operator_can_add_synonyms_kinds_contrasts_and_stop_words():
    lexicon = Lexicon(["敝司"], [["派工单", "工单"]], {"加急单": "派工单"}, [["白班", "夜班"]])
    assert describe("敝司派工单", lexicon).fit(Subject.of("加急单")).full
    assert describe("白班名单", lexicon).fit(Subject.of("夜班名单", content="白班")).barred


@pytest.mark.parametrize(
    ("phrases", "things"),
    [
        (["驾照正反面"], ["驾照正面", "驾照反面"]),
        (["一月和二月的考勤"], ["一月的考勤", "二月的考勤"]),
        (["方案", "v1和v2"], ["v1方案", "v2方案"]),
        (["front and back of my permit"], ["front of my permit", "back of my permit"]),
        (["合同和发票"], ["合同", "发票"]),
    ],
)
def test_shared_words_are_unfolded(phrases, things):
    assert [" ".join(thing.split()) for thing in unfold(phrases, LEXICON)] == things


@pytest.mark.parametrize(
    ("words", "indexes"),
    [
        ("第二个", [1]),
        ("第十二封", [11]),
        ("前两个", [0, 1]),
        ("最后一封", [14]),
        ("倒数第二个", [13]),
        ("中间那个", [7]),
        ("the second one", [1]),
        ("the last two", [13, 14]),
        ("1 and 3", [0, 2]),
        ("99", []),
    ],
)
def test_places_in_a_list(words, indexes):
    assert places(words, 15, LEXICON) == indexes


def test_folding_keeps_every_place():
    text = "請回覆ＡＢＣ ﬁ İ Zoë\n㎏"
    assert len(fold(text)) == len(text) and fold(text).startswith("请回覆abc")


def test_a_month_in_the_name_beats_the_month_in_which_it_was_made():
    now = datetime(2026, 8, 20, tzinfo=UTC)
    wanted = describe("7月的生产月报", LEXICON, now)
    made = {"生产月报_06": now.replace(month=7), "生产月报_07": now}
    fits = [(name, wanted.fit(Subject.of(name, at=at))) for name, at in made.items()]
    assert leaders(fits) == ["生产月报_07"]
    assert leaders(fits[:1]) == ["生产月报_06"]


def test_a_name_with_another_year_is_not_last_years_for_being_saved_then():
    now = datetime(2026, 4, 13, tzinfo=UTC)
    wanted, saved = describe("去年的年报", LEXICON, now), now.replace(year=2025)
    assert wanted.fit(Subject.of("年报", at=saved)).full
    assert not wanted.fit(Subject.of("2024年报", at=saved)).full
