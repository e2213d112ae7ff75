"""How a skill is declared, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel

from mishu.config.settings import Limits
from mishu.config.versions import AgentSettings
from mishu.memory.long_term import Memory
from mishu.profiles.directory import Directory, Match, Person
from mishu.profiles.identity import plain
from mishu.profiles.model import User
from mishu.skills.outcomes import Item, Outcome
from mishu.skills.selectors import Selector
from mishu.skills.sources import Earlier, Said
from mishu.skills.wording import Wording
from mishu.text.folding import is_han
from mishu.text.lexicon import Lexicon, key
from mishu.text.sounds import syllables

Effect = Literal["read", "change", "send"]
CITED = "cited"  # in an item's data: it was only the source of an answer, and was not asked for


class Args(BaseModel, extra="forbid", frozen=True):
    """A skill's arguments. Annotate each with one of `mishu.skills.sources`."""

    def all_items(self) -> list[Item]:
        lists = (value for _, value in self if isinstance(value, list))
        return [one for values in lists for one in values if isinstance(one, Item)]


class Sending(Args, frozen=True):
    """The arguments of a skill that sends words to people: perhaps later, perhaps separately."""

    to: list[Item] = []
    body: Annotated[str, Said("body")] = ""
    gist: Annotated[str, Said("gist")] = ""
    results: Annotated[list[Item], Earlier()] = []
    send_at: Annotated[str, Said("send_at")] = ""
    each: Annotated[bool, Said("each")] = False
    own: Annotated[bool, Said("own")] = False
    salute: Annotated[bool, Said("salute")] = False


@dataclass(frozen=True)
class Focus:
    """What the conversation has been about."""

    recent: Sequence[Sequence[Item]] = ()  # what each step mentioned, newest first
    listed: Sequence[Item] = ()  # the numbered list shown last
    beyond: Selector | None = None  # what that list was chosen by, if it holds only a part of that

    def latest(self, *kinds: str) -> list[Item]:
        groups = ([item for item in group if item.kind in kinds] for group in self.recent)
        return next(filter(None, groups), [])


@dataclass(frozen=True)
class Context:
    user: User
    say: Wording
    lexicon: Lexicon
    limits: Limits
    directory: Directory
    memories: list[Memory]
    fetch: Callable[["Context", Item], Awaitable[bytes]]  # any agent's file or attachment
    focus: Focus = field(default_factory=Focus)
    agents: Mapping[str, AgentSettings] = field(default_factory=dict)  # the version's, by id
    trace: Callable[..., None] = lambda _event, **_details: None  # notes it in the turn's trace
    session_id: str = ""
    preview_all: bool = False  # even a change that needs no preview gets one
    cleared: Collection[str] = ()  # what the user has said yes to, of the cautions in this job

    @property
    def now(self) -> datetime:
        """When the user wrote, in their zone."""
        return self.say.now

    def who(self, phrase: str) -> Match:
        aliases = {memory.key: memory.people for memory in self.memories if memory.kind == "alias"}
        match = self.directory.find(phrase, aliases)
        if plain(phrase) in self._own_names() and match.meant != "all":
            return self._oneself(match)
        return self._colleagues_first(phrase, match) if match.by_role else match

    @property
    def oneself(self) -> Person:
        emails, phones = filter(None, [self.user.email]), filter(None, [self.user.phone])
        return Person(name=self.user.name, emails=list(emails), phones=list(phones))

    def _own_names(self) -> set[str]:
        name = plain(self.user.name)
        parts = syllables(name) if is_han(name) else [name]
        return {name, "".join(parts), "".join(parts[1:] + parts[:1])}

    def _oneself(self, match: Match) -> Match:
        """The user, unless a contact has the name too. A mail's header may give anyone any name."""
        me = self.oneself
        is_exact = match.meant == "one" and not (match.by_sound or match.by_role)
        contacts = [one for one in match.people if is_exact and one.source == "contacts"]
        is_listed = any(one.identity == me.identity for one in contacts)
        return Match(contacts if is_listed else [me, *contacts])

    def is_colleague(self, person: Person) -> bool:
        domain = (self.user.email or "").rpartition("@")[2].lower()
        return person.identity.endswith(f"@{domain}")

    def _colleagues_first(self, phrase: str, match: Match) -> Match:
        """A department is the user's company's, though a customer has one of the same name."""
        firms = {one.organization for one in filter(self.is_colleague, match.people)} - {""}
        own = [one for one in match.people if one.organization in firms or self.is_colleague(one)]
        if not own:
            return match
        said = key(phrase)
        names_a_job_or_firm = any(
            key(title).endswith(said) for title in {one.title for one in match.people}
        ) or any(said in key(firm) for firm in {one.organization for one in match.people})
        is_department = self.lexicon.mentions("departments", phrase) or not names_a_job_or_firm
        return replace(match, people=own) if is_department else match


@dataclass(frozen=True)
class Skill:
    """A skill with `commit` only proposes in `run`, and acts once the user has confirmed."""

    id: str
    description: str
    args: type[Args]
    effect: Effect
    run: Callable[[Context, Any], Awaitable[Outcome]]
    commit: Callable[[Context, str, dict[str, Any]], Awaitable[Outcome]] | None = None
    transfers: bool = False  # it moves files, so it gets time by their size
    examples: tuple[str, ...] = ()  # for a skill that the neural parser was not trained on
    sometimes_proposes: bool = False  # it has a `commit`, and yet may act in `run`
    #: For a forced preview: what it would do, in a line, or the outcome that comes before that.
    announce: Callable[[Context, Any], Awaitable[str | Outcome]] | None = None

    @property
    def acts_at_once(self) -> bool:
        return self.effect != "read" and (not self.commit or self.sometimes_proposes)


@dataclass(frozen=True)
class Agent:
    """A stateless group of skills. It may run only those whose ids start with `allowed`."""

    id: str
    description: str
    skills: Sequence[Skill]
    allowed: tuple[str, ...]
    contents: dict[str, Callable[[Context, Item], Awaitable[bytes]]] = field(default_factory=dict)
    #: For a kind whose key can come to mean another item: the version that is there now.
    versions: dict[str, Callable[[Context, Item], Awaitable[str]]] = field(default_factory=dict)
    #: For a kind that a screen shows whole: the item that a card's reference leads to.
    opens: dict[str, Callable[[Context, str], Awaitable[Any]]] = field(default_factory=dict)
