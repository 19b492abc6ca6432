"""Where walls and seats come from."""

from random import Random, SystemRandom

from bot.games import store
from bot.games.match import Match, NoSuchGameError
from bot.riichi.game.codec import from_json
from bot.riichi.game.events import HandStarted
from bot.riichi.game.wall import Wall, draw_seats
from bot.riichi.rules import Rules
from bot.store import Tx

randomness: Random = SystemRandom()


def shuffled(rules: Rules, *, piles: bool) -> Wall:
    return Wall.shuffled(rules, randomness, piles=piles)


async def named_by(tx: Tx, match: Match) -> list[Wall]:
    """Copies, which outlive their game. A hand that is still in play is never among them."""
    if (source := match.terms.walls) is None:
        return []
    walls = []
    for hand in (await store.hands(tx, source.game_id))[source.first_hand :]:
        if hand.finished:
            start = from_json(HandStarted, hand.events[0])
            piles = start.piles or match.ahead > 0
            walls.append(Wall.from_text(hand.wall, start.dice, piles=piles))
    if not walls or sorted(walls[0].tiles) != sorted(match.rules.tile_set):
        raise NoSuchGameError
    return walls


def seating(rules: Rules) -> list[int]:
    """Which entrant takes each seat, by lot and then by the dice."""
    return draw_seats(randomness, rules.players)[0]
