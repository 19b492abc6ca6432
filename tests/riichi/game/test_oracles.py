"""The engine against games and judgements from independent engines."""

import json
from dataclasses import replace

import pytest

from bot.riichi.mjai.replay import ReplayError, replay
from bot.riichi.rules import PRESETS
from tests.support import lockstep
from tests.support.reference import reference

PARTS = 4
REASONS = {
    "call_on_last_discard": {"last-discard"},
    "chi_not_a_run": {"not-a-meld"},
    "chi_wrong_seat": {"chi-seat"},
    "discard_not_held": {"not-held"},
    "hand_discard_in_riichi": {"in-riichi"},
    "kan_on_last_draw": {"kan-last-draw"},
    "nine_terminals_late": {"nine-terminals-late"},
    "out_of_turn": {"not-your-turn"},
    "pon_without_pair": {"not-a-meld", "not-held"},
    "riichi_kan_changes_wait": {"riichi-kan-waits"},
    "riichi_not_tenpai": {"riichi-not-tenpai"},
    "riichi_open": {"riichi-open"},
    "riichi_too_few_tiles": {"riichi-tiles"},
    "riichi_under_1000": {"riichi-points"},
    "ron_furiten_discard": {"furiten-discard"},
    "ron_furiten_riichi": {"furiten-riichi"},
    "ron_furiten_temporary": {"furiten-temporary"},
    "swap_call_other_end": {"swap-call"},
    "swap_call_same_tile_after_chi": {"swap-call"},
    "swap_call_same_tile_after_pon": {"swap-call"},
    "win_incomplete": {"not-complete"},
    "win_no_yaku": {"no-yaku"},
}
RESULTS = {"bakaze", "kyoku", "honba", "kyotaku", "oya", "scores", "deltas"}


def replayed(case, events):
    rules = replace(PRESETS["tenhou"], length=case["length"])
    [game] = replay(map(json.dumps, events), lambda _: rules)
    return [in_order(message) for message in game.messages()]


def in_order(event):
    if "consumed" in event:
        return event | {"consumed": sorted(event["consumed"])}
    if "tehais" in event:
        return event | {"tehais": [sorted(hand) for hand in event["tehais"]]}
    return event


def without_results(events):
    return [{key: event[key] for key in event.keys() - RESULTS} for event in events]


@pytest.mark.parametrize("part", range(PARTS))
def test_reference_games_replay_to_the_same_results(part):
    for case in reference("games")[part::PARTS]:
        expected = [in_order(event) for event in case["events"]]
        assert replayed(case, without_results(case["events"])) == expected, case["id"]


def test_reference_illegal_actions_are_refused_at_their_line_for_the_right_reason():
    for case in reference("illegal"):
        with pytest.raises(ReplayError) as caught:
            replayed(case, case["events"])
        assert caught.value.line == len(case["events"])
        assert caught.value.refusal.reason.removeprefix("illegal-") in REASONS[case["why"]]


def test_riichienv_offers_the_same_actions_at_every_decision():
    assert lockstep.run(range(1, 7))["games agreed"] == 6


@pytest.mark.parametrize("change", [{"kuikae": "allowed"}, {"honba_value": 1500}])
def test_the_comparison_with_riichienv_notices_a_different_rule(change):
    with pytest.raises(AssertionError):
        lockstep.run(range(1, 7), replace(PRESETS["tenhou"], **change))
