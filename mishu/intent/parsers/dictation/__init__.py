"""Find dictated words by the structure of a message, so that the network reads only the rest."""

from mishu.intent.parsers.dictation.reading import UnclearEnd, read_around_dictation
from mishu.intent.parsers.dictation.words import answer_about_the_end

__all__ = ["UnclearEnd", "answer_about_the_end", "read_around_dictation"]
