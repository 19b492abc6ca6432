"""/table, through its buttons."""

import json

import pytest

from tests.support.club import Table, erase, press
from tests.support.scorecards import Sheet
from tests.support.server import DISCORD_LOCALES, controls_of, name_of, text_of

WINDS = ("east", "south", "west", "north")
BOB_FROM_CAROL = "Ron", "Bob", "Carol", "3 han 30 · 3,900", "Confirm"


@pytest.fixture
def table(server):
    return Table(server)


async def opened(table, **options):
    seats = dict(zip(WINDS, table.players, strict=True))
    return Sheet(
        table.server,
        await table.run("table", table.players[0], **seats, **options),
        table.players[0],
    )


@pytest.fixture
async def sheet(table):
    return await opened(table)


async def scores(sheet):
    return (await sheet.server.bot.scorecards.get(sheet.id)).card.now.scores


async def finish(sheet):
    await sheet.tap("More", "End on time", "Confirm")


async def test_a_hand_takes_five_taps_and_says_who_pays_whom(sheet):
    await sheet.tap("Dave")
    assert "East 1 · 1 riichi stick" in sheet.text
    await sheet.tap(*BOB_FROM_CAROL)
    assert await scores(sheet) == (25000, 29900, 21100, 24000)
    assert "Carol pays Bob **3,900**\n> Bob takes 1 riichi stick" in sheet.text
    assert "**East** (dealer) · Bob" in sheet.text
    assert len(sheet.server.discord.messages[sheet.server.channel.id]) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (503, 0)])
async def test_a_stored_hand_earns_no_apology_if_its_pad_is_not_deleted(sheet, status, code):
    """A deletion that Discord carried out, but answered with a 502, is retried and gets a 404."""
    sheet.server.env.inject_error("DELETE", "/webhooks/*", status=status, code=code)
    confirmed = await sheet.tap(*BOB_FROM_CAROL)
    assert not confirmed.followups
    assert await scores(sheet) == (25000, 28900, 21100, 25000)


async def test_two_tenpai_are_each_paid_by_one_player(sheet):
    await sheet.tap("Draw", "Alice", "Carol riichi?", "Confirm")
    assert "Bob pays Alice **1,500**\n> Dave pays Carol **1,500**" in sheet.text
    assert "East 1 · 1 honba · 1 riichi stick" in sheet.text


async def test_people_take_seats_and_name_a_guest(server, table):
    alice, bob, carol, _ = table.players
    sheet = Sheet(server, await table.run("table", alice), alice)
    await sheet.tap("East")
    assert "Alice has that seat" in text_of(await sheet.tap("East", by=bob))
    await sheet.tap("South", by=bob)
    await sheet.tap("West", by=carol)
    await sheet.tap("East", by=carol)
    await alice.submit_modal(await sheet.tap("Name guests"), {"3": "**@everyone"})
    await sheet.tap("Start")
    assert "(dealer) · Carol" in sheet.text
    assert r"North · \*\*@" in sheet.text


async def test_a_doubted_guest_is_asked_about_in_one_tap(server, table):
    alice, bob, *_ = table.players
    await table.record(players=[alice, bob, None, None], guests="Watanabe, Grandma")
    sheet = Sheet(server, await table.run("table", alice, east=alice), alice)
    typed = {"1": "Watanab", "2": "bob", "3": "Grandpa"}
    asked = (await alice.submit_modal(await sheet.tap("Name guests"), typed)).followups[-1]
    assert text_of(asked) == "Is **Watanab** the same person as **Watanabe**?"
    done = await sheet.tap("Same person", "The member", "A new guest", on=asked)
    assert not controls_of(done)
    assert "South: Watanabe\nWest: Bob\nNorth: Grandpa" in sheet.text
    await sheet.tap("Start", by=bob)
    assert "East 1" in sheet.text


async def test_the_card_and_its_result_agree_on_scores_when_a_stick_is_left(table, sheet):
    await sheet.tap("Draw", "Bob riichi?", "Confirm")
    await finish(sheet)
    await sheet.tap("File the result", by=table.manager)
    for text in sheet.text, text_of(await table.run("results list", number=1)):
        assert "27,000 · **+38.0**" in text and "sticks left over: 1" in text


async def test_only_players_and_scorekeepers_tap(server, table, sheet):
    for label in ("Ron", "Bob", "More"):
        assert "Only this table's" in text_of(await sheet.tap(label, by=server.member("Eve")))
    await sheet.tap(*BOB_FROM_CAROL, by=table.manager)
    assert await scores(sheet) == (25000, 28900, 21100, 25000)


async def test_taps_at_once_enter_a_hand_once(table, sheet):
    alice, bob, *_ = table.players
    first, second = [await sheet.tap(*BOB_FROM_CAROL[:-1], by=each) for each in (alice, bob)]
    await sheet.together((alice, first, "Confirm"), (bob, second, "Confirm"))
    assert await scores(sheet) == (25000, 28900, 21100, 25000)
    card = sheet.card
    await sheet.together((alice, card, "Dave"), (bob, card, "Dave"))
    assert await scores(sheet) == (25000, 28900, 21100, 24000)


async def test_a_restart_loses_neither_the_card_nor_a_hand_half_entered(server, sheet):
    await sheet.tap("Bob")
    pad = await sheet.tap(*BOB_FROM_CAROL[:3])
    await server.restart()
    await sheet.tap(*BOB_FROM_CAROL[3:], on=pad)
    assert "Bob · **28,900**" in sheet.text


async def test_a_correction_reprices_later_hands(sheet):
    await sheet.tap(*BOB_FROM_CAROL)
    await sheet.tap("Ron", "Bob", "Dave", "Mangan · 12,000", "Confirm")
    first = await sheet.choose(await sheet.tap("More", "Correct a hand"), "0")
    pad = await sheet.tap("Enter it again", "Ron", "Alice", "Carol", "1 han 30 · 1,500", on=first)
    assert "Bob 40,900 → **33,300**" in text_of(pad)
    await sheet.tap("Confirm", on=pad)
    assert await scores(sheet) == (26500, 33300, 23500, 16700)
    await sheet.tap("Undo", "Confirm")
    assert await scores(sheet) == (26500, 25000, 23500, 25000)


async def test_the_last_hand_says_what_each_needs(table):
    sheet = await opened(table, length="east")
    await sheet.tap("Ron", "Bob", "Carol", "Mangan · 8,000", "Confirm")
    for _ in range(2):
        assert "you need" not in sheet.text
        await sheet.tap("Draw", "Confirm")
    # Alice is 8,000 behind, wins a tie, and gets 600 for the honba.
    assert "**Alice**\n-# For 1st you need: ron 7,700 · 3,900 from Bob" in sheet.text


async def test_the_builder_knows_the_winds_and_honba(sheet):
    await sheet.tap("Draw", "Alice", "Confirm")
    keys = await sheet.tap("Ron", "Bob", "Carol", "Score the tiles")
    keys = await sheet.tap(*["2m", "3m", "4m", "6m", "7m", "8m", "2p", "3p", "9p", "9p"], on=keys)
    (page,) = (name_of(each) for each in controls_of(keys) if each.style.name == "primary")
    waits = await sheet.tap(page, "South", "South", "South", on=keys)
    answer = await sheet.tap("4p", on=waits)
    pad = await sheet.tap("Add riichi", "Use this score", on=answer)
    assert "2 han 40\nCarol pays Bob **2,900**\nBob takes 1 riichi stick" in text_of(pad)
    await sheet.tap("Confirm", on=pad)
    assert await scores(sheet) == (28000, 26900, 21100, 24000)


async def test_another_player_files_it_and_its_hands_reach_the_statistics(table, sheet):
    alice, bob, *_ = table.players
    await sheet.tap("Bob")
    await sheet.tap(*BOB_FROM_CAROL)
    await sheet.tap("Draw", "Confirm")
    await finish(sheet)
    assert "another of its players" in text_of(await sheet.tap("File the result"))
    await sheet.together(
        (bob, sheet.card, "File the result"), (table.manager, sheet.card, "File the result")
    )
    assert "result #1" in sheet.text
    assert (await table.board())[0] == (1, "Bob", "+38.9")
    stats = text_of(await table.run("stats", alice, member=bob))
    for line in ("Hands played: 2", "Win **50.0%**", "Riichi **50.0%**", "3,900"):
        assert line in stats
    assert "Call" not in stats
    own = await press(bob, await table.run("stats", bob), "All my games")
    assert "Games: 1 · Hands: 2" in text_of(own)
    assert "3,900" in text_of(own)
    await table.run("results void", number=1)
    assert await table.server.bot.logbooks.sizes(bob.id) == []


async def test_a_game_that_was_also_recorded_is_asked_about(table, sheet):
    await sheet.tap(*BOB_FROM_CAROL)
    await finish(sheet)
    await table.record((25000, 28900, 21100, 25000))
    asked = await sheet.tap("File the result", by=table.manager)
    assert "duplicate** of result #1" in text_of(asked)
    await press(table.manager, asked, "Record it anyway")
    assert "result #2" in sheet.text


@pytest.mark.parametrize("chombo", ["mangan", "flat", "deferred", "result"])
async def test_a_chombo_is_filed_as_the_card_shows_it(table, chombo):
    await table.run("settings", option="chombo", value=chombo)
    sheet = await opened(table)
    await sheet.tap("More", "Chombo", "Dave", "Confirm")
    await finish(sheet)
    await sheet.tap("File the result", by=table.manager)
    *others, (_, last, points) = await table.board()
    assert last == "Dave"
    assert f"**{points}**" in sheet.text
    assert all(f"**{points}**" in sheet.text for _, _, points in others)


async def test_the_same_four_get_one_card(server, table, sheet):
    again = await table.run("table", **dict(zip(WINDS, table.players[::-1], strict=True)))
    moved = Sheet(server, await press(table.manager, again, "Post the card here"), sheet.by)
    assert sheet.message_id not in server.discord.messages[server.channel.id]
    await moved.tap(*BOB_FROM_CAROL)
    await moved.tap("More", "Drop the game", "Confirm")
    assert "**Dropped** by Alice" in moved.text
    assert "28,900" in moved.text


async def test_a_player_exports_and_erases_their_part(server, table, sheet):
    bob = table.players[1]
    await sheet.tap(*BOB_FROM_CAROL)
    async with server.db.reading() as tx:
        exported = await server.bot.scorecards.data.export_user(tx, bob.id)
    assert json.loads(json.dumps(exported))[0]["hands"][0]["score"] == 28900
    await erase(table, bob)
    assert "Bob" not in sheet.text
    assert "Anonymous · **28,900**" in sheet.text


async def test_an_unfinished_card_goes_after_two_weeks(server, sheet):
    changed_at = (await server.bot.scorecards.get(sheet.id)).card.changed_at
    await server.bot.scorecards.tidy(changed_at + 13 * 86400)
    assert "Who won" in text_of(await sheet.tap("Ron"))
    await server.bot.scorecards.tidy(changed_at + 15 * 86400)
    assert "left unfinished for 14 days" in text_of(await sheet.tap("Ron"))


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_every_first_button_leads_to_a_screen_in_every_language(server, table, locale):
    server.locale = locale
    sheet = await opened(table)
    more = name_of(controls_of(sheet.card, "table-enter")[-1])
    for label in map(name_of, controls_of(await sheet.tap(more), "table-pad")):
        assert controls_of(await sheet.tap(more, label), "table-pad")
