from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mishu.agents.mail.model import Address, Mail, MailId
from mishu.agents.mail.sections import sections

CASES = yaml.safe_load(Path(__file__).with_name("sections.yaml").read_bytes())
LINES = sorted({line for case in CASES for line in case["text"].splitlines()})


def mail(subject, text):
    name = "何嘉" if not text.isascii() else "He Jia"
    return Mail(
        id=MailId(folder="INBOX", uidvalidity=1, uid=1),
        at=datetime(2026, 3, 2, tzinfo=UTC),
        sender=Address(name=name, address="hejia@xinghe.example"),
        subject=subject,
        text=text,
    )


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_each_part_is_told_from_the_others(case):
    found = sections(mail(case["subject"], case["text"]))
    kinds = ("new", "forwarded", "quoted", "signature")
    for kind, words in ((one, each) for one in kinds for each in case.get(one, [])):
        assert [one.kind for one in found if words in one.text][:1] == [kind], found


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=30), st.sampled_from(["a", "Re: a", "Fw: a"]))
def test_no_word_is_dropped_or_moved(lines, subject):
    found = sections(mail(subject, "\n".join(lines)))
    kept = "\n".join(one.text for one in found)
    assert kept.replace(">", "").split() == "\n".join(lines).replace(">", "").split()
