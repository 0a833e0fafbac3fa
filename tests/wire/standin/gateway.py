"""The gateway: one shard, with sessions that can be resumed."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.wire.standin.faults import reset
from tests.wire.standin.world import BOT, Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, servers: Callable[[], list[Json]]) -> None:
        self._servers = servers
        self._link: tuple[web.Request, web.WebSocketResponse] | None = None
        self._session: str | None = None
        self._sequence = 0
        self._recent: deque[tuple[int, str]] = deque(maxlen=1000)
        self.logins = 0
        self.resumes = 0
        self.closed_with: int | None = None
        """The code with which the bot last closed the connection."""
        self.refuse_with: int | None = None
        """A code with which to close the connection on each login."""
        self.connected = asyncio.Event()

    async def dispatch(self, event: str, data: Json) -> None:
        """Sends an event. If the bot is cut off, it gets it on resuming, but never in a new session."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self._link:
            with suppress(ConnectionError):
                await self._link[1].send_str(frame)

    def drop(self, *, resumable: bool = True) -> None:
        if not resumable:
            self._session = None
        if self._link:
            reset(self._link[0])
        self._link = None
        self.connected.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(request, socket, frame.json())
        if self._link and self._link[1] is socket:
            self.closed_with = socket.close_code
            self.drop()
        return socket

    async def _receive(self, request: web.Request, socket: web.WebSocketResponse, frame: Json) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == IDENTIFY and self.refuse_with:
            self.logins += 1
            await socket.close(code=self.refuse_with)
        elif frame["op"] == IDENTIFY:
            self._link = request, socket
            await self._begin_session(request.host)
        elif frame["op"] == RESUME and frame["d"]["session_id"] != self._session:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        elif frame["op"] == RESUME:
            self.resumes += 1
            for missed in [text for number, text in self._recent if number > frame["d"]["seq"]]:
                await socket.send_str(missed)
            self._link = request, socket
            await self.dispatch("RESUMED", {})
            self.connected.set()

    async def _begin_session(self, host: str) -> None:
        self.logins += 1
        self._session, self._sequence = f"session-{self.logins}", 0
        self._recent.clear()
        servers = self._servers()
        ready = {
            "user": BOT.json(),
            "guilds": [{"id": server["id"], "unavailable": True} for server in servers],
            "session_id": self._session,
            "resume_gateway_url": f"ws://{host}/gateway",
            "shard": [0, 1],
            "application": {"id": str(BOT.id), "flags": 0},
        }
        await self.dispatch("READY", ready)
        for server in servers:
            await self.dispatch("GUILD_CREATE", server)
        self.connected.set()
