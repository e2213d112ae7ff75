"""The likeliest lawful run of tags."""

import numpy as np
from numpy.typing import NDArray

from mishu.text.encoder import Vectors


def _is_lawful(path: NDArray[np.intp], bound: NDArray[np.bool_]) -> bool:
    before = np.concatenate([[0], path[:-1]])
    goes_on = (path > 0) & (path % 2 == 0)
    own_slot = (before == path) | (before == path - 1)
    free = ~bound | ((path == 0) & (before == 0))
    return bool(np.where(goes_on, own_slot, free).all())


def best_path(scores: Vectors, bound: NDArray[np.bool_]) -> list[int]:
    """Viterbi: a slot goes on only after its own start, and never starts or ends where bound."""
    likeliest = scores.argmax(axis=1)
    if _is_lawful(likeliest, bound):  # it nearly always is, and then nothing can beat it
        return [int(tag) for tag in likeliest]
    tags = np.arange(scores.shape[1])
    goes_on = (tags > 0) & (tags % 2 == 0)
    best = np.where(goes_on, -np.inf, scores[0])
    trail = []
    for row, tied in zip(scores[1:], bound[1:], strict=True):
        source = np.where(goes_on, tags - (best[tags - 1] > best), 0 if tied else best.argmax())
        best = best[source] + np.where(tied & (tags % 2 == 1), -np.inf, row)
        trail.append(source)
    path = [int(best.argmax())]
    for source in reversed(trail):
        path.append(int(source[path[-1]]))
    return path[::-1]
