from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "ENCYCLOPEDIA",
    "AbsentError",
    "Fit",
    "Index",
    "Relatedness",
    "Report",
    "Scorer",
    "Term",
    "Weights",
    "__version__",
    "build",
    "demo",
    "extract",
    "ingest",
    "read_ratings",
]

_Path: TypeAlias = str | PathLike[str]
_Inputs: TypeAlias = _Path | Sequence[_Path]
_Progress: TypeAlias = Callable[[str, int, int | None], object]
# A float stands for NaN, which is missing, as None is.
_Term: TypeAlias = str | Term | float | None
_Terms: TypeAlias = Iterable[_Term]
_Numbers: TypeAlias = Iterable[float | np.floating[Any] | None]
_Scores: TypeAlias = NDArray[np.float32]
_Hits: TypeAlias = list[tuple[str, float]]
_Columns: TypeAlias = dict[str, list[Any]]
_Measure: TypeAlias = Literal["coals", "esa", "wlm", "w3c3"]
_Combination: TypeAlias = Literal["calibrated", "mean"] | Weights
_ListMode: TypeAlias = Literal["gist", "gist_in_links", "gist_out_links", "activation"]

class _Shared(TypedDict):
    name: str
    share: float

class _Links(TypedDict):
    senses: list[str | None]
    links_to_other: list[bool]
    linked_from: list[str]
    linked_from_count: int
    link_to: list[str]
    link_to_count: int
    phrase_uses: int

class _Explanation(TypedDict):
    relatedness: dict[_Measure, float | None]
    contexts: list[_Shared]
    articles: list[_Shared]
    links: _Links | None

class _Sense(TypedDict):
    title: str
    commonness: float
    fit: float | None

class _Agreement(TypedDict):
    pearson: float | None
    spearman: float | None

__version__: str
ENCYCLOPEDIA: str

def build(
    inputs: _Inputs,
    output: _Path,
    *,
    preset: Literal["default", "paper"] = "default",
    params: dict[str, Any] | None = None,
    language: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: _Progress | None = None,
) -> Index: ...
def ingest(
    inputs: _Inputs,
    output: _Path,
    *,
    language: str | None = None,
    threads: int | None = None,
    memory: int | None = None,
    progress: _Progress | None = None,
) -> dict[str, Any]: ...
def extract(
    inputs: _Inputs,
    output: _Path,
    *,
    language: str | None = None,
    threads: int | None = None,
    progress: _Progress | None = None,
) -> None: ...
def demo() -> Index: ...
def read_ratings(
    path: _Path,
    *,
    columns: Sequence[str | int] | None = None,
    rating: str | int | None = None,
    delimiter: str | None = None,
    header: bool | None = None,
    skip: int | None = None,
) -> tuple[list[str], list[str], NDArray[np.float64]]: ...

class AbsentError(LookupError):
    term: str
    reason: str
    suggestions: list[str]

@final
class Term:
    def __new__(cls, text: str, near: str | None = None, article: bool = False) -> Term: ...
    @property
    def text(self) -> str: ...
    @property
    def near(self) -> str | None: ...
    @property
    def article(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Relatedness:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        coals: float | None,
        esa: float | None,
        wlm: float | None,
        w3c3: float | None,
        note: str,
    ) -> Relatedness: ...
    @property
    def coals(self) -> float | None: ...
    @property
    def esa(self) -> float | None: ...
    @property
    def wlm(self) -> float | None: ...
    @property
    def w3c3(self) -> float | None: ...
    @property
    def note(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Index:
    def __new__(cls, path: _Path, combination: _Combination | None = None) -> Index: ...
    @property
    def path(self) -> Path | None: ...
    @property
    def combination(self) -> _Combination: ...
    @property
    def coals(self) -> Scorer: ...
    @property
    def esa(self) -> Scorer: ...
    @property
    def wlm(self) -> Scorer: ...
    @property
    def w3c3(self) -> Scorer: ...
    def with_combination(self, combination: _Combination) -> Index: ...
    def relatedness(self, a: _Term, b: _Term) -> Relatedness: ...
    def pairs(self, first: _Terms, second: _Terms, *, notes: bool = False) -> dict[str, Any]: ...
    def explain(self, a: _Term, b: _Term, k: int = 10) -> _Explanation: ...
    def senses(self, term: _Term) -> list[_Sense]: ...
    def count(self, word: str) -> int: ...
    def spellings(self, word: str) -> list[str]: ...
    def concept_vector(self, term: _Term) -> dict[str, float] | None: ...
    def export_concept_vectors(self, path: _Path, limit: int | None = None) -> int: ...
    def fit(
        self,
        first: _Terms,
        second: _Terms,
        ratings: _Numbers,
        *,
        scale: Literal["raw", "ranks"] = "raw",
    ) -> Fit: ...
    def evaluate(
        self,
        first: _Terms,
        second: _Terms,
        ratings: _Numbers,
        *,
        vectors: Sequence[_Path] | None = None,
    ) -> Report: ...
    def study(
        self, number: int, norms: _Path, *, vectors: Sequence[_Path] | None = None, seed: int = 0
    ) -> Report: ...
    def info(self) -> dict[str, Any]: ...
    def verify(self) -> None: ...

@final
class Scorer:
    def __new__(cls, index: Index, measure: _Measure) -> Scorer: ...
    @property
    def index(self) -> Index: ...
    @property
    def measure(self) -> _Measure: ...
    def score(self, a: _Term, b: _Term) -> float | None: ...
    def pairs(self, first: _Terms, second: _Terms) -> _Scores: ...
    def against(self, term: _Term, others: _Terms) -> _Scores: ...
    def matrix(self, rows: _Terms, columns: _Terms | None = None) -> _Scores: ...
    def neighbors(
        self,
        term: _Term,
        k: int = 10,
        *,
        among: _Terms | None = None,
        min_count: int | None = None,
        max_count: int | None = None,
    ) -> _Hits: ...
    def associate(
        self,
        cues: str | Term | _Terms,
        k: int = 10,
        *,
        among: _Terms | None = None,
        min_count: int | None = None,
        max_count: int | None = None,
    ) -> _Hits: ...
    def association(self, cues: _Terms, responses: _Terms) -> _Scores: ...
    def list_score(self, words: _Terms, lure: _Term, mode: _ListMode = "gist") -> float | None: ...
    def list_for(
        self,
        lure: _Term,
        k: int = 15,
        *,
        among: _Terms | None = None,
        min_count: int | None = None,
        max_count: int | None = None,
    ) -> _Hits: ...
    def percentiles(self, scores: _Numbers) -> _Scores: ...
    def vector(self, term: _Term) -> _Scores | None: ...
    def vectors(self) -> tuple[list[str], _Scores]: ...
    def export_vectors(self, path: _Path, limit: int | None = None) -> int: ...

@final
class Weights:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, content: bytes) -> Weights: ...
    @staticmethod
    def load(path: _Path) -> Weights: ...
    def save(self, path: _Path) -> None: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Fit:
    @property
    def weights(self) -> Weights: ...
    @property
    def regression(self) -> dict[str, Any]: ...
    @property
    def covered(self) -> int: ...
    @property
    def in_sample(self) -> _Agreement: ...
    @property
    def held_out(self) -> _Agreement: ...

@final
class Report:
    @property
    def html(self) -> str: ...
    @property
    def tables(self) -> dict[str, _Columns]: ...
    @property
    def items(self) -> _Columns: ...
    @property
    def results(self) -> dict[str, Any]: ...
