"""A line that is not certain gets a private card, and no points until it is confirmed."""

import asyncio
import re
import threading
from types import SimpleNamespace

import pytest

from cogs.score import turns
from tests.cogs.test_builder import Tapper
from tests.support.server import DISCORD_LOCALES, controls_of, text_of

HAND = "23466m345p45678s ron 3s"
POINTS = re.compile(r"\d,\d00|\bhan\b")


async def certain(server, hand, **options):
    return await server.member("Ben").slash(server.channel, "score", hand=hand, **options)


@pytest.mark.parametrize("private", [False, True])
async def test_a_right_guess_costs_one_tap_and_answers_as_a_certain_line(server, private):
    aki = await Tapper(server).open(hand=f"{HAND} riichi pinfu zorp", private=private)
    assert aki.shown.ephemeral
    assert aki.shown.response.attachments
    assert "“zorp”" in aki.text
    assert "Ron on 3s · riichi · no dora · no calls" in aki.text
    assert not POINTS.search(aki.text)
    await server.restart()
    await aki.tap("Score")
    assert aki.text == text_of(await certain(server, f"{HAND} riichi pinfu"))
    assert aki.shown.response.message.flags.ephemeral == private


async def test_each_change_returns_to_the_card_with_its_words_and_no_points(server):
    aki = await Tapper(server).open(hand=f"{HAND} zorp")
    steps = [
        (aki.tap, "Tiles", "9s"),
        (aki.tap, "Switch to tsumo", "Add riichi"),
        (aki.choose, "Add: Ippatsu"),
        (aki.choose, "East seat (dealer)"),
        (aki.choose, "South round"),
        (aki.tap, "Dora", "5m"),
        (aki.tap, "Honba, ura…"),
        (aki.choose, "Honba: 2"),
        (aki.tap, "Back"),
    ]
    for act, *labels in steps:
        await act(*labels)
        assert "“zorp”" in aki.text
        assert not POINTS.search(aki.text)
    await aki.tap("Score")
    meant = "23466m345p45678s tsumo 9s riichi ippatsu seat:E round:S honba:2 indicator:5m"
    assert aki.text == text_of(await certain(server, meant))
    assert not aki.shown.ephemeral


async def test_a_set_is_marked_as_called_and_back(server):
    aki = await Tapper(server).open(hand="456m12388p34s555z ron 2s zorp")
    await aki.choose("Pon 555z")
    assert "pon 555z" in aki.text
    await aki.choose("555z was not called")
    assert "no calls" in aki.text


async def test_another_reading_costs_one_tap_too(server):
    aki = await Tapper(server).open(hand="345m567p2278s kan 6z ron 9s")
    card = aki.shown
    (other,) = (label for label in aki.buttons if label.startswith("Score as"))
    assert other == "Score as: closed kan 6666z"
    answers = set()
    for label in ("Score", other):
        aki.shown = card
        await aki.tap(label)
        answers.add(re.search(".6666z.", aki.text.split("`")[1])[0])
    assert answers == {"(6666z)", "[6666z]"}


async def test_a_card_with_other_readings_keeps_its_calls(server):
    aki = await Tapper(server).open(hand="345m567p2278s kan 6z ron 9s")
    await aki.choose("Closed kan 6666z")
    assert "closed kan 6666z" in aki.text
    assert not POINTS.search(aki.text)


async def test_the_menu_gives_the_card_too(server):
    aki = Tapper(server)
    message = await aki.member.send(server.channel, f"zorp {HAND}")
    aki.shown = await aki.member.context_menu(server.channel, "Score this hand", message)
    assert aki.shown.ephemeral
    await aki.tap("Score")
    assert "2,000 points" in aki.text
    assert not aki.shown.ephemeral


async def test_a_guess_that_is_short_of_tiles_is_mended_and_still_confirmed(server):
    aki = await Tapper(server).open(hand="2346m345p45678s ron 3s zorp")
    await aki.tap("Fix it by tapping", "6m", "3s")
    assert "“zorp”" in aki.text
    assert not POINTS.search(aki.text)
    await aki.tap("Score")
    assert "2,000 points" in aki.text


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_longest_guesses_fit_their_controls(server, locale):
    server.locale = locale
    table = "honba:99 sticks:99 indicator:1p2p3p4p6p ura-indicator:7p8p9p1p2p"
    named = "tanyao pinfu toitoi honitsu chanta ittsu sanankou junchan"
    for hand in ("5z [1111z] [2222z] [6666z] [0555m] tsumo 5z rinshan", "1112345678999m ron 1m"):
        line = f"{hand} daburi {table} {named} pao zorp"
        aki = await Tapper(server).open(hand=line, rules="majsoul")
        score = controls_of(aki.shown)[0].custom_id
        shown = await aki.member.click(aki.shown.response.message, custom_id=score)
        assert "honba:99" in text_of(shown)


async def test_the_words_format_nothing(server):
    aki = await Tapper(server).open(hand=f"{HAND} @everyone ||zorp|| <@1>")
    assert not re.search(r"@everyone|\|\||<@1", aki.text)


async def test_a_suggestion_shows_no_points_for_a_guess_and_keeps_it_a_guess(server):
    aki, typed = server.member("Aki"), f"{HAND} zorp"
    (choice,) = await aki.autocomplete(server.channel, "score", "hand", typed)
    assert choice["name"] == f"❓ ← {typed}"
    assert (await server.pick(aki, "score", "hand", typed)).ephemeral


async def test_an_arrow_of_ones_own_drops_no_words(server):
    assert "riichi" in text_of(await certain(server, f"riichi ← {HAND}")).replace("no riichi", "")


async def test_efficiency_and_hand_show_a_guess_in_private(server):
    aki, hand = Tapper(server), "35678899m234789p"
    assert (await aki.member.slash(server.channel, "hand", hand=f"{hand} zorp")).ephemeral
    aki.shown = await aki.member.slash(server.channel, "efficiency", hand=f"{hand} zorp")
    assert aki.shown.ephemeral
    await aki.tap("Yes, that is the hand")
    assert aki.text == text_of(await aki.member.slash(server.channel, "efficiency", hand=hand))


async def test_a_burst_holds_one_thread_and_others_pass_it():
    ann, bob = (SimpleNamespace(user=SimpleNamespace(id=each)) for each in (1, 2))
    gate = threading.Event()
    burst = asyncio.gather(
        *(turns.read(ann, lambda *_: gate.wait(), HAND, None) for _ in range(64))
    )
    try:
        await asyncio.sleep(0)
        assert await asyncio.wait_for(turns.read(bob, lambda line, _: line, HAND, None), 10) == HAND
    finally:
        gate.set()
        await burst


async def test_a_burst_is_answered_whole_and_as_privately_as_asked(server):
    aki = server.member("Aki")
    async with server.simultaneously():
        asked = {
            await aki.slash(server.channel, "score", hand=HAND, private=private): private
            for private in (False, True) * 4
        }
    for shown, private in asked.items():
        assert "2,000 points" in text_of(shown)
        assert shown.response.message.flags.ephemeral == private


@pytest.mark.parametrize(
    ("said", "meant"),
    [("ドラ3sツモ", "tsumo 3s dora:3s"), ("荣和3索 立直 宝牌两番", "ron 3s riichi dora:2")],
)
async def test_a_line_of_known_words_with_two_senses_costs_one_tap(server, said, meant):
    aki = await Tapper(server).open(hand=f"23466m345p45678s {said}")
    assert aki.shown.ephemeral
    await aki.tap("Score")
    assert aki.text == text_of(await certain(server, f"23466m345p45678s {meant}"))
