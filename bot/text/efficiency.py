"""Shanten and useful tiles in words."""

from itertools import groupby

from bot.reading.hands import Assumption, Parsed
from bot.riichi.efficiency import TENPAI
from bot.riichi.notation import write_tiles
from bot.riichi.options import RuleChoice
from bot.riichi.outlook import Outlook
from bot.riichi.scoring import wait_values
from bot.riichi.tiles import Tile
from bot.text.report import Passage, Report
from bot.text.score import tiles_text
from bot.text.score_report import small_print, wait_lines
from bot.text.words import Words


def efficiency_report(
    say: Words, parsed: Parsed, found: list[Outlook], choice: RuleChoice
) -> Report:
    """`found` is the hand's outlooks, best first."""
    hand, best = parsed.hand, found[0].shanten
    passages: list[Passage] = []
    for shanten, alike in groupby(found, lambda each: each.shanten):
        if shanten == TENPAI:
            passages += (_tenpai_passage(say, each, choice) for each in alike)
        else:
            title = "" if shanten == best else say("efficiency-step-back", shanten=shanten)
            passages.append(Passage(title, [outlook_line(say, each) for each in alike]))
    notes = [say("efficiency-counted")]
    if best == TENPAI:
        winds = parsed.assumed & {Assumption.SEAT, Assumption.ROUND}
        notes += small_print(say, hand, choice, winds)
    # Only a complete hand is left waiting on the very tile that it discards.
    is_complete = found[0].is_furiten
    return Report(
        say("efficiency-shanten", shanten=best),
        [say("efficiency-complete")] if is_complete else [],
        passages,
        code=write_tiles(sorted(hand.held), hand.melds),
        notes=notes,
    )


def outlook_line(say: Words, outlook: Outlook) -> str:
    row = tiles_text(say, map(Tile, outlook.useful))
    useful = say("efficiency-useful", count=outlook.live, tiles=row)
    if outlook.discard is None:
        return say("efficiency-draw", useful=useful)
    return say("efficiency-discard", tile=outlook.discard, useful=useful)


def _tenpai_passage(say: Words, outlook: Outlook, choice: RuleChoice) -> Passage:
    hand = outlook.left
    waits = wait_values(hand, choice.rules)
    return Passage(
        outlook_line(say, outlook), wait_lines(say, hand, waits, furiten=outlook.is_furiten)
    )
