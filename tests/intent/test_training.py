import pytest
import torch

from mishu.intent.entities import Evidence
from mishu.intent.markup import MarkupError, parse
from mishu.intent.parsers.neural.card import SHIPPED
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.training.dataset import encode, split, to_row
from mishu.intent.training.fit import fit
from mishu.intent.training.network import Network
from mishu.intent.training.train import new_card, save, start_from


def test_training_is_seeded_goes_on_from_the_last_weights_and_exports(brain, tmp_path):
    held = split([], variants=0, seed=1)[1]
    card = new_card(held, brain.encoder.name)
    rows = [to_row(sample, card) for sample in held[::60]]
    encode(rows, brain.encoder)
    first, second = networks = [Network(card, brain.encoder.bert) for _ in range(2)]
    for network in networks:
        start_from(network, SHIPPED)
        fit(network, rows, 7, print)
    assert all(map(torch.equal, first.parameters(), second.parameters()))
    save(first, brain.encoder, tmp_path)
    [clause] = Tagger(tmp_path, brain.encoder).read("list my unread mail", "idle", [], Evidence())
    assert (clause.skill, clause.all("unread")) == ("mail.search", ["unread"])


@pytest.mark.parametrize(
    "line", ["no skill", "<mail.sing>x", "<mail.send>[x](nowhere)", "<mail.send>[x"]
)
def test_bad_markup_is_refused(line):
    with pytest.raises(MarkupError):
        parse(line)
