from random import Random

import pytest

from bot.errors import RefusalError
from bot.reading.moves import read_move, write_move
from bot.riichi.game.game import Game
from bot.riichi.rules import Rules
from bot.text import Locale, Words
from bot.text.game import action_in_full, action_label
from tests.support.engine import Scene, random_play

SAY = Words(Locale.EN)


def turn():
    return Scene({0: "1111m405p789s117z"}, "7z")


def tenpai():
    return Scene({0: "123456789m45p11z"}, "9s")


def claim():
    return Scene({1: "12440556m123p11z"}, "3m").go()


def fives():
    return Scene({2: "055m123p456s1234z"}, "5m").go()


def read(scene, text, seat=0):
    return read_move(text, scene.game.view(seat)).code


def refusal(scene, text, seat=0):
    with pytest.raises(RefusalError) as caught:
        scene.game.act(seat, read_move(text, scene.game.view(seat)))
    return SAY.refusal(caught.value)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("discard.1m", "1m|1M|１ｍ| `1m` |一萬|1万|m1|🀇|discard 1m|打1萬|1mを切る|1m!"),
        ("discard.0p", "0p|r5p|red 5p|Red5p|赤5筒"),
        ("discard.5p", "5p|⑤"),
        ("discard.1z", "1z|east|E|e|東|东|East wind|打東"),
        ("discard.7z..drawn", "7z|red|red dragon|chun|中|C|tsumogiri|摸切|ツモ切り|Red (drawn)"),
        ("closed_kan..1111m", "kan|kan 1m|ankan 1111m|槓|暗杠 1万|カン|kan [1111m]"),
    ],
)
def test_a_move_may_be_spelt_in_any_way_that_players_spell_it(code, spellings):
    assert {read(turn(), text) for text in spellings.split("|")} == {code}


@pytest.mark.parametrize(
    "text", ["riichi 9s", "9s riichi", "REACH9s", "立直 9索", "9s切りリーチ", "riichi"]
)
def test_riichi_goes_before_or_after_its_tile_and_needs_none_if_only_one_will_do(text):
    assert read(tenpai(), text) == "riichi.9s..drawn"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("chi 45m", "chi.3m.45m"),
        ("chi 5m 4m", "chi.3m.45m"),
        ("吃345m", "chi.3m.45m"),
        ("チー 40m", "chi.3m.40m"),
        ("chi 4m r5m", "chi.3m.40m"),
        ("chi 1m", "chi.3m.12m"),
        ("pass", "pass"),
        ("過", "pass"),
        ("スルー", "pass"),
    ],
)
def test_a_chi_is_told_by_any_tiles_that_single_it_out(text, code):
    assert read(claim(), text, 1) == code


def test_an_ambiguous_move_names_its_choices():
    assert refusal(claim(), "chi", 1).endswith("chi 12m, chi 24m, chi 40m, chi 45m.")
    assert refusal(fives(), "pon", 2).endswith("pon 05m, pon 55m.")
    assert read(fives(), "pon 55m", 2) == "pon.5m.55m"
    assert read(fives(), "pon r5m", 2) == "pon.5m.05m"


def test_a_plain_five_means_the_red_one_if_no_other_is_held_but_never_the_reverse():
    assert read(Scene({0: "123456789m40p11z"}, "9s"), "5p") == "discard.0p"
    assert refusal(tenpai(), "0p") == "You do not hold red 5p."


def test_win_means_whichever_win_is_on_offer():
    assert read(Scene({0: "123456789m45p11z"}, "6p"), "win") == "tsumo"
    scene = Scene({1: "123456789m45p11z"}, "6p").go()
    assert {read(scene, text, 1) for text in ("胡", "和了", "ron 6p", "ロン！")} == {"ron"}
    assert "no such tile" in refusal(scene, "ron 3p", 1)


@pytest.mark.parametrize(
    ("scene", "seat", "text", "reason"),
    [
        (turn, 0, "9m", "You do not hold 9m."),
        (turn, 1, "9m", "It is not your turn."),
        (turn, 0, "riichi", "no discard leaves you"),
        (turn, 0, "tsumo", "does not complete"),
        (turn, 0, "pon", "no such tile"),
        (turn, 0, "kan 7z", "You do not hold Red, Red, Red, Red."),
        (turn, 0, "redeal", "you hold 4"),
        (turn, 0, "1m 4p", "Name one tile"),
        (turn, 0, "discard", "Type one of: 1m, 4p"),
        (turn, 0, "pon kan", "more than one move"),
        (turn, 0, "", "cannot read"),
        (turn, 0, "5", "cannot read “5”"),
        (turn, 0, "1m please", "cannot read “1m please”"),
        (turn, 0, "1m" * 300, "500"),
        (tenpai, 0, "riichi 1m", "choose from: 9s."),
        (tenpai, 0, "kan", "no four tiles alike"),
        (claim, 1, "pon", "You do not hold 3m, 3m."),
        (claim, 1, "chi 46m", "do not make that meld"),
        (claim, 1, "ron", "does not complete"),
        (fives, 2, "chi", "no two tiles"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_with_its_cause(scene, seat, text, reason):
    assert reason in refusal(scene(), text, seat)


def test_a_player_who_was_not_asked_still_learns_why():
    scene = Scene({2: "123456789m45p11z"}, "? ? 3p ? 6p").go(5)
    assert "you discarded 3p" in refusal(scene, "ron", 2)
    assert "on your left" in refusal(scene, "chi", 2)


def test_every_label_in_every_language_reads_back_as_its_move():
    game = Game(Rules(length="east", red_fives=(2, 1, 2)))
    checked = set()
    for _ in random_play(game, Random(3)):
        for seat, decision in game.decisions.items():
            view = game.view(seat)
            for action in set(decision.actions) - checked:
                checked.add(action)
                texts = [write_move(action)]
                for say in map(Words, Locale):
                    texts += [action_label(say, action), action_in_full(say, action)]
                for text in texts:
                    found = read_move(text, view)
                    assert found in (action, action._replace(tsumogiri=True)), text
    assert len({action.move for action in checked}) >= 8


def test_no_jumble_of_words_does_worse_than_be_refused():
    rng = Random(0)
    pieces = "chi pon kan ron tsumo riichi pass win drawn abort 1m 3m 5m 0m 45m 055m 1111m e 7z ( 3"
    refused = 0
    for scene in (turn(), tenpai(), claim(), fives()):
        stored = scene.game.snapshot()
        for _ in range(300):
            game, seat = Game.restore(stored), rng.randrange(4)
            text = " ".join(rng.choices(pieces.split(), k=rng.randint(1, 3)))
            try:
                game.act(seat, read_move(text, game.view(seat)))
            except RefusalError as error:
                refused += bool(SAY.refusal(error))
    assert refused > 1000


@pytest.mark.parametrize("text", ["rEast", "red east", "赤東", "打紅東★"])
def test_a_red_wind_is_told_from_a_plain_one(text):
    view = Scene({0: "r11z"}, other_reds=("winds",)).game.view(0)
    assert read_move(text, view).code == "discard.r1z"
    assert read_move("east", view).code == "discard.1z"
