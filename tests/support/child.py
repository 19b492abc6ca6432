"""The `tenbou` entry point as a child process that talks to a `Loopback`."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.loopback import TOKEN, until
from tests.support.reference import ROOT

LAUNCHER = """
import sys
from importlib.metadata import entry_points

import discord, yarl

address = sys.argv.pop()
discord.http.Route.BASE = f"http://{address}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
(tenbou,) = entry_points(group="console_scripts", name="tenbou")
tenbou.load()()
"""


class Child:
    def __init__(self, loopback, folder, token=TOKEN):
        self.loopback = loopback
        self.database = Path(folder, "tenbou.sqlite3")
        self.process = None
        self._log = Path(folder, "tenbou.log")
        self._token = token

    @property
    def log(self):
        return self._log.read_text("utf-8")

    async def start(self, *arguments):
        self.loopback.connected.clear()
        # Nothing else is passed on, so no proxy or token of the developer's can apply.
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": self._token,
            "TENBOU_DATABASE": str(self.database),
        }
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", LAUNCHER, *arguments, self.loopback.address),
                env=environment,
                cwd=self.database.parent,
                stdout=log,
                stderr=log,
            )

    async def connects(self):
        """Whether it reaches the gateway before it exits."""
        await until(lambda: self.loopback.connected.is_set() or self.process.returncode is not None)
        return self.process.returncode is None

    async def connected(self):
        assert await self.connects(), self.log

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 120)

    async def stop(self):
        """Send SIGTERM, and return the exit code."""
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        self.loopback.connected.clear()
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
        self.loopback.connected.clear()
