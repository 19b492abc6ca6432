"""What the channel is shown. It is all built from the spectators' view."""

from typing import Any, get_args

import discord

from bot import render
from bot.games import clocks
from bot.games.match import Match, Pace, Status
from bot.games.seat import Role
from bot.riichi.game.ahead import MOST_TURNS
from bot.riichi.game.view import TableView
from bot.riichi.options import differences
from bot.riichi.rules import PRESETS, Length
from bot.text import Words, escape
from bot.text import game as words
from bot.text.play import roughly
from bot.text.rules import rule_lines, value_name
from cogs.common import Audience, Picture, Reply, button, custom_id
from cogs.common.fitting import fitted
from cogs.games.layout import addressed, due, hand_button, lines, names_at, pinging, title


def lobby(say: Words, match: Match) -> Reply:
    if match.status is Status.CANCELLED:
        return Reply(say("lobby-closed", game=title(say, match)))
    if match.status is not Status.LOBBY:
        begun = say("lobby-begun", names=names_at(say, match))
        thread = match.board.thread_id and say("lobby-thread", thread=f"<#{match.board.thread_id}>")
        return fitted([lines(*_terms(say, match), begun, thread or "")])
    seats = [
        {
            Role.COMPUTER: say("lobby-computer", level=say(f"play-level-{match.terms.level}")),
            Role.INVITED: say("lobby-invited", name=addressed(match, seat)),
        }.get(seat.role, escape(seat.name))
        for seat in match.seats
    ]
    seats += [say("lobby-free")] * (match.rules.players - len(seats))
    controls: list[discord.ui.Item[Any]] = [
        button(say("lobby-join"), "join", match.id, style=discord.ButtonStyle.success),
        button(say("lobby-leave"), "lobby-leave", match.id),
        *(button(say(name), name, match.id, row=1) for name in ("lobby-fill", "lobby-rules")),
    ]
    controls += _term_menus(say, match)
    listing = lines(*(f"{number}. {seat}" for number, seat in enumerate(seats, start=1)))
    reply = fitted([lines(*_terms(say, match)), listing, f"-# {say('lobby-note')}"], None, controls)
    return pinging(reply, [seat for seat in match.seats if seat.role is Role.INVITED])


def _terms(say: Words, match: Match) -> list[str]:
    terms, rules = match.terms, match.rules
    takes_days = terms.pace.takes_days and not match.is_solo
    changed = [name for name in differences(PRESETS[terms.preset], rules) if name != "length"]
    length = value_name(say, "length", rules.length)
    return [
        f"### {title(say, match)} · {length} · {say(f'preset-{terms.preset}')}",
        *(f"- {line}" for line in rule_lines(say, rules, changed)),
        say("lobby-pace", pace=say(f"play-pace-{terms.pace}")),
        say("lobby-ahead", turns=match.ahead) if match.ahead else "",
        say("lobby-ahead-opening") if match.ahead and match.terms.ahead is None else "",
        say("lobby-duration", time=roughly(say, clocks.likely_duration(match)), days=takes_days),
        say("lobby-counts" if match.counted else "lobby-does-not-count"),
        say("ladder-game") if match.ranked and match.is_solo else "",
    ]


def _term_menus(say: Words, match: Match) -> list[discord.ui.Item[Any]]:
    lengths = {each: value_name(say, "length", each) for each in get_args(Length)}
    paces = {each.value: say(f"play-pace-{each}") for each in Pace}
    turns = {str(each): say("lobby-ahead-choice", turns=each) for each in range(MOST_TURNS + 1)}
    menus = {
        "lobby-length": (lengths, match.rules.length),
        "lobby-pace": (paces, match.terms.pace),
        "lobby-ahead": (turns, str(match.ahead)),
    }
    return [
        discord.ui.Select(
            custom_id=custom_id(prefix, match.id),
            options=[
                discord.SelectOption(label=label, value=value, default=value == chosen)
                for value, label in labels.items()
            ],
        )
        for prefix, (labels, chosen) in menus.items()
    ]


def board(audience: Audience, match: Match, view: TableView | None, wall_hash: str) -> Reply:
    """The hand in play, or one as it was left. Before the first hand there is the lobby."""
    say = audience.say
    if view is None:
        return lobby(say, match)
    names = words.placed_names(names_at(say, match))
    picture, story, controls = None, "", []
    if audience.pictures:
        png = render.table_picture(view, index=audience.tile_index)
        picture = Picture(png, words.table_alt(say, view), "board.png")
    if match.is_playing and view.turn is not None:
        turn = f"**{words.turn_line(say, view, names)}**"
        deadline = due(say, match, clocks.public_deadline(match))
        status = say("play-paused") if match.paused else turn + deadline
        story = lines(*words.recent_moves(say, view, names, limit=4), status)
        controls.append(hand_button(say, match))
        controls += [button(say("legend-button"), "legend")] if picture else []
    heading = f"**{title(say, match)}** · {words.header_line(say, view)}"
    proof = f"-# {say('play-wall-hash', hash=wall_hash)}"
    if picture:
        blocks = [lines(heading, proof, story, f"-# {words.seats_line(say, view, names)}")]
    else:
        seats = words.table_lines(say, view, names)
        blocks = [lines(heading, words.dora_line(say, view), *seats), lines(story, proof)]
    return fitted(blocks, picture, controls)


def vote(say: Words, match: Match) -> Reply:
    names = [addressed(match, seat) for seat in match.undecided]
    waiting = " ".join(names) if match.terms.place else say.join(names)
    controls = [
        button(say("play-agree"), "vote", match.id, match.votes, True),
        button(say("play-decline"), "vote", match.id, match.votes, False),
    ]
    text = say(f"play-vote-{match.vote}", game=title(say, match), waiting=waiting)
    return Reply(text, controls=controls)


def settled_vote(say: Words, match: Match, number: int) -> Reply:
    outcomes = {
        "ended": "play-ended-early",
        "paused": "play-now-paused",
        "declined": "play-declined",
    }
    outcome = outcomes.get(match.vote_state(number), "play-vote-closed")
    return Reply(say(outcome, game=title(say, match)))
