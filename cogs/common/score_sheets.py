"""How players, points, dates and score sheets are laid out in a message."""

from collections.abc import Mapping, Sequence

from bot.club.careers import table_size
from bot.club.entries import chombo_cost
from bot.club.model import Player, Season, name_key
from bot.club.names import Directory
from bot.club.score_sheet import BigHand, Placing, ScoreSheet
from bot.riichi.rules import Rules
from bot.riichi.tiles import Wind
from bot.text import Words, escape
from bot.text.game.endings import tenths
from bot.text.game.rows import dotted
from bot.text.markup import without_directions
from bot.text.rules import value_name
from bot.text.score import yaku_name

PlayersById = Mapping[int, Player]

_YAKU_SHOWN = 3


def name_of(say: Words, player: Player | None) -> str:
    if player is None:
        return say("club-computer")
    if player.name:
        return escape(player.name)
    return say("club-anonymous") if player.erased else f"<@{player.user_id}>"


def told_apart(names: Sequence[str], marks: Sequence[str] = ()) -> list[str]:
    """Each name that repeats an earlier one gets its mark, or else a number."""
    taken: dict[str, int] = {}
    shown = []
    for index, name in enumerate(names):
        key = name_key(without_directions(name))
        label = f"{name} ({marks[index]})" if key in taken and marks and marks[index] else name
        while (own := name_key(without_directions(label))) in taken:
            taken[key] += 1
            label = f"{name} ({taken[key]})"
        taken[own] = 1
        shown.append(label)
    return shown


def distinct_names(say: Words, directory: Directory) -> dict[int, str]:
    """A name for each of a server's players, unescaped, of which no two look the same."""
    players = sorted(directory.owners, key=lambda player: player.user_id is None)
    names = [
        each.name or (say("club-anonymous") if each.erased else f"<@{each.user_id}>")
        for each in players
    ]
    marks = [say("club-guest") if each.name and not each.user_id else "" for each in players]
    return dict(zip((each.id for each in players), told_apart(names, marks), strict=True))


def label_of(say: Words, player: Player, names: Mapping[int, str]) -> str:
    """As `name_of`, from `distinct_names`."""
    has_label = player.id in names and (player.name or player.erased)
    return escape(names[player.id]) if has_label else name_of(say, player)


def season_name(say: Words, season: Season | None) -> str:
    return escape(season.name) if season and season.name else say("season-all-time")


def missed_line(say: Words, season: Season) -> str:
    return f"-# {say('season-missed', name=season_name(say, season))}"


def local_date(moment: float) -> str:
    """Discord shows this in each reader's own time zone and format."""
    return f"<t:{int(moment)}:d>"


def date_played(sheet: ScoreSheet) -> str:
    return sheet.day or local_date(sheet.played_at)


def big_hand(say: Words, hand: BigHand) -> str:
    return dotted(f"{hand.points:,}", say.join(yaku_name(say, y) for y in hand.yaku[:_YAKU_SHOWN]))


def terms_line(say: Words, rules: Rules) -> str:
    uma = value_name(say, "uma", rules.uma).replace(" / ", "/")
    return say("club-terms", start=rules.start_points, back=rules.return_points, uma=uma)


def by_place(sheet: ScoreSheet) -> list[tuple[Wind, Placing]]:
    return sorted(zip(Wind, sheet.seats, strict=False), key=lambda each: each[1].place)


def sheet_lines(
    say: Words, sheet: ScoreSheet, players: PlayersById, *, points: bool = True
) -> list[str]:
    note = [f"> {escape(sheet.note)}"] if sheet.note else []
    if sheet.is_adjustment:
        three = say("club-three") if table_size(sheet) == 3 else ""
        about = dotted(date_played(sheet), say("results-adjustment"), three)
        name = name_of(say, players[sheet.players[0]])
        return [dotted(name, f"**{tenths(sheet.seats[0].points)}**"), *note, f"-# {about}"]
    lines = []
    for wind, seat in by_place(sheet):
        name = name_of(say, players[seat.player] if seat.player else None)
        who = say("club-seat", place=say(f"club-place-{seat.place}"), name=name, wind=wind)
        notes = [f"**{tenths(seat.points)}**"]
        if seat.chombos:
            notes.append(say("club-chombos", count=seat.chombos))
        if seat.adjustment:
            notes.append(say("club-adjusted", points=tenths(seat.adjustment)))
        if seat.forfeited:
            notes.append(say("club-forfeited"))
        score = f"{seat.score:,}" if sheet.has_scores else ""
        lines.append(dotted(who, score, *(notes if points else ())))
    sticks = say("club-sticks", count=sheet.sticks) if sheet.sticks else ""
    terms = terms_line(say, sheet.terms) if points and sheet.has_scores else ""
    lines += [*note, f"-# {dotted(date_played(sheet), terms, sticks)}"]
    if any(seat.chombos for seat in sheet.seats) and not chombo_cost(sheet.terms):
        lines.append(f"-# {say('club-chombo-paid')}")
    return lines
