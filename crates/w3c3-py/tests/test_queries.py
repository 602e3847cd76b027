import doctest
import json

import numpy as np
import pandas as pd
import pytest
import w3c3
from gensim.models import KeyedVectors
from w3c3 import Term

WORDS = ["tiger", "lion", "piano", "violin"]


def test_the_module_docstring_runs():
    failed, attempted = doctest.testmod(w3c3)
    assert failed == 0 < attempted


def test_relatedness_holds_what_each_scorer_gives(index, scorer):
    near, far = (index.relatedness("tiger", other) for other in ["lion", "piano"])
    assert getattr(near, scorer.measure) == scorer.score("tiger", "lion")
    assert getattr(near, scorer.measure) > getattr(far, scorer.measure)
    assert near.note == ""


def test_absent_scores_are_none_with_a_reason(index):
    unknown = w3c3.Relatedness(None, None, None, None, '"zzyzx" is unknown')
    assert index.relatedness("tiger", "zzyzx") == unknown
    assert index.relatedness("tiger", None).w3c3 is None


def test_long_texts_are_scored(index):
    text = "The tiger and the lion hunt their prey. " * 50
    assert index.relatedness(text, "cat").w3c3 > index.relatedness(text, "piano").w3c3


@pytest.mark.parametrize(
    "column",
    [
        list,
        tuple,
        iter,
        np.array,
        lambda words: np.array(words, dtype=object),
        pd.Index,
        lambda words: pd.Series(words, index=[9, 3, 7, 1]),
        lambda words: pd.Series(words, dtype="category"),
    ],
)
def test_any_column_gives_the_single_scores(scorer, column):
    single = [[scorer.score(a, b) for b in WORDS] for a in WORDS]
    assert scorer.matrix(column(WORDS)) == pytest.approx(np.array(single), abs=1e-5)
    assert scorer.against("tiger", column(WORDS)).tolist() == single[0]
    assert scorer.pairs(column(WORDS), column(["lion"] * 4)).tolist() == single[1]


@pytest.mark.parametrize("missing", [None, float("nan"), np.float32("nan"), pd.NA, "", "zzyzx"])
def test_missing_cells_give_nan(scorer, missing):
    column = ["lion", missing]
    assert np.isnan(scorer.pairs(column, ["cat", "cat"])).tolist() == [False, True]
    assert np.isnan(scorer.matrix(["cat"], column)).tolist() == [[False, True]]


def test_empty_columns_give_empty_arrays(scorer):
    assert scorer.pairs([], []).shape == (0,)
    assert scorer.matrix([], WORDS).shape == (0, 4)


def test_pairs_drop_into_a_data_frame(index):
    frame = pd.DataFrame({"a": ["tiger", None, "zzyzx"], "b": ["lion"] * 3}, index=[5, 3, 1])
    frame = frame.assign(**index.pairs(frame.a, frame.b, notes=True))
    assert list(frame) == ["a", "b", "coals", "esa", "wlm", "w3c3", "note"]
    assert frame.w3c3[5] == index.relatedness("tiger", "lion").w3c3
    assert frame.w3c3.isna().tolist() == [False, True, True]
    assert frame.note[1] == '"zzyzx" is unknown'


@pytest.mark.parametrize("bad", ["tiger", b"tiger", [1984], 7, pd.DataFrame({"tiger": ["cat"]})])
def test_what_is_no_column_of_terms_is_refused(index, bad):
    with pytest.raises(TypeError):
        index.coals.matrix(bad)


def test_bad_values_are_refused(index):
    with pytest.raises(ValueError, match="differ in length: 4 and 1"):
        index.pairs(WORDS, ["cat"])
    with pytest.raises(ValueError, match="coals, esa, wlm, w3c3"):
        w3c3.Scorer(index, "lsa")
    with pytest.raises(ValueError, match="gist"):
        index.w3c3.list_score(WORDS, "cat", "sum")


def test_neighbors_keep_to_their_limits(index, scorer):
    hits = scorer.neighbors("tiger", 3)
    assert len(hits) == 3
    assert hits == [(word, pytest.approx(scorer.score("tiger", word))) for word, _ in hits]
    among = scorer.neighbors("tiger", among=pd.Series(["piano", None, "lion", "tigers"]))
    assert [word for word, _ in among] == ["lion", "piano"]
    limited = scorer.neighbors("tiger", min_count=10, max_count=20)
    assert limited and all(10 <= index.count(word) <= 20 for word, _ in limited)


def test_a_search_from_an_unknown_word_suggests_spellings(index):
    with pytest.raises(w3c3.AbsentError, match="did you mean") as caught:
        index.w3c3.neighbors("violim")
    assert (caught.value.term, caught.value.reason) == ("violim", "unknown")
    assert caught.value.suggestions == index.spellings("violim")
    assert "violin" in caught.value.suggestions


def test_association_and_word_lists(index):
    scorer, choices = index.w3c3, ["guitar", "cat"]
    assert scorer.associate("tiger", among=choices)[0][0] == "cat"
    assert scorer.associate(["piano", "violin"], among=choices)[0][0] == "guitar"
    assert scorer.association(["piano", "tiger", "violin"], choices).argmax(1).tolist() == [0, 1, 0]
    assert [word for word, _ in scorer.list_for("cat", 2, among=WORDS)] in (WORDS[:2], WORDS[1::-1])
    for mode in ["gist", "gist_in_links", "gist_out_links", "activation"]:
        cat, guitar = (scorer.list_score(WORDS[:2], lure, mode) for lure in ["cat", "guitar"])
        assert cat > guitar


def test_context_and_titles_choose_senses(index):
    assert index.senses(Term("bank", near="river"))[0]["title"] == "River bank"
    assert index.senses(Term("bank", near="money"))[0]["title"] == "Bank"
    cars = Term("Jaguar Cars", article=True)
    assert np.diff(index.wlm.against("tiger", [cars, "jaguar"])) > 0
    assert eval(repr(cars)) == cars


def test_explain_names_articles_and_senses(index):
    why = index.explain("jaguar", "car", k=3)
    assert why["links"]["senses"][0] == "Jaguar Cars"
    assert "Jaguar Cars" in [article["name"] for article in why["articles"]]
    assert len(why["contexts"]) == 3


def test_percentiles(scorer):
    low, high, missing = scorer.percentiles([-1, scorer.score("tiger", "tiger"), None])
    assert low == 0 and high > 95 and np.isnan(missing)


def test_gensim_reads_the_export_and_agrees(index, tmp_path):
    count = index.coals.export_vectors(tmp_path / "coals.txt")
    vectors = KeyedVectors.load_word2vec_format(tmp_path / "coals.txt")
    assert len(vectors) == count
    expected = index.coals.score("tiger", "lion")
    assert vectors.similarity("tiger", "lion") == pytest.approx(expected, abs=1e-3)
    assert vectors["tiger"] == pytest.approx(index.coals.vector("tiger"), abs=1e-4)


def test_products_of_vectors_are_scores(index):
    words, rows = index.coals.vectors()
    assert rows.shape == (len(words), index.info()["coals_dimensions"])
    assert rows[5] == pytest.approx(index.coals.vector(words[5]), abs=1e-5)
    assert rows[5] @ rows[6] == pytest.approx(index.coals.score(words[5], words[6]), abs=1e-5)
    assert index.coals.vector("zzyzx") is None


def test_concept_vectors_are_what_is_exported(index, tmp_path):
    assert index.export_concept_vectors(tmp_path / "esa.jsonl", limit=1) == 1
    line = json.loads((tmp_path / "esa.jsonl").read_text(encoding="utf-8"))
    assert index.concept_vector(line["word"]) == pytest.approx(dict(line["articles"]))


def test_a_failed_export_spares_the_file(index, tmp_path):
    (path := tmp_path / "kept.txt").write_text("kept")
    with pytest.raises(ValueError, match="no dense vectors"):
        index.wlm.export_vectors(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["kept"]
    with pytest.raises(FileExistsError):
        index.coals.export_vectors(index.path)


def test_an_export_spares_a_corpus(index, dump, tmp_path):
    w3c3.ingest(dump, corpus := tmp_path / "toy.corpus")
    with pytest.raises(FileExistsError):
        index.coals.export_vectors(corpus)
