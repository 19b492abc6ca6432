"""Dora, ura dora and red fives, which a line may give as tiles, as indicators or as counts."""

from collections import Counter
from dataclasses import replace

from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Row
from bot.reading.hands.vocabulary import Key, Meaning
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.tiles import NORTH, Tile, dora_of, indicator_of, spell


def with_dora(hand: Hand, sentence: Sentence, players: int, counts: dict[Meaning, int]) -> Hand:
    held = Counter([each.kind for each in hand.tiles] + [NORTH] * hand.kita)

    def read(key: Key, shown_by: Key) -> tuple[Row, int]:
        row, count = _indicators(sentence, key, shown_by, players), counts.get(key, 0)
        for word in sentence.each(key):
            if word.number not in (None, sum(held[each.kind] for each in word.tiles)):
                sentence.doubt("notation-no-suit", digits=str(word.number))
        if count and row:
            part = f"{key.value}:{count}"
            shown = sum(held[dora_of(each.kind, players)] for each in row)
            sentence.doubt("notation-dora-twice", part=part)
            count = sentence.pick("notation-dora-twice", part, max(count - shown, 0), count)
        return row, count

    (top, dora), (under, ura) = read(Key.DORA, Key.INDICATOR), read(Key.URA, Key.URA_INDICATOR)
    if not (top or dora or under or ura):
        return hand
    return replace(hand, indicators=top, ura_indicators=under, extra_dora=dora, extra_ura=ura)


def with_reds(hand: Hand, named: list[Tile], wanted: int, rules: Rules) -> Hand:
    """With the tiles that were called red, and then any others, up to the count that is wanted."""
    for red in named:
        hand = hand if red in hand.tiles else _with_red(hand, red)
    if not wanted:
        return hand
    in_set = Counter(each for each in rules.tile_set if each.red)
    for red in (in_set - Counter(hand.in_sight)).elements():
        hand = _with_red(hand, red) if sum(each.red for each in hand.tiles) < wanted else hand
    return hand


def _indicators(sentence: Sentence, key: Key, shown_by: Key, players: int) -> Row:
    """A dora that is given with its own indicator counts once."""
    shown = [each for word in sentence.each(shown_by) for each in word.tiles]
    named = [each for word in sentence.each(key) for each in word.tiles]
    if not named:
        return tuple(shown)
    # After `indicator 4z`, the tile of `ura 6p` may be an indicator too.
    is_unsaid = not shown and sentence.has(Key.INDICATOR) and not sentence.has(Key.DORA)
    if is_unsaid and sentence.pick("notation-dora-or-indicator", spell(named), True, False):
        return tuple(named)
    implied = Counter(indicator_of(each.kind, players) for each in named)
    beyond = implied - Counter(each.kind for each in shown)
    if beyond and (shown or max(beyond.values()) > 1):
        sentence.doubt("notation-dora-or-indicator", part=spell(named))
    return (*shown, *map(Tile, beyond))


def _with_red(hand: Hand, red: Tile) -> Hand:
    """With one plain tile of that kind made red."""
    plain = Tile(red.kind)
    rows = [[*hand.concealed], *([*each.tiles] for each in hand.melds)]
    if not (row := next((each for each in rows if plain in each), None)):
        return replace(hand, winning=red) if hand.winning == plain else hand
    row[row.index(plain)] = red
    concealed, *called = (tuple(sorted(each)) for each in rows)
    melds = tuple(replace(meld, tiles=each) for meld, each in zip(hand.melds, called, strict=True))
    return replace(hand, concealed=concealed, melds=melds)
