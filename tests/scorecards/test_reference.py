"""Games that other engines scored, entered hand by hand. `TENBOU_EVERY_GAME=1` enters them all."""

import os

import pytest

from bot.club.model import Actor
from bot.riichi.options import RuleChoice
from bot.scorecards.drafts import Tap
from bot.scorecards.model import Where
from bot.scorecards.service import Ticket
from tests.support.club import NOW, Table, member
from tests.support.reference import reference
from tests.support.scorecards import Sheet, hands_of

SIZES = pytest.mark.parametrize(
    ("name", "preset"), [("games", "tenhou"), ("sanma-games", "tenhou3")]
)


async def use_rules(server, preset):
    table = Table(server)
    await table.run("settings", preset=preset)
    assert (await server.bot.settings.server(server.guild.id)).choice == RuleChoice(preset)
    return table


@SIZES
async def test_through_the_service(server, name, preset):
    games, cards = reference(name), server.bot.scorecards
    await use_rules(server, preset)
    cards._cards.watchers.clear()
    actor = Actor(server.guild.id, 1, "Manager", True, NOW)
    for game in games if os.environ.get("TENBOU_EVERY_GAME") else games[:: len(games) // 2]:
        final = game["events"][-1]["scores"]
        people = [*map(member, range(len(final)))]
        view = await cards.seating.open(actor, Where(1, "en"), people, game["length"])
        for start, riichi, ((first,), *taps) in hands_of(game):
            now, revision = view.card.now, view.card.revision
            assert ([*now.scores], now.honba, now.sticks, now.dealer) == tuple(
                start[key] for key in ("scores", "honba", "kyotaku", "oya")
            ), game["id"]
            for seat in riichi:
                await cards.mark_riichi(actor, view.id, revision, seat, is_declared=True)
            _, pad, _ = await cards.open_pad(actor, view.id, revision, first)
            for tap in [*taps, (Tap.CONFIRM,)]:
                view, pad, _ = await cards.tap(actor, Ticket(view.id, pad.id, pad.turn), *tap)
        assert view.card.is_over, game["id"]
        assert [each.score for each in view.card.board.standings] == final, game["id"]
        filed = await cards.file(actor, view.id, view.card.revision, is_another=True)
        assert filed.card.result


@SIZES
@pytest.mark.parametrize("tag", ["double_ron", "pao", "nagashi"])
async def test_through_the_buttons(server, name, preset, tag):
    tagged = [game for game in reference(name) if any(tag in each for each in game["tags"])]
    game = min(tagged, key=lambda game: len(game["events"]))
    table, final = await use_rules(server, preset), game["events"][-1]["scores"]
    seats = dict(zip(("east", "south", "west", "north"), table.players[: len(final)], strict=False))
    sheet = Sheet(
        server, await table.run("table", length=game["length"], **seats), table.players[0]
    )
    names = ("Alice", "Bob", "Carol", "Dave")
    for _, riichi, taps in hands_of(game):
        for seat in riichi:
            await sheet.tap(names[seat])
        await sheet.follow(taps)
    await sheet.tap("File the result", by=table.players[1])
    assert "result #1" in sheet.text
    for who, score in zip(names, final, strict=False):
        assert f"{who} · {score:,} ·" in sheet.text
