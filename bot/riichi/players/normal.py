"""The plain player: the most useful tiles, riichi at once, and calls only toward a yaku."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.riichi.efficiency import TENPAI
from bot.riichi.game.actions import NINE_TERMINALS, PASS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.hand import Meld
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.routes import STAY_CLOSED, TENPAI_ONLY, Route, distance, open_routes
from bot.riichi.players.situation import Situation, calls, discards, follow_ups, without
from bot.riichi.tiles import EAST, Counts, Tile, count_kinds


class _Pace(NamedTuple):
    shanten: int
    live: int
    route: Route

    @property
    def slowness(self) -> tuple[int, int]:
        return self.shanten, -self.live


def play(view: SeatView, actions: tuple[Action, ...]) -> Advice:
    if NINE_TERMINALS in actions:
        return because(NINE_TERMINALS, Reason(Why.NINE_TERMINALS))
    situation = Situation(view)
    if PASS in actions:
        return _claim(situation, actions)
    plain, riichi = discards(actions), discards(actions, Move.RIICHI)
    tile, pace = _best_discard(situation, view.held, view.me.melds, plain or riichi)
    declares = tile in riichi and (pace.live or not plain)
    return because(
        (riichi if declares else plain)[tile], speed(pace.shanten, pace.live), _aim(pace.route)
    )


def _claim(situation: Situation, actions: tuple[Action, ...]) -> Advice:
    row, melds = situation.view.held, situation.me.melds
    counts = count_kinds(row)
    now = _pace(situation, _routes(situation, counts, melds), counts)
    paces = {}
    for action, meld in calls(actions).items():
        rest = without(row, *action.consumed)
        if choices := follow_ups(rest, action):
            paces[action] = _best_discard(situation, rest, (*melds, meld), choices)[1]
    toward_yaku = {action: pace for action, pace in paces.items() if pace.route.yaku}
    if not toward_yaku:
        return because(PASS, Reason(Why.PASS_NO_YAKU))
    action, pace = min(toward_yaku.items(), key=lambda pair: pair[1].slowness)
    if pace.shanten >= now.shanten and now.route is not TENPAI_ONLY:
        return because(PASS, Reason(Why.PASS_NO_GAIN))
    is_yakuhai = action.tile and action.tile.kind in situation.yakuhai
    if (
        now.route is STAY_CLOSED
        and not is_yakuhai
        and (pace.shanten > TENPAI + 1 or pace.route.needs)
    ):
        return because(PASS, Reason(Why.PASS_STAY_CLOSED))
    return because(action, Reason(Why.CALL, shanten=pace.shanten), _aim(pace.route))


def _routes(situation: Situation, counts: Counts, melds: tuple[Meld, ...]) -> list[Route]:
    if not any(meld.is_open for meld in melds):
        return [STAY_CLOSED]
    return open_routes(situation, counts, melds) or [TENPAI_ONLY]


def _pace(situation: Situation, routes: list[Route], counts: Counts) -> _Pace:
    paces = []
    for route in routes:
        far = distance(route, counts)
        paces.append(_Pace(far.shanten, situation.live(far.useful), route))
    return min(paces, key=lambda pace: pace.slowness)


def _best_discard(
    situation: Situation, row: tuple[Tile, ...], melds: tuple[Meld, ...], choices: Iterable[Tile]
) -> tuple[Tile, _Pace]:
    counts = count_kinds(row)
    routes = _routes(situation, counts, melds)
    paces = {}
    for tile in choices:
        counts[tile.kind] -= 1
        paces[tile] = _pace(situation, routes, counts)
        counts[tile.kind] += 1
    return min(paces.items(), key=lambda pair: (pair[1].slowness, _appeal(situation, pair[0])))


def _appeal(situation: Situation, tile: Tile) -> tuple[int, int]:
    """Between equally quick discards, keep dora, then middle tiles, then valued honors."""
    if tile.kind >= EAST:
        return situation.bonus(tile), tile.kind in situation.yakuhai
    return situation.bonus(tile), min(tile.number, 10 - tile.number)


def _aim(route: Route) -> Reason | None:
    return None if route in (STAY_CLOSED, TENPAI_ONLY) else Reason(Why.TOWARD_YAKU, yaku=route.yaku)
