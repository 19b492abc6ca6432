import pytest

from bot.riichi.game.actions import Action
from bot.riichi.game.ahead import PlannedMove
from bot.riichi.game.events import Discarded, Melded, Won
from bot.text import Locale, Words
from bot.text.game import plan_outcome
from tests.support import scenes
from tests.support.engine import Scene


def outcome(scene, seat, code, sort, which=-1):
    """The seat planned one turn, which made that one of its events of a sort."""
    view = scene.game.view(seat)
    made = [at for at, e in enumerate(view.events) if isinstance(e, sort) and e.seat == seat]
    plan = [PlannedMove(seat, Action.from_code(code), 0, made[which])]
    return plan_outcome(Words(Locale.EN), view, plan)


@pytest.mark.parametrize(
    ("which", "line"), [(-1, "Your planned 2s dealt in."), (0, "Your planned turn was played.")]
)
def test_only_the_planned_discard_that_was_won_on_dealt_in(which, line):
    assert outcome(scenes.rons([1, 2]), 0, "discard.2s", Discarded, which) == [line]


def test_a_planned_kan_that_is_robbed_dealt_in():
    scene = scenes.added_kan("123m456789p13s99s").claim(3, "ron")
    assert outcome(scene, 1, "added_kan.2s", Melded) == ["Your planned 2s dealt in."]


def test_a_planned_discard_before_another_s_tsumo_did_not_deal_in():
    scene = Scene({1: scenes.WAITING[1]}, "1z 2s").go().do(1, "tsumo")
    assert outcome(scene, 0, "discard.1z", Discarded) == ["Your planned turn was played."]
    assert outcome(scene, 1, "tsumo", Won) == ["Your planned tsumo won."]
