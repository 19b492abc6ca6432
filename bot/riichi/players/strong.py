"""The strong player: every discard and call by its expected worth."""

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.game.actions import NINE_TERMINALS, PASS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players.danger import shelter
from bot.riichi.players.judge import Judge, Option
from bot.riichi.players.kindsets import ORPHANS, kind_set
from bot.riichi.players.plans import STAY_CLOSED
from bot.riichi.players.reasons import Advice, Reason, Why, because, speed
from bot.riichi.players.situation import Situation, calls, discards, follow_ups, without
from bot.riichi.players.stakes import place_reason
from bot.riichi.tiles import Tile, count_kinds

_ORPHANS_WORTH_TRYING = 11
_CALL_MARGIN = 0.12
"""A call gives up a draw and tiles to defend with, so it must be better by this share."""
_NOTABLE_RISK = 0.02
_REAL_THREAT = 0.5


def play(view: SeatView, actions: tuple[Action, ...]) -> Advice:
    orphans = kind_set(each.kind for each in view.held) & ORPHANS
    if NINE_TERMINALS in actions and orphans.bit_count() < _ORPHANS_WORTH_TRYING:
        return because(NINE_TERMINALS, Reason(Why.NINE_TERMINALS))
    judge = Judge(Situation(view))
    if PASS in actions:
        return _claim(judge, actions)
    best = weigh_discards(judge, actions)[0]
    if kan := _free_kan(judge, actions, best):
        return because(kan, Reason(Why.KAN))
    return explain(judge, actions, best)


def weigh_discards(
    judge: Judge, actions: tuple[Action, ...], also: Tile | None = None
) -> list[Option]:
    view = judge.situation.view
    plain, riichi = discards(actions), discards(actions, Move.RIICHI)
    return judge.options(view.held, view.me.melds, plain or riichi, riichi, also)


def explain(judge: Judge, actions: tuple[Action, ...], option: Option) -> Advice:
    """The action that carries out a discard, with its reasons."""
    situation, prospect, tile = judge.situation, option.prospect, option.tile
    assert tile
    plain, riichi = discards(actions), discards(actions, Move.RIICHI)
    place = place_reason(situation.table, situation.me.seat)
    if option.folds and plain and judge.threats[0].tenpai >= _REAL_THREAT:
        fold = Reason(Why.FOLD, seat=judge.threats[0].seat)
        safety = shelter(situation, judge.threats[0], tile)
        return because(plain[tile], fold, safety, risk_reason(option), place)

    push = None
    if option.risk >= _NOTABLE_RISK and judge.threats[0].tenpai >= _REAL_THREAT:
        push = Reason(Why.PUSH, seat=judge.threats[0].seat, percent=round(100 * option.risk))
    points = _rounded(prospect.points)
    if (prospect.riichi and not option.folds) or not plain:
        declared = Reason(Why.RIICHI, count=prospect.live, points=points)
        return because(riichi[tile], declared, push, place)
    quiet = None
    if tile in riichi and prospect.shanten == TENPAI:
        quiet = Reason(Why.NO_RIICHI, count=prospect.live)
        if prospect.has_yaku and not prospect.riichi:
            quiet = Reason(Why.DAMATEN, points=points)
    pace = speed(prospect.shanten, prospect.live)
    value = Reason(Why.VALUE, points=points) if points and not quiet else None
    return because(plain[tile], quiet, pace, push, _aim(option), place, value)


def risk_reason(option: Option) -> Reason | None:
    percent = round(100 * option.risk)
    return Reason(Why.RISK, tile=option.tile, percent=percent) if percent else None


def _aim(option: Option) -> Reason | None:
    plan = option.prospect.plan
    if plan and plan.yaku and plan is not STAY_CLOSED:
        return Reason(Why.TOWARD_YAKU, yaku=plan.yaku)
    return None


def _rounded(points: float) -> int:
    return round(points / 100) * 100


def _free_kan(judge: Judge, actions: tuple[Action, ...], best: Option) -> Action | None:
    """A kan that leaves the hand as quick as the best discard would, when new dora suit it."""
    situation, prospect = judge.situation, best.prospect
    threatened = judge.threats and judge.threats[0].tenpai >= _REAL_THREAT
    if best.folds or not prospect.race.win or prospect.shanten > (TENPAI if threatened else 1):
        return None
    for action in actions:
        if action.move is Move.CLOSED_KAN:
            used = action.consumed
        elif action.move is Move.ADDED_KAN and action.tile and not threatened:
            used = (action.tile,)
        else:
            continue
        shanten, useful = useful_bits(count_kinds(without(situation.view.held, *used)))
        if shanten <= prospect.shanten and situation.live(useful) >= 0.8 * prospect.live:
            return action
    return None


def weigh_calls(judge: Judge, actions: tuple[Action, ...]) -> dict[Action, Option]:
    """Each chi and pon by the best discard that could follow it."""
    view = judge.situation.view
    weighed = {}
    for action, meld in calls(actions).items():
        row = without(view.held, *action.consumed)
        if choices := follow_ups(row, action):
            weighed[action] = judge.options(row, (*view.me.melds, meld), choices)[0]
    return weighed


def _claim(judge: Judge, actions: tuple[Action, ...]) -> Advice:
    weighed = weigh_calls(judge, actions)
    if not weighed:
        return because(PASS, Reason(Why.PASS_NO_GAIN))
    action = max(weighed, key=lambda each: weighed[each].value)
    call, stay = weighed[action], judge.standing_pat()
    prospect = call.prospect
    # A valued honor seldom comes round again.
    is_yakuhai = action.tile and action.tile.kind in judge.situation.yakuhai
    bar = stay.value + abs(stay.value) * (0 if is_yakuhai else _CALL_MARGIN)
    gives_up_yaku = stay.prospect.points and not prospect.points
    if call.value <= bar or call.folds or (gives_up_yaku and not judge.situation.draw_is_near):
        return because(PASS, _why_pass(judge, call, stay))
    if not prospect.points:
        return because(action, Reason(Why.CALL_FOR_TENPAI))
    advance = Reason(Why.CALL, shanten=prospect.shanten)
    return because(action, advance, _aim(call), Reason(Why.VALUE, points=_rounded(prospect.points)))


def _why_pass(judge: Judge, call: Option, stay: Option) -> Reason:
    if not call.prospect.points:
        return Reason(Why.PASS_NO_YAKU)
    if (call.folds or call.risk >= _NOTABLE_RISK) and judge.threats[0].tenpai >= _REAL_THREAT:
        return Reason(Why.PASS_DANGER, seat=judge.threats[0].seat)
    if call.prospect.shanten < stay.prospect.shanten and judge.situation.view.hand.is_closed:
        return Reason(Why.PASS_STAY_CLOSED)
    return Reason(Why.PASS_NO_GAIN)
