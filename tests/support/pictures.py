"""Tables to draw, and ways to look into a picture."""

from dataclasses import replace
from io import BytesIO
from random import Random

from PIL import Image

from bot.riichi.game.game import Game
from bot.riichi.game.view import PlayerView, RiverTile, SeatView, TableView
from bot.riichi.game.wall import Wall
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.schedule import Header
from bot.riichi.tiles import full_set, tile, tiles


def table_view(discards=0, **changes):
    """A table in East 2 with so many seeded discards in each river."""
    wall = full_set((1, 1, 1))
    Random(7).shuffle(wall)
    header = Header(scores=(25000, 31200, 18800, 24000), rotation=1, number=2, honba=1)
    players = tuple(
        PlayerView(
            seat,
            header.wind(seat),
            header.scores[seat],
            tuple(RiverTile(wall.pop(), turn * 4 + seat) for turn in range(discards)),
        )
        for seat in range(4)
    )
    return replace(TableView(Rules(), header, players, tiles("3p"), 1, 42, 0), **changes)


def with_player(table, seat, **changes):
    players = list(table.players)
    players[seat] = replace(players[seat], **changes)
    return replace(table, players=tuple(players))


def with_discard(table, seat, position, **changes):
    river = list(table.players[seat].river)
    river[position] = river[position]._replace(**changes)
    return with_player(table, seat, river=tuple(river))


def seat_view(table, seat=0, **changes):
    return replace(SeatView(table, seat, tiles("1340m22789p456s7z"), tile("6m")), **changes)


def opened(png):
    return Image.open(BytesIO(png))


def places(sprite, picture):
    """The upper left corner of each exact copy of a sprite, in reading order."""
    whole = opened(picture) if isinstance(picture, bytes) else picture
    pixels, wanted = whole.tobytes(), sprite.tobytes()
    middle = sprite.height // 2
    stripe = wanted[middle * sprite.width : (middle + 1) * sprite.width]
    found, at = [], -1
    while (at := pixels.find(stripe, at + 1)) >= 0:
        x, y = at % whole.width, at // whole.width - middle
        if whole.crop((x, y, x + sprite.width, y + sprite.height)).tobytes() == wanted:
            found.append((x, y))
    return found


def played_views(seed):
    """The view of each decision in one hand, played at random."""
    rng, rules = Random(seed), Rules()
    game = Game(rules)
    game.deal(Wall.shuffled(rules, rng))
    while game.decisions:
        seat, decision = next(iter(game.decisions.items()))
        yield game.view(seat)
        game.act(seat, rng.choice(decision.actions))
