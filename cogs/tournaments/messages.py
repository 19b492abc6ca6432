"""How a tournament is told: its board, its rounds, one table, and its winners."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

import discord

from bot.club import entries
from bot.club.careers import counted_place
from bot.club.model import Actor, Player
from bot.club.score_sheet import ScoreSheet
from bot.errors import RefusalError
from bot.riichi.tiles import Wind
from bot.text import Locale, Markup, Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import shorten
from bot.text.rules import rules_name, value_name
from bot.tournaments.copies import MOST_KEPT
from bot.tournaments.exporting import export
from bot.tournaments.model import (
    Final,
    FreeTable,
    Occupant,
    Pairing,
    Presence,
    SeatedRound,
    Substitute,
    Venue,
)
from bot.tournaments.tournament import Total, Tournament
from cogs.common import Reply, button
from cogs.common.button_rows import unwrapped
from cogs.common.fitting import content
from cogs.common.limits import LONGEST_CONTENT, MOST_PINGS
from cogs.common.paging import page_buttons, split_pages
from cogs.common.real_tables import KEEP_SCORE, SAME_AGAIN, START_TABLE, time_line
from cogs.common.replies import ACCENT
from cogs.common.score_sheets import sheet_lines, told_apart

Button: TypeAlias = discord.ui.Button[Any]

_LONGEST_PAGE = 4000
_LONGEST_LIST = 400
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_LEADERS = 8
_MOST_CALLED = 60
"""More mentions would not fit in a message."""
_BLUE, _GREEN = discord.ButtonStyle.primary, discord.ButtonStyle.success


@lru_cache(maxsize=MOST_KEPT)
def bulletin_of(locale: Locale, tournament: Tournament) -> "Bulletin":
    """The same for all who read this copy, so that its names and standings are laid out once."""
    return Bulletin(Words(locale), tournament)


@dataclass(frozen=True)
class Bulletin:
    """One tournament in one language."""

    say: Words
    tournament: Tournament

    @cached_property
    def names(self) -> dict[Occupant, str]:
        """Unescaped, and no two alike. Members keep theirs ahead of guests."""
        say, tournament = self.say, self.tournament
        people = sorted(
            (tournament.players[who] for who in tournament.entrants), key=lambda p: not p.user_id
        )
        seated = dict.fromkeys(who for _, each in tournament.pairings() for who in each.seats)
        spare = [who for who in seated if isinstance(who, Substitute)]
        names = [say("event-substitute", number=who.number) for who in spare]
        names += [person.name or say("club-anonymous") for person in people]
        marks = [""] * len(spare)
        marks += [say("club-guest") if each.name and not each.user_id else "" for each in people]
        ids: list[Occupant] = [*spare, *(person.id for person in people)]
        return dict(zip(ids, told_apart(names, marks), strict=True))

    @property
    def title(self) -> Markup:
        return escape(self.tournament.format.name)

    def name(self, who: Occupant) -> Markup:
        return escape(self.names[who])

    def round_name(self, seated: SeatedRound) -> str:
        return self.say("event-round", number=seated.number, final=seated.is_final)

    def table_name(self, seated: SeatedRound, pairing: Pairing) -> str:
        table = "" if seated.is_final else self.say("event-table", number=pairing.number)
        return dotted(self.round_name(seated), table)

    def board(self) -> Reply:
        """The one message that is kept up to date."""
        say, tournament = self.say, self.tournament
        pages = self._standings
        controls = []
        if tournament.row.is_open and not tournament.has_final:
            controls += [
                button(say("event-join"), "event-join", tournament.id, style=_GREEN, row=0),
                button(say("event-leave"), "event-leave", tournament.id, row=0),
            ]
        if tournament.row.is_open and (tournament.current or tournament.free_tables_out):
            controls.append(self.my_table(row=0))
        controls += self._start_a_table(row=1)
        if len(pages) > 1:
            controls.append(button(say("event-everyone"), "event-standings", tournament.id, row=1))
        controls.append(self._next_step(row=2))
        if tournament.format.is_night and tournament.has_more:
            controls.append(button(say("event-close"), "event-close", tournament.id, row=2))
        return Reply(self._heading, controls=controls, embeds=[self._embed(pages, 0)])

    def page(self, number: int) -> Reply:
        """A reader's own copy of the board."""
        pages = self._standings
        number = max(0, min(number, len(pages) - 1))
        has_next = number + 1 < len(pages)
        controls = page_buttons(self.say, number, has_next, "event-page", self.tournament.id)
        return Reply(self._heading, controls=controls, embeds=[self._embed(pages, number)])

    def seating(self, seated: SeatedRound, start: int) -> tuple[Reply, int | None]:
        """The round from this line on, as far as one message goes, and the line that is next."""
        say, tournament = self.say, self.tournament
        groups = [*seated.seating.tables, seated.byes]
        lines = [self.table_line(pairing, pinging=True) for pairing in seated.pairings]
        if seated.byes:
            lines.append(say("event-byes", names=[self._mention(who) for who in seated.byes]))
        heading = f"## {dotted(self.title, self.round_name(seated))}"
        if seated.ends_at:
            heading += f"\n{time_line(say, seated.ends_at)}"
        hint = f"-# {say(f'event-seated-{tournament.format.venue}')}"
        room = LONGEST_CONTENT - len(heading) - len(hint) - 2
        shown = split_pages(lines[start : start + MOST_PINGS // tournament.size], room)[0]
        end = start + len(shown)
        users = (tournament.user_of(who) for group in groups[start:end] for who in group)
        controls = [self.my_table()]
        if tournament.format.venue is not Venue.BOT:
            controls[:0] = [
                button(say("table-keep"), KEEP_SCORE, tournament.id, seated.id, style=_BLUE),
                button(say("event-enter"), "event-mine", tournament.id, seated.id),
            ]
            if len(seated.byes) == 3 and end == len(lines):
                controls.append(
                    button(say("event-table-of-three"), START_TABLE, tournament.id, seated.id)
                )
        reply = Reply(
            content([heading, *shown, hint]),
            controls=unwrapped(controls),
            pings=[*filter(None, users)],
        )
        return reply, end if end < len(lines) else None

    def table_line(self, pairing: Pairing, *, pinging: bool = False) -> str:
        say, called = self.say, self._mention if pinging else self.name
        about = [f"**{say('event-table', number=pairing.number)}**"]
        if pairing.game_id:
            about.append(say("play-game", game=str(pairing.game_id)))
        elif self.tournament.format.venue is Venue.BOT and self.tournament.without_dms(pairing):
            about.append(say("event-not-in-bot"))
        return f"{dotted(*about)}\n{dotted(*self.seats(pairing, called))}"

    def seats(self, pairing: Pairing, called: Callable[[Occupant], str]) -> list[str]:
        winds = zip(Wind, pairing.seats, strict=False)
        return [self.say("event-seat", wind=wind, name=called(who)) for wind, who in winds]

    def table(self, seated: SeatedRound, pairing: Pairing, actor: Actor) -> Reply:
        say, tournament = self.say, self.tournament
        lines = [f"**{dotted(self.title, self.table_name(seated, pairing))}**"]
        if result := tournament.result_of(pairing):
            lines += self.sheet_lines(pairing, result.sheet)
            lines.append(say("event-booked", number=str(result.number)))
            return Reply(content(lines), controls=self.same_again(pairing))
        lines += self.seats(pairing, self.name)
        if pairing.game_id:
            return Reply(content([*lines, say("event-playing", game=str(pairing.game_id))]))
        if pairing.result:
            lines.append(say("results-is-void", number=str(pairing.result)))
        if pairing.report_id:
            lines.append(say("event-report-waits"))
        if tournament.format.venue is not Venue.REAL and (
            absent := tournament.without_dms(pairing)
        ):
            lines.append(f"-# {say('event-without-dms', names=[*map(self.name, absent)])}")
        controls = [
            button(
                say("table-keep"), KEEP_SCORE, tournament.id, seated.id, pairing.number, style=_BLUE
            ),
            button(say("event-enter"), "event-form", tournament.id, pairing.id),
        ]
        if tournament.may_start(pairing):
            controls.append(button(say("event-start"), "event-start", tournament.id, pairing.id))
        is_theirs = tournament.row.is_open and actor.user_id in tournament.members_at(pairing)
        return Reply(content(lines), controls=controls if is_theirs or actor.is_scorekeeper else ())

    def sheet_lines(self, pairing: Pairing, sheet: ScoreSheet) -> list[str]:
        """A table's sheet, under the names that its players have here."""
        guild_id = self.tournament.row.guild_id
        players = {
            key: Player(key, guild_id, None, self.names[who])
            for key, who in enumerate(pairing.seats, 1)
        }
        named = sheet._replace(seats=entries.seated(sheet.seats, [*players]))
        return sheet_lines(self.say, named, players)

    def own_table(self, seated: SeatedRound | None, actor: Actor) -> Reply:
        """With their line of the standings."""
        if (who := self.tournament.entrant_of(actor.user_id)) is None:
            raise RefusalError("event-not-entered")
        for table in self.tournament.free_tables_out:
            if who in table.seats and seated == self.tournament.current:
                keep = button(self.say("table-keep"), SAME_AGAIN, self.tournament.id, *table.seats)
                return Reply(self._free_line(table), controls=[keep])
        if seated is None:
            raise RefusalError("event-not-begun")
        reply = Reply(
            self.say("event-no-table", round=self.round_name(seated)),
            controls=self._start_a_table(),
        )
        for pairing in seated.pairings:
            if who in pairing.seats:
                reply = self.table(seated, pairing, actor)
        for total in self.tournament.standings:
            if total.player_id == who and total.rank:
                return replace(reply, content=content([reply.content, "", self._line(total)]))
        return reply

    def finished(self, seated: SeatedRound) -> Reply:
        say = self.say
        heading = say("event-finished", name=self.title, round=self.round_name(seated))
        standings = button(say("event-standings"), "event-standings", self.tournament.id)
        return Reply(content([heading, *self._podium()]), controls=[self._next_step(), standings])

    def time_up(self, seated: SeatedRound) -> Reply:
        tournament, out = self.tournament, self.tournament.still_out(seated)
        users = [user for pairing in out for user in tournament.members_at(pairing)][:_MOST_CALLED]
        heading = self.say("event-time-up", name=self.title, round=self.round_name(seated))
        tables = self.say("event-out", tables=self.numbers(out), count=len(out))
        return Reply(
            content([heading, tables, " ".join(f"<@{each}>" for each in users)]), pings=users
        )

    def same_again(self, pairing: Pairing) -> list[Button]:
        tournament = self.tournament
        if not self._start_a_table() or len(pairing.players) < tournament.size:
            return []
        label = self.say("table-again", players=tournament.size)
        return [button(label, SAME_AGAIN, tournament.id, *pairing.players)]

    def _start_a_table(self, row: int | None = None) -> list[Button]:
        tournament = self.tournament
        if not tournament.row.is_open or tournament.format.venue is Venue.BOT:
            return []
        return [button(self.say("event-start-table"), START_TABLE, tournament.id, row=row)]

    def _free_line(self, table: FreeTable) -> str:
        return self.say("event-free-table", names=[*map(self.name, table.seats)])

    def winners(self, *, files: bool) -> Reply:
        say = self.say
        first = [self.name(each.player_id) for each in self.tournament.standings if each.rank == 1]
        lines = [f"## {say('event-over', name=self.title)}"]
        if first:
            names = shorten(say.join(first), _LONGEST_LIST)
            lines.append(say("event-winners", names=names, count=len(first)))
        standings = button(say("event-standings"), "event-standings", self.tournament.id)
        documents = self.files if files else ()
        return Reply(content([*lines, *self._podium()]), controls=[standings], documents=documents)

    @cached_property
    def files(self) -> list[tuple[str, bytes]]:
        def name_of(who: Occupant) -> str:
            return (
                self.say("event-a-substitute") if isinstance(who, Substitute) else self.names[who]
            )

        return export(self.tournament, name_of)

    def numbers(self, pairings: Iterable[Pairing]) -> str:
        return shorten(self.say.join(str(each.number) for each in pairings), _LONGEST_LIST)

    def _mention(self, who: Occupant) -> Markup:
        user_id = self.tournament.user_of(who)
        return Markup(f"<@{user_id}>") if user_id else self.name(who)

    def my_table(self, row: int | None = None) -> Button:
        return button(self.say("event-my-table"), "event-table", self.tournament.id, row=row)

    def _next_step(self, row: int | None = None) -> Button:
        say, tournament = self.say, self.tournament
        if not tournament.row.is_open:
            return button(say("event-export"), "event-export", tournament.id, row=row)
        style = discord.ButtonStyle.secondary if tournament.still_out(tournament.current) else _BLUE
        if not tournament.has_more:
            return button(say("event-close"), "event-close", tournament.id, style=style, row=row)
        number = len(tournament.rounds) + 1
        label = say("event-seat-next", number=number, final=tournament.final_is_next)
        return button(label, "event-seat", tournament.id, number, style=style, row=row)

    @cached_property
    def _heading(self) -> str:
        say, tournament, format = self.say, self.tournament, self.tournament.format
        length = value_name(say, "length", format.rules.length)
        rounds = say("event-rounds", count=format.rounds) if format.rounds else say("event-night")
        terms = [rules_name(say, format.choice), length, rounds]
        if format.minutes:
            terms.append(say("event-minutes", count=format.minutes))
        if format.final is not Final.NONE:
            terms.append(say(f"event-has-final-{format.final}", players=tournament.size))
        terms.append(say("event-counted", counted=format.counted))
        lines = [f"## {self.title}", f"-# {dotted(*terms)}", *self._progress()]
        if tournament.row.is_open and not tournament.has_final and format.venue is not Venue.REAL:
            pace = say(f"play-pace-{format.pace}")
            lines.append(f"-# {say(f'event-dms-{format.venue}')}\n-# {pace}")
        return content(lines)

    def _progress(self) -> list[str]:
        say, tournament, current = self.say, self.tournament, self.tournament.current
        if not tournament.row.is_open:
            lines = [say("event-is-over")]
        elif current is None:
            lines = [say("event-signing-up")]
        else:
            out = tournament.still_out(current)
            name = self.round_name(current)
            if tournament.format.rounds and not current.is_final:
                name = say("event-round-of", number=current.number, rounds=tournament.format.rounds)
            state = (
                say("event-out", tables=self.numbers(out), count=len(out))
                if out
                else say("event-all-in")
            )
            lines = [dotted(f"**{name}**", state)]
            if out and current.ends_at:
                lines.append(time_line(say, current.ends_at))
            if waiting := [each for each in out if each.report_id]:
                lines.append(
                    say("event-unconfirmed", tables=self.numbers(waiting), count=len(waiting))
                )
            if resting := [self.name(who) for who in current.byes if who in tournament.to_seat]:
                lines.append(shorten(say("event-byes", names=resting), _LONGEST_LIST))
        if tournament.row.is_open and tournament.free_tables_out:
            lines += split_pages(map(self._free_line, tournament.free_tables_out), _LONGEST_LIST)[0]
        missing = [
            self.table_name(seated, pairing)
            for seated in tournament.rounds[: -1 if tournament.row.is_open else None]
            for pairing in tournament.still_out(seated)
        ]
        if missing:
            lines.append(f"-# {shorten(say('event-missing', tables=missing), _LONGEST_LIST)}")
        return lines

    @cached_property
    def _standings(self) -> list[list[str]]:
        return split_pages(map(self._line, self.tournament.standings), _LONGEST_PAGE)

    def _embed(self, pages: Sequence[Sequence[str]], number: int) -> discord.Embed:
        say, totals = self.say, self.tournament.standings
        is_ranked = any(total.games for total in totals)
        title = say("event-standings") if is_ranked else say("event-entered", count=len(totals))
        text = "\n".join(pages[number]) or say("event-nobody")
        page = f"{number + 1}/{len(pages)}" if len(pages) > 1 else ""
        footer = dotted(say("event-legend") if is_ranked else "", page)
        return discord.Embed(title=title, description=text, colour=ACCENT).set_footer(
            text=footer or None
        )

    def _line(self, total: Total) -> str:
        say, name, final = self.say, self.name(total.player_id), total.final
        notes, points = [], self.tournament.deciding_points(total)
        if total.adjustment:
            notes.append(say("event-adjusted", points=tenths(total.adjustment)))
        if total.rank is None:
            return dotted(name, *notes)
        places = "-".join(str(counted_place(game)) for game in total.games)
        if forfeited := [str(number) for number, game in total.by_round.items() if game.forfeited]:
            notes.append(say("event-forfeited", rounds=forfeited))
        if final and self.tournament.format.final is Final.FRESH:
            notes.append(say("event-before-final", points=tenths(total.points - points)))
        elif final:
            notes.append(say("event-finalist"))
        if self.tournament.entrants[total.player_id].presence is not Presence.IN:
            notes.append(say("event-dropped-out"))
        return dotted(f"`{total.rank:>2}` {name}", f"**{tenths(points)}**", places, *notes)

    def _podium(self) -> list[str]:
        tournament = self.tournament
        return [
            dotted(f"{medal} {self.name(each.player_id)}", tenths(tournament.deciding_points(each)))
            for each in tournament.standings[:_MOST_LEADERS]
            if each.rank and (medal := _MEDALS.get(each.rank))
        ]
