"""The examples of rewordings.yaml, all at once, with no neural parser to fall back on."""

from pathlib import Path

import pytest
import yaml

from mishu.config.tuning import Tuning
from mishu.extensions.examples import pieces
from mishu.extensions.skills import ToolSkill
from mishu.extensions.tool import Tool
from mishu.intent.entities import Evidence, find_entities
from mishu.intent.parsers.examples.aligning import Phrase
from mishu.intent.parsers.examples.choosing import Chooser
from mishu.intent.parsers.rules import Rules
from mishu.intent.training.dataset import NOW
from mishu.text.lexicon import Lexicon

SET = yaml.safe_load(Path(__file__).with_name("rewordings.yaml").read_bytes())
LINES = [one["example"] for one in SET["examples"]]
LEXICON = Lexicon(synonyms=SET["synonyms"])
PEOPLE = Evidence.of(SET["people"], [], [])


def by_rules(rules, text, *, strong=True):
    entities = find_entities(text, NOW, PEOPLE, {})
    clauses = rules.read(text, "idle", entities, strong=strong)
    return [(one.skill, {slot.name: slot.text for slot in one.slots}) for one in clauses]


@pytest.fixture(scope="module")
def read():
    def skill(name, arguments):
        lines = [line for line in LINES if line.startswith(f"<office.{name}>")]
        tool = Tool(name, "", None, {"properties": {one: {} for one in arguments}}, "read", lines)
        return ToolSkill("office", tool, "", None, None).skill

    rules = Rules(Tuning(examples=LINES), LEXICON)
    chooser = Chooser([skill(*one) for one in SET["tools"].items()], LEXICON, None, NOW, None)

    def reading(text):
        phrase = Phrase.of(text, (0, len(text)), NOW)
        if match := chooser.exactly(phrase):
            return [(match.lesson.skill.id, {n: phrase.text[a:b] for (a, b), n in match.filled})]
        return by_rules(rules, text)

    return reading


def test_nineteen_rewordings_in_twenty_get_their_examples_skill_and_slots(read):
    wanted = {
        "".join(piece.text for piece in pieces(line)): [
            (
                one["example"][1:].partition(">")[0],
                {p.argument: p.text for p in pieces(line) if p[1]},
            )
        ]
        for one in SET["examples"]
        for line in one["same"]
    }
    missed = {text: read(text) for text in wanted if read(text) != wanted[text]}
    assert len(missed) <= len(wanted) / 20, str(missed)


def test_no_near_miss_is_captured(read):
    texts = (text for one in SET["examples"] for text in one["other"])
    assert {text: found for text in texts if (found := read(text))} == {}


def test_an_example_of_common_words_yields_to_the_parser_except_for_its_own_values():
    rules = Rules(Tuning(examples=["<drive.search>找[合同](file)"]), LEXICON)
    assert by_rules(rules, "请找一下合同") and not by_rules(rules, "找一下高远的邮件")
    assert by_rules(rules, "找一下报价单", strong=False)


def test_a_yes_is_never_reworded():
    rules = Rules(Tuning(examples=["<dialog.yes>走你"]), LEXICON)
    assert by_rules(rules, "走你") and not by_rules(rules, "可以走你吗")


def test_a_long_dictation_is_kept_whole(read):
    words = "敲一下，说，" * 1000
    assert read(f"敲下韩梅：{words}") == [("sms.send", {"to": "韩梅", "body": words})]
