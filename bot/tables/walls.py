"""Where walls come from, and the hash that lets players check them afterwards."""

import secrets
from random import Random, SystemRandom

from bot.riichi.game.wall import Wall
from bot.riichi.rules import Rules

randomness: Random = SystemRandom()


def shuffled(rules: Rules) -> Wall:
    return Wall.shuffled(rules, randomness)


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(wall: str, salt: str) -> str:
    return Wall.from_text(wall).fingerprint(salt)
