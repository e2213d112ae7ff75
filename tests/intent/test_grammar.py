from contextlib import suppress

import pytest

from mishu.intent.compiler import Unsupported, compile_plan
from mishu.intent.markup import LANGUAGES, examples_of
from mishu.intent.parsers.neural.filters import with_checked_filters
from mishu.intent.plan import PlanError
from mishu.intent.request import At, Each, If, Then, Whenever
from mishu.intent.training.dataset import NOW
from mishu.skills import acts
from mishu.skills.echo import echo
from mishu.skills.wording import Wording
from tests.support.desk import clauses_of
from tests.support.planning import GRAMMAR, REGISTRY


def start(markup):
    return GRAMMAR.start(clauses_of(markup))


def tasks(markup):
    return compile_plan(start(markup), REGISTRY).tasks


def selected(task):
    return [echo(Wording("en", NOW), step.selector) for step in task.steps if step.selector]


@pytest.mark.parametrize(
    ("markup", "echoes"),
    [
        ("<mail.search>[unread](unread) mail, not from [Omar](!from)", ["unread · not from Omar"]),
        ("<mail.search>from [Omar](from) or [Nina](from)", ["from Omar or Nina"]),
        ("<mail.search>[unread](unread) or [starred](starred) ones", ["unread or flagged"]),
        ("<mail.search>not [Omar](!from)'s from [May](!time)", ["not from Omar May"]),
        ("<mail.search>not [Omar](!from)'s or [May](!time)'s", ["not from Omar · not May"]),
        ("<mail.search>the [three](count) [oldest](oldest)", ["oldest · three"]),
        ("<mail.search>with [over two attachments](attached)", ["over two attachments"]),
        (
            "<mail.delete>delete [Omar](from)'s [quote](topic) and [Nina](from)'s [memo](topic)",
            ["from Omar · about quote", "from Nina · about memo"],
        ),
        (
            "<mail.reply>answer [today](time)'s [audit](topic) with [May](time)'s [ledger](file)",
            ["today · about audit", "ledger · May"],
        ),
        (
            "<mail.send>send the [map](file) to [whoever](whoever) asked about [parking](topic)",
            ["about parking", "map"],
        ),
    ],
)
def test_slots_become_selectors(markup, echoes):
    assert selected(tasks(markup)[0]) == echoes


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        ("<sms.send>text [Omar](to) and [Nina](to) [hi](body) [separately](each)", Each),
        ("<sms.send>text [Omar](to) [hi](body) [at 5pm](send_at)", At),
        ("<mail.move>[from now on](whenever) [archive](archive) [Omar](from)'s", Whenever),
        ("<mail.search>[if](if) [Omar](from) wrote, <mail.mark>[flag](flag) [it](ref)", If),
        ("<sms.send>text [Nina](to) [go](body) <mail.search>[if](if) [Omar](from) wrote", If),
        ("<drive.rename>call the [map](file) [old](name), <drive.move>put it in [Tax](dest)", Then),
    ],
)
def test_operators_shape_the_request(markup, kind):
    assert isinstance(start(markup).request, kind)
    assert not start(markup).unused


@pytest.mark.parametrize(
    ("markup", "why"),
    [
        ("<drive.delete>[from now on](whenever) delete [scans](file)", "no_such_rule"),
        (
            "<sms.send>[always](whenever) text [whoever](whoever) sends [bids](topic)",
            "no_such_rule",
        ),
        ("<drive.delete>delete the [scans](file) [every Friday](repeat)", "no_repeats"),
        (
            "<mail.summarize>sum up [unread](unread) mail [daily](repeat) "
            "<sms.send>and text [it](result) to [Omar](to)",
            "one_repeats",
        ),
        ("<chat.other>[if](if) it rains, <sms.send>text [Omar](to) [stay](body)", "cannot_check"),
        ("<drive.delete>delete the [map](file) [tomorrow](send_at)", "only_now"),
    ],
)
def test_what_cannot_be_done_is_not_turned_into_something_else(markup, why):
    with pytest.raises(Unsupported) as caught:
        tasks(markup)
    assert caught.value.why == why


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("<mail.move>[archive](archive) it all, but not Omar's", "but not Omar's"),
        ("<mail.move>把[不是老周](from)的信[归档](archive)", "把不是老周的信归档"),
        ("<mail.send>mail [Omar](to) the [map](file), [encrypted](unmet)", "encrypted"),
        ("<sms.send>text [Omar](to) [hi](body), subject [x](subject)", "x"),
        ("<mail.send>Email each of [the team](to) [hi](body)", "Email each of the team hi"),
        (
            "<drive.save>存[老周](from)的[附件](attachment)，[存完](after)收好[它](ref)",
            "存完收好它",
        ),
        ("<sms.send>text all but [Omar](!to) [hi](body)", "Omar"),
        ("<sms.send>[下午3点](send_at)重阳节给[老周](to)发[好](body)", "下午3点重阳节给老周发好"),
        ("<mail.search>find [Omar](from)'s mail, <chat.other>and book a cab", "and book a cab"),
    ],
)
def test_words_that_nothing_accounts_for_are_named(markup, words):
    assert words in start(markup).unused


def test_an_otherwise_branch_borrows_what_it_leaves_unsaid():
    test, then, otherwise = tasks(
        "<drive.total>[if](if) [cost](column) in [May](file) is [over 9](amount) "
        "<mail.send>send [it](ref) to [Omar](to) with [fyi](body), "
        "<mail.send>[else](else) to [Nina](to)"
    )
    assert (then.only_if, otherwise.only_if) == ({"t1": True}, {"t1": False})
    assert otherwise.goal.args["body"] == "fyi" and "files" in otherwise.goal.args
    assert test.condition.holds(10) and not test.condition.holds(9)


def test_a_command_after_dictated_words_needs_a_preview():
    _, second = tasks("<sms.send>text [Omar](to) [hi](body), <mail.mark>[flag](flag) [it](ref)")
    assert second.careful


def test_recipients_are_not_steps():
    to = " ".join(f"[p{n}@x.example](to)" for n in range(30))
    plan = compile_plan(start(f"<mail.send>mail {to} [hi](body)"), REGISTRY)
    plan.check(set(REGISTRY.skills), most_steps=24)
    assert len(plan.tasks[0].lookups) == 30


def test_alternatives_that_multiply_are_refused_before_they_are_searched():
    either = "[a](topic) or [b](topic), then maybe something rather like " * 30
    with pytest.raises(PlanError):
        compile_plan(start(f"<mail.search>{either}"), REGISTRY).check(set(REGISTRY.skills), 24)


def test_every_sentence_of_the_corpus_compiles_and_hardly_any_leaves_a_slot_unused():
    examples = [one for language in LANGUAGES for one in examples_of(language)[::4]]
    unused = []
    for clauses in (one.as_parsed() for one in examples if not one.context):
        request = GRAMMAR.start(clauses)
        with suppress(Unsupported):
            compile_plan(request, REGISTRY).check({*REGISTRY.skills, acts.UNDO}, 40)
        slots = {slot.text for one in clauses for slot in one.slots if slot.name != "unmet"}
        unused += slots & set(request.unused)
    assert len(unused) < 10, unused


@pytest.mark.parametrize(
    "markup",
    [
        "<calendar.cancel>[游泳课](event)上不成了，删掉吧",
        "<calendar.add>[周日十点](start)[看牙](event)，记上，别再忘了",
    ],
)
def test_a_reason_with_a_negator_is_not_left_over(markup):
    assert not start(markup).unused


@pytest.mark.parametrize(("chance", "meant"), [(0.25, "mail.reply"), (0.05, None)])
def test_with_nothing_to_answer_a_likely_rival_is_the_request(chance, meant):
    [edit] = clauses_of("<dialog.amend>[answer them all](reply_all)")
    rival = edit.but(skill="mail.reply", confidence=chance)
    found = GRAMMAR.unprompted([edit.but(confidence=0.95 - chance, rivals=[rival])])
    assert (found and found.skill) == meant


def test_a_spoken_correction_in_dictation_is_asked_about():
    [task] = tasks("<sms.send>给[老周](to)发短信[要五箱哦不对六箱](body)")
    assert "哦不对" in task.doubt
    assert not tasks("<sms.send>给[老周](to)发短信[这个数不对](body)")[0].doubt


def test_the_only_folder_of_a_copy_may_be_where_it_goes():
    [task] = tasks("<drive.copy>a copy of the [map](file) in [Tours](folder) too")
    assert [one.goal.skill for one in task.rivals] == ["drive.copy"]


@pytest.mark.parametrize(("chance", "is_kept"), [(0.5, False), (0.9, True)])
def test_one_unsure_character_does_not_split_a_send(chance, is_kept):
    [clause] = clauses_of("<sms.send>给[他们](to)[一](each)块发[到了](body)")
    slots = [slot.model_copy(update={"confidence": chance}) for slot in clause.slots]
    assert with_checked_filters(clause.but(slots=slots), []).has("each") is is_kept
