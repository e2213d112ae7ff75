"""What a forward, a quoted reply and a sent draft keep of the earlier mail."""

from base64 import b64encode
from email.message import EmailMessage

import pytest

from tests.support.desk import ME, attachments, words

FORWARD = "<mail.forward>把[韩梅](from)的邮件转给[高远](to)"
REPLY = "<mail.reply>回复[韩梅](from)：[收到<b>&](body)"
LINK = "https://files.example/?k=" + "7c" * 200
PHOTO = bytes(range(256)) * 100


def rich(html, pictures=(), subject="签到", sender="hanmei@qingtian.example", to=ME):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, to, subject
    mail["Message-ID"] = "<rich@qingtian.example>"
    mail.set_content(html, "html")
    for name, content in dict(pictures).items():
        options = {"cid": f"<{name}>", "disposition": "inline", "filename": f"{name}.png"}
        mail.add_related(content, "image", "png", **options)
    return mail


def deliver(desk, mail, folder="INBOX"):
    with desk.imap.client(desk.login) as client:
        if not client.folder_exists(folder):
            client.create_folder(folder)
        client.append(folder, mail.as_bytes())


def html_of(mail):
    return mail.get_body(("html",)).get_content()


def shown(mail):
    """The content of each picture that the HTML names."""
    parts = (part for part in mail.walk() if part["Content-ID"])
    return [one.get_content() for one in parts if f"cid:{one['Content-ID'][1:-1]}" in html_of(mail)]


@pytest.mark.parametrize("request_", [FORWARD, REPLY])
async def test_html_links_and_pictures_go_along_with_a_plain_text(desk, request_):
    html = f'<style>b {{color: red}}</style><a href="{LINK}">下载</a>或<b>扫码</b>'
    pictures = {"code": b"a small code", "photo": PHOTO}
    deliver(desk, rich(html + '<img src="cid:code"><img src=CID:photo>', pictures))
    preview = await desk.say(request_)
    assert "正文中的图片：code.png、photo.png" in preview.text
    await desk.say("确认")
    [sent] = desk.mails
    assert shown(sent) == [b"a small code", PHOTO]
    assert attachments(sent) == []
    assert LINK in words(sent)
    assert f'href="{LINK}"' in html_of(sent)
    assert '<b style="color: red' in html_of(sent)


async def test_the_earlier_mail_cannot_restyle_or_cover_the_users_words(desk):
    cover = '<p style="position:fixed;margin-top:-90px;color:blue" onclick="go()">同意付款</p>'
    deliver(desk, rich(f"<style>div {{display: none}}</style><script>go()</script>{cover}"))
    await desk.do(REPLY)
    html = html_of(desk.mails[0])
    assert html.index("收到&lt;b&gt;&amp;") < html.index('<p style="color:blue">同意付款')
    assert not any(word in html for word in ("<style", "script", "onclick", "display"))


async def test_a_picture_in_a_data_address_or_unnamed_by_the_html_is_not_lost(desk):
    data = b64encode(b"pasted").decode()
    deliver(desk, rich(f'见图<img src="data:image/png;base64,{data}">', {"stray": b"stray"}))
    await desk.do(FORWARD)
    assert (shown(desk.mails[0]), attachments(desk.mails[0])) == ([b"pasted"], ["stray.png"])


async def test_without_attachments_leaves_out_a_photo_that_is_listed_as_one(desk):
    pictures = {"code": b"a small code", "photo": PHOTO}
    deliver(desk, rich('见图<img src="cid:code"><img src="cid:photo">', pictures))
    await desk.do(FORWARD + "，[不带附件](bare)")
    assert shown(desk.mails[0]) == [b"a small code"]
    assert PHOTO not in [part.get_payload(decode=True) for part in desk.mails[0].walk()]


async def test_a_plain_mail_stays_plain(desk):
    desk.receive("hanmei@qingtian.example", "签到")
    await desk.do(FORWARD)
    assert desk.mails[0].get_content_type() == "text/plain"


async def test_struck_out_words_are_called_so_in_the_plain_text(desk):
    deliver(desk, rich("单价<del>90</del>75元"))
    await desk.do(FORWARD)
    assert "单价（已划掉：90）75元" in words(desk.mails[0])
    assert "<del>90</del>" in html_of(desk.mails[0])


@pytest.mark.parametrize("kind", ["pkcs7-signature", "pgp-signature"])
async def test_a_signature_part_is_no_attachment(desk, kind):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "hanmei@qingtian.example", "批复"
    mail.set_content("已批准。")
    mail.add_attachment(b"signed", "application", kind, filename="signature.bin")
    mail.set_type("multipart/signed")
    deliver(desk, mail)
    await desk.do(FORWARD)
    assert attachments(desk.mails[0]) == []


@pytest.mark.parametrize(
    ("request_", "subject", "expected"),
    [
        (REPLY, "回复: RE: 答复：Re[2]: 预算", "Re: 预算"),
        (REPLY, "转发：预算", "Re: 预算"),
        (REPLY, "[工单 7] Re: [工单 7] Re: 预算", "Re: [工单 7] 预算"),
        (REPLY, "Review: 预算", "Re: Review: 预算"),
        (FORWARD, "FW: Fwd: Re: 预算", "Fwd: 预算"),
    ],
)
async def test_prefixes_do_not_pile_up(desk, request_, subject, expected):
    desk.receive("hanmei@qingtian.example", subject)
    await desk.do(request_)
    assert desk.mails[0]["Subject"] == expected


@pytest.mark.parametrize(("replies", "seen"), [({}, 0), ({"mark_seen": True}, 1)])
async def test_a_reply_marks_the_mail_answered_once_it_has_gone(new_desk, replies, seen):
    desk = await new_desk(replies=replies)
    desk.receive("hanmei@qingtian.example", "预算", seen=False)
    await desk.say(REPLY)
    assert desk.count("INBOX", "ANSWERED") == 0
    await desk.say("确认")
    assert (desk.count("INBOX", "ANSWERED"), desk.count("INBOX", "SEEN")) == (1, seen)


async def test_a_draft_goes_with_its_formatting_and_pictures(desk):
    html = '<table><tr><td>周一<td>高远</table><img src="cid:code">'
    deliver(desk, rich(html, {"code": b"code"}, sender=ME, to="gaoyuan@qingtian.example"), "Drafts")
    await desk.do("<mail.send_draft>把[签到](topic)的草稿发出去")
    assert shown(desk.mails[0]) == [b"code"]
    assert "<td>周一</td>" in html_of(desk.mails[0])
    assert desk.mails[0]["Subject"] == "签到"


async def test_a_reworded_draft_keeps_its_pictures_and_says_what_it_loses(desk):
    html = '<b>周一</b>签到<img src="cid:code">'
    deliver(desk, rich(html, {"code": b"code"}, sender=ME, to="gaoyuan@qingtian.example"), "Drafts")
    preview = await desk.say("<mail.send_draft>草稿里[周一](old)改成[周二](new)再发")
    assert "不带原来的格式" in preview.text
    await desk.say("确认")
    assert shown(desk.mails[0]) == [b"code"]
    assert "周二签到" in html_of(desk.mails[0])
    assert "周一" not in html_of(desk.mails[0])


async def test_html_too_long_to_clean_goes_as_text_and_pictures_and_the_preview_says_so(desk):
    deliver(desk, rich("<b>行</b>" * 40_001 + '末尾<img src="cid:code">', {"code": b"code"}))
    assert "不带格式" in (await desk.say(FORWARD)).text
    await desk.say("确认")
    assert "末尾" in html_of(desk.mails[0])
    assert shown(desk.mails[0]) == [b"code"]
