"""Operators' examples. Beside the parser's labels, they may name knowledge or an extension."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from mishu.agents.knowledge.agent import ASK
from mishu.config.problems import SettingsError
from mishu.extensions.arguments import ANSWER
from mishu.intent.markup import Example, Marked, MarkupError, Piece, parse
from mishu.intent.parsers.reworded import Role
from mishu.intent.parsers.reworded.words import data
from mishu.skills.registry import Registry
from mishu.skills.skill import Skill
from mishu.skills.sources import Said, sources
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import has_han


def parse_taught(line: str) -> Example:
    """Raises MarkupError. An extension's skill is checked apart, since extensions come and go."""
    example = parse(line, any_label=True)
    if is_for_an_extension(example):
        if example.context or example.clauses[1:]:
            raise MarkupError("an example for an extension has one task, and no context")
        return example
    labels = vocabulary()
    for clause in example.clauses:
        unknown = {clause.skill} - {*labels.skills, ASK} or clause.slots - labels.slots.keys()
        if unknown:
            raise MarkupError(f"unknown label {min(unknown)!r}")
    first, *others = example.clauses
    if first.skill == ASK and not (first.slots or others):
        return _as_a_question(example, example.text)
    return example


def is_all_question(example: Example) -> bool:
    """Then its words are the example's own, and the question is whatever rewords them."""
    pieces = (piece for clause in example.clauses for piece in clause.pieces)
    return [one.slot for one in pieces if any(map(str.isalnum, one.text))] == ["question"]


def _as_a_question(example: Example, text: str) -> Example:
    return replace(example, clauses=(Marked(example.clauses[0].skill, (Piece(text, "question"),)),))


def is_for_an_extension(example: Example) -> bool:
    built_in = {id.partition(".")[0] for id in (*vocabulary().skills, *vocabulary().titles)}
    return any(one.skill.partition(".")[0] not in built_in for one in example.clauses)


def can_be_trained_on(example: Example) -> bool:
    return all(clause.skill in vocabulary().skills for clause in example.clauses)


def extension_skills(registry: Registry) -> list[Skill]:
    return [skill for id, skill in registry.skills.items() if registry.takes(id, ANSWER)]


def arguments_of(skill: Skill) -> list[str]:
    noted = sources(skill.args).items()
    return [name for name, one in noted if isinstance(one, Said) and not name.startswith("mishu_")]


def check_extension(example: Example, registry: Registry) -> None:
    """Raises MarkupError."""
    [clause] = example.clauses
    if not registry.takes(clause.skill, ANSWER):
        raise MarkupError(f"unknown label {clause.skill!r}")
    known = arguments_of(registry.skills[clause.skill])
    if unknown := clause.slots - set(known):
        raise MarkupError(f"{clause.skill} has no argument {min(unknown)}, only {known}")
    if not any(letter.isalnum() for one in clause.pieces if not one.slot for letter in one.text):
        raise MarkupError("it has no words of its own")


def check_settings(lines: Iterable[str], declared: Collection[str], registry: Registry) -> None:
    """Raises SettingsError. A declared extension may be out of reach, and so have no skills yet."""
    for example in map(parse_taught, for_extensions(lines)):
        agent = example.clauses[0].skill.partition(".")[0]
        try:
            if agent not in declared or any(id.startswith(f"{agent}.") for id in registry.skills):
                check_extension(example, registry)
        except MarkupError as error:
            raise SettingsError(f"intent.examples: {error}") from None


def for_extensions(lines: Iterable[str]) -> list[str]:
    return [line for line in lines if is_for_an_extension(parse_taught(line))]


def with_taught(registry: Registry, lines: Iterable[str]) -> tuple[Skill, ...]:
    """The skills that have examples, with those of these lines that still suit them."""
    skills = {skill.id: skill for skill in registry.with_examples}
    for line in lines:
        example = parse_taught(line)
        try:
            check_extension(example, registry)
        except MarkupError:
            continue
        skill = skills.get(id := example.clauses[0].skill) or registry.skills[id]
        skills[id] = replace(skill, examples=(*skill.examples, line))
    return tuple(skills.values())


def role_of(piece: Piece) -> Role:
    declared = vocabulary().slot(piece.slot or "")
    if not piece.slot or declared.kind == "cue":
        return "fixed"
    if piece.slot in ("question", "gist"):
        return "question"
    roles: dict[str, Role] = {"person": "person", "time": "time"}
    return "prose" if declared.sentence else roles.get(declared.kind, "thing")


def reworded(example: Example) -> Example:
    """Politely, and with other values: what an example must match to be of any use."""
    values = data()["other_values"]["zh" if has_han(example.text) else "en"]
    if is_all_question(example):
        return _as_a_question(example, values["lead"] + example.text)

    def other(piece: Piece) -> Piece:
        """Some values must be of a kind, such as a time, so only a description is changed."""
        role = role_of(piece)
        is_kept = role == "thing" and vocabulary().slot(piece.slot or "").kind != "free"
        return piece if role in ("fixed", "time") or is_kept else replace(piece, text=values[role])

    is_ours = not is_for_an_extension(example)
    tasks = [[other(one) if is_ours else one for one in task.pieces] for task in example.clauses]
    tasks[0].insert(0, Piece(values["lead"]))
    if not any(piece.slot for piece in tasks[-1]):
        tasks[-1].append(Piece(values["end"]))
    pairs = zip(example.clauses, tasks, strict=True)
    return replace(example, clauses=tuple(Marked(one.skill, tuple(new)) for one, new in pairs))
