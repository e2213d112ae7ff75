"""Leave out the old versions of a file when a question is on the newest."""

from collections.abc import Sequence

from mishu.text.folding import fold
from mishu.text.questions.records import Record
from mishu.text.questions.vocabulary import cue


def as_asked(question: str, records: Sequence[Record]) -> Sequence[Record]:
    said, mark = fold(question), cue("version")
    if not cue("newest_version").search(said) or mark.search(said):
        return records
    versions = {
        one: ((one.about, mark.sub("", title)), tuple(map(int, found[1].split("."))))
        for one in records
        if not one.thread and (found := mark.search(title := fold(one.title)))
    }
    highest = dict(sorted(versions.values()))
    old = {one for one, (name, number) in versions.items() if number < highest[name]}
    return [one for one in records if one not in old]
