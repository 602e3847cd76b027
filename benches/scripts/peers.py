"""Times w3c3 and its peers in turn, and prints their ratios as a Markdown table."""

import argparse
import os
import subprocess
from importlib.metadata import version
from pathlib import Path

from threadpoolctl import threadpool_info, threadpool_limits

import command_rows  # noqa: F401 (registers its rows)
import query_rows  # noqa: F401
from programs import Programs
from results import HEADER, Result, write_chart
from rows import ROWS
from setting import Setting
from timing import in_turn


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def arguments() -> argparse.Namespace:
    usual = [name for name, row in ROWS.items() if not row.slow]
    slow = [name for name in ROWS if name not in usual]
    parser = argparse.ArgumentParser(prog="benches/peers.sh", description=__doc__)
    add = parser.add_argument
    rows = f"by default {', '.join(usual)}; only when named, {' and '.join(slow)}"
    add("--rows", nargs="+", choices=ROWS, default=usual, metavar="ROW", help=rows)
    add("--dumps", nargs="+", type=Path, help="bz2 dumps; by default the sample or a generated one")
    add("--articles", type=positive, default=19_000, help="the size of a generated dump")
    add("--threads", type=positive, default=os.cpu_count(), help="for each side")
    add("--rounds", type=positive, default=3, help="how many turns each side takes")
    add("--rebuild", action="store_true", help="build the kept indexes again")
    add("--chart", type=Path, metavar="FILE.svg", help="also draw the ratios")
    return parser.parse_args()


def default_dumps(programs: Programs, articles: int) -> list[Path]:
    if data := os.environ.get("W3C3_DATA"):
        return sorted(
            path for path in Path(data, "enwiki-sample").iterdir() if path.suffix == ".bz2"
        )
    dump = programs.target / "peers" / f"generated-{articles}.xml.bz2"
    if not dump.exists():
        xml = dump.with_suffix("")
        subprocess.run(programs.command("generate", "--articles", articles, "-o", xml), check=True)
        subprocess.run(["lbzip2", xml], check=True)
    return [dump]


def describe(setting: Setting) -> str:
    megabytes = sum(dump.stat().st_size for dump in setting.dumps) / 1e6
    peers = ", ".join(f"{name} {version(name)}" for name in ["gensim", "numpy", "scipy"])
    kernels = {pool.get("architecture", pool["internal_api"]) for pool in threadpool_info()}
    return (
        f"{megabytes:.0f} MB of bz2, {setting.threads} threads; "
        f"{peers}; BLAS kernel {', '.join(sorted(kernels))}."
    )


def main() -> None:
    options, programs = arguments(), Programs.build()
    os.environ["RAYON_NUM_THREADS"] = str(options.threads)
    threadpool_limits(options.threads)
    dumps = options.dumps or default_dumps(programs, options.articles)
    stale = {"default", "paper"} if options.rebuild else set()
    setting = Setting(programs, dumps, options.threads, stale)

    print(describe(setting), "", HEADER, sep="\n", flush=True)
    results = []
    for row in (row for name, row in ROWS.items() if name in options.rows):
        race = row.prepare(setting)
        times = in_turn(race.ours, race.peer, 1 if row.slow else options.rounds)
        ours, peer = (seconds / race.items for seconds in times)
        results.append(Result(race.work, race.peer_name, ours, peer, row.floor, row.aim))
        print(results[-1].line(), flush=True)
    if options.chart:
        write_chart(results, options.chart)


if __name__ == "__main__":
    main()
