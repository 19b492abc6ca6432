"""What has been stored must stay readable."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.riichi.game.actions import Action, Move
from bot.riichi.game.codec import event_from_json, event_to_json
from bot.riichi.game.events import Won
from bot.riichi.game.game import Game
from tests.support import scenes

STORED = json.loads(Path(__file__).with_name("stored_v1.json").read_text(encoding="utf-8"))


def test_a_version_1_game_stored_in_the_middle_of_a_claim_plays_on():
    game = Game.restore(STORED["snapshot"])
    assert list(game.decisions) == [1]
    events = game.act(1, Action(Move.RON))
    assert [event.seat for event in events if isinstance(event, Won)] == [1, 2]


@pytest.mark.parametrize("stored", STORED["events"], ids=lambda stored: stored["type"])
def test_a_version_1_event_is_read_whole(stored):
    assert holds(event_to_json(event_from_json(stored)), stored)


def holds(written, stored):
    """Whether all that was stored is written again, beside any newer fields."""
    if isinstance(stored, dict):
        return all(holds(written[key], value) for key, value in stored.items())
    return written == stored


def test_a_snapshot_from_a_later_version_is_not_guessed_at():
    with pytest.raises(ValueError, match="version 2"):
        Game.restore(STORED["snapshot"] | {"version": 2})


def test_amounts_beyond_64_bits_are_stored_exactly():
    won = scenes.big_dragons("1112z", "2z", aotenjou=True).win
    event = replace(won, deltas=(0, 2**70 + 100, -(2**70) - 100, 0))
    assert event_from_json(json.loads(json.dumps(event_to_json(event)))) == event
