"""The real bot, logged in to a Discord that accepts every call and remembers none.

Events enter where discord.py has just decoded them from the gateway, and calls end where it would
hand them to aiohttp. No socket is opened, so the process holds the bot and next to nothing else.
"""

import asyncio
import json
import math
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from unittest.mock import patch

from multidict import CIMultiDict

from bot.app import create_bot
from bot.config import Config

CHANNELS_PER_SERVER = 20
HEADERS = CIMultiDict(
    {
        "Content-Type": "application/json",
        "X-RateLimit-Limit": "50",
        "X-RateLimit-Remaining": "49",
        "X-RateLimit-Reset-After": "1",
    }
)

snowflakes = count(10**18)


def _user(user_id):
    return {"id": user_id, "username": "someone", "discriminator": "0", "avatar": None}


def _message(message_id):
    return {"id": message_id, "type": 0, "content": "", "author": _user(1)}


def _click(tap):
    interaction_id = next(snowflakes)
    return {
        "id": interaction_id,
        "application_id": 1,
        "type": 3,
        "version": 1,
        "token": str(interaction_id),
        "attachment_size_limit": 10 * 2**20,
        "locale": tap.locale,
        "user": _user(tap.user_id),
        "channel": {"id": tap.channel_id, "type": 1},
        "message": _message(tap.message_id),
        "data": {"custom_id": tap.custom_id, "component_type": 2},
    }


def _server(guild_id):
    ids = range(guild_id * CHANNELS_PER_SERVER, (guild_id + 1) * CHANNELS_PER_SERVER)
    channels = [{"id": each, "type": 0, "name": "table", "position": 0} for each in ids]
    return {"id": guild_id, "name": "club", "channels": channels}


_APPLICATION = {
    "id": 1,
    "name": "Tenbou",
    "description": "",
    "icon": None,
    "verify_key": "",
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": _user(2),
}


class _Response:
    status = 200
    headers = HEADERS

    def __init__(self, body):
        self._body = body

    async def text(self, encoding):
        return json.dumps(self._body)


class Sink:
    """Stands where discord.py expects its `aiohttp.ClientSession`."""

    def __init__(self, database):
        self.bot = create_bot(Config(database=database, calls_per_second=math.inf))
        self.calls = Counter()
        """By the first part of the path."""
        self._answered_at = {}

    @asynccontextmanager
    async def running(self, servers):
        async with self.bot:
            with patch("aiohttp.ClientSession", lambda **_: self):
                await self.bot.login("sink")
            for guild_id in servers:
                self.bot._connection._add_guild_from_data(_server(guild_id))
            async with settled():
                self.bot.dispatch("shard_ready", 0)
                self.bot.dispatch("ready")
            yield self

    async def click(self, *taps):
        """Deliver taps all at once, and return the seconds until each response left the bot.

        It returns when the bot has also sent every message that follows from them.
        """
        events = [*map(_click, taps)]
        async with settled():
            start = time.perf_counter()
            for event in events:
                self.bot._connection.parse_interaction_create(event)
        return [self._answered_at.pop(event["id"]) - start for event in events]

    @asynccontextmanager
    async def request(self, method, url, **_):
        path = url.split("/")[5:]
        self.calls[path[0]] += 1
        yield _Response(self._answer(method, path))

    async def close(self):
        await self.bot.http.connector.close()

    def _answer(self, method, path):
        match path:
            case ["interactions", interaction_id, *_]:
                self._answered_at[int(interaction_id)] = time.perf_counter()
                return {"interaction": {"id": interaction_id}}
            case ["webhooks", _, token, *_]:  # The answer that follows an acknowledgement.
                self._answered_at[int(token)] = time.perf_counter()
                return _message(next(snowflakes))
            case ["channels", *_]:
                return _message(next(snowflakes))
            case ["users", "@me"]:
                return _user(1)
            case ["users", "@me", "channels"]:
                return {"id": next(snowflakes), "type": 1, "recipients": [_user(2)]}
            case ["oauth2", *_]:
                return _APPLICATION
            case ["applications", _, "commands"]:
                return []
            case ["applications", _, "emojis"]:
                return {"items": []} if method == "GET" else {"id": next(snowflakes), "name": ""}
        raise LookupError(path)


@asynccontextmanager
async def settled():
    """On leaving, wait for the tasks begun inside, and for those that they begin."""
    before = asyncio.all_tasks()
    yield
    while begun := {task for task in asyncio.all_tasks() - before if not _is_periodic(task)}:
        await asyncio.wait(begun)


def _is_periodic(task):
    return task.get_name().startswith("discord-ext-tasks")
