"""Settling a result, or a whole season, again under corrected rules, after a preview."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

from bot.club.calendar import Calendar
from bot.club.entries import is_settled_by, resettled
from bot.club.ledger import PREVIEW_DAYS, Ledger, changeable
from bot.club.model import Actor, Change, Player, Resettlement, Result, Season
from bot.club.organiser import Organiser
from bot.club.score_sheet import ScoreSheet
from bot.club.store import proposals, results, roster, seasons
from bot.club.terms import read_terms
from bot.errors import RefusalError
from bot.reading.dates import DAY
from bot.riichi.options import RuleChoice
from bot.riichi.rules import Rules
from bot.store import Tx

_RESULTS_AT_A_TIME = 20


@dataclass
class Effect:
    """What settling again does. `shifts` is what each player gains by it, in tenths."""

    number: int | None
    season: Season | None
    seen: int = 0
    changed: int = 0
    terms: set[Rules] = field(default_factory=set)
    shifts: Counter[Player] = field(default_factory=Counter)


class Resettler:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._db = ledger.db

    async def preview(self, actor: Actor, request: Resettlement) -> tuple[Effect, int | None]:
        """What it would do and, if that is anything, the id to accept it by."""
        async with self._db.reading() as tx:
            season, server = await _scope(tx, self._ledger.organiser, actor, request)
        new_season = _with_rules(season, server, request)
        effect = Effect(request.number, season)
        async for piece in self._pieces(actor, request, season):
            async with self._db.reading() as tx:
                await _tally(tx, effect, piece, _new_rules(request, season, server))
        if not effect.changed and new_season == season:
            return effect, None
        async with self._db.transaction() as tx:
            return effect, await proposals.add_resettlement(tx, actor.guild_id, request, actor.now)

    async def accept(self, actor: Actor, request_id: int) -> Effect:
        """A piece at a time, so that no game waits for it. Asking again finishes one cut short."""
        async with self._db.transaction() as tx:
            request = await _take(tx, actor, request_id)
            season, server = await _scope(tx, self._ledger.organiser, actor, request)
            if new_season := _with_rules(season, server, request):
                await seasons.update(tx, new_season)
        effect = Effect(request.number, season)
        async for piece in self._pieces(actor, request, season):
            async with self._db.transaction() as tx:
                fresh = await results.numbered(tx, actor.guild_id, (old.number for old in piece))
                pairs = await _tally(
                    tx, effect, [*fresh.values()], _new_rules(request, season, server)
                )
                manager = await roster.enrol_actor(tx, actor)
                changed = [
                    (
                        old._replace(sheet=sheet),
                        Change(old.number, "settle", actor.now, manager, manager, old.sheet),
                    )
                    for old, sheet in pairs
                ]
                await self._ledger.change(tx, actor.guild_id, changed)
        return effect

    async def discard(self, actor: Actor, request_id: int) -> None:
        async with self._db.transaction() as tx:
            await _take(tx, actor, request_id)

    async def _pieces(
        self, actor: Actor, request: Resettlement, season: Season | None
    ) -> AsyncIterator[list[Result]]:
        if request.number:
            async with self._db.reading() as tx:
                result = await changeable(tx, actor, request.number)
            if result.sheet.is_adjustment:
                raise RefusalError("results-is-adjustment", number=str(result.number))
            if not result.sheet.has_scores:
                raise RefusalError("results-no-scores", number=str(result.number))
            yield [result]
            return
        assert season
        async for piece in results.history(
            self._db, actor.guild_id, season.starts_at, season.ends_at
        ):
            # Tournaments keep their rules. A void result is settled too, as it may be restored.
            open_to_it = [each for each in piece if each.status != "casual" and not each.booked_as]
            for start in range(0, len(open_to_it), _RESULTS_AT_A_TIME):
                yield open_to_it[start : start + _RESULTS_AT_A_TIME]


async def _take(tx: Tx, actor: Actor, request_id: int) -> Resettlement:
    since = actor.now - PREVIEW_DAYS * DAY
    if request := await proposals.take_resettlement(tx, actor.guild_id, request_id, since):
        return request
    raise RefusalError("settle-gone")


async def _scope(
    tx: Tx, organiser: Organiser, actor: Actor, request: Resettlement
) -> tuple[Season | None, RuleChoice]:
    """The season to settle, if it is not one result; and the rules to fall back on."""
    calendar = await Calendar.load(tx, actor.guild_id)
    if request.number:
        played_at = (await changeable(tx, actor, request.number)).sheet.played_at
        if host := await organiser.host_of(tx, actor.guild_id, request.number):
            return None, host.choice
        return None, calendar.rules_of(calendar.at(played_at))
    if (season := calendar.numbered(request.season_id)) is None:
        raise RefusalError("settle-gone")
    return season, calendar.server_rules


def _new_rules(
    request: Resettlement, season: Season | None, usual: RuleChoice
) -> Callable[[ScoreSheet], Rules | None]:
    """Gives a sheet's corrected rules, or None if it has no scores or another table size."""
    choice = RuleChoice(request.preset) if request.preset else usual
    if season and season.choice and request.options and not request.preset:
        choice = season.choice
    sized = {players: choice.for_players(players) for players in (3, 4)}

    def rules(sheet: ScoreSheet) -> Rules | None:
        players = len(sheet.seats)
        is_meant = players == choice.rules.players or season is None
        if not sheet.has_scores or (not is_meant and (request.preset or request.options)):
            return None
        if request.options and not request.preset:
            return read_terms(" ".join(request.options), sheet.terms)
        return read_terms(" ".join(request.options), sized[players].rules)

    return rules


def _with_rules(season: Season | None, server: RuleChoice, request: Resettlement) -> Season | None:
    """The season, with the corrected rules for the games to come and for those entered late."""
    if season is None or season.name is None:
        return season
    if not request.preset and not request.options:
        return season._replace(choice=None if season.is_open else server)
    before = season.choice or server
    choice = RuleChoice(request.preset) if request.preset else before
    for assignment in request.options:
        choice = choice.with_assignment(assignment)
    is_same_size = choice.rules.players == before.rules.players
    return (
        season._replace(choice=choice) if is_same_size and choice.rules != before.rules else season
    )


async def _tally(
    tx: Tx, effect: Effect, piece: list[Result], new_rules: Callable[[ScoreSheet], Rules | None]
) -> list[tuple[Result, ScoreSheet]]:
    """Add a piece to the effect, and give the results that change with their new sheets."""
    players = await roster.resolve(tx, (each for result in piece for each in result.sheet.players))
    pairs = []
    for old in piece:
        if (rules := new_rules(old.sheet)) is None:
            continue
        if (sheet := resettled(old.sheet, rules)) != old.sheet:
            pairs.append((old, sheet))
        if old.status == "void":
            continue
        effect.seen += 1
        effect.changed += sheet.seats != old.sheet.seats or not is_settled_by(old.sheet, rules)
        effect.terms.add(sheet.terms)
        for was, seat in zip(old.sheet.seats, sheet.seats, strict=True):
            if seat.player:
                effect.shifts[players[seat.player]] += seat.points - was.points
    return pairs
