import pytest

from mishu.intent.doubts import doubt
from mishu.intent.entities import Evidence, find_entities
from mishu.intent.linking import link
from mishu.intent.parsers.neural.consistency import consistent
from mishu.intent.training.dataset import NOW
from mishu.text.lexicon import Lexicon
from tests.support.desk import clauses_of

LEXICON, EVIDENCE = Lexicon(), Evidence.of(["罗强", "韩梅"], ["下载"], [])


def read(markup, unsure=""):
    def weighed(slot):
        return slot.model_copy(update={"confidence": 0.3 if slot.text == unsure else 0.9})

    clauses = [one.but(slots=list(map(weighed, one.slots))) for one in clauses_of(markup)]
    text = "".join(one.text for one in clauses)
    entities = find_entities(text, NOW, EVIDENCE, {})
    return link(consistent(clauses, text, NOW, entities, LEXICON), LEXICON)[-1]


@pytest.mark.parametrize(
    ("misread", "slot", "values"),
    [
        ("<mail.reply>[昨天](time)[收到](whenever)[韩梅](from)的信，回[好](body)", "whenever", []),
        ("<mail.mark>[昨天](time)那种[以后](whenever)[加星](flag)", "whenever", ["以后"]),
        ("<mail.send>把[表格](result)发给[韩梅](to)", "ref", ["表格"]),
        ("<sms.send>text [everyone](every) at [standup](event)", "attending", ["everyone"]),
        ("<mail.search>[附件超过](attached)两个，都列出来", "attached", ["附件超过两个"]),
        ("<drive.search>[今年](!time)没改过的[合同](file)", "time", ["今年没改过"]),
        ("<mail.read>[罗强报价多少](question)，看[最新](latest)那封", "from", ["罗强"]),
        ("<mail.send>mail those to [韩梅](to)", "ref", ["mail those to"]),
        ("<mail.search>我[上周](time)一共发过多少信", "sent", ["我 一共发过"]),
        ("<mail.search>给我[上周](time)发过信的有谁", "sent", []),
        ("<mail.read>open the [earlier](latest) one", "oldest", ["earlier"]),
        ("<mail.search>[我们单位](outside)的来信", "inside", ["我们单位"]),
        ("<drive.mkdir>新建“[旧档”，](name)快点", "name", ["旧档"]),
        ("<mail.mark>[加星](flag)，有附件的那些", "attached", ["有附件"]),
        ("<sms.send>短信[我](to)[表哥](to)[好](body)", "to", ["我表哥"]),
        ("<dialog.amend>是[法务](to)的[罗强](to)", "to", ["法务的罗强"]),
        ("<mail.send>[韩梅](to)要[章程](file)，发[她](to)", "to", ["韩梅"]),
        ("<mail.send>给[韩梅](to)，暗抄[罗强](cc)", "bcc", ["罗强"]),
        ("<dialog.amend>[罗强](cc)换密送", "bcc", ["罗强"]),
        ("<mail.reply>[前晚9点](send_at)[韩梅](from)来信，回[好](body)", "time", ["前晚9点"]),
        ("<mail.forward>[周一](send_at)[韩梅](from)的信转[罗强](to)", "time", ["周一"]),
        ("<mail.forward>[明早](send_at)把[韩梅](from)的信转[罗强](to)", "send_at", ["明早"]),
        ("<mail.send>[明早](time)给[韩梅](to)写信：[好](body)", "send_at", ["明早"]),
        ("<drive.search>找[保单](file)，<mail.send>邮件给[韩梅](to)", "ref", ["…"]),
        (
            "<mail.read>查[柜号](question)，<sms.send>短信[韩梅](to)[柜号是](body)",
            "result",
            ["柜号"],
        ),
        ("<chat.other>钥匙在哪？<mail.search>[韩梅](from)邮件里有", "question", ["钥匙在哪？"]),
    ],
)
def test_a_slip_that_the_other_words_settle_is_corrected(misread, slot, values):
    assert read(misread).all(slot) == values


def test_the_channel_that_was_named_wins():
    assert read("<mail.send>发条短信给[韩梅](to)：[好](body)").skill == "sms.send"


@pytest.mark.parametrize(
    ("markup", "unsure", "words"),
    [
        ("<mail.send>发[韩梅](to)，谢[罗强](cc)", "罗强", "罗强"),
        ("<sms.send>短信[韩梅](to)“[单号：](body)”", "", "单号："),
        ("<mail.reply>回[续约](topic)：[好](body)", "续约", ""),
    ],
)
def test_only_words_that_decide_what_happens_are_doubted(markup, unsure, words):
    assert doubt(read(markup, unsure), LEXICON, 0.5) == words
