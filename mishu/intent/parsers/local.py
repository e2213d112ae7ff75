"""The parsers that need no LLM: the operator's rules first, and the neural parser second."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from mishu.config.tuning import Tuning
from mishu.intent.clause import Clause
from mishu.intent.entities import Entity, Evidence, find_entities
from mishu.intent.parsers.dictation import UnclearEnd, read_around_dictation
from mishu.intent.parsers.groups import read_group
from mishu.intent.parsers.neural.consistency import consistent
from mishu.intent.parsers.neural.familiarity import with_unfamiliar_words
from mishu.intent.parsers.neural.scope import weigh_scope
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.parsers.phrases import Phrases
from mishu.intent.parsers.rules import Rules
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold, is_han, terms
from mishu.text.lexicon import Lexicon
from mishu.text.sounds import sound


@dataclass(frozen=True)
class Parsed:
    clauses: list[Clause]
    entities: list[Entity]
    unclear: UnclearEnd | None = None


class LocalParser:
    """Blocks: call it from a worker thread."""

    def __init__(self, tagger: Tagger, tuning: Tuning, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.tagger, self.tuning, self.rules = tagger, tuning, Rules(tuning, lexicon)
        self._hot_terms = frozenset(term for word in tuning.hot_words for term in terms(word))
        self._familiar = tagger.familiar.union(*map(terms, tuning.stop_words))

    def read(self, text: str, context: str, now: datetime, evidence: Evidence) -> Parsed:
        clean = self._clean(text)
        if self._hot_terms:
            evidence = replace(evidence, file_terms=evidence.file_terms | self._hot_terms)
        entities = find_entities(clean, now, evidence, self.tuning.entities)
        clauses = self.rules.read(clean, context, entities, strong=True)
        unclear = None
        if not clauses:
            read = partial(self._read, context, now, evidence, {clean: entities})
            clauses, unclear = read_around_dictation(clean, context, read)
        doubtful = all(
            clause.skill == acts.OTHER or clause.confidence < self.tuning.thresholds.act
            for clause in clauses
        )
        if doubtful and (ruled := self.rules.read(clean, context, entities, strong=False)):
            clauses, unclear = ruled, None
        if unclear:
            otherwise = [_as_written(clause, text) for clause in unclear.otherwise]
            unclear = UnclearEnd(words=unclear.words, otherwise=otherwise)
        return Parsed([_as_written(clause, text) for clause in clauses], entities, unclear)

    def _read(
        self,
        context: str,
        now: datetime,
        evidence: Evidence,
        known: Mapping[str, list[Entity]],
        text: str,
    ) -> list[Clause]:
        entities = known.get(text) or find_entities(text, now, evidence, self.tuning.entities)
        tag = partial(self._tag, context, now, evidence)
        clauses = read_group(text, entities, tag) if context in ("idle", "choice") else []
        return clauses or Phrases(text, context, evidence, self._lexicon).read(entities, tag)

    def _tag(
        self, context: str, now: datetime, evidence: Evidence, text: str, entities: list[Entity]
    ) -> list[Clause]:
        tagged = self.tagger.read(text, context, entities, evidence)
        clauses = consistent(tagged, text, now, entities, self._lexicon)
        if context == "idle" and len(clauses) == 1:
            clauses = [weigh_scope(clauses[0], entities, evidence, self._lexicon)]
        return [with_unfamiliar_words(one, self._familiar) for one in clauses]

    def _clean(self, text: str) -> str:
        """Blank what the operator's patterns match, and correct hot words. The length is kept."""
        for pattern in self.tuning.cleaning:
            text = pattern.sub(lambda found: " " * len(found[0]), text)
        words = [word for word in self.tuning.hot_words if len(word) > 1 and all(map(is_han, word))]
        heard = [sound(character) for character in fold(text)] if words else []
        for word in words:
            wanted = [sound(character) for character in fold(word)]
            for at in range(len(text)):
                if heard[at : at + len(word)] == wanted:
                    text = text[:at] + word + text[at + len(word) :]
        return text


def _as_written(clause: Clause, text: str) -> Clause:
    """Words that go out or are stored are taken from the message as it was written."""
    slots = [
        slot.model_copy(update={"text": text[slot.start : slot.end]})
        if vocabulary().slot(slot.name).kind == "dictated"
        else slot
        for slot in clause.slots
    ]
    rivals = [_as_written(rival, text) for rival in clause.rivals]
    own = text[clause.start : clause.end]
    return clause.model_copy(update={"slots": slots, "rivals": rivals, "text": own})
