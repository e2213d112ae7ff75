"""Which mails have had a reply."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from mishu.agents.mail.model import Address, Mail
from mishu.agents.mail.subjects import matter_of


class Replies:
    """What some mails reply to: by their references, or as a later mail on the same subject."""

    def __init__(self) -> None:
        self._referring: defaultdict[str, set[str]] = defaultdict(set)
        self._latest: dict[tuple[str, str], datetime] = {}

    def add(self, mail: Mail, parties: Iterable[Address]) -> None:
        """`parties` are those whom the user wrote it to, or the one who wrote it."""
        for party in (one.address.lower() for one in parties):
            for ancestor in mail.references:
                self._referring[ancestor].add(party)
            matter = party, matter_of(mail.subject)
            self._latest[matter] = max(mail.at, self._latest.get(matter, mail.at))

    def has_any(self, mail: Mail, parties: Iterable[Address]) -> bool:
        return mail.id.message_id in self._referring or any(self.has(mail, p) for p in parties)

    def has(self, mail: Mail, party: Address) -> bool:
        address, matter = party.address.lower(), matter_of(mail.subject)
        is_later = matter and self._latest.get((address, matter), mail.at) > mail.at
        return bool(is_later) or address in self._referring.get(mail.id.message_id, ())
