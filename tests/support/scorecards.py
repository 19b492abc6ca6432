"""Keeping a real table's score: by the service's taps, and by the buttons in simcord."""

import math
from itertools import product

from simcord.results import ResponseMessage

from bot.scorecards.drafts import Tap
from tests.support.club import press
from tests.support.server import controls_of, id_of, name_of, text_of

_LIMITS = {5: 2000, 6: 3000, 8: 4000, 11: 6000}
_VALUES = {
    **{
        (Tap.VALUE, han, fu): fu * 2 ** (han + 2)
        for han, fu in product((4, 3, 2, 1), (30, 40, 20, 25, *range(50, 111, 10)))
        if fu * 2 ** (han + 2) < 2000 and (han > 1 or fu > 25)
    },
    **{(Tap.VALUE, han, 30): base for han, base in _LIMITS.items()},
    **{(Tap.YAKUMAN, multiple): 8000 * multiple for multiple in range(1, 5)},
}


def _worth(base, players, *, dealer, tsumo):
    if not tsumo:
        shares = [6 if dealer else 4]
    else:
        shares = [2] * (players - 1) if dealer else [2, *[1] * (players - 2)]
    return sum(math.ceil(base * share / 100) * 100 for share in shares)


def _value(win, start, *, is_first):
    """As its winner would announce it, worked back from what the log says was paid."""
    deltas, winner = win["deltas"], win["actor"]
    honba = start["honba"] * 100 * (len(deltas) - 1) * is_first
    how = {"dealer": winner == start["oya"], "tsumo": winner == win["target"]}
    return next(
        tap
        for tap, base in _VALUES.items()
        if _worth(base, len(deltas), **how) == deltas[winner] - sum(deltas) - honba
        and (tap[2:] != (20,) or how["tsumo"])
        and (tap[1:] != (2, 25) or not how["tsumo"])
    )


def _taps(start, riichi, ends):
    first = ends[0]
    gainers = [seat for seat, delta in enumerate(first["deltas"]) if delta > 0]
    if first["type"] == "hora":
        winners = [(Tap.SEAT, win["actor"]) for win in ends]
        values = [
            _value(win, start, is_first=win is first)
            for win in sorted(ends, key=lambda win: win["actor"])
        ]
        source = Tap.SEAT, first["target"]
        if ends[1:]:
            taps = [(Tap.MORE,), (Tap.SEVERAL,), *winners, (Tap.NEXT,), source, *values]
        elif first["actor"] == first["target"]:
            taps = [(Tap.TSUMO,), *winners, *values]
        else:
            taps = [(Tap.RON,), *winners, source, *values]
        for win in ends:
            payers = [
                s for s, delta in enumerate(win["deltas"]) if delta < 0 and s != win["target"]
            ]
            if len(payers) == 1:
                taps += [(Tap.PAO,), (Tap.LIABLE, win["actor"], payers[0], 0)]
        return taps
    if first["reason"] == "exhaustive":
        tenpai = gainers or (range(len(start["scores"])) if riichi or first["stays"] else ())
        return [(Tap.DRAW,), *((Tap.SEAT, seat) for seat in tenpai if seat not in riichi)]
    if first["reason"] == "nagashi":
        dealer = [(Tap.SEAT, start["oya"])] if first["stays"] and start["oya"] not in riichi else []
        owed = [(Tap.SEAT, seat) for seat in gainers]
        return [(Tap.MORE,), (Tap.NAGASHI,), *owed, (Tap.NEXT,), *dealer]
    return [(Tap.MORE,), (Tap.ABORT,)]


def hands_of(game):
    """Each hand of a reference game: its start, who was in riichi, and the taps before Confirm."""
    hands = []
    for event in game["events"]:
        if event["type"] == "start_kyoku":
            hands.append((event, [], []))
        elif event["type"] == "reach_accepted":
            hands[-1][1].append(event["actor"])
        elif event["type"] in ("hora", "ryukyoku"):
            hands[-1][2].append(event)
    for (start, riichi, ends), after in zip(hands, [*hands[1:], None], strict=True):
        stays = bool(after) and after[0]["oya"] == start["oya"]
        yield start, riichi, _taps(start, riichi, [end | {"stays": stays} for end in ends])


class Sheet:
    """A card in the simulated server. `by` taps, unless someone else is named."""

    def __init__(self, server, opened, by):
        self.server, self.by = server, by
        self.id = int(controls_of(opened, "table-")[0].custom_id.split(":")[1])
        self.message_id = opened.response.message.id

    @property
    def card(self):
        stored = self.server.discord.messages[self.server.channel.id][self.message_id]
        return ResponseMessage(self.server.env, stored)

    @property
    def text(self):
        return text_of(self.card)

    async def tap(self, *labels, by=None, on=None):
        """The first on the card, or else `on` a pad, and the rest on the screens that follow."""
        shown = on or self.card
        for label in labels:
            shown = await press(by or self.by, shown, label)
        return shown

    async def choose(self, pad, value):
        (menu,) = (
            each
            for each in controls_of(pad)
            if value in (option.value for option in getattr(each, "options", ()))
        )
        return await self.by.select(pad.response, [value], custom_id=menu.custom_id)

    async def follow(self, taps):
        """As `hands_of` gives them. A value that has no button is reached through Other."""
        (first,), *rest = taps
        shown = await self.tap(first.capitalize())
        for tap, *numbers in [*rest, (Tap.CONFIRM,)]:
            spelt = ".".join(map(str, numbers))
            if tap is Tap.LIABLE:
                shown = await self.choose(shown, spelt)
                continue
            if not self._labels(shown, f":{tap}:{spelt}"):
                shown = await self.tap("Other", on=shown)
                if tap is Tap.VALUE:
                    shown = await self.tap(str(numbers[0]), on=shown)
                    if numbers[0] > 4:
                        continue
            shown = await self.tap(*self._labels(shown, f":{tap}:{spelt}"), on=shown)

    def _labels(self, shown, ending):
        return [name_of(each) for each in controls_of(shown) if each.custom_id.endswith(ending)]

    async def together(self, *taps):
        """Each is a person, a message and a label."""
        async with self.server.simultaneously():
            return [
                await person.click(getattr(shown, "response", shown), custom_id=id_of(shown, label))
                for person, shown, label in taps
            ]
