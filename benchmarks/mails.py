"""A seeded mailbox for the index benchmark: python -m benchmarks.mails 5000 FOLDER"""

import argparse
import base64
import random
from itertools import accumulate
from pathlib import Path

import yaml

LOGIN = "lin"
PEOPLE = 400
WORDS = 8000  # a language
LONG = 0.02  # the share of mails with 2,000 to 8,000 words
WITH_FILE = 0.2
SENT_AGAIN = 0.3  # the share of attachments that one of the last 200 already was
KINDS = {"pdf": 45, "docx": 25, "xlsx": 20, "txt": 10}  # percentages
HUGE_EVERY, HUGE_ROWS = 5000, 30_000


class Writer:
    """Mails, two in three Chinese, of 40 to 400 words drawn by Zipf's law."""

    def __init__(self, seed: int) -> None:
        pick = random.Random(0)
        self.parts = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        self.words = {
            language: ["".join(pick.choices(parts["syllables"], k=size)) for _ in range(WORDS)]
            for (language, parts), size in zip(self.parts.items(), (2, 3), strict=True)
        }
        self.random = random.Random(seed)
        self._weights = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))
        self._files: list[tuple[str, bytes]] = []

    def language(self) -> str:
        return self.random.choice(["zh", "zh", "en"])

    def topic(self, language: str) -> str:
        return str(self.random.choice(self.parts[language]["topics"]))

    def mail(self, number: int, *, plain: bool = False) -> bytes:
        pick, language, person = self.random, self.language(), self.random.randrange(PEOPLE)
        surnames = self.parts[language]["surnames"]
        name = f"{surnames[person % len(surnames)]} {self.words[language][person]}"
        is_long = not plain and pick.random() < LONG
        text = self._prose(language, pick.randint(2000, 8000) if is_long else pick.randint(40, 400))
        headers = [
            f"From: {_header(name)} <p{person}@corp.example>",
            f"To: {LOGIN}@corp.example",
            f"Subject: {_header(f'{self.topic(language)} {self._prose(language, 1)}')}",
            f"Message-ID: <{number}@corp.example>",
            "MIME-Version: 1.0",
        ]
        body = _part("text/plain; charset=utf-8", text.encode())
        if file := None if plain else self._file(number, language):
            attached = _part(f'application/octet-stream; name="{_header(file[0])}"', file[1])
            body = f"Content-Type: multipart/mixed; boundary=_\n\n--_\n{body}--_\n{attached}--_--\n"
        return "\n".join([*headers, body]).encode()

    def _prose(self, language: str, count: int) -> str:
        words = self.random.choices(self.words[language], cum_weights=self._weights, k=count)
        joint = "" if language == "zh" else " "
        return "\n".join(joint.join(words[at : at + 20]) for at in range(0, count, 20))

    def _sheet(self, language: str, rows: int) -> str:
        first, amount = self.random.randrange(10**6), self.random.randrange
        return "\n".join(
            f"SO{first + row:07} | {self._prose(language, 2)} | {amount(10**4)}"
            for row in range(rows)
        )

    def _file(self, number: int, language: str) -> tuple[str, bytes] | None:
        """A document of 100 to 2,000 words or a sheet of 20 to 400 rows, and rarely a huge one."""
        from tests.support.files import render  # its libraries must not count as Mishu's memory

        pick = self.random
        if number % HUGE_EVERY == HUGE_EVERY // 2:
            return "orders.xlsx", render("orders.xlsx", self._sheet(language, HUGE_ROWS))
        if pick.random() >= WITH_FILE:
            return None
        if self._files and pick.random() < SENT_AGAIN:
            return pick.choice(self._files)
        [kind] = pick.choices(list(KINDS), list(KINDS.values()))
        name = f"{self._prose(language, 2)}.{kind}"
        if kind == "xlsx":
            text = self._sheet(language, pick.randint(20, 400))
        else:
            text = self._prose(language, pick.randint(100, 2000))
        self._files = [*self._files[-199:], (name, render(name, text))]
        return self._files[-1]


def _header(text: str) -> str:
    return f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="


def _part(kind: str, content: bytes) -> str:
    encoded = base64.encodebytes(content).decode()
    return f"Content-Type: {kind}\nContent-Transfer-Encoding: base64\n\n{encoded}"


def write(size: int, folder: Path) -> None:
    """Files named 0.eml and on. A folder that has enough of them is left as it is."""
    if not (folder / f"{size - 1}.eml").exists():
        folder.mkdir(parents=True, exist_ok=True)
        writer = Writer(seed=1)
        for number in range(size):
            (folder / f"{number}.eml").write_bytes(writer.mail(number))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mails", type=int)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    write(options.mails, options.folder)
