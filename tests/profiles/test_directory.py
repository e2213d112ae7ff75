import pytest

from mishu.profiles.directory import Directory, Person
from mishu.text.lexicon import Lexicon

PEOPLE = [
    Person(name="周明远", emails=["zmy@a.example"], organization="财务部", title="经理"),
    Person(name="周芳", emails=["zf@a.example"], organization="销售部", aliases=["芳姐"]),
    Person(name="曾立", emails=["zl@a.example"]),
    Person(name="曾丽", emails=["zli@a.example"], organization="法务部"),
    Person(name="Omar Reyes", emails=["omar@b.example"], organization="Fjord", title="Buyer"),
    Person(name="周芳", emails=["fang@other.example"], source="mail"),
]
DIRECTORY = Directory(PEOPLE, Lexicon(), "CN")


@pytest.mark.parametrize(
    ("phrase", "names"),
    [
        ("周芳", ["周芳"]),
        ("芳姐", ["周芳"]),
        ("明远", ["周明远"]),
        ("周经理", ["周明远"]),
        ("老周", ["周明远", "周芳"]),
        ("财务部那个经理", ["周明远"]),
        ("Zhou Mingyuan", ["周明远"]),
        ("Fang Zhou in sales", ["周芳"]),
        ("zeng li", ["曾立", "曾丽"]),
        ("曾力", ["曾立", "曾丽"]),
        ("Mr Reyes", ["Omar Reyes"]),
        ("the buyer at Fjord", ["Omar Reyes"]),
    ],
)
def test_people_are_found_by_alias_title_department_pinyin_and_sound(phrase, names):
    match = DIRECTORY.find(phrase)
    assert ([person.name for person in match.people], match.meant) == (names, "one")


@pytest.mark.parametrize(
    "phrase", ["周明达", "周芳芳", "法务部的曾立", "Omar Diaz", "销售部的周明远"]
)
def test_what_only_nearly_fits_is_never_taken_as_meant(phrase):
    assert DIRECTORY.find(phrase).meant == "near"


def test_a_department_is_not_everyone_in_a_firm_with_the_same_word_in_its_name():
    titles = {"甲一": "景观部 总监", "乙二": "Landscape Architect", "丙三": "市场部 景观顾问"}
    people = [
        Person(name=name, emails=[f"{at}@a.example"], organization="山水景观设计", title=title)
        for at, (name, title) in enumerate(titles.items())
    ]
    match = Directory(people, Lexicon(), "CN").find("景观部")
    assert [person.name for person in match.people] == ["甲一"]
