"""From the corpus to a folder that the tagger can run, starting from the last weights."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from mishu.intent.markup import Example, is_held
from mishu.intent.parsers.neural.card import SHIPPED, Card
from mishu.intent.parsers.neural.familiarity import familiar_terms
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.training.augment import Sample
from mishu.intent.training.dataset import encode, split, to_row
from mishu.intent.training.export import export
from mishu.intent.training.fit import Report, calibrate, fit
from mishu.intent.training.network import Network
from mishu.intent.training.scoring import score
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.encoder import Encoder

_VARIANTS, _VARIANTS_AFRESH = 1, 3
_WEIGHTS = "weights.safetensors"
#: Operators that can go with any request, whether or not the corpus shows them with it.
_ANYWHERE = ("unmet", "whenever", "repeat", "else", "after")
_SELECTING = ("time", "size", "count", "except", "every", "latest", "oldest", "largest", "smallest")


def train(
    extra: Sequence[Example],
    encoder: Encoder,
    out: Path,
    seed: int,
    report: Report,
    start: Path = SHIPPED,
    holds: Callable[[Example], bool] = is_held,
) -> None:
    began = time.monotonic()
    is_warm = Path(Card.load(start).encoder).name == Path(encoder.name).name
    learnt, held = split(extra, _VARIANTS if is_warm else _VARIANTS_AFRESH, seed, holds)
    report(f"Encoding {len(learnt):,} sentences")
    torch.manual_seed(seed)
    network = Network(new_card(learnt, encoder.name), encoder.bert)
    if is_warm:
        start_from(network, start)
    rows, held_rows = ([to_row(one, network.card) for one in part] for part in (learnt, held))
    encode(rows + held_rows, encoder)
    fit(network, rows, seed, report)
    calibrate(network, held_rows)
    save(network, encoder, out)
    report(f"Trained in {(time.monotonic() - began) / 60:.0f} minutes")
    for name, used in (("With the encoder", encoder), ("On words alone", None)):
        report(f"{name}: {score(Tagger(out, used).read, held)}")


def new_card(samples: Sequence[Sample], encoder: str) -> Card:
    words = vocabulary()
    allowed: dict[str, set[str]] = defaultdict(set)
    for clause in (clause for sample in samples for clause in sample.example.clauses):
        allowed[clause.skill] |= clause.slots
    for skill, traits in words.skills.items():
        if not acts.is_talk(skill):
            allowed[skill] |= set(_ANYWHERE)
        if traits.of:
            allowed[skill] |= {*words.resources[traits.of].fields, *_SELECTING}
    return Card(
        encoder=encoder,
        contexts=words.contexts,
        skills=list(words.skills),
        slots=list(words.slots),
        allowed={skill: sorted(slots) for skill, slots in sorted(allowed.items())},
        familiar=familiar_terms(sample.example for sample in samples),
    )


def start_from(network: Network, folder: Path) -> None:
    """Take over earlier weights. Labels are matched by name, so that new ones can be added."""
    old, new = Card.load(folder), network.card
    labelled = {
        "contexts.": (old.contexts, new.contexts),
        "skill.": (old.skills, new.skills),
        "given.": (old.skills, new.skills),
        "slot.2.": (_tag_names(old), _tag_names(new)),
    }
    weights = network.state_dict()
    for name, values in load_file(folder / _WEIGHTS).items():
        labels = next((both for part, both in labelled.items() if name.startswith(part)), None)
        if not labels:
            weights[name].copy_(values)
            continue
        weights[name][:] = values.float().mean(dim=0)  # a new label starts as unlikely as the rest
        for at, label in enumerate(labels[0]):
            if label in labels[1]:
                weights[name][labels[1].index(label)] = values[at]


def _tag_names(card: Card) -> list[str]:
    return ["", *(f"{part} {slot}" for slot in card.slots for part in ("begins", "goes on"))]


def save(network: Network, encoder: Encoder, folder: Path) -> None:
    """The weights are only for the next training to start from."""
    folder.mkdir(parents=True, exist_ok=True)
    save_file({name: one.half() for name, one in network.state_dict().items()}, folder / _WEIGHTS)
    (folder / "card.json").write_text(network.card.model_dump_json() + "\n", encoding="utf-8")
    export(network, encoder.bert, folder)
