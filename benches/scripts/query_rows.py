"""Rows that time the Rust library and the Python module, on the same vectors as their peers.

We start from strings, while NumPy and SciPy are handed row numbers.
"""

from collections.abc import Callable
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rows import Race, row
from setting import Pairs, Setting, draw_pairs
from timing import Clock, median_call

PAIRS = 20_000
BATCH = 100_000
SIDE = 2_000
SEARCHES = 20


def each_pair(score: Callable[[str, str], object], pairs: Pairs) -> Clock:
    def work() -> None:
        for a, b in zip(*pairs, strict=True):
            score(a, b)

    return median_call(work)


def agreeing(peer: Callable[[], NDArray[Any]], ours: NDArray[Any]) -> Clock:
    """The peer's clock, once it is seen to compute what we do."""
    np.testing.assert_allclose(peer(), ours, atol=1e-3)
    return median_call(peer)


def row_numbers(rows: dict[str, int], pairs: Pairs) -> NDArray[np.int32]:
    return np.array([[rows[word] for word in column] for column in pairs], np.int32)


@row(floor=15, aim=30)
def coals_pair(setting: Setting) -> Race:
    pairs = draw_pairs(setting.words, PAIRS)
    ours = setting.stopwatch(setting.default.coals, "pairs", pairs)
    peer = each_pair(setting.dense.similarity, pairs)
    return Race("COALS pair", "gensim `similarity`", ours, peer, PAIRS)


@row(floor=1, aim=3)
def w3c3_pair(setting: Setting) -> Race:
    pairs, similarity = draw_pairs(setting.words, PAIRS), setting.dense.similarity
    endless = cycle(zip(*pairs, strict=True))
    ours = setting.stopwatch(setting.default.w3c3, "median-pair", pairs)
    peer = median_call(lambda: similarity(*next(endless)))
    return Race("W3C3 pair, median", "gensim `similarity`", ours, peer)


@row(floor=10, aim=30)
def coals_batch(setting: Setting) -> Race:
    pairs, coals = draw_pairs(setting.words, BATCH), setting.default.coals
    (a, b), table = row_numbers(setting.dense.key_to_index, pairs), setting.dense.vectors

    def cosines(rows: slice) -> NDArray[Any]:
        return np.asarray(np.einsum("ij,ij->i", table[a[rows]], table[b[rows]]))

    peer = agreeing(lambda: setting.on_all_threads(cosines, BATCH), coals.pairs(*pairs))
    ours = setting.stopwatch(coals, "batch", pairs)
    return Race("COALS batch, a pair", "NumPy `einsum` on gathered rows", ours, peer, BATCH)


@row(floor=5, aim=15)
def esa_batch(setting: Setting) -> Race:
    (numbers, table), esa = setting.sparse, setting.paper.esa
    pairs = draw_pairs(list(numbers), PAIRS)
    a, b = row_numbers(numbers, pairs)

    def cosines(rows: slice) -> NDArray[Any]:
        return np.asarray(table[a[rows]].multiply(table[b[rows]]).sum(axis=1))

    peer = agreeing(lambda: setting.on_all_threads(cosines, PAIRS), esa.pairs(*pairs))
    ours = setting.stopwatch(esa, "batch", pairs)
    return Race("Sparse ESA batch, a pair", "SciPy", ours, peer, PAIRS)


@row(floor=2, aim=5)
def esa_matrix(setting: Setting) -> Race:
    (numbers, table), esa = setting.sparse, setting.paper.esa
    pairs = draw_pairs(list(numbers), SIDE)
    a, b = row_numbers(numbers, pairs)

    def cosines() -> NDArray[Any]:
        columns = table[b].T.tocsr()
        return setting.on_all_threads(lambda rows: (table[a[rows]] @ columns).toarray(), SIDE)

    ours, peer = setting.stopwatch(esa, "matrix", pairs), agreeing(cosines, esa.matrix(*pairs))
    return Race(f"Sparse ESA matrix, {SIDE:,}²", "SciPy", ours, peer)


def searching(setting: Setting, prefix: str, ours: Callable[[Pairs], Clock]) -> Race:
    pairs = draw_pairs(setting.words, SEARCHES)
    peer = each_pair(lambda word, _: setting.dense.most_similar(word), pairs)
    work = f"{prefix}COALS top 10 of {len(setting.dense):,} words"
    return Race(work, "gensim `most_similar`", ours(pairs), peer, SEARCHES)


@row(floor=3, aim=10)
def neighbors(setting: Setting) -> Race:
    coals = setting.default.coals
    return searching(setting, "", lambda pairs: setting.stopwatch(coals, "neighbors", pairs))


@row(floor=5)
def python_pair(setting: Setting) -> Race:
    pairs = draw_pairs(setting.words, PAIRS)
    ours = each_pair(setting.default.coals.score, pairs)
    peer = each_pair(setting.dense.similarity, pairs)
    return Race("Python: COALS pair", "gensim `similarity`", ours, peer, PAIRS)


@row(floor=3)
def python_neighbors(setting: Setting) -> Race:
    def search(word: str, _: str) -> object:
        return setting.default.coals.neighbors(word, min_count=0)

    return searching(setting, "Python: ", lambda pairs: each_pair(search, pairs))


def beside_rust(setting: Setting, measure: str) -> Race:
    pairs, scorer = draw_pairs(setting.words, BATCH), getattr(setting.default, measure)
    ours, rust = (
        median_call(lambda: scorer.pairs(*pairs)),
        setting.stopwatch(scorer, "batch", pairs),
    )
    return Race(f"Python: {measure.upper()} batch, a pair", "the Rust library", ours, rust, BATCH)


@row(floor=1 / 1.2)
def python_coals_batch(setting: Setting) -> Race:
    return beside_rust(setting, "coals")


@row(floor=1 / 1.2)
def python_w3c3_batch(setting: Setting) -> Race:
    return beside_rust(setting, "w3c3")
