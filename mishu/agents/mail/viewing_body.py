"""A mail's HTML as a list of nodes, which a client builds without parsing any markup."""

import re
from collections.abc import Sequence
from html.parser import HTMLParser
from typing import Literal, NamedTuple

import nh3
from pydantic import BaseModel, Field

from mishu.agents.mail.connector.visibility import Look
from mishu.agents.mail.markup import ALIAS, aliased
from mishu.agents.mail.model import Picture
from mishu.agents.mail.viewing_styles import Styles

_DEEPEST = 200  # browsers stop nesting at about 500

_VOID = {"br", "col", "hr", "img"}
_TAGS = _VOID | {
    *("a", "abbr", "address", "article", "aside", "b", "big", "blockquote", "caption", "center"),
    *("cite", "code", "colgroup", "dd", "del", "div", "dl", "dt", "em", "figcaption", "figure"),
    *("font", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "i", "ins", "li", "mark"),
    *("ol", "p", "pre", "q", "s", "section", "small", "span", "strike", "strong", "sub", "sup"),
    *("table", "tbody", "td", "tfoot", "th", "thead", "tr", "tt", "u", "ul"),
}
_NO_TEXT = {"script", "style", "title", "template", "xml", "svg", "select", "textarea", "iframe"}
_NO_TEXT |= {"noscript", "noembed", "noframes"}
_PASSED_ON = {
    *("align", "alt", "border", "cellpadding", "cellspacing", "colspan", "dir", "face", "href"),
    *("rowspan", "size", "span", "start", "type", "valign", "value"),
}
_READ = {"background", "bgcolor", "class", "color", "height", "hidden", "id", "src", "style"}
_FOLLOWED = re.compile(r"https?://|mailto:", re.IGNORECASE)
_PALE = re.compile(r"#(?:[b-f][0-9a-f]){3}")

Blocked = Literal["remote", "active"]
_SIGNS: dict[Blocked, re.Pattern[str]] = {
    "remote": re.compile(
        r"""(?:\b(?:src|srcset|background|poster)\s*+=|url\()[\s"']*+(?:&quot;|&\#39;)?"""
        r"""(?:https?:|//)|@import\b|\brel\s*+=[\s"']*+stylesheet""",
        re.IGNORECASE,
    ),
    "active": re.compile(
        r"""<(?:script|form|input|select|textarea|iframe|object|embed|video|audio|svg)\b"""
        r"""|http-equiv\s*+=[\s"']*+refresh|\bhref\s*+=[\s"']*+javascript:""",
        re.IGNORECASE,
    ),
}


class Node(BaseModel):
    """An element, or with no tag a piece of text. Each comes after its parent."""

    parent: int | None = Field(description="Its parent's place in the list. Null at the top.")
    tag: str = ""
    text: str = ""
    attributes: dict[str, str] = Field(default={}, description="Only `href` holds an address.")
    style: dict[str, str] = {}
    picture: int | None = Field(
        default=None, description="An `img`'s place in `pictures`. Null if it was not loaded."
    )


def blocked_in(html: str) -> list[Blocked]:
    """What to tell the reader of. Safety rests on the lists of what is kept, and not on this."""
    return [kind for kind, sign in _SIGNS.items() if sign.search(html)]


def nodes_of(html: str, pictures: Sequence[Picture]) -> list[Node]:
    """This blocks."""
    styles = Styles(html)
    clean = nh3.clean(
        aliased(html),
        tags=_TAGS | {ALIAS + tag for tag in _TAGS - _VOID},
        clean_content_tags=_NO_TEXT,
        attributes={"*": _PASSED_ON | _READ | {"width"}},
        url_schemes={"http", "https", "mailto", "cid"},
        link_rel=None,
    )
    reader = _Reader(styles, pictures)
    reader.feed(clean)
    reader.close()
    return reader.nodes


class _Open(NamedTuple):
    place: int | None = None
    depth: int = 0
    is_hidden: bool = False
    lost_background: bool = False


class _Reader(HTMLParser):
    """It reads what nh3 wrote, in which every element is closed."""

    def __init__(self, styles: Styles, pictures: Sequence[Picture]) -> None:
        super().__init__()
        self._styles, self._open = styles, [_Open()]
        self._pictures = {f"cid:{one.id}": place for place, one in enumerate(pictures)}
        self.nodes: list[Node] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix(ALIAS)
        given, parent = {name: value or "" for name, value in attrs}, self._open[-1]
        look = self._styles.look(tag, given, Look())
        if parent.is_hidden or look.removed:
            opened = parent._replace(is_hidden=True)
        else:
            opened = self._add(tag, given, look, parent)
        if tag not in _VOID:
            self._open.append(opened)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID and len(self._open) > 1:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if not self._open[-1].is_hidden:
            self.nodes.append(Node(parent=self._open[-1].place, text=data))

    def _add(self, tag: str, given: dict[str, str], look: Look, parent: _Open) -> _Open:
        style, had_picture = self._styles.of(tag, given)
        is_painted = "background-color" in style or ("background" in style and not had_picture)
        lost_background = (had_picture or parent.lost_background) and not is_painted
        if lost_background:
            style.pop("background", None)
            if _PALE.fullmatch(look.colour):  # it was meant for a picture that is not there
                style.pop("color", None)
        attributes = {name: value for name, value in given.items() if name in _PASSED_ON}
        href = attributes.pop("href", "").strip()
        if tag == "a" and _FOLLOWED.match(href):
            attributes["href"] = href
        picture = self._pictures.get(given.get("src", "")) if tag == "img" else None
        self.nodes.append(
            Node(parent=parent.place, tag=tag, attributes=attributes, style=style, picture=picture)
        )
        place = len(self.nodes) - 1 if parent.depth < _DEEPEST else parent.place
        return _Open(place, parent.depth + 1, lost_background=lost_background)
