#!/usr/bin/env python3
"""Times each query command as a whole process, on a small and a large input."""

import argparse
import random
import shlex
import subprocess
import tempfile
from pathlib import Path

from programs import Programs
from timing import median_call

# A name in braces is a file that `write_inputs` makes.
SMALL_AND_LARGE = [
    ("score --pairs {pairs_100}", "score --pairs {pairs_1000000}"),
    ("score --as file {text_100} {text_1000}", "score --as file {text_1000000} {text_100000}"),
    ("score tiger --against {words_100}", "score tiger --against {words_100000}"),
    ("matrix --terms {words_100}", "matrix --terms {words_5000}"),
    ("neighbors tiger", "neighbors tiger -k 10000"),
    ("neighbors tiger --among {words_100}", "neighbors tiger --among {words_100000}"),
    ("associate cat", "associate cat -k 10000"),
    ("associate cat --among {words_100}", "associate cat --among {words_100000}"),
    ("explain tiger lion", "explain --as file {text_1000000} {text_100000}"),
    ("senses bank", "senses --as file {text_1000000}"),
    ("drm score --lists {lists_10}", "drm score --lists {lists_10000}"),
    ("drm predict --lists {lists_10}", "drm predict --lists {lists_1000}"),
    ("drm generate sleep", "drm generate sleep -k 1000"),
    ("eval {rated_100}", "eval {rated_1000000}"),
    ("fit {rated_100} -o {out}", "fit {rated_1000000} -o {out}"),
    ("export --limit 100 -o {out}", "export -o {out}"),
    ("export --sparse --limit 100 -o {out}", "export --sparse -o {out}"),
    ("info", "verify"),
]


def write_inputs(folder: Path, words: list[str]) -> dict[str, Path]:
    draw = random.Random(0)

    def some(count: int) -> list[str]:
        return draw.choices(words, k=count)

    kinds = {
        "pairs": ("word1,word2\n", lambda _: ",".join(some(2)) + "\n"),
        "rated": ("word1,word2,score\n", lambda _: ",".join([*some(2), f"{draw.random():.2f}\n"])),
        "words": ("word\n", lambda number: words[number % len(words)] + "\n"),
        "lists": ("lure,words\n", lambda number: ",".join([words[number], *some(15)]) + "\n"),
        "text": ("", lambda _: some(1)[0] + " "),
    }
    files = {"out": folder / "out"}
    for word in {word for pair in SMALL_AND_LARGE for line in pair for word in line.split()}:
        kind, _, count = word.strip("{}").partition("_")
        if count:
            header, row = kinds[kind]
            files[f"{kind}_{count}"] = path = folder / f"{kind}_{count}.txt"
            path.write_text(header + "".join(map(row, range(int(count)))), encoding="utf-8")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path, help="an English index of 20,000 words or more")
    index, programs = parser.parse_args().index, Programs.build()

    def run(*arguments: str) -> None:
        command = programs.command("w3c3", *arguments, "-i", index)
        done = subprocess.run(
            command, check=False, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        if done.returncode:
            raise SystemExit(f"{shlex.join(command)}: {done.stderr.decode()}")

    with tempfile.TemporaryDirectory() as name:
        vectors = Path(name, "vectors.txt")
        run("export", "--limit", "20000", "-o", str(vectors))
        lines = vectors.read_text(encoding="utf-8").splitlines()[1:]
        files = write_inputs(Path(name), sorted(line.partition(" ")[0] for line in lines))

        def cells(line: str) -> str:
            arguments = [word.format_map(files) for word in line.split()]
            seconds = median_call(lambda: run(*arguments))()
            shown = line.replace(" -o {out}", "").replace("{", "").replace("}", "")
            return f"`{shown}` | {1000 * seconds:,.0f}"

        print("| Small | ms | Large | ms |\n|---|--:|---|--:|")
        for small, large in SMALL_AND_LARGE:
            print(f"| {cells(small)} | {cells(large)} |", flush=True)


if __name__ == "__main__":
    main()
