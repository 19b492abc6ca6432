"""What stands in for the channel in a game that has none."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.errors import RefusalError
from bot.games.lobby import Person
from bot.games.match import Match, NoSuchGameError, Status, Terms
from bot.games.seat import Dms, Role, Seat
from bot.text import Words
from bot.text.markup import plain_name
from cogs.common import Interaction, Reply, acknowledge, audience_for, send
from cogs.common.contacts import SentDm
from cogs.common.failures import CALL_ERRORS, Failure, failure_of
from cogs.games import board
from cogs.games.layout import lines, title


def globally_named(interaction: Interaction) -> Person:
    """A nickname belongs to a server, and is not shown outside it."""
    user = interaction.user
    return Person(
        user.id, plain_name(user.global_name or "") or user.name, interaction.locale.value
    )


@asynccontextmanager
async def reaching(interaction: Interaction) -> AsyncIterator[SentDm]:
    """Only a DM shows that DMs are open. It is taken back if what follows is refused."""
    bot, say = interaction.client, (await audience_for(interaction)).say
    reply = Reply(say("dm-one-moment"), silent=True)
    try:
        dm = await bot.contacts.send(interaction.user.id, reply, interaction.id)
    except CALL_ERRORS as error:
        if failure_of(error) is Failure.REFUSED:
            raise RefusalError("dm-needed") from None
        if failure_of(error) is Failure.THROTTLED:
            raise RefusalError("dm-held-back") from None
        raise
    try:
        yield dm
    except RefusalError:
        with suppress(*CALL_ERRORS):
            await bot.outbox.delete(*dm)
        raise


async def open_lobby(interaction: Interaction, terms: Terms, computers: int) -> None:
    await acknowledge(interaction)
    async with _entering(interaction) as host:
        match = await interaction.client.games.open(terms, host, computers, [])
    say = (await audience_for(interaction)).say
    await send(interaction, Reply(say("dm-opened", game=title(say, match))), private=True)


async def join_with_code(interaction: Interaction, code: str) -> None:
    match = await interaction.client.games.with_code(code)
    await acknowledge(interaction)
    await join(interaction, match)
    say = (await audience_for(interaction)).say
    await send(interaction, Reply(say("dm-joined", game=title(say, match))), private=True)


async def join(interaction: Interaction, match: Match) -> None:
    async with _entering(interaction, match) as person:
        await interaction.client.games.join(match.id, person, None)


async def rematch(interaction: Interaction, past: Match) -> Match:
    """Not invited, though the lobby hides it: whoever avoids a player, or whom the host avoids."""
    bot, opened = interaction.client, None
    if past.is_solo:
        return await bot.games.rematch(past.id, globally_named(interaction))
    if past.rematch_id:
        with suppress(NoSuchGameError):
            opened = await bot.games.get(past.rematch_id)
    if opened and opened.is_open and interaction.user.id in opened.by_user_id:
        return opened
    avoided = await bot.matchmaking.avoided_in(past)
    uninvited = {other if one == interaction.user.id else one for one, other in avoided}
    async with _entering(interaction, opened) as person:
        return await bot.games.rematch(past.id, person, uninvited)


@asynccontextmanager
async def _entering(interaction: Interaction, match: Match | None = None) -> AsyncIterator[Person]:
    """The person, with the DM that will show them the lobby, unless they have one of `match`."""
    person = globally_named(interaction)
    if match and match.status is Status.LOBBY and _lobby_dm(match, person.id):
        yield person
    else:
        async with reaching(interaction) as dm:
            yield person._replace(dm=dm)


async def left_lobby(interaction: Interaction, before: Match) -> None:
    """Their seat is gone, so nothing else would change their copy of the lobby."""
    if before.status is Status.LOBBY and (dm := _lobby_dm(before, interaction.user.id)):
        say = (await audience_for(interaction)).say
        with suppress(*CALL_ERRORS):
            await interaction.client.outbox.rewrite(
                *dm, Reply(say("play-left", game=title(say, before)))
            )


def _lobby_dm(match: Match, user_id: int) -> SentDm | None:
    inbox = next((seat.inbox for seat in match.seats if seat.user_id == user_id), None)
    if inbox and inbox.channel_id and inbox.lobby and inbox.lobby.dm:
        return SentDm(inbox.channel_id, inbox.lobby.dm)
    return None


def lobby(say: Words, match: Match, seat: Seat) -> Reply:
    """The channel's lobby, with only the controls that this person can use."""
    reply = board.lobby(say, match)
    if match.status is not Status.LOBBY:
        return reply

    def is_theirs(name: str) -> bool:
        if name.startswith("join:"):
            return seat.role is Role.INVITED
        return name.startswith("lobby-leave:") or seat.user_id == match.host_id

    controls = [each for each in reply.controls if is_theirs(getattr(each, "custom_id", ""))]
    offer = say("dm-rematch-offered") if seat.role is Role.INVITED else ""
    # Last, since a phone shows only the end of a lobby.
    code = say("dm-share-code", code=match.code) if len(match.seats) < match.rules.players else ""
    return replace(reply, content=lines(offer, reply.content, code), controls=controls, pings=())


def vote(say: Words, match: Match, seat: Seat) -> Reply:
    number = seat.inbox.votes if seat.inbox.vote else match.votes
    if match.vote_state(number) != "open":
        return board.settled_vote(say, match, number)
    reply = board.vote(say, match)
    return replace(reply, controls=()) if seat.agrees else reply


def missed(say: Words, match: Match, seat: Seat) -> str:
    """For a private reply: what a channel would have told someone whom DMs do not reach."""
    if match.terms.place or match.is_solo or seat.inbox.dms is Dms.OPEN:
        return ""
    is_asked = match.vote is not None and not seat.agrees
    return lines(say(f"dm-{seat.inbox.dms}"), say(f"dm-vote-{match.vote}") if is_asked else "")
