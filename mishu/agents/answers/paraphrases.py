"""Let the embedding model find a text's own word for one of the question's."""

from collections.abc import Sequence

from mishu.text.encoder import Encoder
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record
from mishu.text.questions.terms import Term, is_everyday, words_of

_SAME = 0.79  # cosine
_MOST_RECORDS, _MOST_WORDS = 6, 160
_READ = 1500  # characters of a record


def widened(
    question: Question, records: Sequence[Record], encoder: Encoder, lexicon: Lexicon
) -> Question:
    """Whole sentences are alike whenever their topic is, so only single words are compared."""
    texts = [fold(f"{one.title}\n{one.about}\n{one.text[:_READ]}") for one in records]
    names = question.having("name")
    texts = [text for text in texts if all(term.found_in(text) for term in names)]
    texts.sort(key=lambda text: -sum(term.found_in(text) for term in question.matter))
    words = list(dict.fromkeys(word for text in texts[:_MOST_RECORDS] for word in words_of(text)))
    if not (words := words[:_MOST_WORDS]) or not question.matter:
        return question
    vectors = encoder.embed([*(term.said for term in question.matter), *words])
    cosines = vectors[: len(question.matter)] @ vectors[len(question.matter) :].T

    def is_same(term: Term, word: str, cosine: float) -> bool:
        # The thesaurus would have said so. A train is near a plane, and is not one.
        if term.found_in(word) or (term.is_known and is_everyday(word, lexicon)):
            return False
        return cosine >= _SAME

    more = {
        term.said: [
            word for word, cosine in zip(words, row, strict=True) if is_same(term, word, cosine)
        ]
        for term, row in zip(question.matter, cosines, strict=True)
    }
    return question.but(terms=tuple(one.widened(more.get(one.said, ())) for one in question.terms))
