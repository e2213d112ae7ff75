"""Answer a question from the rows of a document's tables, and show the rows that counted."""

from dataclasses import replace

from rapidfuzz import fuzz, process

from mishu.skills import paging
from mishu.skills.outcomes import Ambiguous, Item
from mishu.skills.row_answers import FEW_ROWS, LONGEST_ROW, RowAnswer, worded
from mishu.skills.skill import Context
from mishu.skills.wording import Wording, shorten
from mishu.text.folding import fold
from mishu.text.tables import Asked, Column, Query, read_question, tables
from mishu.text.tables.questions import LONGEST

WITHOUT = " "  # the key of the choice to go on without the unknown words
_MOST_TABLES = 100  # of different layouts
_MOST_ANSWERS = 3
_MOST_VALUES = 8  # in a column whose values are offered as choices


def paged(
    say: Wording, answers: list[RowAnswer], room: int, start: int = 0, *, can_go_on: bool = False
) -> tuple[list[str], int]:
    """The answers, with the rows from `start` that fit, and where "more" would go on, if it can."""
    lines, following = [], 0
    for answer in answers:
        free = room // len(answers) - len("".join([*answer.lead, answer.heading, *answer.notes]))
        shown = paging.page(answer.rows[start:], max(free, LONGEST_ROW + 3))
        lines += [*answer.lead, *([answer.heading] if shown else []), *shown]
        if left := len(answer.rows[start + len(shown) :]):
            following = start + len(shown) if can_go_on and len(answers) == 1 else 0
            lines.append(say("skills.rows_more" if following else "skills.rows_left", count=left))
        lines += answer.notes
    return list(filter(None, lines)), following


def answer_from_rows(
    context: Context, name: str, text: str, asked: Asked
) -> list[RowAnswer] | Ambiguous:
    """An answer from each table that fits best, or none if the question is not about rows.

    A question back fills the argument `heading` or `instead`. This may take seconds: use a thread.
    """
    if any(len(words) > LONGEST for words in (asked.question, asked.column, asked.rows)):
        return []
    say, found = context.say, tables(text)
    if found[_MOST_TABLES:]:
        refusal = RowAnswer([say("skills.rows_many_tables", name=name, most=_MOST_TABLES)])
        return [replace(refusal, is_exact=False)] if asked.adds else []
    is_a_sheet = 2 * sum(len(line) for line in text.splitlines() if "|" in line) > len(text)
    queries = [read_question(one, asked, name, context.lexicon, context.now) for one in found]
    queries = [one for one in queries if _is_about_rows(one, asked, is_a_sheet)]
    best = min(map(_misfit, queries), default=None)
    queries = [one for one in queries if _misfit(one) == best]
    for query in queries:
        if question := question_about(say, name, query):
            return question
    answers = [worded(say, name, one, titled=len(found) > 1) for one in queries[:_MOST_ANSWERS]]
    if left := len(queries[_MOST_ANSWERS:]):
        answers[-1].notes.append(say("skills.rows_tables_left", count=left))
    return answers


def exact_answer(
    context: Context, name: str, text: str, question: str, room: int
) -> tuple[list[str], str] | None:
    """The lines and the value of an answer that used every word, for a skill that cannot ask."""
    answers = answer_from_rows(context, name, text, Asked(question))
    if isinstance(answers, Ambiguous) or not (answers and all(one.is_exact for one in answers)):
        return None
    return paged(context.say, answers, room)[0], "\n".join(one.value for one in answers)


def _is_about_rows(query: Query, asked: Asked, is_a_sheet: bool) -> bool:
    """In prose, a passage answers all but a sum or a ranking that is understood in full."""
    if query.operation not in ("", "count") and not (
        query.columns or query.choices or query.counts
    ):
        return False
    if asked.adds:
        return True
    if not query.operation:
        return bool(query.filters) and is_a_sheet and not query.table.is_headless
    is_anchored = bool(query.filters or query.table.rows[1:]) and not query.table.is_headless
    return is_anchored and (is_a_sheet or not (query.unknown or query.choices))


def _misfit(query: Query) -> tuple[int, bool, bool, bool]:
    return len("".join(query.unknown)), bool(query.choices), not query.rows, query.table.is_headless


def question_about(say: Wording, name: str, query: Query) -> Ambiguous | None:
    """Words that were not understood may only be noted beside a few rows that are all shown."""
    if query.unknown and (query.operation or query.rows[FEW_ROWS:]):
        words = shorten(say.listed(query.unknown), 60)
        used = {column for one in query.filters for column in one.columns}
        texts = (one for one in query.table.columns if not (one.is_numeric or one.is_dated))
        values = _offered(query.unknown[0], [one for one in texts if one not in used])
        without = Item(kind="choice", key=WITHOUT, label=say("skills.rows_without", words=words))
        text = say("skills.rows_unknown", name=name, words=words)
        return Ambiguous(text=text, candidates=[*_choices(values), without], argument="instead")
    if query.choices:
        candidates = _choices([one.heading for one in query.choices])
        text = say("skills.rows_which_column", name=name)
        return Ambiguous(text=text, candidates=candidates, argument="heading")
    return None


def _offered(word: str, columns: list[Column]) -> list[str]:
    """The values that are spelt most like the word, or else those of the column that has fewest."""
    kinds = sorted((sorted(set(one.cells) - {""}) for one in columns), key=len)
    values = [value for kind in kinds for value in kind]
    near = process.extract(word, values, scorer=fuzz.ratio, processor=fold, score_cutoff=50)
    few = (kind for kind in kinds if 1 < len(kind) <= _MOST_VALUES)
    return [value for value, *_ in near] or next(few, [])


def _choices(texts: list[str]) -> list[Item]:
    return [
        Item(kind="choice", key=one, label=shorten(one, 60), name=one)
        for one in dict.fromkeys(texts)
    ]
