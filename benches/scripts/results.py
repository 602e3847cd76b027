"""The peer benchmark's results, as a Markdown table and as a chart."""

from dataclasses import dataclass
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

HEADER = """\
| Work | Peer | w3c3 | Peer's time | Ratio | Floor | Aim |
|---|---|--:|--:|---|---|---|"""


@dataclass(frozen=True)
class Result:
    work: str
    peer_name: str
    ours: float
    peer: float
    floor: float | None
    aim: float | None

    @property
    def speed_up(self) -> float:
        return self.peer / self.ours

    def verdict(self, target: float | None) -> str:
        if target is None:
            return ""
        return f"{ratio(target)}: {'met' if self.speed_up >= target else '**missed**'}"

    def line(self) -> str:
        cells = [self.work, self.peer_name, duration(self.ours), duration(self.peer)]
        cells += [ratio(self.speed_up), self.verdict(self.floor), self.verdict(self.aim)]
        return f"| {' | '.join(cells)} |"


def figures(number: float) -> str:
    return f"{number:.3g}" if number < 100 else f"{number:,.0f}"


def ratio(speed_up: float) -> str:
    return f"{figures(speed_up)}× faster" if speed_up >= 1 else f"{figures(1 / speed_up)}× its time"


def duration(seconds: float) -> str:
    units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]
    name, unit = next((unit for unit in units if seconds >= unit[1]), ("ns", 1e-9))
    return f"{figures(seconds / unit)} {name}"


def write_chart(results: list[Result], path: Path) -> None:
    figure = Figure(figsize=(9, 1.2 + 0.42 * len(results)), layout="constrained")
    axes, places = figure.subplots(), range(len(results))
    axes.barh(places, [result.speed_up - 1 for result in results], 0.6, left=1, color="#8fb8de")
    for target, marker in [("floor", "|"), ("aim", "x")]:
        values = [getattr(result, target) or float("nan") for result in results]
        axes.scatter(values, places, marker=marker, color="black", label=target)
    labels = [f"{result.work}\nbeside {result.peer_name}".replace("`", "") for result in results]
    axes.set_yticks(places, labels, fontsize=8)
    axes.secondary_yaxis("right").set_ticks(places, [ratio(result.speed_up) for result in results])
    axes.set(xscale="log", xlabel="The peer's time over w3c3's", ylim=(len(results) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.axvline(1, color="grey", linewidth=0.8)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    # Text stays text, and the same figures give the same file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "w3c3"}):
        figure.savefig(path, metadata={"Date": None})
