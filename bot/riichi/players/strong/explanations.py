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


def for_discard(judge: Judge, action: Action, weighed: list[Candidate]) -> Advice:
    """Why the first of `weighed` is the best."""
    situation, threat, best = judge.situation, judge.threat, weighed[0]
    prospect, tile = best.prospect, best.tile
    assert tile
    place = place_reason(situation.table, situation.me.seat)
    if threat and _folds(weighed):
        fold = Reason(Why.FOLD, seat=threat.seat)
        return because(action, fold, threat.shelter(tile), risk_reason(tile, best.risk), place)

    danger = threat.shelter(tile) if threat else None
    if threat and best.risk >= _NOTABLE_RISK:
        danger = Reason(Why.PUSH, seat=threat.seat, percent=round(100 * best.risk))
    pace, aim, value = _heading(situation, best)
    if prospect.riichi:
        return because(action, pace, danger, place)
    quiet = None
    if prospect.shanten == TENPAI and situation.may_declare(tile):
        quiet, value = Reason(Why.NO_RIICHI, count=prospect.live), None
        if prospect.has_yaku:
            quiet = Reason(Why.DAMATEN, points=_rounded(prospect.points))
    return because(action, quiet, pace, danger, aim, place, value)


def about_discard(judge: Judge, action: Action, discard: Candidate) -> Advice:
    """What a discard would do, with no word on whether that is wise."""
    assert discard.tile
    shelter = judge.threat.shelter(discard.tile) if judge.threat else None
    pace, aim, value = _heading(judge.situation, discard)
    return because(action, pace, shelter, risk_reason(discard.tile, discard.risk), aim, value)


def _heading(
    situation: Situation, discard: Candidate
) -> tuple[Reason, Reason | None, Reason | None]:
    """How near the hand is, the yaku that it is after, and what it should be worth."""
    assert discard.tile
    prospect, points = discard.prospect, _rounded(discard.prospect.points)
    if prospect.riichi:
        return Reason(Why.RIICHI, count=prospect.live, points=points), None, None
    row = without(situation.view.held, discard.tile)
    return (
        speed(prospect.shanten, prospect.live),
        _aim(situation, discard, row, situation.me.melds),
        Reason(Why.VALUE, points=points) if points else None,
    )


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


def _folds(weighed: list[Candidate]) -> bool:
    """Whether the best discard gives up on the hand for a safer tile."""
    best = weighed[0]
    boldest = max(weighed, key=lambda each: each.promise)
    given_up = best.promise < max(_HOPELESS, _GIVES_UP * boldest.promise)
    far = best.prospect.shanten > 1 and best.risk < _NOTABLE_RISK
    stepped_back = best.prospect.shanten > boldest.prospect.shanten
    gives_way = (given_up or far or stepped_back) and best.risk <= boldest.risk
    return gives_way and not best.prospect.riichi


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
