"""Pairs what the player asked each model with what came of it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, takewhile
from typing import NamedTuple

from bot.riichi.game.actions import Move
from bot.riichi.game.events import Won
from bot.riichi.players.kindsets import kind_set
from bot.riichi.players.strong.appraisal import luck_case
from bot.riichi.players.strong.models import usual_case
from bot.riichi.players.strong.prospects import Holding
from bot.riichi.players.strong.stakes import place_case
from bot.riichi.scoring import Score, try_score
from bot.riichi.tiles import Tile
from training.regression import Sample
from training.self_play import PlayedDiscard

ODDS_MODELS = frozenset({"tenpai", "tenpai_later", "place"})

_LAGS = (0, 1, 3, 6, 9)
_THINNING = 3
"""One discard tells much the same as the next, so the larger models take one in this many."""
_SWAP_THINNING = 9
_GREATEST_SWAP = 3
"""A swap that gives a hopeless hand a yaku would otherwise outweigh all the rest."""
_URA = ((0, 0.66), (1, 0.27), (2, 0.07))
_FIRST_WAITS = 4
"""Before this turn few hands wait on a discard, and discards are unlike those that come later."""


class GoRound(NamedTuple):
    """From one seat's discard to its next, or to the end of the hand."""

    discard: PlayedDiscard
    others: list[PlayedDiscard]
    complete: bool
    wins: list[Won]

    @property
    def exposure(self):
        return 1 if self.complete else 0.5

    @property
    def in_riichi(self):
        return self.discard.action.move is Move.RIICHI or self.discard.judge.situation.me.riichi

    @property
    def new_riichi(self):
        return any(each.action.move is Move.RIICHI for each in self.others)

    @property
    def won(self):
        return any(win.seat == self.discard.seat for win in self.wins)

    @property
    def waits(self):
        return [wait.kind for wait in self.discard.views[self.discard.seat].waits]


def game_samples(rules, hands, standings):
    """Each sample, with the name of its model."""
    for hand in hands:
        header = hand.events[0].header
        for seat, other in combinations(range(rules.players), 2):
            lead = header.scores[seat] - header.scores[other]
            ahead = standings[seat].place < standings[other].place
            case = place_case(rules, header.rotation, seat, other, lead)
            # Every hand of a game is judged by the same ending.
            yield "place", Sample(case, ahead, weight=1 / len(hands))
        yield from _ending(hand)
        for seat in range(rules.players):
            rounds = _rounds(hand, seat)
            for at in range(len(rounds)):
                yield from _from_discard(rounds[at:], at + seat + header.deal)


def _from_discard(rounds, count):
    now = rounds[0]
    yield from _own_hand(rounds)
    yield from _endings(now)
    if count % _THINNING == 0:
        yield from _opponents(now.discard)
        yield from _future(rounds)
        yield from _draws(now.discard)
        yield from _later_discards(rounds)
    if count % _THINNING == 0 or now.in_riichi:
        yield from _discards(now)
    if count % _SWAP_THINNING == 0:
        yield from _swaps(now.discard)


def _usual(name, outcome, exposure=1):
    return "usual", Sample(usual_case(name), outcome, exposure)


def _ending(hand):
    wins = [event for event in hand.events if isinstance(event, Won)]
    for win in wins:
        yield _usual("share of wins by tsumo", win.source == win.seat)
    if not wins and hand.discards and not hand.discards[-1].judge.situation.table.tiles_left:
        for view in hand.discards[-1].views.values():
            yield _usual("tenpai at an exhaustive draw", bool(view.waits))


def _rounds(hand, seat):
    wins = [event for event in hand.events if isinstance(event, Won)]
    own = [at for at, discard in enumerate(hand.discards) if discard.seat == seat]
    return [
        GoRound(hand.discards[at], hand.discards[at + 1 : end], bool(end), [] if end else wins)
        for at, end in zip(own, [*own[1:], None], strict=False)
    ]


def _is_ready(view):
    return any(wait.ron for wait in view.waits) or view.me.riichi


def _opponents(discard):
    situation = discard.judge.situation
    for opponent in discard.judge.opponents:
        view = discard.views[opponent.seat]
        if not opponent.player.riichi:
            yield "tenpai", Sample(opponent.tenpai_case(), _is_ready(view))
        if not _is_ready(view):
            continue
        waits = [wait.kind for wait in view.waits if wait.ron and not view.furiten]
        for kind, case in opponent.wait_cases().items():
            yield "wait", Sample(case, kind in waits)
        ippatsu = opponent.has_ippatsu
        for kind in waits:
            case = opponent.deal_in_case(dora=situation.dora.count(kind), ippatsu=ippatsu)
            points = _ron_points(view, kind, ippatsu)
            yield "deal_in", Sample(case, points / 1000, weight=1 / len(waits))


def _ron_points(view, kind, ippatsu):
    hand = replace(view.hand, winning=Tile(kind))
    return sum(
        chance * won.points
        for ura, chance in (_URA if view.me.riichi else ((0, 1),))
        for won in [try_score(replace(hand, extra_dora=ura + ippatsu), view.table.rules)]
        if isinstance(won, Score)
    )


def _endings(now):
    discard = now.discard
    dealt_in = any(win.source == discard.seat != win.seat for win in now.wins)
    for opponent in discard.judge.opponents:
        if _is_ready(discard.views[opponent.seat]) and not dealt_in:
            won = any(win.seat == opponent.seat for win in now.wins)
            yield "other_win", Sample(opponent.win_case(), won, now.exposure)
    for win in now.wins:
        if win.seat == discard.seat and win.hand.in_riichi:
            luck = win.score.ura + ("ippatsu" in win.score.yaku)
            yield "luck", Sample(luck_case(discard.judge.situation), luck)


def _future(rounds):
    """How the table goes on for as long as nobody else declares riichi."""
    now = rounds[0]
    judge = now.discard.judge
    against_riichi = now.in_riichi or any(each.player.riichi for each in judge.opponents)
    for lag, then in enumerate(rounds):
        if then.in_riichi != now.in_riichi:
            return
        if lag in _LAGS:
            case = judge.race.riichi_case(lag, against_riichi)
            yield "riichi", Sample(case, then.new_riichi, then.exposure)
        for opponent in judge.opponents if lag in _LAGS[1:] else ():
            if not opponent.player.riichi:
                ready = _is_ready(then.discard.views[opponent.seat])
                yield "tenpai_later", Sample(opponent.later_case(lag, against_riichi), ready)
        if then.new_riichi:
            return


def _draws(discard):
    situation = discard.judge.situation
    held = Counter(
        each.kind
        for seat, view in discard.views.items()
        if seat != discard.seat
        for each in view.concealed
    )
    in_wall = situation.pool - held.total()
    for kind, unseen in enumerate(situation.unseen):
        case = discard.judge.supply.draw_case(kind)
        yield "draw", Sample(case, max(0, unseen - held[kind]), unseen * in_wall)


def _discards(now):
    judge = now.discard.judge
    if judge.situation.turn >= _FIRST_WAITS or now.in_riichi:
        river = judge.situation.discarded | 1 << now.discard.action.tile.kind
        for kind, thrown, turns in _thrown(now):
            case = judge.supply.discard_case(kind, now.in_riichi, river)
            yield "discard", Sample(case, thrown, judge.situation.unseen[kind] * turns)


def _later_discards(rounds):
    """What a near hand could see, against what was thrown once it was tenpai."""
    judge, candidate = rounds[0].discard.judge, rounds[0].discard.candidate
    waiting = [each for each in rounds if each.waits]
    if candidate and candidate.prospect.shanten in (1, 2) and waiting:
        yield _usual("turns from near to tenpai", rounds.index(waiting[0]))
        for then in waiting:
            for kind, thrown, turns in _thrown(then):
                case = judge.supply.later_case(kind, then.in_riichi)
                # The same wait is seen from several earlier turns.
                yield "discard", Sample(case, thrown, judge.situation.unseen[kind] * turns, 0.5)


def _thrown(now):
    """Each kind that the seat could be waiting on, how often it was thrown, and in what turns."""
    situation = now.discard.judge.situation
    thrown = Counter(each.action.tile.kind for each in now.others)
    turns = len(now.others) / (situation.rules.players - 1)
    # Nobody waits on a tile that they have thrown, or let pass in riichi.
    since = situation.me.riichi_order
    refused = situation.discarded | 1 << now.discard.action.tile.kind
    refused |= kind_set(
        each.tile.kind
        for player in situation.table.players
        for each in player.river
        if since is not None and each.order > since
    )
    return [
        (kind, thrown[kind], turns) for kind in situation.rules.kinds if not refused >> kind & 1
    ]


def _swaps(discard):
    prospect = discard.candidate and discard.candidate.prospect
    if prospect and prospect.route is None and prospect.shanten == 1 and not discard.judge.threat:
        for case, factor in _holding(discard).search.swap_outcomes(discard.action.tile):
            yield "swap", Sample(case, min(factor, _GREATEST_SWAP))


def _holding(discard):
    view = discard.judge.situation.view
    return Holding(discard.judge.appraiser, view.held, view.me.melds)


def _own_hand(rounds):
    candidate = rounds[0].discard.candidate
    if not candidate or not candidate.prospect.cases:
        return
    prospect = candidate.prospect

    def same_wait(then):
        return then.waits == rounds[0].waits

    if not prospect.shanten:
        yield "step", _wait(prospect.cases[0], takewhile(same_wait, rounds))
        return
    for each in prospect, *_other_looks(rounds[0].discard):
        yield from _legs(each.cases, rounds)
    if len(rounds) > 1 and (then := rounds[1].discard).candidate and not then.judge.threat:
        risk, usual = then.judge.race.against_a_draw(then.action.tile)
        if then.candidate.prospect.shanten < prospect.shanten:
            # As a ratio for each advance, however small the risk then was.
            yield _usual(
                "danger of the tile that an advance gives up", risk / usual if usual else 1
            )


def _other_looks(discard):
    """What a hand that was searched would have seemed to the rougher methods, so that all agree."""
    prospect, tile = discard.candidate.prospect, discard.action.tile
    if prospect.route:
        return
    holding = _holding(discard)
    estimates = holding.prospects(tile, holding.routes, search=False, riichi=False)
    if alike := [each for each in estimates if each.shanten == prospect.shanten]:
        yield max(alike, key=holding.promise)
    if prospect.cases[0].facts[0].startswith("followed"):
        yield from (
            each for each in holding.prospects(tile, [], search=True, riichi=False) if each.cases
        )


def _legs(cases, rounds):
    """How long each leg took. A threat ends the count, as the hand may then fold."""
    *steps, wait, points = cases
    turns = 0
    for at, each in enumerate(rounds[1:], 1):
        reached = each.discard.candidate and each.discard.candidate.prospect
        if not reached or rounds[at - 1].discard.judge.threat or each.discard.judge.threat:
            break
        turns += 1
        while reached.shanten < len(steps):
            yield "step", Sample(steps.pop(0), 1, max(1, turns))
            turns = 0
        if not steps:
            yield "step", _wait(wait, rounds[at:])
            if reached.points:
                yield "points", Sample(points, reached.points / 1000)
            return
    yield "step", Sample(steps[0], 0, turns)


def _wait(case, rounds):
    turns = 0
    for each in rounds:
        if not each.waits:
            break
        if each.won:
            return Sample(case, 1, turns + 1)
        if any(win.source == each.discard.seat for win in each.wins):
            break
        turns += each.exposure
    return Sample(case, 0, turns)
