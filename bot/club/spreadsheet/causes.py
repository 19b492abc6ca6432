"""Why a sheet holds nothing that can be imported."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from bot.club.spreadsheet.columns import FEWEST_SEATS, MOST_SEATS, Cells
from bot.club.spreadsheet.grids import Line
from bot.club.spreadsheet.headings import is_summary, read_heading
from bot.errors import RefusalError

_RATINGS = re.compile(r"\b(?:ratings?|rate|elo|mmr)\b|レート|レーティング|等[級级]分|[評评]分")
_HANDS = re.compile(
    r"\b(?:han|fu|yaku|honba|deal.?in|dealt in|tsumo)\b|放[銃铳槍]|和了|本[場场]|[翻飜]|[點点]炮"
)
_PLACED = re.compile(r"1st|first|[1一][位着名]")
_PLACE = re.compile(r"1st|2nd|3rd|4th|第?[1-4一二三四][位着名]|トップ|ラス", re.IGNORECASE)
_LOWEST_RATING, _HIGHEST_RATING = 700, 3500


def cause_in_words(header: Cells, lines: Sequence[Line], nearest: RefusalError) -> RefusalError:
    """For a sheet in which no scores were found. `nearest` is what was wrong with its header."""
    text = " ".join(header.values()).casefold()
    headings = [read_heading(each) for each in header.values()]
    if nearest.reason == "import-column-twice":
        return nearest
    if _HANDS.search(text):
        return RefusalError("sheet-only-hands")
    if _RATINGS.search(text):
        return RefusalError("sheet-only-ratings")
    fields = {each.field for each in headings if each}
    if "player" in fields and "date" not in fields and any(map(is_summary, header.values())):
        return RefusalError("sheet-only-standings")
    places = [sum(bool(_PLACE.fullmatch(each)) for each in line.cells.values()) for line in lines]
    if 2 * sum(count >= FEWEST_SEATS for count in places) > len(lines):
        return RefusalError("sheet-only-places")
    is_placed = "place" in fields or _PLACED.search(text)
    if is_placed and "figure" not in fields:
        return RefusalError("sheet-only-places")
    return nearest


def cause_in_figures(lines: Sequence[Sequence[Fraction]], stacks: int) -> RefusalError | None:
    """For figures that add up to no game. `stacks` is what a table's scores should add up to."""
    lines = [[each for each in line if each] for line in lines]
    sets = Counter(tuple(sorted(line)) for line in lines)
    causes = {
        "sheet-only-places": sum(set(line) <= set(range(1, MOST_SEATS + 1)) for line in lines),
        "sheet-only-ratings": sum(
            all(_LOWEST_RATING < each < _HIGHEST_RATING for each in line) for line in lines
        ),
        "sheet-summed-scores": sum(
            sum(line) > stacks and sum(line) % stacks == 0 for line in lines
        ),
    }
    is_small = all(abs(each) < _LOWEST_RATING for line in lines for each in line)
    if is_small and len(lines) >= FEWEST_SEATS and 2 * max(sets.values()) > len(lines):
        causes["sheet-only-places"] = len(lines)  # Points for each place, whatever the scores.
    reason = next((reason for reason, count in causes.items() if 2 * count > len(lines)), None)
    return RefusalError(reason) if reason else None
