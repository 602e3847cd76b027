"""One index across pickles, threads and processes."""

import multiprocessing
import os
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import w3c3

WORDS = ["tiger", "lion", "piano", "violin"]
# Only to turn a deadlock into a failure.
PATIENCE = 120


def copy(value):
    return pickle.loads(pickle.dumps(value))


def test_a_pickle_keeps_the_combination(index, fit):
    scores = set()
    for combination in ["calibrated", "mean", fit.weights]:
        combined = index.with_combination(combination)
        assert copy(combined).combination == combination
        assert copy(combined.w3c3).score("cat", "lion") == combined.w3c3.score("cat", "lion")
        scores.add(combined.w3c3.score("cat", "lion"))
    assert len(scores) == 3


def test_a_pickle_holds_the_absolute_path(index, tmp_path, monkeypatch):
    monkeypatch.chdir(index.path.parent)
    pickled = pickle.dumps(w3c3.Index(index.path.name))
    monkeypatch.chdir(tmp_path)
    assert pickle.loads(pickled).path.samefile(index.path)
    assert len(pickled) < 1000


def test_the_demo_refuses_to_pickle():
    with pytest.raises(TypeError, match="no file"):
        pickle.dumps(w3c3.demo())


@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_work_after_the_parent_has_used_threads(index, dump, tmp_path, method):
    terms = [*WORDS, w3c3.Term("bank", near="river")]
    calls = [index.w3c3.neighbors, partial(index.relatedness, "cat"), index.senses]
    expected = [list(map(call, terms)) for call in calls]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert [pool.map_async(call, terms).get(PATIENCE) for call in calls] == expected
        built = pool.apply_async(w3c3.build, (dump, tmp_path / "toy.w3c3")).get(PATIENCE)
        with pytest.raises(w3c3.AbsentError) as caught:
            pool.apply_async(index.senses, ["violim"]).get(PATIENCE)
    assert built.info() == index.info()
    assert "violin" in caught.value.suggestions


def test_threads_share_an_index(index):
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(index.w3c3.neighbors, WORDS * 10))
    assert found == list(map(index.w3c3.neighbors, WORDS * 10))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_long_calls_release_the_gil(tmp_path):
    """The call can end only if the writer, a Python thread, runs during it."""
    os.mkfifo(pipe := tmp_path / "ratings.csv")
    threading.Thread(target=pipe.write_text, args=["cat,dog,7\ncat,car,1\n"], daemon=True).start()
    assert w3c3.read_ratings(pipe)[1] == ["dog", "car"]
