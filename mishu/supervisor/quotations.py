"""What a question quotes is whole words, whichever skill asks it."""

import re

import rjieba

from mishu.skills.wording import Wording, shorten
from mishu.text.encoder import Span
from mishu.text.folding import HAN, fold, is_han

_QUOTED = re.compile("“([^“”\n]*)”")
_PHRASE = re.compile(r"[^,，。;；!！?？:：\n“”]+")
_RUN = re.compile(rf"[{HAN}]+|[a-z]+(?:['’](?!s\b)[a-z]+)?")
_LONGEST_WORD, _LONGEST_PHRASE = 3, 40  # characters; a longer Chinese word is made of others


def whole(say: Wording, question: str, said: str, *, about_wording: bool = False) -> str:
    """`said` is what it may quote from. Asked `about_wording`, one character is too little."""
    inside = {at: word for word in _words(said) for at in range(word[0] + 1, word[1])}

    def widened(start: int, end: int) -> Span:
        return inside.get(start, (start, start))[0], inside.get(end, (end, end))[1]

    def mended(found: re.Match[str]) -> str:
        words = found[1].strip()
        if not any(map(str.isalnum, words)) and (words not in said or not words.strip("…")):
            return say("supervisor.what_you_said")
        places = [widened(*one.span()) for one in re.finditer(re.escape(words), said)]
        if not places:
            return found[0]
        start, end = min(places, key=lambda one: one[1] - one[0])
        phrase = next((one for one in _PHRASE.finditer(said) if one.end() > start), None)
        if about_wording and end - start == 1 and phrase:
            return say("supervisor.quoted", words=shorten(phrase[0], _LONGEST_PHRASE))
        return say("supervisor.quoted", words=said[start:end])

    return _QUOTED.sub(mended, question)


def _words(text: str) -> list[Span]:
    words: list[Span] = []
    for run in _RUN.finditer(fold(text)):
        if not is_han(run[0]):
            words.append(run.span())
            continue
        for _, start, end in rjieba.tokenize(run[0], hmm=False):
            if end - start <= _LONGEST_WORD:
                words.append((run.start() + start, run.start() + end))
    return words
