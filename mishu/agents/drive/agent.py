"""The drive agent's card and skills."""

from functools import partial

from mishu.agents.drive.catalog import DriveCatalog
from mishu.agents.drive.changing import (
    Changing,
    Chosen,
    MakeFolder,
    Relocate,
    Save,
    announce,
)
from mishu.agents.drive.comparing import Compare, Comparing
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.expenses import Claim, Expenses
from mishu.agents.drive.finding import Find, FindFolder, Finding
from mishu.agents.drive.listing import Listing, Search, Show
from mishu.agents.drive.minutes import Minute, Minutes
from mishu.agents.drive.opening import Mails, Opening
from mishu.agents.drive.query import Searcher
from mishu.agents.drive.reading import Ask, Reading
from mishu.agents.drive.totals import Total, Totals
from mishu.agents.drive.undoing import PutBack, Undoing
from mishu.documents import Reader
from mishu.skills.skill import Agent, Skill


def drive_agent(drives: Drives, catalog: DriveCatalog, reader: Reader, mails: Mails) -> Agent:
    searcher, reading = Searcher(catalog), Reading(drives, reader)
    finding, listing = Finding(drives, searcher), Listing(drives, searcher)
    changing = Changing(drives, catalog)
    opening = Opening(reading, mails)
    expenses = Expenses(opening, changing)
    skills = [
        Skill(
            "drive.search",
            "Find files by name, content, type or time.",
            Search,
            "read",
            listing.search,
        ),
        Skill("drive.find", "Settle which file another step is about.", Find, "read", finding.find),
        Skill(
            "drive.find_folder",
            "Settle which folder another step is about.",
            FindFolder,
            "read",
            finding.find_folder,
        ),
        Skill("drive.list", "Show what a folder holds.", Show, "read", listing.show),
        Skill(
            "drive.ask",
            "Read a file or picture, or answer a question from it or from the rows of a sheet.",
            Ask,
            "read",
            reading.ask,
            transfers=True,
        ),
        Skill(
            "drive.total",
            "Add up some rows of a sheet, or a set of invoices, on the drive or in mail.",
            Total,
            "read",
            Totals(opening).total,
            transfers=True,
        ),
        Skill(
            "drive.expenses",
            "Save an expense sheet of some invoices or receipts on the drive.",
            Claim,
            "change",
            expenses.propose,
            expenses.commit,
            transfers=True,
        ),
        Skill(
            "drive.compare",
            "Tell what changed between two versions of a document or a sheet.",
            Compare,
            "read",
            Comparing(opening, searcher).compare,
            transfers=True,
        ),
        Skill(
            "drive.minutes",
            "Transcribe a sound recording, and save its minutes. Not for reading minutes.",
            Minute,
            "change",
            Minutes(reading, changing).write,
            transfers=True,
        ),
        Skill(
            "drive.save",
            "Save a mail's attachments to the drive.",
            Save,
            "change",
            changing.save,
            announce=partial(announce, "save"),
            transfers=True,
        ),
        Skill(
            "drive.move",
            "Move files to another folder.",
            Relocate,
            "change",
            changing.move,
            announce=partial(announce, "move"),
        ),
        Skill(
            "drive.copy",
            "Copy files, leaving the originals.",
            Relocate,
            "change",
            changing.copy,
            announce=partial(announce, "copy"),
            transfers=True,
        ),
        Skill(
            "drive.rename",
            "Give one file a new name.",
            Relocate,
            "change",
            changing.rename,
            announce=partial(announce, "rename"),
        ),
        Skill("drive.mkdir", "Make a folder.", MakeFolder, "change", changing.make_folder),
        Skill(
            "drive.delete",
            "Move files to the trash.",
            Chosen,
            "change",
            changing.delete,
            changing.commit_delete,
        ),
        Skill(
            "drive.share",
            "Make an expiring link. Not for mailing a file.",
            Chosen,
            "send",
            changing.share,
            changing.commit_share,
        ),
        Skill(
            "drive.put_back",
            "Take back a change to the drive.",
            PutBack,
            "change",
            Undoing(drives, catalog).put_back,
        ),
    ]
    return Agent(
        id="drive",
        description="Finds, reads and files what is on the user's drive.",
        skills=skills,
        allowed=("drive.",),
        contents={"file": reading.content, "folder": reading.content},
        versions={"file": changing.version},
    )
