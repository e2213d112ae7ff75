"""Which actions an operator must see before the user can confirm them."""

import json
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from hashlib import sha256

import structlog

from mishu.config.problems import SettingsError
from mishu.config.takeover import Rule
from mishu.skills.gateway import Preview
from mishu.skills.skill import Skill
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold

log = structlog.get_logger()


def holding(rules: Sequence[Rule], preview: Preview) -> Rule | None:
    return next((rule for rule in rules if _holds(rule, preview)), None)


def _holds(rule: Rule, preview: Preview) -> bool:
    recipients, most = preview.proposal.recipients, rule.more_recipients_than
    ids = preview.skill, vocabulary().traits(preview.skill).counts_as
    return (
        (not rule.skills or any(fnmatchcase(id, one) for id in ids for one in rule.skills))
        and (not rule.outside or not all(_is_inside(one, rule.outside) for one in recipients))
        and (most is None or len(recipients) > most)
        and (not rule.mentions or any(fold(one) in fold(shown(preview)) for one in rule.mentions))
    )


def _is_inside(recipient: str, places: Sequence[str]) -> bool:
    """A place is a mail domain, with its subdomains, or the start of a phone number."""
    _, at, domain = recipient.lower().rpartition("@")
    if at:
        return any(f".{domain}".endswith(f".{place}") for place in places)
    return any(place.startswith("+") and recipient.startswith(place) for place in places)


def shown(preview: Preview) -> str:
    proposal = preview.proposal
    fields = (f"{label}: {value}" for label, value in proposal.fields)
    body = filter(None, [proposal.words, *(item.label for item in proposal.items)])
    return "\n".join([proposal.title, *fields, "", *body, *proposal.notes]).strip()


def digest(preview: Preview) -> str:
    """The same for two previews of one action. "In an hour" is a later time in the second."""
    action = {name: value for name, value in preview.proposal.action.items() if name != "due"}
    return sha256(
        json.dumps([preview.skill, action], sort_keys=True, default=str).encode()
    ).hexdigest()


def check(rules: Sequence[Rule], skills: Iterable[Skill]) -> None:
    """A rule that could never hold anything must not pass for a safeguard."""
    known = list(skills)
    for rule in rules:
        for pattern in rule.skills:
            named = [skill for skill in known if fnmatchcase(skill.id, pattern)]
            if not named:  # it may be a plug-in's that is not there yet
                log.warning("a takeover rule names no known skill", rule=rule.name, skill=pattern)
            elif not any(skill.commit for skill in named):
                raise SettingsError(
                    f"takeover.rules: {pattern} acts with no preview, so a rule cannot hold it"
                )
