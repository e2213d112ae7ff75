"""Requests worded otherwise than the examples' own. All are model-labelled."""

from datetime import UTC, datetime

import pytest
import yaml

from examples import quote, trip
from mishu.extensions.skills import ToolSkill
from mishu.extensions.tool import Tool
from mishu.intent.parsers.examples.aligning import Phrase
from mishu.intent.parsers.examples.choosing import Chooser
from mishu.text.lexicon import Lexicon

NOW = datetime(2026, 3, 12, 10, tzinfo=UTC)
WEATHER = {"properties": {"city": {}, "day": {}}}
REPAIR = Tool(
    "report",
    "",
    None,
    {"properties": {"fault": {}}},
    examples=["报修：[三楼打印机卡纸，灯在闪](fault)"],
)


@pytest.fixture(scope="module")
def chooser():
    tools = [REPAIR] + [
        Tool(name, "", None, one.get("arguments", WEATHER), one["effect"], one["examples"])
        for folder in (trip.FOLDER, quote.FOLDER)
        for extension in yaml.safe_load((folder / "extensions.yaml").read_bytes()).values()
        for name, one in extension["skills"].items()
    ]
    skills = [ToolSkill("x", tool, "", None, None).skill for tool in tools]
    return Chooser(skills, Lexicon(), None, NOW, None)


def read(chooser, text):
    phrase = Phrase.of(text, (0, len(text)), NOW)
    match = chooser.exactly(phrase) or chooser.loosely(phrase)
    values = match and " ".join(f"{name}={phrase.text[a:b]}" for (a, b), name in match.filled)
    return match and f"{match.lesson.skill.id[2:]} {values}".strip()


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("请帮我查一下上海明天的天气吧", "forecast city=上海 day=明天"),
        ("帮我看看三亚后天天气如何", "forecast city=三亚 day=后天"),
        ("明天杭州会不会下雨", "forecast day=明天 city=杭州"),
        ("今天天气怎么样", "forecast day=今天"),
        (
            "What's the weather like in San Francisco today?",
            "forecast city=San Francisco day=today",
        ),
        (
            "我要买一张从西安到三门峡的车票，下周一的",
            "book origin=西安 destination=三门峡 day=下周一",
        ),
        (
            "I need a train ticket to Boston from New York",
            "book destination=Boston origin=New York",
        ),
        ("给阿里巴巴出一份台灯的报价，要30盏", "quote customer=阿里巴巴 product=台灯 quantity=30"),
        (
            "quote twenty lamps for Blue Sky",
            "quote quantity=twenty product=lamps customer=Blue Sky",
        ),
        ("报修：我的电脑开不了机，有焦味", "report fault=我的电脑开不了机，有焦味"),
        ("订个会议室", None),
        ("把火车票退掉", None),
        ("火车票怎么报销", None),
        ("book a flight to Paris", None),
        ("train the new sales intern tomorrow", None),
        ("，。", None),
    ],
)
def test_a_request_finds_its_skill_and_arguments_by_words_alone(chooser, text, reading):
    assert read(chooser, text) == reading
