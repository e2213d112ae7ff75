"""Settle which files, or which folder, another step is about."""

from posixpath import dirname
from typing import Annotated

from mishu.agents.drive.catalog import Document
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.items import entry_item, folder_item, found_item
from mishu.agents.drive.matches import Matches, left_out
from mishu.agents.drive.query import (
    MOST_FILES,
    Searcher,
    is_a_classifier,
    with_order,
)
from mishu.agents.drive.superseded import current
from mishu.agents.drive.versions import asks_for_newest, newest_version
from mishu.skills.echo import echo
from mishu.skills.outcomes import Ambiguous, Done, Item, Missing, NotFound, Outcome
from mishu.skills.picking import (
    as_near,
    counted,
    in_focus,
    is_of_the_list,
    means_several,
    pointed_at,
    settle,
)
from mishu.skills.selectors import Selector
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Purpose, Said, Selected, Whole
from mishu.skills.staleness import as_shown
from mishu.text.coordination import SIGN, with_signs
from mishu.text.description import Description, Subject, describe
from mishu.text.folding import fold_name


class Find(Args, frozen=True):
    which: Annotated[Selector, Selected("file")]
    purpose: Purpose = "act"
    words: Annotated[str, Whole()] = ""
    whole: str = ""  # the description that this is a part of, which may be one file's name
    question: Annotated[str, Said("question")] = ""


class FindFolder(Args, frozen=True):
    name: str


class Finding:
    def __init__(self, drives: Drives, searcher: Searcher) -> None:
        self._drives, self._searcher = drives, searcher

    async def find(self, context: Context, args: Find) -> Outcome:
        """A file chosen by sight is marked with the version that was in view."""
        outcome, seen = await self._find(context, args), _in_view(context, args.which)
        if isinstance(outcome, Ambiguous | NotFound):
            offered = [as_shown(one, seen.get(one.key, one)) for one in outcome.candidates]
            return outcome.model_copy(update={"candidates": offered})
        if isinstance(outcome, Done):
            items = [as_shown(one, seen.get(one.key)) for one in outcome.items]
            return outcome.model_copy(update={"items": items})
        return outcome

    async def _find(self, context: Context, args: Find) -> Outcome:
        if named := await self._with_a_sign(context, args):
            return named
        say, lexicon, selector = context.say, context.lexicon, with_order(context, args.which)
        words = _named(selector)
        as_folder = words if lexicon.mentions("folder_words", f"{words} {selector.ref}") else None
        if not words and lexicon.mentions("whole", args.words) and selector.values("folder"):
            as_folder = selector.values("folder")[0]
        if words and all(lexicon.mentions(name, args.words) for name in ("whole", "folder_words")):
            as_folder = as_folder or words
        if as_folder is not None and (folder := await self._whole_folder(context, args, as_folder)):
            return folder
        wanted = describe(words, lexicon)
        several = wanted.several or means_several(context, selector, f"{selector.ref} {words}")
        selector, among = in_focus(context, _pointing(context, args, selector, wanted, several))
        at_hand = context.focus.latest("attachment", "upload")
        if at_hand and args.which.ref and not (among or wanted.needs):
            return settle(context, at_hand, say("drive.which"), several=several)
        if among and is_a_classifier(wanted) and not wanted.types:
            selector = selector.without("file", "detail")
        if among and not (selector.where or selector.order or selector.count):
            question = say("drive.which_of", what=selector.ref, count=len(among))
            return settle(
                context,
                among,
                question,
                several=several or selector.every or bool(selector.ordinal),
            )
        if not among and _is_vague(selector, wanted, several):
            if args.which.ref or not args.question:
                return Missing(text=say("drive.which"), topic="file")
            selector = selector.having("detail", args.question)
        found = await self._select(context, args, selector, among)
        if among and not (found.documents or several):  # "that one" was not the one in view
            if _is_vague(selector, wanted, several):
                return Missing(text=say("drive.which"), topic="file")
            found = await self._select(context, args, selector, [])
        documents = await self._choose(context, args, selector, found, several)
        if not documents and args.purpose == "read" and args.question:
            said = "，".join(dict.fromkeys([words, args.question]))
            documents = await self._searcher.answering(
                context, said, " ".join(selector.values("folder"))
            )
        if not documents:
            return await self._instead(context, args, found)
        if args.purpose == "read" and not (several and documents[1:]):
            said = f"{args.words} {words} {args.question}"
            is_latest = selector.order == "latest" and len(documents) == 1
            if asks_for_newest(said, is_ordered=is_latest) and not selector.excludes:
                documents = await self._newest_versions(context, documents)
        names_one = lexicon.mentions("single", args.words)
        several = several or (_is_plural(words, documents) and not names_one)
        if args.purpose == "attach" and not several and (one := current(documents, words)):
            return self._rather_than_old(context, one, documents)
        return self._settled(context, selector, found, documents, several)

    async def _newest_versions(self, context: Context, documents: list[Document]) -> list[Document]:
        """An old version may fit the words of a question as well as the one that was asked for."""
        if documents[MOST_FILES:]:
            return documents
        entries = await self._searcher.entries(context)
        newest: dict[str, Document] = {}
        for one in documents:
            folder = dirname(one.entry.path)
            beside = {e.path: e for e in entries if dirname(e.path) == folder}
            last = newest_version(entry_item(one.entry), list(map(entry_item, beside.values())))
            is_same = last.key == one.entry.path
            newest[last.key] = one if is_same else Document(entry=beside[last.key])
        return list(newest.values())

    def _rather_than_old(self, context: Context, one: Document, documents: list[Document]) -> Done:
        old = context.say.listed(other.entry.name for other in documents if other is not one)
        item = found_item(context, self._drives, one.entry)
        note = context.say("drive.not_the_old", name=one.entry.name, old=old)
        return Done(items=[item.model_copy(update={"note": note})])

    async def _with_a_sign(self, context: Context, args: Find) -> Outcome | None:
        """`A+B` was taken for two files. It is one if the drive has a name spelt so."""
        parts = [fold_name(one) for one in args.which.values("file")]
        for name in with_signs(args.whole, context.lexicon):
            if parts and not any(
                part in fold_name(name) or fold_name(name) in part for part in parts
            ):
                continue
            signs = SIGN.findall(fold_name(name))
            entries = await self._searcher.entries(context)
            spelt = [
                entry_item(e) for e in entries if all(one in fold_name(e.path) for one in signs)
            ]
            selector = with_order(context, args.which.without("file").having("file", name))
            if spelt and (found := await self._searcher.select(context, selector, spelt)).best:
                several = means_several(context, selector, name)
                documents = await self._choose(context, args, selector, found, several)
                return self._settled(context, selector, found, documents, several)
        return None

    async def _choose(
        self, context: Context, args: Find, selector: Selector, found: Matches, several: bool
    ) -> list[Document]:
        reads = args.purpose == "read"
        documents = found.best or (found.likely if reads or not several else [])
        if selector.order and selector.limit:
            return documents[: selector.limit]
        if reads and args.question and len(documents) > 1 and not several:
            return await self._searcher.best_answers(context, documents, args.question)
        return documents

    def _settled(
        self,
        context: Context,
        selector: Selector,
        found: Matches,
        documents: list[Document],
        several: bool,
    ) -> Outcome:
        say, words = context.say, " ".join(selector.values("file"))
        items = [
            found_item(context, self._drives, document.entry) for document in documents[:MOST_FILES]
        ]
        if several and documents[MOST_FILES:]:
            text = say("drive.too_many", count=len(documents), most=MOST_FILES)
            return Missing(text=text, topic="file")
        if found.unspared and len(items) > 1:
            question = say("drive.which_exactly", words=say.listed(found.unspared))
            return settle(context, items, question, several=False)
        if not found.documents:
            items = as_near(context, items, words)
        elif several and (note := " ".join(left_out(context, found))):
            items = [item.model_copy(update={"note": note}) for item in items]
        question = say("drive.which_of", what=words or echo(say, selector), count=len(documents))
        return counted(context, selector, items) or settle(
            context, items, question, several=several
        )

    async def _whole_folder(self, context: Context, args: Find, words: str) -> Outcome | None:
        """A folder is itself moved, shared or deleted. To attach it is to attach its files."""
        name = " ".join(context.lexicon.split_at("folder_words", words)).strip()
        if describe(name, context.lexicon).needs:
            paths = [path for path in await self._searcher.folders(context, name) if path]
        else:
            paths = [item.key for item in context.focus.latest("folder") if item.key]
        if len(paths) != 1:
            return None
        if args.purpose == "act" and not args.which.without("file", "detail", "folder").where:
            return Done(items=[folder_item(paths[0])])
        inside = args.which.without("file", "detail", "folder").having("folder", paths[0])
        return await self._find(context, Find(which=inside.but(every=True, ref="")))

    async def _select(
        self, context: Context, args: Find, selector: Selector, among: list[Item]
    ) -> Matches:
        if args.whole:
            as_one = selector.without("file").having("file", args.whole)
            found = await self._searcher.select(context, as_one, among)
            wanted = describe(args.whole, context.lexicon)
            if len(found.best) == 1 and _is_name(wanted, found.best[0]):
                return found
        return await self._searcher.select(context, selector, among)

    async def _instead(self, context: Context, args: Find, found: Matches) -> Outcome:
        """With no such file, a folder of that name is worth offering, but never assumed."""
        name = " ".join(args.which.values("file"))
        folders = [path for path in await self._searcher.folders(context, name) if path]
        near = [found_item(context, self._drives, document.entry) for document in found.near]
        offered = list(map(folder_item, folders)) if args.purpose == "act" else []
        text = context.say("drive.not_found", what=echo(context.say, args.which))
        return NotFound(
            text="\n".join([text, *left_out(context, found)]),
            topic="file",
            candidates=[*offered, *near][:4],
        )

    async def find_folder(self, context: Context, args: FindFolder) -> Outcome:
        say, lexicon = context.say, context.lexicon
        paths = await self._searcher.folders(context, args.name)
        if not paths and (lexicon.is_pronoun(args.name) or not describe(args.name, lexicon).needs):
            recent = context.focus.latest("folder")
            return (
                Done(items=recent[:1])
                if recent
                else Missing(text=say("drive.which_folder"), topic="folder")
            )
        if not paths:
            new = folder_item(args.name.strip(" /"))
            offer = new.model_copy(update={"label": say("drive.new_folder", name=new.label)})
            return NotFound(
                text=say("drive.no_folder", name=args.name), topic="folder", candidates=[offer]
            )
        return settle(
            context, list(map(folder_item, paths)), say("drive.which_folder"), several=False
        )


def _in_view(context: Context, selector: Selector) -> dict[str, Item]:
    """What the user last saw of each file, unless they ask for one by name."""
    wanted = describe(_named(selector), context.lexicon)
    placed = selector.values("folder", "time", "size")
    if not (selector.ref or selector.ordinal or (is_a_classifier(wanted) and not placed)):
        return {}
    groups = [context.focus.listed, *reversed(context.focus.recent)]
    return {item.key: item for group in groups for item in group}


def _named(selector: Selector) -> str:
    wanted = (branch.values("file", "detail") for branch in selector.branches())
    return " ".join(dict.fromkeys(words for some in wanted for words in some))


def _pointing(
    context: Context, args: Find, selector: Selector, wanted: Description, several: bool
) -> Selector:
    """The selector, made to point at what is in view if its words leave no other choice."""
    placed = selector.values("folder", "time", "size")
    if selector.ref or selector.ordinal or placed or not is_a_classifier(wanted):
        return selector
    if selector.order or several:
        implied = is_of_the_list(context, selector, args.words)
    else:
        implied = len(pointed_at(context, "file", "")) == 1
    return selector.but(ref="…") if implied else selector


def _is_vague(selector: Selector, wanted: Description, several: bool) -> bool:
    if wanted.needs or selector.values("folder", "time", "size"):
        return False
    return not (selector.order or (wanted.types and several))


def _is_name(wanted: Description, document: Document) -> bool:
    return wanted.fit(Subject.of(document.entry.name)).full


def _is_plural(words: str, documents: list[Document]) -> bool:
    """Whether the last word is an English plural that is not simply part of the names."""
    last = fold_name(words).rpartition(" ")[2]
    plural = last.isascii() and last.endswith("s") and not last.endswith(("ss", "'s"))
    return plural and not any(last in fold_name(one.entry.path) for one in documents)
