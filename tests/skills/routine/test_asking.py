from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from mishu.config.templates import RoutineWording
from mishu.intent.gists import gist_of
from mishu.intent.markup import parse
from mishu.profiles.model import Person
from mishu.skills.routine.addressing import form_of_address
from mishu.skills.routine.suggestions import Templates
from mishu.text.lexicon import Lexicon

NOW = datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
TEMPLATES = Templates(RoutineWording.model_validate({}))


def read(line):
    [clause] = parse(f"<mail.send>{line}").as_parsed()
    return TEMPLATES.read(gist_of(clause), NOW)


@pytest.mark.parametrize(
    ("line", "name", "details"),
    [
        ("写封[感谢](gist)信发给[简总](to)", "thanks", {}),
        ("[Thank](gist) [Lena](to) for her email", "thanks", {"what": "your email"}),
        ("[感谢](gist)一下[康医生](to)的照顾", "thanks", {"what": "您的照顾"}),
        ("[確認收到](gist)", "received", {}),
        ("[Approve](gist) [Lena](from)'s email", "approve", {}),
        ("[同意他的安排](gist)", "agree", {"what": "您的安排"}),
        ("[不同意](gist)", "decline", {}),
        ("[decline because I am away](gist)", "decline", {"reason": "I am away"}),
        ("[催一下尾款](gist)，语气客气点", "chase", {"what": "尾款"}),
        ("[apologise for not replying](gist)", "apologise", {"what": "not replying"}),
        (
            "[请1月5号和6号两天年假，回老家](gist)",
            "leave",
            {"when": "1月5号和6号", "length": "两天", "kind": "年", "reason": "回老家"},
        ),
        (
            "[ask for Friday off to see the dentist](gist)",
            "leave",
            {"when": "for Friday", "action": "see the dentist"},
        ),
    ],
)
def test_a_gist_gives_its_template_and_its_details(line, name, details):
    asked = read(line)
    assert (asked.name, asked.details) == (name, details)


@pytest.mark.parametrize(
    "line",
    [
        *("[不要道歉](gist)", "不[同意](gist)他就算了", "[同意不了](gist)", "[不想请假](gist)"),
        *(
            "[没收到](gist)",
            "[取消请假](gist)",
            "[别催了](gist)",
            "[不拒绝](gist)",
            "[不必感谢](gist)",
        ),
        *("[don't accept](gist)", "[can't approve it](gist)", "do not [apologise](gist)"),
        *("[让他道歉](gist)", "ask [Lena](to) to [approve](gist)", "问[高远](to)[同意](gist)吗"),
        *("[accept if the price drops](gist)", "[同意但要控制预算](gist)", "[严肃点催](gist)"),
        *("[道歉](gist)，别提日志", "阴阳怪气地[感谢](gist)", "[thank him](gist), in Chinese"),
        *("[感谢他帮她搬家](gist)", "[道个歉说明原因](gist)", "[感谢" + "一下" * 500 + "](gist)"),
    ],
)
def test_a_negated_gist_or_one_that_asks_for_more_gets_no_template(line):
    assert read(line) is None


def test_a_remark_that_the_template_has_no_place_for_is_named():
    assert read("附件发错了，给[高远](to)写邮件[致歉](gist)").left == ("附件发错了",)


@pytest.mark.parametrize(
    ("person", "language", "called"),
    [
        (Person(name="欧阳明", title="销售总监"), "zh", "欧阳总"),
        (Person(name="王伟", title="采购经理", aliases=["老王"]), "zh", "王经理"),
        (Person(name="王伟", title="总经理助理"), "zh", "王伟"),
        (Person(name="陈静", aliases=["陈老师"]), "zh", "陈老师"),
        (Person(name="曾小明"), "en", "Zeng Xiaoming"),
        (Person(name="Holt, Nina"), "en", "Nina"),
        (Person(name="Dr. Ada Okoye"), "en", "Dr. Okoye"),
        (Person(name="青禾物业"), "zh", ""),
        (Person(name="a@b.example"), "en", ""),
    ],
)
def test_people_are_addressed_by_title_or_name_and_firms_by_neither(person, language, called):
    assert form_of_address(person, "", language, Lexicon()) == called
