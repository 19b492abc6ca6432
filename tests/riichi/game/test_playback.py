from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game.events import Discarded, HandEnded, HandStarted
from bot.riichi.game.game import Game
from bot.riichi.game.playback import Playback
from bot.riichi.rules import PRESETS
from tests.support.engine import Scene, random_play


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_each_discard_s_position_has_the_hands_that_were_held_then(preset):
    game, held = Game(replace(PRESETS[preset], length="hand")), {}
    for _ in random_play(game, Random(3)):
        discards = sum(isinstance(event, Discarded) for event in game.events)
        held.setdefault(discards, [tuple(each.concealed) for each in game.state.players])
    playback = Playback(game.events, game.rules)
    events = [position.event for position in playback.positions]
    assert isinstance(events[0], HandStarted)
    assert isinstance(events[-1], HandEnded)
    stops = [at for at, event in enumerate(events) if isinstance(event, Discarded)]
    assert len(stops) == max(held) > 10
    for count, at in enumerate(stops, 1):
        assert [view.concealed for view in playback.views(at)] == held[count]


def test_a_jump_by_turn_goes_round_the_table_and_stops_at_either_end():
    game = Scene().run_out().game
    playback = Playback(game.events, game.rules)
    assert [playback.turn_after(at) for at in (0, 1, 3, 5, 69, 71)] == [1, 5, 5, 9, 71, 71]
    assert [playback.turn_before(at) for at in (0, 1, 5, 7, 71)] == [0, 0, 1, 5, 69]
