from mishu.agents.mail.catalog import MailFilter
from mishu.agents.mail.viewing import reference_to
from mishu.profiles.model import Profile
from tests.support.letters import deliver, letter, on_server
from tests.support.operating import operated
from tests.support.stand_in import bearer, token_for


async def delivered(running, mail):
    await deliver(running, mail)
    where = MailFilter(message_ids=[mail["Message-ID"]])
    [found] = (await running.assistant.mail.search(running.user, where)).items
    return reference_to(found.id)


async def get(running, what, id, headers=None, **query):
    return await running.http.get(f"/v1/mails/{what}", params={"id": id} | query, headers=headers)


async def test_a_mail_is_given_whole_and_stays_unread_even_once_it_is_filed(running):
    text = "开头\n" + "> 很长的引文\n" * 2000 + "结尾"
    id = await delivered(running, letter("报\u202e价", text))
    view = await (await get(running, "content", id)).json()
    assert (view["subject"], view["text"], view["body"], view["blocked"]) == ("报价", text, [], [])
    assert view["sender"] == {"name": "许澄", "address": "xucheng@qingzhou.example"}

    def file_it(client):
        last = client.search()[-1]
        flags = client.get_flags(last)[last]
        client.create_folder("Filed")
        client.move(last, "Filed")
        return flags

    assert rb"\Seen" not in await on_server(running, file_it)
    again = await (await get(running, "content", id)).json()
    assert (again["text"], again["id"] != id) == (text, True)


async def test_an_attachment_is_never_a_page_nor_another_than_the_one_named(start_server):
    running = await start_server(limits={"attachment_bytes": 20})
    files = {"报价.html": b"<script>", "logo.svg": b"<svg>", "big.txt": b"x" * 21}
    id = await delivered(running, letter("文件", files=files))
    for place, name in enumerate(["报价.html", "logo.svg"]):
        response = await get(running, "attachment", id, place=place)
        disposition = response.content_disposition
        assert (disposition.type, disposition.filename) == ("attachment", name)
        assert response.content_type == "application/octet-stream"
        assert await response.read() == files[name]
    assert await (await get(running, "attachment", id, place=0, name="logo.svg")).read() == b"<svg>"
    assert (await get(running, "attachment", id, place=0, name="other.txt")).status == 404
    statuses = [(await get(running, "attachment", id, place=place)).status for place in (2, 3, -1)]
    assert statuses == [413, 404, 422]


async def test_a_reference_opens_nothing_for_another_user_nor_once_the_mail_is_gone(running):
    id = await delivered(running, letter("工资", "保密"))
    await running.assistant.put_user("tao", Profile(name="陶立群"))
    assert (await get(running, "content", id, bearer(token_for("tao")))).status == 409

    def delete(client):
        client.delete_messages(client.search()[-1])
        client.expunge()

    await on_server(running, delete)
    for reference in (id, "x", "不是", id[:-9]):
        assert (await (await get(running, "content", reference)).json())["code"] == "unknown_mail"


async def test_taps_and_chat_share_a_skill_s_limit(start_server):
    running = await start_server(limits={"calls_per_minute": {"mail.read": 2}})
    id = await delivered(running, letter("通知", "明天放假", files={"a.txt": b"a"}))
    assert "明天放假" in (await running.say("读一下许澄最新的邮件"))["text"]
    assert (await get(running, "content", id)).status == 200
    refused = await get(running, "attachment", id, place=0)
    assert (await refused.json())["code"] == "too_many_calls"
    assert refused.headers["Retry-After"]


async def test_a_skill_that_is_switched_off_cannot_be_reached_by_a_tap(tmp_path):
    routes = ("mails/content", "mails/attachment", "files", "files/content", "files/thumbnail")
    async with operated(tmp_path) as mishu:
        agents = {"mail": {"skills_off": ["mail.read"]}, "drive": {"enabled": False}}
        await mishu.roll_out(agents=agents)
        for route in routes:
            url = f"/v1/{route}?id=x&place=0&path=a"
            problem = await mishu.get(url, status=403, token=token_for("su"))
            assert problem["code"] == "switched_off"
