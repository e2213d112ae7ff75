import pytest

from mishu.text.rewording import replaced


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("在三楼开会", "三", "五楼", "在五楼开会"),
        ("在三楼开会", "三楼", "五楼", "在五楼开会"),
        ("room 12, floor 120", "12", "14", "room 14, floor 120"),
    ],
)
def test_only_the_old_words_change(text, old, new, result):
    assert replaced(text, old, new) == result
