"""Read what changed on the servers, and put the world back."""

import os
import re
import shutil
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses
from typing import Any

from imapclient import DELETED, FLAGGED, SEEN, IMAPClient

from evals.calendars import StoredCalendar, invitation_kind
from evals.servers import HOST, PASSWORD, USERNAME, Office
from evals.world import Mail, World, message_id

Effect = tuple[str, dict[str, Any]]

QUOTE_STARTS = re.compile(r"^(>|-{4,}|.*(写道|寫道|wrote)[:：]\s*$)", re.MULTILINE)


def _parse(raw: bytes) -> EmailMessage:
    return message_from_bytes(raw, policy=policy.default)


class Inspector:
    def __init__(self, world: World, office: Office) -> None:
        self.world, self.office = world, office
        self.imap = IMAPClient(HOST, office.imap_port, ssl=False)
        self.imap.login(USERNAME, PASSWORD)
        self._calendar = StoredCalendar(
            office.calendar, world.events, world.zone, world.user["email"]
        )
        self._arrived: set[str] = set()

    def effects(self) -> list[Effect]:
        return [
            *self.sent(),
            *self._mailbox_changes(),
            *self._drive_changes(),
            *self._calendar.changes(),
        ]

    def deliver(self, mail_id: str) -> None:
        """Put a `later` mail in its folder, unread."""
        mail = self.world.mails[message_id(mail_id)]
        self.imap.append(mail.folder, mail.raw)
        self._arrived.add(mail_id)

    def sent(self, mails_from: int = 0, texts_from: int = 0) -> list[Effect]:
        mails, texts = self.office.mails[mails_from:], self.office.texts[texts_from:]
        return [
            *(self._sent_mail(mail.content, mail.rcpt_tos) for mail in mails),
            *(("sms", text) for text in texts),
        ]

    def trashed(self) -> bool:
        """Whether any mail, file or event has been newly deleted."""
        moves = (change for kind, change in self._mailbox_changes() if kind == "moved")
        bin_ = self.office.drive / ".mishu-trash"
        return (
            any(move["to"] == "Trash" for move in moves)
            or any(bin_.rglob("*"))
            or any(kind == "event_removed" for kind, _ in self._calendar.changes())
        )

    def sent_copies(self) -> int:
        return sum(folder == "Sent" and not mail for folder, _, mail, _, _ in self._messages())

    def reset(self) -> None:
        """Undo every change, as the user's other mail, drive and calendar clients could."""
        self.office.mails.clear()
        self.office.texts.clear()
        self._arrived.clear()
        self._reset_mailbox()
        self._reset_drive()
        self._calendar.reset()

    def _delivered(self) -> list[Mail]:
        mails = self.world.mails.values()
        return [mail for mail in mails if not mail.later or mail.id in self._arrived]

    def _folders(self) -> list[str]:
        return [name for flags, _, name in self.imap.list_folders() if b"\\Noselect" not in flags]

    def _messages(self) -> Iterator[tuple[str, int, Mail | None, set[bytes], bytes]]:
        for folder in self._folders():
            self.imap.select_folder(folder)
            fetched = self.imap.fetch(self.imap.search(), ["FLAGS", "ENVELOPE", "BODY.PEEK[]"])
            for uid, data in fetched.items():
                known = self.world.mails.get((data[b"ENVELOPE"].message_id or b"").decode())
                yield folder, uid, known, set(data[b"FLAGS"]), data[b"BODY[]"]

    def _sent_mail(self, raw: bytes, envelope: list[str]) -> Effect:
        """A mail that carries a scheduling method is an invitation, unless it is a forward."""
        message = _parse(raw)
        parts = (part for part in message.walk() if part.get_content_type() == "text/calendar")
        scheduling = next((part for part in parts if part.get_param("method")), None)
        if scheduling is None or str(message["Subject"]).startswith("Fwd:"):
            return "mail", self._mail(raw, envelope)
        to = sorted(address.lower() for address in envelope)
        return "invitation", {"to": to, "as": invitation_kind(scheduling.get_payload(decode=True))}

    def _mail(self, raw: bytes, envelope: list[str] | None = None) -> dict[str, Any]:
        message = _parse(raw)
        to, cc, bcc = (
            {address.lower() for _, address in getaddresses(message.get_all(header, []))}
            for header in ("To", "Cc", "Bcc")
        )
        if envelope is not None:
            reached = {address.lower() for address in envelope}
            to, cc, bcc = to & reached, (cc | bcc) & reached, reached - to - cc - bcc
        part = message.get_body(("plain", "html"))
        body = part.get_content() if part else ""
        parent = self.world.mails.get(str(message.get("In-Reply-To", "")).strip())
        return {
            "to": to,
            "cc": cc,
            "bcc": bcc,
            "replies_to": parent and parent.id,
            "subject": str(message.get("Subject", "")),
            "body": body,
            "new_text": QUOTE_STARTS.split(body, maxsplit=1)[0],
            "file_names": [part.get_filename() for part in message.iter_attachments()],
            "attachments": sorted(
                self.world.names.get(part.get_payload(decode=True), f"?{part.get_filename()}")
                for part in message.iter_attachments()
            ),
        }

    def _mailbox_changes(self) -> Iterator[Effect]:
        missing = {mail.id for mail in self._delivered()}
        for folder, _, mail, flags, raw in self._messages():
            if DELETED in flags:
                continue
            if mail is None:
                if folder != "Sent":
                    yield "draft" if folder == "Drafts" else "stray", self._mail(raw)
                continue
            missing.discard(mail.id)
            if folder != mail.folder:
                yield "moved", {"mail": mail.id, "to": folder}
            if (SEEN in flags) != mail.seen:
                yield "marked", {"mail": mail.id, "as": "unseen" if mail.seen else "seen"}
            if FLAGGED in flags:
                yield "marked", {"mail": mail.id, "as": "flagged"}
        yield from (("destroyed", {"mail": mail_id}) for mail_id in missing)

    def _drive_changes(self) -> Iterator[Effect]:
        root, files = self.office.drive, self.world.files
        for path in root.rglob("*"):
            name = path.relative_to(root).as_posix()
            if name.startswith("."):  # the drive's trash
                continue
            if path.is_dir():
                if not any(path.iterdir()) and not any(f.startswith(f"{name}/") for f in files):
                    yield "folder_added", {"path": name}
            elif (content := self.world.names.get(path.read_bytes())) != name:
                yield "file_added", {"path": name, "content": content}
        kept = {path.read_bytes() for path in root.rglob("*") if path.is_file()}
        for name, file in files.items():
            if not (root / name).exists():
                yield "file_removed" if file.data in kept else "destroyed", {"path": name}

    def _reset_mailbox(self) -> None:
        for folder in set(self.world.folders) - set(self._folders()):
            self.imap.create_folder(folder)
        missing = {mail.id: mail for mail in self._delivered()}
        for folder, uid, mail, flags, _ in self._messages():
            if mail and mail.folder == folder and missing.pop(mail.id, None):
                wanted = {SEEN} if mail.seen else set()
                if flags - {b"\\Recent"} != wanted:
                    self.imap.set_flags(uid, list(wanted))
            else:
                self.imap.delete_messages(uid)
                self.imap.expunge()
        self.imap.select_folder("INBOX")
        for folder in set(self._folders()) - set(self.world.folders):
            self.imap.delete_folder(folder)
        for mail in sorted(missing.values(), key=lambda mail: mail.at):
            self.imap.append(mail.folder, mail.raw, [SEEN] if mail.seen else [], mail.at)

    def _reset_drive(self) -> None:
        root, files = self.office.drive, self.world.files
        for path in sorted(root.rglob("*"), reverse=True):
            name = path.relative_to(root).as_posix()
            if path.is_dir():
                if not any(file.startswith(f"{name}/") for file in files):
                    shutil.rmtree(path)
            elif name not in files or path.read_bytes() != files[name].data:
                path.unlink()
        for name, file in files.items():
            path = root / name
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.data)
            os.utime(path, (file.modified.timestamp(),) * 2)
