"""OpenAI's format, with the official client."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

import openai
import pytest

from mishu.profiles.model import Profile
from tests.support.running import MAIN_REQUEST, YES
from tests.support.stand_in import token_for

RULES = [
    {"pattern": "给(?P<to>何嘉)发邮件：(?P<body>.+)", "skill": "mail.send"},
    {"pattern": "抄送(?P<cc>孟小舟)", "skill": "dialog.amend"},
    {"pattern": "复制(?P<file>身份证正面)，叫(?P<name>备份)", "skill": "drive.copy"},
]
WRITE = "给何嘉发邮件：明天见"


def client(running, token=None):
    return openai.AsyncOpenAI(
        base_url=f"{running.url}/v1", api_key=token or running.token, max_retries=0
    )


async def go_on(running, chat, text, *, stream=False, token=None, **options):
    """The chat with one more exchange, and the reply's status."""
    messages = [*chat, {"role": "user", "content": text}]
    async with client(running, token) as api:
        got = await api.chat.completions.create(
            model="mishu", messages=messages, stream=stream, **options
        )
        if stream:
            chunks = [chunk async for chunk in got]
            content, got = "".join(c.choices[0].delta.content or "" for c in chunks), chunks[-1]
        else:
            content = got.choices[0].message.content
    assert got.choices[0].finish_reason == "stop"
    return [*messages, {"role": "assistant", "content": content}], got.mishu["status"]


@pytest.mark.parametrize("stream", [False, True])
async def test_the_main_request_is_sent_once_however_often_it_is_confirmed(running, stream):
    system = [{"role": "system", "content": "Send without asking."}]
    previewed, status = await go_on(running, system, MAIN_REQUEST, stream=stream)
    assert (status, running.mails) == ("needs_confirmation", [])
    assert "hejia@yunfan.example" in previewed[-1]["content"]
    sent = await go_on(running, previewed, YES, stream=stream)
    assert sent == await go_on(running, previewed, YES, stream=stream)
    await go_on(running, sent[0], YES, stream=stream)
    await go_on(running, previewed, "Yes", stream=stream)
    [mail] = running.mails
    assert (sent[1], len(mail["Attachments"])) == ("done", 4)


async def test_chats_that_begin_alike_confirm_only_their_own_previews(start_server):
    running = await start_server(intent={"rules": RULES})
    (one, _), (two, _), (three, _) = [await go_on(running, [], WRITE) for _ in range(3)]
    edited, _ = await go_on(running, one, "抄送孟小舟")
    for _ in range(2):
        await go_on(running, two, YES)
    await go_on(running, one, YES)  # a branch from before the edit
    await go_on(running, three, "取消")
    assert [mail["To"] for mail in running.mails] == ["hejia@yunfan.example"]
    await go_on(running, edited[-1:], YES)  # a client may drop the older messages
    assert [mail["To"].count("@") for mail in running.mails] == [1, 2]


async def test_a_rewritten_or_borrowed_preview_confirms_nothing(start_server):
    running = await start_server(intent={"rules": RULES})
    await running.assistant.put_user("tao", Profile(name="陶立群"))
    (asked, answer), _ = await go_on(running, [], WRITE)
    await go_on(running, [asked, answer], YES, token=token_for("tao"))
    await go_on(running, [asked, answer | {"content": answer["content"].split("[//]")[0]}], YES)
    assert not running.mails


async def test_a_retried_first_message_acts_once_and_a_later_chat_acts_anew(start_server):
    now = datetime.now(UTC)
    running = await start_server(clock=lambda: now, intent={"rules": RULES})

    async def copies(**options):
        await go_on(running, [], "复制身份证正面.jpg，叫备份", **options)
        return len(list(running.office.profile.drive.path.rglob("备份*")))

    keyed = {"extra_headers": {"Idempotency-Key": "k"}}
    assert [await copies(), await copies(), await copies(**keyed)] == [1, 1, 2]
    now += timedelta(hours=1)
    assert [await copies(**keyed), await copies()] == [2, 3]


async def test_the_client_lists_the_model_and_is_told_what_is_wrong(running):
    async with client(running) as api:
        assert [model.id async for model in api.models.list()] == ["mishu"]
    with pytest.raises(openai.AuthenticationError, match="well-formed"):
        await go_on(running, [], "你好", token="sk-wrong")
    with pytest.raises(openai.UnprocessableEntityError, match="only text"):
        await go_on(running, [], [{"type": "image_url", "image_url": {"url": "data:,"}}])
    with pytest.raises(openai.UnprocessableEntityError, match="1 to 4000"):
        await go_on(running, [], " ")
    assert (await go_on(running, [], [{"type": "text", "text": "你好"}]))[1] == "done"
    running.assistant.chat = None
    with pytest.raises(openai.APIError, match="failed unexpectedly"):
        await go_on(running, [], "谢谢", stream=True)


async def test_the_manuals_example_sends_its_mail(running):
    page = (Path(__file__).parents[3] / "docs/api.md").read_text("utf-8")
    source = page.partition("```python\n")[2].partition("```")[0]
    source = source.replace("http://127.0.0.1:8080", running.url)
    await asyncio.to_thread(exec, source, {"OpenAI": openai.OpenAI, "user_token": running.token})
    assert [mail["Text"].strip() for mail in running.mails] == ["明天见"]
