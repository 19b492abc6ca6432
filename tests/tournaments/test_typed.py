import pytest

from bot.club.entries import settle
from bot.club.model import Participant
from bot.errors import RefusalError
from bot.riichi.rules import PRESETS
from bot.tournaments.typed import read_guests, read_scores

RULES = PRESETS["tenhou"]
PEOPLE = [Participant(None, name) for name in ("Ann", "Bob", "Mary Jo", "阿明")]


def read(typed, extras="", rules=RULES):
    scores = read_scores(typed.split("|"), extras, PEOPLE[: rules.players], rules)
    settle(scores.scores, rules, scores.sticks)
    return scores


@pytest.mark.parametrize(
    "typed",
    [
        "32400|25000|43800|-1200",
        "32,400|25,000|43,800|−1,200",
        "32.400|25.000|43 800|(1200)",
        "３２４００|２５０００点|43800 pts|▲1200",
        "324|250|438|-12",
        "32.4|25|43.8|-1.2",
        "32,4|25,0|43,8|-1,2",
        "32。4|25|43。8|ー1。2",
        "32.4k|25K|+43.8 k|-1.2k",
        "32.4|25000|43800|-1200",
        "32.4k|25|43.8|-1.2",
        "3万2400|2万5千|4.38萬|-1200",
        "3萬24|2萬5|4万3千8|-1.2千",
    ],
)
def test_scores_are_read_as_people_type_them(typed):
    assert read(typed).scores == (32400, 25000, 43800, -1200)


def test_a_small_score_beside_full_ones_stays_small():
    assert read("800|0|49200|50000").scores == (800, 0, 49200, 50000)


@pytest.mark.parametrize(
    ("extras", "sticks", "chombos"),
    [
        ("2", 2, ()),
        ("2,000", 2, ()),
        ("2 riichi sticks", 2, ()),
        ("供託２本", 2, ()),
        ("none", 0, ()),
        ("2, chombo west", 2, (0, 0, 1, 0)),
        ("2 chombo west", 2, (0, 0, 1, 0)),
        ("Chombo: Mary Jo, east; 2", 2, (1, 0, 1, 0)),
        ("錯和阿明、錯和 北", 0, (0, 0, 0, 2)),
        ("南 チョンボ", 0, (0, 1, 0, 0)),
    ],
)
def test_the_last_box_takes_sticks_and_chombo(extras, sticks, chombos):
    assert read(f"{25 - sticks}|25|25|25", extras)[1:] == (sticks, chombos)


@pytest.mark.parametrize(
    ("typed", "extras", "reason"),
    [
        ("32400|25000|43800|-2200", "", "event-scores-short"),
        ("32.4|25|43.8|-1.3", "", "club-sum-short"),
        ("32400|25000|43800|1200", "", "club-sum-over"),
        ("+52|+11|-22|-41", "", "event-scores-are-results"),
        ("32450|24950|43800|-1200", "", "club-score-not-round"),
        ("lots|25000|43800|-1200", "", "club-not-a-number"),
        ("1.2.3k|25000|43800|-1200", "", "club-not-a-number"),
        ("1e99|-1e99|50000|50000", "", "club-not-a-number"),
        ("25|25|25|25", "Ann", "event-bad-extras"),
        ("25|25|25|25", "1, 2", "event-bad-extras"),
        ("25|25|25|25", "chombo 2", "record-chombo-unknown"),
        ("25|25|25|25", "1 chombo", "record-chombo-unknown"),
        ("25|25|25|25", "chombo", "record-chombo-unknown"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_cause(typed, extras, reason):
    with pytest.raises(RefusalError, match=reason):
        read(typed, extras)


def test_three_scores_that_are_off_are_not_asked_for_a_fourth():
    with pytest.raises(RefusalError, match="club-sum-over") as refusal:
        read("35|35|35.1", rules=PRESETS["tenhou3"])
    assert refusal.value.details["by"] == 100


def test_guests_are_split_at_any_comma_and_a_mention_is_no_guest():
    names = [guest.name for guest in read_guests(" Mary  Jo，阿明、Bob;, ")]
    assert names == ["Mary Jo", "阿明", "Bob"]
    with pytest.raises(RefusalError, match="event-guest-is-member"):
        read_guests("Ann, <@12345>")
