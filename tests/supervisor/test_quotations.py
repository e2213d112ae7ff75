from datetime import UTC, datetime

import pytest

from mishu.skills.wording import Wording
from mishu.supervisor.quotations import whole
from mishu.supervisor.replies import brief

SAY = Wording("zh", datetime(2026, 6, 10, tzinfo=UTC))


@pytest.mark.parametrize(
    ("question", "said", "asked"),
    [
        ("符合“”的有2个", "发给韩梅", "符合你说的内容的有2个"),
        ("符合“…”的有2个", "发给韩梅", "符合你说的内容的有2个"),
        ("没有“合”", "把合同发给韩梅", "没有“合同”"),
        ("没有“nvoice”", "send the invoice", "没有“invoice”"),
        ("没有“Nina”", "send Nina's invoice", "没有“Nina”"),
        ("没有“甲”文件夹", "移到甲文件夹", "没有“甲”文件夹"),
        ("说“确认”继续", "把合同发给韩梅", "说“确认”继续"),
    ],
)
def test_a_question_quotes_no_scrap_and_nothing_empty(question, said, asked):
    assert whole(SAY, question, said) == asked


def test_a_long_request_is_shortened_between_words():
    assert brief("tell the whole finance team that the quarterly close moves").endswith("the…")
