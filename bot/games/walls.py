"""Where walls and seats come from, and the hash that lets players check a wall afterwards."""

import secrets
from random import Random, SystemRandom

from bot.riichi.game.wall import Wall, draw_seats
from bot.riichi.rules import Rules

randomness: Random = SystemRandom()


def shuffled(rules: Rules, *, piles: bool) -> Wall:
    return Wall.shuffled(rules, randomness, piles=piles)


def seating(rules: Rules) -> list[int]:
    """Which entrant takes each seat, by lot and then by the dice."""
    return draw_seats(randomness, rules.players)[0]


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(wall: str, salt: str) -> str:
    return Wall.from_text(wall).fingerprint(salt)
