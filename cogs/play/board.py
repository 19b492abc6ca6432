"""What the channel is shown. It is all built from the spectators' view and finished hands."""

import asyncio

import discord

from bot import render
from bot.riichi.game.codec import event_from_json
from bot.riichi.game.events import Event, HandStarted
from bot.riichi.game.tracker import Tracker
from bot.riichi.game.view import TableView
from bot.riichi.options import differences
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import SEATS
from bot.store.game_rows import LOBBY, HandRow, Role, Status
from bot.tables import clocks, motions, walls
from bot.tables.table import Table
from bot.text import Words, escape
from bot.text import game as words
from bot.text.play import relative, roughly
from bot.text.rules import rule_lines, value_name
from cogs.common import Picture, Reader, Reply, button
from cogs.play.layout import fitted, hand_button, lines, mention, names_at, title


def lobby(say: Words, table: Table) -> Reply:
    row = table.row
    if row.status is Status.CANCELLED:
        return Reply(say("lobby-closed", game=title(say, table)))
    if row.status is not Status.LOBBY:
        begun = say("lobby-begun", names=names_at(say, table))
        return fitted([lines(*_terms(say, table), begun)])
    seats = [
        {
            Role.COMPUTER: say("lobby-computer", level=say(f"play-level-{row.level}")),
            Role.INVITED: say("lobby-invited", name=mention(seat)),
        }.get(seat.role, escape(seat.name))
        for seat in table.seats
    ]
    seats += [say("lobby-free")] * (SEATS - len(seats))
    controls = [
        button(say("lobby-join"), "join", row.id, style=discord.ButtonStyle.success),
        button(say("lobby-leave"), "lobby-leave", row.id),
        button(say("lobby-fill"), "lobby-fill", row.id),
        button(say("lobby-rules"), "lobby-rules", row.id),
    ]
    listing = lines(*(f"{number}. {seat}" for number, seat in enumerate(seats, start=1)))
    return fitted([lines(*_terms(say, table)), listing, f"-# {say('lobby-note')}"], None, controls)


def _terms(say: Words, table: Table) -> list[str]:
    row = table.row
    people = SEATS - sum(seat.role is Role.COMPUTER for seat in table.seats)
    duration = clocks.likely_duration(row.rules, row.pace, people)
    changed = [name for name in differences(PRESETS[row.preset], row.rules) if name != "length"]
    length = value_name(say, "length", row.rules.length)
    return [
        f"### {title(say, table)} · {length} · {say(f'preset-{row.preset}')}",
        *(f"- {line}" for line in rule_lines(say, row.rules, changed)),
        say("lobby-pace", pace=say(f"play-pace-{row.pace}")),
        say("lobby-duration", time=roughly(say, duration)) if duration else say("lobby-endless"),
        say("lobby-counts" if row.counted else "lobby-does-not-count"),
    ]


def board(reader: Reader, table: Table, hand: HandRow) -> Reply:
    say, view = reader.say, table.game.table_view()
    names = names_at(say, table)
    status = f"**{words.turn_line(say, view, names)}**"
    if table.row.paused:
        status = say("play-paused")
    elif deadline := clocks.public_deadline(table):
        status += f" {say('play-due', when=relative(deadline))}"
    story = lines(*words.last_moves(say, table.game.events, names), status)
    return _table(reader, table, view, hand, story, [hand_button(say, table)])


def last_board(reader: Reader, table: Table, hand: HandRow | None) -> Reply:
    """What a board, or the lobby, is left showing."""
    if hand is None or table.row.board_deal == LOBBY:
        return lobby(reader.say, table)
    return _table(reader, table, _replayed(table, hand)[1], hand, "", [])


def _table(
    reader: Reader,
    table: Table,
    view: TableView,
    hand: HandRow,
    story: str,
    controls: list[discord.ui.Button[discord.ui.View]],
) -> Reply:
    say, names = reader.say, names_at(reader.say, table)
    picture = None
    if reader.pictures:
        png = render.table_picture(view, index=reader.tile_index)
        picture = Picture(png, words.table_alt(say, view), "board.png")
    seats = (words.seat_lines if picture else words.table_lines)(say, view, names)
    heading = f"**{title(say, table)}** · {words.header_line(say, view)}"
    proof = say("play-wall-hash", hash=walls.fingerprint(hand.wall, hand.salt))
    blocks = [lines(heading, words.dora_line(say, view), *seats), lines(story, f"-# {proof}")]
    return fitted(blocks, picture, controls)


def _replayed(table: Table, hand: HandRow) -> tuple[list[Event], TableView]:
    events = hand.read_events()
    tracker = Tracker(table.rules)
    for event in events:
        tracker.apply(event)
    return events, tracker.table_view()


def ending(reader: Reader, table: Table, hand: HandRow, note: str = "") -> Reply:
    say = reader.say
    events, view = _replayed(table, hand)
    picture = None
    if reader.pictures and (shown := words.shown_hands(events, view)):
        png = render.ending_picture(shown, index=reader.tile_index)
        picture = Picture(png, words.ending_alt(say, shown), "ending.png")
    first, *rest = (each.markdown for each in words.ending(say, events, names_at(say, table)))
    heading = f"-# {title(say, table)} · {words.round_name(say, view.header)}"
    return fitted([note, lines(heading, first), *rest], picture)


async def game_end(reader: Reader, table: Table, hands: list[HandRow]) -> Reply:
    say, names = reader.say, names_at(reader.say, table)
    people = " ".join(map(mention, table.players))
    standings = table.row.final_standings
    if not standings:
        return Reply(lines(say("play-ended-early", game=title(say, table)), people))
    starts = [event_from_json(hand.events[0]) for hand in hands]
    headers = [start.header for start in starts if isinstance(start, HandStarted)]
    scores = [header.scores for header in headers] + [tuple(each.score for each in standings)]
    picture = None
    if reader.pictures:
        names = [f"{key} {name}" for key, name in zip(render.LINE_KEYS, names, strict=True)]
        png = await asyncio.to_thread(
            render.chart_picture,
            list(zip(*scores, strict=True)),
            baseline=table.rules.start_points,
            labels=[(header.round, header.number) for header in headers],
            index=reader.tile_index,
        )
        picture = Picture(png, say("play-chart-alt"), "scores.png")
    result = words.standings(say, standings, names)
    heading = f"### {title(say, table)} · {result.title}"
    return fitted(
        [lines(heading, *result.lines), lines(people, f"-# {say('play-after')}")], picture
    )


def motion(say: Words, table: Table) -> Reply:
    row = table.row
    waiting = " ".join(mention(table.seats[number]) for number in motions.undecided(table))
    controls = [
        button(say("play-agree"), "vote", row.id, row.motions, True),
        button(say("play-decline"), "vote", row.id, row.motions, False),
    ]
    text = say(f"play-motion-{row.motion}", game=title(say, table), waiting=waiting)
    return Reply(text, controls=controls)
