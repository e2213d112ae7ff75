"""One small word more must change the plan, or bring a question. The shipped parser reads these."""

import random
from itertools import product

import pytest

from mishu.intent.compiler import Unsupported, compile_plan
from mishu.intent.entities import Evidence
from mishu.intent.training.dataset import NOW
from mishu.skills import acts
from tests.support.planning import GRAMMAR, REGISTRY

NAMES = {"zh": ["邵岚", "仇大鹏", "蒲静"], "en": ["Imogen", "Rafael", "Tobias"]}
EVIDENCE = Evidence.of([*NAMES["zh"], *NAMES["en"]], [], [])
#: `{}` takes a change to the items. The other changes go before or after the whole request.
REQUESTS = {
    "zh": [
        "把{}{a}发的邮件归档",
        "删掉{}{a}发的邮件",
        "把{}{a}发的邮件转给{b}",
        "把{}{a}发的邮件标成已读",
        "找一下{}{a}发的邮件",
        "把{}{a}发的邮件的附件存到云盘",
        "把{}上周的验收单移到存档文件夹",
        "把{}上周的验收单发给{b}",
    ],
    "en": [
        "archive the mails that are {}from {a}",
        "delete the mails that are {}from {a}",
        "forward the mails that are {}from {a} to {b}",
        "flag the mails that are {}from {a}",
        "list the mails that are {}from {a}",
        "save the attachments of mails that are {}from {a}",
        "move the site reports that are {}from last week to Records",
        "send {b} the site reports that are {}from last week",
    ],
}
CHANGES = {
    "negator": {"zh": ["{}不是", "{}非"], "en": ["{}not ", "{}never "]},
    "exception": {
        "zh": ["…，{c}的除外", "除了{c}的，…", "…，带图纸的不要", "…，昨天的先别动"],
        "en": ["…, except {c}'s", "… apart from the survey", "…, but not yesterday's"],
    },
    "quantity": {
        "zh": ["…，只要三个", "…，最多4封", "…，最大的那个"],
        "en": ["…, just three", "…, at most 4 of them", "…, the largest one"],
    },
    "condition": {
        "zh": ["如果{c}同意，…", "要是{c}来过信就…", "…，除非{c}反对", "{c}没意见的话…"],
        "en": ["if {c} agrees, …", "… unless {c} objects", "… provided {c} has written"],
    },
    "repetition": {
        "zh": ["每周三…", "以后都…", "…，天天如此", "今后自动…"],
        "en": ["every Wednesday, …", "from now on …", "… daily", "… whenever they come"],
    },
}


def meaning(brain, text):
    """None for a question or a refusal."""
    start = GRAMMAR.start(brain.reader.read(text, "idle", NOW, EVIDENCE).clauses)
    try:
        tasks = compile_plan(start, REGISTRY).tasks
    except Unsupported:
        return None
    if start.unused or tasks[0].goal.skill == acts.OTHER or any(task.doubt for task in tasks):
        return None
    steps = (step for task in tasks for step in task.steps)
    wording = ("words", "around")  # a look-up's hints, which change with any word
    return [(s.skill, {k: v for k, v in s.args.items() if k not in wording}) for s in steps]


@pytest.mark.parametrize("language", NAMES)
@pytest.mark.parametrize("kind", CHANGES)
def test_no_small_word_is_dropped(brain, language, kind):
    rng, dropped, compared = random.Random(kind), [], 0
    for request, change in product(REQUESTS[language], CHANGES[kind][language]):
        names = dict(zip("abc", rng.sample(NAMES[language], 3), strict=True))
        plain = request.format("", **names)
        changed = change.format("", **names).replace("…", plain)
        changed = changed if "…" in change else request.format(changed, **names)
        before = meaning(brain, plain)
        compared += before is not None
        if before and meaning(brain, changed) == before:
            dropped.append(changed)
    assert not dropped
    assert compared >= 0.8 * len(REQUESTS[language]) * len(CHANGES[kind][language])
