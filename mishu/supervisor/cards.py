"""Items as the cards that channels draw."""

from mishu.skills.outcomes import Item
from mishu.supervisor import messages


def card_of(item: Item) -> messages.MailCard | messages.FileCard | None:
    data = item.data
    if item.kind == "mail" and item.at:
        return messages.MailCard(
            subject=item.name,
            sender=data["sender"],
            to=data.get("to"),
            at=item.at,
            unread=data["unread"],
            attachments=data["attachments"],
        )
    if item.kind in ("file", "folder"):
        return messages.FileCard(
            path=item.key, size=data["size"], modified=item.at, is_folder=item.kind == "folder"
        )
    return None
