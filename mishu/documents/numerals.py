"""Write a list item's number as Word does: 3 as 三, c or iii."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_LARGEST = 3999  # past this, and in a format that is not known, a number is written in digits
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


@cache
def _formats() -> dict[str | int, dict[str, Any]]:
    listed = yaml.safe_load(Path(__file__).with_name("numerals.yaml").read_text("utf-8"))
    return {
        name: one
        for family in listed.values()
        for one in family
        for name in (*one["names"], *one["codes"])
    }


def numeral(number: int, style: str | int) -> str:
    """`style` is a format's name in a .docx file, or its code in a .doc."""
    if style == "none":
        return ""
    if style == "decimalZero":
        return f"{number:02}"
    if not 0 < number <= _LARGEST:
        return str(number)
    if style in ("lowerLetter", "upperLetter", "lowerRoman", "upperRoman"):
        laps, letter = divmod(number - 1, 26)
        text = _roman(number) if "Roman" in str(style) else chr(ord("a") + letter) * (laps + 1)
        return text.upper() if "upper" in str(style) else text
    known = _formats().get(style, {})
    if "places" in known:
        return _counted(number, known)
    if "digits" in known:
        return "".join(known["digits"][int(digit)] for digit in str(number))
    return str(known.get("signs", "")[number - 1 : number] or number)


def _roman(number: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text


def _counted(number: int, known: dict[str, Any]) -> str:
    digits, places = known["digits"], ["", *known["places"]]
    text = ""
    for place, digit in zip(range(len(str(number)) - 1, -1, -1), str(number), strict=True):
        if digit != "0":
            text += digits[int(digit)] + places[place]
        elif not text.endswith(digits[0]):
            text += digits[0]
    text = text.removesuffix(digits[0])
    return text[1:] if 10 <= number < 20 and not known.get("says_one_ten") else text
