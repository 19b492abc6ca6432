"""Every rule option, as one frozen value, and the presets."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

Length: TypeAlias = Literal["hand", "east", "south", "full", "east_north", "east_east"]
LocalYaku: TypeAlias = Literal["sanrenkou", "suurenkou", "paarenchan", "renhou"]
Abort: TypeAlias = Literal["nine_terminals", "four_winds", "four_riichi", "four_kans"]
Pao: TypeAlias = Literal["daisangen", "daisuushii", "suukantsu", "rinshan"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `classic` preset. docs/rules.md explains each option."""

    # Scoring
    red_fives: tuple[int, int, int] = (1, 1, 1)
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
    honba_value: Literal[300, 1500] = 300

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
    uma: tuple[int, int] = (20, 10)
    ties: Literal["seat", "split"] = "seat"
    leftover_sticks: Literal["first", "nobody"] = "first"
    yakitori: int = 0
    fouls: Literal["prevented", "penalised"] = "prevented"
    chombo: Literal["mangan", "flat", "deferred", "result"] = "mangan"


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

DEFAULT_PRESET = "classic"
PRESETS = {
    "classic": _CLASSIC,
    "tenhou": _TENHOU,
    "majsoul": _MAJSOUL,
    "mleague": _MLEAGUE,
    "wrc": _WRC,
    "ema": _EMA,
}
