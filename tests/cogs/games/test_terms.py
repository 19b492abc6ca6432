"""Games with no channel, and games on the walls of another."""

from dataclasses import replace

import pytest

from bot.games import records, store
from bot.games.lobby import Person
from bot.games.match import NoSuchGameError, Pace, Place, SameWalls, Status, Terms
from bot.riichi.players import Level
from bot.riichi.rules import PRESETS
from tests.support import narration
from tests.support.finding import tap
from tests.support.games import NAMES, Party, said, seeded_walls

RULES = replace(PRESETS["tenhou"], length="hand")
TERMS = Terms(preset="tenhou", rules=RULES, pace=Pace.NONE, level=Level.NORMAL, locale="en-US")
PEOPLE = [Person(number, name, "en-US") for number, name in enumerate(NAMES, start=1)]


async def test_people_from_two_servers_finish_a_game_by_dm(server):
    other = server.env.create_guild()
    elsewhere = other.create_text_channel("mahjong")
    ann, bob = server.member("Ann"), server.member("Bob", guild=other)
    with seeded_walls(1), server.env._bot_scope():
        match = await server.bot.games.open(TERMS, Person(ann.id, "Ann", "en-US"), 2, [])
        await server.bot.games.join(match.id, Person(bob.id, "Bob", "en-US"), None)
    await server.env.settle()
    party = Party(server, [ann, bob], match.id)
    await party.step()
    await server.restart()

    table = await party.play_out()

    assert table.status is Status.FINISHED
    assert not table.pending
    for member in party.people:
        result = party.all_dms(member)[-1]
        assert all(name in said(result) for name in ("Ann", "Bob"))
        assert "Game 1" in said(await member.user.slash("play history"))
    assert server.channel.last_message is elsewhere.last_message is None
    assert "Game 1" not in said(await server.member("Cat").slash(server.channel, "play history"))
    for member in party.people:
        await tap(server, member, "rematch:")
    assert (await server.bot.games.get(match.id + 1)).is_playing


async def arranged(games, **terms):
    async with games.db.transaction() as tx:
        return await games.arrange(tx, replace(TERMS, **terms), PEOPLE, counted=False)


async def hands_of(db, game_id):
    return (await records.Records(db).open(game_id, user_id=1, guild_id=None)).hands


@pytest.mark.parametrize("ahead", [0, 5])
async def test_two_games_on_the_same_walls_go_alike_though_the_first_is_deleted(db, ahead):
    games, east = narration.unwatched_tables(db), replace(RULES, length="east")
    first = await narration.play_out(games, await arranged(games, rules=east, ahead=ahead), seed=1)
    hands = await hands_of(db, first)
    second = await arranged(games, rules=east, ahead=0, walls=SameWalls(first))
    async with db.transaction() as tx:
        await store.delete(tx, first)

    again = await hands_of(db, await narration.play_out(games, second, seed=2))

    assert len({hand.wall for hand in hands}) > 3
    assert [(hand.wall, hand.events) for hand in again] == [(h.wall, h.events) for h in hands]


async def test_walls_begin_at_the_hand_named_and_are_shuffled_once_they_run_out(db):
    games, east = narration.unwatched_tables(db), replace(RULES, length="east")
    first = await narration.play_out(games, await arranged(games, rules=east))
    walls = [hand.wall for hand in await hands_of(db, first)]
    second = await arranged(games, rules=east, walls=SameWalls(first, len(walls) - 1))

    start, *rest = await hands_of(db, await narration.play_out(games, second, seed=2))

    assert start.wall == walls[-1]
    assert rest
    assert not {hand.wall for hand in rest} & set(walls)


async def test_no_wall_is_taken_from_a_hand_in_play_or_for_another_set_of_tiles(db):
    games = narration.unwatched_tables(db)
    first = await arranged(games)
    with pytest.raises(NoSuchGameError):
        await arranged(games, walls=SameWalls(first))
    await narration.play_out(games, first)
    with pytest.raises(NoSuchGameError):
        await arranged(games, walls=SameWalls(first), rules=PRESETS["ema"])


async def test_a_game_on_known_walls_does_not_count_and_its_rematch_is_shuffled(db):
    games, terms = narration.unwatched_tables(db), replace(TERMS, place=Place(1, 1))
    games._writer.will_count.return_value = True
    first = await narration.play_out(games, await arranged(games))
    lobby = await games.open(replace(terms, walls=SameWalls(first)), PEOPLE[0], 0, [])
    for person in PEOPLE[1:]:
        await games.join(lobby.id, person, 1)

    rematch = await games.rematch(await narration.play_out(games, lobby.id), PEOPLE[0])

    assert (lobby.counted, rematch.counted, rematch.terms) == (False, True, terms)
