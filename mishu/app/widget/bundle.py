"""Join the widget's sources into the one script that browsers load."""

import json
from importlib.resources import files

import yaml

from mishu.supervisor.messages import MOST_UPLOADS

#: In the order in which they are joined. They share one scope, and only `main` acts on loading.
_SCRIPTS = (
    *("dom", "words", "storage", "draft", "api", "delivery", "outbox", "pictures", "links"),
    *("sheet", "folder", "mailbody", "mail", "cards"),
    *("preview", "reply", "thumbs", "turn", "notices", "uploads", "dictation", "composer"),
    *("past", "conversation", "panel", "widget", "main"),
)
_STYLES = ("theme", "panel", "turn", "cards", "composer", "sheet")


def source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def widget_script(voice_seconds: int = 0) -> str:
    """With no seconds for a voice message, it offers no microphone."""
    data = {
        "VOICE_SECONDS": voice_seconds,
        "WORDS": yaml.safe_load(source("words.yaml")),
        "ICONS": yaml.safe_load(source("icons.yaml")),
        "STYLE": "".join(source(f"style/{name}.css") for name in _STYLES),
        "MAIL_STYLE": source("style/mailbody.css"),
        "MOST_FILES": MOST_UPLOADS,
    }
    parts = [
        *(f"const {name} = {json.dumps(value)};" for name, value in data.items()),
        *(source(f"script/{name}.js") for name in _SCRIPTS),
    ]
    return "\n".join(['(() => {\n"use strict";', *parts, "})();\n"])
