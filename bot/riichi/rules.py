"""Every rule option, as one frozen value, and the presets."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, TypeAlias

from bot.riichi.tiles import NORTH, RED_KINDS, Kind, Tile, full_set, kinds_in_play

Length: TypeAlias = Literal["hand", "east", "south", "full", "east_north", "east_east"]
LocalYaku: TypeAlias = Literal["sanrenkou", "suurenkou", "paarenchan", "renhou"]
Abort: TypeAlias = Literal["nine_terminals", "four_winds", "four_riichi", "four_kans"]
Pao: TypeAlias = Literal["daisangen", "daisuushii", "suukantsu", "rinshan"]
OtherRed: TypeAlias = Literal["ones", "sevens", "nines", "winds"]
Uma: TypeAlias = tuple[float, ...] | Literal["floating"]
"""What first and second gain, which last and next to last lose; or else a number for each place."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `classic` preset. docs/rules.md explains each option.

    >>> rules = PRESETS["tenhou3"]
    >>> rules.players, len(rules.tile_set), rules.oka
    (3, 108, 15)
    """

    players: Literal[3, 4] = 4

    # Scoring
    red_fives: tuple[int, int, int] = (1, 1, 1)
    other_reds: tuple[OtherRed, ...] = ()
    open_tanyao: bool = True
    local_yaku: tuple[LocalYaku, ...] = ("sanrenkou", "suurenkou", "paarenchan")
    identical_pairs: bool = False
    aotenjou: bool = False
    min_han: Literal[1, 2, 3, 4] = 1
    bazoro: Literal[0, 1, 2, 3, 4] = 2
    double_wind_fu: Literal[2, 4] = 4
    kiriage: bool = False
    counted_yakuman: bool = True
    double_yakuman: bool = True
    extra_yakuman: float = 1
    honba_value: Literal[200, 300, 1000, 1500] = 300
    tsumo_loss: bool = True
    north: Literal["kita", "guest", "yakuhai"] = "kita"

    # A hand
    multiple_ron: Literal["head_bump", "double", "all"] = "double"
    honba_to_each: bool = False
    aborts: tuple[Abort, ...] = ("nine_terminals", "four_winds", "four_riichi", "four_kans")
    nagashi: Literal["win", "draw", "off"] = "win"
    kan_dora: Literal["immediate", "before_discard"] = "immediate"
    kuikae: Literal["banned", "allowed"] = "banned"
    kokushi_robs_closed_kan: bool = True
    riichi_kan: Literal["same_shape", "same_waits"] = "same_shape"
    riichi_min_tiles: Literal[0, 1, 2, 3, 4] = 4
    pao: tuple[Pao, ...] = ("daisangen", "daisuushii")
    pao_scope: Literal["hand", "yakuman"] = "hand"
    pao_honba: Literal["liable", "discarder"] = "liable"

    # A game
    length: Length = "south"
    bust: bool = True
    last_dealer: Literal["continues", "stops_if_first", "never_repeats"] = "continues"
    extension: Literal["none", "sudden_death", "rounds"] = "sudden_death"
    target_points: int = 30000
    start_points: int = 25000
    return_points: int = 30000
    uma: Uma = (20, 10)
    ties: Literal["seat", "split"] = "seat"
    leftover_sticks: Literal["first", "nobody"] = "first"
    yakitori: int = 0
    fouls: Literal["prevented", "penalised"] = "prevented"
    chombo: Literal["mangan", "flat", "deferred", "result"] = "mangan"

    @staticmethod
    def preset(name: str) -> "Rules":
        """A preset by its id, such as `tenhou`. Change its options with `dataclasses.replace`."""
        if name not in PRESETS:
            raise ValueError(f"There is no preset {name!r}. Choose from: {', '.join(PRESETS)}.")
        return PRESETS[name]

    @property
    def has_kita(self) -> bool:
        return self.players == 3 and self.north == "kita"

    @property
    def north_is_yakuhai(self) -> bool:
        return self.players == 3 and self.north == "yakuhai"

    @property
    def deposit(self) -> int:
        """The sticks that a riichi costs."""
        return int(self.length != "hand")

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return kinds_in_play(self.players)

    @property
    def tile_set(self) -> tuple[Tile, ...]:
        """Every tile of the game, in order."""
        return _tile_set(self.red_fives, self.other_reds, self.players, self.has_kita)

    @property
    def oka(self) -> float:
        """What first place gains from the return points, in thousands."""
        points = self.players * (self.return_points - self.start_points)
        return points / 1000 if points % 1000 else points // 1000


@cache
def _tile_set(
    red_fives: tuple[int, int, int], other_reds: tuple[OtherRed, ...], players: int, has_kita: bool
) -> tuple[Tile, ...]:
    reds = {kind for name in other_reds for kind in RED_KINDS[name]}
    # A North that can be extracted is a bonus already.
    return tuple(full_set(red_fives, reds - {NORTH} if has_kita else reds, players))


_CLASSIC = Rules()
_TENHOU = Rules(
    local_yaku=(),
    double_yakuman=False,
    nagashi="draw",
    kan_dora="before_discard",
    kokushi_robs_closed_kan=False,
    riichi_kan="same_waits",
    last_dealer="stops_if_first",
)
_MAJSOUL = replace(
    _TENHOU,
    double_yakuman=True,
    multiple_ron="all",
    kokushi_robs_closed_kan=True,
    pao_scope="yakuman",
    return_points=25000,
    uma=(15, 5),
)
_MLEAGUE = Rules(
    local_yaku=(),
    double_wind_fu=2,
    kiriage=True,
    counted_yakuman=False,
    double_yakuman=False,
    multiple_ron="head_bump",
    aborts=(),
    nagashi="off",
    kokushi_robs_closed_kan=False,
    riichi_min_tiles=1,
    pao=("daisangen", "daisuushii", "suukantsu"),
    pao_scope="yakuman",
    bust=False,
    extension="none",
    uma=(30, 10),
    ties="split",
    chombo="result",
)
_WRC = replace(
    _MLEAGUE,
    red_fives=(0, 0, 0),
    local_yaku=("renhou",),
    counted_yakuman=True,
    start_points=30000,
    uma=(15, 5),
    leftover_sticks="nobody",
)
_EMA = replace(
    _WRC,
    counted_yakuman=False,
    extra_yakuman=0,
    multiple_ron="all",
    honba_to_each=True,
    kokushi_robs_closed_kan=True,
    pao=("daisangen", "daisuushii"),
    pao_scope="hand",
    pao_honba="discarder",
    leftover_sticks="first",
)


def _for_three(rules: Rules, *, return_points: int, uma: Uma) -> Rules:
    return replace(
        rules,
        players=3,
        red_fives=(0, 1, 1),
        honba_value=200,
        aborts=("nine_terminals", "four_kans"),
        riichi_min_tiles=3,
        start_points=35000,
        target_points=40000,
        return_points=return_points,
        uma=uma,
    )


DEFAULT_PRESET = "classic"
PRESETS = {
    "classic": _CLASSIC,
    "tenhou": _TENHOU,
    "majsoul": _MAJSOUL,
    "mleague": _MLEAGUE,
    "wrc": _WRC,
    "ema": _EMA,
    "tenhou3": _for_three(_TENHOU, return_points=40000, uma=(20, 0)),
    "majsoul3": _for_three(_MAJSOUL, return_points=35000, uma=(15, 0)),
}
