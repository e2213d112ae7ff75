"""The process that opens untrusted files.

A request is a line of JSON and then the file. An answer is a line of JSON.
"""

import gc
import json
import math
import os
import resource
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING, Any

from mishu.documents.extract import Gap, Part, Scan
from mishu.documents.formats import parse, read_scan, why_unreadable
from mishu.documents.kinds import MOST_CHARACTERS, Kind
from mishu.documents.tidying import tidy

if TYPE_CHECKING:
    from mishu.documents.ocr import Ocr

_LONG_LINE = 10_000
_SPARE = 0.8  # of its time, after which it gives what it has rather than be killed


def answer(
    kind: Kind,
    content: bytes,
    scan: Scan | None = None,
    ocr: "Ocr | None" = None,
    seconds: float = math.inf,
) -> dict[str, Any]:
    """The file's texts, gaps and scans in their order; or, given one of those scans, its text."""
    try:
        found = read_scan(kind, content, scan, ocr) if scan and ocr else parse(kind, content)
        parts: list[Any] = []
        for is_text, run in groupby(_limited(found, seconds), lambda part: isinstance(part, str)):
            if is_text:
                parts.append(tidy(map(str, run)))
            else:
                parts += [asdict(part) for part in run if not isinstance(part, str)]
    except Exception as error:
        why = why_unreadable(kind, error)
        return {"reason": why.reason, "detail": why.detail}
    return {"parts": parts}


def _limited(parts: Iterable[Part], seconds: float) -> Iterator[Part]:
    deadline, room = time.monotonic() + seconds, MOST_CHARACTERS
    for part in parts:
        if isinstance(part, str) and len(part) > room:
            # Half a row, or half a number, would mislead.
            whole = part[:room].rpartition("\n")[0]
            yield whole if whole or len(part) < _LONG_LINE else part[:room]
            yield Gap("cut")
            return
        if time.monotonic() > deadline:
            yield Gap("timeout")
            return
        room = max(room - len(part) - 1, 0) if isinstance(part, str) else room
        yield part


def confine(most_memory: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when this ends
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS may refuse, and so does a lower limit already in force
        resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))


def serve(seconds: float, most_memory: int, ocr: bool) -> None:
    os.nice(10 if ocr else 5)
    confine(most_memory)
    # What a library prints must not mix with the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    engine = None
    if ocr:
        from mishu.documents.ocr import Ocr

        engine = Ocr()
    while line := sys.stdin.buffer.readline():
        request = json.loads(line)
        signal.alarm(math.ceil(seconds) + 5)  # in case the server dies while a parser is stuck
        content = sys.stdin.buffer.read(request["length"])
        scan = request["scan"] and Scan(**request["scan"])
        found = answer(
            request["kind"], content, scan, engine, math.inf if scan else seconds * _SPARE
        )
        signal.alarm(0)
        answers.write(json.dumps(found, ensure_ascii=False).encode(errors="replace") + b"\n")
        answers.flush()
        gc.collect()  # a parsed file is a cycle, mostly in memory that Python does not count


if __name__ == "__main__":
    serve(**json.loads(sys.argv[1]))
