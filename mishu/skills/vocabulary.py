"""What requests can be made of: resources, slots and skills, as each vocabulary.yaml declares them.

The core knows an agent only through these traits, never by a skill's id or a field's name.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel

from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

PACKAGE = Path(__file__).parent.parent

#: The kinds of small word that change a request's meaning. See intent/small_words.yaml.
SmallWord = Literal["negation", "condition", "repetition", "quantity", "separately", "time"]
Phrase = dict[str, str]  # by language


class _Declared(BaseModel, extra="forbid", frozen=True):
    pass


class SlotKind(_Declared, frozen=True):
    """A `cue` counts by being there. `dictated` words are kept exactly. `free` ones describe."""

    means: str = ""  # as an LLM is told; with none, an LLM is not offered the slot
    kind: Literal["cue", "words", "free", "dictated", "person", "time", "place"] = "words"
    pool: str = ""  # the list of fillers that training swaps into it
    sentence: bool = False  # its words are whole sentences, and not a name
    as_line: str = ""  # said of a message, it is this detail of its words (words/rewording.yaml)
    decisive: bool = False  # a slip changes what happens, and does not merely find nothing
    several: bool = False  # an item has several, so all must hold unless they are a list
    rules_out: bool = False  # it is a negation in itself, so some word must say so
    explains: list[SmallWord] = []  # the small words that it accounts for
    echo: Phrase = {}
    echo_not: Phrase = {}
    find: str = ""  # the look-up that gives this field of selected items
    of: str = ""  # the resource that they are of
    becomes: str = ""  # the skill that this cue turns a task into
    copies: bool = False  # it puts more people in copy
    opposite: str = ""  # the cue that means the reverse
    worded: str = ""  # a pattern for the words that tell it from its opposite
    shown_by: str = ""  # a pattern for words that mean this filter, whatever the parser marked
    instead_of: str = ""  # the cue that this one takes back


class SetPhrase(SlotKind, frozen=True):
    """A slot that is found by its words, and that the neural parser is not trained on.

    Patterns are for folded text. A named group in one is a slot too.
    """

    patterns: list[str] = []
    unless_a_value: list[str] = []  # patterns whose words may as well be part of a name
    #: It points at an upload, so the parser reads these words in its place, the longest first.
    stand_ins: dict[str, list[str]] = {}
    open_ends: list[str] = []  # endings after which a noun may follow


class Group(_Declared, frozen=True):
    """How a request asks for all the items that belong with one. Patterns are for folded text."""

    slot: str
    named: str  # a pattern for its names
    stand_ins: Phrase  # what the parser reads in their place; no longer than the shortest
    shown: str  # a pattern for words that ask for the items' texts, and not for a list
    ignores: list[str] = []  # slots that would leave out a part of it


class Resource(_Declared, frozen=True):
    """A kind of thing that can be selected."""

    find: str = ""
    search: str = ""
    read: str = ""
    change: str = ""  # the skill that an edit comes to, straight after one item was mentioned
    add: str = ""  # the skill that makes one
    as_change: dict[str, str] = {}  # that skill's slots, as `change` calls them
    changed_by: str = ""  # a pattern for words that take it to exist already
    as_told: str = ""  # a pattern for words that leave a new one's details to what is in view
    remove: str = ""  # the skill that "delete the second" comes to, after a list of them
    words: str = ""  # the lexicon's list of words for it
    nouns: str = ""  # or a pattern for them
    fields: list[str] = []
    borrows: dict[str, str] = {}  # in an answer, the field that each of these other slots means
    named_by: str = ""  # the field that says what an item is about
    detail: str = ""  # with one, each `named_by` is an item of its own, and this says more of it
    party: str = ""  # the field for whom an item is from
    other_party: str = ""  # and for whom it went to
    place: str = ""  # the field for the folder that an item is in
    part: str = ""  # the slot for what an item contains
    has_parts: str = ""  # the field for whether it contains any
    less: str = ""  # the look-up that takes some items out of others
    own: str = ""  # the look-up that gives someone's file, from the like of it of another's
    link: str = ""  # the skill that makes a link to an item
    asked_by: str = ""  # a pattern for questions about the user that its search may answer
    group: Group | None = None
    account: str = ""  # the part of a user's profile that links it
    title: Phrase = {}  # where its items are, in a list that has others too
    placed_by: str = ""  # a pattern for more words that say that only this resource is meant

    def is_called(self, lexicon: Lexicon, text: str) -> bool:
        """Whether the text has a word for this kind of thing."""
        if self.words:
            return lexicon.mentions(self.words, text)
        return bool(self.nouns and re.search(self.nouns, fold(text), re.ASCII))


GATHERED = "gathered"  # in the data of an item that was asked for as one of a set
PERIOD = "period"  # and in that of a file, the time that its own date is yet to be tested against
MOST_GATHERED = 100


class Sets(_Declared, frozen=True):
    """How a skill is asked about several items at once. Patterns are for folded text."""

    named: str = ""  # descriptions that mean all that fit, in mail and on the drive
    generic: str  # words that tell no item of the set from another
    pointing: str  # words for the items in view
    versions: bool = False  # they are versions of one document, of which the skill picks two


class SkillTraits(_Declared, frozen=True):
    of: str = ""  # the resource that its words usually describe
    verb: str = ""  # skills with one verb do the same to different resources
    lists: str = ""  # it shows a folder of this resource
    medium: str = ""  # it sends words, as an LLM would be told: "email"
    channel: str = ""  # it writes to anyone afresh; this is the lexicon's list of words for how
    carries_files: bool = False
    packs: bool = False  # and it can carry them as one zip
    answering: str = ""  # the skill that answers a question from the same place
    in_hand: str = ""  # the skill that it comes to when said of an upload or a plug-in's result
    tests: bool = False  # it gives a count or a total, and so can be a condition
    keeps: bool = False  # it stores files that are in hand
    counts_as: str = ""  # an operator's switch or rule for that skill holds for this one too
    reported_by: str = ""  # the skill that tells whether what it sent has arrived
    finishes: str = ""  # it sends what was begun; this is the lexicon's list of words for that
    copies: bool = False  # it leaves the item where it is, and puts a copy elsewhere
    digests: bool = False  # an LLM always improves on its extract
    looks_up: bool = False  # a company document may answer as well
    asks_everywhere: bool = False  # it answers a question that names no source
    personal: bool = False  # it is about the assistant's own memory
    then_sends: bool = False  # with recipients, what it gives is sent to them
    inherits: list[str] = []  # slots that it takes over from a search or a condition before it
    standing: bool = False  # it tells the user of new items, so it is always a rule
    explains: list[SmallWord] = []  # the small words that are part of asking for it
    sets: Sets | None = None
    takes: list[str] = []  # slots that are no argument, and yet belong to it


class Vocabulary(_Declared, frozen=True):
    contexts: list[str] = []
    resources: dict[str, Resource] = {}
    slots: dict[str, SlotKind] = {}
    phrases: dict[str, SetPhrase] = {}  # where two overlap, the earlier wins
    skills: dict[str, SkillTraits] = {}
    titles: dict[str, Phrase] = {}  # what each skill is called
    buttons: dict[str, Phrase] = {}  # the exact words that ask for a skill with no parser
    keepers: dict[str, str] = {}  # for an operator's slot, the skill that keeps a request for later

    def traits(self, skill: str) -> SkillTraits:
        return self.skills.get(skill, _PLAIN_SKILL)

    def slot(self, name: str) -> SlotKind:
        return self.slots.get(name) or self.phrases.get(name, _PLAIN_SLOT)

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, slot in self.slots.items() if slot.kind in kinds]

    @property
    def channels(self) -> list[str]:
        """The skills that write to anyone, the one that carries least first."""
        found = [id for id, traits in self.skills.items() if traits.channel]
        return sorted(found, key=lambda id: self.skills[id].carries_files)

    @property
    def channel_cues(self) -> list[str]:
        """The cues that ask for one of those skills instead."""
        channels = self.channels
        return [name for name, slot in self.slots.items() if slot.becomes in channels]

    def found_by(self, skill: str) -> str:
        """The resource that a look-up finds, if it is one."""
        return next((name for name, one in self.resources.items() if one.find == skill), "")


_PLAIN_SKILL, _PLAIN_SLOT = SkillTraits(), SlotKind()


@cache
def vocabulary() -> Vocabulary:
    files = [Path(__file__).with_name("vocabulary.yaml")]
    files += sorted(PACKAGE.glob("agents/*/vocabulary.yaml"))
    files.append(PACKAGE / "extensions/vocabulary.yaml")
    parts = [Vocabulary(**yaml.safe_load(file.read_text(encoding="utf-8"))) for file in files]
    return Vocabulary(
        contexts=parts[0].contexts,
        resources={name: one for part in parts for name, one in part.resources.items()},
        slots={name: one for part in parts for name, one in part.slots.items()},
        phrases={name: one for part in parts for name, one in part.phrases.items()},
        skills={name: one for part in reversed(parts) for name, one in part.skills.items()},
        titles={name: one for part in parts for name, one in part.titles.items()},
        buttons={name: one for part in parts for name, one in part.buttons.items()},
        keepers={name: one for part in parts for name, one in part.keepers.items()},
    )
