import random
from collections import Counter
from statistics import fmean, pvariance

import pytest

from bot.riichi.efficiency import shanten, useful_bits
from bot.riichi.game.actions import CALLS, PASS, Move
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, Why, decide
from bot.riichi.players.situation import without
from bot.riichi.review import Fortune, GameReview, Luck, PlayedHand, moments, review_hand
from bot.riichi.review.luck import USUAL_DEAL, luck_of_draws
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import Tile, count_kinds, tiles

SKIPS = 15


def played(preset, seed, choose):
    """Seat 0 moves by `choose`, against `normal`."""
    game = Game(PRESETS[preset])
    game.deal(Wall.shuffled(game.rules, random.Random(seed)))
    while game.decisions:
        view = game.view(seat := min(game.decisions))
        game.act(seat, decide(view, Level.NORMAL).action if seat else choose(view))
    return PlayedHand(game.events, game.rules, 0)


def shanten_without(view, *row):
    return useful_bits(count_kinds(without(view.held, *row)))[0]


def skipped(view):
    """A poor move and its kind, where `strong` and a beginner's book agree on the good one."""
    actions = view.decision.actions
    is_facing_riichi = any(player.riichi for player in view.table.players)
    if PASS in actions:
        best = decide(view).action
        if best.move in CALLS and shanten_without(view, *best.consumed) < shanten_without(view):
            return "call", PASS
    elif any(action.move is Move.RIICHI for action in actions):
        if (best := decide(view).action).move is Move.RIICHI:
            return "riichi", best._replace(move=Move.DISCARD)
    elif is_facing_riichi and shanten_without(view) >= 2:
        passed = {each.tile.kind for player in view.table.players for each in player.river}
        for action in (each for each in actions if each.move is Move.DISCARD):
            kind = action.tile.kind
            is_middle = kind < 27 and 2 <= kind % 9 <= 6
            if is_middle and not passed & {kind - 3, kind, kind + 3}:
                return ("fold", action) if decide(view).reasons[0].why is Why.FOLD else None
    return None


def test_nine_in_ten_good_riichi_calls_and_folds_that_are_skipped_are_found():
    made, found = Counter(), Counter()
    for seed in range(200):
        skips = {}

        def choose(view, skips=skips):
            kind, action = skipped(view) or (None, None)
            if kind is None or made[kind] == SKIPS or [*skips.values()].count(kind) == 2:
                return decide(view, Level.NORMAL).action
            skips[view.decision.id] = kind
            made[kind] += 1
            return action

        hand = played("tenhou3" if seed % 3 == 0 else "tenhou", seed, choose)
        ids = [each.view.decision.id for each in moments(hand)]
        review = review_hand(hand._replace(unchosen={*ids} - skips.keys()))
        found.update(skips[ids[step]] for step in review.mistakes)
        if made.total() == 3 * SKIPS:
            break
    assert made == dict.fromkeys(("riichi", "call", "fold"), SKIPS)
    assert found.total() >= 0.9 * made.total(), found
    assert min(found[kind] for kind in made) >= 0.75 * SKIPS, found


def test_a_game_is_summed_up_by_its_mistakes():
    hands = [played("tenhou", seed, lambda view: view.decision.fallback) for seed in range(2)]
    game = GameReview(dict(enumerate(map(review_hand, hands))))
    losses = sorted(each.verdict.loss for each in game.mistakes)

    assert [each.verdict.loss for each in game.costliest] == losses[:-4:-1]
    assert sum(hand.lost for hand in game.hands.values()) == sum(losses)
    assert 0 < game.accuracy < 80
    assert (
        GameReview({0: review_hand(played("tenhou", 0, lambda v: decide(v).action))}).accuracy
        == 100
    )


def test_a_seat_that_chose_nothing_has_no_accuracy():
    hand = played("tenhou", 0, lambda view: view.decision.fallback)
    absent = hand._replace(unchosen={each.view.decision.id for each in moments(hand)})
    assert GameReview({0: review_hand(absent)}).accuracy is None


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_the_usual_deal_is_what_shuffling_gives(preset):
    rules, rng = PRESETS[preset], random.Random(0)
    wall = [Tile(kind) for kind in rules.kinds] * 4
    deals = [shanten(count_kinds(rng.sample(wall, 13)), players=rules.players) for _ in range(5000)]
    assert (fmean(deals), pvariance(deals)) == pytest.approx(USUAL_DEAL[rules.players], abs=0.04)


def test_a_draw_is_set_against_the_chance_that_it_would_help():
    game = Game(PRESETS["tenhou"])
    hands, draws = [tiles("123m456p789s23s99p")], tiles("4s")
    game.deal(Wall.arranged(game.rules, hands=hands, draws=draws, indicators=tiles("1z")))
    luck = luck_of_draws(PlayedHand(game.events, game.rules, 0))
    assert (luck.tries, luck.got, luck.expected) == (1, 1, 8 / 122)
    assert luck.fortune() is Fortune.GOOD
    assert Luck(8, 36, 28.6, 6.2).fortune(less_is_better=True) is Fortune.BAD
    assert Luck(8, 30, 28.6, 6.2).fortune(less_is_better=True) is Fortune.USUAL
