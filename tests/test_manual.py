"""The manual's examples, put through the code that would take them from a reader."""

import re
import shlex
from pathlib import Path

import pytest
import typer
import yaml

from mishu.app.cli.commands import app
from mishu.app.http.server import ROUTES
from mishu.config.settings import Settings
from mishu.intent.markup import parse
from mishu.profiles.model import Profile
from tests.support.stand_in import settings_in

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(*languages):
    return [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, (language, text) in enumerate(FENCE.findall(page.read_text("utf-8")), 1)
        if language in languages
    ]


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


@pytest.mark.parametrize("block", blocks("yaml", "json"))
def test_settings_and_profiles_are_accepted(block, tmp_path):
    given = yaml.safe_load(block.replace("…", "x" * 43))
    if given.keys() <= Settings.model_fields.keys():
        usual = settings_in(tmp_path)
        if "auth" in given:
            given["auth"] |= usual.auth.model_dump(exclude={"oidc"})
        if "rcs" in given.get("channels", {}):
            given |= example("sms", "provider: rcs")
        assert settings_in(tmp_path, **given) != usual
    elif given.keys() <= Profile.model_fields.keys():
        assert Profile.model_validate({"name": "苏念"} | given)
    elif "kind" in given:
        assert Profile.model_validate({"name": "苏念", "drive": given}).drive
    elif all(isinstance(value, dict) for value in given.values()):
        assert settings_in(tmp_path, extensions={"declared": given}).extensions.declared
    else:
        assert given.keys() & {"scrape_configs", "type"}, "only Prometheus's, and what Mishu posts"


def example(page, holding):
    found = FENCE.findall((ROOT / f"docs/{page}.md").read_text("utf-8"))
    return yaml.safe_load(next(text for _, text in found if holding in text).replace("…", "x" * 43))


@pytest.mark.parametrize("block", blocks("sh"))
def test_commands_and_their_options_exist(block):
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    for line in block.replace("\\\n", " ").splitlines():
        words = [word for word in shlex.split(line, comments=True) if not word.startswith("MISHU_")]
        if words[:1] == ["make"]:
            assert words[1] in targets
        elif words[:1] == ["mishu"]:
            command, words = typer.main.get_command(app), words[1:]
            while hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            options = {name for parameter in command.params for name in parameter.opts}
            assert {word for word in words if word.startswith("--")} <= options
        elif words[:2] == [".venv/bin/python", "-m"]:
            path = ROOT / words[2].replace(".", "/")
            assert path.with_suffix(".py").exists() or (path / "__main__.py").exists()


async def test_the_plug_in_runs():
    source = dict(FENCE.findall((ROOT / "docs/extending.md").read_text("utf-8")))["python"]
    exec(source, module := {})
    [tool] = module["tools"]({"printer": "Floor 2"})
    assert (await tool.call(None)).text == "Floor 2 is ready"


def test_the_markup_parses():
    [(_, lines)] = FENCE.findall((ROOT / "docs/corpus.md").read_text("utf-8"))
    assert all(parse(line).clauses for line in lines.splitlines())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        file = page.parent / target if target else page
        assert file.exists(), target
        headings = re.findall(r"^#+ (.*)", prose(file), re.MULTILINE) if anchor else [""]
        slugs = [re.sub(r"[^\w\- ]", "", one.lower()).replace(" ", "-") for one in headings]
        assert anchor in slugs, f"{target}#{anchor}"


def test_every_route_that_is_named_exists():
    def shape(path):
        return re.sub(r"\{.*?\}", "{}", path)

    served = {(route.method, shape(route.path)) for route in ROUTES}
    text = "".join(map(prose, PAGES))
    named = re.findall(r"`(GET|PUT|POST|DELETE) (/v1/[\w/{}.-]+)[`?]", text)
    assert {(method, shape(path)) for method, path in named} <= served


def test_every_section_of_the_settings_and_every_limit_is_listed():
    page = (ROOT / "docs/settings.md").read_text("utf-8")
    limits = Settings.model_fields["limits"].annotation.model_fields
    names = [*Settings.model_fields, *(f"limits.{name}" for name in limits)]
    assert [name for name in names if f"`{name}" not in page] == []
