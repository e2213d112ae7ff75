"""A loopback model server that records each prompt to a folder, and replays the replies in it."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
PENDING = "pending.jsonl"
_INSTRUCTIONS = """\
Each line of pending.jsonl is one call to a language model: an `id`, the file that holds its
`system` prompt, and its `messages`. Answer each as that model would, from that line and its system
prompt alone. The calls are unrelated, so use nothing from one to answer another.

Add one line for each to replies.jsonl, or to another file here whose name matches replies*.jsonl:

{"id": "…", "reply": {"tasks": []}}      where the prompt asks for JSON
{"id": "…", "reply": "Plain text."}      otherwise
"""


class Recording:
    """A prompt is known by a hash of all of its text, so a changed prompt needs a new reply."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.Lock()
        self.replies = dict(_replies(folder))
        self.asked: dict[str, dict[str, Any]] = {}
        (folder / "system").mkdir(parents=True, exist_ok=True)
        (folder / "README.txt").write_text(_INSTRUCTIONS, encoding="utf-8")

    @property
    def pending(self) -> list[str]:
        return sorted(self.asked.keys() - self.replies.keys())

    def reply_to(self, messages: list[dict[str, str]]) -> str | None:
        turns = [{"role": one["role"], "content": one["content"]} for one in messages]
        system = "\n".join(one["content"] for one in turns if one["role"] == "system")
        id, name = _digest(json.dumps(turns)), f"system/{_digest(system)}.txt"
        with self._lock:
            if not (self.folder / name).exists():
                (self.folder / name).write_text(system, encoding="utf-8")
            rest = [one for one in turns if one["role"] != "system"]
            self.asked[id] = {"id": id, "system": name, "messages": rest}
        return self.replies.get(id)

    def save(self) -> None:
        """By system prompt and then by id, which does not give away the order of a conversation."""
        prompts = sorted(self.asked.values(), key=lambda one: (one["system"], one["id"]))
        pending = [one for one in prompts if one["id"] not in self.replies]
        for name, rows in (("prompts.jsonl", prompts), (PENDING, pending)):
            lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
            (self.folder / name).write_text("".join(lines), encoding="utf-8")


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:10]


def _replies(folder: Path) -> Iterator[tuple[str, str]]:
    for file in sorted(folder.glob("replies*.jsonl")):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").split("\n"), 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
                id, reply = str(row["id"]), row["reply"]
            except (ValueError, KeyError, TypeError):
                raise SystemExit(f'{file}:{number}: expected {{"id": …, "reply": …}}') from None
            yield id, reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)


@contextmanager
def replaying(recording: Recording) -> Iterator[str]:
    """Gives the server's base URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = recording.reply_to(request["messages"])
            message = {"role": "assistant", "content": reply}
            choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
            answer = {"id": "1", "object": "chat.completion", "model": "replay", "choices": choices}
            # A 400 is about one request. After a 500, the product would stop calling.
            refusal = {"error": {"message": "no reply is recorded"}}
            body = json.dumps(refusal if reply is None else answer).encode()
            self.send_response(400 if reply is None else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """The runner's output is the transcripts."""

    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/v1"
        finally:
            server.shutdown()
            recording.save()


def llm_settings(url: str, roles: list[str]) -> dict[str, Any]:
    """With no cache, so that each turn's calls are counted whatever ran before it."""
    model = {"base_url": url, "model": "replay", "roles": roles, "context_tokens": 32768}
    return {"models": [model], "cache_seconds": 0}
