"""Clocks for the peer benchmark. Each returns seconds."""

import statistics
import subprocess
import time
from collections.abc import Callable, Sequence

Clock = Callable[[], float]

BUDGET = 0.3


def once(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_call(work: Callable[[], object]) -> Clock:
    """The median of repeated calls after a warm-up, as the `stopwatch` program takes it."""

    def clock() -> float:
        work()
        times, end = [once(work)], time.perf_counter() + BUDGET
        while time.perf_counter() < end:
            times.append(once(work))
        return statistics.median(times)

    return clock


def processes(*commands: Sequence[object]) -> Clock:
    """The whole time of some programs, one after another, with their output thrown away."""

    def work() -> None:
        for command in commands:
            subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)

    return lambda: once(work)


def in_turn(ours: Clock, peer: Clock, rounds: int) -> tuple[float, float]:
    """Each side's median. Taking turns spreads any other load on the machine over both."""
    our_times, peer_times = zip(*[(ours(), peer()) for _ in range(rounds)], strict=True)
    return statistics.median(our_times), statistics.median(peer_times)
