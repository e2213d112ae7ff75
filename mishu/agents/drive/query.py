"""Evaluate a selector over the whole drive, and find a folder from what it is called."""

from collections.abc import Sequence
from dataclasses import replace

from mishu.agents.drive.catalog import Document, DriveCatalog, FileFilter
from mishu.agents.drive.fields import Holds, holds_for, is_called, is_in
from mishu.agents.drive.items import as_subject, bears, face, is_anothers
from mishu.agents.drive.matches import Matches, in_order, less_spared, united
from mishu.agents.drive.model import Entry
from mishu.memory.index import Unread
from mishu.skills import common_fields
from mishu.skills.outcomes import Item
from mishu.skills.people import named_in
from mishu.skills.picking import (
    best_guess,
    clear_nearest,
    dates_in_titles,
    has_type,
    leaders,
    runners_up,
)
from mishu.skills.selectors import Branch, Is, Selector, exclusions, tests_in
from mishu.skills.skill import Context
from mishu.skills.unread import may_hide_words
from mishu.text.description import Description, Fit, Subject, describe
from mishu.text.lexicon import key
from mishu.text.passages import find_passage

MOST_FILES = 200  # in one list, and for one action
_FIRST_RANKED = 80
_BY_MEANING = 0.4  # cosine


class Searcher:
    def __init__(self, catalog: DriveCatalog) -> None:
        self._catalog = catalog

    async def entries(self, context: Context) -> list[Entry]:
        await self._catalog.search(context.user, FileFilter(), limit=1)  # refreshes the listing
        return await self._catalog.entries(context.user)

    async def folders(self, context: Context, words: str) -> list[str]:
        """The paths of the folders that the words name."""
        paths = [entry.path for entry in await self.entries(context) if entry.is_folder]
        said = key(words)
        if exact := [p for p in paths if key(p) == said] or [
            p for p in paths if key(p.rpartition("/")[2]) == said
        ]:
            return exact
        wanted = describe(words, context.lexicon)
        if context.lexicon.lists("root", said) or words.strip() == "/":
            return [""]
        fits = [(path, wanted.fit(Subject.of(*path.rpartition("/")[::-2]))) for path in paths]
        # A folder is meant by its own name, not only by that of a folder above it.
        named = [
            (path, fit)
            for path, fit in fits
            if wanted.fit(Subject.of(path.rpartition("/")[2])).coverage
        ]
        return leaders(named, tie=0.02) if wanted.needs else []

    async def select(
        self, context: Context, selector: Selector, among: Sequence[Item] = ()
    ) -> Matches:
        """In the selector's order, but not cut to its count. Raises Unclear."""
        if selector.dates_ruled_out:
            everything = (await self.select(context, selector.wanted(), among)).documents
            selector = dates_in_titles(context, selector, [one.entry.name for one in everything])
        names = [name for test in selector.tests if test.field == "folder" for name in test.values]
        places = {name: await self.folders(context, name) for name in names}
        saying = {
            words: await self._saying(context, selector, words)
            for one in selector.ruled_out
            for words in Branch(list(tests_in(one))).values("detail")
        }

        def rules_out(test: Is) -> Holds:
            at_start = holds_for(context, test, places)
            further = [saying[words] for words in test.values] if test.field == "detail" else []
            return lambda one: any(one.entry.path in some for some in further) or at_start(one)

        ruled_out, phrases = exclusions(selector, rules_out)
        keys = {item.key for item in among}

        def passes(one: Document) -> bool:
            return (not keys or one.entry.path in keys) and not any(out(one) for out in ruled_out)

        parts = [
            await self._match(context, branch, places.get(folder, []), folder, passes)
            for branch in selector.branches()
            for folder in branch.values("folder") or [""]
        ]
        found = less_spared(context, united(parts), phrases)
        # An exception that names some other file is kept to by leaving that file alone.
        anything = Selector(resource=selector.resource)
        unknown = [
            words
            for words in found.unspared
            if not describe(words, context.lexicon).needs
            or not (await self.select(context, anything.having("file", words))).documents
        ]
        best, documents = (in_order(some, selector.order) for some in (found.best, found.documents))
        return replace(found, best=best, documents=documents, unspared=unknown)

    async def _saying(self, context: Context, selector: Selector, words: str) -> set[str]:
        """The paths of the files that have the words anywhere, which a test alone would not see."""
        found = await self.select(context, selector.wanted().having("detail", words))
        return {one.entry.path for one in found.documents}

    async def _unread(
        self, context: Context, where: FileFilter, wanted: Description, holds: Holds, found: Matches
    ) -> Unread:
        fitting = {one.entry.path for one in found.documents}

        def might_fit(entry: Entry) -> bool:
            in_scope = is_in(entry, where) and has_type(entry.name, wanted)
            return in_scope and entry.path not in fitting and holds(Document(entry=entry))

        waiting, skipped = await self._catalog.unread(context.user)
        problems = [one.problem for one in skipped if might_fit(one.entry)]
        named = list(filter(may_hide_words, problems))
        return Unread(sum(map(might_fit, waiting)), len(named), named)

    async def best_answers(
        self, context: Context, documents: list[Document], question: str
    ) -> list[Document]:
        """Those whose text has most of the words of a question."""
        lexicon, words = context.lexicon, describe(question, context.lexicon).words
        scores = [
            max(find_passage(question, text, lexicon).score for text in (one.text, *one.passages))
            for one in await self._catalog.with_passages(context.user, documents, words)
        ]
        return [d for d, score in zip(documents, scores, strict=True) if score == max(scores)]

    async def _match(
        self, context: Context, branch: Branch, folders: list[str], folder: str, passes: Holds
    ) -> Matches:
        file, detail, when = (" ".join(branch.values(name)) for name in ("file", "detail", "time"))
        window = common_fields.window(context, when)
        sizes = [holds_for(context, test, {}) for test in branch.tests if test.field == "size"]

        def holds(document: Document) -> bool:
            return passes(document) and all(test(document) for test in sizes)

        # A time beside a name may be part of it, as in "the March report".
        dated = window and window.grain != "range" and describe(file, context.lexicon).needs
        loose = ["" if window and not dated else when, "" if len(folders) == 1 else folder]
        words = "，".join(filter(None, [file, detail, *loose]))
        wanted = describe(words, context.lexicon, context.now)
        where = FileFilter(under=folders[0] if len(folders) == 1 else "")
        if window and not dated:
            where = replace(where, since=window.since, until=window.until)
        if where.under and is_a_classifier(wanted):
            wanted = replace(wanted, needs=(), words=())
        found = await self._rank(context, where, wanted, file, holds)
        if wanted.needs and not (found.documents and is_called(found.documents[0], file)):
            found = replace(found, unread=await self._unread(context, where, wanted, holds, found))
        if found.documents or found.likely or (where == FileFilter() and not dated):
            return found
        bare = describe(f"{file}，{detail}", context.lexicon, context.now)
        elsewhere = (
            await self._rank(context, FileFilter(), bare, file, holds) if bare.needs else found
        )
        if window and window.vague and elsewhere.documents:
            return elsewhere
        return replace(found, near=elsewhere.best[:3] or found.near)

    async def answering(self, context: Context, words: str, folder: str) -> list[Document]:
        """The file that has most of the words of a question, when no description fitted."""
        wanted = describe(words, context.lexicon)
        folders = await self.folders(context, folder) if folder else []
        where = FileFilter(under=folders[0] if len(folders) == 1 else "")
        found = await self._catalog.search(context.user, where, wanted.words, 5)
        fits = self._fits(context, wanted, found.items)
        personal = wanted.asks_for(context.lexicon.personal)
        return best_guess([(one, fit) for one, fit in fits if not (personal and fit.barred)])

    async def _rank(
        self, context: Context, where: FileFilter, wanted: Description, name: str, holds: Holds
    ) -> Matches:
        user = context.user
        if not wanted.needs:
            complete = (await self._catalog.search(user, where, limit=0)).complete
            entries = (one for one in await self._catalog.entries(user) if is_in(one, where))
            listed = (Document(entry=one) for one in entries if has_type(one.name, wanted))
            if context.lexicon.mentions("screenshots", name):  # not every picture is one
                listed = (
                    d for d in listed if context.lexicon.mentions("screenshots", d.entry.path)
                )
            everything = in_order(list(filter(holds, listed)), "latest")
            return Matches(everything, everything, complete=complete)
        limit = _FIRST_RANKED
        while True:  # down the index's ranking, for as long as files at the far end still fit
            found = await self._catalog.search(user, where, wanted.words, limit)
            far_end = found.items[limit // 2 :] if len(found.items) == limit else []
            if not any(fit.full for _, fit in self._fits(context, wanted, far_end)):
                break
            limit *= 4
        documents = list(filter(holds, found.items))
        if exact := [document for document in documents if is_called(document, name)]:
            return Matches(exact, exact, complete=found.complete)
        fits = self._fits(context, wanted, documents)
        if not leaders(fits) or wanted.asks_for(context.lexicon.personal):
            # Neither a mistyped word nor what a picture shows is in the index.
            more = await self._catalog.search(user, where, limit=MOST_FILES)
            seen = {document.entry.path for document in documents}
            fits += self._fits(
                context, wanted, [d for d in more.items if d.entry.path not in seen and holds(d)]
            )
        of_type = [(d, fit) for d, fit in fits if has_type(d.entry.name, wanted)]
        if leaders(of_type) or not all(kind.loose for kind in wanted.types):
            fits, others = of_type, fits
        else:
            others = fits
        if best := leaders(fits):
            full = sorted((pair for pair in fits if pair[1].full), key=lambda pair: -pair[1].score)
            if wanted.asks_for(context.lexicon.personal):
                best = [d for d in best if bears(d, user.name)] or best
            return Matches([d for d, _ in full], best, complete=found.complete)
        likely = await self._likely(context, where, wanted, of_type or fits)
        near = likely or leaders(others) or runners_up(others)
        return Matches(likely=likely, near=near, complete=found.complete)

    def _fits(
        self, context: Context, wanted: Description, documents: list[Document]
    ) -> list[tuple[Document, Fit]]:
        personal = wanted.asks_for(context.lexicon.personal)
        fits = []
        for document in documents:
            subject = as_subject(document, context.lexicon)
            if wanted.asks_for(context.lexicon.relatives):
                subject = _with_kinship(context, document, subject)
            fit = wanted.fit(subject)
            if not (fit.full or personal):  # a long text only mentions an identity paper
                fit, _ = wanted.fit_with(subject, document.passages)
            foreign = personal and fit.full and is_anothers(context, document, wanted)
            fits.append((document, replace(fit, barred=True) if foreign else fit))
        return fits

    async def _likely(
        self,
        context: Context,
        where: FileFilter,
        wanted: Description,
        fits: list[tuple[Document, Fit]],
    ) -> list[Document]:
        """A file that has most of the words and, of all files, is also nearest in meaning."""
        ranked = sorted(fits, key=lambda pair: -pair[1].score)
        if not ranked or ranked[0][1].barred or wanted.asks_for(context.lexicon.personal):
            return []
        (document, lead), *others = ranked
        if lead.coverage < 0.5 or any(fit.score > lead.score - 0.1 for _, fit in others):
            return []
        if lead.coverage >= 0.75:
            return [document]
        similar = await self._catalog.similar(context.user, wanted.words[0], where, 2)
        nearest = clear_nearest(similar, _BY_MEANING)
        return [document] if nearest and nearest.entry.path == document.entry.path else []


def _with_kinship(context: Context, document: Document, subject: Subject) -> Subject:
    """A paper in a contact's name is also "mum's", if that is what the user calls them."""
    remembered = [(m.text, person) for m in context.memories for person in m.people]
    aliases = [alias for alias, person in remembered if bears(document, person.name)]
    aliases += [alias for person in named_in(context, face(document)) for alias in person.aliases]
    return replace(subject, place=subject.place + key(" ".join(aliases)))


def with_order(context: Context, selector: Selector) -> Selector:
    """A word such as "latest" may be among those that describe a file."""
    said = describe(" ".join(selector.values("file", "detail")), context.lexicon).order
    if selector.order or not said:
        return selector
    return selector.but(order="latest" if said == "newest" else "oldest", every=False)


def is_a_classifier(wanted: Description) -> bool:
    """Whether the words say no more than 表 or 图 does."""
    return all(len(need.said.strip()) == 1 and not need.strict for need in wanted.needs)
