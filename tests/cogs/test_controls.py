"""Whatever `custom_id` arrives, the answer is a reply or a named refusal, never a fault."""

import random
from enum import Enum

import pytest
from simcord import actors

from bot.reading.hands import parse
from cogs.common.limits import LONGEST_ID
from cogs.score.query import Query
from tests.support.club import Table
from tests.support.daily import stock
from tests.support.games import contested_three_man, start_game

TRIES = 6
"""For each prefix."""
NUMBERS = [0, 0, 1, 1, 1, 2, 2, 3, -1, 99, 2**31, 2**63 - 1, -(2**63)]
JUNK = ["", " ", "x", "1.5", "１", "1e9", "9" * 20, "*@everyone", "🀄", "\0", "a.b.c.d.e", "1:1"]
HAND = Query.of(parse("234m567p88s (111z) 23s ron 4s dora 1m")).pack()
TEXTS = {
    "code": ["pass", "riichi", "ron.3m", "discard.6m", "discard", "chi.3m.24m", "pon.1z.9p"],
    "preset": ["", "ema"],
    "packed": [HAND],
    "ticket": ["1.1.0", "1.1", "f" * 17 + ".1.0"],
}
ONCE_FAULTY = ["move:2:0:-99:pass", f"history:1:{2**63 - 1}"]
# Discord sends only a value that the menu offered.
PICKED = {
    "help": "play",
    "prefer-language": "en",
    "orders-calls": "all",
    "orders-queue": "9m",
    "mark": "9m",
}
# And only a box that the form held.
BOXES = {"record-scores": "scores", "guest-renamed": "name"}


def mangled(rng, text):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(["", *"0149afzZ.-"]) + text[at + rng.randrange(3) :]


def field_for(rng, parameter):
    kind = parameter.annotation
    if rng.random() < 0.05:
        return rng.choice(JUNK)
    if issubclass(kind, Enum):
        return str(rng.choice(list(kind)).value)
    if issubclass(kind, int):
        return str(rng.choice(NUMBERS))
    text = rng.choice(TEXTS.get(parameter.name, JUNK))
    return mangled(rng, text) if rng.random() < 0.5 else text


def ids_for(rng, router, prefix):
    _, signature = router._routes[prefix]
    _, *parameters = signature.parameters.values()
    tries = (":".join(field_for(rng, each) for each in parameters) for _ in range(TRIES))
    ids = [f"{prefix}:{fields}"[:LONGEST_ID] for fields in tries]
    return dict.fromkeys(ids + [each for each in ONCE_FAULTY if each.startswith(f"{prefix}:")])


@pytest.mark.usefixtures("nothing_drawn_ahead")
async def test_every_control_answers_whatever_its_fields_hold(server):
    club, rng = Table(server), random.Random(0)
    await stock(server)
    alice = club.players[0]
    with contested_three_man():
        finished = await start_game(server, club.players, length="hand")
        await finished.tap(alice, "discard.3m")
        await finished.play_out()
        await start_game(server, club.players)
    await club.run("play new", alice)
    await club.record()
    await club.record(by=alice, scores=(25000,) * 4)
    await club.run("quiz", alice)
    await club.run("quiz", alice, mode="race")

    router = server.bot.router
    # Erasing comes last, since it leaves the others nothing to work on.
    for prefix in sorted(router.prefixes, key=lambda prefix: prefix.startswith("privacy")):
        for custom_id in ids_for(rng, router, prefix):
            who = rng.choice([alice, alice, alice.user, club.manager])
            channel = alice.user.dm_channel if who is alice.user else server.channel
            message = server.env.backend.create_message(channel.id, server.bot.user.id, "Tap")
            box = {"custom_id": BOXES.get(prefix, "0"), "value": rng.choice(JUNK)}
            data = {
                "custom_id": custom_id,
                "component_type": 3,
                "values": [PICKED.get(prefix, "1")],
                "components": [{"component": box}],
            }
            result = await actors._component_interaction(who, message, data)
            assert result.acknowledged, custom_id
