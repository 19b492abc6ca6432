"""Holding a database to what a `Crowd` did and was told. Each check yields the faults it finds."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from bot.cli import main
from bot.games import records, store
from bot.games.seat import Role
from bot.riichi.game.actions import CLAIMS, PASS, RON, WINS
from bot.riichi.game.codec import event_to_json
from bot.riichi.game.finality import win_could_end_game
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import decide
from bot.store import Database, files
from tests.support.crowd import Question, own_draws, query, table_in_play


def wreck_of(database, folder):
    """A copy of the files that a killed bot left. Opening the real ones would recover them."""
    copy = Path(folder, "wreck.sqlite3")
    for suffix in ("", "-wal", "-shm"):
        Path(f"{copy}{suffix}").unlink(missing_ok=True)
        if suffix != "-shm" and Path(f"{database}{suffix}").exists():
            shutil.copyfile(f"{database}{suffix}", f"{copy}{suffix}")
    with closing(sqlite3.connect(copy)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")
    return copy


async def finished_games(database):
    db = await Database(database).open(read_only=True)
    try:
        return [record async for record in records.Records(db).played_out()]
    finally:
        await db.close()


async def records_of(database, games):
    """Sealed ones too."""
    db = await Database(database).open(read_only=True)
    try:
        async with db.reading() as tx:
            return [
                records.Record(await records._match(tx, each), await store.hands(tx, each))
                for each in games
            ]
    finally:
        await db.close()


def lost_moves(database, crowd):
    """No game may be back before a move that was acknowledged."""
    stored = dict(query(database, "SELECT id, status FROM games"))
    playing = {each: table_in_play(database, each) for each in stored if stored[each] == "playing"}
    for question in crowd.acknowledged:
        if question.game not in stored:
            yield f"lost: the game of {question}"
        elif (table := playing.get(question.game)) is None:
            continue
        elif question.decision < 0:
            yield from _lost_plan(table, question, crowd.planned[question])
        else:
            pending = {seat: decision.id for seat, decision in table.game.decisions.items()}
            is_open = pending.get(question.seat) == question.decision
            if is_open or question.decision > max(pending.values()):
                yield f"lost: {question}"


def _lost_plan(table, question, planned):
    """It is still planned, unless its turn has come, or it was reopened, or its hand is over."""
    if table.deal > planned.deal:
        return
    seat = table.seats[question.seat]
    turns_away = planned.turn - own_draws(table.game.events, seat.number)
    is_kept = turns_away <= 0 or seat.plan.turns[turns_away - 1 : turns_away] == [planned.action]
    is_reopened = seat.reopenings > planned.reopenings
    if seat.plan_number <= -question.decision or not (is_kept or is_reopened):
        yield f"lost: the planned {question}"


def doubled_moves(crowd):
    for question, times in crowd.acknowledged.items():
        if times > 1:
            yield f"acknowledged {times} times: {question}"


def strayed_moves(record, crowd):
    """The stored events must be just what the stored walls and the crowd's choices lead to."""
    game, asked = Game(record.game.rules), set()
    for hand in record.hands:
        start = hand.read_events()[0]
        game.deal(Wall.from_text(hand.wall, start.dice, piles=start.piles))
        while game.decisions:
            questions = {
                Question(record.game.id, each.id, seat) for seat, each in game.decisions.items()
            }
            asked |= questions
            moves = [(each.seat, _move(record, crowd, game, each)) for each in questions]
            # Someone who has seen a draw passes unmarked calls without being asked.
            moves += [
                (seat, PASS)
                for seat, each in game.decisions.items()
                if record.game.ahead and each.offer and RON not in each.actions
            ]
            seat, action = next((move for move in moves if move[1]), (None, None))
            if action is None:
                yield f"played though nobody chose it: {min(questions)}"
                return
            if action not in game.decisions[seat].actions:
                yield f"game {record.game.id}, hand {hand.number} went another way than was chosen"
                return
            game.act(seat, action)
        if json.loads(json.dumps([*map(event_to_json, game.events)])) != hand.events:
            yield f"game {record.game.id}, hand {hand.number} is not as it was played"
            return
    for question in crowd.acknowledged.keys() - asked:
        if question.game == record.game.id and question.decision > 0:
            yield f"acknowledged, but no part of the game: {question}"


def _move(record, crowd, game, question):
    if record.game.seats[question.seat].role is Role.COMPUTER:
        return decide(game.view(question.seat), record.game.terms.level).action
    only, *others = game.decisions[question.seat].actions
    is_forced = not others and only.move not in CLAIMS
    chosen = crowd.chosen.get(question, only if is_forced else None)
    view = game.view(question.seat)
    if record.game.is_slow and view.me.riichi and view.decision.fallback.move in WINS:
        return chosen or (None if win_could_end_game(view) else view.decision.fallback)
    if chosen or game.decisions[question.seat].offer:
        return chosen
    draw = game.state.draw
    turn = game.state.header.deal, own_draws(game.events, question.seat)
    plans = [
        (-asked.decision, plan.action)
        for asked, plan in crowd.planned.items()
        if (asked.game, asked.seat) == (question.game, question.seat) and plan[:2] == turn
    ]
    return max(plans)[1] if plans and draw and not draw.replacement else None


def miscounted_results(database, finished, guild_id):
    finished = [record for record in finished if record.game.terms.guild_id == guild_id]
    rows = query(database, "SELECT game_id FROM results WHERE guild_id = ?", guild_id)
    results = Counter(game for (game,) in rows)
    if results != Counter(record.game.id for record in finished):
        yield "the results are not one for each finished game"
    games, points = Counter(), Counter()
    for record in finished:
        for seat, standing in zip(record.game.seats, record.game.standings, strict=True):
            if record.game.counted:
                entry = record.game.rules.players, seat.user_id
                games[entry] += 1
                points[entry] += standing.result
    seasons = [
        each for (each,) in query(database, "SELECT id FROM seasons WHERE guild_id = ?", guild_id)
    ]
    rows = query(
        database,
        "SELECT season_id, players, user_id, games, points"
        " FROM standings JOIN club_players ON id = player_id WHERE guild_id = ?",
        guild_id,
    )
    due = [(season, *each, games[each], points[each]) for season in seasons for each in games]
    if sorted(rows) != sorted(due) or (games and not seasons):
        yield "a leaderboard is not the sum of the games that count"


def unreplayable_logs(database, finished):
    runner = CliRunner(env={"TENBOU_DATABASE": str(database)})
    exported = runner.invoke(main, ["export"]).stdout
    replayed = runner.invoke(main, ["replay", "-", "--json"], input=exported)
    if replayed.exit_code or replayed.stdout.count('"end_game"') != len(finished):
        yield f"the exported games do not replay: {replayed.stderr}"


def damaged_file(database):
    yield from (f"damage: {fault}" for fault in files.damage(database))


def bad_log(log, tokens):
    for line in log.splitlines():
        if line.startswith("Traceback") or " ERROR " in line:
            yield f"in the log: {line}"
    if any(token in log for token in tokens):
        yield "a token is in the log"
