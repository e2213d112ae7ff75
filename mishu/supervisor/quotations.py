"""What a question quotes is whole words, whichever skill asks it."""

import re

from mishu.skills.wording import shorten
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold, is_han

_QUOTED = re.compile("“([^“”\n]*)”")
_PHRASE = re.compile(r"[^,，。;；!！?？:：\n“”]+")
_LETTERS = re.compile(r"[a-z]+(?:['’][a-z]+)?|\d+")
_LONGEST_WORD, _LONGEST_PHRASE = 4, 40  # characters


def whole(turn: Turn, question: str, said: str, *, about_wording: bool = False) -> str:
    """`said` is what it may quote from. Asked `about_wording`, one character is too little."""

    def mended(found: re.Match[str]) -> str:
        words = found[1].strip()
        if not any(map(str.isalnum, words)) and (words not in said or not words.strip("…")):
            return turn.say("supervisor.what_you_said")
        if words.endswith("…") or (at := _place(turn, words, said)) is None:
            return found[0]
        start, end = _word_at(turn, said, at)[0], _word_at(turn, said, at + len(words))[1]
        if about_wording and end - start == 1:
            phrase = next((one for one in _PHRASE.finditer(said) if one.end() > start), None)
            words = shorten(phrase[0], _LONGEST_PHRASE) if phrase else words
        else:
            words = said[start:end]
        return turn.say("supervisor.quoted", words=words)

    return _QUOTED.sub(mended, question)


def _place(turn: Turn, words: str, said: str) -> int | None:
    """Where the words are, at best where they cut no word."""
    places = [found.start() for found in re.finditer(re.escape(words), said)]
    for at in places:
        if all(_word_at(turn, said, edge) == (edge, edge) for edge in (at, at + len(words))):
            return at
    return places[0] if places else None


def _word_at(turn: Turn, said: str, edge: int) -> tuple[int, int]:
    """The word that a cut here would split; with none, only the place of the cut."""
    text, lexicon = fold(said), turn.base.lexicon
    if not is_han(text[edge:]):
        spans = (found.span() for found in _LETTERS.finditer(text))
        return next(((start, end) for start, end in spans if start < edge < end), (edge, edge))
    for length in range(2, _LONGEST_WORD + 1):
        for start in range(max(edge - length + 1, 0), edge):
            word = text[start : start + length]
            if is_han(word) and lexicon.knows(word):
                return start, start + len(word)
    return edge, edge
