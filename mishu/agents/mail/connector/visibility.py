"""Just enough CSS to tell whether a person could read an element's text, or sees it struck out."""

import re
from collections.abc import Mapping
from typing import NamedTuple

UNSHOWN = frozenset({"script", "style", "title", "template", "xml", "iframe", "noembed"})
_STRUCK = frozenset({"s", "strike", "del"})
_STYLE = re.compile(r"<style[^<>]*>([^<]*+(?:<!--[^<]*+)?)", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)|<!--|-->", re.DOTALL)
_COLOUR = re.compile(r"#[0-9a-f]{6}|#[0-9a-f]{3}|rgba?\([^()]*\)|white|black|transparent")
_NAMED = {"white": "#ffffff", "black": "#000000"}
_ZERO = re.compile(r"(?:0+(?:\.0*)?|\.0+)(?:[a-z]*|%)")
_TINY = re.compile(r"[012](?:\.\d+)?p[xt]|0?\.[01]\d*r?em")
_FAR_AWAY = re.compile(r"-\d{4,}\D*|-[5-9]\d\d\D*")


class Look(NamedTuple):
    """`removed` is final. A child can undo the rest, and page layouts rely on that."""

    removed: bool = False
    invisible: bool = False
    tiny: bool = False
    colour: str = "#000000"
    background: str = "#ffffff"
    struck: bool = False

    @property
    def visible(self) -> bool:
        blends = self.colour in ("transparent", self.background)
        return not (self.removed or self.invisible or self.tiny or blends)


def style_sheets(html: str) -> str:
    return " ".join(_STYLE.findall(html))


class Stylesheet:
    """The rules that name one tag, class or id. Rules inside @media may not apply, so are left."""

    def __init__(self, html: str) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        self._complete = True
        css = _COMMENT.sub("", style_sheets(html)).lower()
        open_blocks: list[str] = []
        for text, brace in re.findall(r"([^{}]*+)([{}]|$)", css):
            if brace == "{":
                open_blocks.append(text.rpartition(";")[2])
            elif open_blocks:
                selectors, style = open_blocks.pop(), _declarations(text)
                for selector in [] if open_blocks else selectors.split(","):
                    self._add(selector.strip(), style)

    def _add(self, selector: str, style: dict[str, str]) -> None:
        if re.fullmatch(r"[\w-]*[.#]?[\w-]+", selector[:200]):
            self._rules.setdefault(selector, {}).update(style)
        elif "background" in style or "background-color" in style:
            self._complete = False

    def look(self, tag: str, attributes: Mapping[str, str], parent: Look) -> Look:
        if parent.removed or tag in UNSHOWN or "hidden" in attributes:
            return Look(removed=True)
        style = self._style(tag, attributes)
        lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
        struck = parent.struck or "line-through" in lines or (tag in _STRUCK and not lines)
        if not style:
            return parent._replace(struck=struck)
        size = style.get("font-size", "inherit")
        relative = size == "inherit" or bool(re.search(r"(?:\dem|%)$", size))
        tiny = bool(_ZERO.fullmatch(size) or _TINY.fullmatch(size)) or (relative and parent.tiny)
        visibility = style.get("visibility", "hidden" if parent.invisible else "visible")
        colour = _colour(style["color"]) if "color" in style else parent.colour
        # White text may stand on a background set by a rule that is not understood here.
        background = _background(style, parent.background) if self._complete else "unknown"
        invisible = visibility in ("hidden", "collapse")
        return Look(_removed(style), invisible, tiny, colour, background, struck)

    def _style(self, tag: str, attributes: Mapping[str, str]) -> dict[str, str]:
        old = {"color": "color", "bgcolor": "background-color", "background": "background-image"}
        style = {new: attributes[name].lower() for name, new in old.items() if name in attributes}
        if tag == "a" and "href" in attributes:  # a link does not take its parent's colour
            style["color"] = "#0000ee"
        if self._rules:
            names = [f".{name}" for name in attributes.get("class", "").lower().split()]
            for name in ["", *names, f"#{attributes.get('id', '').lower()}"]:
                style |= self._rules.get(name, {}) | self._rules.get(tag + name, {})
        return style | _declarations(_COMMENT.sub("", attributes.get("style", "")).lower())


def _declarations(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.split(";"))
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs if value}


def _removed(style: dict[str, str]) -> bool:
    flat = (
        _ZERO.fullmatch(style.get(n, "")) for n in ("height", "max-height", "width", "max-width")
    )
    away = (_FAR_AWAY.fullmatch(style.get(n, "")) for n in ("left", "top", "text-indent"))
    return (
        style.get("display") == "none"
        or bool(re.fullmatch(r"0|0?\.0\d*", style.get("opacity", "")))
        or (style.get("overflow") == "hidden" and any(flat))
        or any(away)
    )


def _background(style: dict[str, str], inherited: str) -> str:
    value = style.get("background-color") or style.get("background") or "none"
    if "background-image" in style or re.search(r"url|gradient", style.get("background", "")):
        return "unknown"
    colour = _colour(value)
    return inherited if colour in ("none", "inherit", "initial", "transparent") else colour


def _colour(value: str) -> str:
    match = _COLOUR.fullmatch(value.strip())
    if not match:
        return value
    if match[0].startswith("#") and len(match[0]) == 4:
        return "#" + "".join(digit * 2 for digit in match[0][1:])
    if match[0].startswith("rgb"):
        numbers = re.findall(r"\d{0,3}\.\d+|\d{1,3}", match[0])
        if len(numbers) == 4 and float(numbers[3]) == 0:
            return "transparent"
        return "#" + "".join(f"{int(float(number)):02x}" for number in numbers[:3])
    return _NAMED.get(match[0], match[0])
