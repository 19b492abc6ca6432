"""People who tap whatever the bot offers them, and like best what nobody has tried."""

import random
import re
from collections import Counter
from contextlib import contextmanager, suppress
from typing import NamedTuple
from unittest.mock import patch

from discord import ComponentType
from discord.app_commands import Command, ContextMenu
from simcord import actors
from simcord.components import walk_components
from simcord.enums import InteractionType
from simcord.results import ResponseMessage

from cogs.common import errors
from tests.support.club import SCORES

MOST_TRIES = 12
HANDS = "234m456p79s11s345s ron 8s riichi\n234m99p55s (777z) (222s) ron 9p seat:E\n"


def handlers_of(bot):
    """Every command, autocomplete, context menu, button, menu and form."""
    commands = [each for each in bot.tree.walk_commands() if isinstance(each, Command)]
    menus = [each for each in bot.tree._get_all_commands() if isinstance(each, ContextMenu)]
    return {
        *(f"/{each.qualified_name}" for each in commands),
        *(f"/{command} {option}" for command, option in autocompletes_of(bot)),
        *(f"/{each.name}" for each in menus),
        *(f"{prefix}:" for prefix in bot.router.prefixes),
    }


def autocompletes_of(bot):
    for command in bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.autocomplete:
                yield command.qualified_name, option.display_name


def _handler(kind, data):
    if kind in (InteractionType.MESSAGE_COMPONENT, InteractionType.MODAL_SUBMIT):
        return f"{data['custom_id'].partition(':')[0]}:"
    words = [data["name"]]
    for option in data.get("options") or ():
        if option.get("focused") or "value" not in option:
            words.append(_handler(kind, option)[1:])
    return f"/{' '.join(words)}"


class Offer(NamedTuple):
    message: object
    control: dict

    @property
    def handler(self):
        return _handler(InteractionType.MESSAGE_COMPONENT, self.control)

    @property
    def kind(self):
        return re.sub(r"\d+", "", self.control["custom_id"])


class Crawler:
    def __init__(self, server, stopwatch, seed):
        self.server, self.stopwatch, self.rng = server, stopwatch, random.Random(seed)
        self.used, self.offered, self.reached = Counter(), set(), set()
        """A handler is reached once it has done its work, which a refusal is not."""
        self.refusals = {}
        self.people, self.role = [], server.guild.create_role("players", mentionable=True)
        self._kinds, self._screens, self._owners = Counter(), {}, {}

    @contextmanager
    def watching(self):
        """Sees what the drivers in `tests/support` do, too."""
        discord, dispatch = self.server.discord, actors._dispatch_actor_interaction
        env, as_refusal = self.server.env, errors._as_refusal
        settle = env._settle_internal

        async def use(actor, kind, channel, data, **details):
            handler = self.stopwatch.doing = _handler(kind, data)
            self.used[handler] += 1
            self.refusals.pop(handler, None)
            result = await dispatch(actor, kind, channel, data, **details)
            if handler not in self.refusals:
                self.reached.add(handler)
            for shown in filter(None, (result.response, *result.followups)):
                self._owners[shown.id] = actor
            return result

        def refuse(error):
            self.refusals[self.stopwatch.doing] = error
            return as_refusal(error)

        async def settle_at_length(*arguments, **options):
            """With a longer time-out, simcord would wait for the bot's timers in earnest."""
            while True:
                with suppress(TimeoutError):
                    return await settle(*arguments, **options)

        def showing(change):
            def show(*arguments, **options):
                message = change(*arguments, **options)
                self._screens.pop(message.id, None)
                self._screens[message.id] = message
                return message

            return show

        with (
            patch.object(actors, "_dispatch_actor_interaction", use),
            patch("simcord._modal._dispatch_actor_interaction", use),
            patch.object(errors, "_as_refusal", refuse),
            patch.object(env, "_settle_internal", settle_at_length),
            patch.object(discord, "commit_message", showing(discord.commit_message)),
            patch.object(discord, "edit_message", showing(discord.edit_message)),
        ):
            yield

    def look_away(self):
        self._screens.clear()
        self.offered.clear()

    def offers(self, prefix=""):
        """What was sent or changed since `look_away`, the newest message first."""
        stored = self.server.discord.messages
        return [
            Offer(message, control)
            for message in reversed(self._screens.values())
            if message.id in stored[message.channel_id] and self._who_sees(message)
            for control in walk_components(message.components)
            if control.get("custom_id", "").startswith(prefix)
            and control.get("custom_id")
            and not control.get("disabled")
        ]

    async def follow(self, *prefixes, by=None):
        """Use each of these that is on offer when its turn comes."""
        for prefix in prefixes:
            if offers := self.offers(prefix):
                newest = [offer for offer in offers if offer.message is offers[0].message]
                await self._use(self.rng.choice(newest), by or self.people[0])

    async def wander(self, taps):
        """Nobody erases their data, or the rest of the tour would find little."""
        for _ in range(taps):
            offers = [offer for offer in self.offers() if offer.handler != "privacy-erase:"]
            self.offered |= {offer.handler for offer in offers}
            if not offers:
                return
            offer = min(offers, key=self._staleness)
            self._kinds[offer.kind] += 1
            await self._use(offer)

    def _staleness(self, offer):
        is_new = offer.handler not in self.reached and self.used[offer.handler] < MOST_TRIES
        return not is_new, (1 + self._kinds[offer.kind]) * self.rng.random()

    def _who_sees(self, message):
        if message.is_ephemeral:
            return [self._owners[message.id]] if message.id in self._owners else []
        readers = self.server.discord.get_channel(message.channel_id).recipient_ids
        return [each.user for each in self.people if each.id in readers] if readers else self.people

    async def _use(self, offer, by=None):
        readers = self._who_sees(offer.message)
        is_private = offer.message.is_ephemeral or readers is not self.people
        person = by if by and not is_private else self.rng.choice(readers)
        message, control = ResponseMessage(self.server.env, offer.message), offer.control
        if control["type"] == ComponentType.button.value:
            result = await person.click(message, custom_id=control["custom_id"])
        else:
            result = await person.select(
                message, self._pick(control), custom_id=control["custom_id"]
            )
        await self.fill_in(person, result)

    async def fill_in(self, person, result):
        if result.modal:
            boxes = [each["component"] for each in result.modal["components"]]
            values = {box["custom_id"]: self._answer(result.modal, box) for box in boxes}
            await person.submit_modal(result, values)

    def _pick(self, menu):
        among = {
            ComponentType.user_select.value: self.people,
            ComponentType.role_select.value: [self.role],
        }.get(menu["type"]) or [option["value"] for option in menu["options"]]
        count = self.rng.randint(menu.get("min_values") or 1, menu.get("max_values") or 1)
        return self.rng.sample(among, min(count, len(among)))

    def _answer(self, form, box):
        if box["type"] == ComponentType.user_select.value:
            return []
        if box["type"] != ComponentType.text_input.value:
            return self._pick(box)
        match form["custom_id"].partition(":")[0], box["custom_id"]:
            case "event-scores", seat:
                return str(SCORES[int(seat)]) if box.get("required") else ""
            case "record-scores", _:
                return " ".join(map(str, SCORES))
            case "table-named", _:
                return f"Gest {self.rng.randrange(1000)}"
            case _, "hands":
                return HANDS * self.rng.choice((1, 7, box["max_length"] // len(HANDS)))
            case _, "options":
                return box.get("value", "")
        return f"{self.rng.choice(('Guest', 'Gest'))} {self.rng.randrange(30)}"
