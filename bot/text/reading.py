"""What a line was taken to mean, in plain words."""

from collections.abc import Collection, Iterator

from bot.reading.hands import Assumption, Parsed, UnclearError
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.notation import write_hand, write_nagashi
from bot.riichi.tiles import Tile, dora_of
from bot.text.markup import escape, shorten
from bot.text.missing import name_in_sentence
from bot.text.score import tiles_text
from bot.text.words import Words

DOUBT = "❓"
_MOST_WORDS = 8
_LONGEST_WORD = 24


def notation(parsed: Parsed) -> str:
    """A line that is read as this for certain."""
    if parsed.nagashi:
        return write_nagashi(parsed.hand)
    return write_hand(parsed.hand) + " pao" * parsed.pao


def reading_lines(say: Words, parsed: Parsed, players: int) -> list[str]:
    """What was said, and then what was assumed."""
    said = _sentence(list(_parts(say, parsed, players)))
    return [said, *assumed_lines(say, parsed.hand, parsed.assumed)]


def assumed_lines(say: Words, hand: Hand, assumed: Collection[Assumption]) -> list[str]:
    items = [*_table(say, hand, assumed)]
    return [say("score-assumed", items=items)] if items else []


def difference(say: Words, other: Parsed, best: Parsed, players: int) -> str:
    """What sets another reading of a line apart from the best one."""
    theirs, ours = (
        [*_parts(say, each._replace(assumed=frozenset()), players)] for each in (other, best)
    )
    if not best.hand.in_riichi:
        ours, theirs = (
            [part for part in parts if part != say("reading-no-riichi")] for parts in (ours, theirs)
        )
    added = [part for part in theirs if part not in ours]
    lost = [say("reading-without", name=part) for part in ours if part not in theirs]
    return " · ".join(added or lost) or notation(other)


def doubt_line(say: Words, error: UnclearError) -> str:
    """In Markdown: the words that were not understood, or else the question that the line left."""
    if not error.words:
        return f"{DOUBT} {say.refusal(error, markdown=True)}"
    words = [
        say("reading-word", word=escape(shorten(word, _LONGEST_WORD)))
        for word in error.words[:_MOST_WORDS]
    ]
    words += ["…"] * (len(error.words) > _MOST_WORDS)
    return f"{DOUBT} {say('reading-not-understood', words=words)}"


def meld_name(say: Words, meld: Meld) -> str:
    call = MeldType.OPEN_KAN if meld.type is MeldType.ADDED_KAN else meld.type
    return f"{say(f'builder-{call}')} {tiles_text(say, meld.tiles)}"


def _sentence(parts: list[str]) -> str:
    text = " · ".join(parts)
    return text[:1].upper() + text[1:]


def _table(say: Words, hand: Hand, wanted: Collection[Assumption]) -> Iterator[str]:
    """Those of the things that can be assumed."""
    how, tile = Assumption.RON in wanted, Assumption.WINNING_TILE in wanted
    if hand.winning and (how or tile):
        message = "reading-win" if how and tile else "reading-how" if how else "reading-tile"
        yield say(message, tsumo=hand.tsumo, tile=hand.winning)
    if Assumption.SEAT in wanted:
        yield say("score-seat", wind=hand.seat, dealer=hand.is_dealer)
    if Assumption.ROUND in wanted:
        yield say("score-round", wind=hand.round)


def _parts(say: Words, parsed: Parsed, players: int) -> Iterator[str]:
    hand = parsed.hand
    if parsed.nagashi:
        yield say("rule-nagashi")
    elif not hand.winning:
        yield say("reading-waiting")
    yield from _table(say, hand, set(Assumption) - parsed.assumed)
    if not parsed.nagashi:
        yield from _hand_parts(say, hand, players)
    for name, count in (("kita", hand.kita), ("honba", hand.honba), ("sticks", hand.sticks)):
        if count:
            yield say(f"reading-{name}", count=count)
    if parsed.pao:
        yield say("reading-pao")


def _hand_parts(say: Words, hand: Hand, players: int) -> Iterator[str]:
    if hand.is_closed and not hand.in_riichi:
        yield say("reading-no-riichi")
    yield from (name_in_sentence(say, each) for each in Condition if each in hand.conditions)
    bonuses = []
    for name, row, count in (
        ("dora", hand.indicators, hand.extra_dora),
        ("ura", hand.ura_indicators, hand.extra_ura),
    ):
        if row:
            tiles = [Tile(dora_of(each.kind, players)) for each in row]
            bonuses.append(say(f"reading-{name}", tiles=tiles))
        if count:
            bonuses.append(say(f"reading-{name}-count", count=count))
    bonuses += (say.tile(each) for each in hand.tiles if each.red)
    yield from bonuses or [say("reading-no-dora")]
    calls = [meld_name(say, meld).lower() for meld in hand.melds]
    yield say.join(calls) or say("reading-no-calls")
