import pytest

from mishu.text.lexicon import Lexicon
from mishu.text.papers import names_identity, outsiders, shows_identity


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


def test_a_name_can_tell_an_identity_document(lexicon):
    for name in ("身份證-正面.jpg", "NinaPassport.pdf", "id_front.png", "sfz1.jpg", "社保卡.png"):
        assert names_identity(name, lexicon, is_scan=True), name
    for name in ("毕业证.jpg", "video.png", "名片.jpg"):
        assert not names_identity(name, lexicon, is_scan=True), name
    assert not names_identity("order_id.xlsx", lexicon, is_scan=False)


def test_a_card_is_told_from_a_contract_that_asks_for_one(lexicon):
    assert shows_identity("姓名 苏念\n公民身份号码 110101199003074518", lexicon)
    assert shows_identity("PASSPORT\nSurname HOLT\nDate of birth 7 MAR 1990", lexicon)
    assert not shows_identity("乙方公民身份号码：____\n" + "双方另行约定。" * 300, lexicon)


@pytest.mark.parametrize(
    ("own", "company", "outside"),
    [
        ("su@corp.example", [], ["b@evilcorp.example", "c@qq.com", "d@sister.example"]),
        (
            "su@qq.com",
            [],
            ["a@HR.corp.example", "b@evilcorp.example", "c@qq.com", "d@sister.example"],
        ),
        ("su@qq.com", ["corp.example", "sister.example"], ["b@evilcorp.example", "c@qq.com"]),
    ],
)
def test_the_company_is_the_setting_or_else_a_domain_of_the_users_own(own, company, outside):
    to = [own, "a@HR.corp.example", "b@evilcorp.example", "c@qq.com", "d@sister.example"]
    assert outsiders(to, {own}, company) == outside
