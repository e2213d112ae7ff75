from mishu.text.lexicon import Lexicon
from mishu.text.passages import find_passage


def test_the_questions_own_words_come_before_their_synonyms():
    text = "协议已经签好。\n合同号 | 金额\nHT-2041 | 8万"
    assert find_passage("合同号", text, Lexicon()).value == "HT-2041"
