"""The strong player's move, and its reasons in a player's terms."""

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.game.actions import NINE_TERMINALS, PASS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.hand import Meld
from bot.riichi.players.kindsets import ORPHANS, kind_set
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.routes import STAY_CLOSED, distance, open_routes
from bot.riichi.players.situation import Situation, after_kan, calls, discards, follow_ups, without
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.stakes import place_reason
from bot.riichi.tiles import Tile, count_kinds

_ORPHANS_WORTH_TRYING = 11
_CALL_MARGIN = 25
_SIDEWAYS_MARGIN = 0.12
"""A call that brings the hand no nearer must be better by this share."""
_NOTABLE_RISK = 0.02
_GIVES_UP = 0.6
"""A discard is a fold if it keeps less than this share of the hand's promise."""
_HOPELESS = 150


def play(view: SeatView, actions: tuple[Action, ...]) -> Advice:
    return advise(Judge(Situation(view)), actions)[0]


def advise(judge: Judge, actions: tuple[Action, ...]) -> tuple[Advice, Candidate | None]:
    """The move, and how it was weighed if it is a discard."""
    orphans = kind_set(each.kind for each in judge.situation.view.held) & ORPHANS
    if NINE_TERMINALS in actions and orphans.bit_count() < _ORPHANS_WORTH_TRYING:
        return because(NINE_TERMINALS, Reason(Why.NINE_TERMINALS)), None
    if PASS in actions:
        return _claim(judge, actions), None
    weighed = weigh_discards(judge, actions)
    if kan := _good_kan(judge, actions, weighed):
        return because(kan, Reason(Why.KAN)), None
    return explain(judge, actions, weighed), weighed[0]


def weigh_discards(
    judge: Judge, actions: tuple[Action, ...], also: Tile | None = None
) -> list[Candidate]:
    view = judge.situation.view
    plain, riichi = discards(actions), discards(actions, Move.RIICHI)
    return judge.discards(view.held, view.me.melds, plain or riichi, riichi, also, True)


def weigh_calls(judge: Judge, actions: tuple[Action, ...]) -> dict[Action, Candidate]:
    """Each chi and pon by the best discard that could follow it."""
    view = judge.situation.view
    weighed = {}
    for action, meld in calls(actions).items():
        row = without(view.held, *action.consumed)
        if choices := follow_ups(row, action):
            weighed[action] = judge.discards(row, (*view.me.melds, meld), choices)[0]
    return weighed


def weigh_pass(judge: Judge) -> Candidate:
    view = judge.situation.view
    offer = view.decision and view.decision.offer
    before = (view.seat - offer.seat - 1) % view.table.rules.players if offer else 0
    return judge.standing_pat(view.concealed, view.me.melds, before)


def _folds(judge: Judge, weighed: list[Candidate]) -> bool:
    """Whether the best discard gives up on the hand because of a threat."""
    best = weighed[0]
    boldest = max(weighed, key=lambda each: each.promise)
    given_up = best.promise < max(_HOPELESS, _GIVES_UP * boldest.promise)
    far = best.prospect.shanten > 1 and best.risk < _NOTABLE_RISK
    stepped_back = best.prospect.shanten > boldest.prospect.shanten
    gives_way = (given_up or far or stepped_back) and best.risk <= boldest.risk
    return bool(judge.threat) and gives_way and not best.prospect.riichi


def explain(judge: Judge, actions: tuple[Action, ...], weighed: list[Candidate]) -> Advice:
    """The action that carries out the best discard, with its reasons."""
    best, threat = weighed[0], judge.threat
    situation, prospect, tile = judge.situation, best.prospect, best.tile
    assert tile
    plain, riichi = discards(actions), discards(actions, Move.RIICHI)
    place = place_reason(situation.table, situation.me.seat)
    if threat and plain and _folds(judge, weighed):
        fold = Reason(Why.FOLD, seat=threat.seat)
        return because(plain[tile], fold, threat.shelter(tile), risk_reason(best), place)

    danger = threat.shelter(tile) if threat else None
    if threat and best.risk >= _NOTABLE_RISK:
        danger = Reason(Why.PUSH, seat=threat.seat, percent=round(100 * best.risk))
    points = _rounded(prospect.points)
    if prospect.riichi or not plain:
        declared = Reason(Why.RIICHI, count=prospect.live, points=points)
        return because(riichi[tile], declared, danger, place)
    quiet = None
    if tile in riichi and prospect.shanten == TENPAI:
        quiet = Reason(Why.NO_RIICHI, count=prospect.live)
        if prospect.has_yaku:
            quiet = Reason(Why.DAMATEN, points=points)
    pace = speed(prospect.shanten, prospect.live)
    value = Reason(Why.VALUE, points=points) if points and not quiet else None
    aim = _aim(situation, best, without(situation.view.held, tile), situation.me.melds)
    return because(plain[tile], quiet, pace, danger, aim, place, value)


def risk_reason(candidate: Candidate) -> Reason | None:
    percent = round(100 * candidate.risk)
    return Reason(Why.RISK, tile=candidate.tile, percent=percent) if percent else None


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


def _good_kan(judge: Judge, actions: tuple[Action, ...], weighed: list[Candidate]) -> Action | None:
    """A kan that costs the hand nothing, when it is near enough for new dora to suit it."""
    best, view = weighed[0], judge.situation.view
    prospect = best.prospect
    if not prospect.points or prospect.shanten > (TENPAI if judge.threat else 1):
        return None
    for action in actions:
        if action.move is Move.CLOSED_KAN or (action.move is Move.ADDED_KAN and not judge.threat):
            row, melds = after_kan(view, action)
            after = judge.standing_pat(row, melds, 0, riichi=prospect.riichi)
            if after.prospect.shanten <= prospect.shanten and after.promise >= 0.95 * best.promise:
                return action
    return None


def _claim(judge: Judge, actions: tuple[Action, ...]) -> Advice:
    situation, view = judge.situation, judge.situation.view
    now = useful_bits(count_kinds(view.held))[0]
    offered = calls(actions)
    hopeful = tuple(
        action
        for action, meld in offered.items()
        if situation.draw_is_near
        or open_routes(
            situation, count_kinds(without(view.held, *action.consumed)), (*view.me.melds, meld)
        )
    )
    weighed = weigh_calls(judge, hopeful)
    if not weighed:
        return because(
            PASS, Reason(Why.PASS_NO_YAKU if offered and not hopeful else Why.PASS_NO_GAIN)
        )
    action = max(weighed, key=lambda each: weighed[each].worth)
    call, stay = weighed[action], weigh_pass(judge)
    prospect = call.prospect
    is_yakuhai = action.tile and action.tile.kind in situation.yakuhai
    margin: float = 0 if is_yakuhai else _CALL_MARGIN
    if prospect.shanten >= stay.prospect.shanten and not is_yakuhai:
        margin += _SIDEWAYS_MARGIN * abs(stay.promise)
    useless = not prospect.points and not (situation.draw_is_near and prospect.shanten < now)
    rash = judge.threat and prospect.shanten > 1
    if call.worth <= stay.worth + margin or useless or rash:
        return because(PASS, _why_pass(judge, call, stay))
    if not prospect.points:
        return because(action, Reason(Why.CALL_FOR_TENPAI))
    assert call.tile
    row = without(view.held, *action.consumed, call.tile)
    return because(
        action,
        Reason(Why.CALL, shanten=prospect.shanten),
        _aim(situation, call, row, (*view.me.melds, offered[action])),
        Reason(Why.VALUE, points=_rounded(prospect.points)),
    )


def _why_pass(judge: Judge, call: Candidate, stay: Candidate) -> Reason:
    if not call.prospect.points:
        return Reason(Why.PASS_NO_YAKU)
    if judge.threat and call.promise > stay.promise:
        return Reason(Why.PASS_DANGER, seat=judge.threat.seat)
    if call.prospect.shanten < stay.prospect.shanten and judge.situation.view.hand.is_closed:
        return Reason(Why.PASS_STAY_CLOSED)
    return Reason(Why.PASS_NO_GAIN)
