from openpyxl import Workbook

from tests.support.files import saved, zipped


async def test_a_long_file_is_called_extracts_and_can_be_read_to_its_end(desk):
    desk.keep("值班手册.txt", "\n".join(f"第{n}项：巡检机房并且记录温度。" for n in range(120)))
    assert "只是摘录" in (await desk.say("<drive.ask>读一下[值班手册](file)")).text
    shown = ""
    for _ in range(2):
        shown += (await desk.say("<dialog.more>更多")).text
    assert all(shown.count(f"第{n}项") == 1 for n in range(120))


async def test_an_order_that_is_not_in_the_sheet_is_said_to_be_missing(desk):
    desk.keep("订单.csv", "单号,金额\n" + "".join(f"PO{n:05},{n}\n" for n in range(99)))
    reply = await desk.say("<drive.ask>[订单](file)里[PO70000的金额](question)")
    assert "没有找到 PO70000" in reply.text and "PO000" not in reply.text


async def test_an_answer_from_an_archive_names_what_was_not_read(desk):
    desk.dav.put("标书.zip", zipped({"报价.txt": "保证金两万元", "图纸.dwg": "x"}))
    reply = await desk.say("<drive.ask>[标书](file)里[保证金是多少](question)")
    assert "两万元" in reply.text and "没读的：图纸.dwg" in reply.text


async def test_part_of_a_file_is_not_added_up(desk):
    desk.dav.put("报销.zip", zipped({"一月.csv": "事由,金额\n打车,30", "二月.xlsx": "broken"}))
    reply = await desk.say("<drive.total>[报销](file)的[金额](column)合计")
    assert reply.status == "declined" and "二月.xlsx" in reply.text


async def test_a_merged_amount_is_added_once_under_headings_of_two_rows(desk):
    book = Workbook()
    for row in (
        ["货品", "运费"],
        [None, "国内", "海外"],
        ["纸箱", 100, 7],
        ["胶带", None, 8],
        ["木托", 30, 9],
    ):
        book.active.append(row)
    for cells in ("A1:A2", "B1:C1", "B3:B4"):
        book.active.merge_cells(cells)
    desk.dav.put("发货.xlsx", saved(book))
    assert "合计 130" in (await desk.say("<drive.total>[发货](file)的[国内](column)合计")).text


async def test_a_paper_with_no_column_to_add_gives_the_total_that_it_states(desk):
    desk.keep("订单.txt", "订单\n茶叶两盒\n合  计\n¥260.00")
    reply = await desk.say("<drive.total>[订单](file)合计多少")
    assert reply.status == "done" and "¥260.00" in reply.text
