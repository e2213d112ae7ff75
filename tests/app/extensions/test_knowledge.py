from uuid import uuid4

import pytest

from tests.support.files import zipped

pytestmark = pytest.mark.asyncio(loop_scope="module")

HANDBOOK = """# 休假
入职满一年的员工每年有十天年假，满五年有十五天。
# 报销
发票须在三十天内提交给财务。
# Remote work
Staff may work remotely two days a week. The guest wifi password is heron-42.
"""
PAY = "# 年终奖\n总监的年终奖是六个月工资。"


async def add(desk, id, text, groups, title="员工手册", status=200, name=None):
    query = [("name", name or f"{id}.md"), ("title", title), *(("group", g) for g in groups)]
    return await desk.admin("PUT", f"knowledge/{id}", status, params=query, data=text.encode())


async def join(desk, *groups):
    profile = desk.running.office.profile.model_copy(update={"groups": list(groups)})
    await desk.running.assistant.put_user("su", profile)


@pytest.mark.parametrize(
    ("question", "answer", "heading"),
    [
        ("年假有几天？", "十天年假", "休假"),
        ("帮我查下知识库，发票多久内提交", "三十天", "报销"),
        ("员工手册里年假是多少天？", "十天年假", "休假"),
        ("What is the wifi password for guests?", "heron-42", "Remote work"),
    ],
)
async def test_an_answer_quotes_the_passage_and_cites_its_document(desk, question, answer, heading):
    await add(desk, "handbook", HANDBOOK, ["everyone"])
    reply = await desk.say(question)
    assert reply["status"] == "done", reply["text"]
    assert any(line.startswith("> ") for line in reply["text"].splitlines())
    assert [one for one in (answer, heading, "员工手册") if one not in reply["text"]] == []


@pytest.mark.parametrize("question", ["年假可以折现吗？", "知识库里有没有停车位怎么申请"])
async def test_it_says_so_when_the_answer_is_not_there(desk, question):
    await add(desk, "handbook", HANDBOOK, ["everyone"])
    assert "没有找到这个问题的答案" in (await desk.say(question))["text"].splitlines()[0]


async def test_other_requests_and_the_user_s_own_files_come_first(desk):
    await add(desk, "travel", "住宿标准是每晚九千元。", ["everyone"], "差旅制度")
    await desk.running.assistant.sync(desk.running.user)
    assert (await desk.say("讲个笑话"))["status"] == "declined"
    assert "九千" not in (await desk.say("差旅制度里住宿标准是多少？"))["text"]


async def test_a_document_is_read_only_by_its_groups_as_they_are_now(desk):
    async def seen():
        questions = ("总监的年终奖是多少？", "查知识库：年终奖怎么算")
        texts = [(await desk.running.say(q, session_id=uuid4().hex))["text"] for q in questions]
        return any(secret in text for text in texts for secret in ("六个月", "薪酬方案"))

    await add(desk, "handbook", HANDBOOK, ["everyone"])
    await add(desk, "pay", PAY, ["hr", "board"], "薪酬方案")
    await join(desk, "design")
    assert not await seen()
    await join(desk, "design", "hr")
    assert await seen()
    await add(desk, "pay", PAY, ["board"], "薪酬方案")
    assert not await seen()


async def test_a_replaced_or_removed_document_no_longer_answers(desk):
    await add(desk, "handbook", HANDBOOK, ["everyone"])
    await add(desk, "handbook", "每年有二十天年假。", ["everyone"])
    assert "二十天" in (await desk.say("年假有几天？"))["text"]
    await desk.admin("DELETE", "knowledge/handbook", 204)
    assert "二十天" not in (await desk.say("年假有几天？"))["text"]
    assert await desk.admin("GET", "knowledge") == {"documents": []}
    await desk.admin("DELETE", "knowledge/handbook", 404)


async def test_a_lost_index_is_rebuilt(desk):
    await add(desk, "handbook", HANDBOOK, ["everyone"])
    await desk.running.assistant.library._shelf.clear()
    assert "十天年假" in (await desk.say("年假有几天？"))["text"]


@pytest.mark.parametrize(
    ("text", "groups", "name", "named"),
    [
        (PAY, [], "a.md", "group"),
        (" ", ["hr"], "a.md", "no text"),
        (PAY, ["hr"], "a.exe", "unsupported"),
        (PAY, ["hr"], "a.docx", "corrupt"),
    ],
)
async def test_a_bad_upload_is_refused_and_the_old_document_stays(desk, text, groups, name, named):
    old = await add(desk, "a", HANDBOOK, ["everyone"])
    assert named in (await add(desk, "a", text, groups, status=422, name=name))["detail"]
    assert await desk.admin("GET", "knowledge") == {"documents": [old]}


async def test_with_no_model_a_declared_agent_passes_the_question_on_or_says_why_not(desk):
    await add(desk, "handbook", HANDBOOK, ["everyone"])
    agent = {"kind": "agent", "description": "HR", "prompt": "Be kind.", "examples": ["年假有几天"]}
    await desk.declare("hr", agent)
    assert "需要语言模型" in (await desk.say("年假有几天"))["text"]
    await desk.declare("hr", agent | {"allow": ["knowledge.ask"]})
    assert "十天年假" in (await desk.say("年假有几天"))["text"]
    assert (
        "looked up" in (await desk.declare("hr", agent | {"allow": ["mail.send"]}, 422))["detail"]
    )


async def test_a_later_change_is_quoted_with_the_rule(desk):
    text = (
        "# 餐补\n加班餐补为每次三十元。\n# 考勤\n九点前打卡。\n# 附则\n七月起加班餐补调整为四十元。"
    )
    await add(desk, "meals", text, ["everyone"])
    reply = await desk.say("查知识库：加班餐补是多少")
    assert "三十元" in reply["text"] and "四十元" in reply["text"]


async def test_a_document_that_is_read_only_in_part_is_refused(desk):
    content = zipped({"a.md": HANDBOOK, "b.docx": "broken"})
    query = {"name": "rules.zip", "group": "everyone"}
    refusal = await desk.admin("PUT", "knowledge/rules", 422, params=query, data=content)
    assert "b.docx (damaged)" in refusal["detail"]
