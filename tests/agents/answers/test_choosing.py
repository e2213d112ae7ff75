"""Which sentence answers, and how it is shown."""

import pytest

from mishu.text.questions.question import is_question
from tests.support.offices import Office

LEE = "lee@birch.example"
CONTACTS = [{"name": "Lee Hart", "emails": [LEE], "organization": "Birch"}]


def office(*mails, files=None):
    dated = [{"days": 20 - number} | mail for number, mail in enumerate(mails)]
    return Office({"contacts": CONTACTS, "mails": dated, "files": files or {}, "facts": []})


def thread(subject, *bodies):
    """Lee writes first, and the two sides take turns."""
    sides = [{"from": LEE}, {"to": LEE}]
    return [
        {"subject": subject, "body": body, "reply": number > 0} | sides[number % 2]
        for number, body in enumerate(bodies)
    ]


async def test_a_counter_offer_that_nobody_took_up_is_not_the_price():
    text = await office(*thread("Desks", "The price is $900.", "Could you do $700?")).ask(
        "what is the price of the desks"
    )
    assert "$900" in text and "$700" not in text


async def test_an_agreement_with_a_but_is_no_agreement():
    mails = thread("Desks", "The price is $900.", "Agreed, but only with free delivery.")
    assert "Agreed" not in await office(*mails).ask("what is the price of the desks")


async def test_a_cancellation_is_quoted_with_the_date():
    mails = thread("Site visit", "We come on 3 July.", "Noted.", "Sorry, it is cancelled.")
    text = await office(*mails).ask("when is the site visit")
    assert text.index("3 July") < text.index("cancelled")


async def test_a_request_is_quoted_with_its_reply():
    mails = thread("Chairs", "Which fabric would you like?", "The grey wool, please.")
    assert "grey wool" in await office(*mails).ask("which fabric did we go for")


async def test_who_has_not_done_it_is_not_answered_with_the_request():
    mails = thread("周报", "请各位周五前提交周报。")
    assert ">" not in await office(*mails).ask("谁还没交周报")


async def test_an_exception_stays_with_its_rule():
    files = {"Rules.txt": "Taxis are covered up to $40. However, not to or from home.\nBe on time."}
    text = await office(files=files).ask("how much can I spend on a taxi")
    assert "However" in text and "on time" not in text


async def test_other_texts_that_fit_as_well_are_named_and_not_quoted():
    files = {"East lease.txt": "The deposit is $800.", "West lease.txt": "The deposit is $500."}
    text = await office(files=files).ask("how much is the deposit")
    assert "East lease" in text and "West lease" in text and text.count("$") == 1


async def test_a_follow_up_does_not_go_back_past_a_question_that_had_no_answer():
    mails = thread("Desks", "The price is $900. The warranty is two years.")
    asked = ["what does Birch charge", "what does Alder charge", "and the warranty?"]
    assert ">" not in await office(*mails).ask(asked)


async def test_a_short_mail_is_not_cut():
    mails = thread("Desks", "The price is $900. Delivery is extra.")
    assert "Delivery is extra" in await office(*mails).ask("what is the price of the desks")


async def test_any_word_for_a_place_is_no_address():
    mails = thread("展会", "Birch的场地先问好。")
    assert ">" not in await office(*mails).ask("Birch的地址是什么")


@pytest.mark.parametrize(
    "text", ["", "？", "呢", "1" * 5000, "a\ud800 多少", "((((多少钱", "几" * 400]
)
async def test_odd_words_quote_nothing(text):
    assert ">" not in await office(*thread("Desks", "The price is $900.")).ask(text)


@pytest.mark.parametrize("text", ["你叫什么名字", "how are you", "谢谢", "book me a table"])
def test_talk_with_mishu_is_no_question_about_the_office(text):
    assert not is_question(text)
