from dataclasses import replace

import pytest
from simcord import actors

from bot.reading.hands import parse
from bot.riichi.notation import write_hand
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.text import Locale, Words
from bot.text.rules import with_named_option
from cogs.common import Audience
from cogs.score.answer import answer
from cogs.score.query import Query
from tests.support.games import arranged_walls, start_game
from tests.support.quiz import answer as answer_quiz
from tests.support.quiz import asked_in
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
        "Ron on 1s · West seat (non-dealer) · dora West · closed kan 1111z, pon 888p",
        "Assumed: East round.",
        "2,000 points · 1 han 60 fu",
        "The discarder pays 2,000",
        "Round wind: 1 han",
        "1111z (East) closed kan of honors: 32",
        "20 + 4 + 32 + 2 = 58, rounded up to 60 fu",
        "South → West",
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


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_picking_a_suggestion_answers_as_the_typed_text_does(server, ask, locale):
    server.locale = locale
    spaced = "2m 3m 4m 5m 5m 5p 6p 7p 2s 3s 6s 7s 8s"
    for typed in (
        f"{spaced} tsumo 4s riichi ippatsu indicator:4m ura-indicator:1s honba:2",
        "23455m567p236784s",
        f"{PINFU} ron 8m riichy",
        "13m234p345678s33z ron 2m",
        "19m19p19s1234567z ron 7z",
        "dora 2 23467m234p55789s",
        "nagashi mangan",
        "123m",
    ):
        picked = await server.pick(ask.member, "score", "hand", typed)
        assert text_of(picked) == text_of(await ask("score", hand=typed))


@pytest.mark.parametrize("locale", Locale)
async def test_a_picked_option_still_suggests_its_values(server, locale):
    server.locale = "en-US" if locale is Locale.EN else locale.value
    admin, say = server.member("Admin", manager=True), Words(locale)
    for option in ("kiriage", "pao", "aborts"):
        picked, *_ = await admin.autocomplete(server.channel, "settings", "option", option)
        values = await admin.autocomplete(
            server.channel, "settings", "value", "", option=picked["name"]
        )
        assert values
        for each in values:
            choice = with_named_option(say, RuleChoice(), picked["name"], each["name"])
            assert choice == RuleChoice().with_option(picked["offered"], each["offered"])


async def menu(server, member, content):
    message = await member.send(server.channel, content)
    return await member.context_menu(server.channel, "Score this hand", message)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"what is {HAND} worth?", "2,000 points"),
        ("`234m567p23678s55m tsumo 4s` riichi ippatsu dora 2", "12,000 points"),
        ("no riichi 234m567p23678s55m ron 4s", "2,000 points"),
        ("234m567p23s55m 77-7z ron 4s", "1,000 points"),
        ("m345p67888s34,s6-78 ron s2", "1,000 points"),
        ("23455万567筒23678条 庄家放铳4条", "2,000 points"),
        (f"`{HAND}` plus a chombo", "chombo”"),
        ("good game", "no tiles"),
    ],
)
async def test_the_menu_and_the_command_read_every_word_alike(server, ask, content, expected):
    shown = await menu(server, ask.member, content)
    assert expected in text_of(shown)
    assert text_of(shown) == text_of(await ask("score", hand=content))


async def test_the_menu_reads_the_hand_in_our_own_answer(server, ask):
    ours = (await ask("score", hand=HAND)).response.message
    shown = await ask.member.context_menu(server.channel, "Score this hand", ours)
    assert "2,000 points" in text_of(shown)


async def test_a_named_yaku_is_checked_again_after_each_change(ask):
    shown = await ask("score", hand="222m99p456777s33z ron 9p riichi sanankou")
    assert "Not sanankou: ron completed 999p" in text_of(shown)
    drawn = await press(ask.member, shown, "Switch to tsumo")
    assert "Not sanankou" not in text_of(drawn)
    assert "Not sanankou" in text_of(await press(ask.member, drawn, "Switch to ron"))


async def test_nagashi_mangan_is_scored_and_its_seat_can_change(ask):
    shown = await ask("score", hand="nagashi mangan")
    assert "8,000 points" in text_of(shown)
    (seats,) = controls_of(shown, "score:s")
    shown = await ask.member.select(shown.response.message, ["E"], custom_id=seats.custom_id)
    assert "12,000 points" in text_of(shown)


async def test_three_players_have_kita_and_their_own_payments(ask):
    hand = "234567p2388s (777z) tsumo 4s seat:W honba:1 拔北2 indicator:3z"
    shown = await ask("score", hand=hand, rules="tenhou3")
    assert "Kita: 2 han" in text_of(shown)
    assert "6,200 in all" in text_of(shown)
    assert "other rules" not in text_of(shown)
    assert "kita:2" in text_of(await press(ask.member, shown, "Switch to ron"))
    assert (await ask("score", hand=hand, rules="tenhou")).ephemeral
    useful = text_of(await ask("efficiency", hand="19m123456789p14s", rules="tenhou3"))
    assert "19m" in useful.partition("→")[2]


async def test_a_button_from_the_first_release_still_works(server, ask):
    sent = "score:w:1::1bebcbc488.eghrruu.u...4EEEE.1sss"
    message = server.env.backend.create_message(server.channel.id, server.bot.user.id, "Old")
    data = {"custom_id": sent, "component_type": 2}
    shown = await actors._component_interaction(ask.member, message, data)
    assert "`067m77p11s [1111z] (888p) tsumo 1s seat:W round:E honba:2 dora:1`" in text_of(shown)


async def test_no_way_to_a_score_answers_an_open_race(server, ask):
    ben, cat = server.member("Ben"), server.member("Cat")
    await ben.slash(server.channel, "quiz", mode="race")
    text = write_hand((await asked_in(server, server.channel.last_message)).question.hand)
    await answer_quiz(server, ben, right=False)
    told = await ben.slash(server.channel, "score", hand=text)
    assert told.ephemeral
    assert "others have yet to answer" in text_of(told)
    assert not controls_of(told, "score-send")

    refusal = Words(Locale.EN)("quiz-open-question")
    attempts = [
        await cat.slash(server.channel, "score", hand=text),
        await cat.slash(server.channel, "efficiency", hand=text),
        await menu(server, cat, text),
        await cat.slash(server.channel, "score", hand=f"{text} zorp"),
    ]
    message = server.env.backend.create_message(server.channel.id, server.bot.user.id, "Tap")
    for control in controls_of(told):
        data = {"custom_id": control.custom_id, "component_type": 3, "values": ["E"]}
        attempts.append(await actors._component_interaction(cat, message, data))
    assert {text_of(each) for each in attempts} == {refusal}
    labels = await cat.autocomplete(server.channel, "score", "hand", text)
    assert [each["name"] for each in labels] in ([], [text])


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
    asked += [("efficiency", {"hand": "147m258p369s12345z"}), ("points", {"han": 4})]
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
    reader = Audience(Words(locale), tile_index=False, pictures=False, choice=choice)
    for hand in LONGEST:
        reply = answer(reader, Query.of(parse(hand)), 2**64 - 1, "")
        assert reply.picture is None
        assert len(reply.content) <= 2000
        assert all(len(item.custom_id) + len("majsoul") <= 100 for item in reply.controls)
