"""The shipped sentences, by their terms, from which an LLM is shown a few examples."""

import math
from collections import Counter, defaultdict
from functools import cache

from mishu.intent import markup
from mishu.intent.markup import Example
from mishu.text.folding import terms

_MOST = 40
_USUAL = 3  # sentences, below which a slot of a skill may be a slip


class Corpus:
    def __init__(self) -> None:
        files = [file for language in markup.LANGUAGES for file in markup.corpus_files(language)]
        self._all = [one for file in files for one in markup.read(file)]
        self._holding: defaultdict[str, list[int]] = defaultdict(list)
        self._sizes = []
        self._slots: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for at, example in enumerate(self._all):
            own = set(terms(example.text))
            self._sizes.append(len(own))
            for term in own:
                self._holding[term].append(at)
            for clause in example.clauses:
                self._slots[clause.skill].update(clause.slots)

    def usual_slots(self, skill: str) -> set[str]:
        return {name for name, count in self._slots[skill].items() if count >= _USUAL}

    def share(self, term: str) -> float:
        return len(self._holding.get(term, ())) / len(self._all)

    def like(self, text: str, context: str) -> list[Example]:
        """The closest first, of those that may be said in this context."""
        scores: defaultdict[int, float] = defaultdict(float)
        wanted = set(terms(text))
        for term in sorted(wanted & self._holding.keys()):
            rarity = -math.log(self.share(term))
            for at in self._holding[term]:
                scores[at] += rarity
        fitting = (at for at in scores if self._all[at].context in (None, context))
        # A long sentence shares terms with anything.
        best = sorted(fitting, key=lambda at: -scores[at] / (len(wanted) + self._sizes[at]))
        return [self._all[at] for at in best[:_MOST]]


@cache
def shipped() -> Corpus:
    return Corpus()
