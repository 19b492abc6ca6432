import re

import pytest

from bot.reading.hands import parse
from bot.riichi.tiles import ALL_FACES
from cogs.common import custom_id
from cogs.score.problem import PREFIX, Problem
from cogs.score.query import Query
from tests.support.games import arranged_walls, force_click, start_game
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of

HAND = "349m2356p46778s55z"
COUNTS_ONLY = "Counts only"


@pytest.fixture
def ask(server):
    member = server.member("Aki")

    async def slash(hand, command="efficiency", **options):
        return await member.slash(server.channel, command, hand=hand, **options)

    slash.member = member
    return slash


async def press(member, shown, label):
    return await member.click(shown.response.message, custom_id=id_of(shown, label))


def figure(shown, pattern):
    return int(re.search(pattern, text_of(shown))[1].replace(",", ""))


async def test_the_best_discard_leads_and_the_rest_are_a_tap_away(ask):
    shown = await ask("35678899m234789p riichi")
    assert not shown.ephemeral and shown.response.attachments
    assert "4 tiles: 89m" in text_of(shown) and "8m, 9m: ron 1,300" in text_of(shown)
    rest = await press(ask.member, shown, "All discards")
    assert rest.ephemeral
    assert "**Discard 5m · 1-shanten**\n- Useful draws → 28 tiles" in text_of(rest)
    assert text_of(rest).count("points expected") == 12


async def test_without_pictures_the_text_has_the_best_three(server, ask):
    await ask.member.slash(server.channel, "preferences", pictures=False)
    shown = await ask(HAND)
    assert not shown.response.attachments
    assert text_of(shown).count("points expected") == 3


async def test_the_turn_the_dora_and_the_tiles_seen_all_count(ask):
    plain, win, points = await ask(HAND), r"Win (\d+)%", r"([\d,]+) points"
    assert figure(await ask(HAND, turn=12), win) < figure(plain, win)
    assert figure(await ask(HAND, dora="5z"), points) > figure(plain, points)
    seen = await ask("3445m", seen="4m")
    assert "1 tile: 4m" in text_of(seen)
    shown = await ask(HAND, turn=3, dora="5z", seen="220m1p")
    rest = text_of(await press(ask.member, shown, "All discards"))
    assert all(line in rest for line in text_of(shown).splitlines() if line.startswith("-"))


@pytest.mark.parametrize(
    "line",
    [
        f"What should I discard? {HAND}, turn 7, dora 3m",
        f"{HAND} ドラ3m ７巡目 何切る？",
        f"第七巡 {HAND} 宝牌3m 该打哪张？",
    ],
)
async def test_a_question_in_score_is_answered_as_the_options_would_be(ask, line):
    assert text_of(await ask(line, "score")) == text_of(await ask(HAND, turn=7, dora="3m"))


async def test_a_hand_that_does_not_win_can_be_weighed_from_its_refusal(ask):
    weighed = await press(ask.member, await ask(HAND, "score"), "Show useful tiles")
    assert text_of(weighed) == text_of(await ask(HAND))


async def test_a_guess_keeps_its_options_until_it_is_confirmed(ask):
    options = {"turn": 9, "dora": "3m", "seen": "14p"}
    guess = await ask(f"{HAND} zorp", **options)
    confirmed = await press(ask.member, guess, "Yes, that is the hand")
    assert text_of(confirmed) == text_of(await ask(HAND, **options))


async def test_a_button_from_before_the_options_still_works(ask):
    sent = f"efficiency:0::{Query.of(parse(HAND)).pack()}"
    shown = await ask(HAND)
    assert text_of(await force_click(ask.member, shown.response, sent)) == text_of(shown)


async def test_shapes_three_players_and_complete_hands(ask):
    shape = text_of(await ask("3445m"))
    assert "2 tiles: 4m" in shape and "Improves with 123567m" in shape and "%" not in shape
    assert "Dora 9m" in text_of(await ask("19m23456p4468s557z", dora="9m", rules="tenhou3"))
    complete = text_of(await ask("567m77p11s [1111z] (888p) ron 1s seat:W"))
    assert complete.startswith("## Already complete") and "ron furiten" in complete


@pytest.mark.parametrize(
    ("hand", "options", "cause"),
    [
        ("34m2356p467899s", {}, "1 short of a hand"),
        (HAND, {"seen": "555z"}, "White"),
        (HAND, {"seen": "zorp"}, "zorp"),
        (f"{HAND} turn 40", {}, "from 1 to 18"),
        (f"{HAND} turn 0", {}, "from 1 to 18"),
        (f"{HAND} turn 4 5巡目", {}, "more than one turn"),
        ("19m23456p4468s557z", {"dora": "5m", "rules": "tenhou3"}, "5m"),
    ],
)
async def test_a_refusal_is_private_and_names_its_cause(ask, hand, options, cause):
    refused = await ask(hand, **options)
    assert refused.ephemeral and cause in text_of(refused)


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_longest_list_fits(server, ask, locale):
    server.locale = locale
    for hand in ("147m258p369s12345z", "11123456789999m"):
        shown = await ask(hand)
        rest = await ask.member.click(shown.response, custom_id=controls_of(shown)[0].custom_id)
        assert text_of(rest).count("\n**") == len(set(parse(hand).hand.held))
        assert "\n…" not in text_of(rest)


def test_the_largest_problem_fits_in_a_button():
    table = "honba:99 sticks:99 indicator:1p2p3p4p6p ura-indicator:7p8p9p1p2p"
    line = f"5z [1111z] [2222z] [6666z] [0555m] tsumo 5z daburi rinshan paarenchan dealer {table}"
    problem = Problem.of(parse(line), 18, ALL_FACES)
    assert custom_id(PREFIX, True, "majsoul3", *problem.fields())
    assert Problem.unpack(*problem.fields()).seen == ALL_FACES


async def test_ones_own_hand_gets_only_counts_by_every_door(server, ask):
    earlier = await ask(HAND)
    with arranged_walls(hands=["34m2356p46778s55z"], draws="9m"):
        party = await start_game(server, 2)
    holder, rival = party.people
    public = server.channel.last_message.id
    swapped, mirrored, most = "349s2356m46778p77z", "167m4578p23346s11z", "34m2356p46778s"
    guess = await holder.slash(server.channel, "efficiency", hand=f"{swapped} zorp")
    refused = await holder.slash(server.channel, "score", hand=mirrored)
    answers = [
        *[await holder.slash(server.channel, "efficiency", hand=e) for e in (swapped, most)],
        await holder.slash(server.channel, "score", hand=f"{mirrored} 何切る"),
        await holder.user.slash("efficiency", hand="34s2356m46778p123z"),
        await press(holder, earlier, "All discards"),
        await press(holder, guess, "Yes, that is the hand"),
        await press(holder, refused, "Show useful tiles"),
    ]
    for each in answers:
        assert each.ephemeral and not controls_of(each)
        assert COUNTS_ONLY in text_of(each) and "tiles: " in text_of(each)
        assert not re.search("%|expected|Improves", text_of(each))
    assert [e.id for e in server.channel.history() if e.id > public and not e.flags.ephemeral] == []
    # A rival's guess must not be confirmed.
    guessed = await rival.slash(server.channel, "efficiency", hand=HAND)
    assert not guessed.ephemeral and text_of(guessed) == text_of(earlier)
    other = await holder.slash(server.channel, "efficiency", hand="35678899m234789p")
    assert not other.ephemeral and "expected" in text_of(other)


async def test_a_hand_held_against_computers_is_weighed_in_private(server):
    with arranged_walls(hands=["34m2356p46778s55z"], draws="9m"):
        party = await start_game(server, 1)
    shown = await party.people[0].slash(server.channel, "efficiency", hand=HAND)
    assert shown.ephemeral and "expected" in text_of(shown)


async def test_a_guess_is_shown_as_tiles_to_discard_from_and_not_as_a_win(ask):
    assert text_of(await ask(f"{HAND} zorp")).endswith(f"`{HAND}`")
