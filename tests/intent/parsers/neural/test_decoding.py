import numpy as np

from mishu.intent.parsers.neural import decoding


def test_the_short_cut_gives_the_path_that_the_full_search_does(monkeypatch):
    random = np.random.default_rng(1)
    cases = [(random.normal(size=(3, 5)), random.random(3) < [0, 0.3, 0.3]) for _ in range(500)]
    assert sum(decoding._is_lawful(scores.argmax(axis=1), bound) for scores, bound in cases) > 50
    quick = [decoding.best_path(*case) for case in cases]
    monkeypatch.setattr(decoding, "_is_lawful", lambda *_: False)
    assert quick == [decoding.best_path(*case) for case in cases]
