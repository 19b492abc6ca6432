"""/event."""

from typing import TypeAlias, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.club.model import name_key
from bot.club.names import Directory, NearNames, read_name
from bot.club.typed import read_adjustment
from bot.errors import RefusalError
from bot.games.match import Pace
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Length
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.markup import LONGEST_NAME, shorten
from bot.text.rules import with_named_option
from bot.tournaments.model import Final, Format, Matching, Occupant, Substitute, Venue
from bot.tournaments.tournament import MOST_ROUNDS
from bot.tournaments.typed import read_guests
from cogs.common import (
    Interaction,
    Reply,
    audience_for,
    choices,
    command,
    in_servers,
    localised,
    preset_choices,
    require_posting,
    require_scorekeeper,
    require_server,
    send,
)
from cogs.common.fitting import content
from cogs.common.limits import MOST_SUGGESTIONS
from cogs.common.members import TABLE_SIZES, Typed, actor_of, described, person_of
from cogs.common.rule_options import suggest_options, suggest_values
from cogs.tournaments.buttons import TournamentCog, bulletin_for
from cogs.tournaments.messages import Bulletin

Name: TypeAlias = app_commands.Range[str, 1, LONGEST_NAME]
Rounds: TypeAlias = app_commands.Range[int, 1, MOST_ROUNDS]
Minutes: TypeAlias = app_commands.Range[int, 0, 600]
Penalty: TypeAlias = app_commands.Range[float, -1000.0, 1000.0]
Numbered: TypeAlias = app_commands.Range[int, 1, 999]
Guests: TypeAlias = app_commands.Range[str, 1, 4000]
Suggestions: TypeAlias = list[app_commands.Choice[str]]

_LONGEST_LIST = 800
_OPTIONS = {
    **described("event-command", "name", "rounds", "seating", "substitutes", "final", "where"),
    **described("event-command", "counted", "length", "pace", "guests", "member"),
    **described("event-command", "player", "other", "number", "round"),
    **described("event-command", "minutes", "points", "reason"),
    **described("settings-command", "option", "value"),
    **described("play-command-new", "rules", "players"),
    "tournament": "event-command-event",
}
_SEATINGS, _FINALS = choices("event-seating", Matching), choices("event-final", Final)


@in_servers
class TournamentCommands(
    TournamentCog,
    commands.GroupCog,
    group_name="event",
    group_description=localised("event-command"),
):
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
    @command("event-command-open", _OPTIONS)
    async def open(
        self,
        interaction: Interaction,
        name: Name,
        rounds: Rounds | None = None,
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
        minutes: Minutes = 0,
    ) -> None:
        guild_id = await require_scorekeeper(interaction)
        await require_posting(interaction)
        audience = await audience_for(interaction)
        choice = audience.choice_or(rules)
        if counted and not rules:
            calendar = await self._tournaments.club.calendar(guild_id)
            choice = calendar.rules_of(calendar.current)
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
            minutes=minutes,
        )
        await self._tournaments.open(guild_id, _channel_of(interaction), format)
        opened = audience.say("event-opened", name=escape(format.name))
        await send(interaction, Reply(opened), private=True)

    @app_commands.choices(seating=_SEATINGS, final=_FINALS)
    @app_commands.autocomplete(option=suggest_options, value=suggest_values)
    @command("event-command-edit", _OPTIONS)
    async def edit(
        self,
        interaction: Interaction,
        name: Name | None = None,
        rounds: Rounds | None = None,
        seating: str | None = None,
        final: str | None = None,
        substitutes: bool | None = None,
        option: str | None = None,
        value: str | None = None,
        minutes: Minutes | None = None,
    ) -> None:
        bulletin = await self._managed(interaction)
        choice = _with_option(bulletin.say, bulletin.tournament.format.choice, option, value)
        given = {
            "name": name and read_name(name),
            "rounds": rounds,
            "matching": seating and Matching(seating),
            "final": final and Final(final),
            "substitutes": substitutes,
            "minutes": minutes,
            "rules": choice.rules if option else None,
        }
        if not (changes := {field: new for field, new in given.items() if new is not None}):
            raise RefusalError("event-edit-nothing")
        await self._tournaments.edit(await actor_of(interaction), bulletin.tournament.id, **changes)
        await send(interaction, Reply(bulletin.say("event-edited")), private=True)

    @command("event-command-add", _OPTIONS)
    async def add(
        self,
        interaction: Interaction,
        guests: Guests | None = None,
        member: discord.User | None = None,
    ) -> None:
        bulletin, actor = await self._managed(interaction), await actor_of(interaction)
        people = [*filter(None, [person_of(member)]), *read_guests(guests or "")]
        if not people:
            raise RefusalError("event-add-nobody")
        added = await self._tournaments.add(actor, bulletin.tournament.id, people)
        directory = await self._tournaments.club.directory(actor.guild_id)
        bulletin = Bulletin(bulletin.say, await self._tournaments.get(bulletin.tournament.id))
        await send(interaction, _added(bulletin, added, directory), private=True)

    @command("event-command-drop", _OPTIONS)
    async def drop(self, interaction: Interaction, player: Typed) -> None:
        bulletin = await self._managed(interaction)
        say, tournament, who = bulletin.say, bulletin.tournament, _named(bulletin, player)
        if isinstance(who, Substitute):
            raise RefusalError("event-no-such-player", name=player)
        await self._tournaments.drop(await actor_of(interaction), tournament.id, who)
        lines = [say("event-dropped", name=bulletin.name(who))]
        for pairing in tournament.still_out(tournament.current):
            if who in pairing.seats:
                lines.append(say("event-dropped-seated", table=pairing.number))
        await send(interaction, Reply(content(lines)), private=True)

    @command("event-command-penalty", _OPTIONS)
    async def penalty(
        self, interaction: Interaction, player: Typed, points: Penalty, reason: Typed
    ) -> None:
        """People write a penalty as 20 or as -20, and mean the same."""
        bulletin, actor = await self._managed(interaction), await actor_of(interaction)
        if isinstance(who := _named(bulletin, player), Substitute):
            raise RefusalError("event-no-such-player", name=player)
        cost, why = read_adjustment(abs(points), reason)
        number = await self._tournaments.penalise(actor, bulletin.tournament.id, who, cost, why)
        say, name, counted = bulletin.say, bulletin.name(who), bulletin.tournament.format.counted
        lines = [
            say("event-penalised", name=name, points=tenths(-cost)),
            f"> {escape(why)}",
            say("event-adjusted-in", name=bulletin.title, counted=counted),
            f"-# {say('event-penalty-number', number=str(number))}",
        ]
        await send(interaction, Reply(content(lines)))

    @command("event-command-swap", _OPTIONS)
    async def swap(
        self, interaction: Interaction, player: Typed, other: Typed | None = None
    ) -> None:
        before = await self._managed(interaction)
        one, another = _named(before, player), _named(before, other) if other else None
        await self._tournaments.swap(
            await actor_of(interaction), before.tournament.id, one, another
        )
        after = Bulletin(before.say, await self._tournaments.get(before.tournament.id))
        unchanged = {pairing.id for _, pairing in before.tournament.pairings()}
        changed = [each for _, each in after.tournament.pairings() if each.id not in unchanged]
        lines = [after.table_line(pairing, pinging=True) for pairing in changed]
        pings = [user_id for pairing in changed for user_id in after.tournament.members_at(pairing)]
        text = content([after.say("event-swapped"), *lines])
        await send(interaction, Reply(text, controls=[after.my_table()], pings=pings))

    @command("event-command-unseat")
    async def unseat(self, interaction: Interaction) -> None:
        bulletin = await self._managed(interaction)
        if (seated := bulletin.tournament.current) is None:
            raise RefusalError("event-not-begun")
        await self._tournaments.unseat(
            await actor_of(interaction), bulletin.tournament.id, seated.id
        )
        await send(
            interaction, Reply(bulletin.say("event-unseated", round=bulletin.round_name(seated)))
        )

    @command("event-command-table", _OPTIONS)
    async def table(
        self,
        interaction: Interaction,
        number: Numbered | None = None,
        round: Numbered | None = None,
    ) -> None:
        bulletin, actor = await self._meant(interaction), await actor_of(interaction)
        if not (rounds := bulletin.tournament.rounds):
            raise RefusalError("event-not-begun")
        if round and round > len(rounds):
            raise RefusalError("event-no-such-round", rounds=len(rounds))
        seated = rounds[round - 1 if round else -1]
        if number is None:
            reply = bulletin.own_table(seated, actor)
        elif number > len(seated.pairings):
            raise RefusalError("event-no-such-table", tables=len(seated.pairings))
        else:
            reply = bulletin.table(seated, seated.pairings[number - 1], actor)
        await send(interaction, reply, private=True)

    @app_commands.rename(tournament="event")
    @command("event-command-show", _OPTIONS)
    async def show(self, interaction: Interaction, tournament: Typed | None = None) -> None:
        await send(interaction, (await self._meant(interaction, tournament)).board(), private=True)

    @app_commands.rename(tournament="event")
    @command("event-command-post", _OPTIONS)
    async def post(self, interaction: Interaction, tournament: Typed | None = None) -> None:
        bulletin = await self._managed(interaction, tournament)
        await require_posting(interaction)
        channel_id = _channel_of(interaction)
        await self._tournaments.move(
            await actor_of(interaction), bulletin.tournament.id, channel_id
        )
        await send(interaction, Reply(bulletin.say("event-posted")), private=True)

    @app_commands.rename(tournament="event")
    @command("event-command-export", _OPTIONS)
    async def export(self, interaction: Interaction, tournament: Typed | None = None) -> None:
        bulletin = await self._meant(interaction, tournament)
        await send(interaction, Reply(bulletin.title, documents=bulletin.files), private=True)

    @app_commands.rename(tournament="event")
    @command("event-command-close", _OPTIONS)
    async def close(self, interaction: Interaction, tournament: Typed | None = None) -> None:
        bulletin = await self._managed(interaction, tournament)
        await self.ask_to_close(interaction, bulletin, is_sure=False)

    @show.autocomplete("tournament")
    @post.autocomplete("tournament")
    @export.autocomplete("tournament")
    @close.autocomplete("tournament")
    async def suggest_tournaments(self, interaction: Interaction, current: str) -> Suggestions:
        rows = await self._tournaments.of_server(require_server(interaction))
        return _suggestions([row.format.name for row in rows], current)

    @drop.autocomplete("player")
    @penalty.autocomplete("player")
    @swap.autocomplete("player")
    @swap.autocomplete("other")
    async def suggest_players(self, interaction: Interaction, current: str) -> Suggestions:
        try:
            bulletin = await self._meant(interaction)
        except RefusalError:
            return []
        tournament = bulletin.tournament
        seated = [who for each in tournament.still_out(tournament.current) for who in each.seats]
        return _suggestions(
            sorted(bulletin.names[who] for who in {*tournament.present, *seated}), current
        )

    async def _meant(self, interaction: Interaction, name: str | None = None) -> Bulletin:
        guild_id, channel_id = require_server(interaction), _channel_of(interaction)
        return await bulletin_for(
            interaction, await self._tournaments.find(guild_id, channel_id, name)
        )

    async def _managed(self, interaction: Interaction, name: str | None = None) -> Bulletin:
        await require_scorekeeper(interaction)
        return await self._meant(interaction, name)


def _channel_of(interaction: Interaction) -> int:
    assert interaction.channel_id, "a slash command is always used in a channel"
    return interaction.channel_id


def _with_option(
    say: Words, choice: RuleChoice, option: str | None, value: str | None
) -> RuleChoice:
    if bool(option) != bool(value):
        raise RefusalError("settings-needs-both")
    return with_named_option(say, choice, option, value) if option and value else choice


def _suggestions(names: list[str], typed: str) -> Suggestions:
    matching = [name for name in dict.fromkeys(names) if name_key(typed) in name_key(name)]
    return [app_commands.Choice(name=name, value=name) for name in matching[:MOST_SUGGESTIONS]]


def _named(bulletin: Bulletin, typed: str) -> Occupant:
    """By the name on the board, or by a mention."""
    tournament, key = bulletin.tournament, name_key(typed)
    mentions = {f"<@{tournament.players[who].user_id}>": who for who in tournament.entrants}
    names = {name_key(name): who for who, name in bulletin.names.items()}
    mentioned = mentions.get(key.replace("<@!", "<@"))
    if who := mentioned or names.get(key) or names.get(key.lstrip("@")):
        return who
    raise RefusalError("event-no-such-player", name=typed)


def _added(bulletin: Bulletin, added: list[int], directory: Directory) -> Reply:
    """It points out each new guest who may be someone that the server already knows."""
    say, tournament = bulletin.say, bulletin.tournament
    lines = [say("event-added", names=shorten(say.join(map(bulletin.name, added)), _LONGEST_LIST))]
    if tournament.format.venue is not Venue.REAL and not all(
        tournament.entrants[who].discord_locale for who in added
    ):
        lines.append(say("event-added-without-dms"))
    known, near = {player.id for player in directory.known}, NearNames.of(directory)
    for who in added:
        if who not in known and (
            likely := next(near.like(tournament.players[who].name or ""), None)
        ):
            written, other = bulletin.name(who), escape(likely.name or "")
            lines.append(say("event-near-name", written=written, likely=other))
    return Reply(content(lines))
