"""What a user does with the widget, on a site of another origin."""

import asyncio
from email.message import EmailMessage

import pytest
from axe_playwright_python.async_playwright import Axe
from imapclient import IMAPClient
from playwright.async_api import expect

from mishu.app.demo.site import serve_site
from mishu.clock import system_clock
from tests.support.running import MAIN_REQUEST
from tests.support.web_host import DESKTOP, PHONE, button

pytestmark = pytest.mark.asyncio(loop_scope="session")

PICTURES = {"身份证正面.jpg", "身份证反面.jpg", "本科毕业证.jpg", "硕士毕业证.jpg"}
TEXT_REQUEST = "给孟小舟发短信：评审会改到下午三点"
OVERFLOWS = "node => node.scrollWidth > node.clientWidth"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_the_main_request_is_previewed_and_then_sent_once(visitor, mishu, device):
    page = await visitor.arrive(device)
    preview = await visitor.say(MAIN_REQUEST)
    await expect(page.locator(".steps [data-state=done]").first).to_contain_text("查找")
    await button(preview, "确认").scroll_into_view_if_needed()
    await expect(preview.locator(".tile canvas")).to_have_count(4)
    assert set(await preview.locator(".tile").all_text_contents()) == PICTURES
    shown = await preview.inner_text()
    assert shown.count("<hejia@yunfan.example>") == shown.count("本科毕业证") == 1
    assert not await page.locator(".scroller").evaluate(OVERFLOWS)
    assert mishu.mails == []

    await button(preview, "确认").dblclick()
    await expect(await visitor.reply(1)).to_have_attribute("data-status", "done")
    await expect(preview).to_contain_text("已确认")
    _, confirmation = visitor.messages
    assert confirmation["preview_id"]
    assert (await mishu.say(**confirmation))["status"] == "done"
    assert (await mishu.say(**confirmation | {"message_id": "other"}))["status"] == "declined"
    [mail] = mishu.mails
    assert {name.split()[0] for name in mail["Attachments"]} == PICTURES
    assert (mail["To"], mail["In-Reply-To"]) == ("hejia@yunfan.example", "<offer@office.example>")


async def test_an_edit_names_its_preview_and_a_cancel_sends_nothing(visitor, mishu):
    page = await visitor.arrive()
    first = await visitor.say(TEXT_REQUEST)
    words = "会议取消。不要发给许澄，“明天”再说！"
    await button(first, "修改").click()
    await page.keyboard.insert_text(words)
    await page.keyboard.press("Enter")
    second = await visitor.reply(1)
    await expect(second.locator(".words")).to_have_text(words)
    await expect(button(first, "确认")).to_have_count(0)
    await button(second, "取消").click()
    await expect(await visitor.reply(2)).to_have_attribute("data-status", "cancelled")
    _, edit, cancel = visitor.messages
    assert edit["preview_id"] != cancel["preview_id"]
    assert not mishu.office.received


async def test_a_suggested_request_lists_mails_as_cards_and_not_again_as_text(visitor):
    page = await visitor.arrive()
    await button(page, "有哪些未读邮件？").click()
    reply = await visitor.reply(0)
    await expect(reply.locator(".mail", has_text="报销单还缺一张发票")).to_contain_text("许澄")
    assert (await reply.inner_text()).count("报销单还缺一张发票") == 1


async def test_a_question_is_answered_by_a_tap_and_only_once(visitor):
    await visitor.arrive()
    question = await visitor.say("把何嘉的邮件转发给小孟")
    choice = question.get_by_role("button", name="园区班车路线")
    await choice.click()
    await expect((await visitor.reply(1)).locator(".preview")).to_contain_text("园区班车路线")
    await expect(choice).to_be_disabled()


async def test_a_picture_can_be_enlarged_and_downloaded(visitor, mishu):
    page = await visitor.arrive()
    reply = await visitor.say("在云盘里找一下本科毕业证")
    await expect(reply.locator(".file canvas").first).to_be_visible()
    await button(reply, "查看 本科毕业证.jpg").click()
    async with page.expect_download() as download:
        await button(page, "下载 本科毕业证.jpg").click()
    saved = await (await download.value).path()
    original = mishu.office.profile.drive.path / "证件/本科毕业证.jpg"
    assert saved.read_bytes() == original.read_bytes()


async def test_an_uploaded_file_goes_with_the_mail(visitor, mishu):
    page = await visitor.arrive()
    file = {"name": "纪要 #1 & 2.txt", "mimeType": "text/plain", "buffer": b"notes"}
    await page.locator("input[type=file]").set_input_files(file)
    preview = await visitor.say("把这个文件发邮件给何嘉，正文写：请查收")
    await button(preview, "确认").click()
    await visitor.reply(1)
    assert mishu.mails[0]["Attachments"] == ["纪要 #1 & 2.txt (5 B)"]


async def test_markup_in_a_mail_is_shown_as_text_and_loads_nothing(visitor, mishu, host):
    markup = f"<img src={host.url}/seen><b>季度</b>"
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "许澄 <xucheng@qingzhou.example>", markup
    mail.set_content(markup)
    mail.add_attachment(b"1", "text", "plain", filename="<i>a.txt")
    imap = mishu.office.profile.mail.imap

    def deliver():
        with IMAPClient(imap.host, imap.port, ssl=False) as client:
            client.login(imap.username, imap.password)
            client.append("INBOX", mail.as_bytes())

    await asyncio.to_thread(deliver)
    await mishu.assistant.mail.sync(mishu.user)
    page = await visitor.arrive()
    listed = await visitor.say("找一下许澄的邮件")
    await expect(listed.locator(".mail", has_text=markup)).to_contain_text("<i>a.txt")
    await expect(await visitor.say("读一下许澄最新的邮件")).to_contain_text(markup)
    await visitor.say(markup)
    await expect(page.locator(".log").locator("img, b, i")).to_have_count(0)
    assert not any("seen" in request.url for request in visitor.requests)


async def test_enter_does_not_send_during_composition_or_with_shift(visitor):
    page = await visitor.arrive(DESKTOP)
    box = page.get_by_role("textbox")
    devtools = await page.context.new_cdp_session(page)
    composing = {"text": "nihao", "selectionStart": 5, "selectionEnd": 5}
    await devtools.send("Input.imeSetComposition", composing)
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    await devtools.send("Input.dispatchKeyEvent", enter)
    await devtools.send("Input.insertText", {"text": "你好"})
    await box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari does
    await page.keyboard.press("Shift+Enter")
    await expect(box).to_have_value("你好\n")
    await page.keyboard.press("Enter")
    await visitor.reply(0)
    assert [message["text"] for message in visitor.messages] == ["你好"]


async def test_the_keyboard_alone_opens_confirms_and_closes(visitor, mishu, host):
    page = await visitor.start(DESKTOP)
    await page.goto(host.url)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.locator(".welcome")).to_be_visible()
    await page.keyboard.insert_text(TEXT_REQUEST)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("status")).to_contain_text("评审会改到下午三点")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        await page.keyboard.press(key)
    await visitor.reply(1)
    await expect(page.get_by_role("textbox")).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(button(page, "打开秘书")).to_be_focused()
    assert len(mishu.office.received) == 1


@pytest.mark.parametrize(
    ("locale", "scheme", "label"), [("zh-CN", "light", "消息"), ("en-GB", "dark", "Message")]
)
async def test_both_languages_and_themes_pass_an_accessibility_audit(
    visitor, locale, scheme, label
):
    page = await visitor.arrive(locale=locale, color_scheme=scheme, bypass_csp=True)
    await expect(page.get_by_role("textbox", name=label)).to_be_visible()
    await expect(page.locator(".frame")).to_have_css("color-scheme", scheme)
    for request in ("有哪些未读邮件？", MAIN_REQUEST):
        await visitor.say(request)
        audit = await Axe().run(page, context="mishu-widget")
        assert audit.violations_count == 0, audit.generate_report()


async def test_styles_cross_neither_in_nor_out(visitor):
    page = await visitor.arrive(DESKTOP)
    await expect(page.locator(".welcome h2")).to_have_css("letter-spacing", "normal")
    await expect(page.locator("main .bubble")).to_have_css("padding", "0px")
    assert await page.get_by_role("textbox").is_visible()


async def test_the_demo_page_shows_the_effect_beside_the_widget(visitor, mishu, listeners):
    site = serve_site(listeners["demo"], mishu.office, mishu.url, lambda: mishu.token, system_clock)
    async with site as url:
        page = await visitor.start(DESKTOP)
        await page.goto(url)
        await expect(page.locator("#mails")).to_contain_text("灯塔项目评审会")
        await expect(page.locator("#files")).to_contain_text("差旅制度.docx")
        await button(page, TEXT_REQUEST).click()
        await button(page, "确认").click()
        await expect(page.locator("#sent")).to_contain_text("评审会改到下午三点")
        stranger = await page.request.get(f"{url}/token", headers={"Host": "other.example"})
        missing = await page.request.get(f"{url}/picture?path=../data")
    assert (stranger.status, missing.status) == (403, 404)
