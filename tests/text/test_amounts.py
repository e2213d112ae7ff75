import pytest

from mishu.text.amounts import comparison, count_of, numbers, size_range


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("两万五", [25_000]),
        ("一万零五百", [10_500]),
        ("十二封", [12]),
        ("1.5万", [15_000]),
        ("$12,400.50", [12_400.5]),
        ("twenty-five thousand", [25_000]),
        ("5到10", [5, 10]),
        ("几封", []),
    ],
)
def test_numbers_are_read_as_people_write_them(text, values):
    assert numbers(text) == values


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("超过5000", 5001, 5000),
        ("不超过5000", 5000, 5001),
        ("不到三千", 2999, 3000),
        ("3封以上", 3, 2),
        ("at least 2k", 2000, 1999),
        ("no more than ten", 10, 11),
        ("between 5 and 8", 8, 9),
    ],
)
def test_a_comparison_knows_whether_its_end_counts(text, inside, outside):
    assert inside in comparison(text) and outside not in comparison(text)


def test_a_size_has_its_unit_and_k_is_no_thousand():
    assert 500 * 1024 - 1 in size_range("under 500k") and 500 * 1024 not in size_range("under 500k")
    assert 3 * 2**20 in size_range("500KB到5兆") and 1000 not in size_range("500KB到5兆")


def test_words_with_no_number_or_no_comparison_are_not_guessed_at():
    assert (count_of("几个"), comparison("5000"), size_range("huge")) == (None, None, None)
