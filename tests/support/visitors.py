"""People on a `Loopback` who queue, play the daily deal, keep a real table's score or import.

Each notes what the bot told them, and its `faults` holds a database to that. Whatever went
unanswered may have been stored or not, but only whole, and only once.
"""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

import discord
from simcord.backend.models import ResponseKind
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.club.score_sheet import load_sheet
from bot.club.spreadsheet.headings import SEAT_NAMES
from bot.riichi.game.codec import from_json
from bot.scorecards.model import Scorecard
from bot.text import Locale, Words
from bot.text.daily import signed
from tests.support import audit
from tests.support.club import HEADER
from tests.support.crowd import PATIENCE_SECONDS, SLIPS, Buttons, Question, code_of, query
from tests.support.games import force_click
from tests.support.loopback import until
from tests.support.sheets import as_csv, league, totals_of

THINKING_SECONDS = 30
"""How long someone waits for the answer to what was acknowledged."""
say = Words(Locale.EN)


def ids_of(message, prefix):
    ids = (each.get("custom_id", "") for each in walk_components(message.components))
    return [each for each in ids if each.startswith(prefix)]


def messages_of(result):
    return [*filter(None, [result.response]), *result.followups]


def text_of(result):
    return "\n".join(each.content for each in messages_of(result))


def with_button(result, prefix):
    return next((each for each in messages_of(result) if ids_of(each, prefix)), None)


class Visitors:
    """They make one `visit` after another, in a server of their own."""

    def __init__(self, crowd):
        self.crowd, self.loopback, self.rng = crowd, crowd.loopback, crowd.rng
        self.guild = self.loopback.env.create_guild()
        self.channel = self.guild.create_text_channel("club")
        self.tally = Counter()
        self.is_closing = False

    async def come(self):
        """Until the visit during which `is_closing` is set."""
        await self.visit()
        while not self.is_closing:
            await self.visit()

    def newcomer(self, guild=None, **options):
        user = self.loopback.env.create_user(f"v{self.rng.getrandbits(32):x}")
        return (guild or self.guild).add_member(user, **options)

    async def slash(self, member, command, heard, channel=None, **options):
        await self._online()
        return await self._wait(
            await member.slash(channel or self.channel, command, **options), heard
        )

    async def click(self, member, message, custom_id, heard):
        """Now and then twice."""
        await self._online()
        result = await force_click(member, message, custom_id)
        if self.rng.random() < SLIPS:
            self.crowd.slips += 1
            await force_click(member, message, custom_id)
        return await self._wait(result, heard)

    async def _online(self):
        await self.loopback.connected.wait()
        self.loopback.keep_time()

    async def _wait(self, result, heard):
        """Until it is `heard`, or refused, or the bot has gone."""
        is_up = self.loopback.connected.is_set
        with suppress(TimeoutError):
            await until(lambda: result.acknowledged or not is_up(), PATIENCE_SECONDS)
            if result.deferred:
                await until(
                    lambda: heard(result) or result.followups or not (result.deferred and is_up()),
                    THINKING_SECONDS,
                )
        return result

    def _sheets(self, database):
        rows = query(database, "SELECT sheet FROM results WHERE guild_id = ?", self.guild.id)
        return [load_sheet(sheet) for (sheet,) in rows]

    def _leaderboard(self, database):
        sql = """SELECT name, games, points FROM standings JOIN club_players ON id = player_id
            WHERE guild_id = ?"""
        return sorted(query(database, sql, self.guild.id))


class Queuers(Visitors):
    """Each asks for one game, in the crowd's server or anywhere, and plays it with the crowd."""

    _PLAYING = """SELECT count(*) FROM games
        WHERE status = 'playing' AND json_extract(body, '$.terms.matched')"""

    def __init__(self, crowd):
        super().__init__(crowd)
        self.channel = crowd.guild.create_text_channel("queue")
        self.places = {}
        """How many each may hold, in a queue or at a table."""

    async def visit(self):
        anywhere = self.rng.random() < 0.5
        goal = len(self.places) + 4
        while len(self.places) < goal or {1} not in self.places.values():
            await self._queue(self.crowd.admit(self.newcomer(self.crowd.guild)), anywhere)
        while not self.is_closing:
            await asyncio.sleep(1)
            await self._online()
            if query(self.crowd.database, self._PLAYING)[0][0] < 3:
                return

    async def _queue(self, member, anywhere):
        def heard(result):
            return with_button(result, "find-leave") or say("find-found") in text_of(result)

        self.places[member.id] = {0, 1}
        result = await self.slash(member, "play find", heard, length="hand", anywhere=anywhere)
        if warning := with_button(result, "find-anywhere"):
            # Only once: a second tap after the game has begun would ask for another.
            await self._online()
            tap = await force_click(member, warning, *ids_of(warning, "find-anywhere"))
            result = await self._wait(tap, heard)
        if not heard(result):
            return
        self.places[member.id] = {1}
        self.tally["places in a queue acknowledged"] += 1
        card, whim = with_button(result, "find-leave"), self.rng.random()
        if card and whim < 0.15:
            self.places[member.id] = {0, 1}
            await self.click(member, card, *ids_of(card, "find-leave"), bool)
            if card.content == say("find-left"):
                self.places[member.id] = {0}
                self.tally["of them left"] += 1
        elif card and whim < 0.25:
            await self.click(member, card, *ids_of(card, "find-start"), bool)

    def faults(self, database):
        sql = """SELECT user_id FROM tickets WHERE wake_at IS NOT NULL
            UNION ALL SELECT user_id FROM seats"""
        held = Counter(user for (user,) in query(database, sql))
        for user, due in self.places.items():
            if held[user] not in due:
                yield f"{user} has {held[user]} places in queues and games, and not {due}"

    async def faults_at_rest(self, database):
        full = query(database, "SELECT queue FROM tickets GROUP BY queue HAVING count(*) > 3")
        return [f"a whole table is left waiting in {queue}" for (queue,) in full]


class DailyPlayers(Visitors):
    """Each plays the day's deal to its end, and asks for /daily again whenever it goes quiet."""

    def __init__(self, crowd):
        super().__init__(crowd)
        self.games = defaultdict(set)
        self.cards = {}

    async def visit(self):
        def heard(result):
            return with_button(result, ("move:", "daily-week"))

        member, screen = self.newcomer(), None
        while True:
            if screen:
                buttons = Buttons(screen, ids_of(screen, "move:"))
                await self._online()
                custom_id = self.crowd.choose(buttons)
                result = await self.click(
                    member, screen, custom_id, lambda it, was=buttons: _has_moved_on(was)
                )
                if not _has_moved_on(buttons):
                    screen = None
                    continue
                if code_of(custom_id) != "riichi":
                    self.crowd.acknowledged[Question.of(custom_id)] += 1
            else:
                result = await self.slash(member, "daily", heard)
            if card := with_button(result, "daily-week"):
                self.cards[member.id] = card.content.splitlines()[0]
                self.tally["daily deals played out"] += 1
                return
            if screen := with_button(result, "move:"):
                self.games[member.id].add(Question.of(ids_of(screen, "move:")[0]).game)

    def faults(self, database):
        sql = "SELECT user_id, game_id, points FROM daily_tries"
        tries = {user: (game, points) for user, game, points in query(database, sql)}
        seats = Counter(user for (user,) in query(database, "SELECT user_id FROM seats"))
        for user, shown in self.games.items():
            game, points = tries.get(user, (None, None))
            if shown != {game} or seats[user] != 1:
                yield f"{user} was shown the tries {shown}, but has {game} among {seats[user]}"
            elif user in self.cards and not (
                points is not None and self.cards[user].endswith(f" {signed(points)}")
            ):
                yield f"try {game} has {points} points, but showed {self.cards[user]}"

    async def faults_at_rest(self, database):
        faults, walls = [], defaultdict(set)
        for record in await audit.records_of(database, set().union(*self.games.values())):
            walls[record.game.terms.daily].add(record.hands[0].wall)
            faults += audit.strayed_moves(record, self.crowd)
        return faults + [f"day {day} had several deals" for day in walls if len(walls[day]) > 1]


def _has_moved_on(buttons):
    return ids_of(buttons.message, "move:") != buttons.ids


class Ron(NamedTuple):
    winner: int
    source: int
    han: int
    riichi: frozenset


@dataclass
class Paper:
    """What a table writes down beside the bot. `hands` are by the card's revision."""

    people: list
    hands: dict = field(default_factory=dict)
    acknowledged: int = 0
    filed: str | None = None


class RealTables(Visitors):
    """Four at a time enter an east game, a hand whenever their card asks for it, and file it."""

    def __init__(self, crowd):
        super().__init__(crowd)
        self.papers = {}

    async def visit(self):
        channel = self.guild.create_text_channel("table")
        paper = self.papers[channel.id] = Paper([self.newcomer() for _ in range(4)])
        while not paper.filed:
            if (card := self._card_in(channel)) is None:
                seats = dict(zip(SEAT_NAMES, paper.people, strict=True))
                await self.slash(paper.people[0], "table", bool, channel, length="east", **seats)
                await asyncio.sleep(0.5)
            elif ids_of(card, "table-again"):
                paper.filed = card.content
                self.tally["real tables filed"] += 1
            elif file := ids_of(card, "table-file"):
                paper.acknowledged = len(paper.hands)
                await self.click(paper.people[1], card, *file, bool)
            else:
                await self._enter(paper, card)
            await asyncio.sleep(0.05)
        self.tally["hands at real tables"] += paper.acknowledged

    def _card_in(self, channel):
        stored = reversed(self.loopback.backend.messages.get(channel.id, {}).values())
        shown = (ResponseMessage(self.loopback.env, each) for each in stored)
        return next((each for each in shown if not each.ephemeral and each.components), None)

    async def _enter(self, paper, card):
        scorer, (ron, *_) = paper.people[0], ids_of(card, "table-enter")
        *_, card_id, revision, _ = ron.split(":")
        if revision not in paper.hands:
            paper.acknowledged = len(paper.hands)
            riichi = frozenset(self.rng.sample(range(4), self.rng.randrange(2)))
            paper.hands[revision] = Ron(
                *self.rng.sample(range(4), 2), self.rng.randint(1, 3), riichi
            )
        hand = paper.hands[revision]
        for seat in hand.riichi:
            for mark in ids_of(card, f"table-riichi:{card_id}:{revision}:{seat}:1"):
                await self.click(paper.people[seat], card, mark, bool)
                return
        result = await self.click(scorer, card, ron, bool)
        for tap in f"seat:{hand.winner}", f"seat:{hand.source}", f"value:{hand.han}.30", "confirm:":
            pad = with_button(result, "table-pad")
            wanted = (
                [each for each in ids_of(pad, "table-pad") if each.endswith(tap)] if pad else []
            )
            if not wanted:
                return
            result = await self.click(scorer, pad, *wanted, bool)
        if result._interaction.response_kind is ResponseKind.DEFERRED_UPDATE:
            paper.acknowledged = len(paper.hands)

    def faults(self, database):
        cards = defaultdict(list)
        for channel, card in query(database, "SELECT channel_id, card FROM scorecards"):
            cards[channel].append(from_json(Scorecard, json.loads(card)))
        results = defaultdict(list)
        for sheet in self._sheets(database):
            results[sheet.seats[0].player].append(sheet)
        for channel, paper in self.papers.items():
            if len(cards[channel]) != 1:
                if cards[channel] or paper.hands:
                    yield f"the table in {channel} has {len(cards[channel])} cards"
                continue
            (card,) = cards[channel]
            stored = [
                Ron(line.winners[0].seat, line.source, line.winners[0].value.han, line.riichi)
                for line in card.lines
            ]
            if stored != [*paper.hands.values()][: max(len(stored), paper.acknowledged)]:
                yield f"the hands in {channel} are not those that were entered"
            sheets = results[card.seats[0]]
            if len(sheets) != bool(card.result or paper.filed):
                yield f"the table in {channel} has {len(sheets)} results"
            elif paper.filed and not all(
                f"{person.name} · {seat.score:,} ·" in paper.filed
                for person, seat in zip(paper.people, sheets[0].seats, strict=True)
            ):
                yield f"the result in {channel} is not what its card showed"

    async def faults_at_rest(self, database):
        due = sorted((each.name, 1) for paper in self.papers.values() for each in paper.people)
        board = [row[:2] for row in self._leaderboard(database)]
        return [] if board == due else ["a leaderboard does not have each real table once"]


class Importers(Visitors):
    """A manager sends one night's file until told that it is stored, and undoes every third."""

    GAMES = 40

    def __init__(self, crowd):
        super().__init__(crowd)
        role = self.guild.create_role(
            "managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.manager = self.newcomer(roles=[role])
        self.files = {}
        self.copies = {}
        """How many times each night may be stored."""

    async def visit(self):
        day = str(date(2015, 1, 1) + timedelta(len(self.files)))
        games = self.files[day] = league(self.GAMES, seed=self.rng.random())
        rows = [[day, *(cell for seat in game.seats() for cell in seat[:2])] for game in games]
        self.copies[day] = {0, 1}
        done = await self._import(("night.csv", as_csv([HEADER.split(","), *rows])))
        self.copies[day] = {1}
        self.tally["imports acknowledged"] += 1
        if len(self.files) % 3 == 0 and (receipt := with_button(done, "import-undo")):
            self.copies[day] = {0, 1}
            await self._undo(receipt)
            self.copies[day] = {0}
            self.tally["of them undone"] += 1

    async def _import(self, file):
        def is_stored(result):
            nothing_new = say("import-nothing-new", count=self.GAMES)
            return with_button(result, "import-undo") or nothing_new in text_of(result)

        while True:
            result = await self.slash(self.manager, "results import", text_of, file=file)
            while (preview := with_button(result, "import-yes")) and not result.followups:
                accept = ids_of(preview, "import-yes")[0]
                tapped = await self.click(self.manager, preview, accept, is_stored)
                result = tapped if tapped.acknowledged else result
            if is_stored(result):
                return result

    async def _undo(self, receipt):
        def is_undone(result):
            return not receipt.components or say("import-undone-already") in text_of(result)

        (undo,) = ids_of(receipt, "import-undo")
        while not is_undone(await self.click(self.manager, receipt, undo, is_undone)):
            pass

    def faults(self, database):
        stored = defaultdict(list)
        for sheet in self._sheets(database):
            stored[sheet.day].append([seat.score for seat in sheet.seats])
        for day, games in self.files.items():
            scores = [game.scores for game in games]
            if sorted(stored[day]) not in [sorted(scores * times) for times in self.copies[day]]:
                yield f"{len(stored[day])} games of {day} are stored, not {self.copies[day]} files"

    async def faults_at_rest(self, database):
        kept = [
            game for day, games in self.files.items() if 1 in self.copies[day] for game in games
        ]
        board = {name: points / 10 for name, _, points in self._leaderboard(database)}
        return [] if board == totals_of(kept) else ["a leaderboard is not the sum of the files"]


EVERYONE = Queuers, DailyPlayers, RealTables, Importers
