"""Playing games through simcord as people would: by reading DMs and tapping buttons."""

import random
import re
from unittest.mock import patch

from simcord import actors
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.games import store, walls
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, decide
from bot.riichi.tiles import tiles
from tests.support.server import controls_of, text_of

NAMES = ("Ann", "Bob", "Cat", "Dan")


def seeded_walls(seed):
    return patch.object(walls, "randomness", random.Random(seed))


def arranged_walls(hands=(), draws="", **parts):
    """Every deal yields these tiles, and people sit in the order they joined, the host dealing."""

    def arranged(rules, *, piles):
        rows = {name: tiles(text) for name, text in parts.items()}
        return Wall.arranged(
            rules, hands=[*map(tiles, hands)], draws=tiles(draws), piles=piles, **rows
        )

    return patch.multiple(walls, shuffled=arranged, seating=lambda rules: range(rules.players))


def contested_three_man():
    """Ann deals. If she discards 3m, Bob may chi it three ways, Cat may pon, and Dan may ron.

    Nobody can use any of the first eight draws once it is discarded.
    """
    hands = ("369m147p147s1234z", "2450m258p258s123z", "338m369p369s1234z", "12m678p678s66677z")
    return arranged_walls(hands, "9p9s1p1s5z5z9p9s", indicators="8m")


async def stop_clocks(server):
    """For long games at the live pace, whose short timers simcord would wait for in earnest."""
    await server.bot.get_cog("GameUpkeep")._alarm.stop()


def mend_discord(env):
    """End every injected fault."""
    env.backend.faults.clear()


async def force_click(actor, message, custom_id):
    """Click a button that the message no longer has, as a slow phone can."""
    stored = actor._env.backend.get_message(message.channel_id, message.id)
    data = {"custom_id": custom_id, "component_type": 2}
    return await actors._component_interaction(actor, stored, data)


def latest_dms(env, member):
    """Newest first. Unlike `history`, this builds no message until one is looked at."""
    stored = env.backend.messages.get(member.user.dm_channel.id, {})
    shown = (ResponseMessage(env, message) for message in reversed(stored.values()))
    return (message for message in shown if not message.ephemeral)


def move_ids(message):
    ids = (each.get("custom_id", "") for each in walk_components(message.components))
    return [each for each in ids if each.startswith("move:")]


def button_for(message, code):
    return next(each for each in move_ids(message) if each.split(":")[4] == code)


def labels(message):
    return [each["label"] for each in walk_components(message.components) if "label" in each]


def prompt_of(env, member, game_id=None):
    """The newest DM with buttons to play, if there is one among the last few."""
    prefix = f"move:{game_id}:" if game_id else "move:"
    for message, _ in zip(latest_dms(env, member), range(6), strict=False):
        if any(each.startswith(prefix) for each in move_ids(message)):
            return message
    return None


def id_for(message, action):
    """The button for an action, or else the one that opens the riichi discards."""
    ids = {each.split(":")[4]: each for each in move_ids(message)}
    return ids.get(action.code) or ids["riichi"]


class Party:
    """The people of one game. Only to choose their moves does it look into the database."""

    def __init__(self, server, people, game_id):
        self.server = server
        self.people = people
        self.id = game_id

    async def table(self):
        with self.server.env._bot_scope():  # Only there does simcord give the steady clock.
            return await self.server.bot.games._table(self.id)

    def prompt(self, member):
        return prompt_of(self.server.env, member, self.id)

    def all_dms(self, member):
        return list(latest_dms(self.server.env, member))[::-1]

    def dms(self, member):
        """Without the two that only greet a player, even once the greeting has been retired."""
        greetings = re.compile("The game has begun|will take days")
        dms = [dm for dm in self.all_dms(member) if not greetings.search(dm.content)]
        is_retired = dms and dms[0].content.endswith("The game has moved on.")
        has_greeting = any("The game has begun" in dm.content for dm in self.all_dms(member))
        return dms[1:] if is_retired and not has_greeting and member != self.people[0] else dms

    async def tap(self, member, code):
        prompt = self.prompt(member)
        return await member.user.click(prompt, custom_id=button_for(prompt, code))

    @property
    def channel(self):
        """The game's thread, or else the channel where it was opened."""
        guild, stored = self.server.guild, self.server.env.backend.channels.values()
        named = (
            each for each in stored if each.is_thread and re.search(rf" {self.id} ·", each.name)
        )
        thread = next(named, None)
        return ChannelHandle(self.server.env, guild, thread) if thread else self.server.channel

    async def board(self):
        table = await self.table()
        stored = self.server.env.backend.get_message(
            table.board.thread_id or table.terms.place.channel_id, table.board.message_id
        )
        return ResponseMessage(self.server.env, stored)

    async def waiting(self):
        """The names of those who are being asked something."""
        return [seat.name for seat in (await self.table()).seats if seat.clock.asked is not None]

    async def rivers(self):
        players = (await self.table()).game.table_view().players
        return [" ".join(str(each.tile) for each in player.river) for player in players]

    async def next_move(self):
        """Someone who is waited for, and what a `normal` player would do in their place."""
        table = await self.table()
        if not table.is_playing:
            return None
        seat = next(seat for seat in table.seats if seat.clock.asked is not None)
        member = next(member for member in self.people if member.id == seat.user_id)
        return member, decide(table.game.view(seat.number), Level.NORMAL).action

    async def step(self):
        """Make one move by DM, and say whether there was one to make."""
        if (due := await self.next_move()) is None:
            return False
        member, action = due
        prompt = self.prompt(member)
        await member.user.click(prompt, custom_id=id_for(prompt, action))
        return True

    async def plan_ahead(self, member):
        """Plan as far as the newest DM allows, as a `normal` player would. Gives how many turns."""
        dm, turns = next(latest_dms(self.server.env, member)), 0
        for offer in controls_of(dm, "ahead:"):
            await member.user.click(dm, custom_id=offer.custom_id)
        while any(each.split(":")[2].startswith("-") for each in move_ids(dm)):
            table = await self.table()
            view = table.view_ahead(table.seat_of(member.id))
            await member.user.click(dm, custom_id=id_for(dm, decide(view, Level.NORMAL).action))
            turns += 1
        return turns

    async def take_fallback(self, member):
        """Discard the drawn tile, or pass: by DM, or else from `/play hand`."""
        table = await self.table()
        code = table.game.decisions[table.seat_of(member.id).number].fallback.code
        if self.prompt(member):
            await self.tap(member, code)
        else:
            screen = (await member.user.slash("play hand")).response
            await member.user.click(screen, custom_id=button_for(screen, code))

    async def discard_draw(self):
        member, _ = await self.next_move()
        await self.take_fallback(member)

    async def play_out(self):
        while await self.step():
            pass
        return await self.table()


async def plan(party, member, turns):
    """Discard so many draws, in the player's newest DM."""
    dm = party.all_dms(member)[-1]
    await member.user.click(dm, custom_id=controls_of(dm, "ahead:")[0].custom_id)
    for _ in range(turns):
        await member.user.click(dm, custom_id=next(e for e in move_ids(dm) if "drawn" in e))
    return dm


async def start_game(server, people=4, **options):
    """`people` is a number, or the members; computers take the other seats.

    Nobody plays ahead unless a test says so; `ahead=None` leaves it to the default.
    """
    options = {name: value for name, value in ({"ahead": 0} | options).items() if value is not None}
    if isinstance(people, int):
        people = [server.member(name) for name in NAMES[:people]]
    host, *guests = people
    seats = options.get("players", 4)
    lobby = await host.slash(server.channel, "play new", computers=seats - len(people), **options)
    for guest in guests:
        await guest.click(lobby.response, custom_id=controls_of(lobby, "join:")[0].custom_id)
    async with server.db.reading() as tx:
        return Party(server, people, max(await store.all_games_of(tx, host.id)))


def said(shown):
    """A message's text without the arrows that place each name at the table."""
    return re.sub("[⬇➡⬆⬅]\ufe0f\xa0", "", text_of(shown))
