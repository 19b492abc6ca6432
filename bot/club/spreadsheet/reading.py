"""Reading a club's file: every worksheet that holds games, and each game once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import cast

from bot.club.spreadsheet.answers import Answers
from bot.club.spreadsheet.contents import FileContents, Question, RulesAt
from bot.club.spreadsheet.games import Worksheet, read_worksheet
from bot.club.spreadsheet.grids import MOST_GAMES, Grid, read_grids, too_big
from bot.club.spreadsheet.headings import names_standings
from bot.club.spreadsheet.layouts import Transcript, transcribe
from bot.club.spreadsheet.left_out import left_out_file
from bot.errors import RefusalError
from bot.reading.dates import day_of

_TOP_LINES = 3


def read_games(content: bytes, rules_at: RulesAt, now: float, answers: Answers) -> FileContents:
    grids = [grid for grid in read_grids(content) if grid.lines]
    if not grids:
        raise RefusalError("import-no-header")
    rules_at = cache(rules_at)
    read: dict[int, Worksheet] = {}
    transcripts: list[Transcript] = []
    for index, grid in enumerate(grids):
        transcripts.append(transcript := transcribe(grid, answers.roles))
        if sum(len(each.games) for each in transcripts) > 2 * MOST_GAMES:
            raise too_big()
        name = grid.name * (len(grids) > 1)
        read[index] = read_worksheet(transcript, name, rules_at, now, answers)
    sound = {at: each for at, each in read.items() if not each.contents.refusal}
    if sound:
        guessed = {at for at in sound if transcripts[at].is_guess}
        kept = _worksheets_of_games(sound, guessed, [grid.name for grid in grids])
        contents = _merged([read[at].contents for at in kept])
        contents.question = _first_question([read[at] for at in kept])
        contents.left_out = left_out_file([read[at].left_out for at in kept])
    else:
        kept = [max(read, key=lambda at: (len(transcripts[at].games), len(grids[at].lines)))]
        contents = FileContents(refusal=read[kept[0]].contents.refusal)
    if len(contents.games) + len(contents.problems) > MOST_GAMES:
        raise too_big()
    if contents.question:
        contents = FileContents(question=contents.question)
    columns = {each.key: each for at in reversed(kept) for each in read[at].contents.columns}
    contents.columns = sorted(columns.values(), key=lambda each: (len(each.label), each.label))
    contents.unused_columns = [
        each.heading or each.label
        for each in contents.columns
        if each.role == "unused" and (each.heading or each.has_numbers)
    ]
    contents.unused_worksheets = [grid.name for at, grid in enumerate(grids) if at not in kept]
    contents.fingerprint = _fingerprint(grids, transcripts, answers)
    return contents


def _fingerprint(grids: Sequence[Grid], transcripts: Sequence[Transcript], answers: Answers) -> str:
    """From the first game, since sheets of quite different meanings may have one header."""
    unaided = (transcribe(grid, {}) for grid in grids) if answers.roles else transcripts
    first = next((each.games[0] for each in unaided if each.games), None)
    if first is None:
        return sha256(repr(grids[0].lines[:_TOP_LINES]).encode()).hexdigest()
    seats = [(seat.name, seat.figures) for seat in first.seats if not seat.is_zero]
    return sha256(repr((first.fields["date"], seats)).encode()).hexdigest()


def _first_question(worksheets: Sequence[Worksheet]) -> Question | None:
    """One answer does for every worksheet that is plainly of the same kind."""
    asked = [(each.contents.question, each.meanings) for each in worksheets]
    kinds: dict[object, list[Question]] = {}
    for question, meanings in asked:
        if question and meanings:
            kinds.setdefault(meanings.kind, []).append(question)
    alike = next(iter(kinds.values()), None)
    if alike is None:
        return None
    fullest = max(alike, key=lambda each: len(each.choices))
    return Question(tuple(name for each in alike for name in each.worksheets), fullest.choices)


def _worksheets_of_games(
    worksheets: Mapping[int, Worksheet], guessed: set[int], names: Sequence[str]
) -> list[int]:
    """Leave out those that only work something out from the others, such as standings."""
    read = {at: each.contents for at, each in worksheets.items()}
    sound = [at for at, each in read.items() if each.games and not names_standings(names[at])]
    if not sound:
        return [at for at, each in read.items() if each.games] or list(read)
    scored = [at for at in sound if read[at].forms[0][1].kind == "scores"]
    days = {game.when for at in scored for game in read[at].games}

    def is_derived(at: int) -> bool:
        sheet, own = read[at], worksheets[at].meanings
        if at in scored:
            return False
        if at in guessed and (names_standings(names[at]) or not _has_games(sheet)):
            return True
        others = (worksheets[other].meanings for other in sound if other != at)
        if own and any(other and own.sums_up(other) for other in others):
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
            scored = zip(
                game.people, (seat.score or seat.points for seat in game.seats), strict=True
            )
            key = game.when and day_of(game.when), frozenset(scored)
            here[key] += 1
            if here[key] > seen[key]:
                whole.games.append(game)
            else:
                whole.doubts["import-doubt-copies"] += 1
        seen |= here
        whole.problems += sheet.problems
        whole.forms = list(dict.fromkeys(whole.forms + sheet.forms))
        whole.short += sheet.short
        whole.undated += sheet.undated
        whole.doubts += sheet.doubts
    return whole
