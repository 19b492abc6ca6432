"""Changing a lobby's rules with menus and checkboxes."""

from dataclasses import replace

import pytest

from bot.riichi.options import OPTIONS, options_for
from bot.riichi.rules import PRESETS
from bot.text import Locale, Words
from cogs.common.button_rows import fits
from cogs.games.lobby_rules import TOPICS, _as_answered, _fields
from tests.support.server import DISCORD_LOCALES, text_of


def as_shown(form):
    """What a form holds if nothing in it is touched."""
    fields = (label["component"] for label in form.modal["components"])
    return {
        field["custom_id"]: [each["value"] for each in field["options"] if each.get("default")]
        for field in fields
    }


async def opened(server, host, **options):
    lobby = (await host.slash(server.channel, "play new", **options)).response
    return lobby, (await host.click(lobby, custom_id="lobby-rules:1")).response


async def answer(host, panel, topic, **changes):
    form = await host.click(panel, custom_id=f"lobby-topic:1:{topic}")
    return await host.submit_modal(form, as_shown(form) | changes)


def test_every_option_is_in_one_topic_and_every_menu_has_a_choice():
    assert sorted(["length", *" ".join(TOPICS.values()).split()]) == sorted(OPTIONS)
    for rules in PRESETS.values():
        for topic in TOPICS:
            fields = [field for _, field in _fields(Words(Locale.EN), rules, topic)]
            shown = {f.custom_id: [o.value for o in f.options if o.default] for f in fields}
            assert _as_answered(rules, topic, shown) == rules
            for field in (each for each in fields if each.custom_id != "switches"):
                assert len({each.label for each in field.options}) == len(field.options) > 1
                for each in field.options:
                    options_for(rules.players)[field.custom_id].read("", each.value)


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_no_row_wraps_and_an_untouched_form_changes_nothing(server, locale):
    ann = server.member("Ann", locale=locale)
    lobby, panel = await opened(server, ann, players=3, option="start_points", value="12300")
    before = (await server.bot.games.get(1)).rules
    for topic in TOPICS:
        await answer(ann, panel, topic)
    assert (await server.bot.games.get(1)).rules == before
    for row in [*lobby.message.components, *panel.message.components]:
        assert fits([each for each in row.children if hasattr(each, "label")])


async def test_ticks_and_picks_reach_the_lobby_and_the_panel(server):
    ann = server.member("Ann")
    lobby, panel = await opened(server, ann)
    before = (await server.bot.games.get(1)).rules
    await answer(ann, panel, "yaku", switches=["identical_pairs"], local_yaku=[], min_han=["2"])
    await answer(ann, panel, "points", start_points=["35000"])
    assert (await server.bot.games.get(1)).rules == replace(
        before,
        open_tanyao=False,
        identical_pairs=True,
        local_yaku=(),
        min_han=2,
        start_points=35000,
        return_points=35000,
    )
    assert panel.ephemeral
    assert all("Open tanyao: no" in text_of(each) for each in (lobby, panel))

    await ann.select(panel, ["wrc"], custom_id="lobby-preset:1")
    assert (await server.bot.games.get(1)).rules == replace(PRESETS["wrc"], length="east")


async def test_a_form_sent_after_the_deal_is_refused(server):
    ann = server.member("Ann")
    lobby, panel = await opened(server, ann, level="easy")
    form = await ann.click(panel, custom_id="lobby-topic:1:yaku")
    await ann.click(lobby, custom_id="lobby-fill:1")
    refusal = await ann.submit_modal(form, as_shown(form) | {"min_han": ["2"]})
    assert text_of(refusal) == Words(Locale.EN)("play-already-begun")
