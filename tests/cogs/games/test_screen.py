"""A turn on one screen of a phone, and at the live pace."""

import pytest

from bot.riichi.game.actions import Move
from tests.support.games import arranged_walls, labels, said, start_game
from tests.support.server import DISCORD_LOCALES, controls_of

HONORS = "19m19p19s1234567z"


def alerts(party, member):
    return [dm for dm in party.all_dms(member) if not dm.message.flags.silent]


async def test_a_win_is_announced_with_its_value_and_its_warning_is_by_the_buttons(party):
    ann, bob, _, dan = party.people
    await party.tap(ann, "discard.3m")
    assert party.prompt(bob).content == "Game 1 · You can claim 3m"
    assert party.prompt(dan).content == "Game 1 · You can win 1,600!"
    *_, warning, question = said(party.prompt(dan)).splitlines()
    assert "you are furiten" in warning
    assert question.startswith("**Ron on Ann's 3m! 1 han 50 fu · 1,600 points**")


@pytest.mark.parametrize(("fouls", "is_told"), [("prevented", True), ("penalised", False)])
async def test_a_tsumo_is_announced_unless_it_might_be_false(server, fouls, is_told):
    with arranged_walls(["123m456789p13s99s"], "2s"):
        party = await start_game(server, option="fouls", value=fouls)
    assert ("Tsumo on 2s! Yakuman · 48,000" in said(party.prompt(party.people[0]))) is is_told


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_recap_has_calls_and_only_plain_text_has_discards(server, party, pictures):
    ann, _, cat, dan = party.people
    await dan.user.slash("preferences", pictures=pictures)
    await party.tap(ann, "discard.3m")
    await party.tap(dan, "pass")
    await party.tap(cat, "pon.3m.33m")
    await party.tap(cat, "discard.1z")
    text = said(party.prompt(dan))
    assert text.startswith("Game 1 · Your turn\n")
    assert "Cat calls pon on 3m" in text
    assert "Your move." in text.splitlines()[-1]
    for part in ("Cat discards East", "Your hand: 1m 2m", "Melds: (3m 3m 3m)", "Dora: 9m"):
        assert (part in text) is not pictures


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
@pytest.mark.parametrize("pictures", [True, False])
async def test_the_widest_hand_keeps_a_button_for_every_choice(server, locale, pictures):
    server.locale = locale
    ann = server.member("Ann")
    await ann.user.slash("preferences", pictures=pictures)
    with arranged_walls([HONORS], "5m", indicators="4z"):
        party = await start_game(server, [ann, server.member("Bob")])
    offered = {each.custom_id.split(":")[4] for each in controls_of(party.prompt(ann), "move:")}
    actions = (await party.table()).game.decisions[0].actions
    assert offered >= {action.code for action in actions if action.move is not Move.RIICHI}
    assert offered & {"riichi", "riichi.5m..drawn"}
    assert controls_of(party.prompt(ann), "orders:")


async def test_at_the_live_pace_one_dm_follows_the_table_and_brings_each_turn(server, contested):
    party = await start_game(server, pace="live")
    ann = party.people[0]
    dm = party.prompt(ann)
    await party.tap(ann, "discard.1z")
    await party.discard_draw()
    assert said(dm).startswith("Game 1 · Cat to play")
    assert "Discards: 9s" in dm.attachments[0].description
    while await party.waiting() != ["Ann"]:
        await party.discard_draw()
    assert party.prompt(ann).id == dm.id
    assert len(party.all_dms(ann)) == 1
    assert (await party.table()).seats[0].clock.deadline


async def test_a_live_player_who_looks_away_is_called_back(server, contested):
    party = await start_game(server, pace="live")
    ann = party.people[0]
    for _ in range(4):
        await party.discard_draw()
    await server.env.advance_time(31)
    assert "still waiting for you" in alerts(party, ann)[-1].content
    await server.env.advance_time(60)
    assert "Time ran out" in said(party.all_dms(ann)[-1])
    while await party.waiting() != ["Ann"]:
        await party.discard_draw()
    assert alerts(party, ann)[-1].id == party.prompt(ann).id != party.all_dms(ann)[0].id


async def test_a_live_player_who_types_gets_each_turn_below_and_in_silence(server, contested):
    party = await start_game(server, pace="live")
    ann = party.people[0]
    await ann.user.slash("play move", move="1z")
    for _ in range(3):
        await party.discard_draw()
    first, second = party.all_dms(ann)
    assert first.content == "Game 1 · You discarded East." and not labels(first)
    assert second.id == party.prompt(ann).id and second.message.flags.silent


async def test_a_live_screen_that_was_deleted_is_sent_again(server, contested):
    party = await start_game(server, pace="live")
    ann = party.people[0]
    dm = party.prompt(ann)
    await party.discard_draw()
    del server.env.backend.messages[dm.channel_id][dm.id]
    for _ in range(3):
        await party.discard_draw()
    assert party.prompt(ann)
