"""A row of the benchmark's table, with the floors that it must hold and the aims that it may miss."""

from collections.abc import Sequence
from typing import NamedTuple

HEAD = "| work | measured | aim | floor |\n| --- | --- | --- | --- |"


class Bound(NamedTuple):
    text: str
    held: bool


def at_least(value: float, limit: float, unit: str = "×") -> Bound:
    return Bound(f"{limit:g}{unit}", value >= limit)


def at_most(value: float, limit: float, unit: str = "×") -> Bound:
    return Bound(f"{limit:g}{unit}", value <= limit)


class Row(NamedTuple):
    work: str
    measured: str
    aims: Sequence[Bound]
    floors: Sequence[Bound]

    @property
    def holds(self) -> bool:
        return all(floor.held for floor in self.floors)

    def __str__(self) -> str:
        def cell(bounds: Sequence[Bound], mark: str) -> str:
            return "; ".join(bound.text if bound.held else f"{bound.text} **{mark}**" for bound in bounds)

        return f"| {self.work} | {self.measured} | {cell(self.aims, 'missed')} | {cell(self.floors, 'broken')} |"
