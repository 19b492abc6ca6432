"""Bringing a tournament's channel up to date, a message at a time."""

from dataclasses import dataclass, field, replace

from discord.ext import commands

from bot.errors import RefusalError
from bot.store import StoreUnavailableError
from bot.tournaments.model import Announced, TournamentRow
from bot.tournaments.service import Tournaments
from cogs.common import Bot, Reply
from cogs.common.alarm import Alarm, now
from cogs.tournaments.messages import Bulletin, bulletin_of

_ALL_LINES = -1


class TournamentUpkeep(commands.Cog):
    def __init__(self, bot: Bot, tournaments: Tournaments) -> None:
        self._bot, self._tournaments = bot, tournaments
        self._timer = Alarm(lambda: tournaments.call_time(now()))
        tournaments.watch(self._follow)

    async def cog_unload(self) -> None:
        await self._timer.stop()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._timer.wake_at(now())
        for tournament_id in await self._tournaments.unannounced():
            self._follow(tournament_id)

    def _follow(self, tournament_id: int) -> None:
        self._bot.outbox.serve(
            _TournamentLane(self._bot, self._tournaments, self._timer, tournament_id)
        )


@dataclass(frozen=True)
class _TournamentLane:
    """A message that the channel refuses is tried again when the tournament next changes."""

    bot: Bot = field(compare=False, repr=False)
    tournaments: Tournaments = field(compare=False, repr=False)
    timer: Alarm = field(compare=False, repr=False)
    tournament_id: int
    is_urgent = False

    async def deliver(self) -> None:
        try:
            tournament = await self.tournaments.get(self.tournament_id)
        except StoreUnavailableError:
            raise
        except RefusalError:  # Its server's data has expired.
            return
        row, current = tournament.row, tournament.current
        if current and current.ends_at and not current.is_time_up:
            self.timer.wake_at(current.ends_at)
        if row.announced.version == row.version:
            return
        audience = await self.bot.settings.audience(
            user_id=None, guild_id=row.guild_id, discord_locale=row.format.locale
        )
        if shown := await self._show_next(bulletin_of(audience.say.locale, tournament)):
            await self.tournaments.announced(row, shown)
            if shown.version != row.version:
                self.bot.outbox.serve(self)

    async def _show_next(self, bulletin: Bulletin) -> Announced | None:
        """What the channel has seen after one more message, or None if it refused."""
        tournament = bulletin.tournament
        row, shown, current = tournament.row, tournament.row.announced, tournament.current
        if shown.board_id is None or shown.old_board:
            return await self._place_board(bulletin)
        if row.is_open and current and (shown.round_id is None or current.id >= shown.round_id):
            if (current.id, _ALL_LINES) != (shown.round_id, shown.lines):
                start = shown.lines if current.id == shown.round_id else 0
                reply, end = bulletin.seating(current, start)
                sent = await self._post(row, reply, "round", current.id, start)
                told = replace(shown, round_id=current.id, lines=end or _ALL_LINES)
                return told if sent else None
            if shown.finished_round_id != current.id and not tournament.still_out(current):
                sent = await self._post(row, bulletin.finished(current), "finished", current.id)
                return replace(shown, finished_round_id=current.id) if sent else None
            if (
                current.is_time_up
                and shown.timed_out_round_id != current.id
                and tournament.still_out(current)
            ):
                sent = await self._post(row, bulletin.time_up(current), "time", current.id)
                return replace(shown, timed_out_round_id=current.id) if sent else None
        was_played = shown.winners_id or any(total.games for total in tournament.standings)
        if not row.is_open and was_played and shown.winners_version != row.version:
            return await self._announce_winners(bulletin)
        return await self._refresh_board(bulletin, shown.board_id)

    async def _place_board(self, bulletin: Bulletin) -> Announced | None:
        """Post it, and then point to it from the one that it replaces."""
        row, shown = bulletin.tournament.row, bulletin.tournament.row.announced
        if shown.board_id and shown.old_board:
            link = f"https://discord.com/channels/{row.guild_id}/{row.channel_id}/{shown.board_id}"
            moved = bulletin.say("event-moved", name=bulletin.title, link=link)
            await self.bot.outbox.rewrite(*shown.old_board, Reply(moved))
            return replace(shown, old_board=None)
        board_id = await self._post(row, bulletin.board(), "board", shown.old_board)
        return replace(shown, board_id=board_id) if board_id else None

    async def _refresh_board(self, bulletin: Bulletin, board_id: int) -> Announced | None:
        """One that was deleted comes back, unless its tournament is over."""
        row, outbox, board = bulletin.tournament.row, self.bot.outbox, bulletin.board()
        shown = replace(row.announced, version=row.version)
        if await outbox.rewrite(row.channel_id, board_id, board):
            return shown
        if not row.is_open:
            return shown if outbox.may_post(row.channel_id) else None
        new_id = await self._post(row, board, "board after", board_id)
        return replace(shown, board_id=new_id) if new_id else None

    async def _announce_winners(self, bulletin: Bulletin) -> Announced | None:
        """A later correction or erasure rewrites the announcement, and its files."""
        row, outbox = bulletin.tournament.row, self.bot.outbox
        shown = replace(row.announced, winners_version=row.version)
        reply = bulletin.winners(files=outbox.may_post(row.channel_id, files=True))
        if shown.winners_id:
            await outbox.rewrite(row.channel_id, shown.winners_id, reply)
            return shown if outbox.may_post(row.channel_id) else None
        winners_id = await self._post(row, reply, "winners")
        return replace(shown, winners_id=winners_id) if winners_id else None

    async def _post(self, row: TournamentRow, reply: Reply, *which: object) -> int | None:
        return await self.bot.outbox.post(row.channel_id, reply, "tournament", row.id, which)
