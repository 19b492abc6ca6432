from dataclasses import replace
from random import Random

import pytest

from bot.riichi.game.game import Game
from bot.riichi.game.view import RiverTile
from bot.riichi.players import Reason, Why
from bot.riichi.rules import Rules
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
    assert words.moves_since(SAY, scene.game.events, NAMES, 0) == [
        "Bo discards 9p",
        "Di calls pon on 9p",
        "Di discards East",
    ]
    assert words.moves_since(SAY, scene.game.events, NAMES, 0, start=0, limit=1) == [
        "… 3 earlier moves",
        "Di discards East",
    ]


def test_spectators_read_the_same_whether_or_not_a_claim_is_open():
    def told(hand):
        game = Scene({0: "123456789m45p11z", 2: hand}, "7z", indicators="1m").riichi().game
        table = game.table_view()
        lines = words.last_moves(SAY, game.events, NAMES) + words.table_lines(SAY, table, NAMES)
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
        "East · Ann · 24,000 · riichi",
        "Discards: 5p(riichi)(called)",
        "South · Bo · 25,000",
        "Melds: (r5p 5p 5p)",
    ]
    assert words.hand_line(SAY, view).endswith("9s South South (r5p 5p 5p)")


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
        "Discard 4p to wait on 7p (4 left)",
        "Discard 8p to wait on 5p (4 left)",
    ]
    scene = Scene({0: "234m567m234p68p88s"}, "5p 1z 2z 3z 4p", indicators="1z").go(4).all_pass()
    assert waits(scene)[1] == "Discard 8p to wait on 5p (3 left) · ⚠️ furiten"


def test_a_wait_without_a_yaku_is_warned_of_with_its_cure():
    scene = Scene({0: NO_YAKU}, "1z", indicators="2z")
    assert waits(scene) == [
        "Discard East to wait on 2s (4 left, no yaku by ron)",
        "⚠️ A win needs a yaku: riichi would give you one.",
    ]
    assert waits(scene.riichi()) == ["Waiting on 2s (4 left)"]


def test_passing_a_ron_is_warned_of_and_then_the_furiten_is_explained():
    scene = Scene({2: "123456789m45p11z"}, "6p").go()
    assert "no ron until after your next discard" in waits(scene, 2)[-1]
    assert "you let 6p pass" in waits(scene.all_pass(), 2)[-1]


def test_nothing_is_given_away_where_fouls_are_penalised():
    scene = Scene({0: NO_YAKU}, "1z 2s", fouls="penalised")
    assert waits(scene) == waits(scene.go(2)) == []


@pytest.mark.parametrize("locale", Locale)
def test_all_of_a_game_with_fouls_can_be_said_and_fits_discord(locale):
    say = Words(locale)
    fouls = "penalised" if locale in (Locale.EN, Locale.JA) else "prevented"
    game = Game(Rules(length="east", fouls=fouls, red_fives=(2, 2, 2), yakitori=10))
    for _ in random_play(game, Random(locale.value), fouls=0.02):
        table = game.table_view()
        assert len(words.table_alt(say, table)) <= 1024
        for seat, decision in game.decisions.items():
            view = game.view(seat)
            labels = [words.action_label(say, action) for action in decision.actions]
            assert len(set(labels)) == len(labels)
            assert max(map(len, labels)) <= 30
            assert all(words.action_done(say, action) for action in decision.actions)
            lines = [
                *words.moves_since(say, game.events, NAMES, seat),
                *words.table_lines(say, table, NAMES),
                *words.wait_lines(say, view),
                words.hand_line(say, view),
                words.question(say, view, NAMES),
            ]
            assert len("\n".join(lines)) < 1500
        if not game.decisions:
            assert len(words.ending(say, game.events, NAMES)) >= 2
    assert len(words.standings(say, game.standings, NAMES).lines) == 4


@pytest.mark.parametrize("locale", Locale)
def test_every_reason_of_a_computer_can_be_said(locale):
    said = {
        reason_line(Words(locale), Reason(why, tile("3m"), 1, 2, 3, 3900, 8, "tanyao"), NAMES)
        for why in Why
    }
    assert len(said) == len(Why)
