"""Uploads as items that other agents can attach, save and read."""

from mishu.agents.uploads.store import Upload, Uploads
from mishu.skills import archives
from mishu.skills.outcomes import Item
from mishu.skills.skill import Agent, Context

KIND = "upload"


def upload_item(upload: Upload) -> Item:
    return Item(
        kind=KIND, key=upload.id, label=upload.name, name=upload.name, data={"size": upload.size}
    )


async def keep(uploads: Uploads, user_id: str, name: str, content: bytes) -> Item:
    return upload_item(await uploads.put(user_id, name, content))


def uploads_agent(uploads: Uploads) -> Agent:
    async def content(context: Context, item: Item) -> bytes:
        return await uploads.read(context.user.id, item.key)

    return Agent(
        id="uploads",
        description="Holds the files that the user sent with a message, and the zips of a mail.",
        skills=(),
        allowed=(),
        contents={KIND: content, archives.KIND: archives.content},
    )
