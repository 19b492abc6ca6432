"""/event."""

from typing import TypeAlias, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.calendar import Calendar, rules_of
from bot.club.model import name_key
from bot.club.names import Directory, NearNames, read_name
from bot.club.store import roster
from bot.errors import RefusalError
from bot.games.match import Pace
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Length
from bot.text import Words, escape
from bot.text.markup import LONGEST_NAME, shorten
from bot.text.rules import with_named_option
from bot.tournaments.service import MOST_ROUNDS, Tournaments
from bot.tournaments.store import Final, Format, Matching, Venue
from bot.tournaments.typed import read_guests
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    in_servers,
    localised,
    preset_choices,
    require_manager,
    require_posting,
    require_server,
    send,
)
from cogs.common.fitting import content
from cogs.common.limits import MOST_SUGGESTIONS
from cogs.common.members import TABLE_SIZES, Typed, actor_of, described, person_of
from cogs.common.rule_options import suggest_options, suggest_values
from cogs.common.tree import answering_refusals
from cogs.tournaments.buttons import bulletin_for, close, own_table, table_reply
from cogs.tournaments.messages import Bulletin

EventName: TypeAlias = app_commands.Range[str, 1, LONGEST_NAME]
Rounds: TypeAlias = app_commands.Range[int, 1, MOST_ROUNDS]
Numbered: TypeAlias = app_commands.Range[int, 1, 999]
Guests: TypeAlias = app_commands.Range[str, 1, 4000]
Suggestions: TypeAlias = list[app_commands.Choice[str]]

_LONGEST_LIST = 800
_FORMAT = described("event-command", "name", "rounds", "seating", "substitutes", "final") | {
    "option": localised("settings-command-option"),
    "value": localised("settings-command-value"),
}
_WHICH = localised("event-command-event")
_SEATINGS, _FINALS = choices("event-seating", Matching), choices("event-final", Final)


@in_servers
class EventCommands(
    commands.GroupCog, group_name="event", group_description=localised("event-command")
):
    def __init__(self, tournaments: Tournaments) -> None:
        self._tournaments = tournaments

    @app_commands.command(description=localised("event-command-open"))
    @app_commands.describe(
        **_FORMAT,
        **described("event-command", "where", "counted", "length", "pace"),
        rules=localised("play-command-rules"),
        players=localised("play-command-players"),
    )
    @app_commands.choices(
        where=choices("event-where", Venue),
        seating=_SEATINGS,
        final=_FINALS,
        rules=preset_choices(),
        length=choices("rule-length", get_args(Length)),
        pace=choices("play-pace", Pace),
    )
    @app_commands.choices(players=TABLE_SIZES)
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    @answering_refusals
    async def open(
        self,
        interaction: Interaction,
        name: EventName,
        rounds: Rounds,
        where: str = Venue.REAL,
        seating: str = Matching.MIXED,
        final: str = Final.NONE,
        substitutes: bool = False,
        counted: bool = False,
        rules: str | None = None,
        length: str | None = None,
        players: int | None = None,
        pace: str = Pace.LIVE,
        option: str | None = None,
        value: str | None = None,
    ) -> None:
        guild_id = require_manager(interaction)
        await require_posting(interaction)
        audience = await audience_for(interaction)
        choice = audience.choice_or(rules)
        if counted and not rules:
            async with self._tournaments.db.reading() as tx:
                choice = await rules_of(tx, guild_id, (await Calendar.load(tx, guild_id)).current)
        length = length or choice.changes.get("length", "south")
        choice = choice.for_players(players or choice.rules.players).with_option("length", length)
        choice = _with_option(audience.say, choice, option, value)
        format = Format(
            name=read_name(name),
            rounds=rounds,
            preset=choice.preset,
            rules=choice.rules,
            pace=Pace(pace),
            locale=audience.say.locale,
            venue=Venue(where),
            matching=Matching(seating),
            substitutes=substitutes,
            final=Final(final),
            counted=counted,
        )
        await self._tournaments.open(guild_id, interaction.channel_id or 0, format)
        opened = audience.say("event-opened", name=escape(format.name))
        await send(interaction, Reply(opened), private=True)

    @app_commands.command(description=localised("event-command-edit"))
    @app_commands.describe(**_FORMAT)
    @app_commands.choices(seating=_SEATINGS, final=_FINALS)
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    @answering_refusals
    async def edit(
        self,
        interaction: Interaction,
        name: EventName | None = None,
        rounds: Rounds | None = None,
        seating: str | None = None,
        final: str | None = None,
        substitutes: bool | None = None,
        option: str | None = None,
        value: str | None = None,
    ) -> None:
        bulletin = await self._managed(interaction)
        choice = _with_option(bulletin.say, bulletin.event.format.choice, option, value)
        given = {
            "name": name and read_name(name),
            "rounds": rounds,
            "matching": seating and Matching(seating),
            "final": final and Final(final),
            "substitutes": substitutes,
            "rules": choice.rules if option else None,
        }
        if not (changes := {field: new for field, new in given.items() if new is not None}):
            raise RefusalError("event-edit-nothing")
        await self._tournaments.edit(actor_of(interaction), bulletin.event.id, **changes)
        await send(interaction, Reply(bulletin.say("event-edited")), private=True)

    @app_commands.command(description=localised("event-command-add"))
    @app_commands.describe(**described("event-command", "guests", "member"))
    @answering_refusals
    async def add(
        self,
        interaction: Interaction,
        guests: Guests | None = None,
        member: discord.User | None = None,
    ) -> None:
        bulletin, actor = await self._managed(interaction), actor_of(interaction)
        people = [*filter(None, [person_of(member)]), *read_guests(guests or "")]
        if not people:
            raise RefusalError("event-add-nobody")
        added = await self._tournaments.add(actor, bulletin.event.id, people)
        async with self._tournaments.db.reading() as tx:
            directory = Directory(await roster.everyone(tx, actor.guild_id))
        bulletin = Bulletin(bulletin.say, await self._tournaments.get(bulletin.event.id))
        await send(interaction, _added(bulletin, added, directory), private=True)

    @app_commands.command(description=localised("event-command-drop"))
    @app_commands.describe(player=localised("event-command-player"))
    @answering_refusals
    async def drop(self, interaction: Interaction, player: Typed) -> None:
        bulletin = await self._managed(interaction)
        say, event, who = bulletin.say, bulletin.event, _named(bulletin, player)
        if who < 0:
            raise RefusalError("event-no-such-player", name=player)
        await self._tournaments.drop(actor_of(interaction), event.id, who)
        lines = [say("event-dropped", name=bulletin.name(who))]
        for pairing in event.still_out(event.current):
            if who in pairing.seats:
                lines.append(say("event-dropped-seated", table=pairing.number))
        await send(interaction, Reply(content(lines)), private=True)

    @app_commands.command(description=localised("event-command-swap"))
    @app_commands.describe(**described("event-command", "player", "other"))
    @answering_refusals
    async def swap(
        self, interaction: Interaction, player: Typed, other: Typed | None = None
    ) -> None:
        before = await self._managed(interaction)
        one, another = _named(before, player), _named(before, other) if other else None
        await self._tournaments.swap(actor_of(interaction), before.event.id, one, another)
        after = Bulletin(before.say, await self._tournaments.get(before.event.id))
        unchanged = {pairing.id for _, pairing in before.event.pairings()}
        changed = [each for _, each in after.event.pairings() if each.id not in unchanged]
        lines = [after.table_line(pairing, pinging=True) for pairing in changed]
        pings = [user_id for pairing in changed for user_id in after.event.members_at(pairing)]
        await send(
            interaction,
            Reply(
                content([after.say("event-swapped"), *lines]),
                controls=[after.my_table()],
                pings=pings,
            ),
        )

    @app_commands.command(description=localised("event-command-unseat"))
    @answering_refusals
    async def unseat(self, interaction: Interaction) -> None:
        bulletin = await self._managed(interaction)
        if (seated := bulletin.event.current) is None:
            raise RefusalError("event-not-begun")
        await self._tournaments.unseat(actor_of(interaction), bulletin.event.id, seated.id)
        await send(
            interaction, Reply(bulletin.say("event-unseated", round=bulletin.round_name(seated)))
        )

    @app_commands.command(description=localised("event-command-table"))
    @app_commands.describe(**described("event-command", "number", "round"))
    @answering_refusals
    async def table(
        self,
        interaction: Interaction,
        number: Numbered | None = None,
        round: Numbered | None = None,
    ) -> None:
        bulletin, actor = await self._meant(interaction), actor_of(interaction)
        if not (rounds := bulletin.event.rounds):
            raise RefusalError("event-not-begun")
        if round and round > len(rounds):
            raise RefusalError("event-no-such-round", rounds=len(rounds))
        seated = rounds[round - 1 if round else -1]
        if number is None:
            reply = own_table(bulletin, actor, seated)
        elif number > len(seated.pairings):
            raise RefusalError("event-no-such-table", tables=len(seated.pairings))
        else:
            reply = table_reply(bulletin, actor, seated, seated.pairings[number - 1])
        await send(interaction, reply, private=True)

    @app_commands.command(description=localised("event-command-show"))
    @app_commands.describe(event=_WHICH)
    @answering_refusals
    async def show(self, interaction: Interaction, event: Typed | None = None) -> None:
        await send(interaction, (await self._meant(interaction, event)).board(), private=True)

    @app_commands.command(description=localised("event-command-post"))
    @app_commands.describe(event=_WHICH)
    @answering_refusals
    async def post(self, interaction: Interaction, event: Typed | None = None) -> None:
        bulletin = await self._managed(interaction, event)
        await require_posting(interaction)
        channel_id = interaction.channel_id or 0
        await self._tournaments.move(actor_of(interaction), bulletin.event.id, channel_id)
        await send(interaction, Reply(bulletin.say("event-posted")), private=True)

    @app_commands.command(description=localised("event-command-export"))
    @app_commands.describe(event=_WHICH)
    @answering_refusals
    async def export(self, interaction: Interaction, event: Typed | None = None) -> None:
        bulletin = await self._meant(interaction, event)
        await send(interaction, Reply(bulletin.title, documents=bulletin.files), private=True)

    @app_commands.command(description=localised("event-command-close"))
    @app_commands.describe(event=_WHICH)
    @answering_refusals
    async def close(self, interaction: Interaction, event: Typed | None = None) -> None:
        bulletin = await self._managed(interaction, event)
        await close(self._tournaments, interaction, bulletin, is_sure=False)

    @show.autocomplete("event")
    @post.autocomplete("event")
    @export.autocomplete("event")
    @close.autocomplete("event")
    async def suggest_events(self, interaction: Interaction, current: str) -> Suggestions:
        rows = await self._tournaments.of_server(interaction.guild_id or 0)
        return _suggestions([row.format.name for row in rows], current)

    @drop.autocomplete("player")
    @swap.autocomplete("player")
    @swap.autocomplete("other")
    async def suggest_players(self, interaction: Interaction, current: str) -> Suggestions:
        try:
            bulletin = await self._meant(interaction)
        except RefusalError:
            return []
        event = bulletin.event
        seated = [who for each in event.still_out(event.current) for who in each.seats]
        return _suggestions(
            sorted(bulletin.names[who] for who in {*event.present, *seated}), current
        )

    async def _meant(self, interaction: Interaction, name: str | None = None) -> Bulletin:
        guild_id, channel_id = require_server(interaction), interaction.channel_id or 0
        return await bulletin_for(
            interaction, await self._tournaments.find(guild_id, channel_id, name)
        )

    async def _managed(self, interaction: Interaction, name: str | None = None) -> Bulletin:
        require_manager(interaction)
        return await self._meant(interaction, name)


def _with_option(
    say: Words, choice: RuleChoice, option: str | None, value: str | None
) -> RuleChoice:
    if bool(option) != bool(value):
        raise RefusalError("settings-needs-both")
    return with_named_option(say, choice, option, value) if option and value else choice


def _suggestions(names: list[str], typed: str) -> Suggestions:
    matching = [name for name in dict.fromkeys(names) if name_key(typed) in name_key(name)]
    return [app_commands.Choice(name=name, value=name) for name in matching[:MOST_SUGGESTIONS]]


def _named(bulletin: Bulletin, typed: str) -> int:
    """By the name on the board, or by a mention."""
    event, key = bulletin.event, name_key(typed)
    mentions = {f"<@{event.players[who].user_id}>": who for who in event.entrants}
    names = {name_key(name): who for who, name in bulletin.names.items()}
    if (
        who := mentions.get(key.replace("<@!", "<@"))
        or names.get(key)
        or names.get(key.lstrip("@"))
    ):
        return who
    raise RefusalError("event-no-such-player", name=typed)


def _added(bulletin: Bulletin, added: list[int], directory: Directory) -> Reply:
    """It points out each new guest who may be someone that the server already knows."""
    say, event = bulletin.say, bulletin.event
    lines = [say("event-added", names=shorten(say.join(map(bulletin.name, added)), _LONGEST_LIST))]
    if event.format.venue is not Venue.REAL and not all(
        event.entrants[who].discord_locale for who in added
    ):
        lines.append(say("event-added-without-dms"))
    known, near = {player.id for player in directory.known}, NearNames.of(directory)
    for who in added:
        if who not in known and (likely := next(near.like(event.players[who].name or ""), None)):
            written, other = bulletin.name(who), escape(likely.name or "")
            lines.append(say("event-near-name", written=written, likely=other))
    return Reply(content(lines))
