"""The reasons for a move, in a player's terms."""

from bot.riichi.efficiency import TENPAI
from bot.riichi.game.actions import Action
from bot.riichi.hand import Meld
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.routes import STAY_CLOSED, distance, open_routes
from bot.riichi.players.situation import Situation, after_call, without
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.stakes import place_reason
from bot.riichi.tiles import Tile, count_kinds

_NOTABLE_RISK = 0.02
_GIVES_UP = 0.6
"""A discard is a fold if it keeps less than this share of the hand's promise."""
_HOPELESS = 150


def for_discard(
    judge: Judge, action: Action, candidate: Candidate, weighed: list[Candidate]
) -> Advice:
    """`weighed` are the discards that it was chosen among."""
    situation, threat = judge.situation, judge.threat
    prospect, tile = candidate.prospect, candidate.tile
    assert tile
    place = place_reason(situation.table, situation.me.seat)
    if threat and _folds(candidate, weighed):
        fold = Reason(Why.FOLD, seat=threat.seat)
        return because(action, fold, threat.shelter(tile), risk_reason(tile, candidate.risk), place)

    danger = threat.shelter(tile) if threat else None
    if threat and candidate.risk >= _NOTABLE_RISK:
        danger = Reason(Why.PUSH, seat=threat.seat, percent=round(100 * candidate.risk))
    points = _rounded(prospect.points)
    if prospect.riichi:
        declared = Reason(Why.RIICHI, count=prospect.live, points=points)
        return because(action, declared, danger, place)
    quiet = None
    if prospect.shanten == TENPAI and situation.may_declare(tile):
        quiet = Reason(Why.NO_RIICHI, count=prospect.live)
        if prospect.has_yaku:
            quiet = Reason(Why.DAMATEN, points=points)
    pace = speed(prospect.shanten, prospect.live)
    value = Reason(Why.VALUE, points=points) if points and not quiet else None
    aim = _aim(situation, candidate, without(situation.view.held, tile), situation.me.melds)
    return because(action, quiet, pace, danger, aim, place, value)


def for_call(judge: Judge, action: Action, call: Candidate) -> Advice:
    """`call` is the discard that would follow."""
    situation, prospect = judge.situation, call.prospect
    if not prospect.points:
        return because(action, Reason(Why.CALL_FOR_TENPAI) if situation.draw_is_near else None)
    assert call.tile
    row, melds = after_call(situation.view, action)
    return because(
        action,
        Reason(Why.CALL, shanten=prospect.shanten),
        _aim(situation, call, without(row, call.tile), melds),
        Reason(Why.VALUE, points=_rounded(prospect.points)),
    )


def against_call(judge: Judge, call: Candidate, stay: Candidate) -> Reason:
    if not call.prospect.points:
        return Reason(Why.PASS_NO_YAKU)
    if judge.threat and call.promise > stay.promise:
        return Reason(Why.PASS_DANGER, seat=judge.threat.seat)
    if call.prospect.shanten < stay.prospect.shanten and judge.situation.view.hand.is_closed:
        return Reason(Why.PASS_STAY_CLOSED)
    return Reason(Why.PASS_NO_GAIN)


def risk_reason(tile: Tile | None, risk: float) -> Reason | None:
    percent = round(100 * risk)
    return Reason(Why.RISK, tile=tile, percent=percent) if percent else None


def _folds(candidate: Candidate, weighed: list[Candidate]) -> bool:
    """Whether a discard gives up on the hand for a safer tile."""
    boldest = max(weighed, key=lambda each: each.promise)
    given_up = candidate.promise < max(_HOPELESS, _GIVES_UP * boldest.promise)
    far = candidate.prospect.shanten > 1 and candidate.risk < _NOTABLE_RISK
    stepped_back = candidate.prospect.shanten > boldest.prospect.shanten
    is_safer = candidate.risk <= boldest.risk and (
        candidate.risk < _NOTABLE_RISK or candidate.risk <= weighed[0].risk
    )
    keeps_tenpai = candidate.prospect.shanten == TENPAI and candidate.prospect.points
    return (given_up or far or stepped_back) and is_safer and not keeps_tenpai


def _aim(
    situation: Situation, candidate: Candidate, row: tuple[Tile, ...], melds: tuple[Meld, ...]
) -> Reason | None:
    """The yaku that the hand is after. For an open one that was searched, the best on its way."""
    prospect, route = candidate.prospect, candidate.prospect.route
    if route is None and prospect.points and any(meld.is_open for meld in melds):
        counts = count_kinds(row)
        on_the_way = [
            each
            for each in open_routes(situation, counts, melds)
            if distance(each, counts).shanten <= prospect.shanten
        ]
        route = max(on_the_way, key=lambda each: each.han, default=None)
    if route and route.yaku and route is not STAY_CLOSED:
        return Reason(Why.TOWARD_YAKU, yaku=route.yaku)
    return None


def _rounded(points: float) -> int:
    return round(points / 100) * 100
