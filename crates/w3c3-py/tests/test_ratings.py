"""Fitting, evaluation and the studies, on made-up norms."""

import numpy as np
import pandas as pd
import pytest
import w3c3


def columns(frame):
    return frame["first"], frame["second"], frame["rating"]


@pytest.fixture
def norms(rated, tmp_path):
    """The publishers' layouts, filled from `rated`."""

    def write(name, header, rows, sep="\t"):
        pd.DataFrame(rows, columns=header).to_csv(tmp_path / name, sep=sep, index=False)

    shares = rated.assign(rating=rated.rating / 100).to_numpy()
    features = [
        (word, str(topic), 5 + topic) for word in rated["first"] for topic in [len(word), 0]
    ]
    write("combined.tab", ["Word 1", "Word 2", "Human (mean)"], rated.to_numpy())
    write("CONCS_FEATS_concstats_brm.txt", ["Concept", "Feature", "Prod_Freq"], features)
    for part, letters in enumerate(["A-B", "C", "D-F", "G-K", "L-O", "P-R", "S", "T-Z"]):
        write(f"Cue_Target_Pairs.{letters}", ["CUE", "TARGET", "FSG"], shares[part::8], sep=",")
    write("roediger2001_associates.tsv", ["lure", "associate", "bas"], shares)
    return tmp_path


def test_a_fit_is_least_squares(index, rated, fit):
    scores = pd.DataFrame(index.pairs(rated["first"], rated["second"])).fillna(0)
    design = scores[["coals", "esa", "wlm"]].assign(intercept=1.0)
    solution = np.linalg.lstsq(design, rated.rating, rcond=None)[0]
    estimates = [*fit.regression["coefficients"], fit.regression["intercept"]]
    assert [estimate["b"] for estimate in estimates] == pytest.approx(solution)
    assert fit.in_sample["pearson"] > fit.held_out["pearson"] > 0
    assert fit.covered == len(rated)
    assert index.fit(*columns(rated), scale="ranks").regression["scale"] == "ranks"


def test_weights_are_saved_and_tied_to_their_index(index, dump, fit, tmp_path):
    fit.weights.save(tmp_path / "weights.json")
    weights = w3c3.Weights.load(tmp_path / "weights.json")
    assert w3c3.Index(index.path, weights).combination == fit.weights
    with pytest.raises(ValueError, match="fitted on"):
        w3c3.build(dump, tmp_path / "paper.w3c3", preset="paper").with_combination(weights)
    with pytest.raises(FileNotFoundError):
        w3c3.Weights.load(tmp_path / "absent.json")


def test_incomplete_rows_are_left_out_with_a_warning(index, rated, fit):
    gaps = pd.DataFrame({"first": ["cat", None], "second": "dog", "rating": [None, 3]})
    with pytest.warns(UserWarning, match="left out 2 row"):
        assert index.fit(*columns(pd.concat([gaps, rated]))).weights == fit.weights


def test_ratings_are_read_from_a_spreadsheet_export(rated, tmp_path):
    path = tmp_path / "ratings.csv"
    rated.assign(other=1.5).to_csv(path, sep=";", decimal=",", encoding="utf-16", index=False)
    first, second, ratings = w3c3.read_ratings(path, columns=["second", 1], rating="rating")
    assert (second, first, ratings.tolist()) == tuple(map(list, columns(rated)))


def test_an_ambiguous_file_names_the_keyword_that_settles_it(tmp_path):
    (path := tmp_path / "ratings.csv").write_text("owl,barn,6,5\n")
    with pytest.raises(ValueError, match="choose with `rating`"):
        w3c3.read_ratings(path)


def test_an_evaluation_agrees_with_pandas(index, rated, tmp_path):
    index.coals.export_vectors(tmp_path / "exported.txt")
    report = index.evaluate(*columns(rated), vectors=[tmp_path / "exported.txt"])
    rho = {o["model"]: o["all"]["spearman"]["value"] for o in report.results["outcomes"]}
    items = pd.DataFrame(report.items)
    assert rho["W3C3"] == pytest.approx(items.W3C3.rank().corr(items.rating.rank()))
    assert list(rho.values())[-1] == pytest.approx(rho["COALS"], abs=0.01)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_each_study_gives_text_tables_and_a_page(index, norms, number):
    report = index.study(number, norms)
    assert str(report).startswith(f"Study {number}")
    assert all(title in str(report) for title in report.tables)
    assert "COALS" in pd.DataFrame(next(iter(report.tables.values()))).to_numpy()
    assert len(pd.DataFrame(report.items)) > 5
    assert index.info()["fingerprint"] in report.html


def test_a_study_needs_its_norms(index, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"combined\.tab"):
        index.study(1, tmp_path)
    with pytest.raises(ValueError, match="1, 2, 3 or 4"):
        index.study(5, tmp_path)
