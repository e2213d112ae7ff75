import json

import httpx
import pytest

from evals.replay import PENDING, Recording, replaying


def ask(folder, *questions):
    with replaying(Recording(folder)) as url, httpx.Client(trust_env=False) as http:
        system = {"role": "system", "content": "Be brief."}
        bodies = ({"messages": [system, {"role": "user", "content": one}]} for one in questions)
        return [http.post(f"{url}/chat/completions", json=body) for body in bodies]


def pending(folder):
    return [json.loads(line) for line in (folder / PENDING).read_text("utf-8").splitlines()]


def test_a_prompt_is_refused_and_recorded_until_it_has_a_reply(tmp_path):
    assert [one.status_code for one in ask(tmp_path, "一", "二", "一")] == [400] * 3
    first, second = pending(tmp_path)
    [system] = (tmp_path / "system").iterdir()
    assert (tmp_path / first["system"], system.read_text()) == (system, "Be brief.")
    reply = {"id": first["id"], "reply": {"tasks": []}}
    (tmp_path / "replies-a.jsonl").write_text(json.dumps(reply))
    answered, _ = ask(tmp_path, *(one["messages"][0]["content"] for one in (first, second)))
    assert answered.json()["choices"][0]["message"]["content"] == '{"tasks": []}'
    assert pending(tmp_path) == [second]


def test_a_broken_line_of_replies_is_named(tmp_path):
    (tmp_path / "replies.jsonl").write_text('\n{"id": "1"}')
    with pytest.raises(SystemExit, match=r"replies\.jsonl:2"):
        Recording(tmp_path)
