"""How a hand ends that was played in a private reply: the daily deal, or a hand played again."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.errors import RefusalError
from bot.games.daily.model import Result, Rival, end_of
from bot.games.match import Match
from bot.games.sights import Sight
from bot.quiz.model import Mode
from bot.quiz.questions.skills import DEFAULT_LEVEL, Topic
from bot.text import Words
from bot.text.daily import short_name, signed
from bot.text.game.rows import dotted
from bot.text.play import relative
from cogs.common import Audience, Interaction, Reply, acknowledge, button, custom_id, edit, send
from cogs.common.button_rows import unwrapped
from cogs.common.fitting import embedded, menu
from cogs.common.limits import MOST_OPTIONS
from cogs.games.layout import daily_title, lines
from cogs.games.replay import play_button
from cogs.games.results import hand_result
from cogs.games.review import review_button

_RIVALS_LISTED = 5


async def finish(
    interaction: Interaction, sight: Sight, audience: Audience, *, in_place: bool
) -> None:
    """The turn screen becomes the hand's result, and what that amounts to follows it."""
    games, match, seat, say = interaction.client.games, sight.match, sight.seat.number, audience.say
    if view := await games.records.own_ending(match, 0, seat):
        respond = edit if in_place else partial(send, private=True)
        await respond(interaction, hand_result(audience, match, view))
    if match.terms.daily is None:
        await send(interaction, await _beside_the_game(interaction, say, match, seat), private=True)
    else:
        await show_result(interaction, say, match.terms.daily)


async def show_result(interaction: Interaction, say: Words, day: int) -> None:
    daily, guild_id = interaction.client.games.daily, interaction.guild_id
    if not interaction.response.is_done():
        await acknowledge(interaction)
    result = await daily.result(interaction.user.id, day, guild_id)
    card = _card(say, result, daily.today, in_server=guild_id is not None)
    await send(interaction, card, private=True)


def merits(say: Words, result: Result) -> str:
    accuracy = result.own.accuracy
    return dotted(
        "" if accuracy is None else say("review-accuracy", percent=accuracy),
        say("daily-streak", days=result.streak) if result.streak else "",
    )


async def _beside_the_game(interaction: Interaction, say: Words, match: Match, seat: int) -> Reply:
    records, source = interaction.client.games.records, match.terms.walls
    assert source

    async def made(game: int, hand: int) -> str:
        user_id, guild_id = interaction.user.id, interaction.guild_id
        replayed = await records.replay(game, hand, user_id=user_id, guild_id=guild_id)
        return signed(replayed.hands[hand].changes[seat])

    text = [f"### {say('again-result', points=await made(match.id, 0))}"]
    controls = [review_button(say, match.id)]
    with suppress(RefusalError):  # That game may be gone.
        text.append(say("again-original", game=str(source.game_id), points=await made(*source)))
        controls.append(play_button(say("again-once-more"), *source))
    return Reply(lines(*text), controls=controls)


def _card(say: Words, result: Result, today: int, *, in_server: bool) -> Reply:
    own, field = result.own, result.field
    points = own.points or 0
    levels = (
        f"{say(f'play-level-{level}')}\N{NO-BREAK SPACE}{signed(each)}"
        for level, each in field.levels.items()
    )
    text = lines(
        f"### {dotted(daily_title(say, own.day), signed(points))}",
        f"**{standing(say, result)}**",
        merits(say, result),
        f"-# {say('daily-levels')}",
        *levels,
    )
    others = [each for each in result.rivals if each.entry.user_id != own.user_id]
    notes = [
        say("daily-alone-here") if in_server and not others and own.day == today else "",
        say("daily-next", when=relative(end_of(today))) if own.day == today else "",
    ]
    text = lines(text, *(f"-# {note}" for note in notes if note))
    controls = [*_buttons(say, result, today, in_server=in_server), *_replays(say, others)]
    reply = Reply(text, controls=unwrapped(controls))
    return replace(reply, embeds=[embedded([_side_by_side(say, result)])]) if others else reply


def standing(say: Words, result: Result) -> str:
    own, field = result.own, result.field
    if not own.is_ranked:
        return say("daily-late")
    return say("daily-place", place=field.place(own.points or 0), players=field.size)


def _side_by_side(say: Words, result: Result) -> str:
    rows = []
    for number, rival in enumerate(result.rivals):
        is_own = rival.entry.user_id == result.own.user_id
        row = f"`{signed(rival.entry.points):>7}` {short_name(rival.entry.name)}"
        if is_own:
            rows.append(f"**{row}**")
        elif number < _RIVALS_LISTED:
            rows.append(dotted(row, _parting(say, rival)))
    if more := len(result.rivals) + result.more_rivals - len(rows):
        rows.append(f"-# {say('daily-more', count=more)}")
    return lines(f"**{say('daily-here')}**", *rows)


def _parting(say: Words, rival: Rival) -> str:
    return say("daily-parted", turn=rival.parting.turn) if rival.parting else say("daily-alike")


def _replays(say: Words, others: list[Rival]) -> list[discord.ui.Select[Any]]:
    options = [
        discord.SelectOption(
            label=entry.name,
            description=dotted(signed(entry.points), _parting(say, Rival(entry, parting))),
            value=f"{entry.game_id}:{parting.at if parting else ''}",
        )
        for entry, parting in others[:MOST_OPTIONS]
    ]
    return menu(custom_id("daily-replay"), say("daily-watch"), options, 0)


def _buttons(
    say: Words, result: Result, today: int, *, in_server: bool
) -> list[discord.ui.Button[Any]]:
    """Only a server has a daily question, so a DM gets one of its own."""
    own, go = result.own, discord.ButtonStyle.success
    review = review_button(say, own.game_id)
    review.row = 1
    label, mode = ("daily-quiz", Mode.DAILY) if in_server else ("daily-any-quiz", Mode.SOLO)
    quiz = "quiz-again", mode, Topic.FU, DEFAULT_LEVEL, 1
    share = button(say("daily-share"), "daily-share", own.day, style=go, row=1)
    play = button(say("daily-play"), "daily", style=go, row=2)
    return [
        *([share] if own.is_ranked else []),
        review,
        button(say("daily-week"), "daily-week", own.day, row=1),
        *([play] if own.day != today else []),
        button(say(label), *quiz, style=discord.ButtonStyle.primary, row=2),
    ]
