"""One worker process: started when needed, ended when idle, killed when it overruns."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from mishu.documents.extract import Part, Scan, part_from
from mishu.documents.kinds import MOST_CHARACTERS, Kind, Unreadable

_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "LD_LIBRARY_PATH")  # and so no secrets
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


async def start_process(module: str, settings: str) -> Process:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= dict.fromkeys(_ONE_THREAD, "1")
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", module, settings),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,  # parsers quote the file in their warnings
        env=environment,
        limit=8 * MOST_CHARACTERS,
    )


class Lane:
    def __init__(self, seconds: float, most_memory: int, idle_seconds: float, ocr: bool) -> None:
        self._seconds = seconds
        self._idle_seconds = idle_seconds
        self._settings = json.dumps({"seconds": seconds, "most_memory": most_memory, "ocr": ocr})
        self._turn = asyncio.Lock()
        self._process: Process | None = None
        self._idling: asyncio.Task[None] | None = None

    async def parse(self, kind: Kind, content: bytes, scan: Scan | None = None) -> list[Part]:
        """The file's parts; or, in the lane with OCR, the text of one of its scans."""
        async with self._turn:
            self._stop_idling()
            try:
                answer = await self._ask(kind, content, scan)
            except BaseException:
                await self._end()
                raise
            if answer.get("reason") == "too_large":
                await self._end()  # after running out of memory, its state is unknown
            else:
                self._idling = asyncio.create_task(self._end_when_idle())
        if "reason" in answer:
            raise Unreadable(answer["reason"], answer["detail"])
        return list(map(part_from, answer["parts"]))

    async def close(self) -> None:
        async with self._turn:
            self._stop_idling()
            await self._end()

    async def _ask(self, kind: Kind, content: bytes, scan: Scan | None) -> dict[str, Any]:
        if self._process is None or self._process.returncode is not None:
            self._process = await start_process("mishu.documents.worker", self._settings)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            async with asyncio.timeout(self._seconds):
                request = {"kind": kind, "length": len(content), "scan": scan and asdict(scan)}
                requests.write(json.dumps(request).encode() + b"\n")
                requests.write(content)
                await requests.drain()
                answer: dict[str, Any] = json.loads(await answers.readline())
        except TimeoutError:
            raise Unreadable("timeout", f"not read within {self._seconds:g} seconds") from None
        except (ConnectionError, ValueError):
            raise Unreadable("corrupt", "it crashed the reader or used up its memory") from None
        return answer

    async def _end_when_idle(self) -> None:
        await asyncio.sleep(self._idle_seconds)
        async with self._turn:
            await self._end()

    def _stop_idling(self) -> None:
        if self._idling:
            self._idling.cancel()

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
