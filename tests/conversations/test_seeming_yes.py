"""Words that only look like a yes confirm nothing."""


async def test_giving_up_erases_no_memory(desk):
    await desk.say("<memory.remember>记住[我不吃辣](fact)")
    for answer in ("forget it", "ok, forget it", "<dialog.yes>drop it", "<dialog.yes>忘了吧"):
        assert (await desk.say("<memory.forget>[全](every)忘掉")).status == "needs_confirmation"
        await desk.say(answer)
        assert "不吃辣" in (await desk.say("<memory.recall>你记得什么")).text, answer


async def test_giving_up_deletes_no_file(desk):
    desk.keep("名单.txt")
    await desk.sync()
    for answer in ("bin it", "<dialog.yes>drop it", "cancel", "删了吧"):
        assert "名单.txt" in desk.files()
        await desk.say("<drive.delete>删掉[名单](file)")
        await desk.say(answer)
    assert "名单.txt" not in desk.files()


async def test_wavering_sends_nothing(desk):
    plain = ["好", "嗯", "发吧"]
    for answer in ("对了", "行了", "发了", "好了", "嗯。。。", *plain):
        assert desk.texts == [] or answer in plain
        await desk.say(f"<sms.send>短信[韩梅](to)：[{answer}](body)", session_id=answer)
        await desk.say(answer if answer in plain else f"<dialog.yes>{answer}", session_id=answer)
    assert [text for _, text in desk.texts] == plain
