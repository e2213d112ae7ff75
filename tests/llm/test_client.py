import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from pydantic import BaseModel

from mishu.config.llm import Llm
from mishu.config.problems import SettingsError
from mishu.llm import LLMs, LLMUnavailable
from mishu.storage.database import Database
from tests.support.scripted_model import HANG, PROSE, completion, scripted_model
from tests.support.sms_webhook import sms_webhook


class Sum(BaseModel):
    answer: int


@pytest.fixture
async def first():
    async with scripted_model() as model:
        yield model


@pytest.fixture
async def second():
    async with scripted_model() as model:
        yield model


@pytest.fixture
def now():
    return [datetime(2026, 3, 2, 12, tzinfo=UTC)]


@pytest.fixture
async def open_models(tmp_path, now):
    async with AsyncExitStack() as stack:
        database = await Database.open(tmp_path)
        stack.push_async_callback(database.close)

        async def open_(*entries, **settings):
            models = await LLMs.open(Llm(models=entries, **settings), database, lambda: now[0])
            stack.push_async_callback(models.close)
            return models

        yield open_


def write(models, request="hello", user="su"):
    return models.write(user, "rewrite", {"request": request})


async def why(call):
    with pytest.raises(LLMUnavailable) as raised:
        await call
    return raised.value.why


async def test_each_role_goes_to_its_own_model(open_models, first, second):
    models = await open_models(first.settings(roles=["routing"]), second.settings())
    first.will({"answer": 4})
    assert await models.structured("su", "check", {}, Sum) == Sum(answer=4)
    assert await write(models) == PROSE
    assert (len(first.requests), len(second.requests)) == (1, 1)


async def test_a_request_has_what_awkward_servers_need(open_models, first, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "from-the-shell")
    entry = first.settings(api_key="", reply_tokens=64, extra_body={"enable_thinking": False})
    first.will({"answer": 4})
    await (await open_models(entry)).structured("su", "check", {}, Sum)
    [request] = first.requests
    assert (request["max_tokens"], request["enable_thinking"]) == (64, False)
    assert request["response_format"] == {"type": "json_object"}
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert "from-the-shell" not in request["authorization"]


@pytest.mark.parametrize(
    "trouble",
    [
        lambda: HANG,
        lambda: 429,
        lambda: 401,
        lambda: 503,
        lambda: web.Response(text="<html>a proxy's page</html>"),
        lambda: web.json_response({"choices": []}),
    ],
)
async def test_after_an_outage_the_next_model_answers_and_the_first_is_left_alone(
    open_models, first, second, trouble
):
    models = await open_models(first.settings(timeout_seconds=1), second.settings())
    first.will(trouble())
    assert [await write(models, "one"), await write(models, "two")] == [PROSE, PROSE]
    assert (len(first.requests), len(second.requests)) == (1, 2)


async def test_a_redirect_is_not_followed(open_models, first, second):
    models = await open_models(first.settings())
    first.will(web.Response(status=307, headers={"Location": f"{second.url}/chat/completions"}))
    assert (await why(write(models)), second.requests) == ("down", [])


async def test_a_probe_finds_that_a_model_is_back(open_models, first):
    models, first.status = await open_models(first.settings(), rest_seconds=0.01), 503
    assert await why(write(models)) == "down"
    await first.probed.wait()
    assert not models.available("writing")
    first.status = 200
    async with asyncio.timeout(30):
        while not models.available("writing"):
            await asyncio.sleep(0.01)
    assert await write(models) == PROSE


async def test_a_server_that_refuses_json_mode_is_asked_in_plain_words_from_then_on(
    open_models, first
):
    models = await open_models(first.settings(structured="json_schema"), cache_seconds=0)
    first.will(400, '```json\n{"answer": 4}\n```', 'so</think> Sure! {"answer": 5} Done.')
    answers = [(await models.structured("su", "check", {}, Sum)).answer for _ in range(2)]
    assert answers == [4, 5]
    assert ["response_format" in request for request in first.requests] == [True, False, False]


@pytest.mark.parametrize(
    "reply",
    [
        lambda: " ",
        lambda: "<think>and on and on",
        lambda: "<tool_call>mail.send</tool_call>",
        lambda: completion("Dear Nora, I will not", finish="length"),
    ],
)
async def test_reasoning_call_markup_and_half_a_text_are_never_given_as_prose(
    open_models, first, reply
):
    models = await open_models(first.settings())
    first.will(reply())
    assert await why(write(models)) == "invalid"
    assert models.available("writing")


async def test_answers_are_cached_for_one_user_until_they_expire_or_are_forgotten(
    open_models, first, now
):
    models = await open_models(first.settings())
    for user in ("su", "su", "other"):
        await write(models, user=user)
    assert len(first.requests) == 2
    models.forget("su")
    await write(models)
    now[0] += timedelta(hours=2)
    await write(models)
    assert len(first.requests) == 4


async def test_budgets_alert_then_stop_calls_until_the_next_day(open_models, first, now):
    async with sms_webhook() as alerts:
        budget = {"per_user": 200, "total": 300, "alert_at": 0.5, "alert_url": alerts.url}
        models = await open_models(first.settings(), budget=budget, cache_seconds=0)
        await write(models)
        await write(models)
        assert await why(write(models)) == "budget"
        await write(models, user="other")
        restarted = await open_models(first.settings(), budget=budget)
        assert await why(write(restarted, user="third")) == "budget"
        await models.close()
        raised = sorted((alert["budget"], alert["used"]) for alert in alerts.texts)
        assert raised == [("per_user", 100)] * 2 + [
            ("per_user", 200),
            ("total", 200),
            ("total", 300),
        ]
        now[0] += timedelta(days=1)
        assert await write(restarted) == PROSE


async def test_content_is_cut_to_the_context_and_the_request_is_kept(open_models, first):
    models = await open_models(first.settings(context_tokens=1000, reply_tokens=200))
    await models.write("su", "digest", {"texts": "字" * 9000, "request": "{{ 7 * 7 }} briefly"})
    assert len(first.prompts[0].encode()) <= 3 * 800
    assert first.prompts[0].endswith("{{ 7 * 7 }} briefly")


async def test_an_operators_prompt_replaces_the_wording_but_not_the_privacy(
    open_models, first, tmp_path
):
    (tmp_path / "rewrite.yaml").write_text("system: Be a pirate.\nuser: '{{ request }}'")
    (tmp_path / "digest.yaml").write_text("system: Hi\nuser: '{{ texts }}'\ncontent: false")
    models = await open_models(first.settings(), prompts=tmp_path, keep_content_local=True)
    await write(models)
    assert await why(models.write("su", "digest", {"texts": "secret"})) == "private"
    assert first.prompts == ["Be a pirate.\nhello"]


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("plann", "system: a\nuser: b", "is none of"),
        ("plan", "system: a\nuser: '{{ mails }}'", "no value mails"),
        ("plan", "system: '{% if'\nuser: b", "plan.yaml"),
        ("plan", "just words", "must be YAML"),
    ],
)
async def test_a_faulty_prompt_is_named_at_the_start(open_models, tmp_path, name, text, problem):
    (tmp_path / f"{name}.yaml").write_text(text)
    with pytest.raises(SettingsError, match=problem):
        await open_models(prompts=tmp_path)
