"""Every table. A change here needs a migration. Times are seconds since the epoch.

Backups, expiry, erasure and key rotation know the tables only by what is declared here:

- a `user_id` column: the row is erased with that user;
- a table's `expires`: the column from which `retention.conversation_days` are counted;
- a table's `deadline`: the column that says when the row may go;
- a table's `rebuildable`: it is left out of backups;
- a column's `sealed_for`: it is encrypted, for the owner that this template names.
"""

from sqlalchemy import JSON, Boolean, Column, Float, Index, LargeBinary, Table, false

from mishu.storage.tables import reminders as reminders
from mishu.storage.tables import rules as rules
from mishu.storage.tables.base import metadata as metadata
from mishu.storage.tables.base import user_column
from mishu.storage.types import Integer, String, Text

users = Table(
    "users",
    metadata,
    user_column(),
    Column("profile", JSON, nullable=False),  # all but the accounts
    Column("accounts", LargeBinary, nullable=False, info={"sealed_for": "{user_id}"}),
    Column("revision", Integer, nullable=False),
)

token_spans = Table(  # the most that was seen in each user's tokens, in seconds
    "token_spans",
    metadata,
    user_column(),
    Column("lifetime", Float, nullable=False),  # of one with no `iat`
    Column("lead", Float, nullable=False),  # of an `iat` over this server's clock
)

revocations = Table(  # one row an erased id: the last `iat`, and `exp` without one, to refuse
    "revocations",
    metadata,
    Column("digest", String, primary_key=True),
    Column("issued", Float, nullable=False),
    Column("expires", Float, nullable=False),
)

contacts = Table(  # those added or imported; provisioned ones are in the profile
    "contacts",
    metadata,
    Column("id", Integer, primary_key=True),
    user_column(key=False),
    Column("source", String, nullable=False),  # "chat" or "import"
    Column("contact", JSON, nullable=False),
)

turns = Table(  # each message and its reply; the reply is null while the turn runs
    "turns",
    metadata,
    user_column(),
    Column("session_id", String, primary_key=True),
    Column("message_id", String, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("number", Integer, nullable=False),  # its place in the conversation
    Column("text", Text, nullable=False),
    Column("uploads", JSON, nullable=False),
    Column("reply", JSON(none_as_null=True)),
    Column("trace_id", String, index=True),
    Column("trace", JSON(none_as_null=True)),
    Column("status", String),
    Column("ms", Integer),
    Column("version", Integer),
    Column("failed_agent", String),
    Column("rating", String),  # the user's: "up" or "down"
    Column("comment", Text),  # redacted
    Column("review", String, index=True),  # why it waits for an operator's review
    Column("review_text", Text),  # the request, redacted
    Column("shadow", Integer),  # the version that planned it in shadow
    Column("difference", JSON(none_as_null=True)),  # both plans, if that one's was another
    Index("ix_turns_in_order", "user_id", "session_id", "number"),
    info={"expires": "at"},
)

model_usage = Table(  # one row a call to a language model
    "model_usage",
    metadata,
    Column("id", Integer, primary_key=True),
    user_column(key=False),
    Column("at", Float, nullable=False, index=True),
    Column("model", String, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("reply_tokens", Integer),  # those of them that the model wrote
)

uploads = Table(
    "uploads",
    metadata,
    Column("number", Integer, primary_key=True),
    user_column(key=False),
    Column("id", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("name", String, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

channel_links = Table(  # whose each chat account is
    "channel_links",
    metadata,
    Column("channel", String, primary_key=True),
    Column("account", String, primary_key=True),
    user_column(key=False),
)

channel_notes = Table(  # what the chat channels remember for a while, such as message ids
    "channel_notes",
    metadata,
    Column("kind", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("value", JSON, nullable=False),
    Column("expires", Float, nullable=False, index=True),
    Column("user_id", String, index=True),
    info={"deadline": "expires"},
)

checkpoints = Table(  # the latest state of each conversation
    "checkpoints",
    metadata,
    user_column(),
    Column("session_id", String, primary_key=True),
    Column("at", Float, nullable=False),
    Column("checkpoint", JSON, nullable=False),
    info={"expires": "at"},
)

notices = Table(  # what a user is told outside a turn
    "notices",
    metadata,
    user_column(),
    Column("id", Integer, primary_key=True, autoincrement=False),  # rises for each user
    Column("session_id", String, nullable=False),
    Column("at", Float, nullable=False, index=True),
    Column("after", Integer, nullable=False),  # the number of the turn that it follows
    Column("text", Text, nullable=False),
    Column("author", String, nullable=False),
    Column("offer", String, nullable=False),
    Column("push", String, nullable=False, index=True),  # "due", "missed", or "" if none is owed
    Column("urgent", Boolean, nullable=False, server_default=false()),  # until it has reached them
    Column("mentions", JSON(none_as_null=True)),  # the items that "it" and "her" may then mean
    info={"expires": "at"},
)

takeovers = Table(  # each time that a conversation was handed to an operator
    "takeovers",
    metadata,
    Column("id", String, primary_key=True),
    user_column(key=False),
    Column("session_id", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("language", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("rule", String, nullable=False),
    Column("held", Text, nullable=False),  # the preview that the rule stopped
    Column("announced", Integer, nullable=False),
    Column("state", String, nullable=False, index=True),
    Column("operator", String, nullable=False),
    Column("expires", Float, nullable=False),
    info={"expires": "at"},
)

operators = Table(  # who is on duty for takeovers
    "operators",
    metadata,
    Column("name", String, primary_key=True),
    Column("until", Float, nullable=False),
)

memories = Table(
    "memories",
    metadata,
    Column("id", Integer, primary_key=True),  # a key can be too long for PostgreSQL to index
    user_column(key=False),
    Column("kind", String, nullable=False),
    Column("key", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("value", JSON, nullable=False),
)

extensions = Table(  # every version of each extension that an admin route declared
    "extensions",
    metadata,
    Column("id", String, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("state", String, nullable=False),  # "enabled", "disabled" or "past"
    # The declaration. No user can have an id with a NUL in it.
    Column("sealed", LargeBinary, nullable=False, info={"sealed_for": "\0extension {id}"}),
)

knowledge = Table(  # company documents, as text
    "knowledge",
    metadata,
    Column("id", String, primary_key=True),
    Column("revision", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("title", String, nullable=False),
    Column("name", String, nullable=False),
    Column("groups", JSON, nullable=False),
    Column("passages", Integer, nullable=False),
    Column("text", Text, nullable=False),
)

ledger = Table(  # one row a confirmed action, written before it is carried out
    "ledger",
    metadata,
    Column("action_id", String, primary_key=True),
    user_column(key=False),
    Column("at", Float, nullable=False),
    Column("skill", String, nullable=False),
    Column("sends", Integer, nullable=False),
    Column("outcome", JSON(none_as_null=True)),
    info={"expires": "at"},
)

audit = Table(
    "audit",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    user_column(key=False),
    Column("at", Float, nullable=False),
    Column("record", JSON(none_as_null=True)),
    Column("salt", String, nullable=False),
    Column("digest", String, nullable=False),  # of the salt, the user and the record
    Column("link", String, nullable=False),
    Column("erased_by", Integer),  # the entry that records the erasure
)

audit_head = Table(  # one row: the last entry's number and link
    "audit_head",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("sealed", LargeBinary, nullable=False, info={"sealed_for": "\0audit"}),
)

document_texts = Table(  # what was read from each file, by the hash of its content
    "document_texts",
    metadata,
    user_column(),
    Column("key", String, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("text", Text, nullable=False),
    info={"expires": "at", "rebuildable": True},
)

scheduled = Table(  # confirmed sends that wait for their time
    "scheduled",
    metadata,
    Column("id", String, primary_key=True),
    user_column(key=False),
    Column("next_try", Float, nullable=False, index=True),
    Column("taken", Boolean, nullable=False),  # some process has begun to send it
    Column("send", JSON, nullable=False),
)

texts = Table(  # one row a text message and recipient, for delivery reports
    "texts",
    metadata,
    Column("id", String, primary_key=True),
    user_column(key=False),
    Column("at", Float, nullable=False),
    Column("recipient", String, nullable=False),
    Column("provider_id", String, index=True),
    Column("state", String, nullable=False),
    Column("detail", Text, nullable=False),
    info={"expires": "at"},
)

versions = Table(  # of the operator's examples, rules, prompts and agent settings
    "versions",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Float, nullable=False),
    Column("state", String, nullable=False),
    Column("note", Text, nullable=False),
    Column("content", JSON, nullable=False),
    Column("score", JSON(none_as_null=True)),
)

version_sources = Table(  # lines of versions that were made from a user's words
    "version_sources",
    metadata,
    Column("id", Integer, primary_key=True),
    user_column(key=False),
    Column("words", Text, nullable=False),
)

rollouts = Table(  # every change of which versions are in use; the last one holds
    "rollouts",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("rollout", JSON, nullable=False),
)

jobs = Table(  # work that must survive a crash
    "jobs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, index=True, unique=True),
    user_column(key=False),
    Column("kind", String, nullable=False),
    Column("lane", String, nullable=False, index=True),
    Column("trace_id", String, nullable=False),
    Column("state", String, nullable=False, index=True),  # "waiting", "done" or "set aside"
    Column("details", JSON, nullable=False),  # emptied when it ends
    Column("attempts", Integer, nullable=False),
    Column("error", Text, nullable=False),
    Column("at", Float, nullable=False),
    Column("due", Float, nullable=False),  # when to look into it
    Column("expires", Float, nullable=False),
    Column("kept", Float, nullable=False),
    info={"deadline": "kept", "rebuildable": True},
)
