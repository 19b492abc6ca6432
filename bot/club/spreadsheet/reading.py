"""Reading a club's file: every worksheet that holds games, and each game once."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from bot.club.dates import day_of
from bot.club.spreadsheet.answers import Answers
from bot.club.spreadsheet.contents import FileContents, RulesAt
from bot.club.spreadsheet.games import read_worksheet
from bot.club.spreadsheet.grids import MOST_GAMES, read_grids, too_big
from bot.club.spreadsheet.headings import names_standings
from bot.club.spreadsheet.layouts import transcribe
from bot.errors import RefusalError


def read_games(content: bytes, rules_at: RulesAt, now: float, hints: Answers) -> FileContents:
    grids = [grid for grid in read_grids(content) if grid.lines]
    read: dict[int, FileContents] = {}
    failures: list[RefusalError] = []
    guessed, games = set(), 0
    for index, grid in enumerate(grids):
        try:
            transcript = transcribe(grid)
        except RefusalError as error:
            if error.reason == "import-too-big":
                raise
            failures.append(error)
            continue
        if (games := games + len(transcript.games)) > 2 * MOST_GAMES:
            raise too_big()
        read[index] = read_worksheet(transcript, grid.name * (len(grids) > 1), rules_at, now, hints)
        guessed |= {index} if transcript.is_guess else set()
    if not read:
        raise failures[0] if failures else RefusalError("import-no-header")
    kept = _worksheets_of_games(read, guessed, [grid.name for grid in grids])
    contents = _merged([read[index] for index in kept])
    contents.unused_worksheets = [grid.name for at, grid in enumerate(grids) if at not in kept]
    if len(contents.games) + len(contents.problems) > MOST_GAMES:
        raise too_big()
    return contents


def _worksheets_of_games(
    read: dict[int, FileContents], guessed: set[int], names: Sequence[str]
) -> list[int]:
    """Leave out those that only work something out from the others, such as standings."""
    sound = [at for at, each in read.items() if each.games and not names_standings(names[at])]
    if not sound:
        return [at for at, each in read.items() if each.games] or list(read)
    scored = [at for at in sound if read[at].forms[0][1].kind == "scores"]
    days = {game.when for at in scored for game in read[at].games}

    def is_derived(at: int) -> bool:
        sheet = read[at]
        if at in scored:
            return False
        if at in guessed and (names_standings(names[at]) or not _has_games(sheet)):
            return True
        is_relative = sheet.forms[0][1].kind != "scores"
        return bool(scored) and is_relative and {game.when for game in sheet.games} <= days | {None}

    return [at for at in read if not is_derived(at)]


def _has_games(sheet: FileContents) -> bool:
    """Figures that come near the right sum are games, if flawed ones."""
    sums = (error.details for _, error in sheet.problems if error.reason.startswith("club-sum"))
    return bool(sheet.games) or any(
        cast(int, each["by"]) <= cast(int, each["start"]) for each in sums
    )


def _merged(worksheets: Sequence[FileContents]) -> FileContents:
    """A game that stands on two worksheets is one game."""
    whole = FileContents()
    seen: Counter[object] = Counter()
    for sheet in worksheets:
        here: Counter[object] = Counter()
        for game in sheet.games:
            scored = zip(game.people, (seat.score for seat in game.seats), strict=True)
            key = game.when and day_of(game.when), frozenset(scored)
            here[key] += 1
            if here[key] > seen[key]:
                whole.games.append(game)
            else:
                whole.doubts["import-doubt-copies"] += 1
        seen |= here
        whole.problems += sheet.problems
        whole.forms = list(dict.fromkeys(whole.forms + sheet.forms))
        whole.unused_columns = list(dict.fromkeys(whole.unused_columns + sheet.unused_columns))
        whole.doubts += sheet.doubts
    return whole
