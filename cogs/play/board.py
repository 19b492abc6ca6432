"""What the channel is shown. It is all built from the spectators' view."""

import asyncio

import discord

from bot import render
from bot.riichi.game.events import Header
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.options import differences
from bot.riichi.rules import PRESETS
from bot.tables import clocks, votes
from bot.tables.match import Match, Role, Status
from bot.text import Words, escape
from bot.text import game as words
from bot.text.play import roughly
from bot.text.rules import rule_lines, value_name
from cogs.common import Picture, Reader, Reply, button
from cogs.play.layout import due, fitted, hand_button, lines, mention, names_at, pinging, title


def lobby(say: Words, match: Match) -> Reply:
    if match.status is Status.CANCELLED:
        return Reply(say("lobby-closed", game=title(say, match)))
    if match.status is not Status.LOBBY:
        return fitted([lines(*_terms(say, match), say("lobby-begun", names=names_at(say, match)))])
    seats = [
        {
            Role.COMPUTER: say("lobby-computer", level=say(f"play-level-{match.terms.level}")),
            Role.INVITED: say("lobby-invited", name=mention(seat)),
        }.get(seat.role, escape(seat.name))
        for seat in match.seats
    ]
    seats += [say("lobby-free")] * (match.rules.players - len(seats))
    controls = [
        button(say("lobby-join"), "join", match.id, style=discord.ButtonStyle.success),
        *(
            button(say(name), name, match.id)
            for name in ("lobby-leave", "lobby-fill", "lobby-rules")
        ),
    ]
    listing = lines(*(f"{number}. {seat}" for number, seat in enumerate(seats, start=1)))
    reply = fitted([lines(*_terms(say, match)), listing, f"-# {say('lobby-note')}"], None, controls)
    return pinging(reply, [seat for seat in match.seats if seat.role is Role.INVITED])


def _terms(say: Words, match: Match) -> list[str]:
    terms, rules = match.terms, match.rules
    people = rules.players - sum(seat.role is Role.COMPUTER for seat in match.seats)
    duration = clocks.likely_duration(rules, terms.pace, people)
    changed = [name for name in differences(PRESETS[terms.preset], rules) if name != "length"]
    length = value_name(say, "length", rules.length)
    return [
        f"### {title(say, match)} · {length} · {say(f'preset-{terms.preset}')}",
        *(f"- {line}" for line in rule_lines(say, rules, changed)),
        say("lobby-pace", pace=say(f"play-pace-{terms.pace}")),
        say("lobby-duration", time=roughly(say, duration)) if duration else say("lobby-endless"),
        say("lobby-counts" if match.counted else "lobby-does-not-count"),
    ]


def board(reader: Reader, match: Match, view: TableView | None, wall_hash: str) -> Reply:
    """The hand in play, or one as it was left. Before the first hand there is the lobby."""
    say = reader.say
    if view is None:
        return lobby(say, match)
    names = words.placed_names(names_at(say, match))
    picture, story, controls = None, "", []
    if reader.pictures:
        png = render.table_picture(view, index=reader.tile_index)
        picture = Picture(png, words.table_alt(say, view), "board.png")
    if match.is_playing and view.turn is not None:
        turn = f"**{words.turn_line(say, view, names)}**"
        deadline = due(say, match, clocks.public_deadline(match))
        status = say("play-paused") if match.paused else turn + deadline
        story = lines(*words.recent_moves(say, view, names, limit=4), status)
        controls.append(hand_button(say, match))
    seats = (words.seat_lines if picture else words.table_lines)(say, view, names)
    heading = f"**{title(say, match)}** · {words.header_line(say, view)}"
    proof = f"-# {say('play-wall-hash', hash=wall_hash)}"
    blocks = [lines(heading, words.dora_line(say, view), *seats), lines(story, proof)]
    return fitted(blocks, picture, controls)


def ending(reader: Reader, match: Match, view: TableView | SeatView, note: str = "") -> Reply:
    """A hand's result, for the channel or for a player."""
    say = reader.say
    table, seat = (view.table, view.seat) if isinstance(view, SeatView) else (view, 0)
    picture = None
    if reader.pictures:
        png = render.ending_picture(view, index=reader.tile_index, locale=say.locale)
        picture = Picture(png, words.ending_alt(say, view), "ending.png")
    names = words.placed_names(names_at(say, match), seat)
    first, *rest = (each.markdown for each in words.ending(say, view, names))
    heading = f"-# {title(say, match)} · {words.round_name(say, table.header)}"
    return fitted([note, lines(heading, first), *rest], picture)


async def game_end(reader: Reader, match: Match, headers: list[Header]) -> Reply:
    say, names, standings = reader.say, names_at(reader.say, match), match.standings
    people = " ".join(map(mention, match.players))
    if not standings:
        return Reply(lines(say("play-ended-early", game=title(say, match)), people))
    scores = [header.scores for header in headers] + [tuple(each.score for each in standings)]
    picture = None
    if reader.pictures:
        names = [f"{key} {name}" for key, name in zip(render.LINE_KEYS, names, strict=False)]
        png = await asyncio.to_thread(
            render.chart_picture,
            list(zip(*scores, strict=True)),
            baseline=match.rules.start_points,
            labels=[(header.round, header.number) for header in headers],
            index=reader.tile_index,
        )
        picture = Picture(png, say("play-chart-alt"), "scores.png")
    result = words.standings(say, standings, names)
    heading = f"### {title(say, match)} · {result.title}"
    return fitted(
        [lines(heading, *result.lines), lines(people, f"-# {say('play-after')}")], picture
    )


def vote(say: Words, match: Match) -> Reply:
    waiting = " ".join(map(mention, votes.undecided(match)))
    controls = [
        button(say("play-agree"), "vote", match.id, match.votes, True),
        button(say("play-decline"), "vote", match.id, match.votes, False),
    ]
    text = say(f"play-vote-{match.vote}", game=title(say, match), waiting=waiting)
    return Reply(text, controls=controls)
