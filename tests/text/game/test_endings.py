import pytest

from bot.riichi.game.events import DrawReason, Foul, Fouled, HandDrawn, Penalty
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import final_results
from bot.text import Locale, Words
from bot.text import game as words
from bot.text.game.moves import move_line
from tests.support.engine import Scene

SAY = Words(Locale.EN)
NAMES = ("Ann", "Bo", "Cy", "Di")


def ending(scene):
    return words.ending(SAY, scene.game.table_view(), NAMES)


def test_a_win_gives_the_hand_its_yaku_its_fu_and_everyone_s_change():
    scene = Scene({0: "123m456789p13s99s"}, "1z 2z 3z 2s", indicators="7z", ura="6z")
    win, scores = ending(scene.riichi().go(3).claim(0, "ron"))
    assert win.title == "Ann wins by ron on 2s from Di"
    assert win.lines[:2] == ["3 han 40 fu", "The discarder pays 7,700"]
    assert "1m 2m 3m 4p 5p 6p 7p 8p 9p 1s 3s 9s 9s + 2s" in win.lines
    for part in ("Ura dora: Red (indicator Green)", "ppatsu", "40 fu", "7,700"):
        assert part in win.text
    assert scores.lines == [
        "1st · Ann: 32,700 (+8,700, riichi -1,000)",
        "2nd · Bo: 25,000",
        "3rd · Cy: 25,000",
        "4th · Di: 17,300 (-7,700)",
    ]


def test_the_draws_after_a_riichi_are_told_to_its_declarer():
    scene = Scene({0: "123m456789p13s99s"}, "1z ? ? ? 7z ? ? ? 2s", indicators="6z")
    assert words.riichi_draws(SAY, scene.game.view(0)) == ""
    game = scene.riichi().go(7).do(0, "tsumo").game
    assert words.riichi_draws(SAY, game.view(0)) == "After your riichi you drew: Red★ 2s"
    assert words.riichi_draws(SAY, game.view(1)) == ""


def test_under_pao_the_payments_named_are_those_really_made():
    scene = Scene({0: "567z", 1: "556677z123m1p234s"}, {10: "1p"})
    for dragon, discard in (("5z", "2s"), ("6z", "3s"), ("7z", "4s")):
        scene.do(0, f"discard.{dragon}").claim(1, f"pon.{dragon}.{dragon[0] * 2}z")
        scene.do(1, f"discard.{discard}").go(2)
    win, _ = ending(scene.go().all_pass().do(1, "tsumo"))
    assert win.lines[1].startswith("Pao: Ann")
    assert win.lines[2] == "Ann pays 32,000"


def test_a_draw_shows_the_tenpai_hands_and_no_others():
    scene = Scene({1: "123456789m45p11z"}).run_out()
    draw, scores = ending(scene)
    assert draw.lines == ["Bo is tenpai: 1m 2m 3m 4m 5m 6m 7m 8m 9m 4p 5p East East"]
    assert scores.lines[:2] == ["1st · Bo: 28,000 (+3,000)", "2nd · Ann: 24,000 (-1,000)"]
    assert words.ending_alt(SAY, scene.game.table_view()).startswith("South: 1m 2m")


def test_a_chombo_names_the_foul_and_what_it_cost():
    scene = Scene({1: "123m456789p13s99s"}, "2s", fouls="penalised")
    chombo, scores = ending(scene.go().claim(1, "ron"))
    assert chombo.title.startswith("Bo declared ron while furiten or without enough yaku.")
    assert chombo.lines[-1] == "Bo pays 8,000"
    assert scores.lines[0] == "1st · Ann: 29,000 (+4,000)"


@pytest.mark.parametrize("locale", Locale)
def test_every_draw_and_foul_has_its_own_words(locale):
    events = [HandDrawn(reason, seats=(1,)) for reason in DrawReason]
    events += [Fouled(1, foul, penalty) for foul in Foul for penalty in Penalty]
    assert len({move_line(Words(locale), event, NAMES) for event in events}) == len(events)


def test_standings_run_by_place_and_show_how_each_result_was_reached():
    results = final_results((24500, 41200, 40000, -5700), Rules(), chombos=(0, 0, 1, 0))
    assert words.standings(SAY, results, NAMES).lines == [
        "1st · Bo · 41,200 · +51.2 (uma +20, oka +20)",
        "2nd · Cy · 40,000 · +0.0 (uma +10, chombo -20)",
        "3rd · Ann · 24,500 · -15.5 (uma -10)",
        "4th · Di · -5,700 · -55.7 (uma -20)",
    ]
