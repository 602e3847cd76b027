import json
import signal

import pytest
import w3c3


def test_a_corpus_gives_the_scores_of_its_dump(index, dump, tmp_path):
    summary = w3c3.ingest([str(dump)], tmp_path / "toy.corpus")
    again = w3c3.build(tmp_path / "toy.corpus", tmp_path / "toy.w3c3", threads=1, memory=1 << 30)
    assert again.info()["corpus"] == summary
    assert again.relatedness("tiger", "lion") == index.relatedness("tiger", "lion")


def test_extracted_articles_build_again(index, dump, tmp_path):
    w3c3.extract(dump, articles := tmp_path / "articles.jsonl")
    lines = articles.read_text(encoding="utf-8").splitlines()
    assert "Tiger" in [json.loads(line)["title"] for line in lines]
    corpus = w3c3.build(articles, tmp_path / "toy.w3c3", language="de").info()["corpus"]
    assert (corpus["articles"], corpus["language"]) == (len(lines), "de")


def test_params_change_a_preset(dump, tmp_path):
    path = tmp_path / "toy.w3c3"
    index = w3c3.build(dump, path, preset="paper", params={"coals": {"dimensions": 20}})
    assert (index.coals.vector("tiger").shape, index.combination) == ((20,), "mean")
    for params in [{"coals": {"dimension": 20}}, {"coals": {"window": 0}}, {"coals": 3}]:
        with pytest.raises(ValueError, match="param"):
            w3c3.build(dump, path, params=params)


def test_progress_counts_up_through_each_stage(dump, tmp_path):
    calls = []
    w3c3.build(dump, tmp_path / "toy.w3c3", progress=lambda *call: calls.append(call))
    size = dump.stat().st_size
    reading = [(done, total) for stage, done, total in calls if stage == "Reading"]
    assert reading == sorted(reading) and reading[-1] == (size, size)
    assert all(total is None or done <= total for _, done, total in calls)
    assert len({stage for stage, _, _ in calls}) > 5


@pytest.mark.filterwarnings("ignore:resuming")
def test_ctrl_c_stops_a_build_and_spares_the_old_index(dump, tmp_path):
    path = tmp_path / "toy.w3c3"
    w3c3.build(dump, path, preset="paper")
    with pytest.raises(KeyboardInterrupt):
        w3c3.build(dump, path, progress=lambda *_: signal.raise_signal(signal.SIGINT))
    assert w3c3.Index(path).info()["preset"] == "paper"
    assert w3c3.build(dump, path).info()["preset"] == "default"


def test_a_callback_may_stop_a_build_which_then_resumes(index, dump, tmp_path):
    def stop_at_coals(stage, done, total):
        if stage.startswith("COALS"):
            raise TimeoutError

    with pytest.raises(TimeoutError):
        w3c3.build(dump, tmp_path / "toy.w3c3", progress=stop_at_coals)
    with pytest.warns(UserWarning, match="resuming"):
        resumed = w3c3.build(dump, tmp_path / "toy.w3c3")
    assert resumed.info() == index.info()


def test_errors_are_ordinary_exceptions(dump, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.w3c3"):
        w3c3.Index(tmp_path / "absent.w3c3")
    with pytest.raises(FileNotFoundError, match=r"absent\.xml"):
        w3c3.build(tmp_path / "absent.xml", tmp_path / "toy.w3c3")
    with pytest.raises(ValueError, match="expected a w3c3 index"):
        w3c3.Index(dump)
    with pytest.raises(FileExistsError):
        w3c3.build(dump, dump)
    with pytest.raises(FileExistsError):
        w3c3.extract(dump, dump)
    with pytest.raises(MemoryError):
        w3c3.build(dump, tmp_path / "toy.w3c3", memory=1000)


def test_verify_notices_a_changed_byte(index, tmp_path):
    content = bytearray(index.path.read_bytes())
    content[len(content) // 2] ^= 1
    (tmp_path / "damaged.w3c3").write_bytes(content)
    index.verify()
    with pytest.raises(ValueError, match="damaged"):
        w3c3.Index(tmp_path / "damaged.w3c3").verify()
