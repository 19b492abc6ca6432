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
    "chi": {"no-chi"},
    "discard_extracted_north": {"not-held"},
    "kita_after_pon": {"discard-first"},
    "kita_after_reach": {"replay-riichi-discard"},
    "kita_from_hand_in_riichi": {"riichi-kita"},
    "kita_not_held": {"not-held"},
    "kita_on_last_draw": {"kita-last-draw"},
    "kita_out_of_turn": {"not-your-turn"},
    "nine_terminals_after_kita": {"nine-terminals-late"},
    "pon_on_kita": {"only-ron"},
    "ron_after_passing_kita": {"furiten-temporary", "furiten-riichi"},
    "ron_on_kita_furiten": {"furiten-discard"},
    "ron_on_kita_no_yaku": {"no-yaku"},
    "win_with_only_kita": {"no-yaku"},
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
    preset = "tenhou3" if len(case["events"][1]["tehais"]) == 3 else "tenhou"
    rules = replace(PRESETS[preset], length=case["length"])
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
    for case in [*reference("games"), *reference("sanma-games")][part::PARTS]:
        expected = [in_order(event) for event in case["events"]]
        assert replayed(case, without_results(case["events"])) == expected, case["id"]


def test_reference_illegal_actions_are_refused_at_their_line_for_the_right_reason():
    for case in [*reference("illegal"), *reference("sanma-illegal")]:
        with pytest.raises(ReplayError) as caught:
            replayed(case, case["events"])
        assert caught.value.line == len(case["events"])
        assert caught.value.refusal.reason.removeprefix("illegal-") in REASONS[case["why"]]


def test_the_referee_agrees_with_the_results_that_reference_games_give():
    for case in [*reference("games")[:10], *reference("sanma-games")[:10]]:
        first = {"type": "start_game", "kyoku_first": 4 * (case["length"] == "east")}
        log = map(json.dumps, [first, *case["events"][1:]])
        [game] = replay(log, lambda implied: tenhou_like(implied or PRESETS["classic"]))
        assert game.disagreements == []


def tenhou_like(rules):
    return replace(PRESETS["tenhou3" if rules.players == 3 else "tenhou"], length=rules.length)


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
def test_riichienv_offers_the_same_actions_at_every_decision(preset):
    assert lockstep.run(range(1, 7), PRESETS[preset])["games agreed"] == 6


@pytest.mark.parametrize("change", [{"kuikae": "allowed"}, {"honba_value": 1500}])
def test_the_comparison_with_riichienv_notices_a_different_rule(change):
    with pytest.raises(AssertionError):
        lockstep.run(range(1, 7), replace(PRESETS["tenhou"], **change))
