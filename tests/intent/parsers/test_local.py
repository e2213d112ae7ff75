import pytest

from mishu.config.problems import SettingsError
from mishu.config.settings import Embedding
from mishu.config.tuning import Tuning
from mishu.intent.entities import Evidence
from mishu.intent.loading import load_brain
from mishu.intent.parsers.rules import Rules
from mishu.intent.training.dataset import NOW
from mishu.text.lexicon import Lexicon


def read(text, **tuning):
    brain = load_brain(Embedding(enabled=False), Tuning(**tuning))
    return brain.reader.read(text, "idle", NOW, Evidence())


def slots(reading):
    return reading.clauses[0].skill, {slot.name: slot.text for slot in reading.clauses[0].slots}


def test_the_rule_of_higher_priority_wins_and_is_named():
    rules = [
        {"pattern": "呼(?P<person>.+)", "skill": "contacts.lookup"},
        {"pattern": "呼(?P<to>..)(?P<body>.+)", "skill": "sms.send", "priority": 5},
    ]
    reading = read("呼韩梅快来", rules=rules)
    assert slots(reading) == ("sms.send", {"to": "韩梅", "body": "快来"})
    assert "呼(?P<to>" in reading.clauses[0].reason


def test_a_weak_rule_leaves_a_clear_request_alone():
    rules = [{"pattern": ".*", "skill": "chat.help", "priority": 0}]
    assert read("给韩梅发短信说我到了", rules=rules).clauses[0].skill == "sms.send"
    assert read("明天天气怎么样", rules=rules).clauses[0].skill == "chat.help"


def test_an_example_works_at_once_with_other_values():
    reading = read("飞鸽传书高远：開會了", examples=["<sms.send>飞鸽传书[韩梅](to)：[到了](body)"])
    assert slots(reading) == ("sms.send", {"to": "高远", "body": "開會了"})


def test_cleaning_and_hot_words_never_touch_dictated_words():
    rules = [{"pattern": " *把(?P<file>.+)发了，写(?P<body>.+)", "skill": "mail.send"}]
    reading = read("#1把星图方案发了，写星图#2", rules=rules, cleaning=[r"#\d"], hot_words=["兴途"])
    assert slots(reading)[1] == {"file": "兴途方案", "body": "星图#2"}


def test_a_custom_format_is_an_entity():
    entities = read("找一下PO-2291的邮件", entities={"order": r"PO-\d+"}).entities
    assert [entity.text for entity in entities if entity.kind == "order"] == ["PO-2291"]


@pytest.mark.parametrize(
    ("tuning", "named"),
    [({"examples": ["no markup"]}, "intent.examples"), ({"model": "/nowhere"}, "intent.model")],
)
def test_bad_tuning_names_its_setting(tuning, named):
    with pytest.raises(SettingsError, match=named):
        read("你好", **tuning)


def ruled(example, text, context="idle"):
    clauses = Rules(Tuning(examples=[example]), Lexicon()).read(text, context, strong=True)
    return [(clause.skill, clause.text, [slot.text for slot in clause.slots]) for clause in clauses]


def test_an_example_may_hold_several_tasks_and_its_full_stop_is_optional():
    example = "<drive.search>捞一下[合同](file)，<sms.send>再戳[韩梅](to)一下。"
    assert ruled(example, "捞一下报价单，再戳高远一下") == [
        ("drive.search", "捞一下报价单，", ["报价单"]),
        ("sms.send", "再戳高远一下", ["高远"]),
    ]


def test_an_example_with_a_context_applies_only_there():
    assert ruled("@preview <dialog.no>撤了撤了", "撤了撤了", "preview")
    assert not ruled("@preview <dialog.no>撤了撤了", "撤了撤了")


def test_an_example_never_guesses_at_a_cue_or_at_where_touching_slots_part():
    assert not ruled("<mail.search>捞一下[未读](unread)的信", "捞一下已读的信")
    touching = "<sms.send>飞鸽传书[韩梅](to)[到了](body)"
    assert ruled(touching, "飞鸽传书韩梅开会了")[0][2] == ["韩梅", "开会了"]
    assert not ruled(touching, "飞鸽传书高远开会了")
