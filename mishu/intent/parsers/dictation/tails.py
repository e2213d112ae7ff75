"""Whom the words after some dictation are for.

They are the recipient's unless they are plainly Mishu's. The network only ever confirms what their
form suggests, except after one short sentence, where its own idea of the end counts too.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from mishu.intent.clause import Clause, Slot
from mishu.intent.parsers.dictation.message import Message, is_words
from mishu.intent.parsers.dictation.opening import UNMARKED, Opening, has_addressee
from mishu.intent.parsers.dictation.words import is_addressed, is_short, kind_of, pattern
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary

_OF_THIS_SEND = ("option", "afterwards")
_LIKELY, _SURE = 0.5, 0.8
_BRIEF = 24  # bytes


class For(Enum):
    RECIPIENT = auto()
    MISHU = auto()
    EITHER = auto()


@dataclass(frozen=True)
class Tail:
    message: Message
    opening: Opening
    end: int  # of the dictation
    start: int
    options: list[Slot]  # what the network finds in it for the same request
    tasks: list[Clause]  # and what it finds besides
    is_agreed: bool  # the dictation is one sentence, and the network ends it here too
    sureness: float  # the network's, that this is all of the dictation

    def verdict(self) -> For:
        if self._speaks_on() or pattern("greeting").fullmatch(f"{self._said.rstrip('!。')},"):
            return For.RECIPIENT
        is_mid_phrase = not self._plain[self.end - 1 : self.start].strip(" ")[1:]
        is_mid_phrase = is_mid_phrase and not (self._is_joined or self._is_a_new_sentence)
        if self.opening.mark == "colon" and is_mid_phrase and not self._ends_a_phrase():
            return For.RECIPIENT  # who types a colon types a comma too
        is_a_scrap = self.start == self.end and len(self._phrase) < 3  # as in [收]到
        is_brief = is_short(self._plain[self.opening.start :]) and not is_a_scrap
        if self.opening.mark == UNMARKED and self.sureness and (is_brief or self._runs_on_to_more):
            return For.MISHU  # there is nothing but the network to go by
        verdict = self._of_a_task(self._task) if self._task else self._of_an_option()
        if verdict == For.RECIPIENT or (self.is_agreed and not self._is_a_new_sentence):
            return For.EITHER if verdict == For.MISHU and self._may_be_asked() else verdict
        if prose := self._prose():  # 抄送老周。他要看进度。
            return For.EITHER if prose == 1 and self._kind in _OF_THIS_SEND else For.RECIPIENT
        is_polite = self._kind == "option" and pattern("polite").search(self._lead)
        return For.EITHER if is_polite or self._may_be_asked() else verdict

    @property
    def _runs_on_to_more(self) -> bool:
        is_near = self._is_joined or not self._is_a_new_sentence
        return is_near and bool(self.options or self._task) and not self._prose()

    @property
    def _plain(self) -> str:
        return self.message.plain

    @property
    def _said(self) -> str:
        return self._plain[self.opening.start : self.end]

    @cached_property
    def _kind(self) -> str:
        return kind_of(self._plain, self.start)

    @cached_property
    def _lead(self) -> str:
        found = pattern("lead").match(self._plain, self.start)
        return found[0] if found else ""

    @cached_property
    def _phrase(self) -> str:
        after = self.start + len(self._lead)
        end = self.message.next("stop", after)
        joints = (one.start() for one in pattern("unstopped").finditer(self._plain, after, end))
        return self._plain[self.start : next(joints, end)]

    @property
    def _is_joined(self) -> bool:
        return (
            bool(pattern("joint").search(self._lead)) or ";" in self._plain[self.end : self.start]
        )

    @property
    def _is_a_new_sentence(self) -> bool:
        return bool(pattern("sentence_end").search(self._plain, self.end - 1, self.start + 1))

    @cached_property
    def _task(self) -> Clause | None:
        """The task that it begins with."""
        task = next((one for one in self.tasks if one.skill != acts.SMALLTALK), None)
        is_first = task and not any(one.start < task.start for one in self.options)
        return task if task and is_first and task.start <= self.start + len(self._phrase) else None

    @cached_property
    def _own_end(self) -> int:
        """Where it opens a dictation of its own, or else the end of the message."""
        is_plain = self.is_agreed and is_short(self._plain[self.start :])
        for send in (one for one in self.tasks if vocabulary().traits(one.skill).medium):
            sentence = self.message.last("sentence_end", self.start, send.start + 1)
            marks = [self.message.next(name, send.start) for name in ("colon", "saying", "quote")]
            words = [one.start for one in send.slots[1:] if is_words(one) and is_plain]
            is_ordered = is_plain or kind_of(self._plain, sentence)
            at = min(marks + words)
            if is_ordered and at < self.message.next("sentence_end", send.start):
                return at
        more = (one.start for one in self.options if is_words(one) and self._kind == "saying_more")
        return next(more, len(self._plain))

    def _ends_a_phrase(self) -> bool:
        """Whether it plainly cannot be the rest of the phrase that it is in."""
        is_due = not has_addressee(self.opening.head, self.opening.start)
        return self._kind in _OF_THIS_SEND or is_due or self._is_numbered()

    def _speaks_on(self) -> bool:
        """Whether the recipient is still spoken to, there or further on."""
        is_a_list = pattern("bullet").search(self._said) and not self._is_numbered()
        if is_a_list and pattern("bullet").search(self._plain, self.end, self.start + 4):
            return True
        if pattern("sign_off").search(self._plain, self.end, self._own_end):
            return True
        rest = list(self._plain[: self._own_end])
        if self._kind in _OF_THIS_SEND:  # Mishu may be asked politely too
            rest[self.start : self.start + len(self._lead)] = " " * len(self._lead)
        is_an_order = self._kind in _OF_THIS_SEND or (self.is_agreed and self._kind)
        if is_an_order and (thanks := pattern("thanking").search("".join(rest), self.start)):
            del rest[thanks.start() :]
        for slot in [*self.options, *(slot for one in self.tasks for slot in one.slots)]:
            is_named = vocabulary().slot(slot.name).kind in ("person", "free", "dictated")
            is_read = pattern("reader").search(self._plain, slot.start, slot.end)
            is_mine = slot.start >= self.start + len(self._lead) and slot.end <= len(rest)
            if is_named and is_mine and not (is_words(slot) or is_read):  # 我们组, our price list
                rest[slot.start : slot.end] = " " * (slot.end - slot.start)
        return is_addressed("".join(rest[self.end :]))

    def _of_an_option(self) -> For:
        near = [one for one in self.options if one.start <= self.start + len(self._phrase)]
        if self._kind in _OF_THIS_SEND:
            return For.MISHU if self.is_agreed or not all(map(is_words, near)) else For.EITHER
        if self._kind == "saying_more" and self._is_joined and is_short(self._said):
            return For.MISHU if near else For.RECIPIENT
        brings = pattern("lead", "bringing").match(self._phrase)
        if not self.is_agreed or (brings and pattern("coming").search(self._said)):
            return For.RECIPIENT
        if pattern("closing").fullmatch(self._plain[self.start :].rstrip("。.! ")):
            return For.MISHU
        if near and not is_words(first := near[0]):
            if first.name == "result" or not has_addressee(self.opening.head, self.opening.start):
                return For.MISHU
            is_unmet = first.name == "unmet" and first.confidence >= _SURE
            if is_unmet or pattern("sending").search(self._phrase):
                if self._is_joined or not self._is_a_new_sentence:
                    return For.MISHU
                return For.EITHER if len(self._phrase.encode()) <= _BRIEF else For.RECIPIENT
        is_an_aside = pattern("them").search(self._phrase) and self.sureness >= _SURE
        return For.EITHER if is_an_aside else For.RECIPIENT

    def _of_a_task(self, task: Clause) -> For:
        if self._kind in _OF_THIS_SEND:
            return For.MISHU
        if self.is_agreed and (task.has("if", "none", "else") or self._is_numbered()):
            return For.MISHU
        if acts.is_talk(task.skill) or task.confidence < _LIKELY:
            is_asked = self.is_agreed and self._is_joined and task.skill == acts.OTHER
            return For.EITHER if is_asked else For.RECIPIENT
        if self._is_plainly_another(task):
            return For.MISHU
        sentence = self.message.last("sentence_end", self.opening.start, self.start)
        if pattern("polite").search(self._plain, sentence, self.start) and not self.is_agreed:
            return For.RECIPIENT  # 请先核对，再把旧的删掉
        is_clear = self.is_agreed and task.confidence >= _SURE
        is_clear = is_clear and (self._is_joined or not self._is_a_new_sentence)
        return For.EITHER if task.slots and (is_clear or self._kind) else For.RECIPIENT

    def _is_plainly_another(self, task: Clause) -> bool:
        words, head = vocabulary(), self.opening.head
        traits, own = words.traits(task.skill), words.traits(head.skill)
        runs_on = self.is_agreed and not self._is_a_new_sentence
        if traits.medium:
            names_a_channel = pattern("channel").search(self._phrase)
            dictates = names_a_channel and self._own_end < len(self._plain)
            if self._is_joined:
                return bool(self.is_agreed or dictates)
            is_alike = task.skill == head.skill or task.skill != acts.TELL
            return (runs_on and is_alike) or bool(dictates and is_short(self._said))
        if self._is_joined and pattern("lead", "reminding").match(self._phrase):
            return True
        described = task.has(*(one.named_by for one in words.resources.values()))
        is_the_same_mail = own.of == traits.of and not (own.channel or described)
        is_harmless = self._is_joined and traits.verb not in ("move", "delete")
        return self.is_agreed and (
            is_harmless or (is_the_same_mail and (runs_on or self._is_joined))
        )

    def _is_numbered(self) -> bool:
        """Whether the send is one item in a list of tasks, and this is the next."""
        numbered = pattern("numbered")
        is_item = numbered.search(self._plain, 0, self.opening.start)
        return bool(is_item and numbered.search(self._plain, self.end, self.start + 9))

    def _may_be_asked(self) -> bool:
        """Whether it may be part of what the recipient is asked: 请把报价发给老周，抄送小孟."""
        before = self._plain[self.message.last("stop", self.opening.start, self.end - 1) : self.end]
        asks = pattern("polite").search(before) and pattern("passing_on").search(before)
        is_apart = self._is_a_new_sentence or self._is_joined
        return bool(asks) and self._kind in _OF_THIS_SEND and not is_apart

    def _prose(self) -> int:
        """How many of its later sentences ask Mishu for nothing, and so go on with the letter."""
        tasks = (one for one in self.tasks if one.confidence >= _SURE)
        slots = [*self.options, *(slot for one in tasks for slot in one.slots)]
        places, count = [one.start for one in slots if not is_words(one)], 0
        for found in pattern("sentence_end").finditer(self._plain, self.start, self._own_end):
            start, end = found.end(), self.message.next("sentence_end", found.end())
            sentence = self._plain[start:end].strip()
            is_ordered = kind_of(sentence, 0) or (
                self.is_agreed and pattern("joint").match(sentence)
            )
            is_used = is_ordered and any(start <= at < end for at in places)
            is_last = pattern("closing").fullmatch(sentence) or (
                self._kind in _OF_THIS_SEND and pattern("thanking").fullmatch(sentence)
            )
            count += bool(sentence) and not (is_used or is_last)
        return count
