#!/usr/bin/env python3
"""Builds an index of a generated dump within a memory budget, and prints what that took.

Needs Linux. Peak disk is the fall in the file system's free space, so nothing else should write.
"""

import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from programs import Programs

STAGE_LINE = re.compile(r"(?P<name>.+?) +(?P<seconds>[\d.]+) s")
SHAPE = ["--articles", "--words-per-article", "--links-per-article", "--seed"]
POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Usage:
    name: str
    seconds: float
    memory: int
    disk: int

    def line(self) -> str:
        return f"| {self.name} | {self.seconds:.1f} s | {mib(self.memory)} | {mib(self.disk)} |"


def mib(size: int) -> str:
    return f"{size / 2**20:,.0f} MiB"


class Watcher(threading.Thread):
    """Samples a process's resident memory, mapped pages included, and the disk that it fills."""

    def __init__(self, process: int, folder: Path) -> None:
        super().__init__(daemon=True)
        self.statm, self.folder = Path(f"/proc/{process}/statm"), folder
        self.free = shutil.disk_usage(folder).free
        self.samples = [(0, 0)]
        self.stopped = threading.Event()

    def run(self) -> None:
        while not self.stopped.wait(POLL_SECONDS):
            resident = int(self.statm.read_text().split()[1]) * resource.getpagesize()
            self.samples.append((resident, self.free - shutil.disk_usage(self.folder).free))

    def take_peaks(self) -> tuple[int, int]:
        """The most of each since the last call."""
        samples, self.samples = self.samples, self.samples[-1:]
        return max(memory for memory, _ in samples), max(disk for _, disk in samples)


def watched_build(command: list[str], folder: Path) -> list[Usage]:
    """The usage of each stage, and then of the whole build."""
    stages, started = [], time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        (watcher := Watcher(process.pid, folder)).start()
        for line in process.stderr or []:
            print(line, end="", file=sys.stderr)
            if stage := STAGE_LINE.fullmatch(line.rstrip()):
                stages.append(Usage(stage["name"], float(stage["seconds"]), *watcher.take_peaks()))
        watcher.stopped.set()
        watcher.join()
        _, status, used = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit("the build failed")
    seconds, disk = time.perf_counter() - started, max(stage.disk for stage in stages)
    # The kernel's own high-water mark, in KiB, misses no peak between samples.
    return [*stages, Usage("**Whole build**", seconds, used.ru_maxrss << 10, disk)]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    for option in SHAPE:
        add(option, dest=option, type=int, metavar="N", help="as for the program `generate`")
    add("--memory", required=True, metavar="SIZE", help="the budget, such as 2G")
    add("--preset", default="default", choices=["default", "paper"])
    add("--bz2", action="store_true", help="compress the dump with lbzip2, as real ones come")
    add("--folder", type=Path, help="where to work; by default the target folder")
    add("--keep", type=Path, metavar="INDEX", help="move the index here at the end")
    return parser.parse_args()


def main() -> None:
    options, programs = arguments(), Programs.build()
    shape = [f"{name}={value}" for name in SHAPE if (value := vars(options)[name]) is not None]
    with tempfile.TemporaryDirectory(dir=options.folder or programs.target) as name:
        folder = Path(name)
        dump, index = folder / "dump.xml", folder / "index.w3c3"
        generate = programs.command("generate", *shape, "-o", dump)
        totals = subprocess.check_output(generate, stderr=subprocess.STDOUT, text=True).strip()
        if options.bz2:
            subprocess.run(["lbzip2", dump], check=True)
            dump = dump.with_suffix(".xml.bz2")
        # Otherwise the build would wait for the dump to reach the disk.
        os.sync()

        settings = ["--memory", options.memory, "--preset", options.preset]
        build = programs.command("w3c3", "build", dump, "-o", index, *settings)
        usages = watched_build(build, folder)
        print(f"{totals}; `{' '.join(settings)}`. The index has {mib(index.stat().st_size)}.\n")
        print("| Stage | Time | Peak resident memory | Peak disk |\n|---|--:|--:|--:|")
        print(*(usage.line() for usage in usages), "", sep="\n", flush=True)
        cases = ["open/", "pair/", "/frequent", "text/"]
        subprocess.run(programs.command("latency", index, *cases), check=True)
        if options.keep:
            shutil.move(index, options.keep)


if __name__ == "__main__":
    main()
