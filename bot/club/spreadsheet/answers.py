"""What a manager has said about a sheet, where the sheet itself proves nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeAlias, get_args

from bot.reading.dates import DateOrder

Meaning: TypeAlias = Literal[
    "scores", "gains", "results", "running-gains", "running-results",
    "nightly-gains", "nightly-results", "several", "hands",
]  # fmt: skip
"""What a line of figures is. `nightly` totals restart each day, and `several` sums some games."""

Role: TypeAlias = Literal[
    "player", "score", "result", "place", "seat", "date", "game", "table", "sticks",
    "chombo", "penalty", "adjustment", "rules", "note", "id", "unused",
]  # fmt: skip
"""What a column holds. A game is settled from its `score` columns, and checked by any `result`."""

MEANINGS: tuple[Meaning, ...] = get_args(Meaning)
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Answers:
    """`meanings` go by worksheet, and `scores` answers for any other. `roles` go by column key."""

    date_order: DateOrder | None = None
    scores: Meaning | None = None
    meanings: dict[str, Meaning] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    short_is_sticks: bool = False
    borrow_dates: bool = False

    def with_meaning(self, worksheets: Iterable[str], meaning: Meaning) -> Self:
        return replace(self, meanings=self.meanings | dict.fromkeys(worksheets, meaning))

    def with_role(self, key: str, role: Role) -> Self:
        """Other columns may hold other figures, so what these were said to mean is forgotten."""
        return replace(self, roles=self.roles | {key: role}, meanings={})
