"""Dora, ura dora and red fives, which a line may give as tiles, as indicators or as counts."""

from collections import Counter
from dataclasses import replace

from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Row
from bot.reading.hands.vocabulary import BONUS_KEYS, Key
from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import ImpossibleError
from bot.riichi.tiles import NORTH, Tile, dora_of, indicator_of, spell


def with_bonuses(
    hand: Hand,
    sentence: Sentence,
    rules: Rules,
    counts: dict[Key, tuple[int, str]],
    reds: list[Tile],
) -> Hand:
    """`counts` are those that were given, each with its words, and `reds` the tiles called red."""
    for key in BONUS_KEYS:
        if bare := [each for each in sentence.each(key) if not each.groups]:
            if key in counts and key is not Key.RED:
                sentence.misplaced(bare[0])
            marked = sum(each.red for each in hand.tiles) if key is Key.RED else 0
            counts.setdefault(key, (max(len(bare), marked), bare[0].text))
    held = Counter([each.kind for each in hand.tiles] + [NORTH] * hand.kita)
    rows, extra = [], []
    for key, shown_by in ((Key.DORA, Key.INDICATOR), (Key.URA, Key.URA_INDICATOR)):
        rows.append(_indicators(sentence, key, shown_by, rules.players))
        for word in sentence.each(key):
            if word.number not in (None, sum(held[each.kind] for each in word.tiles)):
                sentence.doubt("notation-no-suit", digits=str(word.number))
        count, said = counts.get(key, (0, ""))
        if count and rows[-1]:
            shown = sum(held[dora_of(each.kind, rules.players)] for each in rows[-1])
            sentence.doubt("notation-dora-twice", part=said)
            count = sentence.pick("notation-dora-twice", said, max(count - shown, 0), count)
        extra.append(count)
    hand = replace(
        hand, indicators=rows[0], ura_indicators=rows[1], extra_dora=extra[0], extra_ura=extra[1]
    )
    for red in reds:
        hand = hand if red in hand.tiles else _with_red(hand, red)
    return _with_reds(hand, counts[Key.RED][0], sentence, rules) if Key.RED in counts else hand


def _with_reds(hand: Hand, wanted: int, sentence: Sentence, rules: Rules) -> Hand:
    marked = sum(each.red for each in hand.tiles)
    spare = Counter(each for each in rules.tile_set if each.red) - Counter(hand.in_sight)
    for red in spare.elements():
        if marked < wanted and Tile(red.kind) in hand.tiles:
            hand, marked = _with_red(hand, red), marked + 1
    if marked != wanted:
        sentence.clashes.append(
            ImpossibleError("notation-red-count", count=wanted, possible=marked)
        )
    return hand


def _indicators(sentence: Sentence, key: Key, shown_by: Key, players: int) -> Row:
    """A dora that is given with its own indicator counts once."""
    shown = [each for word in sentence.each(shown_by) for each in word.tiles]
    named = [each for word in sentence.each(key) for each in word.tiles]
    # After `indicator 4z`, the tile of `ura 6p` may be an indicator too.
    is_unsaid = named and not shown and sentence.has(Key.INDICATOR) and not sentence.has(Key.DORA)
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

    def swapped(row: Row) -> Row:
        place = row.index(plain)
        return tuple(sorted((*row[:place], red, *row[place + 1 :])))

    if plain in hand.concealed:
        return replace(hand, concealed=swapped(hand.concealed))
    for place, meld in enumerate(hand.melds):
        if plain in meld.tiles:
            changed = replace(meld, tiles=swapped(meld.tiles))
            return replace(hand, melds=(*hand.melds[:place], changed, *hand.melds[place + 1 :]))
    return replace(hand, winning=red) if hand.winning == plain else hand
