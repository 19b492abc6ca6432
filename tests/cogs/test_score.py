from dataclasses import replace

import pytest

from bot.riichi.notation import parse
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.text import Locale, Words
from cogs.common import Reader
from cogs.score.answer import answer
from cogs.score.query import Query
from tests.support.games import arranged_walls, start_game
from tests.support.scoring import random_wins
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of

HAND = "567m77p11s [1111z] (888p) ron 1s seat:W"
PINFU = "23467m234p55789s"
TABLE = "honba:99 sticks:99 indicator:1p2p3p4p6p ura-indicator:7p8p9p1p2p"
LONGEST = [
    f"5z [1111z] [2222z] [6666z] [0555m] tsumo 5z daburi rinshan paarenchan dealer {TABLE}",
    f"2223334455s [1111s] tsumo 4s daburi rinshan {TABLE}",
    f"1112345678999m riichi ippatsu {TABLE}",
    "2223456777m [1111z] riichi dora:99 ura:99 honba:99 sticks:99",
    "11122233344455m tsumo riichi dora:99 ura:99 honba:99 sticks:99",
]


@pytest.fixture
def ask(server):
    member = server.member("Aki")

    async def slash(command, **options):
        return await member.slash(server.channel, command, **options)

    slash.member = member
    return slash


async def press(member, shown, label):
    return await member.click(shown.response.message, custom_id=id_of(shown, label))


async def test_a_score_gives_the_answer_then_its_reasons_and_a_picture(ask):
    shown = await ask("score", hand=f"{HAND} indicator:2z")
    text = text_of(shown)
    parts = [
        "2,000 points · 1 han 60 fu",
        "The discarder pays 2,000",
        "Round wind: 1 han",
        "1111z (East) closed kan of honors: 32",
        "20 + 4 + 32 + 2 = 58, rounded up to 60 fu",
        "South → West",
        "Assumed: East round.",
    ]
    assert sorted(parts, key=text.index) == parts
    assert not shown.ephemeral
    assert (await shown.response.attachments[0].read()).startswith(b"\x89PNG")


async def test_another_reading_and_another_preset_each_get_a_line(ask):
    text = text_of(await ask("score", hand="12334m234p56799s ron 2m riichi dora2"))
    assert "(closed wait in 123m), would pay 5,200 (3 han 40 fu)" in text
    assert "8,000 (M.League, WRC, EMA)" in text
    assert "other rules" not in text_of(await ask("score", hand=HAND))


async def test_local_yaku_are_marked_and_those_not_played_are_named(ask):
    hand = f"{PINFU} ron 8m dealer paarenchan"
    assert "local yaku: Yakuman" in text_of(await ask("score", hand=hand))
    assert "Not a yaku under these rules" in text_of(await ask("score", hand=hand, rules="ema"))


async def test_a_hand_one_tile_short_gets_its_waits(ask):
    text = text_of(await ask("score", hand="2345666m234p789s"))
    assert "1m, 4m, 7m: ron 1,000 (1 han 30 fu); tsumo 1,500 (2 han 20 fu)" in text
    assert "2m, 5m: ron no yaku" in text


async def test_errors_are_private_and_format_nothing(ask):
    shown = await ask("score", hand="123m **@everyone**")
    assert shown.ephemeral
    assert "**" not in text_of(shown)
    assert "@everyone" not in text_of(shown)


async def test_a_hand_without_a_yaku_is_private_and_can_be_given_riichi(ask):
    shown = await ask("score", hand="13m234p345678s33z ron 2m")
    assert shown.ephemeral
    assert "1,300 points" in text_of(await press(ask.member, shown, "Add riichi"))


async def test_controls_outlive_a_restart_and_undo_without_loss(server, ask):
    shown = await ask("score", hand=f"{PINFU} ron 8m riichi ippatsu ura:2m", rules="tenhou")
    before = text_of(shown)
    await server.restart()
    without = await press(ask.member, shown, "Remove riichi")
    assert "1,000 points" in text_of(without)
    assert "no longer fits: Ippatsu, Ura dora" in text_of(without)
    again = await press(ask.member, without, "Add riichi")
    assert text_of(again) == before
    assert "Mangan · 5 han" in text_of(await press(ask.member, again, "Switch to tsumo"))


async def test_selects_change_the_winds(ask):
    shown = await ask("score", hand=HAND)
    for prefix, wind, expected in (("score:s", "E", "5,800 points"), ("score:o", "S", "2,900")):
        (menu,) = controls_of(shown, prefix)
        shown = await ask.member.select(shown.response.message, [wind], custom_id=menu.custom_id)
        assert expected in text_of(shown)
    assert "Assumed" not in text_of(shown)


async def test_someone_else_gets_a_private_copy(server, ask):
    shown = await ask("score", hand=HAND)
    copy = await press(server.member("Ben"), shown, "Switch to tsumo")
    assert copy.ephemeral
    assert "tsumo 1s" in text_of(copy)
    assert "ron 1s" in text_of(shown)


def test_a_query_survives_packing():
    for hand in random_wins(3, 200, Rules()):
        query = Query(replace(hand, extra_dora=99), hand.in_riichi, parse("1m").assumed)
        assert Query.unpack(query.pack()) == query


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(HAND, "2,000 points"), ("m567p77", "5/14 ← m567p77"), ("12y", "⚠️")],
)
async def test_autocomplete_shows_the_reading_and_keeps_the_text(server, ask, typed, shown):
    (choice,) = await ask.member.autocomplete(server.channel, "score", "hand", typed)
    assert shown in choice["name"]
    assert choice["offered"] == typed


async def test_a_suggestion_that_was_picked_and_then_edited_is_still_a_hand(server, ask):
    (choice,) = await ask.member.autocomplete(server.channel, "score", "hand", f"{PINFU} ron 8m")
    assert "2,000 points" in text_of(await ask("score", hand=f"{choice['name']} riichi"))


async def test_the_menu_scores_the_hand_in_a_message(server, ask):
    async def menu(content):
        message = await ask.member.send(server.channel, content)
        return await ask.member.context_menu(server.channel, "Score this hand", message)

    found = text_of(await menu(f"what is {HAND} worth?"))
    assert "2,000 points" in found
    assert (await menu("good game")).ephemeral


@pytest.mark.parametrize("command", ["score", "efficiency", "hand"])
async def test_ones_own_hand_in_a_running_game_is_answered_privately(server, command):
    with arranged_walls(hands=[PINFU], draws="1z"):
        party = await start_game(server, 2)
    holder, rival = party.people
    assert (await holder.slash(server.channel, command, hand=PINFU)).ephemeral
    assert not (await holder.slash(server.channel, command, hand=HAND)).ephemeral
    # A rival's guess must not be confirmed.
    assert not (await rival.slash(server.channel, command, hand=PINFU)).ephemeral


async def test_the_commands_work_in_a_dm(ask):
    assert "2,000 points" in text_of(await ask.member.user.slash("score", hand=HAND))


async def test_the_commands_are_offered_to_those_who_install_the_app_for_themselves(server):
    for name in ("score", "hand", "efficiency", "points", "yaku", "rules", "help", "preferences"):
        command = server.bot.tree.get_command(name)
        assert command.allowed_installs.user and command.allowed_contexts.private_channel


@pytest.mark.parametrize("command", ["score", "efficiency", "hand"])
async def test_the_longest_text_that_discord_sends_is_refused_by_its_length(ask, command):
    refused = await ask(command, hand="1m" * 3000)
    assert refused.ephemeral
    assert "6,000 characters" in text_of(refused)


async def test_hand_draws_any_tiles_in_the_order_typed(ask):
    shown = await ask("hand", hand="東東 321m 00p (789s)")
    assert text_of(shown) == "`11z321m00p (789s)`"
    assert shown.response.attachments
    assert (await ask("hand", hand=HAND)).response.attachments
    assert "136 at most" in text_of(await ask("hand", hand="1" * 137 + "m"))


async def test_efficiency_lists_each_discard_and_values_the_waits(ask):
    shown = await ask("efficiency", hand="35678899m234789p riichi")
    assert "**Discard 3m → 4 tiles: 89m**\n- 8m, 9m: ron 1,300" in text_of(shown)
    assert "Discard 5m → 28 tiles" in text_of(shown)
    assert shown.response.attachments
    complete = text_of(await ask("efficiency", hand=HAND))
    assert "Already complete" in complete
    assert "ron furiten" in complete
    assert "3 short of a hand" in text_of(await ask("efficiency", hand="34m2356p4678s"))


async def test_points_shows_its_working(ask):
    text = text_of(await ask("points", han=3, fu=52))
    assert "60 × 2^(3 + 2) = 1,920" in text
    assert "The discarder pays 7,700 (1,920 × 4 = 7,680)" in text
    assert "The discarder pays 11,600" in text
    assert "Haneman" in text_of(await ask("points", han=6))
    assert "40 fu: 2,600 · 700/1,300" in text_of(await ask("points", han=2))
    assert "No hand has this han and fu by ron" in text_of(await ask("points", han=2, fu=20))
    assert (await ask("points", fu=30)).ephemeral


async def test_the_points_table_turns_to_the_dealer(ask):
    shown = await ask("points")
    first = await shown.response.attachments[0].read()
    turned = await press(ask.member, shown, "Points table: Dealer")
    assert await turned.response.attachments[0].read() != first


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_longest_replies_fit_whole_in_every_locale(server, ask, locale):
    server.locale = locale
    asked = [(command, {"hand": hand}) for hand in LONGEST for command in ("score", "efficiency")]
    asked += [("efficiency", {"hand": "147m258p369s12345z"}), ("yaku", {}), ("points", {"han": 4})]
    asked += [("yaku", {"name": "renhou"})]
    for command, options in asked:
        shown = await ask(command, **options)
        assert not shown.ephemeral, text_of(shown)
        assert len(text_of(shown)) <= 2000
        assert "\n…" not in text_of(shown)
    (choice,) = await ask.member.autocomplete(server.channel, "score", "hand", LONGEST[4])
    assert len(choice["name"]) <= 100


@pytest.mark.parametrize("locale", Locale)
def test_aotenjou_fits_too_for_a_reader_of_plain_text(locale):
    choice = RuleChoice("classic").with_option("aotenjou", "true").with_option("bazoro", "4")
    reader = Reader(Words(locale), tile_index=False, pictures=False, choice=choice)
    for hand in LONGEST:
        reply = answer(reader, Query.of(parse(hand)), 2**64 - 1, "")
        assert reply.picture is None
        assert len(reply.content) <= 2000
        assert all(len(item.custom_id) + len("majsoul") <= 100 for item in reply.controls)
