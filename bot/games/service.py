"""Everything that can be done to a game, by name. Nothing else changes one."""

import math
from collections import Counter
from collections.abc import Awaitable, Callable, Container, Iterable, Sequence
from dataclasses import replace

from bot.errors import RefusalError
from bot.games import cards, codes, lobby, messages, planning, store, thinking, turns, votes
from bot.games.computers import Computers
from bot.games.daily.service import Daily
from bot.games.finished import FinishedGame
from bot.games.habits import Habits
from bot.games.lobby import Person
from bot.games.match import Match, NoSuchGameError, Pace, SameWalls, Terms, Vote
from bot.games.messages import Reach, Shown, ToChannel, ToSeat
from bot.games.orders import NewOrders
from bot.games.privacy import GameData
from bot.games.records import Records, require_hand
from bot.games.running_clock import RunningClock
from bot.games.seat import Choice, Passing, Tapped
from bot.games.sights import Backlog, Sight
from bot.games.table import Table
from bot.games.timekeeper import Timekeeper
from bot.games.writer import Writer
from bot.reading.moves import read_move
from bot.riichi.game.actions import DISCARDS, PASS, Action
from bot.riichi.game.view import TableView
from bot.riichi.hand import Hand
from bot.riichi.likeness import resembles
from bot.riichi.players import decide
from bot.riichi.rules import Rules
from bot.riichi.tiles import Kind, Tile
from bot.store import Database, Tx

GAMES_PER_PERSON = 25
GAMES_PER_SERVER = 1000
PATIENCE_SECONDS = 1.5
"""How long an answer waits for computers. After that their moves come as a new message."""
PATIENCE_ON_THE_SPOT = 120
"""Where no message would follow."""


class Games:
    def __init__(
        self,
        db: Database,
        *,
        wall_clock: Callable[[], float],
        will_count: Callable[[Tx, int, Rules], Awaitable[bool]],
        on_finish: Callable[[Tx, FinishedGame], Awaitable[object]],
        decide: thinking.Decide = decide,
    ) -> None:
        """`on_finish` is awaited once, inside the transaction that stops a game."""
        self.db = db
        self.clock = RunningClock(db, wall_clock)
        self._writer = Writer(db, self.clock.now, will_count, on_finish)
        self.timekeeper = Timekeeper(self._writer, self.clock)
        self._changing = self._writer.changing
        self._computers = Computers(self._writer, decide)
        self.records = Records(db, wall_clock)
        self.daily = Daily(self._writer, self.records, self._new)
        self.data = GameData(self._writer)

    def watch(self, watcher: Callable[[Backlog], None]) -> None:
        """Have this called after each commit."""
        self._writer.watchers.append(lambda table: watcher(table.backlog()))

    async def stop(self) -> None:
        await self._computers.stop()
        await self.daily.stop()

    async def get(self, game_id: int) -> Match:
        return (await self._table(game_id)).public()

    async def for_channel(self, game_id: int) -> tuple[Match, TableView | None]:
        """With the spectators' view of the hand in play, if the channel is due it."""
        table = await self._latest(game_id)
        is_due = messages.for_channel(table) is ToChannel.BOARD and table.is_playing
        return table.public(), table.game.table_view() if is_due and table.is_readable else None

    async def for_seat(self, game_id: int, number: int) -> Sight | None:
        """A seat's sight, if a message is due to it."""
        table = await self._latest(game_id)
        due = (s for s in table.seats if s.number == number and messages.for_seat(table, s))
        return next(map(table.sight, due), None)

    async def sight(self, game_id: int, user_id: int) -> Sight:
        table = await self._table(game_id)
        return table.sight(table.playing_seat_of(user_id))

    async def board(self, game_id: int, user_id: int) -> tuple[Match, TableView]:
        """The spectators' view, for one of the players."""
        table = await self._table(game_id)
        table.playing_seat_of(user_id)
        return table.public(), table.game.table_view()

    async def after_computers(self, sight: Sight) -> Sight:
        """The game once its computers have moved, if they do so in time."""
        if not sight.match.thinking:
            return sight
        patience = PATIENCE_ON_THE_SPOT if sight.match.terms.is_on_the_spot else PATIENCE_SECONDS
        await self._computers.moved(sight.match.id, patience)
        table = await self._table(sight.match.id)
        return table.sight(table.seats[sight.seat.number])

    async def habits(self, user_id: int | None) -> Habits:
        async with self.db.reading() as tx:
            return await store.habits(tx, user_id)

    async def games_of(self, user_id: int) -> list[Match]:
        """A person's open games. Those that wait for them come first, the most urgent leading."""

        def urgency(match: Match) -> tuple[bool, float]:
            seat = match.seat_of(user_id)
            return not match.waits_for(seat), seat.clock.deadline or math.inf

        return sorted((table.public() for table in await self._tables_of(user_id)), key=urgency)

    async def games_in(self, guild_id: int, channel_id: int | None) -> list[int]:
        async with self.db.reading() as tx:
            return await store.open_games_in(tx, guild_id, channel_id)

    async def lobbies_in(self, guild_id: int) -> dict[int, int]:
        """Each one's channel, by its id. Those nearest to starting come first."""
        async with self.db.reading() as tx:
            return await store.lobbies_in(tx, guild_id)

    async def holds(self, user_id: int, tiles: Iterable[Tile]) -> bool:
        """Whether these are, give or take a couple, the person's tiles in a running game."""
        typed = Counter(tile.kind for tile in tiles)
        for table in await self._tables_of(user_id):
            if table.is_playing and table.is_readable:
                seat = table.seat_of(user_id)
                for view in (table.game.view(seat.number), table.view_ahead(seat)):
                    held = Counter(tile.kind for tile in view.concealed)
                    if (held & typed).total() >= max(held.total() - 2, 1):
                        return True
        return False

    async def forbids_advice(self, user_id: int, typed: Hand) -> bool:
        """Whether this passes for the person's own hand in a game that they must play unaided.

        Only their own hands are compared, so the answer tells them nothing that they do not know.
        In the daily deal not even counts are given, so there it refuses.
        """
        for table in await self._tables_of(user_id):
            if not table.allows_help and _is_held(table, user_id, typed):
                if table.terms.daily is not None:
                    raise RefusalError("daily-no-help")
                return True
        return False

    async def at_stake(self, user_id: int, typed: Hand) -> list[int]:
        """The ladder games in which this passes for the person's hand, and may yet gain them."""
        return [
            table.id
            for table in await self._tables_of(user_id)
            if table.would_forfeit(table.seat_of(user_id)) and _is_held(table, user_id, typed)
        ]

    async def is_in_play(self, user_id: int, typed: Hand) -> bool:
        """Whether this passes for their hand in a running game, or for one from today's deal."""
        return (
            await self.holds(user_id, typed.held)
            or await self.daily.gives_away(user_id, typed)
            or any(_is_held(table, user_id, typed) for table in await self._tables_of(user_id))
        )

    async def forfeit_gain(self, game_id: int, user_id: int) -> None:
        """Before help is given in a ladder game."""
        async with self._changing(game_id) as (_, table):
            table.playing_seat_of(user_id).was_aided = True

    async def open(self, terms: Terms, host: Person, computers: int, invited: list[int]) -> Match:
        async with self.db.transaction() as tx:
            await _require_room(tx, host.id)
            table = await self._new(tx, terms)
            lobby.open_with(table, host, computers, invited)
            await self._writer.save(tx, table)
        return table.public()

    async def arrange(
        self, tx: Tx, terms: Terms, people: Sequence[Person | None], *, counted: bool
    ) -> int:
        """Begin a game at once for people who have agreed to play, seated in this order."""
        table = await self._new(tx, terms)
        table.counted = counted
        lobby.arrange(table, people)
        await self._writer.save(tx, table)
        return table.id

    async def seat(self, tx: Tx, terms: Terms, people: Sequence[Person]) -> int:
        """Begin a game at once for people from a queue. A refusal has written nothing."""
        table = await self._new(tx, terms)
        lobby.seat_together(table, people)
        await self._writer.save(tx, table)
        return table.id

    async def require_room(self, tx: Tx, user_id: int) -> None:
        await _require_room(tx, user_id)

    async def desertions(self, tx: Tx, user_id: int, since: float, limit: int) -> list[bool]:
        """Whether the person deserted each of their latest games with strangers."""
        return await store.desertions(tx, user_id, since, limit)

    async def with_code(self, text: str) -> Match:
        if not (typed := codes.codes_in(text)):
            raise RefusalError("dm-not-a-code")
        async with self.db.reading() as tx:
            found = [await store.with_code(tx, code) for code in typed]
        if not any(found):
            raise RefusalError("dm-unknown-code")
        return await self.get(next(filter(None, found)))

    async def play_again(
        self, game_id: int, hand: int, person: Person, guild_id: int | None
    ) -> Sight:
        """A past game's hand as it was dealt, in the seat from which its replay is watched.

        If they have begun it and not finished, they go on with that.
        """
        record = await self.records.open(game_id, user_id=person.id, guild_id=guild_id)
        past, hands = record.game, record.finished_hands()
        if record.is_sealed:
            raise RefusalError("daily-sealed")
        require_hand(hands, hand)
        terms = Terms(
            walls=SameWalls(game_id, hand),
            opening=replace(hands[hand].header, deal=0),
            preset=past.terms.preset,
            rules=replace(past.rules, length="hand", fouls="prevented"),  # A chombo would redeal.
            pace=Pace.NONE,
            level=past.terms.level,
            locale=person.discord_locale,
            ahead=0,
        )
        for begun in await self.games_of(person.id):
            if begun.terms.is_on_the_spot and begun.terms.walls == terms.walls:
                return await self.sight(begun.id, person.id)
        async with self.db.transaction() as tx:
            await _require_room(tx, person.id)
            table = await self._new(tx, terms)
            lobby.seat_alone(table, person, past.usual_seat(past.number_of(person.id)))
            await self._writer.save(tx, table)
        return table.sight(table.seat_of(person.id))

    async def rematch(self, game_id: int, person: Person, uninvited: Container[int] = ()) -> Match:
        """The first to ask opens a lobby with the others' seats kept, and they then join it."""
        async with self._changing(game_id) as (tx, past):
            people = [seat.user_id for seat in past.seats if seat.user_id]
            if person.id not in people or past.is_open or past.terms.is_on_the_spot:
                raise RefusalError("play-not-seated")
            if past.rematch_id in await store.open_games_in(tx, past.terms.guild_id):
                async with self._writer.changing_in(tx, past.rematch_id) as table:
                    if person.id not in table.by_user_id:
                        await _join(tx, table, person)
            else:
                await _require_room(tx, person.id)
                table = await self._new(tx, replace(past.terms, walls=None, matched=False))
                lobby.open_with(table, person, past.rules.players - past.people, people)
                if past.terms.place is None:
                    lobby.invite_by_dm(table, past, uninvited)
                await self._writer.save(tx, table)
                past.rematch_id = table.id
        return table.public()

    async def join(self, game_id: int, person: Person, guild_id: int | None) -> None:
        async with self._changing(game_id) as (tx, table):
            if guild_id != table.terms.guild_id:
                raise NoSuchGameError
            await _join(tx, table, person)

    async def fill(self, game_id: int, user_id: int) -> None:
        async with self._changing(game_id) as (_, table):
            lobby.fill(table, user_id)

    async def change_terms(
        self, game_id: int, user_id: int, change: Callable[[Terms], Terms]
    ) -> None:
        async with self._changing(game_id) as (_, table):
            lobby.require_host(table, user_id)
            table.terms = change(table.terms)
            table.note_activity()

    async def leave(self, game_id: int, user_id: int, *, only_lobby: bool = False) -> Match:
        async with self._changing(game_id) as (_, table):
            if table.is_playing and not only_lobby:
                votes.leave(table, user_id)
            else:
                lobby.leave(table, user_id)
        return table.public()

    async def tap(
        self, game_id: int, user_id: int, choice: Choice, *, is_sure: bool, era: int = 0
    ) -> tuple[Sight, Tapped]:
        async with self._changing(game_id) as (tx, table):
            seat = table.playing_seat_of(user_id)
            if seat.number != choice.seat:
                raise RefusalError("play-not-yours")
            is_guarded = choice.action.move in DISCARDS and not is_sure
            if era != table.era or not table.takes_answer(seat, choice.question):
                table.require_unpaused()
                tapped = Tapped.STALE
            elif is_guarded and (await store.habits(tx, user_id)).confirm:
                tapped = Tapped.UNCONFIRMED
            else:
                tapped = turns.choose(table, choice)
        return table.sight(seat), tapped

    async def type_move(
        self, game_id: int, user_id: int, text: str
    ) -> tuple[Sight, Tapped, Action]:
        """Plays nothing on a question that the player has yet to see."""
        async with self._changing(game_id) as (_, table):
            seat = table.playing_seat_of(user_id)
            table.require_unpaused()
            view, seen = table.view_ahead(seat), seat.inbox.seen
            if view.decision is None:
                raise table.game.refusal(seat.number, read_move(text, view))
            if seen is None or not table.takes_answer(seat, seen):
                return table.sight(seat), Tapped.STALE, PASS
            action = read_move(text, view)
            tapped = turns.choose(table, Choice(seat.number, seen, action))
        return table.sight(seat), tapped, action

    async def look_ahead(self, game_id: int, user_id: int) -> Sight:
        """Show the player their next draw, if they may see it."""
        async with self._changing(game_id) as (_, table):
            seat = table.playing_seat_of(user_id)
            planning.require_ahead(table)
            turns.attend(table, seat)
            turns.advance(table)
            planning.show_next_draw(table, seat)
        return table.sight(seat)

    async def stop_plan(self, game_id: int, user_id: int) -> Sight:
        async with self._changing(game_id) as (_, table):
            seat = table.playing_seat_of(user_id)
            table.require_unpaused()
            planning.stop(table, seat)
            turns.attend(table, seat)
            turns.advance(table)
        return table.sight(seat)

    async def keep_plan(
        self, game_id: int, user_id: int, reopenings: int | None = None, era: int = 0
    ) -> tuple[Sight, bool]:
        """`reopenings` and `era` are as on the player's button. Say whether the plan was kept."""
        async with self._changing(game_id) as (_, table):
            seat = table.playing_seat_of(user_id)
            table.require_unpaused()
            if reopenings is None:
                reopenings, era = seat.inbox.reopenings, table.era
            is_kept = era == table.era and planning.keep(table, seat, reopenings)
            turns.attend(table, seat)
            turns.advance(table)
        return table.sight(seat), is_kept

    async def widen_calls(self, game_id: int, user_id: int, *, wanted: bool) -> Sight:
        async with self._changing(game_id) as (_, table):
            planning.widen_calls(table, seat := table.playing_seat_of(user_id), wanted=wanted)
            turns.advance(table)
        return table.sight(seat)

    async def mark(
        self, game_id: int, user_id: int, wanted: Iterable[Kind], unwanted: Iterable[Kind]
    ) -> Sight:
        async with self._changing(game_id) as (_, table):
            planning.mark(table, seat := table.playing_seat_of(user_id), wanted, unwanted)
            turns.advance(table)
        return table.sight(seat)

    async def look(self, game_id: int, user_id: int) -> Sight:
        """A player opens their hand, and so takes their seat back if they were away."""
        sight = await self.sight(game_id, user_id)
        if sight.seat.clock.timeouts or sight.match.warned_at:
            sight, _ = await self.give_orders(game_id, user_id, NewOrders())
        return sight

    async def give_orders(self, game_id: int, user_id: int, new: NewOrders) -> tuple[Sight, Habits]:
        async with self._changing(game_id) as (tx, table):
            seat = table.seat_of(user_id)
            habits = await store.change_habits(tx, user_id, new.habits)
            new.give(table, seat)
            turns.attend(table, seat)
            turns.advance(table)
        return table.sight(seat), habits

    async def change_habits(self, user_id: int, new: NewOrders) -> Habits:
        async with self.db.transaction() as tx:
            return await store.change_habits(tx, user_id, new.habits)

    async def propose(self, game_id: int, user_id: int, vote: Vote, manages: int | None) -> Match:
        """`manages` is a server in which the person has Manage Server."""
        async with self._changing(game_id) as (_, table):
            is_manager = manages is not None and manages == table.terms.guild_id
            votes.propose(table, user_id, vote, is_manager=is_manager)
        return table.public()

    async def vote(self, game_id: int, user_id: int, number: int, *, agrees: bool) -> Match:
        async with self._changing(game_id) as (_, table):
            votes.cast(table, user_id, number, agrees=agrees)
        return table.public()

    async def posted(
        self, then: Match, message: ToChannel, made: int | None, *, thread_is_lost: bool = False
    ) -> None:
        """Without its thread, a game goes on in the channel where it was opened."""
        async with self._changing(then.id, only_noting=True) as (_, table):
            table.board.thread_id = None if thread_is_lost else table.board.thread_id
            messages.posted(table, then, message, made)

    async def sent(
        self,
        sight: Sight,
        message: ToSeat | None = None,
        shown: Shown | None = None,
        reach: Reach | None = None,
        passing: Passing | None = None,
        card: int | None = None,
    ) -> None:
        """A player got a message that was due, or a screen, or both; or proved out of reach."""
        then, user_id = sight.match, sight.seat.user_id
        async with self._changing(then.id, only_noting=True) as (tx, table):
            # A lobby's seats may have been renumbered since, or the person erased.
            if user_id is None or table.number_of(user_id) != sight.seat.number:
                return
            seat = table.seats[sight.seat.number]
            habits = await store.habits(tx, user_id)
            if reach and messages.reached(seat, then, reach):
                table.changed = True
                turns.advance(table)
            if message is ToSeat.LOBBY:
                cards.note_lobby(seat, then, card)
            elif message is ToSeat.VOTE:
                cards.note_vote(seat, then, card)
            elif message:
                messages.sent(table, seat, then, message, habits)
            if passing:
                seat.inbox.passing.append(passing)
            # A tap on a new DM may have been noted before the DM itself.
            if shown and not (message and shown.dm in seat.inbox.prompts):
                messages.showed(table, seat, then, shown, habits)

    async def _table(self, game_id: int) -> Table:
        async with self.db.reading() as tx:
            table = await Table.load(tx, game_id)
        table.now = self.clock.now()
        return table

    async def _latest(self, game_id: int) -> Table:
        """To be read at once, and not changed."""
        return self._writer.kept(game_id) or await self._table(game_id)

    async def _tables_of(self, user_id: int) -> list[Table]:
        async with self.db.reading() as tx:
            tables = [await self._table(each) for each in await store.open_games_of(tx, user_id)]
        return [table for table in tables if user_id in table.by_user_id]

    async def _new(self, tx: Tx, terms: Terms) -> Table:
        if terms.place and len(await store.open_games_in(tx, terms.guild_id)) >= GAMES_PER_SERVER:
            raise RefusalError("play-server-limit", limit=GAMES_PER_SERVER)
        table = Table(id=await store.new_id(tx), terms=terms, host_id=None)
        table.now = self.clock.now()
        return table


def _is_held(table: Table, user_id: int, typed: Hand) -> bool:
    if not (table.is_playing and table.is_readable):
        return False
    seat = table.seat_of(user_id)
    views = table.game.view(seat.number), table.view_ahead(seat)
    return any(resembles(typed, replace(view.hand, winning=view.drawn)) for view in views)


async def _join(tx: Tx, table: Table, person: Person) -> None:
    lobby.join(table, person)
    await _require_room(tx, person.id)


async def _require_room(tx: Tx, user_id: int) -> None:
    if len(await store.open_games_of(tx, user_id)) >= GAMES_PER_PERSON:
        raise RefusalError("play-person-limit", limit=GAMES_PER_PERSON)
