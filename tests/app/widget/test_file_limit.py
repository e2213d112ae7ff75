import pytest
from playwright.async_api import expect

from tests.support.web_host import NOTES

pytestmark = pytest.mark.asyncio(loop_scope="session")

BRING = """(node, [way, count]) => {
  const data = new DataTransfer();
  for (let n = 0; n < count; n++) data.items.add(new File(["x"], `${n}.txt`));
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  node.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, options));
}"""


async def test_more_than_twenty_files_are_refused_however_they_come_and_nothing_is_lost(visitor):
    page = await visitor.arrive()
    box, warning = page.get_by_role("textbox"), page.get_by_role("alert")
    await box.fill("发给何嘉")
    await visitor.attach(NOTES)
    await page.locator("input[type=file]").set_input_files([NOTES] * 20)
    await expect(warning).to_contain_text("最多带 20 个文件，这样会有 21 个")
    for way, count in (("drop", 21), ("paste", 22)):
        await box.evaluate(BRING, [way, count])
        await expect(warning).to_contain_text(f"会有 {count + 1} 个")
    await expect(box).to_have_value("发给何嘉")
    await expect(page.locator(".upload")).to_have_count(1)
    assert sum("/v1/uploads" in request.url for request in visitor.requests) == 1

    await box.evaluate(BRING, ["drop", 19])
    await expect(page.locator(".upload")).to_have_count(20)
    await expect(warning).to_be_empty()
