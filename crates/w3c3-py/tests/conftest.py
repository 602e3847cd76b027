import itertools

import pandas as pd
import pytest
import w3c3

TOPICS = [["tiger", "lion", "cat", "dog"], ["piano", "violin", "guitar"], ["bank", "money"]]


@pytest.fixture(scope="session")
def dump(tmp_path_factory):
    path = tmp_path_factory.mktemp("dump") / "encyclopedia.xml"
    path.write_text(w3c3.ENCYCLOPEDIA, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def index(dump):
    return w3c3.build(dump, dump.with_name("toy.w3c3"))


@pytest.fixture(params=["coals", "esa", "wlm", "w3c3"])
def scorer(index, request):
    return getattr(index, request.param)


@pytest.fixture(scope="session")
def rated():
    """Made-up ratings, high within a topic and low across topics."""
    words = [(word, topic) for topic, group in enumerate(TOPICS) for word in group]
    pairs = enumerate(itertools.combinations(words, 2))
    rows = [(a, b, (8 if x == y else 1) + row / 100) for row, ((a, x), (b, y)) in pairs]
    return pd.DataFrame(rows, columns=["first", "second", "rating"])


@pytest.fixture(scope="session")
def fit(index, rated):
    return index.fit(rated["first"], rated["second"], rated["rating"])
