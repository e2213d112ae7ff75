"""Offer another channel to someone who has no number or no address, and hear the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from mishu.intent.arguments import PERSON
from mishu.intent.clause import Clause
from mishu.intent.plan import Step
from mishu.profiles.directory import Person
from mishu.skills import acts
from mishu.skills.people import person_of
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import talk
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold, runs


class Offer(NamedTuple):
    cue: str
    text: str
    button: str


def offer(turn: Turn, job: Job) -> Offer | None:
    words, goal = vocabulary(), job.task.goal
    step = job.step(job.waiting.step) if job.waiting else None
    if not step or words.found_by(step.skill) != PERSON or goal.skill not in words.channels:
        return None
    if not (job.waiting and (job.asking[1] == "address" or len(job.waiting.candidates) == 1)):
        return None  # nobody has been found yet
    need, people = step.args["need"], _people(turn, job, step)
    lacking = [one for one in people if not (one.phones if need == "phone" else one.emails)]
    others = [one.emails if need == "phone" else one.phones for one in people]
    if not (lacking and all(others)) or goal.args.get("files"):
        return None
    cue = next(one for one in words.channel_cues if words.slot(one).becomes != goal.skill)
    text = turn.say(f"supervisor.no_{need}_offer", to=turn.say.listed((o[0] for o in others), 3))
    return Offer(cue, text, turn.say(f"supervisor.no_{need}_switch"))


def _people(turn: Turn, job: Job, step: Step) -> list[Person]:
    who = step.args.get("who", "")
    if chosen := step.args.get("chosen"):
        return list(map(person_of, job.items(chosen)))
    if turn.base.lexicon.is_pronoun(who):
        return list(map(person_of, turn.conversation.focus.latest(PERSON)))
    match = turn.context.who(who)
    return (
        match.people
        if match.meant == "all" or (match.meant, len(match.people)) == ("one", 1)
        else []
    )


def as_a_switch(turn: Turn, clauses: Sequence[Clause], job: Job) -> Clause | None:
    """With a send open, "mail it then" is no new request, and nor is a yes to the offer."""
    words, lexicon, text = vocabulary(), turn.base.lexicon, turn.message.text
    own = words.traits(job.task.goal.skill)
    if not (own.medium and job.waiting) or job.waiting.topic == "words":
        return None
    offered, cue = offer(turn, job), ""
    for name in words.channel_cues:
        other = words.traits(words.slot(name).becomes)
        if other.medium == own.medium or not lexicon.mentions(other.channel, text):
            continue
        rest = fold(" ".join(lexicon.split_at(other.channel, text)))
        is_bare = not runs(talk.pattern("switching").sub(" ", rest))
        if is_bare or (offered and _is_for_the_same(turn, clauses, job, words.slot(name).becomes)):
            cue = name
    if offered and not job.waiting.candidates and {one.skill for one in clauses} == {acts.YES}:
        cue = offered.cue
    return (
        Clause(skill=acts.AMEND, text=text, reason="another channel").implying(cue) if cue else None
    )


def _is_for_the_same(turn: Turn, clauses: Sequence[Clause], job: Job, skill: str) -> bool:
    """Whether it is a send that has no words of its own, to the person who was asked about."""
    tasks = [one for one in clauses if not acts.is_talk(one.skill)]
    step = job.step(job.waiting.step) if job.waiting else None
    if not (step and len(tasks) == 1 and tasks[0].skill == skill):
        return False
    asked = {one.name for one in _people(turn, job, step)}
    return not tasks[0].without("to", "ref").slots and all(
        turn.base.lexicon.is_pronoun(words)
        or asked & {p.name for p in turn.context.who(words).people}
        for words in tasks[0].all("to")
    )
