"""The styles of a mail's element that a screen may apply.

None loads anything. None moves or clips a box either, since that could hide the real address that
stands beside a link.
"""

import re
from collections.abc import Mapping

from mishu.agents.mail.connector.visibility import Stylesheet

_KEPT = re.compile(
    r"color|background(-color)?|font(-(family|size|style|variant|weight))?|line-height"
    r"|text-(align|decoration(-line)?|indent|transform)|vertical-align|list-style-type"
    r"|(margin|padding)(-(top|right|bottom|left))?|(min-height|(max-)?width)"
    r"|border(-(top|right|bottom|left))?(-(color|style|width))?|border-(collapse|radius|spacing)"
)
_CHOICES = {
    "display": ("block", "inline", "inline-block", "table", "table-row", "table-cell"),
    "white-space": ("normal", "pre-wrap", "pre-line"),
}
_ADDRESS = re.compile(r"url\([^)]*\)?")
_COLOUR_FUNCTION = re.compile(r"(?:rgb|hsl)a?\([\d\s.,%/]*\)")
_PLAIN = re.compile(r"""[\w\s#.,%'"/-]{1,300}""")
_NEGATIVE = re.compile(r"(?<!\w)-[\d.]")
_FIXED = re.compile(r"[\d.]+(?:px|pt|cm|mm|in|em)")
_SIZE = re.compile(r"\d{1,4}(%|px|)")
_SHRINKS_ITSELF = ("td", "th", "col", "img")


class Styles(Stylesheet):
    def of(self, tag: str, attributes: Mapping[str, str]) -> tuple[dict[str, str], bool]:
        """The element's styles, and whether it had a picture for its background."""
        given = _from_attributes(attributes) | self._style(tag, attributes)
        if height := given.pop("height", ""):
            given.setdefault("min-height", height)
        bare = ((name, _ADDRESS.sub("", value).strip()) for name, value in given.items())
        style = {name: value for name, value in bare if _is_harmless(name, value)}
        if tag not in _SHRINKS_ITSELF and _FIXED.fullmatch(style.get("width", "")):
            style |= {"max-width": style["width"], "width": "100%"}  # it must fit a phone
        if "v" in style.get("min-height", "") or tag == "img":
            style.pop("min-height", None)  # a frame that fits its content would grow for ever
        return style, "background-image" in given or "url(" in given.get("background", "")


def _from_attributes(attributes: Mapping[str, str]) -> dict[str, str]:
    sizes = {
        name: _SIZE.fullmatch(attributes.get(name, "").strip()) for name in ("width", "height")
    }
    return {name: size[0] + ("" if size[1] else "px") for name, size in sizes.items() if size}


def _is_harmless(name: str, value: str) -> bool:
    if name in _CHOICES:
        return value in _CHOICES[name]
    is_plain = _PLAIN.fullmatch(_COLOUR_FUNCTION.sub("0", value)) and not _NEGATIVE.search(value)
    return bool(_KEPT.fullmatch(name) and is_plain)
