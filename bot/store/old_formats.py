"""Erasing people from a copy that an older release must still be able to open.

That release's code is gone, so what it did is written out here, for each released format.
"""

import json
import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.errors import RefusalError
from bot.store import erasures, files
from bot.store.traces import Traces

log = logging.getLogger(__name__)

_BELOW_EVERY_ID = -(2**62)
_SOLE_PERSON = """
    id IN (SELECT game_id FROM seats WHERE user_id = :who)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND user_id != :who)
"""
_THEIR_PLAYERS = """
    SELECT id FROM club_players WHERE user_id = :who UNION
    SELECT id FROM club_players
        WHERE linked_to IN (SELECT id FROM club_players WHERE user_id = :who)
"""
_IN_EVERY_FORMAT = f"""
    DELETE FROM games WHERE {_SOLE_PERSON} AND (guild_id = 0 OR status = 'lobby');
    DELETE FROM uploads WHERE user_id = :who OR instr(content, CAST(:who AS BLOB))
        OR guild_id IN (SELECT guild_id FROM club_players WHERE user_id = :who);
    DELETE FROM quiz_rounds WHERE owner_id = :who AND mode != 'race';
    DELETE FROM quiz_answers WHERE user_id = :who;
    DELETE FROM quiz_accuracy WHERE user_id = :who;
    DELETE FROM quiz_learners WHERE user_id = :who;
    DELETE FROM players WHERE user_id = :who;
    DELETE FROM preferences WHERE user_id = :who
"""
_LAST_IN_EVERY_FORMAT = f"""
    UPDATE quiz_rounds SET owner_id = NULL WHERE owner_id = :who;
    UPDATE club_players SET user_id = NULL, name = NULL, guest_key = NULL
        WHERE id IN ({_THEIR_PLAYERS})
"""


def erase_from_copies(database: Path, likely: int | None = None) -> bool:
    """Say whether no copy made at an upgrade holds an erased person any more."""
    try:
        files.delete_drafts(database)
        for copy in files.upgrade_copies(database):
            if not catch_up(copy, database, likely):
                files.delete_upgrade_copy(copy)
    except (OSError, RefusalError) as error:
        log.warning("Nobody can be erased from the copy that was kept at an upgrade: %r", error)
        return False
    return True


def catch_up(copy: Path, database: Path, likely: int | None = None) -> bool:
    """Make the erasures that the copy owes. Say False if it owes some, in an unknown format."""
    if not erasures.record_of(database).exists():
        return True
    made = copy.stat()
    with closing(Traces(copy)) as traces, files.connected(copy) as connection:
        people, guests, number = erasures.owed(database, connection, likely)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version not in FORMATS:
            return not (guests or (people and people & erasures.people_in(connection)))
        if not number:
            return True
        connection.executescript(
            "PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON; BEGIN IMMEDIATE"
        )
        # A guest is erased as a member is, under an id that Discord never gives.
        lent = {_BELOW_EVERY_ID + guest: guest for guest in guests}
        connection.executemany("UPDATE club_players SET user_id = ? WHERE id = ?", lent.items())
        for user_id in (*people, *lent):
            _run(connection, _IN_EVERY_FORMAT, user_id)
            FORMATS[version](connection, user_id)
            _run(connection, _LAST_IN_EVERY_FORMAT, user_id)
        if connection.total_changes:
            connection.execute("DELETE FROM memos WHERE name = ?", [files.IS_WIPED])
        connection.execute("REPLACE INTO memos VALUES (?, ?)", [erasures.LAST, number])
        connection.execute("COMMIT")
        connection.execute("BEGIN IMMEDIATE")
        if connection.execute(
            "INSERT OR IGNORE INTO memos VALUES (?, '')", [files.IS_WIPED]
        ).rowcount:
            traces.wipe()
            traces.flush()
        connection.execute("COMMIT")
    os.utime(copy, (made.st_atime, made.st_mtime))  # Its 30 days run from when it was made.
    return True


def _run(connection: sqlite3.Connection, script: str, user_id: int) -> None:
    for statement in script.split(";"):
        connection.execute(statement, {"who": user_id})


def _erase_from_4(connection: sqlite3.Connection, user_id: int) -> None:
    theirs = "id IN (SELECT game_id FROM seats WHERE user_id = :who)"
    others = "FROM seats WHERE game_id = id AND role = 'player' AND user_id != :who"
    lobbies = f"SELECT id FROM games WHERE {theirs} AND status = 'lobby'"
    _run(
        connection,
        f"""DELETE FROM games WHERE id IN ({lobbies}) AND NOT EXISTS (SELECT 1 {others});
        UPDATE games SET host_id = (SELECT user_id {others} AND status = 'lobby' ORDER BY seat)
            WHERE host_id = :who;
        UPDATE games SET status = 'ended', ended_at = active_at, wake_at = NULL, motion = NULL
            WHERE {theirs} AND status = 'playing' AND NOT EXISTS (SELECT 1 {others});
        UPDATE games SET wake_at = 0, unsent = 1 WHERE {theirs} AND status = 'playing'""",
        user_id,
    )
    for (game_id,) in connection.execute(lobbies, {"who": user_id}).fetchall():
        (seat,) = connection.execute(
            "DELETE FROM seats WHERE game_id = ? AND user_id = ? RETURNING seat", [game_id, user_id]
        ).fetchone()
        connection.execute(
            "UPDATE seats SET seat = seat - 1 WHERE game_id = ? AND seat > ?", [game_id, seat]
        )
    _run(
        connection,
        """UPDATE seats SET role = 'left', user_id = NULL, name = '', discord_locale = '',
            dm_channel_id = NULL, prompt_id = NULL, notice = NULL, queue = '',
            asked = NULL, deadline = NULL, remind_at = NULL WHERE user_id = :who""",
        user_id,
    )


def _erase_from_9(connection: sqlite3.Connection, user_id: int) -> None:
    theirs = "SELECT id, body FROM games JOIN seats ON game_id = id WHERE user_id = ?"
    for game_id, body in connection.execute(theirs, [user_id]).fetchall():
        game = _without(json.loads(body), user_id)
        connection.execute(
            "UPDATE games SET body = ?1, status = ?2, pending = pending OR ?2 = 'playing'"
            " WHERE id = ?3",
            [json.dumps(game, ensure_ascii=False), game["status"], game_id],
        )
    for table, sheet in ("results", "sheet"), ("proposals", "sheet"), ("result_changes", "before"):
        _run(
            connection,
            f"""UPDATE {table} SET {sheet} = json_remove({sheet}, '$.note', '$.noted_by')
            WHERE guild_id IN (SELECT guild_id FROM club_players WHERE user_id = :who)
            AND instr({sheet}, '"note":"') AND (
                json_extract({sheet}, '$.noted_by') IN ({_THEIR_PLAYERS}) OR EXISTS (
                    SELECT 1 FROM json_each({sheet}, '$.seats') seat
                    WHERE json_extract(seat.value, '$.player') IN ({_THEIR_PLAYERS})))""",
            user_id,
        )
    _run(
        connection,
        f"""DELETE FROM seats WHERE user_id = :who;
        DELETE FROM lesson_places WHERE user_id = :who;
        UPDATE quiz_rounds SET hands = '[]',
            length = (SELECT max(number) FROM quiz_questions WHERE round_id = quiz_rounds.id)
            WHERE owner_id = :who AND hands NOT NULL;
        UPDATE tournaments SET version = version + 1 WHERE id IN (
            SELECT tournament_id FROM tournament_entrants WHERE player_id IN ({_THEIR_PLAYERS}));
        UPDATE tournament_entrants SET presence = 'left', discord_locale = NULL
            WHERE player_id IN ({_THEIR_PLAYERS})""",
        user_id,
    )


def _without(game: dict[str, Any], user_id: int) -> dict[str, Any]:
    """A game of format 9, once this person has left it."""
    in_lobby = game["status"] == "lobby"
    seats = [seat for seat in game["seats"] if not (in_lobby and seat["user_id"] == user_id)]
    for number, seat in enumerate(seats):
        if seat["user_id"] == user_id:
            turns = {name: seat[name] for name in ("turns", "computer_turns")}
            seats[number] = {"role": "left", "user_id": None, **turns}
        seats[number]["number"] = number
    players = [seat["user_id"] for seat in seats if seat["role"] == "player"]
    if game["host_id"] == user_id:
        game["host_id"] = players[0] if in_lobby and players else None
    if not players:
        game["paused"] = False
        if in_lobby:
            game["status"] = "cancelled"
        elif game["status"] == "playing" and not (game["counted"] or game.get("arranged")):
            game |= {"status": "ended", "ended_at": game["active_at"], "thinking": False}
    return game | {"seats": seats}


FORMATS: dict[int, Callable[[sqlite3.Connection, int], None]] = {4: _erase_from_4, 9: _erase_from_9}
