"""Mails made by a test, and put in the sample office's inbox."""

import asyncio
from email.message import EmailMessage
from email.utils import make_msgid
from io import BytesIO

from imapclient import IMAPClient
from PIL import Image


def png(size=(120, 80), colour="red"):
    saved = BytesIO()
    Image.new("RGB", size, colour).save(saved, "PNG")
    return saved.getvalue()


def letter(subject, text="", html="", pictures=None, files=None):
    """`pictures` are PNGs by their `cid:`, and `files` are bytes by name."""
    mail = EmailMessage()
    mail["From"], mail["To"] = "许澄 <xucheng@qingzhou.example>", "苏念 <su@qingzhou.example>"
    mail["Subject"], mail["Message-ID"] = subject, make_msgid(domain="qingzhou.example")
    mail.set_content(html or text, "html" if html else "plain")
    for id, content in (pictures or {}).items():
        mail.add_related(content, "image", "png", cid=f"<{id}>", disposition="inline")
    for name, content in (files or {}).items():
        mail.add_attachment(content, "application", "octet-stream", filename=name)
    return mail


async def on_server(running, work):
    """`work` is given a client with the inbox selected."""
    imap = running.office.profile.mail.imap

    def connected():
        with IMAPClient(imap.host, imap.port, ssl=False) as client:
            client.login(imap.username, imap.password)
            client.select_folder("INBOX")
            return work(client)

    return await asyncio.to_thread(connected)


async def deliver(running, mail):
    await on_server(running, lambda client: client.append("INBOX", mail.as_bytes()))
    await running.assistant.mail.sync(running.user)
