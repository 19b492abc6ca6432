"""The scoreboard alone, told only how each hand ended."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game import events
from bot.riichi.game.events import Penalty
from bot.riichi.game.game import Game
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.endings import Abort, Chombo, Draw, Liability, Win
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.scoring import base_points
from tests.support import scenes
from tests.support.engine import random_play


def told(board, hand):
    """The board after what someone at the table would say of a hand."""

    def each(kind):
        return [event for event in hand if isinstance(event, kind)]

    def fouled(penalty):
        return [foul.seat for foul in each(events.Fouled) if foul.penalty is penalty]

    if offenders := fouled(Penalty.CHOMBO):
        ending = Chombo(offenders)
    elif wins := each(events.Won):
        ending = [win_of(won, board.rules) for won in reversed(wins)]
    else:
        [drawn] = each(events.HandDrawn)
        ending = Abort() if drawn.reason.is_abort else Draw(drawn.tenpai, drawn.seats)
    riichi = [event.seat for event in each(events.RiichiAccepted)]
    return board.after(ending, riichi=riichi, fines=fouled(Penalty.STICK)), type(ending)


def win_of(won, rules):
    fed = [(yaku, won.score.yaku[yaku]) for yaku in rules.pao if yaku in won.score.yaku]
    liabilities = [Liability(seat, *yaku) for seat, yaku in zip(won.liable, fed, strict=False)]
    return Win(won.seat, won.source, won.score.base, liabilities)


def test_the_endings_of_a_game_give_its_headers_scores_and_standings():
    seen = Counter()
    for seed, preset in enumerate(PRESETS):
        fouls = 0.01 * (seed % 2)
        rules = replace(PRESETS[preset], length="east", yakitori=5, fouls="penalised")
        game, board = Game(rules), Scoreboard(rules)
        for new in random_play(game, Random(seed), fouls=fouls):
            if ended := [event for event in new if isinstance(event, events.HandEnded)]:
                assert game.events[0].header == board.header
                board, kind = told(board, game.events)
                seen[rules.players, kind] += 1
                assert ended == [events.HandEnded(board.header.scores, board.header.sticks)]
                assert board.is_over == (game.upcoming is None)
        assert board.standings == game.standings
    assert seen.keys() >= {(players, kind) for players in (3, 4) for kind in (list, Draw, Chombo)}


@pytest.mark.parametrize("preset", ["tenhou", "majsoul", "ema"])
@pytest.mark.parametrize("tsumo", [False, True])
def test_a_liability_is_charged_as_the_engine_charges_it(preset, tsumo):
    scene = scenes.big_dragons("1112z", "2z", tsumo=tsumo, preset=preset)
    assert scene.win.liable
    board, _ = told(Scoreboard(scene.rules, scene.game.events[0].header), scene.game.events)
    assert [*board.paid] == [scene.win.deltas]


def test_han_and_fu_are_paid_with_the_honba_and_sticks_going_to_the_nearest():
    rules = PRESETS["tenhou"]
    board = Scoreboard(rules, Header(scores=(25000,) * 4, honba=1))
    wins = [Win(1, 2, base_points(3, 30, rules)[0]), Win(3, 2, base_points(1, 30, rules)[0])]
    assert board.after(wins, riichi=[1]).paid == [(0, 0, -1300, 2300), (0, 3900, -3900, 0)]


@pytest.mark.parametrize(
    ("preset", "ending", "scores", "then"),
    [
        ("tenhou", Abort(), (25000, 24000, 25000, 25000), (1, 1, 1)),
        ("tenhou", Draw([1]), (24000, 27000, 24000, 24000), (2, 1, 1)),
        ("tenhou", Draw([0], nagashi=[2]), (21000, 22000, 33000, 23000), (1, 1, 1)),
        ("classic", Draw([0], nagashi=[2]), (21000, 22000, 34000, 23000), (2, 0, 0)),
        ("tenhou", Chombo([2]), (29000, 27000, 17000, 27000), (1, 0, 0)),
    ],
)
def test_a_riichi_stick_and_the_deal_after_each_ending(preset, ending, scores, then):
    header = Scoreboard(PRESETS[preset]).after(ending, riichi=[1]).header
    assert (header.scores, (header.number, header.honba, header.sticks)) == (scores, then)


def test_a_game_can_stop_at_any_hand_and_an_earlier_board_is_unchanged():
    start = Scoreboard(PRESETS["mleague"])
    board = start.after(Win(1, 0, 2000)).after(Chombo([1])).after(Abort(), riichi=[2])
    assert not board.is_over
    assert [each.result for each in board.standings] == [-430, 340, -160, 50]
    assert start.header == Scoreboard(start.rules).header


@pytest.mark.parametrize(
    "ending",
    [
        [],
        Win(4, 0, 2000),
        Win(1, -1, 2000),
        Win(1, 0, 8000, [Liability(7, "daisangen")]),
        [Win(1, 0, 2000), Win(2, 3, 2000)],
        [Win(1, 1, 2000), Win(2, 1, 2000)],
        [Win(1, 0, 2000)] * 2,
        [Win(seat, 0, 2000) for seat in (1, 2, 3)],
        Draw([1, 1]),
        Draw(nagashi=[1]),
        Chombo([]),
    ],
)
def test_an_ending_that_cannot_be_is_refused(ending):
    with pytest.raises(ValueError, match=r"A win is|seats at this table|nagashi|offender"):
        Scoreboard(Rules(nagashi="off")).after(ending)


def test_nothing_follows_the_end():
    with pytest.raises(ValueError, match="over"):
        Scoreboard(Rules()).after(Win(1, 0, 8000)).after(Abort())
