import pytest

from bot.games.match import Status
from bot.games.seat import Role
from tests.support.games import NAMES, force_click, move_ids, prompt_of, start_game
from tests.support.server import controls_of, text_of

DAY = 86400


@pytest.fixture
def people(server):
    return [server.member(name) for name in NAMES]


async def test_the_lobby_gives_the_terms_and_starts_by_itself_when_full(server, people):
    ann, bob, cat, dan = people
    lobby = (await ann.slash(server.channel, "play new")).response
    for part in (
        "East · Classic",
        "24 h a turn",
        "up to 5 ahead",
        "about 4 days",
        "It counts",
        "1. Ann\n2. Free",
    ):
        assert part in lobby.content

    await bob.click(lobby, label="Join")
    assert "already have a seat" in text_of(await bob.click(lobby, label="Join"))
    await cat.click(lobby, label="Join")
    assert "3. Cat\n4. Free" in lobby.content
    await dan.click(lobby, label="Join")

    assert controls_of(lobby) == []
    assert "East 1 · 70 tiles left" in server.channel.threads[0].last_message.content
    assert sum(prompt_of(server.env, member) is not None for member in people) == 1
    late = await force_click(server.member("Eve"), lobby, "join:1")
    assert "already begun" in text_of(late)


async def test_five_people_joining_at_once_fill_four_seats(server, people):
    lobby = (await people[0].slash(server.channel, "play new")).response
    joiners = [*people[1:], server.member("Eve")]
    async with server.simultaneously():
        answers = [await member.click(lobby, label="Join") for member in joiners]
    assert all(answer.acknowledged for answer in answers)
    assert sum(answer.ephemeral for answer in answers) == 1
    assert {seat.name for seat in (await server.bot.games.get(1)).seats} == set(NAMES)


async def test_three_computers_start_at_once_and_say_nothing_of_their_own(server, people):
    party = await start_game(server, people[:1])
    (prompt,) = party.dms(people[0])
    assert move_ids(prompt)
    lobby, _ = server.channel.history()
    assert "does not count" in lobby.content


async def test_only_the_host_fills_with_computers(server, people):
    ann, bob, *_ = people
    lobby = (await ann.slash(server.channel, "play new")).response
    await bob.click(lobby, label="Join")
    assert "Only the host" in text_of(await bob.click(lobby, label="Fill with computers"))
    await ann.click(lobby, label="Fill with computers")
    table = await server.bot.games.get(1)
    assert table.is_playing
    assert not table.counted
    assert sum(seat.role is Role.COMPUTER for seat in table.seats) == 2


async def test_invited_people_are_pinged_and_their_seats_kept(server, people):
    ann, bob, cat, dan = people
    invite = f"{bob.mention}, {cat.mention}"
    lobby = (await ann.slash(server.channel, "play new", invite=invite, computers=1)).response
    assert {user.id for user in lobby.message.mentions} == {bob.id, cat.id}
    assert "kept for invited" in text_of(await dan.click(lobby, label="Join"))
    await bob.click(lobby, label="Join")
    await cat.click(lobby, label="Leave")
    await dan.click(lobby, label="Join")
    assert (await server.bot.games.get(1)).is_playing


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"invite": "Bob"}, "“Bob”"),
        ({"invite": "<@1> <@2>", "computers": 2}, "too many"),
        ({"option": "kiriage"}, "value"),
        ({"option": "kiriage", "value": "often"}, "often"),
    ],
)
async def test_a_game_that_cannot_be_opened_says_why(server, people, options, cause):
    answer = await people[0].slash(server.channel, "play new", **options)
    assert answer.ephemeral
    assert cause in text_of(answer)
    assert await server.bot.games.games_of(people[0].id) == []


async def test_the_host_changes_any_options_and_the_lobby_shows_them(server, people):
    ann, bob, *_ = people
    lobby = (await ann.slash(server.channel, "play new")).response
    assert "Only the host" in text_of(await bob.click(lobby, label="Change rules"))
    panel = (await ann.click(lobby, label="Change rules")).response
    form = await ann.click(panel, label="Type…")
    await ann.submit_modal(form, {"options": "length = south\n\nAotenjou=true"})
    rules = (await server.bot.games.get(1)).rules
    assert (rules.length, rules.aotenjou) == ("south", True)
    assert "Aotenjou" in lobby.content
    assert "does not count" in lobby.content


async def test_the_host_picks_length_pace_and_turns_ahead_and_the_estimate_follows(server, people):
    ann, bob, *_ = people
    lobby = (await ann.slash(server.channel, "play new")).response
    assert "Only the host" in text_of(await bob.select(lobby, ["live"], custom_id="lobby-pace:1"))
    for menu, value, estimate in [
        ("ahead", "0", "about 30 days"),
        ("length", "south", "about 55 days"),
        ("pace", "live", "about 65 minutes"),
    ]:
        await ann.select(lobby, [value], custom_id=f"lobby-{menu}:1")
        assert estimate in lobby.content


async def test_three_players_take_the_three_player_form_of_the_servers_rules(server):
    host = server.member("Ann", manager=True)
    await host.slash(server.channel, "settings", preset="majsoul")
    await host.slash(server.channel, "play new", players=3, computers=3)
    (match,) = await server.bot.games.games_of(host.id)
    assert (match.terms.preset, len(match.seats), match.is_playing) == ("majsoul3", 3, True)


async def test_a_new_game_takes_the_servers_rules(server):
    host = server.member("Ann", manager=True)
    await host.slash(server.channel, "settings", preset="ema")
    party = await start_game(server, [host])
    row = (await party.table()).terms
    assert (row.preset, row.rules.length, row.rules.red_fives) == ("ema", "east", (0, 0, 0))


async def test_a_lobby_passes_to_the_next_person_and_closes_behind_the_last(server, people):
    ann, bob, *_ = people
    lobby = (await ann.slash(server.channel, "play new")).response
    await bob.click(lobby, label="Join")
    await ann.click(lobby, label="Leave")
    assert (await server.bot.games.get(1)).host_id == bob.id
    await bob.slash(server.channel, "play leave")
    assert lobby.content == "Game 1 closed before it began."
    assert "no such game" in text_of(await force_click(ann, lobby, "join:1"))


async def test_an_idle_lobby_expires(server, people):
    lobby = (await people[0].slash(server.channel, "play new")).response
    await server.env.advance_time(2.9 * DAY)
    assert (await server.bot.games.get(1)).status is Status.LOBBY
    await server.env.advance_time(0.2 * DAY)
    assert "closed" in lobby.content
    assert controls_of(lobby) == []


async def test_names_stay_text(server, contested):
    names = ("@everyone", "**x**", "<@1>", "[a](https://b.c)")
    party = await start_game(server, [server.member(name) for name in names])
    await party.tap(party.people[0], "discard.3m")
    await party.tap(party.people[3], "ron")
    sent = [request.json for request in server.env.http_requests if "/messages" in request.path]
    sent = [body for body in sent if "content" in body]
    assert len(sent) > 10
    for body in sent:
        assert body["allowed_mentions"]["parse"] == []
        assert not any(
            name in body["content"].replace("\\<", "").replace("\\[", "") for name in names
        )
