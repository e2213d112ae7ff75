"""The process that opens untrusted files.

A request is a line `KIND LENGTH` and then the file. An answer is a line of JSON.
"""

import json
import math
import os
import re
import resource
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from mishu.documents.kinds import MOST_CHARACTERS, Unreadable

if TYPE_CHECKING:
    from mishu.documents.ocr import Ocr

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ufffe\ud800-\udfff]")
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
_SPACES = re.compile("[\xa0\u2007\u202f]")
_OUT_OF_MEMORY = re.compile("bad_alloc|allocate|out of memory|insufficient memory", re.IGNORECASE)


def parse(kind: str, content: bytes, ocr: "Ocr | None") -> Iterable[str] | None:
    """Each parser is imported when first needed, as most are slow to load."""
    if kind == "pdf":
        from mishu.documents.pdf import read_pdf

        return read_pdf(content, ocr)
    if kind == "picture":
        from mishu.documents.pictures import open_picture

        return ocr.read(open_picture(content)) if ocr else None
    if kind == "xlsx":
        from mishu.documents.sheets import read_xlsx

        return read_xlsx(content)
    if kind in ("docx", "pptx"):
        from mishu.documents.office import read_docx, read_pptx

        return read_docx(content) if kind == "docx" else read_pptx(content)
    from mishu.documents.plain import read_csv, read_html, read_text

    if kind == "text":
        return [read_text(content)]
    return read_csv(content) if kind == "csv" else read_html(content)


def tidy(parts: Iterable[str]) -> str:
    kept, size = [], 0
    for part in parts:
        kept.append(part[:MOST_CHARACTERS])
        size += len(part) + 1
        if size > MOST_CHARACTERS:
            break
    text = _COLOUR_CODES.sub("", "\n".join(kept))
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text))
    text = "\n".join(line.rstrip() for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", text).strip()[:MOST_CHARACTERS]


def answer(kind: str, content: bytes, ocr: "Ocr | None") -> dict[str, str | None]:
    try:
        parts = parse(kind, content, ocr)
        return {"text": None if parts is None else tidy(parts)}
    except Unreadable as error:
        return {"reason": error.reason, "detail": error.detail}
    except ImportError as error:
        return {"reason": "unsupported", "detail": f"a library could not be loaded: {error}"}
    except Exception as error:  # a damaged file can make a parser raise anything
        if isinstance(error, MemoryError) or _OUT_OF_MEMORY.search(str(error)):
            return {"reason": "too_large", "detail": "reading it takes too much memory"}
        return {"reason": "corrupt", "detail": f"not a valid {kind} file ({type(error).__name__})"}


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
        kind, length = line.decode().split()
        signal.alarm(math.ceil(seconds) + 5)  # in case the server dies while a parser is stuck
        found = answer(kind, sys.stdin.buffer.read(int(length)), engine)
        signal.alarm(0)
        answers.write(json.dumps(found, ensure_ascii=False).encode(errors="replace") + b"\n")
        answers.flush()


if __name__ == "__main__":
    serve(**json.loads(sys.argv[1]))
