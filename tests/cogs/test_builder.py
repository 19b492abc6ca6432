"""The hand builder, used by tapping alone."""

import random

import pytest

from bot.reading.hands import read_hand
from bot.riichi.options import RuleChoice
from bot.riichi.scoring import HandError
from bot.text import Locale, Words
from cogs.common import Audience
from cogs.common.emojis import TileEmojis
from cogs.score.answer import answer
from cogs.score.builder import Builder, Panel
from cogs.score.panels import panel_reply
from tests.support.server import controls_of, id_of, name_of, text_of

SOU = "More ▸"


class Tapper:
    def __init__(self, server):
        self.server = server
        self.member = server.member("Aki")
        self.taps = 0

    async def open(self, **options):
        self.shown = await self.member.slash(self.server.channel, "score", **options)
        return self

    async def tap(self, *labels):
        for label in labels:
            message = self.shown.response.message
            self.shown = await self.member.click(message, custom_id=id_of(self.shown, label))
            self.taps += 1

    async def choose(self, label):
        """Opening a menu and picking from it are two taps."""
        ((menu, value),) = (
            (each, option.value)
            for each in controls_of(self.shown)
            for option in getattr(each, "options", ())
            if option.label == label
        )
        message = self.shown.response.message
        self.shown = await self.member.select(message, [value], custom_id=menu.custom_id)
        self.taps += 2

    @property
    def text(self):
        return text_of(self.shown)

    @property
    def buttons(self):
        return [name_of(each) for each in controls_of(self.shown) if hasattr(each, "label")]


async def test_an_ordinary_closed_hand_takes_at_most_twenty_taps(server):
    aki = await Tapper(server).open()
    assert aki.shown.ephemeral
    await aki.tap("2m", "3m", "4m", "5m", "red 5m", "5p", "6p", "7p", SOU, "2s", "3s")
    small = await aki.shown.response.attachments[0].read()
    await server.restart()
    await aki.tap("6s", "7s", "8s")
    assert await aki.shown.response.attachments[0].read() != small
    assert aki.buttons[:3] == ["1s", "4s", "Switch to tsumo"]
    await aki.tap("Switch to tsumo", "Add riichi", "4s", "Dora", "2m")
    assert aki.taps <= 20
    assert "12,000 points" in aki.text
    assert "`23405m567p23678s tsumo 4s riichi seat:S round:E indicator:2m`" in aki.text
    assert aki.shown.response.ephemeral
    await aki.tap("Post in the channel")
    assert not aki.shown.ephemeral
    assert "12,000 points" in aki.text


async def test_a_typed_hand_that_is_short_or_does_not_win_goes_on_in_the_builder(server):
    aki = await Tapper(server).open(hand="23455m567p2367s riichi")
    await aki.tap("Fix it by tapping", SOU, "8s", "4s")
    assert "`23455m567p23678s ron 4s riichi seat:S round:E`" in aki.text
    await aki.open(hand="23455m567p23678s tsumo 5s")
    await aki.tap("Fix it by tapping", "1s")
    assert "`23455m567p23678s tsumo 1s seat:S round:E`" in aki.text
    await aki.open(hand="11111m")
    assert not aki.buttons


async def test_calls_and_kans_are_marked_and_undone_in_order(server):
    aki = await Tapper(server).open()
    await aki.tap("2m", "Chi", "345p (red 5p)", "3m", "Undo", "Undo")
    assert "`2m`" in aki.text
    await aki.tap("Kan", "Closed kan", "5m", "Pon", "9p", "2m")
    assert "`22m [0555m] (999p)`" in aki.text
    assert not {"5m", "red 5m"} & {*aki.buttons}
    await aki.tap("Kan")
    assert not {"2m", "9p"} & {*aki.buttons}
    await aki.tap("1p", "3p")
    assert not {"Chi", "Pon", "Kan"} & {*aki.buttons}


async def test_thirteen_tiles_that_do_not_wait_can_be_mended(server):
    aki = await Tapper(server).open()
    await aki.tap(*(f"{number}m" for number in range(1, 10)), "1p", "1p", "4p", "9p")
    assert "No tile would complete" in aki.text
    assert aki.buttons == ["Undo"]
    await aki.choose("9p")
    await aki.tap("5p")
    await aki.choose("Chi 123m")
    assert "Add riichi" not in aki.buttons
    await aki.tap("6p")
    assert "`456789m1145p (123m) ron 6p" in aki.text


async def test_edit_opens_any_answer_in_private_and_loses_nothing(server):
    aki = await Tapper(server).open(hand="23467m234p55789s ron 8m riichi dealer 1 honba sanshoku")
    public = aki.shown
    await aki.tap("Edit")
    assert aki.shown.ephemeral
    for choice in ("Add: Ippatsu", "Riichi sticks: 2", "5s → red 5s"):
        await aki.choose(choice)
    await aki.tap("Ura dora", "Count: 1", "Edit", "Tiles", "5m")
    typed = "23467m234p05789s ron 5m riichi ippatsu seat:E round:E honba:1 sticks:2 ura:1"
    assert f"`{typed}`" in aki.text
    assert "Not sanshoku" in aki.text
    assert "ron 8m" in text_of(public)


async def test_three_players_have_kita_and_no_chi(server):
    aki = await Tapper(server).open(rules="tenhou3")
    assert not {"Chi", "2m"} & {*aki.buttons}
    await aki.tap("Kita: 0", "Kita: 1", SOU, "North", "North")
    assert "North" not in aki.buttons


@pytest.mark.parametrize("preset", ["classic", "ema", "tenhou3"])
def test_every_control_on_offer_leads_somewhere(preset):
    """Random taps, from nothing and from full hands. No screen is refused, or too big to send."""
    dice, reached = random.Random(preset), set()
    choice = RuleChoice(preset).with_option("other_reds", "sevens")
    starts = ["", "1112345678999p", "19m19p19s1234567z", "5z [1111z] [2222z] (666z) [9999s]"]
    for start in starts * 2:
        reader = Audience(Words(dice.choice([*Locale])), False, False, choice)
        hand = read_hand(start or "1p")
        state = Builder((*hand.melds, *hand.concealed) if start else ())
        for _ in range(25):
            reached.add(state.panel)
            try:
                if state.panel is Panel.ANSWER:
                    reply = answer(reader, state.query, 2**64 - 1, "", postable=True)
                else:
                    reply = panel_reply(reader, TileEmojis(None), state, "")
            except HandError as error:
                pytest.fail(f"{state.pack()}: {error}")
            assert reply.to_send()["view"]
            ahead = [
                packed
                for item in reply.controls
                if item.custom_id.startswith("build:") and not item.disabled
                for packed in [each.value for each in getattr(item, "options", ())]
                or [item.custom_id.split(":")[-1]]
            ]
            assert max(map(len, ahead)) + len("build:24:majsoul3:") <= 100
            state = Builder.unpack(dice.choice(ahead))
    assert {Panel.ANSWER, Panel.DETAILS, Panel.DORA} <= reached
