"""Someone else's HTML, made fit to stand inside a mail or a page of ours."""

import re
from contextlib import suppress
from html import escape

import css_inline
import nh3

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
_SCHEMES = {"http", "https", "ftp", "mailto", "tel", "cid", "data", "webcal", "wemeet", "zoommtg"}
_UNSHOWN = {"script", "style", "title", "template", "xml", "iframe", "noembed"}
# These could lay the text over the words that stand above it.
_ESCAPING = re.compile(
    r"\s*(?:position|(?:-\w+-)?transform|translate|z-index|behavior)\s*:|\s*margin.*[:\s]-|.*(?:\\|/\*)",
    re.IGNORECASE | re.DOTALL,
)
_BODY = re.compile(r"<body\b([^<>]*)>", re.IGNORECASE)
_COLOUR = re.compile(r"""\bbgcolor=["']?(#?\w+)""", re.IGNORECASE)


def cleaned(html: str) -> str:
    """A fragment with its formatting, links and pictures, and no scripts, forms or style sheets.

    Style sheets are written into the elements first, so that they reach nothing outside it.
    """
    with suppress(css_inline.InlineError):  # a broken sheet only costs its own formatting
        html = css_inline.inline(html, load_remote_stylesheets=False, inline_style_tags=True)
    body = _BODY.search(html)
    colour = _COLOUR.search(body[1]) if body else None
    fragment = nh3.clean(
        _BODY.sub(r"<div\1>", html),
        tags=_TAGS,
        clean_content_tags=_UNSHOWN,
        attributes=_ATTRIBUTES,
        attribute_filter=_attribute,
        url_schemes=_SCHEMES,
        url_relative="deny",
    )
    background = f";background-color:{escape(colour[1])}" if colour else ""
    return f'<div style="overflow:auto{background}">{fragment}</div>'


def _attribute(_tag: str, name: str, value: str) -> str | None:
    if name == "style":
        return ";".join(one for one in value.split(";") if not _ESCAPING.match(one))
    is_data = re.sub(r"\s", "", value[:20]).lower().startswith("data:")
    return None if name == "href" and is_data else value
