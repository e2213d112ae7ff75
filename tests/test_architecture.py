"""Agents own their vocabulary, and the way of a turn stays short."""

import ast
import inspect
from pathlib import Path

import pytest
import yaml

from mishu.skills.vocabulary import PACKAGE, vocabulary
from mishu.supervisor.pipeline import Pipeline

AGENTS = sorted(file.parent for file in PACKAGE.glob("agents/*/vocabulary.yaml"))
CORE = ("intent", "supervisor", "skills", "operations")
#: Field names that the core also uses in another sense, such as a kind of memory or a state.
HOMONYMS = {
    "attachment",
    "read",
    "field",
    "title",
    "answered",
    "most",
    "unread",
    "alias",
    "draft",
    "topic",
    "rule",
    "signature",
}
ON_SLOTS = {
    "has",
    "all",
    "first",
    "without",
    "only",
    "values",
    "having",
    "implying",
    "called",
    "renamed",
}


def strings(file, within=None):
    """With `within`, only those that are given to a method of one of these names."""
    roots = [ast.parse(file.read_text("utf-8"))]
    if within:
        calls = (node for node in ast.walk(roots[0]) if isinstance(node, ast.Call))
        roots = [
            one for call in calls if getattr(call.func, "attr", "") in within for one in call.args
        ]
    nodes = (node for root in roots for node in ast.walk(root))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def declared(agent, *sections):
    words = yaml.safe_load((agent / "vocabulary.yaml").read_text("utf-8"))
    return {name for section in sections for name in words.get(section, ())}


@pytest.mark.parametrize("agent", AGENTS, ids=lambda folder: folder.name)
def test_no_skill_id_is_named_outside_its_agent(agent):
    ids = declared(agent, "skills", "titles")
    # A migration describes what an earlier release stored.
    files = (file for file in PACKAGE.rglob("*.py") if "migrations" not in file.parts)
    others = (file for file in files if not file.is_relative_to(agent))
    assert ids
    assert {file.name: named for file in others if (named := ids & strings(file))} == {}


def test_the_core_names_no_agents_field():
    fields = set().union(*(declared(agent, "slots") for agent in AGENTS))
    files = (file for name in CORE for file in Path(PACKAGE, name).rglob("*.py"))
    plain = fields - HOMONYMS - vocabulary().resources.keys()
    found = {file.name: plain & strings(file) | fields & strings(file, ON_SLOTS) for file in files}
    assert {name: named for name, named in found.items() if named} == {}


def test_the_way_of_a_turn_is_one_short_function():
    assert len(inspect.getsourcelines(Pipeline.take)[0]) <= 15
