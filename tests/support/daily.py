"""Playing the daily deal through simcord, in the private reply that holds it."""

from bot.games import store as games
from bot.games.daily import deals, store
from bot.games.daily.model import end_of
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level
from bot.riichi.tiles import tiles
from cogs.common.alarm import now
from tests.support.games import button_for, move_ids

HAND = "123m456p789s2245s"
"""The player's, who deals. They draw 5z and then 6s, which wins."""
LEVELS = {Level.EASY: -1000, Level.NORMAL: 0, Level.STRONG: 12000}


def short_deal():
    others = ("147m258p147s1234z", "258m369p18s23457z", "369m147p38s23467z")
    wall = Wall.arranged(
        deals.RULES,
        hands=[*map(tiles, (HAND, *others))],
        draws=tiles("5z9m1p9p6s9m1p9p3s"),
        indicators=tiles("6z"),
        ura=tiles("6z"),
        piles=True,
    )
    return deals.Deal(deals.RULES, wall, 0, LEVELS)


async def stock(server, deal=None):
    async with server.db.transaction() as tx:
        await store.add_spare(tx, deal or short_deal())


async def next_day(server):
    with server.env._bot_scope():
        wait = end_of(server.bot.games.daily.today) + 60 - now()
    await server.env.advance_time(wait)
    await stock(server)


class Player:
    def __init__(self, server, member, channel=None):
        """With no channel, in their DMs."""
        self.server, self.member, self.channel = server, member, channel
        self.actor = member if channel else member.user

    async def slash(self, name, **options):
        return await self.actor.slash(*[self.channel] * bool(self.channel), name, **options)

    async def click(self, message, custom_id):
        return await self.actor.click(message, custom_id=custom_id)

    async def open(self):
        return self.take(await self.slash("daily"))

    def take(self, result):
        self.screen = shown(result)
        if moves := move_ids(self.screen):
            self.game = int(moves[0].split(":")[1])
        return self.screen

    async def tap(self, *codes):
        """Gives what followed the last tap."""
        for code in codes:
            result = await self.click(self.screen, button_for(self.screen, code))
        return result.followups[-1] if result.followups else None

    async def win(self, *, riichi=False):
        """Gives the card at the end."""
        await self.open()
        return await self.tap(RIICHI if riichi else DISCARD, "tsumo")

    async def events(self):
        async with self.server.db.reading() as tx:
            return (await games.hands(tx, self.game))[0].events


def shown(result):
    return result.followups[-1] if result.followups else result.response


DISCARD, RIICHI = "discard.5z..drawn", "riichi.5z..drawn"
