"""Someone else's HTML, made fit to stand inside a mail or a page of ours."""

import re
from contextlib import suppress
from html import escape
from itertools import accumulate

import css_inline
import nh3

from mishu.agents.mail.connector.visibility import UNSHOWN, style_sheets

_TAGS = nh3.ALLOWED_TAGS | {"font", "big", "tfoot", "address", "section", "main"}
_ATTRIBUTES = {
    "*": {
        *("style", "title", "dir", "lang", "align", "valign", "width", "height", "bgcolor"),
        *("border", "colspan", "rowspan", "cellpadding", "cellspacing", "background", "hidden"),
    },
    "a": {"href"},
    "img": {"src", "alt"},
    "font": {"color", "face", "size"},
    "ol": {"start", "type"},
    "li": {"value"},
    "col": {"span"},
}
_SCHEMES = {"http", "https", "ftp", "mailto", "tel", "cid", "webcal", "wemeet", "zoommtg"}
_FOLLOWED = re.compile(rf"\s*(?:{'|'.join(_SCHEMES)}):", re.IGNORECASE)
# These could lay the text over the words that stand above it.
_ESCAPING = re.compile(
    r"\s*(?:position|(?:-\w+-)?transform|translate|z-index|behavior)\s*:|\s*margin.*[:\s]-|.*(?:\\|/\*)",
    re.IGNORECASE | re.DOTALL,
)
_BODY = re.compile(r"<(/?)body\b([^<>]*)>", re.IGNORECASE)
_COLOUR = re.compile(r"""<body\b[^<>]*\bbgcolor=["']?(#?\w+)""", re.IGNORECASE)
_NO_RULE = re.compile(r"<!--|-->|@(?:font-face|list|page)[^{}@]*+\{[^{}]*+\}")
_TAG = re.compile(r'<(/?)([a-z0-9]+)(?: [\w-]+="[^"]*")*>')
_VOID = {"area", "br", "col", "hr", "img", "wbr"}
# A parser reopens these in every later paragraph if they are left open, so that 20 kB can become
# half a million elements. Under other names, it does not.
_REOPENED = re.compile(
    r"(</?)(?=(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)[\s/>])", re.IGNORECASE
)
ALIAS = "x-"
MOST_TAGS = 40_000  # the HTML parser's time grows with the square of their nesting
_DEEPEST = 400  # css_inline recurses, and crashes when the stack runs out
_MOST_INLINED = 50_000_000  # characters, were every rule to apply to every element


def is_too_long(html: str) -> bool:
    return html.count("<") - html.count("</") > MOST_TAGS or html.count("<") > 2 * MOST_TAGS


def aliased(html: str) -> str:
    """For a parser. The body becomes a `div`, so that white text keeps its dark background."""
    return _REOPENED.sub(rf"\1{ALIAS}", _BODY.sub(r"<\1div\2>", html))


def cleaned(html: str) -> str:
    """A fragment with its formatting, links and pictures, and no scripts, forms or style sheets.

    Style sheets are written into the elements, so that they reach nothing outside it.
    """
    css, colour = _NO_RULE.sub("", style_sheets(html)), _COLOUR.search(html)
    fragment = _clean(html, "class", "id")
    if _depth(fragment) <= _DEEPEST and 0 < len(css) * fragment.count("<") <= _MOST_INLINED:
        with suppress(css_inline.InlineError):  # a broken sheet only costs its own formatting
            fragment = css_inline.inline(fragment, load_remote_stylesheets=False, extra_css=css)
    background = f";background-color:{escape(colour[1])}" if colour else ""
    return f'<div style="overflow:auto{background}">{_clean(fragment)}</div>'


def _clean(html: str, *also: str) -> str:
    allowed = _ATTRIBUTES | {"*": {*_ATTRIBUTES["*"], *also}}
    fragment = nh3.clean(
        aliased(html),
        tags=_TAGS | {ALIAS + tag for tag in _TAGS},
        clean_content_tags=set(UNSHOWN),
        attributes=allowed | {ALIAS + tag: names for tag, names in allowed.items()},
        attribute_filter=_attribute,
        url_schemes=_SCHEMES,
        url_relative="deny",
    )
    return re.sub(f"(</?){ALIAS}", r"\1", fragment)


def _depth(fragment: str) -> int:
    """Of what nh3 wrote, in which every element is closed."""
    steps = (-1 if closes else 1 for closes, tag in _TAG.findall(fragment) if tag not in _VOID)
    return max(accumulate(steps), default=0)


def _attribute(_tag: str, name: str, value: str) -> str | None:
    if name == "style":
        return ";".join(one for one in value.split(";") if not _ESCAPING.match(one))
    return None if name in ("href", "background") and not _FOLLOWED.match(value) else value
