from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game.actions import Action
from bot.riichi.game.game import Game
from bot.riichi.game.view import RiverTile
from bot.riichi.players import Reason, Why
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.tiles import tile
from bot.text import Locale, Words
from bot.text import game as words
from bot.text.game.advice import reason_line
from tests.support.engine import Scene, random_play

SAY = Words(Locale.EN)
NAMES = ("Ann", "Bo", "Cy", "Di")
NO_YAKU = "123m456789p13s99s"


def waits(scene, seat=0):
    return words.wait_lines(SAY, scene.game.view(seat))


def test_a_seat_is_told_what_has_happened_since_its_last_discard():
    scene = Scene({1: "9p", 3: "99p1z"}, "2z 3z 4z").go()
    scene.do(1, "discard.9p").claim(3, "pon.9p.99p").do(3, "discard.1z").all_pass()
    assert words.recent_moves(SAY, scene.game.view(0), NAMES) == [
        "Bo discards 9p",
        "Di calls pon on 9p",
        "Di discards East",
    ]
    assert words.recent_moves(SAY, scene.game.view(0), NAMES, start=0, limit=1) == [
        "… 3 earlier moves",
        "Di discards East",
    ]


def test_spectators_read_the_same_whether_or_not_a_claim_is_open():
    def told(hand):
        game = Scene({0: "123456789m45p11z", 2: hand}, "7z", indicators="1m").riichi().game
        table = game.table_view()
        lines = words.recent_moves(SAY, table, NAMES) + words.table_lines(SAY, table, NAMES)
        return lines, words.turn_line(SAY, table, NAMES), words.table_alt(SAY, table)

    assert told("77z123456789s12p") == told("56z123456789s12p")
    assert told("77z123456789s12p")[0][0] == "Ann declares riichi with Red!"


def test_the_table_in_text_has_all_that_the_picture_has():
    scene = Scene(
        {0: "123456789m45p11z", 1: "05p123456789s22z"}, "5p", indicators="9s",
        header={"honba": 2, "sticks": 1},
    )  # fmt: skip
    view = scene.riichi().claim(1, "pon.5p.05p").game.view(1)
    assert (
        words.header_line(SAY, view.table) == "East 1 · 2 honba · 2 riichi sticks · 69 tiles left"
    )
    assert words.dora_line(SAY, view.table) == "Dora: 1s (indicator 9s)"
    assert [line.strip() for line in words.table_lines(SAY, view.table, NAMES)][:4] == [
        "Ann · East · 24,000 · 4th (-1,000) · riichi",
        "Discards: 5p(riichi)(called)",
        "Bo · South · 25,000 · 1st",
        "Melds: (r5p 5p 5p)",
    ]
    assert words.hand_line(SAY, view).endswith("9s South South (r5p 5p 5p)")


def test_names_point_to_their_side_of_the_readers_picture():
    assert [name[0] for name in words.placed_names(NAMES)] == list("⬇➡⬆⬅")
    assert [name[0] for name in words.placed_names(NAMES, 1)] == list("⬅⬇➡⬆")
    assert [name[0] for name in words.placed_names(NAMES[:3], 1)] == list("⬅⬇➡")


def test_gaps_are_from_the_reader_and_for_spectators_from_the_leader():
    game = Scene(header={"scores": (20000, 26000, 31000, 23000)}).game

    def places(view):
        return [line.split(" · ")[-1] for line in words.seat_lines(SAY, view, NAMES)]

    assert places(game.view(1)) == ["4th (-6,000)", "2nd", "1st (+5,000)", "3rd (-3,000)"]
    assert places(game.table_view()) == ["4th (-11,000)", "2nd (-5,000)", "1st", "3rd (-8,000)"]
    assert places(Scene().game.view(0)) == ["25,000"] * 4


def test_the_last_hand_says_what_the_next_place_and_first_need():
    def lines(seat, rotation=7):
        header = {"scores": (20000, 20500, 31000, 28500), "rotation": rotation}
        return words.comeback_lines(SAY, Scene(header=header).game.view(seat), NAMES)

    assert lines(0) == [
        "Any win makes you 3rd.",
        "For 1st you need: ron 12,000 · tsumo 3,000/6,000",
    ]
    assert lines(3) == ["For 1st you need: ron 2,900 · 1,500 from Cy · tsumo 700 all"]
    assert lines(2) == lines(0, rotation=6) == []


def test_dora_are_starred_in_the_hand_the_rivers_and_the_labels():
    scene = Scene({1: "05p123456789s22z"}, "5p", indicators="4p").go()
    view = scene.game.view(1)
    assert "r5p★ 5p★ 1s 2s" in words.hand_line(SAY, view)
    assert words.table_lines(SAY, view, NAMES)[1].strip() == "Discards: 5p★"
    labels = {words.action_label(SAY, action, view.table) for action in view.decision.actions}
    assert labels == {"Pon r5p★ 5p★", "Pass", "Ron"}


def test_planned_discards_have_a_line_of_their_own():
    view = Scene({}, "1z 9m ? ? 2z 9p ? ? 3z", indicators="5z").go(9).game.view(0)
    lines = [line.strip() for line in words.table_lines(SAY, view, NAMES, planned=2)]
    assert lines[1:3] == ["Discards: East", "Planned, not yet played: South West"]
    assert lines[4] == "Discards: 9m 9p"
    assert lines[2] in words.turn_alt(SAY, view, planned=2)


@pytest.mark.parametrize(
    ("own", "other", "told"),
    [
        ("chi.3s.12s", "pon.3s.33s", "Your call (Chi 1s 2s) lost to a pon by Cy"),
        ("chi.3s.12s", "ron", "Your call (Chi 1s 2s) lost to a ron by Cy"),
        ("chi.3s.12s", "pass", ""),
        ("pass", "ron", ""),
        ("ron", "ron", ""),
    ],
)
def test_a_claim_that_was_beaten_says_by_what(own, other, told):
    scene = Scene({1: "123456789p12s99s", 2: "123456789m33s11z"}, "3s").go()
    start, action = len(scene.game.view(1).events), Action.from_code(own)
    scene.do(1, own)
    assert words.lost_claim(SAY, scene.game.view(1), NAMES, action, start) == ""
    view = scene.claim(2, other).game.view(1)
    assert words.lost_claim(SAY, view, NAMES, action, start).split(":")[0] == told


def test_a_head_bump_is_explained():
    scene = Scene({1: "123456789p12s99s", 2: "123456789m33s11z"}, "3s", multiple_ron="head_bump")
    start = len(scene.go().game.view(2).events)
    view = scene.do(2, "ron").claim(1, "ron").game.view(2)
    assert "ron by Bo" in words.lost_claim(SAY, view, NAMES, Action.from_code("ron"), start)


def test_a_kita_is_told_shown_and_offered_and_the_dora_of_1m_is_9m():
    scene = Scene({0: "4z", 1: "123456789p123s4z"}, preset="tenhou3", indicators="1m")
    view, names = scene.do(0, "kita").game.view(1), NAMES[:3]
    assert words.recent_moves(SAY, view, names) == ["Ann extracts a North (kita)"]
    assert words.question(SAY, view, names) == "Ron on Ann's North! 2 han 40 fu · 2,600 points"
    assert words.table_lines(SAY, view, names)[1].strip() == "Kita ×1"
    assert words.dora_line(SAY, view.table) == "Dora: 9m (indicator 1m)"


def test_alt_text_gives_up_old_discards_before_anything_else():
    view = Scene().game.view(0)
    river = (RiverTile(tile("5z"), 0, called=True),) * 24 + (RiverTile(tile("0s"), 1),)
    players = tuple(replace(player, river=river) for player in view.table.players)
    view = replace(view, table=replace(view.table, players=players))
    alt = words.turn_alt(SAY, view)
    assert len(alt) <= 1024
    assert alt.startswith(words.hand_line(SAY, view))
    assert alt.count("Discards: … ") == alt.count("White(called) r5s") == 4


def test_a_turn_shows_the_waits_after_each_discard_and_which_are_furiten():
    scene = Scene({0: "234m567m234p68p88s"}, "4p", indicators="1z")
    assert waits(scene) == [
        "Discard 4p to wait on 7p (4 left): ron 2,000, tsumo 3,000, riichi and ron 7,700",
        "Discard 8p to wait on 5p (4 left): ron 2,000, tsumo 3,000, riichi and ron 7,700",
    ]
    scene = Scene({0: "234m567m234p68p88s"}, "5p 1z 2z 3z 4p", indicators="1z").go(4).all_pass()
    assert waits(scene)[1].startswith("Discard 8p to wait on 5p (3 left)")
    assert waits(scene)[0].endswith("riichi and ron 3,900")  # No longer a double riichi.
    assert [line.endswith("⚠️ furiten") for line in waits(scene)] == [False, True]


def test_a_wait_without_a_yaku_is_warned_of_with_its_cure():
    scene = Scene({0: NO_YAKU}, "1z", indicators="2z")
    assert waits(scene) == [
        "Discard East to wait on 2s (4 left): no yaku by ron, tsumo 1,500, riichi and ron 3,900",
        "⚠️ A win needs a yaku: riichi would give you one.",
    ]
    assert waits(scene.riichi()) == ["Waiting on 2s (4 left): ron 3,900, tsumo 6,000"]


def test_passing_a_ron_is_warned_of_and_then_the_furiten_is_explained():
    scene = Scene({2: "123456789m45p11z"}, "6p").go()
    assert "no ron until after your next discard" in waits(scene, 2)[-1]
    assert "you let 6p pass" in waits(scene.all_pass(), 2)[-1]


def test_nothing_is_given_away_where_fouls_are_penalised():
    scene = Scene({0: NO_YAKU}, "1z 2s", fouls="penalised")
    assert waits(scene) == waits(scene.go(2)) == []


@pytest.mark.parametrize(("locale", "players"), list(zip(Locale, (4, 3, 4, 3), strict=True)))
def test_all_of_a_game_with_fouls_can_be_said_and_fits_discord(locale, players):
    say = Words(locale)
    fouls = "penalised" if locale in (Locale.EN, Locale.JA) else "prevented"
    rules = PRESETS["tenhou3"] if players == 3 else Rules(red_fives=(2, 2, 2))
    reds = ("ones", "sevens", "nines", "winds")
    game = Game(replace(rules, length="east", fouls=fouls, other_reds=reds, yakitori=10))
    names = words.placed_names(NAMES[:players])
    for _ in random_play(game, Random(locale.value), fouls=0.02):
        table = game.table_view()
        assert len(words.table_alt(say, table)) <= 1024
        for seat, decision in game.decisions.items():
            view = game.view(seat)
            labels = [words.action_label(say, action, table) for action in decision.actions]
            assert len(set(labels)) == len(labels)
            assert max(map(len, labels)) <= 30
            assert all(words.timed_out(say, action) for action in decision.actions)
            assert all(words.action_done(say, action) for action in decision.actions)
            lines = [
                *words.recent_moves(say, view, names),
                *words.table_lines(say, view, names),
                *words.comeback_lines(say, view, names),
                *words.wait_lines(say, view),
                words.hand_line(say, view),
                words.question(say, view, names),
            ]
            assert len("\n".join(lines)) < 1500
        if not game.decisions:
            assert len(words.ending(say, table, names)) >= 2
    assert len(words.standings(say, game.standings, names).lines) == players


@pytest.mark.parametrize("locale", Locale)
def test_every_reason_of_a_computer_can_be_said(locale):
    said = {
        reason_line(Words(locale), Reason(why, tile("3m"), 1, 2, 3, 3900, 8, "tanyao"), NAMES)
        for why in Why
    }
    assert len(said) == len(Why)
