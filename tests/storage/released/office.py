"""The mailbox and drive that the released records are about. They are not in a backup."""

import os

HAN, GAO = "韩梅 <hanmei@qingtian.example>", "高远 <gaoyuan@qingtian.example>"
MAILS = [
    (HAN, "年假安排", {"hours": 30}),
    (HAN, "体检通知", {"hours": 5, "seen": False, "files": {"体检须知.txt": b"fast"}}),
    (GAO, "报价确认", {"hours": 4}),
    (GAO, "周会纪要", {"hours": 3, "seen": False}),
    (GAO, "团建报名", {"hours": 2}),
]
FILES = ["合同/租赁合同.txt", "合同/采购合同.txt", "报销/发票.txt", "草稿.txt", "周报.txt"]


def furnish(desk):
    _pin_uidvalidity(desk.imap.root / "mail" / desk.login)
    for number, (sender, subject, more) in enumerate(MAILS):
        desk.receive(sender, subject, Message_ID=f"<{number}@qingtian.example>", **more)
    for path in FILES:
        desk.keep(path)


def _pin_uidvalidity(maildir):
    """Stored mails are known by UID, and Dovecot would number each new inbox from the clock."""
    maildir.mkdir()
    (maildir / "dovecot-uidlist").write_text("3 V1000 N1\n")
    owner = maildir.parent.stat()
    for path in (maildir, *maildir.iterdir()):
        os.chown(path, owner.st_uid, owner.st_gid)
