"""What both sides of the peer benchmark share: dumps, indexes, words and vectors."""

import hashlib
import random
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import w3c3
from gensim.models import KeyedVectors
from numpy.typing import NDArray
from scipy.sparse import csr_array

from programs import Programs
from timing import Clock

Pairs = tuple[list[str], list[str]]

# Stimuli mostly come from this many of the most frequent words.
FREQUENT = 20_000


@dataclass
class Setting:
    """Each part is made when a row first needs it. Indexes are kept from run to run."""

    programs: Programs
    dumps: list[Path]
    threads: int
    # Presets whose kept index is to be built again.
    stale: set[str] = field(default_factory=set)

    @cached_property
    def folder(self) -> Path:
        key = repr([(dump.resolve(), dump.stat().st_size) for dump in self.dumps])
        folder = self.programs.target / "peers" / hashlib.sha256(key.encode()).hexdigest()[:12]
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def command(self, *arguments: object) -> list[str]:
        return self.programs.command("w3c3", *arguments, "--quiet", "--threads", self.threads)

    def index_path(self, preset: str) -> Path:
        return self.folder / f"{preset}.w3c3"

    def build_command(self, preset: str) -> list[str]:
        self.stale.discard(preset)
        return self.command("build", *self.dumps, "-o", self.index_path(preset), "--preset", preset)

    def open(self, preset: str) -> w3c3.Index:
        if preset not in self.stale:
            with suppress(FileNotFoundError, ValueError):
                return w3c3.Index(self.index_path(preset))
        subprocess.run(self.build_command(preset), check=True)
        return w3c3.Index(self.index_path(preset))

    def stopwatch(self, scorer: w3c3.Scorer, query: str, pairs: Pairs) -> Clock:
        """The Rust library's time for a query."""
        command = self.programs.command("stopwatch", scorer.index.path, scorer.measure, query)
        lines = "".join(f"{a}\t{b}\n" for a, b in zip(*pairs, strict=True)).encode()
        return lambda: float(subprocess.check_output(command, input=lines))

    def on_all_threads(self, work: Callable[[slice], NDArray[Any]], rows: int) -> NDArray[Any]:
        """Gives NumPy and SciPy our threads: their kernels use one, but release the GIL."""
        share = -(-rows // self.threads)
        with ThreadPoolExecutor(self.threads) as pool:
            shares = [slice(start, start + share) for start in range(0, rows, share)]
            return np.concatenate(list(pool.map(work, shares)))

    @cached_property
    def default(self) -> w3c3.Index:
        return self.open("default")

    @cached_property
    def paper(self) -> w3c3.Index:
        return self.open("paper")

    @cached_property
    def dense(self) -> KeyedVectors:
        """Every COALS row of the default index, as gensim holds vectors."""
        words, rows = self.default.coals.vectors()
        vectors = KeyedVectors(rows.shape[1])
        vectors.add_vectors(words, rows.astype(np.float32))
        vectors.unit_normalize_all()
        return vectors

    @cached_property
    def words(self) -> list[str]:
        return list(self.dense.index_to_key[:FREQUENT])

    @cached_property
    def sparse(self) -> tuple[dict[str, int], csr_array]:
        """The row of each frequent word, and their ESA vectors from the paper preset."""
        rows: dict[str, int] = {}
        articles: dict[str, int] = {}
        weights, columns, starts = [], [], [0]
        for word in self.paper.coals.vectors()[0][:FREQUENT]:
            if vector := self.paper.concept_vector(word):
                rows[word] = len(rows)
                weights.append(np.fromiter(vector.values(), np.float32))
                places = (articles.setdefault(title, len(articles)) for title in vector)
                columns.append(np.fromiter(places, np.int32))
                starts.append(starts[-1] + len(vector))
        table = csr_array(
            (np.concatenate(weights), np.concatenate(columns), np.array(starts, np.int32))
        )
        table.sort_indices()
        return rows, table


def draw_pairs(words: Sequence[str], count: int) -> Pairs:
    drawn = random.Random(0).choices(words, k=2 * count)
    return drawn[:count], drawn[count:]
