"""Which plug-in skill a phrase asks for, if any."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from mishu.intent.parsers.examples.aligning import (
    Filled,
    Phrase,
    by_neighbours,
    by_rewording,
    by_template,
)
from mishu.intent.parsers.examples.learning import Lesson, keywords
from mishu.intent.parsers.examples.words import listed
from mishu.skills.skill import Skill
from mishu.text.encoder import Encoder, Vectors
from mishu.text.lexicon import Lexicon

#: Pairs of the least share of an example's keywords, and the least cosine, that make a match.
_ENOUGH_WITH_ENCODER = ((0.0, 0.74), (0.2, 0.62), (0.5, 0.42))
_ENOUGH_BY_WORDS = ((0.55, 0.0),)
_OFFICE = ("mail_words", "sms_words", "drive_words", "office_words")
_LONGEST_LOOSE = 200  # characters


@dataclass(frozen=True)
class Match:
    lesson: Lesson
    phrase: Phrase
    filled: Filled
    exact: bool


class Chooser:
    """Blocks: make it and call it from a worker thread. `earlier` lends what it has worked out."""

    def __init__(
        self,
        skills: Sequence[Skill],
        lexicon: Lexicon,
        encoder: Encoder | None,
        now: datetime,
        earlier: "Chooser | None",
    ) -> None:
        self.skills, self._lexicon, self._encoder = skills, lexicon, encoder
        self.lessons: dict[str, Lesson] = {}
        self._vectors: dict[str, Vectors] = {}
        for skill in skills:
            old = earlier.lessons.get(skill.id) if earlier else None
            kept = earlier if old and old.skill is skill else None
            lesson = self.lessons[skill.id] = old if old and kept else Lesson(skill, lexicon, now)
            if encoder:
                texts = [example.text for example in lesson.examples]
                self._vectors[skill.id] = kept._vectors[skill.id] if kept else encoder.embed(texts)

    def exactly(self, phrase: Phrase) -> Match | None:
        """By an example's own wording, or a rewording that leaves no word over."""
        found = [
            (fit[0], Match(lesson, phrase, fit[1], exact=True))
            for lesson in self.lessons.values()
            if (fit := by_template(phrase, lesson) or by_rewording(phrase, lesson, self._lexicon))
        ]
        return max(found, key=lambda one: one[0])[1] if found else None

    def is_unmistakable(self, match: Match) -> bool:
        """It has an example's own telling words, and names no mail, file or the like."""
        phrase, lexicon = match.phrase, self._lexicon
        names_more = any(lexicon.mentions(name, phrase.text) for name in _OFFICE)
        return not names_more and by_rewording(phrase, match.lesson, lexicon) is not None

    def loosely(self, phrase: Phrase) -> Match | None:
        """By the words that it shares with examples, and by its meaning."""
        if len(phrase.text) > _LONGEST_LOOSE:
            return None
        words = keywords(phrase.folded, self._lexicon)
        vector = self._encoder.embed([phrase.text])[0] if self._encoder else None
        enough = _ENOUGH_BY_WORDS if vector is None else _ENOUGH_WITH_ENCODER
        found: list[tuple[float, Lesson]] = []
        for id, lesson in self.lessons.items():
            shared = lesson.shared(words)
            alike = 0.0 if vector is None else float(np.max(self._vectors[id] @ vector))
            opposed = any(listed(name).search(phrase.folded) for name in lesson.foreign)
            if not opposed and any(shared >= share and alike >= cosine for share, cosine in enough):
                found.append((shared + alike, lesson))
        if not found:
            return None
        lesson = max(found, key=lambda one: one[0])[1]
        match = Match(lesson, phrase, by_neighbours(phrase, lesson, self._lexicon), exact=False)
        return match if self._encoder or self._is_mostly_known(match) else None

    def _is_mostly_known(self, match: Match) -> bool:
        """One shared word is not enough: "train the new intern" asks for no ticket."""
        text = match.phrase.folded
        for (start, end), _ in match.filled:
            text = text[:start] + " " * (end - start) + text[end:]
        words = keywords(text, self._lexicon)
        known = words & match.lesson.weights.keys()
        return len(known) > 1 or len(words - known) <= len(known)
