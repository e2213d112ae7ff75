"""The console's files, by the name that a browser asks for."""

import json
from functools import cache
from pathlib import Path

import yaml

from mishu.skills.vocabulary import vocabulary

_HERE = Path(__file__).parent
_BASE = ("layout", "theme")  # the style sheets that others may override


@cache
def files() -> dict[str, tuple[str, str]]:
    """Each one's media type and text."""
    scripts = {
        path.relative_to(_HERE).as_posix(): path.read_text("utf-8") for path in _HERE.rglob("*.js")
    }
    scripts["data.js"] = f"export const WORDS = {json.dumps(_words(), ensure_ascii=False)};\n"
    styles = sorted(_HERE.glob("style/*.css"), key=lambda path: (path.stem not in _BASE, path))
    return {name: ("text/javascript", text) for name, text in scripts.items()} | {
        "page.html": ("text/html", (_HERE / "page.html").read_text("utf-8")),
        "console.css": ("text/css", "".join(path.read_text("utf-8") for path in styles)),
    }


def _words() -> dict[str, dict[str, str]]:
    """`title` in words/audit.yaml is `audit.title`. Skills are named as they are for users."""
    words = {
        f"{path.stem}.{name}": texts
        for path in _HERE.glob("words/*.yaml")
        for name, texts in yaml.safe_load(path.read_text("utf-8")).items()
    }
    return words | {f"skill.{id}": title for id, title in vocabulary().titles.items()}
