"""Dictated words survive, with the shipped network and with one that garbles them."""

import random

import pytest

from mishu.config.tuning import Tuning
from mishu.intent.entities import Evidence
from mishu.intent.parsers.dictation import answer_about_the_end
from mishu.intent.parsers.local import LocalParser
from mishu.intent.training.dataset import NOW
from mishu.supervisor.messages import MOST_TEXT
from mishu.text.lexicon import Lexicon
from tests.support.desk import Script, clauses_of

EVIDENCE = Evidence.of(
    ["韩梅", "高远", "Nina", "Omar"], ["归档"], ["报价单.xlsx", "floor plan.pdf"]
)
#: Each is a context, the words before the body, and those after it.
FRAMES = {
    "zh": [
        ("idle", "给韩梅发邮件：", ""),
        ("idle", "给韩梅发短信说", ""),
        ("idle", "回复韩梅的邮件，内容是", ""),
        ("idle", "给韩梅写封邮件\n", ""),
        ("idle", "把韩梅的邮件转给高远，附言：", ""),
        ("idle", "给韩梅写个草稿：", ""),
        ("idle", "发邮件给韩梅“", "”"),
        ("words", "", ""),
        ("preview", "正文改成：", ""),
    ],
    "en": [
        ("idle", "email Nina: ", ""),
        ("idle", "text Nina saying ", ""),
        ("idle", "reply to Nina's last mail:\n\n", ""),
        ("idle", "forward Nina's last mail to Omar with the note: ", ""),
        ("idle", "draft an email to Nina: “", "”"),
        ("words", "", ""),
    ],
}
OPENINGS = {
    "zh": ["韩经理，", "韩经理您好！", "尊敬的韩总：\n", "各位同事：\n\n"],
    "en": ["Hi Nina,\n\n", "Dear Ms. Holt,\n", "Hello all! "],
}
SENTENCES = {
    "zh": [
        "周五下午3:30在二楼开会。",
        "我们去三人：高远、罗强、苏念。",
        "资料在 https://x.example/a?b=1,2&c=d 上。",
        "高远说“先别发”，后来又说“可以”。",
        "另外请把旧版合同移到归档文件夹。",
        "把过期的报价单删掉。",
        "抄送高远。",
        "如果明天下雨就取消，不要再通知了。",
        "以后每周一提醒我交周报。",
        "明天早上9点发。",
        "有问题发到 gao@x.example，或打13900000009；",
        "1. 核对数量\n2. 删除重复项\n",
    ],
    "en": [
        "We meet on Friday at 3:30.",
        "Three of us are coming: Omar, Raj and Su.",
        "It is at https://x.example/a?b=1,2&c=d for now.",
        'Omar said "not yet", and then “fine”.',
        "Delete the old floor plan.",
        "Also move the contract to Archive.",
        "Cc Omar.",
        "If it rains, cancel it and don't tell anyone.",
        "Remind me every Monday.",
        "Send it tomorrow at 9am.",
        "Write to omar@x.example or call +1 202 555 0199.",
    ],
}
ENDINGS = {
    "zh": ["您看可以吗？", "请查收。", "\n此致\n敬礼", "麻烦把意见发给高远，谢谢！"],
    "en": ["Does that work for you?", "Please forward this to Omar.", "\n\nBest regards,\nSu"],
}
TAILS = {
    "zh": [("抄送高远", "cc", "高远"), ("附上报价单", "file", "报价单")],
    "en": [(" cc Omar", "cc", "Omar"), (" Attach the floor plan", "file", "floor plan")],
}


def letter(rng, language, sentences):
    joints = ["", "\n", "\n\n"] if language == "zh" else [" ", "\n", "\n\n"]
    middle = "".join(
        one + rng.choice(joints) for one in rng.choices(SENTENCES[language], k=sentences)
    )
    return rng.choice(OPENINGS[language]) + middle + rng.choice(ENDINGS[language])


def dictated(parsed):
    return [words for one in parsed.clauses for words in one.all("body", "append", "prepend")]


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("seed", range(3))
def test_a_generated_letter_goes_whole_and_asks_for_nothing_else(brain, language, seed):
    rng = random.Random(seed)
    for context, head, end in FRAMES[language]:
        body = letter(rng, language, rng.randint(1, 7))
        parsed = brain.reader.read(head + body + end, context, NOW, EVIDENCE)
        [clause] = parsed.clauses
        assert (clause.all("body"), parsed.unclear) == ([body], None), head
        assert all(slot.end <= len(head) for slot in clause.without("body").slots)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_copy_or_an_attachment_after_a_generated_letter_is_for_mishu(brain, language):
    rng = random.Random(7)
    for tail, slot, value in TAILS[language] * 2:
        body = letter(rng, language, rng.randint(1, 7)) + ("。" if language == "zh" else ".")
        parsed = brain.reader.read(FRAMES[language][0][1] + body + tail, "idle", NOW, EVIDENCE)
        assert (dictated(parsed), parsed.clauses[0].all(slot)) == ([body], [value])


def test_a_letter_may_fill_the_message(brain):
    head, rng = "给韩梅发邮件：", random.Random(1)
    body = letter(rng, "zh", 400)[: MOST_TEXT - len(head) - 4] + "请查收。"
    assert dictated(brain.reader.read(head + body, "idle", NOW, EVIDENCE)) == [body]


@pytest.mark.parametrize(
    ("context", "marked"),
    [
        ("idle", "给高远发短信：«高主任，明天9点开会，带上电脑»"),
        ("idle", "给韩梅发短信：«“星图”项目下周启动»"),
        ("idle", "给韩梅发短信：“«他说“不行”，还说“再等等”。你看呢？»”"),
        ("idle", 'text Nina "«He said "no way" and left. What now?»"'),
        ("idle", "发邮件给韩梅\n主题：周会\n«各位好，\n明天9:30开会。»"),
        ("idle", "给韩梅发邮件说«合同看过了。周一签字。»发完给高远发短信说«邮件发了»"),
        ("idle", "text Nina: «I'm late. Start without me.» Then text Omar: «she began. Join her!»"),
        ("idle", "回复韩梅说«收到»，然后把这封归档"),
        ("idle", "给韩梅发邮件：«报价已更新，请查收»，抄送高远，谢谢"),
        ("idle", "email Nina saying «it is signed. It starts in May» and attach the floor plan"),
        ("idle", "给我自己发短信：«给高远发排期»"),
        ("idle", "跟韩梅说一声«培训改到周四了。报名表让高远汇总。»"),
        ("idle", "能帮我给韩梅发个短信说«明天几点开会？»"),
        ("idle", "email Nina: «To do\n- archive old tickets\n- send the invoice to Omar»"),
        ("idle", "给韩梅发邮件：«明天9点开会，记得带上报价单»"),
        ("idle", "发给韩梅：报价单"),
        ("words", "就说«会取消了。下周再约。»抄送高远"),
        ("words", "«明天下午3点可以吗？»"),
        ("words", "算了"),
    ],
)
def test_where_dictation_begins_and_ends(brain, context, marked):
    parsed = brain.reader.read(marked.replace("«", "").replace("»", ""), context, NOW, EVIDENCE)
    assert dictated(parsed) == [part.partition("»")[0] for part in marked.split("«")[1:]]
    assert not parsed.unclear


@pytest.mark.parametrize(
    ("context", "head", "body", "doubtful"),
    [
        ("idle", "给韩梅发邮件：", "新合同没问题。", "另外把旧版合同移到归档文件夹"),
        ("idle", "email Nina: ", "It is signed. It starts in May.", " Also delete the floor plan"),
        ("idle", "给韩梅发邮件：", "请把报价发给罗强", "，抄送高远"),
    ],
)
def test_words_that_could_be_for_either_are_kept_and_doubted(brain, context, head, body, doubtful):
    parsed = brain.reader.read(head + body + doubtful, context, NOW, EVIDENCE)
    assert dictated(parsed) == [body + doubtful]
    assert parsed.unclear.words == doubtful.strip("， ")
    assert "".join(one.first("body") for one in parsed.unclear.otherwise) == body


@pytest.mark.parametrize(
    "garbled",
    [
        "<sms.send>短信[韩梅](to)：[高主任](to)，[四份礼](body)盒[明天](send_at)到，[您收下](body)",
        "<sms.send>短信[韩梅](to)：[高主任](body)，<drive.delete>[四份礼盒](file)明天到，您收下",
    ],
)
def test_the_networks_idea_of_the_words_does_not_count(garbled):
    script, body = Script(), "高主任，四份礼盒明天到，您收下"
    script.readings[f"短信韩梅：{body}"] = clauses_of(garbled)
    head = clauses_of("<sms.send>短信[韩梅](to)：“[资料已经收到了](body)”")
    script.readings[head[0].text] = head
    parsed = LocalParser(script, Tuning(), Lexicon()).read(
        f"短信韩梅：{body}", "idle", NOW, EVIDENCE
    )
    [clause] = parsed.clauses
    assert [(slot.name, slot.text) for slot in clause.slots] == [("to", "韩梅"), ("body", body)]


@pytest.mark.parametrize(
    ("answer", "answers"),
    [
        (
            "theirs",
            ["1", "是", "对，都发", "那是正文", "不是让你做，是发给她的", "Yes", "keep it in"],
        ),
        ("mine", ["2", "不是", "那句是让你做的", "不是正文", "No", "that's for you"]),
        ("cancel", ["取消", "算了，不发了", "never mind"]),
        ("", ["看下今天的邮件", "给高远发短信：正文在邮件里", "what's on tomorrow"]),
    ],
)
def test_answers_about_the_end(answer, answers):
    assert {one: answer_about_the_end(one) for one in answers} == dict.fromkeys(answers, answer)
