import json

import pytest

from bot.errors import RefusalError
from bot.riichi.options import RuleChoice, preset_named, rules_from_json, rules_to_json
from bot.riichi.rules import PRESETS


@pytest.mark.parametrize(
    ("assignment", "option", "value"),
    [
        ("kiriage=true", "kiriage", True),
        (" Open-Tanyao = OFF ", "open_tanyao", False),
        ("nagashi=off", "nagashi", "off"),
        ("multiple_ron=head bump", "multiple_ron", "head_bump"),
        ("extra_yakuman=0.25", "extra_yakuman", 0.25),
        ("extra_yakuman=1.0", "extra_yakuman", 1),
        ("honba_value=1,500", "honba_value", 1500),
        ("ｓｔａｒｔ＿ｐｏｉｎｔｓ＝３０，０００", "start_points", 30000),
        ("red_fives=1, 2, 1", "red_fives", (1, 2, 1)),
        ("uma=30,10", "uma", (30, 10)),
        ("local_yaku=renhou、sanrenkou", "local_yaku", ("sanrenkou", "renhou")),
        ("aborts=none", "aborts", ()),
        ("aborts=", "aborts", ()),
        ("pao=all", "pao", ("daisangen", "daisuushii", "suukantsu", "rinshan")),
    ],
)
def test_an_option_is_read_as_people_type_it(assignment, option, value):
    assert getattr(RuleChoice().with_assignment(assignment).rules, option) == value


@pytest.mark.parametrize(
    ("assignment", "reason"),
    [
        ("kiriage", "option-needs-value"),
        ("kiriyage=true", "option-unknown"),
        ("kiriage=maybe", "option-one-of"),
        ("min_han=5", "option-one-of"),
        ("red_fives=3,1,1", "option-numbers"),
        ("uma=20", "option-uma"),
        ("start_points=25050", "option-number"),
        ("start_points=" + "9" * 5000, "option-too-long"),
        ("aborts=four_winds,five_winds", "option-some-of"),
    ],
)
def test_a_bad_option_is_refused_by_name(assignment, reason):
    with pytest.raises(RefusalError) as refused:
        RuleChoice().with_assignment(assignment)
    assert refused.value.reason == reason


def test_a_preset_is_found_whatever_its_case():
    assert preset_named(" M-League ") == "mleague"


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_survive_storage(preset):
    assert (
        rules_from_json(json.loads(json.dumps(rules_to_json(PRESETS[preset])))) == PRESETS[preset]
    )
