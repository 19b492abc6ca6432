"""simcord's Discord, served over real HTTP and a real gateway on 127.0.0.1.

A bot in another process can connect to it, and it can be made unreliable.
"""

import asyncio
import json
import random
from collections import Counter
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord
from aiohttp import WSMsgType, web
from simcord.backend import cdn, serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.strict import StrictDiscord

TOKEN = "loopback.test.token"
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
GATEWAY_EVENTS = ("INTERACTION_CREATE", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_", "THREAD_")
FAULTS = ("429", "500", "503", "502 after", "dropped before", "dropped after")
GATEWAY_FAULTS = ("closed", "reset", "session lost")


async def until(condition, seconds=120):
    """Another process gives no sign of being done, so we can only keep looking."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def json_response(body, status=200, **headers):
    # discord.py accepts exactly this content type, with no charset.
    headers = {"Content-Type": "application/json", **headers}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    """`env` builds guilds and acts as people, as in simcord, but does not wait for the bot."""

    def __init__(self, seed=0):
        self.env = simcord.Env(discord.Client(intents=discord.Intents.none()))
        self.env._settle_internal = self._do_not_settle
        self.backend = self.env.backend = StrictDiscord()
        self.backend.subscribers.append(self._forward)
        self.address = None
        self.fault_rate = 0
        self.faults = Counter()
        self.calls = Counter()
        self.connected = asyncio.Event()
        self.on_call = lambda method, path, body: None
        self._random = random.Random(seed)
        self._session = None
        self._news = asyncio.Event()
        self._socket = self._transport = None

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        app.router.add_get("/attachments/{path:.*}", self._attachment)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = "127.0.0.1:{1}".format(*runner.addresses[0])
        try:
            with patch.object(cdn, "CDN_BASE", f"http://{self.address}"):
                yield self
        finally:
            await runner.cleanup()

    async def drop_gateway(self, how="closed"):
        """The bot can resume, and hear what it missed, unless the session is lost."""
        if not self.connected.is_set():
            return
        self.connected.clear()
        self.faults[f"gateway {how}"] += 1
        if how == "reset":
            self._transport.abort()
        elif how == "closed":
            await self._socket.close(code=4000)
        else:
            self._session = None
            with suppress(ConnectionError):
                await self._socket.send_json({"op": INVALID_SESSION, "d": False})

    def keep_time(self):
        """Move simcord's clock up to the real one, so that its three-second limit is real."""
        behind = (datetime.now(UTC) - self.backend.clock.now()).total_seconds()
        self.backend.advance_clock(max(behind, 0))

    async def _do_not_settle(self, **_):
        pass

    def _forward(self, event, payload):
        self.backend.transcript.clear()
        if self._session is not None and event.startswith(GATEWAY_EVENTS):
            self._session.append((event, payload))
            self._news.set()

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        self._transport = request.transport
        sender = None
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    continue
                order = message.json()
                if order["op"] == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif order["op"] in (IDENTIFY, RESUME):
                    heard = self._join(order)
                    sender = asyncio.create_task(self._send_events(socket, self._session, heard))
        if sender:
            sender.cancel()
        if self._socket is socket:
            self.connected.clear()
        return socket

    def _join(self, order):
        """Begin or resume a session, and return how many of its events the bot has heard."""
        self.connected.set()
        if order["op"] == RESUME and self._session and order["d"]["seq"]:
            self._session.append(("RESUMED", {}))
            return order["d"]["seq"]
        ready = {"session_id": "loopback", "resume_gateway_url": f"ws://{self.address}/gateway"}
        self._session = [("READY", self.backend.ready() | ready)]
        for guild in self.backend.joined_guilds:
            payload = serializers.guild_create_payload(self.backend, guild)
            self._session.append(("GUILD_CREATE", {**payload, "unavailable": False}))
        return 0

    async def _send_events(self, socket, session, sent):
        with suppress(ConnectionError):
            while True:
                if sent == len(session):
                    self._news.clear()
                    await self._news.wait()
                    continue
                event, payload = session[sent]
                sent += 1
                await socket.send_json({"op": DISPATCH, "t": event, "s": sent, "d": payload})

    async def _attachment(self, request):
        return web.Response(body=self.backend.cdn.get(str(request.url)))

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        by_token = path.startswith(("/interactions", "/webhooks"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_response({"message": "401: Unauthorized", "code": 0}, 401)
        try:
            body, files = await _read_body(request)
        except (ConnectionError, ValueError, AssertionError):  # Killed in mid-request.
            return web.Response(status=400)

        fault = self._random.choice(FAULTS) if self._random.random() < self.fault_rate else None
        self.faults[fault] += 1
        if fault == "429":
            limited = {"message": "Slow down", "retry_after": 0.2, "global": False}
            return json_response(limited, 429, Via="1.1 loopback")
        if fault in ("500", "503"):
            return json_response({"message": "Unavailable", "code": 0}, int(fault))
        response = web.Response()
        if fault != "dropped before":
            response = self._answer(request, path, body, files)
        if fault == "502 after":
            return json_response({"message": "Bad Gateway", "code": 0}, 502)
        if fault and request.transport:
            request.transport.abort()
        return response

    def _answer(self, request, path, body, files):
        self.keep_time()
        self.backend.http_requests.clear()
        self.calls[request.method, path.split("/")[1]] += 1
        try:
            result = router.dispatch(
                self.backend,
                request.method,
                path,
                json=body,
                params=dict(request.query),
                files=files,
            )
        except BackendError as error:
            return json_response(error.to_json(), error.status)
        self.on_call(request.method, path, body)
        # Without these discord.py would allow one call at a time on each route.
        limits = {
            "X-RateLimit-Limit": "50",
            "X-RateLimit-Remaining": "49",
            "X-RateLimit-Reset-After": "1",
        }
        return web.Response(status=204) if result is None else json_response(result, **limits)


async def _read_body(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    body, files = None, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(
                SimpleNamespace(fp=BytesIO(data), filename=part.filename, description=None)
            )
    return body, files
