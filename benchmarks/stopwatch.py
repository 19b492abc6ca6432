"""What a simulated bot keeps others waiting for, charged to the handler in use."""

import asyncio
import gc
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager, suppress
from unittest.mock import patch

from simcord._runtime import _BOT_SCOPE
from simcord.http import router

from bot.worker import Worker

LOOP, COLLECTION = "Hold of the loop, thread CPU", "Garbage collection, thread CPU"
WRITER, WRITER_BY_CLOCK = "Hold of the writer, process CPU", "Hold of the writer, clock"
RESPONSE, RESPONSE_BY_CLOCK = "First response, process CPU", "First response, clock"
BUSY_SECONDS = 2


class Stopwatch:
    """CPU times leave out simcord's share, and collections, which are timed by themselves."""

    def __init__(self, server):
        self.server = server
        self.doing = "start-up"
        self.longest = defaultdict(Counter)
        """By measure, and then by handler."""
        self._left_out = 0
        self._asked_at = {}
        self._answered = asyncio.Event()
        self._answered.set()

    @contextmanager
    def running(self):
        db, discord = self.server.db, self.server.discord
        with ExitStack() as stack:
            for owner, name, wrap in (
                (asyncio.Handle, "_run", self._callback),
                (router, "dispatch", self._call),
                (discord, "emit", self._event),
                (db._writing, "acquire", self._acquire),
                (db._writing, "release", self._release),
                (Worker, "run", self._busy),
            ):
                stack.enter_context(patch.object(owner, name, wrap(getattr(owner, name))))
            gc.callbacks.append(self._collection)
            stack.callback(gc.callbacks.remove, self._collection)
            yield

    def _note(self, measure, seconds):
        self.longest[measure][self.doing] = max(self.longest[measure][self.doing], seconds)

    def _thread_time(self):
        return time.thread_time() - self._left_out

    def _now(self):
        return time.process_time() - self._left_out, time.perf_counter()

    def _note_since(self, start, *measures):
        for measure, then, now in zip(measures, start, self._now(), strict=True):
            self._note(measure, now - then)

    @contextmanager
    def _leaving_out(self):
        start = self._thread_time()
        try:
            yield
        finally:
            self._left_out += self._thread_time() - start

    def _collection(self, phase, _):
        if phase == "start":
            self._collecting_since = time.thread_time()
        else:
            self._left_out += (seconds := time.thread_time() - self._collecting_since)
            self._note(COLLECTION, seconds)

    def _callback(self, run):
        def timed(handle):
            if not handle._context.get(_BOT_SCOPE):
                with self._leaving_out():
                    run(handle)
                return
            start = self._thread_time()
            run(handle)
            self._note(LOOP, self._thread_time() - start)

        return timed

    def _event(self, emit):
        def timed(event, payload):
            if event == "INTERACTION_CREATE":
                self._answered.clear()
                self._asked_at[str(payload["id"])] = None
                asyncio.get_running_loop().call_soon(self._ask, str(payload["id"]))
            emit(event, payload)

        return timed

    def _ask(self, interaction_id):
        self._asked_at[interaction_id] = self._now()

    def _call(self, dispatch):
        def timed(backend, method, path, **request):
            if path.startswith("/interactions/") and (
                start := self._asked_at.pop(path.split("/")[2], None)
            ):
                self._note_since(start, RESPONSE, RESPONSE_BY_CLOCK)
                self._answered.set()
            with self._leaving_out():
                return dispatch(backend, method, path, **request)

        return timed

    def _acquire(self, acquire):
        async def timed():
            await acquire()
            self._writing_since = self._now()

        return timed

    def _release(self, release):
        def timed():
            self._note_since(self._writing_since, WRITER, WRITER_BY_CLOCK)
            release()

        return timed

    def _busy(self, run):
        """No worker is free until the first response has gone, or is long overdue."""

        async def late(*job):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._answered.wait(), BUSY_SECONDS)
            return await run(*job)

        return late
