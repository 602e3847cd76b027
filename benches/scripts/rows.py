"""The registry of the peer benchmark's rows."""

from collections.abc import Callable
from dataclasses import dataclass

from setting import Setting
from timing import Clock


@dataclass(frozen=True)
class Race:
    work: str
    peer_name: str
    ours: Clock
    peer: Clock
    # How many pairs or queries one reading of either clock covers.
    items: int = 1


Prepare = Callable[[Setting], Race]


@dataclass(frozen=True)
class Row:
    """Targets are speed-ups over the peer, so 1/2 is at most twice its time."""

    prepare: Prepare
    floor: float | None
    aim: float | None
    # A slow row runs only when named, and for one round.
    slow: bool


ROWS: dict[str, Row] = {}


def row(
    *, floor: float | None = None, aim: float | None = None, slow: bool = False
) -> Callable[[Prepare], Prepare]:
    """Registers a function as the row of its name."""

    def register(prepare: Prepare) -> Prepare:
        ROWS[prepare.__name__.replace("_", "-")] = Row(prepare, floor, aim, slow)
        return prepare

    return register
