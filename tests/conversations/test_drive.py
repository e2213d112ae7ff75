HANMEI = "韩梅 <hanmei@qingtian.example>"


async def test_files_are_found_by_content_and_by_type(desk):
    desk.keep("未命名.docx", "千岛湖团建安排")
    desk.keep("账.xlsx", "甲 | 1")
    await desk.sync()
    found = await desk.say("<drive.search>找写[千岛湖](detail)的[文档](file)")
    assert [card.path for card in found.cards] == ["未命名.docx"]
    assert [card.path for card in (await desk.say("<drive.search>有哪些[Excel](file)")).cards] == [
        "账.xlsx"
    ]


async def test_an_answer_quotes_the_passage_and_names_the_file(desk):
    filler = "\n".join(f"第{n}条 其他事项另行约定。" for n in range(40))
    desk.keep("租约.txt", f"{filler}\n押金为8000元。\n{filler}")
    text = (await desk.say("<drive.ask>[租约](file)里[押金多少](question)")).text
    assert "租约.txt" in text and "> 押金为8000元。" in text and "第20条" not in text


async def test_saving_never_overwrites_and_a_hostile_name_stays_in_the_folder(desk):
    desk.keep("合同/a.txt", "旧")
    desk.receive(HANMEI, "合同", files={"a.txt": b"new", "../../b.txt": b"b"})
    await desk.do("<drive.save>[韩梅](from)的[附件](attachment)存到[合同](dest)")
    assert desk.files() == {"合同/a.txt", "合同/a (2).txt", "合同/b.txt"}
    assert (desk.dav.root / "合同/a.txt").read_text() == "旧"


async def test_a_rename_keeps_the_extension_and_asks_when_the_name_is_taken(desk):
    desk.keep("草案.txt")
    desk.keep("预算.txt")
    assert (await desk.say("<drive.rename>[草案](file)改名[预算](name)")).status == "needs_input"
    await desk.say("<dialog.amend>叫[新预算](name)")
    assert desk.files() == {"新预算.txt", "预算.txt"}
    await desk.say("<history.undo>撤销")
    assert desk.files() == {"草案.txt", "预算.txt"}


async def test_a_new_folder_can_be_filled_in_the_same_message(desk):
    desk.keep("工作/一月考勤.txt")
    desk.keep("工作/二月考勤.txt")
    desk.keep("工作/三月考勤.txt")
    await desk.do(
        "<drive.mkdir>在[工作](folder)下建[旧](name)，<drive.move>把[1月和2月的考勤](file)放[进去](dest)"
    )
    assert desk.files() == {"工作/旧/一月考勤.txt", "工作/旧/二月考勤.txt", "工作/三月考勤.txt"}


async def test_a_missing_folder_is_made_only_on_a_yes(desk):
    desk.keep("预算.txt")
    assert (await desk.say("<drive.copy>[预算](file)复制到[备份](dest)")).status == "needs_input"
    await desk.say("确认")
    assert desk.files() == {"预算.txt", "备份/预算.txt"}


async def test_a_deleted_file_is_in_the_trash_hidden_and_can_come_back(desk):
    desk.keep("预算.txt")
    await desk.do("<drive.delete>删除[预算](file)")
    assert "空的" in (await desk.say("<drive.list>云盘里有什么")).text
    await desk.say("<history.undo>撤销")
    assert desk.files() == {"预算.txt"}


async def test_a_drive_with_no_links_says_so(desk):
    desk.keep("预算.txt")
    assert (await desk.say("<drive.share>分享[预算](file)")).status == "declined"


async def test_a_saved_attachment_can_be_mailed_on(desk):
    desk.receive(HANMEI, "图纸", files={"图纸.txt": b"plan"})
    await desk.say("<drive.save>存[韩梅](from)的[附件](attachment)")
    await desk.do("<mail.send>把[它](ref)发给[高远](to)")
    assert [part.get_filename() for part in desk.mails[0].iter_attachments()] == ["图纸.txt"]
