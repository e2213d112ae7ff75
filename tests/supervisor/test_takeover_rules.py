import pytest
from pydantic import ValidationError

from mishu.clock import system_clock
from mishu.config.takeover import Rule
from mishu.skills.gateway import Preview
from mishu.skills.outcomes import Proposal
from mishu.supervisor.takeover.rules import holding

OURS = {"outside": ["Corp.example", "+86"]}


@pytest.mark.parametrize(
    ("rule", "recipients", "is_held"),
    [
        (OURS, ["A@CORP.example", "b@hr.corp.example", "+8613900000001"], False),
        (OURS, [], False),
        (OURS, ["a@corp.example", "b@notcorp.example"], True),
        (OURS, ["a@corp.example.net"], True),
        (OURS, ['"a@corp.example"@other.example'], True),
        (OURS, ["+86@other.example"], True),
        ({"skills": ["mail.*"]}, [], True),
        ({"skills": ["sms.send"], **OURS}, ["a@other.example"], False),
        ({"more_recipients_than": 1}, ["a@corp.example"], False),
        ({"more_recipients_than": 0}, ["a@corp.example"], True),
        ({"mentions": ["工资"]}, [], True),
        ({"mentions": ["SECRET"]}, [], True),
        ({"mentions": ["合同"]}, [], False),
    ],
)
def test_a_rule_holds_what_meets_all_its_conditions(rule, recipients, is_held):
    proposal = Proposal(
        title="Mail",
        fields=[("Attachments", "工資表.xlsx")],
        words="top secret",
        question="Send it?",
        action={},
        recipients=recipients,
    )
    preview = Preview(id="p", skill="mail.send", expires=system_clock(), proposal=proposal)
    assert bool(holding([Rule(name="r", **rule)], preview)) == is_held


@pytest.mark.parametrize("rule", [{}, {"outside": ["@corp.example"]}, {"mentions": [" "]}])
def test_a_rule_that_says_nothing_clear_is_refused(rule):
    with pytest.raises(ValidationError):
        Rule(name="r", **rule)
