"""The texts that an LLM, if there is one, may word an answer from."""

from mishu.agents.answers.looking import Search
from mishu.agents.answers.telling import caveats
from mishu.skills.outcomes import Done, Passage
from mishu.skills.skill import Context
from mishu.text.folding import fold
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record

_MOST = 8


def with_passages(context: Context, question: Question, search: Search, done: Done) -> Done:
    """Blocks. The likeliest first, and then the rest of its thread, which may overrule it."""
    opened, findings = {one.key for one in done.opened}, search.findings
    terms = question.having("name", "thing", "deed")

    def fit(record: Record) -> tuple[bool, int]:
        text = "\n".join([fold(record.title), fold(record.about), *record.folded])
        is_quoted = any(one.key in opened for one in findings.items.get(record.key, [])[:1])
        return is_quoted, sum(bool(term.found_in(text)) for term in terms)

    fits = {one: fit(one) for one in findings.records}
    fitting = (one for one in fits if any(fits[one]))
    ranked = sorted(fitting, key=lambda one: (fits[one], _when(one), one.label), reverse=True)
    if not ranked:
        return done
    thread = [one for one in fits if one.matter == ranked[0].matter]
    latest = sorted(thread, key=_when, reverse=True)[: _MOST // 2]
    chosen = dict.fromkeys([ranked[0], *latest, *ranked])
    passages = [
        Passage(
            source=one.label,
            text=one.text,
            warnings=[*filter(None, [one.warning]), *caveats(context, search)],
            items=findings.items.get(one.key, []),
        )
        for one in list(chosen)[:_MOST]
    ]
    return done.model_copy(update={"passages": passages})


def _when(record: Record) -> float:
    return record.at.timestamp() if record.at else 0
