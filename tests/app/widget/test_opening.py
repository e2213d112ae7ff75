"""Taps on mails, attachments, folders and links."""

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support.letters import deliver, letter, png
from tests.support.web_host import DESKTOP, button

pytestmark = pytest.mark.asyncio(loop_scope="session")

OVERFLOWS = "node => node.scrollWidth > node.clientWidth"
CENTRE = "node => [...node.getContext('2d').getImageData(9, 9, 1, 1).data]"


async def saved(page, pressed):
    async with page.expect_download() as download:
        await pressed.click()
    file = await download.value
    return file.suggested_filename, (await file.path()).read_bytes()


async def test_a_tap_opens_the_whole_mail_and_nothing_in_it_loads(visitor, mishu, host):
    far = f"{host.url}/seen"
    html = f"""<meta http-equiv=refresh content="0;url={far}"><script src="{far}"></script>
        <table width=600 background="{far}"><tr><td>
        报价 <s>4800</s> <b style="color:#008000">4200</b>
        <img src="{far}"><img src="cid:code" alt=二维码></table><form action="{far}"><input></form>
        <a href="{host.url}/terms">条款</a> <a href="{host.url}/login">https://bank.example</a>"""
    mail = letter("新的报价", html=html, pictures={"code": png()}, files={"报价.pdf": b"%PDF"})
    await deliver(mishu, mail)
    page = await visitor.arrive()
    card = (await visitor.say("找一下许澄的邮件")).locator(".mail", has_text="新的报价")
    assert await saved(page, button(card, "下载 报价.pdf")) == ("报价.pdf", b"%PDF")

    await card.tap(position={"x": 90, "y": 20})
    sheet, body = page.locator(".sheet"), page.frame_locator("iframe")
    await expect(sheet.locator("dl")).to_contain_text("xucheng@qingzhou.example")
    await expect(sheet.locator(".note")).to_contain_text("已拦截")
    await expect(body.locator("s")).to_have_text("4800")
    await expect(body.get_by_text("4200")).to_have_css("color", "rgb(0, 128, 0)")
    canvas = sheet.locator(".cover canvas")
    assert await canvas.evaluate(CENTRE) == [255, 0, 0, 255]
    gap = body.get_by_role("img", name="二维码")
    assert await canvas.bounding_box() == pytest.approx(await gap.bounding_box(), abs=1)
    assert not await sheet.locator(".formatted").evaluate(OVERFLOWS)
    assert await saved(page, button(sheet, "下载 报价.pdf")) == ("报价.pdf", b"%PDF")

    place = host.url.removeprefix("http://")
    links = body.get_by_role("link")
    await expect(links).to_have_text([f"条款 {place}/terms", f"实际指向 {place}/login"])
    async with page.context.expect_page() as opened:
        await links.first.click()
    tab = await opened.value
    await tab.wait_for_url(f"{host.url}/terms")
    assert await tab.evaluate("[opener, document.referrer]") == [None, ""]
    assert not any("seen" in request.url for request in visitor.requests)


async def test_links_in_quoted_text_lead_where_they_say(visitor, mishu):
    lines = {
        "见https://a.example/x?y=1请查收。": "https://a.example/x?y=1",
        "(www.b.example/wiki_(x)).": "https://www.b.example/wiki_(x)",
        "https://c.example/2026年报.pdf，谢谢": "https://c.example/2026%E5%B9%B4%E6%8A%A5.pdf",
        "mailto:d@d.example?bcc=e@e.example": "mailto:d@d.example",
        "https://bank.example@f.example/": "https://f.example/",
        "https://bаnk.example/": "https://xn--bnk-6cd.example/",
        "javascript:alert(1) https://g.example/cut…": None,
    }
    await deliver(mishu, letter("几个链接", "\n".join(lines)))
    await visitor.arrive()
    links = (await visitor.say("读一下许澄关于几个链接的邮件")).get_by_role("link")
    addresses = await links.evaluate_all("links => links.map((link) => link.href)")
    assert addresses == list(filter(None, lines.values()))
    await expect(links.nth(4)).to_have_text("实际指向 f.example")
    await expect(links.nth(5)).to_have_text("实际指向 xn--bnk-6cd.example")


async def test_a_mail_can_be_read_before_it_is_chosen(visitor):
    page = await visitor.arrive()
    question = await visitor.say("把何嘉的邮件转发给小孟")
    await button(question.locator(".pair", has_text="园区班车路线"), "先看看这封邮件").click()
    await expect(page.locator(".letter h3")).to_contain_text("园区班车路线")
    await button(page.locator(".sheet"), "关闭").click()
    assert len(visitor.messages) == 1
    await expect(question.get_by_role("button", name="园区班车路线")).to_be_enabled()


async def test_a_folder_leads_down_to_a_file_and_up_again(visitor, mishu):
    folder = mishu.office.profile.drive.path / "项目/合同 #1"
    folder.mkdir()
    for name in ("主合同.txt", "旧稿.txt"):
        (folder / name).write_bytes(b"terms")
    page = await visitor.arrive()
    await button(await visitor.say("看看我的云盘里有什么"), "打开 项目").click()
    sheet = page.locator(".sheet")
    await button(sheet, "打开 合同 #1").click()
    assert await saved(page, button(sheet, "下载 主合同.txt")) == ("主合同.txt", b"terms")
    (folder / "旧稿.txt").unlink()
    await button(sheet, "下载 旧稿.txt").click()
    await expect(sheet.get_by_role("alert")).to_contain_text("已不在原位置")
    await button(sheet, "上一级文件夹").click()
    await expect(sheet.locator("h2")).to_have_text("项目")


@pytest.mark.parametrize(
    ("locale", "scheme", "verb"), [("zh-CN", "light", "打开"), ("en-GB", "dark", "Open")]
)
async def test_the_keyboard_opens_and_closes_them_and_they_pass_an_audit(
    visitor, mishu, locale, scheme, verb
):
    html = "<a href='https://a.example'>a</a><img src=cid:a><img src='https://a.example/b' alt=b>"
    mail = letter(f"班车 {scheme}", html=html, pictures={"a": png()}, files={"a.txt": b"a"})
    await deliver(mishu, mail)
    page = await visitor.arrive(DESKTOP, locale=locale, color_scheme=scheme, bypass_csp=True)
    opened = (
        ("找一下许澄的邮件", mail["Subject"], "iframe"),
        ("看看我的云盘里有什么", "证件", ".file"),
    )
    for request, name, part in opened:
        opener = button(await visitor.say(request), f"{verb} {name}")
        await opener.press("Enter")
        await page.locator(f".sheet {part}").first.focus()
        options = {"resultTypes": ["violations"], "iframes": False}
        audit = await Axe().run(page, context="mishu-widget", options=options)
        assert audit.violations_count == 0, audit.generate_report()
        await page.keyboard.press("Escape")
        await expect(page.locator(".sheet")).to_have_count(0)
        await expect(opener).to_be_focused()


async def test_an_uploaded_picture_has_a_thumbnail_in_the_preview(visitor):
    await visitor.arrive()
    await visitor.attach({"name": "现场.png", "mimeType": "image/png", "buffer": png()})
    preview = await visitor.say("把这张图片发邮件给何嘉，正文写：请查收")
    await expect(button(preview, "查看 现场.png").locator("canvas")).to_be_visible()
